import { constants } from 'node:os';
import { type Outcome, passed } from './outcome.ts';

/** As a shell reports it: a program that a signal ended has 128 plus the signal's number. */
export const childStatus = (status: number | null, signal?: NodeJS.Signals | null): number =>
  status ?? 128 + (signal ? constants.signals[signal] : 0);

export function exitStatus(outcome: Outcome): number {
  if (outcome.commandStatus) return outcome.commandStatus;
  if (outcome.diagnostics.some(({ code }) => code === 'usage')) return 2;
  return passed(outcome) ? 0 : 1;
}
