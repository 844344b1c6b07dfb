// The provider's own record of what it was sent is the judge here, and git says what the change is.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { review, taskOf } from '../../support/dispatching.js';
import { WHOLE_MATRIX } from '../../support/matrix.js';
import { httpError } from '../../support/model.js';
import { agentBlock, read } from '../../support/sandbox.js';
import { askedIn, Pushes, resolution, shownIn } from './pushes.js';

const FILES = ['src/a.js', 'src/b.js', 'src/deep/c.js', 'src/deep/d.js'];
/** The first has most kinds of push among its first few. */
const SEEDS = WHOLE_MATRIX ? [5695, 221, 1, 2] : [5695];
const PUSHES = WHOLE_MATRIX ? 30 : 14;

/** There are few texts, so that a file often goes back to an earlier version. The last has a defect. */
const TEXTS = ['old();\n', 'one();\n', 'two();\n', 'defect();\n'];

const file = fc.constantFrom(...FILES);
const text = fc.constantFrom(...TEXTS);
const small = fc.nat(1);
const edit = fc.tuple(fc.constant('edit'), file, text);
const STEP = fc.tuple(
  fc.oneof(
    { weight: 6, arbitrary: edit },
    fc.tuple(fc.constant('remove'), file),
    fc.tuple(fc.constant('move'), file, file),
    fc.tuple(fc.constant('rebase'), file, small),
    fc.tuple(fc.constantFrom('instructions', 'model', 'agentsMd', 'docs'), small),
    fc.tuple(fc.constantFrom('squash', 'again')),
  ),
  // Whether the provider is down.
  fc.nat(5).map((die) => die === 3),
);

function actionsOn(pushes, rules) {
  const { box } = pushes;
  const contentOf = (name) => (fs.existsSync(box.path(name)) ? read(box.path(name)) : null);
  const setRole = (change) => {
    Object.assign(rules, change);
    box.commit({ 'workflow.md': agentBlock('reviewer', rules.model, rules.instructions) });
  };
  function squash(onto = 'main') {
    box.git('reset', '--quiet', '--soft', onto);
    box.commit({});
  }
  return {
    edit: (name, content) => box.commit({ [name]: `// ${name}\n${content}` }),
    remove: (name) => box.commit({ [name]: null }),
    move: (from, to) => box.commit({ [from]: null, [to]: contentOf(from) }),
    rebase(name, version) {
      const head = box.git('rev-parse', 'HEAD');
      box.git('switch', '--quiet', 'main');
      box.commit({ [name]: `// ${name}\nbase${version}();\n` });
      box.git('switch', '--quiet', '--force-create', 'change', head);
      squash();
    },
    instructions: (version) => setRole({ instructions: `Instructions, version ${version}.` }),
    model: (version) => setRole({ model: ['gpt-5.4-mini', 'gpt-5.4'][version] }),
    agentsMd(version) {
      rules.agentsMd = version;
      box.commit({ 'src/deep/AGENTS.md': `Rules, version ${version}.\n` });
    },
    docs: (version) => box.commit({ 'README.md': `Words ${version}\n` }),
    squash: () => squash(),
    again() {},
  };
}

/** By name: each changed file of the role, with its two blobs and the rules that apply to it. */
function changeIn(box, { model, instructions, agentsMd }) {
  const rows = box.git('diff', '--raw', '--no-abbrev', '--find-renames', 'main', 'HEAD', '--', 'src').split('\n');
  return new Map(
    rows.filter(Boolean).map((row) => {
      const [sides, ...names] = row.split('\t');
      const name = names.at(-1);
      const blobs = sides.split(' ').slice(2, 4);
      return [name, JSON.stringify([name, blobs, model, instructions, name.startsWith('src/deep/') && agentsMd])];
    }),
  );
}

const defectsIn = (request) =>
  taskOf(request)
    .split(/^=== /m)
    .flatMap((diff) => (/^2\+defect/m.test(diff) ? /^"(.*?)"/.exec(diff)[1] : []));

test.each(SEEDS)(
  'every file of a green run was shown to its role, with the same blobs and rules (seed %d)',
  async (seed) => {
    const rules = { model: 'gpt-5.4-mini', instructions: 'Instructions of reviewer.' };
    const base = Object.fromEntries(FILES.slice(0, 3).map((name) => [name, `// ${name}\n${TEXTS[0]}`]));
    const pushes = await Pushes.open({ 'src/a.js': 'first();\n', 'src/deep/c.js': 'first();\n' }, { base });
    const actions = actionsOn(pushes, rules);
    const [answered, withDefect] = [new Set(), new Set()];
    const seen = { green: 0, reused: 0 };

    for (const [[action, ...terms], isDown] of fc.sample(STEP, { seed, numRuns: PUSHES })) {
      actions[action](...terms);
      const change = changeIn(pushes.box, rules);
      const report = await pushes.run(async function* (request) {
        if (isDown) yield httpError(400, 'Down');
        expect([request.body.model, request.text]).toEqual([rules.model, expect.stringContaining(rules.instructions)]);
        for (const name of shownIn(request)) answered.add(change.get(name));
        // It sees a defect only the first time, and resolves a finding only when the defect is gone.
        const defects = defectsIn(request);
        const unseen = defects.filter((name) => !withDefect.has(change.get(name)));
        for (const name of defects) withDefect.add(change.get(name));
        const found = unseen.map((name) => ({ severity: 'error', file: name, line: 2, message: 'A defect.' }));
        const gone = askedIn(request).filter((asked) => !defects.includes(asked.file));
        return resolution(gone, { findings: JSON.parse(review(...found)).findings });
      });

      const files = [...change.values()];
      const isDue = files.every((each) => answered.has(each) && !withDefect.has(each));
      if (report.ok || !isDown)
        expect({ action, terms, files, ok: report.ok }).toEqual({ action, terms, files, ok: isDue });
      seen.green += report.ok;
      seen.reused += report.ok && report.shown.length < files.length;
    }
    expect(Math.min(seen.green, seen.reused)).toBeGreaterThanOrEqual(3);
  },
  300_000,
);
