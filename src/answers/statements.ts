// Everything in a worker's message that looks like a finding, wherever it stands and however it is written.
import type { Finding, FindingSeverity } from '../results.ts';
import { asMapping, asText, isMapping, type Mapping, parseJson } from '../values.ts';
import { firstLineOf, readCitation } from './cited.ts';
import { PLACEHOLDER } from './form.ts';
import { type MessagePart, MOST_DEPTH, partsOf } from './objects.ts';
import { answerAmong, hasStatus } from './read.ts';
import { severityOf } from './severity.ts';

/** It is a finding when it has a severity and a message. Without either, it could not be read. */
export interface Statement extends Pick<Finding, 'file' | 'line'> {
  severity?: FindingSeverity;
  message?: string;
  /** Whether it stands under `findings` in the message's answer. */
  isInAnswer: boolean;
  /** Whether its object was cut off or broken, so that its message may be only the start. */
  isPartial?: boolean;
  /** Its keys with their texts, by which a quote is recognised. Empty when too little of it is left to tell. */
  pairs: Pair[];
}

export type Pair = [key: string, text: string];

type JsonEntry = [key: string, value: unknown];

interface Context {
  /** Whether it is meant as JSON. Otherwise it may be source code, and must look more like a finding. */
  isJson: boolean;
  /** Whether it stands in an object that has the status of an answer. */
  hasStatus: boolean;
  isListed: boolean;
  isAnswer: boolean;
  kind: MessagePart['kind'];
  depth: number;
}

const STRING = /("[^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?/g;

/** JSON.parse keeps only the last of two equal keys, so each key gets a number first. */
function parseWithEveryKey(json: string): unknown {
  let keys = 0;
  return parseJson(json.replace(STRING, (string, open, colon) => (colon ? `${open}#${keys++}":` : string)));
}

const entriesOf = (object: Mapping): JsonEntry[] =>
  Object.entries(object).map(([key, value]) => [key.replace(/#\d+$/, '').toLowerCase(), value]);

const withoutKeys = (value: unknown): unknown => (isMapping(value) ? Object.values(value) : value);

/** A key that comes again starts another finding: the braces between the two are missing. */
function splitAtRepeats(entries: JsonEntry[]): Map<string, unknown>[] {
  const groups = [new Map<string, unknown>()];
  for (const [key, value] of entries) {
    if (groups.at(-1)?.has(key) && (key === 'severity' || key === 'message')) groups.push(new Map());
    if (value !== null && value !== '') groups.at(-1)?.set(key, value);
  }
  return groups.filter(({ size }) => size > 0);
}

/** An answer may rate itself as a whole. That counts as a finding only where it says that there is one, and lists none. */
function isOverallSeverity(fields: Map<string, unknown>): boolean {
  const findings = fields.get('findings');
  if (!Array.isArray(findings) || fields.has('message')) return false;
  return findings.length > 0 || String(fields.get('severity')).toLowerCase() === 'none';
}

function looksLikeFinding(fields: Map<string, unknown>, { isJson, hasStatus, isListed }: Context): boolean {
  if (isListed && (isJson || hasStatus)) return true;
  if (!fields.has('severity') || isMapping(fields.get('severity'))) return false;
  if (isOverallSeverity(fields)) return false;
  const signs = [isJson, isListed, fields.has('message'), fields.has('file')];
  return hasStatus || signs.filter(Boolean).length >= 2;
}

function statementOf(fields: Map<string, unknown>, context: Context, isReadable = true): Statement[] {
  const texts = [...fields].filter((entry): entry is Pair => asText(entry[1]) !== undefined);
  const ownWords = texts.filter(([key]) => !['severity', 'file', 'line'].includes(key)).map(([, value]) => value);
  const message = asText(fields.get('message')) ?? asText(ownWords.join(' '));
  const cited = asText(fields.get('file'));
  if (message === PLACEHOLDER.message && (cited ?? PLACEHOLDER.file) === PLACEHOLDER.file) return [];
  const place = cited ? readCitation(cited) : undefined;
  const isWholeEnough = context.kind === 'exact' || message !== undefined;
  return [
    {
      severity: fields.has('severity') ? severityOf(fields.get('severity')) : undefined,
      message: isReadable ? message : undefined,
      file: place?.file ?? null,
      line: place ? (firstLineOf(withoutKeys(fields.get('line'))) ?? place.line) : null,
      isInAnswer: context.isAnswer && context.isListed && context.depth <= 2,
      isPartial: context.kind === 'piece',
      pairs: isWholeEnough ? texts : [],
    },
  ];
}

function statementsInValue(value: unknown, context: Context): Statement[] {
  if (context.depth > MOST_DEPTH) return [];
  const inner = { ...context, depth: context.depth + 1 };
  if (Array.isArray(value)) return value.flatMap((item) => statementsInItem(item, inner));
  // A list of findings, or a whole answer, may come as JSON inside a string.
  if (typeof value === 'string')
    return context.isListed || (context.depth === 1 && 'findings' in asMapping(parseJson(value)))
      ? statementsIn(value)
      : [];
  if (!isMapping(value)) return [];
  const entries = entriesOf(value);
  // Findings may be grouped, such as by file.
  const isGroup = entries.every(([, each]) => typeof each === 'object');
  const own = isGroup ? [] : splitAtRepeats(entries).filter((fields) => looksLikeFinding(fields, context));
  const below = entries.filter(([key]) => key !== 'resolved');
  return [
    ...own.flatMap((fields) => statementOf(fields, context)),
    ...below.flatMap(([key, each]) =>
      statementsInValue(each, { ...inner, isListed: key === 'findings' || (isGroup && context.isListed) }),
    ),
  ];
}

/** Words in the place of a finding have no severity, so the worker must state them again. */
function statementsInItem(item: unknown, context: Context): Statement[] {
  const found = statementsInValue(item, context);
  const text = asText(item);
  if (found.length > 0 || !text || text === PLACEHOLDER.message || !looksLikeFinding(new Map(), context)) return found;
  const pairs: Pair[] = [['', text]];
  return [{ message: text, file: null, line: null, isInAnswer: context.isAnswer, pairs }];
}

const PAIR = /(?<!\w)(\w+)["'”’]?\s*:\s*["'“‘]?([^"'”’,{}\n]*)/g;

/** Of text that is beyond repair, only the starts of its values can be told. */
function statementsInBroken(source: string, context: Context): Statement[] {
  const entries = [...source.matchAll(PAIR)].map(([, key = '', value = '']): JsonEntry => [key.toLowerCase(), value]);
  return splitAtRepeats(entries)
    .filter((fields) => looksLikeFinding(fields, context))
    .flatMap((fields) => statementOf(fields, context, false));
}

const KEY_IN_QUOTES = /["'“‘](?:severity|findings)["'”’]\s*:/i;
const OPENS_LIST = /findings["'”’]?\s*:\s*\[\s*$/i;

export function statementsIn(message: string): Statement[] {
  const whole = parseJson(message);
  if (typeof whole === 'string') return statementsIn(whole);
  const parts = partsOf(message);
  const answer = answerAmong(parts);
  /** Whether the next object is an item under the `findings` of a broken one. */
  let isInList = false;
  /** Where such a list ends cannot be told for sure, so all that follows its start is taken for JSON. */
  let hasOpenedList = false;
  return parts.flatMap((part) => {
    const { kind, source, json } = part;
    const isListed = isInList && kind !== 'words' && !hasStatus(part);
    hasOpenedList ||= isInList;
    const isJson = hasOpenedList || KEY_IN_QUOTES.test(source);
    const context = { isJson, hasStatus: hasStatus(part), isListed, isAnswer: part === answer, kind, depth: 0 };
    const isSeparator = kind === 'words' && !/[^\s,]/.test(source);
    isInList = OPENS_LIST.test(source) || isListed || (isInList && isSeparator);
    if (json !== undefined) return statementsInValue(parseWithEveryKey(json), context);
    return kind === 'piece' || isJson ? statementsInBroken(source, context) : [];
  });
}
