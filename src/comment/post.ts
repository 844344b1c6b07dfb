// Brings the pull request up to date with a report. What is there already is not posted again.
import { shortHash } from '../files/hash.ts';
import { GitHubFailure, type LineComment, type PullRequestApi } from '../github/api.ts';
import type { Conversation } from '../github/conversation.ts';
import { keyOf, marked } from '../github/markers.ts';
import { groupBy } from '../values.ts';
import { lineCommentText, reviewText, worstFirst } from './render.ts';
import type { ReportedFinding } from './report.ts';

/** With more, GitHub has been seen to fail. The summary has every finding. */
const MOST_LINE_COMMENTS = 30;

export const shortKey = (...parts: unknown[]): string => shortHash(parts, 16);

/** Findings that share an id and a line share a comment, since a dismissal there would take them all. */
function lineComments(findings: ReportedFinding[]): LineComment[] {
  return [...groupBy(worstFirst(findings), ({ id, head_line }) => `${id} ${head_line}`).values()].flatMap((group) => {
    const [{ id, path, head_line: line }] = group;
    return id && path && line ? { path, line, body: marked('finding', id, lineCommentText(group)) } : [];
  });
}

/** Returns how many comments it posted on lines, or why GitHub refused them. */
export async function postNewFindings(
  api: PullRequestApi,
  { head, reviews, threads }: Conversation,
  findings: ReportedFinding[],
): Promise<number | GitHubFailure> {
  // Without this, a second job on the same report would post the next 30.
  const key = shortKey(head, findings.map(({ id }) => id).sort());
  if (reviews.some((review) => review.isOwn && keyOf('review', review) === key)) return 0;
  const posted = new Set(threads.flatMap(([first]) => (first?.isOwn && keyOf('finding', first)) || []));
  const unposted = lineComments(findings.filter(({ id = '', dismissed }) => !dismissed && !posted.has(id)));
  if (unposted.length === 0) return 0;

  const isInDiff = await api.linesInDiff();
  const inDiff = unposted.filter(({ path, line }) => isInDiff(path, line));
  const comments = inDiff.slice(0, MOST_LINE_COMMENTS);
  if (comments.length === 0) return 0;
  try {
    await api.postReview(head, marked('review', key, reviewText(comments.length, inDiff.length)), comments);
    return comments.length;
  } catch (thrown) {
    if (thrown instanceof GitHubFailure && thrown.kind !== 'forbidden') return thrown;
    throw thrown;
  }
}

/** Returns whether it changed anything. `key` keeps the summaries of two reviews apart. */
export async function updateSummary(
  api: PullRequestApi,
  { comments }: Conversation,
  key: string,
  pages: string[],
): Promise<boolean> {
  const own = comments.filter((comment) => comment.isOwn && keyOf('summary', comment) === key);
  const bodies = pages.map((page) => marked('summary', key, page));
  for (const [index, body] of bodies.entries()) {
    const comment = own[index];
    if (!comment) await api.postComment(body);
    else if (comment.body !== body) await api.updateComment(comment.id, body);
  }
  // Pages that are no longer needed, and the duplicate that two jobs at once can leave.
  for (const { id } of own.slice(bodies.length)) await api.deleteComment(id);
  return own.length !== bodies.length || own.some(({ body }, index) => body !== bodies[index]);
}
