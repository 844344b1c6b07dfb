// Whether `hard-stop` ends this Codex: a second rehearsal, which is past its deadline at the first tool call.

import { whatItPrinted } from '../codex/complaints.ts';
import { error } from '../diagnostics.ts';
import { STOP_REHEARSAL_VARIABLE } from '../policy/rehearsal.ts';
import { stopsRuns } from '../policy/rules/hard-stop.ts';
import { type Checked, checked, skipped, together } from './checkpoint.ts';
import { rehearse } from './rehearsal/rehearse.ts';
import type { Subject } from './subject.ts';

const TITLE = 'Past a limit, the hook ends Codex';

export async function stopCheck(subject: Subject, hookRuns: boolean): Promise<Checked> {
  const { policy, config, codex, variables } = subject;
  if (!policy.hardStop) return together();
  if (!stopsRuns(policy))
    return skipped(TITLE, 'hard-stop is set, but no max-cost, max-tokens or max-seconds of the run');
  if (!hookRuns) return skipped(TITLE, 'without the hook, only a command that codex-roles runs can be ended');
  if (config.command && codex.command.subcommand !== 'exec')
    return skipped(TITLE, 'it ends only a "codex exec". Under this command it only denies calls');

  const overdue = { ...subject, variables: { ...variables, [STOP_REHEARSAL_VARIABLE]: '1' } };
  const { seen, ledger, output } = await rehearse(overdue, () => [null]);
  const stop = ledger.find((entry) => entry.event === 'hard-stop');
  if (stop && stop.failure === undefined && !seen.isComplete)
    return checked(TITLE, [], 'Codex ended, and sent no further request');
  const problem = stop?.failure
    ? `hard-stop could not end Codex, because ${stop.failure}. If another step runs Codex, it would go on spending.`
    : `hard-stop did not end Codex. ${whatItPrinted(output)}`;
  const fix =
    'Start Codex under its own name and as the user that the hook runs as, or give it to stage as the command.';
  return checked(TITLE, [error('stop_not_possible', problem, fix)]);
}
