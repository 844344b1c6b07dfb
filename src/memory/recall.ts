// What the memory gives a run: the results to reuse, the open findings, and the work that is left.
import type { Question, Work } from '../dispatch/work.ts';
import { type Policy, policiesOf, rulesOf } from '../policy/policy.ts';
import { formsOf } from '../policy/rules/answer.ts';
import { blocks, type Recalled } from '../results.ts';
import type { PlannedTask } from '../run/ledger.ts';
import { asMapping, groupBy } from '../values.ts';
import type { Memory, StoredFinding } from './format.ts';
import { nameOfItem } from './present.ts';
import { type ReuseTerms, type Unit, unitsOf } from './reuse.ts';
import { type Places, type Standing, standingOf } from './standing.ts';

const LEFT = 'What it is about is no longer part of the change.';

export interface Recall {
  /** One for each stored finding whose role reports findings in this run. */
  standings: Standing[];
  /** The open ones, in the order of `recalled.earlier`. */
  open: Standing[];
  units: Map<string, Unit[]>;
  recalled: Recalled;
  left: Work[];
}

export interface RecallTerms extends Omit<ReuseTerms, 'isAskedAbout'> {
  places: Places;
}

const reachesFailAt = (whole: Policy, { role, severity }: StoredFinding): boolean =>
  policiesOf(whole).some((policy) => blocks(severity, rulesOf(policy, role)?.failAt));

/** The work that a finding is sent back with: the files or item that it is about, or else the role's whole job. */
function scopeOf({ things }: Standing, { files, items, isWhole }: Work): Pick<Question, 'files' | 'item' | 'isAlone'> {
  const own = things.flatMap(({ file }) => (file && files.includes(file) ? file : []));
  const [first] = things;
  const item = first && !first.file ? items.find((each) => nameOfItem(each) === first.name) : undefined;
  if (own.length > 0 || item || isWhole) return { files: own, item, isAlone: false };
  return { files: things.flatMap(({ file }) => file ?? []), isAlone: true };
}

/** A later role reads these answers, so each gets the findings that are open now. */
function reusedTasks(role: string, units: Unit[], findings: Question[], policy: Policy): PlannedTask[] {
  const uses = units.flatMap((unit) => unit.results.map((result) => ({ unit, result })));
  return [...groupBy(uses, ({ result }) => result)].map(([{ answer }, own]) => {
    const files = own.flatMap(({ unit }) => unit.file ?? []);
    const { item } = own[0].unit;
    const about = findings
      .filter((each) => each.item === item && (files.length === 0 || each.files.some((file) => files.includes(file))))
      .map(({ finding: { severity, file, line, message } }) => ({ severity, file, line, message }));
    const whole = formsOf(policy, role).includes('findings') ? { ...asMapping(answer), findings: about } : answer;
    const names = files.length > 0 ? files.map(({ file }) => file) : undefined;
    return { role, files: names, item, reused: { answer: whole } };
  });
}

/** The findings that this same change resolved earlier, so that running again gives the same report. */
function resolvedIn(standings: Standing[], { policy, present, places }: RecallTerms): Recalled['resolved'] {
  return standings.flatMap((standing) => {
    const { stored, status } = standing;
    const { isOpen, leftAt = present.state, resolution } = stored;
    const hasJustLeft = status === 'left' && isOpen && leftAt === present.state && reachesFailAt(policy, stored);
    const wasResolved = status === 'closed' && resolution?.state === present.state;
    const reason = hasJustLeft ? LEFT : wasResolved ? resolution.reason : undefined;
    return reason === undefined ? [] : { ...places.locate(standing).finding, reason };
  });
}

export function recall(memory: Memory, work: Work[], terms: RecallTerms): Recall {
  const { policy, present, places, isDismissed } = terms;
  const reviewers = work.filter(({ role }) => formsOf(policy, role).includes('findings'));
  const workOf = new Map(reviewers.map((each) => [each.role, each]));
  const standings = memory.findings
    .filter(({ role }) => workOf.has(role))
    .map((stored) => standingOf(stored, memory, present, reachesFailAt(policy, stored)));
  const open = standings.filter(({ status }) => status === 'open');
  const earlier = open.map((standing, index) => {
    const { finding, idHere, hasLostLine, isSamePlace } = places.locate(standing);
    const { stored } = standing;
    const { earlierMessages } = stored;
    const isLive = !isDismissed(stored);
    return {
      question: { index, finding, earlierMessages, ...scopeOf(standing, workOf.get(stored.role) as Work) },
      // After its role has upheld it, only a new change makes us ask again.
      isAsked: isLive && reachesFailAt(policy, stored) && !stored.states.includes(present.state),
      // A dismissal must not pass to a line that nobody has judged.
      isDismissedHere: !isLive && isSamePlace,
      recalled: { finding, idHere: isLive || isSamePlace ? idHere : stored.id, followsWords: hasLostLine && isLive },
      isLive,
    };
  });
  const questionsOf = (role: string, which: 'isAsked' | 'isLive' | 'isDismissedHere') =>
    earlier.flatMap((each) => (each[which] && each.question.finding.role === role ? each.question : []));
  const questions = new Map(work.map(({ role }) => [role, questionsOf(role, 'isAsked')]));
  const isAskedAbout: ReuseTerms['isAskedAbout'] = (role, unit) =>
    (questions.get(role) ?? []).some(({ files, item, isAlone }) =>
      unit ? !isAlone && item === unit.item && (!unit.file || files.includes(unit.file)) : isAlone,
    );

  const units = unitsOf(work, memory.results, { ...terms, isAskedAbout });
  const left = work.map((whole): Work => {
    const own = units.get(whole.role) ?? [];
    const todo = own.filter(({ results }) => results.length === 0);
    return {
      ...whole,
      files: todo.flatMap(({ file }) => file ?? []),
      items: todo.flatMap(({ item }) => item ?? []),
      isWhole: whole.isWhole && todo.length > 0,
      questions: questions.get(whole.role),
      dismissed: questionsOf(whole.role, 'isDismissedHere'),
      reused: reusedTasks(whole.role, own, questionsOf(whole.role, 'isLive'), policy),
    };
  });
  const recalled = { earlier: earlier.map((each) => each.recalled), resolved: resolvedIn(standings, terms) };
  return { standings, open, units, recalled, left };
}
