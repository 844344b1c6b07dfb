import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { agentBlock, agentFile, codesOf, Sandbox } from '../../support/sandbox.js';

const FLOW = '.github/workflows/flow.md';
const HEAD = '## agent: `a`\n---\ndescription: d\n---\n';

async function stage(workflow, files = {}, prepare = () => {}) {
  const box = new Sandbox({ [FLOW]: workflow, ...files });
  prepare(box);
  const report = await box.stage('--workflow', FLOW);
  const texts = Object.values(box.roles()).map((role) => [role.name, role.developer_instructions]);
  return {
    report,
    texts: Object.fromEntries(texts),
    found: report.diagnostics.map(({ code, file, line }) => `${code} ${file}:${line}`),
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
])('%s', async (_, body, text) => {
  expect(await stage(HEAD + body)).toEqual(expect.objectContaining({ texts: { a: text }, found: [] }));
});

test('a heading in a closed fence does not end the block, and the warning names the end marker', async () => {
  const body = '````md\n```\n## Template\n```\n````\nAfter';
  const { texts, found, report } = await stage(`${HEAD}${body}\n## Next`);
  expect([texts, found]).toEqual([{ a: body }, [`heading_in_fence ${FLOW}:7`]]);
  expect(report.diagnostics[0].message).toContain('## end agent: `a`');
});

test('a start marker declares an agent even inside a fence', async () => {
  expect(Object.keys((await stage(`${HEAD}One\n\`\`\`\n${agentBlock('b')}\`\`\``)).texts)).toEqual(['a', 'b']);
});

test('an agent that is lost to a comment opened in inline code is pointed out', async () => {
  const { found } = await stage(`Comments start with \`<!--\`.\n${HEAD}A --> B`);
  expect(found).toEqual([`near_miss_marker ${FLOW}:1`]);
});

test("a block takes its heading's name", async () => {
  expect((await stage('## agent: `a`\n\n---\nname: other\ndescription: d\n---\nOne')).texts).toEqual({ a: 'One' });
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
])('%j is a near miss', async (marker) => {
  expect(await stage(`Intro\n${marker}\nText`)).toMatchObject({
    found: [`near_miss_marker ${FLOW}:2`],
    report: { roles: [] },
  });
});

test.each([
  ['## end agent: `a`', 'unmatched_end_marker', 1],
  [`${HEAD}One\n## end agent: \`b\``, 'unmatched_end_marker', 6],
  [`${HEAD}One\n${agentBlock('b')}## end agent: \`a\``, 'unmatched_end_marker', 12],
  [`${HEAD}One\n${HEAD}Two`, 'duplicate_name', 6],
  [`\n---\non: push\n---\n<!-- one\ntwo -->\n${agentBlock('a', 'gone')}`, 'model_unavailable', 10],
  [`---\nmodel: [gone, lost]\n---\n${HEAD}One`, 'model_unavailable', 2],
  [`---\nengine:\n  model: gone\n---\n${HEAD}One`, 'model_unavailable', 3],
  [`---\nengine:\n  model-provider: anthropic\n---\n${HEAD}One`, 'unsupported_provider', 3],
  [`---\nmodels:\n  a: [x]\n  b: []\n---\n${HEAD}One`, 'invalid_aliases', 4],
  ['---\nimports:\n  - gone.md\n---\n', 'import_not_found', 3],
  ['Intro\n{{#runtime-import flow.md}}', 'import_cycle', 2],
  ['Intro\n{{#runtime-import flow.md:7-9}}', 'import_not_found', 2],
  ['{{#runtime-import ../../../outside.md}}', 'outside_repository', 1],
  ['{{#runtime-import? /etc/hostname}}', 'outside_repository', 1],
])('%j is the error %s on line %d', async (workflow, code, line) => {
  expect(await stage(workflow)).toMatchObject({ found: [`${code} ${FLOW}:${line}`], report: { status: 1 } });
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
  ])('%j brings the agent in, once', async (workflow) => {
    const files = {
      '.github/workflows/shared/x.md': `---\ntools: {}\n---\n${HEAD}One`,
      '.github/workflows/shared/outer.md': '---\nimports: [x.md]\n---\n',
    };
    const { texts, report } = await stage(workflow, files);
    expect([texts, report.diagnostics]).toEqual([{ a: 'One' }, []]);
    expect(report.roles).toMatchObject([{ source: '.github/workflows/shared/x.md', line: 4 }]);
  });

  test('inside an agent become part of it, headings included', async () => {
    const files = { '.github/workflows/part.md': '---\nx: y\n---\n## Rules\nOne\nTwo\nThree' };
    const { texts } = await stage(`${HEAD}A{{#runtime-import part.md}}\nB {{#runtime-import part.md:5-6}}.`, files);
    expect(texts).toEqual({ a: 'A\n## Rules\nOne\nTwo\nThree\nB One\nTwo.' });
  });

  test("of an agent file give the block its frontmatter, with that file's lines", async () => {
    const files = { '.github/agents/x.md': `\n${agentFile('x', 'gone')}` };
    const { found } = await stage('## agent: `a`\n{{#runtime-import .github/agents/x.md}}', files);
    expect(found).toEqual(['model_unavailable .github/agents/x.md:5']);
  });

  test.each([
    ['---\nimports: [acme/flows/shared/x.md@v1]\n---\n', 'import_not_applied', true],
    ['{{#runtime-import https://example.test/x.md}}', 'import_not_applied', true],
    ['{{#runtime-import? ${{ inputs.name }}.md}}', 'import_not_applied', true],
    ['{{#import? with-agent.md#Section}}', 'import_not_applied', true],
    [`${HEAD}{{#runtime-import with-model.md}}`, 'import_not_applied', true],
    [`${HEAD}{{#runtime-import with-agent.md}}`, 'agent_in_agent', false],
  ])('%j gives %s', async (workflow, code, ok) => {
    const files = {
      '.github/workflows/with-model.md': agentFile('x', 'small'),
      '.github/workflows/with-agent.md': agentBlock('b'),
    };
    const { report } = await stage(workflow, files);
    expect([codesOf(report), report.ok]).toEqual([[code], ok]);
  });

  test('do not leave the repository through a link', async () => {
    const link = (box) => fs.symlinkSync(box.path('../outside.md'), box.path('.github/workflows/x.md'));
    const { report } = await stage('{{#runtime-import x.md}}', { '../outside.md': agentBlock('private-text') }, link);
    expect(codesOf(report)).toEqual(['outside_repository']);
    expect(report.output).not.toContain('private-text');
  });
});
