// Runs one job of a workflow on GitHub's real runner, offline.
// Triggers, a job's `if`, matrices and the order of jobs are the work of GitHub's server, and are not run.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from '@jest/globals';
import { ROOT, read, scratch, snapshot, write } from '../sandbox.js';
import { startService } from './service.js';
import { HAS_RUNNER, startWorker } from './worker.js';
import { compileJob, contextOf } from './workflow.js';

/** `test`, skipped on a machine without conda-forge's actions-runner or without namespaces. .ci/run installs it. */
export const runnerTest = HAS_RUNNER ? test : test.skip;

const mapValues = (mapping, change) =>
  Object.fromEntries(Object.entries(mapping).map(([name, value]) => [name, change(value)]));

function folderWith(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) write(join(folder, name), content);
  return folder;
}

/** This release of the runner refuses `node24`. What it calls node20 is the Node that runs the tests. */
function ourAction() {
  const folder = folderWith({ 'action.yml': read(join(ROOT, 'action.yml')).replace('node24', 'node20') });
  fs.cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  return folder;
}

function variablesOf(jobName, serviceUrl, secrets) {
  const settings = {
    'system.github.job': jobName,
    'system.github.launch_endpoint': serviceUrl,
    'system.github.results_endpoint': serviceUrl,
    'system.runnerEnvironment': 'self-hosted',
    // Without these, a notice is plain text and the annotations of a composite action are lost.
    'DistributedTask.EnhancedAnnotations': 'true',
    'RunService.FixEmbeddedIssues': 'true',
  };
  const { GITHUB_TOKEN: token = 'stand-in-github-token', ...others } = secrets;
  return {
    ...mapValues(settings, (value) => ({ value })),
    ...mapValues({ 'system.github.token': token, github_token: token, ...others }, (value) => ({
      value,
      isSecret: true,
    })),
  };
}

function githubContext(serviceUrl, event, given) {
  const { repository = 'acme/shop' } = given;
  return {
    repository,
    repository_owner: repository.split('/')[0],
    actor: 'someone',
    workflow: 'workflow',
    run_id: '1',
    run_number: '1',
    run_attempt: '1',
    server_url: serviceUrl,
    api_url: `${serviceUrl}/api`,
    event_name: event.name,
    event: event.payload,
    ...given,
  };
}

/**
 * workflow  a workflow's text. `job` names one of its jobs, by default the first.
 * event     { name, payload }
 * contexts  adds to `github` (sha, ref, api_url...), and gives `needs`, `vars` or `inputs`
 * secrets   by name. GITHUB_TOKEN is also `github.token`.
 * actions   stand-ins, for any ref: { 'owner/name': { 'action.yml': text, ... } }. OWNER/codex-roles is always there.
 * ports     of the test's own loopback servers, such as the model. The job can reach nothing else.
 * env       what every step inherits from the machine. HOME is a scratch folder.
 * onStart   gets { cancel }
 *
 * Gives { conclusion, outputs, steps, annotations, summaries, log }, and the path of the `workspace`, which starts empty.
 * A step has { name, conclusion, annotations, summary, log }.
 */
export async function runJob({
  workflow,
  job,
  event = { name: 'push', payload: {} },
  contexts = {},
  secrets = {},
  actions = {},
  ports = [],
  env = {},
  onStart,
}) {
  const compiled = await compileJob(workflow, job);
  const service = await startService({ 'OWNER/codex-roles': ourAction(), ...mapValues(actions, folderWith) });
  const github = githubContext(service.url, event, contexts.github ?? {});
  const authorization = { scheme: 'OAuth', parameters: { AccessToken: 'stand-in-access-token' } };
  const message = {
    ...compiled,
    messageType: 'RunnerJobRequest',
    jobId: randomUUID(),
    plan: { planId: randomUUID() },
    timeline: { id: randomUUID() },
    resources: { endpoints: [{ name: 'SystemVssConnection', url: `${service.url}/`, authorization }] },
    variables: variablesOf(compiled.jobName, service.url, secrets),
    contextData: mapValues(
      { inputs: {}, vars: {}, needs: {}, strategy: {}, matrix: null, ...contexts, github },
      contextOf,
    ),
  };
  const root = scratch();
  const { exited, cancel } = startWorker(root, message, [service.port, ...ports], env);
  await Promise.all([exited, onStart?.({ cancel })]);
  const result = service.result();
  if (!result) {
    const trace = Object.values(snapshot(join(root, '_diag')) ?? {}).join('');
    throw new Error(`The runner ended with no result. Its trace ends:\n${trace.slice(-3000)}`);
  }
  const [, name] = github.repository.split('/');
  return { ...result, workspace: join(root, '_work', name, name) };
}
