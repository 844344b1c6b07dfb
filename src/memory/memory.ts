// The memory of one `run`: read before the first request, and written after the verdict.
import { checkoutWithout } from '../checkout/snapshot.ts';
import type { Compiled } from '../compile/compiled.ts';
import type { Config } from '../config/config.ts';
import { attempt, type Diagnostic } from '../diagnostics.ts';
import type { Work } from '../dispatch/work.ts';
import { realPath } from '../files/paths.ts';
import type { Staged } from '../home/manifest.ts';
import type { Outcome } from '../outcome.ts';
import { whoMayDismiss } from '../policy/rules/dismiss.ts';
import { changeOf } from '../review/stored-change.ts';
import { withSeverities } from '../severities.ts';
import type { Staging } from '../staging/stage-roles.ts';
import { quote } from '../text/phrases.ts';
import { runReader } from '../verify/run-reader.ts';
import { readMemory, writeMemory } from './file.ts';
import { Present } from './present.ts';
import { type Recall, type RecallTerms, recall } from './recall.ts';
import { namedFilesReader, setUpReader } from './set-up.ts';
import { Places } from './standing.ts';
import { doubtIn, hasStrayEdits, snapshotOf, soundTaskTest } from './trust.ts';
import { updated } from './update.ts';

export interface OpenMemory extends Pick<Recall, 'left' | 'recalled'> {
  /** Returns the outcome with the memory's notes and errors added. */
  save(outcome: Outcome): Promise<Outcome>;
}

interface Sources {
  config: Config;
  compiled: Compiled;
  staging: Staging;
  staged: Staged;
}

export async function openMemory(path: string, work: Work[], sources: Sources): Promise<OpenMemory> {
  const { config, compiled, staging, staged } = sources;
  const { policy, captured } = staged;
  const { memory, trouble } = readMemory(path, config.redact);
  const change = changeOf(captured);
  const checkout = checkoutWithout(captured.root, [staging.home.path, realPath(path)]);
  const snapshot = await snapshotOf(checkout, config);
  // Untracked files are left out, since one may be the report of the last run.
  const tracked = snapshot && [snapshot.commit, snapshot.uncommitted.filter(([, committed]) => committed)];
  const dismissed = new Set(captured.dismissals?.given.map(({ id }) => id));
  const terms: RecallTerms = {
    policy,
    base: change?.base,
    present: new Present({ change, work, checkout: tracked, filesNamedBy: namedFilesReader(config) }),
    places: new Places({ paths: captured, change, variables: config.environment.variables }),
    setUpOf: setUpReader(config, compiled),
    isDismissed: ({ id, role }) => dismissed.has(id) && whoMayDismiss(policy, role) !== undefined,
  };
  const recalled = recall(memory, work, terms);

  async function save(outcome: Outcome): Promise<Outcome> {
    const { tasks = [] } = runReader(staging.home, staging.manifest.since, staged).read();
    const hasRun = tasks.some(({ worker }) => worker);
    const doubt = doubtIn(withSeverities(outcome.diagnostics, config.severities));
    const wasEdited = hasRun && snapshot !== undefined && (await hasStrayEdits(checkout, snapshot, config, policy));
    const ending = { outcome, tasks, isTrusted: !doubt, isSound: soundTaskTest(policy, outcome, wasEdited) };
    const failures: Diagnostic[] = [];
    attempt(failures, () => writeMemory(path, updated(memory, recalled, terms, ending)));
    const notes = [
      trouble && `The memory ${quote(config.project.label(path), 1000)} ${trouble}, so nothing was reused.`,
      hasRun && doubt && `Because of ${doubt.code}, the memory keeps only the findings of this run.`,
      wasEdited && 'The run changed the checkout, so the memory keeps no result of a worker that used a tool.',
    ];
    return {
      ...outcome,
      diagnostics: [...outcome.diagnostics, ...failures],
      notes: [...(outcome.notes ?? []), ...notes.flatMap((note) => note || [])],
    };
  }
  return { ...recalled, save };
}
