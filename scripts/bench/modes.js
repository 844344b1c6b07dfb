// Every mode in turn, as one project meets them, with the real Codex and a provider and a GitHub that answer at once.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { quote } from 'shlex';
import { completed, say } from '../sample/model.js';
import { quietConfig } from '../sample/quiet-config.js';
import { agentsIn, CATALOG, CLI, writeFiles } from './contenders.js';
import { WORK } from './dispatching.js';
import { BASE_ENV, median } from './measure.js';

const run = promisify(execFile);
const NOTE = { severity: 'note', file: 'src/folder0/file0.js', line: 2, message: 'A name would help.' };
const ANSWER = JSON.stringify({ status: 'done', summary: 'Read.', findings: [NOTE] });
const EMPTY = { pageInfo: { hasNextPage: false }, nodes: [] };

async function startServer(head) {
  const pullRequest = { headRefOid: head, comments: EMPTY, reviews: EMPTY, threads: EMPTY };
  const server = createServer(async (request, response) => {
    await text(request);
    if (request.url.endsWith('/responses'))
      return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(completed(say(ANSWER)));
    const body = request.url === '/graphql' ? { data: { repository: { pullRequest } } } : [];
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Each gives the arguments and the variables that start a mode with these inputs. */
const ENTRIES = {
  command({ mode, command, 'github-token': token, ...inputs }) {
    const flags = Object.entries(inputs).flatMap(([name, value]) => [`--${name}`, value]);
    const args = [CLI, mode, '--json', ...flags, ...(command ? ['--', ...command] : [])];
    return { args, env: { CODEX_ROLES_GITHUB_TOKEN: token } };
  },
  action({ command, ...inputs }, temp) {
    const files = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];
    writeFiles(temp, Object.fromEntries(files.map((name) => [name, ''])));
    const given = Object.entries({ ...inputs, command: command?.map(quote).join(' ') });
    const env = Object.fromEntries([
      ...given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
      ...files.map((name) => [name, join(temp, name)]),
    ]);
    return { args: [resolve('dist/action.cjs')], env: { ...env, RUNNER_TEMP: temp } };
  },
};

/** The milliseconds of each step. It throws if one fails. */
async function walk(folder, codex, entry, { agents, files }) {
  const root = fs.mkdtempSync(join(folder, 'modes-'));
  const [home, temp, memory, report] = ['home', 'temp', 'memory.json', 'report.json'].map((name) => join(root, name));
  const cwd = writeFiles(join(root, 'project'), agentsIn('.claude/agents', agents));
  const { keys } = WORK.files(cwd, Array.from({ length: files }, String));
  const server = await startServer(execFileSync('git', ['rev-parse', 'HEAD'], { cwd, encoding: 'utf8' }).trim());
  const { port } = server.address();
  const policy = { roles: { 'agent-0': keys } };
  writeFiles(root, {
    'home/config.toml': quietConfig(port, 'gpt-5.4'),
    'project/policy.json': JSON.stringify(policy),
    'event.json': JSON.stringify({ pull_request: { number: 1 } }),
  });
  const variables = { ...BASE_ENV, HOME: root, CODEX_HOME: home };
  const times = {};
  async function step(name, inputs, more) {
    const { args, env } = ENTRIES[entry]({ mode: name, ...inputs }, temp);
    const start = performance.now();
    const { stdout } = await run(process.execPath, args, {
      cwd,
      env: { ...variables, ...env, ...more },
      maxBuffer: 2 ** 28,
    });
    times[name] = performance.now() - start;
    return stdout;
  }

  const models = { catalog: CATALOG, provider: 'openai' };
  const review = { ...models, 'policy-file': 'policy.json', base: 'HEAD~1' };
  const exec = [codex.binary, 'exec'];
  try {
    for (const mode of ['init', 'check', 'lock', 'sync']) await step(mode, models);
    fs.rmSync(join(cwd, '.codex'), { recursive: true });
    await step('doctor', { ...review, command: exec });
    await step('stage', review);
    const plain = run(codex.binary, ['exec', 'Review.'], { cwd, env: variables });
    plain.child.stdin.end();
    await plain;
    // That main agent has delegated nothing.
    await step('verify', { verify: 'warn' });
    await step('clean', {});
    const printed = await step('run', { ...review, memory, command: exec });
    const written =
      entry === 'action' && /^report<<.*\n(.*)/m.exec(fs.readFileSync(join(temp, 'GITHUB_OUTPUT'), 'utf8'))[1];
    fs.writeFileSync(report, written ? fs.readFileSync(written) : printed);
    await step('run again', { ...review, mode: 'run', memory, command: exec });
    const api = `http://127.0.0.1:${port}`;
    await step(
      'comment',
      { report, 'github-token': 'made-up-token' },
      {
        GITHUB_API_URL: api,
        GITHUB_GRAPHQL_URL: `${api}/graphql`,
        GITHUB_REPOSITORY: 'bench/bench',
        GITHUB_EVENT_PATH: join(root, 'event.json'),
      },
    );
    return times;
  } finally {
    server.close().closeAllConnections();
  }
}

/** By step and then by entry, the median of three walks. */
export async function timesOfModes(folder, codex, size) {
  const walks = { command: [], action: [] };
  for (let round = 0; round < 3; round++)
    for (const entry of Object.keys(walks)) walks[entry].push(await walk(folder, codex, entry, size));
  const timesOf = (name) => Object.entries(walks).map(([entry, all]) => [entry, median(all.map((each) => each[name]))]);
  return Object.fromEntries(Object.keys(walks.command[0]).map((name) => [name, Object.fromEntries(timesOf(name))]));
}
