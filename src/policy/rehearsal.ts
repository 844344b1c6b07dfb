import type { Policy } from './policy.ts';

/** Names a file that exists. The hook then keeps its ledger there, where `verify` does not look. */
export const REHEARSAL_VARIABLE = 'CODEX_ROLES_REHEARSAL';

/** A rehearsal spawns every role and does no real work, so only the rules for a single call hold in it. */
export const rehearsalPolicy = ({ declared, allow, nested, forkHistory, roles }: Policy): Policy => ({
  declared,
  allow,
  nested,
  forkHistory,
  require: [],
  maxSpawns: Number.MAX_SAFE_INTEGER,
  roles: roles.map(({ name, denyTools, toolLimits }) => ({ name, denyTools, toolLimits })),
});
