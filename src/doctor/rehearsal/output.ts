// Reads what Codex says in a rehearsal: its list of roles, and its output.
import { quote } from '../../text/phrases.ts';
import { asMapping, asText, parseJson, unique } from '../../values.ts';

interface Declared {
  name: string;
  description: string;
  model: string | null;
  effort: string | null;
}

/** Code mode re-indents the list and drops its blank lines. */
const tidy = (text: string): string =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');

/** Tells for each role whether the list has it as declared, has another of that name, or lacks it. */
export function roleListReader(roleList: string): (role: Declared) => 'ours' | 'other' | 'missing' {
  const list = `\n${tidy(roleList)}\n`;
  return ({ name, description, model, effort }) => {
    const head = `\n${name}: {\n`;
    const entry = head + tidy(description);
    const start = list.indexOf(`${entry}\n`);
    if (start < 0) return list.includes(head) ? 'other' : 'missing';
    const end = start + entry.length;
    const notes = list.slice(end, list.indexOf('\n}\n', end));
    const setting = (subject: string) => new RegExp(`${subject} is set to \`(.*?)\``).exec(notes)?.[1] ?? null;
    const hasOnlyNotes = /^(\n- This role's .*)*$/.test(notes);
    return hasOnlyNotes && setting('model') === model && setting('effort') === effort ? 'ours' : 'other';
  };
}

/** The last is the denial that every rehearsal provokes. */
const NOISE = /^Reading additional input|could not create PATH aliases|hook: codex-roles: A spawn needs an agent_type/;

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

/** A wrapper such as npm may print a version of its own. */
export const reportedVersion = (output: string): string | undefined => /^codex\S* (\d+\.\d+\.\d+)/m.exec(output)?.[1];
