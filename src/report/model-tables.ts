// What was resolved, and what `check` found across workflows.
import type { Outcome, Survey } from '../outcome.ts';
import { amount, commaLines, NONE, namesOf } from '../text/figures.ts';
import { clip } from '../text/phrases.ts';
import { groupBy, unique } from '../values.ts';
import type { Row, Table, Tone } from './table.ts';

const CELL_LENGTH = 200;

const rowOf = (cells: string[], tone?: Tone): Row => ({ cells: cells.map((cell) => clip(cell, CELL_LENGTH)), tone });

const TITLE = 'Models (model.resolution)';
const RESOLUTION_HEADER = ['Configured', 'Resolved', 'Provider', 'Status', 'Cause'];

/** Past this many rows, the terminal folds those that resolved alike. */
const MOST_TERMINAL_ROWS = 20;

interface RoleResolution {
  role: string;
  source?: string;
  /** One for each column of RESOLUTION_HEADER. */
  cells: string[];
  tone?: Tone;
}

/** One for each record, failures first, and then the roles that have no record because they inherit. */
function roleResolutions({ resolutions, roles, survey, gateway }: Outcome): RoleResolution[] {
  const recorded = new Set(resolutions.map(({ role }) => role));
  const sources = new Map(roles.map(({ name, source }) => [name, source]));
  const records = resolutions.toSorted((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'));
  const inheriting = roles.filter(({ name, model }) => model === null && (survey || !recorded.has(name)));
  return [
    ...records.map(({ workflow, role, configured_model, resolved_model, provider, status, cause }) => ({
      role,
      source: workflow ?? sources.get(role),
      cells: [configured_model, resolved_model ?? NONE, gateway ?? provider ?? NONE, status, cause ?? NONE],
      tone: status === 'failed' ? ('bad' as const) : undefined,
    })),
    ...inheriting.map(({ name, source }) => ({
      role: name,
      source,
      cells: ['inherit', NONE, NONE, 'inherited', NONE],
    })),
  ];
}

export function resolutionTable(outcome: Outcome): Table {
  const all = roleResolutions(outcome);
  const hasSources = outcome.survey !== undefined && all.some(({ source }) => source);
  return {
    title: TITLE,
    header: [...(hasSources ? ['Source'] : []), 'Role', ...RESOLUTION_HEADER],
    rows: all.map(({ source = NONE, role, cells, tone }) =>
      rowOf([...(hasSources ? [source] : []), role, ...cells], tone),
    ),
  };
}

/** A terminal cannot fold rows away, so in a long table the roles that resolved alike share a row. */
export function briefResolutionTable(outcome: Outcome): Table {
  const all = roleResolutions(outcome);
  if (all.length <= MOST_TERMINAL_ROWS) return resolutionTable(outcome);
  const groups = [...groupBy(all, ({ cells }) => cells.join('\0')).values()];
  return {
    title: TITLE,
    header: [...RESOLUTION_HEADER, 'Roles', 'Names'],
    numeric: ['Roles'],
    rows: groups.map((group) => {
      const [{ cells, tone }] = group;
      const names = namesOf(unique(group.map(({ role }) => role)), 3);
      return rowOf([...cells.map((cell) => clip(cell, 40)), amount(group.length), names], tone);
    }),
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
