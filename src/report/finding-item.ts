// A finding in Markdown, for the job summary and for the comment.
import type { DistinctFinding, EarlierDismissal, ResolvedFinding } from '../results.ts';
import { namesOf } from '../text/figures.ts';
import { clip } from '../text/phrases.ts';
import { inline } from './markdown.ts';
import { dismissalLines, linesOf, pathAsUrl, placeOf, toneOf } from './results.ts';
import type { Tone } from './table.ts';

type ShownFinding = Pick<
  DistinctFinding,
  'severity' | 'message' | 'roles' | 'file' | 'path' | 'line' | 'ids' | 'dismissed' | 'refusedDismissal' | 'standing'
>;

export const ICONS: Record<Tone, string> = { good: '✅', doubtful: '⚠️', bad: '❌' };

const STANDINGS = { new: 'New', earlier: 'Still stands' };

export const iconOf = (tone: Tone | undefined): string => (tone ? ICONS[tone] : 'ℹ️');

/** Only a file inside the checkout gets a link. */
export function findingItem(finding: ShownFinding, files: string | undefined, icon = iconOf(toneOf(finding))): string {
  const { roles, ids, path, line } = finding;
  const label = inline(placeOf(finding));
  const place = files && path !== null ? `[${label}](${files}/${pathAsUrl(path)}${lineAnchor(path, line)})` : label;
  const text = linesOf(finding).map(inline).join('<br>');
  const source = `<i>(${inline(namesOf(roles, 3))})</i>${ids.map((id) => ` \`${id}\``).join('')}`;
  const standing = finding.standing && !finding.dismissed ? `**${STANDINGS[finding.standing]}:** ` : '';
  return [
    `- ${icon} ${standing}${place && `${place}: `}${text} ${source}`,
    ...dismissalLines(finding).map(inline),
  ].join('<br>');
}

export const resolutionLine = (reason: string): string => inline(`Resolved: ${clip(reason, 1000)}`);

export function resolvedItem({ reason, ...finding }: ResolvedFinding): string {
  const shown = { ...finding, roles: [finding.role], ids: [finding.id], standing: undefined };
  return `${findingItem(shown, undefined, ICONS.good)}<br>${resolutionLine(reason)}`;
}

export const earlierDismissalItem = (dismissal: EarlierDismissal): string =>
  findingItem(
    {
      ...dismissal,
      severity: 'note',
      message: 'Not raised again.',
      roles: [dismissal.role],
      ids: [dismissal.id],
      path: null,
      dismissed: dismissal,
    },
    undefined,
  );

/** GitHub renders Markdown without its lines, unless it is asked for the plain file. */
const lineAnchor = (path: string, line: number | null): string =>
  line === null ? '' : `${/\.(md|markdown)$/i.test(path) ? '?plain=1' : ''}#L${line}`;
