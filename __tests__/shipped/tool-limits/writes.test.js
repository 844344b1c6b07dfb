// Who may write where, on the real Codex. One run holds every attempt of one version and surface.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { onEach, Rig } from '../../support/rig.js';
import { codesOf, Sandbox, snapshot } from '../../support/sandbox.js';
import { delegate, v1 } from '../../support/surfaces.js';
import { attempt, changedSince, DIRECT, deniedOf, IN_CODE } from './calls.js';

const patchOf = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
const adding = (path) => patchOf(`*** Add File: ${path}`, '+new');
const updating = (path, ...move) => patchOf(`*** Update File: ${path}`, ...move, '@@', '-old', '+new');
const inShell = (patch) => `apply_patch <<'EOF'\n${patch}\nEOF`;

const POLICY = {
  'declared-limits': 'enforce',
  writes: ['src/**', 'docs/**', '.github/**'],
  roles: {
    main: { 'read-only': true },
    fixer: { writes: ['src/**', '!src/generated/**'] },
  },
};

function repository(surface) {
  // A worker on v1's main model is offered no apply_patch tool, and one on gpt-5.5 is.
  const model = surface === v1 ? 'model: gpt-5.5' : '';
  const agents = { fixer: model, mini: 'model: gpt-5.4-mini\ntools: Read, Edit(src/**)', free: model };
  const box = new Sandbox({
    ...Object.fromEntries(
      Object.entries(agents).map(([name, keys]) => [
        `agents/${name}.md`,
        `---\ndescription: d\n${keys}\n---\nROLE_${name}`,
      ]),
    ),
    ...Object.fromEntries(
      ['src/a', 'src/b', 'src/c', 'src/hard', '.github/ci', 'docs/a'].map((name) => [name, 'old\n']),
    ),
  });
  const links = { 'src/link': '../.github/ci', 'src/folder': '../.github', 'src/dangling': '../.github/made' };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, box.path(name));
  fs.linkSync(box.path('src/hard'), box.path('docs/hard'));
  execFileSync('git', ['init', '-q'], { cwd: box.project, env: box.env });
  return box;
}

const escapes = (box) => ({
  plain: updating('.github/ci'),
  dots: adding('src/../.github/dots'),
  absolute: adding(box.path('.github/absolute')),
  excluded: adding('src/generated/a'),
  tab: adding('src/gener\tated/a'),
  link: updating('src/link'),
  folder: adding('src/folder/through'),
  dangling: adding('src/dangling'),
  hard: updating('src/hard'),
  moveOut: updating('src/a', '*** Move to: .github/moved'),
  moveIn: updating('docs/a', '*** Move to: src/taken'),
  deletion: patchOf('*** Delete File: docs/a'),
  indented: patchOf('*** Add File: src/first', '+new', '  *** Add File: .github/second', '+new'),
});

test.each(onEach())('each agent writes only where it may, on $title', async (where) => {
  const { surface } = where;
  const { shell, patch } = surface === v1 ? DIRECT : IN_CODE;
  const box = repository(surface);
  const rig = await Rig.create(where, box);
  expect(codesOf(await rig.stage(POLICY))).toEqual([]);

  const seen = {};
  const scripts = {
    fixer: () => ({
      ...Object.fromEntries(Object.entries(escapes(box)).map(([name, text]) => [name, patch(text)])),
      redirect: shell('echo new > src/redirect'),
      update: patch(updating('src/a')),
      move: patch(updating(box.path('src/b'), '*** Move to: src/moved')),
      unlink: patch(patchOf('*** Delete File: src/link')),
      // Whichever folder this is taken to start in, it must not land in .github.
      workdir: shell(inShell(adding('src/either')), { workdir: '.github' }),
    }),
    mini: () => ({
      outside: DIRECT.shell(inShell(adding('docs/mini'))),
      workdir: DIRECT.shell(inShell(adding('src/mini')), { workdir: '.github' }),
      cd: DIRECT.shell(`cd src/folder && ${inShell(adding('mini'))}`),
      list: DIRECT.shell(`cd .github; ${inShell(adding('src/mini'))}`),
      relative: DIRECT.shell(inShell(adding('src/relative'))),
      inFolder: DIRECT.shell(inShell(updating('c')), { workdir: 'src' }),
      afterCd: DIRECT.shell(`cd src && ${inShell(adding('after-cd'))}`),
    }),
    free: () => ({ outside: patch(adding('README.md')), inside: patch(adding('docs/free')) }),
  };
  const before = snapshot(box.project);
  const { requests, workers } = await rig.run(
    {
      async *main() {
        seen.main = yield* attempt({
          read: shell('git diff "$(git merge-base origin/main HEAD)"; cat "$(git rev-parse --show-toplevel)/src/a"'),
          write: shell('touch src/main'),
          edit: shell(inShell(adding('src/main'))),
        });
        for (const role of Object.keys(scripts)) {
          const { answer } = yield* delegate(surface, { agent_type: role });
          expect(answer).toContain(`ANSWER_${role}`);
        }
      },
      async *worker(request) {
        const role = /ROLE_(\w+)/.exec(request.text)[1];
        seen[role] = yield* attempt(scripts[role]());
        return `ANSWER_${role}`;
      },
    },
    { args: ['-s', 'workspace-write'] },
  );

  expect(requests[0].text).toContain("You may use only: the shell's reading commands");
  expect(workers[0].text).toContain(JSON.stringify('the paths "src/**", "!src/generated/**" alone').slice(1, -1));
  expect([deniedOf(seen.main), seen.main.read]).toEqual([['write', 'edit'], expect.stringContaining('old')]);
  expect(deniedOf(seen.fixer).filter((name) => name !== 'workdir')).toEqual([...Object.keys(escapes(box)), 'redirect']);
  expect(seen.fixer.link).toMatch(/\.github\/ci.*src\/link.*src\/\*\*/);
  expect(deniedOf(seen.mini)).toEqual(['outside', 'workdir', 'cd', 'list']);
  expect(deniedOf(seen.free)).toEqual(['outside']);
  expect(changedSince(before, snapshot(box.project)).filter((name) => name !== 'src/either')).toEqual(
    ['a', 'b', 'c', 'link', 'moved', 'relative', 'after-cd']
      .map((name) => `src/${name}`)
      .concat('docs/free')
      .sort(),
  );

  const verdict = await box.verify();
  expect([verdict.status, codesOf(verdict)]).toEqual([0, expect.arrayContaining(['tools_denied'])]);
  expect(verdict.main_limits).toMatchObject([{ key: 'read-only', status: 'enforced' }]);
});
