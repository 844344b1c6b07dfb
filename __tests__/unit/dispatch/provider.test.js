import { expect, test } from '@jest/globals';
import { readCommand } from '../../../src/codex/command.ts';
import { Setup } from '../../../src/codex/setup.ts';
import { commandToRun, dispatchingCommand } from '../../../src/dispatch/codex-command.ts';
import { redirected, relayedProvider } from '../../../src/dispatch/provider.ts';
import { Project } from '../../../src/files/project.ts';
import { scratch } from '../../support/sandbox.js';

/** The values of each layer, by its kind. */
function setupOf(layers, words = ['codex', 'exec']) {
  const project = new Project(scratch());
  const all = Object.entries(layers).map(([kind, values]) => ({ kind, values, path: `${kind}.toml`, problems: [] }));
  return new Setup({ home: scratch(), project, command: readCommand(words) }, project, all);
}

const gateway = (base_url) => ({ model_provider: 'a.b', model_providers: { 'a.b': { name: 'a', base_url } } });

test.each([
  [{}, 'https://api.openai.com/v1', { settings: { openai_base_url: 'RELAY' } }],
  [{ model_provider: 'ollama' }, 'http://localhost:11434/v1', { variables: { CODEX_OSS_BASE_URL: 'RELAY' } }],
  [
    gateway('https://a.openai.azure.com/openai'),
    'https://a.openai.azure.com/openai',
    { settings: { model_providers: { 'a.b': { base_url: 'RELAY', name: 'Azure' } } } },
  ],
])('the provider of %j is relayed to %s', (home, address, redirection) => {
  const setup = setupOf({ home });
  const provider = relayedProvider(setup, {});
  expect(provider.address).toBe(address);
  expect(redirected(provider, setup, 'RELAY')).toMatchObject(redirection);
});

test("a project's settings do not choose where the key goes", () => {
  const setup = setupOf({ home: {}, project: gateway('https://elsewhere.test') });
  expect(relayedProvider(setup, {}).address).toBe('https://api.openai.com/v1');
});

test.each([
  { managed: { openai_base_url: 'https://a.test' } },
  { managed: gateway('https://a.test') },
  { requirements: gateway('https://a.test') },
])('an address that no flag can override is refused: %j', (layers) => {
  expect(() => relayedProvider(setupOf(layers), {})).toThrow(/no flag can override.*Use stage/);
});

test.each([
  ['codex', /^codex exec --json --skip-git-repo-check --sandbox=read-only --model=codex-roles -c /],
  [
    'npx codex -a never exec -m x --json -s workspace-write',
    /^npx codex -a never exec --json -s workspace-write --skip-git-repo-check --model=codex-roles -c /,
  ],
  [
    'codex -c a=1 exec --model=x --yolo --config b=2 --',
    /^codex exec --yolo --json --skip-git-repo-check --model=codex-roles -c a=1 -c b=2 /,
  ],
])('the command %j keeps its flags, but not its model', (typed, expected) => {
  const words = commandToRun(typed.split(' '));
  const terms = { policy: { roles: [] }, files: [], working: [], maxParallel: 6, settings: {} };
  expect(dispatchingCommand(words, setupOf({}, words), terms).join(' ')).toMatch(expected);
});
