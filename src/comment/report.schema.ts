// The parts of a JSON report that the comment uses. A text with a pattern is written into Markdown as it is.
import { FINDING_SEVERITIES } from '../results.ts';
import { listOf, record, TEXT } from '../schema-parts.ts';

const orNull = (schema: { type: string; [keyword: string]: unknown }) => ({ ...schema, type: [schema.type, 'null'] });
const matching = (pattern: string) => ({ ...TEXT, pattern });

const ID = matching('^[0-9a-f]{4,64}$');
const COMMIT = orNull(matching('^[0-9a-f]{40,64}$'));
const DISMISSED = { by: TEXT, reason: TEXT };
const LINE = orNull({ type: 'integer', minimum: 1 });

const finding = (more: object) =>
  record(
    { severity: { enum: FINDING_SEVERITIES }, message: TEXT, role: TEXT, file: orNull(TEXT), line: LINE, ...more },
    {
      id: ID,
      commit: COMMIT,
      path: orNull(TEXT),
      head_line: LINE,
      standing: { enum: ['new', 'earlier', null] },
      dismissed: record(DISMISSED),
      dismissible_by: { enum: ['others', 'writers'] },
      refused_dismissal: TEXT,
    },
  );

export default record(
  {
    version: { const: 1 },
    ok: { type: 'boolean' },
    diagnostics: listOf(record({ severity: TEXT, code: matching('^[a-z0-9_]{1,64}$'), message: TEXT })),
  },
  {
    run: record({}, { head: COMMIT, run_id: orNull(TEXT) }),
    findings: listOf(finding({})),
    dismissals: listOf(record({ ...DISMISSED, id: ID, role: TEXT, file: TEXT, line: LINE })),
    resolved: listOf(finding({ reason: TEXT })),
  },
);
