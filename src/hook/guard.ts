// Decides one tool call.
import { admit, callOf, deny, PROCEED } from '../codex/payloads.ts';
import { exampleSpawn } from '../codex/surfaces.ts';
import { isSpawnable, spawnableRoles } from '../policy/policy.ts';
import type { CallEvent, Denial, HookEvent, Rewrite } from '../policy/rule.ts';
import { clip } from '../text/phrases.ts';
import { ask } from './ask.ts';
import type { LedgerFile } from './ledger-file.ts';

interface Decision {
  denial?: Denial;
  rewritten?: Rewrite;
}

export function guard(event: HookEvent, ledger: LedgerFile): object {
  const { payload, policy } = event;
  const call = callOf(payload);
  const { denial, rewritten } = decide({ ...event, call });
  if (!denial && rewritten)
    return {
      hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow', updatedInput: rewritten.input },
    };
  if (!denial) return call.spawn ? admit(payload) : PROCEED;

  const { text, ...why } = denial;
  const role = call.spawn ? call.spawn.role : call.caller;
  ledger.append({
    event: 'denied',
    call: payload.callId,
    // The model wrote an undeclared name, and could have written anything.
    role: role === null || isSpawnable(policy, role) ? role : clip(role, 64),
    ...why,
    tool: call.spawn ? undefined : call.tool,
  });
  return deny(`codex-roles: ${text}`);
}

/** The first denial of any rule, or else the first rewrite. */
export function decide(event: CallEvent): Decision {
  const { spawn, resumes } = event.call;
  let rewritten: Rewrite | undefined;
  for (const { answer } of ask(event, (rule, each) => rule.onCall?.(each))) {
    if ('input' in answer) rewritten ??= answer;
    else return { denial: resumes && answer.reason === 'resume' ? withExample(answer, event) : answer };
  }
  const denial = spawn && ask(event, (rule, each) => rule.onSpawn?.(spawn, each)).next().value?.answer;
  return denial ? { denial: withExample(denial, event) } : { rewritten };
}

function withExample(denial: Denial, event: CallEvent): Denial {
  const { call, policy, live } = event;
  const passes = (role: string) => {
    const spawn = { role, overridesModel: false, overridesEffort: false, forksHistory: false };
    return ask(event, (rule, each) => rule.onSpawn?.(spawn, each)).next().done;
  };
  const role = [call.spawn?.role ?? [], spawnableRoles(policy)].flat().find(passes);
  if (role === undefined) return denial;
  const example = exampleSpawn(call.surface, role, live.spawns().total + 1);
  return { ...denial, text: `${denial.text}. This call would pass: ${example}` };
}
