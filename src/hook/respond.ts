// What the hook does at each of Codex's events.
import { MOST_ANSWER_BYTES } from '../answers/read.ts';
import { brief, callOf, PROCEED, refuseSession, sendBack, spawnedWorker } from '../codex/payloads.ts';
import { overLimit } from '../policy/over-limit.ts';
import { isSpawnable } from '../policy/policy.ts';
import { answerCheckOf } from '../policy/reading-rules.ts';
import { REFUSED_RUN } from '../policy/rule.ts';
import { unique } from '../values.ts';
import { type Answered, ask, attributed, type HookCall } from './ask.ts';
import { briefingByHook, lostBriefing, mainBriefing } from './briefings.ts';
import { guard, isMetered } from './guard.ts';

const MOST_SEND_BACKS = 2;

const ANSWER_REQUEST =
  'you ended without an answer, so the agent that spawned you gets nothing. Reply now with your result, or with why you have none.';

function startSession(event: HookCall): object {
  const { payload, append } = event;
  append({ event: 'session', model: payload.model });
  const refusal = ask(event, (rule, each) => rule.refuseRun?.(each)).next().value;
  if (!refusal) return brief(payload, mainBriefing(event));
  append({ event: 'note', rule: REFUSED_RUN });
  return refuseSession(`codex-roles: ${attributed(refusal.answer, refusal.by)}`);
}

function confirmSpawn({ payload, append }: HookCall): object {
  const role = callOf(payload).spawn?.role;
  if (role) append({ event: 'spawned', call: payload.callId, role, worker: spawnedWorker(payload) });
  return PROCEED;
}

function startWorker(event: HookCall): object {
  const { payload, policy, append } = event;
  const { role, model, turn } = payload;
  if (role === null) return PROCEED;
  append({ event: 'started', role, model, turn, metered: isMetered(policy, role) || undefined });
  const limits = briefingByHook(event);
  return limits ? brief(payload, limits) : PROCEED;
}

function stopWorker(event: HookCall): object {
  const { payload, policy, append } = event;
  const { role, model, turn, isSilent, lastMessage, wasSentBack } = payload;
  if (role === null) return PROCEED;
  const check = answerCheckOf(policy, role)?.(lastMessage);
  // One byte over the limit, so that a cut answer still fails as too long.
  const answer = check && lastMessage?.slice(0, MOST_ANSWER_BYTES + 1);
  append({ event: 'completed', role, model, turn, silent: isSilent || undefined, answer, check });

  const reasons = [...ask({ ...event, check }, (rule, each) => rule.sendWorkerBack?.(each))];
  // The parent gets only the later answer, even an empty one,
  // so a worker that has answered is sent back only for a rule.
  if (reasons.length === 0 && isSilent && !wasSentBack && isSpawnable(policy, role))
    reasons.push({ answer: ANSWER_REQUEST });
  if (reasons.length === 0 || !maySendBack(event)) return PROCEED;
  append({ event: 'asked', role, turn });
  const briefing = lostBriefing(event);
  return sendBackFor(briefing ? [...reasons, { answer: briefing }] : reasons);
}

function stopSession(event: HookCall): object {
  const reasons = [...ask(event, (rule, each) => rule.sendMainBack?.(each))];
  const sentBack = reasons.length > 0 && maySendBack(event);
  // Recorded first: a send-back that could not be counted would repeat forever.
  event.append({ event: 'stop', sentBack });
  return sentBack ? sendBackFor(reasons) : PROCEED;
}

/** If a limit would deny every call, asking for more work is useless. */
const maySendBack = (event: HookCall): boolean =>
  event.run().timesSentBack(event.payload.thread, event.payload.turn) < MOST_SEND_BACKS &&
  !overLimit(event.policy, event, Date.now());

const sendBackFor = (reasons: Answered<string>[]): object =>
  sendBack(`codex-roles: ${unique(reasons.map(({ answer }) => answer)).join('\n')}`);

const HANDLERS: Record<string, (event: HookCall) => object> = {
  SessionStart: startSession,
  PreToolUse: guard,
  PostToolUse: confirmSpawn,
  SubagentStart: startWorker,
  SubagentStop: stopWorker,
  Stop: stopSession,
};

export const respond = (event: HookCall): object => HANDLERS[event.payload.event]?.(event) ?? PROCEED;

export async function afterEvent(event: HookCall): Promise<void> {
  for (const { answer } of ask(event, (rule, each) => rule.afterEvent?.(each))) await answer;
}
