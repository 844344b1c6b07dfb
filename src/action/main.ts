import { randomUUID } from 'node:crypto';
import { exportVariable, getInput, saveState } from '@actions/core';
import { split } from 'shlex';
import { run } from '../commands/main.ts';
import type { Entry } from '../commands/stage.ts';
import { error, messageOf } from '../diagnostics.ts';
import { jobRecordOf } from '../home/job-record.ts';
import { Home } from '../home/layout.ts';
import { failedWith, type Outcome } from '../outcome.ts';
import { publish, setOutputs } from './publish.ts';
import { actionEnvironment, actionRequest, unknownInputs } from './request.ts';

const entryFor = (step: string): Entry => ({
  cleansAfterCommand: false,
  afterStaging({ home }, isStaged, { job, exportsFor }) {
    if (home === undefined) return;
    // A failed staging leaves its records, which the post step removes too.
    if (jobRecordOf(job, new Home(home))?.step === step) {
      saveState('step', step);
      saveState('home', home);
    }
    if (isStaged) for (const [name, value] of Object.entries(exportsFor(home))) exportVariable(name, value);
  },
  streams: 'log',
});

async function outcomeOfStep(step: string): Promise<Outcome> {
  const unknown = unknownInputs();
  if (unknown.length > 0) return failedWith(unknown);
  const commandLine = getInput('command');
  let command: string[] | undefined;
  try {
    command = commandLine ? split(commandLine) : undefined;
  } catch (thrown) {
    return failedWith([error('usage', `command cannot be split into words: ${messageOf(thrown)}.`, '')]);
  }
  return run({ ...actionRequest(), command }, actionEnvironment(step, __dirname), entryFor(step));
}

async function main(): Promise<void> {
  const step = randomUUID();
  const outcome = await outcomeOfStep(step);
  setOutputs(outcome, step);
  const awaitsRun = actionRequest().mode === 'stage' && !getInput('command') && outcome.roles.length > 0;
  publish(outcome, step, awaitsRun);
}

// Only a published verdict makes the step green.
process.exitCode = 1;
main();
