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
  reviewEarlier: () => reviewEarlier
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_verdict_shared = require("./verify-verdict.shared.cjs");
var import_codex_version_shared = require("./codex-version.shared.cjs");
var import_files_json_lines_shared = require("./files-json-lines.shared.cjs");
var import_codex_provider_shared = require("./codex-provider.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
function reviewEarlier({ home, earlier }, next, host, config) {
  const { job } = host;
  const record = (0, import_commands_run_shared.jobRecordOf)(job, home);
  const own = earlier?.job?.id === job?.id ? earlier : void 0;
  const verdict = (0, import_verify_verdict_shared.verdictOn)(home, record?.manifest ?? own, host, config);
  const found = record?.unreported ?? (verdict?.isNew ? verdict.outcome : void 0);
  const neverRan = found?.diagnostics.some(({ code }) => code === "no_codex_trace" || code === "codex_skipped");
  const findings = (found && !neverRan ? found.diagnostics : []).map(({ cause: _, ...finding }) => ({
    ...finding,
    message: `From the run after the earlier staging: ${finding.message}`
  }));
  const codexRan = verdict?.codexRan ?? true;
  return {
    codexRan,
    findings: job ? findings : findings.filter(import_commands_run_shared.isError).map(import_commands_run_shared.asWarning),
    losses: job && own?.staged && !codexRan ? [...droppedUnused(own.staged.policy, next)] : []
  };
}
function* droppedUnused(earlier, next) {
  const declared = new Set(next.declared);
  const roles = earlier.declared.filter((role) => !declared.has(role));
  const required = earlier.require.filter((role) => !next.require.includes(role));
  const losses = [
    roles.length > 0 && `${(0, import_commands_run_shared.quoteAll)(roles)} can no longer be spawned`,
    required.length > 0 && `${(0, import_commands_run_shared.quoteAll)(required)} ${required.length === 1 ? "is" : "are"} no longer required`
  ].filter(Boolean);
  if (losses.length === 0) return;
  const message = `This staging replaces an earlier one that Codex has not used, so ${losses.join(", and ")}. Give one step all the agents and requirements, or give each step its own codex-home.`;
  yield (0, import_commands_run_shared.warning)("staging_replaced", message);
}
