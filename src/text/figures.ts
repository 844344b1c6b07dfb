// Numbers and lists as people read them. `toLocaleString` is avoided, since loading its tables takes longer than a run.
import { clip, listOf } from './phrases.ts';

/** For what is unknown or does not apply. */
export const NONE = '-';

export const amount = (value: number | null): string =>
  value === null ? NONE : String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');

export function dollars(cost: number | null): string {
  if (cost === null) return NONE;
  if (cost === 0) return '$0';
  if (cost < 0.0001) return '<$0.0001';
  return `$${cost.toFixed(cost < 0.01 ? 4 : cost < 0.1 ? 3 : 2)}`;
}

export const percent = (share: number): string => (share > 0 && share < 0.005 ? '<1%' : `${Math.round(100 * share)}%`);

export function duration(seconds: number | null): string {
  if (seconds === null) return NONE;
  const whole = Math.round(seconds);
  if (whole < 60) return `${seconds.toFixed(1)} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`;
}

/** Wraps a long list over several lines, so that nothing is cut. */
export function commaLines(items: string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && `${last}, ${item}`.length <= width) lines[lines.length - 1] += `, ${item}`;
    else lines.push(item);
  }
  return lines;
}

/** Lists users' names, each clipped so that a long one cannot crowd out the others. */
export const namesOf = (names: string[], most: number): string =>
  listOf(
    names.map((name) => clip(name, 60)),
    most,
  );
