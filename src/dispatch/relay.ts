// Passes a worker's request on to the provider, and the response back, both as they are and as they come.
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream';
import { openRequest, retryAfter } from '../models/download.ts';

/** Headers that belong to one connection, and not to the message. */
const CONNECTION_HEADERS = ['host', 'connection', 'keep-alive', 'proxy-connection', 'transfer-encoding', 'upgrade'];

const passedOn = (headers: IncomingHttpHeaders) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !CONNECTION_HEADERS.includes(name)));

/** The pause after a 429 that names no time. */
const USUAL_PAUSE_MS = 2000;
/** A provider that asks for more is out of quota, and waiting would only hold the job. */
const LONGEST_PAUSE_MS = 300_000;

/** Codex repeats a request up to thirty times at other statuses, and at this one ends the worker. */
export const NOT_TRIED_AGAIN = 400;

/** In the form of a provider's error, which Codex shows as the reason. */
export function answerWithError(response: ServerResponse, status: number, message: string): void {
  if (response.headersSent) return void response.destroy();
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ error: { message: `codex-roles: ${message}` } }));
}

export class Relay {
  /** The provider has asked for no new work before this time. */
  pausedUntil = 0;

  constructor(
    private readonly baseUrl: string,
    /** How long the provider may be silent. */
    private readonly idleMs: number,
  ) {}

  /** `path` is the part after Codex's base URL, with the query. */
  pass(path: string, request: IncomingMessage, response: ServerResponse): void {
    const url = new URL(this.baseUrl.replace(/\/+$/, '') + path);
    const abandoned = new AbortController();
    const onward = openRequest(url, request.method, passedOn(request.headers), abandoned.signal);
    // Codex times a stream that has begun, but would wait for ever for one that never does.
    const idleTimer = setTimeout(() => {
      answerWithError(response, NOT_TRIED_AGAIN, `the provider sent nothing for ${this.idleMs / 1000} s`);
    }, this.idleMs);
    response.on('close', () => {
      clearTimeout(idleTimer);
      abandoned.abort();
    });
    onward.on('error', ({ code = 'no connection' }: NodeJS.ErrnoException) => {
      if (!response.writableEnded) answerWithError(response, 502, `${url.host} could not be reached (${code})`);
    });
    onward.on('response', (answer) => {
      clearTimeout(idleTimer);
      this.notePause(answer);
      response.writeHead(answer.statusCode ?? 502, passedOn(answer.headers)).flushHeaders();
      // A stream that breaks off must break off for Codex too, which pipeline does.
      pipeline(answer, response, () => {});
    });
    request.pipe(onward);
  }

  private notePause(answer: IncomingMessage): void {
    const { statusCode = 0 } = answer;
    if (statusCode !== 429 && statusCode < 500) return;
    const asked = retryAfter(answer) ?? (statusCode === 429 ? USUAL_PAUSE_MS : 0);
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + Math.min(asked, LONGEST_PAUSE_MS));
  }
}
