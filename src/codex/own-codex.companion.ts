// Finds the `codex exec` that the hook runs under.
import { SCRIPT_NAME } from './hook-command.ts';
import { type Process, processTable, runsCodexExec, sendSignal } from './processes.ts';

const isShellOfHook = ({ name, words }: Process): boolean =>
  name.endsWith('sh') && words[1] === '-c' && words.some((word) => word.split(' ').includes(SCRIPT_NAME));

/**
 * The process that started the hook's shells, if it is a `codex exec`. The search never goes higher:
 * a process above a daemon, or above a Codex with another name, belongs to a different run.
 */
export function codexOfHook(processes: Process[], hook: number): Process | undefined {
  const byId = new Map(processes.map((each) => [each.pid, each]));
  const line = new Set([byId.get(hook)]);
  for (const each of line) line.add(each && byId.get(each.parent));
  const ancestors = [...line].filter((each) => each !== undefined);
  const shell = ancestors.findIndex(isShellOfHook);
  const starter = shell < 0 ? undefined : ancestors.slice(shell).find((each) => !isShellOfHook(each));
  return starter && runsCodexExec(starter) ? starter : undefined;
}

/** The id to signal, or why there is none. */
export function findOwnCodex(): { pid: number; failure?: undefined } | { failure: string } {
  try {
    const codex = codexOfHook(processTable().living(), process.pid);
    if (!codex) return { failure: 'the program that ran the hook is not "codex exec"' };
    return sendSignal(codex, 0) ? { pid: codex.pid } : { failure: 'the hook may not send Codex a signal' };
  } catch {
    return { failure: "the machine's processes could not be listed" };
  }
}
