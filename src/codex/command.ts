// Reads the words of a command that starts Codex: its launcher, its subcommand and its flags.
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import type { Mapping } from '../values.ts';
import { inlineToml } from './toml.ts';
import { isOlder } from './version.ts';

export interface CodexCommand {
  /** The words that start Codex, with any wrapper. */
  launcher: string[];
  /** Whether Codex is started directly, or only through wrappers that are known to pass their arguments on. */
  isDirect: boolean;
  /** The alias `e` becomes `exec`. Undefined for the interactive Codex, with or without a prompt. */
  subcommand?: string;
  /** Short flags are listed under their long names. */
  flags: Flag[];
  /** Each `key=value` of `-c`, followed by the equivalents of `--enable` and `--disable`, which win. */
  overrides: string[];
  /** The words after the subcommand that belong to no flag that we know, such as a prompt. */
  operands: string[];
}

interface Flag {
  name: string;
  /** The flag as the user typed it, such as `-m`. */
  rawName: string;
  value?: string;
  /** The indexes of the flag and its value among the command's words. */
  words?: number[];
}

const CODEX = /^codex(\.js|@.+|-(x86_64|aarch64)-[\w-]+)?$/;
const WRAPPER = /^(npx|pnpx|bunx|node|env|nice|nohup|time|timeout|stdbuf)$/;
const PACKAGE_RUNNER = /^(npm|pnpm|yarn|bun) (exec|dlx|x)$/;
/** A flag, a variable or a duration. */
const WRAPPER_ARGUMENT = /^-|^\w+=|^[\d.]+[smhd]?$/;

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
const WITH_VALUE = [
  ...['enable', 'disable', 'local-provider', 'add-dir', 'remote', 'remote-auth-token-env', 'env'],
  ...['output-schema', 'color', 'thread-source', 'cyber-access-program', 'base', 'commit', 'title'],
];
const OPTIONS = Object.fromEntries([
  ...Object.entries(SHORT).map(([name, short]) => [name, { type: 'string', short }]),
  ...WITH_VALUE.map((name) => [name, { type: 'string' }]),
  ['help', { type: 'boolean', short: 'h' }],
  ['version', { type: 'boolean', short: 'V' }],
]);

/** The first version that is known to keep a `-c` before `exec` when there is another after it. */
const JOINS_OVERRIDES_SINCE = '0.177.0';

export const FULL_ACCESS = ['dangerously-bypass-approvals-and-sandbox', 'yolo'];
export const WORKSPACE_WRITE = ['approve-for-me', 'full-auto'];

const isCodex = (word = ''): boolean => CODEX.test(basename(word));

export const isLikeSubcommand = (word: string): boolean => /^[a-z][a-z-]*$/.test(word);

/** The index of the first word that is not a wrapper or a wrapper's argument. */
export function programIndex(words: string[]): number {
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

/** Undefined when no word names Codex. */
export function readCommand(words: string[], version = JOINS_OVERRIDES_SINCE): CodexCommand | undefined {
  const program = programIndex(words);
  const codex = words.findIndex((word, index) => index >= program && isCodex(word));
  if (codex < 0) return undefined;
  const { tokens = [] } = parseArgs({ args: words.slice(codex + 1), options: OPTIONS, strict: false, tokens: true });
  const flags = tokens
    .filter((token) => token.kind === 'option')
    // Codex also takes `-m=value`.
    .map(({ index, name, rawName, value, inlineValue }) => ({
      index,
      name,
      rawName,
      value: inlineValue && !rawName.startsWith('--') ? value?.replace(/^=/, '') : value,
      words: (inlineValue === false ? [1, 2] : [1]).map((step) => codex + index + step),
    }));
  const values = (name: string, after = -1) =>
    flags.flatMap((flag) => (flag.name === name && flag.index > after && flag.value) || []);

  const first = tokens.find(({ kind }) => kind !== 'option');
  const word = first?.kind === 'positional' && isLikeSubcommand(first.value) ? first.value : undefined;
  const subcommand = word === 'e' ? 'exec' : word;
  const afterExec = subcommand === 'exec' ? values('config', first?.index) : [];
  return {
    launcher: words.slice(0, codex + 1),
    isDirect: codex === program,
    subcommand,
    flags,
    operands: tokens.flatMap((token) => (token.kind === 'positional' ? token.value : [])).slice(subcommand ? 1 : 0),
    overrides: [
      ...(afterExec.length > 0 && isOlder(version, JOINS_OVERRIDES_SINCE) ? afterExec : values('config')),
      ...values('enable').map((feature) => `features.${feature}=true`),
      ...values('disable').map((feature) => `features.${feature}=false`),
    ],
  };
}

/** Whether these words run `codex exec`. A shell or a script that only mentions it does not count. */
export function isCodexExec(words: string[]): boolean {
  const command = readCommand(words);
  return command?.isDirect === true && command.subcommand === 'exec';
}

export const hasFlag = (command: CodexCommand | undefined, ...names: string[]): boolean =>
  command?.flags.some(({ name }) => names.includes(name)) ?? false;

/** A flag can appear both before and after `exec`, and the last one wins. */
export const flagValue = (command: CodexCommand | undefined, name: string): string | undefined =>
  command?.flags.findLast((flag) => flag.name === name)?.value;

/** Turns each setting into the value of a `-c` flag. */
export const asOverrides = (settings: Mapping): string[] =>
  Object.entries(settings).map(([key, value]) => `${key}=${inlineToml(value)}`);
