// `answer`: the form that the final message of a role's workers must have.
import { checkAnswer } from '../../answers/check.ts';
import { type AnswerForm, describeForm, type FormOptions } from '../../answers/form.ts';
import { schemaProblemOf } from '../../answers/schema.companion.ts';
import { statementsIn } from '../../answers/statements.ts';
import { type Diagnostic, error } from '../../diagnostics.ts';
import { withoutPlace } from '../../review/places.companion.ts';
import { changeOf } from '../../review/stored-change.ts';
import { clip, quote, quoteAll, where } from '../../text/phrases.ts';
import { isMapping, unique } from '../../values.ts';
import { type Policy, policiesOf, rulesOf } from '../policy.ts';
import type { HookEvent, RoleReading, Rule } from '../rule.ts';

/** Under `run`, a worker's task says which files it answers for. */
export const formOptionsOf = ({ dispatched }: Policy): FormOptions => ({ withoutFiles: dispatched });

export const answer: Rule = {
  roleKeys: {
    answer: {
      description: "The JSON that a worker's final message must be: findings, or a JSON Schema.",
      $comment: '"findings", or a JSON Schema written in place',
      type: ['string', 'object'],
      pattern: '^findings$',
    },
  },

  read({ roles }) {
    for (const { rules, section } of roles) {
      const form = section.value('answer');
      if (form === 'findings' || isMapping(form)) rules.answer = form;
    }
  },

  check: ({ roles }) =>
    roles.flatMap(({ rules, section }) => {
      const found = isMapping(rules.answer) && schemaProblemOf(rules.answer);
      if (!found) return [];
      const problem = `The schema under "answer" cannot be used: ${clip(found.problem, 400)}.`;
      const fix = 'Write a JSON Schema that is self-contained: every "$ref" must start with "#".';
      return error('invalid_policy', problem, fix, section.place('answer', ...found.path));
    }),

  briefWorker: ({ answer: form }, policy, { change }) => [
    form && describeForm(form, formOptionsOf(policy)),
    form === 'findings' && change && 'Report only what this change causes, and not what was wrong before it.',
  ],

  answerCheck: ({ answer: form }, policy) => form && ((text) => checkAnswer(text, form, formOptionsOf(policy))),

  sendWorkerBack({ check, ...event }) {
    const form = event.rules?.answer;
    if (form && check?.status === 'invalid')
      return `your answer was not accepted: ${check.reason}. Send all of it again, as JSON alone, in the form that you were given.`;
    return form === 'findings' && check?.status === 'done' ? askForPlaces(event) : undefined;
  },
};

/** The `rule` of the note that a worker was asked to correct the places of its findings. */
const ASKED_FOR_PLACES = 'places';

/** Only once in a turn, since the finding counts even if its place is wrong. */
function askForPlaces({ payload, captured, variables, run, append }: HookEvent): string | undefined {
  const { lastMessage, thread, turn } = payload;
  const cited = statementsIn(lastMessage ?? '').filter(({ isInAnswer, file }) => isInAnswer && file !== null);
  if (cited.length === 0) return undefined;
  const misplaced = withoutPlace(cited, { paths: captured, change: changeOf(captured), variables });
  const wasAsked = () =>
    run()
      .notes(ASKED_FOR_PLACES)
      .some((note) => note.thread === thread && note.turn === turn);
  if (misplaced.length === 0 || wasAsked()) return undefined;
  append({ event: 'note', rule: ASKED_FOR_PLACES, turn });
  const places = unique(misplaced.map(({ file, line }) => where({ file: file ?? '', line: line ?? undefined })));
  return `the checkout has no ${quoteAll(places, 10)}. Send your whole answer again, with the right "file" and "line" or without them. Keep each finding's severity and message.`;
}

/** For a key that reads the built-in form, and so implies it. */
export function needFindings({ rules, section }: RoleReading, key: string): Diagnostic[] {
  rules.answer ??= 'findings';
  if (rules.answer === 'findings') return [];
  const problem = `${quote(key)} needs the built-in form of answer, but ${quote(rules.name)} has a schema of its own.`;
  return [error('invalid_policy', problem, `Write "answer: findings", or take ${quote(key)} out.`, section.place(key))];
}

/** The organisation's, and the repository's. */
export const formsOf = (policy: Policy, role: string | null): AnswerForm[] =>
  policiesOf(policy).flatMap<AnswerForm>((each) => rulesOf(each, role)?.answer ?? []);
