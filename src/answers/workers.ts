// What the workers of a run have answered.
import type { Finding } from '../results.ts';
import type { Worker } from '../run/run.ts';
import { asList, asMapping, uniqueBy } from '../values.ts';
import type { AnswerForm } from './form.ts';
import { locate, type ProjectPaths } from './paths.ts';
import { findingsIn, readAnswer } from './read.ts';

/** The last answer of each turn that ended in one of these ways. */
export const answersOf = ({ tasks }: Worker, form: AnswerForm, statuses: string[]): unknown[] =>
  tasks.flatMap(({ status, answers }) => {
    const reading = statuses.includes(status) ? readAnswer(answers.at(-1) ?? null, form) : undefined;
    return reading && 'value' in reading ? [reading.value] : [];
  });

/** By its own word, in an answer that says `done`. */
export const filesExaminedBy = (worker: Worker, checkout: ProjectPaths | undefined): string[] =>
  answersOf(worker, 'findings', ['completed'])
    .flatMap((answer) => asList(asMapping(answer).files))
    .flatMap((file) => locate(String(file), checkout).file ?? []);

/** Of every turn, and each once. Secrets are hidden before any text is cut or taken for a path. */
export function findingsOf(
  worker: Worker,
  checkout: ProjectPaths | undefined,
  redact: (text: string) => string,
): Finding[] {
  const findings = worker.tasks
    .flatMap(({ answers }) => answers.flatMap(findingsIn))
    .map(({ severity, message, file, line }) => ({
      severity,
      message: redact(message),
      ...locate(file && redact(file), checkout),
      line,
      role: worker.role ?? '',
      worker: worker.id ?? '',
    }));
  return uniqueBy(findings, JSON.stringify);
}
