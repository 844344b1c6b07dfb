import stringify from '@iarna/toml/stringify.js';
import { stringify as stringifyOnOneLine } from 'smol-toml';
import { Refusal } from '../diagnostics.ts';
import type { Role } from '../role.ts';
import { quote } from '../text/phrases.ts';
import type { Mapping } from '../values.ts';

/** Shows people which files are ours. The program itself uses its manifest. */
export const ROLE_HEADER = '# Written by codex-roles.';

/** No control characters except tabs and line feeds. */
const PRINTABLE = /^[\t\n -~\x80-\uffff]*$/;

/**
 * @iarna/toml keeps the instructions on separate lines,
 * so they can be reviewed, but can write control characters wrongly.
 */
function roleText(values: Mapping): string {
  const isPrintable = Object.values(values).every((value) => PRINTABLE.test(String(value)));
  return `${ROLE_HEADER}\n${(isPrintable ? stringify : stringifyOnOneLine)(values)}`;
}

export function renderRole({ name, description, instructions, model, effort, personality, place }: Role): string {
  // Codex would drop the role with only a warning.
  if (![name, description, instructions, model ?? '', effort ?? ''].every((text) => text.isWellFormed())) {
    throw new Refusal(
      'unwritable_text',
      `The text of ${quote(name)} cannot be written as TOML.`,
      'Look for a broken escape such as "\\ud800" in its frontmatter.',
      place,
    );
  }
  return roleText({
    name,
    description,
    model: model ?? undefined,
    model_reasoning_effort: effort ?? undefined,
    personality,
    developer_instructions: instructions,
  });
}

/**
 * Every text that a release has written for these values:
 * today's, and the two of 1.0.0, whose hashes users have stored.
 */
export function everyRoleText(values: Mapping): string[] {
  if (!Object.values(values).every((value) => typeof value === 'string')) return [];
  const { name, description, model, model_reasoning_effort, developer_instructions, ...others } = values;
  const head = { name, description, model, model_reasoning_effort, ...others };
  return [
    roleText({ ...head, developer_instructions }),
    `${ROLE_HEADER}\n${stringifyOnOneLine({ ...head, developer_instructions })}`,
    `${ROLE_HEADER}\n${stringifyOnOneLine(head)}developer_instructions = '''\n${developer_instructions}'''\n`,
  ];
}

const slugOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[^a-z0-9_-]+/g, '-')
    .slice(0, 80)
    .replace(/^-+|-+$/g, '') || 'role';

/** A file name for each role. They differ from each other and from the `taken` ones, ignoring letter case. */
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
