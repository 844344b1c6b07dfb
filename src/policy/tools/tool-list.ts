// The shapes in which agent files write a list of tools.
import { plainKey } from '../../agents/keys.ts';
import { asList, asText, isMapping, type Mapping, saysNo, saysYes } from '../../values.ts';
import { asCommandStart, type Meaning, meaningOf, type Servers } from './names.ts';
import { ANY } from './tool-limits.ts';

export interface ToolList {
  /** Undefined for a map that only switches tools off. */
  named: string[] | undefined;
  switchedOff: string[];
  /** The settings of a map's servers that narrow nothing here, such as `github.toolsets`. */
  unread: string[];
}

/**
 * gh-aw's server settings: first those that say how a server starts,
 * then those that limit it, which work only in gh-aw.
 */
const SERVER_SETTINGS = 'enabled allowed mode version type command args env url headers container githubtoken'.split(
  ' ',
);
const SERVER_LIMITS = ['toolset', 'toolsets', 'readonly', 'alloweddomains', 'lockdown'];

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

/** "ask" counts as off, since a worker has nobody to ask. */
function isOff(value: unknown): boolean {
  if (isMapping(value)) return isOff(value.enabled);
  return saysNo(value) || /^(0|deny|denied|disabled?|never|ask)$/i.test(asText(value) ?? '');
}

const isServer = (meaning: Meaning): boolean =>
  meaning.kind === 'tools' && meaning.tools.some((tool) => tool.endsWith(`__${ANY}`));

/** `notes/*` and `mcp__notes` are the server `notes`. */
const bareServer = (name: string): string => name.replace(/^mcp__|(\/|__)\*$/gi, '');

/** Turns a tool's setting into list entries. Undefined for a setting that we do not understand. */
function entriesOfSetting(name: string, setting: unknown, meaning: Meaning): string[] | undefined {
  const ofServer = (tools: unknown) => entriesOf(tools).map((tool) => `${bareServer(name)}/${tool}`);
  if (isMapping(setting)) {
    const isServerLike = isServer(meaning) || meaning.kind === 'unknown';
    const known = isServerLike ? [...SERVER_SETTINGS, ...SERVER_LIMITS] : ['enabled'];
    if (!Object.keys(setting).every((key) => known.includes(plainKey(key)))) return undefined;
    return setting.allowed === undefined ? [name] : ofServer(setting.allowed);
  }
  if (!asList(setting).every((each) => typeof each === 'string')) return undefined;
  const items = asList(setting).flatMap((each) => asText(each) ?? []);
  const ability = meaning.kind === 'ability' && meaning.ability;
  if (saysYes(setting) || items.includes(ANY)) return [name];
  if (ability === 'shell') return items.map((command) => `${name}(${asCommandStart(command)})`);
  if (items.length === 0) return Array.isArray(setting) ? [] : [name];
  if (isServer(meaning) && Array.isArray(setting)) return ofServer(setting);
  const namesPaths = Array.isArray(setting) || /^\S*[/*.]\S*$/.test(String(setting));
  return ability === 'edit' && namesPaths ? items.map((path) => `${name}(${path})`) : undefined;
}

/**
 * A map that only switches tools off leaves the others on, as in OpenCode.
 * A map that grants anything grants only that, as in gh-aw, where an agent can always read.
 */
function listOfMap(map: Mapping, servers: Servers): ToolList {
  const off = Object.keys(map).filter((name) => isOff(map[name]));
  const others = Object.entries(map).filter(([name]) => !off.includes(name));
  if (others.length === 0 && off.length > 0 && !off.includes(ANY))
    return { named: undefined, switchedOff: off, unread: [] };
  const named = others.flatMap(([name, setting]) => {
    const meaning = meaningOf(name, servers);
    if (meaning.kind === 'nothing') return [];
    // It stays visible, as a name that is unknown.
    return entriesOfSetting(name, setting, meaning) ?? `${name}: ${asText(setting) ?? JSON.stringify(setting)}`;
  });
  const reads = !off.some((name) => name === ANY || name.toLowerCase() === 'read');
  const unread = others.flatMap(([name, setting]) =>
    Object.entries(isMapping(setting) ? setting : {})
      .filter(([key, value]) => SERVER_LIMITS.includes(plainKey(key)) && !isOff(value))
      .map(([key]) => `${name}.${key}`),
  );
  return { named: reads ? ['read', ...named] : named, switchedOff: off.filter((name) => name !== ANY), unread };
}

export function readToolList(value: unknown, servers: Servers): ToolList {
  if (isMapping(value)) return listOfMap(value, servers);
  const named = isOff(value) ? [] : entriesOf(value);
  return { named: saysYes(value) ? [ANY] : named, switchedOff: [], unread: [] };
}

/** The tools that a list of denied ones names. In a map, `edit: deny` is one, and `edit: false` is not. */
export const readDeniedTools = (value: unknown): string[] =>
  isMapping(value) ? Object.keys(value).filter((name) => !saysNo(value[name])) : entriesOf(value);
