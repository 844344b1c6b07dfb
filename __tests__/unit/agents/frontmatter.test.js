import { expect, test } from '@jest/globals';
import { agentFile } from '../../support/sandbox.js';
import { readText } from './read.js';

const withFrontmatter = (yaml) => readText(`---\n${yaml}\nmodel: gpt-5.4\n---\nWork.\n`);

test.each([
  ["description: Use when asked. Triggers on: 'GDPR', 'CCPA'", "Use when asked. Triggers on: 'GDPR', 'CCPA'"],
  ['description: Helps to fix #1 and the # of others', 'Helps to fix #1 and the # of others'],
  ['description: Reviews code  # a comment', 'Reviews code'],
  ['description: "Quoted: yes" # a comment', 'Quoted: yes'],
  ['description: [WIP] **Bold** `code` @ home', '[WIP] **Bold** `code` @ home'],
  ['description: 5.10', '5.10'],
  ['description: First\n  second: line\n# a comment', 'First second: line'],
  ['description:\n  On the: next line', 'On the: next line'],
  ['description: >-\n  Folded\n  text', 'Folded text'],
  ['description: |\n  Above\n  ---\n  below', 'Above\n---\nbelow'],
  ['description: Use it.\nuser: "Hi"\nassistant: "Hello"\nversion: 2', 'Use it.\nuser: "Hi"\nassistant: "Hello"'],
  [
    'description: Examples: <example>\nContext: a bug\nuser: "Fix it"\n\nnote: quick\n</example>\ncolor: red',
    'Examples: <example>\nContext: a bug\nuser: "Fix it"\n\nnote: quick\n</example>',
  ],
  ['description: "Runs\non"\nx: [\n"a",\n]\ny:\n  "z": [\n    b\n  ]', 'Runs on'],
  ['description: |\n  x: [\n  ]', 'x: [\n]'],
  ['Description: Capitals', 'Capitals'],
  ['description: d\ncolor : red\na: [b]\n作者: x\nc: "d"\n$schema: x\ne: {}\nlast updated: x', 'd'],
  ['description: d\nx: [\n"a: b",\n]\ngpt-5.4: y', 'd'],
  ['description: Splits on\n  ---\n  lines', 'Splits on --- lines'],
  ['description: 审查代码，مرحبا 🙂', '审查代码，مرحبا 🙂'],
])('%j is the description %j', (yaml, description) => {
  const { diagnostics, agent } = withFrontmatter(yaml);
  expect(diagnostics).toEqual([]);
  expect(agent).toMatchObject({ name: 'a', description, model: { value: 'gpt-5.4' }, instructions: 'Work.' });
});

test.each([
  ['007', '007'],
  ['1e3', '1e3'],
  ['true', 'true'],
  ['C# Expert', 'C# Expert'],
  ['Agent #1', 'Agent #1'],
  ['helper # a comment', 'helper'],
  ['CI/CD: pipelines', 'CI/CD: pipelines'],
])('the name %j is %j', (written, name) => {
  expect(withFrontmatter(`name: ${written}\ndescription: d`).agent.name).toBe(name);
});

test.each([
  ['---\ndescription: d\nWork.', 1],
  ['---\ndescription: "open\nmodel: small\n---\nWork.', 2],
  ['---\ndescription: d\nmodel small\n---\nWork.', 3],
  ['---\ndescription: d\n  model: small\n---\nWork.', 3],
  ['---\ndescription: d\n readonly: true\n---\nWork.', 3],
  ['---\ndescription: d\n  Sandbox: read-only\n---\nWork.', 3],
  ['---\ndescription: d\n  deny-tools: Edit, Write\n---\nWork.', 3],
  ['---\ndescription: d\n  max_tool_calls: 3\n---\nWork.', 3],
  ['---\ndescription: d\nmodel:small\n---\nWork.', 3],
  ['---\nmodel: small\nmodel: large\n---\nWork.', 3],
  ['---\nmodel: small\nModel: large\n---\nWork.', 3],
  ['---\n- a list\n---\nWork.', 2],
  ['---\nname: [a, b]\n---\nWork.', 2],
  ['# Title\n\n---\nname: a\nmodel: small\n---\nWork.', 4],
  ['name: a\nmodel: small\n---\nWork.', 1],
  ['Model: small\n\nWork.', 1],
  ['# Title\n---\ntools: []\nmodel: small\n---\nWork.', 4],
  ['<!-- a\nb -->\n---\n# comment\nmodel: small\n---\nWork.', 5],
  ['```chatagent\n---\nmodel: small\n---\nWork.\n```', 3],
])('%j is broken frontmatter', (content, line) => {
  const { diagnostics, agent } = readText(content);
  expect(diagnostics).toMatchObject([{ code: 'invalid_frontmatter', file: 'agents/a.md' }]);
  // A parser notices a missing quote or colon only on the line after it.
  expect([line, line + 1]).toContain(diagnostics[0].line);
  expect(agent).toBeUndefined();
});

test.each([
  ['d\n<example>\nuser: go\nreadonly: true', ['readonly']],
  ['d\n<example>go</example>\nReadonly: true', ['Readonly']],
  ['d\n<example>go</example>\nReadonly: True', ['Readonly']],
  ['d\n<example>go</example>\nReadOnly: yes', ['ReadOnly']],
  ['d\n<example>go</example>\nDenyTools: Write, Edit', ['DenyTools']],
  ['d\n<example>go</example>\nExcludeTools:\n  - Write', ['ExcludeTools']],
  ['d\n  sandbox: runs each job on its own', []],
  ['d\n  Read-only:\n  it reports.\n  Sandbox: Docker', []],
])('after the description %j, the limits are %j', (text, keys) => {
  expect(withFrontmatter(`description: ${text}`).agent.restrictions.map(({ key }) => key)).toEqual(keys);
});

test('a file without frontmatter is named by its stem and described by its first sentence', () => {
  const { codes, agent } = readText('# Helper\n\nYou use Node.js well. And more.', 'agents/Helper.agent.md');
  expect(agent).toMatchObject({ name: 'Helper', description: 'You use Node.js well.' });
  expect(codes).toEqual(['missing_description']);
});

test.each([
  ['Write a file that starts:\n\n---\nname: x\n---', []],
  ['Write a file that starts:\n```\n---\nmodel: small\n---\n```', []],
  ['Be helpful.\n\n---\nname: x\nmodel: small\n---', ['invalid_frontmatter']],
])('%j is all instructions, with the warnings %j', (body, warnings) => {
  const { codes, agent } = readText(body);
  expect([agent.instructions, codes]).toEqual([body, [...warnings, 'missing_description']]);
});

test('the body is kept whole, with its comments, headings and rules', () => {
  const body = '<!-- note -->\n## Steps\n\n---\n\n  a\\b """ \'\'\' \u001b[31mred\u001b[0m  \nend';
  expect(readText(agentFile('a', undefined, `\n${body}\n\n`)).agent.instructions).toBe(body);
});

test.each([
  [agentFile('Main'), 'reserved_name', 'error', 1],
  [agentFile('a', undefined, ' \n'), 'blank_instructions', 'error', 1],
  [agentFile('a', undefined, 'One\nfor ${{ github.actor }}'), 'expression_not_evaluated', 'warning', 6],
  [agentFile('explorer'), 'builtin_replaced', 'warning', 1],
  ['---\ndescription: d\nmodle: small\n---\nWork.', 'misspelled_key', 'warning', 3],
  [`---\ndescription: ${'word '.repeat(7000)}\n---\nWork.`, 'descriptions_too_long', 'warning', undefined],
])('faulty agent %# gets its diagnostic', (content, code, severity, line) => {
  expect(readText(content).diagnostics.map((each) => [each.code, each.severity, each.line])).toEqual([
    [code, severity, line],
  ]);
});

test.each(['model', 'description'])('a merge conflict over the %s is named, on its line', (key) => {
  const conflict = `<<<<<<< HEAD\n${key}: one\n=======\n${key}: two\n>>>>>>> main`;
  expect(readText(`---\nname: a\n${conflict}\n---\nWork.`).diagnostics).toMatchObject([
    { code: 'invalid_frontmatter', line: 3, message: expect.stringContaining('a merge conflict marker') },
  ]);
});
