// What programs read: the JSON report, and the action's outputs.

import { type Outcome, passed, type RunIdentity } from '../outcome.ts';
import type { Coverage, Finding } from '../results.ts';
import type { RoleLimit } from '../role.ts';
import type { Spending, WorkerReport } from '../run-report.ts';
import { escapeUnicode, visible } from '../text/plain.ts';
import { prettyJson } from '../values.ts';

export const recordsOf = ({ resolutions }: Outcome) => resolutions.map(({ workflow: _, ...record }) => record);

/** For the action's output: each role that has a form, with the answers of all its workers. */
export function answersByRole({ dispatch, answers = {}, tasks }: Outcome): Record<string, unknown[]> {
  const byRole = new Map<string, unknown[]>();
  const ofWorker = (id: string | null) => (id === null ? undefined : answers[id]);
  // A reused task has no worker, and its answer is text where the role has no form.
  const all = tasks?.some(({ reused }) => reused)
    ? tasks.map(({ role, worker, reused, answer }) => ({
        role,
        own: reused && answer !== null && typeof answer !== 'string' ? [answer] : ofWorker(worker),
      }))
    : dispatch?.workers.map(({ id, role }) => ({ role, own: ofWorker(id) }));
  for (const { role, own } of all ?? []) {
    if (own && role !== null) byRole.set(role, [...(byRole.get(role) ?? []), ...own]);
  }
  return Object.fromEntries(byRole);
}

const spendingJson = ({ tokens, cost }: Spending) => ({
  tokens: tokens && { input: tokens.input, cached: tokens.cached, output: tokens.output },
  cost,
});

const runJson = (run: RunIdentity) => ({
  started: run.started,
  ended: run.ended,
  repository: run.repository,
  commit: run.commit,
  base: run.base ?? null,
  head: run.head ?? null,
  rules_commit: run.rulesCommit ?? null,
  run_id: run.runId,
  job: run.job,
  codex_version: run.codexVersion,
  product_version: run.productVersion,
});

/** Parses to the same value, but is safe to print in a terminal or a job's log. */
export const inertJson = (value: unknown): string =>
  prettyJson(value)
    .replace(/[^\n -~]+/g, visible)
    .replaceAll('##[', `##${escapeUnicode('[')}`);

function workerJson(worker: WorkerReport, { answers, transcripts }: Outcome) {
  const { id, role, parent, model, effort, status, reason, limited, seconds, toolCalls, rollout, lost, retried } =
    worker;
  const ending = { status, reason, limited };
  const used = { seconds, tool_calls: toolCalls, ...spendingJson(worker) };
  const { task = null, lastMessage = null, lastCommands = [] } = transcripts?.[id ?? ''] ?? {};
  const said = {
    answer: answers?.[id ?? '']?.at(-1) ?? null,
    ...(transcripts && { task, last_message: lastMessage, last_commands: lastCommands }),
  };
  return { id, role, parent, model, effort, ...ending, ...used, rollout, lost, retried, ...said };
}

const findingJson = ({ headLine, inChange, dismissibleBy, refusedDismissal, ...finding }: Finding) => ({
  ...finding,
  worker: finding.worker || null,
  head_line: headLine,
  in_change: inChange,
  dismissible_by: dismissibleBy,
  refused_dismissal: refusedDismissal,
});

const coverageJson = ({ role, covered, missing, skipped = [] }: Coverage) => ({ role, covered, missing, skipped });

const limitJson = ({ key, status, detail }: RoleLimit) => ({ key, status, detail });

/** The report of `--json` and of the `report` output. Programs read it, so keys are only ever added. */
export function jsonReport(outcome: Outcome): string {
  const { dispatch } = outcome;
  const report = {
    version: 1,
    ok: passed(outcome),
    roles: outcome.roles.map(({ name, description, model, effort, source, line, limits = [] }) => ({
      name,
      description,
      model,
      effort,
      source,
      line,
      limits: limits.map(limitJson),
    })),
    main_limits: outcome.mainLimits?.length ? outcome.mainLimits.map(limitJson) : undefined,
    resolutions: recordsOf(outcome),
    diagnostics: outcome.diagnostics.map(({ severity, code, message, fix, file, line }) => ({
      severity,
      code,
      message,
      file: file ?? null,
      line: line ?? null,
      fix: fix || null,
    })),
    dispatch: dispatch?.roles.map(({ role, spawned, completed, failed, denied, models, fullyCompleted, lost }) => ({
      role,
      spawned,
      completed,
      failed,
      denied,
      models,
      fully_completed: fullyCompleted,
      lost,
    })),
    workers: dispatch?.workers.map((worker) => workerJson(worker, outcome)),
    tasks: outcome.tasks,
    usage: dispatch && { ...spendingJson(dispatch.usage), main: spendingJson(dispatch.usage.main) },
    prices_date: dispatch?.pricesDate,
    run: outcome.run && runJson(outcome.run),
    stopped: dispatch && (outcome.stopped ?? null),
    findings: dispatch && (outcome.findings ?? []).map(findingJson),
    resolved: outcome.resolved?.map(findingJson),
    dismissals: outcome.dismissals,
    coverage: dispatch && (outcome.coverage ?? []).map(coverageJson),
    unassigned: dispatch && (outcome.unassigned ?? []),
    written: outcome.written,
    not_checked: outcome.survey?.notChecked,
    checklist: outcome.checklist?.map(({ title, status, detail = null, fix = null }) => ({
      title,
      status,
      detail,
      fix,
    })),
    notes: outcome.notes?.length ? outcome.notes : undefined,
  };
  return inertJson(report);
}
