var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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
var import_report_summary_shared = require("./lib/report-summary.shared.cjs");
var import_report_terminal_shared = require("./lib/report-terminal.shared.cjs");
var import_commands_stage_shared = require("./lib/commands-stage.shared.cjs");
var import_models_catalog_shared = require("./lib/models-catalog.shared.cjs");
var import_node_crypto = require("node:crypto");
var entryFor = ({ variables, step }) => ({
  lendsHome: false,
  afterStaging({ home }, isStaged) {
    if (home === void 0) return;
    if (import_commands_stage_shared.Job.current(variables)?.recordOf(new import_commands_stage_shared.Home(home))?.step === step) {
      (0, import_report_summary_shared.saveState)("step", step);
      (0, import_report_summary_shared.saveState)("home", home);
    }
    if (isStaged && !(0, import_commands_stage_shared.detectGhAw)(variables)) (0, import_report_summary_shared.exportVariable)("CODEX_HOME", home);
  },
  runCommand: async (...args) => (await Promise.resolve().then(() => __toESM(require("./lib/action-child.cjs")))).runChild(...args)
});
async function outcomeOfStep(environment) {
  const commandLine = (0, import_report_summary_shared.getInput)("command");
  let command;
  try {
    command = commandLine ? (0, import_commands_stage_shared.split)(commandLine) : void 0;
  } catch (thrown) {
    return (0, import_commands_stage_shared.outcomeOf)("", [(0, import_models_catalog_shared.error)("usage", `command cannot be split into words: ${(0, import_models_catalog_shared.messageOf)(thrown)}.`)]);
  }
  return (0, import_commands_stage_shared.run)({ ...(0, import_report_summary_shared.actionRequest)(), command }, environment, entryFor(environment));
}
async function main() {
  const step = (0, import_node_crypto.randomUUID)();
  const outcome = await outcomeOfStep((0, import_report_summary_shared.actionEnvironment)(step));
  (0, import_report_summary_shared.setOutputs)(outcome, step);
  await (0, import_report_summary_shared.publish)(outcome, step);
}
process.exitCode = 1;
main();
