// Plays the model for the sample. It stands alone, because a bare checkout cannot run src/.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const say = (text) => ({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] });

let calls = 0;
const call = (name, args) => ({
  type: 'function_call',
  call_id: `call_${++calls}`,
  namespace: 'collaboration',
  name,
  arguments: JSON.stringify(args),
});

const spawn = (task_name, agent_type, message = 'Look at the change.') =>
  call('spawn_agent', { task_name, agent_type, message, fork_turns: 'none' });

function* delegate(task, role, message) {
  const hasAnswered = (item) => item.author === `/root/${task}` && JSON.stringify(item).includes('FINAL_ANSWER');
  let input = yield spawn(task, role, message);
  if (!input.findLast((item) => item.output)?.output.startsWith('{"task_name"')) return;
  while (!input.some(hasAnswered)) input = yield call('wait_agent', {});
}

/** Yields each item of the main agent, and is resumed with the input of its next request. */
function* mainAgent() {
  // The hook denies this one, since it names no role.
  yield spawn('careless');
  yield* delegate('triage', 'triager');
  yield* delegate('cart', 'reviewer', 'Review src/cart.js.');
  // The hook sends it back, since it forgot a file.
  yield say('All is fine.');
  yield* delegate('tax', 'reviewer', 'Review src/tax.js.');
  yield* delegate('summary', 'writer');
}

const review = (file, ...findings) => JSON.stringify({ status: 'done', summary: 'Read.', files: [file], findings });

/** What the workers say, in turn. */
const ANSWERS = [
  'Both files are risky.',
  // The hook sends this back too, since it is prose.
  'The total looks a little off to me.',
  review('src/cart.js', {
    severity: 'warning',
    file: 'src/cart.js',
    line: 2,
    message: 'The total ignores quantities.',
  }),
  review('src/tax.js', { severity: 'note', file: 'src/tax.js', line: 1, message: 'The rate of 1.2 deserves a name.' }),
  'One warning and one note.',
];

/** Gives the server, listening on a free port of 127.0.0.1. */
export async function startModel() {
  const script = mainAgent();
  const answers = [...ANSWERS];
  let responses = 0;
  const server = createServer(async (request, response) => {
    const { input } = await json(request);
    const item = request.headers['x-openai-subagent']
      ? say(answers.shift() ?? '')
      : (script.next(input).value ?? say('The reviewers found one warning and one note.'));
    const usage = { input_tokens: 1200, output_tokens: 40, total_tokens: 1240 };
    const events = [
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: `response_${++responses}`, usage } },
    ];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}
