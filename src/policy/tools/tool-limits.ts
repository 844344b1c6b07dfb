// A role's limits as the staged policy stores them. A command pattern is the text inside `Bash(...)`.
import { EDIT_COMMAND, HARMLESS_TOOLS, SHELL_TOOL, withoutNamespace } from '../../codex/tool-names.ts';
import { matchesWildcard } from '../../text/wildcard.ts';

export const ANY = '*';
export const EDIT_PATTERN = `${EDIT_COMMAND}:*`;

export interface ToolRule {
  /** The key of the agent or the policy that asked for it. */
  key: string;
  /** Patterns of Codex's tool names. */
  tools: string[];
  commands: string[];
  /** In an allow rule, the only files that may be edited. In a deny rule, the files that may not. */
  paths?: string[];
}

/** The shell is checked by `commands` and `readingCommands` alone, whatever `tools` matches. */
export interface AllowRule extends ToolRule {
  readingCommands: boolean;
}

/** A call must pass every allow rule, and match no deny rule. */
export interface ToolLimits {
  allow: AllowRule[];
  deny: ToolRule[];
  /** The tools that no rule takes away. */
  keeps?: string[];
}

export interface ToolDenial {
  /** The key of the agent or the policy that denies the call. */
  key: string;
  /** For the model: what is wrong, and what would pass. It may quote the call. Codex adds the last full stop. */
  text: string;
}

/** The plain names of `deny-tools` are stored beside the other limits, where the first release put them. */
export function allLimits(stored: { toolLimits?: ToolLimits; denyTools?: string[] } | undefined): ToolLimits {
  const { toolLimits: limits = { allow: [], deny: [] }, denyTools = [] } = stored ?? {};
  const tools = denyTools.filter((pattern) => !pattern.includes('('));
  return tools.length > 0 ? { ...limits, deny: [...limits.deny, { key: 'deny-tools', tools, commands: [] }] } : limits;
}

export const hasFullShell = (rule: AllowRule): boolean => rule.commands.includes(ANY);

export const hasPaths = ({ allow, deny }: ToolLimits): boolean => [...allow, ...deny].some(({ paths }) => paths);

export const namesTool = (patterns: string[], tool: string): boolean =>
  patterns.some((pattern) => matchesWildcard(pattern, tool) || matchesWildcard(pattern, withoutNamespace(tool)));

function admits(rule: AllowRule, tool: string): boolean {
  if (tool === SHELL_TOOL) return rule.readingCommands || rule.commands.length > 0;
  return HARMLESS_TOOLS.includes(withoutNamespace(tool)) || namesTool(rule.tools, tool);
}

/** The rule that refuses every call of this tool, whatever its input. */
export function ruleAgainst({ allow, deny, keeps = [] }: ToolLimits, tool: string): ToolRule | undefined {
  if (namesTool(keeps, tool)) return undefined;
  return deny.find((rule) => namesTool(rule.tools, tool)) ?? allow.find((rule) => !admits(rule, tool));
}
