// The event that started the job, as GitHub tells it. Nothing in the checkout has a say.
import { readFileSync } from 'node:fs';
import type { Variables } from '../environment.ts';
import { asList, asMapping, asText, type Mapping, parseJson } from '../values.ts';

/** Empty outside a job. */
export function eventOf({ GITHUB_EVENT_PATH: path }: Variables): Mapping {
  try {
    return asMapping(path && parseJson(readFileSync(path, 'utf8')));
  } catch {
    return {};
  }
}

/** The pull request that a job is about. */
export interface PullRequestSubject {
  number: number;
  /** Its head when the event happened. The event of a comment does not tell it. */
  head?: string;
  /** Whether this is the job of a merge queue, which runs on a commit of the queue's own. */
  isQueued: boolean;
}

/** A merge queue names the pull request only in its branch, as in gh-readonly-queue/main/pr-12-<commit>. */
const QUEUE_BRANCH = /\/pr-(\d+)-[\da-f]+$/;

export function subjectOf(variables: Variables): PullRequestSubject | undefined {
  const event = eventOf(variables);
  const queued = QUEUE_BRANCH.exec(asText(asMapping(event.merge_group).head_ref) ?? '');
  if (queued) return { number: Number(queued[1]), isQueued: true };

  const issue = asMapping(event.issue);
  const ofRun = asList(asMapping(event.workflow_run).pull_requests);
  const { number, head } = asMapping(
    event.pull_request ?? (issue.pull_request && issue) ?? (ofRun.length === 1 && ofRun[0]),
  );
  return typeof number === 'number' ? { number, head: asText(asMapping(head).sha), isQueued: false } : undefined;
}
