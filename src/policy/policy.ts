// The policy as it is stored. Earlier releases stored policies too, so every new field is optional.
import type { AnswerForm } from '../answers/form.ts';
import type { Pricing } from '../prices/cost.ts';
import type { Dismissers, FindingSeverity } from '../results.ts';
import type { RoleLimit } from '../role.ts';
import type { ToolLimits } from './tools/tool-limits.ts';

/** A number of workers, or a share of them. */
export type MaxFailed = number | { percent: number };

/** The rules of one role, with the policy's `defaults` folded in. A field has the name of its key. */
export interface RoleRules {
  name: string;
  after?: string[];
  maxSpawns?: number;
  minCompleted?: number;
  maxFailed?: MaxFailed;
  answer?: AnswerForm;
  failAt?: FindingSeverity;
  covers?: string[];
  forEach?: string;
  maxTokens?: number;
  maxToolCalls?: number;
  maxSeconds?: number;
  denyTools: string[];
  /** Compiled from the other keys for tools, the commands in `deny-tools`, and what the agent declares. */
  toolLimits?: ToolLimits;
}

export interface Policy {
  /** The names of the agents. */
  declared: string[];
  allow: string[];
  /** If an organisation sets `allow`: the roles that the repository allows but the organisation does not. */
  barred?: string[];
  require: string[];
  nested: boolean;
  forkHistory: boolean;
  maxSpawns: number;
  maxParallel?: number;
  maxFailed?: MaxFailed;
  maxTokens?: number;
  maxCost?: number;
  /** The prices for `maxCost`. */
  pricing?: Pricing;
  budgetScope?: 'job';
  maxSeconds?: number;
  hardStop?: true;
  /** The repository's policy has the stricter of the two. Absent for `none`. */
  dismiss?: Dismissers;
  models?: string[];
  writes?: string[];
  /** Only the roles that have rules. */
  roles: RoleRules[];
  main?: RoleRules;
  /** For the report: how far the limits of `roles.main` are enforced. A role's are stored with the role. */
  mainLimits?: RoleLimit[];
  /** The organisation's policy, which applies beside this one. */
  org?: Policy;
  /** Set on the organisation's policy. */
  isOrg?: true;
  /** Set by `run`, whose main thread is a program and no agent. */
  dispatched?: true;
}

/** The organisation's policy comes first, so that its message is shown when both object. */
export const policiesOf = (policy: Policy): Policy[] => (policy.org ? [policy.org, policy] : [policy]);

/** The `by` field of the ledger entries that this policy causes. */
export const attributionOf = ({ isOrg }: Policy): 'org' | undefined => (isOrg ? 'org' : undefined);

export const rulesOf = (policy: Policy, role: string | null): RoleRules | undefined =>
  policy.roles.find((rules) => rules.name === role);

export const spawnableRoles = (policy: Policy): string[] => [...policy.declared, ...policy.allow];

export const isSpawnable = (policy: Policy, role: string | null): boolean =>
  role !== null && (policy.declared.includes(role) || policy.allow.includes(role));

export const hasBudget = ({ maxTokens, maxCost }: Policy): boolean => (maxTokens ?? maxCost) !== undefined;

export const hasWorkerLimit = (rules: RoleRules | undefined): boolean =>
  (rules?.maxTokens ?? rules?.maxToolCalls ?? rules?.maxSeconds) !== undefined;
