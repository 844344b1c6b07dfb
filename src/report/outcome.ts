import type { Role } from '../codex/role-file.ts';
import { type Diagnostic, isError } from '../diagnostics.ts';
import type { ResolutionRecord } from '../models/resolve.ts';

export type VerifyLevel = 'fail' | 'warn' | 'off';

export interface ReportRole {
  name: string;
  description: string;
  model: string | null;
  effort: string | null;
  source: string;
  line: number;
}

export interface RoleDispatch {
  role: string;
  /** Null for a role that was not declared. */
  declaredModel: string | null;
  resolvedModel: string | null;
  models: string[];
  spawned: number;
  completed: number;
  failed: number;
  denied: number;
  tokens: number | null;
  milliseconds: number | null;
}

export interface Dispatch {
  roles: RoleDispatch[];
  /** `from` is null for the main agent. */
  edges: { from: string | null; to: string; count: number }[];
  denials: { reason: string; count: number; roles: string[] }[];
}

/** What `check` found across workflows. */
export interface Survey {
  notChecked: { file: string; reason: string }[];
  /** The dead and the retiring models, each with the files that use it. */
  troubled: { model: string; state: string; files: string[] }[];
}

/** All that a run has to say. The JSON report, the job summary and the terminal text are views of it. */
export interface Outcome {
  /** What was done, for the verdict of a run that passed. */
  done: string;
  roles: ReportRole[];
  resolutions: (ResolutionRecord & { workflow?: string })[];
  diagnostics: Diagnostic[];
  /** Set when there was something to do in a home. */
  home?: string;
  dispatch?: Dispatch;
  survey?: Survey;
  commandStatus?: number;
}

export const outcomeOf = (done: string, diagnostics: Diagnostic[] = []): Outcome => ({
  done,
  roles: [],
  resolutions: [],
  diagnostics,
});

export const reportRole = ({ name, description, model, effort, place }: Role): ReportRole => ({
  name,
  description,
  model,
  effort,
  source: place.file,
  line: place.line ?? 1,
});

export const passed = ({ diagnostics }: Outcome): boolean => !diagnostics.some(isError);

export function exitStatus(outcome: Outcome): number {
  if (outcome.commandStatus) return outcome.commandStatus;
  if (outcome.diagnostics.some(({ code }) => code === 'usage')) return 2;
  return passed(outcome) ? 0 : 1;
}
