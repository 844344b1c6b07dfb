// A scratch job folder that replays the steps of a compiled gh-aw job around the action.
import fs from 'node:fs';
import { join } from 'node:path';
import { dump, load } from 'js-yaml';
import { Rig } from './rig.js';
import { Job } from './runner.js';
import { ROOT, read, Sandbox, write } from './sandbox.js';

export const SOURCE = '.github/workflows/daily.md';

const split = (text) => /^---\n([\s\S]*?)\n---\n([\s\S]*)$/.exec(text).slice(1);

/** Newer gh-aw stages the frontmatter as one line of JSON, without the description. */
const asJson = (agent) => `---\n${JSON.stringify({ model: load(split(agent)[0]).model })}\n---\n${split(agent)[1]}`;

export class GhAwJob {
  /** `root` is `fixed`, `per-job`, or the path that gh-aw uses when no variable names one. */
  constructor({ source, agents, files = {}, form = 'yaml', root = 'fixed', catalog = 'catalog.json' }) {
    this.box = new Sandbox({ [SOURCE]: source, ...files });
    // A custom step sees none of the engine's variables.
    this.box.env.CODEX_HOME = undefined;
    this.catalog = catalog;
    const env = { GITHUB_WORKFLOW_REF: 'acme/app/.github/workflows/daily.lock.yml@refs/heads/main' };
    this.job = new Job(this.box, { actionFolder: join(this.box.root, '_actions'), env });
    const roots = { fixed: join(this.box.root, 'gh-aw'), 'per-job': join(this.job.temp, 'gh-aw-job-Ab12Cd') };
    this.root = roots[root] ?? root;
    if (root in roots) this.job.env.GH_AW_RUNTIME_DIR = this.root;
    this.staged = join(this.root, '.codex/agents');
    this.scripts = join(this.job.temp, 'gh-aw/actions');
    fs.mkdirSync(this.scripts, { recursive: true });
    for (const [name, text] of Object.entries(agents))
      write(join(this.staged, `${name}.md`), form === 'json' ? asJson(text) : text);
    const durable = this.engine().durable && 'agent/durable-sessions/codex';
    this.box.home = this.engine().env?.CODEX_HOME ?? join(this.root, durable || 'mcp-config');
  }

  engine() {
    return load(split(read(this.box.path(SOURCE)))[0]).engine;
  }

  /** Merges YAML into the workflow's `engine:`, as a user would. */
  paste(lines) {
    const [yaml, body] = split(read(this.box.path(SOURCE)));
    const before = typeof this.engine() === 'string' ? {} : this.engine();
    const engine = { ...before, ...load(lines).engine };
    this.box.write({ [SOURCE]: `---\n${dump({ ...load(yaml), engine })}---\n${body}` });
  }

  /** The action's folder exists only while the action runs: the sandbox cannot see it. */
  async withAction(work) {
    fs.cpSync(join(ROOT, 'dist'), join(this.job.actionFolder, 'dist'), { recursive: true });
    try {
      return await work();
    } finally {
      fs.rmSync(this.job.actionFolder, { recursive: true });
    }
  }

  async step(inputs = {}) {
    const catalog = inputs.mode ? {} : { catalog: this.catalog };
    const step = await this.withAction(() => this.job.uses({ ...catalog, ...inputs }));
    return { ...step, post: () => this.withAction(step.post) };
  }

  /** Runs the step, pastes the lines that it asks for, and runs it again. */
  async trustedStep(inputs) {
    const { message } = (await this.step(inputs)).report.diagnostics.find(({ code }) => code === 'hook_not_trusted');
    this.paste(message.slice(message.indexOf('\n') + 1));
    return this.step(inputs);
  }

  /** Overwrites config.toml with what `engine.config` gives, and runs Codex with `engine.args`. */
  async runCodex(where, spawns) {
    const rig = await Rig.create(where, this.box);
    const { config = '', args = [] } = this.engine();
    write(this.box.inHome('config.toml'), `${rig.config}\n${config}`);
    return rig.delegate(spawns, { args, env: { CODEX_HOME: this.box.home, RUNNER_TEMP: this.job.temp } });
  }

  logTraffic(...rows) {
    const lines = rows.map(
      (row) => `${JSON.stringify({ timestamp: new Date().toISOString(), status: 200, ...row })}\n`,
    );
    write(join(this.root, 'sandbox/firewall/logs/api-proxy-logs/token-usage.jsonl'), lines.join(''));
  }
}
