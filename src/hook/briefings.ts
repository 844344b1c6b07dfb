// What the main agent and each worker are told when they start.
import { SPAWN_TOOL } from '../codex/tool-names.ts';
import type { HookEvent, Lines, Rule } from '../policy/rule.ts';
import { unique } from '../values.ts';
import { ask } from './ask.ts';

function linesOf(event: HookEvent, question: (rule: Rule, event: HookEvent) => Lines | undefined): string[] {
  return unique([...ask(event, question)].flatMap(({ answer }) => answer.flatMap((line) => line || [])));
}

export const mainBriefing = (event: HookEvent): string =>
  [
    `codex-roles enforces a dispatch policy in this run. When you delegate, call ${SPAWN_TOOL} like this:`,
    ...linesOf(event, (rule, { policy, captured }) => rule.briefMain?.(policy, captured)),
  ].join('\n- ');

/** Undefined for a role without limits. */
export function workerBriefing(event: HookEvent): string | undefined {
  const lines = linesOf(
    event,
    (rule, { rules, policy, captured }) => rules && rule.briefWorker?.(rules, policy, captured),
  );
  return lines.length > 0 ? ['codex-roles enforces limits on your role:', ...lines].join('\n- ') : undefined;
}
