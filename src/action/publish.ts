// Hands an outcome to the runner: the log, annotations, the job summary, the report file and the exit status.

import { appendFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { error, getInput, info, notice, setOutput, warning } from '@actions/core';
import { attempt, messageOf } from '../diagnostics.ts';
import { isWithin, realPath } from '../files/paths.ts';
import { writeReport } from '../files/writing.ts';
import { exitStatus, type Outcome } from '../outcome.ts';
import { type Annotation, annotationsOf } from '../report/annotations.ts';
import { answersByRole, jsonReport, recordsOf } from '../report/json.ts';
import { tokensOf } from '../report/spending.ts';
import { jobSummary } from '../report/summary.ts';
import { terminalDiagnostics, terminalTables, terminalVerdict } from '../report/terminal.ts';
import { MAIN } from '../role.ts';
import { logLine } from '../text/plain.ts';
import { runnerTemp, workspace } from './request.ts';

const serverUrl = (): string => process.env.GITHUB_SERVER_URL || 'https://github.com';

const reportPath = (step: string): string => join(runnerTemp(), 'codex-roles', `report-${step}.json`);

/** The page of the very release that is running. An action used as `./` is in the job's own repository. */
function docsUrl(): string {
  const { env } = process;
  const repository = env.GITHUB_ACTION_REPOSITORY || env.GITHUB_REPOSITORY;
  const ref = env.GITHUB_ACTION_REF || env.GITHUB_SHA || 'HEAD';
  const page = 'docs/diagnostics.md';
  return repository ? `${serverUrl()}/${repository}/blob/${ref}/${page}` : page;
}

function filesUrl(): string | undefined {
  const { GITHUB_REPOSITORY: repository, GITHUB_SHA: commit } = process.env;
  return repository && commit && `${serverUrl()}/${repository}/blob/${commit}`;
}

const COMMANDS = { error, warning, note: notice };

function annotate({ severity, title, text, place }: Annotation): void {
  const root = realPath(workspace());
  const directory = realPath(resolve(root, getInput('working-directory')));
  const path = place && resolve(place.from === 'root' ? root : directory, place.file);
  const file = path && logLine(isWithin(root, path) ? relative(root, path) : path);
  COMMANDS[severity](text, { title, file, startLine: place?.line });
}

export function setOutputs(outcome: Outcome, step: string): void {
  const models = outcome.resolutions.filter(({ role }) => role === MAIN).map((record) => record.resolved_model);
  setOutput('resolutions', JSON.stringify(recordsOf(outcome)));
  setOutput('roles', JSON.stringify(outcome.roles.map(({ name }) => name)));
  setOutput('model', models.length === 1 ? (models[0] ?? '') : '');
  setOutput('codex-home', outcome.home ?? '');
  setOutput('report', reportPath(step));
  const usage = outcome.dispatch?.usage;
  setOutput('tokens', (usage && tokensOf(usage)) ?? '');
  setOutput('cost', usage?.cost?.toFixed(6).replace(/\.?0+$/, '') ?? '');
  setOutput('answers', JSON.stringify(answersByRole(outcome)));
}

export function publish(outcome: Outcome, step: string): void {
  const path = reportPath(step);
  attempt(outcome.diagnostics, () => writeReport(path, jsonReport(outcome)));
  const docs = docsUrl();
  // A log shows an annotation without its place, and only the first few, so each diagnostic is also written out.
  const diagnostics = terminalDiagnostics(outcome, docs).join('');
  process.stdout.write(terminalTables(outcome) + diagnostics + terminalVerdict({ ...outcome, next: undefined }));
  annotationsOf(outcome, docs).forEach(annotate);
  try {
    const { GITHUB_STEP_SUMMARY: summary } = process.env;
    if (summary) appendFileSync(summary, jobSummary(outcome, docs, filesUrl()));
  } catch (thrown) {
    info(logLine(`The job summary could not be written: ${messageOf(thrown)}`));
  }
  process.exitCode = exitStatus(outcome);
}
