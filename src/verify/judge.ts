// Judges what ran in a staged home.
import { type Diagnostic, unlessRefused } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { changed, changesSinceStaging, shadowedSinceStaging } from '../home/integrity.ts';
import type { Home } from '../home/layout.ts';
import { type Manifest, readManifest, type Staged } from '../home/manifest.ts';
import { unique } from '../values.ts';
import { type Assessment, assess } from './assess.ts';
import { gatherEvidence } from './evidence.ts';
import type { Expected } from './expected.ts';

export interface Judgement extends Assessment {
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
  served?: string[];
  /** The host's name, where it may rightly skip Codex. */
  mayBeSkippedBy?: string;
  /** Beyond what the staged policy requires. */
  require: string[];
  redact(text: string): string;
}

export function judge(run: StagedRun): Judgement {
  const evidence = gatherEvidence(run.home, run.staged, run.manifest.since);
  const assessment = assess(evidence.value, expectedOf(run));
  const problems = [...tampering(run), ...evidence.diagnostics];
  const { entries, threads } = evidence.value;
  return {
    ...assessment,
    findings: [...problems, ...assessment.findings],
    fingerprint: sha256(JSON.stringify([entries, threads, run.served, problems])),
  };
}

function expectedOf({ home, staged, served, mayBeSkippedBy, require, redact }: StagedRun): Expected {
  const selectors = new Map(staged.resolutions.map((record) => [record.role, record.configured_model]));
  return {
    policy: { ...staged.policy, require: unique([...staged.policy.require, ...require]) },
    roles: new Map(
      staged.roles.map(({ name, model, effort, source, line }) => [
        name,
        // A record holds only the start of a long name.
        { selector: selectors.get(name.slice(0, 200)) ?? 'inherit', model, effort, place: { file: source, line } },
      ]),
    ),
    hasHook: staged.hook !== undefined,
    home: home.path,
    scope: staged.scope,
    mayBeSkippedBy,
    pricing: staged.pricing,
    served,
    redact,
  };
}

function tampering({ home, manifest, staged, hookFolder }: StagedRun): Diagnostic[] {
  const findings = changesSinceStaging(home, staged, hookFolder);
  if (JSON.stringify(unlessRefused(() => readManifest(home))) !== JSON.stringify(manifest)) {
    findings.push(changed('The manifest', home.manifest));
  }
  return [...findings, ...shadowedSinceStaging(home, manifest, staged)];
}
