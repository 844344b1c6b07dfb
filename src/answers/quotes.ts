// Tells JSON that a worker only quotes, such as from a file that it has read, from a finding of its own.
import { HEAD } from '../codex/rollout-record.ts';
import { unlessRefused } from '../diagnostics.ts';
import { eachLine } from '../files/lines.ts';
import type { Worker } from '../run/run.ts';
import type { QuoteTest } from './stated.ts';
import { withoutLayout } from './statements.ts';

interface Item {
  at: number;
  isOwn: boolean;
  text: string;
}

/** Every item of the conversation, unparsed: the comparison ignores JSON's quotes and escapes. */
function itemsIn(rollout: string): Item[] {
  const items: Item[] = [];
  eachLine(rollout, ({ text }) => {
    const [, time = '', type, subtype = ''] = HEAD.exec(text) ?? [];
    if (type !== 'response_item') return;
    const isOwn = subtype.endsWith('_call') || subtype === 'reasoning' || text.includes('"role":"assistant"');
    items.push({ at: Date.parse(time), isOwn, text: withoutLayout(text) });
  });
  return items;
}

/** A quote is what the worker was sent before it wrote it. What it wrote first is its own, even if a tool echoes it. */
export function quoteTestFor({ rollout }: Pick<Worker, 'rollout'>): QuoteTest {
  let items: Item[] | undefined;
  return (pairs, at) => {
    items ??= (rollout && unlessRefused(() => itemsIn(rollout))) || [];
    const first = items.find(({ text }) => pairs.every((pair) => text.includes(pair)));
    return first !== undefined && !first.isOwn && first.at <= at;
  };
}
