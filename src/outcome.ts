import { type Diagnostic, hasErrors } from './diagnostics.ts';
import type { Review } from './results.ts';
import type { RenderedRole, ResolutionRecord, RoleLimit } from './role.ts';
import type { Dispatch, TaskReport } from './run-report.ts';

export type VerifyLevel = 'fail' | 'warn' | 'off';

export interface ReportRole {
  name: string;
  description: string;
  model: string | null;
  effort: string | null;
  source: string;
  line: number;
  /** Absent in what the first release stored. */
  limits?: RoleLimit[];
}

/** One line of the doctor's checklist. A failed one also appears among the diagnostics. */
export interface Checkpoint {
  title: string;
  status: 'passed' | 'failed' | 'skipped';
  detail?: string;
  /** What to do about a failure. */
  fix?: string;
}

/** What `check` found across workflows. */
export interface Survey {
  notChecked: { file: string; reason: string }[];
  /** The dead and the retiring models, each with the files that use it. */
  troubled: { model: string; state: string; files: string[] }[];
}

/** Which run a report is of. The times are in ISO 8601, and what is unknown is null. */
export interface RunIdentity {
  started: string | null;
  ended: string | null;
  repository: string | null;
  commit: string | null;
  /** The merge base of the change, and the head of the job's pull request. */
  base: string | null;
  head: string | null;
  /** The commit that the rules were read from, under `rules-from`. */
  rulesCommit: string | null;
  runId: string | null;
  job: string | null;
  codexVersion: string | null;
  productVersion: string;
}

/** What a worker was asked, and what it last said and ran. */
export interface Transcript {
  task: string | null;
  lastMessage: string | null;
  lastCommands: string[];
}

/** A file that the run changed. */
export interface WrittenFile {
  /** Relative to the working directory. */
  path: string;
  change: 'added' | 'modified' | 'deleted';
  /** Whether the run's `writes` lets it change. */
  allowed: boolean;
}

/** All that a run has to say. The JSON report, the job summary and the terminal text are views of it. */
export interface Outcome extends Partial<Review> {
  /** What was done, for the verdict of a run that passed. */
  done: string;
  roles: ReportRole[];
  mainLimits?: RoleLimit[];
  resolutions: (ResolutionRecord & { workflow?: string })[];
  /** The provider that Codex is set up for, if not OpenAI. A record's provider only says whose model names apply. */
  gateway?: string;
  diagnostics: Diagnostic[];
  /** Set when there was something to do in a home. */
  home?: string;
  dispatch?: Dispatch;
  /** Set by `run`. */
  tasks?: TaskReport[];
  /** How many admitted spawns gave no result. Such a run may pass, but never reads as a plain pass. */
  lostWorkers?: number;
  run?: RunIdentity;
  /** The policy key that ended the run. */
  stopped?: string;
  /** By the worker's id. Set under the input `transcript`. */
  transcripts?: Record<string, Transcript>;
  /** Set when the run has `writes`. */
  written?: WrittenFile[];
  /** The file that the findings go to. Set after verifying. */
  sarif?: string;
  survey?: Survey;
  checklist?: Checkpoint[];
  /** What a person at the terminal should know, one sentence each. */
  notes?: string[];
  /** The command to type next. */
  next?: string;
  commandStatus?: number;
}

export const outcomeOf = (done: string, diagnostics: Diagnostic[] = []): Outcome => ({
  done,
  roles: [],
  resolutions: [],
  diagnostics,
});

/** The outcome of a run that failed before it had anything else to show. */
export const failedWith = (diagnostics: Diagnostic[]): Outcome => outcomeOf('', diagnostics);

export const reportRole = ({ name, description, model, effort, place, limits }: RenderedRole): ReportRole => ({
  name,
  description,
  model,
  effort,
  source: place.file,
  line: place.line ?? 1,
  limits,
});

export const passed = ({ diagnostics }: Outcome): boolean => !hasErrors(diagnostics);

export function exitStatus(outcome: Outcome): number {
  if (outcome.commandStatus) return outcome.commandStatus;
  if (outcome.diagnostics.some(({ code }) => code === 'usage')) return 2;
  return passed(outcome) ? 0 : 1;
}
