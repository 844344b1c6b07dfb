// What the roles and the workers did, and what that cost.
import { type Dispatch, type RoleDispatch, roleOf, type Spending, type WorkerReport } from '../run-report.ts';
import { amount, dollars, duration, NONE, namesOf, percent } from '../text/figures.ts';
import { clip, count } from '../text/phrases.ts';
import { groupBy, sum, unique } from '../values.ts';
import { endingOf, fellShort } from './failures.ts';
import { costOf, started, tokensOf, total, totalCost, totalTokens, usageNotes } from './spending.ts';
import type { Table } from './table.ts';

const COUNTS = ['spawned', 'fullyCompleted', 'lost', 'denied'] as const;

/** The declared model, what it resolved to and, if that differs, what really ran. */
function modelOf({ declaredModel, resolvedModel, models }: RoleDispatch): string {
  const ranOn = namesOf(models, 3);
  const became = resolvedModel === null ? ranOn : clip(resolvedModel, 60);
  // A record has a list of models as JSON, which the table of models shows whole.
  const declared = declaredModel?.startsWith('[') ? 'a list' : clip(declaredModel ?? 'not declared', 60);
  const expected = became === declared || became === '' ? declared : `${declared} → ${became}`;
  return ranOn === became || ranOn === '' ? expected : `${expected}, but ran on ${ranOn}`;
}

/** The share of the run's cost or, where that is unknown, of its tokens. */
function shareOf(spenders: Spending[], run: Spending): string {
  const measure = run.cost ? costOf : tokensOf;
  const whole = measure(run);
  return whole ? total(spenders, measure, (part) => percent(part / whole)) : NONE;
}

interface RoleRow extends RoleDispatch {
  /** The workers that started, without the refused spawns. */
  workers: WorkerReport[];
}

const isTroubled = ({ spawned, fullyCompleted, lost }: RoleRow): boolean => lost > 0 || fullyCompleted < spawned;

const knownCost = ({ workers }: RoleRow): number => sum(workers.map(({ cost }) => cost ?? 0));

/** Roles with trouble come first, and then the most expensive. The main agent and the total follow them. */
export function dispatchTable(dispatch: Dispatch): Table {
  const { workers, runs, usage } = dispatch;
  const workersByRole = groupBy(workers, roleOf);
  const used = dispatch.roles
    .map((role): RoleRow => ({ ...role, workers: started(workersByRole.get(role.role) ?? []) }))
    .filter((row) => COUNTS.some((key) => row[key] > 0))
    .sort(
      (a, b) =>
        Number(isTroubled(b)) - Number(isTroubled(a)) ||
        knownCost(b) - knownCost(a) ||
        (b.tokens ?? 0) - (a.tokens ?? 0),
    );
  const unused = dispatch.roles.length - used.length;
  const spent = (spenders: Spending[]) => [totalTokens(spenders), totalCost(spenders)];
  const totals = COUNTS.map((key) => amount(sum(used.map((row) => row[key]))));
  const mainModels = namesOf(unique(runs.flatMap(({ models }) => models)), 3);
  const mainTime = total(runs, ({ seconds }) => seconds, duration);
  const mainRow = [
    'main agent',
    mainModels,
    '',
    '',
    '',
    '',
    mainTime,
    ...spent([usage.main]),
    shareOf([usage.main], usage),
  ];
  const numeric = ['Spawned', 'Completed', 'Lost', 'Denied', 'Time', 'Tokens', 'Cost', 'Share'];
  return {
    title: 'Dispatch',
    header: ['Role', 'Model', ...numeric],
    numeric,
    rows: used.map((row) => ({
      tone: isTroubled(row) ? 'doubtful' : undefined,
      cells: [
        clip(row.role, 100),
        modelOf(row),
        ...COUNTS.map((key) => amount(row[key])),
        duration(row.milliseconds === null ? null : row.milliseconds / 1000),
        ...spent(row.workers),
        shareOf(row.workers, usage),
      ],
    })),
    footer: usage.main.tokens
      ? [
          ...(dispatch.byProgram ? [] : [mainRow]),
          ['total', '', ...totals, '', ...spent([usage.main, ...started(workers)]), ''],
        ]
      : [],
    notes: [...usageNotes(dispatch), ...(unused > 0 ? [`${count(unused, 'role')} had no worker.`] : [])],
  };
}

/** Workers with trouble come first, and then the most expensive. */
export function workerTable(workers: WorkerReport[]): Table {
  const numeric = ['Time', 'Tool calls', 'Tokens', 'Cost'];
  return {
    title: 'Each worker',
    header: ['Role', 'Ending', 'Model', ...numeric, 'Thread'],
    numeric,
    rows: started(workers)
      .sort(
        (a, b) =>
          Number(fellShort(b)) - Number(fellShort(a)) ||
          (b.cost ?? 0) - (a.cost ?? 0) ||
          (tokensOf(b) ?? 0) - (tokensOf(a) ?? 0),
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
