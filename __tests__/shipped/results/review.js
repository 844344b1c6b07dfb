// A branch to review, and the answers that its reviewers give.
import { commit, git } from '../../support/checkout.js';
import { say } from '../../support/model.js';
import { WORKER_MODEL } from '../../support/rig.js';
import { agentBlock, Sandbox } from '../../support/sandbox.js';

export const POLICY = { roles: { screener: { 'fail-at': 'Error', covers: ['src/**', '!**/*.snap'] } } };

/** On the branch `topic`, which has these changes against `main`. The usual ones are blank, so no line has to be shown. */
export function branch(changes = { 'src/a.ts': '\n', 'src/b.ts': '\n', 'src/c.snap': 'c' }, files = {}) {
  const box = new Sandbox({ 'workflow.md': agentBlock('screener', WORKER_MODEL), ...files });
  git(box, 'init', '--quiet', '--initial-branch', 'main');
  commit(box);
  git(box, 'checkout', '--quiet', '-b', 'topic');
  commit(box, changes);
  return box;
}

export const done = (files, ...findings) => JSON.stringify({ status: 'done', summary: 'Read.', files, findings });

/** Each worker in turn gives the next list of answers: a later one when it is sent back, and the last for ever. */
export function answering(...workers) {
  return async function* () {
    const answers = [workers.shift()].flat();
    for (const answer of answers.slice(0, -1)) yield say(answer);
    return answers.at(-1);
  };
}
