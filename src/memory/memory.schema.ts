// The memory file, as format.ts describes it.
import { FINDING_SEVERITIES } from '../results.ts';
import { listOf, record, TEXT } from '../schema-parts.ts';

const TEXT_OR_NULL = { type: ['string', 'null'] };
const SWITCH = { type: 'boolean' };
const COUNT = { type: 'integer', minimum: 0, maximum: 1e9 };
const mapOf = (values: object) => ({ type: 'object', additionalProperties: values });
const TEXTS = listOf(TEXT);

const FINDING = record(
  {
    id: { ...TEXT, pattern: '^[0-9a-f]{4,64}$' },
    role: TEXT,
    severity: { enum: FINDING_SEVERITIES },
    message: TEXT,
    file: TEXT_OR_NULL,
    line: { type: ['integer', 'null'], minimum: 1 },
    subjects: listOf(record({ name: TEXT }, { origin: TEXT, sample: TEXTS })),
    isInSubject: SWITCH,
    states: TEXTS,
    versions: TEXTS,
    isOpen: SWITCH,
    lastUsed: COUNT,
  },
  {
    lineText: TEXT,
    placeId: TEXT,
    linesAbove: TEXT,
    earlierMessages: TEXTS,
    resolution: record({ reason: TEXT, state: TEXT, versions: TEXTS, before: mapOf(TEXT_OR_NULL) }),
    leftAt: TEXT,
  },
);

export default record({
  version: { const: 1 },
  runs: COUNT,
  results: listOf(record({ keys: TEXTS, answer: {}, lastUsed: COUNT }, { base: TEXT, unraised: TEXTS })),
  findings: listOf(FINDING),
  changes: mapOf(mapOf(TEXT)),
});
