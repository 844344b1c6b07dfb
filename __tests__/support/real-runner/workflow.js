// Turns one job of a workflow into its part of the runner's job message, as GitHub's server does.
import { randomUUID } from 'node:crypto';
import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';

const field = (mapping, name) => [...(mapping ?? [])].find(({ key }) => key.toString() === name)?.value;

const mappingOf = (fields) => ({
  type: 2,
  map: Object.entries(fields).flatMap(([Key, Value]) => (Value ? { Key, Value } : [])),
});

/** A value, in the form in which the message carries a context such as `github`. */
export function contextOf(value) {
  if (Array.isArray(value)) return { t: 1, a: value.map(contextOf) };
  if (value && typeof value === 'object')
    return { t: 2, d: Object.entries(value).map(([k, v]) => ({ k, v: contextOf(v) })) };
  return value ?? null;
}

function referenceOf(uses) {
  if (uses === undefined) return { type: 'script' };
  if (uses.startsWith('./')) return { type: 'repository', repositoryType: 'self', path: uses };
  const [, name, folder, ref] = /^([^/]+\/[^/@]+)\/?([^@]*)@(.+)$/.exec(uses);
  return { type: 'repository', repositoryType: 'GitHub', name, path: folder || undefined, ref };
}

/** The parser's model has the id and the condition, but drops `with`, `shell` and the like. */
function stepOf({ id, uses, if: condition }, written) {
  const at = (name) => field(written, name);
  const script = { script: at('run'), shell: at('shell'), workingDirectory: at('working-directory') };
  return {
    type: 'action',
    id: randomUUID(),
    name: id,
    contextName: id,
    displayNameToken: at('name'),
    reference: referenceOf(uses?.value),
    condition: condition.expression,
    environment: at('env'),
    continueOnError: at('continue-on-error'),
    timeoutInMinutes: at('timeout-minutes'),
    inputs: uses ? at('with') : mappingOf(script),
  };
}

/** Without a `name`, the first job. Throws what GitHub would say of an invalid workflow. */
export async function compileJob(content, name) {
  const { context, value: workflow } = parseWorkflow({ name: 'workflow.yml', content }, new NoOperationTraceWriter());
  const model = workflow && (await convertWorkflowTemplate(context, workflow));
  const errors = context.errors.getErrors();
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'));
  const job = model.jobs.find(({ id }) => name === undefined || id.value === name);
  if (!job) throw new Error(`The workflow has no job ${name}.`);
  const written = field(field(workflow, 'jobs'), job.id.value);
  const ofBoth = (key) => [field(workflow, key), field(written, key)].filter(Boolean);
  return {
    jobName: job.id.value,
    jobDisplayName: job.id.value,
    steps: [...field(written, 'steps')].map((step, index) => stepOf(job.steps[index], step)),
    jobOutputs: field(written, 'outputs'),
    environmentVariables: ofBoth('env'),
    defaults: ofBoth('defaults'),
  };
}
