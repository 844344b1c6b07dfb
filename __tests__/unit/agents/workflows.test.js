import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { agentBlock, agentFile } from '../../support/sandbox.js';
import { projectOf, readFlow } from './read.js';

const FLOW = '.github/workflows/flow.md';
const HEAD = '## agent: `a`\n---\ndescription: d\n---\n';

function read(workflow, files = {}) {
  const result = readFlow(projectOf({ [FLOW]: workflow, ...files }), FLOW);
  return {
    ...result,
    texts: Object.fromEntries(result.agents.map(({ name, instructions }) => [name, instructions])),
    found: result.diagnostics.map(({ code, file, line }) => `${code} ${file}:${line}`),
  };
}

test.each([
  ['a level-2 heading ends a block', 'One\n## Next\nTwo', 'One'],
  ['other headings do not', 'One\n# A\n### B\n##\n##C\n ## D', 'One\n# A\n### B\n##\n##C\n ## D'],
  ['a skill ends a block, and is no role', 'One\n## skill: `s`\nTwo\n## end skill: `s`', 'One'],
  ['an end marker lets it hold headings', 'One\n## Two\n##\tend  agent: `a` \nThree', 'One\n## Two'],
  ['comments are deleted', 'One<!-- x\n## agent: `b`\n--> two <!-- open', 'One two <!-- open'],
  ['a fence that is never closed hides nothing', 'One\n```\n## Next\nTwo', 'One\n```'],
  ['inline code opens no fence', 'One\n```a```\n## Next\n```', 'One\n```a```'],
])('%s', (_, body, text) => {
  expect(read(HEAD + body)).toEqual(expect.objectContaining({ texts: { a: text }, found: [] }));
});

test('a heading in a closed fence does not end the block, and the warning names the end marker', () => {
  const body = '````md\n```\n## Template\n```\n````\nAfter';
  const { texts, found, diagnostics } = read(`${HEAD}${body}\n## Next`);
  expect([texts, found]).toEqual([{ a: body }, [`heading_in_fence ${FLOW}:7`]]);
  expect(diagnostics[0].message).toContain('## end agent: `a`');
});

test('a start marker declares an agent even inside a fence', () => {
  expect(Object.keys(read(`${HEAD}One\n\`\`\`\n${agentBlock('b')}\`\`\``).texts)).toEqual(['a', 'b']);
});

test('an agent that is lost to a comment opened in inline code is pointed out', () => {
  const { found } = read(`Comments start with \`<!--\`.\n${HEAD}A --> B`);
  expect(found).toEqual([`near_miss_marker ${FLOW}:1`]);
});

test("a block takes its heading's name", () => {
  expect(read('## agent: `a`\n\n---\nname: other\ndescription: d\n---\nOne').texts).toEqual({ a: 'One' });
});

test.each([
  '### agent: `a`',
  '## Agent: `a`',
  '## agent: a',
  '## agent: `A`',
  ' ## agent: `a`',
  '## agent:`a`',
  '## agent: `a` x',
  '## agent `a`',
])('%j is a near miss', (marker) => {
  expect(read(`Intro\n${marker}\nText`)).toMatchObject({
    found: [`near_miss_marker ${FLOW}:2`],
    agents: [],
  });
});

test.each([
  ['## end agent: `a`', 'unmatched_end_marker', 1],
  [`${HEAD}One\n## end agent: \`b\``, 'unmatched_end_marker', 6],
  [`${HEAD}One\n${agentBlock('b')}## end agent: \`a\``, 'unmatched_end_marker', 12],
  [`${HEAD}One\n${HEAD}Two`, 'duplicate_name', 6],
  ['---\nimports:\n  - gone.md\n---\n', 'import_not_found', 3],
  ['Intro\n{{#runtime-import flow.md}}', 'import_cycle', 2],
  ['Intro\n{{#runtime-import flow.md:7-9}}', 'import_not_found', 2],
  ['{{#runtime-import ../../../outside.md}}', 'outside_repository', 1],
  ['{{#runtime-import? /etc/hostname}}', 'outside_repository', 1],
])('%j is the error %s on line %d', (workflow, code, line) => {
  expect(read(workflow)).toMatchObject({ found: [`${code} ${FLOW}:${line}`], diagnostics: [{ severity: 'error' }] });
});

describe('imports', () => {
  test.each([
    '---\nimports: [shared/x.md]\n---\n',
    '---\nimports:\n  - uses: shared/x.md\n    with: {level: 1}\n---\n',
    '---\nimports: [shared/outer.md, shared/x.md]\n---\n',
    '{{#runtime-import shared/x.md}}\n{{#runtime-import shared/x.md}}',
    '{{#runtime-import? /.github/workflows/shared/x.md }} {{#runtime-import? gone.md}}',
    '{{#import: shared/x.md}}',
    '{{#import shared/x.md}}\nThis is not part of the agent.',
  ])('%j brings the agent in, once', (workflow) => {
    const files = {
      '.github/workflows/shared/x.md': `---\ntools: {}\n---\n${HEAD}One`,
      '.github/workflows/shared/outer.md': '---\nimports: [x.md]\n---\n',
    };
    const { texts, diagnostics, agents } = read(workflow, files);
    expect([texts, diagnostics]).toEqual([{ a: 'One' }, []]);
    expect(agents).toMatchObject([{ place: { file: '.github/workflows/shared/x.md', line: 4 } }]);
  });

  test('inside an agent become part of it, headings included', () => {
    const files = { '.github/workflows/part.md': '---\nx: y\n---\n## Rules\nOne\nTwo\nThree' };
    const { texts } = read(`${HEAD}A{{#runtime-import part.md}}\nB {{#runtime-import part.md:5-6}}.`, files);
    expect(texts).toEqual({ a: 'A\n## Rules\nOne\nTwo\nThree\nB One\nTwo.' });
  });

  test("of an agent file give the block its frontmatter, with that file's lines", () => {
    const files = { '.github/agents/x.md': `\n${agentFile('x', 'gone')}` };
    const { agent } = read('## agent: `a`\n{{#runtime-import .github/agents/x.md}}', files);
    expect(agent.model).toEqual({ value: 'gone', place: { file: '.github/agents/x.md', line: 5 } });
  });

  test.each([
    ['---\nimports: [acme/flows/shared/x.md@v1]\n---\n', 'import_not_applied', true],
    ['{{#runtime-import https://example.test/x.md}}', 'import_not_applied', true],
    ['{{#runtime-import? ${{ inputs.name }}.md}}', 'import_not_applied', true],
    ['{{#import? with-agent.md#Section}}', 'import_not_applied', true],
    [`${HEAD}{{#runtime-import with-model.md}}`, 'import_not_applied', true],
    [`${HEAD}{{#runtime-import with-agent.md}}`, 'agent_in_agent', false],
  ])('%j gives %s', (workflow, code, ok) => {
    const files = {
      '.github/workflows/with-model.md': agentFile('x', 'small'),
      '.github/workflows/with-agent.md': agentBlock('b'),
    };
    expect(read(workflow, files).diagnostics).toMatchObject([{ code, severity: ok ? 'warning' : 'error' }]);
  });

  test('do not leave the repository through a link', () => {
    const project = projectOf({ [FLOW]: '{{#runtime-import x.md}}', '../outside.md': agentBlock('private-text') });
    fs.symlinkSync(project.resolve('../outside.md'), project.resolve('.github/workflows/x.md'));
    const result = readFlow(project, FLOW);
    expect(result.codes).toEqual(['outside_repository']);
    expect(JSON.stringify(result)).not.toContain('private-text');
  });

  test.each(['project', '.agents/skills/project', '.github/agents/project', '.github'])(
    'are read alike in a checkout at %s',
    (folder) => {
      const files = {
        'flow.md': `${HEAD}{{#runtime-import part.md}} {{#runtime-import .agents/more.md}}`,
        'part.md': '---\nx: y\n---\nOne',
        '.agents/more.md': 'Two',
      };
      expect(readFlow(projectOf(files, folder), 'flow.md')).toMatchObject({
        agent: { instructions: 'One Two' },
        codes: [],
      });
    },
  );
});
