// Hands an outcome to the runner: the log, annotations, the job summary, the report file and the exit status.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { error, getInput, info, setOutput, summary, warning } from '@actions/core';
import { attempt, type Diagnostic, messageOf } from '../diagnostics.ts';
import { exitStatus } from '../exit-status.ts';
import { isWithin, realPath } from '../files/paths.ts';
import { writing } from '../files/writing.ts';
import type { Outcome } from '../outcome.ts';
import { jsonReport, recordsOf } from '../report/json.ts';
import { logLine, logText } from '../report/plain.ts';
import { jobSummary } from '../report/summary.ts';
import { errorsFirst } from '../report/tables.ts';
import { terminalDiagnostic, terminalTables, terminalVerdict } from '../report/terminal.ts';
import { MAIN } from '../role.ts';
import { clip } from '../text/phrases.ts';
import { runnerTemp } from './request.ts';

/** What GitHub shows of one step: annotations of each severity, and characters in each. */
const MOST_ANNOTATIONS = 10;
const ANNOTATION_LENGTH = 3800;

export const reportPath = (step: string): string => join(runnerTemp(), 'codex-roles', `report-${step}.json`);

/** The page of the very release that is running. An action used as `./` is in the job's own repository. */
function docsUrl(): string {
  const { env } = process;
  const repository = env.GITHUB_ACTION_REPOSITORY || env.GITHUB_REPOSITORY;
  const ref = env.GITHUB_ACTION_REF || env.GITHUB_SHA || 'HEAD';
  const page = 'docs/diagnostics.md';
  return repository ? `${env.GITHUB_SERVER_URL || 'https://github.com'}/${repository}/blob/${ref}/${page}` : page;
}

function annotate(diagnostics: Diagnostic[], docs: string): void {
  const workspace = realPath(process.env.GITHUB_WORKSPACE || process.cwd());
  const directory = realPath(resolve(workspace, getInput('working-directory')));
  const shown = { error: 0, warning: 0 };
  for (const { severity, code, message, file, line } of diagnostics) {
    const path = file === undefined ? undefined : resolve(directory, file);
    if (++shown[severity] > MOST_ANNOTATIONS) continue;
    const place = path && {
      file: logLine(isWithin(workspace, path) ? relative(workspace, path) : path),
      startLine: line,
    };
    const text = `${logText(clip(message, ANNOTATION_LENGTH))}\nSee ${docs}#${code}`;
    (severity === 'error' ? error : warning)(text, { title: code, ...place });
  }
}

export function setOutputs(outcome: Outcome, step: string): void {
  const models = outcome.resolutions.filter(({ role }) => role === MAIN).map((record) => record.resolved_model);
  setOutput('resolutions', JSON.stringify(recordsOf(outcome)));
  setOutput('roles', JSON.stringify(outcome.roles.map(({ name }) => name)));
  setOutput('model', models.length === 1 ? (models[0] ?? '') : '');
  setOutput('codex-home', outcome.home ?? '');
  setOutput('report', reportPath(step));
}

export async function publish(outcome: Outcome, step: string): Promise<void> {
  const path = reportPath(step);
  attempt(outcome.diagnostics, () =>
    writing(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, jsonReport(outcome));
    }),
  );
  const docs = docsUrl();
  // A log shows an annotation without its place, and only the first few, so each diagnostic is also written out.
  const diagnostics = errorsFirst(outcome.diagnostics);
  const findings = diagnostics.map((diagnostic) => terminalDiagnostic(diagnostic, docs));
  process.stdout.write(terminalTables(outcome) + findings.join('') + terminalVerdict(outcome));
  if (diagnostics.length > 0) annotate(diagnostics, docs);
  try {
    await summary.addRaw(jobSummary(outcome, docs)).write();
  } catch (thrown) {
    info(logLine(`The job summary could not be written: ${messageOf(thrown)}`));
  }
  process.exitCode = exitStatus(outcome);
}
