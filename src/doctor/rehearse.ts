// Runs the user's Codex against the loopback model, and turns what it did into the checklist.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { CodexSetUp } from '../codex/rehearsal-layers.ts';
import { complaintsIn, roleListReader } from '../codex/rehearsal-output.ts';
import { RehearsalScript, type Seen } from '../codex/rehearsal-script.ts';
import {
  projectTrust,
  rehearsalArguments,
  rehearsalVariables,
  whatForbidsRehearsal,
} from '../codex/rehearsal-settings.ts';
import { hasErrors } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { readJsonLines } from '../files/json-lines.ts';
import type { LedgerEntry } from '../policy/ledger.ts';
import { REHEARSAL_VARIABLE } from '../policy/rehearsal.ts';
import { count, quote, quoteAll } from '../text/phrases.ts';
import { groupBy } from '../values.ts';
import { type Checked, checked, fault, together } from './checkpoint.ts';
import { hookCheck, type StagedHook } from './hook-check.ts';
import { whatItPrinted } from './installed-codex.ts';
import { undoneOnInterrupt } from './interrupt.ts';
import { withLoopbackModel } from './loopback-model.ts';
import { type Ended, runProgram } from './program.ts';
import { projectCheck } from './project-check.ts';
import { roleChecks, type StagedRole, workerCheck } from './role-checks.ts';

export interface Rehearsal {
  /** Codex's. */
  version: string;
  setUp: CodexSetUp;
  home: string;
  directory: string;
  /** Those that the real command would get. */
  variables: Variables;
  roles: StagedRole[];
  hook: StagedHook;
  /** The declared main model, which serves where the set-up names none. */
  model?: string;
  redact(text: string): string;
}

export const RUNS = 'Codex runs with this home and these settings';
const DEADLINE_SECONDS = 60;
const SECONDS_FOR_A_SPAWN = 2;

/** One role of each model and effort. */
const samplesOf = (roles: StagedRole[]): string[] =>
  [...groupBy(roles, ({ model, effort }) => JSON.stringify([model, effort])).values()].flatMap(
    ([first]) => first?.name ?? [],
  );

/** There is no `mainModel` unless Codex played the rehearsal to its end. */
export async function rehearse(rehearsal: Rehearsal): Promise<Checked & { mainModel?: string }> {
  const { version, setUp, home, roles, hook, redact } = rehearsal;
  const forbidding = whatForbidsRehearsal(setUp);
  if (forbidding) {
    const problem = `${quote(forbidding.file)} sets ${forbidding.key}, which no flag can override, so Codex was not started.`;
    return checked(RUNS, [fault('rehearsal_failed', problem, 'On this machine, rely on verify.')]);
  }
  if (setUp.unparsed) {
    const problem = `${quote(setUp.unparsed, 1000)} cannot be parsed, so its MCP servers could not be turned off, and Codex was not started.`;
    return checked(RUNS, [fault('rehearsal_failed', problem, 'Mend that file.')]);
  }
  const trust = projectTrust(setUp, version);
  const { seen, ended, ledger } = await perform(rehearsal, trust === 'by-the-run');
  // Before any of it is cut short, which could leave half a key.
  const output = redact(ended.output);

  const run = runCheck(seen, { ...ended, output }, setUp);
  if (hasErrors(run.diagnostics)) return run;
  const checks = together(
    run,
    roleChecks(roles, seen, complaintsIn(output), setUp, home),
    workerCheck(roles, seen, setUp),
    hookCheck(hook, seen, ledger, setUp),
    projectCheck(setUp, trust, hook !== 'none'),
  );
  return { ...checks, mainModel: seen.main?.model };
}

async function perform({ setUp, directory, variables, roles, hook, model }: Rehearsal, trustsProject: boolean) {
  // An older hook would write the rehearsal into the ledger that verify reads.
  const runsHooks = hook !== 'outdated';
  const script = new RehearsalScript((roleList) => {
    const listed = roleListReader(roleList);
    const samples = samplesOf(roles.filter((role) => listed(role) === 'ours'));
    return hook === 'current' ? [null, ...samples] : samples;
  });
  const folder = mkdtempSync(resolve(tmpdir(), 'codex-roles-rehearsal-'));
  const ledgerFile = join(folder, 'ledger.jsonl');
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  try {
    writeFileSync(ledgerFile, '');
    const launch = {
      directory,
      variables: { ...rehearsalVariables(variables), [REHEARSAL_VARIABLE]: ledgerFile },
      seconds: DEADLINE_SECONDS + SECONDS_FOR_A_SPAWN * samplesOf(roles).length,
    };
    const ended = await withLoopbackModel(
      (request) => script.answer(request),
      (origin) => {
        const args = rehearsalArguments(setUp, { origin, trustsProject, runsHooks, model });
        return undoneOnInterrupt(removeFolder, () => runProgram([...setUp.command.launcher, ...args], launch));
      },
    );
    const ledger = readJsonLines(ledgerFile, "The rehearsal's ledger", []) as unknown as LedgerEntry[];
    return { seen: script.seen, ended, ledger };
  } finally {
    removeFolder();
  }
}

function runCheck({ main, isComplete }: Seen, { failure, output }: Ended, { command }: CodexSetUp): Checked {
  if (failure || !isComplete || !main) {
    const problem = `In the rehearsal, Codex ${failure ?? 'ended before it had done all that it was asked'}. ${whatItPrinted(output)}`;
    return checked(RUNS, [fault('rehearsal_failed', problem, 'Mend what it names, and run doctor again.')]);
  }
  const { notRehearsed } = command;
  const leftOut =
    notRehearsed.length > 0 ? `; ${count(notRehearsed.length, 'flag')} not rehearsed: ${quoteAll(notRehearsed)}` : '';
  return checked(RUNS, [], `the main model is ${quote(main.model)}${leftOut}`);
}
