// The briefing for a role's workers: the form of their answer, and their limits.
import { unique } from '../values.ts';
import type { Captured } from './captured.ts';
import { type Policy, policiesOf, rulesOf } from './policy.ts';
import { RULES } from './rules/list.ts';

/** Undefined for a role that has neither. */
export function workerBriefing(whole: Policy, role: string, captured: Captured): string | undefined {
  const lines = RULES.flatMap((rule) =>
    policiesOf(whole).flatMap((policy) => {
      const rules = rulesOf(policy, role);
      return (rules && rule.briefWorker?.(rules, policy, captured)) ?? [];
    }),
  ).filter(Boolean);
  return lines.length > 0 ? ['codex-roles enforces limits on your role:', ...unique(lines)].join('\n- ') : undefined;
}
