// Whether a worker's final message has its form.
import type { AnswerCheck } from '../run/ledger.ts';
import { clip } from '../text/phrases.ts';
import { asMapping, asText } from '../values.ts';
import { type AnswerForm, type FormOptions, schemaOf } from './form.ts';
import { readAnswer } from './read.ts';
import { misfitsOf } from './schema.companion.ts';

const MOST_MISFITS = 5;

/** The reason of an invalid answer says what to change, and that of a blocked one is the worker's summary. */
export function checkAnswer(text: string | null, form: AnswerForm, options?: FormOptions): AnswerCheck {
  const reading = readAnswer(text, form);
  if ('reason' in reading) return { status: 'invalid', reason: reading.reason };
  const misfits = misfitsOf(reading.value, schemaOf(form, options));
  if (misfits.length > 0) {
    const more = misfits.length > MOST_MISFITS ? [`and ${misfits.length - MOST_MISFITS} more`] : [];
    const shown = misfits.slice(0, MOST_MISFITS).map((misfit) => clip(misfit, 600));
    return { status: 'invalid', reason: [...shown, ...more].join('; ') };
  }
  const { status, summary } = asMapping(reading.value);
  return form === 'findings' && status === 'blocked' ? { status, reason: asText(summary) } : { status: 'done' };
}
