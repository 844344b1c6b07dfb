// All that needs ajv's compiler, which the hook loads only when it has an answer to check.
import { type Context, createContext, runInContext } from 'node:vm';
import { Ajv, type ErrorObject, MissingRefError, type Options, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { messageOf } from '../diagnostics.ts';
import { errorCode } from '../files/paths.ts';
import { quote } from '../text/phrases.ts';
import { type Mapping, pointerParts, unique } from '../values.ts';

/** A pattern can take for ever on a short text. A sound check takes a few milliseconds. */
const MOST_SECONDS = 1;

/** An unknown keyword is an error, since a misspelled one would let every answer pass. `format` is only a hint. */
const OPTIONS: Options = {
  allErrors: true,
  validateSchema: false,
  validateFormats: false,
  strictTypes: false,
  strictTuples: false,
  allowMatchingProperties: true,
  ownProperties: true,
  code: { optimize: false },
};

const DRAFTS = /^https?:\/\/json-schema\.org\/(draft-07|draft\/2020-12)\/schema#?$/;

const ajvFor = ({ $schema }: Mapping, meta: boolean): Ajv =>
  new (String($schema).includes('draft-07') ? Ajv : Ajv2020)({ ...OPTIONS, meta });

const validators = new WeakMap<Mapping, ValidateFunction>();

/** With no other schema loaded, a reference can only lead into this one. */
function validatorOf(schema: Mapping): ValidateFunction {
  const validate = validators.get(schema) ?? ajvFor(schema, false).compile(schema);
  validators.set(schema, validate);
  return validate;
}

function demandOf({ keyword, params, message }: ErrorObject): string {
  if (keyword === 'required') return `needs the key ${quote(params.missingProperty)}`;
  if (keyword === 'enum') return `must be one of ${JSON.stringify(params.allowedValues).slice(1, -1)}`;
  if (keyword === 'const') return `must be ${JSON.stringify(params.allowedValue)}`;
  const extra = params.additionalProperty ?? params.unevaluatedProperty;
  return extra === undefined ? (message ?? 'does not fit') : `must not have the key ${quote(extra, 400)}`;
}

function misfitOf(error: ErrorObject): string {
  const name = pointerParts(error.instancePath).map((part) => (/^\d+$/.test(part) ? `[${part}]` : `.${part}`));
  return `${name.join('').replace(/^\./, '') || 'the JSON'} ${demandOf(error)}`;
}

/** It gives a check its time limit. One serves all, because each takes a megabyte. */
let context: Context | undefined;

/** What must change for the value to fit, such as `findings[0] needs the key "message"`. Empty when it fits. */
export function misfitsOf(value: unknown, schema: Mapping): string[] {
  const validate = validatorOf(schema);
  context = Object.assign(context ?? createContext(), { validate, value });
  try {
    if (runInContext('validate(value)', context, { timeout: 1000 * MOST_SECONDS })) return [];
  } catch (thrown) {
    return errorCode(thrown) === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      ? [`checking it took over ${MOST_SECONDS} s, so keep closely to the schema's patterns`]
      : [`the schema cannot check it (${messageOf(thrown)})`];
  }
  // An `if` only repeats what its branch has said.
  return unique((validate.errors ?? []).filter(({ keyword }) => keyword !== 'if').map(misfitOf));
}

export interface SchemaProblem {
  /** Within the schema. */
  path: string[];
  problem: string;
}

function* entriesIn(node: unknown, above: string[] = []): Generator<{ path: string[]; key: string; value: unknown }> {
  if (typeof node !== 'object' || node === null) return;
  for (const [key, value] of Object.entries(node)) {
    yield { path: [...above, key], key, value };
    yield* entriesIn(value, [...above, key]);
  }
}

/** ajv's compiler names what it stumbled on, but not where that stands. */
function compileProblem(schema: Mapping, thrown: unknown): SchemaProblem {
  const entries = [...entriesIn(schema)];
  if (thrown instanceof MissingRefError) {
    const { path = [], value = thrown.missingRef } =
      entries.find(({ key, value }) => key === '$ref' && thrown.missingRef.endsWith(String(value))) ?? {};
    return { path, problem: `${quote(String(value))} is not a part of this schema` };
  }
  const problem = messageOf(thrown).replace('strict mode: ', '');
  const culprit = entries.find(
    ({ key, value }) => problem.includes(`"${key}"`) || problem.includes(`/${key === 'pattern' ? value : key}/`),
  );
  return { path: culprit?.path ?? [], problem };
}

/** Why answers cannot be checked against the schema. */
export function schemaProblemOf(schema: Mapping): SchemaProblem | undefined {
  const { $schema, $async, ...rest } = schema;
  if ($schema !== undefined && !DRAFTS.test(String($schema))) {
    return { path: ['$schema'], problem: '"$schema" must name draft-07 or 2020-12, or be left out' };
  }
  // ajv would answer with a promise, which looks like a yes.
  if ($async !== undefined) return { path: ['$async'], problem: 'unknown keyword: "$async"' };
  const ajv = ajvFor(schema, true);
  const [error] = ajv.validateSchema(rest) ? [] : (ajv.errors ?? []);
  if (error) return { path: pointerParts(error.instancePath), problem: misfitOf(error) };
  try {
    // A schema that is only a reference to itself compiles, and then never ends.
    validatorOf(schema)({});
    return undefined;
  } catch (thrown) {
    return thrown instanceof RangeError
      ? { path: [], problem: 'it refers to itself without end' }
      : compileProblem(schema, thrown);
  }
}
