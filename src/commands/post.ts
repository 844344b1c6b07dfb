// The action's post step: it verifies and then cleans what its own step staged.
import type { Config } from '../config/config.ts';
import { diagnosticOf, error } from '../diagnostics.ts';
import { jobRecordOf, stagedHome } from '../home/job-record.ts';
import type { Host } from '../hosts/host.ts';
import { failedWith, type Outcome, outcomeOf } from '../outcome.ts';
import { verdictOn } from '../verify/verdict.ts';
import { clean } from './clean.ts';

const RECORD_GONE = error(
  'evidence_unreadable',
  "The job's record of the staging is gone, so the run cannot be judged.",
  'Keep later steps from emptying RUNNER_TEMP.',
);

export async function post(config: Config, host: Host): Promise<Outcome> {
  const home = stagedHome(config.home, host);
  const record = jobRecordOf(host.job, home);
  if (record && record.step !== host.job?.step) return outcomeOf('a later step has taken the home over');

  const verdict = await verdictOn(home, record?.manifest, host, config);
  const verified = record?.unreported ?? (verdict?.isNew ? verdict.outcome : outcomeOf('cleaned'));
  const missing = record ? [] : [RECORD_GONE];
  // The verdict is reported also when cleaning fails.
  const cleaned = await clean(config, host).catch((thrown) => failedWith([diagnosticOf(thrown)]));
  return { ...verified, diagnostics: [...verified.diagnostics, ...missing, ...cleaned.diagnostics] };
}
