var import_report_summary_shared = require("./lib/report-summary.shared.cjs");
var import_report_terminal_shared = require("./lib/report-terminal.shared.cjs");
var import_commands_stage_shared = require("./lib/commands-stage.shared.cjs");
var import_models_catalog_shared = require("./lib/models-catalog.shared.cjs");
async function post() {
  const step = (0, import_report_summary_shared.getState)("step");
  const request = { ...(0, import_report_summary_shared.actionRequest)(), mode: "clean", inputs: {} };
  const outcome = step ? await (0, import_commands_stage_shared.runPost)(request, (0, import_report_summary_shared.actionEnvironment)(step), (0, import_report_summary_shared.getState)("home")) : void 0;
  if (outcome) await (0, import_report_summary_shared.publish)(outcome, step);
  else process.exitCode = 0;
}
process.exitCode = 1;
post();
