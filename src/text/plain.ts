// Keeps users' text inert in terminals and in a job's log.

export const escapeUnicode = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line without control characters, and without those that reorder or break what is shown. */
export const visible = (text: string): string =>
  text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeUnicode);

/** A runner obeys `::` at the start of a line, and `##[` anywhere. */
export const logLine = (text: string): string =>
  visible(text)
    .replace(/^(\s*):(?=:)/, '$1\\:')
    .replaceAll('##[', '##\\[');

export const logText = (text: string): string => text.split('\n').map(logLine).join('\n');
