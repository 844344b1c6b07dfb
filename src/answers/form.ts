// The form that a role's answers must have.
import { FINDING_SEVERITIES } from '../results.ts';
import type { Mapping } from '../values.ts';

/** The built-in form, or a user's JSON Schema. */
export type AnswerForm = 'findings' | Mapping;

/** Other keys pass: each answer that is sent back is paid for. */
export const FINDINGS_SCHEMA: Mapping = {
  type: 'object',
  required: ['status', 'summary'],
  properties: {
    status: { enum: ['done', 'blocked'] },
    summary: { type: 'string' },
    files: { type: 'array', items: { type: 'string' } },
    findings: {
      type: 'array',
      items: {
        type: 'object',
        required: ['severity', 'message'],
        properties: {
          severity: { enum: FINDING_SEVERITIES },
          file: { type: 'string' },
          line: { type: 'integer', minimum: 0 },
          message: { type: 'string' },
        },
      },
    },
  },
  // Findings under another key must not pass for none.
  if: { properties: { status: { const: 'blocked' } }, required: ['status'] },
  else: { required: ['files', 'findings'] },
};

const FINDINGS_FORM =
  '{"status":"done","summary":"...","files":["path"],"findings":[{"severity":"error","file":"path","line":1,"message":"..."}]}. ' +
  '"files" lists each file that you examined. "findings" is [] if you found nothing. ' +
  '"severity" is "error", "warning" or "note", and "file" and "line" are optional. ' +
  'If you could not do the task, set "status" to "blocked", and say why in "summary".';

/** What a worker is told when it starts. */
export const describeForm = (form: AnswerForm): string =>
  `Your final message must be JSON alone, ${
    form === 'findings' ? `in this form: ${FINDINGS_FORM}` : `and fit this JSON Schema: ${JSON.stringify(form)}`
  }`;
