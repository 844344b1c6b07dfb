import { getState } from '@actions/core';
import { runWith } from '../commands/main.ts';
import { post } from '../commands/post.ts';
import { publish } from './publish.ts';
import { actionEnvironment, actionRequest } from './request.ts';

async function main(): Promise<void> {
  const step = getState('step');
  // The staging has stored its inputs. Only the key is needed again, to hide it.
  const request = { ...actionRequest(), mode: 'clean', inputs: { 'codex-home': getState('home') } };
  const outcome = step ? await runWith(request, actionEnvironment(step, __dirname), post) : undefined;
  if (outcome && (outcome.dispatch || outcome.diagnostics.length > 0)) publish(outcome, step);
  else process.exitCode = 0;
}

// Only a published verdict, or having nothing new to say, makes the step green.
process.exitCode = 1;
main();
