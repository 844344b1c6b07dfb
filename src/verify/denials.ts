// The calls that broke a rule and were denied.
import { type Diagnostic, error, warning } from '../diagnostics.ts';
import { MAIN } from '../role.ts';
import { describeDenial } from '../run/denial-reasons.ts';
import type { Activity, DeniedCall } from '../run/run.ts';
import type { Dispatch } from '../run-report.ts';
import { count, quoteAll } from '../text/phrases.ts';
import { compareText, type Group, groupBy, unique } from '../values.ts';

function inWords({ reason, rule = 'deny-tools', by }: DeniedCall): string {
  const words = rule === 'deny-tools' ? describeDenial(reason) : `tool denied by ${rule}`;
  return by ? `${words}, by the organisation's policy` : words;
}

export function denialsByReason(denied: DeniedCall[]): Dispatch['denials'] {
  return [...groupBy(denied, inWords)]
    .map(([reason, calls]) => ({
      reason,
      count: calls.length,
      roles: unique(calls.flatMap(({ role }) => role ?? [])).sort(),
    }))
    .sort((a, b) => b.count - a.count || compareText(a.reason, b.reason));
}

const reasonsOf = (calls: DeniedCall[]) =>
  denialsByReason(calls)
    .map(
      ({ reason, count: calls, roles }) =>
        `${calls} for ${reason}${roles.length > 0 ? ` (${quoteAll(roles, 5)})` : ''}`,
    )
    .join('; ');

export function* denialDiagnostics({ denied, workers, refused }: Activity): Generator<Diagnostic> {
  // A denial for a limit is reported by that limit's rule.
  const forRules = denied.filter(({ limit }) => limit === undefined);
  const spawns = forRules.filter(({ tool }) => tool === undefined);
  const tools = forRules.filter(({ tool }) => tool !== undefined);
  const fix = 'Tell the main agent in the prompt how to call the roles, or loosen the policy.';
  if (spawns.length > 0 && workers.length + refused.length === 0) {
    yield error('all_spawns_denied', `Every spawn was denied, so no worker ran: ${reasonsOf(spawns)}.`, fix);
  } else if (spawns.length > 0) {
    yield warning('spawns_denied', `Some spawns were denied: ${reasonsOf(spawns)}.`, fix);
  }
  if (tools.length > 0) {
    const groups = [...groupBy(tools, ({ reason, rule, by }) => `${rule ?? reason} ${by}`).values()].map(toolDenials);
    const problems = unique(groups.map((group) => group.problem));
    const fixes = unique(groups.map((group) => group.fix));
    yield warning('tools_denied', problems.join(' '), fixes.join(' '));
  }
}

/** `calls` were all denied for the same reason. */
function toolDenials(calls: Group<DeniedCall>): { problem: string; fix: string } {
  const names = quoteAll(unique(calls.map(({ tool }) => tool ?? '')));
  const [{ rule, by }] = calls;
  if (!rule) {
    return {
      problem: `Calls to ${names} were denied: ${reasonsOf(calls)}.`,
      fix: 'If they are needed, loosen the policy.',
    };
  }
  const roles = quoteAll(unique(calls.map(({ role }) => role ?? MAIN)), 5);
  const [whose, where] = by ? ["The organisation's", 'its policy'] : ['The', 'the agent or the policy'];
  return {
    problem: `${whose} "${rule}" of ${roles} denied ${count(calls.length, 'call')} to ${names}.`,
    fix: `If that work is needed, change "${rule}" where ${where} sets it.`,
  };
}
