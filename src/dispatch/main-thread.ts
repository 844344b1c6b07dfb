// Serves the main thread's requests with what a dispatcher yields, and keeps that thread's history short.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { compactionAsked, eventStream, type ModelRequest, modelRequest, say } from '../codex/responses.ts';
import { asMapping, type Mapping } from '../values.ts';

type MainThreadSteps = AsyncGenerator<Mapping[], void, ModelRequest>;

/** Each request repeats the whole history. Once that has grown by this much, Codex is made to drop it. */
const MOST_GROWTH_BYTES = 100_000;
/** Codex compacts a thread whose last response reports more tokens than its model can hold. */
const PAST_ANY_CONTEXT = { input_tokens: 0, output_tokens: 0, total_tokens: 1_000_000_000 };
/** Codex gives up on a stream that is silent, as ours is during a pause. */
const KEEP_ALIVE_MS = 250;

export class MainThread {
  /** The request for a compaction is the last that has the outputs of the calls before it. */
  private beforeCompaction?: ModelRequest;
  private responses = 0;
  /** The size of the first request since the last compaction. */
  private leastBytes?: number;

  constructor(private readonly steps: MainThreadSteps) {}

  async answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = modelRequest(incoming.headers, asMapping(await json(incoming)));
    const id = `response_${++this.responses}`;
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const summary = compactionAsked(incoming.headers);
    if (summary) {
      this.beforeCompaction ??= request;
      this.leastBytes = undefined;
      return void response.end(eventStream([summary], { id }));
    }

    const withOutputs = this.beforeCompaction ?? request;
    this.beforeCompaction = undefined;
    const keepAlive = setInterval(() => response.write('data: {"type":"keepalive"}\n\n'), KEEP_ALIVE_MS);
    const { value: calls } = await this.steps.next(withOutputs).finally(() => clearInterval(keepAlive));
    const bytes = Number(incoming.headers['content-length']);
    this.leastBytes ??= bytes;
    const isLong = calls && bytes > this.leastBytes + MOST_GROWTH_BYTES;
    response.end(eventStream(calls ?? [say('No task is left.')], { id, usage: isLong ? PAST_ANY_CONTEXT : undefined }));
  }
}
