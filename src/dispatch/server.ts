// The one address that Codex talks to in a `run`. The main thread ends here, and all others go on to the provider.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { asText } from '../values.ts';
import { answerWithError, NOT_TRIED_AGAIN } from './relay.ts';

export interface Routes {
  toMainThread(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** `path` is the part after the base URL. */
  toProvider(path: string, request: IncomingMessage, response: ServerResponse): void | Promise<void>;
  onFailure(thrown: unknown): void;
}

export interface Server {
  /** On loopback, with a path that only this run knows. */
  baseUrl: string;
  close(): void;
}

export async function serve({ toMainThread, toProvider, onFailure }: Routes): Promise<Server> {
  const secret = `/${randomUUID()}`;
  let main: string | undefined;

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '', headers } = request;
    if (!url.startsWith(`${secret}/`)) return answerWithError(response, 404, 'there is nothing here');
    // At this status Codex gives up WebSockets, and sends the same over HTTP.
    if (headers.upgrade) return answerWithError(response, 426, 'only HTTP is relayed');
    // No other thread exists before the main thread has had its first answer.
    const thread = asText(headers['thread-id']);
    main ??= thread;
    if (thread !== undefined && thread === main) await toMainThread(request, response);
    else await toProvider(url.slice(secret.length), request, response);
  }

  const server = createServer({ requestTimeout: 0, keepAliveTimeout: 0 }, (request, response) =>
    route(request, response).catch((thrown) => {
      onFailure(thrown);
      answerWithError(response, NOT_TRIED_AGAIN, 'the dispatcher has stopped');
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}${secret}`,
    close: () => server.close().closeAllConnections(),
  };
}
