// Which changed files a role has covered: a worker answered `done` for the file, and was shown each changed line.
import { readCitation } from '../answers/cited.ts';
import { fileLocator, type ProjectPaths } from '../answers/paths.ts';
import { readAnswer } from '../answers/read.ts';
import { globMatcher } from '../files/globs.companion.ts';
import type { Coverage } from '../results.ts';
import type { TaskRun, Worker } from '../run/run.ts';
import { eachTextSent } from '../run/sent.ts';
import { asList, asMapping, unique } from '../values.ts';
import { type Change, type ChangedFile, namesOf } from './change.ts';
import { unseenFiles } from './proof.ts';

/** The changed files that any of these lists of globs takes, by its new name or its old one. */
export function filesTakenBy({ files }: Change, lists: string[][]): ChangedFile[] {
  const matchers = lists.map((globs) => globMatcher(globs));
  return files.filter((file) => namesOf(file).some((name) => matchers.some((matches) => matches(name))));
}

/** Those of them that must be reviewed. */
export const filesToReview = (change: Change, lists: string[][]): ChangedFile[] =>
  filesTakenBy(change, lists).filter(({ skipped }) => !skipped);

/** A worker's word that it has reviewed these files. */
interface Claim {
  files: ChangedFile[];
  rollout?: string;
  /** When it gave its last answer. What it was sent later, its model may never have read. */
  until: number;
}

/** Finds the files that an answer names. A model may spell an accent otherwise than the file's name does. */
function fileFinder(files: ChangedFile[], paths: ProjectPaths): (names: unknown[]) => ChangedFile[] {
  const byName = new Map(files.flatMap((file) => namesOf(file).map((name) => [name.normalize(), file] as const)));
  const named = (name: string | null) => byName.get(name?.normalize() ?? '');
  const locate = fileLocator(paths, () => files.map(({ path }) => path));
  return (names) =>
    unique(names.flatMap((name) => named(String(name)) ?? named(locate(readCitation(String(name)).file).file) ?? []));
}

const unseenIn = (claims: Claim[]): ChangedFile[] =>
  unseenFiles(
    claims.map(({ files, rollout, until }) => ({
      files,
      eachText: (visit) => rollout && eachTextSent(rollout, until, visit),
    })),
  );

function listedIn(text: string | null): unknown[] {
  const reading = readAnswer(text, 'findings');
  const { status, files } = asMapping('value' in reading && reading.value);
  return status === 'done' ? asList(files) : [];
}

/** An answer that was sent back counts too, since the next one may list only the files that were missing. */
const listedBy = ({ tasks }: Worker): unknown[] =>
  tasks.flatMap(({ status, answers }) => (status === 'completed' ? answers.flatMap(listedIn) : []));

/** Of the files that one answer names, those that its worker has not been shown whole. */
export function unseenByWorker(files: ChangedFile[], answer: string | null, rollout: string, paths: ProjectPaths) {
  const named = fileFinder(files, paths)(listedIn(answer));
  return unseenIn([{ files: named, rollout, until: Number.POSITIVE_INFINITY }]);
}

export interface CoverageSources {
  change: Change;
  paths: ProjectPaths;
  workers: Worker[];
  /** Under `run`. The files of a reused one were proved in the run that did it. */
  tasks?: TaskRun[];
}

export function coverageOf(role: string, lists: string[][], sources: CoverageSources): Coverage {
  const { change, paths, workers } = sources;
  const taken = filesTakenBy(change, lists);
  const files = taken.filter(({ skipped }) => !skipped);
  const find = fileFinder(files, paths);
  const claims = workers.flatMap((worker): Claim | [] => {
    const last = worker.role === role ? worker.tasks.findLast(({ status }) => status === 'completed') : undefined;
    if (!last) return [];
    return {
      files: find(worker.assignedFiles ?? listedBy(worker)),
      rollout: worker.rollout,
      until: last.endedAt ?? Number.POSITIVE_INFINITY,
    };
  });
  const claimed = new Set(claims.flatMap((claim) => claim.files));
  const unseen = new Set(unseenIn(claims));
  const withoutRollout = new Set(claims.flatMap((claim) => (claim.rollout ? [] : claim.files)));
  const names = (some: ChangedFile[]) => some.map(({ file }) => file);
  const reused = new Set(sources.tasks?.flatMap((task) => (task.reused && task.role === role && task.files) || []));
  const isCovered = (file: ChangedFile) => reused.has(file.file) || (claimed.has(file) && !unseen.has(file));
  return {
    role,
    covered: names(files.filter(isCovered)),
    missing: names(files.filter((file) => !isCovered(file))),
    reused: names(files.filter(({ file }) => reused.has(file))),
    skipped: names(taken.filter(({ skipped }) => skipped)),
    unseen: names(files.filter((file) => unseen.has(file) && !withoutRollout.has(file))),
    unproved: names(files.filter((file) => unseen.has(file) && withoutRollout.has(file))),
  };
}
