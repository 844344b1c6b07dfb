import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { agentFile } from '../../support/sandbox.js';
import { projectOf, readFiles } from './read.js';

const tree = (more) =>
  projectOf({
    '.claude/agents/a.md': agentFile('a'),
    '.claude/agents/deep/b.MD': agentFile('b'),
    '.claude/agents/notes.txt': 'Not an agent.',
    'plugins/one/agents/c.md': agentFile('c'),
    'plugins/one/commands/d.md': agentFile('d'),
    'odd [1]/e.md': agentFile('e'),
    ...more,
  });
const namesOf = ({ agents }) => agents.map(({ name }) => name).join('');

test.each([
  [['.claude/agents'], 'ab'],
  [['./.claude/agents/'], 'ab'],
  [['.claude/agents/*.md'], 'a'],
  [['plugins/*/agents'], 'c'],
  [['**/agents/*.md'], 'ac'],
  [['!**/deep', '.claude'], 'a'],
  [['plugins', '!plugins/one/commands/d.md'], 'c'],
  [['odd [1]'], 'e'],
  [['.claude/agents/a.md', '.claude/agents'], 'ab'],
])('%j finds %s', (patterns, names) => {
  const read = readFiles(tree(), ...patterns);
  expect([namesOf(read), read.diagnostics]).toEqual([names, []]);
});

test.each([[['gone']], [['.claude/*.md']], [['plugins', '!plugins']], [['plugins', 'gone/*.md']]])(
  '%j matches nothing',
  (patterns) => {
    expect(readFiles(tree(), ...patterns).diagnostics).toMatchObject([{ code: 'file_not_found', severity: 'error' }]);
  },
);

test('what is skipped is named', () => {
  const project = tree({
    '.claude/agents/ReadMe.md': '# Ours',
    '.claude/agents/flow.md': '---\non: push\n---\nx',
    '.claude/agents/readme-writer.md': agentFile('w'),
  });
  const read = readFiles(project, '.claude/agents/*');
  expect(namesOf(read)).toBe('abw');
  expect(read.diagnostics.map(({ code, file }) => `${code} ${file}`).sort()).toEqual(
    ['ReadMe.md', 'flow.md', 'notes.txt'].map((name) => `file_skipped .claude/agents/${name}`),
  );
  expect(readFiles(project, '.claude/agents/ReadMe.md').codes).toEqual(['file_skipped', 'file_not_found']);
});

test.each([
  ['AGENTS.md', 'Run the tests.'],
  ['agents.md', 'Run the tests.'],
  ['AGENTS.override.md', 'Run the tests.'],
  ['CLAUDE.md', '---\nnever closed'],
  ['CLAUDE.local.md', 'Run the tests.'],
  ['pdf/SKILL.md', agentFile('pdf')],
  ['copilot-instructions.md', 'Run the tests.'],
  ['go.instructions.md', agentFile('go')],
  ['fix.prompt.md', agentFile('fix')],
  ['CONTRIBUTING.md', '# Contributing'],
  ['AGENT.md', '# How to work here'],
  ['QWEN.md', '# How to work here'],
  ['CHANGELOG.MD', '---\ntitle: Changes\n---\n# 1.0'],
  ['License.md', 'MIT'],
  ['CODE_OF_CONDUCT.md', 'Be kind.'],
])('%s is no agent, unless it is named outright', (name, text) => {
  const file = `agents/${name}`;
  const project = projectOf({ 'agents/a.md': agentFile('a'), [file]: text });
  for (const pattern of ['agents', 'agents/**/*.{md,MD}', 'agents/**']) {
    expect(readFiles(project, pattern)).toMatchObject({
      agents: [{ name: 'a' }],
      diagnostics: [{ code: 'file_skipped', file }],
    });
  }
  expect(readFiles(project, file).codes).not.toContain('file_skipped');
});

test('a glob names such files outright only when it spells their name', () => {
  const project = projectOf({
    'x/pdf/SKILL.md': agentFile('pdf'),
    'x/fix.prompt.md': agentFile('fix'),
    'x/a.md': agentFile('a'),
  });
  expect(namesOf(readFiles(project, 'x/*/SKILL.md', 'x/*.prompt.md'))).toBe('fixpdf');
  expect(namesOf(readFiles(project, 'x/**/*.md'))).toBe('a');
});

test.each([
  ['security.md', 'You review for security.'],
  ['changelog.md', 'You write changelogs.'],
  ['SECURITY.md', agentFile('security')],
  ['claude.md', agentFile('claude')],
  ['agents-writer.md', 'You write agents.'],
])('%s with the text %j is an agent', (name, text) => {
  expect(readFiles(projectOf({ [`agents/${name}`]: text }), 'agents').agents).toHaveLength(1);
});

test('a duplicate name names the other file', () => {
  const project = projectOf({ 'agents/a.md': agentFile('x'), 'agents/b.md': agentFile('x') });
  expect(readFiles(project, 'agents').diagnostics).toMatchObject([
    { code: 'duplicate_name', file: 'agents/b.md', message: expect.stringContaining('agents/a.md:1') },
  ]);
});

test('links within the repository are followed, and one real file counts once', () => {
  const project = tree();
  fs.symlinkSync('a.md', project.resolve('.claude/agents/again.md'));
  fs.symlinkSync('../../plugins/one/agents', project.resolve('.claude/agents/more'));
  expect(namesOf(readFiles(project, '.claude/agents'))).toBe('abc');
});

test.each([
  ['agents/x.md', '../../outside/x.md', 'agents'],
  ['agents/folder', '../../outside', 'agents'],
  ['agents/folder', '../../outside', 'agents/folder/x.md'],
  ['agents/folder', '../../outside', 'agents/folder/*.md'],
])('the link %s to %s is not read through %s', (link, target, pattern) => {
  const project = projectOf({ 'agents/a.md': agentFile('a'), '../outside/x.md': agentFile('PRIVATE_TEXT') });
  fs.symlinkSync(target, project.resolve(link));
  const read = readFiles(project, pattern);
  expect(read.codes).toEqual(['outside_repository']);
  expect(JSON.stringify(read)).not.toContain('PRIVATE_TEXT');
});

test.each([
  ['a link to itself', 'x.md', 'symlink_loop'],
  ['a link to its own folder', '.', 'symlink_loop'],
  ['a link to nothing', 'gone.md', 'file_not_found'],
])('%s named x.md is refused by name', (_, target, code) => {
  const project = projectOf({ 'agents/a.md': agentFile('a') });
  fs.symlinkSync(target, project.resolve('agents/x.md'));
  expect(readFiles(project, 'agents').diagnostics).toMatchObject([{ code, severity: 'error', file: 'agents/x.md' }]);
});
