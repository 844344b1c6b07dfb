// One entry of `allow-tools` or `deny-tools`. These take Codex's names, so another product's name gets a hint.
import {
  EDIT_TOOL,
  isMultiAgentTool,
  KNOWN_TOOLS,
  MCP_PREFIX,
  reportedNames,
  SHELL_TOOL,
  SPAWN_TOOL,
  UNHOOKED_TOOLS,
} from '../../codex/tool-names.ts';
import { editDistance } from '../../text/nearest.ts';
import { quote, quoteAll } from '../../text/phrases.ts';
import { matchesWildcard } from '../../text/wildcard.ts';
import { whyNeverMatches } from '../shell/pattern.ts';
import { type Ability, meaningOf, splitScope } from './names.ts';
import { ANY } from './tool-limits.ts';

export interface PolicyEntry {
  tool?: string;
  command?: string;
  /** It names hosted web search, which is beyond the hook. */
  isWeb?: boolean;
  /** Why it does not do what it seems to, as a clause. */
  problem?: string;
}

const NO_HOOK = 'Codex runs no hook for it';

const CODEX_NAMES: Record<Ability, string> = {
  read: `Codex reads files through its shell, which it reports as "${SHELL_TOOL}". "read-only: true" leaves a role the commands that read`,
  edit: `Codex reports edits as "${EDIT_TOOL}"`,
  shell: `Codex reports shell commands as "${SHELL_TOOL}"`,
  spawn: `Codex reports spawns under names that match "*${SPAWN_TOOL}"`,
  web: NO_HOOK,
};

function canMatch(pattern: string): boolean {
  if (reportedNames().some((name) => matchesWildcard(pattern, name))) return true;
  const [start = '', ...rest] = pattern.toLowerCase().split(ANY);
  if (!/^[\w*]+$/.test(pattern)) return false;
  if (rest.length > 0) return start.startsWith(MCP_PREFIX) || MCP_PREFIX.startsWith(start);
  return start.startsWith(MCP_PREFIX) && start.slice(MCP_PREFIX.length).includes('__');
}

function hintFor(entry: string): string {
  if (UNHOOKED_TOOLS.includes(entry.toLowerCase())) return NO_HOOK;
  if (/^[^(]*,/.test(entry)) return 'it is read as one name. Give each tool an item of its own';
  if (entry.includes('(') && !entry.endsWith(')')) return 'its bracket is not closed. Put the whole item in quotes';
  const meaning = meaningOf(entry);
  if ('ability' in meaning) return CODEX_NAMES[meaning.ability];
  if (meaning.kind === 'tools') return `Codex reports that as ${quoteAll(meaning.tools)}`;
  const { name } = splitScope(entry);
  const near = KNOWN_TOOLS.find((tool) => editDistance(name, tool) <= 2);
  return near
    ? `Codex reports no such tool. The nearest is ${quote(near)}`
    : `Codex is not known to report such a tool. It has "${SHELL_TOOL}", "${EDIT_TOOL}" and "${MCP_PREFIX}<server>__<tool>"`;
}

export function readPolicyEntry(entry: string, use: 'allow' | 'deny'): PolicyEntry {
  const { name, scope } = splitScope(entry);
  if (name !== entry && name.toLowerCase() === SHELL_TOOL.toLowerCase()) {
    if (scope === undefined) return { tool: SHELL_TOOL };
    const problem = whyNeverMatches(scope);
    return problem ? { problem } : { command: scope };
  }
  // A denied name is compared as the hook gets it, and v2 puts a namespace in front.
  if (use === 'deny' && isMultiAgentTool(entry.toLowerCase())) {
    return { tool: entry, problem: `Codex can put a namespace before that name. Write ${quote(`*${entry}`)}` };
  }
  if (use === 'deny' && UNHOOKED_TOOLS.includes(entry.toLowerCase())) return { tool: entry, problem: NO_HOOK };
  if (canMatch(entry)) return { tool: entry };
  const meaning = meaningOf(entry);
  const isWeb = meaning.kind === 'ability' && meaning.ability === 'web';
  // The name is kept, since a newer Codex may report it.
  return use === 'allow' && isWeb ? { isWeb } : { tool: entry, problem: hintFor(entry) };
}
