import { describe, expect, test } from '@jest/globals';
import { parse } from 'smol-toml';
import { projectTrust } from '../../../src/doctor/project-check.ts';
import { rehearsalArguments, rehearsalVariables } from '../../../src/doctor/rehearsal/arguments.ts';
import { quietConfig } from '../../support/codex.js';
import { Sandbox } from '../../support/sandbox.js';
import { setupOf } from './subject.js';

const CHOICES = { origin: 'http://127.0.0.1:1', trustsProject: false, runsHooks: true };

/** What the `-c` flags add up to: the last of each key. */
function settingsOf(setup, choices) {
  const args = rehearsalArguments(setup, { ...CHOICES, ...choices });
  const pairs = args.filter((_, at) => args[at - 1] === '-c').map((each) => each.split(/=(.*)/s, 2));
  return JSON.parse(JSON.stringify(Object.fromEntries(pairs.map(([key, text]) => [key, parse(`v = ${text}`).v]))));
}

test('every setting of the quiet configuration is passed, after those of the user', () => {
  const { model, model_provider, model_providers, cli_auth_credentials_store, ...quiet } = parse(quietConfig(1, 'm'));
  const flat = Object.entries(quiet).flatMap(([key, value]) =>
    typeof value === 'object' ? Object.entries(value).map(([name, each]) => [`${key}.${name}`, each]) : [[key, value]],
  );
  const settings = settingsOf(setupOf(new Sandbox(), 'codex', '--enable', 'plugins', '-c', 'model_provider="openai"'));
  // The user's approval_policy stays, so that Codex can refuse it.
  const { approval_policy, ...wanted } = Object.fromEntries(flat);
  expect(settings).toMatchObject({ ...wanted, cli_auth_credentials_store: 'ephemeral', notify: [] });
  expect(settings[`model_providers.${settings.model_provider}`].base_url).toBe('http://127.0.0.1:1/v1');
});

test("a server is turned off with the transport of the user's own layer, whatever a project says", () => {
  const box = new Sandbox({
    '../home/config.toml': '\ufeff[mcp_servers.web]\r\nurl = "http://127.0.0.1:2"\r\n',
    '.codex/config.toml': '[mcp_servers.web]\ncommand = "x"\n[mcp_servers."a.b"]\ncommand = "x"\n',
  });
  expect(settingsOf(setupOf(box, 'codex', '-c', 'mcp_servers.web.enabled=true')).mcp_servers).toEqual({
    web: { enabled: false, url: CHOICES.origin },
    'a.b': { enabled: false, command: 'false' },
  });
});

test("trust that the user passes by flag survives the rehearsal's own entries", () => {
  const box = new Sandbox({
    '../home/hooks.json': { hooks: { SubagentStop: [{ hooks: [] }, { hooks: [{ command: 'x' }] }] } },
  });
  const setup = setupOf(
    box,
    'codex',
    '-c',
    'hooks.state={"k.json"={trusted_hash="h"}}',
    '-c',
    'projects={"/x"={trust_level="trusted"}}',
  );
  expect(settingsOf(setup, { trustsProject: true })).toMatchObject({
    'hooks.state': {
      'k.json': { trusted_hash: 'h' },
      [`${box.home}/hooks.json:subagent_stop:1:0`]: { enabled: false },
    },
    projects: { '/x': { trust_level: 'trusted' }, [box.project]: { trust_level: 'trusted' } },
  });
});

describe("the project's trust", () => {
  const entry = (level) => `[projects."PROJECT"]\ntrust_level = "${level}"`;
  test.each([
    ['0.163.0', [], '', 'undecided'],
    ['0.163.0', ['-s', 'workspace-write'], '', 'by-the-run'],
    ['0.163.0', ['--dangerously-bypass-approvals-and-sandbox'], '', 'by-the-run'],
    ['0.163.0', [], 'sandbox_mode = "workspace-write"', 'by-the-run'],
    ['0.163.0', [], 'default_permissions = ":workspace"', 'by-the-run'],
    ['0.163.0', ['-s', 'read-only'], 'sandbox_mode = "workspace-write"', 'undecided'],
    ['0.163.0', ['-s', 'workspace-write'], entry('untrusted'), 'untrusted'],
    ['0.177.3', ['-s', 'workspace-write'], '', 'undecided'],
    ['0.177.3', ['--trust'], '', 'by-the-run'],
    ['0.177.3', [], entry('trusted'), 'trusted'],
  ])('on %s with %j and %j is %s', (version, flags, config, trust) => {
    const box = new Sandbox({ '.codex/config.toml': 'sandbox_mode = "workspace-write"' });
    box.write({ '../home/config.toml': config.replace('PROJECT', box.project) });
    expect(projectTrust(setupOf(box, 'codex', ...flags), version)).toBe(trust);
  });

  test("is a linked worktree's too", () => {
    const box = new Sandbox({ '../linked/.git': 'gitdir: ../project/.git/worktrees/linked\n' });
    box.write({ '../home/config.toml': entry('untrusted').replace('PROJECT', box.project) });
    expect(projectTrust(setupOf(box, 'codex', '-C', '../linked', '--yolo'), '0.163.0')).toBe('untrusted');
  });
});

test('Codex gets no key and no input, and no proxy on the way to the loopback model', () => {
  const variables = {
    PATH: '/bin',
    OPENAI_API_KEY: 'k',
    CODEX_API_KEY: 'k',
    'INPUT_API-KEY': 'k',
    no_proxy: 'intranet',
  };
  expect(rehearsalVariables(variables)).toEqual({
    PATH: '/bin',
    NO_PROXY: 'intranet,127.0.0.1',
    no_proxy: 'intranet,127.0.0.1',
  });
});
