'use strict';

const chunkHNIYCMZA = require('./lib/commands-clean.shared.cjs');
const verifying = require('./lib/verifying.cjs');
const core = require('./lib/core.cjs');
const chunkVOLNERPQ = require('./lib/report-summary.shared.cjs');

// src/commands/post.ts
var RECORD_GONE = "The job's record of the staging is gone, so the run cannot be judged. Keep later steps from emptying RUNNER_TEMP.";
async function post(config, host) {
  const home = core.stagedHome(config.home, host);
  const record = core.jobRecordOf(host.job, home);
  if (record && record.step !== host.job?.step) return core.outcomeOf("a later step has taken the home over");
  const verdict = verifying.verdictOn(home, record?.manifest, host, config);
  const judged = record?.unreported ?? (verdict?.isNew ? verdict.outcome : core.outcomeOf("cleaned"));
  const missing = record ? [] : [core.error("evidence_unreadable", RECORD_GONE)];
  const cleaned = await chunkHNIYCMZA.clean(config, host).catch((thrown) => core.outcomeOf("", [core.diagnosticOf(thrown)]));
  return core.__spreadProps(core.__spreadValues({}, judged), { diagnostics: [...judged.diagnostics, ...missing, ...cleaned.diagnostics] });
}

// src/action/post.ts
async function main() {
  const step = chunkVOLNERPQ.getState("step");
  const request = core.__spreadProps(core.__spreadValues({}, chunkVOLNERPQ.actionRequest()), { mode: "clean", inputs: { "codex-home": chunkVOLNERPQ.getState("home") } });
  const outcome = step ? await core.runWith(request, chunkVOLNERPQ.actionEnvironment(step, __dirname), post) : void 0;
  if (outcome && (outcome.dispatch || outcome.diagnostics.length > 0)) await chunkVOLNERPQ.publish(outcome, step);
  else process.exitCode = 0;
}
process.exitCode = 1;
main();
