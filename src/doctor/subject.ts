// The staging that the doctor examines: the one that is there, else one of its own.
import { join } from 'node:path';
import { TOKEN_VARIABLE } from '../codex/hook-command.ts';
import type { Scene } from '../compile/catalog.ts';
import { compile } from '../compile/compile.ts';
import { readSources } from '../compile/sources.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, isError, Refusal, unlessRefused } from '../diagnostics.ts';
import { readBytes } from '../files/read.ts';
import { changesSinceStaging } from '../home/integrity.ts';
import { stagedHome, trustedManifest } from '../home/job-record.ts';
import { type Home, hookFiles } from '../home/layout.ts';
import { hookFolderOf, type Manifest, type Staged } from '../home/manifest.ts';
import { cleanHome } from '../home/remove.ts';
import type { Host } from '../hosts/host.ts';
import { providerNamed } from '../models/provider.ts';
import { type Outcome, outcomeOf } from '../outcome.ts';
import type { Policy } from '../policy/policy.ts';
import { REHEARSAL_VARIABLE } from '../policy/rehearsal.ts';
import { MAIN } from '../role.ts';
import { fails, withSeverities } from '../severities.ts';
import { stagingOutcome } from '../staging/outcome.ts';
import { stageRoles } from '../staging/stage-roles.ts';
import { count } from '../text/phrases.ts';
import { type Checked, checked, faultOf, skipped } from './checkpoint.ts';
import type { StagedHook } from './hook-check.ts';
import { ignoredInputs } from './ignored-inputs.ts';
import type { StagedRole } from './role-checks.ts';

export interface Subject {
  home: Home;
  roles: StagedRole[];
  hook: StagedHook;
  policy: Policy;
  /** The main model that was declared. */
  mainModel?: string;
  /** False when the doctor staged it. */
  wasStaged: boolean;
  sources: Scene;
  /** What Codex needs in its environment. */
  variables: Record<string, string>;
  /** Removes what the doctor staged. */
  clean?(): Diagnostic[];
}

export interface Prepared {
  /** With the roles, and without the diagnostics of the `check`. */
  outcome: Outcome;
  check: Checked;
  /** Undefined when there is nothing to rehearse. */
  subject?: Subject;
}

const STAGED = 'The roles are staged';
const NOT_THE_SOURCES =
  'This is the earlier staging, not the agents as they are now. To rehearse those, stage again or clean first.';

export async function prepare(config: Config, host: Host): Promise<Prepared> {
  const home = stagedHome(config.home, host);
  const manifest = trustedManifest(host.job, home);
  const staged = manifest?.state === 'staged' ? manifest.staged : undefined;
  // A staging for one command is no use to any other: its hook would not act.
  const isOthers = staged?.scope === 'token' && !config.environment.variables[TOKEN_VARIABLE];
  return manifest && staged && !isOthers ? asStaged(config, host, home, manifest, staged) : stageAnew(config, host);
}

function asStaged(config: Config, host: Host, home: Home, manifest: Manifest, staged: Staged): Prepared {
  const { roles, resolutions } = staged;
  const hookFolder = hookFolderOf(home, manifest, host);
  // Only to compare them with the staging, and for where the key may go, so what is wrong with them is not reported.
  const reading = unlessRefused(() => readSources(config, host));
  const { teams = [], provider } = reading?.value ?? {};
  const stagedFor = resolutions.map((record) => providerNamed(record.provider ?? undefined)).find(Boolean);
  const sources = { home, teams, provider: config.provider ?? stagedFor ?? provider ?? 'openai' };
  const changes = changesSinceStaging(home, staged, hookFolder).map(faultOf);
  return {
    outcome: {
      ...outcomeOf('', ignoredInputs(config, staged, reading)),
      roles,
      resolutions,
      home: home.given,
      notes: host.job ? [] : [NOT_THE_SOURCES],
    },
    check: checked(STAGED, changes, `${count(roles.length, 'role')}, as an earlier stage left them in ${home.given}`),
    subject: {
      ...contentsOf(home, staged, hookFolder),
      sources,
      wasStaged: true,
      variables: { CODEX_HOME: home.given },
    },
  };
}

async function stageAnew(config: Config, host: Host): Promise<Prepared> {
  const compiled = await compile(config, host).catch((thrown) => {
    if (!(thrown instanceof Refusal) || thrown.diagnostic.code !== 'usage') throw thrown;
    throw new Refusal('usage', `Nothing is staged, so doctor has to stage first. ${thrown.message}`);
  });
  const { value: staging, diagnostics } = await stageRoles(config, host, compiled, { isTemporary: true });
  // The staging will be gone, so there is no next step that builds on it.
  const outcome = { ...stagingOutcome(compiled, staging, diagnostics), next: undefined };
  if (!staging?.manifest.staged) {
    if (!fails(diagnostics, config.severities)) return { outcome, check: skipped(STAGED, 'no agents are declared') };
    const causes = withSeverities(diagnostics, config.severities).filter(isError).map(faultOf);
    return { outcome, check: { ...checked(STAGED, causes), diagnostics: [] } };
  }
  const { home, manifest, variables } = staging;
  const contents = contentsOf(home, staging.manifest.staged, hookFolderOf(home, manifest, host));
  return {
    outcome,
    check: checked(STAGED, [], `${count(contents.roles.length, 'role')}, for this rehearsal alone`),
    subject: { ...contents, sources: compiled, wasStaged: false, variables, clean: () => cleanHome(staging, host) },
  };
}

function contentsOf(
  home: Home,
  staged: Staged,
  hookFolder: string,
): Pick<Subject, 'home' | 'roles' | 'hook' | 'policy' | 'mainModel'> {
  const roles = staged.roles.map((role) => ({
    ...role,
    place: { file: role.source, line: role.line },
    file: join(home.path, role.file),
  }));
  // A script that is gone cannot touch the ledger, and the rehearsal shows what Codex does without it.
  const isOutdated = unlessRefused(() => !readBytes(hookFiles(hookFolder).script).includes(REHEARSAL_VARIABLE));
  const mainModel = staged.resolutions.find(({ role }) => role === MAIN)?.resolved_model ?? undefined;
  return {
    home,
    roles,
    mainModel,
    policy: staged.policy,
    hook: staged.hook ? (isOutdated ? 'outdated' : 'current') : 'none',
  };
}
