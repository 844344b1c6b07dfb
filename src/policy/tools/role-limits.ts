// Joins what is asked of one role, and says of each key how much of it holds.
import { EDIT_TOOL, SHELL_TOOL, SPAWN_NAMES } from '../../codex/tool-names.ts';
import type { RoleLimit } from '../../role.ts';
import { quoteAll } from '../../text/phrases.ts';
import { matchesWildcard } from '../../text/wildcard.ts';
import { ruleAgainst } from './match.ts';
import { EDIT_PATTERN, type LimitRequest } from './request.ts';
import { type AllowRule, hasFullShell, type ToolLimits } from './tool-limits.ts';

export interface RoleToolLimits {
  /** For the staged policy. Absent when no call needs judging. */
  toolLimits?: ToolLimits;
  /** From the agent's `maxTurns`. */
  maxToolCalls?: number;
  limits: RoleLimit[];
}

/** What a worker can still do under all its limits together. */
interface Leeway {
  /** What it runs beyond the reading commands, as the subject of a sentence. */
  programs?: 'A full shell' | 'An allowed command';
  spawns: boolean;
}

export const isEnforceable = ({ allow, deny, maxToolCalls }: LimitRequest): boolean =>
  Boolean(allow ?? deny ?? maxToolCalls);

function statusOf(request: LimitRequest, leeway: Leeway, allowRules: AllowRule[]): RoleLimit {
  const { key, holds, gaps, rulesOut = {}, allow, deny } = request;
  const others = allow ? allowRules.filter((rule) => rule !== allow).map((rule) => rule.key) : [];
  const narrowed = others.length > 0 && `A call must also pass ${quoteAll(others)}.`;
  const limitsTools = Boolean(allow ?? deny) || key === 'deny-tools';
  const open = [
    ...gaps,
    rulesOut.edits && leeway.programs && `${leeway.programs} can still write files.`,
    rulesOut.commands && leeway.programs && 'A script or an interpreter can still run a denied command.',
    rulesOut.web && 'Hosted web search fires no hook, so it stays on unless the run turns it off.',
    limitsTools && leeway.spawns && 'Under "nested: true" it may spawn a role that has other limits.',
  ].filter(Boolean);
  const status = open.length > 0 ? 'partial' : 'enforced';
  return { key, status: holds ? status : 'not_enforced', detail: [holds, narrowed, ...open].filter(Boolean).join(' ') };
}

/** Whoever may edit may do so in both of Codex's ways. Models often write `cd folder &&` before the command. */
function withEditCommand(rule: AllowRule): AllowRule {
  if (hasFullShell(rule)) return rule;
  return { ...rule, commands: [...rule.commands, EDIT_PATTERN, ...(rule.readingCommands ? [] : ['cd:*'])] };
}

export function joinRequests(requests: LimitRequest[], denyTools: string[], nested: boolean): RoleToolLimits {
  const allow = requests.flatMap((request) => request.allow ?? []);
  const deny = requests.flatMap((request) => request.deny ?? []);
  const mayUse = (tool: string) =>
    !ruleAgainst({ allow, deny }, tool) && !denyTools.some((pattern) => matchesWildcard(pattern, tool));
  const runsPrograms = mayUse(SHELL_TOOL) && allow.every(({ commands }) => commands.length > 0);
  const leeway: Leeway = {
    programs: runsPrograms ? (allow.every(hasFullShell) ? 'A full shell' : 'An allowed command') : undefined,
    spawns: nested && SPAWN_NAMES.some(mayUse),
  };
  const caps = requests.flatMap((request) => request.maxToolCalls ?? []);
  return {
    toolLimits:
      allow.length + deny.length > 0
        ? { allow: mayUse(EDIT_TOOL) ? allow.map(withEditCommand) : allow, deny }
        : undefined,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : undefined,
    limits: requests.map((request) => statusOf(request, leeway, allow)),
  };
}
