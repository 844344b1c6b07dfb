// The limits of one role, from its frontmatter and its part of the policy.

import { checkToolCall } from '../../../../src/policy/tools/check.ts';
import { compileToolLimits } from '../../../../src/policy/tools/compile.ts';
import { allLimits } from '../../../../src/policy/tools/tool-limits.ts';
import { readText } from '../../agents/read.js';

const placed = (entries) => entries.map((value, index) => ({ value, place: { file: 'policy.yml', line: index + 1 } }));

export const policyTools = ({ readOnly, writes, allow, deny = [] } = {}) => ({
  readOnly: readOnly ? { file: 'policy.yml', line: 1 } : undefined,
  writes: writes && { value: placed(writes), place: { file: 'policy.yml', line: 1 } },
  allowTools: allow && { value: placed(allow), place: { file: 'policy.yml', line: 1 } },
  denyTools: placed(deny),
});

export const agentOf = (yaml, name = 'a') => readText(`---\ndescription: d\n${yaml}\n---\nWork.`, `${name}.md`).agent;

export const SETTINGS = { roles: new Map(), enforcesDeclared: true, nested: false, hasHook: true };

export function compile(yaml, policy, settings) {
  const roles = new Map([['a', policyTools(policy)]]);
  const { value, diagnostics } = compileToolLimits([agentOf(yaml)], { ...SETTINGS, roles, ...settings });
  const role = value.get('a');
  // As the hook gets it.
  const stored = allLimits(JSON.parse(JSON.stringify({ ...role, denyTools: policy?.deny })));
  const check = (tool, command) => checkToolCall(stored, tool, { command });
  const statuses = Object.fromEntries(role.limits.map(({ key, status }) => [key, status]));
  return { ...role, diagnostics, statuses, check, can: abilitiesUnder(check) };
}

const PROBES = {
  read: ['Bash', 'cat a.txt'],
  git: ['Bash', 'git push origin'],
  shell: ['Bash', 'touch a.txt'],
  edit: ['apply_patch', '*** Begin Patch'],
  spawn: ['collaborationspawn_agent'],
  get: ['mcp__my_notes__get_note'],
  delete: ['mcp__my_notes__delete_note'],
};

export const ALL = Object.keys(PROBES).join(' ');

const abilitiesUnder = (check) =>
  Object.keys(PROBES)
    .filter((name) => !check(...PROBES[name]))
    .join(' ');
