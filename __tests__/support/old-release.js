// What an earlier release stored, put back where it was made.
import fs from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../src/files/hash.ts';
import { defer } from './cleanup.js';
import { fixture, readJson, Sandbox, until, write } from './sandbox.js';

/** What each home held before it was staged. */
export const USER_FILES = {
  'config.toml': '# Settings of the user.\n',
  'hooks.json': '{ "description": "Hooks of the user" }\n',
};

const ABANDONED_AFTER_MS = 50_000;

/** Waits for another run of the tests to leave the folder, and takes over from one that was killed. */
async function occupy(folder) {
  const remove = () => fs.rmSync(folder, { recursive: true, force: true });
  await until(() => {
    if (Date.now() - fs.statSync(folder, { throwIfNoEntry: false })?.mtimeMs > ABANDONED_AFTER_MS) remove();
    return fs.mkdirSync(folder, { recursive: true }) !== undefined;
  });
  defer(remove);
}

/** The fixtures hold no program. The hook's files are only hashed here, so empty ones stand in. */
function addEmptyHook(box) {
  const manifest = readJson(box.inHome('codex-roles/manifest.json'));
  const { hook } = manifest.staged;
  const standIn = (name) => {
    write(box.inHome(`codex-roles/${name}`), '');
    return sha256('');
  };
  hook.script = standIn('hook.cjs');
  for (const name of Object.keys(hook.companions ?? {})) hook.companions[name] = standIn(name);
  write(box.inHome('codex-roles/manifest.json'), manifest);
}

/** A sandbox on a copy of the fixture. A home's hashes cover its path, so each fixture has one place. */
export async function oldRelease(name, workingDirectory = 'project') {
  const place = `/tmp/codex-roles-${name}`;
  await occupy(place);
  fs.cpSync(fixture(name), place, { recursive: true });
  const box = Object.assign(new Sandbox(), { home: join(place, 'home'), project: join(place, workingDirectory) });
  box.env.CODEX_HOME = box.home;
  addEmptyHook(box);
  return box;
}
