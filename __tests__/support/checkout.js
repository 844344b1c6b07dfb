// A sandbox that is a real git checkout, and the calls with which a scripted model works in it.
import { execFileSync } from 'node:child_process';
import { call, outputOf, runCode } from './model.js';
import { v1 } from './surfaces.js';

const IDENTITY = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];

export const COMMIT = `git add -A && git ${IDENTITY.join(' ')} commit -qm test`;

const run = (box, program, args) =>
  execFileSync(program, args, { cwd: box.project, env: box.env, encoding: 'utf8', stdio: 'pipe' });

export const sh = (box, script) => run(box, 'sh', ['-ec', script]);

export const git = (box, ...args) => run(box, 'git', [...IDENTITY, ...args]).trim();

/** Writes the files, commits all that there is, and gives the commit's id. */
export function commit(box, files = {}) {
  box.write(files);
  git(box, 'add', '--all');
  git(box, 'commit', '--quiet', '--allow-empty', '--message', 'Change');
  return git(box, 'rev-parse', 'HEAD');
}

export const commitAll = (box) => sh(box, `git init -q && ${COMMIT}`);

export const addingPatch = (file) =>
  `apply_patch <<'END'\n*** Begin Patch\n*** Add File: ${file}\n+new\n*** End Patch\nEND`;

// On a busy machine Codex would otherwise hand back a call that is still running.
const PATIENCE = { yield_time_ms: 30_000 };

/** Runs a command as a thread on that surface's main model does, and returns its output. */
export async function* shell(surface, cmd) {
  const input = { cmd, login: false, ...PATIENCE };
  const item =
    surface === v1
      ? call('exec_command', input)
      : runCode(`// @exec: ${JSON.stringify(PATIENCE)}\ntext(await tools.exec_command(${JSON.stringify(input)}))`);
  return outputOf(yield item, item);
}
