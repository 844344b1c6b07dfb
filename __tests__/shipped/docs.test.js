import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { load } from 'js-yaml';
import { CODES } from '../../src/codes.ts';
import { INPUT_NAMES, MODES } from '../../src/config/inputs.ts';
import { READING_COMMANDS } from '../../src/policy/shell/reading-commands.ts';
import { blocksOf, PAGES, page } from '../support/docs.js';
import { GhAwJob } from '../support/gh-aw.js';
import { onEach, onOldest, Rig } from '../support/rig.js';
import { ACTION, Job } from '../support/runner.js';
import { agentBlock, fixture, ROOT, read, readJson, Sandbox } from '../support/sandbox.js';
import { v1, v2 } from '../support/surfaces.js';

const codeIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

/** The first two cells of each row that starts with code. */
function rowsUnder(name, heading) {
  const [section] = page(name).split(`\n## ${heading}\n`)[1].split('\n## ');
  return [...section.matchAll(/^\| (`[^|]*) \|([^|]*)\|/gm)].map(([, first, second]) => [first, second.trim()]);
}

const namesUnder = (name, heading) => rowsUnder(name, heading).flatMap(([first]) => codeIn(first));
const keysOf = ({ properties }) => new Set(Object.keys(properties).filter((key) => key !== '$schema'));

test('the reference, action.yml and the code have the same inputs, defaults and outputs', async () => {
  const declared = Object.entries(ACTION.inputs).map(([name, input]) => [
    `\`${name}\``,
    input.default ? `\`${input.default}\`` : '',
  ]);
  expect(rowsUnder('reference/commands.md', 'Inputs')).toEqual(declared);
  expect(Object.keys(ACTION.inputs).sort()).toEqual(
    [...INPUT_NAMES, 'mode', 'api-key', 'github-token', 'command'].sort(),
  );
  expect(namesUnder('reference/commands.md', 'Modes')).toEqual(Object.keys(MODES));
  expect(namesUnder('reference/commands.md', 'Outputs')).toEqual(Object.keys(ACTION.outputs));
  expect(Object.keys((await new Job(new Sandbox()).uses({ mode: 'clean' })).outputs)).toEqual(
    Object.keys(ACTION.outputs),
  );
});

test('every key of the policy and of the config file has its row', () => {
  const policy = readJson(join(ROOT, 'dist/policy.schema.json'));
  expect(new Set(namesUnder('reference/policy.md', 'Keys for the run'))).toEqual(keysOf(policy));
  expect(new Set(namesUnder('reference/policy.md', 'Keys for a role'))).toEqual(keysOf(policy.definitions.rules));
  expect(new Set(namesUnder('reference/config.md', 'Keys'))).toEqual(
    keysOf(readJson(join(ROOT, 'src/config/config.schema.json'))),
  );
});

test("the documented reading commands are the hook's, with the same forbidden flags", () => {
  const documented = rowsUnder('reference/shell.md', 'The reading commands').flatMap(([names, rule]) =>
    codeIn(names).map((name) => [
      name,
      /^Without `([^`]*)`/.exec(rule)?.[1] ?? (rule === 'With any arguments' ? 'any' : 'some'),
    ]),
  );
  const enforced = Object.entries(READING_COMMANDS).map(([name, rule]) => [
    name,
    rule.without ?? rule.withoutWords ?? (Object.keys(rule).length === 0 ? 'any' : 'some'),
  ]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(enforced));
});

test('every diagnostic code has its section, and is in use', () => {
  expect([...page('diagnostics.md').matchAll(/^### (.*)/gm)].map(([, code]) => code)).toEqual(CODES);
  const files = fs
    .readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts') && file !== 'codes.ts');
  const source = files.map((file) => read(join(ROOT, 'src', file))).join('');
  expect(CODES.filter((code) => !source.includes(`'${code}'`))).toEqual([]);
});

test('every link leads somewhere, and the README lists every page', () => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = ['README.md', ...PAGES.map((name) => `docs/${name}`)].flatMap((name) =>
    [...read(join(ROOT, name)).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(ROOT, dirname(name), file) : join(ROOT, name);
      return fs.existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${name}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
  expect(PAGES.filter((name) => !read(join(ROOT, 'README.md')).includes(`(docs/${name})`))).toEqual([]);
});

test("the reference's examples of an agent, a policy, aliases and prices stage", async () => {
  const example = (name) => blocksOf(page(`reference/${name}.md`), 'yaml')[0];
  const box = new Sandbox({
    'workflow.md':
      blocksOf(page('reference/agents.md'), 'markdown')[0] + agentBlock('triager', 'haiku') + agentBlock('fixer'),
    'codex-roles.yml': example('models') + example('budgets'),
  });
  for (const name of ['policy', 'tools']) {
    box.write({ 'policy.yml': example(name) });
    expect(await box.stage('--policy-file', 'policy.yml')).toMatchObject({ status: 0, diagnostics: [] });
  }
});

test('the gh-aw example works as it stands, and its trust lines are the printed ones', async () => {
  const [source] = blocksOf(page('guides/gh-aw.md'), 'markdown');
  const gh = new GhAwJob({ source, agents: { triager: source.split('## agent: `triager`\n')[1] } });
  const [{ with: inputs }] = load(source.split('---\n')[1])['pre-agent-steps'];
  const step = await gh.step(inputs);
  const { calls } = await gh.runCodex(onOldest(v2), [{}, 'triager']);
  expect([step.status, calls[0].answer, (await step.post()).status]).toEqual([0, undefined, 0]);

  gh.paste('engine: {args: []}');
  expect((await gh.step(inputs)).report.diagnostics[0].message.replaceAll(gh.root, '/tmp/gh-aw')).toContain(
    blocksOf(page('guides/gh-aw.md'), 'yaml')[0].trimEnd(),
  );
});

test.each([
  ['.github/workflows/live-smoke-copilot.md', 'github', 'copilot.json'],
  ['fixtures/smoke.md', 'openai', 'openai.json'],
])(
  'the live smoke %s passes check, with a worker on another model than the main one',
  async (file, provider, catalog) => {
    const flags = ['--workflow', join(ROOT, file), '--provider', provider, '--catalog', fixture(`catalogs/${catalog}`)];
    const report = await new Sandbox().check(...flags, '--require', 'marker');
    expect(report).toMatchObject({
      status: 0,
      diagnostics: [],
      not_checked: [],
      roles: [{ name: 'marker', model: 'gpt-5.4-mini' }],
    });
  },
);

test.each(onEach([v2]))("the catalog page's recipe puts a v2 model on v1: $title", async (where) => {
  const rig = await Rig.staged({ ...where, surface: { ...v1, mainModel: v2.mainModel } });
  const { models } = JSON.parse((await rig.box.start(where.codex.binary, ['debug', 'models', '--bundled'])).stdout);
  const changes = [...page('reference/catalogs.md').matchAll(/\.(\w+) = ("v1"|false)/g)].map(([, key, value]) => [
    key,
    JSON.parse(value),
  ]);
  rig.box.write({ 'v1.json': { models: models.map((model) => ({ ...model, ...Object.fromEntries(changes) })) } });
  const { requests } = await rig.delegate([], { args: ['-c', `model_catalog_json="${rig.box.path('v1.json')}"`] });
  expect([requests[0].text.includes('multi_agent_v1'), requests[0].text.includes('fork_turns":')]).toEqual([
    true,
    false,
  ]);
});
