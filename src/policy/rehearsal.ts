import type { Variables } from '../environment.ts';
import type { Policy, RoleRules } from './policy.ts';

/** Names a file that exists. The hook then keeps its ledger there, where `verify` does not look. */
export const REHEARSAL_VARIABLE = 'CODEX_ROLES_REHEARSAL';

/** Set for the rehearsal of `hard-stop`, whose deadline has passed from the start. */
export const STOP_REHEARSAL_VARIABLE = 'CODEX_ROLES_REHEARSAL_OF_STOP';

const toolRules = ({ name, denyTools, toolLimits }: RoleRules): RoleRules => ({ name, denyTools, toolLimits });

/** A rehearsal spawns every role and does no real work, so only the rules about single calls apply. */
export function rehearsalPolicy(policy: Policy, variables: Variables = {}): Policy {
  const { declared, allow, nested, forkHistory, roles, main, hardStop } = policy;
  return {
    declared,
    allow,
    nested,
    forkHistory,
    require: [],
    maxSpawns: Number.MAX_SAFE_INTEGER,
    roles: roles.map(toolRules),
    main: main && toolRules(main),
    ...(variables[STOP_REHEARSAL_VARIABLE] && { hardStop, maxSeconds: 0 }),
  };
}
