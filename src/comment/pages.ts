// Spreads sections over as many comments as they need.
import { renderParts, type Section } from '../report/markdown.ts';

/** GitHub takes 65,536 characters. The rest is for the marker, the headings and the closing words. */
export const BODY_LENGTH = 62_000;

/** A report that an agent shaped must not flood the pull request. */
const MOST_PAGES = 10;

/** The first page is there even when it is empty. */
export function pagesOf(sections: Section[]): string[] {
  const pages: Section[][] = [[]];
  let length = 0;
  for (const section of sections) {
    let part: Section | undefined;
    for (const line of section.lines) {
      if (length + line.length > BODY_LENGTH) {
        pages.push([]);
        [length, part] = [0, undefined];
      }
      if (!part) {
        part = { ...section, lines: [] };
        pages.at(-1)?.push(part);
      }
      part.lines.push(line);
      length += line.length + 1;
    }
  }
  const cut = pages.slice(MOST_PAGES).flatMap((page) => page.flatMap(({ lines }) => lines)).length;
  const closing = (index: number) => (cut > 0 && index === MOST_PAGES - 1 ? `${cut} more are in the report.\n\n` : '');
  return pages.slice(0, MOST_PAGES).map((page, index) => renderParts([...page, closing(index)], Infinity));
}
