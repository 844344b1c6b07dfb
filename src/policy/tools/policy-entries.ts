// One entry of `allow-tools` or `deny-tools`. These take Codex's names, so another product's name gets a hint.
import {
  EDIT_TOOL,
  KNOWN_TOOLS,
  MCP_PREFIX,
  reportedNames,
  SHELL_TOOL,
  SPAWN_TOOL,
  UNHOOKED_TOOLS,
  WEB_TOOL,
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
  /** Why it does not do what it seems to, as a clause. */
  problem?: string;
  fix?: string;
}

type Hint = Pick<PolicyEntry, 'problem' | 'fix'>;

const NO_HOOK: Hint = { problem: 'Codex runs no hook for it' };

const CODEX_NAMES: Record<Ability, Hint> = {
  read: {
    problem: `Codex reads files through its shell, which it reports as "${SHELL_TOOL}"`,
    fix: '"read-only: true" leaves a role the commands that read.',
  },
  edit: {
    problem: `Codex reports edits as "${EDIT_TOOL}"`,
    fix: 'Write that, or give the role its paths under "writes".',
  },
  shell: { problem: `Codex reports shell commands as "${SHELL_TOOL}"`, fix: 'Write that name.' },
  spawn: { problem: `Codex reports spawns under names that match "*${SPAWN_TOOL}"`, fix: 'Write that pattern.' },
  web: {
    problem: `Codex runs no hook for hosted web search, and reports its own as "${WEB_TOOL}"`,
    fix: 'Write that name.',
  },
};

function canMatch(pattern: string): boolean {
  if (reportedNames().some((name) => matchesWildcard(pattern, name))) return true;
  const [start = '', ...rest] = pattern.toLowerCase().split(ANY);
  if (!/^[\w*]+$/.test(pattern)) return false;
  if (rest.length > 0) return start.startsWith(MCP_PREFIX) || MCP_PREFIX.startsWith(start);
  return start.startsWith(MCP_PREFIX) && start.slice(MCP_PREFIX.length).includes('__');
}

function hintFor(entry: string): Hint {
  if (UNHOOKED_TOOLS.includes(entry.toLowerCase())) return NO_HOOK;
  if (/^[^(]*,/.test(entry)) return { problem: 'it is read as one name', fix: 'Give each tool an item of its own.' };
  if (entry.includes('(') && !entry.endsWith(')')) {
    return { problem: 'its bracket is not closed', fix: 'Put the whole item in quotes.' };
  }
  const meaning = meaningOf(entry);
  if ('ability' in meaning) return CODEX_NAMES[meaning.ability];
  if (meaning.kind === 'tools')
    return { problem: `Codex reports that as ${quoteAll(meaning.tools)}`, fix: 'Write it that way.' };
  const { name } = splitScope(entry);
  const near = KNOWN_TOOLS.find((tool) => editDistance(name, tool) <= 2);
  if (near) return { problem: 'Codex reports no such tool', fix: `The nearest is ${quote(near)}.` };
  const fix = `It has "${SHELL_TOOL}", "${EDIT_TOOL}" and "${MCP_PREFIX}<server>__<tool>".`;
  return { problem: 'Codex is not known to report such a tool', fix };
}

export function readPolicyEntry(entry: string, use: 'allow' | 'deny'): PolicyEntry {
  const { name, scope } = splitScope(entry);
  if (name !== entry && name.toLowerCase() === SHELL_TOOL.toLowerCase()) {
    if (scope === undefined) return { tool: SHELL_TOOL };
    const problem = whyNeverMatches(scope);
    return problem ? { problem } : { command: scope };
  }
  if (use === 'deny' && UNHOOKED_TOOLS.includes(entry.toLowerCase())) return { tool: entry, ...NO_HOOK };
  if (canMatch(entry)) return { tool: entry };
  const meaning = meaningOf(entry);
  // People spell a server as config.toml does, and leave the tool out for all of them.
  if (meaning.kind === 'tools' && entry.startsWith(MCP_PREFIX)) return { tool: meaning.tools[0] };
  if (use === 'allow' && meaning.kind === 'ability' && meaning.ability === 'web') return { tool: WEB_TOOL };
  // The name is kept, since a newer Codex may report it.
  return { tool: entry, ...hintFor(entry) };
}
