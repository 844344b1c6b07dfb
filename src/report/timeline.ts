// When each worker ran, as a Mermaid Gantt chart. In a large run, one bar represents several workers.
import { type Dispatch, roleOf, type Span, type WorkerReport } from '../run-report.ts';
import { dollars, duration, NONE } from '../text/figures.ts';
import { clip, count } from '../text/phrases.ts';
import { groupBy, sum, unique } from '../values.ts';
import { toneOf } from './failures.ts';
import { diagram, label } from './mermaid.ts';
import { totalCost } from './spending.ts';
import type { Tone } from './table.ts';

/** What fits on a screen. A role needs up to three bars, one for each tone. */
const MOST_BARS = 30;
const MOST_ROLES = 10;
const NAME_LENGTH = 24;

const TAGS: Record<Tone, string> = { good: '', doubtful: 'active, ', bad: 'crit, ' };

/** In milliseconds since 1970. */
interface Interval {
  start: number;
  end: number;
}

type TimedWorker = WorkerReport & Interval;

interface Bar extends Interval {
  caption: string;
  tag: string;
}

/** The threads whose start is known, sorted by it. */
const timed = <T extends Span>(threads: T[]): (T & Interval)[] =>
  threads
    .flatMap((each) =>
      each.startedAt === null
        ? []
        : [{ ...each, start: each.startedAt, end: each.startedAt + 1000 * (each.seconds ?? 0) }],
    )
    .sort((a, b) => a.start - b.start);

const covering = (intervals: Interval[]): Interval =>
  intervals.reduce((all, { start, end }) => ({ start: Math.min(all.start, start), end: Math.max(all.end, end) }), {
    start: Infinity,
    end: -Infinity,
  });

/** By role, in order of first start. Past the limit, the roles that took the least time share a section. */
function sectionsOf(workers: TimedWorker[]): [string, TimedWorker[]][] {
  const byRole = [...groupBy(workers, roleOf)];
  if (byRole.length <= MOST_ROLES) return byRole;
  const busy = (own: TimedWorker[]) => sum(own.map(({ start, end }) => end - start));
  const longest = byRole.toSorted(([, a], [, b]) => busy(b) - busy(a)).slice(0, MOST_ROLES - 1);
  const kept = new Set(longest.map(([role]) => role));
  return [
    ...byRole.filter(([role]) => kept.has(role)),
    [count(byRole.length - kept.size, 'other role'), workers.filter((worker) => !kept.has(roleOf(worker)))],
  ];
}

/** The fewest workers per bar with which the chart fits. */
function workersPerBar(sections: [string, TimedWorker[]][]): number {
  const sizes = sections.flatMap(([, own]) => [...groupBy(own, toneOf).values()].map(({ length }) => length));
  let size = Math.ceil(sum(sizes) / MOST_BARS);
  while (sum(sizes.map((each) => Math.ceil(each / size))) > MOST_BARS) size = Math.ceil(size * 1.1);
  return size;
}

const listed = (words: string[]): string => words.filter((word) => !['', NONE, dollars(0)].includes(word)).join(', ');

function barOf(workers: TimedWorker[], tone: Tone): Bar {
  const endings = workers.map(({ status, limited, onlyPassedLimit }) => {
    if (status !== 'completed' || !limited) return status;
    return onlyPassedLimit ? 'past a limit' : 'cut short';
  });
  const ending = tone === 'good' ? '' : unique(endings).join(' or ');
  const words =
    workers.length > 1 ? [`${workers.length} ${ending || 'workers'}`] : [ending, duration(workers[0]?.seconds ?? null)];
  return { ...covering(workers), caption: listed([...words, totalCost(workers)]) || 'completed', tag: TAGS[tone] };
}

/** A bar groups workers that started one after another and ended the same way. */
const barsOf = (workers: TimedWorker[], size: number): Bar[] =>
  [...groupBy(workers, toneOf)]
    .flatMap(([tone, alike]) =>
      Array.from({ length: Math.ceil(alike.length / size) }, (_, bar) =>
        barOf(alike.slice(bar * size, (bar + 1) * size), tone),
      ),
    )
    .sort((a, b) => a.start - b.start);

function mainBars({ runs, usage }: Dispatch): Bar[] {
  const known = timed(runs);
  if (known.length === 0) return [];
  const time = known.length > 1 ? count(known.length, 'run') : duration(known[0]?.seconds ?? null);
  return [{ ...covering(known), caption: listed([time, dollars(usage.main.cost)]) || 'run', tag: 'done, ' }];
}

/** The chart knows only dates. A midnight without a time zone reads as 00:00 wherever the reader is. */
const clock = (milliseconds: number): string =>
  new Date(Date.UTC(2001, 0) + milliseconds).toISOString().slice(0, -1).replace('T', ' ');

function axisFormat(milliseconds: number): string {
  if (milliseconds < 10_000) return '%-S.%L s';
  if (milliseconds < 3_600_000) return '%-M:%S';
  return milliseconds < 86_400_000 ? '%-H:%M:%S' : 'day %-j, %H:%M';
}

/** The chart would merge two sections of one name, as two long names may be once they are cut short. */
function distinctNames(names: string[]): string[] {
  const short = names.map((name) => clip(name, NAME_LENGTH).trim());
  return short.map((name, index) => (name && short.indexOf(name) === index ? name : `${name} (${index + 1})`));
}

/** Empty when no worker's start is known. */
export function timeline(dispatch: Dispatch): string {
  const byRole = sectionsOf(timed(dispatch.workers.filter(({ retried }) => !retried)));
  if (byRole.length === 0) return '';
  const size = workersPerBar(byRole);
  const sections = [
    { name: 'main agent', bars: dispatch.byProgram ? [] : mainBars(dispatch) },
    ...byRole.map(([name, own]) => ({ name, bars: barsOf(own, size) })),
  ].filter(({ bars }) => bars.length > 0);
  const whole = covering(sections.flatMap(({ bars }) => bars));
  // A worker that failed at once would have no width.
  const shortest = Math.max(1, (whole.end - whole.start) / 200);
  const task = ({ caption, tag, start, end }: Bar) =>
    `${label(caption)} :${tag}${clock(start - whole.start)}, ${clock(Math.max(end, start + shortest) - whole.start)}`;
  const names = distinctNames(sections.map(({ name }) => name));
  const longestName = Math.max(...names.map(({ length }) => length));
  const layout = {
    gantt: { leftPadding: 30 + 8 * longestName, fontSize: 13, sectionFontSize: 14, numberSectionStyles: 2 },
    themeCSS: '.tick line { opacity: 0.15 }',
  };
  return diagram(`%%{init: ${JSON.stringify(layout)}}%%\ngantt`, [
    'dateFormat YYYY-MM-DD HH:mm:ss.SSS',
    `axisFormat ${axisFormat(whole.end - whole.start)}`,
    'todayMarker off',
    ...sections.flatMap(({ bars }, index) => [`section ${label(names[index] ?? '')}`, ...bars.map(task)]),
  ]);
}
