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
var import_shlex_shlex_shared = require("./lib/shlex-shlex.shared.cjs");
var import_commands_run_shared = require("./lib/commands-run.shared.cjs");
var import_node_crypto = require("node:crypto");
var entryFor = (step) => ({
  cleansAfterCommand: false,
  afterStaging({ home }, isStaged, { job, startsCodex }) {
    if (home === void 0) return;
    if ((0, import_commands_run_shared.jobRecordOf)(job, new import_commands_run_shared.Home(home))?.step === step) {
      (0, import_report_summary_shared.saveState)("step", step);
      (0, import_report_summary_shared.saveState)("home", home);
    }
    if (isStaged && !startsCodex) (0, import_report_summary_shared.exportVariable)("CODEX_HOME", home);
  },
  runProgram: async (...args) => (await Promise.resolve().then(() => __toESM(require("./lib/action-child.cjs")))).runChild(...args)
});
async function outcomeOfStep(step) {
  const commandLine = (0, import_report_summary_shared.getInput)("command");
  let command;
  try {
    command = commandLine ? (0, import_shlex_shlex_shared.split)(commandLine) : void 0;
  } catch (thrown) {
    return (0, import_commands_run_shared.outcomeOf)("", [(0, import_commands_run_shared.error)("usage", `command cannot be split into words: ${(0, import_commands_run_shared.messageOf)(thrown)}.`)]);
  }
  return (0, import_commands_run_shared.run)({ ...(0, import_report_summary_shared.actionRequest)(), command }, (0, import_report_summary_shared.actionEnvironment)(step, __dirname), entryFor(step));
}
async function main() {
  const step = (0, import_node_crypto.randomUUID)();
  const outcome = await outcomeOfStep(step);
  (0, import_report_summary_shared.setOutputs)(outcome, step);
  await (0, import_report_summary_shared.publish)(outcome, step);
}
process.exitCode = 1;
main();
