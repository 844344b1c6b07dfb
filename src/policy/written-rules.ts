// The rules that a policy document writes for one role, under its name or under `defaults`.
import type { Placed } from '../agents/agent.ts';
import type { Place } from '../diagnostics.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { asList, asMapping, type Mapping } from '../values.ts';
import type { MaxFailed, RoleRules } from './policy.ts';
import type { PolicyTools } from './tools/policy-requests.ts';

export const asNumber = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);

export const asMaxFailed = (value: unknown): MaxFailed | undefined =>
  typeof value === 'string' ? { percent: Number.parseFloat(value) } : asNumber(value);

const valueAt = ({ value }: YamlDocument, path: string[]): unknown =>
  path.reduce((at, key) => (Object.hasOwn(asMapping(at), key) ? asMapping(at)[key] : undefined), value);

export const textsAt = (document: YamlDocument, path: string[]): Placed<string>[] =>
  asList(valueAt(document, path)).flatMap((item, index) =>
    typeof item === 'string' ? { value: item.trim(), place: document.placeOf(...path, index) } : [],
  );

/** A role's own key replaces the default. */
function pathOf(document: YamlDocument, role: string, key: string): string[] {
  const own = ['roles', role, key];
  return valueAt(document, own) === undefined ? ['defaults', key] : own;
}

export const placeOfRule = (document: YamlDocument, role: string, key: string): Place =>
  document.placeOf(...pathOf(document, role, key));

const rulesOf = (document: YamlDocument, role: string): Mapping => ({
  ...asMapping(valueAt(document, ['defaults'])),
  ...asMapping(valueAt(document, ['roles', role])),
});

export type Counts = Omit<RoleRules, 'name' | 'denyTools'>;

export function countsOf(document: YamlDocument, role: string): Counts {
  const rules = rulesOf(document, role);
  return {
    maxSpawns: asNumber(rules['max-spawns']),
    minCompleted: asNumber(rules['min-completed']),
    maxFailed: asMaxFailed(rules['max-failed']),
    maxTokens: asNumber(rules['max-tokens']),
    maxToolCalls: asNumber(rules['max-tool-calls']),
    maxSeconds: asNumber(rules['max-seconds']),
  };
}

export function policyToolsOf(document: YamlDocument, role: string): PolicyTools {
  const rules = rulesOf(document, role);
  const textsOf = (key: string) => textsAt(document, pathOf(document, role, key));
  return {
    readOnly: rules['read-only'] === true ? placeOfRule(document, role, 'read-only') : undefined,
    allowTools: rules['allow-tools']
      ? { value: textsOf('allow-tools'), place: placeOfRule(document, role, 'allow-tools') }
      : undefined,
    // These add up, so that denying a role one more tool cannot give it another back.
    denyTools:
      'deny-tools' in rules
        ? [...textsAt(document, ['defaults', 'deny-tools']), ...textsAt(document, ['roles', role, 'deny-tools'])]
        : [],
  };
}
