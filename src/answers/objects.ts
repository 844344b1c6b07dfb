// Finds the JSON objects in a model's message, whatever words stand around them, and however broken they are.
import { parseJson } from '../values.ts';
import { repairJson } from './repair.companion.ts';

export const MOST_DEPTH = 64;
/** A repair takes more than linear time. */
const MOST_REPAIRED_CHARACTERS = 64 * 1024;
/** Each object that cannot be read whole costs a pass over the rest of the message. */
const MOST_FAILURES = 20;

/** A stretch of the message. Together they hold all of it, in order. */
export interface MessagePart {
  /** A `piece` is what remains of an object that was cut off or is beyond repair. Its inner objects follow it. */
  kind: 'words' | 'exact' | 'repaired' | 'piece';
  source: string;
  /** Valid JSON. Absent for words, and for a piece that is beyond repair. */
  json?: string;
}

/** A brace and a key, in any quotes or none. */
const OPENING = /\{\s*(?:["'“‘][^"'“”‘’\n]{0,200}["'”’]|\w+)\s*:/g;

function nextOpening(text: string, from: number): number {
  OPENING.lastIndex = from;
  return OPENING.exec(text)?.index ?? text.length;
}

/** A single quote may be an apostrophe, so it ends a string only where JSON goes on after it. */
const endsString = (quote: string, text: string, at: number): boolean =>
  text[at] === quote && (quote === '"' || /^\s*[,:\]}]/.test(text.slice(at + 1, at + 80)));

/** The object that starts there, up to the brace that closes it. */
function closedObjectAt(text: string, start: number): string | undefined {
  const closers: string[] = [];
  let quote: string | undefined;
  for (let at = start; at < text.length && closers.length <= MOST_DEPTH; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (quote) quote = endsString(quote, text, at) ? undefined : quote;
    else if (character === '"' || character === "'") quote = character;
    else if (character === '{' || character === '[') closers.push(character === '{' ? '}' : ']');
    else if (character === '}' || character === ']') {
      if (closers.pop() !== character) return undefined;
      if (closers.length === 0) return text.slice(start, at + 1);
    }
  }
  return undefined;
}

const countIn = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

const CONTENT = /[\p{L}\p{N}.]/gu;
const KEYS_AS_WRITTEN = /\b(?:severity|findings)["'”’]?\s*:/gi;
const KEYS_IN_JSON = /(?<!\\)"(?:severity|findings)"\s*:/gi;

/** A repair is a guess. It is not taken when it drops text, such as a comment or "...", or buries a key in a string. */
function faithfulRepair(source: string, whole = source): string | undefined {
  const json = source.length <= MOST_REPAIRED_CHARACTERS ? repairJson(source) : undefined;
  if (!json?.startsWith('{') || parseJson(json) === undefined) return undefined;
  const isFaithful =
    countIn(json, CONTENT) >= countIn(source, CONTENT) &&
    countIn(json, KEYS_IN_JSON) >= countIn(whole, KEYS_AS_WRITTEN);
  return isFaithful ? json : undefined;
}

function wholeObjectAt(text: string, start: number): MessagePart | undefined {
  const source = closedObjectAt(text, start);
  if (source === undefined) return undefined;
  if (parseJson(source) !== undefined) return { kind: 'exact', source, json: source };
  const json = faithfulRepair(source);
  return json === undefined ? undefined : { kind: 'repaired', source, json };
}

/** It reaches to the next object, or to the end of its paragraph or its fenced block. */
function pieceAt(text: string, start: number): MessagePart {
  const [source = ''] = text.slice(start, nextOpening(text, start + 1)).split(/\n[ \t\r]*(?:\n|```|~~~)/, 1);
  const closed = source.slice(0, source.lastIndexOf('}') + 1);
  return { kind: 'piece', source, json: faithfulRepair(closed, source) ?? faithfulRepair(source) };
}

export function partsOf(text: string): MessagePart[] {
  const parts: MessagePart[] = [];
  let failures = 0;
  for (let at = 0; at < text.length; ) {
    const start = nextOpening(text, at);
    if (start > at) parts.push({ kind: 'words', source: text.slice(at, start) });
    if (start === text.length) break;
    // After too many failures, the search for an object's end stops at the start of the next one.
    const reach = failures < MOST_FAILURES ? text : text.slice(0, nextOpening(text, start + 1));
    const whole = wholeObjectAt(reach, start);
    if (!whole) failures++;
    const part = whole ?? pieceAt(text, start);
    parts.push(part);
    at = start + part.source.length;
  }
  return parts;
}
