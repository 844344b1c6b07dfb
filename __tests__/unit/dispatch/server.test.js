import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { refuseChatGptLogin } from '../../../src/dispatch/provider.ts';
import { Relay } from '../../../src/dispatch/relay.ts';
import { serve } from '../../../src/dispatch/server.ts';
import { defer } from '../../support/cleanup.js';
import { listen } from '../../support/servers.js';

async function relayTo(provider) {
  const upstream = createServer(provider);
  const relay = new Relay(`http://127.0.0.1:${await listen(upstream)}/v1/`, 60_000);
  const server = await serve({ toProvider: (...terms) => relay.pass(...terms) });
  defer(server.close);
  const post = async (url = `${server.baseUrl}/responses?a=b`) => {
    const [response] = await once(request(url, { method: 'POST' }).end('BODY'), 'response');
    return response;
  };
  return { post, relay, server, upstream };
}

test('a stream is passed on as it comes, and ends at the provider when Codex drops it', async () => {
  let closed;
  const { post } = await relayTo((_, response) => {
    closed = once(response, 'close');
    response.write('FIRST');
  });
  const response = await post();
  expect(String(await once(response, 'data'))).toBe('FIRST');
  response.destroy();
  await closed;
});

test("a provider's error is passed on as it is, and its pause is noted", async () => {
  const { post, relay } = await relayTo(async (incoming, response) =>
    response
      .writeHead(429, { 'retry-after': '60', 'x-request-id': 'r1' })
      .end(`${incoming.url} ${await text(incoming)}`),
  );
  const response = await post();
  expect([response.statusCode, response.headers['x-request-id'], await text(response)]).toEqual([
    429,
    'r1',
    '/v1/responses?a=b BODY',
  ]);
  expect(relay.pausedUntil - Date.now()).toBeGreaterThan(50_000);
});

test('nothing is passed on without the secret path', async () => {
  const seen = [];
  const { post, server } = await relayTo(({ url }, response) => response.end(String(seen.push(url))));
  const response = await post(new URL('/v1/responses', server.baseUrl));
  expect([response.statusCode, seen]).toEqual([404, []]);
});

test('a provider that is down is named', async () => {
  const { post, upstream } = await relayTo();
  upstream.close();
  const response = await post();
  expect([response.statusCode, await text(response)]).toEqual([
    502,
    expect.stringMatching(/127\.0\.0\.1:\d+ could not be reached \(ECONNREFUSED/),
  ]);
});

test("a ChatGPT login is not sent to OpenAI's API", () => {
  const headers = { 'chatgpt-account-id': 'a' };
  expect(() => refuseChatGptLogin({ address: 'https://api.openai.com/v1' }, headers)).toThrow(/ChatGPT.*Use stage/);
  expect(() => refuseChatGptLogin({ address: 'http://127.0.0.1:1/v1' }, headers)).not.toThrow();
});
