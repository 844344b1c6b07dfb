// A GitHub on loopback with one pull request. A request that its published description does not allow fails the test.
// It also has the rules that the description lacks: lines in the diff, the length of a body, paging and permissions.
//
//   const github = await loopbackGitHub(box);      the box's HEAD is the head, and its `main` the base
//   box.commit({...}); github.push();              a new head
//   github.comment('max', 'text', { permission: 'write' });
//   await github.job().uses({ 'github-token': READ_TOKEN, ... });
//   await github.post(report);                     the job with `mode: comment`
//   github.reviews, github.threads, github.comments, github.writes()
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { graphql } from 'graphql';
import parseDiff from 'parse-diff';
import { defer } from './cleanup.js';
import { graphqlSchema, operation } from './github-description.js';
import { Job } from './runner.js';
import { ROOT, write } from './sandbox.js';
import { listen } from './servers.js';

export const READ_TOKEN = 'ghs_madeUpTokenThatOnlyReads0001';
export const WRITE_TOKEN = 'ghs_madeUpTokenThatMayWrite00002';
/** Who opened the pull request. She may write to the repository. */
export const AUTHOR = 'ann';

const [OWNER, REPO, NUMBER] = ['acme', 'shop', 7];
const ACTIONS = { login: 'github-actions', __typename: 'Bot' };
const LONGEST_BODY = 65_536;
const MOST_REVIEW_COMMENTS = 30;

const refusal = (status, message, errors) => ({ status, body: { message, errors } });
const NOT_FOUND = refusal(404, 'Not Found');

export const SECONDARY_LIMIT = {
  ...refusal(403, 'You have exceeded a secondary rate limit.'),
  headers: { 'retry-after': '1' },
};
export const BAD_GATEWAY = refusal(502, 'Server Error');

const connection =
  (items) =>
  ({ first, after }) => {
    if (!(first >= 1 && first <= 100)) throw new Error('You must provide a `first` value between 1 and 100.');
    const start = Number(after ?? 0);
    const nodes = items.slice(start, start + first);
    const endCursor = nodes.length > 0 ? String(start + nodes.length) : null;
    return { nodes, pageInfo: { hasNextPage: start + first < items.length, endCursor } };
  };

const commentNode = ({ id, body, author, isEdited, isEmail = false, state = 'SUBMITTED' }) => ({
  fullDatabaseId: String(id),
  body,
  author,
  state,
  createdViaEmail: isEmail,
  viewerDidAuthor: author === ACTIONS,
  lastEditedAt: isEdited ? '2027-01-02T00:00:00Z' : null,
});

const threadNode = ({ id, comments }) => ({
  __typename: 'PullRequestReviewThread',
  id: `thread-${id}`,
  comments: connection(comments.map(commentNode)),
});

class GitHub {
  /** On the pull request itself: `{ id, body, author }`. */
  comments = [];
  /** `{ body, commit }` */
  reviews = [];
  /** `{ path, line, commit, comments }` */
  threads = [];
  /** `{ route, headers, body, status, at }` */
  requests = [];
  violations = [];
  permissions = { [AUTHOR]: 'write' };
  /** By head: the changed files. */
  #diffs = new Map();
  #faults = [];
  // Past 32 bits, as today's ids are.
  #lastId = 4_000_000_000;

  constructor(box) {
    this.box = box;
    this.push();
  }

  /** Makes the box's HEAD the head of the pull request, and its `main` the base. */
  push() {
    const { box } = this;
    this.head = box.git('rev-parse', 'HEAD');
    this.base = box.git('rev-parse', 'main');
    const files = parseDiff(box.git('diff', '--find-renames', `${this.base}...${this.head}`));
    const patchOf = (chunks) => chunks.flatMap((each) => [each, ...each.changes]).map(({ content }) => content);
    this.#diffs.set(
      this.head,
      files.map(({ from, to, deleted, chunks }) => ({
        filename: deleted ? from : to,
        patch: patchOf(chunks).join('\n') || undefined,
        lines: chunks.flatMap(({ changes }) => changes.flatMap(({ add, ln, ln2 }) => (add ? ln : (ln2 ?? [])))),
      })),
    );
  }

  /** `into` is a thread's `comments`, or `reviews`. Options: `permission`, `isBot`, `isEdited`, `isEmail`, `state`. */
  comment(login, body, { permission, isBot, into = this.comments, ...rest } = {}) {
    if (permission) this.permissions[login] = permission;
    const comment = { ...this.#written(body), author: { login, __typename: isBot ? 'Bot' : 'User' }, ...rest };
    into.push(comment);
    return comment;
  }

  reply(thread, login, body, options) {
    return this.comment(login, body, { ...options, into: thread.comments });
  }

  /** The next request whose route matches gets this answer. With `afterActing`, it takes effect all the same. */
  failOnce(route, answer, { afterActing = false } = {}) {
    this.#faults.push({ route, answer, afterActing });
  }

  /** The routes of the requests that tried to change something. */
  writes() {
    return this.requests.map(({ route }) => route).filter((route) => !/^GET |graphql/.test(route));
  }

  /** The payloads of the events about the pull request as it is now. */
  events() {
    const pull = { number: NUMBER, base: { sha: this.base }, head: { sha: this.head } };
    const head_ref = `refs/heads/gh-readonly-queue/main/pr-${NUMBER}-${this.base}`;
    return {
      pull_request: { pull_request: pull },
      issue_comment: { issue: { number: NUMBER, pull_request: {} } },
      workflow_run: { workflow_run: { event: 'pull_request', head_sha: this.head, pull_requests: [pull] } },
      merge_group: { merge_group: { base_sha: this.base, head_sha: this.head, head_ref } },
      push: {},
    };
  }

  /** The variables of a job, with the URLs of an enterprise's server. */
  variables(event = 'pull_request') {
    return {
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: write(join(this.box.root, `event-${++this.#lastId}.json`), this.events()[event]),
      GITHUB_REPOSITORY: `${OWNER}/${REPO}`,
      GITHUB_SERVER_URL: 'https://github.example',
      GITHUB_API_URL: `${this.url}/api/v3`,
      GITHUB_GRAPHQL_URL: `${this.url}/api/graphql`,
    };
  }

  job(event, env) {
    return new Job(this.box, { env: { ...this.variables(event), ...env } });
  }

  /** Runs `mode: comment` on the folder that the report was downloaded to. */
  post(report, { token = WRITE_TOKEN, event, env } = {}) {
    const folder = dirname(write(join(this.box.root, 'download/report-1.json'), report));
    const NODE_OPTIONS = `--require ${JSON.stringify(join(ROOT, '__tests__/support/fast-clock.cjs'))}`;
    return this.job(event, { NODE_OPTIONS, ...env }).uses({ mode: 'comment', report: folder, 'github-token': token });
  }

  #written(body) {
    return { id: ++this.#lastId, body: body.trim(), author: ACTIONS };
  }

  #ownComment({ comment_id }, act) {
    const comment = this.comments.find(({ id }) => id === Number(comment_id));
    if (comment?.author !== ACTIONS) this.violations.push(`comment ${comment_id} is not the token's own`);
    return comment ? act(comment) : NOT_FOUND;
  }

  #routes = Object.entries({
    'GET collaborators/{username}/permission': ({ username }) =>
      this.permissions[username] ? { status: 200, body: { permission: this.permissions[username] } } : NOT_FOUND,

    'GET pulls/{pull_number}/files': ({ page = 1, per_page = 30 }, _, url) => {
      const files = this.#diffs.get(this.head).map(({ filename, patch }) => ({ filename, patch }));
      const size = Math.min(per_page, 100);
      url.searchParams.set('page', Number(page) + 1);
      const headers = page * size < files.length ? { link: `<${url}>; rel="next"` } : {};
      return { status: 200, headers, body: files.slice((page - 1) * size, page * size) };
    },

    'POST pulls/{pull_number}/reviews': (_, { commit_id: commit, event, body, comments = [] }) => {
      if (event !== 'COMMENT' || !body || !commit || comments.length > MOST_REVIEW_COMMENTS)
        this.violations.push('a review needs the event COMMENT, a body, a commit, and at most 30 comments');
      const isInDiff = ({ path, line, side }) =>
        side === 'RIGHT' &&
        this.#diffs.get(commit)?.some((file) => file.filename === path && file.lines.includes(line));
      if (!comments.every(isInDiff)) return refusal(422, 'Unprocessable Entity', ['Line could not be resolved']);
      this.reviews.push({ ...this.#written(body), commit, state: 'COMMENTED' });
      for (const { path, line, body: words } of comments)
        this.threads.push({ id: ++this.#lastId, path, line, commit, comments: [this.#written(words)] });
      return { status: 200, body: { id: this.reviews.at(-1).id } };
    },

    'POST issues/{issue_number}/comments': (_, { body }) => {
      this.comments.push(this.#written(body));
      return { status: 201, body: { id: this.#lastId } };
    },

    'PATCH issues/comments/{comment_id}': (parameters, { body }) =>
      this.#ownComment(parameters, (comment) => {
        Object.assign(comment, { body: body.trim(), isEdited: true });
        return { status: 200, body: { id: comment.id } };
      }),

    'DELETE issues/comments/{comment_id}': (parameters) =>
      this.#ownComment(parameters, (comment) => {
        this.comments.splice(this.comments.indexOf(comment), 1);
        return { status: 204 };
      }),
  }).map(([route, act]) => ({ ...operation(route.replace(' ', ' /repos/{owner}/{repo}/')), act }));

  async #graphql({ query, variables }) {
    const pullRequest = {
      author: { login: AUTHOR, __typename: 'User' },
      headRefOid: this.head,
      comments: connection(this.comments.map(commentNode)),
      reviews: connection(this.reviews.map((each) => commentNode({ state: 'COMMENTED', ...each }))),
      reviewThreads: connection(this.threads.map(threadNode)),
    };
    const rootValue = {
      repository: ({ owner, name }) =>
        owner === OWNER && name === REPO
          ? { pullRequest: ({ number }) => (number === NUMBER ? pullRequest : null) }
          : null,
      node: ({ id }) => this.threads.map(threadNode).find((thread) => thread.id === id),
    };
    const body = await graphql({ schema: graphqlSchema, source: query, variableValues: variables, rootValue });
    this.violations.push(...(body.errors ?? []).map(String));
    return { status: 200, body };
  }

  #rest(method, url, body, token) {
    const request = `${method} ${url.pathname.replace(/^\/api\/v3/, '')}`;
    const route = url.pathname.startsWith('/api/v3/') && this.#routes.find(({ match }) => match(request));
    const parameters = route && { ...route.match(request), ...Object.fromEntries(url.searchParams) };
    const { owner, repo, pull_number, issue_number } = parameters || {};
    const isElsewhere = owner !== OWNER || repo !== REPO || Number(pull_number ?? issue_number ?? NUMBER) !== NUMBER;
    const problem = isElsewhere ? 'is not about the pull request' : route.problem(parameters, body);
    if (problem) {
      this.violations.push(`${request}: ${problem}`);
      return NOT_FOUND;
    }
    if (method !== 'GET' && token !== WRITE_TOKEN) return refusal(403, 'Resource not accessible by integration');
    if ([body, ...(body?.comments ?? [])].some((each) => each?.body?.length > LONGEST_BODY))
      return refusal(422, 'Validation Failed', [{ message: 'Body is too long (maximum is 65536 characters)' }]);
    return route.act(parameters, body, url);
  }

  async answer(request) {
    const { method, headers } = request;
    const url = new URL(request.url, `http://${headers.host}`);
    const sent = await text(request);
    const body = sent ? JSON.parse(sent) : undefined;
    const route = `${method} ${url.pathname.replace(`/api/v3/repos/${OWNER}/${REPO}/`, '')}`;
    const token = headers.authorization?.split(' ')[1];
    const act = () => {
      if (![READ_TOKEN, WRITE_TOKEN].includes(token)) return refusal(401, 'Bad credentials');
      return route === 'POST /api/graphql' ? this.#graphql(body) : this.#rest(method, url, body, token);
    };
    const fault = this.#faults.find((each) => each.route.test(route));
    this.#faults = this.#faults.filter((each) => each !== fault);
    const acted = (!fault || fault.afterActing) && (await act());
    const answer = fault?.answer ?? acted;
    this.requests.push({ route, headers, body, status: answer.status, at: Date.now() });
    return answer;
  }
}

/** `box` is a `PullRequest`. */
export async function loopbackGitHub(box) {
  const github = new GitHub(box);
  const server = createServer(async (request, response) => {
    const { status, headers, body } = await github.answer(request);
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  github.port = await listen(server);
  github.url = `http://127.0.0.1:${github.port}`;
  defer(() => {
    if (github.violations.length > 0) throw new Error(`GitHub's API does not allow: ${github.violations.join('\n')}`);
  });
  return github;
}
