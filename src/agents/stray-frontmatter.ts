// Frontmatter under a title, in a code fence or with a broken opening line would pass as instructions and lose its model.
import { Refusal, type Sink, warning } from '../diagnostics.ts';
import type { Excerpt } from '../text/excerpt.ts';

const WITHOUT_OPENING_LINE = /^\s*(?=(?:name|description|[Mm]odel)[ \t]*[:=])/;
const OPENING_LINE = /^[ \t]*(?:--|\u2014|\+{3})[^\n\w]*\n\s*/m;
const UP_TO_A_KEY = /^(?:.+\n)*?[ \t]*(?=(?:name|description|model)[ \t]*[:=])/;
const UP_TO_THE_MODEL = /^(?:.+\n)*?(?=model[ \t]*[:=])/;
/** A fence around the whole file, comments and titles. */
const NOT_PROSE = /^\s*(?:```|~~~).*|<!--[\s\S]*?(?:-->|$)|(?<=^|\n)#.*/g;

const MISPLACED = 'This looks like frontmatter, but it must come first, between two lines of three hyphens.';

/** Frontmatter below prose may be an example, so that only warns, and only if it sets a model outside a code fence. */
export function checkStrayFrontmatter(body: Excerpt, diagnostics: Sink): void {
  const head = body.text.slice(0, 4096);
  const refusal = (offset: number) =>
    new Refusal('invalid_frontmatter', MISPLACED, 'Move it there.', body.placeAt(offset));
  const bare = WITHOUT_OPENING_LINE.exec(head);
  if (bare) throw refusal(bare[0].length);

  const opening = OPENING_LINE.exec(head);
  if (!opening) return;
  const start = opening.index + opening[0].length;
  const prose = head.slice(0, opening.index).replace(NOT_PROSE, '').trim();
  const found = (prose === '' ? UP_TO_A_KEY : UP_TO_THE_MODEL).exec(head.slice(start));
  if (!found || /```|~~~/.test(prose + found[0])) return;
  const offset = start + found[0].length;
  if (prose === '') throw refusal(offset);
  diagnostics.push(
    warning('invalid_frontmatter', `${MISPLACED} Here, its model is not read.`, '', body.placeAt(offset)),
  );
}
