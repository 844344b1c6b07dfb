// A policy that is well formed, but that no run could pass, or that nothing would enforce.
import { type Diagnostic, error, type Place } from '../diagnostics.ts';
import { didYouMean } from '../text/nearest.ts';
import { count, quote, quoteAll } from '../text/phrases.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { asMapping, sum } from '../values.ts';
import { neededCompletions } from './limits.ts';
import { hasBudget, isSpawnable, type Policy, rulesOf } from './policy.ts';
import { placeOfRule, textsAt } from './written-rules.ts';

/** `required` are the roles of `require` outside the policy. */
export function contradictions(
  policy: Policy,
  document: YamlDocument,
  required: string[],
  requiredAt?: Place,
): Diagnostic[] {
  const named = Object.keys(asMapping(asMapping(document.value).roles));
  const ofRoles = [
    ...textsAt(document, ['require']).flatMap(({ value, place }) => requirementProblems(value, policy, place)),
    ...required.flatMap((name) => requirementProblems(name, policy, requiredAt)),
    ...named.flatMap((name) => undeclared(name, policy, document.placeOf('roles', name))),
    ...minimumsAboveCaps(policy, document),
  ];
  // What is wrong with one role would be told a second time as wrong with the whole.
  if (ofRoles.length > 0) return ofRoles;
  return policy.declared.length === 0 ? withoutAgents(policy) : needsAboveCap(policy, document);
}

function undeclared(name: string, policy: Policy, place?: Place): Diagnostic[] {
  if (isSpawnable(policy, name)) return [];
  const subject = place ? 'The policy names' : 'The require input names';
  const message = `${subject} the role ${quote(name)}, which is neither declared nor under "allow".${didYouMean(name, [...policy.declared, ...policy.allow])}`;
  return [error('invalid_policy', message, place)];
}

export function requirementProblems(name: string, policy: Policy, place?: Place): Diagnostic[] {
  if (policy.maxSpawns > 0 && rulesOf(policy, name)?.maxSpawns !== 0) return undeclared(name, policy, place);
  return [error('invalid_policy', `The role ${quote(name)} is required, but max-spawns is 0. Raise it.`, place)];
}

function minimumsAboveCaps({ roles }: Policy, document: YamlDocument): Diagnostic[] {
  return roles.flatMap(({ name, minCompleted = 0, maxSpawns }) => {
    if (maxSpawns === undefined || maxSpawns < 0 || minCompleted <= maxSpawns) return [];
    const message = `${count(minCompleted, 'worker')} of ${quote(name)} must complete, but its max-spawns is ${maxSpawns}, so no run could pass. Raise max-spawns, or lower min-completed.`;
    return error('invalid_policy', message, placeOfRule(document, name, 'min-completed'));
  });
}

function needsAboveCap(policy: Policy, document: YamlDocument): Diagnostic[] {
  const needed = neededCompletions(policy);
  const total = sum([...needed.values()]);
  if (total === 0 || total <= policy.maxSpawns) return [];
  const message = `${count(total, 'worker')} of ${quoteAll([...needed.keys()])} must complete, but max-spawns is ${policy.maxSpawns}, so no run could pass. Raise max-spawns, or require fewer.`;
  return [error('invalid_policy', message, document.value === null ? undefined : document.placeOf('max-spawns'))];
}

/** Without an agent nothing is staged, and so nothing is guarded or verified. */
function withoutAgents(policy: Policy): Diagnostic[] {
  if (neededCompletions(policy).size > 0) {
    return [error('invalid_policy', 'Roles are required, but no agent is declared, so nothing would enforce that.')];
  }
  const message =
    'The policy sets a budget, but no agent is declared, so nothing would judge it. Declare an agent, or take the budget out.';
  return hasBudget(policy) ? [error('limit_not_judged', message)] : [];
}
