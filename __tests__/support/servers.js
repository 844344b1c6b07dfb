import { createServer } from 'node:http';
import { defer } from './cleanup.js';

export async function listen(server, host = '127.0.0.1') {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await new Promise((resolve) => server.listen(0, host, resolve));
  defer(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return server.address().port;
}

/** Answers the nth request with the nth reply, and later ones with the last. A reply is a document, or a handler. */
export async function catalogServer(...replies) {
  const requests = [];
  const server = createServer((request, response) => {
    const reply = replies[Math.min(requests.length, replies.length - 1)];
    requests.push({ url: request.url, headers: request.headers, at: Date.now() });
    if (typeof reply === 'function') reply(response, request);
    else response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
  });
  const port = await listen(server);
  return { port, url: `http://127.0.0.1:${port}/v1/models`, requests };
}

export const status = (code, headers, body) => (response) => response.writeHead(code, headers).end(body);

export const openAiList = (...ids) => ({
  object: 'list',
  data: ids.map((id) => (typeof id === 'string' ? { id } : id)),
});

/** Azure's /models, whose rows are base models. */
export const azureList = (...ids) =>
  openAiList(...ids.map((id) => ({ id, lifecycle_status: 'generally-available', capabilities: { inference: true } })));
