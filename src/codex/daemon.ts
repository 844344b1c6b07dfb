import { basename } from 'node:path';
import { type Diagnostic, warning } from '../diagnostics.ts';

const NOT_INTERACTIVE = ['exec', 'e', 'review', '--no-daemon', '--help', '-h', '--version', '-V'];

/** An interactive Codex may hand its threads to a shared daemon, whose hooks never see the command's token. */
export function daemonWarning([program = '', ...args]: string[]): Diagnostic[] {
  if (basename(program) !== 'codex' || args.some((argument) => NOT_INTERACTIVE.includes(argument))) return [];
  const message =
    'An interactive Codex may run in its shared daemon, where the hook does not act and verify finds no trace. Add --no-daemon to the command.';
  return [warning('daemon_may_bypass_hook', message)];
}
