import type { Agent } from '../../agents/agent.ts';
import { RESUME_TOOL } from '../../codex/surfaces.ts';
import { DELEGATION_TOOLS, hasHostedSearch, MAIN_AGENT_TOOLS } from '../../codex/tool-names.ts';
import { append, type Diagnosed, type Diagnostic, error, type Place, take, warning } from '../../diagnostics.ts';
import { globProblems } from '../../files/globs.companion.ts';
import { MAIN, type RoleLimit } from '../../role.ts';
import { count, quoteAll, sentences } from '../../text/phrases.ts';
import { unique, uniqueBy } from '../../values.ts';
import { agentRequests } from './agent-requests.ts';
import { type PolicyTools, policyRequests } from './policy-requests.ts';
import { isEnforceable, joinRequests, type LimitRequest, type RoleToolLimits } from './requests.ts';
import type { ToolLimits } from './tool-limits.ts';

export interface ToolSettings {
  /** Keyed by role: each role that can be spawned, and the main agent. */
  roles: Map<string, PolicyTools>;
  /** False under `declared-limits: warn`. */
  enforcesDeclared: boolean;
  nested: boolean;
  hasHook: boolean;
  /** The run's `writes`. */
  writes?: string[];
}

/** A limit that an agent asks for, and where it does so. */
type Declared = LimitRequest & { role: string; place: Place };

const WARN_LINE = '"declared-limits: warn"';
const NO_POLICY: PolicyTools = { denyTools: [] };

/** The limits of every role, from what its agent declares and what the policy asks. */
export function compileToolLimits(agents: Agent[], settings: ToolSettings): Diagnosed<Map<string, RoleToolLimits>> {
  const declared = new Map(agents.map((agent) => [agent.name, declaredBy(agent, settings)]));
  const problems: Diagnostic[] = [];
  const roles = unique([...declared.keys(), ...settings.roles.keys()]).map((role) => {
    const isMain = role === MAIN;
    const asked = settings.roles.get(role) ?? NO_POLICY;
    const value = take(problems, policyRequests(asked, isMain ? MAIN_AGENT_TOOLS : []));
    const own = (declared.get(role) ?? []).map((request) => (settings.enforcesDeclared ? request : unapplied(request)));
    const denyTools = asked.denyTools.map((entry) => entry.value);
    const joined = joinRequests([...own, ...value], { ...settings, denyTools, nested: settings.nested && !isMain });
    if (isMain && value.length > 0) joined.toolLimits = withDelegation(joined.toolLimits);
    return [role, settings.hasHook ? joined : { limits: joined.limits.map(withoutHook) }] as const;
  });

  const requests = [...declared.values()].flat();
  const diagnostics = uniqueBy(problems, JSON.stringify);
  append(diagnostics, restrictionsNotApplied(requests, settings.enforcesDeclared));
  if (settings.enforcesDeclared)
    append(diagnostics, [...unknownTools(requests), ...requests.flatMap(unmatchablePaths)]);
  if (!settings.hasHook && agents.length > 0) append(diagnostics, hookNeeded(requests, settings));
  return { value: new Map(roles), diagnostics };
}

/** A role's limits as they apply on its model. */
export const limitsOn = (model: string | undefined, limits: RoleLimit[]): RoleLimit[] =>
  limits.map(({ withoutHostedSearch, ...limit }) => (!hasHostedSearch(model) && withoutHostedSearch) || limit);

const declaredBy = ({ name, restrictions }: Agent, { nested }: ToolSettings): Declared[] =>
  agentRequests(restrictions, nested).map((request) => ({ ...request, role: name }));

const withDelegation = ({ allow, deny }: ToolLimits = { allow: [], deny: [] }): ToolLimits => ({
  allow: allow.map((rule) => ({
    ...rule,
    tools: unique([...rule.tools, ...DELEGATION_TOOLS.filter((tool) => tool !== RESUME_TOOL)]),
  })),
  deny,
  keeps: MAIN_AGENT_TOOLS,
});

const unapplied = (request: LimitRequest): LimitRequest =>
  isEnforceable(request)
    ? { key: request.key, gaps: [`To enforce it, remove ${WARN_LINE} from the policy.`] }
    : request;

const withoutHook = (limit: RoleLimit): RoleLimit =>
  limit.status === 'not_enforced' ? limit : { key: limit.key, status: 'not_enforced', detail: 'The hook is off.' };

const keysOf = (requests: Declared[]): string => quoteAll(unique(requests.map(({ key }) => key)).sort());
const agentsOf = (requests: Declared[]): string => count(unique(requests.map(({ role }) => role)).length, 'agent');

function restrictionsNotApplied(requests: Declared[], enforces: boolean): Diagnostic[] {
  const unmet = requests.filter((request) => !request.enforced || (!enforces && isEnforceable(request)));
  const [first] = unmet;
  if (!first) return [];
  const waiting = unmet.filter(isEnforceable);
  const impossible = unmet.filter((request) => !isEnforceable(request));
  const problem = sentences(
    `A Codex role cannot carry ${keysOf(unmet)}, declared by ${agentsOf(unmet)}.`,
    waiting.length > 0 && "Those workers have the main agent's tools and permissions.",
    impossible.length > 0 && `The hook cannot enforce ${keysOf(impossible)} as written.`,
  );
  const fix = sentences(
    waiting.length > 0 && `To have the hook enforce ${keysOf(waiting)}, remove ${WARN_LINE} from the policy.`,
    impossible.length > 0 && "Each role's limits in the report say what cannot be enforced, and why.",
  );
  return [warning('restriction_not_applied', problem, fix, first.place)];
}

function unknownTools(requests: Declared[]): Diagnostic[] {
  const affected = requests.filter(({ unknown = [] }) => unknown.length > 0);
  const [first] = affected;
  if (!first) return [];
  const names = unique(affected.flatMap(({ unknown = [] }) => unknown));
  const problem = `Unknown tool names grant and deny nothing: ${quoteAll(names)}, in ${agentsOf(affected)}.`;
  const fix = 'Write a tool of an MCP server as "server/tool", and all of them as "server/*".';
  return [warning('unknown_tool', problem, fix, first.place)];
}

const unmatchablePaths = ({ allow, deny, place }: Declared): Diagnostic[] =>
  [allow, deny]
    .flatMap((rule) => globProblems(rule?.paths ?? []))
    .map(({ problem, fix }) => error('invalid_frontmatter', problem, fix, place));

/** Only a warning if the run has `writes`: `verify` checks that without the hook, so the files are still protected. */
function hookNeeded(requests: Declared[], { roles, enforcesDeclared, writes }: ToolSettings): Diagnostic[] {
  const asked = [...roles.values()];
  const remove = 'take that line out of the policy';
  const needs: [string, Place | undefined, string][] = [
    ['read-only', asked.find(({ readOnly }) => readOnly)?.readOnly, remove],
    ['allow-tools', asked.find(({ allowTools }) => allowTools)?.allowTools?.place, remove],
    ["A role's writes", asked.find((each) => each.writes)?.writes?.place, remove],
    [
      'A limit that an agent declares',
      enforcesDeclared ? requests.find(isEnforceable)?.place : undefined,
      `set ${WARN_LINE} in the policy`,
    ],
  ];
  const problem = (key: string) => `${key} has no effect without the hook.`;
  return [
    ...needs.flatMap(([key, place, fix]) =>
      place
        ? (writes ? warning : error)('policy_not_enforced', problem(key), `Turn the hook on, or ${fix}.`, place)
        : [],
    ),
    ...(asked.some(({ denyTools }) => denyTools.length > 0)
      ? [warning('policy_not_enforced', problem('deny-tools'), 'Turn the hook on.')]
      : []),
  ];
}
