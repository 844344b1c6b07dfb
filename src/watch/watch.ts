// Follows the runs of our own command.
// It prints their progress, and ends the command past a limit even if no hook fires.
import { readCommand } from '../codex/command.ts';
import type { Home } from '../home/layout.ts';
import { exceededDeadline, overLimit } from '../policy/over-limit.ts';
import { attributionOf, type Policy, policiesOf } from '../policy/policy.ts';
import { stopsRuns } from '../policy/rules/hard-stop.ts';
import { type HardStop, recordForCommand, successfulStop } from '../run/ledger.ts';
import { type Run, runsAfter } from '../run/run.ts';
import { logLine } from '../text/plain.ts';
import type { RunReader } from '../verify/run-reader.ts';
import type { Program } from './program.ts';
import { Progress } from './progress.ts';

const POLL_MS = 500;
/**
 * Working out progress reads every worker.
 * In a large run it is done less often, so that it uses at most this share of a core.
 */
const SHARE_FOR_PROGRESS = 0.02;
const LONGEST_SILENCE_MS = 30_000;

type Limit = Pick<HardStop, 'limit' | 'by' | 'whileIdle'>;

/** A failed read or write must not crash us while Codex runs. The verdict reports it later. */
function safely<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export interface Watch {
  /** Call this after the command has exited. Returns the policy key that ended it, through us or through the hook. */
  finish(): Promise<string | undefined>;
}

/** An interactive Codex draws the whole screen and has a person watching, and a server's runs belong to its clients. */
export function isWatchable(words: string[]): boolean {
  const command = readCommand(words);
  return !command?.isDirect || command.subcommand === 'exec' || command.subcommand === 'review';
}

/** A Codex that was killed leaves its turn open, and only the run that takes its place shows that it is gone. */
const activeRuns = (runs: Run[]): Run[] =>
  runs.filter((run) => run.isOpen && !run.isInteractive && runsAfter(run, runs).length === 0);

/** A run that has ended is past no deadline, however long the command goes on. */
export function exceededByRun(policy: Policy, runs: Run[], now: number): Limit | undefined {
  for (const run of activeRuns(runs)) {
    const over = overLimit(policy, { run: () => run, runs: () => runs }, now);
    // A run may be in the ledger a moment before it has a rollout. The hook knows when none will come.
    if (over && (run.hasRollouts || over.limit === 'max-seconds')) return over;
  }
  return undefined;
}

/** While no Codex is running, the command may take as long as a run may. */
function exceededWhileIdle(policy: Policy, runs: Run[], startedAt: number, now: number): Limit | undefined {
  if (activeRuns(runs).length > 0) return undefined;
  const idle = { startedAt: Math.max(startedAt, ...runs.map(({ endedAt }) => endedAt)) };
  const late = policiesOf(policy).find((each) => exceededDeadline(each, idle, now));
  return late && { limit: 'max-seconds', by: attributionOf(late), whileIdle: true };
}

export function watch(home: Home, policy: Policy, reader: RunReader, program: Program): Watch {
  const startedAt = Date.now();
  const progress = new Progress(policy);
  const print = (text: string) => program.print(logLine(`codex-roles: ${text}`));
  let runs: Run[] = [];
  let stopped: string | undefined;
  let progressDueAt = 0;

  const showsInteractiveCodex = () => program.hasTerminal && runs.some(({ isInteractive }) => isInteractive);

  function follow(isOver: boolean): void {
    safely(() => {
      const activity = reader.read();
      ({ runs } = activity);
      if (showsInteractiveCodex()) return;
      for (const run of runs) for (const line of progress.linesFor(run, activity, Date.now(), isOver)) print(line);
    });
  }

  function stop({ limit }: Limit): void {
    stopped = limit;
    print(`${limit} stops the command`);
    program.end('SIGINT');
  }

  const stopOfHook = () => successfulStop(runs.flatMap(({ hardStops }) => hardStops));

  function look(): void {
    if (Date.now() >= progressDueAt) {
      const before = process.cpuUsage();
      follow(false);
      const milliseconds = process.cpuUsage(before).user / 1000;
      progressDueAt = Date.now() + Math.min(milliseconds / SHARE_FOR_PROGRESS, LONGEST_SILENCE_MS);
    } else if (stopsRuns(policy)) runs = safely(() => reader.read().runs) ?? runs;
    if (stopped || !stopsRuns(policy) || showsInteractiveCodex()) return;
    const now = Date.now();
    // The hook ends only its Codex, and a script could start the next.
    const byHook = stopOfHook();
    // At a terminal, a script may have started an interactive Codex that has not been asked anything yet.
    const idle = program.hasTerminal ? undefined : exceededWhileIdle(policy, runs, startedAt, now);
    const passed = byHook ?? exceededByRun(policy, runs, now) ?? idle;
    if (passed) stop(passed);
    if (passed && !byHook) recordForCommand(home.ledger, { event: 'hard-stop', ...passed });
  }

  const timer = setInterval(() => safely(look), POLL_MS).unref();
  return {
    async finish() {
      clearInterval(timer);
      follow(false);
      const byHook = stopOfHook();
      if (byHook && !stopped) stop(byHook);
      // What it left running would be under no limit.
      if (stopsRuns(policy) && !showsInteractiveCodex()) program.end('SIGINT');
      await program.close();
      follow(true);
      return stopped;
    },
  };
}
