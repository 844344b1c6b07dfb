// Takes the answer out of a worker's message, as loosely as models write it.
import { messageOf } from '../diagnostics.ts';
import { asText, isDeeperThan, isMapping, type Mapping, parseJson, uniqueBy } from '../values.ts';
import { firstLineOf } from './cited.ts';
import { type AnswerForm, PLACEHOLDER } from './form.ts';
import { type MessagePart, MOST_DEPTH, partsOf } from './objects.ts';
import { misfitsOf } from './schema.companion.ts';
import { severityOf } from './severity.ts';

export const MOST_ANSWER_BYTES = 256 * 1024;
/** A user's schema can take a second for each. */
const MOST_CANDIDATES = 4;

type AnswerReading = { value: unknown } | { reason: string };

const OPENING_FENCE = /^(`{3,}|~{3,})(?:json\w*)?/i;

function fencedBlocks(text: string): string[] {
  const blocks: string[][] = [];
  let fence: string | undefined;
  for (const whole of text.split('\n')) {
    let line = whole.trim();
    if (fence === undefined) {
      const [opening, marks] = OPENING_FENCE.exec(line) ?? [];
      if (opening === undefined) continue;
      fence = marks ?? opening;
      line = line.slice(opening.length);
      blocks.push([]);
    }
    const closes = line.endsWith(fence);
    blocks.at(-1)?.push(closes ? line.slice(0, -fence.length) : line);
    if (closes) fence = undefined;
  }
  return blocks.map((lines) => lines.join('\n'));
}

const withoutNulls = (object: Mapping): Mapping =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== null));

function tidiedFinding(finding: unknown): unknown {
  if (!isMapping(finding)) return finding;
  const { severity = null, line } = finding;
  return withoutNulls({
    ...finding,
    severity: severity === null ? null : severityOf(severity),
    line: firstLineOf(line),
  });
}

/** In the built-in form, null is a key left out, letter case does not count, and a range of lines is its first. */
function tidied(value: unknown): unknown {
  if (!isMapping(value)) return value;
  const { status = null, findings = null } = value;
  return withoutNulls({
    ...value,
    status: asText(status)?.toLowerCase() ?? status,
    findings: Array.isArray(findings) ? findings.map(tidiedFinding) : findings,
  });
}

/** The parser's own message may quote a piece of a secret, so only the place is taken from it. */
function whyNotJson(attempt: MessagePart | undefined): AnswerReading {
  try {
    JSON.parse(attempt?.source ?? '0');
    return { reason: 'it is not JSON' };
  } catch (thrown) {
    return { reason: `its JSON does not parse${/ at position \d+/.exec(messageOf(thrown))?.[0] ?? ''}` };
  }
}

const STATUS = /\bstatus["'”’]?\s*:\s*["'“‘]\s*(done|blocked)\b/i;
const ANSWER_KEYS = /\b(summary|findings)["'”’]?\s*:/;

/** Whether it is an object of the built-in form, or the start of one. */
export const hasStatus = ({ kind, source }: MessagePart): boolean =>
  kind !== 'words' && STATUS.test(source) && ANSWER_KEYS.test(source);

/** Its summary is a placeholder, and so is something else. */
function repeatsForm({ source }: MessagePart): boolean {
  const { file, message } = PLACEHOLDER;
  const text = source.replace(/\s+/g, '');
  const others = [`["${file}"]`, `[${message}]`, `"message":"${message}"`];
  return text.includes(`"summary":"${message}"`) && others.some((other) => text.includes(other));
}

/** The worker's last word in the built-in form. Drafts and quotes may stand before it, and other JSON after it. */
export const answerAmong = (parts: MessagePart[]): MessagePart | undefined =>
  parts.findLast((part) => hasStatus(part) && !repeatsForm(part));

/** A repaired answer passes, but not one that was cut off: its findings may be in the part that is missing. */
function readBuiltIn(text: string, whole: unknown): AnswerReading {
  const parts = partsOf(text).filter(({ kind }) => kind !== 'words');
  if (parts.length === 0 && whole !== undefined) return { value: whole };
  const part = answerAmong(parts) ?? parts.find(({ kind }) => kind === 'piece') ?? parts.at(-1);
  if (part && repeatsForm(part)) return { reason: 'it only repeats the form' };
  return part?.json && part.kind !== 'piece' ? { value: tidied(parseJson(part.json)) } : whyNotJson(part);
}

/** A user's data is not repaired. Of several values, the answer is the only one that fits, and a fenced one comes first. */
function readWithSchema(text: string, schema: Mapping): AnswerReading {
  const parts = partsOf(text);
  const broken = parts.findIndex(({ kind }) => kind === 'piece');
  // What follows a broken object may be its inner parts.
  const inWords = (broken < 0 ? parts : parts.slice(0, broken)).filter(({ kind }) => kind === 'exact');
  const [fenced = [], bare = []] = [fencedBlocks(text), inWords.map(({ source }) => source)].map((sources) =>
    uniqueBy(sources.map(parseJson), (value) => JSON.stringify(value)).filter((value) => value !== undefined),
  );
  for (const values of [fenced, bare]) {
    const fitting = values.length > MOST_CANDIDATES ? values : values.filter((value) => fits(value, schema));
    if (fitting.length > 1) return { reason: 'it has several blocks of JSON, and must have one' };
    if (fitting.length === 1) return { value: fitting[0] };
  }
  const unparsed = parts.find(({ kind }) => kind === 'piece' || kind === 'repaired');
  const value = fenced.at(-1) ?? bare.at(-1);
  return unparsed || value === undefined ? whyNotJson(unparsed) : { value };
}

const fits = (value: unknown, schema: Mapping): boolean => misfitsOf(value, schema).length === 0;

export function readAnswer(text: string | null, form: AnswerForm): AnswerReading {
  if (!text?.trim()) return { reason: 'it is empty' };
  if (Buffer.byteLength(text) > MOST_ANSWER_BYTES) return { reason: `it is over ${MOST_ANSWER_BYTES / 1024} KiB` };
  const whole = parseJson(text.trim());
  if ([whole, ...fencedBlocks(text).map(parseJson)].some((value) => isDeeperThan(MOST_DEPTH, value)))
    return { reason: `it is nested over ${MOST_DEPTH} deep` };
  if (form === 'findings') return readBuiltIn(text, whole);
  return whole === undefined ? readWithSchema(text, form) : { value: whole };
}
