// Asks the installed Codex for the models of a home and its login.
import { type ExecFileException, execFile } from 'node:child_process';
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Variables } from '../environment.ts';
import { removeTree } from '../files/writing.ts';
import { LIMITS } from '../input-limits.ts';
import { quote } from '../text/phrases.ts';

export interface CodexInstallation {
  /** A name on the PATH, or an absolute path. */
  program: string;
  home: string;
  variables: Variables;
}

interface Answer {
  failure?: 'not-found' | 'timeout' | 'error';
  /** The list, or what went wrong. */
  text: string;
}

export async function debugModels(codex: CodexInstallation, timeoutSeconds: number): Promise<Answer> {
  if (existsSync(codex.home)) return ask(codex, [], timeoutSeconds);
  // Codex refuses a home that is not there. Such a home has no login, so the list is the bundled one.
  const home = mkdtempSync(join(tmpdir(), 'codex-roles-'));
  return ask({ ...codex, home }, ['--bundled'], timeoutSeconds).finally(() => removeTree(home));
}

function ask(
  { program, home, variables }: CodexInstallation,
  flags: string[],
  timeoutSeconds: number,
): Promise<Answer> {
  const options = {
    // Outside any project, whose config a pull request could change.
    cwd: '/',
    env: { ...variables, CODEX_HOME: home },
    timeout: Math.ceil(timeoutSeconds * 1000),
    maxBuffer: LIMITS.catalog.max,
  };
  const answerOf = (thrown: ExecFileException, errors: string): Answer => {
    if (thrown.code === 'ENOENT') return { failure: 'not-found', text: `${quote(program, 1000)} was not found` };
    if (thrown.killed) return { failure: 'timeout', text: `it gave no answer within ${timeoutSeconds} s` };
    // Only that line: the rest can quote config.toml.
    return { failure: 'error', text: `it failed with ${quote(/^error.*/im.exec(errors)?.[0] ?? String(thrown.code))}` };
  };
  return new Promise((resolve) => {
    execFile(program, ['debug', 'models', ...flags], options, (thrown, text, errors) =>
      resolve(thrown ? answerOf(thrown, errors) : { text }),
    ).stdin?.end();
  });
}
