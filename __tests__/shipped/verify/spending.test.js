// What the real Codex spends beside plain responses, and what it does not tell.
import { describe, expect, test } from '@jest/globals';
import { brokenOff, call, say, tokensSent } from '../../support/model.js';
import { onEach, Rig } from '../../support/rig.js';
import { diagnosticOf } from '../../support/sandbox.js';
import { v1, v2 } from '../../support/surfaces.js';
import { verdictOf } from '../../support/verdict.js';

describe.each(onEach([v2]))('$title', (where) => {
  test('the fast tier costs more, for the threads that get it', async () => {
    const rig = await Rig.create(where);
    const costsWith = async (...args) => {
      await rig.stage();
      await rig.delegate(['screener', 'heir'], { args });
      return (await rig.box.verify()).workers.map(({ cost }) => cost);
    };
    const [mini, heir] = await costsWith();
    expect(await costsWith('-c', 'service_tier="fast"')).toEqual([mini, expect.closeTo(2 * heir, 8)]);
    expect(rig.model.workerRequests().map(({ body }) => body.service_tier)).toEqual([undefined, 'priority']);
  });
});

describe.each(onEach([v1]))('$title', (where) => {
  test('the hook counts the automatic reviews of approvals', async () => {
    const rig = await Rig.staged(where, { policy: { 'max-tokens': 60_000, 'hard-stop': false } });
    async function* main() {
      yield call('exec_command', { cmd: 'true', sandbox_permissions: 'require_escalated', justification: 'To test.' });
      expect(yield* v1.spawn({ agent_type: 'screener' })).toContain('budget');
    }
    const usage = ({ isReview }) => (isReview ? { input: 100_000, output: 5 } : undefined);
    const args = [
      '-s',
      'workspace-write',
      '-c',
      'approval_policy="on-request"',
      '-c',
      'approvals_reviewer="auto_review"',
    ];
    const { requests } = await rig.run({ main, usage }, { args });
    const { verdict, report } = await verdictOf(rig);
    expect([verdict, report.usage.tokens]).toEqual([[1, 'budget_exceeded'], tokensSent(requests)]);
  });

  test('a gateway that reports the cache beside the input does not get under the budget', async () => {
    const rig = await Rig.staged(where, { policy: { 'max-tokens': 60_000, 'hard-stop': false } });
    const usage = () => ({ input: 10, cached: 40_000, output: 5 });
    const { calls } = await rig.delegate(['screener', 'screener'], { usage });
    expect(calls[1].spawned).toContain('budget');
    expect((await verdictOf(rig)).verdict).toEqual([1, 'budget_exceeded']);
  });

  test('a web search has a fee', async () => {
    const rig = await Rig.staged(where, { policy: { 'max-cost': 0.025, 'hard-stop': false } });
    async function* main() {
      const search = (id) => ({
        type: 'web_search_call',
        id,
        status: 'completed',
        action: { type: 'search', query: 'x' },
      });
      yield [...['a', 'b', 'c'].map(search), say('Found.')];
    }
    await rig.run({ main });
    const { verdict, report } = await verdictOf(rig);
    expect([verdict, report.usage.cost]).toEqual([[1, 'budget_exceeded'], expect.closeTo(0.03 + 0.00351, 8)]);
  });

  test('a stream that drops after a tool call, and is retried, only warns', async () => {
    const rig = await Rig.staged(where, { policy: { 'max-tokens': 60_000, 'hard-stop': false } });
    async function* worker() {
      yield brokenOff(call('exec_command', { cmd: 'true' }));
    }
    const args = ['-c', 'model_providers.scripted.stream_max_retries=1'];
    const { requests } = await rig.delegate(['screener'], { worker, args });
    const { verdict, report } = await verdictOf(rig);
    expect([verdict, report.usage.tokens]).toEqual([[0, 'usage_incomplete'], tokensSent(requests)]);
    expect(diagnosticOf(report, 'usage_incomplete').message).toContain('1 response');
  });
});
