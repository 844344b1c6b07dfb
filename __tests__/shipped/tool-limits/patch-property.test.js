// The real Codex applies generated patches, and must change the very files that we say each one reaches.
import fs from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { filesReachedBy } from '../../../src/codex/patch.ts';
import { outputOf } from '../../support/model.js';
import { onEach, Rig } from '../../support/rig.js';
import { Sandbox, snapshot, write } from '../../support/sandbox.js';
import { v1 } from '../../support/surfaces.js';
import { DIRECT } from './calls.js';

const SEED = Number(process.env.CODEX_ROLES_SEED ?? 22);
const GENERATED = Number(process.env.CODEX_ROLES_PATCHES ?? 90);

const CONTENT = '*** Add File: quoted\nold\n';
const FILES = ['src/a', 'src/b', 'out/a', 'out/deep/a', '../beside/a'];
const LINKS = {
  'src/link': '../out/a',
  'src/chain': 'link',
  'src/dangling': '../out/made',
  'src/folder': '../out/deep',
  'src/up': 'folder/../a',
  'out/back': '@/src/b',
};

// `@` is the project. No path leads further out than its parent, which is a scratch folder too.
const pick = (text) => fc.constantFrom(...text.split(' · '));
const mostly = (usual, odd) => fc.oneof({ arbitrary: fc.constant(usual), weight: 3 }, pick(odd));
const spelled = (name) =>
  fc
    .tuple(mostly('', './ · @/ · @//./ · src/../ · src/folder/../../ · ../project/ · none/../'), name)
    .map((parts) => parts.join(''));
const existing = spelled(pick(`${FILES.join(' · ')} · src/link · src/chain · src/up · src/folder/a · out/back`));
const anyPath = fc.oneof(
  existing,
  spelled(
    pick('src/new · src/dangling · src/folder/new · src/folder/../new · src/link/new · src/new/ · ../beside/new'),
  ),
  pick('~/a · src\\a ·  a · a b · a%2Fb · src/%2e%2e/a · a?b#c · C:/a · C|/a · "a" · $HOME · é · a\ufeff · a /'),
);
const header = (action, path) =>
  fc
    .tuple(mostly('', '  · \t · \u0085 · \ufeff'), path, mostly('', '  · \r · \t · \u00a0 · \u0085'))
    .map(([before, name, after]) => `${before}*** ${action}: ${name}${after}`);
const lines = (...parts) => fc.tuple(...parts).map((each) => each.join('\n'));
const change = pick('@@\n-old\n+new · @@\n *** Add File: quoted\n-old\n+new · -old\n+new\n*** End of File');
const hunk = fc.oneof(
  lines(header('Add File', anyPath), pick('+new · +*** Delete File: src/a · +new\n+')),
  lines(header('Delete File', existing)),
  lines(header('Update File', existing), change),
  lines(header('Update File', existing), header('Move to', anyPath), change),
);
const patch = fc
  .tuple(fc.array(hunk, { minLength: 1, maxLength: 3 }), mostly('%', "\n%\n · <<'EOF'\n%\nEOF"))
  .map(([hunks, frame]) => frame.replace('%', () => `*** Begin Patch\n${hunks.join('\n')}\n*** End Patch`));

/** Once a link is gone, a later hunk reaches another file by the same name. */
const AFTER_REMOVAL = ['src/link', 'src/chain', 'src/link/new'].map(
  (path) => `*** Begin Patch\n*** Delete File: src/link\n*** Add File: ${path}\n+new\n*** End Patch`,
);

test.each(onEach([v1]))('a patch changes the files that we say it reaches, on Codex $codex.version', async (where) => {
  const box = new Sandbox();
  const rig = await Rig.create(where, box);
  const beside = join(box.root, 'beside');
  function reset() {
    for (const name of [...fs.readdirSync(box.project), beside])
      fs.rmSync(box.path(name), { recursive: true, force: true });
    for (const name of FILES) write(box.path(name), CONTENT);
    for (const [name, target] of Object.entries(LINKS))
      fs.symlinkSync(target.replace('@', box.project), box.path(name));
  }
  const tree = () => ({
    ...snapshot(box.project),
    ...snapshot(beside, '../beside/'),
    ...snapshot(box.userHome, '../user/'),
  });

  const results = [];
  async function* main() {
    for (const generated of [...fc.sample(patch, { seed: SEED, numRuns: GENERATED }), ...AFTER_REMOVAL]) {
      reset();
      const input = generated.replaceAll('@/', `${box.project}/`);
      const said = filesReachedBy(input, box.project).map(({ real }) => real && relative(box.project, real));
      const before = tree();
      const item = DIRECT.patch(input);
      const isApplied = outputOf(yield item, item).includes('Success');
      const after = tree();
      const changed = Object.keys({ ...before, ...after }).filter(
        (name) => !name.endsWith('/') && before[name] !== after[name],
      );
      results.push({ input, said, changed, isApplied });
    }
  }
  await rig.run({ main }, { args: ['-m', 'gpt-5.5', '-s', 'danger-full-access'] });

  expect(results.filter(({ said, changed }) => changed.some((name) => !said.includes(name)))).toEqual([]);
  // A file that is reached twice may end as it began.
  const exact = results.filter(({ isApplied, said }) => isApplied && new Set(said).size === said.length);
  expect(exact.filter(({ said, changed }) => said.some((name) => !changed.includes(name)))).toEqual([]);
  expect(exact.length).toBeGreaterThan(GENERATED / 3);
});
