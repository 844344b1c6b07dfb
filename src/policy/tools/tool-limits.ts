// A role's limits as the staged policy stores them. A command pattern is what stands inside `Bash(...)`.

export const ANY = '*';

export interface ToolRule {
  /** The key of the agent or the policy that asked for it. */
  key: string;
  /** Patterns of Codex's tool names. */
  tools: string[];
  commands: string[];
}

/** The shell is judged by `commands` and `readingCommands` alone, whatever `tools` matches. */
export interface AllowRule extends ToolRule {
  readingCommands: boolean;
}

/** A call must pass every allow rule, and match no deny rule. */
export interface ToolLimits {
  allow: AllowRule[];
  deny: ToolRule[];
}

export const hasFullShell = (rule: AllowRule): boolean => rule.commands.includes(ANY);

export const hasNoShell = (rule: AllowRule): boolean => !rule.readingCommands && rule.commands.length === 0;
