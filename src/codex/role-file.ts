import { stringify } from 'smol-toml';
import { Refusal } from '../diagnostics.ts';
import type { Role } from '../role.ts';
import { quote } from '../text/phrases.ts';
import { tryToml } from './toml.ts';

/** Tells people which files are ours. The program goes by its manifest. */
export const ROLE_HEADER = '# Written by codex-roles.';

/** The role's TOML. It is read back first, because Codex drops a bad role with only a warning. */
export function renderRole({ name, description, instructions, model, effort, place }: Role): string {
  const fields: Record<string, string> = { name, description };
  if (model !== null) fields.model = model;
  if (effort !== null) fields.model_reasoning_effort = effort;
  const whole = { ...fields, developer_instructions: instructions };

  const survives = (text: string) => {
    const readBack = (text.isWellFormed() && tryToml(text)) || {};
    return Object.entries(whole).every(([key, value]) => readBack[key] === value);
  };
  // A literal string shows the instructions as they were written, which is what a review of a synced file needs.
  const verbatim = `${ROLE_HEADER}\n${stringify(fields)}developer_instructions = '''\n${instructions}'''\n`;
  if (!instructions.endsWith("'") && survives(verbatim)) return verbatim;
  const escaped = `${ROLE_HEADER}\n${stringify(whole)}`;
  if (survives(escaped)) return escaped;
  const message = `The text of ${quote(name)} does not survive as TOML. Look for a broken escape such as "\\ud800" in its frontmatter.`;
  throw new Refusal('unwritable_text', message, place);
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
