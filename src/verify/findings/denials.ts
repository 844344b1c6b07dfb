// The calls that broke a rule and were denied.
import { type Diagnostic, error, warning } from '../../diagnostics.ts';
import { quoteAll } from '../../text/phrases.ts';
import { unique } from '../../values.ts';
import type { Activity } from '../activity.ts';
import { denialsByReason } from '../denials.ts';
import type { DeniedCall } from '../spawns.ts';

const reasonsOf = (calls: DeniedCall[]) =>
  denialsByReason(calls)
    .map(({ reason, count, roles }) => `${count} for ${reason}${roles.length > 0 ? ` (${quoteAll(roles, 5)})` : ''}`)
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
    const names = quoteAll(unique(tools.map(({ tool }) => tool ?? '')));
    const message = `Calls to ${names} were denied: ${reasonsOf(tools)}. If they are needed, loosen the policy.`;
    yield warning('tools_denied', message);
  }
}
