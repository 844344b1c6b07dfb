// Reads the dismissals of the job's pull request. What cannot be read dismisses nothing, and fails nothing.
import type { Config } from '../config/config.ts';
import { type Diagnosed, warning } from '../diagnostics.ts';
import { pullRequestOf } from '../github/event.ts';
import type { Policy } from '../policy/policy.ts';
import { reviewingRoles } from '../policy/reviewing-roles.ts';
import type { Change } from '../review/change.ts';
import { type Dismissals, dismissalsIn, withPlaces } from '../review/dismissals.ts';

const notRead = (cause: string, fix: string): Diagnosed<undefined> => ({
  value: undefined,
  diagnostics: [warning('dismissals_not_read', `No finding can be dismissed in this run, because ${cause}.`, fix)],
});

/** There is no value where no comment could dismiss anything. */
export async function readDismissals(
  { githubToken, project, environment: { variables }, redact }: Config,
  policy: Policy,
  change: Change | undefined,
): Promise<Diagnosed<Dismissals | undefined>> {
  const roles = reviewingRoles(policy).flatMap(({ name, dismissers }) => (dismissers ? name : []));
  const number = pullRequestOf(variables)?.number;
  if (!policy.dismiss || roles.length === 0 || number === undefined) return { value: undefined, diagnostics: [] };
  if (!githubToken)
    return notRead('there is no token to read the comments with', 'Give github-token, with "pull-requests: read".');

  const { GitHubFailure, PullRequestApi } = await import('../github/api.ts');
  try {
    const api = new PullRequestApi(variables, githubToken, number);
    const { given, refused } = await dismissalsIn(await api.conversation(), policy.dismiss, (login) =>
      api.mayWrite(login),
    );
    const hidden = given.map((each) => ({ ...each, reason: redact(each.reason) }));
    return {
      value: { given: withPlaces(hidden, roles, { paths: project, change, variables }), refused },
      diagnostics: [],
    };
  } catch (thrown) {
    if (!(thrown instanceof GitHubFailure)) throw thrown;
    return notRead(thrown.message, 'Check that github-token has "pull-requests: read", and run the job again.');
  }
}
