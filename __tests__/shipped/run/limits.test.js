import { describe, expect } from '@jest/globals';
import { Dispatching, itemOf, onEachCodex } from '../../support/dispatching.js';
import { call, NEVER } from '../../support/model.js';
import { isolate, isolatedTest } from '../../support/namespace.js';
import { codesOf, until } from '../../support/sandbox.js';

const screening = (keys) => ({ 'max-parallel': 1, roles: { screener: { 'for-each': 'items.json' } }, ...keys });
const statusesOf = ({ tasks }) => tasks.map(({ status }) => status);

describe.each(onEachCodex())('Codex $version', (codex) => {
  async function isolatedSite() {
    const site = await Dispatching.create(codex, { 'items.json': [1, 2, 3] });
    return Object.assign(site, await isolate(site.box));
  }

  // Each response reports 1,234 tokens, so the second passes the budget.
  isolatedTest.each([true, false])('past a budget the provider sees no request, with hard-stop %s', async (stops) => {
    const site = await isolatedSite();
    const report = await site.run(screening({ 'max-tokens': 2000, 'hard-stop': stops }), {
      async *worker(request) {
        while (itemOf(request) === 2) yield call('exec_command', { cmd: 'true' });
        return 'FIRST';
      },
    });
    expect(report.requests.map(itemOf)).toEqual([1, 2]);
    expect(codesOf(report, 'error')).toEqual(['budget_exceeded', 'task_failed']);
    expect(report.tasks).toMatchObject([{ answer: 'FIRST' }, { answer: null }, { status: 'not_run' }]);
  });

  async function* hangsOnSecond(request) {
    if (itemOf(request) === 1) return 'FIRST';
    yield call('exec_command', { cmd: '(setsid sleep 601 &); env -i sleep 602', yield_time_ms: 250 });
    yield NEVER;
  }
  const args = ['exec', '-s', 'danger-full-access'];

  isolatedTest('after a cancel no process is left, and what had finished is reported', async () => {
    const site = await isolatedSite();
    const [mode, ...rest] = site.prepare(screening(), { worker: hangsOnSecond, args });
    const running = site.box.cli([mode, '--json', ...rest]);
    await until(() => site.processes().includes('sleep 602') && site.model.requests.length === 3);
    running.signal('SIGTERM');
    const report = JSON.parse((await running).stdout);
    expect([site.processes(), report.ok, statusesOf(report)]).toEqual([
      [],
      false,
      ['completed', 'abandoned', 'not_run'],
    ]);
    expect([report.diagnostics[0].message, report.tasks[0].answer]).toEqual([
      expect.stringContaining('cut off by SIGTERM'),
      'FIRST',
    ]);
  });

  isolatedTest('after the deadline too', async () => {
    const site = await isolatedSite();
    const report = await site.run(screening({ 'max-seconds': 8 }), { worker: hangsOnSecond, args });
    expect([site.processes(), report.stopped, statusesOf(report)]).toEqual([
      [],
      'max-seconds',
      ['completed', 'abandoned', 'not_run'],
    ]);
    expect(codesOf(report, 'error')).toEqual(['deadline_exceeded', 'task_failed']);
  });
});
