import { join } from 'node:path';
import { attempt, type Diagnostic, isError, unlessRefused } from '../diagnostics.ts';
import { entryAt, isWithin } from '../files/paths.ts';
import { readBytes } from '../files/read.ts';
import { Drafts, removeIfEmpty } from '../files/writing.ts';
import type { ResolutionRecord } from '../role.ts';
import { prettyJson, unique } from '../values.ts';
import { type Home, hookFiles } from './layout.ts';
import type { Manifest } from './manifest.ts';
import type { Plan, PlannedFile } from './plan.ts';
import { type HostFolders, uninstall } from './uninstall.ts';

const PRIVATE = 0o600;

export interface Installation {
  home: Home;
  host?: HostFolders;
  earlier?: Manifest;
  manifest: Manifest;
  plan: Plan;
  records: ResolutionRecord[];
  /** Adds the files that belong to the host or the job. They take effect last. */
  addOthers(drafts: Drafts): void;
}

/** All or nothing. A failure while drafting leaves the earlier staging as it was; a later one removes both. */
export function install(installation: Installation, diagnostics: Diagnostic[]): void {
  const { home, host, earlier, manifest } = installation;
  const journal = journalOf(earlier, manifest);
  const drafts = new Drafts(home.scratch);
  const problems: Diagnostic[] = [];

  attempt(problems, () => draft(installation, journal, drafts));
  const isDrafted = problems.length === 0;
  if (isDrafted) attempt(problems, () => drafts.commit());
  if (problems.some(isError)) {
    attempt(problems, () => drafts.discard());
    if (isDrafted) uninstall(home, journal, host, problems);
    else if (manifest.created.includes('agents')) removeIfEmpty(home.agents);
  }
  diagnostics.push(...problems);
}

/** Lists what is old and what is new, so that the next run can remove both if this one is killed. */
function journalOf(earlier: Manifest | undefined, { staged: _, ...manifest }: Manifest): Manifest {
  const trust = manifest.edits.trust ?? earlier?.edits.trust;
  const entries = [...(earlier?.edits.trust?.entries ?? []), ...(manifest.edits.trust?.entries ?? [])];
  return {
    ...manifest,
    state: 'staging',
    files: unique([...(earlier?.files ?? []), ...manifest.files]),
    edits: { ...earlier?.edits, ...manifest.edits, trust: trust && { ...trust, entries } },
  };
}

function draft(installation: Installation, journal: Manifest, drafts: Drafts): void {
  const { home, host, manifest, plan, records } = installation;
  drafts.own(home.manifest, prettyJson(journal), PRIVATE);
  drafts.own(home.records, prettyJson(records));
  // The hook is in place before Codex is told of it, and before any role can be spawned.
  for (const { path, content } of plan.hookFiles) {
    if (isWithin(home.own, path)) drafts.own(path, content);
    else drafts.shared(path, content);
  }
  for (const { path, content } of plan.userFiles)
    drafts.shared(path, content, path === home.config ? PRIVATE : undefined);
  if (!plan.hook) {
    for (const path of [...Object.values(hookFiles(host?.hook ?? home.own)), home.ledger]) drafts.remove(path);
  }

  const kept = new Set(manifest.files);
  for (const file of journal.files) if (!kept.has(file)) drafts.remove(join(home.path, file));
  const isRestaging = Boolean(installation.earlier?.files.length);
  for (const file of plan.roleFiles) if (!(isRestaging && isInPlace(file))) drafts.own(file.path, file.content);
  installation.addOthers(drafts);
  drafts.own(home.manifest, prettyJson(manifest), PRIVATE);
}

function isInPlace({ path, content }: PlannedFile): boolean {
  return Boolean(entryAt(path)?.isFile() && unlessRefused(() => readBytes(path))?.equals(Buffer.from(content)));
}
