// The order of roles on the real Codex.
import { describe, expect, test } from '@jest/globals';
import { MARKER } from '../../support/model.js';
import { onEach, onSome, Rig } from '../../support/rig.js';
import { agentBlock, Sandbox } from '../../support/sandbox.js';
import { delegate, v1, v2 } from '../../support/surfaces.js';
import { verdictOf } from '../../support/verdict.js';

const policy = { roles: { fixer: { after: ['reviewer'] }, tester: { after: ['fixer'] } } };
const team = () =>
  new Sandbox({ 'workflow.md': ['reviewer', 'fixer', 'tester'].map((name) => agentBlock(name)).join('') });
const roleOf = ({ text }) => /Instructions of (\w+)/.exec(text)[1];

/** Tries the fixer first, and again while the reviewer is at work. Then it goes in order. */
function hastyRun(surface, seen) {
  let finishReview;
  const review = new Promise((resolve) => (finishReview = resolve));
  return {
    async *main() {
      seen.first = (yield* delegate(surface, { agent_type: 'fixer' })).spawned;
      const reviewer = yield* surface.spawn({ agent_type: 'reviewer' });
      seen.meanwhile = (yield* delegate(surface, { agent_type: 'fixer' })).spawned;
      finishReview();
      yield* surface.wait(reviewer);
      for (const role of ['fixer', 'tester']) yield* delegate(surface, { agent_type: role });
    },
    async *worker(first) {
      if (roleOf(first) === 'reviewer') await review;
      return MARKER;
    },
  };
}

describe.each(onEach())('$title', (where) => {
  test('a role waits for the one before it, and the run passes when the model follows the denials', async () => {
    const rig = await Rig.staged(where, { policy, box: team() });
    const seen = {};
    const { requests, workers } = await rig.run(hastyRun(where.surface, seen));

    expect(requests[0].text).toContain('Spawn \\"fixer\\" only after every worker of \\"reviewer\\" has answered.');
    expect(seen.first).toMatch(/too early for "fixer". First spawn 1 worker of "reviewer".*would pass.*"reviewer"/);
    expect(seen.meanwhile).toContain('First wait for 1 worker of "reviewer" to answer');
    expect(workers.map(roleOf)).toEqual(['reviewer', 'fixer', 'tester']);
    expect((await verdictOf(rig)).verdict).toEqual([0, 'spawns_denied']);
  });

  test('without the hook, verify fails the workers that came too early, and only those', async () => {
    const rig = await Rig.staged(where, { policy, box: team(), flags: ['--no-hook'] });
    await rig.run(hastyRun(where.surface, {}));

    const { verdict, report } = await verdictOf(rig);
    expect(verdict).toEqual([1, 'out_of_order']);
    expect(report.diagnostics[0].message).toMatch(
      /^2 workers .* of "fixer" started before "reviewer" had a result, or while "reviewer" was still running/,
    );
  });
});

describe.each(onSome([v1, v2]))('$title', (where) => {
  test.each([[[]], [['--ephemeral']]])(
    'with %j, a spawn that is repeated until it passes is not too early',
    async (args) => {
      const { surface } = where;
      const rig = await Rig.staged(where, { policy, box: team() });
      async function* main() {
        yield* surface.spawn({ agent_type: 'reviewer' });
        for (let tries = 0; tries < 100; tries++) if ((yield* delegate(surface, { agent_type: 'fixer' })).answer) break;
      }
      const { workers } = await rig.run({ main }, { args });
      expect([workers.map(roleOf), (await verdictOf(rig)).verdict[0]]).toEqual([['reviewer', 'fixer'], 0]);
    },
  );
});
