// A role's `max-tokens`, `max-tool-calls` and `max-seconds`: what each of its workers may use.
import type { RoleLimit } from '../../role.ts';
import { amounts } from '../phrases.ts';
import { hasWorkerLimit } from '../policy.ts';
import type { Rule } from '../rule.ts';

declare module '../policy.ts' {
  interface RoleRules {
    maxTokens?: number;
    maxToolCalls?: number;
    maxSeconds?: number;
  }
}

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
    for (const { rules, written, limits } of roles) {
      rules.maxTokens = written.number('max-tokens');
      rules.maxToolCalls = written.number('max-tool-calls');
      rules.maxSeconds = written.number('max-seconds');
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

  briefWorker({ maxToolCalls, maxTokens, maxSeconds }) {
    const most = amounts({ 'max-tool-calls': maxToolCalls, 'max-tokens': maxTokens, 'max-seconds': maxSeconds });
    return [
      most && `You may use at most ${most}. Past that, every tool is denied, and you must answer with what you have.`,
    ];
  },
};
