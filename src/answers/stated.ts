// What a worker has found, by all that it has said.
import { type Finding, rankOf } from '../results.ts';
import type { Worker } from '../run/run.ts';
import { uniqueBy } from '../values.ts';
import { type Pair, type Statement, statementsIn } from './statements.ts';

export type WrittenFinding = Pick<Finding, 'severity' | 'message' | 'file' | 'line'>;

/** Whether the worker could have copied all of these from somewhere by that time. */
export type QuoteTest = (pairs: Pair[], at: number) => boolean;

export interface Stated {
  findings: WrittenFinding[];
  /** What looks like a finding, cannot be read, and was not stated again. */
  unreadable: Statement[];
}

const isReadable = (statement: Statement): statement is Statement & WrittenFinding =>
  statement.severity !== undefined && statement.message !== undefined;

/** The file's name may have been cut off, or be cited in another way. */
const couldRestate = (later: WrittenFinding, { severity, file }: Statement): boolean =>
  (severity === undefined || rankOf(later.severity) <= rankOf(severity)) &&
  (file === null || (later.file !== null && (later.file.includes(file) || file.endsWith(later.file))));

/** Each needs a later finding of its own, and not one that only repeats what could be read beside it. */
function notRestated(message: Statement[], afterwards: Statement[]): Statement[] {
  const unreadable = message.filter((statement) => !isReadable(statement));
  if (unreadable.length === 0) return [];
  // A sound answer may follow a broken draft in the same message.
  const hasSoundAnswer = !unreadable.some(({ isInAnswer }) => isInAnswer);
  const isLater = ({ isInAnswer }: Statement) => hasSoundAnswer && isInAnswer;
  const beside = new Set(message.filter((each) => isReadable(each) && !isLater(each)).map((each) => each.message));
  const later = uniqueBy([...message.filter(isLater), ...afterwards].filter(isReadable), (each) => each.message).filter(
    (each) => !beside.has(each.message),
  );
  return unreadable.filter((statement) => {
    const index = later.findIndex((each) => couldRestate(each, statement));
    if (index >= 0) later.splice(index, 1);
    return index < 0;
  });
}

/** A finding that was cut off shows once, in full, when the worker has sent it again. */
const isStartOf = (cut: Statement & WrittenFinding, whole: Statement & WrittenFinding): boolean =>
  whole.isInAnswer && couldRestate(whole, cut) && whole.message.startsWith(cut.message);

/** Of every message of every turn: to be sent back, or to say something else later, takes no finding back. */
export function statedBy({ tasks }: Pick<Worker, 'tasks'>, isQuote: QuoteTest): Stated {
  const messages = tasks.flatMap(({ messages, answers }) =>
    messages.map(({ text, at }) => {
      const isFinal = answers.some((answer) => answer.trim() === text);
      return statementsIn(text).filter(
        ({ isInAnswer, pairs }) => (isFinal && isInAnswer) || pairs.length === 0 || !isQuote(pairs, at),
      );
    }),
  );
  const readable = messages.flat().filter(isReadable);
  return {
    findings: readable
      .filter((each) => !(each.isPartial && readable.some((other) => isStartOf(each, other))))
      .map(({ severity, message, file, line }) => ({ severity, message, file, line })),
    unreadable: messages.flatMap((message, index) => notRestated(message, messages.slice(index + 1).flat())),
  };
}
