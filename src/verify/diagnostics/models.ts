// Whether the workers ran on the models and at the efforts of their roles.

import { type Diagnostic, error } from '../../diagnostics.ts';
import { undated } from '../../models/selector.ts';
import { nameWorkers } from '../../policy/phrases.ts';
import type { Activity, Worker } from '../../run/run.ts';
import { quote, quoteAll } from '../../text/phrases.ts';
import { groupBy, unique } from '../../values.ts';
import type { DeclaredRole, Expected } from '../expected.ts';

const REMOVE_IT = 'Remove the cause.';

export function* modelDiagnostics({ workers }: Activity, expected: Expected): Generator<Diagnostic> {
  for (const [role, group] of groupBy(workers, (worker) => worker.role)) {
    const declared = role === null ? undefined : expected.roles.get(role);
    if (role === null || !declared) continue;
    yield* strayModels(role, declared, group, expected);
    yield* strayEfforts(role, declared, group);
  }
}

function* strayModels(role: string, { model, place }: DeclaredRole, workers: Worker[], expected: Expected) {
  const expectedOf = (worker: Worker) => (model === null ? worker.parentModels : [model]);
  const straysOf = (worker: Worker) =>
    expectedOf(worker).length === 0 ? [] : worker.models.filter((each) => !expectedOf(worker).includes(each));
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length > 0) {
    const wanted = `${model === null ? "the parent's " : ''}${quoteAll(unique(strayed.flatMap(expectedOf)))}`;
    const problem = `${nameWorkers(strayed)} of ${quote(role)} ran on ${quoteAll(unique(strayed.flatMap(straysOf)))}, not on ${wanted}. The usual causes are resume_agent and a model argument, which the hook denies${expected.hasHook ? '' : ' when it is on'}, another definition of the role, and default_subagent_model in Codex's configuration.`;
    yield error('wrong_model', problem, REMOVE_IT, place);
  }

  const { served } = expected;
  const wasServed = (id: string) => served?.some((each) => each === id || undated(each) === id);
  const completedOn = unique(workers.flatMap((worker) => (worker.completed ? (model ?? worker.models) : [])));
  const unserved = served ? completedOn.filter((id) => !wasServed(id.toLowerCase())) : [];
  if (served && unserved.length > 0) {
    const problem = `${quote(role)} completed, but AWF's token log shows that ${quoteAll(unserved)} was never served. It has ${quoteAll(served) || 'no model'}.`;
    yield error('model_not_served', problem, 'The proxy silently replaces a dead model: choose a live one.', place);
  }
}

/** A role without an effort may get any: its parent's, or the default of its model. */
function* strayEfforts(role: string, { effort, place }: DeclaredRole, workers: Worker[]) {
  if (effort === null) return;
  const straysOf = ({ efforts }: Worker) => efforts.filter((each) => each?.toLowerCase() !== effort.toLowerCase());
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length === 0) return;
  const strays = unique(strayed.flatMap(straysOf)).map((each) =>
    each === null ? "the model's default effort" : `the effort ${quote(each)}`,
  );
  const problem = `${nameWorkers(strayed)} of ${quote(role)} ran at ${strays.join(' and ')}, not at ${quote(effort)}. The usual causes are resume_agent, which brings a worker back with its parent's settings, and another definition of the role.`;
  yield error('wrong_effort', problem, REMOVE_IT, place);
}
