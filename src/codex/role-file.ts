import { stringify } from 'smol-toml';
import { Refusal } from '../diagnostics.ts';
import type { Role } from '../role.ts';
import { quote } from '../text/phrases.ts';

/** Tells people which files are ours. The program goes by its manifest. */
export const ROLE_HEADER = '# Written by codex-roles.';

/** No control character but tabs and line feeds. */
const PRINTABLE = /^[\t\n -~\xa0-\uffff]*$/;

const fitsLiteralString = (text: string): boolean =>
  !text.includes("'''") && !text.endsWith("'") && PRINTABLE.test(text);

export function renderRole({ name, description, instructions, model, effort, place }: Role): string {
  const fields: Record<string, string> = { name, description };
  if (model !== null) fields.model = model;
  if (effort !== null) fields.model_reasoning_effort = effort;
  // Codex would drop the role with only a warning.
  if (![...Object.values(fields), instructions].every((text) => text.isWellFormed())) {
    const message = `The text of ${quote(name)} does not survive as TOML. Look for a broken escape such as "\\ud800" in its frontmatter.`;
    throw new Refusal('unwritable_text', message, place);
  }
  if (!fitsLiteralString(instructions))
    return `${ROLE_HEADER}\n${stringify({ ...fields, developer_instructions: instructions })}`;
  // A literal string shows the instructions as they were written, which is what a review of a synced file needs.
  return `${ROLE_HEADER}\n${stringify(fields)}developer_instructions = '''\n${instructions}'''\n`;
}

const slugOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[^a-z0-9_-]+/g, '-')
    .slice(0, 80)
    .replace(/^-+|-+$/g, '') || 'role';

/** A file name for each role, unlike each other and the `taken` ones in any letter case. */
export function roleFileNames(names: string[], taken: string[]): Map<string, string> {
  const used = new Set(taken.map((file) => file.toLowerCase()));
  const nextSuffix = new Map<string, number>();
  const files = new Map<string, string>();
  const slugged = names.map((name) => ({ name, slug: slugOf(name) }));
  // A name that is its own slug chooses first.
  slugged.sort((a, b) => Number(a.name !== a.slug) - Number(b.name !== b.slug));
  for (const { name, slug } of slugged) {
    let suffix = nextSuffix.get(slug) ?? 2;
    let file = `${slug}.toml`;
    while (used.has(file)) file = `${slug}-${suffix++}.toml`;
    nextSuffix.set(slug, suffix);
    used.add(file);
    files.set(name, file);
  }
  return files;
}
