import type { Host } from '../hosts/host.ts';
import type { Outcome } from '../outcome.ts';
import type { Streams } from '../watch/program.ts';

/** What differs between the action and the command. */
export interface Entry {
  /** The action leaves that to its post step. */
  cleansAfterCommand: boolean;
  /** Called once staging is over and before any command starts. `isStaged` is false for a no-op or a failure. */
  afterStaging(outcome: Outcome, isStaged: boolean, host: Host): void;
  /** Those that a command gets. */
  streams: Streams;
}
