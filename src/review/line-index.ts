// Finds the changed lines in the text that a model was sent. Any command may have printed them.
import { withoutGitQuotes } from '../answers/cited.ts';
import { parseJson } from '../values.ts';
import type { ChangedFile, Hunk } from './change.ts';
import { factsOf, renameTo, segmentsOf } from './diff-text.ts';

const ESCAPE = /\\(u[\da-fA-F]{4}|["\\/bfnrt])/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with this character
const COLOUR = /\x1b\[[\d;]*m/g;
const QUOTED_RENAME = /(?<=^rename to )".*"$/;
const TAIL = 8;
const WORD = /\w/;
/** The end of what stands before a line in a diff. The "12-" of grep is no mark. */
const MARK = /(?:^|[\s:"])-$|(?:^|[\s:"\d])\+$/;
/** The end of a blank line, which a command may have numbered. */
const BLANK = /^$|\d[:|]?$/;
/** In place of a neighbour's id, at the start or the end of a hunk. */
const NO_LINE = -1;

/** Commands differ in the indentation, the line endings and the colours that they print. */
const plain = (text: string): string => text.replace(COLOUR, '').trim();

/** What must be shown: a text as added, or as removed. */
const needOf = (id: number, mark: string): number => id * 2 + (mark === '-' ? 1 : 0);

/** By need, the ids of the lines beside it. Most texts stand in one place, and a set for each would be slow. */
class Neighbours {
  private readonly first: number[] = [];
  private readonly others = new Map<number, Set<number>>();

  add(need: number, id: number): void {
    this.first[need] ??= id;
    if (this.first[need] !== id) this.others.set(need, (this.others.get(need) ?? new Set<number>()).add(id));
  }

  has = (need: number, id: number): boolean => this.first[need] === id || this.others.get(need)?.has(id) === true;
}

/** A known text at the end of a printed line, and the mark of a diff before it. */
interface Match {
  id: number;
  mark?: string;
}

/**
 * A line counts behind its mark in a diff, or beside its neighbours in its own file. Elsewhere it shows nothing of the
 * change: the file that lost one "@login_required" still has others.
 */
export class LineIndex {
  private readonly ids = new Map<string, number>();
  /** The needs that a text meets wherever it stands: a move, a mode, and a long line, whole or in its segments. */
  private readonly anywhere = new Map<number, number[]>();
  /** Each need, with the nearest line on that side that is not blank. */
  private readonly above = new Neighbours();
  private readonly below = new Neighbours();
  /** For the texts that end so: by length, their first characters. So few ends of a line have to be looked up. */
  private readonly startsByTail = new Map<string, Map<number, string>>();
  private readonly tailSizes = new Set<number>();

  /** Every need is a number below this. */
  get size(): number {
    return needOf(this.ids.size, '+');
  }

  /** Gives what must be shown of the file. A blank line needs no showing. */
  add(file: ChangedFile): number[] {
    const lines = (file.hunks ?? []).flatMap((hunk) => [...this.addSide(hunk, '-'), ...this.addSide(hunk, '+')]);
    return [...factsOf(file).map((fact) => this.addAnywhere(plain(fact))), ...lines];
  }

  /** Adds a need to `found` each time that the text shows it. */
  search(text: string, found: number[]): void {
    const lines = text.split('\n');
    this.searchLines(lines, found);
    // In code mode a script often prints a command's result as JSON, which Codex may then cut.
    for (const line of lines.filter((each) => each.includes('\\n')))
      this.searchLines(line.replace(ESCAPE, (escaped) => String(parseJson(`"${escaped}"`))).split('\n'), found);
  }

  private addSide({ lines }: Hunk, mark: string): number[] {
    const rows = lines
      .filter((line) => line[0] === mark || line[0] === ' ')
      .map((line) => ({ line, text: plain(line.slice(1)) }))
      .filter(({ text }) => text);
    const ids = rows.map(({ text }) => this.idOf(text));
    const idAt = (index: number) => ids[index] ?? NO_LINE;
    return rows.flatMap(({ line }, index) => {
      if (line[0] !== mark) return [];
      const segments = segmentsOf(line.slice(1));
      if (segments.length > 1) {
        const needs = segments.map(plain).flatMap((segment) => (segment ? this.addAnywhere(segment) : []));
        this.anywhere.set(idAt(index), needs);
        return needs;
      }
      const need = needOf(idAt(index), mark);
      this.above.add(need, idAt(index - 1));
      this.below.add(need, idAt(index + 1));
      return need;
    });
  }

  private addAnywhere(text: string): number {
    const id = this.idOf(text);
    this.anywhere.set(id, [needOf(id, '+')]);
    return needOf(id, '+');
  }

  private idOf(text: string): number {
    const known = this.ids.get(text);
    if (known !== undefined) return known;
    const tail = text.slice(-TAIL);
    const starts = this.startsByTail.get(tail) ?? new Map<number, string>();
    const firsts = starts.get(text.length) ?? '';
    if (!firsts.includes(text.charAt(0))) this.startsByTail.set(tail, starts.set(text.length, firsts + text.charAt(0)));
    this.tailSizes.add(tail.length);
    return this.ids.set(text, this.ids.size).size - 1;
  }

  private searchLines(lines: string[], found: number[]): void {
    const rows: Match[][] = [];
    for (const printed of lines) {
      const line = plain(printed);
      const renamed = QUOTED_RENAME.exec(line)?.[0];
      const matches = this.matchesIn(renamed ? renameTo(withoutGitQuotes(renamed)) : line);
      if (matches.length > 0 || !BLANK.test(line.slice(-2))) rows.push(matches);
    }
    for (const [index, matches] of rows.entries()) {
      const sides = [rows[index - 1] ?? [], rows[index + 1] ?? []] as const;
      for (const { id, mark } of matches) {
        const needs = this.anywhere.get(id);
        for (const need of needs ?? []) found.push(need);
        const shownAs = mark ?? this.markByPlace(id, matches, sides);
        if (shownAs && !needs?.includes(needOf(id, shownAs))) found.push(needOf(id, shownAs));
      }
    }
  }

  /**
   * A file may be printed in parts, so one neighbour will do for an added line. A removed line needs both, and must not
   * be what the new file has there, as when it became a comment.
   */
  private markByPlace(id: number, matches: Match[], [before, after]: readonly [Match[], Match[]]): string | undefined {
    const isBeside = (pairs: Neighbours, need: number, neighbours: Match[]) =>
      neighbours.some((neighbour) => pairs.has(need, neighbour.id));
    const isBetween = (need: number) =>
      (this.above.has(need, NO_LINE) || isBeside(this.above, need, before)) &&
      (this.below.has(need, NO_LINE) || isBeside(this.below, need, after));
    if (isBetween(needOf(id, '-')) && !matches.some((match) => isBetween(needOf(match.id, '+')))) return '-';
    const added = needOf(id, '+');
    const isAdded = isBeside(this.above, added, before) || isBeside(this.below, added, after) || isBetween(added);
    return isAdded ? '+' : undefined;
  }

  private matchesIn(line: string): Match[] {
    const matches: Match[] = [];
    for (const size of this.tailSizes) {
      const starts = size <= line.length ? this.startsByTail.get(line.slice(-size)) : undefined;
      for (const [length, firsts] of starts ?? []) {
        const start = line.length - length;
        if (start < 0 || !firsts.includes(line.charAt(start))) continue;
        // "max = 1" does not show "x = 1".
        if (WORD.test(line.charAt(start - 1)) && WORD.test(line.charAt(start))) continue;
        const id = this.ids.get(line.slice(start));
        if (id === undefined) continue;
        const prefix = line.slice(0, start).trimEnd().slice(-2);
        matches.push({ id, mark: MARK.test(prefix) ? prefix.slice(-1) : undefined });
      }
    }
    return matches;
  }
}
