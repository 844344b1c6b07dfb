// Puts each role's briefing into its instructions. Codex keeps those when it compacts a worker, and drops a hook's words.
import { definedRoles } from '../codex/role-definitions.ts';
import { renderRole } from '../codex/role-file.ts';
import type { Compiled } from '../compile/compiled.ts';
import { sha256 } from '../files/hash.ts';
import { workerBriefing } from '../policy/briefing.ts';
import type { Captured } from '../policy/captured.ts';
import type { RenderedRole } from '../role.ts';

/** The hook briefs the roles that are not among `briefedRoles`. */
export function withBriefings(declared: RenderedRole[], { policy, setup }: Compiled, captured: Captured) {
  // Codex takes a synced file in place of ours, so the two must stay alike.
  const inProject = new Set(definedRoles(setup.only('project')).value.definitions.map(({ name }) => name));
  const briefedRoles: string[] = [];
  const roles = declared.map((role) => {
    const briefing = !inProject.has(role.name) && workerBriefing(policy, role.name, captured);
    if (!briefing) return role;
    briefedRoles.push(role.name);
    const instructions = `${role.instructions}\n\n${briefing.toWellFormed()}`;
    const toml = renderRole({ ...role, instructions });
    return { ...role, instructions, toml, sha256: sha256(toml) };
  });
  return { roles, captured: { ...captured, briefedRoles } };
}
