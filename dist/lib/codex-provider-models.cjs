var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  debugModels: () => debugModels
});
module.exports = __toCommonJS(stdin_exports);
var import_text_phrases_shared = require("./text-phrases.shared.cjs");
var import_limits_shared = require("./limits.shared.cjs");
var import_diagnostics_shared = require("./diagnostics.shared.cjs");
var import_node_child_process = require("node:child_process");
var import_node_fs = require("node:fs");
function debugModels({ program, home, variables }, timeoutSeconds) {
  if (!(0, import_node_fs.existsSync)(home)) return Promise.resolve({ problem: `the Codex home ${(0, import_text_phrases_shared.quote)(home, 1e3)} does not exist` });
  const options = {
    // Outside any project, whose config a pull request could change.
    cwd: "/",
    env: { ...variables, CODEX_HOME: home },
    timeout: Math.ceil(timeoutSeconds * 1e3),
    maxBuffer: import_limits_shared.LIMITS.catalog.max
  };
  return new Promise((resolve) => {
    const child = (0, import_node_child_process.execFile)(program, ["debug", "models"], options, (failure, text, errors) => {
      if (!failure) resolve({ text });
      else if (failure.code === "ENOENT")
        resolve({ problem: `${(0, import_text_phrases_shared.quote)(program, 1e3)} was not found. Install Codex first` });
      else if (failure.killed) resolve({ problem: `it gave no answer within ${timeoutSeconds} s`, timedOut: true });
      else resolve({ problem: `it failed with ${(0, import_text_phrases_shared.quote)(/^error.*/im.exec(errors)?.[0] ?? String(failure.code))}` });
    });
    child.stdin?.end();
  });
}
