// `answer`: the form that the final message of a role's workers must have.
import { checkAnswer } from '../../answers/check.ts';
import { type AnswerForm, describeForm, type FormOptions } from '../../answers/form.ts';
import { schemaProblemOf } from '../../answers/schema.companion.ts';
import { type Diagnostic, error } from '../../diagnostics.ts';
import { clip, quote } from '../../text/phrases.ts';
import { isMapping } from '../../values.ts';
import { type Policy, policiesOf, rulesOf } from '../policy.ts';
import type { RoleReading, Rule } from '../rule.ts';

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

  briefWorker: ({ answer: form }, policy) => [form && describeForm(form, formOptionsOf(policy))],

  answerCheck: ({ answer: form }, policy) => form && ((text) => checkAnswer(text, form, formOptionsOf(policy))),

  sendWorkerBack({ rules, policy, payload, check }) {
    const form = rules?.answer;
    if (!form || check?.status !== 'invalid') return undefined;
    // A worker that wrote no JSON at all needs to see the form again.
    const reminder = payload.lastMessage?.includes('{')
      ? 'Send all of it again, as JSON alone.'
      : describeForm(form, formOptionsOf(policy));
    return `your answer was not accepted: ${check.reason}. ${reminder}`;
  },
};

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
