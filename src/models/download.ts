// Loaded only for a catalog URL. No message here quotes a response: a provider's error can echo the key.
import http, { type ClientRequest, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { HttpClient } from '@actions/http-client';
import { enforce, LIMITS } from '../input-limits.ts';
import { NoCatalog } from './catalog.ts';
import type { CatalogRequest } from './catalog-request.ts';

const MAX_RETRIES = 3;
const MAX_REDIRECTS = 5;
const FIRST_BACKOFF_MS = 250;

/** One deadline covers the whole download, with its retries and redirects. */
export async function download(request: CatalogRequest, timeoutSeconds: number): Promise<Buffer> {
  const timeoutMs = Math.ceil(timeoutSeconds * 1000);
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    return await follow(request, signal, Date.now() + timeoutMs);
  } catch (thrown) {
    throw signal.aborted ? new NoCatalog('outage', `it timed out, with no answer within ${timeoutSeconds} s`) : thrown;
  }
}

async function follow(
  { url: start, headers, hasKey }: CatalogRequest,
  signal: AbortSignal,
  deadline: number,
): Promise<Buffer> {
  let url = start;
  let retries = 0;
  let redirects = 0;
  for (;;) {
    const response = await send(url, url.origin === start.origin ? headers : {}, signal);
    const status = response.statusCode ?? 0;
    if (status >= 200 && status < 300) return readBody(response);
    response.destroy();

    const { location } = response.headers;
    if (status >= 300 && status < 400 && location) {
      const next = new URL(location, url);
      if (++redirects > MAX_REDIRECTS)
        throw new NoCatalog('wrong-place', `it redirected more than ${MAX_REDIRECTS} times`);
      if (next.protocol !== 'https:' && next.protocol !== url.protocol)
        throw new NoCatalog('wrong-place', 'it redirected away from https');
      url = next;
      continue;
    }
    const wait = retryAfter(response) ?? FIRST_BACKOFF_MS * 2 ** retries;
    const mayRetry = (status === 429 || status >= 500) && retries++ < MAX_RETRIES && Date.now() + wait < deadline;
    if (!mayRetry) throw refusal(status, url.origin === start.origin, hasKey);
    await sleep(wait, undefined, { signal });
  }
}

function refusal(status: number, isOwnOrigin: boolean, hasKey: boolean): NoCatalog {
  const answer = `it answered HTTP ${status}`;
  if (status === 408 || status === 429 || status >= 500) return new NoCatalog('outage', answer);
  if (status !== 401 && status !== 403) return new NoCatalog('wrong-place', answer);
  if (!isOwnOrigin) return new NoCatalog('wrong-place', `${answer} from another origin, which gets no key`);
  return hasKey
    ? new NoCatalog('key-refused', `${answer}, so the key is wrong or not allowed to list models`)
    : new NoCatalog('no-key', `${answer}, so the key is missing`);
}

/** In milliseconds. */
export function retryAfter({ headers }: IncomingMessage): number | undefined {
  const value = headers['retry-after'] ?? '';
  const wait = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** A GET, or with a `body` a POST. */
export function send(
  url: URL,
  headers: Record<string, string>,
  signal: AbortSignal,
  body?: string,
): Promise<IncomingMessage> {
  const all = { accept: 'application/json', 'user-agent': `codex-roles/${PRODUCT_VERSION}`, ...headers };
  const method = body === undefined ? 'GET' : 'POST';
  return new Promise((resolve, reject) => {
    openRequest(url, method, all, signal).on('response', resolve).on('error', reject).end(body);
  });
}

/** A request that goes through the proxy which the environment names. The caller writes its body. */
export function openRequest(
  url: URL,
  method: string | undefined,
  headers: OutgoingHttpHeaders,
  signal: AbortSignal,
): ClientRequest {
  // The client's agent knows the runner's proxy settings. Its requests cannot be aborted, so Node's are used.
  const agent: http.Agent & { proxyOptions?: { signal?: AbortSignal } } = new HttpClient().getAgent(url.href);
  if (agent.proxyOptions) agent.proxyOptions.signal = signal;
  const isHttps = url.protocol === 'https:';
  return (isHttps ? https : http).request(url, { method, headers, agent, signal, defaultPort: isHttps ? 443 : 80 });
}

export async function readBody(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    enforce(LIMITS.catalog, size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
