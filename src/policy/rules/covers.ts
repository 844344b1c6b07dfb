// `covers`: the changed files that a role's workers must be shown, and must answer for.
import { join } from 'node:path';
import { quote as shellWord } from 'shlex';
import { append, error } from '../../diagnostics.ts';
import { globProblems } from '../../files/globs.companion.ts';
import type { Coverage } from '../../results.ts';
import type { ChangedFile } from '../../review/change.ts';
import { coverageOf, filesToReview, unseenByWorker } from '../../review/coverage.companion.ts';
import { DIFF_LEGEND } from '../../review/diff-text.ts';
import { changeOf, diffFolderOf, listFileOf, pieceCountOf } from '../../review/stored-change.ts';
import { firstThatFit } from '../../text/fitting.ts';
import { count, quote, quoteAll, sentences } from '../../text/phrases.ts';
import type { Captured } from '../captured.ts';
import { notJudged, SEE_THE_TASKS } from '../phrases.ts';
import type { Policy } from '../policy.ts';
import type { Rule } from '../rule.ts';
import { needFindings } from './answer.ts';

/** How many bytes of one hook message the names or commands may use. Codex cuts a message past about 10,000. */
const ROOM = 4000;

export const covers: Rule = {
  roleKeys: {
    covers: {
      description: 'Globs of the changed files that workers of the role must review. "!" excludes.',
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

  briefMain(policy, captured) {
    const lists = listsOf(assignmentsOf(policy, captured), captured);
    return [
      ...lists.map(
        ({ role, files }) =>
          `Before you finish, have workers of ${quote(role)} examine each of these changed files, and name the files in their tasks: ${files}`,
      ),
      lists.length > 0 && 'These workers know how to print the diff, so leave it out of their tasks.',
    ];
  },

  briefWorker(rules, _, captured) {
    const folder = rules.covers && textFolderOf(captured);
    if (!folder) return [];
    // In quotes whatever the folder is, since a file's name may need them.
    const path = `'${join(diffFolderOf(folder, captured), 'FILE/1').replaceAll("'", "'\\''")}'`;
    return [
      `List a file under "files" only once you have seen its whole diff. To print that, run \`cat ${path}\`, with the file's path for FILE. ` +
        'If its first line says "piece 1 of 3", also print pieces 2 and 3 in place of 1. ' +
        `Long output is cut, so print one piece in each tool call or script. You can make many calls at once. ${DIFF_LEGEND}`,
    ];
  },

  sendWorkerBack({ rules, payload, check, captured }) {
    const { rollout, lastMessage } = payload;
    const folder = rules?.covers && check?.status === 'done' && textFolderOf(captured);
    const change = folder && changeOf(captured);
    if (!change || !rules.covers || !rollout) return undefined;
    const unseen = unseenByWorker(filesToReview(change, [rules.covers]), lastMessage, rollout, captured);
    if (unseen.length === 0) return undefined;
    const commands = firstOf(
      unseen.map((file) => commandFor(file, diffFolderOf(folder, captured))),
      ROOM,
    );
    const more = unseen.length - commands.length;
    return sentences(
      `you listed ${count(unseen.length, 'file')} whose diff you have not seen whole, perhaps because an output was cut.`,
      `Review each piece, with one piece in each tool call or script, and then send your whole answer again:\n${commands.join('\n')}`,
      more > 0 &&
        `\nDo the same for ${more} more, of which the next is ${JSON.stringify(unseen[commands.length]?.file)}.`,
    );
  },

  sendMainBack({ policy, runs, captured }) {
    const change = textFolderOf(captured) && changeOf(captured);
    if (!change) return undefined;
    const open = assignmentsOf(policy, captured).map(({ role, globs }) => {
      const sources = { change, paths: captured, workers: runs().flatMap((run) => run.workers) };
      const { missing, unproved } = coverageOf(role, [globs], sources);
      // With no rollout, another worker could prove nothing either.
      return { role, globs, names: without(missing, unproved) };
    });
    const gaps = listsOf(open, captured).map(({ role, files }) => `no worker of ${quote(role)} has examined ${files}`);
    if (gaps.length === 0) return undefined;
    return `${gaps.join('\n')} Give each to a worker of that role, and wait for its answer before you finish.`;
  },

  *find({ policy, captured, review }) {
    if (!captured.change && policy.roles.some((rules) => rules.covers)) {
      yield error('base_unavailable', 'The staging has no change for "covers".', 'Stage again.');
    }
    for (const { role, names } of assignmentsOf(policy, captured)) {
      const coverage = review.coverage.find((each) => each.role === role);
      yield* coverage ? gapsIn(coverage, names, policy) : [];
    }
  },
};

interface Assignment {
  role: string;
  globs: string[];
  names: string[];
}

function assignmentsOf({ roles }: Policy, captured: Captured): Assignment[] {
  return roles.flatMap(({ name: role, covers: globs }) => {
    const change = globs && changeOf(captured);
    return change ? { role, globs, names: filesToReview(change, [globs]).map(({ file }) => file) } : [];
  });
}

function without(names: string[], others: string[]): string[] {
  const excluded = new Set(others);
  return names.filter((name) => !excluded.has(name));
}

/** `names` are the files that this policy asks for. The role may have more from the other one. */
function* gapsIn({ role, covered, unseen, unproved }: Coverage, names: string[], { dispatched }: Policy) {
  const open = without(names, covered);
  const missing = without(open, unproved);
  if (missing.length < open.length) {
    const fix = 'Run Codex without --ephemeral.';
    yield notJudged('covers', quote(role), ['there is no rollout that shows what its workers were sent', fix]);
  }
  if (missing.length === 0) return;
  const notShown = missing.length - without(missing, unseen).length;
  const problem = sentences(
    `${quote(role)} did not examine ${missing.length} of ${count(names.length, 'changed file')} (covers): ${quoteAll(missing, 5)}.`,
    notShown > 0 && `Its workers answered for ${notShown} of these, but were not shown every changed line.`,
  );
  const fix = sentences(
    notShown < missing.length && 'Check that each changed file goes to a worker of that role.',
    notShown > 0 && 'Check that the role is not denied "cat", and has enough tool calls for its files.',
    'Or leave files out of "covers" with "!".',
  );
  yield error('not_covered', problem, dispatched ? SEE_THE_TASKS : fix);
}

const textFolderOf = ({ change }: Captured): string | undefined =>
  change && 'hasText' in change && change.hasText ? change.folder : undefined;

function commandFor(file: ChangedFile, diffFolder: string): string {
  const pieces = pieceCountOf(file);
  const command = `cat ${shellWord(join(diffFolder, file.file, '1'))}`;
  return pieces > 1 ? `${command} (and the same for pieces 2 to ${pieces})` : command;
}

/** As many of the first items as fit into `room`. */
const firstOf = (items: string[], room: number): string[] => firstThatFit(items, room, 2);

/** For each role that has files: as many names as there is room for, and where the rest are. */
function listsOf(assignments: Assignment[], captured: Captured): { role: string; files: string }[] {
  const folder = textFolderOf(captured);
  const open = folder ? assignments.filter(({ names }) => names.length > 0) : [];
  return open.map(({ role, globs, names }) => {
    const quoted = names.map((name) => JSON.stringify(name));
    const shown = firstOf(quoted, ROOM / open.length);
    if (shown.length === names.length) return { role, files: `${shown.join(', ')}.` };
    const command = `sed -n 1,100p ${shellWord(listFileOf(folder ?? '', globs))}`;
    const rest = `and ${names.length - shown.length} more. \`${command}\` lists the role's files: go on from line 101 until it prints nothing.`;
    return { role, files: [...shown, rest].join(', ') };
  });
}
