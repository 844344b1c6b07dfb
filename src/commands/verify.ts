import type { Config } from '../config/config.ts';
import { asWarning, error } from '../diagnostics.ts';
import { stagedHome, trustedManifest } from '../home/job-record.ts';
import type { Host } from '../hosts/host.ts';
import { type Outcome, outcomeOf } from '../outcome.ts';
import { requirementProblems } from '../policy/rules/require.ts';
import { quote } from '../text/phrases.ts';
import { verdictOn } from '../verify/verdict.ts';

export async function verify(config: Config, host: Host): Promise<Outcome> {
  const { verify: level, require, severities } = config;
  if (level === 'off') return outcomeOf('verify is off, so nothing was judged');
  const home = stagedHome(config.home, host);
  const manifest = trustedManifest(host.job, home);
  const verdict = await verdictOn(home, manifest, host, config, { level, require, severities });
  if (!verdict || !manifest?.staged) {
    const state = manifest ? 'The last staging failed or was interrupted' : 'Nothing is staged';
    const problem = `${state} in ${quote(home.path, 1000)}, so there is nothing to verify.`;
    const fix = 'Run stage before Codex, with the same codex-home.';
    const diagnostic = error('nothing_staged', problem, fix);
    return outcomeOf('only because verify is warn', [level === 'fail' ? diagnostic : asWarning(diagnostic)]);
  }
  const { policy } = manifest.staged;
  const mistakes = require.flatMap((role) => requirementProblems(role, policy));
  verdict.markReported();
  return { ...verdict.outcome, diagnostics: [...mistakes, ...verdict.outcome.diagnostics], next: 'codex-roles clean' };
}
