// The notes and warnings of sync, above all that a synced role is not guarded.
import { type Diagnostic, warning } from '../diagnostics.ts';
import type { ReportRole } from '../outcome.ts';
import { quoteAll } from '../text/phrases.ts';
import type { SyncPlan } from './plan.ts';

const NO_HOOK = 'a synced role has no hook, so this is enforced only with stage';

export const withoutHook = (role: ReportRole): ReportRole => ({
  ...role,
  limits: role.limits?.map((limit) =>
    limit.status === 'not_enforced' ? limit : { ...limit, status: 'not_enforced', detail: NO_HOOK },
  ),
});

export function lostLimits(roles: ReportRole[]): Diagnostic[] {
  const names = roles
    .filter(({ limits }) => limits?.some(({ status }) => status !== 'not_enforced'))
    .map(({ name }) => name);
  const problem = `The limits of ${quoteAll(names, 5)} need the hook, and sync writes none, so those workers have the main agent's tools.`;
  const fix = 'To enforce them, start Codex with: codex-roles stage -- codex --no-daemon';
  return names.length > 0 ? [warning('restriction_not_applied', problem, fix)] : [];
}

export const notesWithoutRoles = ({ removed }: SyncPlan): string[] =>
  removed.length > 0 ? [] : ['Inline agents of a gh-aw workflow are staged by its own job.'];

export const trustNote = (root: string): string =>
  `Codex loads these roles only in a project that you trust. Say yes when it asks, or give the home's config.toml the table [projects.${JSON.stringify(root)}] with trust_level = "trusted".`;
