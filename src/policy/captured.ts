// The facts that are captured at staging time.
// They are stored next to the policy, in the manifest and in the hook's policy.json.
import type { ProjectPaths } from '../answers/paths.ts';
import type { StagedCheckout } from '../checkout/checkout.companion.ts';
import type { OpenWorkers } from '../codex/surfaces.ts';
import type { Change, ChangedFile } from '../review/change.ts';
import type { Dismissals } from '../review/dismissals.ts';
import type { StoredChange } from '../review/stored-change.ts';
import { unique } from '../values.ts';
import type { Policy } from './policy.ts';

/** The paths of the policy and of the answers start at `directory`. */
export interface Captured extends ProjectPaths {
  /** The checkout before the run, for the top-level `writes`. */
  checkout?: StagedCheckout;
  /** How many workers Codex keeps open, where its configuration changes the defaults. */
  openWorkers?: OpenWorkers;
  /** The commit that was checked out, where a role reports findings and there is no change to tell it. */
  commit?: string;
  /** The roles whose instructions have their briefing. */
  briefedRoles?: string[];
  /** Read it with `changeOf`. */
  change?: StoredChange | Change;
  /** Absent where the pull request's comments were not read. */
  dismissals?: Dismissals;
  /** The roles that have nothing to do in this run. `after` does not wait for them. */
  idleRoles?: string[];
}

/** What lies beside the hook as policy.json. */
export interface HookSettings {
  version: 1;
  ledger: string;
  policy: Policy;
  /** Releases before 2.0.0 stored none. */
  captured?: Captured;
}

/** Releases before 2.0.0 stored these inside the policy, and inside the organisation's. */
interface CapturedInPolicy {
  directory?: string;
  checkout?: ProjectPaths;
  stagedCheckout?: StagedCheckout & ProjectPaths;
  openWorkers?: OpenWorkers;
  owed?: { since: string; roles: { files: string[] }[] };
}

/** Reads a staging of those releases. They stored no diff, so its files have no lines that a worker must be shown. */
export function capturedInPolicy(policy: Policy, knownDirectory?: string): Captured {
  const both = [policy.org ?? {}, policy] as CapturedInPolicy[];
  const { directory, checkout, stagedCheckout, openWorkers, owed }: CapturedInPolicy = Object.assign({}, ...both);
  const start = knownDirectory ?? directory ?? checkout?.directory ?? stagedCheckout?.directory ?? '';
  const names = unique(both.flatMap((each) => each.owed?.roles.flatMap(({ files }) => files) ?? []));
  const files = names.map((file): ChangedFile => ({ file, path: file, status: 'modified', blobs: [null, null] }));
  return {
    directory: start,
    root: checkout?.root ?? start,
    checkout: stagedCheckout,
    openWorkers,
    change: owed && { base: owed.since, files },
  };
}
