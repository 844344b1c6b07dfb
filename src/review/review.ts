// The review of a run, worked out once. The rules and every renderer ask this value, so they cannot disagree.
import type { AnswerForm } from '../answers/form.ts';
import { answersOf } from '../answers/workers.ts';
import type { Recalled, Review } from '../results.ts';
import type { TaskRun, Worker } from '../run/run.ts';
import { type Redact, redactedData } from '../text/redact.ts';
import { coverageOf, filesTakenBy } from './coverage.companion.ts';
import { type DismissalRules, type Dismissals, withDismissals } from './dismissals.ts';
import { withEarlier } from './earlier.ts';
import { findingsOf } from './findings.ts';
import type { CheckoutSources } from './staged-files.ts';

/** What the organisation's policy and the repository's ask of a role that has a form of answer. */
export interface ReviewingRole extends DismissalRules {
  forms: AnswerForm[];
  /** The globs of each policy that has `covers` for it. */
  covers: string[][];
}

export interface ReviewSources extends CheckoutSources {
  roles: ReviewingRole[];
  workers: Worker[];
  /** Under `run`: its tasks, and what its memory has. */
  tasks?: TaskRun[];
  recalled?: Recalled;
  dismissals?: Dismissals;
  redact: Redact;
}

function coverageIn({ roles, change, ...sources }: ReviewSources): Pick<Review, 'coverage' | 'unassigned'> {
  const covering = roles.filter(({ covers }) => covers.length > 0);
  if (!change || covering.length === 0) return { coverage: [], unassigned: [] };
  const everyList = covering.flatMap(({ covers }) => covers);
  const taken = new Set(filesTakenBy(change, everyList));
  return {
    coverage: covering.map(({ name, covers }) => coverageOf(name, covers, { ...sources, change })),
    unassigned: change.files.flatMap((file) => (taken.has(file) ? [] : file.file)),
  };
}

export function reviewOf(sources: ReviewSources): Review {
  const { roles, workers, tasks = [], recalled, redact } = sources;
  const formsOf = ({ role }: Worker) => roles.find(({ name }) => name === role)?.forms ?? [];
  const answers = workers.flatMap((worker) => {
    const form = formsOf(worker).at(-1);
    if (!form || worker.id === undefined) return [];
    return [[worker.id, answersOf(worker, form, ['completed', 'blocked']).map((each) => redactedData(each, redact))]];
  });
  const reviewers = workers.filter((worker) => formsOf(worker).includes('findings'));
  const { findings, unreadable } = findingsOf(reviewers, sources);
  const own = { answers: Object.fromEntries(answers), findings };
  const all = recalled ? { ...own, ...withEarlier(own, recalled, tasks) } : own;
  return {
    ...all,
    ...withDismissals(all.findings, roles, sources.dismissals),
    unreadable,
    ...coverageIn(sources),
  };
}
