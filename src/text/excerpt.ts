import type { Place } from '../diagnostics.ts';

/** The index of the last item whose start is at or before the offset. */
function lastStartingBy(length: number, startOf: (index: number) => number, offset: number): number {
  let low = 0;
  let high = length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (startOf(middle) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A text whose line starts are indexed only as far as someone has asked. */
export class Lines {
  private readonly starts = [0];
  private complete = false;

  constructor(readonly text: string) {}

  /** The 1-based line that holds the offset. */
  lineAt(offset: number): number {
    while (!this.complete && (this.starts.at(-1) ?? 0) <= offset) this.indexNextLine();
    return lastStartingBy(this.starts.length, (index) => this.starts[index] ?? 0, offset) + 1;
  }

  offsetOf(line: number): number {
    while (!this.complete && this.starts.length < line) this.indexNextLine();
    return this.starts[line - 1] ?? this.text.length;
  }

  private indexNextLine(): void {
    const end = this.text.indexOf('\n', this.starts.at(-1));
    if (end < 0) this.complete = true;
    else this.starts.push(end + 1);
  }
}

interface Span {
  start: number;
  file: string;
  lines: Lines;
  startInFile: number;
}

/** Text cut and joined from files, which still knows the file and line of each character. */
export class Excerpt {
  private constructor(
    readonly text: string,
    private readonly spans: Span[],
  ) {}

  static of(file: string, content: string): Excerpt {
    const text = content.includes('\r') ? content.replace(/\r\n?/g, '\n') : content;
    return new Excerpt(text, [{ start: 0, file, lines: new Lines(text), startInFile: 0 }]);
  }

  static join(parts: Excerpt[]): Excerpt {
    const spans: Span[] = [];
    let text = '';
    for (const part of parts) {
      for (const span of part.spans) spans.push({ ...span, start: span.start + text.length });
      text += part.text;
    }
    return new Excerpt(text, spans);
  }

  slice(from: number, to = this.text.length): Excerpt {
    const covering = this.spans.slice(this.spanIndexAt(from), this.spanIndexAt(Math.max(from, to - 1)) + 1);
    const spans = covering.map((span) => ({
      ...span,
      start: Math.max(0, span.start - from),
      startInFile: span.startInFile + Math.max(0, from - span.start),
    }));
    return new Excerpt(this.text.slice(from, to), spans);
  }

  placeAt(offset: number): Place {
    const span = this.spans[this.spanIndexAt(offset)] as Span;
    return { file: span.file, line: span.lines.lineAt(span.startInFile + offset - span.start) };
  }

  private spanIndexAt(offset: number): number {
    return lastStartingBy(this.spans.length, (index) => this.spans[index]?.start ?? 0, offset);
  }
}
