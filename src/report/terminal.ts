import type { Diagnostic } from '../diagnostics.ts';
import type { Outcome } from '../outcome.ts';
import { clip, where } from '../text/phrases.ts';
import { logLine, logText, visible } from './plain.ts';
import {
  CELL_LENGTH,
  denialTable,
  dispatchTable,
  notCheckedTable,
  resolutionTable,
  type Table,
  troubleTable,
  verdict,
} from './tables.ts';

function renderTable({ title, header, rows }: Table): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => visible(clip(cell, CELL_LENGTH))));
  const widths = header.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const lines = cells.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
  return `${title}\n${lines.map((line) => logLine(`  ${line.trimEnd()}`)).join('\n')}\n\n`;
}

export function terminalTables(outcome: Outcome): string {
  const { dispatch, survey } = outcome;
  const tables = [
    ...(dispatch ? [dispatchTable(dispatch), denialTable(dispatch)] : [resolutionTable(outcome)]),
    ...(survey ? [troubleTable(survey), notCheckedTable(survey)] : []),
  ];
  return tables.map((table) => (table.rows.length > 0 ? renderTable(table) : '')).join('');
}

export const terminalVerdict = (outcome: Outcome): string => `${logLine(verdict(outcome))}\n`;

/** `docs` is the URL or path of the page that explains every code. */
export function terminalDiagnostic({ severity, code, message, file, line }: Diagnostic, docs: string): string {
  const place = file === undefined ? '' : `${visible(where({ file, line }))}: `;
  return `${logText(`${place}${severity} [${code}]: ${message}\nSee ${docs}#${code}`)}\n`;
}
