// Which comments dismiss a finding, and what that does to the findings.
import type { Comment, Conversation } from '../github/conversation.ts';
import { isMarked, keyOf } from '../github/markers.ts';
import { blocks, type Dismissers, type Finding, type FindingSeverity, type Review } from '../results.ts';
import { clip } from '../text/phrases.ts';
import { uniqueBy } from '../values.ts';
import { dismissCommandsIn } from './dismiss-command.ts';
import { lineIds } from './ids.ts';
import { type CheckoutSources, StagedFiles } from './staged-files.ts';

const LONGEST_REASON = 500;
/** Anyone can write a comment that does not count, and the hook reads this list at every call. */
const MOST_REFUSED = 50;

interface Dismissal {
  id: string;
  by: string;
  reason: string;
  /** The line of a changed file that has this id, for telling the role's workers. */
  place?: { role: string; file: string; line: number };
}

/** What both policies say of a role's findings. */
export interface DismissalRules {
  name: string;
  /** The `fail-at` of each policy that has one for it. */
  failAt?: FindingSeverity[];
  /** Absent where nobody may dismiss them. */
  dismissers?: Dismissers;
}

export interface Dismissals {
  given: Dismissal[];
  /** The comments that do not count. `cause` can follow "because". */
  refused: { id: string; by: string; cause: string }[];
}

/** Whoever could write or edit the first comment of a thread could point a reply at another finding. */
const findingOfThread = ([first]: Comment[]): string | undefined =>
  first && (first.isOwn || !first.isByPerson) && !first.isEdited ? keyOf('finding', first) : undefined;

/** Some mail programs append the comment that is replied to, without marking it as a quote. */
const ownWordsOf = ({ body, isEmail }: Comment): string => (isEmail ? body.trim().replace(/\n\s*\n.*/s, '') : body);

/** Each command with an id, from a person. Our comments are left out: with a personal token, a person posts them. */
function requestsIn({ comments, reviews, threads }: Conversation) {
  const all = [
    ...[...comments, ...reviews].map((comment) => ({ comment, about: undefined })),
    ...threads.flatMap((thread) => thread.map((comment) => ({ comment, about: findingOfThread(thread) }))),
  ];
  return all.flatMap(({ comment, about }) => {
    const { author: by, isByPerson, isEdited } = comment;
    if (!by || !isByPerson || isMarked(comment)) return [];
    return dismissCommandsIn(ownWordsOf(comment)).flatMap(({ id = about, reason }) =>
      id ? { id, by, reason, isEdited } : [],
    );
  });
}

export async function dismissalsIn(
  conversation: Conversation,
  who: Dismissers,
  mayWrite: (login: string) => Promise<boolean>,
): Promise<Dismissals> {
  const writers = new Map<string, boolean>();
  async function whyNot({ by, reason, isEdited }: ReturnType<typeof requestsIn>[number]): Promise<string | undefined> {
    if (who === 'others' && by === conversation.author) return 'it is by the author of the pull request';
    if (isEdited) return 'it was edited';
    if (!reason) return 'it gives no reason';
    if (!writers.has(by)) writers.set(by, await mayWrite(by));
    return writers.get(by) ? undefined : 'its author has no write permission';
  }

  const { given, refused }: Dismissals = { given: [], refused: [] };
  for (const request of requestsIn(conversation)) {
    const { id, by, reason } = request;
    const cause = await whyNot(request);
    if (cause) refused.push({ id, by, cause });
    else given.push({ id, by, reason: clip(reason, LONGEST_REASON) });
  }
  const oneForEachId = <T extends { id: string }>(list: T[]) => uniqueBy(list, ({ id }) => id);
  return { given: oneForEachId(given), refused: oneForEachId(refused).slice(-MOST_REFUSED) };
}

/** An id is a hash, so this works out the id of every line of the reviewed files. */
export function withPlaces(given: Dismissal[], roles: string[], sources: CheckoutSources): Dismissal[] {
  if (given.length === 0) return given;
  const files = new StagedFiles(sources);
  const places = new Map<string, Dismissal['place']>(given.map(({ id }) => [id, undefined]));
  for (const { file, path } of sources.change?.files.filter(({ hunks }) => hunks) ?? []) {
    const { lines } = files.at(path);
    for (const role of roles) {
      const idOf = lineIds(role, path, lines);
      for (let line = 1; line <= lines.length; line++) {
        const id = idOf(line);
        if (places.has(id)) places.set(id, { role, file, line });
      }
    }
  }
  return given.map((each) => ({ ...each, place: places.get(each.id) }));
}

/** Marks each finding that is dismissed, and each blocking one that could be. */
export function withDismissals(
  findings: Finding[],
  roles: DismissalRules[],
  dismissals: Dismissals | undefined,
): Pick<Review, 'findings' | 'dismissals'> {
  if (!dismissals) return { findings };
  const byId = <T extends { id: string }>(list: T[]) => new Map(list.map((each) => [each.id, each]));
  const [given, refused] = [byId(dismissals.given), byId(dismissals.refused)];
  const marked = findings.map((finding): Finding => {
    const { dismissers, failAt } = roles.find(({ name }) => name === finding.role) ?? {};
    if (!dismissers) return finding;
    const [dismissal, refusal] = [given.get(finding.id), refused.get(finding.id)];
    if (dismissal) return { ...finding, dismissed: { by: dismissal.by, reason: dismissal.reason } };
    return {
      ...finding,
      dismissibleBy: failAt?.some((level) => blocks(finding.severity, level)) ? dismissers : undefined,
      refusedDismissal: refusal && `The dismissal by ${refusal.by} does not count, because ${refusal.cause}.`,
    };
  });
  const raised = new Set(findings.map(({ id }) => id));
  const notRaised = dismissals.given.flatMap(({ place, ...rest }) =>
    place && !raised.has(rest.id) ? { ...rest, ...place } : [],
  );
  return { findings: marked, dismissals: notRaised };
}
