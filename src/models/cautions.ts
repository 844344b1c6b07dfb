// What there is to say about a selector, beside whether it gave a model.
import type { Code } from '../codes.ts';
import { type Diagnostic, error, type Place, warning } from '../diagnostics.ts';
import { clip, quote, quoteAll } from '../text/phrases.ts';
import { unique } from '../values.ts';
import type { Catalog } from './catalog.ts';
import type { Choice, Chosen } from './choose.ts';
import { asId, type Selector } from './selector.ts';

export function ignoredParameters(role: string, { ignored }: Selector, place?: Place): Diagnostic[] {
  if (ignored.length === 0) return [];
  const problem = `A role cannot carry ${quoteAll(ignored)}, from the model of ${quote(role)}. Only ?effort= is read.`;
  return [warning('parameter_ignored', problem, '', place)];
}

/** `problem` gets the words that name the role, such as ` of "reviewer"`, or none for the cause that roles share. */
export function shared(
  make: typeof error,
  code: Code,
  role: string,
  place: Place | undefined,
  problem: (ofRole: string) => string,
  fix: string,
): Diagnostic {
  const cause = { message: make(code, problem(''), fix).message, subject: role };
  return { ...make(code, problem(` of ${quote(role)}`), fix, place), cause };
}

/** The catalog's list for the model is the authority. `usual` serves where there is none. */
export function effortProblem(
  role: string,
  effort: string | undefined,
  choice: Choice,
  usual: string[],
  place?: Place,
): Diagnostic | undefined {
  const model = choice.kind === 'chosen' ? choice.model : undefined;
  const offered = unique(model?.efforts ?? usual);
  if (effort === undefined || offered.includes(effort)) return undefined;
  const list = clip(offered.join(', '), 200);
  const fix = offered.length > 0 ? `Choose one of ${list}.` : 'Remove the effort.';
  const verdict = model?.efforts ? `is not one that ${quote(model.id)} has.` : `is not one of ${list}.`;
  const code = usual.includes(effort) ? 'unsupported_effort' : 'invalid_effort';
  return shared(
    error,
    code,
    role,
    place,
    (ofRole) => `The effort ${quote(effort)}${ofRole} ${verdict}`,
    model?.efforts ? fix : '',
  );
}

export function* cautions(
  role: string,
  { model, family }: Chosen,
  catalog?: Catalog,
  place?: Place,
): Generator<Diagnostic> {
  const id = quote(model.id);
  if (family !== undefined && family !== asId(model.id)) {
    const gone = catalog?.whyGone(family);
    const fact = gone ? `The model ${quote(family)} ${gone}` : `No live model has the id ${quote(family)}`;
    const problem = (ofRole: string) => `${fact}, so the model${ofRole} is ${id}, of that family.`;
    yield shared(warning, 'model_substituted', role, place, problem, 'Name a live id to choose for yourself.');
  }
  const notice = model.retirement?.notice;
  if (notice) {
    const problem = (ofRole: string) => `The model ${id}${ofRole} ${notice}.`;
    yield shared(warning, 'model_retiring', role, place, problem, 'Move to another before it goes.');
  }
}
