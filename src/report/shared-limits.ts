// Lists each limit once, with the roles that have it.
import type { Outcome } from '../outcome.ts';
import { MAIN, type RoleLimit } from '../role.ts';
import { clip } from '../text/phrases.ts';
import { groupBy, unique } from '../values.ts';
import type { Tone } from './table.ts';

/** None is shown as an error, since a limit that is not enforced does not fail a run by itself. */
const STATUSES: Record<RoleLimit['status'], { rank: number; tone: Tone; statusText: string }> = {
  not_enforced: { rank: 0, tone: 'doubtful', statusText: 'not enforced' },
  partial: { rank: 1, tone: 'doubtful', statusText: 'partly enforced' },
  enforced: { rank: 2, tone: 'good', statusText: 'enforced' },
};

export interface SharedLimit {
  key: string;
  statusText: string;
  tone: Tone;
  detail: string;
  roles: string[];
}

/** Limits that are not enforced come first, and then the most common. */
export function sharedLimits({ roles, mainLimits = [] }: Outcome): SharedLimit[] {
  const namesakes = groupBy(roles, ({ name }) => name);
  const ofRoles = roles.flatMap(({ name, source, limits = [] }) => {
    // `check` reads many workflows, and each may have its own role of this name.
    const role = clip(name, 100) + (namesakes.get(name)?.length === 1 ? '' : ` (${clip(source, 200)})`);
    return limits.map((limit) => ({ ...limit, role }));
  });
  const all = [...mainLimits.map((limit) => ({ ...limit, role: MAIN })), ...ofRoles];
  return [...groupBy(all, ({ key, status, detail }) => `${status} ${key} ${detail}`).values()]
    .map((group) => {
      const [{ key, status, detail }] = group;
      return { key, ...STATUSES[status], detail: clip(detail, 1000), roles: unique(group.map(({ role }) => role)) };
    })
    .sort((a, b) => a.rank - b.rank || b.roles.length - a.roles.length);
}
