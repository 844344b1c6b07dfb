// The shapes in which agent files write a list of tools.
import { asList, asMapping, asText, isMapping, type Mapping, saysNo, saysYes } from '../../values.ts';
import { type Meaning, meaningOf, type Servers } from './names.ts';
import { ANY } from './tool-limits.ts';

export interface ToolList {
  /** Undefined for a map that only switches tools off. */
  named: string[] | undefined;
  switchedOff: string[];
  /** The settings of a map's tools that narrow nothing here, such as `github.toolsets`. */
  unread?: string[];
}

/** One key of a map of tools. */
interface MappedTool {
  name: string;
  setting: unknown;
  meaning: Meaning;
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

/** A worker has nobody to ask. */
function isOff(value: unknown): boolean {
  if (isMapping(value)) return isOff(value.enabled);
  const text = asText(value) ?? '';
  return saysNo(text) || /^(0|deny|denied|disabled?|never|ask)$/i.test(text);
}

const isShell = (meaning: Meaning): boolean => meaning.kind === 'ability' && meaning.ability === 'shell';

const isServer = (meaning: Meaning): boolean =>
  meaning.kind === 'tools' && meaning.tools.some((tool) => tool.endsWith(`__${ANY}`));

/** `notes/*` and `mcp__notes` are the server `notes`. */
const bareServer = (name: string): string => name.replace(/^mcp__|(\/|__)\*$/gi, '');

/** Text or a list, which stands where a tool would be narrowed. */
const isScope = (setting: unknown): boolean =>
  !isMapping(setting) && !saysYes(setting) && asList(setting).some((each) => each && each !== ANY);

/** Such as `edit: [docs]` or `edit: docs/**`. */
const namesPaths = (setting: unknown): boolean => Array.isArray(setting) || /^\S*[/*.]\S*$/.test(String(setting));

/** No limit can narrow a tool to paths, so it is granted whole. A server, or everything, would be too much. */
const isGrantedWhole = ({ setting, meaning }: MappedTool): boolean =>
  namesPaths(setting) && meaning.kind !== 'everything' && !isServer(meaning) && !isShell(meaning);

/** gh-aw lists commands under `bash`, and a server's tools under `allowed`. */
function entriesOfSetting(mapped: MappedTool): string[] {
  const { name, setting, meaning } = mapped;
  if (saysYes(setting)) return [name];
  if (isShell(meaning)) {
    const commands = asList(setting).flatMap((command) => asText(command) ?? []);
    return commands.map((command) => `${name}(${command.includes(ANY) ? command : `${command}:*`})`);
  }
  if (Array.isArray(setting) && setting.length === 0) return [];
  const allowed = Array.isArray(setting) && isServer(meaning) ? setting : asMapping(setting).allowed;
  if (allowed !== undefined) return entriesOf(allowed).map((tool) => `${bareServer(name)}/${tool}`);
  const grants = !isScope(setting) || isGrantedWhole(mapped);
  // Any other setting grants nothing. It stays visible, as a name that is unknown.
  return [grants ? name : `${bareServer(name)}: ${setting}`];
}

function unreadOf(mapped: MappedTool): string[] {
  const { name, setting, meaning } = mapped;
  if (isScope(setting)) return isGrantedWhole(mapped) && meaning.kind !== 'nothing' ? [name] : [];
  return Object.entries(asMapping(setting))
    .filter(([key, value]) => /^(toolsets?|read-?only|allowed.)/i.test(key) && !isOff(value))
    .map(([key]) => `${name}.${key}`);
}

/** A map of switches with one that is off leaves the other tools on, as in OpenCode. gh-aw's always lets an agent read. */
function listOfMap(map: Mapping, servers: Servers): ToolList {
  const settings = Object.entries(map);
  const switchedOff = settings.filter(([, setting]) => isOff(setting)).map(([name]) => name);
  const others = settings.filter(([, setting]) => !isOff(setting));
  const isAllOff = switchedOff.includes(ANY);
  if (!isAllOff && switchedOff.length > 0 && others.every(([, setting]) => saysYes(setting))) {
    return { named: undefined, switchedOff };
  }
  const tools = others.map(([name, setting]) => ({ name, setting, meaning: meaningOf(name, servers) }));
  const named = tools.flatMap(entriesOfSetting);
  const reads = !isAllOff && !switchedOff.some((name) => name.toLowerCase() === 'read');
  return {
    named: reads ? ['read', ...named] : named,
    switchedOff: [],
    unread: tools.flatMap(unreadOf),
  };
}

export function readToolList(value: unknown, servers: Servers): ToolList {
  if (isMapping(value)) return listOfMap(value, servers);
  if (saysYes(value)) return { named: [ANY], switchedOff: [] };
  return { named: isOff(value) ? [] : entriesOf(value), switchedOff: [] };
}

/** The tools that a list of denied ones names. In a map, `edit: deny` is one, and `edit: false` is not. */
export const readDeniedTools = (value: unknown): string[] =>
  isMapping(value) ? Object.keys(value).filter((name) => !saysNo(value[name])) : entriesOf(value);
