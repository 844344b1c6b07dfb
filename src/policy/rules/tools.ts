// `read-only`, `allow-tools`, `deny-tools` and `declared-limits`: what a role's workers may call.
import { take } from '../../diagnostics.ts';
import { quote } from '../../text/phrases.ts';
import { matchesWildcard } from '../../text/wildcard.ts';
import { asText, unique } from '../../values.ts';
import type { Rule } from '../rule.ts';
import { compileToolLimits } from '../tools/compile.ts';
import { describeLimits } from '../tools/describe.ts';
import { judgeToolCall } from '../tools/judge.ts';
import type { PolicyTools } from '../tools/policy-requests.ts';
import type { ToolLimits } from '../tools/tool-limits.ts';
import type { Written } from '../written.ts';

declare module '../policy.ts' {
  interface RoleRules {
    denyTools: string[];
    /** From `read-only`, `allow-tools`, the commands of `deny-tools`, and what the agent declares. */
    toolLimits?: ToolLimits;
  }
}

function askedIn(written: Written): PolicyTools {
  const place = written.value('allow-tools') ? written.place('allow-tools') : undefined;
  return {
    readOnly: written.flag('read-only') ? written.place('read-only') : undefined,
    allowTools: place && { value: written.texts('allow-tools'), place },
    // These add up, so that denying a role one more tool cannot give it another back.
    denyTools: written.allTexts('deny-tools'),
  };
}

export const tools: Rule = {
  keys: {
    'declared-limits': {
      description: 'Whether the hook enforces the tools and limits that the agents declare.',
      enum: ['warn', 'enforce'],
      default: 'warn',
    },
  },
  roleKeys: {
    'read-only': { description: "Leaves the role's workers only what reads.", type: 'boolean' },
    'allow-tools': {
      description:
        "All that the role's workers may call, or what is added to read-only: Codex's names of tools, and Bash(command:*).",
      type: 'array',
      items: { type: 'string' },
    },
    'deny-tools': {
      description:
        "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.",
      type: ['array', 'null'],
      items: { type: 'string' },
    },
  },

  read({ policy, written, roles, agents, hasHook, diagnostics }) {
    const asked = new Map(roles.map((role) => [role.rules.name, askedIn(role.written)]));
    const enforcesDeclared = asText(written.value('declared-limits'))?.toLowerCase() === 'enforce';
    const settings = { roles: asked, enforcesDeclared, nested: policy.nested, hasHook };
    const compiled = take(diagnostics, compileToolLimits(agents, settings));
    for (const { rules, limits } of roles) {
      const own = compiled.get(rules.name);
      rules.denyTools = unique(asked.get(rules.name)?.denyTools.map(({ value }) => value) ?? []);
      rules.toolLimits = own?.toolLimits;
      if (own?.maxToolCalls !== undefined)
        rules.maxToolCalls = Math.min(own.maxToolCalls, rules.maxToolCalls ?? Infinity);
      limits.unshift(...(own?.limits ?? []));
    }
  },

  needsEveryCall: ({ roles }) => roles.some(({ denyTools, toolLimits }) => denyTools.length > 0 || toolLimits),

  briefWorker: ({ toolLimits, denyTools }) => describeLimits(toolLimits, denyTools),

  onCall({ payload: { tool, input }, rules }) {
    const denial = rules?.toolLimits && judgeToolCall(rules.toolLimits, tool, input);
    if (denial) return { reason: 'tool', rule: denial.key, text: denial.text };
    if (!rules?.denyTools.some((pattern) => matchesWildcard(pattern, tool))) return undefined;
    const text = `The role ${quote(rules.name)} may not use ${quote(tool)}. Do without it, or report what you could not do`;
    return { reason: 'tool', text };
  },
};
