// Whether the command starts a Codex that can be rehearsed. Nothing here starts a session.
import { type CodexCommand, isLikeSubcommand, programIndex, readCommand } from '../codex/command.ts';
import { complaintsIn, whatItPrinted } from '../codex/complaints.ts';
import { askProgram, codexNotFound, INSTALL_CODEX } from '../codex/program.ts';
import { isTooOld, OLDEST_CODEX } from '../codex/version.ts';
import type { Config } from '../config/config.ts';
import { collect, error, Refusal } from '../diagnostics.ts';
import { quote } from '../text/phrases.ts';
import { type Checked, checked, skipped, together } from './checkpoint.ts';
import { rehearsalVariables } from './rehearsal/arguments.ts';
import { reportedVersion } from './rehearsal/output.ts';

export interface InstalledCodex {
  command: CodexCommand;
  version: string;
}

const INSTALLED = 'Codex is installed, and new enough';
const KNOWS_FLAGS = 'Codex knows each flag of the command';
/** Long enough for npx to fetch Codex. */
const DEADLINE_SECONDS = 120;
const CHANGES_HOME = /^((CODEX_)?HOME(=|$)|-i$|--ignore-environment$)/;
const STARTS_A_SESSION = ['exec', 'review', 'resume', 'fork'];

export function commandToRehearse(words: string[], version?: string): CodexCommand {
  const refusal = (problem: string, fix: string) => new Refusal('rehearsal_failed', problem, fix);
  const command = readCommand(words, version);
  if (!command?.isDirect) {
    throw refusal(
      `${quote(words[programIndex(words)] ?? words[0] ?? '')} is neither Codex nor a known wrapper of it, such as npx. It was not started, since it might send a real prompt.`,
      'Give the codex command that it runs, with its flags.',
    );
  }
  if (command.launcher.some((word) => CHANGES_HOME.test(word)))
    throw refusal('The command may give Codex another home.', 'Leave that out, and name the home with codex-home.');
  const remote = command.flags.find(({ name }) => name === 'cloud' || name === 'remote');
  if (remote) throw refusal(`With ${remote.rawName}, Codex runs elsewhere, and not on this home.`, 'Leave it out.');
  return command;
}

async function ask(words: string[], { project, environment, redact }: Config) {
  const variables = rehearsalVariables(environment.variables);
  const launch = { directory: project.directory, variables, seconds: DEADLINE_SECONDS };
  const { failure, stdout, stderr } = await askProgram(words, launch);
  return { failure, output: redact(`${stdout}\n${stderr}`) };
}

export async function findCodex(words: string[], config: Config): Promise<Checked & { codex?: InstalledCodex }> {
  const { value: command, diagnostics } = collect(() => commandToRehearse(words));
  if (!command) return checked(INSTALLED, diagnostics);

  const { failure, output } = await ask([...command.launcher, '--version'], config);
  const name = quote(command.launcher.join(' '));
  const version = failure ? undefined : reportedVersion(output);
  if (!version) {
    const problem =
      failure?.kind === 'not-found'
        ? `${name} was not found${name.includes('/') ? '' : ' on PATH'}.`
        : `${name} ${failure?.text ?? 'does not report a version of Codex'}. ${whatItPrinted(output)}`;
    return checked(INSTALLED, [codexNotFound(problem)]);
  }
  if (isTooOld(version)) {
    const problem = `${name} is Codex ${version}, and roles and hooks need ${OLDEST_CODEX} or later.`;
    return checked(INSTALLED, [error('codex_too_old', problem, `Upgrade it (${INSTALL_CODEX}).`)]);
  }
  const checks = together(checked(INSTALLED, [], `version ${version}`), await flagsCheck(config));
  return { ...checks, codex: { command: commandToRehearse(words, version), version } };
}

/**
 * The command with `--help` after its flags: Codex checks each in turn, and then starts nothing. Undefined where
 * there may be another subcommand, since one such as `sandbox` runs all the words after it.
 */
export function helpCommand(words: string[]): string[] | undefined {
  const { launcher, subcommand, flags } = commandToRehearse(words);
  const prompt = words.indexOf('--', launcher.length);
  const args = words.slice(launcher.length, prompt < 0 ? undefined : prompt);
  // After a flag that we do not know, its value may hide the subcommand.
  const first = subcommand ?? args.find((word) => isLikeSubcommand(word) && !flags.some(({ value }) => value === word));
  if (first && !STARTS_A_SESSION.includes(first)) return undefined;
  // Twice, in case the last flag takes the first as its value.
  return [...launcher, ...args, '--help', '--help'];
}

/** A rehearsal leaves most of the user's flags out. */
async function flagsCheck(config: Config): Promise<Checked> {
  if (!config.command) return together();
  const asked = helpCommand(config.command);
  if (!asked) return skipped(KNOWS_FLAGS, 'it may have a subcommand that starts no session, so Codex was not asked');
  const { failure, output } = await ask(asked, config);
  if (!failure) return checked(KNOWS_FLAGS, []);
  // Tips and the usage follow the error.
  const refusal = complaintsIn(output).find((line) => line.startsWith('error:'));
  const problem = refusal
    ? `Codex refuses the command. ${whatItPrinted(refusal)}`
    : `Asked about the command, Codex ${failure.text}. ${whatItPrinted(output)}`;
  const fix = 'Fix the command. "codex exec --help" lists the flags.';
  return checked(KNOWS_FLAGS, [error('rehearsal_failed', problem, fix)]);
}
