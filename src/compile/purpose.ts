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

/** Stands in until each mode names its own. */
export const purposeOf = ({ mode, update }: { mode: string; update: boolean }): Purpose =>
  (
    ({
      init: { reads: 'survey', lock: 'ignore', checksSynced: false },
      check: { reads: 'survey', lock: 'follow', checksSynced: true },
      lock: { reads: 'survey', lock: update ? 'replace' : 'keep', checksSynced: false },
      sync: { reads: 'project', lock: 'follow', checksSynced: false },
    }) as Record<string, Purpose>
  )[mode] ?? FOR_A_RUN;
