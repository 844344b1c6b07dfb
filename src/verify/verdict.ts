// What ran in a staged home, as an outcome at the level and with the severities that the user asked for.

import { readCommand } from '../codex/command.ts';
import { providerOf } from '../codex/provider.ts';
import { readSetup } from '../codex/setup.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, hasErrors, unlessRefused } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { changed, changesSinceStaging, shadowedSinceStaging } from '../home/integrity.ts';
import { jobRecordOf, updateJobRecord } from '../home/job-record.ts';
import type { Home } from '../home/layout.ts';
import { hookFolderOf, type Manifest, readManifest, type Staged } from '../home/manifest.ts';
import type { Host } from '../hosts/host.ts';
import type { Outcome, RunIdentity, VerifyLevel } from '../outcome.ts';
import { policyInspections } from '../policy/apply.ts';
import { requiringOnly } from '../policy/dispatched.ts';
import { changeOf } from '../review/stored-change.ts';
import { NO_TRANSCRIPT, shownTranscript } from '../run/transcript.ts';
import { joinSeverities, lowered, type Severities, withSeverities } from '../severities.ts';
import { redactor } from '../text/redact.ts';
import { type Expected, expectedOf } from './expected.ts';
import { finishedRunOf, inOrder, outcomeOfRuns } from './outcome.ts';
import { type Evidence, runReader } from './run-reader.ts';

export interface Verdict {
  outcome: Outcome;
  codexRan: boolean;
  /** False if this job has already reported on the same evidence. */
  isNew: boolean;
  /** Notes in the job's record that this evidence has been reported on. */
  markReported(): void;
}

interface VerifyOptions {
  /** Defaults to the staging's level. */
  level?: VerifyLevel;
  /** Added to what the staged policy requires. */
  require?: string[];
  /** Added to the staging's severities. */
  severities?: Severities;
  /** Our own command, where it has only just ended. */
  command?: string[];
}

/** Undefined unless the staging finished, and verifying is on. */
export async function verdictOn(
  home: Home,
  manifest: Manifest | undefined,
  host: Host,
  config: Config,
  options: VerifyOptions = {},
): Promise<Verdict | undefined> {
  const staged = manifest?.state === 'staged' ? manifest.staged : undefined;
  const { level = staged?.verify, require = [] } = options;
  if (!manifest || !staged || !level || level === 'off') return undefined;

  // A provider's error may echo the key that Codex sent it.
  const { variables } = config.environment;
  const setup = readSetup({ home: home.path, project: config.project, command: readCommand(config.command ?? []) });
  const hideProviderKeys = redactor(variables, providerOf(setup, variables)?.secrets);
  const redact = (text: string) => config.redact(hideProviderKeys(text));
  const keepsTranscripts = config.transcript || staged.transcript === true;
  const evidence = runReader(home, manifest.since, staged, keepsTranscripts).read();
  const declared = expectedOf(home, staged, host.trafficSince(manifest.since), require, { variables, redact });
  const busy = evidence.tasks && new Set(evidence.tasks.map(({ role }) => role));
  const expected = busy ? { ...declared, policy: requiringOnly(declared.policy, busy) } : declared;
  const codexRan = evidence.runs.length > 0;

  const finished = finishedRunOf(evidence, expected);
  const ofRuns = outcomeOfRuns(evidence, expected, finished);
  const inspected = codexRan ? await policyInspections({ ...finished, command: options.command }) : undefined;
  const problems = [...tampering(home, manifest, staged, host), ...evidence.problems];
  const diagnostics = inOrder([...problems, ...ofRuns.diagnostics, ...(inspected?.diagnostics ?? [])]);
  const severities = joinSeverities(staged.severities, options.severities);
  const fingerprint = fingerprintOf(evidence, expected, problems);
  return {
    outcome: {
      ...ofRuns,
      ...inspected?.value,
      done: hasErrors(diagnostics) ? `only because verify is ${level}: ${ofRuns.done}` : ofRuns.done,
      roles: staged.roles,
      resolutions: staged.resolutions,
      diagnostics: withSeverities(level === 'fail' ? diagnostics : lowered(diagnostics, severities), severities),
      home: home.given,
      gateway: staged.gateway,
      sarif: config.sarif ?? staged.sarif,
      run: identityOf(evidence, staged, host),
      transcripts: keepsTranscripts ? transcriptsOf(evidence, expected) : undefined,
    },
    codexRan,
    isNew: jobRecordOf(host.job, home)?.verified !== fingerprint,
    markReported: () => updateJobRecord(host.job, home, { verified: fingerprint }),
  };
}

function tampering(home: Home, manifest: Manifest, staged: Staged, host: Host): Diagnostic[] {
  const problems = changesSinceStaging(home, staged, hookFolderOf(home, manifest, host));
  if (JSON.stringify(unlessRefused(() => readManifest(home))) !== JSON.stringify(manifest)) {
    problems.push(changed('The manifest', home.manifest));
  }
  return [...problems, ...shadowedSinceStaging(home, manifest, staged)];
}

/** Changes whenever there is something new to report. */
const fingerprintOf = ({ ledgerBytes, threads }: Evidence, { served }: Expected, problems: Diagnostic[]): string =>
  sha256(JSON.stringify([ledgerBytes, threads.map(({ transcript: _, ...thread }) => thread), served, problems]));

function identityOf({ runs }: Evidence, { captured, rulesCommit }: Staged, { origin }: Host): RunIdentity {
  const timeOf = (time: number) => (runs.length > 0 ? new Date(time).toISOString() : null);
  return {
    started: timeOf(Math.min(...runs.map(({ startedAt }) => startedAt))),
    ended: timeOf(Math.max(...runs.map(({ endedAt }) => endedAt))),
    repository: origin.repository ?? null,
    commit: origin.commit ?? null,
    base: changeOf(captured)?.base ?? null,
    head: changeOf(captured)?.head ?? null,
    rulesCommit: rulesCommit ?? null,
    runId: origin.runId ?? null,
    job: origin.job ?? null,
    codexVersion: runs.findLast(({ codexVersion }) => codexVersion)?.codexVersion ?? null,
    productVersion: PRODUCT_VERSION,
  };
}

const transcriptsOf = ({ workers }: Evidence, { redact }: Expected): Outcome['transcripts'] =>
  Object.fromEntries(
    workers.flatMap(({ id, transcript = NO_TRANSCRIPT }) => (id ? [[id, shownTranscript(transcript, redact)]] : [])),
  );
