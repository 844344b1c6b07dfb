// What a worker's model was sent. A rollout's response items are that text exactly, with each output as Codex cut it.
import { HEAD, parseRecord } from '../codex/rollout-record.ts';
import { unlessRefused } from '../diagnostics.ts';
import { eachLine } from '../files/lines.ts';
import { asList, asMapping, type Mapping } from '../values.ts';

const textsIn = (content: unknown): string[] =>
  asList(content).flatMap((part) => {
    // On v2 a task is in a field that the provider may really encrypt. It then matches no line.
    const text = typeof part === 'string' ? part : (asMapping(part).text ?? asMapping(part).encrypted_content);
    return typeof text === 'string' ? text : [];
  });

/** The text of a task or a tool's output. What the model wrote itself proves nothing. */
function sentIn({ type, role, content, output }: Mapping): string[] {
  if (String(type).endsWith('_call_output')) return textsIn(output);
  return type === 'agent_message' || (type === 'message' && role === 'user') ? textsIn(content) : [];
}

/** Streams the texts, since a rollout can be far larger than what the other readers keep of it. */
export function eachTextSent(rollout: string, until: number, visit: (text: string) => void): void {
  const wants = (head: string) => (HEAD.exec(head)?.[2] ?? 'response_item') === 'response_item';
  // The reader of the run reports a rollout that cannot be read.
  unlessRefused(() =>
    eachLine(
      rollout,
      ({ text }) => {
        const record = parseRecord(text);
        if (record?.type === 'response_item' && record.at <= until)
          for (const sent of sentIn(record.payload)) visit(sent);
      },
      { wants },
    ),
  );
}
