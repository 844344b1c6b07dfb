import type { Place } from '../diagnostics.ts';

/** Cuts between words, since nothing would mask the first half of a secret. Only a text of one word is cut inside it. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const wordStart = text.slice(0, length).search(/(?<=[^!-~])[!-~]+$/);
  return `${text.slice(0, wordStart < 0 ? length - 1 : wordStart).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Users' text inside a message: in quotes, on one line, and of bounded length. */
export const quote = (text: string, length = 200): string => JSON.stringify(clip(text, length));

export const listOf = (items: string[], most: number): string =>
  items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');

export function quoteAll(texts: string[], most = 20): string {
  const quoted = texts.map((text) => quote(text));
  return listOf(quoted, most);
}

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** Joins the parts with spaces, leaving out the empty ones. */
export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

export const where = ({ file, line }: Place): string => (line ? `${file}:${line}` : file);
