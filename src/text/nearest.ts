import { distance } from 'fastest-levenshtein';
import { quote } from './phrases.ts';

const COMPARED_LENGTH = 100;

export const editDistance = (a: string, b: string): number =>
  distance(a.slice(0, COMPARED_LENGTH).toLowerCase(), b.slice(0, COMPARED_LENGTH).toLowerCase());

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Among equals, the one that starts like the word comes first: for a model, that is its own family. */
export function nearest(word: string, candidates: string[], most: number): string[] {
  return candidates
    .map((candidate) => ({ candidate, edits: editDistance(word, candidate) }))
    .sort((a, b) => a.edits - b.edits || sharedStart(word, b.candidate) - sharedStart(word, a.candidate))
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

/** A word that is part of a name, as "home" is of "codex-home", means that name however many edits lie between. */
export function likeliest(word: string, candidates: string[]): string | undefined {
  const longer = candidates.filter((candidate) => candidate.includes(word));
  return nearest(word, longer.length > 0 ? longer : candidates, 1)[0];
}

/** A sentence to append to a message, or nothing when there is no candidate. */
export function didYouMean(word: string, candidates: string[]): string {
  const best = likeliest(word, candidates);
  return best === undefined ? '' : ` Did you mean ${quote(best)}?`;
}
