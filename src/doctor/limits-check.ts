// What would stop the real run but not a rehearsal:
// limits that cannot be measured, and a main model that is not allowed.
import { hasFlag } from '../codex/command.ts';
import { error, warning } from '../diagnostics.ts';
import { modelProblems } from '../policy/apply.ts';
import { hasOwnTasks } from '../policy/dispatched.ts';
import { policiesOf } from '../policy/policy.ts';
import { MAIN } from '../role.ts';
import { sentences } from '../text/phrases.ts';
import { type Checked, checked, together } from './checkpoint.ts';
import type { Subject } from './subject.ts';

const MEASURED = 'The limits on tokens and cost can be judged';
const ALLOWED = "The organisation's policy allows the main model";

export function limitsCheck(subject: Subject, seenModel: string | undefined): Checked {
  const { policy, setup, config } = subject;
  const policies = policiesOf(policy);
  const hasCost = policies.some(({ maxCost }) => maxCost !== undefined);
  const hasTokens = policies.flatMap((each) => [each, ...each.roles]).some(({ maxTokens }) => maxTokens !== undefined);
  const keys = [hasTokens && 'max-tokens', hasCost && 'max-cost'].filter(Boolean).join(' and ');

  // The roles' own models were checked at staging.
  const model = hasFlag(setup.command, 'oss') && !hasFlag(setup.command, 'model') ? undefined : seenModel;
  // Where the real command is not known, it may name another model than Codex's default.
  const mayUseRun = !config.command && policies.some(({ roles }) => roles.some(hasOwnTasks));
  const isCertain = config.command || (setup.mainModel(subject.declaredModel) && !mayUseRun);
  const onlyStage = mayUseRun && 'This matters only to stage: run has no main agent.';
  const problems = (model ? modelProblems(policy, [{ role: MAIN, model }]) : []).map((each) =>
    isCertain ? each : warning(each.code, each.problem, sentences(each.fix, onlyStage)),
  );
  const forbidden = problems.filter(({ code }) => code === 'model_not_allowed');
  const unmeasured = problems.filter(({ code }) => code !== 'model_not_allowed');
  if (hasCost && !model) {
    const problem = 'max-cost needs a price for the main model, and here Codex chooses that model.';
    unmeasured.push(warning('limit_not_judged', problem, 'Name it with --model.'));
  }
  if (hasFlag(setup.command, 'ephemeral')) {
    const problem = `${keys} cannot be judged, because Codex writes no rollout under --ephemeral.`;
    unmeasured.unshift(error('limit_not_judged', problem, 'Run Codex without --ephemeral, or remove the limit.'));
  }
  return together(
    keys ? checked(MEASURED, unmeasured, keys) : together(),
    forbidden.length > 0 ? checked(ALLOWED, forbidden) : together(),
  );
}
