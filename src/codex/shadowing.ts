// Finds other definitions of our roles, which Codex might silently use instead.
import { type Diagnostic, error, type Place, warning } from '../diagnostics.ts';
import { quote, where } from '../text/phrases.ts';
import type { RoleDefinition } from './role-definitions.ts';

export function shadowedRoles(
  roles: { name: string; sha256: string; place?: Place }[],
  definitions: RoleDefinition[],
): Diagnostic[] {
  const byName = new Map(roles.map((role) => [role.name, role]));
  return definitions.flatMap(({ name, place, kind, synced }) => {
    const role = byName.get(name);
    // A synced file with the same content is harmless.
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
