// Lets Codex itself judge the user's flags, most of which a rehearsal leaves out.
import { helpCommand } from '../codex/rehearsal-command.ts';
import { complaintsIn } from '../codex/rehearsal-output.ts';
import { rehearsalVariables } from '../codex/rehearsal-settings.ts';
import type { Config } from '../config/config.ts';
import { type Checked, checked, fault, skipped, together } from './checkpoint.ts';
import { whatItPrinted } from './installed-codex.ts';
import { runProgram } from './program.ts';

const TITLE = 'Codex knows each flag of the command';
const DEADLINE_SECONDS = 60;

export async function flagsCheck({ command, project, environment, redact }: Config): Promise<Checked> {
  if (!command) return together();
  const asked = helpCommand(command);
  if (!asked) return skipped(TITLE, 'it may have a subcommand that starts no session, so it was not put to Codex');

  const variables = rehearsalVariables(environment.variables);
  const ended = await runProgram(asked, { directory: project.directory, variables, seconds: DEADLINE_SECONDS });
  if (!ended.failure) return checked(TITLE, []);
  const output = redact(ended.output);
  // Tips and the usage follow the error.
  const refusal = complaintsIn(output).find((line) => line.startsWith('error:'));
  const problem = refusal
    ? `Codex refuses the command. ${whatItPrinted(refusal)}`
    : `Asked about the command, Codex ${ended.failure}. ${whatItPrinted(output)}`;
  return checked(TITLE, [fault('rehearsal_failed', problem, 'Mend the command. "codex exec --help" lists the flags.')]);
}
