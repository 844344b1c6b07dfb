import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { eventStream, type ModelRequest, modelRequest } from '../codex/responses.ts';
import { messageOf } from '../diagnostics.ts';
import { asMapping, type Mapping } from '../values.ts';

/** Serves a model on 127.0.0.1 for as long as the work lasts. */
export async function withLoopbackModel<T>(
  answer: (request: ModelRequest) => Mapping,
  work: (origin: string) => Promise<T>,
): Promise<T> {
  let responses = 0;
  const server = createServer(async (request, response) => {
    try {
      if (!request.url?.endsWith('/responses')) throw new Error(`the loopback model does not serve ${request.url}`);
      const item = answer(modelRequest(request.headers, asMapping(await json(request))));
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.end(eventStream([item], { id: `response_${++responses}` }));
    } catch (thrown) {
      response.writeHead(400).end(messageOf(thrown));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close().closeAllConnections();
  }
}
