import { commandOf, SHELL_TOOL } from '../../codex/tool-names.ts';
import { quote } from '../../text/phrases.ts';
import type { Mapping } from '../../values.ts';
import { checkCommand, type ShellRules } from '../shell/shell.companion.ts';
import { describeLimits } from './describe.ts';
import { ruleAgainst } from './match.ts';
import { hasFullShell, type ToolLimits } from './tool-limits.ts';

export interface ToolDenial {
  /** The key of the agent or the policy that denies the call. */
  key: string;
  /** For the worker: what is wrong, and what would pass. It may quote the call. Codex adds the last full stop. */
  text: string;
}

const CLOSING = 'If that is not enough, report what you could not do';

function shellRulesOf({ allow, deny }: ToolLimits): (ShellRules & { key: string })[] {
  const narrowing = allow.filter((rule) => !hasFullShell(rule));
  const besideAllowRule = narrowing.length > 0;
  return [
    ...deny
      .filter(({ commands }) => commands.length > 0)
      .map(({ key, commands }) => ({ key, readingCommands: false, allow: undefined, deny: commands, besideAllowRule })),
    ...narrowing.map(({ key, commands, readingCommands }) => ({ key, readingCommands, allow: commands, deny: [] })),
  ];
}

/** Undefined when the limits let the call pass. */
export function judgeToolCall(limits: ToolLimits, tool: string, input: Mapping): ToolDenial | undefined {
  const rule = ruleAgainst(limits, tool);
  if (rule) {
    const text = [`Your role may not use ${quote(tool)}.`, ...describeLimits(limits), CLOSING].join(' ');
    return { key: rule.key, text };
  }
  if (tool !== SHELL_TOOL) return undefined;
  const command = commandOf(input);
  for (const { key, ...rules } of shellRulesOf(limits)) {
    if (command === undefined) return { key, text: 'This shell call has no command to judge. Give one as text' };
    const denial = checkCommand(command, rules);
    if (denial) return { key, text: `\`${denial.part}\` ${denial.reason}. ${denial.advice} ${CLOSING}` };
  }
  return undefined;
}
