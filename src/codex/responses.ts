// The part of the Responses protocol that it takes to play a model for Codex.
import type { IncomingHttpHeaders } from 'node:http';
import { asList, asMapping, asText, type Mapping, parseJson } from '../values.ts';

export interface ModelRequest {
  thread: string | undefined;
  isWorker: boolean;
  model: string;
  effort: string | null;
  body: Mapping;
}

export const modelRequest = (headers: IncomingHttpHeaders, body: Mapping): ModelRequest => ({
  thread: asText(headers['thread-id']),
  isWorker: headers['x-openai-subagent'] === 'collab_spawn',
  model: asText(body.model) ?? '',
  effort: asText(asMapping(body.reasoning).effort) ?? null,
  body,
});

export const inputOf = ({ body }: ModelRequest): Mapping[] => asList(body.input).map(asMapping);

let calls = 0;
const callId = () => `call_${++calls}`;

export const call = (name: string, args: Mapping, namespace?: string): Mapping => ({
  type: 'function_call',
  call_id: callId(),
  namespace,
  name,
  arguments: JSON.stringify(args),
});

export const runCode = (input: string): Mapping => ({
  type: 'custom_tool_call',
  call_id: callId(),
  name: 'exec',
  input,
});

export const searchTools = (query: string): Mapping => ({
  type: 'tool_search_call',
  call_id: callId(),
  execution: 'client',
  arguments: { query },
});

export const say = (text: string): Mapping => ({
  type: 'message',
  role: 'assistant',
  content: [{ type: 'output_text', text }],
});

/** The text that Codex handed back for a tool call. */
export function outputOf(request: ModelRequest, item: Mapping): string | undefined {
  const output = inputOf(request).find((entry) => entry.call_id === item.call_id && 'output' in entry)?.output;
  return Array.isArray(output) ? output.map((part) => asMapping(part).text).join('\n') : (output as string | undefined);
}

/** A whole response, as the body of a `text/event-stream`. Codex needs no other events. */
export const eventStream = (items: Mapping[], response: { id: string; usage?: Mapping }): string =>
  [...items.map((item) => ({ type: 'response.output_item.done', item })), { type: 'response.completed', response }]
    .map((event) => `data: ${JSON.stringify(event)}\n\n`)
    .join('');

/** The item that answers a request to compact the thread, with nothing kept. Undefined for any other request. */
export function compactionAsked(headers: IncomingHttpHeaders): Mapping | undefined {
  const { request_kind: kind, compaction } = asMapping(parseJson(String(headers['x-codex-turn-metadata'])));
  if (kind !== 'compaction') return undefined;
  // OpenAI and Azure compact a thread themselves. Any other model is asked for a summary.
  const isSummary = asMapping(compaction).implementation === 'responses';
  return isSummary ? say('Go on.') : { type: 'compaction', encrypted_content: 'none' };
}
