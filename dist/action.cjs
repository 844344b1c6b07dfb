'use strict';

const chunkVOLNERPQ = require('./lib/report-summary.shared.cjs');
const core = require('./lib/core.cjs');
const node_crypto = require('node:crypto');

var entryFor = (step) => ({
  cleansAfterCommand: false,
  afterStaging({ home }, isStaged, { job, startsCodex }) {
    if (home === void 0) return;
    if (core.jobRecordOf(job, new core.Home(home))?.step === step) {
      chunkVOLNERPQ.saveState("step", step);
      chunkVOLNERPQ.saveState("home", home);
    }
    if (isStaged && !startsCodex) chunkVOLNERPQ.exportVariable("CODEX_HOME", home);
  },
  runProgram: async (...args) => (await Promise.resolve().then(() => require('./lib/action-child.cjs'))).runChild(...args)
});
async function outcomeOfStep(step) {
  const commandLine = chunkVOLNERPQ.getInput("command");
  let command;
  try {
    command = commandLine ? core.split(commandLine) : void 0;
  } catch (thrown) {
    return core.outcomeOf("", [core.error("usage", `command cannot be split into words: ${core.messageOf(thrown)}.`)]);
  }
  return core.run(core.__spreadProps(core.__spreadValues({}, chunkVOLNERPQ.actionRequest()), { command }), chunkVOLNERPQ.actionEnvironment(step, __dirname), entryFor(step));
}
async function main() {
  const step = node_crypto.randomUUID();
  const outcome = await outcomeOfStep(step);
  chunkVOLNERPQ.setOutputs(outcome, step);
  await chunkVOLNERPQ.publish(outcome, step);
}
process.exitCode = 1;
main();
