import type { Agent } from '../../agents/agent.ts';
import { append, type Diagnosed, type Diagnostic, error, type Place, warning } from '../../diagnostics.ts';
import type { RoleLimit } from '../../role.ts';
import { count, quoteAll } from '../../text/phrases.ts';
import { unique } from '../../values.ts';
import { agentRequests } from './agent-requests.ts';
import { type PolicyTools, policyRequests } from './policy-requests.ts';
import type { LimitRequest } from './request.ts';
import { isEnforceable, joinRequests, type RoleToolLimits } from './role-limits.ts';

export interface ToolSettings {
  /** By role, for each one that can be spawned. */
  roles: Map<string, PolicyTools>;
  /** `declared-limits: enforce`. */
  enforcesDeclared: boolean;
  nested: boolean;
  hasHook: boolean;
}

/** A request of an agent, and where it stands. */
type Declared = LimitRequest & { role: string; place: Place };

const ENFORCE_LINE = '"declared-limits: enforce"';
const NO_POLICY: PolicyTools = { denyTools: [] };

/** The limits of every role, from what its agent declares and what the policy asks. */
export function compileToolLimits(agents: Agent[], settings: ToolSettings): Diagnosed<Map<string, RoleToolLimits>> {
  const declared = new Map(agents.map((agent) => [agent.name, declaredBy(agent, settings)]));
  const problems = new Map<string, Diagnostic>();
  const roles = unique([...declared.keys(), ...settings.roles.keys()]).map((role) => {
    const asked = settings.roles.get(role) ?? NO_POLICY;
    const { value, diagnostics } = policyRequests(asked);
    for (const problem of diagnostics) problems.set(JSON.stringify(problem), problem);
    const own = (declared.get(role) ?? []).map((request) => (settings.enforcesDeclared ? request : unapplied(request)));
    const denyTools = asked.denyTools.map((entry) => entry.value);
    const joined = joinRequests([...own, ...value], denyTools, settings.nested);
    return [role, settings.hasHook ? joined : { limits: joined.limits.map(withoutHook) }] as const;
  });

  const requests = [...declared.values()].flat();
  const diagnostics = [...problems.values()];
  append(diagnostics, restrictionsNotApplied(requests, settings.enforcesDeclared));
  if (settings.enforcesDeclared) append(diagnostics, unknownTools(requests));
  if (!settings.hasHook && agents.length > 0) append(diagnostics, hookNeeded(requests, settings));
  return { value: new Map(roles), diagnostics };
}

const declaredBy = ({ name, restrictions, place }: Agent, { nested }: ToolSettings): Declared[] =>
  agentRequests(restrictions, nested).map((request, index) => ({
    ...request,
    role: name,
    place: restrictions[index]?.place ?? place,
  }));

const unapplied = (request: LimitRequest): LimitRequest =>
  isEnforceable(request) ? { key: request.key, gaps: [`To enforce it, add ${ENFORCE_LINE} to the policy.`] } : request;

const withoutHook = (limit: RoleLimit): RoleLimit =>
  limit.status === 'not_enforced' ? limit : { key: limit.key, status: 'not_enforced', detail: 'The hook is off.' };

const keysOf = (requests: Declared[]): string => quoteAll(unique(requests.map(({ key }) => key)).sort());
const agentsOf = (requests: Declared[]): string => count(unique(requests.map(({ role }) => role)).length, 'agent');

function restrictionsNotApplied(requests: Declared[], enforces: boolean): Diagnostic[] {
  const unmet = requests.filter((request) => !request.holds || (!enforces && isEnforceable(request)));
  const [first] = unmet;
  if (!first) return [];
  const waiting = unmet.filter(isEnforceable);
  const impossible = unmet.filter((request) => !isEnforceable(request));
  const message = [
    `A Codex role cannot carry ${keysOf(unmet)}, declared by ${agentsOf(unmet)}.`,
    waiting.length > 0 &&
      `Those workers have the main agent's tools and permissions. To have the hook enforce ${keysOf(waiting)}, add the line ${ENFORCE_LINE} to the policy.`,
    impossible.length > 0 &&
      `The hook cannot enforce ${keysOf(impossible)} as written. Each role's limits in the report say why.`,
  ];
  return [warning('restriction_not_applied', message.filter(Boolean).join(' '), first.place)];
}

function unknownTools(requests: Declared[]): Diagnostic[] {
  const affected = requests.filter(({ unknown = [] }) => unknown.length > 0);
  const [first] = affected;
  if (!first) return [];
  const names = unique(affected.flatMap(({ unknown = [] }) => unknown));
  const message = `Unknown tool names grant and deny nothing: ${quoteAll(names)}, in ${agentsOf(affected)}. Write a tool of an MCP server as "server/tool", and all of them as "server/*".`;
  return [warning('unknown_tool', message, first.place)];
}

function hookNeeded(requests: Declared[], { roles, enforcesDeclared }: ToolSettings): Diagnostic[] {
  const asked = [...roles.values()];
  const places = {
    'read-only': asked.find(({ readOnly }) => readOnly)?.readOnly,
    'allow-tools': asked.find(({ allowTools }) => allowTools)?.allowTools?.place,
    'declared-limits: enforce': enforcesDeclared ? requests.find(isEnforceable)?.place : undefined,
  };
  const needsHook = (key: string) => `${key} has no effect without the hook. Turn the hook on`;
  return [
    ...Object.entries(places).flatMap(([key, place]) =>
      place ? error('policy_not_enforced', `${needsHook(key)}, or take that line out of the policy.`, place) : [],
    ),
    ...(asked.some(({ denyTools }) => denyTools.length > 0)
      ? [warning('policy_not_enforced', `${needsHook('deny-tools')}.`)]
      : []),
  ];
}
