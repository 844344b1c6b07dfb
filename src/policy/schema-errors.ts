// Turns what ajv finds in a hand-written YAML document into diagnostics, for any schema.
import type { ErrorObject } from 'ajv';
import type { Code } from '../codes.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { didYouMean } from '../text/nearest.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { asList, asMapping, asText, type Mapping, pointerParts } from '../values.ts';

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  object: 'a map of keys and values',
  integer: 'a whole number, without quotes',
  number: 'a number, without quotes',
  boolean: 'true or false, without quotes',
  string: 'text; put it in quotes',
};

export interface Schema {
  /** A value's `$comment`, where it has one, completes "must be" in place of the name of its type. */
  json: object;
  validate: { (value: unknown): boolean; errors?: ErrorObject[] | null };
  code: Code;
  /** How a sentence about the whole document starts, such as "The policy". */
  subject: string;
  /** The advice for a key that belongs in another file. */
  elsewhere?(key: string): string | undefined;
}

/** An empty document is valid. A value gets one error, however many rules it breaks. */
export function schemaErrors({ value, placeOf }: YamlDocument, schema: Schema): Diagnostic[] {
  if (value === null || schema.validate(value)) return [];
  const byPath = new Map<string, Diagnostic>();
  for (const problem of schema.validate.errors ?? []) {
    const { path, text, fix = '' } = explain(problem, schema);
    const key = JSON.stringify(path);
    if (!byPath.has(key)) byPath.set(key, error(schema.code, text, fix, placeOf(...path)));
  }
  return [...byPath.values()];
}

/** The part of the schema that describes the value at this path. */
function schemaAt(root: object, path: string[]): Mapping {
  const follow = (node: unknown): Mapping => {
    const reference = asText(asMapping(node).$ref);
    return asMapping(reference ? pointerParts(reference).reduce<unknown>((at, key) => asMapping(at)[key], root) : node);
  };
  return path.reduce((node, key) => {
    const properties = asMapping(node.properties);
    return follow(Object.hasOwn(properties, key) ? properties[key] : (node.items ?? node.additionalProperties));
  }, follow(root));
}

const keysAt = (root: object, path: string[]): string[] => Object.keys(asMapping(schemaAt(root, path).properties));

const DENYING = /disallow|den[yi]|block|forbid|exclude/i;
const ALLOWING = /(?<!dis)allow|permit|^tools$/i;

/** For a key that matches the first pattern, never suggest one that matches the second. */
const OPPOSITES: [RegExp, RegExp][] = [
  [DENYING, ALLOWING],
  [ALLOWING, DENYING],
  [/^min/i, /^max/],
  [/^max/i, /^min/],
];

function hintFor(key: string, root: object, path: string[]): string {
  const keys = keysAt(root, path);
  const below = keys.find((each) => keysAt(root, [...path, each]).includes(key));
  if (below) return `It belongs under ${quote(below)}.`;
  if (keysAt(root, []).includes(key)) return 'It belongs at the top level.';
  const isOpposite = (other: string) => OPPOSITES.some(([one, opposite]) => one.test(key) && opposite.test(other));
  return didYouMean(
    key,
    keys.filter((other) => !isOpposite(other)),
  ).trim();
}

function explain(
  problem: ErrorObject,
  { json, subject, elsewhere }: Schema,
): { path: string[]; text: string; fix?: string } {
  const path = pointerParts(problem.instancePath);
  const node = schemaAt(json, path);
  const name = path.length > 0 ? quote(path.join('.')) : subject;
  if (problem.keyword === 'additionalProperties') {
    const key = String(problem.params.additionalProperty);
    const fix = elsewhere?.(key) ?? hintFor(key, json, path);
    return { path: [...path, key], text: `${subject} has no key ${quote(key)} here.`, fix };
  }
  if (problem.keyword === 'required') {
    return {
      path: [...path, problem.params.missingProperty],
      text: `${name} needs the key ${quote(problem.params.missingProperty)}.`,
    };
  }
  return { path, text: `${name} must be ${asText(node.$comment) ?? expectation(problem, node)}.` };
}

function expectation({ keyword, params }: ErrorObject, node: Mapping): string {
  if (node.enum) return `one of ${quoteAll(asList(node.enum).map(String))}`;
  if (keyword === 'minimum') return `${params.limit} or more`;
  if (keyword === 'exclusiveMinimum') return `more than ${params.limit}`;
  if (keyword === 'maximum') return `${params.limit} or less`;
  if (keyword === 'minItems' || keyword === 'minLength') return 'filled in, or left out';
  return TYPE_NAMES[String(asList(node.type)[0])] ?? 'written as the JSON Schema says';
}
