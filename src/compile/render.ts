import { renderRole } from '../codex/role-file.ts';
import { attempt, type Diagnosed, type Diagnostic } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { MAIN, type RoleLimit } from '../role.ts';
import type { CompiledTeam, ResolvedTeam } from './compiled.ts';

export function renderTeam(team: ResolvedTeam, limits: Map<string, RoleLimit[]>): Diagnosed<CompiledTeam> {
  const diagnostics: Diagnostic[] = [];
  const roles = team.roles.flatMap((role) => {
    const toml = attempt(diagnostics, () => renderRole(role));
    return toml ? { ...role, limits: limits.get(role.name) ?? [], toml, sha256: sha256(toml) } : [];
  });
  const mainModel = team.resolutions.find(({ role }) => role === MAIN)?.model ?? undefined;
  return { value: { ...team, roles, mainModel }, diagnostics };
}
