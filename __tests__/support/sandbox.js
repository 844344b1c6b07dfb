// A scratch project and Codex home, and the shipped command run in them.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import TOML from '@iarna/toml';
import { defer } from './cleanup.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.cjs');
export const fixture = (path) => join(ROOT, 'fixtures', path);
export const read = (path) => fs.readFileSync(path, 'utf8');
export const readJson = (path) => JSON.parse(read(path));

export function write(path, content) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(
    path,
    typeof content === 'string' || ArrayBuffer.isView(content) ? content : JSON.stringify(content),
  );
  return path;
}

export function scratch() {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'codex-roles-test-')));
  defer(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Every entry below a folder, with its content or target. */
export function snapshot(folder, prefix = '') {
  if (!fs.existsSync(folder)) return null;
  return Object.fromEntries(
    fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const [path, name] = [join(folder, entry.name), prefix + entry.name];
      if (entry.isSymbolicLink()) return [[name, `-> ${fs.readlinkSync(path)}`]];
      if (!entry.isDirectory()) return [[name, fs.readFileSync(path, 'latin1')]];
      return [[`${name}/`, ''], ...Object.entries(snapshot(path, `${name}/`))];
    }),
  );
}

/** Starts a process. The promise has the `child`, and `output()` for what it has printed so far. */
function start(program, args, { input, ...options }) {
  const child = spawn(program, args, { stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'], ...options });
  const streams = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      streams[name] += text;
    });
  }
  child.stdin?.on('error', () => {}).end(input);
  defer(() => child.kill('SIGKILL'));
  const output = () => streams.stdout + streams.stderr;
  const finished = new Promise((done, fail) => {
    child.on('error', fail).on('close', (status, signal) => done({ status, signal, ...streams, output: output() }));
  });
  return Object.assign(finished, { child, output });
}

export async function until(condition, patience = 60_000) {
  const deadline = Date.now() + patience;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`never came true: ${condition}`);
    await new Promise((done) => setTimeout(done, 20));
  }
}

export const codesOf = (report, severity) =>
  report.diagnostics.filter((each) => !severity || each.severity === severity).map(({ code }) => code);

export const diagnosticOf = (report, code) => report.diagnostics.find((each) => each.code === code);

export const agentFile = (name, model, body = `Instructions of ${name}.`) =>
  `---\nname: ${name}\ndescription: Does the work of ${name}\n${model ? `model: ${model}\n` : ''}---\n${body}\n`;

export const agentBlock = (name, model, body = `Instructions of ${name}.`) =>
  `## agent: \`${name}\`\n---\ndescription: Does the work of ${name}\n${model ? `model: ${model}\n` : ''}---\n${body}\n\n`;

export class Sandbox {
  /** `files` go into the project, which has the sample catalog as catalog.json. */
  constructor(files = {}, homeName = 'home') {
    this.root = scratch();
    this.project = join(this.root, 'project');
    this.userHome = join(this.root, 'user');
    this.home = join(this.root, homeName);
    // Nothing else is inherited: a test must see no key, no proxy and no real runner.
    this.env = { PATH: `${dirname(process.execPath)}:${process.env.PATH}`, HOME: this.userHome, CODEX_HOME: this.home };
    for (const folder of [join(this.project, '.git'), this.userHome]) fs.mkdirSync(folder, { recursive: true });
    this.write({ 'catalog.json': read(fixture('catalogs/openai.json')), ...files });
  }

  path(name) {
    return resolve(this.project, name);
  }

  inHome(name) {
    return join(this.home, name);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) write(this.path(name), content);
  }

  /** Under hard-stop, which a budget or a deadline turns on, the hook and the watcher look for processes to signal. */
  refuseHardStop(args, env = {}) {
    const isOurs = args.includes(CLI) || 'INPUT_MODE' in env;
    const runsNoCodex = args.includes(CLI) && !['--', 'doctor', 'run'].some((word) => args.includes(word));
    if (this.isIsolated || runsNoCodex) return;
    // The flags and the action's inputs may hold a policy, or name one anywhere.
    const given = [...args, ...Object.values(env)].map(String);
    const staged = this.inHome('codex-roles/policy.json');
    const files = [...given, ...fs.readdirSync(this.project), staged]
      .filter((name) => /\.(ya?ml|json)$/.test(name))
      .map((name) => this.path(name))
      .filter((file) => fs.existsSync(file) && fs.statSync(file).isFile());
    const texts = [...given, ...files.map(read)].map((text) => text.replace(/^ *#.*/gm, ''));
    // Codex and the hook go by what was staged, where the default has been filled in.
    const takesDefault = isOurs || !fs.existsSync(staged);
    const stops = (text) =>
      /hard-?stop"?: *true/i.test(text) ||
      (takesDefault && /max-(cost|tokens|seconds)"?:/.test(text) && !/hard-stop"?: *false/.test(text));
    if (texts.some(stops))
      throw new Error('A test with a budget or a deadline must call isolate(box) first, or set hard-stop to false.');
  }

  start(program, args, { env, ...options } = {}) {
    this.refuseHardStop(args, env);
    return start(program, args, { cwd: this.project, env: { ...this.env, ...env }, ...options });
  }

  cli(args, { node = [], ...options } = {}) {
    return this.start(process.execPath, [...node, CLI, ...args], options);
  }

  /** The JSON report, with the exit `status` and the raw `output` beside it. */
  async report([mode, ...args], options) {
    const { status, stdout, output } = await this.cli([mode, '--json', ...args], options);
    if (!stdout.startsWith('{')) throw new Error(`no report, status ${status}: ${output}`);
    return { ...JSON.parse(stdout), status, output };
  }

  /** Reads workflow.md, or else the agents folder, unless the flags say otherwise. */
  flags(given) {
    const hasSource = given.includes('--workflow') || given.includes('--agents');
    const source = fs.existsSync(this.path('workflow.md')) ? ['--workflow', 'workflow.md'] : ['--agents', 'agents'];
    return [
      ...(hasSource ? [] : source),
      ...(given.includes('--catalog') ? [] : ['--catalog', 'catalog.json']),
      ...given,
    ];
  }

  stage(...flags) {
    return this.report(['stage', ...this.flags(flags)]);
  }

  check(...flags) {
    return this.report(['check', ...this.flags(flags)]);
  }

  verify(...flags) {
    return this.report(['verify', ...flags]);
  }

  clean(...flags) {
    return this.report(['clean', ...flags]);
  }

  /** The roles that Codex would discover, by name. */
  roles() {
    const folder = this.inHome('agents');
    const files = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
    const roles = files.filter((file) => file.endsWith('.toml')).map((file) => TOML.parse(read(join(folder, file))));
    return Object.fromEntries(roles.map((role) => [role.name, { ...role }]));
  }
}
