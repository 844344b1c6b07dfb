// `max-parallel`: how many workers `run` runs at once.
import type { Policy } from '../policy.ts';
import type { Rule } from '../rule.ts';

const KEY = 'max-parallel';
const USUAL = 6;

export const maxParallelOf = ({ maxParallel = USUAL, org }: Policy): number =>
  Math.min(maxParallel, org?.maxParallel ?? Infinity);

export const maxParallel: Rule = {
  keys: {
    [KEY]: {
      description: 'The most workers that run lets work at the same time.',
      $comment: 'a whole number from 1 to 100',
      type: 'integer',
      minimum: 1,
      maximum: 100,
      default: USUAL,
    },
  },

  read({ policy, section }) {
    policy.maxParallel = section.number(KEY);
  },
};
