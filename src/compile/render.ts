// From resolved roles to the text of their files.
import { describeForm } from '../answers/form.ts';
import { definedRoles } from '../codex/role-definitions.ts';
import { renderRole } from '../codex/role-file.ts';
import { attempt, type Diagnosed, type Diagnostic } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import type { Policy } from '../policy/policy.ts';
import { formsOf } from '../policy/rules/answer.ts';
import { limitsOn } from '../policy/tools/compile.ts';
import { MAIN, type RoleLimit } from '../role.ts';
import { unique } from '../values.ts';
import type { CompiledTeam, ResolvedTeam, Sources } from './compiled.ts';

/** The hook tells a worker the form of its answer. In a run without the hook, its instructions must. */
export function withAnswerForms(team: ResolvedTeam, policy: Policy, { setup }: Sources): ResolvedTeam {
  // Codex takes a synced file in place of ours, so the two must stay alike.
  const inProject = new Set(definedRoles(setup.only('project')).value.definitions.map(({ name }) => name));
  const roles = team.roles.map((role) => {
    const forms = inProject.has(role.name) ? [] : unique(formsOf(policy, role.name).map((form) => describeForm(form)));
    return { ...role, instructions: [role.instructions, ...forms].join('\n\n') };
  });
  return { ...team, roles };
}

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
