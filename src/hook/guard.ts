// Decides one tool call.
import { admit, callOf, deny, PROCEED, repeatsShellEdit, rewrite } from '../codex/payloads.ts';
import { exampleSpawn } from '../codex/surfaces.ts';
import { taskDigest } from '../codex/thread-task.ts';
import {
  hasBudget,
  hasWorkerLimit,
  isSpawnable,
  type Policy,
  policiesOf,
  rulesOf,
  spawnableRoles,
} from '../policy/policy.ts';
import type { CallEvent, Denial, Rewrite } from '../policy/rule.ts';
import type { SpawnCounts } from '../run/run.ts';
import { clip } from '../text/phrases.ts';
import { type Answered, ask, attributed, type HookCall } from './ask.ts';

/** Whether the ledger records every call of this role's workers. */
export const isMetered = (whole: Policy, role: string | null): boolean =>
  role !== null && policiesOf(whole).some((policy) => hasBudget(policy) || hasWorkerLimit(rulesOf(policy, role)));

export function guard(hooked: HookCall): object {
  const event = callEventOf(hooked);
  const { spawn } = event.call;
  let rewritten: Rewrite | undefined;
  for (const { answer, by } of ask(event, (rule, each) => rule.onCall?.(each))) {
    if ('input' in answer) rewritten ??= answer;
    else return refuse({ answer, by }, event, answer.reason === 'resume');
  }
  if (!spawn) return rewritten ? rewrite(rewritten.input) : PROCEED;
  const objection = ask(event, (rule, each) => rule.onSpawn?.(spawn, each)).next().value;
  return objection ? refuse(objection, event, true) : admit(event.payload);
}

function callEventOf({ appendAndReadRun, ...event }: HookCall): CallEvent {
  const { payload, policy } = event;
  const { callId, turn, model, input } = payload;
  const call = callOf(payload);
  // Codex runs the hooks for one response's calls concurrently, so each is judged by its position in the ledger.
  const isCounted = isMetered(policy, payload.role) && !repeatsShellEdit(payload);
  const placed = isCounted ? appendAndReadRun({ event: 'meter-call', id: callId, turn }) : undefined;
  let before: SpawnCounts | undefined;
  const role = call.spawn?.role ?? '';
  return {
    ...event,
    call,
    run: placed ? () => placed : event.run,
    spawns: () =>
      (before ??= appendAndReadRun({ event: 'spawn', call: callId, role, model, task: taskDigest(input) }).spawns),
  };
}

function refuse({ answer: { text, ...why }, by }: Answered<Denial>, event: CallEvent, showsExample: boolean): object {
  const { call, payload, policy } = event;
  const role = call.spawn ? call.spawn.role : call.caller;
  event.append({
    event: 'denied',
    call: payload.callId,
    // The model wrote an undeclared name, and could have written anything.
    role: role === null || isSpawnable(policy, role) ? role : clip(role, 64),
    ...why,
    tool: call.spawn ? undefined : call.tool,
    by,
  });
  const example = showsExample && passingSpawn({ ...event, spawns: () => event.run().spawns });
  return deny(`codex-roles: ${attributed(text, by)}${example ? `. This call would pass: ${example}` : ''}`);
}

/** An example call, for the requested role or else for the first role that may be spawned now. */
function passingSpawn(event: CallEvent): string | undefined {
  const { call, policy, spawns } = event;
  const passes = (role: string) => {
    const spawn = { role, overridesModel: false, overridesEffort: false, forksHistory: false };
    return ask(event, (rule, each) => rule.onSpawn?.(spawn, each)).next().done;
  };
  const role = [call.spawn?.role ?? [], spawnableRoles(policy)].flat().find(passes);
  return role && exampleSpawn(call.surface, role, spawns().total + 1);
}
