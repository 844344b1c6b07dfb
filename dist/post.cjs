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
        return value instanceof P ? value : new P(function(resolve12) {
          resolve12(value);
        });
      }
      return new (P || (P = Promise))(function(resolve12, reject) {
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
          result.done ? resolve12(result.value) : adopt(result.value).then(fulfilled, rejected);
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
        return value instanceof P ? value : new P(function(resolve12) {
          resolve12(value);
        });
      }
      return new (P || (P = Promise))(function(resolve12, reject) {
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
          result.done ? resolve12(result.value) : adopt(result.value).then(fulfilled, rejected);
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
        return value instanceof P ? value : new P(function(resolve12) {
          resolve12(value);
        });
      }
      return new (P || (P = Promise))(function(resolve12, reject) {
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
          result.done ? resolve12(result.value) : adopt(result.value).then(fulfilled, rejected);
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
          return new Promise((resolve12, reject) => __awaiter3(this, void 0, void 0, function* () {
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
                resolve12(exitCode);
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
        return value instanceof P ? value : new P(function(resolve12) {
          resolve12(value);
        });
      }
      return new (P || (P = Promise))(function(resolve12, reject) {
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
          result.done ? resolve12(result.value) : adopt(result.value).then(fulfilled, rejected);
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
var worded, withSeverity, reworded, error2, warning2, isError, hasErrors, asWarning, Refusal, unlessRefused, messageOf, diagnosticOf;
var init_diagnostics = __esm({
  "src/diagnostics.ts"() {
    "use strict";
    worded = (problem, fix) => ({ problem, fix, message: fix ? `${problem} ${fix}` : problem });
    withSeverity = (severity) => (code, problem, fix, place) => ({
      severity,
      code,
      ...worded(problem, fix),
      ...place
    });
    reworded = (diagnostic2, problem, fix = diagnostic2.fix) => ({
      ...diagnostic2,
      ...worded(problem, fix)
    });
    error2 = withSeverity("error");
    warning2 = withSeverity("warning");
    isError = (diagnostic2) => diagnostic2.severity === "error";
    hasErrors = (diagnostics) => diagnostics.some(isError);
    asWarning = (diagnostic2) => isError(diagnostic2) ? { ...diagnostic2, severity: "warning", wasError: true } : diagnostic2;
    Refusal = class extends Error {
      diagnostic;
      constructor(code, problem, fix, place) {
        const diagnostic2 = error2(code, problem, fix, place);
        super(diagnostic2.message);
        this.diagnostic = diagnostic2;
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
      report: { max: 64 * MIB, name: "64 MiB for a report" },
      memory: { max: 16 * MIB, name: "16 MiB for a memory" },
      items: { max: 16 * MIB, name: "16 MiB for the list of a for-each" },
      itemDepth: { max: 100, name: "an item of a for-each nested 100 deep" },
      item: { max: MIB / 2, name: "512 KiB for one item of a for-each" },
      agents: { max: 5e3, name: "5,000 agents" },
      allAgents: { max: 128 * MIB, name: "128 MiB for all agent files together" },
      importDepth: { max: 16, name: "imports 16 deep" },
      imports: { max: 1e4, name: "10,000 imports in a workflow" },
      assembled: { max: 16 * MIB, name: "16 MiB for a workflow with its imports" },
      changedFiles: { max: 5e4, name: "50,000 changed files to review" },
      diff: { max: 64 * MIB, name: "64 MiB of diff to review" },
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
var CONFLICT_MARKER, Lines, Excerpt;
var init_excerpt = __esm({
  "src/text/excerpt.ts"() {
    "use strict";
    CONFLICT_MARKER = /^([<=>])\1{6}( |$)/m;
    Lines = class {
      constructor(text) {
        this.text = text;
      }
      text;
      starts = [0];
      complete = false;
      /** The 1-based line that contains the offset. */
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

// src/text/phrases.ts
function clip(text, length) {
  if (text.length <= length) return text;
  const wordStart = text.slice(0, length).search(/(?<=[^!-~])[!-~]+$/);
  return `${text.slice(0, wordStart < 0 ? length - 1 : wordStart).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function quoteAll(texts, most = 20) {
  const quoted = texts.map((text) => quote(text));
  return listOf(quoted, most);
}
var quote, listOf, count, sentences, where;
var init_phrases = __esm({
  "src/text/phrases.ts"() {
    "use strict";
    quote = (text, length = 200) => JSON.stringify(clip(text, length));
    listOf = (items, most) => items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
    count = (amount2, noun) => `${amount2} ${noun}${amount2 === 1 ? "" : "s"}`;
    sentences = (...parts) => parts.filter(Boolean).join(" ");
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
var isMapping, asMapping, asText, asList, isOff, saysYes, saysNo, isUrl, prettyJson, pointerParts, unique, uniqueBy, sum, compareText, isDeeperThan;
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
    isUrl = (location) => /^https?:\/\//i.test(location);
    prettyJson = (value) => `${JSON.stringify(value, null, 2)}
`;
    pointerParts = (pointer) => pointer.split("/").slice(1).map((part2) => part2.replaceAll("~1", "/").replaceAll("~0", "~"));
    unique = (items) => [...new Set(items)];
    uniqueBy = (items, keyOf2) => [
      ...new Map(items.map((item2) => [keyOf2(item2), item2])).values()
    ];
    sum = (numbers) => numbers.reduce((total2, each) => total2 + each, 0);
    compareText = (a, b) => a < b ? -1 : Number(a > b);
    isDeeperThan = (depth, value) => typeof value === "object" && value !== null && (depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each)));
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
    if (!stats.isFile()) throw notRegular(file);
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
      (name) => name.endsWith(extension) ? (0, import_node_path2.join)(folder, name) : below((0, import_node_path2.join)(folder, name))
    );
  };
  return below(start);
}
var import_node_fs2, import_node_path2, NO_LIMIT, utf8, notRegular, readBytes, readBytesIfPresent, readText, readJsonIfAny, markdownIn;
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
    notRegular = (file) => new Refusal("file_unreadable", `${quote(file)} is not a regular file.`, "", { file });
    readBytes = (path4, file = path4, limit = NO_LIMIT) => withFile(path4, (descriptor) => (0, import_node_fs2.readFileSync)(descriptor), file, limit);
    readBytesIfPresent = (path4) => entryAt(path4) ? readBytes(path4) : void 0;
    readText = (path4, file = path4, limit = LIMITS.file) => decode(readBytes(path4, file, limit), file);
    readJsonIfAny = (path4) => parseJson(unlessRefused(() => readText(path4, path4, NO_LIMIT)) ?? "");
    markdownIn = (folder) => namesIn(folder).map((name) => (0, import_node_path2.join)(folder, name)).filter((path4) => path4.endsWith(".md") && entryAt(path4)?.isFile());
  }
});

// src/files/file-system.ts
var import_node_fs3, kindOf, DISK;
var init_file_system = __esm({
  "src/files/file-system.ts"() {
    "use strict";
    import_node_fs3 = require("node:fs");
    init_paths();
    init_read();
    kindOf = (entry) => entry.isSymbolicLink() ? "link" : entry.isDirectory() ? "folder" : entry.isFile() ? "file" : "other";
    DISK = {
      kindAt(path4) {
        const entry = entryAt(path4);
        return entry && kindOf(entry);
      },
      realPath: (path4) => import_node_fs3.realpathSync.native(path4),
      list: (folder) => (0, import_node_fs3.readdirSync)(folder, { withFileTypes: true }).map((entry) => ({ name: entry.name, kind: kindOf(entry) })),
      read: readBytes
    };
  }
});

// src/files/project.ts
function githubRootOf(path4) {
  const folder = [...ancestors(path4)].find((each) => (0, import_node_path3.basename)(each) === ".github");
  return folder && (0, import_node_path3.dirname)(folder);
}
var import_node_fs4, import_node_path3, gitRootOf, Project;
var init_project = __esm({
  "src/files/project.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    import_node_path3 = require("node:path");
    init_diagnostics();
    init_input_limits();
    init_excerpt();
    init_phrases();
    init_values();
    init_file_system();
    init_paths();
    init_read();
    gitRootOf = (folder) => [...ancestors(folder)].find((each) => (0, import_node_fs4.existsSync)((0, import_node_path3.join)(each, ".git")));
    Project = class _Project {
      constructor(directory, workspace2, files = DISK) {
        this.workspace = workspace2;
        this.files = files;
        this.directory = realPath(directory);
        const checkout = workspace2 && realPath(workspace2);
        const fallback = checkout && isWithin(checkout, this.directory) ? checkout : githubRootOf(this.directory);
        this.root = gitRootOf(this.directory) ?? fallback ?? this.directory;
      }
      workspace;
      files;
      directory;
      root;
      /** Each path that was read, or looked for. */
      consulted = /* @__PURE__ */ new Set();
      /** The same project, read from another file system. */
      on(files) {
        return new _Project(this.directory, this.workspace, files);
      }
      /** The working directory and its parents, up to the root. */
      foldersToRoot() {
        return [...ancestors(this.directory)].filter((folder) => isWithin(this.root, folder));
      }
      resolve(path4) {
        return (0, import_node_path3.resolve)(this.directory, path4);
      }
      /** Whether anything is at the path, a broken link too. */
      has(path4) {
        this.consulted.add(path4);
        return this.files.kindAt(path4) !== void 0;
      }
      realPath(path4) {
        return realPath(path4, (each) => this.files.realPath(each));
      }
      /** `isFolder` and `isFile` follow links. */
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
        const fromHere = (0, import_node_path3.relative)(this.directory, path4) || ".";
        return isWithin(this.root, path4) || fromHere.length <= path4.length ? fromHere : path4;
      }
      /**
       * The folder that reading may not leave.
       * For a path outside the project, that is its own repository, or else its folder.
       */
      boundaryOf(named) {
        if (isWithin(this.root, named)) return this.root;
        const real = this.realPath(named);
        const folder = this.isFolder(real) ? real : (0, import_node_path3.dirname)(real);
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
        const refusal = (place, fix) => new Refusal("outside_repository", `${quote(file)} leads ${place}, so it was not read.`, fix, { file });
        if (!isWithin(boundary, real)) {
          throw refusal("outside the repository", 'Move it into the repository, or exclude it with "!".');
        }
        if ((0, import_node_path3.relative)(boundary, real).toLowerCase().split(import_node_path3.sep).includes(".git")) throw refusal("into git's own folder", "");
        return { path: path4, real, boundary };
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

// src/github/event.ts
function eventOf({ GITHUB_EVENT_PATH: path4 }) {
  try {
    return asMapping(path4 && parseJson((0, import_node_fs5.readFileSync)(path4, "utf8")));
  } catch {
    return {};
  }
}
function queued({ head_ref, base_sha, head_sha }) {
  const digits = /\/pr-(\d+)-[\da-f]+$/.exec(asText(head_ref) ?? "")?.[1];
  return {
    number: digits ? Number(digits) : void 0,
    base: asText(base_sha),
    head: asText(head_sha),
    isQueued: true
  };
}
function ofEarlierRun({ event, head_sha, pull_requests }) {
  const [only, ...others] = asList(pull_requests);
  const number = others.length === 0 ? numberOf(asMapping(only)) : void 0;
  return String(event).startsWith("pull_request") ? { number, head: asText(head_sha) } : void 0;
}
function pullRequestOf(variables) {
  const event = eventOf(variables);
  if (event.merge_group) return queued(asMapping(event.merge_group));
  if (event.workflow_run) return ofEarlierRun(asMapping(event.workflow_run));
  const [own, issue2] = [asMapping(event.pull_request), asMapping(event.issue)];
  if (issue2.pull_request) return { number: numberOf(issue2) };
  const branch = asText(asMapping(own.base).ref) ?? asText(variables.GITHUB_BASE_REF);
  const base = asText(asMapping(own.base).sha) ?? (branch && `origin/${branch}`);
  if (!event.pull_request && !base) return void 0;
  return { number: numberOf(own), base, branch, head: asText(asMapping(own.head).sha) };
}
var import_node_fs5, numberOf;
var init_event = __esm({
  "src/github/event.ts"() {
    "use strict";
    import_node_fs5 = require("node:fs");
    init_values();
    numberOf = ({ number }) => typeof number === "number" ? number : void 0;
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
      "model_replaced",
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
      "invalid_items",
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
      "task_failed",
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
      // GitHub
      "dismissals_not_read",
      "invalid_report",
      "comment_not_posted",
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
function joinSeverities(...given) {
  const all = given.flatMap((each) => each ?? []);
  return {
    failOn: all.flatMap(({ failOn: failOn2 }) => failOn2),
    ignore: all.flatMap(({ ignore }) => ignore),
    orgFailOn: all.some(({ orgFailOn }) => orgFailOn) ? all.flatMap(({ orgFailOn = [] }) => orgFailOn) : void 0
  };
}
function whyNotACode(input, code) {
  const known = input === "fail-on" ? [...CODES, ALL_WARNINGS] : [...CODES];
  return known.includes(code) ? void 0 : `${input} names ${quote(code)}, which is not a diagnostic code.${didYouMean(code, known)}`;
}
function withSeverities(diagnostics, { failOn: failOn2, ignore, orgFailOn = [] }) {
  return diagnostics.flatMap((diagnostic2) => {
    if (isError(diagnostic2)) return diagnostic2;
    const { code, wasError } = diagnostic2;
    if (orgFailOn.includes(code) || orgFailOn.includes(ALL_WARNINGS)) {
      const problem = `${diagnostic2.problem} The organisation's fail-on makes this an error.`;
      return { ...reworded(diagnostic2, problem), severity: "error" };
    }
    if (failOn2.includes(code)) return { ...diagnostic2, severity: "error" };
    if (ignore.includes(code) && !wasError) return [];
    return failOn2.includes(ALL_WARNINGS) ? { ...diagnostic2, severity: "error" } : diagnostic2;
  });
}
var ALL_WARNINGS, EVIDENCE_IN_DOUBT, lowered, fails;
var init_severities = __esm({
  "src/severities.ts"() {
    "use strict";
    init_codes();
    init_diagnostics();
    init_nearest();
    init_phrases();
    ALL_WARNINGS = "warnings";
    EVIDENCE_IN_DOUBT = ["no_codex_trace", "staging_changed", "evidence_unreadable", "hook_not_run"];
    lowered = (diagnostics, { orgFailOn }) => diagnostics.map(
      (each) => each.isBinding || orgFailOn && EVIDENCE_IN_DOUBT.includes(each.code) ? each : asWarning(each)
    );
    fails = (diagnostics, severities) => hasErrors(withSeverities(diagnostics, severities));
  }
});

// src/text/redact.ts
function redactor(variables, others = []) {
  const names = Object.keys(variables).filter((name) => SECRET_VARIABLE.test(name) && !LOCATION_VARIABLE.test(name));
  const secrets = unique([...others, ...names.map((name) => variables[name])].flatMap(spellingsOf));
  secrets.sort((a, b) => b.length - a.length);
  return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
}
function redactedData(data, redact) {
  if (typeof data === "string") return redact(data);
  if (Array.isArray(data)) return data.map((each) => redactedData(each, redact));
  if (!isMapping(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, each]) => [redact(key), redactedData(each, redact)])
  );
}
var SECRET_VARIABLE, LOCATION_VARIABLE, NO_SECRET, SECRET_HEADER, LOOKS_RANDOM, secretsIn, spellingsOf;
var init_redact = __esm({
  "src/text/redact.ts"() {
    "use strict";
    init_values();
    SECRET_VARIABLE = /(KEY|SECRET|TOKEN|CREDENTIAL|PASS(WORD|WD|PHRASE)|_PWD|(?<![A-Z])(PASS|PAT|AUTH))S?(?![A-Z])/i;
    LOCATION_VARIABLE = /_(FILE|PATH|DIR|SOCK)$/i;
    NO_SECRET = /^(.{0,5}|[a-z]{0,11})$/;
    SECRET_HEADER = /auth|(?<!port)key|token|secret|pass|cookie|sig|credential|session/i;
    LOOKS_RANDOM = /[A-Za-z\d+/_]{20}|[\da-f]{8}-[\da-f]{4}-/;
    secretsIn = (headers) => Object.entries(headers).flatMap(
      ([name, value]) => SECRET_HEADER.test(name) || LOOKS_RANDOM.test(value) ? value : []
    );
    spellingsOf = (secret = "") => secret.split(/[\r\n]+/).map((line) => line.trim().replace(/^(Bearer|Basic) /i, "")).filter((line) => !NO_SECRET.test(line)).flatMap((line) => [line, JSON.stringify(line).slice(1, -1)]);
  }
});

// src/models/selector.ts
var undated;
var init_selector = __esm({
  "src/models/selector.ts"() {
    "use strict";
    undated = (model) => model.replace(/-\d{4}-?\d\d-?\d\d$/, "");
  }
});

// src/models/provider.ts
function providerNamed(name) {
  const prefix = name?.toLowerCase() ?? "";
  return ["openai", "github"].find((provider) => PROVIDERS[provider].selectorPrefixes.includes(prefix));
}
var PROVIDERS;
var init_provider = __esm({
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

// src/config/config.ts
var providerFields, unlessEmpty, withSettings;
var init_config = __esm({
  "src/config/config.ts"() {
    "use strict";
    init_provider();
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

// src/config/find-file.ts
function findConfigFile(project, ...policies) {
  const [path4, twin] = CONFIG_FILES.map((name) => project.resolve(name)).filter(
    (each) => project.has(each) && !policies.some((policy) => policy && each === project.resolve(policy))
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
      init: "Write a codex-roles.yml for the agents of this project, or a whole review from a template.",
      check: "Check the agents, their models and the policy, and write nothing.",
      lock: "Write codex-roles.lock: the model that each selector resolves to.",
      sync: "Write the roles into the project's .codex/agents, for plain Codex. No hook.",
      doctor: "Rehearse your own Codex against a built-in model, before any paid request.",
      run: "Give each role its tasks, with no main agent. Then verify and clean.",
      stage: "Write the roles and the hook into the Codex home.",
      verify: "Check what Codex did since stage.",
      clean: "Remove all that stage added.",
      comment: "Post a report's findings on the job's pull request."
    };
    isMode = (name) => Object.hasOwn(MODES, name);
    EVERY = Object.keys(MODES).filter(isMode);
    COMPILING = EVERY.filter((mode2) => !["verify", "clean", "comment"].includes(mode2));
    CONFIGURED = COMPILING.filter((mode2) => mode2 !== "init");
    SURVEYING = ["init", "check", "lock"];
    RUNNING_A_COMMAND = ["run", "stage", "doctor"];
    STAGING = ["run", "stage", "check", "doctor"];
    INPUTS = {
      config: {
        modes: CONFIGURED,
        value: "FILE|none",
        help: "Default: codex-roles.yml, if there is one. A flag overrides it."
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
      model: {
        modes: CONFIGURED,
        value: "SELECTOR",
        help: "The main model, to check it. Under run, that of a role with none."
      },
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
        value: "base|checkout|REF",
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
      update: { modes: ["lock"], help: "Resolve every selector again, and print what moved." },
      template: {
        modes: ["init"],
        value: "review",
        help: "Write a reviewer, its policy and a workflow for pull requests."
      },
      owner: {
        modes: ["init"],
        value: "ACCOUNT",
        help: "The GitHub account that hosts codex-roles, for the template's workflow."
      },
      live: { modes: ["doctor"], help: "Also send one small request for each model to the real provider." },
      hook: {
        modes: STAGING.filter((mode2) => mode2 !== "run"),
        isAlwaysAccepted: true,
        help: "Install no hook. verify then uses only the rollouts."
      },
      verify: {
        modes: ["run", "stage", "verify"],
        isAlwaysAccepted: true,
        value: "fail|warn|off",
        help: "What errors after the run do. Default: fail."
      },
      sarif: { modes: ["run", "stage", "verify"], value: "FILE", help: "Write the workers' findings there, as SARIF." },
      transcript: {
        modes: ["run", "stage", "verify"],
        help: "Add each worker's task, last message and commands to the report."
      },
      memory: { modes: ["run"], value: "FILE", help: "Reuse the results in this file, and keep its findings standing." },
      report: { modes: ["comment"], value: "FILE", help: "The JSON report to post, or a folder that contains it." },
      "codex-home": {
        modes: ["run", "stage", "doctor", "verify", "clean"],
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

// src/role.ts
var MAIN;
var init_role = __esm({
  "src/role.ts"() {
    "use strict";
    MAIN = "main";
  }
});

// src/policy/policy.ts
var policiesOf, attributionOf, rulesOf, spawnableRoles, isSpawnable, hasBudget, hasWorkerLimit;
var init_policy = __esm({
  "src/policy/policy.ts"() {
    "use strict";
    policiesOf = (policy) => policy.org ? [policy.org, policy] : [policy];
    attributionOf = ({ isOrg }) => isOrg ? "org" : void 0;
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
function nameWorkers(workers) {
  const ids = workers.flatMap(({ id }) => id ?? []);
  return count(workers.length, "worker") + (ids.length > 0 ? ` (thread ${quoteAll(ids, 1)})` : "");
}
var MOST_NAMES, SEE_THE_TASKS, UNITS, amounts, setByOrg, nameOfRole, nameRun, hookAdvice, finishNow, amountOf, uncountableDenial, CALLS_WERE_DENIED, adviceOverLimit, GAPS, notJudged, usageIncomplete;
var init_phrases2 = __esm({
  "src/policy/phrases.ts"() {
    "use strict";
    init_diagnostics();
    init_nearest();
    init_phrases();
    init_policy();
    MOST_NAMES = 50;
    SEE_THE_TASKS = "The report's tasks and workers say why. Remove the cause.";
    UNITS = {
      "max-tokens": "token",
      "max-cost": "US dollar",
      "max-tool-calls": "tool call",
      "max-seconds": "second"
    };
    amounts = (limits2) => Object.entries(limits2).flatMap(([key, max]) => max === void 0 ? [] : count(max, UNITS[key])).join(", ");
    setByOrg = (limit) => ({
      ...limit,
      detail: `Set by the organisation. ${limit.detail}`
    });
    nameOfRole = (role) => role === null ? "no role" : `the role ${quote(role)}`;
    nameRun = ({ id }, all) => all.length > 1 ? `the Codex run of thread ${quote(id)}` : "the run";
    hookAdvice = (hasHook) => hasHook ? "The hook should have denied this: check that Codex runs it." : "Turn the hook on to prevent this.";
    finishNow = (caller) => caller === null ? "Spawn no more workers. Finish now with the results that you have" : "Call no more tools. Answer now with what you have, and say what is left undone";
    amountOf = ({ key, max }) => `${count(max, UNITS[key])} (${key})`;
    uncountableDenial = (limit, caller) => ({
      reason: "not_judged",
      limit: limit.key,
      text: `The limit of ${amountOf(limit)} cannot be judged in this run, because there is no rollout or no price. ${finishNow(caller)}`
    });
    CALLS_WERE_DENIED = "The hook denied further calls, so work may be missing.";
    adviceOverLimit = (key) => `Give the agents less to do, or raise ${key}.`;
    GAPS = {
      "no rollout": ["there is no rollout", "Run Codex without --ephemeral, or remove the limit."],
      "no usage": ["the provider reported no usage for some responses", "Use one that does, or remove the limit."]
    };
    notJudged = (key, whom, [cause, fix], place) => error2("limit_not_judged", `${key} cannot be judged for ${whom}: ${cause}.`, fix, place);
    usageIncomplete = (keys, whom, dropped, place) => warning2(
      "usage_incomplete",
      `The usage of ${count(dropped, "response")} of ${whom} is unknown, because the stream ended before reporting it. The known usage is within ${keys}.`,
      "The provider may charge for such a response: leave room for that.",
      place
    );
  }
});

// src/policy/rules/after.ts
function awaited(rules, role, workers, at) {
  const hasEnded = ({ endedAt }) => endedAt !== void 0 && endedAt <= at;
  return rolesBefore(role, rules).flatMap((name) => {
    const own = workers.filter((worker) => worker.role === name && worker.spawnedAt <= at);
    const results2 = own.filter(({ tasks }) => tasks.some((task) => task.hasResult && hasEnded(task))).length;
    const open2 = own.filter(
      ({ tasks }) => tasks.some((task, index) => (index === 0 || task.startedAt <= at) && !hasEnded(task))
    ).length;
    const needed = rules.policy.dispatched ? 0 : rulesOf(rules.policy, name)?.minCompleted || 1;
    return results2 < needed || open2 > 0 ? { name, needed, lacking: needed - results2, open: open2 } : [];
  });
}
function* neverMet({ policy, roles }) {
  const named = new Map(roles.flatMap(({ section }) => section.texts("after")).map((each) => [each.value, each.place]));
  for (const [name, place] of named) {
    yield* unknownRole(name, policy, place);
    if (rulesOf(policy, name)?.maxSpawns !== 0) continue;
    const problem = `A role comes after ${quote(name)}, whose max-spawns is 0, so it could never be spawned.`;
    yield error2("invalid_policy", problem, 'Raise max-spawns, or take the name out of "after".', place);
  }
}
function* cycle({ policy, roles }) {
  const edges = policiesOf(policy).flatMap((each) => each.roles.filter((rules) => rules.after));
  const waiting = groupBy(edges, ({ name: name2 }) => name2);
  const nextOf = (name2) => waiting.get(name2)?.flatMap((rules) => rules.after ?? []).find((other) => waiting.has(other));
  for (let before2 = -1; before2 !== waiting.size; ) {
    before2 = waiting.size;
    for (const name2 of waiting.keys()) if (nextOf(name2) === void 0) waiting.delete(name2);
  }
  const path4 = [];
  let [name] = waiting.keys();
  for (; name !== void 0 && !path4.includes(name); name = nextOf(name)) path4.push(name);
  const ring = name === void 0 ? [] : path4.slice(path4.indexOf(name));
  const own = roles.find(
    ({ rules }) => rules.after?.some((other) => ring.includes(other)) && ring.includes(rules.name)
  );
  if (name === void 0 || !own) return;
  const chain = [...ring.slice(0, MOST_NAMES), name].map((each) => quote(each)).join(" after ");
  const problem = `The roles wait for each other in a cycle, so none of them could be spawned: ${chain}.`;
  yield error2("invalid_policy", problem, 'Give the one that comes first "after: []".', own.section.place("after"));
}
var after, rolesBefore;
var init_after = __esm({
  "src/policy/rules/after.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_values();
    init_phrases2();
    init_policy();
    after = {
      roleKeys: {
        after: {
          description: "The roles that must have their results, and no worker still running, before this one is spawned.",
          type: ["array", "null"],
          items: { type: "string" }
        }
      },
      read({ roles }) {
        for (const { rules, section } of roles) {
          const names = unique(section.list("after"));
          rules.after = names.length > 0 ? names : void 0;
        }
      },
      check: (reading) => [...neverMet(reading), ...cycle(reading)],
      briefMain: (policy, captured) => policy.roles.map(({ name }) => ({ name, after: rolesBefore(name, { policy, captured }) })).filter(({ after: after2 }) => after2.length > 0).map(
        ({ name, after: after2 }) => `Spawn ${quote(name)} only after every worker of ${quoteAll(after2, MOST_NAMES)} has answered.`
      ).slice(0, MOST_NAMES),
      onSpawn({ role }, event) {
        if (rolesBefore(role, event).length === 0) return void 0;
        const steps = awaited(event, role, event.run().workers, Infinity).map(
          ({ name, lacking, open: open2 }) => lacking > open2 ? `spawn ${count(lacking - open2, "worker")} of ${quote(name)} and wait for every answer of that role` : `wait for ${count(open2, "worker")} of ${quote(name)} to answer`
        );
        if (steps.length === 0) return void 0;
        return { reason: "out_of_order", text: `It is too early for ${quote(role ?? "")}. First ${steps.join(", and ")}` };
      },
      *find({ policy, captured, activity, hasHook, placeOf: placeOf2 }) {
        const early = activity.runs.flatMap(
          ({ workers }) => workers.flatMap((worker) => {
            const [first] = worker.isNew ? awaited({ policy, captured }, worker.role, workers, worker.spawnedAt) : [];
            return first ? { ...worker, first } : [];
          })
        );
        for (const [role, workers] of groupBy(early, (worker) => worker.role)) {
          const causes = unique(
            workers.map(
              ({ first: { name, open: open2, needed } }) => open2 > 0 ? `while ${quote(name)} was still running` : `before ${quote(name)} had ${needed > 1 ? `${needed} results` : "a result"}`
            )
          );
          const problem = `${nameWorkers(workers)} of ${quote(role ?? "")} started ${causes.join(", or ")}, which its "after" forbids.`;
          yield error2("out_of_order", problem, `${hookAdvice(hasHook)} Give the order in the prompt too.`, placeOf2(role));
        }
      }
    };
    rolesBefore = (role, { policy, captured }) => (rulesOf(policy, role)?.after ?? []).filter((name) => !captured.idleRoles?.includes(name));
  }
});

// src/codex/tool-names.ts
var SHELL_TOOL, EDIT_TOOL, IMAGE_TOOL, WEB_TOOL, PLAN_TOOL, QUESTION_TOOL, MESSAGE_TOOL, SPAWN_TOOL, SPAWN_NAMES, EDIT_COMMAND, MCP_PREFIX, MCP_RESOURCE_TOOLS, DELEGATION_TOOLS, COORDINATION_TOOLS, MAIN_AGENT_TOOLS, HARMLESS_TOOLS, MULTI_AGENT_TOOLS, KNOWN_TOOLS, SHELL_ALIASES, UNHOOKED_TOOLS, withoutNamespace, reportedNames, mcpToolName, commandOf;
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
    MAIN_AGENT_TOOLS = [SPAWN_TOOL, "wait_agent", "list_agents", "close_agent"];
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
    mcpToolName = (server, tool) => `${MCP_PREFIX}${server}__${tool}`.replace(/[^\w*]/g, "_");
    commandOf = (input) => typeof input.command === "string" ? input.command : void 0;
  }
});

// src/codex/surfaces.ts
var RESUME_TOOL, CLOSE_TOOL, SPAWN_ARGUMENTS, NO_FORK, DEFAULT_OPEN_WORKERS;
var init_surfaces = __esm({
  "src/codex/surfaces.ts"() {
    "use strict";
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

// src/policy/rules/allow.ts
var choices, allow;
var init_allow = __esm({
  "src/policy/rules/allow.ts"() {
    "use strict";
    init_surfaces();
    init_diagnostics();
    init_phrases();
    init_values();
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
      // An organisation's list only narrows the repository's. read-policy.ts does that, since it needs the roles first.
      read({ policy, section, isOrg }) {
        if (!isOrg) policy.allow = section.list("allow");
      },
      check: ({ policy, section, roles }) => roles.flatMap(({ rules: { name } }) => unknownRole(name, policy, section.place("roles", name))),
      briefMain: (policy) => policy.isOrg ? [Boolean(policy.barred?.length) && `Do not spawn ${quoteAll(policy.barred ?? [], MOST_NAMES)}.`] : [
        `Set ${SPAWN_ARGUMENTS.role} to ${choices(policy)}.`,
        `Do not pass ${SPAWN_ARGUMENTS.model} or ${SPAWN_ARGUMENTS.effort}: each role sets its own.`,
        `Do not call ${RESUME_TOOL}. Spawn a new worker instead.`
      ],
      onCall({ call, policy }) {
        if (!call.resumes || policy.isOrg) return void 0;
        return {
          reason: "resume",
          text: `${RESUME_TOOL} would bring the worker back on the wrong model. Spawn a new worker`
        };
      },
      onSpawn({ role, overridesModel, overridesEffort }, { policy }) {
        if (policy.isOrg && !policy.barred?.includes(role ?? "")) return void 0;
        if (role === null) {
          return { reason: "no_role", text: `A spawn needs an ${SPAWN_ARGUMENTS.role}. Choose ${choices(policy)}` };
        }
        if (!isSpawnable(policy, role)) {
          return { reason: "undeclared_role", text: `${quote(role)} is not a declared role. Choose ${choices(policy)}` };
        }
        const leaveOut = (first, second) => `Leave out ${first} and ${second}: the role sets them`;
        if (overridesModel) return { reason: "model_override", text: leaveOut(SPAWN_ARGUMENTS.model, SPAWN_ARGUMENTS.effort) };
        return overridesEffort ? { reason: "effort_override", text: leaveOut(SPAWN_ARGUMENTS.effort, SPAWN_ARGUMENTS.model) } : void 0;
      },
      *find({ policy, activity, hasHook }) {
        if (policy.isOrg && !policy.barred) return;
        const undeclared = activity.workers.filter(({ role }) => !isSpawnable(policy, role));
        for (const [role, workers] of groupBy(undeclared, (worker) => worker.role)) {
          const models2 = quoteAll(unique(workers.flatMap((worker) => worker.models))) || "an unknown model";
          const problem = `${nameWorkers(workers)} ran on ${models2} under ${nameOfRole(role)}${role === null ? "" : ", which is neither declared nor allowed"}.`;
          yield error2("undeclared_role", problem, `${hookAdvice(hasHook)} To accept a role, list it under "allow".`);
        }
      }
    };
  }
});

// src/answers/form.ts
function schemaOf(form, { withoutFiles } = {}) {
  if (form !== "findings") return form;
  return withoutFiles ? WITHOUT_FILES : WITH_FILES;
}
function describeBuiltIn({ withoutFiles }) {
  const { file, message } = PLACEHOLDER;
  const findings = [{ severity: "error", file, line: 1, message }];
  const example = { status: "done", summary: message, files: withoutFiles ? void 0 : [file], findings };
  return [
    `${JSON.stringify(example)}.`,
    ...withoutFiles ? [] : ['"files" lists each file that you examined.'],
    '"findings" is [] if you found nothing. "file" and "line" are optional.',
    '"severity" is "error" for a defect that you are sure of, such as a wrong result, a crash, lost data or a security hole,',
    '"warning" for a likely defect or a risk, or "note" for anything else.',
    "A finding counts once you have written it in any message, so write no drafts.",
    'If you could not do the task, set "status" to "blocked", and say why in "summary".'
  ].join(" ");
}
var TEXT, listOf2, builtInSchema, WITH_FILES, WITHOUT_FILES, PLACEHOLDER, describeForm;
var init_form = __esm({
  "src/answers/form.ts"() {
    "use strict";
    TEXT = { type: "string" };
    listOf2 = (required2, properties) => ({
      type: "array",
      items: { type: "object", required: required2, properties }
    });
    builtInSchema = (own) => ({
      type: "object",
      required: ["status", "summary"],
      properties: {
        status: { enum: ["done", "blocked"] },
        summary: TEXT,
        ...own,
        findings: listOf2(["severity", "message"], { file: TEXT, message: { ...TEXT, pattern: "\\S" } }),
        resolved: listOf2(["id", "reason"], { id: TEXT, reason: TEXT })
      },
      // Findings under another key must not pass for none.
      if: { properties: { status: { const: "blocked" } }, required: ["status"] },
      else: { required: [...Object.keys(own), "findings"] }
    });
    WITH_FILES = builtInSchema({ files: { type: "array", items: TEXT } });
    WITHOUT_FILES = builtInSchema({});
    PLACEHOLDER = { file: "path", message: "..." };
    describeForm = (form, options = {}) => `Your final message must be JSON alone, ${form === "findings" ? `in this form: ${describeBuiltIn(options)}` : `and fit this JSON Schema: ${JSON.stringify(form)}`}`;
  }
});

// src/answers/cited.ts
function firstLineOf(written) {
  const line = Number(/\d+/.exec(JSON.stringify(written) ?? "")?.[0]);
  return line > 0 && line < 2 ** 31 ? line : null;
}
function withoutGitQuotes(name) {
  const bare = name.replace(/^"(.+)"$/, "$1");
  if (bare === name && !/\\[23][0-7]{2}/.test(name)) return name;
  return bare.replace(
    /(?:\\[0-3][0-7]{2})+|\\(["\\tn])/g,
    (escapes, character) => character ? JSON.parse(`"\\${character}"`) : Buffer.from((escapes.match(/\d+/g) ?? []).map((octal) => Number.parseInt(octal, 8))).toString()
  );
}
function readCitation(cited) {
  if (cited.length > LONGEST_PATH) return { file: cited, line: null };
  const bare = cited.trim().replace(/^`(.+)`$/, "$1");
  const target = MARKDOWN_LINK.exec(bare)?.[1] ?? (bare.startsWith("file://") ? bare : void 0);
  const place = target === void 0 ? bare : (0, import_node_querystring.unescape)(target.replace(/^file:\/\//, ""));
  const [, file = place, lines] = LINES.exec(place) ?? [];
  return { file: withoutGitQuotes(file), line: firstLineOf(lines) };
}
var import_node_querystring, LONGEST_PATH, MARKDOWN_LINK, LINES;
var init_cited = __esm({
  "src/answers/cited.ts"() {
    "use strict";
    import_node_querystring = require("node:querystring");
    LONGEST_PATH = 4096;
    MARKDOWN_LINK = /^\[.*\]\(<?(.+?)>?\)$/;
    LINES = /^(.+?)(?:[:#]| \(?lines? )(L?\d[-–:,LC\d ]{0,40})\)?$/;
  }
});

// src/answers/repair.companion.ts
var repairJson;
var init_repair_companion = __esm({
  "src/answers/repair.companion.ts"() {
    "use strict";
    repairJson = (...args) => require("./repair.companion.cjs").repairJson(...args);
  }
});

// src/answers/objects.ts
function nextOpening(text, from) {
  OPENING.lastIndex = from;
  return OPENING.exec(text)?.index ?? text.length;
}
function closedObjectAt(text, start) {
  const closers = [];
  let quote3;
  for (let at = start; at < text.length && closers.length <= MOST_DEPTH; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (quote3) quote3 = endsString(quote3, text, at) ? void 0 : quote3;
    else if (character === '"' || character === "'") quote3 = character;
    else if (character === "{" || character === "[") closers.push(character === "{" ? "}" : "]");
    else if (character === "}" || character === "]") {
      if (closers.pop() !== character) return void 0;
      if (closers.length === 0) return text.slice(start, at + 1);
    }
  }
  return void 0;
}
function faithfulRepair(source, whole = source) {
  const json = source.length <= MOST_REPAIRED_CHARACTERS ? repairJson(source) : void 0;
  if (!json?.startsWith("{") || parseJson(json) === void 0) return void 0;
  const isFaithful = countIn(json, CONTENT) >= countIn(source, CONTENT) && countIn(json, KEYS_IN_JSON) >= countIn(whole, KEYS_AS_WRITTEN);
  return isFaithful ? json : void 0;
}
function wholeObjectAt(text, start) {
  const source = closedObjectAt(text, start);
  if (source === void 0) return void 0;
  if (parseJson(source) !== void 0) return { kind: "exact", source, json: source };
  const json = faithfulRepair(source);
  return json === void 0 ? void 0 : { kind: "repaired", source, json };
}
function pieceAt(text, start) {
  const [source = ""] = text.slice(start, nextOpening(text, start + 1)).split(/\n[ \t\r]*(?:\n|```|~~~)/, 1);
  const closed4 = source.slice(0, source.lastIndexOf("}") + 1);
  return { kind: "piece", source, json: faithfulRepair(closed4, source) ?? faithfulRepair(source) };
}
function partsOf(text) {
  const parts = [];
  let failures2 = 0;
  for (let at = 0; at < text.length; ) {
    const start = nextOpening(text, at);
    if (start > at) parts.push({ kind: "words", source: text.slice(at, start) });
    if (start === text.length) break;
    const reach = failures2 < MOST_FAILURES ? text : text.slice(0, nextOpening(text, start + 1));
    const whole = wholeObjectAt(reach, start);
    if (!whole) failures2++;
    const part2 = whole ?? pieceAt(text, start);
    parts.push(part2);
    at = start + part2.source.length;
  }
  return parts;
}
var MOST_DEPTH, MOST_REPAIRED_CHARACTERS, MOST_FAILURES, OPENING, endsString, countIn, CONTENT, KEYS_AS_WRITTEN, KEYS_IN_JSON;
var init_objects = __esm({
  "src/answers/objects.ts"() {
    "use strict";
    init_values();
    init_repair_companion();
    MOST_DEPTH = 64;
    MOST_REPAIRED_CHARACTERS = 64 * 1024;
    MOST_FAILURES = 20;
    OPENING = /\{\s*(?:["'“‘][^"'“”‘’\n]{0,200}["'”’]|\w+)\s*:/g;
    endsString = (quote3, text, at) => text[at] === quote3 && (quote3 === '"' || /^\s*[,:\]}]/.test(text.slice(at + 1, at + 80)));
    countIn = (text, pattern) => text.match(pattern)?.length ?? 0;
    CONTENT = /[\p{L}\p{N}.]/gu;
    KEYS_AS_WRITTEN = /\b(?:severity|findings)["'”’]?\s*:/gi;
    KEYS_IN_JSON = /(?<!\\)"(?:severity|findings)"\s*:/gi;
  }
});

// src/answers/schema.companion.ts
var misfitsOf, schemaProblemOf;
var init_schema_companion = __esm({
  "src/answers/schema.companion.ts"() {
    "use strict";
    misfitsOf = (...args) => require("./schema.companion.cjs").misfitsOf(...args);
    schemaProblemOf = (...args) => require("./schema.companion.cjs").schemaProblemOf(...args);
  }
});

// src/answers/severity.ts
var LESSER, severityOf;
var init_severity = __esm({
  "src/answers/severity.ts"() {
    "use strict";
    LESSER = [
      ["warning", ["warning", "warn", "medium", "moderate", "minor"]],
      ["note", ["note", "notice", "info", "low", "nit", "suggestion"]]
    ];
    severityOf = (written) => LESSER.find(([, words]) => words.includes(String(written).trim().toLowerCase()))?.[0] ?? "error";
  }
});

// src/answers/read.ts
function fencedBlocks(text) {
  const blocks2 = [];
  let fence;
  for (const whole of text.split("\n")) {
    let line = whole.trim();
    if (fence === void 0) {
      const [opening, marks] = OPENING_FENCE.exec(line) ?? [];
      if (opening === void 0) continue;
      fence = marks ?? opening;
      line = line.slice(opening.length);
      blocks2.push([]);
    }
    const closes = line.endsWith(fence);
    blocks2.at(-1)?.push(closes ? line.slice(0, -fence.length) : line);
    if (closes) fence = void 0;
  }
  return blocks2.map((lines) => lines.join("\n"));
}
function tidiedFinding(finding) {
  if (!isMapping(finding)) return finding;
  const { severity = null, line } = finding;
  return withoutNulls({
    ...finding,
    severity: severity === null ? null : severityOf(severity),
    line: firstLineOf(line)
  });
}
function tidied(value) {
  if (!isMapping(value)) return value;
  const { status = null, findings = null } = value;
  return withoutNulls({
    ...value,
    status: asText(status)?.toLowerCase() ?? status,
    findings: Array.isArray(findings) ? findings.map(tidiedFinding) : findings
  });
}
function whyNotJson(attempt2) {
  try {
    JSON.parse(attempt2?.source ?? "0");
    return { reason: "it is not JSON" };
  } catch (thrown) {
    return { reason: `its JSON does not parse${/ at position \d+/.exec(messageOf(thrown))?.[0] ?? ""}` };
  }
}
function repeatsForm({ source }) {
  const { file, message } = PLACEHOLDER;
  const text = source.replace(/\s+/g, "");
  const others = [`["${file}"]`, `[${message}]`, `"message":"${message}"`];
  return text.includes(`"summary":"${message}"`) && others.some((other) => text.includes(other));
}
function readBuiltIn(text, whole) {
  const parts = partsOf(text).filter(({ kind }) => kind !== "words");
  if (parts.length === 0 && whole !== void 0) return { value: whole };
  const part2 = answerAmong(parts) ?? parts.find(({ kind }) => kind === "piece") ?? parts.at(-1);
  if (part2 && repeatsForm(part2)) return { reason: "it only repeats the form" };
  return part2?.json && part2.kind !== "piece" ? { value: tidied(parseJson(part2.json)) } : whyNotJson(part2);
}
function readWithSchema(text, schema) {
  const parts = partsOf(text);
  const broken = parts.findIndex(({ kind }) => kind === "piece");
  const inWords2 = (broken < 0 ? parts : parts.slice(0, broken)).filter(({ kind }) => kind === "exact");
  const [fenced = [], bare = []] = [fencedBlocks(text), inWords2.map(({ source }) => source)].map(
    (sources) => uniqueBy(sources.map(parseJson), (value2) => JSON.stringify(value2)).filter((value2) => value2 !== void 0)
  );
  for (const values of [fenced, bare]) {
    const fitting = values.length > MOST_CANDIDATES ? values : values.filter((value2) => fits(value2, schema));
    if (fitting.length > 1) return { reason: "it has several blocks of JSON, and must have one" };
    if (fitting.length === 1) return { value: fitting[0] };
  }
  const unparsed = parts.find(({ kind }) => kind === "piece" || kind === "repaired");
  const value = fenced.at(-1) ?? bare.at(-1);
  return unparsed || value === void 0 ? whyNotJson(unparsed) : { value };
}
function readAnswer(text, form) {
  if (!text?.trim()) return { reason: "it is empty" };
  if (Buffer.byteLength(text) > MOST_ANSWER_BYTES) return { reason: `it is over ${MOST_ANSWER_BYTES / 1024} KiB` };
  const whole = parseJson(text.trim());
  if ([whole, ...fencedBlocks(text).map(parseJson)].some((value) => isDeeperThan(MOST_DEPTH, value)))
    return { reason: `it is nested over ${MOST_DEPTH} deep` };
  if (form === "findings") return readBuiltIn(text, whole);
  return whole === void 0 ? readWithSchema(text, form) : { value: whole };
}
var MOST_ANSWER_BYTES, MOST_CANDIDATES, OPENING_FENCE, withoutNulls, STATUS, ANSWER_KEYS, hasStatus, answerAmong, fits;
var init_read2 = __esm({
  "src/answers/read.ts"() {
    "use strict";
    init_diagnostics();
    init_values();
    init_cited();
    init_form();
    init_objects();
    init_schema_companion();
    init_severity();
    MOST_ANSWER_BYTES = 256 * 1024;
    MOST_CANDIDATES = 4;
    OPENING_FENCE = /^(`{3,}|~{3,})(?:json\w*)?/i;
    withoutNulls = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value !== null));
    STATUS = /\bstatus["'”’]?\s*:\s*["'“‘]\s*(done|blocked)\b/i;
    ANSWER_KEYS = /\b(summary|findings)["'”’]?\s*:/;
    hasStatus = ({ kind, source }) => kind !== "words" && STATUS.test(source) && ANSWER_KEYS.test(source);
    answerAmong = (parts) => parts.findLast((part2) => hasStatus(part2) && !repeatsForm(part2));
    fits = (value, schema) => misfitsOf(value, schema).length === 0;
  }
});

// src/answers/check.ts
function checkAnswer(text, form, options) {
  const reading = readAnswer(text, form);
  if ("reason" in reading) return { status: "invalid", reason: reading.reason };
  const misfits = misfitsOf(reading.value, schemaOf(form, options));
  if (misfits.length > 0) {
    const more = misfits.length > MOST_MISFITS ? [`and ${misfits.length - MOST_MISFITS} more`] : [];
    const shown = misfits.slice(0, MOST_MISFITS).map((misfit) => clip(misfit, 600));
    return { status: "invalid", reason: [...shown, ...more].join("; ") };
  }
  const { status, summary } = asMapping(reading.value);
  return form === "findings" && status === "blocked" ? { status, reason: asText(summary) } : { status: "done" };
}
var MOST_MISFITS;
var init_check = __esm({
  "src/answers/check.ts"() {
    "use strict";
    init_phrases();
    init_values();
    init_form();
    init_read2();
    init_schema_companion();
    MOST_MISFITS = 5;
  }
});

// src/answers/statements.ts
function parseWithEveryKey(json) {
  let keys = 0;
  return parseJson(json.replace(STRING, (string, open2, colon) => colon ? `${open2}#${keys++}":` : string));
}
function splitAtRepeats(entries) {
  const groups = [/* @__PURE__ */ new Map()];
  for (const [key, value] of entries) {
    if (groups.at(-1)?.has(key) && (key === "severity" || key === "message")) groups.push(/* @__PURE__ */ new Map());
    if (value !== null && value !== "") groups.at(-1)?.set(key, value);
  }
  return groups.filter(({ size }) => size > 0);
}
function isOverallSeverity(fields) {
  const findings = fields.get("findings");
  if (!Array.isArray(findings) || fields.has("message")) return false;
  return findings.length > 0 || String(fields.get("severity")).toLowerCase() === "none";
}
function looksLikeFinding(fields, { isJson, hasStatus: hasStatus2, isListed }) {
  if (isListed && (isJson || hasStatus2)) return true;
  if (!fields.has("severity") || isMapping(fields.get("severity"))) return false;
  if (isOverallSeverity(fields)) return false;
  const signs = [isJson, isListed, fields.has("message"), fields.has("file")];
  return hasStatus2 || signs.filter(Boolean).length >= 2;
}
function statementOf(fields, context, isReadable3 = true) {
  const texts = [...fields].filter((entry) => asText(entry[1]) !== void 0);
  const ownWords = texts.filter(([key]) => !["severity", "file", "line"].includes(key)).map(([, value]) => value);
  const message = asText(fields.get("message")) ?? asText(ownWords.join(" "));
  const cited = asText(fields.get("file"));
  if (message === PLACEHOLDER.message && (cited ?? PLACEHOLDER.file) === PLACEHOLDER.file) return [];
  const place = cited ? readCitation(cited) : void 0;
  const isWholeEnough = context.kind === "exact" || message !== void 0;
  return [
    {
      severity: fields.has("severity") ? severityOf(fields.get("severity")) : void 0,
      message: isReadable3 ? message : void 0,
      file: place?.file ?? null,
      line: place ? firstLineOf(withoutKeys(fields.get("line"))) ?? place.line : null,
      isInAnswer: context.isAnswer && context.isListed && context.depth <= 2,
      isPartial: context.kind === "piece",
      pairs: isWholeEnough ? texts : []
    }
  ];
}
function statementsInValue(value, context) {
  if (context.depth > MOST_DEPTH) return [];
  const inner = { ...context, depth: context.depth + 1 };
  if (Array.isArray(value)) return value.flatMap((item2) => statementsInItem(item2, inner));
  if (typeof value === "string")
    return context.isListed || context.depth === 1 && "findings" in asMapping(parseJson(value)) ? statementsIn(value) : [];
  if (!isMapping(value)) return [];
  const entries = entriesOf(value);
  const isGroup = entries.every(([, each]) => typeof each === "object");
  const own = isGroup ? [] : splitAtRepeats(entries).filter((fields) => looksLikeFinding(fields, context));
  const below = entries.filter(([key]) => key !== "resolved");
  return [
    ...own.flatMap((fields) => statementOf(fields, context)),
    ...below.flatMap(
      ([key, each]) => statementsInValue(each, { ...inner, isListed: key === "findings" || isGroup && context.isListed })
    )
  ];
}
function statementsInItem(item2, context) {
  const found = statementsInValue(item2, context);
  const text = asText(item2);
  if (found.length > 0 || !text || text === PLACEHOLDER.message || !looksLikeFinding(/* @__PURE__ */ new Map(), context)) return found;
  const pairs = [["", text]];
  return [{ message: text, file: null, line: null, isInAnswer: context.isAnswer, pairs }];
}
function statementsInBroken(source, context) {
  const entries = [...source.matchAll(PAIR)].map(([, key = "", value = ""]) => [key.toLowerCase(), value]);
  return splitAtRepeats(entries).filter((fields) => looksLikeFinding(fields, context)).flatMap((fields) => statementOf(fields, context, false));
}
function statementsIn(message) {
  const whole = parseJson(message);
  if (typeof whole === "string") return statementsIn(whole);
  const parts = partsOf(message);
  const answer2 = answerAmong(parts);
  let isInList = false;
  let hasOpenedList = false;
  return parts.flatMap((part2) => {
    const { kind, source, json } = part2;
    const isListed = isInList && kind !== "words" && !hasStatus(part2);
    hasOpenedList ||= isInList;
    const isJson = hasOpenedList || KEY_IN_QUOTES.test(source);
    const context = { isJson, hasStatus: hasStatus(part2), isListed, isAnswer: part2 === answer2, kind, depth: 0 };
    const isSeparator = kind === "words" && !/[^\s,]/.test(source);
    isInList = OPENS_LIST.test(source) || isListed || isInList && isSeparator;
    if (json !== void 0) return statementsInValue(parseWithEveryKey(json), context);
    return kind === "piece" || isJson ? statementsInBroken(source, context) : [];
  });
}
var STRING, entriesOf, withoutKeys, PAIR, KEY_IN_QUOTES, OPENS_LIST;
var init_statements = __esm({
  "src/answers/statements.ts"() {
    "use strict";
    init_values();
    init_cited();
    init_form();
    init_objects();
    init_read2();
    init_severity();
    STRING = /("[^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?/g;
    entriesOf = (object) => Object.entries(object).map(([key, value]) => [key.replace(/#\d+$/, "").toLowerCase(), value]);
    withoutKeys = (value) => isMapping(value) ? Object.values(value) : value;
    PAIR = /(?<!\w)(\w+)["'”’]?\s*:\s*["'“‘]?([^"'”’,{}\n]*)/g;
    KEY_IN_QUOTES = /["'“‘](?:severity|findings)["'”’]\s*:/i;
    OPENS_LIST = /findings["'”’]?\s*:\s*\[\s*$/i;
  }
});

// src/answers/paths.ts
function indexOf(list) {
  let byName2;
  return (name) => {
    byName2 ??= groupBy(list(), (path4) => (0, import_node_path4.basename)(path4).normalize());
    return byName2.get((0, import_node_path4.basename)(name).normalize()) ?? [];
  };
}
function meaningsOf(written, { directory, root }) {
  const near = (0, import_node_path4.resolve)(directory, written);
  if (!(0, import_node_path4.isAbsolute)(written)) return [near, (0, import_node_path4.resolve)(root, written), (0, import_node_path4.resolve)(root, written.replace(/^[ab]\//, ""))];
  return [isWithin(root, near) ? near : (0, import_node_path4.join)(realPath((0, import_node_path4.dirname)(near)), (0, import_node_path4.basename)(near))];
}
function fileLocator(paths, ...lists) {
  const { directory, root } = paths;
  const indexes = lists.map(indexOf);
  function find(written) {
    const meanings = meaningsOf(written, paths).filter((path4) => path4 !== root && isWithin(root, path4));
    const ending = `/${(0, import_node_path4.normalize)(written).normalize()}`;
    for (const named of indexes) {
      for (const meaning of meanings.map((path4) => (0, import_node_path4.relative)(root, path4))) {
        const listed3 = named(meaning).find((path4) => path4.normalize() === meaning.normalize());
        if (listed3 || entryAt((0, import_node_path4.join)(root, meaning))) return listed3 ?? meaning;
      }
      const [match, other] = named(written).filter((path4) => path4.normalize().endsWith(ending));
      if (match) return other ? void 0 : match;
    }
    return void 0;
  }
  return (written) => {
    const path4 = written === null || written.length > LONGEST_PATH ? void 0 : find(written);
    return path4 === void 0 ? { file: written, path: null } : { file: (0, import_node_path4.relative)(directory, (0, import_node_path4.join)(root, path4)) || ".", path: path4 };
  };
}
var import_node_path4;
var init_paths2 = __esm({
  "src/answers/paths.ts"() {
    "use strict";
    import_node_path4 = require("node:path");
    init_paths();
    init_values();
    init_cited();
  }
});

// src/git/git.ts
function trustedFolders({ directory, variables: { GITHUB_WORKSPACE } }) {
  if (!GITHUB_WORKSPACE) return [];
  const workspace2 = realPath(GITHUB_WORKSPACE);
  return [...ancestors(realPath(directory))].filter((folder) => isWithin(workspace2, folder));
}
function fixForOwner(stderr) {
  const command = /^\tgit config --global --add safe\.directory .*/m.exec(stderr)?.[0].trim();
  return command && `The checkout belongs to another user. If you trust it, run this first:
${command}`;
}
async function git(repository, args) {
  const { directory, variables } = repository;
  try {
    const { exitCode, stdout, stderr } = await getExecOutput("git", argumentsFor(repository, args), {
      cwd: directory,
      env: { ...variables, ...SETTINGS },
      ignoreReturnCode: true,
      silent: true
    });
    return { ok: exitCode === 0, stdout, reason: stderr.trim().split("\n", 1)[0] ?? "", fix: fixForOwner(stderr) };
  } catch (thrown) {
    return { ok: false, stdout: "", reason: messageOf(thrown), fix: "Install git." };
  }
}
var import_node_child_process, SETTINGS, NO_BARE_REPOSITORY, argumentsFor, gitSync, entriesOf2;
var init_git = __esm({
  "src/git/git.ts"() {
    "use strict";
    import_node_child_process = require("node:child_process");
    init_exec();
    init_diagnostics();
    init_paths();
    SETTINGS = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", GIT_NO_REPLACE_OBJECTS: "1", LC_ALL: "C" };
    NO_BARE_REPOSITORY = ["-c", "safe.bareRepository=explicit"];
    argumentsFor = (repository, args) => [
      ...NO_BARE_REPOSITORY,
      ...trustedFolders(repository).flatMap((folder) => ["-c", `safe.directory=${folder}`]),
      ...args
    ];
    gitSync = (repository, args, maxBuffer, input, timeoutMs) => (0, import_node_child_process.spawnSync)("git", argumentsFor(repository, args), {
      cwd: repository.directory,
      env: { ...repository.variables, ...SETTINGS },
      maxBuffer,
      input,
      timeout: timeoutMs
    });
    entriesOf2 = ({ stdout }) => stdout.split("\0").filter(Boolean);
  }
});

// src/review/change.ts
function* linesOf({ newStart, lines }) {
  let line = newStart;
  for (const whole of lines) {
    const mark = whole[0] ?? " ";
    yield { mark, text: whole.slice(1), line };
    if (mark === "+" || mark === " ") line++;
  }
}
var namesOf;
var init_change = __esm({
  "src/review/change.ts"() {
    "use strict";
    namesOf = ({ file, from }) => from === void 0 ? [file] : [file, from];
  }
});

// src/review/staged-files.ts
function splitLines(bytes) {
  const lines = bytes.toString().split("\n");
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
function withHunks(before2, hunks) {
  const stretches = [];
  let next = 0;
  for (const hunk of hunks) {
    const lines = [...linesOf(hunk)];
    const oldLines = lines.filter(({ mark }) => mark === "-" || mark === " ").length;
    const start = oldLines > 0 ? hunk.oldStart - 1 : hunk.oldStart;
    stretches.push(
      before2.slice(next, start),
      lines.flatMap(({ mark, text }) => mark === "+" || mark === " " ? text : [])
    );
    next = start + oldLines;
  }
  return [...stretches, before2.slice(next)].flat();
}
var import_node_path5, StagedFiles;
var init_staged_files = __esm({
  "src/review/staged-files.ts"() {
    "use strict";
    import_node_path5 = require("node:path");
    init_diagnostics();
    init_read();
    init_git();
    init_input_limits();
    init_change();
    StagedFiles = class {
      constructor(sources) {
        this.sources = sources;
        const { change, paths, variables } = sources;
        this.commit = change?.commit ?? paths.commit ?? variables.GITHUB_SHA;
        this.changed = new Map(change?.files.map((file) => [file.path, file]));
      }
      sources;
      commit;
      changed;
      known = /* @__PURE__ */ new Map();
      changedPaths = () => [...this.changed.keys()];
      committedPaths = () => this.listed("ls-tree", "-r", "--name-only", "-z", this.commit ?? "HEAD");
      /** The committed files that have this text on one line. */
      pathsWith(text) {
        const commit = this.commit ?? "HEAD";
        return this.listed("grep", "-FIlz", "-e", text, commit).map((name) => name.slice(commit.length + 1));
      }
      at(path4) {
        const file = this.known.get(path4) ?? { ...this.read(path4), changed: this.changed.get(path4) };
        this.known.set(path4, file);
        return file;
      }
      linesOnDisk(path4) {
        const bytes = unlessRefused(() => readBytes((0, import_node_path5.join)(this.sources.paths.root, path4), path4, LIMITS.diff));
        return bytes ? splitLines(bytes) : [];
      }
      read(path4) {
        const { commit } = this;
        const { status, blobs: [before2, after2] = [], hunks } = this.changed.get(path4) ?? {};
        if (status === "deleted") return { lines: this.blob(before2) ?? [], commit: this.sources.change?.base };
        const isCommitted = commit && (!after2 || this.git("rev-parse", `${commit}:${path4}`)?.toString().trim() === after2);
        const lines = isCommitted ? this.blob(`${commit}:${path4}`) : void 0;
        if (lines) return { lines, commit };
        if (hunks) return { lines: withHunks(this.blob(before2) ?? [], hunks) };
        const isDownload = commit !== void 0 && !this.git("rev-parse", "--git-dir");
        return { lines: this.linesOnDisk(path4), commit: isDownload ? commit : void 0 };
      }
      blob(name) {
        const bytes = name ? this.git("cat-file", "blob", name) : void 0;
        return bytes && splitLines(bytes);
      }
      listed(...args) {
        return this.git(...args)?.toString().split("\0").filter(Boolean) ?? [];
      }
      git(...args) {
        const { paths, variables } = this.sources;
        const { status, stdout } = gitSync({ directory: paths.root, variables }, args, LIMITS.diff.max);
        return status === 0 ? stdout : void 0;
      }
    };
  }
});

// src/review/places.companion.ts
function placeFinder(files, sources) {
  const locate = locatorOf(files, sources);
  return ({ file, line }) => {
    const located = locate(file);
    const staged = located.path === null ? void 0 : files.at(located.path);
    return { ...located, staged, wasThere: staged !== void 0 && (line ?? 0) <= staged.lines.length };
  };
}
function withoutPlace(findings, sources) {
  const files = new StagedFiles(sources);
  const locate = locatorOf(files, sources);
  return findings.filter(({ file, line }) => {
    const { path: path4 } = locate(file);
    if (path4 === null) return file !== null;
    return line !== null && line > files.linesOnDisk(path4).length && line > files.at(path4).lines.length;
  });
}
var locatorOf;
var init_places_companion = __esm({
  "src/review/places.companion.ts"() {
    "use strict";
    init_paths2();
    init_staged_files();
    locatorOf = (files, { paths }) => fileLocator(paths, files.changedPaths, files.committedPaths);
  }
});

// src/files/hash.ts
var import_node_crypto, sha256, shortHash, blobHash;
var init_hash = __esm({
  "src/files/hash.ts"() {
    "use strict";
    import_node_crypto = require("node:crypto");
    sha256 = (content) => (0, import_node_crypto.createHash)("sha256").update(content).digest("hex");
    shortHash = (value, length) => sha256(JSON.stringify(value)).slice(0, length);
    blobHash = (bytes, otherId) => (0, import_node_crypto.createHash)(otherId?.length === 64 ? "sha256" : "sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
  }
});

// src/review/diff-text.ts
function* rowsOf(hunk, index) {
  if (index > 0) yield "...";
  for (const { mark, text, line } of linesOf(hunk)) {
    const [first, ...rest] = segmentsOf(text);
    yield mark === "+" || mark === " " ? `${line}${mark}${first}` : `${mark}${first}`;
    for (const segment of rest) yield `>${segment}`;
  }
}
function piecesOf(file, maxBytes) {
  const title = titleOf(file);
  const room = maxBytes - Buffer.byteLength(title) - NUMBERING_BYTES;
  const pieces = [];
  let rows = [];
  let bytes = 0;
  for (const row of [...factsOf(file), ...(file.hunks ?? []).flatMap((hunk, index) => [...rowsOf(hunk, index)])]) {
    const size = Buffer.byteLength(row) + 1;
    if (bytes + size > room && rows.length > 0) {
      pieces.push(rows);
      [rows, bytes] = [[], 0];
    }
    rows.push(row);
    bytes += size;
  }
  pieces.push(rows);
  const numbering = (index) => pieces.length > 1 ? `, piece ${index + 1} of ${pieces.length}` : "";
  return pieces.map((own, index) => `${[title + numbering(index), ...own].join("\n")}
`);
}
var LONGEST_SEGMENT, SEGMENT, segmentsOf, DIFF_LEGEND, titleOf, renameTo, factsOf, NUMBERING_BYTES;
var init_diff_text = __esm({
  "src/review/diff-text.ts"() {
    "use strict";
    init_change();
    LONGEST_SEGMENT = 2e3;
    SEGMENT = new RegExp(`.{1,${LONGEST_SEGMENT}}`, "gsu");
    segmentsOf = (text) => text.length > LONGEST_SEGMENT ? text.match(SEGMENT) ?? [] : [text];
    DIFF_LEGEND = 'In a diff, the number is the line in the new file. "+" marks an added line, "-" a removed one, and ">" the rest of a long line.';
    titleOf = ({ file, from, status }) => `=== ${JSON.stringify(file)} (${from === void 0 ? status : `moved from ${JSON.stringify(from)}`})`;
    renameTo = (path4) => `rename to ${path4.includes("\n") ? JSON.stringify(path4) : path4}`;
    factsOf = ({ status, path: path4, modes }) => [
      ...status === "moved" ? [renameTo(path4)] : [],
      ...modes ? [`old mode ${modes[0]}`, `new mode ${modes[1]}`] : []
    ];
    NUMBERING_BYTES = 32;
  }
});

// src/review/stored-change.ts
function printsDiff(command, change) {
  const [, quoted, path4 = quoted] = CAT.exec(command) ?? [];
  return Boolean(path4 && change && "folder" in change && isWithin((0, import_node_path6.join)(change.folder, "diff"), (0, import_node_path6.normalize)(path4)));
}
function load(stored) {
  const bytes = unlessRefused(() => readBytes(dataFileOf(stored)));
  return bytes && sha256(bytes) === stored.sha256 ? JSON.parse(bytes.toString()) : void 0;
}
function changeOf({ change }) {
  if (!change || "files" in change) return change;
  if (!loaded.has(change)) loaded.set(change, load(change));
  return loaded.get(change);
}
var import_node_path6, PIECE_BYTES, dataFileOf, diffFolderOf, listFileOf, pieceCountOf, CAT, loaded;
var init_stored_change = __esm({
  "src/review/stored-change.ts"() {
    "use strict";
    import_node_path6 = require("node:path");
    init_diagnostics();
    init_hash();
    init_paths();
    init_read();
    init_diff_text();
    PIECE_BYTES = 9e3;
    dataFileOf = ({ folder }) => (0, import_node_path6.join)(folder, "change.json");
    diffFolderOf = (folder, { directory, root }) => (0, import_node_path6.join)(folder, "diff", (0, import_node_path6.relative)(root, directory));
    listFileOf = (folder, globs) => (0, import_node_path6.join)(folder, `files-${shortHash(globs, 8)}.txt`);
    pieceCountOf = (file) => piecesOf(file, PIECE_BYTES).length;
    CAT = /^cat (?:'(\/[^']+)'|(\/[\p{L}\p{N}_@%+=:,./-]+))$/u;
    loaded = /* @__PURE__ */ new WeakMap();
  }
});

// src/policy/rules/answer.ts
function askForPlaces({ payload, captured, variables, run, append: append2 }) {
  const { lastMessage, thread, turn } = payload;
  const cited = statementsIn(lastMessage ?? "").filter(({ isInAnswer, file }) => isInAnswer && file !== null);
  if (cited.length === 0) return void 0;
  const misplaced = withoutPlace(cited, { paths: captured, change: changeOf(captured), variables });
  const wasAsked = () => run().notes(ASKED_FOR_PLACES).some((note) => note.thread === thread && note.turn === turn);
  if (misplaced.length === 0 || wasAsked()) return void 0;
  append2({ event: "note", rule: ASKED_FOR_PLACES, turn });
  const places = unique(misplaced.map(({ file, line }) => where({ file: file ?? "", line: line ?? void 0 })));
  return `the checkout has no ${quoteAll(places, 10)}. Send your whole answer again, with the right "file" and "line" or without them. Keep each finding's severity and message.`;
}
function needFindings({ rules, section }, key) {
  rules.answer ??= "findings";
  if (rules.answer === "findings") return [];
  const problem = `${quote(key)} needs the built-in form of answer, but ${quote(rules.name)} has a schema of its own.`;
  return [error2("invalid_policy", problem, `Write "answer: findings", or take ${quote(key)} out.`, section.place(key))];
}
var formOptionsOf, answer, ASKED_FOR_PLACES, formsOf;
var init_answer = __esm({
  "src/policy/rules/answer.ts"() {
    "use strict";
    init_check();
    init_form();
    init_schema_companion();
    init_statements();
    init_diagnostics();
    init_places_companion();
    init_stored_change();
    init_phrases();
    init_values();
    init_policy();
    formOptionsOf = ({ dispatched }) => ({ withoutFiles: dispatched });
    answer = {
      roleKeys: {
        answer: {
          description: "The JSON that a worker's final message must be: findings, or a JSON Schema.",
          $comment: '"findings", or a JSON Schema written in place',
          type: ["string", "object"],
          pattern: "^findings$"
        }
      },
      read({ roles }) {
        for (const { rules, section } of roles) {
          const form = section.value("answer");
          if (form === "findings" || isMapping(form)) rules.answer = form;
        }
      },
      check: ({ roles }) => roles.flatMap(({ rules, section }) => {
        const found = isMapping(rules.answer) && schemaProblemOf(rules.answer);
        if (!found) return [];
        const problem = `The schema under "answer" cannot be used: ${clip(found.problem, 400)}.`;
        const fix = 'Write a JSON Schema that is self-contained: every "$ref" must start with "#".';
        return error2("invalid_policy", problem, fix, section.place("answer", ...found.path));
      }),
      briefWorker: ({ answer: form }, policy, { change }) => [
        form && describeForm(form, formOptionsOf(policy)),
        form === "findings" && change && "Report only what this change causes, and not what was wrong before it."
      ],
      answerCheck: ({ answer: form }, policy) => form && ((text) => checkAnswer(text, form, formOptionsOf(policy))),
      sendWorkerBack({ check, ...event }) {
        const form = event.rules?.answer;
        if (form && check?.status === "invalid")
          return `your answer was not accepted: ${check.reason}. Send all of it again, as JSON alone, in the form that you were given.`;
        return form === "findings" && check?.status === "done" ? askForPlaces(event) : void 0;
      }
    };
    ASKED_FOR_PLACES = "places";
    formsOf = (policy, role) => policiesOf(policy).flatMap((each) => rulesOf(each, role)?.answer ?? []);
  }
});

// src/prices/list.json
var list_default;
var init_list = __esm({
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
  return periods?.findLast((each) => each.tier === listedTier(tier) && (!each.since || Date.parse(each.since) <= time));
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
function costOf(pricing, model, reported2, time = Date.now(), tier) {
  const { input, cached, output, cacheWrite = 0 } = withCacheInInput(reported2);
  const rates = ratesOf(pricing, model, input, time, tier);
  if (!rates) return void 0;
  const [ofInput = 0, ofCached = 0, ofOutput = 0, ofCacheWrite = ofInput] = rates;
  const uncached = input - cached - cacheWrite;
  return (uncached * ofInput + cached * ofCached + cacheWrite * ofCacheWrite + output * ofOutput) / 1e6;
}
function searchFee(pricing, model, time = Date.now()) {
  const thousand = overrideOf(pricing, model)?.searches ?? listedPeriod(pricing, model, time)?.searches;
  return thousand === void 0 ? void 0 : thousand / 1e3;
}
var MODELS, PRICES_DATE, bareId, hasPrice, priceLines, pricesToPaste;
var init_cost = __esm({
  "src/prices/cost.ts"() {
    "use strict";
    init_list();
    MODELS = list_default.models;
    PRICES_DATE = list_default.date;
    bareId = (model) => model.toLowerCase().replace(/^openai\//, "");
    hasPrice = (pricing, model) => ratesOf(pricing, model, 0, Date.now()) !== void 0;
    priceLines = (models2) => models2.map((model) => `${JSON.stringify(model)}: { input: DOLLARS, cached: DOLLARS, output: DOLLARS }`);
    pricesToPaste = (models2) => [
      'Add the dollars for a million tokens under "prices:" in codex-roles.yml, or to the prices input:',
      ...priceLines(models2)
    ].join("\n  ");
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
function load2(source, typed) {
  const events2 = parseEvents(source, { maxDepth: LIMITS.yamlDepth.max });
  return {
    source,
    events: events2,
    documents: constructFromEvents(events2, { source, schema: typed ? CORE_SCHEMA : TEXT_SCHEMA })
  };
}
function loadLeniently(text, options) {
  try {
    return load2(text, options.typed);
  } catch {
    try {
      return load2(indentContinuations(text), options.typed);
    } catch (thrown) {
      throw syntaxError(thrown, text, options);
    }
  }
}
function syntaxError(thrown, text, { code, placeOfLine }) {
  const known = thrown instanceof YAMLException ? thrown : void 0;
  const place = placeOfLine((known?.mark?.line ?? 0) + 1);
  if (known?.reason.includes("maxDepth")) return pastLimit(LIMITS.yamlDepth, place);
  for (const [pattern, cause, fix] of COMMON_MISTAKES) {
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
var TEXT_SCHEMA, COMMON_MISTAKES;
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
    COMMON_MISTAKES = [
      [CONFLICT_MARKER, "a merge conflict marker", "Resolve the conflict."],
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
    inInput = (name, { file: _, line, ...diagnostic2 }) => reworded(diagnostic2, `Line ${line ?? 1} of the ${name} input: ${diagnostic2.problem}`);
  }
});

// src/prices/overrides.ts
function asDollars(value) {
  const text = typeof value === "number" || typeof value === "string" ? String(value).trim() : "";
  return AMOUNT.test(text) && Number.isFinite(Number(text)) ? Number(text) : void 0;
}
function readPrice(model, price, { placeOf: placeOf2 }, diagnostics) {
  const refuse = (problem, fix, ...key) => {
    diagnostics.push(error2("invalid_prices", `The price of ${quote(model)} ${problem}`, fix, placeOf2(model, ...key)));
    return void 0;
  };
  if (!isMapping(price)) return refuse(`must be a map such as ${EXAMPLE}, in dollars for a million tokens.`, "");
  const takes = `It takes ${EXAMPLE}.`;
  const unknownKeys = Object.keys(price).filter((key) => !KEYS.includes(key));
  for (const key of unknownKeys) refuse(`has no key ${quote(key)}.${didYouMean(key, KEYS)}`, takes, key);
  const [input, cached, output, searches] = KEYS.map((key) => {
    if (key in price) {
      const unit = key === "searches" ? "a thousand web searches" : "a million tokens";
      const problem = `needs a plain number of dollars for ${unit} under "${key}", such as 0.75.`;
      return asDollars(price[key]) ?? refuse(problem, "", key);
    }
    return OPTIONAL_KEYS.includes(key) || unknownKeys.length > 0 ? void 0 : refuse(`lacks "${key}".`, takes);
  });
  return input === void 0 || output === void 0 ? void 0 : { input, cached: cached ?? input, output, searches };
}
function readPrices(document) {
  const { value, placeOf: placeOf2 } = document;
  if (value === null || value === void 0) return { value: {}, diagnostics: [] };
  if (!isMapping(value) || Object.keys(value).some((key) => KEYS.includes(key))) {
    const message = `Prices must be a map from each model to its price, such as "my-model: ${EXAMPLE}".`;
    return { value: {}, diagnostics: [error2("invalid_prices", message, "", placeOf2())] };
  }
  const diagnostics = [];
  const prices = Object.entries(value).flatMap(([model, written]) => {
    const price = readPrice(model, written, document, diagnostics);
    return price ? [[model.trim(), price]] : [];
  });
  return { value: Object.fromEntries(prices), diagnostics };
}
var KEYS, OPTIONAL_KEYS, EXAMPLE, AMOUNT;
var init_overrides = __esm({
  "src/prices/overrides.ts"() {
    "use strict";
    init_diagnostics();
    init_nearest();
    init_phrases();
    init_values();
    KEYS = ["input", "cached", "output", "searches"];
    OPTIONAL_KEYS = ["cached", "searches"];
    EXAMPLE = "{ input: 0.75, cached: 0.075, output: 4.5 }";
    AMOUNT = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
  }
});

// src/run/account.ts
function totalOf(accounts) {
  const tokens = (kind) => sum(accounts.map((account) => account.tokens[kind]));
  const cost = (list) => ({
    dollars: sum(accounts.map(({ costs }) => costs[list].dollars)),
    unpriced: unique(accounts.flatMap(({ costs }) => costs[list].unpriced))
  });
  return {
    tokens: { input: tokens("input"), cached: tokens("cached"), output: tokens("output") },
    costs: { repository: cost("repository"), organisation: cost("organisation") },
    gap: accounts.find(({ gap: gap2 }) => gap2)?.gap,
    dropped: sum(accounts.map(({ dropped }) => dropped))
  };
}
function costsOf(prices, name, dollarsUnder) {
  const cost = (pricing) => {
    const dollars2 = pricing && dollarsUnder(pricing);
    return { dollars: dollars2 ?? 0, unpriced: dollars2 === void 0 ? [name] : [] };
  };
  return { repository: cost(prices.repository), organisation: cost(prices.organisation) };
}
function responseAccount(prices, model, tokens, at, tier) {
  const name = tier && tier !== "default" ? `${model} (${tier})` : model;
  return { tokens, costs: costsOf(prices, name, (pricing) => costOf(pricing, model, tokens, at, tier)), dropped: 0 };
}
var countedTokens, NOTHING_SPENT, NO_ROLLOUT, NO_USAGE, searchAccount;
var init_account = __esm({
  "src/run/account.ts"() {
    "use strict";
    init_cost();
    init_values();
    countedTokens = ({ input, output }) => input + output;
    NOTHING_SPENT = totalOf([]);
    NO_ROLLOUT = { ...NOTHING_SPENT, gap: "no rollout" };
    NO_USAGE = { ...NOTHING_SPENT, gap: "no usage" };
    searchAccount = (prices, model, at) => ({
      ...NOTHING_SPENT,
      costs: costsOf(prices, `${model} (web search)`, (pricing) => searchFee(pricing, model, at))
    });
  }
});

// src/policy/over-limit.ts
function overLimit(whole, runs, now) {
  for (const policy of policiesOf(whole)) {
    const [budget2] = hasBudget(policy) ? exceededBudgets(policy, spentUnder(policy, runs)) : [];
    const limit = budget2 ?? (policy.maxSeconds === void 0 ? void 0 : exceededDeadline(policy, runs.run(), now));
    if (limit) return { limit: limit.key, by: attributionOf(policy) };
  }
  for (const policy of policiesOf(whole)) {
    const budget2 = uncountableBudget(policy, runs);
    if (budget2) return { limit: budget2.key, by: attributionOf(policy) };
  }
  return void 0;
}
function uncountableBudget(policy, runs) {
  const { maxTokens, maxCost } = policy;
  if (maxTokens !== void 0 && !runs.run().hasRollouts) return { key: "max-tokens", max: maxTokens };
  if (maxCost === void 0) return void 0;
  const isKnown = runs.run().hasRollouts && costUnder(policy, spentUnder(policy, runs)).unpriced.length === 0;
  return isKnown ? void 0 : { key: "max-cost", max: maxCost };
}
function limitsHit({ workers, denied }, whole) {
  const denials = groupBy(denied, ({ thread }) => thread);
  const hitsOf = (worker) => [
    ...(denials.get(worker.id ?? "") ?? []).flatMap(
      ({ limit: key, reason, by }) => key && reason !== "not_judged" ? { key, isBudget: reason !== "worker_limit", cutShort: true, by } : []
    ),
    ...policiesOf(whole).flatMap(
      (policy) => exceededWorkerLimits(rulesOf(policy, worker.role), worker).map(({ key }) => ({
        key,
        isBudget: false,
        cutShort: false,
        by: attributionOf(policy)
      }))
    )
  ];
  return new Map(workers.map((worker) => [worker, hitsOf(worker)]));
}
var isPast, passed, costUnder, exceededBudgets, exceededDeadline, exceededWorkerLimits, spentUnder, isMainAgentToolCall;
var init_over_limit = __esm({
  "src/policy/over-limit.ts"() {
    "use strict";
    init_account();
    init_values();
    init_policy();
    isPast = (max, used) => used > max + 1e-9;
    passed = (key, max, used) => max !== void 0 && used !== void 0 && isPast(max, used) ? [{ key, max, used }] : [];
    costUnder = ({ isOrg }, { costs }) => costs[isOrg ? "organisation" : "repository"];
    exceededBudgets = (policy, spent) => [
      ...passed("max-tokens", policy.maxTokens, countedTokens(spent.tokens)),
      ...passed("max-cost", policy.maxCost, costUnder(policy, spent).dollars)
    ];
    exceededDeadline = ({ maxSeconds }, { startedAt }, now) => passed("max-seconds", maxSeconds, (now - startedAt) / 1e3).at(0);
    exceededWorkerLimits = (rules, { account, toolCalls, milliseconds }) => [
      ...passed("max-tokens", rules?.maxTokens, countedTokens(account.tokens)),
      ...passed("max-tool-calls", rules?.maxToolCalls, toolCalls),
      ...passed("max-seconds", rules?.maxSeconds, milliseconds && milliseconds / 1e3)
    ];
    spentUnder = ({ budgetScope }, { run, runs }) => budgetScope === "job" ? totalOf(runs().map(({ spent }) => spent)) : run().spent;
    isMainAgentToolCall = ({ caller, spawn: spawn2 }) => caller === null && !spawn2;
  }
});

// src/policy/rule.ts
var REFUSED_RUN, wasRefused;
var init_rule = __esm({
  "src/policy/rule.ts"() {
    "use strict";
    REFUSED_RUN = "refused-run";
    wasRefused = (run) => run.notes(REFUSED_RUN).length > 0;
  }
});

// src/policy/rules/budget.ts
function* diagnosticsOf(policy, runs, whom) {
  const spent = totalOf(runs.map((run) => run.spent));
  const denied = runs.flatMap((run) => run.denied).filter(({ by }) => by === attributionOf(policy));
  const refused = runs.filter(wasRefused).length;
  const withinBudget = [];
  for (const [key, max] of [
    ["max-tokens", policy.maxTokens],
    ["max-cost", policy.maxCost]
  ]) {
    const used = exceededBudgets(policy, spent).find((passed3) => passed3.key === key)?.used;
    const denials = denied.filter(({ limit }) => limit === key);
    const deniedFor = (reason) => denials.some((call) => call.reason === reason);
    const gap2 = gapIn(policy, spent, key);
    if (max !== void 0 && (used !== void 0 || deniedFor("budget"))) {
      const amount2 = (value) => key === "max-cost" ? exactDollars(value) : `${value} tokens`;
      const problem = sentences(
        `${key} of ${amount2(max)} was exceeded by ${whom}.`,
        used !== void 0 && `${runs.length > 1 ? "They" : "It"} spent ${gap2 || spent.dropped > 0 ? "at least " : ""}${amount2(used)}.`,
        deniedFor("budget") && CALLS_WERE_DENIED,
        refused > 0 && `The hook kept ${count(refused, "run")} from starting.`
      );
      yield error2("budget_exceeded", problem, adviceOverLimit(key));
    } else if (deniedFor("not_judged")) {
      const cause = gap2 ?? ["it had no rollout or no price", "Make sure that it has both, or remove the limit."];
      yield notJudged(key, `${whom}, so the hook denied ${count(denials.length, "call")}`, cause);
    } else if (max !== void 0 && gap2) yield notJudged(key, whom, gap2);
    else if (max !== void 0) withinBudget.push(key);
  }
  if (withinBudget.length > 0 && spent.dropped > 0)
    yield usageIncomplete(withinBudget.join(" and "), whom, spent.dropped);
}
function gapIn(policy, spent, key) {
  if (spent.gap) return GAPS[spent.gap];
  const { unpriced } = costUnder(policy, spent);
  if (key !== "max-cost" || unpriced.length === 0) return void 0;
  return [
    `there is no price for ${quoteAll(unpriced)}`,
    `Remove the limit, or give each a price. ${whereToPrice(policy, unpriced)}`
  ];
}
var budget, whereToPrice, exactDollars;
var init_budget = __esm({
  "src/policy/rules/budget.ts"() {
    "use strict";
    init_diagnostics();
    init_cost();
    init_overrides();
    init_account();
    init_phrases();
    init_values();
    init_over_limit();
    init_phrases2();
    init_policy();
    init_rule();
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
        },
        "budget-scope": {
          description: "Whether each Codex run has the whole budget, or all runs since the staging share it.",
          enum: ["run", "job"],
          default: "run"
        }
      },
      orgKeys: {
        prices: {
          description: "The prices at which this policy's max-cost is counted, where they differ from the list's."
        }
      },
      read({ policy, section, isOrg, diagnostics }) {
        if (isOrg) policy.pricing = { overrides: take(diagnostics, readPrices(section.part("prices"))), list: false };
        policy.maxTokens = section.number("max-tokens");
        policy.maxCost = section.number("max-cost");
        policy.budgetScope = section.word("budget-scope") === "job" ? "job" : void 0;
      },
      *check({ policy, section }) {
        if (hasBudget(policy) && policy.declared.length === 0) {
          const problem = "The policy sets a budget, but no agent is declared, so nothing would enforce it.";
          yield error2("limit_not_judged", problem, "Declare an agent, or take the budget out.");
        }
        if (policy.budgetScope && (section.value("max-tokens") ?? section.value("max-cost")) === void 0) {
          const problem = "budget-scope has no effect, because this policy has no budget.";
          yield warning2(
            "policy_not_enforced",
            problem,
            "Set max-cost or max-tokens beside it.",
            section.place("budget-scope")
          );
        }
      },
      *checkModels(policy, uses) {
        const { maxCost, pricing } = policy;
        if (maxCost === void 0 || !pricing) return;
        const unpriced = unique(uses.map(({ model }) => model)).filter((model) => !hasPrice(pricing, model));
        if (unpriced.length === 0) return;
        const problem = `max-cost cannot be judged, because no price is known for ${quoteAll(unpriced)}${pricing.list ? "" : ", and OpenAI's list prices do not apply to this provider"}.`;
        yield error2("limit_not_judged", problem, `Use max-tokens, or give each a price. ${whereToPrice(policy, unpriced)}`);
      },
      needsEveryCall: hasBudget,
      briefMain(policy) {
        const most = amounts({ "max-tokens": policy.maxTokens, "max-cost": policy.maxCost });
        const shared = policy.budgetScope ? ", less what earlier runs of this job have used" : "";
        return [most && `You and your workers together may use at most ${most}${shared}. Past that, the run fails.`];
      },
      refuseRun(event) {
        const { policy } = event;
        const [passed3] = policy.budgetScope && hasBudget(policy) ? exceededBudgets(policy, spentUnder(policy, event)) : [];
        return passed3 && `This job has spent its budget of ${amountOf(passed3)}.`;
      },
      onCall(event) {
        const { policy, call } = event;
        if (!hasBudget(policy) || isMainAgentToolCall(call)) return void 0;
        const [passed3] = exceededBudgets(policy, spentUnder(policy, event));
        if (passed3) {
          const text = `This ${policy.budgetScope ?? "run"} has spent its budget of ${amountOf(passed3)}. ${finishNow(call.caller)}`;
          return { reason: "budget", limit: passed3.key, text };
        }
        const unknown = uncountableBudget(policy, event);
        return unknown && uncountableDenial(unknown, call.caller);
      },
      *find({ policy, activity: { runs } }) {
        if (policy.budgetScope && runs.length > 1)
          yield* diagnosticsOf(policy, runs, `the ${runs.length} Codex runs of the job`);
        else for (const run of runs) yield* diagnosticsOf(policy, [run], nameRun(run, runs));
      }
    };
    whereToPrice = ({ isOrg }, models2) => isOrg ? `Only the "prices" in the organisation's file count for its budget.` : pricesToPaste(models2);
    exactDollars = (amount2) => amount2.toLocaleString("en-US", { style: "currency", currency: "USD", maximumFractionDigits: 6 });
  }
});

// node_modules/shlex/shlex.js
function quote2(s) {
  if (s === "") {
    return "''";
  }
  const unsafeRe = /[^\w@%\-+=:,./]/;
  if (!unsafeRe.test(s)) {
    return s;
  }
  return ("'" + s.replace(/('+)/g, `'"$1"'`) + "'").replace(/^''|''$/g, "");
}
var init_shlex = __esm({
  "node_modules/shlex/shlex.js"() {
    "use strict";
  }
});

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports2, module2) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module2.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports2) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports2.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports2.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports2.isRegexChar = (str) => str.length === 1 && exports2.hasRegexChars(str);
    exports2.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports2.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports2.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform2 = navigator.platform.toLowerCase();
        return platform2 === "win32" || platform2 === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports2.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports2.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports2.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports2.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports2.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append2 = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append2}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports2.basename = (path4, { windows } = {}) => {
      const segs = path4.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports2, module2) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module2.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports2, module2) {
    "use strict";
    var constants5 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants5;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError2 = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote3 = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote3 = quote3 === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote3 === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed2 = true;
      while (changed2 === true) {
        changed2 = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed2 = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote3 = 0;
      let escaped = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote3 = quote3 === 1 ? 0 : 1;
          continue;
        }
        if (quote3 === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants5.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal = normalizeSimpleBranch(branch);
        if (literal && literal.length === 1) {
          safeChars.push(literal);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse3 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants5.globChars(opts.windows);
      const EXTGLOB_CHARS = constants5.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append2 = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count2 = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count2++;
        }
        if (count2 % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append2(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open2 = tokens[token.tokensIndex];
          open2.type = "text";
          open2.value = literal;
          open2.output = safeOutput || utils.escapeRegex(literal);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open2.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse3(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix2 = POSIX_REGEX_SOURCE[rest2];
                if (posix2) {
                  prev.value = pre + posix2;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append2({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append2({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError2("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError2("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError2("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append2({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open2 = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open2);
          push(open2);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before2 = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before2 && (before2.type === "star" || before2.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after2 = input[state.index + 4];
            if (after2 && after2 !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError2("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError2("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError2("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse3.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants5.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module2.exports = parse3;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports2, module2) {
    "use strict";
    var scan = require_scan();
    var parse3 = require_parse();
    var utils = require_utils();
    var constants5 = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch2 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch2(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix2 = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob, posix: posix2 });
        const result = { glob, state, regex, posix: posix2, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch2.test = (input, regex, options, { glob, posix: posix2 } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix2 ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix2);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix2 = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix2 }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch2.parse(p, options));
      return parse3(pattern, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan(input, options);
    picomatch2.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append2 = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append2}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse3.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse3(input, options);
      }
      return picomatch2.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch2.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch2.constants = constants5;
    module2.exports = picomatch2;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports2, module2) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch2(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch2, pico);
    module2.exports = picomatch2;
  }
});

// src/files/globs.companion.ts
function withContents(pattern) {
  if (pattern.endsWith("/")) return [import_node_path7.posix.join(pattern, "**")];
  return import_node_path7.posix.basename(pattern).includes("*") ? [pattern] : [pattern, import_node_path7.posix.join(pattern, "**")];
}
function globMatcher(globs) {
  const exclusions = globs.filter(isExclusion).flatMap((glob) => patternsOf(glob.slice(1)));
  const isIncluded = matcherOf(globs.filter((glob) => !isExclusion(glob)).flatMap(patternsOf));
  const isExcluded = matcherOf(exclusions);
  const isExcludedAnywhere = matcherOf(exclusions.filter((pattern) => pattern.startsWith("**/")));
  return (path4) => isIncluded(path4) && !isExcluded(path4) && !isExcludedAnywhere(path4.replace(/^(\.\.\/)+/, ""));
}
function whyMisspelled(glob) {
  for (const [shape, cause, fix] of NEVER_MATCHES) if (shape.test(glob.replace(/^!/, ""))) return { cause, fix };
  return void 0;
}
function whyExcluded(glob, globs) {
  const { base } = import_picomatch.default.scan(import_node_path7.posix.normalize(glob));
  const takesFolder = (exclusion2) => matcherOf(patternsOf(exclusion2.slice(1)).filter((pattern) => pattern.endsWith("/**")))(base);
  const exclusion = isExclusion(glob) ? void 0 : globs.filter(isExclusion).find(takesFolder);
  if (exclusion === void 0) return void 0;
  return {
    cause: `is inside ${quote(exclusion)}`,
    fix: "An exclusion wins wherever it is in the list, so exclude less."
  };
}
function globProblems(globs) {
  const problems2 = globs.flatMap((glob, index) => {
    const why = whyMisspelled(glob) ?? whyExcluded(glob, globs);
    return why ? { index, problem: `${quote(glob)} can match no path: it ${why.cause}.`, fix: why.fix } : [];
  });
  if (problems2.length > 0 || globs.length === 0 || !globs.every(isExclusion)) return problems2;
  return [{ index: 0, problem: "A list of exclusions alone can match no path.", fix: 'Put "**" before them.' }];
}
var import_node_path7, import_picomatch, isExclusion, patternOf, patternsOf, matcherOf, NEVER_MATCHES;
var init_globs_companion = __esm({
  "src/files/globs.companion.ts"() {
    "use strict";
    import_node_path7 = require("node:path");
    import_picomatch = __toESM(require_picomatch2(), 1);
    init_phrases();
    init_values();
    isExclusion = (glob) => glob.startsWith("!");
    patternOf = (glob) => import_node_path7.posix.normalize(glob).replace(/(?<=^|\/)\*\*(?=[^/*,}])/g, "**/*").replace(/\{.*\}/g, (choices2) => choices2.replace(/, +/g, ",")).replace(/[()|]/g, "\\$&");
    patternsOf = (glob) => withContents(patternOf(glob)).flatMap((pattern) => unique([pattern, pattern.replace(/[[\]]/g, "\\$&")]));
    matcherOf = (patterns) => (0, import_picomatch.default)(patterns, { dot: true, nonegate: true, posix: true, flags: "s" });
    NEVER_MATCHES = [
      [/^\s*$/, "is empty", 'Write a path, such as "src/**".'],
      [/\\/, "has a backslash", 'Separate folders with "/".'],
      [/^(\/|~\/|[A-Za-z]:\/|\$\{|\$[A-Z_]+\/)/, "is absolute", 'Write it from the working directory, as in "src/**".'],
      [/^\s|\s$/, "starts or ends with a space", "Take the space out."],
      [/^!/, 'starts with two "!"', 'Write one "!" to exclude, or none to include.'],
      [
        /[?*+@!]\(/,
        "is an extended glob",
        'Write alternatives as "{a,b}", and an exclusion as an item that starts with "!".'
      ],
      [/\.\{\w+\}/, "has braces around one choice", "Take the braces out."],
      [/^[^{]*(,\s|\*,|\/\*\*\s)|\n/, "is read as one glob", "Give each glob an item of its own."]
    ];
  }
});

// src/codex/rollout-record.ts
function parseRecord(text) {
  const { timestamp, ordinal, type, payload } = asMapping(parseJson(text));
  const at = Date.parse(String(timestamp));
  if (Number.isNaN(at) || typeof type !== "string") return void 0;
  return { at, ordinal: typeof ordinal === "number" ? ordinal : void 0, type, payload: asMapping(payload) };
}
function responseTokens({ usage }) {
  const amount2 = (key) => Number(asMapping(usage)[key]) || 0;
  return {
    input: amount2("input_tokens"),
    cached: amount2("cached_input_tokens"),
    cacheWrite: amount2("cache_write_input_tokens"),
    output: amount2("output_tokens")
  };
}
var HEAD, firstOwnOrdinal;
var init_rollout_record = __esm({
  "src/codex/rollout-record.ts"() {
    "use strict";
    init_values();
    HEAD = /^\{"timestamp":"([^"]+)",(?:"ordinal":\d+,)?"type":"(\w+)","payload":\{(?:"type":"(\w+)")?/;
    firstOwnOrdinal = (meta) => Number(meta.subagent_history_start_ordinal ?? 0);
  }
});

// src/files/lines.ts
function eachLine(path4, visit, { from = START, wants, isDone } = {}) {
  return withFile(path4, (descriptor, fileSize) => {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK, Math.max(0, fileSize - from.offset)));
    const readAt = (position, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("utf8", 0, (0, import_node_fs6.readSync)(descriptor, bytes, 0, length, position));
    };
    let { offset, lines } = from;
    let chunkStart = offset;
    const readChunk = () => (0, import_node_fs6.readSync)(descriptor, chunk, 0, chunk.length, chunkStart);
    const finishLine = (end, terminated) => {
      const textUpTo = (limit) => offset >= chunkStart ? chunk.toString("utf8", offset - chunkStart, limit - chunkStart) : readAt(offset, limit - offset);
      const text = !wants || wants(textUpTo(Math.min(end, offset + HEAD2))) ? textUpTo(end) : "";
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
    const text = bytes.toString("utf8", 0, (0, import_node_fs6.readSync)(descriptor, bytes, 0, TAIL, start)).trimEnd();
    const cut = text.lastIndexOf("\n");
    return cut < 0 && start > 0 ? void 0 : text.slice(cut + 1);
  });
}
var import_node_fs6, CHUNK, HEAD2, TAIL, NEWLINE, START;
var init_lines = __esm({
  "src/files/lines.ts"() {
    "use strict";
    import_node_fs6 = require("node:fs");
    init_read();
    CHUNK = 1024 * 1024;
    HEAD2 = 512;
    TAIL = 64 * 1024;
    NEWLINE = 10;
    START = { offset: 0, lines: 0 };
  }
});

// src/run/sent.ts
function sentIn({ type, role, content, output }) {
  if (String(type).endsWith("_call_output")) return textsIn(output);
  return type === "agent_message" || type === "message" && role === "user" ? textsIn(content) : [];
}
function eachTextSent(rollout, until, visit) {
  const wants = (head) => (HEAD.exec(head)?.[2] ?? "response_item") === "response_item";
  unlessRefused(
    () => eachLine(
      rollout,
      ({ text }) => {
        const record = parseRecord(text);
        if (record?.type === "response_item" && record.at <= until)
          for (const sent of sentIn(record.payload)) visit(sent);
      },
      { wants }
    )
  );
}
var textsIn;
var init_sent = __esm({
  "src/run/sent.ts"() {
    "use strict";
    init_rollout_record();
    init_diagnostics();
    init_lines();
    init_values();
    textsIn = (content) => asList(content).flatMap((part2) => {
      const text = typeof part2 === "string" ? part2 : asMapping(part2).text ?? asMapping(part2).encrypted_content;
      return typeof text === "string" ? text : [];
    });
  }
});

// src/review/line-index.ts
var ESCAPE, COLOUR, QUOTED_RENAME, TAIL2, WORD, MARK, BLANK, NO_LINE, plain2, needOf, Neighbours, LineIndex;
var init_line_index = __esm({
  "src/review/line-index.ts"() {
    "use strict";
    init_cited();
    init_values();
    init_diff_text();
    ESCAPE = /\\(u[\da-fA-F]{4}|["\\/bfnrt])/g;
    COLOUR = /\x1b\[[\d;]*m/g;
    QUOTED_RENAME = /(?<=^rename to )".*"$/;
    TAIL2 = 8;
    WORD = /\w/;
    MARK = /(?:^|[\s:"])-$|(?:^|[\s:"\d])\+$/;
    BLANK = /^$|\d[:|]?$/;
    NO_LINE = -1;
    plain2 = (text) => text.replace(COLOUR, "").trim();
    needOf = (id, mark) => id * 2 + (mark === "-" ? 1 : 0);
    Neighbours = class {
      first = [];
      others = /* @__PURE__ */ new Map();
      add(need, id) {
        this.first[need] ??= id;
        if (this.first[need] !== id) this.others.set(need, (this.others.get(need) ?? /* @__PURE__ */ new Set()).add(id));
      }
      has = (need, id) => this.first[need] === id || this.others.get(need)?.has(id) === true;
    };
    LineIndex = class {
      ids = /* @__PURE__ */ new Map();
      /** The needs that a text meets wherever it stands: a move, a mode, and a long line, whole or in its segments. */
      anywhere = /* @__PURE__ */ new Map();
      /** Each need, with the nearest line on that side that is not blank. */
      above = new Neighbours();
      below = new Neighbours();
      /** For the texts that end so: by length, their first characters. So few ends of a line have to be looked up. */
      startsByTail = /* @__PURE__ */ new Map();
      tailSizes = /* @__PURE__ */ new Set();
      /** Every need is a number below this. */
      get size() {
        return needOf(this.ids.size, "+");
      }
      /** Gives what must be shown of the file. A blank line needs no showing. */
      add(file) {
        const lines = (file.hunks ?? []).flatMap((hunk) => [...this.addSide(hunk, "-"), ...this.addSide(hunk, "+")]);
        return [...factsOf(file).map((fact) => this.addAnywhere(plain2(fact))), ...lines];
      }
      /** Adds a need to `found` each time that the text shows it. */
      search(text, found) {
        const lines = text.split("\n");
        this.searchLines(lines, found);
        for (const line of lines.filter((each) => each.includes("\\n")))
          this.searchLines(line.replace(ESCAPE, (escaped) => String(parseJson(`"${escaped}"`))).split("\n"), found);
      }
      addSide({ lines }, mark) {
        const rows = lines.filter((line) => line[0] === mark || line[0] === " ").map((line) => ({ line, text: plain2(line.slice(1)) })).filter(({ text }) => text);
        const ids = rows.map(({ text }) => this.idOf(text));
        const idAt = (index) => ids[index] ?? NO_LINE;
        return rows.flatMap(({ line }, index) => {
          if (line[0] !== mark) return [];
          const segments = segmentsOf(line.slice(1));
          if (segments.length > 1) {
            const needs = segments.map(plain2).flatMap((segment) => segment ? this.addAnywhere(segment) : []);
            this.anywhere.set(idAt(index), needs);
            return needs;
          }
          const need = needOf(idAt(index), mark);
          this.above.add(need, idAt(index - 1));
          this.below.add(need, idAt(index + 1));
          return need;
        });
      }
      addAnywhere(text) {
        const id = this.idOf(text);
        this.anywhere.set(id, [needOf(id, "+")]);
        return needOf(id, "+");
      }
      idOf(text) {
        const known = this.ids.get(text);
        if (known !== void 0) return known;
        const tail = text.slice(-TAIL2);
        const starts = this.startsByTail.get(tail) ?? /* @__PURE__ */ new Map();
        const firsts = starts.get(text.length) ?? "";
        if (!firsts.includes(text.charAt(0))) this.startsByTail.set(tail, starts.set(text.length, firsts + text.charAt(0)));
        this.tailSizes.add(tail.length);
        return this.ids.set(text, this.ids.size).size - 1;
      }
      searchLines(lines, found) {
        const rows = [];
        for (const printed of lines) {
          const line = plain2(printed);
          const renamed = QUOTED_RENAME.exec(line)?.[0];
          const matches = this.matchesIn(renamed ? renameTo(withoutGitQuotes(renamed)) : line);
          if (matches.length > 0 || !BLANK.test(line.slice(-2))) rows.push(matches);
        }
        for (const [index, matches] of rows.entries()) {
          const sides = [rows[index - 1] ?? [], rows[index + 1] ?? []];
          for (const { id, mark } of matches) {
            const needs = this.anywhere.get(id);
            for (const need of needs ?? []) found.push(need);
            const shownAs = mark ?? this.markByPlace(id, matches, sides);
            if (shownAs && !needs?.includes(needOf(id, shownAs))) found.push(needOf(id, shownAs));
          }
        }
      }
      /**
       * A file may be printed in parts, so one neighbour will do for an added line. A removed line needs both, and must not
       * be what the new file has there, as when it became a comment.
       */
      markByPlace(id, matches, [before2, after2]) {
        const isBeside = (pairs, need, neighbours) => neighbours.some((neighbour) => pairs.has(need, neighbour.id));
        const isBetween = (need) => (this.above.has(need, NO_LINE) || isBeside(this.above, need, before2)) && (this.below.has(need, NO_LINE) || isBeside(this.below, need, after2));
        if (isBetween(needOf(id, "-")) && !matches.some((match) => isBetween(needOf(match.id, "+")))) return "-";
        const added = needOf(id, "+");
        const isAdded = isBeside(this.above, added, before2) || isBeside(this.below, added, after2) || isBetween(added);
        return isAdded ? "+" : void 0;
      }
      matchesIn(line) {
        const matches = [];
        for (const size of this.tailSizes) {
          const starts = size <= line.length ? this.startsByTail.get(line.slice(-size)) : void 0;
          for (const [length, firsts] of starts ?? []) {
            const start = line.length - length;
            if (start < 0 || !firsts.includes(line.charAt(start))) continue;
            if (WORD.test(line.charAt(start - 1)) && WORD.test(line.charAt(start))) continue;
            const id = this.ids.get(line.slice(start));
            if (id === void 0) continue;
            const prefix = line.slice(0, start).trimEnd().slice(-2);
            matches.push({ id, mark: MARK.test(prefix) ? prefix.slice(-1) : void 0 });
          }
        }
        return matches;
      }
    };
  }
});

// src/review/proof.ts
function unseenFiles(readings) {
  const index = new LineIndex();
  const needs = new Map(unique(readings.flatMap(({ files }) => files)).map((file) => [file, index.add(file)]));
  const pairs = readings.flatMap(({ files, eachText }, reader) => {
    const seen = [];
    if (files.length > 0) eachText((text) => index.search(text, seen));
    return files.map((file) => ({ file, reader, seen }));
  });
  const balance = new Int32Array(index.size);
  function withAdded(lists, amount2, work) {
    const add = (by) => {
      for (const ids of lists) for (const id of ids) balance[id] = (balance[id] ?? 0) + by;
    };
    add(amount2);
    const result = work();
    add(-amount2);
    return result;
  }
  const needsOf = (file) => needs.get(file) ?? [];
  const wasShown = (file) => needsOf(file).every((id) => (balance[id] ?? 0) >= 0);
  const shownAmong = (files) => withAdded(files.map(needsOf), -1, () => files.filter(wasShown));
  const byFile = groupBy(pairs, ({ file }) => file).values();
  const byReaders = groupBy(byFile, (own) => own.map(({ reader }) => reader).join());
  const shown = [...byReaders.values()].flatMap((group) => {
    const seen = group[0].map((pair) => pair.seen);
    return withAdded(seen, 1, () => shownAmong(group.flatMap(([{ file }]) => shownAmong([file]))));
  });
  for (const file of shown) needs.delete(file);
  return [...needs.keys()];
}
var init_proof = __esm({
  "src/review/proof.ts"() {
    "use strict";
    init_values();
    init_line_index();
  }
});

// src/review/coverage.companion.ts
function filesTakenBy({ files }, lists) {
  const matchers = lists.map((globs) => globMatcher(globs));
  return files.filter((file) => namesOf(file).some((name) => matchers.some((matches) => matches(name))));
}
function fileFinder(files, paths) {
  const byName2 = new Map(files.flatMap((file) => namesOf(file).map((name) => [name.normalize(), file])));
  const named = (name) => byName2.get(name?.normalize() ?? "");
  const locate = fileLocator(paths, () => files.map(({ path: path4 }) => path4));
  return (names) => unique(names.flatMap((name) => named(String(name)) ?? named(locate(readCitation(String(name)).file).file) ?? []));
}
function listedIn(text) {
  const reading = readAnswer(text, "findings");
  const { status, files } = asMapping("value" in reading && reading.value);
  return status === "done" ? asList(files) : [];
}
function unseenByWorker(files, answer2, rollout, paths) {
  const named = fileFinder(files, paths)(listedIn(answer2));
  return unseenIn([{ files: named, rollout, until: Number.POSITIVE_INFINITY }]);
}
function coverageOf(role, lists, sources) {
  const { change, paths, workers } = sources;
  const taken = filesTakenBy(change, lists);
  const files = taken.filter(({ skipped: skipped2 }) => !skipped2);
  const find = fileFinder(files, paths);
  const claims = workers.flatMap((worker) => {
    const last = worker.role === role ? worker.tasks.findLast(({ status }) => status === "completed") : void 0;
    if (!last) return [];
    return {
      files: find(worker.assignedFiles ?? listedBy(worker)),
      rollout: worker.rollout,
      until: last.endedAt ?? Number.POSITIVE_INFINITY
    };
  });
  const claimed = new Set(claims.flatMap((claim) => claim.files));
  const unseen = new Set(unseenIn(claims));
  const withoutRollout = new Set(claims.flatMap((claim) => claim.rollout ? [] : claim.files));
  const names = (some) => some.map(({ file }) => file);
  const reused = new Set(sources.tasks?.flatMap((task) => task.reused && task.role === role && task.files || []));
  const isCovered = (file) => reused.has(file.file) || claimed.has(file) && !unseen.has(file);
  return {
    role,
    covered: names(files.filter(isCovered)),
    missing: names(files.filter((file) => !isCovered(file))),
    reused: names(files.filter(({ file }) => reused.has(file))),
    skipped: names(taken.filter(({ skipped: skipped2 }) => skipped2)),
    unseen: names(files.filter((file) => unseen.has(file) && !withoutRollout.has(file))),
    unproved: names(files.filter((file) => unseen.has(file) && withoutRollout.has(file)))
  };
}
var filesToReview, unseenIn, listedBy;
var init_coverage_companion = __esm({
  "src/review/coverage.companion.ts"() {
    "use strict";
    init_cited();
    init_paths2();
    init_read2();
    init_globs_companion();
    init_sent();
    init_values();
    init_change();
    init_proof();
    filesToReview = (change, lists) => filesTakenBy(change, lists).filter(({ skipped: skipped2 }) => !skipped2);
    unseenIn = (claims) => unseenFiles(
      claims.map(({ files, rollout, until }) => ({
        files,
        eachText: (visit) => rollout && eachTextSent(rollout, until, visit)
      }))
    );
    listedBy = ({ tasks }) => tasks.flatMap(({ status, answers }) => status === "completed" ? answers.flatMap(listedIn) : []);
  }
});

// src/text/fitting.ts
function firstThatFit(items, room, separatorBytes) {
  let bytes = 0;
  const overflow = items.findIndex((item2) => {
    bytes += Buffer.byteLength(item2) + separatorBytes;
    return bytes > room;
  });
  return overflow < 0 ? items : items.slice(0, overflow);
}
var init_fitting = __esm({
  "src/text/fitting.ts"() {
    "use strict";
  }
});

// src/policy/rules/covers.ts
function assignmentsOf({ roles }, captured) {
  return roles.flatMap(({ name: role, covers: globs }) => {
    const change = globs && changeOf(captured);
    return change ? { role, globs, names: filesToReview(change, [globs]).map(({ file }) => file) } : [];
  });
}
function without(names, others) {
  const excluded = new Set(others);
  return names.filter((name) => !excluded.has(name));
}
function* gapsIn({ role, covered, unseen, unproved }, names, { dispatched }) {
  const open2 = without(names, covered);
  const missing = without(open2, unproved);
  if (missing.length < open2.length) {
    const fix2 = "Run Codex without --ephemeral.";
    yield notJudged("covers", quote(role), ["there is no rollout that shows what its workers were sent", fix2]);
  }
  if (missing.length === 0) return;
  const notShown = missing.length - without(missing, unseen).length;
  const problem = sentences(
    `${quote(role)} did not examine ${missing.length} of ${count(names.length, "changed file")} (covers): ${quoteAll(missing, 5)}.`,
    notShown > 0 && `Its workers answered for ${notShown} of these, but were not shown every changed line.`
  );
  const fix = sentences(
    notShown < missing.length && "Check that each changed file goes to a worker of that role.",
    notShown > 0 && 'Check that the role is not denied "cat", and has enough tool calls for its files.',
    'Or leave files out of "covers" with "!".'
  );
  yield error2("not_covered", problem, dispatched ? SEE_THE_TASKS : fix);
}
function commandFor(file, diffFolder) {
  const pieces = pieceCountOf(file);
  const command = `cat ${quote2((0, import_node_path8.join)(diffFolder, file.file, "1"))}`;
  return pieces > 1 ? `${command} (and the same for pieces 2 to ${pieces})` : command;
}
function listsOf(assignments, captured) {
  const folder = textFolderOf(captured);
  const open2 = folder ? assignments.filter(({ names }) => names.length > 0) : [];
  return open2.map(({ role, globs, names }) => {
    const quoted = names.map((name) => JSON.stringify(name));
    const shown = firstOf(quoted, ROOM / open2.length);
    if (shown.length === names.length) return { role, files: `${shown.join(", ")}.` };
    const command = `sed -n 1,100p ${quote2(listFileOf(folder ?? "", globs))}`;
    const rest = `and ${names.length - shown.length} more. \`${command}\` lists the role's files: go on from line 101 until it prints nothing.`;
    return { role, files: [...shown, rest].join(", ") };
  });
}
var import_node_path8, ROOM, covers, textFolderOf, firstOf;
var init_covers = __esm({
  "src/policy/rules/covers.ts"() {
    "use strict";
    import_node_path8 = require("node:path");
    init_shlex();
    init_diagnostics();
    init_globs_companion();
    init_coverage_companion();
    init_diff_text();
    init_stored_change();
    init_fitting();
    init_phrases();
    init_phrases2();
    init_answer();
    ROOM = 4e3;
    covers = {
      roleKeys: {
        covers: {
          description: 'Globs of the changed files that workers of the role must review. "!" excludes.',
          $comment: 'a list of one or more globs, such as ["src/**"]',
          type: "array",
          minItems: 1,
          items: { type: "string" }
        }
      },
      read({ roles, diagnostics }) {
        for (const role of roles) {
          const globs = role.section.list("covers");
          if (globs.length === 0) continue;
          role.rules.covers = globs;
          append(diagnostics, needFindings(role, "covers"));
        }
      },
      *check({ policy, roles }) {
        for (const { rules, section } of roles) {
          if (!rules.covers) continue;
          for (const { index, problem, fix } of globProblems(rules.covers)) {
            yield error2("invalid_policy", problem, fix, section.place("covers", index));
          }
          if (policy.maxSpawns === 0 || rules.maxSpawns === 0) {
            const problem = `The role ${quote(rules.name)} must examine files, but max-spawns is 0.`;
            yield error2("invalid_policy", problem, "Raise it.", section.place("covers"));
          }
        }
      },
      briefMain(policy, captured) {
        const lists = listsOf(assignmentsOf(policy, captured), captured);
        return [
          ...lists.map(
            ({ role, files }) => `Before you finish, have workers of ${quote(role)} examine each of these changed files, and name the files in their tasks: ${files}`
          ),
          lists.length > 0 && "These workers know how to print the diff, so leave it out of their tasks."
        ];
      },
      briefWorker(rules, _, captured) {
        const folder = rules.covers && textFolderOf(captured);
        if (!folder) return [];
        const path4 = `'${(0, import_node_path8.join)(diffFolderOf(folder, captured), "FILE/1").replaceAll("'", "'\\''")}'`;
        return [
          `List a file under "files" only once you have seen its whole diff. To print that, run \`cat ${path4}\`, with the file's path for FILE. If its first line says "piece 1 of 3", also print pieces 2 and 3 in place of 1. Long output is cut, so print one piece in each tool call or script. You can make many calls at once. ${DIFF_LEGEND}`
        ];
      },
      sendWorkerBack({ rules, payload, check, captured }) {
        const { rollout, lastMessage } = payload;
        const folder = rules?.covers && check?.status === "done" && textFolderOf(captured);
        const change = folder && changeOf(captured);
        if (!change || !rules.covers || !rollout) return void 0;
        const unseen = unseenByWorker(filesToReview(change, [rules.covers]), lastMessage, rollout, captured);
        if (unseen.length === 0) return void 0;
        const commands = firstOf(
          unseen.map((file) => commandFor(file, diffFolderOf(folder, captured))),
          ROOM
        );
        const more = unseen.length - commands.length;
        return sentences(
          `you listed ${count(unseen.length, "file")} whose diff you have not seen whole, perhaps because an output was cut.`,
          `Review each piece, with one piece in each tool call or script, and then send your whole answer again:
${commands.join("\n")}`,
          more > 0 && `
Do the same for ${more} more, of which the next is ${JSON.stringify(unseen[commands.length]?.file)}.`
        );
      },
      sendMainBack({ policy, runs, captured }) {
        const change = textFolderOf(captured) && changeOf(captured);
        if (!change) return void 0;
        const open2 = assignmentsOf(policy, captured).map(({ role, globs }) => {
          const sources = { change, paths: captured, workers: runs().flatMap((run) => run.workers) };
          const { missing, unproved } = coverageOf(role, [globs], sources);
          return { role, globs, names: without(missing, unproved) };
        });
        const gaps = listsOf(open2, captured).map(({ role, files }) => `no worker of ${quote(role)} has examined ${files}`);
        if (gaps.length === 0) return void 0;
        return `${gaps.join("\n")} Give each to a worker of that role, and wait for its answer before you finish.`;
      },
      *find({ policy, captured, review }) {
        if (!captured.change && policy.roles.some((rules) => rules.covers)) {
          yield error2("base_unavailable", 'The staging has no change for "covers".', "Stage again.");
        }
        for (const { role, names } of assignmentsOf(policy, captured)) {
          const coverage = review.coverage.find((each) => each.role === role);
          yield* coverage ? gapsIn(coverage, names, policy) : [];
        }
      }
    };
    textFolderOf = ({ change }) => change && "hasText" in change && change.hasText ? change.folder : void 0;
    firstOf = (items, room) => firstThatFit(items, room, 2);
  }
});

// src/policy/rules/deadline.ts
var KEY, deadline;
var init_deadline = __esm({
  "src/policy/rules/deadline.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_over_limit();
    init_phrases2();
    init_policy();
    KEY = "max-seconds";
    deadline = {
      keys: {
        [KEY]: {
          description: "The most seconds of one Codex run, by the clock.",
          $comment: "a number of seconds above 0, such as 900, without quotes or a unit",
          type: "number",
          exclusiveMinimum: 0
        }
      },
      read({ policy, section }) {
        policy.maxSeconds = section.number(KEY);
      },
      *check({ policy, section }) {
        if (policy.maxSeconds === void 0 || policy.declared.length > 0) return;
        const problem = "The policy sets a deadline, but no agent is declared, so nothing would enforce it.";
        yield error2("limit_not_judged", problem, "Declare an agent, or take max-seconds out.", section.place(KEY));
      },
      needsEveryCall: ({ maxSeconds }) => maxSeconds !== void 0,
      briefMain: ({ maxSeconds }) => [
        maxSeconds !== void 0 && `You and your workers must finish within ${count(maxSeconds, "second")}. Past that, the run fails.`
      ],
      onCall({ policy, call, run }) {
        if (policy.maxSeconds === void 0 || isMainAgentToolCall(call)) return void 0;
        const passed3 = exceededDeadline(policy, run(), Date.now());
        if (!passed3) return void 0;
        const text = `This run is past its deadline of ${amountOf(passed3)}. ${finishNow(call.caller)}`;
        return { reason: "deadline", limit: KEY, text };
      },
      *find({ policy, activity: { runs, hardStops } }) {
        if (policy.maxSeconds === void 0) return;
        const isOurs2 = ({ limit, by }) => limit === KEY && by === attributionOf(policy);
        const stop = hardStops.find(isOurs2);
        if (stop?.whileIdle) {
          const problem = `${KEY} of ${policy.maxSeconds} was exceeded by the command, while no Codex was running.`;
          yield error2("deadline_exceeded", problem, `Move its slow part to a step of its own, or raise ${KEY}.`);
        }
        for (const run of runs) {
          const used = exceededDeadline(policy, run, run.endedAt)?.used;
          const hung = run === runs.at(-1) && run.ending.how !== "ended" && !stop?.whileIdle && run.hardStops.some(isOurs2);
          if (used === void 0 && !hung) continue;
          const wasDenied = run.denied.some((call) => isOurs2(call) && call.reason !== "worker_limit");
          const problem = sentences(
            `${KEY} of ${policy.maxSeconds} was exceeded by ${nameRun(run, runs)}.`,
            used !== void 0 && `It took ${count(Math.ceil(used * 10) / 10, "second")}.`,
            wasDenied && CALLS_WERE_DENIED
          );
          yield error2("deadline_exceeded", problem, adviceOverLimit(KEY));
        }
      }
    };
  }
});

// src/policy/rules/dismiss.ts
var KEY2, CHOICES, MOST_PLACES, whoMayDismiss, dismiss;
var init_dismiss = __esm({
  "src/policy/rules/dismiss.ts"() {
    "use strict";
    init_phrases();
    init_policy();
    KEY2 = "dismiss";
    CHOICES = ["none", "others", "writers"];
    MOST_PLACES = 50;
    whoMayDismiss = ({ dismiss: dismiss2, org }, role) => org && !org.dismiss && rulesOf(org, role)?.failAt ? void 0 : dismiss2;
    dismiss = {
      keys: {
        [KEY2]: {
          description: "Who may dismiss a finding by a comment: others (writers but the author), writers, or none.",
          enum: CHOICES,
          default: "none"
        }
      },
      // The repository's policy gets the stricter of the two.
      read({ policy, section, org }) {
        const chosen = CHOICES.find((choice) => [section.word(KEY2), org?.word(KEY2)].includes(choice));
        if (chosen && chosen !== "none") policy.dismiss = chosen;
      },
      // A briefing is a developer message, so it has neither the finding's words nor the reason.
      briefWorker({ name }, _, { dismissals }) {
        const places = (dismissals?.given ?? []).flatMap(({ place }) => place?.role === name ? place : []);
        const named = places.slice(0, MOST_PLACES).map(({ file, line }) => `${quote(file)} line ${line}`);
        return [
          named.length > 0 && `A maintainer dismissed what your role found at ${named.join(", ")}. Do not raise it again.`
        ];
      }
    };
  }
});

// src/results.ts
function distinctFindings(findings) {
  const sorted = findings.toSorted(
    (a, b) => Number(Boolean(a.dismissed)) - Number(Boolean(b.dismissed)) || rankOf(a.severity) - rankOf(b.severity) || compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0)
  );
  const groups = groupBy(
    sorted,
    ({ file, line, message, dismissed }) => JSON.stringify([file, line, wordsOf(message), dismissed])
  );
  return [...groups.values()].map((group) => ({
    ...group[0],
    roles: unique(group.map(({ role }) => role)),
    ids: unique(group.flatMap(({ id }) => id ?? []))
  }));
}
function redactedFinding(finding, redact) {
  const { file, path: path4, commit } = finding;
  return { ...redactedData(finding, redact), ...commit && { file, path: path4, commit } };
}
var FINDING_SEVERITIES, rankOf, blocks, wordsOf;
var init_results = __esm({
  "src/results.ts"() {
    "use strict";
    init_redact();
    init_values();
    FINDING_SEVERITIES = ["error", "warning", "note"];
    rankOf = (severity) => FINDING_SEVERITIES.indexOf(severity);
    blocks = (severity, level) => level !== void 0 && rankOf(severity) <= rankOf(level);
    wordsOf = (message) => message.toLowerCase().replace(/\s+/g, " ").trim().replace(/\.$/, "");
  }
});

// src/review/ids.ts
function lineIds(role, path4, lines) {
  const texts = lines.map((text) => text.trim());
  const indexesByText = groupBy(texts.keys(), (index) => texts[index]);
  return (line) => {
    const index = line - 1;
    const context = [];
    let alike = indexesByText.get(texts[index]) ?? [];
    do {
      const distance2 = context.length;
      const text = texts[index - distance2];
      context.push(text ?? null);
      alike = alike.filter((other) => texts[other - distance2] === text);
    } while (alike.length > 1 && context.length <= MOST_LINES_ABOVE);
    return idOf("line", role, path4, context, alike.indexOf(index));
  };
}
var ID_LENGTH, MOST_LINES_ABOVE, idOf, idOfMessage;
var init_ids = __esm({
  "src/review/ids.ts"() {
    "use strict";
    init_hash();
    init_results();
    init_values();
    ID_LENGTH = 12;
    MOST_LINES_ABOVE = 20;
    idOf = (...parts) => shortHash(parts, ID_LENGTH);
    idOfMessage = (role, file, message) => idOf("message", role, file, wordsOf(message));
  }
});

// src/review/dismiss-command.ts
function dismissalAdvice(findings, mark = '"') {
  const dismissible = findings.filter(({ dismissibleBy }) => dismissibleBy);
  const who = dismissible[0]?.dismissibleBy;
  if (!who) return "";
  const ids = unique(dismissible.map(({ id }) => id));
  const commands = (ids.length > MOST_COMMANDS ? ["ID"] : ids).map((id) => mark + dismissCommand(id) + mark);
  const which2 = ids.length === 1 ? "the finding" : "a finding";
  return `If ${which2} is false, ${WHO[who]} can comment ${commands.join(" or ")} on the pull request, and run the job again.`;
}
var WHO, REASON, MOST_COMMANDS, dismissCommand, LEADING_ID;
var init_dismiss_command = __esm({
  "src/review/dismiss-command.ts"() {
    "use strict";
    init_values();
    init_ids();
    WHO = {
      others: "someone with write permission who is not the author",
      writers: "someone with write permission"
    };
    REASON = "REASON";
    MOST_COMMANDS = 3;
    dismissCommand = (id) => `/codex-roles dismiss ${id} ${REASON}`;
    LEADING_ID = new RegExp(`^\`?([\\da-f]{${ID_LENGTH - 2},${ID_LENGTH + 2}})\`?(?:[:,.]? |[:,.]?$)`, "i");
  }
});

// src/run/run.ts
function lossesOf({ workers, refused }) {
  const dropped = refused.filter(({ retried }) => !retried).length;
  return {
    lost: workers.filter(({ lost }) => lost).length + dropped,
    admitted: workers.filter(({ retried }) => !retried).length + dropped
  };
}
var runsAfter, wasRunAgain;
var init_run = __esm({
  "src/run/run.ts"() {
    "use strict";
    runsAfter = (run, runs) => runs.filter((other) => other !== run && other.ending.startedAt >= run.endedAt);
    wasRunAgain = (run, runs) => runsAfter(run, runs).some(({ tasks }) => tasks.some((task) => task === run.unfinishedTask));
  }
});

// src/run/lost.ts
function notDoneAgain(workers) {
  const keyOf2 = ({ role, task }) => task && `${task} ${role}`;
  const tries = groupBy(workers.filter(keyOf2), keyOf2);
  return workers.filter((worker) => {
    if (!worker.lost || worker.completed) return worker.lost;
    const lostAt = Math.max(worker.tasks.at(-1)?.endedAt ?? 0, worker.spawnedAt);
    const others = tries.get(keyOf2(worker)) ?? [];
    const index = others.findIndex(({ spawnedAt }) => spawnedAt > lostAt);
    if (index >= 0) others.splice(index, 1);
    return index < 0;
  });
}
function lostForGood(runs) {
  const counted = runs.filter((run) => !wasRunAgain(run, runs));
  return [
    ...notDoneAgain(counted.flatMap(({ workers }) => workers)),
    ...counted.flatMap(({ refused }) => refused.filter(({ retried }) => !retried))
  ];
}
var init_lost = __esm({
  "src/run/lost.ts"() {
    "use strict";
    init_values();
    init_run();
  }
});

// src/policy/rules/fail-at.ts
function unreadWorkers({ policy, activity, review }) {
  return activity.workers.filter(({ id, role, tasks }) => {
    const level = rulesOf(policy, role)?.failAt;
    if (!level) return false;
    if (review.unreadable.some(({ worker, severity }) => worker === id && blocks(severity, level))) return true;
    const last = tasks.flatMap(({ answers }) => answers).findLast((text) => text.trim());
    return last !== void 0 && checkAnswer(last, "findings", formOptionsOf(policy)).status === "invalid";
  });
}
function lostWork({ policy, activity: { runs } }) {
  if (policy.dispatched && !policy.isOrg) return [];
  return lostForGood(runs).filter(({ role }) => {
    const rules = rulesOf(policy, role);
    return rules?.failAt && !rules.covers && (policy.maxFailed ?? rules.maxFailed) === void 0;
  });
}
var failAt, reported, notJudgedFor;
var init_fail_at = __esm({
  "src/policy/rules/fail-at.ts"() {
    "use strict";
    init_check();
    init_diagnostics();
    init_results();
    init_dismiss_command();
    init_lost();
    init_phrases();
    init_values();
    init_phrases2();
    init_policy();
    init_answer();
    failAt = {
      roleKeys: {
        "fail-at": { description: "A finding of this severity, or a worse one, fails the job.", enum: FINDING_SEVERITIES }
      },
      read({ roles, diagnostics }) {
        for (const role of roles) {
          role.rules.failAt = FINDING_SEVERITIES.find((severity) => severity === role.section.word("fail-at"));
          if (role.rules.failAt) append(diagnostics, needFindings(role, "fail-at"));
        }
      },
      briefWorker: ({ failAt: level }) => [
        level && `These severities block the merge: ${quoteAll(FINDING_SEVERITIES.filter((each) => blocks(each, level)))}.`
      ],
      find(finished) {
        const unread = unreadWorkers(finished);
        const lost = lostWork(finished).filter((each) => !unread.includes(each));
        return [
          ...reported(finished),
          ...notJudgedFor(unread, finished, [
            "what may be a finding cannot be read",
            `Check that the role's instructions do not ask for a format other than its "answer", and run the job again.`
          ]),
          ...notJudgedFor(lost, finished, [
            "the task was lost, and no other worker did it",
            "The report's workers say why. Remove the cause, or allow some lost workers with max-failed."
          ])
        ];
      }
    };
    reported = ({ policy, review }) => FINDING_SEVERITIES.flatMap((level) => {
      const findings = review.findings.filter(({ role, dismissed }) => !dismissed && rulesOf(policy, role)?.failAt === level).filter(({ severity }) => blocks(severity, level));
      if (findings.length === 0) return [];
      const failing = distinctFindings(findings);
      const roles = quoteAll(unique(findings.map(({ role }) => role)), 5);
      const places = unique(failing.flatMap(({ file, line }) => file ? where({ file, line: line ?? void 0 }) : []));
      const at = places.length > 0 ? `: ${quoteAll(places, 3)}` : "";
      const problem = `${roles} reported ${count(failing.length, "finding")} at or above ${quote(level)} (fail-at)${at}.`;
      return error2("finding_reported", problem, sentences("Fix what was found.", dismissalAdvice(findings)));
    });
    notJudgedFor = (work, { placeOf: placeOf2 }, why) => [...groupBy(work, ({ role }) => role)].map(
      ([role, own]) => notJudged("fail-at", `${nameWorkers(own)} of ${quote(role ?? "")}`, why, placeOf2(role))
    );
  }
});

// src/policy/rules/fail-on.ts
var failOnIn, failOn;
var init_fail_on = __esm({
  "src/policy/rules/fail-on.ts"() {
    "use strict";
    init_diagnostics();
    init_severities();
    failOnIn = (section) => section.texts("fail-on").flatMap(
      ({ value, place }) => (value.toLowerCase().match(/[^\s,]+/g) ?? []).map((code) => ({ value: code, place }))
    );
    failOn = {
      orgKeys: {
        "fail-on": {
          description: 'The codes of the warnings that fail the job, or "warnings" for all. No repository can ignore them.',
          type: ["array", "string", "null"],
          items: { type: "string" }
        }
      },
      check: ({ section, isOrg }) => (isOrg ? failOnIn(section) : []).flatMap(({ value, place }) => {
        const mistake = whyNotACode("fail-on", value);
        return mistake ? error2("invalid_policy", mistake, "", place) : [];
      })
    };
  }
});

// src/policy/rules/for-each.ts
var KEY3, MOST_NAMED, forEach, nameOf;
var init_for_each = __esm({
  "src/policy/rules/for-each.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_redact();
    init_values();
    init_policy();
    KEY3 = "for-each";
    MOST_NAMED = 5;
    forEach = {
      roleKeys: {
        [KEY3]: {
          description: "A file with a JSON list, or JSON Lines. run gives each item to a worker of the role.",
          $comment: "the path of one file, such as papers.json",
          type: "string",
          pattern: "\\S"
        }
      },
      read({ roles }) {
        for (const { rules, section } of roles) rules.forEach = asText(section.value(KEY3));
      },
      *check({ policy, roles }) {
        for (const { rules, section } of roles.filter((role) => role.rules.forEach)) {
          const mistake = (problem, fix) => error2("invalid_policy", `The role ${quote(rules.name)} has ${KEY3}, ${problem}.`, fix, section.place(KEY3));
          if (rules.covers) yield mistake("and also covers", "Give the items and the change to two roles.");
          if (policy.maxSpawns === 0 || rules.maxSpawns === 0) yield mistake("but max-spawns is 0", "Raise it.");
        }
      },
      *find({ policy, activity: { tasks = [] }, placeOf: placeOf2, redact }) {
        for (const [role, own] of groupBy(tasks, (task) => task.role)) {
          const rules = rulesOf(policy, role);
          const lost = own.filter(({ isDone, files }) => !isDone && !files);
          if (lost.length === 0 || policy.isOrg && !rules?.forEach) continue;
          const names = lost.flatMap((task) => nameOf(task, redact));
          const problem = `${quote(role)} has no result for ${lost.length} of ${count(own.length, "task")}${names.length > 0 ? `: ${listOf(names, MOST_NAMED)}` : ""}.`;
          const wereAllBegun = lost.every(({ worker }) => worker);
          const fix = wereAllBegun ? "The report's tasks and workers say why. Remove the cause, or allow some with max-failed." : 'No task starts after the run has stopped, or while a role in its "after" has no result.';
          const isCounted = (policy.maxFailed ?? rules?.maxFailed) !== void 0 && wereAllBegun;
          yield isCounted ? warning2("task_failed", problem, "Check whether that work is missing.", placeOf2(role)) : error2("task_failed", problem, fix, placeOf2(role));
        }
      }
    };
    nameOf = ({ item: item2 }, redact) => item2 ? [`item ${item2.number} (${clip(JSON.stringify(redactedData(item2.value, redact)), 60)})`] : [];
  }
});

// src/policy/rules/fork-history.ts
var forkHistory;
var init_fork_history = __esm({
  "src/policy/rules/fork-history.ts"() {
    "use strict";
    init_surfaces();
    init_tool_names();
    init_diagnostics();
    init_values();
    init_phrases2();
    forkHistory = {
      keys: {
        "fork-history": {
          description: "Whether a worker may inherit its parent's history.",
          type: "boolean",
          default: false
        }
      },
      read({ policy, section, isOrg }) {
        policy.forkHistory = section.flag("fork-history") ?? isOrg;
      },
      briefMain: (policy) => [
        !policy.forkHistory && `Workers start without your history, so put all that they need into the message. If ${SPAWN_TOOL} has ${SPAWN_ARGUMENTS.v2Fork}, set it to "${NO_FORK}".`,
        !policy.isOrg && `Never set ${SPAWN_ARGUMENTS.v1Fork}.`
      ],
      onSpawn({ forksHistory }, { policy, call }) {
        if (!forksHistory) return void 0;
        const advice = "Put all that it needs into the message";
        if (!policy.forkHistory)
          return { reason: "history_fork", text: `A worker may not inherit your history. ${advice}` };
        if (call.surface === "v2" || policy.isOrg) return void 0;
        return {
          reason: "fork_refused",
          text: `Codex refuses ${SPAWN_ARGUMENTS.v1Fork} together with ${SPAWN_ARGUMENTS.role}, so a worker cannot inherit your history. ${advice}`
        };
      },
      *find({ policy, activity, hasHook, placeOf: placeOf2 }) {
        if (policy.forkHistory) return;
        const forks = activity.workers.filter(({ isNew, forked }) => isNew && forked);
        for (const [role, workers] of groupBy(forks, (worker) => worker.role)) {
          const problem = `${nameWorkers(workers)} under ${nameOfRole(role)} inherited the parent's history.`;
          yield error2(
            "history_forked",
            problem,
            `${hookAdvice(hasHook)} To accept it, set "fork-history: true".`,
            placeOf2(role)
          );
        }
      }
    };
  }
});

// src/codex/ids.ts
var OWN_ID, WHOLE_ID, timeOfId;
var init_ids2 = __esm({
  "src/codex/ids.ts"() {
    "use strict";
    OWN_ID = "[\\da-f]{8}-[\\da-f]{4}-7[\\da-f-]{21}";
    WHOLE_ID = new RegExp(`^${OWN_ID}$`);
    timeOfId = (id) => WHOLE_ID.test(id) ? Number.parseInt(id.slice(0, 13).replace("-", ""), 16) : void 0;
  }
});

// src/codex/payloads.ts
var HOOK_FAILED;
var init_payloads = __esm({
  "src/codex/payloads.ts"() {
    "use strict";
    HOOK_FAILED = "codex-roles hook failed";
  }
});

// src/codex/hook-command.ts
var TOKEN_VARIABLE, SCRIPT_NAME, shellWord, isOurCommand;
var init_hook_command = __esm({
  "src/codex/hook-command.ts"() {
    "use strict";
    TOKEN_VARIABLE = "CODEX_ROLES_TOKEN";
    SCRIPT_NAME = "codex-roles-hook";
    shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;
    isOurCommand = (command) => typeof command === "string" && command.startsWith("/bin/sh -c ") && command.includes(`' ${SCRIPT_NAME} `);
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
    throw new Refusal("invalid_codex_config", problem, "Fix it.", { file: place.file, line });
  }
}
function inlineToml(value) {
  if (typeof value === "string") return JSON.stringify(value).replaceAll("\x7F", "\\u007f");
  if (Array.isArray(value)) return `[${value.map(inlineToml)}]`;
  if (!isMapping(value)) return String(value);
  return `{${Object.entries(value).map(([key, each]) => `${inlineToml(key)}=${inlineToml(each)}`)}}`;
}
var read;
var init_toml = __esm({
  "src/codex/toml.ts"() {
    "use strict";
    init_dist();
    init_diagnostics();
    init_values();
    read = (text) => parse(text.replace(/^\ufeff/, ""), { integersAsBigInt: "asNeeded" });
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
function programIndex(words) {
  let at = 0;
  while (at < words.length) {
    const word = words[at] ?? "";
    const takesTwo = PACKAGE_RUNNER.test(`${(0, import_node_path9.basename)(word)} ${words[at + 1]}`) || ["-p", "--package"].includes(word);
    if (takesTwo) at += 2;
    else if (WRAPPER.test((0, import_node_path9.basename)(word)) || at > 0 && WRAPPER_ARGUMENT.test(word)) at++;
    else break;
  }
  return at;
}
function readCommand(words, version = JOINS_OVERRIDES_SINCE) {
  const program = programIndex(words);
  const codex = words.findIndex((word2, index) => index >= program && isCodex(word2));
  if (codex < 0) return void 0;
  const { tokens = [] } = (0, import_node_util.parseArgs)({ args: words.slice(codex + 1), options: OPTIONS, strict: false, tokens: true });
  const flags = tokens.filter((token) => token.kind === "option").map(({ index, name, rawName, value, inlineValue }) => ({
    index,
    name,
    rawName,
    value: inlineValue && !rawName.startsWith("--") ? value?.replace(/^=/, "") : value,
    words: (inlineValue === false ? [1, 2] : [1]).map((step) => codex + index + step)
  }));
  const values = (name, after2 = -1) => flags.flatMap((flag) => flag.name === name && flag.index > after2 && flag.value || []);
  const first = tokens.find(({ kind }) => kind !== "option");
  const word = first?.kind === "positional" && isLikeSubcommand(first.value) ? first.value : void 0;
  const subcommand = word === "e" ? "exec" : word;
  const afterExec = subcommand === "exec" ? values("config", first?.index) : [];
  return {
    launcher: words.slice(0, codex + 1),
    isDirect: codex === program,
    subcommand,
    flags,
    operands: tokens.flatMap((token) => token.kind === "positional" ? token.value : []).slice(subcommand ? 1 : 0),
    overrides: [
      ...afterExec.length > 0 && isOlder(version, JOINS_OVERRIDES_SINCE) ? afterExec : values("config"),
      ...values("enable").map((feature) => `features.${feature}=true`),
      ...values("disable").map((feature) => `features.${feature}=false`)
    ]
  };
}
function isCodexExec(words) {
  const command = readCommand(words);
  return command?.isDirect === true && command.subcommand === "exec";
}
var import_node_path9, import_node_util, CODEX, WRAPPER, PACKAGE_RUNNER, WRAPPER_ARGUMENT, SHORT, WITH_VALUE, OPTIONS, JOINS_OVERRIDES_SINCE, isCodex, isLikeSubcommand, hasFlag, flagValue;
var init_command = __esm({
  "src/codex/command.ts"() {
    "use strict";
    import_node_path9 = require("node:path");
    import_node_util = require("node:util");
    init_version();
    CODEX = /^codex(\.js|@.+|-(x86_64|aarch64)-[\w-]+)?$/;
    WRAPPER = /^(npx|pnpx|bunx|node|env|nice|nohup|time|timeout|stdbuf)$/;
    PACKAGE_RUNNER = /^(npm|pnpm|yarn|bun) (exec|dlx|x)$/;
    WRAPPER_ARGUMENT = /^-|^\w+=|^[\d.]+[smhd]?$/;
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
    JOINS_OVERRIDES_SINCE = "0.177.0";
    isCodex = (word = "") => CODEX.test((0, import_node_path9.basename)(word));
    isLikeSubcommand = (word) => /^[a-z][a-z-]*$/.test(word);
    hasFlag = (command, ...names) => command?.flags.some(({ name }) => names.includes(name)) ?? false;
    flagValue = (command, name) => command?.flags.findLast((flag) => flag.name === name)?.value;
  }
});

// src/codex/processes.ts
function procFile(pid, name) {
  try {
    return (0, import_node_fs7.readFileSync)(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}
function procStatus(pid) {
  const [, name = "", rest = ""] = /^\d+ \((.*)\) (.*)/s.exec(procFile(pid, "stat")) ?? [];
  const [state, parent, ...more] = rest.split(" ");
  return { name, state, parent: Number(parent), started: more[17] ?? "" };
}
function psColumn(column, options = "axww") {
  const text = (0, import_node_child_process2.execFileSync)("/bin/ps", [options, "-o", "pid=", "-o", `${column}=`], {
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY
  });
  return new Map([...text.matchAll(/^ *(\d+) +(.*?) *$/gm)].map(([, pid, value = ""]) => [Number(pid), value]));
}
function sendSignal({ pid }, signal) {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
var import_node_child_process2, import_node_fs7, import_node_path10, procIds, fromProc, fromPs, processTable, runsCodexExec;
var init_processes = __esm({
  "src/codex/processes.ts"() {
    "use strict";
    import_node_child_process2 = require("node:child_process");
    import_node_fs7 = require("node:fs");
    import_node_path10 = require("node:path");
    init_command();
    procIds = () => (0, import_node_fs7.readdirSync)("/proc").map(Number).filter(Number.isInteger);
    fromProc = {
      living: () => procIds().flatMap((pid) => {
        const { name, state, parent, started: started2 } = procStatus(pid);
        if (!state || state === "Z") return [];
        const words = procFile(pid, "cmdline").split("\0").slice(0, -1);
        return { pid, parent, started: started2, name, words };
      }),
      withVariable: (assignment) => procIds().filter((pid) => procFile(pid, "environ").split("\0").includes(assignment))
    };
    fromPs = {
      living() {
        const [parents, states, starts, programs, lines] = ["ppid", "state", "lstart", "comm", "args"].map(
          (column) => psColumn(column)
        );
        return [...parents ?? []].flatMap(([pid, parent]) => {
          const [started2, program, line] = [starts?.get(pid), programs?.get(pid), lines?.get(pid)];
          if (!started2 || !program || !line || states?.get(pid)?.startsWith("Z")) return [];
          const words = line.startsWith(`${program} `) ? [program, ...line.slice(program.length + 1).split(" ")] : line.split(" ");
          return { pid, parent: Number(parent), started: started2, name: (0, import_node_path10.basename)(program), words };
        });
      },
      withVariable: (assignment) => [...psColumn("args", "axeww")].flatMap(([pid, line]) => line.split(" ").includes(assignment) ? pid : [])
    };
    processTable = () => (0, import_node_fs7.existsSync)("/proc/self/stat") ? fromProc : fromPs;
    runsCodexExec = ({ name, words: [program = "", ...args] }) => [name, program].every((each) => isCodexExec([each, "exec"])) && isCodexExec([program, ...args]);
  }
});

// src/codex/own-codex.companion.ts
function codexOfHook(processes, hook) {
  const byId = new Map(processes.map((each) => [each.pid, each]));
  const line = /* @__PURE__ */ new Set([byId.get(hook)]);
  for (const each of line) line.add(each && byId.get(each.parent));
  const ancestors2 = [...line].filter((each) => each !== void 0);
  const shell = ancestors2.findIndex(isShellOfHook);
  const starter = shell < 0 ? void 0 : ancestors2.slice(shell).find((each) => !isShellOfHook(each));
  return starter && runsCodexExec(starter) ? starter : void 0;
}
function findOwnCodex() {
  try {
    const codex = codexOfHook(processTable().living(), process.pid);
    if (!codex) return { failure: 'the program that ran the hook is not "codex exec"' };
    return sendSignal(codex, 0) ? { pid: codex.pid } : { failure: "the hook may not send Codex a signal" };
  } catch {
    return { failure: "the machine's processes could not be listed" };
  }
}
var isShellOfHook;
var init_own_codex_companion = __esm({
  "src/codex/own-codex.companion.ts"() {
    "use strict";
    init_hook_command();
    init_processes();
    isShellOfHook = ({ name, words }) => name.endsWith("sh") && words[1] === "-c" && words.some((word) => word.split(" ").includes(SCRIPT_NAME));
  }
});

// src/run/ledger.ts
var successfulStop;
var init_ledger = __esm({
  "src/run/ledger.ts"() {
    "use strict";
    successfulStop = (stops) => stops.find(({ failure: failure3 }) => failure3 === void 0);
  }
});

// src/policy/rules/hard-stop.ts
var KEY4, HOLD_MS, hasRunLimit, stopsRuns, hardStop;
var init_hard_stop = __esm({
  "src/policy/rules/hard-stop.ts"() {
    "use strict";
    init_own_codex_companion();
    init_diagnostics();
    init_ledger();
    init_values();
    init_over_limit();
    init_policy();
    KEY4 = "hard-stop";
    HOLD_MS = 2e3;
    hasRunLimit = (policy) => hasBudget(policy) || policy.maxSeconds !== void 0;
    stopsRuns = (policy) => policy.hardStop === true && policiesOf(policy).some(hasRunLimit);
    hardStop = {
      keys: {
        [KEY4]: {
          description: "Past max-cost, max-tokens or max-seconds of the run, end Codex itself, and not only deny its calls.",
          type: "boolean",
          default: true
        }
      },
      // The switch in either policy applies to the limits of both, so it is stored once, in the repository's.
      read({ policy, section, org }) {
        if (policy.isOrg) return;
        const byOrg = policy.org && (org?.flag(KEY4) ?? hasRunLimit(policy.org));
        if (byOrg || (section.flag(KEY4) ?? hasRunLimit(policy))) policy.hardStop = true;
      },
      // Only before a tool call. At the end of a turn, the signal would cost the answer that has been paid for.
      async afterEvent(event) {
        const { payload, policy, run, append: append2 } = event;
        const over = payload.event === "PreToolUse" && stopsRuns(policy) && overLimit(policy, event, Date.now());
        if (!over) return;
        const stop = { event: "hard-stop", ...over };
        const codex = run().isInteractive ? { failure: "Codex is running interactively" } : findOwnCodex();
        if (codex.failure !== void 0) {
          if (!run().hardStops.some(({ failure: failure3 }) => failure3 === codex.failure))
            append2({ ...stop, failure: codex.failure });
          return;
        }
        append2(stop);
        process.kill(codex.pid, "SIGINT");
        await new Promise((resolve12) => setTimeout(resolve12, HOLD_MS));
      },
      *find({ policy, activity: { runs } }) {
        if (!policy.hardStop) return;
        const unstopped = runs.filter(({ hardStops }) => !successfulStop(hardStops));
        const attempts = unstopped.flatMap(({ hardStops }) => hardStops);
        for (const [failure3, [first]] of groupBy(attempts, (each) => each.failure)) {
          yield warning2(
            "stop_not_possible",
            `${KEY4} could not end Codex for ${first.limit}, because ${failure3}. The hook only denied calls, so the run went on spending.`,
            'Start Codex as "codex exec", under its own name and as the user that the hook runs as, or give it to codex-roles as the command.'
          );
        }
      }
    };
  }
});

// src/run/dispatched.ts
function reusedAnswer({ reused }) {
  const answer2 = reused?.answer ?? void 0;
  return answer2 === void 0 || typeof answer2 === "string" ? answer2 : JSON.stringify(answer2);
}
function tasksOfWorkers(entries, workers) {
  const plan = entries.find((entry) => entry.event === "tasks");
  if (!plan) return void 0;
  const tasks = plan.tasks.map(
    (task) => ({ ...task, isDone: task.reused !== void 0, answer: reusedAnswer(task) })
  );
  const taskOfCall = new Map(
    entries.flatMap((entry) => entry.event === "assigned" ? [[entry.call, entry.task]] : [])
  );
  const workerById = new Map(workers.map((worker) => [worker.id, worker]));
  for (const entry of entries) {
    if (entry.event !== "spawned" || entry.thread !== entry.session) continue;
    const task = tasks[taskOfCall.get(entry.call) ?? -1];
    const worker = workerById.get(entry.worker);
    if (!task || !worker) continue;
    if (task.worker) Object.assign(task.worker, { lost: false, retried: true });
    const answer2 = worker.lost ? void 0 : worker.tasks.at(-1)?.answers.at(-1);
    Object.assign(task, { worker, tries: [...task.tries ?? [], worker], isDone: !worker.lost, answer: answer2 });
  }
  assignFiles(tasks);
  return tasks;
}
function assignFiles(tasks) {
  const keyOf2 = (role, file) => JSON.stringify([role, file]);
  const open2 = new Set(
    tasks.flatMap(({ role, files = [], isDone }) => isDone ? [] : files.map((file) => keyOf2(role, file)))
  );
  for (const { role, files = [], worker } of tasks) {
    if (worker) worker.assignedFiles = files.filter((file) => !open2.has(keyOf2(role, file)));
  }
}
var reusedCountOf;
var init_dispatched = __esm({
  "src/run/dispatched.ts"() {
    "use strict";
    reusedCountOf = ({ tasks = [] }, role) => tasks.filter((task) => task.reused && (role === null || task.role === role)).length;
  }
});

// src/policy/rules/max-failed.ts
function maxIn(section) {
  const value = section.value("max-failed");
  return typeof value === "string" ? { percent: Number.parseFloat(value) } : section.number("max-failed");
}
var KEYS2, hasTooManyFailed, limitsFailures, maxFailed;
var init_max_failed = __esm({
  "src/policy/rules/max-failed.ts"() {
    "use strict";
    init_diagnostics();
    init_dispatched();
    init_run();
    init_phrases();
    init_over_limit();
    init_phrases2();
    init_policy();
    KEYS2 = {
      "max-failed": {
        description: "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.",
        $comment: "a whole number without quotes, or a share from 0% to 100%",
        type: ["integer", "string"],
        minimum: 0,
        pattern: "^(100|\\d?\\d(\\.\\d+)?) ?%$"
      }
    };
    hasTooManyFailed = (max, failed2, workers) => max !== void 0 && isPast(typeof max === "number" ? max : max.percent * workers / 100, failed2);
    limitsFailures = (whole, role) => policiesOf(whole).some((policy) => (policy.maxFailed ?? rulesOf(policy, role)?.maxFailed) !== void 0);
    maxFailed = {
      keys: KEYS2,
      roleKeys: KEYS2,
      read({ policy, section, roles }) {
        policy.maxFailed = maxIn(section);
        for (const role of roles) role.rules.maxFailed = maxIn(role.section);
      },
      *find({ policy, activity: { runs, tasks }, placeOf: placeOf2 }) {
        for (const { name: role, maxFailed: max } of [{ name: null, maxFailed: policy.maxFailed }, ...policy.roles]) {
          if (max === void 0) continue;
          const counts = (each) => role === null || each.role === role;
          for (const run of runs) {
            const { lost, admitted: started2 } = lossesOf({
              workers: run.workers.filter(counts),
              refused: run.refused.filter(counts)
            });
            const admitted = started2 + reusedCountOf({ tasks }, role);
            if (!hasTooManyFailed(max, lost, admitted)) continue;
            const whose = role ? `${quote(role)} in ${nameRun(run, runs)}` : nameRun(run, runs);
            const problem = `${lost} of ${count(admitted, "worker")} of ${whose} did not complete, and max-failed is ${typeof max === "number" ? max : `${max.percent}%`}.`;
            yield error2(
              "too_many_failed",
              problem,
              "The report's workers say why. Remove the cause, or raise max-failed.",
              placeOf2(role)
            );
          }
        }
      }
    };
  }
});

// src/policy/rules/max-parallel.ts
var KEY5, USUAL, maxParallel;
var init_max_parallel = __esm({
  "src/policy/rules/max-parallel.ts"() {
    "use strict";
    KEY5 = "max-parallel";
    USUAL = 6;
    maxParallel = {
      keys: {
        [KEY5]: {
          description: "The most workers that run lets work at the same time.",
          $comment: "a whole number from 1 to 100",
          type: "integer",
          minimum: 1,
          maximum: 100,
          default: USUAL
        }
      },
      read({ policy, section }) {
        policy.maxParallel = section.number(KEY5);
      }
    };
  }
});

// src/policy/rules/max-spawns.ts
function capReached(policy, role, spawns) {
  if (spawns.total >= policy.maxSpawns) return "total_cap";
  const cap = rulesOf(policy, role)?.maxSpawns;
  return cap !== void 0 && (spawns.byRole.get(role) ?? 0) >= cap ? "role_cap" : void 0;
}
function* pastCap(workers, cap, which2, hasHook) {
  for (const [session, { length }] of groupBy(workers, (worker) => worker.session)) {
    if (cap === void 0 || length <= cap) continue;
    const problem = `The main thread ${quote(session)} had ${count(length, "worker")} ${which2}, past max-spawns of ${cap}.`;
    yield error2("cap_exceeded", problem, `${hookAdvice(hasHook)} To accept it, raise max-spawns.`);
  }
}
var DEFAULT_CAP, NO_CAP, openWorkersRule, maxSpawns;
var init_max_spawns = __esm({
  "src/policy/rules/max-spawns.ts"() {
    "use strict";
    init_surfaces();
    init_tool_names();
    init_diagnostics();
    init_phrases();
    init_values();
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
      read({ policy, section, roles, isOrg }) {
        policy.maxSpawns = section.number("max-spawns") ?? (isOrg ? NO_CAP : DEFAULT_CAP);
        for (const role of roles) role.rules.maxSpawns = role.section.number("max-spawns");
      },
      briefMain(policy, captured) {
        const caps = [
          ...policy.maxSpawns === NO_CAP ? [] : [`${policy.maxSpawns} workers in all`],
          ...policy.roles.flatMap(({ name, maxSpawns: maxSpawns2 }) => maxSpawns2 === void 0 ? [] : `${maxSpawns2} of ${quote(name)}`).slice(0, MOST_NAMES)
        ];
        return [caps.length > 0 && `You may spawn at most ${caps.join(", ")}.`, !policy.isOrg && openWorkersRule(captured)];
      },
      onSpawn({ role }, { policy, spawns }) {
        const reason = capReached(policy, role ?? "", spawns());
        if (!reason) return void 0;
        const text = reason === "total_cap" ? `The cap of ${policy.maxSpawns} spawns is reached. Go on with the workers and results that you have` : `The cap of ${rulesOf(policy, role)?.maxSpawns} spawns of ${quote(role ?? "")} is reached`;
        return { reason, text };
      },
      *find({ policy, activity, hasHook }) {
        const spawned = activity.workers.filter(({ isNew }) => isNew);
        for (const [role, workers] of groupBy(spawned, (worker) => worker.role)) {
          yield* pastCap(workers, rulesOf(policy, role)?.maxSpawns, `under ${nameOfRole(role)}`, hasHook);
        }
        yield* pastCap(spawned, policy.maxSpawns, `of ${quoteAll(unique(spawned.map(({ role }) => role ?? "")))}`, hasHook);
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

// src/policy/rules/models.ts
function isAllowed({ models: models2 }, model) {
  if (!models2) return true;
  const matches = (pattern) => [model, undated(model)].some((id) => matchesWildcard(pattern, id));
  const named = models2.filter((pattern) => !pattern.startsWith("!"));
  const excluded = models2.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  return (named.length === 0 || named.some(matches)) && !excluded.some(matches);
}
var outside, choose, models;
var init_models = __esm({
  "src/policy/rules/models.ts"() {
    "use strict";
    init_diagnostics();
    init_selector();
    init_phrases();
    init_wildcard();
    init_values();
    init_phrases2();
    outside = (policy, users) => unique(users.flatMap((user) => user.models)).filter((model) => !isAllowed(policy, model));
    choose = ({ models: models2 = [] }) => `Choose a model that matches ${quoteAll(models2, MOST_NAMES)}.`;
    models = {
      orgKeys: {
        models: {
          description: "The models that a role or the main agent may run on. * matches any text, and a leading ! leaves out.",
          type: "array",
          minItems: 1,
          items: {
            type: "string",
            pattern: "^[^?[\\]{},\\s]+$",
            $comment: "one model's id without spaces, in which only * and a leading ! are special"
          }
        }
      },
      read({ policy, section, isOrg }) {
        const patterns = isOrg ? section.list("models") : [];
        policy.models = patterns.length > 0 ? patterns : void 0;
      },
      *checkModels(policy, uses) {
        for (const [model, users] of groupBy(uses, (use) => use.model)) {
          if (isAllowed(policy, model)) continue;
          const problem = `The model ${quote(model)} of ${quoteAll(unique(users.map(({ role }) => role)), 5)} is not among its models.`;
          yield error2("model_not_allowed", problem, choose(policy), users[0].place);
        }
      },
      refuseRun({ policy, payload: { model } }) {
        return !model || isAllowed(policy, model) ? void 0 : `The model ${quote(model)} is not allowed.`;
      },
      *find({ policy, activity: { runs, workers }, placeOf: placeOf2 }) {
        const ranOn = (whom, strays, role) => error2(
          "model_not_allowed",
          `${whom} had the model ${quoteAll(strays)}, which is not among its models.`,
          choose(policy),
          placeOf2(role)
        );
        for (const run of runs) {
          const strays = outside(policy, [run]);
          if (strays.length > 0)
            yield ranOn(`The main agent of ${nameRun(run, runs)}, or one of Codex's helper threads,`, strays, null);
        }
        const strayed = workers.filter((worker) => outside(policy, [worker]).length > 0);
        for (const [role, some] of groupBy(strayed, (worker) => worker.role)) {
          yield ranOn(`${nameWorkers(some)} under ${nameOfRole(role)}`, outside(policy, some), role);
        }
      }
    };
  }
});

// src/policy/rules/nested.ts
var nested;
var init_nested = __esm({
  "src/policy/rules/nested.ts"() {
    "use strict";
    init_diagnostics();
    init_values();
    init_phrases2();
    nested = {
      keys: { nested: { description: "Whether a worker may spawn.", type: "boolean", default: false } },
      read({ policy, section, isOrg }) {
        policy.nested = section.flag("nested") ?? isOrg;
      },
      briefMain: (policy) => [!policy.nested && "Workers may not spawn workers."],
      onSpawn(_spawn, { policy, call }) {
        if (call.caller === null || policy.nested) return void 0;
        return { reason: "nested", text: "A worker may not spawn. Do the task yourself, or report back what is left" };
      },
      *find({ policy, activity, hasHook, placeOf: placeOf2 }) {
        if (policy.nested) return;
        const spawnedByWorkers = activity.workers.filter(
          ({ isNew, parent, session }) => isNew && (parent ?? session) !== session
        );
        for (const [role, workers] of groupBy(spawnedByWorkers, (worker) => worker.role)) {
          const problem = `${nameWorkers(workers)} under ${nameOfRole(role)} had another worker as parent.`;
          yield error2("nested_spawn", problem, `${hookAdvice(hasHook)} To accept it, set "nested: true".`, placeOf2(role));
        }
      }
    };
  }
});

// src/policy/rules/require.ts
function neededCompletions({ require: require2, roles }) {
  const needed = new Map(require2.map((role) => [role, 1]));
  for (const { name, minCompleted } of roles) if (minCompleted) needed.set(name, minCompleted);
  return needed;
}
function listOfRoles(counts, word) {
  const shown = counts.map(([role, n]) => quote(role) + (n === 1 ? "" : ` (${n} ${word})`));
  return listOf(shown, MOST_NAMES);
}
function requirementProblems(name, policy, place) {
  if (policy.maxSpawns > 0 && rulesOf(policy, name)?.maxSpawns !== 0) return unknownRole(name, policy, place);
  return [error2("invalid_policy", `The role ${quote(name)} is required, but max-spawns is 0.`, "Raise it.", place)];
}
function minimumsAboveCaps({ roles }) {
  return roles.flatMap(({ rules: { name, minCompleted = 0, maxSpawns: maxSpawns2 }, section }) => {
    if (maxSpawns2 === void 0 || maxSpawns2 < 0 || minCompleted <= maxSpawns2) return [];
    const problem = `${count(minCompleted, "worker")} of ${quote(name)} must complete, but its max-spawns is ${maxSpawns2}, so no run could pass.`;
    return error2(
      "invalid_policy",
      problem,
      "Raise max-spawns, or lower min-completed.",
      section.place("min-completed")
    );
  });
}
function problemsWithTotal({ policy, section }) {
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
  return [error2("invalid_policy", problem, "Raise max-spawns, or require fewer.", section.place("max-spawns"))];
}
function adviceFor({ dispatched }, runs, advice) {
  if (!runs.some(({ hasEnded }) => hasEnded)) return "The run ended early, so fix the cause of that first.";
  return dispatched ? SEE_THE_TASKS : advice;
}
function* missingRoles({ policy, activity, placeOf: placeOf2 }) {
  for (const role of policy.require) {
    const { met, lacking, all } = completionsOf(activity, role, 1);
    const [subject, place] = [`The required role ${quote(role)}`, placeOf2(role)];
    if (met === 0) {
      const spawned = activity.workers.filter((worker) => worker.role === role);
      const evidence = spawned.length > 0 ? `${nameWorkers(spawned)} started, and none finished` : "no worker of it was spawned";
      const fix = adviceFor(
        policy,
        lacking,
        "Have the prompt delegate to it and wait for its answer, or stop requiring it."
      );
      yield error2("required_role_missing", `${subject} never completed: ${evidence}.`, fix, place);
    } else if (lacking.length > 0) {
      const ids = lacking.map(({ id }) => id);
      const problem = `${subject} never completed in ${lacking.length} of ${all} Codex runs (thread ${quoteAll(ids, 1)}).`;
      const fix = "If a run does not need it, stage again before that run, without requiring it.";
      yield error2("required_role_missing", problem, fix, place);
    } else if (met < all) yield skipped(`${subject} completed`, met, all, place);
  }
}
function* tooFewCompleted({ policy, activity, placeOf: placeOf2 }) {
  for (const { name: role, minCompleted: needed } of policy.roles) {
    if (!needed) continue;
    const { met, lacking, all } = completionsOf(activity, role, needed);
    for (const run of lacking) {
      const { id, completed } = run;
      const where2 = all > 1 ? ` in the Codex run of thread ${quote(id)}` : "";
      const problem = `${count(completed, "worker")} of ${quote(role)} completed${where2}, and min-completed is ${needed}.`;
      const fix = "Have the prompt delegate that many tasks and wait for the answers, or lower min-completed.";
      yield error2("too_few_completed", problem, adviceFor(policy, [run], fix), placeOf2(role));
    }
    if (lacking.length === 0 && met < all) {
      yield skipped(`${quote(role)} reached its min-completed of ${needed}`, met, all, placeOf2(role));
    }
  }
}
function completionsOf({ runs, tasks }, role, needed) {
  const reused = reusedCountOf({ tasks }, role);
  if (reused >= needed) return { met: 1, all: 1, lacking: [] };
  const short = runs.map(({ id, finished, ending, workers }) => ({
    id,
    finished,
    hasEnded: ending.how === "ended",
    completed: completedOf(workers, role) + reused
  })).filter(({ completed }) => completed < needed);
  const met = runs.length - short.length;
  return { met, all: runs.length, lacking: short.filter(({ finished }) => finished || met === 0) };
}
var completedOf, required, skipped;
var init_require = __esm({
  "src/policy/rules/require.ts"() {
    "use strict";
    init_surfaces();
    init_tool_names();
    init_diagnostics();
    init_dispatched();
    init_phrases();
    init_values();
    init_phrases2();
    init_policy();
    completedOf = (workers, role) => workers.filter((worker) => worker.role === role && worker.completed).length;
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
      read({ policy, section, roles, required: required2 }) {
        policy.require = unique([...section.list("require"), ...required2.names]).sort();
        for (const role of roles) role.rules.minCompleted = role.section.number("min-completed");
      },
      check(reading) {
        const { policy, section, required: required2 } = reading;
        const ofRoles = [
          ...section.texts("require").flatMap(({ value, place }) => requirementProblems(value, policy, place)),
          ...required2.names.flatMap((name) => requirementProblems(name, policy, required2.place)),
          ...minimumsAboveCaps(reading)
        ];
        return ofRoles.length > 0 ? ofRoles : problemsWithTotal(reading);
      },
      briefMain(policy) {
        const needed = [...neededCompletions(policy)];
        return [
          needed.length > 0 && `Before you finish, spawn each of these roles and wait until it has completed: ${listOfRoles(needed, "workers")}.`
        ];
      },
      sendMainBack({ policy, run }) {
        const missing = [...neededCompletions(policy)].map(([role, needed]) => [role, needed - completedOf(run().workers, role)]).filter(([, lacking]) => lacking > 0);
        if (missing.length === 0) return void 0;
        return `these required roles have not completed: ${listOfRoles(missing, "more")}. Call ${SPAWN_TOOL} with each as ${SPAWN_ARGUMENTS.role}, unless one is still running, and wait for its answer before you finish.`;
      },
      find: (finished) => [...missingRoles(finished), ...tooFewCompleted(finished)]
    };
    skipped = (what, met, all, place) => warning2(
      "required_role_skipped",
      `${what} in ${met} of ${all} Codex runs. The others ended early, or were reviews.`,
      "Check that no work is missing.",
      place
    );
  }
});

// src/checkout/change-times.ts
function timingOf(root, path4, { startedAt, endedAt }) {
  const folders = [...ancestors((0, import_node_path11.dirname)(path4))].flatMap((folder) => entryAt((0, import_node_path11.join)(root, folder)) ?? []);
  const file = entryAt((0, import_node_path11.join)(root, path4));
  const moves = folders.filter(({ ctimeMs, mtimeMs }) => ctimeMs > mtimeMs).map(({ ctimeMs }) => ctimeMs);
  const times = file ? [file.ctimeMs, file.birthtimeMs, ...moves] : folders.slice(0, 1).map(({ ctimeMs }) => ctimeMs);
  if (times.some((time) => time >= startedAt && time <= endedAt)) return "during";
  if (times.every((time) => time < startedAt)) return "before";
  return file ? "after" : "unknown";
}
var import_node_path11;
var init_change_times = __esm({
  "src/checkout/change-times.ts"() {
    "use strict";
    import_node_path11 = require("node:path");
    init_paths();
  }
});

// src/checkout/ignored.ts
function noLongerListed(before2 = [], after2 = []) {
  const [was, is] = [new Set(before2), new Set(after2)];
  const kindOf2 = (path4) => `${(0, import_node_path12.dirname)(path4)}/${(0, import_node_path12.extname)(path4)}`;
  const renewed = new Set(after2.filter((path4) => (0, import_node_path12.extname)(path4) && !was.has(path4)).map(kindOf2));
  return before2.filter((path4) => !is.has(path4) && !renewed.has(kindOf2(path4)));
}
var import_node_path12, MOST_IGNORED, depthOf, ignoredToStore;
var init_ignored = __esm({
  "src/checkout/ignored.ts"() {
    "use strict";
    import_node_path12 = require("node:path");
    MOST_IGNORED = 5e3;
    depthOf = (path4) => path4.split("/").length;
    ignoredToStore = (paths) => paths.toSorted((a, b) => depthOf(a) - depthOf(b)).slice(0, MOST_IGNORED);
  }
});

// src/checkout/snapshot.ts
async function ask(root, variables, args) {
  const result = await git({ directory: root, variables }, args);
  if (result.ok) return result;
  throw new Refusal(
    "limit_not_judged",
    `writes cannot be checked, since git failed on the checkout: ${result.reason}.`,
    "Keep the checkout, with the commit that it was on, in place until the run has been verified."
  );
}
function readStatus(entries) {
  let commit = EMPTY_TREE;
  const listed3 = /* @__PURE__ */ new Map();
  const ignored = [];
  for (const entry of entries) {
    const fields = entry.split(" ");
    const pathFrom = (index) => fields.slice(index).join(" ").replace(/\/$/, "");
    const [kind] = fields;
    if (kind === "#") commit = /^# branch\.oid (\w+)$/.exec(entry)?.[1] ?? commit;
    if (kind === "1") listed3.set(pathFrom(8), { committed: contentOf(fields[3], fields[6]), mode: fields[5] });
    if (kind === "u") listed3.set(pathFrom(10), { committed: contentOf(fields[4], fields[8]), mode: fields[6] });
    if (kind === "?" && !listed3.has(pathFrom(1))) listed3.set(pathFrom(1), { committed: null });
    if (kind === "!") ignored.push(pathFrom(1));
  }
  return { commit, listed: listed3, ignored };
}
function isReadable(path4) {
  try {
    (0, import_node_fs8.accessSync)(path4, import_node_fs8.constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
async function hashesOf(root, variables, paths) {
  const hashes = /* @__PURE__ */ new Map();
  for (let start = 0; start < paths.length; start += PATHS_IN_A_COMMAND) {
    const some = paths.slice(start, start + PATHS_IN_A_COMMAND);
    const lines = (await ask(root, variables, ["hash-object", "--", ...some])).stdout.split("\n");
    for (const [index, path4] of some.entries()) hashes.set(path4, lines[index] ?? "");
  }
  return hashes;
}
function modeOf(stats, { mode: mode2 }) {
  if (mode2 === MODE.file || mode2 === MODE.program) return mode2;
  return stats.mode & import_node_fs8.constants.S_IXUSR ? MODE.program : MODE.file;
}
async function takeSnapshot(checkout, variables) {
  const { root } = checkout;
  const { commit, listed: listed3, ignored } = readStatus(entriesOf2(await ask(root, variables, STATUS2.split(" "))));
  const files = [...listed3].filter(([path4]) => !isLeftOut(checkout, path4));
  if (files.length > MOST_UNCOMMITTED_FILES) {
    throw new Refusal(
      "limit_exceeded",
      "writes cannot be checked: the checkout is past the limit of 20,000 files that are neither committed nor ignored.",
      "Add what is installed or built to .gitignore."
    );
  }
  const found = files.map(([path4, listing]) => ({ path: path4, listing, stats: entryAt((0, import_node_path13.join)(root, path4)) }));
  const readable = found.filter(({ path: path4, stats }) => stats?.isFile() && isReadable((0, import_node_path13.join)(root, path4))).map(({ path: path4 }) => path4);
  const hashes = await hashesOf(root, variables, readable);
  const inner = /* @__PURE__ */ new Map();
  for (const { path: path4, stats } of found) {
    if (stats?.isDirectory() && entryAt((0, import_node_path13.join)(root, path4, ".git")))
      inner.set(path4, await takeSnapshot(within(checkout, path4), variables));
  }
  function present({ path: path4, listing, stats }) {
    if (!stats) return listing.mode === void 0 ? contentOf(MODE.file, "unopened") : null;
    const repository = inner.get(path4);
    if (stats.isDirectory()) return repository ? repositoryContent(repository) : null;
    if (stats.isSymbolicLink()) return contentOf(MODE.link, blobHash((0, import_node_fs8.readlinkSync)((0, import_node_path13.join)(root, path4), "buffer")));
    return contentOf(modeOf(stats, listing), hashes.get(path4) ?? `unread since ${stats.mtimeMs}`);
  }
  const uncommitted = found.map((file) => [file.path, file.listing.committed, present(file)]);
  const kept = ignoredToStore(ignored.filter((path4) => !isLeftOut(checkout, path4)));
  return { commit, uncommitted, ignored: kept, inner: [...inner] };
}
async function betweenCommits(root, variables, from, to) {
  if (from === to) return [];
  const args = ["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to];
  const entries = entriesOf2(await ask(root, variables, args));
  return entries.flatMap((entry, index) => {
    if (index % 2 === 1) return [];
    const [oldMode, newMode, oldHash, newHash] = entry.slice(1).split(" ");
    return [[entries[index + 1] ?? "", contentOf(oldMode, oldHash), contentOf(newMode, newHash)]];
  });
}
function snapshotAt({ inner }, path4, content) {
  const [mode2, commit = ""] = content?.split(" ") ?? [];
  return mode2 === MODE.repository ? new Map(inner).get(path4) ?? { commit, uncommitted: [] } : void 0;
}
async function differences(checkout, variables, first, second) {
  const steps = [
    ...first.uncommitted.map(([path4, committed, present]) => [path4, present, committed]),
    ...await betweenCommits(checkout.root, variables, first.commit, second.commit),
    ...second.uncommitted
  ];
  const byPath = /* @__PURE__ */ new Map();
  for (const step of steps) byPath.set(step[0], [step[0], (byPath.get(step[0]) ?? step)[1], step[2]]);
  async function filesOf(difference) {
    const [path4, before2, after2] = difference;
    const [from, to] = [snapshotAt(first, path4, before2), snapshotAt(second, path4, after2)];
    const inside = from && to && await differences(within(checkout, path4), variables, from, to).catch(() => void 0);
    return inside?.map(([file, ...contents]) => [`${path4}/${file}`, ...contents]) ?? [difference];
  }
  const changed2 = [...byPath.values()].filter(
    ([path4, before2, after2]) => before2 !== after2 && !isLeftOut(checkout, path4)
  );
  return (await Promise.all(changed2.map(filesOf))).flat();
}
var import_node_fs8, import_node_path13, MOST_UNCOMMITTED_FILES, PATHS_IN_A_COMMAND, EMPTY_TREE, MODE, STATUS2, contentOf, isLeftOut, repositoryContent, within;
var init_snapshot = __esm({
  "src/checkout/snapshot.ts"() {
    "use strict";
    import_node_fs8 = require("node:fs");
    import_node_path13 = require("node:path");
    init_diagnostics();
    init_hash();
    init_paths();
    init_git();
    init_ignored();
    MOST_UNCOMMITTED_FILES = 2e4;
    PATHS_IN_A_COMMAND = 500;
    EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
    MODE = { file: "100644", program: "100755", link: "120000", repository: "160000", none: "000000" };
    STATUS2 = "-c core.fsmonitor=false status --porcelain=v2 -z --branch --no-ahead-behind --untracked-files=all --ignored=matching --ignore-submodules=none --no-renames";
    contentOf = (mode2 = MODE.none, hash = "") => mode2 === MODE.none ? null : `${mode2} ${hash}`;
    isLeftOut = ({ leftOut }, path4) => leftOut.some((folder) => `${path4}/`.startsWith(folder));
    repositoryContent = ({ commit, uncommitted }) => contentOf(MODE.repository, uncommitted.length > 0 ? blobHash(Buffer.from(commit + uncommitted)) : commit);
    within = ({ root, leftOut }, path4) => ({
      root: (0, import_node_path13.join)(root, path4),
      leftOut: leftOut.flatMap((folder) => folder.startsWith(`${path4}/`) ? folder.slice(path4.length + 1) : [])
    });
  }
});

// src/checkout/checkout.companion.ts
function intervalsOf(snapshots, { ending }, atStaging) {
  const intervals = [];
  let latest = atStaging;
  for (const [index, { moment, snapshot }] of snapshots.entries()) {
    const previous = snapshots[index - 1];
    const last = intervals.at(-1);
    if (moment === "stop" && snapshot && previous?.snapshot) {
      if (last?.to === previous.snapshot) last.to = snapshot;
      else intervals.push({ from: previous.snapshot, to: snapshot });
    } else if (moment === "stop" || previous?.moment === "start") intervals.push({ from: latest });
    latest = snapshot ?? latest;
  }
  const isOpen = snapshots.at(-1)?.moment !== "stop" || ending && ending.how !== "ended";
  return isOpen ? [...intervals, { from: latest }] : intervals;
}
function isOutputOf(command, shown) {
  const words = command.flatMap((word) => [word, ...word.split(/[\s"'=<>|;&()]+/)]);
  return words.some((word) => word === shown || word.endsWith(`/${shown}`));
}
async function changesOf(checkout, directory, variables, runs, command) {
  const { root, atStaging } = checkout;
  const byRun = /* @__PURE__ */ new Map();
  const doubted = { after: /* @__PURE__ */ new Set(), unknown: /* @__PURE__ */ new Set() };
  let present;
  const now = () => present ??= takeSnapshot(checkout, variables);
  async function compare({ from, to }, span, isExempt = (_shown) => false) {
    const end = to ?? await now();
    const isOnDisk = (path4) => entryAt((0, import_node_path14.join)(root, path4)) !== void 0;
    const changes = (await differences(checkout, variables, from, end)).map((difference) => ({ path: difference[0], change: changeOf2(difference) })).filter(({ path: path4, change }) => change !== "deleted" || !isOnDisk(path4) || timingOf(root, path4, span) !== "before");
    const gone = noLongerListed(from.ignored, end.ignored).filter((path4) => !isOnDisk(path4) || to && timingOf(root, path4, span) === "after").map((path4) => ({ path: path4, change: "deleted" }));
    for (const { path: path4, change } of [...changes, ...gone]) {
      const timing = to ? "during" : timingOf(root, path4, span);
      const shown = (0, import_node_path14.relative)(directory, (0, import_node_path14.join)(root, path4));
      if (timing === "before" || isExempt(shown)) continue;
      if (timing !== "during") doubted[timing].add(shown);
      else if (change !== "modified" || !byRun.has(shown)) byRun.set(shown, change);
    }
  }
  for (const { run, snapshots } of runs) {
    for (const interval of intervalsOf(snapshots, run, atStaging)) await compare(interval, run);
  }
  const [first] = runs.toSorted((a, b) => a.run.startedAt - b.run.startedAt);
  if (command && first) {
    const start = first.snapshots.find(({ moment }) => moment === "start")?.snapshot;
    const interval = start ? { from: start, to: await now() } : { from: atStaging };
    const isNew = new Set((await now()).uncommitted.flatMap(([path4, committed]) => committed === null ? path4 : []));
    const isOutput = (shown) => isNew.has((0, import_node_path14.relative)(root, (0, import_node_path14.join)(directory, shown))) && isOutputOf(command, shown);
    await compare(interval, { startedAt: first.run.startedAt, endedAt: Infinity }, isOutput);
  }
  const notByRun = (paths) => [...paths].filter((path4) => !byRun.has(path4));
  return { byRun, after: notByRun(doubted.after), unknown: notByRun(doubted.unknown) };
}
var import_node_path14, import_promises, HOOK_TIMEOUT_MS, snapshotInHook, changeOf2;
var init_checkout_companion = __esm({
  "src/checkout/checkout.companion.ts"() {
    "use strict";
    import_node_path14 = require("node:path");
    import_promises = require("node:timers/promises");
    init_paths();
    init_change_times();
    init_ignored();
    init_snapshot();
    HOOK_TIMEOUT_MS = 5e3;
    snapshotInHook = (checkout, variables) => Promise.race([
      takeSnapshot(checkout, variables).catch(() => void 0),
      (0, import_promises.setTimeout)(HOOK_TIMEOUT_MS, void 0, { ref: false })
    ]);
    changeOf2 = ([, before2, after2]) => before2 === null ? "added" : after2 === null ? "deleted" : "modified";
  }
});

// src/policy/rules/run-writes.ts
function* problems(writes, { byRun, after: after2, unknown }) {
  const isAllowed2 = globMatcher(writes);
  const notAllowed = (paths) => paths.filter((path4) => !isAllowed2(path4)).sort();
  const outside2 = notAllowed([...byRun.keys()]);
  const deleted = notAllowed(unknown);
  const later = notAllowed(after2);
  if (outside2.length > 0) {
    yield error2(
      "write_outside",
      `The run changed ${quoteAll(outside2)}, and writes allows ${allowedBy(writes)}.`,
      "Do not keep these changes. If they are wanted, add their paths to writes, or to .gitignore for logs and build output."
    );
  }
  if (deleted.length > 0) {
    const problem = `writes cannot be judged for ${quoteAll(deleted)}: it is not known whether the run or a later step deleted them.`;
    yield error2("limit_not_judged", problem, VERIFY_SOONER);
  }
  if (later.length > 0) {
    const problem = `A later step changed ${count(later.length, "file")} outside writes (${quoteAll(later, 5)}), which would hide a change by the run.`;
    yield warning2("limit_not_judged", problem, VERIFY_SOONER);
  }
}
var KEY6, MOMENTS, VERIFY_SOONER, allowedBy, briefing, failed, runWrites;
var init_run_writes = __esm({
  "src/policy/rules/run-writes.ts"() {
    "use strict";
    init_checkout_companion();
    init_diagnostics();
    init_globs_companion();
    init_phrases();
    init_phrases2();
    init_policy();
    KEY6 = "writes";
    MOMENTS = { SessionStart: "start", Stop: "stop" };
    VERIFY_SOONER = "Verify in the step right after Codex, or let the hook run.";
    allowedBy = (writes) => writes.length > 0 ? `only ${quoteAll(writes, MOST_NAMES)}` : "no file";
    briefing = ({ writes }) => [
      writes && `The whole run may change ${allowedBy(writes)}, whether by an edit or by a command.`
    ];
    failed = (thrown) => ({ value: {}, diagnostics: [diagnosticOf(thrown)] });
    runWrites = {
      keys: {
        [KEY6]: {
          description: "Globs of the files that the whole run may change in the git checkout. An empty list means nothing.",
          type: "array",
          items: { type: "string" }
        }
      },
      read({ policy, section, diagnostics }) {
        if (!Array.isArray(section.value(KEY6))) return;
        const globs = section.texts(KEY6);
        policy.writes = globs.map(({ value }) => value);
        for (const { index, problem, fix } of globProblems(policy.writes))
          diagnostics.push(error2("invalid_policy", problem, fix, globs[index]?.place));
      },
      briefMain: briefing,
      briefWorker: (_, policy) => briefing(policy),
      async afterEvent({ payload, policy: { writes, org }, captured: { checkout }, variables, append: append2 }) {
        const moment = payload.isCompaction ? void 0 : MOMENTS[payload.event];
        if (!moment || !checkout || !writes || org?.writes) return;
        const note = { moment, snapshot: await snapshotInHook(checkout, variables) };
        append2({ event: "note", rule: KEY6, ...note });
      },
      async inspect({ policy, captured: { checkout, directory }, activity, variables, command }) {
        const { writes } = policy;
        if (!writes || !checkout) return { value: {}, diagnostics: [] };
        const runs = activity.runs.map((run) => ({ run, snapshots: run.notes(KEY6) }));
        const matchers = policiesOf(policy).flatMap((each) => each.writes ? globMatcher(each.writes) : []);
        return changesOf(checkout, directory, variables, runs, command).then((changes) => {
          const written = [...changes.byRun].sort().map(([path4, change]) => ({
            path: path4,
            change,
            allowed: matchers.every((matches) => matches(path4))
          }));
          return { value: { written }, diagnostics: [...problems(writes, changes)] };
        }, failed);
      }
    };
  }
});

// src/policy/shell/shell.companion.ts
var checkCommand;
var init_shell_companion = __esm({
  "src/policy/shell/shell.companion.ts"() {
    "use strict";
    checkCommand = (...args) => require("./shell.companion.cjs").checkCommand(...args);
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
function allLimits(stored) {
  const { toolLimits: limits2 = { allow: [], deny: [] }, denyTools = [] } = stored ?? {};
  const tools = denyTools.filter((pattern) => !pattern.includes("("));
  return tools.length > 0 ? { ...limits2, deny: [...limits2.deny, { key: "deny-tools", tools, commands: [] }] } : limits2;
}
function admits(rule, tool) {
  if (tool === SHELL_TOOL) return rule.readingCommands || rule.commands.length > 0;
  return HARMLESS_TOOLS.includes(withoutNamespace(tool)) || namesTool(rule.tools, tool);
}
function ruleAgainst({ allow: allow3, deny: deny2, keeps = [] }, tool) {
  if (namesTool(keeps, tool)) return void 0;
  return deny2.find((rule) => namesTool(rule.tools, tool)) ?? allow3.find((rule) => !admits(rule, tool));
}
var ANY, EDIT_PATTERN, hasFullShell, hasPaths, namesTool;
var init_tool_limits = __esm({
  "src/policy/tools/tool-limits.ts"() {
    "use strict";
    init_tool_names();
    init_wildcard();
    ANY = "*";
    EDIT_PATTERN = `${EDIT_COMMAND}:*`;
    hasFullShell = (rule) => rule.commands.includes(ANY);
    hasPaths = ({ allow: allow3, deny: deny2 }) => [...allow3, ...deny2].some(({ paths }) => paths);
    namesTool = (patterns, tool) => patterns.some((pattern) => matchesWildcard(pattern, tool) || matchesWildcard(pattern, withoutNamespace(tool)));
  }
});

// src/policy/tools/describe.ts
function describeAllowed(rule) {
  if (allowsAll(rule)) return "any tool";
  const shell = hasFullShell(rule) ? ["any shell command"] : [
    ...rule.readingCommands ? ["the shell's reading commands"] : [],
    ...listed("the shell command", rule.commands)
  ];
  const named = rule.tools.filter((tool) => tool !== EDIT_TOOL || !rule.paths);
  const tools = named.includes(ANY) ? ["any tool but the shell"] : listed("the tool", named);
  const edits = rule.paths?.length ? [`${EDIT_TOOL} on the paths ${describePaths(rule.paths)} alone`] : [];
  return [...shell, ...tools, ...edits].join(" and ") || "tools that plan, wait and report";
}
function describeLimits(limits2) {
  const { allow: allow3, deny: deny2, keeps = [] } = limits2;
  const all = (field) => unique(deny2.flatMap((rule) => rule[field] ?? []));
  const forbidden = describeDenied({ tools: all("tools"), commands: all("commands"), paths: all("paths") });
  const reads = allow3.some((rule) => rule.readingCommands) && !ruleAgainst(limits2, SHELL_TOOL);
  return [
    ...unique(allow3.map(describeAllowed)).map(
      (allowed, index) => index === 0 ? `You may use only: ${allowed}.` : `A call must also be among: ${allowed}.`
    ),
    ...forbidden ? [`You may not use: ${forbidden}.`] : [],
    ...keeps.length > 0 ? [`You always keep ${quoteAll(keeps)}, so give other work to a worker.`] : [],
    ...reads ? [READING_SUMMARY] : []
  ];
}
var listed, allowsAll, describePaths, describeGrant, describeDenied;
var init_describe = __esm({
  "src/policy/tools/describe.ts"() {
    "use strict";
    init_tool_names();
    init_phrases();
    init_values();
    init_phrases2();
    init_summary();
    init_tool_limits();
    listed = (noun, names) => names.length > 0 ? [`${noun}${names.length > 1 ? "s" : ""} ${quoteAll(names, MOST_NAMES)}`] : [];
    allowsAll = (rule) => hasFullShell(rule) && rule.tools.includes(ANY) && !rule.paths;
    describePaths = (paths = []) => quoteAll(paths, MOST_NAMES) || "no file";
    describeGrant = (rule) => `May use ${describeAllowed(rule)}${allowsAll(rule) ? "" : ", and nothing else"}.`;
    describeDenied = ({ tools, commands, paths = [] }) => [
      ...listed("the tool", tools),
      ...listed("the shell command", commands),
      ...listed(`${EDIT_TOOL} on the path`, paths)
    ].join(" and ");
  }
});

// src/codex/patch.ts
function changesOf2(patch) {
  const changes = [];
  let isUpdate = false;
  for (const line of patch.split("\n")) {
    const text = line.replace(new RegExp("^\\p{White_Space}+", "u"), "");
    if (!text.startsWith("*** ") || isUpdate && line.startsWith(" ")) continue;
    const header = text.replace(new RegExp("(?<!\\p{White_Space})\\p{White_Space}+$", "u"), "");
    const [, action, written = ""] = HEADER.exec(header) ?? [];
    if (action === "Move to") {
      const source = changes.pop();
      changes.push({ written, does: "write" }, { written: source?.written ?? "", does: "remove" });
    } else if (action) {
      changes.push({ written, does: action === "Delete File" ? "remove" : "write" });
      isUpdate = action === "Update File";
    } else if (!MARKER.test(header)) {
      changes.push({ written: header, does: "unknown" });
    }
  }
  return changes;
}
function followLinks(path4, removed) {
  const names = path4.split("/");
  let real = "/";
  let links = 0;
  for (let name = names.shift(); name !== void 0; name = names.shift()) {
    const next = (0, import_node_path15.join)(real, name);
    if (isWithin("/proc", next) || links > MOST_LINKS) return void 0;
    const entry = [...removed].some((gone) => isWithin(gone, next)) ? void 0 : entryAt(next);
    if (entry?.isSymbolicLink()) {
      const target = (0, import_node_fs9.readlinkSync)(next);
      names.unshift(...target.split("/"));
      if ((0, import_node_path15.isAbsolute)(target)) real = "/";
      links++;
    } else {
      real = entry ? realPath(next) : next;
    }
  }
  return real;
}
function filesReachedBy(patch, folder) {
  const removed = /* @__PURE__ */ new Set();
  return changesOf2(patch).map(({ written, does }) => {
    if (does === "unknown") return { written, doubt: "it is not a header that adds, updates, moves or deletes a file" };
    if (new RegExp("\\p{Cc}", "u").test(written)) return { written, doubt: "it has a control character" };
    const path4 = (0, import_node_path15.resolve)(folder, written);
    const takesLink = does === "remove" && entryAt(path4)?.isSymbolicLink();
    const followed = followLinks(takesLink ? (0, import_node_path15.dirname)(path4) : path4, removed);
    if (followed === void 0) return { written, doubt: "its links form a loop, or lead through /proc" };
    const real = takesLink ? (0, import_node_path15.join)(followed, (0, import_node_path15.basename)(path4)) : followed;
    const entry = does === "write" && !removed.has(real) ? entryAt(real) : void 0;
    if (entry?.isFile() && entry.nlink > 1) return { written, doubt: "that file has hard links, which change with it" };
    if (does === "remove") removed.add(real);
    return { written, real };
  });
}
function readPatchCommand(command) {
  const [, single, double, bare, , end = "", patch] = PATCH_COMMAND.exec(command) ?? [];
  if (patch === void 0 || patch.split("\n").includes(end)) return void 0;
  return { patch, folder: single ?? double ?? bare ?? "." };
}
function patchCommand(patch, folder) {
  let end = "END_OF_PATCH";
  while (patch.includes(end)) end += "_";
  return `cd ${shellWord(folder)} && ${EDIT_COMMAND} <<'${end}'
${patch}
${end}`;
}
function lastRecordWith(rollout, field) {
  const at = rollout.lastIndexOf(field);
  const line = at < 0 ? "" : rollout.toString("utf8", rollout.lastIndexOf("\n", at) + 1, rollout.indexOf("\n", at));
  return asMapping(asMapping(parseJson(line)).payload);
}
function workdirOf({ rollout: path4, callId }) {
  if (!path4 || !isFile(path4)) return void 0;
  const rollout = (0, import_node_fs9.readFileSync)(path4);
  const call = lastRecordWith(rollout, `"call_id":${JSON.stringify(callId)}`);
  const workdir = asText(asMapping(parseJson(asText(call.arguments) ?? "")).workdir);
  const start = asText(lastRecordWith(rollout, '"type":"turn_context"').cwd);
  return workdir && start && (0, import_node_path15.resolve)(start, workdir);
}
var import_node_fs9, import_node_path15, HEADER, MARKER, MOST_LINKS, PATCH_COMMAND;
var init_patch = __esm({
  "src/codex/patch.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    import_node_path15 = require("node:path");
    init_paths();
    init_values();
    init_hook_command();
    init_tool_names();
    HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): (.*)$/s;
    MARKER = /^\*\*\* (Begin Patch|End Patch|End of File)$/;
    MOST_LINKS = 40;
    PATCH_COMMAND = /^\s*(?:cd +(?:'([^']+)'|"([^"$`\\]+)"|([\w./][\w./@+-]*)) *&& *)?apply_?patch *<< *(['"]?)(\w+)\4 *\n(.*)\n\5\s*$/s;
  }
});

// src/policy/tools/edits.companion.ts
function describe({ kind, paths }) {
  const globs = describePaths(paths);
  if (kind === "denied") return `Your role may not edit ${globs}.`;
  return `${kind === "run" ? "This run may change" : "Your role may edit"} ${paths.length > 0 ? `only ${globs}` : globs}.`;
}
function checkPatch(patch, folder, limits2, directory) {
  const reached = filesReachedBy(patch, folder);
  const root = realPath(directory);
  for (const limit of limits2) {
    const matches = globMatcher(limit.paths);
    const isAllowed2 = (path4) => limit.kind === "denied" ? !matches(path4) : matches(path4) && !isInGitFolder(path4);
    const denied = (why) => ({
      key: limit.key,
      text: `${why} ${describe(limit)} These paths start at ${quote(directory)}. Nothing of the patch was applied.`
    });
    for (const file of reached) {
      if ("doubt" in file) return denied(`It cannot be known what ${quote(file.written)} changes: ${file.doubt}.`);
      const path4 = (0, import_node_path16.relative)(root, file.real);
      if (isAllowed2(path4)) continue;
      return denied(
        `You may not change ${quote(path4)}${path4 === file.written ? "" : `, where ${quote(file.written)} leads`}.`
      );
    }
  }
  return void 0;
}
function checkEdit(payload, limits2, directory) {
  const { tool, input, cwd = directory } = payload;
  const text = commandOf(input);
  const key = limits2[0]?.key ?? "";
  if (text === void 0) return { key, text: "This call has no patch to check. Give one as text." };
  if (tool !== SHELL_TOOL) return checkPatch(text, cwd, limits2, directory);
  const shell = readPatchCommand(text);
  if (shell) {
    const folder = realPath((0, import_node_path16.resolve)(workdirOf(payload) ?? cwd, shell.folder));
    return checkPatch(shell.patch, folder, limits2, directory) ?? { command: patchCommand(shell.patch, folder) };
  }
  const hidden = checkCommand(text, { deny: ["apply_patch:*", "applypatch:*"] });
  const advice = `Give the patch a call of its own, with nothing before or after it: ${EDIT_COMMAND} <<'EOF', the patch, and EOF.`;
  return hidden && { key, text: `It cannot be known which files this command patches. ${advice}` };
}
var import_node_path16, isInGitFolder;
var init_edits_companion = __esm({
  "src/policy/tools/edits.companion.ts"() {
    "use strict";
    import_node_path16 = require("node:path");
    init_patch();
    init_tool_names();
    init_globs_companion();
    init_paths();
    init_phrases();
    init_shell_companion();
    init_describe();
    isInGitFolder = (path4) => /(^|\/)\.git(\/|$)/i.test(path4);
  }
});

// src/policy/tools/check.ts
function shellRulesOf({ allow: allow3, deny: deny2 }) {
  const narrowing = allow3.filter((rule) => !hasFullShell(rule));
  const besideAllowRule = narrowing.length > 0;
  return [
    ...deny2.filter(({ commands }) => commands.length > 0).map(({ key, commands }) => ({ key, deny: commands, besideAllowRule })),
    ...narrowing.map(({ key, commands, readingCommands }) => ({ key, readingCommands, allow: commands }))
  ];
}
function checkToolCall(limits2, tool, input) {
  const rule = ruleAgainst(limits2, tool);
  if (rule) {
    const text = [`Your role may not use ${quote(tool)}.`, ...describeLimits(limits2), CLOSING].join(" ");
    return { key: rule.key, text };
  }
  if (tool !== SHELL_TOOL) return void 0;
  const command = commandOf(input);
  for (const { key, ...rules } of shellRulesOf(limits2)) {
    if (command === void 0) return { key, text: "This shell call has no command to check. Give one as text" };
    const denial = checkCommand(command, rules);
    if (denial) return { key, text: `\`${denial.part}\` ${denial.reason}. ${denial.advice} ${CLOSING}` };
  }
  return void 0;
}
function checkPaths({ allow: allow3, deny: deny2 }, run, payload) {
  const limits2 = [
    ...allow3.flatMap(({ key, paths }) => paths ? { key, paths, kind: "role" } : []),
    ...deny2.flatMap(({ key, paths }) => paths ? { key, paths, kind: "denied" } : []),
    ...run.writes ? [{ key: "writes", paths: run.writes, kind: "run" }] : []
  ];
  const { tool, input } = payload;
  const mayRunPatch = !allow3.every(hasFullShell) || /apply_?patch/.test(commandOf(input) ?? "");
  const mayEdit = tool === EDIT_TOOL || tool === SHELL_TOOL && mayRunPatch;
  if (limits2.length === 0 || !mayEdit) return void 0;
  const checked = checkEdit(payload, limits2, run.directory);
  return checked && "text" in checked ? { ...checked, text: `${checked.text} ${CLOSING}` } : checked;
}
var CLOSING;
var init_check2 = __esm({
  "src/policy/tools/check.ts"() {
    "use strict";
    init_tool_names();
    init_phrases();
    init_shell_companion();
    init_describe();
    init_edits_companion();
    init_tool_limits();
    CLOSING = "If that is not enough, report what you could not do";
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
      // Not a limit itself, but a list of tools can name these servers.
      servers: ["mcpServers"],
      access: ["network", "webSearch", "allowWrite", "allowEdit", "allowShell", "canWrite", "canEdit", "infer"],
      other: [
        "permission",
        "permissions",
        "approvalPolicy",
        "isolation",
        "hooks",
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

// src/policy/shell/pattern.ts
function whyNeverMatches(pattern) {
  const bare = withoutQuoted(pattern.trim());
  if (bare === "" || bare === ":*") return "it names no command";
  if (/['"\\]/.test(bare)) return "it has a quote or a backslash that is not closed";
  if (/[|&;\n]/.test(bare))
    return "each command of a pipeline or list is checked alone, and needs a pattern of its own";
  if (/[<>()`]/.test(bare))
    return "a pattern can contain only the words of a command, with no redirect or substitution";
  if (/:\*\s*,|\*\s*,\s/.test(bare)) return "it contains several patterns, and each needs brackets of its own";
  if (/^[\w.-]+( [a-z][\w-]*){0,2}: +\*$/.test(bare)) return 'it has a colon before a space. Write ":*" with no space';
  if (/^[\w-]+:(?!\*$)/.test(bare)) return "the name of a command cannot contain a colon";
  return void 0;
}
var withoutQuoted;
var init_pattern = __esm({
  "src/policy/shell/pattern.ts"() {
    "use strict";
    init_shlex();
    withoutQuoted = (pattern) => pattern.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, "x");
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
  if (meaning.kind === "ability") return { ...meaning, scope: name === GEMINI_SHELL ? asCommandStart(scope) : scope };
  return meaning.kind === "nothing" || meaning.kind === "part" ? meaning : { kind: "unknown" };
}
function meaningOfName(name, servers) {
  if (name === ANY || plainKey(name) === "all") return { kind: "everything" };
  const [, set, member] = TOOL_SET.exec(name) ?? [];
  if (set && member) return MEANINGS.get(plainKey(member === ANY ? set : member)) ?? { kind: "unknown" };
  const known = MEANINGS.get(plainKey(name));
  if (known) return known;
  if (/^github(\/\*)?$/i.test(name) && !servers?.has("github")) return BUILT_IN_GITHUB;
  const tools = mcpToolsOf(name, servers) ?? (KNOWN_TOOLS.includes(name) ? [name] : void 0);
  return tools ? { kind: "tools", tools } : { kind: "unknown" };
}
function mcpToolsOf(name, servers) {
  const declared = servers?.get(plainKey(name));
  if (declared) return [mcpToolName(declared, ANY)];
  const [, prefixed, prefixedTool, server = prefixed, tool = prefixedTool ?? ANY] = MCP_TOOL.exec(name) ?? [];
  if (!server) return void 0;
  const mayBeServer = !prefixed && /^[^/]+\.[^/]+\/[^/*]+$/.test(name);
  return [mcpToolName(server, tool), ...mayBeServer ? [mcpToolName(name, ANY)] : []];
}
var GEMINI_SHELL, ability, part, BUILT_IN_GITHUB, TABLE, MEANINGS, TOOL_SET, MCP_TOOL, opensFiles, toolsOf, asCommandStart;
var init_names = __esm({
  "src/policy/tools/names.ts"() {
    "use strict";
    init_keys();
    init_tool_names();
    init_tool_limits();
    GEMINI_SHELL = "run_shell_command";
    ability = (name) => ({ kind: "ability", ability: name });
    part = (name) => ({ kind: "part", ability: name });
    BUILT_IN_GITHUB = {
      kind: "tools",
      tools: [mcpToolName("github", ANY)],
      granted: ["get_*", "list_*", "search_*", "*_read"].map((tool) => mcpToolName("github", tool))
    };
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
     run_terminal_cmd run_terminal_command ${GEMINI_SHELL} powershell`
      ],
      [part("shell"), "runTests runTasks runTask createAndRunTask runNotebooks runNotebookCell git"],
      [ability("web"), "WebFetch WebSearch web fetch google_web_search"],
      [part("web"), "githubRepo openSimpleBrowser browser"],
      [ability("spawn"), "Task Agent custom-agent runSubagent"],
      [{ kind: "tools", tools: [IMAGE_TOOL] }, "viewImage"],
      [{ kind: "tools", tools: [PLAN_TOOL] }, "TodoWrite todo todos"],
      [{ kind: "tools", tools: [QUESTION_TOOL] }, "AskUserQuestion askQuestions"],
      [{ kind: "tools", tools: [MESSAGE_TOOL] }, "SendMessage"],
      [{ kind: "tools", tools: MCP_RESOURCE_TOOLS }, "ListMcpResourcesTool ReadMcpResourceTool"],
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
    MCP_TOOL = /^mcp__([^\s:]+?)(?:__([^\s:]+))?$|^([^:]+)\/([^/:]+)$/is;
    opensFiles = (name) => /^(read\/)?(read|readfile|view|\*)$/.test(plainKey(name));
    toolsOf = (granted) => ({ read: [IMAGE_TOOL], edit: [EDIT_TOOL], spawn: DELEGATION_TOOLS, shell: [], web: [WEB_TOOL] })[granted];
    asCommandStart = (command) => command.includes(ANY) ? command : `${command}:*`;
  }
});

// src/policy/tools/named-tools.ts
function sortByMeaning(names, servers) {
  const entries = unique(names).map((entry) => ({ entry, ...meaningOf(entry, servers) }));
  const abilities = entries.filter((each) => each.kind === "ability");
  const whole = new Set(abilities.filter(({ scope }) => !scope).map(({ ability: ability2 }) => ability2));
  const commands = abilities.flatMap(
    ({ entry, ability: ability2, scope }) => ability2 === "shell" && scope ? { entry, scope, canMatch: !whyNeverMatches(scope) } : []
  );
  const scoped = abilities.filter(({ ability: ability2 }) => ability2 !== "shell" && !whole.has(ability2));
  const paths = unique(scoped.flatMap(({ ability: ability2, scope }) => ability2 === "edit" && scope || []));
  const tools = entries.filter((each) => each.kind === "tools");
  return {
    everything: entries.some(({ kind }) => kind === "everything"),
    whole,
    opensFiles: names.some(opensFiles),
    paths: paths.length > 0 ? paths : void 0,
    scoped: scoped.filter(({ ability: ability2 }) => ability2 !== "edit"),
    parts: entries.filter((each) => each.kind === "part").filter(({ ability: ability2 }) => !whole.has(ability2)),
    tools: tools.flatMap((each) => each.tools),
    granted: tools.flatMap((each) => each.granted ?? each.tools),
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

// src/policy/tools/requests.ts
function writesBy(program, { allow: allow3, deny: deny2 }, writes) {
  if (!writes) return { gap: `${program} can still write files${(allow3 ?? deny2)?.paths ? " anywhere" : ""}.` };
  return isWithinPaths(writes, allow3?.paths ?? []) ? { enforced: `${program} that changes another file fails the job, by the run's writes.` } : { gap: `${program} can still write files, but a change outside the run's writes fails the job.` };
}
function limitOf(key, enforced2, gaps) {
  const status = gaps.some(Boolean) ? "partial" : "enforced";
  return { key, status: enforced2[0] ? status : "not_enforced", detail: sentences(...enforced2, ...gaps) };
}
function statusOf(request, all, { nested: nested2, writes }) {
  const { key, rulesOut = {}, allow: allow3, deny: deny2 } = request;
  const runsPrograms = !ruleAgainst(all, SHELL_TOOL) && all.allow.every(({ commands }) => commands.length > 0);
  const program = all.allow.every(hasFullShell) ? "A full shell" : "An allowed command";
  const writing2 = rulesOut.edits && runsPrograms ? writesBy(program, request, writes) : {};
  const spawns = nested2 && SPAWN_NAMES.some((tool) => !ruleAgainst(all, tool));
  const others = allow3 ? all.allow.filter((rule) => rule !== allow3).map((rule) => rule.key) : [];
  const enforced2 = [
    request.enforced,
    others.length > 0 && `A call must also pass ${quoteAll(others)}.`,
    writing2.enforced
  ];
  const gaps = [
    ...request.gaps,
    writing2.gap,
    rulesOut.commands && runsPrograms && "A script or an interpreter can still run a denied command.",
    spawns && (allow3 || deny2 || key === "deny-tools") && 'Under "nested: true" it may spawn a role that has other limits.'
  ];
  const limit = limitOf(key, enforced2, gaps);
  if (!rulesOut.web) return limit;
  const hosted = "Hosted web search fires no hook, so it stays on unless the run turns it off.";
  return { ...limitOf(key, enforced2, [...gaps, hosted]), withoutHostedSearch: limit };
}
function withEditCommand(rule) {
  if (hasFullShell(rule)) return rule;
  return { ...rule, commands: [...rule.commands, EDIT_PATTERN, ...rule.readingCommands ? [] : ["cd:*"]] };
}
function joinRequests(requests, settings) {
  const allow3 = requests.flatMap((request) => request.allow ?? []);
  const deny2 = requests.flatMap((request) => request.deny ?? []);
  const all = allLimits({ toolLimits: { allow: allow3, deny: deny2 }, denyTools: settings.denyTools });
  const caps = requests.flatMap((request) => request.maxToolCalls ?? []);
  return {
    toolLimits: allow3.length + deny2.length > 0 ? { allow: ruleAgainst(all, EDIT_TOOL) ? allow3 : allow3.map(withEditCommand), deny: deny2 } : void 0,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : void 0,
    limits: requests.map((request) => statusOf(request, all, settings))
  };
}
var denyRule, readOnlyRequest, isEnforceable, isWithinPaths;
var init_requests = __esm({
  "src/policy/tools/requests.ts"() {
    "use strict";
    init_tool_names();
    init_phrases();
    init_tool_limits();
    denyRule = (key, tools, commands) => ({
      key,
      tools,
      commands: tools.includes(EDIT_TOOL) ? [...commands, EDIT_PATTERN] : commands
    });
    readOnlyRequest = (key) => ({
      key,
      allow: { key, tools: [IMAGE_TOOL, ...MCP_RESOURCE_TOOLS], commands: [], readingCommands: true },
      enforced: `Only the shell's reading commands, images and MCP resources: no ${EDIT_TOOL} and no MCP tool.`,
      gaps: []
    });
    isEnforceable = ({ allow: allow3, deny: deny2, maxToolCalls }) => Boolean(allow3 ?? deny2 ?? maxToolCalls);
    isWithinPaths = (run, role) => run.every((glob) => glob.startsWith("!") || role.includes(glob)) && (run.length === 0 || role.every((glob) => !glob.startsWith("!") || run.includes(glob)));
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
  return saysNo(value) || /^(0|deny|denied|disabled?|never|ask)$/i.test(asText(value) ?? "");
}
function entriesOfSetting(name, setting, meaning) {
  const ofServer = (tools) => entriesOf3(tools).map((tool) => `${bareServer(name)}/${tool}`);
  if (isMapping(setting)) {
    const isServerLike = isServer(meaning) || meaning.kind === "unknown";
    const known = isServerLike ? [...SERVER_SETTINGS, ...SERVER_LIMITS] : ["enabled"];
    if (!Object.keys(setting).every((key) => known.includes(plainKey(key)))) return void 0;
    return setting.allowed === void 0 ? [name] : ofServer(setting.allowed);
  }
  if (!asList(setting).every((each) => typeof each === "string")) return void 0;
  const items = asList(setting).flatMap((each) => asText(each) ?? []);
  const ability2 = meaning.kind === "ability" && meaning.ability;
  if (saysYes(setting) || items.includes(ANY)) return [name];
  if (ability2 === "shell") return items.map((command) => `${name}(${asCommandStart(command)})`);
  if (items.length === 0) return Array.isArray(setting) ? [] : [name];
  if (isServer(meaning) && Array.isArray(setting)) return ofServer(setting);
  const namesPaths = Array.isArray(setting) || /^\S*[/*.]\S*$/.test(String(setting));
  return ability2 === "edit" && namesPaths ? items.map((path4) => `${name}(${path4})`) : void 0;
}
function listOfMap(map, servers) {
  const off = Object.keys(map).filter((name) => isOff2(map[name]));
  const others = Object.entries(map).filter(([name]) => !off.includes(name));
  if (others.length === 0 && off.length > 0 && !off.includes(ANY))
    return { named: void 0, switchedOff: off, unread: [] };
  const named = others.flatMap(([name, setting]) => {
    const meaning = meaningOf(name, servers);
    if (meaning.kind === "nothing") return [];
    return entriesOfSetting(name, setting, meaning) ?? `${name}: ${asText(setting) ?? JSON.stringify(setting)}`;
  });
  const reads = !off.some((name) => name === ANY || name.toLowerCase() === "read");
  const unread = others.flatMap(
    ([name, setting]) => Object.entries(isMapping(setting) ? setting : {}).filter(([key, value]) => SERVER_LIMITS.includes(plainKey(key)) && !isOff2(value)).map(([key]) => `${name}.${key}`)
  );
  return { named: reads ? ["read", ...named] : named, switchedOff: off.filter((name) => name !== ANY), unread };
}
function readToolList(value, servers) {
  if (isMapping(value)) return listOfMap(value, servers);
  const named = isOff2(value) ? [] : entriesOf3(value);
  return { named: saysYes(value) ? [ANY] : named, switchedOff: [], unread: [] };
}
var SERVER_SETTINGS, SERVER_LIMITS, unquoted, entriesOf3, isServer, bareServer, readDeniedTools;
var init_tool_list = __esm({
  "src/policy/tools/tool-list.ts"() {
    "use strict";
    init_keys();
    init_values();
    init_names();
    init_tool_limits();
    SERVER_SETTINGS = "enabled allowed mode version type command args env url headers container githubtoken".split(
      " "
    );
    SERVER_LIMITS = ["toolset", "toolsets", "readonly", "alloweddomains", "lockdown"];
    unquoted = (entry) => entry.replace(/^(["'])(.*)\1$/s, "$2");
    entriesOf3 = (value) => asList(value).flatMap((item2) => typeof item2 === "string" ? entriesOfText(item2) : JSON.stringify(item2));
    isServer = (meaning) => meaning.kind === "tools" && meaning.tools.some((tool) => tool.endsWith(`__${ANY}`));
    bareServer = (name) => name.replace(/^mcp__|(\/|__)\*$/gi, "");
    readDeniedTools = (value) => isMapping(value) ? Object.keys(value).filter((name) => !saysNo(value[name])) : entriesOf3(value);
  }
});

// src/policy/tools/agent-requests.ts
function allowing(key, list, nested2 = false, unread = []) {
  const { whole, scoped, paths, unknown } = list;
  if (list.everything) return { key, enforced: "It allows every tool.", gaps: [] };
  const isNamed = (each) => whole.has(each) || scoped.some(({ ability: ability2 }) => ability2 === each) || each === "edit" && paths;
  const granted = NOT_SHELL.filter((each) => isNamed(each) && (nested2 || each !== "spawn"));
  const allow3 = {
    key,
    tools: unique([...granted.flatMap(toolsOf), ...list.granted]),
    commands: whole.has("shell") ? [ANY] : list.commands,
    readingCommands: granted.includes("read"),
    paths
  };
  const tooNarrow = list.parts.filter(({ ability: ability2 }) => ability2 !== "web");
  return {
    key,
    allow: allow3,
    enforced: describeGrant(allow3),
    gaps: [
      ...gap("Unknown, so nothing is granted for", unknown),
      ...gap("No command can match", list.unmatchable),
      ...gap("Codex has no tool that narrow, so nothing is granted for", entriesOf4(tooNarrow)),
      ...gap("Granted without the limit in brackets", entriesOf4(scoped)),
      ...gap("Granted without the setting", unread)
    ],
    rulesOut: { edits: !whole.has("edit"), web: !allow3.tools.includes(WEB_TOOL) },
    unknown
  };
}
function denying(key, list) {
  const { whole, commands, paths, unknown } = list;
  if (list.everything) return allowing(key, sortByMeaning([]));
  const losesShell = whole.has("shell") && list.opensFiles;
  const keepsReading = whole.has("shell") && !losesShell;
  const tools = unique([
    ...losesShell ? [SHELL_TOOL] : [],
    ...["edit", "spawn", "web"].filter((ability2) => whole.has(ability2)).flatMap(toolsOf),
    ...list.tools
  ]);
  const denied = describeDenied({ tools, commands, paths });
  const enforced2 = sentences(
    keepsReading && "The shell is limited to the reading commands.",
    denied && `Denied: ${denied}.`
  );
  const gaps = [
    ...whole.has("read") && !losesShell ? ["Codex reads and searches files through its shell, which still can."] : [],
    ...gap("Unknown, so nothing is denied for", unknown),
    ...gap("No command can match", list.unmatchable),
    ...gap("Codex has no tool that narrow, so nothing is denied for", entriesOf4([...list.parts, ...list.scoped]))
  ];
  return {
    key,
    allow: keepsReading ? { key, tools: [ANY], commands: [], readingCommands: true } : void 0,
    deny: denied ? { ...denyRule(key, tools, commands), paths } : void 0,
    enforced: enforced2 || (gaps.length === 0 ? "It names no tool that Codex has." : void 0),
    gaps,
    rulesOut: {
      edits: whole.has("edit") || Boolean(paths),
      web: tools.includes(WEB_TOOL),
      commands: commands.length > 0
    },
    unknown
  };
}
function toolListRequest(key, value, servers, nested2) {
  const { named, switchedOff, unread } = readToolList(value, servers);
  const granted = named && sortByMeaning(named, servers);
  const denied = denying(key, sortByMeaning(switchedOff, servers));
  if (switchedOff.length > 0 && (!granted || granted.everything)) {
    return { ...denied, enforced: denied.enforced && `${denied.enforced} Every other tool stays on.` };
  }
  const allowed = allowing(key, granted ?? sortByMeaning([]), nested2, unread);
  const { deny: deny2 } = denied;
  if (!deny2) return allowed;
  const rulesOut = { ...allowed.rulesOut, edits: allowed.rulesOut?.edits || denied.rulesOut?.edits };
  return { ...allowed, deny: deny2, enforced: `${allowed.enforced} Denied: ${describeDenied(deny2)}.`, rulesOut };
}
function turnLimit(key, value) {
  const text = asText(value) ?? "";
  if (!/^[1-9]\d{0,8}$/.test(text)) return { key, gaps: ["Its value is not a whole number above 0."] };
  const maxToolCalls = Number(text);
  const gaps = /turn|step|iteration/i.test(key) ? ["A hook sees no turns, and one turn can make several calls."] : [];
  return { key, maxToolCalls, enforced: `At most ${count(maxToolCalls, "tool call")} for each worker.`, gaps };
}
function requestOf({ key, value }, servers, nested2) {
  switch (limitKindOf(key)) {
    case "allow":
      return toolListRequest(key, value, servers, nested2);
    case "deny":
      return denying(key, sortByMeaning(readDeniedTools(value), servers));
    case "turns":
      return turnLimit(key, value);
    case "read-only":
      return saysYes(value) ? readOnlyRequest(key) : { key, gaps: ["Its value is neither true nor false."] };
    case "mode":
      return /^(plan|readonly)$/.test(plainKey(asText(value) ?? "")) ? readOnlyRequest(key) : { key, gaps: ['Only "plan" and "read-only" can be enforced. The worker has the permissions of the run.'] };
    default:
      return { key, gaps: ["Neither a Codex role nor the hook supports it."] };
  }
}
function agentRequests(restrictions, nested2) {
  const isServers = ({ key }) => limitKindOf(key) === "servers";
  const servers = new Map(serverNames(restrictions.find(isServers)?.value).map((name) => [plainKey(name), name]));
  return restrictions.filter((each) => !isServers(each)).map((each) => ({ ...requestOf(each, servers, nested2), place: each.place }));
}
var NOT_SHELL, gap, entriesOf4, serverNames;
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
    init_requests();
    init_tool_limits();
    init_tool_list();
    NOT_SHELL = ["read", "edit", "web", "spawn"];
    gap = (cause, entries) => entries.length > 0 ? [`${cause}: ${quoteAll(entries, 5)}.`] : [];
    entriesOf4 = (list) => list.map(({ entry }) => entry);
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
  if (/^[^(]*,/.test(entry)) return { problem: "it is read as one name", fix: "Give each tool an item of its own." };
  if (entry.includes("(") && !entry.endsWith(")")) {
    return { problem: "its bracket is not closed", fix: "Put the whole item in quotes." };
  }
  const meaning = meaningOf(entry);
  if ("ability" in meaning) return CODEX_NAMES[meaning.ability];
  if (meaning.kind === "tools")
    return { problem: `Codex reports that as ${quoteAll(meaning.tools)}`, fix: "Write it that way." };
  const { name } = splitScope(entry);
  const near = KNOWN_TOOLS.find((tool) => editDistance(name, tool) <= 2);
  if (near) return { problem: "Codex reports no such tool", fix: `The nearest is ${quote(near)}.` };
  const fix = `It has "${SHELL_TOOL}", "${EDIT_TOOL}" and "${MCP_PREFIX}<server>__<tool>".`;
  return { problem: "Codex is not known to report such a tool", fix };
}
function readPolicyEntry(entry, use) {
  const { name, scope } = splitScope(entry);
  if (name !== entry && name.toLowerCase() === SHELL_TOOL.toLowerCase()) {
    if (scope === void 0) return { tool: SHELL_TOOL };
    const problem = whyNeverMatches(scope);
    return problem ? { problem } : { command: scope };
  }
  if (use === "deny" && UNHOOKED_TOOLS.includes(entry.toLowerCase())) return { tool: entry, ...NO_HOOK };
  if (canMatch(entry)) return { tool: entry };
  const meaning = meaningOf(entry);
  if (meaning.kind === "tools" && entry.startsWith(MCP_PREFIX)) return { tool: meaning.tools[0] };
  if (use === "allow" && meaning.kind === "ability" && meaning.ability === "web") return { tool: WEB_TOOL };
  return { tool: entry, ...hintFor(entry) };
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
    NO_HOOK = { problem: "Codex runs no hook for it" };
    CODEX_NAMES = {
      read: {
        problem: `Codex reads files through its shell, which it reports as "${SHELL_TOOL}"`,
        fix: '"read-only: true" leaves a role the commands that read.'
      },
      edit: {
        problem: `Codex reports edits as "${EDIT_TOOL}"`,
        fix: 'Write that, or give the role its paths under "writes".'
      },
      shell: { problem: `Codex reports shell commands as "${SHELL_TOOL}"`, fix: "Write that name." },
      spawn: { problem: `Codex reports spawns under names that match "*${SPAWN_TOOL}"`, fix: "Write that pattern." },
      web: {
        problem: `Codex runs no hook for hosted web search, and reports its own as "${WEB_TOOL}"`,
        fix: "Write that name."
      }
    };
  }
});

// src/policy/tools/policy-requests.ts
function baseRequest({ readOnly, writes }) {
  if (!writes) return readOnly && readOnlyRequest("read-only");
  const reading = readOnlyRequest("writes").allow;
  const paths = writes.value.map(({ value }) => value);
  const allow3 = { ...reading, tools: [...reading.tools, ...paths.length > 0 ? [EDIT_TOOL] : []], paths };
  return { key: "writes", allow: allow3, enforced: describeGrant(allow3), gaps: [] };
}
function allowRequests(asked, entries) {
  const base = baseRequest(asked);
  if (!entries) return base ? [base] : [];
  const key = "allow-tools";
  const tools = toolsIn(entries);
  const allow3 = {
    ...base?.allow ?? { key, readingCommands: false },
    tools: unique([
      ...base?.allow.tools ?? [],
      ...tools.filter((tool) => tool.toLowerCase() !== SHELL_TOOL.toLowerCase())
    ]),
    commands: namesTool(tools, SHELL_TOOL) ? [ANY] : commandsIn(entries)
  };
  const edits = namesTool(tools, EDIT_TOOL);
  const idle = new Set(toolsIn(entries.filter(({ problem }) => problem)));
  const enforced2 = describeGrant({ ...allow3, tools: allow3.tools.filter((tool) => !idle.has(tool)) });
  const added = { key, enforced: enforced2, gaps: gapsIn2(entries) };
  if (!base) return [{ ...added, allow: allow3, rulesOut: { edits: !edits, web: !namesTool(tools, WEB_TOOL) } }];
  if (asked.writes) {
    const enforced3 = `Edits only ${describePaths(allow3.paths)}. Otherwise only reading, and what allow-tools adds.`;
    return [{ ...base, allow: allow3, enforced: enforced3, rulesOut: { edits: true } }, added];
  }
  const readOnly = edits || hasFullShell(allow3) ? { key: base.key, gaps: [`allow-tools adds ${quote(edits ? EDIT_TOOL : SHELL_TOOL)}, which can write.`] } : { key: base.key, enforced: "Only reading, and what allow-tools adds.", gaps: [], rulesOut: { edits: true } };
  return [readOnly, { ...added, allow: allow3 }];
}
function denyRequest(entries) {
  const key = "deny-tools";
  const sound = toolsIn(entries.filter(({ problem }) => !problem));
  const commands = commandsIn(entries);
  const denied = describeDenied({ tools: sound, commands });
  const tools = toolsIn(entries.filter(({ value, tool }) => tool !== value));
  const edits = namesTool(sound, EDIT_TOOL);
  const deny2 = denyRule(key, edits && !namesTool(sound, SHELL_TOOL) ? [...tools, EDIT_TOOL] : tools, commands);
  return {
    key,
    deny: deny2.tools.length + commands.length > 0 ? deny2 : void 0,
    enforced: denied ? `Denied: ${denied}.` : void 0,
    gaps: gapsIn2(entries),
    rulesOut: { edits, web: namesTool(sound, WEB_TOOL), commands: commands.length > 0 }
  };
}
function problemsOf(allowed, denied, writes) {
  return [
    ...globProblems(writes.map(({ value }) => value)).map(
      ({ index, problem, fix }) => error2("invalid_policy", problem, fix, writes[index]?.place)
    ),
    ...allowed.flatMap(
      ({ value, problem, fix = "", place }) => problem ? warning2("unknown_tool", `Allowing ${quote(value)} grants nothing: ${problem}.`, fix, place) : []
    ),
    ...denied.flatMap(
      ({ value, problem, fix = "", place }) => problem ? warning2("policy_not_enforced", `Denying ${quote(value)} is not enforced: ${problem}.`, fix, place) : []
    )
  ];
}
function policyRequests(asked, keeps) {
  const allowed = asked.allowTools?.value.map((entry) => ({ ...entry, ...readPolicyEntry(entry.value, "allow") }));
  const denied = asked.denyTools.map(
    (entry) => keeps.includes(withoutNamespace(entry.value.toLowerCase())) ? { ...entry, problem: "the main agent always keeps the tools that start and await workers" } : { ...entry, ...readPolicyEntry(entry.value, "deny") }
  );
  return {
    value: [...allowRequests(asked, allowed), ...denied.length > 0 ? [denyRequest(denied)] : []],
    diagnostics: problemsOf(allowed ?? [], denied, asked.writes?.value ?? [])
  };
}
var toolsIn, commandsIn, gapsIn2;
var init_policy_requests = __esm({
  "src/policy/tools/policy-requests.ts"() {
    "use strict";
    init_tool_names();
    init_diagnostics();
    init_globs_companion();
    init_phrases();
    init_values();
    init_describe();
    init_policy_entries();
    init_requests();
    init_tool_limits();
    toolsIn = (entries) => unique(entries.flatMap(({ tool }) => tool ?? []));
    commandsIn = (entries) => unique(entries.flatMap(({ command }) => command ?? []));
    gapsIn2 = (entries) => entries.flatMap(({ value, problem }) => problem ? `${quote(value)}: ${problem}.` : []);
  }
});

// src/policy/tools/compile.ts
function compileToolLimits(agents, settings) {
  const declared = new Map(agents.map((agent) => [agent.name, declaredBy(agent, settings)]));
  const problems2 = [];
  const roles = unique([...declared.keys(), ...settings.roles.keys()]).map((role) => {
    const isMain = role === MAIN;
    const asked = settings.roles.get(role) ?? NO_POLICY;
    const value = take(problems2, policyRequests(asked, isMain ? MAIN_AGENT_TOOLS : []));
    const own = (declared.get(role) ?? []).map((request) => settings.enforcesDeclared ? request : unapplied(request));
    const denyTools = asked.denyTools.map((entry) => entry.value);
    const joined = joinRequests([...own, ...value], { ...settings, denyTools, nested: settings.nested && !isMain });
    if (isMain && value.length > 0) joined.toolLimits = withDelegation(joined.toolLimits);
    return [role, settings.hasHook ? joined : { limits: joined.limits.map(withoutHook) }];
  });
  const requests = [...declared.values()].flat();
  const diagnostics = uniqueBy(problems2, JSON.stringify);
  append(diagnostics, restrictionsNotApplied(requests, settings.enforcesDeclared));
  if (settings.enforcesDeclared)
    append(diagnostics, [...unknownTools(requests), ...requests.flatMap(unmatchablePaths)]);
  if (!settings.hasHook && agents.length > 0) append(diagnostics, hookNeeded(requests, settings));
  return { value: new Map(roles), diagnostics };
}
function restrictionsNotApplied(requests, enforces) {
  const unmet = requests.filter((request) => !request.enforced || !enforces && isEnforceable(request));
  const [first] = unmet;
  if (!first) return [];
  const waiting = unmet.filter(isEnforceable);
  const impossible = unmet.filter((request) => !isEnforceable(request));
  const problem = sentences(
    `A Codex role cannot carry ${keysOf(unmet)}, declared by ${agentsOf(unmet)}.`,
    waiting.length > 0 && "Those workers have the main agent's tools and permissions.",
    impossible.length > 0 && `The hook cannot enforce ${keysOf(impossible)} as written.`
  );
  const fix = sentences(
    waiting.length > 0 && `To have the hook enforce ${keysOf(waiting)}, remove ${WARN_LINE} from the policy.`,
    impossible.length > 0 && "Each role's limits in the report say what cannot be enforced, and why."
  );
  return [warning2("restriction_not_applied", problem, fix, first.place)];
}
function unknownTools(requests) {
  const affected = requests.filter(({ unknown = [] }) => unknown.length > 0);
  const [first] = affected;
  if (!first) return [];
  const names = unique(affected.flatMap(({ unknown = [] }) => unknown));
  const problem = `Unknown tool names grant and deny nothing: ${quoteAll(names)}, in ${agentsOf(affected)}.`;
  const fix = 'Write a tool of an MCP server as "server/tool", and all of them as "server/*".';
  return [warning2("unknown_tool", problem, fix, first.place)];
}
function hookNeeded(requests, { roles, enforcesDeclared, writes }) {
  const asked = [...roles.values()];
  const remove = "take that line out of the policy";
  const needs = [
    ["read-only", asked.find(({ readOnly }) => readOnly)?.readOnly, remove],
    ["allow-tools", asked.find(({ allowTools }) => allowTools)?.allowTools?.place, remove],
    ["A role's writes", asked.find((each) => each.writes)?.writes?.place, remove],
    [
      "A limit that an agent declares",
      enforcesDeclared ? requests.find(isEnforceable)?.place : void 0,
      `set ${WARN_LINE} in the policy`
    ]
  ];
  const problem = (key) => `${key} has no effect without the hook.`;
  return [
    ...needs.flatMap(
      ([key, place, fix]) => place ? (writes ? warning2 : error2)("policy_not_enforced", problem(key), `Turn the hook on, or ${fix}.`, place) : []
    ),
    ...asked.some(({ denyTools }) => denyTools.length > 0) ? [warning2("policy_not_enforced", problem("deny-tools"), "Turn the hook on.")] : []
  ];
}
var WARN_LINE, NO_POLICY, declaredBy, withDelegation, unapplied, withoutHook, keysOf, agentsOf, unmatchablePaths;
var init_compile = __esm({
  "src/policy/tools/compile.ts"() {
    "use strict";
    init_surfaces();
    init_tool_names();
    init_diagnostics();
    init_globs_companion();
    init_role();
    init_phrases();
    init_values();
    init_agent_requests();
    init_policy_requests();
    init_requests();
    WARN_LINE = '"declared-limits: warn"';
    NO_POLICY = { denyTools: [] };
    declaredBy = ({ name, restrictions }, { nested: nested2 }) => agentRequests(restrictions, nested2).map((request) => ({ ...request, role: name }));
    withDelegation = ({ allow: allow3, deny: deny2 } = { allow: [], deny: [] }) => ({
      allow: allow3.map((rule) => ({
        ...rule,
        tools: unique([...rule.tools, ...DELEGATION_TOOLS.filter((tool) => tool !== RESUME_TOOL)])
      })),
      deny: deny2,
      keeps: MAIN_AGENT_TOOLS
    });
    unapplied = (request) => isEnforceable(request) ? { key: request.key, gaps: [`To enforce it, remove ${WARN_LINE} from the policy.`] } : request;
    withoutHook = (limit) => limit.status === "not_enforced" ? limit : { key: limit.key, status: "not_enforced", detail: "The hook is off." };
    keysOf = (requests) => quoteAll(unique(requests.map(({ key }) => key)).sort());
    agentsOf = (requests) => count(unique(requests.map(({ role }) => role)).length, "agent");
    unmatchablePaths = ({ allow: allow3, deny: deny2, place }) => [allow3, deny2].flatMap((rule) => globProblems(rule?.paths ?? [])).map(({ problem, fix }) => error2("invalid_frontmatter", problem, fix, place));
  }
});

// src/policy/rules/tool-limits.ts
function listIn(section, key) {
  const place = section.value(key) ? section.place(key) : void 0;
  return place && { value: section.texts(key), place };
}
function askedIn(section) {
  const readOnly = section.flag("read-only") ? section.place("read-only") : void 0;
  const refusesDefault = readOnly && section.isOwn("read-only") && !section.isOwn("writes");
  return {
    readOnly,
    writes: refusesDefault ? void 0 : listIn(section, "writes"),
    allowTools: listIn(section, "allow-tools"),
    // These add up, so that denying a role one more tool cannot give it another back.
    denyTools: section.allTexts("deny-tools")
  };
}
function briefing2(rules, { writes }, { directory }) {
  const limits2 = allLimits(rules);
  return [
    ...describeLimits(limits2),
    (writes || hasPaths(limits2)) && `Paths start at ${quote(directory)}. Write a patch's paths relative to it, and give each patch a call of its own.`
  ];
}
var mainLimitsOf, toolLimits;
var init_tool_limits2 = __esm({
  "src/policy/rules/tool-limits.ts"() {
    "use strict";
    init_tool_names();
    init_diagnostics();
    init_stored_change();
    init_phrases();
    init_values();
    init_phrases2();
    init_policy();
    init_check2();
    init_compile();
    init_describe();
    init_tool_limits();
    mainLimitsOf = (whole) => policiesOf(whole).flatMap(({ mainLimits = [], isOrg }) => isOrg ? mainLimits.map(setByOrg) : mainLimits);
    toolLimits = {
      keys: {
        "declared-limits": {
          description: "Whether the hook enforces the tools and limits that the agents declare.",
          enum: ["warn", "enforce"],
          default: "enforce"
        }
      },
      roleKeys: {
        "read-only": { description: "Limits the role's workers to reading.", type: "boolean" },
        writes: {
          description: "Limits the role's workers to reading, and to editing these paths: globs, where ! excludes.",
          type: "array",
          items: { type: "string" }
        },
        "allow-tools": {
          description: "All that the role's workers may call, or what is added to read-only or writes: Codex's names of tools, and Bash(command:*).",
          type: "array",
          items: { type: "string" }
        },
        "deny-tools": {
          description: "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.",
          type: ["array", "null"],
          items: { type: "string" }
        }
      },
      mainKeys: ["read-only", "writes", "allow-tools", "deny-tools"],
      read({ policy, section, org, roles, main: main2, agents, hasHook, diagnostics }) {
        const asked = new Map([main2, ...roles].map((role) => [role.rules.name, askedIn(role.section)]));
        const enforcesDeclared = section.word("declared-limits") !== "warn" || org?.word("declared-limits") === "enforce";
        const writes = listIn(section, "writes")?.value.map(({ value }) => value);
        const settings = { roles: asked, enforcesDeclared, nested: policy.nested, hasHook, writes };
        const compiled = take(diagnostics, compileToolLimits(agents, settings));
        for (const { rules, limits: limits2 } of [main2, ...roles]) {
          const own = compiled.get(rules.name);
          rules.denyTools = unique(asked.get(rules.name)?.denyTools.map(({ value }) => value) ?? []);
          rules.toolLimits = own?.toolLimits;
          if (own?.maxToolCalls !== void 0) {
            rules.maxToolCalls = Math.min(own.maxToolCalls, rules.maxToolCalls ?? Infinity);
          }
          limits2.unshift(...own?.limits ?? []);
        }
        if (main2.limits.length > 0) policy.mainLimits = main2.limits;
      },
      needsEveryCall: (policy) => Boolean(policy.writes) || [policy.main, ...policy.roles].some((rules) => rules?.toolLimits || rules?.denyTools.length),
      briefMain: (policy, captured) => briefing2(policy.main, policy, captured),
      briefWorker: briefing2,
      onCall({ payload, policy: { writes }, captured: { directory, change }, rules }) {
        const isBriefed = rules?.covers && payload.tool === SHELL_TOOL && printsDiff(commandOf(payload.input) ?? "", change);
        const limits2 = { ...allLimits(rules), ...isBriefed && { allow: [] } };
        const checked = checkToolCall(limits2, payload.tool, payload.input) ?? checkPaths(limits2, { writes, directory }, payload);
        if (checked && "command" in checked) return { input: { ...payload.input, ...checked } };
        return checked && { reason: "tool", rule: checked.key, text: checked.text };
      },
      inspect: async ({ policy }) => ({ value: { mainLimits: mainLimitsOf(policy) }, diagnostics: [] })
    };
  }
});

// src/policy/rules/worker-limits.ts
function statusOf2(key, max, hasHook, gap2) {
  if (max === void 0) return [];
  if (!hasHook)
    return [{ key, status: "not_enforced", detail: `The hook is off. verify reports a worker past ${max}.` }];
  const detail = `Past ${max}, a worker is denied further tools.`;
  return [gap2 ? { key, status: "partial", detail: `${detail} ${gap2}` } : { key, status: "enforced", detail }];
}
function* diagnosticsOf2(rules, workers, hitOf, { placeOf: placeOf2, hasHook }) {
  const place = placeOf2(rules.name);
  const whom = (some) => `${nameWorkers(some)} of ${quote(rules.name)}`;
  for (const [key, max] of Object.entries(limitsOf(rules))) {
    const limited = workers.filter((worker) => hitOf(worker, key));
    if (limited.length === 0) continue;
    const cut = limited.filter((worker) => hitOf(worker, key)?.cutShort).length;
    const problem = `${whom(limited)} went past ${key} of ${max}. ${consequence(cut, limited.length, hasHook)}`;
    yield warning2("worker_limited", problem, `If the task needs more, raise ${key}.`, place);
  }
  const unsure = rules.maxTokens === void 0 ? [] : workers.filter((worker) => !hitOf(worker, "max-tokens"));
  for (const [gap2, some] of groupBy(unsure, (worker) => worker.account.gap)) {
    const short = some.filter(({ account }) => account.dropped > 0);
    const { dropped } = totalOf(short.map(({ account }) => account));
    if (gap2) yield notJudged("max-tokens", whom(some), GAPS[gap2], place);
    else if (dropped > 0) yield usageIncomplete("max-tokens", whom(short), dropped, place);
  }
}
function consequence(cut, all, hasHook) {
  if (cut > 0) return `The hook denied further tools${cut < all ? ` to ${cut} of them` : ""}, so work may be missing.`;
  return hasHook ? "There was no further call for the hook to deny." : "Turn the hook on to cut such a worker short.";
}
var limitsOf, workerLimits;
var init_worker_limits = __esm({
  "src/policy/rules/worker-limits.ts"() {
    "use strict";
    init_diagnostics();
    init_account();
    init_phrases();
    init_values();
    init_over_limit();
    init_phrases2();
    init_policy();
    limitsOf = (rules) => ({
      "max-tool-calls": rules.maxToolCalls,
      "max-tokens": rules.maxTokens,
      "max-seconds": rules.maxSeconds
    });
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
        for (const { rules, section, limits: limits2 } of roles) {
          rules.maxTokens = section.number("max-tokens");
          rules.maxToolCalls = section.number("max-tool-calls");
          rules.maxSeconds = section.number("max-seconds");
          limits2.push(
            ...statusOf2("max-tool-calls", rules.maxToolCalls, hasHook),
            ...statusOf2("max-tokens", rules.maxTokens, hasHook, "A response that is under way cannot be stopped."),
            ...statusOf2(
              "max-seconds",
              rules.maxSeconds,
              hasHook,
              "A response or a command that is under way cannot be stopped."
            )
          );
        }
      },
      needsEveryCall: ({ roles }) => roles.some(hasWorkerLimit),
      briefWorker(rules) {
        const most = amounts(limitsOf(rules));
        return [
          most && `You may use at most ${most}. Past that, every tool is denied, and you must answer with what you have.`
        ];
      },
      onCall({ policy, payload, call, rules, run }) {
        const isLimited = call.caller !== null && hasWorkerLimit(rules);
        const [passed3] = isLimited ? exceededWorkerLimits(rules, run().usedBy(payload.thread)) : [];
        if (passed3) {
          const text = `You have reached your limit of ${amountOf(passed3)}. ${finishNow(call.caller)}`;
          return { reason: "worker_limit", limit: passed3.key, text };
        }
        const max = rules?.maxTokens ?? rulesOf(policy, call.spawn?.role ?? null)?.maxTokens;
        return max === void 0 || run().hasRollouts ? void 0 : uncountableDenial({ key: "max-tokens", max }, call.caller);
      },
      *find(finished) {
        const { policy, activity } = finished;
        const hits = limitsHit(activity, policy);
        const hitOf = (worker, key) => hits.get(worker)?.find((hit) => hit.key === key && !hit.isBudget && hit.by === attributionOf(policy));
        for (const [role, workers] of groupBy(activity.workers, (worker) => worker.role)) {
          const rules = rulesOf(policy, role);
          if (rules) yield* diagnosticsOf2(rules, workers, hitOf, finished);
        }
      }
    };
  }
});

// src/policy/rules/list.ts
var RULES;
var init_list2 = __esm({
  "src/policy/rules/list.ts"() {
    "use strict";
    init_after();
    init_allow();
    init_answer();
    init_budget();
    init_covers();
    init_deadline();
    init_dismiss();
    init_fail_at();
    init_fail_on();
    init_for_each();
    init_fork_history();
    init_hard_stop();
    init_max_failed();
    init_max_parallel();
    init_max_spawns();
    init_models();
    init_nested();
    init_require();
    init_run_writes();
    init_tool_limits2();
    init_worker_limits();
    RULES = [
      nested,
      allow,
      forkHistory,
      after,
      // A spawn that reaches this rule counts against the cap, so every other rule that can deny a spawn comes first.
      maxSpawns,
      required,
      answer,
      failAt,
      dismiss,
      covers,
      forEach,
      maxParallel,
      maxFailed,
      budget,
      deadline,
      hardStop,
      workerLimits,
      toolLimits,
      models,
      failOn,
      runWrites
    ];
  }
});

// src/policy/policy.schema.ts
var gathered, closed, ROLE, mainKeys, policy_schema_default;
var init_policy_schema = __esm({
  "src/policy/policy.schema.ts"() {
    "use strict";
    init_role();
    init_list2();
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

// src/config/misplaced.ts
var misplaced_exports = {};
__export(misplaced_exports, {
  checkAliasesInput: () => checkAliasesInput,
  settingsAsAliases: () => settingsAsAliases,
  whyKeyIsRefused: () => whyKeyIsRefused
});
function whyKeyIsRefused(key) {
  if (ABOVE_THE_FILE.includes(key)) return "A pull request can change this file. Give it as an input or a flag.";
  if (key === "policy-file") return 'Write the policy under "policy", or give the file as an input.';
  if (OTHER_INPUTS.includes(key)) return "Give it as an input or a flag.";
  if (Object.hasOwn(policy_schema_default.properties, key) && key !== "require") return 'It belongs under "policy".';
  if (key in config_schema_default.properties || !FOR_INPUTS_ONLY.test(key) || key.startsWith("max-")) return void 0;
  return "A pull request can change this file, so it can name no URL, key, header, command or home. Give those as inputs or flags.";
}
function settingsAsAliases({ value, placeOf: placeOf2 }, code) {
  return Object.keys(asMapping(value)).flatMap((name) => {
    const key = name.toLowerCase().replaceAll("_", "-");
    const [owner, fix] = SETTINGS2.find(([, , keys]) => keys.includes(key)) ?? [];
    return fix ? error2(code, `${quote(name)} is ${owner}, but it is under "aliases".`, fix, placeOf2(name)) : [];
  });
}
function checkAliasesInput(text) {
  const document = unlessRefused(() => parseYamlInput(text, "invalid_aliases"));
  if (!document) return [];
  return settingsAsAliases(document, "invalid_aliases").map((each) => inInput("aliases", each));
}
var FOR_INPUTS_ONLY, ABOVE_THE_FILE, OTHER_INPUTS, SETTINGS2;
var init_misplaced = __esm({
  "src/config/misplaced.ts"() {
    "use strict";
    init_diagnostics();
    init_policy_schema();
    init_phrases();
    init_yaml_input();
    init_values();
    init_config_schema();
    init_inputs();
    FOR_INPUTS_ONLY = /key|token|secret|header|command|home|url/i;
    ABOVE_THE_FILE = ["rules-from", "org-policy", "base"];
    OTHER_INPUTS = ["hook", "verify", "live", "sarif", "memory", "transcript", "mode", "working-directory"];
    SETTINGS2 = [
      ["a key of the config file", "Unindent it.", Object.keys(config_schema_default.properties)],
      ["a key of the policy", 'Move it under "policy".', Object.keys(policy_schema_default.properties)],
      ["a rule for a role", 'Move it under its role in "policy".', Object.keys(policy_schema_default.definitions.rules.properties)],
      ["an input", 'Give it beside "aliases", as an input or a flag.', INPUT_NAMES.filter((name) => name.includes("-"))]
    ];
  }
});

// src/policy/schema-errors.ts
function schemaErrors({ value, placeOf: placeOf2 }, schema) {
  if (value === null || schema.validate(value)) return [];
  const byPath = /* @__PURE__ */ new Map();
  for (const problem of schema.validate.errors ?? []) {
    const { path: path4, text, fix = "" } = explain(problem, schema);
    const key = JSON.stringify(path4);
    if (!byPath.has(key)) byPath.set(key, error2(schema.code, text, fix, placeOf2(...path4)));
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
  const below = keys.find((each) => keysAt(root, [...path4, each]).includes(key));
  if (below) return `It belongs under ${quote(below)}.`;
  if (keysAt(root, []).includes(key)) return "It belongs at the top level.";
  const isOpposite = (other) => OPPOSITES.some(([one, opposite]) => one.test(key) && opposite.test(other));
  return didYouMean(
    key,
    keys.filter((other) => !isOpposite(other))
  ).trim();
}
function explain(problem, { json, subject, elsewhere }) {
  const path4 = pointerParts(problem.instancePath);
  const node = schemaAt(json, path4);
  const name = path4.length > 0 ? quote(path4.join(".")) : subject;
  if (problem.keyword === "additionalProperties") {
    const key = String(problem.params.additionalProperty);
    const fix = elsewhere?.(key) ?? hintFor2(key, json, path4);
    return { path: [...path4, key], text: `${subject} has no key ${quote(key)} here.`, fix };
  }
  if (problem.keyword === "required") {
    return {
      path: [...path4, problem.params.missingProperty],
      text: `${name} needs the key ${quote(problem.params.missingProperty)}.`
    };
  }
  return { path: path4, text: `${name} must be ${asText(node.$comment) ?? expectation(problem, node)}.` };
}
function expectation({ keyword, params }, node) {
  if (node.enum) return `one of ${quoteAll(asList(node.enum).map(String))}`;
  if (keyword === "minimum") return `${params.limit} or more`;
  if (keyword === "exclusiveMinimum") return `more than ${params.limit}`;
  if (keyword === "maximum") return `${params.limit} or less`;
  if (keyword === "minItems" || keyword === "minLength") return "filled in, or left out";
  return TYPE_NAMES[String(asList(node.type)[0])] ?? "written as the JSON Schema says";
}
var TYPE_NAMES, keysAt, DENYING, ALLOWING, OPPOSITES;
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
  readConfigFile: () => readConfigFile
});
function readConfigFile(source, project) {
  const { value = {}, diagnostics } = collect((sink) => settingsIn(source, project, sink));
  const unquoted2 = /^ *(-|[\w-]+:) +(\[(.*[ ,[])?)?[!*]/m.test(source.text);
  const withHint = (each) => unquoted2 && each.message.includes("not valid YAML") ? reworded(each, each.problem, `${each.fix} A path that starts with ! or * needs quotes.`.trim()) : each;
  return { value, diagnostics: diagnostics.map(withHint) };
}
function settingsIn(source, project, diagnostics) {
  const { file } = source.placeAt(0);
  const parse3 = (typed) => parseYaml(source.text, { code: "invalid_config", placeOfLine: (line) => ({ file, line }), typed });
  const document = parse3(false);
  const { placeOf: placeOf2 } = document;
  const values = asMapping(document.value);
  append(diagnostics, shapeErrors(document));
  const part2 = (key, whole = document) => key in values ? { value: asMapping(whole.value)[key], placeOf: (...path4) => placeOf2(key, ...path4) } : void 0;
  const aliases = part2("aliases");
  if (aliases) append(diagnostics, settingsAsAliases(aliases, "invalid_config"));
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
    aliases,
    prices: part2("prices"),
    policy: "policy" in values ? part2("policy", parse3(true)) : void 0
  };
}
function shapeErrors({ value, placeOf: placeOf2 }) {
  if (!isMapping(value)) return schemaErrors({ value, placeOf: placeOf2 }, SCHEMA);
  const refused = Object.keys(value).flatMap((key) => {
    const why = whyKeyIsRefused(key);
    return why ? error2("invalid_config", `The config file cannot contain ${quote(key)}.`, why, placeOf2(key)) : [];
  });
  const others = Object.entries(value).filter(([key]) => !READ_ELSEWHERE.includes(key) && !whyKeyIsRefused(key)).map(([key, each]) => [key, key === "provider" && typeof each === "string" ? each.trim().toLowerCase() : each]);
  return [...refused, ...schemaErrors({ value: Object.fromEntries(others), placeOf: placeOf2 }, SCHEMA)];
}
function whyNotAPath(key, written, project) {
  if (/^!?[a-z][a-z\d+.-]*:\/\//i.test(written)) {
    return `${key} names a URL, which was not requested. A pull request can change this file, and the key would go there. Give a URL as the catalog input or flag.`;
  }
  const path4 = written.replace(/^!/, "");
  const isPlainRelative = !/^[/~]/.test(path4) && !/[{(,|]\.{0,2}\/|[{(,|]\.\.[,|)}]|\\/.test(path4);
  if (isPlainRelative && isWithin(project.root, project.resolve(path4))) return void 0;
  return `${key} names ${quote(written)}, which is not a plain relative path within the repository. Write it with forward slashes, or give it as an input or a flag.`;
}
var import_config_schema3, SCHEMA, READ_ELSEWHERE;
var init_file = __esm({
  "src/config/file.ts"() {
    "use strict";
    init_diagnostics();
    init_paths();
    init_schema_errors();
    init_severities();
    init_phrases();
    init_yaml();
    init_values();
    init_config_schema();
    import_config_schema3 = __toESM(require_config_schema(), 1);
    init_misplaced();
    SCHEMA = { json: config_schema_default, validate: import_config_schema3.default, code: "invalid_config", subject: "The config file" };
    READ_ELSEWHERE = ["aliases", "policy", "prices"];
  }
});

// src/policy/section.ts
var PolicySection;
var init_section = __esm({
  "src/policy/section.ts"() {
    "use strict";
    init_values();
    PolicySection = class {
      constructor(document, paths = [[]]) {
        this.document = document;
        this.paths = paths;
      }
      document;
      paths;
      value(key) {
        return this.at(this.pathOf(key));
      }
      number(key) {
        const value = this.value(key);
        return typeof value === "number" ? value : void 0;
      }
      /** One of a few words, in lower case. */
      word(key) {
        return asText(this.value(key))?.toLowerCase();
      }
      flag(key) {
        const value = this.value(key);
        return typeof value === "boolean" ? value : void 0;
      }
      /** Whether the key is set under the role itself, and not under `defaults`. */
      isOwn(key) {
        return this.at([...this.paths[0] ?? [], key]) !== void 0;
      }
      /** The items of a list. */
      list(key) {
        return this.texts(key).map(({ value }) => value);
      }
      /** The same, each with its place. */
      texts(key) {
        return this.textsAt(this.pathOf(key));
      }
      /** The items under `defaults` and then the role's own, for a list that adds up. */
      allTexts(key) {
        return this.paths.toReversed().flatMap((path4) => this.textsAt([...path4, key]));
      }
      /** A key's value as a document of its own. */
      part(key) {
        return { value: this.value(key), placeOf: (...path4) => this.document.placeOf(...this.pathOf(key), ...path4) };
      }
      /** Undefined when there is no document. */
      place(key, ...below) {
        return this.document.value === null ? void 0 : this.document.placeOf(...this.pathOf(key), ...below);
      }
      pathOf(key) {
        const paths = this.paths.map((path4) => [...path4, key]);
        return paths.find((path4) => this.at(path4) !== void 0) ?? paths[0] ?? [];
      }
      at(path4) {
        const step = (at, key) => Object.hasOwn(asMapping(at), key) ? asMapping(at)[key] : void 0;
        return path4.reduce(step, this.document.value);
      }
      textsAt(path4) {
        return asList(this.at(path4)).flatMap(
          (item2, index) => typeof item2 === "string" ? { value: item2.trim(), place: this.document.placeOf(...path4, index) } : []
        );
      }
    };
  }
});

// src/config/policy-file.ts
var policy_file_exports = {};
__export(policy_file_exports, {
  readPolicyFile: () => readPolicyFile,
  withOrgPolicy: () => withOrgPolicy
});
function readPolicyFile(project, path4) {
  const source = project.read(project.locate(project.resolve(path4)));
  const { file } = source.placeAt(0);
  return parseYaml(source.text, { code: "invalid_policy", placeOfLine: (line) => ({ file, line }), typed: true });
}
function withOrgPolicy(config) {
  if (config.orgPolicy === void 0) return config;
  if (config.verify === "off") {
    const problem = "With verify off, nothing would check the run against the organisation's policy.";
    const fix = "Set verify to fail, or to warn, under which only that policy fails the job.";
    throw new Refusal("policy_not_enforced", problem, fix);
  }
  const orgDocument = readPolicyFile(config.rules, config.orgPolicy);
  if (orgDocument.value === null) {
    const fix = 'Check the step that writes it. To set no rules on purpose, write "{}".';
    throw new Refusal("invalid_policy", "The organisation's policy is empty.", fix, orgDocument.placeOf());
  }
  const orgFailOn = failOnIn(new PolicySection(orgDocument)).map(({ value }) => value);
  return { ...config, orgDocument, severities: { ...config.severities, orgFailOn } };
}
var init_policy_file = __esm({
  "src/config/policy-file.ts"() {
    "use strict";
    init_diagnostics();
    init_fail_on();
    init_section();
    init_yaml();
  }
});

// src/git/base.ts
async function findCommit(repository, name) {
  if (name.startsWith("-")) return void 0;
  const { stdout } = await git(repository, ["rev-parse", "--verify", "--quiet", `${name}^{commit}`]);
  return /^[\da-f]{40,64}$/.exec(stdout.trim())?.[0];
}
async function findRef(repository, ref) {
  return await findCommit(repository, `refs/remotes/${ref}`) ?? await findCommit(repository, ref) ?? (ref.startsWith("HEAD") ? void 0 : findCommit(repository, `refs/remotes/origin/${ref}`));
}
async function refuseTagOverBranch(repository, ref, commit, user) {
  if (await findCommit(repository, `refs/tags/${ref}`) !== commit) return;
  for (const branch of [`refs/remotes/origin/${ref}`, `refs/heads/${ref}`]) {
    if ((await findCommit(repository, branch) ?? commit) === commit) continue;
    const problem = `${user} needs the commit ${quote(ref)}, but a tag and a branch have that name.`;
    throw noBase(problem, `Write ${quote(branch)} or ${quote(`refs/tags/${ref}`)}.`);
  }
}
async function findBase(repository, { base, head }) {
  const isMergeCommit = head !== void 0 && await findCommit(repository, "HEAD^2") === head;
  return isMergeCommit ? findCommit(repository, "HEAD^1") : base && findRef(repository, base);
}
async function unavailable(repository, ref, user) {
  const shallow = await git(repository, ["rev-parse", "--is-shallow-repository"]);
  if (!shallow.ok) {
    const problem2 = `${user} needs a git checkout, but git says: ${quote(shallow.reason, 400)}.`;
    return noBase(problem2, shallow.fix ?? "Run actions/checkout before this step.");
  }
  const wanted = ref === void 0 ? "the pull request's base" : `the commit ${quote(ref)}`;
  const problem = `${user} needs ${wanted}, which this clone lacks.`;
  if (shallow.stdout.trim() !== "true") return noBase(problem, "Check its name, or fetch it.");
  const { GITHUB_REF = "", GITHUB_SHA } = repository.variables;
  const needsParent = ref === void 0 && /^refs\/pull\/\d+\/merge$/.test(GITHUB_REF) && pullRequestOf(repository.variables)?.head !== void 0 && await findCommit(repository, "HEAD") === GITHUB_SHA;
  return noBase(problem, needsParent ? 'Set "fetch-depth: 2" on actions/checkout.' : FETCH_ALL);
}
async function resolveBase(repository, ref, user) {
  const pullRequest = pullRequestOf(repository.variables);
  if (ref === void 0 && !pullRequest?.base) {
    const why = pullRequest ? "this job's event names none" : "this is not the job of a pull request";
    const problem = `${user} needs a base, and ${why}.`;
    throw noBase(problem, 'Name one with "base", such as "origin/main".');
  }
  const commit = await (ref === void 0 ? pullRequest && findBase(repository, pullRequest) : findRef(repository, ref));
  if (!commit) throw await unavailable(repository, ref, user);
  if (ref !== void 0) await refuseTagOverBranch(repository, ref, commit, user);
  return commit;
}
var FETCH_ALL, noBase;
var init_base = __esm({
  "src/git/base.ts"() {
    "use strict";
    init_diagnostics();
    init_event();
    init_phrases();
    init_git();
    FETCH_ALL = 'Set "fetch-depth: 0" on actions/checkout, or run "git fetch --unshallow".';
    noBase = (problem, fix) => new Refusal("base_unavailable", problem, fix);
  }
});

// src/git/tree.ts
var import_node_path17, SUBMODULE_MODE, KINDS, MOST_SINGLE_LISTINGS, Tree;
var init_tree = __esm({
  "src/git/tree.ts"() {
    "use strict";
    import_node_path17 = require("node:path");
    init_paths();
    init_phrases();
    init_base();
    init_git();
    SUBMODULE_MODE = "160000";
    KINDS = { "040000": "folder", "120000": "link", [SUBMODULE_MODE]: "folder" };
    MOST_SINGLE_LISTINGS = 100;
    Tree = class {
      constructor(repository, commit) {
        this.repository = repository;
        this.commit = commit;
      }
      repository;
      commit;
      folders = /* @__PURE__ */ new Map();
      isWhole = false;
      at(path4) {
        const root = this.repository.directory;
        if (path4 === root) return { kind: "folder", id: this.commit };
        return isWithin(root, path4) ? this.entriesIn((0, import_node_path17.dirname)(path4))?.get((0, import_node_path17.basename)(path4)) : void 0;
      }
      /** Keyed by name. Undefined if the path is not a folder of the commit. */
      entriesIn(folder) {
        if (this.isWhole || this.folders.has(folder)) return this.folders.get(folder);
        const entry = this.at(folder);
        if (entry?.kind !== "folder" || entry.isSubmodule) return void 0;
        if (this.folders.size < MOST_SINGLE_LISTINGS) this.list(folder, [entry.id]);
        else if (!this.isWhole) {
          this.list(this.repository.directory, ["-r", "-t", this.commit]);
          this.isWhole = true;
        }
        return this.folders.get(folder);
      }
      list(start, args) {
        const { error: error3, status, stdout, stderr } = gitSync(this.repository, ["ls-tree", "-z", ...args], Infinity);
        if (status !== 0) {
          const reason = quote(error3?.message ?? stderr.toString().trim(), 400);
          throw noBase(`The files of the commit ${this.commit} cannot be listed: ${reason}.`, "Fetch the whole commit.");
        }
        this.folders.set(start, /* @__PURE__ */ new Map());
        for (const [, mode2 = "", id = "", name = ""] of stdout.toString().matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)) {
          const folder = (0, import_node_path17.join)(start, (0, import_node_path17.dirname)(name));
          const entries = this.folders.get(folder) ?? /* @__PURE__ */ new Map();
          entries.set((0, import_node_path17.basename)(name), { kind: KINDS[mode2] ?? "file", id, isSubmodule: mode2 === SUBMODULE_MODE });
          this.folders.set(folder, entries);
        }
      }
    };
  }
});

// src/git/commit.ts
var import_node_fs10, import_node_path18, MOST_LINKS2, failure, filesOfCommit, CommitFiles;
var init_commit = __esm({
  "src/git/commit.ts"() {
    "use strict";
    import_node_fs10 = require("node:fs");
    import_node_path18 = require("node:path");
    init_diagnostics();
    init_file_system();
    init_paths();
    init_read();
    init_input_limits();
    init_phrases();
    init_git();
    init_tree();
    MOST_LINKS2 = 40;
    failure = (code) => Object.assign(new Error(code), { code });
    filesOfCommit = (repository, commit, whenMissing) => new CommitFiles(repository, new Tree(repository, commit), whenMissing);
    CommitFiles = class {
      constructor(repository, tree, whenMissing) {
        this.repository = repository;
        this.tree = tree;
        this.whenMissing = whenMissing;
        this.root = repository.directory;
      }
      repository;
      tree;
      whenMissing;
      root;
      blobs = /* @__PURE__ */ new Map();
      kindAt(path4) {
        try {
          return this.kindOfReal(this.inRealFolder(path4, { links: 0 }));
        } catch (thrown) {
          if (thrown instanceof Refusal) throw thrown;
          return void 0;
        }
      }
      /** Step by step, since a link outside the repository may lead into it, and one inside may lead out. */
      realPath(path4, followed = { links: 0 }) {
        const at = this.inRealFolder(path4, followed);
        const kind = this.kindOfReal(at);
        if (!kind) throw failure("ENOENT");
        const entry = this.tree.at(at);
        if (kind !== "link") return entry ? at : DISK.realPath(at);
        if (++followed.links > MOST_LINKS2) throw failure("ELOOP");
        const target = entry ? this.read(at, at, LIMITS.file).toString() : (0, import_node_fs10.readlinkSync)(at);
        return this.realPath((0, import_node_path18.isAbsolute)(target) ? target : `${(0, import_node_path18.dirname)(at)}/${target}`, followed);
      }
      list(folder) {
        const entry = this.tree.at(folder);
        if (!entry) return DISK.list(folder);
        if (entry.isSubmodule) throw new Error("it is a submodule, whose files are not in the commit");
        return [...this.tree.entriesIn(folder) ?? []].map(([name, { kind }]) => ({ name, kind }));
      }
      read(real, file, limit) {
        const entry = this.tree.at(real);
        if (!entry && this.isOnDisk(real)) return DISK.read(real, file, limit);
        if (!entry || entry.kind === "folder") throw notRegular(file);
        if (this.otherClonesAround(real).length > 0) {
          const problem = `${quote(file)} is in the commit, and the job has put a second checkout in its place.`;
          throw new Refusal("file_unreadable", problem, "Give that checkout a path that the repository does not use.");
        }
        const bytes = this.blobs.get(entry.id) ?? this.blob(entry.id, file, limit);
        enforce(limit, bytes.length, { file });
        this.blobs.set(entry.id, bytes);
        return bytes;
      }
      /** As it is stored, whatever .gitattributes says. */
      blob(id, file, limit) {
        const { error: error3, status, stdout, stderr } = gitSync(this.repository, ["cat-file", "blob", id], limit.max);
        if (errorCode(error3) === "ENOBUFS") throw pastLimit(limit, { file });
        if (status === 0) return stdout;
        const problem = `${quote(file)} cannot be read from its commit: ${quote(error3?.message ?? stderr.toString().trim(), 400)}.`;
        throw new Refusal("file_unreadable", problem, "Check the repository out without a filter.", { file });
      }
      inRealFolder(path4, followed) {
        const parent = (0, import_node_path18.dirname)(path4);
        if (parent === path4) return path4;
        return (0, import_node_path18.join)(this.isInOtherClone(parent) ? DISK.realPath(parent) : this.realPath(parent, followed), (0, import_node_path18.basename)(path4));
      }
      kindOfReal(path4) {
        return this.tree.at(path4)?.kind ?? (this.isOnDisk(path4) ? DISK.kindAt(path4) : void 0);
      }
      isOnDisk(path4) {
        return !isWithin(this.root, path4) || this.isInOtherClone(path4);
      }
      isInOtherClone(path4) {
        return this.otherClonesAround(path4).some((folder) => !this.tree.at(folder));
      }
      /** A job can check out another repository only inside its workspace. No commit can make a folder named .git. */
      otherClonesAround(path4) {
        return [...ancestors(path4)].filter(
          (folder) => folder !== this.root && isWithin(this.root, folder) && DISK.kindAt((0, import_node_path18.join)(folder, ".git")) === "folder" && realPath(folder) === folder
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
  const isLinkOfCheckout = (path4) => entryAt(path4)?.isSymbolicLink() && gitRootOf(realPath((0, import_node_path19.dirname)(path4)));
  const link2 = [...ancestors(directory)].find(isLinkOfCheckout);
  if (link2)
    throw unsafeDirectory(
      `leads through the link ${quote(link2, 1e3)}`,
      "Give the folder itself as working-directory."
    );
  if ((await git(repository, ["rev-parse", "--show-superproject-working-tree"])).stdout.trim()) {
    throw unsafeDirectory("is in a submodule", "Check that repository out by itself.");
  }
  const commit = await resolveBase(repository, rulesFrom.toLowerCase() === "base" ? base : rulesFrom, '"rules-from"');
  const rulesCommit = commit.slice(0, SHORT_ID);
  const whenMissing = `Under rules-from, the repository's files are read from the commit ${rulesCommit}. If this pull request is the first to add them, its base has no rules yet: merge them first, tested by a check without rules-from. A file that an earlier step writes belongs outside the checkout. "rules-from: checkout" uses the pull request instead.`;
  return { rules: project.on(filesOfCommit(repository, commit, whenMissing)), rulesCommit };
}
var import_node_path19, SHORT_ID, unsafeDirectory;
var init_rules_from = __esm({
  "src/config/rules-from.ts"() {
    "use strict";
    import_node_path19 = require("node:path");
    init_diagnostics();
    init_paths();
    init_project();
    init_base();
    init_commit();
    init_git();
    init_phrases();
    SHORT_ID = 12;
    unsafeDirectory = (how, fix) => new Refusal(
      "outside_repository",
      `The working directory ${how}, so a pull request could choose whose rules are read under rules-from.`,
      fix
    );
  }
});

// src/git/fetch-base.ts
async function fetchBase(repository, { base, head, isQueued }, timeoutMs = TIMEOUT_MS) {
  if (!base) return;
  if ((await git(repository, ["rev-parse", "--is-shallow-repository"])).stdout.trim() !== "true") return;
  const fetch = (commit, depth) => {
    const args = ["fetch", ...ONLY_OBJECTS, `--depth=${depth}`, "origin", commit];
    return gitSync(repository, args, Number.POSITIVE_INFINITY, void 0, timeoutMs).status === 0;
  };
  const { stdout } = await git(repository, ["cat-file", "commit", "HEAD"]);
  const [, first, second] = /^tree \w+\nparent (\w+)\n(?:parent (\w+)\n)?/.exec(stdout) ?? [];
  const child2 = (isQueued ? first === base : head && second === head) && await findCommit(repository, "HEAD");
  if (child2 && (await findCommit(repository, "HEAD^1") || fetch(child2, 2))) return;
  if (/^[\da-f]{40,64}$/.test(base) && !await findCommit(repository, base)) fetch(base, 1);
}
var TIMEOUT_MS, ONLY_OBJECTS;
var init_fetch_base = __esm({
  "src/git/fetch-base.ts"() {
    "use strict";
    init_base();
    init_git();
    TIMEOUT_MS = 12e4;
    ONLY_OBJECTS = ["--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
  }
});

// src/config/default-rules.ts
var default_rules_exports = {};
__export(default_rules_exports, {
  defaultRules: () => defaultRules
});
async function defaultRules(asked, paths, project, repository, diagnostics) {
  const pullRequest = pullRequestOf(repository.variables) ?? {};
  if (!asked.base) await fetchBase(repository, pullRequest);
  try {
    const ofBase = await readRulesFrom({ ...asked, rulesFrom: "base" }, project, repository.variables);
    const isGated = gatesReview(ofBase.rules, paths) || await isGatedByEarlierStep(paths, project, repository);
    return isGated ? ofBase : void 0;
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    const { code, problem, fix } = thrown.diagnostic;
    const why = "A pull request's job reads its base, to see whether the policy there has covers or fail-at.";
    if (code !== "base_unavailable" || gatesReview(project, paths))
      throw new Refusal(code, `${why} ${problem}`, `${fix} ${OR_CHECKOUT}`);
    if (pullRequest.base && await findCommit(repository, "HEAD"))
      diagnostics.push(warning2(code, `${why} ${problem} This run uses the checkout's rules.`, `${fix} ${OR_CHECKOUT}`));
    return void 0;
  }
}
function gatesReview(rules, { configFileIn, policyFile, orgPolicy }) {
  const ofConfigFile = () => {
    const path4 = configFileIn(rules);
    return path4 ? readConfigFile(rules.read(rules.locate(path4)), rules).value.policy : void 0;
  };
  return hasReviewKey(() => policyFile ? readPolicyFile(rules, policyFile) : ofConfigFile()) || orgPolicy !== void 0 && hasReviewKey(() => readPolicyFile(rules, orgPolicy));
}
async function isGatedByEarlierStep(paths, project, repository) {
  for (const path4 of [paths.policyFile, paths.orgPolicy].flatMap((each) => each ? project.resolve(each) : [])) {
    if (!isWithin(project.root, path4)) continue;
    const isCommitted = (await git(repository, ["cat-file", "-e", `HEAD:${(0, import_node_path20.relative)(project.root, path4)}`])).ok;
    if (!isCommitted && hasReviewKey(() => readPolicyFile(project, path4))) return true;
  }
  return false;
}
function hasReviewKey(read2) {
  const { value: document, diagnostics } = collect(read2);
  if (diagnostics.some(({ code }) => !WITHOUT_RULES.includes(code))) return true;
  const { defaults, roles } = asMapping(document?.value);
  return [defaults, ...Object.values(asMapping(roles))].some((role) => REVIEW_KEYS.some((key) => asMapping(role)[key]));
}
var import_node_path20, REVIEW_KEYS, WITHOUT_RULES, OR_CHECKOUT;
var init_default_rules = __esm({
  "src/config/default-rules.ts"() {
    "use strict";
    import_node_path20 = require("node:path");
    init_diagnostics();
    init_paths();
    init_base();
    init_fetch_base();
    init_git();
    init_event();
    init_values();
    init_file();
    init_policy_file();
    init_rules_from();
    REVIEW_KEYS = ["covers", "fail-at"];
    WITHOUT_RULES = ["file_not_found", "invalid_config", "invalid_policy", "not_utf8"];
    OR_CHECKOUT = `To use the pull request's own rules instead, set "rules-from: checkout".`;
  }
});

// src/hosts/gh-aw/paths.ts
function ghAwPaths({ RUNNER_TEMP: runnerTemp2 = "", GH_AW_RUNTIME_DIR: runtimeFolder }) {
  const root = runtimeFolder || "/tmp/gh-aw";
  const scripts = (0, import_node_path22.join)(runnerTemp2, "gh-aw", "actions");
  return {
    scripts,
    /** Whether the root, and so every trust key, differs from job to job. */
    hasRandomRoot: Boolean(runtimeFolder) && (isWithin(runnerTemp2, root) || (0, import_node_path22.basename)(root).startsWith("gh-aw-job-")),
    /** Read-only in the sandbox. */
    hook: (0, import_node_path22.join)(runnerTemp2, "gh-aw", "codex-roles"),
    markdown: (0, import_node_path22.join)(root, ".codex", "agents"),
    skills: (0, import_node_path22.join)(root, ".codex", "skills"),
    defaultHome: (0, import_node_path22.join)(root, "mcp-config"),
    durableHome: (0, import_node_path22.join)(root, "agent", "durable-sessions", "codex"),
    aliases: (0, import_node_path22.join)(scripts, "model_aliases.json"),
    info: (0, import_node_path22.join)(root, "aw_info.json"),
    records: (0, import_node_path22.join)(root, "agent", "model-resolution.json"),
    tokenLogs: ["firewall/logs", "firewall/audit", "firewall-audit-logs"].map(
      (folder) => (0, import_node_path22.join)(root, "sandbox", folder, "api-proxy-logs", "token-usage.jsonl")
    )
  };
}
var import_node_fs11, import_node_path22, isDetectionPhase, isGhAw;
var init_paths3 = __esm({
  "src/hosts/gh-aw/paths.ts"() {
    "use strict";
    import_node_fs11 = require("node:fs");
    import_node_path22 = require("node:path");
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
    const why = `the workflow sends Codex to a gateway with ${gateway.setting}, and it is not known here which host the key is for`;
    return below(trustsWorkflow ? gateway.baseUrl : void 0, why);
  }
  const variable = BASE_URL_VARIABLE[provider];
  if (variables[variable]) return below(asText(variables[variable]), `${variable} is set, but is not a URL`);
  const own = provider === "openai" ? "https://api.openai.com/v1" : copilotBaseUrl(variables);
  return below(own, "Copilot's host on this GitHub Enterprise Server is not known");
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
  const dropped = linesOf2(ours, lines);
  const kept = lines.filter((_, index) => !dropped.has(index)).join("\n");
  const parsed = tryToml(kept);
  if (!parsed || ours.some(({ key }) => key in trustStates(parsed))) {
    const problem = `The trust entries for ${ours[0]?.key} and its siblings were rewritten into a form that cannot be removed safely. The file was left alone.`;
    throw new Refusal("invalid_codex_config", problem, "Remove them by hand.", { file });
  }
  if (edit.createdFile && kept.trim() === "") return null;
  return edit.addedNewline && dropped.has(lines.length - 2) ? kept.replace(/\r?\n$/, "") : kept;
}
function linesOf2(entries, lines) {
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
    init_values();
    init_toml();
    trustStates = (config) => asMapping(asMapping(config.hooks).state);
    trustLines = ({ key, hash }) => [
      `[hooks.state.${inlineToml(key)}]`,
      `trusted_hash = "${hash}"`
    ];
    isOneLineEntry = (line, entries) => line.split("trusted_hash").length === 2 && !/^\s*#/.test(line) && entries.some(({ key, hash }) => line.includes(hash) && line.includes(key));
  }
});

// src/hosts/gh-aw/engine.ts
function homeOf({ engineSettings }, paths) {
  const { env, durable } = engineSettings?.value ?? {};
  const named = asText(asMapping(env).CODEX_HOME);
  if (named === void 0) return isOff(durable) ? paths.defaultHome : paths.durableHome;
  if ((0, import_node_path25.isAbsolute)(named) && !named.includes("$")) return named;
  const problem = `engine.env.CODEX_HOME is ${quote(named)}, which is not evaluated here.`;
  throw new Refusal("expression_not_evaluated", problem, "Give the same path as codex-home.", engineSettings?.place);
}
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
  return [error2("hook_not_trusted", `${cause}, and Codex would silently skip the hook.`, fix, config.place)];
}
var import_node_path25, engineConfig, engineArguments, BYPASS_FLAG;
var init_engine = __esm({
  "src/hosts/gh-aw/engine.ts"() {
    "use strict";
    import_node_path25 = require("node:path");
    init_toml();
    init_trust();
    init_diagnostics();
    init_phrases();
    init_values();
    engineConfig = (workflow, place) => parseConfig(asText(workflow?.engineSettings?.value.config) ?? "", place);
    engineArguments = (workflow) => asList(workflow?.engineSettings?.value.args).flatMap((argument) => String(argument).split(/\s+/));
    BYPASS_FLAG = "--dangerously-bypass-hook-trust";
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
  diagnostics.push(...unreadableEvidence(path4, name, failures2[0], brokenLine));
  return objects;
}
function unreadableEvidence(file, name, failure3, line) {
  if (!failure3 && line === void 0) return [];
  const problem = `${name} cannot be read, so the run cannot be judged. ${failure3?.problem ?? "This line is not a JSON object."}`;
  return [error2("evidence_unreadable", problem, "Keep other steps from changing it.", { file, line })];
}
var init_json_lines = __esm({
  "src/files/json-lines.ts"() {
    "use strict";
    init_diagnostics();
    init_values();
    init_lines();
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
    (0, import_node_fs12.unlinkSync)(path4);
  } catch (thrown) {
    if (!isMissing(thrown)) throw writeFailure(thrown, path4);
  }
}
function removeIfEmpty(folder) {
  try {
    (0, import_node_fs12.rmdirSync)(folder);
  } catch {
  }
}
function removeTree(folder) {
  if (entryAt(folder)) writing(folder, () => (0, import_node_fs12.rmSync)(folder, { recursive: true, force: true }));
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
var import_node_fs12, import_node_path26, draftBeside, Drafts, writeReport;
var init_writing = __esm({
  "src/files/writing.ts"() {
    "use strict";
    import_node_fs12 = require("node:fs");
    import_node_path26 = require("node:path");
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
          else if (change.kind === "folder") this.folder(change.path, change.files);
          else this[change.kind](change.path, change.content, change.mode);
        }
      }
      /** A file of ours, on the file system of the scratch folder. A link in its place is replaced, not followed. */
      own(path4, content, mode2 = 420) {
        this.rename(
          this.inScratch(path4, (draft) => (0, import_node_fs12.writeFileSync)(draft, content, { mode: mode2 })),
          path4
        );
      }
      folder(path4, files) {
        this.steps.push(() => removeTree(path4));
        if (!files) return;
        const write = (draft) => {
          for (const [file, content] of files) writeReport((0, import_node_path26.join)(draft, (0, import_node_path26.relative)(path4, file)), content);
        };
        this.rename(this.inScratch(path4, write), path4);
      }
      /** Gives the path of the draft. */
      inScratch(path4, write) {
        const draft = (0, import_node_path26.join)(this.scratch, String(this.steps.length));
        writing(path4, () => {
          if (this.folders.size === 0) removeTree(this.scratch);
          this.prepareFolder(this.scratch);
          this.prepareFolder((0, import_node_path26.dirname)(path4));
          write(draft);
        });
        return draft;
      }
      /** Someone else's file, or one outside the home. It keeps its mode and owner, and is written through a link. */
      shared(path4, content, mode2 = 420) {
        const target = realPath(path4);
        const draft = draftBeside(path4);
        writing(path4, () => {
          const before2 = (0, import_node_fs12.statSync)(target, { throwIfNoEntry: false });
          if (before2) (0, import_node_fs12.accessSync)(target, import_node_fs12.constants.W_OK);
          (0, import_node_fs12.mkdirSync)((0, import_node_path26.dirname)(target), { recursive: true });
          removeFile(draft);
          this.strays.push(draft);
          (0, import_node_fs12.writeFileSync)(draft, content, { mode: before2 ? 384 : mode2, flag: "wx", flush: before2 !== void 0 });
          if (!before2) return;
          if (process.getuid?.() === 0) (0, import_node_fs12.chownSync)(draft, before2.uid, before2.gid);
          (0, import_node_fs12.chmodSync)(draft, before2.mode);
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
        this.steps.push(() => writing(path4, () => (0, import_node_fs12.renameSync)(draft, path4)));
      }
      prepareFolder(folder) {
        if (this.folders.has(folder)) return;
        this.folders.add(folder);
        (0, import_node_fs12.mkdirSync)(folder, { recursive: true });
        (0, import_node_fs12.accessSync)(folder, import_node_fs12.constants.W_OK);
      }
    };
    writeReport = (path4, content) => writing(path4, () => {
      (0, import_node_fs12.mkdirSync)((0, import_node_path26.dirname)(path4), { recursive: true });
      (0, import_node_fs12.writeFileSync)(path4, content);
    });
  }
});

// src/hosts/gh-aw/records.ts
function trafficSince(logs, time) {
  const start = Math.floor(time / 1e3) * 1e3;
  const { value: rows = [], diagnostics: damage } = collect(
    (sink) => logs.filter(entryAt).flatMap((log) => readJsonLines(log, "AWF's token log", sink))
  );
  const models2 = rows.filter(({ status, timestamp }) => !(Number(status) >= 400) && !(Date.parse(String(timestamp)) < start)).filter(({ path: path4 }) => !/\/decisions\/?(\?|$)/.test(String(path4))).map(({ model }) => asText(model)?.toLowerCase() ?? UNKNOWN);
  const isSeen = models2.some((model) => model !== UNKNOWN);
  const isWhole = isSeen && damage.length === 0 && !models2.includes(UNKNOWN);
  return {
    mayBeSkippedBy: isSeen ? void 0 : "gh-aw",
    servedModels: isWhole ? unique(models2).sort() : void 0
  };
}
function mergeRecords(path4, records) {
  if (records.length === 0) return;
  const existing = readJsonIfAny(path4);
  const roles = new Set(records.map((record) => record.role));
  const isReplaced = (record) => asMapping(record).engine === "codex" && roles.has(asMapping(record).role);
  const kept = (Array.isArray(existing) ? existing : []).filter((record) => !isReplaced(record));
  replaceShared(path4, prettyJson([...kept, ...records]));
}
var UNKNOWN;
var init_records = __esm({
  "src/hosts/gh-aw/records.ts"() {
    "use strict";
    init_diagnostics();
    init_json_lines();
    init_paths();
    init_read();
    init_writing();
    init_values();
    UNKNOWN = "unknown";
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
    const [, isEnd, name] = MARKER2.exec(text) ?? [];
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
var HEADING_OR_FENCE, MARKER2, NEAR_MISS, FENCE, nearMiss, commentInCode, unmatchedEnd, fencedHeading;
var init_blocks = __esm({
  "src/agents/blocks.ts"() {
    "use strict";
    init_diagnostics();
    init_input_limits();
    init_excerpt();
    init_phrases();
    HEADING_OR_FENCE = /(?<=^|\n)[ \t]*(?:#|```|~~~)[^\n]*/g;
    MARKER2 = /^##[ \t]+(end[ \t]+)?agent:[ \t]+`([a-z][a-z0-9_-]*)`[ \t]*$/;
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
var READ_KEYS, allow2, deny, mode, turns, MUST_NOT_BE_LOST, NO_TYPO, isLimit, unreadKeys, isMisspelling;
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
    isLimit = (key) => (limitKindOf(key) ?? "servers") !== "servers";
    unreadKeys = (fields) => [...fields].flatMap(([key, field]) => READ_KEYS.includes(key) || isLimit(key) ? [] : field);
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
  if (value.trim() === "") return false;
  switch (kind) {
    case "allow":
      return true;
    case "access":
      return !saysYes(value);
    case "read-only":
      return !saysNo(value) && value !== "0";
    case "mode":
      return !saysNo(value) && value.toLowerCase() !== "default";
    default:
      return !saysNo(value);
  }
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
      ..."name description model mode color tools allowedtools disallowedtools mcpservers skills agents".split(" "),
      ..."permission permissions permissionmode sandboxmode isolation maxturns hooks disablemodelinvocation".split(" "),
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
    if (twin) {
      const problem = `${quote(key)} repeats ${quote(twin.key)}.`;
      throw new Refusal("invalid_frontmatter", problem, "Keep one.", field.placeOf());
    }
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
function* importMacros(source) {
  for (const { 0: macro, 1: optional, 2: argument = "", index: start } of source.text.matchAll(MACRO)) {
    const [, target = "", first, last] = /^(.*?)(?::(\d+)-(\d+))?$/s.exec(argument.trim()) ?? [];
    const lines = first ? { first: Number(first), last: Number(last) } : void 0;
    const request = { target, place: source.placeAt(start), optional: Boolean(optional), lines };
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
      diagnostics.push(notApplied('This import has no path and no "uses:", so it was not read.', "", place));
      return [];
    }
    return [{ target: written, place, sibling: (0, import_node_path27.dirname)(importer.path) }];
  });
}
function locateImport({ target: written, place, optional, sibling }, workflow, project, diagnostics) {
  const [target = "", section] = written.split(/(?<=\.md)#/);
  if (optional && target.includes("${{")) {
    const problem2 = `${quote(target)} contains an expression, which is not evaluated, so it was not read.`;
    diagnostics.push(notApplied(problem2, "Name the file.", place));
    return void 0;
  }
  if (REMOTE.test(written) && !project.has((0, import_node_path27.resolve)((0, import_node_path27.dirname)(workflow.path), target))) {
    const problem2 = `${quote(target)} is remote and was not read.`;
    diagnostics.push(notApplied(problem2, "Copy it into the repository if it declares agents or aliases.", place));
    return void 0;
  }
  if (section !== void 0) {
    const problem2 = `All of ${quote(target)} was read, not only its section ${quote(section)}.`;
    diagnostics.push(notApplied(problem2, "", place));
  }
  const { boundary } = workflow;
  const folder = (0, import_node_path27.dirname)(isWithin(boundary, workflow.path) ? workflow.path : workflow.real);
  const fromRoot = /^\/*(\.(?:github|agents)\/.*)$/s.exec(target)?.[1];
  const githubRoot = githubRootOf(folder);
  const candidates = fromRoot ? [(0, import_node_path27.join)(githubRoot && isWithin(boundary, githubRoot) ? githubRoot : boundary, fromRoot)] : [folder, ...sibling ? [sibling] : []].map((start) => (0, import_node_path27.resolve)(start, target));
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
var import_node_path27, MACRO, REMOTE, notApplied;
var init_import_paths = __esm({
  "src/agents/import-paths.ts"() {
    "use strict";
    import_node_path27 = require("node:path");
    init_diagnostics();
    init_paths();
    init_project();
    init_phrases();
    init_values();
    MACRO = /\{\{#(?:runtime-import|import)(\?)?(?::|[ \t])((?:\$\{\{[^{}\n]{0,256}\}\}|[^{}\n]){1,1024})\}\}/g;
    REMOTE = /^https?:\/\/|^[^/]+\/[^/]+\/[^@]+@[^@]+$/;
    notApplied = (problem, fix, place) => warning2("import_not_applied", problem, fix, place);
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
var import_node_path28, keepsFrontmatter, Assembly;
var init_workflow = __esm({
  "src/agents/workflow.ts"() {
    "use strict";
    import_node_path28 = require("node:path");
    init_diagnostics();
    init_input_limits();
    init_excerpt();
    init_phrases();
    init_blocks();
    init_declaration();
    init_frontmatter();
    init_import_paths();
    init_workflow_settings();
    keepsFrontmatter = ({ path: path4, boundary }) => /(^|\/)\.(github|agents)\/(agents|skills)\//.test((0, import_node_path28.relative)(boundary, path4));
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
      /** The real paths of the entries of `imports:`, each of which counts once. */
      listed = /* @__PURE__ */ new Set();
      sources = /* @__PURE__ */ new Map();
      documents = /* @__PURE__ */ new Map();
      /** The chain of imports that is being followed, outermost first. */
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
          if (agent) this.tryAndReport(() => this.declare(content, agent));
          else {
            for (const { request } of importMacros(content)) {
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
      /** An agent's text with its imports inlined. */
      expand(content, agent) {
        const parts = [];
        let position = 0;
        for (const { request, start, end } of importMacros(content)) {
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
                notApplied(problem, `Declare the model in the block of ${quote(agent)}.`, request.place)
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
        return this.tryAndReport(() => {
          const file = locateImport(request, this.workflow, this.project, this.diagnostics);
          if (!file) return;
          const key = request.lines ? `${file.real}:${request.lines.first}-${request.lines.last}` : file.real;
          if (this.trail.includes(key)) {
            const cycle2 = [...this.trail.slice(this.trail.indexOf(key)), key].map(
              (path4) => quote(this.project.label(path4))
            );
            throw new Refusal("import_cycle", `This import is a cycle: ${cycle2.join(" imports ")}.`, "Remove it.", place);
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
      /** One broken block or import must not hide the others. An exceeded limit stops the whole workflow at once. */
      tryAndReport(work) {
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
  const files = new Map(folders.flatMap(markdownIn).map((path4) => [(0, import_node_path29.basename)(path4, ".md"), path4]));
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
function isCopy(path4, root, paths) {
  if ((0, import_node_path29.dirname)(path4) === (0, import_node_path29.join)(root, ".codex", "agents")) return path4.endsWith(".md");
  const skills = (0, import_node_path29.join)(root, ".codex", "skills");
  const isAsStaged = () => readBytes(path4).equals(readBytes((0, import_node_path29.join)(paths.skills, (0, import_node_path29.relative)(skills, path4))));
  return isWithin(skills, path4) && unlessRefused(isAsStaged) === true;
}
var import_node_path29, stagedNames;
var init_staged_agents = __esm({
  "src/hosts/gh-aw/staged-agents.ts"() {
    "use strict";
    import_node_path29 = require("node:path");
    init_declaration();
    init_frontmatter();
    init_diagnostics();
    init_paths();
    init_read();
    init_input_limits();
    init_excerpt();
    init_phrases();
    stagedNames = (folder) => markdownIn(folder).map((path4) => (0, import_node_path29.basename)(path4, ".md"));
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
  const path4 = stem && (0, import_node_path30.join)(GITHUB_WORKSPACE ?? project.root, `${stem}.md`);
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
var import_node_path30, COMPILED, notFound;
var init_source = __esm({
  "src/hosts/gh-aw/source.ts"() {
    "use strict";
    import_node_path30 = require("node:path");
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
    canAskCodex: false,
    ownWorkflow: (project) => findSource(paths, variables, project),
    inlineAgents: ({ declarations }, setAside) => stagedDeclarations(setAside ? [setAside, paths.markdown] : [paths.markdown], declarations),
    // Newer gh-aw refuses to start beside role files that it did not write, unless it sees no agents.
    agentFolder: paths.markdown,
    mainModel: () => asText(asMapping(readJsonIfAny(paths.info)).model),
    hasCopied: (path4, { root }) => isCopy(path4, root, paths),
    builtInAliases() {
      const aliases = asMapping(asMapping(readJsonIfAny(paths.aliases)).aliases);
      return Object.keys(aliases).length > 0 ? aliases : void 0;
    },
    catalogEndpoint(provider, workflow, isOwn) {
      if (isOwn && (!workflow || workflow.hasTrigger && !workflow.engineSettings)) {
        return {
          headers: {},
          whyUnknown: "the workflow's engine could not be read, so it is not known which host the key is for"
        };
      }
      const endpoint = providerEndpoint(provider, variables, workflow, isOwn);
      const integration = provider === "github" && { "copilot-integration-id": "agentic-workflows" };
      return { ...endpoint, headers: { ...endpoint.headers, ...integration } };
    },
    publishRecords: (records) => mergeRecords(paths.records, records),
    homeFor: (workflow) => workflow ? homeOf(workflow, paths) : paths.defaultHome,
    // gh-aw passes the home to Codex directly, so no variable in this step names it.
    stagedHome: (remembered2) => remembered2() ?? paths.defaultHome,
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
    init_paths3();
    init_records();
    init_source();
    init_staged_agents();
    LAUNCH = { node: "node", script: '"$RUNNER_TEMP/gh-aw/codex-roles/hook.cjs"' };
  }
});

// src/outcome.ts
function exitStatus(outcome) {
  if (outcome.commandStatus) return outcome.commandStatus;
  if (outcome.diagnostics.some(({ code }) => code === "usage")) return 2;
  return passed2(outcome) ? 0 : 1;
}
var outcomeOf, failedWith, passed2;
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
    failedWith = (diagnostics) => outcomeOf("", diagnostics);
    passed2 = ({ diagnostics }) => !hasErrors(diagnostics);
  }
});

// src/text/plain.ts
var escapeUnicode, visible, logLine, logText;
var init_plain = __esm({
  "src/text/plain.ts"() {
    "use strict";
    escapeUnicode = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    visible = (text) => text.replace(/(?!\t)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeUnicode);
    logLine = (text) => visible(text).replace(/^\s*(?=::)/, "$&\\").replace(/##\[(?=[\p{L}-]{4})/gu, "##\\[");
    logText = (text) => text.split("\n").map(logLine).join("\n");
  }
});

// src/text/figures.ts
function dollars(cost) {
  if (cost === null) return NONE;
  if (cost === 0) return "$0";
  if (cost < 1e-4) return "<$0.0001";
  return `$${cost.toFixed(cost < 0.01 ? 4 : cost < 0.1 ? 3 : 2)}`;
}
function duration(seconds) {
  if (seconds === null) return NONE;
  const whole = Math.round(seconds);
  if (whole < 60) return `${seconds.toFixed(1)} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor(whole % 3600 / 60)} min`;
}
function commaLines(items, width) {
  const lines = [];
  for (const item2 of items) {
    const last = lines.at(-1);
    if (last !== void 0 && `${last}, ${item2}`.length <= width) lines[lines.length - 1] += `, ${item2}`;
    else lines.push(item2);
  }
  return lines;
}
var NONE, amount, percent, namesOf2;
var init_figures = __esm({
  "src/text/figures.ts"() {
    "use strict";
    init_phrases();
    NONE = "-";
    amount = (value) => value === null ? NONE : String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
    percent = (share) => share > 0 && share < 5e-3 ? "<1%" : `${Math.round(100 * share)}%`;
    namesOf2 = (names, most) => listOf(
      names.map((name) => clip(name, 60)),
      most
    );
  }
});

// src/report/results.ts
function linesWithOutsidePlace(finding, canShowLine = true) {
  const [first = "", ...rest] = linesOf3(finding);
  const place = finding.path === null || !canShowLine ? placeOf(finding) : "";
  return [place ? `${place}: ${first}` : first, ...rest];
}
function findingsTitle(findings) {
  const counts = FINDING_SEVERITIES.flatMap((severity) => {
    const { length } = findings.filter((finding) => finding.severity === severity && !finding.dismissed);
    return length > 0 ? count(length, severity) : [];
  });
  const { length: dismissed } = findings.filter((finding) => finding.dismissed);
  return `Findings: ${[...counts, ...dismissed > 0 ? [`${dismissed} dismissed`] : []].join(", ")}`;
}
function roleItem({ role, covered, missing, reused = [] }) {
  const name = clip(role, 100);
  const all = covered.length + missing.length;
  if (all === 0) return { text: `${name} had nothing to review: its "covers" takes no changed text file`, files: [] };
  const text = `${name} examined ${amount(covered.length)} of ${amount(all)} changed file${all === 1 ? "" : "s"}`;
  const earlier = reused.length > 0 ? `, ${amount(reused.length)} of them reused from an earlier run` : "";
  return { tone: missing.length > 0 ? "bad" : "good", text: text + earlier, files: missing };
}
function coverageItems({ coverage = [], unassigned = [] }) {
  const skipped2 = unique(coverage.flatMap((each) => each.skipped ?? []));
  const unreviewed = (files, why) => files.length > 0 ? [{ text: `No review of ${count(files.length, "changed file")} ${why}`, files }] : [];
  return [
    ...coverage.toSorted((a, b) => b.missing.length - a.missing.length).map(roleItem),
    ...unreviewed(skipped2, "with binary or generated content"),
    ...unreviewed(unassigned, 'that no "covers" takes')
  ].map((item2) => ({ ...item2, files: item2.files.map((file) => clip(file, 300)) }));
}
var FINDING_TONES, toneOf, dismissedBy, dismissalLines, dismissalNotes, placeOf, linesOf3, coverageTitle, writtenTable, pathAsUrl;
var init_results2 = __esm({
  "src/report/results.ts"() {
    "use strict";
    init_results();
    init_dismiss_command();
    init_figures();
    init_phrases();
    init_values();
    FINDING_TONES = {
      error: "bad",
      warning: "doubtful",
      note: void 0
    };
    toneOf = ({ severity, dismissed }) => dismissed ? void 0 : FINDING_TONES[severity];
    dismissedBy = ({ by, reason }) => `Dismissed by ${clip(by, 100)}: ${clip(reason, 1e3)}`;
    dismissalLines = ({
      dismissed,
      refusedDismissal
    }) => dismissed ? [dismissedBy(dismissed)] : [refusedDismissal ?? []].flat().map((text) => clip(text, 1e3));
    dismissalNotes = (finding) => [...dismissalLines(finding), ...finding.ids.map((id) => dismissalAdvice([{ ...finding, id }]))].filter(Boolean);
    placeOf = ({ file, line }) => file === null ? "" : where({ file: clip(file, 300), line: line ?? void 0 });
    linesOf3 = ({ message }) => clip(message.trim(), 2e3).split(/\r?\n/);
    coverageTitle = (coverage) => coverage.some(({ missing }) => missing.length > 0) ? "Not examined" : "Coverage";
    writtenTable = (written) => ({
      title: "Files that the run changed",
      header: ["File", "Change", "Within writes"],
      rows: written.toSorted((a, b) => Number(a.allowed) - Number(b.allowed)).map(({ path: path4, change, allowed }) => ({
        cells: [clip(path4, 300), change, allowed ? "yes" : "no"],
        tone: allowed ? void 0 : "bad"
      }))
    });
    pathAsUrl = (path4) => Buffer.from(path4).toString().split("/").map((part2) => encodeURIComponent(part2).replace(/[()*!'~]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)).join("/");
  }
});

// src/home/layout.ts
var import_node_path31, Home, hookFiles, COMPANION_SUFFIX, FORMER_COMPANIONS, companionsIn;
var init_layout = __esm({
  "src/home/layout.ts"() {
    "use strict";
    import_node_path31 = require("node:path");
    init_diagnostics();
    init_paths();
    init_read();
    init_phrases();
    Home = class {
      constructor(given) {
        this.given = given;
        this.path = realPath(given);
        this.agents = (0, import_node_path31.join)(this.path, "agents");
        this.config = (0, import_node_path31.join)(this.path, "config.toml");
        this.hooks = (0, import_node_path31.join)(this.path, "hooks.json");
        this.agentsMd = (0, import_node_path31.join)(this.path, "AGENTS.md");
        this.agentsMdOverride = (0, import_node_path31.join)(this.path, "AGENTS.override.md");
        this.own = (0, import_node_path31.join)(this.path, "codex-roles");
        this.manifest = (0, import_node_path31.join)(this.own, "manifest.json");
        this.records = (0, import_node_path31.join)(this.own, "model-resolution.json");
        this.ledger = (0, import_node_path31.join)(this.own, "ledger.jsonl");
        this.change = (0, import_node_path31.join)(this.own, "change");
        this.scratch = (0, import_node_path31.join)(this.own, "tmp");
        this.markdown = (0, import_node_path31.join)(this.own, "markdown");
      }
      given;
      /** The real path, which is how Codex spells it in trust keys. */
      path;
      agents;
      config;
      hooks;
      /** Codex reads the second in place of the first, unless it is blank. */
      agentsMd;
      agentsMdOverride;
      own;
      manifest;
      records;
      ledger;
      /** The change under review. */
      change;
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
      script: (0, import_node_path31.join)(folder, "hook.cjs"),
      policy: (0, import_node_path31.join)(folder, "policy.json")
    });
    COMPANION_SUFFIX = ".companion.cjs";
    FORMER_COMPANIONS = ["shell.cjs", "shell.cache"];
    companionsIn = (folder) => namesIn(folder).filter((name) => name.includes(COMPANION_SUFFIX) || FORMER_COMPANIONS.includes(name)).map((name) => (0, import_node_path31.join)(folder, name));
  }
});

// src/home/lock.ts
function isAlive(pid, startedAt) {
  try {
    process.kill(pid, 0);
  } catch (thrown) {
    if (errorCode(thrown) !== "EPERM") return false;
  }
  const { state, started: started2 } = procStatus(pid);
  return state !== "Z" && (started2 === "" || started2 === startedAt);
}
function liveRivals(folder, ownName) {
  return namesIn(folder).flatMap((name) => {
    const [, pid, startedAt = "", command] = LOCK.exec(name) ?? [];
    if (pid === void 0 || name === ownName) return [];
    if (isAlive(Number(pid), startedAt)) return [{ pid, runsCommand: Boolean(command) }];
    removeIfEmpty((0, import_node_path32.join)(folder, name));
    return [];
  });
}
async function lockFolder(folder, contender) {
  const name = `lock-${process.pid}-${procStatus(process.pid).started}${contender.runsCommand ? "-command" : ""}`;
  const path4 = (0, import_node_path32.join)(folder, name);
  const createdHome = !entryAt((0, import_node_path32.dirname)(folder));
  const release = () => {
    removeIfEmpty(path4);
    removeIfEmpty(folder);
    if (createdHome) removeIfEmpty((0, import_node_path32.dirname)(folder));
  };
  const deadline2 = Date.now() + contender.timeoutSeconds * 1e3;
  for (let attempt2 = 0, vanished = 0; ; attempt2++) {
    try {
      (0, import_node_fs13.mkdirSync)(path4, { recursive: true });
      const rivals = liveRivals(folder, name);
      if (rivals.length === 0) return { createdHome, release };
      removeIfEmpty(path4);
      const holder = attempt2 >= 3 && rivals.find((rival) => rival.runsCommand) || Date.now() > deadline2 && rivals[0];
      if (holder) throw contender.refusal(`another codex-roles run (process ${holder.pid})`);
    } catch (thrown) {
      if (errorCode(thrown) !== "ENOENT" || ++vanished > 3) {
        release();
        throw writeFailure(thrown, folder);
      }
    }
    await (0, import_promises2.setTimeout)(10 + Math.random() * 90);
  }
}
async function lockHome(home, runsCommand) {
  home.refuseEscapingLinks();
  return lockFolder(home.own, { runsCommand, timeoutSeconds: 5, refusal: (holder) => inUse(home, holder) });
}
var import_node_fs13, import_node_path32, import_promises2, LOCK, inUse;
var init_lock = __esm({
  "src/home/lock.ts"() {
    "use strict";
    import_node_fs13 = require("node:fs");
    import_node_path32 = require("node:path");
    import_promises2 = require("node:timers/promises");
    init_processes();
    init_diagnostics();
    init_paths();
    init_read();
    init_writing();
    init_phrases();
    LOCK = /^lock-(\d+)-(\d*)(-command)?$/;
    inUse = (home, holder) => new Refusal(
      "home_in_use",
      `The Codex home ${quote(home.path, 1e3)} is locked by ${holder}.`,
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
    ROLE_HEADER = "# Written by codex-roles.";
    PRINTABLE = /^[\t\n -~\x80-\uffff]*$/;
  }
});

// src/policy/captured.ts
function capturedInPolicy(policy, knownDirectory) {
  const both = [policy.org ?? {}, policy];
  const { directory, checkout, stagedCheckout, openWorkers, owed } = Object.assign({}, ...both);
  const start = knownDirectory ?? directory ?? checkout?.directory ?? stagedCheckout?.directory ?? "";
  const names = unique(both.flatMap((each) => each.owed?.roles.flatMap(({ files: files2 }) => files2) ?? []));
  const files = names.map((file) => ({ file, path: file, status: "modified", blobs: [null, null] }));
  return {
    directory: start,
    root: checkout?.root ?? start,
    checkout: stagedCheckout,
    openWorkers,
    change: owed && { base: owed.since, files }
  };
}
var init_captured = __esm({
  "src/policy/captured.ts"() {
    "use strict";
    init_values();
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
    var schema6 = { "title": "The manifest, version 1", "type": "object", "required": ["version", "state", "since", "inGhAw", "files", "created", "edits"], "definitions": { "roleFile": { "type": "string", "pattern": "^agents/[a-z0-9_][a-z0-9_-]*\\.toml$" }, "text": { "type": "string" }, "textOrNull": { "type": ["string", "null"] } }, "properties": { "version": { "const": 1 }, "state": { "enum": ["staging", "staged", "failed"] }, "since": { "type": "number" }, "inGhAw": { "type": "boolean" }, "job": { "type": "object", "required": ["id", "record"], "properties": { "id": { "$ref": "#/definitions/text" }, "record": { "$ref": "#/definitions/text" } } }, "files": { "type": "array", "items": { "$ref": "#/definitions/roleFile" } }, "created": { "type": "array", "items": { "enum": [".", "agents"] } }, "edits": { "type": "object", "properties": { "hooksBefore": { "$ref": "#/definitions/textOrNull" }, "trust": { "type": "object", "required": ["entries", "createdFile", "addedNewline"], "properties": { "entries": { "type": "array", "items": { "type": "object", "required": ["key", "hash"], "properties": { "key": { "$ref": "#/definitions/text" }, "hash": { "$ref": "#/definitions/text" } } } } } } } }, "staged": { "type": "object", "required": ["roles", "resolutions", "policy", "scope", "verify"], "anyOf": [{ "required": ["captured"] }, { "required": ["directory"] }], "properties": { "roles": { "type": "array", "items": { "type": "object", "required": ["name", "description", "model", "effort", "source", "line", "file", "sha256"], "properties": { "name": { "$ref": "#/definitions/text" }, "model": { "$ref": "#/definitions/textOrNull" }, "source": { "$ref": "#/definitions/text" }, "file": { "$ref": "#/definitions/roleFile" } } } }, "resolutions": { "type": "array", "items": { "type": "object", "required": ["engine", "role", "configured_model", "resolved_model", "provider", "status", "cause"], "additionalProperties": { "$ref": "#/definitions/textOrNull" } } }, "scope": { "enum": ["home", "token", "directory"] }, "captured": { "type": "object", "required": ["directory", "root"], "properties": { "directory": { "$ref": "#/definitions/text" }, "root": { "$ref": "#/definitions/text" } } }, "directory": { "$ref": "#/definitions/text" }, "withheld": { "type": "object", "required": ["folders", "skills", "instructions"], "properties": { "instructions": { "$ref": "#/definitions/text" } }, "additionalProperties": { "type": "array", "items": { "$ref": "#/definitions/text" } } }, "gateway": { "$ref": "#/definitions/text" }, "sarif": { "$ref": "#/definitions/text" }, "transcript": { "type": "boolean" }, "verify": { "enum": ["fail", "warn", "off"] }, "severities": { "type": "object", "required": ["failOn", "ignore"], "additionalProperties": { "type": "array", "items": { "$ref": "#/definitions/text" } } }, "pricing": { "type": "object", "required": ["overrides", "list"], "properties": { "overrides": { "type": "object", "additionalProperties": { "type": "object" } } } }, "hook": { "type": "object", "required": ["script", "policy", "handlers"] } } } }, "if": { "properties": { "state": { "const": "staged" } } }, "then": { "required": ["staged"] } };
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
                              const _errs34 = errors;
                              let valid10 = false;
                              const _errs35 = errors;
                              if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
                                let missing5;
                                if (data19.captured === void 0 && (missing5 = "captured")) {
                                  const err2 = { instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/anyOf/0/required", keyword: "required", params: { missingProperty: missing5 } };
                                  if (vErrors === null) {
                                    vErrors = [err2];
                                  } else {
                                    vErrors.push(err2);
                                  }
                                  errors++;
                                }
                              }
                              var _valid1 = _errs35 === errors;
                              valid10 = valid10 || _valid1;
                              if (!valid10) {
                                const _errs36 = errors;
                                if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
                                  let missing6;
                                  if (data19.directory === void 0 && (missing6 = "directory")) {
                                    const err3 = { instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/anyOf/1/required", keyword: "required", params: { missingProperty: missing6 } };
                                    if (vErrors === null) {
                                      vErrors = [err3];
                                    } else {
                                      vErrors.push(err3);
                                    }
                                    errors++;
                                  }
                                }
                                var _valid1 = _errs36 === errors;
                                valid10 = valid10 || _valid1;
                              }
                              if (!valid10) {
                                const err4 = { instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/anyOf", keyword: "anyOf", params: {} };
                                if (vErrors === null) {
                                  vErrors = [err4];
                                } else {
                                  vErrors.push(err4);
                                }
                                errors++;
                                validate21.errors = vErrors;
                                return false;
                              } else {
                                errors = _errs34;
                                if (vErrors !== null) {
                                  if (_errs34) {
                                    vErrors.length = _errs34;
                                  } else {
                                    vErrors = null;
                                  }
                                }
                              }
                              if (errors === _errs32) {
                                if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
                                  let missing7;
                                  if (data19.roles === void 0 && (missing7 = "roles") || data19.resolutions === void 0 && (missing7 = "resolutions") || data19.policy === void 0 && (missing7 = "policy") || data19.scope === void 0 && (missing7 = "scope") || data19.verify === void 0 && (missing7 = "verify")) {
                                    validate21.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/required", keyword: "required", params: { missingProperty: missing7 } }];
                                    return false;
                                  } else {
                                    if (data19.roles !== void 0) {
                                      let data20 = data19.roles;
                                      const _errs37 = errors;
                                      if (errors === _errs37) {
                                        if (Array.isArray(data20)) {
                                          var valid12 = true;
                                          const len3 = data20.length;
                                          for (let i3 = 0; i3 < len3; i3++) {
                                            let data21 = data20[i3];
                                            const _errs39 = errors;
                                            if (errors === _errs39) {
                                              if (data21 && typeof data21 == "object" && !Array.isArray(data21)) {
                                                let missing8;
                                                if (data21.name === void 0 && (missing8 = "name") || data21.description === void 0 && (missing8 = "description") || data21.model === void 0 && (missing8 = "model") || data21.effort === void 0 && (missing8 = "effort") || data21.source === void 0 && (missing8 = "source") || data21.line === void 0 && (missing8 = "line") || data21.file === void 0 && (missing8 = "file") || data21.sha256 === void 0 && (missing8 = "sha256")) {
                                                  validate21.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/required", keyword: "required", params: { missingProperty: missing8 } }];
                                                  return false;
                                                } else {
                                                  if (data21.name !== void 0) {
                                                    const _errs41 = errors;
                                                    if (!validate22(data21.name, { instancePath: instancePath + "/staged/roles/" + i3 + "/name", parentData: data21, parentDataProperty: "name", rootData })) {
                                                      vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                      errors = vErrors.length;
                                                    }
                                                    var valid13 = _errs41 === errors;
                                                  } else {
                                                    var valid13 = true;
                                                  }
                                                  if (valid13) {
                                                    if (data21.model !== void 0) {
                                                      const _errs42 = errors;
                                                      if (!validate27(data21.model, { instancePath: instancePath + "/staged/roles/" + i3 + "/model", parentData: data21, parentDataProperty: "model", rootData })) {
                                                        vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
                                                        errors = vErrors.length;
                                                      }
                                                      var valid13 = _errs42 === errors;
                                                    } else {
                                                      var valid13 = true;
                                                    }
                                                    if (valid13) {
                                                      if (data21.source !== void 0) {
                                                        const _errs43 = errors;
                                                        if (!validate22(data21.source, { instancePath: instancePath + "/staged/roles/" + i3 + "/source", parentData: data21, parentDataProperty: "source", rootData })) {
                                                          vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                          errors = vErrors.length;
                                                        }
                                                        var valid13 = _errs43 === errors;
                                                      } else {
                                                        var valid13 = true;
                                                      }
                                                      if (valid13) {
                                                        if (data21.file !== void 0) {
                                                          const _errs44 = errors;
                                                          if (!validate25(data21.file, { instancePath: instancePath + "/staged/roles/" + i3 + "/file", parentData: data21, parentDataProperty: "file", rootData })) {
                                                            vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
                                                            errors = vErrors.length;
                                                          }
                                                          var valid13 = _errs44 === errors;
                                                        } else {
                                                          var valid13 = true;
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
                                            var valid12 = _errs39 === errors;
                                            if (!valid12) {
                                              break;
                                            }
                                          }
                                        } else {
                                          validate21.errors = [{ instancePath: instancePath + "/staged/roles", schemaPath: "#/properties/staged/properties/roles/type", keyword: "type", params: { type: "array" } }];
                                          return false;
                                        }
                                      }
                                      var valid11 = _errs37 === errors;
                                    } else {
                                      var valid11 = true;
                                    }
                                    if (valid11) {
                                      if (data19.resolutions !== void 0) {
                                        let data26 = data19.resolutions;
                                        const _errs45 = errors;
                                        if (errors === _errs45) {
                                          if (Array.isArray(data26)) {
                                            var valid14 = true;
                                            const len4 = data26.length;
                                            for (let i4 = 0; i4 < len4; i4++) {
                                              let data27 = data26[i4];
                                              const _errs47 = errors;
                                              if (errors === _errs47) {
                                                if (data27 && typeof data27 == "object" && !Array.isArray(data27)) {
                                                  let missing9;
                                                  if (data27.engine === void 0 && (missing9 = "engine") || data27.role === void 0 && (missing9 = "role") || data27.configured_model === void 0 && (missing9 = "configured_model") || data27.resolved_model === void 0 && (missing9 = "resolved_model") || data27.provider === void 0 && (missing9 = "provider") || data27.status === void 0 && (missing9 = "status") || data27.cause === void 0 && (missing9 = "cause")) {
                                                    validate21.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/required", keyword: "required", params: { missingProperty: missing9 } }];
                                                    return false;
                                                  } else {
                                                    for (const key0 in data27) {
                                                      const _errs50 = errors;
                                                      if (!validate27(data27[key0], { instancePath: instancePath + "/staged/resolutions/" + i4 + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data27, parentDataProperty: key0, rootData })) {
                                                        vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
                                                        errors = vErrors.length;
                                                      }
                                                      var valid15 = _errs50 === errors;
                                                      if (!valid15) {
                                                        break;
                                                      }
                                                    }
                                                  }
                                                } else {
                                                  validate21.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/type", keyword: "type", params: { type: "object" } }];
                                                  return false;
                                                }
                                              }
                                              var valid14 = _errs47 === errors;
                                              if (!valid14) {
                                                break;
                                              }
                                            }
                                          } else {
                                            validate21.errors = [{ instancePath: instancePath + "/staged/resolutions", schemaPath: "#/properties/staged/properties/resolutions/type", keyword: "type", params: { type: "array" } }];
                                            return false;
                                          }
                                        }
                                        var valid11 = _errs45 === errors;
                                      } else {
                                        var valid11 = true;
                                      }
                                      if (valid11) {
                                        if (data19.scope !== void 0) {
                                          let data29 = data19.scope;
                                          const _errs51 = errors;
                                          if (!(data29 === "home" || data29 === "token" || data29 === "directory")) {
                                            validate21.errors = [{ instancePath: instancePath + "/staged/scope", schemaPath: "#/properties/staged/properties/scope/enum", keyword: "enum", params: { allowedValues: schema6.properties.staged.properties.scope.enum } }];
                                            return false;
                                          }
                                          var valid11 = _errs51 === errors;
                                        } else {
                                          var valid11 = true;
                                        }
                                        if (valid11) {
                                          if (data19.captured !== void 0) {
                                            let data30 = data19.captured;
                                            const _errs52 = errors;
                                            if (errors === _errs52) {
                                              if (data30 && typeof data30 == "object" && !Array.isArray(data30)) {
                                                let missing10;
                                                if (data30.directory === void 0 && (missing10 = "directory") || data30.root === void 0 && (missing10 = "root")) {
                                                  validate21.errors = [{ instancePath: instancePath + "/staged/captured", schemaPath: "#/properties/staged/properties/captured/required", keyword: "required", params: { missingProperty: missing10 } }];
                                                  return false;
                                                } else {
                                                  if (data30.directory !== void 0) {
                                                    const _errs54 = errors;
                                                    if (!validate22(data30.directory, { instancePath: instancePath + "/staged/captured/directory", parentData: data30, parentDataProperty: "directory", rootData })) {
                                                      vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                      errors = vErrors.length;
                                                    }
                                                    var valid16 = _errs54 === errors;
                                                  } else {
                                                    var valid16 = true;
                                                  }
                                                  if (valid16) {
                                                    if (data30.root !== void 0) {
                                                      const _errs55 = errors;
                                                      if (!validate22(data30.root, { instancePath: instancePath + "/staged/captured/root", parentData: data30, parentDataProperty: "root", rootData })) {
                                                        vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                        errors = vErrors.length;
                                                      }
                                                      var valid16 = _errs55 === errors;
                                                    } else {
                                                      var valid16 = true;
                                                    }
                                                  }
                                                }
                                              } else {
                                                validate21.errors = [{ instancePath: instancePath + "/staged/captured", schemaPath: "#/properties/staged/properties/captured/type", keyword: "type", params: { type: "object" } }];
                                                return false;
                                              }
                                            }
                                            var valid11 = _errs52 === errors;
                                          } else {
                                            var valid11 = true;
                                          }
                                          if (valid11) {
                                            if (data19.directory !== void 0) {
                                              const _errs56 = errors;
                                              if (!validate22(data19.directory, { instancePath: instancePath + "/staged/directory", parentData: data19, parentDataProperty: "directory", rootData })) {
                                                vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                errors = vErrors.length;
                                              }
                                              var valid11 = _errs56 === errors;
                                            } else {
                                              var valid11 = true;
                                            }
                                            if (valid11) {
                                              if (data19.withheld !== void 0) {
                                                let data34 = data19.withheld;
                                                const _errs57 = errors;
                                                if (errors === _errs57) {
                                                  if (data34 && typeof data34 == "object" && !Array.isArray(data34)) {
                                                    let missing11;
                                                    if (data34.folders === void 0 && (missing11 = "folders") || data34.skills === void 0 && (missing11 = "skills") || data34.instructions === void 0 && (missing11 = "instructions")) {
                                                      validate21.errors = [{ instancePath: instancePath + "/staged/withheld", schemaPath: "#/properties/staged/properties/withheld/required", keyword: "required", params: { missingProperty: missing11 } }];
                                                      return false;
                                                    } else {
                                                      const _errs59 = errors;
                                                      for (const key1 in data34) {
                                                        if (!(key1 === "instructions")) {
                                                          let data35 = data34[key1];
                                                          const _errs60 = errors;
                                                          if (errors === _errs60) {
                                                            if (Array.isArray(data35)) {
                                                              var valid18 = true;
                                                              const len5 = data35.length;
                                                              for (let i5 = 0; i5 < len5; i5++) {
                                                                const _errs62 = errors;
                                                                if (!validate22(data35[i5], { instancePath: instancePath + "/staged/withheld/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i5, parentData: data35, parentDataProperty: i5, rootData })) {
                                                                  vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                                  errors = vErrors.length;
                                                                }
                                                                var valid18 = _errs62 === errors;
                                                                if (!valid18) {
                                                                  break;
                                                                }
                                                              }
                                                            } else {
                                                              validate21.errors = [{ instancePath: instancePath + "/staged/withheld/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/staged/properties/withheld/additionalProperties/type", keyword: "type", params: { type: "array" } }];
                                                              return false;
                                                            }
                                                          }
                                                          var valid17 = _errs60 === errors;
                                                          if (!valid17) {
                                                            break;
                                                          }
                                                        }
                                                      }
                                                      if (_errs59 === errors) {
                                                        if (data34.instructions !== void 0) {
                                                          if (!validate22(data34.instructions, { instancePath: instancePath + "/staged/withheld/instructions", parentData: data34, parentDataProperty: "instructions", rootData })) {
                                                            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                            errors = vErrors.length;
                                                          }
                                                        }
                                                      }
                                                    }
                                                  } else {
                                                    validate21.errors = [{ instancePath: instancePath + "/staged/withheld", schemaPath: "#/properties/staged/properties/withheld/type", keyword: "type", params: { type: "object" } }];
                                                    return false;
                                                  }
                                                }
                                                var valid11 = _errs57 === errors;
                                              } else {
                                                var valid11 = true;
                                              }
                                              if (valid11) {
                                                if (data19.gateway !== void 0) {
                                                  const _errs64 = errors;
                                                  if (!validate22(data19.gateway, { instancePath: instancePath + "/staged/gateway", parentData: data19, parentDataProperty: "gateway", rootData })) {
                                                    vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                    errors = vErrors.length;
                                                  }
                                                  var valid11 = _errs64 === errors;
                                                } else {
                                                  var valid11 = true;
                                                }
                                                if (valid11) {
                                                  if (data19.sarif !== void 0) {
                                                    const _errs65 = errors;
                                                    if (!validate22(data19.sarif, { instancePath: instancePath + "/staged/sarif", parentData: data19, parentDataProperty: "sarif", rootData })) {
                                                      vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                      errors = vErrors.length;
                                                    }
                                                    var valid11 = _errs65 === errors;
                                                  } else {
                                                    var valid11 = true;
                                                  }
                                                  if (valid11) {
                                                    if (data19.transcript !== void 0) {
                                                      const _errs66 = errors;
                                                      if (typeof data19.transcript !== "boolean") {
                                                        validate21.errors = [{ instancePath: instancePath + "/staged/transcript", schemaPath: "#/properties/staged/properties/transcript/type", keyword: "type", params: { type: "boolean" } }];
                                                        return false;
                                                      }
                                                      var valid11 = _errs66 === errors;
                                                    } else {
                                                      var valid11 = true;
                                                    }
                                                    if (valid11) {
                                                      if (data19.verify !== void 0) {
                                                        let data41 = data19.verify;
                                                        const _errs68 = errors;
                                                        if (!(data41 === "fail" || data41 === "warn" || data41 === "off")) {
                                                          validate21.errors = [{ instancePath: instancePath + "/staged/verify", schemaPath: "#/properties/staged/properties/verify/enum", keyword: "enum", params: { allowedValues: schema6.properties.staged.properties.verify.enum } }];
                                                          return false;
                                                        }
                                                        var valid11 = _errs68 === errors;
                                                      } else {
                                                        var valid11 = true;
                                                      }
                                                      if (valid11) {
                                                        if (data19.severities !== void 0) {
                                                          let data42 = data19.severities;
                                                          const _errs69 = errors;
                                                          if (errors === _errs69) {
                                                            if (data42 && typeof data42 == "object" && !Array.isArray(data42)) {
                                                              let missing12;
                                                              if (data42.failOn === void 0 && (missing12 = "failOn") || data42.ignore === void 0 && (missing12 = "ignore")) {
                                                                validate21.errors = [{ instancePath: instancePath + "/staged/severities", schemaPath: "#/properties/staged/properties/severities/required", keyword: "required", params: { missingProperty: missing12 } }];
                                                                return false;
                                                              } else {
                                                                for (const key2 in data42) {
                                                                  let data43 = data42[key2];
                                                                  const _errs72 = errors;
                                                                  if (errors === _errs72) {
                                                                    if (Array.isArray(data43)) {
                                                                      var valid21 = true;
                                                                      const len6 = data43.length;
                                                                      for (let i6 = 0; i6 < len6; i6++) {
                                                                        const _errs74 = errors;
                                                                        if (!validate22(data43[i6], { instancePath: instancePath + "/staged/severities/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i6, parentData: data43, parentDataProperty: i6, rootData })) {
                                                                          vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                                          errors = vErrors.length;
                                                                        }
                                                                        var valid21 = _errs74 === errors;
                                                                        if (!valid21) {
                                                                          break;
                                                                        }
                                                                      }
                                                                    } else {
                                                                      validate21.errors = [{ instancePath: instancePath + "/staged/severities/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/staged/properties/severities/additionalProperties/type", keyword: "type", params: { type: "array" } }];
                                                                      return false;
                                                                    }
                                                                  }
                                                                  var valid20 = _errs72 === errors;
                                                                  if (!valid20) {
                                                                    break;
                                                                  }
                                                                }
                                                              }
                                                            } else {
                                                              validate21.errors = [{ instancePath: instancePath + "/staged/severities", schemaPath: "#/properties/staged/properties/severities/type", keyword: "type", params: { type: "object" } }];
                                                              return false;
                                                            }
                                                          }
                                                          var valid11 = _errs69 === errors;
                                                        } else {
                                                          var valid11 = true;
                                                        }
                                                        if (valid11) {
                                                          if (data19.pricing !== void 0) {
                                                            let data45 = data19.pricing;
                                                            const _errs75 = errors;
                                                            if (errors === _errs75) {
                                                              if (data45 && typeof data45 == "object" && !Array.isArray(data45)) {
                                                                let missing13;
                                                                if (data45.overrides === void 0 && (missing13 = "overrides") || data45.list === void 0 && (missing13 = "list")) {
                                                                  validate21.errors = [{ instancePath: instancePath + "/staged/pricing", schemaPath: "#/properties/staged/properties/pricing/required", keyword: "required", params: { missingProperty: missing13 } }];
                                                                  return false;
                                                                } else {
                                                                  if (data45.overrides !== void 0) {
                                                                    let data46 = data45.overrides;
                                                                    const _errs77 = errors;
                                                                    if (errors === _errs77) {
                                                                      if (data46 && typeof data46 == "object" && !Array.isArray(data46)) {
                                                                        for (const key3 in data46) {
                                                                          let data47 = data46[key3];
                                                                          const _errs80 = errors;
                                                                          if (!(data47 && typeof data47 == "object" && !Array.isArray(data47))) {
                                                                            validate21.errors = [{ instancePath: instancePath + "/staged/pricing/overrides/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/staged/properties/pricing/properties/overrides/additionalProperties/type", keyword: "type", params: { type: "object" } }];
                                                                            return false;
                                                                          }
                                                                          var valid23 = _errs80 === errors;
                                                                          if (!valid23) {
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
                                                            var valid11 = _errs75 === errors;
                                                          } else {
                                                            var valid11 = true;
                                                          }
                                                          if (valid11) {
                                                            if (data19.hook !== void 0) {
                                                              let data48 = data19.hook;
                                                              const _errs82 = errors;
                                                              if (errors === _errs82) {
                                                                if (data48 && typeof data48 == "object" && !Array.isArray(data48)) {
                                                                  let missing14;
                                                                  if (data48.script === void 0 && (missing14 = "script") || data48.policy === void 0 && (missing14 = "policy") || data48.handlers === void 0 && (missing14 = "handlers")) {
                                                                    validate21.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/required", keyword: "required", params: { missingProperty: missing14 } }];
                                                                    return false;
                                                                  }
                                                                } else {
                                                                  validate21.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/type", keyword: "type", params: { type: "object" } }];
                                                                  return false;
                                                                }
                                                              }
                                                              var valid11 = _errs82 === errors;
                                                            } else {
                                                              var valid11 = true;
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
function upgraded(manifest) {
  if (!manifest.staged || manifest.staged.captured) return manifest;
  const { directory, ...staged } = manifest.staged;
  return { ...manifest, staged: { ...staged, captured: capturedInPolicy(staged.policy, directory) } };
}
function checkManifest(document, file) {
  if ((0, import_manifest_schema.default)(document) && isConsistent(document)) return upgraded(document);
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
function ownRoleFiles(home, manifest) {
  const staged = new Map(manifest?.staged?.roles.map((role) => [role.file, role]));
  const files = /* @__PURE__ */ new Map();
  for (const file of manifest?.files ?? []) {
    const path4 = (0, import_node_path33.join)(home.path, file);
    const role = staged.get(file);
    const bytes = unlessRefused(() => readBytes(path4));
    const hash = bytes && sha256(bytes);
    const isTakenOver = role && bytes && hash !== role.sha256 && (asText(tryToml(bytes.toString())?.name) ?? role.name) !== role.name;
    if (!isTakenOver) files.set(file, entryAt(path4)?.isFile() ? hash : void 0);
  }
  return files;
}
var import_node_path33, import_staged_schema, import_manifest_schema, hookFolderOf;
var init_manifest = __esm({
  "src/home/manifest.ts"() {
    "use strict";
    import_node_path33 = require("node:path");
    init_role_file();
    init_toml();
    init_diagnostics();
    init_hash();
    init_paths();
    init_read();
    init_captured();
    import_staged_schema = __toESM(require_staged_schema(), 1);
    init_values();
    import_manifest_schema = __toESM(require_manifest_schema(), 1);
    hookFolderOf = (home, manifest, host) => manifest?.inGhAw ? host.hookPlacement(home).folder : home.own;
  }
});

// src/home/job-record.ts
function readRecord(path4, job) {
  const stored = readJsonIfAny(path4);
  if (asMapping(stored).job !== job) return void 0;
  const record = stored;
  return { ...record, manifest: record.manifest && upgraded(record.manifest) };
}
function updateJobRecord(job, home, change) {
  const record = jobRecordOf(job, home);
  if (job && record) replaceShared(recordPath(job, home), JSON.stringify({ ...record, ...change }), 384);
}
function stagedHome(given, host) {
  const { job } = host;
  const remembered2 = () => job && namesIn(job.folder).filter((name) => /^home-\w+\.json$/.test(name)).map((name) => readRecord((0, import_node_path34.join)(job.folder, name), job.id)).find((record) => record?.manifest)?.home;
  return new Home(given ?? host.stagedHome(remembered2));
}
function refuseIfHeld(home, { job, state, since }, current) {
  if (!job || job.id === current?.id || state !== "staged" || Date.now() - since > LONGEST_JOB_MS) return;
  if (current && job.record.startsWith(`${current.folder}/`)) return;
  if (readRecord(job.record, job.id)) throw inUse(home, "another job that is still running");
}
var import_node_path34, LONGEST_JOB_MS, recordPath, jobRecordOf, trustedManifest;
var init_job_record = __esm({
  "src/home/job-record.ts"() {
    "use strict";
    import_node_path34 = require("node:path");
    init_hash();
    init_read();
    init_writing();
    init_values();
    init_layout();
    init_lock();
    init_manifest();
    LONGEST_JOB_MS = 5 * 24 * 60 * 60 * 1e3;
    recordPath = (job, home) => (0, import_node_path34.join)(job.folder, `home-${sha256(home.path).slice(0, 16)}.json`);
    jobRecordOf = (job, home) => job && readRecord(recordPath(job, home), job.id);
    trustedManifest = (job, home) => jobRecordOf(job, home)?.manifest ?? readManifest(home);
  }
});

// src/codex/provider.ts
function providerOf(setup, variables) {
  const own = setup.without("project");
  const { values } = own;
  const required2 = own.only("requirements").values.model_providers;
  const model_providers = { ...asMapping(values.model_providers), ...asMapping(required2) };
  const chosen = own.setting("model_provider") ?? own.setting("openai_base_url");
  return providerIn({ ...values, model_providers }, chosen?.layer.place?.file ?? "-c", variables);
}
function providerIn(config, file, variables) {
  const id = asText(config.model_provider) ?? "openai";
  return id === "openai" && !asText(config.openai_base_url) ? void 0 : describeProvider(id, config, file, variables);
}
function describeProvider(id, config, file, variables) {
  const table2 = builtInTable(id, config, variables) ?? asMapping(config.model_providers)[id];
  const settings = asMapping(table2);
  const baseUrl = asText(settings.base_url) ?? OPENAI_BASE_URL;
  const url = isUrl(baseUrl) && URL.canParse(baseUrl) ? new URL(baseUrl) : void 0;
  const whyNot = whyNoAddress(id, table2, url);
  const isProxy = id === CODEX_ACTION_PROXY;
  const whyUnknown = isProxy ? `the provider ${quote(id)} is codex-action's proxy, which lists no models` : whyNot;
  const { key, missingKey } = keyOf(settings, variables);
  const headers = headersOf(settings, variables);
  if (key) headers.authorization = `Bearer ${key}`;
  const query = textsOf(settings.query_params);
  return {
    id,
    file,
    ...whyUnknown ? { whyUnknown } : { baseUrl },
    address: whyNot ? void 0 : baseUrl,
    idleMs: Number(settings.stream_idle_timeout_ms ?? USUAL_IDLE_MS),
    exists: isMapping(table2) || CLOUD_PROVIDER.test(id),
    headers,
    query: query.map((pair) => pair.join("=")).join("&"),
    missingKey,
    secrets: [headers, Object.fromEntries(query), { password: url?.password ?? "" }].flatMap(secretsIn).filter(Boolean).map((secret) => secret.replace(/^(Bearer|Basic) +/i, "")),
    isAzure: /^azure$/i.test(asText(settings.name) ?? "") || /\.azure\.(com|us|cn)$/.test(url?.hostname ?? ""),
    reachesOpenAi: isProxy || !whyUnknown && /(^|\.)api\.openai\.com$/.test(url?.hostname ?? "")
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
function whyNoAddress(id, table2, url) {
  const provider = `the provider ${quote(id)}`;
  if (id.startsWith("amazon-bedrock") || asMapping(table2).aws) return `${provider} takes only requests signed for AWS`;
  if (CLOUD_PROVIDER.test(id)) return `${provider} is built into Codex, and only Codex can sign in to it`;
  if (!isMapping(table2)) return `${provider} is not defined under model_providers`;
  if (table2.base_url === void 0 && table2.name === void 0) return `the address of ${provider} is not known`;
  return url ? void 0 : `the base_url of ${provider} is not an http or https URL`;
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
  if (settings.gateway_oauth) return { missingKey: "only Codex can sign in to its gateway" };
  if (settings.auth) return { missingKey: "its auth command is run only by Codex" };
  return settings.requires_openai_auth === true ? fromVariable("CODEX_API_KEY") : {};
}
function headersOf(settings, variables) {
  const fromVariables = textsOf(settings.env_http_headers).map(([name, variable]) => [name, variables[variable]]);
  return Object.fromEntries(
    [...textsOf(settings.http_headers), ...fromVariables].map(([name = "", value = ""]) => [name.toLowerCase(), value.trim()]).filter(([name, value]) => /^[\w!#$%&'*+.^`|~-]+$/.test(name) && /^[\t -~]+$/.test(value))
  );
}
var LOCAL_PORTS, CLOUD_PROVIDER, OPENAI_BASE_URL, CODEX_ACTION_PROXY, USUAL_IDLE_MS, textsOf;
var init_provider2 = __esm({
  "src/codex/provider.ts"() {
    "use strict";
    init_phrases();
    init_redact();
    init_values();
    LOCAL_PORTS = /* @__PURE__ */ new Map([
      ["ollama", "11434"],
      ["lmstudio", "1234"]
    ]);
    CLOUD_PROVIDER = /^(amazon-bedrock.*|gcp)$/;
    OPENAI_BASE_URL = "https://api.openai.com/v1";
    CODEX_ACTION_PROXY = "codex-action-responses-proxy";
    USUAL_IDLE_MS = 3e5;
    textsOf = (table2) => Object.entries(asMapping(table2)).filter((pair) => typeof pair[1] === "string");
  }
});

// src/codex/withheld.ts
function removeFromInstructions(text) {
  const [begin, end] = [text.indexOf(BEGIN), text.lastIndexOf(END)];
  return begin < 0 || end < begin ? text : text.slice(0, begin) + text.slice(end + END.length);
}
var MARK2, MARKED_LINE, BEGIN, END, trustOf, isTurnedOff, withholds, removeFromConfig;
var init_withheld = __esm({
  "src/codex/withheld.ts"() {
    "use strict";
    init_values();
    MARK2 = " # until codex-roles clean";
    MARKED_LINE = new RegExp(`${MARK2}(?:, then (".*"))?\\r?$`);
    [BEGIN, END] = ["\n<!-- until codex-roles clean -->\n", "\n<!-- end of codex-roles -->\n"];
    trustOf = (config, folder) => asMapping(asMapping(config?.projects)[folder]).trust_level;
    isTurnedOff = (config, skill) => asList(asMapping(config?.skills).config).map(asMapping).findLast(({ path: path4 }) => path4 === skill)?.enabled === false;
    withholds = (config, { folders, skills }) => folders.every((folder) => trustOf(config, folder) === "untrusted") && skills.every((skill) => isTurnedOff(config, skill));
    removeFromConfig = (text) => text.split("\n").flatMap((line) => {
      const [mark, before2] = MARKED_LINE.exec(line) ?? [];
      if (mark === void 0) return line;
      return before2 === void 0 ? [] : String(parseJson(before2));
    }).join("\n");
  }
});

// src/codex/setup.ts
function merged(weak, strong) {
  if (!isMapping(weak) || !isMapping(strong)) return strong ?? weak;
  const keys = unique([...Object.keys(weak), ...Object.keys(strong)]);
  return Object.fromEntries(keys.map((key) => [key, merged(weak[key], strong[key])]));
}
function readSetup(start) {
  const { command, homeConfig, stagesAnew } = start;
  const directory = flagValue(command, "cd");
  const project = directory ? new Project(start.project.resolve(directory)) : start.project;
  const home = realPath(start.home);
  const profile = flagValue(command, "profile");
  let isWithholding = false;
  const read2 = (kind, path4, open2 = () => path4) => {
    const place = { file: kind === "project" ? start.project.label(path4) : path4 };
    const { value = {}, diagnostics } = collect(() => {
      const text = (0, import_node_fs14.existsSync)(path4) ? readText(open2(), place.file, NO_LIMIT) : "";
      const unmarked = kind === "home" ? removeFromConfig(text) : text;
      isWithholding ||= !stagesAnew && unmarked !== text;
      return parseConfig(stagesAnew ? unmarked : text, place);
    });
    return { kind, path: path4, place, values: value, problems: diagnostics };
  };
  const homePath = (0, import_node_path35.join)(home, "config.toml");
  const homeLayer = homeConfig ? { kind: "home", path: homePath, problems: [], ...homeConfig } : read2("home", homePath);
  const below = [
    read2("system", (0, import_node_path35.join)(SYSTEM, "config.toml")),
    hasFlag(command, "ignore-user-config") ? { ...homeLayer, values: {}, problems: [] } : homeLayer,
    ...profile ? [read2("profile", (0, import_node_path35.join)(home, `${profile}.config.toml`))] : []
  ];
  const above = [
    { kind: "flags", values: overriddenValues(command?.overrides ?? []), problems: [] },
    read2("managed", (0, import_node_path35.join)(SYSTEM, "managed_config.toml"))
  ];
  const own = new Setup(start, project, [...below, ...above]);
  const root = rootOf(project, own.setting("project_root_markers"));
  const inProject = [...ancestors(project.directory)].filter((folder) => isWithin(root, folder) && realPath((0, import_node_path35.join)(folder, ".codex")) !== home).map((folder) => (0, import_node_path35.join)(folder, ".codex", "config.toml")).map((path4) => read2("project", path4, () => start.project.locate(path4, root).real)).reverse();
  return new Setup(start, project, [
    ...below,
    ...isWithholding && own.trustsProject === false ? [] : inProject,
    ...above,
    { kind: "flags", values: optionValues(own), problems: [] },
    enforced(read2("requirements", (0, import_node_path35.join)(SYSTEM, "requirements.toml")))
  ]);
}
function rootOf({ directory, root }, markers) {
  if (!markers) return root;
  const isMarked = (folder) => asList(markers.value).some((name) => (0, import_node_fs14.existsSync)((0, import_node_path35.join)(folder, String(name))));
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
var import_node_fs14, import_node_path35, SYSTEM, FORMER_FEATURE_NAMES, valueAt, Setup;
var init_setup = __esm({
  "src/codex/setup.ts"() {
    "use strict";
    import_node_fs14 = require("node:fs");
    import_node_path35 = require("node:path");
    init_diagnostics();
    init_paths();
    init_project();
    init_read();
    init_values();
    init_command();
    init_toml();
    init_withheld();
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
        return this.layers.flatMap(({ problems: problems2 }) => problems2);
      }
      only(...kinds) {
        const layers = this.layers.filter(({ kind }) => kinds.includes(kind));
        return new _Setup(this.start, this.project, layers);
      }
      without(...kinds) {
        const layers = this.layers.filter(({ kind }) => !kinds.includes(kind));
        return new _Setup(this.start, this.project, layers);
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
        const link2 = unlessRefused(() => readText((0, import_node_path35.join)(root, ".git"))) ?? "";
        const [, repository] = /^gitdir: (.*)\/\.git\/worktrees\/[^/]+$/m.exec(link2) ?? [];
        return repository ? realPath((0, import_node_path35.resolve)(root, repository)) : root;
      }
      /** Undefined if no entry decides it yet. A run may then trust the project by itself. */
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
      /** `declared` represents a flag that we cannot see, so only the command's own flags or profile override it. */
      mainModel(declared) {
        const model = asText(this.loaded.setting("model")?.value);
        return this.only("profile", "flags").setting("model") ? model : declared ?? model;
      }
    };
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
  throw new Refusal("invalid_codex_config", ignored, "Fix or remove it.", { file });
}
function removeHooks(text, file, original) {
  if (text === null) return null;
  const document = parse2(text, file);
  const remaining = withoutOurs(document);
  if ((0, import_node_util2.isDeepStrictEqual)(remaining, withoutEmptyEvents(document))) return text;
  const isAsBefore = original !== void 0 && (0, import_node_util2.isDeepStrictEqual)(remaining, withoutOurs(parse2(original, file)));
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
      return others.length > 0 ? { ...group, hooks: others } : PLACEHOLDER2;
    });
    while (isPlaceholder(kept.at(-1))) kept.pop();
    return [event, kept];
  });
  return withoutEmptyEvents({ ...document, hooks: Object.fromEntries(events2) });
}
var import_node_util2, import_hooks_file_schema, PLACEHOLDER2, isPlaceholder, isOurs, withoutEmptyEvents;
var init_hooks_file = __esm({
  "src/codex/hooks-file.ts"() {
    "use strict";
    import_node_util2 = require("node:util");
    init_diagnostics();
    init_values();
    init_hook_command();
    import_hooks_file_schema = __toESM(require_hooks_file_schema(), 1);
    PLACEHOLDER2 = { matcher: "codex_roles_placeholder", hooks: [] };
    isPlaceholder = (group) => group?.matcher === PLACEHOLDER2.matcher && !group?.hooks?.length;
    isOurs = (handler) => isOurCommand(handler.command);
    withoutEmptyEvents = (document) => ({
      ...document,
      hooks: Object.fromEntries(Object.entries(document.hooks ?? {}).filter(([, groups]) => groups.length > 0))
    });
  }
});

// src/codex/synced-file.ts
function syncMarkOf(content) {
  const text = content.replaceAll("\r\n", "\n");
  const [head = ""] = text.split(FIRST_KEY, 1);
  const [mark, format, source = "", checksum] = MARK3.exec(head) ?? [];
  if (mark === void 0 || !HEADER2.test(head)) return void 0;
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
var FORMAT, CHECKSUM_LENGTH, HEADER2, MARK3, FIRST_KEY;
var init_synced_file = __esm({
  "src/codex/synced-file.ts"() {
    "use strict";
    init_hash();
    init_excerpt();
    init_values();
    init_role_file();
    init_toml();
    FORMAT = 1;
    CHECKSUM_LENGTH = 16;
    HEADER2 = /^[ \t]*# *Written by codex-roles\./m;
    MARK3 = /^[ \t]*# *sync format (\d+)(?:, source (".*"|null), checksum (\w+)\.)?/m;
    FIRST_KEY = /^[ \t]*["']?\w+["']?\s*=/m;
  }
});

// src/codex/role-definitions.ts
function rolesOf(layer, setup, ourFiles, diagnostics) {
  const { project } = setup.start;
  const isProject = layer.kind === "project";
  const folder = layer.path ? (0, import_node_path36.dirname)(layer.path) : setup.project.directory;
  const label2 = (path4) => isWithin(project.root, path4) ? project.label(path4) : path4;
  const boundary = isWithin(setup.project.root, folder) ? setup.project.root : folder;
  const open2 = (path4) => isProject ? project.locate(path4, boundary).real : path4;
  const entries = entriesIn(layer.values).map(([name, entry]) => {
    const file = asText(asMapping(entry).config_file);
    return { name: name.trim(), file: file && (0, import_node_path36.resolve)(folder, file) };
  });
  const mayEnter = (path4) => attempt(diagnostics, () => open2(path4)) !== void 0;
  const hasFolder = isProject || layer.kind === "home";
  const found = hasFolder && attempt(diagnostics, () => filesBelow((0, import_node_path36.join)(folder, "agents"), ".toml", mayEnter)) || [];
  const files = unique([...entries.flatMap(({ file }) => file || []), ...found]).filter((path4) => !ourFiles.has(path4) && isFile(path4)).map((path4) => {
    const text = attempt(diagnostics, () => readText(open2(path4), label2(path4), NO_LIMIT)) ?? "";
    const role = { name: asText(tryToml(text)?.name), place: { file: label2(path4) } };
    const mark = syncMarkOf(text);
    const source = mark?.source && (0, import_node_path36.resolve)((0, import_node_path36.dirname)(folder), mark.source);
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
var import_node_path36, entriesIn;
var init_role_definitions = __esm({
  "src/codex/role-definitions.ts"() {
    "use strict";
    import_node_path36 = require("node:path");
    init_diagnostics();
    init_paths();
    init_read();
    init_values();
    init_synced_file();
    init_toml();
    entriesIn = (values) => Object.entries(asMapping(values.agents)).filter(([, entry]) => isMapping(entry));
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
  }
});

// src/policy/apply.ts
function attributed(whole, [first = [], second = []]) {
  if (!whole.org) return first;
  const reported2 = new Set(first.map(({ problem }) => problem));
  const own = second.filter(({ problem }) => !reported2.has(problem));
  return [
    ...first.map(attributeToOrg),
    ...own.map((each) => reworded(each, `The repository's policy: ${each.problem}`))
  ];
}
function foundByRules(whole, find) {
  return foundInEachPolicy(whole, (policy) => RULES.flatMap((rule) => [...find(rule, policy) ?? []]));
}
async function policyInspections(finished) {
  const inspect2 = (policy) => Promise.all(RULES.flatMap((rule) => rule.inspect?.({ ...finished, policy }) ?? []));
  const results2 = await Promise.all(policiesOf(finished.policy).map(inspect2));
  return {
    value: Object.assign({}, ...results2.flat().map(({ value }) => value)),
    diagnostics: attributed(
      finished.policy,
      results2.map((steps) => steps.flatMap(({ diagnostics }) => diagnostics))
    )
  };
}
var attributeToOrg, foundInEachPolicy, policyDiagnostics;
var init_apply = __esm({
  "src/policy/apply.ts"() {
    "use strict";
    init_diagnostics();
    init_policy();
    init_list2();
    attributeToOrg = (diagnostic2) => ({
      ...reworded(diagnostic2, `The organisation's policy: ${diagnostic2.problem}`),
      isBinding: isError(diagnostic2)
    });
    foundInEachPolicy = (whole, find) => attributed(whole, policiesOf(whole).map(find));
    policyDiagnostics = (finished) => foundByRules(finished.policy, (rule, policy) => rule.find?.({ ...finished, policy }));
  }
});

// src/home/plan-hook.ts
var handlersHash;
var init_plan_hook = __esm({
  "src/home/plan-hook.ts"() {
    "use strict";
    init_hash();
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
function readConfigFile2({ config: path4 }, edits) {
  const current = readUserFile(path4);
  const withoutTrust = edits?.trust ? removeTrust(current, path4, edits.trust) : current;
  const pristine = withoutTrust && removeFromConfig(withoutTrust);
  return { path: path4, current, pristine: edits?.withheld?.createdConfig && !pristine?.trim() ? null : pristine };
}
function readOverrideFile({ agentsMdOverride: path4 }, edits) {
  const current = readUserFile(path4);
  const pristine = current && removeFromInstructions(current);
  const isOurs2 = edits?.withheld?.createdOverride ?? pristine !== current;
  return { path: path4, current, pristine: isOurs2 && !pristine ? null : pristine };
}
var init_user_files = __esm({
  "src/home/user-files.ts"() {
    "use strict";
    init_hooks_file();
    init_trust();
    init_withheld();
    init_read();
  }
});

// src/home/integrity.ts
function changesSinceStaging(home, { roles, hook, withheld, captured: { change } }, hookFolder) {
  const files = roles.map((role) => ({
    subject: `The file of the role ${quote(role.name)}`,
    path: (0, import_node_path37.join)(home.path, role.file),
    hash: role.sha256
  }));
  if (change && "folder" in change)
    files.push({ subject: "The stored change", path: dataFileOf(change), hash: change.sha256 });
  if (hook) {
    const { script, policy } = hookFiles(hookFolder);
    files.push(
      { subject: "The hook's script", path: script, hash: hook.script },
      { subject: "The hook's policy", path: policy, hash: hook.policy },
      ...Object.entries(hook.companions ?? {}).map(([name, hash]) => ({
        subject: `The hook's file ${quote(name)}`,
        path: (0, import_node_path37.join)(hookFolder, name),
        hash
      }))
    );
  }
  const changes = files.filter(({ path: path4, hash }) => !entryAt(path4)?.isFile() || unlessRefused(() => sha256(readBytes(path4))) !== hash).map(({ subject, path: path4 }) => changed(subject, path4));
  if (hook && unlessRefused(() => handlersHash(ourHandlers(readUserFile(home.hooks), home.hooks))) !== hook.handlers) {
    changes.push(changed("The hook's entry in hooks.json", home.hooks));
  }
  return withheld ? [...changes, ...noLongerWithheld(home, withheld)] : changes;
}
function* noLongerWithheld({ config, agentsMdOverride }, withheld) {
  const textOf3 = (path4) => unlessRefused(() => readUserFile(path4)) ?? "";
  if (!withholds(tryToml(textOf3(config)), withheld))
    yield changed("The entry that keeps the checkout's settings from Codex", config);
  if (!textOf3(agentsMdOverride).includes(withheld.instructions))
    yield changed("The commit's AGENTS.md", agentsMdOverride);
}
function shadowedSinceStaging(home, manifest, staged) {
  const ourFiles = new Set(manifest.files.map((file) => `${home.path}/${file}`));
  const setup = readSetup({ home: home.path, project: new Project(staged.captured.directory) });
  const { definitions } = definedRoles(setup, ourFiles).value;
  const rivals = definitions.filter(({ synced }) => !(synced && staged.policy.dispatched));
  return shadowedRoles(staged.roles, rivals).filter(isError);
}
var import_node_path37, changed;
var init_integrity = __esm({
  "src/home/integrity.ts"() {
    "use strict";
    import_node_path37 = require("node:path");
    init_hooks_file();
    init_role_definitions();
    init_setup();
    init_shadowing();
    init_toml();
    init_withheld();
    init_diagnostics();
    init_hash();
    init_paths();
    init_project();
    init_read();
    init_stored_change();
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

// src/policy/dispatched.ts
function rolesWithWork(whole) {
  const roles = new Set(
    policiesOf(whole).flatMap((policy) => [
      ...policy.roles.filter(hasOwnTasks).map(({ name }) => name),
      ...neededCompletions(policy).keys()
    ])
  );
  for (const role of roles) for (const earlier of rolesBefore2(whole, role)) roles.add(earlier);
  return [...roles];
}
function requiringOnly(policy, busy) {
  const isIdle = (role) => hasOwnTasks(rulesOf(policy, role)) && !busy.has(role);
  return {
    ...policy,
    require: policy.require.filter((role) => !isIdle(role)),
    roles: policy.roles.map((rules) => isIdle(rules.name) ? { ...rules, minCompleted: void 0 } : rules),
    org: policy.org && requiringOnly(policy.org, busy)
  };
}
var hasOwnTasks, rolesBefore2;
var init_dispatched2 = __esm({
  "src/policy/dispatched.ts"() {
    "use strict";
    init_values();
    init_policy();
    init_require();
    hasOwnTasks = (rules) => Boolean(rules?.covers ?? rules?.forEach);
    rolesBefore2 = (whole, role) => unique(policiesOf(whole).flatMap((policy) => rulesOf(policy, role)?.after ?? []));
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

// src/run/transcript.ts
function wordsOfModel(item2) {
  if (item2.role === "assistant") return textOf2(item2);
  return item2.name === MESSAGE_TOOL ? asText(asMapping(parseJson(String(item2.arguments))).message) : void 0;
}
function taskIn(payload, item2) {
  if (item2.type === "UserMessage") return textOf2(item2);
  const task = payload.type === "agent_message" ? asText(partsOf2(payload).at(-1)?.encrypted_content) : void 0;
  return task && CIPHERTEXT.test(task) ? void 0 : task;
}
function commandIn(payload, item2) {
  if (item2.type === "CommandExecution") return asText(asList(item2.command).at(-1));
  if (payload.type !== "function_call" || payload.name !== "exec_command") return void 0;
  return asText(asMapping(parseJson(String(payload.arguments))).cmd);
}
function addToTranscript(transcript, payload) {
  const { task, lastMessage, lastCommands } = transcript ?? NO_TRANSCRIPT;
  const item2 = asMapping(payload.item);
  const kept = (text) => text ? clip(text, KEPT) : null;
  const command = kept(commandIn(payload, item2));
  return {
    task: task ?? kept(taskIn(payload, item2)),
    lastMessage: (payload.role === "assistant" ? kept(textOf2(payload)) : null) ?? lastMessage,
    lastCommands: command ? [...lastCommands, command].slice(-MOST_COMMANDS2) : lastCommands
  };
}
function shownTranscript({ task, lastMessage, lastCommands }, redact) {
  const shown = (text) => clip(redact(text), SHOWN);
  return {
    task: task && shown(task),
    lastMessage: lastMessage && shown(lastMessage),
    lastCommands: lastCommands.map(shown)
  };
}
var MOST_COMMANDS2, SHOWN, KEPT, NO_TRANSCRIPT, partsOf2, textOf2;
var init_transcript = __esm({
  "src/run/transcript.ts"() {
    "use strict";
    init_thread_task();
    init_tool_names();
    init_phrases();
    init_values();
    MOST_COMMANDS2 = 5;
    SHOWN = 4e3;
    KEPT = 8 * SHOWN;
    NO_TRANSCRIPT = { task: null, lastMessage: null, lastCommands: [] };
    partsOf2 = ({ content }) => asList(content).map(asMapping);
    textOf2 = (message) => asText(
      partsOf2(message).flatMap(({ text }) => asText(text) ?? []).join("\n")
    );
  }
});

// src/verify/expected.ts
function expectedOf(home, staged, traffic, require2, { variables, redact }) {
  const selectors = new Map(staged.resolutions.map((record) => [record.role, record.configured_model]));
  return {
    policy: { ...staged.policy, require: unique([...staged.policy.require, ...require2]) },
    captured: staged.captured,
    roles: new Map(
      staged.roles.map(({ name, model, effort, source, line }) => [
        name,
        // A record has only the start of a long name.
        { selector: selectors.get(name.slice(0, 200)) ?? "inherit", model, effort, place: { file: source, line } }
      ])
    ),
    hasHook: staged.hook !== void 0,
    home: home.path,
    scope: staged.scope,
    mayBeSkippedBy: traffic.mayBeSkippedBy,
    pricing: staged.pricing,
    served: traffic.servedModels,
    variables,
    redact
  };
}
var init_expected = __esm({
  "src/verify/expected.ts"() {
    "use strict";
    init_values();
  }
});

// src/policy/reviewing-roles.ts
function reviewingRoles(whole) {
  const all = policiesOf(whole).flatMap(({ roles }) => roles.filter(({ answer: answer2 }) => answer2));
  return [...groupBy(all, ({ name }) => name)].map(([name, both]) => ({
    name,
    forms: both.flatMap(({ answer: answer2 }) => answer2 ? [answer2] : []),
    covers: both.flatMap(({ covers: covers2 }) => covers2 ? [covers2] : []),
    failAt: both.flatMap(({ failAt: failAt2 }) => failAt2 ?? []),
    dismissers: whoMayDismiss(whole, name)
  }));
}
var init_reviewing_roles = __esm({
  "src/policy/reviewing-roles.ts"() {
    "use strict";
    init_values();
    init_policy();
    init_dismiss();
  }
});

// src/answers/workers.ts
var answersOf;
var init_workers = __esm({
  "src/answers/workers.ts"() {
    "use strict";
    init_read2();
    answersOf = ({ tasks }, form, statuses) => tasks.flatMap(({ status, answers }) => {
      const reading = statuses.includes(status) ? readAnswer(answers.at(-1) ?? null, form) : void 0;
      return reading && "value" in reading ? [reading.value] : [];
    });
  }
});

// src/review/dismissals.ts
function withDismissals(findings, roles, dismissals) {
  if (!dismissals) return { findings };
  const byId = (list) => new Map(list.map((each) => [each.id, each]));
  const [given, refused] = [byId(dismissals.given), byId(dismissals.refused)];
  const marked = findings.map((finding) => {
    const { dismissers, failAt: failAt2 } = roles.find(({ name }) => name === finding.role) ?? {};
    if (!dismissers) return finding;
    const [dismissal, refusal] = [given.get(finding.id), refused.get(finding.id)];
    if (dismissal) return { ...finding, dismissed: { by: dismissal.by, reason: dismissal.reason } };
    return {
      ...finding,
      dismissibleBy: failAt2?.some((level) => blocks(finding.severity, level)) ? dismissers : void 0,
      refusedDismissal: refusal && `The dismissal by ${refusal.by} does not count, because ${refusal.cause}.`
    };
  });
  const raised = new Set(findings.map(({ id }) => id));
  const notRaised = dismissals.given.flatMap(
    ({ place, ...rest }) => place && !raised.has(rest.id) ? { ...rest, ...place } : []
  );
  return { findings: marked, dismissals: notRaised };
}
var init_dismissals = __esm({
  "src/review/dismissals.ts"() {
    "use strict";
    init_results();
  }
});

// src/review/earlier.ts
function reasonIn(answer2, id) {
  const entries = asList(asMapping(answer2).resolved).map(asMapping);
  return asText(entries.find((entry) => asText(entry.id)?.toLowerCase() === id)?.reason);
}
function repliesTo({ earlier }, tasks, { answers, findings }) {
  const raised = groupBy(
    findings.filter(({ worker }) => worker),
    ({ id }) => id
  );
  const asking = groupBy(
    tasks.flatMap((task) => (task.asked ?? []).map((index) => ({ index, task }))),
    ({ index }) => index
  );
  return earlier.map(({ finding }, index) => {
    const { id } = finding;
    const replies = (asking.get(index) ?? []).map(({ task: { isDone, worker } }) => ({
      isDone,
      reason: isDone ? reasonIn(answers[worker?.id ?? ""]?.at(-1), id) : void 0
    }));
    const isRepeated = raised.get(id)?.some((fresh) => repeats(fresh, finding));
    const isUpheld = isRepeated || replies.some(({ isDone, reason }) => isDone && !reason);
    return { isUpheld, reason: !isUpheld && replies.every(({ reason }) => reason) ? replies[0]?.reason : void 0 };
  });
}
function restatedBy(fresh, old) {
  const words = uniqueBy(fresh, ({ message }) => wordsOf(message)).map(({ message }) => wordsOf(message));
  const others = old.filter(({ message }) => !words.includes(wordsOf(message)));
  return new Map(words.map((each) => [each, old.find(({ message }) => wordsOf(message) === each) ?? others.shift()]));
}
function withEarlierIds(fresh, earlier) {
  const byWords = ({ role, file, message }) => JSON.stringify([role, file, wordsOf(message)]);
  const ids = new Map([
    ...earlier.flatMap(({ finding, followsWords }) => followsWords ? [[byWords(finding), finding.id]] : []),
    ...earlier.map(({ finding, idHere }) => [idHere, finding.id]),
    ...earlier.map(({ finding }) => [finding.id, finding.id])
  ]);
  return fresh.map((finding) => {
    const id = ids.get(finding.id) ?? ids.get(byWords(finding));
    return { ...finding, id: id ?? finding.id, standing: id ? "earlier" : "new" };
  });
}
function withEarlier({ answers, findings }, recalled, tasks) {
  const fresh = withEarlierIds(findings, recalled.earlier);
  const replies = repliesTo(recalled, tasks, { answers, findings: fresh });
  const judged = recalled.earlier.map(({ finding }, index) => ({ finding, reason: replies[index]?.reason }));
  const kindOf2 = ({ id, severity }) => `${id} ${severity}`;
  const distinct = (some) => uniqueBy(some, (each) => kindOf2(each) + wordsOf(each.message));
  const open2 = distinct(judged.flatMap(({ finding, reason }) => reason ? [] : finding));
  const freshByKind = groupBy(fresh, kindOf2);
  const restated = new Set(
    [...groupBy(open2, kindOf2)].flatMap(([kind, old]) => [...restatedBy(freshByKind.get(kind) ?? [], old).values()])
  );
  const all = [...fresh, ...open2.filter((finding) => !restated.has(finding))];
  const standing = new Set(all.map(kindOf2));
  const resolved = [
    ...judged.flatMap(({ finding, reason }) => reason ? { ...finding, reason } : []),
    ...recalled.resolved
  ];
  return { findings: all, resolved: distinct(resolved.filter((finding) => !standing.has(kindOf2(finding)))) };
}
var repeats;
var init_earlier = __esm({
  "src/review/earlier.ts"() {
    "use strict";
    init_results();
    init_values();
    repeats = (fresh, old) => rankOf(fresh.severity) <= rankOf(old.severity) || wordsOf(fresh.message) === wordsOf(old.message);
  }
});

// src/answers/quotes.ts
function itemsIn(rollout) {
  const items = [];
  eachLine(rollout, ({ text }) => {
    const [, time = "", type, subtype = ""] = HEAD.exec(text) ?? [];
    if (type !== "response_item") return;
    const isOwn = subtype.endsWith("_call") || subtype === "reasoning" || text.includes('"role":"assistant"');
    items.push({ at: Date.parse(time), isOwn, text: withoutLayout(text) });
  });
  return items;
}
function quoteTestFor({ rollout }, filesWith) {
  let items;
  let searches = 0;
  return (pairs, at) => {
    const wanted = pairs.map(([key, text]) => withoutLayout(`${key && `${key}:`}${JSON.stringify(text)}`));
    const hasAll = (text) => wanted.every((pair) => text.includes(pair));
    items ??= rollout && unlessRefused(() => itemsIn(rollout)) || [];
    const first = items.find(({ text }) => hasAll(text));
    if (first && !first.isOwn && first.at <= at) return true;
    return searches++ < MOST_SEARCHES && filesWith(longestPlainText(pairs)).map(withoutLayout).some(hasAll);
  };
}
var MOST_SEARCHES, withoutLayout, longestPlainText;
var init_quotes = __esm({
  "src/answers/quotes.ts"() {
    "use strict";
    init_rollout_record();
    init_diagnostics();
    init_lines();
    MOST_SEARCHES = 20;
    withoutLayout = (text) => text.replace(/\\+[nrt]?|[\s"'“”‘’`]+/g, "").toLowerCase();
    longestPlainText = (pairs) => pairs.flatMap(([, text]) => text.split(/["'\\\p{Cc}]/u)).reduce((longest, text) => text.length > longest.length ? text : longest, "").slice(0, 200);
  }
});

// src/answers/stated.ts
function notRestated(message, afterwards) {
  const unreadable2 = message.filter((statement) => !isReadable2(statement));
  if (unreadable2.length === 0) return [];
  const hasSoundAnswer = !unreadable2.some(({ isInAnswer }) => isInAnswer);
  const isLater = ({ isInAnswer }) => hasSoundAnswer && isInAnswer;
  const beside = new Set(message.filter((each) => isReadable2(each) && !isLater(each)).map((each) => each.message));
  const later = uniqueBy([...message.filter(isLater), ...afterwards].filter(isReadable2), (each) => each.message).filter(
    (each) => !beside.has(each.message)
  );
  return unreadable2.filter((statement) => {
    const index = later.findIndex((each) => couldRestate(each, statement));
    if (index >= 0) later.splice(index, 1);
    return index < 0;
  });
}
function statedBy({ tasks }, isQuote) {
  const messages = tasks.flatMap(
    ({ messages: messages2, answers }) => messages2.map(({ text, at }) => {
      const isFinal = answers.some((answer2) => answer2.trim() === text);
      return statementsIn(text).filter(
        ({ isInAnswer, pairs }) => isFinal && isInAnswer || pairs.length === 0 || !isQuote(pairs, at)
      );
    })
  );
  const readable = messages.flat().filter(isReadable2);
  return {
    findings: readable.filter((each) => !(each.isPartial && readable.some((other) => isStartOf(each, other)))).map(({ severity, message, file, line }) => ({ severity, message, file, line })),
    unreadable: messages.flatMap((message, index) => notRestated(message, messages.slice(index + 1).flat()))
  };
}
var isReadable2, couldRestate, isStartOf;
var init_stated = __esm({
  "src/answers/stated.ts"() {
    "use strict";
    init_results();
    init_values();
    init_statements();
    isReadable2 = (statement) => statement.severity !== void 0 && statement.message !== void 0;
    couldRestate = (later, { severity, file }) => (severity === void 0 || rankOf(later.severity) <= rankOf(severity)) && (file === null || later.file !== null && (later.file.includes(file) || file.endsWith(later.file)));
    isStartOf = (cut, whole) => whole.isInAnswer && couldRestate(whole, cut) && whole.message.startsWith(cut.message);
  }
});

// node_modules/parse-diff/index.js
var require_parse_diff = __commonJS({
  "node_modules/parse-diff/index.js"(exports2, module2) {
    "use strict";
    var z = (t) => {
      if (!t) return [];
      if (typeof t != "string" || t.match(/^\s+$/)) return [];
      const o = t.split(`
`);
      if (o.length === 0) return [];
      const c = [];
      let i = null, d = null, g = 0, f = 0, l = null;
      const F = (e) => {
        l && (d?.changes.push({ type: "normal", normal: true, ln1: g++, ln2: f++, content: e }), l.oldLines--, l.newLines--);
      }, h = (e) => {
        const [r, n] = q(e) ?? [], s = { chunks: [], deletions: 0, additions: 0, from: r, to: n };
        return i = s, c.push(s), s;
      }, a = () => !i || i.chunks.length ? h() : i, H = (e, r) => {
        const n = a();
        n.new = true, n.newMode = r[1], n.from = "/dev/null";
      }, $ = (e, r) => {
        const n = a();
        n.deleted = true, n.oldMode = r[1], n.to = "/dev/null";
      }, y = (e, r) => {
        a().oldMode = r[1];
      }, N = (e, r) => {
        a().newMode = r[1];
      }, k = (e, r) => {
        const n = a();
        n.index = e.split(" ").slice(1), r[1] && (n.oldMode = n.newMode = r[1].trim());
      }, R = (e) => {
        a().from = b(e);
      }, S = (e) => {
        a().to = b(e);
      }, u = (e) => +(e || 1), M = (e, r) => {
        const n = i ?? h(e), [s, m, p, x] = r.slice(1);
        g = +s, f = +p, d = { content: e, changes: [], oldStart: +s, oldLines: u(m), newStart: +p, newLines: u(x) }, l = { oldLines: u(m), newLines: u(x) }, n.chunks.push(d);
      }, E = (e) => {
        !d || !i || !l || (d.changes.push({ type: "del", del: true, ln: g++, content: e }), i.deletions++, l.oldLines--);
      }, A = (e) => {
        !d || !i || !l || (d.changes.push({ type: "add", add: true, ln: f++, content: e }), i.additions++, l.newLines--);
      }, w = (e) => {
        if (!d) return;
        const [r] = d.changes.slice(-1), { type: n, ln1: s, ln2: m, ln: p } = r;
        d.changes.push({ type: n, [n]: true, ln1: s, ln2: m, ln: p, content: e });
      }, T = [[/^diff\s/, h], [/^new file mode (\d+)$/, H], [/^deleted file mode (\d+)$/, $], [/^old mode (\d+)$/, y], [/^new mode (\d+)$/, N], [/^index\s[\da-zA-Z]+\.\.[\da-zA-Z]+(\s(\d+))?$/, k], [/^---\s/, R], [/^\+\+\+\s/, S], [/^@@\s+-(\d+)(?:,(\d+))?\s+\+(\d+)(?:,(\d+))?\s@@/, M], [/^\\ No newline at end of file$/, w]], v = [[/^\\ No newline at end of file$/, w], [/^-/, E], [/^\+/, A], [/^\s*/, F]], _ = (e) => {
        for (const [r, n] of v) {
          const s = e.match(r);
          if (s) {
            n(e, s);
            break;
          }
        }
        l?.oldLines === 0 && l.newLines === 0 && (l = null);
      }, D = (e) => {
        for (const [r, n] of T) {
          const s = e.match(r);
          if (s) {
            n(e, s);
            break;
          }
        }
      }, O = (e) => {
        l ? _(e) : D(e);
      };
      for (const e of o) O(e);
      return c;
    };
    var Z = /(a|i|w|c|o|1|2)\/.*(?=["']? ["']?(b|i|w|c|o|1|2)\/)|(b|i|w|c|o|1|2)\/.*$/g;
    var L = /^(a|b|i|w|c|o|1|2)\//;
    var q = (t) => t?.match(Z)?.map((c) => c.replace(L, "").replace(/("|')$/, ""));
    var j = /^\\?['"]|\\?['"]$/g;
    var b = (t) => {
      let o = B(t, "-+").trim();
      return o = I(o), o.replace(j, "").replace(L, "");
    };
    var B = (t, o) => {
      const c = J(o);
      return C(t).replace(new RegExp(`^${c}+`), "");
    };
    var G = /\t.*|\d{4}-\d\d-\d\d\s\d\d:\d\d:\d\d(.\d+)?\s(\+|-)\d\d\d\d/;
    var I = (t) => {
      const o = G.exec(t);
      return o && (t = t.substring(0, o.index).trim()), t;
    };
    var J = (t) => t instanceof RegExp ? t.source : `[${C(t).replace(/([.*+?^=!:${}()|[\]/\\])/g, "\\$1")}]`;
    var C = (t) => `${t ?? ""}`;
    module2.exports = z;
  }
});

// src/review/head-lines.ts
function headLines(repository, { commit, head }) {
  const known = /* @__PURE__ */ new Map();
  function differences2(path4) {
    const blobs = [commit, head].map((each) => `${each}:${path4}`);
    const flags = ["--unified=0", "--inter-hunk-context=0", "--text", "--no-ext-diff", "--no-textconv", "--no-color"];
    const { status, stdout } = gitSync(repository, ["diff", ...flags, ...blobs], LIMITS.diff.max);
    return status === 0 ? (0, import_parse_diff.default)(stdout.toString()).flatMap(({ chunks }) => chunks) : void 0;
  }
  return (path4, line) => {
    if (head === void 0 || head === commit) return line;
    if (!known.has(path4)) known.set(path4, differences2(path4));
    const chunks = known.get(path4);
    if (!chunks) return null;
    const above = chunks.filter(({ oldStart, oldLines }) => oldStart < line || oldStart === line && oldLines > 0);
    if (above.some(({ oldStart, oldLines }) => line < oldStart + oldLines)) return null;
    return above.reduce((at, { oldLines, newLines }) => at + newLines - oldLines, line);
  };
}
var import_parse_diff;
var init_head_lines = __esm({
  "src/review/head-lines.ts"() {
    "use strict";
    import_parse_diff = __toESM(require_parse_diff(), 1);
    init_git();
    init_input_limits();
  }
});

// src/review/findings.ts
function isInDiff(changed2, line) {
  if (!changed2 || line === null || changed2.status === "deleted") return changed2 !== void 0;
  const isThatLine = (each) => each.line === line && "+ ".includes(each.mark);
  return (changed2.hunks ?? []).some((hunk) => hunk.newStart <= line && [...linesOf(hunk)].some(isThatLine));
}
function placer(files, sources) {
  const { change, paths, variables } = sources;
  const placeOf2 = placeFinder(files, sources);
  const lineOnHead = change && headLines({ directory: paths.root, variables }, change);
  return ({ severity, message, ...cited }, role, worker) => {
    const { file, path: path4, staged, wasThere } = placeOf2(cited);
    const { line } = cited;
    const isOnLine = staged && wasThere && path4 !== null && line !== null;
    const isOnHead = isOnLine && staged.changed?.status !== "deleted";
    const finding = {
      id: isOnLine ? lineIds(role, path4, staged.lines)(line) : idOfMessage(role, path4 ?? file, message),
      severity,
      message,
      file,
      path: path4,
      line,
      headLine: isOnHead ? lineOnHead ? lineOnHead(path4, line) : line : null,
      inChange: change ? wasThere && isInDiff(staged?.changed, line) : null,
      commit: wasThere && staged?.commit || null,
      role,
      worker
    };
    return { finding, isMisplaced: file !== null && !wasThere };
  };
}
function withoutCorrected(placed) {
  const wellPlaced = groupBy(
    placed.filter(({ isMisplaced }) => !isMisplaced),
    ({ finding }) => wordsOf(finding.message)
  );
  const isCorrected = ({ message, severity }) => wellPlaced.get(wordsOf(message))?.some(({ finding }) => rankOf(finding.severity) <= rankOf(severity));
  return placed.flatMap(({ finding, isMisplaced }) => isMisplaced && isCorrected(finding) ? [] : finding);
}
function asWritten({ severity = "error", message, pairs, file, line }) {
  const words = message ?? pairs.map((pair) => pair.join(": ")).join(", ");
  return { severity, message: sentences("This finding could not be read in full.", words), file, line };
}
function findingsOf(workers, sources) {
  const { redact } = sources;
  const files = new StagedFiles(sources);
  const place = placer(files, sources);
  const committedTextsWith = (text) => files.pathsWith(text).map((path4) => files.at(path4).lines.join("\n"));
  const redacted = (finding) => redactedFinding(finding, redact);
  const byWorker = workers.map((worker) => {
    const [role, id] = [worker.role ?? "", worker.id ?? ""];
    const { findings, unreadable: unreadable2 } = statedBy(worker, quoteTestFor(worker, committedTextsWith));
    const placed = withoutCorrected(findings.map((finding) => place(finding, role, id)));
    return {
      findings: uniqueBy(placed.map(redacted), JSON.stringify),
      unreadable: unreadable2.map((statement) => redacted(place(asWritten(statement), role, id).finding))
    };
  });
  return {
    findings: byWorker.flatMap(({ findings }) => findings),
    unreadable: byWorker.flatMap(({ unreadable: unreadable2 }) => unreadable2)
  };
}
var init_findings = __esm({
  "src/review/findings.ts"() {
    "use strict";
    init_quotes();
    init_stated();
    init_results();
    init_phrases();
    init_values();
    init_change();
    init_head_lines();
    init_ids();
    init_places_companion();
    init_staged_files();
  }
});

// src/review/review.ts
function coverageIn({ roles, change, ...sources }) {
  const covering2 = roles.filter(({ covers: covers2 }) => covers2.length > 0);
  if (!change || covering2.length === 0) return { coverage: [], unassigned: [] };
  const everyList = covering2.flatMap(({ covers: covers2 }) => covers2);
  const taken = new Set(filesTakenBy(change, everyList));
  return {
    coverage: covering2.map(({ name, covers: covers2 }) => coverageOf(name, covers2, { ...sources, change })),
    unassigned: change.files.flatMap((file) => taken.has(file) ? [] : file.file)
  };
}
function reviewOf(sources) {
  const { roles, workers, tasks = [], recalled, redact } = sources;
  const formsOf2 = ({ role }) => roles.find(({ name }) => name === role)?.forms ?? [];
  const answers = workers.flatMap((worker) => {
    const form = formsOf2(worker).at(-1);
    if (!form || worker.id === void 0) return [];
    return [[worker.id, answersOf(worker, form, ["completed", "blocked"]).map((each) => redactedData(each, redact))]];
  });
  const reviewers = workers.filter((worker) => formsOf2(worker).includes("findings"));
  const { findings, unreadable: unreadable2 } = findingsOf(reviewers, sources);
  const own = { answers: Object.fromEntries(answers), findings };
  const all = recalled ? { ...own, ...withEarlier(own, recalled, tasks) } : own;
  return {
    ...all,
    ...withDismissals(all.findings, roles, sources.dismissals),
    unreadable: unreadable2,
    ...coverageIn(sources)
  };
}
var init_review = __esm({
  "src/review/review.ts"() {
    "use strict";
    init_workers();
    init_redact();
    init_coverage_companion();
    init_dismissals();
    init_earlier();
    init_findings();
  }
});

// src/run/denial-reasons.ts
var WORDS, describeDenial;
var init_denial_reasons = __esm({
  "src/run/denial-reasons.ts"() {
    "use strict";
    WORDS = {
      no_role: "no agent_type",
      undeclared_role: "undeclared role",
      model_override: "model override",
      effort_override: "effort override",
      history_fork: "history fork",
      fork_refused: "fork_context, which Codex refuses for a role on this model",
      out_of_order: "out of order",
      nested: "spawn from a worker",
      total_cap: "max-spawns reached",
      role_cap: "role's max-spawns reached",
      resume: "resume_agent",
      tool: "tool in deny-tools",
      budget: "the run's budget spent",
      deadline: "the run's deadline passed",
      worker_limit: "a worker's limit reached",
      not_judged: "a limit that cannot be judged",
      hook_failed: "the hook failed",
      refused: "refused by Codex"
    };
    describeDenial = (reason) => Object.hasOwn(WORDS, reason) ? WORDS[reason] : reason;
  }
});

// src/verify/denials.ts
function inWords({ reason, rule = "deny-tools", by }) {
  const words = rule === "deny-tools" ? describeDenial(reason) : `tool denied by ${rule}`;
  return by ? `${words}, by the organisation's policy` : words;
}
function denialsByReason(denied) {
  return [...groupBy(denied, inWords)].map(([reason, calls]) => ({
    reason,
    count: calls.length,
    roles: unique(calls.flatMap(({ role }) => role ?? [])).sort()
  })).sort((a, b) => b.count - a.count || compareText(a.reason, b.reason));
}
function* denialDiagnostics({ denied, workers, refused }) {
  const forRules = denied.filter(({ limit }) => limit === void 0);
  const spawns = forRules.filter(({ tool }) => tool === void 0);
  const tools = forRules.filter(({ tool }) => tool !== void 0);
  const fix = "Tell the main agent in the prompt how to call the roles, or loosen the policy.";
  if (spawns.length > 0 && workers.length + refused.length === 0) {
    yield error2("all_spawns_denied", `Every spawn was denied, so no worker ran: ${reasonsOf(spawns)}.`, fix);
  } else if (spawns.length > 0) {
    yield warning2("spawns_denied", `Some spawns were denied: ${reasonsOf(spawns)}.`, fix);
  }
  if (tools.length > 0) {
    const groups = [...groupBy(tools, ({ reason, rule, by }) => `${rule ?? reason} ${by}`).values()].map(toolDenials);
    const problems2 = unique(groups.map((group) => group.problem));
    const fixes = unique(groups.map((group) => group.fix));
    yield warning2("tools_denied", problems2.join(" "), fixes.join(" "));
  }
}
function toolDenials(calls) {
  const names = quoteAll(unique(calls.map(({ tool }) => tool ?? "")));
  const [{ rule, by }] = calls;
  if (!rule) {
    return {
      problem: `Calls to ${names} were denied: ${reasonsOf(calls)}.`,
      fix: "If they are needed, loosen the policy."
    };
  }
  const roles = quoteAll(unique(calls.map(({ role }) => role ?? MAIN)), 5);
  const [whose, where2] = by ? ["The organisation's", "its policy"] : ["The", "the agent or the policy"];
  return {
    problem: `${whose} "${rule}" of ${roles} denied ${count(calls.length, "call")} to ${names}.`,
    fix: `If that work is needed, change "${rule}" where ${where2} sets it.`
  };
}
var reasonsOf;
var init_denials = __esm({
  "src/verify/denials.ts"() {
    "use strict";
    init_diagnostics();
    init_role();
    init_denial_reasons();
    init_phrases();
    init_values();
    reasonsOf = (calls) => denialsByReason(calls).map(
      ({ reason, count: calls2, roles }) => `${calls2} for ${reason}${roles.length > 0 ? ` (${quoteAll(roles, 5)})` : ""}`
    ).join("; ");
  }
});

// src/verify/diagnostics/models.ts
function* modelDiagnostics({ workers }, expected) {
  for (const [role, group] of groupBy(workers, (worker) => worker.role)) {
    const declared = role === null ? void 0 : expected.roles.get(role);
    if (role === null || !declared) continue;
    yield* strayModels(role, declared, group, expected);
    yield* strayEfforts(role, declared, group);
  }
}
function* strayModels(role, { model, place }, workers, expected) {
  const expectedOf2 = (worker) => model === null ? worker.parentModels : [model];
  const straysOf = (worker) => expectedOf2(worker).length === 0 ? [] : worker.models.filter((each) => !expectedOf2(worker).includes(each));
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length > 0) {
    const wanted = `${model === null ? "the parent's " : ""}${quoteAll(unique(strayed.flatMap(expectedOf2)))}`;
    const problem = `${nameWorkers(strayed)} of ${quote(role)} ran on ${quoteAll(unique(strayed.flatMap(straysOf)))}, not on ${wanted}. The usual causes are resume_agent and a model argument, which the hook denies${expected.hasHook ? "" : " when it is on"}, another definition of the role, and default_subagent_model in Codex's configuration.`;
    yield error2("wrong_model", problem, REMOVE_IT, place);
  }
  const { served } = expected;
  const wasServed = (id) => served?.some((each) => each === id || undated(each) === id);
  const completedOn = unique(workers.flatMap((worker) => worker.completed ? model ?? worker.models : []));
  const unserved = served ? completedOn.filter((id) => !wasServed(id.toLowerCase())) : [];
  if (served && unserved.length > 0) {
    const problem = `${quote(role)} completed, but AWF's token log shows that ${quoteAll(unserved)} was never served. It has ${quoteAll(served) || "no model"}.`;
    yield error2("model_not_served", problem, "The proxy silently replaces a dead model: choose a live one.", place);
  }
}
function* strayEfforts(role, { effort, place }, workers) {
  if (effort === null) return;
  const straysOf = ({ efforts }) => efforts.filter((each) => each?.toLowerCase() !== effort.toLowerCase());
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length === 0) return;
  const strays = unique(strayed.flatMap(straysOf)).map(
    (each) => each === null ? "the model's default effort" : `the effort ${quote(each)}`
  );
  const problem = `${nameWorkers(strayed)} of ${quote(role)} ran at ${strays.join(" and ")}, not at ${quote(effort)}. The usual causes are resume_agent, which brings a worker back with its parent's settings, and another definition of the role.`;
  yield error2("wrong_effort", problem, REMOVE_IT, place);
}
var REMOVE_IT;
var init_models2 = __esm({
  "src/verify/diagnostics/models.ts"() {
    "use strict";
    init_diagnostics();
    init_selector();
    init_phrases2();
    init_phrases();
    init_values();
    REMOVE_IT = "Remove the cause.";
  }
});

// src/verify/diagnostics/outcomes.ts
function* outcomeDiagnostics(activity, expected) {
  const workers = groupBy(
    activity.workers.filter(({ retried }) => !retried),
    ({ role }) => role
  );
  const refusals = groupBy(activity.refused, ({ role }) => role);
  for (const role of unique([...workers.keys(), ...refusals.keys()])) {
    if (role === null) continue;
    const place = expected.roles.get(role)?.place;
    yield* troubleDiagnostics(
      role,
      workers.get(role) ?? [],
      refusals.get(role) ?? [],
      reusedCountOf(activity, role),
      expected,
      place
    );
    yield* silenceDiagnostics(role, workers.get(role) ?? [], place);
  }
  const nameless = troublesOf([], refusals.get(null) ?? [], expected.redact).text;
  if (nameless) {
    yield warning2("worker_failed", `${nameless}. Its role is not known without the hook.`, CHECK);
  }
}
function* troubleDiagnostics(role, workers, refused, reused, { redact, policy }, place) {
  const { text, fix } = troublesOf(workers, refused, redact);
  if (text === "") return;
  const completed = workers.filter((worker) => worker.completed).length + reused;
  if (completed > 0) {
    const later = workers.filter((worker) => worker.completed && worker.lost).length;
    const followUps = later > 0 ? ` ${count(later, "worker")} got follow-up tasks, and some may have no result.` : "";
    const isJudged = limitsFailures(policy, role) || policy.dispatched || policiesOf(policy).some((each) => rulesOf(each, role)?.failAt);
    const wouldFail = lossesOf({ workers, refused }).lost > 0 && !isJudged;
    const advice = wouldFail ? `${CHECK} To fail such a run, set max-failed.` : CHECK;
    const problem2 = `${count(completed, "worker")} of ${quote(role)} completed, but ${text}.${followUps}`;
    yield warning2("worker_failed", problem2, advice, place);
    return;
  }
  const problem = `No worker of ${quote(role)} completed: ${text}.`;
  if (fix) yield error2("role_failed", problem, fix, place);
  else yield warning2("role_abandoned", problem, WAIT_FOR_IT, place);
}
function troublesOf(workers, refused, redact) {
  const quoting = (messages) => {
    const first = messages.find(Boolean);
    return first ? ` with ${quote(redact(first), 500)}` : "";
  };
  const failed2 = workers.filter(({ error: error3, status }) => error3 !== void 0 && status !== "silent");
  const dropped = refused.filter(({ retried }) => !retried);
  const having = (wanted) => workers.filter(({ status }) => status === wanted);
  const unfinished = having("unfinished");
  const abandoned = having("abandoned");
  const invalid = having("invalid");
  const blocked = having("blocked");
  const because = (some) => some[0]?.reason ? ` (${quote(redact(some[0].reason), 500)})` : "";
  const troubles = [
    failed2.length > 0 && `${nameWorkers(failed2)} failed${quoting(failed2.map((worker) => worker.error))}`,
    dropped.length > 0 && `Codex refused ${count(dropped.length, "spawn")}${quoting(dropped.map(({ message }) => message))}`,
    unfinished.length > 0 && `${nameWorkers(unfinished)} never finished, and no rollout says why (as with --ephemeral)`,
    blocked.length > 0 && `${nameWorkers(blocked)} could not do the task${because(blocked)}`,
    invalid.length > 0 && `${nameWorkers(invalid)} gave no answer that fits the form${because(invalid)}`,
    abandoned.length > 0 && `Codex stopped ${nameWorkers(abandoned)} mid-task, or ended first`
  ];
  const fix = sentences(
    failed2.length + unfinished.length > 0 && "Check for a rate limit or an outage, and that the provider serves its model and effort to this key.",
    dropped.length > 0 && "Have the prompt spawn it as Codex asks, or remove the cause that Codex names.",
    blocked.length > 0 && "Give the role what it lacks for the task.",
    invalid.length > 0 && `Check that the role's instructions do not ask for a format other than its "answer".`
  );
  return { text: troubles.filter(Boolean).join("; "), fix };
}
function* silenceDiagnostics(role, workers, place) {
  const silent = workers.filter(({ status }) => status === "silent");
  if (silent.length === 0) return;
  const idle = silent.filter(({ lost }) => lost).length;
  const consequence2 = idle > 0 ? ` ${idle} of them called no tool for that task either, and so did not complete it.` : "";
  const fix = "Have the role's instructions ask for a final message, and check that the task reaches it.";
  yield warning2(
    "worker_silent",
    `${nameWorkers(silent)} of ${quote(role)} ended with no answer.${consequence2}`,
    fix,
    place
  );
}
function* unusedDiagnostics({ workers, refused }, { policy, captured, roles }) {
  const heardOf = /* @__PURE__ */ new Set([...[...workers, ...refused].map(({ role }) => role), ...neededCompletions(policy).keys()]);
  const isIdle = (role) => captured.idleRoles?.includes(role) || policy.dispatched && rolesWithWork(policy).includes(role);
  const unused = [...roles.keys()].filter((role) => !heardOf.has(role) && !isIdle(role));
  const words = (subject) => `No worker of ${subject} was spawned.`;
  const fix = "If a role must run, add it to require.";
  if (unused.length > MOST_UNUSED_WARNINGS) {
    yield warning2("role_unused", words(quoteAll(unused)), fix);
    return;
  }
  for (const role of unused) {
    const cause = { message: `${words("the role")} ${fix}`, subject: role };
    yield { ...warning2("role_unused", words(quote(role)), fix, roles.get(role)?.place), cause };
  }
}
var MOST_UNUSED_WARNINGS, CHECK, WAIT_FOR_IT;
var init_outcomes = __esm({
  "src/verify/diagnostics/outcomes.ts"() {
    "use strict";
    init_diagnostics();
    init_dispatched2();
    init_phrases2();
    init_policy();
    init_max_failed();
    init_require();
    init_dispatched();
    init_run();
    init_phrases();
    init_values();
    MOST_UNUSED_WARNINGS = 10;
    CHECK = "Check whether that work is missing.";
    WAIT_FOR_IT = "Have the prompt wait for its answer, and add the role to require.";
  }
});

// src/run/thread.ts
function accountOf(turns2) {
  const account = totalOf(turns2.map((turn) => turn.account));
  return account.dropped > 0 && account.tokens.input === 0 ? { ...account, gap: "no usage" } : account;
}
function joinFiles(files) {
  const inOrder2 = files.toSorted((a, b) => lastActive(a) - lastActive(b));
  return [...groupBy(inOrder2, ({ id }) => id).values()].map((parts) => withoutCopiedTurns(parts).reduce(join30)).sort((a, b) => a.createdAt - b.createdAt);
}
function withoutCopiedTurns(parts) {
  const keyOf2 = ({ rollout }, { id, startedAt }) => id ?? `${(0, import_node_path38.basename)(rollout)} ${startedAt}`;
  const lastHolder = new Map(parts.flatMap((part2) => part2.turns.map((turn) => [keyOf2(part2, turn), part2])));
  return parts.map((part2) => ({
    ...part2,
    turns: part2.turns.filter((turn) => lastHolder.get(keyOf2(part2, turn)) === part2)
  }));
}
function join30(earlier, later) {
  return {
    ...later,
    forked: earlier.forked || later.forked,
    createdAt: Math.min(earlier.createdAt, later.createdAt),
    version: later.version ?? earlier.version,
    contexts: [...earlier.contexts, ...later.contexts].sort((a, b) => a.at - b.at),
    turns: [...earlier.turns, ...later.turns].sort((a, b) => a.startedAt - b.startedAt)
  };
}
var import_node_path38, contextsSince, isActive, hasAskedModel, modelAt, modelsIn, spawnCallsOf, endedWell, millisecondsOf, lastActive;
var init_thread = __esm({
  "src/run/thread.ts"() {
    "use strict";
    import_node_path38 = require("node:path");
    init_values();
    init_account();
    contextsSince = ({ contexts }, since) => contexts.filter(({ at }) => at >= since);
    isActive = ({ turns: turns2, kind, createdAt }, since) => turns2.length > 0 || kind === "worker" && createdAt >= since;
    hasAskedModel = (thread, since) => contextsSince(thread, since).length > 0 || thread.turns.some(({ account }) => account.tokens.input > 0);
    modelAt = ({ contexts }, time) => contexts.findLast(({ at }) => at <= time)?.model;
    modelsIn = (sources) => unique(sources.flatMap(({ model }) => model || []));
    spawnCallsOf = ({ turns: turns2 }) => turns2.flatMap(({ spawnCalls }) => spawnCalls);
    endedWell = ({ ending }) => ending === "answered" || ending === "silent";
    millisecondsOf = (turns2) => sum(turns2.map((turn) => turn.endedAt - turn.startedAt));
    lastActive = ({ turns: turns2, createdAt }) => turns2.at(-1)?.endedAt ?? createdAt;
  }
});

// src/verify/diagnostics/trace.ts
function noTrace(evidence, expected) {
  const { home, scope, hasHook, mayBeSkippedBy, policy } = expected;
  const unhooked = unhookedRuns(evidence);
  if (hasHook && unhooked.length > 0) {
    const problem = `Codex ran in this directory (thread ${quoteAll(unhooked, 3)}), but the hook left no trace of it, so the policy was not enforced and nothing was judged.`;
    const fix = "Check that hooks are not turned off (--disable hooks), that config.toml keeps the trust entries, and that Codex does not run in a shared daemon (start it with --no-daemon). If that thread belongs to another Codex, then the command did not start Codex at all.";
    return error2("hook_not_run", problem, fix);
  }
  const fact = `There is no trace of Codex in ${quote(home, 1e3)} since the staging.`;
  if (mayBeSkippedBy && neededCompletions(policy).size === 0) {
    return warning2(
      "codex_skipped",
      `${fact} ${mayBeSkippedBy} may have skipped it on purpose.`,
      "To make that a failure, set require."
    );
  }
  const causes = [
    "Codex used another home (check CODEX_HOME)",
    "it ran as another user",
    "its step was skipped, or it was given no prompt",
    !hasHook && "it ran with --ephemeral, which leaves no evidence without the hook",
    scope === "token" && "the hook did not run, or ran in a shared daemon (start Codex with --no-daemon)",
    scope === "directory" && "it ran in another directory than working-directory"
  ];
  return error2("no_codex_trace", fact, `The usual causes: ${causes.filter(Boolean).join("; ")}.`);
}
function unjudgedDiagnostics(evidence) {
  const unhooked = unhookedRuns(evidence);
  if (unhooked.length === 0) return [];
  const problem = `Codex also ran in this directory without the hook (thread ${quoteAll(unhooked, 3)}), and that run was neither guarded nor judged. That is expected if it was an unrelated Codex.`;
  const fix = `If the command started it, check that it has hooks on and keeps ${TOKEN_VARIABLE}.`;
  return [warning2("run_not_judged", problem, fix)];
}
function oldVersionDiagnostics({ threads, unclaimed }) {
  const versions = unique((threads.length > 0 ? threads : unclaimed).flatMap(({ version }) => version ?? []));
  const old = versions.filter(isTooOld);
  if (old.length === 0) return [];
  const problem = `This run used Codex ${quoteAll(old, 3)}, and codex-roles needs ${OLDEST_CODEX} or later. That may be why it failed.`;
  return [warning2("codex_too_old", problem, "Upgrade Codex.")];
}
function escapeDiagnostics({ runs, workers }, { hasHook }) {
  const threads = runs.filter(({ escapedHook }) => escapedHook).map(({ id }) => id);
  const missed = workers.filter(({ missedByHook }) => missedByHook);
  if (!hasHook || threads.length + missed.length === 0) return [];
  const subjects = [
    threads.length > 0 && `the main thread ${quoteAll(threads, 3)}`,
    missed.length > 0 && `${nameWorkers(missed)} of ${quoteAll(unique(missed.map(({ role }) => role ?? "no role")))}`
  ];
  const problem = `The hook was installed, but its ledger has no full trace of ${subjects.filter(Boolean).join(" or of ")}, so the policy was not enforced.`;
  const fix = "Check that no later step replaces config.toml, which has the trust entries, or moves our entries in hooks.json, that hooks are not turned off, and that Codex can run Node and write the ledger.";
  return [error2("hook_not_run", problem, fix)];
}
function endedEarly({ ending, isInteractive, hardStops }) {
  if (ending.how === "ended" || ending.how === "interrupted" && isInteractive) return false;
  return ending.how === "failed" || !successfulStop(hardStops);
}
function mainDiagnostics({ runs }, { redact }) {
  const begun = runs.filter((run) => !wasRefused(run));
  return begun.filter((run) => endedEarly(run) && !wasRunAgain(run, begun)).map(({ id, ending, hasRollouts }) => {
    const whose = runs.length > 1 ? `The main agent of thread ${quote(id)}` : "The main agent";
    if (ending.how === "failed") {
      const problem = `${whose} failed with ${quote(redact(ending.reason ?? ""), 500)}, so the run did not finish.`;
      return error2("main_failed", problem, "Remove that cause, and run the same prompt again.");
    }
    const what = ending.how === "interrupted" ? "was interrupted" : "never ended its turn";
    const fix = hasRollouts ? "Check whether the step was cancelled, ran out of time or was killed, or whether Codex is still running." : "No rollout says why (as with --ephemeral): see the output of Codex's step.";
    return error2("main_failed", `${whose} ${what}, so the run did not finish.`, fix);
  });
}
var unhookedRuns;
var init_trace = __esm({
  "src/verify/diagnostics/trace.ts"() {
    "use strict";
    init_hook_command();
    init_version();
    init_diagnostics();
    init_phrases2();
    init_rule();
    init_require();
    init_ledger();
    init_run();
    init_thread();
    init_phrases();
    init_values();
    unhookedRuns = ({ unclaimed, since }) => unclaimed.filter((thread) => contextsSince(thread, since).length > 0).map(({ id }) => id);
  }
});

// src/run-report.ts
var roleOf;
var init_run_report = __esm({
  "src/run-report.ts"() {
    "use strict";
    roleOf = ({ role }) => role ?? "(none)";
  }
});

// src/verify/dispatch.ts
function spendingOf(spenders, pricing) {
  const { tokens, costs, gap: gap2 } = totalOf(spenders.map(({ account }) => account));
  const { dollars: cost, unpriced } = costs.repository;
  if (gap2 || spenders.length === 0) return { tokens: null, cost: null };
  const models2 = unique(spenders.flatMap((spender) => spender.models));
  const isPriced = pricing && (pricing.list || cost > 0 || models2.some((model) => hasPrice(pricing, model)));
  return { tokens, cost: isPriced && unpriced.length === 0 ? Math.round(cost * 1e9) / 1e9 : null };
}
function dispatchOf(activity, expected) {
  const { runs, workers, denied } = activity;
  const { pricing } = expected;
  const mains = runs.map(({ models: models2, spentByMain }) => ({ models: models2, account: spentByMain }));
  return {
    byProgram: expected.policy.dispatched,
    roles: roleRows(activity, expected),
    edges: edgesOf(workers),
    denials: denialsByReason(denied),
    workers: workerRows(activity, expected),
    runs: runs.map((run) => ({ id: run.id, models: run.models, ...spanOf(run) })),
    usage: { ...spendingOf([...mains, ...workers], pricing), main: spendingOf(mains, pricing) },
    pricesDate: pricing?.list ? PRICES_DATE : null
  };
}
function countWorkers(workers, refused) {
  const { lost, admitted } = lossesOf({ workers, refused });
  const failed2 = workers.filter(({ status, completed }) => !completed && status !== "silent" && status !== "abandoned");
  return {
    spawned: workers.length,
    completed: workers.filter(({ completed }) => completed).length,
    failed: failed2.length + refused.length,
    fullyCompleted: admitted - lost,
    lost
  };
}
function roleRows({ workers, denied, refused }, { roles, pricing }) {
  const workersByRole = groupBy(workers, roleOf);
  const refusals = groupBy(refused, roleOf);
  const denials = groupBy(
    denied.filter(({ tool }) => tool === void 0),
    roleOf
  );
  const others = [...workersByRole.keys(), ...refusals.keys(), ...denials.keys()].sort();
  return unique([...roles.keys(), ...others]).map((role) => {
    const own = workersByRole.get(role) ?? [];
    const { tokens, cost } = spendingOf(own, pricing);
    const times = own.flatMap(({ milliseconds }) => milliseconds ?? []);
    return {
      role,
      declaredModel: roles.get(role)?.selector ?? null,
      resolvedModel: roles.get(role)?.model ?? null,
      models: unique(own.flatMap(({ models: models2 }) => models2)).sort(),
      ...countWorkers(own, refusals.get(role) ?? []),
      denied: denials.get(role)?.length ?? 0,
      tokens: tokens && countedTokens(tokens),
      cost,
      milliseconds: times.length > 0 ? sum(times) : null
    };
  });
}
function edgesOf(workers) {
  const roleById = new Map(workers.map((worker) => [worker.id, roleOf(worker)]));
  const spawns = workers.map((worker) => ({ from: roleById.get(worker.parent ?? "") ?? null, to: roleOf(worker) }));
  return [...groupBy(spawns, (spawn2) => JSON.stringify(spawn2)).values()].map((alike) => ({ ...alike[0], count: alike.length })).sort((a, b) => b.count - a.count || compareText(a.to, b.to));
}
function workerRows({ workers, refused, denied }, { policy, pricing, redact }) {
  const hit = limitsHit({ workers, denied }, policy);
  const inWords2 = (reason) => reason ? clip(redact(reason), LONGEST_REASON) : null;
  const started2 = workers.map(
    (worker) => ({
      id: worker.id ?? null,
      role: worker.role,
      parent: worker.parent ?? null,
      model: worker.models.at(-1) ?? null,
      effort: worker.efforts.at(-1) ?? null,
      status: reportedStatus(worker),
      reason: worker.status === "completed" ? null : inWords2(reasonOf(worker)),
      limited: hit.get(worker)?.[0]?.key ?? null,
      onlyPassedLimit: hit.get(worker)?.[0]?.cutShort === false,
      lost: worker.lost,
      retried: worker.retried === true,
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
var LONGEST_REASON, spanOf, reportedStatus, reasonOf;
var init_dispatch = __esm({
  "src/verify/dispatch.ts"() {
    "use strict";
    init_over_limit();
    init_cost();
    init_account();
    init_run();
    init_run_report();
    init_phrases();
    init_values();
    init_denials();
    LONGEST_REASON = 500;
    spanOf = ({ startedAt, milliseconds }) => ({
      startedAt: startedAt ?? null,
      seconds: milliseconds === void 0 ? null : milliseconds / 1e3
    });
    reportedStatus = ({ status }) => status === "unfinished" ? "failed" : status;
    reasonOf = ({ status, error: error3, reason }) => status === "invalid" || status === "blocked" ? reason : error3 ?? reason;
  }
});

// src/verify/tasks.ts
function tasksDone(tasks) {
  if (tasks.length === 0) return "no role had anything to do";
  const done = `${tasks.filter(({ isDone }) => isDone).length} of ${count(tasks.length, "task")} done`;
  const reused = reusedCountOf({ tasks }, null);
  return reused > 0 ? `${done}, ${reused} of them by an earlier run` : done;
}
var taskRows;
var init_tasks = __esm({
  "src/verify/tasks.ts"() {
    "use strict";
    init_workers();
    init_answer();
    init_dispatched();
    init_phrases();
    init_redact();
    init_dispatch();
    taskRows = (tasks, { policy, redact }) => tasks.map(({ role, files, item: item2, worker, isDone, answer: answer2, reused }) => {
      const form = formsOf(policy, role).at(-1);
      const said = worker && form ? answersOf(worker, form, ["completed", "blocked"]).at(-1) : answer2;
      return {
        role,
        files,
        item: item2 && redactedData(item2.value, redact),
        status: isDone ? "completed" : worker ? reportedStatus(worker) : "not_run",
        answer: redactedData((reused ? reused.answer : said) ?? null, redact),
        worker: worker?.id ?? null,
        reused: reused !== void 0
      };
    });
  }
});

// src/verify/outcome.ts
function inOrder(problems2) {
  const rank = ({ code }) => placeInOrder(placeInOrder(code) < 0 ? null : code);
  return problems2.toSorted((a, b) => rank(a) - rank(b));
}
function finishedRunOf(activity, expected) {
  const { policy, captured, roles, hasHook, variables, redact } = expected;
  const { workers, tasks, recalled } = activity;
  const sources = { roles: reviewingRoles(policy), workers, tasks, recalled, change: changeOf(captured) };
  return {
    policy,
    captured,
    activity,
    review: reviewOf({ ...sources, paths: captured, dismissals: captured.dismissals, variables, redact }),
    placeOf: (role) => role === null ? void 0 : roles.get(role)?.place,
    variables,
    hasHook,
    redact
  };
}
function outcomeOfRuns(evidence, expected, finished = finishedRunOf(evidence, expected)) {
  const { runs, hardStops, tasks } = evidence;
  const problems2 = runs.length > 0 || tasks?.every(({ reused }) => reused) ? diagnosticsOf3(evidence, expected, finished) : [noTrace(evidence, expected)];
  const hasFailed = hasErrors(problems2) || runs.some((run) => !run.finished);
  const { lost, admitted } = lossesOf(evidence);
  const ofWorkers = runs.length > 0 ? `${admitted - lost} of ${count(admitted, "worker")} completed` : "Codex did not run";
  return {
    done: tasks ? tasksDone(tasks) : ofWorkers,
    tasks: tasks && taskRows(tasks, expected),
    diagnostics: inOrder([...hasFailed ? oldVersionDiagnostics(evidence) : [], ...problems2]),
    dispatch: dispatchOf(evidence, expected),
    lostWorkers: lost,
    ...finished.review,
    stopped: successfulStop(hardStops)?.limit
  };
}
var ORDER, placeInOrder, diagnosticsOf3;
var init_outcome2 = __esm({
  "src/verify/outcome.ts"() {
    "use strict";
    init_diagnostics();
    init_apply();
    init_reviewing_roles();
    init_review();
    init_stored_change();
    init_ledger();
    init_run();
    init_phrases();
    init_denials();
    init_models2();
    init_outcomes();
    init_trace();
    init_dispatch();
    init_tasks();
    ORDER = [
      ["main_failed"],
      ["command_failed"],
      ["staging_changed", "role_shadowed", "evidence_unreadable"],
      ["codex_too_old"],
      ["undeclared_role"],
      ["wrong_model", "model_not_served", "wrong_effort"],
      ["nested_spawn", "history_forked", "cap_exceeded"],
      ["hook_not_run"],
      ["budget_exceeded", "deadline_exceeded"],
      ["required_role_missing", "required_role_skipped", "too_few_completed"],
      ["role_failed", "role_abandoned", "worker_failed", "worker_silent"],
      ["too_many_failed"],
      [null],
      ["all_spawns_denied", "spawns_denied", "tools_denied", "role_unused", "run_not_judged"]
    ];
    placeInOrder = (code) => ORDER.findIndex((codes) => codes.includes(code));
    diagnosticsOf3 = (evidence, expected, finished) => [
      ...mainDiagnostics(evidence, expected),
      ...modelDiagnostics(evidence, expected),
      ...escapeDiagnostics(evidence, expected),
      ...policyDiagnostics(finished),
      ...outcomeDiagnostics(evidence, expected),
      ...denialDiagnostics(evidence),
      ...unusedDiagnostics(evidence, expected),
      ...unjudgedDiagnostics(evidence)
    ];
  }
});

// src/policy/reading-rules.ts
function remembered(work) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key);
  };
}
function answerCheckOf(whole, role) {
  const checks = policiesOf(whole).flatMap((policy) => {
    const rules = rulesOf(policy, role);
    const own = RULES.flatMap((rule) => (rules && rule.answerCheck?.(rules, policy)) ?? []);
    return policy.isOrg ? own.map(attributedToOrg) : own;
  });
  if (checks.length === 0) return void 0;
  return (text) => {
    const results2 = checks.map((check) => check(text));
    const having = (status) => results2.find((result) => result.status === status);
    return having("invalid") ?? having("blocked") ?? { status: "done" };
  };
}
var readingRules, attributedToOrg;
var init_reading_rules = __esm({
  "src/policy/reading-rules.ts"() {
    "use strict";
    init_policy();
    init_list2();
    init_max_spawns();
    readingRules = (whole, pricing = whole.pricing) => ({
      prices: { repository: pricing, organisation: whole.org?.pricing },
      isSpawnable: (role) => policiesOf(whole).every((policy) => isSpawnable(policy, role)),
      hasRoom: (role, spawns) => policiesOf(whole).every((policy) => !capReached(policy, role, spawns)),
      hasDispatcher: whole.dispatched,
      // A run that is being watched is worked out again and again, with the same answers in it.
      answerCheckOf: remembered((role) => {
        const check = answerCheckOf(whole, role);
        return check && remembered(check);
      })
    });
    attributedToOrg = (check) => (text) => {
      const result = check(text);
      return result.status === "invalid" ? { ...result, reason: `by the organisation's policy, ${result.reason}` } : result;
    };
  }
});

// src/run/tasks.ts
function completionsIn(entries) {
  const completions = [];
  for (const entry of entries) {
    if (entry.event === "completed") completions.push({ ...entry });
    const last = completions.at(-1);
    if (entry.event === "asked" && last) last.wasSentBack = true;
  }
  return completions;
}
function statusOf3(turn, last) {
  if (turn?.ending === "answered") return { status: "completed", hasResult: true };
  if (turn?.ending === "silent") return { status: "silent", hasResult: turn.calledToolAt !== void 0 };
  if (last?.silent) {
    const hadWorked = !turn || (turn.calledToolAt ?? Number.POSITIVE_INFINITY) <= last.at;
    return { status: "silent", hasResult: hadWorked && last.calledTool !== false };
  }
  if (turn?.ending === "failed") return { status: "failed", hasResult: false };
  return last ? { status: "completed", hasResult: true } : { status: "abandoned", hasResult: false };
}
function messagesOf(turn, completions) {
  const messages = [...turn?.messages ?? []];
  for (const { at, answer: answer2 } of [...completions, ...turn ? [{ at: turn.endedAt, answer: turn.answer }] : []]) {
    if (answer2 && !messages.some(({ text }) => text.includes(answer2.trim())))
      messages.push({ at, text: answer2.trim() });
  }
  return messages;
}
function taskOf(startedAt, turn, completions, check) {
  const last = completions.at(-1);
  const final = last?.wasSentBack ? void 0 : last;
  const endedAt = final?.at ?? (turn?.ending && turn.endedAt);
  const sentBack = completions.flatMap(({ wasSentBack, answer: answer3 }) => wasSentBack && answer3 || []);
  const answer2 = turn?.answer ?? final?.answer;
  const answers = answer2 === void 0 ? sentBack : [...sentBack, answer2];
  const task = { startedAt, endedAt, ...statusOf3(turn, last), answers, messages: messagesOf(turn, completions) };
  if (task.status !== "completed" && task.status !== "silent") return task;
  const checked = check ? check(task.status === "silent" ? null : answer2 ?? last?.answer ?? null) : last?.check;
  if (!checked || checked.status === "done") return task;
  return { ...task, status: checked.status, hasResult: false, reason: checked.reason };
}
function tasksInRollout(createdAt, turns2, completions, check) {
  if (turns2.length === 0) return [taskOf(createdAt, void 0, completions, check)];
  return turns2.map((turn, index) => {
    const next = turns2[index + 1]?.startedAt ?? Number.POSITIVE_INFINITY;
    const own = completions.filter(({ at }) => at >= turn.startedAt && at < next);
    return taskOf(turn.startedAt, turn, own, check);
  });
}
function tasksInLedger(startedAt, completions, check) {
  const turns2 = [];
  for (const completion of completions) {
    const earlier = turns2.at(-1)?.at(-1);
    if (earlier?.wasSentBack && earlier.turn === completion.turn) turns2.at(-1)?.push(completion);
    else turns2.push([completion]);
  }
  if (turns2.length === 0) return [{ startedAt, status: "unfinished", hasResult: false, answers: [], messages: [] }];
  const startOf = (first) => timeOfId(first?.turn ?? "") ?? first?.at ?? startedAt;
  return turns2.map((own, index) => taskOf(index === 0 ? startedAt : startOf(own[0]), void 0, own, check));
}
function summarizeTasks(tasks) {
  const unanswered = [];
  for (const task of tasks) {
    if (unanswered.at(-1)?.status === "abandoned") unanswered.pop();
    if (task.hasResult) unanswered.pop();
    else unanswered.push(task);
  }
  const deciding = unanswered.find(({ status }) => status === "failed") ?? unanswered.at(-1) ?? tasks.at(-1);
  const completed = tasks.some(({ hasResult }) => hasResult);
  return {
    tasks,
    status: deciding?.status ?? "unfinished",
    reason: deciding?.reason,
    completed,
    lost: !completed || unanswered.length > 0,
    isOpen: tasks.at(-1)?.endedAt === void 0
  };
}
var init_tasks2 = __esm({
  "src/run/tasks.ts"() {
    "use strict";
    init_ids2();
  }
});

// src/run/workers.ts
function usageOf(thread, meter) {
  if (!thread) return { account: NO_ROLLOUT, toolCalls: meter?.toolCalls, milliseconds: meter?.milliseconds };
  return {
    account: accountOf(thread.turns),
    toolCalls: meter?.toolCalls ?? sum(thread.turns.map((turn) => turn.toolCalls)),
    milliseconds: Math.max(millisecondsOf(thread.turns), meter?.milliseconds ?? 0)
  };
}
function workersOf({ entries, meters, threads, since }, rules) {
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const entriesById = groupBy(entries, ({ thread }) => thread);
  const withRollout = threads.filter((thread) => thread.kind === "worker" && isActive(thread, since));
  const known = new Set([...withRollout, ...threads.filter(({ kind }) => kind === "internal")].map(({ id }) => id));
  return [
    ...withRollout.map((thread) => ({
      ...fromRollout(thread, threadsById.get(thread.parent ?? ""), entriesById.get(thread.id) ?? [], since, rules),
      ...usageOf(thread, meters[thread.id])
    })),
    ...[...entriesById].flatMap(([id, own]) => known.has(id) ? [] : fromLedger(own, meters[id], rules))
  ];
}
function fromRollout(thread, parent, entries, since, rules) {
  const { id, session, role, forked, turns: turns2, createdAt, rollout, transcript } = thread;
  const contexts = contextsSince(thread, since);
  const completions = completionsIn(entries);
  const standing = summarizeTasks(tasksInRollout(createdAt, turns2, completions, rules.answerCheckOf?.(role)));
  const turnsThat = (ended) => turns2.filter((turn) => turn.ending === ended);
  const times = [createdAt, ...contexts.map(({ at }) => at)];
  return {
    id,
    session,
    parent: thread.parent,
    role,
    task: turns2[0]?.task,
    ...standing,
    error: turnsThat("failed").at(-1)?.reason,
    reason: standing.reason ?? turnsThat("aborted").at(-1)?.reason,
    models: modelsIn([...contexts, ...workerEntries(entries)]),
    efforts: unique(contexts.map(({ effort }) => effort)),
    parentModels: unique(times.flatMap((at) => (parent && modelAt(parent, at)) ?? [])),
    isNew: createdAt >= since,
    forked,
    missedByHook: turnsThat("answered").length > completions.filter(({ wasSentBack }) => !wasSentBack).length,
    spawnedAt: createdAt,
    startedAt: turns2[0]?.startedAt ?? createdAt,
    rollout,
    transcript
  };
}
function fromLedger(entries, meter, rules) {
  const recorded = workerEntries(entries);
  const [first] = recorded;
  if (!first) return [];
  const completions = completionsIn(entries);
  const last = completions.at(-1);
  return [
    {
      ...unfinishedWorker(first),
      ...summarizeTasks(tasksInLedger(first.at, completions, rules.answerCheckOf?.(first.role))),
      id: first.thread,
      models: modelsIn(recorded),
      toolCalls: meter?.toolCalls,
      // Without a meter, the waits between turns cannot be left out.
      milliseconds: last && (meter?.milliseconds ?? (first.event === "started" ? last.at - first.at : void 0))
    }
  ];
}
function workersOnlyInParents(threads, found) {
  const children = groupBy(
    found.filter(({ isNew }) => isNew),
    ({ parent }) => parent
  );
  return threads.flatMap((thread) => {
    const { id, session } = thread;
    const unmatched = (children.get(id) ?? []).map(({ role }) => role);
    const started2 = spawnCallsOf(thread).filter((call) => call.started);
    const left = started2.filter(({ roles: [role = null] }) => {
      const index = unmatched.indexOf(role);
      if (index >= 0) unmatched.splice(index, 1);
      return index < 0;
    });
    return left.slice(unmatched.length).map(({ roles: [role = null], at }) => ({
      ...neverBegun({ session, role, at }),
      parent: id,
      missedByHook: true
    }));
  });
}
var workerEntries, unfinishedWorker, neverBegun;
var init_workers2 = __esm({
  "src/run/workers.ts"() {
    "use strict";
    init_values();
    init_account();
    init_tasks2();
    init_thread();
    workerEntries = (entries) => entries.flatMap((entry) => entry.event === "started" || entry.event === "completed" ? entry : []);
    unfinishedWorker = ({ session, role, at }) => ({
      session,
      role,
      ...summarizeTasks(tasksInLedger(at, [])),
      models: [],
      efforts: [],
      parentModels: [],
      isNew: true,
      forked: false,
      missedByHook: false,
      spawnedAt: at,
      startedAt: at,
      account: NO_ROLLOUT
    });
    neverBegun = (sign) => ({
      ...unfinishedWorker(sign),
      ...summarizeTasks(tasksInRollout(sign.at, [], [])),
      milliseconds: 0,
      toolCalls: 0,
      account: NOTHING_SPENT
    });
  }
});

// src/run/admissions.ts
function withAdmissions({ entries, threads }, found) {
  const admissions = admissionsIn(entries);
  const links = link(admissions, found);
  const linked = new Set(links.values());
  const known = found.map((worker) => {
    const admission = links.get(worker);
    const inherited = admission?.entry.event === "spawn" && admission.entry.model ? [admission.entry.model] : [];
    return {
      ...worker,
      task: worker.task ?? (admission?.entry.event === "spawn" ? admission.entry.task && withoutName(admission.entry.task) : void 0),
      parent: worker.parent ?? admission?.entry.thread,
      spawnedAt: Math.min(admission?.entry.at ?? worker.spawnedAt, worker.spawnedAt),
      parentModels: worker.parentModels.length > 0 ? worker.parentModels : inherited,
      missedByHook: worker.missedByHook || worker.isNew && !admission?.guarded
    };
  });
  const abandonedAtOnce = admissions.filter((admission) => admission.started && !linked.has(admission)).map(
    ({ entry, worker, guarded }) => ({
      ...threads.length > 0 ? neverBegun(entry) : unfinishedWorker(entry),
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
    if (entry.event !== "spawn" && entry.event !== "spawned" && entry.event !== "denied") continue;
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
    ({ role }) => role
  );
  const links = /* @__PURE__ */ new Map();
  for (const admission of admissions.toSorted((a, b) => Number(b.started) - Number(a.started))) {
    const { entry, worker: id } = admission;
    const queue = waiting.get(entry.role) ?? [];
    const index = id ? -1 : queue.findIndex(({ parent }) => parent === void 0 || parent === entry.thread);
    const worker = id ? byId.get(id) : index < 0 ? void 0 : queue.splice(index, 1)[0];
    if (worker) links.set(worker, admission);
  }
  return links;
}
var init_admissions = __esm({
  "src/run/admissions.ts"() {
    "use strict";
    init_thread_task();
    init_values();
    init_workers2();
  }
});

// src/run/retries.ts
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
  const chains = [];
  let hasAnyStarted = false;
  for (const attempt2 of attempts) {
    const { started: started2, response, inScript } = attempt2;
    const seen = chains.find((chain) => hasSeen(attempt2, chain.at(-1)));
    if (started2) {
      const answered = inScript ? chains[0] : seen;
      if (answered) retried.push(...chains.splice(chains.indexOf(answered), 1));
      hasAnyStarted = true;
    } else if (seen && response !== void 0 && !hasAnyStarted) seen.push(attempt2);
    else chains.push([attempt2]);
  }
  return retried.flat();
}
var hasSeen;
var init_retries = __esm({
  "src/run/retries.ts"() {
    "use strict";
    init_thread_task();
    init_values();
    hasSeen = ({ response }, refused) => response === void 0 || refused?.response !== response;
  }
});

// src/run/failed-calls.ts
function failedCalls({ entries, threads }, admissions, { isSpawnable: isSpawnable2 }) {
  const denials = entries.flatMap((entry) => entry.event === "denied" ? entry : []);
  const denied = [...denials];
  const deniedCalls = new Set(denials.map(({ thread, call }) => `${thread} ${call}`));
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
      else if (admission || call.call === void 0 && entries.length > 0) continue;
      else if (isSpawnable2(role) || isRefusedInScript) attempts.push({ ...call, session, parent: id, role });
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
  for (const call of calls.filter((each) => each.call === void 0)) {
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
var init_failed_calls = __esm({
  "src/run/failed-calls.ts"() {
    "use strict";
    init_values();
    init_retries();
    init_thread();
  }
});

// src/run/main-agent.ts
function mainAgentOf({ entries, threads, since }, startedAt, { hasDispatcher }) {
  const own = threads.filter((thread) => thread.kind !== "worker" && isActive(thread, since));
  const main2 = own.find(({ kind }) => kind === "main");
  const asked = main2 && hasAskedModel(main2, since) ? main2 : void 0;
  const starts = entries.flatMap((entry) => entry.event === "session" ? entry : []);
  const stop = entries.findLast((entry) => entry.event === "stop" && !entry.sentBack);
  const lastTurn = asked ? asked.turns.findLast(isRealTurn) : main2 && own.at(-1)?.turns.at(-1);
  const lastStartedAt = lastTurn?.startedAt ?? starts.at(-1)?.at ?? startedAt;
  const hasEnded = stop ? stop.at >= lastStartedAt : !lastTurn && starts.length === 0;
  const onModels = hasDispatcher ? own.filter((thread) => thread !== main2) : own;
  return {
    ending: { ...endingOf(lastTurn, hasEnded), startedAt: lastStartedAt },
    tasks: own.flatMap(({ turns: turns2 }) => turns2.flatMap(({ task }) => task ?? [])),
    unfinishedTask: unfinishedTaskIn((asked ?? own.at(-1))?.turns ?? []),
    isOpen: lastTurn ? lastTurn.ending === void 0 : !hasEnded,
    finished: stop !== void 0 || Boolean(asked?.turns.some(endedWell)),
    isInteractive: main2?.isInteractive === true,
    escapedHook: asked !== void 0 && entries.length === 0,
    models: modelsIn([...onModels.flatMap((thread) => contextsSince(thread, since)), ...hasDispatcher ? [] : starts]),
    endedAt: threads.map(lastActive).reduce((a, b) => Math.max(a, b), entries.at(-1)?.at ?? startedAt),
    milliseconds: main2 ? millisecondsOf(main2.turns) : stop && starts[0] && stop.at - starts[0].at,
    codexVersion: threads.findLast(({ version }) => version)?.version
  };
}
function endingOf(turn, hasEnded) {
  if (turn?.ending === "failed") return { how: "failed", reason: turn.reason };
  if (turn?.ending === "aborted") return { how: "interrupted" };
  return { how: hasEnded || turn && endedWell(turn) ? "ended" : "cut" };
}
var isRealTurn, unfinishedTaskIn;
var init_main_agent = __esm({
  "src/run/main-agent.ts"() {
    "use strict";
    init_thread();
    isRealTurn = ({ id, rootId = id, ending }) => rootId === id || ending === "failed";
    unfinishedTaskIn = (turns2) => turns2.slice(turns2.findLastIndex(endedWell) + 1).find(({ task }) => task)?.task;
  }
});

// src/run/tally.ts
function countSpawn({ spawns }, role, change) {
  const known = spawns.find(([name]) => name === role);
  if (known) known[1] += change;
  else spawns.push([role, change]);
}
function moveOn(tally, thread) {
  const role = tally.pending[thread];
  if (role === void 0) return;
  delete tally.pending[thread];
  countSpawn(tally, role, -1);
}
function clocked(meter, turn, at) {
  const since = turn === meter.turn ? meter.at : Math.max(meter.at, timeOfId(turn) ?? at);
  return { ...meter, milliseconds: meter.milliseconds + Math.max(0, at - since), turn, at };
}
function addToMeter({ meters }, entry) {
  const { thread, at } = entry;
  const meter = meters[thread] ?? { toolCalls: 0, milliseconds: 0, at };
  if (entry.event === "started" && entry.metered) meters[thread] = { ...meter, turn: entry.turn, at };
  if (entry.event === "meter-call")
    meters[thread] = { ...clocked(meter, entry.turn ?? "", at), toolCalls: meter.toolCalls + 1 };
  if (entry.event === "completed" && entry.turn && meters[thread]) meters[thread] = clocked(meter, entry.turn, at);
  if (entry.event === "meter-start" || entry.event === "meter-stop") {
    meters[thread] = { ...meter, milliseconds: entry.meter?.milliseconds ?? meter.milliseconds, at };
  }
}
function addToTally(tally, entry, { hasRoom }) {
  const { thread } = entry;
  const { sentBack } = tally;
  addToMeter(tally, entry);
  if (showsProgress(entry)) moveOn(tally, thread);
  if (entry.event === "spawn" && hasRoom(entry.role, spawnCountsOf(tally))) {
    countSpawn(tally, entry.role, 1);
    tally.pending[thread] = entry.role;
  }
  if (entry.event === "spawned") countSpawn(tally, entry.role, 1);
  if (entry.event === "started") tally.workers.push(thread);
  if (entry.event === "hard-stop") tally.hardStops.push(entry);
  if (entry.event === "asked" || entry.event === "stop" && entry.sentBack) {
    const key = sendBackKey(thread, entry.event === "asked" ? entry.turn : void 0);
    sentBack[key] = (sentBack[key] ?? 0) + 1;
  }
}
var newTally, spawnCountsOf, showsProgress, sendBackKey;
var init_tally = __esm({
  "src/run/tally.ts"() {
    "use strict";
    init_ids2();
    init_values();
    newTally = (session, startedAt) => ({
      session,
      startedAt,
      spawns: [],
      pending: {},
      sentBack: {},
      meters: {},
      workers: [],
      hardStops: []
    });
    spawnCountsOf = ({ spawns }) => ({
      total: sum(spawns.map(([, count2]) => count2)),
      byRole: new Map(spawns)
    });
    showsProgress = (entry) => entry.event === "denied" ? entry.tool === void 0 : ["session", "spawn", "spawned", "completed", "stop"].includes(entry.event);
    sendBackKey = (thread, turn = "") => `${thread} ${turn}`;
  }
});

// src/run/activity.ts
function once(work) {
  let value;
  return () => value ??= work();
}
function withLazy(known, keys, work) {
  const lazy = once(work);
  for (const key of keys) Object.defineProperty(known, key, { enumerable: true, get: () => lazy()[key] });
  return known;
}
function runOf({ since, tally, ...sources }, rules) {
  const meters = { ...tally.meters };
  const [entries, threads] = [once(sources.entries), once(sources.threads)];
  const records = () => ({ since, meters, entries: entries(), threads: threads() });
  const counted = {
    id: tally.session,
    startedAt: tally.startedAt,
    spawns: spawnCountsOf(tally),
    hardStops: tally.hardStops,
    timesSentBack: (thread, turn) => tally.sentBack[sendBackKey(thread, thread === tally.session ? void 0 : turn)] ?? 0,
    usedBy: (id) => usageOf(
      threads().find((thread) => thread.id === id),
      meters[id]
    ),
    notes: (rule) => entries().filter((entry) => entry.event === "note" && entry.rule === rule)
  };
  const spending = withLazy(
    counted,
    ["hasRollouts", "spent", "spentByMain"],
    () => spendingOf2(threads(), tally, since, rules)
  );
  const spawned = withLazy(spending, ["workers", "denied", "refused"], () => spawnedIn(records(), rules));
  return withLazy(
    spawned,
    [
      "ending",
      "tasks",
      "unfinishedTask",
      "isOpen",
      "finished",
      "isInteractive",
      "escapedHook",
      "models",
      "endedAt",
      "milliseconds",
      "codexVersion"
    ],
    () => mainAgentOf(records(), tally.startedAt, rules)
  );
}
function activityOf(ledger, threads, since, rules) {
  const threadsByRun = groupBy(threads, ({ session }) => session);
  const active = threads.filter((thread) => isActive(thread, since)).map(({ session }) => session);
  const commandStops = ledger.tallies.get("")?.hardStops ?? [];
  const runs = unique([...ledger.tallies.keys(), ...active]).filter((id) => id !== "").map((id) => {
    const own = threadsByRun.get(id) ?? [];
    const firstTurn = own.flatMap(({ turns: turns2 }) => turns2.slice(0, 1))[0];
    const tally = ledger.tallies.get(id) ?? newTally(id, firstTurn?.startedAt ?? since);
    const hardStops2 = [...tally.hardStops, ...commandStops];
    const entries = () => ledger.entries.get(id) ?? [];
    return runOf({ since, tally: { ...tally, hardStops: hardStops2 }, entries, threads: () => own }, rules);
  }).sort((a, b) => a.startedAt - b.startedAt);
  const hardStops = [...ledger.tallies.values()].flatMap((tally) => tally.hardStops);
  return withLazy({ runs, hardStops }, ["workers", "tasks", "recalled", "denied", "refused"], () => {
    const workers = runs.flatMap((run) => run.workers);
    return {
      workers,
      tasks: rules.hasDispatcher ? tasksOfWorkers([...ledger.entries.values()].flat(), workers) : void 0,
      recalled: ledger.entries.get("")?.find((entry) => entry.event === "tasks")?.recalled,
      denied: runs.flatMap((run) => run.denied),
      refused: runs.flatMap((run) => run.refused)
    };
  });
}
function spendingOf2(threads, tally, since, { hasDispatcher }) {
  const active = threads.filter((thread) => isActive(thread, since));
  const own = active.filter(({ kind }) => kind !== "worker");
  const asked = own.filter((thread) => hasAskedModel(thread, since) && !(hasDispatcher && thread.kind === "main"));
  const spentByMain = own.length > 0 ? accountOf(asked.flatMap(({ turns: turns2 }) => turns2)) : NO_ROLLOUT;
  const workers = active.filter(({ kind }) => kind === "worker").map(({ turns: turns2 }) => accountOf(turns2));
  const known = new Set(active.map(({ id }) => id));
  const unknown = tally.workers.some((id) => !known.has(id)) ? [NO_ROLLOUT] : [];
  return { hasRollouts: threads.length > 0, spentByMain, spent: totalOf([spentByMain, ...workers, ...unknown]) };
}
function spawnedIn(records, rules) {
  const { workers: found, admissions } = withAdmissions(records, workersOf(records, rules));
  const workers = [...found, ...workersOnlyInParents(records.threads, found)];
  return { workers, ...failedCalls(records, admissions, rules) };
}
var init_activity = __esm({
  "src/run/activity.ts"() {
    "use strict";
    init_values();
    init_account();
    init_admissions();
    init_dispatched();
    init_failed_calls();
    init_main_agent();
    init_tally();
    init_thread();
    init_workers2();
  }
});

// src/run/ledger-reader.ts
var ONLY_COUNTED, LedgerReader;
var init_ledger_reader = __esm({
  "src/run/ledger-reader.ts"() {
    "use strict";
    init_lines();
    init_values();
    init_tally();
    ONLY_COUNTED = /^(meter-|subtotal)/;
    LedgerReader = class {
      constructor(path4, since, rules, earlier) {
        this.path = path4;
        this.since = since;
        this.rules = rules;
        this.position = earlier?.position ?? START;
        this.tallies = new Map(earlier?.tallies.map((tally) => [tally.session, tally]));
      }
      path;
      since;
      rules;
      tallies;
      /** Keyed by session. Only the entries that this reader has read itself. */
      entries = /* @__PURE__ */ new Map();
      position;
      brokenLine;
      /** Reads to the end, or through the line that `isLast` accepts. `isLast` sees each line before it is added. */
      read(isLast) {
        let isDone = false;
        this.position = eachLine(
          this.path,
          ({ text, number, terminated }) => {
            if (!terminated) return;
            isDone = isLast?.(text) ?? false;
            const entry = parseJson(text);
            if (!isMapping(entry)) this.brokenLine ??= number;
            else if (Number(entry.at) >= this.since) this.add(entry);
          },
          { from: this.position, isDone: () => isDone }
        );
      }
      /** Creates the tally, starting `at` that time, if the session has none yet. */
      tallyOf(session, at) {
        const tally = this.tallies.get(session) ?? newTally(session, at);
        this.tallies.set(session, tally);
        return tally;
      }
      add(entry) {
        const { session, at, event } = entry;
        addToTally(this.tallyOf(session, at), entry, this.rules);
        if (ONLY_COUNTED.test(event)) return;
        const entries = this.entries.get(session) ?? [];
        this.entries.set(session, entries);
        entries.push(entry);
      }
    };
  }
});

// src/run/spawn-calls.ts
function readItem(open2, spawns, item2, at, response) {
  const { call_id: id, name } = item2;
  if (item2.type === "function_call" && name === "spawn_agent" && !String(item2.namespace).startsWith(MCP_PREFIX)) {
    const input = asMapping(parseJson(String(item2.arguments)));
    const role = asText(input.agent_type);
    const roles = role ? [role] : [];
    open2.calls.push({
      id,
      opened: { at, call: String(id), roles, task: taskDigest(input), response, inScript: false }
    });
  } else if (item2.type === "custom_tool_call" && name === "exec") {
    const places = String(item2.input).match(SPAWN_IN_SCRIPT)?.length;
    if (!places) return;
    const roles = [...String(item2.input).matchAll(ROLE_IN_SCRIPT)].map(([, , role = ""]) => role);
    open2.script = { opened: { at, roles, response, inScript: true, script: response }, places, waits: 0 };
    open2.calls.push({ id, opened: open2.script.opened });
  }
  const opened = "output" in item2 ? open2.calls.find((call) => call.id === id)?.opened : void 0;
  if (!opened) return;
  open2.calls = open2.calls.filter((call) => call.id !== id);
  const text = asList(item2.output).map((part2) => typeof part2 === "string" ? part2 : asText(asMapping(part2).text) ?? "").join("\n");
  if (opened.inScript) readScriptOutput(open2, spawns, { ...opened, at }, text);
  else spawns.push(text.startsWith("{") ? { ...opened, started: true } : { ...opened, ...failure2(text) });
}
function readScriptCall({ script }, spawns, item2, at) {
  if (item2.tool !== "spawn_agent" || item2.type !== "CollabAgentToolCall") {
    if (script) script.waits++;
    return;
  }
  const [worker] = asList(item2.receiver_agents);
  const role = asText(asMapping(worker).agent_role);
  spawns.push({
    at,
    call: String(item2.id),
    roles: worker ? asList(role).map(String) : script?.opened.roles ?? [],
    task: taskDigest({ message: item2.prompt }),
    response: script && `${script.opened.response}.${script.waits}`,
    script: script?.opened.script,
    inScript: true,
    started: worker !== void 0
  });
}
function readScriptOutput({ script }, spawns, opened, text) {
  if (!text.startsWith("Script failed")) return;
  const [error3 = ""] = (text.split("Script error:").at(-1) ?? "").trim().split("\n");
  if (JAVASCRIPT_ERROR.test(error3)) return;
  const own = spawns.filter((spawn2) => spawn2.call !== void 0 && spawn2.script === script?.opened.script);
  const recorded = error3.startsWith(RECORDED_REFUSAL) ? own.filter(({ started: started2 }) => !started2) : [];
  for (const spawn2 of recorded) Object.assign(spawn2, failure2(error3));
  const isRefusal = UNRECORDED_REFUSAL.test(error3) || BAD_ARGUMENTS.test(error3) && own.length < (script?.places ?? 0) || !own.some(({ started: started2 }) => started2);
  if (recorded.length === 0 && isRefusal) spawns.push({ ...opened, ...failure2(error3) });
}
var KEPT_OF_A_MESSAGE, SPAWN_IN_SCRIPT, ROLE_IN_SCRIPT, JAVASCRIPT_ERROR, RECORDED_REFUSAL, UNRECORDED_REFUSAL, BAD_ARGUMENTS, failure2, withoutArguments;
var init_spawn_calls = __esm({
  "src/run/spawn-calls.ts"() {
    "use strict";
    init_payloads();
    init_thread_task();
    init_tool_names();
    init_phrases();
    init_values();
    KEPT_OF_A_MESSAGE = 2e3;
    SPAWN_IN_SCRIPT = /__spawn_agent\b(?!["'`])/g;
    ROLE_IN_SCRIPT = /agent_type["']?\s*:\s*(["'`])([^\n]{1,200}?)\1/g;
    JAVASCRIPT_ERROR = /^\w*Error\b/;
    RECORDED_REFUSAL = "collab spawn failed";
    UNRECORDED_REFUSAL = /^(unknown agent_type|agent type is|Unknown model|Reasoning effort|Service tier|Full-history fork|Agent depth limit|Tool call blocked)/;
    BAD_ARGUMENTS = /^(failed to parse function arguments|Empty message|Items can't|Provide (one|either))/;
    failure2 = (message) => ({
      started: false,
      message: withoutArguments(message),
      hookFailed: message.includes(HOOK_FAILED)
    });
    withoutArguments = (message) => clip(message, KEPT_OF_A_MESSAGE).replace(/"(?:[^"\\]|\\.?)*"?/gs, '"..."');
  }
});

// src/run/thread-reader.ts
function newThread({ at, payload: meta }, path4, since, continuesFrom) {
  const { subagent, internal } = asMapping(meta.source);
  const spawn2 = asMapping(subagent).thread_spawn;
  const id = asText(meta.id) ?? "";
  const parent = asText(asMapping(spawn2).parent_thread_id) ?? asText(meta.parent_thread_id);
  const thread = {
    id,
    session: asText(meta.session_id) ?? parent ?? id,
    kind: spawn2 ? "worker" : subagent ?? internal ? "internal" : "main",
    isInteractive: INTERACTIVE_SOURCES.includes(meta.source),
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
  const firstOwn = continuesFrom === void 0 ? firstOwnOrdinal(meta) : 0;
  return { thread, firstOwnOrdinal: firstOwn, spawns: { calls: [] }, ...NEW_TURN };
}
var NO_RESPONSE, RECORDS, EVENTS, TOOL_CALLS, INTERACTIVE_SOURCES, SCRIPT_CALL, STREAM_RETRIES, NEW_TURN, isSearch, ThreadReader;
var init_thread_reader = __esm({
  "src/run/thread-reader.ts"() {
    "use strict";
    init_rollout_record();
    init_thread_task();
    init_tool_names();
    init_cost();
    init_phrases();
    init_values();
    init_account();
    init_spawn_calls();
    init_transcript();
    NO_RESPONSE = "the turn ended before its model responded, as when another hook blocks the task";
    RECORDS = /* @__PURE__ */ new Set(["session_meta", "turn_context", "token_usage_record"]);
    EVENTS = /* @__PURE__ */ new Set(["task_started", "task_complete", "turn_aborted", "token_count", "thread_settings_applied"]);
    TOOL_CALLS = /* @__PURE__ */ new Set(["function_call", "custom_tool_call", "local_shell_call"]);
    INTERACTIVE_SOURCES = ["cli", "vscode"];
    SCRIPT_CALL = "exec-";
    STREAM_RETRIES = 5;
    NEW_TURN = { responses: 0, droppedInARow: 0, awaitsUsage: void 0, heardModel: false };
    isSearch = ({ type, kind, action }) => (type === "WebSearch" || kind === "web.search") && (asMapping(action).type ?? "search") === "search";
    ThreadReader = class {
      constructor(state, since, rules) {
        this.state = state;
        this.since = since;
        this.rules = rules;
      }
      state;
      since;
      rules;
      /** Whether a line with this start is worth parsing. Most of a rollout is prompts and tool output. */
      wants(head) {
        const [, , type, subtype] = HEAD.exec(head) ?? [];
        if (type === void 0) return true;
        if (type !== "event_msg" && type !== "response_item") return RECORDS.has(type);
        if (subtype === void 0 || EVENTS.has(subtype) || subtype.endsWith("_call")) return true;
        if (subtype === "message") return !/"role":"(user|developer)"/.test(head);
        if (subtype === "agent_message") return this.keepsTranscript || this.hasForm;
        if (subtype !== "item_completed") return subtype.endsWith("_call_output") && this.state.spawns.calls.length > 0;
        const item2 = /"item":\{"type":"(\w+)"/.exec(head)?.[1];
        if (item2 === "UserMessage") return this.keepsTranscript || this.hasForm || this.state.thread.kind !== "worker";
        return item2 === void 0 || item2 === "WebSearch" || item2 === "Extension" || head.includes(`"id":"${SCRIPT_CALL}`);
      }
      add({ at, ordinal, type, payload }) {
        const { state } = this;
        const { thread } = state;
        if (ordinal !== void 0 && ordinal < state.firstOwnOrdinal) return;
        const model = type === "turn_context" ? asText(payload.model) : void 0;
        if (model) thread.contexts.push({ at, model, effort: asText(payload.effort) ?? null });
        if (payload.type === "thread_settings_applied")
          state.tier = asText(asMapping(payload.thread_settings).service_tier);
        if (at < this.since) return;
        if (type === "turn_context") thread.directory = asText(payload.cwd) ?? thread.directory;
        const isUnderWay = thread.turns.length === 0 && (type === "token_usage_record" || String(payload.type).endsWith("_call") || isSearch(asMapping(payload.item)));
        if (isUnderWay || type === "event_msg" && payload.type === "task_started") this.startTurn(at, payload);
        const turn = thread.turns.at(-1);
        if (!turn) return;
        if (!turn.ending && payload.type !== "thread_settings_applied") turn.endedAt = at;
        if (type === "event_msg") this.addEvent(turn, at, payload);
        if (type === "response_item") this.addItem(turn, at, payload);
        if (type === "token_usage_record") this.addUsage(turn, at, payload);
        if (this.hasForm) turn.task ??= taskDigest({ message: taskIn(payload, asMapping(payload.item)) });
        if (this.keepsTranscript) thread.transcript = addToTranscript(thread.transcript, payload);
      }
      get keepsTranscript() {
        return this.rules.keepsTranscripts === true && this.state.thread.kind === "worker";
      }
      get keepsAnswers() {
        return Boolean(this.rules.keepsEveryAnswer || this.rules.answerCheckOf?.(this.state.thread.role));
      }
      get hasForm() {
        const { kind, role } = this.state.thread;
        return kind === "worker" && this.rules.answerCheckOf?.(role) !== void 0;
      }
      get model() {
        return this.state.thread.contexts.at(-1)?.model ?? "";
      }
      startTurn(at, event) {
        const turn = { id: asText(event.turn_id), startedAt: at, endedAt: at };
        this.state.thread.turns.push({ ...turn, account: NOTHING_SPENT, toolCalls: 0, spawnCalls: [] });
        Object.assign(this.state, NEW_TURN);
      }
      addResponse(turn, account) {
        const { state } = this;
        turn.account = totalOf([turn.account, account]);
        state.responses++;
        state.droppedInARow = account.dropped ? state.droppedInARow + 1 : 0;
        state.awaitsUsage = void 0;
        state.heardModel = true;
      }
      addUsage(turn, at, record) {
        const tokens = withCacheInInput(responseTokens(record));
        const model = asText(record.model) ?? this.model;
        this.addResponse(
          turn,
          tokens.input > 0 ? responseAccount(this.rules.prices, model, tokens, at, this.state.tier) : NO_USAGE
        );
      }
      addItem(turn, at, item2) {
        const { state } = this;
        const type = String(item2.type);
        if (type.endsWith("_call")) turn.calledToolAt ??= at;
        if (type.endsWith("_call") || item2.role === "assistant") {
          state.awaitsUsage = TOOL_CALLS.has(type) ? "call" : "remark";
          state.heardModel = true;
        }
        if (TOOL_CALLS.has(type) && !UNHOOKED_TOOLS.includes(String(item2.name))) turn.toolCalls++;
        const text = this.hasForm && wordsOfModel(item2);
        if (text) turn.messages = [...turn.messages ?? [], { at, text }];
        readItem(state.spawns, turn.spawnCalls, item2, at, `${state.thread.turns.length}.${state.responses}`);
      }
      addEvent(turn, at, event) {
        turn.rootId ??= asText(event.root_turn_id);
        if (event.type === "token_count") this.endResponse(turn);
        if (event.type === "item_completed") this.addCompletedItem(turn, at, asMapping(event.item));
        if (event.type === "turn_aborted") Object.assign(turn, { ending: "aborted", reason: asText(event.reason) });
        if (event.type !== "task_complete") return;
        Object.assign(turn, this.endingOf(event));
        const { awaitsUsage, responses, droppedInARow } = this.state;
        if (turn.ending !== "failed" && (awaitsUsage || responses === 0 || droppedInARow > 0))
          this.addResponse(turn, NO_USAGE);
      }
      /**
       * Codex writes a token count after each response, even if the provider reported no usage. A response that
       * stops at a remark without ending the turn was cut off: the stream closed, or on v2 an answer came in.
       */
      endResponse(turn) {
        const { state } = this;
        state.heardModel = true;
        if (state.awaitsUsage !== "call") return;
        this.addResponse(turn, state.droppedInARow < STREAM_RETRIES ? { ...NOTHING_SPENT, dropped: 1 } : NO_USAGE);
      }
      addCompletedItem(turn, at, item2) {
        const { kind, directory } = this.state.thread;
        if (item2.type === "UserMessage" && kind !== "worker")
          turn.task ??= taskDigest({ items: [directory, item2.content] });
        if (isSearch(item2)) {
          turn.account = totalOf([turn.account, searchAccount(this.rules.prices, this.model, at)]);
        }
        if (!asText(item2.id)?.startsWith(SCRIPT_CALL)) return;
        turn.toolCalls++;
        readScriptCall(this.state.spawns, turn.spawnCalls, item2, at);
      }
      /** task_complete is written on failure too. */
      endingOf({ error: error3, last_agent_message: answer2 }) {
        const { heardModel } = this.state;
        if (error3) {
          return { ending: "failed", reason: clip(asText(asMapping(error3).message) ?? "no message", KEPT_OF_A_MESSAGE) };
        }
        if (!asText(answer2)) return heardModel ? { ending: "silent" } : { ending: "failed", reason: NO_RESPONSE };
        return { ending: "answered", answer: this.keepsAnswers ? String(answer2) : void 0 };
      }
    };
  }
});

// src/run/rollouts.ts
function timesInName(path4) {
  const [, thread = "", file] = FILE_NAME.exec(path4) ?? [];
  return { created: timeOfId(file ?? thread) ?? Number.NaN, continuesFrom: file ? timeOfId(thread) : void 0 };
}
function rolloutsFrom(sessions, time) {
  const firstDay = new Date(time - DAY).toISOString().slice(0, 10).replaceAll("-", "/");
  return filesBelow(sessions, ".jsonl", (folder) => {
    const day = (0, import_node_path39.relative)(sessions, folder);
    return day >= firstDay.slice(0, day.length);
  });
}
function endedBefore(path4, time) {
  return (unlessRefused(() => timeIn(lastLine(path4) ?? "")) ?? entryAt(path4)?.mtimeMs ?? time) < time;
}
var import_node_path39, FILE_NAME, RESUMES, DAY, timeIn, damaged, RolloutsReader;
var init_rollouts = __esm({
  "src/run/rollouts.ts"() {
    "use strict";
    import_node_path39 = require("node:path");
    init_ids2();
    init_rollout_record();
    init_diagnostics();
    init_lines();
    init_paths();
    init_read();
    init_thread();
    init_thread_reader();
    FILE_NAME = new RegExp(`(${OWN_ID})(?:_(${OWN_ID}))?\\.jsonl$`);
    RESUMES = ["thread_settings_applied", "task_started"];
    DAY = 24 * 60 * 60 * 1e3;
    timeIn = (line) => Date.parse(/^\{"timestamp":"([^"]+)"/.exec(line)?.[1] ?? "");
    damaged = (file, line) => error2(
      "evidence_unreadable",
      "This line of a rollout is not a record that can be read, so what the thread did is not known.",
      "Keep other steps from changing the Codex home.",
      { file, line }
    );
    RolloutsReader = class {
      /**
       * Only records from `since` on count, by their own timestamps. With a `session`, other sessions' files are not read.
       */
      constructor(since, rules, session, earlier = []) {
        this.since = since;
        this.rules = rules;
        this.session = session;
        this.files = new Map(earlier.map((file) => [file.path, file]));
      }
      since;
      rules;
      session;
      files;
      /** Reads what is new in these files, and in those that have been active. Returns how many bytes that was. */
      read(paths) {
        const active = [...this.files.values()].flatMap(({ path: path4, read: read2 }) => read2 ? path4 : []);
        let bytes = 0;
        for (const path4 of /* @__PURE__ */ new Set([...active, ...paths])) {
          const file = this.files.get(path4) ?? { path: path4, position: START, isRecent: timesInName(path4).created >= this.since };
          this.files.set(path4, file);
          const { offset } = file.position;
          if (!file.isForeign) this.catchUp(file);
          bytes += file.position.offset - offset;
        }
        return bytes;
      }
      threads() {
        return joinFiles([...this.files.values()].flatMap(({ read: read2 }) => read2?.thread ?? []));
      }
      /** Each problem comes with the damaged file's session, if that is known. */
      problems() {
        return [...this.files.values()].flatMap(({ path: path4, read: read2, brokenLine, cutLine, failure: failure3 }) => {
          const line = brokenLine ?? cutLine;
          const problem = failure3 ?? (line === void 0 ? void 0 : damaged(path4, line));
          return problem ? { session: read2?.thread.session, problem } : [];
        });
      }
      catchUp(file) {
        const entry = entryAt(file.path);
        if (!entry || entry.size === file.size && entry.isFile()) return;
        file.size = entry.size;
        const { created, continuesFrom } = timesInName(file.path);
        const { since, rules, session } = this;
        if (session === void 0 && !file.read && created < since && endedBefore(file.path, since)) return;
        let reader = file.read && new ThreadReader(file.read, since, rules);
        const visit = ({ text, number, terminated }) => {
          if (!terminated) return;
          const record = parseRecord(text);
          file.isRecent ||= (record?.at ?? timeIn(text)) >= since;
          const hasBegun = file.read && file.read.thread.turns.length + file.read.thread.contexts.length > 0;
          if (!(hasBegun && RESUMES.includes(record?.payload.type))) file.brokenLine ??= file.cutLine;
          file.cutLine = void 0;
          if (record && reader) return reader.add(record);
          const state = record?.type === "session_meta" ? newThread(record, file.path, since, continuesFrom) : void 0;
          if (session !== void 0 && !reader && state?.thread.session !== session) file.isForeign = true;
          else if (state) [file.read, reader] = [state, new ThreadReader(state, since, rules)];
          else if (file.isRecent) file.cutLine = number;
        };
        const wants = (head) => reader?.wants(head) ?? true;
        const failures2 = [];
        attempt(failures2, () => {
          file.position = eachLine(file.path, visit, { from: file.position, wants, isDone: () => file.isForeign === true });
        });
        file.failure = failures2[0] && { ...failures2[0], code: "evidence_unreadable" };
      }
    };
  }
});

// src/verify/run-reader.ts
function runReader(home, since, staged, keepsTranscripts = false) {
  const rules = {
    ...readingRules(staged.policy, staged.pricing),
    keepsTranscripts,
    keepsEveryAnswer: staged.policy.dispatched
  };
  const ledger = new LedgerReader(home.ledger, since, rules);
  const rollouts = new RolloutsReader(since, rules);
  let lookedAtAll = Number.NEGATIVE_INFINITY;
  let known;
  function pathsToRead(failures2) {
    const listed3 = (list) => attempt(failures2, list) ?? [];
    if (Date.now() - lookedAtAll < OLD_ROLLOUTS_POLL_MS) {
      return listed3(() => rolloutsFrom((0, import_node_path40.join)(home.path, "sessions"), since));
    }
    lookedAtAll = Date.now();
    return ["sessions", "archived_sessions"].flatMap(
      (name) => listed3(() => filesBelow((0, import_node_path40.join)(home.path, name), ".jsonl"))
    );
  }
  function read2() {
    const ledgerProblems = [];
    const folderProblems = [];
    attempt(ledgerProblems, () => ledger.read());
    const newBytes = rollouts.read(pathsToRead(folderProblems));
    if (known && newBytes === 0 && known.ledgerBytes === ledger.position.offset) return known;
    const all = rollouts.threads();
    const { isOurs: isOurs2, unclaimed } = scopeOf(staged, all, ledger);
    const threads = all.filter(({ session }) => isOurs2(session));
    const problems2 = [
      ...staged.hook ? unreadableEvidence(home.ledger, "The hook's ledger", ledgerProblems[0], ledger.brokenLine) : [],
      ...rollouts.problems().flatMap(({ session, problem }) => session === void 0 || isOurs2(session) ? problem : []),
      ...folderProblems.map((failure3) => ({ ...failure3, code: "evidence_unreadable" }))
    ];
    const ledgerBytes = ledger.position.offset;
    known = Object.assign(activityOf(ledger, threads, since, rules), {
      since,
      threads,
      unclaimed,
      problems: problems2,
      ledgerBytes
    });
    return known;
  }
  return { read: read2 };
}
function scopeOf({ scope, captured: { directory }, hook }, threads, { tallies }) {
  const mains = threads.flatMap(
    (thread) => thread.kind === "main" && thread.directory !== void 0 ? { thread, path: realPath(thread.directory) } : []
  );
  const inDirectory = mains.flatMap(({ thread, path: path4 }) => path4 === directory ? thread : []);
  const nearby = mains.flatMap(({ thread, path: path4 }) => isWithin(directory, path4) ? thread : []);
  const reviews = nearby.filter((main2) => isReview(main2, threads));
  const sessions = new Set(scope === "token" ? [...tallies.keys(), ...sessionsOf(reviews)] : sessionsOf(inDirectory));
  const isOurs2 = (session) => scope === "home" || sessions.has(session);
  return { isOurs: isOurs2, unclaimed: (hook ? nearby : inDirectory).filter(({ session }) => !isOurs2(session)) };
}
var import_node_path40, OLD_ROLLOUTS_POLL_MS, sessionsOf, isReview;
var init_run_reader = __esm({
  "src/verify/run-reader.ts"() {
    "use strict";
    import_node_path40 = require("node:path");
    init_diagnostics();
    init_json_lines();
    init_paths();
    init_read();
    init_reading_rules();
    init_activity();
    init_ledger_reader();
    init_rollouts();
    OLD_ROLLOUTS_POLL_MS = 5e3;
    sessionsOf = (threads) => threads.map(({ session }) => session);
    isReview = ({ session, contexts, isInteractive }, threads) => !isInteractive && contexts.length === 0 && threads.some((other) => other.session === session && other.kind === "internal");
  }
});

// src/verify/verdict.ts
var verdict_exports = {};
__export(verdict_exports, {
  verdictOn: () => verdictOn
});
async function verdictOn(home, manifest, host, config, options = {}) {
  const staged = manifest?.state === "staged" ? manifest.staged : void 0;
  const { level = staged?.verify, require: require2 = [] } = options;
  if (!manifest || !staged || !level || level === "off") return void 0;
  const { variables } = config.environment;
  const setup = readSetup({ home: home.path, project: config.project, command: readCommand(config.command ?? []) });
  const hideProviderKeys = redactor(variables, providerOf(setup, variables)?.secrets);
  const redact = (text) => config.redact(hideProviderKeys(text));
  const keepsTranscripts = config.transcript || staged.transcript === true;
  const evidence = runReader(home, manifest.since, staged, keepsTranscripts).read();
  const declared = expectedOf(home, staged, host.trafficSince(manifest.since), require2, { variables, redact });
  const busy = evidence.tasks && new Set(evidence.tasks.map(({ role }) => role));
  const expected = busy ? { ...declared, policy: requiringOnly(declared.policy, busy) } : declared;
  const codexRan = evidence.runs.length > 0;
  const finished = finishedRunOf(evidence, expected);
  const ofRuns = outcomeOfRuns(evidence, expected, finished);
  const inspected = codexRan ? await policyInspections({ ...finished, command: options.command }) : void 0;
  const problems2 = [...tampering(home, manifest, staged, host), ...evidence.problems];
  const diagnostics = inOrder([...problems2, ...ofRuns.diagnostics, ...inspected?.diagnostics ?? []]);
  const severities = joinSeverities(staged.severities, options.severities);
  const fingerprint = fingerprintOf(evidence, expected, problems2);
  return {
    outcome: {
      ...ofRuns,
      ...inspected?.value,
      done: hasErrors(diagnostics) ? `only because verify is ${level}: ${ofRuns.done}` : ofRuns.done,
      roles: staged.roles,
      resolutions: staged.resolutions,
      diagnostics: withSeverities(level === "fail" ? diagnostics : lowered(diagnostics, severities), severities),
      home: home.given,
      gateway: staged.gateway,
      sarif: config.sarif ?? staged.sarif,
      run: identityOf(evidence, staged, host),
      transcripts: keepsTranscripts ? transcriptsOf(evidence, expected) : void 0
    },
    codexRan,
    isNew: jobRecordOf(host.job, home)?.verified !== fingerprint,
    markReported: () => updateJobRecord(host.job, home, { verified: fingerprint })
  };
}
function tampering(home, manifest, staged, host) {
  const problems2 = changesSinceStaging(home, staged, hookFolderOf(home, manifest, host));
  if (JSON.stringify(unlessRefused(() => readManifest(home))) !== JSON.stringify(manifest)) {
    problems2.push(changed("The manifest", home.manifest));
  }
  return [...problems2, ...shadowedSinceStaging(home, manifest, staged)];
}
function identityOf({ runs }, { captured, rulesCommit }, { origin }) {
  const timeOf = (time) => runs.length > 0 ? new Date(time).toISOString() : null;
  return {
    started: timeOf(Math.min(...runs.map(({ startedAt }) => startedAt))),
    ended: timeOf(Math.max(...runs.map(({ endedAt }) => endedAt))),
    repository: origin.repository ?? null,
    commit: origin.commit ?? null,
    base: changeOf(captured)?.base ?? null,
    head: changeOf(captured)?.head ?? null,
    rulesCommit: rulesCommit ?? null,
    runId: origin.runId ?? null,
    job: origin.job ?? null,
    codexVersion: runs.findLast(({ codexVersion }) => codexVersion)?.codexVersion ?? null,
    productVersion: "2.0.0"
  };
}
var fingerprintOf, transcriptsOf;
var init_verdict = __esm({
  "src/verify/verdict.ts"() {
    "use strict";
    init_command();
    init_provider2();
    init_setup();
    init_diagnostics();
    init_hash();
    init_integrity();
    init_job_record();
    init_manifest();
    init_apply();
    init_dispatched2();
    init_stored_change();
    init_transcript();
    init_severities();
    init_redact();
    init_expected();
    init_outcome2();
    init_run_reader();
    fingerprintOf = ({ ledgerBytes, threads }, { served }, problems2) => sha256(JSON.stringify([ledgerBytes, threads.map(({ transcript: _, ...thread }) => thread), served, problems2]));
    transcriptsOf = ({ workers }, { redact }) => Object.fromEntries(
      workers.flatMap(({ id, transcript = NO_TRANSCRIPT }) => id ? [[id, shownTranscript(transcript, redact)]] : [])
    );
  }
});

// src/home/remove.ts
function restore({ path: path4, current, pristine }) {
  if (pristine !== current) replaceShared(path4, pristine);
}
function restoreHostAgents(home, folder) {
  for (const name of namesIn(home.markdown)) {
    const original = (0, import_node_path41.join)(folder, name);
    if (!entryAt(original)) replaceShared(original, readBytes((0, import_node_path41.join)(home.markdown, name)));
  }
}
function removeOwnFiles(home, manifest, host) {
  const hookFolders = unique([home.own, hookFolderOf(home, manifest, host)]);
  const ownFiles = hookFolders.flatMap((folder) => [...Object.values(hookFiles(folder)), ...companionsIn(folder)]);
  for (const path4 of [home.config, home.hooks, home.agentsMdOverride, ...ownFiles]) removeFile(draftBeside(path4));
  for (const path4 of [...ownFiles, home.ledger, home.records]) removeFile(path4);
  for (const folder of [home.scratch, home.markdown, home.change]) removeTree(folder);
  removeFile(home.manifest);
  for (const folder of hookFolders) removeIfEmpty(folder);
  if (manifest?.created.includes("agents")) removeIfEmpty(home.agents);
}
function removeStaging(home, manifest, host) {
  const problems2 = [];
  const edits = manifest?.edits;
  const { agentFolder } = host;
  attempt(problems2, () => {
    for (const file of ownRoleFiles(home, manifest).keys()) removeFile((0, import_node_path41.join)(home.path, file));
  });
  attempt(edits?.hooksBefore === void 0 ? [] : problems2, () => restore(readHooksFile(home, edits)));
  attempt(edits?.trust || edits?.withheld ? problems2 : [], () => restore(readConfigFile2(home, edits)));
  attempt(edits?.withheld ? problems2 : [], () => restore(readOverrideFile(home, edits)));
  if (agentFolder) attempt(problems2, () => restoreHostAgents(home, agentFolder));
  return problems2.length > 0 ? problems2 : collect(() => removeOwnFiles(home, manifest, host)).diagnostics;
}
function cleanHome({ home, manifest, lock }, host, unreported) {
  const problems2 = removeStaging(home, manifest, host);
  if (problems2.length === 0)
    attempt(problems2, () => updateJobRecord(host.job, home, { manifest: void 0, unreported }));
  lock.release();
  if (manifest?.created.includes(".")) removeIfEmpty(home.path);
  return problems2;
}
var import_node_path41;
var init_remove = __esm({
  "src/home/remove.ts"() {
    "use strict";
    import_node_path41 = require("node:path");
    init_diagnostics();
    init_paths();
    init_read();
    init_writing();
    init_values();
    init_job_record();
    init_layout();
    init_manifest();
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
    const isDue = record?.step !== void 0 && record.step !== job?.step;
    const verdict = isDue ? await (await Promise.resolve().then(() => (init_verdict(), verdict_exports))).verdictOn(home, record.manifest, host, config) : void 0;
    const problems2 = cleanHome({ home, manifest, lock }, host, verdict?.isNew ? verdict.outcome : record?.unreported);
    return { ...outcomeOf(manifest ? "removed the staging" : withoutManifest, problems2), home: home.given };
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

// src/report/markdown.ts
function inline(given) {
  const text = fenceable(given);
  if (!ACTIVE.test(text.replace(CODE_SPAN, "()"))) return text;
  const fence = fenceFor(text, "`");
  const padding = /^[` ]|[` ]$/.test(text) ? " " : "";
  return fence + padding + text + padding + fence;
}
function preformatted(lines) {
  const text = lines.map(fenceable).join("\n");
  const fence = fenceFor(text, "```");
  return `${fence}text
${text}
${fence}
`;
}
function markdownForm({ header, numeric = [] }) {
  const row = (cells) => `| ${cells.join(" | ")} |`;
  return { head: [row(header), row(header.map((heading) => numeric.includes(heading) ? "--:" : "---"))], row };
}
function htmlForm({ header, numeric = [] }) {
  const align = (column) => numeric.includes(header[column] ?? "") ? ' align="right"' : "";
  const headings = header.map((heading, column) => `<th${align(column)}>${heading}</th>`);
  const cell = (text, column) => `<td${align(column)}>

<span>${text}</span>

</td>`;
  return {
    head: [`<table><tr>${headings.join("")}</tr>`],
    row: (cells) => `<tr>${cells.map(cell).join("")}</tr>`,
    end: ["</table>"]
  };
}
function tableSection(table2) {
  const { title, rows, footer = [], notes = [] } = table2;
  const hasPipe = [...rows.flatMap(({ cells }) => cells), ...footer.flat()].some((cell) => cell.includes("|"));
  const { head, row, end } = (hasPipe ? htmlForm : markdownForm)(table2);
  const emphasised = ([name = "", ...cells]) => [`*${name}*`, ...cells];
  return {
    title,
    head,
    lines: rows.map(({ cells }) => row(cells.map(inline))),
    foot: footer.map((cells) => row(emphasised(cells.map(inline)))),
    end,
    note: notes.join(" ")
  };
}
function renderSection(section, budget2) {
  const { title, head = [], lines, foot = [], end = [], note, isClosed } = section;
  const block2 = (some) => `${[...head, ...some, ...end].join("\n")}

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
var OPEN_LINES, ACTIVE, CODE_SPAN, fenceable, fenceFor, isEmpty, linesWithin, closed2;
var init_markdown = __esm({
  "src/report/markdown.ts"() {
    "use strict";
    init_fitting();
    init_plain();
    init_values();
    OPEN_LINES = 25;
    ACTIVE = /[&`*[\]|\\~#@]|<(?! |[$\d.%]+$)|^\s*>|\$(?!\d)|(?<![a-z\d])_|_(?![a-z\d])|:[/:a-z+-]|\B:\d|www\.|\bGH-\d/i;
    CODE_SPAN = /(?<!`)`[^`]+`(?!`)/g;
    fenceable = (text) => visible(text).replace(/(`{40})`+/g, "$1\u2026");
    fenceFor = (text, shortest) => (text.match(/`+/g) ?? []).reduce((fence, run) => run.length < fence.length ? fence : `${run}\``, shortest);
    isEmpty = ({ lines, foot = [] }) => lines.length + foot.length === 0;
    linesWithin = (lines, budget2) => firstThatFit(lines, budget2, 1);
    closed2 = (title, body) => `<details><summary>${title}</summary>

${body}</details>

`;
  }
});

// src/report/finding-item.ts
function findingItem(finding, files, icon = iconOf(toneOf(finding))) {
  const { roles, ids, path: path4, line } = finding;
  const label2 = inline(placeOf(finding));
  const place = files && path4 !== null ? `[${label2}](${files}/${pathAsUrl(path4)}${lineAnchor(path4, line)})` : label2;
  const text = linesOf3(finding).map(inline).join("<br>");
  const source = `<i>(${inline(namesOf2(roles, 3))})</i>${ids.map((id) => ` \`${id}\``).join("")}`;
  const standing = finding.standing && !finding.dismissed ? `**${STANDINGS[finding.standing]}:** ` : "";
  return [
    `- ${icon} ${standing}${place && `${place}: `}${text} ${source}`,
    ...dismissalLines(finding).map(inline)
  ].join("<br>");
}
function resolvedItem({ reason, ...finding }) {
  const shown = { ...finding, roles: [finding.role], ids: [finding.id], standing: void 0 };
  return `${findingItem(shown, void 0, ICONS.good)}<br>${resolutionLine(reason)}`;
}
var ICONS, STANDINGS, iconOf, resolutionLine, earlierDismissalItem, lineAnchor;
var init_finding_item = __esm({
  "src/report/finding-item.ts"() {
    "use strict";
    init_figures();
    init_phrases();
    init_markdown();
    init_results2();
    ICONS = { good: "\u2705", doubtful: "\u26A0\uFE0F", bad: "\u274C" };
    STANDINGS = { new: "New", earlier: "Still stands" };
    iconOf = (tone) => tone ? ICONS[tone] : "\u2139\uFE0F";
    resolutionLine = (reason) => inline(`Resolved: ${clip(reason, 1e3)}`);
    earlierDismissalItem = (dismissal) => findingItem(
      {
        ...dismissal,
        severity: "note",
        message: "Not raised again.",
        roles: [dismissal.role],
        ids: [dismissal.id],
        path: null,
        dismissed: dismissal
      },
      void 0
    );
    lineAnchor = (path4, line) => line === null ? "" : `${/\.(md|markdown)$/i.test(path4) ? "?plain=1" : ""}#L${line}`;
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
function issue(name, message = "") {
  issueCommand(name, {}, message);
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
function startGroup(name) {
  issue("group", name);
}
function endGroup() {
  issue("endgroup");
}
function getState(name) {
  return process.env[`STATE_${name}`] || "";
}

// src/config/read-config.ts
var import_node_path21 = require("node:path");
init_diagnostics();
init_paths();
init_project();
init_event();
init_severities();
init_phrases();
init_redact();
init_values();
init_config();
init_find_file();

// src/config/given.ts
init_diagnostics();
init_nearest();
init_phrases();
init_values();
init_inputs();
var InputReader = class {
  constructor({ mode: mode2, inputs }, userHome, diagnostics) {
    this.userHome = userHome;
    this.diagnostics = diagnostics;
    this.mode = this.choose("mode", mode2, Object.keys(MODES).filter(isMode)) ?? "stage";
    for (const name of INPUT_NAMES.filter((each) => asText(inputs[each]))) {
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
    const choice = choices2.find((each) => each === value?.toLowerCase());
    if (value === void 0 || choice) return choice;
    return this.misuse(
      `${name} must be one of ${choices2.join(", ")}, not ${quote(value)}.`,
      didYouMean(value, [...choices2]).trim()
    );
  }
};

// src/config/read-config.ts
init_inputs();
var CATALOG_TIMEOUT_SECONDS = 15;
var CHECKOUT = "checkout";
async function readConfig(request, environment) {
  const diagnostics = [];
  const given = new InputReader(request, environment.userHome, diagnostics);
  const { mode: mode2 } = given;
  const { command } = request;
  if (command && !RUNNING_A_COMMAND.includes(mode2))
    given.misuse(`Only run, stage and doctor take a command, not ${mode2}.`);
  if (command?.length === 0) given.misuse("The command is empty.");
  const { project, rules, rulesCommit } = await projectsOf(given, request, environment.variables, diagnostics);
  const workflows = given.paths("workflow");
  if (!SURVEYING.includes(mode2) && workflows.length > 1)
    given.misuse(`${mode2} takes one workflow.`, "check takes many.");
  const catalog = catalogAccess(given, request, environment.variables);
  const provider = given.oneOf("provider", ["openai", "github", "copilot", "codex"]);
  const configFile = configFileOf(given, project, rules);
  const home = given.path("codex-home");
  const sarif = given.path("sarif");
  const memory = given.path("memory");
  const report = given.path("report");
  const config = {
    mode: mode2,
    project,
    rules,
    rulesCommit,
    ofCheckout: rulesCommit ? () => configOfCheckout(request, environment) : void 0,
    base: given.text("base"),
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
    template: given.oneOf("template", ["review"]),
    owner: given.text("owner"),
    require: given.names("require"),
    policyFile: given.path("policy-file"),
    orgPolicy: given.path("org-policy"),
    severities: { failOn: codesIn(given, "fail-on"), ignore: codesIn(given, "ignore") },
    hook: given.isOn("hook") ?? true,
    verify: given.oneOf("verify", ["fail", "warn", "off"]) ?? "fail",
    sarif: sarif && project.resolve(sarif),
    transcript: given.isOn("transcript") ?? false,
    memory: memory && project.resolve(memory),
    report: report && project.resolve(report),
    githubToken: request.githubToken,
    live: given.isOn("live") ?? false,
    command,
    home: home && project.resolve(home),
    redact: redactor(environment.variables, [catalog.apiKey, request.githubToken, ...secretsIn(catalog.headers)])
  };
  if (config.aliases) append(diagnostics, (await Promise.resolve().then(() => (init_misplaced(), misplaced_exports))).checkAliasesInput(config.aliases));
  const settings = configFile && (await Promise.resolve().then(() => (init_file(), file_exports))).readConfigFile(rules.read(rules.locate(configFile)), project);
  const whole = settings ? withSettings(config, take(diagnostics, settings)) : config;
  return { value: config.orgPolicy ? (await Promise.resolve().then(() => (init_policy_file(), policy_file_exports))).withOrgPolicy(whole) : whole, diagnostics };
}
async function configOfCheckout(request, environment) {
  const inputs = { ...request.inputs, "rules-from": CHECKOUT, "org-policy": "" };
  const reading = await readConfig({ ...request, inputs }, environment).catch(() => void 0);
  return reading && !hasErrors(reading.diagnostics) ? reading.value : void 0;
}
async function projectsOf(given, request, variables, diagnostics) {
  const named = given.path("working-directory");
  const directory = (0, import_node_path21.resolve)(request.directory, named ?? ".");
  if (named && !isFolder(directory)) given.misuse(`working-directory ${quote(directory, 1e3)} is not a folder.`);
  const project = new Project(directory, variables.GITHUB_WORKSPACE);
  const rulesFrom = given.text("rules-from");
  const asked = { base: given.text("base"), directory };
  const ownRules = { project, rules: project };
  if (!isFolder(directory) || rulesFrom?.toLowerCase() === CHECKOUT) return ownRules;
  if (rulesFrom) {
    const { readRulesFrom: readRulesFrom2 } = await Promise.resolve().then(() => (init_rules_from(), rules_from_exports));
    return { project, ...await readRulesFrom2({ ...asked, rulesFrom }, project, variables) };
  }
  if (!RUNNING_A_COMMAND.includes(given.mode) || request.isIdle || !pullRequestOf(variables)) return ownRules;
  const paths = {
    configFileIn: (each) => configFileOf(given, each, each),
    policyFile: given.path("policy-file"),
    orgPolicy: given.path("org-policy")
  };
  const { defaultRules: defaultRules2 } = await Promise.resolve().then(() => (init_default_rules(), default_rules_exports));
  return {
    ...ownRules,
    ...await defaultRules2(asked, paths, project, { directory: project.root, variables }, diagnostics)
  };
}
function configFileOf(given, project, rules) {
  const named = given.path("config");
  if (!CONFIGURED.includes(given.mode) || named?.toLowerCase() === "none") return void 0;
  if (named) return project.resolve(named);
  const findIn = (each) => findConfigFile(each, given.path("policy-file"), given.path("org-policy"));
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

// src/commands/main.ts
init_diagnostics();

// src/hosts/detect.ts
init_paths3();

// src/hosts/github-job/host.ts
var import_node_path23 = require("node:path");
init_hash();
init_paths();
init_values();
function githubJobHost(base, { variables, step }) {
  const { RUNNER_TEMP, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = variables;
  if (!RUNNER_TEMP) return base;
  const folder = (0, import_node_path23.join)(realPath(RUNNER_TEMP), "codex-roles");
  const id = sha256([folder, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB].join("\n")).slice(0, 16);
  return {
    ...base,
    job: { id, folder, step },
    origin: {
      repository: asText(variables.GITHUB_REPOSITORY),
      commit: asText(variables.GITHUB_SHA),
      runId: asText(GITHUB_RUN_ID),
      job: asText(GITHUB_JOB)
    },
    isEverydayHome: () => false
  };
}

// src/hosts/plain/host.ts
var import_node_path24 = require("node:path");
init_hook_command();
init_paths();
init_values();
init_endpoint();
function plainHost({ variables, userHome }) {
  const defaultHome = (0, import_node_path24.join)(userHome, ".codex");
  const usualHome = variables.CODEX_HOME ? (0, import_node_path24.resolve)(variables.CODEX_HOME) : defaultHome;
  const isDefault = (path4) => realPath(defaultHome) === path4;
  return {
    origin: {},
    canAskCodex: true,
    ownWorkflow: () => void 0,
    inlineAgents: ({ declarations }) => ({ value: declarations, diagnostics: [] }),
    mainModel: () => void 0,
    hasCopied: () => false,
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
      launch: { node: shellWord(process.execPath), script: shellWord((0, import_node_path24.join)(own, "hook.cjs")) },
      // With CODEX_HOME unset, Codex spells the default home without resolving its links.
      homeSpellings: unique([path4, isDefault(path4) ? defaultHome : path4]),
      takesToken: true
    }),
    codexConfig: () => ({ value: void 0, diagnostics: [] }),
    codexFlags: () => [],
    trustProblems: () => [],
    trafficSince: () => ({})
  };
}

// src/hosts/detect.ts
async function detectHost(environment) {
  const host = githubJobHost(plainHost(environment), environment);
  return isGhAw(environment.variables) ? (await Promise.resolve().then(() => (init_host(), host_exports))).ghAwHost(host, environment) : host;
}

// src/commands/main.ts
init_outcome();

// src/report/sarif.ts
init_diagnostics();
init_writing();
init_results();
init_phrases();
init_plain();
init_values();

// src/report/json.ts
init_outcome();
init_plain();
init_values();
var recordsOf = ({ resolutions }) => resolutions.map(({ workflow: _, ...record }) => record);
var spendingJson = ({ tokens, cost }) => ({
  tokens: tokens && { input: tokens.input, cached: tokens.cached, output: tokens.output },
  cost
});
var runJson = (run) => ({
  started: run.started,
  ended: run.ended,
  repository: run.repository,
  commit: run.commit,
  base: run.base ?? null,
  head: run.head ?? null,
  rules_commit: run.rulesCommit ?? null,
  run_id: run.runId,
  job: run.job,
  codex_version: run.codexVersion,
  product_version: run.productVersion
});
var inertJson = (value) => prettyJson(value).replace(/[^\n -~]+/g, visible).replaceAll("##[", `##${escapeUnicode("[")}`);
function workerJson(worker, { answers, transcripts }) {
  const { id, role, parent, model, effort, status, reason, limited, seconds, toolCalls, rollout, lost, retried } = worker;
  const ending = { status, reason, limited };
  const used = { seconds, tool_calls: toolCalls, ...spendingJson(worker) };
  const { task = null, lastMessage = null, lastCommands = [] } = transcripts?.[id ?? ""] ?? {};
  const said = {
    answer: answers?.[id ?? ""]?.at(-1) ?? null,
    ...transcripts && { task, last_message: lastMessage, last_commands: lastCommands }
  };
  return { id, role, parent, model, effort, ...ending, ...used, rollout, lost, retried, ...said };
}
var findingJson = ({ headLine, inChange, dismissibleBy, refusedDismissal, ...finding }) => ({
  ...finding,
  worker: finding.worker || null,
  head_line: headLine,
  in_change: inChange,
  dismissible_by: dismissibleBy,
  refused_dismissal: refusedDismissal
});
var coverageJson = ({ role, covered, missing, skipped: skipped2 = [] }) => ({ role, covered, missing, skipped: skipped2 });
var limitJson = ({ key, status, detail }) => ({ key, status, detail });
function jsonReport(outcome) {
  const { dispatch } = outcome;
  const report = {
    version: 1,
    ok: passed2(outcome),
    roles: outcome.roles.map(({ name, description, model, effort, source, line, limits: limits2 = [] }) => ({
      name,
      description,
      model,
      effort,
      source,
      line,
      limits: limits2.map(limitJson)
    })),
    main_limits: outcome.mainLimits?.length ? outcome.mainLimits.map(limitJson) : void 0,
    resolutions: recordsOf(outcome),
    diagnostics: outcome.diagnostics.map(({ severity, code, message, fix, file, line }) => ({
      severity,
      code,
      message,
      file: file ?? null,
      line: line ?? null,
      fix: fix || null
    })),
    dispatch: dispatch?.roles.map(({ role, spawned, completed, failed: failed2, denied, models: models2, fullyCompleted, lost }) => ({
      role,
      spawned,
      completed,
      failed: failed2,
      denied,
      models: models2,
      fully_completed: fullyCompleted,
      lost
    })),
    workers: dispatch?.workers.map((worker) => workerJson(worker, outcome)),
    tasks: outcome.tasks,
    usage: dispatch && { ...spendingJson(dispatch.usage), main: spendingJson(dispatch.usage.main) },
    prices_date: dispatch?.pricesDate,
    run: outcome.run && runJson(outcome.run),
    stopped: dispatch && (outcome.stopped ?? null),
    findings: dispatch && (outcome.findings ?? []).map(findingJson),
    resolved: outcome.resolved?.map(findingJson),
    dismissals: outcome.dismissals,
    coverage: dispatch && (outcome.coverage ?? []).map(coverageJson),
    unassigned: dispatch && (outcome.unassigned ?? []),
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

// src/report/sarif.ts
init_results2();
var MOST_RESULTS = 5e3;
var plainText = (text) => visible(text).replace(/[\\[\]<]/g, "\\$&").replace(/[{}]/g, "$&$&");
var INCOMPLETE = {
  id: "codex-roles/incomplete",
  title: "The review is incomplete",
  description: "The run had an error besides its findings, so other findings may be missing.",
  help: "Fix what the job's summary names, and run the review again."
};
function ruleOf(role) {
  const id = clip(role, 200);
  return {
    id,
    title: `Finding of ${id}`,
    description: `The agent ${id} reported this in a review. A model wrote the message.`,
    help: "Check the finding against the code, and fix it if it is right. The job's summary has the whole review."
  };
}
var alertOf = (finding) => ({
  rule: ruleOf(finding.role),
  level: finding.severity,
  lines: linesWithOutsidePlace(finding),
  path: finding.path,
  line: finding.line,
  identity: finding.id,
  dismissed: finding.dismissed
});
function incompleteness(diagnostics) {
  const errors = diagnostics.filter((each) => (isError(each) || each.wasError) && each.code !== "finding_reported");
  if (errors.length === 0) return [];
  const causes = uniqueBy(errors, ({ code }) => code).map(({ code, problem }) => `${code}: ${clip(problem, 300)}`);
  const lines = [`${INCOMPLETE.title}.`, ...causes];
  return [{ rule: INCOMPLETE, level: "error", lines, path: null, line: null, identity: "incomplete" }];
}
var suppressionsOf = (dismissed) => dismissed ? [{ kind: "external", status: "accepted", justification: dismissedBy(dismissed) }] : [];
function resultOf({ rule, level, lines, path: path4, line, identity, dismissed }, occurrence, hasSuppressions) {
  const physicalLocation = {
    artifactLocation: { uri: path4 === null ? "." : pathAsUrl(path4) },
    region: { startLine: path4 !== null && line || 1 }
  };
  return {
    ruleId: rule.id,
    level,
    message: { text: lines.map(plainText).join("\n") || "(no message)" },
    locations: [{ physicalLocation }],
    // Code scanning reads only this key. Without it, all of a rule's results on one line are one alert.
    partialFingerprints: { primaryLocationLineHash: `${identity}:${occurrence}` },
    // In SARIF, either every result of a run has this list or none does.
    suppressions: hasSuppressions ? suppressionsOf(dismissed) : void 0
  };
}
var ruleJson = ({ id, title, description, help }) => ({
  id,
  shortDescription: { text: plainText(title) },
  fullDescription: { text: plainText(description) },
  help: { text: help }
});
function sarifOf({ findings = [], diagnostics }) {
  const alerts = [...incompleteness(diagnostics), ...distinctFindings(findings).map(alertOf)].slice(0, MOST_RESULTS);
  const hasSuppressions = alerts.some(({ dismissed }) => dismissed);
  const alike = groupBy(alerts, ({ identity }) => identity);
  const results2 = [...alike.values()].flatMap(
    (group) => group.map((alert, index) => resultOf(alert, index + 1, hasSuppressions))
  );
  const rules = uniqueBy(alerts, ({ rule }) => rule.id).map(({ rule }) => ruleJson(rule));
  return inertJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "codex-roles", version: "2.0.0", rules } },
        // Code scanning rejects the whole file when this is false.
        invocations: [{ executionSuccessful: true }],
        results: results2
      }
    ]
  });
}
function withSarifWritten(outcome) {
  const { sarif: path4 } = outcome;
  if (path4 === void 0) return outcome;
  const { diagnostics } = collect(() => writeReport(path4, sarifOf(outcome)));
  return { ...outcome, diagnostics: [...outcome.diagnostics, ...diagnostics] };
}

// src/commands/main.ts
init_results();
init_severities();
init_redact();
init_values();
async function runWith(request, environment, work) {
  const failure3 = (thrown) => failedWith([diagnosticOf(thrown)]);
  try {
    const host = await detectHost(environment);
    const inputs = host.idleBecause ? { ...request.inputs, "rules-from": "", "org-policy": "" } : request.inputs;
    const { value: config, diagnostics } = await readConfig(
      { ...request, inputs, isIdle: Boolean(host.idleBecause) },
      environment
    );
    if (fails(diagnostics, config.severities)) return presentable(failedWith(diagnostics), config);
    const outcome = await work(onHost(config, host), host).catch(failure3);
    const whole = { ...outcome, diagnostics: [...diagnostics, ...outcome.diagnostics] };
    return withSarifWritten(presentable(whole, config));
  } catch (thrown) {
    return failure3(thrown);
  }
}
var onHost = (config, host) => config.asksCodex && !host.canAskCodex ? { ...config, provider: void 0, asksCodex: false } : config;
var SETTINGS3 = /* @__PURE__ */ new Set(["home", "sarif", "roles", "resolutions", "run"]);
function presentable(outcome, { severities, redact }) {
  const distinct = uniqueBy(outcome.diagnostics, (each) => `${each.code} ${each.file} ${each.line} ${each.message}`);
  const whole = { ...outcome, diagnostics: withSeverities(distinct, severities) };
  const { findings, resolved, ...rest } = whole;
  const said = Object.entries(rest).filter(([key]) => !SETTINGS3.has(key));
  const redacted = (finding) => redactedFinding(finding, redact);
  return {
    ...rest,
    ...Object.fromEntries(said.map(([key, value]) => [key, redactedData(value, redact)])),
    findings: findings?.map(redacted),
    resolved: resolved?.map(redacted)
  };
}

// src/commands/post.ts
init_diagnostics();
init_job_record();
init_outcome();
init_verdict();
init_clean();
var RECORD_GONE = error2(
  "evidence_unreadable",
  "The job's record of the staging is gone, so the run cannot be judged.",
  "Keep later steps from emptying RUNNER_TEMP."
);
async function post(config, host) {
  const home = stagedHome(config.home, host);
  const record = jobRecordOf(host.job, home);
  if (record && record.step !== host.job?.step) return outcomeOf("a later step has taken the home over");
  const verdict = await verdictOn(home, record?.manifest, host, config);
  const verified = record?.unreported ?? (verdict?.isNew ? verdict.outcome : outcomeOf("cleaned"));
  const missing = record ? [] : [RECORD_GONE];
  const cleaned = await clean(config, host).catch((thrown) => failedWith([diagnosticOf(thrown)]));
  return { ...verified, diagnostics: [...verified.diagnostics, ...missing, ...cleaned.diagnostics] };
}

// src/action/publish.ts
var import_node_fs15 = require("node:fs");
var import_node_path42 = require("node:path");
init_diagnostics();
init_paths();
init_writing();
init_outcome();

// src/report/annotations.ts
init_diagnostics();
init_results();
init_figures();
init_phrases();
init_plain();
init_values();
init_results2();
var MOST_ANNOTATIONS = 10;
var annotationText = ({ code, message }, docs) => `${clip(logText(message), 3800)}
See ${docs}#${code}`;
function findingAnnotation(finding) {
  const { severity, roles, path: path4, headLine } = finding;
  const lines = linesWithOutsidePlace(finding, finding.line === null || headLine !== null);
  return {
    severity,
    title: logLine(namesOf2(roles, 3)),
    text: clip(logText([...lines, ...dismissalNotes(finding)].join("\n")), 4e3),
    place: path4 === null ? void 0 : { file: path4, line: headLine ?? void 0, from: "root" }
  };
}
function annotationsOf({ diagnostics, findings = [] }, docs) {
  const diagnosticAnnotation = (diagnostic2) => {
    const { severity, code, file, line } = diagnostic2;
    const place = file === void 0 ? void 0 : { file, line, from: "directory" };
    return { severity, title: code, text: annotationText(diagnostic2, docs), place };
  };
  const leads = (diagnostic2) => isError(diagnostic2) && diagnostic2.code !== "finding_reported";
  const all = [
    ...diagnostics.filter(leads).map(diagnosticAnnotation),
    ...distinctFindings(findings.filter(({ dismissed }) => !dismissed)).map(findingAnnotation),
    ...diagnostics.filter((each) => !leads(each)).map(diagnosticAnnotation)
  ];
  const bySeverity = groupBy(all, ({ severity }) => severity);
  return FINDING_SEVERITIES.flatMap((severity) => bySeverity.get(severity)?.slice(0, MOST_ANNOTATIONS) ?? []);
}

// src/report/spending.ts
init_account();
init_figures();
init_values();
var tokensOf = ({ tokens }) => tokens && countedTokens(tokens);
var costOf2 = ({ cost }) => cost;
var started = (workers) => workers.filter(({ status }) => status !== "refused");
function total(items, measure, format) {
  const known = items.map(measure).filter((value) => value !== null);
  if (known.length === 0) return NONE;
  return `${known.length < items.length ? "\u2265 " : ""}${format(sum(known))}`;
}
var totalTokens = (spenders) => total(spenders, tokensOf, amount);
var totalCost = (spenders) => total(spenders, costOf2, dollars);
function usageNotes({ usage, pricesDate }) {
  if (!usage.tokens) return [];
  const { input, cached, output } = usage.tokens;
  const basis = pricesDate ? ` The list prices are those of ${pricesDate}.` : "";
  return [
    `Tokens: ${amount(input)} input, of which ${amount(cached)} cached, and ${amount(output)} output.`,
    usage.cost === null ? 'The whole cost is unknown. Give each model a price under "prices".' : `Cost is an estimate in US dollars.${basis}`
  ];
}

// src/report/summary.ts
init_diagnostics();
init_results();
init_dismiss_command();
init_run_report();
init_figures();
init_phrases();

// src/report/failures.ts
init_run_report();
init_figures();
init_phrases();
init_values();
var VARYING_PARTS = [
  /(?<=\b(?:(?:request|trace|correlation)[ _-]?id|cf-ray)"?[:=] ?"?)[\w:.-]*\w/gi,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b(?:req|resp|call|msg|rs|fc)_\w*\d\w*/g,
  /\b[\da-f]{16,}\b/gi,
  /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*Z?/g,
  /(?<=\b(?:in|after) )(?:[\d.]+ ?(?:ms|s|m|h|(?:milli)?seconds?|minutes?))+\b/gi,
  /(?<=\b(?:used|requested|resulted in):? )\d+(?:,\d{3})*/gi
];
var withoutVaryingParts = (reason) => VARYING_PARTS.reduce((text, pattern) => text.replace(pattern, "\u2026"), reason);
function toneOf2({ status, limited, lost }) {
  if (status === "completed" && limited === null) return "good";
  return lost ? "bad" : "doubtful";
}
var fellShort = (worker) => toneOf2(worker) !== "good";
function endingOf2({ status, limited, onlyPassedLimit, retried }) {
  if (retried) return `${status}, then retried`;
  if (limited === null) return status;
  return `${status === "completed" ? "" : `${status}, `}${onlyPassedLimit ? "past" : "cut short by"} ${limited}`;
}
var reasonOf2 = ({ reason }) => clip(reason ?? "", 2e3).replace(/\s+/g, " ").trim();
function failureOf(alike) {
  const [first] = alike;
  const reason = unique(alike.map(reasonOf2)).length > 1 ? withoutVaryingParts(reasonOf2(first)) : reasonOf2(first);
  return {
    count: alike.length,
    ending: endingOf2(first),
    tone: toneOf2(first),
    roles: namesOf2(unique(alike.map(roleOf)), 5),
    reason: clip(reason, 400)
  };
}
function failuresOf(workers) {
  const kindOf2 = (worker) => `${endingOf2(worker)} ${withoutVaryingParts(reasonOf2(worker))}`;
  return [...groupBy(workers.filter(fellShort), kindOf2).values()].map(failureOf).sort((a, b) => Number(b.tone === "bad") - Number(a.tone === "bad") || b.count - a.count);
}

// src/report/summary.ts
init_finding_item();
init_markdown();

// src/report/mermaid.ts
init_phrases();
init_plain();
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
  const idOf2 = (name) => name === null ? "main" : `r${names.indexOf(name)}`;
  const nodes = names.map((name) => {
    const row = roles.find(({ role }) => role === name);
    const lines = [name, row?.models.join(", ") ?? ""].filter(Boolean).map(label);
    return `${idOf2(name)}["${lines.join("<br>")}"]${row?.completed === 0 ? ":::unfinished" : ""}`;
  });
  const statements = [
    'main(["main agent"])',
    ...nodes,
    ...shown.map(({ from, to, count: count2 }) => `${idOf2(from)} -->|${count2}| ${idOf2(to)}`),
    ...edges.length > shown.length ? [`main -.-> more["${edges.length - shown.length} more"]`] : [],
    "classDef unfinished stroke:#cf222e,stroke-width:2px"
  ];
  return diagram("flowchart LR", statements);
}

// src/report/model-tables.ts
init_figures();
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
    rows: groups.map((group) => {
      const [{ cells, tone }] = group;
      const names = namesOf2(unique(group.map(({ role }) => role)), 3);
      return rowOf([...cells.map((cell) => clip(cell, 40)), amount(group.length), names], tone);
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

// src/report/summary.ts
init_results2();

// src/report/run-tables.ts
init_run_report();
init_figures();
init_phrases();
init_values();
var COUNTS = ["spawned", "fullyCompleted", "lost", "denied"];
function modelOf({ declaredModel, resolvedModel, models: models2 }) {
  const ranOn = namesOf2(models2, 3);
  const became = resolvedModel === null ? ranOn : clip(resolvedModel, 60);
  const declared = declaredModel?.startsWith("[") ? "a list" : clip(declaredModel ?? "not declared", 60);
  const expected = became === declared || became === "" ? declared : `${declared} \u2192 ${became}`;
  return ranOn === became || ranOn === "" ? expected : `${expected}, but ran on ${ranOn}`;
}
function shareOf(spenders, run) {
  const measure = run.cost ? costOf2 : tokensOf;
  const whole = measure(run);
  return whole ? total(spenders, measure, (part2) => percent(part2 / whole)) : NONE;
}
var isTroubled = ({ spawned, fullyCompleted, lost }) => lost > 0 || fullyCompleted < spawned;
var knownCost = ({ workers }) => sum(workers.map(({ cost }) => cost ?? 0));
function dispatchTable(dispatch) {
  const { workers, runs, usage } = dispatch;
  const workersByRole = groupBy(workers, roleOf);
  const used = dispatch.roles.map((role) => ({ ...role, workers: started(workersByRole.get(role.role) ?? []) })).filter((row) => COUNTS.some((key) => row[key] > 0)).sort(
    (a, b) => Number(isTroubled(b)) - Number(isTroubled(a)) || knownCost(b) - knownCost(a) || (b.tokens ?? 0) - (a.tokens ?? 0)
  );
  const unused = dispatch.roles.length - used.length;
  const spent = (spenders) => [totalTokens(spenders), totalCost(spenders)];
  const totals = COUNTS.map((key) => amount(sum(used.map((row) => row[key]))));
  const mainModels = namesOf2(unique(runs.flatMap(({ models: models2 }) => models2)), 3);
  const mainTime = total(runs, ({ seconds }) => seconds, duration);
  const mainRow = [
    "main agent",
    mainModels,
    "",
    "",
    "",
    "",
    mainTime,
    ...spent([usage.main]),
    shareOf([usage.main], usage)
  ];
  const numeric = ["Spawned", "Completed", "Lost", "Denied", "Time", "Tokens", "Cost", "Share"];
  return {
    title: "Dispatch",
    header: ["Role", "Model", ...numeric],
    numeric,
    rows: used.map((row) => ({
      tone: isTroubled(row) ? "doubtful" : void 0,
      cells: [
        clip(row.role, 100),
        modelOf(row),
        ...COUNTS.map((key) => amount(row[key])),
        duration(row.milliseconds === null ? null : row.milliseconds / 1e3),
        ...spent(row.workers),
        shareOf(row.workers, usage)
      ]
    })),
    footer: usage.main.tokens ? [
      ...dispatch.byProgram ? [] : [mainRow],
      ["total", "", ...totals, "", ...spent([usage.main, ...started(workers)]), ""]
    ] : [],
    notes: [...usageNotes(dispatch), ...unused > 0 ? [`${count(unused, "role")} had no worker.`] : []]
  };
}
function workerTable(workers) {
  const numeric = ["Time", "Tool calls", "Tokens", "Cost"];
  return {
    title: "Each worker",
    header: ["Role", "Ending", "Model", ...numeric, "Thread"],
    numeric,
    rows: started(workers).sort(
      (a, b) => Number(fellShort(b)) - Number(fellShort(a)) || (b.cost ?? 0) - (a.cost ?? 0) || (tokensOf(b) ?? 0) - (tokensOf(a) ?? 0)
    ).map((worker) => ({
      cells: [
        clip(roleOf(worker), 100),
        endingOf2(worker),
        clip([worker.model ?? NONE, worker.effort].filter(Boolean).join(", "), 100),
        duration(worker.seconds),
        amount(worker.toolCalls),
        amount(tokensOf(worker)),
        dollars(worker.cost),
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
    cells: [clip(reason, 200), amount(calls), namesOf2(roles, 10) || NONE]
  }))
});

// src/report/shared-limits.ts
init_role();
init_phrases();
init_values();
var STATUSES = {
  not_enforced: { rank: 0, tone: "doubtful", statusText: "not enforced" },
  partial: { rank: 1, tone: "doubtful", statusText: "partly enforced" },
  enforced: { rank: 2, tone: "good", statusText: "enforced" }
};
function sharedLimits({ roles, mainLimits = [] }) {
  const namesakes = groupBy(roles, ({ name }) => name);
  const ofRoles = roles.flatMap(({ name, source, limits: limits2 = [] }) => {
    const role = clip(name, 100) + (namesakes.get(name)?.length === 1 ? "" : ` (${clip(source, 200)})`);
    return limits2.map((limit) => ({ ...limit, role }));
  });
  const all = [...mainLimits.map((limit) => ({ ...limit, role: MAIN })), ...ofRoles];
  return [...groupBy(all, ({ key, status, detail }) => `${status} ${key} ${detail}`).values()].map((group) => {
    const [{ key, status, detail }] = group;
    return { key, ...STATUSES[status], detail: clip(detail, 1e3), roles: unique(group.map(({ role }) => role)) };
  }).sort((a, b) => a.rank - b.rank || b.roles.length - a.roles.length);
}

// src/report/timeline.ts
init_run_report();
init_figures();
init_phrases();
init_values();
var MOST_BARS = 30;
var MOST_ROLES = 10;
var NAME_LENGTH = 24;
var TAGS = { good: "", doubtful: "active, ", bad: "crit, " };
var timed = (threads) => threads.flatMap(
  (each) => each.startedAt === null ? [] : [{ ...each, start: each.startedAt, end: each.startedAt + 1e3 * (each.seconds ?? 0) }]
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
  const sizes = sections.flatMap(([, own]) => [...groupBy(own, toneOf2).values()].map(({ length }) => length));
  let size = Math.ceil(sum(sizes) / MOST_BARS);
  while (sum(sizes.map((each) => Math.ceil(each / size))) > MOST_BARS) size = Math.ceil(size * 1.1);
  return size;
}
var listed2 = (words) => words.filter((word) => !["", NONE, dollars(0)].includes(word)).join(", ");
function barOf(workers, tone) {
  const endings = workers.map(({ status, limited, onlyPassedLimit }) => {
    if (status !== "completed" || !limited) return status;
    return onlyPassedLimit ? "past a limit" : "cut short";
  });
  const ending = tone === "good" ? "" : unique(endings).join(" or ");
  const words = workers.length > 1 ? [`${workers.length} ${ending || "workers"}`] : [ending, duration(workers[0]?.seconds ?? null)];
  return { ...covering(workers), caption: listed2([...words, totalCost(workers)]) || "completed", tag: TAGS[tone] };
}
var barsOf = (workers, size) => [...groupBy(workers, toneOf2)].flatMap(
  ([tone, alike]) => Array.from(
    { length: Math.ceil(alike.length / size) },
    (_, bar) => barOf(alike.slice(bar * size, (bar + 1) * size), tone)
  )
).sort((a, b) => a.start - b.start);
function mainBars({ runs, usage }) {
  const known = timed(runs);
  if (known.length === 0) return [];
  const time = known.length > 1 ? count(known.length, "run") : duration(known[0]?.seconds ?? null);
  return [{ ...covering(known), caption: listed2([time, dollars(usage.main.cost)]) || "run", tag: "done, " }];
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
    { name: "main agent", bars: dispatch.byProgram ? [] : mainBars(dispatch) },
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
init_results();
init_phrases();
init_values();
var MOST_PLACES2 = 50;
function subjectAndPlace({ cause, file, line }) {
  const subject = cause && clip(cause.subject, 100);
  const place = file && where({ file: clip(file, 200), line });
  return subject && place ? `${subject} (${place})` : subject || place || "";
}
function fold(group) {
  const [first] = group;
  const places = unique(group.map(subjectAndPlace)).filter(Boolean);
  if (places.length < 2) return group.find(subjectAndPlace) ?? first;
  const message = first.cause?.message ?? first.message;
  return { ...first, message, appliesTo: `Applies to ${listOf(places, MOST_PLACES2)}` };
}
function groupDiagnostics(diagnostics) {
  const causeOf = ({ severity, code, message, cause }) => `${severity} ${code} ${cause?.message ?? message}`;
  return [...groupBy(diagnostics, causeOf).values()].map(fold).sort((a, b) => Number(isError(b)) - Number(isError(a)));
}
function verdictOf(outcome, awaitsRun = false) {
  const { done, diagnostics, stopped, lostWorkers = 0 } = outcome;
  const groups = groupDiagnostics(diagnostics);
  const errors = groups.filter(isError);
  const all = distinctFindings(outcome.findings ?? []);
  const findings = all.filter(({ dismissed: dismissed2 }) => !dismissed2);
  const dismissed = all.length - findings.length + (outcome.dismissals?.length ?? 0);
  const and = (amount2, noun) => amount2 > 0 ? `, ${count(amount2, noun)}` : "";
  const besides = and(findings.length, "finding") + and(dismissed, "dismissed finding") + and(groups.length - errors.length, "warning");
  const stop = stopped ? `${stopped} stopped the run, ` : "";
  const lost = count(lostWorkers, "worker");
  if (errors.length > 0) {
    const codes = unique(errors.map(({ code }) => code)).join(", ");
    const andLost = lostWorkers > 0 ? `, ${lost} lost` : "";
    const text2 = `codex-roles failed: ${stop}${count(errors.length, "error")} (${codes})${besides}${andLost}`;
    return { tone: "bad", text: text2 };
  }
  if (awaitsRun) return { text: `codex-roles ${done}${besides}. Codex has yet to run` };
  const isClear = lostWorkers === 0 && !stopped && findings[0]?.severity !== "error";
  const text = `codex-roles passed${lostWorkers > 0 ? `, but lost ${lost}` : ""}: ${stop}${done}${besides}`;
  return { tone: isClear ? "good" : "doubtful", text };
}

// src/report/summary.ts
var SECTIONS_BYTES = 9e5;
var OPEN_FILES = 15;
var MOST_FILES = 200;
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
var fileList = (files) => files.length > 0 ? `<ul>${files.map((file) => `<li>${inline(file)}</li>`).join("")}</ul>` : "";
var coverageSection = (outcome) => ({
  title: coverageTitle(outcome.coverage ?? []),
  lines: coverageItems(outcome).map(({ tone, text, files }) => {
    const unlisted = files.length > MOST_FILES ? [`and ${files.length - MOST_FILES} more, in the report`] : [];
    const folded = fileList([...files.slice(OPEN_FILES, MOST_FILES), ...unlisted]);
    const more = folded && `<details><summary>${files.length - OPEN_FILES} more</summary>${folded}</details>`;
    const open2 = fileList(files.slice(0, OPEN_FILES));
    return `- ${iconOf(tone)} ${inline(text)}${open2 && `${tone ? ". Left out" : ""}:${open2}${more}`}`;
  })
});
function transcriptPart(title, text) {
  if (!text) return "";
  const lines = clip(text, 4e3).split(/\r?\n/);
  return `${title}

${preformatted(lines.filter((line) => line.trim()))}
`;
}
function transcriptSection({ dispatch, transcripts = {} }) {
  const workers = dispatch?.workers.toSorted((a, b) => Number(b.lost) - Number(a.lost)) ?? [];
  const lines = workers.flatMap((worker) => {
    const said = transcripts[worker.id ?? ""];
    if (!said) return [];
    const title = inline(`${clip(roleOf(worker), 100)}, ${endingOf2(worker)}, thread ${clip(worker.id ?? "", 100)}`);
    return [
      `#### ${title}

`,
      transcriptPart("Task:", said.task),
      transcriptPart("Last commands:", said.lastCommands.join("\n")),
      transcriptPart("Last message:", said.lastMessage)
    ].join("");
  });
  return { title: "Transcript", lines, isClosed: true };
}
var limitSection = (outcome) => ({
  title: "Limits",
  lines: sharedLimits(outcome).map(({ roles: names, key, tone, statusText, detail }) => {
    const headline = `**${inline(key)}** is ${statusText} for ${inline(clip(listOf(names, 200), 8e3))}`;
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
    closed3(limitSection(outcome))
  ];
}
function stagingParts(outcome) {
  const { survey, checklist: checklist2 } = outcome;
  const sections = [tableSection(resolutionTable(outcome)), limitSection(outcome)];
  if (checklist2) return sections.map(closed3);
  if (!survey) return sections;
  return [tableSection(troubledModelTable(survey)), ...sections, tableSection(notCheckedTable(survey))];
}
function jobSummary(outcome, docs, files, { tone, text } = verdictOf(outcome)) {
  const { dispatch, diagnostics, checklist: checklist2 = [], notes = [] } = outcome;
  const findings = distinctFindings(outcome.findings ?? []);
  const parts = [
    `## ${iconOf(tone)} ${inline(clip(text, 2e3))}

`,
    {
      title: findingsTitle(findings),
      lines: findings.map(
        (finding) => findingItem(finding, files && finding.commit ? `${files}/${finding.commit}` : void 0)
      ),
      note: dismissalAdvice(outcome.findings ?? [], "`")
    },
    { title: "Resolved", lines: (outcome.resolved ?? []).map(resolvedItem) },
    { title: "Dismissed earlier", lines: (outcome.dismissals ?? []).map(earlierDismissalItem) },
    coverageSection(outcome),
    { title: "Checklist", lines: checklist2.map(checkpointItem) },
    { title: "Diagnostics", lines: groupDiagnostics(diagnostics).map((group) => diagnosticItem(group, docs)) },
    ...dispatch ? runParts(outcome, dispatch) : stagingParts(outcome),
    { title: "Notes", lines: notes.map((note) => `- \u2139\uFE0F ${prose(note)}`) }
  ];
  return renderParts(parts, SECTIONS_BYTES);
}

// src/report/terminal.ts
var import_node_util3 = require("node:util");
init_diagnostics();
init_results();
init_figures();
init_phrases();
init_plain();
init_results2();
var COLOURS = {
  good: "green",
  doubtful: "yellow",
  bad: "red",
  strong: "bold",
  faint: "dim",
  command: "cyan"
};
var painter = ({ colour }) => (text, style) => {
  const codes = colour && style && import_node_util3.inspect.colors[COLOURS[style]];
  return codes ? `\x1B[${codes[0]}m${logLine(text)}\x1B[${codes[1]}m` : logLine(text);
};
var WIDEST_COLUMN = 60;
var LINE_OF_NAMES = 100;
var MOST_FAILURES2 = 10;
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
function limits(outcome, paint) {
  const lines = sharedLimits(outcome).flatMap(({ key, statusText, tone, detail, roles: names }) => {
    const [first, ...further] = commaLines(names.map(visible), LINE_OF_NAMES);
    return further.length > 0 ? item(
      tone,
      `${key} is ${statusText} for ${names.length} roles`,
      [visible(detail), first ?? "", ...further],
      paint
    ) : item(tone, `${key} is ${statusText} for ${first}`, [visible(detail)], paint);
  });
  return block("Limits", lines, paint);
}
function failures(workers, paint) {
  const all = failuresOf(workers);
  const lines = all.slice(0, MOST_FAILURES2).flatMap(
    ({ count: times, ending, tone, roles, reason }) => item(tone, `${times} ${ending}: ${roles}`, [reason], paint)
  );
  const more = all.length > MOST_FAILURES2 ? [`and ${count(all.length - MOST_FAILURES2, "other kind")}, in the report`] : [];
  return block("What went wrong", [...lines, ...more], paint);
}
var andMore = ({ length }) => length > MOST_LISTED ? [`and ${length - MOST_LISTED} more, in the report`] : [];
function results({ findings = [], resolved = [], coverage = [], unassigned, written = [] }, paint) {
  const distinct = distinctFindings(findings);
  const found = distinct.slice(0, MOST_LISTED).flatMap((finding) => {
    const { severity, roles } = finding;
    const place = placeOf(finding) && ` at ${placeOf(finding)}`;
    return item(
      toneOf(finding),
      `${severity}${place} (${namesOf2(roles, 3)})${finding.standing === "earlier" ? ", still stands" : ""}`,
      [...linesOf3(finding), ...dismissalNotes(finding).map(visible)],
      paint
    );
  });
  const fixed = resolved.slice(0, MOST_LISTED).flatMap((each) => item("good", placeOf(each) || each.role, [...linesOf3(each), `Resolved: ${each.reason}`], paint));
  const examined = coverageItems({ coverage, unassigned }).flatMap(
    ({ tone, text, files }) => item(tone, text, [...files.slice(0, MOST_LISTED).map(visible), ...andMore(files)], paint)
  );
  const changed2 = writtenTable(written);
  return block(findingsTitle(distinct), [...found, ...andMore(distinct)], paint) + block("Resolved", [...fixed, ...andMore(resolved)], paint) + block(coverageTitle(coverage), examined, paint) + table({ ...changed2, rows: changed2.rows.slice(0, MOST_LISTED), notes: andMore(written) }, paint);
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
    return [
      results(outcome, paint),
      table(dispatchTable(dispatch), paint),
      failures(dispatch.workers, paint),
      table(denialTable(dispatch), paint)
    ].join("");
  }
  const found = survey ? table(troubledModelTable(survey), paint) + table(notCheckedTable(survey), paint) : "";
  return table(briefResolutionTable(outcome), paint) + limits(outcome, paint) + found;
}
function diagnostic(group, docs, paint) {
  const { severity, code, message, file, line, appliesTo } = group;
  const place = file === void 0 || appliesTo ? "" : `${paint(`${where({ file, line })}:`, "strong")} `;
  const kind = paint(`${severity} [${code}]:`, isError(group) ? "bad" : "doubtful");
  const places = appliesTo ? `${paint(appliesTo, "strong")}
` : "";
  return `${place}${kind} ${logText(message)}
${places}${paint(`See ${docs}#${code}`, "faint")}
`;
}
var terminalDiagnostics = ({ diagnostics }, docs, options = {}) => groupDiagnostics(diagnostics).map((group) => diagnostic(group, docs, painter(options)));
var terminalNotes = ({ notes = [] }) => notes.map((note) => `${logText(note)}
`).join("");

// src/action/publish.ts
init_plain();

// src/action/request.ts
var import_node_os = require("node:os");
init_inputs();
var FOR_THE_ACTION_ALONE = /^(INPUT_|STATE_(step|home)$|ACTIONS_(RUNTIME|RESULTS|CACHE)_|GITHUB_(STATE|ACTION_REF|ACTION_REPOSITORY)$)/;
var workspace = () => process.env.GITHUB_WORKSPACE || process.cwd();
function actionRequest() {
  return {
    mode: getInput("mode") || "stage",
    // Untrimmed, because the first line of `aliases` may be indented like the others.
    inputs: Object.fromEntries(INPUT_NAMES.map((name) => [name, getInput(name, { trimWhitespace: false })])),
    directory: workspace(),
    apiKey: getInput("api-key") || void 0,
    githubToken: getInput("github-token") || void 0,
    providerKeys: {}
  };
}
var ACTION_INPUTS = ["mode", "api-key", "github-token", "command", ...INPUT_NAMES];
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
var fileOf = (step, name) => (0, import_node_path42.join)(runnerTemp(), "codex-roles", `${name}-${step}.json`);
function docsUrl() {
  const { env } = process;
  const repository = env.GITHUB_ACTION_REPOSITORY || env.GITHUB_REPOSITORY;
  const ref = env.GITHUB_ACTION_REF || env.GITHUB_SHA || "HEAD";
  const page = "docs/diagnostics.md";
  return repository ? `${serverUrl()}/${repository}/blob/${ref}/${page}` : page;
}
function filesUrl() {
  const { GITHUB_REPOSITORY: repository } = process.env;
  return repository && `${serverUrl()}/${repository}/blob`;
}
var COMMANDS = { error, warning, note: notice };
function annotate({ severity, title, text, place }) {
  const root = realPath(workspace());
  const directory = realPath((0, import_node_path42.resolve)(root, getInput("working-directory")));
  const path4 = place && (0, import_node_path42.resolve)(place.from === "root" ? root : directory, place.file);
  const file = path4 && logLine(isWithin(root, path4) ? (0, import_node_path42.relative)(root, path4) : path4);
  COMMANDS[severity](text, { title, file, startLine: place?.line });
}
function logDetails(outcome, docs) {
  const details = [terminalTables(outcome), ...terminalDiagnostics(outcome, docs), terminalNotes(outcome)].join("");
  if (!details) return;
  startGroup(`Details
${details.trimEnd()}`);
  endGroup();
}
function publish(outcome, step, awaitsRun = false) {
  const path4 = fileOf(step, "report");
  attempt(outcome.diagnostics, () => writeReport(path4, jsonReport(outcome)));
  const docs = docsUrl();
  const verdict = verdictOf(outcome, awaitsRun);
  logDetails(outcome, docs);
  annotationsOf(outcome, docs).forEach(annotate);
  info(logLine(verdict.text));
  try {
    const { GITHUB_STEP_SUMMARY: summary } = process.env;
    if (summary) (0, import_node_fs15.appendFileSync)(summary, jobSummary(outcome, docs, filesUrl(), verdict));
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
