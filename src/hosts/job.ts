// What a GitHub Actions job remembers about the homes that it staged. The records lie in RUNNER_TEMP: outside the
// home, where an agent cannot change them, and emptied by the runner when the job ends.

import { join } from 'node:path';
import { unlessRefused } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { sha256 } from '../files/hash.ts';
import { realPath } from '../files/paths.ts';
import { namesIn, readBytes } from '../files/read.ts';
import { replaceShared } from '../files/writing.ts';
import type { Home } from '../home/layout.ts';
import type { Manifest } from '../home/manifest.ts';
import type { Outcome } from '../outcome.ts';
import { asMapping, parseJson } from '../values.ts';

/** GitHub ends any job within this time, so an older staging is a crashed runner's. */
const LONGEST_JOB_MS = 5 * 24 * 60 * 60 * 1000;

export interface JobRecord {
  job: string;
  home: string;
  /** The step whose post step answers for this staging. */
  step?: string;
  /** The trusted copy. It is gone once the home has been cleaned. */
  manifest?: Manifest;
  /** Identifies the evidence that was last verified. */
  verified?: string;
  /** A verdict that was reached before a `clean` took the evidence away, and that nobody has reported yet. */
  unreported?: Outcome;
}

const readRecord = (path: string) =>
  asMapping(parseJson(unlessRefused(() => readBytes(path))?.toString() ?? '')) as Partial<JobRecord>;

export class Job {
  readonly id: string;
  readonly folder: string;

  private constructor(runnerTemp: string, { GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB }: Variables) {
    this.folder = join(realPath(runnerTemp), 'codex-roles');
    this.id = sha256([this.folder, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB].join('\n')).slice(0, 16);
  }

  static current(variables: Variables): Job | undefined {
    return variables.RUNNER_TEMP ? new Job(variables.RUNNER_TEMP, variables) : undefined;
  }

  recordPath(home: Home): string {
    return join(this.folder, `home-${sha256(home.path).slice(0, 16)}.json`);
  }

  recordOf(home: Home): JobRecord | undefined {
    return this.ownRecord(this.recordPath(home));
  }

  records(): JobRecord[] {
    const names = namesIn(this.folder).filter((name) => /^home-\w+\.json$/.test(name));
    return names.flatMap((name) => this.ownRecord(join(this.folder, name)) ?? []);
  }

  save(home: Home, record: JobRecord): void {
    replaceShared(this.recordPath(home), JSON.stringify(record), 0o600);
  }

  private ownRecord(path: string): JobRecord | undefined {
    const record = readRecord(path);
    return record.job === this.id ? (record as JobRecord) : undefined;
  }
}

export function isHeldByAnotherJob({ job, state, since }: Manifest, current: Job | undefined): boolean {
  if (!job || job.id === current?.id || state !== 'staged' || Date.now() - since > LONGEST_JOB_MS) return false;
  // A runner runs one job at a time, so a record in our own folder is left from an earlier job.
  if (current && job.record.startsWith(`${current.folder}/`)) return false;
  return readRecord(job.record).job === job.id;
}
