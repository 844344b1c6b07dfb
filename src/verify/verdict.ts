// A judgement as an outcome, at the level and with the severities that the user asked for.
import { homeProvider } from '../codex/provider.ts';
import type { Config } from '../config/config.ts';
import { asWarning, type Diagnostic, hasErrors, unlessRefused } from '../diagnostics.ts';
import { jobRecordOf, updateJobRecord } from '../home/job-record.ts';
import type { Home } from '../home/layout.ts';
import { hookFolderOf, type Manifest } from '../home/manifest.ts';
import type { Host } from '../hosts/host.ts';
import type { Outcome, VerifyLevel } from '../outcome.ts';
import { type Severities, withSeverities } from '../severities.ts';
import { redactor } from '../text/redact.ts';
import { judge } from './judge.ts';

export interface Verdict {
  outcome: Outcome;
  codexRan: boolean;
  /** False when this job has already reported on the very same evidence. */
  isNew: boolean;
  /** Notes in the job's record that this evidence has been reported on. */
  markReported(): void;
}

interface Terms {
  /** Otherwise the staging's own. */
  level?: VerifyLevel;
  /** Beyond what the staged policy requires. */
  require?: string[];
  /** Beyond the staging's own. */
  severities?: Severities;
}

export const atLevel = (findings: Diagnostic[], level: VerifyLevel): Diagnostic[] =>
  level === 'fail' ? findings : findings.map(asWarning);

/** Undefined unless the manifest is that of a finished staging, and verifying is on. */
export function verdictOn(
  home: Home,
  manifest: Manifest | undefined,
  host: Host,
  config: Config,
  terms: Terms = {},
): Verdict | undefined {
  const staged = manifest?.state === 'staged' ? manifest.staged : undefined;
  const { level = staged?.verify, require = [] } = terms;
  if (!manifest || !staged || !level || level === 'off') return undefined;

  // A provider's error may echo the key that Codex sent it.
  const { variables } = config.environment;
  const hideProviderKeys = redactor(variables, unlessRefused(() => homeProvider(home.path, variables))?.secrets);
  const traffic = host.trafficSince(manifest.since);
  const { findings, dispatch, codexRan, fingerprint, headline, lostWorkers } = judge({
    home,
    manifest,
    staged,
    hookFolder: hookFolderOf(home, manifest, host),
    served: traffic.servedModels,
    // Traffic in the proxy's log shows that Codex was not skipped, but ran elsewhere.
    mayBeSkippedBy: host.startsCodex && !traffic.isSeen ? host.name : undefined,
    require,
    redact: (text) => config.redact(hideProviderKeys(text)),
  });
  const all = [staged.severities, terms.severities].flatMap((each) => each ?? []);
  const severities = { failOn: all.flatMap(({ failOn }) => failOn), ignore: all.flatMap(({ ignore }) => ignore) };
  return {
    outcome: {
      done: hasErrors(findings) ? `only because verify is ${level}: ${headline}` : headline,
      roles: staged.roles,
      resolutions: staged.resolutions,
      diagnostics: withSeverities(atLevel(findings, level), severities),
      home: home.given,
      dispatch,
      lostWorkers,
    },
    codexRan,
    isNew: jobRecordOf(host.job, home)?.verified !== fingerprint,
    markReported: () => updateJobRecord(host.job, home, { verified: fingerprint }),
  };
}
