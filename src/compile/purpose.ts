/** What a mode wants of a compilation. */
export interface Purpose {
  /**
   * `survey`: all workflows side by side. `project`: one team, from the project's own files, or none.
   * `run`: the one team that is about to run, on which the host has the last word.
   */
  reads: 'survey' | 'project' | 'run';
  /** `follow` holds to the lock. `keep` holds to the entries that still live. `replace` also passes over damage. */
  lock: 'follow' | 'keep' | 'replace' | 'ignore';
  /** Whether the files of `sync` must be current. They may be behind for a mode that comes before it. */
  checksSynced: boolean;
}

/** What every staging wants. */
export const FOR_A_RUN: Purpose = { reads: 'run', lock: 'follow', checksSynced: true };
