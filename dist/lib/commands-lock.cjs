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
  lock: () => lock
});
module.exports = __toCommonJS(stdin_exports);
var import_compile_compile_shared = require("./compile-compile.shared.cjs");
var import_shlex_shlex_shared = require("./shlex-shlex.shared.cjs");
var import_codex_provider_shared = require("./codex-provider.shared.cjs");
var import_agents_workflow_settings_shared = require("./agents-workflow-settings.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
async function lock(config, host) {
  const compiled = await (0, import_compile_compile_shared.compile)(config, host);
  const outcome = { done: "", ...(0, import_compile_compile_shared.rolesAndRecords)(compiled), diagnostics: compiled.diagnostics };
  if ((0, import_commands_run_shared.fails)(compiled.diagnostics, config.severities)) return outcome;
  const before = (0, import_compile_compile_shared.readLock)(config).value;
  const resolutions = compiled.teams.flatMap((team) => team.resolutions);
  const own = (0, import_compile_compile_shared.lockOf)([...resolutions, ...await underEachWorkflow(config, host, compiled)]);
  const isOneJob = compiled.paths.from === "inputs" || config.model !== config.file.model || config.aliases !== "";
  const after = (0, import_compile_compile_shared.withUnjudged)(own, before, isOneJob ? void 0 : compiled.provider);
  const isCurrent = before !== void 0 && (0, import_compile_compile_shared.formatLock)(before) === (0, import_compile_compile_shared.formatLock)(after);
  const file = config.project.label(config.lockFile);
  if (!isCurrent && !before && (0, import_commands_run_shared.entryAt)(config.lockFile)?.isSymbolicLink()) {
    const message = `${(0, import_commands_run_shared.quote)(file)} is a link to something that is no lock, so it was not written. Remove the link.`;
    throw new import_commands_run_shared.Refusal("file_in_the_way", message, { file });
  }
  if (!isCurrent) (0, import_commands_run_shared.replaceShared)(config.lockFile, (0, import_compile_compile_shared.formatLock)(after));
  return {
    ...outcome,
    done: `locked ${(0, import_commands_run_shared.count)(own.models.length, "selector")}`,
    notes: [...(0, import_compile_compile_shared.lockChanges)(before, after), isCurrent ? `${file} is up to date.` : `Commit ${file}.`],
    next: isCurrent ? void 0 : `git add ${file}`
  };
}
async function underEachWorkflow(config, host, compiled) {
  const agents = compiled.teams.find(({ workflow }) => !workflow)?.agents;
  const teams = compiled.teams.flatMap(
    ({ workflow }) => agents && workflow?.aliases.length ? { agents, workflow } : []
  );
  const { value } = await (0, import_compile_compile_shared.resolveTeams)(config, host, { ...compiled, teams });
  return value.teams.flatMap((team) => team.resolutions);
}
