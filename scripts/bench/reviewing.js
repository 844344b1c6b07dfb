// What the reviewers of replay.js share. Each has `review(push, place)`, `answer(body, headers)`, which gives the
// provider's content type and response, and `shownIn(body)`, which gives the files whose diff a request has.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { BASE_ENV } from './measure.js';

/** What a Node program prints. It throws unless the program succeeds. */
export async function jsonOf(args, cwd, env) {
  const options = { cwd, env: { ...BASE_ENV, ...env }, maxBuffer: 2 ** 28 };
  const running = promisify(execFile)(process.execPath, args, options);
  // `codex exec` reads its input to the end.
  running.child.stdin.end();
  const { stdout } = await running.catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return JSON.parse(stdout);
}

/** The messages and the tools' outputs in a request. */
export const textOf = ({ input }) =>
  input
    .flatMap(({ content, output }) => content ?? output ?? [])
    .map((part) => part.text ?? part)
    .join('\n');
