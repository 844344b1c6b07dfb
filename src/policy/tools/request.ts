import { EDIT_COMMAND, EDIT_TOOL, IMAGE_TOOL, MCP_RESOURCE_TOOLS } from '../../codex/tool-names.ts';
import type { AllowRule, ToolRule } from './tool-limits.ts';

/** What one key of an agent or of the policy asks for. */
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

export const EDIT_PATTERN = `${EDIT_COMMAND}:*`;

/** Whoever may not edit may do so in neither of Codex's ways. */
export const denyRule = (key: string, tools: string[], commands: string[]): ToolRule => ({
  key,
  tools,
  commands: tools.includes(EDIT_TOOL) ? [...commands, EDIT_PATTERN] : commands,
});

export const readOnlyRule = (key: string): AllowRule => ({
  key,
  tools: [IMAGE_TOOL, ...MCP_RESOURCE_TOOLS],
  commands: [],
  readingCommands: true,
});

export const READ_ONLY = `Only the shell's reading commands, images and MCP resources: no ${EDIT_TOOL} and no MCP tool.`;
