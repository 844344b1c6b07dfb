/** Why a command is denied. */
export interface Offence {
  /** The offending part of the command. */
  part: string;
  /** Completes a sentence that starts with the part. */
  reason: string;
  /** Whole sentences on what would pass. */
  advice: string;
}

/** How many commands may stand one inside the other, as in `timeout 5 bash -c '...'`. */
export const MAX_DEPTH = 16;

export const tooDeep = (part: string): Offence => ({
  part,
  reason: `is past the limit of ${MAX_DEPTH} commands, one inside the other`,
  advice: 'Call the innermost command directly.',
});

export function firstOffence<T>(items: readonly T[], check: (item: T) => Offence | undefined): Offence | undefined {
  for (const item of items) {
    const offence = check(item);
    if (offence) return offence;
  }
  return undefined;
}
