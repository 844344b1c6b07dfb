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

const spawn = (task_name, agent_type) =>
  call('spawn_agent', { task_name, agent_type, message: 'Look at src/cart.js.', fork_turns: 'none' });

/** Yields each item of the main agent, and is resumed with the input of its next request. */
function* mainAgent() {
  // The hook denies this one, since it names no role.
  yield spawn('careless');
  for (const role of ['triager', 'reviewer', 'writer']) {
    const hasAnswered = (item) => item.author === `/root/${role}` && JSON.stringify(item).includes('FINAL_ANSWER');
    let input = yield spawn(role, role);
    if (!input.findLast((item) => item.output)?.output.startsWith('{"task_name"')) continue;
    while (!input.some(hasAnswered)) input = yield call('wait_agent', {});
  }
}

/** Gives the server, listening on a free port of 127.0.0.1. */
export async function startModel() {
  const script = mainAgent();
  let responses = 0;
  const server = createServer(async (request, response) => {
    const { input } = await json(request);
    const item = request.headers['x-openai-subagent']
      ? say('I found nothing wrong.')
      : (script.next(input).value ?? say('The three agents found nothing wrong.'));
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
