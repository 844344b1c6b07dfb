// Takes the JSON out of a worker's message, as loosely as models write it.
import { messageOf } from '../diagnostics.ts';
import { FINDING_SEVERITIES, type Finding } from '../results.ts';
import { asList, asMapping, isMapping, parseJson } from '../values.ts';
import type { AnswerForm } from './form.ts';

export const MOST_ANSWER_BYTES = 256 * 1024;
const MOST_DEPTH = 64;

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

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each)));

/** Such as "12", "L12-L15" or "12:3". */
const LINES = /^L?(\d{1,9})(?:\s?[-–:,]\s?L?\d+)*$/;

const firstLineOf = (text: string): number | string => (LINES.test(text) ? Number(text.replace(LINES, '$1')) : text);

/** In the built-in form, null is a key left out, letter case does not count, and a range of lines is its first. */
function tidied(value: unknown): unknown {
  if (!isMapping(value)) return value;
  const tidy = (key: string, each: unknown) => {
    if (key === 'findings' && Array.isArray(each)) return each.map(tidied);
    if (typeof each !== 'string') return each;
    if (key === 'status' || key === 'severity') return each.trim().toLowerCase();
    return key === 'line' ? firstLineOf(each) : each;
  };
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each]) => (each === null ? [] : [[key, tidy(key, each)]])),
  );
}

/** From the first object that has a key to the last brace. */
function betweenBraces(text: string): string {
  const start = text.search(/\{\s*"/);
  return start < 0 ? '' : text.slice(start, text.lastIndexOf('}') + 1);
}

/** Where the JSON may stand, the likeliest first. */
const PLACES: ((text: string) => string[])[] = [(text) => [text.trim()], fencedBlocks, (text) => [betweenBraces(text)]];

function valuesIn(text: string): unknown[] {
  for (const piecesOf of PLACES) {
    const values = piecesOf(text)
      .map(parseJson)
      .filter((value) => value !== undefined);
    if (values.length > 0) return values;
  }
  return [];
}

/** The parser's own message may quote a piece of a secret, so only the place is taken from it. */
function whyNotJson(text: string): string {
  const attempted = PLACES.flatMap((piecesOf) => piecesOf(text)).find((each) => each.trimStart().startsWith('{'));
  try {
    JSON.parse(attempted?.trim() ?? '0');
    return 'it is not JSON';
  } catch (thrown) {
    return `its JSON does not parse${/ at position \d+/.exec(messageOf(thrown))?.[0] ?? ''}`;
  }
}

export function readAnswer(text: string | null, form: AnswerForm): { value: unknown } | { reason: string } {
  if (!text?.trim()) return { reason: 'it is empty' };
  if (Buffer.byteLength(text) > MOST_ANSWER_BYTES) return { reason: `it is over ${MOST_ANSWER_BYTES / 1024} KiB` };
  const [value, ...others] = valuesIn(text);
  if (value === undefined) return { reason: whyNotJson(text) };
  if (others.length > 0) return { reason: 'it has several blocks of JSON, and must have one' };
  if (isDeeperThan(MOST_DEPTH, value)) return { reason: `it is nested over ${MOST_DEPTH} deep` };
  return { value: form === 'findings' ? tidied(value) : value };
}

export type WrittenFinding = Pick<Finding, 'severity' | 'message' | 'file' | 'line'>;

/** Codex teaches its models to cite a file as "a.ts:12". */
function placeOf(cited: unknown, given: unknown): Pick<Finding, 'file' | 'line'> {
  if (typeof cited !== 'string' || cited.trim() === '') return { file: null, line: null };
  const [, file = cited, lines = ''] = /^(.+?)[:#](L?\d[-:L\d]{0,20})$/.exec(cited) ?? [];
  const line = given ?? firstLineOf(lines);
  return { file, line: typeof line === 'number' && Number.isInteger(line) && line > 0 && line < 2 ** 31 ? line : null };
}

/** Also of an answer that does not fit: to be sent back is no way to take a finding back. */
export const findingsIn = (text: string): WrittenFinding[] =>
  valuesIn(text)
    .flatMap((value) => asList(asMapping(value).findings))
    .flatMap((each) => {
      const { findings: _, ...own } = asMapping(each);
      const { severity: written, message, file, line } = asMapping(tidied(own));
      const severity = FINDING_SEVERITIES.find((known) => known === written);
      if (!severity || typeof message !== 'string') return [];
      return { severity, message, ...placeOf(file, line) };
    });
