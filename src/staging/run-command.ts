import type { Config } from '../config/config.ts';
import { type Diagnosed, error, messageOf } from '../diagnostics.ts';
import { quote } from '../text/phrases.ts';

/** Gives the exit status, and throws when the program cannot be started. */
export type RunProgram = (words: string[], directory: string, variables: NodeJS.ProcessEnv) => Promise<number>;

const NOT_STARTED = 127;

export async function runCommand(
  command: string[],
  { project, environment }: Config,
  added: Record<string, string> | undefined,
  runProgram: RunProgram,
): Promise<Diagnosed<{ status: number; started: boolean }>> {
  const failure = (what: string) => [error('command_failed', `The command ${quote(command[0] ?? '')} ${what}.`)];
  try {
    const status = await runProgram(command, project.directory, { ...environment.variables, ...added });
    return {
      value: { status, started: true },
      diagnostics: status === 0 ? [] : failure(`ended with status ${status}`),
    };
  } catch (thrown) {
    return {
      value: { status: NOT_STARTED, started: false },
      diagnostics: failure(`could not be started: ${quote(messageOf(thrown))}`),
    };
  }
}
