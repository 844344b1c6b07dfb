// The reading commands. None of them takes further commands on its input: no hook sees what a worker types there.

import { SCRIPT_VARIABLE } from './variables.ts';

/** Each list is space-separated. A command with no list passes with any arguments. */
export interface ReadingCommand {
  /** The flags that write or run something. An abbreviation of a long one counts too. */
  without?: string;
  /** Like `without`, for a program whose flags are whole words after one dash. */
  withoutWords?: string;
  /** Only these flags and the `valued` ones pass. */
  only?: string;
  /** Only these arguments pass. */
  onlyWords?: string;
  /** Flags that take a value, which is then neither a flag nor an operand. */
  valued?: string;
  /** An operand beyond this number would be written to, or created. */
  maxOperands?: number;
  /** An operand that does not match this would be written to, or created. */
  operandForm?: RegExp;
  /** With one of these flags, the operands only say what to list. */
  listsWith?: string;
  /** None of its writing flags ends like a file name, so `*.md` cannot expand to one. */
  takesFileGlobs?: true;
  /** Its only forbidden flag is harmful only with a certain word after it. */
  comparesValues?: true;
  /** Its flags end at the first operand. */
  flagsFirst?: true;
  /** The language of the program that it is given. */
  language?: 'sed' | 'awk';
}

const each = (names: string, command: ReadingCommand, before = ''): Record<string, ReadingCommand> =>
  Object.fromEntries(names.split(' ').map((name) => [before + name, command]));

// --help starts a manual viewer.
const GIT: ReadingCommand = { without: '--output --ext-diff --help' };
const GIT_REFS: ReadingCommand = {
  only: '-a -r -v -i -l --all --remotes --verbose --list --show-current --no-color --ignore-case',
  valued: '--contains --no-contains --merged --no-merged --points-at --sort --format',
  maxOperands: 0,
  listsWith: '-l --list',
};

const GIT_CONFIG_QUERIES = '--get --get-all --get-regexp --list -l';

/** The options allowed between `git` and its subcommand. */
export const GIT_OPTIONS = { only: '-P --no-pager --no-optional-locks --literal-pathspecs', valued: '-C' };

/** What may follow `git -c`. Other settings can name a program to run. */
export const GIT_SETTING = /^((color\.\w+|core\.quotepath)=\w+|core\.pager=cat|safe\.directory=[^$]+)$/i;

/** Keyed by the words that the command starts with. The longest matching entry applies. */
export const READING_COMMANDS: Readonly<Record<string, ReadingCommand>> = {
  ...each('cat head tail nl wc ls stat du grep egrep fgrep jq diff cmp comm cut tr paste column fold tac rev', {}),
  ...each('od hexdump strings cksum md5sum sha1sum sha256sum sha512sum shasum basename dirname realpath readlink', {}),
  ...each('cd pwd echo seq true false : exit continue break which type uname whoami printenv', {}),
  'command -v': {},
  rg: {
    without: '--pre --hostname-bin',
    valued: '-e -g -t -T -A -B -C -m -r --regexp --glob --iglob --type',
    takesFileGlobs: true,
  },
  find: { withoutWords: '-delete -exec -execdir -ok -okdir -fls -fprint -fprint0 -fprintf' },
  sed: {
    only: '-n -E -r -s -u -z --quiet --silent --regexp-extended --separate --null-data',
    valued: '-e --expression',
    language: 'sed',
  },
  awk: { only: '', valued: '-F -v', flagsFirst: true, language: 'awk' },
  sort: { without: '-o --output --compress-program', valued: '-k -t' },
  uniq: { valued: '-f -s -w', flagsFirst: true, maxOperands: 1 },
  date: { only: '-u -R -I --utc', operandForm: /^\+/ },
  read: { only: '-r', operandForm: SCRIPT_VARIABLE },
  tree: { without: '-o -R' },
  file: { without: '-C --compile' },
  // In bash, -v names a variable, and evaluates the index in that name.
  printf: { without: '-v', flagsFirst: true },
  ...each('test [', { withoutWords: '-v', comparesValues: true }),
  set: { onlyWords: '-e -u -x -o -eu -ex -eo -uo -eux -exo -euo -euxo +e pipefail' },
  ...each('status diff log show blame shortlog describe ls-files ls-tree cat-file diff-tree range-diff', GIT, 'git '),
  ...each('rev-parse rev-list merge-base name-rev show-ref for-each-ref check-ignore --version', GIT, 'git '),
  ...each('diff-index diff-files cherry check-attr version', GIT, 'git '),
  ...each('list show', GIT, 'git stash '),
  'git reflog': { ...GIT, valued: '-n', maxOperands: 0 },
  'git reflog show': GIT,
  'git symbolic-ref': { only: '-q --quiet --short', maxOperands: 1 },
  'git submodule status': { only: '--cached --recursive' },
  'git worktree list': GIT,
  'git grep': { without: '-O --open-files-in-pager --help', valued: '-e' },
  'git branch': GIT_REFS,
  'git tag': { ...GIT_REFS, only: '-l -n --list' },
  'git remote': { only: '-v --verbose', maxOperands: 0 },
  'git remote get-url': { only: '--all --push' },
  'git config': {
    only: `--local --global --show-origin ${GIT_CONFIG_QUERIES}`,
    flagsFirst: true,
    maxOperands: 1,
    operandForm: /\./,
    listsWith: GIT_CONFIG_QUERIES,
  },
};
