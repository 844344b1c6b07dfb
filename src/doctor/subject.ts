// The staging that the doctor examines: the one that is there, else one of its own.
import { join } from 'node:path';
import { TOKEN_VARIABLE } from '../codex/hook-command.ts';
import { providerOf } from '../codex/provider.ts';
import { readSetup } from '../codex/setup.ts';
import type { CatalogSources } from '../compile/catalog.ts';
import { compile } from '../compile/compile.ts';
import type { Sources } from '../compile/compiled.ts';
import { FOR_A_RUN } from '../compile/purpose.ts';
import { readSources } from '../compile/sources.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, isError, type Place, Refusal, unlessRefused } from '../diagnostics.ts';
import { readBytes } from '../files/read.ts';
import { changesSinceStaging } from '../home/integrity.ts';
import { stagedHome, trustedManifest } from '../home/job-record.ts';
import { hookFiles } from '../home/layout.ts';
import { hookFolderOf, type Staged } from '../home/manifest.ts';
import { cleanHome } from '../home/remove.ts';
import type { Host } from '../hosts/host.ts';
import { providerNamed } from '../models/provider.ts';
import { type Outcome, outcomeOf } from '../outcome.ts';
import type { Policy } from '../policy/policy.ts';
import { REHEARSAL_VARIABLE } from '../policy/rehearsal.ts';
import { MAIN } from '../role.ts';
import { fails, withSeverities } from '../severities.ts';
import { stageRoles, stagingOutcome } from '../staging/stage-roles.ts';
import { count } from '../text/phrases.ts';
import { redactor } from '../text/redact.ts';
import { type Checked, checked, skipped } from './checkpoint.ts';
import { ignoredInputs } from './ignored-inputs.ts';
import type { InstalledCodex } from './installed-codex.ts';
import { withConfig } from './rehearsal/arguments.ts';

/** Its `file` is the real path of the role file, and its `place` is where the agent is declared. */
export type StagedRole = Staged['roles'][number] & { place: Place };

interface DoctorRun {
  config: Config;
  host: Host;
  codex: InstalledCodex;
}

export interface Subject extends DoctorRun, CatalogSources {
  roles: StagedRole[];
  /** An `outdated` hook is from a release that knows no rehearsals. */
  hook: 'none' | 'outdated' | 'current';
  policy: Policy;
  /** The main model that was declared. */
  declaredModel?: string;
  /** False when the doctor staged it. */
  wasStaged: boolean;
  /** What Codex needs in its environment. */
  variables: Record<string, string>;
  /** Also hides the keys of Codex's provider. */
  redact(text: string): string;
}

export interface Prepared {
  /** With the roles, and without the diagnostics of the `check`. */
  outcome: Outcome;
  check: Checked;
  /** Undefined when there is nothing to rehearse. */
  subject?: Subject;
  /** Removes what the doctor staged. */
  clean?(): Diagnostic[];
}

const STAGED = 'The roles are staged';
const NOT_THE_SOURCES =
  'This is the earlier staging, not the agents as they are now. To rehearse those, stage again or clean first.';

export async function prepare(doctorRun: DoctorRun): Promise<Prepared> {
  const { config, host } = doctorRun;
  const home = stagedHome(config.home, host);
  const manifest = trustedManifest(host.job, home);
  const staged = manifest?.state === 'staged' ? manifest.staged : undefined;
  // A staging made for one command is useless to any other, since its hook would not act.
  const isForOtherCommand = staged?.scope === 'token' && !config.environment.variables[TOKEN_VARIABLE];
  if (!manifest || !staged || isForOtherCommand) return stageForRehearsal(doctorRun);

  const { roles, resolutions } = staged;
  const hookFolder = hookFolderOf(home, manifest, host);
  // The sources are read only to compare them with the staging and to find the key's host,
  // so their problems are not reported.
  const reading = unlessRefused(() => readSources(config, host, FOR_A_RUN));
  const stagedFor = resolutions.map((record) => providerNamed(record.provider ?? undefined)).find(Boolean);
  const provider = config.provider ?? stagedFor ?? reading?.value.provider ?? 'openai';
  const subject = subjectOf(doctorRun, { home, provider, teams: reading?.value.teams ?? [] }, staged, hookFolder);
  const notes = host.job ? [] : [NOT_THE_SOURCES];
  const detail = `${count(roles.length, 'role')}, as an earlier stage left them in ${home.given}`;
  return {
    outcome: { ...outcomeOf('', ignoredInputs(config, staged, reading)), roles, resolutions, home: home.given, notes },
    check: checked(STAGED, changesSinceStaging(home, staged, hookFolder), detail),
    subject: { ...subject, wasStaged: true, variables: { CODEX_HOME: home.given } },
  };
}

async function stageForRehearsal(doctorRun: DoctorRun): Promise<Prepared> {
  const { config, host } = doctorRun;
  const compiled = await compile(config, host, FOR_A_RUN).catch((thrown) => {
    if (!(thrown instanceof Refusal) || thrown.diagnostic.code !== 'usage') throw thrown;
    const { problem, fix } = thrown.diagnostic;
    throw new Refusal('usage', `Nothing is staged, so doctor has to stage first. ${problem}`, fix);
  });
  const { value: staging, diagnostics } = await stageRoles(config, host, compiled, {
    isTemporary: true,
    isRehearsal: true,
  });
  const outcome = stagingOutcome(compiled, staging, diagnostics);
  if (!staging?.manifest.staged) {
    if (!fails(diagnostics, config.severities)) return { outcome, check: skipped(STAGED, 'no agents are declared') };
    const causes = withSeverities(diagnostics, config.severities).filter(isError);
    return { outcome, check: { ...checked(STAGED, causes), diagnostics: [] } };
  }
  const { home, manifest, variables } = staging;
  const subject = subjectOf(doctorRun, compiled, staging.manifest.staged, hookFolderOf(home, manifest, host));
  return {
    outcome,
    check: checked(STAGED, [], `${count(subject.roles.length, 'role')}, for this rehearsal alone`),
    subject: { ...subject, wasStaged: false, variables },
    clean: () => cleanHome(staging, host),
  };
}

function subjectOf(
  doctorRun: DoctorRun,
  { home, provider, teams }: Pick<Sources, 'home' | 'provider' | 'teams'>,
  staged: Staged,
  hookFolder: string,
): Omit<Subject, 'wasStaged' | 'variables'> {
  const { config, host, codex } = doctorRun;
  // The host has not replaced config.toml yet, so the rehearsal passes its settings as flags.
  const hostConfig = host.codexConfig(teams[0]?.workflow, teams[0]?.file ?? '').value;
  const command = hostConfig ? withConfig(codex.command, hostConfig.values) : codex.command;
  const setup = readSetup({ home: home.given, project: config.project, command });
  const hideProviders = redactor({}, providerOf(setup, config.environment.variables)?.secrets);
  // A script that is gone cannot touch the ledger, and the rehearsal shows what Codex does without it.
  const isOutdated = unlessRefused(() => !readBytes(hookFiles(hookFolder).script).includes(REHEARSAL_VARIABLE));
  return {
    ...doctorRun,
    setup,
    provider,
    teams,
    purpose: FOR_A_RUN,
    roles: staged.roles.map((role) => ({
      ...role,
      place: { file: role.source, line: role.line },
      file: join(home.path, role.file),
    })),
    declaredModel: staged.resolutions.find(({ role }) => role === MAIN)?.resolved_model ?? undefined,
    policy: staged.policy,
    hook: staged.hook ? (isOutdated ? 'outdated' : 'current') : 'none',
    redact: (text) => hideProviders(config.redact(text)),
  };
}
