import type { Sink } from '../diagnostics.ts';
import { append, collect, hasErrors, type Place, Refusal, warning } from '../diagnostics.ts';
import type { Excerpt } from '../text/excerpt.ts';
import { editDistance } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';
import { asText, isOff } from '../values.ts';
import type { Declaration } from './agent.ts';
import type { Field, Fields } from './frontmatter.ts';
import { EFFORT_KEYS, KNOWN_KEYS, RESTRICTION_KEYS } from './keys.ts';
import { judgeStrayFrontmatter } from './stray-frontmatter.ts';

interface Parsed {
  fields: Fields;
  body: Excerpt;
}

export function textOf(field: Field | undefined): string | undefined {
  if (!field || field.value === null || typeof field.value === 'string') return asText(field?.value);
  throw new Refusal('invalid_frontmatter', `${quote(field.key)} must be text. Put it in quotes.`, field.placeOf());
}

/** Makes a declaration from the frontmatter and body of an agent file or an inline block. */
export function declare(name: string, place: Place, { fields, body }: Parsed, diagnostics: Sink): Declaration {
  if (fields.size === 0) judgeStrayFrontmatter(body, diagnostics);
  if (!fields.has('model')) warnOfMisspelledModel(fields, diagnostics);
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
    restrictions: [...fields]
      .filter(([key, { value }]) => RESTRICTION_KEYS.has(key) && !isOff(value))
      .map(([, field]) => field.key),
    expression: expression < 0 ? undefined : body.placeAt(expression),
  };
}

/** A refused one is blank, so that the rest of the agent is still judged. */
function descriptionOf(fields: Fields, diagnostics: Sink): string | undefined {
  const description = collect(() => textOf(fields.get('description')));
  append(diagnostics, description.diagnostics);
  return hasErrors(description.diagnostics) ? '' : description.value;
}

function warnOfMisspelledModel(fields: Fields, diagnostics: Sink): void {
  for (const [key, field] of fields) {
    if (KNOWN_KEYS.has(key) || !key.startsWith('m') || editDistance(key, 'model') > 2) continue;
    const message = `${quote(field.key)} is not read, so the agent runs on its parent's model. Did you mean "model"?`;
    diagnostics.push(warning('misspelled_key', message, field.placeOf()));
  }
}
