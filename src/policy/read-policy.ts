import type { Agent } from '../agents/agent.ts';
import { append, type Diagnosed, type Place, take } from '../diagnostics.ts';
import type { RoleLimit } from '../role.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { asMapping, asText, unique } from '../values.ts';
import { contradictions } from './contradictions.ts';
import schema from './policy.schema.json' with { type: 'json' };
import validate from './policy.schema.validator';
import type { Policy, RoleRules } from './policy.ts';
import { type Schema, schemaErrors } from './schema-errors.ts';
import { compileToolLimits } from './tools/compile.ts';
import type { PolicyTools } from './tools/policy-requests.ts';
import type { RoleToolLimits } from './tools/role-limits.ts';
import { asMaxFailed, asNumber, type Counts, countsOf, policyToolsOf, textsAt } from './written-rules.ts';

const SCHEMA: Schema = { json: schema, validate, code: 'invalid_policy', subject: 'The policy' };

const NO_FILE: YamlDocument = { value: null, placeOf: () => ({ file: '' }) };

interface PolicySource {
  /** The policy file, or the config file's `policy`. */
  document?: YamlDocument;
  /** From the `require` input, or else from that key of the config file, which has a place. */
  require: string[];
  placeOfRequire?: Place;
  hasHook: boolean;
}

export interface PolicyReading {
  policy: Policy;
  /** By role. */
  limits: Map<string, RoleLimit[]>;
}

/** Reads what is valid of the document, so that one mistake does not hide the next. */
export function readPolicy(
  { document = NO_FILE, require, placeOfRequire, hasHook }: PolicySource,
  agents: Agent[],
): Diagnosed<PolicyReading> {
  const file = asMapping(document.value);
  const declaredLimits = asText(file['declared-limits'])?.toLowerCase();
  const value = declaredLimits ? { ...file, 'declared-limits': declaredLimits } : document.value;
  const diagnostics = schemaErrors({ ...document, value }, SCHEMA);
  const namesUnder = (key: string) => textsAt(document, [key]).map(({ value }) => value);
  const declared = unique(agents.map(({ name }) => name));
  const allow = namesUnder('allow');
  const nested = file.nested === true;
  const names = unique([...Object.keys(asMapping(file.roles)), ...declared, ...allow]);

  const roles = new Map(names.map((name) => [name, policyToolsOf(document, name)]));
  const counts = new Map(names.map((name) => [name, countsOf(document, name)]));
  const enforcesDeclared = declaredLimits === 'enforce';
  const tools = take(diagnostics, compileToolLimits(agents, { roles, enforcesDeclared, nested, hasHook }));
  const policy: Policy = {
    declared,
    allow,
    require: unique([...namesUnder('require'), ...require]).sort(),
    maxSpawns: asNumber(file['max-spawns']) ?? schema.properties['max-spawns'].default,
    nested,
    forkHistory: file['fork-history'] === true,
    maxFailed: asMaxFailed(file['max-failed']),
    maxTokens: asNumber(file['max-tokens']),
    maxCost: asNumber(file['max-cost']),
    roles: names.map((name) => roleRules(name, counts.get(name), roles.get(name), tools.get(name))).filter(hasRules),
  };
  append(diagnostics, contradictions(policy, document, require, placeOfRequire));

  const limitsOf = (name: string) => [...(tools.get(name)?.limits ?? []), ...workerLimits(hasHook, counts.get(name))];
  return { value: { policy, limits: new Map(names.map((name) => [name, limitsOf(name)])) }, diagnostics };
}

function roleRules(name: string, counts: Counts = {}, asked?: PolicyTools, tools?: RoleToolLimits): RoleRules {
  const caps = [counts.maxToolCalls, tools?.maxToolCalls].filter((cap) => cap !== undefined);
  return {
    name,
    ...counts,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : undefined,
    denyTools: unique(asked?.denyTools.map(({ value }) => value) ?? []),
    toolLimits: tools?.toolLimits,
  };
}

const hasRules = ({ name, denyTools, ...others }: RoleRules): boolean =>
  denyTools.length > 0 || Object.values(others).some((rule) => rule !== undefined);

function workerLimits(hasHook: boolean, { maxToolCalls, maxTokens, maxSeconds }: Counts = {}): RoleLimit[] {
  const limit = (key: string, max: number | undefined, gap?: string): RoleLimit[] => {
    if (max === undefined) return [];
    if (!hasHook)
      return [{ key, status: 'not_enforced', detail: `The hook is off. verify reports a worker past ${max}.` }];
    const detail = `Past ${max}, a worker is denied further tools.`;
    return [gap ? { key, status: 'partial', detail: `${detail} ${gap}` } : { key, status: 'enforced', detail }];
  };
  return [
    ...limit('max-tool-calls', maxToolCalls),
    ...limit('max-tokens', maxTokens, 'A response that is under way cannot be stopped.'),
    ...limit('max-seconds', maxSeconds, 'A response or a command that is under way cannot be stopped.'),
  ];
}
