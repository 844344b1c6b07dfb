import type { Rule } from '../rule.ts';
import { after } from './after.ts';
import { allow } from './allow.ts';
import { answer } from './answer.ts';
import { budget } from './budget.ts';
import { covers } from './covers.ts';
import { deadline } from './deadline.ts';
import { dismiss } from './dismiss.ts';
import { failAt } from './fail-at.ts';
import { failOn } from './fail-on.ts';
import { forEach } from './for-each.ts';
import { forkHistory } from './fork-history.ts';
import { hardStop } from './hard-stop.ts';
import { maxFailed } from './max-failed.ts';
import { maxParallel } from './max-parallel.ts';
import { maxSpawns } from './max-spawns.ts';
import { models } from './models.ts';
import { nested } from './nested.ts';
import { required } from './require.ts';
import { runWrites } from './run-writes.ts';
import { toolLimits } from './tool-limits.ts';
import { workerLimits } from './worker-limits.ts';

/** Every stage, from `read` to `find`, asks the rules in this order. */
export const RULES: Rule[] = [
  nested,
  allow,
  forkHistory,
  after,
  // A spawn that reaches this rule counts against the cap, so every other rule that can deny a spawn comes first.
  maxSpawns,
  required,
  answer,
  failAt,
  dismiss,
  covers,
  forEach,
  maxParallel,
  maxFailed,
  budget,
  deadline,
  hardStop,
  workerLimits,
  toolLimits,
  models,
  failOn,
  runWrites,
];

/** The dispatcher of `run` keeps to the order and the limits itself, and asking again would read the whole run at each call. */
export const RULES_FOR_THE_DISPATCHER: Rule[] = [allow, maxSpawns, runWrites];
