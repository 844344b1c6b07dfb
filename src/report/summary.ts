// The job summary. It shows findings, but no other part of a prompt or an answer unless `transcript` is on.
import { isError } from '../diagnostics.ts';
import type { Checkpoint, Outcome } from '../outcome.ts';
import { distinctFindings } from '../results.ts';
import { dismissalAdvice } from '../review/dismiss-command.ts';
import { type Dispatch, roleOf, type WorkerReport } from '../run-report.ts';
import { amount, NONE } from '../text/figures.ts';
import { clip, listOf, where } from '../text/phrases.ts';
import { endingOf, failuresOf } from './failures.ts';
import { earlierDismissalItem, findingItem, ICONS, iconOf, resolvedItem } from './finding-item.ts';
import { inline, preformatted, renderParts, type Section, tableSection } from './markdown.ts';
import { spawnGraph } from './mermaid.ts';
import { notCheckedTable, resolutionTable, troubledModelTable } from './model-tables.ts';
import { coverageItems, coverageTitle, findingsTitle, writtenTable } from './results.ts';
import { denialTable, dispatchTable, workerTable } from './run-tables.ts';
import { sharedLimits } from './shared-limits.ts';
import { timeline } from './timeline.ts';
import { type DiagnosticGroup, groupDiagnostics, verdictOf } from './verdict.ts';

/** GitHub drops a summary of over 1 MiB. The sections share this much, and the rest is for headings and diagrams. */
const SECTIONS_BYTES = 900_000;

/** How many of a role's missing files are shown unfolded, and how many in all. */
const OPEN_FILES = 15;
const MOST_FILES = 200;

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

/** In HTML, since a name at the start of a line could be taken for Markdown. */
const fileList = (files: string[]): string =>
  files.length > 0 ? `<ul>${files.map((file) => `<li>${inline(file)}</li>`).join('')}</ul>` : '';

const coverageSection = (outcome: Outcome): Section => ({
  title: coverageTitle(outcome.coverage ?? []),
  lines: coverageItems(outcome).map(({ tone, text, files }) => {
    const unlisted = files.length > MOST_FILES ? [`and ${files.length - MOST_FILES} more, in the report`] : [];
    const folded = fileList([...files.slice(OPEN_FILES, MOST_FILES), ...unlisted]);
    const more = folded && `<details><summary>${files.length - OPEN_FILES} more</summary>${folded}</details>`;
    const open = fileList(files.slice(0, OPEN_FILES));
    return `- ${iconOf(tone)} ${inline(text)}${open && `${tone ? '. Left out' : ''}:${open}${more}`}`;
  }),
});

function transcriptPart(title: string, text: string | null): string {
  if (!text) return '';
  const lines = clip(text, 4000).split(/\r?\n/);
  return `${title}\n\n${preformatted(lines.filter((line) => line.trim()))}\n`;
}

function transcriptSection({ dispatch, transcripts = {} }: Outcome): Section {
  // Lost workers come first, since a long section is cut.
  const workers = dispatch?.workers.toSorted((a, b) => Number(b.lost) - Number(a.lost)) ?? [];
  const lines = workers.flatMap((worker) => {
    const said = transcripts[worker.id ?? ''];
    if (!said) return [];
    const title = inline(`${clip(roleOf(worker), 100)}, ${endingOf(worker)}, thread ${clip(worker.id ?? '', 100)}`);
    return [
      `#### ${title}\n\n`,
      transcriptPart('Task:', said.task),
      transcriptPart('Last commands:', said.lastCommands.join('\n')),
      transcriptPart('Last message:', said.lastMessage),
    ].join('');
  });
  return { title: 'Transcript', lines, isClosed: true };
}

const limitSection = (outcome: Outcome): Section => ({
  title: 'Limits',
  lines: sharedLimits(outcome).map(({ roles: names, key, tone, statusText, detail }) => {
    const headline = `**${inline(key)}** is ${statusText} for ${inline(clip(listOf(names, 200), 8000))}`;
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

/** After a run, the sections about the staging are folded away. */
function runParts(outcome: Outcome, dispatch: Dispatch): (Section | string)[] {
  const { workers, edges } = dispatch;
  return [
    failureSection(workers),
    outcome.written?.length === 0 ? 'The run changed no file.\n\n' : tableSection(writtenTable(outcome.written ?? [])),
    tableSection(dispatchTable(dispatch)),
    titled('Timeline', timeline(dispatch)),
    tableSection(denialTable(dispatch)),
    // Where only the main agent spawned, the graph would repeat a column of the table.
    edges.some(({ from }) => from !== null) ? titled('Who spawned whom', spawnGraph(dispatch)) : '',
    closed(tableSection(workerTable(workers))),
    transcriptSection(outcome),
    closed(tableSection(resolutionTable(outcome))),
    closed(limitSection(outcome)),
  ];
}

function stagingParts(outcome: Outcome): Section[] {
  const { survey, checklist } = outcome;
  const sections = [tableSection(resolutionTable(outcome)), limitSection(outcome)];
  if (checklist) return sections.map(closed);
  if (!survey) return sections;
  return [tableSection(troubledModelTable(survey)), ...sections, tableSection(notCheckedTable(survey))];
}

/** `docs` is the URL of the page that explains every code, and `files` that of the files, before the commit. */
export function jobSummary(
  outcome: Outcome,
  docs: string,
  files?: string,
  { tone, text } = verdictOf(outcome),
): string {
  const { dispatch, diagnostics, checklist = [], notes = [] } = outcome;
  const findings = distinctFindings(outcome.findings ?? []);
  const parts = [
    `## ${iconOf(tone)} ${inline(clip(text, 2000))}\n\n`,
    {
      title: findingsTitle(findings),
      lines: findings.map((finding) =>
        findingItem(finding, files && finding.commit ? `${files}/${finding.commit}` : undefined),
      ),
      note: dismissalAdvice(outcome.findings ?? [], '`'),
    },
    { title: 'Resolved', lines: (outcome.resolved ?? []).map(resolvedItem) },
    { title: 'Dismissed earlier', lines: (outcome.dismissals ?? []).map(earlierDismissalItem) },
    coverageSection(outcome),
    { title: 'Checklist', lines: checklist.map(checkpointItem) },
    { title: 'Diagnostics', lines: groupDiagnostics(diagnostics).map((group) => diagnosticItem(group, docs)) },
    ...(dispatch ? runParts(outcome, dispatch) : stagingParts(outcome)),
    { title: 'Notes', lines: notes.map((note) => `- ℹ️ ${prose(note)}`) },
  ];
  return renderParts(parts, SECTIONS_BYTES);
}
