// A finding in Markdown, for the job summary and for the comment.
import type { DistinctFinding } from '../results.ts';
import { namesOf } from '../text/figures.ts';
import { inline } from './markdown.ts';
import { FINDING_TONES, linesOf, pathAsUrl, placeOf } from './results.ts';
import type { Tone } from './table.ts';

type ShownFinding = Pick<DistinctFinding, 'severity' | 'message' | 'roles' | 'file' | 'path' | 'line'>;

export const ICONS: Record<Tone, string> = { good: '✅', doubtful: '⚠️', bad: '❌' };

export const iconOf = (tone: Tone | undefined): string => (tone ? ICONS[tone] : 'ℹ️');

/** Only a file inside the checkout gets a link. */
export function findingItem(finding: ShownFinding, files: string | undefined): string {
  const { severity, roles, path, line } = finding;
  const label = inline(placeOf(finding));
  const place = files && path !== null ? `[${label}](${files}/${pathAsUrl(path)}${lineAnchor(path, line)})` : label;
  const text = linesOf(finding).map(inline).join('<br>');
  return `- ${iconOf(FINDING_TONES[severity])} ${place && `${place}: `}${text} <i>(${inline(namesOf(roles, 3))})</i>`;
}

/** GitHub renders Markdown without its lines, unless it is asked for the plain file. */
const lineAnchor = (path: string, line: number | null): string =>
  line === null ? '' : `${/\.(md|markdown)$/i.test(path) ? '?plain=1' : ''}#L${line}`;
