import { attempt, collect, type Diagnostic } from '../diagnostics.ts';
import { applyChanges, Drafts, type FileChange, removeIfEmpty, removeTree } from '../files/writing.ts';
import type { Host } from '../hosts/host.ts';
import type { Plan } from './plan.ts';
import { removeStaging } from './remove.ts';
import type { HomeState } from './state.ts';

/** In a durable home, the agent files that another job set aside must not be restored into this job. */
function dropStaleAgents({ home, earlier }: HomeState, { job }: Host): void {
  if (earlier?.job?.id !== job?.id) removeTree(home.markdown);
}

/**
 * All or nothing. A failure while drafting leaves the earlier staging as it was. A later failure removes both stagings.
 */
export function applyPlan(state: HomeState, { changes, journal, manifest }: Plan, host: Host): Diagnostic[] {
  const { home } = state;
  const drafts = new Drafts(home.scratch);
  const diagnostics: Diagnostic[] = [];
  attempt(diagnostics, () => {
    dropStaleAgents(state, host);
    drafts.add(changes);
  });
  const isDrafted = diagnostics.length === 0;
  if (isDrafted) attempt(diagnostics, () => drafts.commit());
  if (diagnostics.length === 0) return diagnostics;

  attempt(diagnostics, () => drafts.discard());
  if (isDrafted) return [...diagnostics, ...removeStaging(home, journal, host)];
  if (manifest.created.includes('agents')) removeIfEmpty(home.agents);
  return diagnostics;
}

/** Removes the earlier staging, whose roles may name the dead model, and writes only `leftovers`. */
export function withdraw(state: HomeState, leftovers: FileChange[], host: Host): Diagnostic[] {
  const { home, earlier } = state;
  dropStaleAgents(state, host);
  const problems = earlier ? removeStaging(home, earlier, host) : [];
  return problems.length > 0 ? problems : collect(() => applyChanges(leftovers, home.scratch)).diagnostics;
}
