// Reads the file of a `for-each`: a JSON list, or JSON Lines.
import { jsonrepair } from 'jsonrepair';
import { messageOf, type Place, Refusal } from '../diagnostics.ts';
import type { Project } from '../files/project.ts';
import { enforce, LIMITS, pastLimit } from '../input-limits.ts';
import { quote } from '../text/phrases.ts';
import { asMapping, isDeeperThan } from '../values.ts';

const JSON_LINES = /\.(jsonl|ndjson)$/i;
const FIX = 'Write a JSON list, or one JSON value on each line of a file whose name ends in .jsonl.';

export function readItems(project: Project, named: string): unknown[] {
  const path = project.resolve(named);
  const file = project.label(path);
  const text = project.readText(project.locate(path), LIMITS.items);
  if (JSON_LINES.test(path)) {
    return text.split(/\r\n?|\n/).flatMap((line, index) => {
      const place = { file, line: index + 1 };
      return line.trim() === '' ? [] : [withinLimit(parse(line, place), place)];
    });
  }
  const list = parse(text, { file, line: 1 });
  if (!Array.isArray(list)) throw new Refusal('invalid_items', `${quote(file)} is not a list.`, FIX, { file, line: 1 });
  return list.map((item) => withinLimit(item, { file }));
}

function withinLimit(item: unknown, place: Place): unknown {
  if (isDeeperThan(LIMITS.itemDepth.max, item)) throw pastLimit(LIMITS.itemDepth, place);
  enforce(LIMITS.item, Buffer.byteLength(JSON.stringify(item)), place);
  return item;
}

/** `start` is where the text begins in its file. */
function parse(text: string, start: Required<Place>): unknown {
  const placeAt = (offset: number) => ({ ...start, line: start.line + text.slice(0, offset).split('\n').length - 1 });
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (thrown) {
    const problem = `The items of for-each are not valid JSON: ${quote(messageOf(thrown))}.`;
    throw new Refusal('invalid_items', problem, FIX, placeAt(firstMistakeIn(text)));
  }
  // Parsing rounds such a number, so a worker would be given another id than the file has.
  for (const { 1: digits, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\d.])(\d{16,})(?![\d.eE])/g)) {
    if (digits && !Number.isSafeInteger(Number(digits))) {
      const problem = `The number ${digits.slice(0, 40)} is too large to be passed on exactly.`;
      throw new Refusal('invalid_items', problem, 'Put it in quotes.', placeAt(index));
    }
  }
  return value;
}

/** JSON.parse does not always say where. The first character that a repair would change does. */
function firstMistakeIn(text: string): number {
  try {
    const repaired = jsonrepair(text);
    let offset = 0;
    while (offset < text.length && text[offset] === repaired[offset]) offset++;
    return offset;
  } catch (thrown) {
    return Number(asMapping(thrown).position ?? 0);
  }
}
