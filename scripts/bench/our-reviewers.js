// `run` and `stage` as reviewers for replay.js, on the real Codex. The scripted model finds nothing.
import fs from 'node:fs';
import { join } from 'node:path';
import { completed, say } from '../sample/model.js';
import { quietConfig } from '../sample/quiet-config.js';
import { CATALOG, CLI, writeFiles } from './contenders.js';
import { jsonOf, textOf } from './reviewing.js';
import { LEFT_OUT } from './series.js';

const EVERY_FILE = ['**', ...LEFT_OUT.map((glob) => `!${glob}`)];

const TEMPLATE = fs.readFileSync('templates/review/reviewer.md', 'utf8');
const reviewerOn = (model) => TEMPLATE.replace(/^model: .*/m, `model: ${model}`);

const nothingFound = (more) => say(JSON.stringify({ status: 'done', summary: 'Read.', findings: [], ...more }));
const stream = (...items) => ['text/event-stream', completed(...items)];
const shownIn = (body) => [...textOf(body).matchAll(/^=== (".*") \(/gm)].map(([, name]) => JSON.parse(name));

/** Writes the rules and Codex's set-up, and gives the flags that name them. */
function prepare(push, { home, port }, model, covers) {
  writeFiles(home, {
    '.codex/config.toml': quietConfig(port, model),
    'agents/reviewer.md': reviewerOn(model),
    'policy.json': JSON.stringify({ roles: { reviewer: { covers, 'fail-at': 'error' } } }),
  });
  const rules = ['--config', 'none', '--agents', join(home, 'agents'), '--policy-file', join(home, 'policy.json')];
  return ['--json', ...rules, '--catalog', CATALOG, '--base', push.base];
}

/** `filesOf(push)` narrows what the role covers. */
export const runReviewer = (codex, model, filesOf = () => EVERY_FILE) => ({
  shownIn,
  answer: () => stream(nothingFound()),
  async review(push, place) {
    const covers = filesOf(push);
    if (covers.length === 0) return;
    const flags = [...prepare(push, place, model, covers), '--memory', join(place.home, 'memory.json')];
    await jsonOf([CLI, 'run', ...flags, '--', codex.binary], place.checkout, { HOME: place.home });
  },
});

const call = (name, args, namespace) => ({
  type: 'function_call',
  call_id: crypto.randomUUID(),
  name,
  namespace,
  arguments: JSON.stringify(args),
});

const outputsIn = ({ input }) => input.flatMap(({ output }) => output ?? []);

/** Spawns one worker, waits for it, and ends. */
function idealMainAgent(body) {
  const [spawned, waited] = outputsIn(body);
  if (waited) return say('Done.');
  if (spawned)
    return call('wait_agent', { targets: [JSON.parse(spawned).agent_id], timeout_ms: 600_000 }, 'multi_agent_v1');
  return call('spawn_agent', { agent_type: 'reviewer', message: 'Review the change.' }, 'multi_agent_v1');
}

/** Prints every piece of the diff in one response, and then answers. */
function idealWorker(body, files) {
  if (outputsIn(body).length > 0) return [nothingFound({ files })];
  const [, folder] = /`cat '(.*?)FILE\/1'`/.exec(textOf(body));
  const pieces = files.flatMap((file) => fs.readdirSync(join(folder, file)).map((piece) => join(folder, file, piece)));
  return pieces.map((piece) => call('exec_command', { cmd: `cat '${piece}'` }));
}

/** For a model that calls its tools directly. */
export function stageReviewer(codex, model) {
  let files;
  return {
    shownIn,
    answer: (body, headers) =>
      stream(...(headers['x-openai-subagent'] ? idealWorker(body, files) : [idealMainAgent(body)])),
    async review(push, place) {
      files = push.files.map(({ file }) => file);
      if (files.length === 0) return;
      const command = [codex.binary, 'exec', 'Review the change.'];
      await jsonOf([CLI, 'stage', ...prepare(push, place, model, files), '--', ...command], place.checkout, {
        HOME: place.home,
      });
    },
  };
}
