// `hard-stop`: past a budget or the deadline, Codex itself is ended. Where we run the command, watch/ does that too.
import { findOwnCodex } from '../../codex/own-codex.companion.ts';
import { warning } from '../../diagnostics.ts';
import { successfulStop } from '../../run/ledger.ts';
import { groupBy } from '../../values.ts';
import { overLimit } from '../over-limit.ts';
import { hasBudget, type Policy, policiesOf } from '../policy.ts';
import type { Rule } from '../rule.ts';

const KEY = 'hard-stop';

/** Codex kills the hook when it exits. Until then we do not answer, so the thread cannot call its model again. */
const HOLD_MS = 2000;

const hasRunLimit = (policy: Policy): boolean => hasBudget(policy) || policy.maxSeconds !== undefined;

export const stopsRuns = (policy: Policy): boolean => policy.hardStop === true && policiesOf(policy).some(hasRunLimit);

export const hardStop: Rule = {
  keys: {
    [KEY]: {
      description:
        'Past max-cost, max-tokens or max-seconds of the run, end Codex itself, and not only deny its calls.',
      type: 'boolean',
      default: true,
    },
  },

  // The switch in either policy applies to the limits of both, so it is stored once, in the repository's.
  read({ policy, section, org }) {
    if (policy.isOrg) return;
    const byOrg = policy.org && (org?.flag(KEY) ?? hasRunLimit(policy.org));
    if (byOrg || (section.flag(KEY) ?? hasRunLimit(policy))) policy.hardStop = true;
  },

  // Only before a tool call. At the end of a turn, the signal would cost the answer that has been paid for.
  async afterEvent(event) {
    const { payload, policy, run, append } = event;
    const over = payload.event === 'PreToolUse' && stopsRuns(policy) && overLimit(policy, event, Date.now());
    if (!over) return;
    const stop = { event: 'hard-stop', ...over } as const;
    const codex = run().isInteractive ? { failure: 'Codex is running interactively' } : findOwnCodex();
    if (codex.failure !== undefined) {
      if (!run().hardStops.some(({ failure }) => failure === codex.failure))
        append({ ...stop, failure: codex.failure });
      return;
    }
    append(stop);
    process.kill(codex.pid, 'SIGINT');
    await new Promise((resolve) => setTimeout(resolve, HOLD_MS));
  },

  *find({ policy, activity: { runs } }) {
    if (!policy.hardStop) return;
    const unstopped = runs.filter(({ hardStops }) => !successfulStop(hardStops));
    const attempts = unstopped.flatMap(({ hardStops }) => hardStops);
    for (const [failure, [first]] of groupBy(attempts, (each) => each.failure)) {
      yield warning(
        'stop_not_possible',
        `${KEY} could not end Codex for ${first.limit}, because ${failure}. The hook only denied calls, so the run went on spending.`,
        'Start Codex as "codex exec", under its own name and as the user that the hook runs as, or give it to codex-roles as the command.',
      );
    }
  },
};
