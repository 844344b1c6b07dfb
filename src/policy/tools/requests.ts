// What the keys of an agent and of the policy ask of one role, joined, with how much of each holds.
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
  /** What holds, as a sentence. Absent when nothing of the key can be enforced. */
  holds?: string;
  /** Sentences on what does not hold, whatever other limits the role has. */
  gaps: string[];
  /** What it means to rule out. Whether that holds depends on the role's other limits. */
  rulesOut?: { edits?: boolean; web?: boolean; commands?: boolean };
  /** The names that mean nothing to us. */
  unknown?: string[];
}

/** Whoever may not edit may do so in neither of Codex's ways. */
export const denyRule = (key: string, tools: string[], commands: string[]): ToolRule => ({
  key,
  tools,
  commands: tools.includes(EDIT_TOOL) ? [...commands, EDIT_PATTERN] : commands,
});

export const readOnlyRequest = (key: string): LimitRequest & { allow: AllowRule } => ({
  key,
  allow: { key, tools: [IMAGE_TOOL, ...MCP_RESOURCE_TOOLS], commands: [], readingCommands: true },
  holds: `Only the shell's reading commands, images and MCP resources: no ${EDIT_TOOL} and no MCP tool.`,
  gaps: [],
});

export interface RoleToolLimits {
  /** For the staged policy. Absent when no call needs checking. */
  toolLimits?: ToolLimits;
  /** From the agent's `maxTurns`. */
  maxToolCalls?: number;
  limits: RoleLimit[];
}

/** What bears on a role's limits beside its requests. */
interface Surroundings {
  denyTools: string[];
  /** Whether the role can start a worker whose limits are not its own, where that is a way round them. */
  nested: boolean;
  /** The run's `writes`. */
  writes?: string[];
}

export const isEnforceable = ({ allow, deny, maxToolCalls }: LimitRequest): boolean =>
  Boolean(allow ?? deny ?? maxToolCalls);

/** By their spelling: the run names no glob that the role does not, and excludes all that the role does. */
const isWithinPaths = (run: string[], role: string[]): boolean =>
  run.every((glob) => glob.startsWith('!') || role.includes(glob)) &&
  (run.length === 0 || role.every((glob) => !glob.startsWith('!') || run.includes(glob)));

/** `program` is what the role runs beyond the reading commands, as the subject of a sentence. */
function writesBy(
  program: string,
  { allow, deny }: LimitRequest,
  writes: string[] | undefined,
): { holds?: string; gap?: string } {
  if (!writes) return { gap: `${program} can still write files${(allow ?? deny)?.paths ? ' anywhere' : ''}.` };
  return isWithinPaths(writes, allow?.paths ?? [])
    ? { holds: `${program} that changes another file fails the job, by the run's writes.` }
    : { gap: `${program} can still write files, but a change outside the run's writes fails the job.` };
}

function limitOf(key: string, holds: (string | false | undefined)[], gaps: (string | false | undefined)[]): RoleLimit {
  const status = gaps.some(Boolean) ? 'partial' : 'enforced';
  return { key, status: holds[0] ? status : 'not_enforced', detail: sentences(...holds, ...gaps) };
}

function statusOf(request: LimitRequest, all: ToolLimits, { nested, writes }: Surroundings): RoleLimit {
  const { key, rulesOut = {}, allow, deny } = request;
  const runsPrograms = !ruleAgainst(all, SHELL_TOOL) && all.allow.every(({ commands }) => commands.length > 0);
  const program = all.allow.every(hasFullShell) ? 'A full shell' : 'An allowed command';
  const writing = rulesOut.edits && runsPrograms ? writesBy(program, request, writes) : {};
  const spawns = nested && SPAWN_NAMES.some((tool) => !ruleAgainst(all, tool));
  const others = allow ? all.allow.filter((rule) => rule !== allow).map((rule) => rule.key) : [];
  const holds = [request.holds, others.length > 0 && `A call must also pass ${quoteAll(others)}.`, writing.holds];
  const gaps = [
    ...request.gaps,
    writing.gap,
    rulesOut.commands && runsPrograms && 'A script or an interpreter can still run a denied command.',
    spawns &&
      (allow || deny || key === 'deny-tools') &&
      'Under "nested: true" it may spawn a role that has other limits.',
  ];
  const limit = limitOf(key, holds, gaps);
  if (!rulesOut.web) return limit;
  const hosted = 'Hosted web search fires no hook, so it stays on unless the run turns it off.';
  return { ...limitOf(key, holds, [...gaps, hosted]), withoutHostedSearch: limit };
}

/** Whoever may edit may do so in both of Codex's ways. Models often write `cd folder &&` before the command. */
function withEditCommand(rule: AllowRule): AllowRule {
  if (hasFullShell(rule)) return rule;
  return { ...rule, commands: [...rule.commands, EDIT_PATTERN, ...(rule.readingCommands ? [] : ['cd:*'])] };
}

export function joinRequests(requests: LimitRequest[], surroundings: Surroundings): RoleToolLimits {
  const allow = requests.flatMap((request) => request.allow ?? []);
  const deny = requests.flatMap((request) => request.deny ?? []);
  const all = allLimits({ toolLimits: { allow, deny }, denyTools: surroundings.denyTools });
  const caps = requests.flatMap((request) => request.maxToolCalls ?? []);
  return {
    toolLimits:
      allow.length + deny.length > 0
        ? { allow: ruleAgainst(all, EDIT_TOOL) ? allow : allow.map(withEditCommand), deny }
        : undefined,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : undefined,
    limits: requests.map((request) => statusOf(request, all, surroundings)),
  };
}
