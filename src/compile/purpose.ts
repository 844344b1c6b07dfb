/** What a mode wants of a compilation. */
export interface Purpose {
  /**
   * `survey`: all workflows side by side. `project`: one team from the project's own files, or none.
   * `run`: the one team that is about to run, which the host may override.
   */
  reads: 'survey' | 'project' | 'run';
  /**
   * `follow` obeys the lock. `keep` keeps the entries that are still live.
   * `replace` ignores the lock, even a damaged one.
   */
  lock: 'follow' | 'keep' | 'replace' | 'ignore';
  /** Whether the synced files must be up to date. They may be stale in a mode that runs before `sync`. */
  checksSynced: boolean;
}

/** What every staging wants. */
export const FOR_A_RUN: Purpose = { reads: 'run', lock: 'follow', checksSynced: true };
