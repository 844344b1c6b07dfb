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
  check: () => check
});
module.exports = __toCommonJS(stdin_exports);
var import_compile_compile_shared = require("./compile-compile.shared.cjs");
var import_shlex_shlex_shared = require("./shlex-shlex.shared.cjs");
var import_codex_provider_shared = require("./codex-provider.shared.cjs");
var import_agents_workflow_settings_shared = require("./agents-workflow-settings.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
function nextAfter({ paths }, { project }) {
  if (paths.from === "inputs") return void 0;
  return import_commands_run_shared.CONFIG_FILES.some((name) => (0, import_commands_run_shared.entryAt)(project.resolve(name))) ? "codex-roles doctor" : "codex-roles init";
}
async function check(config, host) {
  const compiled = await (0, import_compile_compile_shared.compile)(config, host);
  const { teams, workflowCount, diagnostics } = compiled;
  const agents = (0, import_commands_run_shared.count)(teams.flatMap((team) => team.agents).length, "agent");
  const inWorkflows = compiled.paths.workflows.length > 0 ? ` in ${(0, import_commands_run_shared.count)(workflowCount, "workflow")}` : "";
  return {
    done: `checked ${agents}${inWorkflows}`,
    ...(0, import_compile_compile_shared.rolesAndRecords)(compiled),
    diagnostics,
    survey: (0, import_compile_compile_shared.surveyOf)(compiled),
    next: nextAfter(compiled, config)
  };
}
