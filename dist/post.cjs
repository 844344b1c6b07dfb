"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// node_modules/@actions/io/lib/io-util.js
function exists(fsPath) {
  return __awaiter(this, void 0, void 0, function* () {
    try {
      yield stat(fsPath);
    } catch (err) {
      if (err.code === "ENOENT") {
        return false;
      }
      throw err;
    }
    return true;
  });
}
function isRooted(p) {
  p = normalizeSeparators(p);
  if (!p) {
    throw new Error('isRooted() parameter "p" cannot be empty');
  }
  if (IS_WINDOWS) {
    return p.startsWith("\\") || /^[A-Z]:/i.test(p);
  }
  return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
  return __awaiter(this, void 0, void 0, function* () {
    let stats = void 0;
    try {
      stats = yield stat(filePath);
    } catch (err) {
      if (err.code !== "ENOENT") {
        console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
      }
    }
    if (stats && stats.isFile()) {
      if (IS_WINDOWS) {
        const upperExt = path.extname(filePath).toUpperCase();
        if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) {
          return filePath;
        }
      } else {
        if (isUnixExecutable(stats)) {
          return filePath;
        }
      }
    }
    const originalFilePath = filePath;
    for (const extension of extensions) {
      filePath = originalFilePath + extension;
      stats = void 0;
      try {
        stats = yield stat(filePath);
      } catch (err) {
        if (err.code !== "ENOENT") {
          console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
        }
      }
      if (stats && stats.isFile()) {
        if (IS_WINDOWS) {
          try {
            const directory = path.dirname(filePath);
            const upperName = path.basename(filePath).toUpperCase();
            for (const actualName of yield readdir(directory)) {
              if (upperName === actualName.toUpperCase()) {
                filePath = path.join(directory, actualName);
                break;
              }
            }
          } catch (err) {
            console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
          }
          return filePath;
        } else {
          if (isUnixExecutable(stats)) {
            return filePath;
          }
        }
      }
    }
    return "";
  });
}
function normalizeSeparators(p) {
  p = p || "";
  if (IS_WINDOWS) {
    p = p.replace(/\//g, "\\");
    return p.replace(/\\\\+/g, "\\");
  }
  return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
  return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}
var fs, path, __awaiter, chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink, IS_WINDOWS, READONLY;
var init_io_util = __esm({
  "node_modules/@actions/io/lib/io-util.js"() {
    fs = __toESM(require("fs"), 1);
    path = __toESM(require("path"), 1);
    __awaiter = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve9) {
          resolve9(value);
        });
      }
      return new (P || (P = Promise))(function(resolve9, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve9(result.value) : adopt(result.value).then(fulfilled, rejected);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
    ({ chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs.promises);
    IS_WINDOWS = process.platform === "win32";
    READONLY = fs.constants.O_RDONLY;
  }
});

// node_modules/@actions/io/lib/io.js
function which(tool, check) {
  return __awaiter2(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    if (check) {
      const result = yield which(tool, false);
      if (!result) {
        if (IS_WINDOWS) {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
        } else {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
        }
      }
      return result;
    }
    const matches = yield findInPath(tool);
    if (matches && matches.length > 0) {
      return matches[0];
    }
    return "";
  });
}
function findInPath(tool) {
  return __awaiter2(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    const extensions = [];
    if (IS_WINDOWS && process.env["PATHEXT"]) {
      for (const extension of process.env["PATHEXT"].split(path2.delimiter)) {
        if (extension) {
          extensions.push(extension);
        }
      }
    }
    if (isRooted(tool)) {
      const filePath = yield tryGetExecutablePath(tool, extensions);
      if (filePath) {
        return [filePath];
      }
      return [];
    }
    if (tool.includes(path2.sep)) {
      return [];
    }
    const directories = [];
    if (process.env.PATH) {
      for (const p of process.env.PATH.split(path2.delimiter)) {
        if (p) {
          directories.push(p);
        }
      }
    }
    const matches = [];
    for (const directory of directories) {
      const filePath = yield tryGetExecutablePath(path2.join(directory, tool), extensions);
      if (filePath) {
        matches.push(filePath);
      }
    }
    return matches;
  });
}
var path2, __awaiter2;
var init_io = __esm({
  "node_modules/@actions/io/lib/io.js"() {
    path2 = __toESM(require("path"), 1);
    init_io_util();
    __awaiter2 = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve9) {
          resolve9(value);
        });
      }
      return new (P || (P = Promise))(function(resolve9, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve9(result.value) : adopt(result.value).then(fulfilled, rejected);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
  }
});

// node_modules/@actions/exec/lib/toolrunner.js
function argStringToArray(argString) {
  const args = [];
  let inQuotes = false;
  let escaped = false;
  let arg = "";
  function append2(c) {
    if (escaped && c !== '"') {
      arg += "\\";
    }
    arg += c;
    escaped = false;
  }
  for (let i = 0; i < argString.length; i++) {
    const c = argString.charAt(i);
    if (c === '"') {
      if (!escaped) {
        inQuotes = !inQuotes;
      } else {
        append2(c);
      }
      continue;
    }
    if (c === "\\" && escaped) {
      append2(c);
      continue;
    }
    if (c === "\\" && inQuotes) {
      escaped = true;
      continue;
    }
    if (c === " " && !inQuotes) {
      if (arg.length > 0) {
        args.push(arg);
        arg = "";
      }
      continue;
    }
    append2(c);
  }
  if (arg.length > 0) {
    args.push(arg.trim());
  }
  return args;
}
var os2, events, child, path3, import_timers, __awaiter3, IS_WINDOWS2, ToolRunner, ExecState;
var init_toolrunner = __esm({
  "node_modules/@actions/exec/lib/toolrunner.js"() {
    os2 = __toESM(require("os"), 1);
    events = __toESM(require("events"), 1);
    child = __toESM(require("child_process"), 1);
    path3 = __toESM(require("path"), 1);
    init_io();
    init_io_util();
    import_timers = require("timers");
    __awaiter3 = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve9) {
          resolve9(value);
        });
      }
      return new (P || (P = Promise))(function(resolve9, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve9(result.value) : adopt(result.value).then(fulfilled, rejected);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
    IS_WINDOWS2 = process.platform === "win32";
    ToolRunner = class extends events.EventEmitter {
      constructor(toolPath, args, options) {
        super();
        if (!toolPath) {
          throw new Error("Parameter 'toolPath' cannot be null or empty.");
        }
        this.toolPath = toolPath;
        this.args = args || [];
        this.options = options || {};
      }
      _debug(message) {
        if (this.options.listeners && this.options.listeners.debug) {
          this.options.listeners.debug(message);
        }
      }
      _getCommandString(options, noPrefix) {
        const toolPath = this._getSpawnFileName();
        const args = this._getSpawnArgs(options);
        let cmd = noPrefix ? "" : "[command]";
        if (IS_WINDOWS2) {
          if (this._isCmdFile()) {
            cmd += toolPath;
            for (const a of args) {
              cmd += ` ${a}`;
            }
          } else if (options.windowsVerbatimArguments) {
            cmd += `"${toolPath}"`;
            for (const a of args) {
              cmd += ` ${a}`;
            }
          } else {
            cmd += this._windowsQuoteCmdArg(toolPath);
            for (const a of args) {
              cmd += ` ${this._windowsQuoteCmdArg(a)}`;
            }
          }
        } else {
          cmd += toolPath;
          for (const a of args) {
            cmd += ` ${a}`;
          }
        }
        return cmd;
      }
      _processLineBuffer(data, strBuffer, onLine) {
        try {
          let s = strBuffer + data.toString();
          let n = s.indexOf(os2.EOL);
          while (n > -1) {
            const line = s.substring(0, n);
            onLine(line);
            s = s.substring(n + os2.EOL.length);
            n = s.indexOf(os2.EOL);
          }
          return s;
        } catch (err) {
          this._debug(`error processing line. Failed with error ${err}`);
          return "";
        }
      }
      _getSpawnFileName() {
        if (IS_WINDOWS2) {
          if (this._isCmdFile()) {
            return process.env["COMSPEC"] || "cmd.exe";
          }
        }
        return this.toolPath;
      }
      _getSpawnArgs(options) {
        if (IS_WINDOWS2) {
          if (this._isCmdFile()) {
            let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
            for (const a of this.args) {
              argline += " ";
              argline += options.windowsVerbatimArguments ? a : this._windowsQuoteCmdArg(a);
            }
            argline += '"';
            return [argline];
          }
        }
        return this.args;
      }
      _endsWith(str, end) {
        return str.endsWith(end);
      }
      _isCmdFile() {
        const upperToolPath = this.toolPath.toUpperCase();
        return this._endsWith(upperToolPath, ".CMD") || this._endsWith(upperToolPath, ".BAT");
      }
      _windowsQuoteCmdArg(arg) {
        if (!this._isCmdFile()) {
          return this._uvQuoteCmdArg(arg);
        }
        if (!arg) {
          return '""';
        }
        const cmdSpecialChars = [
          " ",
          "	",
          "&",
          "(",
          ")",
          "[",
          "]",
          "{",
          "}",
          "^",
          "=",
          ";",
          "!",
          "'",
          "+",
          ",",
          "`",
          "~",
          "|",
          "<",
          ">",
          '"'
        ];
        let needsQuotes = false;
        for (const char of arg) {
          if (cmdSpecialChars.some((x) => x === char)) {
            needsQuotes = true;
            break;
          }
        }
        if (!needsQuotes) {
          return arg;
        }
        let reverse = '"';
        let quoteHit = true;
        for (let i = arg.length; i > 0; i--) {
          reverse += arg[i - 1];
          if (quoteHit && arg[i - 1] === "\\") {
            reverse += "\\";
          } else if (arg[i - 1] === '"') {
            quoteHit = true;
            reverse += '"';
          } else {
            quoteHit = false;
          }
        }
        reverse += '"';
        return reverse.split("").reverse().join("");
      }
      _uvQuoteCmdArg(arg) {
        if (!arg) {
          return '""';
        }
        if (!arg.includes(" ") && !arg.includes("	") && !arg.includes('"')) {
          return arg;
        }
        if (!arg.includes('"') && !arg.includes("\\")) {
          return `"${arg}"`;
        }
        let reverse = '"';
        let quoteHit = true;
        for (let i = arg.length; i > 0; i--) {
          reverse += arg[i - 1];
          if (quoteHit && arg[i - 1] === "\\") {
            reverse += "\\";
          } else if (arg[i - 1] === '"') {
            quoteHit = true;
            reverse += "\\";
          } else {
            quoteHit = false;
          }
        }
        reverse += '"';
        return reverse.split("").reverse().join("");
      }
      _cloneExecOptions(options) {
        options = options || {};
        const result = {
          cwd: options.cwd || process.cwd(),
          env: options.env || process.env,
          silent: options.silent || false,
          windowsVerbatimArguments: options.windowsVerbatimArguments || false,
          failOnStdErr: options.failOnStdErr || false,
          ignoreReturnCode: options.ignoreReturnCode || false,
          delay: options.delay || 1e4
        };
        result.outStream = options.outStream || process.stdout;
        result.errStream = options.errStream || process.stderr;
        return result;
      }
      _getSpawnOptions(options, toolPath) {
        options = options || {};
        const result = {};
        result.cwd = options.cwd;
        result.env = options.env;
        result["windowsVerbatimArguments"] = options.windowsVerbatimArguments || this._isCmdFile();
        if (options.windowsVerbatimArguments) {
          result.argv0 = `"${toolPath}"`;
        }
        return result;
      }
      /**
       * Exec a tool.
       * Output will be streamed to the live console.
       * Returns promise with return code
       *
       * @param     tool     path to tool to exec
       * @param     options  optional exec options.  See ExecOptions
       * @returns   number
       */
      exec() {
        return __awaiter3(this, void 0, void 0, function* () {
          if (!isRooted(this.toolPath) && (this.toolPath.includes("/") || IS_WINDOWS2 && this.toolPath.includes("\\"))) {
            this.toolPath = path3.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
          }
          this.toolPath = yield which(this.toolPath, true);
          return new Promise((resolve9, reject) => __awaiter3(this, void 0, void 0, function* () {
            this._debug(`exec tool: ${this.toolPath}`);
            this._debug("arguments:");
            for (const arg of this.args) {
              this._debug(`   ${arg}`);
            }
            const optionsNonNull = this._cloneExecOptions(this.options);
            if (!optionsNonNull.silent && optionsNonNull.outStream) {
              optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + os2.EOL);
            }
            const state = new ExecState(optionsNonNull, this.toolPath);
            state.on("debug", (message) => {
              this._debug(message);
            });
            if (this.options.cwd && !(yield exists(this.options.cwd))) {
              return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
            }
            const fileName = this._getSpawnFileName();
            const cp = child.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
            let stdbuffer = "";
            if (cp.stdout) {
              cp.stdout.on("data", (data) => {
                if (this.options.listeners && this.options.listeners.stdout) {
                  this.options.listeners.stdout(data);
                }
                if (!optionsNonNull.silent && optionsNonNull.outStream) {
                  optionsNonNull.outStream.write(data);
                }
                stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
                  if (this.options.listeners && this.options.listeners.stdline) {
                    this.options.listeners.stdline(line);
                  }
                });
              });
            }
            let errbuffer = "";
            if (cp.stderr) {
              cp.stderr.on("data", (data) => {
                state.processStderr = true;
                if (this.options.listeners && this.options.listeners.stderr) {
                  this.options.listeners.stderr(data);
                }
                if (!optionsNonNull.silent && optionsNonNull.errStream && optionsNonNull.outStream) {
                  const s = optionsNonNull.failOnStdErr ? optionsNonNull.errStream : optionsNonNull.outStream;
                  s.write(data);
                }
                errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
                  if (this.options.listeners && this.options.listeners.errline) {
                    this.options.listeners.errline(line);
                  }
                });
              });
            }
            cp.on("error", (err) => {
              state.processError = err.message;
              state.processExited = true;
              state.processClosed = true;
              state.CheckComplete();
            });
            cp.on("exit", (code) => {
              state.processExitCode = code;
              state.processExited = true;
              this._debug(`Exit code ${code} received from tool '${this.toolPath}'`);
              state.CheckComplete();
            });
            cp.on("close", (code) => {
              state.processExitCode = code;
              state.processExited = true;
              state.processClosed = true;
              this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
              state.CheckComplete();
            });
            state.on("done", (error3, exitCode) => {
              if (stdbuffer.length > 0) {
                this.emit("stdline", stdbuffer);
              }
              if (errbuffer.length > 0) {
                this.emit("errline", errbuffer);
              }
              cp.removeAllListeners();
              if (error3) {
                reject(error3);
              } else {
                resolve9(exitCode);
              }
            });
            if (this.options.input) {
              if (!cp.stdin) {
                throw new Error("child process missing stdin");
              }
              cp.stdin.end(this.options.input);
            }
          }));
        });
      }
    };
    ExecState = class _ExecState extends events.EventEmitter {
      constructor(options, toolPath) {
        super();
        this.processClosed = false;
        this.processError = "";
        this.processExitCode = 0;
        this.processExited = false;
        this.processStderr = false;
        this.delay = 1e4;
        this.done = false;
        this.timeout = null;
        if (!toolPath) {
          throw new Error("toolPath must not be empty");
        }
        this.options = options;
        this.toolPath = toolPath;
        if (options.delay) {
          this.delay = options.delay;
        }
      }
      CheckComplete() {
        if (this.done) {
          return;
        }
        if (this.processClosed) {
          this._setResult();
        } else if (this.processExited) {
          this.timeout = (0, import_timers.setTimeout)(_ExecState.HandleTimeout, this.delay, this);
        }
      }
      _debug(message) {
        this.emit("debug", message);
      }
      _setResult() {
        let error3;
        if (this.processExited) {
          if (this.processError) {
            error3 = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
          } else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
            error3 = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
          } else if (this.processStderr && this.options.failOnStdErr) {
            error3 = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
          }
        }
        if (this.timeout) {
          clearTimeout(this.timeout);
          this.timeout = null;
        }
        this.done = true;
        this.emit("done", error3, this.processExitCode);
      }
      static HandleTimeout(state) {
        if (state.done) {
          return;
        }
        if (!state.processClosed && state.processExited) {
          const message = `The STDIO streams did not close within ${state.delay / 1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
          state._debug(message);
        }
        state._setResult();
      }
    };
  }
});

// node_modules/@actions/exec/lib/exec.js
function exec(commandLine, args, options) {
  return __awaiter4(this, void 0, void 0, function* () {
    const commandArgs = argStringToArray(commandLine);
    if (commandArgs.length === 0) {
      throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
    }
    const toolPath = commandArgs[0];
    args = commandArgs.slice(1).concat(args || []);
    const runner = new ToolRunner(toolPath, args, options);
    return runner.exec();
  });
}
function getExecOutput(commandLine, args, options) {
  return __awaiter4(this, void 0, void 0, function* () {
    var _a, _b;
    let stdout = "";
    let stderr = "";
    const stdoutDecoder = new import_string_decoder.StringDecoder("utf8");
    const stderrDecoder = new import_string_decoder.StringDecoder("utf8");
    const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
    const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
    const stdErrListener = (data) => {
      stderr += stderrDecoder.write(data);
      if (originalStdErrListener) {
        originalStdErrListener(data);
      }
    };
    const stdOutListener = (data) => {
      stdout += stdoutDecoder.write(data);
      if (originalStdoutListener) {
        originalStdoutListener(data);
      }
    };
    const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), { stdout: stdOutListener, stderr: stdErrListener });
    const exitCode = yield exec(commandLine, args, Object.assign(Object.assign({}, options), { listeners }));
    stdout += stdoutDecoder.end();
    stderr += stderrDecoder.end();
    return {
      exitCode,
      stdout,
      stderr
    };
  });
}
var import_string_decoder, __awaiter4;
var init_exec = __esm({
  "node_modules/@actions/exec/lib/exec.js"() {
    import_string_decoder = require("string_decoder");
    init_toolrunner();
    __awaiter4 = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve9) {
          resolve9(value);
        });
      }
      return new (P || (P = Promise))(function(resolve9, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve9(result.value) : adopt(result.value).then(fulfilled, rejected);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
  }
});

// src/diagnostics.ts
function attempt(diagnostics, work) {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    diagnostics.push(thrown.diagnostic);
    return void 0;
  }
}
function collect(work) {
  const diagnostics = [];
  return { value: attempt(diagnostics, () => work(diagnostics)), diagnostics };
}
function take(diagnostics, step) {
  append(diagnostics, step.diagnostics);
  return step.value;
}
function append(list, more) {
  for (const item2 of more) list.push(item2);
}
var worded, withSeverity, reworded, redacted, error2, warning2, isError, hasErrors, asWarning, Refusal, unlessRefused, messageOf, diagnosticOf;
var init_diagnostics = __esm({
  "src/diagnostics.ts"() {
    "use strict";
    worded = (problem, fix) => ({ problem, fix, message: fix ? `${problem} ${fix}` : problem });
    withSeverity = (severity) => (code, problem, fix, place) => typeof fix === "string" ? { severity, code, ...worded(problem, fix), ...place } : { severity, code, ...worded(problem, ""), ...fix };
    reworded = (diagnostic, problem, fix = diagnostic.fix) => ({
      ...diagnostic,
      ...worded(problem, fix)
    });
    redacted = ({ cause, ...diagnostic }, redact) => ({
      ...reworded(diagnostic, redact(diagnostic.problem), redact(diagnostic.fix)),
      cause: cause && { ...cause, message: redact(cause.message) }
    });
    error2 = withSeverity("error");
    warning2 = withSeverity("warning");
    isError = (diagnostic) => diagnostic.severity === "error";
    hasErrors = (diagnostics) => diagnostics.some(isError);
    asWarning = (diagnostic) => isError(diagnostic) ? { ...diagnostic, severity: "warning", wasError: true } : diagnostic;
    Refusal = class extends Error {
      diagnostic;
      constructor(code, problem, fix, place) {
        const diagnostic = error2(code, problem, fix, place);
        super(diagnostic.message);
        this.diagnostic = diagnostic;
      }
    };
    unlessRefused = (work) => attempt([], work);
    messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);
    diagnosticOf = (thrown) => thrown instanceof Refusal ? thrown.diagnostic : error2(
      "internal_error",
      `codex-roles failed unexpectedly: ${JSON.stringify(messageOf(thrown).slice(0, 1e3))}.`,
      "Please report this."
    );
  }
});

// src/files/hash.ts
var import_node_crypto, sha256;
var init_hash = __esm({
  "src/files/hash.ts"() {
    "use strict";
    import_node_crypto = require("node:crypto");
    sha256 = (content) => (0, import_node_crypto.createHash)("sha256").update(content).digest("hex");
  }
});

// src/input-limits.ts
function enforce(limit, amount2, place) {
  if (amount2 > limit.max) throw pastLimit(limit, place);
}
var MIB, LIMITS, pastLimit;
var init_input_limits = __esm({
  "src/input-limits.ts"() {
    "use strict";
    init_diagnostics();
    MIB = 1024 * 1024;
    LIMITS = {
      file: { max: 2 * MIB, name: "2 MiB for a file" },
      catalog: { max: 16 * MIB, name: "16 MiB for a catalog" },
      agents: { max: 5e3, name: "5,000 agents" },
      allAgents: { max: 128 * MIB, name: "128 MiB for all agent files together" },
      importDepth: { max: 16, name: "imports 16 deep" },
      imports: { max: 1e4, name: "10,000 imports in a workflow" },
      assembled: { max: 16 * MIB, name: "16 MiB for a workflow with its imports" },
      yamlDepth: { max: 100, name: "YAML nested 100 deep" },
      yamlAliases: { max: 1e5, name: "100,000 values after YAML aliases are expanded" }
    };
    pastLimit = (limit, place) => new Refusal(
      "limit_exceeded",
      `The input is past the limit of ${limit.name}.`,
      "Make it smaller, or split it.",
      place
    );
  }
});

// src/text/phrases.ts
function clip(text, length) {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function quoteAll(texts, most = 20) {
  const shown = texts.slice(0, most).map((text) => quote(text));
  return shown.join(", ") + (texts.length > most ? ` and ${texts.length - most} more` : "");
}
var quote, count, where;
var init_phrases = __esm({
  "src/text/phrases.ts"() {
    "use strict";
    quote = (text, length = 200) => JSON.stringify(clip(text, length));
    count = (amount2, noun) => `${amount2} ${noun}${amount2 === 1 ? "" : "s"}`;
    where = ({ file, line }) => line ? `${file}:${line}` : file;
  }
});

// src/values.ts
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
function groupBy(items, keyOf2) {
  const groups = /* @__PURE__ */ new Map();
  for (const item2 of items) {
    const key = keyOf2(item2);
    const group = groups.get(key);
    if (group) group.push(item2);
    else groups.set(key, [item2]);
  }
  return groups;
}
var isMapping, asMapping, asText, asList, isOff, saysYes, saysNo, prettyJson, unique, sum, compareText;
var init_values = __esm({
  "src/values.ts"() {
    "use strict";
    isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
    asMapping = (value) => isMapping(value) ? value : {};
    asText = (value) => typeof value === "string" && value.trim() || void 0;
    asList = (value) => value === void 0 || value === null ? [] : [value].flat();
    isOff = (value) => value === void 0 || value === null || asText(value)?.toLowerCase() === "false";
    saysYes = (value) => /^(true|yes|on|1|allow(ed)?|enabled?)$/i.test(asText(value) ?? "");
    saysNo = (value) => /^(false|no|off|none)$/i.test(asText(value) ?? "");
    prettyJson = (value) => `${JSON.stringify(value, null, 2)}
`;
    unique = (items) => [...new Set(items)];
    sum = (numbers) => numbers.reduce((total2, each2) => total2 + each2, 0);
    compareText = (a, b) => a < b ? -1 : Number(a > b);
  }
});

// src/files/paths.ts
function entryAt(path4) {
  try {
    return (0, import_node_fs.lstatSync)(path4, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function realPath(path4, ofExisting = import_node_fs.realpathSync.native) {
  try {
    return ofExisting(path4);
  } catch {
    const parent = (0, import_node_path.dirname)(path4);
    return parent === path4 ? path4 : (0, import_node_path.join)(realPath(parent, ofExisting), (0, import_node_path.basename)(path4));
  }
}
function* ancestors(folder) {
  for (let current = folder; ; current = (0, import_node_path.dirname)(current)) {
    yield current;
    if ((0, import_node_path.dirname)(current) === current) return;
  }
}
var import_node_fs, import_node_path, errorCode, isMissing, isWithin, isFolder, isFile;
var init_paths = __esm({
  "src/files/paths.ts"() {
    "use strict";
    import_node_fs = require("node:fs");
    import_node_path = require("node:path");
    errorCode = (thrown) => thrown?.code;
    isMissing = (thrown) => ["ENOENT", "ENOTDIR"].includes(errorCode(thrown) ?? "");
    isWithin = (folder, path4) => path4 === folder || path4.startsWith(folder.endsWith(import_node_path.sep) ? folder : folder + import_node_path.sep);
    isFolder = (path4) => entryAt(realPath(path4))?.isDirectory() ?? false;
    isFile = (path4) => entryAt(realPath(path4))?.isFile() ?? false;
  }
});

// src/files/read.ts
function unreadable(thrown, file, whenMissing = "Check the path.") {
  if (thrown instanceof Refusal) return thrown;
  if (isMissing(thrown)) return new Refusal("file_not_found", `${quote(file)} does not exist.`, whenMissing, { file });
  if (errorCode(thrown) === "ELOOP") {
    return new Refusal("symlink_loop", `${quote(file)} is a symlink loop.`, "Remove the link.", { file });
  }
  return new Refusal("file_unreadable", `${quote(file)} cannot be read: ${messageOf(thrown)}.`, "", { file });
}
function withFile(path4, use, file = path4, limit = NO_LIMIT) {
  let descriptor;
  try {
    descriptor = (0, import_node_fs2.openSync)(path4, import_node_fs2.constants.O_RDONLY | import_node_fs2.constants.O_NONBLOCK);
    const stats = (0, import_node_fs2.fstatSync)(descriptor);
    if (!stats.isFile()) throw new Refusal("file_unreadable", `${quote(file)} is not a regular file.`, "", { file });
    enforce(limit, stats.size, { file });
    return use(descriptor, stats.size);
  } catch (thrown) {
    throw unreadable(thrown, file);
  } finally {
    if (descriptor !== void 0) (0, import_node_fs2.closeSync)(descriptor);
  }
}
function decode(bytes, file) {
  const refusal = () => new Refusal("not_utf8", `${quote(file)} is not UTF-8.`, "Save it as UTF-8.", { file });
  if (bytes[0] === 0 || bytes[1] === 0) throw refusal();
  try {
    return utf8.decode(bytes);
  } catch {
    throw refusal();
  }
}
function namesIn(folder) {
  try {
    return (0, import_node_fs2.readdirSync)(folder).sort();
  } catch (thrown) {
    if (isMissing(thrown)) return [];
    throw unreadable(thrown, folder);
  }
}
function filesBelow(start, extension, mayEnter = (_folder) => true) {
  const entered = /* @__PURE__ */ new Set();
  const below = (folder) => {
    const real = realPath(folder);
    if (entered.has(real) || !entryAt(real)?.isDirectory() || !mayEnter(folder)) return [];
    entered.add(real);
    return namesIn(folder).flatMap(
      (name) => (typeof extension === "string" ? name.endsWith(extension) : extension.test(name)) ? (0, import_node_path2.join)(folder, name) : below((0, import_node_path2.join)(folder, name))
    );
  };
  return below(start);
}
var import_node_fs2, import_node_path2, NO_LIMIT, utf8, readBytes, readBytesIfPresent, readText, readJsonIfAny, markdownIn;
var init_read = __esm({
  "src/files/read.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    import_node_path2 = require("node:path");
    init_diagnostics();
    init_input_limits();
    init_phrases();
    init_values();
    init_paths();
    NO_LIMIT = { max: Number.POSITIVE_INFINITY, name: "none" };
    utf8 = new TextDecoder("utf-8", { fatal: true });
    readBytes = (path4, file = path4, limit = NO_LIMIT) => withFile(path4, (descriptor) => (0, import_node_fs2.readFileSync)(descriptor), file, limit);
    readBytesIfPresent = (path4) => entryAt(path4) ? readBytes(path4) : void 0;
    readText = (path4, file = path4, limit = LIMITS.file) => decode(readBytes(path4, file, limit), file);
    readJsonIfAny = (path4) => parseJson(unlessRefused(() => readText(path4, path4, NO_LIMIT)) ?? "");
    markdownIn = (folder) => namesIn(folder).map((name) => (0, import_node_path2.join)(folder, name)).filter((path4) => path4.endsWith(".md") && entryAt(path4)?.isFile());
  }
});

// src/files/writing.ts
function writeFailure(thrown, path4) {
  if (thrown instanceof Refusal) return thrown;
  const problem = `${quote(path4, 1e3)} could not be written or removed: ${messageOf(thrown)}.`;
  return new Refusal("write_failed", problem, "Check the free space and the permissions.");
}
function writing(path4, work) {
  try {
    return work();
  } catch (thrown) {
    throw writeFailure(thrown, path4);
  }
}
function removeFile(path4) {
  try {
    (0, import_node_fs3.unlinkSync)(path4);
  } catch (thrown) {
    if (!isMissing(thrown)) throw writeFailure(thrown, path4);
  }
}
function removeIfEmpty(folder) {
  try {
    (0, import_node_fs3.rmdirSync)(folder);
  } catch {
  }
}
function removeTree(folder) {
  if (entryAt(folder)) writing(folder, () => (0, import_node_fs3.rmSync)(folder, { recursive: true, force: true }));
}
function applyChanges(changes, scratch) {
  const drafts = new Drafts(scratch);
  try {
    drafts.add(changes);
    drafts.commit();
  } finally {
    drafts.discard();
  }
}
function replaceShared(path4, content, mode2) {
  applyChanges(
    [content === null ? { kind: "remove", path: path4 } : { kind: "shared", path: path4, content, mode: mode2 }],
    draftBeside(path4)
  );
}
var import_node_fs3, import_node_path3, draftBeside, Drafts;
var init_writing = __esm({
  "src/files/writing.ts"() {
    "use strict";
    import_node_fs3 = require("node:fs");
    import_node_path3 = require("node:path");
    init_diagnostics();
    init_phrases();
    init_paths();
    draftBeside = (path4) => `${realPath(path4)}.codex-roles-tmp`;
    Drafts = class {
      constructor(scratch) {
        this.scratch = scratch;
      }
      scratch;
      steps = [];
      strays = [];
      folders = /* @__PURE__ */ new Set();
      add(changes) {
        for (const change of changes) {
          if (change.kind === "remove") this.steps.push(() => removeFile(change.path));
          else this[change.kind](change.path, change.content, change.mode);
        }
      }
      /** A file of ours, on the file system of the scratch folder. A link in its place is replaced, not followed. */
      own(path4, content, mode2 = 420) {
        const draft = (0, import_node_path3.join)(this.scratch, String(this.steps.length));
        writing(path4, () => {
          if (this.folders.size === 0) removeTree(this.scratch);
          this.prepareFolder(this.scratch);
          this.prepareFolder((0, import_node_path3.dirname)(path4));
          (0, import_node_fs3.writeFileSync)(draft, content, { mode: mode2 });
        });
        this.rename(draft, path4);
      }
      /** Someone else's file, or one outside the home. It keeps its mode and owner, and is written through a link. */
      shared(path4, content, mode2 = 420) {
        const target = realPath(path4);
        const draft = draftBeside(path4);
        writing(path4, () => {
          const before2 = (0, import_node_fs3.statSync)(target, { throwIfNoEntry: false });
          if (before2) (0, import_node_fs3.accessSync)(target, import_node_fs3.constants.W_OK);
          (0, import_node_fs3.mkdirSync)((0, import_node_path3.dirname)(target), { recursive: true });
          removeFile(draft);
          this.strays.push(draft);
          (0, import_node_fs3.writeFileSync)(draft, content, { mode: before2 ? 384 : mode2, flag: "wx", flush: before2 !== void 0 });
          if (!before2) return;
          if (process.getuid?.() === 0) (0, import_node_fs3.chownSync)(draft, before2.uid, before2.gid);
          (0, import_node_fs3.chmodSync)(draft, before2.mode);
        });
        this.rename(draft, target);
      }
      commit() {
        for (const step of this.steps) step();
        removeIfEmpty(this.scratch);
      }
      discard() {
        for (const draft of this.strays) removeFile(draft);
        if (this.folders.size > 0) removeTree(this.scratch);
      }
      rename(draft, path4) {
        this.steps.push(() => writing(path4, () => (0, import_node_fs3.renameSync)(draft, path4)));
      }
      prepareFolder(folder) {
        if (this.folders.has(folder)) return;
        this.folders.add(folder);
        (0, import_node_fs3.mkdirSync)(folder, { recursive: true });
        (0, import_node_fs3.accessSync)(folder, import_node_fs3.constants.W_OK);
      }
    };
  }
});

// src/home/layout.ts
var import_node_path4, Home, hookFiles, COMPANION_SUFFIX, FORMER_COMPANIONS, companionsIn;
var init_layout = __esm({
  "src/home/layout.ts"() {
    "use strict";
    import_node_path4 = require("node:path");
    init_diagnostics();
    init_paths();
    init_read();
    init_phrases();
    Home = class {
      constructor(given) {
        this.given = given;
        this.path = realPath(given);
        this.agents = (0, import_node_path4.join)(this.path, "agents");
        this.config = (0, import_node_path4.join)(this.path, "config.toml");
        this.hooks = (0, import_node_path4.join)(this.path, "hooks.json");
        this.own = (0, import_node_path4.join)(this.path, "codex-roles");
        this.manifest = (0, import_node_path4.join)(this.own, "manifest.json");
        this.records = (0, import_node_path4.join)(this.own, "model-resolution.json");
        this.ledger = (0, import_node_path4.join)(this.own, "ledger.jsonl");
        this.scratch = (0, import_node_path4.join)(this.own, "tmp");
        this.markdown = (0, import_node_path4.join)(this.own, "markdown");
      }
      given;
      /** The real path, which is how Codex spells it in trust keys. */
      path;
      agents;
      config;
      hooks;
      own;
      manifest;
      records;
      ledger;
      /** Files are written here and renamed into place. */
      scratch;
      /** Where gh-aw's staged Markdown is moved to. */
      markdown;
      refuseEscapingLinks() {
        for (const file of [this.agents, this.own, this.markdown]) {
          if (!entryAt(file)?.isSymbolicLink() || isWithin(this.path, realPath(file))) continue;
          const problem = `${quote(file, 1e3)} is a symlink that leads outside the Codex home, and nothing is written or removed there.`;
          throw new Refusal("outside_home", problem, "Make it a folder, or choose another codex-home.", { file });
        }
      }
    };
    hookFiles = (folder) => ({
      script: (0, import_node_path4.join)(folder, "hook.cjs"),
      policy: (0, import_node_path4.join)(folder, "policy.json")
    });
    COMPANION_SUFFIX = ".companion.cjs";
    FORMER_COMPANIONS = ["shell.cjs", "shell.cache"];
    companionsIn = (folder) => namesIn(folder).filter((name) => name.includes(COMPANION_SUFFIX) || FORMER_COMPANIONS.includes(name)).map((name) => (0, import_node_path4.join)(folder, name));
  }
});

// src/home/lock.ts
function statusOf(pid) {
  try {
    const stat2 = (0, import_node_fs4.readFileSync)(`/proc/${pid}/stat`, "latin1");
    const fields = stat2.slice(stat2.lastIndexOf(")") + 2).split(" ");
    return { isZombie: fields[0] === "Z", startTime: fields[19] ?? "" };
  } catch {
    return { isZombie: false, startTime: "" };
  }
}
function isAlive(pid, startedAt) {
  try {
    process.kill(pid, 0);
  } catch (thrown) {
    if (errorCode(thrown) !== "EPERM") return false;
  }
  const { isZombie, startTime } = statusOf(pid);
  return !isZombie && (startTime === "" || startTime === startedAt);
}
function liveRivals(folder, ownName) {
  return namesIn(folder).flatMap((name) => {
    const [, pid, startedAt = "", command] = LOCK.exec(name) ?? [];
    if (pid === void 0 || name === ownName) return [];
    if (isAlive(Number(pid), startedAt)) return [{ pid, runsCommand: Boolean(command) }];
    removeIfEmpty((0, import_node_path5.join)(folder, name));
    return [];
  });
}
async function lockFolder(folder, contender) {
  const name = `lock-${process.pid}-${statusOf(process.pid).startTime}${contender.runsCommand ? "-command" : ""}`;
  const path4 = (0, import_node_path5.join)(folder, name);
  const createdHome = !entryAt((0, import_node_path5.dirname)(folder));
  const release = () => {
    removeIfEmpty(path4);
    removeIfEmpty(folder);
    if (createdHome) removeIfEmpty((0, import_node_path5.dirname)(folder));
  };
  const deadline = Date.now() + contender.patienceSeconds * 1e3;
  for (let attempt2 = 0, vanished = 0; ; attempt2++) {
    try {
      (0, import_node_fs4.mkdirSync)(path4, { recursive: true });
      const rivals = liveRivals(folder, name);
      if (rivals.length === 0) return { createdHome, release };
      removeIfEmpty(path4);
      const holder = attempt2 >= 3 && rivals.find((rival) => rival.runsCommand) || Date.now() > deadline && rivals[0];
      if (holder) throw contender.refusal(`another codex-roles run (process ${holder.pid})`);
    } catch (thrown) {
      if (errorCode(thrown) !== "ENOENT" || ++vanished > 3) {
        release();
        throw writeFailure(thrown, folder);
      }
    }
    await new Promise((resolve9) => setTimeout(resolve9, 10 + Math.random() * 90));
  }
}
async function lockHome(home, runsCommand) {
  home.refuseEscapingLinks();
  return lockFolder(home.own, { runsCommand, patienceSeconds: 5, refusal: (holder) => inUse(home, holder) });
}
var import_node_fs4, import_node_path5, LOCK, inUse;
var init_lock = __esm({
  "src/home/lock.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    import_node_path5 = require("node:path");
    init_diagnostics();
    init_paths();
    init_read();
    init_writing();
    init_phrases();
    LOCK = /^lock-(\d+)-(\d*)(-command)?$/;
    inUse = (home, holder) => new Refusal(
      "home_in_use",
      `The Codex home ${quote(home.path, 1e3)} is held by ${holder}.`,
      "Wait for it, or give this run its own codex-home."
    );
  }
});

// node_modules/@iarna/toml/stringify.js
var require_stringify = __commonJS({
  "node_modules/@iarna/toml/stringify.js"(exports2, module2) {
    "use strict";
    module2.exports = stringify3;
    module2.exports.value = stringifyInline;
    function stringify3(obj) {
      if (obj === null) throw typeError("null");
      if (obj === void 0) throw typeError("undefined");
      if (typeof obj !== "object") throw typeError(typeof obj);
      if (typeof obj.toJSON === "function") obj = obj.toJSON();
      if (obj == null) return null;
      const type = tomlType(obj);
      if (type !== "table") throw typeError(type);
      return stringifyObject("", "", obj);
    }
    function typeError(type) {
      return new Error("Can only stringify objects, not " + type);
    }
    function getInlineKeys(obj) {
      return Object.keys(obj).filter((key) => isInline(obj[key]));
    }
    function getComplexKeys(obj) {
      return Object.keys(obj).filter((key) => !isInline(obj[key]));
    }
    function toJSON(obj) {
      let nobj = Array.isArray(obj) ? [] : Object.prototype.hasOwnProperty.call(obj, "__proto__") ? { ["__proto__"]: void 0 } : {};
      for (let prop of Object.keys(obj)) {
        if (obj[prop] && typeof obj[prop].toJSON === "function" && !("toISOString" in obj[prop])) {
          nobj[prop] = obj[prop].toJSON();
        } else {
          nobj[prop] = obj[prop];
        }
      }
      return nobj;
    }
    function stringifyObject(prefix, indent, obj) {
      obj = toJSON(obj);
      let inlineKeys;
      let complexKeys;
      inlineKeys = getInlineKeys(obj);
      complexKeys = getComplexKeys(obj);
      const result = [];
      const inlineIndent = indent || "";
      inlineKeys.forEach((key) => {
        var type = tomlType(obj[key]);
        if (type !== "undefined" && type !== "null") {
          result.push(inlineIndent + stringifyKey(key) + " = " + stringifyAnyInline(obj[key], true));
        }
      });
      if (result.length > 0) result.push("");
      const complexIndent = prefix && inlineKeys.length > 0 ? indent + "  " : "";
      complexKeys.forEach((key) => {
        result.push(stringifyComplex(prefix, complexIndent, key, obj[key]));
      });
      return result.join("\n");
    }
    function isInline(value) {
      switch (tomlType(value)) {
        case "undefined":
        case "null":
        case "integer":
        case "nan":
        case "float":
        case "boolean":
        case "string":
        case "datetime":
          return true;
        case "array":
          return value.length === 0 || tomlType(value[0]) !== "table";
        case "table":
          return Object.keys(value).length === 0;
        /* istanbul ignore next */
        default:
          return false;
      }
    }
    function tomlType(value) {
      if (value === void 0) {
        return "undefined";
      } else if (value === null) {
        return "null";
      } else if (typeof value === "bigint" || Number.isInteger(value) && !Object.is(value, -0)) {
        return "integer";
      } else if (typeof value === "number") {
        return "float";
      } else if (typeof value === "boolean") {
        return "boolean";
      } else if (typeof value === "string") {
        return "string";
      } else if ("toISOString" in value) {
        return isNaN(value) ? "undefined" : "datetime";
      } else if (Array.isArray(value)) {
        return "array";
      } else {
        return "table";
      }
    }
    function stringifyKey(key) {
      const keyStr = String(key);
      if (/^[-A-Za-z0-9_]+$/.test(keyStr)) {
        return keyStr;
      } else {
        return stringifyBasicString(keyStr);
      }
    }
    function stringifyBasicString(str) {
      return '"' + escapeString(str).replace(/"/g, '\\"') + '"';
    }
    function stringifyLiteralString(str) {
      return "'" + str + "'";
    }
    function numpad(num, str) {
      while (str.length < num) str = "0" + str;
      return str;
    }
    function escapeString(str) {
      return str.replace(/\\/g, "\\\\").replace(/[\b]/g, "\\b").replace(/\t/g, "\\t").replace(/\n/g, "\\n").replace(/\f/g, "\\f").replace(/\r/g, "\\r").replace(/([\u0000-\u001f\u007f])/, (c) => "\\u" + numpad(4, c.codePointAt(0).toString(16)));
    }
    function stringifyMultilineString(str) {
      let escaped = str.split(/\n/).map((str2) => {
        return escapeString(str2).replace(/"(?="")/g, '\\"');
      }).join("\n");
      if (escaped.slice(-1) === '"') escaped += "\\\n";
      return '"""\n' + escaped + '"""';
    }
    function stringifyAnyInline(value, multilineOk) {
      let type = tomlType(value);
      if (type === "string") {
        if (multilineOk && /\n/.test(value)) {
          type = "string-multiline";
        } else if (!/[\b\t\n\f\r']/.test(value) && /"/.test(value)) {
          type = "string-literal";
        }
      }
      return stringifyInline(value, type);
    }
    function stringifyInline(value, type) {
      if (!type) type = tomlType(value);
      switch (type) {
        case "string-multiline":
          return stringifyMultilineString(value);
        case "string":
          return stringifyBasicString(value);
        case "string-literal":
          return stringifyLiteralString(value);
        case "integer":
          return stringifyInteger(value);
        case "float":
          return stringifyFloat(value);
        case "boolean":
          return stringifyBoolean(value);
        case "datetime":
          return stringifyDatetime(value);
        case "array":
          return stringifyInlineArray(value.filter((_) => tomlType(_) !== "null" && tomlType(_) !== "undefined" && tomlType(_) !== "nan"));
        case "table":
          return stringifyInlineTable2(value);
        /* istanbul ignore next */
        default:
          throw typeError(type);
      }
    }
    function stringifyInteger(value) {
      return String(value).replace(/\B(?=(\d{3})+(?!\d))/g, "_");
    }
    function stringifyFloat(value) {
      if (value === Infinity) {
        return "inf";
      } else if (value === -Infinity) {
        return "-inf";
      } else if (Object.is(value, NaN)) {
        return "nan";
      } else if (Object.is(value, -0)) {
        return "-0.0";
      }
      const [int, dec] = String(value).split(".");
      return stringifyInteger(int) + "." + dec;
    }
    function stringifyBoolean(value) {
      return String(value);
    }
    function stringifyDatetime(value) {
      return value.toISOString();
    }
    function stringifyInlineArray(values) {
      values = toJSON(values);
      let result = "[";
      const stringified = values.map((_) => stringifyInline(_));
      if (stringified.join(", ").length > 60 || /\n/.test(stringified)) {
        result += "\n  " + stringified.join(",\n  ") + "\n";
      } else {
        result += " " + stringified.join(", ") + (stringified.length > 0 ? " " : "");
      }
      return result + "]";
    }
    function stringifyInlineTable2(value) {
      value = toJSON(value);
      const result = [];
      Object.keys(value).forEach((key) => {
        result.push(stringifyKey(key) + " = " + stringifyAnyInline(value[key], false));
      });
      return "{ " + result.join(", ") + (result.length > 0 ? " " : "") + "}";
    }
    function stringifyComplex(prefix, indent, key, value) {
      const valueType = tomlType(value);
      if (valueType === "array") {
        return stringifyArrayOfTables(prefix, indent, key, value);
      } else if (valueType === "table") {
        return stringifyComplexTable(prefix, indent, key, value);
      } else {
        throw typeError(valueType);
      }
    }
    function stringifyArrayOfTables(prefix, indent, key, values) {
      values = toJSON(values);
      const firstValueType = tomlType(values[0]);
      if (firstValueType !== "table") throw typeError(firstValueType);
      const fullKey = prefix + stringifyKey(key);
      let result = "";
      values.forEach((table2) => {
        if (result.length > 0) result += "\n";
        result += indent + "[[" + fullKey + "]]\n";
        result += stringifyObject(fullKey + ".", indent, table2);
      });
      return result;
    }
    function stringifyComplexTable(prefix, indent, key, value) {
      const fullKey = prefix + stringifyKey(key);
      let result = "";
      if (getInlineKeys(value).length > 0) {
        result += indent + "[" + fullKey + "]\n";
      }
      return result + stringifyObject(fullKey + ".", indent, value);
    }
  }
});

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
  let lines = string.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
  let lines = string.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError;
var init_error = __esm({
  "node_modules/smol-toml/dist/error.js"() {
    TomlError = class _TomlError extends Error {
      line;
      column;
      codeblock;
      constructor(message, options) {
        const [line, column] = getLineColFromPtr(options.toml, options.ptr);
        const codeblock = makeCodeBlock(options.toml, line, column);
        super(`Invalid TOML document: ${message}

${codeblock}`, options);
        this.line = line;
        this.column = column;
        this.codeblock = codeblock;
      }
      /** @internal */
      static x(message, ctx, ptr) {
        throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
      }
    };
  }
});

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}
var init_primitive = __esm({
  "node_modules/smol-toml/dist/primitive.js"() {
    init_error();
  }
});

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE, TomlDate;
var init_date = __esm({
  "node_modules/smol-toml/dist/date.js"() {
    DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
    TomlDate = class _TomlDate extends Date {
      #hasDate = false;
      #hasTime = false;
      #offset = null;
      constructor(date, fasttype, unsafeDelim) {
        let hasDate = true;
        let hasTime = true;
        let offset = "Z";
        let c;
        if (typeof date === "string") {
          if (fasttype)
            prep: {
              if (fasttype < 3) {
                if (+date.slice(11, 13) > 23) {
                  date = "";
                  break prep;
                }
                if (fasttype === 2) {
                  offset = null;
                  date += "Z";
                } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
                  offset = date.slice(date.length - 6);
                }
                if (unsafeDelim)
                  date = date.slice(0, 10) + "T" + date.slice(11);
              } else if (fasttype === 4) {
                date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
              }
              hasDate = fasttype !== 4;
              hasTime = fasttype !== 3;
            }
          else {
            let match = date.match(DATE_TIME_RE);
            if (match) {
              if (!match[1]) {
                hasDate = false;
                date = `0000-01-01T${date}`;
              }
              hasTime = !!match[2];
              hasTime && date[10] === " " && (date = date.replace(" ", "T"));
              if (match[2] && +match[2] > 23) {
                date = "";
              } else {
                offset = match[3] || null;
                if (!offset && hasTime)
                  date += "Z";
              }
            } else {
              date = "";
            }
          }
        }
        super(date);
        if (!isNaN(this.getTime())) {
          this.#hasDate = hasDate;
          this.#hasTime = hasTime;
          this.#offset = offset;
        }
      }
      isDateTime() {
        return this.#hasDate && this.#hasTime;
      }
      isLocal() {
        return !this.#hasDate || !this.#hasTime || !this.#offset;
      }
      isDate() {
        return this.#hasDate && !this.#hasTime;
      }
      isTime() {
        return this.#hasTime && !this.#hasDate;
      }
      isValid() {
        return this.#hasDate || this.#hasTime;
      }
      toISOString() {
        let iso = super.toISOString();
        if (this.isDate())
          return iso.slice(0, 10);
        if (this.isTime())
          return iso.slice(11, 23);
        if (this.#offset === null)
          return iso.slice(0, -1);
        if (this.#offset === "Z" || this.#offset === "z")
          return iso;
        let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
        offset = this.#offset[0] === "-" ? offset : -offset;
        let offsetDate = new Date(this.getTime() - offset * 6e4);
        return offsetDate.toISOString().slice(0, -1) + this.#offset;
      }
      static wrapAsOffsetDateTime(jsDate, offset = "Z") {
        let date = new _TomlDate(jsDate);
        date.#offset = offset;
        return date;
      }
      static wrapAsLocalDateTime(jsDate) {
        let date = new _TomlDate(jsDate);
        date.#offset = null;
        return date;
      }
      static wrapAsLocalDate(jsDate) {
        let date = new _TomlDate(jsDate);
        date.#hasTime = false;
        date.#offset = null;
        return date;
      }
      static wrapAsLocalTime(jsDate) {
        let date = new _TomlDate(jsDate);
        date.#hasDate = false;
        date.#offset = null;
        return date;
      }
    };
  }
});

// node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}
var init_extract = __esm({
  "node_modules/smol-toml/dist/extract.js"() {
    init_primitive();
    init_struct();
    init_error();
    init_date();
  }
});

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}
var init_util = __esm({
  "node_modules/smol-toml/dist/util.js"() {
    init_error();
  }
});

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}
var init_struct = __esm({
  "node_modules/smol-toml/dist/struct.js"() {
    init_primitive();
    init_extract();
    init_util();
    init_error();
  }
});

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table2, meta, type) {
  let t = table2;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}
var init_parse = __esm({
  "node_modules/smol-toml/dist/parse.js"() {
    init_struct();
    init_extract();
    init_util();
    init_error();
  }
});

// node_modules/smol-toml/dist/stringify.js
function extendedTypeOf(obj) {
  let type = typeof obj;
  if (type === "object") {
    if (Array.isArray(obj))
      return "array";
    if (typeof obj.getUTCDate === "function" && obj instanceof Date)
      return "date";
    if (globalThis.Temporal) {
      if (obj.until) {
        if (obj instanceof Temporal.ZonedDateTime)
          return "temporal/tz+uc";
        if (obj instanceof Temporal.PlainDateTime || obj instanceof Temporal.PlainDate)
          return "temporal/uc";
        if (obj instanceof Temporal.PlainTime || obj instanceof Temporal.Instant)
          return "temporal";
        if (obj instanceof Temporal.PlainYearMonth)
          return "temporal/x";
      } else if (obj.toPlainDate && obj instanceof Temporal.PlainMonthDay || obj.negated && obj instanceof Temporal.Duration) {
        return "temporal/x";
      }
    }
  }
  return type;
}
function isArrayOfTables(obj) {
  for (let i = 0; i < obj.length; i++) {
    if (extendedTypeOf(obj[i]) !== "object")
      return false;
  }
  return obj.length != 0;
}
function formatWellFormedStringUnchecked(s) {
  return JSON.stringify(s).replaceAll("\x7F", "\\u007f");
}
function formatString(s) {
  return formatWellFormedStringUnchecked(HAS_WELLFORMED ? s.toWellFormed() : s);
}
function formatKey(s) {
  if (BARE_KEY.test(s))
    return s;
  if (HAS_WELLFORMED && !s.isWellFormed())
    throw new RangeError("key contains illegal lone surrogates");
  return formatWellFormedStringUnchecked(s);
}
function stringifyValue(val, type, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  switch (type) {
    // @ts-expect-error -- intentional fallthrough case
    case "number":
      if (isNaN(val))
        return "nan";
      if (val === Infinity)
        return "inf";
      if (val === -Infinity)
        return "-inf";
      if (Number.isInteger(val) && (numberAsFloat || !Number.isSafeInteger(val)))
        return val.toFixed(1);
    case "bigint":
    case "boolean":
    case "temporal":
      return val.toString();
    case "string":
      return formatString(val);
    case "date":
      if (isNaN(val.getTime()))
        throw new TypeError("cannot serialize invalid date");
      return val.toISOString();
    case "object":
      return stringifyInlineTable(val, depth, numberAsFloat, strictTemporal);
    case "array":
      return stringifyArray(val, depth, numberAsFloat, strictTemporal);
    // @ts-expect-error -- intentional fallthrough case
    case "temporal/tz+uc":
      if (strictTemporal) {
        let tz = val.timeZoneId;
        let tzc = tz.charCodeAt(0);
        if (
          // Classic offset
          tzc !== 43 && tzc !== 45 && // Fast pre-check pass; see below for the actually accepted values
          (tzc !== 85 && tzc !== 71 && tzc !== 90 && tzc !== 69 || // UTC and its aliases; Temporal implementations don't all canonicalise unfortunately
          tz !== "UTC" && tz !== "UCT" && tz !== "Universal" && tz !== "Zulu" && // GMT is a TZ but it's for all intents and purposes equivalent to UTC. Safe to downgrade.
          !tz.startsWith("GMT") && tz !== "Greenwich" && // Etc/* are all safe to downgrade to offset (either UTC, GMT, or offset)
          !tz.startsWith("Etc/"))
        ) {
          throw new TypeError("Temporal objects with an IANA timezone are not allowed in Temporal strict mode");
        }
      }
    case "temporal/uc":
      if (strictTemporal && val.calendarId !== "iso8601")
        throw new TypeError("Temporal objects with a non-default calendar are not allowed in Temporal strict mode");
      return val.toString({
        calendarName: "never",
        timeZoneName: "never"
      });
    case "temporal/x":
      throw new TypeError("Unsupported " + val[Symbol.toStringTag]);
  }
}
function stringifyInlineTable(obj, depth, numberAsFloat, strictTemporal) {
  let keys = Object.keys(obj);
  if (keys.length === 0)
    return "{}";
  let res = "{ ";
  for (let i = 0; i < keys.length; i++) {
    let k = keys[i];
    if (i)
      res += ", ";
    res += formatKey(k) + " = " + stringifyValue(obj[k], extendedTypeOf(obj[k]), depth - 1, numberAsFloat, strictTemporal);
  }
  return res + " }";
}
function stringifyArray(array, depth, numberAsFloat, strictTemporal) {
  if (array.length === 0)
    return "[]";
  let res = "[ ";
  for (let i = 0; i < array.length; i++) {
    if (i)
      res += ", ";
    if (array[i] === null || array[i] === void 0) {
      throw new TypeError("arrays cannot contain null or undefined values");
    }
    res += stringifyValue(array[i], extendedTypeOf(array[i]), depth - 1, numberAsFloat, strictTemporal);
  }
  return res + " ]";
}
function stringifyArrayTable(array, key, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  let res = "";
  for (let i = 0; i < array.length; i++) {
    res += `${res && "\n"}[[${key}]]
`;
    res += stringifyTable(0, array[i], key, depth, numberAsFloat, strictTemporal);
  }
  return res;
}
function stringifyTable(tableKey, obj, prefix, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  let preamble = "";
  let tables = "";
  let keys = Object.keys(obj);
  for (let i = 0; i < keys.length; i++) {
    let k = keys[i];
    if (obj[k] !== null && obj[k] !== void 0) {
      let type = extendedTypeOf(obj[k]);
      if (type === "symbol" || type === "function") {
        throw new TypeError(`cannot serialize values of type '${type}'`);
      }
      let key = formatKey(k);
      if (type === "array" && isArrayOfTables(obj[k])) {
        tables += (tables && "\n") + stringifyArrayTable(obj[k], prefix ? `${prefix}.${key}` : key, depth - 1, numberAsFloat, strictTemporal);
      } else if (type === "object") {
        let tblKey = prefix ? `${prefix}.${key}` : key;
        tables += (tables && "\n") + stringifyTable(tblKey, obj[k], tblKey, depth - 1, numberAsFloat, strictTemporal);
      } else {
        preamble += key;
        preamble += " = ";
        preamble += stringifyValue(obj[k], type, depth, numberAsFloat, strictTemporal);
        preamble += "\n";
      }
    }
  }
  if (tableKey && (preamble || !tables))
    preamble = preamble ? `[${tableKey}]
${preamble}` : `[${tableKey}]`;
  return preamble && tables ? `${preamble}
${tables}` : preamble || tables;
}
function stringify(obj, { maxDepth = 1e3, numbersAsFloat = false, strictTemporal = false } = {}) {
  if (extendedTypeOf(obj) !== "object") {
    throw new TypeError("stringify can only be called with an object");
  }
  let str = stringifyTable(0, obj, "", maxDepth, numbersAsFloat, strictTemporal);
  if (str[str.length - 1] !== "\n")
    return str + "\n";
  return str;
}
var BARE_KEY, HAS_WELLFORMED;
var init_stringify = __esm({
  "node_modules/smol-toml/dist/stringify.js"() {
    BARE_KEY = /^[a-z0-9-_]+$/i;
    HAS_WELLFORMED = !!"".isWellFormed;
  }
});

// node_modules/smol-toml/dist/index.js
var init_dist = __esm({
  "node_modules/smol-toml/dist/index.js"() {
    init_parse();
    init_stringify();
    init_date();
    init_error();
  }
});

// src/codex/role-file.ts
function roleText(values) {
  const isPrintable = Object.values(values).every((value) => PRINTABLE.test(String(value)));
  return `${ROLE_HEADER}
${(isPrintable ? import_stringify2.default : stringify)(values)}`;
}
function everyRoleText(values) {
  if (!Object.values(values).every((value) => typeof value === "string")) return [];
  const { name, description, model, model_reasoning_effort, developer_instructions, ...others } = values;
  const head = { name, description, model, model_reasoning_effort, ...others };
  return [
    roleText({ ...head, developer_instructions }),
    `${ROLE_HEADER}
${stringify({ ...head, developer_instructions })}`,
    `${ROLE_HEADER}
${stringify(head)}developer_instructions = '''
${developer_instructions}'''
`
  ];
}
var import_stringify2, ROLE_HEADER, PRINTABLE;
var init_role_file = __esm({
  "src/codex/role-file.ts"() {
    "use strict";
    import_stringify2 = __toESM(require_stringify(), 1);
    init_dist();
    init_diagnostics();
    init_phrases();
    ROLE_HEADER = "# Written by codex-roles.";
    PRINTABLE = /^[\t\n -~\x80-\uffff]*$/;
  }
});

// validator:src/policy/staged.schema.validator
var require_staged_schema = __commonJS({
  "validator:src/policy/staged.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
    function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (errors === 0) {
        if (Array.isArray(data)) {
          var valid0 = true;
          const len0 = data.length;
          for (let i0 = 0; i0 < len0; i0++) {
            const _errs1 = errors;
            if (typeof data[i0] !== "string") {
              validate22.errors = [{ instancePath: instancePath + "/" + i0, schemaPath: "#/items/type", keyword: "type", params: { type: "string" } }];
              return false;
            }
            var valid0 = _errs1 === errors;
            if (!valid0) {
              break;
            }
          }
        } else {
          validate22.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" } }];
          return false;
        }
      }
      validate22.errors = vErrors;
      return errors === 0;
    }
    var schema8 = { "type": ["number", "object"], "required": ["percent"], "properties": { "percent": { "type": "number" } } };
    function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (!(typeof data == "number" && isFinite(data)) && !(data && typeof data == "object" && !Array.isArray(data))) {
        validate26.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema8.type } }];
        return false;
      }
      if (errors === 0) {
        if (data && typeof data == "object" && !Array.isArray(data)) {
          let missing0;
          if (data.percent === void 0 && (missing0 = "percent")) {
            validate26.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
            return false;
          } else {
            if (data.percent !== void 0) {
              let data0 = data.percent;
              if (!(typeof data0 == "number" && isFinite(data0))) {
                validate26.errors = [{ instancePath: instancePath + "/percent", schemaPath: "#/properties/percent/type", keyword: "type", params: { type: "number" } }];
                return false;
              }
            }
          }
        }
      }
      validate26.errors = vErrors;
      return errors === 0;
    }
    function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (errors === 0) {
        if (data && typeof data == "object" && !Array.isArray(data)) {
          let missing0;
          if (data.declared === void 0 && (missing0 = "declared") || data.allow === void 0 && (missing0 = "allow") || data.require === void 0 && (missing0 = "require") || data.maxSpawns === void 0 && (missing0 = "maxSpawns") || data.nested === void 0 && (missing0 = "nested") || data.forkHistory === void 0 && (missing0 = "forkHistory") || data.roles === void 0 && (missing0 = "roles")) {
            validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
            return false;
          } else {
            if (data.declared !== void 0) {
              const _errs1 = errors;
              if (!validate22(data.declared, { instancePath: instancePath + "/declared", parentData: data, parentDataProperty: "declared", rootData })) {
                vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                errors = vErrors.length;
              }
              var valid0 = _errs1 === errors;
            } else {
              var valid0 = true;
            }
            if (valid0) {
              if (data.allow !== void 0) {
                const _errs2 = errors;
                if (!validate22(data.allow, { instancePath: instancePath + "/allow", parentData: data, parentDataProperty: "allow", rootData })) {
                  vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                  errors = vErrors.length;
                }
                var valid0 = _errs2 === errors;
              } else {
                var valid0 = true;
              }
              if (valid0) {
                if (data.require !== void 0) {
                  const _errs3 = errors;
                  if (!validate22(data.require, { instancePath: instancePath + "/require", parentData: data, parentDataProperty: "require", rootData })) {
                    vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                    errors = vErrors.length;
                  }
                  var valid0 = _errs3 === errors;
                } else {
                  var valid0 = true;
                }
                if (valid0) {
                  if (data.maxSpawns !== void 0) {
                    let data3 = data.maxSpawns;
                    const _errs4 = errors;
                    if (!(typeof data3 == "number" && isFinite(data3))) {
                      validate21.errors = [{ instancePath: instancePath + "/maxSpawns", schemaPath: "#/properties/maxSpawns/type", keyword: "type", params: { type: "number" } }];
                      return false;
                    }
                    var valid0 = _errs4 === errors;
                  } else {
                    var valid0 = true;
                  }
                  if (valid0) {
                    if (data.nested !== void 0) {
                      const _errs6 = errors;
                      if (typeof data.nested !== "boolean") {
                        validate21.errors = [{ instancePath: instancePath + "/nested", schemaPath: "#/properties/nested/type", keyword: "type", params: { type: "boolean" } }];
                        return false;
                      }
                      var valid0 = _errs6 === errors;
                    } else {
                      var valid0 = true;
                    }
                    if (valid0) {
                      if (data.forkHistory !== void 0) {
                        const _errs8 = errors;
                        if (typeof data.forkHistory !== "boolean") {
                          validate21.errors = [{ instancePath: instancePath + "/forkHistory", schemaPath: "#/properties/forkHistory/type", keyword: "type", params: { type: "boolean" } }];
                          return false;
                        }
                        var valid0 = _errs8 === errors;
                      } else {
                        var valid0 = true;
                      }
                      if (valid0) {
                        if (data.maxFailed !== void 0) {
                          const _errs10 = errors;
                          if (!validate26(data.maxFailed, { instancePath: instancePath + "/maxFailed", parentData: data, parentDataProperty: "maxFailed", rootData })) {
                            vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
                            errors = vErrors.length;
                          }
                          var valid0 = _errs10 === errors;
                        } else {
                          var valid0 = true;
                        }
                        if (valid0) {
                          if (data.maxTokens !== void 0) {
                            let data7 = data.maxTokens;
                            const _errs11 = errors;
                            if (!(typeof data7 == "number" && isFinite(data7))) {
                              validate21.errors = [{ instancePath: instancePath + "/maxTokens", schemaPath: "#/properties/maxTokens/type", keyword: "type", params: { type: "number" } }];
                              return false;
                            }
                            var valid0 = _errs11 === errors;
                          } else {
                            var valid0 = true;
                          }
                          if (valid0) {
                            if (data.maxCost !== void 0) {
                              let data8 = data.maxCost;
                              const _errs13 = errors;
                              if (!(typeof data8 == "number" && isFinite(data8))) {
                                validate21.errors = [{ instancePath: instancePath + "/maxCost", schemaPath: "#/properties/maxCost/type", keyword: "type", params: { type: "number" } }];
                                return false;
                              }
                              var valid0 = _errs13 === errors;
                            } else {
                              var valid0 = true;
                            }
                            if (valid0) {
                              if (data.pricing !== void 0) {
                                let data9 = data.pricing;
                                const _errs15 = errors;
                                if (errors === _errs15) {
                                  if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
                                    let missing1;
                                    if (data9.overrides === void 0 && (missing1 = "overrides") || data9.list === void 0 && (missing1 = "list")) {
                                      validate21.errors = [{ instancePath: instancePath + "/pricing", schemaPath: "#/properties/pricing/required", keyword: "required", params: { missingProperty: missing1 } }];
                                      return false;
                                    }
                                  } else {
                                    validate21.errors = [{ instancePath: instancePath + "/pricing", schemaPath: "#/properties/pricing/type", keyword: "type", params: { type: "object" } }];
                                    return false;
                                  }
                                }
                                var valid0 = _errs15 === errors;
                              } else {
                                var valid0 = true;
                              }
                              if (valid0) {
                                if (data.openWorkers !== void 0) {
                                  let data10 = data.openWorkers;
                                  const _errs17 = errors;
                                  if (errors === _errs17) {
                                    if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
                                      let missing2;
                                      if (data10.v1 === void 0 && (missing2 = "v1") || data10.v2 === void 0 && (missing2 = "v2")) {
                                        validate21.errors = [{ instancePath: instancePath + "/openWorkers", schemaPath: "#/properties/openWorkers/required", keyword: "required", params: { missingProperty: missing2 } }];
                                        return false;
                                      }
                                    } else {
                                      validate21.errors = [{ instancePath: instancePath + "/openWorkers", schemaPath: "#/properties/openWorkers/type", keyword: "type", params: { type: "object" } }];
                                      return false;
                                    }
                                  }
                                  var valid0 = _errs17 === errors;
                                } else {
                                  var valid0 = true;
                                }
                                if (valid0) {
                                  if (data.roles !== void 0) {
                                    let data11 = data.roles;
                                    const _errs19 = errors;
                                    if (errors === _errs19) {
                                      if (Array.isArray(data11)) {
                                        var valid1 = true;
                                        const len0 = data11.length;
                                        for (let i0 = 0; i0 < len0; i0++) {
                                          let data12 = data11[i0];
                                          const _errs21 = errors;
                                          if (errors === _errs21) {
                                            if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
                                              let missing3;
                                              if (data12.name === void 0 && (missing3 = "name") || data12.denyTools === void 0 && (missing3 = "denyTools")) {
                                                validate21.errors = [{ instancePath: instancePath + "/roles/" + i0, schemaPath: "#/properties/roles/items/required", keyword: "required", params: { missingProperty: missing3 } }];
                                                return false;
                                              } else {
                                                if (data12.name !== void 0) {
                                                  const _errs23 = errors;
                                                  if (typeof data12.name !== "string") {
                                                    validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/name", schemaPath: "#/properties/roles/items/properties/name/type", keyword: "type", params: { type: "string" } }];
                                                    return false;
                                                  }
                                                  var valid2 = _errs23 === errors;
                                                } else {
                                                  var valid2 = true;
                                                }
                                                if (valid2) {
                                                  if (data12.maxSpawns !== void 0) {
                                                    let data14 = data12.maxSpawns;
                                                    const _errs25 = errors;
                                                    if (!(typeof data14 == "number" && isFinite(data14))) {
                                                      validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxSpawns", schemaPath: "#/properties/roles/items/properties/maxSpawns/type", keyword: "type", params: { type: "number" } }];
                                                      return false;
                                                    }
                                                    var valid2 = _errs25 === errors;
                                                  } else {
                                                    var valid2 = true;
                                                  }
                                                  if (valid2) {
                                                    if (data12.minCompleted !== void 0) {
                                                      let data15 = data12.minCompleted;
                                                      const _errs27 = errors;
                                                      if (!(typeof data15 == "number" && isFinite(data15))) {
                                                        validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/minCompleted", schemaPath: "#/properties/roles/items/properties/minCompleted/type", keyword: "type", params: { type: "number" } }];
                                                        return false;
                                                      }
                                                      var valid2 = _errs27 === errors;
                                                    } else {
                                                      var valid2 = true;
                                                    }
                                                    if (valid2) {
                                                      if (data12.maxFailed !== void 0) {
                                                        const _errs29 = errors;
                                                        if (!validate26(data12.maxFailed, { instancePath: instancePath + "/roles/" + i0 + "/maxFailed", parentData: data12, parentDataProperty: "maxFailed", rootData })) {
                                                          vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
                                                          errors = vErrors.length;
                                                        }
                                                        var valid2 = _errs29 === errors;
                                                      } else {
                                                        var valid2 = true;
                                                      }
                                                      if (valid2) {
                                                        if (data12.maxTokens !== void 0) {
                                                          let data17 = data12.maxTokens;
                                                          const _errs30 = errors;
                                                          if (!(typeof data17 == "number" && isFinite(data17))) {
                                                            validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxTokens", schemaPath: "#/properties/roles/items/properties/maxTokens/type", keyword: "type", params: { type: "number" } }];
                                                            return false;
                                                          }
                                                          var valid2 = _errs30 === errors;
                                                        } else {
                                                          var valid2 = true;
                                                        }
                                                        if (valid2) {
                                                          if (data12.maxToolCalls !== void 0) {
                                                            let data18 = data12.maxToolCalls;
                                                            const _errs32 = errors;
                                                            if (!(typeof data18 == "number" && isFinite(data18))) {
                                                              validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxToolCalls", schemaPath: "#/properties/roles/items/properties/maxToolCalls/type", keyword: "type", params: { type: "number" } }];
                                                              return false;
                                                            }
                                                            var valid2 = _errs32 === errors;
                                                          } else {
                                                            var valid2 = true;
                                                          }
                                                          if (valid2) {
                                                            if (data12.maxSeconds !== void 0) {
                                                              let data19 = data12.maxSeconds;
                                                              const _errs34 = errors;
                                                              if (!(typeof data19 == "number" && isFinite(data19))) {
                                                                validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxSeconds", schemaPath: "#/properties/roles/items/properties/maxSeconds/type", keyword: "type", params: { type: "number" } }];
                                                                return false;
                                                              }
                                                              var valid2 = _errs34 === errors;
                                                            } else {
                                                              var valid2 = true;
                                                            }
                                                            if (valid2) {
                                                              if (data12.toolLimits !== void 0) {
                                                                let data20 = data12.toolLimits;
                                                                const _errs36 = errors;
                                                                if (errors === _errs36) {
                                                                  if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
                                                                    let missing4;
                                                                    if (data20.allow === void 0 && (missing4 = "allow") || data20.deny === void 0 && (missing4 = "deny")) {
                                                                      validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/toolLimits", schemaPath: "#/properties/roles/items/properties/toolLimits/required", keyword: "required", params: { missingProperty: missing4 } }];
                                                                      return false;
                                                                    }
                                                                  } else {
                                                                    validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/toolLimits", schemaPath: "#/properties/roles/items/properties/toolLimits/type", keyword: "type", params: { type: "object" } }];
                                                                    return false;
                                                                  }
                                                                }
                                                                var valid2 = _errs36 === errors;
                                                              } else {
                                                                var valid2 = true;
                                                              }
                                                              if (valid2) {
                                                                if (data12.denyTools !== void 0) {
                                                                  const _errs38 = errors;
                                                                  if (!validate22(data12.denyTools, { instancePath: instancePath + "/roles/" + i0 + "/denyTools", parentData: data12, parentDataProperty: "denyTools", rootData })) {
                                                                    vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                                    errors = vErrors.length;
                                                                  }
                                                                  var valid2 = _errs38 === errors;
                                                                } else {
                                                                  var valid2 = true;
                                                                }
                                                              }
                                                            }
                                                          }
                                                        }
                                                      }
                                                    }
                                                  }
                                                }
                                              }
                                            } else {
                                              validate21.errors = [{ instancePath: instancePath + "/roles/" + i0, schemaPath: "#/properties/roles/items/type", keyword: "type", params: { type: "object" } }];
                                              return false;
                                            }
                                          }
                                          var valid1 = _errs21 === errors;
                                          if (!valid1) {
                                            break;
                                          }
                                        }
                                      } else {
                                        validate21.errors = [{ instancePath: instancePath + "/roles", schemaPath: "#/properties/roles/type", keyword: "type", params: { type: "array" } }];
                                        return false;
                                      }
                                    }
                                    var valid0 = _errs19 === errors;
                                  } else {
                                    var valid0 = true;
                                  }
                                }
                              }
                            }
                          }
                        }
                      }
                    }
                  }
                }
              }
            }
          }
        } else {
          validate21.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
          return false;
        }
      }
      validate21.errors = vErrors;
      return errors === 0;
    }
  }
});

// validator:src/home/manifest.schema.validator
var require_manifest_schema = __commonJS({
  "validator:src/home/manifest.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
    var schema6 = { "title": "The manifest, version 1", "type": "object", "required": ["version", "state", "since", "inGhAw", "files", "created", "edits"], "definitions": { "roleFile": { "type": "string", "pattern": "^agents/[a-z0-9_][a-z0-9_-]*\\.toml$" }, "text": { "type": "string" }, "textOrNull": { "type": ["string", "null"] } }, "properties": { "version": { "const": 1 }, "state": { "enum": ["staging", "staged", "failed"] }, "since": { "type": "number" }, "inGhAw": { "type": "boolean" }, "job": { "type": "object", "required": ["id", "record"], "properties": { "id": { "$ref": "#/definitions/text" }, "record": { "$ref": "#/definitions/text" } } }, "files": { "type": "array", "items": { "$ref": "#/definitions/roleFile" } }, "created": { "type": "array", "items": { "enum": [".", "agents"] } }, "edits": { "type": "object", "properties": { "hooksBefore": { "$ref": "#/definitions/textOrNull" }, "trust": { "type": "object", "required": ["entries", "createdFile", "addedNewline"], "properties": { "entries": { "type": "array", "items": { "type": "object", "required": ["key", "hash"], "properties": { "key": { "$ref": "#/definitions/text" }, "hash": { "$ref": "#/definitions/text" } } } } } } } }, "staged": { "type": "object", "required": ["roles", "resolutions", "policy", "scope", "directory", "verify"], "properties": { "roles": { "type": "array", "items": { "type": "object", "required": ["name", "description", "model", "effort", "source", "line", "file", "sha256"], "properties": { "name": { "$ref": "#/definitions/text" }, "model": { "$ref": "#/definitions/textOrNull" }, "source": { "$ref": "#/definitions/text" }, "file": { "$ref": "#/definitions/roleFile" } } } }, "resolutions": { "type": "array", "items": { "type": "object", "required": ["engine", "role", "configured_model", "resolved_model", "provider", "status", "cause"], "additionalProperties": { "$ref": "#/definitions/textOrNull" } } }, "scope": { "enum": ["home", "token", "directory"] }, "directory": { "$ref": "#/definitions/text" }, "gateway": { "$ref": "#/definitions/text" }, "sarif": { "$ref": "#/definitions/text" }, "verify": { "enum": ["fail", "warn", "off"] }, "severities": { "type": "object", "required": ["failOn", "ignore"], "additionalProperties": { "type": "array", "items": { "$ref": "#/definitions/text" } } }, "pricing": { "type": "object", "required": ["overrides", "list"], "properties": { "overrides": { "type": "object", "additionalProperties": { "type": "object" } } } }, "hook": { "type": "object", "required": ["script", "policy", "handlers"] } } } }, "if": { "properties": { "state": { "const": "staged" } } }, "then": { "required": ["staged"] } };
    function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (typeof data !== "string") {
        validate22.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "string" } }];
        return false;
      }
      validate22.errors = vErrors;
      return errors === 0;
    }
    var pattern0 = new RegExp("^agents/[a-z0-9_][a-z0-9_-]*\\.toml$", "u");
    function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (errors === 0) {
        if (typeof data === "string") {
          if (!pattern0.test(data)) {
            validate25.errors = [{ instancePath, schemaPath: "#/pattern", keyword: "pattern", params: { pattern: "^agents/[a-z0-9_][a-z0-9_-]*\\.toml$" } }];
            return false;
          }
        } else {
          validate25.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "string" } }];
          return false;
        }
      }
      validate25.errors = vErrors;
      return errors === 0;
    }
    var schema9 = { "type": ["string", "null"] };
    function validate27(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (typeof data !== "string" && data !== null) {
        validate27.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema9.type } }];
        return false;
      }
      validate27.errors = vErrors;
      return errors === 0;
    }
    function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      const _errs1 = errors;
      let valid0 = true;
      const _errs2 = errors;
      if (data && typeof data == "object" && !Array.isArray(data)) {
        if (data.state !== void 0) {
          if ("staged" !== data.state) {
            const err0 = {};
            if (vErrors === null) {
              vErrors = [err0];
            } else {
              vErrors.push(err0);
            }
            errors++;
          }
        }
      }
      var _valid0 = _errs2 === errors;
      errors = _errs1;
      if (vErrors !== null) {
        if (_errs1) {
          vErrors.length = _errs1;
        } else {
          vErrors = null;
        }
      }
      if (_valid0) {
        const _errs4 = errors;
        if (data && typeof data == "object" && !Array.isArray(data)) {
          let missing0;
          if (data.staged === void 0 && (missing0 = "staged")) {
            validate21.errors = [{ instancePath, schemaPath: "#/then/required", keyword: "required", params: { missingProperty: missing0 } }];
            return false;
          }
        }
        var _valid0 = _errs4 === errors;
        valid0 = _valid0;
      }
      if (!valid0) {
        const err1 = { instancePath, schemaPath: "#/if", keyword: "if", params: { failingKeyword: "then" } };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
        validate21.errors = vErrors;
        return false;
      }
      if (errors === 0) {
        if (data && typeof data == "object" && !Array.isArray(data)) {
          let missing1;
          if (data.version === void 0 && (missing1 = "version") || data.state === void 0 && (missing1 = "state") || data.since === void 0 && (missing1 = "since") || data.inGhAw === void 0 && (missing1 = "inGhAw") || data.files === void 0 && (missing1 = "files") || data.created === void 0 && (missing1 = "created") || data.edits === void 0 && (missing1 = "edits")) {
            validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing1 } }];
            return false;
          } else {
            if (data.version !== void 0) {
              const _errs5 = errors;
              if (1 !== data.version) {
                validate21.errors = [{ instancePath: instancePath + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 } }];
                return false;
              }
              var valid2 = _errs5 === errors;
            } else {
              var valid2 = true;
            }
            if (valid2) {
              if (data.state !== void 0) {
                let data2 = data.state;
                const _errs6 = errors;
                if (!(data2 === "staging" || data2 === "staged" || data2 === "failed")) {
                  validate21.errors = [{ instancePath: instancePath + "/state", schemaPath: "#/properties/state/enum", keyword: "enum", params: { allowedValues: schema6.properties.state.enum } }];
                  return false;
                }
                var valid2 = _errs6 === errors;
              } else {
                var valid2 = true;
              }
              if (valid2) {
                if (data.since !== void 0) {
                  let data3 = data.since;
                  const _errs7 = errors;
                  if (!(typeof data3 == "number" && isFinite(data3))) {
                    validate21.errors = [{ instancePath: instancePath + "/since", schemaPath: "#/properties/since/type", keyword: "type", params: { type: "number" } }];
                    return false;
                  }
                  var valid2 = _errs7 === errors;
                } else {
                  var valid2 = true;
                }
                if (valid2) {
                  if (data.inGhAw !== void 0) {
                    const _errs9 = errors;
                    if (typeof data.inGhAw !== "boolean") {
                      validate21.errors = [{ instancePath: instancePath + "/inGhAw", schemaPath: "#/properties/inGhAw/type", keyword: "type", params: { type: "boolean" } }];
                      return false;
                    }
                    var valid2 = _errs9 === errors;
                  } else {
                    var valid2 = true;
                  }
                  if (valid2) {
                    if (data.job !== void 0) {
                      let data5 = data.job;
                      const _errs11 = errors;
                      if (errors === _errs11) {
                        if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
                          let missing2;
                          if (data5.id === void 0 && (missing2 = "id") || data5.record === void 0 && (missing2 = "record")) {
                            validate21.errors = [{ instancePath: instancePath + "/job", schemaPath: "#/properties/job/required", keyword: "required", params: { missingProperty: missing2 } }];
                            return false;
                          } else {
                            if (data5.id !== void 0) {
                              const _errs13 = errors;
                              if (!validate22(data5.id, { instancePath: instancePath + "/job/id", parentData: data5, parentDataProperty: "id", rootData })) {
                                vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                errors = vErrors.length;
                              }
                              var valid3 = _errs13 === errors;
                            } else {
                              var valid3 = true;
                            }
                            if (valid3) {
                              if (data5.record !== void 0) {
                                const _errs14 = errors;
                                if (!validate22(data5.record, { instancePath: instancePath + "/job/record", parentData: data5, parentDataProperty: "record", rootData })) {
                                  vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                  errors = vErrors.length;
                                }
                                var valid3 = _errs14 === errors;
                              } else {
                                var valid3 = true;
                              }
                            }
                          }
                        } else {
                          validate21.errors = [{ instancePath: instancePath + "/job", schemaPath: "#/properties/job/type", keyword: "type", params: { type: "object" } }];
                          return false;
                        }
                      }
                      var valid2 = _errs11 === errors;
                    } else {
                      var valid2 = true;
                    }
                    if (valid2) {
                      if (data.files !== void 0) {
                        let data8 = data.files;
                        const _errs15 = errors;
                        if (errors === _errs15) {
                          if (Array.isArray(data8)) {
                            var valid4 = true;
                            const len0 = data8.length;
                            for (let i0 = 0; i0 < len0; i0++) {
                              const _errs17 = errors;
                              if (!validate25(data8[i0], { instancePath: instancePath + "/files/" + i0, parentData: data8, parentDataProperty: i0, rootData })) {
                                vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
                                errors = vErrors.length;
                              }
                              var valid4 = _errs17 === errors;
                              if (!valid4) {
                                break;
                              }
                            }
                          } else {
                            validate21.errors = [{ instancePath: instancePath + "/files", schemaPath: "#/properties/files/type", keyword: "type", params: { type: "array" } }];
                            return false;
                          }
                        }
                        var valid2 = _errs15 === errors;
                      } else {
                        var valid2 = true;
                      }
                      if (valid2) {
                        if (data.created !== void 0) {
                          let data10 = data.created;
                          const _errs18 = errors;
                          if (errors === _errs18) {
                            if (Array.isArray(data10)) {
                              var valid5 = true;
                              const len1 = data10.length;
                              for (let i1 = 0; i1 < len1; i1++) {
                                let data11 = data10[i1];
                                const _errs20 = errors;
                                if (!(data11 === "." || data11 === "agents")) {
                                  validate21.errors = [{ instancePath: instancePath + "/created/" + i1, schemaPath: "#/properties/created/items/enum", keyword: "enum", params: { allowedValues: schema6.properties.created.items.enum } }];
                                  return false;
                                }
                                var valid5 = _errs20 === errors;
                                if (!valid5) {
                                  break;
                                }
                              }
                            } else {
                              validate21.errors = [{ instancePath: instancePath + "/created", schemaPath: "#/properties/created/type", keyword: "type", params: { type: "array" } }];
                              return false;
                            }
                          }
                          var valid2 = _errs18 === errors;
                        } else {
                          var valid2 = true;
                        }
                        if (valid2) {
                          if (data.edits !== void 0) {
                            let data12 = data.edits;
                            const _errs21 = errors;
                            if (errors === _errs21) {
                              if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
                                if (data12.hooksBefore !== void 0) {
                                  const _errs23 = errors;
                                  if (!validate27(data12.hooksBefore, { instancePath: instancePath + "/edits/hooksBefore", parentData: data12, parentDataProperty: "hooksBefore", rootData })) {
                                    vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
                                    errors = vErrors.length;
                                  }
                                  var valid6 = _errs23 === errors;
                                } else {
                                  var valid6 = true;
                                }
                                if (valid6) {
                                  if (data12.trust !== void 0) {
                                    let data14 = data12.trust;
                                    const _errs24 = errors;
                                    if (errors === _errs24) {
                                      if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
                                        let missing3;
                                        if (data14.entries === void 0 && (missing3 = "entries") || data14.createdFile === void 0 && (missing3 = "createdFile") || data14.addedNewline === void 0 && (missing3 = "addedNewline")) {
                                          validate21.errors = [{ instancePath: instancePath + "/edits/trust", schemaPath: "#/properties/edits/properties/trust/required", keyword: "required", params: { missingProperty: missing3 } }];
                                          return false;
                                        } else {
                                          if (data14.entries !== void 0) {
                                            let data15 = data14.entries;
                                            const _errs26 = errors;
                                            if (errors === _errs26) {
                                              if (Array.isArray(data15)) {
                                                var valid8 = true;
                                                const len2 = data15.length;
                                                for (let i2 = 0; i2 < len2; i2++) {
                                                  let data16 = data15[i2];
                                                  const _errs28 = errors;
                                                  if (errors === _errs28) {
                                                    if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
                                                      let missing4;
                                                      if (data16.key === void 0 && (missing4 = "key") || data16.hash === void 0 && (missing4 = "hash")) {
                                                        validate21.errors = [{ instancePath: instancePath + "/edits/trust/entries/" + i2, schemaPath: "#/properties/edits/properties/trust/properties/entries/items/required", keyword: "required", params: { missingProperty: missing4 } }];
                                                        return false;
                                                      } else {
                                                        if (data16.key !== void 0) {
                                                          const _errs30 = errors;
                                                          if (!validate22(data16.key, { instancePath: instancePath + "/edits/trust/entries/" + i2 + "/key", parentData: data16, parentDataProperty: "key", rootData })) {
                                                            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                            errors = vErrors.length;
                                                          }
                                                          var valid9 = _errs30 === errors;
                                                        } else {
                                                          var valid9 = true;
                                                        }
                                                        if (valid9) {
                                                          if (data16.hash !== void 0) {
                                                            const _errs31 = errors;
                                                            if (!validate22(data16.hash, { instancePath: instancePath + "/edits/trust/entries/" + i2 + "/hash", parentData: data16, parentDataProperty: "hash", rootData })) {
                                                              vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                              errors = vErrors.length;
                                                            }
                                                            var valid9 = _errs31 === errors;
                                                          } else {
                                                            var valid9 = true;
                                                          }
                                                        }
                                                      }
                                                    } else {
                                                      validate21.errors = [{ instancePath: instancePath + "/edits/trust/entries/" + i2, schemaPath: "#/properties/edits/properties/trust/properties/entries/items/type", keyword: "type", params: { type: "object" } }];
                                                      return false;
                                                    }
                                                  }
                                                  var valid8 = _errs28 === errors;
                                                  if (!valid8) {
                                                    break;
                                                  }
                                                }
                                              } else {
                                                validate21.errors = [{ instancePath: instancePath + "/edits/trust/entries", schemaPath: "#/properties/edits/properties/trust/properties/entries/type", keyword: "type", params: { type: "array" } }];
                                                return false;
                                              }
                                            }
                                          }
                                        }
                                      } else {
                                        validate21.errors = [{ instancePath: instancePath + "/edits/trust", schemaPath: "#/properties/edits/properties/trust/type", keyword: "type", params: { type: "object" } }];
                                        return false;
                                      }
                                    }
                                    var valid6 = _errs24 === errors;
                                  } else {
                                    var valid6 = true;
                                  }
                                }
                              } else {
                                validate21.errors = [{ instancePath: instancePath + "/edits", schemaPath: "#/properties/edits/type", keyword: "type", params: { type: "object" } }];
                                return false;
                              }
                            }
                            var valid2 = _errs21 === errors;
                          } else {
                            var valid2 = true;
                          }
                          if (valid2) {
                            if (data.staged !== void 0) {
                              let data19 = data.staged;
                              const _errs32 = errors;
                              if (errors === _errs32) {
                                if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
                                  let missing5;
                                  if (data19.roles === void 0 && (missing5 = "roles") || data19.resolutions === void 0 && (missing5 = "resolutions") || data19.policy === void 0 && (missing5 = "policy") || data19.scope === void 0 && (missing5 = "scope") || data19.directory === void 0 && (missing5 = "directory") || data19.verify === void 0 && (missing5 = "verify")) {
                                    validate21.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/required", keyword: "required", params: { missingProperty: missing5 } }];
                                    return false;
                                  } else {
                                    if (data19.roles !== void 0) {
                                      let data20 = data19.roles;
                                      const _errs34 = errors;
                                      if (errors === _errs34) {
                                        if (Array.isArray(data20)) {
                                          var valid11 = true;
                                          const len3 = data20.length;
                                          for (let i3 = 0; i3 < len3; i3++) {
                                            let data21 = data20[i3];
                                            const _errs36 = errors;
                                            if (errors === _errs36) {
                                              if (data21 && typeof data21 == "object" && !Array.isArray(data21)) {
                                                let missing6;
                                                if (data21.name === void 0 && (missing6 = "name") || data21.description === void 0 && (missing6 = "description") || data21.model === void 0 && (missing6 = "model") || data21.effort === void 0 && (missing6 = "effort") || data21.source === void 0 && (missing6 = "source") || data21.line === void 0 && (missing6 = "line") || data21.file === void 0 && (missing6 = "file") || data21.sha256 === void 0 && (missing6 = "sha256")) {
                                                  validate21.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/required", keyword: "required", params: { missingProperty: missing6 } }];
                                                  return false;
                                                } else {
                                                  if (data21.name !== void 0) {
                                                    const _errs38 = errors;
                                                    if (!validate22(data21.name, { instancePath: instancePath + "/staged/roles/" + i3 + "/name", parentData: data21, parentDataProperty: "name", rootData })) {
                                                      vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                      errors = vErrors.length;
                                                    }
                                                    var valid12 = _errs38 === errors;
                                                  } else {
                                                    var valid12 = true;
                                                  }
                                                  if (valid12) {
                                                    if (data21.model !== void 0) {
                                                      const _errs39 = errors;
                                                      if (!validate27(data21.model, { instancePath: instancePath + "/staged/roles/" + i3 + "/model", parentData: data21, parentDataProperty: "model", rootData })) {
                                                        vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
                                                        errors = vErrors.length;
                                                      }
                                                      var valid12 = _errs39 === errors;
                                                    } else {
                                                      var valid12 = true;
                                                    }
                                                    if (valid12) {
                                                      if (data21.source !== void 0) {
                                                        const _errs40 = errors;
                                                        if (!validate22(data21.source, { instancePath: instancePath + "/staged/roles/" + i3 + "/source", parentData: data21, parentDataProperty: "source", rootData })) {
                                                          vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                          errors = vErrors.length;
                                                        }
                                                        var valid12 = _errs40 === errors;
                                                      } else {
                                                        var valid12 = true;
                                                      }
                                                      if (valid12) {
                                                        if (data21.file !== void 0) {
                                                          const _errs41 = errors;
                                                          if (!validate25(data21.file, { instancePath: instancePath + "/staged/roles/" + i3 + "/file", parentData: data21, parentDataProperty: "file", rootData })) {
                                                            vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
                                                            errors = vErrors.length;
                                                          }
                                                          var valid12 = _errs41 === errors;
                                                        } else {
                                                          var valid12 = true;
                                                        }
                                                      }
                                                    }
                                                  }
                                                }
                                              } else {
                                                validate21.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/type", keyword: "type", params: { type: "object" } }];
                                                return false;
                                              }
                                            }
                                            var valid11 = _errs36 === errors;
                                            if (!valid11) {
                                              break;
                                            }
                                          }
                                        } else {
                                          validate21.errors = [{ instancePath: instancePath + "/staged/roles", schemaPath: "#/properties/staged/properties/roles/type", keyword: "type", params: { type: "array" } }];
                                          return false;
                                        }
                                      }
                                      var valid10 = _errs34 === errors;
                                    } else {
                                      var valid10 = true;
                                    }
                                    if (valid10) {
                                      if (data19.resolutions !== void 0) {
                                        let data26 = data19.resolutions;
                                        const _errs42 = errors;
                                        if (errors === _errs42) {
                                          if (Array.isArray(data26)) {
                                            var valid13 = true;
                                            const len4 = data26.length;
                                            for (let i4 = 0; i4 < len4; i4++) {
                                              let data27 = data26[i4];
                                              const _errs44 = errors;
                                              if (errors === _errs44) {
                                                if (data27 && typeof data27 == "object" && !Array.isArray(data27)) {
                                                  let missing7;
                                                  if (data27.engine === void 0 && (missing7 = "engine") || data27.role === void 0 && (missing7 = "role") || data27.configured_model === void 0 && (missing7 = "configured_model") || data27.resolved_model === void 0 && (missing7 = "resolved_model") || data27.provider === void 0 && (missing7 = "provider") || data27.status === void 0 && (missing7 = "status") || data27.cause === void 0 && (missing7 = "cause")) {
                                                    validate21.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/required", keyword: "required", params: { missingProperty: missing7 } }];
                                                    return false;
                                                  } else {
                                                    for (const key0 in data27) {
                                                      const _errs47 = errors;
                                                      if (!validate27(data27[key0], { instancePath: instancePath + "/staged/resolutions/" + i4 + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data27, parentDataProperty: key0, rootData })) {
                                                        vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
                                                        errors = vErrors.length;
                                                      }
                                                      var valid14 = _errs47 === errors;
                                                      if (!valid14) {
                                                        break;
                                                      }
                                                    }
                                                  }
                                                } else {
                                                  validate21.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/type", keyword: "type", params: { type: "object" } }];
                                                  return false;
                                                }
                                              }
                                              var valid13 = _errs44 === errors;
                                              if (!valid13) {
                                                break;
                                              }
                                            }
                                          } else {
                                            validate21.errors = [{ instancePath: instancePath + "/staged/resolutions", schemaPath: "#/properties/staged/properties/resolutions/type", keyword: "type", params: { type: "array" } }];
                                            return false;
                                          }
                                        }
                                        var valid10 = _errs42 === errors;
                                      } else {
                                        var valid10 = true;
                                      }
                                      if (valid10) {
                                        if (data19.scope !== void 0) {
                                          let data29 = data19.scope;
                                          const _errs48 = errors;
                                          if (!(data29 === "home" || data29 === "token" || data29 === "directory")) {
                                            validate21.errors = [{ instancePath: instancePath + "/staged/scope", schemaPath: "#/properties/staged/properties/scope/enum", keyword: "enum", params: { allowedValues: schema6.properties.staged.properties.scope.enum } }];
                                            return false;
                                          }
                                          var valid10 = _errs48 === errors;
                                        } else {
                                          var valid10 = true;
                                        }
                                        if (valid10) {
                                          if (data19.directory !== void 0) {
                                            const _errs49 = errors;
                                            if (!validate22(data19.directory, { instancePath: instancePath + "/staged/directory", parentData: data19, parentDataProperty: "directory", rootData })) {
                                              vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                              errors = vErrors.length;
                                            }
                                            var valid10 = _errs49 === errors;
                                          } else {
                                            var valid10 = true;
                                          }
                                          if (valid10) {
                                            if (data19.gateway !== void 0) {
                                              const _errs50 = errors;
                                              if (!validate22(data19.gateway, { instancePath: instancePath + "/staged/gateway", parentData: data19, parentDataProperty: "gateway", rootData })) {
                                                vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                errors = vErrors.length;
                                              }
                                              var valid10 = _errs50 === errors;
                                            } else {
                                              var valid10 = true;
                                            }
                                            if (valid10) {
                                              if (data19.sarif !== void 0) {
                                                const _errs51 = errors;
                                                if (!validate22(data19.sarif, { instancePath: instancePath + "/staged/sarif", parentData: data19, parentDataProperty: "sarif", rootData })) {
                                                  vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                  errors = vErrors.length;
                                                }
                                                var valid10 = _errs51 === errors;
                                              } else {
                                                var valid10 = true;
                                              }
                                              if (valid10) {
                                                if (data19.verify !== void 0) {
                                                  let data33 = data19.verify;
                                                  const _errs52 = errors;
                                                  if (!(data33 === "fail" || data33 === "warn" || data33 === "off")) {
                                                    validate21.errors = [{ instancePath: instancePath + "/staged/verify", schemaPath: "#/properties/staged/properties/verify/enum", keyword: "enum", params: { allowedValues: schema6.properties.staged.properties.verify.enum } }];
                                                    return false;
                                                  }
                                                  var valid10 = _errs52 === errors;
                                                } else {
                                                  var valid10 = true;
                                                }
                                                if (valid10) {
                                                  if (data19.severities !== void 0) {
                                                    let data34 = data19.severities;
                                                    const _errs53 = errors;
                                                    if (errors === _errs53) {
                                                      if (data34 && typeof data34 == "object" && !Array.isArray(data34)) {
                                                        let missing8;
                                                        if (data34.failOn === void 0 && (missing8 = "failOn") || data34.ignore === void 0 && (missing8 = "ignore")) {
                                                          validate21.errors = [{ instancePath: instancePath + "/staged/severities", schemaPath: "#/properties/staged/properties/severities/required", keyword: "required", params: { missingProperty: missing8 } }];
                                                          return false;
                                                        } else {
                                                          for (const key1 in data34) {
                                                            let data35 = data34[key1];
                                                            const _errs56 = errors;
                                                            if (errors === _errs56) {
                                                              if (Array.isArray(data35)) {
                                                                var valid16 = true;
                                                                const len5 = data35.length;
                                                                for (let i5 = 0; i5 < len5; i5++) {
                                                                  const _errs58 = errors;
                                                                  if (!validate22(data35[i5], { instancePath: instancePath + "/staged/severities/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i5, parentData: data35, parentDataProperty: i5, rootData })) {
                                                                    vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                                    errors = vErrors.length;
                                                                  }
                                                                  var valid16 = _errs58 === errors;
                                                                  if (!valid16) {
                                                                    break;
                                                                  }
                                                                }
                                                              } else {
                                                                validate21.errors = [{ instancePath: instancePath + "/staged/severities/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/staged/properties/severities/additionalProperties/type", keyword: "type", params: { type: "array" } }];
                                                                return false;
                                                              }
                                                            }
                                                            var valid15 = _errs56 === errors;
                                                            if (!valid15) {
                                                              break;
                                                            }
                                                          }
                                                        }
                                                      } else {
                                                        validate21.errors = [{ instancePath: instancePath + "/staged/severities", schemaPath: "#/properties/staged/properties/severities/type", keyword: "type", params: { type: "object" } }];
                                                        return false;
                                                      }
                                                    }
                                                    var valid10 = _errs53 === errors;
                                                  } else {
                                                    var valid10 = true;
                                                  }
                                                  if (valid10) {
                                                    if (data19.pricing !== void 0) {
                                                      let data37 = data19.pricing;
                                                      const _errs59 = errors;
                                                      if (errors === _errs59) {
                                                        if (data37 && typeof data37 == "object" && !Array.isArray(data37)) {
                                                          let missing9;
                                                          if (data37.overrides === void 0 && (missing9 = "overrides") || data37.list === void 0 && (missing9 = "list")) {
                                                            validate21.errors = [{ instancePath: instancePath + "/staged/pricing", schemaPath: "#/properties/staged/properties/pricing/required", keyword: "required", params: { missingProperty: missing9 } }];
                                                            return false;
                                                          } else {
                                                            if (data37.overrides !== void 0) {
                                                              let data38 = data37.overrides;
                                                              const _errs61 = errors;
                                                              if (errors === _errs61) {
                                                                if (data38 && typeof data38 == "object" && !Array.isArray(data38)) {
                                                                  for (const key2 in data38) {
                                                                    let data39 = data38[key2];
                                                                    const _errs64 = errors;
                                                                    if (!(data39 && typeof data39 == "object" && !Array.isArray(data39))) {
                                                                      validate21.errors = [{ instancePath: instancePath + "/staged/pricing/overrides/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/staged/properties/pricing/properties/overrides/additionalProperties/type", keyword: "type", params: { type: "object" } }];
                                                                      return false;
                                                                    }
                                                                    var valid18 = _errs64 === errors;
                                                                    if (!valid18) {
                                                                      break;
                                                                    }
                                                                  }
                                                                } else {
                                                                  validate21.errors = [{ instancePath: instancePath + "/staged/pricing/overrides", schemaPath: "#/properties/staged/properties/pricing/properties/overrides/type", keyword: "type", params: { type: "object" } }];
                                                                  return false;
                                                                }
                                                              }
                                                            }
                                                          }
                                                        } else {
                                                          validate21.errors = [{ instancePath: instancePath + "/staged/pricing", schemaPath: "#/properties/staged/properties/pricing/type", keyword: "type", params: { type: "object" } }];
                                                          return false;
                                                        }
                                                      }
                                                      var valid10 = _errs59 === errors;
                                                    } else {
                                                      var valid10 = true;
                                                    }
                                                    if (valid10) {
                                                      if (data19.hook !== void 0) {
                                                        let data40 = data19.hook;
                                                        const _errs66 = errors;
                                                        if (errors === _errs66) {
                                                          if (data40 && typeof data40 == "object" && !Array.isArray(data40)) {
                                                            let missing10;
                                                            if (data40.script === void 0 && (missing10 = "script") || data40.policy === void 0 && (missing10 = "policy") || data40.handlers === void 0 && (missing10 = "handlers")) {
                                                              validate21.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/required", keyword: "required", params: { missingProperty: missing10 } }];
                                                              return false;
                                                            }
                                                          } else {
                                                            validate21.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/type", keyword: "type", params: { type: "object" } }];
                                                            return false;
                                                          }
                                                        }
                                                        var valid10 = _errs66 === errors;
                                                      } else {
                                                        var valid10 = true;
                                                      }
                                                    }
                                                  }
                                                }
                                              }
                                            }
                                          }
                                        }
                                      }
                                    }
                                  }
                                } else {
                                  validate21.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/type", keyword: "type", params: { type: "object" } }];
                                  return false;
                                }
                              }
                              var valid2 = _errs32 === errors;
                            } else {
                              var valid2 = true;
                            }
                          }
                        }
                      }
                    }
                  }
                }
              }
            }
          }
        } else {
          validate21.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
          return false;
        }
      }
      validate21.errors = vErrors;
      return errors === 0;
    }
  }
});

// src/home/manifest.ts
function isConsistent({ staged, files }) {
  if (!staged) return true;
  const roleFiles = new Set(staged.roles.map(({ file }) => file));
  return (0, import_staged_schema.default)(staged.policy) && files.every((file) => roleFiles.has(file));
}
function checkManifest(document, file) {
  if ((0, import_manifest_schema.default)(document) && isConsistent(document)) return document;
  const { version } = asMapping(document);
  const listsForeignPath = import_manifest_schema.default.errors?.some(
    ({ instancePath }) => /^\/(files|created)\/|\/file$/.test(instancePath)
  );
  const refusal = (problem, fix) => new Refusal("invalid_manifest", `This manifest ${problem}, so nothing was changed.`, fix, { file });
  if (typeof version === "number" && version > 1)
    throw refusal(`has version ${version}, from a later codex-roles`, "Upgrade, or clean with that release.");
  throw refusal(
    listsForeignPath ? "lists a path outside the home's agents folder" : "is corrupt",
    `Delete it, and each file in agents/ that starts with "${ROLE_HEADER}". Then run clean.`
  );
}
function readManifest(home) {
  const bytes = readBytesIfPresent(home.manifest);
  return bytes && checkManifest(parseJson(bytes.toString()), home.manifest);
}
var import_staged_schema, import_manifest_schema, hookFolderOf;
var init_manifest = __esm({
  "src/home/manifest.ts"() {
    "use strict";
    init_role_file();
    init_diagnostics();
    init_read();
    import_staged_schema = __toESM(require_staged_schema(), 1);
    init_values();
    import_manifest_schema = __toESM(require_manifest_schema(), 1);
    hookFolderOf = (home, manifest, host) => manifest?.inGhAw ? host.hookPlacement(home).folder : home.own;
  }
});

// src/home/job-record.ts
function readRecord(path4, job) {
  const record = readJsonIfAny(path4);
  return asMapping(record).job === job ? record : void 0;
}
function updateJobRecord(job, home, change) {
  const record = jobRecordOf(job, home);
  if (job && record) replaceShared(recordPath(job, home), JSON.stringify({ ...record, ...change }), 384);
}
function stagedHome(given, host) {
  const { job } = host;
  const remembered = () => job && namesIn(job.folder).filter((name) => /^home-\w+\.json$/.test(name)).map((name) => readRecord((0, import_node_path6.join)(job.folder, name), job.id)).find((record) => record?.manifest)?.home;
  return new Home(given ?? host.stagedHome(remembered));
}
function refuseIfHeld(home, { job, state, since }, current) {
  if (!job || job.id === current?.id || state !== "staged" || Date.now() - since > LONGEST_JOB_MS) return;
  if (current && job.record.startsWith(`${current.folder}/`)) return;
  if (readRecord(job.record, job.id)) throw inUse(home, "another job that is still running");
}
var import_node_path6, LONGEST_JOB_MS, recordPath, jobRecordOf, trustedManifest;
var init_job_record = __esm({
  "src/home/job-record.ts"() {
    "use strict";
    import_node_path6 = require("node:path");
    init_hash();
    init_read();
    init_writing();
    init_values();
    init_layout();
    init_lock();
    init_manifest();
    LONGEST_JOB_MS = 5 * 24 * 60 * 60 * 1e3;
    recordPath = (job, home) => (0, import_node_path6.join)(job.folder, `home-${sha256(home.path).slice(0, 16)}.json`);
    jobRecordOf = (job, home) => job && readRecord(recordPath(job, home), job.id);
    trustedManifest = (job, home) => jobRecordOf(job, home)?.manifest ?? readManifest(home);
  }
});

// src/outcome.ts
var outcomeOf, passed;
var init_outcome = __esm({
  "src/outcome.ts"() {
    "use strict";
    init_diagnostics();
    outcomeOf = (done, diagnostics = []) => ({
      done,
      roles: [],
      resolutions: [],
      diagnostics
    });
    passed = ({ diagnostics }) => !hasErrors(diagnostics);
  }
});

// src/text/redact.ts
function redactor(variables, others = []) {
  const secrets = [...others, ...KEY_VARIABLES.map((name) => variables[name])].map((secret) => secret?.trim().replace(/^(Bearer|Basic) /i, "") ?? "").filter((secret) => !NO_KEY.test(secret));
  return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
}
var KEY_VARIABLES, NO_KEY, SECRET_NAME, LOOKS_RANDOM, secretsIn;
var init_redact = __esm({
  "src/text/redact.ts"() {
    "use strict";
    KEY_VARIABLES = ["CODEX_ROLES_API_KEY", "OPENAI_API_KEY", "CODEX_API_KEY", "COPILOT_GITHUB_TOKEN"];
    NO_KEY = /^(.{0,5}|[a-z]{0,11})$/;
    SECRET_NAME = /auth|(?<!port)key|token|secret|pass|cookie|sig|credential|session/i;
    LOOKS_RANDOM = /[A-Za-z\d+/_]{20}|[\da-f]{8}-[\da-f]{4}-/;
    secretsIn = (headers) => Object.entries(headers).flatMap(([name, value]) => SECRET_NAME.test(name) || LOOKS_RANDOM.test(value) ? value : []);
  }
});

// src/text/url.ts
var isUrl;
var init_url = __esm({
  "src/text/url.ts"() {
    "use strict";
    isUrl = (location) => /^https?:\/\//i.test(location);
  }
});

// src/codex/toml.ts
function tryToml(text) {
  try {
    return read(text);
  } catch {
    return void 0;
  }
}
function parseConfig(text, place) {
  try {
    return read(text);
  } catch (thrown) {
    const [reason] = messageOf(thrown).split("\n");
    const line = place.line ?? (thrown instanceof TomlError ? thrown.line : void 0);
    const problem = `This Codex configuration cannot be parsed (${reason}). It was left alone.`;
    throw new Refusal("invalid_codex_config", problem, "Mend it.", { file: place.file, line });
  }
}
var read;
var init_toml = __esm({
  "src/codex/toml.ts"() {
    "use strict";
    init_dist();
    init_diagnostics();
    read = (text) => parse(text.replace(/^\ufeff/, ""), { integersAsBigInt: "asNeeded" });
  }
});

// src/codex/provider.ts
function homeProvider(home, variables) {
  const file = (0, import_node_path7.join)(home, "config.toml");
  return providerIn(parseConfig(readBytesIfPresent(file)?.toString() ?? "", { file }), file, variables);
}
function providerIn(config, file, variables) {
  const id = asText(config.model_provider) ?? "openai";
  if (id === "openai" && !asText(config.openai_base_url)) return void 0;
  const table2 = builtInTable(id, config, variables) ?? asMapping(config.model_providers)[id];
  const settings = asMapping(table2);
  const baseUrl = asText(settings.base_url) ?? OPENAI_BASE_URL;
  const url = isUrl(baseUrl) && URL.canParse(baseUrl) ? new URL(baseUrl) : void 0;
  const whyUnknown = whyNotAsked(id, table2, url);
  const { key, missingKey } = keyOf(settings, variables);
  const headers = headersOf(settings, variables);
  if (key) headers.authorization = `Bearer ${key}`;
  const query = textsOf(settings.query_params);
  return {
    id,
    file,
    ...whyUnknown ? { whyUnknown } : { baseUrl },
    headers,
    query: query.map((pair) => pair.join("=")).join("&"),
    missingKey,
    secrets: [headers, Object.fromEntries(query), { password: url?.password ?? "" }].flatMap(secretsIn).filter(Boolean).map((secret) => secret.replace(/^(Bearer|Basic) +/i, "")),
    isAzure: /^azure$/i.test(asText(settings.name) ?? "") || /\.azure\.(com|us|cn)$/.test(url?.hostname ?? ""),
    reachesOpenAi: id === CODEX_ACTION_PROXY || !whyUnknown && /(^|\.)api\.openai\.com$/.test(url?.hostname ?? "")
  };
}
function builtInTable(id, config, variables) {
  if (id === "openai") {
    const env_http_headers = { "openai-organization": "OPENAI_ORGANIZATION", "openai-project": "OPENAI_PROJECT" };
    return { base_url: config.openai_base_url, requires_openai_auth: true, env_http_headers };
  }
  if (!LOCAL_PORTS.has(id)) return void 0;
  const port = asText(variables.CODEX_OSS_PORT) ?? LOCAL_PORTS.get(id);
  return { base_url: asText(variables.CODEX_OSS_BASE_URL) ?? `http://localhost:${port}/v1` };
}
function whyNotAsked(id, table2, url) {
  const provider = `the provider ${quote(id)}`;
  if (id === CODEX_ACTION_PROXY) return `${provider} is codex-action's proxy, which lists no models`;
  if (id.startsWith("amazon-bedrock") || asMapping(table2).aws) return `${provider} takes only requests signed for AWS`;
  if (!isMapping(table2)) return `${provider} is not defined under model_providers`;
  return url ? void 0 : `the base_url of ${provider} is no http or https URL`;
}
function keyOf(settings, variables) {
  const fromVariable = (name) => {
    const key2 = asText(variables[name]);
    return key2 ? { key: key2 } : { missingKey: `the variable ${quote(name)} is not set` };
  };
  const variable = asText(settings.env_key);
  if (variable) return fromVariable(variable);
  const key = asText(settings.experimental_bearer_token);
  if (key) return { key };
  if (settings.auth) return { missingKey: "its auth command is run only by Codex" };
  return settings.requires_openai_auth === true ? fromVariable("CODEX_API_KEY") : {};
}
function headersOf(settings, variables) {
  const fromVariables = textsOf(settings.env_http_headers).map(([name, variable]) => [name, variables[variable]]);
  return Object.fromEntries(
    [...textsOf(settings.http_headers), ...fromVariables].map(([name = "", value = ""]) => [name.toLowerCase(), value.trim()]).filter(([name, value]) => /^[\w!#$%&'*+.^`|~-]+$/.test(name) && /^[\t -~]+$/.test(value))
  );
}
var import_node_path7, LOCAL_PORTS, OPENAI_BASE_URL, CODEX_ACTION_PROXY, textsOf;
var init_provider = __esm({
  "src/codex/provider.ts"() {
    "use strict";
    import_node_path7 = require("node:path");
    init_read();
    init_phrases();
    init_redact();
    init_url();
    init_values();
    init_toml();
    LOCAL_PORTS = /* @__PURE__ */ new Map([
      ["ollama", "11434"],
      ["lmstudio", "1234"]
    ]);
    OPENAI_BASE_URL = "https://api.openai.com/v1";
    CODEX_ACTION_PROXY = "codex-action-responses-proxy";
    textsOf = (table2) => Object.entries(asMapping(table2)).filter((pair) => typeof pair[1] === "string");
  }
});

// src/codes.ts
var CODES;
var init_codes = __esm({
  "src/codes.ts"() {
    "use strict";
    CODES = [
      // Usage and files
      "usage",
      "input_ignored",
      "invalid_config",
      "file_not_found",
      "file_unreadable",
      "not_utf8",
      "outside_repository",
      "symlink_loop",
      "limit_exceeded",
      "base_unavailable",
      "rules_changed",
      "internal_error",
      // Agents
      "file_skipped",
      "invalid_frontmatter",
      "misspelled_key",
      "near_miss_marker",
      "unmatched_end_marker",
      "heading_in_fence",
      "import_not_found",
      "import_cycle",
      "import_not_applied",
      "agent_in_agent",
      "blank_instructions",
      "missing_description",
      "duplicate_name",
      "reserved_name",
      "builtin_replaced",
      "expression_not_evaluated",
      "restriction_not_applied",
      "unknown_tool",
      "descriptions_too_long",
      "unwritable_text",
      "nothing_checked",
      // Models
      "model_unavailable",
      "catalog_unavailable",
      "unsupported_endpoint",
      "unsupported_provider",
      "invalid_effort",
      "unsupported_effort",
      "parameter_ignored",
      "invalid_aliases",
      "alias_unused",
      "model_substituted",
      "model_retiring",
      "retirement_not_checked",
      "catalog_skipped",
      "catalog_inconclusive",
      "provider_mismatch",
      "model_not_allowed",
      "invalid_lock",
      "lock_outdated",
      // The policy and the home
      "invalid_policy",
      "policy_not_enforced",
      "invalid_prices",
      "limit_not_judged",
      "role_shadowed",
      "role_may_be_overridden",
      "feature_disabled",
      "invalid_codex_config",
      "invalid_manifest",
      "outside_home",
      "home_in_use",
      "staging_replaced",
      "staged_for_every_project",
      "sync_outdated",
      "file_in_the_way",
      "write_failed",
      "unsupported_platform",
      "command_failed",
      "daemon_may_bypass_hook",
      // gh-aw
      "workflow_source_not_found",
      "agent_not_staged",
      "hook_not_trusted",
      // Verifying
      "nothing_staged",
      "no_codex_trace",
      "staging_changed",
      "evidence_unreadable",
      "hook_not_run",
      "main_failed",
      "required_role_missing",
      "wrong_model",
      "wrong_effort",
      "undeclared_role",
      "cap_exceeded",
      "nested_spawn",
      "history_forked",
      "role_failed",
      "all_spawns_denied",
      "too_many_failed",
      "too_few_completed",
      "budget_exceeded",
      "deadline_exceeded",
      "stop_not_possible",
      "usage_incomplete",
      "finding_reported",
      "not_covered",
      "write_outside",
      "out_of_order",
      "model_not_served",
      "role_unused",
      "worker_failed",
      "worker_silent",
      "worker_limited",
      "role_abandoned",
      "spawns_denied",
      "tools_denied",
      "required_role_skipped",
      "run_not_judged",
      "codex_skipped",
      // Doctor
      "codex_not_found",
      "codex_too_old",
      "role_not_loaded",
      "rehearsal_failed",
      "model_not_probed"
    ];
  }
});

// node_modules/fastest-levenshtein/esm/mod.js
var peq, myers_32, myers_x, distance;
var init_mod = __esm({
  "node_modules/fastest-levenshtein/esm/mod.js"() {
    peq = new Uint32Array(65536);
    myers_32 = (a, b) => {
      const n = a.length;
      const m = b.length;
      const lst = 1 << n - 1;
      let pv = -1;
      let mv = 0;
      let sc = n;
      let i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        let eq = peq[b.charCodeAt(i)];
        const xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    myers_x = (b, a) => {
      const n = a.length;
      const m = b.length;
      const mhc = [];
      const phc = [];
      const hsize = Math.ceil(n / 32);
      const vsize = Math.ceil(m / 32);
      for (let i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      let j = 0;
      for (; j < vsize - 1; j++) {
        let mv2 = 0;
        let pv2 = -1;
        const start2 = j * 32;
        const vlen2 = Math.min(32, m) + start2;
        for (let k = start2; k < vlen2; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (let i = 0; i < n; i++) {
          const eq = peq[a.charCodeAt(i)];
          const pb = phc[i / 32 | 0] >>> i & 1;
          const mb = mhc[i / 32 | 0] >>> i & 1;
          const xv = eq | mv2;
          const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
          let ph = mv2 | ~(xh | pv2);
          let mh = pv2 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv2 = mh | ~(xv | ph);
          mv2 = ph & xv;
        }
        for (let k = start2; k < vlen2; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      let mv = 0;
      let pv = -1;
      const start = j * 32;
      const vlen = Math.min(32, m - start) + start;
      for (let k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      let score = m;
      for (let i = 0; i < n; i++) {
        const eq = peq[a.charCodeAt(i)];
        const pb = phc[i / 32 | 0] >>> i & 1;
        const mb = mhc[i / 32 | 0] >>> i & 1;
        const xv = eq | mv;
        const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        let ph = mv | ~(xh | pv);
        let mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (let k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    distance = (a, b) => {
      if (a.length < b.length) {
        const tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
  }
});

// src/text/nearest.ts
function sharedStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
function isTypoOf(name, word, mostEdits) {
  const [a, b] = [plain(name), plain(word)];
  const edits = distance(a, b);
  const letters = (text) => [...text].sort().join("");
  return edits <= (mostEdits ?? Math.max(a.length, b.length) / 3) || edits === 2 && letters(a) === letters(b);
}
function nearest(word, candidates, most) {
  return candidates.filter((candidate) => isNear(candidate, word)).map((candidate) => ({ candidate, edits: editDistance(word, candidate) })).sort((a, b) => a.edits - b.edits || sharedStart(word, b.candidate) - sharedStart(word, a.candidate)).slice(0, most).map(({ candidate }) => candidate);
}
function likeliest(word, candidates) {
  const longer = candidates.filter((candidate) => isPartOf(candidate, word));
  return nearest(word, longer.length > 0 ? longer : candidates, 1)[0];
}
function didYouMean(word, candidates) {
  const best = likeliest(word, candidates);
  return best === void 0 ? "" : ` Did you mean ${quote(best)}?`;
}
var COMPARED_LENGTH, SHORTEST_PART, editDistance, plain, isPartOf, isNear;
var init_nearest = __esm({
  "src/text/nearest.ts"() {
    "use strict";
    init_mod();
    init_phrases();
    COMPARED_LENGTH = 100;
    SHORTEST_PART = 3;
    editDistance = (a, b) => distance(a.slice(0, COMPARED_LENGTH).toLowerCase(), b.slice(0, COMPARED_LENGTH).toLowerCase());
    plain = (text) => text.slice(0, COMPARED_LENGTH).toLowerCase().replace(/[\s_/:]/g, "-");
    isPartOf = (whole, part2) => part2.length >= SHORTEST_PART && `-${plain(whole)}`.includes(`-${plain(part2)}`);
    isNear = (name, word) => isTypoOf(name, word) || isPartOf(name, word) || isPartOf(`${word}-`, `${name}-`);
  }
});

// src/severities.ts
function whyNotACode(input, code) {
  const known = input === "fail-on" ? [...CODES, ALL_WARNINGS] : [...CODES];
  return known.includes(code) ? void 0 : `${input} names ${quote(code)}, which is no diagnostic code.${didYouMean(code, known)}`;
}
function withSeverities(diagnostics, { failOn, ignore }) {
  return diagnostics.flatMap((diagnostic) => {
    if (isError(diagnostic)) return diagnostic;
    const { code, wasError } = diagnostic;
    if (failOn.includes(code)) return { ...diagnostic, severity: "error" };
    if (ignore.includes(code) && !wasError) return [];
    return failOn.includes(ALL_WARNINGS) ? { ...diagnostic, severity: "error" } : diagnostic;
  });
}
var ALL_WARNINGS, fails;
var init_severities = __esm({
  "src/severities.ts"() {
    "use strict";
    init_codes();
    init_diagnostics();
    init_nearest();
    init_phrases();
    ALL_WARNINGS = "warnings";
    fails = (diagnostics, severities) => hasErrors(withSeverities(diagnostics, severities));
  }
});

// src/codex/ids.ts
var OWN_ID, timeOfId;
var init_ids = __esm({
  "src/codex/ids.ts"() {
    "use strict";
    OWN_ID = "[\\da-f]{8}-[\\da-f]{4}-7[\\da-f-]{21}";
    timeOfId = (id) => new RegExp(`^${OWN_ID}$`).test(id) ? Number.parseInt(id.slice(0, 13).replace("-", ""), 16) : void 0;
  }
});

// src/codex/tool-names.ts
var SHELL_TOOL, EDIT_TOOL, IMAGE_TOOL, WEB_TOOL, PLAN_TOOL, QUESTION_TOOL, MESSAGE_TOOL, SPAWN_TOOL, SPAWN_NAMES, EDIT_COMMAND, MCP_PREFIX, MCP_RESOURCE_TOOLS, DELEGATION_TOOLS, COORDINATION_TOOLS, HARMLESS_TOOLS, MULTI_AGENT_TOOLS, KNOWN_TOOLS, SHELL_ALIASES, UNHOOKED_TOOLS, withoutNamespace, reportedNames, isMultiAgentTool, mcpToolName, commandOf;
var init_tool_names = __esm({
  "src/codex/tool-names.ts"() {
    "use strict";
    SHELL_TOOL = "Bash";
    EDIT_TOOL = "apply_patch";
    IMAGE_TOOL = "view_image";
    WEB_TOOL = "webrun";
    PLAN_TOOL = "update_plan";
    QUESTION_TOOL = "request_user_input";
    MESSAGE_TOOL = "send_message";
    SPAWN_TOOL = "spawn_agent";
    SPAWN_NAMES = [SPAWN_TOOL, `collaboration${SPAWN_TOOL}`];
    EDIT_COMMAND = "apply_patch";
    MCP_PREFIX = "mcp__";
    MCP_RESOURCE_TOOLS = ["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"];
    DELEGATION_TOOLS = [
      SPAWN_TOOL,
      "send_input",
      "followup_task",
      "resume_agent",
      "close_agent",
      "interrupt_agent"
    ];
    COORDINATION_TOOLS = ["wait_agent", "list_agents", MESSAGE_TOOL];
    HARMLESS_TOOLS = [
      ...COORDINATION_TOOLS,
      PLAN_TOOL,
      "get_goal",
      "create_goal",
      "update_goal",
      QUESTION_TOOL,
      "list_agent_models",
      "tool_search",
      "get_context_remaining",
      "new_context",
      "send_user_message_async",
      "wait_for_environment",
      "clocksleep",
      "clockcurr_time"
    ];
    MULTI_AGENT_TOOLS = [...DELEGATION_TOOLS, ...COORDINATION_TOOLS];
    KNOWN_TOOLS = [
      SHELL_TOOL,
      EDIT_TOOL,
      IMAGE_TOOL,
      WEB_TOOL,
      ...MCP_RESOURCE_TOOLS,
      ...DELEGATION_TOOLS,
      ...HARMLESS_TOOLS
    ];
    SHELL_ALIASES = ["exec_command", "shell", "shell_command", "local_shell", "unified_exec"];
    UNHOOKED_TOOLS = ["write_stdin", "exec", "wait", "tool_search"];
    withoutNamespace = (tool) => !tool.startsWith(MCP_PREFIX) && MULTI_AGENT_TOOLS.find((name) => tool.endsWith(name)) || tool;
    reportedNames = () => [
      ...KNOWN_TOOLS,
      ...MULTI_AGENT_TOOLS.flatMap((name) => [`multi_agent_v1${name}`, `collaboration${name}`])
    ];
    isMultiAgentTool = (name) => MULTI_AGENT_TOOLS.includes(name);
    mcpToolName = (server, tool) => `${MCP_PREFIX}${server}__${tool}`.replace(/[^\w*]/g, "_");
    commandOf = (input) => typeof input.command === "string" ? input.command : void 0;
  }
});

// src/codex/surfaces.ts
var RESUME_TOOL, CLOSE_TOOL, SPAWN_ARGUMENTS, NO_FORK, DEFAULT_OPEN_WORKERS;
var init_surfaces = __esm({
  "src/codex/surfaces.ts"() {
    "use strict";
    init_values();
    init_tool_names();
    RESUME_TOOL = "resume_agent";
    CLOSE_TOOL = "close_agent";
    SPAWN_ARGUMENTS = {
      role: "agent_type",
      task: "message",
      model: "model",
      effort: "reasoning_effort",
      v1Fork: "fork_context",
      v2Fork: "fork_turns",
      v2Name: "task_name"
    };
    NO_FORK = "none";
    DEFAULT_OPEN_WORKERS = { v1: 6, v2: 3 };
  }
});

// src/codex/payloads.ts
var HOOK_FAILED;
var init_payloads = __esm({
  "src/codex/payloads.ts"() {
    "use strict";
    init_values();
    init_ids();
    init_surfaces();
    init_tool_names();
    HOOK_FAILED = "codex-roles hook failed";
  }
});

// src/codex/hook-command.ts
var TOKEN_VARIABLE, SCRIPT_NAME, shellWord, isOurCommand;
var init_hook_command = __esm({
  "src/codex/hook-command.ts"() {
    "use strict";
    init_payloads();
    TOKEN_VARIABLE = "CODEX_ROLES_TOKEN";
    SCRIPT_NAME = "codex-roles-hook";
    shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;
    isOurCommand = (command) => typeof command === "string" && command.startsWith("/bin/sh -c ") && command.includes(`' ${SCRIPT_NAME} `);
  }
});

// validator:src/codex/hooks-file.schema.validator
var require_hooks_file_schema = __commonJS({
  "validator:src/codex/hooks-file.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
    var schema6 = { "title": "A hooks.json that Codex loads. One bad handler of an event that it knows makes it drop the whole file.", "type": "object", "additionalProperties": false, "definitions": { "groups": { "type": "array", "items": { "type": "object", "properties": { "matcher": { "type": ["string", "null"] }, "hooks": { "type": "array", "items": { "type": "object" } } } } }, "handler": { "required": ["type"], "properties": { "type": { "enum": ["command", "mcp_tool", "prompt", "agent"] } }, "if": { "properties": { "type": { "const": "command" } } }, "then": { "required": ["command"], "properties": { "command": { "type": "string" }, "commandWindows": { "type": ["string", "null"] }, "statusMessage": { "type": ["string", "null"] }, "timeout": { "type": ["integer", "null"], "minimum": 0 }, "additionalContextLimit": { "type": ["integer", "null"], "minimum": 0 }, "async": { "type": "boolean" } } }, "else": { "if": { "properties": { "type": { "const": "mcp_tool" } } }, "then": { "required": ["server", "tool"] } } } }, "properties": { "description": { "type": ["string", "null"] }, "hooks": { "type": "object", "allOf": [{ "additionalProperties": { "$ref": "#/definitions/groups" } }, { "patternProperties": { "^((Pre|Post)(ToolUse|Compact)|Session(Start|End)|Subagent(Start|Stop)|PermissionRequest|UserPromptSubmit|Stop)$": { "items": { "properties": { "hooks": { "items": { "$ref": "#/definitions/handler" } } } } } } }] } } };
    var schema7 = { "type": "array", "items": { "type": "object", "properties": { "matcher": { "type": ["string", "null"] }, "hooks": { "type": "array", "items": { "type": "object" } } } } };
    function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (errors === 0) {
        if (Array.isArray(data)) {
          var valid0 = true;
          const len0 = data.length;
          for (let i0 = 0; i0 < len0; i0++) {
            let data0 = data[i0];
            const _errs1 = errors;
            if (errors === _errs1) {
              if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
                if (data0.matcher !== void 0) {
                  let data1 = data0.matcher;
                  const _errs3 = errors;
                  if (typeof data1 !== "string" && data1 !== null) {
                    validate22.errors = [{ instancePath: instancePath + "/" + i0 + "/matcher", schemaPath: "#/items/properties/matcher/type", keyword: "type", params: { type: schema7.items.properties.matcher.type }, message: "must be string,null" }];
                    return false;
                  }
                  var valid1 = _errs3 === errors;
                } else {
                  var valid1 = true;
                }
                if (valid1) {
                  if (data0.hooks !== void 0) {
                    let data2 = data0.hooks;
                    const _errs5 = errors;
                    if (errors === _errs5) {
                      if (Array.isArray(data2)) {
                        var valid2 = true;
                        const len1 = data2.length;
                        for (let i1 = 0; i1 < len1; i1++) {
                          let data3 = data2[i1];
                          const _errs7 = errors;
                          if (!(data3 && typeof data3 == "object" && !Array.isArray(data3))) {
                            validate22.errors = [{ instancePath: instancePath + "/" + i0 + "/hooks/" + i1, schemaPath: "#/items/properties/hooks/items/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
                            return false;
                          }
                          var valid2 = _errs7 === errors;
                          if (!valid2) {
                            break;
                          }
                        }
                      } else {
                        validate22.errors = [{ instancePath: instancePath + "/" + i0 + "/hooks", schemaPath: "#/items/properties/hooks/type", keyword: "type", params: { type: "array" }, message: "must be array" }];
                        return false;
                      }
                    }
                    var valid1 = _errs5 === errors;
                  } else {
                    var valid1 = true;
                  }
                }
              } else {
                validate22.errors = [{ instancePath: instancePath + "/" + i0, schemaPath: "#/items/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
                return false;
              }
            }
            var valid0 = _errs1 === errors;
            if (!valid0) {
              break;
            }
          }
        } else {
          validate22.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" }, message: "must be array" }];
          return false;
        }
      }
      validate22.errors = vErrors;
      return errors === 0;
    }
    var schema8 = { "required": ["type"], "properties": { "type": { "enum": ["command", "mcp_tool", "prompt", "agent"] } }, "if": { "properties": { "type": { "const": "command" } } }, "then": { "required": ["command"], "properties": { "command": { "type": "string" }, "commandWindows": { "type": ["string", "null"] }, "statusMessage": { "type": ["string", "null"] }, "timeout": { "type": ["integer", "null"], "minimum": 0 }, "additionalContextLimit": { "type": ["integer", "null"], "minimum": 0 }, "async": { "type": "boolean" } } }, "else": { "if": { "properties": { "type": { "const": "mcp_tool" } } }, "then": { "required": ["server", "tool"] } } };
    function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      const _errs0 = errors;
      let valid0 = true;
      const _errs1 = errors;
      if (data && typeof data == "object" && !Array.isArray(data)) {
        if (data.type !== void 0) {
          if ("command" !== data.type) {
            const err0 = {};
            if (vErrors === null) {
              vErrors = [err0];
            } else {
              vErrors.push(err0);
            }
            errors++;
          }
        }
      }
      var _valid0 = _errs1 === errors;
      errors = _errs0;
      if (vErrors !== null) {
        if (_errs0) {
          vErrors.length = _errs0;
        } else {
          vErrors = null;
        }
      }
      let ifClause0;
      if (_valid0) {
        const _errs3 = errors;
        if (data && typeof data == "object" && !Array.isArray(data)) {
          let missing0;
          if (data.command === void 0 && (missing0 = "command")) {
            validate24.errors = [{ instancePath, schemaPath: "#/then/required", keyword: "required", params: { missingProperty: missing0 }, message: "must have required property '" + missing0 + "'" }];
            return false;
          } else {
            if (data.command !== void 0) {
              const _errs4 = errors;
              if (typeof data.command !== "string") {
                validate24.errors = [{ instancePath: instancePath + "/command", schemaPath: "#/then/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string" }];
                return false;
              }
              var valid2 = _errs4 === errors;
            } else {
              var valid2 = true;
            }
            if (valid2) {
              if (data.commandWindows !== void 0) {
                let data2 = data.commandWindows;
                const _errs6 = errors;
                if (typeof data2 !== "string" && data2 !== null) {
                  validate24.errors = [{ instancePath: instancePath + "/commandWindows", schemaPath: "#/then/properties/commandWindows/type", keyword: "type", params: { type: schema8.then.properties.commandWindows.type }, message: "must be string,null" }];
                  return false;
                }
                var valid2 = _errs6 === errors;
              } else {
                var valid2 = true;
              }
              if (valid2) {
                if (data.statusMessage !== void 0) {
                  let data3 = data.statusMessage;
                  const _errs8 = errors;
                  if (typeof data3 !== "string" && data3 !== null) {
                    validate24.errors = [{ instancePath: instancePath + "/statusMessage", schemaPath: "#/then/properties/statusMessage/type", keyword: "type", params: { type: schema8.then.properties.statusMessage.type }, message: "must be string,null" }];
                    return false;
                  }
                  var valid2 = _errs8 === errors;
                } else {
                  var valid2 = true;
                }
                if (valid2) {
                  if (data.timeout !== void 0) {
                    let data4 = data.timeout;
                    const _errs10 = errors;
                    if (!(typeof data4 == "number" && (!(data4 % 1) && !isNaN(data4)) && isFinite(data4)) && data4 !== null) {
                      validate24.errors = [{ instancePath: instancePath + "/timeout", schemaPath: "#/then/properties/timeout/type", keyword: "type", params: { type: schema8.then.properties.timeout.type }, message: "must be integer,null" }];
                      return false;
                    }
                    if (errors === _errs10) {
                      if (typeof data4 == "number" && isFinite(data4)) {
                        if (data4 < 0 || isNaN(data4)) {
                          validate24.errors = [{ instancePath: instancePath + "/timeout", schemaPath: "#/then/properties/timeout/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" }];
                          return false;
                        }
                      }
                    }
                    var valid2 = _errs10 === errors;
                  } else {
                    var valid2 = true;
                  }
                  if (valid2) {
                    if (data.additionalContextLimit !== void 0) {
                      let data5 = data.additionalContextLimit;
                      const _errs12 = errors;
                      if (!(typeof data5 == "number" && (!(data5 % 1) && !isNaN(data5)) && isFinite(data5)) && data5 !== null) {
                        validate24.errors = [{ instancePath: instancePath + "/additionalContextLimit", schemaPath: "#/then/properties/additionalContextLimit/type", keyword: "type", params: { type: schema8.then.properties.additionalContextLimit.type }, message: "must be integer,null" }];
                        return false;
                      }
                      if (errors === _errs12) {
                        if (typeof data5 == "number" && isFinite(data5)) {
                          if (data5 < 0 || isNaN(data5)) {
                            validate24.errors = [{ instancePath: instancePath + "/additionalContextLimit", schemaPath: "#/then/properties/additionalContextLimit/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" }];
                            return false;
                          }
                        }
                      }
                      var valid2 = _errs12 === errors;
                    } else {
                      var valid2 = true;
                    }
                    if (valid2) {
                      if (data.async !== void 0) {
                        const _errs14 = errors;
                        if (typeof data.async !== "boolean") {
                          validate24.errors = [{ instancePath: instancePath + "/async", schemaPath: "#/then/properties/async/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" }];
                          return false;
                        }
                        var valid2 = _errs14 === errors;
                      } else {
                        var valid2 = true;
                      }
                    }
                  }
                }
              }
            }
          }
        }
        var _valid0 = _errs3 === errors;
        valid0 = _valid0;
        ifClause0 = "then";
      } else {
        const _errs16 = errors;
        const _errs17 = errors;
        let valid3 = true;
        const _errs18 = errors;
        if (data && typeof data == "object" && !Array.isArray(data)) {
          if (data.type !== void 0) {
            if ("mcp_tool" !== data.type) {
              const err1 = {};
              if (vErrors === null) {
                vErrors = [err1];
              } else {
                vErrors.push(err1);
              }
              errors++;
            }
          }
        }
        var _valid1 = _errs18 === errors;
        errors = _errs17;
        if (vErrors !== null) {
          if (_errs17) {
            vErrors.length = _errs17;
          } else {
            vErrors = null;
          }
        }
        if (_valid1) {
          const _errs20 = errors;
          if (data && typeof data == "object" && !Array.isArray(data)) {
            let missing1;
            if (data.server === void 0 && (missing1 = "server") || data.tool === void 0 && (missing1 = "tool")) {
              validate24.errors = [{ instancePath, schemaPath: "#/else/then/required", keyword: "required", params: { missingProperty: missing1 }, message: "must have required property '" + missing1 + "'" }];
              return false;
            }
          }
          var _valid1 = _errs20 === errors;
          valid3 = _valid1;
        }
        if (!valid3) {
          const err2 = { instancePath, schemaPath: "#/else/if", keyword: "if", params: { failingKeyword: "then" }, message: 'must match "then" schema' };
          if (vErrors === null) {
            vErrors = [err2];
          } else {
            vErrors.push(err2);
          }
          errors++;
          validate24.errors = vErrors;
          return false;
        }
        var _valid0 = _errs16 === errors;
        valid0 = _valid0;
        ifClause0 = "else";
      }
      if (!valid0) {
        const err3 = { instancePath, schemaPath: "#/if", keyword: "if", params: { failingKeyword: ifClause0 }, message: 'must match "' + ifClause0 + '" schema' };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
        validate24.errors = vErrors;
        return false;
      }
      if (errors === 0) {
        if (data && typeof data == "object" && !Array.isArray(data)) {
          let missing2;
          if (data.type === void 0 && (missing2 = "type")) {
            validate24.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing2 }, message: "must have required property '" + missing2 + "'" }];
            return false;
          } else {
            if (data.type !== void 0) {
              let data8 = data.type;
              if (!(data8 === "command" || data8 === "mcp_tool" || data8 === "prompt" || data8 === "agent")) {
                validate24.errors = [{ instancePath: instancePath + "/type", schemaPath: "#/properties/type/enum", keyword: "enum", params: { allowedValues: schema8.properties.type.enum }, message: "must be equal to one of the allowed values" }];
                return false;
              }
            }
          }
        }
      }
      validate24.errors = vErrors;
      return errors === 0;
    }
    var pattern0 = new RegExp("^((Pre|Post)(ToolUse|Compact)|Session(Start|End)|Subagent(Start|Stop)|PermissionRequest|UserPromptSubmit|Stop)$", "u");
    function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (errors === 0) {
        if (data && typeof data == "object" && !Array.isArray(data)) {
          const _errs1 = errors;
          for (const key0 in data) {
            if (!(key0 === "description" || key0 === "hooks")) {
              validate21.errors = [{ instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" }];
              return false;
              break;
            }
          }
          if (_errs1 === errors) {
            if (data.description !== void 0) {
              let data0 = data.description;
              const _errs2 = errors;
              if (typeof data0 !== "string" && data0 !== null) {
                validate21.errors = [{ instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: schema6.properties.description.type }, message: "must be string,null" }];
                return false;
              }
              var valid0 = _errs2 === errors;
            } else {
              var valid0 = true;
            }
            if (valid0) {
              if (data.hooks !== void 0) {
                let data1 = data.hooks;
                const _errs4 = errors;
                if (!(data1 && typeof data1 == "object" && !Array.isArray(data1))) {
                  validate21.errors = [{ instancePath: instancePath + "/hooks", schemaPath: "#/properties/hooks/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
                  return false;
                }
                const _errs6 = errors;
                if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                  for (const key1 in data1) {
                    const _errs8 = errors;
                    if (!validate22(data1[key1], { instancePath: instancePath + "/hooks/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data1, parentDataProperty: key1, rootData })) {
                      vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                      errors = vErrors.length;
                    }
                    var valid2 = _errs8 === errors;
                    if (!valid2) {
                      break;
                    }
                  }
                }
                var valid1 = _errs6 === errors;
                if (valid1) {
                  const _errs9 = errors;
                  if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                    var valid3 = true;
                    for (const key2 in data1) {
                      if (pattern0.test(key2)) {
                        let data3 = data1[key2];
                        const _errs10 = errors;
                        if (Array.isArray(data3)) {
                          var valid4 = true;
                          const len0 = data3.length;
                          for (let i0 = 0; i0 < len0; i0++) {
                            let data4 = data3[i0];
                            const _errs11 = errors;
                            if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
                              if (data4.hooks !== void 0) {
                                let data5 = data4.hooks;
                                if (Array.isArray(data5)) {
                                  var valid6 = true;
                                  const len1 = data5.length;
                                  for (let i1 = 0; i1 < len1; i1++) {
                                    const _errs13 = errors;
                                    if (!validate24(data5[i1], { instancePath: instancePath + "/hooks/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/hooks/" + i1, parentData: data5, parentDataProperty: i1, rootData })) {
                                      vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
                                      errors = vErrors.length;
                                    }
                                    var valid6 = _errs13 === errors;
                                    if (!valid6) {
                                      break;
                                    }
                                  }
                                }
                              }
                            }
                            var valid4 = _errs11 === errors;
                            if (!valid4) {
                              break;
                            }
                          }
                        }
                        var valid3 = _errs10 === errors;
                        if (!valid3) {
                          break;
                        }
                      }
                    }
                  }
                  var valid1 = _errs9 === errors;
                }
                var valid0 = _errs4 === errors;
              } else {
                var valid0 = true;
              }
            }
          }
        } else {
          validate21.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
          return false;
        }
      }
      validate21.errors = vErrors;
      return errors === 0;
    }
  }
});

// src/codex/hooks-file.ts
function parse2(text, file) {
  if (text === null) return {};
  const document = parseJson(text.replace(/^\ufeff/, ""));
  if ((0, import_hooks_file_schema.default)(document)) return document;
  const [problem] = import_hooks_file_schema.default.errors ?? [];
  const cause = document === void 0 ? "it is not valid JSON" : `${problem?.instancePath || "it"} ${problem?.message}`;
  const ignored = `Codex would ignore this hooks.json, and the policy hook with it: ${cause}. It was left alone.`;
  throw new Refusal("invalid_codex_config", ignored, "Mend or remove it.", { file });
}
function removeHooks(text, file, original) {
  if (text === null) return null;
  const document = parse2(text, file);
  const remaining = withoutOurs(document);
  if ((0, import_node_util.isDeepStrictEqual)(remaining, withoutEmptyEvents(document))) return text;
  const isAsBefore = original !== void 0 && (0, import_node_util.isDeepStrictEqual)(remaining, withoutOurs(parse2(original, file)));
  return isAsBefore ? original : prettyJson(remaining);
}
function ourHandlers(text, file) {
  return Object.entries(parse2(text, file).hooks ?? {}).flatMap(
    ([event, groups]) => groups.flatMap(({ hooks = [], matcher }) => hooks.filter(isOurs).map((handler) => ({ event, matcher, handler })))
  );
}
function withoutOurs(document) {
  const events2 = Object.entries(document.hooks ?? {}).map(([event, groups]) => {
    const kept = groups.map((group) => {
      if (!group.hooks?.some(isOurs)) return group;
      const others = group.hooks.filter((handler) => !isOurs(handler));
      return others.length > 0 ? { ...group, hooks: others } : PLACEHOLDER;
    });
    while (isPlaceholder(kept.at(-1))) kept.pop();
    return [event, kept];
  });
  return withoutEmptyEvents({ ...document, hooks: Object.fromEntries(events2) });
}
var import_node_util, import_hooks_file_schema, PLACEHOLDER, isPlaceholder, isOurs, withoutEmptyEvents;
var init_hooks_file = __esm({
  "src/codex/hooks-file.ts"() {
    "use strict";
    import_node_util = require("node:util");
    init_diagnostics();
    init_values();
    init_hook_command();
    import_hooks_file_schema = __toESM(require_hooks_file_schema(), 1);
    PLACEHOLDER = { matcher: "codex_roles_placeholder", hooks: [] };
    isPlaceholder = (group) => group?.matcher === PLACEHOLDER.matcher && !group?.hooks?.length;
    isOurs = (handler) => isOurCommand(handler.command);
    withoutEmptyEvents = (document) => ({
      ...document,
      hooks: Object.fromEntries(Object.entries(document.hooks ?? {}).filter(([, groups]) => groups.length > 0))
    });
  }
});

// src/text/excerpt.ts
function lastStartingBy(starts, offset) {
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = low + high + 1 >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
var Lines, Excerpt;
var init_excerpt = __esm({
  "src/text/excerpt.ts"() {
    "use strict";
    Lines = class {
      constructor(text) {
        this.text = text;
      }
      text;
      starts = [0];
      complete = false;
      /** The 1-based line that holds the offset. */
      lineAt(offset) {
        while (!this.complete && (this.starts.at(-1) ?? 0) <= offset) this.indexNextLine();
        return lastStartingBy(this.starts, offset) + 1;
      }
      offsetOf(line) {
        while (!this.complete && this.starts.length < line) this.indexNextLine();
        return this.starts[line - 1] ?? this.text.length;
      }
      indexNextLine() {
        const end = this.text.indexOf("\n", this.starts.at(-1));
        if (end < 0) this.complete = true;
        else this.starts.push(end + 1);
      }
    };
    Excerpt = class _Excerpt {
      constructor(text, placeAt) {
        this.text = text;
        this.placeAt = placeAt;
      }
      text;
      placeAt;
      static of(file, content) {
        const lines = new Lines(content.includes("\r") ? content.replace(/\r\n?/g, "\n") : content);
        return new _Excerpt(lines.text, (offset) => ({ file, line: lines.lineAt(offset) }));
      }
      static join(parts) {
        const starts = [];
        let text = "";
        for (const part2 of parts) {
          starts.push(text.length);
          text += part2.text;
        }
        return new _Excerpt(text, (offset) => {
          const index = lastStartingBy(starts, offset);
          return parts[index].placeAt(offset - (starts[index] ?? 0));
        });
      }
      slice(from, to = this.text.length) {
        return new _Excerpt(this.text.slice(from, to), (offset) => this.placeAt(from + offset));
      }
    };
  }
});

// src/files/file-system.ts
var import_node_fs5, kindOf, DISK;
var init_file_system = __esm({
  "src/files/file-system.ts"() {
    "use strict";
    import_node_fs5 = require("node:fs");
    init_paths();
    init_read();
    kindOf = (entry) => entry.isSymbolicLink() ? "link" : entry.isDirectory() ? "folder" : entry.isFile() ? "file" : "other";
    DISK = {
      kindAt(path4) {
        const entry = entryAt(path4);
        return entry && kindOf(entry);
      },
      realPath: (path4) => import_node_fs5.realpathSync.native(path4),
      list: (folder) => (0, import_node_fs5.readdirSync)(folder, { withFileTypes: true }).map((entry) => ({ name: entry.name, kind: kindOf(entry) })),
      read: readBytes
    };
  }
});

// src/files/project.ts
function githubRootOf(path4) {
  const folder = [...ancestors(path4)].find((each2) => (0, import_node_path8.basename)(each2) === ".github");
  return folder && (0, import_node_path8.dirname)(folder);
}
var import_node_fs6, import_node_path8, gitRootOf, Project;
var init_project = __esm({
  "src/files/project.ts"() {
    "use strict";
    import_node_fs6 = require("node:fs");
    import_node_path8 = require("node:path");
    init_diagnostics();
    init_input_limits();
    init_excerpt();
    init_phrases();
    init_values();
    init_file_system();
    init_paths();
    init_read();
    gitRootOf = (folder) => [...ancestors(folder)].find((each2) => (0, import_node_fs6.existsSync)((0, import_node_path8.join)(each2, ".git")));
    Project = class _Project {
      constructor(directory, workspace, files = DISK) {
        this.workspace = workspace;
        this.files = files;
        this.directory = realPath(directory);
        const checkout = workspace && realPath(workspace);
        const fallback = checkout && isWithin(checkout, this.directory) ? checkout : githubRootOf(this.directory);
        this.root = gitRootOf(this.directory) ?? fallback ?? this.directory;
      }
      workspace;
      files;
      directory;
      root;
      /** Each path that was read, or looked for. */
      consulted = /* @__PURE__ */ new Set();
      /** The same folders, with other files in them. */
      on(files) {
        return new _Project(this.directory, this.workspace, files);
      }
      /** From the working directory up. */
      foldersToRoot() {
        return [...ancestors(this.directory)].filter((folder) => isWithin(this.root, folder));
      }
      resolve(path4) {
        return (0, import_node_path8.resolve)(this.directory, path4);
      }
      /** Whether anything is at the path, a broken link too. */
      has(path4) {
        this.consulted.add(path4);
        return this.files.kindAt(path4) !== void 0;
      }
      realPath(path4) {
        return realPath(path4, (each2) => this.files.realPath(each2));
      }
      /** These two follow links. */
      isFolder(path4) {
        return this.files.kindAt(this.realPath(path4)) === "folder";
      }
      isFile(path4) {
        return this.files.kindAt(this.realPath(path4)) === "file";
      }
      /** The entries of a real folder, which was reached by `path`, in a fixed order. */
      list(folder, path4) {
        try {
          return this.files.list(folder).sort((a, b) => compareText(a.name, b.name));
        } catch (thrown) {
          throw unreadable(thrown, this.label(path4));
        }
      }
      /** The path as diagnostics and reports show it. */
      label(path4) {
        if (path4.startsWith(`${this.directory}/`)) return path4.slice(this.directory.length + 1);
        const fromHere = (0, import_node_path8.relative)(this.directory, path4) || ".";
        return isWithin(this.root, path4) || fromHere.length <= path4.length ? fromHere : path4;
      }
      /** A path that the user names outside the project brings its own repository, or else its own folder. */
      boundaryOf(named) {
        if (isWithin(this.root, named)) return this.root;
        const real = this.realPath(named);
        const folder = this.isFolder(real) ? real : (0, import_node_path8.dirname)(real);
        return gitRootOf(folder) ?? githubRootOf(folder) ?? folder;
      }
      locate(path4, boundary = this.boundaryOf(path4)) {
        const file = this.label(path4);
        let real;
        try {
          real = this.files.realPath(path4);
        } catch (thrown) {
          throw unreadable(thrown, file, this.files.whenMissing);
        }
        if (isWithin(boundary, real) && (0, import_node_path8.relative)(boundary, real).toLowerCase().split(import_node_path8.sep).includes(".git")) {
          throw new Refusal("outside_repository", `${quote(file)} leads into git's own folder, so it was not read.`, "", {
            file
          });
        }
        if (isWithin(boundary, real)) return { path: path4, real, boundary };
        const problem = `${quote(file)} leads outside the repository, so it was not read.`;
        throw new Refusal("outside_repository", problem, 'Move it into the repository, or exclude it with "!".', { file });
      }
      readText({ path: path4, real }, limit = LIMITS.file) {
        this.consulted.add(path4);
        const file = this.label(path4);
        return decode(this.files.read(real, file, limit), file);
      }
      read(file) {
        return Excerpt.of(this.label(file.path), this.readText(file));
      }
    };
  }
});

// src/codex/version.ts
function isTooOld(text) {
  const [version = "0.0.0"] = /\d+\.\d+\.\d+/.exec(text) ?? [];
  return version !== "0.0.0" && isOlder(version, OLDEST_CODEX);
}
var OLDEST_CODEX, isOlder;
var init_version = __esm({
  "src/codex/version.ts"() {
    "use strict";
    OLDEST_CODEX = "0.163.0";
    isOlder = (version, than) => version.localeCompare(than, "en", { numeric: true }) < 0;
  }
});

// src/codex/command.ts
var SHORT, WITH_VALUE, OPTIONS, hasFlag, flagValue;
var init_command = __esm({
  "src/codex/command.ts"() {
    "use strict";
    init_version();
    SHORT = {
      config: "c",
      model: "m",
      profile: "p",
      cd: "C",
      sandbox: "s",
      image: "i",
      "output-last-message": "o",
      "ask-for-approval": "a"
    };
    WITH_VALUE = [
      ...["enable", "disable", "local-provider", "add-dir", "remote", "remote-auth-token-env", "env"],
      ...["output-schema", "color", "thread-source", "cyber-access-program", "base", "commit", "title"]
    ];
    OPTIONS = Object.fromEntries([
      ...Object.entries(SHORT).map(([name, short]) => [name, { type: "string", short }]),
      ...WITH_VALUE.map((name) => [name, { type: "string" }]),
      ["help", { type: "boolean", short: "h" }],
      ["version", { type: "boolean", short: "V" }]
    ]);
    hasFlag = (command, ...names) => command?.flags.some(({ name }) => names.includes(name)) ?? false;
    flagValue = (command, name) => command?.flags.findLast((flag) => flag.name === name)?.value;
  }
});

// src/codex/setup.ts
function merged(weak, strong) {
  if (!isMapping(weak) || !isMapping(strong)) return strong ?? weak;
  const keys = unique([...Object.keys(weak), ...Object.keys(strong)]);
  return Object.fromEntries(keys.map((key) => [key, merged(weak[key], strong[key])]));
}
function readSetup(start) {
  const { command, homeConfig } = start;
  const directory = flagValue(command, "cd");
  const project = directory ? new Project(start.project.resolve(directory)) : start.project;
  const home = realPath(start.home);
  const profile = flagValue(command, "profile");
  const read2 = (kind, path4, open2 = () => path4) => {
    const place = { file: kind === "project" ? start.project.label(path4) : path4 };
    const { value = {}, diagnostics } = collect(
      () => entryAt(path4) && parseConfig(readText(open2(), place.file, NO_LIMIT), place)
    );
    return { kind, path: path4, place, values: value, problems: diagnostics };
  };
  const homePath = (0, import_node_path9.join)(home, "config.toml");
  const homeLayer = homeConfig ? { kind: "home", path: homePath, problems: [], ...homeConfig } : read2("home", homePath);
  const below = [
    read2("system", (0, import_node_path9.join)(SYSTEM, "config.toml")),
    hasFlag(command, "ignore-user-config") ? { ...homeLayer, values: {}, problems: [] } : homeLayer,
    ...profile ? [read2("profile", (0, import_node_path9.join)(home, `${profile}.config.toml`))] : []
  ];
  const above = [
    { kind: "flags", values: overriddenValues(command?.overrides ?? []), problems: [] },
    read2("managed", (0, import_node_path9.join)(SYSTEM, "managed_config.toml"))
  ];
  const own = new Setup(start, project, [...below, ...above]);
  const root = rootOf(project, own.setting("project_root_markers"));
  const inProject = [...ancestors(project.directory)].filter((folder) => isWithin(root, folder) && realPath((0, import_node_path9.join)(folder, ".codex")) !== home).map((folder) => (0, import_node_path9.join)(folder, ".codex", "config.toml")).map((path4) => read2("project", path4, () => start.project.locate(path4, root).real)).reverse();
  return new Setup(start, project, [
    ...below,
    ...inProject,
    ...above,
    { kind: "flags", values: optionValues(own), problems: [] },
    enforced(read2("requirements", (0, import_node_path9.join)(SYSTEM, "requirements.toml")))
  ]);
}
function rootOf({ directory, root }, markers) {
  if (!markers) return root;
  const isMarked = (folder) => asList(markers.value).some((name) => (0, import_node_fs7.existsSync)((0, import_node_path9.join)(folder, String(name))));
  return [...ancestors(directory)].find(isMarked) ?? directory;
}
function overriddenValues(overrides) {
  const values = /* @__PURE__ */ Object.create(null);
  for (const override of overrides) {
    const [key = "", text = ""] = override.split(/=(.*)/s).map((part2) => part2.trim());
    const path4 = key.split(".");
    let table2 = values;
    for (const name of path4.slice(0, -1)) {
      if (!Object.hasOwn(table2, name) || !isMapping(table2[name])) table2[name] = /* @__PURE__ */ Object.create(null);
      table2 = asMapping(table2[name]);
    }
    table2[path4.at(-1) ?? ""] = tryToml(`value = ${text}`)?.value ?? text.replace(/^["']+|["']+$/g, "");
  }
  return values;
}
function optionValues(own) {
  const { command } = own;
  const localProvider = flagValue(command, "local-provider") ?? own.setting("oss_provider")?.value;
  return { model: flagValue(command, "model"), model_provider: hasFlag(command, "oss") ? localProvider : void 0 };
}
function enforced(layer) {
  const { model_provider, model_providers, allowed_model_providers, allow_managed_hooks_only } = layer.values;
  const features = layer.values.features ?? layer.values.feature_requirements;
  return {
    ...layer,
    values: { model_provider, model_providers, allowed_model_providers, allow_managed_hooks_only, features }
  };
}
var import_node_fs7, import_node_path9, SYSTEM, FORMER_FEATURE_NAMES, valueAt, Setup;
var init_setup = __esm({
  "src/codex/setup.ts"() {
    "use strict";
    import_node_fs7 = require("node:fs");
    import_node_path9 = require("node:path");
    init_diagnostics();
    init_paths();
    init_project();
    init_read();
    init_phrases();
    init_values();
    init_command();
    init_toml();
    SYSTEM = "/etc/codex";
    FORMER_FEATURE_NAMES = { hooks: "codex_hooks", multi_agent: "collab" };
    valueAt = (values, path4) => path4.reduce((value, key) => asMapping(value)[key], values);
    Setup = class _Setup {
      constructor(start, project, layers) {
        this.start = start;
        this.project = project;
        this.layers = layers;
      }
      start;
      project;
      layers;
      get command() {
        return this.start.command;
      }
      get values() {
        return asMapping(this.layers.reduce((weak, { values }) => merged(weak, values), {}));
      }
      get problems() {
        return this.layers.flatMap(({ problems }) => problems);
      }
      only(...kinds) {
        const layers = this.layers.filter(({ kind }) => kinds.includes(kind));
        return new _Setup(this.start, this.project, layers);
      }
      without(...kinds) {
        return this.only(...this.layers.map(({ kind }) => kind).filter((kind) => !kinds.includes(kind)));
      }
      setting(...path4) {
        const layer = this.layers.findLast(({ values }) => valueAt(values, path4) !== void 0);
        return layer && { key: path4.join("."), value: valueAt(layer.values, path4), layer };
      }
      /** A feature is a switch, or a table with `enabled`. Its former name counts where the present one is not set. */
      feature(name) {
        for (const { layers } of [this.only("requirements"), this]) {
          for (const key of [name, FORMER_FEATURE_NAMES[name] ?? name]) {
            for (const layer of layers.toReversed()) {
              const given = valueAt(layer.values, ["features", key]);
              const value = isMapping(given) ? given.enabled : given;
              if (value !== void 0) return { key: `features.${key}`, value, layer };
            }
          }
        }
        return void 0;
      }
      /** The folder by which Codex looks up the project's trust. A linked worktree shares that of its repository. */
      get trustRoot() {
        const { root } = this.project;
        const link2 = unlessRefused(() => readText((0, import_node_path9.join)(root, ".git"))) ?? "";
        const [, repository] = /^gitdir: (.*)\/\.git\/worktrees\/[^/]+$/m.exec(link2) ?? [];
        return repository ? realPath((0, import_node_path9.resolve)(root, repository)) : root;
      }
      /** Undefined where no entry decides it yet. A run may then trust the project by itself. */
      get trustsProject() {
        const own = this.without("project");
        const [level] = [this.project.directory, this.project.root, this.trustRoot].flatMap(
          (folder) => own.setting("projects", folder, "trust_level")?.value ?? []
        );
        return level === void 0 ? void 0 : level === "trusted";
      }
      /** Without the layers of a project that is marked as untrusted. */
      get loaded() {
        return this.trustsProject === false ? this.without("project") : this;
      }
      /** The `declared` one stands for a flag that we do not see, so only what the command itself chooses beats it. */
      mainModel(declared) {
        const model = asText(this.loaded.setting("model")?.value);
        return this.only("profile", "flags").setting("model") ? model : declared ?? model;
      }
    };
  }
});

// src/codex/synced-file.ts
function syncMarkOf(content) {
  const text = content.replaceAll("\r\n", "\n");
  const [head = ""] = text.split(FIRST_KEY, 1);
  const [mark, format, source = "", checksum] = MARK.exec(head) ?? [];
  if (mark === void 0 || !HEADER.test(head)) return void 0;
  const values = tryToml(text);
  const hashes = values ? everyRoleText(values).map(sha256) : [];
  const stateOf = () => {
    if (hashes.some((hash) => hash.slice(0, CHECKSUM_LENGTH) === checksum)) return "untouched";
    return !values && CONFLICT_MARKER.test(text) ? "conflicted" : "edited";
  };
  const path4 = parseJson(source);
  return {
    source: typeof path4 === "string" ? path4 : void 0,
    hashes,
    state: Number(format) > FORMAT ? "later" : stateOf()
  };
}
var FORMAT, CHECKSUM_LENGTH, HEADER, MARK, FIRST_KEY, CONFLICT_MARKER;
var init_synced_file = __esm({
  "src/codex/synced-file.ts"() {
    "use strict";
    init_hash();
    init_values();
    init_role_file();
    init_toml();
    FORMAT = 1;
    CHECKSUM_LENGTH = 16;
    HEADER = /^[ \t]*# *Written by codex-roles\./m;
    MARK = /^[ \t]*# *sync format (\d+)(?:, source (".*"|null), checksum (\w+)\.)?/m;
    FIRST_KEY = /^[ \t]*["']?\w+["']?\s*=/m;
    CONFLICT_MARKER = /^([<=>])\1{6}( |$)/m;
  }
});

// src/codex/role-definitions.ts
function rolesOf(layer, setup, ourFiles, diagnostics) {
  const { project } = setup.start;
  const isProject = layer.kind === "project";
  const folder = layer.path ? (0, import_node_path10.dirname)(layer.path) : setup.project.directory;
  const label2 = (path4) => isWithin(project.root, path4) ? project.label(path4) : path4;
  const boundary = isWithin(setup.project.root, folder) ? setup.project.root : folder;
  const open2 = (path4) => isProject ? project.locate(path4, boundary).real : path4;
  const entries = entriesIn(layer.values).map(([name, entry]) => {
    const file = asText(asMapping(entry).config_file);
    return { name: name.trim(), file: file && (0, import_node_path10.resolve)(folder, file) };
  });
  const mayEnter = (path4) => attempt(diagnostics, () => open2(path4)) !== void 0;
  const hasFolder = isProject || layer.kind === "home";
  const found = hasFolder && attempt(diagnostics, () => filesBelow((0, import_node_path10.join)(folder, "agents"), ".toml", mayEnter)) || [];
  const files = unique([...entries.flatMap(({ file }) => file || []), ...found]).filter((path4) => !ourFiles.has(path4) && isFile(path4)).map((path4) => {
    const text = attempt(diagnostics, () => readText(open2(path4), label2(path4), NO_LIMIT)) ?? "";
    const role = { name: asText(tryToml(text)?.name), place: { file: label2(path4) } };
    const mark = syncMarkOf(text);
    const source = mark?.source && (0, import_node_path10.resolve)((0, import_node_path10.dirname)(folder), mark.source);
    return { ...role, synced: mark && { ...mark, ...role, path: path4, source } };
  });
  const definitions = [
    ...entries.filter(({ file }) => !file || !ourFiles.has(realPath(file))).map(
      ({ name }) => ({ name, place: layer.place ?? { file: `-c agents.${name}` }, kind: "entry" })
    ),
    ...files.flatMap(({ name, ...role }) => name ? [{ ...role, name, kind: "file" }] : [])
  ];
  return { definitions, synced: isProject ? files.flatMap(({ synced }) => synced ?? []) : [] };
}
function definedRoles(setup, ourFiles = /* @__PURE__ */ new Set()) {
  const diagnostics = [];
  const layers = setup.without("system").layers.toReversed();
  const roles = layers.map((layer) => rolesOf(layer, setup, ourFiles, diagnostics));
  const value = {
    definitions: roles.flatMap(({ definitions }) => definitions),
    synced: roles.flatMap(({ synced }) => synced)
  };
  return { value, diagnostics };
}
var import_node_path10, entriesIn;
var init_role_definitions = __esm({
  "src/codex/role-definitions.ts"() {
    "use strict";
    import_node_path10 = require("node:path");
    init_diagnostics();
    init_paths();
    init_read();
    init_values();
    init_setup();
    init_synced_file();
    init_toml();
    entriesIn = (values) => Object.entries(asMapping(values.agents)).filter(([, entry]) => isMapping(entry));
  }
});

// src/codex/config.ts
var init_config = __esm({
  "src/codex/config.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_values();
  }
});

// src/codex/shadowing.ts
function shadowedRoles(roles, definitions) {
  const byName2 = new Map(roles.map((role) => [role.name, role]));
  return definitions.flatMap(({ name, place, kind, synced }) => {
    const role = byName2.get(name);
    if (!role || synced?.hashes.includes(role.sha256)) return [];
    const subject = `The role ${quote(name)} is also defined by`;
    const file = quote(where(place), 1e3);
    const fix = "Remove or rename one of them.";
    if (kind === "profile") {
      return warning2(
        "role_may_be_overridden",
        `${subject} the profile ${file}, which wins when Codex runs with it.`,
        fix,
        role.place ?? place
      );
    }
    const other = kind === "entry" ? "an [agents] entry in" : "the role file";
    return error2("role_shadowed", `${subject} ${other} ${file}, and Codex may use that one.`, fix, role.place ?? place);
  });
}
var init_shadowing = __esm({
  "src/codex/shadowing.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_config();
  }
});

// src/codex/trust.ts
function isTrusted(config, { key, hash }) {
  const state = asMapping(trustStates(config)[key]);
  return state.trusted_hash === hash && state.enabled !== false;
}
function removeTrust(text, file, edit) {
  if (text === null) return null;
  const states = trustStates(parseConfig(text, { file }));
  const ours = edit.entries.filter(({ key, hash }) => asMapping(states[key]).trusted_hash === hash);
  if (ours.length === 0) return text;
  const lines = text.split("\n");
  const dropped = linesOf(ours, lines);
  const kept = lines.filter((_, index) => !dropped.has(index)).join("\n");
  const parsed = tryToml(kept);
  if (!parsed || ours.some(({ key }) => key in trustStates(parsed))) {
    const problem = `The trust entries for ${ours[0]?.key} and its siblings were rewritten into a form that cannot be removed safely. The file was left alone.`;
    throw new Refusal("invalid_codex_config", problem, "Remove them by hand.", { file });
  }
  if (edit.createdFile && kept.trim() === "") return null;
  return edit.addedNewline && dropped.has(lines.length - 2) ? kept.replace(/\r?\n$/, "") : kept;
}
function linesOf(entries, lines) {
  const dropped = /* @__PURE__ */ new Set();
  let inOurTable = false;
  for (const [index, line] of lines.entries()) {
    if (/^\s*\[/.test(line)) {
      const states = line.includes("hooks") ? trustStates(tryToml(`${line}
`) ?? {}) : {};
      inOurTable = entries.some(({ key }) => key in states);
      if (!inOurTable) continue;
      dropped.add(index);
      if (lines[index - 1]?.trim() === "") dropped.add(index - 1);
    } else if (inOurTable ? /^\s*["']?(trusted_hash|enabled)["']?\s*=/.test(line) : isOneLineEntry(line, entries)) {
      dropped.add(index);
    }
  }
  return dropped;
}
var trustStates, trustLines, isOneLineEntry;
var init_trust = __esm({
  "src/codex/trust.ts"() {
    "use strict";
    init_diagnostics();
    init_hash();
    init_values();
    init_toml();
    trustStates = (config) => asMapping(asMapping(config.hooks).state);
    trustLines = ({ key, hash }) => [
      `[hooks.state.${JSON.stringify(key).replaceAll("\x7F", "\\u007f")}]`,
      `trusted_hash = "${hash}"`
    ];
    isOneLineEntry = (line, entries) => line.split("trusted_hash").length === 2 && !/^\s*#/.test(line) && entries.some(({ key, hash }) => line.includes(hash) && line.includes(key));
  }
});

// src/policy/policy.ts
var rulesOf, spawnableRoles, isSpawnable, hasBudget, hasWorkerLimit;
var init_policy = __esm({
  "src/policy/policy.ts"() {
    "use strict";
    rulesOf = (policy, role) => policy.roles.find((rules) => rules.name === role);
    spawnableRoles = (policy) => [...policy.declared, ...policy.allow];
    isSpawnable = (policy, role) => role !== null && (policy.declared.includes(role) || policy.allow.includes(role));
    hasBudget = ({ maxTokens, maxCost }) => (maxTokens ?? maxCost) !== void 0;
    hasWorkerLimit = (rules) => (rules?.maxTokens ?? rules?.maxToolCalls ?? rules?.maxSeconds) !== void 0;
  }
});

// src/policy/phrases.ts
function unknownRole(name, policy, place) {
  if (isSpawnable(policy, name)) return [];
  const subject = place ? "The policy names" : "The require input names";
  const problem = `${subject} the role ${quote(name)}, which is neither declared nor under "allow".`;
  return [error2("invalid_policy", problem, didYouMean(name, spawnableRoles(policy)).trim(), place)];
}
var MOST_NAMES, UNITS, amounts;
var init_phrases2 = __esm({
  "src/policy/phrases.ts"() {
    "use strict";
    init_diagnostics();
    init_nearest();
    init_phrases();
    init_policy();
    MOST_NAMES = 50;
    UNITS = {
      "max-tokens": "token",
      "max-cost": "US dollar",
      "max-tool-calls": "tool call",
      "max-seconds": "second"
    };
    amounts = (limits2) => Object.entries(limits2).flatMap(([key, max]) => max === void 0 ? [] : count(max, UNITS[key])).join(", ");
  }
});

// src/policy/rules/allow.ts
var choices, allow;
var init_allow = __esm({
  "src/policy/rules/allow.ts"() {
    "use strict";
    init_surfaces();
    init_phrases();
    init_phrases2();
    init_policy();
    choices = (policy) => `one of ${quoteAll(spawnableRoles(policy), MOST_NAMES)}`;
    allow = {
      keys: {
        allow: {
          description: "Roles that were not declared but may be spawned, such as explorer.",
          type: ["array", "null"],
          items: { type: "string" }
        }
      },
      read({ policy, written }) {
        policy.allow = written.texts("allow").map(({ value }) => value);
      },
      check: ({ policy, written, roles }) => roles.flatMap(({ rules: { name } }) => unknownRole(name, policy, written.place("roles", name))),
      briefMain: (policy) => [
        `Set ${SPAWN_ARGUMENTS.role} to ${choices(policy)}.`,
        `Do not pass ${SPAWN_ARGUMENTS.model} or ${SPAWN_ARGUMENTS.effort}: each role sets its own.`,
        `Do not call ${RESUME_TOOL}. Spawn a new worker instead.`
      ],
      onCall({ call }) {
        if (!call.resumes) return void 0;
        return {
          reason: "resume",
          text: `${RESUME_TOOL} would bring the worker back on the wrong model. Spawn a new worker`
        };
      },
      onSpawn({ role, overridesModel, overridesEffort }, { policy }) {
        if (role === null)
          return { reason: "no_role", text: `A spawn needs an ${SPAWN_ARGUMENTS.role}. Choose ${choices(policy)}` };
        if (!isSpawnable(policy, role)) {
          return { reason: "undeclared_role", text: `${quote(role)} is not a declared role. Choose ${choices(policy)}` };
        }
        const leaveOut = (first, second) => `Leave out ${first} and ${second}: the role sets them`;
        if (overridesModel) return { reason: "model_override", text: leaveOut(SPAWN_ARGUMENTS.model, SPAWN_ARGUMENTS.effort) };
        return overridesEffort ? { reason: "effort_override", text: leaveOut(SPAWN_ARGUMENTS.effort, SPAWN_ARGUMENTS.model) } : void 0;
      }
    };
  }
});

// src/policy/rules/budget.ts
var budget;
var init_budget = __esm({
  "src/policy/rules/budget.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases2();
    init_policy();
    budget = {
      keys: {
        "max-tokens": {
          description: "The most input and output tokens of one Codex run, the main agent included.",
          $comment: "a whole number above 0, such as 5000000, without quotes or separators",
          type: "integer",
          minimum: 1
        },
        "max-cost": {
          description: "The most US dollars of one Codex run at list prices, the main agent included.",
          $comment: "a number of US dollars above 0, such as 2.50, without quotes or a currency sign",
          type: "number",
          exclusiveMinimum: 0
        }
      },
      read({ policy, written }) {
        policy.maxTokens = written.number("max-tokens");
        policy.maxCost = written.number("max-cost");
      },
      *check({ policy }) {
        if (!hasBudget(policy) || policy.declared.length > 0) return;
        const problem = "The policy sets a budget, but no agent is declared, so nothing would judge it.";
        yield error2("limit_not_judged", problem, "Declare an agent, or take the budget out.");
      },
      needsEveryCall: hasBudget,
      briefMain(policy) {
        const most = amounts({ "max-tokens": policy.maxTokens, "max-cost": policy.maxCost });
        return [most && `You and your workers together may use at most ${most}. Past that, the run fails.`];
      },
      onCall({ call, live }) {
        const stop = live.limitStop();
        if (!stop) return void 0;
        const limit = `${amounts({ [stop.key]: stop.max })} (${stop.key})`;
        const causes = {
          budget: `This run has spent its budget of ${limit}`,
          worker_limit: `You have reached your limit of ${limit}`,
          not_judged: `The limit of ${limit} cannot be judged in this run, for want of a rollout or a price`
        };
        const advice = call.caller === null ? "Spawn no more workers. Finish now with the results that you have" : "Call no more tools. Answer now with what you have, and say what is left undone";
        return { reason: stop.reason, limit: stop.key, text: `${causes[stop.reason]}. ${advice}` };
      }
    };
  }
});

// src/policy/rules/fork-history.ts
var forkHistory;
var init_fork_history = __esm({
  "src/policy/rules/fork-history.ts"() {
    "use strict";
    init_surfaces();
    init_tool_names();
    forkHistory = {
      keys: {
        "fork-history": {
          description: "Whether a worker may inherit its parent's history.",
          type: "boolean",
          default: false
        }
      },
      read({ policy, written, isOrg }) {
        policy.forkHistory = written.flag("fork-history") ?? isOrg;
      },
      briefMain: (policy) => [
        !policy.forkHistory && `Workers start without your history, so put all that they need into the message. If ${SPAWN_TOOL} has ${SPAWN_ARGUMENTS.v2Fork}, set it to "${NO_FORK}". Never set ${SPAWN_ARGUMENTS.v1Fork}.`
      ],
      onSpawn({ forksHistory }, { policy }) {
        if (!forksHistory || policy.forkHistory) return void 0;
        return {
          reason: "history_fork",
          text: "A worker may not inherit your history. Put all that it needs into the message"
        };
      }
    };
  }
});

// src/policy/rules/max-failed.ts
function maxIn(written) {
  const value = written.value("max-failed");
  return typeof value === "string" ? { percent: Number.parseFloat(value) } : written.number("max-failed");
}
var KEYS, maxFailed;
var init_max_failed = __esm({
  "src/policy/rules/max-failed.ts"() {
    "use strict";
    KEYS = {
      "max-failed": {
        description: "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.",
        $comment: "a whole number without quotes, or a share from 0% to 100%",
        type: ["integer", "string"],
        minimum: 0,
        pattern: "^(100|\\d?\\d(\\.\\d+)?) ?%$"
      }
    };
    maxFailed = {
      keys: KEYS,
      roleKeys: KEYS,
      read({ policy, written, roles }) {
        policy.maxFailed = maxIn(written);
        for (const role of roles) role.rules.maxFailed = maxIn(role.written);
      }
    };
  }
});

// src/policy/decide.ts
function capReached(policy, role, spawns) {
  if (spawns.total >= policy.maxSpawns) return "total_cap";
  const cap = rulesOf(policy, role)?.maxSpawns;
  return cap !== void 0 && (spawns.byRole.get(role) ?? 0) >= cap ? "role_cap" : void 0;
}
var init_decide = __esm({
  "src/policy/decide.ts"() {
    "use strict";
    init_policy();
  }
});

// src/policy/rules/max-spawns.ts
var DEFAULT_CAP, NO_CAP, openWorkersRule, maxSpawns;
var init_max_spawns = __esm({
  "src/policy/rules/max-spawns.ts"() {
    "use strict";
    init_surfaces();
    init_tool_names();
    init_phrases();
    init_decide();
    init_phrases2();
    init_policy();
    DEFAULT_CAP = 200;
    NO_CAP = Number.MAX_SAFE_INTEGER;
    openWorkersRule = ({ openWorkers: { v1, v2 } = DEFAULT_OPEN_WORKERS }) => `At most ${count(v1, "worker")} can be open at once${v1 === v2 ? "" : `, or ${v2} if ${SPAWN_TOOL} has ${SPAWN_ARGUMENTS.v2Name}`}. If you have ${CLOSE_TOOL}, close each worker once you have its answer: it stays open until then. If Codex refuses a spawn, wait for a worker to finish, then repeat the spawn with the same arguments.`;
    maxSpawns = {
      keys: {
        "max-spawns": {
          description: "The most workers for one main thread.",
          type: "integer",
          minimum: 0,
          default: DEFAULT_CAP
        }
      },
      roleKeys: {
        "max-spawns": { description: "The most workers of the role for one main thread.", type: "integer", minimum: 0 }
      },
      read({ policy, written, roles, isOrg }) {
        policy.maxSpawns = written.number("max-spawns") ?? (isOrg ? NO_CAP : DEFAULT_CAP);
        for (const role of roles) role.rules.maxSpawns = role.written.number("max-spawns");
      },
      briefMain(policy) {
        const caps = [
          ...policy.maxSpawns === NO_CAP ? [] : [`${policy.maxSpawns} workers in all`],
          ...policy.roles.flatMap(({ name, maxSpawns: maxSpawns2 }) => maxSpawns2 === void 0 ? [] : `${maxSpawns2} of ${quote(name)}`).slice(0, MOST_NAMES)
        ];
        return [caps.length > 0 && `You may spawn at most ${caps.join(", ")}.`, openWorkersRule(policy)];
      },
      onSpawn({ role }, { policy, live }) {
        const reason = capReached(policy, role ?? "", live.spawns());
        if (!reason) return void 0;
        const text = reason === "total_cap" ? `The cap of ${policy.maxSpawns} spawns is reached. Go on with the workers and results that you have` : `The cap of ${rulesOf(policy, role)?.maxSpawns} spawns of ${quote(role ?? "")} is reached`;
        return { reason, text };
      }
    };
  }
});

// src/policy/rules/nested.ts
var nested;
var init_nested = __esm({
  "src/policy/rules/nested.ts"() {
    "use strict";
    nested = {
      keys: { nested: { description: "Whether a worker may spawn.", type: "boolean", default: false } },
      read({ policy, written, isOrg }) {
        policy.nested = written.flag("nested") ?? isOrg;
      },
      briefMain: (policy) => [!policy.nested && "Workers may not spawn workers."],
      onSpawn(_spawn, { policy, call }) {
        if (call.caller === null || policy.nested) return void 0;
        return { reason: "nested", text: "A worker may not spawn. Do the task yourself, or report back what is left" };
      }
    };
  }
});

// src/policy/limits.ts
function hasTooManyFailed(max, failed, workers) {
  if (max === void 0) return false;
  return typeof max === "number" ? failed > max : failed * 100 > max.percent * workers + ROUNDING;
}
function neededCompletions({ require: require2, roles }) {
  const needed = new Map(require2.map((role) => [role, 1]));
  for (const { name, minCompleted } of roles) if (minCompleted) needed.set(name, minCompleted);
  return needed;
}
var ROUNDING, passed2, countedTokens, passedBudgets, passedWorkerLimits, maxFailedText, countsAsCompleted;
var init_limits = __esm({
  "src/policy/limits.ts"() {
    "use strict";
    ROUNDING = 1e-9;
    passed2 = (key, max, used) => max !== void 0 && typeof used === "number" && used > max + ROUNDING ? [{ key, max, used }] : [];
    countedTokens = ({ input, output }) => input + output;
    passedBudgets = (policy, run) => [
      ...passed2("max-tokens", policy.maxTokens, run.tokens),
      ...passed2("max-cost", policy.maxCost, run.cost)
    ];
    passedWorkerLimits = (rules, worker) => [
      ...passed2("max-tokens", rules?.maxTokens, worker.tokens),
      ...passed2("max-tool-calls", rules?.maxToolCalls, worker.toolCalls),
      ...passed2("max-seconds", rules?.maxSeconds, worker.seconds)
    ];
    maxFailedText = (max) => typeof max === "number" ? `${max}` : `${max.percent}%`;
    countsAsCompleted = ({ silent, calledTool }) => !silent || calledTool !== false;
  }
});

// src/policy/rules/require.ts
function workersOf(counts, word) {
  const shown = counts.slice(0, MOST_NAMES).map(([role, n]) => quote(role) + (n === 1 ? "" : ` (${n} ${word})`));
  return shown.join(", ") + (counts.length > MOST_NAMES ? ` and ${counts.length - MOST_NAMES} more` : "");
}
function requirementProblems(name, policy, place) {
  if (policy.maxSpawns > 0 && rulesOf(policy, name)?.maxSpawns !== 0) return unknownRole(name, policy, place);
  return [error2("invalid_policy", `The role ${quote(name)} is required, but max-spawns is 0.`, "Raise it.", place)];
}
function minimumsAboveCaps({ roles }) {
  return roles.flatMap(({ rules: { name, minCompleted = 0, maxSpawns: maxSpawns2 }, written }) => {
    if (maxSpawns2 === void 0 || maxSpawns2 < 0 || minCompleted <= maxSpawns2) return [];
    const problem = `${count(minCompleted, "worker")} of ${quote(name)} must complete, but its max-spawns is ${maxSpawns2}, so no run could pass.`;
    return error2(
      "invalid_policy",
      problem,
      "Raise max-spawns, or lower min-completed.",
      written.place("min-completed")
    );
  });
}
function problemsOfTheWhole({ policy, written }) {
  const needed = neededCompletions(policy);
  const total2 = sum([...needed.values()]);
  if (total2 === 0) return [];
  if (policy.declared.length === 0) {
    return [
      error2("invalid_policy", "Roles are required, but no agent is declared, so nothing would enforce that.", "")
    ];
  }
  if (total2 <= policy.maxSpawns) return [];
  const problem = `${count(total2, "worker")} of ${quoteAll([...needed.keys()])} must complete, but max-spawns is ${policy.maxSpawns}, so no run could pass.`;
  return [error2("invalid_policy", problem, "Raise max-spawns, or require fewer.", written.place("max-spawns"))];
}
var required;
var init_require = __esm({
  "src/policy/rules/require.ts"() {
    "use strict";
    init_surfaces();
    init_tool_names();
    init_diagnostics();
    init_phrases();
    init_values();
    init_limits();
    init_phrases2();
    init_policy();
    required = {
      keys: {
        require: {
          description: "Roles that must complete at least once.",
          type: ["array", "null"],
          items: { type: "string" }
        }
      },
      roleKeys: {
        "min-completed": {
          description: "The fewest workers of the role that must complete in each Codex run.",
          type: "integer",
          minimum: 0
        }
      },
      read({ policy, written, roles, required: required2 }) {
        policy.require = unique([...written.texts("require").map(({ value }) => value), ...required2.names]).sort();
        for (const role of roles) role.rules.minCompleted = role.written.number("min-completed");
      },
      check(reading) {
        const { policy, written, required: required2 } = reading;
        const ofRoles = [
          ...written.texts("require").flatMap(({ value, place }) => requirementProblems(value, policy, place)),
          ...required2.names.flatMap((name) => requirementProblems(name, policy, required2.place)),
          ...minimumsAboveCaps(reading)
        ];
        return ofRoles.length > 0 ? ofRoles : problemsOfTheWhole(reading);
      },
      briefMain(policy) {
        const needed = [...neededCompletions(policy)];
        return [
          needed.length > 0 && `Before you finish, spawn each of these roles and wait until it has completed: ${workersOf(needed, "workers")}.`
        ];
      },
      sendMainBack({ policy, live }) {
        const missing = neededCompletions(policy).size > 0 ? live.missing() : [];
        if (missing.length === 0) return void 0;
        return `these required roles have not completed: ${workersOf(missing, "more")}. Call ${SPAWN_TOOL} with each as ${SPAWN_ARGUMENTS.role}, unless one is still running, and wait for its answer before you finish.`;
      }
    };
  }
});

// src/text/wildcard.ts
function matchesWildcardWithCase(pattern, subject) {
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop();
  if (last === void 0) return subject === first;
  if (!subject.startsWith(first)) return false;
  let position = first.length;
  for (const part2 of parts) {
    const found = subject.indexOf(part2, position);
    if (found < 0) return false;
    position = found + part2.length;
  }
  return subject.length - last.length >= position && subject.endsWith(last);
}
var matchesWildcard;
var init_wildcard = __esm({
  "src/text/wildcard.ts"() {
    "use strict";
    matchesWildcard = (pattern, text) => matchesWildcardWithCase(pattern.toLowerCase(), text.toLowerCase());
  }
});

// src/agents/keys.ts
var plainKey, EFFORT_KEYS, LIMIT_KEYS, LIMIT_KINDS, limitKindOf;
var init_keys = __esm({
  "src/agents/keys.ts"() {
    "use strict";
    plainKey = (key) => key.toLowerCase().replace(/[-_]/g, "");
    EFFORT_KEYS = ["effort", "reasoningeffort", "modelreasoningeffort"];
    LIMIT_KEYS = {
      allow: ["tools", "allowedTools", "allowTools"],
      deny: [
        "disallowedTools",
        "disallowTools",
        "denyTools",
        "deniedTools",
        "disabledTools",
        "blockedTools",
        "forbiddenTools",
        "excludeTools",
        "excludedTools"
      ],
      "read-only": ["readonly"],
      mode: ["permissionMode", "sandboxMode", "sandbox"],
      turns: ["maxTurns", "maxSteps", "maxIterations", "maxToolCalls", "maxToolUses"],
      servers: ["mcpServers"],
      access: ["network", "webSearch", "allowWrite", "allowEdit", "allowShell", "canWrite", "canEdit"],
      other: [
        "permission",
        "permissions",
        "approvalPolicy",
        "isolation",
        "hooks",
        "skills",
        "agents",
        "disable-model-invocation",
        "maxTokens",
        "maxCost",
        "maxSeconds",
        "timeout",
        "timeoutMinutes",
        "timeoutMins"
      ]
    };
    LIMIT_KINDS = new Map(
      Object.entries(LIMIT_KEYS).flatMap(([kind, keys]) => keys.map((key) => [plainKey(key), kind]))
    );
    limitKindOf = (key) => LIMIT_KINDS.get(plainKey(key));
  }
});

// src/policy/shell/summary.ts
var READING_SUMMARY;
var init_summary = __esm({
  "src/policy/shell/summary.ts"() {
    "use strict";
    READING_SUMMARY = "The reading commands include cat, head, tail, nl, wc, ls, stat, rg, grep, find, sed -n, awk, jq, sort, uniq, cut, tr, diff, cd, pwd, echo, git status, git diff, git log, git show, git blame, git grep, git ls-files and git rev-parse, without their flags that write or run something. Join them with |, && or ;, and start a glob with ./. Use no backticks, no interpreter, and no redirect but 2>&1 and 2>/dev/null.";
  }
});

// src/policy/tools/tool-limits.ts
var ANY, hasFullShell, hasNoShell;
var init_tool_limits = __esm({
  "src/policy/tools/tool-limits.ts"() {
    "use strict";
    ANY = "*";
    hasFullShell = (rule) => rule.commands.includes(ANY);
    hasNoShell = (rule) => !rule.readingCommands && rule.commands.length === 0;
  }
});

// src/policy/tools/match.ts
function admits(rule, tool) {
  if (tool === SHELL_TOOL) return !hasNoShell(rule);
  return HARMLESS_TOOLS.includes(withoutNamespace(tool)) || namesTool(rule.tools, tool);
}
var namesTool, ruleAgainst;
var init_match = __esm({
  "src/policy/tools/match.ts"() {
    "use strict";
    init_tool_names();
    init_wildcard();
    init_tool_limits();
    namesTool = (patterns, tool) => patterns.some((pattern) => matchesWildcard(pattern, tool) || matchesWildcard(pattern, withoutNamespace(tool)));
    ruleAgainst = ({ allow: allow3, deny: deny2 }, tool) => deny2.find((rule) => namesTool(rule.tools, tool)) ?? allow3.find((rule) => !admits(rule, tool));
  }
});

// src/policy/tools/describe.ts
function describeAllowed(rule) {
  if (allowsAll(rule)) return "any tool";
  const shell = hasFullShell(rule) ? ["any shell command"] : [
    ...rule.readingCommands ? ["the shell's reading commands"] : [],
    ...listed("the shell command", rule.commands)
  ];
  const tools2 = rule.tools.includes(ANY) ? ["any tool but the shell"] : listed("the tool", rule.tools);
  return [...shell, ...tools2].join(" and ") || "tools that plan, wait and report";
}
function describeLimits(limits2, denyTools = []) {
  const { allow: allow3 = [], deny: deny2 = [] } = limits2 ?? {};
  const denied = {
    key: "",
    tools: unique([...denyTools.filter((pattern) => !pattern.includes("(")), ...deny2.flatMap((rule) => rule.tools)]),
    commands: unique(deny2.flatMap((rule) => rule.commands))
  };
  const reads = allow3.some((rule) => rule.readingCommands) && !ruleAgainst({ allow: allow3, deny: [denied] }, SHELL_TOOL);
  const forbidden = describeDenied(denied);
  return [
    ...unique(allow3.map(describeAllowed)).map(
      (allowed, index) => index === 0 ? `You may use only: ${allowed}.` : `A call must also be among: ${allowed}.`
    ),
    ...forbidden ? [`You may not use: ${forbidden}.`] : [],
    ...reads ? [READING_SUMMARY] : []
  ];
}
var MOST_NAMES2, listed, allowsAll, describeGrant, describeDenied;
var init_describe = __esm({
  "src/policy/tools/describe.ts"() {
    "use strict";
    init_tool_names();
    init_phrases();
    init_values();
    init_summary();
    init_match();
    init_tool_limits();
    MOST_NAMES2 = 50;
    listed = (noun, names) => names.length > 0 ? [`${noun}${names.length > 1 ? "s" : ""} ${quoteAll(names, MOST_NAMES2)}`] : [];
    allowsAll = (rule) => hasFullShell(rule) && rule.tools.includes(ANY);
    describeGrant = (rule) => `May use ${describeAllowed(rule)}${allowsAll(rule) ? "" : ", and nothing else"}.`;
    describeDenied = ({ tools: tools2, commands }) => [...listed("the tool", tools2), ...listed("the shell command", commands)].join(" and ");
  }
});

// node_modules/shlex/shlex.js
function split(s) {
  return Array.from(new Shlexer(s));
}
var Shlexer;
var init_shlex = __esm({
  "node_modules/shlex/shlex.js"() {
    "use strict";
    Shlexer = class {
      constructor(string) {
        this.i = 0;
        this.string = string;
        this.whitespace = " 	\r\n";
        this.quotes = `'"`;
        this.escapes = "\\";
        this.escapedQuotes = '"';
        this.ansiCQuotes = true;
        this.localeQuotes = true;
        this.debug = false;
      }
      readChar() {
        return this.string.charAt(this.i++);
      }
      processEscapes(string, quote2, isAnsiCQuote) {
        if (!isAnsiCQuote && !this.escapedQuotes.includes(quote2)) {
          return string;
        }
        const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
        if (!isAnsiCQuote && this.escapedQuotes.includes(quote2)) {
          const re = new RegExp(
            anyEscape + "(" + anyEscape + "|\\" + quote2 + ")",
            "g"
          );
          return string.replace(re, "$1");
        }
        if (isAnsiCQuote) {
          const patterns = {
            // Literal characters
            "([\\\\'\"?])": (x) => x,
            // Non-printable ASCII characters
            "a": () => "\x07",
            "b": () => "\b",
            "e|E": () => "\x1B",
            "f": () => "\f",
            "n": () => "\n",
            "r": () => "\r",
            "t": () => "	",
            "v": () => "\v",
            // Octal bytes
            "([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8)),
            // Hexadecimal bytes
            "x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
            // Unicode code units
            "u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
            "U([0-9a-fA-F]{1,8})": (x) => String.fromCharCode(parseInt(x, 16)),
            // Control characters
            // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
            "c(.)": (x) => {
              if (x === "?") {
                return "\x7F";
              } else if (x === "@") {
                return "\0";
              } else {
                return String.fromCharCode(x.charCodeAt(0) & 31);
              }
            }
          };
          const re = new RegExp(
            anyEscape + "(" + Object.keys(patterns).join("|") + ")",
            "g"
          );
          return string.replace(re, function(m, p1) {
            for (const matched in patterns) {
              const mm = new RegExp("^" + matched + "$").exec(p1);
              if (mm === null) {
                continue;
              }
              return patterns[matched].apply(null, mm.slice(1));
            }
          });
        }
        return void 0;
      }
      *[Symbol.iterator]() {
        let inQuote = false;
        let inDollarQuote = false;
        let escaped = false;
        let lastDollar = -2;
        let token;
        if (this.debug) {
          console.log("full input:", ">" + this.string + "<");
        }
        while (true) {
          const pos = this.i;
          const char = this.readChar();
          if (this.debug) {
            console.log(
              "position:",
              pos,
              "input:",
              ">" + char + "<",
              "accumulated:",
              token,
              "inQuote:",
              inQuote,
              "inDollarQuote:",
              inDollarQuote,
              "lastDollar:",
              lastDollar,
              "escaped:",
              escaped
            );
          }
          if (char === "") {
            if (inQuote) {
              throw new Error("Got EOF while in a quoted string");
            }
            if (escaped) {
              throw new Error("Got EOF while in an escape sequence");
            }
            if (token !== void 0) {
              yield token;
            }
            return;
          }
          if (escaped) {
            if (char === "\n") {
            } else if (inQuote) {
              token = (token || "") + escaped + char;
            } else {
              token = (token || "") + char;
            }
            escaped = false;
            continue;
          }
          if (this.escapes.includes(char)) {
            if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
              escaped = char;
              continue;
            } else {
            }
          }
          if (inQuote !== false) {
            if (char === inQuote) {
              token = this.processEscapes(token, inQuote, inDollarQuote === "'");
              inQuote = false;
              inDollarQuote = false;
              continue;
            }
            token = (token || "") + char;
            continue;
          }
          if (this.quotes.includes(char)) {
            inQuote = char;
            if (lastDollar === pos - 1) {
              if (char === "'" && !this.ansiCQuotes) {
              } else if (char === '"' && !this.localeQuotes) {
              } else {
                inDollarQuote = char;
              }
            }
            token = token || "";
            if (inDollarQuote !== false) {
              token = token.slice(0, -1);
            }
            continue;
          }
          if (inQuote === false && char === "$") {
            lastDollar = pos;
          }
          if (this.whitespace.includes(char)) {
            if (token !== void 0) {
              yield token;
            }
            token = void 0;
            continue;
          }
          token = (token || "") + char;
        }
      }
    };
  }
});

// src/policy/shell/pattern.ts
function whyNeverMatches(pattern) {
  const bare = withoutQuoted(pattern.trim());
  if (bare === "" || bare === ":*") return "it names no command";
  if (/['"\\]/.test(bare)) return "it has a quote or a backslash that is not closed";
  if (/[|&;\n]/.test(bare))
    return "each command of a pipeline or list is checked alone, and needs a pattern of its own";
  if (/[<>()`]/.test(bare)) return "a pattern holds the words of a command, and no redirect or substitution";
  if (/:\*\s*,|\*\s*,\s/.test(bare)) return "it holds several patterns, and each needs brackets of its own";
  if (/^[\w.-]+( [a-z][\w-]*){0,2}: +\*$/.test(bare)) return 'it has a colon before a space. Write ":*" with no space';
  if (/^[\w-]+:(?!\*$)/.test(bare)) return "the name of a command holds no colon";
  return void 0;
}
var lineOf, withoutQuoted, withLikelyMeaning, Pattern;
var init_pattern = __esm({
  "src/policy/shell/pattern.ts"() {
    "use strict";
    init_shlex();
    init_wildcard();
    lineOf = (words) => words.map((word) => word.replaceAll(" ", "\0")).join(" ");
    withoutQuoted = (pattern) => pattern.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, "x");
    withLikelyMeaning = (pattern) => /: +\*$/.test(pattern) ? [pattern, pattern.replace(/: +\*$/, ":*")] : [pattern];
    Pattern = class _Pattern {
      constructor(written) {
        this.written = written;
        this.line = lineOf(split(written.trim().replace(/:\*$/, " *")));
      }
      written;
      line;
      /** Leaves out the patterns that can never match. */
      static readAll(patterns) {
        return patterns.filter((written) => !whyNeverMatches(written)).map((written) => new _Pattern(written));
      }
      get matchesEverything() {
        return this.line === "*";
      }
      matches(line) {
        const withNoArguments = this.line.endsWith(" *") && matchesWildcardWithCase(this.line.slice(0, -2), line);
        return withNoArguments || matchesWildcardWithCase(this.line, line);
      }
      /** Whether a command could match of which only the start is known. The last of the words is unfinished. */
      mayMatchAfter(start) {
        const line = lineOf(start);
        const [head = ""] = this.line.split("*");
        return head.startsWith(line) || head !== this.line && line.startsWith(head);
      }
    };
  }
});

// src/policy/tools/names.ts
function splitScope(entry) {
  const [, name, scope] = /^([^(]+)\((.*)\)$/s.exec(entry) ?? [];
  if (name === void 0 || scope === void 0) return { name: entry };
  return { name: name.trim(), scope: /^(:?\*+)?$/.test(scope.trim()) ? void 0 : scope.trim() };
}
function meaningOf(entry, servers) {
  const { name, scope } = splitScope(entry.replace(/^#/, ""));
  const meaning = meaningOfName(name, servers);
  if (scope === void 0) return meaning;
  if (meaning.kind === "ability") return { ...meaning, scope };
  return meaning.kind === "nothing" || meaning.kind === "part" ? meaning : { kind: "unknown" };
}
function meaningOfName(name, servers) {
  if (name === ANY || plainKey(name) === "all") return { kind: "everything" };
  const [, set, member] = TOOL_SET.exec(name) ?? [];
  if (set && member) return MEANINGS.get(plainKey(member === ANY ? set : member)) ?? { kind: "unknown" };
  const known = MEANINGS.get(plainKey(name));
  if (known) return known;
  const mcp = MCP_TOOL.exec(name);
  const server = mcp?.[1] ?? mcp?.[3] ?? servers?.get(plainKey(name));
  if (server) return { kind: "tools", tools: [mcpToolName(server, mcp?.[2] ?? mcp?.[4] ?? ANY)] };
  return KNOWN_TOOLS.includes(name) ? { kind: "tools", tools: [name] } : { kind: "unknown" };
}
var ability, part, TABLE, MEANINGS, TOOL_SET, MCP_TOOL, opensFiles, toolsOf;
var init_names = __esm({
  "src/policy/tools/names.ts"() {
    "use strict";
    init_keys();
    init_tool_names();
    init_tool_limits();
    ability = (name) => ({ kind: "ability", ability: name });
    part = (name) => ({ kind: "part", ability: name });
    TABLE = [
      [
        ability("read"),
        `Read Grep Glob LS NotebookRead view search codebase usages changes findTestFiles readFile fileSearch textSearch
     listDirectory list_dir list grep_search codebase_search semantic_search glob_file_search read_many_files
     search_file_content git_diff git_log git_show git_status`
      ],
      [part("read"), "Skill ToolSearch"],
      [
        ability("edit"),
        `Edit Write MultiEdit editFiles createFile create edit_file write_file search_replace str_replace str_replace_editor
     replace patch ${EDIT_TOOL}`
      ],
      [part("edit"), "NotebookEdit editNotebook createDirectory createJupyterNotebook new newWorkspace delete_file rename"],
      [
        ability("shell"),
        `${SHELL_TOOL} ${SHELL_ALIASES.join(" ")} execute terminal runCommands runInTerminal terminalCommand
     run_terminal_cmd run_terminal_command run_shell_command`
      ],
      [part("shell"), "PowerShell runTests runTasks runTask createAndRunTask runNotebooks runNotebookCell git"],
      [ability("web"), "WebFetch WebSearch web fetch google_web_search"],
      [part("web"), "githubRepo openSimpleBrowser browser"],
      [ability("spawn"), "Task Agent custom-agent runSubagent"],
      [{ kind: "tools", tools: [IMAGE_TOOL] }, "viewImage"],
      [{ kind: "tools", tools: [PLAN_TOOL] }, "TodoWrite todo todos"],
      [{ kind: "tools", tools: [QUESTION_TOOL] }, "AskUserQuestion askQuestions"],
      [{ kind: "tools", tools: [MESSAGE_TOOL] }, "SendMessage"],
      [{ kind: "tools", tools: MCP_RESOURCE_TOOLS }, "ListMcpResourcesTool ReadMcpResourceTool"],
      [{ kind: "tools", tools: [mcpToolName("github", ANY)] }, "github"],
      [{ kind: "tools", tools: [mcpToolName("playwright", ANY)] }, "playwright"],
      [
        { kind: "nothing" },
        `TodoRead TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop TeamCreate TeamDelete
     EnterPlanMode ExitPlanMode SlashCommand LSP think
     BashOutput KillBash KillShell vscode vscodeAPI extensions installExtension runCommand getProjectSetupInfo memory
     problems read_lints testFailure searchResults terminalLastCommand terminalSelection getTerminalOutput
     getTaskOutput awaitTerminal killTerminal readCellOutput readNotebookCellOutput getNotebookSummary
     renderMermaidDiagram activePullRequest openPullRequest copilotCodingAgent updateUserPreferences cache-memory
     repo-memory`
      ]
    ];
    MEANINGS = new Map(
      TABLE.flatMap(([meaning, names]) => names.split(/\s+/).map((name) => [plainKey(name), meaning]))
    );
    TOOL_SET = /^(read|search|edit|execute|web|agent|vscode|runCommands|runTasks|runNotebooks)\/(.+)$/is;
    MCP_TOOL = /^mcp__(.+?)(?:__(.+))?$|^([^/]+)\/(.+)$/is;
    opensFiles = (name) => /^(read\/)?(read|readfile|view|\*)$/.test(plainKey(name));
    toolsOf = (granted) => ({ read: [IMAGE_TOOL], edit: [EDIT_TOOL], spawn: DELEGATION_TOOLS, shell: [], web: [WEB_TOOL] })[granted];
  }
});

// src/policy/tools/named-tools.ts
function sortByMeaning(names, servers) {
  const entries = unique(names).map((entry) => ({ entry, ...meaningOf(entry, servers) }));
  const abilities = entries.filter((each2) => each2.kind === "ability");
  const whole = new Set(abilities.filter(({ scope }) => !scope).map(({ ability: ability2 }) => ability2));
  const commands = abilities.flatMap(
    ({ entry, ability: ability2, scope }) => ability2 === "shell" && scope ? { entry, scope, canMatch: !whyNeverMatches(scope) } : []
  );
  return {
    everything: entries.some(({ kind }) => kind === "everything"),
    whole,
    opensFiles: names.some(opensFiles),
    scoped: abilities.filter(({ ability: ability2 }) => ability2 !== "shell" && !whole.has(ability2)),
    parts: entries.filter((each2) => each2.kind === "part").filter(({ ability: ability2 }) => !whole.has(ability2)),
    tools: entries.flatMap((each2) => each2.kind === "tools" ? each2.tools : []),
    commands: commands.filter(({ canMatch: canMatch2 }) => canMatch2).map(({ scope }) => scope),
    unmatchable: commands.filter(({ canMatch: canMatch2 }) => !canMatch2).map(({ entry }) => entry),
    unknown: entries.filter(({ kind }) => kind === "unknown").map(({ entry }) => entry)
  };
}
var init_named_tools = __esm({
  "src/policy/tools/named-tools.ts"() {
    "use strict";
    init_values();
    init_pattern();
    init_names();
  }
});

// src/policy/tools/request.ts
var EDIT_PATTERN, denyRule, readOnlyRule, READ_ONLY;
var init_request = __esm({
  "src/policy/tools/request.ts"() {
    "use strict";
    init_tool_names();
    EDIT_PATTERN = `${EDIT_COMMAND}:*`;
    denyRule = (key, tools2, commands) => ({
      key,
      tools: tools2,
      commands: tools2.includes(EDIT_TOOL) ? [...commands, EDIT_PATTERN] : commands
    });
    readOnlyRule = (key) => ({
      key,
      tools: [IMAGE_TOOL, ...MCP_RESOURCE_TOOLS],
      commands: [],
      readingCommands: true
    });
    READ_ONLY = `Only the shell's reading commands, images and MCP resources: no ${EDIT_TOOL} and no MCP tool.`;
  }
});

// src/policy/tools/tool-list.ts
function splitOutsideBrackets(text, separator) {
  const entries = [""];
  let depth = 0;
  for (const character of text) {
    if (character === "(") depth++;
    if (character === ")" && depth > 0) depth--;
    if (depth === 0 && separator.test(character)) entries.push("");
    else entries[entries.length - 1] += character;
  }
  return entries.flatMap((entry) => asText(entry) ?? []);
}
function entriesOfText(text) {
  const entries = splitOutsideBrackets(text.trim().replace(/^\[(.*)\]$/s, "$1"), /[,\n]/).map(unquoted);
  return entries.flatMap((entry) => {
    const words = splitOutsideBrackets(entry, /\s/);
    const areNames = words.every((word) => !word.startsWith("(") && meaningOf(word).kind !== "unknown");
    return areNames ? words : entry;
  });
}
function isOff2(value) {
  if (isMapping(value)) return isOff2(value.enabled);
  const text = asText(value) ?? "";
  return saysNo(text) || /^(0|deny|denied|disabled?|never|ask)$/i.test(text);
}
function entriesOfSetting(mapped) {
  const { name, setting, meaning } = mapped;
  if (saysYes(setting)) return [name];
  if (isShell(meaning)) {
    const commands = asList(setting).flatMap((command) => asText(command) ?? []);
    return commands.map((command) => `${name}(${command.includes(ANY) ? command : `${command}:*`})`);
  }
  if (Array.isArray(setting) && setting.length === 0) return [];
  const allowed = Array.isArray(setting) && isServer(meaning) ? setting : asMapping(setting).allowed;
  if (allowed !== void 0) return entriesOf(allowed).map((tool) => `${bareServer(name)}/${tool}`);
  const grants = !isScope(setting) || isGrantedWhole(mapped);
  return [grants ? name : `${bareServer(name)}: ${setting}`];
}
function unreadOf(mapped) {
  const { name, setting, meaning } = mapped;
  if (isScope(setting)) return isGrantedWhole(mapped) && meaning.kind !== "nothing" ? [name] : [];
  return Object.entries(asMapping(setting)).filter(([key, value]) => /^(toolsets?|read-?only|allowed.)/i.test(key) && !isOff2(value)).map(([key]) => `${name}.${key}`);
}
function listOfMap(map, servers) {
  const settings = Object.entries(map);
  const switchedOff = settings.filter(([, setting]) => isOff2(setting)).map(([name]) => name);
  const others = settings.filter(([, setting]) => !isOff2(setting));
  const isAllOff = switchedOff.includes(ANY);
  if (!isAllOff && switchedOff.length > 0 && others.every(([, setting]) => saysYes(setting))) {
    return { named: void 0, switchedOff };
  }
  const tools2 = others.map(([name, setting]) => ({ name, setting, meaning: meaningOf(name, servers) }));
  const named = tools2.flatMap(entriesOfSetting);
  const reads = !isAllOff && !switchedOff.some((name) => name.toLowerCase() === "read");
  return {
    named: reads ? ["read", ...named] : named,
    switchedOff: [],
    unread: tools2.flatMap(unreadOf)
  };
}
function readToolList(value, servers) {
  if (isMapping(value)) return listOfMap(value, servers);
  if (saysYes(value)) return { named: [ANY], switchedOff: [] };
  return { named: isOff2(value) ? [] : entriesOf(value), switchedOff: [] };
}
var unquoted, entriesOf, isShell, isServer, bareServer, isScope, namesPaths, isGrantedWhole, readDeniedTools;
var init_tool_list = __esm({
  "src/policy/tools/tool-list.ts"() {
    "use strict";
    init_values();
    init_names();
    init_tool_limits();
    unquoted = (entry) => entry.replace(/^(["'])(.*)\1$/s, "$2");
    entriesOf = (value) => asList(value).flatMap((item2) => typeof item2 === "string" ? entriesOfText(item2) : JSON.stringify(item2));
    isShell = (meaning) => meaning.kind === "ability" && meaning.ability === "shell";
    isServer = (meaning) => meaning.kind === "tools" && meaning.tools.some((tool) => tool.endsWith(`__${ANY}`));
    bareServer = (name) => name.replace(/^mcp__|(\/|__)\*$/gi, "");
    isScope = (setting) => !isMapping(setting) && !saysYes(setting) && asList(setting).some((each2) => each2 && each2 !== ANY);
    namesPaths = (setting) => Array.isArray(setting) || /^\S*[/*.]\S*$/.test(String(setting));
    isGrantedWhole = ({ setting, meaning }) => namesPaths(setting) && meaning.kind !== "everything" && !isServer(meaning) && !isShell(meaning);
    readDeniedTools = (value) => isMapping(value) ? Object.keys(value).filter((name) => !saysNo(value[name])) : entriesOf(value);
  }
});

// src/policy/tools/agent-requests.ts
function allowing(key, list, nested2 = false, unread = []) {
  const { whole, scoped, unknown } = list;
  if (list.everything) return { key, holds: "It allows every tool.", gaps: [] };
  const isNamed = (each2) => whole.has(each2) || scoped.some(({ ability: ability2 }) => ability2 === each2);
  const granted = NOT_SHELL.filter((each2) => isNamed(each2) && (nested2 || each2 !== "spawn"));
  const allow3 = {
    key,
    tools: unique([...granted.flatMap(toolsOf), ...list.tools]),
    commands: whole.has("shell") ? [ANY] : list.commands,
    readingCommands: granted.includes("read")
  };
  const tooNarrow = list.parts.filter(({ ability: ability2 }) => ability2 !== "web");
  return {
    key,
    allow: allow3,
    holds: describeGrant(allow3),
    gaps: [
      ...gap("Unknown, so nothing is granted for", unknown),
      ...gap("No command can match", list.unmatchable),
      ...gap("Codex has no tool so narrow, so nothing is granted for", entriesOf2(tooNarrow)),
      ...gap("Granted without the limit in brackets", entriesOf2(scoped)),
      ...gap("Granted without the setting", unread)
    ],
    rulesOut: { edits: !granted.includes("edit"), web: !granted.includes("web") },
    unknown
  };
}
function denying(key, list) {
  const { whole, commands, unknown } = list;
  if (list.everything) return allowing(key, sortByMeaning([]));
  const losesShell = whole.has("shell") && list.opensFiles;
  const keepsReading = whole.has("shell") && !losesShell;
  const tools2 = unique([
    ...losesShell ? [SHELL_TOOL] : [],
    ...["edit", "spawn", "web"].filter((ability2) => whole.has(ability2)).flatMap(toolsOf),
    ...list.tools
  ]);
  const claimed = tools2.filter((tool) => tool !== WEB_TOOL || list.tools.includes(tool));
  const denied = describeDenied({ tools: claimed, commands });
  const holds = [keepsReading && "Of the shell, only the reading commands.", denied && `Denied: ${denied}.`];
  const gaps = [
    ...whole.has("read") && !losesShell ? ["Codex reads and searches files through its shell, which still can."] : [],
    ...gap("Unknown, so nothing is denied for", unknown),
    ...gap("No command can match", list.unmatchable),
    ...gap("Codex has no tool so narrow, so nothing is denied for", entriesOf2([...list.parts, ...list.scoped]))
  ];
  const asksNothing = gaps.length === 0 && !whole.has("web");
  return {
    key,
    allow: keepsReading ? { key, tools: [ANY], commands: [], readingCommands: true } : void 0,
    deny: claimed.length + commands.length > 0 ? denyRule(key, tools2, commands) : void 0,
    holds: holds.filter(Boolean).join(" ") || (asksNothing ? "It names no tool that Codex has." : void 0),
    gaps,
    rulesOut: { edits: whole.has("edit"), web: tools2.includes(WEB_TOOL), commands: commands.length > 0 },
    unknown
  };
}
function turnLimit(key, value) {
  const text = asText(value) ?? "";
  if (!/^[1-9]\d{0,8}$/.test(text)) return { key, gaps: ["Its value is not a whole number above 0."] };
  const maxToolCalls = Number(text);
  const gaps = /turn|step|iteration/i.test(key) ? ["A hook sees no turns, and one turn can make several calls."] : [];
  return { key, maxToolCalls, holds: `At most ${count(maxToolCalls, "tool call")} for each worker.`, gaps };
}
function requestOf({ key, value }, servers, nested2) {
  const word = plainKey(asText(value) ?? "");
  switch (limitKindOf(key)) {
    case "allow": {
      const { named, switchedOff, unread } = readToolList(value, servers);
      return named ? allowing(key, sortByMeaning(named, servers), nested2, unread) : denying(key, sortByMeaning(switchedOff, servers));
    }
    case "deny":
      return denying(key, sortByMeaning(readDeniedTools(value), servers));
    case "turns":
      return turnLimit(key, value);
    case "read-only":
      return /^(true|yes|on|1)$/.test(word) ? readOnly(key) : { key, gaps: ["Its value is neither true nor false."] };
    case "mode":
      return /^(plan|readonly)$/.test(word) ? readOnly(key) : { key, gaps: ['Only "plan" and "read-only" can be enforced. The worker has the permissions of the run.'] };
    default:
      return { key, gaps: ["Neither a Codex role nor the hook can carry it."] };
  }
}
function agentRequests(restrictions, nested2) {
  const names = serverNames(restrictions.find(({ key }) => limitKindOf(key) === "servers")?.value);
  const servers = new Map(names.map((name) => [plainKey(name), name]));
  return restrictions.map((restriction) => requestOf(restriction, servers, nested2));
}
var NOT_SHELL, gap, entriesOf2, readOnly, serverNames;
var init_agent_requests = __esm({
  "src/policy/tools/agent-requests.ts"() {
    "use strict";
    init_keys();
    init_tool_names();
    init_phrases();
    init_values();
    init_describe();
    init_named_tools();
    init_names();
    init_request();
    init_tool_limits();
    init_tool_list();
    NOT_SHELL = ["read", "edit", "web", "spawn"];
    gap = (cause, entries) => entries.length > 0 ? [`${cause}: ${quoteAll(entries, 5)}.`] : [];
    entriesOf2 = (list) => list.map(({ entry }) => entry);
    readOnly = (key) => ({
      key,
      allow: readOnlyRule(key),
      holds: READ_ONLY,
      gaps: [],
      rulesOut: { edits: true }
    });
    serverNames = (value) => asList(value).flatMap((item2) => isMapping(item2) ? Object.keys(item2) : asText(item2) ?? []);
  }
});

// src/policy/tools/policy-entries.ts
function canMatch(pattern) {
  if (reportedNames().some((name) => matchesWildcard(pattern, name))) return true;
  const [start = "", ...rest] = pattern.toLowerCase().split(ANY);
  if (!/^[\w*]+$/.test(pattern)) return false;
  if (rest.length > 0) return start.startsWith(MCP_PREFIX) || MCP_PREFIX.startsWith(start);
  return start.startsWith(MCP_PREFIX) && start.slice(MCP_PREFIX.length).includes("__");
}
function hintFor(entry) {
  if (UNHOOKED_TOOLS.includes(entry.toLowerCase())) return NO_HOOK;
  if (/^[^(]*,/.test(entry)) return "it is read as one name. Give each tool an item of its own";
  if (entry.includes("(") && !entry.endsWith(")")) return "its bracket is not closed. Put the whole item in quotes";
  const meaning = meaningOf(entry);
  if ("ability" in meaning) return CODEX_NAMES[meaning.ability];
  if (meaning.kind === "tools") return `Codex reports that as ${quoteAll(meaning.tools)}`;
  const { name } = splitScope(entry);
  const near = KNOWN_TOOLS.find((tool) => editDistance(name, tool) <= 2);
  return near ? `Codex reports no such tool. The nearest is ${quote(near)}` : `Codex is not known to report such a tool. It has "${SHELL_TOOL}", "${EDIT_TOOL}" and "${MCP_PREFIX}<server>__<tool>"`;
}
function readPolicyEntry(entry, use) {
  const { name, scope } = splitScope(entry);
  if (name !== entry && name.toLowerCase() === SHELL_TOOL.toLowerCase()) {
    if (scope === void 0) return { tool: SHELL_TOOL };
    const problem = whyNeverMatches(scope);
    return problem ? { problem } : { command: scope };
  }
  if (use === "deny" && isMultiAgentTool(entry.toLowerCase())) {
    return { tool: entry, problem: `Codex can put a namespace before that name. Write ${quote(`*${entry}`)}` };
  }
  if (use === "deny" && UNHOOKED_TOOLS.includes(entry.toLowerCase())) return { tool: entry, problem: NO_HOOK };
  if (canMatch(entry)) return { tool: entry };
  const meaning = meaningOf(entry);
  const isWeb = meaning.kind === "ability" && meaning.ability === "web";
  return use === "allow" && isWeb ? { isWeb } : { tool: entry, problem: hintFor(entry) };
}
var NO_HOOK, CODEX_NAMES;
var init_policy_entries = __esm({
  "src/policy/tools/policy-entries.ts"() {
    "use strict";
    init_tool_names();
    init_nearest();
    init_phrases();
    init_wildcard();
    init_pattern();
    init_names();
    init_tool_limits();
    NO_HOOK = "Codex runs no hook for it";
    CODEX_NAMES = {
      read: `Codex reads files through its shell, which it reports as "${SHELL_TOOL}". "read-only: true" leaves a role the commands that read`,
      edit: `Codex reports edits as "${EDIT_TOOL}"`,
      shell: `Codex reports shell commands as "${SHELL_TOOL}"`,
      spawn: `Codex reports spawns under names that match "*${SPAWN_TOOL}"`,
      web: NO_HOOK
    };
  }
});

// src/policy/tools/policy-requests.ts
function allowRequests(isReadOnly, entries) {
  if (!entries) {
    const key2 = "read-only";
    return isReadOnly ? [{ key: key2, allow: readOnlyRule(key2), holds: READ_ONLY, gaps: [] }] : [];
  }
  const key = "allow-tools";
  const base = isReadOnly ? readOnlyRule("read-only") : { key, tools: [], readingCommands: false };
  const tools2 = toolsIn(entries);
  const allow3 = {
    ...base,
    tools: unique([...base.tools, ...tools2.filter((tool) => tool.toLowerCase() !== SHELL_TOOL.toLowerCase())]),
    commands: namesTool(tools2, SHELL_TOOL) ? [ANY] : commandsIn(entries)
  };
  const edits = namesTool(tools2, EDIT_TOOL);
  const idle = new Set(toolsIn(entries.filter(({ problem }) => problem)));
  const holds = describeGrant({ ...allow3, tools: allow3.tools.filter((tool) => !idle.has(tool)) });
  const request = { key, allow: allow3, holds, gaps: gapsIn(entries) };
  if (!isReadOnly) {
    const web = tools2.includes(ANY) || entries.some(({ isWeb }) => isWeb);
    return [{ ...request, rulesOut: { edits: !edits, web: !web } }];
  }
  const undone = edits || hasFullShell(allow3);
  const readOnly2 = undone ? { key: "read-only", gaps: [`allow-tools adds ${quote(edits ? EDIT_TOOL : SHELL_TOOL)}, which can write.`] } : { key: "read-only", holds: "Only reading, and what allow-tools adds.", gaps: [], rulesOut: { edits: true } };
  return [readOnly2, request];
}
function denyRequest(entries) {
  const key = "deny-tools";
  const sound = entries.filter(({ problem }) => !problem);
  const commands = commandsIn(entries);
  const denied = describeDenied({ tools: toolsIn(sound), commands });
  const tools2 = toolsIn(entries.filter(({ value, tool }) => tool !== value));
  const edits = namesTool(toolsIn(sound), EDIT_TOOL);
  const editsByShell = edits && !namesTool(toolsIn(sound), SHELL_TOOL);
  const deny2 = denyRule(key, editsByShell ? [...tools2, EDIT_TOOL] : tools2, commands);
  return {
    key,
    deny: deny2.tools.length + commands.length > 0 ? deny2 : void 0,
    holds: denied ? `Denied: ${denied}.` : void 0,
    gaps: gapsIn(entries),
    rulesOut: {
      edits,
      web: namesTool(toolsIn(sound), WEB_TOOL),
      commands: commands.length > 0
    }
  };
}
function problemsOf(allowed, denied) {
  return [
    ...allowed.flatMap(
      ({ value, problem, place }) => problem ? warning2("unknown_tool", `Allowing ${quote(value)} grants nothing: ${problem}.`, place) : []
    ),
    ...denied.flatMap(
      ({ value, problem, place }) => problem ? warning2("policy_not_enforced", `Denying ${quote(value)} does not hold: ${problem}.`, place) : []
    )
  ];
}
function policyRequests({ readOnly: readOnly2, allowTools, denyTools }) {
  const allowed = allowTools && readEntries(allowTools.value, "allow");
  const denied = readEntries(denyTools, "deny");
  return {
    value: [...allowRequests(readOnly2 !== void 0, allowed), ...denied.length > 0 ? [denyRequest(denied)] : []],
    diagnostics: problemsOf(allowed ?? [], denied)
  };
}
var readEntries, toolsIn, commandsIn, gapsIn;
var init_policy_requests = __esm({
  "src/policy/tools/policy-requests.ts"() {
    "use strict";
    init_tool_names();
    init_diagnostics();
    init_phrases();
    init_values();
    init_describe();
    init_match();
    init_policy_entries();
    init_request();
    init_tool_limits();
    readEntries = (entries, use) => entries.map((entry) => ({ ...entry, ...readPolicyEntry(entry.value, use) }));
    toolsIn = (entries) => unique(entries.flatMap(({ tool }) => tool ?? []));
    commandsIn = (entries) => unique(entries.flatMap(({ command }) => command ?? []));
    gapsIn = (entries) => entries.flatMap(({ value, problem }) => problem ? `${quote(value)}: ${problem}.` : []);
  }
});

// src/policy/tools/role-limits.ts
function statusOf2(request, leeway, allowRules) {
  const { key, holds, gaps, rulesOut = {}, allow: allow3, deny: deny2 } = request;
  const others = allow3 ? allowRules.filter((rule) => rule !== allow3).map((rule) => rule.key) : [];
  const narrowed = others.length > 0 && `A call must also pass ${quoteAll(others)}.`;
  const limitsTools = Boolean(allow3 ?? deny2) || key === "deny-tools";
  const open2 = [
    ...gaps,
    rulesOut.edits && leeway.programs && `${leeway.programs} can still write files.`,
    rulesOut.commands && leeway.programs && "A script or an interpreter can still run a denied command.",
    rulesOut.web && "Hosted web search fires no hook, so it stays on unless the run turns it off.",
    limitsTools && leeway.spawns && 'Under "nested: true" it may spawn a role that has other limits.'
  ].filter(Boolean);
  const status = open2.length > 0 ? "partial" : "enforced";
  return { key, status: holds ? status : "not_enforced", detail: [holds, narrowed, ...open2].filter(Boolean).join(" ") };
}
function withEditCommand(rule) {
  if (hasFullShell(rule)) return rule;
  return { ...rule, commands: [...rule.commands, EDIT_PATTERN, ...rule.readingCommands ? [] : ["cd:*"]] };
}
function joinRequests(requests, denyTools, nested2) {
  const allow3 = requests.flatMap((request) => request.allow ?? []);
  const deny2 = requests.flatMap((request) => request.deny ?? []);
  const mayUse = (tool) => !ruleAgainst({ allow: allow3, deny: deny2 }, tool) && !denyTools.some((pattern) => matchesWildcard(pattern, tool));
  const runsPrograms = mayUse(SHELL_TOOL) && allow3.every(({ commands }) => commands.length > 0);
  const leeway = {
    programs: runsPrograms ? allow3.every(hasFullShell) ? "A full shell" : "An allowed command" : void 0,
    spawns: nested2 && SPAWN_NAMES.some(mayUse)
  };
  const caps = requests.flatMap((request) => request.maxToolCalls ?? []);
  return {
    toolLimits: allow3.length + deny2.length > 0 ? { allow: mayUse(EDIT_TOOL) ? allow3.map(withEditCommand) : allow3, deny: deny2 } : void 0,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : void 0,
    limits: requests.map((request) => statusOf2(request, leeway, allow3))
  };
}
var isEnforceable;
var init_role_limits = __esm({
  "src/policy/tools/role-limits.ts"() {
    "use strict";
    init_tool_names();
    init_phrases();
    init_wildcard();
    init_match();
    init_request();
    init_tool_limits();
    isEnforceable = ({ allow: allow3, deny: deny2, maxToolCalls }) => Boolean(allow3 ?? deny2 ?? maxToolCalls);
  }
});

// src/policy/tools/compile.ts
function compileToolLimits(agents, settings) {
  const declared = new Map(agents.map((agent) => [agent.name, declaredBy(agent, settings)]));
  const problems = /* @__PURE__ */ new Map();
  const roles = unique([...declared.keys(), ...settings.roles.keys()]).map((role) => {
    const asked = settings.roles.get(role) ?? NO_POLICY;
    const { value, diagnostics: diagnostics2 } = policyRequests(asked);
    for (const problem of diagnostics2) problems.set(JSON.stringify(problem), problem);
    const own = (declared.get(role) ?? []).map((request) => settings.enforcesDeclared ? request : unapplied(request));
    const denyTools = asked.denyTools.map((entry) => entry.value);
    const joined = joinRequests([...own, ...value], denyTools, settings.nested);
    return [role, settings.hasHook ? joined : { limits: joined.limits.map(withoutHook) }];
  });
  const requests = [...declared.values()].flat();
  const diagnostics = [...problems.values()];
  append(diagnostics, restrictionsNotApplied(requests, settings.enforcesDeclared));
  if (settings.enforcesDeclared) append(diagnostics, unknownTools(requests));
  if (!settings.hasHook && agents.length > 0) append(diagnostics, hookNeeded(requests, settings));
  return { value: new Map(roles), diagnostics };
}
function restrictionsNotApplied(requests, enforces) {
  const unmet = requests.filter((request) => !request.holds || !enforces && isEnforceable(request));
  const [first] = unmet;
  if (!first) return [];
  const waiting = unmet.filter(isEnforceable);
  const impossible = unmet.filter((request) => !isEnforceable(request));
  const message = [
    `A Codex role cannot carry ${keysOf(unmet)}, declared by ${agentsOf(unmet)}.`,
    waiting.length > 0 && `Those workers have the main agent's tools and permissions. To have the hook enforce ${keysOf(waiting)}, add the line ${ENFORCE_LINE} to the policy.`,
    impossible.length > 0 && `The hook cannot enforce ${keysOf(impossible)} as written. Each role's limits in the report say why.`
  ];
  return [warning2("restriction_not_applied", message.filter(Boolean).join(" "), first.place)];
}
function unknownTools(requests) {
  const affected = requests.filter(({ unknown = [] }) => unknown.length > 0);
  const [first] = affected;
  if (!first) return [];
  const names = unique(affected.flatMap(({ unknown = [] }) => unknown));
  const message = `Unknown tool names grant and deny nothing: ${quoteAll(names)}, in ${agentsOf(affected)}. Write a tool of an MCP server as "server/tool", and all of them as "server/*".`;
  return [warning2("unknown_tool", message, first.place)];
}
function hookNeeded(requests, { roles, enforcesDeclared }) {
  const asked = [...roles.values()];
  const places = {
    "read-only": asked.find(({ readOnly: readOnly2 }) => readOnly2)?.readOnly,
    "allow-tools": asked.find(({ allowTools }) => allowTools)?.allowTools?.place,
    "declared-limits: enforce": enforcesDeclared ? requests.find(isEnforceable)?.place : void 0
  };
  const needsHook = (key) => `${key} has no effect without the hook. Turn the hook on`;
  return [
    ...Object.entries(places).flatMap(
      ([key, place]) => place ? error2("policy_not_enforced", `${needsHook(key)}, or take that line out of the policy.`, place) : []
    ),
    ...asked.some(({ denyTools }) => denyTools.length > 0) ? [warning2("policy_not_enforced", `${needsHook("deny-tools")}.`)] : []
  ];
}
var ENFORCE_LINE, NO_POLICY, declaredBy, unapplied, withoutHook, keysOf, agentsOf;
var init_compile = __esm({
  "src/policy/tools/compile.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_values();
    init_agent_requests();
    init_policy_requests();
    init_role_limits();
    ENFORCE_LINE = '"declared-limits: enforce"';
    NO_POLICY = { denyTools: [] };
    declaredBy = ({ name, restrictions, place }, { nested: nested2 }) => agentRequests(restrictions, nested2).map((request, index) => ({
      ...request,
      role: name,
      place: restrictions[index]?.place ?? place
    }));
    unapplied = (request) => isEnforceable(request) ? { key: request.key, gaps: [`To enforce it, add ${ENFORCE_LINE} to the policy.`] } : request;
    withoutHook = (limit) => limit.status === "not_enforced" ? limit : { key: limit.key, status: "not_enforced", detail: "The hook is off." };
    keysOf = (requests) => quoteAll(unique(requests.map(({ key }) => key)).sort());
    agentsOf = (requests) => count(unique(requests.map(({ role }) => role)).length, "agent");
  }
});

// src/policy/shell/substitutions.ts
function knownOutput({ type, text }) {
  if (type === "ProcessSubstitution") return "plain";
  if (type !== "CommandExpansion") return void 0;
  const commands = text.slice("$(".length, -1).trim().split(" || ");
  if (commands.every((command) => PRINTS_NAMES.test(command))) return "plain";
  return commands.every((command) => PRINTS_FOLDER.test(command)) ? "flag-free" : void 0;
}
function quotedText({ type, text }) {
  const [, , end, body] = /^\$\(\s*cat *<< *(['"])(\w+)\1\n(.*\n)\2\s*\)$/s.exec(text) ?? [];
  const isWhole = type === "CommandExpansion" && body !== void 0 && !`
${body}`.includes(`
${end}`);
  return isWhole ? body.replace(/(?<!\n)\n+$/, "") : void 0;
}
var NAME, FLAG, PRINTS_NAMES, PRINTS_FOLDER;
var init_substitutions = __esm({
  "src/policy/shell/substitutions.ts"() {
    "use strict";
    NAME = String.raw`\w[\w./@^~-]*|@\{u(pstream)?\}|"\$[A-Z_]+_SHA"`;
    FLAG = String.raw`-[1nq]|--(quiet|verify|short|abbrev-ref|fork-point|tags|always|count|(abbrev|max-count|max-parents)=\d+)`;
    PRINTS_NAMES = new RegExp(
      `^(git (merge-base|rev-parse|rev-list|describe|branch --show-current)( (${NAME}|${FLAG}))*( 2>/dev/null)?|echo (${NAME}))$`
    );
    PRINTS_FOLDER = /^(pwd|git rev-parse --show-toplevel)$/;
  }
});

// src/policy/shell/words.ts
function literalText(part2) {
  return part2.type === "Literal" || part2.type === "SingleQuoted" || part2.type === "AnsiCQuoted" ? part2.value : void 0;
}
function knownValue(part2, variables) {
  const name = literalText(part2) === void 0 ? /^\$\{?(\w+)\}?$/.exec(part2.text)?.[1] : void 0;
  if (name === void 0) return knownOutput(part2);
  return variables.get(name) ?? (PLACE_VARIABLE.test(name) ? "flag-free" : void 0);
}
function withTextWrittenOut(part2) {
  const value = quotedText(part2);
  return value === void 0 ? part2 : { type: "Literal", pos: part2.pos, end: part2.end, text: part2.text, value };
}
function isSplit(part2, variables) {
  if (part2.type === "DoubleQuoted") {
    return part2.parts.some(({ type, text }) => type !== "Literal" && type !== "CommandExpansion" && text.includes("@"));
  }
  if (part2.type === "Glob" || part2.type === "BraceExpansion") return /[$`]/.test(part2.text);
  return literalText(part2) === void 0 && knownValue(part2, variables) !== "plain";
}
function readWord(node, variables) {
  if (node.type === "Assignment") {
    const value = node.value.type === "Word" ? readWord(node.value, variables) : unknownWord("(...)");
    return { ...value, text: `${node.name}=${value.text}`, start: `${node.name}=${value.start}` };
  }
  const outer = node.parts ?? [];
  const parts = outer.flatMap((part2) => part2.type === "DoubleQuoted" ? part2.parts.map(withTextWrittenOut) : [part2]);
  const firstExpansion = parts.findIndex((part2) => literalText(part2) === void 0);
  if (firstExpansion < 0) return literalWord(node.parts ? parts.map(literalText).join("") : node.value);
  const start = parts.slice(0, firstExpansion).map(literalText).join("");
  if (outer.some((part2) => isSplit(part2, variables))) return { ...unknownWord(node.value), start };
  const first = parts.find((part2) => literalText(part2) !== "" && !knownValue(part2, variables));
  const mayStartWithDash = first !== void 0 && !isListOfNames(first) && (literalText(first) ?? "-").startsWith("-");
  return {
    text: node.value,
    start,
    expands: true,
    mayBeSeveral: outer.some((part2) => part2.type !== "DoubleQuoted" && literalText(part2) === void 0),
    mayHideFlag: mayStartWithDash && !/^--[\w-]+=/.test(start)
  };
}
var literalWord, unknownWord, textsOf2, hasSubstitution, isAssignment, SCRIPT_VARIABLE, PLACE_VARIABLE, isListOfNames;
var init_words = __esm({
  "src/policy/shell/words.ts"() {
    "use strict";
    init_substitutions();
    literalWord = (text) => ({
      text,
      start: text,
      expands: false,
      mayBeSeveral: false,
      mayHideFlag: false
    });
    unknownWord = (text) => ({
      text,
      start: "",
      expands: true,
      mayBeSeveral: true,
      mayHideFlag: true
    });
    textsOf2 = (words) => words.map(({ text }) => text);
    hasSubstitution = ({ expands, text }) => expands && /[$<]\(/.test(text);
    isAssignment = ({ start }) => /^[A-Za-z_]\w*\+?=/.test(start);
    SCRIPT_VARIABLE = /^(?!path$|npm_|\w*_proxy$)[a-z][a-z\d_]*$/;
    PLACE_VARIABLE = /^(HOME|PWD|TMPDIR|GITHUB_WORKSPACE|RUNNER_TEMP|(?!LC_)[A-Z_]+_(HOME|DIR|PATH|ROOT|SHA))$/;
    isListOfNames = ({ text }) => /^\{[\w.][\w./-]*(,[\w.][\w./-]*)+\}$/.test(text);
  }
});

// src/policy/shell/find-exec.ts
function splitExec(args) {
  const mayHideFlag = args.some(({ text }) => text === "-files0-from");
  const withPaths = (word) => word.text.includes(PATH_MARK) ? { ...unknownWord(word.text), mayHideFlag: mayHideFlag || word.text.startsWith("-") } : word;
  const own = [];
  const commands = [];
  let command;
  for (const word of args) {
    if (!command) {
      if (word.text === "-exec") command = [];
      else own.push(word);
    } else if (word.expands) {
      return { own: args, commands: [] };
    } else if (endsCommand(word, command.at(-1))) {
      commands.push(command.map(withPaths));
      command = void 0;
    } else {
      command.push(word);
    }
  }
  return command ? { own: args, commands: [] } : { own, commands };
}
var PATH_MARK, endsCommand;
var init_find_exec = __esm({
  "src/policy/shell/find-exec.ts"() {
    "use strict";
    init_words();
    PATH_MARK = "{}";
    endsCommand = ({ text }, before2) => text === ";" || text === "+" && before2?.text === PATH_MARK;
  }
});

// src/policy/shell/flags.ts
function flagsIn(word, valued) {
  const { text } = word;
  const from = (index) => ({ ...word, text: text.slice(index), start: word.start.slice(index) });
  if (text.startsWith("--")) {
    const equals = text.indexOf("=");
    if (equals < 0) return { flags: [{ name: text }], takesNext: isListed(valued, text) };
    return { flags: [{ name: text.slice(0, equals), value: from(equals + 1) }], takesNext: false };
  }
  const flags = [];
  for (let index = 1; index < text.length; index++) {
    const name = `-${text[index]}`;
    if (isListed(valued, name)) {
      const takesNext = index === text.length - 1;
      return { flags: [...flags, { name, value: takesNext ? void 0 : from(index + 1) }], takesNext };
    }
    flags.push({ name });
  }
  return { flags, takesNext: false };
}
function sortArguments(words, valued, stopAtOperand = false) {
  const sorted = { flags: [], operands: [] };
  let awaitsValue;
  let flagsEnded = false;
  for (const word of words) {
    if (word.mayHideFlag && !flagsEnded && (!awaitsValue || word.mayBeSeveral)) sorted.hidden ??= word;
    const mayVanish = word.mayBeSeveral && word.text.startsWith("$");
    if (mayVanish && (awaitsValue || stopAtOperand && !flagsEnded)) sorted.hidden ??= word;
    if (awaitsValue) {
      awaitsValue.value = word;
      awaitsValue = void 0;
    } else if (flagsEnded || !isFlag(word)) {
      sorted.operands.push(word);
      flagsEnded ||= stopAtOperand;
    } else if (word.text === "--") {
      flagsEnded = true;
    } else {
      const { flags, takesNext } = flagsIn(word, valued);
      for (const flag of flags) sorted.flags.push(flag);
      if (takesNext) awaitsValue = flags.at(-1);
    }
  }
  return sorted;
}
var isListed, isFlag;
var init_flags = __esm({
  "src/policy/shell/flags.ts"() {
    "use strict";
    isListed = (list, name) => list?.split(" ").includes(name) ?? false;
    isFlag = ({ text }) => text.startsWith("-") && text !== "-";
  }
});

// src/policy/shell/launchers.ts
function withLine(word, mark) {
  const unknown = unknownWord(word.text.replaceAll(mark, XARGS_INPUT));
  const start = word.text.slice(0, word.text.indexOf(mark));
  return word.expands || !/^[\w./]/.test(start) ? unknown : { ...unknown, start, mayBeSeveral: false, mayHideFlag: false };
}
function withInput(words, flags) {
  const mark = flags.findLast(({ name }) => name === "-I")?.value?.text;
  const replaced = words.map((word) => mark && word.text.includes(mark) ? withLine(word, mark) : word);
  return flags.at(-1)?.name === "-I" ? replaced : [...replaced, unknownWord(XARGS_INPUT)];
}
function byLauncher(program, launcher, args) {
  const { valued, operands: skipped = 0, harmless } = launcher;
  const { flags, operands } = sortArguments(args, valued, true);
  const words = operands.slice(skipped);
  if (program === "env" && words[0]?.text === "-") return [{ words: words.slice(1), isAllItDoes: false }];
  if (program === "command" && flags.some(({ name }) => isListed("-v -V", name))) return [];
  const late = sortArguments(words, valued, true);
  const script = [...flags, ...late.flags].find(({ name }) => isListed(launcher.script, name))?.value;
  if (script) return [{ script: textsOf2([script, ...late.operands]).join(" "), isAllItDoes: false }];
  if (!words[0]) return [];
  const isAllItDoes = harmless !== void 0 && flags.every(({ name }) => isListed(harmless, name)) && !args.slice(0, args.length - words.length).some(({ expands }) => expands) && (program === "env" || !isAssignment(words[0]));
  return [{ words: program === "xargs" ? withInput(words, flags) : words, isAllItDoes }];
}
function byShell(args, input) {
  const { flags, operands } = sortArguments(args, "-o -O --rcfile --init-file", true);
  const [script] = operands;
  if (!script || !flags.some(({ name }) => name === "-c")) {
    return input === void 0 ? [] : [{ script: input, isAllItDoes: false }];
  }
  const isAllItDoes = !args.some(({ expands }) => expands) && !script.text.startsWith("+") && flags.every(({ name }) => isListed("-c -l -e -u --login --noprofile --norc", name));
  return [{ script: script.text, isAllItDoes }];
}
function byFind(args) {
  const launches = [];
  let words;
  for (const word of args) {
    if (word.text === ";" || word.text === "+") words = void 0;
    else if (words) words.push(word);
    else if (isListed("-exec -execdir -ok -okdir", word.text)) {
      words = [];
      launches.push({ words, isAllItDoes: false });
    }
  }
  return launches;
}
function launchesOf(program, { words, input }) {
  const args = words.slice(1);
  if (isListed(SHELLS, program)) return byShell(args, input);
  if (program === "find") return byFind(args);
  if (isListed("eval watch trap", program)) {
    const { operands } = sortArguments(args, "-n --interval", true);
    return [{ script: textsOf2(program === "trap" ? operands.slice(0, 1) : operands).join(" "), isAllItDoes: false }];
  }
  const launcher = LAUNCHERS.get(program);
  return launcher ? byLauncher(program, launcher, args) : [];
}
var LAUNCHERS, SHELLS, HARMLESS_VARIABLE, isHarmlessAssignment, XARGS_INPUT;
var init_launchers = __esm({
  "src/policy/shell/launchers.ts"() {
    "use strict";
    init_flags();
    init_words();
    LAUNCHERS = /* @__PURE__ */ new Map([
      ["env", { valued: "-u -C -S --unset --chdir --split-string", script: "-S --split-string", harmless: "" }],
      ["command", { harmless: "" }],
      ["timeout", { valued: "-k -s --kill-after --signal", operands: 1, harmless: "-k -s --kill-after --signal" }],
      ["nice", { valued: "-n --adjustment", harmless: "-n" }],
      [
        "xargs",
        {
          valued: "-a -d -E -I -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-chars",
          harmless: "-0 -r -d -I -L -n -P --null --no-run-if-empty --delimiter --max-args --max-procs"
        }
      ],
      ["sudo", { valued: "-u -g -C -D -h -p -R -T -U --user --group --chdir" }],
      ["doas", { valued: "-u -C" }],
      ["time", { valued: "-f -o --format --output" }],
      ["stdbuf", { valued: "-i -o -e" }],
      ["exec", { valued: "-a" }],
      ["flock", { valued: "-w -E -c --timeout --command", script: "-c --command", operands: 1 }],
      ["npx", { valued: "-p -c --package --call", script: "-c --call" }],
      ["builtin", {}],
      ["nohup", {}],
      ["setsid", {}],
      ["busybox", {}]
    ]);
    SHELLS = "bash sh zsh dash ksh";
    HARMLESS_VARIABLE = /^((LC_[A-Z]+|LANG|TZ|COLUMNS|NO_COLOR|FORCE_COLOR|CI|NODE_ENV|GIT_OPTIONAL_LOCKS)=|(GIT_)?PAGER=cat$|IFS=$)/;
    isHarmlessAssignment = (word) => !word.expands && HARMLESS_VARIABLE.test(word.text);
    XARGS_INPUT = "(the input of xargs)";
  }
});

// src/policy/shell/offence.ts
function firstOffence(items, check) {
  for (const item2 of items) {
    const offence = check(item2);
    if (offence) return offence;
  }
  return void 0;
}
var MAX_DEPTH, tooDeep;
var init_offence = __esm({
  "src/policy/shell/offence.ts"() {
    "use strict";
    MAX_DEPTH = 16;
    tooDeep = (part2) => ({
      part: part2,
      reason: `is past the limit of ${MAX_DEPTH} commands, one inside the other`,
      advice: "Call the innermost command directly."
    });
  }
});

// src/policy/shell/languages.ts
function sedOnlyPrints(program) {
  if (/^[\d,$p;]*$/.test(program)) return true;
  const command = new RegExp(SED_COMMAND, "y");
  let end = 0;
  while (command.test(program)) end = command.lastIndex;
  return /^[\s;]*$/.test(program.slice(end));
}
function awkOnlyPrints(program) {
  if (/\\\r?\n/.test(program)) return false;
  const code = program.replace(AWK_TEXT, "0$<unsure>").replace(/>=|\|\|/g, "");
  if (/system|getline|@/.test(code)) return false;
  const statements = /["/#]/.test(code) ? [code] : code.split(/[;}]/);
  return !statements.some((each2) => each2.includes("print") && /[>|]/.test(each2.slice(each2.indexOf("print"))));
}
var BRACKETS, ADDRESS, SUBSTITUTE, ACTION, SED_COMMAND, AWK_TEXT, LANGUAGES;
var init_languages = __esm({
  "src/policy/shell/languages.ts"() {
    "use strict";
    BRACKETS = String.raw`\[(?:\^\]|\^(?!\])|\]|(?![\^\]]))(?:\[:[a-z]+:\]|\[(?![:.=])|[^[\]\n])*\]`;
    ADDRESS = String.raw`(?:\d+(?:~\d+)?|[+~]\d+|\$|/(?:\\.|${BRACKETS}|[^\\[/\n])*/I?)`;
    SUBSTITUTE = String.raw`s([/#|,:@!%])(?:\\.|${BRACKETS}|(?!\1)[^\\[\n])*\1(?:\\.|(?!\1)[^\\\n])*\1[gpiI\d]*`;
    ACTION = String.raw`(?:[pPdDnNgGhHxl=}]|[qQ]\d*|${SUBSTITUTE})(?= *(?:[;}\n]|$))`;
    SED_COMMAND = String.raw`[\s;]*(?:${ADDRESS}(?: *, *${ADDRESS})? *)?(?:! *)?(?:\{|${ACTION})`;
    AWK_TEXT = /"(?:\\.|[^"\\\n])*"|(?<=(?:^|[~(,;{}!&|\n]) ?)\/(?:\\.|\[(?!\^\])(?:\[:[a-z]+:\]|[^[\]/\\\n])+\]|[^/\\[\n])+\/|(?<unsure>["/#].*)/gs;
    LANGUAGES = {
      sed: {
        onlyPrints: sedOnlyPrints,
        advice: "Write the program out, with addresses and p, d, q, = or s/a/b/g, as in sed -n '1,80p' file."
      },
      awk: {
        onlyPrints: awkOnlyPrints,
        advice: "Write the program out, with no system, getline or @, and with no > or | in a print."
      }
    };
  }
});

// src/policy/shell/reading-commands.ts
var each, GIT, GIT_REFS, GIT_CONFIG_QUERIES, GIT_OPTIONS, GIT_SETTING, READING_COMMANDS;
var init_reading_commands = __esm({
  "src/policy/shell/reading-commands.ts"() {
    "use strict";
    init_words();
    each = (names, command, before2 = "") => Object.fromEntries(names.split(" ").map((name) => [before2 + name, command]));
    GIT = { without: "--output --ext-diff --help" };
    GIT_REFS = {
      only: "-a -r -v -i -l --all --remotes --verbose --list --show-current --no-color --ignore-case",
      valued: "--contains --no-contains --merged --no-merged --points-at --sort --format",
      maxOperands: 0,
      listsWith: "-l --list"
    };
    GIT_CONFIG_QUERIES = "--get --get-all --get-regexp --list -l";
    GIT_OPTIONS = { only: "-P --no-pager --no-optional-locks --literal-pathspecs", valued: "-C" };
    GIT_SETTING = /^((color\.\w+|core\.quotepath)=\w+|core\.pager=cat|safe\.directory=[^$]+)$/i;
    READING_COMMANDS = {
      ...each("cat head tail nl wc ls stat du grep egrep fgrep jq diff cmp comm cut tr paste column fold tac rev", {}),
      ...each("od hexdump strings cksum md5sum sha1sum sha256sum sha512sum shasum basename dirname realpath readlink", {}),
      ...each("cd pwd echo seq true false : exit continue break which type uname whoami printenv", {}),
      "command -v": {},
      rg: {
        without: "--pre --hostname-bin",
        valued: "-e -g -t -T -A -B -C -m -r --regexp --glob --iglob --type",
        takesFileGlobs: true
      },
      find: { withoutWords: "-delete -exec -execdir -ok -okdir -fls -fprint -fprint0 -fprintf" },
      sed: {
        only: "-n -E -r -s -u -z --quiet --silent --regexp-extended --separate --null-data",
        valued: "-e --expression",
        language: "sed"
      },
      awk: { only: "", valued: "-F -v", flagsFirst: true, language: "awk" },
      sort: { without: "-o --output --compress-program", valued: "-k -t" },
      uniq: { valued: "-f -s -w", flagsFirst: true, maxOperands: 1 },
      date: { only: "-u -R -I --utc", operandForm: /^\+/ },
      read: { only: "-r", operandForm: SCRIPT_VARIABLE },
      tree: { without: "-o -R" },
      file: { without: "-C --compile" },
      // In bash, -v names a variable, and evaluates the index in that name.
      printf: { without: "-v", flagsFirst: true },
      ...each("test [", { withoutWords: "-v", comparesValues: true }),
      set: { onlyWords: "-e -u -x -o -eu -ex -eo -uo -eux -exo -euo -euxo +e pipefail" },
      ...each("status diff log show blame shortlog describe ls-files ls-tree cat-file diff-tree range-diff", GIT, "git "),
      ...each("rev-parse rev-list merge-base name-rev show-ref for-each-ref check-ignore --version", GIT, "git "),
      ...each("diff-index diff-files cherry check-attr version", GIT, "git "),
      ...each("list show", GIT, "git stash "),
      "git reflog": { ...GIT, valued: "-n", maxOperands: 0 },
      "git reflog show": GIT,
      "git symbolic-ref": { only: "-q --quiet --short", maxOperands: 1 },
      "git submodule status": { only: "--cached --recursive" },
      "git worktree list": GIT,
      "git grep": { without: "-O --open-files-in-pager --help", valued: "-e" },
      "git branch": GIT_REFS,
      "git tag": { ...GIT_REFS, only: "-l -n --list" },
      "git remote": { only: "-v --verbose", maxOperands: 0 },
      "git remote get-url": { only: "--all --push" },
      "git config": {
        only: `--local --global --show-origin ${GIT_CONFIG_QUERIES}`,
        flagsFirst: true,
        maxOperands: 1,
        operandForm: /\./,
        listsWith: GIT_CONFIG_QUERIES
      }
    };
  }
});

// src/policy/shell/reading.ts
function withoutGitOptions(args) {
  let index = 0;
  for (let word = args[0]; word; word = args[index]) {
    if (isListed(GIT_OPTIONS.only, word.text)) index += 1;
    else if (isListed(GIT_OPTIONS.valued, word.text) && !args[index + 1]?.mayBeSeveral) index += 2;
    else if (word.text === "-c" && GIT_SETTING.test(args[index + 1]?.text ?? "")) index += 2;
    else break;
  }
  return args.slice(index);
}
function findReadingCommand(program, given) {
  const args = program === "git" ? withoutGitOptions(given) : given;
  for (let length = Math.min(LONGEST_NAME - 1, args.length); length >= 0; length--) {
    const words = [program, ...textsOf2(args.slice(0, length))];
    const name = words.join(" ");
    const command = Object.hasOwn(READING_COMMANDS, name) ? READING_COMMANDS[name] : void 0;
    if (command && !words.some((word) => word.includes(" "))) return { name, command, args: args.slice(length) };
  }
  return void 0;
}
function waysToShow(word, { withoutWords, onlyWords }) {
  const endsFlags = !withoutWords && !onlyWords;
  if (word.text.includes(XARGS_INPUT)) {
    return `${endsFlags ? "End the command with --, or give" : "Give"} xargs -I{} and write ./{}.`;
  }
  const ways = hasSubstitution(word) ? "Run the inner command in a call of its own and write its result out" : "Write the value out or in single quotes, or start a path with ./";
  return `${ways}${endsFlags ? ", or put -- before the files" : ""}.`;
}
function unlistedFlag(name, flag, listed3) {
  return {
    part: `${name} ${flag}`,
    reason: "is not known to only read",
    advice: `${name} passes with: ${listed3.trim()}.`
  };
}
function offendingWord(call) {
  const { name, command, args } = call;
  const { withoutWords, onlyWords, comparesValues } = command;
  for (const [index, word] of args.entries()) {
    if (onlyWords && !isListed(onlyWords, word.text)) return unlistedFlag(name, word.text, onlyWords);
    if (isListed(withoutWords, word.text)) return writingFlag(name, word.text);
    const isValue = comparesValues && !word.mayBeSeveral && !mayHoldIndex(args[index + 1]);
    if (word.mayHideFlag && !isValue) return hiddenFlag(call, word);
  }
  return void 0;
}
function offendingFlag({ name, command, args }, { flags }) {
  const { only, valued = "", without, flagsFirst } = command;
  if (only !== void 0) {
    const listed3 = `${only} ${valued}`;
    const flag2 = flags.find((each2) => !isListed(listed3, each2.name));
    return flag2 && unlistedFlag(name, flag2.name, listed3);
  }
  const candidates = flagsFirst ? flags : args.filter(isFlag).flatMap((word) => flagsIn(word, valued).flags);
  const flag = candidates.find(
    (each2) => without?.split(" ").some((writing2) => writing2.startsWith(each2.name) && each2.name !== "--")
  );
  return flag && writingFlag(name, flag.name);
}
function offendingOperand({ name, command, args }, { flags, operands }) {
  const { maxOperands, operandForm, listsWith } = command;
  if (flags.some((flag) => isListed(listsWith, flag.name))) return void 0;
  const offence = (word, passing) => word && { part: word.text, reason: `could name something for ${name} to write or create`, advice: passing };
  const extra = maxOperands === void 0 ? void 0 : operands[maxOperands] ?? args.find((word) => word.mayBeSeveral);
  return offence(extra, `${name} passes with ${maxOperands ? "one name at most" : "its listing flags alone"}.`) ?? offence(
    operandForm && operands.find((word) => word.expands || !operandForm.test(word.text)),
    `${name} passes without it.`
  );
}
function offendingProgram({ name, command, args }, { flags, operands }) {
  if (!command.language) return void 0;
  const { onlyPrints, advice } = LANGUAGES[command.language];
  const programs = command.language === "sed" ? flags.flatMap(({ value }) => value ?? []) : [];
  const [first] = operands;
  const isProgram = first && (programs.length === 0 || args.indexOf(first) < args.findIndex(isExpressionFlag));
  const program = [...programs, ...isProgram ? [first] : []].find((each2) => each2.expands || !onlyPrints(each2.text));
  return program && { part: program.text, reason: `is a program of ${name} that is not known to only print`, advice };
}
function checkReadingCall(call) {
  const { command } = call;
  if (Object.keys(command).length === 0) return void 0;
  if (command.withoutWords || command.onlyWords) return offendingWord(call);
  const args = command.takesFileGlobs ? call.args.map(asFileGlob) : call.args;
  const sorted = sortArguments(args, command.valued, command.flagsFirst);
  if (sorted.hidden) return hiddenFlag(call, sorted.hidden);
  return offendingFlag(call, sorted) ?? offendingOperand(call, sorted) ?? offendingProgram(call, sorted);
}
var LONGEST_NAME, hiddenFlag, writingFlag, mayHoldIndex, isExpressionFlag, asFileGlob;
var init_reading = __esm({
  "src/policy/shell/reading.ts"() {
    "use strict";
    init_flags();
    init_languages();
    init_launchers();
    init_reading_commands();
    init_words();
    LONGEST_NAME = 3;
    hiddenFlag = ({ name, command }, word) => ({
      part: word.text,
      reason: `could become a flag of ${name} that writes or runs something`,
      advice: waysToShow(word, command)
    });
    writingFlag = (name, flag) => ({
      part: `${name} ${flag}`,
      reason: "can write or run something",
      advice: `${name} passes without ${flag}.`
    });
    mayHoldIndex = (word) => word !== void 0 && (word.expands || word.text.includes("["));
    isExpressionFlag = ({ text }) => /^(-[a-zE]*e|--expression)/.test(text);
    asFileGlob = (word) => /^\*[\w*/.-]*\.\w+$/.test(word.text) ? { ...word, mayHideFlag: false } : word;
  }
});

// node_modules/unbash/dist/traversal.js
function forEachChild(node, callback) {
  switch (node.type) {
    case "Script":
    case "CompoundList":
    case "AndOr":
      for (const command of node.commands)
        callback(command);
      return;
    case "Statement":
      callback(node.command);
      return;
    case "Command":
      for (const child2 of node.prefix)
        callback(child2);
      if (node.name)
        callback(node.name);
      for (const child2 of node.suffix)
        callback(child2);
      return;
    case "Pipeline":
      for (const prefix of node.prefixes)
        callback(prefix);
      for (const command of node.commands)
        callback(command);
      return;
    case "Redirected":
      callback(node.command);
      for (const redirect of node.redirects)
        callback(redirect);
      return;
    case "If":
      callback(node.clause);
      callback(node.then);
      for (const branch of node.elif)
        callback(branch);
      if (node.else)
        callback(node.else);
      return;
    case "Elif":
      callback(node.clause);
      callback(node.then);
      return;
    case "For":
    case "Select":
      callback(node.name);
      if (node.wordlist)
        for (const word of node.wordlist)
          callback(word);
      callback(node.body);
      return;
    case "While":
      callback(node.clause);
      callback(node.body);
      return;
    case "Function":
    case "Coproc":
      if (node.name)
        callback(node.name);
      callback(node.body);
      return;
    case "Subshell":
    case "BraceGroup":
      callback(node.body);
      return;
    case "Case":
      callback(node.word);
      for (const item2 of node.items)
        callback(item2);
      return;
    case "CaseItem":
      for (const pattern of node.pattern)
        callback(pattern);
      callback(node.body);
      return;
    case "ArithmeticFor": {
      const initialize = node.initialize;
      if (initialize)
        callback(initialize);
      const test = node.test;
      if (test)
        callback(test);
      const update = node.update;
      if (update)
        callback(update);
      callback(node.body);
      return;
    }
    case "Word":
    case "Glob":
    case "ArithmeticWord":
    case "HereDocBody":
    case "BraceExpansion":
    case "ExtendedGlob": {
      const parts = node.parts;
      if (parts)
        for (const part2 of parts)
          callback(part2);
      return;
    }
    case "DoubleQuoted":
    case "LocaleString":
      for (const part2 of node.parts)
        callback(part2);
      return;
    case "ParameterExpansion":
      if (node.index)
        callback(node.index);
      if (node.operation)
        callback(node.operation);
      return;
    case "Default":
    case "Remove":
    case "Transform":
      callback(node.operand);
      return;
    case "CaseModification":
      if (node.operand)
        callback(node.operand);
      return;
    case "Replace":
      callback(node.pattern);
      callback(node.replacement);
      return;
    case "Slice":
      callback(node.offset);
      if (node.length)
        callback(node.length);
      return;
    case "Assignment": {
      const index = node.index;
      if (index)
        callback(index);
      callback(node.value);
      return;
    }
    case "ArrayValue":
      for (const element of node.elements)
        callback(element);
      return;
    case "Redirect":
    case "HereString":
      if (node.descriptor)
        callback(node.descriptor);
      if (node.target)
        callback(node.target);
      return;
    case "HereDoc":
      if (node.descriptor)
        callback(node.descriptor);
      if (node.delimiter)
        callback(node.delimiter);
      callback(node.body);
      return;
    case "CommandExpansion":
    case "ProcessSubstitution":
    case "ArithmeticCommandExpansion": {
      const script = node.script;
      if (script)
        callback(script);
      return;
    }
    case "ArithmeticExpansion":
    case "ArithmeticCommand":
    case "ArithmeticGroup":
    case "TestCommand":
    case "TestGroup": {
      const expression = node.expression;
      if (expression)
        callback(expression);
      return;
    }
    case "ArithmeticBinary":
    case "TestBinary":
      callback(node.left);
      callback(node.right);
      return;
    case "ArithmeticUnary":
    case "TestUnary":
      callback(node.operand);
      return;
    case "ArithmeticTernary":
      callback(node.test);
      callback(node.consequent);
      callback(node.alternate);
      return;
    case "TestLogical":
      for (const operand of node.operands)
        callback(operand);
      return;
    case "TestNot":
      for (const negation of node.negations)
        callback(negation);
      callback(node.operand);
      return;
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
    case "SimpleExpansion":
    case "Names":
    case "Unknown":
    case "FileDescriptor":
    case "FileDescriptorVariable":
    case "HereDocDelimiter":
    case "Time":
    case "Negation":
      return;
    default: {
      const exhaustive = node;
      throw new TypeError(`Unexpected syntax node: ${exhaustive}`);
    }
  }
}
var init_traversal = __esm({
  "node_modules/unbash/dist/traversal.js"() {
  }
});

// node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
  return code >= 48 && code <= 55;
}
function isHex(code) {
  return code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function unicodeEscape(point) {
  if (point <= 1114111)
    return String.fromCodePoint(point);
  if (point > 2147483647)
    return "";
  return "\uFFFD".repeat(point < 2097152 ? 4 : point < 67108864 ? 5 : 6);
}
function decodeBytes(bytes) {
  return utf82.decode(new Uint8Array(bytes));
}
function readByteEscape(source, pos, limit) {
  if (source.charCodeAt(pos) !== 92 || pos + 2 > limit)
    return void 0;
  const escaped = source.charCodeAt(pos + 1);
  const digitsStart = pos + 2;
  let end = digitsStart;
  if (escaped === 120) {
    if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
      end++;
      while (end < limit && isHex(source.charCodeAt(end)))
        end++;
      const value = Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16);
      return { value, end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end };
    }
    while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end)))
      end++;
    if (end === digitsStart)
      return void 0;
    return { value: Number.parseInt(source.slice(digitsStart, end), 16), end };
  }
  if (!isOctal(escaped))
    return void 0;
  while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end)))
    end++;
  return { value: Number.parseInt(source.slice(pos + 1, end), 8) & 255, end };
}
function decodeAnsiCQuoted(source, start, limit) {
  let pos = start;
  let value = "";
  let bytes = [];
  let nul = -1;
  while (pos < limit && source.charCodeAt(pos) !== 39) {
    const escapeStart = pos;
    const byte = readByteEscape(source, pos, limit);
    if (byte && byte.value >= 128) {
      bytes.push(byte.value);
      pos = byte.end;
      continue;
    }
    if (bytes.length > 0) {
      value += decodeBytes(bytes);
      bytes = [];
    }
    if (byte) {
      if (byte.value === 0 && nul === -1)
        nul = value.length;
      value += String.fromCharCode(byte.value);
      pos = byte.end;
      continue;
    }
    if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
      const runStart = pos;
      while (pos < limit) {
        const code = source.charCodeAt(pos);
        if (code === 39 || code === 92 && pos + 1 < limit)
          break;
        pos++;
      }
      value += source.slice(runStart, pos);
      continue;
    }
    pos++;
    const escaped = source[pos++];
    switch (escaped) {
      case "a":
        value += "\x07";
        break;
      case "b":
        value += "\b";
        break;
      case "e":
      case "E":
        value += "\x1B";
        break;
      case "f":
        value += "\f";
        break;
      case "n":
        value += "\n";
        break;
      case "r":
        value += "\r";
        break;
      case "t":
        value += "	";
        break;
      case "v":
        value += "\v";
        break;
      case "\\":
        value += "\\";
        break;
      case "'":
        value += "'";
        break;
      case '"':
        value += '"';
        break;
      case "?":
        value += "?";
        break;
      case "\n":
        break;
      case "c": {
        const code = pos < limit ? source.charCodeAt(pos) : 39;
        if (code === 39) {
          value += source.slice(escapeStart, pos);
          break;
        }
        pos++;
        if (code === 92) {
          const pair = pos < limit && source.charCodeAt(pos) === 92;
          if (pair)
            pos++;
          value += "";
          if (!pair && pos < limit) {
            value += source[pos];
            pos++;
          }
          break;
        }
        const control = code === 63 ? 127 : code & 31;
        if (control === 0 && code < 128 && nul === -1)
          nul = value.length;
        value += String.fromCharCode(control);
        break;
      }
      case "u":
      case "U": {
        const digitsStart = pos;
        const maxDigits = escaped === "u" ? 4 : 8;
        while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos)))
          pos++;
        if (pos === digitsStart) {
          value += `\\${escaped}`;
          break;
        }
        const point = Number.parseInt(source.slice(digitsStart, pos), 16);
        if (point === 0 && nul === -1)
          nul = value.length;
        value += unicodeEscape(point);
        break;
      }
      default:
        value += `\\${escaped}`;
        break;
    }
  }
  if (bytes.length > 0)
    value += decodeBytes(bytes);
  if (nul !== -1)
    value = value.slice(0, nul);
  const closed4 = pos < limit;
  if (closed4)
    pos++;
  return { value, end: pos, closed: closed4 };
}
var utf82;
var init_ansi_c = __esm({
  "node_modules/unbash/dist/ansi-c.js"() {
    utf82 = new TextDecoder("utf-8", { ignoreBOM: true });
  }
});

// node_modules/unbash/dist/expansion.js
var ScriptExpansionImpl, ProcessSubstitutionImpl, ArithmeticExpansionImpl;
var init_expansion = __esm({
  "node_modules/unbash/dist/expansion.js"() {
    ScriptExpansionImpl = class _ScriptExpansionImpl {
      static _resolveScript;
      type;
      pos;
      end;
      text;
      #window;
      #script = void 0;
      constructor(type, pos, end, text, window) {
        this.type = type;
        this.pos = pos;
        this.end = end;
        this.text = text;
        this.#window = window;
      }
      get script() {
        const window = this.#window;
        if (window !== void 0) {
          const script = _ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
          if (window.context === void 0)
            script.source = window.source;
          this.script = script;
        }
        return this.#script;
      }
      set script(script) {
        this.#script = script;
        this.#window = void 0;
      }
      toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, text: this.text, script: this.script };
      }
    };
    ProcessSubstitutionImpl = class extends ScriptExpansionImpl {
      operator;
      constructor(pos, end, text, operator, window) {
        super("ProcessSubstitution", pos, end, text, window);
        this.operator = operator;
      }
      toJSON() {
        return {
          type: this.type,
          pos: this.pos,
          end: this.end,
          text: this.text,
          operator: this.operator,
          script: this.script
        };
      }
    };
    ArithmeticExpansionImpl = class _ArithmeticExpansionImpl {
      static _resolveExpression;
      type = "ArithmeticExpansion";
      pos;
      end;
      text;
      #window;
      #expression = void 0;
      constructor(pos, end, text, window) {
        this.pos = pos;
        this.end = end;
        this.text = text;
        this.#window = window;
      }
      get expression() {
        const window = this.#window;
        if (window !== void 0) {
          this.expression = _ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
        }
        return this.#expression;
      }
      set expression(expression) {
        this.#expression = expression;
        this.#window = void 0;
      }
      toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, text: this.text, expression: this.expression };
      }
    };
  }
});

// node_modules/unbash/dist/limits.js
var MAX_SYNTAX_NESTING;
var init_limits2 = __esm({
  "node_modules/unbash/dist/limits.js"() {
    MAX_SYNTAX_NESTING = 256;
  }
});

// node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
  let s = "";
  for (const c of parts)
    s += c.type === "Literal" ? c.value : c.text;
  return s;
}
function unescapeBareValue(text) {
  const first = text.indexOf("\\");
  if (first === -1)
    return text;
  let s = "";
  let start = 0;
  for (let i = first; i < text.length; i++) {
    if (text.charCodeAt(i) !== 92)
      continue;
    s += text.slice(start, i);
    i++;
    if (i >= text.length) {
      s += "\\";
      start = i;
      break;
    }
    if (text.charCodeAt(i) !== 10)
      s += text[i];
    start = i + 1;
  }
  return s + text.slice(start);
}
function continuedExpansionValue(text) {
  let pos = 1;
  while (text[pos] === "\\" && text[pos + 1] === "\n")
    pos += 2;
  return pos === 1 || text[pos] !== "(" ? text : text[0] + text.slice(pos);
}
function wordPartsValue(parts) {
  let value = "";
  for (const part2 of parts) {
    switch (part2.type) {
      case "Literal":
      case "Glob":
      case "SingleQuoted":
      case "AnsiCQuoted":
        value += part2.value;
        break;
      case "DoubleQuoted":
      case "LocaleString":
        value += dequoteValue(part2.parts);
        break;
      case "CommandExpansion":
        value += part2.text[0] === "$" ? continuedExpansionValue(part2.text) : part2.text;
        break;
      case "ExtendedGlob":
        value += continuedExpansionValue(part2.text);
        break;
      default:
        value += part2.text;
        break;
    }
  }
  return value;
}
var init_word_value = __esm({
  "node_modules/unbash/dist/word-value.js"() {
  }
});

// node_modules/unbash/dist/word.js
var WordImpl;
var init_word = __esm({
  "node_modules/unbash/dist/word.js"() {
    init_word_value();
    WordImpl = class {
      type = "Word";
      text;
      pos;
      end;
      #source;
      #resolver;
      #depth;
      #parts;
      #value = null;
      constructor(text, pos, end, source, resolver, depth = 0) {
        this.text = text;
        this.pos = pos;
        this.end = end;
        this.#source = source;
        this.#resolver = resolver;
        this.#depth = depth;
        this.#parts = resolver === void 0 ? void 0 : null;
      }
      get value() {
        if (this.#value === null) {
          const parts = this.#source === void 0 && this.#parts === null ? void 0 : this.parts;
          this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
        }
        return this.#value;
      }
      get parts() {
        if (this.#parts === null) {
          this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? void 0;
        }
        return this.#parts;
      }
      set parts(v) {
        this.#parts = v ?? void 0;
      }
      toJSON() {
        return { type: this.type, text: this.text, pos: this.pos, end: this.end, parts: this.parts, value: this.value };
      }
    };
  }
});

// node_modules/unbash/dist/substitution-context.js
function createSubstitutionContext(parent) {
  const boundaries = parent === void 0 ? void 0 : substitutionBoundaries(parent);
  const failures2 = parent === void 0 ? void 0 : substitutionFailures(parent);
  return { boundaries, failures: failures2, wordParts: void 0, embeddedParts: void 0, arrayParts: void 0 };
}
function substitutionBoundaries(context) {
  return context.boundaries ?? (context.boundaries = /* @__PURE__ */ new Map());
}
function substitutionFailures(context) {
  return context.failures ?? (context.failures = /* @__PURE__ */ new Map());
}
var init_substitution_context = __esm({
  "node_modules/unbash/dist/substitution-context.js"() {
  }
});

// node_modules/unbash/dist/chars.js
function skipLineContinuations(source, pos, end) {
  while (pos + 1 < end && source.charCodeAt(pos) === CH_BACKSLASH && source.charCodeAt(pos + 1) === CH_NL)
    pos += 2;
  return pos;
}
var CH_TAB, CH_NL, CH_SPACE, CH_BANG, CH_DQUOTE, CH_HASH, CH_DOLLAR, CH_PERCENT, CH_AMP, CH_SQUOTE, CH_LPAREN, CH_RPAREN, CH_STAR, CH_PLUS, CH_COMMA, CH_DASH, CH_DOT, CH_SLASH, CH_0, CH_9, CH_COLON, CH_SEMI, CH_LT, CH_EQ, CH_GT, CH_QUESTION, CH_AT, CH_A, CH_Z, CH_LBRACKET, CH_BACKSLASH, CH_RBRACKET, CH_CARET, CH_UNDERSCORE, CH_BACKTICK, CH_a, CH_z, CH_LBRACE, CH_PIPE, CH_RBRACE, CH_TILDE;
var init_chars = __esm({
  "node_modules/unbash/dist/chars.js"() {
    CH_TAB = 9;
    CH_NL = 10;
    CH_SPACE = 32;
    CH_BANG = 33;
    CH_DQUOTE = 34;
    CH_HASH = 35;
    CH_DOLLAR = 36;
    CH_PERCENT = 37;
    CH_AMP = 38;
    CH_SQUOTE = 39;
    CH_LPAREN = 40;
    CH_RPAREN = 41;
    CH_STAR = 42;
    CH_PLUS = 43;
    CH_COMMA = 44;
    CH_DASH = 45;
    CH_DOT = 46;
    CH_SLASH = 47;
    CH_0 = 48;
    CH_9 = 57;
    CH_COLON = 58;
    CH_SEMI = 59;
    CH_LT = 60;
    CH_EQ = 61;
    CH_GT = 62;
    CH_QUESTION = 63;
    CH_AT = 64;
    CH_A = 65;
    CH_Z = 90;
    CH_LBRACKET = 91;
    CH_BACKSLASH = 92;
    CH_RBRACKET = 93;
    CH_CARET = 94;
    CH_UNDERSCORE = 95;
    CH_BACKTICK = 96;
    CH_a = 97;
    CH_z = 122;
    CH_LBRACE = 123;
    CH_PIPE = 124;
    CH_RBRACE = 125;
    CH_TILDE = 126;
  }
});

// node_modules/unbash/dist/glob.js
function hasGlobCharacters(text) {
  return /[*?[]/.test(text);
}
function bracketEnds(source, start, end, parts, offset) {
  let close = end - 1;
  while (close > start && source.charCodeAt(close) !== CH_RBRACKET)
    close--;
  if (close === start)
    return null;
  const positions = [];
  const kinds = [];
  const members = [];
  let partIndex = 0;
  let symbols = false;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part2 = parts?.[partIndex];
    const tokenPos = pos;
    let kind = 0;
    if (part2 && part2.pos <= pos + offset && part2.type !== "Literal") {
      pos = part2.end - offset - 1;
    } else {
      kind = source.charCodeAt(pos);
      if (kind === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL) {
        pos++;
        continue;
      }
      if (kind >= 128 || !bracketSyntax[kind])
        kind = 0;
    }
    const last = kinds.length - 1;
    if (kind === 0 && last >= 0 && kinds[last] === 0) {
      members[last]++;
      continue;
    }
    if (last >= 0 && kinds[last] === CH_LBRACKET && (kind === CH_COLON || kind === CH_EQ || kind === CH_DOT)) {
      symbols = true;
    }
    positions.push(tokenPos);
    kinds.push(kind);
    members.push(1);
  }
  const count2 = kinds.length;
  let symbolEnd;
  if (symbols) {
    symbolEnd = new Int32Array(count2).fill(-1);
    let close2 = -1;
    let colon = -1;
    let eq = -1;
    let dot = -1;
    for (let i = count2 - 1; i >= 0; i--) {
      const kind = kinds[i + 2];
      if (kind === CH_RBRACKET)
        close2 = i + 2;
      else if (kinds[i + 3] === CH_RBRACKET) {
        if (kind === CH_COLON)
          colon = i + 2;
        else if (kind === CH_EQ)
          eq = i + 2;
        else if (kind === CH_DOT)
          dot = i + 2;
      }
      if (kinds[i] !== CH_LBRACKET)
        continue;
      const type = kinds[i + 1];
      const found = type === CH_COLON ? colon : type === CH_EQ ? eq : type === CH_DOT ? dot : -1;
      if (found !== -1 && (type === CH_DOT || close2 === -1 || close2 > found))
        symbolEnd[i] = found + 2;
    }
  }
  const subBracket = (open2) => symbolEnd === void 0 ? -1 : symbolEnd[open2];
  const endFrom = new Int32Array(count2 + 2).fill(-1);
  const resume = (next, range) => {
    if (next >= count2)
      return -1;
    if (range && kinds[next] === CH_DASH && next + 1 < count2 && kinds[next + 1] !== CH_RBRACKET) {
      let last = next + 1;
      if (kinds[last] === CH_BACKSLASH) {
        if (last + 1 >= count2)
          return -1;
        last++;
      }
      let after = last + 1;
      if (kinds[last] === CH_LBRACKET && kinds[last + 1] === CH_DOT) {
        const symbol = subBracket(last);
        if (symbol !== -1)
          after = symbol;
      } else if (kinds[last] === 0 && members[last] > 1) {
        return endFrom[last];
      }
      if (after >= count2)
        return -1;
      return kinds[after] === CH_RBRACKET ? after + 1 : endFrom[after];
    }
    return kinds[next] === CH_RBRACKET ? next + 1 : endFrom[next];
  };
  for (let t = count2 - 1; t >= 0; t--) {
    const kind = kinds[t];
    let after = t + 1;
    let range = true;
    if (kind === CH_BACKSLASH) {
      if (t + 1 >= count2)
        continue;
      after = t + 2;
    } else if (kind === CH_LBRACKET) {
      const type = kinds[t + 1];
      if (type === CH_COLON || type === CH_EQ || type === CH_DOT) {
        const symbol = subBracket(t);
        if (symbol !== -1) {
          after = symbol;
          range = type === CH_DOT;
        }
      }
    }
    endFrom[t] = resume(after, range);
  }
  const ends = /* @__PURE__ */ new Map();
  for (let t = 0; t < count2; t++) {
    if (kinds[t] !== CH_LBRACKET)
      continue;
    let first = t + 1;
    if (kinds[first] === CH_BANG || kinds[first] === CH_CARET)
      first++;
    if (first >= count2)
      continue;
    const close2 = kinds[first] === CH_RBRACKET ? resume(first + 1, true) : endFrom[first];
    if (close2 !== -1)
      ends.set(positions[t], positions[close2 - 1] + 1);
  }
  return ends;
}
function appendRange(source, start, end, parts, index, offset, result) {
  while (start < end) {
    while (parts && index < parts.length && parts[index].end <= start + offset)
      index++;
    const part2 = parts?.[index];
    if (part2 && part2.pos === start + offset && part2.end <= end + offset) {
      result.push(part2);
      start = part2.end - offset;
      index++;
      continue;
    }
    const stop = part2 ? Math.min(end, (part2.pos > start + offset ? part2.pos : part2.end) - offset) : end;
    const text = source.slice(start, stop);
    result.push({ type: "Literal", pos: start + offset, end: stop + offset, text, value: unescapeBareValue(text) });
    start = stop;
  }
  return index;
}
function parseGlobParts(source, start, end, parts, offset = 0) {
  let result;
  let brackets;
  let partIndex = 0;
  let emittedIndex = 0;
  let literalStart = start;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part2 = parts?.[partIndex];
    if (part2 && part2.pos <= pos + offset && part2.type !== "Literal") {
      pos = part2.end - offset - 1;
      continue;
    }
    const character = source.charCodeAt(pos);
    if (character === CH_BACKSLASH) {
      pos++;
      continue;
    }
    let globEnd;
    if (character === CH_STAR || character === CH_QUESTION) {
      const limit = part2 ? Math.min(end, part2.end - offset) : end;
      const next = skipLineContinuations(source, pos + 1, limit);
      if (next < limit && source.charCodeAt(next) === CH_LPAREN)
        continue;
      globEnd = pos + 1;
      if (character === CH_STAR) {
        while (globEnd < limit && source.charCodeAt(globEnd) === CH_STAR) {
          const next2 = skipLineContinuations(source, globEnd + 1, limit);
          if (next2 < limit && source.charCodeAt(next2) === CH_LPAREN)
            break;
          globEnd++;
        }
      }
    } else if (character === CH_LBRACKET) {
      if (brackets === void 0)
        brackets = bracketEnds(source, pos, end, parts, offset);
      const close = brackets?.get(pos);
      if (close === void 0)
        continue;
      globEnd = close;
    } else {
      continue;
    }
    if (!result)
      result = [];
    emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result);
    const text = source.slice(pos, globEnd);
    let glob;
    if (character === CH_LBRACKET) {
      const interior = [];
      emittedIndex = appendRange(source, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
      glob = {
        type: "Glob",
        kind: "bracket",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: "[" + wordPartsValue(interior) + "]",
        parts: interior
      };
    } else {
      glob = {
        type: "Glob",
        kind: character === CH_STAR ? "star" : "question",
        pos: pos + offset,
        end: globEnd + offset,
        text,
        value: text,
        parts: void 0
      };
    }
    result.push(glob);
    literalStart = globEnd;
    pos = globEnd - 1;
  }
  if (!result)
    return parts ?? void 0;
  appendRange(source, literalStart, end, parts, emittedIndex, offset, result);
  return result;
}
var bracketSyntax;
var init_glob = __esm({
  "node_modules/unbash/dist/glob.js"() {
    init_word_value();
    init_chars();
    bracketSyntax = new Uint8Array(128);
    bracketSyntax[CH_BANG] = 1;
    bracketSyntax[CH_CARET] = 1;
    bracketSyntax[CH_LBRACKET] = 1;
    bracketSyntax[CH_RBRACKET] = 1;
    bracketSyntax[CH_COLON] = 1;
    bracketSyntax[CH_DOT] = 1;
    bracketSyntax[CH_EQ] = 1;
    bracketSyntax[CH_DASH] = 1;
    bracketSyntax[CH_BACKSLASH] = 1;
  }
});

// node_modules/unbash/dist/lexer.js
function skipBlanks(source, pos, end) {
  while (pos < end) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_SPACE || ch === CH_TAB)
      pos++;
    else if (ch === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL)
      pos += 2;
    else
      break;
  }
  return pos;
}
function isMetachar(ch) {
  return ch < 128 && (charType[ch] & 1) !== 0;
}
function opensCaseStatement(src, pos, end) {
  let p = skipLineContinuations(src, pos, end);
  if (p < end && !isMetachar(src.charCodeAt(p)))
    return false;
  const subject = p = skipBlanks(src, p, end);
  while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0))
    p++;
  if (p >= end)
    return true;
  const next = src.charCodeAt(p);
  if (next === CH_SEMI || next === CH_AMP || next === CH_PIPE || next === CH_RPAREN)
    return false;
  if (p === subject)
    return next !== CH_NL;
  if (next !== CH_SPACE && next !== CH_TAB && next !== CH_NL)
    return true;
  for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === CH_NL; )
    p = skipBlanks(src, p + 1, end);
  if (p >= end || src.charCodeAt(p) === CH_HASH)
    return true;
  const after = skipLineContinuations(src, p + 2, end);
  return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
function hasEmbeddedWordStructure(source, start, end) {
  for (let pos = start; pos < end; pos++) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_BACKSLASH || ch === CH_SQUOTE || ch === CH_DQUOTE || ch === CH_DOLLAR || ch === CH_BACKTICK || (ch === CH_LT || ch === CH_GT) && pos + 1 < end && source.charCodeAt(pos + 1) === CH_LPAREN) {
      return true;
    }
  }
  return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
  let depth = 0;
  let ternaryDepth = 0;
  for (let i = 0; i < s.length; i++) {
    const c = s.charCodeAt(i);
    if (c === CH_BACKSLASH) {
      i++;
      continue;
    }
    if (c === CH_LBRACE) {
      depth++;
      continue;
    }
    if (c === CH_RBRACE) {
      if (depth > 0)
        depth--;
      continue;
    }
    if (c === CH_SQUOTE) {
      i++;
      while (i < s.length && s.charCodeAt(i) !== CH_SQUOTE)
        i++;
      continue;
    }
    if (c === CH_DQUOTE) {
      i++;
      while (i < s.length) {
        const quoted = s.charCodeAt(i);
        if (quoted === CH_DQUOTE)
          break;
        if (quoted === CH_BACKSLASH) {
          i += 2;
          continue;
        }
        const nestedEnd2 = findNestedEnd?.(i, true) ?? i;
        if (nestedEnd2 > i) {
          i = nestedEnd2;
          continue;
        }
        i++;
      }
      continue;
    }
    const nestedEnd = findNestedEnd?.(i, false) ?? i;
    if (nestedEnd > i) {
      i = nestedEnd - 1;
      continue;
    }
    if (pairTernaries && depth === 0) {
      if (c === CH_QUESTION) {
        ternaryDepth++;
        continue;
      }
      if (c === CH_COLON && ternaryDepth > 0) {
        ternaryDepth--;
        continue;
      }
    }
    if (c === target && depth === 0)
      return i;
  }
  return -1;
}
function isExtglobOpen(prefix) {
  return prefix < 128 && prefix !== CH_EQ && extglobPrefix[prefix] === 1;
}
function isDQChild(p) {
  const t = p.type;
  return t === "Literal" || t === "SimpleExpansion" || t === "ParameterExpansion" || t === "CommandExpansion" || t === "ArithmeticExpansion";
}
function isAllDigitsRange(src, start, end) {
  for (let i = start; i < end; i++) {
    const c = src.charCodeAt(i);
    if (c < CH_0 || c > CH_9)
      return false;
  }
  return end > start;
}
function joinWordParts(head, tail) {
  const last = head[head.length - 1];
  const first = tail[0];
  let start = 0;
  if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
    head[head.length - 1] = {
      type: "Literal",
      pos: last.pos,
      end: first.end,
      text: last.text + first.text,
      value: last.value + first.value
    };
    start = 1;
  }
  for (let i = start; i < tail.length; i++)
    head.push(tail[i]);
  return head;
}
function isMatchedAssignment(state) {
  return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
  return -state - 2;
}
function scanAssignmentPrefix(src, start, end, initialState) {
  let state = initialState;
  for (let i = start; i < end && state >= 0; i++) {
    const c = src.charCodeAt(i);
    if (state >= ASSIGNMENT_INDEX_BASE) {
      if (c === CH_LBRACKET)
        state++;
      else if (c === CH_RBRACKET && --state === ASSIGNMENT_INDEX_BASE)
        state = ASSIGNMENT_AFTER_INDEX;
    } else if (state === ASSIGNMENT_NAME_START) {
      state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_NAME) {
      if (c < 128 && isIdChar[c] & 2)
        continue;
      if (c === CH_LBRACKET)
        state = ASSIGNMENT_INDEX_BASE + 1;
      else if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_AFTER_INDEX) {
      if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else {
      state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    }
  }
  return state;
}
function setToken(out, token, value, pos = 0, end = 0) {
  out.token = token;
  out._value = value;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = false;
  out.keywordEligible = false;
}
function setSpanToken(out, token, pos, end, raw) {
  out.token = token;
  out._value = null;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = raw;
  out.keywordEligible = false;
}
function matchReservedWord(src, start, len) {
  switch (src.charCodeAt(start)) {
    case CH_BANG:
      return len === 1 ? Token.Bang : void 0;
    case CH_LBRACE:
      return len === 1 ? Token.LBrace : void 0;
    case CH_RBRACE:
      return len === 1 ? Token.RBrace : void 0;
    case 105: {
      if (len !== 2)
        return void 0;
      const c = src.charCodeAt(start + 1);
      return c === 102 ? Token.If : c === 110 ? Token.In : void 0;
    }
    case 102:
      if (len === 2)
        return src.charCodeAt(start + 1) === 105 ? Token.Fi : void 0;
      if (len === 3)
        return src.startsWith("for", start) ? Token.For : void 0;
      if (len === 8)
        return src.startsWith("function", start) ? Token.Function : void 0;
      return void 0;
    case 116:
      return len === 4 && src.startsWith("then", start) ? Token.Then : void 0;
    case 101:
      if (len !== 4)
        return void 0;
      if (src.startsWith("else", start))
        return Token.Else;
      if (src.startsWith("elif", start))
        return Token.Elif;
      if (src.startsWith("esac", start))
        return Token.Esac;
      return void 0;
    case 100:
      if (len === 2)
        return src.charCodeAt(start + 1) === 111 ? Token.Do : void 0;
      if (len === 4)
        return src.startsWith("done", start) ? Token.Done : void 0;
      return void 0;
    case 99:
      if (len === 4)
        return src.startsWith("case", start) ? Token.Case : void 0;
      if (len === 6)
        return src.startsWith("coproc", start) ? Token.Coproc : void 0;
      return void 0;
    case 119:
      return len === 5 && src.startsWith("while", start) ? Token.While : void 0;
    case 117:
      return len === 5 && src.startsWith("until", start) ? Token.Until : void 0;
    case 115:
      return len === 6 && src.startsWith("select", start) ? Token.Select : void 0;
    default:
      return void 0;
  }
}
function isBraceCommandOpener(after) {
  return after === CH_SPACE || after === CH_TAB || after === CH_NL || after === CH_PIPE;
}
var Token, TokenValue, RESERVED_WORDS, charType, arithmeticWordDelimiter, isIdChar, extglobPrefix, extglobOp, ASSIGNMENT_INVALID, ASSIGNMENT_NAME_START, ASSIGNMENT_NAME, ASSIGNMENT_AFTER_INDEX, ASSIGNMENT_AFTER_PLUS, ASSIGNMENT_INDEX_BASE, LexContext, Lexer;
var init_lexer = __esm({
  "node_modules/unbash/dist/lexer.js"() {
    init_ansi_c();
    init_expansion();
    init_limits2();
    init_word();
    init_substitution_context();
    init_glob();
    init_chars();
    Token = {
      Word: 0,
      Assignment: 1,
      Semi: 2,
      Newline: 3,
      Pipe: 4,
      And: 5,
      Or: 6,
      Amp: 7,
      LParen: 8,
      RParen: 9,
      LBrace: 10,
      RBrace: 11,
      Bang: 12,
      If: 13,
      Then: 14,
      Else: 15,
      Elif: 16,
      Fi: 17,
      Do: 18,
      Done: 19,
      For: 20,
      While: 21,
      Until: 22,
      In: 23,
      Case: 24,
      Esac: 25,
      Function: 26,
      DoubleSemi: 27,
      SemiAmp: 28,
      DoubleSemiAmp: 29,
      Select: 30,
      DblLBracket: 31,
      DblRBracket: 32,
      EOF: 33,
      ArithCmd: 34,
      Coproc: 35,
      Redirect: 36
    };
    TokenValue = class {
      token = Token.EOF;
      // Materialized token value, or null for word tokens whose value has not been
      // requested yet (computed from [pos, end) on demand via the owning lexer).
      _value = "";
      _owner;
      pos = 0;
      end = 0;
      fileDescriptor = void 0;
      variableName = void 0;
      descriptorEnd = 0;
      delimiterQuoted = false;
      content = void 0;
      targetPos = 0;
      targetEnd = 0;
      assignmentOperatorPos = -1;
      // True when `value` is exactly the raw source span [pos, end) — lets consumers
      // reuse the string instead of slicing the source again.
      raw = false;
      // True when a word contains no quoting, escaped characters, or expansions.
      // Backslash-newline continuations preserve keyword eligibility.
      keywordEligible = false;
      constructor(owner = null) {
        this._owner = owner;
      }
      get value() {
        return this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw));
      }
      set value(v) {
        this._value = v;
      }
      reset() {
        this.token = Token.EOF;
        this._value = "";
        this.pos = 0;
        this.end = 0;
        this.fileDescriptor = void 0;
        this.variableName = void 0;
        this.descriptorEnd = 0;
        this.delimiterQuoted = false;
        this.content = void 0;
        this.targetPos = 0;
        this.targetEnd = 0;
        this.assignmentOperatorPos = -1;
        this.raw = false;
        this.keywordEligible = false;
      }
      copyFrom(other) {
        this.token = other.token;
        this._value = other._value;
        this.pos = other.pos;
        this.end = other.end;
        this.fileDescriptor = other.fileDescriptor;
        this.variableName = other.variableName;
        this.descriptorEnd = other.descriptorEnd;
        this.delimiterQuoted = other.delimiterQuoted;
        this.content = other.content;
        this.targetPos = other.targetPos;
        this.targetEnd = other.targetEnd;
        this.assignmentOperatorPos = other.assignmentOperatorPos;
        this.raw = other.raw;
        this.keywordEligible = other.keywordEligible;
      }
    };
    RESERVED_WORDS = /* @__PURE__ */ new Map([
      ["if", Token.If],
      ["then", Token.Then],
      ["else", Token.Else],
      ["elif", Token.Elif],
      ["fi", Token.Fi],
      ["do", Token.Do],
      ["done", Token.Done],
      ["for", Token.For],
      ["while", Token.While],
      ["until", Token.Until],
      ["in", Token.In],
      ["case", Token.Case],
      ["esac", Token.Esac],
      ["function", Token.Function],
      ["select", Token.Select],
      ["coproc", Token.Coproc],
      ["!", Token.Bang],
      ["{", Token.LBrace],
      ["}", Token.RBrace]
    ]);
    charType = new Uint8Array(128);
    charType[CH_PIPE] = 1;
    charType[CH_AMP] = 1;
    charType[CH_SEMI] = 1;
    charType[CH_LPAREN] = 1;
    charType[CH_RPAREN] = 1;
    charType[CH_LT] = 1;
    charType[CH_GT] = 1;
    charType[CH_SPACE] = 1;
    charType[CH_TAB] = 1;
    charType[CH_NL] = 1;
    charType[CH_BACKSLASH] = 2;
    charType[CH_SQUOTE] = 2;
    charType[CH_DQUOTE] = 2;
    charType[CH_DOLLAR] = 2;
    charType[CH_BACKTICK] = 2;
    charType[CH_LBRACE] = 2;
    arithmeticWordDelimiter = new Uint8Array(128);
    for (const ch of [
      CH_TAB,
      CH_NL,
      CH_SPACE,
      CH_BANG,
      CH_PERCENT,
      CH_AMP,
      CH_LPAREN,
      CH_RPAREN,
      CH_STAR,
      CH_PLUS,
      CH_COMMA,
      CH_DASH,
      CH_SLASH,
      CH_COLON,
      CH_LT,
      CH_EQ,
      CH_GT,
      CH_QUESTION,
      CH_CARET,
      CH_PIPE
    ]) {
      arithmeticWordDelimiter[ch] = 1;
    }
    isIdChar = new Uint8Array(128);
    for (let i = CH_a; i <= CH_z; i++)
      isIdChar[i] = 3;
    for (let i = CH_A; i <= CH_Z; i++)
      isIdChar[i] = 3;
    for (let i = CH_0; i <= CH_9; i++)
      isIdChar[i] = 2;
    isIdChar[CH_UNDERSCORE] = 3;
    extglobPrefix = new Uint8Array(128);
    extglobPrefix[CH_QUESTION] = 1;
    extglobPrefix[CH_AT] = 1;
    extglobPrefix[CH_STAR] = 1;
    extglobPrefix[CH_PLUS] = 1;
    extglobPrefix[CH_BANG] = 1;
    extglobPrefix[CH_EQ] = 1;
    extglobOp = {
      [CH_QUESTION]: "?",
      [CH_AT]: "@",
      [CH_STAR]: "*",
      [CH_PLUS]: "+",
      [CH_BANG]: "!"
    };
    ASSIGNMENT_INVALID = -1;
    ASSIGNMENT_NAME_START = 0;
    ASSIGNMENT_NAME = 1;
    ASSIGNMENT_AFTER_INDEX = 2;
    ASSIGNMENT_AFTER_PLUS = 3;
    ASSIGNMENT_INDEX_BASE = 4;
    LexContext = {
      Normal: 0,
      CommandStart: 1,
      TestMode: 2,
      // After a prefix element: assignments still recognized, reserved words not.
      CommandPrefix: 3,
      // Assignment arguments retain ordinary word boundaries inside subscripts.
      Declaration: 4,
      ArrayElement: 5,
      FunctionName: 6,
      CasePattern: 7,
      // Arguments of eval and let: ordinary words, but `name=(…)` keeps its array value as in Bash.
      EvalArgument: 8
    };
    Lexer = class _Lexer {
      static _findSubstitutionEnd;
      src;
      srcEnd;
      parenBoundary;
      pos;
      current;
      nextState;
      hasPeek;
      pendingHereDocs;
      substitutionContext;
      _errors = null;
      _buildParts = false;
      // Build processed text while scanning. Off on the normal token path (values
      // materialize lazily); on for redirect targets, heredoc delimiters, arithmetic
      // command bodies, and bounded value re-lexes. _buildParts implies it.
      _buildValue = false;
      // Nesting depth of the window being lexed (enclosing sub-fields plus substitution
      // scripts), sharing the MAX_SYNTAX_NESTING budget across lazily created lexers.
      _nestingDepth = 0;
      // `start`/`end` bound the lexer to a window of `src` so substitution scripts can be
      // parsed in place against the original source — every position is then absolute, with
      // no slicing or re-basing. Defaults cover the whole string (the common top-level parse).
      constructor(src, start = 0, end = src.length, parenBoundary = false, context = createSubstitutionContext()) {
        this.src = src;
        this.srcEnd = end;
        this.parenBoundary = parenBoundary;
        this.pos = start;
        this.current = new TokenValue(this);
        this.nextState = new TokenValue(this);
        this.hasPeek = false;
        this.pendingHereDocs = null;
        this.substitutionContext = context;
        if (start === 0 && src.charCodeAt(0) === CH_HASH && src.charCodeAt(1) === CH_BANG) {
          const nl = src.indexOf("\n");
          this.pos = nl === -1 ? this.srcEnd : nl + 1;
        }
      }
      getSource() {
        return this.src;
      }
      // Fresh window sharing source, depth and substitution context; tokens, errors, heredocs and build flags reset.
      fork(start, end, parenBoundary = false) {
        const lexer = new _Lexer(this.src, start, end, parenBoundary, this.substitutionContext);
        lexer._nestingDepth = this._nestingDepth;
        return lexer;
      }
      getSubstitutionContext() {
        return this.substitutionContext;
      }
      get errors() {
        return this._errors ?? (this._errors = []);
      }
      // A substitution's script parses lazily, one level below the window it was found in, in
      // place over `inner` at `start`, sharing this scan's substitution boundaries.
      commandExpansion(pos, text, start, inner, parenBoundary = false) {
        const window = this.scriptWindow(this.src, start, start + inner.length, parenBoundary);
        return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
      }
      // Escaped backticks rebuild `inner` with the escapes removed, so it is no longer a verbatim
      // substring of the source: that script parses the decoded body as its own source.
      decodedCommandExpansion(pos, text, inner) {
        const window = this.scriptWindow(inner, 0, inner.length, false, true);
        return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
      }
      processSubstitution(pos, text, operator, inner) {
        const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
        return new ProcessSubstitutionImpl(pos, this.pos, text, operator, window);
      }
      // Past the nesting budget the part gets no window, so lazy materialization bottoms out.
      scriptWindow(source, start, end, parenBoundary, decoded = false) {
        if (this._nestingDepth > MAX_SYNTAX_NESTING)
          return void 0;
        const context = decoded ? void 0 : this.substitutionContext;
        return { source, start, end, depth: this._nestingDepth + 1, parenBoundary, context };
      }
      getPos() {
        return this.pos;
      }
      findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
        if (_Lexer._findSubstitutionEnd === void 0)
          return -1;
        return _Lexer._findSubstitutionEnd(this.src, start, end, depth, this.substitutionContext);
      }
      /** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
      _tokenValue(pos, end, raw) {
        return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
      }
      // Re-lex [start, end) in value mode to produce the processed word text. Bounded
      // to the span, so every expansion the original scan consumed closes within it.
      // Errors were already reported by the original scan; suppress duplicates.
      wordValueOf(start, end) {
        const savedPos = this.pos;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedBuildValue = this._buildValue;
        const savedUnbalanced = this._unbalanced;
        const errorCount = this._errors === null ? 0 : this._errors.length;
        this.pos = start;
        this.srcEnd = end;
        this._buildValue = true;
        this.readWordText();
        if (this.pos < end && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
          this.pos = start;
          this.readWordText(true);
        }
        const value = this._wordText;
        this.pos = savedPos;
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this._buildValue = savedBuildValue;
        this._unbalanced = savedUnbalanced;
        if (this._errors !== null)
          this._errors.length = errorCount;
        return value;
      }
      /** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
      findClosingBracket(start, end = this.srcEnd) {
        const limit = Math.min(end, this.srcEnd);
        let window = this._bracketWindow;
        if (!window || window.limit !== limit) {
          window = { limit, depth: this._nestingDepth, last: this.src.lastIndexOf("]", limit - 1) };
          this._bracketWindow = window;
        }
        if (start > window.last)
          return -1;
        if (window.depth !== this._nestingDepth) {
          window = { limit, depth: this._nestingDepth, last: window.last };
          this._bracketWindow = window;
        }
        if (window.failed?.has(start))
          return -1;
        const unmatched = [];
        const close = this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, true, unmatched);
        if (close === -1) {
          const failed = window.failed ?? (window.failed = /* @__PURE__ */ new Set());
          for (const starts of unmatched)
            for (const pos of starts)
              failed.add(pos);
        }
        return close;
      }
      /** Find the closing bracket of `$[ … ]`, which unlike a subscript does not recurse into `${ }`. */
      findClosingArithmeticBracket(start, end = this.srcEnd) {
        const limit = Math.min(end, this.srcEnd);
        let window = this._arithmeticBracketWindow;
        if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
          window = { end: limit, depth: this._nestingDepth, failed: /* @__PURE__ */ new Set() };
          this._arithmeticBracketWindow = window;
        }
        if (window.failed.has(start))
          return -1;
        return this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, false, void 0, window.failed);
      }
      /** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
      findClosingBrace(start, end = this.srcEnd) {
        return this.findClosingShellDelimiter(start, end, CH_RBRACE);
      }
      /** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
      findClosingParenthesis(start, end = this.srcEnd) {
        const savedPos = this.pos;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedUnbalanced = this._unbalanced;
        this.pos = start;
        this.srcEnd = Math.min(end, this.srcEnd);
        this.extractBalanced();
        const close = this._unbalanced ? -1 : this.pos - 1;
        this.pos = savedPos;
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this._unbalanced = savedUnbalanced;
        return close;
      }
      /** Find the end of one arithmetic expansion using the canonical lexer scanner. */
      findArithmeticExpansionEnd(start, end = this.srcEnd) {
        const scanner = this.fork(start, end);
        scanner.pos = start + 1;
        scanner.scanArithmeticBody();
        return scanner.pos;
      }
      /** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
      findArithmeticWordEnd(start, end = this.srcEnd) {
        const scanner = this.fork(start, end);
        scanner.pos = start;
        return scanner.scanArithmeticWordEnd();
      }
      scanArithmeticWordEnd() {
        while (this.pos < this.srcEnd) {
          const ch = this.src.charCodeAt(this.pos);
          if (ch === CH_DOLLAR) {
            this.readDollar();
            continue;
          }
          if (ch === CH_BACKTICK) {
            this.readBacktickExpansion();
            continue;
          }
          if (ch === CH_SQUOTE) {
            this.pos++;
            this.skipSQ();
            continue;
          }
          if (ch === CH_DQUOTE) {
            this.pos++;
            this.skipDQ();
            continue;
          }
          if (ch === CH_BACKSLASH) {
            this.pos += 2;
            continue;
          }
          if (ch === CH_LBRACKET) {
            const close = this.findClosingBracket(this.pos + 1);
            if (close !== -1) {
              this.pos = close + 1;
              continue;
            }
          }
          if ((ch === CH_LT || ch === CH_GT) && this.src.charCodeAt(this.pos + 1) === CH_LPAREN) {
            this.pos += 2;
            this.extractBalanced();
            continue;
          }
          if (ch < 128 && arithmeticWordDelimiter[ch])
            break;
          this.pos++;
        }
        return this.pos;
      }
      // Bash ends an extglob group at the `)` that balances it, counting parentheses as written: only
      // quotes and backslashes are opaque, so a `)` inside `${…}`, `$(…)` or `<(…)` can close the group.
      findExtglobEnd(start) {
        const src = this.src;
        const len = this.srcEnd;
        const savedPos = this.pos;
        const savedUnbalanced = this._unbalanced;
        let depth = 1;
        let pos = start;
        while (pos < len) {
          const ch = src.charCodeAt(pos);
          if (ch === CH_RPAREN && --depth === 0)
            break;
          if (ch === CH_LPAREN)
            depth++;
          if (ch === CH_BACKSLASH) {
            pos += 2;
          } else if (ch === CH_SQUOTE || ch === CH_DQUOTE) {
            this.pos = pos + 1;
            if (ch === CH_SQUOTE)
              this.skipSQ();
            else
              this.skipDQ();
            pos = this.pos;
          } else if (ch === CH_BACKTICK) {
            pos++;
            while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
              pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
            pos++;
          } else if (ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_SQUOTE) {
            pos = decodeAnsiCQuoted(src, pos + 2, len).end;
          } else {
            pos += ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_DOLLAR ? 2 : 1;
          }
        }
        this.pos = savedPos;
        this._unbalanced = savedUnbalanced;
        return pos < len ? pos : -1;
      }
      // Only array assignment bodies take comments and leading `[` subscripts and reject operators.
      findClosingShellDelimiter(start, end, closing, array = false, braces = true, bracketStarts, failedBrackets) {
        const savedPos = this.pos;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedUnbalanced = this._unbalanced;
        this.srcEnd = Math.min(end, this.srcEnd);
        const delimiters = [closing];
        bracketStarts?.push([]);
        const failedStarts = failedBrackets ? [start] : void 0;
        let pos = start;
        let wordStart = true;
        let invalid = -1;
        while (pos < this.srcEnd) {
          const expected = delimiters[delimiters.length - 1];
          if (bracketStarts && expected === CH_RBRACKET)
            bracketStarts[bracketStarts.length - 1].push(pos);
          const ch = this.src.charCodeAt(pos);
          if (ch === CH_BACKSLASH) {
            if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== CH_NL)
              wordStart = false;
            pos += 2;
            continue;
          }
          if (ch === CH_HASH && array && delimiters.length === 1 && wordStart) {
            while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_NL)
              pos++;
            continue;
          }
          if (ch === CH_SQUOTE) {
            this.pos = pos + 1;
            this.skipSQ();
            pos = this.pos;
            wordStart = false;
            continue;
          }
          if (ch === CH_DQUOTE) {
            this.pos = pos + 1;
            this.skipDQ();
            pos = this.pos;
            wordStart = false;
            continue;
          }
          if (ch === CH_BACKTICK) {
            pos++;
            while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_BACKTICK) {
              if (this.src.charCodeAt(pos) === CH_BACKSLASH)
                pos++;
              pos++;
            }
            if (pos < this.srcEnd)
              pos++;
            wordStart = false;
            continue;
          }
          if (ch === CH_DOLLAR && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN || (ch === CH_LT || ch === CH_GT) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN) {
            this.pos = pos + 2;
            this.extractBalanced();
            pos = this.pos;
            wordStart = false;
            continue;
          }
          if (ch === CH_DOLLAR && pos + 1 < this.srcEnd) {
            const after = this.src.charCodeAt(pos + 1);
            if (after === CH_SQUOTE) {
              pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
              wordStart = false;
              continue;
            }
            if (after === CH_DOLLAR) {
              pos += 2;
              wordStart = false;
              continue;
            }
            if (after === CH_LBRACE && braces) {
              delimiters.push(CH_RBRACE);
              bracketStarts?.push([]);
              pos += 2;
              wordStart = false;
              continue;
            }
          }
          if (array && delimiters.length === 1) {
            if (ch === CH_LBRACKET && wordStart) {
              delimiters.push(CH_RBRACKET);
              bracketStarts?.push([]);
            } else if (invalid === -1 && (ch === CH_SEMI || ch === CH_AMP || ch === CH_PIPE || ch === CH_LT || ch === CH_GT || ch === CH_LPAREN && !isExtglobOpen(this.src.charCodeAt(pos - 1)))) {
              invalid = pos;
            }
          }
          if (expected === CH_RBRACKET && ch === CH_LBRACKET) {
            delimiters.push(CH_RBRACKET);
            bracketStarts?.push([]);
            failedStarts?.push(pos + 1);
          } else if (expected === CH_RPAREN && ch === CH_LPAREN) {
            delimiters.push(CH_RPAREN);
            bracketStarts?.push([]);
          } else if (ch === expected) {
            delimiters.pop();
            failedStarts?.pop();
            bracketStarts?.pop();
            if (delimiters.length === 0) {
              this.pos = savedPos;
              this.srcEnd = savedEnd;
              this._bracketWindow = savedBracketWindow;
              this._arithmeticBracketWindow = savedArithmeticBracketWindow;
              this._unbalanced = savedUnbalanced;
              if (invalid !== -1)
                this.errors.push({ message: `unexpected '${this.src[invalid]}' in array assignment`, pos: invalid });
              return pos;
            }
            wordStart = false;
            pos++;
            continue;
          }
          wordStart = ch < 128 && (charType[ch] & 1) !== 0;
          pos++;
        }
        if (failedStarts)
          for (const start2 of failedStarts)
            failedBrackets.add(start2);
        this.pos = savedPos;
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this._unbalanced = savedUnbalanced;
        return -1;
      }
      // End of the brace expansion opened at `start`, or -1. As in Bash's brace_gobbler, quotes,
      // escapes, parameter expansions and substitutions are opaque; an unquoted metacharacter
      // ends the word before the brace closes. The word scan reports errors in the skipped text.
      scanBraceExpansion(start, results2) {
        const src = this.src;
        const len = this.srcEnd;
        const cached = results2.get(start);
        if (cached !== void 0)
          return cached;
        const savedPos = this.pos;
        const savedUnbalanced = this._unbalanced;
        const errorCount = this._errors === null ? 0 : this._errors.length;
        const frames = [start, 0];
        let pos = start + 1;
        while (pos < len) {
          const ch = src.charCodeAt(pos);
          const type = ch < 128 ? charType[ch] : 0;
          if (type === 0) {
            pos++;
            if (ch === CH_RBRACE) {
              const hasSep = frames.pop();
              results2.set(frames.pop(), hasSep ? pos : -1);
              if (frames.length === 0)
                break;
            } else if (ch === 44 || ch === 46 && src.charCodeAt(pos) === 46) {
              frames[frames.length - 1] = 1;
            }
            continue;
          }
          const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
          if (type & 1) {
            if (next === CH_LPAREN && (ch === CH_LT || ch === CH_GT)) {
              this.pos = pos + 2;
              this.extractBalanced();
              pos = this.pos;
            } else if (ch === CH_LPAREN && isExtglobOpen(src.charCodeAt(pos - 1))) {
              const close = this.findExtglobEnd(pos + 1);
              if (close === -1)
                break;
              pos = close + 1;
            } else {
              break;
            }
          } else if (ch === CH_BACKSLASH) {
            pos += 2;
          } else if (ch === CH_SQUOTE) {
            this.pos = pos + 1;
            this.skipSQ();
            pos = this.pos;
          } else if (ch === CH_DQUOTE) {
            this.pos = pos + 1;
            this.skipDQ();
            pos = this.pos;
          } else if (ch === CH_BACKTICK) {
            pos++;
            while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
              pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
            pos++;
          } else if (ch === CH_LBRACE) {
            frames.push(pos, 0);
            pos++;
          } else if (next === CH_SQUOTE) {
            pos = decodeAnsiCQuoted(src, pos + 2, len).end;
          } else if (next === CH_LBRACE) {
            const close = this.findClosingBrace(pos + 2, len);
            if (close === -1)
              break;
            pos = close + 1;
          } else if (next === CH_LPAREN) {
            this.pos = pos + 2;
            this.extractBalanced();
            pos = this.pos;
          } else {
            pos++;
          }
        }
        this.pos = savedPos;
        this._unbalanced = savedUnbalanced;
        if (this._errors !== null)
          this._errors.length = errorCount;
        for (let index = 0; index < frames.length; index += 2)
          results2.set(frames[index], -1);
        return results2.get(start);
      }
      skipSubshellBody() {
        this.extractBalanced(false);
        return this._unbalanced ? -1 : this.pos;
      }
      skipCompoundBody(closeToken) {
        const frames = [
          { close: closeToken, phase: closeToken === Token.Esac ? "case-pattern" : "commands" }
        ];
        let commandStart = true;
        for (; ; ) {
          const phase = frames[frames.length - 1].phase;
          let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
          if (phase === "function-name")
            ctx = LexContext.FunctionName;
          else if (phase === "case-pattern" && commandStart)
            ctx = LexContext.CasePattern;
          const value = this.next(ctx);
          const token = value.token;
          if (token === Token.EOF)
            return -1;
          const last = frames.length - 1;
          const frame = frames[last];
          if (frame.phase === "function-name") {
            if (token === Token.Newline)
              continue;
            frame.phase = "function-body";
            commandStart = true;
            continue;
          } else if (frame.phase === "function-body") {
            if (token === Token.Newline)
              continue;
            frame.phase = "commands";
            commandStart = true;
            if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
              this.next(LexContext.Normal);
              frame.phase = "function-body";
              continue;
            }
          } else if (frame.phase === "coproc-command") {
            if (token === Token.Newline)
              continue;
            if (token === Token.Word) {
              frame.phase = "coproc-body";
              commandStart = true;
              continue;
            }
            frame.phase = "commands";
            commandStart = true;
          } else if (frame.phase === "coproc-body") {
            if (token === Token.Newline)
              continue;
            frame.phase = token === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
            commandStart = true;
            if (frame.phase === "time-command")
              continue;
          } else if (frame.phase === "time-command") {
            if (token === Token.Word && value.keywordEligible && value.value === "-p") {
              frame.phase = "time-command-after-p";
              continue;
            }
            if (token === Token.Word && value.keywordEligible && value.value === "--") {
              frame.phase = "commands";
              continue;
            }
            frame.phase = "commands";
            commandStart = true;
          } else if (frame.phase === "time-command-after-p") {
            if (token === Token.Word && value.keywordEligible && value.value === "--") {
              frame.phase = "commands";
              continue;
            }
            frame.phase = "commands";
            commandStart = true;
          } else if (frame.phase === "for-header") {
            if (token === Token.ArithCmd || token === Token.Semi || token === Token.Newline) {
              commandStart = true;
              continue;
            }
            if (token === Token.Do || token === Token.LBrace) {
              frame.close = token === Token.Do ? Token.Done : Token.RBrace;
              frame.phase = "commands";
              commandStart = true;
              continue;
            }
          } else if (frame.phase === "case-word") {
            if (token === Token.Newline)
              continue;
            frame.phase = "case-in";
            commandStart = false;
            continue;
          } else if (frame.phase === "case-in") {
            if (token === Token.Newline) {
              commandStart = true;
              continue;
            }
            frame.phase = "case-pattern";
            commandStart = true;
            continue;
          } else if (frame.phase === "case-pattern") {
            if (token === Token.Esac && commandStart) {
              frames.pop();
              if (frames.length === 0)
                return value.end;
              commandStart = false;
              continue;
            }
            if (token === Token.RParen) {
              frame.phase = "commands";
              commandStart = true;
            } else {
              commandStart = token === Token.Newline;
            }
            continue;
          }
          if (token === frame.close) {
            frames.pop();
            if (frames.length === 0)
              return value.end;
            commandStart = false;
            continue;
          }
          if (commandStart) {
            switch (token) {
              case Token.LParen:
                frames.push({ close: Token.RParen, phase: "commands" });
                break;
              case Token.LBrace:
                frames.push({ close: Token.RBrace, phase: "commands" });
                break;
              case Token.If:
                frames.push({ close: Token.Fi, phase: "commands" });
                break;
              case Token.For:
                frames.push({ close: Token.Done, phase: "for-header" });
                break;
              case Token.While:
              case Token.Until:
              case Token.Select:
                frames.push({ close: Token.Done, phase: "commands" });
                break;
              case Token.Case:
                frames.push({ close: Token.Esac, phase: "case-word" });
                break;
              case Token.DblLBracket:
                if (!this.skipTestCommandBody())
                  return -1;
                commandStart = false;
                continue;
              case Token.Assignment:
              case Token.Redirect:
              case Token.Bang:
              case Token.Then:
              case Token.Else:
              case Token.Elif:
              case Token.Do:
              case Token.In:
                break;
              case Token.Semi:
              case Token.Newline:
              case Token.Pipe:
              case Token.And:
              case Token.Or:
              case Token.Amp:
              case Token.DoubleSemi:
              case Token.SemiAmp:
              case Token.DoubleSemiAmp:
                break;
              case Token.Function:
                frame.phase = "function-name";
                break;
              case Token.Coproc:
                frame.phase = "coproc-command";
                break;
              default:
                if (token === Token.Word && value.keywordEligible && value.value === "time") {
                  frame.phase = "time-command";
                  commandStart = true;
                } else {
                  commandStart = false;
                }
                continue;
            }
          }
          switch (token) {
            case Token.Semi:
            case Token.Newline:
            case Token.Pipe:
            case Token.And:
            case Token.Or:
            case Token.Amp:
              commandStart = true;
              break;
            case Token.DoubleSemi:
            case Token.SemiAmp:
            case Token.DoubleSemiAmp:
              if (frame.close === Token.Esac)
                frame.phase = "case-pattern";
              commandStart = true;
              break;
            case Token.RParen:
              commandStart = true;
              break;
          }
        }
      }
      skipTestGroup() {
        let depth = 1;
        for (; ; ) {
          const value = this.next(LexContext.TestMode);
          if (value.token === Token.EOF)
            return -1;
          if (value.token === Token.DblRBracket) {
            this.unshift(value);
            return -1;
          }
          if (value.token === Token.LParen)
            depth++;
          else if (value.token === Token.RParen && --depth === 0)
            return value.end;
        }
      }
      skipTestCommandBody() {
        for (; ; ) {
          const token = this.next(LexContext.TestMode).token;
          if (token === Token.DblRBracket)
            return true;
          if (token === Token.EOF)
            return false;
        }
      }
      /** Set position and scan a word, building parts. Used by computeWordParts. */
      buildWordParts(startPos) {
        this._buildParts = true;
        this.pos = startPos;
        this.readWordText();
        if (this.pos < this.srcEnd && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
          this.pos = startPos;
          this.readWordText(true);
        }
        return this._wordParts;
      }
      /** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
      buildEmbeddedWordParts(startPos, arithmetic = false) {
        this._buildParts = true;
        this.pos = startPos;
        this.readInnerWordText(false, arithmetic);
        return this._wordParts;
      }
      buildArrayElementParts(startPos) {
        const close = this.findClosingBracket(startPos + 1);
        if (close === -1)
          return this.buildWordParts(startPos);
        const src = this.src;
        this._buildParts = true;
        const head = hasEmbeddedWordStructure(src, startPos, close + 1) ? this.parseSubFieldWord(startPos, close + 1, "embedded") : void 0;
        this.pos = close + 1;
        this.readWordText(false, LexContext.ArrayElement);
        const end = this.pos;
        const operator = skipLineContinuations(src, close + 1, end);
        const after = src.charCodeAt(operator);
        const keyed = after === CH_EQ || after === CH_PLUS && src.charCodeAt(operator + 1) === CH_EQ;
        let headParts = head?.parts;
        let tailParts = this._wordParts;
        if (keyed)
          tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
        if (!headParts && !tailParts)
          return keyed ? null : parseGlobParts(src, startPos, end, void 0) ?? null;
        const headText = src.slice(startPos, close + 1);
        if (!headParts)
          headParts = [{ type: "Literal", pos: startPos, end: close + 1, text: headText, value: head?.value ?? headText }];
        if (!tailParts)
          tailParts = end > close + 1 ? [{ type: "Literal", pos: close + 1, end, text: src.slice(close + 1, end), value: this._wordText }] : [];
        let parts = joinWordParts(headParts, tailParts);
        if (!keyed)
          parts = parseGlobParts(src, startPos, end, parts) ?? parts;
        return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
      }
      /** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
      buildHereDocParts(bodyPos, bodyEnd) {
        this._buildParts = true;
        const src = this.src;
        const parts = [];
        let hasExpansion = false;
        let litBuf = "";
        let litStart = bodyPos;
        let i = bodyPos;
        const flushLit = () => {
          if (i > litStart) {
            parts.push({ type: "Literal", pos: litStart, end: i, value: litBuf, text: src.slice(litStart, i) });
            litBuf = "";
          }
        };
        while (i < bodyEnd) {
          const ch = src.charCodeAt(i);
          if (ch === 92) {
            if (i + 1 < bodyEnd) {
              const nc = src.charCodeAt(i + 1);
              if (nc === CH_NL) {
                i += 2;
                continue;
              }
              if (nc === 36 || nc === 96 || nc === 92) {
                litBuf += String.fromCharCode(nc);
                i += 2;
                continue;
              }
            }
            litBuf += "\\";
            i++;
            continue;
          }
          if (ch === 36 && src.charCodeAt(i + 1) !== CH_SQUOTE && src.charCodeAt(i + 1) !== CH_DQUOTE) {
            flushLit();
            litStart = i;
            this.pos = i;
            this.readDollar();
            if (this._resultPart) {
              hasExpansion = true;
              parts.push(this._resultPart);
              litStart = this.pos;
            } else {
              litBuf += src.slice(i, this.pos);
            }
            i = this.pos;
            continue;
          }
          if (ch === 96) {
            flushLit();
            litStart = i;
            this.pos = i;
            this.readBacktickExpansion();
            if (this._resultPart) {
              hasExpansion = true;
              parts.push(this._resultPart);
              litStart = this.pos;
            } else {
              litBuf += src.slice(i, this.pos);
            }
            i = this.pos;
            continue;
          }
          litBuf += src[i];
          i++;
        }
        flushLit();
        return hasExpansion ? parts : null;
      }
      registerHereDocTarget(target) {
        if (this.pendingHereDocs === null)
          return;
        for (const hd of this.pendingHereDocs) {
          if (!hd.target) {
            hd.target = target;
            return;
          }
        }
      }
      // Read the right-hand operand of =~ in [[ ]]. Bash ends the operand at
      // depth-zero whitespace, `)`, `;`, `&`, `<`, or `>` (but `<(`/`>(` open a
      // process substitution and `|` never delimits). An unquoted `(` opens a
      // group that consumes everything — `]]`, newlines, and metacharacters
      // included — until its matching `)`; inside a group only quotes stay opaque
      // and expansion parens count naively, matching bash. Quotes and expansions
      // at depth zero skip via the same readers normal words use, so their errors
      // and spans stay identical. The token is the raw source span; value and
      // parts resolve lazily like every other word.
      readTestRegexWord() {
        this.hasPeek = false;
        this.skipSpacesAndTabs();
        const src = this.src;
        const len = this.srcEnd;
        const start = this.pos;
        let depth = 0;
        while (this.pos < len) {
          const ch = src.charCodeAt(this.pos);
          if (ch === CH_LPAREN) {
            depth++;
            this.pos++;
            continue;
          }
          if (ch === CH_BACKSLASH) {
            this.pos += this.pos + 1 < len ? 2 : 1;
            continue;
          }
          if (ch === CH_SQUOTE) {
            const quotePos = this.pos++;
            const ansiC = quotePos > start && src.charCodeAt(quotePos - 1) === CH_DOLLAR;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
              if (ansiC && src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
                this.pos++;
              this.pos++;
            }
            if (this.pos < len)
              this.pos++;
            else
              this.errors.push({
                message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
                pos: quotePos
              });
            continue;
          }
          if (ch === CH_DQUOTE) {
            this.pos++;
            this.readDoubleQuoted();
            continue;
          }
          if (ch === CH_BACKTICK) {
            this.readBacktickExpansion();
            continue;
          }
          if (depth > 0) {
            if (ch === CH_RPAREN)
              depth--;
            this.pos++;
            continue;
          }
          if (ch === CH_DOLLAR) {
            this.readDollar();
            continue;
          }
          if ((ch === CH_LT || ch === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
            const subPos = this.pos;
            this.pos += 2;
            this.extractBalanced();
            if (this._unbalanced)
              this.errors.push({ message: "unterminated process substitution", pos: subPos });
            continue;
          }
          if (ch < 128 && charType[ch] & 1 && ch !== CH_PIPE)
            break;
          this.pos++;
        }
        setToken(this.current, Token.Word, src.slice(start, this.pos), start, this.pos);
        return this.current;
      }
      // Read C-style for expressions: called after first '(' consumed by parser.
      // Expects pos at second '('. Returns [init, test, update] raw text.
      readCStyleForExprs() {
        this.hasPeek = false;
        const src = this.src;
        const len = this.srcEnd;
        while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
          this.pos++;
        const openPos = this.pos;
        if (this.pos < len && src.charCodeAt(this.pos) === CH_LPAREN)
          this.pos++;
        const starts = [this.pos, 0, 0];
        const parts = ["", "", "", 0, 0, 0];
        let partIdx = 0;
        let depth = 1;
        let partStart = this.pos;
        let extra = false;
        const setPart = (end) => {
          const raw = src.slice(partStart, end);
          parts[partIdx] = raw.trim();
          parts[3 + partIdx] = starts[partIdx] + raw.length - raw.trimStart().length;
        };
        while (this.pos < len && depth > 0) {
          const c = src.charCodeAt(this.pos);
          if (c === CH_LPAREN) {
            depth++;
            this.pos++;
          } else if (c === CH_RPAREN) {
            depth--;
            if (depth === 0) {
              if (!extra)
                setPart(this.pos);
              if (partIdx < 2)
                this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
              this.pos++;
              while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
                this.pos++;
              if (this.pos < len && src.charCodeAt(this.pos) === CH_RPAREN)
                this.pos++;
              break;
            }
            this.pos++;
          } else if (c === CH_SEMI && depth === 1) {
            if (partIdx === 2) {
              if (!extra) {
                setPart(this.pos);
                this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
              }
              extra = true;
              this.pos++;
              continue;
            }
            setPart(this.pos);
            partIdx++;
            this.pos++;
            partStart = this.pos;
            starts[partIdx] = partStart;
          } else if (c === CH_DOLLAR) {
            this.readDollar();
          } else if (c === CH_BACKTICK) {
            this.readBacktickExpansion();
          } else if (c === CH_BACKSLASH) {
            this.pos += this.pos + 1 < len ? 2 : 1;
          } else if (c === CH_SQUOTE) {
            this.pos++;
            this.skipSQ();
          } else if (c === CH_DQUOTE) {
            this.pos++;
            this.skipDQ();
          } else {
            this.pos++;
          }
        }
        if (depth > 0) {
          if (!extra)
            setPart(this.pos);
          this.errors.push({ message: "unterminated arithmetic for header", pos: openPos });
        }
        return parts;
      }
      peek(ctx = LexContext.Normal) {
        if (!this.hasPeek) {
          this.readNext(this.nextState, ctx);
          this.hasPeek = true;
        }
        return this.nextState;
      }
      // Peek where the context depends on the token just consumed. peek() ignores its ctx once a
      // token is cached, so the caller's context must only be derived when a read actually happens.
      peekFollow(closers) {
        if (!this.hasPeek) {
          const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
          this.readNext(this.nextState, ctx);
          this.hasPeek = true;
        }
        return this.nextState;
      }
      next(ctx = LexContext.Normal) {
        if (this.hasPeek) {
          this.hasPeek = false;
          const temp = this.current;
          this.current = this.nextState;
          this.nextState = temp;
          return this.current;
        }
        this.readNext(this.current, ctx);
        return this.current;
      }
      unshift(tok) {
        this.nextState.copyFrom(tok);
        this.hasPeek = true;
      }
      readNext(out, ctx) {
        const src = this.src;
        const len = this.srcEnd;
        let pos = this.pos;
        let ch = 0;
        while (true) {
          pos = skipBlanks(src, pos, len);
          if (pos >= len)
            break;
          ch = src.charCodeAt(pos);
          if (ch === CH_NL && ctx === LexContext.TestMode) {
            this.pos = pos + 1;
            this.consumePendingHereDocs();
            pos = this.pos;
            continue;
          }
          if (ch !== CH_HASH)
            break;
          do
            pos++;
          while (pos < len && src.charCodeAt(pos) !== CH_NL);
        }
        this.pos = pos;
        if (pos >= len) {
          this.consumePendingHereDocs();
          setToken(out, Token.EOF, "", pos, pos);
          return;
        }
        const tokenStart = pos;
        if (ch === CH_NL) {
          this.pos++;
          this.consumePendingHereDocs();
          setToken(out, Token.Newline, "\n", tokenStart, this.pos);
          return;
        }
        if (ctx === LexContext.TestMode && (ch === CH_LT || ch === CH_GT) && !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === CH_LPAREN)) {
          this.pos++;
          setToken(out, Token.Word, ch === CH_LT ? "<" : ">", tokenStart, this.pos);
          out.keywordEligible = true;
          return;
        }
        if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart))
          return;
        if (ch === CH_LBRACKET && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart))
          return;
        this.readWord(out, ctx, tokenStart);
      }
      tryReadOperator(out, ch, ctx, tokenStart) {
        const src = this.src;
        const pos = this.pos;
        switch (ch) {
          case CH_LPAREN:
            if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === CH_LPAREN) {
              const savedErrors = this.errors.length;
              this.readArithmeticCommand(out, tokenStart);
              if (!this._notArithmetic)
                return true;
              this.errors.length = savedErrors;
              this.pos = tokenStart;
            }
            this.pos++;
            setToken(out, Token.LParen, "(", tokenStart, this.pos);
            return true;
          case CH_RPAREN:
            this.pos++;
            setToken(out, Token.RParen, ")", tokenStart, this.pos);
            return true;
          case CH_LT:
          case CH_GT:
            return this.readRedirection(out, ch, tokenStart);
        }
        const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
        const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
        switch (ch) {
          case CH_SEMI:
            if (next === CH_SEMI) {
              const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
              if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_AMP) {
                this.pos = thirdPos + 1;
                setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
                return true;
              }
              this.pos = nextPos + 1;
              setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
              return true;
            }
            if (next === CH_AMP) {
              this.pos = nextPos + 1;
              setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
              return true;
            }
            this.pos++;
            setToken(out, Token.Semi, ";", tokenStart, this.pos);
            return true;
          case CH_PIPE:
            if (next === CH_PIPE) {
              this.pos = nextPos + 1;
              setToken(out, Token.Or, "||", tokenStart, this.pos);
              return true;
            }
            if (next === CH_AMP) {
              this.pos = nextPos + 1;
              setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
              return true;
            }
            this.pos++;
            setToken(out, Token.Pipe, "|", tokenStart, this.pos);
            return true;
          case CH_AMP:
            if (next === CH_AMP) {
              this.pos = nextPos + 1;
              setToken(out, Token.And, "&&", tokenStart, this.pos);
              return true;
            }
            if (next === CH_GT) {
              this.pos = nextPos + 1;
              const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
              const append2 = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_GT;
              if (append2)
                this.pos = thirdPos + 1;
              return this.readRedirectTarget(out, append2 ? "&>>" : "&>", tokenStart);
            }
            this.pos++;
            setToken(out, Token.Amp, "&", tokenStart, this.pos);
            return true;
          default:
            return false;
        }
      }
      readHereOperator(secondLessThan) {
        this.pos = secondLessThan + 1;
        const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
        const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
        if (third !== CH_LT && third !== CH_DASH)
          return "<<";
        this.pos = thirdPos + 1;
        return third === CH_LT ? "<<<" : "<<-";
      }
      readRedirection(out, ch, tokenStart) {
        const src = this.src;
        this.pos++;
        const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
        const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
        if (next === CH_LPAREN && nextPos === this.pos) {
          this.readProcessSubstitution(out, tokenStart);
          return true;
        }
        let op = "";
        if (ch === CH_LT) {
          if (next === CH_LT) {
            op = this.readHereOperator(nextPos);
            if (op !== "<<<") {
              this.skipSpacesAndTabs();
              const targetPos = this.pos;
              if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== CH_HASH)
                this.readHereDocDelimiter();
              const hasTarget = this.pos > targetPos;
              if (hasTarget) {
                (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
                  delimiter: this._hereDelim,
                  strip: op === "<<-",
                  quoted: this._hereQuoted
                });
              }
              setToken(out, Token.Redirect, op, tokenStart, this.pos);
              out.content = hasTarget ? this._hereDelim : void 0;
              out.delimiterQuoted = hasTarget && this._hereQuoted;
              out.targetPos = targetPos;
              out.targetEnd = hasTarget ? this.pos : targetPos;
              return true;
            }
          } else if (next === CH_GT) {
            op = "<>";
            this.pos = nextPos + 1;
          } else if (next === CH_AMP) {
            op = "<&";
            this.pos = nextPos + 1;
          } else {
            op = "<";
          }
        } else {
          if (next === CH_GT) {
            op = ">>";
            this.pos = nextPos + 1;
          } else if (next === CH_AMP) {
            op = ">&";
            this.pos = nextPos + 1;
          } else if (next === CH_PIPE) {
            op = ">|";
            this.pos = nextPos + 1;
          } else {
            op = ">";
          }
        }
        return this.readRedirectTarget(out, op, tokenStart);
      }
      readRedirectTarget(out, op, tokenStart) {
        const src = this.src;
        this.skipSpacesAndTabs();
        if (this.pos < this.srcEnd) {
          const nc = src.charCodeAt(this.pos);
          const targetPos = this.pos;
          if (nc !== CH_NL && nc !== CH_HASH)
            this.readRedirectTargetText();
          this.redirectToken(out, op, tokenStart, targetPos);
          return true;
        }
        this.redirectToken(out, op, tokenStart, this.pos);
        return true;
      }
      // Redirect targets keep their processed text eagerly (it becomes the target
      // word's content), so scan them in value mode.
      readRedirectTargetText() {
        const savedBuildValue = this._buildValue;
        this._buildValue = true;
        this.readWordText();
        this._buildValue = savedBuildValue;
      }
      redirectToken(out, operator, tokenStart, targetPos) {
        const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
        setToken(out, Token.Redirect, operator, tokenStart, this.pos);
        out.content = hasTarget ? this._wordText : void 0;
        out.targetPos = targetPos;
        out.targetEnd = hasTarget ? this.pos : targetPos;
      }
      readProcessSubstitution(out, tokenStart) {
        this.pos = tokenStart;
        this.readWordText(false, LexContext.Normal, true);
        setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
      }
      // The delimiter is the word after quote removal: quote and escape segments may
      // appear anywhere in the word, any of them makes the heredoc quoted, and inside
      // double quotes a backslash is removed only before $ ` " \.
      readHereDocDelimiter() {
        const src = this.src;
        const len = this.srcEnd;
        const savedBuildValue = this._buildValue;
        this._buildValue = true;
        let delimiter2 = "";
        let quoted = false;
        while (this.pos < len) {
          const c = src.charCodeAt(this.pos);
          if (c === CH_SQUOTE) {
            quoted = true;
            this.pos++;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
              delimiter2 += src[this.pos];
              this.pos++;
            }
            if (this.pos < len)
              this.pos++;
          } else if (c === CH_DQUOTE) {
            quoted = true;
            this.pos++;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
              if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len) {
                const next = src.charCodeAt(this.pos + 1);
                if (next === CH_NL) {
                  this.pos += 2;
                  continue;
                }
                if (next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH)
                  this.pos++;
              }
              delimiter2 += src[this.pos];
              this.pos++;
            }
            if (this.pos < len)
              this.pos++;
          } else if (c === CH_BACKSLASH) {
            if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_NL) {
              this.pos += 2;
              continue;
            }
            quoted = true;
            this.pos++;
            if (this.pos < len) {
              delimiter2 += src[this.pos];
              this.pos++;
            } else {
              delimiter2 += "\\";
            }
          } else if (c === CH_BACKTICK) {
            const btStart = this.pos;
            this.pos++;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
              if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                this.pos++;
              this.pos++;
            }
            if (this.pos < len)
              this.pos++;
            delimiter2 += src.slice(btStart, this.pos);
          } else if (c === CH_DOLLAR) {
            const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
            if (next === CH_SQUOTE || next === CH_DQUOTE)
              quoted = true;
            this.readDollar();
            delimiter2 += this._resultText;
          } else if (c < 128 && charType[c] & 1) {
            break;
          } else {
            delimiter2 += src[this.pos];
            this.pos++;
          }
        }
        this._buildValue = savedBuildValue;
        this._hereDelim = delimiter2;
        this._hereQuoted = quoted;
      }
      consumePendingHereDocs() {
        const pending = this.pendingHereDocs;
        if (pending === null || pending.length === 0)
          return;
        for (const hd of pending) {
          const bodyPos = this.pos;
          const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
          if (hd.target) {
            hd.target.body.pos = bodyPos;
            hd.target.body.end = bodyEnd;
            hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
            if (this.hereDocClosingPos !== -1)
              hd.target.closing = { pos: this.hereDocClosingPos, end: this.hereDocClosingEnd };
          }
        }
        pending.length = 0;
      }
      hereDocClosingPos = -1;
      hereDocClosingEnd = -1;
      // Advance past the heredoc body and its delimiter line; return the body end
      // (start of the delimiter line, or srcEnd when delimited by end-of-input).
      // With parenEnds (inside $(...)), a line starting with the delimiter directly
      // followed by ")" also terminates the body, resuming at the ")" — bash treats
      // the substitution's closing paren as end-of-file for its heredocs.
      // `join` crosses `\`+newline pairs, which an unquoted delimiter may straddle.
      matchHereDocDelimiter(delimiter2, lineStart, end, join25) {
        const src = this.src;
        let pos = lineStart;
        for (let i = 0; i < delimiter2.length; ) {
          if (join25 && src.charCodeAt(pos) === CH_BACKSLASH && pos + 1 < end && src.charCodeAt(pos + 1) === CH_NL) {
            pos += 2;
            continue;
          }
          if (pos >= end || src.charCodeAt(pos) !== delimiter2.charCodeAt(i))
            return -1;
          pos++;
          i++;
        }
        return pos;
      }
      // A `\` consumes the next character, so `\`+newline continues the line and `\\` does not.
      logicalLineEnd(from, end, join25) {
        const src = this.src;
        let lineEnd = src.indexOf("\n", from);
        while (lineEnd !== -1 && lineEnd < end) {
          if (!join25)
            return lineEnd;
          let backslashes = lineEnd;
          while (backslashes > from && src.charCodeAt(backslashes - 1) === CH_BACKSLASH)
            backslashes--;
          if ((lineEnd - backslashes) % 2 === 0)
            return lineEnd;
          from = lineEnd + 1;
          lineEnd = src.indexOf("\n", from);
        }
        return end;
      }
      skipHereDocBody(delimiter2, strip, parenEnds = false, quoted = false) {
        this.hereDocClosingPos = -1;
        this.hereDocClosingEnd = -1;
        const src = this.src;
        const len = this.srcEnd;
        while (this.pos < len) {
          let lineStart = this.pos;
          const lineEnd = this.logicalLineEnd(lineStart, len, !quoted);
          for (; ; ) {
            const before2 = lineStart;
            if (strip)
              while (lineStart < lineEnd && src.charCodeAt(lineStart) === CH_TAB)
                lineStart++;
            if (!quoted)
              lineStart = skipLineContinuations(src, lineStart, lineEnd);
            if (lineStart === before2)
              break;
          }
          let afterDelim = this.matchHereDocDelimiter(delimiter2, lineStart, lineEnd, !quoted);
          if (afterDelim !== -1 && !quoted)
            afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
          if (afterDelim === lineEnd) {
            const bodyEnd = this.pos;
            if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
              this.hereDocClosingPos = lineStart;
              this.hereDocClosingEnd = lineEnd;
            }
            this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
            return bodyEnd;
          }
          if (parenEnds && afterDelim !== -1) {
            let paren = afterDelim;
            while (paren < lineEnd && src.charCodeAt(paren) !== CH_RPAREN)
              paren++;
            if (paren < lineEnd || this.parenBoundary && lineEnd === len) {
              const bodyEnd = this.pos;
              this.pos = afterDelim;
              return bodyEnd;
            }
          }
          this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
        }
        return this.pos;
      }
      _wordText = "";
      _wordRaw = false;
      _wordQuoted = false;
      _wordHasExpansions = false;
      _wordKeywordEligible = false;
      _wordAssignmentState;
      _bracketWindow;
      _arithmeticBracketWindow;
      _wordParts = null;
      _resultText = "";
      // True when the last $-construct's value is exactly its raw source span.
      _resultIsRaw = true;
      _resultHasExpansion = false;
      _resultPart;
      // Set by extractBalanced when the input ended before the closing paren, so
      // callers can report the construct they were scanning.
      _unbalanced = false;
      // Set by scanArithmeticBody when the construct turns out not to be arithmetic, so the
      // caller can re-read it as a subshell or command substitution instead.
      _notArithmetic = false;
      _arithUnterminated = false;
      _dqText = "";
      _dqHasExpansions = false;
      _dqParts = null;
      // Content end (before the closing quote, or end of input when unterminated).
      _dqEnd = 0;
      _hereDelim = "";
      _hereQuoted = false;
      readWord(out, ctx, tokenStart = 0) {
        const errorStart = this._errors === null ? 0 : this._errors.length;
        this.readWordText(false, ctx, true);
        if (ctx === LexContext.Normal) {
          const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
          if (!this._wordRaw || next !== CH_LT && next !== CH_GT) {
            setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
            out.keywordEligible = this._wordKeywordEligible;
            return;
          }
        }
        this.classifyWord(out, ctx, tokenStart, errorStart);
      }
      isRedirectVariable(start, end) {
        const src = this.src;
        for (let i = start; i < end; i++) {
          const c = src.charCodeAt(i);
          if (c === CH_LBRACKET && i > start) {
            return i + 2 < end && src.charCodeAt(end - 1) === CH_RBRACKET && this.findClosingShellDelimiter(i + 1, end, CH_RBRACKET) === end - 1;
          }
          if (c >= 128 || !(isIdChar[c] & (i === start ? 1 : 2)))
            return false;
        }
        return end > start;
      }
      readArrayElement(out, tokenStart) {
        const close = this.findClosingBracket(tokenStart + 1);
        if (close === -1)
          return false;
        this.pos = close + 1;
        this.readWordText();
        setSpanToken(out, Token.Word, tokenStart, this.pos, true);
        return true;
      }
      classifyWord(out, ctx, tokenStart, errorStart) {
        const src = this.src;
        const raw = this._wordRaw;
        const hasExpansions = this._wordHasExpansions;
        const quoted = this._wordQuoted;
        const keywordEligible = this._wordKeywordEligible;
        let assignmentState = this._wordAssignmentState;
        const wordEnd = this.pos;
        const wordLen = wordEnd - tokenStart;
        if (ctx === LexContext.CasePattern) {
          let token = Token.Word;
          if (keywordEligible) {
            const reserved = raw ? matchReservedWord(src, tokenStart, wordLen) : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
            if (reserved === Token.Esac)
              token = reserved;
          }
          setSpanToken(out, token, tokenStart, wordEnd, raw);
          out.keywordEligible = keywordEligible;
          return;
        }
        let value = null;
        if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
          const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
          if (!quoted || nextCh === CH_LT || nextCh === CH_GT) {
            value = this.wordValueOf(tokenStart, wordEnd);
          }
        }
        if (ctx === LexContext.CommandStart && keywordEligible) {
          if (raw) {
            if (wordLen <= 8) {
              const reserved = matchReservedWord(src, tokenStart, wordLen);
              if (reserved !== void 0) {
                setSpanToken(out, reserved, tokenStart, wordEnd, true);
                return;
              }
            }
            if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_LBRACKET && src.charCodeAt(tokenStart + 1) === CH_LBRACKET) {
              setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
              return;
            }
          } else if (value !== null && value.length > 0) {
            const fc = value.charCodeAt(0);
            if (fc >= CH_a && fc <= CH_z && value.length <= 8 || fc === CH_BANG || fc === CH_LBRACE || fc === CH_RBRACE) {
              const reserved = RESERVED_WORDS.get(value);
              if (reserved !== void 0) {
                setToken(out, reserved, value, tokenStart, wordEnd);
                return;
              }
            }
            if (fc === CH_LBRACKET && value === "[[") {
              setToken(out, Token.DblLBracket, value, tokenStart, wordEnd);
              return;
            }
          }
        }
        if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
          if (assignmentState === void 0) {
            let eq = -1;
            let bracket = false;
            for (let i = tokenStart + 1; i < wordEnd; i++) {
              const c = src.charCodeAt(i);
              if (c === CH_EQ) {
                eq = i;
                break;
              }
              if (c === CH_LBRACKET)
                bracket = true;
            }
            if (eq !== -1 || ctx !== LexContext.Declaration && bracket) {
              assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
            }
          }
          if (assignmentState !== void 0) {
            if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
              if (wordEnd < this.srcEnd) {
                if (this._errors !== null)
                  this._errors.length = errorStart;
                this.pos = tokenStart;
                this.readWordText(true, ctx, true);
                if (this.pos > wordEnd) {
                  this.classifyWord(out, ctx, tokenStart, errorStart);
                  return;
                }
              }
              if (this._errors === null || this._errors.length === errorStart) {
                this.errors.push({ message: "unterminated array subscript", pos: src.indexOf("[", tokenStart) });
              }
            }
            if (isMatchedAssignment(assignmentState)) {
              setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
              if (value !== null)
                out._value = value;
              out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
              return;
            }
          }
        }
        if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
          if (raw) {
            if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_RBRACKET && src.charCodeAt(tokenStart + 1) === CH_RBRACKET) {
              setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
              return;
            }
          } else if (value === "]]") {
            setToken(out, Token.DblRBracket, value, tokenStart, wordEnd);
            return;
          }
        }
        if (!hasExpansions && this.pos < this.srcEnd) {
          const nc = src.charCodeAt(this.pos);
          if (nc === CH_LT || nc === CH_GT) {
            if (raw) {
              const fc = src.charCodeAt(tokenStart);
              if (fc >= CH_0 && fc <= CH_9 && isAllDigitsRange(src, tokenStart, wordEnd)) {
                const fd = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
                if (this.readRedirection(out, nc, tokenStart)) {
                  out.fileDescriptor = fd;
                  out.descriptorEnd = wordEnd;
                  return;
                }
              }
              if (fc === CH_LBRACE && src.charCodeAt(wordEnd - 1) === CH_RBRACE && this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
                const varname = src.slice(tokenStart + 1, wordEnd - 1);
                if (this.readRedirection(out, nc, tokenStart)) {
                  out.variableName = varname;
                  out.descriptorEnd = wordEnd;
                  return;
                }
              }
            }
          }
        }
        setSpanToken(out, Token.Word, tokenStart, wordEnd, raw);
        if (value !== null)
          out._value = value;
        out.keywordEligible = keywordEligible;
      }
      // `subscripts` re-reads a word known to stop inside an array subscript, where
      // metacharacters are ordinary text.
      // `scanning` marks the first scan of a token, which decides where the word ends.
      readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
        const src = this.src;
        const len = this.srcEnd;
        let pos = this.pos;
        const fastStart = pos;
        let exitCh = 0;
        while (pos < len) {
          const c = src.charCodeAt(pos);
          if (c < 128 && charType[c]) {
            exitCh = c;
            break;
          }
          pos++;
        }
        if (pos >= len || charType[exitCh] & 1 && !(exitCh === CH_LPAREN && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) && !((exitCh === CH_LT || exitCh === CH_GT) && src.charCodeAt(pos + 1) === CH_LPAREN) && !subscripts) {
          this.pos = pos;
          this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
          this._wordRaw = true;
          this._wordQuoted = false;
          this._wordHasExpansions = false;
          this._wordKeywordEligible = true;
          this._wordAssignmentState = void 0;
          if (this._buildParts) {
            this._wordParts = hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement ? parseGlobParts(src, fastStart, pos, void 0) ?? null : null;
          }
          return;
        }
        const bp = this._buildParts;
        const bt = bp || this._buildValue;
        let text = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
        let quoted = false;
        let hasExpansions = false;
        let keywordEligible = true;
        let valueIsRaw = true;
        let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
        let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
        let parts;
        let litBuf = "";
        let litStart = 0;
        let hasGlobs = false;
        let braceResults;
        if (bp) {
          parts = [];
          litBuf = text;
          litStart = fastStart;
          hasGlobs = text.length > 0 && hasGlobCharacters(text);
        }
        while (pos < len) {
          const ch = src.charCodeAt(pos);
          if (ch >= 128 || !charType[ch]) {
            const runStart = pos;
            pos++;
            while (pos < len) {
              const c = src.charCodeAt(pos);
              if (c < 128 && charType[c])
                break;
              pos++;
            }
            lastValueChar = src.charCodeAt(pos - 1);
            assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
            if (bt) {
              const chunk = src.slice(runStart, pos);
              text += chunk;
              if (bp) {
                litBuf += chunk;
                hasGlobs = hasGlobs || hasGlobCharacters(chunk);
              }
            }
            continue;
          }
          if (charType[ch] & 1) {
            if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
              const close = this.findClosingBracket(pos);
              if (close !== -1) {
                const spanEnd = close + 1;
                assignmentState = assignmentState === ASSIGNMENT_INDEX_BASE + 1 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
                lastValueChar = src.charCodeAt(close);
                if (bt) {
                  const chunk = src.slice(pos, spanEnd);
                  text += chunk;
                  if (bp) {
                    litBuf += chunk;
                    hasGlobs = hasGlobs || hasGlobCharacters(chunk);
                  }
                }
                pos = spanEnd;
                continue;
              }
            }
            if (ch === CH_LPAREN && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
              if (ctx === LexContext.FunctionName || assignmentState >= ASSIGNMENT_INDEX_BASE && (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix))
                break;
              if (ctx === LexContext.CommandStart && lastValueChar === CH_BANG && keywordEligible && src.charCodeAt(fastStart) === CH_BANG && skipLineContinuations(src, fastStart + 1, len) === pos)
                break;
              const prefixChar = lastValueChar;
              if (prefixChar === CH_EQ && scanning && !((ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration || ctx === LexContext.EvalArgument) && isMatchedAssignment(assignmentState) && skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos))
                break;
              const innerStart = pos + 1;
              const close = prefixChar === CH_EQ ? this.findClosingShellDelimiter(innerStart, len, CH_RPAREN, true) : this.findExtglobEnd(innerStart);
              if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE)
                break;
              if (ctx === LexContext.CommandStart && prefixChar !== CH_EQ && close !== -1 && skipBlanks(src, innerStart, close) === close)
                break;
              keywordEligible = false;
              const patternEnd = close === -1 ? len : close;
              pos = close === -1 ? len : close + 1;
              if (close === -1)
                this.errors.push({ message: "unterminated extended glob", pos: innerStart - 2 });
              lastValueChar = src.charCodeAt(pos - 1);
              if (bt) {
                const eg = "(" + src.slice(innerStart, pos);
                text += eg;
                if (bp && prefixChar !== CH_EQ) {
                  let prefixPos = innerStart - 2;
                  while (src.charCodeAt(prefixPos) === CH_NL && src.charCodeAt(prefixPos - 1) === CH_BACKSLASH) {
                    prefixPos -= 2;
                  }
                  if (litBuf.length > 0) {
                    const trimmed = litBuf.slice(0, -1);
                    if (prefixPos > litStart)
                      parts.push({
                        type: "Literal",
                        pos: litStart,
                        end: prefixPos,
                        value: trimmed,
                        text: src.slice(litStart, prefixPos)
                      });
                    litBuf = "";
                  }
                  const op = extglobOp[prefixChar];
                  parts.push({
                    type: "ExtendedGlob",
                    pos: prefixPos,
                    end: pos,
                    text: src.slice(prefixPos, pos),
                    operator: op,
                    pattern: src.slice(innerStart, patternEnd),
                    parts: this.subFieldParts(innerStart, patternEnd)
                  });
                  litStart = pos;
                } else if (bp) {
                  litBuf += eg;
                  hasGlobs = hasGlobs || hasGlobCharacters(eg);
                }
              }
              continue;
            }
            if ((ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
              const psStart = pos;
              if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                assignmentState = ASSIGNMENT_INVALID;
              keywordEligible = false;
              hasExpansions = true;
              this.pos = pos + 2;
              const inner = this.extractBalanced();
              if (this._unbalanced)
                this.errors.push({ message: "unterminated process substitution", pos: psStart });
              pos = this.pos;
              lastValueChar = src.charCodeAt(pos - 1);
              if (bt) {
                const raw = src.slice(psStart, pos);
                text += raw;
                if (bp) {
                  if (psStart > litStart) {
                    parts.push({
                      type: "Literal",
                      pos: litStart,
                      end: psStart,
                      value: litBuf,
                      text: src.slice(litStart, psStart)
                    });
                    litBuf = "";
                  }
                  parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
                  litStart = pos;
                }
              }
              continue;
            }
            break;
          }
          if (ch === CH_BACKSLASH) {
            pos++;
            if (pos < len) {
              if (src.charCodeAt(pos) === CH_NL) {
                pos++;
                valueIsRaw = false;
              } else {
                if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                  assignmentState = ASSIGNMENT_INVALID;
                quoted = true;
                keywordEligible = false;
                valueIsRaw = false;
                lastValueChar = src.charCodeAt(pos);
                if (bt) {
                  text += src[pos];
                  if (bp)
                    litBuf += src[pos];
                }
                pos++;
              }
            } else {
              if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                assignmentState = ASSIGNMENT_INVALID;
              quoted = true;
              keywordEligible = false;
              lastValueChar = CH_BACKSLASH;
              if (bt) {
                text += "\\";
                if (bp)
                  litBuf += "\\";
              }
            }
            continue;
          }
          if (ch === CH_SQUOTE) {
            const sqStart = pos;
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            quoted = true;
            keywordEligible = false;
            valueIsRaw = false;
            pos++;
            const start = pos;
            while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
              pos++;
            if (pos > start)
              lastValueChar = src.charCodeAt(pos - 1);
            const value = bt ? src.slice(start, pos) : "";
            if (bt)
              text += value;
            if (pos < len)
              pos++;
            else
              this.errors.push({ message: "unterminated single quote", pos: start - 1 });
            if (bp) {
              if (sqStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: sqStart,
                  value: litBuf,
                  text: src.slice(litStart, sqStart)
                });
                litBuf = "";
              }
              parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
              litStart = pos;
            }
            continue;
          }
          if (ch === CH_DQUOTE) {
            const dqStart = pos;
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            quoted = true;
            keywordEligible = false;
            valueIsRaw = false;
            pos++;
            this.pos = pos;
            this.readDoubleQuoted();
            pos = this.pos;
            if (this._dqEnd > dqStart + 1)
              lastValueChar = src.charCodeAt(this._dqEnd - 1);
            if (this._dqHasExpansions)
              hasExpansions = true;
            if (bt)
              text += this._dqText;
            if (bp) {
              if (dqStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: dqStart,
                  value: litBuf,
                  text: src.slice(litStart, dqStart)
                });
                litBuf = "";
              }
              const dqText = src.slice(dqStart, pos);
              parts.push({
                type: "DoubleQuoted",
                pos: dqStart,
                end: pos,
                text: dqText,
                parts: this._dqParts ?? [
                  {
                    type: "Literal",
                    pos: dqStart + 1,
                    end: this._dqEnd,
                    value: this._dqText,
                    text: src.slice(dqStart + 1, this._dqEnd)
                  }
                ]
              });
              litStart = pos;
            }
            continue;
          }
          if (ch === CH_DOLLAR) {
            keywordEligible = false;
            const dollarStart = pos;
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
            if (next === CH_SQUOTE || next === CH_DQUOTE)
              quoted = true;
            this.pos = pos;
            this.readDollar();
            pos = this.pos;
            if (!this._resultIsRaw)
              valueIsRaw = false;
            if (pos > dollarStart)
              lastValueChar = src.charCodeAt(pos - 1);
            if (this._resultHasExpansion)
              hasExpansions = true;
            if (bt)
              text += this._resultText;
            if (bp) {
              if (this._resultPart) {
                if (dollarStart > litStart) {
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: dollarStart,
                    value: litBuf,
                    text: src.slice(litStart, dollarStart)
                  });
                  litBuf = "";
                }
                parts.push(this._resultPart);
                litStart = pos;
              } else {
                litBuf += this._resultText;
              }
            }
            continue;
          }
          if (ch === CH_BACKTICK) {
            keywordEligible = false;
            const btStart = pos;
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            this.pos = pos;
            this.readBacktickExpansion();
            pos = this.pos;
            valueIsRaw = false;
            lastValueChar = src.charCodeAt(pos - 1);
            hasExpansions = true;
            if (bt)
              text += this._resultText;
            if (bp) {
              if (btStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: btStart,
                  value: litBuf,
                  text: src.slice(litStart, btStart)
                });
                litBuf = "";
              }
              parts.push(this._resultPart);
              litStart = pos;
            }
            continue;
          }
          if (ch === CH_LBRACE) {
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
            const braceEnd = first <= CH_SPACE || first === CH_RBRACE ? -1 : this.scanBraceExpansion(pos, braceResults ?? (braceResults = /* @__PURE__ */ new Map()));
            if (braceEnd > 0) {
              keywordEligible = false;
              lastValueChar = src.charCodeAt(braceEnd - 1);
              if (bt) {
                const braceText = src.slice(pos, braceEnd);
                text += braceText;
                if (bp) {
                  if (pos > litStart) {
                    parts.push({
                      type: "Literal",
                      pos: litStart,
                      end: pos,
                      value: litBuf,
                      text: src.slice(litStart, pos)
                    });
                    litBuf = "";
                  }
                  parts.push({
                    type: "BraceExpansion",
                    pos,
                    end: braceEnd,
                    text: braceText,
                    parts: this.subFieldParts(pos + 1, braceEnd - 1)
                  });
                  litStart = braceEnd;
                }
              }
              pos = braceEnd;
              continue;
            }
            lastValueChar = CH_LBRACE;
            if (bt) {
              text += "{";
              if (bp)
                litBuf += "{";
            }
            pos++;
            continue;
          }
          pos++;
        }
        if (bp && pos > litStart)
          parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
        this.pos = pos;
        this._wordText = text;
        this._wordRaw = valueIsRaw;
        this._wordQuoted = quoted;
        this._wordHasExpansions = hasExpansions;
        this._wordKeywordEligible = keywordEligible;
        this._wordAssignmentState = assignmentState;
        if (bp) {
          this._wordParts = parts.length > 1 || parts.length === 1 && parts[0].type !== "Literal" ? parts : null;
          if (hasGlobs && ctx !== LexContext.ArrayElement)
            this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
        }
      }
      // Arithmetic text gets expansions and quote removal but no process substitution.
      readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
        const src = this.src;
        const len = this.srcEnd;
        let pos = this.pos;
        const start = pos;
        let text = "";
        const bp = this._buildParts;
        let parts;
        let litBuf = "";
        let litStart = 0;
        let preserveLiteral = false;
        let hasGlobs = false;
        let singleQuoted = false;
        if (bp) {
          parts = [];
          litStart = pos;
        }
        while (pos < len) {
          const ch = src.charCodeAt(pos);
          if (ch === CH_BACKSLASH) {
            pos++;
            if (pos < len) {
              if (src.charCodeAt(pos) === CH_NL) {
                pos++;
              } else {
                const next = src.charCodeAt(pos);
                if (insideDoubleQuotes && next !== CH_DOLLAR && next !== CH_BACKTICK && next !== CH_DQUOTE && next !== CH_BACKSLASH && next !== CH_RBRACE) {
                  text += "\\";
                  if (bp)
                    litBuf += "\\";
                  preserveLiteral = true;
                }
                const escaped = src[pos++];
                text += escaped;
                if (bp)
                  litBuf += escaped;
              }
            }
            continue;
          }
          if (ch === CH_SQUOTE && !insideDoubleQuotes) {
            const sqStart = pos;
            pos++;
            const start2 = pos;
            while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
              pos++;
            const value = src.slice(start2, pos);
            text += value;
            if (pos < len)
              pos++;
            if (bp) {
              if (sqStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: sqStart,
                  value: litBuf,
                  text: src.slice(litStart, sqStart)
                });
                litBuf = "";
              }
              parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
              litStart = pos;
            }
            continue;
          }
          if (ch === CH_DQUOTE) {
            const dqStart = pos;
            pos++;
            this.pos = pos;
            this.readDoubleQuoted(insideDoubleQuotes);
            pos = this.pos;
            text += this._dqText;
            if (bp) {
              if (dqStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: dqStart,
                  value: litBuf,
                  text: src.slice(litStart, dqStart)
                });
                litBuf = "";
              }
              const dqText = src.slice(dqStart, pos);
              parts.push({
                type: "DoubleQuoted",
                pos: dqStart,
                end: pos,
                text: dqText,
                parts: this._dqParts ?? [
                  {
                    type: "Literal",
                    pos: dqStart + 1,
                    end: this._dqEnd,
                    value: this._dqText,
                    text: src.slice(dqStart + 1, this._dqEnd)
                  }
                ]
              });
              litStart = pos;
            }
            continue;
          }
          if (ch === CH_DOLLAR && !(singleQuoted && src.charCodeAt(pos + 1) === CH_SQUOTE)) {
            const dollarStart = pos;
            this.pos = pos;
            this.readDollar(insideDoubleQuotes);
            pos = this.pos;
            text += this._resultText;
            if (bp) {
              if (this._resultPart) {
                if (dollarStart > litStart) {
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: dollarStart,
                    value: litBuf,
                    text: src.slice(litStart, dollarStart)
                  });
                  litBuf = "";
                }
                parts.push(this._resultPart);
                litStart = pos;
              } else {
                litBuf += this._resultText;
              }
            }
            continue;
          }
          if (ch === CH_BACKTICK) {
            const btStart = pos;
            this.pos = pos;
            this.readBacktickExpansion(insideDoubleQuotes);
            pos = this.pos;
            text += this._resultText;
            if (bp) {
              if (btStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: btStart,
                  value: litBuf,
                  text: src.slice(litStart, btStart)
                });
                litBuf = "";
              }
              parts.push(this._resultPart);
              litStart = pos;
            }
            continue;
          }
          if (!insideDoubleQuotes && !arithmetic && (ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
            const psStart = pos;
            this.pos = pos + 2;
            const inner = this.extractBalanced();
            pos = this.pos;
            const raw = src.slice(psStart, pos);
            text += raw;
            if (bp) {
              if (psStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: psStart,
                  value: litBuf,
                  text: src.slice(litStart, psStart)
                });
                litBuf = "";
              }
              parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
              litStart = pos;
            }
            continue;
          }
          if (ch === CH_SQUOTE)
            singleQuoted = !singleQuoted;
          text += src[pos];
          if (bp) {
            litBuf += src[pos];
            if (globs && (ch === CH_STAR || ch === CH_QUESTION || ch === CH_LBRACKET))
              hasGlobs = true;
          }
          pos++;
        }
        if (bp && pos > litStart)
          parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
        this.pos = pos;
        this._wordText = text;
        this._wordRaw = false;
        this._wordQuoted = false;
        this._wordHasExpansions = false;
        this._wordKeywordEligible = false;
        if (bp) {
          this._wordParts = parts.length > 1 || parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral) ? parts : null;
          if (hasGlobs)
            this._wordParts = parseGlobParts(src, start, pos, this._wordParts) ?? null;
        }
      }
      subFieldParts(start, end) {
        if (this._nestingDepth >= MAX_SYNTAX_NESTING)
          return void 0;
        return hasEmbeddedWordStructure(this.src, start, end) ? this.parseSubFieldWord(start, end).parts : parseGlobParts(this.src, start, end, void 0);
      }
      // Parse a parameter-expansion sub-field (operand, slice bound, replacement pattern) over
      // the window [start, end) of the original source. Parsing in place — rather than against a
      // detached slice — gives the word and any nested substitutions absolute offsets, and
      // composes through nested ${...}. The `${...}` inner is a verbatim substring of the
      // source, so every sub-field offset maps straight back.
      parseSubFieldWord(start, end, context = "word", arithmetic = false) {
        if (start >= end)
          return new WordImpl("", start, start);
        if (this._nestingDepth >= MAX_SYNTAX_NESTING)
          return new WordImpl(this.src.slice(start, end), start, end);
        this._nestingDepth++;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedPos = this.pos;
        const savedText = this._wordText;
        const savedParts = this._wordParts;
        const savedQuoted = this._wordQuoted;
        const savedKeywordEligible = this._wordKeywordEligible;
        this.srcEnd = end;
        this.pos = start;
        this.readInnerWordText(context === "quoted", arithmetic, context === "word");
        const word = new WordImpl(this.src.slice(start, end), start, end);
        if (this._buildParts) {
          word.parts = this._wordParts ?? void 0;
        }
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this.pos = savedPos;
        this._wordText = savedText;
        this._wordParts = savedParts;
        this._wordQuoted = savedQuoted;
        this._wordKeywordEligible = savedKeywordEligible;
        this._nestingDepth--;
        return word;
      }
      skipSQ() {
        while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== CH_SQUOTE)
          this.pos++;
        if (this.pos < this.srcEnd)
          this.pos++;
      }
      skipAnsiCQuoted() {
        const quotePos = this.pos - 1;
        const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
        this.pos = result.end;
        if (!result.closed)
          this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
      }
      // Plain quoted text is skipped here; the first `$(`, `${`, `$$`, backtick or the end of input
      // hands the rest to the quote scanner, which owns substitution and nesting-limit decisions.
      skipDQ() {
        const src = this.src;
        const len = this.srcEnd;
        this._unbalanced = false;
        if (this._nestingDepth < MAX_SYNTAX_NESTING) {
          while (this.pos < len) {
            const ch = src.charCodeAt(this.pos);
            if (ch === CH_DQUOTE) {
              this.pos++;
              return;
            }
            if (ch === CH_BACKSLASH) {
              this.pos = Math.min(this.pos + 2, len);
              continue;
            }
            if (ch === CH_BACKTICK)
              break;
            if (ch === CH_DOLLAR) {
              const next = src.charCodeAt(this.pos + 1);
              if (next === CH_LPAREN || next === CH_LBRACE || next === CH_DOLLAR)
                break;
            }
            this.pos++;
          }
        }
        this.extractBalanced(true, true);
      }
      skipSpacesAndTabs() {
        this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
      }
      readDoubleQuoted(unescapeAll = false) {
        const src = this.src;
        const len = this.srcEnd;
        const contentStart = this.pos;
        let hasExpansions = false;
        const bp = this._buildParts;
        const bt = bp || this._buildValue;
        if (!bp) {
          let p = this.pos;
          while (p < len) {
            const c = src.charCodeAt(p);
            if (c === CH_DQUOTE) {
              this._dqText = bt ? src.slice(contentStart, p) : "";
              this._dqEnd = p;
              this.pos = p + 1;
              this._dqHasExpansions = false;
              this._dqParts = null;
              return;
            }
            if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH)
              break;
            p++;
          }
        }
        let text = "";
        let parts = null;
        let litBuf = "";
        let litStart = bp ? this.pos : 0;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
          const runStart = this.pos;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_DQUOTE || c === CH_BACKSLASH || c === CH_DOLLAR || c === CH_BACKTICK)
              break;
            this.pos++;
          }
          if (bt && this.pos > runStart) {
            const chunk = src.slice(runStart, this.pos);
            text += chunk;
            if (bp)
              litBuf += chunk;
          }
          if (this.pos >= len || src.charCodeAt(this.pos) === CH_DQUOTE)
            break;
          const ch = src.charCodeAt(this.pos);
          if (ch === CH_BACKSLASH) {
            this.pos++;
            if (this.pos < len) {
              const next = src.charCodeAt(this.pos);
              if (next === CH_NL) {
                this.pos++;
                continue;
              }
              if (bt) {
                if (unescapeAll || next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH) {
                  const c = src[this.pos];
                  text += c;
                  if (bp)
                    litBuf += c;
                } else {
                  const pair = "\\" + src[this.pos];
                  text += pair;
                  if (bp)
                    litBuf += pair;
                }
              }
              this.pos++;
            }
            continue;
          }
          if (ch === CH_DOLLAR) {
            const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
            if (afterDollar === CH_DQUOTE || afterDollar === CH_SQUOTE) {
              if (bt) {
                text += "$";
                if (bp)
                  litBuf += "$";
              }
              this.pos++;
              continue;
            }
            const expStart = this.pos;
            this.readDollar(true);
            if (bt)
              text += this._resultText;
            if (this._resultHasExpansion)
              hasExpansions = true;
            if (bp) {
              const rp = this._resultPart;
              if (rp && isDQChild(rp)) {
                if (!parts)
                  parts = [];
                if (expStart > litStart) {
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: expStart,
                    value: litBuf,
                    text: src.slice(litStart, expStart)
                  });
                  litBuf = "";
                }
                parts.push(rp);
                litStart = this.pos;
              } else {
                litBuf += this._resultText;
              }
            }
            continue;
          }
          if (ch === CH_BACKTICK) {
            const btStart = this.pos;
            this.readBacktickExpansion(true);
            if (bt)
              text += this._resultText;
            hasExpansions = true;
            if (bp && this._resultPart && isDQChild(this._resultPart)) {
              if (!parts)
                parts = [];
              if (btStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: btStart,
                  value: litBuf,
                  text: src.slice(litStart, btStart)
                });
                litBuf = "";
              }
              parts.push(this._resultPart);
              litStart = this.pos;
            }
            continue;
          }
        }
        if (bp && parts && this.pos > litStart)
          parts.push({ type: "Literal", pos: litStart, end: this.pos, value: litBuf, text: src.slice(litStart, this.pos) });
        this._dqEnd = this.pos;
        if (this.pos < len)
          this.pos++;
        else
          this.errors.push({ message: "unterminated double quote", pos: contentStart - 1 });
        this._dqText = text;
        this._dqHasExpansions = hasExpansions;
        this._dqParts = parts;
      }
      readDollar(insideDoubleQuotes = false) {
        const dollarPos = this.pos;
        this.pos++;
        const src = this.src;
        const len = this.srcEnd;
        const bt = this._buildParts || this._buildValue;
        if (this.pos >= len) {
          this._resultText = "$";
          this._resultIsRaw = true;
          this._resultHasExpansion = false;
          this._resultPart = void 0;
          return;
        }
        const logicalPos = skipLineContinuations(src, this.pos, len);
        if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN)
          this.pos = logicalPos;
        const ch = src.charCodeAt(this.pos);
        if (ch === CH_LPAREN) {
          if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
            const savedPos = this.pos;
            const savedErrors = this.errors.length;
            this.readArithmeticExpansion(dollarPos);
            if (!this._notArithmetic)
              return;
            this.errors.length = savedErrors;
            this.pos = savedPos;
          }
          this.readCommandSubstitution(dollarPos);
          return;
        }
        if (ch === CH_LBRACE) {
          const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
          if (after === CH_SPACE || after === CH_TAB || after === CH_NL) {
            this.readBraceCommandSubstitution();
            return;
          }
          if (after === CH_PIPE) {
            this.readValueSubstitution();
            return;
          }
          this.readParameterExpansion(insideDoubleQuotes);
          return;
        }
        if (ch === CH_SQUOTE) {
          this.pos++;
          if (bt) {
            const value = this.readAnsiCQuoted();
            this._resultText = value;
            this._resultPart = this._buildParts ? { type: "AnsiCQuoted", pos: dollarPos, end: this.pos, text: src.slice(dollarPos, this.pos), value } : void 0;
          } else {
            this.skipAnsiCQuoted();
            this._resultText = "";
            this._resultPart = void 0;
          }
          this._resultIsRaw = false;
          this._resultHasExpansion = false;
          return;
        }
        if (ch === CH_DQUOTE) {
          this.pos++;
          this.readDoubleQuoted(insideDoubleQuotes);
          this._resultText = this._dqText;
          this._resultIsRaw = false;
          this._resultHasExpansion = this._dqHasExpansions;
          if (this._buildParts) {
            const text = src.slice(dollarPos, this.pos);
            this._resultPart = {
              type: "LocaleString",
              pos: dollarPos,
              end: this.pos,
              text,
              parts: this._dqParts ?? [
                {
                  type: "Literal",
                  pos: dollarPos + 2,
                  end: this._dqEnd,
                  value: this._dqText,
                  text: src.slice(dollarPos + 2, this._dqEnd)
                }
              ]
            };
          } else {
            this._resultPart = void 0;
          }
          return;
        }
        if (ch === CH_AT || ch === CH_STAR || ch === CH_HASH || ch === CH_QUESTION || ch === CH_DASH || ch === CH_DOLLAR || ch === CH_BANG || ch >= CH_0 && ch <= CH_9) {
          this.pos++;
          const text = bt ? src.slice(this.pos - 2, this.pos) : "";
          this._resultText = text;
          this._resultIsRaw = true;
          this._resultHasExpansion = false;
          this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
          return;
        }
        if (ch < 128 && isIdChar[ch] & 1) {
          const namePos = this.pos - 1;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c < 128 && isIdChar[c] & 2)
              this.pos++;
            else
              break;
          }
          const text = bt ? src.slice(namePos, this.pos) : "";
          this._resultText = text;
          this._resultIsRaw = true;
          this._resultHasExpansion = false;
          this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text } : void 0;
          return;
        }
        if (ch === CH_LBRACKET) {
          const errorCount = this._errors === null ? 0 : this._errors.length;
          const close = this.findClosingArithmeticBracket(this.pos + 1);
          if (close !== -1) {
            const bodyStart = this.pos + 1;
            const body = src.slice(bodyStart, close);
            this.pos = close + 1;
            const text = bt ? src.slice(dollarPos, this.pos) : "";
            this._resultText = text;
            this._resultIsRaw = true;
            this._resultHasExpansion = false;
            this._resultPart = this._buildParts ? this.arithmeticExpansion(bodyStart - 2, text, body, bodyStart) : void 0;
            return;
          }
          if (this._errors !== null)
            this._errors.length = errorCount;
        }
        this._resultText = "$";
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = void 0;
      }
      scanArithmeticBody() {
        this._notArithmetic = false;
        this._arithUnterminated = false;
        this.pos += 2;
        let depth = 1;
        let parenDepth = 0;
        let parentParenDepth = 0;
        let parenDepths;
        let reported = false;
        const src = this.src;
        const len = this.srcEnd;
        const start = this.pos;
        while (this.pos < len && depth > 0) {
          const c = src.charCodeAt(this.pos);
          if (c === CH_BACKSLASH) {
            this.pos += this.pos + 1 < len ? 2 : 1;
          } else if (c === CH_SQUOTE) {
            this.pos++;
            this.skipSQ();
          } else if (c === CH_DQUOTE) {
            this.pos++;
            this.skipDQ();
          } else if (c === CH_BACKTICK) {
            this.pos++;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
              if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                this.pos++;
              this.pos++;
            }
            if (this.pos < len)
              this.pos++;
          } else if (c === CH_DOLLAR && this.pos + 2 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN && src.charCodeAt(this.pos + 2) !== CH_LPAREN) {
            const dollarPos = this.pos;
            this.pos += 2;
            this.extractBalanced();
            if (this._unbalanced)
              this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
          } else if (c === CH_DOLLAR && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LBRACE) {
            const close = this.findClosingBrace(this.pos + 2, len);
            this.pos = close === -1 ? len : close + 1;
          } else if ((c === CH_LT || c === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
            this.pos += 2;
            this.extractBalanced();
          } else if (c === CH_LPAREN) {
            if (src.charCodeAt(this.pos - 1) === CH_DOLLAR && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
              if (depth === 1)
                parentParenDepth = parenDepth;
              else
                (parenDepths ?? (parenDepths = [])).push(parenDepth);
              depth++;
              parenDepth = 0;
              if (depth + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
                this.errors.push({ message: "maximum arithmetic expansion nesting depth exceeded", pos: this.pos - 1 });
                reported = true;
              }
              this.pos += 2;
            } else {
              if (++parenDepth + depth - 1 + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
                this.errors.push({ message: "maximum arithmetic expression nesting depth exceeded", pos: this.pos });
                reported = true;
              }
              this.pos++;
            }
          } else if (c === CH_RPAREN && parenDepth > 0) {
            parenDepth--;
            this.pos++;
          } else if (c === CH_RPAREN && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_RPAREN) {
            if (--depth === 0) {
              this.pos += 2;
              break;
            }
            parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
            this.pos += 2;
          } else if (c === CH_RPAREN && depth === 1) {
            this._notArithmetic = true;
            return "";
          } else {
            this.pos++;
          }
        }
        const bt = this._buildParts || this._buildValue;
        if (depth > 0) {
          this._arithUnterminated = true;
          return bt ? src.slice(start, this.pos) : "";
        }
        return bt ? src.slice(start, this.pos - 2) : "";
      }
      readArithmeticExpansion(dollarPos) {
        const bodyStart = this.pos + 2;
        const body = this.scanArithmeticBody();
        if (this._notArithmetic)
          return;
        if (this._arithUnterminated)
          this.errors.push({ message: "unterminated arithmetic expansion", pos: dollarPos });
        const text = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text, body, bodyStart) : void 0;
      }
      arithmeticExpansion(pos, text, body, bodyStart) {
        return new ArithmeticExpansionImpl(pos, this.pos, text, {
          source: this.src,
          body,
          offset: bodyStart,
          depth: this._nestingDepth,
          context: this.substitutionContext
        });
      }
      readArithmeticCommand(out, tokenStart) {
        const savedBuildValue = this._buildValue;
        this._buildValue = true;
        const body = this.scanArithmeticBody();
        this._buildValue = savedBuildValue;
        if (this._arithUnterminated)
          this.errors.push({ message: "unterminated arithmetic command", pos: tokenStart });
        setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
      }
      readCommandSubstitution(dollarPos) {
        const openPos = this.pos;
        this.pos++;
        const inner = this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
        const bt = this._buildParts || this._buildValue;
        const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
        const text = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
        this._resultText = text;
        this._resultIsRaw = openPos === dollarPos + 1;
        this._resultHasExpansion = true;
        if (this._buildParts) {
          this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
        } else {
          this._resultPart = void 0;
        }
      }
      readBraceCommandSubstitution() {
        this.readBraceSubstitution(1);
      }
      readValueSubstitution() {
        this.readBraceSubstitution(2);
      }
      readBraceSubstitution(skip) {
        const dollarPos = this.pos - 1;
        this.pos += skip;
        const src = this.src;
        const len = this.srcEnd;
        let depth = 1;
        const start = this.pos;
        while (this.pos < len) {
          const c = src.charCodeAt(this.pos);
          if (c === CH_LBRACE)
            depth++;
          else if (c === CH_RBRACE) {
            if (--depth === 0) {
              this.pos++;
              break;
            }
          } else if (c === CH_SQUOTE) {
            this.pos++;
            this.skipSQ();
            continue;
          } else if (c === CH_DQUOTE) {
            this.pos++;
            this.skipDQ();
            continue;
          } else if (c === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        this._resultIsRaw = true;
        this._resultHasExpansion = true;
        if (this._buildParts || this._buildValue) {
          const rawInner = src.slice(start, this.pos - 1);
          const inner = rawInner.trim();
          const text = src.slice(dollarPos, this.pos);
          this._resultText = text;
          if (this._buildParts) {
            const innerStart = start + (rawInner.length - rawInner.trimStart().length);
            this._resultPart = this.commandExpansion(dollarPos, text, innerStart, inner);
          } else {
            this._resultPart = void 0;
          }
        } else {
          this._resultText = "";
          this._resultPart = void 0;
        }
      }
      readBacktickExpansion(insideDoubleQuotes = false) {
        this.pos++;
        const src = this.src;
        const len = this.srcEnd;
        const start = this.pos;
        if (!this._buildParts && !this._buildValue) {
          while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
              this.pos++;
            this.pos++;
          }
          if (this.pos < len)
            this.pos++;
          else
            this.errors.push({ message: "unterminated backtick", pos: start - 1 });
          this._resultText = "";
          this._resultIsRaw = false;
          this._resultHasExpansion = true;
          this._resultPart = void 0;
          return;
        }
        let inner = "";
        let hasEscapes = false;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
            hasEscapes = true;
            break;
          }
          this.pos++;
        }
        if (!hasEscapes) {
          inner = src.slice(start, this.pos);
        } else {
          inner = src.slice(start, this.pos);
          while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
              this.pos++;
              if (this.pos < len) {
                const c = src.charCodeAt(this.pos);
                if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH || insideDoubleQuotes && c === CH_DQUOTE) {
                  inner += src[this.pos];
                } else {
                  inner += "\\" + src[this.pos];
                }
                this.pos++;
              }
            } else {
              const runStart = this.pos;
              while (this.pos < len) {
                const c = src.charCodeAt(this.pos);
                if (c === CH_BACKTICK || c === CH_BACKSLASH)
                  break;
                this.pos++;
              }
              inner += src.slice(runStart, this.pos);
            }
          }
        }
        if (this.pos < len)
          this.pos++;
        else
          this.errors.push({ message: "unterminated backtick", pos: start - 1 });
        const text = src.slice(start - 1, this.pos);
        this._resultText = inner;
        this._resultHasExpansion = true;
        if (this._buildParts) {
          this._resultPart = hasEscapes ? this.decodedCommandExpansion(start - 1, text, inner) : this.commandExpansion(start - 1, text, start, inner);
        } else {
          this._resultPart = void 0;
        }
      }
      readParameterExpansion(insideDoubleQuotes) {
        const src = this.src;
        const len = this.srcEnd;
        const start = this.pos;
        this.pos++;
        let depth = 1;
        let reported = false;
        while (this.pos < len && depth > 0) {
          const ch = src.charCodeAt(this.pos);
          if (ch === CH_DOLLAR) {
            const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
            if (next === CH_LBRACE) {
              depth++;
              if (this._nestingDepth + depth > MAX_SYNTAX_NESTING && !reported) {
                this.errors.push({ message: "maximum parameter expansion nesting depth exceeded", pos: this.pos });
                reported = true;
              }
              this.pos += 2;
              continue;
            }
            if (next === CH_DOLLAR) {
              this.pos += 2;
              continue;
            }
            if (next === CH_LPAREN) {
              const dollarPos = this.pos;
              this.pos += 2;
              this.extractBalanced();
              if (this._unbalanced)
                this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
              continue;
            }
          } else if (ch === CH_BACKTICK) {
            this.pos++;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
              if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                this.pos++;
              this.pos++;
            }
            if (this.pos < len)
              this.pos++;
            continue;
          } else if (ch === CH_RBRACE) {
            if (--depth === 0) {
              this.pos++;
              break;
            }
          } else if (ch === CH_BACKSLASH) {
            if (this.pos + 1 < len)
              this.pos++;
          } else if (ch === CH_SQUOTE) {
            this.pos++;
            if (this.pos > start + 1 && src.charCodeAt(this.pos - 2) === CH_DOLLAR)
              this.skipAnsiCQuoted();
            else
              this.skipSQ();
            continue;
          } else if (ch === CH_DQUOTE) {
            this.pos++;
            this.skipDQ();
            continue;
          }
          this.pos++;
        }
        const closed4 = depth === 0;
        if (!closed4)
          this.errors.push({ message: "unterminated parameter expansion", pos: start - 1 });
        const text = this._buildParts || this._buildValue ? src.slice(start - 1, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        if (this._buildParts) {
          const inner = src.slice(start + 1, closed4 ? this.pos - 1 : this.pos);
          this._resultPart = this.parseParamInner(text, inner, start + 1, insideDoubleQuotes);
        } else {
          this._resultPart = void 0;
        }
      }
      // `innerStart` is the absolute offset of `inner` in the original source, so each sub-field
      // word is parsed in place at its true position. `sub(a, b)` maps inner-relative offsets to
      // that absolute window.
      parseParamInner(text, inner, innerStart, insideDoubleQuotes) {
        const result = {
          type: "ParameterExpansion",
          pos: innerStart - 2,
          end: this.pos,
          text,
          parameter: "",
          parameterPos: innerStart,
          parameterEnd: innerStart,
          prefix: void 0,
          index: void 0,
          operation: void 0
        };
        const ilen = inner.length;
        if (ilen === 0)
          return result;
        const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
        const closeBracket = (start) => {
          const close = this.findClosingBracket(innerStart + start, innerStart + ilen);
          return close === -1 ? -1 : close - innerStart;
        };
        let i = 0;
        if (ilen > 1 && inner.charCodeAt(0) === CH_BANG) {
          result.prefix = "!";
          i = 1;
        }
        if (ilen > 1 && inner.charCodeAt(0) === CH_HASH) {
          const nameEnd = this.scanParamName(inner, 1);
          let parameterEnd = nameEnd;
          let indexEnd = -1;
          if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === CH_LBRACKET) {
            indexEnd = closeBracket(parameterEnd + 1);
            if (indexEnd !== -1)
              parameterEnd = indexEnd + 1;
          }
          if (nameEnd > 1 && parameterEnd === ilen) {
            result.prefix = "#";
            result.parameter = inner.slice(1, nameEnd);
            result.parameterPos = innerStart + 1;
            result.parameterEnd = innerStart + nameEnd;
            if (indexEnd !== -1)
              result.index = sub(nameEnd + 1, indexEnd, "embedded");
            return result;
          }
        }
        const nameStart = i;
        i = this.scanParamName(inner, i);
        result.parameter = inner.slice(nameStart, i);
        result.parameterPos = innerStart + nameStart;
        result.parameterEnd = innerStart + i;
        if (i < ilen && inner.charCodeAt(i) === CH_LBRACKET) {
          const closeB = closeBracket(i + 1);
          if (closeB !== -1) {
            result.index = sub(i + 1, closeB, "embedded");
            i = closeB + 1;
          }
        }
        if (i >= ilen)
          return result;
        const pos = innerStart + i;
        const end = innerStart + ilen;
        const opChar = inner.charCodeAt(i);
        const nextChar = inner.charCodeAt(i + 1);
        const defaultChar = inner[opChar === CH_COLON ? i + 1 : i];
        if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
          const operandStart = i + (opChar === CH_COLON ? 2 : 1);
          result.operation = {
            type: "Default",
            pos,
            end,
            operatorEnd: innerStart + operandStart,
            operator: opChar === CH_COLON ? `:${defaultChar}` : defaultChar,
            operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word")
          };
          return result;
        }
        if (opChar === CH_COLON) {
          i++;
          const sliceStart = innerStart + i;
          const colonIdx = findUnnested(inner.slice(i), CH_COLON, true, (index, quoted) => {
            return this.findNestedShellEnd(sliceStart + index, end, quoted) - sliceStart;
          });
          result.operation = {
            type: "Slice",
            pos,
            end,
            operatorEnd: sliceStart,
            operator: ":",
            offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
            length: colonIdx === -1 ? void 0 : sub(i + colonIdx + 1, ilen, "embedded")
          };
          return result;
        }
        if (opChar === CH_HASH || opChar === CH_PERCENT) {
          const doubled = nextChar === opChar;
          const operator = opChar === CH_HASH ? doubled ? "##" : "#" : doubled ? "%%" : "%";
          const operandStart = i + (doubled ? 2 : 1);
          result.operation = {
            type: "Remove",
            pos,
            end,
            operatorEnd: innerStart + operandStart,
            operator,
            operand: sub(operandStart, ilen)
          };
          return result;
        }
        if (opChar === CH_SLASH) {
          i++;
          let operator = "/";
          if (nextChar === CH_SLASH || nextChar === CH_HASH || nextChar === CH_PERCENT) {
            operator = nextChar === CH_SLASH ? "//" : nextChar === CH_HASH ? "/#" : "/%";
            i++;
          }
          let separatorStart = i;
          if (nextChar === CH_SLASH) {
            separatorStart = skipLineContinuations(inner, i, ilen);
            if (inner.charCodeAt(separatorStart) === CH_SLASH)
              separatorStart++;
          }
          const sepIdx = findUnnested(inner.slice(separatorStart), CH_SLASH);
          const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
          result.operation = {
            type: "Replace",
            pos,
            end,
            operatorEnd: innerStart + i,
            operator,
            pattern: sub(i, patternEnd),
            replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen)
          };
          return result;
        }
        if (opChar === CH_CARET || opChar === CH_COMMA) {
          const doubled = nextChar === opChar;
          const operator = opChar === CH_CARET ? doubled ? "^^" : "^" : doubled ? ",," : ",";
          const operandStart = i + (doubled ? 2 : 1);
          result.operation = {
            type: "CaseModification",
            pos,
            end,
            operatorEnd: innerStart + operandStart,
            operator,
            operand: operandStart === ilen ? void 0 : sub(operandStart, ilen)
          };
          return result;
        }
        if (result.prefix === "!" && result.index === void 0 && i + 1 === ilen && (opChar === CH_AT || opChar === CH_STAR)) {
          result.operation = { type: "Names", pos, end, operatorEnd: end, operator: opChar === CH_AT ? "@" : "*" };
          return result;
        }
        if (opChar === CH_AT) {
          result.operation = {
            type: "Transform",
            pos,
            end,
            operatorEnd: pos + 1,
            operator: "@",
            operand: sub(i + 1, ilen)
          };
          return result;
        }
        result.operation = { type: "Unknown", pos, end, operatorEnd: end, operator: inner.slice(i) };
        return result;
      }
      findNestedShellEnd(start, end, quoted) {
        const ch = this.src.charCodeAt(start);
        if (ch === CH_BACKTICK) {
          let pos = start + 1;
          while (pos < end) {
            const current = this.src.charCodeAt(pos);
            if (current === CH_BACKSLASH) {
              pos += 2;
              continue;
            }
            pos++;
            if (current === CH_BACKTICK)
              return pos;
          }
          return end;
        }
        let close;
        if (ch === CH_DOLLAR) {
          const next = start + 1;
          if (next < end && this.src.charCodeAt(next) === CH_LBRACE) {
            close = this.findClosingBrace(next + 1, end);
          } else {
            const open2 = skipLineContinuations(this.src, next, end);
            if (open2 >= end || this.src.charCodeAt(open2) !== CH_LPAREN)
              return start;
            close = this.findClosingParenthesis(open2 + 1, end);
          }
        } else {
          const open2 = start + 1;
          if (quoted || ch !== CH_LT && ch !== CH_GT || open2 >= end || this.src.charCodeAt(open2) !== CH_LPAREN) {
            return start;
          }
          close = this.findClosingParenthesis(open2 + 1, end);
        }
        return close === -1 ? end : close + 1;
      }
      scanParamName(s, start) {
        let i = start;
        if (i >= s.length)
          return i;
        const c = s.charCodeAt(i);
        if (c === CH_AT || c === CH_STAR || c === CH_HASH || c === CH_QUESTION || c === CH_DASH || c === CH_DOLLAR || c === CH_BANG) {
          return i + 1;
        }
        if (c >= CH_0 && c <= CH_9) {
          while (i < s.length && s.charCodeAt(i) >= CH_0 && s.charCodeAt(i) <= CH_9)
            i++;
          return i;
        }
        if (c >= CH_a && c <= CH_z || c >= CH_A && c <= CH_Z || c === CH_UNDERSCORE) {
          i++;
          while (i < s.length) {
            const ch = s.charCodeAt(i);
            if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
              i++;
            else
              break;
          }
        }
        return i;
      }
      readAnsiCQuoted() {
        const quotePos = this.pos - 1;
        const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
        this.pos = result.end;
        if (!result.closed)
          this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
        return result.value;
      }
      // Quotes resume when a nested substitution returns to their parenthesis depth.
      extractBalanced(useGrammar = true, quoteOnly = false) {
        const src = this.src;
        const len = this.srcEnd;
        const bt = this._buildParts || this._buildValue;
        let depth = quoteOnly ? 0 : 1;
        const start = this.pos;
        this._unbalanced = false;
        const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start) : void 0;
        if (knownEnd !== void 0 && knownEnd <= len && this._nestingDepth < MAX_SYNTAX_NESTING) {
          this.pos = knownEnd;
          return bt ? src.slice(start, knownEnd - 1) : "";
        }
        let wordStart = true;
        while (!quoteOnly && this.pos < len) {
          const c = src.charCodeAt(this.pos);
          if (c === CH_RPAREN) {
            const result = bt ? src.slice(start, this.pos) : "";
            this.pos++;
            return result;
          } else if (c === CH_LPAREN || c === CH_BACKSLASH || c === CH_SQUOTE || c === CH_DQUOTE || c === CH_BACKTICK || c === CH_DOLLAR && (src.charCodeAt(this.pos + 1) === CH_SQUOTE || src.charCodeAt(this.pos + 1) === CH_DOLLAR || src.charCodeAt(this.pos + 1) === CH_LBRACE)) {
            break;
          } else if (c === CH_HASH && wordStart) {
            break;
          } else if (c === 99 && wordStart && this.pos + 3 < len && src.charCodeAt(this.pos + 1) === 97 && src.charCodeAt(this.pos + 2) === 115 && src.charCodeAt(this.pos + 3) === 101 && (this.pos + 4 >= len || src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1)) {
            break;
          } else {
            if (c === CH_LT && this.pos + 1 < len) {
              const next = src.charCodeAt(this.pos + 1);
              if (next === CH_LT || next === CH_BACKSLASH)
                break;
            }
            wordStart = c < 128 && (charType[c] & 1) !== 0;
            this.pos++;
          }
        }
        const errorCount = this._errors?.length ?? 0;
        let caseDepth = 0;
        let caseParens = 0;
        let argumentCases = 0;
        const wordStartAfterParen = [];
        let pendingDelims = null;
        let scripts;
        let arithBase = -1;
        let arithExtent = start >= 2 && src.charCodeAt(start) === CH_LPAREN && src.charCodeAt(start - 1) === CH_LPAREN && src.charCodeAt(start - 2) === CH_DOLLAR;
        let substitutions = 0;
        let reported = false;
        const quotes = quoteOnly ? [{ close: CH_DQUOTE, depth: 0 }] : [];
        let quotedDepth = quoteOnly ? 1 : 0;
        let parameterDepth = 0;
        let arithmeticOpens;
        let continuedDollarPos = -1;
        let continuedParenPos = -1;
        let escapedEnd = -1;
        let lastParenEnd = -1;
        let checkedGrammar = false;
        while (this.pos < len && (depth > 0 || quotes.length > 0)) {
          let ch = src.charCodeAt(this.pos);
          const quote2 = quotes.length === 0 ? void 0 : quotes[quotes.length - 1];
          if (quote2 !== void 0 && quote2.depth === depth) {
            let commandOpen = false;
            if (ch === CH_BACKSLASH) {
              this.pos = Math.min(this.pos + 2, len);
              continue;
            }
            if (ch === quote2.close) {
              quotes.pop();
              if (ch === CH_DQUOTE)
                quotedDepth--;
              else
                parameterDepth--;
              this.pos++;
              if (quoteOnly && depth === 0 && quotes.length === 0)
                return "";
              continue;
            }
            if (ch === CH_DQUOTE) {
              quotes.push({ close: CH_DQUOTE, depth });
              quotedDepth++;
            } else if (ch === CH_SQUOTE && quote2.close === CH_RBRACE) {
              this.pos++;
              this.skipSQ();
              continue;
            } else if (ch === CH_BACKTICK) {
              this.pos++;
              while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                  this.pos++;
                if (this.pos < len)
                  this.pos++;
              }
              if (this.pos < len)
                this.pos++;
              continue;
            } else if (ch === CH_DOLLAR) {
              const next = src.charCodeAt(this.pos + 1);
              if (next === CH_SQUOTE && quote2.close === CH_RBRACE) {
                this.pos += 2;
                this.skipAnsiCQuoted();
                continue;
              }
              if (next === CH_LBRACE) {
                quotes.push({ close: CH_RBRACE, depth });
                parameterDepth++;
                this.pos++;
              } else if (next === CH_LPAREN) {
                this.pos++;
                ch = CH_LPAREN;
                commandOpen = true;
              } else if (next === CH_DOLLAR) {
                this.pos += src.charCodeAt(this.pos + 2) === CH_LPAREN ? 1 : 2;
                continue;
              }
            }
            if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > MAX_SYNTAX_NESTING) {
              this.errors.push({ message: "maximum word nesting depth exceeded", pos: this.pos });
              reported = true;
            }
            if (!commandOpen) {
              this.pos++;
              while (this.pos < len) {
                const c = src.charCodeAt(this.pos);
                if (c === CH_BACKSLASH || c === CH_DQUOTE || c === CH_DOLLAR || c === CH_BACKTICK || c === CH_RBRACE || c === CH_SQUOTE)
                  break;
                this.pos++;
              }
              continue;
            }
          }
          if (ch === CH_HASH && lastParenEnd !== -1 && !arithExtent && arithBase < 0 && useGrammar && !checkedGrammar && this._nestingDepth + (scripts?.length ?? 0) < MAX_SYNTAX_NESTING && skipBlanks(src, lastParenEnd, len) === this.pos) {
            checkedGrammar = true;
            const scope = scripts?.[scripts.length - 1];
            const end = this.findSubstitutionEnd(scope?.start ?? start, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
            if (end !== -1) {
              if (scope === void 0) {
                this.pos = end;
                return bt ? src.slice(start, end - 1) : "";
              }
              this.pos = end - 1;
              depth = scope.depth + 1;
              caseDepth = 0;
              caseParens = 0;
              argumentCases = 0;
              wordStartAfterParen.length = scope.parens + 1;
              ch = CH_RPAREN;
            }
          }
          if (ch === CH_LPAREN) {
            const prev = this.pos > start && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
            const commandDollarPos = prev === CH_DOLLAR ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
            const wordParen = commandDollarPos !== -1 || prev === CH_LT || prev === CH_GT || prev === CH_EQ || prev === CH_AT || prev === CH_QUESTION || prev === CH_STAR || prev === CH_PLUS || prev === CH_BANG || prev === CH_LPAREN && wordStartAfterParen[wordStartAfterParen.length - 1] === false || arithExtent && this.pos === start;
            const script = commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== CH_LPAREN || (prev === CH_LT || prev === CH_GT) && arithBase < 0 && !arithExtent;
            if (script) {
              (scripts ?? (scripts = [])).push({
                start: this.pos + 1,
                dollar: commandDollarPos,
                depth,
                parens: wordStartAfterParen.length,
                caseDepth,
                caseParens,
                argumentCases,
                arithBase,
                arithExtent,
                substitutions,
                checkedGrammar,
                pendingDelims
              });
              caseDepth = 0;
              caseParens = 0;
              argumentCases = 0;
              arithBase = -1;
              arithExtent = false;
              checkedGrammar = false;
              pendingDelims = null;
            }
            wordStartAfterParen.push(!wordParen);
            wordStart = true;
            if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
              arithBase = depth;
            }
            if (commandDollarPos !== -1) {
              if (script)
                substitutions++;
              else
                (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
              if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) > MAX_SYNTAX_NESTING && !reported) {
                this.errors.push({ message: "maximum command substitution nesting depth exceeded", pos: commandDollarPos });
                reported = true;
              }
            }
            continuedDollarPos = -1;
            continuedParenPos = -1;
            depth++;
            if (caseDepth > 0)
              caseParens++;
            this.pos++;
          } else if (ch === CH_RPAREN) {
            if (caseDepth > 0 && caseParens === 0) {
              this.pos++;
              wordStart = true;
            } else {
              if (caseDepth > 0)
                caseParens--;
              depth--;
              if (depth === 0 && !quoteOnly) {
                const result = bt ? src.slice(start, this.pos) : "";
                this.pos++;
                return result;
              }
              if (depth <= arithBase)
                arithBase = -1;
              if (arithmeticOpens !== void 0) {
                while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth)
                  arithmeticOpens.pop();
              }
              wordStart = wordStartAfterParen.pop() ?? true;
              this.pos++;
              const scope = scripts?.[scripts.length - 1];
              if (scope !== void 0 && scope.depth === depth) {
                scripts.pop();
                caseDepth = scope.caseDepth;
                caseParens = scope.caseParens;
                argumentCases = scope.argumentCases;
                arithBase = scope.arithBase;
                arithExtent = scope.arithExtent;
                substitutions = scope.substitutions;
                checkedGrammar = scope.checkedGrammar;
                pendingDelims = scope.pendingDelims;
              }
            }
            lastParenEnd = this.pos;
          } else if (ch === CH_BACKSLASH) {
            if (this.pos > start && src.charCodeAt(this.pos - 1) === CH_DOLLAR) {
              const logicalPos = skipLineContinuations(src, this.pos, len);
              if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN) {
                continuedDollarPos = this.pos - 1;
                continuedParenPos = logicalPos;
              }
            }
            this.pos++;
            if (this.pos < len) {
              if (src.charCodeAt(this.pos) !== CH_NL) {
                wordStart = false;
              }
              this.pos++;
            }
            escapedEnd = this.pos;
          } else if (ch === CH_DOLLAR) {
            const next = src.charCodeAt(++this.pos);
            if (next === CH_SQUOTE) {
              this.pos++;
              this.skipAnsiCQuoted();
            } else if (next === CH_DOLLAR) {
              this.pos++;
            } else if (next === CH_LBRACE && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
              quotes.push({ close: CH_RBRACE, depth });
              parameterDepth++;
              this.pos++;
            }
            wordStart = false;
          } else if (ch === CH_SQUOTE) {
            this.pos++;
            this.skipSQ();
            wordStart = false;
          } else if (ch === CH_DQUOTE) {
            quotes.push({ close: CH_DQUOTE, depth });
            quotedDepth++;
            this.pos++;
            wordStart = false;
          } else if (ch === CH_BACKTICK) {
            this.pos++;
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
              if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                this.pos++;
              if (this.pos < len)
                this.pos++;
            }
            if (this.pos < len)
              this.pos++;
            wordStart = false;
          } else if (ch === CH_LT && arithBase < 0) {
            const second = skipLineContinuations(src, this.pos + 1, len);
            if (second >= len || src.charCodeAt(second) !== CH_LT) {
              this.pos++;
              wordStart = true;
              continue;
            }
            const op = this.readHereOperator(second);
            if (op !== "<<<") {
              this.skipSpacesAndTabs();
              this.readHereDocDelimiter();
              if (this._hereDelim || this._hereQuoted) {
                (pendingDelims ?? (pendingDelims = [])).push({
                  delimiter: this._hereDelim,
                  strip: op === "<<-",
                  quoted: this._hereQuoted
                });
              }
            }
            wordStart = false;
          } else if (ch === CH_NL && pendingDelims) {
            this.pos++;
            for (const hd of pendingDelims)
              this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
            pendingDelims = null;
            wordStart = true;
          } else if (ch === CH_HASH && arithBase < 0 && !arithExtent && wordStart) {
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_NL)
              this.pos++;
          } else {
            const wStart = this.pos;
            while (this.pos < len) {
              const wc = src.charCodeAt(this.pos);
              if (wc < 128 && charType[wc])
                break;
              this.pos++;
            }
            if (this.pos > wStart) {
              const wLen = this.pos - wStart;
              if (wLen === 4 && wordStart && arithBase < 0 && !arithExtent) {
                const c0 = src.charCodeAt(wStart);
                if (c0 === 99 && src.charCodeAt(wStart + 1) === 97 && src.charCodeAt(wStart + 2) === 115 && src.charCodeAt(wStart + 3) === 101) {
                  if (opensCaseStatement(src, this.pos, len))
                    caseDepth++;
                  else
                    argumentCases++;
                } else if (c0 === 101 && src.charCodeAt(wStart + 1) === 115 && src.charCodeAt(wStart + 2) === 97 && src.charCodeAt(wStart + 3) === 99) {
                  if (argumentCases > 0)
                    argumentCases--;
                  else if (caseDepth > 0 && --caseDepth === 0)
                    caseParens = 0;
                }
              }
              wordStart = false;
            } else {
              const wc = src.charCodeAt(this.pos);
              wordStart = wc < 128 && (charType[wc] & 1) !== 0;
              this.pos++;
            }
          }
        }
        if (useGrammar && !quoteOnly && this._nestingDepth < MAX_SYNTAX_NESTING) {
          const end = this.findSubstitutionEnd(start, len);
          if (end !== -1) {
            const errors = this._errors;
            if (errors !== null && errors.length > errorCount) {
              const kept = errors.slice(errorCount).filter((error3) => error3.pos < end);
              errors.length = errorCount;
              errors.push(...kept);
            }
            this.pos = end;
            return bt ? src.slice(start, end - 1) : "";
          }
        }
        this._unbalanced = true;
        if (quoteOnly && scripts !== void 0 && scripts.length > 0) {
          this.errors.push({ message: "unterminated command substitution", pos: scripts[0].dollar });
        }
        return bt ? src.slice(start, this.pos) : "";
      }
    };
  }
});

// node_modules/unbash/dist/arithmetic.js
function opPrec(op) {
  switch (op) {
    case ",":
      return 1;
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
      return 2;
    case "||":
      return 4;
    case "&&":
      return 5;
    case "|":
      return 6;
    case "^":
      return 7;
    case "&":
      return 8;
    case "==":
    case "!=":
      return 9;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return 10;
    case "<<":
    case ">>":
      return 11;
    case "+":
    case "-":
      return 12;
    case "*":
    case "/":
    case "%":
      return 13;
    case "**":
      return 14;
    case "?":
      return 3;
    default:
      return -1;
  }
}
function trimEnd(src, start, end) {
  while (end > start) {
    const c = src.charCodeAt(end - 1);
    if (c !== CH_SPACE && c !== CH_TAB && c !== CH_NL)
      break;
    end--;
  }
  return end;
}
function opRightAssoc(op) {
  switch (op) {
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
    case "**":
      return true;
    default:
      return false;
  }
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
  let pos = 0;
  const len = src.length;
  const initialWordCount = collector?.embeddedWords.length ?? 0;
  function makeWord(start2, end, embedded = false) {
    const node = {
      type: "ArithmeticWord",
      pos: start2 + offset,
      end: end + offset,
      value: src.slice(start2, end),
      parts: void 0
    };
    if (embedded)
      collector?.embeddedWords.push(node);
    return node;
  }
  function skipWS() {
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c === CH_SPACE || c === CH_TAB || c === CH_NL)
        pos++;
      else
        break;
    }
  }
  function tryReadBinOp() {
    if (pos >= len)
      return null;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
    switch (c) {
      case CH_COMMA:
        pos++;
        return ",";
      case CH_EQ:
        if (nc === CH_EQ) {
          pos += 2;
          return "==";
        }
        pos++;
        return "=";
      case CH_BANG:
        if (nc === CH_EQ) {
          pos += 2;
          return "!=";
        }
        return null;
      // unary
      case CH_LT:
        if (nc === CH_LT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return "<<=";
          }
          pos += 2;
          return "<<";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "<=";
        }
        pos++;
        return "<";
      case CH_GT:
        if (nc === CH_GT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return ">>=";
          }
          pos += 2;
          return ">>";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return ">=";
        }
        pos++;
        return ">";
      case CH_PLUS:
        if (nc === CH_EQ) {
          pos += 2;
          return "+=";
        }
        if (nc === CH_PLUS)
          return null;
        pos++;
        return "+";
      case CH_DASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "-=";
        }
        if (nc === CH_DASH)
          return null;
        pos++;
        return "-";
      case CH_STAR:
        if (nc === CH_STAR) {
          pos += 2;
          return "**";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "*=";
        }
        pos++;
        return "*";
      case CH_SLASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "/=";
        }
        pos++;
        return "/";
      case CH_PERCENT:
        if (nc === CH_EQ) {
          pos += 2;
          return "%=";
        }
        pos++;
        return "%";
      case CH_PIPE:
        if (nc === CH_PIPE) {
          pos += 2;
          return "||";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "|=";
        }
        pos++;
        return "|";
      case CH_AMP:
        if (nc === CH_AMP) {
          pos += 2;
          return "&&";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "&=";
        }
        pos++;
        return "&";
      case CH_CARET:
        if (nc === CH_EQ) {
          pos += 2;
          return "^=";
        }
        pos++;
        return "^";
      case CH_QUESTION:
        pos++;
        return "?";
      default:
        return null;
    }
  }
  function skipTruncatedUnary() {
    skipWS();
    while (pos < len) {
      const c2 = src.charCodeAt(pos);
      if (c2 !== CH_BANG && c2 !== CH_TILDE && c2 !== CH_PLUS && c2 !== CH_DASH)
        break;
      if (src.charCodeAt(pos + 1) === CH_EQ)
        break;
      pos++;
      skipWS();
    }
    if (src.charCodeAt(pos) === CH_LPAREN) {
      let groups = 1;
      pos++;
      while (pos < len && groups > 0) {
        const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
        if (wordEnd > pos + offset) {
          pos = wordEnd - offset;
          continue;
        }
        const c2 = src.charCodeAt(pos++);
        if (c2 === CH_LPAREN)
          groups++;
        else if (c2 === CH_RPAREN)
          groups--;
      }
    } else if (pos < len && src.charCodeAt(pos) !== CH_RPAREN && src.charCodeAt(pos) !== CH_COLON) {
      parseAtom(0);
    }
    skipWS();
    const c = src.charCodeAt(pos);
    if ((c === CH_PLUS || c === CH_DASH) && src.charCodeAt(pos + 1) === c)
      pos += 2;
  }
  function recoverExpression(minPrec) {
    skipWS();
    const start2 = pos;
    if (start2 === len)
      return makeWord(start2, start2);
    const wordCount = collector?.embeddedWords.length ?? 0;
    let ternaries = 0;
    for (; ; ) {
      skipTruncatedUnary();
      skipWS();
      if (src.charCodeAt(pos) === CH_COLON && ternaries > 0) {
        ternaries--;
        pos++;
        continue;
      }
      const saved = pos;
      const op = tryReadBinOp();
      if (op === null || ternaries === 0 && opPrec(op) < minPrec) {
        pos = saved;
        break;
      }
      if (op === "?")
        ternaries++;
    }
    if (collector)
      collector.embeddedWords.length = wordCount;
    return makeWord(start2, trimEnd(src, start2, pos));
  }
  function parseBinExpr(minPrec, depth) {
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(minPrec);
    let left = parseUnaryExpr(depth);
    while (true) {
      skipWS();
      if (pos >= len)
        break;
      const saved = pos;
      const op = tryReadBinOp();
      if (!op)
        break;
      if (op === "?") {
        if (opPrec(op) < minPrec) {
          pos = saved;
          break;
        }
        const consequent = parseBinExpr(1, depth + 1);
        skipWS();
        if (pos < len && src.charCodeAt(pos) === CH_COLON)
          pos++;
        const alternate = parseBinExpr(3, depth + 1);
        left = { type: "ArithmeticTernary", pos: left.pos, end: alternate.end, test: left, consequent, alternate };
        continue;
      }
      const prec = opPrec(op);
      if (prec < minPrec) {
        pos = saved;
        break;
      }
      const nextPrec = opRightAssoc(op) ? prec : prec + 1;
      const right = parseBinExpr(nextPrec, depth + 1);
      left = { type: "ArithmeticBinary", pos: left.pos, end: right.end, operator: op, left, right };
    }
    return left;
  }
  function parseUnaryExpr(depth) {
    skipWS();
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(15);
    if (pos >= len)
      return makeWord(pos, pos);
    const start2 = pos;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    if (c === CH_PLUS && nc === CH_PLUS) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "++", operand, prefix: true };
    }
    if (c === CH_DASH && nc === CH_DASH) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "--", operand, prefix: true };
    }
    if (c === CH_BANG) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "!", operand, prefix: true };
    }
    if (c === CH_TILDE) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "~", operand, prefix: true };
    }
    if (c === CH_PLUS && nc !== CH_PLUS && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "+", operand, prefix: true };
    }
    if (c === CH_DASH && nc !== CH_DASH && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "-", operand, prefix: true };
    }
    return parsePostfixExpr(depth);
  }
  function parsePostfixExpr(depth) {
    const operand = parseAtom(depth);
    skipWS();
    if (pos + 1 < len) {
      const c = src.charCodeAt(pos);
      const nc = src.charCodeAt(pos + 1);
      if (c === CH_PLUS && nc === CH_PLUS) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "++", operand, prefix: false };
      }
      if (c === CH_DASH && nc === CH_DASH) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "--", operand, prefix: false };
      }
    }
    return operand;
  }
  function parseAtom(depth) {
    skipWS();
    if (pos >= len)
      return makeWord(pos, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      const start3 = pos;
      pos++;
      const expr = parseBinExpr(0, depth + 1);
      skipWS();
      if (pos < len && src.charCodeAt(pos) === CH_RPAREN)
        pos++;
      return { type: "ArithmeticGroup", pos: start3 + offset, end: pos + offset, expression: expr };
    }
    if (c === CH_DOLLAR) {
      const start3 = pos;
      const wordCount2 = collector?.embeddedWords.length ?? 0;
      const atom2 = readDollarAtom();
      const wordEnd2 = collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? pos + offset;
      if (wordEnd2 > pos + offset) {
        if (collector)
          collector.embeddedWords.length = wordCount2;
        pos = wordEnd2 - offset;
        return makeWord(start3, pos, true);
      }
      return atom2;
    }
    if (c === 96 || c === 34 || c === 39) {
      const start3 = pos;
      pos = (collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? start3 + offset + 1) - offset;
      return makeWord(start3, pos, true);
    }
    const start2 = pos;
    const wordCount = collector?.embeddedWords.length ?? 0;
    const atom = readWordAtom();
    const wordEnd = collector?.findArithmeticWordEnd?.(start2 + offset, offset + len) ?? pos + offset;
    if (wordEnd > pos + offset) {
      if (collector)
        collector.embeddedWords.length = wordCount;
      pos = wordEnd - offset;
      return makeWord(start2, pos, true);
    }
    return atom;
  }
  function readDollarAtom() {
    const start2 = pos;
    pos++;
    if (pos >= len)
      return makeWord(start2, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      if (pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const expansionEnd = collector?.findArithmeticExpansionEnd(start2 + offset, offset + len) ?? -1;
        if (expansionEnd !== -1) {
          pos = expansionEnd - offset;
        } else {
          pos += 2;
          let depth = 1;
          while (pos < len && depth > 0) {
            if (src.charCodeAt(pos) === CH_LPAREN && src.charCodeAt(pos + 1) === CH_LPAREN) {
              depth++;
              pos += 2;
            } else if (src.charCodeAt(pos) === CH_RPAREN && src.charCodeAt(pos + 1) === CH_RPAREN) {
              depth--;
              pos += 2;
            } else {
              pos++;
            }
          }
        }
      } else {
        pos++;
        const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
        if (close !== -1) {
          pos = close - offset + 1;
        } else {
          let depth = 1;
          while (pos < len && depth > 0) {
            const ch = src.charCodeAt(pos++);
            if (ch === CH_LPAREN)
              depth++;
            else if (ch === CH_RPAREN)
              depth--;
          }
        }
        const text = src.slice(start2, pos);
        return collector ? collector.commandExpansion(start2 + offset, pos + offset, text) : new ScriptExpansionImpl("ArithmeticCommandExpansion", start2 + offset, pos + offset, text);
      }
    } else if (c === CH_LBRACE) {
      const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const ch = src.charCodeAt(pos++);
          if (ch === CH_LBRACE)
            depth++;
          else if (ch === CH_RBRACE)
            depth--;
        }
      }
    } else {
      while (pos < len) {
        const ch = src.charCodeAt(pos);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          pos++;
        else
          break;
      }
    }
    return makeWord(start2, pos, c === CH_LPAREN || c === CH_LBRACE);
  }
  function readWordAtom() {
    const start2 = pos;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c >= CH_0 && c <= CH_9 || c >= CH_A && c <= CH_Z || c >= CH_a && c <= CH_z || c === CH_UNDERSCORE || c === 35) {
        pos++;
      } else
        break;
    }
    if (pos > start2 && pos < len && src.charCodeAt(pos) === CH_LBRACKET) {
      const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const c = src.charCodeAt(pos);
          if (c === CH_LBRACKET)
            depth++;
          else if (c === CH_RBRACKET)
            depth--;
          pos++;
        }
      }
      return makeWord(start2, pos, true);
    }
    if (pos === start2) {
      pos++;
      return makeWord(start2, pos);
    }
    return makeWord(start2, pos);
  }
  skipWS();
  if (pos >= len)
    return null;
  const start = pos;
  const result = parseBinExpr(0, nestingDepth);
  skipWS();
  if (pos < len) {
    if (collector)
      collector.embeddedWords.length = initialWordCount;
    return makeWord(start, trimEnd(src, start, len), collector !== void 0);
  }
  return result;
}
var init_arithmetic = __esm({
  "node_modules/unbash/dist/arithmetic.js"() {
    init_expansion();
    init_limits2();
    init_chars();
  }
});

// node_modules/unbash/dist/parts.js
function wordPartsResolver(context) {
  return context.wordParts ?? (context.wordParts = (source, word, depth) => computeWordParts(source, word, depth, context));
}
function embeddedPartsResolver(context) {
  return context.embeddedParts ?? (context.embeddedParts = (source, word, depth) => computeEmbeddedWordParts(source, word, depth, context));
}
function arrayPartsResolver(context) {
  return context.arrayParts ?? (context.arrayParts = (source, word, depth) => computeArrayElementParts(source, word, depth, context));
}
function computeWordParts(source, word, depth = 0, context = createSubstitutionContext()) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildWordParts(word.pos);
  return parts ?? void 0;
}
function computeEmbeddedWordParts(source, word, depth = 0, context, arithmetic = false) {
  if (!hasEmbeddedWordStructure(source, word.pos, word.end))
    return void 0;
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildEmbeddedWordParts(word.pos, arithmetic);
  return parts ?? void 0;
}
function computeArrayElementParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildArrayElementParts(word.pos);
  return parts ?? void 0;
}
function computeHereDocBodyParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildHereDocParts(word.pos, word.end);
  return parts ?? void 0;
}
var computeBareWordParts;
var init_parts = __esm({
  "node_modules/unbash/dist/parts.js"() {
    init_lexer();
    init_substitution_context();
    init_glob();
    computeBareWordParts = (_source, word) => hasGlobCharacters(word.text) ? parseGlobParts(word.text, 0, word.text.length, void 0, word.pos) : void 0;
  }
});

// node_modules/unbash/dist/arithmetic-parts.js
function parseArithmeticWithParts(body, offset, source, depth, context, embeddedDepth = depth) {
  if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) {
    return parseArithmeticExpression(body, offset, void 0, depth) ?? void 0;
  }
  const embeddedWords = [];
  const lexer = new Lexer(source, 0, source.length, false, context);
  lexer._nestingDepth = depth;
  const expression = parseArithmeticExpression(body, offset, {
    embeddedWords,
    commandExpansion: (pos, end, text) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text, {
      source,
      start: pos + 2,
      end: end - 1,
      depth: depth + 1,
      parenBoundary: true,
      context
    }),
    findClosingBracket: (start, end) => lexer.findClosingBracket(start, end),
    findClosingBrace: (start, end) => lexer.findClosingBrace(start, end),
    findClosingParenthesis: (start, end) => lexer.findClosingParenthesis(start, end),
    findArithmeticExpansionEnd: (start, end) => lexer.findArithmeticExpansionEnd(start, end),
    findArithmeticWordEnd: (start, end) => lexer.findArithmeticWordEnd(start, end)
  }, depth) ?? void 0;
  if (embeddedDepth <= MAX_SYNTAX_NESTING) {
    for (const node of embeddedWords)
      node.parts = computeEmbeddedWordParts(source, node, embeddedDepth, context, true);
  }
  return expression;
}
var init_arithmetic_parts = __esm({
  "node_modules/unbash/dist/arithmetic-parts.js"() {
    init_arithmetic();
    init_lexer();
    init_parts();
    init_expansion();
    init_limits2();
  }
});

// node_modules/unbash/dist/assignment.js
var ArrayValueImpl, AssignmentImpl;
var init_assignment = __esm({
  "node_modules/unbash/dist/assignment.js"() {
    init_lexer();
    init_chars();
    init_parts();
    init_word();
    ArrayValueImpl = class {
      type = "ArrayValue";
      pos;
      end;
      #source;
      #depth;
      #context;
      #elements;
      constructor(source, pos, end, depth, context) {
        this.pos = pos;
        this.end = end;
        this.#source = source;
        this.#depth = depth;
        this.#context = context;
      }
      get elements() {
        if (this.#elements)
          return this.#elements;
        const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
        lexer._nestingDepth = this.#depth;
        const elements = [];
        while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
          const token = lexer.next(LexContext.ArrayElement);
          if (token.token !== Token.Word && token.token !== Token.Assignment)
            continue;
          const text = token.raw ? token.value : this.#source.slice(token.pos, token.end);
          const indexed = text.charCodeAt(0) === 91;
          const context = lexer.getSubstitutionContext();
          const source = !indexed && token.raw && token.keywordEligible ? void 0 : this.#source;
          const resolver = source === void 0 ? computeBareWordParts : indexed ? arrayPartsResolver(context) : wordPartsResolver(context);
          elements.push(new WordImpl(text, token.pos, token.end, source, resolver, this.#depth));
        }
        this.#elements = elements;
        return elements;
      }
      toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, elements: this.elements };
      }
    };
    AssignmentImpl = class {
      type = "Assignment";
      pos;
      end;
      text;
      #source;
      #depth;
      #context;
      #operatorPos;
      #name = null;
      #append;
      #index;
      #value = null;
      constructor(text, pos, end, source, operatorPos, depth, context) {
        this.pos = pos;
        this.end = end;
        this.text = text;
        this.#source = source;
        this.#operatorPos = operatorPos;
        this.#depth = depth;
        this.#context = context;
      }
      get name() {
        return this.#name ?? this.resolveTarget();
      }
      get append() {
        if (this.#name === null)
          this.resolveTarget();
        return this.#append;
      }
      get index() {
        if (this.#name === null)
          this.resolveTarget();
        return this.#index;
      }
      get value() {
        if (this.#value !== null)
          return this.#value;
        const start = this.#operatorPos + 1;
        const arrayStart = skipLineContinuations(this.#source, start, this.end);
        this.#value = this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41 ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context) : new WordImpl(this.#source.slice(start, this.end), start, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
        return this.#value;
      }
      resolveTarget() {
        const equal = this.#operatorPos - this.pos;
        let nameEnd = equal;
        let appendPos = equal;
        while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10)
          appendPos -= 2;
        if (this.text.charCodeAt(appendPos - 1) === 43) {
          this.#append = true;
          nameEnd = appendPos - 1;
        }
        const bracket = this.text.indexOf("[");
        if (bracket > 0 && bracket < nameEnd) {
          const close = this.text.lastIndexOf("]", equal);
          if (close > bracket) {
            const start = this.pos + bracket + 1;
            const end = this.pos + close;
            this.#index = new WordImpl(this.#source.slice(start, end), start, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
            nameEnd = bracket;
          }
        }
        const name = this.text.slice(0, nameEnd);
        return this.#name = name.includes("\\\n") ? name.split("\\\n").join("") : name;
      }
      toJSON() {
        return {
          type: this.type,
          pos: this.pos,
          end: this.end,
          text: this.text,
          name: this.name,
          append: this.append,
          index: this.index,
          value: this.value
        };
      }
    };
  }
});

// node_modules/unbash/dist/command.js
var isArgument, CommandImpl;
var init_command2 = __esm({
  "node_modules/unbash/dist/command.js"() {
    isArgument = (item2) => item2.type === "Word" || item2.type === "Assignment";
    CommandImpl = class {
      type = "Command";
      pos;
      end;
      name;
      prefix;
      suffix;
      #args;
      #redirects;
      constructor(pos, end, name, prefix, suffix) {
        this.pos = pos;
        this.end = end;
        this.name = name;
        this.prefix = prefix;
        this.suffix = suffix;
      }
      get args() {
        if (this.#args === void 0) {
          const suffix = this.suffix;
          this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
        }
        return this.#args;
      }
      get redirects() {
        if (this.#redirects === void 0) {
          const redirects = [];
          for (const item2 of this.prefix)
            if (item2.type !== "Assignment")
              redirects.push(item2);
          for (const item2 of this.suffix)
            if (!isArgument(item2))
              redirects.push(item2);
          this.#redirects = redirects;
        }
        return this.#redirects;
      }
      toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, name: this.name, prefix: this.prefix, suffix: this.suffix };
      }
    };
  }
});

// node_modules/unbash/dist/heredoc.js
var HereDocBodyImpl;
var init_heredoc = __esm({
  "node_modules/unbash/dist/heredoc.js"() {
    init_parts();
    HereDocBodyImpl = class {
      type = "HereDocBody";
      pos;
      end;
      text = "";
      #source;
      #depth;
      #context;
      #parts;
      constructor(source, pos, quoted, depth, context) {
        this.pos = pos;
        this.end = pos;
        this.#source = source;
        this.#depth = depth;
        this.#context = context;
        this.#parts = quoted ? void 0 : null;
      }
      get parts() {
        if (this.#parts === null)
          this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
        return this.#parts;
      }
      toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, text: this.text, parts: this.parts };
      }
    };
  }
});

// node_modules/unbash/dist/parser.js
function isDeclarationCommand(name) {
  switch (name.length) {
    case 5:
      return name === "local" || name === "alias";
    case 6:
      return name === "export";
    case 7:
      return name === "declare" || name === "typeset";
    case 8:
      return name === "readonly";
    default:
      return false;
  }
}
function isTestNegation(t) {
  return t.token === Token.Word && t.keywordEligible && t.value === "!";
}
function parse3(source) {
  return new Parser(source, 0, source.length).run();
}
function parseRegion(source, start, end, depth = 0, parenBoundary = false, context) {
  return new Parser(source, start, end, depth, parenBoundary, void 0, context).run();
}
function findSubstitutionEnd(source, start, end, depth, context) {
  if (end <= (context.failures?.get(start) ?? -1))
    return -1;
  const boundaries = /* @__PURE__ */ new Map([[start, void 0]]);
  const pending = [{ start, end, depth }];
  while (pending.length > 0) {
    const count2 = pending.length;
    const boundary = pending[count2 - 1];
    const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context);
    const found = new Parser(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
    if (pending.length === count2) {
      boundaries.set(boundary.start, found);
      if (found !== -1)
        substitutionBoundaries(context).set(boundary.start, found);
      else {
        const failures2 = substitutionFailures(context);
        failures2.set(boundary.start, Math.max(failures2.get(boundary.start) ?? -1, boundary.end));
      }
      pending.pop();
    }
  }
  return boundaries.get(start) ?? -1;
}
var ArithmeticCommandImpl, ArithmeticForImpl, CASE_TERMINATORS, REDIRECT_OPS, listTerminators, compoundClosers, commandStarts, UNARY_TEST_OPS, BINARY_TEST_OPS, EMPTY_REDIRECTS, EMPTY_PREFIXES, EMPTY_ELIFS, SubstitutionLexer, Parser;
var init_parser = __esm({
  "node_modules/unbash/dist/parser.js"() {
    init_traversal();
    init_lexer();
    init_limits2();
    init_arithmetic_parts();
    init_parts();
    init_substitution_context();
    init_word();
    init_assignment();
    init_command2();
    init_heredoc();
    init_expansion();
    Lexer._findSubstitutionEnd = findSubstitutionEnd;
    ScriptExpansionImpl._resolveScript = parseRegion;
    ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
    ArithmeticCommandImpl = class {
      type = "ArithmeticCommand";
      pos;
      end;
      body;
      #source;
      #depth;
      #context;
      #expression = null;
      constructor(pos, end, body, source, depth, context) {
        this.pos = pos;
        this.end = end;
        this.body = body;
        this.#source = source;
        this.#depth = depth;
        this.#context = context;
      }
      get expression() {
        if (this.#expression === null) {
          this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
        }
        return this.#expression;
      }
      set expression(v) {
        this.#expression = v ?? void 0;
      }
      toJSON() {
        return {
          type: this.type,
          pos: this.pos,
          end: this.end,
          expression: this.expression,
          body: this.body
        };
      }
    };
    ArithmeticForImpl = class {
      type = "ArithmeticFor";
      pos;
      end;
      body;
      #initStr;
      #testStr;
      #updateStr;
      #initPos;
      #testPos;
      #updatePos;
      #source;
      #depth;
      #context;
      #initialize = null;
      #test = null;
      #update = null;
      constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source, depth, context) {
        this.pos = pos;
        this.end = end;
        this.body = body;
        this.#initStr = initStr;
        this.#testStr = testStr;
        this.#updateStr = updateStr;
        this.#initPos = initPos;
        this.#testPos = testPos;
        this.#updatePos = updatePos;
        this.#source = source;
        this.#depth = depth;
        this.#context = context;
      }
      get initialize() {
        if (this.#initialize === null) {
          if (this.#initStr) {
            this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
          } else {
            this.#initialize = void 0;
          }
        }
        return this.#initialize;
      }
      set initialize(v) {
        this.#initialize = v ?? void 0;
      }
      get test() {
        if (this.#test === null) {
          if (this.#testStr) {
            this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
          } else {
            this.#test = void 0;
          }
        }
        return this.#test;
      }
      set test(v) {
        this.#test = v ?? void 0;
      }
      get update() {
        if (this.#update === null) {
          if (this.#updateStr) {
            this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
          } else {
            this.#update = void 0;
          }
        }
        return this.#update;
      }
      set update(v) {
        this.#update = v ?? void 0;
      }
      toJSON() {
        return {
          type: this.type,
          pos: this.pos,
          end: this.end,
          initialize: this.initialize,
          test: this.test,
          update: this.update,
          body: this.body
        };
      }
    };
    CASE_TERMINATORS = {
      [Token.DoubleSemi]: ";;",
      [Token.SemiAmp]: ";&",
      [Token.DoubleSemiAmp]: ";;&"
    };
    REDIRECT_OPS = {
      ">": ">",
      ">>": ">>",
      "<": "<",
      "<>": "<>",
      "<&": "<&",
      ">&": ">&",
      ">|": ">|",
      "&>": "&>",
      "&>>": "&>>"
    };
    listTerminators = new Uint8Array(37);
    listTerminators[Token.EOF] = 1;
    listTerminators[Token.RParen] = 1;
    listTerminators[Token.RBrace] = 1;
    listTerminators[Token.Then] = 1;
    listTerminators[Token.Else] = 1;
    listTerminators[Token.Elif] = 1;
    listTerminators[Token.Fi] = 1;
    listTerminators[Token.Do] = 1;
    listTerminators[Token.Done] = 1;
    listTerminators[Token.Esac] = 1;
    listTerminators[Token.DoubleSemi] = 1;
    listTerminators[Token.SemiAmp] = 1;
    listTerminators[Token.DoubleSemiAmp] = 1;
    compoundClosers = new Uint8Array(37);
    compoundClosers[Token.RParen] = 1;
    compoundClosers[Token.RBrace] = 1;
    compoundClosers[Token.DblRBracket] = 1;
    compoundClosers[Token.Fi] = 1;
    compoundClosers[Token.Done] = 1;
    compoundClosers[Token.Esac] = 1;
    compoundClosers[Token.ArithCmd] = 1;
    commandStarts = new Uint8Array(37);
    commandStarts[Token.Word] = 1;
    commandStarts[Token.Assignment] = 1;
    commandStarts[Token.Bang] = 1;
    commandStarts[Token.LParen] = 1;
    commandStarts[Token.LBrace] = 1;
    commandStarts[Token.DblLBracket] = 1;
    commandStarts[Token.If] = 1;
    commandStarts[Token.For] = 1;
    commandStarts[Token.While] = 1;
    commandStarts[Token.Until] = 1;
    commandStarts[Token.Case] = 1;
    commandStarts[Token.Function] = 1;
    commandStarts[Token.Select] = 1;
    commandStarts[Token.ArithCmd] = 1;
    commandStarts[Token.Coproc] = 1;
    commandStarts[Token.Redirect] = 1;
    UNARY_TEST_OPS = {
      "-a": 1,
      "-b": 1,
      "-c": 1,
      "-d": 1,
      "-e": 1,
      "-f": 1,
      "-g": 1,
      "-h": 1,
      "-k": 1,
      "-p": 1,
      "-r": 1,
      "-s": 1,
      "-t": 1,
      "-u": 1,
      "-v": 1,
      "-w": 1,
      "-x": 1,
      "-z": 1,
      "-n": 1,
      "-o": 1,
      "-N": 1,
      "-S": 1,
      "-L": 1,
      "-G": 1,
      "-O": 1,
      "-R": 1
    };
    BINARY_TEST_OPS = {
      "==": 1,
      "!=": 1,
      "=~": 1,
      "=": 1,
      "-eq": 1,
      "-ne": 1,
      "-lt": 1,
      "-le": 1,
      "-gt": 1,
      "-ge": 1,
      "-nt": 1,
      "-ot": 1,
      "-ef": 1,
      "<": 1,
      ">": 1
    };
    EMPTY_REDIRECTS = [];
    EMPTY_PREFIXES = [];
    EMPTY_ELIFS = [];
    SubstitutionLexer = class _SubstitutionLexer extends Lexer {
      boundaries;
      pending;
      context;
      constructor(source, boundary, boundaries, pending, context, parenBoundary = true) {
        super(source, boundary.start, boundary.end, parenBoundary, context);
        this._nestingDepth = boundary.depth;
        this.boundaries = boundaries;
        this.pending = pending;
        this.context = context;
      }
      // Keep child boundary requests on this worklist so nested scans stay iterative.
      fork(start, end, parenBoundary = false) {
        return new _SubstitutionLexer(this.getSource(), { start, end, depth: this._nestingDepth }, this.boundaries, this.pending, this.context, parenBoundary);
      }
      findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
        const known = this.context.boundaries?.get(start);
        if (known !== void 0)
          return known <= end ? known : -1;
        const boundary = this.boundaries.get(start);
        if (boundary !== void 0)
          return boundary <= end ? boundary : -1;
        if (!this.boundaries.has(start)) {
          this.boundaries.set(start, void 0);
          this.pending.push({ start, end, depth });
        }
        return -1;
      }
    };
    Parser = class {
      tok;
      source;
      start;
      end;
      depth;
      errors = null;
      syntaxDepth = 0;
      // `depth` counts the substitution scripts (and sub-fields) enclosing this region; it
      // shares the MAX_SYNTAX_NESTING budget with the lexer's lazy word-part materialization.
      constructor(source, start, end, depth = 0, parenBoundary = false, lexer, context) {
        this.tok = lexer ?? new Lexer(source, start, end, parenBoundary, createSubstitutionContext(context));
        this.tok._nestingDepth = depth;
        this.source = source;
        this.start = start;
        this.end = end;
        this.depth = depth;
      }
      run() {
        const start = this.start;
        if (this.depth > MAX_SYNTAX_NESTING)
          this.error("maximum substitution nesting depth exceeded", start);
        let shebang;
        if (start === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
          const nl = this.source.indexOf("\n");
          shebang = nl === -1 ? this.source : this.source.slice(0, nl);
        }
        const commands = this.list();
        for (; ; ) {
          const unexpected = this.tok.peek(LexContext.CommandStart);
          if (unexpected.token === Token.EOF)
            break;
          this.unexpectedToken(unexpected);
          if (!listTerminators[unexpected.token] && unexpected.token !== Token.In)
            break;
          this.tok.next(LexContext.CommandStart);
          let separator = this.tok.peek(LexContext.CommandStart).token;
          if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp)
            break;
          while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
            this.tok.next(LexContext.CommandStart);
            separator = this.tok.peek(LexContext.CommandStart).token;
          }
          const recovered = this.list();
          for (let i = 0; i < recovered.length; i++)
            commands.push(recovered[i]);
        }
        const lexerErrors = this.tok._errors;
        if (lexerErrors !== null && lexerErrors.length > 0) {
          const errors = this.errors ?? (this.errors = []);
          for (let i = 0; i < lexerErrors.length; i++)
            errors.push(lexerErrors[i]);
        }
        if (this.errors !== null && this.errors.length > 1)
          this.errors.sort((a, b) => a.pos - b.pos);
        return { type: "Script", pos: start, end: this.end, shebang, commands, errors: this.errors ?? void 0 };
      }
      error(message, pos) {
        (this.errors ?? (this.errors = [])).push({ message, pos });
      }
      unexpectedToken(t) {
        this.error(`unexpected token '${t.token === Token.Newline ? "newline" : t.value}'`, t.pos);
      }
      findSubstitutionEnd() {
        this.list();
        return this.acceptEnd(Token.RParen);
      }
      skipSemi() {
        if (this.tok.peek(LexContext.Normal).token === Token.Semi)
          this.tok.next(LexContext.Normal);
      }
      accept(token, ctx = LexContext.Normal) {
        if (this.tok.peek(ctx).token === token)
          return this.tok.next(ctx);
        return null;
      }
      acceptEnd(token, ctx = LexContext.Normal) {
        if (this.tok.peek(ctx).token === token)
          return this.tok.next(ctx).end;
        return -1;
      }
      skipNewlines(ctx = LexContext.Normal) {
        while (this.tok.peek(ctx).token === Token.Newline)
          this.tok.next(ctx);
      }
      doBody(hasDo) {
        const body = this.list();
        const emptyPos = hasDo ? this.emptyListPos(body) : -1;
        if (emptyPos >= 0)
          this.error("expected command after 'do'", emptyPos);
        return body;
      }
      // Where an empty compound list stopped, or -1. An empty condition is reported only
      // once `then` or `do` follows, so a missing keyword is not reported twice.
      emptyListPos(commands) {
        return commands.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
      }
      makeStatement(command) {
        return {
          type: "Statement",
          pos: command.pos,
          end: command.end,
          command,
          background: void 0
        };
      }
      // list := and_or ((';' | '&' | NEWLINE) and_or)* [';' | '&' | NEWLINE]
      list() {
        const commands = [];
        this.skipNewlines(LexContext.CommandStart);
        let t = this.tok.peek(LexContext.CommandStart).token;
        if (listTerminators[t] || !commandStarts[t])
          return commands;
        const first = this.andOr();
        if (first)
          commands.push(this.makeStatement(first));
        for (; ; ) {
          t = this.tok.peekFollow(compoundClosers).token;
          if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp)
            break;
          const isBackground = t === Token.Amp;
          const sepEnd = this.tok.next(LexContext.Normal).end;
          if (isBackground) {
            const stmt = commands[commands.length - 1];
            stmt.background = true;
            stmt.end = sepEnd;
          }
          this.skipNewlines(LexContext.CommandStart);
          t = this.tok.peek(LexContext.CommandStart).token;
          if (listTerminators[t] || !commandStarts[t])
            break;
          const node = this.andOr();
          if (node)
            commands.push(this.makeStatement(node));
        }
        return commands;
      }
      // and_or := pipeline (('&&' | '||') newlines pipeline)*
      andOr() {
        const first = this.pipeline();
        if (!first)
          return null;
        let t = this.tok.peek(LexContext.Normal).token;
        if (t !== Token.And && t !== Token.Or)
          return first;
        const commands = [first];
        const operators = [];
        do {
          const operatorToken = this.tok.next(LexContext.Normal);
          const operator = operatorToken.token === Token.And ? "&&" : "||";
          this.skipNewlines(LexContext.CommandStart);
          const next = this.pipeline();
          if (!next) {
            this.error(`expected command after '${operator}'`, operatorToken.end);
            break;
          }
          operators.push(operator);
          commands.push(next);
          t = this.tok.peek(LexContext.Normal).token;
        } while (t === Token.And || t === Token.Or);
        return {
          type: "AndOr",
          pos: first.pos,
          end: commands[commands.length - 1].end,
          commands,
          operators
        };
      }
      withRedirects(command) {
        const redirects = this.collectTrailingRedirects();
        if (redirects.length === 0)
          return command;
        return { type: "Redirected", pos: command.pos, end: redirects[redirects.length - 1].end, command, redirects };
      }
      pipeline() {
        let prefixes;
        for (; ; ) {
          const token = this.tok.peek(LexContext.CommandStart);
          const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
          if (token.token !== Token.Bang && !isTime)
            break;
          const prefix = this.tok.next(LexContext.CommandStart);
          const pos2 = prefix.pos;
          const keywordEnd = prefix.end;
          let posix;
          let endOfOptions;
          if (isTime) {
            let flag = this.tok.peek(LexContext.CommandStart);
            if (flag.token === Token.Word && flag.keywordEligible && flag.value === "-p") {
              this.tok.next(LexContext.CommandStart);
              posix = { pos: flag.pos, end: flag.end };
              flag = this.tok.peek(LexContext.CommandStart);
            }
            if (flag.token === Token.Word && flag.keywordEligible && flag.value === "--") {
              this.tok.next(LexContext.CommandStart);
              endOfOptions = { pos: flag.pos, end: flag.end };
            }
          }
          if (prefixes === void 0)
            prefixes = [];
          prefixes.push(isTime ? { type: "Time", pos: pos2, end: endOfOptions?.end ?? posix?.end ?? keywordEnd, keywordEnd, posix, endOfOptions } : { type: "Negation", pos: pos2, end: keywordEnd });
        }
        const command = this.pipelineCommands();
        if (!prefixes)
          return command;
        const pos = prefixes[0].pos;
        if (command?.type === "Pipeline") {
          command.prefixes = prefixes;
          command.pos = pos;
          return command;
        }
        return {
          type: "Pipeline",
          pos,
          end: command ? command.end : prefixes[prefixes.length - 1].end,
          prefixes,
          commands: command ? [command] : [],
          operators: []
        };
      }
      pipelineCommands() {
        const first = this.command();
        if (!first)
          return null;
        if (this.tok.peek(LexContext.Normal).token !== Token.Pipe)
          return first;
        const commands = [first];
        const operators = [];
        while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
          const pipeToken = this.tok.next(LexContext.Normal);
          const operator = pipeToken.value === "|&" ? "|&" : "|";
          this.skipNewlines(LexContext.CommandStart);
          const cmd = this.command();
          if (!cmd) {
            this.error(`expected command after '${operator}'`, pipeToken.end);
            break;
          }
          operators.push(operator);
          commands.push(cmd);
        }
        if (commands.length === 1) {
          return commands[0];
        }
        const pipeline = {
          type: "Pipeline",
          pos: first.pos,
          end: commands[commands.length - 1].end,
          prefixes: EMPTY_PREFIXES,
          commands,
          operators
        };
        return pipeline;
      }
      // command := compound_command | function_def | simple_command
      command() {
        let compound;
        switch (this.tok.peek(LexContext.CommandStart).token) {
          case Token.LParen:
            compound = this.subshell();
            break;
          case Token.LBrace:
            compound = this.braceGroup();
            break;
          case Token.If:
            compound = this.ifClause();
            break;
          case Token.For:
            compound = this.forClause();
            break;
          case Token.While:
            compound = this.whileClause();
            break;
          case Token.Until:
            compound = this.untilClause();
            break;
          case Token.Case:
            compound = this.caseClause();
            break;
          case Token.Function:
            return this.functionDef();
          case Token.Select:
            compound = this.selectClause();
            break;
          case Token.DblLBracket:
            compound = this.testCommand();
            break;
          case Token.ArithCmd:
            compound = this.arithCommand();
            break;
          case Token.Coproc:
            return this.coprocCommand();
          case Token.Word:
          case Token.Assignment:
          case Token.Redirect:
            return this.simpleCommandOrFunction(false);
          default:
            return null;
        }
        return this.withRedirects(compound);
      }
      collectTrailingRedirects() {
        let redirects = EMPTY_REDIRECTS;
        while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
          if (redirects === EMPTY_REDIRECTS)
            redirects = [];
          redirects.push(this.readRedirect(LexContext.Normal));
        }
        return redirects;
      }
      // arith_command := (( expr ))
      arithCommand() {
        const tok = this.tok.next(LexContext.CommandStart);
        return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
      }
      // coproc := COPROC ([name] compound_command [redirections] | simple_command)
      coprocCommand() {
        const start = this.tok.next(LexContext.CommandStart);
        const pos = start.pos;
        const first = this.tok.peek(LexContext.CommandStart);
        let name;
        if (first.token === Token.Word) {
          const lookahead = this.tok.fork(first.end, this.end);
          switch (lookahead.peek(LexContext.CommandStart).token) {
            case Token.LParen:
              lookahead.next(LexContext.CommandStart);
              if (lookahead.peek(LexContext.Normal).token !== Token.RParen)
                name = this.readWord(LexContext.CommandStart);
              break;
            case Token.LBrace:
            case Token.If:
            case Token.For:
            case Token.While:
            case Token.Until:
            case Token.Case:
            case Token.Select:
            case Token.DblLBracket:
            case Token.ArithCmd:
              name = this.readWord(LexContext.CommandStart);
          }
        }
        const cmd = first.token === Token.Word && name === void 0 ? this.simpleCommandOrFunction(true) : this.command();
        if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") {
          return { type: "Coproc", pos, end: cmd.end, name, body: cmd };
        }
        this.error("expected command after 'coproc'", cmd?.pos ?? start.end);
        const body = cmd ? this.makeCompoundList([this.makeStatement(cmd)]) : { type: "CompoundList", pos: start.end, end: start.end, commands: [] };
        return { type: "Coproc", pos, end: body.end, name, body };
      }
      // subshell := '(' list ')'
      subshell() {
        return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
      }
      // Continues a subshell whose '(' the caller already consumed.
      subshellBody(pos) {
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum subshell nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipSubshellBody();
          if (closeEnd2 < 0)
            this.error("expected ')' to close subshell", this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return { type: "Subshell", pos, end: end2, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const commands = this.list();
        this.syntaxDepth--;
        if (commands.length === 0)
          this.error("expected command in subshell", pos);
        const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
        if (closeEnd < 0)
          this.error("expected ')' to close subshell", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "Subshell", pos, end, body: this.makeCompoundList(commands) };
      }
      // brace_group := '{' list '}'
      braceGroup() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum brace group nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.RBrace);
          if (closeEnd2 < 0)
            this.error("expected '}' to close brace group", this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return { type: "BraceGroup", pos, end: end2, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const commands = this.list();
        this.syntaxDepth--;
        if (commands.length === 0)
          this.error("expected command in brace group", pos);
        const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
        if (closeEnd < 0)
          this.error("expected '}' to close brace group", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "BraceGroup", pos, end, body: this.makeCompoundList(commands) };
      }
      // if_clause := IF list THEN list (ELIF list THEN list)* [ELSE list] FI
      ifClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum if nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.Fi);
          if (closeEnd2 < 0)
            this.error("expected 'fi' to close 'if'", this.tok.getPos());
          const end = closeEnd2 >= 0 ? closeEnd2 : pos;
          return {
            type: "If",
            pos,
            end,
            clause: this.makeCompoundList([]),
            then: this.makeCompoundList([]),
            elif: EMPTY_ELIFS,
            else: void 0
          };
        }
        this.syntaxDepth++;
        let command;
        let branchPos = pos;
        for (; ; ) {
          const clauseCommands = this.list();
          const emptyClausePos = this.emptyListPos(clauseCommands);
          const clause = this.makeCompoundList(clauseCommands);
          this.skipSemi();
          const thenToken = this.accept(Token.Then, LexContext.CommandStart);
          if (!thenToken)
            this.error("expected 'then'", this.tok.getPos());
          else if (emptyClausePos >= 0)
            this.error(`expected command after '${branchPos === pos ? "if" : "elif"}'`, emptyClausePos);
          const thenCommands = this.list();
          const then_ = this.makeCompoundList(thenCommands);
          if (thenToken && thenCommands.length === 0) {
            this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
            then_.pos = thenToken.end;
            then_.end = thenToken.end;
          }
          if (command) {
            if (command.elif === EMPTY_ELIFS)
              command.elif = [];
            command.elif.push({
              type: "Elif",
              pos: branchPos,
              end: then_.end,
              clause,
              then: then_
            });
          } else {
            command = { type: "If", pos, end: pos, clause, then: then_, elif: EMPTY_ELIFS, else: void 0 };
          }
          this.skipSemi();
          const elif = this.accept(Token.Elif, LexContext.CommandStart);
          if (!elif)
            break;
          branchPos = elif.pos;
        }
        if (this.accept(Token.Else, LexContext.CommandStart)) {
          const elseCommands = this.list();
          const emptyElsePos = this.emptyListPos(elseCommands);
          if (emptyElsePos >= 0)
            this.error("expected command after 'else'", emptyElsePos);
          command.else = this.makeCompoundList(elseCommands);
          this.skipSemi();
        }
        const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
        if (closeEnd < 0)
          this.error("expected 'fi' to close 'if'", this.tok.getPos());
        command.end = closeEnd >= 0 ? closeEnd : branchPos;
        this.syntaxDepth--;
        return command;
      }
      // for_clause := FOR word [IN word* (';'|NL)] DO list DONE
      //            | FOR '((' expr '))' [';'|NL] DO list DONE
      forClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.tok.peek(LexContext.Normal).token === Token.LParen) {
          return this.cStyleFor(pos);
        }
        const name = this.readRequiredWord("for");
        let wordlist;
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
          this.tok.next(LexContext.CommandStart);
          wordlist = [];
          while (this.tok.peek(LexContext.Normal).token === Token.Word) {
            wordlist.push(this.readWord(LexContext.Normal));
          }
        }
        this.skipSemi();
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
          const bg = this.braceGroup();
          return { type: "For", pos, end: bg.end, name, wordlist, body: bg.body };
        }
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
          this.error("expected 'do'", this.tok.getPos());
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum for nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
          if (closeEnd2 < 0)
            this.error("expected 'done' to close 'for'", this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return { type: "For", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const body = this.doBody(hasDo);
        this.syntaxDepth--;
        this.skipSemi();
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
          this.error("expected 'done' to close 'for'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList(body) };
      }
      // C-style for: (( expr; expr; expr )) [;|NL] do list done | { list }
      cStyleFor(pos) {
        const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
        if (this.tok.peek(LexContext.CommandStart).token === Token.Semi)
          this.tok.next(LexContext.CommandStart);
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
          const bg = this.braceGroup();
          return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
        }
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
          this.error("expected 'do'", this.tok.getPos());
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum for nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
          if (closeEnd2 < 0)
            this.error("expected 'done' to close 'for'", this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return new ArithmeticForImpl(pos, end2, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
        }
        this.syntaxDepth++;
        const body = this.doBody(hasDo);
        this.syntaxDepth--;
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
          this.error("expected 'done' to close 'for'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return new ArithmeticForImpl(pos, end, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
      }
      whileClause() {
        return this.whileOrUntil("while");
      }
      untilClause() {
        return this.whileOrUntil("until");
      }
      whileOrUntil(kind) {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error(`maximum ${kind} nesting depth exceeded`, pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
          if (closeEnd2 < 0)
            this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return {
            type: "While",
            pos,
            end: end2,
            kind,
            clause: this.makeCompoundList([]),
            body: this.makeCompoundList([])
          };
        }
        this.syntaxDepth++;
        const clauseCommands = this.list();
        const emptyClausePos = this.emptyListPos(clauseCommands);
        const clause = this.makeCompoundList(clauseCommands);
        this.skipSemi();
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
          this.error("expected 'do'", this.tok.getPos());
        else if (emptyClausePos >= 0)
          this.error(`expected command after '${kind}'`, emptyClausePos);
        const body = this.doBody(hasDo);
        this.skipSemi();
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
          this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        this.syntaxDepth--;
        return { type: "While", pos, end, kind, clause, body: this.makeCompoundList(body) };
      }
      // case_clause := CASE word IN (pattern) list (;; | ;& | ;;&) ... ESAC
      caseClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const word = this.readRequiredWord("case");
        this.skipNewlines(LexContext.CommandStart);
        if (!this.accept(Token.In, LexContext.CommandStart))
          this.error("expected 'in' after 'case' word", this.tok.getPos());
        this.skipNewlines(LexContext.CasePattern);
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum case nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.Esac);
          if (closeEnd2 < 0)
            this.error("expected 'esac' to close 'case'", this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return { type: "Case", pos, end: end2, word, items: [] };
        }
        this.syntaxDepth++;
        const items = [];
        let invalid = false;
        let t = this.tok.peek(LexContext.CasePattern).token;
        while (t !== Token.Esac && t !== Token.EOF) {
          const itemPos = this.tok.peek(LexContext.Normal).pos;
          this.accept(Token.LParen, LexContext.Normal);
          const pattern = [];
          let expectWord = true;
          let next = this.tok.peek(LexContext.Normal);
          while (next.token !== Token.RParen && next.token !== Token.EOF) {
            const valid = next.token === (expectWord ? Token.Word : Token.Pipe);
            if (valid)
              expectWord = !expectWord;
            else if (!invalid) {
              this.unexpectedToken(next);
              invalid = true;
            }
            const tok = this.tok.next(LexContext.Normal);
            if (tok.token === Token.Word)
              pattern.push(this.toWord(tok));
            next = this.tok.peek(LexContext.Normal);
          }
          if (expectWord && next.token === Token.RParen && !invalid) {
            this.unexpectedToken(next);
            invalid = true;
          }
          const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
          const cmds = this.list();
          const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern.length > 0 ? pattern[pattern.length - 1].end : itemPos;
          const itemEnd = cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos;
          const item2 = {
            type: "CaseItem",
            pos: itemPos,
            end: itemEnd,
            pattern,
            body: cmds.length > 0 ? this.makeCompoundList(cmds) : { type: "CompoundList", pos: bodyPos, end: bodyPos, commands: [] },
            terminator: void 0
          };
          const after = this.tok.peek(LexContext.CommandStart);
          t = after.token;
          if (t === Token.DoubleSemi || t === Token.SemiAmp || t === Token.DoubleSemiAmp) {
            const termTok = this.tok.next(LexContext.CommandStart);
            item2.terminator = CASE_TERMINATORS[termTok.token];
            item2.end = termTok.end;
          } else if (t !== Token.Esac && t !== Token.EOF && !invalid) {
            this.unexpectedToken(after);
            invalid = true;
          }
          items.push(item2);
          this.skipNewlines(LexContext.CasePattern);
          t = this.tok.peek(LexContext.CasePattern).token;
        }
        const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
        if (closeEnd < 0)
          this.error("expected 'esac' to close 'case'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        this.syntaxDepth--;
        return { type: "Case", pos, end, word, items };
      }
      // select_clause := SELECT word [IN word* (';'|NL)] DO list DONE
      selectClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const name = this.readRequiredWord("select");
        let wordlist;
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
          this.tok.next(LexContext.CommandStart);
          wordlist = [];
          while (this.tok.peek(LexContext.Normal).token === Token.Word) {
            wordlist.push(this.readWord(LexContext.Normal));
          }
        }
        this.skipSemi();
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
          const bg = this.braceGroup();
          return { type: "Select", pos, end: bg.end, name, wordlist, body: bg.body };
        }
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
          this.error("expected 'do'", this.tok.getPos());
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
          this.error("maximum select nesting depth exceeded", pos);
          const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
          if (closeEnd2 < 0)
            this.error("expected 'done' to close 'select'", this.tok.getPos());
          const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
          return { type: "Select", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const body = this.doBody(hasDo);
        this.syntaxDepth--;
        this.skipSemi();
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
          this.error("expected 'done' to close 'select'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList(body) };
      }
      // test_command := [[ test_expr ]]
      testCommand() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const expr = this.parseTestOr();
        const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
        if (closeEnd < 0)
          this.error("expected ']]' to close '[['", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "TestCommand", pos, end, expression: expr };
      }
      // test_or := test_and ('||' test_and)*
      parseTestOr() {
        const first = this.parseTestAnd();
        if (this.tok.peek(LexContext.TestMode).token !== Token.Or)
          return first;
        const operands = [first];
        do {
          this.tok.next(LexContext.TestMode);
          operands.push(this.parseTestAnd());
        } while (this.tok.peek(LexContext.TestMode).token === Token.Or);
        return {
          type: "TestLogical",
          pos: first.pos,
          end: operands[operands.length - 1].end,
          operator: "||",
          operands
        };
      }
      // test_and := test_not ('&&' test_not)*
      parseTestAnd() {
        const first = this.parseTestNot();
        if (this.tok.peek(LexContext.TestMode).token !== Token.And)
          return first;
        const operands = [first];
        do {
          this.tok.next(LexContext.TestMode);
          operands.push(this.parseTestNot());
        } while (this.tok.peek(LexContext.TestMode).token === Token.And);
        return {
          type: "TestLogical",
          pos: first.pos,
          end: operands[operands.length - 1].end,
          operator: "&&",
          operands
        };
      }
      // test_not := '!' test_not | test_primary
      parseTestNot() {
        let t = this.tok.peek(LexContext.TestMode);
        if (!isTestNegation(t))
          return this.parseTestPrimary();
        const negations = [];
        while (isTestNegation(t)) {
          const bang = this.tok.next(LexContext.TestMode);
          negations.push({ type: "Negation", pos: bang.pos, end: bang.end });
          t = this.tok.peek(LexContext.TestMode);
        }
        const operand = this.parseTestPrimary();
        return { type: "TestNot", pos: negations[0].pos, end: operand.end, negations, operand };
      }
      // test_primary := '(' test_or ')' | unary_op word | word binary_op word | word
      parseTestPrimary() {
        if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
          const openPos = this.tok.next(LexContext.TestMode).pos;
          if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum test group nesting depth exceeded", openPos);
            const closeEnd2 = this.tok.skipTestGroup();
            if (closeEnd2 < 0)
              this.error("expected ')' to close test group", this.tok.getPos());
            const end2 = closeEnd2 >= 0 ? closeEnd2 : openPos;
            const operand = new WordImpl("", openPos, openPos);
            const expression = {
              type: "TestUnary",
              pos: openPos,
              end: openPos,
              operator: "-n",
              operand
            };
            return { type: "TestGroup", pos: openPos, end: end2, expression };
          }
          this.syntaxDepth++;
          const expr = this.parseTestOr();
          this.syntaxDepth--;
          const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
          if (closeEnd < 0)
            this.error("expected ')' to close test group", this.tok.getPos());
          const end = closeEnd >= 0 ? closeEnd : openPos;
          return { type: "TestGroup", pos: openPos, end, expression: expr };
        }
        const first = this.tok.next(LexContext.TestMode);
        if (first.token === Token.And || first.token === Token.Or)
          this.unexpectedToken(first);
        const val = first.value;
        const firstPos = first.pos;
        const firstEnd = first.end;
        if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
          if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
            const operand2 = this.readTestOperand();
            return {
              type: "TestUnary",
              pos: firstPos,
              end: operand2.end,
              operator: val,
              operand: operand2
            };
          }
          this.error("expected operand after unary test operator", firstEnd);
          const operand = new WordImpl("", firstEnd, firstEnd);
          return { type: "TestUnary", pos: firstPos, end: firstEnd, operator: val, operand };
        }
        const nt = this.tok.peek(LexContext.TestMode);
        if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
          const op = this.tok.next(LexContext.TestMode).value;
          let right;
          if (op === "=~") {
            const token = this.tok.readTestRegexWord();
            right = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
          } else {
            right = this.readTestOperand();
          }
          const left = this.toWordFromPosEnd(first, firstPos, firstEnd);
          return {
            type: "TestBinary",
            pos: firstPos,
            end: right.end,
            operator: op,
            left,
            right
          };
        }
        const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
        return { type: "TestUnary", pos: firstPos, end: w.end, operator: "-n", operand: w };
      }
      // Unquoted `<` and `>` are operators in `[[ ]]`, never operands.
      readTestOperand() {
        const t = this.tok.next(LexContext.TestMode);
        if (t.keywordEligible && (t.value === "<" || t.value === ">"))
          this.error(`unexpected argument '${t.value}' to conditional operator`, t.pos);
        return this.toWord(t);
      }
      // function_def with 'function' keyword
      functionDef() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const name = this.readWord(LexContext.FunctionName);
        let body;
        if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
          const openPos = this.tok.next(LexContext.CommandStart).pos;
          if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
            this.tok.next(LexContext.CommandStart);
            this.skipNewlines(LexContext.CommandStart);
            body = this.commandAsBody();
          } else {
            body = this.withRedirects(this.subshellBody(openPos));
          }
        } else {
          this.skipNewlines(LexContext.CommandStart);
          body = this.commandAsBody();
        }
        return { type: "Function", pos, end: body.end, name, body };
      }
      // simple_command or function_def (word '(' ')' body)
      simpleCommandOrFunction(coproc) {
        const prefix = [];
        const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
        let lastEnd = cmdPos;
        let ctx = LexContext.CommandStart;
        for (; ; ) {
          const t = this.tok.peek(ctx).token;
          if (t === Token.Assignment) {
            const assignment = this.tok.next(ctx);
            lastEnd = assignment.end;
            prefix.push(this.parseAssignment(assignment));
          } else if (t === Token.Redirect) {
            const redirect = this.readRedirect(ctx);
            prefix.push(redirect);
            lastEnd = redirect.end;
          } else {
            break;
          }
          ctx = LexContext.CommandPrefix;
        }
        if (this.tok.peek(LexContext.Normal).token !== Token.Word) {
          return new CommandImpl(cmdPos, lastEnd, void 0, prefix, []);
        }
        const nameToken = this.tok.next(LexContext.Normal);
        const keyword = nameToken.keywordEligible ? nameToken.value : "";
        const name = this.toWord(nameToken);
        ctx = isDeclarationCommand(keyword) ? LexContext.Declaration : keyword === "eval" || keyword === "let" ? LexContext.EvalArgument : LexContext.Normal;
        lastEnd = name.end;
        const suffix = [];
        if (coproc) {
          while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
            const token = this.tok.next(LexContext.CommandPrefix);
            const word = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
            suffix.push(word);
            lastEnd = word.end;
          }
        }
        if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
          this.tok.next(LexContext.Normal);
          if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
            this.tok.next(LexContext.Normal);
            this.skipNewlines(LexContext.CommandStart);
            const body = this.commandAsBody();
            return {
              type: "Function",
              pos: name.pos,
              end: body.end,
              name,
              body
            };
          }
        }
        for (; ; ) {
          const st = this.tok.peek(ctx).token;
          if (st === Token.Word || st === Token.Assignment) {
            const token = this.tok.next(ctx);
            const w = st === Token.Assignment ? this.parseAssignment(token) : this.toWord(token);
            suffix.push(w);
            lastEnd = w.end;
          } else if (st === Token.Redirect) {
            const redirect = this.readRedirect(ctx);
            suffix.push(redirect);
            lastEnd = redirect.end;
          } else {
            break;
          }
        }
        return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
      }
      readRedirect(ctx) {
        const t = this.tok.next(ctx);
        const tPos = t.pos;
        const tEnd = t.end;
        const descriptor = t.fileDescriptor !== void 0 ? { type: "FileDescriptor", pos: tPos, end: t.descriptorEnd, value: t.fileDescriptor } : t.variableName !== void 0 ? { type: "FileDescriptorVariable", pos: tPos, end: t.descriptorEnd, name: t.variableName } : void 0;
        const hasTarget = t.targetEnd > t.targetPos;
        if (!hasTarget)
          this.error("expected redirect target", t.targetPos);
        if (t.value === "<<" || t.value === "<<-") {
          const r = {
            type: "HereDoc",
            pos: tPos,
            end: tEnd,
            operator: t.value,
            descriptor,
            delimiter: hasTarget ? {
              type: "HereDocDelimiter",
              pos: t.targetPos,
              end: t.targetEnd,
              text: this.source.slice(t.targetPos, t.targetEnd),
              value: t.content ?? "",
              quoted: t.delimiterQuoted
            } : void 0,
            body: new HereDocBodyImpl(this.source, tEnd, t.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
            closing: void 0
          };
          if (hasTarget)
            this.tok.registerHereDocTarget(r);
          return r;
        }
        const target = hasTarget ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth) : void 0;
        return t.value === "<<<" ? { type: "HereString", pos: tPos, end: tEnd, operator: "<<<", descriptor, target } : { type: "Redirect", pos: tPos, end: tEnd, operator: REDIRECT_OPS[t.value] ?? ">", descriptor, target };
      }
      commandAsBody() {
        const cmd = this.command();
        if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc")
          return cmd;
        this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
        return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
      }
      readWord(ctx) {
        return this.toWord(this.tok.next(ctx));
      }
      // A missing word stays empty and leaves its token to the rest of the clause.
      readRequiredWord(keyword) {
        const t = this.tok.peek(LexContext.Normal);
        if (t.token === Token.Word)
          return this.toWord(this.tok.next(LexContext.Normal));
        if (t.token !== Token.EOF)
          this.error(`expected word after '${keyword}'`, t.pos);
        return new WordImpl("", t.pos, t.pos);
      }
      toWord(tok) {
        const text = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
        const source = tok.raw && tok.keywordEligible ? void 0 : this.source;
        return new WordImpl(text, tok.pos, tok.end, source, source === void 0 ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
      }
      toWordFromPosEnd(tok, pos, end) {
        if (tok.pos === pos && tok.end === end)
          return this.toWord(tok);
        return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
      }
      parseAssignment(token) {
        const text = token.raw ? token.value : this.source.slice(token.pos, token.end);
        return new AssignmentImpl(text, token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
      }
      makeCompoundList(commands) {
        const p = this.tok.getPos();
        const pos = commands.length > 0 ? commands[0].pos : p;
        const end = commands.length > 0 ? commands[commands.length - 1].end : p;
        return { type: "CompoundList", pos, end, commands };
      }
    };
  }
});

// src/policy/shell/variables.ts
function knownOf(node) {
  if (node.type !== "Word") return void 0;
  const [part2, ...others] = node.parts?.flatMap((each2) => each2.type === "DoubleQuoted" ? [...each2.parts] : [each2]) ?? [];
  if (part2 && others.length === 0 && knownOutput(part2) === "plain") return "plain";
  const { text, expands, mayHideFlag } = readWord(node, /* @__PURE__ */ new Map());
  if (mayHideFlag || text.startsWith("-")) return void 0;
  return !expands && /^[\w./@:+-]+$/.test(text) ? "plain" : "flag-free";
}
function settingsIn(node) {
  if (node.type === "For") return [[node.name.text, node.wordlist?.map(knownOf) ?? [void 0]]];
  if (node.type === "Assignment") return [[node.name, [knownOf(node.value)]]];
  if (node.type !== "Command" || ![node.name, ...node.args].some((word) => word?.value === "read")) return [];
  return node.args.map((word) => [readWord(word, /* @__PURE__ */ new Map()).text, [void 0]]);
}
function variablesOf(nodes) {
  const settings = nodes.flatMap(settingsIn);
  const variables = new Map(settings.map(([name]) => [name, "plain"]));
  for (const [name, values] of settings) if (values.includes("flag-free")) variables.set(name, "flag-free");
  for (const [name, values] of settings) if (values.includes(void 0)) variables.delete(name);
  return variables;
}
var init_variables = __esm({
  "src/policy/shell/variables.ts"() {
    "use strict";
    init_substitutions();
    init_words();
  }
});

// src/policy/shell/script.ts
function isHarmlessRedirect({ operator, descriptor, target }) {
  if (!target || descriptor?.type === "FileDescriptorVariable") return false;
  if (operator === "<") return !/^\/dev\/(tcp|udp)\//.test(target.value);
  return target.value === "/dev/null" || operator.endsWith("&") && /^(\d+|-)$/.test(target.value);
}
function onlyReadsVariable({ prefix, index, operation }) {
  if (prefix === "!" || index) return false;
  return !operation || operation.type === "Remove" || operation.type === "Default" && operation.operator.endsWith("-");
}
function obstacleInCommand({ name, prefix, args, redirects }) {
  if (!name) {
    return prefix.some((each2) => each2.type === "Assignment" && !SCRIPT_VARIABLE.test(each2.name)) ? VARIABLE : void 0;
  }
  const lastWord = args.at(-1) ?? name;
  return redirects.some(({ operator, pos }) => operator.startsWith("&") && pos < lastWord.pos) ? BASH_ONLY : void 0;
}
function obstacleIn(node) {
  switch (node.type) {
    case "CommandExpansion":
    case "ProcessSubstitution":
    case "ArithmeticExpansion":
      return SUBSTITUTION;
    case "Redirect":
      return isHarmlessRedirect(node) ? void 0 : REDIRECT;
    case "HereDoc":
      return !node.delimiter?.quoted && /[$`]/.test(node.body.text) ? HERE_DOCUMENT : void 0;
    case "For":
      return SCRIPT_VARIABLE.test(node.name.text) ? void 0 : VARIABLE;
    case "Command":
      return obstacleInCommand(node);
    case "Assignment":
      return node.index ? SYNTAX : void 0;
    case "ParameterExpansion":
      return onlyReadsVariable(node) ? void 0 : SYNTAX;
    case "TestCommand":
      return BASH_ONLY;
    case "AnsiCQuoted":
      return node.text.includes("\\'") ? BASH_ONLY : void 0;
    case "Function":
    case "Coproc":
    case "Select":
    case "ArithmeticFor":
    case "ArithmeticCommand":
    case "ArrayValue":
    case "ExtendedGlob":
    case "LocaleString":
    case "FileDescriptorVariable":
      return SYNTAX;
    default:
      return void 0;
  }
}
function nodesOf(root) {
  const nodes = [];
  let isTooDeep = false;
  const visit = (node, depth) => {
    isTooDeep ||= depth > MAX_TREE_DEPTH;
    nodes.push(node);
    if (!isTooDeep) forEachChild(node, (child2) => visit(child2, depth + 1));
  };
  visit(root, 0);
  return isTooDeep ? void 0 : nodes;
}
function simpleCommands({ prefix, name, args, redirects }, variables) {
  if (!name) return [];
  const assignments = prefix.filter((each2) => each2.type === "Assignment");
  const input = redirects.findLast((each2) => each2.type !== "Redirect");
  return [
    {
      words: [...assignments, name, ...args].map((word) => readWord(word, variables)),
      input: input?.type === "HereDoc" ? input.body.text : input?.target?.value
    }
  ];
}
function valuesOf(node) {
  if (node.type === "Command") return node.args;
  if (node.type === "For") return node.wordlist ?? [];
  if (node.type === "Assignment") return [node.value];
  return node.type === "HereString" && node.target ? [node.target] : [];
}
function hasClearEnd({ end, body, delimiter: delimiter2 }, source) {
  if (!delimiter2 || !/^[^\n()]*\n$/.test(source.slice(end, body.pos))) return false;
  const [closing = "", ...later] = source.slice(body.end).split(/\n\t*/);
  return closing === delimiter2.value || closing.startsWith(`${delimiter2.value})`) && !later.includes(delimiter2.value);
}
function firstObstacle(source, nodes) {
  const admitted = new Set(admittedSubstitutions(nodes));
  for (const node of nodes) {
    const error3 = node.type === "Script" ? node.errors?.[0] : void 0;
    if (error3) return { part: source, reason: `does not parse (${error3.message})`, advice: SYNTAX.advice };
    if (admitted.has(node)) continue;
    const isUnclear = node.type === "HereDoc" && admitted.size > 0 && !hasClearEnd(node, source);
    const obstacle = isUnclear ? UNCLEAR_END : obstacleIn(node);
    if (obstacle) return { part: source.slice(node.pos, node.end), ...obstacle };
  }
  return void 0;
}
function opensTooMany(source) {
  let open2 = 0;
  for (const bracket of source.match(/[$<>]\(|\)/g) ?? []) {
    open2 = bracket === ")" ? Math.max(0, open2 - 1) : open2 + 1;
    if (open2 > MAX_OPEN_SUBSTITUTIONS) return true;
  }
  return false;
}
function readScript(source) {
  const nodes = opensTooMany(source) ? void 0 : nodesOf(parse3(source));
  if (!nodes) {
    const obstacle = { part: source, reason: "is nested too deep to be checked", advice: SYNTAX.advice };
    return { commands: [], obstacle, isTooDeep: true };
  }
  const variables = variablesOf(nodes);
  const quoting = new Set(
    nodes.map((node) => node.type === "CommandExpansion" && quotedText(node) && node.script?.commands[0]?.command)
  );
  return {
    commands: nodes.flatMap(
      (node) => node.type === "Command" && !quoting.has(node) ? simpleCommands(node, variables) : []
    ),
    obstacle: firstObstacle(source, nodes)
  };
}
var MAX_TREE_DEPTH, MAX_OPEN_SUBSTITUTIONS, SUBSTITUTION, REDIRECT, HERE_DOCUMENT, UNCLEAR_END, VARIABLE, SYNTAX, BASH_ONLY, admittedSubstitutions;
var init_script = __esm({
  "src/policy/shell/script.ts"() {
    "use strict";
    init_parser();
    init_substitutions();
    init_variables();
    init_words();
    MAX_TREE_DEPTH = 100;
    MAX_OPEN_SUBSTITUTIONS = 50;
    SUBSTITUTION = {
      reason: "is a substitution that cannot be checked in this form or place",
      advice: "Write $(...) or <(...), as an argument or as the value of a variable. Put a literal ` or $ in single quotes."
    };
    REDIRECT = {
      reason: "redirects into a file or a connection",
      advice: "Let the command print its output. Pipes, 2>&1 and 2>/dev/null pass."
    };
    HERE_DOCUMENT = {
      reason: "starts a here-document that expands",
      advice: "Quote the delimiter, as in <<'EOF'."
    };
    UNCLEAR_END = {
      reason: "starts a here-document that may end elsewhere in another shell",
      advice: "Start its text on the next line, and give its closing word a line of its own."
    };
    VARIABLE = {
      reason: "sets a variable that could change what runs",
      advice: "Write the value out, or give the variable a name such as `file`: in lower case, and not `path`."
    };
    SYNTAX = {
      reason: "is shell syntax that cannot be checked",
      advice: "Write plain commands, joined by |, &&, || or ;."
    };
    BASH_ONLY = {
      reason: "means something else in sh than in bash",
      advice: "Write [ ] for [[ ]], put &>/dev/null last, and use no escaped quote inside $'...'."
    };
    admittedSubstitutions = (nodes) => nodes.flatMap(valuesOf).flatMap((word) => word.type === "Word" && word.parts || []).flatMap((part2) => part2.type === "DoubleQuoted" ? [...part2.parts] : [part2]).filter(({ type, text }) => /^(CommandExpansion|ProcessSubstitution)$/.test(type) && /^[$<]\((?!\()/.test(text));
  }
});

// src/policy/shell/allow.ts
function notAllowed(words, { readingCommands, patterns }) {
  const listed3 = quoteAll(patterns.map(({ written }) => written));
  const advice = [
    readingCommands && READING_SUMMARY,
    listed3 && `Commands that match these patterns pass${readingCommands ? " too" : ""}: ${listed3}.`
  ];
  return {
    part: textsOf2(words).join(" "),
    reason: readingCommands ? "is not a reading command" : "is not an allowed command",
    advice: advice.filter(Boolean).join(" ") || "No shell command passes."
  };
}
function checkWords(words, rule, depth) {
  const [first, ...args] = words;
  if (!first) return void 0;
  const texts = textsOf2(words);
  if (depth > MAX_DEPTH) return tooDeep(texts.join(" "));
  const line = lineOf(words.map((word) => hasSubstitution(word) ? `${word.start}\0` : word.text));
  if (rule.patterns.some((pattern) => pattern.matches(line))) return void 0;
  if (isAssignment(first)) {
    if (isHarmlessAssignment(first) && args.length > 0) return checkWords(args, rule, depth + 1);
    return { part: first.text, reason: "could change what runs", advice: "Run the command without this variable." };
  }
  if (first.expands) return notAllowed(words, rule);
  const program = first.text.replace(SYSTEM_FOLDER, "");
  const { own, commands } = program === "find" ? splitExec(args) : { own: args, commands: [] };
  const call = rule.readingCommands ? findReadingCommand(program, own) : void 0;
  if (call) return checkReadingCall(call) ?? firstOffence(commands, (inner) => checkWords(inner, rule, depth + 1));
  const [launch] = launchesOf(program, { words });
  if (!launch?.isAllItDoes) return notAllowed(words, rule);
  return "script" in launch ? checkAllowed(readScript(launch.script), rule, depth + 1) : checkWords(launch.words, rule, depth + 1);
}
function checkAllowed({ commands, obstacle }, rule, depth = 0) {
  return obstacle ?? firstOffence(commands, ({ words }) => checkWords(words, rule, depth));
}
var SYSTEM_FOLDER;
var init_allow2 = __esm({
  "src/policy/shell/allow.ts"() {
    "use strict";
    init_phrases();
    init_find_exec();
    init_launchers();
    init_offence();
    init_pattern();
    init_reading();
    init_script();
    init_summary();
    init_words();
    SYSTEM_FOLDER = /^\/(usr\/(local\/)?|opt\/homebrew\/)?bin\//;
  }
});

// src/policy/shell/deny.ts
function fromSubcommand(args) {
  const tails = [];
  let mayBeValue = false;
  for (const [index, { text }] of args.slice(0, MAX_WORDS_BEFORE_SUBCOMMAND).entries()) {
    const isFlag2 = /^[-+]/.test(text);
    if (!isFlag2) tails.push(args.slice(index));
    if (!isFlag2 && !mayBeValue) break;
    mayBeValue = isFlag2 && !text.includes("=");
  }
  return tails;
}
function afterSwitches(args) {
  const at = args.findIndex(({ text }) => !isListed(SWITCHES, text));
  return at > 0 ? [args.slice(at)] : [];
}
function withoutOptions(program, args) {
  const tails = program === "git" ? [sortArguments(args, GIT_VALUED, true).operands] : fromSubcommand(args);
  const fromSecond = isListed(WITH_TWO_SUBCOMMANDS, program) ? fromSubcommand : afterSwitches;
  return tails.flatMap((tail) => [tail, ...fromSecond(tail.slice(1)).map((rest) => [...tail.slice(0, 1), ...rest])]);
}
function matchingOffence(words, spelling, { patterns, deniesDoubt }) {
  const line = lineOf(textsOf2(spelling));
  const unknown = deniesDoubt ? spelling.findIndex(({ expands }) => expands) : -1;
  const start = spelling.slice(0, unknown + 1).map((word) => word.start);
  const part2 = textsOf2(words).join(" ");
  return firstOffence(patterns, (pattern) => {
    const denied = `the denied pattern ${quote(pattern.written)}`;
    if (pattern.matches(line)) {
      return { part: part2, reason: `matches ${denied}`, advice: "Do the work without it, or report that it is needed." };
    }
    return start.length > 0 && pattern.mayMatchAfter(start) ? { part: part2, reason: `could expand to match ${denied}`, advice: "Write each of its words out." } : void 0;
  });
}
function checkSimpleCommand({ words, input }, rule, depth) {
  if (depth > MAX_DEPTH) return tooDeep(textsOf2(words).join(" "));
  const nameAt = words.findIndex((word) => !isAssignment(word));
  const name = words[nameAt];
  if (!name) return void 0;
  const args = words.slice(nameAt + 1);
  const program = name.text.slice(name.text.lastIndexOf("/") + 1);
  const spellings = [
    words,
    [name, ...args],
    ...[args, ...withoutOptions(program, args)].map((rest) => [literalWord(program), ...rest])
  ];
  return firstOffence(spellings, (spelling) => matchingOffence(words, spelling, rule)) ?? firstOffence(
    launchesOf(program, { words: [name, ...args], input }),
    (launch) => "script" in launch ? checkDenied(readScript(launch.script), rule, depth + 1) : checkSimpleCommand({ words: launch.words, input }, rule, depth + 1)
  );
}
function checkDenied({ commands, obstacle, isTooDeep }, rule, depth = 0) {
  if (isTooDeep) return obstacle;
  return firstOffence(commands, (command) => checkSimpleCommand(command, rule, depth));
}
var GIT_VALUED, WITH_TWO_SUBCOMMANDS, SWITCHES, MAX_WORDS_BEFORE_SUBCOMMAND;
var init_deny = __esm({
  "src/policy/shell/deny.ts"() {
    "use strict";
    init_phrases();
    init_flags();
    init_launchers();
    init_offence();
    init_pattern();
    init_script();
    init_words();
    GIT_VALUED = "-C -c --git-dir --work-tree --namespace --config-env";
    WITH_TWO_SUBCOMMANDS = "gh glab docker podman kubectl helm aws az gcloud";
    SWITCHES = "-f -q -s -u -v --force --force-with-lease --quiet --silent --set-upstream --verbose";
    MAX_WORDS_BEFORE_SUBCOMMAND = 16;
  }
});

// src/policy/shell/shell.companion.ts
function findOffence(command, rules) {
  const { readingCommands, allow: allow3, deny: deny2, besideAllowRule = false } = rules;
  const allowed = Pattern.readAll(allow3 ?? []);
  const denied = Pattern.readAll(deny2.flatMap(withLikelyMeaning));
  const hasAllowRule = (readingCommands || allow3 !== void 0) && !allowed.some((each2) => each2.matchesEverything);
  if (!hasAllowRule && denied.length === 0) return void 0;
  if (command.length > MAX_LENGTH) {
    return { part: command, reason: "is past the limit of 131,072 characters", advice: "Split it into several calls." };
  }
  const script = readScript(command);
  const deniesDoubt = hasAllowRule || besideAllowRule;
  return (denied.length > 0 ? checkDenied(script, { patterns: denied, deniesDoubt }) : void 0) ?? (hasAllowRule ? checkAllowed(script, { readingCommands, patterns: allowed }) : void 0);
}
function checkCommand(command, rules) {
  const offence = findOffence(command, rules);
  return offence && { ...offence, part: clip(offence.part, SHOWN_LENGTH) };
}
var MAX_LENGTH, SHOWN_LENGTH;
var init_shell_companion = __esm({
  "src/policy/shell/shell.companion.ts"() {
    "use strict";
    init_phrases();
    init_allow2();
    init_deny();
    init_pattern();
    init_script();
    MAX_LENGTH = 128 * 1024;
    SHOWN_LENGTH = 120;
  }
});

// src/policy/tools/judge.ts
function shellRulesOf({ allow: allow3, deny: deny2 }) {
  const narrowing = allow3.filter((rule) => !hasFullShell(rule));
  const besideAllowRule = narrowing.length > 0;
  return [
    ...deny2.filter(({ commands }) => commands.length > 0).map(({ key, commands }) => ({ key, readingCommands: false, allow: void 0, deny: commands, besideAllowRule })),
    ...narrowing.map(({ key, commands, readingCommands }) => ({ key, readingCommands, allow: commands, deny: [] }))
  ];
}
function judgeToolCall(limits2, tool, input) {
  const rule = ruleAgainst(limits2, tool);
  if (rule) {
    const text = [`Your role may not use ${quote(tool)}.`, ...describeLimits(limits2), CLOSING].join(" ");
    return { key: rule.key, text };
  }
  if (tool !== SHELL_TOOL) return void 0;
  const command = commandOf(input);
  for (const { key, ...rules } of shellRulesOf(limits2)) {
    if (command === void 0) return { key, text: "This shell call has no command to judge. Give one as text" };
    const denial = checkCommand(command, rules);
    if (denial) return { key, text: `\`${denial.part}\` ${denial.reason}. ${denial.advice} ${CLOSING}` };
  }
  return void 0;
}
var CLOSING;
var init_judge = __esm({
  "src/policy/tools/judge.ts"() {
    "use strict";
    init_tool_names();
    init_phrases();
    init_shell_companion();
    init_describe();
    init_match();
    init_tool_limits();
    CLOSING = "If that is not enough, report what you could not do";
  }
});

// src/policy/rules/tools.ts
function askedIn(written) {
  const place = written.value("allow-tools") ? written.place("allow-tools") : void 0;
  return {
    readOnly: written.flag("read-only") ? written.place("read-only") : void 0,
    allowTools: place && { value: written.texts("allow-tools"), place },
    // These add up, so that denying a role one more tool cannot give it another back.
    denyTools: written.allTexts("deny-tools")
  };
}
var tools;
var init_tools = __esm({
  "src/policy/rules/tools.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_wildcard();
    init_values();
    init_compile();
    init_describe();
    init_judge();
    tools = {
      keys: {
        "declared-limits": {
          description: "Whether the hook enforces the tools and limits that the agents declare.",
          enum: ["warn", "enforce"],
          default: "warn"
        }
      },
      roleKeys: {
        "read-only": { description: "Leaves the role's workers only what reads.", type: "boolean" },
        "allow-tools": {
          description: "All that the role's workers may call, or what is added to read-only: Codex's names of tools, and Bash(command:*).",
          type: "array",
          items: { type: "string" }
        },
        "deny-tools": {
          description: "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.",
          type: ["array", "null"],
          items: { type: "string" }
        }
      },
      read({ policy, written, roles, agents, hasHook, diagnostics }) {
        const asked = new Map(roles.map((role) => [role.rules.name, askedIn(role.written)]));
        const enforcesDeclared = asText(written.value("declared-limits"))?.toLowerCase() === "enforce";
        const settings = { roles: asked, enforcesDeclared, nested: policy.nested, hasHook };
        const compiled = take(diagnostics, compileToolLimits(agents, settings));
        for (const { rules, limits: limits2 } of roles) {
          const own = compiled.get(rules.name);
          rules.denyTools = unique(asked.get(rules.name)?.denyTools.map(({ value }) => value) ?? []);
          rules.toolLimits = own?.toolLimits;
          if (own?.maxToolCalls !== void 0)
            rules.maxToolCalls = Math.min(own.maxToolCalls, rules.maxToolCalls ?? Infinity);
          limits2.unshift(...own?.limits ?? []);
        }
      },
      needsEveryCall: ({ roles }) => roles.some(({ denyTools, toolLimits }) => denyTools.length > 0 || toolLimits),
      briefWorker: ({ toolLimits, denyTools }) => describeLimits(toolLimits, denyTools),
      onCall({ payload: { tool, input }, rules }) {
        const denial = rules?.toolLimits && judgeToolCall(rules.toolLimits, tool, input);
        if (denial) return { reason: "tool", rule: denial.key, text: denial.text };
        if (!rules?.denyTools.some((pattern) => matchesWildcard(pattern, tool))) return void 0;
        const text = `The role ${quote(rules.name)} may not use ${quote(tool)}. Do without it, or report what you could not do`;
        return { reason: "tool", text };
      }
    };
  }
});

// src/policy/rules/worker-limits.ts
function statusOf3(key, max, hasHook, gap2) {
  if (max === void 0) return [];
  if (!hasHook)
    return [{ key, status: "not_enforced", detail: `The hook is off. verify reports a worker past ${max}.` }];
  const detail = `Past ${max}, a worker is denied further tools.`;
  return [gap2 ? { key, status: "partial", detail: `${detail} ${gap2}` } : { key, status: "enforced", detail }];
}
var workerLimits;
var init_worker_limits = __esm({
  "src/policy/rules/worker-limits.ts"() {
    "use strict";
    init_phrases2();
    init_policy();
    workerLimits = {
      roleKeys: {
        "max-tokens": {
          description: "The input and output tokens after which a worker is denied further tools.",
          $comment: "a whole number above 0, such as 200000, without quotes or separators",
          type: "integer",
          minimum: 1
        },
        "max-tool-calls": {
          description: "The tool calls after which a worker is denied further tools.",
          type: "integer",
          minimum: 0
        },
        "max-seconds": {
          description: "The seconds after which a worker is denied further tools.",
          $comment: "a number of seconds above 0, such as 300, without quotes or a unit",
          type: "number",
          exclusiveMinimum: 0
        }
      },
      read({ roles, hasHook }) {
        for (const { rules, written, limits: limits2 } of roles) {
          rules.maxTokens = written.number("max-tokens");
          rules.maxToolCalls = written.number("max-tool-calls");
          rules.maxSeconds = written.number("max-seconds");
          limits2.push(
            ...statusOf3("max-tool-calls", rules.maxToolCalls, hasHook),
            ...statusOf3("max-tokens", rules.maxTokens, hasHook, "A response that is under way cannot be stopped."),
            ...statusOf3(
              "max-seconds",
              rules.maxSeconds,
              hasHook,
              "A response or a command that is under way cannot be stopped."
            )
          );
        }
      },
      needsEveryCall: ({ roles }) => roles.some(hasWorkerLimit),
      briefWorker({ maxToolCalls, maxTokens, maxSeconds }) {
        const most = amounts({ "max-tool-calls": maxToolCalls, "max-tokens": maxTokens, "max-seconds": maxSeconds });
        return [
          most && `You may use at most ${most}. Past that, every tool is denied, and you must answer with what you have.`
        ];
      }
    };
  }
});

// src/policy/rules/list.ts
var RULES;
var init_list = __esm({
  "src/policy/rules/list.ts"() {
    "use strict";
    init_allow();
    init_budget();
    init_fork_history();
    init_max_failed();
    init_max_spawns();
    init_nested();
    init_require();
    init_tools();
    init_worker_limits();
    RULES = [
      nested,
      allow,
      forkHistory,
      // A spawn that reaches this rule takes its place under the cap, so every other objection to one comes before.
      maxSpawns,
      required,
      maxFailed,
      budget,
      workerLimits,
      tools
    ];
  }
});

// src/policy/apply.ts
var init_apply = __esm({
  "src/policy/apply.ts"() {
    "use strict";
    init_diagnostics();
    init_values();
    init_policy();
    init_list();
  }
});

// src/home/plan-hook.ts
var handlersHash;
var init_plan_hook = __esm({
  "src/home/plan-hook.ts"() {
    "use strict";
    init_hook_command();
    init_hooks_file();
    init_trust();
    init_diagnostics();
    init_hash();
    init_paths();
    init_apply();
    init_values();
    init_layout();
    handlersHash = (handlers) => sha256(
      handlers.map(({ event, matcher, handler }) => JSON.stringify([event, matcher, Object.entries(handler).sort()])).sort().join("\n")
    );
  }
});

// src/home/user-files.ts
function readUserFile(path4) {
  const bytes = readBytesIfPresent(path4);
  if (bytes) decode(bytes, path4);
  return bytes?.toString() ?? null;
}
function readHooksFile({ hooks: path4 }, edits) {
  const current = readUserFile(path4);
  return { path: path4, current, pristine: removeHooks(current, path4, edits?.hooksBefore) };
}
function readConfigFile({ config: path4 }, edits) {
  const current = readUserFile(path4);
  return { path: path4, current, pristine: edits?.trust ? removeTrust(current, path4, edits.trust) : current };
}
var init_user_files = __esm({
  "src/home/user-files.ts"() {
    "use strict";
    init_hooks_file();
    init_trust();
    init_read();
  }
});

// src/home/integrity.ts
function changesSinceStaging(home, { roles, hook }, hookFolder) {
  const files = roles.map((role) => ({
    subject: `The file of the role ${quote(role.name)}`,
    path: (0, import_node_path11.join)(home.path, role.file),
    hash: role.sha256
  }));
  if (hook) {
    const { script, policy } = hookFiles(hookFolder);
    files.push(
      { subject: "The hook's script", path: script, hash: hook.script },
      { subject: "The hook's policy", path: policy, hash: hook.policy },
      ...Object.entries(hook.companions ?? {}).map(([name, hash]) => ({
        subject: `The hook's file ${quote(name)}`,
        path: (0, import_node_path11.join)(hookFolder, name),
        hash
      }))
    );
  }
  const changes = files.filter(({ path: path4, hash }) => !entryAt(path4)?.isFile() || unlessRefused(() => sha256(readBytes(path4))) !== hash).map(({ subject, path: path4 }) => changed(subject, path4));
  if (hook && unlessRefused(() => handlersHash(ourHandlers(readUserFile(home.hooks), home.hooks))) !== hook.handlers) {
    changes.push(changed("The hook's entry in hooks.json", home.hooks));
  }
  return changes;
}
function shadowedSinceStaging(home, manifest, staged) {
  const ourFiles = new Set(manifest.files.map((file) => `${home.path}/${file}`));
  const setup = readSetup({ home: home.path, project: new Project(staged.directory) });
  return shadowedRoles(staged.roles, definedRoles(setup, ourFiles).value.definitions).filter(isError);
}
var import_node_path11, changed;
var init_integrity = __esm({
  "src/home/integrity.ts"() {
    "use strict";
    import_node_path11 = require("node:path");
    init_hooks_file();
    init_role_definitions();
    init_setup();
    init_shadowing();
    init_diagnostics();
    init_hash();
    init_paths();
    init_project();
    init_read();
    init_phrases();
    init_layout();
    init_plan_hook();
    init_user_files();
    changed = (subject, file) => error2(
      "staging_changed",
      `${subject} was changed or removed after staging, so Codex may not have run what was declared.`,
      "Keep later steps and the agent from writing there.",
      { file }
    );
  }
});

// src/codex/thread.ts
function joinFiles(files) {
  const inOrder = files.toSorted((a, b) => lastActive(a) - lastActive(b));
  return [...groupBy(inOrder, ({ id }) => id).values()].map((parts) => parts.reduce(join14)).sort((a, b) => a.createdAt - b.createdAt);
}
function join14(earlier, later) {
  const known = new Set(later.turns.map(turnKey));
  return {
    ...later,
    forked: earlier.forked || later.forked,
    createdAt: Math.min(earlier.createdAt, later.createdAt),
    version: later.version ?? earlier.version,
    contexts: [...earlier.contexts, ...later.contexts].sort((a, b) => a.at - b.at),
    // A turn that two files hold, as when one is a copy, has run once.
    turns: [...earlier.turns.filter((turn) => !known.has(turnKey(turn))), ...later.turns].sort(
      (a, b) => a.startedAt - b.startedAt
    )
  };
}
var modelAt, endedWell, millisecondsOf, lastActive, turnKey;
var init_thread = __esm({
  "src/codex/thread.ts"() {
    "use strict";
    init_values();
    modelAt = ({ contexts }, time) => contexts.findLast(({ at }) => at <= time)?.model;
    endedWell = ({ ending }) => ending === "answered" || ending === "silent";
    millisecondsOf = (turns2) => sum(turns2.map((turn) => turn.endedAt - turn.startedAt));
    lastActive = ({ turns: turns2, createdAt }) => turns2.at(-1)?.endedAt ?? createdAt;
    turnKey = ({ id, startedAt }) => id ?? startedAt;
  }
});

// src/verify/endings.ts
function taskOfTurn({ ending, calledTool }, completion) {
  if (ending === "answered") return { status: "completed", hasResult: true };
  if (ending === "silent") return { status: "silent", hasResult: calledTool === true };
  if (completion?.silent) return { status: "silent", hasResult: countsAsCompleted(completion) && calledTool !== false };
  if (completion && ending !== "failed") return taskOfCompletion(completion);
  return { status: ending === "failed" ? "failed" : "abandoned", hasResult: false };
}
function endingOf(tasks) {
  const open2 = [];
  for (const task of tasks) {
    if (open2.at(-1)?.status === "abandoned") open2.pop();
    if (task.hasResult) open2.pop();
    else open2.push(task);
  }
  const telling = open2.find(({ status }) => status === "failed") ?? open2.at(-1) ?? tasks.at(-1);
  const completed = tasks.some(({ hasResult }) => hasResult);
  return { status: telling?.status ?? "unfinished", completed, lost: !completed || open2.length > 0 };
}
function endingInRollout(turns2, entries) {
  const completions = completionsIn(entries);
  if (turns2.length === 0) return endingOf([taskOfTurn({}, completions.at(-1))]);
  return endingOf(
    turns2.map((turn, index) => {
      const next = turns2[index + 1]?.startedAt ?? Number.POSITIVE_INFINITY;
      return taskOfTurn(
        turn,
        completions.findLast(({ at }) => at >= turn.startedAt && at < next)
      );
    })
  );
}
function endingInLedger(entries) {
  const tasks = [];
  let wasAsked = false;
  for (const entry of entries) {
    if (entry.event === "completed") tasks.splice(tasks.length - Number(wasAsked), 1, taskOfCompletion(entry));
    if (entry.event === "completed" || entry.event === "asked") wasAsked = entry.event === "asked";
  }
  return endingOf(tasks);
}
var completionsIn, taskOfCompletion;
var init_endings = __esm({
  "src/verify/endings.ts"() {
    "use strict";
    init_limits();
    completionsIn = (entries) => entries.flatMap((entry) => entry.event === "completed" ? entry : []);
    taskOfCompletion = (completion) => ({
      status: completion.silent ? "silent" : "completed",
      hasResult: countsAsCompleted(completion)
    });
  }
});

// src/files/lines.ts
function eachLine(path4, visit, { from = START, wants, isDone } = {}) {
  return withFile(path4, (descriptor) => {
    const chunk = Buffer.allocUnsafe(CHUNK);
    const readAt = (position, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("utf8", 0, (0, import_node_fs8.readSync)(descriptor, bytes, 0, length, position));
    };
    let { offset, lines } = from;
    let chunkStart = offset;
    const readChunk = () => (0, import_node_fs8.readSync)(descriptor, chunk, 0, CHUNK, chunkStart);
    const finishLine = (end, terminated) => {
      const textUpTo = (limit) => offset >= chunkStart ? chunk.toString("utf8", offset - chunkStart, limit - chunkStart) : readAt(offset, limit - offset);
      const text = !wants || wants(textUpTo(Math.min(end, offset + HEAD))) ? textUpTo(end) : "";
      if (/\S/.test(text)) visit({ text, number: lines + 1, terminated });
    };
    for (let size = readChunk(); size > 0; size = readChunk()) {
      const filled = chunk.subarray(0, size);
      for (let end = filled.indexOf(NEWLINE); end >= 0; end = filled.indexOf(NEWLINE, end + 1)) {
        finishLine(chunkStart + end, true);
        offset = chunkStart + end + 1;
        lines++;
        if (isDone?.()) return { offset, lines };
      }
      chunkStart += size;
    }
    if (offset < chunkStart) finishLine(chunkStart, false);
    return { offset, lines };
  });
}
function lastLine(path4) {
  return withFile(path4, (descriptor, size) => {
    const start = Math.max(0, size - TAIL);
    const bytes = Buffer.allocUnsafe(TAIL);
    const text = bytes.toString("utf8", 0, (0, import_node_fs8.readSync)(descriptor, bytes, 0, TAIL, start)).trimEnd();
    const cut = text.lastIndexOf("\n");
    return cut < 0 && start > 0 ? void 0 : text.slice(cut + 1);
  });
}
var import_node_fs8, CHUNK, HEAD, TAIL, NEWLINE, START;
var init_lines = __esm({
  "src/files/lines.ts"() {
    "use strict";
    import_node_fs8 = require("node:fs");
    init_read();
    CHUNK = 1024 * 1024;
    HEAD = 512;
    TAIL = 64 * 1024;
    NEWLINE = 10;
    START = { offset: 0, lines: 0 };
  }
});

// src/codex/rollout-record.ts
function parseRecord(text) {
  const { timestamp, ordinal, type, payload } = asMapping(parseJson(text));
  const at = Date.parse(String(timestamp));
  if (Number.isNaN(at) || typeof type !== "string") return void 0;
  return { at, ordinal: typeof ordinal === "number" ? ordinal : void 0, type, payload: asMapping(payload) };
}
var HEAD2, firstOwnOrdinal;
var init_rollout_record = __esm({
  "src/codex/rollout-record.ts"() {
    "use strict";
    init_values();
    HEAD2 = /^\{"timestamp":"([^"]+)",(?:"ordinal":\d+,)?"type":"(\w+)","payload":\{(?:"type":"(\w+)")?/;
    firstOwnOrdinal = (meta) => Number(meta.subagent_history_start_ordinal ?? 0);
  }
});

// src/codex/thread-task.ts
function digest(text) {
  let hash = 2166136261;
  for (const byte of Buffer.from(text)) hash = Math.imul(hash ^ byte, 16777619);
  return (hash >>> 0).toString(16);
}
function taskDigest({ message, items, task_name: name }) {
  const text = asText(message) ?? (items ? JSON.stringify(items) : void 0);
  const plainName = asText(name)?.toLowerCase().replace(/[-. /]/g, "_");
  if (!text || !plainName) return text && digest(text);
  return CIPHERTEXT.test(text) ? digest(plainName) : `${digest(text)}/${digest(plainName)}`;
}
var CIPHERTEXT, withoutName, saysNameIsTaken;
var init_thread_task = __esm({
  "src/codex/thread-task.ts"() {
    "use strict";
    init_values();
    CIPHERTEXT = /^[A-Za-z0-9+/_=-]{64,}$/;
    withoutName = (task) => task.replace(/\/.*/, "");
    saysNameIsTaken = (refusal = "") => /agent path \S+ already exists/.test(refusal);
  }
});

// src/codex/spawn-calls.ts
var KEPT_OF_A_MESSAGE, SPAWN_IN_SCRIPT, ROLE_IN_SCRIPT, JAVASCRIPT_ERROR, RECORDED_REFUSAL, UNRECORDED_REFUSAL, BAD_ARGUMENTS, SpawnCallReader, failure, withoutArguments;
var init_spawn_calls = __esm({
  "src/codex/spawn-calls.ts"() {
    "use strict";
    init_phrases();
    init_values();
    init_payloads();
    init_thread_task();
    init_tool_names();
    KEPT_OF_A_MESSAGE = 2e3;
    SPAWN_IN_SCRIPT = /__spawn_agent\b(?!["'`])/g;
    ROLE_IN_SCRIPT = /agent_type["']?\s*:\s*(["'`])([^\n]{1,200}?)\1/g;
    JAVASCRIPT_ERROR = /^\w*Error\b/;
    RECORDED_REFUSAL = "collab spawn failed";
    UNRECORDED_REFUSAL = /^(unknown agent_type|agent type is|Unknown model|Reasoning effort|Service tier|Full-history fork|Agent depth limit|Tool call blocked)/;
    BAD_ARGUMENTS = /^(failed to parse function arguments|Empty message|Items can't|Provide (one|either))/;
    SpawnCallReader = class {
      open = /* @__PURE__ */ new Map();
      /** The latest script that spawns: at how many `places` it can, its spawns, and how many other calls it has waited for. */
      script;
      /** Whether an output may be that of a spawn, and so is worth parsing. */
      get awaitsOutput() {
        return this.open.size > 0;
      }
      /** Reads a call of the model or its output, and gives the spawn that this settles, if any. */
      readItem(item2, at, response) {
        const { call_id: call, name } = item2;
        if (item2.type === "function_call" && name === "spawn_agent" && !String(item2.namespace).startsWith(MCP_PREFIX)) {
          const input = asMapping(parseJson(String(item2.arguments)));
          const role = asText(input.agent_type);
          const roles = role ? [role] : [];
          this.open.set(call, { at, call: String(call), roles, task: taskDigest(input), response, inScript: false });
        } else if (item2.type === "custom_tool_call" && name === "exec") {
          const places = String(item2.input).match(SPAWN_IN_SCRIPT)?.length;
          if (!places) return [];
          const roles = [...String(item2.input).matchAll(ROLE_IN_SCRIPT)].map(([, , role = ""]) => role);
          this.script = { opened: { at, roles, response, inScript: true, script: response }, places, spawns: [], waits: 0 };
          this.open.set(call, this.script.opened);
        }
        const opened = "output" in item2 ? this.open.get(call) : void 0;
        if (!opened) return [];
        this.open.delete(call);
        const text = asList(item2.output).map((part2) => typeof part2 === "string" ? part2 : asText(asMapping(part2).text) ?? "").join("\n");
        if (opened.inScript) return this.readScriptOutput({ ...opened, at }, text);
        return [text.startsWith("{") ? { ...opened, started: true } : { ...opened, ...failure(text) }];
      }
      /** Reads Codex's record of one call of a script. That of a refused spawn names no role. */
      readScriptCall(item2, at) {
        const { script } = this;
        if (item2.tool !== "spawn_agent" || item2.type !== "CollabAgentToolCall") {
          if (script) script.waits++;
          return [];
        }
        const [worker] = asList(item2.receiver_agents);
        const role = asText(asMapping(worker).agent_role);
        const spawn2 = {
          at,
          call: String(item2.id),
          roles: worker ? asList(role).map(String) : script?.opened.roles ?? [],
          task: taskDigest({ message: item2.prompt }),
          response: script && `${script.opened.response}.${script.waits}`,
          script: script?.opened.script,
          inScript: true,
          started: worker !== void 0
        };
        script?.spawns.push(spawn2);
        return [spawn2];
      }
      readScriptOutput(opened, text) {
        if (!text.startsWith("Script failed")) return [];
        const [error3 = ""] = (text.split("Script error:").at(-1) ?? "").trim().split("\n");
        if (JAVASCRIPT_ERROR.test(error3)) return [];
        const { spawns = [], places = 0 } = this.script ?? {};
        const recorded = error3.startsWith(RECORDED_REFUSAL) ? spawns.filter(({ started: started2 }) => !started2) : [];
        for (const spawn2 of recorded) Object.assign(spawn2, failure(error3));
        const isRefusal = UNRECORDED_REFUSAL.test(error3) || BAD_ARGUMENTS.test(error3) && spawns.length < places || !spawns.some(({ started: started2 }) => started2);
        return recorded.length === 0 && isRefusal ? [{ ...opened, ...failure(error3) }] : [];
      }
    };
    failure = (message) => ({
      started: false,
      message: withoutArguments(message),
      hookFailed: message.includes(HOOK_FAILED)
    });
    withoutArguments = (message) => clip(message, KEPT_OF_A_MESSAGE).replace(/"(?:[^"\\]|\\.?)*"?/gs, '"..."');
  }
});

// src/codex/usage.ts
function responseTokens({ usage }) {
  const amount2 = (key) => Number(asMapping(usage)[key]) || 0;
  return {
    input: amount2("input_tokens"),
    cached: amount2("cached_input_tokens"),
    cacheWrite: amount2("cache_write_input_tokens"),
    output: amount2("output_tokens")
  };
}
var init_usage = __esm({
  "src/codex/usage.ts"() {
    "use strict";
    init_lines();
    init_values();
    init_rollout_record();
  }
});

// src/codex/thread-reader.ts
var NO_RESPONSE, RECORDS, EVENTS, TOOL_CALLS, SCRIPT_CALL, ThreadReader;
var init_thread_reader = __esm({
  "src/codex/thread-reader.ts"() {
    "use strict";
    init_phrases();
    init_values();
    init_rollout_record();
    init_spawn_calls();
    init_tool_names();
    init_usage();
    NO_RESPONSE = "the turn ended before its model was heard from, as when another hook blocks the task";
    RECORDS = /* @__PURE__ */ new Set(["session_meta", "turn_context", "token_usage_record"]);
    EVENTS = /* @__PURE__ */ new Set(["task_started", "task_complete", "turn_aborted", "token_count"]);
    TOOL_CALLS = /* @__PURE__ */ new Set(["function_call", "custom_tool_call", "local_shell_call"]);
    SCRIPT_CALL = "exec-";
    ThreadReader = class {
      constructor({ at, payload: meta }, { path: path4, continuesFrom }, since) {
        this.since = since;
        const { subagent, internal } = asMapping(meta.source);
        const spawn2 = asMapping(subagent).thread_spawn;
        const id = asText(meta.id) ?? "";
        const parent = asText(asMapping(spawn2).parent_thread_id) ?? asText(meta.parent_thread_id);
        this.firstOwnOrdinal = continuesFrom === void 0 ? firstOwnOrdinal(meta) : 0;
        this.thread = {
          id,
          session: asText(meta.session_id) ?? parent ?? id,
          kind: spawn2 ? "worker" : subagent ?? internal ? "internal" : "main",
          parent,
          role: asText(meta.agent_role) ?? asText(asMapping(spawn2).agent_role) ?? null,
          forked: firstOwnOrdinal(meta) > 0 || Boolean(meta.forked_from_id),
          createdAt: continuesFrom ?? at,
          directory: asText(meta.cwd),
          version: at >= since ? asText(meta.cli_version) : void 0,
          rollout: path4,
          contexts: [],
          turns: []
        };
      }
      since;
      thread;
      firstOwnOrdinal;
      spawns = new SpawnCallReader();
      /** The model's last output, while its usage has not been recorded. */
      awaitsUsage;
      heardModel = false;
      /** Whether a line that starts so is worth parsing. Most of a rollout is prompts and the output of tools. */
      wants(head) {
        const [, , type, subtype] = HEAD2.exec(head) ?? [];
        if (type === void 0) return true;
        if (type !== "event_msg" && type !== "response_item") return RECORDS.has(type);
        if (subtype === void 0 || EVENTS.has(subtype) || subtype.endsWith("_call")) return true;
        if (subtype === "message") return !/"role":"(user|developer)"/.test(head);
        if (subtype === "item_completed") return head.includes(`"id":"${SCRIPT_CALL}`) || !/"item":\{"type":/.test(head);
        return subtype.endsWith("_call_output") && this.spawns.awaitsOutput;
      }
      add({ at, ordinal, type, payload }) {
        if (ordinal !== void 0 && ordinal < this.firstOwnOrdinal) return;
        const { thread } = this;
        const model = type === "turn_context" ? asText(payload.model) : void 0;
        if (model) thread.contexts.push({ at, model, effort: asText(payload.effort) ?? null });
        if (at < this.since) return;
        if (type === "turn_context") thread.directory = asText(payload.cwd) ?? thread.directory;
        if (type === "event_msg" && payload.type === "task_started") this.startTurn(at, payload);
        const turn = thread.turns.at(-1);
        if (!turn) return;
        if (!turn.ending) turn.endedAt = at;
        if (type === "event_msg") this.addEvent(turn, at, payload);
        if (type === "response_item") this.addItem(turn, at, payload);
        if (type === "token_usage_record") {
          const tokens = responseTokens(payload);
          this.addResponse(turn, { at, model: asText(payload.model), tokens: tokens.input > 0 ? tokens : void 0 });
        }
      }
      startTurn(at, event) {
        const turn = { id: asText(event.turn_id), startedAt: at, endedAt: at, toolCalls: 0, calledTool: false };
        this.thread.turns.push({ ...turn, responses: [], spawnCalls: [] });
        this.awaitsUsage = void 0;
        this.heardModel = false;
      }
      addResponse(turn, { at, model, tokens }) {
        turn.responses.push({ at, model: model ?? this.thread.contexts.at(-1)?.model, tokens });
        this.awaitsUsage = void 0;
        this.heardModel = true;
      }
      addItem(turn, at, item2) {
        const type = String(item2.type);
        turn.calledTool ||= type.endsWith("_call");
        if (type.endsWith("_call") || item2.role === "assistant") {
          this.awaitsUsage = TOOL_CALLS.has(type) ? "call" : "remark";
          this.heardModel = true;
        }
        if (TOOL_CALLS.has(type) && !UNHOOKED_TOOLS.includes(String(item2.name))) turn.toolCalls++;
        const response = `${this.thread.turns.length}.${turn.responses.length}`;
        turn.spawnCalls.push(...this.spawns.readItem(item2, at, response));
      }
      addEvent(turn, at, event) {
        if (event.type === "token_count" && this.awaitsUsage === "call") this.addResponse(turn, { at });
        if (event.type === "token_count") this.heardModel = true;
        const item2 = asMapping(event.item);
        if (event.type === "item_completed" && asText(item2.id)?.startsWith(SCRIPT_CALL)) {
          turn.toolCalls++;
          turn.spawnCalls.push(...this.spawns.readScriptCall(item2, at));
        }
        if (event.type === "turn_aborted") Object.assign(turn, { ending: "aborted", reason: asText(event.reason) });
        if (event.type !== "task_complete") return;
        Object.assign(turn, this.endingOf(event));
        if (turn.ending !== "failed" && (this.awaitsUsage || turn.responses.length === 0)) this.addResponse(turn, { at });
      }
      /** task_complete is written on failure too. */
      endingOf({ error: error3, last_agent_message: answer }) {
        if (error3) {
          return { ending: "failed", reason: clip(asText(asMapping(error3).message) ?? "no message", KEPT_OF_A_MESSAGE) };
        }
        if (asText(answer)) return { ending: "answered" };
        return this.heardModel ? { ending: "silent" } : { ending: "failed", reason: NO_RESPONSE };
      }
    };
  }
});

// src/codex/rollouts.ts
function readRollouts(home, since) {
  const failures2 = [];
  const files = ["sessions", "archived_sessions"].flatMap((folder) => attempt(failures2, () => filesBelow((0, import_node_path12.join)(home, folder), ".jsonl")) ?? []).flatMap((path4) => attempt(failures2, () => readRollout(path4, since)) ?? []);
  return {
    threads: joinFiles(files.flatMap(({ thread }) => thread ?? [])),
    problems: [
      ...files.flatMap(({ thread, problem }) => problem ? { session: thread?.session, problem } : []),
      ...failures2.map((failure3) => ({ problem: { ...failure3, code: "evidence_unreadable" } }))
    ]
  };
}
function timesInName(path4) {
  const [, thread = "", file] = FILE_NAME.exec(path4) ?? [];
  return { created: timeOfId(file ?? thread) ?? Number.NaN, continuesFrom: file ? timeOfId(thread) : void 0 };
}
function endedBefore(path4, time) {
  return (unlessRefused(() => timeIn(lastLine(path4) ?? "")) ?? entryAt(path4)?.mtimeMs ?? time) < time;
}
function readRollout(path4, since) {
  const { created, continuesFrom } = timesInName(path4);
  if (created < since && endedBefore(path4, since)) return void 0;
  let reader;
  let brokenLine;
  let cutLine;
  let isRecent = created >= since;
  const visit = ({ text, number, terminated }) => {
    const record = parseRecord(text);
    isRecent ||= (record?.at ?? timeIn(text)) >= since;
    const hasBegun = reader && reader.thread.turns.length + reader.thread.contexts.length > 0;
    if (!(hasBegun && record?.payload.type === "task_started")) brokenLine ??= cutLine;
    cutLine = void 0;
    if (record && reader) reader.add(record);
    else if (record?.type === "session_meta") reader = new ThreadReader(record, { path: path4, continuesFrom }, since);
    else if (terminated && isRecent) cutLine = number;
  };
  eachLine(path4, visit, { wants: (head) => reader?.wants(head) ?? true });
  const line = brokenLine ?? cutLine;
  return {
    thread: reader?.thread,
    problem: line === void 0 ? void 0 : error2("evidence_unreadable", DAMAGED, { file: path4, line })
  };
}
var import_node_path12, FILE_NAME, DAMAGED, timeIn;
var init_rollouts = __esm({
  "src/codex/rollouts.ts"() {
    "use strict";
    import_node_path12 = require("node:path");
    init_diagnostics();
    init_lines();
    init_paths();
    init_read();
    init_ids();
    init_rollout_record();
    init_thread();
    init_thread_reader();
    FILE_NAME = new RegExp(`(${OWN_ID})(?:_(${OWN_ID}))?\\.jsonl$`);
    DAMAGED = "This line of a rollout is not a record that can be read, so what the thread did is not known. Keep other steps from changing the Codex home.";
    timeIn = (line) => Date.parse(/^\{"timestamp":"([^"]+)"/.exec(line)?.[1] ?? "");
  }
});

// src/files/json-lines.ts
function readJsonLines(path4, name, diagnostics) {
  const objects = [];
  const failures2 = [];
  let brokenLine;
  attempt(
    failures2,
    () => eachLine(path4, ({ text, number, terminated }) => {
      const value = parseJson(text);
      if (isMapping(value)) objects.push(value);
      else if (terminated) brokenLine ??= number;
    })
  );
  if (failures2.length > 0 || brokenLine !== void 0) {
    const cause = failures2[0]?.message ?? "This line is not a JSON object.";
    const message = `${name} cannot be read, so the run cannot be judged. ${cause} Keep other steps from changing it.`;
    diagnostics.push(error2("evidence_unreadable", message, { file: path4, line: brokenLine }));
  }
  return objects;
}
var init_json_lines = __esm({
  "src/files/json-lines.ts"() {
    "use strict";
    init_diagnostics();
    init_values();
    init_lines();
  }
});

// src/verify/evidence.ts
function gatherEvidence(home, staged, since) {
  const diagnostics = [];
  const written = staged.hook ? readJsonLines(home.ledger, "The hook's ledger", diagnostics) : [];
  const entries = written.filter(({ at }) => Number(at) >= since);
  const { threads, problems } = readRollouts(home.path, since);
  const mains = threads.flatMap(
    (thread) => thread.kind === "main" && thread.directory !== void 0 ? { thread, directory: realPath(thread.directory) } : []
  );
  const inDirectory = mains.flatMap(({ thread, directory }) => directory === staged.directory ? thread : []);
  const nearby = mains.flatMap(({ thread, directory }) => isWithin(staged.directory, directory) ? thread : []);
  const ourSessions = new Set((staged.scope === "token" ? entries : inDirectory).map(({ session }) => session));
  const isOurs2 = (session) => staged.scope === "home" || ourSessions.has(session);
  for (const { session, problem } of problems) if (session === void 0 || isOurs2(session)) diagnostics.push(problem);
  const value = {
    since,
    entries,
    threads: threads.filter(({ session }) => isOurs2(session)),
    unclaimed: (staged.hook ? nearby : inDirectory).filter(({ session }) => !isOurs2(session))
  };
  return { value, diagnostics };
}
var contextsSince, isActive;
var init_evidence = __esm({
  "src/verify/evidence.ts"() {
    "use strict";
    init_rollouts();
    init_json_lines();
    init_paths();
    contextsSince = ({ contexts }, since) => contexts.filter(({ at }) => at >= since);
    isActive = ({ turns: turns2, kind, createdAt }, since) => turns2.length > 0 || kind === "worker" && createdAt >= since;
  }
});

// src/prices/list.json
var list_default;
var init_list2 = __esm({
  "src/prices/list.json"() {
    list_default = {
      date: "2026-10-15",
      models: {
        "ada text-ada-001": [{ rates: [0.4, 0.4, 0.4] }],
        babbage: [{ rates: [0.5, 0.5, 0.5] }],
        "chatgpt-4o-latest": [{ rates: [5, 5, 15] }],
        "codex-mini codex-mini-latest": [{ rates: [1.5, 0.375, 6] }],
        "computer-use*": [{ rates: [3, 3, 12] }],
        "curie text-curie-001": [{ rates: [2, 2, 2] }],
        "davinci text-davinci-001": [{ rates: [20, 20, 20] }],
        "ft:gpt-3-5-turbo*": [{ rates: [3, 3, 6] }],
        "ft:gpt-4o-2024-*": [{ rates: [3.75, 3.75, 15] }],
        "ft:gpt-4o-mini-2024-*": [{ rates: [0.3, 0.3, 1.2] }],
        "gpt-3-5-turbo-0301 gpt-3-5-0301": [{ rates: [1.5, 1.5, 2] }],
        "gpt-3-5-turbo gpt-35-turbo gpt-3-5-turbo-0125": [{ rates: [0.5, 0.5, 1.5] }],
        "gpt-3-5-turbo-0613": [{ rates: [1.5, 1.5, 2] }],
        "gpt-3-5-turbo-1106": [{ rates: [1, 1, 2] }],
        "gpt-3-5-turbo-16k gpt-3-5-turbo-16k-0613 gpt-35-turbo-16k-0613 gpt-35-turbo-16k": [{ rates: [3, 3, 4] }],
        "gpt-3-5-turbo-instruct* gpt-3-5-turbo-instruct-0914": [{ rates: [1.5, 1.5, 2] }],
        "gpt-4 gpt-4-0314 gpt-4-0613 ft:gpt-4-0*": [{ rates: [30, 30, 60] }],
        "gpt-4-32k gpt-4-32k-0314 gpt-4-32k-0613": [{ rates: [60, 60, 120] }],
        "gpt-4-turbo gpt-4-turbo-2024-04-09 gpt-4-turbo-0125-preview gpt-4-0125-preview gpt-4-1106-preview gpt-4-turbo-preview": [
          { rates: [10, 10, 30] }
        ],
        "gpt-4-vision-preview gpt-4-1106-vision-preview": [{ rates: [10, 10, 30] }],
        "gpt-4-1 gpt-4-1-2025-04-14": [
          { rates: [2, 0.5, 8], searches: 10 },
          { tier: "priority", since: "2026-10-12", rates: [3.5, 0.875, 14] }
        ],
        "gpt-4-1-mini gpt-4-1-mini-2025-04-14": [
          { rates: [0.4, 0.1, 1.6], searches: 10 },
          { tier: "priority", since: "2026-10-12", rates: [0.7, 0.175, 2.8] }
        ],
        "gpt-4-1-nano gpt-4-1-nano-2025-04-14": [
          { rates: [0.1, 0.025, 0.4] },
          { tier: "priority", since: "2026-10-12", rates: [0.2, 0.05, 0.8] }
        ],
        "gpt-4-5-preview*": [{ rates: [75, 37.5, 150] }],
        "gpt-4o gpt-4o-2024-08-06 gpt-4o-2024-11-20": [
          { rates: [2.5, 1.25, 10], searches: 10 },
          { tier: "priority", since: "2026-10-12", rates: [4.25, 2.125, 17] }
        ],
        "gpt-4o-2024-05-13": [
          { rates: [5, 5, 15], searches: 10 },
          { tier: "priority", since: "2026-10-12", rates: [8.75, 8.75, 26.25] }
        ],
        "gpt-4o-mini gpt-4o-mini-2024-07-18 gpt-4o-mini-search-preview gpt-4o-mini-search-preview-2025-03-11": [
          { rates: [0.15, 0.075, 0.6], searches: 10 },
          { tier: "priority", since: "2026-10-12", rates: [0.25, 0.125, 1] }
        ],
        "gpt-4o-mini-2024-07-18-ft-*": [{ rates: [0.3, 0.3, 1.2] }],
        "gpt-4o-search-preview gpt-4o-search-preview-2025-03-11": [{ rates: [2.5, 2.5, 10] }],
        "gpt-4o:extended": [{ rates: [6, 6, 18] }],
        "gpt-5 gpt-5-2025-08-07 gpt-5-chat gpt-5-chat-latest gpt-5-codex": [
          { rates: [1.25, 0.125, 10], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.625, 0.0625, 5] },
          { tier: "priority", since: "2026-10-12", rates: [2.5, 0.25, 20] }
        ],
        "gpt-5-mini gpt-5-mini-2025-08-07": [
          { rates: [0.25, 0.025, 2], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.125, 0.0125, 1] },
          { tier: "priority", since: "2026-10-12", rates: [0.45, 0.045, 3.6] }
        ],
        "gpt-5-nano gpt-5-nano-*": [
          { rates: [0.05, 5e-3, 0.4], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.025, 25e-4, 0.2] }
        ],
        "gpt-5-pro gpt-5-pro-2025-10-06": [{ rates: [15, 15, 120], searches: 10 }],
        "gpt-5-1 gpt-5-1-2025-11-13 gpt-5-1-codex gpt-5-1-codex-max gpt-5-1-chat gpt-5-1-chat-latest": [
          { rates: [1.25, 0.125, 10], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.625, 0.0625, 5] },
          { tier: "priority", since: "2026-10-12", rates: [2.5, 0.25, 20] }
        ],
        "gpt-5-1-codex-mini gpt-5-1-mini": [{ rates: [0.25, 0.025, 2] }],
        "gpt-5-2 gpt-5-2-2025-12-11 gpt-5-2-chat gpt-5-2-chat-latest gpt-5-2-codex": [
          { rates: [1.75, 0.175, 14], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.875, 0.0875, 7] },
          { tier: "priority", since: "2026-10-12", rates: [3.5, 0.35, 28] }
        ],
        "gpt-5-2-pro gpt-5-2-pro-2025-12-11": [{ rates: [21, 21, 168], searches: 10 }],
        "gpt-5-3 gpt-5-3-chat gpt-5-3-chat-latest": [{ rates: [1.75, 0.175, 14] }],
        "gpt-5-3-codex": [
          { rates: [1.75, 0.175, 14] },
          { tier: "priority", since: "2026-10-12", rates: [3.5, 0.35, 28] }
        ],
        "gpt-5-4 gpt-5-4-2026-03-05": [
          { rates: [2.5, 0.25, 15], above: 272e3, long: [5, 0.5, 22.5], searches: 10 },
          {
            tier: "flex",
            since: "2026-10-12",
            rates: [1.25, 0.13, 7.5],
            above: 272e3,
            long: [2.5, 0.25, 11.25]
          },
          { tier: "priority", since: "2026-10-12", rates: [5, 0.5, 30] }
        ],
        "gpt-5-4-mini gpt-5-4-mini-2026-03-17": [
          { rates: [0.75, 0.075, 4.5], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.375, 0.0375, 2.25] },
          { tier: "priority", since: "2026-10-12", rates: [1.5, 0.15, 9] }
        ],
        "gpt-5-4-nano gpt-5-4-nano-2026-03-17": [
          { rates: [0.2, 0.02, 1.25], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.1, 0.01, 0.625] }
        ],
        "gpt-5-4-pro gpt-5-4-pro-2026-03-05": [
          { rates: [30, 30, 180], above: 272e3, long: [60, 60, 270], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [15, 15, 90], above: 272e3, long: [30, 30, 135] }
        ],
        "gpt-5-5 gpt-5-5-2026-04-23 gpt-5-5-2026-04-24 gpt-5-5-chat gpt-5-5-chat-latest gpt-5-5-codex": [
          { rates: [5, 0.5, 30], above: 272e3, long: [10, 1, 45], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [2.5, 0.25, 15], above: 272e3, long: [5, 0.5, 22.5] },
          { tier: "priority", since: "2026-10-12", rates: [12.5, 1.25, 75] }
        ],
        "gpt-5-5-pro gpt-5-5-pro-2026-04-23": [
          { rates: [30, 30, 180], above: 272e3, long: [60, 60, 270], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [15, 15, 90] }
        ],
        "gpt-5-6-luna gpt-5-6-luna-<date>": [
          { rates: [1, 0.1, 6, 1.25], above: 272e3, long: [2, 0.2, 9, 2.5], searches: 10 },
          {
            since: "2026-07-30",
            rates: [0.2, 0.02, 1.2, 0.25],
            above: 272e3,
            long: [0.4, 0.04, 1.8, 0.5],
            searches: 10
          },
          {
            tier: "flex",
            since: "2026-10-12",
            rates: [0.1, 0.01, 0.6, 0.125],
            above: 272e3,
            long: [0.2, 0.02, 0.9, 0.25]
          },
          {
            tier: "priority",
            since: "2026-10-12",
            rates: [0.4, 0.04, 2.4, 0.5],
            above: 272e3,
            long: [0.8, 0.08, 3.6, 1]
          }
        ],
        "gpt-5-6-sol gpt-5-6 gpt-5-6-sol-<date>": [
          { rates: [5, 0.5, 30, 6.25], above: 272e3, long: [10, 1, 45, 12.5], searches: 10 },
          { since: "2026-08-21", rates: [4, 0.4, 20, 5], above: 272e3, long: [8, 0.8, 30, 10], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [2, 0.2, 10, 2.5], above: 272e3, long: [4, 0.4, 15, 5] },
          {
            tier: "priority",
            since: "2026-10-12",
            rates: [8, 0.8, 40, 10],
            above: 272e3,
            long: [16, 1.6, 60, 20]
          }
        ],
        "gpt-5-6-terra gpt-5-6-terra-<date>": [
          { rates: [2.5, 0.25, 15, 3.125], above: 272e3, long: [5, 0.5, 22.5, 6.25], searches: 10 },
          { since: "2026-07-30", rates: [2, 0.2, 12, 2.5], above: 272e3, long: [4, 0.4, 18, 5], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [1, 0.1, 6, 1.25], above: 272e3, long: [2, 0.2, 9, 2.5] },
          { tier: "priority", since: "2026-10-12", rates: [4, 0.4, 24, 5], above: 272e3, long: [8, 0.8, 36, 10] }
        ],
        "gpt-6-astra gpt-6-astra-<date>": [
          { rates: [10, 1, 50, 12.5], above: 272e3, long: [20, 2, 75, 25], searches: 10 },
          {
            tier: "flex",
            since: "2026-10-12",
            rates: [5, 0.5, 25, 6.25],
            above: 272e3,
            long: [10, 1, 37.5, 12.5]
          },
          {
            tier: "priority",
            since: "2026-10-12",
            rates: [20, 2, 100, 25],
            above: 272e3,
            long: [40, 4, 150, 50]
          }
        ],
        "gpt-6-luna gpt-6-luna-<date>": [
          { rates: [0.1, 0.01, 0.5, 0.125], above: 272e3, long: [0.2, 0.02, 0.75, 0.25], searches: 10 },
          {
            tier: "flex",
            since: "2026-10-12",
            rates: [0.05, 5e-3, 0.25, 0.0625],
            above: 272e3,
            long: [0.1, 0.01, 0.375, 0.125]
          },
          {
            tier: "priority",
            since: "2026-10-12",
            rates: [0.2, 0.02, 1, 0.25],
            above: 272e3,
            long: [0.4, 0.04, 1.5, 0.5]
          }
        ],
        "gpt-6-sol gpt-6-sol-<date>": [
          { rates: [2, 0.2, 10, 2.5], above: 272e3, long: [4, 0.4, 15, 5], searches: 10 },
          {
            tier: "flex",
            since: "2026-10-12",
            rates: [1, 0.1, 5, 1.25],
            above: 272e3,
            long: [2, 0.2, 7.5, 2.5]
          },
          { tier: "priority", since: "2026-10-12", rates: [4, 0.4, 20, 5], above: 272e3, long: [8, 0.8, 30, 10] }
        ],
        "gpt-6-1-sol gpt-6-1-sol-<date>": [
          { rates: [2, 0.1, 10, 2.5], above: 272e3, long: [4, 0.2, 15, 5], searches: 10 },
          {
            tier: "flex",
            since: "2026-10-12",
            rates: [1, 0.05, 5, 1.25],
            above: 272e3,
            long: [2, 0.1, 7.5, 2.5]
          },
          { tier: "priority", since: "2026-10-12", rates: [4, 0.2, 20, 5], above: 272e3, long: [8, 0.4, 30, 10] }
        ],
        "gpt-chat-latest": [{ rates: [5, 0.5, 30] }],
        "gpt-oss-120b": [{ rates: [0.039, 0.039, 0.18] }],
        "gpt-oss-20b": [{ rates: [0.029, 0.029, 0.14] }],
        "gpt-oss-safeguard-20b": [{ rates: [0.075, 0.037, 0.3] }],
        "o1 o1-2024-12-17": [{ rates: [15, 7.5, 60] }],
        "o1-mini o1-mini-2024-09-12": [{ rates: [1.1, 0.55, 4.4] }],
        "o1-preview o1-preview-2024-09-12": [{ rates: [15, 7.5, 60] }],
        "o1-pro o1-pro-2025-03-19": [{ rates: [150, 150, 600] }],
        "o3 o3-2025-04-16": [
          { rates: [10, 0.5, 40], searches: 10 },
          { since: "2025-06-10", rates: [2, 0.5, 8], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [1, 0.25, 4] },
          { tier: "priority", since: "2026-10-12", rates: [3.5, 0.875, 14] }
        ],
        "o3-deep-research o3-deep-research-2025-06-26": [{ rates: [10, 2.5, 40], searches: 10 }],
        "o3-mini o3-mini-2025-01-31 o3-mini-high": [{ rates: [1.1, 0.55, 4.4] }],
        "o3-pro o3-pro-2025-06-10": [{ rates: [20, 20, 80] }],
        "o4-mini-2025-04-16 o4-mini-high o4-mini": [
          { rates: [1.1, 0.275, 4.4], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.55, 0.138, 2.2] },
          { tier: "priority", since: "2026-10-12", rates: [2, 0.5, 8] }
        ],
        "o4-mini-deep-research o4-mini-deep-research-2025-06-26": [{ rates: [2, 0.5, 8], searches: 10 }],
        "text-davinci-002": [{ rates: [20, 20, 20] }],
        "text-davinci-003": [{ rates: [20, 20, 20] }]
      }
    };
  }
});

// src/prices/cost.ts
function overrideOf({ overrides }, model) {
  const entries = Object.entries(overrides);
  return (entries.find(([id]) => id === model) ?? entries.find(([id]) => bareId(id) === bareId(model)))?.[1];
}
function periodsOf(model) {
  const id = bareId(model).replaceAll(".", "-").replace(/-(20\d\d)(\d\d)(\d\d)$/, "-$1-$2-$3");
  const anyDay = id.replace(/-\d{4}-\d\d-\d\d$/, "-<date>");
  const matches = (listed3) => listed3.endsWith("*") ? id.startsWith(listed3.slice(0, -1)) : listed3 === id || listed3 === anyDay;
  return Object.entries(MODELS).find(([ids]) => ids.split(" ").some(matches))?.[1];
}
function listedTier(tier) {
  if (tier === "fast") return "priority";
  return !tier || tier === "default" || tier === "auto" ? void 0 : tier;
}
function listedPeriod(pricing, model, time, tier) {
  const periods = pricing.list ? periodsOf(model) : void 0;
  return periods?.findLast((each2) => each2.tier === listedTier(tier) && (!each2.since || Date.parse(each2.since) <= time));
}
function ratesOf(pricing, model, input, time, tier) {
  const override = overrideOf(pricing, model);
  if (override) return [override.input, override.cached, override.output];
  const period = listedPeriod(pricing, model, time, tier);
  return period?.above && input > period.above ? period.long : period?.rates;
}
function withCacheInInput(tokens) {
  const cache = tokens.cached + (tokens.cacheWrite ?? 0);
  return cache > tokens.input ? { ...tokens, input: tokens.input + cache } : tokens;
}
function costOf(pricing, model, reported, time = Date.now(), tier) {
  const { input, cached, output, cacheWrite = 0 } = withCacheInInput(reported);
  const rates = ratesOf(pricing, model, input, time, tier);
  if (!rates) return void 0;
  const [ofInput = 0, ofCached = 0, ofOutput = 0, ofCacheWrite = ofInput] = rates;
  const uncached = input - cached - cacheWrite;
  return (uncached * ofInput + cached * ofCached + cacheWrite * ofCacheWrite + output * ofOutput) / 1e6;
}
var MODELS, PRICES_DATE, bareId, hasPrice;
var init_cost = __esm({
  "src/prices/cost.ts"() {
    "use strict";
    init_list2();
    MODELS = list_default.models;
    PRICES_DATE = list_default.date;
    bareId = (model) => model.toLowerCase().replace(/^openai\//, "");
    hasPrice = (pricing, model, tier) => ratesOf(pricing, model, 0, Date.now(), tier) !== void 0;
  }
});

// src/verify/spending.ts
function totalOf(accounts) {
  const total2 = (kind) => sum(accounts.map(({ tokens }) => tokens[kind]));
  return {
    tokens: { input: total2("input"), cached: total2("cached"), output: total2("output") },
    cost: sum(accounts.map(({ cost }) => cost)),
    gap: accounts.find(({ gap: gap2 }) => gap2)?.gap,
    unpriced: unique(accounts.flatMap(({ unpriced }) => unpriced))
  };
}
function accountOf(turns2, pricing) {
  const ofResponse = ({ model = "", tokens, at }) => {
    if (!tokens) return { ...NOTHING_SPENT, gap: "no usage" };
    const cost = pricing && costOf(pricing, model, tokens, at);
    return { tokens, cost: cost ?? 0, unpriced: cost === void 0 ? [model] : [] };
  };
  return totalOf(turns2.flatMap(({ responses }) => responses.map(ofResponse)));
}
function spendingOf(spenders, pricing) {
  const { tokens, cost, gap: gap2, unpriced } = totalOf(spenders.map(({ account }) => account));
  if (gap2 || spenders.length === 0) return { tokens: null, cost: null };
  const models = unique(spenders.flatMap((spender) => spender.models));
  const isPriced = pricing && (pricing.list || cost > 0 || models.some((model) => hasPrice(pricing, model)));
  return { tokens, cost: isPriced && unpriced.length === 0 ? Math.round(cost * 1e9) / 1e9 : null };
}
var NO_TOKENS, NOTHING_SPENT, NO_ROLLOUT;
var init_spending = __esm({
  "src/verify/spending.ts"() {
    "use strict";
    init_cost();
    init_values();
    NO_TOKENS = { input: 0, cached: 0, output: 0 };
    NOTHING_SPENT = { tokens: NO_TOKENS, cost: 0, unpriced: [] };
    NO_ROLLOUT = { ...NOTHING_SPENT, gap: "no rollout" };
  }
});

// src/verify/workers.ts
function workersOf2({ entries, threads, since }, pricing) {
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const entriesById = groupBy(entries, ({ thread }) => thread);
  const withRollout = threads.filter((thread) => thread.kind === "worker" && isActive(thread, since));
  const known = new Set([...withRollout, ...threads.filter(({ kind }) => kind === "internal")].map(({ id }) => id));
  return [
    ...withRollout.map((thread) => ({
      ...fromRollout(thread, threadsById.get(thread.parent ?? ""), entriesById.get(thread.id) ?? [], since),
      account: accountOf(thread.turns, pricing)
    })),
    ...[...entriesById].flatMap(([id, own]) => known.has(id) ? [] : fromLedger(own))
  ];
}
function fromRollout(thread, parent, entries, since) {
  const { id, session, role, forked, turns: turns2, createdAt, rollout } = thread;
  const contexts = contextsSince(thread, since);
  const ending = (kind) => turns2.filter((turn) => turn.ending === kind);
  const askedAgain = entries.filter(({ event }) => event === "asked").length;
  const times = [createdAt, ...contexts.map(({ at }) => at)];
  return {
    id,
    session,
    parent: thread.parent,
    role,
    ...endingInRollout(turns2, entries),
    error: ending("failed").at(-1)?.reason,
    abortReason: ending("aborted").at(-1)?.reason,
    models: modelsIn([...contexts, ...signsIn(entries)]),
    efforts: unique(contexts.map(({ effort }) => effort)),
    parentModels: unique(times.flatMap((at) => (parent && modelAt(parent, at)) ?? [])),
    isNew: createdAt >= since,
    forked,
    missedByHook: ending("answered").length > completionsIn(entries).length - askedAgain,
    startedAt: turns2[0]?.startedAt ?? createdAt,
    milliseconds: millisecondsOf(turns2),
    toolCalls: meteredCalls(entries) ?? sum(turns2.map((turn) => turn.toolCalls)),
    rollout
  };
}
function meteredCalls(entries) {
  if (!entries.some(({ event }) => event === "meter-start")) return void 0;
  return entries.filter(({ event }) => event === "meter-call").length;
}
function fromLedger(entries) {
  const signs = signsIn(entries);
  const [first] = signs;
  if (!first) return [];
  const last = completionsIn(entries).at(-1);
  const clocked = entries.flatMap((entry) => entry.event === "meter-stop" ? entry.meter.milliseconds : []).at(-1);
  return [
    {
      ...unfinishedWorker(first),
      ...endingInLedger(entries),
      id: first.thread,
      models: modelsIn(signs),
      toolCalls: meteredCalls(entries),
      milliseconds: last && (clocked ?? (first.event === "started" ? last.at - first.at : void 0))
    }
  ];
}
function workersOnlyInParents(threads, found) {
  const children = groupBy(
    found.filter(({ isNew }) => isNew),
    ({ parent }) => parent
  );
  return threads.flatMap(({ id, session, turns: turns2 }) => {
    const unmatched = (children.get(id) ?? []).map(({ role }) => role);
    const started2 = turns2.flatMap(({ spawnCalls }) => spawnCalls).filter((call) => call.started);
    const left = started2.filter(({ roles: [role = null] }) => {
      const index = unmatched.indexOf(role);
      if (index >= 0) unmatched.splice(index, 1);
      return index < 0;
    });
    return left.slice(unmatched.length).map(({ roles: [role = null], at }) => ({
      ...unfinishedWorker({ session, role, at }),
      ...NEVER_BEGUN,
      parent: id,
      missedByHook: true
    }));
  });
}
var signsIn, modelsIn, unfinishedWorker, NEVER_BEGUN;
var init_workers = __esm({
  "src/verify/workers.ts"() {
    "use strict";
    init_thread();
    init_values();
    init_endings();
    init_evidence();
    init_spending();
    signsIn = (entries) => entries.flatMap((entry) => entry.event === "started" || entry.event === "completed" ? entry : []);
    modelsIn = (sources) => unique(sources.flatMap(({ model }) => model || []));
    unfinishedWorker = ({
      session,
      role,
      at
    }) => ({
      session,
      role,
      status: "unfinished",
      completed: false,
      lost: true,
      models: [],
      efforts: [],
      parentModels: [],
      isNew: true,
      forked: false,
      missedByHook: false,
      startedAt: at,
      account: NO_ROLLOUT
    });
    NEVER_BEGUN = { status: "abandoned", milliseconds: 0, toolCalls: 0, account: NOTHING_SPENT };
  }
});

// src/verify/admissions.ts
function withAdmissions({ entries, threads }, found) {
  const admissions = admissionsIn(entries);
  const links = link(admissions, found);
  const linked = new Set(links.values());
  const withRollouts = new Set(threads.map(({ id }) => id));
  const known = found.map((worker) => {
    const admission = links.get(worker);
    const inherited = admission?.entry.event === "spawn" && admission.entry.model ? [admission.entry.model] : [];
    return {
      ...worker,
      parent: worker.parent ?? admission?.entry.thread,
      parentModels: worker.parentModels.length > 0 ? worker.parentModels : inherited,
      missedByHook: worker.missedByHook || worker.isNew && !admission?.guarded
    };
  });
  const abandonedAtOnce = admissions.filter((admission) => admission.started && !linked.has(admission)).map(
    ({ entry, worker, guarded }) => ({
      ...unfinishedWorker(entry),
      ...withRollouts.has(entry.session) && NEVER_BEGUN,
      id: worker,
      parent: entry.thread,
      missedByHook: !guarded
    })
  );
  return {
    workers: [...known, ...abandonedAtOnce],
    admissions: admissions.map((admission) => ({ ...admission, started: admission.started || linked.has(admission) }))
  };
}
function admissionsIn(entries) {
  const admissions = /* @__PURE__ */ new Set();
  const open2 = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    if (!("call" in entry)) continue;
    const key = `${entry.thread} ${entry.call}`;
    const earlier = open2.get(key);
    open2.delete(key);
    if (entry.event === "spawn") {
      const admission = { entry, guarded: true, started: false };
      admissions.add(admission);
      open2.set(key, admission);
    } else if (entry.event === "spawned") {
      admissions.add(Object.assign(earlier ?? { entry, guarded: false }, { started: true, worker: entry.worker }));
    } else if (earlier) admissions.delete(earlier);
  }
  return [...admissions];
}
function link(admissions, workers) {
  const byId = new Map(workers.map((worker) => [worker.id, worker]));
  const named = new Set(admissions.map(({ worker }) => worker));
  const waiting = groupBy(
    workers.filter(({ id, isNew }) => isNew && !named.has(id)),
    ({ session, role }) => `${session} ${role}`
  );
  const links = /* @__PURE__ */ new Map();
  for (const admission of admissions.toSorted((a, b) => Number(b.started) - Number(a.started))) {
    const { entry, worker: id } = admission;
    const queue = waiting.get(`${entry.session} ${entry.role}`) ?? [];
    const index = id ? -1 : queue.findIndex(({ parent }) => parent === void 0 || parent === entry.thread);
    const worker = id ? byId.get(id) : index < 0 ? void 0 : queue.splice(index, 1)[0];
    if (worker) links.set(worker, admission);
  }
  return links;
}
var init_admissions = __esm({
  "src/verify/admissions.ts"() {
    "use strict";
    init_values();
    init_workers();
  }
});

// src/verify/retries.ts
function retriedAmong(attempts) {
  const withTask = attempts.filter(({ task }) => task !== void 0).sort((a, b) => a.at - b.at);
  const groups = groupBy(withTask, ({ parent, role, task = "" }) => JSON.stringify([parent, role, withoutName(task)]));
  return new Set([...groups.values()].flatMap(byName).flatMap(retriedOfOneTask));
}
function byName(attempts) {
  if (attempts.filter(({ started: started2 }) => started2).length <= 1) return [attempts];
  const groups = /* @__PURE__ */ new Map();
  const nameless = [];
  for (const attempt2 of attempts) {
    const group = groups.get(attempt2.task);
    if (saysNameIsTaken(attempt2.message)) nameless.push(attempt2);
    else if (group) group.push(attempt2);
    else {
      const at = nameless.findIndex((refused) => attempt2.inScript || hasSeen(attempt2, refused));
      groups.set(attempt2.task, [...at < 0 ? [] : nameless.splice(at, 1), attempt2]);
    }
  }
  return [...groups.values()];
}
function retriedOfOneTask(attempts) {
  const retried = [];
  const lines = [];
  let haveWordsStarted = false;
  for (const attempt2 of attempts) {
    const { started: started2, response, inScript } = attempt2;
    const seen = lines.find((line) => hasSeen(attempt2, line.at(-1)));
    if (started2) {
      const answered = inScript ? lines[0] : seen;
      if (answered) retried.push(...lines.splice(lines.indexOf(answered), 1));
      haveWordsStarted = true;
    } else if (seen && response !== void 0 && !haveWordsStarted) seen.push(attempt2);
    else lines.push([attempt2]);
  }
  return retried.flat();
}
var hasSeen;
var init_retries = __esm({
  "src/verify/retries.ts"() {
    "use strict";
    init_thread_task();
    init_values();
    hasSeen = ({ response }, refused) => response === void 0 || refused?.response !== response;
  }
});

// src/verify/spawns.ts
function failedCalls({ entries, threads }, admissions, policy) {
  const denials = entries.flatMap((entry) => entry.event === "denied" ? entry : []);
  const denied = [...denials];
  const deniedCalls = new Set(denials.map(({ thread, call }) => `${thread} ${call}`));
  const traced = new Set(entries.map(({ session }) => session));
  const admissionsByThread = groupBy(admissions, ({ entry }) => entry.thread);
  const callOf = /* @__PURE__ */ new Map();
  const attempts = [];
  for (const thread of threads) {
    const { id, session } = thread;
    const calls = spawnCallsOf(thread).filter(
      ({ call, message }) => call === void 0 ? !message?.includes("codex-roles: ") : !deniedCalls.has(`${id} ${call}`)
    );
    const admitted = matchCalls(calls, admissionsByThread.get(id) ?? []);
    const roleOf2 = roleFinder(calls);
    for (const call of calls) {
      const admission = admitted.get(call);
      const role = admission?.entry.role ?? roleOf2(call);
      const isRefusedInScript = call.inScript && call.call !== void 0 && role === null;
      if (admission) callOf.set(admission, call);
      if (call.hookFailed) denied.push({ session, thread: id, role, reason: "hook_failed" });
      else if (admission || call.call === void 0 && traced.has(session)) continue;
      else if (isSpawnable(policy, role) || isRefusedInScript) attempts.push({ ...call, session, parent: id, role });
      else if (!call.started) denied.push({ session, thread: id, role, reason: "refused" });
    }
  }
  for (const admission of admissions) {
    const { entry, started: started2 } = admission;
    const call = callOf.get(admission);
    const task = entry.event === "spawn" && entry.task || call?.task;
    const { at, session, thread: parent, role } = entry;
    if (!call?.hookFailed) attempts.push({ ...call, at, session, parent, role, task, started: started2 });
  }
  const retried = retriedAmong(attempts);
  const refused = attempts.filter(({ started: started2 }) => !started2);
  return { denied, refused: refused.map((spawn2) => ({ ...spawn2, retried: retried.has(spawn2) })) };
}
function matchCalls(calls, admissions) {
  const byCall = groupBy(admissions, ({ entry }) => entry.call);
  const matches = /* @__PURE__ */ new Map();
  for (const call of calls) {
    const admission = call.call === void 0 ? void 0 : byCall.get(call.call)?.shift();
    if (admission) matches.set(call, admission);
  }
  const unexplained = [...byCall.values()].flat().filter(({ started: started2 }) => !started2);
  for (const call of calls.filter((each2) => each2.call === void 0)) {
    const index = unexplained.findIndex(({ entry }) => call.roles.length === 0 || call.roles.includes(entry.role));
    for (const admission of index < 0 ? [] : unexplained.splice(index, 1)) matches.set(call, admission);
  }
  return matches;
}
function roleFinder(calls) {
  const started2 = calls.filter((call) => call.started);
  const rolesOf2 = (some = []) => unique(some.flatMap(({ roles }) => roles));
  const only = (roles) => roles.length === 1 ? roles[0] : void 0;
  const startedRoles = rolesOf2(started2);
  const byTask = groupBy(started2, ({ task }) => task);
  const byScript = groupBy(started2, ({ script }) => script);
  return ({ at, roles, inScript, started: hasStarted, task, script, message }) => {
    if (!inScript || hasStarted) return roles[0] ?? null;
    const sameTask = task && byTask.get(task) || [];
    const retriedAs = only(rolesOf2(sameTask.filter((call) => call.at >= at)));
    const missed = message === void 0 ? void 0 : roles.find((role) => !startedRoles.includes(role));
    const candidates = roles.length > 0 ? roles : rolesOf2(byScript.get(script));
    return retriedAs ?? missed ?? only(candidates) ?? only(rolesOf2(sameTask)) ?? null;
  };
}
var spawnCallsOf;
var init_spawns = __esm({
  "src/verify/spawns.ts"() {
    "use strict";
    init_policy();
    init_values();
    init_retries();
    spawnCallsOf = ({ turns: turns2 }) => turns2.flatMap(({ spawnCalls }) => spawnCalls);
  }
});

// src/verify/activity.ts
function activityOf(evidence, { policy, pricing }) {
  const { workers: found, admissions } = withAdmissions(evidence, workersOf2(evidence, pricing));
  const workers = [...found, ...workersOnlyInParents(evidence.threads, found)];
  return { runs: runsOf(evidence, pricing), workers, ...failedCalls(evidence, admissions, policy) };
}
function runsOf({ entries, threads, since }, pricing) {
  const entriesByRun = groupBy(entries, ({ session }) => session);
  const threadsByRun = groupBy(
    threads.filter((thread) => isActive(thread, since)),
    ({ session }) => session
  );
  return unique([...entriesByRun.keys(), ...threadsByRun.keys()]).map((id) => {
    const written = entriesByRun.get(id) ?? [];
    const own = (threadsByRun.get(id) ?? []).filter(({ kind }) => kind !== "worker");
    const main2 = own.find(({ kind }) => kind === "main");
    const asked = main2 && contextsSince(main2, since).length > 0 ? main2 : void 0;
    const starts = written.flatMap((entry) => entry.event === "session" ? entry : []);
    const stop = written.findLast((entry) => entry.event === "stop" && !entry.sentBack);
    const contexts = own.flatMap((thread) => contextsSince(thread, since));
    const turns2 = own.filter((thread) => thread !== main2 || asked).flatMap((thread) => thread.turns);
    return {
      id,
      escapedHook: asked !== void 0 && written.length === 0,
      finished: stop !== void 0 || Boolean(asked?.turns.some(endedWell)),
      models: unique([...contexts, ...starts].flatMap(({ model }) => model || [])),
      startedAt: main2?.turns[0]?.startedAt ?? written[0]?.at,
      milliseconds: main2 ? millisecondsOf(main2.turns) : stop && starts[0] && stop.at - starts[0].at,
      account: own.length > 0 ? accountOf(turns2, pricing) : NO_ROLLOUT
    };
  });
}
function lossesOf({ workers, refused }) {
  const dropped = refused.filter(({ retried }) => !retried).length;
  return { lost: workers.filter(({ lost }) => lost).length + dropped, admitted: workers.length + dropped };
}
var init_activity = __esm({
  "src/verify/activity.ts"() {
    "use strict";
    init_thread();
    init_values();
    init_admissions();
    init_evidence();
    init_spawns();
    init_spending();
    init_workers();
  }
});

// src/verify/denials.ts
function denialsByReason(denied) {
  return [...groupBy(denied, inWords)].map(([reason, calls]) => ({
    reason,
    count: calls.length,
    roles: unique(calls.flatMap(({ role }) => role ?? [])).sort()
  })).sort((a, b) => b.count - a.count || compareText(a.reason, b.reason));
}
var REASONS, inWords;
var init_denials = __esm({
  "src/verify/denials.ts"() {
    "use strict";
    init_values();
    REASONS = {
      no_role: "no agent_type",
      undeclared_role: "undeclared role",
      model_override: "model override",
      effort_override: "effort override",
      history_fork: "history fork",
      nested: "spawn from a worker",
      total_cap: "max-spawns reached",
      role_cap: "role's max-spawns reached",
      resume: "resume_agent",
      tool: "tool in deny-tools",
      budget: "the run's budget spent",
      worker_limit: "a worker's limit reached",
      not_judged: "a limit that cannot be judged",
      hook_failed: "the hook failed",
      refused: "refused by Codex"
    };
    inWords = ({ reason, rule = "deny-tools" }) => rule === "deny-tools" ? REASONS[reason] ?? reason : `tool denied by ${rule}`;
  }
});

// src/verify/limited.ts
function limitsHit(workers, denied, policy) {
  const denials = /* @__PURE__ */ new Map();
  for (const { thread, reason, limit: key } of denied) {
    if (!key || reason === "not_judged") continue;
    const hit = { key, isBudget: reason === "budget", cutShort: true };
    denials.set(thread, (denials.get(thread) ?? /* @__PURE__ */ new Map()).set(`${reason} ${key}`, hit));
  }
  return new Map(
    workers.map((worker) => {
      const cuts = [...denials.get(worker.id)?.values() ?? []];
      const passed3 = passedWorkerLimits(rulesOf(policy, worker.role), {
        tokens: countedTokens(worker.account.tokens),
        toolCalls: worker.toolCalls,
        seconds: worker.milliseconds && worker.milliseconds / 1e3
      }).filter(({ key }) => !cuts.some((cut) => cut.key === key && !cut.isBudget));
      return [worker, [...cuts, ...passed3.map(({ key }) => ({ key, isBudget: false, cutShort: false }))]];
    })
  );
}
var init_limited = __esm({
  "src/verify/limited.ts"() {
    "use strict";
    init_limits();
    init_policy();
  }
});

// src/verify/dispatch.ts
function dispatchOf(activity, expected) {
  const { runs, workers, denied } = activity;
  const { pricing } = expected;
  return {
    roles: roleRows(activity, expected),
    edges: edgesOf(workers),
    denials: denialsByReason(denied),
    workers: workerRows(activity, expected),
    runs: runs.map((run) => ({ id: run.id, models: run.models, ...spanOf(run) })),
    usage: { ...spendingOf([...runs, ...workers], pricing), main: spendingOf(runs, pricing) },
    pricesDate: pricing?.list ? PRICES_DATE : null
  };
}
function roleRows({ workers, denied, refused }, { roles, pricing }) {
  const workersByRole = groupBy(workers, nameOf);
  const refusals = groupBy(refused, nameOf);
  const denials = groupBy(
    denied.filter(({ tool }) => tool === void 0),
    nameOf
  );
  const others = [...workersByRole.keys(), ...refusals.keys(), ...denials.keys()].sort();
  return unique([...roles.keys(), ...others]).map((role) => {
    const own = workersByRole.get(role) ?? [];
    const { tokens, cost } = spendingOf(own, pricing);
    const times = own.flatMap(({ milliseconds }) => milliseconds ?? []);
    const failed = own.filter(
      ({ status, completed }) => !completed && (status === "failed" || status === "unfinished")
    );
    return {
      role,
      declaredModel: roles.get(role)?.selector ?? null,
      resolvedModel: roles.get(role)?.model ?? null,
      models: unique(own.flatMap(({ models }) => models)).sort(),
      spawned: own.length,
      completed: own.filter(({ completed }) => completed).length,
      failed: failed.length + (refusals.get(role)?.length ?? 0),
      denied: denials.get(role)?.length ?? 0,
      tokens: tokens && countedTokens(tokens),
      cost,
      milliseconds: times.length > 0 ? sum(times) : null
    };
  });
}
function edgesOf(workers) {
  const roleById = new Map(workers.map((worker) => [worker.id, nameOf(worker)]));
  const spawns = workers.map((worker) => ({ from: roleById.get(worker.parent ?? "") ?? null, to: nameOf(worker) }));
  return [...groupBy(spawns, (spawn2) => JSON.stringify(spawn2)).values()].flatMap(([first, ...rest]) => first ? { ...first, count: rest.length + 1 } : []).sort((a, b) => b.count - a.count || compareText(a.to, b.to));
}
function workerRows({ workers, refused, denied }, { policy, pricing, redact }) {
  const hit = limitsHit(workers, denied, policy);
  const inWords2 = (reason) => reason ? clip(redact(reason), LONGEST_REASON) : null;
  const started2 = workers.map(
    (worker) => ({
      id: worker.id ?? null,
      role: worker.role,
      parent: worker.parent ?? null,
      model: worker.models.at(-1) ?? null,
      effort: worker.efforts.at(-1) ?? null,
      status: worker.status === "unfinished" ? "failed" : worker.status,
      reason: worker.status === "completed" ? null : inWords2(worker.error ?? worker.abortReason),
      limited: hit.get(worker)?.[0]?.key ?? null,
      onlyPassedLimit: hit.get(worker)?.[0]?.cutShort === false,
      lost: worker.lost,
      retried: false,
      ...spanOf(worker),
      toolCalls: worker.toolCalls ?? null,
      ...spendingOf([worker], pricing),
      rollout: worker.rollout ?? null
    })
  );
  const unstarted = refused.map(
    ({ role, parent, message, retried, at }) => ({
      id: null,
      role,
      parent,
      model: null,
      effort: null,
      status: "refused",
      reason: inWords2(message),
      limited: null,
      lost: !retried,
      retried,
      ...spanOf({ startedAt: at }),
      toolCalls: null,
      tokens: null,
      cost: null,
      rollout: null
    })
  );
  return [...started2, ...unstarted].sort((a, b) => (a.startedAt ?? 0) - (b.startedAt ?? 0));
}
var LONGEST_REASON, nameOf, spanOf;
var init_dispatch = __esm({
  "src/verify/dispatch.ts"() {
    "use strict";
    init_limits();
    init_cost();
    init_phrases();
    init_values();
    init_denials();
    init_limited();
    init_spending();
    LONGEST_REASON = 500;
    nameOf = ({ role }) => role ?? "(none)";
    spanOf = ({ startedAt, milliseconds }) => ({
      startedAt: startedAt ?? null,
      seconds: milliseconds === void 0 ? null : milliseconds / 1e3
    });
  }
});

// src/verify/findings/denials.ts
function* denialFindings({ denied, workers, refused }) {
  const forRules = denied.filter(({ limit }) => limit === void 0);
  const spawns = forRules.filter(({ tool }) => tool === void 0);
  const tools2 = forRules.filter(({ tool }) => tool !== void 0);
  const fix = "Tell the main agent in the prompt how to call the roles, or loosen the policy.";
  if (spawns.length > 0 && workers.length + refused.length === 0) {
    yield error2("all_spawns_denied", `Every spawn was denied, so no worker ran: ${reasonsOf(spawns)}. ${fix}`);
  } else if (spawns.length > 0) {
    yield warning2("spawns_denied", `Some spawns were denied: ${reasonsOf(spawns)}. ${fix}`);
  }
  if (tools2.length > 0) {
    const groups = groupBy(tools2, ({ reason, rule }) => rule ?? reason);
    yield warning2("tools_denied", [...groups.values()].map(toolDenials).join(" "));
  }
}
function toolDenials(calls) {
  const names = quoteAll(unique(calls.map(({ tool }) => tool ?? "")));
  const rule = calls[0]?.rule;
  if (!rule) return `Calls to ${names} were denied: ${reasonsOf(calls)}. If they are needed, loosen the policy.`;
  const roles = quoteAll(unique(calls.flatMap(({ role }) => role ?? [])), 5);
  return `The "${rule}" of ${roles} denied ${count(calls.length, "call")} to ${names}. If that work is needed, change "${rule}" where the agent or the policy sets it.`;
}
var reasonsOf;
var init_denials2 = __esm({
  "src/verify/findings/denials.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_values();
    init_denials();
    reasonsOf = (calls) => denialsByReason(calls).map(
      ({ reason, count: calls2, roles }) => `${calls2} for ${reason}${roles.length > 0 ? ` (${quoteAll(roles, 5)})` : ""}`
    ).join("; ");
  }
});

// src/verify/findings/phrases.ts
function nameWorkers(workers) {
  const ids = workers.flatMap(({ id }) => id ?? []);
  return count(workers.length, "worker") + (ids.length > 0 ? ` (thread ${quoteAll(ids, 1)})` : "");
}
var nameOfRole, nameRun;
var init_phrases3 = __esm({
  "src/verify/findings/phrases.ts"() {
    "use strict";
    init_phrases();
    nameOfRole = (role) => role === null ? "no role" : `the role ${quote(role)}`;
    nameRun = ({ id }, all) => all.length > 1 ? `the Codex run of thread ${quote(id)}` : "the run";
  }
});

// src/verify/findings/limits.ts
function* limitFindings(activity, expected) {
  for (const run of activity.runs) yield* budgetFindings(run, activity, expected);
  const hit = limitsHit(activity.workers, activity.denied, expected.policy);
  for (const [role, workers] of groupBy(activity.workers, (worker) => worker.role)) {
    const rules = rulesOf(expected.policy, role);
    if (rules) yield* workerFindings(rules, workers, hit, expected);
  }
}
function* workerFindings(rules, workers, hit, expected) {
  const place = expected.roles.get(rules.name)?.place;
  const whom = (some) => `${nameWorkers(some)} of ${quote(rules.name)}`;
  const ownHit = (worker, key) => hit.get(worker)?.find((each2) => each2.key === key && !each2.isBudget);
  for (const [key, max] of workerLimitsOf(rules)) {
    const limited = workers.filter((worker) => ownHit(worker, key));
    if (limited.length === 0) continue;
    const cut = limited.filter((worker) => ownHit(worker, key)?.cutShort).length;
    const message = `${whom(limited)} went past ${key} of ${max}. ${consequence(cut, limited.length, expected)} If the task needs more, raise ${key}.`;
    yield warning2("worker_limited", message, place);
  }
  const unsure = rules.maxTokens === void 0 ? [] : workers.filter((worker) => !ownHit(worker, "max-tokens"));
  for (const [gap2, some] of groupBy(unsure, (worker) => worker.account.gap)) {
    if (gap2) yield notJudged("max-tokens", whom(some), GAPS[gap2], place);
  }
}
function consequence(cut, all, { hasHook }) {
  if (cut > 0) return `The hook denied further tools${cut < all ? ` to ${cut} of them` : ""}, so work may be missing.`;
  return hasHook ? "No call was left for the hook to deny." : "Turn the hook on to cut such a worker short.";
}
function* budgetFindings(run, { runs, workers, denied }, { policy }) {
  const spenders = [run, ...workers.filter(({ session }) => session === run.id)];
  const account = totalOf(spenders.map((spender) => spender.account));
  const used = { "max-tokens": countedTokens(account.tokens), "max-cost": account.cost };
  const passed3 = passedBudgets(policy, { tokens: used["max-tokens"], cost: used["max-cost"] }).map(({ key }) => key);
  const budgets = [
    ["max-tokens", policy.maxTokens],
    ["max-cost", policy.maxCost]
  ];
  for (const [key, max] of budgets) {
    const denials = denied.filter(({ session, limit }) => session === run.id && limit === key);
    const deniedFor = (reason) => denials.some((call) => call.reason === reason);
    const gap2 = gapIn(account, key);
    if (max !== void 0 && (passed3.includes(key) || deniedFor("budget"))) {
      const amount2 = (value) => key === "max-cost" ? dollars(value) : `${value} tokens`;
      const spent = passed3.includes(key) ? ` It spent ${gap2 ? "at least " : ""}${amount2(used[key])}.` : "";
      const effect = deniedFor("budget") ? " The hook denied further calls, so work may be missing." : "";
      const message = `${key} of ${amount2(max)} was exceeded by ${nameRun(run, runs)}.${spent}${effect} Give the agents less to do, or raise ${key}.`;
      yield error2("budget_exceeded", message);
    } else if (deniedFor("not_judged")) {
      const cause = gap2 ?? "it had no rollout or no price. See that it has both";
      yield notJudged(key, `${nameRun(run, runs)}, so the hook denied ${count(denials.length, "call")}`, cause);
    } else if (max !== void 0 && gap2) yield notJudged(key, nameRun(run, runs), gap2);
  }
}
function gapIn({ gap: gap2, unpriced }, key) {
  if (gap2) return GAPS[gap2];
  if (key !== "max-cost" || unpriced.length === 0) return void 0;
  return `there is no price for ${quoteAll(unpriced)}. Give one in prices`;
}
var GAPS, notJudged, workerLimitsOf, dollars;
var init_limits3 = __esm({
  "src/verify/findings/limits.ts"() {
    "use strict";
    init_diagnostics();
    init_limits();
    init_policy();
    init_phrases();
    init_values();
    init_limited();
    init_spending();
    init_phrases3();
    GAPS = {
      "no rollout": "there is no rollout. Run Codex without --ephemeral",
      "no usage": "the provider reported no usage for some responses. Use one that does"
    };
    notJudged = (key, whom, cause, place) => error2("limit_not_judged", `${key} cannot be judged for ${whom}: ${cause}, or remove the limit.`, place);
    workerLimitsOf = ({ maxTokens, maxToolCalls, maxSeconds }) => [
      ["max-tokens", maxTokens],
      ["max-tool-calls", maxToolCalls],
      ["max-seconds", maxSeconds]
    ];
    dollars = (amount2) => amount2.toLocaleString("en-US", { style: "currency", currency: "USD", maximumFractionDigits: 6 });
  }
});

// src/verify/findings/outcomes.ts
function* outcomeFindings(activity, expected) {
  const workers = groupBy(activity.workers, ({ role }) => role);
  const refusals = groupBy(activity.refused, ({ role }) => role);
  for (const role of unique([...workers.keys(), ...refusals.keys()])) {
    if (role === null) continue;
    const place = expected.roles.get(role)?.place;
    yield* troubleFindings(role, workers.get(role) ?? [], refusals.get(role) ?? [], expected.redact, place);
    yield* silenceFindings(role, workers.get(role) ?? [], place);
  }
  const nameless = troublesOf([], refusals.get(null) ?? [], expected.redact).text;
  if (nameless) {
    const message = `${nameless}, of a role that only the hook could have told. Check whether that work is missing.`;
    yield warning2("worker_failed", message);
  }
  yield* maxFailedFindings(activity, expected);
}
function* troubleFindings(role, workers, refused, redact, place) {
  const { text, isFailure } = troublesOf(workers, refused, redact);
  if (text === "") return;
  const completed = workers.filter((worker) => worker.completed).length;
  if (completed > 0) {
    const later = workers.filter((worker) => worker.completed && worker.lost).length;
    const followUps = later > 0 ? ` ${count(later, "worker")} got follow-up tasks, and some may have no result.` : "";
    const advice = lossesOf({ workers, refused }).lost > 0 ? " To fail such a run, set max-failed." : "";
    const message = `${count(completed, "worker")} of ${quote(role)} completed, but ${text}.${followUps} Check whether that work is missing.${advice}`;
    yield warning2("worker_failed", message, place);
  } else if (isFailure) {
    const message = `No worker of ${quote(role)} completed: ${text}. Check that the provider serves its model and effort to this key.`;
    yield error2("role_failed", message, place);
  } else {
    const message = `No worker of ${quote(role)} completed: ${text}. Have the prompt wait for its answer, and add the role to require.`;
    yield warning2("role_abandoned", message, place);
  }
}
function troublesOf(workers, refused, redact) {
  const quoting = (messages) => {
    const first = messages.find(Boolean);
    return first ? ` with ${quote(redact(first), 500)}` : "";
  };
  const failed = workers.filter(({ error: error3, status }) => error3 !== void 0 && status !== "silent");
  const dropped = refused.filter(({ retried }) => !retried);
  const unfinished = workers.filter(({ status }) => status === "unfinished");
  const abandoned = workers.filter(({ status }) => status === "abandoned");
  const failures2 = [
    failed.length > 0 && `${nameWorkers(failed)} failed${quoting(failed.map((worker) => worker.error))}`,
    dropped.length > 0 && `Codex refused ${count(dropped.length, "spawn")}${quoting(dropped.map(({ message }) => message))}`,
    unfinished.length > 0 && `${nameWorkers(unfinished)} never finished, and no rollout says why (as with --ephemeral)`
  ].filter(Boolean);
  const others = abandoned.length > 0 ? [`Codex stopped ${nameWorkers(abandoned)} at work, or ended first`] : [];
  return { text: [...failures2, ...others].join("; "), isFailure: failures2.length > 0 };
}
function* silenceFindings(role, workers, place) {
  const silent = workers.filter(({ status }) => status === "silent");
  if (silent.length === 0) return;
  const idle = silent.filter(({ lost }) => lost).length;
  const consequence2 = idle > 0 ? ` ${idle} of them called no tool for that task either, and so did not complete it.` : "";
  const message = `${nameWorkers(silent)} of ${quote(role)} ended with no answer.${consequence2} Have the role's instructions ask for a final message, and check that the task reaches it.`;
  yield warning2("worker_silent", message, place);
}
function* maxFailedFindings({ runs, workers, refused }, { policy, roles }) {
  const limits2 = [{ name: void 0, maxFailed: policy.maxFailed }, ...policy.roles];
  for (const { name: role, maxFailed: max } of limits2) {
    if (max === void 0) continue;
    for (const run of runs) {
      const counts = (each2) => each2.session === run.id && (!role || each2.role === role);
      const { lost, admitted } = lossesOf({ workers: workers.filter(counts), refused: refused.filter(counts) });
      if (!hasTooManyFailed(max, lost, admitted)) continue;
      const whose = role ? `${quote(role)} in ${nameRun(run, runs)}` : nameRun(run, runs);
      const message = `${lost} of ${count(admitted, "worker")} of ${whose} did not complete, and max-failed is ${maxFailedText(max)}. The report's workers say why. Remove the cause, or raise max-failed.`;
      yield error2("too_many_failed", message, role ? roles.get(role)?.place : void 0);
    }
  }
}
function* unusedFindings({ workers, refused }, { policy, roles }) {
  const heardOf = /* @__PURE__ */ new Set([...[...workers, ...refused].map(({ role }) => role), ...neededCompletions(policy).keys()]);
  const unused = [...roles.keys()].filter((role) => !heardOf.has(role));
  const words = (subject) => `No worker of ${subject} was spawned. If a role must run, add it to require.`;
  if (unused.length > MOST_UNUSED_WARNINGS) {
    yield warning2("role_unused", words(quoteAll(unused)));
    return;
  }
  for (const role of unused) {
    const cause = { message: words("the role"), subject: role };
    yield { ...warning2("role_unused", words(quote(role)), roles.get(role)?.place), cause };
  }
}
var MOST_UNUSED_WARNINGS;
var init_outcomes = __esm({
  "src/verify/findings/outcomes.ts"() {
    "use strict";
    init_diagnostics();
    init_limits();
    init_phrases();
    init_values();
    init_activity();
    init_phrases3();
    MOST_UNUSED_WARNINGS = 10;
  }
});

// src/verify/findings/required.ts
function* requiredFindings(activity, { policy, roles }) {
  for (const role of policy.require) {
    const place = roles.get(role)?.place;
    const { spawned, met, lacking, all } = completionsOf(activity, role, 1);
    if (met === 0) {
      const evidence = spawned.length > 0 ? `${nameWorkers(spawned)} started, and none finished` : "no worker of it was spawned";
      const message = `The required role ${quote(role)} never completed: ${evidence}. Have the prompt delegate to it and wait for its answer, or stop requiring it.`;
      yield error2("required_role_missing", message, place);
    } else if (lacking.length > 0) {
      const ids = lacking.map(({ id }) => id);
      const message = `The required role ${quote(role)} never completed in ${lacking.length} of ${all} Codex runs (thread ${quoteAll(ids, 1)}). If a run does not need it, stage again before that run, without requiring it.`;
      yield error2("required_role_missing", message, place);
    } else if (met < all) {
      const message = `The required role ${quote(role)} completed in ${met} of ${all} Codex runs. The others broke off, or were reviews. Check that no work is missing.`;
      yield warning2("required_role_skipped", message, place);
    }
  }
  for (const { name: role, minCompleted: needed } of policy.roles) {
    if (!needed) continue;
    const place = roles.get(role)?.place;
    const { met, lacking, all } = completionsOf(activity, role, needed);
    for (const { id, completed } of lacking) {
      const where2 = all > 1 ? ` in the Codex run of thread ${quote(id)}` : "";
      const message = `${count(completed, "worker")} of ${quote(role)} completed${where2}, and min-completed is ${needed}. Have the prompt delegate that many tasks and wait for the answers, or lower min-completed.`;
      yield error2("too_few_completed", message, place);
    }
    if (lacking.length === 0 && met < all) {
      const message = `${quote(role)} reached its min-completed of ${needed} in ${met} of ${all} Codex runs. The others broke off, or were reviews. Check that no work is missing.`;
      yield warning2("required_role_skipped", message, place);
    }
  }
}
function completionsOf({ runs, workers }, role, needed) {
  const spawned = workers.filter((worker) => worker.role === role);
  const byRun = groupBy(
    spawned.filter(({ completed }) => completed),
    ({ session }) => session
  );
  const short = runs.map(({ id, finished }) => ({ id, finished, completed: byRun.get(id)?.length ?? 0 })).filter(({ completed }) => completed < needed);
  const met = runs.length - short.length;
  return { spawned, met, all: runs.length, lacking: short.filter(({ finished }) => finished || met === 0) };
}
var init_required = __esm({
  "src/verify/findings/required.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_values();
    init_phrases3();
  }
});

// src/verify/findings/rules.ts
function* ruleFindings({ workers, runs }, expected) {
  const { policy, roles, hasHook } = expected;
  const guardIt = hasHook ? "The hook should have denied this: see that Codex runs it." : "Turn the hook on to prevent this.";
  for (const [role, group] of groupBy(workers, (worker) => worker.role)) {
    const declared = role === null ? void 0 : roles.get(role);
    const fresh = group.filter(({ isNew }) => isNew);
    if (!isSpawnable(policy, role)) {
      const models = quoteAll(unique(group.flatMap((worker) => worker.models))) || "an unknown model";
      const message = `${nameWorkers(group)} ran on ${models} under ${nameOfRole(role)}${role === null ? "" : ", which is neither declared nor allowed"}. ${guardIt} To accept a role, list it under "allow".`;
      yield error2("undeclared_role", message);
    }
    if (role !== null && declared) {
      yield* modelFindings(role, declared, group, expected);
      yield* effortFindings(role, declared, group);
    }
    const nested2 = fresh.filter(({ parent, session }) => parent !== void 0 && parent !== session);
    if (nested2.length > 0 && !policy.nested) {
      const message = `${nameWorkers(nested2)} under ${nameOfRole(role)} had another worker as parent. ${guardIt} To accept it, set "nested: true".`;
      yield error2("nested_spawn", message, declared?.place);
    }
    const forked = fresh.filter((worker) => worker.forked);
    if (forked.length > 0 && !policy.forkHistory) {
      const message = `${nameWorkers(forked)} under ${nameOfRole(role)} inherited the parent's history. ${guardIt} To accept it, set "fork-history: true".`;
      yield error2("history_forked", message, declared?.place);
    }
    yield* capFindings(fresh, rulesOf(policy, role)?.maxSpawns, `under ${nameOfRole(role)}`, guardIt);
  }
  const allFresh = workers.filter(({ isNew }) => isNew);
  yield* capFindings(
    allFresh,
    policy.maxSpawns,
    `of ${quoteAll(unique(allFresh.map(({ role }) => role ?? "")))}`,
    guardIt
  );
  const escapedThreads = runs.filter(({ escapedHook }) => escapedHook).map(({ id }) => id);
  const escapedWorkers = workers.filter(({ missedByHook }) => missedByHook);
  if (hasHook && escapedThreads.length + escapedWorkers.length > 0) {
    const subjects = [
      escapedThreads.length > 0 && `the main thread ${quoteAll(escapedThreads, 3)}`,
      escapedWorkers.length > 0 && `${nameWorkers(escapedWorkers)} of ${quoteAll(unique(escapedWorkers.map(({ role }) => role ?? "no role")))}`
    ];
    const message = `The hook was installed, but its ledger has no full trace of ${subjects.filter(Boolean).join(" or of ")}, so the policy was not enforced. See that no later step replaces config.toml, which holds the trust entries, or moves our entries in hooks.json, that hooks are not turned off, and that Codex can run Node and write the ledger.`;
    yield error2("hook_not_run", message);
  }
}
function* capFindings(workers, cap, which2, guardIt) {
  for (const [session, group] of groupBy(workers, (worker) => worker.session)) {
    if (cap === void 0 || group.length <= cap) continue;
    const message = `The main thread ${quote(session)} had ${count(group.length, "worker")} ${which2}, past max-spawns of ${cap}. ${guardIt} To accept it, raise max-spawns.`;
    yield error2("cap_exceeded", message);
  }
}
function* modelFindings(role, { model, place }, workers, expected) {
  const expectedOf2 = (worker) => model === null ? worker.parentModels : [model];
  const straysOf = (worker) => expectedOf2(worker).length === 0 ? [] : worker.models.filter((each2) => !expectedOf2(worker).includes(each2));
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length > 0) {
    const wanted = `${model === null ? "the parent's " : ""}${quoteAll(unique(strayed.flatMap(expectedOf2)))}`;
    const message = `${nameWorkers(strayed)} of ${quote(role)} ran on ${quoteAll(unique(strayed.flatMap(straysOf)))}, not on ${wanted}. The usual causes are resume_agent and a model argument, which the hook denies${expected.hasHook ? "" : " when it is on"}, another definition of the role, and default_subagent_model in Codex's configuration. Remove the cause.`;
    yield error2("wrong_model", message, place);
  }
  const { served } = expected;
  const wasServed = (id) => served?.some((each2) => each2 === id || each2.replace(/-\d{4}-?\d\d-?\d\d$/, "") === id);
  const completedOn = unique(workers.flatMap((worker) => worker.completed ? model ?? worker.models : []));
  const unserved = served ? completedOn.filter((id) => !wasServed(id.toLowerCase())) : [];
  if (served && unserved.length > 0) {
    const message = `${quote(role)} completed, but AWF's token log shows that ${quoteAll(unserved)} was never served. It has ${quoteAll(served) || "no model"}. The proxy replaces a dead model in silence: choose a live one.`;
    yield error2("model_not_served", message, place);
  }
}
function* effortFindings(role, { effort, place }, workers) {
  if (effort === null) return;
  const straysOf = ({ efforts }) => efforts.filter((each2) => each2?.toLowerCase() !== effort.toLowerCase());
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length === 0) return;
  const strays = unique(strayed.flatMap(straysOf)).map(
    (each2) => each2 === null ? "the model's default effort" : `the effort ${quote(each2)}`
  );
  const message = `${nameWorkers(strayed)} of ${quote(role)} ran at ${strays.join(" and ")}, not at ${quote(effort)}. The usual causes are resume_agent, which brings a worker back with its parent's settings, and another definition of the role. Remove the cause.`;
  yield error2("wrong_effort", message, place);
}
var init_rules = __esm({
  "src/verify/findings/rules.ts"() {
    "use strict";
    init_diagnostics();
    init_policy();
    init_phrases();
    init_values();
    init_phrases3();
  }
});

// src/verify/findings/trace.ts
function noTrace(evidence, expected) {
  const { home, scope, hasHook, mayBeSkippedBy, policy } = expected;
  const unhooked = unhookedRuns(evidence);
  if (hasHook && unhooked.length > 0) {
    const message = `Codex ran in this directory (thread ${quoteAll(unhooked, 3)}), but the hook left no trace of it, so the policy was not enforced and nothing was judged. See that hooks are not turned off (--disable hooks), that config.toml keeps the trust entries, and that Codex does not run in a shared daemon (start it with --no-daemon). If that thread is another Codex's, the command started none.`;
    return error2("hook_not_run", message);
  }
  const fact = `There is no trace of Codex in ${quote(home, 1e3)} since the staging.`;
  if (mayBeSkippedBy && neededCompletions(policy).size === 0) {
    const message = `${fact} ${mayBeSkippedBy} may rightly skip it. To make that a failure, set require.`;
    return warning2("codex_skipped", message);
  }
  const causes = [
    "Codex used another home (check CODEX_HOME)",
    "it ran as another user",
    "its step was skipped, or it was given no prompt",
    !hasHook && "it ran with --ephemeral, which leaves no evidence without the hook",
    scope === "token" && "the hook did not run, or ran in a shared daemon (start Codex with --no-daemon)",
    scope === "directory" && "it ran in another directory than working-directory"
  ];
  return error2("no_codex_trace", `${fact} The usual causes: ${causes.filter(Boolean).join("; ")}.`);
}
function unjudgedFindings(evidence) {
  const unhooked = unhookedRuns(evidence);
  if (unhooked.length === 0) return [];
  const message = `Codex also ran in this directory without the hook (thread ${quoteAll(unhooked, 3)}), and that run was neither guarded nor judged. That is right for another Codex. If the command started it, see that it has hooks on and keeps ${TOKEN_VARIABLE}.`;
  return [warning2("run_not_judged", message)];
}
function oldVersionFindings({ threads, unclaimed }) {
  const versions = unique((threads.length > 0 ? threads : unclaimed).flatMap(({ version }) => version ?? []));
  const old = versions.filter(isTooOld);
  if (old.length === 0) return [];
  const message = `This run used Codex ${quoteAll(old, 3)}, and codex-roles needs ${OLDEST_CODEX} or later. That may be why it failed. Upgrade Codex.`;
  return [warning2("codex_too_old", message)];
}
var unhookedRuns;
var init_trace = __esm({
  "src/verify/findings/trace.ts"() {
    "use strict";
    init_hook_command();
    init_version();
    init_diagnostics();
    init_limits();
    init_phrases();
    init_values();
    init_evidence();
    unhookedRuns = ({ unclaimed, since }) => unclaimed.filter((thread) => contextsSince(thread, since).length > 0).map(({ id }) => id);
  }
});

// src/verify/assess.ts
function assess(evidence, expected) {
  const activity = activityOf(evidence, expected);
  const codexRan = activity.runs.length > 0;
  const findings = codexRan ? [...findingsOf(activity, expected), ...unjudgedFindings(evidence)] : [noTrace(evidence, expected)];
  const hasFailed = hasErrors(findings) || activity.runs.some(({ finished }) => !finished);
  const { lost, admitted } = lossesOf(activity);
  return {
    codexRan,
    findings: [...hasFailed ? oldVersionFindings(evidence) : [], ...findings],
    dispatch: dispatchOf(activity, expected),
    headline: codexRan ? `${admitted - lost} of ${count(admitted, "worker")} completed` : "Codex did not run",
    lostWorkers: lost
  };
}
var findingsOf;
var init_assess = __esm({
  "src/verify/assess.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_activity();
    init_dispatch();
    init_denials2();
    init_limits3();
    init_outcomes();
    init_required();
    init_rules();
    init_trace();
    findingsOf = (activity, expected) => [
      ...ruleFindings(activity, expected),
      ...requiredFindings(activity, expected),
      ...outcomeFindings(activity, expected),
      ...limitFindings(activity, expected),
      ...denialFindings(activity),
      ...unusedFindings(activity, expected)
    ];
  }
});

// src/verify/judge.ts
function judge(run) {
  const evidence = gatherEvidence(run.home, run.staged, run.manifest.since);
  const assessment = assess(evidence.value, expectedOf(run));
  const problems = [...tampering(run), ...evidence.diagnostics];
  const { entries, threads } = evidence.value;
  return {
    ...assessment,
    findings: [...problems, ...assessment.findings],
    fingerprint: sha256(JSON.stringify([entries, threads, run.served, problems]))
  };
}
function expectedOf({ home, staged, served, mayBeSkippedBy, require: require2, redact }) {
  const selectors = new Map(staged.resolutions.map((record) => [record.role, record.configured_model]));
  return {
    policy: { ...staged.policy, require: unique([...staged.policy.require, ...require2]) },
    roles: new Map(
      staged.roles.map(({ name, model, effort, source, line }) => [
        name,
        // A record holds only the start of a long name.
        { selector: selectors.get(name.slice(0, 200)) ?? "inherit", model, effort, place: { file: source, line } }
      ])
    ),
    hasHook: staged.hook !== void 0,
    home: home.path,
    scope: staged.scope,
    mayBeSkippedBy,
    pricing: staged.pricing,
    served,
    redact
  };
}
function tampering({ home, manifest, staged, hookFolder }) {
  const findings = changesSinceStaging(home, staged, hookFolder);
  if (JSON.stringify(unlessRefused(() => readManifest(home))) !== JSON.stringify(manifest)) {
    findings.push(changed("The manifest", home.manifest));
  }
  return [...findings, ...shadowedSinceStaging(home, manifest, staged)];
}
var init_judge2 = __esm({
  "src/verify/judge.ts"() {
    "use strict";
    init_diagnostics();
    init_hash();
    init_integrity();
    init_manifest();
    init_values();
    init_assess();
    init_evidence();
  }
});

// src/verify/verdict.ts
var verdict_exports = {};
__export(verdict_exports, {
  atLevel: () => atLevel,
  verdictOn: () => verdictOn
});
function verdictOn(home, manifest, host, config, terms = {}) {
  const staged = manifest?.state === "staged" ? manifest.staged : void 0;
  const { level = staged?.verify, require: require2 = [] } = terms;
  if (!manifest || !staged || !level || level === "off") return void 0;
  const { variables } = config.environment;
  const hideProviderKeys = redactor(variables, unlessRefused(() => homeProvider(home.path, variables))?.secrets);
  const traffic = host.trafficSince(manifest.since);
  const { findings, dispatch, codexRan, fingerprint, headline, lostWorkers } = judge({
    home,
    manifest,
    staged,
    hookFolder: hookFolderOf(home, manifest, host),
    served: traffic.servedModels,
    // Traffic in the proxy's log shows that Codex was not skipped, but ran elsewhere.
    mayBeSkippedBy: host.startsCodex && !traffic.isSeen ? host.name : void 0,
    require: require2,
    redact: (text) => config.redact(hideProviderKeys(text))
  });
  const all = [staged.severities, terms.severities].flatMap((each2) => each2 ?? []);
  const severities = { failOn: all.flatMap(({ failOn }) => failOn), ignore: all.flatMap(({ ignore }) => ignore) };
  return {
    outcome: {
      done: hasErrors(findings) ? `only because verify is ${level}: ${headline}` : headline,
      roles: staged.roles,
      resolutions: staged.resolutions,
      diagnostics: withSeverities(atLevel(findings, level), severities),
      home: home.given,
      dispatch,
      lostWorkers
    },
    codexRan,
    isNew: jobRecordOf(host.job, home)?.verified !== fingerprint,
    markReported: () => updateJobRecord(host.job, home, { verified: fingerprint })
  };
}
var atLevel;
var init_verdict = __esm({
  "src/verify/verdict.ts"() {
    "use strict";
    init_provider();
    init_diagnostics();
    init_job_record();
    init_manifest();
    init_severities();
    init_redact();
    init_judge2();
    atLevel = (findings, level) => level === "fail" ? findings : findings.map(asWarning);
  }
});

// src/home/role-files.ts
function ownRoleFiles(home, manifest) {
  const staged = new Map(manifest?.staged?.roles.map((role) => [role.file, role]));
  const files = /* @__PURE__ */ new Map();
  for (const file of manifest?.files ?? []) {
    const path4 = (0, import_node_path13.join)(home.path, file);
    const role = staged.get(file);
    const bytes = unlessRefused(() => readBytes(path4));
    const hash = bytes && sha256(bytes);
    const isTakenOver = role && bytes && hash !== role.sha256 && (asText(tryToml(bytes.toString())?.name) ?? role.name) !== role.name;
    if (!isTakenOver) files.set(file, entryAt(path4)?.isFile() ? hash : void 0);
  }
  return files;
}
var import_node_path13;
var init_role_files = __esm({
  "src/home/role-files.ts"() {
    "use strict";
    import_node_path13 = require("node:path");
    init_toml();
    init_diagnostics();
    init_hash();
    init_paths();
    init_read();
    init_values();
  }
});

// src/home/remove.ts
function restore({ path: path4, current, pristine }) {
  if (pristine !== current) replaceShared(path4, pristine);
}
function giveBackAgents(home, folder) {
  for (const name of namesIn(home.markdown)) {
    const original = (0, import_node_path14.join)(folder, name);
    if (!entryAt(original)) replaceShared(original, readBytes((0, import_node_path14.join)(home.markdown, name)));
  }
}
function removeOwnFiles(home, manifest, host) {
  const hookFolders = unique([home.own, hookFolderOf(home, manifest, host)]);
  const ownFiles = hookFolders.flatMap((folder) => [...Object.values(hookFiles(folder)), ...companionsIn(folder)]);
  for (const path4 of [home.config, home.hooks, ...ownFiles]) removeFile(draftBeside(path4));
  for (const path4 of [...ownFiles, home.ledger, home.records]) removeFile(path4);
  for (const folder of [home.scratch, home.markdown]) removeTree(folder);
  removeFile(home.manifest);
  for (const folder of hookFolders) removeIfEmpty(folder);
  if (manifest?.created.includes("agents")) removeIfEmpty(home.agents);
}
function removeStaging(home, manifest, host) {
  const problems = [];
  const edits = manifest?.edits;
  const { agentFolder } = host;
  attempt(problems, () => {
    for (const file of ownRoleFiles(home, manifest).keys()) removeFile((0, import_node_path14.join)(home.path, file));
  });
  attempt(edits?.hooksBefore === void 0 ? [] : problems, () => restore(readHooksFile(home, edits)));
  if (edits?.trust) attempt(problems, () => restore(readConfigFile(home, edits)));
  if (agentFolder) attempt(problems, () => giveBackAgents(home, agentFolder));
  return problems.length > 0 ? problems : collect(() => removeOwnFiles(home, manifest, host)).diagnostics;
}
function cleanHome({ home, manifest, lock }, host, unreported) {
  const problems = removeStaging(home, manifest, host);
  if (problems.length === 0)
    attempt(problems, () => updateJobRecord(host.job, home, { manifest: void 0, unreported }));
  lock.release();
  if (manifest?.created.includes(".")) removeIfEmpty(home.path);
  return problems;
}
var import_node_path14;
var init_remove = __esm({
  "src/home/remove.ts"() {
    "use strict";
    import_node_path14 = require("node:path");
    init_diagnostics();
    init_paths();
    init_read();
    init_writing();
    init_values();
    init_job_record();
    init_layout();
    init_manifest();
    init_role_files();
    init_user_files();
  }
});

// src/commands/clean.ts
async function clean(config, host) {
  const { job } = host;
  const home = stagedHome(config.home, host);
  const record = jobRecordOf(job, home);
  if (![home.own, home.hooks].some(entryAt) && !record?.manifest) return outcomeOf(NOTHING_STAGED);
  const withoutManifest = entryAt(hookFiles(home.own).script) ? "removed what was left of a staging" : NOTHING_STAGED;
  const lock = await lockHome(home, false);
  try {
    const manifest = trustedManifest(job, home);
    if (job && manifest) refuseIfHeld(home, manifest, job);
    const isOwed = record?.step !== void 0 && record.step !== job?.step;
    const owed = isOwed ? await (await Promise.resolve().then(() => (init_verdict(), verdict_exports))).verdictOn(home, record.manifest, host, config) : void 0;
    const problems = cleanHome({ home, manifest, lock }, host, owed?.isNew ? owed.outcome : record?.unreported);
    return { ...outcomeOf(manifest ? "removed the staging" : withoutManifest, problems), home: home.given };
  } finally {
    lock.release();
  }
}
var NOTHING_STAGED;
var init_clean = __esm({
  "src/commands/clean.ts"() {
    "use strict";
    init_paths();
    init_job_record();
    init_layout();
    init_lock();
    init_remove();
    init_outcome();
    NOTHING_STAGED = "nothing was staged, so there was nothing to remove";
  }
});

// src/config/find-file.ts
function findConfigFile(project, ...policies) {
  const [path4, twin] = CONFIG_FILES.map((name) => project.resolve(name)).filter(
    (each2) => project.has(each2) && !policies.some((policy) => policy && each2 === project.resolve(policy))
  );
  if (!twin) return path4;
  const place = { file: project.label(twin) };
  throw new Refusal("invalid_config", `There is a ${CONFIG_FILE} beside this file.`, "Keep one.", place);
}
var CONFIG_FILE, CONFIG_FILES, lockFileOf;
var init_find_file = __esm({
  "src/config/find-file.ts"() {
    "use strict";
    init_diagnostics();
    init_nearest();
    init_phrases();
    CONFIG_FILE = "codex-roles.yml";
    CONFIG_FILES = [CONFIG_FILE, "codex-roles.yaml"];
    lockFileOf = (configFile) => `${configFile.replace(/\.(ya?ml|json)$/i, "")}.lock`;
  }
});

// src/config/inputs.ts
var MODES, isMode, EVERY, COMPILING, CONFIGURED, SURVEYING, RUNNING_A_COMMAND, STAGING, INPUTS, INPUT_NAMES, inputOf;
var init_inputs = __esm({
  "src/config/inputs.ts"() {
    "use strict";
    MODES = {
      init: "Write a codex-roles.yml for the agents of this project.",
      check: "Check the agents, their models and the policy, and write nothing.",
      lock: "Write codex-roles.lock: the model that each selector resolves to.",
      sync: "Write the roles into the project's .codex/agents, for plain Codex. No hook.",
      doctor: "Rehearse your own Codex against a built-in model, before any paid request.",
      stage: "Write the roles and the hook into the Codex home.",
      verify: "Judge what Codex did since stage.",
      clean: "Remove all that stage added."
    };
    isMode = (name) => Object.hasOwn(MODES, name);
    EVERY = Object.keys(MODES).filter(isMode);
    COMPILING = EVERY.filter((mode2) => mode2 !== "verify" && mode2 !== "clean");
    CONFIGURED = COMPILING.filter((mode2) => mode2 !== "init");
    SURVEYING = ["init", "check", "lock"];
    RUNNING_A_COMMAND = ["stage", "doctor"];
    STAGING = ["stage", "check", "doctor"];
    INPUTS = {
      config: {
        modes: CONFIGURED,
        value: "FILE|none",
        help: "Default: codex-roles.yml, if there is one. A flag beats it."
      },
      workflow: {
        modes: COMPILING,
        value: "FILE",
        repeats: true,
        help: "Markdown with inline agents. check takes many, and globs."
      },
      agents: {
        modes: COMPILING,
        value: "PATH",
        repeats: true,
        help: "Agent files, folders or globs. A leading ! excludes."
      },
      catalog: { modes: COMPILING, value: "FILE|URL|none", help: "The live models. Default: the provider's own list." },
      "catalog-headers": {
        modes: COMPILING,
        value: '"NAME: VALUE"',
        repeats: true,
        help: "An extra header for the catalog request."
      },
      provider: {
        modes: COMPILING,
        value: "openai|github|codex",
        help: "codex asks Codex's own set-up. Default: the workflow's, else openai."
      },
      model: { modes: CONFIGURED, value: "SELECTOR", help: "The main model, to check it too. It never configures Codex." },
      aliases: {
        modes: CONFIGURED,
        value: "YAML",
        repeats: true,
        help: 'A map from alias to models, such as "sonnet: large".'
      },
      require: {
        modes: [...CONFIGURED, "verify"],
        value: "ROLES",
        repeats: true,
        help: "Roles that must complete, with commas between."
      },
      "policy-file": { modes: CONFIGURED, value: "FILE", help: "The policy, in YAML or JSON." },
      "org-policy": {
        modes: STAGING,
        value: "FILE",
        help: "The organisation's policy. It applies beside the repository's."
      },
      "rules-from": {
        modes: STAGING,
        value: "base|REF",
        help: "Read the agents, config file, lock and policy from that commit."
      },
      base: { modes: STAGING, value: "REF", help: "What the changes are counted from. Default: the pull request's base." },
      prices: {
        modes: CONFIGURED,
        value: "YAML",
        repeats: true,
        help: "A map from model to its input, cached and output price."
      },
      "fail-on": {
        modes: EVERY,
        value: "CODES",
        repeats: true,
        help: 'Warnings that count as errors. "warnings" means all.'
      },
      ignore: { modes: EVERY, value: "CODES", repeats: true, help: "Warnings to hide, with commas between." },
      update: { modes: ["lock"], help: "Resolve every selector anew, and print what moved." },
      live: { modes: ["doctor"], help: "Also send one small request for each model to the real provider." },
      hook: {
        modes: STAGING,
        isAlwaysAccepted: true,
        help: "Install no hook. verify then judges the rollouts alone."
      },
      verify: {
        modes: ["stage", "verify"],
        isAlwaysAccepted: true,
        value: "fail|warn|off",
        help: "What findings after the run do. Default: fail."
      },
      sarif: { modes: ["stage", "verify"], value: "FILE", help: "Write the workers' findings there, as SARIF." },
      transcript: { modes: ["stage", "verify"], help: "Add each worker's task, last message and commands to the report." },
      "codex-home": {
        modes: ["stage", "doctor", "verify", "clean"],
        isAlwaysAccepted: true,
        value: "FOLDER",
        help: "Default: $CODEX_HOME, else ~/.codex."
      },
      "working-directory": {
        modes: EVERY,
        value: "FOLDER",
        help: "The project that Codex runs in. Relative paths start here."
      }
    };
    INPUT_NAMES = Object.keys(INPUTS);
    inputOf = (name) => INPUTS[name];
  }
});

// src/models/provider.ts
function providerNamed(name) {
  const prefix = name?.toLowerCase() ?? "";
  return ["openai", "github"].find((provider) => PROVIDERS[provider].selectorPrefixes.includes(prefix));
}
var PROVIDERS;
var init_provider2 = __esm({
  "src/models/provider.ts"() {
    "use strict";
    PROVIDERS = {
      openai: {
        recorded: "openai",
        selectorPrefixes: ["openai"],
        entryPrefixes: ["openai", "codex"],
        publicOrigin: /^https:\/\/(\w+\.)?api\.openai\.com$/,
        ownKey: /^sk-((proj|svcacct)-|.*T3BlbkFJ)/,
        foreignKey: /^(gh[a-z]_|github_pat_|sk-(ant|or)-)/
      },
      github: {
        recorded: "copilot",
        selectorPrefixes: ["copilot", "github", "github-copilot", "github_models"],
        entryPrefixes: ["copilot", "github-copilot"],
        publicOrigin: /^https:\/\/(api\.(\w+\.)?githubcopilot\.com|copilot-api\.[\w-]+\.ghe\.com)$/,
        ownKey: /^(gh[a-z]_|github_pat_)/,
        foreignKey: /^sk-/
      }
    };
  }
});

// src/config/merge.ts
var providerFields, unlessEmpty, withSettings;
var init_merge = __esm({
  "src/config/merge.ts"() {
    "use strict";
    init_provider2();
    providerFields = (name) => ({
      provider: name === "codex" ? "openai" : providerNamed(name),
      asksCodex: name === "codex"
    });
    unlessEmpty = (given, otherwise = []) => given.length > 0 ? given : otherwise;
    withSettings = (inputs, file) => ({
      ...inputs,
      ...inputs.provider ? {} : providerFields(file.provider),
      file,
      catalog: { ...inputs.catalog, location: inputs.catalog.location ?? file.catalog },
      model: inputs.model ?? file.model,
      require: unlessEmpty(inputs.require, file.require),
      severities: {
        failOn: unlessEmpty(inputs.severities.failOn, file.failOn),
        ignore: unlessEmpty(inputs.severities.ignore, file.ignore)
      }
    });
  }
});

// src/git/git.ts
async function git({ directory, variables }, args, { input = "", onBytes } = {}) {
  try {
    const { exitCode, stdout, stderr } = await getExecOutput("git", [...NO_BARE_REPOSITORY, ...args], {
      cwd: directory,
      env: { ...variables, ...SETTINGS },
      // Even an empty input ends our process with EPIPE, when git is done before it is written.
      input: input ? Buffer.from(input) : void 0,
      listeners: { stdout: onBytes },
      ignoreReturnCode: true,
      silent: true
    });
    return { ok: exitCode === 0, stdout, reason: stderr.trim().split("\n", 1)[0] ?? "" };
  } catch (thrown) {
    return { ok: false, stdout: "", reason: messageOf(thrown) };
  }
}
var SETTINGS, NO_BARE_REPOSITORY, entriesOf3;
var init_git = __esm({
  "src/git/git.ts"() {
    "use strict";
    init_exec();
    init_diagnostics();
    SETTINGS = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", GIT_NO_REPLACE_OBJECTS: "1", LC_ALL: "C" };
    NO_BARE_REPOSITORY = ["-c", "safe.bareRepository=explicit"];
    entriesOf3 = ({ stdout }) => stdout.split("\0").filter(Boolean);
  }
});

// src/git/base.ts
function eventOf({ GITHUB_EVENT_PATH: path4 }) {
  try {
    return asMapping(path4 && parseJson((0, import_node_fs9.readFileSync)(path4, "utf8")));
  } catch {
    return {};
  }
}
function pullRequestOf(variables) {
  const event = eventOf(variables);
  const shaOf = (side) => asText(asMapping(asMapping(event.pull_request)[side]).sha);
  const branch = asText(variables.GITHUB_BASE_REF);
  const base = shaOf("base") ?? asText(asMapping(event.merge_group).base_sha) ?? (branch && `origin/${branch}`);
  return base ? { base, head: shaOf("head") } : void 0;
}
async function findCommit(repository, name) {
  if (name.startsWith("-")) return void 0;
  const { stdout } = await git(repository, ["rev-parse", "--verify", "--quiet", `${name}^{commit}`]);
  return /^[\da-f]{40,64}$/.exec(stdout.trim())?.[0];
}
async function findRef(repository, ref) {
  return await findCommit(repository, `refs/remotes/${ref}`) ?? await findCommit(repository, ref) ?? (ref.startsWith("HEAD") ? void 0 : findCommit(repository, `refs/remotes/origin/${ref}`));
}
async function findBase(repository, { base, head }) {
  const isMergeCommit = head !== void 0 && await findCommit(repository, "HEAD^2") === head;
  return isMergeCommit ? findCommit(repository, "HEAD^1") : findRef(repository, base);
}
async function unavailable(repository, ref, user) {
  const shallow = await git(repository, ["rev-parse", "--is-shallow-repository"]);
  if (!shallow.ok) {
    const problem2 = `${user} needs a git checkout, but git says: ${quote(shallow.reason, 400)}.`;
    return new Refusal("base_unavailable", problem2, "Install git, and run actions/checkout before this step.");
  }
  const wanted = ref === void 0 ? "the pull request's base" : `the commit ${quote(ref)}`;
  const problem = `${user} needs ${wanted}, which this clone lacks.`;
  if (shallow.stdout.trim() !== "true") return new Refusal("base_unavailable", problem, "Check its name, or fetch it.");
  const { GITHUB_REF = "", GITHUB_SHA } = repository.variables;
  const needsParent = ref === void 0 && /^refs\/pull\/\d+\/merge$/.test(GITHUB_REF) && pullRequestOf(repository.variables)?.head !== void 0 && await findCommit(repository, "HEAD") === GITHUB_SHA;
  return new Refusal(
    "base_unavailable",
    problem,
    needsParent ? 'Set "fetch-depth: 2" on actions/checkout.' : FETCH_ALL
  );
}
async function resolveBase(repository, ref, user) {
  const pullRequest = pullRequestOf(repository.variables);
  if (ref === void 0 && !pullRequest) {
    const problem = `${user} needs a base, and this is not the job of a pull request.`;
    throw new Refusal("base_unavailable", problem, 'Name one with "base", such as "origin/main".');
  }
  const commit = await (ref === void 0 ? pullRequest && findBase(repository, pullRequest) : findRef(repository, ref));
  if (commit) return commit;
  throw await unavailable(repository, ref, user);
}
var import_node_fs9, FETCH_ALL;
var init_base = __esm({
  "src/git/base.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    init_diagnostics();
    init_phrases();
    init_values();
    init_git();
    FETCH_ALL = 'Set "fetch-depth: 0" on actions/checkout, or run "git fetch --unshallow".';
  }
});

// src/git/commit.ts
async function filesOfCommit(repository, commit, whenMissing) {
  const listing = await git(repository, ["ls-tree", "-r", "-t", "-z", "--full-tree", commit]);
  if (!listing.ok) {
    const problem = `The files of the commit ${commit} cannot be listed: ${quote(listing.reason, 400)}.`;
    throw new Refusal("base_unavailable", problem, "Fetch it whole.");
  }
  const entries = entriesOf3(listing).map((line) => {
    const [, mode2 = "", id = "", name = ""] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(line) ?? [];
    return { path: (0, import_node_path15.join)(repository.directory, name), kind: KINDS[mode2] ?? "file", id, isSubmodule: mode2 === SUBMODULE };
  });
  return new CommitFiles(repository, entries, whenMissing);
}
var import_node_child_process, import_node_fs10, import_node_path15, SUBMODULE, KINDS, MOST_LINKS, failure2, CommitFiles;
var init_commit = __esm({
  "src/git/commit.ts"() {
    "use strict";
    import_node_child_process = require("node:child_process");
    import_node_fs10 = require("node:fs");
    import_node_path15 = require("node:path");
    init_diagnostics();
    init_file_system();
    init_paths();
    init_input_limits();
    init_phrases();
    init_values();
    init_git();
    SUBMODULE = "160000";
    KINDS = { "040000": "folder", "120000": "link", [SUBMODULE]: "folder" };
    MOST_LINKS = 40;
    failure2 = (code) => Object.assign(new Error(code), { code });
    CommitFiles = class {
      constructor(repository, entries, whenMissing) {
        this.repository = repository;
        this.whenMissing = whenMissing;
        this.root = repository.directory;
        this.byPath = new Map(entries.map((entry) => [entry.path, entry]));
        this.byPath.set(this.root, { path: this.root, kind: "folder", id: "" });
        this.byFolder = groupBy(entries, ({ path: path4 }) => (0, import_node_path15.dirname)(path4));
      }
      repository;
      whenMissing;
      root;
      byPath;
      byFolder;
      blobs = /* @__PURE__ */ new Map();
      kindAt(path4) {
        try {
          return this.kindOfReal(this.inRealFolder(path4, { links: 0 }));
        } catch {
          return void 0;
        }
      }
      /** Step by step, since a link outside the repository may lead into it, and one inside may lead out. */
      realPath(path4, followed = { links: 0 }) {
        const at = this.inRealFolder(path4, followed);
        const kind = this.kindOfReal(at);
        if (!kind) throw failure2("ENOENT");
        const entry = this.byPath.get(at);
        if (kind !== "link") return entry ? at : DISK.realPath(at);
        if (++followed.links > MOST_LINKS) throw failure2("ELOOP");
        const target = entry ? this.read(at, at, LIMITS.file).toString() : (0, import_node_fs10.readlinkSync)(at);
        return this.realPath((0, import_node_path15.isAbsolute)(target) ? target : `${(0, import_node_path15.dirname)(at)}/${target}`, followed);
      }
      list(folder) {
        const entry = this.byPath.get(folder);
        if (!entry) return DISK.list(folder);
        if (entry.isSubmodule) throw new Error("it is a submodule, whose files the commit does not hold");
        return (this.byFolder.get(folder) ?? []).map(({ path: path4, kind }) => ({ name: (0, import_node_path15.basename)(path4), kind }));
      }
      read(real, file, limit) {
        const entry = this.byPath.get(real);
        if (!entry && this.isOnDisk(real)) return DISK.read(real, file, limit);
        if (!entry || entry.kind === "folder") {
          throw new Refusal("file_unreadable", `${quote(file)} is not a regular file.`, "", { file });
        }
        const bytes = this.blobs.get(entry.id) ?? this.blob(entry.id, file, limit);
        if (bytes.length > limit.max) throw pastLimit(limit, { file });
        this.blobs.set(entry.id, bytes);
        return bytes;
      }
      /** As it is stored, whatever .gitattributes says. The readers cannot wait, so git is run in step with them. */
      blob(id, file, limit) {
        const { error: error3, status, stdout, stderr } = (0, import_node_child_process.spawnSync)("git", ["--no-replace-objects", "cat-file", "blob", id], {
          cwd: this.root,
          env: { ...this.repository.variables, GIT_TERMINAL_PROMPT: "0" },
          maxBuffer: limit.max
        });
        if (errorCode(error3) === "ENOBUFS") throw pastLimit(limit, { file });
        if (status === 0) return stdout;
        const problem = `${quote(file)} cannot be read from its commit: ${quote(error3?.message ?? stderr.toString().trim(), 400)}.`;
        throw new Refusal("file_unreadable", problem, "Check the repository out without a filter.", { file });
      }
      inRealFolder(path4, followed) {
        const parent = (0, import_node_path15.dirname)(path4);
        if (parent === path4) return path4;
        return (0, import_node_path15.join)(this.isInOtherClone(parent) ? DISK.realPath(parent) : this.realPath(parent, followed), (0, import_node_path15.basename)(path4));
      }
      kindOfReal(path4) {
        return this.byPath.get(path4)?.kind ?? (this.isOnDisk(path4) ? DISK.kindAt(path4) : void 0);
      }
      isOnDisk(path4) {
        return !isWithin(this.root, path4) || this.isInOtherClone(path4);
      }
      /** A job can check out another repository only inside its workspace. No commit can make a folder named .git. */
      isInOtherClone(path4) {
        return [...ancestors(path4)].some(
          (folder) => isWithin(this.root, folder) && !this.byPath.has(folder) && DISK.kindAt((0, import_node_path15.join)(folder, ".git")) === "folder" && realPath(folder) === folder
        );
      }
    };
  }
});

// src/config/rules-from.ts
var rules_from_exports = {};
__export(rules_from_exports, {
  readRulesFrom: () => readRulesFrom
});
async function readRulesFrom({ rulesFrom, base, directory }, project, variables) {
  const repository = { directory: project.root, variables };
  const isLinkOfCheckout = (path4) => entryAt(path4)?.isSymbolicLink() && gitRootOf(realPath((0, import_node_path16.dirname)(path4)));
  const link2 = [...ancestors(directory)].find(isLinkOfCheckout);
  if (link2)
    throw steered(`leads through the link ${quote(link2, 1e3)}`, "Give the folder itself as working-directory.");
  if ((await git(repository, ["rev-parse", "--show-superproject-working-tree"])).stdout.trim()) {
    throw steered("is in a submodule", "Check that repository out by itself.");
  }
  const commit = await resolveBase(repository, rulesFrom.toLowerCase() === "base" ? base : rulesFrom, '"rules-from"');
  const rulesCommit = commit.slice(0, SHORT_ID);
  const whenMissing = `Under rules-from, the repository's files are read from the commit ${rulesCommit}. If this pull request is the first to add them, its base has no rules yet: merge them first, tested by a check without rules-from. A file that an earlier step writes belongs outside the checkout.`;
  return { rules: project.on(await filesOfCommit(repository, commit, whenMissing)), rulesCommit };
}
var import_node_path16, SHORT_ID, steered;
var init_rules_from = __esm({
  "src/config/rules-from.ts"() {
    "use strict";
    import_node_path16 = require("node:path");
    init_diagnostics();
    init_paths();
    init_project();
    init_base();
    init_commit();
    init_git();
    init_phrases();
    SHORT_ID = 12;
    steered = (how, fix) => new Refusal(
      "outside_repository",
      `The working directory ${how}, so a pull request could choose whose rules are read under rules-from.`,
      fix
    );
  }
});

// src/role.ts
var MAIN;
var init_role = __esm({
  "src/role.ts"() {
    "use strict";
    MAIN = "main";
  }
});

// src/policy/policy.schema.ts
var gathered, closed, ROLE, mainKeys, policy_schema_default;
var init_policy_schema = __esm({
  "src/policy/policy.schema.ts"() {
    "use strict";
    init_role();
    init_list();
    gathered = (keysOf2) => Object.assign({}, ...RULES.map(keysOf2));
    closed = (properties) => ({ type: ["object", "null"], additionalProperties: false, properties });
    ROLE = { $ref: "#/definitions/rules" };
    mainKeys = ({ mainKeys: mainKeys2 = [], roleKeys = {} }) => Object.fromEntries(mainKeys2.map((key) => [key, roleKeys[key]]));
    policy_schema_default = {
      $schema: "http://json-schema.org/draft-07/schema#",
      title: "codex-roles dispatch policy",
      type: "object",
      additionalProperties: false,
      properties: {
        $schema: { description: "For editors. It is not read.", type: "string" },
        ...gathered(({ keys }) => keys),
        defaults: ROLE,
        roles: {
          description: "Rules for single roles, by name. A rule replaces the one under defaults, but deny-tools adds to it.",
          type: ["object", "null"],
          properties: { [MAIN]: { description: "Limits for the main agent.", ...closed(gathered(mainKeys)) } },
          additionalProperties: ROLE
        }
      },
      definitions: { rules: closed(gathered(({ roleKeys }) => roleKeys)) }
    };
  }
});

// src/policy/schema-errors.ts
function schemaErrors({ value, placeOf: placeOf2 }, schema) {
  if (value === null || schema.validate(value)) return [];
  const byPath = /* @__PURE__ */ new Map();
  for (const problem of schema.validate.errors ?? []) {
    const { path: path4, message } = explain(problem, schema);
    const key = JSON.stringify(path4);
    if (!byPath.has(key)) byPath.set(key, error2(schema.code, message, placeOf2(...path4)));
  }
  return [...byPath.values()];
}
function schemaAt(root, path4) {
  const follow = (node) => {
    const reference = asText(asMapping(node).$ref);
    return asMapping(reference ? pointerParts(reference).reduce((at, key) => asMapping(at)[key], root) : node);
  };
  return path4.reduce((node, key) => {
    const properties = asMapping(node.properties);
    return follow(Object.hasOwn(properties, key) ? properties[key] : node.items ?? node.additionalProperties);
  }, follow(root));
}
function hintFor2(key, root, path4) {
  const keys = keysAt(root, path4);
  const below = keys.find((each2) => keysAt(root, [...path4, each2]).includes(key));
  if (below) return ` It can stand under ${quote(below)}.`;
  if (keysAt(root, []).includes(key)) return " It stands at the top level.";
  const isOpposite = (other) => OPPOSITES.some(([one, opposite]) => one.test(key) && opposite.test(other));
  return didYouMean(
    key,
    keys.filter((other) => !isOpposite(other))
  );
}
function explain(problem, { json, subject }) {
  const path4 = pointerParts(problem.instancePath);
  const node = schemaAt(json, path4);
  const name = path4.length > 0 ? quote(path4.join(".")) : subject;
  if (problem.keyword === "additionalProperties") {
    const key = String(problem.params.additionalProperty);
    const hint = hintFor2(key, json, path4);
    return { path: [...path4, key], message: `${subject} has no key ${quote(key)} here.${hint}` };
  }
  if (problem.keyword === "required") {
    return {
      path: [...path4, problem.params.missingProperty],
      message: `${name} needs the key ${quote(problem.params.missingProperty)}.`
    };
  }
  return { path: path4, message: `${name} must be ${asText(node.$comment) ?? expectation(problem, node)}.` };
}
function expectation({ keyword, params }, node) {
  if (node.enum) return `one of ${quoteAll(asList(node.enum).map(String))}`;
  if (keyword === "minimum") return `${params.limit} or more`;
  if (keyword === "exclusiveMinimum") return `more than ${params.limit}`;
  if (keyword === "maximum") return `${params.limit} or less`;
  if (keyword === "minItems" || keyword === "minLength") return "filled in, or left out";
  return TYPE_NAMES[String(asList(node.type)[0])] ?? "written as the JSON Schema says";
}
var TYPE_NAMES, pointerParts, keysAt, DENYING, ALLOWING, OPPOSITES;
var init_schema_errors = __esm({
  "src/policy/schema-errors.ts"() {
    "use strict";
    init_diagnostics();
    init_nearest();
    init_phrases();
    init_values();
    TYPE_NAMES = {
      array: "a list",
      object: "a map of keys and values",
      integer: "a whole number, without quotes",
      number: "a number, without quotes",
      boolean: "true or false, without quotes",
      string: "text; put it in quotes"
    };
    pointerParts = (pointer) => pointer.split("/").slice(1).map((part2) => part2.replaceAll("~1", "/").replaceAll("~0", "~"));
    keysAt = (root, path4) => Object.keys(asMapping(schemaAt(root, path4).properties));
    DENYING = /disallow|den[yi]|block|forbid|exclude/i;
    ALLOWING = /(?<!dis)allow|permit|^tools$/i;
    OPPOSITES = [
      [DENYING, ALLOWING],
      [ALLOWING, DENYING],
      [/^min/i, /^max/],
      [/^max/i, /^min/]
    ];
  }
});

// node_modules/js-yaml/dist/js-yaml.mjs
function defineScalarTag(tagName, options) {
  return {
    tagName,
    nodeKind: "scalar",
    implicit: options.implicit ?? false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    implicitFirstChars: options.implicitFirstChars ?? null,
    resolve: options.resolve,
    checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
    identify: options.identify,
    represent: options.represent ?? ((data) => String(data)),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineSequenceTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "sequence",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addItem: options.addItem,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineMappingTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "mapping",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addPair: options.addPair,
    has: options.has,
    keys: options.keys,
    get: options.get,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function parseYamlInteger$2(source) {
  let value = source;
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  return sign * parseInt(value, 10);
}
function checkYamlInteger$2(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$2(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
function parseYamlInteger$1(source) {
  let value = source;
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  return sign * parseInt(value, 10);
}
function checkYamlInteger$1(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$1(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
function parseYamlInteger(source) {
  let value = source.replace(/_/g, "");
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  if (value.includes(":")) {
    let result = 0;
    for (const part2 of value.split(":")) result = result * 60 + Number(part2);
    return sign * result;
  }
  if (value !== "0" && value[0] === "0") return sign * parseInt(value, 8);
  return sign * parseInt(value, 10);
}
function checkYamlInteger(source) {
  return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
  if (!checkYamlInteger(source)) return NOT_RESOLVED;
  const result = parseYamlInteger(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
function checkYamlFloat$2(source) {
  return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
  if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
  let value = source.toLowerCase();
  const sign = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  const result = sign * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
function checkYamlFloat$1(source) {
  return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
    let value = source.toLowerCase();
    const sign = value[0] === "-" ? -1 : 1;
    if ("+-".includes(value[0])) value = value.slice(1);
    if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    if (value === ".nan") return NaN;
    const result2 = sign * parseFloat(value);
    return Number.isFinite(result2) ? result2 : NOT_RESOLVED;
  }
  if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
  const result = Number(source);
  if (Number.isFinite(result)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
function checkYamlFloat(source) {
  return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
  if (!checkYamlFloat(source)) return NOT_RESOLVED;
  let value = source.toLowerCase().replace(/_/g, "");
  const sign = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  let result = 0;
  if (value.includes(":")) {
    for (const part2 of value.split(":")) result = result * 60 + Number(part2);
    result *= sign;
  } else result = sign * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
function resolveYamlBinary(source) {
  const input = source.replace(/\s/g, "");
  if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
  const binary = atob(input);
  const result = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) result[index] = binary.charCodeAt(index);
  return result;
}
function representYamlBinary(object) {
  let binary = "";
  for (let index = 0; index < object.length; index++) binary += String.fromCharCode(object[index]);
  return btoa(binary);
}
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
  const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
  date.setUTCFullYear(year, month, day);
  return date;
}
function checkYamlTimestamp(source) {
  return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
  let match = YAML_DATE_REGEXP.exec(source);
  if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
  if (match === null) return NOT_RESOLVED;
  const year = +match[1];
  const month = +match[2] - 1;
  const day = +match[3];
  if (!match[4]) {
    const date2 = makeUtcDate(year, month, day);
    if (date2.getUTCFullYear() !== year || date2.getUTCMonth() !== month || date2.getUTCDate() !== day) return NOT_RESOLVED;
    return date2;
  }
  const hour = +match[4];
  const minute = +match[5];
  const second = +match[6];
  let fraction = 0;
  if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
  if (match[7]) {
    let value = match[7].slice(0, 3);
    while (value.length < 3) value += "0";
    fraction = +value;
  }
  const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
  if (match[9]) {
    const offsetHour = +match[10];
    const offsetMinute = +(match[11] || 0);
    if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
    const offset = (offsetHour * 60 + offsetMinute) * 6e4;
    date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
  }
  return date;
}
function isPlainObject(data) {
  if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
  const prototype = Object.getPrototypeOf(data);
  return prototype === null || prototype === Object.prototype;
}
function createTagDefinitionMap() {
  return {
    scalar: /* @__PURE__ */ Object.create(null),
    sequence: /* @__PURE__ */ Object.create(null),
    mapping: /* @__PURE__ */ Object.create(null)
  };
}
function createTagDefinitionListMap() {
  return {
    scalar: [],
    sequence: [],
    mapping: []
  };
}
function compileTags(tags) {
  const result = [];
  for (const tag of tags) {
    let index = result.length;
    for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
      const previous = result[previousIndex];
      if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
        index = previousIndex;
        break;
      }
    }
    result[index] = tag;
  }
  return result;
}
function normalizeKey(key) {
  if (Array.isArray(key)) {
    let result = "";
    for (let index = 0; index < key.length; index++) {
      if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
      let item2 = key[index];
      if (Array.isArray(item2)) return null;
      if (index > 0) result += ",";
      const remaining = MAX_SEQ_KEY_LENGTH - result.length;
      if (item2 === null || item2 === void 0) item2 = "";
      else if (typeof item2 === "object") {
        const cls = Object.prototype.toString.call(item2);
        if (cls === "[object Object]") item2 = "[object Object]";
        else if (cls === "[object Uint8Array]") item2 = "[Binary]";
      }
      const part2 = String(item2);
      if (part2.length > remaining) return result + part2.slice(0, remaining) + "...";
      result += part2;
    }
    return result;
  }
  if (typeof key === "object" && key !== null) {
    const cls = Object.prototype.toString.call(key);
    if (cls === "[object Object]") return "[object Object]";
    if (cls === "[object Uint8Array]") return null;
  }
  return String(key);
}
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
  let head = "";
  let tail = "";
  const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
  if (position - lineStart > maxHalfLength) {
    head = " ... ";
    lineStart = position - maxHalfLength + head.length;
  }
  if (lineEnd - position > maxHalfLength) {
    tail = " ...";
    lineEnd = position + maxHalfLength - tail.length;
  }
  return {
    str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
    pos: position - lineStart + head.length
  };
}
function padStart(string, max) {
  return " ".repeat(Math.max(max - string.length, 0)) + string;
}
function makeSnippet(mark, options) {
  if (!mark.buffer) return null;
  const opts = {
    ...DEFAULT_SNIPPET_OPTIONS,
    ...options
  };
  const re = /\r?\n|\r|\0/g;
  const lineStarts = [0];
  const lineEnds = [];
  let match;
  let foundLineNo = -1;
  while (match = re.exec(mark.buffer)) {
    lineEnds.push(match.index);
    lineStarts.push(match.index + match[0].length);
    if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
  }
  if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
  let result = "";
  const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
  const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
  for (let i = 1; i <= opts.linesBefore; i++) {
    if (foundLineNo - i < 0) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
    result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line2.str}
${result}`;
  }
  const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
  result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}
`;
  result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^
`;
  for (let i = 1; i <= opts.linesAfter; i++) {
    if (foundLineNo + i >= lineEnds.length) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
    result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line2.str}
`;
  }
  return result.replace(/\n$/, "");
}
function formatError(exception, compact) {
  let where2 = "";
  if (!exception.mark) return exception.reason;
  if (exception.mark.name) where2 += `in "${exception.mark.name}" `;
  where2 += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
  if (!compact && exception.mark.snippet) where2 += `

${exception.mark.snippet}`;
  return `${exception.reason} ${where2}`;
}
function simpleEscapeSequence(c) {
  switch (c) {
    case 48:
      return "\0";
    case 97:
      return "\x07";
    case 98:
      return "\b";
    case 116:
      return "	";
    case 9:
      return "	";
    case 110:
      return "\n";
    case 118:
      return "\v";
    case 102:
      return "\f";
    case 114:
      return "\r";
    case 101:
      return "\x1B";
    case 32:
      return " ";
    case 34:
      return '"';
    case 47:
      return "/";
    case 92:
      return "\\";
    case 78:
      return "\x85";
    case 95:
      return "\xA0";
    case 76:
      return "\u2028";
    case 80:
      return "\u2029";
    default:
      return "";
  }
}
function charFromCodepoint(c) {
  if (c <= 65535) return String.fromCharCode(c);
  return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
  if (c >= 48 && c <= 57) return c - 48;
  return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  return 8;
}
function skipFoldedBreaks(input, position, end) {
  let breaks = 0;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10) {
      breaks++;
      position++;
    } else if (ch === 13) {
      breaks++;
      position++;
      if (input.charCodeAt(position) === 10) position++;
    } else if (ch === 32 || ch === 9) position++;
    else break;
  }
  return {
    position,
    breaks
  };
}
function foldedBreaks(count2) {
  if (count2 === 1) return " ";
  return "\n".repeat(count2 - 1);
}
function getPlainValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold2 = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold2.breaks);
      position = captureStart = captureEnd = fold2.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 39) {
      result += input.slice(captureStart, position) + "'";
      position += 2;
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold2 = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold2.breaks);
      position = captureStart = captureEnd = fold2.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 92) {
      result += input.slice(captureStart, position);
      position++;
      const escaped = input.charCodeAt(position);
      if (escaped === 10 || escaped === 13) position = skipFoldedBreaks(input, position, end).position;
      else if (escaped < 256 && simpleEscapeCheck[escaped]) {
        result += simpleEscapeMap[escaped];
        position++;
      } else {
        let hexLength = escapedHexLen$1(escaped);
        let hexResult = 0;
        for (; hexLength > 0; hexLength--) {
          position++;
          const digit = fromHexCode$1(input.charCodeAt(position));
          hexResult = (hexResult << 4) + digit;
        }
        result += charFromCodepoint(hexResult);
        position++;
      }
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold2 = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold2.breaks);
      position = captureStart = captureEnd = fold2.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
  const textIndent = indent < 0 ? 0 : indent;
  const region = input.slice(start, end).replace(/\r\n?/g, "\n");
  const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
  let result = "";
  let didReadContent = false;
  let emptyLines = 0;
  let atMoreIndented = false;
  for (const line of lines) {
    let column = 0;
    while (column < textIndent && line.charCodeAt(column) === 32) column++;
    if (indent < 0 || column >= line.length) {
      emptyLines++;
      continue;
    }
    const content = line.slice(textIndent);
    const first = content.charCodeAt(0);
    if (folded) {
      if (first === 32 || first === 9) {
        atMoreIndented = true;
        result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
      } else if (atMoreIndented) {
        atMoreIndented = false;
        result += "\n".repeat(emptyLines + 1);
      } else if (emptyLines === 0) {
        if (didReadContent) result += " ";
      } else result += "\n".repeat(emptyLines);
    } else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
    result += content;
    didReadContent = true;
    emptyLines = 0;
  }
  if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
  else if (chomping !== CHOMPING_MODE.STRIP) {
    if (didReadContent) result += "\n";
  }
  return result;
}
function getScalarValue(input, scalar) {
  if (scalar.valueStart === NO_RANGE$3) return "";
  const { valueStart, valueEnd } = scalar;
  if (scalar.fast) return input.slice(valueStart, valueEnd);
  switch (scalar.style) {
    case SCALAR_STYLE.SINGLE_QUOTED:
      return getSingleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.DOUBLE_QUOTED:
      return getDoubleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.LITERAL_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, false);
    case SCALAR_STYLE.FOLDED_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar.indent, scalar.chomping, true);
    default:
      return getPlainValue(input, valueStart, valueEnd);
  }
}
function tagPercentDecode(source) {
  let result = "";
  let index = 0;
  while (index < source.length) {
    if (source.charCodeAt(index) !== 37) {
      result += source[index++];
      continue;
    }
    let ch = parseInt(source.slice(index + 1, index + 3), 16);
    index += 3;
    if (ch >= 192) {
      let remaining = ch < 224 ? 1 : ch < 240 ? 2 : 3;
      ch &= (1 << 6 - remaining) - 1;
      while (remaining-- > 0) {
        ch = ch << 6 | parseInt(source.slice(index + 1, index + 3), 16) & 63;
        index += 3;
      }
    }
    if (ch < 65536) result += String.fromCharCode(ch);
    else {
      ch -= 65536;
      result += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
    }
  }
  return result;
}
function tagNameFull(rawTag, tagHandlers) {
  if (rawTag.startsWith("!<") && rawTag.endsWith(">")) return tagPercentDecode(rawTag.slice(2, -1));
  const handleEnd = rawTag.indexOf("!", 1);
  const handle = handleEnd === -1 ? "!" : rawTag.slice(0, handleEnd + 1);
  return tagPercentDecode(tagHandlers?.[handle] ?? DEFAULT_TAG_HANDLERS[handle] ?? handle) + tagPercentDecode(rawTag.slice(handle.length));
}
function eventPosition$1(event) {
  if ("tagStart" in event && event.tagStart !== NO_RANGE$2) return event.tagStart;
  if ("anchorStart" in event && event.anchorStart !== NO_RANGE$2) return event.anchorStart;
  if ("valueStart" in event && event.valueStart !== NO_RANGE$2) return event.valueStart;
  if ("start" in event) return event.start;
  return 0;
}
function throwError$1(state, message) {
  YAMLException.throwAt(state.source, state.position, message, state.filename);
}
function finalizeCollection(state, position, tag, carrier) {
  try {
    return tag.finalize(carrier);
  } catch (error3) {
    if (error3 instanceof YAMLException) throw error3;
    YAMLException.throwAt(state.source, position, error3 instanceof Error ? error3.message : String(error3), state.filename);
  }
}
function constructScalar(state, event) {
  const source = getScalarValue(state.source, event);
  const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
  const strTag2 = state.schema.defaultScalarTag;
  if (rawTag !== "") {
    if (rawTag === "!") return {
      value: source,
      tag: strTag2
    };
    const tagName = tagNameFull(rawTag, state.tagHandlers);
    const scalarTag = state.schema.lookupScalarTag(tagName);
    if (scalarTag) {
      const result = scalarTag.resolve(source, true, tagName);
      if (result === NOT_RESOLVED) throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
      return {
        value: result,
        tag: scalarTag
      };
    }
    const collectionTagDef = state.schema.lookupMappingTag(tagName) ?? state.schema.lookupSequenceTag(tagName);
    if (collectionTagDef) {
      if (source !== "") throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
      const carrier = collectionTagDef.create(tagName);
      return {
        value: collectionTagDef.carrierIsResult ? carrier : finalizeCollection(state, state.position, collectionTagDef, carrier),
        tag: collectionTagDef
      };
    }
    throwError$1(state, `unknown scalar tag !<${tagName}>`);
  }
  if (event.style === SCALAR_STYLE.PLAIN) return state.schema.resolveImplicitScalarTag(source);
  return {
    value: strTag2.resolve(source, false, strTag2.tagName),
    tag: strTag2
  };
}
function collectionTagName(state, event, defaultTagName) {
  const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
  return rawTag === "" || rawTag === "!" ? defaultTagName : tagNameFull(rawTag, state.tagHandlers);
}
function isMappingTag(tag) {
  return tag.nodeKind === "mapping";
}
function chargeMergeWork(state) {
  state.totalMergeKeys++;
  if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) throwError$1(state, `merge keys exceeded maxTotalMergeKeys (${state.maxTotalMergeKeys})`);
}
function mergeKeys(state, frame, source, sourceTag) {
  chargeMergeWork(state);
  for (const sourceKey of sourceTag.keys(source)) {
    chargeMergeWork(state);
    if (frame.tag.has(frame.value, sourceKey)) continue;
    const err = frame.tag.addPair(frame.value, sourceKey, sourceTag.get(source, sourceKey));
    if (err) throwError$1(state, err);
    frame.overridable ??= /* @__PURE__ */ new Set();
    frame.overridable.add(sourceKey);
  }
}
function mergeSource(state, frame, source, sourceTag) {
  state.position = frame.keyPosition;
  if (isMappingTag(sourceTag)) mergeKeys(state, frame, source, sourceTag);
  else if (sourceTag.nodeKind === "sequence" && Array.isArray(source)) {
    if (source.length > 100) throwError$1(state, "abnormal merge sequence size");
    for (const element of source) {
      const elementTag = state.nodeTags.get(element);
      if (!elementTag) throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
      mergeKeys(state, frame, element, elementTag);
    }
  } else throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
}
function addMappingValue(state, frame, key, value, tag) {
  state.position = frame.keyPosition;
  if (frame.keyIsMerge) {
    mergeSource(state, frame, value, tag);
    return;
  }
  if (!state.json && frame.tag.has(frame.value, key) && !frame.overridable?.has(key)) throwError$1(state, "duplicated mapping key");
  const err = frame.tag.addPair(frame.value, key, value);
  if (err) throwError$1(state, err);
  frame.overridable?.delete(key);
}
function addValue(state, value, tag) {
  const frame = state.frames[state.frames.length - 1];
  if (frame.kind === "document") {
    frame.value = value;
    frame.hasValue = true;
  } else if (frame.kind === "sequence") {
    if (isMappingTag(tag)) state.nodeTags.set(value, tag);
    const err = frame.tag.addItem(frame.value, value, frame.index++);
    if (err) throwError$1(state, err);
  } else if (frame.hasKey) {
    const key = frame.key;
    frame.key = void 0;
    frame.hasKey = false;
    addMappingValue(state, frame, key, value, tag);
  } else {
    frame.key = value;
    frame.keyPosition = state.position;
    frame.hasKey = true;
    frame.keyIsMerge = tag.tagName === MERGE_TAG_NAME;
  }
}
function storeAnchor(state, event, value, tag, isValueFinal) {
  if (event.anchorStart !== NO_RANGE$2) {
    const anchor = {
      value,
      tag,
      isValueFinal
    };
    state.anchors.set(state.source.slice(event.anchorStart, event.anchorEnd), anchor);
    return anchor;
  }
  return null;
}
function constructFromEvents(events2, options) {
  const state = {
    ...DEFAULT_CONSTRUCTOR_OPTIONS,
    ...options,
    events: events2,
    documents: [],
    eventIndex: 0,
    position: 0,
    frames: [],
    anchors: /* @__PURE__ */ new Map(),
    nodeTags: /* @__PURE__ */ new Map(),
    tagHandlers: /* @__PURE__ */ Object.create(null),
    totalMergeKeys: 0,
    aliasCount: 0
  };
  while (state.eventIndex < state.events.length) {
    const event = state.events[state.eventIndex++];
    state.position = eventPosition$1(event);
    switch (event.type) {
      case EVENT_ID.DOCUMENT:
        state.anchors = /* @__PURE__ */ new Map();
        state.nodeTags = /* @__PURE__ */ new Map();
        state.aliasCount = 0;
        state.tagHandlers = /* @__PURE__ */ Object.create(null);
        for (const directive of event.directives) if (directive.kind === "tag") state.tagHandlers[directive.handle] = directive.prefix;
        state.frames.push({
          kind: "document",
          position: state.position,
          value: void 0,
          hasValue: false
        });
        break;
      case EVENT_ID.SCALAR: {
        const { value, tag } = constructScalar(state, event);
        storeAnchor(state, event, value, tag, true);
        addValue(state, value, tag);
        break;
      }
      case EVENT_ID.SEQUENCE: {
        const tagName = collectionTagName(state, event, "tag:yaml.org,2002:seq");
        const tag = state.schema.lookupSequenceTag(tagName);
        if (!tag) throwError$1(state, `unknown sequence tag !<${tagName}>`);
        const value = tag.create(tagName);
        const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
        state.frames.push({
          kind: "sequence",
          position: state.position,
          value,
          tag,
          anchor,
          index: 0
        });
        break;
      }
      case EVENT_ID.MAPPING: {
        const tagName = collectionTagName(state, event, "tag:yaml.org,2002:map");
        const tag = state.schema.lookupMappingTag(tagName);
        if (!tag) throwError$1(state, `unknown mapping tag !<${tagName}>`);
        const value = tag.create(tagName);
        const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
        state.frames.push({
          kind: "mapping",
          position: state.position,
          value,
          tag,
          anchor,
          key: void 0,
          keyPosition: state.position,
          hasKey: false,
          keyIsMerge: false,
          overridable: null
        });
        break;
      }
      case EVENT_ID.ALIAS: {
        if (state.maxAliases !== -1 && ++state.aliasCount > state.maxAliases) throwError$1(state, `aliases exceeded maxAliases (${state.maxAliases})`);
        const name = state.source.slice(event.anchorStart, event.anchorEnd);
        const anchor = state.anchors.get(name);
        if (!anchor) throwError$1(state, `unidentified alias "${name}"`);
        if (!anchor.isValueFinal) throwError$1(state, `recursive alias "${name}" is not supported for tag ${anchor.tag.tagName} because it uses finalize()`);
        addValue(state, anchor.value, anchor.tag);
        break;
      }
      case EVENT_ID.POP: {
        const frame = state.frames.pop();
        if (frame.kind === "mapping" && frame.hasKey) {
          state.position = frame.keyPosition;
          throwError$1(state, "incomplete mapping pair in event stream");
        }
        if (frame.kind === "document") state.documents.push(frame.value);
        else {
          const value = frame.tag.carrierIsResult ? frame.value : finalizeCollection(state, frame.position, frame.tag, frame.value);
          if (frame.anchor) {
            frame.anchor.value = value;
            frame.anchor.isValueFinal = true;
          }
          addValue(state, value, frame.tag);
        }
        break;
      }
    }
  }
  return state.documents;
}
function addDocumentEvent(state, explicitStart, explicitEnd) {
  state.events.push({
    type: EVENT_ID.DOCUMENT,
    explicitStart,
    explicitEnd,
    directives: state.directives
  });
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.SEQUENCE,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.MAPPING,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function insertFlowPairMappingEvent(state, snapshot) {
  state.events.splice(snapshot.eventsLength, 0, {
    type: EVENT_ID.MAPPING,
    start: snapshot.position,
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1,
    style: COLLECTION_STYLE.FLOW
  });
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
  state.events.push({
    type: EVENT_ID.SCALAR,
    valueStart,
    valueEnd,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style,
    chomping,
    indent,
    fast
  });
}
function addAliasEvent(state, anchorStart, anchorEnd) {
  state.events.push({
    type: EVENT_ID.ALIAS,
    anchorStart,
    anchorEnd
  });
}
function addPopEvent(state) {
  state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
  addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
  return {
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1
  };
}
function snapshotState(state) {
  return {
    position: state.position,
    line: state.line,
    lineStart: state.lineStart,
    lineIndent: state.lineIndent,
    firstTabInLine: state.firstTabInLine,
    eventsLength: state.events.length
  };
}
function restoreState(state, snapshot) {
  state.position = snapshot.position;
  state.line = snapshot.line;
  state.lineStart = snapshot.lineStart;
  state.lineIndent = snapshot.lineIndent;
  state.firstTabInLine = snapshot.firstTabInLine;
  state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
  YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
  return c === 10 || c === 13;
}
function isWhiteSpace(c) {
  return c === 9 || c === 32;
}
function isWsOrEol(c) {
  return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
  return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
  return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
  return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
  if (c >= 48 && c <= 57) return c - 48;
  const lc = c | 32;
  if (lc >= 97 && lc <= 102) return lc - 97 + 10;
  return -1;
}
function escapedHexLen(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  if (c === 85) return 8;
  return 0;
}
function isSimpleEscape(c) {
  return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
  if (state.input.charCodeAt(state.position) === 10) state.position++;
  else {
    state.position++;
    if (state.input.charCodeAt(state.position) === 10) state.position++;
  }
  state.line++;
  state.lineStart = state.position;
  state.lineIndent = 0;
  state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
  let lineBreaks = 0;
  let ch = state.input.charCodeAt(state.position);
  let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
  while (ch !== 0) {
    while (isWhiteSpace(ch)) {
      hasSeparation = true;
      if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
      ch = state.input.charCodeAt(++state.position);
    }
    if (allowComments && hasSeparation && ch === 35) do
      ch = state.input.charCodeAt(++state.position);
    while (!isEol(ch) && ch !== 0);
    if (!isEol(ch)) break;
    consumeLineBreak(state);
    lineBreaks++;
    hasSeparation = true;
    ch = state.input.charCodeAt(state.position);
    while (ch === 32) {
      state.lineIndent++;
      ch = state.input.charCodeAt(++state.position);
    }
  }
  return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
  const ch = state.input.charCodeAt(position);
  if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
    const following = state.input.charCodeAt(position + 3);
    return following === 0 || isWsOrEol(following);
  }
  return false;
}
function skipByteOrderMark(state) {
  if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
    state.position++;
    state.lineStart = state.position;
  }
}
function testDocumentBoundary(state) {
  if (state.position !== state.lineStart) return false;
  if (testDocumentSeparator(state)) return true;
  if (state.input.charCodeAt(state.position) !== 65279) return false;
  const snapshot = snapshotState(state);
  skipByteOrderMark(state);
  skipSeparationSpace(state, true);
  const ch = state.input.charCodeAt(state.position);
  const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
  restoreState(state, snapshot);
  return result;
}
function skipUntilLineEnd(state) {
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
  const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
  if (match !== null) {
    state.position = start + match.index + match[0].length - 1;
    throwError(state, "the stream contains non-printable characters");
  }
}
function readTagProperty(state, props, inFlow) {
  if (state.input.charCodeAt(state.position) !== 33) return false;
  if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
  const start = state.position;
  let isVerbatim = false;
  let isNamed = false;
  let tagHandle = "!";
  let ch = state.input.charCodeAt(++state.position);
  if (ch === 60) {
    isVerbatim = true;
    ch = state.input.charCodeAt(++state.position);
  } else if (ch === 33) {
    isNamed = true;
    tagHandle = "!!";
    ch = state.input.charCodeAt(++state.position);
  }
  let suffixStart = state.position;
  let tagName;
  if (isVerbatim) {
    while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
    if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
    tagName = state.input.slice(suffixStart, state.position);
    state.position++;
  } else {
    while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
      if (ch === 33) {
        if (!isNamed) {
          tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
          if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
          isNamed = true;
          suffixStart = state.position + 1;
        } else throwError(state, "tag suffix cannot contain exclamation marks");
      }
      ch = state.input.charCodeAt(++state.position);
    }
    tagName = state.input.slice(suffixStart, state.position);
    if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
  }
  if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
  if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
  props.tagStart = start;
  props.tagEnd = state.position;
  return true;
}
function readAnchorProperty(state, props) {
  if (state.input.charCodeAt(state.position) !== 38) return false;
  if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
  props.anchorStart = start;
  props.anchorEnd = state.position;
  return true;
}
function readAlias(state, props) {
  if (state.input.charCodeAt(state.position) !== 42) return false;
  if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
  addAliasEvent(state, start, state.position);
  return true;
}
function readFlowScalarBreak(state, nodeIndent) {
  skipSeparationSpace(state, false);
  if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 39) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 39) {
      if (state.input.charCodeAt(state.position + 1) === 39) {
        simple = false;
        state.position += 2;
        continue;
      }
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 34) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 34) {
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (ch === 92) {
      simple = false;
      const escapeStart = state.position;
      const escaped = state.input.charCodeAt(++state.position);
      if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
      else if (isSimpleEscape(escaped)) state.position++;
      else {
        let hexLength = escapedHexLen(escaped);
        let codePoint = 0;
        if (hexLength === 0) throwError(state, "unknown escape sequence");
        while (hexLength-- > 0) {
          state.position++;
          const digit = fromHexCode(state.input.charCodeAt(state.position));
          if (digit < 0) throwError(state, "expected hexadecimal character");
          codePoint = codePoint * 16 + digit;
        }
        if (codePoint > 1114111) {
          state.position = escapeStart;
          throwError(state, "expected a valid Unicode code point");
        }
        state.position++;
      }
    } else if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  let chomping = CHOMPING_MODE.CLIP;
  let indent = -1;
  let detectedIndent = false;
  if (ch !== 124 && ch !== 62) return false;
  const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    const current = state.input.charCodeAt(state.position);
    const digit = fromDecimalCode(current);
    if (current === 43 || current === 45) {
      if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
      chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
      state.position++;
    } else if (digit >= 0) {
      if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
      if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
      indent = parentIndent + digit - 1;
      detectedIndent = true;
      state.position++;
    } else break;
  }
  let hadWhitespace = false;
  while (isWhiteSpace(state.input.charCodeAt(state.position))) {
    hadWhitespace = true;
    state.position++;
  }
  if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
  let contentIndent = detectedIndent ? indent : -1;
  let maxLeadingIndent = 0;
  const valueStart = state.position;
  let valueEnd = state.position;
  while (state.input.charCodeAt(state.position) !== 0) {
    const linePosition = state.position;
    let column = 0;
    while (state.input.charCodeAt(linePosition + column) === 32) column++;
    const first = state.input.charCodeAt(linePosition + column);
    if (first === 0) {
      if (contentIndent >= 0) {
        if (column > contentIndent) valueEnd = linePosition + column;
      } else if (column > 0) valueEnd = linePosition + column;
      break;
    }
    if (testDocumentBoundary(state)) break;
    if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
    if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
      if (first === 9 && column < parentIndent) {
        state.position = linePosition + column;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (column >= parentIndent && column < maxLeadingIndent) {
        state.position = linePosition + column;
        throwError(state, "bad indentation of a mapping entry");
      }
    }
    if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
    const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
    if (first !== 0 && !isEol(first) && column < requiredIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    skipUntilLineEnd(state);
    valueEnd = state.position;
    if (isEol(state.input.charCodeAt(state.position))) {
      consumeLineBreak(state);
      valueEnd = state.position;
    }
  }
  checkPrintable(state, valueStart, valueEnd);
  addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
  return true;
}
function canStartPlainScalar(state, nodeContext) {
  const ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
  if (ch === 63 || ch === 45) {
    const following = state.input.charCodeAt(state.position + 1);
    if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
  }
  return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
  if (!canStartPlainScalar(state, nodeContext)) return false;
  const start = state.position;
  let end = state.position;
  let ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  let multiline = false;
  while (ch !== 0) {
    if (testDocumentBoundary(state)) break;
    if (ch === 58) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
    } else if (ch === 35) {
      if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
    } else if (inFlow && isFlowIndicator(ch)) break;
    else if (isEol(ch)) {
      const savedPosition = state.position;
      const savedLine = state.line;
      const savedLineStart = state.lineStart;
      const savedLineIndent = state.lineIndent;
      skipSeparationSpace(state, false);
      if (state.lineIndent >= nodeIndent) {
        multiline = true;
        ch = state.input.charCodeAt(state.position);
        continue;
      }
      state.position = savedPosition;
      state.line = savedLine;
      state.lineStart = savedLineStart;
      state.lineIndent = savedLineIndent;
      break;
    }
    if (!isWhiteSpace(ch)) end = state.position + 1;
    ch = state.input.charCodeAt(++state.position);
  }
  if (end === start) return false;
  checkPrintable(state, start, end);
  addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
  return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
  const startLine = state.line;
  skipSeparationSpace(state, true);
  if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  const isMapping2 = ch === 123;
  const start = state.position;
  let readNext = true;
  if (ch !== 91 && ch !== 123) return false;
  const terminator = isMapping2 ? 125 : 93;
  if (isMapping2) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    skipFlowSeparationSpace(state, nodeIndent);
    let ch2 = state.input.charCodeAt(state.position);
    if (ch2 === terminator) {
      state.position++;
      addPopEvent(state);
      return true;
    } else if (!readNext) throwError(state, "missed comma between flow collection entries");
    else if (ch2 === 44) throwError(state, "expected the node content, but found ','");
    let isPair = false;
    let isExplicitPair = false;
    if (ch2 === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
      isPair = isExplicitPair = true;
      state.position += 1;
      skipFlowSeparationSpace(state, nodeIndent);
    }
    const entryLine = state.line;
    const entryStart = snapshotState(state);
    const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
    skipFlowSeparationSpace(state, nodeIndent);
    ch2 = state.input.charCodeAt(state.position);
    if ((isMapping2 || isExplicitPair || state.line === entryLine) && ch2 === 58) {
      isPair = true;
      state.position++;
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping2) {
        insertFlowPairMappingEvent(state, entryStart);
        if (!keyWasRead) addEmptyScalarEvent(state);
      } else if (!keyWasRead) addEmptyScalarEvent(state);
      if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping2) addPopEvent(state);
    } else if (isMapping2 && isPair) {
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
    } else if (isMapping2) addEmptyScalarEvent(state);
    else if (isPair) {
      insertFlowPairMappingEvent(state, entryStart);
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
      addPopEvent(state);
    }
    ch2 = state.input.charCodeAt(state.position);
    if (ch2 === 44) {
      readNext = true;
      state.position++;
    } else readNext = false;
  }
  throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
  if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
  addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
  while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
    if (state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const entryLine = state.line;
    state.position++;
    const hadBreak = skipSeparationSpace(state, true) > 0;
    if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
    if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
    else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
    skipSeparationSpace(state, true);
    if (state.lineIndent < nodeIndent || state.position >= state.length) break;
    if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
    if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
  }
  addPopEvent(state);
  return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
  let atExplicitKey = false;
  let detected = false;
  let mappingOpened = false;
  let pendingExplicitKey = false;
  if (state.firstTabInLine !== -1) return false;
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0) {
    if (!atExplicitKey && state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const following = state.input.charCodeAt(state.position + 1);
    const entryLine = state.line;
    if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
      if (!mappingOpened) {
        addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
        mappingOpened = true;
      }
      if (ch === 63) {
        if (atExplicitKey) addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = true;
      } else if (atExplicitKey) atExplicitKey = false;
      else {
        addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = false;
      }
      state.position += 1;
      pendingExplicitKey = true;
    } else {
      if (atExplicitKey) {
        addEmptyScalarEvent(state);
        atExplicitKey = false;
      }
      const beforeKey = snapshotState(state);
      if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
      if (state.line === entryLine) {
        ch = state.input.charCodeAt(state.position);
        while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
        if (ch === 58) {
          ch = state.input.charCodeAt(++state.position);
          if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
          if (!mappingOpened) {
            state.events.splice(beforeKey.eventsLength, 0, {
              type: EVENT_ID.MAPPING,
              start: beforeKey.position,
              anchorStart: props.anchorStart,
              anchorEnd: props.anchorEnd,
              tagStart: props.tagStart,
              tagEnd: props.tagEnd,
              style: COLLECTION_STYLE.BLOCK
            });
            mappingOpened = true;
          }
          detected = true;
          atExplicitKey = false;
          pendingExplicitKey = false;
        } else if (detected) throwError(state, "expected ':' after a mapping key");
        else {
          if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
            restoreState(state, beforeKey);
            return false;
          }
          return true;
        }
      } else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
      else {
        if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
          restoreState(state, beforeKey);
          return false;
        }
        return true;
      }
    }
    if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
    if (!atExplicitKey) {
      if (pendingExplicitKey) {
        addEmptyScalarEvent(state);
        pendingExplicitKey = false;
      }
    }
    skipSeparationSpace(state, true);
    ch = state.input.charCodeAt(state.position);
    if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
    else if (state.lineIndent < nodeIndent) break;
  }
  if (!detected) return false;
  if (atExplicitKey) addEmptyScalarEvent(state);
  if (mappingOpened) addPopEvent(state);
  return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
  if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
  state.depth++;
  let indentStatus = 1;
  let atNewLine = false;
  let hasContent = false;
  let propertyStart = null;
  const props = emptyProperties();
  let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
  let allowBlockCollections = allowBlockScalars;
  const allowBlockStyles = allowBlockScalars;
  if (allowToSeek && skipSeparationSpace(state, true)) {
    atNewLine = true;
    if (state.lineIndent > parentIndent) indentStatus = 1;
    else if (state.lineIndent === parentIndent) indentStatus = 0;
    else indentStatus = -1;
  }
  if (indentStatus === 1) while (true) {
    const ch = state.input.charCodeAt(state.position);
    if (ch !== 33 && ch !== 38) break;
    if (atNewLine && indentStatus !== 1) break;
    if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1)) {
      const fallbackState = snapshotState(state);
      const flowIndent = parentIndent + 1;
      if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
        state.depth--;
        return true;
      }
      restoreState(state, fallbackState);
    }
    if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
    const propertyState = snapshotState(state);
    if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
    if (propertyStart === null) propertyStart = propertyState;
    if (skipSeparationSpace(state, true)) {
      atNewLine = true;
      allowBlockCollections = allowBlockStyles;
      if (state.lineIndent > parentIndent) indentStatus = 1;
      else if (state.lineIndent === parentIndent) indentStatus = 0;
      else indentStatus = -1;
    } else allowBlockCollections = false;
  }
  if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
  if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
    const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
    const blockIndent = state.position - state.lineStart;
    if (indentStatus === 1) {
      if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent = true;
      else {
        const ch = state.input.charCodeAt(state.position);
        if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
          const fallbackState = snapshotState(state);
          const propertyIndent = propertyStart.position - propertyStart.lineStart;
          restoreState(state, propertyStart);
          if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent = true;
          else restoreState(state, fallbackState);
        }
        if (!hasContent && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent = true;
      }
    } else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
  }
  allowBlockScalars = allowBlockScalars && !hasContent;
  if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
    addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
    hasContent = true;
  }
  state.depth--;
  return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
  if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
  state.position++;
  const nameStart = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
  const name = state.input.slice(nameStart, state.position);
  const args = [];
  if (name.length === 0) throwError(state, "directive name must not be less than one character in length");
  while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
    while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
    if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
    const start = state.position;
    while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
    args.push(state.input.slice(start, state.position));
  }
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  if (name === "YAML") {
    if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
    if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
    const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
    if (match === null) throwError(state, "ill-formed argument of the YAML directive");
    if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
    state.directives.push({
      kind: "yaml",
      version: args[0]
    });
  } else if (name === "TAG") {
    if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
    const [handle, prefix] = args;
    if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
    if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
    if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
    state.tagHandlers[handle] = prefix;
    state.directives.push({
      kind: "tag",
      handle,
      prefix
    });
  }
  return true;
}
function readDocument(state) {
  state.directives = [];
  state.tagHandlers = /* @__PURE__ */ Object.create(null);
  let hasDirectives = false;
  skipSeparationSpace(state, true);
  while (readDirective(state)) {
    hasDirectives = true;
    skipSeparationSpace(state, true);
  }
  let explicitStart = false;
  let explicitEnd = false;
  let allowCompact = true;
  if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
    explicitStart = true;
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    allowCompact = state.line > markerLine;
  } else if (hasDirectives) throwError(state, "directives end mark is expected");
  const documentEventIndex = state.events.length;
  if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    return;
  }
  addDocumentEvent(state, explicitStart, false);
  if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
  skipSeparationSpace(state, true);
  if (state.position === state.lineStart && testDocumentSeparator(state)) {
    explicitEnd = state.input.charCodeAt(state.position) === 46;
    if (explicitEnd) {
      const markerLine = state.line;
      state.position += 3;
      skipSeparationSpace(state, true);
      if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    }
  }
  const documentEvent = state.events[documentEventIndex];
  if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
  addPopEvent(state);
  if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
function parseEvents(input, options) {
  const length = input.length;
  const state = {
    ...DEFAULT_PARSER_OPTIONS,
    ...options,
    input: `${input}\0`,
    length,
    position: 0,
    line: 0,
    lineStart: 0,
    lineIndent: 0,
    firstTabInLine: -1,
    depth: 0,
    directives: [],
    tagHandlers: /* @__PURE__ */ Object.create(null),
    events: []
  };
  const nullpos = input.indexOf("\0");
  if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", state.filename);
  while (state.position < state.length) {
    skipByteOrderMark(state);
    skipSeparationSpace(state, true);
    if (state.position >= state.length) break;
    const documentStart = state.position;
    readDocument(state);
    if (state.position === documentStart)
      throwError(state, "can not read a document");
  }
  return state.events;
}
function hasBit(mask, bit) {
  return (mask & 1 << bit) !== 0;
}
function _preferredQuotedStyle(layout) {
  if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
  return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
  if (!layout.presenterOptions.quoteFlowKeys) return;
  if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
  layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
  if (!layout.presenterOptions.forceQuotes) return;
  if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
  if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
  layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
  if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
  const value = layout.node.value;
  const multiline = value.indexOf("\n") !== -1;
  if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
    if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
    return;
  }
  const w = layout.presenterOptions.lineWidth;
  if (w === -1) {
    if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
    return;
  }
  const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
  let position = 0;
  let shouldFold = false;
  while (position <= value.length) {
    let lineEnd = value.length;
    const nextLineBreak = value.indexOf("\n", position);
    if (nextLineBreak !== -1) lineEnd = nextLineBreak;
    const line = value.slice(position, lineEnd);
    if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) shouldFold = true;
    if (nextLineBreak === -1) break;
    position = nextLineBreak + 1;
  }
  if (shouldFold) layout.style = SCALAR_STYLE.FOLDED_BLOCK;
  else if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
  if (layout.parent !== null) return;
  if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
  if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
  if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
var NOT_RESOLVED, strTag, NULL_VALUES$1, nullCoreTag, nullJsonTag, NULL_VALUES, nullYaml11Tag, TRUE_VALUES$2, FALSE_VALUES$2, boolCoreTag, TRUE_VALUES$1, FALSE_VALUES$1, boolJsonTag, TRUE_VALUES, FALSE_VALUES, boolYaml11Tag, YAML_INTEGER_IMPLICIT_PATTERN$1, YAML_INTEGER_EXPLICIT_PATTERN$1, intCoreTag, YAML_INTEGER_IMPLICIT_PATTERN, YAML_INTEGER_EXPLICIT_PATTERN, intJsonTag, YAML_INTEGER_PATTERN, intYaml11Tag, YAML_FLOAT_PATTERN$1, YAML_FLOAT_SPECIAL_PATTERN$1, floatCoreTag, YAML_FLOAT_IMPLICIT_PATTERN, YAML_FLOAT_EXPLICIT_PATTERN, floatJsonTag, YAML_FLOAT_PATTERN, YAML_FLOAT_SPECIAL_PATTERN, floatYaml11Tag, mergeTag, BASE64_PATTERN, binaryTag, YAML_DATE_REGEXP, YAML_TIMESTAMP_REGEXP, timestampTag, seqTag, omapTag, pairsTag, mapTag, setTag, Schema, FAILSAFE_SCHEMA, JSON_SCHEMA, CORE_SCHEMA, YAML11_SCHEMA, DUMP_SCHEMA, realMapTag, MAX_SEQ_KEY_ITEMS, MAX_SEQ_KEY_LENGTH, legacyMapTag, DEFAULT_SNIPPET_OPTIONS, YAMLException, EVENT_ID, SCALAR_STYLE, COLLECTION_STYLE, CHOMPING_MODE, NO_RANGE$3, simpleEscapeCheck, simpleEscapeMap, DEFAULT_TAG_HANDLERS, TAG_SUFFIX_CHARS, TAG_URI_CHARS, NO_RANGE$2, MERGE_TAG_NAME, DEFAULT_CONSTRUCTOR_OPTIONS, NO_RANGE$1, HAS_OWN, CONTEXT_FLOW_IN, CONTEXT_FLOW_OUT, CONTEXT_BLOCK_IN, CONTEXT_BLOCK_OUT, PATTERN_NON_PRINTABLE, PATTERN_FLOW_INDICATORS, PATTERN_TAG_HANDLE, NS_URI_CHAR, NS_TAG_CHAR, PATTERN_TAG_URI, PATTERN_TAG_SUFFIX, PATTERN_TAG_PREFIX, DEFAULT_PARSER_OPTIONS, DEFAULT_LOAD_OPTIONS, DEFAULT_SCALAR_STYLE_RULES, SRC_C_PRINTABLE, SRC_B_CHAR, SRC_C_BYTE_ORDER_MARK, SRC_S_WHITE, SRC_NB_CHAR, SRC_NS_CHAR, SRC_NB_JSON, SRC_C_INDICATOR, SRC_C_FLOW_INDICATOR, SRC_NS_PLAIN_SAFE_FLOW_OUT, SRC_NS_PLAIN_SAFE_FLOW_IN, SRC_NS_PLAIN_FIRST_FLOW_OUT, SRC_NS_PLAIN_FIRST_FLOW_IN, SRC_NS_PLAIN_CHAR_FLOW_OUT, SRC_NS_PLAIN_CHAR_FLOW_IN, SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT, SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN, SRC_NS_PLAIN_ONE_LINE_FLOW_OUT, SRC_NS_PLAIN_ONE_LINE_FLOW_IN, SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY, SRC_NS_PLAIN_ONE_LINE_FLOW_KEY, SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT, SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN, SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT, SRC_NS_PLAIN_MULTI_LINE_FLOW_IN, NS_PLAIN_FLOW_OUT, NS_PLAIN_FLOW_IN, NS_PLAIN_BLOCK_KEY, NS_PLAIN_FLOW_KEY, NB_SINGLE_ONE_LINE, NB_SINGLE_MULTI_LINE, BLOCK_SCALAR_CONTENT, DEFAULT_PRESENTER_OPTIONS, DEFAULT_DUMP_OPTIONS, EVENT_DOCUMENT, EVENT_SEQUENCE, EVENT_MAPPING, EVENT_SCALAR, EVENT_ALIAS, EVENT_POP, SCALAR_STYLE_PLAIN, SCALAR_STYLE_SINGLE_QUOTED, SCALAR_STYLE_DOUBLE_QUOTED, SCALAR_STYLE_LITERAL_BLOCK, SCALAR_STYLE_FOLDED_BLOCK, COLLECTION_STYLE_BLOCK, COLLECTION_STYLE_FLOW, CHOMPING_CLIP, CHOMPING_STRIP, CHOMPING_KEEP;
var init_js_yaml = __esm({
  "node_modules/js-yaml/dist/js-yaml.mjs"() {
    NOT_RESOLVED = /* @__PURE__ */ Symbol("NOT_RESOLVED");
    strTag = defineScalarTag("tag:yaml.org,2002:str", {
      resolve: (source) => source,
      identify: (data) => typeof data === "string"
    });
    NULL_VALUES$1 = [
      "",
      "~",
      "null",
      "Null",
      "NULL"
    ];
    nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
      implicit: true,
      implicitFirstChars: [
        "",
        "~",
        "n",
        "N"
      ],
      resolve: (source) => {
        if (NULL_VALUES$1.indexOf(source) !== -1) return null;
        return NOT_RESOLVED;
      },
      identify: (object) => object === null,
      represent: () => "null"
    });
    nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
      implicit: true,
      implicitFirstChars: ["n"],
      resolve: (source, isExplicit) => {
        if (source === "null" || isExplicit && source === "") return null;
        return NOT_RESOLVED;
      },
      identify: (object) => object === null,
      represent: () => "null"
    });
    NULL_VALUES = [
      "",
      "~",
      "null",
      "Null",
      "NULL"
    ];
    nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
      implicit: true,
      implicitFirstChars: [
        "",
        "~",
        "n",
        "N"
      ],
      resolve: (source) => {
        if (NULL_VALUES.indexOf(source) !== -1) return null;
        return NOT_RESOLVED;
      },
      identify: (object) => object === null,
      represent: () => "null"
    });
    TRUE_VALUES$2 = [
      "true",
      "True",
      "TRUE"
    ];
    FALSE_VALUES$2 = [
      "false",
      "False",
      "FALSE"
    ];
    boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
      implicit: true,
      implicitFirstChars: [
        "t",
        "T",
        "f",
        "F"
      ],
      resolve: (source) => {
        if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
        if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
        return NOT_RESOLVED;
      },
      identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
      represent: (object) => object ? "true" : "false"
    });
    TRUE_VALUES$1 = ["true"];
    FALSE_VALUES$1 = ["false"];
    boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
      implicit: true,
      implicitFirstChars: ["t", "f"],
      resolve: (source) => {
        if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
        if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
        return NOT_RESOLVED;
      },
      identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
      represent: (object) => object ? "true" : "false"
    });
    TRUE_VALUES = [
      "true",
      "True",
      "TRUE",
      "y",
      "Y",
      "yes",
      "Yes",
      "YES",
      "on",
      "On",
      "ON"
    ];
    FALSE_VALUES = [
      "false",
      "False",
      "FALSE",
      "n",
      "N",
      "no",
      "No",
      "NO",
      "off",
      "Off",
      "OFF"
    ];
    boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
      implicit: true,
      implicitFirstChars: [
        "y",
        "Y",
        "n",
        "N",
        "t",
        "T",
        "f",
        "F",
        "o",
        "O"
      ],
      resolve: (source) => {
        if (TRUE_VALUES.indexOf(source) !== -1) return true;
        if (FALSE_VALUES.indexOf(source) !== -1) return false;
        return NOT_RESOLVED;
      },
      identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
      represent: (object) => object ? "true" : "false"
    });
    YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
    YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
    intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
      implicit: true,
      implicitFirstChars: [
        "-",
        "+",
        ..."0123456789"
      ],
      resolve: resolveYamlInteger$2,
      checkPattern: checkYamlInteger$2,
      identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
      represent: (object) => object.toString(10)
    });
    YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
    YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
    intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
      implicit: true,
      implicitFirstChars: ["-", ..."0123456789"],
      resolve: resolveYamlInteger$1,
      checkPattern: checkYamlInteger$1,
      identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
      represent: (object) => object.toString(10)
    });
    YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
    intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
      implicit: true,
      implicitFirstChars: [
        "-",
        "+",
        ..."0123456789"
      ],
      resolve: resolveYamlInteger,
      checkPattern: checkYamlInteger,
      identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
      represent: (object) => object.toString(10)
    });
    YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
      implicit: true,
      implicitFirstChars: [
        "-",
        "+",
        ".",
        ..."0123456789"
      ],
      resolve: resolveYamlFloat$2,
      checkPattern: checkYamlFloat$2,
      identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
      represent: representYamlFloat$2
    });
    YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
    YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
      implicit: true,
      implicitFirstChars: ["-", ..."0123456789"],
      resolve: resolveYamlFloat$1,
      checkPattern: checkYamlFloat$1,
      identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
      represent: representYamlFloat$1
    });
    YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
      implicit: true,
      implicitFirstChars: [
        "-",
        "+",
        ".",
        ..."0123456789"
      ],
      resolve: resolveYamlFloat,
      checkPattern: checkYamlFloat,
      identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
      represent: representYamlFloat
    });
    mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
      implicit: true,
      implicitFirstChars: ["<"],
      resolve: (source, isExplicit) => {
        if (source === "<<" || isExplicit && source === "") return "<<";
        return NOT_RESOLVED;
      },
      identify: () => false
    });
    BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
    binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
      resolve: resolveYamlBinary,
      identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
      represent: representYamlBinary
    });
    YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
    YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
    timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
      implicit: true,
      implicitFirstChars: [..."0123456789"],
      resolve: resolveYamlTimestamp,
      checkPattern: checkYamlTimestamp,
      identify: (object) => {
        if (!(object instanceof Date)) return false;
        const year = object.getUTCFullYear();
        return year >= 0 && year <= 9999;
      },
      represent: (object) => object.toISOString()
    });
    seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
      create: () => [],
      addItem: (container, item2) => {
        container.push(item2);
      },
      identify: Array.isArray
    });
    omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
      create: () => ({
        list: [],
        seen: /* @__PURE__ */ new Set()
      }),
      addItem: (carrier, item2) => {
        let key;
        if (item2 instanceof Map) {
          if (item2.size !== 1) return "cannot resolve an ordered map item";
          key = item2.keys().next().value;
        } else if (isPlainObject(item2)) {
          const itemKeys = Object.keys(item2);
          if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
          key = itemKeys[0];
        } else return "cannot resolve an ordered map item";
        if (carrier.seen.has(key)) return "duplicate key in ordered map";
        carrier.seen.add(key);
        carrier.list.push(item2);
        return "";
      },
      finalize: (carrier) => carrier.list,
      identify: () => false
    });
    pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
      create: () => [],
      addItem: (container, item2) => {
        if (item2 instanceof Map) {
          if (item2.size !== 1) return "cannot resolve a pairs item";
          container.push(item2.entries().next().value);
          return "";
        }
        if (Object.prototype.toString.call(item2) !== "[object Object]") return "cannot resolve a pairs item";
        const object = item2;
        const keys = Object.keys(object);
        if (keys.length !== 1) return "cannot resolve a pairs item";
        container.push([keys[0], object[keys[0]]]);
        return "";
      },
      identify: () => false
    });
    mapTag = defineMappingTag("tag:yaml.org,2002:map", {
      create: () => ({}),
      identify: isPlainObject,
      represent: (o) => {
        const map = /* @__PURE__ */ new Map();
        for (const key of Object.keys(o)) map.set(key, o[key]);
        return map;
      },
      addPair: (container, key, value) => {
        if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
        const normalizedKey = String(key);
        if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
          value,
          enumerable: true,
          configurable: true,
          writable: true
        });
        else container[normalizedKey] = value;
        return "";
      },
      has: (container, key) => {
        if (key !== null && typeof key === "object") return false;
        return Object.prototype.hasOwnProperty.call(container, String(key));
      },
      keys: (container) => Object.keys(container),
      get: (container, key) => {
        const normalizedKey = String(key);
        if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
        return container[normalizedKey];
      }
    });
    setTag = defineMappingTag("tag:yaml.org,2002:set", {
      create: () => /* @__PURE__ */ new Set(),
      identify: (data) => data instanceof Set,
      represent: (data) => {
        const map = /* @__PURE__ */ new Map();
        for (const key of data) map.set(key, null);
        return map;
      },
      addPair: (container, key, value) => {
        if (value !== null) return "cannot resolve a set item";
        container.add(key);
        return "";
      },
      has: (container, key) => container.has(key),
      keys: (container) => container.keys(),
      get: () => null
    });
    Schema = class Schema2 {
      tags;
      /** @internal */
      implicitScalarTags;
      /**
      * Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
      * the resolvers that may match that key, in schema order; a key absent from
      * the map uses
      * {@link Schema.implicitScalarAnyFirstChar}
      * (resolvers that declared no first-char constraint, so they apply to any
      * first character).
      */
      implicitScalarByFirstChar;
      implicitScalarAnyFirstChar;
      /**
      * The default scalar tag (`!!str`), resolved once so the composer's fallback
      * for unresolved plain scalars avoids a keyed lookup per scalar.
      *
      * @internal
      */
      defaultScalarTag;
      /**
      * The default container tags (`!!seq` / `!!map`), used by the dumper: when a
      * value is identified by its default tag, the tag is implicit and not
      * printed. Undefined if the schema does not define them (then such values
      * can't be dumped).
      *
      * @internal
      */
      defaultSequenceTag;
      /** @internal */
      defaultMappingTag;
      exact;
      prefix;
      constructor(tags) {
        const compiledTags = compileTags(tags);
        const implicitScalarTags = [];
        const exact = createTagDefinitionMap();
        const prefix = createTagDefinitionListMap();
        for (const tag of compiledTags) {
          if (tag.nodeKind === "scalar" && tag.implicit) {
            if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
            implicitScalarTags.push(tag);
          }
          switch (tag.nodeKind) {
            case "scalar":
              if (tag.matchByTagPrefix) prefix.scalar.push(tag);
              else exact.scalar[tag.tagName] = tag;
              break;
            case "sequence":
              if (tag.matchByTagPrefix) prefix.sequence.push(tag);
              else exact.sequence[tag.tagName] = tag;
              break;
            case "mapping":
              if (tag.matchByTagPrefix) prefix.mapping.push(tag);
              else exact.mapping[tag.tagName] = tag;
          }
        }
        const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
        const keys = /* @__PURE__ */ new Set();
        for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
        const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
        for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
        const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
        if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
        this.tags = compiledTags;
        this.implicitScalarTags = implicitScalarTags;
        this.implicitScalarByFirstChar = implicitScalarByFirstChar;
        this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
        this.defaultScalarTag = defaultScalarTag;
        this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
        this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
        this.exact = exact;
        this.prefix = prefix;
      }
      /** @internal */
      lookupScalarTag(tagName) {
        const exactTag = this.exact.scalar[tagName];
        if (exactTag) return exactTag;
        for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
      }
      /** @internal */
      lookupSequenceTag(tagName) {
        const exactTag = this.exact.sequence[tagName];
        if (exactTag) return exactTag;
        for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
      }
      /** @internal */
      lookupMappingTag(tagName) {
        const exactTag = this.exact.mapping[tagName];
        if (exactTag) return exactTag;
        for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
      }
      /** @internal */
      resolveImplicitScalarTag(source) {
        const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
        for (const tag2 of candidates) {
          const value = tag2.resolve(source, false, tag2.tagName);
          if (value !== NOT_RESOLVED) return {
            value,
            tag: tag2
          };
        }
        const tag = this.defaultScalarTag;
        return {
          value: tag.resolve(source, false, tag.tagName),
          tag
        };
      }
      /** @internal */
      checkImplicitScalarTag(source) {
        const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
        for (const tag of candidates) if (tag.checkPattern(source)) return tag;
        return this.defaultScalarTag;
      }
      /**
      * Creates a new schema with the specified tags added. If a tag already
      * exists, it is replaced by the specified tag.
      *
      * @example
      *
      * ```javascript
      * import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
      *
      * const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
      * ```
      */
      withTags(...tags) {
        let flatTags = [];
        for (const tag of tags) flatTags = flatTags.concat(tag);
        return new Schema2([...this.tags, ...flatTags]);
      }
    };
    FAILSAFE_SCHEMA = new Schema([
      strTag,
      seqTag,
      mapTag
    ]);
    JSON_SCHEMA = new Schema([
      ...FAILSAFE_SCHEMA.tags,
      nullJsonTag,
      boolJsonTag,
      intJsonTag,
      floatJsonTag
    ]);
    CORE_SCHEMA = new Schema([
      ...FAILSAFE_SCHEMA.tags,
      nullCoreTag,
      boolCoreTag,
      intCoreTag,
      floatCoreTag
    ]);
    YAML11_SCHEMA = new Schema([
      ...FAILSAFE_SCHEMA.tags,
      nullYaml11Tag,
      boolYaml11Tag,
      intYaml11Tag,
      floatYaml11Tag,
      timestampTag,
      mergeTag,
      binaryTag,
      omapTag,
      pairsTag,
      setTag
    ]);
    DUMP_SCHEMA = YAML11_SCHEMA.withTags({
      ...intYaml11Tag,
      checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
    }, {
      ...floatYaml11Tag,
      checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
    });
    realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
      create: () => /* @__PURE__ */ new Map(),
      addPair: (container, key, value) => {
        container.set(key, value);
        return "";
      },
      has: (container, key) => container.has(key),
      keys: (container) => container.keys(),
      get: (container, key) => container.get(key),
      identify: (data) => data instanceof Map || isPlainObject(data),
      represent: (data) => {
        if (data instanceof Map) return data;
        const map = /* @__PURE__ */ new Map();
        const obj = data;
        for (const key of Object.keys(obj)) map.set(key, obj[key]);
        return map;
      }
    });
    MAX_SEQ_KEY_ITEMS = 20;
    MAX_SEQ_KEY_LENGTH = 256;
    legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
      create: () => ({}),
      identify: isPlainObject,
      represent: (o) => {
        const map = /* @__PURE__ */ new Map();
        for (const key of Object.keys(o)) map.set(key, o[key]);
        return map;
      },
      addPair: (container, key, value) => {
        const normalizedKey = normalizeKey(key);
        if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
        if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
          value,
          enumerable: true,
          configurable: true,
          writable: true
        });
        else container[normalizedKey] = value;
        return "";
      },
      has: (container, key) => {
        const normalizedKey = normalizeKey(key);
        return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
      },
      keys: (container) => Object.keys(container),
      get: (container, key) => {
        const normalizedKey = String(key);
        if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
        return container[normalizedKey];
      }
    });
    DEFAULT_SNIPPET_OPTIONS = {
      maxLength: 79,
      indent: 1,
      linesBefore: 3,
      linesAfter: 2
    };
    YAMLException = class YAMLException2 extends Error {
      reason;
      mark;
      /**
      * Optional `mark` contains source snippet data. Usually, use
      * {@link YAMLException.throwAt} instead of passing it directly.
      */
      constructor(reason, mark) {
        super();
        this.name = "YAMLException";
        this.reason = reason;
        this.mark = mark;
        this.message = formatError(this, false);
        if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
      }
      /**
      * Returns the formatted error, omitting the source snippet in compact mode.
      */
      toString(compact) {
        return `${this.name}: ${formatError(this, compact)}`;
      }
      /**
      * Builds a YAMLException with a source snippet and throws it. `source` is
      * the raw input text; `position` is an offset into it.
      */
      static throwAt(source, position, message, filename = "") {
        let line = 0;
        let lineStart = 0;
        for (let index = 0; index < position; index++) {
          const ch = source.charCodeAt(index);
          if (ch === 10) {
            line++;
            lineStart = index + 1;
          } else if (ch === 13) {
            line++;
            if (source.charCodeAt(index + 1) === 10) index++;
            lineStart = index + 1;
          }
        }
        const mark = {
          name: filename,
          buffer: source,
          position,
          line,
          column: position - lineStart
        };
        mark.snippet = makeSnippet(mark);
        throw new YAMLException2(message, mark);
      }
    };
    EVENT_ID = {
      DOCUMENT: 1,
      SEQUENCE: 2,
      MAPPING: 3,
      SCALAR: 4,
      ALIAS: 5,
      POP: 6
    };
    SCALAR_STYLE = {
      PLAIN: 1,
      SINGLE_QUOTED: 2,
      DOUBLE_QUOTED: 3,
      LITERAL_BLOCK: 4,
      FOLDED_BLOCK: 5
    };
    COLLECTION_STYLE = {
      BLOCK: 1,
      FLOW: 2
    };
    CHOMPING_MODE = {
      CLIP: 1,
      STRIP: 2,
      KEEP: 3
    };
    NO_RANGE$3 = -1;
    simpleEscapeCheck = new Array(256);
    simpleEscapeMap = new Array(256);
    for (let i = 0; i < 256; i++) {
      simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
      simpleEscapeMap[i] = simpleEscapeSequence(i);
    }
    DEFAULT_TAG_HANDLERS = Object.assign(/* @__PURE__ */ Object.create(null), {
      "!": "!",
      "!!": "tag:yaml.org,2002:"
    });
    TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
    TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
    NO_RANGE$2 = -1;
    MERGE_TAG_NAME = "tag:yaml.org,2002:merge";
    DEFAULT_CONSTRUCTOR_OPTIONS = {
      filename: "",
      schema: CORE_SCHEMA,
      json: false,
      maxTotalMergeKeys: 1e4,
      maxAliases: -1
    };
    NO_RANGE$1 = -1;
    HAS_OWN = Object.prototype.hasOwnProperty;
    CONTEXT_FLOW_IN = 1;
    CONTEXT_FLOW_OUT = 2;
    CONTEXT_BLOCK_IN = 3;
    CONTEXT_BLOCK_OUT = 4;
    PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
    PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
    PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
    NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
    NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
    PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
    PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
    PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
    DEFAULT_PARSER_OPTIONS = {
      filename: "",
      maxDepth: 100
    };
    DEFAULT_LOAD_OPTIONS = {
      ...DEFAULT_PARSER_OPTIONS,
      ...DEFAULT_CONSTRUCTOR_OPTIONS
    };
    DEFAULT_SCALAR_STYLE_RULES = {
      applyQuoteFlowKeysOption,
      doubleQuoteForInvisibles,
      doubleQuoteWhitespaceOnly,
      applyForceQuotesOption,
      tryLongOrMultilineAsBlock,
      forbidRootBlockScalarWithIndentIndicator,
      quoteInvalidPlain,
      fallbackToDoubleQuoted
    };
    SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
    SRC_B_CHAR = "[\\n\\r]";
    SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
    SRC_S_WHITE = "[ \\t]";
    SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
    SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
    SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
    SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
    SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
    SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
    SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
    SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
    SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
    SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
    SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
    SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
    SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
    SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
    SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
    SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
    SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
    SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
    SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
    SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
    SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
    NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
    NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
    NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
    NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
    NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
    NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
    BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
    DEFAULT_PRESENTER_OPTIONS = {
      indent: 2,
      seqNoIndent: false,
      seqInlineFirst: true,
      lineWidth: 80,
      flowBracketPadding: false,
      flowSkipCommaSpace: false,
      flowSkipColonSpace: false,
      quoteFlowKeys: false,
      quoteStyle: "single",
      forceQuotes: false,
      scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name)),
      tagBeforeAnchor: false
    };
    DEFAULT_DUMP_OPTIONS = {
      ...DEFAULT_PRESENTER_OPTIONS,
      schema: DUMP_SCHEMA,
      skipInvalid: false,
      noRefs: false,
      flowLevel: -1,
      sortKeys: false,
      transform: () => {
      }
    };
    EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
    EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
    EVENT_MAPPING = EVENT_ID.MAPPING;
    EVENT_SCALAR = EVENT_ID.SCALAR;
    EVENT_ALIAS = EVENT_ID.ALIAS;
    EVENT_POP = EVENT_ID.POP;
    SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
    SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
    SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
    SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
    SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
    COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
    COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
    CHOMPING_CLIP = CHOMPING_MODE.CLIP;
    CHOMPING_STRIP = CHOMPING_MODE.STRIP;
    CHOMPING_KEEP = CHOMPING_MODE.KEEP;
  }
});

// src/text/yaml-layout.ts
function indentContinuations(yaml) {
  let blockIndent = Number.POSITIVE_INFINITY;
  let flowIndent = -1;
  const lines = yaml.split("\n").map((line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > blockIndent) return line;
    if (indent <= flowIndent && !KEY_OR_ITEM.test(line)) return " ".repeat(flowIndent + 1) + line;
    blockIndent = OPENS_BLOCK_SCALAR.test(line.trimEnd()) ? indent : Number.POSITIVE_INFINITY;
    if (indent <= flowIndent) flowIndent = -1;
    if (flowIndent < 0 && indent < 40 && OPENS_FLOW.test(line)) flowIndent = line.search(/[^ -]/);
    return line;
  });
  return lines.join("\n");
}
var OPENS_BLOCK_SCALAR, OPENS_FLOW, KEY_OR_ITEM;
var init_yaml_layout = __esm({
  "src/text/yaml-layout.ts"() {
    "use strict";
    OPENS_BLOCK_SCALAR = /[:-] [|>][-+\d]{0,2}( {1,40}#.{0,200})?$/;
    OPENS_FLOW = /^ *(- )?["']?[\w-]+["']?: +["'[{]/;
    KEY_OR_ITEM = /^ *(-|[^\s"'[\]{}][^"']*:|"[^"]*":|'[^']*':|---|\.\.\.)( |$)/;
  }
});

// src/text/yaml.ts
function load(source, typed) {
  const events2 = parseEvents(source, { maxDepth: LIMITS.yamlDepth.max });
  return {
    source,
    events: events2,
    documents: constructFromEvents(events2, { source, schema: typed ? CORE_SCHEMA : TEXT_SCHEMA })
  };
}
function loadLeniently(text, options) {
  try {
    return load(text, options.typed);
  } catch {
    try {
      return load(indentContinuations(text), options.typed);
    } catch (thrown) {
      throw syntaxError(thrown, text, options);
    }
  }
}
function syntaxError(thrown, text, { code, placeOfLine }) {
  const known = thrown instanceof YAMLException ? thrown : void 0;
  const place = placeOfLine((known?.mark?.line ?? 0) + 1);
  if (known?.reason.includes("maxDepth")) return pastLimit(LIMITS.yamlDepth, place);
  for (const [pattern, cause, fix] of PASTING_SLIPS) {
    const offset = text.search(pattern);
    if (offset < 0) continue;
    const problem = `This is not valid YAML, and this line has ${cause}.`;
    return new Refusal(code, problem, fix, placeOfLine(new Lines(text).lineAt(offset)));
  }
  const reason = clip(known?.reason ?? messageOf(thrown), 200);
  return new Refusal(code, `This is not valid YAML: ${reason}.`, "Check the indentation and the quotes.", place);
}
function parseYaml(text, options) {
  const { code, placeOfLine } = options;
  const { source, events: events2, documents } = loadLeniently(text, options);
  const [value = null, ...others] = documents.filter((document) => document !== null);
  if (others.length > 0) throw new Refusal(code, "There are several YAML documents here.", "Keep one.", placeOfLine(1));
  if (events2.some((event) => event.type === EVENT_ID.ALIAS)) refuseAliasBomb(value, placeOfLine(1));
  const lines = new Lines(source);
  let offsets;
  return {
    value,
    placeOf(...path4) {
      offsets ??= offsetsByPath(events2, source);
      for (let length = path4.length; length > 0; length--) {
        const offset = offsets.get(`\0${path4.slice(0, length).join("\0")}`);
        if (offset !== void 0) return placeOfLine(lines.lineAt(offset));
      }
      return placeOfLine(1);
    }
  };
}
function refuseAliasBomb(value, place) {
  const pending = [value];
  let weight = 0;
  while (pending.length > 0) {
    const next = pending.pop();
    const children = typeof next === "object" && next !== null ? Object.values(next) : [];
    weight += children.length + (typeof next === "string" ? next.length >> 6 : 0);
    enforce(LIMITS.yamlAliases, weight, place);
    for (const child2 of children) pending.push(child2);
  }
}
function offsetsByPath(events2, source) {
  const offsets = /* @__PURE__ */ new Map();
  const open2 = [];
  for (const event of events2) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open2.pop();
      continue;
    }
    const parent = open2.at(-1);
    let path4 = "";
    if (parent) {
      const index = parent.children++;
      const isKey2 = parent.isMapping && index % 2 === 0;
      if (isKey2) parent.key = event.type === EVENT_ID.SCALAR ? getScalarValue(source, event) : "";
      path4 = `${parent.path}\0${parent.isMapping ? parent.key : index}`;
      const offset = event.type === EVENT_ID.SCALAR ? event.valueStart : "start" in event ? event.start : -1;
      if ((isKey2 || !parent.isMapping) && offset >= 0) offsets.set(path4, offset);
    }
    if ("start" in event) open2.push({ path: path4, isMapping: event.type === EVENT_ID.MAPPING, children: 0, key: "" });
  }
  return offsets;
}
var TEXT_SCHEMA, PASTING_SLIPS;
var init_yaml = __esm({
  "src/text/yaml.ts"() {
    "use strict";
    init_js_yaml();
    init_diagnostics();
    init_input_limits();
    init_excerpt();
    init_phrases();
    init_yaml_layout();
    TEXT_SCHEMA = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);
    PASTING_SLIPS = [
      [/^ *([\w-]+:|-)?\u00a0/m, "a no-break space", "Type a plain space."],
      [/^```/m, "a Markdown code fence", "Remove it."],
      [/^\/\//m, "a // comment", "Start comments with #."]
    ];
  }
});

// src/text/yaml-input.ts
function parseYamlInput(text, code, typed) {
  enforce(LIMITS.file, text.length);
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const source = lines.map((line) => line.trimEnd()).join("\n");
  return parseYaml(source, { code, placeOfLine: (line) => ({ file: "", line }), typed });
}
var inInput;
var init_yaml_input = __esm({
  "src/text/yaml-input.ts"() {
    "use strict";
    init_diagnostics();
    init_input_limits();
    init_yaml();
    inInput = (name, { file: _, line, ...diagnostic }) => reworded(diagnostic, `Line ${line ?? 1} of the ${name} input: ${diagnostic.problem}`);
  }
});

// src/config/config.schema.json
var config_schema_default;
var init_config_schema = __esm({
  "src/config/config.schema.json"() {
    config_schema_default = {
      $schema: "http://json-schema.org/draft-07/schema#",
      title: "codex-roles.yml",
      type: "object",
      additionalProperties: false,
      properties: {
        $schema: { description: "For editors. It is not read.", type: "string" },
        agents: {
          description: "Files, folders or globs with one agent per file. A leading ! excludes.",
          $comment: "a path, or a list of paths",
          type: ["string", "array", "null"],
          items: { type: "string" }
        },
        workflow: {
          description: "Markdown files with inline agents, or globs.",
          $comment: "a path, or a list of paths",
          type: ["string", "array", "null"],
          items: { type: "string" }
        },
        catalog: {
          description: "A file in the repository with the live models, or none. Never a URL.",
          $comment: "the path of a file, or none",
          type: ["string", "null"]
        },
        provider: {
          description: "Whose models the agents run on. codex asks Codex's own set-up.",
          enum: ["openai", "github", "copilot", "codex", null],
          $comment: "openai, github or codex"
        },
        model: { description: "The main model's selector, to check it too.", type: ["string", "null"] },
        aliases: {
          description: "From a name that agents use to a model, or to a list of which the first live one wins.",
          type: ["object", "null"],
          additionalProperties: { type: ["string", "array"], items: { type: "string" } }
        },
        require: {
          description: "Roles that each Codex run must complete at least once.",
          $comment: "a role, or a list of roles",
          type: ["string", "array", "null"],
          items: { type: "string" }
        },
        "fail-on": {
          description: "Codes of warnings that count as errors. warnings means all.",
          $comment: "a code, or a list of codes",
          type: ["string", "array", "null"],
          items: { type: "string" }
        },
        ignore: {
          description: "Codes of warnings to hide.",
          $comment: "a code, or a list of codes",
          type: ["string", "array", "null"],
          items: { type: "string" }
        },
        policy: { description: "The policy, with the keys of a policy file.", type: ["object", "null"] },
        prices: {
          description: "By model, in US dollars for a million tokens.",
          type: ["object", "null"],
          additionalProperties: {
            type: "object",
            additionalProperties: false,
            required: ["input", "output"],
            properties: {
              input: { type: "number", minimum: 0 },
              cached: { type: "number", minimum: 0 },
              output: { type: "number", minimum: 0 },
              searches: { type: "number", minimum: 0 }
            }
          }
        }
      }
    };
  }
});

// validator:src/config/config.schema.validator
var require_config_schema = __commonJS({
  "validator:src/config/config.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
    var schema6 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "codex-roles.yml", "type": "object", "additionalProperties": false, "properties": { "$schema": { "description": "For editors. It is not read.", "type": "string" }, "agents": { "description": "Files, folders or globs with one agent per file. A leading ! excludes.", "$comment": "a path, or a list of paths", "type": ["string", "array", "null"], "items": { "type": "string" } }, "workflow": { "description": "Markdown files with inline agents, or globs.", "$comment": "a path, or a list of paths", "type": ["string", "array", "null"], "items": { "type": "string" } }, "catalog": { "description": "A file in the repository with the live models, or none. Never a URL.", "$comment": "the path of a file, or none", "type": ["string", "null"] }, "provider": { "description": "Whose models the agents run on. codex asks Codex's own set-up.", "enum": ["openai", "github", "copilot", "codex", null], "$comment": "openai, github or codex" }, "model": { "description": "The main model's selector, to check it too.", "type": ["string", "null"] }, "aliases": { "description": "From a name that agents use to a model, or to a list of which the first live one wins.", "type": ["object", "null"], "additionalProperties": { "type": ["string", "array"], "items": { "type": "string" } } }, "require": { "description": "Roles that each Codex run must complete at least once.", "$comment": "a role, or a list of roles", "type": ["string", "array", "null"], "items": { "type": "string" } }, "fail-on": { "description": "Codes of warnings that count as errors. warnings means all.", "$comment": "a code, or a list of codes", "type": ["string", "array", "null"], "items": { "type": "string" } }, "ignore": { "description": "Codes of warnings to hide.", "$comment": "a code, or a list of codes", "type": ["string", "array", "null"], "items": { "type": "string" } }, "policy": { "description": "The policy, with the keys of a policy file.", "type": ["object", "null"] }, "prices": { "description": "By model, in US dollars for a million tokens.", "type": ["object", "null"], "additionalProperties": { "type": "object", "additionalProperties": false, "required": ["input", "output"], "properties": { "input": { "type": "number", "minimum": 0 }, "cached": { "type": "number", "minimum": 0 }, "output": { "type": "number", "minimum": 0 }, "searches": { "type": "number", "minimum": 0 } } } } } };
    var func2 = Object.prototype.hasOwnProperty;
    function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (data && typeof data == "object" && !Array.isArray(data)) {
        for (const key0 in data) {
          if (!func2.call(schema6.properties, key0)) {
            const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 } };
            if (vErrors === null) {
              vErrors = [err0];
            } else {
              vErrors.push(err0);
            }
            errors++;
          }
        }
        if (data.$schema !== void 0) {
          if (typeof data.$schema !== "string") {
            const err1 = { instancePath: instancePath + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" } };
            if (vErrors === null) {
              vErrors = [err1];
            } else {
              vErrors.push(err1);
            }
            errors++;
          }
        }
        if (data.agents !== void 0) {
          let data1 = data.agents;
          if (typeof data1 !== "string" && !Array.isArray(data1) && data1 !== null) {
            const err2 = { instancePath: instancePath + "/agents", schemaPath: "#/properties/agents/type", keyword: "type", params: { type: schema6.properties.agents.type } };
            if (vErrors === null) {
              vErrors = [err2];
            } else {
              vErrors.push(err2);
            }
            errors++;
          }
          if (Array.isArray(data1)) {
            const len0 = data1.length;
            for (let i0 = 0; i0 < len0; i0++) {
              if (typeof data1[i0] !== "string") {
                const err3 = { instancePath: instancePath + "/agents/" + i0, schemaPath: "#/properties/agents/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err3];
                } else {
                  vErrors.push(err3);
                }
                errors++;
              }
            }
          }
        }
        if (data.workflow !== void 0) {
          let data3 = data.workflow;
          if (typeof data3 !== "string" && !Array.isArray(data3) && data3 !== null) {
            const err4 = { instancePath: instancePath + "/workflow", schemaPath: "#/properties/workflow/type", keyword: "type", params: { type: schema6.properties.workflow.type } };
            if (vErrors === null) {
              vErrors = [err4];
            } else {
              vErrors.push(err4);
            }
            errors++;
          }
          if (Array.isArray(data3)) {
            const len1 = data3.length;
            for (let i1 = 0; i1 < len1; i1++) {
              if (typeof data3[i1] !== "string") {
                const err5 = { instancePath: instancePath + "/workflow/" + i1, schemaPath: "#/properties/workflow/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err5];
                } else {
                  vErrors.push(err5);
                }
                errors++;
              }
            }
          }
        }
        if (data.catalog !== void 0) {
          let data5 = data.catalog;
          if (typeof data5 !== "string" && data5 !== null) {
            const err6 = { instancePath: instancePath + "/catalog", schemaPath: "#/properties/catalog/type", keyword: "type", params: { type: schema6.properties.catalog.type } };
            if (vErrors === null) {
              vErrors = [err6];
            } else {
              vErrors.push(err6);
            }
            errors++;
          }
        }
        if (data.provider !== void 0) {
          let data6 = data.provider;
          if (!(data6 === "openai" || data6 === "github" || data6 === "copilot" || data6 === "codex" || data6 === null)) {
            const err7 = { instancePath: instancePath + "/provider", schemaPath: "#/properties/provider/enum", keyword: "enum", params: { allowedValues: schema6.properties.provider.enum } };
            if (vErrors === null) {
              vErrors = [err7];
            } else {
              vErrors.push(err7);
            }
            errors++;
          }
        }
        if (data.model !== void 0) {
          let data7 = data.model;
          if (typeof data7 !== "string" && data7 !== null) {
            const err8 = { instancePath: instancePath + "/model", schemaPath: "#/properties/model/type", keyword: "type", params: { type: schema6.properties.model.type } };
            if (vErrors === null) {
              vErrors = [err8];
            } else {
              vErrors.push(err8);
            }
            errors++;
          }
        }
        if (data.aliases !== void 0) {
          let data8 = data.aliases;
          if (!(data8 && typeof data8 == "object" && !Array.isArray(data8)) && data8 !== null) {
            const err9 = { instancePath: instancePath + "/aliases", schemaPath: "#/properties/aliases/type", keyword: "type", params: { type: schema6.properties.aliases.type } };
            if (vErrors === null) {
              vErrors = [err9];
            } else {
              vErrors.push(err9);
            }
            errors++;
          }
          if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
            for (const key1 in data8) {
              let data9 = data8[key1];
              if (typeof data9 !== "string" && !Array.isArray(data9)) {
                const err10 = { instancePath: instancePath + "/aliases/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/aliases/additionalProperties/type", keyword: "type", params: { type: schema6.properties.aliases.additionalProperties.type } };
                if (vErrors === null) {
                  vErrors = [err10];
                } else {
                  vErrors.push(err10);
                }
                errors++;
              }
              if (Array.isArray(data9)) {
                const len2 = data9.length;
                for (let i2 = 0; i2 < len2; i2++) {
                  if (typeof data9[i2] !== "string") {
                    const err11 = { instancePath: instancePath + "/aliases/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2, schemaPath: "#/properties/aliases/additionalProperties/items/type", keyword: "type", params: { type: "string" } };
                    if (vErrors === null) {
                      vErrors = [err11];
                    } else {
                      vErrors.push(err11);
                    }
                    errors++;
                  }
                }
              }
            }
          }
        }
        if (data.require !== void 0) {
          let data11 = data.require;
          if (typeof data11 !== "string" && !Array.isArray(data11) && data11 !== null) {
            const err12 = { instancePath: instancePath + "/require", schemaPath: "#/properties/require/type", keyword: "type", params: { type: schema6.properties.require.type } };
            if (vErrors === null) {
              vErrors = [err12];
            } else {
              vErrors.push(err12);
            }
            errors++;
          }
          if (Array.isArray(data11)) {
            const len3 = data11.length;
            for (let i3 = 0; i3 < len3; i3++) {
              if (typeof data11[i3] !== "string") {
                const err13 = { instancePath: instancePath + "/require/" + i3, schemaPath: "#/properties/require/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err13];
                } else {
                  vErrors.push(err13);
                }
                errors++;
              }
            }
          }
        }
        if (data["fail-on"] !== void 0) {
          let data13 = data["fail-on"];
          if (typeof data13 !== "string" && !Array.isArray(data13) && data13 !== null) {
            const err14 = { instancePath: instancePath + "/fail-on", schemaPath: "#/properties/fail-on/type", keyword: "type", params: { type: schema6.properties["fail-on"].type } };
            if (vErrors === null) {
              vErrors = [err14];
            } else {
              vErrors.push(err14);
            }
            errors++;
          }
          if (Array.isArray(data13)) {
            const len4 = data13.length;
            for (let i4 = 0; i4 < len4; i4++) {
              if (typeof data13[i4] !== "string") {
                const err15 = { instancePath: instancePath + "/fail-on/" + i4, schemaPath: "#/properties/fail-on/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err15];
                } else {
                  vErrors.push(err15);
                }
                errors++;
              }
            }
          }
        }
        if (data.ignore !== void 0) {
          let data15 = data.ignore;
          if (typeof data15 !== "string" && !Array.isArray(data15) && data15 !== null) {
            const err16 = { instancePath: instancePath + "/ignore", schemaPath: "#/properties/ignore/type", keyword: "type", params: { type: schema6.properties.ignore.type } };
            if (vErrors === null) {
              vErrors = [err16];
            } else {
              vErrors.push(err16);
            }
            errors++;
          }
          if (Array.isArray(data15)) {
            const len5 = data15.length;
            for (let i5 = 0; i5 < len5; i5++) {
              if (typeof data15[i5] !== "string") {
                const err17 = { instancePath: instancePath + "/ignore/" + i5, schemaPath: "#/properties/ignore/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err17];
                } else {
                  vErrors.push(err17);
                }
                errors++;
              }
            }
          }
        }
        if (data.policy !== void 0) {
          let data17 = data.policy;
          if (!(data17 && typeof data17 == "object" && !Array.isArray(data17)) && data17 !== null) {
            const err18 = { instancePath: instancePath + "/policy", schemaPath: "#/properties/policy/type", keyword: "type", params: { type: schema6.properties.policy.type } };
            if (vErrors === null) {
              vErrors = [err18];
            } else {
              vErrors.push(err18);
            }
            errors++;
          }
        }
        if (data.prices !== void 0) {
          let data18 = data.prices;
          if (!(data18 && typeof data18 == "object" && !Array.isArray(data18)) && data18 !== null) {
            const err19 = { instancePath: instancePath + "/prices", schemaPath: "#/properties/prices/type", keyword: "type", params: { type: schema6.properties.prices.type } };
            if (vErrors === null) {
              vErrors = [err19];
            } else {
              vErrors.push(err19);
            }
            errors++;
          }
          if (data18 && typeof data18 == "object" && !Array.isArray(data18)) {
            for (const key2 in data18) {
              let data19 = data18[key2];
              if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
                if (data19.input === void 0) {
                  const err20 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/required", keyword: "required", params: { missingProperty: "input" } };
                  if (vErrors === null) {
                    vErrors = [err20];
                  } else {
                    vErrors.push(err20);
                  }
                  errors++;
                }
                if (data19.output === void 0) {
                  const err21 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/required", keyword: "required", params: { missingProperty: "output" } };
                  if (vErrors === null) {
                    vErrors = [err21];
                  } else {
                    vErrors.push(err21);
                  }
                  errors++;
                }
                for (const key3 in data19) {
                  if (!(key3 === "input" || key3 === "cached" || key3 === "output" || key3 === "searches")) {
                    const err22 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 } };
                    if (vErrors === null) {
                      vErrors = [err22];
                    } else {
                      vErrors.push(err22);
                    }
                    errors++;
                  }
                }
                if (data19.input !== void 0) {
                  let data20 = data19.input;
                  if (typeof data20 == "number" && isFinite(data20)) {
                    if (data20 < 0 || isNaN(data20)) {
                      const err23 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/input", schemaPath: "#/properties/prices/additionalProperties/properties/input/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
                      if (vErrors === null) {
                        vErrors = [err23];
                      } else {
                        vErrors.push(err23);
                      }
                      errors++;
                    }
                  } else {
                    const err24 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/input", schemaPath: "#/properties/prices/additionalProperties/properties/input/type", keyword: "type", params: { type: "number" } };
                    if (vErrors === null) {
                      vErrors = [err24];
                    } else {
                      vErrors.push(err24);
                    }
                    errors++;
                  }
                }
                if (data19.cached !== void 0) {
                  let data21 = data19.cached;
                  if (typeof data21 == "number" && isFinite(data21)) {
                    if (data21 < 0 || isNaN(data21)) {
                      const err25 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/cached", schemaPath: "#/properties/prices/additionalProperties/properties/cached/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
                      if (vErrors === null) {
                        vErrors = [err25];
                      } else {
                        vErrors.push(err25);
                      }
                      errors++;
                    }
                  } else {
                    const err26 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/cached", schemaPath: "#/properties/prices/additionalProperties/properties/cached/type", keyword: "type", params: { type: "number" } };
                    if (vErrors === null) {
                      vErrors = [err26];
                    } else {
                      vErrors.push(err26);
                    }
                    errors++;
                  }
                }
                if (data19.output !== void 0) {
                  let data22 = data19.output;
                  if (typeof data22 == "number" && isFinite(data22)) {
                    if (data22 < 0 || isNaN(data22)) {
                      const err27 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/output", schemaPath: "#/properties/prices/additionalProperties/properties/output/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
                      if (vErrors === null) {
                        vErrors = [err27];
                      } else {
                        vErrors.push(err27);
                      }
                      errors++;
                    }
                  } else {
                    const err28 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/output", schemaPath: "#/properties/prices/additionalProperties/properties/output/type", keyword: "type", params: { type: "number" } };
                    if (vErrors === null) {
                      vErrors = [err28];
                    } else {
                      vErrors.push(err28);
                    }
                    errors++;
                  }
                }
                if (data19.searches !== void 0) {
                  let data23 = data19.searches;
                  if (typeof data23 == "number" && isFinite(data23)) {
                    if (data23 < 0 || isNaN(data23)) {
                      const err29 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/searches", schemaPath: "#/properties/prices/additionalProperties/properties/searches/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
                      if (vErrors === null) {
                        vErrors = [err29];
                      } else {
                        vErrors.push(err29);
                      }
                      errors++;
                    }
                  } else {
                    const err30 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/searches", schemaPath: "#/properties/prices/additionalProperties/properties/searches/type", keyword: "type", params: { type: "number" } };
                    if (vErrors === null) {
                      vErrors = [err30];
                    } else {
                      vErrors.push(err30);
                    }
                    errors++;
                  }
                }
              } else {
                const err31 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/type", keyword: "type", params: { type: "object" } };
                if (vErrors === null) {
                  vErrors = [err31];
                } else {
                  vErrors.push(err31);
                }
                errors++;
              }
            }
          }
        }
      } else {
        const err32 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
        if (vErrors === null) {
          vErrors = [err32];
        } else {
          vErrors.push(err32);
        }
        errors++;
      }
      validate21.errors = vErrors;
      return errors === 0;
    }
  }
});

// src/config/file.ts
var file_exports = {};
__export(file_exports, {
  checkAliasesInput: () => checkAliasesInput,
  readConfigFile: () => readConfigFile2
});
function readConfigFile2(source, project) {
  const { value = {}, diagnostics } = collect((sink) => settingsIn2(source, project, sink));
  const unquoted2 = /^ *(-|[\w-]+:) +(\[.*[ ,[])?[!*]/m.test(source.text);
  const withHint = (each2) => unquoted2 && each2.message.includes("not valid YAML") ? reworded(each2, each2.problem, `${each2.fix} A path that starts with ! or * needs quotes.`.trim()) : each2;
  return { value, diagnostics: diagnostics.map(withHint) };
}
function settingsIn2(source, project, diagnostics) {
  const { file } = source.placeAt(0);
  const parse4 = (typed) => parseYaml(source.text, { code: "invalid_config", placeOfLine: (line) => ({ file, line }), typed });
  const document = parse4(false);
  const { placeOf: placeOf2 } = document;
  const values = asMapping(document.value);
  append(diagnostics, shapeErrors(document));
  append(
    diagnostics,
    settingsAsAliases(values.aliases, (name) => placeOf2("aliases", name), "invalid_config")
  );
  const listed3 = (key, separator, whyNot = () => void 0) => {
    const items = asList(values[key]).flatMap(
      (entry, index) => (asText(entry)?.split(separator) ?? []).flatMap((part3) => {
        const item2 = asText(part3);
        const mistake = item2 && whyNot(item2);
        if (mistake) diagnostics.push(error2("invalid_config", mistake, "", placeOf2(key, index)));
        return item2 && !mistake ? item2 : [];
      })
    );
    return items.length > 0 ? items : void 0;
  };
  const paths = (key) => listed3(key, /\n/, (path4) => whyNotAPath(key, path4, project));
  const codes = (key) => listed3(key, /[,\s]/, (code) => whyNotACode(key, code.toLowerCase()))?.map((code) => code.toLowerCase());
  const part2 = (key, whole = document) => key in values ? { value: asMapping(whole.value)[key], placeOf: (...path4) => placeOf2(key, ...path4) } : void 0;
  return {
    workflows: paths("workflow"),
    agents: paths("agents"),
    catalog: paths("catalog")?.[0],
    provider: asText(values.provider)?.toLowerCase(),
    model: asText(values.model),
    require: listed3("require", /[,\n]/),
    placeOfRequire: placeOf2("require"),
    failOn: codes("fail-on"),
    ignore: codes("ignore"),
    aliases: part2("aliases"),
    prices: part2("prices"),
    policy: "policy" in values ? part2("policy", parse4(true)) : void 0
  };
}
function settingsAsAliases(aliases, placeOf2, code) {
  return Object.keys(asMapping(aliases)).flatMap((name) => {
    const key = name.toLowerCase().replaceAll("_", "-");
    const [owner, fix] = SETTINGS2.find(([, , keys]) => keys.includes(key)) ?? [];
    return fix ? error2(code, `${quote(name)} is ${owner}, but it stands under "aliases".`, fix, placeOf2(name)) : [];
  });
}
function checkAliasesInput(text) {
  const document = unlessRefused(() => parseYamlInput(text, "invalid_aliases"));
  if (!document) return [];
  return settingsAsAliases(document.value, document.placeOf, "invalid_aliases").map((each2) => inInput("aliases", each2));
}
function shapeErrors({ value, placeOf: placeOf2 }) {
  if (!isMapping(value)) return schemaErrors({ value, placeOf: placeOf2 }, SCHEMA);
  const whyNoKey = (key) => {
    if (ABOVE_THE_FILE.includes(key)) return "A pull request can change this file. Give it as an input or a flag.";
    if (OTHER_INPUTS.includes(key))
      return key === "policy-file" ? 'Write the policy under "policy", or give the file as an input.' : "Give it as an input or a flag.";
    if (Object.hasOwn(policy_schema_default.properties, key) && key !== "require") return 'It stands under "policy".';
    if (key in config_schema_default.properties || !FOR_INPUTS_ONLY.test(key) || key.startsWith("max-")) return void 0;
    return "A pull request can change this file, so it can name no URL, key, header, command or home. Give those as inputs or flags.";
  };
  const refused = Object.keys(value).flatMap((key) => {
    const why = whyNoKey(key);
    return why ? error2("invalid_config", `The config file cannot hold ${quote(key)}.`, why, placeOf2(key)) : [];
  });
  const others = Object.entries(value).filter(([key]) => !READ_ELSEWHERE.includes(key) && !whyNoKey(key)).map(([key, each2]) => [key, key === "provider" && typeof each2 === "string" ? each2.trim().toLowerCase() : each2]);
  return [...refused, ...schemaErrors({ value: Object.fromEntries(others), placeOf: placeOf2 }, SCHEMA)];
}
function whyNotAPath(key, written, project) {
  if (/^!?[a-z][a-z\d+.-]*:\/\//i.test(written)) {
    return `${key} names a URL, which was not requested. A pull request can change this file, and the key would go there. Give a URL as the catalog input or flag.`;
  }
  const path4 = written.replace(/^!/, "");
  if (!/^[/~]/.test(path4) && isWithin(project.root, project.resolve(path4)) && !/[{(,|]\.{0,2}\/|[{(,|]\.\.[,|)}]|\\/.test(path4))
    return void 0;
  return `${key} names ${quote(written)}, which is not a plain relative path within the repository. Write it with forward slashes, or give it as an input or a flag.`;
}
var import_config_schema2, SCHEMA, READ_ELSEWHERE, FOR_INPUTS_ONLY, ABOVE_THE_FILE, OTHER_INPUTS, SETTINGS2;
var init_file = __esm({
  "src/config/file.ts"() {
    "use strict";
    init_diagnostics();
    init_paths();
    init_policy_schema();
    init_schema_errors();
    init_severities();
    init_phrases();
    init_yaml();
    init_yaml_input();
    init_values();
    init_config_schema();
    import_config_schema2 = __toESM(require_config_schema(), 1);
    init_inputs();
    SCHEMA = { json: config_schema_default, validate: import_config_schema2.default, code: "invalid_config", subject: "The config file" };
    READ_ELSEWHERE = ["aliases", "policy", "prices"];
    FOR_INPUTS_ONLY = /key|token|secret|header|command|home|url/i;
    ABOVE_THE_FILE = ["rules-from", "org-policy", "base"];
    OTHER_INPUTS = ["policy-file", "hook", "verify", "live", "sarif", "transcript", "mode", "working-directory"];
    SETTINGS2 = [
      ["a key of the config file", "Unindent it.", Object.keys(config_schema_default.properties)],
      ["a key of the policy", 'Move it under "policy".', Object.keys(policy_schema_default.properties)],
      ["a rule for a role", 'Move it under its role in "policy".', Object.keys(policy_schema_default.definitions.rules.properties)],
      ["an input", 'Give it beside "aliases", as an input or a flag.', INPUT_NAMES.filter((name) => name.includes("-"))]
    ];
  }
});

// src/hosts/gh-aw/paths.ts
function ghAwPaths({ RUNNER_TEMP: runnerTemp2 = "", GH_AW_RUNTIME_DIR: runtimeFolder }) {
  const root = runtimeFolder || "/tmp/gh-aw";
  const scripts = (0, import_node_path18.join)(runnerTemp2, "gh-aw", "actions");
  return {
    scripts,
    /** Whether the root, and so every trust key, differs from job to job. */
    hasRandomRoot: Boolean(runtimeFolder) && (isWithin(runnerTemp2, root) || (0, import_node_path18.basename)(root).startsWith("gh-aw-job-")),
    /** Read-only in the sandbox. */
    hook: (0, import_node_path18.join)(runnerTemp2, "gh-aw", "codex-roles"),
    markdown: (0, import_node_path18.join)(root, ".codex", "agents"),
    defaultHome: (0, import_node_path18.join)(root, "mcp-config"),
    durableHome: (0, import_node_path18.join)(root, "agent", "durable-sessions", "codex"),
    aliases: (0, import_node_path18.join)(scripts, "model_aliases.json"),
    info: (0, import_node_path18.join)(root, "aw_info.json"),
    records: (0, import_node_path18.join)(root, "agent", "model-resolution.json"),
    tokenLogs: ["firewall/logs", "firewall/audit", "firewall-audit-logs"].map(
      (folder) => (0, import_node_path18.join)(root, "sandbox", folder, "api-proxy-logs", "token-usage.jsonl")
    )
  };
}
var import_node_fs11, import_node_path18, isDetectionPhase, isGhAw;
var init_paths2 = __esm({
  "src/hosts/gh-aw/paths.ts"() {
    "use strict";
    import_node_fs11 = require("node:fs");
    import_node_path18 = require("node:path");
    init_paths();
    isDetectionPhase = ({ GH_AW_PHASE }) => GH_AW_PHASE?.trim().toLowerCase() === "detection";
    isGhAw = (variables) => isDetectionPhase(variables) || Boolean(variables.RUNNER_TEMP) && (0, import_node_fs11.existsSync)(ghAwPaths(variables).scripts);
  }
});

// src/hosts/endpoint.ts
function gatewayOf(provider, workflow) {
  const engine = workflow?.engineSettings?.value ?? {};
  const variable = BASE_URL_VARIABLE[provider];
  const target = asText(engine["api-target"]);
  const baseUrl = asText(asMapping(engine.env)[variable]);
  if (baseUrl && !target) return { setting: `engine.env.${variable}`, baseUrl };
  if (!target) return void 0;
  if (baseUrl) return { setting: `engine.api-target and engine.env.${variable}` };
  const origin = target.includes("://") ? target : `https://${target}`;
  return {
    setting: "engine.api-target",
    baseUrl: provider === "openai" ? origin.replace(/^([^/]*\/\/[^/]*)\/?$/, "$1/v1") : origin
  };
}
function listBelow(baseUrl) {
  if (!baseUrl || !/^https?:\/\/[^\s$]+$/i.test(baseUrl) || !URL.canParse(baseUrl)) return void 0;
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/models`;
  return url;
}
function copilotBaseUrl({ GITHUB_SERVER_URL, GH_HOST }) {
  const server = (GITHUB_SERVER_URL || GH_HOST || "github.com").toLowerCase().replace(/^https:\/\/|\/$/g, "");
  if (server === "github.com") return "https://api.githubcopilot.com";
  return /^[\w-]+\.ghe\.com$/.test(server) ? `https://copilot-api.${server}` : void 0;
}
function providerEndpoint(provider, variables, workflow, trustsWorkflow) {
  const below = (baseUrl, whyUnknown) => {
    const url = listBelow(baseUrl);
    return url ? { url, headers: HEADERS[provider] } : { headers: {}, whyUnknown };
  };
  const gateway = gatewayOf(provider, workflow);
  if (gateway) {
    const why = `the workflow sends Codex to a gateway with ${gateway.setting}, and the key's host cannot be told from here`;
    return below(trustsWorkflow ? gateway.baseUrl : void 0, why);
  }
  const variable = BASE_URL_VARIABLE[provider];
  if (variables[variable]) return below(asText(variables[variable]), `${variable} is set, but is not a URL`);
  const own = provider === "openai" ? "https://api.openai.com/v1" : copilotBaseUrl(variables);
  return below(own, "Copilot's host on this GitHub Enterprise Server cannot be told");
}
var BASE_URL_VARIABLE, HEADERS;
var init_endpoint = __esm({
  "src/hosts/endpoint.ts"() {
    "use strict";
    init_values();
    BASE_URL_VARIABLE = { openai: "OPENAI_BASE_URL", github: "GITHUB_COPILOT_BASE_URL" };
    HEADERS = {
      openai: {},
      github: { "x-github-api-version": "2026-07-01" }
    };
  }
});

// src/hosts/gh-aw/engine.ts
function homeOf({ engineSettings }, paths) {
  const { env, durable } = engineSettings?.value ?? {};
  const named = asText(asMapping(env).CODEX_HOME);
  if (named === void 0) return isOff(durable) ? paths.defaultHome : paths.durableHome;
  if ((0, import_node_path21.isAbsolute)(named) && !named.includes("$")) return named;
  const problem = `engine.env.CODEX_HOME is ${quote(named)}, which is not evaluated here.`;
  throw new Refusal("expression_not_evaluated", problem, "Give the same path as codex-home.", engineSettings?.place);
}
var import_node_path21, engineConfig, engineArguments;
var init_engine = __esm({
  "src/hosts/gh-aw/engine.ts"() {
    "use strict";
    import_node_path21 = require("node:path");
    init_toml();
    init_diagnostics();
    init_phrases();
    init_values();
    engineConfig = (workflow, place) => parseConfig(asText(workflow?.engineSettings?.value.config) ?? "", place);
    engineArguments = (workflow) => asList(workflow?.engineSettings?.value.args).flatMap((argument) => String(argument).split(/\s+/));
  }
});

// src/hosts/gh-aw/records.ts
function mergeRecords(path4, records) {
  if (records.length === 0) return;
  const existing = readJsonIfAny(path4);
  const roles = new Set(records.map((record) => record.role));
  const isReplaced = (record) => asMapping(record).engine === "codex" && roles.has(asMapping(record).role);
  const kept = (Array.isArray(existing) ? existing : []).filter((record) => !isReplaced(record));
  replaceShared(path4, prettyJson([...kept, ...records]));
}
var init_records = __esm({
  "src/hosts/gh-aw/records.ts"() {
    "use strict";
    init_read();
    init_writing();
    init_values();
  }
});

// src/agents/blocks.ts
function withoutComments(source, diagnostics) {
  const kept = [];
  let from = 0;
  for (; ; ) {
    const start = source.text.indexOf("<!--", from);
    const end = start < 0 ? -1 : source.text.indexOf("-->", start + 4);
    if (end < 0) break;
    if (source.text[start - 1] === "`" && source.text.slice(start, end).includes("\n## agent:")) {
      diagnostics.push(commentInCode(source.placeAt(start)));
    }
    if (start > from) kept.push(source.slice(from, start));
    from = end + 3;
  }
  return from === 0 ? source : Excerpt.join([...kept, source.slice(from)]);
}
function splitSections(body, diagnostics) {
  const groups = [[]];
  for (const { 0: text, index: start } of body.text.matchAll(HEADING_OR_FENCE)) {
    const [, isEnd, name] = MARKER.exec(text) ?? [];
    if (name && !isEnd) enforce(LIMITS.agents, groups.push([]) - 1, body.placeAt(start));
    else if (!name && NEAR_MISS.test(text)) diagnostics.push(nearMiss(text, body.placeAt(start)));
    groups.at(-1)?.push(isEnd ? { text, start, closes: name } : { text, start, opens: name });
  }
  const sections = [];
  let position = 0;
  for (const [index, lines] of groups.entries()) {
    const [marker] = lines;
    const name = marker?.opens;
    const endMarker = name === void 0 ? void 0 : lines.find((line) => line.closes === name);
    for (const line of lines) {
      if (line.closes && line !== endMarker) diagnostics.push(unmatchedEnd(line.closes, body.placeAt(line.start)));
    }
    if (!marker || name === void 0) continue;
    const stop = endMarker ?? endingHeading(lines.slice(1), (line) => diagnostics.push(fencedHeading(name, line, body)));
    const end = stop?.start ?? groups[index + 1]?.[0]?.start ?? body.text.length;
    sections.push(
      { content: body.slice(position, marker.start) },
      {
        content: body.slice(marker.start + marker.text.length, end),
        agent: { name, place: body.placeAt(marker.start) }
      }
    );
    position = end;
  }
  return [...sections, { content: body.slice(position) }];
}
function endingHeading(lines, onFencedHeading) {
  let fence;
  let fenced;
  let warned = false;
  for (const line of lines) {
    const [, marks, info2] = FENCE.exec(line.text) ?? [];
    if (/^##[ \t]/.test(line.text)) {
      if (fence === void 0) return line;
      fenced ??= line;
    } else if (marks && fence === void 0) {
      fence = marks;
    } else if (fence && marks?.startsWith(fence) && info2?.trim() === "") {
      if (fenced && !warned) onFencedHeading(fenced);
      warned ||= fenced !== void 0;
      fence = fenced = void 0;
    }
  }
  return fenced;
}
var HEADING_OR_FENCE, MARKER, NEAR_MISS, FENCE, nearMiss, commentInCode, unmatchedEnd, fencedHeading;
var init_blocks = __esm({
  "src/agents/blocks.ts"() {
    "use strict";
    init_diagnostics();
    init_input_limits();
    init_excerpt();
    init_phrases();
    HEADING_OR_FENCE = /(?<=^|\n)[ \t]*(?:#|```|~~~)[^\n]*/g;
    MARKER = /^##[ \t]+(end[ \t]+)?agent:[ \t]+`([a-z][a-z0-9_-]*)`[ \t]*$/;
    NEAR_MISS = /^[ \t]*#+[ \t]*(end[ \t-]*)?(sub-?)?agent[ \t]*[:`]/i;
    FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,})(.*)$/s;
    nearMiss = (text, place) => warning2(
      "near_miss_marker",
      `${quote(text.trim())} is not an agent marker, so it declares nothing.`,
      "A marker is exactly ## agent: `name` or ## end agent: `name`, unindented and in lower case.",
      place
    );
    commentInCode = (place) => warning2(
      "near_miss_marker",
      'This "<!--" opens a comment although it is in backticks, and an agent marker is deleted with it.',
      "Close it on this line.",
      place
    );
    unmatchedEnd = (name, place) => error2(
      "unmatched_end_marker",
      `No agent named ${quote(name)} is open here.`,
      "Fix the name, or remove the line.",
      place
    );
    fencedHeading = (name, line, body) => warning2(
      "heading_in_fence",
      `This heading is inside a code fence, so the agent ${quote(name)} goes on. gh-aw cuts the agent off here.`,
      `To get the same text from both, end the agent with the line ## end agent: \`${name}\``,
      body.placeAt(line.start)
    );
  }
});

// src/agents/stray-frontmatter.ts
function checkStrayFrontmatter(body, diagnostics) {
  const head = body.text.slice(0, 4096);
  const refusal = (offset2) => new Refusal("invalid_frontmatter", MISPLACED, "Move it there.", body.placeAt(offset2));
  const bare = WITHOUT_OPENING_LINE.exec(head);
  if (bare) throw refusal(bare[0].length);
  const opening = OPENING_LINE.exec(head);
  if (!opening) return;
  const start = opening.index + opening[0].length;
  const prose2 = head.slice(0, opening.index).replace(NOT_PROSE, "").trim();
  const found = (prose2 === "" ? UP_TO_A_KEY : UP_TO_THE_MODEL).exec(head.slice(start));
  if (!found || /```|~~~/.test(prose2 + found[0])) return;
  const offset = start + found[0].length;
  if (prose2 === "") throw refusal(offset);
  diagnostics.push(
    warning2("invalid_frontmatter", `${MISPLACED} Here, its model is not read.`, "", body.placeAt(offset))
  );
}
var WITHOUT_OPENING_LINE, OPENING_LINE, UP_TO_A_KEY, UP_TO_THE_MODEL, NOT_PROSE, MISPLACED;
var init_stray_frontmatter = __esm({
  "src/agents/stray-frontmatter.ts"() {
    "use strict";
    init_diagnostics();
    WITHOUT_OPENING_LINE = /^\s*(?=(?:name|description|[Mm]odel)[ \t]*[:=])/;
    OPENING_LINE = /^[ \t]*(?:--|\u2014|\+{3})[^\n\w]*\n\s*/m;
    UP_TO_A_KEY = /^(?:.+\n)*?[ \t]*(?=(?:name|description|model)[ \t]*[:=])/;
    UP_TO_THE_MODEL = /^(?:.+\n)*?(?=model[ \t]*[:=])/;
    NOT_PROSE = /^\s*(?:```|~~~).*|<!--[\s\S]*?(?:-->|$)|(?<=^|\n)#.*/g;
    MISPLACED = "This looks like frontmatter, but it must come first, between two lines of three hyphens.";
  }
});

// src/agents/unread-keys.ts
function misspelledKeys(fields) {
  return unreadKeys(fields).flatMap(({ key, placeOf: placeOf2 }) => {
    const meant = MUST_NOT_BE_LOST.find((known) => isMisspelling(plainKey(key), plainKey(known)));
    if (!meant || asList(fields.get(plainKey(meant))?.value).some(asText)) return [];
    return warning2("misspelled_key", `${quote(key)} is not read.`, `Did you mean ${quote(meant)}?`, placeOf2());
  });
}
var READ_KEYS, allow2, deny, mode, turns, MUST_NOT_BE_LOST, NO_TYPO, unreadKeys, isMisspelling;
var init_unread_keys = __esm({
  "src/agents/unread-keys.ts"() {
    "use strict";
    init_diagnostics();
    init_nearest();
    init_phrases();
    init_values();
    init_keys();
    READ_KEYS = ["name", "description", "model", ...EFFORT_KEYS];
    ({ allow: allow2, deny, mode, turns } = LIMIT_KEYS);
    MUST_NOT_BE_LOST = ["model", "effort", "reasoningEffort", ...allow2, ...deny, "readonly", ...mode, ...turns];
    NO_TYPO = "mode";
    unreadKeys = (fields) => [...fields].flatMap(([key, field]) => READ_KEYS.includes(key) || limitKindOf(key) ? [] : field);
    isMisspelling = (key, known) => key !== NO_TYPO && key[0] === known[0] && isTypoOf(known, key, known.length > 8 ? 2 : 1);
  }
});

// src/agents/declaration.ts
function textOf(field) {
  if (!field || field.value === null || typeof field.value === "string") return asText(field?.value);
  throw new Refusal("invalid_frontmatter", `${quote(field.key)} must be text.`, "Put it in quotes.", field.placeOf());
}
function declare(name, place, { fields, body }, diagnostics) {
  if (fields.size === 0) checkStrayFrontmatter(body, diagnostics);
  append(diagnostics, misspelledKeys(fields));
  const filled = (key) => {
    const field = fields.get(key);
    return field && field.value !== null && field.value !== "" ? { value: field.value, place: field.placeOf() } : void 0;
  };
  const expression = body.text.indexOf("${{");
  return {
    name,
    place,
    description: descriptionOf(fields, diagnostics),
    instructions: body.text.trim(),
    model: filled("model"),
    effort: EFFORT_KEYS.map(filled).find(Boolean),
    restrictions: [...fields.values()].filter(asksForLimit).map(({ key, value, placeOf: placeOf2 }) => ({ key, value, place: placeOf2() })),
    unreadKeys: unreadKeys(fields).map(({ key }) => key),
    expression: expression < 0 ? void 0 : body.placeAt(expression)
  };
}
function descriptionOf(fields, diagnostics) {
  const read2 = attempt(diagnostics, () => ({ text: textOf(fields.get("description")) }));
  return read2 ? read2.text : "";
}
function asksForLimit({ key, value }) {
  const kind = limitKindOf(key);
  if (kind === void 0 || value === null) return false;
  if (typeof value !== "string") return true;
  const isOff3 = saysNo(value) || kind === "read-only" && value === "0";
  return value.trim() !== "" && (!isOff3 || kind === "allow" || kind === "access");
}
var init_declaration = __esm({
  "src/agents/declaration.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_values();
    init_keys();
    init_stray_frontmatter();
    init_unread_keys();
  }
});

// src/agents/lenient-yaml.ts
function quoteLooseValues(yaml) {
  const lines = yaml.split("\n").map((line) => line.trimEnd());
  for (let index = 0; index < lines.length; index++) {
    const [, key, value = ""] = KEY_LINE.exec(lines[index] ?? "") ?? [];
    if (key === void 0) continue;
    const text = plainKey(key) === "description" ? takeDescription(value, lines, index) : looseValue(key, value);
    if (text !== void 0) lines[index] = `${key}: ${JSON.stringify(text)}`;
  }
  return lines.join("\n");
}
function looseValue(key, value) {
  switch (plainKey(key)) {
    case "name":
      return / #\S|: /.test(value) && !YAML_SYNTAX.test(value) ? before(/\s#(\s|$)/, value) : void 0;
    case "model":
      return /^(["'])[^"']*\1\s*\|/.test(value) ? before(/\s#/, value) : void 0;
    case "tools":
      return /^\*(?!\w)/.test(value) ? value : void 0;
    case "argumenthint":
      return value.startsWith("[") && !/^\[[^\]]*$/.test(value) ? value : void 0;
    default:
      return void 0;
  }
}
function before(comment, value) {
  const start = value.search(comment);
  return start < 0 ? value : value.slice(0, start).trimEnd();
}
function takeDescription(first, lines, index) {
  let text = before(/(^| {2})#(\s|$)/, first);
  if (YAML_SYNTAX.test(text)) return void 0;
  let inExample = leavesExampleOpen(text, false);
  let inDialogue = inExample;
  let gap2 = "";
  let end = index + 1;
  for (let next = end; next < lines.length; next++) {
    const line = lines[next] ?? "";
    if (line === "") {
      gap2 += "\n";
      continue;
    }
    inDialogue ||= DIALOGUE.test(line);
    if (!continuesDescription(line, inDialogue, inExample)) break;
    if (text === "" && YAML_SYNTAX.test(line.trim())) return void 0;
    inExample = leavesExampleOpen(line, inExample);
    text += (/^\s/.test(line) ? gap2 || " " : `${gap2}
`) + line.trim();
    gap2 = "";
    end = next + 1;
  }
  lines.fill("", index + 1, end);
  return text;
}
function leavesExampleOpen(line, wasOpen) {
  const opened = line.lastIndexOf("<example");
  const closed4 = line.lastIndexOf("</example");
  return opened === closed4 ? wasOpen : opened > closed4;
}
function isKey(word, line) {
  if (ENDS_DESCRIPTION.has(plainKey(word))) return /^\S/.test(line) || /^[a-z]/.test(word);
  const kind = limitKindOf(word);
  if (kind === void 0 || kind === "other" || kind === "access") return false;
  const mayBeHeading = /^[A-Z]/.test(word) && (kind === "mode" || kind === "read-only");
  return mayBeHeading ? isSetting(line.replace(/^[^:]*:\s*/, "")) : BARE_VALUE.test(line);
}
function continuesDescription(line, inDialogue, inExample) {
  const word = /^\s*([\w-]+)[ \t]*:/.exec(line)?.[1];
  if (word !== void 0 && isKey(word, line)) return false;
  if (/^\s*#(\s|$)/.test(line)) return inExample;
  if (/^\s/.test(line)) return true;
  if (!inDialogue) return false;
  return inExample || DIALOGUE.test(line) || word === void 0 || /^[A-Z]/.test(word);
}
var KEY_LINE, YAML_SYNTAX, DIALOGUE, ENDS_DESCRIPTION, BARE_VALUE, isSetting;
var init_lenient_yaml = __esm({
  "src/agents/lenient-yaml.ts"() {
    "use strict";
    init_values();
    init_keys();
    KEY_LINE = /^([A-Za-z$][\w-]*)[ \t]*:(?:[ \t]+(.*))?$/s;
    YAML_SYNTAX = /^(["']|[|>][-+\d]*([ \t]+#.*)?$|&\w+ |!!|\*\w+$|- |(~|null)$)/;
    DIALOGUE = /^\s*(<\/?(example|commentary)|(user|assistant|human|examples?|Context|User|Assistant|Examples?):)/;
    ENDS_DESCRIPTION = /* @__PURE__ */ new Set([
      ..."name description model mode color tools allowedtools disallowedtools mcpservers permission permissions".split(
        " "
      ),
      ..."permissionmode sandboxmode isolation maxturns hooks skills agents disablemodelinvocation".split(" "),
      ...EFFORT_KEYS
    ]);
    BARE_VALUE = /^[^:]*:\s*(\[.*\]|[^\s,]+(,\s*[^\s,]+)*)?$/;
    isSetting = (value) => saysYes(value) || saysNo(value) || /^(read[-_]?only|workspace-write|plan|\d+)$/i.test(value);
  }
});

// src/agents/frontmatter.ts
function splitFrontmatter(source) {
  const { text } = source;
  const first = text.search(/\S/);
  const start = endOfLine(text, first) + 1;
  if (first < 0 || text.slice(first, start).trim() !== "---") return { body: source };
  let blockIndent = Number.POSITIVE_INFINITY;
  for (let from = start; from < text.length; ) {
    const to = endOfLine(text, from);
    const line = text.slice(from, to).trimEnd();
    const indent = line.search(/\S/);
    if (indent >= 0 && indent <= blockIndent) {
      const closes = line.slice(indent) === "---" && !(indent > 0 && CLOSES_FURTHER_DOWN.test(text.slice(to, to + 4096)));
      if (closes) return { yaml: source.slice(start, from), body: source.slice(to) };
      blockIndent = OPENS_BLOCK_SCALAR.test(line) ? indent : Number.POSITIVE_INFINITY;
    }
    from = to + 1;
  }
  const problem = "The frontmatter that starts here is never closed.";
  throw new Refusal("invalid_frontmatter", problem, "End it with a line of three hyphens.", source.placeAt(first));
}
function endOfLine(text, from) {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}
function readFrontmatter(source) {
  const { yaml, body } = splitFrontmatter(source);
  const fields = /* @__PURE__ */ new Map();
  if (!yaml) return { fields, body };
  const lines = new Lines(yaml.text);
  const placeOfLine = (line) => yaml.placeAt(lines.offsetOf(line));
  const document = parseYaml(quoteLooseValues(yaml.text), { code: "invalid_frontmatter", placeOfLine });
  if (document.value === null) return { fields, body };
  if (!isMapping(document.value)) {
    const problem = 'The frontmatter must be lines of "key: value", with a space after each colon.';
    throw new Refusal("invalid_frontmatter", problem, "", placeOfLine(1));
  }
  for (const [key, value] of Object.entries(document.value)) {
    const field = { key, value, placeOf: (...path4) => document.placeOf(key, ...path4) };
    const twin = fields.get(plainKey(key));
    if (twin)
      throw new Refusal(
        "invalid_frontmatter",
        `${quote(key)} repeats ${quote(twin.key)}.`,
        "Keep one.",
        field.placeOf()
      );
    fields.set(plainKey(key), field);
  }
  return { fields, body };
}
var CLOSES_FURTHER_DOWN;
var init_frontmatter = __esm({
  "src/agents/frontmatter.ts"() {
    "use strict";
    init_diagnostics();
    init_excerpt();
    init_phrases();
    init_yaml();
    init_yaml_layout();
    init_values();
    init_keys();
    init_lenient_yaml();
    CLOSES_FURTHER_DOWN = /^(\n.+)*?\n---[ \t]*(\n|$)/;
  }
});

// src/agents/import-paths.ts
function* importMacros(text, placeAt) {
  for (const { 0: macro, 1: optional, 2: argument = "", index: start } of text.matchAll(MACRO)) {
    const [, target = "", first, last] = /^(.*?)(?::(\d+)-(\d+))?$/s.exec(argument.trim()) ?? [];
    const lines = first ? { first: Number(first), last: Number(last) } : void 0;
    const request = { target, place: placeAt(start), optional: Boolean(optional), lines };
    yield { request, start, end: start + macro.length };
  }
}
function listedImports(fields, importer, diagnostics) {
  const field = fields.get("imports");
  if (!field) return [];
  const grouped = isMapping(field.value) && "aw" in field.value;
  return asList(grouped ? asMapping(field.value).aw : field.value).flatMap((entry, index) => {
    const place = grouped ? field.placeOf("aw", index) : field.placeOf(index);
    const written = asText(entry) ?? asText(asMapping(entry).uses) ?? asText(asMapping(entry).path);
    if (written === void 0) {
      diagnostics.push(
        warning2("import_not_applied", 'This import has no path and no "uses:", so it was not read.', "", place)
      );
      return [];
    }
    return [{ target: written, place, sibling: (0, import_node_path22.dirname)(importer.path) }];
  });
}
function locateImport({ target: written, place, optional, sibling }, workflow, project, diagnostics) {
  const [target = "", section] = written.split(/(?<=\.md)#/);
  if (optional && target.includes("${{")) {
    const problem2 = `${quote(target)} holds an expression, which is not evaluated, so it was not read.`;
    diagnostics.push(warning2("import_not_applied", problem2, "Name the file.", place));
    return void 0;
  }
  if (REMOTE.test(written) && !project.has((0, import_node_path22.resolve)((0, import_node_path22.dirname)(workflow.path), target))) {
    const problem2 = `${quote(target)} is remote and was not read.`;
    diagnostics.push(
      warning2("import_not_applied", problem2, "Copy it into the repository if it declares agents or aliases.", place)
    );
    return void 0;
  }
  if (section !== void 0) {
    const problem2 = `All of ${quote(target)} was read, not only its section ${quote(section)}.`;
    diagnostics.push(warning2("import_not_applied", problem2, "", place));
  }
  const { boundary } = workflow;
  const folder = (0, import_node_path22.dirname)(isWithin(boundary, workflow.path) ? workflow.path : workflow.real);
  const fromRoot = /^\/*(\.(?:github|agents)\/.*)$/s.exec(target)?.[1];
  const githubRoot = githubRootOf(folder);
  const candidates = fromRoot ? [(0, import_node_path22.join)(githubRoot && isWithin(boundary, githubRoot) ? githubRoot : boundary, fromRoot)] : [folder, ...sibling ? [sibling] : []].map((start) => (0, import_node_path22.resolve)(start, target));
  const inside = candidates.filter((candidate) => isWithin(boundary, candidate));
  const path4 = inside.find((candidate) => project.has(candidate));
  if (path4 !== void 0) return project.locate(path4, boundary);
  if (inside[0] === void 0) {
    const problem2 = `The import ${quote(target)} leads outside the repository, so it was not read.`;
    throw new Refusal("outside_repository", problem2, "Move it into the repository.", place);
  }
  if (optional) return void 0;
  const problem = `The import ${quote(target)} does not exist at ${quote(project.label(inside[0]))}.`;
  throw new Refusal("import_not_found", problem, "A plain path starts at the workflow's folder.", place);
}
var import_node_path22, MACRO, REMOTE;
var init_import_paths = __esm({
  "src/agents/import-paths.ts"() {
    "use strict";
    import_node_path22 = require("node:path");
    init_diagnostics();
    init_paths();
    init_project();
    init_phrases();
    init_values();
    MACRO = /\{\{#(?:runtime-import|import)(\?)?(?::|[ \t])((?:\$\{\{[^{}\n]{0,256}\}\}|[^{}\n]){1,1024})\}\}/g;
    REMOTE = /^https?:\/\/|^[^/]+\/[^/]+\/[^@]+@[^@]+$/;
  }
});

// src/agents/workflow-settings.ts
function workflowSettings(own, imported) {
  const first = (key) => [own, ...imported].find((fields) => fields.has(key))?.get(key);
  const engine = first("engine");
  const settings = asMapping(engine?.value);
  const engineText = (key) => {
    const value = preferenceText(settings[key]);
    return engine && value ? { value, place: engine.placeOf(key) } : void 0;
  };
  const model = first("model");
  const modelText = preferenceText(model?.value);
  const engineIds = [own, ...imported].map((fields) => fields.get("engine")?.value).map((value) => asText(isMapping(value) ? value.id : value));
  return {
    engine: engineIds.find(Boolean)?.toLowerCase(),
    hasTrigger: own.has("on"),
    engineSettings: engine && { value: settings, place: engine.placeOf() },
    provider: engineText("model-provider") ?? engineText("provider"),
    model: model && modelText ? { value: modelText, place: model.placeOf() } : engineText("model"),
    // Among imports, the first to define an alias wins.
    aliases: [...imported.toReversed(), own].flatMap((fields) => fields.get("models") ?? [])
  };
}
var preferenceText;
var init_workflow_settings = __esm({
  "src/agents/workflow-settings.ts"() {
    "use strict";
    init_values();
    preferenceText = (value) => asText(
      asList(value).flatMap((item2) => asText(item2) ?? []).join(" | ")
    );
  }
});

// src/agents/workflow.ts
function readWorkflow(file, project) {
  return collect((diagnostics) => new Assembly(file, project, diagnostics).run());
}
var import_node_path23, keepsFrontmatter, Assembly;
var init_workflow = __esm({
  "src/agents/workflow.ts"() {
    "use strict";
    import_node_path23 = require("node:path");
    init_diagnostics();
    init_input_limits();
    init_excerpt();
    init_phrases();
    init_blocks();
    init_declaration();
    init_frontmatter();
    init_import_paths();
    init_workflow_settings();
    keepsFrontmatter = ({ path: path4, boundary }) => /(^|\/)\.(github|agents)\/(agents|skills)\//.test((0, import_node_path23.relative)(boundary, path4));
    Assembly = class {
      constructor(workflow, project, diagnostics) {
        this.workflow = workflow;
        this.project = project;
        this.diagnostics = diagnostics;
      }
      workflow;
      project;
      diagnostics;
      declarations = /* @__PURE__ */ new Map();
      importedFields = [];
      lostImports = [];
      listed = /* @__PURE__ */ new Set();
      sources = /* @__PURE__ */ new Map();
      documents = /* @__PURE__ */ new Map();
      trail = [];
      imports = 0;
      size = 0;
      run() {
        const document = this.parse(this.project.read(this.workflow), false);
        this.trail.push(this.workflow.real);
        this.collect(document, this.workflow);
        return {
          ...workflowSettings(document.fields, this.importedFields),
          declarations: [...this.declarations.values()],
          imported: new Set([...this.sources.keys()].filter((real) => this.documents.has(real))),
          lostImports: this.lostImports
        };
      }
      parse(source, isWhole) {
        const { fields, body: text } = isWhole ? { fields: /* @__PURE__ */ new Map(), body: source } : readFrontmatter(source);
        const body = withoutComments(text, this.diagnostics);
        return { fields, body, size: text.text.length, sections: splitSections(body, this.diagnostics) };
      }
      collect({ fields, sections }, file) {
        for (const request of listedImports(fields, file, this.diagnostics)) {
          const failure3 = this.follow(request, (document, imported) => {
            if (this.listed.has(imported.real)) return;
            this.listed.add(imported.real);
            this.importedFields.push(document.fields);
            this.collect(document, imported);
          });
          if (failure3) this.lostImports.push(failure3);
        }
        for (const { content, agent } of sections) {
          if (agent) this.contain(() => this.declare(content, agent));
          else {
            for (const { request } of importMacros(content.text, (offset) => content.placeAt(offset))) {
              this.follow(request, (document, imported) => this.collect(document, imported));
            }
          }
        }
      }
      declare(content, { name, place }) {
        const key = where(place);
        if (this.declarations.has(key)) return;
        const parsed = readFrontmatter(this.expand(content, name));
        this.declarations.set(key, declare(name, place, parsed, this.diagnostics));
        enforce(LIMITS.agents, this.declarations.size, place);
      }
      /** The text of an agent, with its imports in their places. */
      expand(content, agent) {
        const parts = [];
        let position = 0;
        for (const { request, start, end } of importMacros(content.text, (offset) => content.placeAt(offset))) {
          parts.push(content.slice(position, start));
          position = end;
          this.follow(request, ({ fields, body, sections }) => {
            const inner = sections.find((section) => section.agent)?.agent;
            if (inner) {
              const problem = `This import is inside the agent ${quote(agent)}, but declares the agent ${quote(inner.name)}.`;
              this.diagnostics.push(
                error2("agent_in_agent", problem, `Move it out, or end ${quote(agent)} before it.`, request.place)
              );
            }
            if (fields.has("model")) {
              const problem = `The frontmatter of ${quote(request.target)} is dropped on import, and its model with it.`;
              this.diagnostics.push(
                warning2("import_not_applied", problem, `Declare the model in the block of ${quote(agent)}.`, request.place)
              );
            }
            parts.push(this.expand(body, agent));
          });
        }
        return position === 0 ? content : Excerpt.join([...parts, content.slice(position)]);
      }
      follow(request, visit) {
        const { place } = request;
        enforce(LIMITS.imports, ++this.imports, place);
        return this.contain(() => {
          const file = locateImport(request, this.workflow, this.project, this.diagnostics);
          if (!file) return;
          const key = request.lines ? `${file.real}:${request.lines.first}-${request.lines.last}` : file.real;
          if (this.trail.includes(key)) {
            const cycle = [...this.trail.slice(this.trail.indexOf(key)), key].map(
              (path4) => quote(this.project.label(path4))
            );
            throw new Refusal("import_cycle", `This import is a cycle: ${cycle.join(" imports ")}.`, "Remove it.", place);
          }
          enforce(LIMITS.importDepth, this.trail.length, place);
          const document = this.documents.get(key) ?? this.load(file, request);
          this.documents.set(key, document);
          this.size += document.size;
          enforce(LIMITS.assembled, this.size, place);
          this.trail.push(key);
          try {
            visit(document, file);
          } finally {
            this.trail.pop();
          }
        });
      }
      load(file, { lines: range, place }) {
        const source = this.sources.get(file.real)?.source ?? this.project.read(file);
        const lines = this.sources.get(file.real)?.lines ?? new Lines(source.text);
        this.sources.set(file.real, { source, lines });
        if (!range) return this.parse(source, keepsFrontmatter(file));
        const total2 = lines.lineAt(source.text.length);
        if (range.first < 1 || range.first > range.last || range.last > total2) {
          const problem = `The lines ${range.first}-${range.last} are not in ${quote(this.project.label(file.path))}, which has ${total2}.`;
          throw new Refusal("import_not_found", problem, "Fix the range.", place);
        }
        const end = range.last === total2 ? source.text.length : lines.offsetOf(range.last + 1) - 1;
        return this.parse(source.slice(lines.offsetOf(range.first), end), range.first > 1 || keepsFrontmatter(file));
      }
      /** One broken block or import does not hide the others. A limit ends the whole workflow, and quickly. */
      contain(work) {
        try {
          work();
          return void 0;
        } catch (thrown) {
          if (!(thrown instanceof Refusal) || thrown.diagnostic.code === "limit_exceeded") throw thrown;
          this.diagnostics.push(thrown.diagnostic);
          return thrown.diagnostic;
        }
      }
    };
  }
});

// src/hosts/gh-aw/staged-agents.ts
function stagedDeclarations(folders, source) {
  const diagnostics = [];
  const files = new Map(folders.flatMap(markdownIn).map((path4) => [(0, import_node_path24.basename)(path4, ".md"), path4]));
  enforce(LIMITS.agents, files.size);
  for (const { name, place } of source.filter((declared) => !files.has(declared.name))) {
    const problem = `The source declares ${quote(name)}, but gh-aw staged no such agent in ${quote(folders.at(-1) ?? "", 1e3)}.`;
    diagnostics.push(
      error2("agent_not_staged", problem, "Recompile the workflow, and put this step under pre-agent-steps.", place)
    );
  }
  const byName2 = new Map(source.map((declared) => [declared.name, declared]));
  const value = [...files].flatMap(([name, file]) => {
    const read2 = () => declare(name, { file, line: 1 }, readFrontmatter(Excerpt.of(file, readText(file))), diagnostics);
    const staged = attempt(diagnostics, read2);
    const declared = byName2.get(name);
    if (!staged || !declared) return staged ?? [];
    const isEvaluated = declared.description?.includes("${{") && staged.description;
    return {
      ...staged,
      place: declared.place,
      description: isEvaluated ? staged.description : declared.description ?? staged.description,
      model: staged.model && { value: staged.model.value, place: declared.model?.place ?? staged.model.place },
      effort: staged.effort ?? declared.effort,
      restrictions: declared.restrictions
    };
  });
  return { value, diagnostics };
}
var import_node_path24, stagedNames;
var init_staged_agents = __esm({
  "src/hosts/gh-aw/staged-agents.ts"() {
    "use strict";
    import_node_path24 = require("node:path");
    init_declaration();
    init_frontmatter();
    init_diagnostics();
    init_read();
    init_input_limits();
    init_excerpt();
    init_phrases();
    stagedNames = (folder) => markdownIn(folder).map((path4) => (0, import_node_path24.basename)(path4, ".md"));
  }
});

// src/hosts/gh-aw/source.ts
function findSource(paths, variables, project) {
  const { GITHUB_WORKFLOW_REF = "", GITHUB_WORKSPACE, GITHUB_REPOSITORY } = variables;
  const id = asText(asMapping(readJsonIfAny(paths.info)).workflow_id);
  const recorded = id?.includes("/") ? id : void 0;
  const identity = recorded ? `its workflow_id (${quote(recorded)})` : `GITHUB_WORKFLOW_REF (${quote(GITHUB_WORKFLOW_REF)})`;
  const [, repository = "", stem] = COMPILED.exec(recorded ?? GITHUB_WORKFLOW_REF) ?? [];
  const checkedOut = GITHUB_REPOSITORY ?? GITHUB_WORKFLOW_REF.split("/", 2).join("/");
  if (stem && repository.toLowerCase() !== checkedOut.toLowerCase()) {
    throw notFound(`${identity} is in another repository than the checkout.`);
  }
  const path4 = stem && (0, import_node_path25.join)(GITHUB_WORKSPACE ?? project.root, `${stem}.md`);
  if (!path4 || !project.has(path4)) {
    const hint = recorded ? "" : " Under workflow_call it names the caller.";
    throw notFound(`${identity} leads to no Markdown source in the checkout.${hint}`);
  }
  if (!recorded && mayBeTheCaller(path4, paths, project)) {
    throw notFound(`${identity} names a workflow that calls others, and gh-aw staged agents that it does not declare.`);
  }
  return path4;
}
function mayBeTheCaller(path4, paths, project) {
  const file = project.locate(path4);
  if (!/\bcall-workflow["']?\s*:/.test(project.readText(file))) return false;
  const declared = readWorkflow(file, project).value?.declarations.map(({ name }) => name) ?? [];
  return stagedNames(paths.markdown).some((name) => !declared.includes(name));
}
var import_node_path25, COMPILED, notFound;
var init_source = __esm({
  "src/hosts/gh-aw/source.ts"() {
    "use strict";
    import_node_path25 = require("node:path");
    init_workflow();
    init_diagnostics();
    init_read();
    init_phrases();
    init_values();
    init_staged_agents();
    COMPILED = /^([^/]+\/[^/]+)\/(\.github\/workflows\/[^/]+?)\.lock\.ya?ml(@|$)/;
    notFound = (cause) => new Refusal("workflow_source_not_found", `This is a gh-aw job, but ${cause}`, "Set the workflow input.");
  }
});

// src/hosts/gh-aw/token-log.ts
function trafficSince(logs, time) {
  const start = Math.floor(time / 1e3) * 1e3;
  const { value: rows = [], diagnostics: damage } = collect(
    (sink) => logs.filter(entryAt).flatMap((log) => readJsonLines(log, "AWF's token log", sink))
  );
  const models = rows.filter(({ status, timestamp }) => !(Number(status) >= 400) && !(Date.parse(String(timestamp)) < start)).filter(({ path: path4 }) => !/\/decisions\/?(\?|$)/.test(String(path4))).map(({ model }) => asText(model)?.toLowerCase() ?? UNKNOWN);
  const isSeen = models.some((model) => model !== UNKNOWN);
  const isWhole = isSeen && damage.length === 0 && !models.includes(UNKNOWN);
  return {
    isSeen,
    mayBeSkippedBy: isSeen ? void 0 : "gh-aw",
    servedModels: isWhole ? unique(models).sort() : void 0
  };
}
var UNKNOWN;
var init_token_log = __esm({
  "src/hosts/gh-aw/token-log.ts"() {
    "use strict";
    init_diagnostics();
    init_json_lines();
    init_paths();
    init_values();
    UNKNOWN = "unknown";
  }
});

// src/hosts/gh-aw/trust.ts
function missingTrust(needed, workflow, config, paths) {
  if (engineArguments(workflow).includes(BYPASS_FLAG) || needed.every((entry) => isTrusted(config.values, entry)))
    return [];
  const isStale = Object.keys(trustStates(config.values)).length > 0;
  const [cause, lines] = paths.hasRandomRoot ? ["This gh-aw gives each job a folder of its own, so no trust entry can last", ["args:", `  - ${BYPASS_FLAG}`]] : [
    isStale ? "The trust entries in engine.config do not match the hook" : "The workflow does not trust the hook",
    ["config: |", ...needed.flatMap(trustLines).map((line) => `  ${line}`)]
  ];
  const paste = ["engine:", ...["id: codex", ...lines].map((line) => `  ${line}`)].join("\n");
  const fix = `Merge these lines into the workflow's frontmatter and recompile it:
${paste}`;
  return [error2("hook_not_trusted", `${cause}, and Codex would skip the hook in silence.`, fix, config.place)];
}
var BYPASS_FLAG;
var init_trust2 = __esm({
  "src/hosts/gh-aw/trust.ts"() {
    "use strict";
    init_trust();
    init_diagnostics();
    init_engine();
    BYPASS_FLAG = "--dangerously-bypass-hook-trust";
  }
});

// src/hosts/gh-aw/host.ts
var host_exports = {};
__export(host_exports, {
  ghAwHost: () => ghAwHost
});
function ghAwHost(base, { variables }) {
  if (isDetectionPhase(variables)) {
    return { ...base, idleBecause: "this is gh-aw's threat detection, so there was nothing to do" };
  }
  const paths = ghAwPaths(variables);
  return {
    ...base,
    name: "gh-aw",
    startsCodex: true,
    canAskCodex: false,
    ownWorkflow: (project) => findSource(paths, variables, project),
    inlineAgents: ({ declarations }, setAside) => stagedDeclarations(setAside ? [setAside, paths.markdown] : [paths.markdown], declarations),
    // Newer gh-aw refuses to start beside role files that it did not write, unless it sees no agents.
    agentFolder: paths.markdown,
    mainModel: () => asText(asMapping(readJsonIfAny(paths.info)).model),
    builtInAliases() {
      const aliases = asMapping(asMapping(readJsonIfAny(paths.aliases)).aliases);
      return Object.keys(aliases).length > 0 ? aliases : void 0;
    },
    catalogEndpoint(provider, workflow, isOwn) {
      if (isOwn && (!workflow || workflow.hasTrigger && !workflow.engineSettings)) {
        return { headers: {}, whyUnknown: "the workflow's engine could not be read, so the key's host cannot be told" };
      }
      const endpoint = providerEndpoint(provider, variables, workflow, isOwn);
      const integration = provider === "github" && { "copilot-integration-id": "agentic-workflows" };
      return { ...endpoint, headers: { ...endpoint.headers, ...integration } };
    },
    publishRecords: (records) => mergeRecords(paths.records, records),
    homeFor: (workflow) => workflow ? homeOf(workflow, paths) : paths.defaultHome,
    // gh-aw tells Codex its home, and no variable names it.
    stagedHome: (remembered) => remembered() ?? paths.defaultHome,
    exportsFor: () => ({}),
    hookPlacement: ({ path: path4 }) => ({ folder: paths.hook, launch: LAUNCH, homeSpellings: [path4], takesToken: false }),
    codexConfig(workflow, file) {
      const place = workflow?.engineSettings?.place ?? { file };
      const { value = {}, diagnostics } = collect(() => engineConfig(workflow, place));
      return { value: { values: value, place }, diagnostics };
    },
    codexFlags: (workflow) => ["--dangerously-bypass-approvals-and-sandbox", ...engineArguments(workflow)],
    trustProblems: (needed, workflow, config) => workflow ? missingTrust(needed, workflow, config, paths) : [],
    trafficSince: (time) => trafficSince(paths.tokenLogs, time)
  };
}
var LAUNCH;
var init_host = __esm({
  "src/hosts/gh-aw/host.ts"() {
    "use strict";
    init_diagnostics();
    init_read();
    init_values();
    init_endpoint();
    init_engine();
    init_paths2();
    init_records();
    init_source();
    init_staged_agents();
    init_token_log();
    init_trust2();
    LAUNCH = { node: "node", script: '"$RUNNER_TEMP/gh-aw/codex-roles/hook.cjs"' };
  }
});

// src/exit-status.ts
function exitStatus(outcome) {
  if (outcome.commandStatus) return outcome.commandStatus;
  if (outcome.diagnostics.some(({ code }) => code === "usage")) return 2;
  return passed(outcome) ? 0 : 1;
}
var init_exit_status = __esm({
  "src/exit-status.ts"() {
    "use strict";
    init_outcome();
  }
});

// node_modules/@actions/core/lib/command.js
var os = __toESM(require("os"), 1);

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/core.js
var os4 = __toESM(require("os"), 1);

// node_modules/@actions/core/lib/platform.js
var import_os = __toESM(require("os"), 1);
init_exec();
var platform = import_os.default.platform();
var arch = import_os.default.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}
function getState(name) {
  return process.env[`STATE_${name}`] || "";
}

// src/commands/post.ts
init_diagnostics();
init_job_record();
init_outcome();
init_verdict();
init_clean();
var RECORD_GONE = "The job's record of the staging is gone, so the run cannot be judged. Keep later steps from emptying RUNNER_TEMP.";
async function post(config, host) {
  const home = stagedHome(config.home, host);
  const record = jobRecordOf(host.job, home);
  if (record && record.step !== host.job?.step) return outcomeOf("a later step has taken the home over");
  const verdict = await verdictOn(home, record?.manifest, host, config);
  const judged = record?.unreported ?? (verdict?.isNew ? verdict.outcome : outcomeOf("cleaned"));
  const missing = record ? [] : [error2("evidence_unreadable", RECORD_GONE)];
  const cleaned = await clean(config, host).catch((thrown) => outcomeOf("", [diagnosticOf(thrown)]));
  return { ...judged, diagnostics: [...judged.diagnostics, ...missing, ...cleaned.diagnostics] };
}

// src/config/read-config.ts
var import_node_path17 = require("node:path");
init_diagnostics();
init_paths();
init_project();
init_severities();
init_phrases();
init_redact();
init_url();
init_find_file();

// src/config/given.ts
init_diagnostics();
init_nearest();
init_phrases();
init_values();
init_inputs();
var Given = class {
  constructor({ mode: mode2, inputs }, userHome, diagnostics) {
    this.userHome = userHome;
    this.diagnostics = diagnostics;
    this.mode = this.choose("mode", mode2, Object.keys(MODES).filter(isMode)) ?? "stage";
    for (const name of INPUT_NAMES.filter((each2) => asText(inputs[each2]))) {
      const { modes, isAlwaysAccepted } = inputOf(name);
      const user = modes.includes("stage") ? "stage" : modes[0];
      if (isAlwaysAccepted || modes.includes(this.mode)) this.inputs[name] = inputs[name];
      else diagnostics.push(warning2("input_ignored", `${name} has no effect on ${this.mode}.`, `Give it to ${user}.`));
    }
  }
  userHome;
  diagnostics;
  mode;
  inputs = {};
  misuse(problem, fix = "") {
    this.diagnostics.push(error2("usage", problem, fix));
  }
  /** Untrimmed, because the first line of YAML may be indented like the others. */
  yaml(name) {
    return this.inputs[name] ?? "";
  }
  text(name) {
    return asText(this.inputs[name]);
  }
  lines(name) {
    return this.parts(name, /[\r\n]/);
  }
  /** With commas between, or one per line. */
  names(name) {
    return this.parts(name, /[,\r\n]/);
  }
  path(name) {
    const text = this.text(name);
    return text && this.withUserHome(text);
  }
  paths(name) {
    return this.lines(name).map((line) => this.withUserHome(line));
  }
  oneOf(name, choices2) {
    return this.choose(name, this.text(name), choices2);
  }
  isOn(name) {
    const choice = this.oneOf(name, ["true", "false"]);
    return choice && choice === "true";
  }
  /** A shell does not expand `~` in quotes or after `=`, and a runner never does. */
  withUserHome(path4) {
    return path4.replace(/^(!?)~(?=\/|$)/, (_, exclusion) => exclusion + this.userHome);
  }
  parts(name, separator) {
    return this.yaml(name).split(separator).flatMap((part2) => asText(part2) ?? []);
  }
  choose(name, value, choices2) {
    const choice = choices2.find((each2) => each2 === value?.toLowerCase());
    if (value === void 0 || choice) return choice;
    return this.misuse(
      `${name} must be one of ${choices2.join(", ")}, not ${quote(value)}.`,
      didYouMean(value, [...choices2]).trim()
    );
  }
};

// src/config/read-config.ts
init_inputs();
init_merge();
var CATALOG_TIMEOUT_SECONDS = 15;
async function readConfig(request, environment) {
  const diagnostics = [];
  const given = new Given(request, environment.userHome, diagnostics);
  const { mode: mode2 } = given;
  const { command } = request;
  if (command && !RUNNING_A_COMMAND.includes(mode2)) given.misuse(`Only stage and doctor run a command, not ${mode2}.`);
  if (command?.length === 0) given.misuse("The command is empty.");
  const named = given.path("working-directory");
  const directory = (0, import_node_path17.resolve)(request.directory, named ?? ".");
  if (named && !isFolder(directory)) given.misuse(`working-directory ${quote(directory, 1e3)} is not a folder.`);
  const project = new Project(directory, environment.variables.GITHUB_WORKSPACE);
  const [rulesFrom, base] = [given.text("rules-from"), given.text("base")];
  const { rules, rulesCommit } = rulesFrom && !hasErrors(diagnostics) ? await (await Promise.resolve().then(() => (init_rules_from(), rules_from_exports))).readRulesFrom(
    { rulesFrom, base, directory },
    project,
    environment.variables
  ) : { rules: project, rulesCommit: void 0 };
  const workflows = given.paths("workflow");
  if (!SURVEYING.includes(mode2) && workflows.length > 1)
    given.misuse(`${mode2} takes one workflow.`, "check takes many.");
  const catalog = catalogAccess(given, request, environment.variables);
  const provider = given.oneOf("provider", ["openai", "github", "copilot", "codex"]);
  const configFile = configFileOf(given, project, rules);
  const home = given.path("codex-home");
  const sarif = given.path("sarif");
  const config = {
    mode: mode2,
    project,
    rules,
    rulesCommit,
    base,
    environment,
    workflows,
    agents: given.paths("agents"),
    catalog,
    ...providerFields(provider),
    model: given.text("model"),
    aliases: given.yaml("aliases"),
    prices: given.yaml("prices"),
    file: {},
    namesConfigFile: given.path("config") !== void 0 && !CONFIG_FILES.some((name) => project.resolve(name) === configFile),
    configFile,
    lockFile: lockFileOf(configFile ?? project.resolve(CONFIG_FILE)),
    update: given.isOn("update") ?? false,
    require: given.names("require"),
    policyFile: given.path("policy-file"),
    orgPolicy: given.path("org-policy"),
    severities: { failOn: codesIn(given, "fail-on"), ignore: codesIn(given, "ignore") },
    hook: given.isOn("hook") ?? true,
    verify: given.oneOf("verify", ["fail", "warn", "off"]) ?? "fail",
    sarif: sarif && project.resolve(sarif),
    transcript: given.isOn("transcript") ?? false,
    live: given.isOn("live") ?? false,
    command,
    home: home && project.resolve(home),
    redact: redactor(environment.variables, [catalog.apiKey, ...secretsIn(catalog.headers)])
  };
  if (config.aliases) append(diagnostics, (await Promise.resolve().then(() => (init_file(), file_exports))).checkAliasesInput(config.aliases));
  if (!configFile) return { value: config, diagnostics };
  const { readConfigFile: readConfigFile3 } = await Promise.resolve().then(() => (init_file(), file_exports));
  const source = rules.read(rules.locate(configFile));
  return { value: withSettings(config, take(diagnostics, readConfigFile3(source, project))), diagnostics };
}
function configFileOf(given, project, rules) {
  const named = given.path("config");
  if (!CONFIGURED.includes(given.mode) || named?.toLowerCase() === "none") return void 0;
  if (named) return project.resolve(named);
  const findIn = (each2) => findConfigFile(each2, given.path("policy-file"), given.path("org-policy"));
  const found = findIn(rules);
  const added = !found && !given.text("agents") && !given.text("workflow") && findIn(project);
  if (!added) return found;
  const file = project.label(added);
  throw new Refusal("file_not_found", `${quote(file)} is only in the checkout.`, rules.files.whenMissing ?? "", {
    file
  });
}
function catalogAccess(given, { apiKey, providerKeys }, variables) {
  const location = given.path("catalog");
  if (location && isUrl(location) && !URL.canParse(location)) given.misuse("catalog is not a valid URL.");
  const headers = given.lines("catalog-headers").flatMap((line, index) => {
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:[ \t]*(.*)$/.exec(line) ?? [];
    if (name === void 0) given.misuse(`Line ${index + 1} of catalog-headers is not "Name: value".`);
    return name === void 0 ? [] : [[name.toLowerCase(), value]];
  });
  const timeoutSeconds = Number(variables.CODEX_ROLES_CATALOG_TIMEOUT || CATALOG_TIMEOUT_SECONDS);
  if (COMPILING.includes(given.mode) && !(timeoutSeconds > 0 && timeoutSeconds <= 3600)) {
    given.misuse("CODEX_ROLES_CATALOG_TIMEOUT must be a number of seconds, above 0 and at most 3600.");
  }
  return { location, apiKey, providerKeys, headers: Object.fromEntries(headers), timeoutSeconds };
}
function codesIn(given, name) {
  const codes = given.names(name).flatMap((text) => text.toLowerCase().split(/\s+/));
  for (const mistake of codes.flatMap((code) => whyNotACode(name, code) ?? [])) given.misuse(mistake);
  return codes;
}

// src/commands/run.ts
init_diagnostics();

// src/hosts/detect.ts
init_paths2();

// src/hosts/github-job/host.ts
var import_node_path19 = require("node:path");
init_hash();
init_paths();
init_values();
function githubJobHost(base, { variables, step }) {
  const { RUNNER_TEMP, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = variables;
  if (!RUNNER_TEMP) return base;
  const folder = (0, import_node_path19.join)(realPath(RUNNER_TEMP), "codex-roles");
  const id = sha256([folder, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB].join("\n")).slice(0, 16);
  return {
    ...base,
    name: "GitHub Actions",
    job: { id, folder, step },
    origin: {
      repository: asText(variables.GITHUB_REPOSITORY),
      commit: asText(variables.GITHUB_SHA),
      runId: asText(GITHUB_RUN_ID),
      job: asText(GITHUB_JOB),
      serverUrl: asText(variables.GITHUB_SERVER_URL)
    },
    isEverydayHome: () => false
  };
}

// src/hosts/plain/host.ts
var import_node_path20 = require("node:path");
init_hook_command();
init_paths();
init_values();
init_endpoint();
function plainHost({ variables, userHome }) {
  const defaultHome = (0, import_node_path20.join)(userHome, ".codex");
  const usualHome = variables.CODEX_HOME ? (0, import_node_path20.resolve)(variables.CODEX_HOME) : defaultHome;
  const isDefault = (path4) => realPath(defaultHome) === path4;
  return {
    name: "this machine",
    origin: {},
    canAskCodex: true,
    startsCodex: false,
    ownWorkflow: () => void 0,
    inlineAgents: ({ declarations }) => ({ value: declarations, diagnostics: [] }),
    mainModel: () => void 0,
    builtInAliases: () => void 0,
    catalogEndpoint: (provider, workflow) => providerEndpoint(provider, variables, workflow, false),
    publishRecords: () => {
    },
    homeFor: () => usualHome,
    stagedHome: () => usualHome,
    exportsFor: (home) => ({ CODEX_HOME: home }),
    isEverydayHome: (path4) => isOff(variables.CI || void 0) && isDefault(path4),
    hookPlacement: ({ path: path4, own }) => ({
      folder: own,
      launch: { node: shellWord(process.execPath), script: shellWord((0, import_node_path20.join)(own, "hook.cjs")) },
      // With CODEX_HOME unset, Codex spells the default home without resolving its links.
      homeSpellings: unique([path4, isDefault(path4) ? defaultHome : path4]),
      takesToken: true
    }),
    codexConfig: () => ({ value: void 0, diagnostics: [] }),
    codexFlags: () => [],
    trustProblems: () => [],
    trafficSince: () => ({ isSeen: false })
  };
}

// src/hosts/detect.ts
async function detectHost(environment) {
  const host = githubJobHost(plainHost(environment), environment);
  return isGhAw(environment.variables) ? (await Promise.resolve().then(() => (init_host(), host_exports))).ghAwHost(host, environment) : host;
}

// src/commands/run.ts
init_outcome();
init_severities();
async function runWith(request, environment, work) {
  const failure3 = (thrown) => outcomeOf("", [diagnosticOf(thrown)]);
  try {
    const { value: config, diagnostics } = await readConfig(request, environment);
    const outcome = fails(diagnostics, config.severities) ? outcomeOf("") : await detectHost(environment).then((host) => work(onHost(config, host), host)).catch(failure3);
    return presentable({ ...outcome, diagnostics: [...diagnostics, ...outcome.diagnostics] }, config);
  } catch (thrown) {
    return failure3(thrown);
  }
}
var onHost = (config, host) => config.asksCodex && !host.canAskCodex ? { ...config, provider: void 0, asksCodex: false } : config;
function presentable(outcome, { severities, redact }) {
  const distinct = new Map(
    outcome.diagnostics.map((each2) => [`${each2.code} ${each2.file} ${each2.line} ${each2.message}`, each2])
  );
  return {
    ...outcome,
    diagnostics: withSeverities([...distinct.values()], severities).map((each2) => redacted(each2, redact))
  };
}

// src/action/publish.ts
var import_node_fs12 = require("node:fs");
var import_node_path26 = require("node:path");
init_diagnostics();
init_exit_status();
init_paths();
init_writing();

// src/report/annotations.ts
init_diagnostics();

// src/results.ts
init_values();
var FINDING_SEVERITIES = ["error", "warning", "note"];
var rankOf = (severity) => FINDING_SEVERITIES.indexOf(severity);
function distinctFindings(findings) {
  const sorted = findings.toSorted(
    (a, b) => rankOf(a.severity) - rankOf(b.severity) || compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0)
  );
  const wordsOf = (message) => message.toLowerCase().replace(/\s+/g, " ").trim().replace(/\.$/, "");
  const groups = groupBy(sorted, ({ file, line, message }) => JSON.stringify([file, line, wordsOf(message)]));
  return [...groups.values()].flatMap(
    (group) => group.slice(0, 1).map((first) => ({ ...first, roles: unique(group.map(({ role }) => role)) }))
  );
}

// src/text/figures.ts
init_phrases();
var NONE = "-";
var amount = (value) => value === null ? NONE : String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
function dollars2(cost) {
  if (cost === null) return NONE;
  if (cost === 0) return "$0";
  if (cost < 1e-4) return "<$0.0001";
  return `$${cost.toFixed(cost < 0.01 ? 4 : cost < 0.1 ? 3 : 2)}`;
}
var percent = (share) => share > 0 && share < 5e-3 ? "<1%" : `${Math.round(100 * share)}%`;
function duration(seconds) {
  if (seconds === null) return NONE;
  const whole = Math.round(seconds);
  if (whole < 60) return `${seconds.toFixed(1)} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor(whole % 3600 / 60)} min`;
}
var listOf = (items, most) => items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
function commaLines(items, width) {
  const lines = [];
  for (const item2 of items) {
    const last = lines.at(-1);
    if (last !== void 0 && `${last}, ${item2}`.length <= width) lines[lines.length - 1] += `, ${item2}`;
    else lines.push(item2);
  }
  return lines;
}
var namesOf = (names, most) => listOf(
  names.map((name) => clip(name, 60)),
  most
);

// src/report/annotations.ts
init_phrases();

// src/text/plain.ts
var escapeUnicode = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
var visible = (text) => text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeUnicode);
var logLine = (text) => visible(text).replace(/^(\s*):(?=:)/, "$1\\:").replaceAll("##[", "##\\[");
var logText = (text) => text.split("\n").map(logLine).join("\n");

// src/report/annotations.ts
init_values();

// src/report/results.ts
init_phrases();
var FINDING_TONES = {
  error: "bad",
  warning: "doubtful",
  note: void 0
};
var placeOf = ({ file, line }) => file === null ? "" : where({ file: clip(file, 300), line: line ?? void 0 });
var linesOf2 = ({ message }) => clip(message.trim(), 2e3).split(/\r?\n/);
function findingsTitle(findings) {
  const counts = FINDING_SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity);
    return length > 0 ? count(length, severity) : [];
  });
  return `Findings: ${counts.join(", ")}`;
}
var coverageTitle = (coverage) => coverage.some(({ missing }) => missing.length > 0) ? "Not examined" : "Coverage";
var coverageItems = (coverage) => coverage.toSorted((a, b) => b.missing.length - a.missing.length).map(({ role, covered, missing }) => {
  const name = clip(role, 100);
  const all = covered.length + missing.length;
  if (all === 0) return { text: `${name} owed nothing: no changed file matches its "covers"`, missing };
  const text = `${name} examined ${amount(covered.length)} of ${amount(all)} changed file${all === 1 ? "" : "s"}`;
  return { tone: missing.length > 0 ? "bad" : "good", text, missing: missing.map((file) => clip(file, 300)) };
});
var writtenTable = (written) => ({
  title: "Files that the run changed",
  header: ["File", "Change", "Within writes"],
  rows: written.toSorted((a, b) => Number(a.allowed) - Number(b.allowed)).map(({ path: path4, change, allowed }) => ({
    cells: [clip(path4, 300), change, allowed ? "yes" : "no"],
    tone: allowed ? void 0 : "bad"
  }))
});
var pathAsUrl = (path4) => Buffer.from(path4).toString().split("/").map((part2) => encodeURIComponent(part2).replace(/[()*!'~]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)).join("/");

// src/report/annotations.ts
var MOST_ANNOTATIONS = 10;
var annotationText = ({ code, message }, docs) => `${clip(logText(message), 3800)}
See ${docs}#${code}`;
function ofFinding(finding) {
  const { severity, roles, path: path4, line } = finding;
  const elsewhere = path4 === null && placeOf(finding) ? `${placeOf(finding)}: ` : "";
  return {
    severity,
    title: logLine(namesOf(roles, 3)),
    text: clip(logText(elsewhere + linesOf2(finding).join("\n")), 4e3),
    place: path4 === null ? void 0 : { file: path4, line: line ?? void 0, from: "root" }
  };
}
function annotationsOf({ diagnostics, findings = [] }, docs) {
  const ofDiagnostic = (diagnostic) => {
    const { severity, code, file, line } = diagnostic;
    const place = file === void 0 ? void 0 : { file, line, from: "directory" };
    return { severity, title: code, text: annotationText(diagnostic, docs), place };
  };
  const leads = (diagnostic) => isError(diagnostic) && diagnostic.code !== "finding_reported";
  const all = [
    ...diagnostics.filter(leads).map(ofDiagnostic),
    ...distinctFindings(findings).map(ofFinding),
    ...diagnostics.filter((each2) => !leads(each2)).map(ofDiagnostic)
  ];
  const bySeverity = groupBy(all, ({ severity }) => severity);
  return FINDING_SEVERITIES.flatMap((severity) => bySeverity.get(severity)?.slice(0, MOST_ANNOTATIONS) ?? []);
}

// src/report/json.ts
init_outcome();
init_values();
var recordsOf = ({ resolutions }) => resolutions.map(({ workflow: _, ...record }) => record);
var spendingJson = ({ tokens, cost }) => ({
  tokens: tokens && { input: tokens.input, cached: tokens.cached, output: tokens.output },
  cost
});
var runJson = ({ started: started2, ended, repository, commit, runId, job, codexVersion, productVersion }) => ({
  started: started2,
  ended,
  repository,
  commit,
  run_id: runId,
  job,
  codex_version: codexVersion,
  product_version: productVersion
});
var inertJson = (value) => prettyJson(value).replace(/[^\n -~]+/g, visible).replaceAll("##[", `##${escapeUnicode("[")}`);
function workerJson(worker, { answers, transcripts }) {
  const { id, role, parent, model, effort, status, reason, limited, seconds, toolCalls, rollout } = worker;
  const ending = { status, reason, limited };
  const used = { seconds, tool_calls: toolCalls, ...spendingJson(worker) };
  const { task = null, lastMessage = null, lastCommands = [] } = transcripts?.[id ?? ""] ?? {};
  const said = {
    answer: answers?.[id ?? ""]?.at(-1) ?? null,
    ...transcripts && { task, last_message: lastMessage, last_commands: lastCommands }
  };
  const { lost, retried } = worker;
  return { id, role, parent, model, effort, ...ending, ...used, rollout, lost, retried, ...said };
}
function jsonReport(outcome) {
  const { dispatch } = outcome;
  const report = {
    version: 1,
    ok: passed(outcome),
    roles: outcome.roles.map(({ name, description, model, effort, source, line, limits: limits2 = [] }) => ({
      name,
      description,
      model,
      effort,
      source,
      line,
      limits: limits2.map(({ key, status, detail }) => ({ key, status, detail }))
    })),
    resolutions: recordsOf(outcome),
    diagnostics: outcome.diagnostics.map(({ severity, code, message, fix, file, line }) => ({
      severity,
      code,
      message,
      file: file ?? null,
      line: line ?? null,
      fix: fix || null
    })),
    dispatch: dispatch?.roles.map(({ role, spawned, completed, failed, denied, models }) => ({
      role,
      spawned,
      completed,
      failed,
      denied,
      models
    })),
    workers: dispatch?.workers.map((worker) => workerJson(worker, outcome)),
    usage: dispatch && { ...spendingJson(dispatch.usage), main: spendingJson(dispatch.usage.main) },
    prices_date: dispatch?.pricesDate,
    run: outcome.run && runJson(outcome.run),
    stopped: dispatch && (outcome.stopped ?? null),
    findings: dispatch && (outcome.findings ?? []).map(({ path: _, ...finding }) => finding),
    coverage: dispatch && (outcome.coverage ?? []),
    written: outcome.written,
    not_checked: outcome.survey?.notChecked,
    checklist: outcome.checklist?.map(({ title, status, detail = null, fix = null }) => ({
      title,
      status,
      detail,
      fix
    })),
    notes: outcome.notes?.length ? outcome.notes : void 0
  };
  return inertJson(report);
}

// src/report/summary.ts
init_diagnostics();
init_phrases();

// src/report/failures.ts
init_phrases();
init_values();
var INCIDENTALS = [
  /(?<=\b(?:(?:request|trace|correlation)[ _-]?id|cf-ray)"?[:=] ?"?)[\w:.-]*\w/gi,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b(?:req|resp|call|msg|rs|fc)_\w*\d\w*/g,
  /\b[\da-f]{16,}\b/gi,
  /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*Z?/g,
  /(?<=\b(?:in|after) )(?:[\d.]+ ?(?:ms|s|m|h|(?:milli)?seconds?|minutes?))+\b/gi,
  /(?<=\b(?:used|requested|resulted in):? )\d+(?:,\d{3})*/gi
];
var withoutIncidentals = (reason) => INCIDENTALS.reduce((text, pattern) => text.replace(pattern, "\u2026"), reason);
var roleOf = ({ role }) => role ?? "(none)";
function toneOf({ status, limited, lost }) {
  if (status === "completed" && limited === null) return "good";
  return lost ? "bad" : "doubtful";
}
function endingOf2({ status, limited, onlyPassedLimit, retried }) {
  if (retried) return "refused, then retried";
  if (limited === null) return status;
  return `${status === "completed" ? "" : `${status}, `}${onlyPassedLimit ? "past" : "cut short by"} ${limited}`;
}
function failuresOf(workers) {
  const reasonOf = ({ reason }) => clip(reason ?? "", 2e3).replace(/\s+/g, " ").trim();
  const troubled = workers.filter((worker) => toneOf(worker) !== "good");
  const groups = groupBy(troubled, (worker) => `${endingOf2(worker)} ${withoutIncidentals(reasonOf(worker))}`);
  return [...groups.values()].flatMap(
    (group) => group.slice(0, 1).map((first) => ({
      count: group.length,
      ending: endingOf2(first),
      tone: toneOf(first),
      roles: namesOf(unique(group.map(roleOf)), 5),
      // A request id is what the provider's support asks for, so it stays where there is only one.
      reason: clip(
        unique(group.map(reasonOf)).length > 1 ? withoutIncidentals(reasonOf(first)) : reasonOf(first),
        400
      )
    }))
  ).sort((a, b) => Number(b.tone === "bad") - Number(a.tone === "bad") || b.count - a.count);
}

// src/report/markdown.ts
init_values();
var OPEN_LINES = 25;
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
var asEntity = (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;
var inline = (text) => visible(text).replace(/[&<>`*[\]|\\~$#@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=[/:a-z+-])|(?<=www)\./gi, asEntity);
var preformatted = (lines) => `<pre>
${lines.map((line) => visible(line).replace(/[&<>`]/g, asEntity)).join("\n")}
</pre>
`;
function tableSection({ title, header, rows, numeric = [], footer = [], notes = [] }) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const emphasised = ([name = "", ...cells]) => [`*${name}*`, ...cells];
  return {
    title,
    head: [line(header), line(header.map((heading) => numeric.includes(heading) ? "--:" : "---"))],
    lines: rows.map(({ cells }) => line(cells.map(inline))),
    foot: footer.map((cells) => line(emphasised(cells.map(inline)))),
    note: notes.join(" ")
  };
}
var isEmpty = ({ lines, foot = [] }) => lines.length + foot.length === 0;
function linesWithin(lines, budget2) {
  let bytes = 0;
  const overflow = lines.findIndex((line) => {
    bytes += Buffer.byteLength(line) + 1;
    return bytes > budget2;
  });
  return overflow < 0 ? lines : lines.slice(0, overflow);
}
var closed2 = (title, body) => `<details><summary>${title}</summary>

${body}</details>

`;
function renderSection({ title, head = [], lines, foot = [], note, isClosed }, budget2) {
  const block2 = (some) => `${[...head, ...some].join("\n")}

`;
  const kept = linesWithin(lines, budget2);
  const cut = kept.length < lines.length ? `${lines.length - kept.length} more are in the report.

` : "";
  const footnote = note ? `<sub>${inline(note)}</sub>

` : "";
  if (isClosed) return closed2(title, block2([...kept, ...foot]) + cut + footnote);
  const folded = kept.slice(OPEN_LINES);
  const rest = folded.length > 0 ? closed2(`${lines.length - OPEN_LINES} more`, block2(folded) + cut) : cut;
  return `### ${title}

${block2([...kept.slice(0, OPEN_LINES), ...foot])}${rest}${footnote}`;
}
function renderParts(all, bytes) {
  const parts = all.filter((part2) => typeof part2 === "string" || !isEmpty(part2));
  const sizes = parts.flatMap((part2) => typeof part2 === "string" ? [] : Buffer.byteLength(part2.lines.join("\n")) + 1).sort((a, b) => a - b);
  const shares = sizes.map((_, index) => (bytes - sum(sizes.slice(0, index))) / (sizes.length - index));
  const budget2 = Math.max(...shares);
  return parts.map((part2) => typeof part2 === "string" ? part2 : renderSection(part2, budget2)).join("");
}

// src/report/mermaid.ts
init_phrases();
init_values();
var label = (text) => visible(clip(text, 50)).replace(/[^\p{L}\p{N} .,-]/gu, (character) => `#${character.codePointAt(0)};`);
var diagram = (opening, statements) => `\`\`\`mermaid
${opening}
${statements.map((statement) => `  ${statement}
`).join("")}\`\`\`

`;
var MOST_EDGES = 20;
function spawnGraph({ edges, roles }) {
  const shown = edges.slice(0, MOST_EDGES);
  const names = unique(shown.flatMap(({ from, to }) => from === null ? [to] : [from, to]));
  const idOf = (name) => name === null ? "main" : `r${names.indexOf(name)}`;
  const nodes = names.map((name) => {
    const row = roles.find(({ role }) => role === name);
    const lines = [name, row?.models.join(", ") ?? ""].filter(Boolean).map(label);
    return `${idOf(name)}["${lines.join("<br>")}"]${row?.completed === 0 ? ":::unfinished" : ""}`;
  });
  const statements = [
    'main(["main agent"])',
    ...nodes,
    ...shown.map(({ from, to, count: count2 }) => `${idOf(from)} -->|${count2}| ${idOf(to)}`),
    ...edges.length > shown.length ? [`main -.-> more["${edges.length - shown.length} more"]`] : [],
    "classDef unfinished stroke:#cf222e,stroke-width:2px"
  ];
  return diagram("flowchart LR", statements);
}

// src/report/model-tables.ts
init_phrases();
init_values();
var CELL_LENGTH = 200;
var rowOf = (cells, tone) => ({ cells: cells.map((cell) => clip(cell, CELL_LENGTH)), tone });
var TITLE = "Models (model.resolution)";
var RESOLUTION_HEADER = ["Configured", "Resolved", "Provider", "Status", "Cause"];
var MOST_TERMINAL_ROWS = 20;
function roleResolutions({ resolutions, roles, survey, gateway }) {
  const recorded = new Set(resolutions.map(({ role }) => role));
  const sources = new Map(roles.map(({ name, source }) => [name, source]));
  const records = resolutions.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  const inheriting = roles.filter(({ name, model }) => model === null && (survey || !recorded.has(name)));
  return [
    ...records.map(({ workflow, role, configured_model, resolved_model, provider, status, cause }) => ({
      role,
      source: workflow ?? sources.get(role),
      cells: [configured_model, resolved_model ?? NONE, gateway ?? provider ?? NONE, status, cause ?? NONE],
      tone: status === "failed" ? "bad" : void 0
    })),
    ...inheriting.map(({ name, source }) => ({
      role: name,
      source,
      cells: ["inherit", NONE, NONE, "inherited", NONE]
    }))
  ];
}
function resolutionTable(outcome) {
  const all = roleResolutions(outcome);
  const hasSources = outcome.survey !== void 0 && all.some(({ source }) => source);
  return {
    title: TITLE,
    header: [...hasSources ? ["Source"] : [], "Role", ...RESOLUTION_HEADER],
    rows: all.map(
      ({ source = NONE, role, cells, tone }) => rowOf([...hasSources ? [source] : [], role, ...cells], tone)
    )
  };
}
function briefResolutionTable(outcome) {
  const all = roleResolutions(outcome);
  if (all.length <= MOST_TERMINAL_ROWS) return resolutionTable(outcome);
  const groups = [...groupBy(all, ({ cells }) => cells.join("\0")).values()];
  return {
    title: TITLE,
    header: [...RESOLUTION_HEADER, "Roles", "Names"],
    numeric: ["Roles"],
    rows: groups.flatMap((group) => {
      const names = namesOf(unique(group.map(({ role }) => role)), 3);
      return group.slice(0, 1).map(({ cells, tone }) => rowOf([...cells.map((cell) => clip(cell, 40)), amount(group.length), names], tone));
    })
  };
}
var troubledModelTable = ({ troubled }) => ({
  title: "Dead and retiring models",
  header: ["Model", "State", "Used by"],
  rows: troubled.flatMap(
    ({ model, state, files }) => commaLines(files, CELL_LENGTH).map((line, index) => rowOf(index === 0 ? [model, state, line] : ["", "", line]))
  )
});
var notCheckedTable = ({ notChecked }) => ({
  title: "Not checked",
  header: ["Workflow", "Why"],
  rows: notChecked.map(({ file, reason }) => rowOf([file, reason]))
});

// src/report/run-tables.ts
init_phrases();
init_values();

// src/report/spending.ts
init_values();
var tokensOf = ({ tokens }) => tokens && tokens.input + tokens.output;
var started = (workers) => workers.filter(({ status }) => status !== "refused");
function total(values, format) {
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return NONE;
  return `${known.length < values.length ? "\u2265 " : ""}${format(sum(known))}`;
}
var totalCost = (spenders) => total(
  spenders.map(({ cost }) => cost),
  dollars2
);
function usageNotes({ usage, pricesDate }) {
  if (!usage.tokens) return [];
  const { input, cached, output } = usage.tokens;
  const basis = pricesDate ? ` The list prices are those of ${pricesDate}.` : "";
  return [
    `Tokens: ${amount(input)} input, of which ${amount(cached)} cached, and ${amount(output)} output.`,
    usage.cost === null ? 'The whole cost is unknown. Give each model a price under "prices".' : `Cost is an estimate in US dollars.${basis}`
  ];
}

// src/report/run-tables.ts
var COUNTS = ["spawned", "completed", "failed", "denied"];
function modelOf({ declaredModel, resolvedModel, models }) {
  const ranOn = namesOf(models, 3);
  const became = resolvedModel === null ? ranOn : clip(resolvedModel, 60);
  const declared = clip(declaredModel ?? "not declared", 60);
  const expected = became === declared || became === "" ? declared : `${declared} \u2192 ${became}`;
  return ranOn === became || ranOn === "" ? expected : `${expected}, but ran on ${ranOn}`;
}
function shareOf(spenders, run) {
  const weigh = run.cost ? ({ cost }) => cost : tokensOf;
  const whole = weigh(run);
  if (!whole || spenders.length === 0) return NONE;
  return total(spenders.map(weigh), (part2) => percent(part2 / whole));
}
function dispatchTable(dispatch) {
  const { workers, runs, usage } = dispatch;
  const rowsByRole = groupBy(workers, roleOf);
  const roles = dispatch.roles.map((role) => {
    const own = rowsByRole.get(role.role) ?? [];
    const failed = own.filter(({ lost, status }) => lost && (status === "failed" || status === "refused"));
    return { ...role, completed: started(own).filter(({ lost }) => !lost).length, failed: failed.length };
  });
  const used = roles.filter((role) => COUNTS.some((key) => role[key] > 0)).map((role) => {
    const own = started(rowsByRole.get(role.role) ?? []);
    const isTroubled = role.failed > 0 || role.completed < role.spawned;
    return { role, own, isTroubled, cost: sum(own.map(({ cost }) => cost ?? 0)) };
  }).sort((a, b) => +b.isTroubled - +a.isTroubled || b.cost - a.cost || (b.role.tokens ?? 0) - (a.role.tokens ?? 0));
  const spent = (spenders) => [total(spenders.map(tokensOf), amount), totalCost(spenders)];
  const totals = COUNTS.map((key) => amount(sum(roles.map((role) => role[key]))));
  const unused = roles.length - used.length;
  const mainModels = namesOf(unique(runs.flatMap(({ models }) => models)), 3);
  const mainTime = total(
    runs.map(({ seconds }) => seconds),
    duration
  );
  const numeric = ["Spawned", "Completed", "Failed", "Denied", "Time", "Tokens", "Cost", "Share"];
  return {
    title: "Dispatch",
    header: ["Role", "Model", ...numeric],
    numeric,
    rows: used.map(({ role, own, isTroubled }) => ({
      tone: isTroubled ? "doubtful" : void 0,
      cells: [
        clip(role.role, 100),
        modelOf(role),
        ...COUNTS.map((key) => amount(role[key])),
        duration(role.milliseconds === null ? null : role.milliseconds / 1e3),
        own.length > 0 ? total(own.map(tokensOf), amount) : amount(role.tokens),
        totalCost(own),
        shareOf(own, usage)
      ]
    })),
    footer: usage.main.tokens ? [
      ["main agent", mainModels, "", "", "", "", mainTime, ...spent([usage.main]), shareOf([usage.main], usage)],
      ["total", "", ...totals, "", ...spent([usage.main, ...started(workers)]), ""]
    ] : [],
    notes: [...usageNotes(dispatch), ...unused > 0 ? [`${count(unused, "role")} had no worker.`] : []]
  };
}
function workerTable(workers) {
  const fellShort = (worker) => Number(toneOf(worker) !== "good");
  const numeric = ["Time", "Tool calls", "Tokens", "Cost"];
  return {
    title: "Each worker",
    header: ["Role", "Ending", "Model", ...numeric, "Thread"],
    numeric,
    rows: started(workers).sort(
      (a, b) => fellShort(b) - fellShort(a) || (b.cost ?? 0) - (a.cost ?? 0) || (tokensOf(b) ?? 0) - (tokensOf(a) ?? 0)
    ).map((worker) => ({
      cells: [
        clip(roleOf(worker), 100),
        endingOf2(worker),
        clip([worker.model ?? NONE, worker.effort].filter(Boolean).join(", "), 100),
        duration(worker.seconds),
        amount(worker.toolCalls),
        amount(tokensOf(worker)),
        dollars2(worker.cost),
        clip(worker.id ?? NONE, 100)
      ]
    }))
  };
}
var denialTable = ({ denials }) => ({
  title: "Denials",
  header: ["Reason", "Calls", "Roles"],
  numeric: ["Calls"],
  rows: denials.map(({ reason, count: calls, roles }) => ({
    cells: [clip(reason, 200), amount(calls), namesOf(roles, 10) || NONE]
  }))
});

// src/report/shared-limits.ts
init_phrases();
init_values();
var STATUSES = {
  not_enforced: { rank: 0, tone: "doubtful", holds: "not enforced" },
  partial: { rank: 1, tone: "doubtful", holds: "partly enforced" },
  enforced: { rank: 2, tone: "good", holds: "enforced" }
};
function sharedLimits(roles) {
  const namesakes = groupBy(roles, ({ name }) => name);
  const held = roles.flatMap(({ name, source, limits: limits2 = [] }) => {
    const role = clip(name, 100) + (namesakes.get(name)?.length === 1 ? "" : ` (${clip(source, 200)})`);
    return limits2.map((limit) => ({ ...limit, role }));
  });
  return [...groupBy(held, ({ key, status, detail }) => `${status} ${key} ${detail}`).values()].flatMap(
    (group) => group.slice(0, 1).map(({ key, status, detail }) => ({
      key,
      ...STATUSES[status],
      detail: clip(detail, 1e3),
      roles: unique(group.map(({ role }) => role))
    }))
  ).sort((a, b) => a.rank - b.rank || b.roles.length - a.roles.length);
}

// src/report/timeline.ts
init_phrases();
init_values();
var MOST_BARS = 30;
var MOST_ROLES = 10;
var NAME_LENGTH = 24;
var TAGS = { good: "", doubtful: "active, ", bad: "crit, " };
var timed = (threads) => threads.flatMap(
  (each2) => each2.startedAt === null ? [] : [{ ...each2, start: each2.startedAt, end: each2.startedAt + 1e3 * (each2.seconds ?? 0) }]
).sort((a, b) => a.start - b.start);
var covering = (intervals) => intervals.reduce((all, { start, end }) => ({ start: Math.min(all.start, start), end: Math.max(all.end, end) }), {
  start: Infinity,
  end: -Infinity
});
function sectionsOf(workers) {
  const byRole = [...groupBy(workers, roleOf)];
  if (byRole.length <= MOST_ROLES) return byRole;
  const busy = (own) => sum(own.map(({ start, end }) => end - start));
  const longest = byRole.toSorted(([, a], [, b]) => busy(b) - busy(a)).slice(0, MOST_ROLES - 1);
  const kept = new Set(longest.map(([role]) => role));
  return [
    ...byRole.filter(([role]) => kept.has(role)),
    [count(byRole.length - kept.size, "other role"), workers.filter((worker) => !kept.has(roleOf(worker)))]
  ];
}
function workersPerBar(sections) {
  const sizes = sections.flatMap(([, own]) => [...groupBy(own, toneOf).values()].map(({ length }) => length));
  let size = Math.ceil(sum(sizes) / MOST_BARS);
  while (sum(sizes.map((each2) => Math.ceil(each2 / size))) > MOST_BARS) size = Math.ceil(size * 1.1);
  return size;
}
var listed2 = (words) => words.filter((word) => !["", NONE, dollars2(0)].includes(word)).join(", ");
function barOf(workers, tone) {
  const endings = workers.map(({ status, limited, onlyPassedLimit }) => {
    if (status !== "completed" || !limited) return status;
    return onlyPassedLimit ? "past a limit" : "cut short";
  });
  const ending = tone === "good" ? "" : unique(endings).join(" or ");
  const words = workers.length > 1 ? [`${workers.length} ${ending || "workers"}`] : [ending, duration(workers[0]?.seconds ?? null)];
  return { ...covering(workers), caption: listed2([...words, totalCost(workers)]) || "completed", tag: TAGS[tone] };
}
var barsOf = (workers, size) => [...groupBy(workers, toneOf)].flatMap(
  ([tone, alike]) => Array.from(
    { length: Math.ceil(alike.length / size) },
    (_, bar) => barOf(alike.slice(bar * size, (bar + 1) * size), tone)
  )
).sort((a, b) => a.start - b.start);
function mainBars({ runs, usage }) {
  const known = timed(runs);
  if (known.length === 0) return [];
  const time = known.length > 1 ? count(known.length, "run") : duration(known[0]?.seconds ?? null);
  return [{ ...covering(known), caption: listed2([time, dollars2(usage.main.cost)]) || "run", tag: "done, " }];
}
var clock = (milliseconds) => new Date(Date.UTC(2001, 0) + milliseconds).toISOString().slice(0, -1).replace("T", " ");
function axisFormat(milliseconds) {
  if (milliseconds < 1e4) return "%-S.%L s";
  if (milliseconds < 36e5) return "%-M:%S";
  return milliseconds < 864e5 ? "%-H:%M:%S" : "day %-j, %H:%M";
}
function distinctNames(names) {
  const short = names.map((name) => clip(name, NAME_LENGTH).trim());
  return short.map((name, index) => name && short.indexOf(name) === index ? name : `${name} (${index + 1})`);
}
function timeline(dispatch) {
  const byRole = sectionsOf(timed(dispatch.workers.filter(({ retried }) => !retried)));
  if (byRole.length === 0) return "";
  const size = workersPerBar(byRole);
  const sections = [
    { name: "main agent", bars: mainBars(dispatch) },
    ...byRole.map(([name, own]) => ({ name, bars: barsOf(own, size) }))
  ].filter(({ bars }) => bars.length > 0);
  const whole = covering(sections.flatMap(({ bars }) => bars));
  const shortest = Math.max(1, (whole.end - whole.start) / 200);
  const task = ({ caption, tag, start, end }) => `${label(caption)} :${tag}${clock(start - whole.start)}, ${clock(Math.max(end, start + shortest) - whole.start)}`;
  const names = distinctNames(sections.map(({ name }) => name));
  const longestName = Math.max(...names.map(({ length }) => length));
  const layout = {
    gantt: { leftPadding: 30 + 8 * longestName, fontSize: 13, sectionFontSize: 14, numberSectionStyles: 2 },
    themeCSS: ".tick line { opacity: 0.15 }"
  };
  return diagram(`%%{init: ${JSON.stringify(layout)}}%%
gantt`, [
    "dateFormat YYYY-MM-DD HH:mm:ss.SSS",
    `axisFormat ${axisFormat(whole.end - whole.start)}`,
    "todayMarker off",
    ...sections.flatMap(({ bars }, index) => [`section ${label(names[index] ?? "")}`, ...bars.map(task)])
  ]);
}

// src/report/verdict.ts
init_diagnostics();
init_phrases();
init_values();
var MOST_PLACES = 50;
function subjectAndPlace({ cause, file, line }) {
  const subject = cause && clip(cause.subject, 100);
  const place = file && where({ file: clip(file, 200), line });
  return subject && place ? `${subject} (${place})` : subject || place || "";
}
function fold(first, group) {
  const places = unique(group.map(subjectAndPlace)).filter(Boolean);
  if (places.length < 2) return group.find(subjectAndPlace) ?? first;
  const message = first.cause?.message ?? first.message;
  return { ...first, message, appliesTo: `Applies to ${listOf(places, MOST_PLACES)}` };
}
function groupDiagnostics(diagnostics) {
  const causeOf = ({ severity, code, message, cause }) => `${severity} ${code} ${cause?.message ?? message}`;
  return [...groupBy(diagnostics, causeOf).values()].flatMap((group) => group[0] ? fold(group[0], group) : []).sort((a, b) => Number(isError(b)) - Number(isError(a)));
}
function verdictOf(outcome) {
  const { done, diagnostics, stopped, lostWorkers = 0 } = outcome;
  const groups = groupDiagnostics(diagnostics);
  const errors = groups.filter(isError);
  const findings = distinctFindings(outcome.findings ?? []);
  const and = (amount2, noun) => amount2 > 0 ? `, ${count(amount2, noun)}` : "";
  const besides = and(findings.length, "finding") + and(groups.length - errors.length, "warning");
  const stop = stopped ? `${stopped} stopped the run, ` : "";
  const lost = count(lostWorkers, "worker");
  if (errors.length > 0) {
    const codes = unique(errors.map(({ code }) => code)).join(", ");
    const andLost = lostWorkers > 0 ? `, ${lost} lost` : "";
    const text2 = `codex-roles failed: ${stop}${count(errors.length, "error")} (${codes})${besides}${andLost}`;
    return { tone: "bad", text: text2 };
  }
  const isClear = lostWorkers === 0 && !stopped && findings[0]?.severity !== "error";
  const text = `codex-roles passed${lostWorkers > 0 ? `, but lost ${lost}` : ""}: ${stop}${done}${besides}`;
  return { tone: isClear ? "good" : "doubtful", text };
}

// src/report/summary.ts
var SECTIONS_BYTES = 9e5;
var OPEN_FILES = 15;
var MOST_FILES = 200;
var ICONS = { good: "\u2705", doubtful: "\u26A0\uFE0F", bad: "\u274C" };
var CHECKPOINT_ICONS = { passed: ICONS.good, failed: ICONS.bad, skipped: "\u2796" };
function prose(text, remark = "") {
  const [sentence = "", ...toPaste] = clip(text, 8e3).split("\n");
  if (toPaste.length === 0) return inline(sentence) + (remark && `<br>${inline(remark)}`);
  return `${inline(sentence)}

${preformatted(toPaste)}${remark && `
${inline(remark)}
`}`;
}
function diagnosticItem(group, docs) {
  const { code, message, file, line, appliesTo = "" } = group;
  const place = file === void 0 || appliesTo ? "" : ` at ${inline(where({ file: clip(file, 1e3), line }))}`;
  const icon = ICONS[isError(group) ? "bad" : "doubtful"];
  return `- ${icon} [${code}](${docs}#${code})${place}: ${prose(message, clip(appliesTo, 4e3))}`;
}
function checkpointItem({ title, status, detail, fix }) {
  const item2 = `- ${CHECKPOINT_ICONS[status]} ${inline(clip(title, 200))}${status === "skipped" ? " (skipped)" : ""}`;
  const seen = detail ? `: ${clip(detail, 2e3).split("\n").map(inline).join("<br>")}` : "";
  return item2 + seen + (fix ? `<br>**Fix:** ${prose(fix)}` : "");
}
var iconOf = (tone) => tone ? ICONS[tone] : "\u2139\uFE0F";
function findingItem(finding, files) {
  const { severity, roles, path: path4, line } = finding;
  const label2 = inline(placeOf(finding));
  const place = files && path4 !== null ? `[${label2}](${files}/${pathAsUrl(path4)}${lineAnchor(path4, line)})` : label2;
  const text = linesOf2(finding).map(inline).join("<br>");
  return `- ${iconOf(FINDING_TONES[severity])} ${place && `${place}: `}${text} <sub>${inline(namesOf(roles, 3))}</sub>`;
}
var lineAnchor = (path4, line) => line === null ? "" : `${/\.(md|markdown)$/i.test(path4) ? "?plain=1" : ""}#L${line}`;
var coverageSection = (coverage) => ({
  title: coverageTitle(coverage),
  lines: coverageItems(coverage).map(({ tone, text, missing }) => {
    const [shown, folded] = [missing.slice(0, OPEN_FILES), missing.slice(OPEN_FILES, MOST_FILES)];
    const unlisted = missing.length > MOST_FILES ? [`and ${missing.length - MOST_FILES} more, in the report`] : [];
    const rest = [...folded, ...unlisted].map(inline).join("<br>");
    const more = rest && `<details><summary>${missing.length - OPEN_FILES} more</summary>${rest}</details>`;
    const gap2 = missing.length > 0 ? `, and not:${shown.map((file) => `<br>${inline(file)}`).join("")}${more}` : "";
    return `- ${iconOf(tone)} ${inline(text)}${gap2}`;
  })
});
function transcriptSection({ dispatch, transcripts = {} }) {
  const part2 = (title, text) => text ? `${title}

${preformatted(
    clip(text, 4e3).split(/\r?\n/).filter((line) => line.trim())
  )}
` : "";
  const workers = dispatch?.workers.toSorted((a, b) => Number(b.lost) - Number(a.lost)) ?? [];
  const lines = workers.flatMap((worker) => {
    const said = transcripts[worker.id ?? ""];
    if (!said) return [];
    const title = inline(`${clip(roleOf(worker), 100)}, ${endingOf2(worker)}, thread ${clip(worker.id ?? "", 100)}`);
    const commands = part2("Last commands:", said.lastCommands.join("\n"));
    return `#### ${title}

${part2("Task:", said.task)}${commands}${part2("Last message:", said.lastMessage)}`;
  });
  return { title: "Transcript", lines, isClosed: true };
}
var limitSection = (roles) => ({
  title: "Limits",
  lines: sharedLimits(roles).map(({ roles: names, key, tone, holds, detail }) => {
    const headline = `**${inline(key)}** is ${holds} for ${inline(clip(listOf(names, 200), 8e3))}`;
    return `- ${ICONS[tone]} ${headline}<br>${inline(detail)}`;
  })
});
var failureSection = (workers) => tableSection({
  title: "What went wrong",
  header: ["Workers", "Ending", "Roles", "Reason"],
  numeric: ["Workers"],
  rows: failuresOf(workers).map(({ count: count2, ending, roles, reason }) => ({
    cells: [amount(count2), ending, roles, reason || NONE]
  }))
});
var closed3 = (section) => ({ ...section, isClosed: true });
var titled = (title, diagram2) => diagram2 && `### ${title}

${diagram2}`;
function runParts(outcome, dispatch) {
  const { workers, edges } = dispatch;
  return [
    failureSection(workers),
    outcome.written?.length === 0 ? "The run changed no file.\n\n" : tableSection(writtenTable(outcome.written ?? [])),
    tableSection(dispatchTable(dispatch)),
    titled("Timeline", timeline(dispatch)),
    tableSection(denialTable(dispatch)),
    // Where only the main agent spawned, the graph would repeat a column of the table.
    edges.some(({ from }) => from !== null) ? titled("Who spawned whom", spawnGraph(dispatch)) : "",
    closed3(tableSection(workerTable(workers))),
    transcriptSection(outcome),
    closed3(tableSection(resolutionTable(outcome))),
    closed3(limitSection(outcome.roles))
  ];
}
function stagingParts(outcome) {
  const { survey, checklist: checklist2, roles } = outcome;
  const sections = [tableSection(resolutionTable(outcome)), limitSection(roles)];
  if (checklist2) return sections.map(closed3);
  if (!survey) return sections;
  return [tableSection(troubledModelTable(survey)), ...sections, tableSection(notCheckedTable(survey))];
}
function jobSummary(outcome, docs, files) {
  const { dispatch, diagnostics, checklist: checklist2 = [], notes = [] } = outcome;
  const { tone, text } = verdictOf(outcome);
  const findings = distinctFindings(outcome.findings ?? []);
  const parts = [
    `## ${ICONS[tone]} ${inline(clip(text, 2e3))}

`,
    { title: findingsTitle(findings), lines: findings.map((finding) => findingItem(finding, files)) },
    coverageSection(outcome.coverage ?? []),
    { title: "Checklist", lines: checklist2.map(checkpointItem) },
    { title: "Diagnostics", lines: groupDiagnostics(diagnostics).map((group) => diagnosticItem(group, docs)) },
    ...dispatch ? runParts(outcome, dispatch) : stagingParts(outcome),
    { title: "Notes", lines: notes.map((note) => `- \u2139\uFE0F ${prose(note)}`) }
  ];
  return renderParts(parts, SECTIONS_BYTES);
}

// src/report/terminal.ts
var import_node_util2 = require("node:util");
init_diagnostics();
init_phrases();
var COLOURS = {
  good: "green",
  doubtful: "yellow",
  bad: "red",
  strong: "bold",
  faint: "dim",
  command: "cyan"
};
var painter = ({ colour }) => (text, style) => {
  const codes = colour && style && import_node_util2.inspect.colors[COLOURS[style]];
  return codes ? `\x1B[${codes[0]}m${logLine(text)}\x1B[${codes[1]}m` : logLine(text);
};
var WIDEST_COLUMN = 60;
var LINE_OF_NAMES = 100;
var MOST_FAILURES = 10;
var MOST_LISTED = 50;
var MARKS = { good: "\u2713", doubtful: "!", bad: "\u2717" };
var CHECKPOINT_TONES = {
  passed: "good",
  failed: "bad",
  skipped: void 0
};
var block = (title, lines, paint) => lines.length > 0 ? `${paint(title, "strong")}
${lines.map((line) => `  ${line}
`).join("")}
` : "";
function table({ title, header, rows, numeric = [], footer = [], notes = [] }, paint) {
  const body = [...rows, ...footer.map((cells) => ({ cells }))];
  if (body.length === 0) return "";
  const widths = header.map(
    (heading, column) => body.map(({ cells }) => visible(cells[column] ?? "").length).reduce((widest, width) => width > widest && width <= WIDEST_COLUMN ? width : widest, heading.length)
  );
  const line = (cells) => header.map(
    (heading, column) => visible(cells[column] ?? "")[numeric.includes(heading) ? "padStart" : "padEnd"](widths[column] ?? 0)
  ).join("  ").trimEnd();
  const lines = [paint(line(header), "faint"), ...body.map(({ cells, tone }) => paint(line(cells), tone))];
  return block(title, [...lines, ...notes.map((note) => paint(note, "faint"))], paint);
}
var item = (tone, headline, details, paint) => [
  `${paint(tone ? MARKS[tone] : "-", tone)} ${paint(headline)}`,
  ...details.filter(Boolean).flatMap((detail) => detail.split("\n").map((line) => `    ${paint(line)}`))
];
function limits(roles, paint) {
  const lines = sharedLimits(roles).flatMap(({ key, holds, tone, detail, roles: names }) => {
    const [first, ...further] = commaLines(names.map(visible), LINE_OF_NAMES);
    return further.length > 0 ? item(tone, `${key} is ${holds} for ${names.length} roles`, [visible(detail), first ?? "", ...further], paint) : item(tone, `${key} is ${holds} for ${first}`, [visible(detail)], paint);
  });
  return block("Limits", lines, paint);
}
function failures(workers, paint) {
  const all = failuresOf(workers);
  const lines = all.slice(0, MOST_FAILURES).flatMap(
    ({ count: times, ending, tone, roles, reason }) => item(tone, `${times} ${ending}: ${roles}`, [reason], paint)
  );
  const more = all.length > MOST_FAILURES ? [`and ${count(all.length - MOST_FAILURES, "other kind")}, in the report`] : [];
  return block("What went wrong", [...lines, ...more], paint);
}
var andMore = ({ length }) => length > MOST_LISTED ? [`and ${length - MOST_LISTED} more, in the report`] : [];
function results({ findings = [], coverage = [], written = [] }, paint) {
  const distinct = distinctFindings(findings);
  const found = distinct.slice(0, MOST_LISTED).flatMap((finding) => {
    const { severity, roles } = finding;
    const place = placeOf(finding) && ` at ${placeOf(finding)}`;
    return item(FINDING_TONES[severity], `${severity}${place} (${namesOf(roles, 3)})`, linesOf2(finding), paint);
  });
  const examined = coverageItems(coverage).flatMap(
    ({ tone, text, missing }) => item(tone, text, [...missing.slice(0, MOST_LISTED).map(visible), ...andMore(missing)], paint)
  );
  const changed2 = writtenTable(written);
  return block(findingsTitle(distinct), [...found, ...andMore(distinct)], paint) + block(coverageTitle(coverage), examined, paint) + table({ ...changed2, rows: changed2.rows.slice(0, MOST_LISTED), notes: andMore(written) }, paint);
}
function checklist(checkpoints, paint) {
  const lines = checkpoints.flatMap(({ title, status, detail = "", fix }) => {
    const tone = CHECKPOINT_TONES[status];
    if (status === "failed") return item(tone, title, [detail, fix ? `Fix: ${fix}` : ""], paint);
    return item(tone, `${title}${tone ? "" : " (skipped)"}${detail && `: ${detail}`}`, [], paint);
  });
  return block("Checklist", lines, paint);
}
function terminalTables(outcome, options = {}) {
  const paint = painter(options);
  const { dispatch, survey } = outcome;
  if (outcome.checklist?.length) return checklist(outcome.checklist, paint);
  if (dispatch) {
    const wrong = failures(dispatch.workers, paint);
    return results(outcome, paint) + table(dispatchTable(dispatch), paint) + wrong + table(denialTable(dispatch), paint);
  }
  const found = survey ? table(troubledModelTable(survey), paint) + table(notCheckedTable(survey), paint) : "";
  return table(briefResolutionTable(outcome), paint) + limits(outcome.roles, paint) + found;
}
function terminalDiagnostic(group, docs, options = {}) {
  const paint = painter(options);
  const { severity, code, message, file, line, appliesTo } = group;
  const place = file === void 0 || appliesTo ? "" : `${paint(`${where({ file, line })}:`, "strong")} `;
  const kind = paint(`${severity} [${code}]:`, isError(group) ? "bad" : "doubtful");
  const places = appliesTo ? `${paint(appliesTo, "strong")}
` : "";
  return `${place}${kind} ${logText(message)}
${places}${paint(`See ${docs}#${code}`, "faint")}
`;
}
function terminalVerdict(outcome, options = {}) {
  const paint = painter(options);
  const { notes = [], next } = outcome;
  const { text, tone } = verdictOf(outcome);
  const lines = [...notes.map(logText), paint(text, tone), ...next ? [`Next: ${paint(next, "command")}`] : []];
  return `${lines.join("\n")}
`;
}

// src/action/publish.ts
init_role();

// src/action/request.ts
var import_node_os = require("node:os");
init_inputs();
var FOR_THE_ACTION_ALONE = /^(INPUT_|STATE_(step|home)$|ACTIONS_(RUNTIME|RESULTS|CACHE)_|GITHUB_(STATE|ACTION_REF|ACTION_REPOSITORY)$)/;
function actionRequest() {
  return {
    mode: getInput("mode") || "stage",
    // Untrimmed, because the first line of `aliases` may be indented like the others.
    inputs: Object.fromEntries(INPUT_NAMES.map((name) => [name, getInput(name, { trimWhitespace: false })])),
    directory: process.env.GITHUB_WORKSPACE || process.cwd(),
    apiKey: getInput("api-key") || void 0,
    providerKeys: {}
  };
}
var runnerTemp = () => process.env.RUNNER_TEMP || (0, import_node_os.tmpdir)();
function actionEnvironment(step, distFolder) {
  const inherited = Object.entries(process.env).filter(([name]) => !FOR_THE_ACTION_ALONE.test(name));
  return {
    variables: { ...Object.fromEntries(inherited), RUNNER_TEMP: runnerTemp() },
    userHome: (0, import_node_os.homedir)(),
    distFolder,
    step
  };
}

// src/action/publish.ts
var serverUrl = () => process.env.GITHUB_SERVER_URL || "https://github.com";
var reportPath = (step) => (0, import_node_path26.join)(runnerTemp(), "codex-roles", `report-${step}.json`);
function docsUrl() {
  const { env } = process;
  const repository = env.GITHUB_ACTION_REPOSITORY || env.GITHUB_REPOSITORY;
  const ref = env.GITHUB_ACTION_REF || env.GITHUB_SHA || "HEAD";
  const page = "docs/diagnostics.md";
  return repository ? `${serverUrl()}/${repository}/blob/${ref}/${page}` : page;
}
function filesUrl() {
  const { GITHUB_REPOSITORY: repository, GITHUB_SHA: commit } = process.env;
  return repository && commit && `${serverUrl()}/${repository}/blob/${commit}`;
}
var COMMANDS = { error, warning, note: notice };
function annotate({ severity, title, text, place }) {
  const workspace = realPath(process.env.GITHUB_WORKSPACE || process.cwd());
  const directory = realPath((0, import_node_path26.resolve)(workspace, getInput("working-directory")));
  const path4 = place && (0, import_node_path26.resolve)(place.from === "root" ? workspace : directory, place.file);
  const file = path4 && logLine(isWithin(workspace, path4) ? (0, import_node_path26.relative)(workspace, path4) : path4);
  COMMANDS[severity](text, { title, file, startLine: place?.line });
}
function publish(outcome, step) {
  const path4 = reportPath(step);
  attempt(
    outcome.diagnostics,
    () => writing(path4, () => {
      (0, import_node_fs12.mkdirSync)((0, import_node_path26.dirname)(path4), { recursive: true });
      (0, import_node_fs12.writeFileSync)(path4, jsonReport(outcome));
    })
  );
  const docs = docsUrl();
  const groups = groupDiagnostics(outcome.diagnostics).map((group) => terminalDiagnostic(group, docs));
  process.stdout.write(terminalTables(outcome) + groups.join("") + terminalVerdict({ ...outcome, next: void 0 }));
  annotationsOf(outcome, docs).forEach(annotate);
  try {
    const { GITHUB_STEP_SUMMARY: summary } = process.env;
    if (summary) (0, import_node_fs12.appendFileSync)(summary, jobSummary(outcome, docs, filesUrl()));
  } catch (thrown) {
    info(logLine(`The job summary could not be written: ${messageOf(thrown)}`));
  }
  process.exitCode = exitStatus(outcome);
}

// src/action/post.ts
async function main() {
  const step = getState("step");
  const request = { ...actionRequest(), mode: "clean", inputs: { "codex-home": getState("home") } };
  const outcome = step ? await runWith(request, actionEnvironment(step, __dirname), post) : void 0;
  if (outcome && (outcome.dispatch || outcome.diagnostics.length > 0)) publish(outcome, step);
  else process.exitCode = 0;
}
process.exitCode = 1;
main();
