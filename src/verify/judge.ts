import { append, type Diagnosed, type Diagnostic, error, take, unlessRefused, warning } from '../diagnostics.ts';
import type { Dispatch } from '../dispatch.ts';
import { sha256 } from '../files/hash.ts';
import { changed, changesSinceStaging, shadowedSinceStaging } from '../home/integrity.ts';
import type { Home } from '../home/layout.ts';
import { type Manifest, readManifest, type Staged } from '../home/manifest.ts';
import { quote } from '../text/phrases.ts';
import { unique } from '../values.ts';
import { activityOf } from './activity.ts';
import { dispatchOf } from './dispatch.ts';
import { gatherEvidence } from './evidence.ts';
import { outcomeFindings } from './outcome-findings.ts';
import { ruleFindings } from './rule-findings.ts';

export interface Judgement {
  codexRan: boolean;
  findings: Diagnostic[];
  dispatch: Dispatch;
  /** Changes whenever there is something new to judge. */
  fingerprint: string;
}

export interface StagedRun {
  home: Home;
  manifest: Manifest;
  staged: Staged;
  /** Where the hook's script and policy lie. */
  hookFolder: string;
  /** The models that the host's proxy served, in lower case. Undefined when it has no log that proves anything. */
  served: Diagnosed<string[] | undefined>;
  /** The host's name, where it may rightly skip Codex. */
  mayBeSkippedBy?: string;
  /** Beyond what the staged policy requires. */
  require: string[];
  redact(text: string): string;
}

export function judge(subject: StagedRun): Judgement {
  const { home, manifest, staged } = subject;
  const findings = tampering(subject);
  const policy = { ...staged.policy, require: unique([...staged.policy.require, ...subject.require]) };
  const activity = activityOf(gatherEvidence(home, staged, manifest.since, findings), policy);
  const served = take(findings, subject.served);
  const fingerprint = sha256(JSON.stringify([activity, served, findings]));

  const codexRan = activity.sessions.length > 0;
  if (codexRan) {
    const roles = new Map(
      staged.roles.map(({ name, model, source, line }) => [name, { model, place: { file: source, line } }]),
    );
    const standard = { policy, roles, hasHook: staged.hook !== undefined, served };
    append(findings, ruleFindings(activity, standard));
    append(findings, outcomeFindings(activity, standard, subject.redact));
  } else {
    // Traffic in the proxy's log shows that Codex was not skipped, but ran elsewhere.
    findings.push(
      noTrace(home, staged, policy.require.length === 0 && !served?.length ? subject.mayBeSkippedBy : undefined),
    );
  }
  return { codexRan, findings, dispatch: dispatchOf(activity, staged), fingerprint };
}

function tampering({ home, manifest, staged, hookFolder }: StagedRun): Diagnostic[] {
  const findings = changesSinceStaging(home, staged, hookFolder);
  if (JSON.stringify(unlessRefused(() => readManifest(home))) !== JSON.stringify(manifest)) {
    findings.push(changed('The manifest', home.manifest));
  }
  return [...findings, ...shadowedSinceStaging(home, manifest, staged)];
}

function noTrace(home: Home, { scope, hook }: Staged, mayBeSkippedBy: string | undefined): Diagnostic {
  const fact = `There is no trace of Codex in ${quote(home.path, 1000)} since the staging.`;
  if (mayBeSkippedBy)
    return warning(
      'codex_skipped',
      `${fact} ${mayBeSkippedBy} may rightly skip it. To make that a failure, set require.`,
    );
  const causes = [
    'Codex used another home (check CODEX_HOME)',
    'it ran as another user',
    'its step was skipped, or it was given no prompt',
    !hook && 'it ran with --ephemeral, which leaves no evidence without the hook',
    scope === 'token' && 'the hook did not run, or ran in a shared daemon (start Codex with --no-daemon)',
    scope === 'directory' && 'it ran in another directory than working-directory',
  ];
  return error('no_codex_trace', `${fact} The usual causes: ${causes.filter(Boolean).join('; ')}.`);
}
