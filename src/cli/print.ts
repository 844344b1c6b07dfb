import type { Variables } from '../environment.ts';
import { type Outcome, passed } from '../outcome.ts';
import { jsonReport } from '../report/json.ts';
import { terminalDiagnostics, terminalTables, terminalVerdict } from '../report/terminal.ts';
import type { Flags } from './flags.ts';

/** With a command, stdout belongs to the command, and what was printed before it ran is not repeated. */
export function printer({ json, command, mode }: Flags, docs: string, { NO_COLOR, TERM }: Variables) {
  let hasSpoken = false;
  const said = new Set<string>();
  const optionsFor = (stream: NodeJS.WriteStream) => ({ colour: stream.isTTY && !NO_COLOR && TERM !== 'dumb' });
  const lendsStdout = command !== undefined && mode === 'stage';
  return (outcome: Outcome, isFinal: boolean): void => {
    if (json && isFinal) process.stdout.write(jsonReport(outcome));
    if (json) return;
    const stream = lendsStdout ? process.stderr : process.stdout;
    // The models and the limits were already printed above the command's output.
    if (!isFinal || !hasSpoken || outcome.dispatch) stream.write(terminalTables(outcome, optionsFor(stream)));
    hasSpoken = true;
    for (const text of terminalDiagnostics(outcome, docs, optionsFor(process.stderr))) {
      if (!said.has(text)) process.stderr.write(text);
      said.add(text);
    }
    const isQuietNoOp = lendsStdout && outcome.home === undefined && passed(outcome);
    // The next step of a run that failed is in its diagnostics.
    const next = passed(outcome) ? outcome.next : undefined;
    if (isFinal && !isQuietNoOp) stream.write(terminalVerdict({ ...outcome, next }, optionsFor(stream)));
  };
}
