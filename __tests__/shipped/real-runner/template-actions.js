// Stand-ins for the other actions of the template's workflow. What they keep between jobs lies in $STORE.
import { CODEXES, quietConfig } from '../../support/codex.js';

const action = (inputs, main) => ({
  'action.yml': {
    inputs: Object.fromEntries(inputs.map((name) => [name, {}])),
    runs: { using: 'node20', main: 'main.js' },
  },
  'main.js': `
    const [fs, path, { env }] = [require('fs'), require('path'), process];
    const input = (name) => env['INPUT_' + name.toUpperCase()];
    const stored = (...names) => path.join(env.STORE, ...names);
    const run = (program, ...args) => require('child_process').execFileSync(program, args);
    ${main}`,
});

const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

const restore = `
  const [newest] = fs.readdirSync(stored('cache'))
    .filter((key) => key.startsWith(input('restore-keys')))
    .sort((a, b) => fs.statSync(stored('cache', b)).mtimeMs - fs.statSync(stored('cache', a)).mtimeMs);
  if (newest) fs.copyFileSync(stored('cache', newest), input('path'));`;

// As on GitHub, an entry cannot be replaced.
const save = `
  if (fs.existsSync(input('path'))) fs.copyFileSync(input('path'), stored('cache', input('key')), fs.constants.COPYFILE_EXCL);`;

const upload = `
  if (input('overwrite') === 'true') fs.rmSync(stored('artifact', input('name')), { recursive: true, force: true });
  fs.cpSync(input('path'), stored('artifact', input('name'), path.basename(input('path'))));`;

/** The model on `port` stands for codex-action's proxy, which Codex asks with no key. */
const installCodex = (port) => `
  const binary = ${JSON.stringify(Object.fromEntries(CODEXES.map(({ version, binary }) => [version, binary])))}[input('codex-version')];
  fs.appendFileSync(env.GITHUB_PATH, path.dirname(binary) + '\\n');
  fs.mkdirSync(path.join(env.HOME, '.codex'));
  fs.writeFileSync(path.join(env.HOME, '.codex/config.toml'), ${JSON.stringify(quietConfig(port, '').replace(/^model = .*\n/, ''))});`;

export const standIns = ({ repository, modelPort }) => ({
  'actions/checkout': action(
    ['fetch-depth', 'persist-credentials'],
    `run('git', 'clone', '--quiet', ${JSON.stringify(repository)}, '.');
     run('git', 'checkout', '--quiet', '--detach', env.GITHUB_SHA);`,
  ),
  'openai/codex-action': action(['openai-api-key', 'codex-version', 'allow-bot-users'], installCodex(modelPort)),
  'actions/cache': {
    ...inFolder('restore', action(['path', 'key', 'restore-keys'], restore)),
    ...inFolder('save', action(['path', 'key'], save)),
  },
  'actions/upload-artifact': action(['name', 'path', 'overwrite'], upload),
  'actions/download-artifact': action(
    ['name', 'path'],
    `fs.cpSync(stored('artifact', input('name')), input('path'), { recursive: true });`,
  ),
});
