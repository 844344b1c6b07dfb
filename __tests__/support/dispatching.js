// `codex-roles run` on the real Codex, with a scripted provider that only workers should ever reach.
import { CODEXES } from './codex.js';
import { sample } from './matrix.js';
import { Rig, TEAM } from './rig.js';
import { Sandbox } from './sandbox.js';
import { v1 } from './surfaces.js';

/** Rows for `describe.each`, whose title can use $version. */
export const onEachCodex = () => sample(CODEXES);

/** The text of the task that a worker's request carries. */
export const taskOf = ({ body }) =>
  body.input
    .filter(({ role }) => role === 'user')
    .map(({ content }) => content[0].text)
    .find((text) => !/^(<|# AGENTS)/.test(text));

export const itemOf = (request) => JSON.parse(taskOf(request).split('\n')[2]);

export const roleOf = ({ text }) => /Instructions of ([\w-]+)\./.exec(text)?.[1];

export const review = (...findings) => JSON.stringify({ status: 'done', summary: 'Read.', findings });

export class Dispatching {
  /** The project has `TEAM` in workflow.md, unless `files` replace it. The set-up's model is gpt-5.4. */
  static async create(codex, files = {}) {
    const box = new Sandbox({ 'workflow.md': TEAM, ...files });
    const rig = await Rig.create({ codex, surface: v1 }, box);
    return Object.assign(new Dispatching(), { codex, box, rig, model: rig.model });
  }

  /** Sets the script and the policy, and gives the arguments of the command. */
  prepare(policy, { worker, usage, flags = [], args = [] } = {}) {
    const main = () => {
      throw new Error('a request of the main thread reached the provider');
    };
    this.rig.play({ main, worker, usage });
    this.box.write({ 'policy.json': policy });
    return ['run', ...this.box.flags(['--policy-file', 'policy.json', ...flags]), '--', this.codex.binary, ...args];
  }

  /** The report, with the `requests` that the provider saw. `worker` is a generator, as for `startModel`. */
  async run(policy, options = {}) {
    const report = await this.box.report(this.prepare(policy, options), { env: options.env });
    return { ...report, requests: [...this.model.requests] };
  }
}
