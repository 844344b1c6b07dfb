// `npm start`: reviews a sample change with `run`, in a scratch home. Where Codex is not installed, it only stages.
// It needs no key, no network and no install.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startModel } from './sample/model.js';
import { makeProject } from './sample/project.js';
import { quietConfig } from './sample/quiet-config.js';

const MODEL_OF_THE_SETUP = 'gpt-5.6-sol';
const OLDEST_CODEX = '0.163.0';
const DEADLINE_MS = 120_000;

const home = mkdtempSync(join(tmpdir(), 'codex-roles-sample-'));
const cli = resolve('dist/cli.cjs');
const sources = ['--workflow', 'fixtures/review.md', '--catalog', 'fixtures/catalogs/openai.json'];
// Codex gets no key, and no proxy between it and the model. Git knows no repository but the sample's.
const inherited = Object.entries(process.env).filter(([name]) => !/^(CODEX_|OPENAI_|GIT_)|_PROXY$/i.test(name));
const env = { ...Object.fromEntries(inherited), CODEX_HOME: home };

/** Shows a command as a user would type it, and runs it. Gives true when it passes. */
async function codexRoles(...words) {
  const args = [...words, '--codex-home', home];
  console.log(`\n$ codex-roles ${args.join(' ')}\n`);
  const options = { env: { ...env, HOME: home }, stdio: ['ignore', 'inherit', 'inherit'], timeout: DEADLINE_MS };
  const [status] = await once(spawn(process.execPath, [cli, ...args], options), 'close');
  return status === 0;
}

async function wholeRun() {
  const model = await startModel();
  writeFileSync(join(home, 'config.toml'), quietConfig(model.address().port, MODEL_OF_THE_SETUP));
  console.log('Codex, the roles and the hook are real. A script on 127.0.0.1 plays the model.');
  try {
    const project = join(home, 'project');
    makeProject(project, env);
    process.chdir(project);
    return await codexRoles('run', ...sources, '--policy-file', 'policy.yml', '--base', 'HEAD~1');
  } finally {
    model.close().closeAllConnections();
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function stagingOnly() {
  console.log(
    `There is no Codex ${OLDEST_CODEX} or later on PATH, or no git, so this only stages. With both, it shows a whole run.`,
  );
  return codexRoles('stage', ...sources);
}

const version = /\d+\.\d+\.\d+/.exec(spawnSync('codex', ['--version'], { env, encoding: 'utf8' }).stdout)?.[0];
const hasCodex = version?.localeCompare(OLDEST_CODEX, 'en', { numeric: true }) >= 0;
const hasGit = spawnSync('git', ['--version'], { env }).status === 0;
process.exitCode = (await (hasCodex && hasGit ? wholeRun() : stagingOnly())) ? 0 : 1;
