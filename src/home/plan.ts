// Works out every change of a staging, and any reason not to make it. It reads and writes nothing.

import { join } from 'node:path';
import { roleFileNames } from '../codex/role-file.ts';
import type { TrustEntry } from '../codex/trust.ts';
import { type Diagnosed, type Diagnostic, take } from '../diagnostics.ts';
import type { FileChange } from '../files/writing.ts';
import type { HookPlacement, Host } from '../hosts/host.ts';
import { reportRole } from '../outcome.ts';
import type { RenderedRole, ResolutionRecord } from '../role.ts';
import { prettyJson, unique } from '../values.ts';
import { newJobRecord, recordPath } from './job-record.ts';
import type { Manifest, Staged } from './manifest.ts';
import { type HookCode, planHook, planNoHook, removal } from './plan-hook.ts';
import { planWithheld } from './plan-withheld.ts';
import type { HomeState } from './state.ts';

const PRIVATE = 0o600;

/** What is to be staged. */
export interface StagingRequest extends Omit<Staged, 'roles' | 'hook'> {
  roles: RenderedRole[];
  placement: HookPlacement;
  /** Absent with `hook: false`. */
  hookCode?: HookCode;
  /** The files of the folder for the change, by path. */
  changeFiles?: Map<string, string>;
}

/** When, and for whom, the home is changed. */
interface StagingContext {
  host: Host;
  now: number;
  createdHome: boolean;
  /** Whether Codex may have run since the earlier staging. */
  codexRan: boolean;
}

export interface Plan {
  manifest: Manifest;
  /** Lists what is old and what is new, so that the next run can remove both if this one is killed. */
  journal: Manifest;
  /** In the order in which they take effect. */
  changes: FileChange[];
  trust: TrustEntry[];
}

function emptyManifest(
  { home, earlier }: HomeState,
  { host: { job, hookPlacement }, now, createdHome }: StagingContext,
): Manifest {
  return {
    version: 1,
    state: 'failed',
    since: now,
    inGhAw: hookPlacement(home).folder !== home.own,
    job: job && { id: job.id, record: recordPath(job, home) },
    files: [],
    created: createdHome || earlier?.created.includes('.') ? ['.'] : [],
    edits: {},
  };
}

function journalOf({ earlier, ownFiles }: HomeState, { staged: _, ...manifest }: Manifest): Manifest {
  const trust = manifest.edits.trust ?? earlier?.edits.trust;
  const entries = [...(earlier?.edits.trust?.entries ?? []), ...(manifest.edits.trust?.entries ?? [])];
  return {
    ...manifest,
    state: 'staging',
    files: unique([...ownFiles.keys(), ...manifest.files]),
    edits: {
      ...earlier?.edits,
      hooksBefore: 'hooksBefore' in manifest.edits ? manifest.edits.hooksBefore : earlier?.edits.hooksBefore,
      trust: trust && { ...trust, entries },
      withheld: manifest.edits.withheld ?? earlier?.edits.withheld,
    },
  };
}

function planRoles({ home, ownFiles, otherFiles = [] }: HomeState, roles: RenderedRole[]) {
  const names = roleFileNames(
    roles.map(({ name }) => name),
    otherFiles,
  );
  const placed = roles.map((role) => ({ role, file: `agents/${names.get(role.name)}` }));
  const kept = new Set(placed.map(({ file }) => file));
  const changes: FileChange[] = [
    ...[...ownFiles.keys()].filter((file) => !kept.has(file)).map((file) => removal(join(home.path, file))),
    ...placed
      .filter(({ role, file }) => ownFiles.get(file) !== role.sha256)
      .map(({ role, file }) => ({ kind: 'own' as const, path: `${home.path}/${file}`, content: role.toml })),
  ];
  return { changes, staged: placed.map(({ role, file }) => ({ ...reportRole(role), file, sha256: role.sha256 })) };
}

export function planStaging(state: HomeState, request: StagingRequest, context: StagingContext): Diagnosed<Plan> {
  const { home, earlier } = state;
  const { roles, placement, hookCode, changeFiles, ...settings } = request;
  const diagnostics: Diagnostic[] = [];
  const withheld = take(diagnostics, planWithheld(state, settings.withheld));
  const hook = hookCode
    ? take(diagnostics, planHook(withheld.state, placement, hookCode, settings))
    : planNoHook(withheld.state, placement);
  const { staged, changes: roleChanges } = planRoles(state, roles);

  const empty = emptyManifest(state, context);
  const createsAgents = earlier?.created.includes('agents') || !state.otherFiles;
  const manifest: Manifest = {
    ...empty,
    state: 'staged',
    files: staged.map(({ file }) => file),
    created: createsAgents ? [...empty.created, 'agents'] : empty.created,
    edits: { ...hook.edits, withheld: withheld.edit },
    staged: { roles: staged, ...settings, hook: hook.hashes },
  };
  // Staging twice gives the same files, as long as Codex has not run in between.
  if (earlier && !context.codexRan && prettyJson({ ...manifest, since: earlier.since }) === prettyJson(earlier)) {
    manifest.since = earlier.since;
  }

  const journal = journalOf(state, manifest);
  const { job } = context.host;
  const changes: FileChange[] = [
    { kind: 'own', path: home.manifest, content: prettyJson(journal), mode: PRIVATE },
    { kind: 'own', path: home.records, content: prettyJson(settings.resolutions) },
    { kind: 'folder', path: home.change, files: changeFiles },
    // The hook is in place before any role can be spawned.
    ...hook.changes,
    ...withheld.changes,
    ...roleChanges,
    ...state.hostAgents.flatMap(({ path, name, content }): FileChange[] => [
      { kind: 'own', path: join(home.markdown, name), content },
      removal(path),
    ]),
    ...newJobRecord(job, home, manifest),
    { kind: 'own', path: home.manifest, content: prettyJson(manifest), mode: PRIVATE },
  ];
  return { value: { manifest, journal, changes, trust: hook.trust }, diagnostics };
}

/** A staging that failed because of a dead model leaves only its records. */
export function planFailure(state: HomeState, records: ResolutionRecord[], context: StagingContext): FileChange[] {
  const { home } = state;
  const manifest = emptyManifest(state, context);
  return [
    { kind: 'own', path: home.manifest, content: prettyJson(manifest) },
    { kind: 'own', path: home.records, content: prettyJson(records) },
    ...newJobRecord(context.host.job, home, manifest),
  ];
}
