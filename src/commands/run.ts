// What the action and the command both call.
import { constants } from 'node:os';
import { TOKEN_VARIABLE } from '../codex/hook-command.ts';
import { append, attempt, type Diagnostic, error, isError, messageOf, Refusal } from '../diagnostics.ts';
import type { Environment } from '../environment.ts';
import { Home } from '../home/layout.ts';
import { isDetectionPhase } from '../hosts/gh-aw/paths.ts';
import { type Outcome, outcomeOf, passed } from '../outcome.ts';
import { quote } from '../text/phrases.ts';
import { check } from './check.ts';
import { clean, cleanLocked } from './clean.ts';
import { type Context, contextOf } from './context.ts';
import { type Request, readOptions } from './options.ts';
import { type Staging, stage } from './stage.ts';
import { verdictOn, verify } from './verify.ts';

/** What differs between the entries. */
export interface Entry {
  /** Whether the staging is only for the command: it is then private to it, and cleaned after it. */
  lendsHome: boolean;
  /** Called once staging is over and before any command starts. `isStaged` is false for a no-op or a failure. */
  afterStaging(outcome: Outcome, isStaged: boolean): void;
  /** Gives the exit status, and throws when the program cannot be started. */
  runCommand(words: string[], directory: string, variables: Record<string, string>): Promise<number>;
}

const NOT_STARTED = 127;

/** As a shell reports it: a program that a signal ended has 128 plus the signal's number. */
export const childStatus = (status: number | null, signal?: NodeJS.Signals | null): number =>
  status ?? 128 + (signal ? constants.signals[signal] : 0);

export async function run(request: Request, environment: Environment, entry: Entry): Promise<Outcome> {
  return guarded(request, environment, async (context, diagnostics) => {
    const { mode } = context.options;
    const inDetection = isDetectionPhase(environment.variables);
    const idle = outcomeOf("this is gh-aw's threat detection, so there was nothing to do", diagnostics);
    if (mode === 'stage') {
      const isPrivate = entry.lendsHome && request.command !== undefined && !context.ghAw;
      return withCommand(
        context,
        inDetection ? { outcome: idle } : await stage(context, isPrivate, diagnostics),
        entry,
      );
    }
    if (inDetection) return idle;
    if (mode === 'check') return check(context, diagnostics);
    return mode === 'verify' ? verify(context, diagnostics) : clean(context, diagnostics);
  });
}

/** The action's post step. Undefined when it has nothing new to say. */
export async function runPost(
  request: Request,
  environment: Environment,
  homePath: string,
): Promise<Outcome | undefined> {
  const outcome = await guarded(request, environment, async (context, diagnostics) => {
    const home = new Home(homePath);
    const record = context.job?.recordOf(home);
    if (!record) {
      const message =
        "The job's record of the staging is gone, so the run cannot be judged. Keep later steps from emptying RUNNER_TEMP.";
      diagnostics.push(error('evidence_unreadable', message));
    } else if (record.step !== environment.step) return outcomeOf('a later step has taken the home over');

    const verdict = verdictOn(context, home, record?.manifest);
    const judged = record?.unreported ?? (verdict?.isNew ? verdict.outcome : outcomeOf('cleaned'));
    // The verdict is reported also when cleaning fails.
    await clean(context, diagnostics, home).catch((thrown) => diagnostics.push(diagnosticOf(thrown)));
    return { ...judged, diagnostics: [...judged.diagnostics, ...diagnostics] };
  });
  return outcome.dispatch || outcome.diagnostics.length > 0 ? outcome : undefined;
}

const diagnosticOf = (thrown: unknown): Diagnostic =>
  thrown instanceof Refusal
    ? thrown.diagnostic
    : error(
        'internal_error',
        `codex-roles failed unexpectedly: ${quote(messageOf(thrown), 1000)}. Please report this.`,
      );

/** Whatever is thrown ends as a failed outcome, with each diagnostic once and no key in it. */
async function guarded(
  request: Request,
  environment: Environment,
  work: (context: Context, diagnostics: Diagnostic[]) => Promise<Outcome>,
): Promise<Outcome> {
  const diagnostics: Diagnostic[] = [];
  let context: Context | undefined;
  let outcome = outcomeOf('', diagnostics);
  try {
    context = contextOf(readOptions(request, environment, diagnostics), environment);
    if (!diagnostics.some(isError)) outcome = await work(context, diagnostics);
  } catch (thrown) {
    diagnostics.push(diagnosticOf(thrown));
  }
  return { ...outcome, diagnostics: presentable(outcome.diagnostics, context) };
}

function presentable(diagnostics: Diagnostic[], context: Context | undefined): Diagnostic[] {
  const distinct = new Map(diagnostics.map((each) => [`${each.code} ${each.file} ${each.line} ${each.message}`, each]));
  return [...distinct.values()].map((each) => ({ ...each, message: context?.redact(each.message) ?? each.message }));
}

async function withCommand(context: Context, { outcome: staged, tenancy }: Staging, entry: Entry): Promise<Outcome> {
  const { command, project } = context.options;
  const { diagnostics } = staged;
  try {
    entry.afterStaging({ ...staged, diagnostics: presentable(diagnostics, context) }, tenancy !== undefined);
    if (!command || !passed(staged)) return staged;

    const variables: Record<string, string> = {};
    if (tenancy) variables.CODEX_HOME = tenancy.home.given;
    if (tenancy?.token) variables[TOKEN_VARIABLE] = tenancy.token;
    const program = quote(command[0] ?? '');
    let failure: string | undefined;
    const commandStatus = await entry.runCommand(command, project.directory, variables).catch((thrown) => {
      failure = `The command ${program} could not be started: ${quote(messageOf(thrown))}.`;
      return NOT_STARTED;
    });
    if (commandStatus !== 0) {
      diagnostics.push(
        error('command_failed', failure ?? `The command ${program} ended with status ${commandStatus}.`),
      );
    }

    const verdict = tenancy && verdictOn(context, tenancy.home, tenancy.manifest);
    attempt(diagnostics, () => verdict?.markReported());
    if (!failure) append(diagnostics, verdict?.outcome.diagnostics ?? []);
    return { ...(verdict?.outcome ?? staged), diagnostics, commandStatus };
  } finally {
    if (tenancy && command && entry.lendsHome) attempt(diagnostics, () => cleanLocked(context, tenancy, diagnostics));
    tenancy?.lock.release();
  }
}
