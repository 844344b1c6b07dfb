// The id of a finding: what a maintainer dismisses, and what a later answer resolves.
import { shortHash } from '../files/hash.ts';
import { wordsOf } from '../results.ts';
import { groupBy } from '../values.ts';

/** Enough hex digits that an author cannot shape a new line to have the id of a dismissed one. */
export const ID_LENGTH = 12;
const MOST_LINES_ABOVE = 20;

const idOf = (...parts: unknown[]): string => shortHash(parts, ID_LENGTH);

/** For a finding without a line that exists. */
export const idOfMessage = (role: string, file: string | null, message: string): string =>
  idOf('message', role, file, wordsOf(message));

/**
 * Gives the id of a finding on a line of this file. It comes from the line's text, so it survives a rebase and new
 * indentation. A text that the file has more than once, such as "}", takes in the lines above until it is unique.
 * To count such lines instead would pass a dismissal on to another line when one is added.
 */
export function lineIds(role: string, path: string, lines: string[]): (line: number) => string {
  const texts = lines.map((text) => text.trim());
  const indexesByText = groupBy(texts.keys(), (index) => texts[index]);
  return (line) => {
    const index = line - 1;
    const context: (string | null)[] = [];
    let alike: number[] = indexesByText.get(texts[index]) ?? [];
    do {
      const distance = context.length;
      const text = texts[index - distance];
      context.push(text ?? null);
      alike = alike.filter((other) => texts[other - distance] === text);
    } while (alike.length > 1 && context.length <= MOST_LINES_ABOVE);
    return idOf('line', role, path, context, alike.indexOf(index));
  };
}
