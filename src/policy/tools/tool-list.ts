// The shapes in which agent files write a list of tools.
import { asList, asMapping, asText, isMapping, type Mapping } from '../../values.ts';
import { ANY } from './limits.ts';
import { meaningOf } from './names.ts';

export interface ToolList {
  /** Undefined for a map that only switches tools off. */
  named: string[] | undefined;
  switchedOff: string[];
}

/** A comma inside brackets belongs to the command. */
function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const entries = [''];
  let depth = 0;
  for (const character of text) {
    if (character === '(') depth++;
    if (character === ')' && depth > 0) depth--;
    if (depth === 0 && separator.test(character)) entries.push('');
    else entries[entries.length - 1] += character;
  }
  return entries.flatMap((entry) => asText(entry) ?? []);
}

const unquoted = (entry: string): string => entry.replace(/^(["'])(.*)\1$/s, '$2');

/** Spaces separate names too, but not those of one name such as "Microsoft Docs". */
function entriesOfText(text: string): string[] {
  const entries = splitOutsideBrackets(text.trim().replace(/^\[(.*)\]$/s, '$1'), /[,\n]/).map(unquoted);
  return entries.flatMap((entry) => {
    const words = splitOutsideBrackets(entry, /\s/);
    const areNames = words.every((word) => !word.startsWith('(') && meaningOf(word).kind !== 'unknown');
    return areNames ? words : entry;
  });
}

/** YAML reads the item `Bash(git commit: *)` as a map. It stays visible, as a name that is unknown. */
const entriesOf = (value: unknown): string[] =>
  asList(value).flatMap((item) => (typeof item === 'string' ? entriesOfText(item) : JSON.stringify(item)));

const isSwitch = (value: unknown, position: RegExp): boolean => position.test(asText(value) ?? '');
const ON = /^(true|yes|on)$/i;
const OFF = /^(false|no|off|none)$/i;

/** gh-aw lists commands under `bash`, and a server's tools under `allowed`. */
function entriesOfSetting(name: string, setting: unknown): string[] {
  const meaning = meaningOf(name);
  if (meaning.kind === 'ability' && meaning.ability === 'shell') {
    if (isSwitch(setting, ON)) return [name];
    const commands = asList(setting).flatMap((command) => asText(command) ?? []);
    return commands.map((command) => `${name}(${command.includes(ANY) ? command : `${command}:*`})`);
  }
  const { allowed } = asMapping(setting);
  return allowed === undefined ? [name] : entriesOf(allowed).map((tool) => `${name}/${tool}`);
}

/** A map of switches with one that is off leaves the other tools on, as in OpenCode. gh-aw's always lets an agent read. */
function listOfMap(map: Mapping): ToolList {
  const settings = Object.entries(map);
  const switchedOff = settings.filter(([, setting]) => isSwitch(setting, OFF)).map(([name]) => name);
  const others = settings.filter(([, setting]) => !isSwitch(setting, OFF));
  const isAllOff = switchedOff.includes(ANY);
  if (!isAllOff && switchedOff.length > 0 && others.every(([, setting]) => isSwitch(setting, ON))) {
    return { named: undefined, switchedOff };
  }
  const named = others.flatMap(([name, setting]) => entriesOfSetting(name, setting));
  const reads = !isAllOff && !switchedOff.some((name) => name.toLowerCase() === 'read');
  return { named: reads ? ['read', ...named] : named, switchedOff: [] };
}

export function readToolList(value: unknown): ToolList {
  if (isMapping(value)) return listOfMap(value);
  if (isSwitch(value, ON)) return { named: [ANY], switchedOff: [] };
  return { named: isSwitch(value, OFF) ? [] : entriesOf(value), switchedOff: [] };
}

/** The tools that a list of denied ones names. In a map, those that are not switched off. */
export const readDeniedTools = (value: unknown): string[] =>
  isMapping(value) ? Object.keys(value).filter((name) => !isSwitch(value[name], OFF)) : entriesOf(value);
