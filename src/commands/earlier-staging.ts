// What must be said about a staging before the next one replaces it.
import { asWarning, type Diagnostic, isError, warning } from '../diagnostics.ts';
import type { Home } from '../home/layout.ts';
import type { Manifest } from '../home/manifest.ts';
import type { Policy } from '../policy/policy.ts';
import { quoteAll } from '../text/phrases.ts';
import type { Context } from './context.ts';
import { verdictOn } from './verify.ts';

/** Judges the earlier staging, so that no failure goes with it. Outside a job, that only warns. */
export function reviewEarlier(context: Context, home: Home, earlier: Manifest | undefined) {
  const record = context.job?.recordOf(home);
  const verdict = verdictOn(context, home, record?.manifest ?? earlier);
  const found = record?.unreported ?? (verdict?.isNew ? verdict.outcome : undefined);
  const codexNeverRan = found?.diagnostics.some(({ code }) => code === 'no_codex_trace' || code === 'codex_skipped');
  const findings = (found && !codexNeverRan ? found.diagnostics : []).map((finding) => ({
    ...finding,
    message: `From the run after the earlier staging: ${finding.message}`,
  }));
  return {
    // With verify off nobody has looked, so Codex may have run.
    codexRan: verdict?.codexRan ?? true,
    findings: context.job ? findings : findings.filter(isError).map(asWarning),
  };
}

/** Two steps before one Codex run look as if they added up. */
export function* droppedUnused(earlier: Policy, next: Policy): Generator<Diagnostic> {
  const declared = new Set(next.declared);
  const roles = earlier.declared.filter((role) => !declared.has(role));
  const required = earlier.require.filter((role) => !next.require.includes(role));
  const losses = [
    roles.length > 0 && `${quoteAll(roles)} can no longer be spawned`,
    required.length > 0 && `${quoteAll(required)} ${required.length === 1 ? 'is' : 'are'} no longer required`,
  ].filter(Boolean);
  if (losses.length === 0) return;
  const message = `This staging replaces an earlier one that Codex has not used, so ${losses.join(', and ')}. Give one step all the agents and requirements, or give each step its own codex-home.`;
  yield warning('staging_replaced', message);
}
