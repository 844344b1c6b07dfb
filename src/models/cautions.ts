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
  const message = `A role cannot carry ${quoteAll(ignored)}, from the model of ${quote(role)}. Only ?effort= is read.`;
  return [warning('parameter_ignored', message, place)];
}

/** `say` gets the words that name the role, such as ` of "reviewer"`, or none for the cause that roles share. */
export function shared(
  make: typeof error,
  code: Code,
  role: string,
  place: Place | undefined,
  say: (ofRole: string) => string,
): Diagnostic {
  return { ...make(code, say(` of ${quote(role)}`), place), cause: { message: say(''), subject: role } };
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
  const verdict = model?.efforts ? `is not one that ${quote(model.id)} has. ${fix}` : `is not one of ${list}.`;
  const code = usual.includes(effort) ? 'unsupported_effort' : 'invalid_effort';
  return shared(error, code, role, place, (ofRole) => `The effort ${quote(effort)}${ofRole} ${verdict}`);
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
    const say = (ofRole: string) =>
      `${fact}, so the model${ofRole} is ${id}, of that family. Name a live id to choose for yourself.`;
    yield shared(warning, 'model_substituted', role, place, say);
  }
  const notice = model.retirement?.notice;
  if (notice) {
    const say = (ofRole: string) => `The model ${id}${ofRole} ${notice}. Move to another before it goes.`;
    yield shared(warning, 'model_retiring', role, place, say);
  }
}
