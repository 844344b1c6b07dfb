// What the workers of a run have answered.
import type { Worker } from '../run/run.ts';
import type { AnswerForm } from './form.ts';
import { readAnswer } from './read.ts';

/** The last answer of each turn that ended in one of these ways. */
export const answersOf = ({ tasks }: Worker, form: AnswerForm, statuses: string[]): unknown[] =>
  tasks.flatMap(({ status, answers }) => {
    const reading = statuses.includes(status) ? readAnswer(answers.at(-1) ?? null, form) : undefined;
    return reading && 'value' in reading ? [reading.value] : [];
  });
