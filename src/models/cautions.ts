// Diagnostics about a selector, other than that it gave no model.
import type { Code } from '../codes.ts';
import { type Diagnostic, error, type Place, warning } from '../diagnostics.ts';
import { clip, quote, quoteAll } from '../text/phrases.ts';
import { unique } from '../values.ts';
import type { Catalog } from './catalog.ts';
import type { Choice, Chosen } from './choose.ts';
import { asId, type Selector } from './selector.ts';

/** The role that a diagnostic is about. */
interface Subject {
  role: string;
  place?: Place;
}

export function ignoredParameters({ role, place }: Subject, { ignored }: Selector): Diagnostic[] {
  if (ignored.length === 0) return [];
  const problem = `A role cannot carry ${quoteAll(ignored)}, from the model of ${quote(role)}. Only ?effort= is read.`;
  return [warning('parameter_ignored', problem, '', place)];
}

/** `problem` gets the words that name the role, such as ` of "reviewer"`, or none for the cause that roles share. */
export function withSharedCause(
  make: typeof error,
  code: Code,
  { role, place }: Subject,
  problem: (ofRole: string) => string,
  fix: string,
): Diagnostic {
  const cause = { message: make(code, problem(''), fix).message, subject: role };
  return { ...make(code, problem(` of ${quote(role)}`), fix, place), cause };
}

/** The catalog's list of efforts for the model decides. If it has none, `usual` does. */
export function effortProblem(
  subject: Subject,
  effort: string | undefined,
  choice: Choice,
  usual: string[],
): Diagnostic | undefined {
  const model = choice.kind === 'chosen' ? choice.model : undefined;
  const offered = unique(model?.efforts ?? usual);
  if (effort === undefined || offered.includes(effort)) return undefined;
  const list = clip(offered.join(', '), 200);
  const fix = offered.length > 0 ? `Choose one of ${list}.` : 'Remove the effort.';
  const fault = model?.efforts ? `is not one that ${quote(model.id)} has.` : `is not one of ${list}.`;
  const code = usual.includes(effort) ? 'unsupported_effort' : 'invalid_effort';
  const problem = (ofRole: string) => `The effort ${quote(effort)}${ofRole} ${fault}`;
  return withSharedCause(error, code, subject, problem, model?.efforts ? fix : '');
}

export function* cautions(subject: Subject, { model, family }: Chosen, catalog?: Catalog): Generator<Diagnostic> {
  const id = quote(model.id);
  if (family !== undefined && family !== asId(model.id)) {
    const gone = catalog?.whyGone(family);
    const fact = gone ? `The model ${quote(family)} ${gone}` : `No live model has the id ${quote(family)}`;
    const problem = (ofRole: string) => `${fact}, so the model${ofRole} is ${id}, of that family.`;
    yield withSharedCause(warning, 'model_substituted', subject, problem, 'Name a live id to choose for yourself.');
  }
  const notice = model.retirement?.notice;
  if (notice) {
    const problem = (ofRole: string) => `The model ${id}${ofRole} ${notice}.`;
    yield withSharedCause(warning, 'model_retiring', subject, problem, 'Move to another before it goes.');
  }
}
