// Why a `run` could not pass, as far as that is known before its first request.

import { type Diagnostic, error } from '../diagnostics.ts';
import type { Staged } from '../home/manifest.ts';
import type { ReportRole } from '../outcome.ts';
import { foundInEachPolicy } from '../policy/apply.ts';
import { rolesWithWork } from '../policy/dispatched.ts';
import { exceededBudgets } from '../policy/over-limit.ts';
import { amountOf } from '../policy/phrases.ts';
import { type Policy, rulesOf } from '../policy/policy.ts';
import { readingRules } from '../policy/reading-rules.ts';
import { responseAccount, totalOf } from '../run/account.ts';
import type { Account } from '../run/run.ts';
import { count, quote } from '../text/phrases.ts';
import { groupBy, unique } from '../values.ts';
import type { WordedTask } from './tasks.ts';

/** Text has about four bytes to a token. Five gives a low estimate, so no run that could pass is refused. */
const BYTES_OF_A_TOKEN = 5;

/** Such a policy would pass every change without a look at it. */
export function givesNoTasks(whole: Policy): Diagnostic[] {
  if (rolesWithWork(whole).length > 0) return [];
  const fix = 'Give a role "covers" or "for-each", or list it under "require".';
  return [error('invalid_policy', 'The policy gives no role anything to do, so run would check nothing.', fix)];
}

export function refusalsOf(tasks: WordedTask[], { policy, roles, pricing }: Staged): Diagnostic[] {
  const models = new Map(roles.map(({ name, model }) => [name, model]));
  const { prices } = readingRules(policy, pricing);
  const toSend = tasks.filter(({ reused }) => !reused);
  const text = totalOf(
    toSend.map(({ role, text }) => {
      const input = Math.floor(Buffer.byteLength(text) / BYTES_OF_A_TOKEN);
      return responseAccount(
        prices,
        models.get(role) ?? '',
        { input, cached: 0, cacheWrite: 0, output: 0 },
        Date.now(),
      );
    }),
  );
  return [
    ...withoutModel(unique(toSend.map(({ role }) => role)), roles),
    ...foundInEachPolicy(policy, (each) => [...pastCounts(each, tasks), ...pastBudgets(each, text)]),
  ];
}

export const withoutModel = (working: string[], roles: ReportRole[]): Diagnostic[] =>
  working.flatMap((role) => {
    const declared = roles.find(({ name }) => name === role);
    if (declared?.model) return [];
    const problem = `The role ${quote(role)} has no model, and under run there is no main agent to take one from.`;
    if (!declared) return error('model_unavailable', problem, 'Declare an agent of that name.');
    const fix = "Give it a model, or set the model input, or set model in Codex's config.toml.";
    return error('model_unavailable', problem, fix, { file: declared.source, line: declared.line });
  });

function* pastCounts(policy: Policy, tasks: WordedTask[]): Generator<Diagnostic> {
  const tooMany = (whose: string, amount: number, cap: number) =>
    error(
      'cap_exceeded',
      `${whose} has ${count(amount, 'task')}, and max-spawns is ${cap}, so nothing was sent.`,
      `Raise max-spawns past ${amount}: each new try of a lost task counts too.`,
    );
  const spawnsFor = (some: WordedTask[]) => some.filter(({ reused }) => !reused).length;
  if (spawnsFor(tasks) > policy.maxSpawns) yield tooMany('The run', spawnsFor(tasks), policy.maxSpawns);
  for (const [role, own] of groupBy(tasks, (task) => task.role)) {
    const { length } = own;
    const { maxSpawns = Infinity, minCompleted = 0 } = rulesOf(policy, role) ?? {};
    if (spawnsFor(own) > maxSpawns) yield tooMany(quote(role), spawnsFor(own), maxSpawns);
    if (length < minCompleted) {
      const problem = `${quote(role)} has ${count(length, 'task')}, and min-completed is ${minCompleted}, so nothing was sent.`;
      yield error('too_few_completed', problem, 'Take min-completed out: run makes sure that every task is done.');
    }
  }
}

function* pastBudgets(policy: Policy, text: Account): Generator<Diagnostic> {
  for (const passed of exceededBudgets(policy, text)) {
    const problem = `The text of the tasks alone would pass the budget of ${amountOf(passed)}, so nothing was sent.`;
    yield error('budget_exceeded', problem, `Raise ${passed.key}, or give the roles less to do.`);
  }
}
