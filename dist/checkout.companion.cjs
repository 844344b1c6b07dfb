"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/checkout/checkout.companion.ts
var checkout_companion_exports = {};
__export(checkout_companion_exports, {
  changesOf: () => changesOf,
  snapshotInHook: () => snapshotInHook,
  stageCheckout: () => stageCheckout
});
module.exports = __toCommonJS(checkout_companion_exports);
var import_node_path5 = require("node:path");
var import_promises = require("node:timers/promises");

// src/diagnostics.ts
var worded = (problem, fix) => ({ problem, fix, message: fix ? `${problem} ${fix}` : problem });
var withSeverity = (severity) => (code, problem, fix, place) => ({
  severity,
  code,
  ...worded(problem, fix),
  ...place
});
var error = withSeverity("error");
var warning = withSeverity("warning");
var Refusal = class extends Error {
  diagnostic;
  constructor(code, problem, fix, place) {
    const diagnostic = error(code, problem, fix, place);
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
};
var messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);

// src/files/paths.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var isWithin = (folder, path4) => path4 === folder || path4.startsWith(folder.endsWith(import_node_path.sep) ? folder : folder + import_node_path.sep);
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

// node_modules/@actions/exec/lib/exec.js
var import_string_decoder = require("string_decoder");

// node_modules/@actions/exec/lib/toolrunner.js
var os = __toESM(require("os"), 1);
var events = __toESM(require("events"), 1);
var child = __toESM(require("child_process"), 1);
var path3 = __toESM(require("path"), 1);

// node_modules/@actions/io/lib/io.js
var path2 = __toESM(require("path"), 1);

// node_modules/@actions/io/lib/io-util.js
var fs = __toESM(require("fs"), 1);
var path = __toESM(require("path"), 1);
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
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
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs.constants.O_RDONLY;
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

// node_modules/@actions/io/lib/io.js
var __awaiter2 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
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
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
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

// node_modules/@actions/exec/lib/toolrunner.js
var import_timers = require("timers");
var __awaiter3 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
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
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var IS_WINDOWS2 = process.platform === "win32";
var ToolRunner = class extends events.EventEmitter {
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
      let n = s.indexOf(os.EOL);
      while (n > -1) {
        const line = s.substring(0, n);
        onLine(line);
        s = s.substring(n + os.EOL.length);
        n = s.indexOf(os.EOL);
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
      return new Promise((resolve2, reject) => __awaiter3(this, void 0, void 0, function* () {
        this._debug(`exec tool: ${this.toolPath}`);
        this._debug("arguments:");
        for (const arg of this.args) {
          this._debug(`   ${arg}`);
        }
        const optionsNonNull = this._cloneExecOptions(this.options);
        if (!optionsNonNull.silent && optionsNonNull.outStream) {
          optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + os.EOL);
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
        state.on("done", (error2, exitCode) => {
          if (stdbuffer.length > 0) {
            this.emit("stdline", stdbuffer);
          }
          if (errbuffer.length > 0) {
            this.emit("errline", errbuffer);
          }
          cp.removeAllListeners();
          if (error2) {
            reject(error2);
          } else {
            resolve2(exitCode);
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
function argStringToArray(argString) {
  const args = [];
  let inQuotes = false;
  let escaped = false;
  let arg = "";
  function append(c) {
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
        append(c);
      }
      continue;
    }
    if (c === "\\" && escaped) {
      append(c);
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
    append(c);
  }
  if (arg.length > 0) {
    args.push(arg.trim());
  }
  return args;
}
var ExecState = class _ExecState extends events.EventEmitter {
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
    let error2;
    if (this.processExited) {
      if (this.processError) {
        error2 = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
      } else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
        error2 = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
      } else if (this.processStderr && this.options.failOnStdErr) {
        error2 = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
      }
    }
    if (this.timeout) {
      clearTimeout(this.timeout);
      this.timeout = null;
    }
    this.done = true;
    this.emit("done", error2, this.processExitCode);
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

// node_modules/@actions/exec/lib/exec.js
var __awaiter4 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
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
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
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

// src/git/git.ts
var SETTINGS = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", GIT_NO_REPLACE_OBJECTS: "1", LC_ALL: "C" };
var NO_BARE_REPOSITORY = ["-c", "safe.bareRepository=explicit"];
function trustedFolders({ directory, variables: { GITHUB_WORKSPACE } }) {
  if (!GITHUB_WORKSPACE) return [];
  const workspace = realPath(GITHUB_WORKSPACE);
  return [...ancestors(realPath(directory))].filter((folder) => isWithin(workspace, folder));
}
var argumentsFor = (repository, args) => [
  ...NO_BARE_REPOSITORY,
  ...trustedFolders(repository).flatMap((folder) => ["-c", `safe.directory=${folder}`]),
  ...args
];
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
var entriesOf = ({ stdout }) => stdout.split("\0").filter(Boolean);

// src/checkout/change-times.ts
var import_node_path2 = require("node:path");
function timingOf(root, path4, { startedAt, endedAt }) {
  const folders = [...ancestors((0, import_node_path2.dirname)(path4))].flatMap((folder) => entryAt((0, import_node_path2.join)(root, folder)) ?? []);
  const file = entryAt((0, import_node_path2.join)(root, path4));
  const moves = folders.filter(({ ctimeMs, mtimeMs }) => ctimeMs > mtimeMs).map(({ ctimeMs }) => ctimeMs);
  const times = file ? [file.ctimeMs, file.birthtimeMs, ...moves] : folders.slice(0, 1).map(({ ctimeMs }) => ctimeMs);
  if (times.some((time) => time >= startedAt && time <= endedAt)) return "during";
  if (times.every((time) => time < startedAt)) return "before";
  return file ? "after" : "unknown";
}

// src/checkout/ignored.ts
var import_node_path3 = require("node:path");
var MOST_IGNORED = 5e3;
var depthOf = (path4) => path4.split("/").length;
var ignoredToStore = (paths) => paths.toSorted((a, b) => depthOf(a) - depthOf(b)).slice(0, MOST_IGNORED);
function noLongerListed(before = [], after = []) {
  const [was, is] = [new Set(before), new Set(after)];
  const kindOf = (path4) => `${(0, import_node_path3.dirname)(path4)}/${(0, import_node_path3.extname)(path4)}`;
  const renewed = new Set(after.filter((path4) => (0, import_node_path3.extname)(path4) && !was.has(path4)).map(kindOf));
  return before.filter((path4) => !is.has(path4) && !renewed.has(kindOf(path4)));
}

// src/checkout/snapshot.ts
var import_node_fs2 = require("node:fs");
var import_node_path4 = require("node:path");

// src/files/hash.ts
var import_node_crypto = require("node:crypto");
var blobHash = (bytes, otherId) => (0, import_node_crypto.createHash)(otherId?.length === 64 ? "sha256" : "sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");

// src/checkout/snapshot.ts
var MOST_UNCOMMITTED_FILES = 2e4;
var PATHS_IN_A_COMMAND = 500;
var EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
var MODE = { file: "100644", program: "100755", link: "120000", repository: "160000", none: "000000" };
var STATUS = "-c core.fsmonitor=false status --porcelain=v2 -z --branch --no-ahead-behind --untracked-files=all --ignored=matching --ignore-submodules=none --no-renames";
var contentOf = (mode = MODE.none, hash = "") => mode === MODE.none ? null : `${mode} ${hash}`;
var checkoutWithout = (root, paths) => ({
  root,
  leftOut: paths.flatMap((path4) => isWithin(root, path4) ? `${(0, import_node_path4.relative)(root, path4)}/` : [])
});
var isLeftOut = ({ leftOut }, path4) => leftOut.some((folder) => `${path4}/`.startsWith(folder));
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
  const listed = /* @__PURE__ */ new Map();
  const ignored = [];
  for (const entry of entries) {
    const fields = entry.split(" ");
    const pathFrom = (index) => fields.slice(index).join(" ").replace(/\/$/, "");
    const [kind] = fields;
    if (kind === "#") commit = /^# branch\.oid (\w+)$/.exec(entry)?.[1] ?? commit;
    if (kind === "1") listed.set(pathFrom(8), { committed: contentOf(fields[3], fields[6]), mode: fields[5] });
    if (kind === "u") listed.set(pathFrom(10), { committed: contentOf(fields[4], fields[8]), mode: fields[6] });
    if (kind === "?" && !listed.has(pathFrom(1))) listed.set(pathFrom(1), { committed: null });
    if (kind === "!") ignored.push(pathFrom(1));
  }
  return { commit, listed, ignored };
}
function isReadable(path4) {
  try {
    (0, import_node_fs2.accessSync)(path4, import_node_fs2.constants.R_OK);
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
var repositoryContent = ({ commit, uncommitted }) => contentOf(MODE.repository, uncommitted.length > 0 ? blobHash(Buffer.from(commit + uncommitted)) : commit);
var within = ({ root, leftOut }, path4) => ({
  root: (0, import_node_path4.join)(root, path4),
  leftOut: leftOut.flatMap((folder) => folder.startsWith(`${path4}/`) ? folder.slice(path4.length + 1) : [])
});
function modeOf(stats, { mode }) {
  if (mode === MODE.file || mode === MODE.program) return mode;
  return stats.mode & import_node_fs2.constants.S_IXUSR ? MODE.program : MODE.file;
}
async function takeSnapshot(checkout, variables) {
  const { root } = checkout;
  const { commit, listed, ignored } = readStatus(entriesOf(await ask(root, variables, STATUS.split(" "))));
  const files = [...listed].filter(([path4]) => !isLeftOut(checkout, path4));
  if (files.length > MOST_UNCOMMITTED_FILES) {
    throw new Refusal(
      "limit_exceeded",
      "writes cannot be checked: the checkout is past the limit of 20,000 files that are neither committed nor ignored.",
      "Add what is installed or built to .gitignore."
    );
  }
  const found = files.map(([path4, listing]) => ({ path: path4, listing, stats: entryAt((0, import_node_path4.join)(root, path4)) }));
  const readable = found.filter(({ path: path4, stats }) => stats?.isFile() && isReadable((0, import_node_path4.join)(root, path4))).map(({ path: path4 }) => path4);
  const hashes = await hashesOf(root, variables, readable);
  const inner = /* @__PURE__ */ new Map();
  for (const { path: path4, stats } of found) {
    if (stats?.isDirectory() && entryAt((0, import_node_path4.join)(root, path4, ".git")))
      inner.set(path4, await takeSnapshot(within(checkout, path4), variables));
  }
  function present({ path: path4, listing, stats }) {
    if (!stats) return listing.mode === void 0 ? contentOf(MODE.file, "unopened") : null;
    const repository = inner.get(path4);
    if (stats.isDirectory()) return repository ? repositoryContent(repository) : null;
    if (stats.isSymbolicLink()) return contentOf(MODE.link, blobHash((0, import_node_fs2.readlinkSync)((0, import_node_path4.join)(root, path4), "buffer")));
    return contentOf(modeOf(stats, listing), hashes.get(path4) ?? `unread since ${stats.mtimeMs}`);
  }
  const uncommitted = found.map((file) => [file.path, file.listing.committed, present(file)]);
  const kept = ignoredToStore(ignored.filter((path4) => !isLeftOut(checkout, path4)));
  return { commit, uncommitted, ignored: kept, inner: [...inner] };
}
async function betweenCommits(root, variables, from, to) {
  if (from === to) return [];
  const args = ["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to];
  const entries = entriesOf(await ask(root, variables, args));
  return entries.flatMap((entry, index) => {
    if (index % 2 === 1) return [];
    const [oldMode, newMode, oldHash, newHash] = entry.slice(1).split(" ");
    return [[entries[index + 1] ?? "", contentOf(oldMode, oldHash), contentOf(newMode, newHash)]];
  });
}
function snapshotAt({ inner }, path4, content) {
  const [mode, commit = ""] = content?.split(" ") ?? [];
  return mode === MODE.repository ? new Map(inner).get(path4) ?? { commit, uncommitted: [] } : void 0;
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
    const [path4, before, after] = difference;
    const [from, to] = [snapshotAt(first, path4, before), snapshotAt(second, path4, after)];
    const inside = from && to && await differences(within(checkout, path4), variables, from, to).catch(() => void 0);
    return inside?.map(([file, ...contents]) => [`${path4}/${file}`, ...contents]) ?? [difference];
  }
  const changed = [...byPath.values()].filter(
    ([path4, before, after]) => before !== after && !isLeftOut(checkout, path4)
  );
  return (await Promise.all(changed.map(filesOf))).flat();
}

// src/checkout/checkout.companion.ts
var HOOK_TIMEOUT_MS = 5e3;
async function stageCheckout(directory, ours, variables) {
  const top = await git({ directory, variables }, ["rev-parse", "--show-toplevel"]);
  if (!top.ok) {
    throw new Refusal(
      "invalid_policy",
      `The run's writes needs a git checkout, and git finds none here: ${top.reason}.`,
      top.fix ?? "Check the repository out with git before this step, or remove that writes."
    );
  }
  const root = top.stdout.replace(/\n$/, "");
  const real = realPath(directory);
  if (real !== root && (await git({ directory: root, variables }, ["check-ignore", "-q", real])).ok) {
    throw new Refusal(
      "invalid_policy",
      "The run's writes would see no change here, since git ignores the working directory.",
      "Work in a folder that git does not ignore, or remove that writes."
    );
  }
  const checkout = checkoutWithout(root, ours);
  return { ...checkout, atStaging: await takeSnapshot(checkout, variables) };
}
var snapshotInHook = (checkout, variables) => Promise.race([
  takeSnapshot(checkout, variables).catch(() => void 0),
  (0, import_promises.setTimeout)(HOOK_TIMEOUT_MS, void 0, { ref: false })
]);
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
var changeOf = ([, before, after]) => before === null ? "added" : after === null ? "deleted" : "modified";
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
    const isOnDisk = (path4) => entryAt((0, import_node_path5.join)(root, path4)) !== void 0;
    const changes = (await differences(checkout, variables, from, end)).map((difference) => ({ path: difference[0], change: changeOf(difference) })).filter(({ path: path4, change }) => change !== "deleted" || !isOnDisk(path4) || timingOf(root, path4, span) !== "before");
    const gone = noLongerListed(from.ignored, end.ignored).filter((path4) => !isOnDisk(path4) || to && timingOf(root, path4, span) === "after").map((path4) => ({ path: path4, change: "deleted" }));
    for (const { path: path4, change } of [...changes, ...gone]) {
      const timing = to ? "during" : timingOf(root, path4, span);
      const shown = (0, import_node_path5.relative)(directory, (0, import_node_path5.join)(root, path4));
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
    const isOutput = (shown) => isNew.has((0, import_node_path5.relative)(root, (0, import_node_path5.join)(directory, shown))) && isOutputOf(command, shown);
    await compare(interval, { startedAt: first.run.startedAt, endedAt: Infinity }, isOutput);
  }
  const notByRun = (paths) => [...paths].filter((path4) => !byRun.has(path4));
  return { byRun, after: notByRun(doubted.after), unknown: notByRun(doubted.unknown) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  changesOf,
  snapshotInHook,
  stageCheckout
});
