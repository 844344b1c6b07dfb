// The real Codex on a sandbox's home, with a scripted model.
import fs from 'node:fs';
import { expect } from '@jest/globals';
import { CODEXES, execArguments, quietConfig } from './codex.js';
import { sample } from './matrix.js';
import { startModel } from './model.js';
import { agentBlock, Sandbox, write } from './sandbox.js';
import { delegate, SURFACES } from './surfaces.js';

export const WORKER_MODEL = 'gpt-5.4-mini';

/** `screener` and `ranker` have models of their own, `planner` one that can spawn on v2, and `heir` inherits. */
export const TEAM =
  agentBlock('screener', WORKER_MODEL) +
  agentBlock('ranker', 'gpt-5-mini') +
  agentBlock('planner', 'gpt-6.1-sol') +
  agentBlock('heir');

const on = (codex, surface) => ({ codex, surface, title: `Codex ${codex.version}, ${surface.name}` });

export const onOldest = (surface) => on(CODEXES[0], surface);
export const onNewest = (surface) => on(CODEXES.at(-1), surface);

/** A `sample` of every version on every surface, as rows for `describe.each`, whose title can use $title. */
export const onEach = (surfaces = SURFACES) =>
  sample(CODEXES.flatMap((codex) => surfaces.map((surface) => on(codex, surface))));

/** Rows with each surface once, and the versions in turn. `shift` of 1 gives the rows that 0 leaves out. */
const eachSurfaceOnce = (surfaces, shift) =>
  surfaces.map((surface, index) => on(CODEXES[(index + shift) % CODEXES.length], surface));

export const onSome = (surfaces = SURFACES, shift = 0) => sample(eachSurfaceOnce(surfaces, shift));

export class Rig {
  /** Writes the quiet configuration, which points at a model that each `run` scripts anew. */
  static async create({ codex, surface }, box = new Sandbox({ 'workflow.md': TEAM })) {
    const rig = Object.assign(new Rig(), { codex, surface, box });
    rig.model = await startModel({
      main: (...args) => rig.script.main(...args),
      worker: (...args) => rig.script.worker?.(...args),
      usage: (request) => rig.script.usage?.(request),
    });
    rig.config = quietConfig(rig.model.port, surface.mainModel);
    write(box.inHome('config.toml'), rig.config);
    return rig;
  }

  /** Stages the team and expects that to pass. */
  static async staged(where, { policy, flags = [], box } = {}) {
    const rig = await Rig.create(where, box);
    await rig.stage(policy, ...flags);
    return rig;
  }

  async stage(policy, ...flags) {
    if (policy) this.box.write({ 'policy.json': policy });
    const report = await this.box.stage(...(policy ? ['--policy-file', 'policy.json'] : []), ...flags);
    expect(report.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    return report;
  }

  /** Sets the script, and forgets the threads and requests so far. */
  play(script) {
    this.script = script;
    this.model.reset();
  }

  /** Runs `codex exec`, which exits 0 whatever becomes of its workers. */
  async run(script, { args = [], env, status = 0 } = {}) {
    this.play(script);
    const home = env && 'CODEX_HOME' in env ? (env.CODEX_HOME ?? `${this.box.userHome}/.codex`) : this.box.home;
    // Without this configuration Codex would contact outside hosts.
    expect(fs.readFileSync(`${home}/config.toml`, 'utf8')).toContain(`http://127.0.0.1:${this.model.port}/v1`);
    const result = await this.box.start(this.codex.binary, execArguments(...args), { env });
    expect(result).toMatchObject({ status });
    return { ...result, requests: [...this.model.requests], workers: this.model.workerRequests() };
  }

  /** Makes these spawns in turn and waits for each. `calls` has what the main agent got back. */
  async delegate(spawns, { worker, usage, ...options } = {}) {
    const calls = [];
    return { calls, ...(await this.run({ main: delegating(this.surface, spawns, calls), worker, usage }, options)) };
  }
}

export const delegating = (surface, spawns, calls = []) =>
  async function* () {
    for (const spawn of spawns)
      calls.push(yield* delegate(surface, typeof spawn === 'string' ? { agent_type: spawn } : spawn));
  };
