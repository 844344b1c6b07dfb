// A file's diff as a model reads it: with the line numbers of the new file, and in pieces of a bounded size.
import { type ChangedFile, type Hunk, linesOf } from './change.ts';

/** In characters, of which each has at most four bytes. A segment then fits into the smallest piece. */
const LONGEST_SEGMENT = 2000;
const SEGMENT = new RegExp(`.{1,${LONGEST_SEGMENT}}`, 'gsu');

/** A long line is shown in segments, each on a line of its own, since Codex would cut it in the middle. */
export const segmentsOf = (text: string): string[] =>
  text.length > LONGEST_SEGMENT ? (text.match(SEGMENT) ?? []) : [text];

export const DIFF_LEGEND =
  'In a diff, the number is the line in the new file. "+" marks an added line, "-" a removed one, and ">" the rest of a long line.';

const titleOf = ({ file, from, status }: ChangedFile): string =>
  `=== ${JSON.stringify(file)} (${from === undefined ? status : `moved from ${JSON.stringify(from)}`})`;

export const renameTo = (path: string): string => `rename to ${path.includes('\n') ? JSON.stringify(path) : path}`;

/** What changed besides the lines, in the words of `git diff`. */
export const factsOf = ({ status, path, modes }: ChangedFile): string[] => [
  ...(status === 'moved' ? [renameTo(path)] : []),
  ...(modes ? [`old mode ${modes[0]}`, `new mode ${modes[1]}`] : []),
];

function* rowsOf(hunk: Hunk, index: number): Generator<string> {
  if (index > 0) yield '...';
  for (const { mark, text, line } of linesOf(hunk)) {
    const [first, ...rest] = segmentsOf(text);
    yield mark === '+' || mark === ' ' ? `${line}${mark}${first}` : `${mark}${first}`;
    for (const segment of rest) yield `>${segment}`;
  }
}

/** Room for "piece 12 of 34" behind the title. */
const NUMBERING_BYTES = 32;

/** Never empty. Each piece starts with the file's name and ends with a newline. `maxBytes` must be 8,500 or more. */
export function piecesOf(file: ChangedFile, maxBytes: number): string[] {
  const title = titleOf(file);
  const room = maxBytes - Buffer.byteLength(title) - NUMBERING_BYTES;
  const pieces: string[][] = [];
  let rows: string[] = [];
  let bytes = 0;
  for (const row of [...factsOf(file), ...(file.hunks ?? []).flatMap((hunk, index) => [...rowsOf(hunk, index)])]) {
    const size = Buffer.byteLength(row) + 1;
    if (bytes + size > room && rows.length > 0) {
      pieces.push(rows);
      [rows, bytes] = [[], 0];
    }
    rows.push(row);
    bytes += size;
  }
  pieces.push(rows);
  const numbering = (index: number) => (pieces.length > 1 ? `, piece ${index + 1} of ${pieces.length}` : '');
  return pieces.map((own, index) => `${[title + numbering(index), ...own].join('\n')}\n`);
}
