// The parts of a JSON report that the comment uses. What has a pattern is written into Markdown as it is.
import { FINDING_SEVERITIES } from '../results.ts';

const TEXT = { type: 'string' };
const orNull = (schema: { type: string; [keyword: string]: unknown }) => ({ ...schema, type: [schema.type, 'null'] });
const matching = (pattern: string) => ({ ...TEXT, pattern });
const listOf = (items: object) => ({ type: 'array', items });
const record = (required: object, optional: object = {}) => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
});

const LINE = orNull({ type: 'integer', minimum: 1 });

const finding = (more: object) =>
  record(
    { severity: { enum: FINDING_SEVERITIES }, message: TEXT, role: TEXT, file: orNull(TEXT), line: LINE, ...more },
    {
      id: matching('^[0-9a-f]{4,64}$'),
      path: orNull(TEXT),
      head_line: LINE,
      standing: { enum: ['new', 'earlier', null] },
      dismissed: orNull(record({ by: TEXT, reason: TEXT })),
      dismissible_by: { enum: ['others', 'writers', null] },
    },
  );

export default record(
  {
    version: { const: 1 },
    ok: { type: 'boolean' },
    diagnostics: listOf(record({ severity: TEXT, code: matching('^[a-z0-9_]{1,64}$'), message: TEXT })),
  },
  {
    run: record({}, { head: orNull(matching('^[0-9a-f]{40,64}$')), run_id: orNull(TEXT) }),
    findings: listOf(finding({})),
    resolved: listOf(finding({ reason: TEXT })),
  },
);
