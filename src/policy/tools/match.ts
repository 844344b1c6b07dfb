import { HARMLESS_TOOLS, SHELL_TOOL, withoutNamespace } from '../../codex/tool-names.ts';
import { matchesWildcard } from '../../text/wildcard.ts';
import { type AllowRule, hasNoShell, type ToolLimits, type ToolRule } from './tool-limits.ts';

export const namesTool = (patterns: string[], tool: string): boolean =>
  patterns.some((pattern) => matchesWildcard(pattern, tool) || matchesWildcard(pattern, withoutNamespace(tool)));

function admits(rule: AllowRule, tool: string): boolean {
  if (tool === SHELL_TOOL) return !hasNoShell(rule);
  return HARMLESS_TOOLS.includes(withoutNamespace(tool)) || namesTool(rule.tools, tool);
}

/** The rule that refuses every call of this tool, whatever its input. */
export const ruleAgainst = ({ allow, deny }: ToolLimits, tool: string): ToolRule | undefined =>
  deny.find((rule) => namesTool(rule.tools, tool)) ?? allow.find((rule) => !admits(rule, tool));
