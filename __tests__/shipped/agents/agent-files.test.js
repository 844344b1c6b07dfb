import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { agentFile, codesOf, Sandbox, snapshot, write } from '../../support/sandbox.js';

test('loose frontmatter and an odd body reach the role whole, and other documents are skipped', async () => {
  const body = '<!-- note -->\n## Steps\n\n---\n\n  a\\b """ \'\'\' \u001b[31mred\u001b[0m  \nend';
  const box = new Sandbox({
    'agents/a.md': `---\ndescription: Triggers on: 'GDPR' #1\nmodel: gpt-5.4\n---\n\n${body}\n\n`,
    'agents/AGENTS.md': 'Run the tests.',
    'agents/b.md': agentFile('b'),
  });
  expect(codesOf(await box.stage('--agents', 'agents\n\n  !agents/b.md  \r\n'))).toEqual(['file_skipped']);
  expect(box.roles()).toEqual({
    a: { name: 'a', description: "Triggers on: 'GDPR' #1", model: 'gpt-5.4', developer_instructions: body },
  });
});

test('the faults of all files are told at once, and one does not hide a dead model', async () => {
  const box = new Sandbox({
    'agents/a.md': '---\ndescription:\n  - a\nmodel: gone\n---\nWork.',
    'agents/b.md': agentFile('b', '${{ inputs.model }}'),
    'agents/c.md': '---\ndescription: d\nmodle: small\n---\nWork.',
  });
  const { status, diagnostics } = await box.stage();
  expect(diagnostics.map(({ severity, code, file, line }) => `${file}:${line} ${severity} ${code}`).sort()).toEqual([
    'agents/a.md:2 error invalid_frontmatter',
    'agents/a.md:4 error model_unavailable',
    'agents/b.md:4 error expression_not_evaluated',
    'agents/c.md:3 warning misspelled_key',
  ]);
  expect([status, box.roles()]).toEqual([1, {}]);
});

test('an agent file that is given as the workflow is pointed out', async () => {
  const report = await new Sandbox({ 'agents/a.md': agentFile('a') }).stage('--workflow', 'agents/a.md');
  expect(report.diagnostics).toMatchObject([
    { code: 'file_skipped', message: expect.stringContaining('agents input') },
  ]);
});

test('restrictions are named once per run and never written, and cosmetic keys pass in silence', async () => {
  const box = new Sandbox({
    'agents/a.md': '---\ndescription: d\ntools: Read, Grep\ncolor: red\nargument-hint: [file] [line]\n---\nWork.',
    'agents/b.md': '---\ndescription: d\ntools: [Read]\nhooks: {x: {}}\nmode: subagent\n---\nWork.',
  });
  expect((await box.stage()).diagnostics).toMatchObject([
    {
      code: 'restriction_not_applied',
      message: expect.stringContaining('"hooks", declared by 1 agent'),
    },
  ]);
  const briefed = expect.stringMatching(/^Work\.\n\ncodex-roles enforces limits on your role:/);
  expect(box.roles().b).toEqual({ name: 'b', description: 'd', developer_instructions: briefed });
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

test('a link that leaves the repository is not read, and nothing is staged', async () => {
  const box = new Sandbox({ 'agents/a.md': agentFile('a'), '../outside/x.md': agentFile('PRIVATE_TEXT') });
  fs.symlinkSync('../../outside/x.md', box.path('agents/x.md'));
  const report = await box.stage();
  expect(codesOf(report)).toEqual(['outside_repository']);
  expect(report.output).not.toContain('PRIVATE_TEXT');
  expect(snapshot(box.home)).toBeNull();
});

test('paths start at working-directory', async () => {
  const box = new Sandbox({ 'plugins/one/agents/c.md': agentFile('c') });
  const report = await box.stage(
    '--working-directory',
    'plugins/one',
    '--agents',
    'agents',
    '--catalog',
    '../../catalog.json',
  );
  expect(report.roles).toMatchObject([{ name: 'c', source: 'agents/c.md', line: 1 }]);
});
