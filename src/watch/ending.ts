// Ends a command with all that it has started.
import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { isCodexExec } from '../codex/command.ts';
import { type Process, processTable, runsCodexExec, sendSignal } from '../codex/processes.ts';

/** Codex needs about 0.3 s. A runner kills a cancelled step after ten. */
const GRACE_MS = 5000;
/** How long processes may take to disappear after SIGKILL. */
const DYING_MS = 2000;
const POLL_MS = 50;

/**
 * Returns a function that lists the live processes among: the child, those that inherited its `mark`, those listed
 * before, and all their descendants. The mark finds orphans, and descent finds a process that cleared its environment.
 */
function processesOf(child: ChildProcess, mark: string): () => Process[] {
  const table = processTable();
  const seen = new Map<number, string>();
  return () => {
    const living = table.living();
    const hasEnded = child.exitCode !== null || child.signalCode !== null;
    const roots = new Set([...table.withVariable(mark), hasEnded ? undefined : child.pid]);
    const own = new Set(living.filter(({ pid, started }) => roots.has(pid) || seen.get(pid) === started));
    for (const { pid, started } of own) {
      seen.set(pid, started);
      for (const each of living) if (each.parent === pid) own.add(each);
    }
    return [...own];
  };
}

async function pollUntil(isDone: () => boolean, milliseconds: number): Promise<void> {
  const deadline = Date.now() + milliseconds;
  while (!isDone() && Date.now() < deadline) await sleep(POLL_MS);
}

/** Each Codex gets SIGINT, after which it records how far it got. The child gets `signal`. What is left is killed. */
export async function endCommand(child: ChildProcess, mark: string, signal: NodeJS.Signals): Promise<void> {
  const processes = processesOf(child, mark);
  const isChild = ({ pid }: Process) => pid === child.pid;
  const atFirst = processes();
  const codexes = atFirst.filter(runsCodexExec);
  // A launcher ends with its Codex. A script would go on to its next line.
  const onlyRunsCodex = codexes.length > 0 && isCodexExec(atFirst.find(isChild)?.words ?? []);
  if (!onlyRunsCodex) child.kill(signal);
  for (const codex of codexes) sendSignal(codex, 'SIGINT');

  const wasSignalled = ({ pid }: Process) => codexes.some((codex) => codex.pid === pid);
  await pollUntil(() => {
    const living = processes();
    // If a script survives the signal and starts another Codex, both are killed at once.
    const late = living.filter(
      (each) => runsCodexExec(each) && !wasSignalled(each) && !codexes.some(({ pid }) => pid === each.parent),
    );
    if (late.length > 0) child.kill('SIGKILL');
    for (const codex of late) sendSignal(codex, 'SIGKILL');
    return !living.some((each) => isChild(each) || wasSignalled(each));
  }, GRACE_MS);
  await pollUntil(() => processes().filter((each) => sendSignal(each, 'SIGKILL')).length === 0, DYING_MS);
}
