// The words of the comments. Every text of the report goes through `inline`, or has a pattern in the report's schema.
import { earlierDismissalItem, findingItem, ICONS, resolutionLine } from '../report/finding-item.ts';
import { inline, linesWithin, type Section } from '../report/markdown.ts';
import { rankOf } from '../results.ts';
import { dismissalAdvice } from '../review/dismiss-command.ts';
import { clip, count } from '../text/phrases.ts';
import { unique } from '../values.ts';
import { BODY_LENGTH, pagesOf } from './pages.ts';
import type { Report, ReportedFinding } from './report.ts';

const MOST_ERRORS = 10;
/** The link to a file with a longer name could fill a comment. */
const LONGEST_LINKED_PATH = 1000;

export const worstFirst = <T extends ReportedFinding>(findings: T[]): T[] =>
  findings.toSorted((a, b) => rankOf(a.severity) - rankOf(b.severity));

/** Where links lead. `repository` is the URL of the repository's page. */
interface Links {
  repository: string;
  head: string;
}

const mayBeLinked = (path: string): boolean => path.length <= LONGEST_LINKED_PATH && !path.split('/').includes('..');

function item(finding: ReportedFinding, links?: Links, icon?: string): string {
  const { id, role, path, line, head_line: headLine, refused_dismissal: refusedDismissal } = finding;
  const commit = headLine ? links?.head : finding.commit;
  const shown = {
    ...finding,
    roles: [role],
    ids: id ? [id] : [],
    path: path && mayBeLinked(path) ? path : null,
    line: headLine ?? line,
    refusedDismissal,
    // The summary comment has a section for each.
    standing: undefined,
  };
  return findingItem(shown, links && commit ? `${links.repository}/blob/${commit}` : undefined, icon);
}

function howToDismiss(findings: ReportedFinding[]): string {
  const advice = dismissalAdvice(
    findings.flatMap(({ id, dismissible_by: dismissibleBy }) => (id ? { id, dismissibleBy } : [])),
    '`',
  );
  return advice && `<sub>${advice}</sub>`;
}

/** For the findings of one id on one line. The comment is never edited, so it has nothing that may change. */
export function lineCommentText(findings: ReportedFinding[]): string {
  const items = unique(
    findings.map(({ severity, message, role }) => item({ severity, message, role, file: null, line: null })),
  );
  const kept = linesWithin(items, BODY_LENGTH);
  const more = kept.length < items.length ? [`- ${items.length - kept.length} more are in the summary comment.`] : [];
  return `${[...kept, ...more].join('\n')}\n\n${howToDismiss(findings)}`;
}

export const reviewText = (posted: number, all: number): string =>
  `codex-roles has new findings on ${count(all, 'line')}.` +
  (posted < all ? ` Here are the first ${posted}, and its summary comment has them all.` : '');

function findingSections({ findings = [], resolved = [], dismissals = [] }: Report, links: Links): Section[] {
  // Two workers of a role can say the same.
  const itemsOf = (some: ReportedFinding[]) => unique(worstFirst(some).map((each) => item(each, links)));
  const open = (wanted?: string) =>
    itemsOf(findings.filter(({ standing, dismissed }) => !dismissed && (standing ?? undefined) === wanted));
  // Its line is of an earlier commit, so it gets no link.
  const resolvedItem = ({ reason, ...finding }: ReportedFinding & { reason: string }) =>
    `${item(finding, undefined, ICONS.good)}<br>${resolutionLine(reason)}`;
  return Object.entries({
    Findings: open(undefined),
    New: open('new'),
    'Still stands': open('earlier'),
    Resolved: resolved.map(resolvedItem),
    Dismissed: [...itemsOf(findings.filter(({ dismissed }) => dismissed)), ...dismissals.map(earlierDismissalItem)],
  }).map(([title, lines]) => ({ title: `${title} (${lines.length})`, lines }));
}

/** Failures other than the findings, such as files that nobody examined. */
function errorSection({ diagnostics }: Report): Section {
  const errors = diagnostics.filter(({ severity, code }) => severity === 'error' && code !== 'finding_reported');
  const lines = unique(errors.map(({ code, message }) => `- ${ICONS.bad} \`${code}\`: ${inline(clip(message, 1000))}`));
  const more = lines.length > MOST_ERRORS ? [`- ${lines.length - MOST_ERRORS} more are in the report.`] : [];
  return { title: 'Errors', lines: [...lines.slice(0, MOST_ERRORS), ...more] };
}

function headline({ ok, findings }: Report): string {
  if (!ok) return `${ICONS.bad} codex-roles failed`;
  if (!findings) return `${ICONS.doubtful} codex-roles reviewed nothing`;
  const open = findings.filter(({ dismissed }) => !dismissed);
  const icon = open.some(({ severity }) => severity === 'error') ? ICONS.doubtful : ICONS.good;
  return `${icon} codex-roles passed${open.length > 0 ? '' : ', with no open finding'}`;
}

/** One page, unless it is too long for a comment. `repository` is the URL of the repository's page. */
export function summaryPages(report: Report, head: string, repository: string): string[] {
  const runId = report.run?.run_id ?? '';
  const job = /^\d{1,20}$/.test(runId) ? ` See [the job](${repository}/actions/runs/${runId}) for details.` : '';
  const [first, ...more] = pagesOf([errorSection(report), ...findingSections(report, { repository, head })]);
  const continued = more.length > 0 ? ` The list goes on in ${count(more.length, 'more comment')}.` : '';
  return [
    `## ${headline(report)}\n\nThis is about commit ${head}.${job}${continued}\n\n${first}${howToDismiss(report.findings ?? [])}`,
    ...more.map((page, index) => `## codex-roles, part ${index + 2}\n\n${page}`),
  ];
}
