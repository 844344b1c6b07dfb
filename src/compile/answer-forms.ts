// The hook tells a worker the form of its answer. In a run without the hook, its instructions must.
import { describeForm } from '../answers/form.ts';
import { definedRoles } from '../codex/role-definitions.ts';
import type { Policy } from '../policy/policy.ts';
import { formsOf } from '../policy/rules/answer.ts';
import { unique } from '../values.ts';
import type { ResolvedTeam, Sources } from './compiled.ts';

export function withAnswerForms(team: ResolvedTeam, policy: Policy, { setup }: Sources): ResolvedTeam {
  // Codex takes a synced file in place of ours, so the two must stay alike.
  const inProject = new Set(definedRoles(setup.only('project')).value.definitions.map(({ name }) => name));
  const roles = team.roles.map((role) => {
    const forms = inProject.has(role.name) ? [] : unique(formsOf(policy, role.name).map(describeForm));
    return { ...role, instructions: [role.instructions, ...forms].join('\n\n') };
  });
  return { ...team, roles };
}
