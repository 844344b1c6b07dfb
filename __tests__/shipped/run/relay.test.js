import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { describe, expect, test } from '@jest/globals';
import { CODEXES } from '../../support/codex.js';
import { Dispatching, itemOf, onEachCodex, roleOf } from '../../support/dispatching.js';
import { sample } from '../../support/matrix.js';
import { agentBlock, codesOf, read, write } from '../../support/sandbox.js';
import { listen } from '../../support/servers.js';
import { testWith } from '../../support/tools.js';

const KEY = 'made-up-key-0123456789';
const ONE_TASK = { require: ['screener'] };

/** The quiet configuration, with other lines for its provider. */
async function siteWith(codex, change, files) {
  const site = await Dispatching.create(codex, files);
  write(site.box.inHome('config.toml'), change(site.rig.config, `http://127.0.0.1:${site.model.port}/v1`));
  return site;
}

const asProvider = (id) => (config) => config.replaceAll('scripted', id);
const asOpenAi = (config, url) => config.replace('model_provider = "scripted"', `openai_base_url = "${url}"`);

describe.each(onEachCodex())('Codex $version', (codex) => {
  test.each([
    [
      'env_key, headers and query parameters',
      (config) =>
        `${config}env_key = "GATEWAY_KEY"\nhttp_headers = { x-team = "blue" }\nquery_params = { api-version = "7" }\n`,
      { path: '/v1/responses?api-version=7', headers: { authorization: `Bearer ${KEY}`, 'x-team': 'blue' } },
    ],
    ['the built-in openai', asOpenAi, { path: '/v1/responses', headers: { authorization: `Bearer ${KEY}` } }],
    [
      "codex-action's keyless proxy",
      asProvider('codex-action-responses-proxy'),
      { headers: expect.not.objectContaining({ authorization: expect.anything() }) },
    ],
  ])('a provider with %s gets one request, as Codex made it', async (_, change, sent) => {
    const site = await siteWith(codex, change);
    const report = await site.run(ONE_TASK, { env: { GATEWAY_KEY: KEY, CODEX_API_KEY: KEY } });
    expect([report.status, report.requests]).toMatchObject([0, [sent]]);
    expect(report.requests[0].headers.host).toBe(`127.0.0.1:${site.model.port}`);
    expect(report.output).not.toContain(KEY);
  });

  testWith('openssl')('HTTPS_PROXY carries the request', async () => {
    const site = await siteWith(codex, (config, url) => config.replace(url, 'https://model.localhost/v1'));
    const { box } = site;
    const subject = ['-subj', '/CN=model.localhost', '-addext', 'subjectAltName=DNS:model.localhost'];
    const files = ['-keyout', box.path('key.pem'), '-out', box.path('cert.pem')];
    execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, ...files], {
      stdio: 'ignore',
    });
    const tunnel = (client, port) => client.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(client);
    const tls = { key: read(box.path('key.pem')), cert: read(box.path('cert.pem')) };
    const tlsPort = await listen(
      createTlsServer(tls, (client) =>
        tunnel(
          client.on('error', () => {}),
          site.model.port,
        ),
      ),
    );
    const tunnels = [];
    const proxy = createServer().on('connect', ({ url }, client) => {
      tunnels.push(url);
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      tunnel(client, tlsPort);
    });
    const url = `http://127.0.0.1:${await listen(proxy)}`;
    const env = { HTTPS_PROXY: url, HTTP_PROXY: url, NODE_EXTRA_CA_CERTS: box.path('cert.pem') };
    const report = await site.run(ONE_TASK, { env });
    expect([report.status, tunnels, report.requests.length]).toEqual([0, ['model.localhost:443'], 1]);
  });

  test("a worker has its own model's instructions once, its effort, and only the tools that it uses", async () => {
    const models = { small: 'gpt-5.4-mini', direct: 'gpt-5.5', coder: 'gpt-6.1-sol?effort=high' };
    const team = Object.entries(models).map(([name, model]) => agentBlock(name, model));
    const site = await Dispatching.create(codex, { 'workflow.md': team.join('') + agentBlock('heir') });
    const report = await site.run(
      { require: [...Object.keys(models), 'heir'] },
      { args: ['exec', '-m', 'gpt-5.6-luna'], flags: ['--catalog', 'none'] },
    );
    const sent = Object.fromEntries(report.requests.map((request) => [roleOf(request), request]));
    expect([report.status, sent.coder.effort, sent.heir.model]).toEqual([0, 'high', 'gpt-5.6-luna']);

    const instructionsIn = ({ body }) => body.input.find(({ type }) => type === 'message').content[0].text;
    for (const request of report.requests) {
      const { requests } = await site.rig.run({ async *main() {} }, { args: ['-m', request.model] });
      expect(instructionsIn(request)).toBe(instructionsIn(requests[0]));
      expect(request.text).not.toMatch(
        /<model_switch>|<collaboration_mode>|<skills_instructions>|create_goal|"request_user_input"|spawn_agent"/,
      );
      expect(request.text).toContain('`sandbox_mode` is `read-only`');
    }
    expect(sent.small.body.tools.map(({ name }) => name)).toEqual(['exec_command', 'write_stdin', 'view_image']);
  });

  test('[matrix] what the set-up asks for stays, and a synced role does not take the place of ours', async () => {
    const extra = (project) =>
      `[projects."${project}"]\ntrust_level = "trusted"\n[agents]\nmax_concurrent_threads_per_session = 1\n`;
    const site = await Dispatching.create(codex);
    write(site.box.inHome('config.toml'), `web_search = "live"\n${site.rig.config}${extra(site.box.project)}`);
    expect(await site.box.report(['sync', ...site.box.flags([])])).toMatchObject({ status: 0 });
    const report = await site.run(
      { require: ['heir', 'screener', 'ranker'] },
      {
        args: ['-c', 'model_providers.scripted.http_headers.x-flag="kept"', 'exec'],
        flags: ['--model', 'gpt-5-mini?effort=low'],
      },
    );
    expect([codesOf(report, 'error'), report.workers.length]).toEqual([[], 3]);
    const heir = report.requests.find((request) => roleOf(request) === 'heir');
    expect(heir).toMatchObject({ model: 'gpt-5-mini', effort: 'low', headers: { 'x-flag': 'kept' } });
    expect(heir.body.tools.map(({ type }) => type)).toContain('web_search');
  });

  // OpenAI is asked to compact a thread in another way than other providers are.
  test.each(
    sample([
      ['another provider', asProvider('other')],
      ['OpenAI', asOpenAi],
    ]),
  )("the dispatcher's history is dropped as it grows, under %s, and no task is lost by that", async (_, change) => {
    const items = Array.from({ length: 6 }, (_, index) => String(index).repeat(60_000));
    const site = await siteWith(codex, change, { 'items.json': items });
    const policy = { 'max-parallel': 2, roles: { screener: { 'for-each': 'items.json' } } };
    const report = await site.run(policy, { env: { CODEX_API_KEY: KEY } });
    expect([codesOf(report, 'error'), report.requests.length]).toEqual([[], 6]);
    expect(report.requests.every((request) => items.includes(itemOf(request)))).toBe(true);
    const [{ parent, rollout }] = report.workers;
    const main = fs.readdirSync(dirname(rollout)).find((name) => name.includes(parent));
    expect(read(join(dirname(rollout), main)).includes('"type":"compacted"')).toBe(true);
  });

  test('[matrix] when Codex cannot start, its own words say why', async () => {
    const site = await siteWith(codex, (config) => `${config}env_key = "UNSET_KEY"\n`);
    const report = await site.run(ONE_TASK);
    expect([report.ok, report.requests, report.tasks[0].status]).toEqual([false, [], 'not_run']);
    expect(report.diagnostics[0].message).toContain('UNSET_KEY');
  });
});

test.each([
  [
    'a provider that signs its requests',
    (config) => config.replace('= "scripted"', '= "amazon-bedrock"'),
    'unsupported_provider',
    'Use stage',
  ],
  [
    'a role with no model anywhere',
    (config) => config.replace(/^model = .*\n/, ''),
    'model_unavailable',
    'model input',
  ],
])('%s is refused before Codex starts', async (_, change, code, fix) => {
  const site = await siteWith({ ...CODEXES[0], binary: '/nowhere/codex' }, change);
  const report = await site.run({ require: ['heir'] });
  expect(report.diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
    { code, fix: expect.stringContaining(fix) },
  ]);
});
