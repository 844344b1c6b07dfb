// The run's `max-seconds`: how long each run may take, by the clock.
import { error } from '../../diagnostics.ts';
import { count, sentences } from '../../text/phrases.ts';
import { exceededDeadline, isMainAgentToolCall } from '../over-limit.ts';
import { adviceOverLimit, amountOf, CALLS_WERE_DENIED, finishNow, nameRun } from '../phrases.ts';
import { attributionOf } from '../policy.ts';
import type { Rule } from '../rule.ts';

const KEY = 'max-seconds';

export const deadline: Rule = {
  keys: {
    [KEY]: {
      description: 'The most seconds of one Codex run, by the clock.',
      $comment: 'a number of seconds above 0, such as 900, without quotes or a unit',
      type: 'number',
      exclusiveMinimum: 0,
    },
  },

  read({ policy, section }) {
    policy.maxSeconds = section.number(KEY);
  },

  *check({ policy, section }) {
    if (policy.maxSeconds === undefined || policy.declared.length > 0) return;
    const problem = 'The policy sets a deadline, but no agent is declared, so nothing would enforce it.';
    yield error('limit_not_judged', problem, 'Declare an agent, or take max-seconds out.', section.place(KEY));
  },

  needsEveryCall: ({ maxSeconds }) => maxSeconds !== undefined,

  briefMain: ({ maxSeconds }) => [
    maxSeconds !== undefined &&
      `You and your workers must finish within ${count(maxSeconds, 'second')}. Past that, the run fails.`,
  ],

  onCall({ policy, call, run }) {
    if (policy.maxSeconds === undefined || isMainAgentToolCall(call)) return undefined;
    const passed = exceededDeadline(policy, run(), Date.now());
    if (!passed) return undefined;
    const text = `This run is past its deadline of ${amountOf(passed)}. ${finishNow(call.caller)}`;
    return { reason: 'deadline', limit: KEY, text };
  },

  *find({ policy, activity: { runs, hardStops } }) {
    if (policy.maxSeconds === undefined) return;
    const isOurs = ({ limit, by }: { limit?: string; by?: string }) => limit === KEY && by === attributionOf(policy);
    const stop = hardStops.find(isOurs);
    if (stop?.whileIdle) {
      const problem = `${KEY} of ${policy.maxSeconds} was exceeded by the command, while no Codex was running.`;
      yield error('deadline_exceeded', problem, `Move its slow part to a step of its own, or raise ${KEY}.`);
    }
    for (const run of runs) {
      const used = exceededDeadline(policy, run, run.endedAt)?.used;
      // A run that hangs records nothing after its deadline. Only the last run can have been stopped that way.
      const hung = run === runs.at(-1) && run.ending.how !== 'ended' && !stop?.whileIdle && run.hardStops.some(isOurs);
      if (used === undefined && !hung) continue;
      const wasDenied = run.denied.some((call) => isOurs(call) && call.reason !== 'worker_limit');
      const problem = sentences(
        `${KEY} of ${policy.maxSeconds} was exceeded by ${nameRun(run, runs)}.`,
        used !== undefined && `It took ${count(Math.ceil(used * 10) / 10, 'second')}.`,
        wasDenied && CALLS_WERE_DENIED,
      );
      yield error('deadline_exceeded', problem, adviceOverLimit(KEY));
    }
  },
};
