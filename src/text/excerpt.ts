import type { Place } from '../diagnostics.ts';

/** A line that git leaves where a merge failed. */
export const CONFLICT_MARKER = /^([<=>])\1{6}( |$)/m;

/** The index of the last start that is at or before the offset. */
function lastStartingBy(starts: number[], offset: number): number {
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A text whose lines are indexed lazily. */
export class Lines {
  private readonly starts = [0];
  private complete = false;

  constructor(readonly text: string) {}

  /** The 1-based line that contains the offset. */
  lineAt(offset: number): number {
    while (!this.complete && (this.starts.at(-1) ?? 0) <= offset) this.indexNextLine();
    return lastStartingBy(this.starts, offset) + 1;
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

/** Text cut and joined from files, which still knows the file and line of each character. */
export class Excerpt {
  private constructor(
    readonly text: string,
    readonly placeAt: (offset: number) => Place,
  ) {}

  static of(file: string, content: string): Excerpt {
    const lines = new Lines(content.includes('\r') ? content.replace(/\r\n?/g, '\n') : content);
    return new Excerpt(lines.text, (offset) => ({ file, line: lines.lineAt(offset) }));
  }

  static join(parts: Excerpt[]): Excerpt {
    const starts: number[] = [];
    let text = '';
    for (const part of parts) {
      starts.push(text.length);
      text += part.text;
    }
    return new Excerpt(text, (offset) => {
      const index = lastStartingBy(starts, offset);
      return (parts[index] as Excerpt).placeAt(offset - (starts[index] ?? 0));
    });
  }

  slice(from: number, to = this.text.length): Excerpt {
    return new Excerpt(this.text.slice(from, to), (offset) => this.placeAt(from + offset));
  }
}
