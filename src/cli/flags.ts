import { parseArgs } from 'node:util';
import type { Request } from '../config/config.ts';
import { INPUT_NAMES, type InputName, inputOf } from '../config/inputs.ts';
import { likeliest } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';

export interface Flags extends Pick<Request, 'inputs' | 'command'> {
  mode?: string;
  json: boolean;
  help: boolean;
  version: boolean;
  mistakes: string[];
}

/** The flags that are not inputs of the action. */
const OWN_FLAGS = ['json', 'help', 'version'] as const;

const HINTS: Record<string, string> = {
  'api-key': 'A key on the command line would show in the process list. Set CODEX_ROLES_API_KEY instead.',
  'github-token': 'A token on the command line would show in the process list. Set CODEX_ROLES_GITHUB_TOKEN instead.',
  command: 'The command goes after "--", as in: codex-roles stage --agents .claude/agents -- codex',
};
const KNOWN_NAMES = [...INPUT_NAMES, ...OWN_FLAGS, 'no-hook', ...Object.keys(HINTS)];

/** Any other empty value is taken for an unset shell variable, which must not drop a rule or choose the default home. */
const MAY_BE_EMPTY: InputName[] = ['aliases', 'catalog-headers', 'prices', 'ignore'];

const TAKES_ONE_FILE: InputName[] = ['config', 'policy-file', 'org-policy'];

const isInput = (name: string): name is InputName => INPUT_NAMES.some((each) => each === name);

/** An input that takes no value. */
const isSwitch = (name: string | undefined): name is InputName =>
  name !== undefined && isInput(name) && !inputOf(name).value;

/** What follows `=` is not repeated, since it may be a key. */
function unknownFlag(word: string): string {
  const [flag = ''] = word.split('=');
  const name = flag.replace(/^-+/, '');
  const meant = KNOWN_NAMES.find((each) => each.startsWith(`${name}-`)) ?? likeliest(name, KNOWN_NAMES);
  const hint = meant === undefined ? 'See --help.' : (HINTS[meant] ?? `Did you mean "--${meant}"?`);
  return `There is no flag ${quote(flag)}. ${hint}`;
}

const strayWord = (word: string, lastFlag: string | undefined): string =>
  lastFlag === 'catalog-headers'
    ? 'A word after --catalog-headers belongs to no flag. Put each header in quotes.'
    : `${quote(word)} belongs to no flag. A command goes after "--".`;

export function parseFlags(args: string[]): Flags {
  const withValue = [...INPUT_NAMES.filter((name) => !isSwitch(name)), ...Object.keys(HINTS)];
  const options = {
    ...Object.fromEntries(withValue.map((name) => [name, { type: 'string' as const }])),
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'V' },
  } as const;
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });

  const flags: Flags = { inputs: {}, json: false, help: false, version: false, mistakes: [] };
  const add = (name: InputName, value: string) => {
    const earlier = flags.inputs[name];
    flags.inputs[name] = earlier !== undefined && inputOf(name).repeats ? `${earlier}\n${value}` : value;
  };
  let lastFlag: string | undefined;
  for (const token of tokens) {
    if (token.kind === 'option-terminator') return { ...flags, command: args.slice(token.index + 1) };
    if (token.kind === 'positional') {
      if (isSwitch(lastFlag) && /^(true|false)$/i.test(token.value)) add(lastFlag, token.value);
      else if (flags.mode === undefined && token.value === 'help') flags.help = true;
      else if (flags.mode === undefined) flags.mode = token.value;
      // The shell turns an unquoted glob into several words.
      else if (lastFlag === 'workflow' || lastFlag === 'agents') add(lastFlag, token.value);
      else if (flags.mode === 'check' && lastFlag === undefined) add('workflow', token.value);
      else if (flags.mistakes.length === 0) flags.mistakes.push(strayWord(token.value, lastFlag));
      continue;
    }
    const { name, rawName, value } = token;
    const word = args[token.index] ?? rawName;
    const ownFlag = OWN_FLAGS.find((each) => each === name);
    lastFlag = name;
    // parseArgs reads "-home" as four letters, and its "-h" would pass as a call for help.
    if (/^-[^-]./.test(word)) flags.mistakes.push(unknownFlag(word));
    else if (ownFlag) flags[ownFlag] = true;
    else if (name === 'no-hook') add('hook', 'false');
    else if (isSwitch(name)) add(name, value ?? 'true');
    else if (!isInput(name)) flags.mistakes.push(unknownFlag(word));
    else if (value === undefined || (!token.inlineValue && /^--(?!-)/.test(value)))
      flags.mistakes.push(`${rawName} needs a value.`);
    else if (value.trim() === '' && !MAY_BE_EMPTY.includes(name))
      flags.mistakes.push(`${rawName} is empty. Give it a value, or leave it out.`);
    // The rules of the first file would be dropped.
    else if (TAKES_ONE_FILE.includes(name) && flags.inputs[name] !== undefined)
      flags.mistakes.push(`${rawName} takes one file. Merge them.`);
    else add(name, value);
  }
  return flags;
}
