import { daemonWarning } from '../codex/daemon.ts';
import { append, type Diagnostic, error, isError, take } from '../diagnostics.ts';
import { readAliasesInput } from '../models/aliases.ts';
import { type Outcome, outcomeOf, reportRole } from '../outcome.ts';
import { count } from '../text/phrases.ts';
import type { Context } from './context.ts';
import { readTeam } from './read-team.ts';
import { policyFor, resolveTeams } from './roles.ts';
import { type Tenancy, writeHome } from './write-home.ts';

export interface Staging {
  outcome: Outcome;
  /** Present when roles were staged. The caller releases its lock. */
  tenancy?: Tenancy;
}

/** `isPrivate` keeps the hook and the verdict to the threads of this run's own command. */
export async function stage(context: Context, isPrivate: boolean, diagnostics: Diagnostic[]): Promise<Staging> {
  const { options } = context;
  const team = readTeam(context, diagnostics);
  const names = team.agents.map(({ name }) => name);
  const policy = policyFor(context, team.agents, diagnostics);
  const inputAliases = take(diagnostics, readAliasesInput(options.aliases));
  if (names.length === 0) {
    return { outcome: outcomeOf('no agents are declared, so there was nothing to do', diagnostics) };
  }
  append(diagnostics, unenforceable(options.hook));
  if (isPrivate && options.hook) append(diagnostics, daemonWarning(options.command ?? []));

  const reported = diagnostics.length;
  const [resolved] = await resolveTeams(context, [team], { provider: team.provider, inputAliases }, diagnostics);
  const resolutionFailed = diagnostics.slice(reported).some(isError);
  const roles = resolved?.roles ?? [];
  const records = resolved?.resolutions.flatMap(({ record }) => record ?? []) ?? [];
  const tenancy = await writeHome(context, { team, roles, records, policy, resolutionFailed, isPrivate }, diagnostics);
  const outcome = {
    done: `staged ${count(roles.length, 'role')}`,
    roles: tenancy ? roles.map(reportRole) : [],
    resolutions: records,
    diagnostics,
    home: team.home.given,
  };
  return { outcome, tenancy };
}

function* unenforceable(hasHook: boolean): Generator<Diagnostic> {
  if (hasHook && process.platform === 'win32') {
    const message =
      'The hook needs /bin/sh, so it cannot guard Codex on Windows. Use Linux or macOS, or set hook to false.';
    yield error('unsupported_platform', message);
  }
}
