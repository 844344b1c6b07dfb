// A Responses server on loopback that plays the model. It is the only scripted part of a test.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { call, eventStream, modelRequest, outputOf, runCode, say } from '../../src/codex/responses.ts';
import { defer } from './cleanup.js';
import { listen } from './servers.js';

export const MARKER = 'WORKER_MARKER';

export { call, outputOf, runCode, say };

let responses = 0;

export const httpError = (status, message, headers) => ({ status, message, headers });
/** Leaves the request open, as a model that is still thinking does. */
export const NEVER = Symbol('never answers');

/** A response whose stream ends after these items, before its usage. */
export const brokenOff = (...items) => ({ brokenOff: items });

/** The script of a thread whose model is dead. */
export async function* dead() {
  yield httpError(404, 'The model does not exist');
}

async function* answerWithMarker() {
  return MARKER;
}

/** Codex's automatic review of an approval. */
async function* approve() {
  return '{"outcome":"allow"}';
}

const USUAL_TOKENS = { input: 1200, cached: 0, output: 34 };

/** What the responses to these requests reported, added up. */
export function tokensSent(requests) {
  const total = (kind) => requests.reduce((sum, { sent }) => sum + (sent?.[kind] ?? 0), 0);
  return { input: total('input'), cached: total('cached'), output: total('output') };
}

const usageOnWire = ({ input, cached, output }) => ({
  input_tokens: input,
  input_tokens_details: { cached_tokens: cached },
  output_tokens: output,
  total_tokens: input + output,
});

/**
 * `main` and `worker` are generators, started once per thread with its first request. Each yields an item
 * and receives the thread's next request; its return value answers every later request.
 * `usage(request)` gives the `{ input, cached, output }` of that request's response: null to report none, undefined
 * for the usual. The request keeps it as `sent`.
 */
export async function startModel({ main, worker, usage }) {
  const requests = [];
  const threads = new Map();
  const errors = [];

  async function nextItem(request) {
    if (!threads.has(request.thread)) {
      const own = () => (request.isWorker ? (worker?.(request) ?? answerWithMarker()) : main(request));
      const script = request.isReview ? approve() : own();
      threads.set(request.thread, { script });
    }
    const thread = threads.get(request.thread);
    const step = await thread.script.next(request);
    if (!step.done) return step.value;
    thread.answer ??= step.value ?? 'DONE';
    return say(thread.answer);
  }

  async function respond(incoming, response) {
    const body = await json(incoming);
    const request = { ...modelRequest(incoming.headers, body), path: incoming.url, text: JSON.stringify(body) };
    request.isReview = incoming.headers['x-openai-subagent'] === 'guardian';
    requests.push(Object.assign(request, { headers: incoming.headers, at: Date.now() }));
    const item = await nextItem(request);
    if (item === NEVER) return;
    if (item.status) {
      response.writeHead(item.status, { 'content-type': 'application/json', ...item.headers });
      response.end(JSON.stringify({ error: { message: item.message } }));
      return;
    }
    if (item.brokenOff) {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.end(eventStream(item.brokenOff, {}).replace(/data: .*\n\n$/, ''));
      return;
    }
    const tokens = usage?.(request);
    if (tokens !== null) request.sent = { cached: 0, ...(tokens ?? USUAL_TOKENS) };
    const completed = { id: `response_${++responses}`, usage: request.sent && usageOnWire(request.sent) };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(eventStream([item].flat(), completed));
  }

  const server = createServer((incoming, response) =>
    respond(incoming, response).catch((error) => {
      errors.push(error);
      response.writeHead(500).end();
    }),
  );
  // Throws what a script threw, so that an assertion inside one fails its test.
  defer(() => {
    if (errors.length > 0) throw errors[0];
  });
  return {
    port: await listen(server),
    requests,
    workerRequests: () => requests.filter((request) => request.isWorker),
    reset() {
      threads.clear();
      requests.length = 0;
    },
  };
}
