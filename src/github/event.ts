// The pull request that a job is about, from GitHub's event. Nothing in the checkout can change it.
import { readFileSync } from 'node:fs';
import type { Variables } from '../environment.ts';
import { asList, asMapping, asText, type Mapping, parseJson } from '../values.ts';

/** Each event has only some of these. A comment's has just the number. */
export interface PullRequest {
  number?: number;
  /** A commit or a ref. */
  base?: string;
  /** The name of the base's branch. */
  branch?: string;
  /** Its head when the event happened. In a merge queue, the queue's own commit. */
  head?: string;
  isQueued?: true;
}

function eventOf({ GITHUB_EVENT_PATH: path }: Variables): Mapping {
  try {
    return asMapping(path && parseJson(readFileSync(path, 'utf8')));
  } catch {
    return {};
  }
}

const numberOf = ({ number }: Mapping): number | undefined => (typeof number === 'number' ? number : undefined);

/** A merge queue names the pull request only in its branch, as in gh-readonly-queue/main/pr-12-<commit>. */
function queued({ head_ref, base_sha, head_sha }: Mapping): PullRequest {
  const digits = /\/pr-(\d+)-[\da-f]+$/.exec(asText(head_ref) ?? '')?.[1];
  return {
    number: digits ? Number(digits) : undefined,
    base: asText(base_sha),
    head: asText(head_sha),
    isQueued: true,
  };
}

/** The run of a push lists the pull requests of its branch too, but is about none of them. */
function ofEarlierRun({ event, head_sha, pull_requests }: Mapping): PullRequest | undefined {
  const [only, ...others] = asList(pull_requests);
  const number = others.length === 0 ? numberOf(asMapping(only)) : undefined;
  return String(event).startsWith('pull_request') ? { number, head: asText(head_sha) } : undefined;
}

/** Undefined if the job is not about a pull request. A merge queue's job counts as one that is. */
export function pullRequestOf(variables: Variables): PullRequest | undefined {
  const event = eventOf(variables);
  if (event.merge_group) return queued(asMapping(event.merge_group));
  if (event.workflow_run) return ofEarlierRun(asMapping(event.workflow_run));
  const [own, issue] = [asMapping(event.pull_request), asMapping(event.issue)];
  if (issue.pull_request) return { number: numberOf(issue) };
  const branch = asText(asMapping(own.base).ref) ?? asText(variables.GITHUB_BASE_REF);
  const base = asText(asMapping(own.base).sha) ?? (branch && `origin/${branch}`);
  if (!event.pull_request && !base) return undefined;
  return { number: numberOf(own), base, branch, head: asText(asMapping(own.head).sha) };
}
