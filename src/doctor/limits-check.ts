// A rehearsal lifts the limits on tokens and cost. In the real run, one that cannot be judged denies the spawns.
import type { CodexCommand } from '../codex/rehearsal-command.ts';
import type { Policy } from '../policy/policy.ts';
import { withPricing } from '../policy/pricing.ts';
import { type Checked, checked, doubt, type Fault, fault, faultOf, together } from './checkpoint.ts';

interface MainModel {
  model: string;
  /** False for Codex's default where the real command, which may name another, is not known. */
  isCertain: boolean;
}

const TITLE = 'The limits on tokens and cost can be judged';

export function limitsCheck(policy: Policy, command: CodexCommand, main: MainModel): Checked {
  const keys = [
    ...([policy, ...policy.roles].some(({ maxTokens }) => maxTokens !== undefined) ? ['max-tokens'] : []),
    ...(policy.maxCost === undefined ? [] : ['max-cost']),
  ].join(' and ');
  if (!keys) return together();
  const unread = fault(
    'limit_not_judged',
    `${keys} cannot be judged, because Codex writes no rollout under --ephemeral.`,
    'Run Codex without --ephemeral, or remove the limit.',
  );
  return checked(TITLE, [...(command.isEphemeral ? [unread] : []), ...unpriced(policy, command, main)], keys);
}

/** The roles' own models were priced at staging. */
function unpriced(policy: Policy, command: CodexCommand, { model, isCertain }: MainModel): Fault[] {
  if (!policy.pricing) return [];
  if (command.usesOss && command.model === undefined) {
    const problem = 'max-cost needs a price for the main model, and with --oss Codex chooses that model.';
    return [doubt(fault('limit_not_judged', problem, 'Name it with --model.'))];
  }
  const faults = withPricing(policy, policy.pricing, [model]).diagnostics.map(faultOf);
  return isCertain ? faults : faults.map(doubt);
}
