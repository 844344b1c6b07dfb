// A pull request that `run` reviews again and again, with one memory, on the real Codex.
import { join } from 'node:path';
import { CODEXES } from '../../support/codex.js';
import { review, taskOf } from '../../support/dispatching.js';
import { PullRequest } from '../../support/pull-request.js';
import { Rig, WORKER_MODEL } from '../../support/rig.js';
import { agentBlock, write } from '../../support/sandbox.js';
import { v1 } from '../../support/surfaces.js';

export const codex = CODEXES.at(-1);
export const REVIEWER = { covers: ['src/**'], 'fail-at': 'error' };

/** The files whose diff a request has. */
export const shownIn = (request) => [...taskOf(request).matchAll(/^=== "(.*?)"/gm)].map(([, file]) => file);

/** The earlier findings that a request asks about. */
export const askedIn = (request) => (taskOf(request).match(/^\{"id":.*/gm) ?? []).map((line) => JSON.parse(line));

export const answering = (answerTo) =>
  async function* (request) {
    return answerTo(request);
  };

export const finding = (...findings) => answering(() => review(...findings));
export const missing = finding();

export const resolution = (ids, more) =>
  JSON.stringify({ ...JSON.parse(review()), resolved: ids.map(({ id }) => ({ id, reason: 'It is fixed.' })), ...more });

/** A model that agrees to everything. */
export const resolving = answering((request) => resolution(askedIn(request)));

const teamOf = (...names) => names.map((name) => agentBlock(name, WORKER_MODEL)).join('');

export class Pushes {
  static async open(change, { base, policy = { roles: { reviewer: REVIEWER } } } = {}) {
    const box = new PullRequest({ 'workflow.md': teamOf(...Object.keys(policy.roles)), ...base }, change);
    const rig = await Rig.create({ codex, surface: v1 }, box);
    return Object.assign(new Pushes(), { box, rig, policy, memory: join(box.root, 'cache/memory.json') });
  }

  /** The arguments of the command. */
  prepare(worker = missing, { flags = ['--base', 'main'], args = [], binary = codex.binary } = {}) {
    this.rig.play({ worker });
    const policy = write(join(this.box.root, 'policy.json'), this.policy);
    const own = ['--policy-file', policy, '--memory', this.memory, ...flags];
    return ['run', ...this.box.flags(own), '--', binary, ...args];
  }

  /** The report, with the `requests` that the provider saw, and the files that were `shown` in them. */
  async run(worker, options = {}) {
    const report = await this.box.report(this.prepare(worker, options), { env: options.env });
    const requests = [...this.rig.model.requests];
    return { ...report, requests, shown: [...new Set(requests.flatMap(shownIn))].sort() };
  }

  /** A run that fails if it starts Codex. */
  runFree(options) {
    return this.run(missing, { ...options, binary: '/nowhere/codex' });
  }

  push(files, worker, options) {
    this.box.commit(files);
    return this.run(worker, options);
  }

  /** Puts a new commit on the base, and the change on top of that. */
  rebase(files) {
    this.box.git('switch', '--quiet', 'main');
    this.box.commit(files);
    this.box.git('switch', '--quiet', 'change');
    this.box.git('rebase', '--quiet', '-Xtheirs', 'main');
  }
}
