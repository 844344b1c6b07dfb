// What would make Codex use another definition of a role, or no roles or hooks at all, without a word.
import { type Diagnostic, error, type Place, warning } from '../diagnostics.ts';
import type { RenderedRole } from '../role.ts';
import { quote, where } from '../text/phrases.ts';
import { disabledFeatures, overriddenHeirs } from './config.ts';
import type { Layers, RoleDefinition } from './layers.ts';

export function shadowedRoles(
  roles: { name: string; sha256: string; place?: Place }[],
  definitions: RoleDefinition[],
): Diagnostic[] {
  const byName = new Map(roles.map((role) => [role.name, role]));
  return definitions.flatMap(({ name, place, kind, synced }) => {
    const role = byName.get(name);
    // A synced file that means the same changes nothing.
    if (!role || synced?.hashes.includes(role.sha256)) return [];
    const subject = `The role ${quote(name)} is also defined by`;
    const file = quote(where(place), 1000);
    const fix = 'Remove or rename one of them.';
    if (kind === 'profile') {
      return warning(
        'role_may_be_overridden',
        `${subject} the profile ${file}, which wins when Codex runs with it.`,
        fix,
        role.place ?? place,
      );
    }
    const other = kind === 'entry' ? 'an [agents] entry in' : 'the role file';
    return error('role_shadowed', `${subject} ${other} ${file}, and Codex may use that one.`, fix, role.place ?? place);
  });
}

export const conflictsWith = (
  layers: Layers,
  roles: RenderedRole[],
  run: { hasHook: boolean; isV2?: boolean },
): Diagnostic[] => [
  ...shadowedRoles(roles, layers.definitions),
  ...overriddenHeirs(roles, layers.configs),
  ...disabledFeatures(layers.configs, run),
];
