// Asks the installed Codex for the models of a home and its login.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Variables } from '../environment.ts';
import { LIMITS } from '../limits.ts';
import { quote } from '../text/phrases.ts';

export interface CodexInstallation {
  /** A name on the PATH, or an absolute path. */
  program: string;
  home: string;
  variables: Variables;
}

type Answer = { text: string } | { problem: string; timedOut?: boolean };

export function debugModels({ program, home, variables }: CodexInstallation, timeoutSeconds: number): Promise<Answer> {
  if (!existsSync(home)) return Promise.resolve({ problem: `the Codex home ${quote(home, 1000)} does not exist` });
  const options = {
    // Outside any project, whose config a pull request could change.
    cwd: '/',
    env: { ...variables, CODEX_HOME: home },
    timeout: Math.ceil(timeoutSeconds * 1000),
    maxBuffer: LIMITS.catalog.max,
  };
  return new Promise((resolve) => {
    const child = execFile(program, ['debug', 'models'], options, (failure, text, errors) => {
      if (!failure) resolve({ text });
      else if (failure.code === 'ENOENT')
        resolve({ problem: `${quote(program, 1000)} was not found. Install Codex first` });
      else if (failure.killed) resolve({ problem: `it gave no answer within ${timeoutSeconds} s`, timedOut: true });
      else resolve({ problem: `it failed with ${quote(/^error.*/im.exec(errors)?.[0] ?? String(failure.code))}` });
    });
    child.stdin?.end();
  });
}
