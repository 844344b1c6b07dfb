import { codexNotFound, findProgram } from '../codex/program.ts';
import { compile } from '../compile/compile.ts';
import { FOR_A_RUN } from '../compile/purpose.ts';
import type { Config } from '../config/config.ts';
import { hasErrors, Refusal } from '../diagnostics.ts';
import { partlyShown } from '../dispatch/cautions.ts';
import { commandToRun, DEFAULT_COMMAND } from '../dispatch/codex-command.ts';
import { relayedProvider } from '../dispatch/provider.ts';
import { givesNoTasks, refusalsOf } from '../dispatch/refusals.ts';
import { forDispatch } from '../dispatch/roles.ts';
import { send } from '../dispatch/send.ts';
import { tasksOf } from '../dispatch/tasks.ts';
import { workOf } from '../dispatch/work.ts';
import type { Host } from '../hosts/host.ts';
import { refuseUnusableMemory } from '../memory/file.ts';
import { openMemory } from '../memory/memory.ts';
import type { Outcome } from '../outcome.ts';
import { changeOf } from '../review/stored-change.ts';
import { recordForCommand } from '../run/ledger.ts';
import { fails } from '../severities.ts';
import { NOTHING_TO_RUN, verified } from '../staging/command.ts';
import { quote } from '../text/phrases.ts';
import { verdictOn } from '../verify/verdict.ts';
import { type Entry, whileStaged } from './stage.ts';

export async function run(given: Config, host: Host, entry: Entry): Promise<Outcome> {
  if (!given.hook)
    throw new Refusal('usage', 'run needs the hook, which ties each worker to its task.', 'Leave it on.');
  if (!host.canAskCodex) throw new Refusal('usage', 'This job starts Codex itself, so run cannot.', 'Use stage.');
  if (given.memory) await refuseUnusableMemory(given.memory, given);
  const words = commandToRun(given.command ?? DEFAULT_COMMAND);
  const outcome = await dispatch({ ...given, command: words }, words, host, entry);
  // A run with nothing to send needs no Codex. Any other fails without it, in ways that would hide this cause.
  const [program = ''] = words;
  const neededCodex = outcome.diagnostics.some(
    ({ code }) => code === 'catalog_unavailable' || code === 'command_failed',
  );
  if (!neededCodex || findProgram(program, given.project.directory, given.environment.variables)) return outcome;
  return { ...outcome, diagnostics: [codexNotFound(`${quote(program)} was not found.`), ...outcome.diagnostics] };
}

async function dispatch(config: Config, words: string[], host: Host, entry: Entry): Promise<Outcome> {
  const compiled = forDispatch(await compile(config, host, FOR_A_RUN));
  const { setup } = compiled;
  const provider = relayedProvider(setup, config.environment.variables);
  // A policy that could not be read has no work in it either.
  if (!hasErrors(compiled.diagnostics)) compiled.diagnostics.push(...givesNoTasks(compiled.policy));

  return whileStaged(config, host, entry, compiled, async (outcome, staging) => {
    const staged = staging?.manifest.staged;
    if (!staging || !staged) return outcome;
    const change = changeOf(staged.captured);
    const work = workOf(staged.policy, config.project, change);
    const memory = config.memory
      ? await openMemory(config.memory, work.value, { config, compiled, staging, staged })
      : undefined;
    const tasks = tasksOf(memory?.left ?? work.value, change);
    const diagnostics = [
      ...outcome.diagnostics,
      ...work.diagnostics,
      ...partlyShown(work.value, staged.policy, change),
      ...refusalsOf(tasks, staged),
    ];
    if (fails(diagnostics, config.severities)) {
      // So that the post step does not add that Codex left no trace.
      (await verdictOn(staging.home, staging.manifest, host, config))?.markReported();
      return { ...outcome, diagnostics };
    }

    const planned = tasks.map(({ text: _, ...task }) => task);
    recordForCommand(staging.home.ledger, { event: 'tasks', tasks: planned, recalled: memory?.recalled });
    const sending = { config, words, setup, provider, staging, staged, streams: entry.streams };
    const ended = tasks.some(({ reused }) => !reused) ? await send(tasks, sending) : NOTHING_TO_RUN;
    const verdict = await verified(ended, words, config, host, { ...outcome, diagnostics }, staging);
    return memory ? memory.save(verdict) : verdict;
  });
}
