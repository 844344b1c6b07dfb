// `max-failed`: how many workers may give no result, in all and of each role.
import type { Rule } from '../rule.ts';
import type { Written } from '../written.ts';

/** A number of workers, or a share of them. */
export type MaxFailed = number | { percent: number };

declare module '../policy.ts' {
  interface Policy {
    maxFailed?: MaxFailed;
  }
  interface RoleRules {
    maxFailed?: MaxFailed;
  }
}

const KEYS = {
  'max-failed': {
    description: 'The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.',
    $comment: 'a whole number without quotes, or a share from 0% to 100%',
    type: ['integer', 'string'],
    minimum: 0,
    pattern: '^(100|\\d?\\d(\\.\\d+)?) ?%$',
  },
};

function maxIn(written: Written): MaxFailed | undefined {
  const value = written.value('max-failed');
  return typeof value === 'string' ? { percent: Number.parseFloat(value) } : written.number('max-failed');
}

export const maxFailed: Rule = {
  keys: KEYS,
  roleKeys: KEYS,

  read({ policy, written, roles }) {
    policy.maxFailed = maxIn(written);
    for (const role of roles) role.rules.maxFailed = maxIn(role.written);
  },
};
