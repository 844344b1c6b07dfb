// Runs every rule outside the hook, for the repository's policy and for the organisation's.
import { type Diagnosed, type Diagnostic, isError, reworded } from '../diagnostics.ts';
import type { Outcome } from '../outcome.ts';
import { type Policy, policiesOf } from './policy.ts';
import type { FinishedRun, ModelUse, Rule } from './rule.ts';
import { RULES } from './rules/list.ts';

export const attributeToOrg = (diagnostic: Diagnostic): Diagnostic => ({
  ...reworded(diagnostic, `The organisation's policy: ${diagnostic.problem}`),
  isBinding: isError(diagnostic),
});

/**
 * With two policies, each message says which it comes from. A problem that both find is reported as the organisation's.
 */
function attributed(whole: Policy, [first = [], second = []]: Diagnostic[][]): Diagnostic[] {
  if (!whole.org) return first;
  const reported = new Set(first.map(({ problem }) => problem));
  const own = second.filter(({ problem }) => !reported.has(problem));
  return [
    ...first.map(attributeToOrg),
    ...own.map((each) => reworded(each, `The repository's policy: ${each.problem}`)),
  ];
}

export const foundInEachPolicy = (whole: Policy, find: (policy: Policy) => Diagnostic[]): Diagnostic[] =>
  attributed(whole, policiesOf(whole).map(find));

function foundByRules(whole: Policy, find: (rule: Rule, policy: Policy) => Iterable<Diagnostic> | undefined) {
  return foundInEachPolicy(whole, (policy) => RULES.flatMap((rule) => [...(find(rule, policy) ?? [])]));
}

export const watchesEveryTool = (whole: Policy): boolean =>
  policiesOf(whole).some((policy) => RULES.some((rule) => rule.needsEveryCall?.(policy)));

/** The policy's objections to these models. */
export const modelProblems = (whole: Policy, uses: ModelUse[]): Diagnostic[] =>
  foundByRules(whole, (rule, policy) => rule.checkModels?.(policy, uses));

export const policyDiagnostics = (finished: FinishedRun): Diagnostic[] =>
  foundByRules(finished.policy, (rule, policy) => rule.find?.({ ...finished, policy }));

/** The value is what the rules add to the outcome. If both policies set a field, the repository's wins. */
export async function policyInspections(finished: FinishedRun): Promise<Diagnosed<Partial<Outcome>>> {
  const inspect = (policy: Policy) =>
    Promise.all(RULES.flatMap((rule) => rule.inspect?.({ ...finished, policy }) ?? []));
  const results = await Promise.all(policiesOf(finished.policy).map(inspect));
  return {
    value: Object.assign({}, ...results.flat().map(({ value }) => value)),
    diagnostics: attributed(
      finished.policy,
      results.map((steps) => steps.flatMap(({ diagnostics }) => diagnostics)),
    ),
  };
}
