import { getState } from '@actions/core';
import { runPost } from '../commands/run.ts';
import { publish } from './publish.ts';
import { actionEnvironment, actionRequest } from './request.ts';

async function post(): Promise<void> {
  const step = getState('step');
  // The staging has stored its inputs. Only the key is needed again, to hide it.
  const request = { ...actionRequest(), mode: 'clean', inputs: {} };
  const outcome = step ? await runPost(request, actionEnvironment(step), getState('home')) : undefined;
  if (outcome) await publish(outcome, step);
  else process.exitCode = 0;
}

// Only a published verdict, or having nothing to judge, makes the step green.
process.exitCode = 1;
post();
