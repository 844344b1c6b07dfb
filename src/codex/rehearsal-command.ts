// Reads a user's command line for what decides how Codex treats roles and hooks. The prompt is never kept.
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { Refusal } from '../diagnostics.ts';
import { quote } from '../text/phrases.ts';
import { unique } from '../values.ts';

export interface CodexCommand {
  /** The words that start Codex, with any wrapper. */
  launcher: string[];
  /** The flags that a rehearsal passes on as they are. */
  flags: string[];
  /** Each `key=value` of `-c`, then those that `--enable` and `--disable` stand for, which win. */
  overrides: string[];
  model?: string;
  profile?: string;
  directory?: string;
  sandbox?: string;
  savesTrust: boolean;
  ignoresUserConfig: boolean;
  bypassesHookTrust: boolean;
  isEphemeral: boolean;
  /** `--oss`, with which Codex picks a local provider and, unless `model` is given, its model. */
  usesOss: boolean;
  /** Whether Codex would refuse to start outside a git repository. */
  needsRepository: boolean;
  /** Flags that a rehearsal leaves out although they might matter. */
  notRehearsed: string[];
}

const CODEX = /^codex(\.js|@.+|-(x86_64|aarch64)-[\w-]+)?$/;
/** Programs that hand their last arguments on. Any other might run a prompt of its own. */
const WRAPPER = /^(npx|pnpx|bunx|node|env|nice|nohup|time|timeout|stdbuf)$/;
const PACKAGE_RUNNER = /^(npm|pnpm|yarn|bun) (exec|dlx|x)$/;
/** A flag, a variable or a duration. */
const WRAPPER_ARGUMENT = /^-|^\w+=|^[\d.]+[smhd]?$/;
const CHANGES_HOME = /^((CODEX_)?HOME(=|$)|-i$|--ignore-environment$)/;

const PASSED_ON = ['model', 'profile', 'strict-config', 'ignore-user-config', 'dangerously-bypass-hook-trust'];
const RUNS_ELSEWHERE = ['cloud', 'remote'];
const FULL_ACCESS = ['dangerously-bypass-approvals-and-sandbox', 'yolo'];
const WORKSPACE_WRITE = ['approve-for-me', 'full-auto'];
/** A rehearsal needs none of these: they write files, or shape the prompt, the output or the sandbox. */
const WITH_VALUE = ['output-schema', 'color', 'add-dir', 'thread-source', 'base', 'commit', 'title'];
const WITHOUT_VALUE = [
  ...['json', 'ephemeral', 'skip-git-repo-check', 'ignore-rules', 'search', 'no-alt-screen', 'no-daemon'],
  ...['last', 'all', 'uncommitted', 'trust', ...FULL_ACCESS, ...WORKSPACE_WRITE],
];
const SHORT = {
  config: 'c',
  model: 'm',
  profile: 'p',
  cd: 'C',
  sandbox: 's',
  image: 'i',
  'output-last-message': 'o',
  'ask-for-approval': 'a',
};
const OPTIONS = Object.fromEntries([
  ...Object.entries(SHORT).map(([name, short]) => [name, { type: 'string', short }]),
  ...['enable', 'disable', ...WITH_VALUE].map((name) => [name, { type: 'string' }]),
  ...[...WITHOUT_VALUE, ...PASSED_ON.filter((name) => !(name in SHORT))].map((name) => [name, { type: 'boolean' }]),
]);

const cannotRehearse = (reason: string) => new Refusal('rehearsal_failed', reason);

/** Where the first program stands that is no wrapper. */
function programIndex(words: string[]): number {
  let at = 0;
  while (at < words.length) {
    const word = words[at] ?? '';
    const takesTwo = PACKAGE_RUNNER.test(`${basename(word)} ${words[at + 1]}`) || ['-p', '--package'].includes(word);
    if (takesTwo) at += 2;
    else if (WRAPPER.test(basename(word)) || (at > 0 && WRAPPER_ARGUMENT.test(word))) at++;
    else break;
  }
  return at;
}

function launcherOf(words: string[]): string[] {
  const end = programIndex(words);
  const program = words[end] ?? words[0] ?? '';
  if (!CODEX.test(basename(program))) {
    throw cannotRehearse(
      `${quote(program)} is neither Codex nor a known wrapper of it, such as npx. It was not started, since it might send a real prompt. Give the codex command that it runs, with its flags.`,
    );
  }
  const launcher = words.slice(0, end + 1);
  if (launcher.some((word) => CHANGES_HOME.test(word)))
    throw cannotRehearse('The command may give Codex another home. Leave that out, and name the home with codex-home.');
  return launcher;
}

/** The first version that is known to keep a `-c` before `exec` when there is another after it. */
const JOINS_OVERRIDES_SINCE = '0.177.0';

export const isOlder = (version: string, than: string): boolean =>
  version.localeCompare(than, 'en', { numeric: true }) < 0;

const tokensOf = (args: string[]) => parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens ?? [];

const EXEC = ['exec', 'e'];
const STARTS_A_SESSION = [...EXEC, 'review', 'resume', 'fork'];
const LIKE_A_SUBCOMMAND = /^[a-z][a-z-]*$/;

/**
 * The command with `--help` after its flags: Codex judges each in turn, and then starts nothing. Undefined where
 * there may be another subcommand, since one such as `sandbox` runs all the words after it.
 */
export function helpCommand(words: string[]): string[] | undefined {
  const launcher = launcherOf(words);
  const args = words.slice(launcher.length);
  const beforePrompt = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const [subcommand] = tokensOf(beforePrompt).flatMap((token) =>
    token.kind === 'positional' && LIKE_A_SUBCOMMAND.test(token.value) ? token.value : [],
  );
  if (subcommand && !STARTS_A_SESSION.includes(subcommand)) return undefined;
  // Twice, in case the last flag takes the first as its value.
  return [...launcher, ...beforePrompt, '--help', '--help'];
}

export function readCommand(words: string[], version = JOINS_OVERRIDES_SINCE): CodexCommand {
  const launcher = launcherOf(words);
  const tokens = tokensOf(words.slice(launcher.length));
  const given = tokens
    .filter((token) => token.kind === 'option')
    // Codex also takes `-m=value`.
    .map(({ index, name, rawName, value, inlineValue }) => ({
      index,
      name,
      rawName,
      value: inlineValue && !rawName.startsWith('--') ? value?.replace(/^=/, '') : value,
    }));
  const named = (...names: string[]) => given.filter(({ name }) => names.includes(name));
  const has = (...names: string[]) => named(...names).length > 0;
  const values = (name: string) => named(name).flatMap(({ value }) => value ?? []);

  const subcommand = tokens.find(({ kind }) => kind === 'positional');
  const isExec = subcommand?.kind === 'positional' && EXEC.includes(subcommand.value);
  const afterExec = named('config').flatMap(({ index, value }) => (isExec && index > subcommand.index && value) || []);
  const settings = afterExec.length > 0 && isOlder(version, JOINS_OVERRIDES_SINCE) ? afterExec : values('config');

  const [remote] = named(...RUNS_ELSEWHERE);
  if (remote) throw cannotRehearse(`With ${remote.rawName}, Codex runs elsewhere, and not on this home. Leave it out.`);
  const impliedSandbox = has(...FULL_ACCESS) ? 'danger-full-access' : has(...WORKSPACE_WRITE) && 'workspace-write';
  // A flag can stand both before and after `exec`, but only once in either place.
  const passedOn = PASSED_ON.flatMap((name) => named(name).slice(-1));
  return {
    launcher,
    flags: passedOn.map(({ name, value }) => (value === undefined ? `--${name}` : `--${name}=${value}`)),
    overrides: [
      ...settings,
      ...values('enable').map((feature) => `features.${feature}=true`),
      ...values('disable').map((feature) => `features.${feature}=false`),
    ],
    model: values('model').at(-1),
    profile: values('profile').at(-1),
    directory: values('cd').at(-1),
    sandbox: impliedSandbox || values('sandbox').at(-1),
    savesTrust: has('trust'),
    ignoresUserConfig: has('ignore-user-config'),
    bypassesHookTrust: has('dangerously-bypass-hook-trust'),
    isEphemeral: has('ephemeral'),
    usesOss: has('oss'),
    needsRepository: isExec && !has('skip-git-repo-check', ...FULL_ACCESS),
    notRehearsed: unique(given.filter(({ name }) => !Object.hasOwn(OPTIONS, name)).map(({ rawName }) => rawName)),
  };
}
