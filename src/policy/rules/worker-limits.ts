// A role's `max-tokens`, `max-tool-calls` and `max-seconds`: what each of its workers may use.
import { warning } from '../../diagnostics.ts';
import type { RoleLimit } from '../../role.ts';
import { totalOf } from '../../run/account.ts';
import type { Worker } from '../../run/run.ts';
import { quote } from '../../text/phrases.ts';
import { groupBy } from '../../values.ts';
import { exceededWorkerLimits, type HitLimit, limitsHit } from '../over-limit.ts';
import {
  amountOf,
  amounts,
  finishNow,
  GAPS,
  nameWorkers,
  notJudged,
  uncountableDenial,
  usageIncomplete,
} from '../phrases.ts';
import { attributionOf, hasWorkerLimit, type RoleRules, rulesOf } from '../policy.ts';
import type { FinishedRun, Rule } from '../rule.ts';

const limitsOf = (rules: RoleRules) => ({
  'max-tool-calls': rules.maxToolCalls,
  'max-tokens': rules.maxTokens,
  'max-seconds': rules.maxSeconds,
});

function statusOf(key: string, max: number | undefined, hasHook: boolean, gap?: string): RoleLimit[] {
  if (max === undefined) return [];
  if (!hasHook)
    return [{ key, status: 'not_enforced', detail: `The hook is off. verify reports a worker past ${max}.` }];
  const detail = `Past ${max}, a worker is denied further tools.`;
  return [gap ? { key, status: 'partial', detail: `${detail} ${gap}` } : { key, status: 'enforced', detail }];
}

export const workerLimits: Rule = {
  roleKeys: {
    'max-tokens': {
      description: 'The input and output tokens after which a worker is denied further tools.',
      $comment: 'a whole number above 0, such as 200000, without quotes or separators',
      type: 'integer',
      minimum: 1,
    },
    'max-tool-calls': {
      description: 'The tool calls after which a worker is denied further tools.',
      type: 'integer',
      minimum: 0,
    },
    'max-seconds': {
      description: 'The seconds after which a worker is denied further tools.',
      $comment: 'a number of seconds above 0, such as 300, without quotes or a unit',
      type: 'number',
      exclusiveMinimum: 0,
    },
  },

  read({ roles, hasHook }) {
    for (const { rules, section, limits } of roles) {
      rules.maxTokens = section.number('max-tokens');
      rules.maxToolCalls = section.number('max-tool-calls');
      rules.maxSeconds = section.number('max-seconds');
      limits.push(
        ...statusOf('max-tool-calls', rules.maxToolCalls, hasHook),
        ...statusOf('max-tokens', rules.maxTokens, hasHook, 'A response that is under way cannot be stopped.'),
        ...statusOf(
          'max-seconds',
          rules.maxSeconds,
          hasHook,
          'A response or a command that is under way cannot be stopped.',
        ),
      );
    }
  },

  needsEveryCall: ({ roles }) => roles.some(hasWorkerLimit),

  briefWorker(rules) {
    const most = amounts(limitsOf(rules));
    return [
      most && `You may use at most ${most}. Past that, every tool is denied, and you must answer with what you have.`,
    ];
  },

  onCall({ policy, payload, call, rules, run }) {
    const isLimited = call.caller !== null && hasWorkerLimit(rules);
    const [passed] = isLimited ? exceededWorkerLimits(rules, run().usedBy(payload.thread)) : [];
    if (passed) {
      const text = `You have reached your limit of ${amountOf(passed)}. ${finishNow(call.caller)}`;
      return { reason: 'worker_limit', limit: passed.key, text };
    }
    const max = rules?.maxTokens ?? rulesOf(policy, call.spawn?.role ?? null)?.maxTokens;
    return max === undefined || run().hasRollouts
      ? undefined
      : uncountableDenial({ key: 'max-tokens', max }, call.caller);
  },

  *find(finished) {
    const { policy, activity } = finished;
    const hits = limitsHit(activity, policy);
    const hitOf = (worker: Worker, key: string) =>
      hits.get(worker)?.find((hit) => hit.key === key && !hit.isBudget && hit.by === attributionOf(policy));
    for (const [role, workers] of groupBy(activity.workers, (worker) => worker.role)) {
      const rules = rulesOf(policy, role);
      if (rules) yield* diagnosticsOf(rules, workers, hitOf, finished);
    }
  },
};

function* diagnosticsOf(
  rules: RoleRules,
  workers: Worker[],
  hitOf: (worker: Worker, key: string) => HitLimit | undefined,
  { placeOf, hasHook }: FinishedRun,
) {
  const place = placeOf(rules.name);
  const whom = (some: Worker[]) => `${nameWorkers(some)} of ${quote(rules.name)}`;
  for (const [key, max] of Object.entries(limitsOf(rules))) {
    const limited = workers.filter((worker) => hitOf(worker, key));
    if (limited.length === 0) continue;
    const cut = limited.filter((worker) => hitOf(worker, key)?.cutShort).length;
    const problem = `${whom(limited)} went past ${key} of ${max}. ${consequence(cut, limited.length, hasHook)}`;
    yield warning('worker_limited', problem, `If the task needs more, raise ${key}.`, place);
  }
  // Calls and seconds need no usage: the rollouts show them, or else the hook counts them.
  const unsure = rules.maxTokens === undefined ? [] : workers.filter((worker) => !hitOf(worker, 'max-tokens'));
  for (const [gap, some] of groupBy(unsure, (worker) => worker.account.gap)) {
    const short = some.filter(({ account }) => account.dropped > 0);
    const { dropped } = totalOf(short.map(({ account }) => account));
    if (gap) yield notJudged('max-tokens', whom(some), GAPS[gap], place);
    else if (dropped > 0) yield usageIncomplete('max-tokens', whom(short), dropped, place);
  }
}

function consequence(cut: number, all: number, hasHook: boolean): string {
  if (cut > 0) return `The hook denied further tools${cut < all ? ` to ${cut} of them` : ''}, so work may be missing.`;
  return hasHook ? 'There was no further call for the hook to deny.' : 'Turn the hook on to cut such a worker short.';
}
