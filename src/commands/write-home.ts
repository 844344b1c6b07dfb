// The part of `stage` that holds the home's lock.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { shellWord } from '../codex/hook-command.ts';
import { append, attempt, type Diagnostic, isError, Refusal } from '../diagnostics.ts';
import { entryAt, realPath } from '../files/paths.ts';
import { Drafts, removeTree, replaceShared } from '../files/writing.ts';
import { install } from '../home/install.ts';
import type { Home } from '../home/layout.ts';
import { inUse, type Lock, lockHome } from '../home/lock.ts';
import { type Manifest, readManifest } from '../home/manifest.ts';
import { ownRoleFiles } from '../home/ownership.ts';
import { type HookSetup, type Plan, planStaging } from '../home/plan.ts';
import { uninstall } from '../home/uninstall.ts';
import { GH_AW_LAUNCH } from '../hosts/gh-aw/paths.ts';
import { mergedRecords } from '../hosts/gh-aw/records.ts';
import { engineConfig } from '../hosts/gh-aw/source.ts';
import { moveMarkdown } from '../hosts/gh-aw/staged-agents.ts';
import { missingTrust } from '../hosts/gh-aw/trust.ts';
import { isHeldByAnotherJob } from '../hosts/job.ts';
import type { Policy } from '../policy/policy.ts';
import type { ResolutionRecord, Role } from '../role.ts';
import { prettyJson, unique } from '../values.ts';
import { type Context, defaultHome } from './context.ts';
import { droppedUnused, reviewEarlier } from './earlier-staging.ts';
import type { StagingTeam } from './read-team.ts';

export interface Tenancy {
  home: Home;
  manifest: Manifest;
  lock: Lock;
  /** What the command must have in its environment for the hook to act. */
  token?: string;
}

interface Material {
  team: StagingTeam;
  roles: Role[];
  records: ResolutionRecord[];
  policy: Policy;
  resolutionFailed: boolean;
  isPrivate: boolean;
}

export async function writeHome(
  context: Context,
  material: Material,
  diagnostics: Diagnostic[],
): Promise<Tenancy | undefined> {
  let lock: Lock | undefined;
  let tenancy: Tenancy | undefined;
  try {
    lock = await lockHome(material.team.home, context.options.command !== undefined);
    tenancy = writeLocked(context, material, lock, diagnostics);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    diagnostics.push(thrown.diagnostic);
  } finally {
    if (!tenancy) lock?.release();
  }
  return tenancy;
}

function writeLocked(context: Context, material: Material, lock: Lock, diagnostics: Diagnostic[]): Tenancy | undefined {
  const { ghAw, job } = context;
  const { team, records, resolutionFailed, isPrivate } = material;
  const { home } = team;
  const stored = readManifest(home);
  const earlier = stored && { ...stored, files: ownRoleFiles(home, stored) };
  if (earlier && isHeldByAnotherJob(earlier, job)) throw inUse(home, 'another job that is still running');
  const isOfThisJob = earlier?.job?.id === job?.id;
  const token = isPrivate && context.options.hook && !ghAw ? randomUUID() : undefined;
  const plan = planFor(context, material, earlier, token, diagnostics);
  if (ghAw && records.length > 0) attempt(diagnostics, () => replaceShared(ghAw.records, mergedRecords(ghAw, records)));
  if (diagnostics.some(isError) && !resolutionFailed) return undefined;

  // From here on the earlier staging goes, and its evidence with it.
  const review = reviewEarlier(context, home, isOfThisJob ? stored : undefined);
  append(diagnostics, review.findings);
  if (!isOfThisJob) removeTree(home.markdown);
  const blank: Manifest = {
    version: 1,
    state: 'failed',
    since: Date.now(),
    inGhAw: ghAw !== undefined,
    job: job && { id: job.id, record: job.recordPath(home) },
    files: [],
    created: lock.createdHome || earlier?.created.includes('.') ? ['.'] : [],
    edits: {},
  };
  if (diagnostics.some(isError)) {
    withdraw(context, home, earlier, blank, records, diagnostics);
    return undefined;
  }

  const manifest = stagedManifest(context, material, plan, blank, earlier);
  if (job && isOfThisJob && earlier?.staged && !review.codexRan) {
    append(diagnostics, droppedUnused(earlier.staged.policy, material.policy));
  }
  // Staging twice gives the same files, as long as Codex has not run in between.
  const isRepeat =
    earlier && !review.codexRan && prettyJson({ ...manifest, since: earlier.since }) === prettyJson(earlier);
  if (isRepeat) manifest.since = earlier.since;
  const addOthers = (drafts: Drafts) => {
    if (ghAw) moveMarkdown(ghAw, home, drafts);
    draftJobRecord(context, home, manifest, drafts);
  };
  install({ home, host: ghAw, earlier, manifest, plan, records, addOthers }, diagnostics);
  return diagnostics.some(isError) ? undefined : { home, manifest, lock, token };
}

function planFor(
  context: Context,
  { team, roles, policy }: Material,
  earlier: Manifest | undefined,
  token: string | undefined,
  diagnostics: Diagnostic[],
): Plan {
  const { options, ghAw } = context;
  const { home, workflow, workflowFile = '' } = team;
  const given = ghAw && workflow && attempt(diagnostics, () => engineConfig(workflow, workflowFile));
  const hostConfig = ghAw && (given ?? { values: {}, place: { file: workflowFile } });
  const hook = options.hook ? hookSetup(context, home, token) : undefined;
  const plan = planStaging({ home, project: options.project, earlier, roles, policy, hook, hostConfig }, diagnostics);
  if (ghAw && workflow && given) append(diagnostics, missingTrust(plan.trust, workflow, given, ghAw));
  return plan;
}

function hookSetup({ environment, ghAw }: Context, home: Home, token: string | undefined): HookSetup {
  const source = join(environment.distFolder, 'hook.cjs');
  if (ghAw) return { folder: ghAw.hook, source, launch: GH_AW_LAUNCH, homeSpellings: [home.path] };
  // With CODEX_HOME unset, Codex spells the default home without resolving its links.
  const literal = defaultHome(environment);
  return {
    folder: home.own,
    source,
    launch: { node: shellWord(process.execPath), script: shellWord(join(home.own, 'hook.cjs')), token },
    homeSpellings: unique([home.path, realPath(literal) === home.path ? literal : home.path]),
  };
}

function stagedManifest(
  { options }: Context,
  material: Material,
  plan: Plan,
  blank: Manifest,
  earlier?: Manifest,
): Manifest {
  const createsAgents = earlier?.created.includes('agents') || !entryAt(material.team.home.agents);
  const privateScope = plan.hook ? 'token' : 'directory';
  return {
    ...blank,
    state: 'staged',
    files: plan.roles.map(({ file }) => file),
    created: createsAgents ? [...blank.created, 'agents'] : blank.created,
    edits: plan.edits,
    staged: {
      roles: plan.roles,
      resolutions: material.records,
      policy: material.policy,
      scope: material.isPrivate ? privateScope : 'home',
      directory: options.project.directory,
      verify: options.verify,
      hook: plan.hook,
    },
  };
}

function draftJobRecord({ job, environment }: Context, home: Home, manifest: Manifest, drafts: Drafts): void {
  if (!job) return;
  const record = { job: job.id, home: home.given, step: environment.step, manifest };
  drafts.shared(job.recordPath(home), JSON.stringify(record), 0o600);
}

/** The earlier roles may name the dead model, so they go. Only the records of the failure stay. */
function withdraw(
  context: Context,
  home: Home,
  earlier: Manifest | undefined,
  failed: Manifest,
  records: ResolutionRecord[],
  diagnostics: Diagnostic[],
): void {
  const reported = diagnostics.length;
  if (earlier) uninstall(home, earlier, context.ghAw, diagnostics);
  if (diagnostics.length > reported) return;
  const drafts = new Drafts(home.scratch);
  try {
    drafts.own(home.manifest, prettyJson(failed));
    drafts.own(home.records, prettyJson(records));
    draftJobRecord(context, home, failed, drafts);
    drafts.commit();
  } finally {
    drafts.discard();
  }
}
