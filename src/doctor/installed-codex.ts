import { type CodexCommand, readCommand } from '../codex/rehearsal-command.ts';
import { complaintsIn, reportedVersion } from '../codex/rehearsal-output.ts';
import { rehearsalVariables } from '../codex/rehearsal-settings.ts';
import { isTooOld, OLDEST_CODEX } from '../codex/version.ts';
import { collect } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { errorCode } from '../files/paths.ts';
import { quote } from '../text/phrases.ts';
import { type Checked, checked, type Fault, fault, faultOf } from './checkpoint.ts';
import { runProgram } from './program.ts';

export interface InstalledCodex {
  command: CodexCommand;
  version: string;
}

const TITLE = 'Codex is installed, and new enough';
/** Long enough for npx to fetch Codex. */
const DEADLINE_SECONDS = 120;
const INSTALL = 'npm install --global @openai/codex';
const LAST_LINES = 8;

export function whatItPrinted(output: string): string {
  const lines = complaintsIn(output).slice(-LAST_LINES);
  return lines.length > 0 ? `It printed: ${lines.map((line) => quote(line, 400)).join(', ')}.` : 'It printed nothing.';
}

/** Asks the command for its version, which starts no session. */
export async function findCodex(
  words: string[],
  directory: string,
  variables: Variables,
): Promise<Checked & { codex?: InstalledCodex }> {
  const failed = (problem: Fault) => checked(TITLE, [problem]);
  const { value: command, diagnostics } = collect(() => readCommand(words));
  if (!command) return checked(TITLE, diagnostics.map(faultOf));

  const launch = { directory, variables: rehearsalVariables(variables), seconds: DEADLINE_SECONDS };
  const { failure, startError, output } = await runProgram([...command.launcher, '--version'], launch);
  const name = quote(command.launcher.join(' '));
  const version = failure ? undefined : reportedVersion(output);
  if (!version) {
    let problem = `${name} ${failure ?? 'does not report a version of Codex'}. ${whatItPrinted(output)}`;
    if (startError) problem = `${name} cannot be started: ${quote(startError.message)}.`;
    if (errorCode(startError) === 'ENOENT') problem = `${name} was not found${name.includes('/') ? '' : ' on PATH'}.`;
    return failed(fault('codex_not_found', problem, `Install Codex (${INSTALL}), or give the command that starts it.`));
  }
  if (isTooOld(version)) {
    const problem = `${name} is Codex ${version}, and roles and hooks need ${OLDEST_CODEX} or later.`;
    return failed(fault('codex_too_old', problem, `Upgrade it (${INSTALL}).`));
  }
  return { ...checked(TITLE, [], `version ${version}`), codex: { command: readCommand(words, version), version } };
}
