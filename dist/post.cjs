var import_commands_clean_shared = require("./lib/commands-clean.shared.cjs");
var import_verify_verdict_shared = require("./lib/verify-verdict.shared.cjs");
var import_codex_version_shared = require("./lib/codex-version.shared.cjs");
var import_report_summary_shared = require("./lib/report-summary.shared.cjs");
var import_files_json_lines_shared = require("./lib/files-json-lines.shared.cjs");
var import_codex_provider_shared = require("./lib/codex-provider.shared.cjs");
var import_commands_run_shared = require("./lib/commands-run.shared.cjs");
var RECORD_GONE = "The job's record of the staging is gone, so the run cannot be judged. Keep later steps from emptying RUNNER_TEMP.";
async function post(config, host) {
  const home = (0, import_commands_run_shared.stagedHome)(config.home, host);
  const record = (0, import_commands_run_shared.jobRecordOf)(host.job, home);
  if (record && record.step !== host.job?.step) return (0, import_commands_run_shared.outcomeOf)("a later step has taken the home over");
  const verdict = (0, import_verify_verdict_shared.verdictOn)(home, record?.manifest, host, config);
  const judged = record?.unreported ?? (verdict?.isNew ? verdict.outcome : (0, import_commands_run_shared.outcomeOf)("cleaned"));
  const missing = record ? [] : [(0, import_commands_run_shared.error)("evidence_unreadable", RECORD_GONE)];
  const cleaned = await (0, import_commands_clean_shared.clean)(config, host).catch((thrown) => (0, import_commands_run_shared.outcomeOf)("", [(0, import_commands_run_shared.diagnosticOf)(thrown)]));
  return { ...judged, diagnostics: [...judged.diagnostics, ...missing, ...cleaned.diagnostics] };
}
async function main() {
  const step = (0, import_report_summary_shared.getState)("step");
  const request = { ...(0, import_report_summary_shared.actionRequest)(), mode: "clean", inputs: { "codex-home": (0, import_report_summary_shared.getState)("home") } };
  const outcome = step ? await (0, import_commands_run_shared.runWith)(request, (0, import_report_summary_shared.actionEnvironment)(step, __dirname), post) : void 0;
  if (outcome && (outcome.dispatch || outcome.diagnostics.length > 0)) await (0, import_report_summary_shared.publish)(outcome, step);
  else process.exitCode = 0;
}
process.exitCode = 1;
main();
