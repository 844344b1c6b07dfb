// What there is to say about a selector, beside whether it gave a model.
import { type Diagnostic, error, type Place, warning } from '../diagnostics.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import type { Catalog } from './catalog.ts';
import type { Choice, Chosen } from './choose.ts';
import { asId, EFFORTS, type Selector } from './selector.ts';

export function ignoredParameters(role: string, { ignored }: Selector, place?: Place): Diagnostic[] {
  if (ignored.length === 0) return [];
  const message = `A role cannot carry ${quoteAll(ignored)}, from the model of ${quote(role)}. Only ?effort= is read.`;
  return [warning('parameter_ignored', message, place)];
}

export function effortProblem(
  role: string,
  effort: string | undefined,
  choice: Choice,
  place?: Place,
): Diagnostic | undefined {
  if (effort === undefined) return undefined;
  const subject = `The effort ${quote(effort)} of ${quote(role)}`;
  if (!EFFORTS.includes(effort))
    return error('invalid_effort', `${subject} is not one of ${EFFORTS.join(', ')}.`, place);
  if (choice.kind !== 'chosen' || (choice.model.efforts?.includes(effort) ?? true)) return undefined;
  const offered = EFFORTS.filter((each) => choice.model.efforts?.includes(each));
  const fix = offered.length > 0 ? `Choose one of ${offered.join(', ')}.` : 'Remove the effort.';
  return error('unsupported_effort', `${subject} is not one that ${quote(choice.model.id)} has. ${fix}`, place);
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
    const message = `${fact}, so ${quote(role)} gets ${id}, of that family. Name a live id to choose for yourself.`;
    yield warning('model_substituted', message, place);
  }
  if (model.retirement) {
    const message = `The model ${id} of ${quote(role)} ${model.retirement.notice}. Move to another before it goes.`;
    yield warning('model_retiring', message, place);
  }
}
