// A table as plain cells, which the summary and the terminal each draw in their own way.

export type Tone = 'good' | 'doubtful' | 'bad';

export interface Row {
  cells: string[];
  tone?: Tone;
}

/** The rows that matter most come first, since a long table may be cut short. */
export interface Table {
  title: string;
  header: string[];
  rows: Row[];
  /** The headings of the columns that hold numbers. */
  numeric?: string[];
  /** Sums up the rows, and is shown however many of them are. */
  footer?: string[][];
  notes?: string[];
}
