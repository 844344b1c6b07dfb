// What the command prints, and the action writes to the job's log.

import { inspect } from 'node:util';
import { isError } from '../diagnostics.ts';
import type { Checkpoint, Outcome } from '../outcome.ts';
import { distinctFindings } from '../results.ts';
import type { WorkerReport } from '../run-report.ts';
import { commaLines, namesOf } from '../text/figures.ts';
import { count, where } from '../text/phrases.ts';
import { logLine, logText, visible } from '../text/plain.ts';
import { failuresOf } from './failures.ts';
import { briefResolutionTable, notCheckedTable, troubledModelTable } from './model-tables.ts';
import {
  coverageItems,
  coverageTitle,
  dismissalNotes,
  findingsTitle,
  linesOf,
  placeOf,
  toneOf,
  writtenTable,
} from './results.ts';
import { denialTable, dispatchTable } from './run-tables.ts';
import { sharedLimits } from './shared-limits.ts';
import type { Row, Table, Tone } from './table.ts';
import { type DiagnosticGroup, groupDiagnostics, verdictOf } from './verdict.ts';

interface TerminalOptions {
  colour?: boolean;
}

type Style = Tone | 'strong' | 'faint' | 'command';

const COLOURS: Record<Style, string> = {
  good: 'green',
  doubtful: 'yellow',
  bad: 'red',
  strong: 'bold',
  faint: 'dim',
  command: 'cyan',
};

/** Escapes the text before colouring it, so that only our own escape sequences reach the terminal. */
type Paint = (text: string, style?: Style) => string;

// `util.styleText` came only with Node 20.12.
const painter =
  ({ colour }: TerminalOptions): Paint =>
  (text, style) => {
    const codes = colour && style && inspect.colors[COLOURS[style]];
    return codes ? `\x1b[${codes[0]}m${logLine(text)}\x1b[${codes[1]}m` : logLine(text);
  };

/** A longer cell shifts the rest of its own row, and does not widen the column. */
const WIDEST_COLUMN = 60;
const LINE_OF_NAMES = 100;
const MOST_FAILURES = 10;
/** The most findings, and the most files, that are listed. */
const MOST_LISTED = 50;

const MARKS: Record<Tone, string> = { good: '✓', doubtful: '!', bad: '✗' };
const CHECKPOINT_TONES: Record<Checkpoint['status'], Tone | undefined> = {
  passed: 'good',
  failed: 'bad',
  skipped: undefined,
};

const block = (title: string, lines: string[], paint: Paint): string =>
  lines.length > 0 ? `${paint(title, 'strong')}\n${lines.map((line) => `  ${line}\n`).join('')}\n` : '';

function table({ title, header, rows, numeric = [], footer = [], notes = [] }: Table, paint: Paint): string {
  const body: Row[] = [...rows, ...footer.map((cells) => ({ cells }))];
  if (body.length === 0) return '';
  const widths = header.map((heading, column) =>
    body
      .map(({ cells }) => visible(cells[column] ?? '').length)
      .reduce((widest, width) => (width > widest && width <= WIDEST_COLUMN ? width : widest), heading.length),
  );
  const line = (cells: string[]) =>
    header
      .map((heading, column) =>
        visible(cells[column] ?? '')[numeric.includes(heading) ? 'padStart' : 'padEnd'](widths[column] ?? 0),
      )
      .join('  ')
      .trimEnd();
  const lines = [paint(line(header), 'faint'), ...body.map(({ cells, tone }) => paint(line(cells), tone))];
  return block(title, [...lines, ...notes.map((note) => paint(note, 'faint'))], paint);
}

/** A marked headline, and what belongs to it below. */
const item = (tone: Tone | undefined, headline: string, details: string[], paint: Paint): string[] => [
  `${paint(tone ? MARKS[tone] : '-', tone)} ${paint(headline)}`,
  ...details.filter(Boolean).flatMap((detail) => detail.split('\n').map((line) => `    ${paint(line)}`)),
];

function limits(outcome: Outcome, paint: Paint): string {
  const lines = sharedLimits(outcome).flatMap(({ key, statusText, tone, detail, roles: names }) => {
    const [first, ...further] = commaLines(names.map(visible), LINE_OF_NAMES);
    return further.length > 0
      ? item(
          tone,
          `${key} is ${statusText} for ${names.length} roles`,
          [visible(detail), first ?? '', ...further],
          paint,
        )
      : item(tone, `${key} is ${statusText} for ${first}`, [visible(detail)], paint);
  });
  return block('Limits', lines, paint);
}

function failures(workers: WorkerReport[], paint: Paint): string {
  const all = failuresOf(workers);
  const lines = all
    .slice(0, MOST_FAILURES)
    .flatMap(({ count: times, ending, tone, roles, reason }) =>
      item(tone, `${times} ${ending}: ${roles}`, [reason], paint),
    );
  const more =
    all.length > MOST_FAILURES ? [`and ${count(all.length - MOST_FAILURES, 'other kind')}, in the report`] : [];
  return block('What went wrong', [...lines, ...more], paint);
}

const andMore = ({ length }: unknown[]): string[] =>
  length > MOST_LISTED ? [`and ${length - MOST_LISTED} more, in the report`] : [];

function results(
  { findings = [], resolved = [], coverage = [], unassigned, written = [] }: Outcome,
  paint: Paint,
): string {
  const distinct = distinctFindings(findings);
  const found = distinct.slice(0, MOST_LISTED).flatMap((finding) => {
    const { severity, roles } = finding;
    const place = placeOf(finding) && ` at ${placeOf(finding)}`;
    return item(
      toneOf(finding),
      `${severity}${place} (${namesOf(roles, 3)})${finding.standing === 'earlier' ? ', still stands' : ''}`,
      [...linesOf(finding), ...dismissalNotes(finding).map(visible)],
      paint,
    );
  });
  const fixed = resolved
    .slice(0, MOST_LISTED)
    .flatMap((each) => item('good', placeOf(each) || each.role, [...linesOf(each), `Resolved: ${each.reason}`], paint));
  const examined = coverageItems({ coverage, unassigned }).flatMap(({ tone, text, files }) =>
    item(tone, text, [...files.slice(0, MOST_LISTED).map(visible), ...andMore(files)], paint),
  );
  const changed = writtenTable(written);
  return (
    block(findingsTitle(distinct), [...found, ...andMore(distinct)], paint) +
    block('Resolved', [...fixed, ...andMore(resolved)], paint) +
    block(coverageTitle(coverage), examined, paint) +
    table({ ...changed, rows: changed.rows.slice(0, MOST_LISTED), notes: andMore(written) }, paint)
  );
}

function checklist(checkpoints: Checkpoint[], paint: Paint): string {
  const lines = checkpoints.flatMap(({ title, status, detail = '', fix }) => {
    const tone = CHECKPOINT_TONES[status];
    if (status === 'failed') return item(tone, title, [detail, fix ? `Fix: ${fix}` : ''], paint);
    return item(tone, `${title}${tone ? '' : ' (skipped)'}${detail && `: ${detail}`}`, [], paint);
  });
  return block('Checklist', lines, paint);
}

/** All that comes before the diagnostics. */
export function terminalTables(outcome: Outcome, options: TerminalOptions = {}): string {
  const paint = painter(options);
  const { dispatch, survey } = outcome;
  if (outcome.checklist?.length) return checklist(outcome.checklist, paint);
  if (dispatch) {
    return [
      results(outcome, paint),
      table(dispatchTable(dispatch), paint),
      failures(dispatch.workers, paint),
      table(denialTable(dispatch), paint),
    ].join('');
  }
  const found = survey ? table(troubledModelTable(survey), paint) + table(notCheckedTable(survey), paint) : '';
  return table(briefResolutionTable(outcome), paint) + limits(outcome, paint) + found;
}

function diagnostic(group: DiagnosticGroup, docs: string, paint: Paint): string {
  const { severity, code, message, file, line, appliesTo } = group;
  const place = file === undefined || appliesTo ? '' : `${paint(`${where({ file, line })}:`, 'strong')} `;
  const kind = paint(`${severity} [${code}]:`, isError(group) ? 'bad' : 'doubtful');
  const places = appliesTo ? `${paint(appliesTo, 'strong')}\n` : '';
  return `${place}${kind} ${logText(message)}\n${places}${paint(`See ${docs}#${code}`, 'faint')}\n`;
}

/** One text for each cause. `docs` is the URL or path of the page that explains every code. */
export const terminalDiagnostics = ({ diagnostics }: Outcome, docs: string, options: TerminalOptions = {}): string[] =>
  groupDiagnostics(diagnostics).map((group) => diagnostic(group, docs, painter(options)));

export const terminalNotes = ({ notes = [] }: Outcome): string => notes.map((note) => `${logText(note)}\n`).join('');

/** The notes, the verdict and the command to type next. */
export function terminalVerdict(outcome: Outcome, options: TerminalOptions = {}): string {
  const paint = painter(options);
  const { next } = outcome;
  const { text, tone } = verdictOf(outcome);
  const lines = [paint(text, tone), ...(next ? [`Next: ${paint(next, 'command')}`] : [])];
  return `${terminalNotes(outcome)}${lines.join('\n')}\n`;
}
