// The verdict and the tables, as plain cells that the summary and the terminal share.
import { type Diagnostic, isError } from '../diagnostics.ts';
import type { Dispatch } from '../dispatch.ts';
import type { Outcome, Survey } from '../outcome.ts';
import { count } from '../text/phrases.ts';
import { unique } from '../values.ts';

export interface Table {
  title: string;
  header: string[];
  rows: string[][];
}

const NONE = '-';

export const errorsFirst = (diagnostics: Diagnostic[]): Diagnostic[] =>
  diagnostics.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));

export function verdict({ done, diagnostics }: Outcome): string {
  const errors = diagnostics.filter(isError);
  const warnings = diagnostics.length - errors.length;
  const andWarnings = warnings > 0 ? `, ${count(warnings, 'warning')}` : '';
  if (errors.length === 0) return `codex-roles passed: ${done}${andWarnings}`;
  const codes = unique(errors.map(({ code }) => code));
  return `codex-roles failed: ${count(errors.length, 'error')} (${codes.join(', ')})${andWarnings}`;
}

/** One row per record, failures first, and then the roles that have no record because they inherit. */
export function resolutionTable({ resolutions, roles, survey }: Outcome): Table {
  const recorded = new Set(resolutions.map(({ role }) => role));
  const withWorkflow = (workflow: string | undefined, cells: string[]) =>
    survey ? [workflow ?? NONE, ...cells] : cells;
  const records = resolutions.toSorted((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'));
  const inheriting = roles.filter(({ name, model }) => model === null && (survey || !recorded.has(name)));
  return {
    title: 'Models (model.resolution)',
    header: withWorkflow('Workflow', ['Role', 'Configured', 'Resolved', 'Provider', 'Status', 'Cause']),
    rows: [
      ...records.map(({ workflow, role, configured_model, resolved_model, provider, status, cause }) =>
        withWorkflow(workflow, [
          role,
          configured_model,
          resolved_model ?? NONE,
          provider ?? NONE,
          status,
          cause ?? NONE,
        ]),
      ),
      ...inheriting.map(({ name, source }) => withWorkflow(source, [name, 'inherit', NONE, NONE, 'inherited', NONE])),
    ],
  };
}

function duration(milliseconds: number | null): string {
  if (milliseconds === null) return NONE;
  const seconds = Math.round(milliseconds / 1000);
  return seconds < 60 ? `${(milliseconds / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** Roles with trouble come first and unused ones last, in case the table is cut short. */
export function dispatchTable({ roles }: Dispatch): Table {
  const rank = ({ spawned, completed, failed, denied }: Dispatch['roles'][number]) =>
    failed > 0 || completed < spawned ? 0 : spawned + denied > 0 ? 1 : 2;
  return {
    title: 'Dispatch',
    header: ['Role', 'Declared', 'Resolved', 'Ran on', 'Spawned', 'Completed', 'Failed', 'Denied', 'Tokens', 'Time'],
    rows: roles
      .toSorted((a, b) => rank(a) - rank(b))
      .map((row) => [
        row.role,
        row.declaredModel ?? NONE,
        row.resolvedModel ?? NONE,
        row.models.join(', ') || NONE,
        ...[row.spawned, row.completed, row.failed, row.denied, row.tokens ?? NONE].map(String),
        duration(row.milliseconds),
      ]),
  };
}

export const denialTable = ({ denials }: Dispatch): Table => ({
  title: 'Denials',
  header: ['Reason', 'Calls', 'Roles'],
  rows: denials.map(({ reason, count: calls, roles }) => [reason, String(calls), roles.join(', ') || NONE]),
});

/** A long list of files goes on in further rows, so that none is lost to the limit on a cell. */
export const troubleTable = ({ troubled }: Survey): Table => ({
  title: 'Dead and retiring models',
  header: ['Model', 'State', 'Used by'],
  rows: troubled.flatMap(({ model, state, files }) => {
    const rows: string[][] = [];
    for (const file of files) {
      const last = rows.at(-1);
      if (last && `${last[2]}, ${file}`.length <= CELL_LENGTH) last[2] += `, ${file}`;
      else rows.push(last ? ['', '', file] : [model, state, file]);
    }
    return rows;
  }),
});

export const CELL_LENGTH = 200;

export const notCheckedTable = ({ notChecked }: Survey): Table => ({
  title: 'Not checked',
  header: ['Workflow', 'Why'],
  rows: notChecked.map(({ file, reason }) => [file, reason]),
});
