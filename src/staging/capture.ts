// Captures what the rules need at staging time: the change, and the state of the checkout.

import { stageCheckout } from '../checkout/checkout.companion.ts';
import { configuredOpenWorkers } from '../codex/surfaces.ts';
import type { Compiled } from '../compile/compiled.ts';
import type { Config } from '../config/config.ts';
import { type Diagnosed, type Diagnostic, diagnosticOf, Refusal, take } from '../diagnostics.ts';
import { globMatcher } from '../files/globs.companion.ts';
import { realPath } from '../files/paths.ts';
import { findCommit } from '../git/base.ts';
import { pullRequestOf } from '../github/event.ts';
import type { Captured } from '../policy/captured.ts';
import { mustRun, rolesWithWork } from '../policy/dispatched.ts';
import { type Policy, policiesOf } from '../policy/policy.ts';
import { reviewingRoles } from '../policy/reviewing-roles.ts';
import { neededCompletions } from '../policy/rules/require.ts';
import type { Change } from '../review/change.ts';
import { filesToReview } from '../review/coverage.companion.ts';
import { storeChange } from '../review/stored-change.ts';
import { readDismissals } from './dismissals.ts';

export interface Capture {
  captured: Captured;
  /** The files of the home's folder for the change, by path. */
  changeFiles?: Map<string, string>;
}

/** Enough for a rehearsal, which has no base and no checkout to compare with. */
export const capturePaths = ({ project: { directory, root } }: Config, { setup }: Compiled): Captured => ({
  directory,
  root,
  openWorkers: configuredOpenWorkers(setup.loaded.values),
});

/** What we write to, which may lie in the checkout. */
const ownPaths = ({ memory }: Config, { home }: Compiled): string[] => [
  home.path,
  ...(memory ? [realPath(memory)] : []),
];

/** `covers` cannot do without the change. Other findings only get better places from it. */
async function changeFor(config: Config, compiled: Compiled): Promise<Change | undefined> {
  const { policy } = compiled;
  const roles = reviewingRoles(policy).filter(({ forms }) => forms.includes('findings'));
  const { project, environment, base, sarif } = config;
  // Under `run`, a role with no tasks of its own is given the change, so a missing change must be reported.
  const isForTasks =
    policy.dispatched &&
    rolesWithWork(policy).some((role) => mustRun(policy, role, true)) &&
    (base !== undefined || pullRequestOf(environment.variables) !== undefined);
  if (roles.length === 0 && !isForTasks) return undefined;
  const matchers = roles.flatMap(({ covers }) => covers.map((globs) => globMatcher(globs)));
  const { readChange } = await import('../review/read-change.ts');
  return readChange({
    directory: project.directory,
    root: project.root,
    variables: environment.variables,
    base,
    user: matchers.length === 0 && isForTasks ? 'run' : '"covers"',
    leftOut: [ownPaths(config, compiled), sarif ?? []].flat(),
    isReviewed: (name) => matchers.length === 0 || matchers.some((matches) => matches(name)),
  }).catch((thrown) => {
    if (matchers.length === 0 && !isForTasks && thrown instanceof Refusal) return undefined;
    throw thrown;
  });
}

/** A role that is required must run, with changed files or without. */
function idleRolesOf(policy: Policy, change: Change): string[] {
  const isRequired = (name: string) => policiesOf(policy).some((each) => neededCompletions(each).has(name));
  return reviewingRoles(policy)
    .filter(({ name, covers }) => covers.length > 0 && !isRequired(name) && filesToReview(change, covers).length === 0)
    .map(({ name }) => name);
}

export async function capture(config: Config, compiled: Compiled): Promise<Diagnosed<Capture>> {
  const { policy, home } = compiled;
  const diagnostics: Diagnostic[] = [];
  const failed = (thrown: unknown) => void diagnostics.push(diagnosticOf(thrown));
  const paths = capturePaths(config, compiled);
  const checkout = policiesOf(policy).some(({ writes }) => writes)
    ? await stageCheckout(paths.directory, ownPaths(config, compiled), config.environment.variables).catch(failed)
    : undefined;
  const change = await changeFor(config, compiled).catch(failed);
  const dismissals = take(diagnostics, await readDismissals(config, policy, change));
  if (!change) {
    const hasFindings = reviewingRoles(policy).some(({ forms }) => forms.includes('findings'));
    const repository = { directory: paths.root, variables: config.environment.variables };
    const commit = hasFindings ? await findCommit(repository, 'HEAD') : undefined;
    return { value: { captured: { ...paths, checkout, commit, dismissals } }, diagnostics };
  }
  const lists = reviewingRoles(policy).flatMap(({ covers }) =>
    covers.map((globs) => ({ globs, files: filesToReview(change, [globs]) })),
  );
  const hasText = lists.length > 0 && !policy.dispatched;
  const { stored, files } = storeChange(home.change, change, hasText ? { paths, lists } : undefined);
  const captured = { ...paths, checkout, change: stored, dismissals, idleRoles: idleRolesOf(policy, change) };
  return { value: { captured, changeFiles: files }, diagnostics };
}
