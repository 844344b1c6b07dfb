/** Why a command is denied. */
export interface Offence {
  /** The offending part of the command. */
  part: string;
  /** Completes a sentence that starts with the part. */
  reason: string;
  /** Whole sentences on what would pass. */
  advice: string;
}

/** How deep commands may be nested, as in `timeout 5 bash -c '...'`. */
export const MAX_DEPTH = 16;

export const tooDeep = (part: string): Offence => ({
  part,
  reason: `is past the limit of ${MAX_DEPTH} nested commands`,
  advice: 'Call the innermost command directly.',
});

export function firstOffence<T>(items: readonly T[], check: (item: T) => Offence | undefined): Offence | undefined {
  for (const item of items) {
    const offence = check(item);
    if (offence) return offence;
  }
  return undefined;
}
