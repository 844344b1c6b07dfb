// The organisation's `fail-on`: warnings that fail the job, whatever a repository ignores.
import { error } from '../../diagnostics.ts';
import { whyNotACode } from '../../severities.ts';
import type { Rule } from '../rule.ts';
import type { PolicySection } from '../section.ts';

/** The config reads these codes itself, because they also apply to diagnostics from before the policy is read. */
export const failOnIn = (section: PolicySection) =>
  section
    .texts('fail-on')
    .flatMap(({ value, place }) =>
      (value.toLowerCase().match(/[^\s,]+/g) ?? []).map((code) => ({ value: code, place })),
    );

export const failOn: Rule = {
  orgKeys: {
    'fail-on': {
      description: 'The codes of the warnings that fail the job, or "warnings" for all. No repository can ignore them.',
      type: ['array', 'string', 'null'],
      items: { type: 'string' },
    },
  },

  check: ({ section, isOrg }) =>
    (isOrg ? failOnIn(section) : []).flatMap(({ value, place }) => {
      const mistake = whyNotACode('fail-on', value);
      return mistake ? error('invalid_policy', mistake, '', place) : [];
    }),
};
