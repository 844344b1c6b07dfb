// `max-failed`: how many workers may give no result, in all and of each role.
import { error } from '../../diagnostics.ts';
import { reusedCountOf } from '../../run/dispatched.ts';
import { lossesOf } from '../../run/run.ts';
import { count, quote } from '../../text/phrases.ts';
import { isPast } from '../over-limit.ts';
import { nameRun } from '../phrases.ts';
import { type MaxFailed, type Policy, policiesOf, rulesOf } from '../policy.ts';
import type { Rule } from '../rule.ts';
import type { PolicySection } from '../section.ts';

const KEYS = {
  'max-failed': {
    description: 'The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.',
    $comment: 'a whole number without quotes, or a share from 0% to 100%',
    type: ['integer', 'string'],
    minimum: 0,
    pattern: '^(100|\\d?\\d(\\.\\d+)?) ?%$',
  },
};

function maxIn(section: PolicySection): MaxFailed | undefined {
  const value = section.value('max-failed');
  return typeof value === 'string' ? { percent: Number.parseFloat(value) } : section.number('max-failed');
}

export const hasTooManyFailed = (max: MaxFailed | undefined, failed: number, workers: number): boolean =>
  max !== undefined && isPast(typeof max === 'number' ? max : (max.percent * workers) / 100, failed);

/** Whether any `max-failed` counts the workers of this role. */
export const limitsFailures = (whole: Policy, role: string | null): boolean =>
  policiesOf(whole).some((policy) => (policy.maxFailed ?? rulesOf(policy, role)?.maxFailed) !== undefined);

export const maxFailed: Rule = {
  keys: KEYS,
  roleKeys: KEYS,

  read({ policy, section, roles }) {
    policy.maxFailed = maxIn(section);
    for (const role of roles) role.rules.maxFailed = maxIn(role.section);
  },

  *find({ policy, activity: { runs, tasks }, placeOf }) {
    for (const { name: role, maxFailed: max } of [{ name: null, maxFailed: policy.maxFailed }, ...policy.roles]) {
      if (max === undefined) continue;
      const counts = (each: { role: string | null }) => role === null || each.role === role;
      for (const run of runs) {
        const { lost, admitted: started } = lossesOf({
          workers: run.workers.filter(counts),
          refused: run.refused.filter(counts),
        });
        const admitted = started + reusedCountOf({ tasks }, role);
        if (!hasTooManyFailed(max, lost, admitted)) continue;
        const whose = role ? `${quote(role)} in ${nameRun(run, runs)}` : nameRun(run, runs);
        const problem = `${lost} of ${count(admitted, 'worker')} of ${whose} did not complete, and max-failed is ${typeof max === 'number' ? max : `${max.percent}%`}.`;
        yield error(
          'too_many_failed',
          problem,
          "The report's workers say why. Remove the cause, or raise max-failed.",
          placeOf(role),
        );
      }
    }
  },
};
