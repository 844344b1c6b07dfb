// Puts one question to every rule, of the organisation's policy and of the repository's.
import { type Policy, policiesOf, rulesOf } from '../policy/policy.ts';
import type { HookEvent, Rule } from '../policy/rule.ts';
import { RULES } from '../policy/rules/list.ts';

/** The answers, each only when it is asked for. */
export function* ask<Event extends HookEvent, Answer>(
  event: Event,
  question: (rule: Rule, event: Event) => Answer | undefined,
): Generator<{ answer: Answer; isOrg: boolean }, undefined> {
  const { role } = event.payload;
  const eventFor = (policy: Policy) => ({
    ...event,
    policy,
    rules: role === null ? policy.main : rulesOf(policy, role),
  });
  const events = policiesOf(event.policy).map(eventFor);
  for (const rule of RULES) {
    for (const each of events) {
      const answer = question(rule, each);
      if (answer !== undefined) yield { answer, isOrg: each.policy !== event.policy };
    }
  }
}
