import { describe, expect, test } from '@jest/globals';
import { readCommand } from '../../../src/codex/command.ts';
import { commandToRehearse, helpCommand } from '../../../src/doctor/installed-codex.ts';
import { flagsLeftOut, rehearsalArguments } from '../../../src/doctor/rehearsal/arguments.ts';
import { Sandbox } from '../../support/sandbox.js';
import { setupOf } from './subject.js';

const read = (line) => commandToRehearse(line.split(' '));
const argumentsFor = (line) => rehearsalArguments(setupOf(new Sandbox(), ...line.split(' ')), { origin: 'ORIGIN' });

describe('the launcher', () => {
  test.each([
    'codex',
    '/opt/bin/codex',
    './codex-x86_64-unknown-linux-musl',
    'npx --yes @openai/codex@0.163.0',
    'npx -p @openai/codex codex',
    'npx --package=@openai/codex codex',
    'npm exec -- codex',
    'pnpm dlx @openai/codex',
    'env RUST_LOG=info timeout 600 codex',
    'node node_modules/@openai/codex/bin/codex.js',
  ])('%s is kept whole', (launcher) => {
    expect(read(`${launcher} exec codex`).launcher.join(' ')).toBe(launcher);
  });

  test.each([
    ['./review.sh', 'might send a real prompt'],
    ['./codex-review.sh exec', 'might send a real prompt'],
    ['npm run codex', 'might send a real prompt'],
    ['make codex', 'might send a real prompt'],
    ['sh -c codex', 'might send a real prompt'],
    ['node review.js codex', 'might send a real prompt'],
    ['npx other-agent codex', 'might send a real prompt'],
    ['timeout 600 ./review.sh codex', 'might send a real prompt'],
    ['env CODEX_HOME=/elsewhere codex', 'another home'],
    ['env -i codex', 'another home'],
    ['codex exec --cloud', 'runs elsewhere'],
    ['codex --remote ws://127.0.0.1:1', 'runs elsewhere'],
  ])('%s is refused', (line, reason) => {
    expect(() => read(line)).toThrow(reason);
  });
});

test('flags count before and after exec, in each spelling, and the last one wins', () => {
  const line = 'codex -m a --disable hooks exec -m=b -pwork --config=x=1 -c y=2 --enable z -C sub -s read-only go';
  expect(argumentsFor(line).join(' ')).toMatch(
    /--cd=\S+\/sub --model=b --profile=work -c x=1 -c y=2 -c features.z=true -c features.hooks=false /,
  );
  expect(flagsLeftOut(read(line))).toEqual([]);
});

test.each([
  'codex SECRET',
  'codex exec -o SECRET --output-schema SECRET -i SECRET SECRET --add-dir SECRET SECRET',
  'codex exec resume --last SECRET',
  'codex exec -- -m SECRET',
  'codex exec --worktree --later-flag SECRET',
])('nothing of the prompt or the files in "%s" is kept', (line) => {
  expect(argumentsFor(line).join(' ')).not.toContain('SECRET');
});

test('a flag that might matter is named as left out', () => {
  expect(flagsLeftOut(read('codex exec --json --oss --worktree go'))).toEqual(['--oss', '--worktree']);
});

test.each([
  ['0.163.0', 'codex -c a=1 exec -c b=2 go', ['b=2']],
  ['0.163.0', 'codex -c a=1 exec go', ['a=1']],
  ['0.163.0', 'codex -c a=1 go -c b=2', ['a=1', 'b=2']],
  ['0.177.3', 'codex -c a=1 exec -c b=2 go', ['a=1', 'b=2']],
])('Codex %s takes from "%s" the settings %j', (version, line, overrides) => {
  expect(readCommand(line.split(' '), version).overrides).toEqual(overrides);
});

test.each([
  ['codex exec -a never go', 'codex exec -a never go --help --help'],
  ['npm exec -- codex e --modle -- go', 'npm exec -- codex e --modle --help --help'],
  ['codex -m a resume --last', 'codex -m a resume --last --help --help'],
  ['codex --search Review!', 'codex --search Review! --help --help'],
  ['codex sandbox touch file', undefined],
  ['codex --later-flag value sandbox touch file', undefined],
  ['codex --later-flag V.1 sandbox touch file', undefined],
])('the flags of "%s" are put to Codex as %j', (line, asked) => {
  expect(helpCommand(line.split(' '))?.join(' ')).toBe(asked);
});

test.each([
  ['codex exec go', true],
  ['codex exec --skip-git-repo-check go', false],
  ['codex exec --yolo go', false],
  ['codex', false],
])('whether "%s" needs a git repository is %j', (line, needsRepository) => {
  expect(argumentsFor(line).includes('--skip-git-repo-check')).toBe(!needsRepository);
});
