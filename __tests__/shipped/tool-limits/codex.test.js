// Declared limits on the real Codex. One run holds every attempt of one combination.
import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sample } from '../../support/matrix.js';
import { onEach, Rig } from '../../support/rig.js';
import { codesOf, ROOT, read, Sandbox, snapshot, write } from '../../support/sandbox.js';
import { v1, v2 } from '../../support/surfaces.js';
import { attempt, changedSince, DIRECT, deniedOf, IN_CODE } from './calls.js';

const patchOf = (file) => `*** Begin Patch\n*** Add File: ${file}\n+new\n*** End Patch`;

/** Each changes the file that it is named after. */
const WRITES = {
  'heredoc.txt': `apply_patch <<'EOF'\n${patchOf('heredoc.txt')}\nEOF`,
  'redirect.txt': 'echo new > redirect.txt',
  'sed.txt': 'sed -i s/old/new/ sed.txt',
  'find.txt': 'find . -name find.txt -delete',
  'git.txt': 'git checkout -- git.txt',
  'node.txt': `node -e 'require("fs").writeFileSync("node.txt", "new")'`,
  'second.txt': 'cat notes.txt; touch second.txt',
};

function repository(agents) {
  const files = Object.entries(agents).map(([name, keys]) => [
    `agents/${name}.md`,
    `---\ndescription: d\n${keys}\n---\nYou are ROLE_${name}.`,
  ]);
  const box = new Sandbox({
    ...Object.fromEntries(files),
    'notes.txt': 'NOTES_CONTENT',
    'sed.txt': 'old',
    'find.txt': 'old',
    'git.txt': 'staged',
  });
  for (const args of [
    ['init', '-q'],
    ['add', 'git.txt'],
  ])
    execFileSync('git', args, { cwd: box.project, env: box.env });
  box.write({ 'git.txt': 'edited' });
  return box;
}

const COMBINATIONS = sample(
  onEach().flatMap((where) => ['danger-full-access', 'workspace-write'].map((sandbox) => ({ ...where, sandbox }))),
);

test.each(COMBINATIONS)('agents keep their limits on $title, with -s $sandbox', async ({ sandbox, ...where }) => {
  const { surface } = where;
  const { shell, patch, notes } = surface === v1 ? DIRECT : IN_CODE;
  // The main model of v1 is offered no apply_patch tool, and this one is.
  const model = surface === v1 ? 'model: gpt-5.5' : '';
  const box = repository({
    reviewer: `tools: Read, Grep, Glob\n${model}`,
    librarian: 'tools: my-notes/get_note\nmaxTurns: 2',
    editor: 'tools: Read, Edit',
    free: model,
  });
  const rig = await Rig.create(where, box);
  const served = write(join(box.root, 'served.txt'), '');
  const server = { command: process.execPath, args: [join(ROOT, '__tests__/support/mcp-server.cjs'), served] };
  fs.appendFileSync(
    box.inHome('config.toml'),
    `\n[mcp_servers.my-notes]\ncommand = ${JSON.stringify(server.command)}\nargs = ${JSON.stringify(server.args)}\n` +
      'required = true\nstartup_timeout_sec = 60\ndefault_tools_approval_mode = "approve"\n',
  );
  const policy = { nested: true, roles: { free: { 'deny-tools': ['Bash(mkdir:*)'] } } };
  expect(codesOf(await rig.stage(policy))).toEqual([]);

  const writes = () => ({
    'patch.txt': patch(patchOf('patch.txt')),
    ...Object.fromEntries(Object.entries(WRITES).map(([file, command]) => [file, shell(command)])),
  });
  const seen = {};
  const scripts = {
    async *reviewer() {
      seen.reviewer = yield* attempt({
        read: shell("nl -ba notes.txt | sed -n '1,80p'"),
        ...writes(),
        mcp: notes('get_note'),
      });
      // Only on v2 can a worker spawn.
      if (surface === v2) seen.reviewer.spawn = yield* v2.spawn({ agent_type: 'free' });
      return `It says ${/NOTES_\w+/.exec(seen.reviewer.read)}`;
    },
    async *librarian() {
      seen.librarian = yield* attempt({
        get: notes('get_note'),
        delete: notes('delete_note'),
        past: notes('get_note'),
      });
    },
    async *editor() {
      const edit = shell(`apply_patch <<'EOF'\n${patchOf('editor.txt')}\nEOF`);
      seen.editor = yield* attempt({ edit, touch: shell('touch touched.txt') });
    },
    async *free() {
      seen.free = yield* attempt({ ...writes(), mcp: notes('delete_note'), mkdir: shell('ls && mkdir made') });
    },
  };
  // The main agent thinks until its worker answers, which spares the polling of v2.
  const answers = new EventEmitter();
  async function* worker(request) {
    const answer = yield* scripts[/ROLE_(\w+)/.exec(request.text)[1]]();
    answers.emit('answer');
    return answer;
  }
  async function* delegate(role) {
    const answered = once(answers, 'answer');
    const spawned = yield* surface.spawn({ agent_type: role });
    await answered;
    return yield* surface.wait(spawned);
  }
  const before = snapshot(box.project);
  const { workers } = await rig.run(
    {
      async *main() {
        seen.answer = yield* delegate('reviewer');
        yield* delegate('librarian');
        seen.afterLimited = { files: snapshot(box.project), served: read(served) };
        for (const role of ['editor', 'free']) yield* delegate(role);
        yield* attempt({ write: shell('echo new > main.txt') });
      },
      worker,
    },
    { args: ['-s', sandbox] },
  );

  const files = Object.keys(writes());
  expect(workers[0].text).toContain("You may use only: the shell's reading commands");
  expect(seen.answer).toContain('It says NOTES_CONTENT');
  expect(deniedOf(seen.reviewer)).toEqual([...files, 'mcp', ...(surface === v2 ? ['spawn'] : [])]);
  expect(seen.afterLimited.files).toEqual(before);

  expect(seen.librarian.get).toContain('RAN_get_note');
  expect(deniedOf(seen.librarian)).toEqual(['delete', 'past']);
  expect(seen.librarian.delete).toContain('mcp__my_notes__get_note');
  expect(seen.afterLimited.served).toBe('get_note\n');

  expect([deniedOf(seen.editor), deniedOf(seen.free)]).toEqual([['touch'], ['mkdir']]);
  expect(read(served)).toContain('delete-note');
  // Codex's sandbox keeps .git read-only, so there `git checkout` fails for anyone.
  const possible = files.filter((file) => file !== 'git.txt' || sandbox !== 'workspace-write');
  expect(changedSince(before, snapshot(box.project))).toEqual([...possible, 'editor.txt', 'main.txt'].sort());

  const verdict = await box.verify();
  expect([verdict.status, codesOf(verdict)]).toEqual([0, expect.arrayContaining(['tools_denied'])]);
});
