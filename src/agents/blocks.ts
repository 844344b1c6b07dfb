// gh-aw's grammar for inline agents. It is a scan of lines, not a Markdown parse.
import { type Diagnostic, error, type Place, type Sink, warning } from '../diagnostics.ts';
import { enforce, LIMITS } from '../input-limits.ts';
import { Excerpt } from '../text/excerpt.ts';
import { quote } from '../text/phrases.ts';

const HEADING_OR_FENCE = /(?<=^|\n)[ \t]*(?:#|```|~~~)[^\n]*/g;
const MARKER = /^##[ \t]+(end[ \t]+)?agent:[ \t]+`([a-z][a-z0-9_-]*)`[ \t]*$/;
const NEAR_MISS = /^[ \t]*#+[ \t]*(end[ \t-]*)?(sub-?)?agent[ \t]*[:`]/i;
const FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,})(.*)$/s;

export interface Section {
  content: Excerpt;
  /** Absent for the text between agents. That includes skills, which never become roles. */
  agent?: { name: string; place: Place };
}

interface Line {
  text: string;
  start: number;
  opens?: string;
  closes?: string;
}

/** gh-aw deletes comments everywhere, also inside code fences. */
export function withoutComments(source: Excerpt, diagnostics: Sink): Excerpt {
  const kept: Excerpt[] = [];
  let from = 0;
  for (;;) {
    const start = source.text.indexOf('<!--', from);
    const end = start < 0 ? -1 : source.text.indexOf('-->', start + 4);
    if (end < 0) break;
    if (source.text[start - 1] === '`' && source.text.slice(start, end).includes('\n## agent:')) {
      diagnostics.push(commentInCode(source.placeAt(start)));
    }
    if (start > from) kept.push(source.slice(from, start));
    from = end + 3;
  }
  return from === 0 ? source : Excerpt.join([...kept, source.slice(from)]);
}

export function splitSections(body: Excerpt, diagnostics: Sink): Section[] {
  // Each group is a start marker with the lines up to the next one. The first has no marker.
  const groups: Line[][] = [[]];
  for (const { 0: text, index: start } of body.text.matchAll(HEADING_OR_FENCE)) {
    const [, isEnd, name] = MARKER.exec(text) ?? [];
    if (name && !isEnd) enforce(LIMITS.agents, groups.push([]) - 1, body.placeAt(start));
    else if (!name && NEAR_MISS.test(text)) diagnostics.push(nearMiss(text, body.placeAt(start)));
    groups.at(-1)?.push(isEnd ? { text, start, closes: name } : { text, start, opens: name });
  }

  const sections: Section[] = [];
  let position = 0;
  for (const [index, lines] of groups.entries()) {
    const [marker] = lines;
    const name = marker?.opens;
    const endMarker = name === undefined ? undefined : lines.find((line) => line.closes === name);
    for (const line of lines) {
      if (line.closes && line !== endMarker) diagnostics.push(unmatchedEnd(line.closes, body.placeAt(line.start)));
    }
    if (!marker || name === undefined) continue;

    const stop =
      endMarker ?? endingHeading(lines.slice(1), (line) => diagnostics.push(fencedHeading(name, line, body)));
    const end = stop?.start ?? groups[index + 1]?.[0]?.start ?? body.text.length;
    sections.push(
      { content: body.slice(position, marker.start) },
      {
        content: body.slice(marker.start + marker.text.length, end),
        agent: { name, place: body.placeAt(marker.start) },
      },
    );
    position = end;
  }
  return [...sections, { content: body.slice(position) }];
}

/** The first level-2 heading that is not inside a closed code fence. */
function endingHeading(lines: Line[], onFencedHeading: (line: Line) => void): Line | undefined {
  let fence: string | undefined;
  let fenced: Line | undefined;
  let warned = false;
  for (const line of lines) {
    const [, marks, info] = FENCE.exec(line.text) ?? [];
    if (/^##[ \t]/.test(line.text)) {
      if (fence === undefined) return line;
      fenced ??= line;
    } else if (marks && fence === undefined) {
      fence = marks;
    } else if (fence && marks?.startsWith(fence) && info?.trim() === '') {
      if (fenced && !warned) onFencedHeading(fenced);
      warned ||= fenced !== undefined;
      fence = fenced = undefined;
    }
  }
  return fenced;
}

const nearMiss = (text: string, place: Place): Diagnostic =>
  warning(
    'near_miss_marker',
    `${quote(text.trim())} is not an agent marker, so it declares nothing.`,
    'A marker is exactly ## agent: `name` or ## end agent: `name`, unindented and in lower case.',
    place,
  );

const commentInCode = (place: Place): Diagnostic =>
  warning(
    'near_miss_marker',
    'This "<!--" opens a comment although it is in backticks, and an agent marker is deleted with it.',
    'Close it on this line.',
    place,
  );

const unmatchedEnd = (name: string, place: Place): Diagnostic =>
  error(
    'unmatched_end_marker',
    `No agent named ${quote(name)} is open here.`,
    'Fix the name, or remove the line.',
    place,
  );

const fencedHeading = (name: string, line: Line, body: Excerpt): Diagnostic =>
  warning(
    'heading_in_fence',
    `This heading is inside a code fence, so the agent ${quote(name)} goes on. gh-aw cuts the agent off here.`,
    `To get the same text from both, end the agent with the line ## end agent: \`${name}\``,
    body.placeAt(line.start),
  );
