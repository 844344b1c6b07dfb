import { append, attempt, type Place, Refusal, type Sink } from '../diagnostics.ts';
import { quote } from '../text/phrases.ts';
import { asText, saysNo, saysYes } from '../values.ts';
import type { Declaration } from './agent.ts';
import type { Field, Fields, Parsed } from './frontmatter.ts';
import { EFFORT_KEYS, limitKindOf } from './keys.ts';
import { checkStrayFrontmatter } from './stray-frontmatter.ts';
import { misspelledKeys, unreadKeys } from './unread-keys.ts';

export function textOf(field: Field | undefined): string | undefined {
  if (!field || field.value === null || typeof field.value === 'string') return asText(field?.value);
  throw new Refusal('invalid_frontmatter', `${quote(field.key)} must be text.`, 'Put it in quotes.', field.placeOf());
}

/** Makes a declaration from the frontmatter and body of an agent file or an inline block. */
export function declare(name: string, place: Place, { fields, body }: Parsed, diagnostics: Sink): Declaration {
  if (fields.size === 0) checkStrayFrontmatter(body, diagnostics);
  append(diagnostics, misspelledKeys(fields));
  const filled = (key: string) => {
    const field = fields.get(key);
    return field && field.value !== null && field.value !== ''
      ? { value: field.value, place: field.placeOf() }
      : undefined;
  };
  const expression = body.text.indexOf('${{');
  return {
    name,
    place,
    description: descriptionOf(fields, diagnostics),
    instructions: body.text.trim(),
    model: filled('model'),
    effort: EFFORT_KEYS.map(filled).find(Boolean),
    restrictions: [...fields.values()]
      .filter(asksForLimit)
      .map(({ key, value, placeOf }) => ({ key, value, place: placeOf() })),
    unreadKeys: unreadKeys(fields).map(({ key }) => key),
    expression: expression < 0 ? undefined : body.placeAt(expression),
  };
}

/** An invalid description becomes blank, so that the rest of the agent is still checked. */
function descriptionOf(fields: Fields, diagnostics: Sink): string | undefined {
  const read = attempt(diagnostics, () => ({ text: textOf(fields.get('description')) }));
  return read ? read.text : '';
}

/** `readonly: false`, `network: true` and `permissionMode: default` ask for nothing, but `tools: false` does. */
function asksForLimit({ key, value }: Field): boolean {
  const kind = limitKindOf(key);
  if (kind === undefined || value === null) return false;
  if (typeof value !== 'string') return true;
  if (value.trim() === '') return false;
  switch (kind) {
    case 'allow':
      return true;
    case 'access':
      return !saysYes(value);
    case 'read-only':
      return !saysNo(value) && value !== '0';
    case 'mode':
      return !saysNo(value) && value.toLowerCase() !== 'default';
    default:
      return !saysNo(value);
  }
}
