import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { describe, expect, test } from '@jest/globals';
import { onEach, Rig } from '../../support/rig.js';
import { agentFile, codesOf, read, Sandbox } from '../../support/sandbox.js';
import { catalogServer, listen, openAiList, status } from '../../support/servers.js';
import { v1 } from '../../support/surfaces.js';
import { testWith } from '../../support/tools.js';

const KEY = 'sk-test-0123456789';
const LIST = openAiList('gpt-5.4-mini');

async function stageFrom(catalog, { env, flags = [], models = ['gpt-5.4-mini'], box = new Sandbox() } = {}) {
  box.write(Object.fromEntries(models.map((model, index) => [`agents/${index}.md`, agentFile(`a${index}`, model)])));
  const args = ['stage', '--agents', 'agents', ...(catalog ? ['--catalog', catalog] : []), ...flags];
  const report = await box.report(args, { env: { CODEX_ROLES_API_KEY: KEY, ...env } });
  expect(report.output).not.toContain(KEY);
  return report;
}

const unavailable = (text) => ({
  status: 1,
  resolutions: [{ status: 'failed', cause: 'catalog_unavailable' }],
  diagnostics: [{ code: 'catalog_unavailable', message: expect.stringContaining(text) }],
});

test.each(onEach([v1]))('the real output of debug models is a catalog: $title', async (where) => {
  const { box } = await Rig.create(where);
  box.write({ 'models.json': (await box.start(where.codex.binary, ['debug', 'models', '--bundled'])).stdout });
  const report = await stageFrom('models.json', { box, models: ['gpt-6-sol?effort=ultra', 'gpt-5.5?effort=max'] });
  expect(report.diagnostics).toMatchObject([{ code: 'unsupported_effort', file: 'agents/1.md' }]);
});

test('a batch costs one request, and one more when a model is missing', async () => {
  const server = await catalogServer(LIST, openAiList('gpt-5.4-mini', 'late'));
  const report = await stageFrom(server.url, { models: ['small', 'late', 'gone', 'lost'] });
  expect([codesOf(report), server.requests.length]).toEqual([['model_unavailable', 'model_unavailable'], 2]);
});

test('429 and 5xx are retried, and Retry-After is waited for', async () => {
  const server = await catalogServer(
    status(429, { 'retry-after': '1' }),
    status(503),
    status(500, { 'retry-after': '0' }),
    LIST,
  );
  expect(await stageFrom(server.url)).toMatchObject({ status: 0 });
  expect(server.requests).toHaveLength(4);
  expect(server.requests[1].at - server.requests[0].at).toBeGreaterThan(950);
});

test.each([
  ['a lasting 503', status(503, { 'retry-after': '0' }), 'HTTP 503. Try again', 8],
  ['a Retry-After past the deadline', status(429, { 'retry-after': '3600' }), 'HTTP 429. Try again', 2],
  ['a reset', (response) => response.destroy(), 'the request failed (socket hang up). Try again', 2],
  ['a 401 that echoes the key', status(401, {}, `Incorrect key ${KEY}`), 'HTTP 401, so the key is wrong', 2],
  ['more than 16 MiB', status(200, {}, ' '.repeat(17 * 2 ** 20)), '16 MiB', 2],
  ['endless redirects', status(302, { location: '/again' }), 'redirected more than 5', 12],
])('%s leaves no catalog, and no key is asked for', async (_, reply, text, requests) => {
  const server = await catalogServer(reply);
  const report = await stageFrom(`${server.url}?key=${KEY}`);
  expect(report).toMatchObject(unavailable(text));
  expect(report.output).not.toContain('Give a key');
  expect(server.requests).toHaveLength(requests);
});

test.each([
  ['never answers', () => {}],
  ['never ends its answer', (response) => response.write('{"data":')],
])('the deadline ends a request to a server that %s', async (_, reply) => {
  const server = await catalogServer(reply);
  expect(await stageFrom(server.url, { env: { CODEX_ROLES_CATALOG_TIMEOUT: '0.3' } })).toMatchObject(
    unavailable('0.3 s. Try again'),
  );
});

test('the key and the headers follow a redirect within the origin, and stay behind at its edge', async () => {
  const other = await catalogServer(LIST);
  const server = await catalogServer(status(307, { location: '/moved' }), status(302, { location: other.url }));
  expect(
    await stageFrom(server.url, { flags: ['--catalog-headers', 'X-Team: blue\r\n\r\nApi-Key: second'] }),
  ).toMatchObject({ status: 0 });
  const sent = { authorization: `Bearer ${KEY}`, 'x-team': 'blue', 'api-key': 'second' };
  expect(server.requests).toMatchObject([{ headers: sent }, { url: '/moved', headers: sent }]);
  expect(Object.keys(other.requests[0].headers).sort()).toEqual(['accept', 'connection', 'host', 'user-agent']);
});

describe('a proxy', () => {
  // The HTTP client never proxies 127.0.0.1, but it does this other spelling of the same loopback address.
  const HOST = '[::ffff:7f00:1]';

  async function proxyTo(port) {
    const tunnels = [];
    const proxy = createServer().on('connect', (request, client) => {
      tunnels.push(request.url);
      if (!port) return;
      const upstream = connect(port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
      client.pipe(upstream.on('error', () => {})).pipe(client);
    });
    return { tunnels, url: `http://127.0.0.1:${await listen(proxy)}` };
  }

  testWith('openssl')('of HTTPS_PROXY carries the request', async () => {
    const box = new Sandbox();
    const subject = ['-subj', '/CN=catalog.localhost', '-addext', 'subjectAltName=DNS:catalog.localhost'];
    const files = ['-keyout', box.path('key.pem'), '-out', box.path('cert.pem')];
    execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, ...files], {
      stdio: 'ignore',
    });
    const tls = { key: read(box.path('key.pem')), cert: read(box.path('cert.pem')) };
    const hosts = [];
    const server = createTlsServer(tls, (request, response) => {
      hosts.push(request.headers.host);
      response.end(JSON.stringify(LIST));
    });
    const proxy = await proxyTo(await listen(server));
    const env = { HTTPS_PROXY: proxy.url, NODE_EXTRA_CA_CERTS: box.path('cert.pem') };
    expect(await stageFrom('https://catalog.localhost/models', { box, env })).toMatchObject({ status: 0 });
    expect([proxy.tunnels, hosts]).toEqual([['catalog.localhost:443'], ['catalog.localhost']]);
  });

  test('is left out for a host in NO_PROXY', async () => {
    const server = await catalogServer(LIST);
    const proxy = await proxyTo(server.port);
    const url = `http://${HOST}:${server.port}/models`;
    await stageFrom(url, { env: { HTTP_PROXY: proxy.url, NO_PROXY: `other.test,${HOST}` } });
    expect(proxy.tunnels).toHaveLength(0);
    expect(await stageFrom(url, { env: { HTTP_PROXY: proxy.url } })).toMatchObject({ status: 0 });
    expect(proxy.tunnels).toHaveLength(1);
  });

  test('that hangs does not outlast the deadline', async () => {
    const env = { HTTP_PROXY: (await proxyTo()).url, CODEX_ROLES_CATALOG_TIMEOUT: '0.3' };
    expect(await stageFrom('http://catalog.localhost/models', { env })).toMatchObject(unavailable('0.3 s'));
  });
});

describe("a provider's own variable", () => {
  test('is not sent to another host', async () => {
    const server = await catalogServer(LIST);
    await stageFrom(server.url, { env: { CODEX_ROLES_API_KEY: '', OPENAI_API_KEY: KEY, CODEX_API_KEY: KEY } });
    expect(server.requests[0].headers).not.toHaveProperty('authorization');
  });

  test('is needed for the default catalog, and the message names the other ways', async () => {
    const proxy = await catalogServer(status(502));
    const env = { CODEX_ROLES_API_KEY: '', HTTPS_PROXY: `http://127.0.0.1:${proxy.port}` };
    const report = await stageFrom(undefined, { env });
    expect(report).toMatchObject(unavailable('it needs a key, and none was given'));
    expect(report.diagnostics[0].message).toMatch(/api-key.*codex debug models.*none/);
  });
});
