/** Why no command can ever match this pattern, or undefined when one can. */
export function whyNeverMatches(pattern: string): string | undefined {
  return pattern.trim() ? undefined : 'it names no command';
}
