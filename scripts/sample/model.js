// Plays the model for the sample. It stands alone, because a bare checkout cannot run src/.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const say = (words) => ({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text: words }] });

let responses = 0;

/** A whole response with these items, as the body of a `text/event-stream`. */
export function completed(...items) {
  const usage = { input_tokens: 1200, output_tokens: 40, total_tokens: 1240 };
  const events = [
    ...items.map((item) => ({ type: 'response.output_item.done', item })),
    { type: 'response.completed', response: { id: `response_${++responses}`, usage } },
  ];
  return events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
}

const REVIEW = JSON.stringify({
  status: 'done',
  summary: 'Read.',
  findings: [
    { severity: 'warning', file: 'src/cart.js', line: 2, message: 'The total ignores quantities.' },
    { severity: 'note', file: 'src/tax.js', line: 1, message: 'The rate of 1.2 deserves a name.' },
  ],
});

/** What the workers say, in turn: the triager, the reviewer twice, and the writer. */
const ANSWERS = [
  'Both files are risky.',
  // The hook sends this back, since it is prose.
  'I have read both files.',
  REVIEW,
  'One warning and one note.',
];

/** Gives the server, listening on a free port of 127.0.0.1. */
export async function startModel() {
  const answers = [...ANSWERS];
  const server = createServer(async (request, response) => {
    await text(request);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(completed(say(answers.shift() ?? '')));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}
