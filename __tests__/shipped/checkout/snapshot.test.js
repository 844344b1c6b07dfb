// The comparison of a checkout with how it was, on real git.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { differences, takeSnapshot } from '../../../src/checkout/snapshot.ts';
import { WHOLE_MATRIX } from '../../support/matrix.js';
import { scratch, snapshot } from '../../support/sandbox.js';

const IDENTITY = { NAME: 'test', EMAIL: 'test@example.com' };
const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
for (const [key, value] of Object.entries(IDENTITY)) env[`GIT_AUTHOR_${key}`] = env[`GIT_COMMITTER_${key}`] = value;

const COMMIT = 'git add -A; git commit -qm x --allow-empty';
const START = `git init -q; mkdir d; echo 1 >a; echo 2 >d/b; echo '*.log' >.gitignore; ${COMMIT}`;

function repository(start = START) {
  const checkout = { root: scratch(), leftOut: ['home/'] };
  const sh = (script) => execFileSync('bash', ['-ec', script], { cwd: checkout.root, env, stdio: 'pipe' });
  sh(start);
  async function changedBy(script) {
    const before = await takeSnapshot(checkout, env);
    sh(script);
    const found = await differences(checkout, env, before, await takeSnapshot(checkout, env));
    return found.map(([path, old, now]) => `${old === null ? '+' : now === null ? '-' : '~'}${path}`).sort();
  }
  return { ...checkout, sh, changedBy };
}

const SUBMODULE = `git init -q s; (cd s; echo 1 >f; ${COMMIT}); git submodule add -q ./s s; git config submodule.s.ignore all; ${COMMIT}`;

test.each([
  ['edits, new files and deletions', '', 'echo 3 >a; mkdir -p n/n; echo >n/n/c; rm d/b', ['+n/n/c', '-d/b', '~a']],
  ['the same, committed', '', `echo 3 >a; echo >c; rm d/b; ${COMMIT}`, ['+c', '-d/b', '~a']],
  ['a move', '', 'git mv d e', ['+e/b', '-d/b']],
  ['a mode and a link', '', 'chmod +x a; ln -s /nowhere l', ['+l', '~a']],
  ['a file that becomes a folder', '', 'rm a; mkdir a; echo >a/x', ['+a/x', '-a']],
  [
    'odd names',
    '',
    `for f in 'a b' '"q' é $'n\\nl' 'b\\s' __proto__ -f; do echo >"$f"; done`,
    ['+"q', '+-f', '+__proto__', '+a b', '+b\\s', '+n\nl', '+é'],
  ],
  [
    'more files than one command takes',
    '',
    'for i in {1000..1600}; do echo $i >$i; done',
    Array.from({ length: 601 }, (_, index) => `+${1000 + index}`),
  ],
  ['a name that is not UTF-8', '', `echo >$'\\xff'`, ['+\ufffd']],
  ['ignored files and the home', '', 'echo >x.log; mkdir home; echo >home/x', []],
  ['an ignored file that is committed by force', '', `echo >x.log; git add -f x.log; ${COMMIT}`, ['+x.log']],
  ['earlier changes that are only committed', 'echo 3 >a; echo >c; ln -s a l; rm d/b', COMMIT, []],
  ['the same, under CRLF', `git config core.autocrlf true; printf '3\\r\\n' >a`, COMMIT, []],
  ['an earlier change that is changed again', 'echo 3 >a; echo 1 >c', 'echo 4 >a; echo 2 >c', ['~a', '~c']],
  ['an earlier change that is undone', 'echo 3 >a; echo >c', 'git stash -qu', ['-c', '~a']],
  ['what only touches or stages', '', 'touch a; git rm -q --cached d/b; git checkout -qb other', []],
  ['settings that hide files', 'git config status.showUntrackedFiles no', 'echo >c', ['+c']],
  [
    'a conflict',
    `git checkout -qb o; echo o >a; ${COMMIT}; git checkout -q -; echo m >a; ${COMMIT}`,
    '! git merge o',
    ['~a'],
  ],
  ['a change in a submodule', `${SUBMODULE}; echo 2 >s/f`, 'echo 3 >s/f', ['~s/f']],
  ['a commit in a submodule', `${SUBMODULE}; echo 2 >s/f`, `(cd s; echo >g; ${COMMIT}); ${COMMIT}`, ['+s/g']],
  ['a submodule whose commit is gone', SUBMODULE, `rm -rf s/.git; cd s; git init -q; echo >g; ${COMMIT}`, ['~s']],
  ['a change in an earlier clone', 'git init -q n; echo >n/f', 'echo >n/g', ['+n/g']],
  ['a submodule that stays as it was', `${SUBMODULE}; echo 2 >s/f`, 'echo 3 >a', ['~a']],
  ['a clone inside the checkout', '', 'git init -q n; echo >n/f', ['+n']],
])('%s', async (_, earlier, script, expected) => {
  const { sh, changedBy } = repository();
  sh(earlier);
  expect(await changedBy(script)).toEqual(expected);
});

test('a repository with no commit yet', async () => {
  expect(await repository('git init -q; echo >a').changedBy(`echo >b; ${COMMIT}`)).toEqual(['+b']);
});

test('looking leaves the index, the stash, the refs and the objects as they were', async () => {
  const { root, sh, changedBy } = repository();
  sh('echo 3 >a; git stash -q; echo 4 >a; git add a; echo 5 >a; echo >c; touch -d tomorrow d/b');
  const before = snapshot(join(root, '.git'));
  await changedBy('echo 6 >a');
  expect(snapshot(join(root, '.git'))).toEqual(before);
});

test('after any steps, the differences are those of the files on disk', async () => {
  const file = fc.constantFrom('a', 'c', 'd/b', 'd/e');
  const step = fc.oneof(
    fc.tuple(file, fc.nat(2)).map(([name, text]) => `mkdir -p d; echo ${text} >${name}`),
    file.map((name) => `rm -f ${name}`),
    file.map((name) => `git rm -qf --cached --ignore-unmatch ${name}`),
    fc.constantFrom(COMMIT, 'git add -A', 'git reset -q --hard', 'git reset -q HEAD~ || true', 'git stash -qu || true'),
  );
  const steps = fc.array(step, { maxLength: 5 }).map((all) => all.join('; '));
  const agrees = async (earlier, script) => {
    const { root, sh, changedBy } = repository();
    const onDisk = () => Object.entries(snapshot(root)).filter(([name]) => !/^\.git\/|\/$/.test(name));
    sh(earlier);
    const before = new Map(onDisk());
    const found = await changedBy(script);
    const after = new Map(onDisk());
    const expected = [...new Set([...before.keys(), ...after.keys()])]
      .filter((name) => before.get(name) !== after.get(name))
      .map((name) => `${!before.has(name) ? '+' : after.has(name) ? '~' : '-'}${name}`);
    expect(found).toEqual(expected.sort());
  };
  await fc.assert(fc.asyncProperty(steps, steps, agrees), { seed: 20266, numRuns: WHOLE_MATRIX ? 30 : 5 });
});
