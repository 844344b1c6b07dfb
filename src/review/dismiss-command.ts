// The comment that dismisses a finding: how we tell people to write it, and how we read it.
import type { Dismissers, Finding } from '../results.ts';
import { unique } from '../values.ts';
import { ID_LENGTH } from './ids.ts';

const WHO: Record<Dismissers, string> = {
  others: 'someone with write permission who is not the author',
  writers: 'someone with write permission',
};

const REASON = 'REASON';
const MOST_COMMANDS = 3;

const dismissCommand = (id: string): string => `/codex-roles dismiss ${id} ${REASON}`;

/** Empty where none of the findings can be dismissed. `mark` goes around each command. */
export function dismissalAdvice(findings: Pick<Finding, 'id' | 'dismissibleBy'>[], mark = '"'): string {
  const dismissible = findings.filter(({ dismissibleBy }) => dismissibleBy);
  const who = dismissible[0]?.dismissibleBy;
  if (!who) return '';
  const ids = unique(dismissible.map(({ id }) => id));
  const commands = (ids.length > MOST_COMMANDS ? ['ID'] : ids).map((id) => mark + dismissCommand(id) + mark);
  const which = ids.length === 1 ? 'the finding' : 'a finding';
  return `If ${which} is false, ${WHO[who]} can comment ${commands.join(' or ')} on the pull request, and run the job again.`;
}

interface DismissCommand {
  /** Absent where the comment names none. */
  id?: string;
  /** Empty where the comment gives none. */
  reason: string;
}

/** An example in a code block is no command, and neither is text that the page does not show. */
const NOT_SAID = /^ {0,3}(`{3,}|~{3,}).*?(?:^ {0,3}\1|$(?!\n))|<!--.*?(?:-->|$(?!\n))/gms;

/** A command runs to the end of the paragraph, or to the next command. */
const COMMAND = /^ {0,3}\/codex-roles[ \t]+dismiss(?!\S)(.*(?:\n(?! {0,3}\/codex-roles|[ \t]*$).*)*)/gim;

/**
 * An id that is copied from a page may have backticks around it, or a colon after it. One that lost or gained a digit
 * still counts as an id. Otherwise a reply that names another finding would dismiss the finding of its thread.
 */
const LEADING_ID = new RegExp(`^\`?([\\da-f]{${ID_LENGTH - 2},${ID_LENGTH + 2}})\`?(?:[:,.]? |[:,.]?$)`, 'i');

export function dismissCommandsIn(body: string): DismissCommand[] {
  const said = body.replace(/\r\n?/g, '\n').replace(NOT_SAID, '');
  return [...said.matchAll(COMMAND)].map(([, rest = '']) => {
    const words = rest.replace(/\s+/g, ' ').trim();
    const [named = '', id] = LEADING_ID.exec(words) ?? [];
    const reason = words.slice(named.length);
    return { id: id?.toLowerCase(), reason: reason !== REASON && /[\p{L}\p{N}]/u.test(reason) ? reason : '' };
  });
}
