import { expect, test } from '@jest/globals';
import { compileToolLimits } from '../../../../src/policy/tools/compile.ts';
import { ALL, agentOf, compile, policyTools, SETTINGS } from './compile.js';

test.each([
  [{ readOnly: true }, 'read', { 'read-only': 'enforced' }],
  [
    { readOnly: true, allow: ['Bash(git push:*)', 'mcp__my_notes__get_*'] },
    'read git get',
    { 'read-only': 'partial', 'allow-tools': 'enforced' },
  ],
  [{ readOnly: true, allow: ['mcp__*'] }, 'read get delete', { 'read-only': 'enforced', 'allow-tools': 'enforced' }],
  [
    { allow: ['Bash(bash:*)', 'apply_patch', 'web'], deny: ['Bash(rm:*)'] },
    'edit',
    { 'allow-tools': 'enforced', 'deny-tools': 'partial' },
  ],
  [{ readOnly: true, allow: ['bash'] }, 'read git shell', { 'read-only': 'not_enforced', 'allow-tools': 'enforced' }],
  [{ allow: ['mcp__my_notes__get_note'] }, 'get', { 'allow-tools': 'partial' }],
  [{ allow: ['apply_patch', 'spawn_agent', 'web_search'] }, 'edit spawn', { 'allow-tools': 'enforced' }],
  [{ allow: [] }, '', { 'allow-tools': 'partial' }],
  [{ deny: ['Bash(touch:*)'] }, 'read git edit spawn get delete', { 'deny-tools': 'partial' }],
  [{ deny: ['Bash(*)'] }, 'edit spawn get delete', { 'deny-tools': 'enforced' }],
  [{ readOnly: true, deny: ['Bash(cat:*)'] }, '', { 'read-only': 'enforced', 'deny-tools': 'enforced' }],
])('under %j a worker can: %s', (policy, can, statuses) => {
  expect(compile('', policy)).toEqual(expect.objectContaining({ can, statuses, diagnostics: [] }));
});

test('allowing everything says so', () => {
  expect(compile('', { allow: ['*'] }).limits[0].detail).toBe('May use any tool.');
});

test('the agent and the policy both apply', () => {
  expect(compile('tools: Read, Edit, my-notes/*', { readOnly: true, allow: ['Bash(git:*)', '*get*'] }).can).toBe(
    'read get',
  );
});

test('a grant that another key narrows says so', () => {
  const { limits, check } = compile('tools: Read', { readOnly: true, allow: ['Bash(npm test)'] });
  expect(check('Bash', 'npm test').key).toBe('tools');
  expect(limits.at(-1)).toMatchObject({ key: 'allow-tools', detail: expect.stringContaining('also pass "tools"') });
  expect(compile('tools: Read').limits[0].detail).not.toContain('also pass');
});

test('beside an allow rule of either, a denied command cannot hide in an expansion', () => {
  const command = 'for verb in fetch push; do git $verb; done';
  const deny = ['Bash(git push:*)'];
  for (const { check } of [compile('tools: Bash(git:*)', { deny }), compile('', { allow: ['Bash(git:*)'], deny })]) {
    expect(check('Bash', command)).toMatchObject({ key: 'deny-tools', text: expect.stringContaining('could expand') });
    expect(check('Bash', 'git add src/*.ts')).toBeUndefined();
  }
  expect(compile('tools: Bash', { deny }).check('Bash', command)).toBeUndefined();
});

test.each(['*', 'web*', 'webrun'])('denying %j leaves hosted web search on, and says so', (entry) => {
  expect(compile('', { deny: [entry] }).limits).toMatchObject([
    { status: 'partial', detail: expect.stringContaining('Hosted web search') },
  ]);
});

test("plain denied names stay the policy's own matter", () => {
  const denied = (...deny) => compile('', { deny });
  expect(denied('Bash', 'apply_patch', 'mcp__*', '*delete*', '*spawn_agent', 'multi_agent_v1send_input')).toMatchObject(
    {
      toolLimits: undefined,
      statuses: { 'deny-tools': 'enforced' },
      diagnostics: [],
    },
  );
  expect(denied('apply_patch').limits).toMatchObject([
    { status: 'partial', detail: expect.stringContaining('full shell') },
  ]);
});

test.each([
  ['Read', 'through its shell, which it reports as "Bash"'],
  ['Grep', '"Bash"'],
  ['Bsh', 'nearest is "Bash"'],
  ['Bsh(rm:*)', 'nearest is "Bash"'],
  ['exec_command', 'shell commands as "Bash"'],
  ['shell(rm:*)', 'shell commands as "Bash"'],
  ['Write', '"apply_patch"'],
  ['Edit(docs/**)', '"apply_patch"'],
  ['Task', '"*spawn_agent"'],
  ['write_stdin', 'no hook'],
  ['github/*', '"mcp__github__*"'],
  ['Bash, apply_patch', 'an item of its own'],
  ['Bash(echo a', 'bracket'],
  ['Bash(a | b)', 'command'],
  ['frobnicate*', 'not known'],
])('%j can do nothing, and the warning says %s', (entry, words) => {
  const problem = { severity: 'warning', file: 'policy.yml', line: 1, message: expect.stringContaining(words) };
  expect(compile('', { deny: [entry] })).toMatchObject({
    statuses: { 'deny-tools': 'not_enforced' },
    diagnostics: [{ code: 'policy_not_enforced', ...problem }],
  });
  expect(compile('', { allow: [entry] })).toMatchObject({
    can: '',
    limits: [{ detail: expect.stringMatching(/^May use tools that plan/) }],
    diagnostics: [{ code: 'unknown_tool', ...problem }],
  });
});

test.each([
  ['WebSearch', 'no hook'],
  ['tool_search', 'no hook'],
])('denying %j does not hold', (entry, words) => {
  expect(compile('', { deny: [entry] }).diagnostics).toMatchObject([{ message: expect.stringContaining(words) }]);
});

test.each(['send_input', 'spawn_agent', 'apply_patch', 'webrun'])(
  'the policy denies %s as the agent does, under any namespace',
  (name) => {
    const tools = ['multi_agent_v1send_input', 'spawn_agent', 'collaborationspawn_agent', 'apply_patch', 'webrun'];
    for (const { check, diagnostics } of [compile('', { deny: [name] }), compile(`disallowedTools: ${name}`)]) {
      expect(tools.filter((tool) => check(tool))).toEqual(tools.filter((tool) => tool.endsWith(name)));
      expect(diagnostics).toEqual([]);
    }
  },
);

test.each([
  ['mcp__my-notes__get-note', 'get'],
  ['mcp__my.notes__delete*', 'delete'],
  ['mcp__my/notes__*', 'get delete'],
  ['mcp__my_notes', 'get delete'],
])('%s names the same tools in the policy as in an agent', (entry, tools) => {
  const others = ALL.split(' ').filter((each) => !tools.includes(each));
  for (const allowed of [compile('', { allow: [entry] }), compile(`tools: ${entry}`)])
    expect(allowed).toMatchObject({ can: tools, diagnostics: [] });
  for (const denied of [compile('', { deny: [entry] }), compile(`disallowedTools: ${entry}`)])
    expect(denied).toMatchObject({ can: others.join(' '), limits: [{ status: 'enforced' }], diagnostics: [] });
});

test('allowing web search allows the tool that does it', () => {
  expect(compile('', { allow: ['web_search'] }).check('webrun')).toBeUndefined();
});

test('an entry that several roles share is told once, and a role with no agent has limits too', () => {
  const roles = new Map(['a', 'explorer'].map((role) => [role, policyTools({ readOnly: true, deny: ['Read'] })]));
  const { value, diagnostics } = compileToolLimits([agentOf('')], { ...SETTINGS, roles });
  expect(diagnostics).toHaveLength(1);
  expect(value.get('explorer').toolLimits.allow).toHaveLength(1);
});

test.each([
  ['', { readOnly: true }, 'error'],
  ['', { allow: [] }, 'error'],
  ['maxTurns: 3', {}, 'error'],
  ['', { deny: ['Bash(rm:*)'] }, 'warning'],
])('without the hook, %j with %j gives the severity %s', (yaml, policy, severity) => {
  expect(compile(yaml, policy, { hasHook: false })).toMatchObject({
    limits: [{ status: 'not_enforced' }],
    diagnostics: [{ code: 'policy_not_enforced', severity }],
  });
});

test('without the hook, enforce is no error while no agent has a limit', () => {
  expect(compile('tools: *', {}, { hasHook: false }).diagnostics).toEqual([]);
});
