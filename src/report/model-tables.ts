// What was resolved, and what `check` found across workflows.
import type { Outcome, Survey } from '../outcome.ts';
import { clip } from '../text/phrases.ts';
import { commaLines, NONE } from './figures.ts';
import type { Row, Table } from './table.ts';

const CELL_LENGTH = 200;

const rowOf = (cells: string[]): Row => ({ cells: cells.map((cell) => clip(cell, CELL_LENGTH)) });

/** One row per record, failures first, and then the roles that have no record because they inherit. */
export function resolutionTable({ resolutions, roles, survey }: Outcome): Table {
  const recorded = new Set(resolutions.map(({ role }) => role));
  const withWorkflow = (workflow: string | undefined, cells: (string | null)[]) =>
    (survey ? [workflow, ...cells] : cells).map((cell) => cell ?? NONE);
  const records = resolutions.toSorted((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'));
  const inheriting = roles.filter(({ name, model }) => model === null && (survey || !recorded.has(name)));
  return {
    title: 'Models (model.resolution)',
    header: withWorkflow('Workflow', ['Role', 'Configured', 'Resolved', 'Provider', 'Status', 'Cause']),
    rows: [
      ...records.map(({ workflow, role, configured_model, resolved_model, provider, status, cause }) => ({
        ...rowOf(withWorkflow(workflow, [role, configured_model, resolved_model, provider, status, cause])),
        tone: status === 'failed' ? ('bad' as const) : undefined,
      })),
      ...inheriting.map(({ name, source }) =>
        rowOf(withWorkflow(source, [name, 'inherit', null, null, 'inherited', null])),
      ),
    ],
  };
}

export const troubledModelTable = ({ troubled }: Survey): Table => ({
  title: 'Dead and retiring models',
  header: ['Model', 'State', 'Used by'],
  rows: troubled.flatMap(({ model, state, files }) =>
    commaLines(files, CELL_LENGTH).map((line, index) => rowOf(index === 0 ? [model, state, line] : ['', '', line])),
  ),
});

export const notCheckedTable = ({ notChecked }: Survey): Table => ({
  title: 'Not checked',
  header: ['Workflow', 'Why'],
  rows: notChecked.map(({ file, reason }) => rowOf([file, reason])),
});
