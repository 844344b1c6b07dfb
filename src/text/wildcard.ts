/** `*` matches any run of characters; nothing else is special. No pattern can backtrack. */
export function matchesWildcardWithCase(pattern: string, subject: string): boolean {
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined) return subject === first;
  if (!subject.startsWith(first)) return false;
  let position = first.length;
  for (const part of parts) {
    const found = subject.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return subject.length - last.length >= position && subject.endsWith(last);
}

/** The same, with case ignored. */
export const matchesWildcard = (pattern: string, text: string): boolean =>
  matchesWildcardWithCase(pattern.toLowerCase(), text.toLowerCase());
