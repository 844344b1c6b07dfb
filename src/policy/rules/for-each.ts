// `for-each`: the list from which `run` makes one task for each item. It also judges every task that `run` lost.
import { type Diagnostic, error, warning } from '../../diagnostics.ts';
import type { TaskRun } from '../../run/run.ts';
import { clip, count, listOf, quote } from '../../text/phrases.ts';
import { type Redact, redactedData } from '../../text/redact.ts';
import { asText, groupBy } from '../../values.ts';
import { type Policy, policiesOf, rulesOf } from '../policy.ts';
import type { Rule } from '../rule.ts';

const KEY = 'for-each';
const MOST_NAMED = 5;

/** What `stage` refuses. */
export const onlyForRun = (whole: Policy): Diagnostic[] =>
  policiesOf(whole)
    .flatMap(({ roles }) => roles.filter((rules) => rules.forEach))
    .map(({ name }) => `The role ${quote(name)} has ${KEY}, and stage cannot make a main agent keep to a list.`)
    .map((problem) => error('invalid_policy', problem, 'Use run.'));

export const forEach: Rule = {
  roleKeys: {
    [KEY]: {
      description: 'A file with a JSON list, or JSON Lines. run gives each item to a worker of the role.',
      $comment: 'the path of one file, such as papers.json',
      type: 'string',
      pattern: '\\S',
    },
  },

  read({ roles }) {
    for (const { rules, section } of roles) rules.forEach = asText(section.value(KEY));
  },

  *check({ policy, roles }) {
    for (const { rules, section } of roles.filter((role) => role.rules.forEach)) {
      const mistake = (problem: string, fix: string) =>
        error('invalid_policy', `The role ${quote(rules.name)} has ${KEY}, ${problem}.`, fix, section.place(KEY));
      if (rules.covers) yield mistake('and also covers', 'Give the items and the change to two roles.');
      if (policy.maxSpawns === 0 || rules.maxSpawns === 0) yield mistake('but max-spawns is 0', 'Raise it.');
    }
  },

  *find({ policy, activity: { tasks = [] }, placeOf, redact }) {
    // A lost part is reported by `covers`.
    for (const [role, own] of groupBy(tasks, (task) => task.role)) {
      const rules = rulesOf(policy, role);
      const lost = own.filter(({ isDone, files }) => !isDone && !files);
      if (lost.length === 0 || (policy.isOrg && !rules?.forEach)) continue;
      const names = lost.flatMap((task) => nameOf(task, redact));
      const problem = `${quote(role)} has no result for ${lost.length} of ${count(own.length, 'task')}${names.length > 0 ? `: ${listOf(names, MOST_NAMED)}` : ''}.`;
      const wereAllBegun = lost.every(({ worker }) => worker);
      const fix = wereAllBegun
        ? "The report's tasks and workers say why. Remove the cause, or allow some with max-failed."
        : 'No task starts after the run has stopped, or while a role in its "after" has no result.';
      // max-failed counts the tasks that a worker began.
      const isCounted = (policy.maxFailed ?? rules?.maxFailed) !== undefined && wereAllBegun;
      yield isCounted
        ? warning('task_failed', problem, 'Check whether that work is missing.', placeOf(role))
        : error('task_failed', problem, fix, placeOf(role));
    }
  },
};

const nameOf = ({ item }: TaskRun, redact: Redact): string[] =>
  item ? [`item ${item.number} (${clip(JSON.stringify(redactedData(item.value, redact)), 60)})`] : [];
