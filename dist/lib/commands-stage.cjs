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
  stage: () => stage
});
module.exports = __toCommonJS(stdin_exports);
var import_staging_stage_roles_shared = require("./staging-stage-roles.shared.cjs");
var import_compile_compile_shared = require("./compile-compile.shared.cjs");
var import_shlex_shlex_shared = require("./shlex-shlex.shared.cjs");
var import_codex_provider_shared = require("./codex-provider.shared.cjs");
var import_agents_workflow_settings_shared = require("./agents-workflow-settings.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var NOT_STARTED = 127;
async function runCommand(command, { project, environment }, added, runProgram) {
  const failure = (what) => [(0, import_commands_run_shared.error)("command_failed", `The command ${(0, import_commands_run_shared.quote)(command[0] ?? "")} ${what}.`)];
  try {
    const status = await runProgram(command, project.directory, { ...environment.variables, ...added });
    return {
      value: { status, started: true },
      diagnostics: status === 0 ? [] : failure(`ended with status ${status}`)
    };
  } catch (thrown) {
    return {
      value: { status: NOT_STARTED, started: false },
      diagnostics: failure(`could not be started: ${(0, import_commands_run_shared.quote)((0, import_commands_run_shared.messageOf)(thrown))}`)
    };
  }
}
async function stage(config, host, entry) {
  if (host.idleBecause) return runAndVerify(config, host, entry, (0, import_commands_run_shared.outcomeOf)(host.idleBecause));
  const isTemporary = entry.cleansAfterCommand && config.command !== void 0;
  const compiled = await (0, import_compile_compile_shared.compile)(config, host);
  const { value: staging, diagnostics } = await (0, import_staging_stage_roles_shared.stageRoles)(config, host, compiled, { isTemporary });
  const staged = (0, import_staging_stage_roles_shared.stagingOutcome)(compiled, staging, diagnostics);
  let outcome;
  let leftovers = [];
  try {
    entry.afterStaging(staged, staging !== void 0, host);
    outcome = await runAndVerify(config, host, entry, staged, staging);
  } finally {
    if (staging && isTemporary) leftovers = (0, import_commands_run_shared.cleanHome)(staging, host);
    staging?.lock.release();
  }
  return { ...outcome, diagnostics: [...outcome.diagnostics, ...leftovers] };
}
async function runAndVerify(config, host, entry, staged, staging) {
  const { command, severities } = config;
  if (!command || (0, import_commands_run_shared.fails)(staged.diagnostics, severities)) return staged;
  const diagnostics = [...staged.diagnostics];
  const { status, started } = (0, import_commands_run_shared.take)(
    diagnostics,
    await runCommand(command, config, staging?.variables, entry.runProgram)
  );
  const { verdictOn } = await Promise.resolve().then(() => __toESM(require("./verify-verdict.cjs")));
  const verdict = staging && verdictOn(staging.home, staging.manifest, host, config);
  (0, import_commands_run_shared.attempt)(diagnostics, () => verdict?.markReported());
  const findings = started && verdict?.outcome.diagnostics || [];
  return {
    ...verdict?.outcome ?? staged,
    diagnostics: [...diagnostics, ...findings],
    commandStatus: status,
    next: void 0
  };
}
