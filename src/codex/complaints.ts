// Picks what went wrong out of all that Codex printed.
import { quote } from '../text/phrases.ts';
import { asMapping, asText, parseJson, unique } from '../values.ts';

/** The last three patterns are messages that every `run` or rehearsal provokes. */
const NOISE =
  /^Reading additional input|could not create PATH aliases|metadata for `codex-roles`|^Heads up: Long threads|hook: codex-roles: A spawn needs an agent_type/;

/** With RUST_BACKTRACE, this follows an error. */
const BACKTRACE = /^stack backtrace:(\r?\n[ \t].*)*/gim;

/** The warnings and errors among the events of `exec --json`, and all else that was printed. */
export function complaintsIn(output: string): string[] {
  const lines = output
    .replace(BACKTRACE, '')
    .split('\n')
    .flatMap((line) => {
      const event = asMapping(parseJson(line));
      if (!event.type) return asText(line) ?? [];
      return asText(asMapping(event.item ?? event.error ?? event).message) ?? [];
    });
  return unique(lines).filter((line) => !NOISE.test(line));
}

const LAST_LINES = 8;

export function whatItPrinted(output: string): string {
  const lines = complaintsIn(output).slice(-LAST_LINES);
  return lines.length > 0 ? `It printed: ${lines.map((line) => quote(line, 400)).join(', ')}.` : 'It printed nothing.';
}
