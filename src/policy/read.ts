import type { Agent } from '../agents/agent.ts';
import { type Diagnosed, type Diagnostic, error, hasErrors, type Place, warning } from '../diagnostics.ts';
import type { RoleLimit } from '../role.ts';
import { didYouMean } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { asList, asMapping, unique } from '../values.ts';
import schema from './policy.schema.json' with { type: 'json' };
import validate from './policy.schema.validator';
import { deniesTools, type Policy, type RoleRules, rulesOf } from './policy.ts';
import { type Schema, schemaErrors } from './schema-errors.ts';

const SCHEMA: Schema = { json: schema, validate, code: 'invalid_policy', subject: 'The policy' };

/** Names that people expect to work, and what the hook really sees. */
const UNSEEN_TOOLS: [RegExp, string][] = [
  [/^(shell|shell_command|exec_command|local_shell|unified_exec)$/i, 'Codex reports shell commands as "Bash"'],
  [/^(write|edit|multiedit)$/i, 'Codex reports edits as "apply_patch"'],
  [/^(web_?search|web_?fetch|write_stdin|exec)$/i, 'Codex runs no hook for it'],
];

const NO_FILE: YamlDocument = { value: null, placeOf: () => ({ file: '' }) };

export interface PolicySource {
  /** The policy file, or the config file's `policy`. */
  document?: YamlDocument;
  /** From the `require` input. */
  require: string[];
  hasHook: boolean;
}

export interface PolicyReading {
  policy: Policy;
  /** By role. */
  limits: Map<string, RoleLimit[]>;
}

/** Reads what is valid of the document, so that one mistake does not hide the next. */
export function readPolicy(inputs: PolicySource, agents: Agent[]): Diagnosed<PolicyReading> {
  const document = inputs.document ?? NO_FILE;
  const diagnostics = schemaErrors(document, SCHEMA);
  const declared = unique(agents.map(({ name }) => name));
  const { value, placeOf } = document;
  const file = asMapping(value);
  const policy: Policy = {
    declared,
    allow: texts(file.allow),
    require: unique([...texts(file.require), ...inputs.require]).sort(),
    maxSpawns: asNumber(file['max-spawns']) ?? schema.properties['max-spawns'].default,
    nested: file.nested === true,
    forkHistory: file['fork-history'] === true,
    roles: Object.entries(asMapping(file.roles)).map(([name, rules]) => ({
      name,
      maxSpawns: asNumber(asMapping(rules)['max-spawns']),
      denyTools: texts(asMapping(rules)['deny-tools']),
    })),
  };

  const named = [
    ...asList(file.require).flatMap((name, index) =>
      typeof name === 'string' ? { name: name.trim(), place: placeOf('require', index) } : [],
    ),
    ...inputs.require.map((name) => ({ name, place: undefined })),
  ];
  for (const { name, place } of named) diagnostics.push(...requirementProblems(name, policy, place));
  for (const rules of policy.roles) {
    diagnostics.push(...undeclared(rules.name, policy, placeOf('roles', rules.name)), ...unseenTools(rules, placeOf));
  }
  if (!inputs.hasHook && declared.length > 0 && deniesTools(policy)) {
    diagnostics.push(warning('policy_not_enforced', 'deny-tools has no effect without the hook. Turn the hook on.'));
  }
  if (declared.length === 0 && policy.require.length > 0 && !hasErrors(diagnostics)) {
    const message = 'Roles are required, but no agent is declared, so nothing would enforce that.';
    diagnostics.push(error('invalid_policy', message));
  }
  return { value: { policy, limits: new Map() }, diagnostics };
}

const texts = (value: unknown): string[] =>
  asList(value).flatMap((item) => (typeof item === 'string' ? item.trim() : []));

const asNumber = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);

function undeclared(name: string, policy: Policy, place?: Place): Diagnostic[] {
  const known = [...policy.declared, ...policy.allow];
  if (known.includes(name)) return [];
  const subject = place ? 'The policy names' : 'The require input names';
  const message = `${subject} the role ${quote(name)}, which is neither declared nor under "allow".${didYouMean(name, known)}`;
  return [error('invalid_policy', message, place)];
}

export function requirementProblems(name: string, policy: Policy, place?: Place): Diagnostic[] {
  if (policy.maxSpawns > 0 && rulesOf(policy, name)?.maxSpawns !== 0) return undeclared(name, policy, place);
  return [error('invalid_policy', `The role ${quote(name)} is required, but max-spawns is 0. Raise it.`, place)];
}

function unseenTools({ name, denyTools }: RoleRules, placeOf: YamlDocument['placeOf']): Diagnostic[] {
  return UNSEEN_TOOLS.flatMap(([pattern, reason]) => {
    const index = denyTools.findIndex((tool) => pattern.test(tool));
    if (index < 0) return [];
    const message = `Denying ${quote(denyTools[index] ?? '')} to ${quote(name)} has no effect: ${reason}.`;
    return warning('policy_not_enforced', message, placeOf('roles', name, 'deny-tools', index));
  });
}
