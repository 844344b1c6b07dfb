import { postNewFindings, shortKey, updateSummary } from '../comment/post.ts';
import { summaryPages } from '../comment/render.ts';
import { type Report, readReport } from '../comment/report.ts';
import type { Config } from '../config/config.ts';
import { error, Refusal, warning } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { GitHubFailure, PullRequestApi } from '../github/api.ts';
import { type PullRequest, pullRequestOf } from '../github/event.ts';
import { failedWith, type Outcome, outcomeOf } from '../outcome.ts';
import { count } from '../text/phrases.ts';

const NOTHING = 'nothing was posted';

/** Passes whatever the report's verdict is: the job of the review is the check. */
export async function comment({ report: path, githubToken, environment: { variables } }: Config): Promise<Outcome> {
  if (!path) throw new Refusal('usage', 'comment needs report.', 'Name the report that the job of the review wrote.');
  if (!githubToken) {
    const fix = 'Give the input github-token, or set CODEX_ROLES_GITHUB_TOKEN for the command.';
    throw new Refusal('usage', 'comment needs a token for GitHub.', fix);
  }
  const pullRequest = pullRequestOf(variables);
  if (pullRequest?.isQueued) return outcomeOf(`${NOTHING}, because this is the job of a merge queue`);
  if (pullRequest?.number === undefined) {
    const fix = 'Run this job only for the events of a pull request.';
    return outcomeOf(NOTHING, [warning('comment_not_posted', "The job's event names no pull request.", fix)]);
  }
  const report = readReport(path);
  try {
    return await post(new PullRequestApi(variables, githubToken, pullRequest.number), report, pullRequest, variables);
  } catch (thrown) {
    if (!(thrown instanceof GitHubFailure)) throw thrown;
    const problem = `The review could not be posted, because ${thrown.message}.`;
    if (thrown.kind !== 'forbidden')
      return failedWith([error('comment_not_posted', problem, 'Check github-token, and run this job again.')]);
    const fix = `Give this job "pull-requests: write". A fork's job cannot have that: see the summary of the review's job.`;
    return outcomeOf(NOTHING, [warning('comment_not_posted', problem, fix)]);
  }
}

async function post(api: PullRequestApi, report: Report, pullRequest: PullRequest, variables: Variables) {
  const conversation = await api.conversation();
  const { head } = conversation;
  const older = [report.run?.head, pullRequest.head].find((commit) => commit && commit !== head);
  if (older) return outcomeOf(`${NOTHING}, because the head is now ${head.slice(0, 7)}, and not ${older.slice(0, 7)}`);

  const posted = await postNewFindings(api, conversation, report.findings ?? []);
  const key = shortKey(variables.GITHUB_WORKFLOW, variables.GITHUB_JOB);
  const repository = `${variables.GITHUB_SERVER_URL}/${variables.GITHUB_REPOSITORY}`;
  const isChanged = await updateSummary(api, conversation, key, summaryPages(report, head, repository));
  const summary = isChanged ? 'wrote the summary' : 'the summary was up to date';
  if (typeof posted === 'number') return outcomeOf(`posted ${count(posted, 'comment')} on lines, and ${summary}`);
  const problem = `The findings could not be posted on their lines, because ${posted.message}.`;
  return outcomeOf(summary, [warning('comment_not_posted', problem, 'The summary comment has them all.')]);
}
