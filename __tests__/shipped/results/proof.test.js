// A file is covered only if the reviewer's model was sent each of its changed lines, on the real Codex.
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { commit, git, shell } from '../../support/checkout.js';
import { WHOLE_MATRIX } from '../../support/matrix.js';
import { say } from '../../support/model.js';
import { delegating, onEach, onNewest, onOldest, Rig, WORKER_MODEL } from '../../support/rig.js';
import { agentBlock, codesOf, diagnosticOf } from '../../support/sandbox.js';
import { codeMode, delegate, v1 } from '../../support/surfaces.js';
import { branch, done } from './review.js';

const POLICY = { roles: { screener: { covers: ['src/**'], 'read-only': true } } };

const linesOf = (name, length) =>
  Array.from({ length }, (_, line) => `const ${name}${line} = "a\\b ${line}";\n`).join('');
const SMALL = { 'src/a.ts': linesOf('a', 3), 'src/zoé b.ts': linesOf('b', 3) };
/** Past what Codex shows of one output, on any model. So is the one line of long.js. */
const LARGE = {
  ...SMALL,
  'src/big.ts': linesOf('big', 1700),
  'src/long.js': Array.from({ length: 6000 }, (_, index) => `日${index};`).join(''),
};

/** In code mode the worker is too, and so gets its output as JSON. */
const workerOf = ({ surface }) => (surface === codeMode ? [codeMode, codeMode.mainModel] : [v1, WORKER_MODEL]);

function staged(where, changes, { files, flags = [], policy = POLICY } = {}) {
  const box = branch(changes, { 'workflow.md': agentBlock('screener', workerOf(where)[1]), ...files });
  return Rig.staged(where, { policy, box, flags: ['--base', 'main', ...flags] });
}

const textsOf = ({ body }) => body.input.flatMap(({ content }) => content ?? []).map(({ text }) => text ?? '');

/** Does what its briefing says, and knows nothing else. */
const honest = (where, files) =>
  async function* (request) {
    const [, command] = /run `(cat .*?)`/.exec(textsOf(request).join());
    for (const file of files) {
      const piece = (number) => command.replace('FILE/1', `${file}/${number}`);
      const first = yield* shell(workerOf(where)[0], piece(1));
      const pieces = Number(/piece 1 of (\d+)/.exec(first)?.[1] ?? 1);
      for (let number = 2; number <= pieces; number++) yield* shell(workerOf(where)[0], piece(number));
    }
    return done(files);
  };

const running = (where, command, files) =>
  async function* () {
    if (command) yield* shell(workerOf(where)[0], command);
    return done(files);
  };

async function reviewed(rig, worker, options) {
  const run = await rig.delegate(['screener'], { worker, ...options });
  const report = await rig.box.verify();
  const sendBacks = textsOf(run.workers.at(-1)).filter((text) => text.includes('<hook_prompt'));
  return { ...run, report, sendBacks, errors: codesOf(report, 'error'), ...report.coverage[0] };
}

describe.each(onEach())('$title', (where) => {
  describe.each(['true', 'false'])('with hook: %s', (hook) => {
    const options = {
      flags: ['--hook', hook],
      policy: hook === 'true' ? POLICY : { roles: { screener: { covers: ['src'] } } },
    };

    test('a worker that follows its briefing is shown every line, also a very long one, and is not sent back', async () => {
      const files = Object.keys(LARGE).sort();
      const result = await reviewed(await staged(where, LARGE, options), honest(where, files));
      expect(result).toMatchObject({ errors: [], covered: files, sendBacks: [] });
    });

    test('a git diff that Codex cut covers only the files that it showed whole', async () => {
      const result = await reviewed(
        await staged(where, LARGE, options),
        running(where, 'git diff main', Object.keys(LARGE)),
      );
      expect(result).toMatchObject({ errors: ['not_covered'], missing: ['src/big.ts', 'src/long.js'] });
      expect(diagnosticOf(result.report, 'not_covered').message).toContain(
        'answered for 2 of these, but were not shown',
      );
      expect(result.sendBacks).toHaveLength(hook === 'true' ? 2 : 0);
    });
  });
});

describe.each(onEach())('$title', (where) => {
  test('git diff on a small change is enough', async () => {
    const result = await reviewed(await staged(where, SMALL), running(where, 'git diff main', Object.keys(SMALL)));
    expect(result).toMatchObject({ errors: [], missing: [], sendBacks: [] });
  });

  test('a worker that only lists the files is sent back with commands that print them', async () => {
    const files = Object.keys(SMALL);
    async function* worker() {
      const reason = textsOf(yield say(done(files))).at(-1);
      const commands = reason.replaceAll('&apos;', "'").match(/^cat [^<\n]*/gm);
      expect(commands).toHaveLength(2);
      yield* shell(workerOf(where)[0], commands[0]);
      return done(files);
    }
    const result = await reviewed(await staged(where, SMALL), worker);
    expect(result).toMatchObject({ errors: ['not_covered'], covered: [files[0]], missing: [files[1]] });
  });

  test('[matrix] a diff in the task needs no tool call', async () => {
    const rig = await staged(where, SMALL);
    const spawn = { agent_type: 'screener', message: git(rig.box, 'diff', 'main') };
    const { workers } = await rig.delegate([spawn], { worker: running(where, undefined, Object.keys(SMALL)) });
    expect([workers.length, (await rig.box.verify()).ok]).toEqual([1, true]);
  });
});

describe.each(onEach([v1]))('$title', (where) => {
  test('a defect that the main agent edits away must be seen all the same', async () => {
    const changes = { 'src/a.ts': 'allowEveryone();\n' };
    async function after(worker) {
      const rig = await staged(where, changes);
      async function* main() {
        rig.box.write({ 'src/a.ts': 'checkPassword();\n' });
        yield* delegate(v1, { agent_type: 'screener' });
      }
      const { workers } = await rig.run({ main, worker });
      return [workers.at(-1).text.includes('allowEveryone'), codesOf(await rig.box.verify(), 'error')];
    }
    expect(await after(running(where, 'git diff main', ['src/a.ts']))).toEqual([false, ['not_covered']]);
    expect(await after(honest(where, ['src/a.ts']))).toEqual([true, []]);
  });

  test('a deleted file, and one that is moved out of the globs, must be reviewed', async () => {
    const files = { 'src/auth.ts': linesOf('auth', 5), 'src/guard.ts': linesOf('guard', 20) };
    const box = branch({}, files);
    git(box, 'rm', '--quiet', 'src/auth.ts', 'src/guard.ts');
    commit(box, { 'lib/guard.ts': linesOf('guard', 19), 'src/logo.PNG': 'x', 'README.md': 'Hello' });
    const rig = await Rig.staged(where, {
      policy: POLICY,
      box,
      flags: ['--base', 'main', '--ignore', 'policy_not_enforced'],
    });
    const both = ['lib/guard.ts', 'src/auth.ts'];
    const idle = await reviewed(rig, running(where, 'cat lib/guard.ts', both));
    expect(idle).toMatchObject({ errors: ['not_covered'], missing: both, skipped: ['src/logo.PNG'] });
    expect(idle.report.unassigned).toEqual(['README.md', 'policy.json']);
    expect(idle.report.run.base).toBe(git(box, 'rev-parse', 'main'));
    expect(await reviewed(rig, honest(where, both))).toMatchObject({ errors: [], covered: both });
  });

  test('with no rollout there is no proof, and nobody is sent back for it', async () => {
    const rig = await staged(where, SMALL);
    const result = await reviewed(rig, honest(where, Object.keys(SMALL)), { args: ['--ephemeral'] });
    expect(result).toMatchObject({ errors: ['limit_not_judged'], covered: [], sendBacks: [] });
    expect(result.requests.at(-1).text).not.toContain('<hook_prompt');
  });

  test('after does not wait for a role that has no changed file, and it is not called unused', async () => {
    const workflow = agentBlock('screener', WORKER_MODEL) + agentBlock('judge', WORKER_MODEL);
    const policy = { roles: { screener: { covers: ['docs/**'] }, judge: { after: ['screener'] } } };
    const rig = await staged(where, SMALL, { policy, files: { 'workflow.md': workflow, 'docs/a.md': '' } });
    await rig.delegate(['judge']);
    const report = await rig.box.verify();
    expect([report.diagnostics, report.workers.map(({ role }) => role)]).toEqual([[], ['judge']]);
  });
});

test('the list of many files is short in the briefing, and whole and plain in its command', async () => {
  const names = Array.from({ length: WHOLE_MATRIX ? 3000 : 300 }, (_, index) => `src/${index % 30}/zoé-${index}.ts`);
  const changes = Object.fromEntries(names.map((name) => [`app/${name}`, '']));
  const rig = await Rig.create(onOldest(v1), branch(changes, { 'app/policy.json': POLICY }));
  const flags = ['--workflow', '../workflow.md', '--catalog', '../catalog.json', '--policy-file', 'policy.json'];
  await rig.box.report(['stage', ...flags, '--base', 'main', '--working-directory', 'app']);
  const script = { main: delegating(v1, ['screener']), worker: running(onOldest(v1), undefined, names) };
  const { requests } = await rig.run(script, { args: ['--cd', 'app'] });
  const briefing = textsOf(requests[0]).find((text) => text.startsWith('codex-roles'));
  expect(briefing.length).toBeLessThan(6000);
  const command = /`(sed .*?)`/.exec(briefing)[1].replace('1,100p', '1,9999p');
  expect((await rig.box.start('sh', ['-c', command])).stdout.trim().split('\n')).toEqual(names.toSorted());
  const report = await rig.box.verify();
  expect([report.ok, report.coverage[0].covered.length]).toEqual([true, names.length]);
});

test('no file is covered while the model has not received one of its changed lines', async () => {
  const COMMANDS = [
    'git diff main',
    'git diff main -- F',
    'cat F',
    'nl -ba F',
    'head -n 99 F',
    'rg -n 7 F',
    'cat src/*',
  ];
  const file = fc.record({ kept: fc.nat(5), removed: fc.nat(3), added: fc.constantFrom(0, 2, 90, 600, 2000) });
  const step = fc.tuple(fc.constantFrom(...COMMANDS), fc.nat(3));
  const where = fc.constantFrom(onOldest(v1), onNewest(codeMode));
  const outcomes = new Set();
  const property = fc.asyncProperty(
    where,
    fc.tuple(file, file, file, file),
    fc.array(step, { minLength: 2, maxLength: 4 }),
    async (on, specs, steps) => {
      const files = specs.map(({ kept, removed, added }, index) => ({
        name: `src/${index}.ts`,
        kept: linesOf(`kept${index}_`, kept),
        removed: linesOf(`old${index}_`, removed),
        added: linesOf(`new${index}_`, added),
      }));
      const side = (key) => Object.fromEntries(files.map((each) => [each.name, each.kept + each[key]]));
      const rig = await staged(on, side('added'), { files: side('removed') });
      const result = await reviewed(rig, async function* () {
        for (const [command, index] of steps) yield* shell(workerOf(on)[0], command.replace('F', files[index].name));
        return done(files.map(({ name }) => name));
      });
      // By the requests alone, and whatever the quotes and backslashes of a line were escaped with.
      const bare = (text) => text.replaceAll('\\', '');
      const received = new Set(bare(result.workers.at(-1).text).match(/const \w+ = "ab \d+";/g));
      for (const { name, removed, added } of files.filter((each) => each.removed + each.added)) {
        const wasReceived = bare(removed + added)
          .trim()
          .split('\n')
          .every((line) => received.has(line));
        expect([name, result.covered.includes(name)]).toEqual([name, wasReceived]);
        outcomes.add(wasReceived);
      }
    },
  );
  await fc.assert(property, { seed: 2027, numRuns: WHOLE_MATRIX ? 12 : 3, endOnFailure: true });
  expect(outcomes.size).toBe(2);
});
