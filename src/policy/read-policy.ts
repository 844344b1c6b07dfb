import type { Agent } from '../agents/agent.ts';
import { append, type Diagnosed, type Diagnostic, error, hasErrors, type Place, warning } from '../diagnostics.ts';
import { MAIN, type RoleLimit } from '../role.ts';
import { isTypoOf } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { asMapping, asText, isMapping, unique } from '../values.ts';
import { attributeToOrg } from './apply.ts';
import orgJson from './org-policy.schema.ts';
import validateOrg from './org-policy.schema.validator';
import { setByOrg } from './phrases.ts';
import json from './policy.schema.ts';
import validate from './policy.schema.validator';
import type { Policy, RoleRules } from './policy.ts';
import type { Reading, RoleReading } from './rule.ts';
import { RULES } from './rules/list.ts';
import { type Schema, schemaErrors } from './schema-errors.ts';
import { PolicySection } from './section.ts';

const NO_FILE: YamlDocument = { value: null, placeOf: () => ({ file: '' }) };
const ORG_SCHEMA: Schema = { json: orgJson, validate: validateOrg, code: 'invalid_policy', subject: 'The policy' };
const SCHEMA: Schema = {
  ...ORG_SCHEMA,
  json,
  validate,
  elsewhere: (key) =>
    RULES.some(({ orgKeys = {} }) => Object.hasOwn(orgKeys, key))
      ? "It is allowed only in the organisation's policy, which org-policy names."
      : undefined,
};

interface PolicySource {
  /** The policy file, or the config file's `policy`. */
  document?: YamlDocument;
  /** The file that `org-policy` names. */
  orgDocument?: YamlDocument;
  /** From the `require` input, or else from that key of the config file, which has a place. */
  require: string[];
  placeOfRequire?: Place;
  hasHook: boolean;
}

export interface PolicyReading {
  policy: Policy;
  /** Keyed by role. */
  limits: Map<string, RoleLimit[]>;
}

/** Reads what is valid of the documents, so that one mistake does not hide the next. */
export function readPolicy(
  { document = NO_FILE, orgDocument, require, placeOfRequire, hasHook }: PolicySource,
  agents: Agent[],
): Diagnosed<PolicyReading> {
  const section = new PolicySection(document);
  const declared = unique(agents.map(({ name }) => name));
  const allowed = section.list('allow');
  const org = orgDocument && readOrg(orgDocument, agents, allowed, hasHook);
  const diagnostics = formErrors(document, SCHEMA);
  const { policy, limits } = readRules(document, [...namedIn(section), ...declared, ...allowed], {
    policy: { declared, org: org?.value.policy } as Policy,
    agents,
    required: { names: require, place: placeOfRequire },
    hasHook,
    org: orgDocument && new PolicySection(orgDocument),
    diagnostics,
  });
  for (const [role, own] of org?.value.limits ?? []) {
    limits.set(role, [...own.map(setByOrg), ...(limits.get(role) ?? [])]);
  }
  return { value: { policy, limits }, diagnostics: [...(org?.diagnostics ?? []), ...diagnostics] };
}

const namedIn = (section: PolicySection): string[] =>
  Object.keys(asMapping(section.value('roles'))).filter((name) => name !== MAIN);

/**
 * The organisation's rules for a role that the repository lacks are ignored, unless workers of that role must complete.
 */
function readOrg(document: YamlDocument, agents: Agent[], allowed: string[], hasHook: boolean) {
  const section = new PolicySection(document);
  const declared = unique(agents.map(({ name }) => name));
  const own = section.value('allow') === undefined ? undefined : section.list('allow');
  const barred = own && allowed.filter((name) => !own.includes(name));
  const allow = allowed.filter((name) => !barred?.includes(name));
  const needed = namedIn(section).filter((name) =>
    new PolicySection(document, [['roles', name]]).number('min-completed'),
  );
  const diagnostics = formErrors(document, ORG_SCHEMA);
  if (namedIn(section).includes('defaults') && !declared.includes('defaults')) {
    const problem = '"defaults" is under "roles", where it is read as the name of a role.';
    diagnostics.push(error('invalid_policy', problem, 'Unindent it.', section.place('roles', 'defaults')));
  }
  append(diagnostics, mistypedRoles(section, [...declared, ...allow]));
  const value = readRules(document, [...needed, ...declared, ...allow], {
    policy: { declared, allow, barred, isOrg: true } as Policy,
    // The agents' own limits belong to the repository, and are read with its policy.
    agents: agents.map((agent) => ({ ...agent, restrictions: [] })),
    required: { names: [] },
    hasHook,
    diagnostics,
  });
  if (declared.length === 0 && !hasErrors(diagnostics)) {
    const problem = 'No agent is declared, so nothing is staged, and Codex would run without these rules.';
    diagnostics.push(error('policy_not_enforced', problem, 'Declare an agent, or run this job without org-policy.'));
  }
  return {
    value,
    diagnostics: [...diagnostics, ...(hasHook ? [] : unguarded(value, diagnostics))].map(attributeToOrg),
  };
}

/**
 * Finds a role name in the organisation's policy that is nearly
 * the name of a repository's role that it has no rules for.
 */
function mistypedRoles(section: PolicySection, roles: string[]): Diagnostic[] {
  const named = namedIn(section);
  const withoutRules = roles.filter((role) => !named.includes(role));
  return named.flatMap((name) => {
    const meant = roles.includes(name) ? undefined : withoutRules.find((role) => isTypoOf(role, name));
    if (meant === undefined) return [];
    const problem = `Its rules for ${quote(name)} apply to no role here, and it has none for the role ${quote(meant)}.`;
    const fix = `If that role was meant, fix the name. Otherwise add ${quote(`${meant}: {}`)} under "roles".`;
    return warning('policy_not_enforced', problem, fix, section.place('roles', name));
  });
}

/** Without the hook, an organisation's limit that needs it must not be silently dropped. */
function unguarded({ limits }: PolicyReading, found: Diagnostic[]): Diagnostic[] {
  const keys = unique([...limits.values()].flat().flatMap(({ key, status }) => (status === 'not_enforced' ? key : [])));
  if (keys.length === 0 || hasErrors(found)) return [];
  return [
    error('policy_not_enforced', `Without the hook, nothing enforces its ${keys.join(', ')}.`, 'Turn the hook on.'),
  ];
}

/** The rules fill in the policy that they are given. */
function readRules(
  document: YamlDocument,
  names: string[],
  given: Omit<Reading, 'section' | 'roles' | 'main' | 'isOrg'>,
): PolicyReading {
  const role = (name: string, ...fallbacks: string[][]): RoleReading => ({
    rules: { name } as RoleRules,
    section: new PolicySection(document, [['roles', name], ...fallbacks]),
    limits: [],
  });
  const { policy, diagnostics } = given;
  const [main, roles] = [role(MAIN), unique(names).map((name) => role(name, ['defaults']))];
  const reading = { ...given, section: new PolicySection(document), roles, main, isOrg: policy.isOrg === true };
  for (const rule of RULES) rule.read?.(reading);
  policy.roles = roles.map(({ rules }) => rules).filter(hasRules);
  if (hasRules(main.rules)) policy.main = main.rules;
  for (const rule of RULES) append(diagnostics, rule.check?.(reading) ?? []);
  return { policy, limits: new Map([main, ...roles].map(({ rules, limits }) => [rules.name, limits])) };
}

const hasRules = ({ name, denyTools = [], ...others }: RoleRules): boolean =>
  denyTools.length > 0 || Object.values(others).some((rule) => rule !== undefined);

function formErrors(document: YamlDocument, schema: Schema): Diagnostic[] {
  return schemaErrors({ ...document, value: withWordsInLowerCase(document.value, schema.json) }, schema);
}

/** Where a key takes one of a few words, their letter case does not matter. */
function withWordsInLowerCase(value: unknown, schema: unknown): unknown {
  const { enum: words, properties, additionalProperties, $ref } = asMapping(schema);
  if ($ref) return withWordsInLowerCase(value, json.definitions.rules);
  if (words) return asText(value)?.toLowerCase() ?? value;
  if (!properties || !isMapping(value)) return value;
  const schemaOf = (key: string) =>
    Object.hasOwn(properties, key) ? asMapping(properties)[key] : additionalProperties;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, withWordsInLowerCase(each, schemaOf(key))]),
  );
}
