import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { WHOLE_MATRIX } from '../../support/matrix.js';
import { linkTo, PullRequest } from '../../support/pull-request.js';
import { agentBlock, codesOf } from '../../support/sandbox.js';

const mostly = (usual, ...others) =>
  fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 9 }, fc.constantFrom(...others));

const PLAIN = '---\ndescription: Works\nmodel: small\n---\nWork $Id$.\n';
const agent = mostly(
  [PLAIN, `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`, 'No frontmatter.', PLAIN.replace('small', 'gpt-5.4')],
  PLAIN.replace('small', 'gone'),
  '---\ndescription: [\n---\n',
  Buffer.from([0xff, 0xfe, 65, 0]),
);

const FILES = ['a.md', 'deep/er/b.md', 'ü "c"\t.MD', 'README.md', 'node_modules/d.md', '-e.agent.md', 'f.txt'];
const link = mostly(
  ['../shared/one.md', '../shared', '../hop/../one.md', '../hop/', './../agents/first.md'],
  '..',
  'gone.md',
  'link.md',
  '../../user',
  '../shared/one.md/x',
);

const project = fc.record({
  files: fc.dictionary(fc.constantFrom(...FILES), agent, { maxKeys: 4 }),
  links: fc.dictionary(fc.constantFrom('link.md', 'more'), link),
  agents: mostly(
    [['agents'], ['agents/**/*.md', '!agents/deep'], ['{agents,shared}/*.md'], ['*/deep', 'agents/first.md'], ['hop']],
    ['agents/*.none'],
    ['catalog.json/x'],
  ),
  imported: mostly(
    [' shared/one.md', ' shared/one.md:5-5', '? gone.md', ' hop/two.md'],
    ' gone.md',
    ' flow.md',
    ' ../x.md',
    ' shared',
  ),
  lock: mostly([null], 'damaged'),
});

const filesOf = ({ files, links, agents, imported, lock }) => ({
  'agents/first.md': PLAIN,
  ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`agents/${name}`, text])),
  ...Object.fromEntries(Object.entries(links).map(([name, target]) => [`agents/${name}`, linkTo(target)])),
  'shared/one.md': PLAIN,
  'shared/inner/two.md': PLAIN,
  hop: linkTo('shared/inner'),
  'flow.md': agentBlock('inline', 'small', `Work. {{#runtime-import${imported}}}`),
  'codex-roles.yml': JSON.stringify({ agents, workflow: 'flow.md', catalog: 'catalog.json' }),
  'codex-roles.lock': lock,
});

test('a commit compiles to what its checkout does, whatever has become of the checkout', async () => {
  const seen = { passed: 0, codes: new Set() };
  const stage = async (box, ...flags) => {
    fs.rmSync(box.home, { recursive: true, force: true });
    const { status, roles, resolutions, diagnostics } = await box.report(['stage', ...flags]);
    // Only the advice for a missing file differs.
    const found = diagnostics.map(({ code, file, line, message }) => {
      return { code, file, line, message: code === 'file_not_found' ? message.split('. ')[0] : message };
    });
    const own = found.filter(({ code }) => code !== 'rules_changed');
    return { status, roles, resolutions, diagnostics: own, staged: box.roles(), isChanged: own.length < found.length };
  };
  const agrees = async (generated, other, isEmptied) => {
    const box = new PullRequest(filesOf(generated));
    const ofCheckout = await stage(box);
    box.git('rm', '-r', '--quiet', '.');
    box.commit(isEmptied ? {} : { ...filesOf(other), 'agents/first.md': 'Changed.', 'flow.md': 'Changed.' });
    expect(await stage(box, '--rules-from', 'main')).toEqual({ ...ofCheckout, isChanged: true });
    seen.passed += Number(ofCheckout.status === 0);
    for (const code of codesOf(ofCheckout)) seen.codes.add(code);
  };
  const numRuns = WHOLE_MATRIX ? 50 : 6;
  await fc.assert(fc.asyncProperty(project, project, fc.boolean(), agrees), { seed: 20262, numRuns });
  expect(seen.passed).toBeGreaterThan(0.3 * numRuns);
  // Only the long run meets every kind of trouble.
  if (!WHOLE_MATRIX) return;
  expect([...seen.codes]).toEqual(
    expect.arrayContaining(['symlink_loop', 'outside_repository', 'not_utf8', 'file_not_found', 'invalid_lock']),
  );
}, 300_000);
