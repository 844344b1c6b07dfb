import type { Spending, WorkerReport } from '../dispatch.ts';
import { type Outcome, passed } from '../outcome.ts';
import { escapeUnicode, visible } from '../text/plain.ts';
import { prettyJson } from '../values.ts';

export const recordsOf = ({ resolutions }: Outcome) =>
  resolutions.map(({ workflow: _, gateway: __, ...record }) => record);

const spendingJson = ({ tokens, cost }: Spending) => ({
  tokens: tokens && { input: tokens.input, cached: tokens.cached, output: tokens.output },
  cost,
});

function workerJson(worker: WorkerReport) {
  const { id, role, parent, model, effort, status, reason, limited, seconds, toolCalls, rollout } = worker;
  const ending = { status, reason, limited };
  const used = { seconds, tool_calls: toolCalls, ...spendingJson(worker) };
  return { id, role, parent, model, effort, ...ending, ...used, rollout, lost: worker.lost, retried: worker.retried };
}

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
      limits: limits.map(({ key, status, detail }) => ({ key, status, detail })),
    })),
    resolutions: recordsOf(outcome),
    diagnostics: outcome.diagnostics.map(({ severity, code, message, fix, file, line }) => ({
      severity,
      code,
      message,
      file: file ?? null,
      line: line ?? null,
      fix: fix || null,
    })),
    dispatch: dispatch?.roles.map(({ role, spawned, completed, failed, denied, models }) => ({
      role,
      spawned,
      completed,
      failed,
      denied,
      models,
    })),
    workers: dispatch?.workers.map(workerJson),
    usage: dispatch && { ...spendingJson(dispatch.usage), main: spendingJson(dispatch.usage.main) },
    prices_date: dispatch?.pricesDate,
    not_checked: outcome.survey?.notChecked,
    checklist: outcome.checklist?.map(({ title, status, detail = null, fix = null }) => ({
      title,
      status,
      detail,
      fix,
    })),
    notes: outcome.notes?.length ? outcome.notes : undefined,
  };
  // The same JSON to a parser, and inert in a terminal or a job's log.
  return prettyJson(report)
    .replace(/[^\n -~]+/g, visible)
    .replaceAll('##[', `##${escapeUnicode('[')}`);
}
