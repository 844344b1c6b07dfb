// Octokit, set up for a job. The bundle keeps this in a file of its own, which is loaded only to talk to GitHub.
// So it imports nothing of ours: that file would get a second copy.
import { buffer } from 'node:stream/consumers';
import { HttpClient } from '@actions/http-client';
import { Octokit } from '@octokit/core';
import { paginateRest } from '@octokit/plugin-paginate-rest';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';

const SILENCE_MS = 30_000;
const MOST_WAITS = 4;
/** An hourly limit that is used up is not worth a runner's time. */
const LONGEST_WAIT_SECONDS = 120;

/** Node's own fetch ignores the job's proxy. */
async function fetchByJobProxy(url: string, { method = 'GET', headers, body }: RequestInit): Promise<Response> {
  const client = new HttpClient(undefined, [], { socketTimeout: SILENCE_MS });
  const { message } = await client.request(method, url, body as string, headers as Record<string, string>);
  const bytes = await buffer(message);
  const init = { status: message.statusCode, headers: message.headers as Record<string, string> };
  return new Response(bytes.length > 0 ? bytes : null, init);
}

export function octokitFor(baseUrl: string, token: string) {
  let waits = 0;
  const mayWait = (seconds: number) => seconds <= LONGEST_WAIT_SECONDS && waits++ < MOST_WAITS;

  // The throttling plugin recognises a limit only by its message, but GitHub says to obey the header.
  const obeyRetryAfter = (octokit: Octokit): void =>
    octokit.hook.error('request', (error) => {
      if (!('status' in error) || ![403, 429].includes(error.status)) throw error;
      const seconds = Number(error.response?.headers['retry-after']);
      throw mayWait(seconds) ? client.retry.retryRequest(error, MOST_WAITS, seconds) : error;
    });

  const client = new (Octokit.plugin(obeyRetryAfter, retry, throttling, paginateRest))({
    baseUrl,
    auth: token,
    userAgent: `codex-roles/${PRODUCT_VERSION}`,
    request: { fetch: fetchByJobProxy },
    retry: { retries: 2, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait },
  });
  return client;
}
