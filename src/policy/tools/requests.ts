// Joins the limits that an agent and the policy ask for one role, and works out how far each is enforced.
import { EDIT_TOOL, IMAGE_TOOL, MCP_RESOURCE_TOOLS, SHELL_TOOL, SPAWN_NAMES } from '../../codex/tool-names.ts';
import type { RoleLimit } from '../../role.ts';
import { quoteAll, sentences } from '../../text/phrases.ts';
import {
  type AllowRule,
  allLimits,
  EDIT_PATTERN,
  hasFullShell,
  ruleAgainst,
  type ToolLimits,
  type ToolRule,
} from './tool-limits.ts';

/** What one key asks for. */
export interface LimitRequest {
  key: string;
  allow?: AllowRule;
  deny?: ToolRule;
  maxToolCalls?: number;
  /** A sentence on what is enforced. Absent if no part of the key can be. */
  enforced?: string;
  /** Sentences on what is not enforced, whatever other limits the role has. */
  gaps: string[];
  /** What the key is meant to prevent. Whether it does depends on the role's other limits. */
  rulesOut?: { edits?: boolean; web?: boolean; commands?: boolean };
  /** The names that mean nothing to us. */
  unknown?: string[];
}

/** Codex can edit by a tool or by a shell command, so denying the tool denies the command too. */
export const denyRule = (key: string, tools: string[], commands: string[]): ToolRule => ({
  key,
  tools,
  commands: tools.includes(EDIT_TOOL) ? [...commands, EDIT_PATTERN] : commands,
});

export const readOnlyRequest = (key: string): LimitRequest & { allow: AllowRule } => ({
  key,
  allow: { key, tools: [IMAGE_TOOL, ...MCP_RESOURCE_TOOLS], commands: [], readingCommands: true },
  enforced: `Only the shell's reading commands, images and MCP resources: no ${EDIT_TOOL} and no MCP tool.`,
  gaps: [],
});

export interface RoleToolLimits {
  /** For the staged policy. Absent when no call needs checking. */
  toolLimits?: ToolLimits;
  /** From the agent's `maxTurns`. */
  maxToolCalls?: number;
  limits: RoleLimit[];
}

/** The other settings that affect a role's limits. */
interface OtherSettings {
  denyTools: string[];
  /** Whether the role could get around its limits by spawning a worker with other limits. */
  nested: boolean;
  /** The run's `writes`. */
  writes?: string[];
}

export const isEnforceable = ({ allow, deny, maxToolCalls }: LimitRequest): boolean =>
  Boolean(allow ?? deny ?? maxToolCalls);

/**
 * Compares the globs as text:
 * the run includes only globs that the role includes, and excludes all that the role excludes.
 */
const isWithinPaths = (run: string[], role: string[]): boolean =>
  run.every((glob) => glob.startsWith('!') || role.includes(glob)) &&
  (run.length === 0 || role.every((glob) => !glob.startsWith('!') || run.includes(glob)));

/** `program` is what the role runs beyond the reading commands, as the subject of a sentence. */
function writesBy(
  program: string,
  { allow, deny }: LimitRequest,
  writes: string[] | undefined,
): { enforced?: string; gap?: string } {
  if (!writes) return { gap: `${program} can still write files${(allow ?? deny)?.paths ? ' anywhere' : ''}.` };
  return isWithinPaths(writes, allow?.paths ?? [])
    ? { enforced: `${program} that changes another file fails the job, by the run's writes.` }
    : { gap: `${program} can still write files, but a change outside the run's writes fails the job.` };
}

function limitOf(
  key: string,
  enforced: (string | false | undefined)[],
  gaps: (string | false | undefined)[],
): RoleLimit {
  const status = gaps.some(Boolean) ? 'partial' : 'enforced';
  return { key, status: enforced[0] ? status : 'not_enforced', detail: sentences(...enforced, ...gaps) };
}

function statusOf(request: LimitRequest, all: ToolLimits, { nested, writes }: OtherSettings): RoleLimit {
  const { key, rulesOut = {}, allow, deny } = request;
  const runsPrograms = !ruleAgainst(all, SHELL_TOOL) && all.allow.every(({ commands }) => commands.length > 0);
  const program = all.allow.every(hasFullShell) ? 'A full shell' : 'An allowed command';
  const writing = rulesOut.edits && runsPrograms ? writesBy(program, request, writes) : {};
  const spawns = nested && SPAWN_NAMES.some((tool) => !ruleAgainst(all, tool));
  const others = allow ? all.allow.filter((rule) => rule !== allow).map((rule) => rule.key) : [];
  const enforced = [
    request.enforced,
    others.length > 0 && `A call must also pass ${quoteAll(others)}.`,
    writing.enforced,
  ];
  const gaps = [
    ...request.gaps,
    writing.gap,
    rulesOut.commands && runsPrograms && 'A script or an interpreter can still run a denied command.',
    spawns &&
      (allow || deny || key === 'deny-tools') &&
      'Under "nested: true" it may spawn a role that has other limits.',
  ];
  const limit = limitOf(key, enforced, gaps);
  if (!rulesOut.web) return limit;
  const hosted = 'Hosted web search fires no hook, so it stays on unless the run turns it off.';
  return { ...limitOf(key, enforced, [...gaps, hosted]), withoutHostedSearch: limit };
}

/** A role that may edit may also do so by the shell command. Models often write `cd folder &&` before it. */
function withEditCommand(rule: AllowRule): AllowRule {
  if (hasFullShell(rule)) return rule;
  return { ...rule, commands: [...rule.commands, EDIT_PATTERN, ...(rule.readingCommands ? [] : ['cd:*'])] };
}

export function joinRequests(requests: LimitRequest[], settings: OtherSettings): RoleToolLimits {
  const allow = requests.flatMap((request) => request.allow ?? []);
  const deny = requests.flatMap((request) => request.deny ?? []);
  const all = allLimits({ toolLimits: { allow, deny }, denyTools: settings.denyTools });
  const caps = requests.flatMap((request) => request.maxToolCalls ?? []);
  return {
    toolLimits:
      allow.length + deny.length > 0
        ? { allow: ruleAgainst(all, EDIT_TOOL) ? allow : allow.map(withEditCommand), deny }
        : undefined,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : undefined,
    limits: requests.map((request) => statusOf(request, all, settings)),
  };
}
