// Reads the report of another job. An agent ran there, so nothing in the file is trusted.
import { join } from 'node:path';
import { Refusal } from '../diagnostics.ts';
import { entryAt, isFolder } from '../files/paths.ts';
import { namesIn, readText } from '../files/read.ts';
import { LIMITS } from '../input-limits.ts';
import type { Dismissed, Dismissers, EarlierDismissal, FindingSeverity } from '../results.ts';
import { quote, quoteAll } from '../text/phrases.ts';
import { parseJson } from '../values.ts';
import validate from './report.schema.validator';

/** The reports of earlier releases do not have the optional fields. */
export interface ReportedFinding {
  severity: FindingSeverity;
  message: string;
  role: string;
  file: string | null;
  line: number | null;
  id?: string;
  path?: string | null;
  head_line?: number | null;
  standing?: 'new' | 'earlier' | null;
  commit?: string | null;
  dismissed?: Dismissed;
  dismissible_by?: Dismissers;
  refused_dismissal?: string;
}

export interface Report {
  ok: boolean;
  diagnostics: { severity: string; code: string; message: string }[];
  run?: { head?: string | null; run_id?: string | null };
  /** Absent where no run was verified. */
  findings?: ReportedFinding[];
  dismissals?: EarlierDismissal[];
  resolved?: (ReportedFinding & { reason: string })[];
}

const HAND_OVER =
  'Upload the file of the output "report" in the job of the review, with "if: always()", and download it before this step.';

/** The action gives each report a new name, so the input may name the folder that it was downloaded to. */
function fileAt(path: string): string {
  const files = isFolder(path) ? namesIn(path).filter((name) => name.endsWith('.json')) : undefined;
  if (files && files.length > 1)
    throw new Refusal('invalid_report', `${quote(path)} has several reports: ${quoteAll(files, 3)}.`, 'Name one.');
  const file = files ? files[0] && join(path, files[0]) : entryAt(path) && path;
  if (!file) throw new Refusal('file_not_found', `There is no report at ${quote(path, 1000)}.`, HAND_OVER);
  return file;
}

export function readReport(path: string): Report {
  const file = fileAt(path);
  const report = parseJson(readText(file, file, LIMITS.report));
  if (validate<Report>(report)) return report;
  const { instancePath, params } = validate.errors?.[0] ?? {};
  const key = [instancePath, params?.missingProperty].filter(Boolean).join('/');
  const cause = key ? `${quote(key)} is missing or has a wrong value` : 'it is not a JSON object';
  const problem = `${quote(file, 1000)} is not a report that this release can read: ${cause}.`;
  throw new Refusal(
    'invalid_report',
    problem,
    'Give the file of the output "report", and use one release in both jobs.',
  );
}
