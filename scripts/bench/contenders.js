import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export const CLI = resolve('dist/cli.cjs');
export const CATALOG = resolve('fixtures/catalogs/openai.json');
const PEERS = {
  rulesync: {
    package: 'rulesync@17.0',
    agents: '.claude/agents',
    words: 'convert --from claudecode --to codexcli --features subagents',
  },
  ruler: {
    package: '@intellectronica/ruler@0.3.44',
    agents: '.ruler/agents',
    otherFiles: { '.ruler/AGENTS.md': '# Rules\n' },
    words: 'apply --agents codex --subagents --no-skills --no-mcp --no-gitignore --no-backup --local-only',
  },
  'open-code-review': { package: '@alibaba-group/open-code-review@1.12.4' },
};

/** About 7 kB, the median of real agent files. */
const agent = (index) => {
  const section = (step) =>
    `## Step ${step}\n\nRead the "input" with care, and note what \`tool ${index}\` reports. Then decide what to do next, and say why.\n\n` +
    '- Keep each finding short.\n- Point to the file and the line.\n- Stop when nothing is left to check.\n\n';
  const body = Array.from({ length: 34 }, (_, step) => section(step)).join('');
  return `---\nname: agent-${index}\ndescription: Reviews part ${index} of the code and reports what could break\nmodel: gpt-5.4-mini\n---\n\n${body}`;
};

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const agentsIn = (folder, count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${folder}/agent-${index}.md`, agent(index)]));

const succeeded = ({ status, stderr, stdout }) => assert.equal(status, 0, stderr + stdout);

export const bareNode = { prepare: () => ({ args: ['-e', '0'] }), check: succeeded };

/** Each run starts without the output of the last one, and must write one role per agent. */
function converter(project, output, count, run) {
  return {
    prepare() {
      fs.rmSync(join(project, output), { recursive: true, force: true });
      const { args, env } = run();
      return { cwd: project, args, env: { HOME: project, ...env } };
    },
    check(result) {
      succeeded(result);
      const roles = fs
        .readdirSync(join(project, output), { recursive: true })
        .filter((file) => /agents.agent-\d+\.toml$/.test(file));
      assert.equal(roles.length, count);
    },
  };
}

export function ours(folder, count) {
  const project = writeFiles(join(folder, `ours-${count}`), agentsIn('.claude/agents', count));
  const [home, temp] = [join(project, 'out/home'), join(project, 'out/temp')];
  const flags = ['--agents', '.claude/agents', '--catalog', CATALOG, '--codex-home', home];
  const actionRun = () => {
    const names = ['GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_STATE', 'GITHUB_STEP_SUMMARY'];
    writeFiles(temp, Object.fromEntries(names.map((name) => [name, ''])));
    const inputs = { INPUT_AGENTS: '.claude/agents', INPUT_CATALOG: CATALOG, 'INPUT_CODEX-HOME': home };
    const env = { RUNNER_TEMP: temp, ...inputs, ...Object.fromEntries(names.map((name) => [name, join(temp, name)])) };
    return { args: [resolve('dist/action.cjs')], env };
  };
  return {
    command: converter(project, 'out', count, () => ({ args: [CLI, 'stage', ...flags] })),
    action: converter(project, 'out', count, actionRun),
  };
}

export function installPeers(folder, names) {
  writeFiles(folder, { 'package.json': '{}' });
  execFileSync('npm', ['install', '--ignore-scripts', '--silent', ...names.map((name) => PEERS[name].package)], {
    cwd: folder,
    stdio: 'inherit',
  });
}

export function peers(folder, names, count) {
  const peer = (name) => {
    const { agents, otherFiles, words } = PEERS[name];
    const project = writeFiles(join(folder, `${name}-${count}`), { ...otherFiles, ...agentsIn(agents, count) });
    const args = [join(folder, 'node_modules/.bin', name), ...words.split(' ')];
    return converter(project, '.codex', count, () => ({ args }));
  };
  return Object.fromEntries(names.map((name) => [name, peer(name)]));
}

/** `check` on these files under a heap of 256 MB, which must end with that status. */
export function reading(folder, name, files, status) {
  const project = writeFiles(join(folder, name), { 'catalog.json': fs.readFileSync(CATALOG), ...files });
  const source = 'workflow.md' in files ? ['--workflow', 'workflow.md'] : ['--agents', 'agents'];
  return {
    prepare: () => ({
      cwd: project,
      args: ['--max-old-space-size=256', CLI, 'check', ...source, '--catalog', 'catalog.json'],
    }),
    check: (result) => assert.equal(result.status, status, result.stderr),
  };
}
