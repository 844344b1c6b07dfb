// The organisation's `models`: the only ones that a role or the main agent may run on.
import { error } from '../../diagnostics.ts';
import { undated } from '../../models/selector.ts';
import { quote, quoteAll } from '../../text/phrases.ts';
import { matchesWildcard } from '../../text/wildcard.ts';
import { groupBy, unique } from '../../values.ts';
import { MOST_NAMES, nameOfRole, nameRun, nameWorkers } from '../phrases.ts';
import type { Policy } from '../policy.ts';
import type { Rule } from '../rule.ts';

/** A pattern that starts with `!` excludes. A model's name also matches its dated snapshots. */
function isAllowed({ models }: Policy, model: string): boolean {
  if (!models) return true;
  const matches = (pattern: string) => [model, undated(model)].some((id) => matchesWildcard(pattern, id));
  const named = models.filter((pattern) => !pattern.startsWith('!'));
  const excluded = models.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
  return (named.length === 0 || named.some(matches)) && !excluded.some(matches);
}

const outside = (policy: Policy, users: { models: string[] }[]): string[] =>
  unique(users.flatMap((user) => user.models)).filter((model) => !isAllowed(policy, model));

const choose = ({ models = [] }: Policy): string => `Choose a model that matches ${quoteAll(models, MOST_NAMES)}.`;

export const models: Rule = {
  orgKeys: {
    models: {
      description:
        'The models that a role or the main agent may run on. * matches any text, and a leading ! leaves out.',
      type: 'array',
      minItems: 1,
      items: {
        type: 'string',
        pattern: '^[^?[\\]{},\\s]+$',
        $comment: "one model's id without spaces, in which only * and a leading ! are special",
      },
    },
  },

  read({ policy, section, isOrg }) {
    const patterns = isOrg ? section.list('models') : [];
    policy.models = patterns.length > 0 ? patterns : undefined;
  },

  *checkModels(policy, uses) {
    for (const [model, users] of groupBy(uses, (use) => use.model)) {
      if (isAllowed(policy, model)) continue;
      const problem = `The model ${quote(model)} of ${quoteAll(unique(users.map(({ role }) => role)), 5)} is not among its models.`;
      yield error('model_not_allowed', problem, choose(policy), users[0].place);
    }
  },

  refuseRun({ policy, payload: { model } }) {
    return !model || isAllowed(policy, model) ? undefined : `The model ${quote(model)} is not allowed.`;
  },

  *find({ policy, activity: { runs, workers }, placeOf }) {
    const ranOn = (whom: string, strays: string[], role: string | null) =>
      error(
        'model_not_allowed',
        `${whom} had the model ${quoteAll(strays)}, which is not among its models.`,
        choose(policy),
        placeOf(role),
      );
    for (const run of runs) {
      const strays = outside(policy, [run]);
      if (strays.length > 0)
        yield ranOn(`The main agent of ${nameRun(run, runs)}, or one of Codex's helper threads,`, strays, null);
    }
    const strayed = workers.filter((worker) => outside(policy, [worker]).length > 0);
    for (const [role, some] of groupBy(strayed, (worker) => worker.role)) {
      yield ranOn(`${nameWorkers(some)} under ${nameOfRole(role)}`, outside(policy, some), role);
    }
  },
};
