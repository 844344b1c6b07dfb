// Other people's real files. They are not part of this repository, so a variable names their folder.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe } from '@jest/globals';

function folderIn(variable) {
  const folder = process.env[variable];
  const path = (name) => {
    if (!folder) throw new Error(`${variable} must be set too`);
    const file = resolve(folder, name);
    if (!existsSync(file)) throw new Error(`${variable} is set, but ${file} is missing`);
    return file;
  };
  return { path, describe: folder ? describe : describe.skip };
}

export const captured = folderIn('CODEX_ROLES_CAPTURED');
export const corpus = folderIn('CODEX_ROLES_CORPUS');
