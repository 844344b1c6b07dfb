// What a job remembers about the homes that it staged.
// The records are outside the home, where an agent cannot change them.
import { join } from 'node:path';
import { sha256 } from '../files/hash.ts';
import { namesIn, readJsonIfAny } from '../files/read.ts';
import { type FileChange, replaceShared } from '../files/writing.ts';
import type { Host, Job } from '../hosts/host.ts';
import type { Outcome } from '../outcome.ts';
import { asMapping } from '../values.ts';
import { Home } from './layout.ts';
import { inUse } from './lock.ts';
import { type Manifest, readManifest, upgraded } from './manifest.ts';

/** GitHub ends any job within this time, so an older staging was left by a runner that crashed. */
const LONGEST_JOB_MS = 5 * 24 * 60 * 60 * 1000;

export interface JobRecord {
  job: string;
  home: string;
  /** The step whose post step verifies and cleans this staging. */
  step?: string;
  /** The trusted copy. It is gone once the home has been cleaned. */
  manifest?: Manifest;
  /** Identifies the evidence that was last verified. */
  verified?: string;
  /** A verdict that was reached before a `clean` took the evidence away, and that nobody has reported yet. */
  unreported?: Outcome;
}

function readRecord(path: string, job: string): JobRecord | undefined {
  const stored = readJsonIfAny(path);
  if (asMapping(stored).job !== job) return undefined;
  const record = stored as JobRecord;
  return { ...record, manifest: record.manifest && upgraded(record.manifest) };
}

export const recordPath = (job: Job, home: Home): string =>
  join(job.folder, `home-${sha256(home.path).slice(0, 16)}.json`);

export const jobRecordOf = (job: Job | undefined, home: Home): JobRecord | undefined =>
  job && readRecord(recordPath(job, home), job.id);

export function newJobRecord(job: Job | undefined, home: Home, manifest: Manifest): FileChange[] {
  if (!job) return [];
  const record: JobRecord = { job: job.id, home: home.given, step: job.step, manifest };
  return [{ kind: 'shared', path: recordPath(job, home), content: JSON.stringify(record), mode: 0o600 }];
}

export function updateJobRecord(job: Job | undefined, home: Home, change: Partial<JobRecord>): void {
  const record = jobRecordOf(job, home);
  if (job && record) replaceShared(recordPath(job, home), JSON.stringify({ ...record, ...change }), 0o600);
}

/** In a job, the copy outside the home is the trusted one. */
export const trustedManifest = (job: Job | undefined, home: Home): Manifest | undefined =>
  jobRecordOf(job, home)?.manifest ?? readManifest(home);

/** Where an earlier step of this job has put the host's agent files. What another job left in a durable home is stale. */
export const setAsideAgents = (job: Job | undefined, home: Home): string | undefined =>
  jobRecordOf(job, home)?.manifest ? home.markdown : undefined;

/** The home of an earlier `stage`. */
export function stagedHome(given: string | undefined, host: Host): Home {
  const { job } = host;
  const remembered = () =>
    job &&
    namesIn(job.folder)
      .filter((name) => /^home-\w+\.json$/.test(name))
      .map((name) => readRecord(join(job.folder, name), job.id))
      .find((record) => record?.manifest)?.home;
  return new Home(given ?? host.stagedHome(remembered));
}

export function refuseIfHeld(home: Home, { job, state, since }: Manifest, current: Job | undefined): void {
  if (!job || job.id === current?.id || state !== 'staged' || Date.now() - since > LONGEST_JOB_MS) return;
  // A runner runs one job at a time, so a record in our own folder is left from an earlier job.
  if (current && job.record.startsWith(`${current.folder}/`)) return;
  if (readRecord(job.record, job.id)) throw inUse(home, 'another job that is still running');
}
