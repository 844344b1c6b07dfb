// Checks one tool call, whether its limits came from the policy or from an agent's own keys.
import type { Payload } from '../../codex/payloads.ts';
import { commandOf, EDIT_TOOL, SHELL_TOOL } from '../../codex/tool-names.ts';
import { quote } from '../../text/phrases.ts';
import type { Mapping } from '../../values.ts';
import { checkCommand, type ShellRules } from '../shell/shell.companion.ts';
import { describeLimits } from './describe.ts';
import { checkEdit, type PathLimit } from './edits.companion.ts';
import { hasFullShell, ruleAgainst, type ToolDenial, type ToolLimits } from './tool-limits.ts';

const CLOSING = 'If that is not enough, report what you could not do';

function shellRulesOf({ allow, deny }: ToolLimits): (ShellRules & { key: string })[] {
  const narrowing = allow.filter((rule) => !hasFullShell(rule));
  const besideAllowRule = narrowing.length > 0;
  return [
    ...deny
      .filter(({ commands }) => commands.length > 0)
      .map(({ key, commands }) => ({ key, deny: commands, besideAllowRule })),
    ...narrowing.map(({ key, commands, readingCommands }) => ({ key, readingCommands, allow: commands })),
  ];
}

/** Undefined when the limits let the tool, or the command, pass. `checkPaths` then looks at where it edits. */
export function checkToolCall(limits: ToolLimits, tool: string, input: Mapping): ToolDenial | undefined {
  const rule = ruleAgainst(limits, tool);
  if (rule) {
    const text = [`Your role may not use ${quote(tool)}.`, ...describeLimits(limits), CLOSING].join(' ');
    return { key: rule.key, text };
  }
  if (tool !== SHELL_TOOL) return undefined;
  const command = commandOf(input);
  for (const { key, ...rules } of shellRulesOf(limits)) {
    if (command === undefined) return { key, text: 'This shell call has no command to check. Give one as text' };
    const denial = checkCommand(command, rules);
    if (denial) return { key, text: `\`${denial.part}\` ${denial.reason}. ${denial.advice} ${CLOSING}` };
  }
  return undefined;
}

/** Checks an edit against the paths of its role and of the run. It may return a command for the call to run instead. */
export function checkPaths(
  { allow, deny }: ToolLimits,
  run: { writes?: string[]; directory: string },
  payload: Payload,
): ToolDenial | { command: string } | undefined {
  const limits: PathLimit[] = [
    ...allow.flatMap(({ key, paths }) => (paths ? { key, paths, kind: 'role' as const } : [])),
    ...deny.flatMap(({ key, paths }) => (paths ? { key, paths, kind: 'denied' as const } : [])),
    ...(run.writes ? [{ key: 'writes', paths: run.writes, kind: 'run' as const }] : []),
  ];
  const { tool, input } = payload;
  // A full shell can write anyway, so its commands are parsed only when they name a patch.
  const mayRunPatch = !allow.every(hasFullShell) || /apply_?patch/.test(commandOf(input) ?? '');
  const mayEdit = tool === EDIT_TOOL || (tool === SHELL_TOOL && mayRunPatch);
  if (limits.length === 0 || !mayEdit) return undefined;
  const checked = checkEdit(payload, limits, run.directory);
  return checked && 'text' in checked ? { ...checked, text: `${checked.text} ${CLOSING}` } : checked;
}
