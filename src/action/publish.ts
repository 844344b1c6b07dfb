// Hands an outcome to the runner: the log, annotations, the job summary, the report file and the exit status.

import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { error, getInput, info, setOutput, warning } from '@actions/core';
import { attempt, type Diagnostic, isError, messageOf } from '../diagnostics.ts';
import { exitStatus } from '../exit-status.ts';
import { isWithin, realPath } from '../files/paths.ts';
import { writing } from '../files/writing.ts';
import type { Outcome } from '../outcome.ts';
import { jsonReport, recordsOf } from '../report/json.ts';
import { jobSummary } from '../report/summary.ts';
import { annotationText, terminalDiagnostic, terminalTables, terminalVerdict } from '../report/terminal.ts';
import { groupDiagnostics } from '../report/verdict.ts';
import { MAIN } from '../role.ts';
import { logLine } from '../text/plain.ts';
import { runnerTemp } from './request.ts';

/** What GitHub shows of one step: annotations of each severity. */
const MOST_ANNOTATIONS = 10;

const reportPath = (step: string): string => join(runnerTemp(), 'codex-roles', `report-${step}.json`);

/** The page of the very release that is running. An action used as `./` is in the job's own repository. */
function docsUrl(): string {
  const { env } = process;
  const repository = env.GITHUB_ACTION_REPOSITORY || env.GITHUB_REPOSITORY;
  const ref = env.GITHUB_ACTION_REF || env.GITHUB_SHA || 'HEAD';
  const page = 'docs/diagnostics.md';
  return repository ? `${env.GITHUB_SERVER_URL || 'https://github.com'}/${repository}/blob/${ref}/${page}` : page;
}

/** One for each place, so that a pull request shows every line at fault. */
function annotate(diagnostics: Diagnostic[], docs: string): void {
  const workspace = realPath(process.env.GITHUB_WORKSPACE || process.cwd());
  const directory = realPath(resolve(workspace, getInput('working-directory')));
  const shown = { error: 0, warning: 0 };
  for (const group of diagnostics.flatMap((diagnostic) => groupDiagnostics([diagnostic]))) {
    const { severity, code, file, line } = group;
    const path = file === undefined ? undefined : resolve(directory, file);
    if (++shown[severity] > MOST_ANNOTATIONS) continue;
    const place = path && {
      file: logLine(isWithin(workspace, path) ? relative(workspace, path) : path),
      startLine: line,
    };
    (severity === 'error' ? error : warning)(annotationText(group, docs), { title: code, ...place });
  }
}

export function setOutputs(outcome: Outcome, step: string): void {
  const models = outcome.resolutions.filter(({ role }) => role === MAIN).map((record) => record.resolved_model);
  setOutput('resolutions', JSON.stringify(recordsOf(outcome)));
  setOutput('roles', JSON.stringify(outcome.roles.map(({ name }) => name)));
  setOutput('model', models.length === 1 ? (models[0] ?? '') : '');
  setOutput('codex-home', outcome.home ?? '');
  setOutput('report', reportPath(step));
  const { tokens, cost } = outcome.dispatch?.usage ?? {};
  setOutput('tokens', tokens ? tokens.input + tokens.output : '');
  setOutput('cost', cost?.toFixed(6).replace(/\.?0+$/, '') ?? '');
}

export function publish(outcome: Outcome, step: string): void {
  const path = reportPath(step);
  attempt(outcome.diagnostics, () =>
    writing(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, jsonReport(outcome));
    }),
  );
  const docs = docsUrl();
  // A log shows an annotation without its place, and only the first few, so each diagnostic is also written out.
  const groups = groupDiagnostics(outcome.diagnostics).map((group) => terminalDiagnostic(group, docs));
  process.stdout.write(terminalTables(outcome) + groups.join('') + terminalVerdict({ ...outcome, next: undefined }));
  annotate(
    outcome.diagnostics.toSorted((a, b) => Number(isError(b)) - Number(isError(a))),
    docs,
  );
  try {
    const { GITHUB_STEP_SUMMARY: summary } = process.env;
    if (summary) appendFileSync(summary, jobSummary(outcome, docs));
  } catch (thrown) {
    info(logLine(`The job summary could not be written: ${messageOf(thrown)}`));
  }
  process.exitCode = exitStatus(outcome);
}
