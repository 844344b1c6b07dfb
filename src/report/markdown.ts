// Markdown in which users' text stays text, and long lists stay readable.
import { visible } from '../text/plain.ts';
import { sum } from '../values.ts';
import type { Table } from './table.ts';

/** The rest of a list is a click away. */
const OPEN_LINES = 25;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const asEntity = (character: string): string => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;

/** Whatever could start HTML, Markdown, a link, a mention, an emoji or a formula becomes an entity. */
export const inline = (text: string): string =>
  visible(text).replace(/[&<>`*[\]|\\~$#@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=[/:a-z+-])|(?<=www)\./gi, asEntity);

export const preformatted = (lines: string[]): string =>
  `<pre>\n${lines.map((line) => visible(line).replace(/[&<>`]/g, asEntity)).join('\n')}\n</pre>\n`;

/** A list or a table, as lines of Markdown. */
export interface Section {
  title: string;
  /** Repeated above the lines that are folded away. */
  head?: string[];
  lines: string[];
  foot?: string[];
  note?: string;
  isClosed?: boolean;
}

export function tableSection({ title, header, rows, numeric = [], footer = [], notes = [] }: Table): Section {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const emphasised = ([name = '', ...cells]: string[]) => [`*${name}*`, ...cells];
  return {
    title,
    head: [line(header), line(header.map((heading) => (numeric.includes(heading) ? '--:' : '---')))],
    lines: rows.map(({ cells }) => line(cells.map(inline))),
    foot: footer.map((cells) => line(emphasised(cells.map(inline)))),
    note: notes.join(' '),
  };
}

const isEmpty = ({ lines, foot = [] }: Section): boolean => lines.length + foot.length === 0;

function linesWithin(lines: string[], budget: number): string[] {
  let bytes = 0;
  const overflow = lines.findIndex((line) => {
    bytes += Buffer.byteLength(line) + 1;
    return bytes > budget;
  });
  return overflow < 0 ? lines : lines.slice(0, overflow);
}

const closed = (title: string, body: string): string => `<details><summary>${title}</summary>\n\n${body}</details>\n\n`;

/** `budget` is the bytes that its lines may take. */
function renderSection({ title, head = [], lines, foot = [], note, isClosed }: Section, budget: number): string {
  const block = (some: string[]) => `${[...head, ...some].join('\n')}\n\n`;
  const kept = linesWithin(lines, budget);
  const cut = kept.length < lines.length ? `${lines.length - kept.length} more are in the report.\n\n` : '';
  const footnote = note ? `<sub>${inline(note)}</sub>\n\n` : '';
  if (isClosed) return closed(title, block([...kept, ...foot]) + cut + footnote);
  const folded = kept.slice(OPEN_LINES);
  const rest = folded.length > 0 ? closed(`${lines.length - OPEN_LINES} more`, block(folded) + cut) : cut;
  return `### ${title}\n\n${block([...kept.slice(0, OPEN_LINES), ...foot])}${rest}${footnote}`;
}

/** Leaves out what is empty. The sections share `bytes` evenly, and what a short one leaves goes to the long ones. */
export function renderParts(all: (Section | string)[], bytes: number): string {
  const parts = all.filter((part) => typeof part === 'string' || !isEmpty(part));
  const sizes = parts
    .flatMap((part) => (typeof part === 'string' ? [] : Buffer.byteLength(part.lines.join('\n')) + 1))
    .sort((a, b) => a - b);
  const shares = sizes.map((_, index) => (bytes - sum(sizes.slice(0, index))) / (sizes.length - index));
  const budget = Math.max(...shares);
  return parts.map((part) => (typeof part === 'string' ? part : renderSection(part, budget))).join('');
}
