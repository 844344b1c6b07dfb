// Runs the shipped action as a GitHub runner would: inputs and state in variables, results in files.
// It is quick, and knows nothing of masks, matchers or which commands are obeyed. For those, see real-runner/job.js.
import fs from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { ROOT, read, readJson, write } from './sandbox.js';

export const ACTION = load(read(join(ROOT, 'action.yml')));

const commandFile = (path) =>
  Object.fromEntries(
    [...read(path).matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  );

const unescaped = (text) => text.replace(/%(0A|0D|3A|2C|25)/g, decodeURIComponent);

/** The annotations that the action asked for. */
const annotationsIn = (output) =>
  [...output.matchAll(/^::(error|warning|notice) (.*?)::(.*)$/gm)].map(([, name, properties, text]) => {
    const pairs = properties.split(',').map((pair) => pair.split(/=(.*)/, 2).map(unescaped));
    return { name, text: unescaped(text), ...Object.fromEntries(pairs) };
  });

const withGroupsOpen = (output) => output.replace(/^::group::(.*)\n::endgroup::$/gm, (_, text) => unescaped(text));

let jobs = 0;

export class Job {
  constructor(box, { actionFolder = ROOT, env = {} } = {}) {
    this.box = box;
    this.actionFolder = actionFolder;
    this.temp = join(box.root, `runner-${++jobs}`);
    fs.mkdirSync(this.temp);
    this.env = {
      RUNNER_TEMP: this.temp,
      GITHUB_WORKSPACE: box.project,
      GITHUB_RUN_ID: String(jobs),
      GITHUB_JOB: 'job',
      GITHUB_ACTION_REPOSITORY: 'OWNER/codex-roles',
      GITHUB_ACTION_REF: 'v1',
      ...env,
    };
  }

  /** The result has `post()`, which runs this step's post step. `onStart` gets the running process. */
  async uses(given, onStart) {
    const unknown = Object.keys(given).filter((name) => !(name in ACTION.inputs));
    if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown}`);
    const inputs = Object.entries(ACTION.inputs).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      String(given[name] ?? input.default ?? '').replace(/\$\{\{ runner.temp }}/g, this.temp),
    ]);
    const step = await this.run(ACTION.runs.main, inputs, onStart);
    const state = Object.entries(step.state).map(([name, value]) => [`STATE_${name}`, value]);
    const report = () => readJson(step.outputs.report);
    const post = async () => ({ ...(await this.run(ACTION.runs.post, [...inputs, ...state])), report: report() });
    return { ...step, report: report(), post };
  }

  async run(entry, variables, onStart) {
    const folder = fs.mkdtempSync(join(this.box.root, 'step-'));
    const names = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];
    const files = Object.fromEntries(names.map((name) => [name, write(join(folder, name), '')]));
    const env = { ...this.env, ...files, ...Object.fromEntries(variables) };
    const running = this.box.start(process.execPath, [join(this.actionFolder, entry)], { env });
    await onStart?.(running);
    const result = await running;
    const exported = commandFile(files.GITHUB_ENV);
    Object.assign(this.env, exported);
    return {
      ...result,
      exported,
      outputs: commandFile(files.GITHUB_OUTPUT),
      state: commandFile(files.GITHUB_STATE),
      summary: read(files.GITHUB_STEP_SUMMARY),
      output: withGroupsOpen(result.output),
      commands: annotationsIn(result.output),
    };
  }

  /** The runner empties its temporary folder when a job ends. */
  end() {
    fs.rmSync(this.temp, { recursive: true });
  }
}
