// Hands an outcome to the runner: the log, annotations, the job summary, the report file and the exit status.

import { appendFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { endGroup, error, getInput, info, notice, setOutput, startGroup, warning } from '@actions/core';
import { attempt, messageOf } from '../diagnostics.ts';
import { isWithin, realPath } from '../files/paths.ts';
import { writeReport } from '../files/writing.ts';
import { exitStatus, type Outcome } from '../outcome.ts';
import { type Annotation, annotationsOf } from '../report/annotations.ts';
import { answersByRole, jsonReport, recordsOf } from '../report/json.ts';
import { tokensOf } from '../report/spending.ts';
import { jobSummary } from '../report/summary.ts';
import { terminalDiagnostics, terminalNotes, terminalTables } from '../report/terminal.ts';
import { verdictOf } from '../report/verdict.ts';
import { MAIN } from '../role.ts';
import { logLine } from '../text/plain.ts';
import { runnerTemp, workspace } from './request.ts';

const serverUrl = (): string => process.env.GITHUB_SERVER_URL || 'https://github.com';

const fileOf = (step: string, name: 'report' | 'answers'): string =>
  join(runnerTemp(), 'codex-roles', `${name}-${step}.json`);

/** The page of the very release that is running. An action used as `./` is in the job's own repository. */
function docsUrl(): string {
  const { env } = process;
  const repository = env.GITHUB_ACTION_REPOSITORY || env.GITHUB_REPOSITORY;
  const ref = env.GITHUB_ACTION_REF || env.GITHUB_SHA || 'HEAD';
  const page = 'docs/diagnostics.md';
  return repository ? `${serverUrl()}/${repository}/blob/${ref}/${page}` : page;
}

function filesUrl(): string | undefined {
  const { GITHUB_REPOSITORY: repository } = process.env;
  return repository && `${serverUrl()}/${repository}/blob`;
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
  setOutput('report', fileOf(step, 'report'));
  const usage = outcome.dispatch?.usage;
  setOutput('tokens', (usage && tokensOf(usage)) ?? '');
  setOutput('cost', usage?.cost?.toFixed(6).replace(/\.?0+$/, '') ?? '');
  const answers = JSON.stringify(answersByRole(outcome));
  setOutput('answers', answers);
  // Linux starts no program with a variable of over 128 KiB, so long answers can be passed on only as a file.
  attempt(outcome.diagnostics, () => writeReport(fileOf(step, 'answers'), `${answers}\n`));
  setOutput('answers-file', fileOf(step, 'answers'));
}

/**
 * The problem matchers of earlier steps, such as setup-node's, read each plain line, and would make an annotation of
 * what a model quotes. They do not read a workflow command, so all the lines go into the one that opens a group.
 */
function logDetails(outcome: Outcome, docs: string): void {
  // A log shows an annotation without its place, and only the first few, so each diagnostic is also written out.
  const details = [terminalTables(outcome), ...terminalDiagnostics(outcome, docs), terminalNotes(outcome)].join('');
  if (!details) return;
  startGroup(`Details\n${details.trimEnd()}`);
  endGroup();
}

/** `awaitsRun` is for a step that has staged, and leaves Codex to a later one. */
export function publish(outcome: Outcome, step: string, awaitsRun = false): void {
  const path = fileOf(step, 'report');
  attempt(outcome.diagnostics, () => writeReport(path, jsonReport(outcome)));
  const docs = docsUrl();
  const verdict = verdictOf(outcome, awaitsRun);
  logDetails(outcome, docs);
  annotationsOf(outcome, docs).forEach(annotate);
  info(logLine(verdict.text));
  try {
    const { GITHUB_STEP_SUMMARY: summary } = process.env;
    if (summary) appendFileSync(summary, jobSummary(outcome, docs, filesUrl(), verdict));
  } catch (thrown) {
    info(logLine(`The job summary could not be written: ${messageOf(thrown)}`));
  }
  process.exitCode = exitStatus(outcome);
}
