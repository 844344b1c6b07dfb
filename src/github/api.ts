// What we ask of GitHub's API, all of it about one pull request.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import { quote } from '../text/phrases.ts';
import { asList, asMapping, isUrl } from '../values.ts';
import { type Conversation, readConversation } from './conversation.ts';
import { octokitFor } from './octokit.ts';

const CREATE_ATTEMPTS = 3;
const CREATE_PAUSE_MS = 1000;

/** `invalid` is a 422, and `forbidden` a token without the permission. */
type FailureKind = 'forbidden' | 'invalid' | 'outage' | 'other';

/** Its message can follow "because". */
export class GitHubFailure extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }
}

function failureOf(thrown: unknown): GitHubFailure {
  const { status, response, errors } = asMapping(thrown);
  const words = quote(messageOf(thrown), 400);
  // GraphQL answers 200, with its errors in the body.
  if (typeof status !== 'number') {
    const isForbidden = asList(errors).some((each) => asMapping(each).type === 'FORBIDDEN');
    return new GitHubFailure(isForbidden ? 'forbidden' : 'other', `GitHub answered ${words}`);
  }
  if (!response) return new GitHubFailure('outage', `GitHub could not be reached: ${words}`);
  const headers = asMapping(asMapping(response).headers);
  const isLimited = 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(words);
  const kinds: Record<number, FailureKind> = { 403: 'forbidden', 404: 'forbidden', 422: 'invalid' };
  const kind = status >= 500 ? 'outage' : (!isLimited && kinds[status]) || 'other';
  return new GitHubFailure(kind, `GitHub answered HTTP ${status}, ${words}`);
}

const orFailure = <T>(request: Promise<T>): Promise<T> => request.catch((thrown) => Promise.reject(failureOf(thrown)));

/** There is no default: the token of an enterprise's server must not go to github.com. */
function urlIn(variables: Variables, name: string): string {
  const url = variables[name] ?? '';
  if (!isUrl(url) || !URL.canParse(url)) throw new GitHubFailure('other', `${name} is not set to a URL`);
  return url.replace(/\/$/, '');
}

export interface LineComment {
  /** From the root of the repository. */
  path: string;
  /** In the head commit. */
  line: number;
  body: string;
}

/** Every method throws a `GitHubFailure`. */
export class PullRequestApi {
  private readonly octokit: ReturnType<typeof octokitFor>;
  private readonly graphqlUrl: URL;
  private readonly repository: { owner: string; repo: string };

  constructor(
    variables: Variables,
    token: string,
    private readonly number: number,
  ) {
    const [owner, repo] = variables.GITHUB_REPOSITORY?.split('/') ?? [];
    if (!owner || !repo) throw new GitHubFailure('other', 'GITHUB_REPOSITORY is not set');
    this.repository = { owner, repo };
    this.graphqlUrl = new URL(urlIn(variables, 'GITHUB_GRAPHQL_URL'));
    this.octokit = octokitFor(urlIn(variables, 'GITHUB_API_URL'), token);
  }

  conversation(): Promise<Conversation> {
    const { origin: baseUrl, pathname: url } = this.graphqlUrl;
    const query = this.octokit.graphql.defaults({ baseUrl, url });
    return orFailure(readConversation(query, { ...this.repository, number: this.number }));
  }

  async mayWrite(username: string): Promise<boolean> {
    const route = 'GET /repos/{owner}/{repo}/collaborators/{username}/permission';
    try {
      const { data } = await this.octokit.request(route, { ...this.repository, username });
      return ['admin', 'write'].includes(data.permission);
    } catch (thrown) {
      if (asMapping(thrown).status === 404) return false;
      throw failureOf(thrown);
    }
  }

  /** Returns a test for the lines of the head that GitHub accepts a comment on: those inside a hunk of its own diff. */
  async linesInDiff(): Promise<(path: string, line: number) => boolean> {
    const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}/files';
    const parameters = { ...this.repository, pull_number: this.number, per_page: 100 };
    const files = await orFailure(this.octokit.paginate(route, parameters));
    const patches = new Map(files.map(({ filename, patch }) => [filename, patch]));
    return (path, line) =>
      [...(patches.get(path) ?? '').matchAll(/(?:^|\n)@@ -\S+ \+(\d+)(?:,(\d+))? @@/g)].some(
        ([, start, length = 1]) => line >= Number(start) && line < Number(start) + Number(length),
      );
  }

  postReview(head: string, body: string, comments: LineComment[]): Promise<void> {
    const review = { commit_id: head, body, comments: comments.map((comment) => ({ ...comment, side: 'RIGHT' })) };
    return this.createOnce('reviews', body, (request) =>
      this.octokit.request('POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews', {
        ...this.repository,
        pull_number: this.number,
        event: 'COMMENT',
        ...review,
        request,
      }),
    );
  }

  postComment(body: string): Promise<void> {
    const route = 'POST /repos/{owner}/{repo}/issues/{issue_number}/comments';
    return this.createOnce('comments', body, (request) =>
      this.octokit.request(route, { ...this.repository, issue_number: this.number, body, request }),
    );
  }

  async updateComment(id: number, body: string): Promise<void> {
    const route = 'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}';
    await orFailure(this.octokit.request(route, { ...this.repository, comment_id: id, body }));
  }

  async deleteComment(id: number): Promise<void> {
    const route = 'DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}';
    await orFailure(this.octokit.request(route, { ...this.repository, comment_id: id }));
  }

  /** GitHub can answer 502 although it has posted. So Octokit must not retry, and we look before we do. */
  private async createOnce(
    list: 'comments' | 'reviews',
    body: string,
    create: (options: { retries: number }) => Promise<unknown>,
  ): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      const failure = await create({ retries: 0 }).then(() => undefined, failureOf);
      if (!failure) return;
      if (failure.kind !== 'outage') throw failure;
      await sleep(CREATE_PAUSE_MS * attempt);
      if ((await this.conversation())[list].some((each) => each.isOwn && each.body === body)) return;
      if (attempt === CREATE_ATTEMPTS) throw failure;
    }
  }
}
