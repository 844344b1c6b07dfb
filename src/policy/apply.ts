// Asks every rule, of the repository's policy and of the organisation's, outside the hook.
import { type Diagnosed, type Diagnostic, take } from '../diagnostics.ts';
import { unique } from '../values.ts';
import { type Policy, policiesOf } from './policy.ts';
import type { Staging, Verifying } from './rule.ts';
import { RULES } from './rules/list.ts';

export const watchesEveryTool = (policy: Policy): boolean =>
  policiesOf(policy).some((each) => RULES.some((rule) => rule.needsEveryCall?.(each)));

export const extraEvents = (policy: Policy): string[] =>
  unique(policiesOf(policy).flatMap((each) => RULES.flatMap((rule) => rule.needsEvents?.(each) ?? [])));

/** The policy with what its rules keep of the moment of staging. */
export async function preparePolicy(policy: Policy, staging: Staging): Promise<Diagnosed<Policy>> {
  const diagnostics: Diagnostic[] = [];
  const prepared = { ...policy, org: policy.org && take(diagnostics, await preparePolicy(policy.org, staging)) };
  for (const rule of RULES) {
    if (rule.prepare) Object.assign(prepared, take(diagnostics, await rule.prepare(prepared, staging)));
  }
  return { value: prepared, diagnostics };
}

export const policyFindings = (verifying: Verifying): Diagnostic[] =>
  policiesOf(verifying.policy).flatMap((policy) =>
    RULES.flatMap((rule) => [...(rule.find?.({ ...verifying, policy }) ?? [])]),
  );

export async function policyInspections(verifying: Verifying): Promise<Diagnostic[]> {
  const found = policiesOf(verifying.policy).flatMap((policy) =>
    RULES.map((rule) => rule.inspect?.({ ...verifying, policy }) ?? []),
  );
  return (await Promise.all(found)).flat();
}
