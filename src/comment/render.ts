// The words of the comments. Every text of the report goes through `inline`, or has a pattern in the report's schema.
import { findingItem, ICONS } from '../report/finding-item.ts';
import { inline, linesWithin, type Section } from '../report/markdown.ts';
import { rankOf } from '../results.ts';
import { dismissCommand, WHO_MAY_DISMISS } from '../review/dismiss-command.ts';
import { clip, count } from '../text/phrases.ts';
import { unique } from '../values.ts';
import { BODY_LENGTH, pagesOf } from './pages.ts';
import type { Report, ReportedFinding } from './report.ts';

const MOST_ERRORS = 10;
/** The link to a file with a longer name could fill a comment. */
const LONGEST_LINKED_PATH = 1000;

export const worstFirst = <T extends ReportedFinding>(findings: T[]): T[] =>
  findings.toSorted((a, b) => rankOf(a.severity) - rankOf(b.severity));

/** `files` is the URL of the head's files. */
function item(finding: ReportedFinding, files?: string): string {
  const { role, path = null, head_line: line = null, id } = finding;
  const linked = path && path.length <= LONGEST_LINKED_PATH && !path.split('/').includes('..') ? path : null;
  return findingItem({ ...finding, roles: [role], path: linked, line }, files) + (id ? ` \`${id}\`` : '');
}

const remark = (label: string, text: string): string => `<br>**${label}:** ${inline(clip(text, 1000))}`;

function howToDismiss(findings: ReportedFinding[], id?: string): string {
  const [who] = findings.flatMap(({ dismissible_by }) => dismissible_by ?? []);
  if (!who) return '';
  const command = `\`${dismissCommand(id)}\``;
  return `<sub>If a finding is false, ${WHO_MAY_DISMISS[who]} can comment ${command}, and run the job again.</sub>`;
}

/** For the findings of one id on one line. */
export function lineCommentText(findings: ReportedFinding[]): string {
  const items = unique(findings.map((finding) => item({ ...finding, file: null, path: null, id: undefined })));
  const kept = linesWithin(items, BODY_LENGTH);
  const more = kept.length < items.length ? [`- ${items.length - kept.length} more are in the summary comment.`] : [];
  return `${[...kept, ...more].join('\n')}\n\n${howToDismiss(findings, findings[0]?.id)}`;
}

export const reviewText = (posted: number, all: number): string =>
  `codex-roles has new findings on ${count(all, 'line')}.` +
  (posted < all ? ` Here are the first ${posted}, and its summary comment has them all.` : '');

function findingSections({ findings = [], resolved = [] }: Report, files: string): Section[] {
  const open = worstFirst(findings.filter(({ dismissed }) => !dismissed));
  const section = (title: string, lines: string[]) => ({ title: `${title} (${lines.length})`, lines });
  const standing = (wanted?: string) =>
    open.filter((each) => (each.standing ?? undefined) === wanted).map((each) => item(each, files));
  const dismissed = findings.flatMap((each) =>
    each.dismissed
      ? item(each, files) + remark('Dismissed', `${clip(each.dismissed.by, 100)}: ${each.dismissed.reason}`)
      : [],
  );
  return [
    section('Findings', standing(undefined)),
    section('New', standing('new')),
    section('Still stands', standing('earlier')),
    // Its line is of an earlier commit, so it gets no link.
    section(
      'Resolved',
      resolved.map((each) => item({ ...each, head_line: null }) + remark('Resolved', each.reason)),
    ),
    section('Dismissed', dismissed),
  ];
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
  return `${icon} codex-roles passed, with ${open.length > 0 ? count(open.length, 'open finding') : 'no open finding'}`;
}

/** One page, unless it is too long for a comment. `repository` is the URL of the repository's page. */
export function summaryPages(report: Report, head: string, repository: string): string[] {
  const runId = report.run?.run_id ?? '';
  const job = /^\d{1,20}$/.test(runId) ? ` See [the job](${repository}/actions/runs/${runId}) for details.` : '';
  const [first, ...more] = pagesOf([errorSection(report), ...findingSections(report, `${repository}/blob/${head}`)]);
  const continued = more.length > 0 ? ` The list goes on in ${count(more.length, 'more comment')}.` : '';
  return [
    `## ${headline(report)}\n\nThis is about commit ${head}.${job}${continued}\n\n${first}${howToDismiss(report.findings ?? [])}`,
    ...more.map((page, index) => `## codex-roles, part ${index + 2}\n\n${page}`),
  ];
}
