import { inspect } from 'node:util';
import { logLine } from './plain.ts';
import type { Tone } from './table.ts';

export interface TerminalOptions {
  colour?: boolean;
}

type Style = Tone | 'strong' | 'faint' | 'command';

const COLOURS: Record<Style, string> = {
  good: 'green',
  doubtful: 'yellow',
  bad: 'red',
  strong: 'bold',
  faint: 'dim',
  command: 'cyan',
};

/** Makes text inert, and only then colours it, so that no escape sequence but ours reaches the terminal. */
export type Paint = (text: string, style?: Style) => string;

// `util.styleText` came only with Node 20.12.
export const painter =
  ({ colour }: TerminalOptions): Paint =>
  (text, style) => {
    const codes = colour && style && inspect.colors[COLOURS[style]];
    return codes ? `\x1b[${codes[0]}m${logLine(text)}\x1b[${codes[1]}m` : logLine(text);
  };
