export interface RoleRules {
  name: string;
  maxSpawns?: number;
  denyTools: string[];
}

export interface Policy {
  declared: string[];
  allow: string[];
  require: string[];
  maxSpawns: number;
  nested: boolean;
  forkHistory: boolean;
  roles: RoleRules[];
}

/** What lies beside the hook as policy.json. */
export interface HookSettings {
  version: 1;
  ledger: string;
  policy: Policy;
}

export const rulesOf = (policy: Policy, role: string | null): RoleRules | undefined =>
  policy.roles.find((rules) => rules.name === role);

export const isSpawnable = (policy: Policy, role: string | null): boolean =>
  role !== null && (policy.declared.includes(role) || policy.allow.includes(role));

export const deniesTools = (policy: Policy): boolean => policy.roles.some((rules) => rules.denyTools.length > 0);
