// Reads what Codex says in a rehearsal: its list of roles, and its version.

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

/** Returns a test of whether the list has a role as declared, has another role with that name, or lacks it. */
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

/** A wrapper such as npm may print a version of its own. */
export const reportedVersion = (output: string): string | undefined => /^codex\S* (\d+\.\d+\.\d+)/m.exec(output)?.[1];
