// Markdown in which users' text stays text, and long lists stay readable.
// Nothing is escaped, because the runner masks a secret only as it is spelt. Text is made inert by becoming code.
import { firstThatFit } from '../text/fitting.ts';
import { visible } from '../text/plain.ts';
import { sum } from '../values.ts';
import type { Table } from './table.ts';

/** The lines of a list that are shown. The rest are folded away. */
const OPEN_LINES = 25;

/** What could start HTML, Markdown, a link, a mention, a reference, an emoji or a formula. */
const ACTIVE =
  /[&`*[\]|\\~#@]|<(?! |[$\d.%]+$)|^\s*>|\$(?!\d)|(?<![a-z\d])_|_(?![a-z\d])|:[/:a-z+-]|\B:\d|www\.|\bGH-\d/i;

/** As a model writes a name or an expression. */
const CODE_SPAN = /(?<!`)`[^`]+`(?!`)/g;

/** GitHub takes no run of over 80 backticks for a fence, so the text must have none that long. */
const fenceable = (text: string): string => visible(text).replace(/(`{40})`+/g, '$1…');

const fenceFor = (text: string, shortest: string): string =>
  (text.match(/`+/g) ?? []).reduce((fence, run) => (run.length < fence.length ? fence : `${run}\``), shortest);

/**
 * One line, to follow something else on a line of Markdown.
 * If any of it could be active, all of it becomes code, because a secret may be anywhere in it.
 */
export function inline(given: string): string {
  const text = fenceable(given);
  if (!ACTIVE.test(text.replace(CODE_SPAN, '()'))) return text;
  const fence = fenceFor(text, '`');
  const padding = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return fence + padding + text + padding + fence;
}

export function preformatted(lines: string[]): string {
  const text = lines.map(fenceable).join('\n');
  const fence = fenceFor(text, '```');
  return `${fence}text\n${text}\n${fence}\n`;
}

/** A list or a table, as lines of Markdown. */
export interface Section {
  title: string;
  /** Repeated above the lines that are folded away. */
  head?: string[];
  lines: string[];
  foot?: string[];
  /** Closes what `head` has opened. */
  end?: string[];
  note?: string;
  isClosed?: boolean;
}

interface TableForm {
  head: string[];
  row(cells: string[]): string;
  end?: string[];
}

function markdownForm({ header, numeric = [] }: Table): TableForm {
  const row = (cells: string[]) => `| ${cells.join(' | ')} |`;
  return { head: [row(header), row(header.map((heading) => (numeric.includes(heading) ? '--:' : '---')))], row };
}

/** After a blank line, Markdown is read again. The span keeps a cell such as "-" from starting a list. */
function htmlForm({ header, numeric = [] }: Table): TableForm {
  const align = (column: number) => (numeric.includes(header[column] ?? '') ? ' align="right"' : '');
  const headings = header.map((heading, column) => `<th${align(column)}>${heading}</th>`);
  const cell = (text: string, column: number) => `<td${align(column)}>\n\n<span>${text}</span>\n\n</td>`;
  return {
    head: [`<table><tr>${headings.join('')}</tr>`],
    row: (cells) => `<tr>${cells.map(cell).join('')}</tr>`,
    end: ['</table>'],
  };
}

export function tableSection(table: Table): Section {
  const { title, rows, footer = [], notes = [] } = table;
  // In a Markdown table, a "|" ends the cell even inside code, unless it is escaped.
  const hasPipe = [...rows.flatMap(({ cells }) => cells), ...footer.flat()].some((cell) => cell.includes('|'));
  const { head, row, end } = (hasPipe ? htmlForm : markdownForm)(table);
  const emphasised = ([name = '', ...cells]: string[]) => [`*${name}*`, ...cells];
  return {
    title,
    head,
    lines: rows.map(({ cells }) => row(cells.map(inline))),
    foot: footer.map((cells) => row(emphasised(cells.map(inline)))),
    end,
    note: notes.join(' '),
  };
}

const isEmpty = ({ lines, foot = [] }: Section): boolean => lines.length + foot.length === 0;

export const linesWithin = (lines: string[], budget: number): string[] => firstThatFit(lines, budget, 1);

const closed = (title: string, body: string): string => `<details><summary>${title}</summary>\n\n${body}</details>\n\n`;

/** `budget` is the bytes that its lines may take. */
function renderSection(section: Section, budget: number): string {
  const { title, head = [], lines, foot = [], end = [], note, isClosed } = section;
  const block = (some: string[]) => `${[...head, ...some, ...end].join('\n')}\n\n`;
  const kept = linesWithin(lines, budget);
  const cut = kept.length < lines.length ? `${lines.length - kept.length} more are in the report.\n\n` : '';
  const footnote = note ? `<sub>${inline(note)}</sub>\n\n` : '';
  if (isClosed) return closed(title, block([...kept, ...foot]) + cut + footnote);
  const folded = kept.slice(OPEN_LINES);
  const rest = folded.length > 0 ? closed(`${lines.length - OPEN_LINES} more`, block(folded) + cut) : cut;
  return `### ${title}\n\n${block([...kept.slice(0, OPEN_LINES), ...foot])}${rest}${footnote}`;
}

/**
 * Leaves out empty sections.
 * The sections share `bytes` evenly, and what a short one does not use goes to the long ones.
 */
export function renderParts(all: (Section | string)[], bytes: number): string {
  const parts = all.filter((part) => typeof part === 'string' || !isEmpty(part));
  const sizes = parts
    .flatMap((part) => (typeof part === 'string' ? [] : Buffer.byteLength(part.lines.join('\n')) + 1))
    .sort((a, b) => a - b);
  const shares = sizes.map((_, index) => (bytes - sum(sizes.slice(0, index))) / (sizes.length - index));
  const budget = Math.max(...shares);
  return parts.map((part) => (typeof part === 'string' ? part : renderSection(part, budget))).join('');
}
