import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { addingPatch, commit, git, shell } from '../../support/checkout.js';
import { Dispatching, onEachCodex, review, roleOf, taskOf } from '../../support/dispatching.js';
import { httpError } from '../../support/model.js';
import { agentBlock, codesOf, diagnosticOf } from '../../support/sandbox.js';
import { v1 } from '../../support/surfaces.js';

const REVIEWER = { covers: ['src/**'], 'fail-at': 'error' };
const BASE = { flags: ['--base', 'HEAD~1'] };
const lines = (name, length) => Array.from({ length }, (_, index) => `const ${name}${index} = ${index};\n`).join('');

/** A repository whose last commit is the change. */
async function changed(codex, change, names = ['reviewer']) {
  const team = names.map((name) => agentBlock(name, 'gpt-5.4-mini')).join('');
  const site = await Dispatching.create(codex, { 'workflow.md': team, '.gitignore': 'policy.json\n' });
  git(site.box, 'init', '--quiet');
  commit(site.box, { 'src/cart.js': 'one\ntwo\n' });
  commit(site.box, change);
  return site;
}

const answering = (answer) =>
  async function* () {
    return answer;
  };

describe.each(onEachCodex())('Codex $version', (codex) => {
  test('a small change is exactly one request, and its finding fails the job', async () => {
    const site = await changed(codex, { 'src/cart.js': 'one\n2\n', 'src/tax.js': 'rate\n', 'README.md': 'Words\n' });
    const worker = answering(review({ severity: 'error', file: 'src/cart.js', line: 2, message: 'Wrong.' }));
    const report = await site.run({ roles: { reviewer: REVIEWER } }, { ...BASE, worker });
    expect([codesOf(report), report.requests.length]).toEqual([['finding_reported'], 1]);
    expect(taskOf(report.requests[0])).toContain('"src/cart.js" (modified)\n1 one\n-two\n2+2\n');
    expect(taskOf(report.requests[0])).toContain('["README.md"]');
    const files = ['src/cart.js', 'src/tax.js'];
    expect(report.coverage).toMatchObject([{ covered: files, missing: [] }]);
    expect(report.tasks).toMatchObject([{ role: 'reviewer', files, status: 'completed', answer: { status: 'done' } }]);
  });

  test('a variable that is named like a secret does not garble the name of a committed file', async () => {
    const site = await changed(codex, { 'src/pay-api/a.js': 'one\n' });
    site.box.env.SONAR_PROJECT_KEY = 'pay-api';
    const places = ['src/pay-api/a.js', 'pay-api.txt'];
    const worker = answering(review(...places.map((file) => ({ severity: 'note', file, message: `In ${file}` }))));
    const { findings } = await site.run({ roles: { reviewer: REVIEWER } }, { ...BASE, worker });
    expect(findings).toMatchObject([
      { file: places[0], path: places[0], message: 'In src/***/a.js' },
      { file: '***.txt', path: null },
    ]);
  });

  test('a change with nothing to review starts no Codex', async () => {
    const site = await changed({ binary: '/nowhere/codex' }, { 'README.md': 'Words\n', 'src/logo.png': 'PNG' });
    const report = await site.run({ require: ['reviewer'], roles: { reviewer: REVIEWER } }, BASE);
    expect(report).toMatchObject({ status: 0, diagnostics: [], requests: [], tasks: [], unassigned: ['README.md'] });
    expect(report.coverage).toMatchObject([{ skipped: ['src/logo.png'] }]);
  });

  test.each([
    ['is covered by several workers', undefined, []],
    ['is not covered when one of its parts is lost', 'const big0 ', ['src/big.js']],
  ])('a file larger than a part %s', async (_, doomed, missing) => {
    const site = await changed(codex, { 'src/big.js': lines('big', 4000), 'src/a/small.js': lines('small', 3) });
    const report = await site.run(
      { roles: { reviewer: REVIEWER } },
      {
        ...BASE,
        async *worker(request) {
          if (doomed && taskOf(request).includes(doomed)) yield httpError(400, 'No');
          return review();
        },
      },
    );
    expect([report.tasks.length, report.coverage[0].missing]).toEqual([3, missing]);
    expect(codesOf(report, 'error')).toEqual(doomed ? ['not_covered'] : []);
    if (!doomed) expect(report.requests.flatMap((request) => taskOf(request).match(/^\d+\+/gm))).toHaveLength(4003);
  });

  test('a reviewer, a fixer and a tester run in order, each within its paths', async () => {
    const site = await changed(codex, { 'src/cart.js': 'one\n2\n' }, ['reviewer', 'fixer', 'tester']);
    const policy = {
      require: ['fixer', 'tester'],
      writes: ['src/**', 'test/**'],
      roles: {
        reviewer: { covers: ['src/**'], 'read-only': true },
        fixer: { after: ['reviewer'], writes: ['src/**'] },
        tester: { after: ['fixer'], writes: ['test/**'] },
      },
    };
    const tasks = {};
    const report = await site.run(policy, {
      ...BASE,
      async *worker(request) {
        const role = roleOf(request);
        tasks[role] = taskOf(request);
        for (const folder of ['src', 'test']) yield* shell(v1, addingPatch(`${folder}/${role}.js`));
        return role === 'reviewer' ? review({ severity: 'note', message: 'Spell it out.' }) : `Words of the ${role}`;
      },
    });
    expect([codesOf(report, 'error'), Object.keys(tasks)]).toEqual([[], ['reviewer', 'fixer', 'tester']]);
    expect(report.written.map(({ path }) => path)).toEqual(['src/fixer.js', 'test/tester.js']);
    expect(fs.readdirSync(site.box.path('test'))).toEqual(['tester.js']);
    expect(tasks.fixer).toMatch(/2\+2\n.*Spell it out/s);
    expect(tasks.tester).toContain('Words of the fixer');
  });

  test('a required role with no covers is told that its diff is cut, and so is the user', async () => {
    const site = await changed(codex, { 'src/big.js': lines('big', 4000) });
    const policy = { require: ['reviewer'], roles: { reviewer: { 'fail-at': 'error' } } };
    const report = await site.run(policy, { ...BASE, worker: answering(review()) });
    expect(taskOf(report.requests[0])).toContain('only part 1 of 3');
    expect(report.diagnostics).toMatchObject([
      { code: 'not_covered', severity: 'warning', fix: expect.stringContaining('"covers"') },
    ]);
  });

  test('a required role does not go without the change because its base is wrong', async () => {
    const site = await changed(codex, { 'src/cart.js': 'one\n2\n' });
    const report = await site.run({ require: ['reviewer'] }, { flags: ['--base', 'no-such-branch'] });
    expect([report.requests, diagnosticOf(report, 'base_unavailable').severity]).toEqual([[], 'error']);
  });
});
