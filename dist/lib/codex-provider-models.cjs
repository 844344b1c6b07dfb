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
var import_compile_compile_shared = require("./compile-compile.shared.cjs");
var import_shlex_shlex_shared = require("./shlex-shlex.shared.cjs");
var import_codex_provider_shared = require("./codex-provider.shared.cjs");
var import_agents_workflow_settings_shared = require("./agents-workflow-settings.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_child_process = require("node:child_process");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
async function debugModels(codex, timeoutSeconds) {
  if ((0, import_node_fs.existsSync)(codex.home)) return ask(codex, [], timeoutSeconds);
  const home = (0, import_node_fs.mkdtempSync)((0, import_node_path.join)((0, import_node_os.tmpdir)(), "codex-roles-"));
  return ask({ ...codex, home }, ["--bundled"], timeoutSeconds).finally(() => (0, import_commands_run_shared.removeTree)(home));
}
function ask({ program, home, variables }, flags, timeoutSeconds) {
  const options = {
    // Outside any project, whose config a pull request could change.
    cwd: "/",
    env: { ...variables, CODEX_HOME: home },
    timeout: Math.ceil(timeoutSeconds * 1e3),
    maxBuffer: import_commands_run_shared.LIMITS.catalog.max
  };
  const answerOf = (thrown, errors) => {
    if (thrown.code === "ENOENT") return { failure: "not-found", text: `${(0, import_commands_run_shared.quote)(program, 1e3)} was not found` };
    if (thrown.killed) return { failure: "timeout", text: `it gave no answer within ${timeoutSeconds} s` };
    return { failure: "error", text: `it failed with ${(0, import_commands_run_shared.quote)(/^error.*/im.exec(errors)?.[0] ?? String(thrown.code))}` };
  };
  return new Promise((resolve) => {
    (0, import_node_child_process.execFile)(
      program,
      ["debug", "models", ...flags],
      options,
      (thrown, text, errors) => resolve(thrown ? answerOf(thrown, errors) : { text })
    ).stdin?.end();
  });
}
