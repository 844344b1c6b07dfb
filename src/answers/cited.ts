// The file and the line in what a worker wrote, in the ways that Codex, git and GitHub teach it to cite them.
import { unescape as decodePercents } from 'node:querystring';

/** No system has a longer one. */
export const LONGEST_PATH = 4096;

/** The first number of 12, "L12-L15", "lines 12 to 15", [12, 15] or {"start": 12}. Null where there is none. */
export function firstLineOf(written: unknown): number | null {
  const line = Number(/\d+/.exec(JSON.stringify(written) ?? '')?.[0]);
  return line > 0 && line < 2 ** 31 ? line : null;
}

const MARKDOWN_LINK = /^\[.*\]\(<?(.+?)>?\)$/;
const LINES = /^(.+?)(?:[:#]| \(?lines? )(L?\d[-–:,LC\d ]{0,40})\)?$/;

/** git writes each byte of "é" as an octal escape, in double quotes. A model may leave the quotes out. */
export function withoutGitQuotes(name: string): string {
  const bare = name.replace(/^"(.+)"$/, '$1');
  if (bare === name && !/\\[23][0-7]{2}/.test(name)) return name;
  return bare.replace(/(?:\\[0-3][0-7]{2})+|\\(["\\tn])/g, (escapes, character: string | undefined) =>
    character
      ? JSON.parse(`"\\${character}"`)
      : Buffer.from((escapes.match(/\d+/g) ?? []).map((octal) => Number.parseInt(octal, 8))).toString(),
  );
}

export function readCitation(cited: string): { file: string; line: number | null } {
  if (cited.length > LONGEST_PATH) return { file: cited, line: null };
  const bare = cited.trim().replace(/^`(.+)`$/, '$1');
  const target = MARKDOWN_LINK.exec(bare)?.[1] ?? (bare.startsWith('file://') ? bare : undefined);
  const place = target === undefined ? bare : decodePercents(target.replace(/^file:\/\//, ''));
  const [, file = place, lines] = LINES.exec(place) ?? [];
  return { file: withoutGitQuotes(file), line: firstLineOf(lines) };
}
