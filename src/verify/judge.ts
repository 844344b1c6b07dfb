import { readSurroundings, shadowedRoles } from '../codex/shadowing.ts';
import { append, attempt, type Diagnostic, error, warning } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { Project } from '../files/project.ts';
import { changed, changesSinceStaging } from '../home/integrity.ts';
import type { Home } from '../home/layout.ts';
import { type Manifest, readManifest, type Staged } from '../home/manifest.ts';
import type { GhAw } from '../hosts/gh-aw/paths.ts';
import { servedModels } from '../hosts/gh-aw/token-log.ts';
import type { Dispatch } from '../report/outcome.ts';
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

interface Case {
  home: Home;
  manifest: Manifest;
  staged: Staged;
  ghAw?: GhAw;
  /** Beyond what the staged policy requires. */
  require: string[];
  redact(text: string): string;
}

export function judge(subject: Case): Judgement {
  const { home, manifest, staged } = subject;
  const ghAw = manifest.inGhAw ? subject.ghAw : undefined;
  const findings = tampering(subject, ghAw?.hook ?? home.own);
  const policy = { ...staged.policy, require: unique([...staged.policy.require, ...subject.require]) };
  const activity = activityOf(gatherEvidence(home, staged, manifest.since, findings), policy);
  const served = ghAw && servedModels(ghAw, manifest.since, findings);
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
    findings.push(noTrace(home, staged, manifest.inGhAw && policy.require.length === 0 && !served?.length));
  }
  return { codexRan, findings, dispatch: dispatchOf(activity, staged), fingerprint };
}

function tampering({ home, manifest, staged }: Case, hookFolder: string): Diagnostic[] {
  const findings = changesSinceStaging(home, staged, hookFolder);
  if (JSON.stringify(attempt([], () => readManifest(home))) !== JSON.stringify(manifest)) {
    findings.push(changed('The manifest', home.manifest));
  }
  // A checkout after the staging can bring a definition that wins.
  const ourFiles = new Set(manifest.files.map((file) => `${home.path}/${file}`));
  const surroundings = readSurroundings(
    { project: new Project(staged.directory), home: { path: home.path, ourFiles } },
    [],
  );
  return [...findings, ...shadowedRoles(staged.roles, surroundings)];
}

function noTrace(home: Home, { scope, hook }: Staged, mayBeSkipped: boolean): Diagnostic {
  const fact = `There is no trace of Codex in ${quote(home.path, 1000)} since the staging.`;
  if (mayBeSkipped)
    return warning('codex_skipped', `${fact} gh-aw may rightly skip it. To make that a failure, set require.`);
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
