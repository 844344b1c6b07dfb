// What the roles and the workers did, and what that cost.
import type { Dispatch, RoleDispatch, Spending, WorkerReport } from '../dispatch.ts';
import { amount, dollars, duration, NONE, namesOf, percent } from '../text/figures.ts';
import { clip, count } from '../text/phrases.ts';
import { groupBy, sum, unique } from '../values.ts';
import { endingOf, roleOf, toneOf } from './failures.ts';
import { started, tokensOf, total, totalCost, usageNotes } from './spending.ts';
import type { Table } from './table.ts';

const COUNTS = ['spawned', 'completed', 'failed', 'denied'] as const;

/** What was declared, what that became and, where it is something else, what ran. */
function modelOf({ declaredModel, resolvedModel, models }: RoleDispatch): string {
  const ranOn = namesOf(models, 3);
  const became = resolvedModel === null ? ranOn : clip(resolvedModel, 60);
  const declared = clip(declaredModel ?? 'not declared', 60);
  const expected = became === declared || became === '' ? declared : `${declared} → ${became}`;
  return ranOn === became || ranOn === '' ? expected : `${expected}, but ran on ${ranOn}`;
}

/** The share of the run's cost or, where that is unknown, of its tokens. */
function shareOf(spenders: Spending[], run: Spending): string {
  const weigh = run.cost ? ({ cost }: Spending) => cost : tokensOf;
  const whole = weigh(run);
  if (!whole || spenders.length === 0) return NONE;
  return total(spenders.map(weigh), (part) => percent(part / whole));
}

/** Roles with trouble come first, and then the dearest. The main agent and the total follow them. */
export function dispatchTable(dispatch: Dispatch): Table {
  const { workers, runs, usage } = dispatch;
  const rowsByRole = groupBy(workers, roleOf);
  // As in the headline, a lost follow-up is no completion, and a spawn that was started after all is no failure.
  const roles = dispatch.roles.map((role) => {
    const own = rowsByRole.get(role.role) ?? [];
    const failed = own.filter(({ lost, status }) => lost && (status === 'failed' || status === 'refused'));
    return { ...role, completed: started(own).filter(({ lost }) => !lost).length, failed: failed.length };
  });
  const used = roles
    .filter((role) => COUNTS.some((key) => role[key] > 0))
    .map((role) => {
      const own = started(rowsByRole.get(role.role) ?? []);
      const isTroubled = role.failed > 0 || role.completed < role.spawned;
      return { role, own, isTroubled, cost: sum(own.map(({ cost }) => cost ?? 0)) };
    })
    .sort((a, b) => +b.isTroubled - +a.isTroubled || b.cost - a.cost || (b.role.tokens ?? 0) - (a.role.tokens ?? 0));
  const spent = (spenders: Spending[]) => [total(spenders.map(tokensOf), amount), totalCost(spenders)];
  const totals = COUNTS.map((key) => amount(sum(roles.map((role) => role[key]))));
  const unused = roles.length - used.length;
  const mainModels = namesOf(unique(runs.flatMap(({ models }) => models)), 3);
  const mainTime = total(
    runs.map(({ seconds }) => seconds),
    duration,
  );
  const numeric = ['Spawned', 'Completed', 'Failed', 'Denied', 'Time', 'Tokens', 'Cost', 'Share'];
  return {
    title: 'Dispatch',
    header: ['Role', 'Model', ...numeric],
    numeric,
    rows: used.map(({ role, own, isTroubled }) => ({
      tone: isTroubled ? 'doubtful' : undefined,
      cells: [
        clip(role.role, 100),
        modelOf(role),
        ...COUNTS.map((key) => amount(role[key])),
        duration(role.milliseconds === null ? null : role.milliseconds / 1000),
        own.length > 0 ? total(own.map(tokensOf), amount) : amount(role.tokens),
        totalCost(own),
        shareOf(own, usage),
      ],
    })),
    footer: usage.main.tokens
      ? [
          ['main agent', mainModels, '', '', '', '', mainTime, ...spent([usage.main]), shareOf([usage.main], usage)],
          ['total', '', ...totals, '', ...spent([usage.main, ...started(workers)]), ''],
        ]
      : [],
    notes: [...usageNotes(dispatch), ...(unused > 0 ? [`${count(unused, 'role')} had no worker.`] : [])],
  };
}

/** Those that fell short come first, and then the dearest. */
export function workerTable(workers: WorkerReport[]): Table {
  const fellShort = (worker: WorkerReport) => Number(toneOf(worker) !== 'good');
  const numeric = ['Time', 'Tool calls', 'Tokens', 'Cost'];
  return {
    title: 'Each worker',
    header: ['Role', 'Ending', 'Model', ...numeric, 'Thread'],
    numeric,
    rows: started(workers)
      .sort(
        (a, b) =>
          fellShort(b) - fellShort(a) || (b.cost ?? 0) - (a.cost ?? 0) || (tokensOf(b) ?? 0) - (tokensOf(a) ?? 0),
      )
      .map((worker) => ({
        cells: [
          clip(roleOf(worker), 100),
          endingOf(worker),
          clip([worker.model ?? NONE, worker.effort].filter(Boolean).join(', '), 100),
          duration(worker.seconds),
          amount(worker.toolCalls),
          amount(tokensOf(worker)),
          dollars(worker.cost),
          clip(worker.id ?? NONE, 100),
        ],
      })),
  };
}

export const denialTable = ({ denials }: Dispatch): Table => ({
  title: 'Denials',
  header: ['Reason', 'Calls', 'Roles'],
  numeric: ['Calls'],
  rows: denials.map(({ reason, count: calls, roles }) => ({
    cells: [clip(reason, 200), amount(calls), namesOf(roles, 10) || NONE],
  })),
});
