// What git ignores is not compared, since builds change it all the time. But it must not vanish, as .env might.
import { dirname, extname } from 'node:path';

/** Each is stored in the ledger. */
const MOST_IGNORED = 5000;

const depthOf = (path: string): number => path.split('/').length;

/** Past the limit, those nearest the root stay. The others are then mostly what a compiler leaves beside each source. */
export const ignoredToStore = (paths: string[]): string[] =>
  paths.toSorted((a, b) => depthOf(a) - depthOf(b)).slice(0, MOST_IGNORED);

/** A file that a new one of its kind has replaced was only renewed, as app.1f3.js is by app.9c0.js. */
export function noLongerListed(before: string[] = [], after: string[] = []): string[] {
  const [was, is] = [new Set(before), new Set(after)];
  const kindOf = (path: string) => `${dirname(path)}/${extname(path)}`;
  const renewed = new Set(after.filter((path) => extname(path) && !was.has(path)).map(kindOf));
  return before.filter((path) => !is.has(path) && !renewed.has(kindOf(path)));
}
