import { parseArgs } from 'node:util';
import { INPUT_NAMES, type InputName, inputOf } from '../commands/inputs.ts';
import type { Request } from '../commands/options.ts';
import { didYouMean } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';

export interface Flags extends Pick<Request, 'inputs' | 'command'> {
  mode?: string;
  json: boolean;
  help: boolean;
  version: boolean;
  mistakes: string[];
}

const SWITCHES = ['json', 'help', 'version'] as const;
const ALL_FLAGS = [...INPUT_NAMES, ...SWITCHES, 'no-hook'].map((name) => `--${name}`);

const HINTS: Record<string, string> = {
  'api-key': 'A key on the command line would show in the process list. Set CODEX_ROLES_API_KEY instead.',
  command: 'The command goes after "--", as in: codex-roles stage --agents .claude/agents -- codex',
};

const isInput = (name: string): name is InputName => INPUT_NAMES.some((each) => each === name);

export function parseFlags(args: string[]): Flags {
  const withValue = [...INPUT_NAMES.filter((name) => name !== 'hook'), ...Object.keys(HINTS)];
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
      if (lastFlag === 'hook' && /^(true|false)$/i.test(token.value)) add('hook', token.value);
      else if (flags.mode === undefined) flags.mode = token.value;
      // The shell turns an unquoted glob into several words.
      else if (lastFlag === 'workflow' || lastFlag === 'agents') add(lastFlag, token.value);
      else if (flags.mode === 'check' && lastFlag === undefined) add('workflow', token.value);
      else if (flags.mistakes.length === 0)
        flags.mistakes.push(`${quote(token.value)} belongs to no flag. A command goes after "--".`);
      continue;
    }
    const { name, rawName, value } = token;
    const toggle = SWITCHES.find((each) => each === name);
    lastFlag = name;
    if (toggle) flags[toggle] = true;
    else if (name === 'hook' || name === 'no-hook') add('hook', name === 'hook' ? (value ?? 'true') : 'false');
    else if (!isInput(name)) {
      const hint = Object.hasOwn(HINTS, name) ? ` ${HINTS[name]}` : didYouMean(rawName, ALL_FLAGS);
      flags.mistakes.push(`There is no flag ${quote(rawName)}.${hint}`);
    } else if (value === undefined || (!token.inlineValue && /^--(?!-)/.test(value)))
      flags.mistakes.push(`${rawName} needs a value.`);
    // An unset shell variable must not send a staging to the default home.
    else if (value.trim() === '' && name === 'codex-home') flags.mistakes.push(`${rawName} is empty.`);
    // The rules of the first file would be dropped.
    else if (name === 'policy-file' && flags.inputs[name] !== undefined)
      flags.mistakes.push(`${rawName} takes one file. Merge the policies.`);
    else add(name, value);
  }
  return flags;
}
