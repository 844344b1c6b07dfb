// The top-level `writes`: all that the whole run may change. The check of tool calls denies edits of other paths, and
// this rule compares the checkout afterwards, which also catches a full shell.

import { type CheckoutEdits, changesOf, type RunSnapshot, snapshotInHook } from '../../checkout/checkout.companion.ts';
import { type Diagnosed, type Diagnostic, diagnosticOf, error, warning } from '../../diagnostics.ts';
import { globMatcher, globProblems } from '../../files/globs.companion.ts';
import { count, quoteAll } from '../../text/phrases.ts';
import { MOST_NAMES } from '../phrases.ts';
import { type Policy, policiesOf } from '../policy.ts';
import type { Lines, Rule } from '../rule.ts';

const KEY = 'writes';
const MOMENTS: Record<string, RunSnapshot['moment']> = { SessionStart: 'start', Stop: 'stop' };

const VERIFY_SOONER = 'Verify in the step right after Codex, or let the hook run.';

const allowedBy = (writes: string[]): string =>
  writes.length > 0 ? `only ${quoteAll(writes, MOST_NAMES)}` : 'no file';

const briefing = ({ writes }: Policy): Lines => [
  writes && `The whole run may change ${allowedBy(writes)}, whether by an edit or by a command.`,
];

const failed = (thrown: unknown): Diagnosed<object> => ({ value: {}, diagnostics: [diagnosticOf(thrown)] });

function* problems(writes: string[], { byRun, after, unknown }: CheckoutEdits): Generator<Diagnostic> {
  const isAllowed = globMatcher(writes);
  const notAllowed = (paths: string[]) => paths.filter((path) => !isAllowed(path)).sort();
  const outside = notAllowed([...byRun.keys()]);
  const deleted = notAllowed(unknown);
  const later = notAllowed(after);
  if (outside.length > 0) {
    yield error(
      'write_outside',
      `The run changed ${quoteAll(outside)}, and writes allows ${allowedBy(writes)}.`,
      'Do not keep these changes. If they are wanted, add their paths to writes, or to .gitignore for logs and build output.',
    );
  }
  if (deleted.length > 0) {
    const problem = `writes cannot be judged for ${quoteAll(deleted)}: it is not known whether the run or a later step deleted them.`;
    yield error('limit_not_judged', problem, VERIFY_SOONER);
  }
  if (later.length > 0) {
    const problem = `A later step changed ${count(later.length, 'file')} outside writes (${quoteAll(later, 5)}), which would hide a change by the run.`;
    yield warning('limit_not_judged', problem, VERIFY_SOONER);
  }
}

export const runWrites: Rule = {
  keys: {
    [KEY]: {
      description: 'Globs of the files that the whole run may change in the git checkout. An empty list means nothing.',
      type: 'array',
      items: { type: 'string' },
    },
  },

  read({ policy, section, diagnostics }) {
    if (!Array.isArray(section.value(KEY))) return;
    const globs = section.texts(KEY);
    policy.writes = globs.map(({ value }) => value);
    for (const { index, problem, fix } of globProblems(policy.writes))
      diagnostics.push(error('invalid_policy', problem, fix, globs[index]?.place));
  },

  briefMain: briefing,
  briefWorker: (_, policy) => briefing(policy),

  async afterEvent({ payload, policy: { writes, org }, captured: { checkout }, variables, append }) {
    const moment = payload.isCompaction ? undefined : MOMENTS[payload.event];
    // One snapshot serves both policies.
    if (!moment || !checkout || !writes || org?.writes) return;
    const note: RunSnapshot = { moment, snapshot: await snapshotInHook(checkout, variables) };
    append({ event: 'note', rule: KEY, ...note });
  },

  async inspect({ policy, captured: { checkout, directory }, activity, variables, command }) {
    const { writes } = policy;
    if (!writes || !checkout) return { value: {}, diagnostics: [] };
    const runs = activity.runs.map((run) => ({ run, snapshots: run.notes(KEY) as unknown as RunSnapshot[] }));
    const matchers = policiesOf(policy).flatMap((each) => (each.writes ? globMatcher(each.writes) : []));
    return changesOf(checkout, directory, variables, runs, command).then((changes) => {
      const written = [...changes.byRun].sort().map(([path, change]) => ({
        path,
        change,
        allowed: matchers.every((matches) => matches(path)),
      }));
      return { value: { written }, diagnostics: [...problems(writes, changes)] };
    }, failed);
  },
};
