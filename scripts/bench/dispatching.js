// `codex-roles run` on the real Codex, against a provider on loopback.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { completed, say } from '../sample/model.js';
import { quietConfig } from '../sample/quiet-config.js';
import { BASE_ENV } from './measure.js';

const ANSWER = JSON.stringify({ status: 'done', summary: 'Read.', findings: [] });
const AGENT = '---\nname: worker\ndescription: Works\nmodel: gpt-5.4-mini\n---\nWork.\n';
/** Each item and each changed file has one of these, by which the provider knows it. */
const MARK = /MARK_\d+_/g;
const IDLE_MS = 10_000;

/** What becomes of the nth request. Only one is never answered, since that holds a worker for `IDLE_MS`. */
function mishapOf(nth) {
  if (nth === 3) return () => {};
  if (nth % 50 === 1) return (response) => response.writeHead(429, { 'retry-after': '0' }).end();
  if (nth % 50 === 2) return (response) => response.writeHead(200).write('data: {', () => response.destroy());
}

async function startProvider({ seconds = 0, hasMishaps }) {
  const answered = [];
  const failed = new Set();
  let requests = 0;
  const server = createServer(async (request, response) => {
    const marks = (await text(request)).match(MARK);
    const mishap = hasMishaps && !failed.has(marks[0]) && mishapOf(++requests);
    if (mishap) return failed.add(marks[0]) && mishap(response);
    await sleep(seconds * 1000);
    answered.push(...marks);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(completed(say(ANSWER)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, answered };
}

function write(path, content) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content);
}

/** Each writes that many units of work into the project, and gives the role's keys and the flags. */
export const WORK = {
  items(project, marks) {
    write(join(project, 'items.json'), JSON.stringify(marks.map((id) => ({ id, abstract: 'word '.repeat(200) }))));
    return { keys: { 'for-each': 'items.json', answer: 'findings' }, flags: [] };
  },
  files(project, marks) {
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.test', ...args], { cwd: project });
    git('init', '--quiet');
    git('commit', '--quiet', '--allow-empty', '--message', 'Base');
    for (const [index, mark] of marks.entries()) {
      const lines = Array.from({ length: 30 }, (_, line) => `export const value${line} = ${index};`);
      write(join(project, `src/folder${index % 100}/file${index}.js`), `// ${mark}\n${lines.join('\n')}\n`);
    }
    git('add', 'src');
    git('commit', '--quiet', '--message', 'Change');
    return { keys: { covers: ['src/**'] }, flags: ['--base', 'HEAD~1'] };
  },
};

/** What the run took and used. It throws unless the run is green, and each unit was answered for exactly once. */
export async function dispatched(folder, codex, work, amount, { policy, ...provider }) {
  const root = fs.mkdtempSync(join(folder, 'run-'));
  const [project, home, output] = ['project', 'home', 'used.json'].map((name) => join(root, name));
  const { server, answered } = await startProvider(provider);
  const marks = Array.from({ length: amount }, (_, index) => `MARK_${index}_`);
  write(join(project, 'agents/worker.md'), AGENT);
  const { keys, flags } = work(project, marks);
  write(join(project, 'policy.json'), JSON.stringify({ 'max-spawns': 2 * amount, roles: { worker: keys }, ...policy }));
  write(
    join(home, 'config.toml'),
    `${quietConfig(server.address().port, 'gpt-5.4')}stream_idle_timeout_ms = ${IDLE_MS}\n`,
  );

  const sources = [
    '--agents',
    'agents',
    '--policy-file',
    'policy.json',
    '--catalog',
    resolve('fixtures/catalogs/openai.json'),
  ];
  const node = ['--require', resolve('scripts/bench/dispatch-probe.cjs'), resolve('dist/cli.cjs')];
  const args = [...node, 'run', '--json', ...sources, ...flags, '--', codex.binary];
  const env = { ...BASE_ENV, HOME: root, CODEX_HOME: home, PROBE_OUTPUT: output };
  const start = performance.now();
  try {
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: project, env, maxBuffer: 2 ** 28 });
    const seconds = (performance.now() - start) / 1000;
    assert.deepEqual(answered.sort(), marks.sort());
    const { tasks, workers } = JSON.parse(stdout);
    return { seconds, tasks: tasks.length, workers: workers.length, ...JSON.parse(fs.readFileSync(output, 'utf8')) };
  } finally {
    server.close().closeAllConnections();
    fs.rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  }
}
