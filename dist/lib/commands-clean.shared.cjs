'use strict';

const core = require('./core.cjs');

// src/commands/clean.ts
var NOTHING_STAGED = "nothing was staged, so there was nothing to remove";
async function clean(config, host) {
  const { job } = host;
  const home = core.stagedHome(config.home, host);
  const record = core.jobRecordOf(job, home);
  if (![home.own, home.hooks].some(core.entryAt) && !record?.manifest) return core.outcomeOf(NOTHING_STAGED);
  const withoutManifest = core.entryAt(core.hookFiles(home.own).script) ? "removed what was left of a staging" : NOTHING_STAGED;
  const lock = await core.lockHome(home, false);
  try {
    const manifest = core.trustedManifest(job, home);
    if (job && manifest) core.refuseIfHeld(home, manifest, job);
    const isOwed = record?.step !== void 0 && record.step !== job?.step;
    const owed = isOwed ? (await Promise.resolve().then(() => require('./verify-verdict.cjs'))).verdictOn(home, record.manifest, host, config) : void 0;
    const problems = core.cleanHome({ home, manifest, lock }, host, owed?.isNew ? owed.outcome : record?.unreported);
    return core.__spreadProps(core.__spreadValues({}, core.outcomeOf(manifest ? "removed the staging" : withoutManifest, problems)), { home: home.given });
  } finally {
    lock.release();
  }
}

exports.clean = clean;
