// From resolved roles to the text of their files.
import { renderRole } from '../codex/role-file.ts';
import { attempt, type Diagnosed, type Diagnostic } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { limitsOn } from '../policy/tools/compile.ts';
import { MAIN, type RoleLimit } from '../role.ts';
import type { CompiledTeam, ResolvedTeam } from './compiled.ts';

export function renderTeam(team: ResolvedTeam, limits: Map<string, RoleLimit[]>): Diagnosed<CompiledTeam> {
  const diagnostics: Diagnostic[] = [];
  const mainModel = team.resolutions.find(({ role }) => role === MAIN)?.model ?? undefined;
  const roles = team.roles.flatMap((role) => {
    const toml = attempt(diagnostics, () => renderRole(role));
    const own = limitsOn(role.model ?? mainModel, limits.get(role.name) ?? []);
    return toml ? { ...role, limits: own, toml, sha256: sha256(toml) } : [];
  });
  return { value: { ...team, roles, mainModel }, diagnostics };
}
