// Joins the findings of earlier runs with those of this one.
import { type EarlierFinding, type Finding, type Recalled, type Review, rankOf, wordsOf } from '../results.ts';
import type { TaskRun } from '../run/run.ts';
import { asList, asMapping, asText, groupBy, uniqueBy } from '../values.ts';

export interface Reply {
  /** Whether a worker repeated it, or was asked about it and did not resolve it. */
  isUpheld: boolean;
  /** Why it is resolved. */
  reason?: string;
}

function reasonIn(answer: unknown, id: string): string | undefined {
  const entries = asList(asMapping(answer).resolved).map(asMapping);
  return asText(entries.find((entry) => asText(entry.id)?.toLowerCase() === id)?.reason);
}

/** A milder remark about the same line is another finding. */
const repeats = (fresh: Finding, old: Finding): boolean =>
  rankOf(fresh.severity) <= rankOf(old.severity) || wordsOf(fresh.message) === wordsOf(old.message);

/** One for each earlier finding. It is resolved if every task that asked about it says so, and no worker repeats it. */
export function repliesTo(
  { earlier }: Recalled,
  tasks: TaskRun[],
  { answers, findings }: Pick<Review, 'answers' | 'findings'>,
): Reply[] {
  const raised = groupBy(
    findings.filter(({ worker }) => worker),
    ({ id }) => id,
  );
  const asking = groupBy(
    tasks.flatMap((task) => (task.asked ?? []).map((index) => ({ index, task }))),
    ({ index }) => index,
  );
  return earlier.map(({ finding }, index) => {
    const { id } = finding;
    const replies = (asking.get(index) ?? []).map(({ task: { isDone, worker } }) => ({
      isDone,
      reason: isDone ? reasonIn(answers[worker?.id ?? '']?.at(-1), id) : undefined,
    }));
    const isRepeated = raised.get(id)?.some((fresh) => repeats(fresh, finding));
    const isUpheld = isRepeated || replies.some(({ isDone, reason }) => isDone && !reason);
    return { isUpheld, reason: !isUpheld && replies.every(({ reason }) => reason) ? replies[0]?.reason : undefined };
  });
}

type Worded = Pick<Finding, 'message'>;

/**
 * For findings with the same id and severity: maps the words of each new one to the old one that it restates.
 * Those with the same words are paired first. A line with two findings keeps both until both are restated.
 */
export function restatedBy<Old extends Worded>(fresh: Worded[], old: Old[]): Map<string, Old | undefined> {
  const words = uniqueBy(fresh, ({ message }) => wordsOf(message)).map(({ message }) => wordsOf(message));
  const others = old.filter(({ message }) => !words.includes(wordsOf(message)));
  return new Map(words.map((each) => [each, old.find(({ message }) => wordsOf(message) === each) ?? others.shift()]));
}

/** A finding keeps its first id, so that it is posted once and stays dismissed. */
function withEarlierIds(fresh: Finding[], earlier: EarlierFinding[]): Finding[] {
  const byWords = ({ role, file, message }: Finding) => JSON.stringify([role, file, wordsOf(message)]);
  const ids = new Map([
    ...earlier.flatMap(({ finding, followsWords }) => (followsWords ? [[byWords(finding), finding.id] as const] : [])),
    ...earlier.map(({ finding, idHere }) => [idHere, finding.id] as const),
    ...earlier.map(({ finding }) => [finding.id, finding.id] as const),
  ]);
  return fresh.map((finding) => {
    const id = ids.get(finding.id) ?? ids.get(byWords(finding));
    return { ...finding, id: id ?? finding.id, standing: id ? 'earlier' : 'new' };
  });
}

export function withEarlier(
  { answers, findings }: Pick<Review, 'answers' | 'findings'>,
  recalled: Recalled,
  tasks: TaskRun[],
): Pick<Review, 'findings' | 'resolved'> {
  const fresh = withEarlierIds(findings, recalled.earlier);
  const replies = repliesTo(recalled, tasks, { answers, findings: fresh });
  const judged = recalled.earlier.map(({ finding }, index) => ({ finding, reason: replies[index]?.reason }));
  const kindOf = ({ id, severity }: Finding) => `${id} ${severity}`;
  const distinct = <Each extends Finding>(some: Each[]) =>
    uniqueBy(some, (each) => kindOf(each) + wordsOf(each.message));
  const open = distinct(judged.flatMap(({ finding, reason }) => (reason ? [] : finding)));
  const freshByKind = groupBy(fresh, kindOf);
  const restated = new Set(
    [...groupBy(open, kindOf)].flatMap(([kind, old]) => [...restatedBy(freshByKind.get(kind) ?? [], old).values()]),
  );
  const all = [...fresh, ...open.filter((finding) => !restated.has(finding))];
  const standing = new Set(all.map(kindOf));
  const resolved = [
    ...judged.flatMap(({ finding, reason }) => (reason ? { ...finding, reason } : [])),
    ...recalled.resolved,
  ];
  return { findings: all, resolved: distinct(resolved.filter((finding) => !standing.has(kindOf(finding)))) };
}
