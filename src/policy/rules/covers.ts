// `covers`: the changed files that a role's workers must say that they examined.
import { coveringNothing, type Owed, owedFiles } from '../../answers/owed.companion.ts';
import { filesExaminedBy } from '../../answers/workers.ts';
import { append, type Diagnostic, error, warning } from '../../diagnostics.ts';
import { globProblems } from '../../files/globs.companion.ts';
import type { Coverage } from '../../results.ts';
import type { Worker } from '../../run/run.ts';
import { count, quote, quoteAll } from '../../text/phrases.ts';
import { type Policy, type RoleRules, rulesOf } from '../policy.ts';
import type { Rule } from '../rule.ts';
import { needFindings } from './answer.ts';

declare module '../policy.ts' {
  interface Policy {
    /** As it was at staging. */
    owed?: Owed;
  }
  interface RoleRules {
    covers?: string[];
  }
}

/** What the names of files may take of one message to the main agent, in characters. */
const ROOM_FOR_NAMES = 4000;

export const covers: Rule = {
  roleKeys: {
    covers: {
      description: 'Globs of the changed files that workers of the role must examine. "!" excludes.',
      $comment: 'a list of one or more globs, such as ["src/**"]',
      type: 'array',
      minItems: 1,
      items: { type: 'string' },
    },
  },

  read({ roles, diagnostics }) {
    for (const role of roles) {
      const globs = role.section.list('covers');
      if (globs.length === 0) continue;
      role.rules.covers = globs;
      append(diagnostics, needFindings(role, 'covers'));
    }
  },

  *check({ policy, roles }) {
    for (const { rules, section } of roles) {
      if (!rules.covers) continue;
      for (const { index, problem, fix } of globProblems(rules.covers)) {
        yield error('invalid_policy', problem, fix, section.place('covers', index));
      }
      if (policy.maxSpawns === 0 || rules.maxSpawns === 0) {
        const problem = `The role ${quote(rules.name)} must examine files, but max-spawns is 0.`;
        yield error('invalid_policy', problem, 'Raise it.', section.place('covers'));
      }
    }
  },

  async prepare({ roles, isOrg }, { directory, variables, base }) {
    const covering = roles.filter((rules) => rules.covers);
    if (covering.length === 0) return { value: {}, diagnostics: [] };
    const repository = { directory, variables };
    const { value: owed, diagnostics } = await owedFiles(repository, base, covering);
    // An organisation's globs may rightly miss one of its repositories.
    const idle = owed && !isOrg ? await coveringNothing(repository, covering, owed) : [];
    return { value: { owed }, diagnostics: [...diagnostics, ...idle.map(owesNothing)] };
  },

  briefMain: (policy) =>
    listsOf(policy, coverageOf(policy, [])).map(
      ({ role, files }) =>
        `Before you finish, have workers of ${quote(role)} examine each of these changed files, and name the files in their tasks: ${files}`,
    ),

  sendMainBack({ policy, runs }) {
    if (!policy.owed?.roles.some(({ files }) => files.length > 0)) return undefined;
    const workers = runs().flatMap((run) => run.workers);
    const lists = listsOf(policy, coverageOf(policy, workers));
    if (lists.length === 0) return undefined;
    const gaps = lists.map(({ role, files }) => `no worker of ${quote(role)} has examined ${files}`);
    return `${gaps.join('\n')} Give each to a worker of that role, and wait for its answer before you finish.`;
  },

  *find({ policy, activity }) {
    if (!policy.owed && policy.roles.some((rules) => rules.covers)) {
      yield error('base_unavailable', 'The staging has no list of changed files for "covers".', 'Stage again.');
    }
    for (const { role, covered, missing } of coverageOf(policy, activity.workers)) {
      if (missing.length === 0) continue;
      const all = count(covered.length + missing.length, 'changed file');
      const problem = `${quote(role)} did not examine ${missing.length} of ${all} (covers): ${quoteAll(missing, 5)}.`;
      const fix = 'Have the prompt give each changed file to that role, or leave files out of "covers" with "!".';
      yield error('not_covered', problem, fix);
    }
  },
};

/** A mistyped glob would pass every change. */
function owesNothing({ name, covers = [] }: Pick<RoleRules, 'name' | 'covers'>): Diagnostic {
  const problem = `The role ${quote(name)} owes nothing, because no file of the repository matches its "covers": ${quoteAll(covers)}.`;
  return warning('policy_not_enforced', problem, 'Name the folders of your code, from the working directory.');
}

/** A model may spell an accent otherwise than the file's name does. */
export const coverageOf = ({ owed, checkout }: Policy, workers: Worker[]): Coverage[] =>
  (owed?.roles ?? []).map(({ role, files }) => {
    const own = workers.filter((worker) => worker.role === role);
    const examined = new Set(
      own.flatMap((worker) => filesExaminedBy(worker, checkout)).map((file) => file.normalize()),
    );
    const isCovered = (file: string) => examined.has(file.normalize());
    return { role, covered: files.filter(isCovered), missing: files.filter((file) => !isCovered(file)) };
  });

/** For each role that has files left: as many of them as there is room for, and how to list the rest. */
function listsOf(policy: Policy, coverage: Coverage[]): { role: string; files: string }[] {
  const open = coverage.filter(({ missing }) => missing.length > 0);
  return open.map(({ role, missing }) => {
    let room = ROOM_FOR_NAMES / open.length;
    const overflow = missing.findIndex((file) => {
      room -= file.length + 4;
      return room < 0;
    });
    const names = missing.slice(0, overflow < 0 ? undefined : overflow).map((file) => JSON.stringify(file));
    if (overflow < 0) return { role, files: `${names.join(', ')}.` };
    const command = `git diff --name-only --no-renames --diff-filter=d ${policy.owed?.since}`;
    const globs = quoteAll(rulesOf(policy, role)?.covers ?? []);
    const rest = `and ${missing.length - overflow} more. List them with \`${command}\`, and take those that match ${globs}.`;
    return { role, files: [...names, rest].join(', ') };
  });
}
