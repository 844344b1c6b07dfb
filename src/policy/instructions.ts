// What the hook says to the model.
import type { Call } from '../codex/payloads.ts';
import {
  SPAWN_ARGUMENTS as ARGUMENT,
  CLOSE_TOOL,
  DEFAULT_OPEN_WORKERS,
  exampleSpawn,
  NO_FORK,
  RESUME_TOOL,
} from '../codex/surfaces.ts';
import { SPAWN_TOOL } from '../codex/tool-names.ts';
import { count, quote, quoteAll } from '../text/phrases.ts';
import { capReached, type Denial, type SpawnCounts } from './decide.ts';
import { type LimitKey, neededCompletions } from './limits.ts';
import type { LimitStop } from './meter.ts';
import { type Policy, rulesOf } from './policy.ts';
import { describeLimits } from './tools/describe.ts';

/** Codex lists every role with its description in the spawn tool, so the briefing need not. */
const MOST_NAMES = 50;

const spawnable = (policy: Policy): string[] => [...policy.declared, ...policy.allow];

function reasonFor(denial: Denial, { spawn, tool, caller }: Call, policy: Policy): string {
  const role = quote(spawn?.role ?? '');
  const choices = `Choose one of ${quoteAll(spawnable(policy), MOST_NAMES)}`;
  const reasons: Record<Denial, string> = {
    tool: `The role ${quote(caller ?? '')} may not use ${quote(tool)}. Do without it, or report what you could not do`,
    nested: 'A worker may not spawn. Do the task yourself, or report back what is left',
    resume: `${RESUME_TOOL} would bring the worker back on the wrong model. Spawn a new worker`,
    no_role: `A spawn needs an ${ARGUMENT.role}. ${choices}`,
    undeclared_role: `${role} is not a declared role. ${choices}`,
    model_override: `Leave out ${ARGUMENT.model} and ${ARGUMENT.effort}: the role sets them`,
    effort_override: `Leave out ${ARGUMENT.effort} and ${ARGUMENT.model}: the role sets them`,
    history_fork: 'A worker may not inherit your history. Put all that it needs into the message',
    total_cap: `The cap of ${policy.maxSpawns} spawns is reached. Go on with the workers and results that you have`,
    role_cap: `The cap of ${rulesOf(policy, spawn?.role ?? null)?.maxSpawns} spawns of ${role} is reached`,
  };
  return reasons[denial];
}

/** Ends without a full stop, because Codex adds one. */
export function explainDenial(denial: Denial, call: Call, policy: Policy, spawns: SpawnCounts): string {
  const reason = reasonFor(denial, call, policy);
  const maySpawn = denial !== 'tool' && (call.caller === null || policy.nested);
  const open = maySpawn ? spawnable(policy).filter((role) => !capReached(policy, role, spawns)) : [];
  const role = open.find((each) => each === call.spawn?.role) ?? open[0];
  return role === undefined
    ? reason
    : `${reason}. This call would pass: ${exampleSpawn(call.surface, role, spawns.total + 1)}`;
}

const UNITS: Record<LimitKey, string> = {
  'max-tokens': 'token',
  'max-cost': 'US dollar',
  'max-tool-calls': 'tool call',
  'max-seconds': 'second',
};

const amounts = (limits: Partial<Record<LimitKey, number>>): string =>
  Object.entries(limits)
    .flatMap(([key, max]) => (max === undefined ? [] : count(max, UNITS[key as LimitKey])))
    .join(', ');

/** Ends without a full stop too. */
export function explainLimit({ reason, key, max }: LimitStop, { caller }: Call): string {
  const limit = `${amounts({ [key]: max })} (${key})`;
  const causes = {
    budget: `This run has spent its budget of ${limit}`,
    worker_limit: `You have reached your limit of ${limit}`,
    not_judged: `The limit of ${limit} cannot be judged in this run, for want of a rollout or a price`,
  };
  const advice =
    caller === null
      ? 'Spawn no more workers. Finish now with the results that you have'
      : 'Call no more tools. Answer now with what you have, and say what is left undone';
  return `${causes[reason]}. ${advice}`;
}

const bulleted = (lines: (string | false | undefined)[]): string => lines.filter(Boolean).join('\n- ');

/** Such as `"triager", "reviewer" (3 more)`. */
function workersOf(counts: [role: string, count: number][], word: string): string {
  const shown = counts.slice(0, MOST_NAMES).map(([role, n]) => quote(role) + (n === 1 ? '' : ` (${n} ${word})`));
  return shown.join(', ') + (counts.length > MOST_NAMES ? ` and ${counts.length - MOST_NAMES} more` : '');
}

/** The start of a session does not show its surface, so the model is told how to tell. */
function openWorkersRule({ openWorkers: { v1, v2 } = DEFAULT_OPEN_WORKERS }: Policy): string {
  return (
    `At most ${count(v1, 'worker')} can be open at once${v1 === v2 ? '' : `, or ${v2} if ${SPAWN_TOOL} has ${ARGUMENT.v2Name}`}. ` +
    `If you have ${CLOSE_TOOL}, close each worker once you have its answer: it stays open until then. ` +
    'If Codex refuses a spawn, wait for a worker to finish, then repeat the spawn with the same arguments.'
  );
}

export function briefing(policy: Policy): string {
  const caps = policy.roles.flatMap(({ name, maxSpawns }) =>
    maxSpawns === undefined ? [] : `${maxSpawns} of ${quote(name)}`,
  );
  const budget = amounts({ 'max-tokens': policy.maxTokens, 'max-cost': policy.maxCost });
  const needed = [...neededCompletions(policy)];
  return bulleted([
    `codex-roles enforces a dispatch policy in this run. When you delegate, call ${SPAWN_TOOL} like this:`,
    `Set ${ARGUMENT.role} to one of ${quoteAll(spawnable(policy), MOST_NAMES)}.`,
    `Do not pass ${ARGUMENT.model} or ${ARGUMENT.effort}: each role sets its own.`,
    !policy.forkHistory &&
      'Workers start without your history, so put all that they need into the message. ' +
        `If ${SPAWN_TOOL} has ${ARGUMENT.v2Fork}, set it to "${NO_FORK}". Never set ${ARGUMENT.v1Fork}.`,
    !policy.nested && 'Workers may not spawn workers.',
    `Do not call ${RESUME_TOOL}. Spawn a new worker instead.`,
    `You may spawn at most ${[`${policy.maxSpawns} workers in all`, ...caps.slice(0, MOST_NAMES)].join(', ')}.`,
    openWorkersRule(policy),
    budget && `You and your workers together may use at most ${budget}. Past that, the run fails.`,
    needed.length > 0 &&
      `Before you finish, spawn each of these roles and wait until it has completed: ${workersOf(needed, 'workers')}.`,
  ]);
}

/** Undefined for a role without limits. */
export function workerBriefing(policy: Policy, role: string): string | undefined {
  const rules = rulesOf(policy, role);
  const limits = amounts({
    'max-tool-calls': rules?.maxToolCalls,
    'max-tokens': rules?.maxTokens,
    'max-seconds': rules?.maxSeconds,
  });
  const lines = [
    ...describeLimits(rules?.toolLimits, rules?.denyTools),
    limits && `You may use at most ${limits}. Past that, every tool is denied, and you must answer with what you have.`,
  ].filter(Boolean);
  return lines.length > 0 ? bulleted(['codex-roles enforces limits on your role:', ...lines]) : undefined;
}

export const reminder = (missing: [role: string, count: number][]): string =>
  `codex-roles: these required roles have not completed: ${workersOf(missing, 'more')}. ` +
  `Call ${SPAWN_TOOL} with each as ${ARGUMENT.role}, unless one is still running, and wait for its answer before you finish.`;

export const ANSWER_REQUEST =
  'codex-roles: you ended without an answer, so the agent that spawned you gets nothing. Reply now with your result, or with why you have none.';
