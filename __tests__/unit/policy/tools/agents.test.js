import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { compileToolLimits, limitsOn } from '../../../../src/policy/tools/compile.ts';
import { describeLimits } from '../../../../src/policy/tools/describe.ts';
import { allLimits } from '../../../../src/policy/tools/tool-limits.ts';
import { ALL, agentOf, compile, SETTINGS } from './compile.js';

test.each([
  ['tools: Read, Grep, Glob', 'read'],
  ['tools: read grep', 'read'],
  ['tools: "[Read, \'Edit\']"', 'read edit'],
  ['tools:\n  - Read, Grep\n  - WRITE', 'read edit'],
  ['tools: Read, Bash', 'read git shell'],
  ['tools: Bash(git push:*), Bash(echo a, b)', 'git'],
  ['tools: Read Bash(git push *)', 'read git'],
  ['tools: ["shell(git:*)"]', 'git'],
  ['tools: ["Bash(*)"]', 'read git shell'],
  ['tools: Task(reviewer, tester)', 'spawn'],
  ["tools: ['search/codebase', 'edit/editFiles', 'vscode/runCommand', 'problems']", 'read edit'],
  ["tools: ['execute/*', 'agent']", 'read git shell spawn'],
  ["tools: ['execute/runTests', 'execute/getTerminalOutput', 'edit/createDirectory', 'execute/other']", ''],
  ['tools: [read_file, run_terminal_cmd]', 'read git shell'],
  ['tools: [my-notes/*]', 'get delete'],
  ['tools: [my-notes/get-note]', 'get'],
  ['tools: mcp__my-notes', 'get delete'],
  ['tools: mcp__my-notes__get_*', 'get'],
  ['tools: my-notes\nmcp-servers: {my-notes: {}}', 'get delete'],
  ['tools: my-notes, Bsh, constructor', ''],
  ['tools: *', ALL],
  ['tools: [Read, "*"]', ALL],
  ['tools:', ALL],
  ['tools: []', ''],
  ['tools: none', ''],
  ['tools:\n  edit:\n  bash: ["git push"]\n  my-notes: {allowed: [get_note]}', 'read git edit get'],
  ['tools:\n  bash: [":*"]', 'read git shell'],
  ['tools:\n  bash: true', 'read git shell'],
  ['tools:\n  bash:\n  edit: false', 'read'],
  ['tools: {write: false, bash: false}', 'read spawn get delete'],
  ['tools: {"*": false, edit: true}', 'edit'],
  ['tools: {read: allow, edit: deny, bash: ask}', 'read'],
  ['tools: {read: true, bash: false}', 'read'],
  ['tools: {"*": true, bash: false}', 'read edit spawn get delete'],
  ['tools: {edit: true, write: false}', 'read'],
  ['tools: {my-notes/*: , my-notes/delete_note: false}', 'read get'],
  ['tools: {edit: {"*": deny, "src/**": allow}}', 'read'],
  ['tools: {my-notes/*: {denied: [delete_note]}}', 'read'],
  ['tools: {my-notes/get_note: [a]}', 'read'],
  ['tools: [powershell]', 'read git shell'],
  ['tools: ["run_shell_command(git)"]', 'git'],
  ['excludeTools: ["run_shell_command(touch)"]', 'read git edit spawn get delete'],
  ['tools: {edit: 0, bash: disabled, task: never, my-notes/*: {enabled: false}}', 'read'],
  ['tools: {edit: [], bash: [ls]}', 'read'],
  ['tools: {edit: maybe}', 'read'],
  ['tools: {edit: not allowed}', 'read'],
  ['tools: {"*": read only}', 'read'],
  ['tools: {"*": [Read]}', 'read'],
  ['tools: {my-notes/*: [get_note]}', 'read get'],
  ['tools: {mcp__my-notes: {allowed: [get_note]}}', 'read get'],
  ['tools: {my-notes: [get_note]}\nmcpServers: [my-notes]', 'read get'],
  ['tools: {my-notes/*: only to read}', 'read'],
  ['tools: {write: [docs]}', 'read edit'],
  ['tools: {edit: "docs/**", my-notes/*: "*"}', 'read edit get delete'],
  ['allowed-tools: Read', 'read'],
  ['disallowedTools: Write, Edit', 'read git shell spawn get delete'],
  ['disallowedTools: Bash, Grep', 'read edit spawn get delete'],
  ['disallowedTools: Bash, Read, Task', 'edit get delete'],
  ['disallowedTools: NotebookEdit, Read(.env)', ALL],
  ['disallowedTools: ["Bash(git push:*)", "mcp__my-notes__delete*"]', 'read shell edit spawn get'],
  ['disallowedTools: ["*"]', ''],
  ['tools: Read, Edit\ndisallowedTools: Edit', 'read'],
  ['readonly: true', 'read'],
  ['tools: Read, Write, Bash\npermissionMode: plan', 'read'],
  ['sandbox_mode: read-only', 'read'],
  ['permissionMode: acceptEdits', ALL],
])('under %j a worker can: %s', (yaml, abilities) => {
  expect(compile(yaml, {}, { nested: true }).can).toBe(abilities);
  expect(compile(yaml, {}, { enforcesDeclared: false }).toolLimits).toBeUndefined();
});

test.each([
  ['tools: *', 'enforced', 'every tool'],
  ['tools: Read, WebSearch, TodoWrite', 'enforced', 'reading commands'],
  ['tools: Read, Edit, Bash, web, runTests', 'enforced', 'any shell command'],
  ['tools: Read', 'partial', 'web search'],
  ['tools: Read, Bash, WebSearch', 'partial', 'full shell can still write'],
  ['tools: Read, WebSearch, frobnicate', 'partial', '"frobnicate"'],
  ['tools: Read, WebSearch, runTests', 'partial', '"runTests"'],
  ['tools: Edit(docs/**), WebSearch', 'enforced', 'the paths "docs/**" alone'],
  ['tools: Edit(docs/**), Bash, WebSearch', 'partial', 'full shell can still write files anywhere'],
  ['tools: Read(docs/**), WebSearch', 'partial', '"Read(docs/**)"'],
  ['tools: {bash: false}', 'enforced', 'Every other tool stays on'],
  ['disallowedTools: Edit(docs/**), Bash', 'enforced', 'the path "docs/**"'],
  ['tools: Bash(a && b), WebSearch', 'partial', 'No command can match'],
  ['tools: Read, WebSearch, Bash(sed:*)', 'partial', 'allowed command can still write'],
  ['tools: {web-search: , allow: [Edit]}', 'partial', 'nothing is granted for: "allow'],
  ['tools: {web-search: , edit: [docs]}', 'enforced', 'the paths "docs" alone'],
  ['tools: {web-search: , my-notes/get_note: [a]}', 'partial', 'nothing is granted for: "my-notes/get_note'],
  ['tools: {web-search: , edit: maybe}', 'partial', '"edit: maybe"'],
  [
    'tools: {web-search: , github: {read-only: true, toolsets: [a]}}',
    'partial',
    '"github.read-only", "github.toolsets"',
  ],
  ['disallowedTools: Bash(touch:*, mkdir:*)', 'not_enforced', 'No command can match'],
  ['disallowedTools: webrun', 'partial', 'Denied: the tool "webrun"'],
  ['disallowedTools: Write', 'partial', 'full shell can still write'],
  ['disallowedTools: Write, Bash', 'enforced', 'reading commands'],
  ['disallowedTools: Bash(rm:*)', 'partial', 'interpreter'],
  ['disallowedTools: WebSearch', 'partial', 'web search'],
  ['disallowedTools: Read', 'not_enforced', 'through its shell'],
  ['readonly: true', 'enforced', 'reading commands'],
  ['readonly: sometimes', 'not_enforced', 'neither true nor false'],
  ['maxTurns: 7', 'partial', '7 tool calls'],
  ['maxTurns: many', 'not_enforced', 'whole number'],
  ['permissionMode: dontAsk', 'not_enforced', '"plan"'],
  ['hooks: [a]', 'not_enforced', 'Neither'],
  ['infer: false', 'not_enforced', 'Neither'],
])('%j is %s', (yaml, status, words) => {
  const { limits, diagnostics } = compile(yaml);
  expect(limitsOn('gpt-5.5', limits)).toEqual([
    { key: yaml.split(':')[0], status, detail: expect.stringContaining(words) },
  ]);
  expect(diagnostics.some(({ code }) => code === 'restriction_not_applied')).toBe(status === 'not_enforced');
});

test('maxTurns becomes a cap on tool calls, only when it is enforced', () => {
  expect(compile('maxTurns: 7\nmax-steps: 9')).toMatchObject({ maxToolCalls: 7, toolLimits: undefined });
  expect(compile('maxTurns: 7', {}, { enforcesDeclared: false }).maxToolCalls).toBeUndefined();
});

test('a key is weighed with the other limits of its role', () => {
  expect(compile('disallowedTools: Write', { readOnly: true }).statuses.disallowedTools).toBe('enforced');
  const nested = (yaml) => compile(yaml, {}, { nested: true }).limits[0];
  expect(nested('readonly: true').status).toBe('enforced');
  for (const yaml of ['disallowedTools: Write, Bash', 'tools: Read, WebSearch, Task']) {
    expect(nested(yaml)).toMatchObject({ status: 'partial', detail: expect.stringContaining('nested: true') });
  }
});

test('a worker with no tools can still plan, wait and report, and cannot hand work on', () => {
  const { check } = compile('tools: []');
  const denied = (tools) => tools.split(' ').filter((tool) => check(tool));
  expect(denied('update_plan get_goal clocksleep multi_agent_v1wait_agent collaborationsend_message')).toEqual([]);
  const others =
    'spawn_agent agentsspawn_agent multi_agent_v1send_input collaborationfollowup_task mcp__chat__send_message view_image read_mcp_resource request_permissions';
  expect(denied(others)).toEqual(others.split(' '));
});

test('Task lets a worker hand work on only under nested', () => {
  const steers = (nested) => !compile('tools: Read, Task', {}, { nested }).check('collaborationfollowup_task');
  expect([steers(false), steers(true)]).toEqual([false, true]);
});

test('the shell command that edits goes with the tool that edits', () => {
  const patch = "cd src && apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: a\n+$(b)\n*** End Patch\nEOF";
  const may = (...args) => !compile(...args).check('Bash', patch);
  expect([may('tools: Edit'), may('disallowedTools: Bash'), may('', { allow: ['apply_patch'] })]).toEqual([
    true,
    true,
    true,
  ]);
  expect([may('tools: Read'), may('disallowedTools: Edit'), may('', { deny: ['apply_patch'] })]).toEqual([
    false,
    false,
    false,
  ]);
});

test("the policy's denial of the edit tool beats the agent's grant, also as a command", () => {
  expect(compile('tools: Edit', { deny: ['apply_patch'] }).check('Bash', 'apply_patch')).toBeDefined();
});

test('a denial and the briefing name what would pass', () => {
  const { check, toolLimits } = compile('tools: Read, Bash(npm test), github/get_*');
  const briefing = describeLimits(allLimits({ toolLimits, denyTools: ['view_image'] })).join(' ');
  for (const text of [check('apply_patch').text, briefing]) {
    expect(text).toMatch(/reading commands.*"npm test".*"mcp__github__get_\*".*\brg\b/s);
  }
  expect(briefing).toContain('may not use: the tool "view_image"');
  expect(check('Bash', 'ls; touch x')).toEqual({
    key: 'tools',
    text: expect.stringMatching(/touch x.*npm test.*[^.]$/s),
  });
  expect(check('Bash', ['touch', 'x']).text).toContain('no command');
  expect(describeLimits(allLimits(undefined))).toEqual([]);
});

const TEAM = [agentOf('tools: Read, frob\nhooks: [x]', 'a'), agentOf('tools: [frob, nicate]\nmaxTurns: 3', 'b')];

test('under warn, one warning names the line to remove', () => {
  const { value, diagnostics } = compileToolLimits(TEAM, { ...SETTINGS, enforcesDeclared: false });
  expect(diagnostics).toMatchObject([{ code: 'restriction_not_applied', severity: 'warning', file: 'a.md', line: 3 }]);
  expect(diagnostics[0].message).toMatch(/enforce "maxTurns", "tools", remove "declared-limits: warn"/);
  expect(value.get('b').limits.map(({ status }) => status)).toEqual(['not_enforced', 'not_enforced']);
});

test('with enforce, the warning is for the other keys, and unknown names are one line', () => {
  expect(compileToolLimits(TEAM, SETTINGS).diagnostics).toMatchObject([
    {
      code: 'restriction_not_applied',
      line: 4,
      message: expect.stringContaining('carry "hooks", declared by 1 agent.'),
    },
    { code: 'unknown_tool', severity: 'warning', message: expect.stringContaining('"frob", "nicate", in 2 agents') },
  ]);
});

test('no value of a key makes compiling throw, and adding read-only never lets a worker edit', () => {
  const name = fc.constantFrom(
    'Read',
    'Edit',
    'Bash',
    'bash',
    '*',
    'a/b',
    'Bash(',
    'Bash(ls)',
    'false',
    'allowed',
    '__proto__',
  );
  const value = fc.anything({ key: name, values: [name, fc.string(), fc.constant(null)], maxDepth: 2 });
  const property = fc.property(
    fc.constantFrom('tools', 'disallowedTools', 'maxTurns', 'mcpServers'),
    value,
    (key, each) => {
      expect(['', 'read']).toContain(compile(`${key}: ${JSON.stringify(each)}\nreadonly: true`).can);
    },
  );
  fc.assert(property, { seed: 13, numRuns: 150 });
});

test.each([
  ['WebFetch', 'webrun'],
  ['io.example/notes/*', 'mcp__io_example_notes__get_note'],
  ['io.example/notes', 'mcp__io_example_notes__get_note'],
  ['mcp__io.example/notes', 'mcp__io_example_notes__get_note'],
  ['microsoft/notes-mcp/get-note', 'mcp__microsoft_notes_mcp__get_note'],
  ['github/*', 'mcp__github__merge_pull_request'],
  ['TodoWrite', 'update_plan'],
  ['AskUserQuestion', 'request_user_input'],
  ['SendMessage', 'collaborationsend_message'],
])('disallowing %s denies %s', (name, tool) => {
  expect(compile(`disallowedTools: ${name}`).check(tool)).toMatchObject({ key: 'disallowedTools' });
});

test.each(['Skill', 'ToolSearch'])('disallowing %s, which no hook sees, is not enforced', (name) => {
  expect(compile(`disallowedTools: ${name}`).statuses).toEqual({ disallowedTools: 'not_enforced' });
});

test.each([
  ['io.example/notes/*', 'mcp__io_example_notes__get_note', 'mcp__io_example__get_note'],
  ['io.example/notes', 'mcp__io_example_notes__get_note', 'mcp__io_example__get_note'],
  ['github/*', 'mcp__github__pull_request_read', 'mcp__github__merge_pull_request'],
  ['github', 'mcp__github__get_file_contents', 'mcp__github__push_files'],
  ['github/*\nmcp-servers: {github: {}}', 'mcp__github__push_files', 'mcp__notes__get_note'],
  ['mcp__github', 'mcp__github__push_files', 'mcp__notes__get_note'],
])('tools: %j grants %s and not %s', (name, granted, other) => {
  const { check } = compile(`tools: ${name}`);
  expect([check(granted), check(other)?.key]).toEqual([undefined, 'tools']);
});

test.each(['skills: [pdf]', 'mcpServers: [notes]', 'infer: true', 'network: true'])('%j is no limit', (yaml) => {
  for (const enforcesDeclared of [true, false]) {
    expect(compile(yaml, {}, { enforcesDeclared })).toMatchObject({ limits: [], diagnostics: [] });
  }
});

test.each([
  ['gpt-5.6-sol', 'enforced'],
  ['openai/gpt-6.1-sol-2026-09-01', 'enforced'],
  ['gpt-5.5', 'partial'],
  ['gpt-5.4-mini', 'partial'],
  [undefined, 'partial'],
])('on %s, a list without web search is %s', (model, status) => {
  expect(limitsOn(model, compile('tools: Read').limits)).toEqual([
    { key: 'tools', status, detail: expect.any(String) },
  ]);
});
