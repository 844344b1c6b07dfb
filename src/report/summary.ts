import { type Diagnostic, isError } from '../diagnostics.ts';
import { type Outcome, passed } from '../outcome.ts';
import { clip, where } from '../text/phrases.ts';
import { mermaidGraph } from './graph.ts';
import { visible } from './plain.ts';
import {
  CELL_LENGTH,
  denialTable,
  dispatchTable,
  errorsFirst,
  notCheckedTable,
  resolutionTable,
  type Table,
  troubleTable,
  verdict,
} from './tables.ts';

/** GitHub drops a summary of over 1 MiB. At most four sections can be long, and the graph is small. */
const SECTION_BYTES = 230_000;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const asEntity = (character: string): string => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;

/** Whatever could start HTML, Markdown, a link, a mention, an emoji or a formula becomes an entity. */
const inline = (text: string): string =>
  visible(text).replace(/[&<>`*[\]|\\~$#@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=[/:a-z+-])|(?<=www)\./gi, asEntity);

/** The lines that fit, and a note for the rest. */
function withinBudget(lines: string[]): string {
  let bytes = 0;
  const overflow = lines.findIndex((line) => {
    bytes += Buffer.byteLength(line) + 1;
    return bytes > SECTION_BYTES;
  });
  if (overflow < 0) return `${lines.join('\n')}\n\n`;
  return `${lines.slice(0, overflow).join('\n')}\n\n${lines.length - overflow} more are in the report and the log.\n\n`;
}

function renderTable({ title, header, rows }: Table): string {
  if (rows.length === 0) return '';
  const line = (cells: string[]) => `| ${cells.map((cell) => inline(clip(cell, CELL_LENGTH))).join(' | ')} |`;
  return `### ${title}\n\n${withinBudget([line(header), line(header.map(() => '---')), ...rows.map(line)])}`;
}

function renderDiagnostic(diagnostic: Diagnostic, docs: string): string {
  const { code, message, file, line } = diagnostic;
  const [sentence = '', ...toPaste] = clip(message, 8000).split('\n');
  const place = file === undefined ? '' : ` at ${inline(where({ file: clip(file, 1000), line }))}`;
  const item = `- ${isError(diagnostic) ? '❌' : '⚠️'} [${code}](${docs}#${code})${place}: ${inline(sentence)}`;
  if (toPaste.length === 0) return item;
  return `${item}\n\n<pre>\n${toPaste.map((each) => visible(each).replace(/[&<>`]/g, asEntity)).join('\n')}\n</pre>\n`;
}

/** `docs` is the URL of the page that explains every code. */
export function jobSummary(outcome: Outcome, docs: string): string {
  const { dispatch, survey, diagnostics } = outcome;
  const findings = errorsFirst(diagnostics).map((diagnostic) => renderDiagnostic(diagnostic, docs));
  return [
    `## ${passed(outcome) ? '✅' : '❌'} ${inline(verdict(outcome))}\n\n`,
    survey && renderTable(troubleTable(survey)),
    renderTable(resolutionTable(outcome)),
    findings.length > 0 && `### Diagnostics\n\n${withinBudget(findings)}`,
    survey && renderTable(notCheckedTable(survey)),
    dispatch && renderTable(dispatchTable(dispatch)),
    dispatch && dispatch.edges.length > 0 && mermaidGraph(dispatch),
    dispatch && renderTable(denialTable(dispatch)),
  ]
    .filter(Boolean)
    .join('');
}
