// Whether the workers that ran kept to their models and to the policy.
import { type Diagnostic, error } from '../../diagnostics.ts';
import { isSpawnable, rulesOf } from '../../policy/policy.ts';
import { count, quote, quoteAll } from '../../text/phrases.ts';
import { groupBy, unique } from '../../values.ts';
import type { Activity } from '../activity.ts';
import type { DeclaredRole, Expected } from '../expected.ts';
import type { Worker } from '../workers.ts';
import { nameOfRole, nameWorkers } from './phrases.ts';

export function* ruleFindings({ workers, runs }: Activity, expected: Expected): Generator<Diagnostic> {
  const { policy, roles, hasHook } = expected;
  const guardIt = hasHook
    ? 'The hook should have denied this: see that Codex runs it.'
    : 'Turn the hook on to prevent this.';

  for (const [role, group] of groupBy(workers, (worker) => worker.role)) {
    const declared = role === null ? undefined : roles.get(role);
    const fresh = group.filter(({ isNew }) => isNew);
    if (!isSpawnable(policy, role)) {
      const models = quoteAll(unique(group.flatMap((worker) => worker.models))) || 'an unknown model';
      const message = `${nameWorkers(group)} ran on ${models} under ${nameOfRole(role)}${role === null ? '' : ', which is neither declared nor allowed'}. ${guardIt} To accept a role, list it under "allow".`;
      yield error('undeclared_role', message);
    }
    if (role !== null && declared) {
      yield* modelFindings(role, declared, group, expected);
      yield* effortFindings(role, declared, group);
    }
    const nested = fresh.filter(({ parent, session }) => parent !== undefined && parent !== session);
    if (nested.length > 0 && !policy.nested) {
      const message = `${nameWorkers(nested)} under ${nameOfRole(role)} had another worker as parent. ${guardIt} To accept it, set "nested: true".`;
      yield error('nested_spawn', message, declared?.place);
    }
    const forked = fresh.filter((worker) => worker.forked);
    if (forked.length > 0 && !policy.forkHistory) {
      const message = `${nameWorkers(forked)} under ${nameOfRole(role)} inherited the parent's history. ${guardIt} To accept it, set "fork-history: true".`;
      yield error('history_forked', message, declared?.place);
    }
    yield* capFindings(fresh, rulesOf(policy, role)?.maxSpawns, `under ${nameOfRole(role)}`, guardIt);
  }
  const allFresh = workers.filter(({ isNew }) => isNew);
  yield* capFindings(
    allFresh,
    policy.maxSpawns,
    `of ${quoteAll(unique(allFresh.map(({ role }) => role ?? '')))}`,
    guardIt,
  );

  const escapedThreads = runs.filter(({ escapedHook }) => escapedHook).map(({ id }) => id);
  const escapedWorkers = workers.filter(({ missedByHook }) => missedByHook);
  if (hasHook && escapedThreads.length + escapedWorkers.length > 0) {
    const subjects = [
      escapedThreads.length > 0 && `the main thread ${quoteAll(escapedThreads, 3)}`,
      escapedWorkers.length > 0 &&
        `${nameWorkers(escapedWorkers)} of ${quoteAll(unique(escapedWorkers.map(({ role }) => role ?? 'no role')))}`,
    ];
    const message =
      `The hook was installed, but its ledger has no full trace of ${subjects.filter(Boolean).join(' or of ')}, so the policy was not enforced. ` +
      'See that no later step replaces config.toml, which holds the trust entries, or moves our entries in hooks.json, that hooks are not turned off, and that Codex can run Node and write the ledger.';
    yield error('hook_not_run', message);
  }
}

function* capFindings(workers: Worker[], cap: number | undefined, which: string, guardIt: string) {
  for (const [session, group] of groupBy(workers, (worker) => worker.session)) {
    if (cap === undefined || group.length <= cap) continue;
    const message = `The main thread ${quote(session)} had ${count(group.length, 'worker')} ${which}, past max-spawns of ${cap}. ${guardIt} To accept it, raise max-spawns.`;
    yield error('cap_exceeded', message);
  }
}

function* modelFindings(role: string, { model, place }: DeclaredRole, workers: Worker[], expected: Expected) {
  const expectedOf = (worker: Worker) => (model === null ? worker.parentModels : [model]);
  const straysOf = (worker: Worker) =>
    expectedOf(worker).length === 0 ? [] : worker.models.filter((each) => !expectedOf(worker).includes(each));
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length > 0) {
    const wanted = `${model === null ? "the parent's " : ''}${quoteAll(unique(strayed.flatMap(expectedOf)))}`;
    const message = `${nameWorkers(strayed)} of ${quote(role)} ran on ${quoteAll(unique(strayed.flatMap(straysOf)))}, not on ${wanted}. The usual causes are resume_agent and a model argument, which the hook denies${expected.hasHook ? '' : ' when it is on'}, another definition of the role, and default_subagent_model in Codex's configuration. Remove the cause.`;
    yield error('wrong_model', message, place);
  }

  const { served } = expected;
  const wasServed = (id: string) =>
    served?.some((each) => each === id || each.replace(/-\d{4}-?\d\d-?\d\d$/, '') === id);
  const completedOn = unique(workers.flatMap((worker) => (worker.completed ? (model ?? worker.models) : [])));
  const unserved = served ? completedOn.filter((id) => !wasServed(id.toLowerCase())) : [];
  if (served && unserved.length > 0) {
    const message = `${quote(role)} completed, but AWF's token log shows that ${quoteAll(unserved)} was never served. It has ${quoteAll(served) || 'no model'}. The proxy replaces a dead model in silence: choose a live one.`;
    yield error('model_not_served', message, place);
  }
}

/** A role without an effort may get any: its parent's, or the default of its model. */
function* effortFindings(role: string, { effort, place }: DeclaredRole, workers: Worker[]) {
  if (effort === null) return;
  const straysOf = ({ efforts }: Worker) => efforts.filter((each) => each?.toLowerCase() !== effort.toLowerCase());
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length === 0) return;
  const strays = unique(strayed.flatMap(straysOf)).map((each) =>
    each === null ? "the model's default effort" : `the effort ${quote(each)}`,
  );
  const message = `${nameWorkers(strayed)} of ${quote(role)} ran at ${strays.join(' and ')}, not at ${quote(effort)}. The usual causes are resume_agent, which brings a worker back with its parent's settings, and another definition of the role. Remove the cause.`;
  yield error('wrong_effort', message, place);
}
