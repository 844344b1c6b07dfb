// The hidden first line of what we post, so that a later job recognises it.
// Anyone can write one, so check the author too.
import type { Comment } from './conversation.ts';

/** A `finding` is marked with its id, a `review` with what it was posted for, and a `summary` with its job. */
type MarkerKind = 'finding' | 'review' | 'summary';

export const marked = (kind: MarkerKind, key: string, body: string): string =>
  `<!-- codex-roles ${kind} ${key} -->\n${body.trim()}`;

export const isMarked = ({ body }: Comment): boolean => body.startsWith('<!-- codex-roles ');

export const keyOf = (kind: MarkerKind, { body }: Comment): string | undefined =>
  new RegExp(`^<!-- codex-roles ${kind} (\\w+) -->`).exec(body)?.[1];
