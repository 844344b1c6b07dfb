// The frontmatter keys that we do not read. We guess nothing from them, and list each once in a note.
import { type Diagnostic, warning } from '../diagnostics.ts';
import { isTypoOf } from '../text/nearest.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import { asList, asText, groupBy } from '../values.ts';
import type { Declaration } from './agent.ts';
import type { Field, Fields } from './frontmatter.ts';
import { EFFORT_KEYS, LIMIT_KEYS, limitKindOf, plainKey } from './keys.ts';

const READ_KEYS = ['name', 'description', 'model', ...EFFORT_KEYS];
const { allow, deny, mode, turns } = LIMIT_KEYS;
/** A typo in one of these would change a worker's model, or what it may do. */
const MUST_NOT_BE_LOST = ['model', 'effort', 'reasoningEffort', ...allow, ...deny, 'readonly', ...mode, ...turns];
/** OpenCode's own key, which is one letter from "model". */
const NO_TYPO = 'mode';
const MOST_NAMED = 100;

/** An agent's `mcpServers` are not started. */
const isLimit = (key: string): boolean => (limitKindOf(key) ?? 'servers') !== 'servers';

export const unreadKeys = (fields: Fields): Field[] =>
  [...fields].flatMap(([key, field]) => (READ_KEYS.includes(key) || isLimit(key) ? [] : field));

/** The first letter must agree, since "unallowed-tools" is two edits from its opposite. */
const isMisspelling = (key: string, known: string): boolean =>
  key !== NO_TYPO && key[0] === known[0] && isTypoOf(known, key, known.length > 8 ? 2 : 1);

export function misspelledKeys(fields: Fields): Diagnostic[] {
  return unreadKeys(fields).flatMap(({ key, placeOf }) => {
    const meant = MUST_NOT_BE_LOST.find((known) => isMisspelling(plainKey(key), plainKey(known)));
    if (!meant || asList(fields.get(plainKey(meant))?.value).some(asText)) return [];
    return warning('misspelled_key', `${quote(key)} is not read.`, `Did you mean ${quote(meant)}?`, placeOf());
  });
}

export function unreadKeysNote(agents: Declaration[]): string[] {
  const spellings = groupBy(
    agents.flatMap((agent) => agent.unreadKeys),
    plainKey,
  );
  const keys = [...spellings.values()].flatMap((same) => same.slice(0, 1)).sort();
  return keys.length > 0
    ? [`These keys of the agents are not read, and have no effect: ${quoteAll(keys, MOST_NAMED)}.`]
    : [];
}
