// What must be reported about a staging before the next one replaces it.
import type { Config } from '../config/config.ts';
import { asWarning, type Diagnostic, isError, reworded, warning } from '../diagnostics.ts';
import { jobRecordOf } from '../home/job-record.ts';
import type { HomeState } from '../home/state.ts';
import type { Host } from '../hosts/host.ts';
import type { Policy } from '../policy/policy.ts';
import { quoteAll } from '../text/phrases.ts';
import { verdictOn } from './verdict.ts';

export interface EarlierStaging {
  /** Whether Codex may have run since the earlier staging. */
  codexRan: boolean;
  /**
   * The diagnostics of its run, so that no failure is deleted along with the evidence.
   * Outside a job, they are warnings.
   */
  diagnostics: Diagnostic[];
  /** Warnings about the roles and requirements that the next staging drops before Codex has used them. */
  losses: Diagnostic[];
}

export async function reviewEarlier(
  { home, earlier }: HomeState,
  next: Policy,
  host: Host,
  config: Config,
): Promise<EarlierStaging> {
  const { job } = host;
  const record = jobRecordOf(job, home);
  const own = earlier?.job?.id === job?.id ? earlier : undefined;
  const verdict = await verdictOn(home, record?.manifest ?? own, host, config);
  const found = record?.unreported ?? (verdict?.isNew ? verdict.outcome : undefined);
  const neverRan = found?.diagnostics.some(({ code }) => code === 'no_codex_trace' || code === 'codex_skipped');
  const diagnostics = (found && !neverRan ? found.diagnostics : []).map(({ cause: _, ...diagnostic }) =>
    // An earlier version stored a verdict with the message alone.
    reworded(
      diagnostic,
      `From the run after the earlier staging: ${diagnostic.problem ?? diagnostic.message}`,
      diagnostic.fix ?? '',
    ),
  );
  // With verify off nobody has looked, so Codex may have run.
  const codexRan = verdict?.codexRan ?? true;
  return {
    codexRan,
    diagnostics: job ? diagnostics : diagnostics.filter(isError).map(asWarning),
    losses: job && own?.staged && !codexRan ? [...droppedUnused(own.staged.policy, next)] : [],
  };
}

/** Users may expect two staging steps before one Codex run to add up, but the second replaces the first. */
function* droppedUnused(earlier: Policy, next: Policy): Generator<Diagnostic> {
  const declared = new Set(next.declared);
  const roles = earlier.declared.filter((role) => !declared.has(role));
  const required = earlier.require.filter((role) => !next.require.includes(role));
  const losses = [
    roles.length > 0 && `${quoteAll(roles)} can no longer be spawned`,
    required.length > 0 && `${quoteAll(required)} ${required.length === 1 ? 'is' : 'are'} no longer required`,
  ].filter(Boolean);
  if (losses.length === 0) return;
  const problem = `This staging replaces an earlier one that Codex has not used, so ${losses.join(', and ')}.`;
  yield warning(
    'staging_replaced',
    problem,
    'Give one step all the agents and requirements, or give each step its own codex-home.',
  );
}
