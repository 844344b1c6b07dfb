// The memory after a run.
import type { Outcome } from '../outcome.ts';
import { formsOf } from '../policy/rules/answer.ts';
import { type Finding, wordsOf } from '../results.ts';
import { type Reply, repliesTo, restatedBy } from '../review/earlier.ts';
import type { TaskRun } from '../run/run.ts';
import { clip } from '../text/phrases.ts';
import { asMapping, groupBy, unique } from '../values.ts';
import type { Memory, StoredFinding, StoredResolution, StoredResult, Versions } from './format.ts';
import type { Present, Thing } from './present.ts';
import type { Recall, RecallTerms } from './recall.ts';
import type { Standing } from './standing.ts';

const LONGEST_TEXT = 8000;
const MOST_FILES_OF_A_FIX = 200;
const MOST_EARLIER_MESSAGES = 4;

export interface Ending {
  outcome: Outcome;
  /** In the order of the outcome's tasks. */
  tasks: TaskRun[];
  /** Where the evidence is in doubt, nothing is kept that could help a later run to pass. */
  isTrusted: boolean;
  isSound(task: TaskRun): boolean;
}

const withLast = (list: string[], more: string[]): string[] => [
  ...list.filter((each) => !more.includes(each)),
  ...more,
];

function differing(before: Versions, now: Versions): StoredResolution['before'] {
  const names = unique([...Object.keys(before), ...Object.keys(now)]).filter((name) => before[name] !== now[name]);
  return Object.fromEntries(names.slice(0, MOST_FILES_OF_A_FIX).map((name) => [name, before[name] ?? null]));
}

const upheld = (stored: StoredFinding, versions: string[], { state }: Present): StoredFinding => ({
  ...stored,
  isOpen: true,
  states: withLast(stored.states, [state]),
  versions: unique([...stored.versions, ...versions]),
});

/** `reply` is absent for a finding that was not open. */
function carriedOver(standing: Standing, reply: Reply | undefined, memory: Memory, present: Present): StoredFinding {
  const { stored, things, status } = standing;
  if (status === 'left') return { ...stored, leftAt: stored.leftAt ?? present.state };
  const versions = present.versionsOf(things);
  const isInUse = status === 'open' || versions.some((version) => stored.versions.includes(version));
  // A subject that has left may come back.
  const here = new Set(things.map(({ name }) => name));
  const subjects = stored.isInSubject ? [] : stored.subjects.filter(({ name }) => !here.has(name));
  const current = {
    ...stored,
    subjects: [...present.subjectsFor(things), ...subjects],
    isOpen: status === 'open',
    leftAt: undefined,
    lastUsed: isInUse ? memory.runs + 1 : stored.lastUsed,
  };
  if (!reply?.reason) return reply?.isUpheld ? upheld(current, versions, present) : current;
  const before = differing(memory.changes[stored.states.at(-1) ?? ''] ?? {}, present.versions);
  const resolution = { reason: clip(reply.reason, LONGEST_TEXT), state: present.state, versions, before };
  return { ...current, isOpen: false, resolution };
}

function thingsOf(finding: Finding, task: TaskRun | undefined, present: Present) {
  const own = task?.item ? undefined : present.file(finding.file);
  const ofTask = task?.item ? [present.item(task.item)] : (task?.files ?? []).map(present.file);
  return { things: own ? [own] : ofTask.flatMap((thing): Thing | [] => thing ?? []), isInSubject: own !== undefined };
}

function raisedIn({ outcome, tasks }: Ending, { present, places }: RecallTerms, run: number): StoredFinding[] {
  const taskOf = new Map(tasks.flatMap((task) => (task.tries ?? []).map(({ id }) => [id, task])));
  // Without the unreadable ones, a run could pass because the model missed them the second time.
  return [...(outcome.findings ?? []), ...(outcome.unreadable ?? [])].flatMap((finding) => {
    const { id, role, severity, message, file, line, worker } = finding;
    if (!worker) return [];
    const { things, isInSubject } = thingsOf(finding, taskOf.get(worker), present);
    return {
      ...{ id, role, severity, message: clip(message, LONGEST_TEXT), file, line },
      ...places.placeOf(finding),
      subjects: present.subjectsFor(things),
      isInSubject,
      states: [present.state],
      versions: present.versionsOf(things),
      isOpen: true,
      lastUsed: run,
    };
  });
}

/** A finding that is raised again takes the new words and place, and keeps its history. */
function merged(old: StoredFinding[], raised: StoredFinding[], present: Present): StoredFinding[] {
  const kindOf = ({ id, severity, subjects }: StoredFinding) =>
    JSON.stringify([id, severity, subjects.map(({ name }) => name).sort()]);
  const oldByKind = groupBy(old, kindOf);
  const replaced = new Set<StoredFinding | undefined>();
  const fresh = [...groupBy(raised, kindOf)].flatMap(([kind, own]) =>
    [...restatedBy(own, oldByKind.get(kind) ?? [])].map(([words, earlier]) => {
      const latest = own.find(({ message }) => wordsOf(message) === words) ?? own[0];
      const { states = [], versions = [], resolution } = earlier ?? {};
      const said = earlier?.isOpen ? [...(earlier.earlierMessages ?? []), earlier.message] : [];
      const earlierMessages = said.filter((message) => wordsOf(message) !== words).slice(0, MOST_EARLIER_MESSAGES);
      replaced.add(earlier);
      return upheld({ ...latest, states, versions, resolution, earlierMessages }, latest.versions, present);
    }),
  );
  return [...old.filter((finding) => !replaced.has(finding)), ...fresh];
}

function newResults({ units }: Recall, ending: Ending, { policy, base }: RecallTerms, run: number): StoredResult[] {
  const { outcome, tasks, isSound } = ending;
  const nameOf = (role: string, place?: unknown) => JSON.stringify([role, place]);
  const keys = new Map(
    [...units].flatMap(([role, own]) =>
      own.map(({ file, item, key }) => [nameOf(role, file?.file ?? (item && [item.list, item.number])), key]),
    ),
  );
  const keysOf = ({ role, files, item }: TaskRun) =>
    (files ?? [item && [item.list, item.number]]).flatMap((place) => keys.get(nameOf(role, place)) ?? []);
  // A file is finished only when all of its tasks are, and there is proof that it was shown.
  const unfinished = new Set([
    ...tasks.filter((task) => !task.reused && !isSound(task)).flatMap(keysOf),
    ...(outcome.coverage ?? []).flatMap(({ role, missing }) => missing.map((file) => keys.get(nameOf(role, file)))),
  ]);
  return tasks.flatMap((task, index) => {
    const own = task.reused ? [] : keysOf(task).filter((key) => !unfinished.has(key));
    if (own.length === 0) return [];
    const said = outcome.tasks?.[index]?.answer ?? null;
    const { findings: _, resolved: __, ...rest } = asMapping(said);
    const answer = formsOf(policy, task.role).includes('findings') ? rest : said;
    const isWholeWithTools = !task.files && !task.item && task.worker?.toolCalls !== 0;
    const unraised = (outcome.dismissals ?? []).flatMap(({ id, role, file }) =>
      role === task.role && (task.files?.includes(file) ?? true) ? id : [],
    );
    return { keys: own, answer, base: isWholeWithTools ? base : undefined, unraised, lastUsed: run };
  });
}

/** Work that had to be done again loses its old result, even if the new task failed. */
function keptResults({ results }: Memory, { units, standings }: Recall, run: number): StoredResult[] {
  const all = [...units.values()].flat();
  const reused = new Set(all.flatMap((unit) => (unit.results.length > 0 ? unit.key : [])));
  const current = new Set(all.map(({ key }) => key));
  // A finding has followed its file to a new name, so a result under the old name would be reused without it.
  const hasMoved = standings.some(({ stored, things }) =>
    things.some((thing) => !stored.subjects.some(({ name }) => name === thing.name)),
  );
  return results.flatMap((result) => {
    const used = result.keys.filter((key) => reused.has(key));
    const idle = hasMoved ? [] : result.keys.filter((key) => !current.has(key));
    // Each key ages by itself, in step with the findings about its file.
    const parts = [
      { ...result, keys: used, lastUsed: run },
      { ...result, keys: idle },
    ];
    return parts.filter(({ keys }) => keys.length > 0);
  });
}

export function updated(memory: Memory, recall: Recall, terms: RecallTerms, ending: Ending): Memory {
  const { present } = terms;
  const { outcome, tasks, isTrusted } = ending;
  const run = memory.runs + 1;
  const { answers = {}, findings = [] } = outcome;
  const replies = repliesTo(recall.recalled, tasks, { answers, findings });
  const replyTo = new Map(recall.open.map((standing, index) => [standing, replies[index]]));
  const carried = new Map(
    recall.standings.map((standing) => {
      const reply = replyTo.get(standing);
      const trusted = reply && !isTrusted ? { isUpheld: reply.isUpheld } : reply;
      return [standing.stored, carriedOver(standing, trusted, memory, present)];
    }),
  );
  const old = memory.findings.map((stored) => carried.get(stored) ?? stored);
  return {
    version: 1,
    runs: run,
    results: [...keptResults(memory, recall, run), ...(isTrusted ? newResults(recall, ending, terms, run) : [])],
    findings: merged(old, raisedIn(ending, terms, run), present),
    changes: { ...memory.changes, [present.state]: present.versions },
  };
}
