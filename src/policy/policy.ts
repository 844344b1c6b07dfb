// The policy as it is stored. Each rule adds its own fields to these two types, in its own file.
// Earlier releases stored policies too, so every new field is optional.

/** The policy's `defaults` are already folded in. */
export interface RoleRules {
  name: string;
}

export interface Policy {
  declared: string[];
  /** Of the roles that have any. */
  roles: RoleRules[];
  main?: RoleRules;
  /** The organisation's policy, which applies beside this one. */
  org?: Policy;
  /** Set on that one. */
  isOrg?: true;
}

/** What lies beside the hook as policy.json. */
export interface HookSettings {
  version: 1;
  ledger: string;
  policy: Policy;
}

/** The organisation's comes first, so that it speaks where both object. */
export const policiesOf = (policy: Policy): Policy[] => (policy.org ? [policy.org, policy] : [policy]);

/** As the ledger marks what a policy did. */
export const speakerOf = ({ isOrg }: Policy): 'org' | undefined => (isOrg ? 'org' : undefined);

export const rulesOf = (policy: Policy, role: string | null): RoleRules | undefined =>
  policy.roles.find((rules) => rules.name === role);

export const spawnableRoles = (policy: Policy): string[] => [...policy.declared, ...policy.allow];

export const isSpawnable = (policy: Policy, role: string | null): boolean =>
  role !== null && (policy.declared.includes(role) || policy.allow.includes(role));

export const hasBudget = ({ maxTokens, maxCost }: Policy): boolean => (maxTokens ?? maxCost) !== undefined;

export const hasWorkerLimit = (rules: RoleRules | undefined): boolean =>
  (rules?.maxTokens ?? rules?.maxToolCalls ?? rules?.maxSeconds) !== undefined;
