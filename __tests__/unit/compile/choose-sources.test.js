import { expect, test } from '@jest/globals';
import { InProcess } from '../../support/in-process.js';
import { agentBlock, agentFile, codesOf } from '../../support/sandbox.js';

const GH_AW = `---\non: push\nengine: codex\n---\n${agentBlock('inline')}`;
const USUAL = {
  '.claude/agents/a.md': agentFile('a'),
  '.github/agents/b.agent.md': agentFile('b'),
  '.cursor/agents/deep/c.md': agentFile('c'),
  '.github/workflows/daily.md': GH_AW,
};
const bare = (box, mode, ...flags) => box.report([mode, '--catalog', 'catalog.json', ...flags]);
const namesOf = ({ status, roles }) => [
  status,
  roles
    .map(({ name }) => name)
    .sort()
    .join(' '),
];

test.each([
  [undefined, [], 'a b c inline', 'a b c'],
  [undefined, ['--agents', '.claude/agents'], 'a', 'a'],
  ['aliases: {x: small}', [], 'a b c inline', 'a b c'],
  ['agents: .claude/agents', [], 'a', 'a'],
  ['agents: .claude/agents', ['--agents', '.cursor/agents'], 'c', 'c'],
  ['agents: .claude/agents\nworkflow: .github/workflows/*.md', [], 'a inline', 'a'],
  ['agents: .claude/agents\nworkflow: [.github/workflows/*.md, prompts/*.md]', [], 'a inline prompted', 'a prompted'],
  ['workflow: .github/workflows/daily.md', [], 'inline', 'inline'],
])('with the config %j and %j, check reads "%s" and stage "%s"', async (config, flags, checked, staged) => {
  const box = new InProcess({
    ...USUAL,
    'prompts/p.md': agentBlock('prompted'),
    ...(config && { 'codex-roles.yml': config }),
  });
  expect(namesOf(await bare(box, 'check', ...flags))).toEqual([0, checked]);
  expect(namesOf(await bare(box, 'stage', ...flags))).toEqual([0, staged]);
});

test.each([
  [{}, 'no agents in .claude/agents'],
  [{ '.claude/agents/README.md': 'Hi.', '.github/workflows/daily.md': GH_AW }, 'no agents in .claude/agents'],
  [{ 'codex-roles.yml': 'workflow: "*.md"', 'a.md': GH_AW }, 'their own jobs stage'],
  [{ 'codex-roles.yml': 'workflow: "*.md"', 'a.md': agentBlock('a'), 'b.md': agentBlock('b') }, '"a.md", "b.md"'],
])('staging %j asks for the sources', async (files, text) => {
  expect(await bare(new InProcess(files), 'stage')).toMatchObject({
    status: 2,
    diagnostics: [{ message: expect.stringContaining(text) }],
  });
});

test("a broken file among the config's workflows may be the prompt, and stops the staging", async () => {
  const box = new InProcess({
    ...USUAL,
    'codex-roles.yml': 'agents: .claude/agents\nworkflow: "*.md"',
    'p.md': '---\nx: [\n---\n',
  });
  expect(codesOf(await bare(box, 'stage'))).toEqual(['invalid_frontmatter']);
});

test('an agent in two of the usual folders is told with both places, and the line that picks one works', async () => {
  const box = new InProcess({ ...USUAL, '.github/agents/a.agent.md': agentFile('a') });
  const [{ code, file, message }] = (await bare(box, 'check')).diagnostics;
  expect([code, file, message]).toEqual([
    'duplicate_name',
    '.github/agents/a.agent.md',
    expect.stringContaining('.claude/agents/a.md:1'),
  ]);
  box.write({ 'codex-roles.yml': message.split('\n').at(-1) });
  expect(await bare(box, 'stage')).toMatchObject({ status: 0, roles: [{ source: '.claude/agents/a.md' }, {}, {}] });
});

test.each([[{ '.claude/agents/a.md': agentFile('a') }], [{ 'codex-roles.yml': 'agents: team' }]])(
  'in a subfolder of %j, the message names the folder to run in',
  async (files) => {
    const box = new InProcess({ ...files, 'src/deep/x.txt': '' });
    const { diagnostics } = await box.report(['check', '--working-directory', 'src/deep']);
    expect(diagnostics).toMatchObject([{ code: 'usage', message: expect.stringContaining('set up in "../.."') }]);
  },
);

test.each([
  [{ 'codex-roles.yml': 'agents: .git/config' }],
  [{ 'codex-roles.yml': 'workflow: w.md', 'w.md': agentBlock('a', undefined, '{{#runtime-import .git/config}}') }],
])("nothing of git's own folder becomes a role: %j", async (files) => {
  const box = new InProcess({ '.git/config': 'extraheader = SECRET', ...files });
  const report = await bare(box, 'stage');
  expect([codesOf(report)[0], report.output.includes('SECRET'), box.roles()]).toEqual([
    'outside_repository',
    false,
    {},
  ]);
});
