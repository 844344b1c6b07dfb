// What the hook does at each of Codex's events.
import { brief, callOf, type Payload, PROCEED, sendBack, spawnedWorker } from '../codex/payloads.ts';
import { hasCalledTool } from '../codex/usage.ts';
import { ANSWER_REQUEST, briefing, reminder, workerBriefing } from '../policy/instructions.ts';
import { neededCompletions } from '../policy/limits.ts';
import { isSpawnable, type Policy } from '../policy/policy.ts';
import { guard } from './guard.ts';
import type { LedgerFile } from './ledger-file.ts';
import { isRunStopped, ownRollout, startMeter, stopMeter } from './metering.ts';

const MOST_SEND_BACKS = 2;

type Handler = (payload: Payload, policy: Policy, ledger: LedgerFile) => object;

const startSession: Handler = (payload, policy, ledger) => {
  ledger.append({ event: 'session', model: payload.model });
  return brief(payload, briefing(policy));
};

const confirmSpawn: Handler = (payload, _policy, ledger) => {
  const role = callOf(payload).spawn?.role;
  if (role) ledger.append({ event: 'spawned', call: payload.callId, role, worker: spawnedWorker(payload) });
  return PROCEED;
};

const startWorker: Handler = (payload, policy, ledger) => {
  const { role, model } = payload;
  if (role === null) return PROCEED;
  ledger.append({ event: 'started', role, model });
  startMeter(payload, policy, ledger);
  const limits = workerBriefing(policy, role);
  return limits ? brief(payload, limits) : PROCEED;
};

const stopWorker: Handler = (payload, policy, ledger) => {
  const { role, model, isSilent, wasSentBack } = payload;
  if (role === null) return PROCEED;
  const rollout = isSilent ? ownRollout(payload) : undefined;
  const silence = isSilent && ({ silent: true, calledTool: rollout ? hasCalledTool(rollout) : undefined } as const);
  ledger.append({ event: 'completed', role, model, ...silence });
  stopMeter(payload, policy, ledger);
  // Only a worker with no answer is sent back, because the parent gets the later answer alone, even an empty one.
  if (!isSilent || wasSentBack || !isSpawnable(policy, role) || isRunStopped(payload, policy, ledger)) return PROCEED;
  ledger.append({ event: 'asked', role });
  return sendBack(ANSWER_REQUEST);
};

const stopSession: Handler = (payload, policy, ledger) => {
  const tally = neededCompletions(policy).size > 0 ? ledger.tally() : undefined;
  const missing = tally && tally.sentBack < MOST_SEND_BACKS ? tally.missing() : [];
  const sentBack = missing.length > 0 && !isRunStopped(payload, policy, ledger);
  // Recorded first: a send-back that could not be counted would repeat forever.
  ledger.append({ event: 'stop', sentBack });
  return sentBack ? sendBack(reminder(missing)) : PROCEED;
};

const HANDLERS: Record<string, Handler> = {
  SessionStart: startSession,
  PreToolUse: guard,
  PostToolUse: confirmSpawn,
  SubagentStart: startWorker,
  SubagentStop: stopWorker,
  Stop: stopSession,
};

export const respond: Handler = (payload, policy, ledger) =>
  HANDLERS[payload.event]?.(payload, policy, ledger) ?? PROCEED;
