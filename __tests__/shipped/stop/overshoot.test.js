// The figures of "How far a budget can be overshot". It runs only when CODEX_ROLES_OVERSHOOT names a file for them.
import { EventEmitter, once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { execArguments } from '../../support/codex.js';
import { isolate, isolatedTest } from '../../support/namespace.js';
import { onEach, Rig } from '../../support/rig.js';
import { flagsFor, loop, shellCall } from '../../support/spenders.js';

const { CODEX_ROLES_OVERSHOOT: FILE } = process.env;
const BUDGET = 30_000;
const RUNS = 3;

async function* untilDenied(surface) {
  let request;
  do request = yield shellCall(surface, 'exec_command', { cmd: 'true' });
  while (!request.text.includes('has spent its budget'));
}

/** The workers begin together, and the main agent answers when they all have. */
function team(surface, size, work) {
  const events = new EventEmitter();
  const [allStarted, allEnded] = [once(events, 'started'), once(events, 'ended')];
  let [started, ended] = [0, 0];
  return {
    async *main() {
      for (let spawn = 0; spawn < size; spawn++) yield* surface.spawn({ agent_type: 'heir' });
      await allEnded;
    },
    async *worker() {
      if (++started === size) events.emit('started');
      await allStarted;
      yield* work(surface);
      if (++ended === size) events.emit('ended');
    },
  };
}

describe.each(onEach())('$title', (where) => {
  const { codex, surface } = where;
  (FILE ? isolatedTest : test.skip).each([
    ['the main agent alone, for 60 responses', false, () => ({ main: () => loop(surface, 60) })],
    ['the main agent alone, for 60 responses', true, () => ({ main: () => loop(surface, 60) })],
    ['6 workers that obey a denial', false, () => team(surface, 6, untilDenied)],
    ['6 workers that ignore denials', true, () => team(surface, 6, loop)],
  ])(
    '%s, with hard-stop %s',
    async (title, hardStop, script) => {
      const rig = await Rig.create(where);
      await isolate(rig.box);
      await rig.stage({ 'max-tokens': BUDGET, 'hard-stop': hardStop });
      const over = [];
      while (over.length < RUNS) {
        rig.play({ ...script(), usage: () => ({ input: 1000, output: 0 }) });
        const { status } = await rig.box.start(codex.binary, execArguments(...flagsFor(surface)));
        expect(status).toBe(hardStop ? 1 : 0);
        over.push(1000 * rig.model.requests.length - BUDGET);
      }
      appendFileSync(FILE, `${where.title} | ${title} | hard-stop: ${hardStop} | ${over.join(', ')}\n`);
    },
    600_000,
  );
});
