var import_commands_clean_shared = require("./lib/commands-clean.shared.cjs");
var import_home_role_files_shared = require("./lib/home-role-files.shared.cjs");
var import_verify_verdict_shared = require("./lib/verify-verdict.shared.cjs");
var import_codex_version_shared = require("./lib/codex-version.shared.cjs");
var import_home_plan_hook_shared = require("./lib/home-plan-hook.shared.cjs");
var import_home_user_files_shared = require("./lib/home-user-files.shared.cjs");
var import_report_summary_shared = require("./lib/report-summary.shared.cjs");
var import_report_terminal_shared = require("./lib/report-terminal.shared.cjs");
var import_exit_status_shared = require("./lib/exit-status.shared.cjs");
var import_files_json_lines_shared = require("./lib/files-json-lines.shared.cjs");
var import_codex_trust_shared = require("./lib/codex-trust.shared.cjs");
var import_config_merge_shared = require("./lib/config-merge.shared.cjs");
var import_severities_shared = require("./lib/severities.shared.cjs");
var import_prices_cost_shared = require("./lib/prices-cost.shared.cjs");
var import_role_shared = require("./lib/role.shared.cjs");
var import_home_job_record_shared = require("./lib/home-job-record.shared.cjs");
var import_hosts_endpoint_shared = require("./lib/hosts-endpoint.shared.cjs");
var import_outcome_shared = require("./lib/outcome.shared.cjs");
var import_files_project_shared = require("./lib/files-project.shared.cjs");
var import_codex_tool_names_shared = require("./lib/codex-tool-names.shared.cjs");
var import_text_yaml_shared = require("./lib/text-yaml.shared.cjs");
var import_text_nearest_shared = require("./lib/text-nearest.shared.cjs");
var import_files_writing_shared = require("./lib/files-writing.shared.cjs");
var import_files_paths_shared = require("./lib/files-paths.shared.cjs");
var import_text_phrases_shared = require("./lib/text-phrases.shared.cjs");
var import_values_shared = require("./lib/values.shared.cjs");
var import_limits_shared = require("./lib/limits.shared.cjs");
var import_diagnostics_shared = require("./lib/diagnostics.shared.cjs");
var RECORD_GONE = "The job's record of the staging is gone, so the run cannot be judged. Keep later steps from emptying RUNNER_TEMP.";
async function post(config, host) {
  const home = (0, import_home_job_record_shared.stagedHome)(config.home, host);
  const record = (0, import_home_job_record_shared.jobRecordOf)(host.job, home);
  if (record && record.step !== host.job?.step) return (0, import_outcome_shared.outcomeOf)("a later step has taken the home over");
  const verdict = (0, import_verify_verdict_shared.verdictOn)(home, record?.manifest, host, config);
  const judged = record?.unreported ?? (verdict?.isNew ? verdict.outcome : (0, import_outcome_shared.outcomeOf)("cleaned"));
  const missing = record ? [] : [(0, import_diagnostics_shared.error)("evidence_unreadable", RECORD_GONE)];
  const cleaned = await (0, import_commands_clean_shared.clean)(config, host).catch((thrown) => (0, import_outcome_shared.outcomeOf)("", [(0, import_diagnostics_shared.diagnosticOf)(thrown)]));
  return { ...judged, diagnostics: [...judged.diagnostics, ...missing, ...cleaned.diagnostics] };
}
async function main() {
  const step = (0, import_report_summary_shared.getState)("step");
  const request = { ...(0, import_report_summary_shared.actionRequest)(), mode: "clean", inputs: { "codex-home": (0, import_report_summary_shared.getState)("home") } };
  const outcome = step ? await (0, import_report_terminal_shared.runWith)(request, (0, import_report_summary_shared.actionEnvironment)(step, __dirname), post) : void 0;
  if (outcome && (outcome.dispatch || outcome.diagnostics.length > 0)) await (0, import_report_summary_shared.publish)(outcome, step);
  else process.exitCode = 0;
}
process.exitCode = 1;
main();
