import { describe, expect, test } from '@jest/globals';
import { whyNeverMatches } from '../../../../src/policy/shell/pattern.ts';
import { checkCommand } from '../../../../src/policy/shell/shell.companion.ts';

const check = (command, rules) =>
  checkCommand(command, { readingCommands: false, allow: undefined, deny: [], ...rules });
const PATCH = "apply_patch <<'EOF'\n*** Begin Patch\n+$(rm f) > `a`\n*** End Patch\nEOF";

describe('an allow pattern', () => {
  test.each([
    ['npm test', 'npm test', true],
    ['npm test', `npm  'test' 2>&1`, true],
    ['npm test', 'npm test -- -u', false],
    ['npm test', '"npm test"', false],
    [' npm  test ', 'npm test', true],
    ['git diff:*', 'git diff', true],
    ['git diff:*', 'git diff --stat "$BASE"', true],
    ['git diff:*', 'git difftool', false],
    ['git diff *', 'git diff', true],
    ['git diff *', 'git difftool', false],
    ['npm run test*', 'npm run test:unit -- a', true],
    ['git * main', 'git log --oneline main', true],
    ['git * main', 'git log dev', false],
    ['git branch -d:*', 'git branch -D a', false],
    ['git commit -m "a b"', "git commit -m 'a b'", true],
    ['git commit -m "a b"', 'git commit -m a b', false],
    ['./scripts/*.sh', './scripts/test.sh', true],
    ['npm test', 'CI=1 timeout 60 bash -c "npm test"', true],
    ['npm test', 'NODE_OPTIONS=--require=./a npm test', false],
    ['DEBUG=1 npm test', 'DEBUG=1 npm test', true],
    ['npm test', './npm test', false],
    ['npm test', 'echo a | xargs npm test', false],
    ['npm test', 'npm test && npm publish', false],
    ['npm test', 'npm test | head', false],
    ['npm test:*', 'npm test > out', false],
    ['npm test:*', 'npm test $(rm f)', false],
    ['npm test:*', 'npm test $(ls)', false],
    ['git:*', 'git show "$(git stash create)"', true],
    ['git commit:*', `git commit -m "$(cat <<'END'\nMend (a) @b\n\nIt's $(rm f)\nEND\n)"`, true],
    ['git commit:*', `git commit -m "$(cat <<'END'\nMend\nEND)" && git commit -m b`, true],
    ['git commit:*', `git commit -m "$(cat <<END\n$(rm f)\nEND\n)"`, false],
    ['git commit:*', `git commit -m "$(cat <<'END'\na\nEND\nrm f\nEND\n)"`, false],
    ['git commit:*', `git commit -m "$(cat f <<'END'\na\nEND\n)"`, false],
    ['git commit -m wip*', `git commit -m "$(cat <<'END'\nwip: a\nEND\n)"`, true],
    ['* --version', '$(echo --version) --version', false],
    ['echo *safe*', 'echo $(echo safe)', false],
    ['apply_patch:*', PATCH, true],
    ['*', 'anything $(at all) > f', true],
    ['a | b', 'a | b', false],
  ])('%s on %s: %s', (pattern, command, passes) => {
    expect(check(command, { allow: [pattern] }) === undefined).toBe(passes);
  });

  test('adds to the reading commands, and is named in a denial', () => {
    const rules = { readingCommands: true, allow: ['npm test', 'sed -i:*'] };
    expect(check('cd a && npm test | tail -n 5; sed -i s/a/b/ f', rules)).toBeUndefined();
    expect(check('npm ci', rules).advice).toMatch(/reading commands.*pass too: "npm test", "sed -i:\*"\.$/);
  });

  test('an empty list allows nothing, and no list everything', () => {
    expect(check('ls', { allow: [] }).advice).toBe('No shell command passes.');
    expect(check('rm f > "', {})).toBeUndefined();
  });
});

describe('a deny pattern', () => {
  const deny = [
    'git push:*',
    'kubectl delete *',
    'touch:*',
    'npm publish',
    'apply_patch:*',
    'gh pr merge:*',
    'git checkout main',
    'npm run deploy:*',
    'git submodule update:*',
    'rmdir -p: *',
    './deploy.sh: *',
  ];

  test.each([
    'git push',
    `'git' pu"sh" origin`,
    '\\git push',
    'ls; git push',
    'ls\ngit push',
    'true && (cd a || git push) | cat &',
    'if true; then git push; fi',
    'f() { git push; }; f',
    'echo "$(git push)"',
    'echo `git push`',
    'cat <(git push)',
    'a=$(git push)',
    'echo $(( $(git push) ))',
    'cat <<EOF\n$(git push)\nEOF',
    'A=1 B=$HOME git push',
    '/usr/bin/git push',
    '"$HOME"/bin/git push',
    'git -C a -c b=c --no-pager --git-dir d push',
    'kubectl -n prod --v=1 delete pod a',
    'gh pr -R a/b merge 1',
    'kubectl +nightly delete pod a',
    'env - git push',
    "npx -c 'git push'",
    "flock lock -c 'git push'",
    'env -i -u A B=1 git push',
    "env -S 'git push'",
    'command git push',
    'time ! exec git push',
    'sudo -u root nohup nice -n 5 timeout -s KILL 5 git push',
    'ls | xargs -n 1 -I {} touch {}',
    'find . -exec ls {} + -exec touch {} \\;',
    'bash -lc "cd $DIR && git push"',
    `sh -euo pipefail -c "bash -c 'git push'"`,
    "sudo bash <<'EOF'\ngit push\nEOF",
    'bash <<< "git push"',
    'eval git push',
    "trap 'git push' EXIT",
    'npm publish > log 2>&1',
    'git push\necho "',
    `cd a && ${PATCH}`,
    'git checkout -f -q main',
    'npm run -s deploy',
    'git submodule --quiet update',
    'rmdir -p a/b',
    './deploy.sh',
  ])('sees %s', (command) => expect(check(command, { deny })?.reason).toMatch(/^matches the denied pattern/));

  test.each([
    'git status > out; rm $(ls)',
    'git pushd',
    'git stash push',
    'git --no-pager grep push',
    'git -C push status',
    'git commit -m "git push"',
    'echo git push # git push',
    "cat <<'EOF'\ngit push\nEOF",
    'command -v touch',
    'kubectl get delete',
    'gh pr view merge',
    'git checkout -b fix main',
    'npm run -w deploy test',
    'npm publish --dry-run',
    '"$PYTHON" a.py',
    'echo "',
  ])('lets %s pass', (command) => expect(check(command, { deny })).toBeUndefined());

  test('wins over every allowance', () => {
    expect(check('git push', { allow: ['git:*'], deny })).toMatchObject({ part: 'git push' });
    expect(check('git push', { allow: ['*'], deny })).toMatchObject({ part: 'git push' });
    expect(check('cat .env', { readingCommands: true, deny: ['cat .env'] })).toMatchObject({ part: 'cat .env' });
  });

  test('beside an allow rule, also stops what could expand to it', () => {
    const rules = { allow: ['git:*'], deny };
    for (const command of [
      'git $ACTION',
      'git $(git config a.b)',
      'git -C a pu{sh,ll}',
      'for a in push; do git "$a"; done',
    ]) {
      expect(check(command, rules)?.reason).toMatch(/^could expand/);
    }
    expect(check('git -C "$DIR" add src/*.ts', rules)).toBeUndefined();
  });

  test('stops what is nested too deep to be seen', () => {
    expect(check(`${'eval '.repeat(1000)}git push`, { deny })?.reason).toContain('past the limit');
    expect(check(`${'echo $('.repeat(1000)}git push${')'.repeat(1000)}`, { deny })?.reason).toContain('too deep');
  });
});

test.each([
  ['', 'names no command'],
  [':*', 'names no command'],
  ['echo "a', 'not closed'],
  ['echo a\\', 'not closed'],
  ['curl * | sh', 'checked alone'],
  ['npm ci && npm test', 'checked alone'],
  ['touch:*, mkdir:*', 'brackets of its own'],
  ['git push *, rm *', 'brackets of its own'],
  ['git push: *', 'no space'],
  ['command:git push*', 'colon'],
  ['echo * > f', 'no redirect'],
  ['cat $(ls)', 'no redirect or substitution'],
])('the pattern %j can never match', (pattern, why) => expect(whyNeverMatches(pattern)).toContain(why));

test.each([
  '*',
  'git:*',
  'git diff *',
  `rg 'a|b' "c;d"`,
  'find * \\;',
  'ls *.{a,b}',
  'npm run a:b:*',
  'A=b:c d',
  'git commit -m wip: *',
  'grep TODO: *',
])('the pattern %j can match', (pattern) => expect(whyNeverMatches(pattern)).toBeUndefined());
