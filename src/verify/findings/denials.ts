// The calls that broke a rule and were denied.
import { type Diagnostic, error, warning } from '../../diagnostics.ts';
import { count, quoteAll } from '../../text/phrases.ts';
import { groupBy, unique } from '../../values.ts';
import type { Activity } from '../activity.ts';
import { denialsByReason } from '../denials.ts';
import type { DeniedCall } from '../spawns.ts';

const reasonsOf = (calls: DeniedCall[]) =>
  denialsByReason(calls)
    .map(
      ({ reason, count: calls, roles }) =>
        `${calls} for ${reason}${roles.length > 0 ? ` (${quoteAll(roles, 5)})` : ''}`,
    )
    .join('; ');

export function* denialFindings({ denied, workers, refused }: Activity): Generator<Diagnostic> {
  // A denial for a limit is told with that limit.
  const forRules = denied.filter(({ limit }) => limit === undefined);
  const spawns = forRules.filter(({ tool }) => tool === undefined);
  const tools = forRules.filter(({ tool }) => tool !== undefined);
  const fix = 'Tell the main agent in the prompt how to call the roles, or loosen the policy.';
  if (spawns.length > 0 && workers.length + refused.length === 0) {
    yield error('all_spawns_denied', `Every spawn was denied, so no worker ran: ${reasonsOf(spawns)}. ${fix}`);
  } else if (spawns.length > 0) {
    yield warning('spawns_denied', `Some spawns were denied: ${reasonsOf(spawns)}. ${fix}`);
  }
  if (tools.length > 0) {
    const groups = groupBy(tools, ({ reason, rule }) => rule ?? reason);
    yield warning('tools_denied', [...groups.values()].map(toolDenials).join(' '));
  }
}

/** Of calls that were all denied for one reason. */
function toolDenials(calls: DeniedCall[]): string {
  const names = quoteAll(unique(calls.map(({ tool }) => tool ?? '')));
  const rule = calls[0]?.rule;
  if (!rule) return `Calls to ${names} were denied: ${reasonsOf(calls)}. If they are needed, loosen the policy.`;
  const roles = quoteAll(unique(calls.flatMap(({ role }) => role ?? [])), 5);
  return `The "${rule}" of ${roles} denied ${count(calls.length, 'call')} to ${names}. If that work is needed, change "${rule}" where the agent or the policy sets it.`;
}
