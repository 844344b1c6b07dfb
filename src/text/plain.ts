// Escapes users' text, so that a terminal or a job's log cannot take it as a command.

export const escapeUnicode = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Escapes control characters, and characters that reorder or break the displayed line. */
export const visible = (text: string): string =>
  text.replace(/(?!\t)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeUnicode);

/** A runner obeys `::` at the start of a line, and `##[` before a command's name anywhere. */
export const logLine = (text: string): string =>
  visible(text)
    .replace(/^\s*(?=::)/, '$&\\')
    .replace(/##\[(?=[\p{L}-]{4})/gu, '##\\[');

export const logText = (text: string): string => text.split('\n').map(logLine).join('\n');
