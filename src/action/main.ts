import { randomUUID } from 'node:crypto';
import { exportVariable, getInput, saveState } from '@actions/core';
import { split } from 'shlex';
import { type Entry, run } from '../commands/run.ts';
import { error, messageOf } from '../diagnostics.ts';
import type { Environment } from '../environment.ts';
import { Home } from '../home/layout.ts';
import { detectGhAw } from '../hosts/gh-aw/paths.ts';
import { Job } from '../hosts/job.ts';
import { type Outcome, outcomeOf } from '../outcome.ts';
import { publish, setOutputs } from './publish.ts';
import { actionEnvironment, actionRequest } from './request.ts';

const entryFor = ({ variables, step }: Environment): Entry => ({
  lendsHome: false,
  afterStaging({ home }, isStaged) {
    if (home === undefined) return;
    // A failed staging leaves its records, which the post step removes too.
    if (Job.current(variables)?.recordOf(new Home(home))?.step === step) {
      saveState('step', step);
      saveState('home', home);
    }
    // gh-aw sets the variable itself, on the steps that need it.
    if (isStaged && !detectGhAw(variables)) exportVariable('CODEX_HOME', home);
  },
  runCommand: async (...args) => (await import('./child.ts')).runChild(...args),
});

async function outcomeOfStep(environment: Environment): Promise<Outcome> {
  const commandLine = getInput('command');
  let command: string[] | undefined;
  try {
    command = commandLine ? split(commandLine) : undefined;
  } catch (thrown) {
    return outcomeOf('', [error('usage', `command cannot be split into words: ${messageOf(thrown)}.`)]);
  }
  return run({ ...actionRequest(), command }, environment, entryFor(environment));
}

async function main(): Promise<void> {
  const step = randomUUID();
  const outcome = await outcomeOfStep(actionEnvironment(step));
  setOutputs(outcome, step);
  await publish(outcome, step);
}

// Only a published verdict makes the step green.
process.exitCode = 1;
main();
