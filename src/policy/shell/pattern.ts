import { parse } from 'unbash';

/** Why no command can ever match this pattern, or undefined when one can. */
export function whyNeverMatches(pattern: string): string | undefined {
  const [first, second] = parse(pattern).commands;
  return first?.command.type === 'Command' && !second ? undefined : 'it is not one simple command';
}
