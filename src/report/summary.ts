// The job summary. It holds no prompt and no answer.
import { isError } from '../diagnostics.ts';
import type { Dispatch, WorkerReport } from '../dispatch.ts';
import type { Checkpoint, Outcome, ReportRole } from '../outcome.ts';
import { clip, where } from '../text/phrases.ts';
import { failuresOf } from './failures.ts';
import { amount, listOf, NONE } from './figures.ts';
import { inline, isEmpty, preformatted, renderSection, type Section, tableSection } from './markdown.ts';
import { spawnGraph } from './mermaid.ts';
import { notCheckedTable, resolutionTable, troubledModelTable } from './model-tables.ts';
import { denialTable, dispatchTable, workerTable } from './run-tables.ts';
import { sharedLimits } from './shared-limits.ts';
import type { Tone } from './table.ts';
import { timeline } from './timeline.ts';
import { type DiagnosticGroup, groupDiagnostics, verdictOf } from './verdict.ts';

/** GitHub drops a summary of over 1 MiB. The sections share this much, and the rest is for headings and diagrams. */
const SECTIONS_BYTES = 900_000;

const ICONS: Record<Tone, string> = { good: '✅', doubtful: '⚠️', bad: '❌' };
const CHECKPOINT_ICONS: Record<Checkpoint['status'], string> = { passed: ICONS.good, failed: ICONS.bad, skipped: '➖' };

/** A sentence, under it any lines to paste, and then a closing remark. */
function prose(text: string, remark = ''): string {
  const [sentence = '', ...toPaste] = clip(text, 8000).split('\n');
  if (toPaste.length === 0) return inline(sentence) + (remark && `<br>${inline(remark)}`);
  return `${inline(sentence)}\n\n${preformatted(toPaste)}${remark && `\n${inline(remark)}\n`}`;
}

function diagnosticItem(group: DiagnosticGroup, docs: string): string {
  const { code, message, file, line, appliesTo = '' } = group;
  const place = file === undefined || appliesTo ? '' : ` at ${inline(where({ file: clip(file, 1000), line }))}`;
  const icon = ICONS[isError(group) ? 'bad' : 'doubtful'];
  return `- ${icon} [${code}](${docs}#${code})${place}: ${prose(message, clip(appliesTo, 4000))}`;
}

function checkpointItem({ title, status, detail, fix }: Checkpoint): string {
  const item = `- ${CHECKPOINT_ICONS[status]} ${inline(clip(title, 200))}${status === 'skipped' ? ' (skipped)' : ''}`;
  const seen = detail ? `: ${clip(detail, 2000).split('\n').map(inline).join('<br>')}` : '';
  return item + seen + (fix ? `<br>**Fix:** ${prose(fix)}` : '');
}

const limitSection = (roles: ReportRole[]): Section => ({
  title: 'Limits',
  lines: sharedLimits(roles).map(({ roles: names, key, tone, holds, detail }) => {
    const headline = `**${inline(key)}** is ${holds} for ${inline(clip(listOf(names, 200), 8000))}`;
    return `- ${ICONS[tone]} ${headline}<br>${inline(detail)}`;
  }),
});

const failureSection = (workers: WorkerReport[]): Section =>
  tableSection({
    title: 'What went wrong',
    header: ['Workers', 'Ending', 'Roles', 'Reason'],
    numeric: ['Workers'],
    rows: failuresOf(workers).map(({ count, ending, roles, reason }) => ({
      cells: [amount(count), ending, roles, reason || NONE],
    })),
  });

const closed = (section: Section): Section => ({ ...section, isClosed: true });

const titled = (title: string, diagram: string): string => diagram && `### ${title}\n\n${diagram}`;

/** After a run, what was staged is a click away. */
function runParts(outcome: Outcome, dispatch: Dispatch): (Section | string)[] {
  const { workers, edges } = dispatch;
  return [
    tableSection(dispatchTable(dispatch)),
    failureSection(workers),
    titled('Timeline', timeline(dispatch)),
    tableSection(denialTable(dispatch)),
    // Where only the main agent spawned, the graph would repeat a column of the table.
    edges.some(({ from }) => from !== null) ? titled('Who spawned whom', spawnGraph(dispatch)) : '',
    closed(tableSection(workerTable(workers))),
    closed(tableSection(resolutionTable(outcome))),
    closed(limitSection(outcome.roles)),
  ];
}

function stagingParts(outcome: Outcome): Section[] {
  const { survey, checklist, roles } = outcome;
  const sections = [tableSection(resolutionTable(outcome)), limitSection(roles)];
  if (checklist) return sections.map(closed);
  if (!survey) return sections;
  return [tableSection(troubledModelTable(survey)), ...sections, tableSection(notCheckedTable(survey))];
}

/** `docs` is the URL of the page that explains every code. */
export function jobSummary(outcome: Outcome, docs: string): string {
  const { dispatch, diagnostics, checklist = [], notes = [] } = outcome;
  const { tone, text } = verdictOf(outcome);
  const parts = [
    `## ${ICONS[tone]} ${inline(clip(text, 2000))}\n\n`,
    { title: 'Checklist', lines: checklist.map(checkpointItem) },
    { title: 'Diagnostics', lines: groupDiagnostics(diagnostics).map((group) => diagnosticItem(group, docs)) },
    ...(dispatch ? runParts(outcome, dispatch) : stagingParts(outcome)),
    { title: 'Notes', lines: notes.map((note) => `- ℹ️ ${prose(note)}`) },
  ].filter((part) => typeof part === 'string' || !isEmpty(part));
  const budget = SECTIONS_BYTES / parts.filter((part) => typeof part !== 'string').length;
  return parts.map((part) => (typeof part === 'string' ? part : renderSection(part, budget))).join('');
}
