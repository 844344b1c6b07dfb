// What the hook tells the main agent, and a worker whose instructions do not have its briefing.
import { SPAWN_TOOL } from '../codex/tool-names.ts';
import { workerBriefing } from '../policy/briefing.ts';
import type { HookEvent } from '../policy/rule.ts';
import { wasCompacted } from '../run/compaction.ts';
import { unique } from '../values.ts';
import { ask } from './ask.ts';

export function mainBriefing(event: HookEvent): string {
  const answers = [...ask(event, (rule, { policy, captured }) => rule.briefMain?.(policy, captured))];
  return [
    `codex-roles enforces a dispatch policy in this run. When you delegate, call ${SPAWN_TOOL} like this:`,
    ...unique(answers.flatMap(({ answer }) => answer.filter(Boolean))),
  ].join('\n- ');
}

/** For a synced or built-in role, whose instructions are not ours to change. */
export const briefingByHook = ({ payload: { role }, policy, captured }: HookEvent): string | undefined =>
  role === null || captured.briefedRoles?.includes(role) ? undefined : workerBriefing(policy, role, captured);

/** For such a worker when it is first sent back, unless its rollout shows that it still has the briefing. */
export function lostBriefing(event: HookEvent): string | undefined {
  const { rollout, wasSentBack } = event.payload;
  const briefing = wasSentBack ? undefined : briefingByHook(event);
  return briefing && (!rollout || wasCompacted(rollout)) ? briefing : undefined;
}
