// `read-only`, a role's `writes`, `allow-tools`, `deny-tools` and `declared-limits`: what an agent may call and edit.
import { commandOf, SHELL_TOOL } from '../../codex/tool-names.ts';
import { take } from '../../diagnostics.ts';
import { printsDiff } from '../../review/stored-change.ts';
import type { RoleLimit } from '../../role.ts';
import { quote } from '../../text/phrases.ts';
import { unique } from '../../values.ts';
import type { Captured } from '../captured.ts';
import { setByOrg } from '../phrases.ts';
import { type Policy, policiesOf, type RoleRules } from '../policy.ts';
import type { Lines, Rule } from '../rule.ts';
import type { PolicySection } from '../section.ts';
import { checkPaths, checkToolCall } from '../tools/check.ts';
import { compileToolLimits } from '../tools/compile.ts';
import { describeLimits } from '../tools/describe.ts';
import type { PolicyTools } from '../tools/policy-requests.ts';
import { allLimits, hasPaths } from '../tools/tool-limits.ts';

function listIn(section: PolicySection, key: string): PolicyTools['writes'] {
  const place = section.value(key) ? section.place(key) : undefined;
  return place && { value: section.texts(key), place };
}

function askedIn(section: PolicySection): PolicyTools {
  const readOnly = section.flag('read-only') ? section.place('read-only') : undefined;
  const refusesDefault = readOnly && section.isOwn('read-only') && !section.isOwn('writes');
  return {
    readOnly,
    writes: refusesDefault ? undefined : listIn(section, 'writes'),
    allowTools: listIn(section, 'allow-tools'),
    // These add up, so that denying a role one more tool cannot give it another back.
    denyTools: section.allTexts('deny-tools'),
  };
}

export const mainLimitsOf = (whole: Policy): RoleLimit[] =>
  policiesOf(whole).flatMap(({ mainLimits = [], isOrg }) => (isOrg ? mainLimits.map(setByOrg) : mainLimits));

function briefing(rules: RoleRules | undefined, { writes }: Policy, { directory }: Captured): Lines {
  const limits = allLimits(rules);
  return [
    ...describeLimits(limits),
    (writes || hasPaths(limits)) &&
      `Paths start at ${quote(directory)}. Write a patch's paths relative to it, and give each patch a call of its own.`,
  ];
}

export const toolLimits: Rule = {
  keys: {
    'declared-limits': {
      description: 'Whether the hook enforces the tools and limits that the agents declare.',
      enum: ['warn', 'enforce'],
      default: 'enforce',
    },
  },
  roleKeys: {
    'read-only': { description: "Limits the role's workers to reading.", type: 'boolean' },
    writes: {
      description: "Limits the role's workers to reading, and to editing these paths: globs, where ! excludes.",
      type: 'array',
      items: { type: 'string' },
    },
    'allow-tools': {
      description:
        "All that the role's workers may call, or what is added to read-only or writes: Codex's names of tools, and Bash(command:*).",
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
  mainKeys: ['read-only', 'writes', 'allow-tools', 'deny-tools'],

  read({ policy, section, org, roles, main, agents, hasHook, diagnostics }) {
    const asked = new Map([main, ...roles].map((role) => [role.rules.name, askedIn(role.section)]));
    const enforcesDeclared = section.word('declared-limits') !== 'warn' || org?.word('declared-limits') === 'enforce';
    const writes = listIn(section, 'writes')?.value.map(({ value }) => value);
    const settings = { roles: asked, enforcesDeclared, nested: policy.nested, hasHook, writes };
    const compiled = take(diagnostics, compileToolLimits(agents, settings));
    for (const { rules, limits } of [main, ...roles]) {
      const own = compiled.get(rules.name);
      rules.denyTools = unique(asked.get(rules.name)?.denyTools.map(({ value }) => value) ?? []);
      rules.toolLimits = own?.toolLimits;
      if (own?.maxToolCalls !== undefined) {
        rules.maxToolCalls = Math.min(own.maxToolCalls, rules.maxToolCalls ?? Infinity);
      }
      limits.unshift(...(own?.limits ?? []));
    }
    if (main.limits.length > 0) policy.mainLimits = main.limits;
  },

  needsEveryCall: (policy) =>
    Boolean(policy.writes) ||
    [policy.main, ...policy.roles].some((rules) => rules?.toolLimits || rules?.denyTools.length),

  briefMain: (policy, captured) => briefing(policy.main, policy, captured),
  briefWorker: briefing,

  onCall({ payload, policy: { writes }, captured: { directory, change }, rules }) {
    // `covers` tells the worker to run this command, so it need not be in a list of tools. It can still be denied.
    const isBriefed =
      rules?.covers && payload.tool === SHELL_TOOL && printsDiff(commandOf(payload.input) ?? '', change);
    const limits = { ...allLimits(rules), ...(isBriefed && { allow: [] }) };
    const checked =
      checkToolCall(limits, payload.tool, payload.input) ?? checkPaths(limits, { writes, directory }, payload);
    if (checked && 'command' in checked) return { input: { ...payload.input, ...checked } };
    return checked && { reason: 'tool', rule: checked.key, text: checked.text };
  },

  inspect: async ({ policy }) => ({ value: { mainLimits: mainLimitsOf(policy) }, diagnostics: [] }),
};
