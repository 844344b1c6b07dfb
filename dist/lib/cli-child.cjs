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
var stdin_exports = {};
__export(stdin_exports, {
  runChild: () => runChild
});
module.exports = __toCommonJS(stdin_exports);
var import_commands_run_shared = require("./commands-run.shared.cjs");
var FROM_THE_KEYBOARD = ["SIGINT", "SIGQUIT"];
var SIGNALS = [...FROM_THE_KEYBOARD, "SIGTERM", "SIGHUP"];
async function runChild({
  words: [program = "", ...args],
  directory,
  variables,
  keepsStdout
}) {
  const [{ spawn }, { isatty }] = await Promise.all([Promise.resolve().then(() => __toESM(require("node:child_process"))), Promise.resolve().then(() => __toESM(require("node:tty")))]);
  const hasTerminal = [0, 1, 2].some(isatty);
  for (const signal of SIGNALS) {
    const reachesChild = hasTerminal && FROM_THE_KEYBOARD.some((each) => each === signal);
    process.on(signal, () => reachesChild || child.kill(signal));
  }
  const child = spawn(program, args, { cwd: directory, env: variables, stdio: [0, keepsStdout ? 2 : 1, 2] });
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("exit", (status, signal) => resolve((0, import_commands_run_shared.childStatus)(status, signal)));
  });
}
