import { Refusal } from '../diagnostics.ts';
import { type Excerpt, Lines } from '../text/excerpt.ts';
import { quote } from '../text/phrases.ts';
import { parseYaml, type YamlDocument } from '../text/yaml.ts';
import { OPENS_BLOCK_SCALAR } from '../text/yaml-layout.ts';
import { isMapping } from '../values.ts';
import { plainKey } from './keys.ts';
import { quoteLooseValues } from './lenient-yaml.ts';

export interface Field extends YamlDocument {
  /** The key as the user spelled it. */
  key: string;
}

/** Keyed by `plainKey`. */
export type Fields = Map<string, Field>;

/** A file or an inline block, split into frontmatter and body. */
export interface Parsed {
  fields: Fields;
  body: Excerpt;
}

/** An indented `---` is part of a value when an unindented one follows before any blank line. */
const CLOSES_FURTHER_DOWN = /^(\n.+)*?\n---[ \t]*(\n|$)/;

/** Cuts the frontmatter off. It may follow blank lines, and must be closed. */
function splitFrontmatter(source: Excerpt): { yaml?: Excerpt; body: Excerpt } {
  const { text } = source;
  const first = text.search(/\S/);
  const start = endOfLine(text, first) + 1;
  if (first < 0 || text.slice(first, start).trim() !== '---') return { body: source };

  // Inside a block scalar, `---` is text.
  let blockIndent = Number.POSITIVE_INFINITY;
  for (let from = start; from < text.length; ) {
    const to = endOfLine(text, from);
    const line = text.slice(from, to).trimEnd();
    const indent = line.search(/\S/);
    if (indent >= 0 && indent <= blockIndent) {
      const closes =
        line.slice(indent) === '---' && !(indent > 0 && CLOSES_FURTHER_DOWN.test(text.slice(to, to + 4096)));
      if (closes) return { yaml: source.slice(start, from), body: source.slice(to) };
      blockIndent = OPENS_BLOCK_SCALAR.test(line) ? indent : Number.POSITIVE_INFINITY;
    }
    from = to + 1;
  }
  const problem = 'The frontmatter that starts here is never closed.';
  throw new Refusal('invalid_frontmatter', problem, 'End it with a line of three hyphens.', source.placeAt(first));
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

export function readFrontmatter(source: Excerpt): Parsed {
  const { yaml, body } = splitFrontmatter(source);
  const fields: Fields = new Map();
  if (!yaml) return { fields, body };

  const lines = new Lines(yaml.text);
  const placeOfLine = (line: number) => yaml.placeAt(lines.offsetOf(line));
  const document = parseYaml(quoteLooseValues(yaml.text), { code: 'invalid_frontmatter', placeOfLine });
  if (document.value === null) return { fields, body };
  if (!isMapping(document.value)) {
    const problem = 'The frontmatter must be lines of "key: value", with a space after each colon.';
    throw new Refusal('invalid_frontmatter', problem, '', placeOfLine(1));
  }
  for (const [key, value] of Object.entries(document.value)) {
    const field: Field = { key, value, placeOf: (...path) => document.placeOf(key, ...path) };
    const twin = fields.get(plainKey(key));
    if (twin) {
      const problem = `${quote(key)} repeats ${quote(twin.key)}.`;
      throw new Refusal('invalid_frontmatter', problem, 'Keep one.', field.placeOf());
    }
    fields.set(plainKey(key), field);
  }
  return { fields, body };
}
