// The form that a role's answers must have.
import type { Mapping } from '../values.ts';

/** The built-in form, or a user's JSON Schema. */
export type AnswerForm = 'findings' | Mapping;

export interface FormOptions {
  /** Leaves `files` out of the built-in form, where each worker's files are known from its task. */
  withoutFiles?: boolean;
}

const TEXT = { type: 'string' };

const listOf = (required: string[], properties: Mapping): Mapping => ({
  type: 'array',
  items: { type: 'object', required, properties },
});

/** Other keys pass: each answer that is sent back is paid for. The reader has made the severity and the line fit. */
const builtInSchema = (own: Mapping): Mapping => ({
  type: 'object',
  required: ['status', 'summary'],
  properties: {
    status: { enum: ['done', 'blocked'] },
    summary: TEXT,
    ...own,
    findings: listOf(['severity', 'message'], { file: TEXT, message: { ...TEXT, pattern: '\\S' } }),
    resolved: listOf(['id', 'reason'], { id: TEXT, reason: TEXT }),
  },
  // Findings under another key must not pass for none.
  if: { properties: { status: { const: 'blocked' } }, required: ['status'] },
  else: { required: [...Object.keys(own), 'findings'] },
});

const WITH_FILES = builtInSchema({ files: { type: 'array', items: TEXT } });
const WITHOUT_FILES = builtInSchema({});

export function schemaOf(form: AnswerForm, { withoutFiles }: FormOptions = {}): Mapping {
  if (form !== 'findings') return form;
  return withoutFiles ? WITHOUT_FILES : WITH_FILES;
}

/** What stands in the example that a worker is shown. A worker that repeats these has found nothing. */
export const PLACEHOLDER = { file: 'path', message: '...' };

function describeBuiltIn({ withoutFiles }: FormOptions): string {
  const { file, message } = PLACEHOLDER;
  const findings = [{ severity: 'error', file, line: 1, message }];
  const example = { status: 'done', summary: message, files: withoutFiles ? undefined : [file], findings };
  return [
    `${JSON.stringify(example)}.`,
    ...(withoutFiles ? [] : ['"files" lists each file that you examined.']),
    '"findings" is [] if you found nothing. "file" and "line" are optional.',
    '"severity" is "error" for a defect that you are sure of, such as a wrong result, a crash, lost data or a security hole,',
    '"warning" for a likely defect or a risk, or "note" for anything else.',
    'A finding counts once you have written it in any message, so write no drafts.',
    'If you could not do the task, set "status" to "blocked", and say why in "summary".',
  ].join(' ');
}

/** What a worker is told when it starts. */
export const describeForm = (form: AnswerForm, options: FormOptions = {}): string =>
  `Your final message must be JSON alone, ${
    form === 'findings'
      ? `in this form: ${describeBuiltIn(options)}`
      : `and fit this JSON Schema: ${JSON.stringify(form)}`
  }`;
