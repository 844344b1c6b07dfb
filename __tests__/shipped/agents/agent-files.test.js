import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { agentFile, codesOf, diagnosticOf, Sandbox, snapshot, write } from '../../support/sandbox.js';

async function stageOne(content, name = 'agents/a.md') {
  const box = new Sandbox({ [name]: content });
  const report = await box.stage();
  return { report, role: Object.values(box.roles())[0] };
}

const withFrontmatter = (yaml) => stageOne(`---\n${yaml}\nmodel: gpt-5.4\n---\nWork.\n`);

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
])('%j is the description %j', async (yaml, description) => {
  const { report, role } = await withFrontmatter(yaml);
  expect(report.diagnostics).toEqual([]);
  expect(role).toEqual({ name: 'a', description, model: 'gpt-5.4', developer_instructions: 'Work.' });
});

test.each([
  ['007', '007'],
  ['1e3', '1e3'],
  ['true', 'true'],
  ['C# Expert', 'C# Expert'],
  ['Agent #1', 'Agent #1'],
  ['helper # a comment', 'helper'],
  ['CI/CD: pipelines', 'CI/CD: pipelines'],
])('the name %j is %j', async (written, name) => {
  expect((await withFrontmatter(`name: ${written}\ndescription: d`)).role.name).toBe(name);
});

test.each([
  ['---\ndescription: d\nWork.', 1],
  ['---\ndescription: "open\nmodel: small\n---\nWork.', 2],
  ['---\ndescription: d\nmodel small\n---\nWork.', 3],
  ['---\ndescription: d\n  model: small\n---\nWork.', 3],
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
])('%j is broken frontmatter', async (content, line) => {
  const { report, role } = await stageOne(content);
  expect(report.diagnostics).toMatchObject([{ code: 'invalid_frontmatter', file: 'agents/a.md' }]);
  // A parser notices a missing quote or colon only on the line after it.
  expect([line, line + 1]).toContain(report.diagnostics[0].line);
  expect(role).toBeUndefined();
});

test('a file without frontmatter is named by its stem and described by its first sentence', async () => {
  const { report, role } = await stageOne('# Helper\n\nYou use Node.js well. And more.', 'agents/Helper.agent.md');
  expect(role).toMatchObject({ name: 'Helper', description: 'You use Node.js well.' });
  expect(codesOf(report)).toEqual(['missing_description']);
});

test.each([
  ['Write a file that starts:\n\n---\nname: x\n---', []],
  ['Write a file that starts:\n```\n---\nmodel: small\n---\n```', []],
  ['Be helpful.\n\n---\nname: x\nmodel: small\n---', ['invalid_frontmatter']],
])('%j is all instructions, with the warnings %j', async (body, codes) => {
  const { report, role } = await stageOne(body);
  expect([role.developer_instructions, codesOf(report)]).toEqual([body, [...codes, 'missing_description']]);
});

test('a description that is no text does not hide a dead model', async () => {
  const { report } = await stageOne('---\ndescription:\n  - a\nmodel: gone\n---\nWork.');
  expect(codesOf(report)).toEqual(['invalid_frontmatter', 'model_unavailable']);
});

test('an agent file that is given as the workflow is pointed out', async () => {
  const report = await new Sandbox({ 'agents/a.md': agentFile('a') }).stage('--workflow', 'agents/a.md');
  expect(report.diagnostics).toMatchObject([
    { code: 'file_skipped', message: expect.stringContaining('agents input') },
  ]);
});

test('the body is kept whole, with its comments, headings and rules', async () => {
  const body = '<!-- note -->\n## Steps\n\n---\n\n  a\\b """ \'\'\' \u001b[31mred\u001b[0m  \nend';
  expect((await stageOne(agentFile('a', undefined, `\n${body}\n\n`))).role.developer_instructions).toBe(body);
});

test.each([
  [agentFile('Main'), 'reserved_name', 'error', 1],
  [agentFile('a', undefined, ' \n'), 'blank_instructions', 'error', 1],
  [agentFile('a', '${{ inputs.model }}'), 'expression_not_evaluated', 'error', 4],
  ['---\ndescription: "\\ud800"\n---\nWork.', 'unwritable_text', 'error', 1],
  [agentFile('a', undefined, 'One\nfor ${{ github.actor }}'), 'expression_not_evaluated', 'warning', 6],
  [agentFile('explorer'), 'builtin_replaced', 'warning', 1],
  ['---\ndescription: d\nmodle: small\n---\nWork.', 'misspelled_key', 'warning', 3],
  [`---\ndescription: ${'word '.repeat(7000)}\n---\nWork.`, 'descriptions_too_long', 'warning', null],
])('faulty agent %# gets its diagnostic', async (content, code, severity, line) => {
  expect((await stageOne(content)).report.diagnostics).toMatchObject([{ code, severity, line }]);
});

test('restrictions are named once per run and never written, and cosmetic keys pass in silence', async () => {
  const box = new Sandbox({
    'agents/a.md': '---\ndescription: d\ntools: *\ncolor: red\nargument-hint: [file] [line]\n---\nWork.',
    'agents/b.md': '---\ndescription: d\ntools: [Read]\nmcp-servers: {x: {}}\nmode: subagent\n---\nWork.',
  });
  expect((await box.stage()).diagnostics).toMatchObject([
    {
      code: 'restriction_not_applied',
      message: expect.stringContaining('"mcp-servers", "tools", declared by 2 agents'),
    },
  ]);
  expect(box.roles().b).toEqual({ name: 'b', description: 'd', developer_instructions: 'Work.' });
});

test('a duplicate name names the other file', async () => {
  const report = await new Sandbox({ 'agents/a.md': agentFile('x'), 'agents/b.md': agentFile('x') }).stage();
  expect(diagnosticOf(report, 'duplicate_name')).toMatchObject({
    file: 'agents/b.md',
    message: expect.stringContaining('agents/a.md:1'),
  });
});

test("file names are slugs, unlike each other and the user's own", async () => {
  const names = ['C# Expert', 'C++ Expert', 'c-expert', '../../up', '審查', 'mine'];
  const box = new Sandbox(Object.fromEntries(names.map((name, index) => [`agents/${index}.md`, agentFile(name)])));
  write(box.inHome('agents/Mine.toml'), 'name = "theirs"');
  await box.stage();
  expect(Object.keys(box.roles()).sort()).toEqual([...names, 'theirs'].sort());
  expect(fs.readdirSync(box.inHome('agents')).sort()).toEqual(
    ['Mine', 'c-expert-2', 'c-expert-3', 'c-expert', 'mine-2', 'role', 'up'].map((slug) => `${slug}.toml`),
  );
});

describe('finding files', () => {
  const tree = () =>
    new Sandbox({
      '.claude/agents/a.md': agentFile('a'),
      '.claude/agents/deep/b.MD': agentFile('b'),
      '.claude/agents/notes.txt': 'Not an agent.',
      'plugins/one/agents/c.md': agentFile('c'),
      'plugins/one/commands/d.md': agentFile('d'),
      'odd [1]/e.md': agentFile('e'),
    });
  const namesOf = ({ roles }) => roles.map(({ name }) => name).join('');

  test.each([
    [['.claude/agents'], 'ab'],
    [['./.claude/agents/'], 'ab'],
    [['.claude/agents/*.md'], 'a'],
    [['plugins/*/agents'], 'c'],
    [['**/agents/*.md'], 'ac'],
    [['!**/deep', '.claude'], 'a'],
    [['plugins\n\n  !plugins/one/commands/d.md  \r\n'], 'c'],
    [['odd [1]'], 'e'],
    [['.claude/agents/a.md', '.claude/agents'], 'ab'],
  ])('%j finds %s', async (patterns, names) => {
    const report = await tree().stage(...patterns.flatMap((pattern) => ['--agents', pattern]));
    expect([namesOf(report), report.diagnostics]).toEqual([names, []]);
  });

  test.each([['gone'], ['.claude/*.md'], ['plugins\n!plugins'], ['plugins\ngone/*.md']])(
    '%j matches nothing',
    async (patterns) => {
      expect(await tree().stage('--agents', patterns)).toMatchObject({
        status: 1,
        diagnostics: [{ code: 'file_not_found' }],
      });
    },
  );

  test('what is skipped is named', async () => {
    const box = tree();
    box.write({ '.claude/agents/ReadMe.md': '# Ours', '.claude/agents/flow.md': '---\non: push\n---\nx' });
    box.write({ '.claude/agents/readme-writer.md': agentFile('w') });
    const report = await box.stage('--agents', '.claude/agents/*');
    expect(namesOf(report)).toBe('abw');
    expect(report.diagnostics.map(({ code, file }) => `${code} ${file}`).sort()).toEqual(
      ['ReadMe.md', 'flow.md', 'notes.txt'].map((name) => `file_skipped .claude/agents/${name}`),
    );
    expect(codesOf(await box.stage('--agents', '.claude/agents/ReadMe.md'))).toEqual([
      'file_skipped',
      'file_not_found',
    ]);
  });

  test('links within the repository are followed, and one real file counts once', async () => {
    const box = tree();
    fs.symlinkSync('a.md', box.path('.claude/agents/again.md'));
    fs.symlinkSync('../../plugins/one/agents', box.path('.claude/agents/more'));
    expect(namesOf(await box.stage('--agents', '.claude/agents'))).toBe('abc');
  });

  test.each([
    ['agents/x.md', '../../outside/x.md', 'agents'],
    ['agents/folder', '../../outside', 'agents'],
    ['agents/folder', '../../outside', 'agents/folder/x.md'],
    ['agents/folder', '../../outside', 'agents/folder/*.md'],
  ])('the link %s to %s is not read through %s', async (link, target, pattern) => {
    const box = new Sandbox({ 'agents/a.md': agentFile('a'), '../outside/x.md': agentFile('PRIVATE_TEXT') });
    fs.symlinkSync(target, box.path(link));
    const report = await box.stage('--agents', pattern);
    expect(codesOf(report)).toEqual(['outside_repository']);
    expect(report.output).not.toContain('PRIVATE_TEXT');
    expect(snapshot(box.home)).toBeNull();
  });

  test('paths start at working-directory', async () => {
    const report = await tree().stage(
      '--working-directory',
      'plugins/one',
      '--agents',
      'agents',
      '--catalog',
      '../../catalog.json',
    );
    expect(report.roles).toMatchObject([{ name: 'c', source: 'agents/c.md', line: 1 }]);
  });
});
