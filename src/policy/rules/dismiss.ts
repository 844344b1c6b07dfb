// `dismiss`: who may take a false finding out of the verdict, by a comment on the pull request.
import { quote } from '../../text/phrases.ts';
import { type Policy, rulesOf } from '../policy.ts';
import type { Rule } from '../rule.ts';

const KEY = 'dismiss';

/** The strictest first. */
const CHOICES = ['none', 'others', 'writers'] as const;

const MOST_PLACES = 50;

/** Where an organisation has not allowed it, a repository's `dismiss` would loosen the organisation's `fail-at`. */
export const whoMayDismiss = ({ dismiss, org }: Policy, role: string): Policy['dismiss'] =>
  org && !org.dismiss && rulesOf(org, role)?.failAt ? undefined : dismiss;

export const dismiss: Rule = {
  keys: {
    [KEY]: {
      description: 'Who may dismiss a finding by a comment: others (writers but the author), writers, or none.',
      enum: CHOICES,
      default: 'none',
    },
  },

  // The repository's policy gets the stricter of the two.
  read({ policy, section, org }) {
    const chosen = CHOICES.find((choice) => [section.word(KEY), org?.word(KEY)].includes(choice));
    if (chosen && chosen !== 'none') policy.dismiss = chosen;
  },

  // A briefing is a developer message, so it has neither the finding's words nor the reason.
  briefWorker({ name }, _, { dismissals }) {
    const places = (dismissals?.given ?? []).flatMap(({ place }) => (place?.role === name ? place : []));
    const named = places.slice(0, MOST_PLACES).map(({ file, line }) => `${quote(file)} line ${line}`);
    return [
      named.length > 0 && `A maintainer dismissed what your role found at ${named.join(', ')}. Do not raise it again.`,
    ];
  },
};
