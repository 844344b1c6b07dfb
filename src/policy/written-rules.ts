// The rules that a policy document writes for one role, under its name or under `defaults`.
import type { Placed } from '../agents/agent.ts';
import type { Place } from '../diagnostics.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { asList, asMapping } from '../values.ts';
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

export function countsOf(document: YamlDocument, role: string): Omit<RoleRules, 'name' | 'denyTools'> {
  const rule = (key: string) => valueAt(document, pathOf(document, role, key));
  return {
    maxSpawns: asNumber(rule('max-spawns')),
    minCompleted: asNumber(rule('min-completed')),
    maxFailed: asMaxFailed(rule('max-failed')),
    maxTokens: asNumber(rule('max-tokens')),
    maxToolCalls: asNumber(rule('max-tool-calls')),
    maxSeconds: asNumber(rule('max-seconds')),
  };
}

export function toolsOf(document: YamlDocument, role: string): PolicyTools {
  const readOnly = pathOf(document, role, 'read-only');
  const allowed = pathOf(document, role, 'allow-tools');
  return {
    readOnly: valueAt(document, readOnly) === true ? document.placeOf(...readOnly) : undefined,
    allowTools: valueAt(document, allowed)
      ? { value: textsAt(document, allowed), place: document.placeOf(...allowed) }
      : undefined,
    // These add up, so that denying a role one more tool cannot give it another back.
    denyTools: [...textsAt(document, ['defaults', 'deny-tools']), ...textsAt(document, ['roles', role, 'deny-tools'])],
  };
}
