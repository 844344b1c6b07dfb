// What a worker was asked, and what it last said and ran.
import { CIPHERTEXT } from '../codex/thread-task.ts';
import { MESSAGE_TOOL } from '../codex/tool-names.ts';
import type { Transcript } from '../outcome.ts';
import { clip } from '../text/phrases.ts';
import type { Redact } from '../text/redact.ts';
import { asList, asMapping, asText, type Mapping, parseJson } from '../values.ts';

const MOST_COMMANDS = 5;
const SHOWN = 4000;
/** Far more is kept than is shown, so that no secret is cut in two before it is hidden. */
const KEPT = 8 * SHOWN;

export const NO_TRANSCRIPT: Transcript = { task: null, lastMessage: null, lastCommands: [] };

const partsOf = ({ content }: Mapping): Mapping[] => asList(content).map(asMapping);

const textOf = (message: Mapping) =>
  asText(
    partsOf(message)
      .flatMap(({ text }) => asText(text) ?? [])
      .join('\n'),
  );

/** The text of an item in which the model speaks. On v2 it can also write to its parent with a tool. */
export function wordsOfModel(item: Mapping): string | undefined {
  if (item.role === 'assistant') return textOf(item);
  return item.name === MESSAGE_TOOL ? asText(asMapping(parseJson(String(item.arguments))).message) : undefined;
}

/** On v2 the task comes in a field that the provider may really encrypt. */
export function taskIn(payload: Mapping, item: Mapping): string | undefined {
  if (item.type === 'UserMessage') return textOf(item);
  const task = payload.type === 'agent_message' ? asText(partsOf(payload).at(-1)?.encrypted_content) : undefined;
  return task && CIPHERTEXT.test(task) ? undefined : task;
}

/** The model's own call is recorded even when it hangs. A script's is only once it has ended. */
function commandIn(payload: Mapping, item: Mapping): string | undefined {
  if (item.type === 'CommandExecution') return asText(asList(item.command).at(-1));
  if (payload.type !== 'function_call' || payload.name !== 'exec_command') return undefined;
  return asText(asMapping(parseJson(String(payload.arguments))).cmd);
}

/** Returns the transcript with one more record's payload added. */
export function addToTranscript(transcript: Transcript | undefined, payload: Mapping): Transcript {
  const { task, lastMessage, lastCommands } = transcript ?? NO_TRANSCRIPT;
  const item = asMapping(payload.item);
  const kept = (text: string | undefined) => (text ? clip(text, KEPT) : null);
  const command = kept(commandIn(payload, item));
  return {
    task: task ?? kept(taskIn(payload, item)),
    lastMessage: (payload.role === 'assistant' ? kept(textOf(payload)) : null) ?? lastMessage,
    lastCommands: command ? [...lastCommands, command].slice(-MOST_COMMANDS) : lastCommands,
  };
}

export function shownTranscript({ task, lastMessage, lastCommands }: Transcript, redact: Redact): Transcript {
  const shown = (text: string) => clip(redact(text), SHOWN);
  return {
    task: task && shown(task),
    lastMessage: lastMessage && shown(lastMessage),
    lastCommands: lastCommands.map(shown),
  };
}
