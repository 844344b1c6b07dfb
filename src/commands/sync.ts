import { compile } from '../compile/compile.ts';
import { notesOf, rolesAndRecords } from '../compile/views.ts';
import type { Config } from '../config/config.ts';
import { append, take } from '../diagnostics.ts';
import type { Host } from '../hosts/host.ts';
import { failedWith, type Outcome } from '../outcome.ts';
import { fails } from '../severities.ts';
import { applySync, lockAgentsFolder, readAgentsFolder } from '../sync/folder.ts';
import { lostLimits, notesWithoutRoles, trustNote, withoutHook } from '../sync/notes.ts';
import { planSync } from '../sync/plan.ts';
import { count } from '../text/phrases.ts';

export async function sync(config: Config, host: Host): Promise<Outcome> {
  const lock = await lockAgentsFolder(config.project);
  return syncLocked(config, host).finally(lock.release);
}

async function syncLocked(config: Config, host: Host): Promise<Outcome> {
  const { project, severities } = config;
  const compiled = await compile(config, host, { reads: 'project', lock: 'follow', checksSynced: false });
  const { roles, resolutions } = rolesAndRecords(compiled);
  const diagnostics = [...compiled.diagnostics, ...lostLimits(roles)];
  const folder = readAgentsFolder(project, compiled);
  const plan = take(diagnostics, planSync(folder, compiled.teams[0]?.roles ?? [], project));
  if (!fails(diagnostics, severities)) append(diagnostics, applySync(folder, plan));
  if (fails(diagnostics, severities)) return { ...failedWith(diagnostics), resolutions };

  return {
    done: `synced ${count(roles.length, 'role')} into .codex/agents (${plan.written.length} written, ${plan.removed.length} removed)`,
    roles: roles.map(withoutHook),
    resolutions,
    diagnostics,
    notes: roles.length > 0 ? [...notesOf(compiled), trustNote(project.root)] : notesWithoutRoles(plan),
    next: plan.written.length + plan.removed.length > 0 ? 'git add .codex/agents' : undefined,
  };
}
