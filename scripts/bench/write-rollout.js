// Stands in for a Codex whose one worker writes that many megabytes in that many seconds.
import { setTimeout as sleep } from 'node:timers/promises';
import { responsesIn, SESSION, startRollout, WORKER_ID } from './rollouts.js';

const STEPS_IN_A_SECOND = 10;

const [megabytes, seconds] = process.argv.slice(2).map(Number);
const [main, worker] = [SESSION, WORKER_ID].map((id) => startRollout(process.env.CODEX_HOME, process.cwd(), id));
const steps = seconds * STEPS_IN_A_SECOND;
const dueBy = (step) => Math.ceil((responsesIn(megabytes) * step) / steps);
main.respond(1);
for (let step = 0; step < steps; step++) {
  worker.respond(dueBy(step + 1) - dueBy(step));
  await sleep(1000 / STEPS_IN_A_SECOND);
}
worker.end();
main.end();
// Leaves the watcher the time to read the rest.
await sleep(2000);
