import {
  CORE_SCHEMA,
  constructFromEvents,
  EVENT_ID,
  type Event,
  FAILSAFE_SCHEMA,
  getScalarValue,
  mergeTag,
  nullCoreTag,
  parseEvents,
  YAMLException,
} from 'js-yaml';
import type { Code } from '../codes.ts';
import { messageOf, type Place, Refusal } from '../diagnostics.ts';
import { enforce, LIMITS, pastLimit } from '../input-limits.ts';
import { CONFLICT_MARKER, Lines } from './excerpt.ts';
import { clip } from './phrases.ts';
import { indentContinuations } from './yaml-layout.ts';

/** Every scalar stays as it was typed: `5.10` is not 5.1, and `007` is not 7. */
const TEXT_SCHEMA = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);

/** For these mistakes the parser blames the wrong line, and gives no useful cause. */
const COMMON_MISTAKES: [pattern: RegExp, cause: string, fix: string][] = [
  [CONFLICT_MARKER, 'a merge conflict marker', 'Resolve the conflict.'],
  [/^ *([\w-]+:|-)?\u00a0/m, 'a no-break space', 'Type a plain space.'],
  [/^```/m, 'a Markdown code fence', 'Remove it.'],
  [/^\/\//m, 'a // comment', 'Start comments with #.'],
];

export interface YamlDocument {
  value: unknown;
  /** Where the key or list item is, or else the nearest one around it. */
  placeOf(...path: (string | number)[]): Place;
}

interface YamlOptions {
  /** The code of a syntax error. */
  code: Code;
  placeOfLine(line: number): Place;
  /** Whether numbers and booleans are read as such. */
  typed?: boolean;
}

function load(source: string, typed: boolean | undefined) {
  const events = parseEvents(source, { maxDepth: LIMITS.yamlDepth.max });
  return {
    source,
    events,
    documents: constructFromEvents(events, { source, schema: typed ? CORE_SCHEMA : TEXT_SCHEMA }),
  };
}

/** The indentation is repaired only if the text does not parse as it is. */
function loadLeniently(text: string, options: YamlOptions) {
  try {
    return load(text, options.typed);
  } catch {
    try {
      return load(indentContinuations(text), options.typed);
    } catch (thrown) {
      throw syntaxError(thrown, text, options);
    }
  }
}

function syntaxError(thrown: unknown, text: string, { code, placeOfLine }: YamlOptions): Refusal {
  const known = thrown instanceof YAMLException ? thrown : undefined;
  const place = placeOfLine((known?.mark?.line ?? 0) + 1);
  if (known?.reason.includes('maxDepth')) return pastLimit(LIMITS.yamlDepth, place);
  for (const [pattern, cause, fix] of COMMON_MISTAKES) {
    const offset = text.search(pattern);
    if (offset < 0) continue;
    const problem = `This is not valid YAML, and this line has ${cause}.`;
    return new Refusal(code, problem, fix, placeOfLine(new Lines(text).lineAt(offset)));
  }
  const reason = clip(known?.reason ?? messageOf(thrown), 200);
  return new Refusal(code, `This is not valid YAML: ${reason}.`, 'Check the indentation and the quotes.', place);
}

export function parseYaml(text: string, options: YamlOptions): YamlDocument {
  const { code, placeOfLine } = options;
  const { source, events, documents } = loadLeniently(text, options);
  const [value = null, ...others] = documents.filter((document) => document !== null);
  if (others.length > 0) throw new Refusal(code, 'There are several YAML documents here.', 'Keep one.', placeOfLine(1));
  if (events.some((event) => event.type === EVENT_ID.ALIAS)) refuseAliasBomb(value, placeOfLine(1));

  const lines = new Lines(source);
  let offsets: Map<string, number> | undefined;
  return {
    value,
    placeOf(...path) {
      offsets ??= offsetsByPath(events, source);
      for (let length = path.length; length > 0; length--) {
        const offset = offsets.get(`\0${path.slice(0, length).join('\0')}`);
        if (offset !== undefined) return placeOfLine(lines.lineAt(offset));
      }
      return placeOfLine(1);
    },
  };
}

/** Aliases share their values, so a bomb or a cycle costs nothing until someone walks it. */
function refuseAliasBomb(value: unknown, place: Place): void {
  const pending = [value];
  let weight = 0;
  while (pending.length > 0) {
    const next = pending.pop();
    const children = typeof next === 'object' && next !== null ? Object.values(next) : [];
    weight += children.length + (typeof next === 'string' ? next.length >> 6 : 0);
    enforce(LIMITS.yamlAliases, weight, place);
    for (const child of children) pending.push(child);
  }
}

function offsetsByPath(events: Event[], source: string): Map<string, number> {
  const offsets = new Map<string, number>();
  const open: { path: string; isMapping: boolean; children: number; key: string }[] = [];
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    let path = '';
    if (parent) {
      const index = parent.children++;
      const isKey = parent.isMapping && index % 2 === 0;
      if (isKey) parent.key = event.type === EVENT_ID.SCALAR ? getScalarValue(source, event) : '';
      path = `${parent.path}\0${parent.isMapping ? parent.key : index}`;
      const offset = event.type === EVENT_ID.SCALAR ? event.valueStart : 'start' in event ? event.start : -1;
      if ((isKey || !parent.isMapping) && offset >= 0) offsets.set(path, offset);
    }
    if ('start' in event) open.push({ path, isMapping: event.type === EVENT_ID.MAPPING, children: 0, key: '' });
  }
  return offsets;
}
