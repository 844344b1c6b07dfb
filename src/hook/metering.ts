// Keeps the meters of policy/meter.ts in the ledger, and up to date with the rollouts.
import { existsSync, statSync } from 'node:fs';
import type { Call, Payload } from '../codex/payloads.ts';
import { readResponses } from '../codex/usage.ts';
import { countedTokens } from '../policy/limits.ts';
import { clocked, type LimitStop, limitStop, type Meter, type Reading, withCall } from '../policy/meter.ts';
import { hasBudget, hasWorkerLimit, type Policy, rulesOf } from '../policy/policy.ts';
import { costOf } from '../prices/cost.ts';
import type { LedgerFile } from './ledger-file.ts';

const isMetered = (policy: Policy, role: string | null): boolean =>
  hasBudget(policy) || hasWorkerLimit(rulesOf(policy, role));

export const ownRollout = ({ rollout }: Payload): string | undefined =>
  rollout && existsSync(rollout) ? rollout : undefined;

/** The reading to go on from. After a revert, Codex goes on in another file. */
function readingOf({ rollout: file, model }: Payload, earlier: Reading | undefined): Reading | undefined {
  if (file === undefined || file === earlier?.file) return earlier;
  return { tokens: earlier?.tokens ?? 0, cost: earlier?.cost ?? 0, file, offset: 0, model };
}

/** The calling thread's meter. A worker that is given more work goes on with the one that it had. */
function ownMeter(payload: Payload, ledger: LedgerFile): Meter {
  const running = ledger.tally().meters.running.get(payload.thread);
  if (running) return running;
  const now = { turn: payload.turn, at: Date.now() };
  const earlier = ledger.lastOwn('meter-stop')?.meter;
  const meter = { toolCalls: 0, milliseconds: 0, reading: readingOf(payload, undefined), ...now, ...earlier };
  ledger.append({ event: 'meter-start', meter });
  return meter;
}

/** Reads only what Codex has appended to the rollout since. */
function advance(thread: string, from: Reading | undefined, { pricing }: Policy, ledger: LedgerFile) {
  if (!from || (statSync(from.file, { throwIfNoEntry: false })?.size ?? 0) <= from.offset) return from;
  const { responses, position } = readResponses(from, ledger.tally().since ?? 0);
  const reading = { ...from, ...position };
  for (const { at, model, tokens } of responses) {
    const cost = pricing && costOf(pricing, model, tokens, at);
    reading.tokens += countedTokens(tokens);
    reading.cost += cost ?? 0;
    if (cost === undefined) reading.hasUnpriced = true;
  }
  ledger.append({ event: 'meter-reading', of: thread, reading });
  return reading;
}

function withOwnReading(payload: Payload, policy: Policy, ledger: LedgerFile): Meter {
  const meter = ownMeter(payload, ledger);
  if (!hasBudget(policy) && rulesOf(policy, payload.role)?.maxTokens === undefined) return meter;
  return { ...meter, reading: advance(payload.thread, readingOf(payload, meter.reading), policy, ledger) };
}

export function startMeter(payload: Payload, policy: Policy, ledger: LedgerFile): void {
  if (isMetered(policy, payload.role)) ownMeter(payload, ledger);
}

export function stopMeter(payload: Payload, policy: Policy, ledger: LedgerFile): void {
  if (!isMetered(policy, payload.role)) return;
  const meter = withOwnReading(payload, policy, ledger);
  ledger.append({ event: 'meter-stop', meter: clocked(meter, payload.turn, Date.now()) });
}

/** A thread that is thinking, or has failed, calls no hook, so the caller reads for all. */
function withAllReadings(payload: Payload, policy: Policy, ledger: LedgerFile): Meter {
  const meter = withOwnReading(payload, policy, ledger);
  const others = hasBudget(policy) ? [...ledger.tally().meters.running] : [];
  for (const [thread, { reading }] of others) if (thread !== payload.thread) advance(thread, reading, policy, ledger);
  return meter;
}

/** Counts the call, and says whether a limit stops it. The main agent keeps every tool but the spawn. */
export function meterCall(payload: Payload, call: Call, policy: Policy, ledger: LedgerFile): LimitStop | undefined {
  const { role, thread, turn, callId } = payload;
  if (role === null && !call.spawn) return undefined;
  const facts = { spawns: call.spawn?.role, hasRollout: ownRollout(payload) !== undefined };
  if (!isMetered(policy, role)) return limitStop(policy, facts);

  const meter = withAllReadings(payload, policy, ledger);
  // Codex runs the hooks of one response's calls side by side.
  const { run, running } = ledger.takePlace({ event: 'meter-call', id: callId, turn }).meters;
  const worker = role === null ? undefined : { role, meter: withCall(running.get(thread) ?? meter, turn, Date.now()) };
  return limitStop(policy, { ...facts, run, worker });
}

/** Whether a budget would deny every spawn, so that it is no use to ask for more work. */
export function isRunStopped(payload: Payload, policy: Policy, ledger: LedgerFile): boolean {
  if (!hasBudget(policy)) return false;
  if (payload.role === null) withAllReadings(payload, policy, ledger);
  const hasRollout = ownRollout(payload) !== undefined;
  return limitStop(policy, { run: ledger.tally().meters.run, hasRollout }) !== undefined;
}
