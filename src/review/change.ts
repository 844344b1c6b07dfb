// The change under review: what differs between the merge base and the commit, as it was at staging.

export interface Hunk {
  oldStart: number;
  newStart: number;
  /** Each starts with git's mark: "+", "-", " " for context, or "\" for a missing last newline. */
  lines: string[];
}

export interface ChangedFile {
  /** From the working directory, as `covers` and the workers name it. A deleted file has its old name. */
  file: string;
  /** From the root of the repository, as GitHub names it. */
  path: string;
  /** The old name of a moved file, from the working directory. */
  from?: string;
  status: 'added' | 'modified' | 'deleted' | 'moved';
  /** Null on the side where there is no file. */
  blobs: [before: string | null, after: string | null];
  /** Only where they differ, as when a file becomes executable or a link. */
  modes?: [before: string, after: string];
  /** Why nobody has to review it. */
  skipped?: 'binary' | 'generated';
  /** Absent for a file that is skipped, or that no role reviews. */
  hunks?: Hunk[];
}

export interface Change {
  /** The merge base. */
  base: string;
  /** The commit that is checked out. On a laptop the change also has the working tree. */
  commit?: string;
  /** The head of the job's pull request. It differs from `commit` where that is GitHub's merge commit. */
  head?: string;
  /** In the order of their names. */
  files: ChangedFile[];
}

export const namesOf = ({ file, from }: Pick<ChangedFile, 'file' | 'from'>): string[] =>
  from === undefined ? [file] : [file, from];

export interface DiffLine {
  mark: string;
  text: string;
  /** Its line in the new file. A removed line has that of the line which follows it there. */
  line: number;
}

export function* linesOf({ newStart, lines }: Hunk): Generator<DiffLine> {
  let line = newStart;
  for (const whole of lines) {
    const mark = whole[0] ?? ' ';
    yield { mark, text: whole.slice(1), line };
    if (mark === '+' || mark === ' ') line++;
  }
}
