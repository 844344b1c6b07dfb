import { append, asWarning, collect, type Diagnostic, error, isError } from '../diagnostics.ts';
import type { Home } from '../home/layout.ts';
import { type Manifest, readManifest } from '../home/manifest.ts';
import { servedModels } from '../hosts/gh-aw/token-log.ts';
import { type Outcome, outcomeOf, type VerifyLevel } from '../outcome.ts';
import { requirementProblems } from '../policy/read.ts';
import { count, quote } from '../text/phrases.ts';
import { sum } from '../values.ts';
import { judge } from '../verify/judge.ts';
import { type Context, stagedHome } from './context.ts';

export interface Verdict {
  outcome: Outcome;
  codexRan: boolean;
  /** False when this job has already reported on the very same evidence. */
  isNew: boolean;
  /** Notes in the job's record that this evidence has been reported on. */
  markReported(): void;
}

const atLevel = (findings: Diagnostic[], level: VerifyLevel) => (level === 'fail' ? findings : findings.map(asWarning));

/** Undefined unless the manifest is that of a finished staging, and verifying is on. */
export function verdictOn(
  { job, ghAw, redact }: Context,
  home: Home,
  manifest: Manifest | undefined,
  { level = manifest?.staged?.verify, require = [] }: { level?: VerifyLevel; require?: string[] } = {},
): Verdict | undefined {
  const staged = manifest?.state === 'staged' ? manifest.staged : undefined;
  if (!manifest || !staged || !level || level === 'off') return undefined;
  const { findings, dispatch, codexRan, fingerprint } = judge({
    home,
    manifest,
    staged,
    require,
    redact,
    hookFolder: (manifest.inGhAw && ghAw?.hook) || home.own,
    mayBeSkippedBy: manifest.inGhAw ? 'gh-aw' : undefined,
    served: collect((sink) => (manifest.inGhAw ? ghAw && servedModels(ghAw, manifest.since, sink) : undefined)),
  });
  const completed = sum(dispatch.roles.map((role) => role.completed));
  const spawned = sum(dispatch.roles.map((role) => role.spawned));
  const tally = codexRan ? `${completed} of ${count(spawned, 'worker')} completed` : 'Codex did not run';
  const record = job?.recordOf(home);
  return {
    outcome: {
      done: findings.some(isError) ? `only because verify is ${level}` : tally,
      roles: staged.roles,
      resolutions: staged.resolutions,
      diagnostics: atLevel(findings, level),
      home: home.given,
      dispatch,
    },
    codexRan,
    isNew: record?.verified !== fingerprint,
    markReported: () => record && job?.save(home, { ...record, verified: fingerprint }),
  };
}

/** In a job, the copy outside the home is the one to believe. */
export const trustedManifest = ({ job }: Context, home: Home): Manifest | undefined =>
  job?.recordOf(home)?.manifest ?? readManifest(home);

export function verify(context: Context, diagnostics: Diagnostic[]): Outcome {
  const { verify: level, require } = context.options;
  if (level === 'off') return outcomeOf('verify is off, so nothing was judged', diagnostics);
  const home = stagedHome(context);
  const manifest = trustedManifest(context, home);
  const verdict = verdictOn(context, home, manifest, { level, require });
  if (!verdict) {
    const state = manifest ? 'The last staging failed or was interrupted' : 'Nothing is staged';
    const message = `${state} in ${quote(home.path, 1000)}, so there is nothing to verify. Run stage before Codex, with the same codex-home.`;
    return outcomeOf('only because verify is warn', [
      ...diagnostics,
      ...atLevel([error('nothing_staged', message)], level),
    ]);
  }
  const policy = manifest?.staged?.policy;
  if (policy)
    append(
      diagnostics,
      require.flatMap((role) => requirementProblems(role, policy)),
    );
  verdict.markReported();
  return { ...verdict.outcome, diagnostics: [...diagnostics, ...verdict.outcome.diagnostics] };
}
