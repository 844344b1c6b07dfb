// Puts one question to every rule, of the organisation's policy and of the repository's.

import { attributionOf, type Policy, policiesOf, rulesOf } from '../policy/policy.ts';
import type { HookEvent, Rule } from '../policy/rule.ts';
import { RULES, RULES_FOR_THE_DISPATCHER } from '../policy/rules/list.ts';
import type { RunSoFar } from '../run/run.ts';

/** One call of the hook. Its policy includes the organisation's. */
export type HookCall = HookEvent & RunSoFar;

export interface Answered<Answer> {
  answer: Answer;
  by?: 'org';
}

/** Says when a rule is the organisation's, so that the model and the user know that the repository cannot change it. */
export const attributed = (text: string, by?: 'org'): string => (by ? `By the organisation's policy: ${text}` : text);

/** Lazy: a rule is asked only when the caller takes the next answer. */
export function* ask<Event extends HookEvent, Answer>(
  event: Event,
  question: (rule: Rule, event: Event) => Answer | undefined,
): Generator<Answered<Answer>, undefined> {
  const { role } = event.payload;
  const eventFor = (policy: Policy) => ({
    ...event,
    policy,
    rules: role === null ? policy.main : rulesOf(policy, role),
  });
  const events = policiesOf(event.policy).map(eventFor);
  for (const rule of role === null && event.policy.dispatched ? RULES_FOR_THE_DISPATCHER : RULES) {
    for (const each of events) {
      const answer = question(rule, each);
      if (answer !== undefined) yield { answer, by: attributionOf(each.policy) };
    }
  }
}
