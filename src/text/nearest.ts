import { distance } from 'fastest-levenshtein';
import { quote } from './phrases.ts';

const COMPARED_LENGTH = 100;
const SHORTEST_PART = 3;

export const editDistance = (a: string, b: string): number =>
  distance(a.slice(0, COMPARED_LENGTH).toLowerCase(), b.slice(0, COMPARED_LENGTH).toLowerCase());

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

const plain = (text: string): string =>
  text
    .slice(0, COMPARED_LENGTH)
    .toLowerCase()
    .replace(/[\s_/:]/g, '-');

/** "home" is a part of "codex-home", and "work" of "workflow". "one" is not a part of "none". */
const isPartOf = (whole: string, part: string): boolean =>
  part.length >= SHORTEST_PART && `-${plain(whole)}`.includes(`-${plain(part)}`);

/** Whether at most `mostEdits` letters differ (by default a third), or two letters are swapped. */
export function isTypoOf(name: string, word: string, mostEdits?: number): boolean {
  const [a, b] = [plain(name), plain(word)];
  const edits = distance(a, b);
  const letters = (text: string) => [...text].sort().join('');
  return edits <= (mostEdits ?? Math.max(a.length, b.length) / 3) || (edits === 2 && letters(a) === letters(b));
}

const isNear = (name: string, word: string): boolean =>
  isTypoOf(name, word) || isPartOf(name, word) || isPartOf(`${word}-`, `${name}-`);

/**
 * Only names that are really close.
 * In a tie, the one that starts like the word comes first: for a model, that is its own family.
 */
export function nearest(word: string, candidates: string[], most: number): string[] {
  return candidates
    .filter((candidate) => isNear(candidate, word))
    .map((candidate) => ({ candidate, edits: editDistance(word, candidate) }))
    .sort((a, b) => a.edits - b.edits || sharedStart(word, b.candidate) - sharedStart(word, a.candidate))
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

/** Prefers a name that contains the word, however many edits away it is. Undefined when none is close. */
export function likeliest(word: string, candidates: string[]): string | undefined {
  const longer = candidates.filter((candidate) => isPartOf(candidate, word));
  return nearest(word, longer.length > 0 ? longer : candidates, 1)[0];
}

/** A sentence to append to a message, or nothing when no candidate is near. */
export function didYouMean(word: string, candidates: string[]): string {
  const best = likeliest(word, candidates);
  return best === undefined ? '' : ` Did you mean ${quote(best)}?`;
}
