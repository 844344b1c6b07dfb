// All that the doctor checks once it has a Codex and a staging.

import { whatItPrinted } from '../codex/complaints.ts';
import { providerOf } from '../codex/provider.ts';
import { type Diagnostic, error, warning } from '../diagnostics.ts';
import { count, quote, quoteAll } from '../text/phrases.ts';
import { catalogChecks } from './catalog-checks.ts';
import { type Checked, checked, together } from './checkpoint.ts';
import { hookCheck } from './hook-check.ts';
import { limitsCheck } from './limits-check.ts';
import { liveChecks } from './live/checks.ts';
import { projectCheck } from './project-check.ts';
import { flagsLeftOut, whatForbidsRehearsal } from './rehearsal/arguments.ts';
import { roleListReader } from './rehearsal/output.ts';
import { rehearse } from './rehearsal/rehearse.ts';
import { alikeRoles, roleChecks, workerCheck } from './role-checks.ts';
import { runCheck } from './run-check.ts';
import { stopCheck } from './stop-check.ts';
import type { Subject } from './subject.ts';

const RUNS = 'Codex runs with this home and these settings';

export async function examine(subject: Subject): Promise<Checked & { isRehearsed?: boolean }> {
  const { setup, codex } = subject;
  const fault = whyCodexFails(subject);
  if (fault) return checked(RUNS, [fault]);

  const forbidding = whatForbidsRehearsal(setup, codex.version);
  if (forbidding) {
    const { key, layer } = forbidding;
    const problem = `${quote(layer.path ?? '')} sets ${key}, which no flag can override. Codex was not started, since the rehearsal could not be kept to its loopback model.`;
    const notRun = checked(RUNS, [
      warning('rehearsal_failed', problem, 'On this machine, rely on verify.', layer.place),
    ]);
    const mainModel = setup.mainModel(subject.declaredModel);
    return together(notRun, await modelChecks(subject, mainModel));
  }

  const { mainModel, ...rehearsal } = await rehearsalChecks(subject);
  if (mainModel === undefined) return rehearsal;
  return { ...together(rehearsal, await modelChecks(subject, mainModel)), isRehearsed: true };
}

/** Failures that a rehearsal would hide because it uses its own provider, or that make a rehearsal unsafe. */
function whyCodexFails({ setup, host }: Subject): Diagnostic | undefined {
  const [{ file, line } = {}] = setup.problems;
  if (file) {
    const problem = `${quote(file, 1000)} cannot be parsed, so its provider and MCP servers could not be turned off, and Codex was not started.`;
    return error('rehearsal_failed', problem, 'Fix that file.', { file, line });
  }
  const provider = host.canAskCodex ? providerOf(setup, {}) : undefined;
  if (!provider || provider.exists) return undefined;
  const problem = `Codex cannot use the model_provider of ${quote(provider.file, 1000)}: ${provider.whyUnknown}.`;
  return error('rehearsal_failed', problem, 'Define that provider, or name another.');
}

/** There is no `mainModel` unless Codex played the rehearsal to its end. */
async function rehearsalChecks(subject: Subject): Promise<Checked & { mainModel?: string }> {
  const { roles, hook, codex } = subject;
  const choose = (roleList: string) => {
    const listed = roleListReader(roleList);
    const samples = alikeRoles(roles.filter((role) => listed(role) === 'ours')).flatMap(([first]) => first?.name ?? []);
    return hook === 'current' ? [null, ...samples] : samples;
  };
  const { seen, failure, output, ledger } = await rehearse(subject, choose, alikeRoles(roles).length);
  if (failure || !seen.isComplete || seen.mainModel === undefined) {
    const problem = `In the rehearsal, Codex ${failure ?? 'ended before it had done all that it was asked'}. ${whatItPrinted(output)}`;
    return checked(RUNS, [error('rehearsal_failed', problem, 'Fix what it names, and run doctor again.')]);
  }
  const flags = flagsLeftOut(codex.command);
  const leftOut = flags.length > 0 ? `; ${count(flags.length, 'flag')} not rehearsed: ${quoteAll(flags)}` : '';
  const hookResult = hookCheck(subject, seen, ledger);
  const checks = together(
    checked(RUNS, [], `the main model is ${quote(seen.mainModel)}${leftOut}`),
    roleChecks(subject, seen, output),
    workerCheck(subject, seen),
    hookResult,
    await stopCheck(subject, hookResult.value[0]?.status === 'passed'),
    await runCheck(subject),
    projectCheck(subject),
  );
  return { ...checks, mainModel: seen.mainModel };
}

/** Without a rehearsal, a main model that no setting names is not known. */
const modelChecks = async (subject: Subject, mainModel: string | undefined): Promise<Checked> =>
  together(
    limitsCheck(subject, mainModel),
    await catalogChecks(subject, mainModel),
    await liveChecks(subject, mainModel),
  );
