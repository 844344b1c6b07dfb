import type { Agent } from '../agents/agent.ts';
import { append, type Diagnosed, type Diagnostic, type Place } from '../diagnostics.ts';
import { MAIN, type RoleLimit } from '../role.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { asMapping, asText, unique } from '../values.ts';
import json from './policy.schema.ts';
import validate from './policy.schema.validator';
import type { Policy, RoleRules } from './policy.ts';
import type { Reading, RoleReading } from './rule.ts';
import { RULES } from './rules/list.ts';
import { schemaErrors } from './schema-errors.ts';
import { Written } from './written.ts';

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
  const diagnostics = formErrors(document);
  const written = new Written(document);
  const declared = unique(agents.map(({ name }) => name));
  const named = Object.keys(asMapping(written.value('roles'))).filter((name) => name !== MAIN);
  const role = (name: string, ...fallbacks: string[][]): RoleReading => ({
    rules: { name } as RoleRules,
    written: new Written(document, [['roles', name], ...fallbacks]),
    limits: [],
  });
  const names = unique([...named, ...declared, ...written.texts('allow').map(({ value }) => value)]);
  const reading: Reading = {
    // The rules fill in the rest.
    policy: { declared } as Policy,
    written,
    roles: names.map((name) => role(name, ['defaults'])),
    main: role(MAIN),
    agents,
    required: { names: require, place: placeOfRequire },
    hasHook,
    isOrg: false,
    diagnostics,
  };
  const { policy, roles, main } = reading;
  for (const rule of RULES) rule.read?.(reading);
  policy.roles = roles.map(({ rules }) => rules).filter(hasRules);
  if (hasRules(main.rules)) policy.main = main.rules;
  for (const rule of RULES) append(diagnostics, rule.check?.(reading) ?? []);
  const limits = new Map([main, ...roles].map(({ rules, limits }) => [rules.name, limits]));
  return { value: { policy, limits }, diagnostics };
}

const hasRules = ({ name, denyTools = [], ...others }: RoleRules): boolean =>
  denyTools.length > 0 || Object.values(others).some((rule) => rule !== undefined);

function formErrors(document: YamlDocument): Diagnostic[] {
  const file = asMapping(document.value);
  const declaredLimits = asText(file['declared-limits'])?.toLowerCase();
  const value = declaredLimits ? { ...file, 'declared-limits': declaredLimits } : document.value;
  return schemaErrors({ ...document, value }, { json, validate, code: 'invalid_policy', subject: 'The policy' });
}
