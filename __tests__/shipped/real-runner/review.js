// A job on the real runner in which the real Codex has one reviewer, whose model is scripted.
import { execArguments } from '../../support/codex.js';
import { runJob } from '../../support/real-runner/job.js';
import { delegating, onNewest, Rig, WORKER_MODEL } from '../../support/rig.js';
import { agentFile, Sandbox } from '../../support/sandbox.js';
import { v2 } from '../../support/surfaces.js';

const WHERE = onNewest(v2);

export const CODEX = [WHERE.codex.binary, ...execArguments()].join(' ');

export const ourStep = (inputs, rest) => ({ uses: 'OWNER/codex-roles@v2', with: inputs, ...rest });

/** The script of a reviewer that answers with these findings. */
export const finds = (...findings) =>
  async function* () {
    return JSON.stringify({ status: 'done', summary: 'Read it.', files: ['src/a.js'], findings });
  };

/** `steps` follow one that stands in for a checkout. `lastWords` are the main agent's. */
export async function review({ steps, spawns = ['reviewer'], worker, lastWords, files, outputs, onStart, ...rest }) {
  const box = new Sandbox({
    'codex-roles.yml': {
      agents: 'agents',
      catalog: 'catalog.json',
      policy: { roles: { reviewer: { 'fail-at': 'error' } } },
    },
    'agents/reviewer.md': agentFile('reviewer', WORKER_MODEL),
    'src/a.js': 'one();\ntwo();\n',
    ...files,
  });
  const rig = await Rig.create(WHERE, box);
  async function* main() {
    yield* delegating(v2, spawns)();
    return lastWords;
  }
  rig.play({ main, worker });
  const checkout = { name: 'Checkout', run: `cp -a ${box.project}/. .` };
  const job = { 'runs-on': 'ubuntu-latest', outputs, steps: [checkout, ...steps] };
  const result = await runJob({
    workflow: JSON.stringify({ on: 'push', jobs: { review: job } }),
    ports: [rig.model.port],
    env: { CODEX_HOME: box.home },
    onStart: (running) => onStart?.({ ...running, model: rig.model }),
    ...rest,
  });
  return { ...result, rig };
}
