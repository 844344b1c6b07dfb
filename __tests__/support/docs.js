import fs from 'node:fs';
import { join } from 'node:path';
import { test } from '@jest/globals';
import { isolatedTest } from './namespace.js';
import { CLI, ROOT, read } from './sandbox.js';
import { testWith } from './tools.js';

/** For a guide that sets a budget and reads the report with jq. */
export const isolatedTestWithJq = testWith('jq') === test ? isolatedTest : test.skip;

export const PAGES = fs.readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));

export const page = (name) => read(join(ROOT, 'docs', name));

export const blocksOf = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);

/** The files that a guide has the reader write. A block below a line such as "`a/b.md`:" is that file. */
export const filesOf = (text) =>
  Object.fromEntries([...text.matchAll(/^`(\S+)`:\n\n```\w+\n(.*?)^```/gms)].map(([, name, code]) => [name, code]));

/** Puts `codex-roles` and `codex` on the sandbox's PATH, as a reader has them. Gives their folder. */
export function installCommands(box, codex) {
  const bin = join(box.root, 'bin');
  fs.mkdirSync(bin);
  fs.symlinkSync(CLI, join(bin, 'codex-roles'));
  fs.symlinkSync(codex.binary, join(bin, 'codex'));
  box.env.PATH = `${bin}:${box.env.PATH}`;
  return bin;
}
