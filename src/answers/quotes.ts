// Tells JSON that a worker only quotes, such as from a file that it has read, from a finding of its own.
import { HEAD } from '../codex/rollout-record.ts';
import { unlessRefused } from '../diagnostics.ts';
import { eachLine } from '../files/lines.ts';
import type { Worker } from '../run/run.ts';
import type { QuoteTest } from './stated.ts';
import type { Pair } from './statements.ts';

/** For one worker. Each reads the whole repository. */
const MOST_SEARCHES = 20;

/** Quotes, escapes and spacing differ between a file, a tool's output and a model's copy of it. */
const withoutLayout = (text: string): string => text.replace(/\\+[nrt]?|[\s"'“”‘’`]+/g, '').toLowerCase();

interface ConversationItem {
  at: number;
  isOwn: boolean;
  text: string;
}

/** Every item of the conversation, unparsed: the comparison ignores JSON's quotes and escapes. */
function itemsIn(rollout: string): ConversationItem[] {
  const items: ConversationItem[] = [];
  eachLine(rollout, ({ text }) => {
    const [, time = '', type, subtype = ''] = HEAD.exec(text) ?? [];
    if (type !== 'response_item') return;
    const isOwn = subtype.endsWith('_call') || subtype === 'reasoning' || text.includes('"role":"assistant"');
    items.push({ at: Date.parse(time), isOwn, text: withoutLayout(text) });
  });
  return items;
}

/** The longest stretch of its texts that a file would have unchanged. */
const longestPlainText = (pairs: Pair[]): string =>
  pairs
    .flatMap(([, text]) => text.split(/["'\\\p{Cc}]/u))
    .reduce((longest, text) => (text.length > longest.length ? text : longest), '')
    .slice(0, 200);

/**
 * A quote is what the worker was sent before it wrote it, or what the repository has. What it wrote first is its own,
 * even if a tool echoes it. `filesWith` gives the texts of the committed files that have a text.
 */
export function quoteTestFor({ rollout }: Pick<Worker, 'rollout'>, filesWith: (text: string) => string[]): QuoteTest {
  let items: ConversationItem[] | undefined;
  let searches = 0;
  return (pairs, at) => {
    const wanted = pairs.map(([key, text]) => withoutLayout(`${key && `${key}:`}${JSON.stringify(text)}`));
    const hasAll = (text: string) => wanted.every((pair) => text.includes(pair));
    items ??= (rollout && unlessRefused(() => itemsIn(rollout))) || [];
    const first = items.find(({ text }) => hasAll(text));
    if (first && !first.isOwn && first.at <= at) return true;
    return searches++ < MOST_SEARCHES && filesWith(longestPlainText(pairs)).map(withoutLayout).some(hasAll);
  };
}
