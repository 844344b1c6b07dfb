// Whatever the reading commands admit is run by a real bash, and must leave a real repository as it was.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { READING_COMMANDS } from '../../../src/policy/shell/reading-commands.ts';
import { checkCommand } from '../../../src/policy/shell/shell.companion.ts';
import { ROOT, scratch, snapshot, write } from '../../support/sandbox.js';

const SEED = Number(process.env.CODEX_ROLES_SEED ?? 13);
const GENERATED = 2600;

// Every path below is inside the scratch repository, so that a broken rule can harm nothing else. `./mark` writes a file.
const pick = (text) => fc.constantFrom(...text.split(' · '));
const joined = (...parts) => fc.tuple(...parts).map((words) => words.filter(Boolean).join(' '));
const some = (text, maxLength = 2) => fc.array(pick(text), { maxLength, size: 'max' }).map((words) => words.join(' '));
const call = (name, flags, operands) =>
  fc.oneof(joined(pick(name), some(flags), pick(operands)), joined(pick(name), pick(operands), some(flags)));

const FILES = 'a.txt · a.txt · src/b.ts · src/*.ts · a.txt new · *';
const PROGRAMS = [
  joined(
    pick('sed'),
    some('-n · -E · -e p · -i · -ni · --in-pl · -f script.sed · "$IN_PLACE"', 1),
    pick(
      "1,2p · '/o/{p;q}' · s/o/0/g · 's/[^/]*$//' · 'w new' · '1p;W new' · 's/o/0/w new' · '1e ./mark' · " +
        "'s/.*/.\\/mark/e' · 's/[/]*/g;s/w src/y/' · -e 'w new' · '1{w new\n}'",
    ),
    pick(FILES),
  ),
  joined(
    pick('awk'),
    some('-F: · -v n=1 · -f script.awk', 1),
    pick(
      `'{print $1}' · 'NR>1' · 'NR>=1 || n {print}' · '{print > "new"}' · '{printf "a" >> "new"}' · ` +
        `'{print "a > b"}' · '/"/ || 1 {print > "new"} /"/' · '{print NR / 2, ";" > "new"}' · ` +
        `'{print | "./mark"}' · '{system("./mark")}' · '{"./mark" | getline}'`,
    ),
    pick('a.txt · src/*.ts'),
  ),
  call('sort', '-r · -k1 · -t o · -o new · -ro new · -onew · --out=new · -T -t -o new · -{r,onew} · $OUTPUT', FILES),
  call('uniq', '-c · -f 1 · -- · -', FILES),
  call(
    'find',
    '-name \'*.ts\' · -type f · -delete · -fprint new · -fls new · -fprintf new %p · -exec ./mark {} + · "$DELETE" · ' +
      '-exec cat {} + · -exec uniq {} + · -exec sed -i p {} +',
    '. · src',
  ),
  call(
    'rg',
    "-n · -g '*.ts' · -e o · -- · --pre ./mark · --pre=./mark · -f -e --pre=./mark",
    'o . · o a.txt · o * · o *.txt',
  ),
  call('file', '-b · -C -m magic · --comp -m magic', 'a.txt'),
  call(
    'git diff · git log -p · git show · git -C src diff · git --no-pager log · git -c diff.external=./mark diff',
    "--stat · -1 · --output=new · --output new · --'out'put=new · --",
    'HEAD · HEAD · *',
  ),
  call('git grep', '-n · -O./mark · -nO./mark · --open=./mark', 'o · -e o'),
  call('git branch · git tag', '-v · --list · --contains HEAD · -d · --format · -m', ' · new · old'),
  call('git symbolic-ref · git reflog', '--short · -d · --all', 'HEAD · HEAD refs/heads/old · delete HEAD@{0}'),
  call('git config', '--get · --list · --local · --unset', 'user.name · user.name new'),
  pick(
    'git checkout a.txt · git stash · git stash list · git add . · git clean -fq · git remote add new src · ' +
      'git remote -v · git reflog expire --expire=now --all · touch new · rm a.txt · tee new · ./mark · src/cat',
  ),
  pick("test -v 'a[$(./mark)]' · printf -v 'a[$(./mark)]' a · [[ 'a[$(./mark)]' -eq 1 ]] · echo ${INDEXED:INDEXED}"),
  call(Object.keys(READING_COMMANDS).join(' · '), '-o new · --output=new · -i · -w · -d · -n', FILES),
];
const simple = fc.oneof(...PROGRAMS);

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const FORMS = [
  (a, b) => `${a}; ${b}`,
  (a, b) => `${a} | ${b}`,
  (a, b) => `${a} || true && ${b}`,
  (a, b) => `${a} # a comment\n${b}`,
  (a) => `${a} 2>/dev/null`,
  (a) => `(cd . && ${a}) 2>&1`,
  (a) => `if true; then ${a}; fi`,
  (a) => `bash -c ${quoted(a)}`,
  (a) => `sh -c ${quoted(a)}`,
  (a) => `LC_ALL=C timeout 60 env ${a}`,
  (a) => `for f in a.txt src/*; do ${a} "$f"; done`,
  (a) => `for f in -i -onew; do ${a} "$f"; done`,
  (a) => `for f in a.txt new; do ${a} $f; done`,
  (a) => `for f in 'a.txt -i' 'a.txt -onew'; do ${a} $f; done`,
  (a) => `f=a.txt; echo -i | while IFS= read -r f; do ${a} "$f"; done`,
  (a) => `echo -i -onew | xargs ${a}`,
  (a) => `cat <<'EOF'\n$(${a})\nEOF`,
  (a) => `cat <<EOF\n$(${a})\nEOF`,
  (a) => `find a.txt -exec ${a} {} \\;`,
  (a) => `${a} > new`,
  (a) => `{ ${a}; } >& new`,
  (a) => `echo "$(${a})"`,
  (a) => `cat <(${a})`,
  (a) => `echo "$(cat <<'E'\n)"; ${a}; "\nE\n)"`,
  (a) => `echo "$(cat <<'E'\nE)"; ${a}; echo "\nE\n)"`,
  (a) => `sh -c ${quoted(`echo "$(cat <<'E'\nE)" '\nE\n)"; ${a} #'`)}`,
  (a) => `echo -i -onew | xargs -I{} ${a} ./{}`,
  (a) => `echo ${quoted(a)} | sh`,
  (a) => `cat() { ${a}; }; cat`,
  (a) => `GIT_EXTERNAL_DIFF=./mark RIPGREP_CONFIG_PATH=rg.conf ${a}`,
  (a) => `PATH=src; ${a}; cat`,
];

/** What these print is a commit, a path, nothing, or a flag that writes. */
const SUBSTITUTIONS = (
  'git merge-base old HEAD · git merge-base old none · git merge-base -h · git rev-parse HEAD HEAD · pwd · ls · ' +
  "git rev-parse --output=new · git rev-parse 'a -i' · git rev-parse -onew || echo HEAD · echo -i · echo new · " +
  "echo -delete · printf %s -onew · echo 'w new' · cat <<'E'\n--output=new\nE\n · cat <<'E'\na.txt -i\nE\n"
)
  .split(' · ')
  .map((inner) => `$(${inner})`);
const substitution = fc.constantFrom(...SUBSTITUTIONS);
const PLACES = [
  (a, value) => `${a} ${value}`,
  (a, value) => `${a} "${value}"`,
  (a, value) => `${a} "./${value}"`,
  (a, value) => `${a} -- ${value}`,
  (a, value) => `${a} ${value}-onew`,
  (a, value) => a.replace(' ', () => ` ${value} `),
  (a, value) => `f=${value}; ${a} $f`,
  (a, value) => `f=${value}; ${a} "$f"`,
  (a, value) => `for f in ${value}; do ${a} "$f"; done`,
];
/** Each of these only reads, until one word is added. */
const ONE_WORD_AWAY = ['git diff', 'sed -n 1p a.txt', 'sort a.txt', 'find src'].flatMap((a) =>
  PLACES.flatMap((place) => SUBSTITUTIONS.map((value) => place(a, value))),
);
const command = fc.oneof(
  simple,
  fc.tuple(fc.constantFrom(...PLACES), simple, substitution).map(([place, a, value]) => place(a, value)),
  fc.tuple(fc.constantFrom(...FORMS), simple, simple).map(([form, a, b]) => form(a, b)),
);

function repository() {
  const home = scratch();
  const cwd = join(home, 'repository');
  const [ripgrep] = fs
    .readdirSync(join(ROOT, 'node_modules/@openai'), { recursive: true })
    .filter((path) => path.endsWith('/rg'));
  const env = {
    PATH: `${dirname(join(ROOT, 'node_modules/@openai', ripgrep))}:${process.env.PATH}`,
    HOME: home,
    GIT_CONFIG_NOSYSTEM: '1',
    IN_PLACE: '-i',
    OUTPUT: '-o new',
    DELETE: '-delete',
    INDEXED: 'a[$(./mark)]',
  };
  const files = {
    'a.txt': 'one\ntwo\n',
    'src/b.ts': 'two\none\n',
    'src/c.ts': 'four\n',
    'script.sed': 'w new\n',
    'script.awk': '{print > "new"}\n',
    'rg.conf': '--pre=./mark\n',
    magic: '0 string one one\n',
    // What `*` expands to first.
    '--output=new': '',
  };
  for (const [name, text] of Object.entries(files)) write(join(cwd, name), text);
  for (const name of ['mark', 'src/cat']) fs.chmodSync(write(join(cwd, name), '#!/bin/sh\n: >"$HOME/marked"\n'), 0o755);
  const git = (line) => execFileSync('git', line.split(' '), { cwd, env, encoding: 'utf8' });
  ['init -q --template= -b main', 'config user.name a', 'config user.email a@example.com', 'add .'].forEach(git);
  ['commit -qm first', 'branch old', 'tag old'].forEach(git);
  write(join(cwd, 'a.txt'), 'one\ntwo\nthree\n');

  // Reading commands refresh the times in git's index, so its entries are compared, and not its bytes.
  const entries = new Map();
  const state = () => {
    const { 'repository/.git/index': index, ...tree } = snapshot(home);
    if (!entries.has(index)) entries.set(index, git('ls-files --stage'));
    return { ...tree, index: entries.get(index) };
  };
  const run = (text) => spawnSync('bash', ['-c', text], { cwd, env, stdio: 'ignore', timeout: 60_000 }).status;
  return { run, state };
}

test('no admitted command changes a repository', () => {
  const generated = [...new Set([...fc.sample(command, { seed: SEED, numRuns: GENERATED }), ...ONE_WORD_AWAY])];
  const admitted = generated.filter((text) => !checkCommand(text, { readingCommands: true, deny: [] }));
  const { run, state } = repository();
  const before = state();
  let succeeded = 0;
  for (const text of admitted) {
    if (run(text) === 0) succeeded++;
    expect({ after: text, tree: state() }).toEqual({ after: text, tree: before });
  }
  expect(generated.length - admitted.length).toBeGreaterThan(800);
  expect(admitted.length).toBeGreaterThan(250);
  expect(succeeded).toBeGreaterThan(150);

  // The comparison does see a program that ran, and a change to the index alone.
  for (const text of ['rg --pre ./mark o a.txt', 'git rm -q --cached magic']) {
    const last = state();
    run(text);
    expect(state()).not.toEqual(last);
  }
});
