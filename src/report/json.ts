import { type Outcome, passed } from '../outcome.ts';
import { prettyJson } from '../values.ts';
import { escapeUnicode, visible } from './plain.ts';

export const recordsOf = ({ resolutions }: Outcome) => resolutions.map(({ workflow: _, ...record }) => record);

/** The report of `--json` and of the `report` output. Programs read it, so keys are only ever added. */
export function jsonReport(outcome: Outcome): string {
  const report = {
    version: 1,
    ok: passed(outcome),
    roles: outcome.roles.map(({ name, description, model, effort, source, line }) => ({
      name,
      description,
      model,
      effort,
      source,
      line,
    })),
    resolutions: recordsOf(outcome),
    diagnostics: outcome.diagnostics.map(({ severity, code, message, file, line }) => ({
      severity,
      code,
      message,
      file: file ?? null,
      line: line ?? null,
    })),
    dispatch: outcome.dispatch?.roles.map(({ role, spawned, completed, failed, denied, models }) => ({
      role,
      spawned,
      completed,
      failed,
      denied,
      models,
    })),
    not_checked: outcome.survey?.notChecked,
  };
  // The same JSON to a parser, and inert in a terminal or a job's log.
  return prettyJson(report)
    .split('\n')
    .map(visible)
    .join('\n')
    .replace(/(?<=##)\[/g, escapeUnicode);
}
