'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const verifying = require('./verifying.cjs');
const core = require('./core.cjs');

// src/commands/verify.ts
function verify(config, host) {
  const { verify: level, require: require2, severities } = config;
  if (level === "off") return core.outcomeOf("verify is off, so nothing was judged");
  const home = core.stagedHome(config.home, host);
  const manifest = core.trustedManifest(host.job, home);
  const verdict = verifying.verdictOn(home, manifest, host, config, { level, require: require2, severities });
  if (!verdict || !manifest?.staged) {
    const state = manifest ? "The last staging failed or was interrupted" : "Nothing is staged";
    const message = `${state} in ${core.quote(home.path, 1e3)}, so there is nothing to verify. Run stage before Codex, with the same codex-home.`;
    return core.outcomeOf("only because verify is warn", verifying.atLevel([core.error("nothing_staged", message)], level));
  }
  const { policy } = manifest.staged;
  const mistakes = require2.flatMap((role) => core.requirementProblems(role, policy));
  verdict.markReported();
  return core.__spreadProps(core.__spreadValues({}, verdict.outcome), { diagnostics: [...mistakes, ...verdict.outcome.diagnostics], next: "codex-roles clean" });
}

exports.verify = verify;
