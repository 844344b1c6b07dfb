// All that was said on a pull request. Only GraphQL tells whether a comment was edited, and whether the token wrote it.

export interface Comment {
  id: number;
  body: string;
  /** Null for a deleted account. */
  author: string | null;
  /** False for a bot. */
  isByPerson: boolean;
  /** Whether the token that reads it also wrote it. */
  isOwn: boolean;
  isEdited: boolean;
  isEmail: boolean;
}

/** Each list has the oldest first. */
export interface Conversation {
  author: string | null;
  head: string;
  comments: Comment[];
  /** The text above each review. */
  reviews: Comment[];
  /** The comments on lines. Each thread begins with the comment that the others reply to. */
  threads: Comment[][];
}

const PAGE = 'pageInfo { hasNextPage endCursor }';
const COMMENT = 'fullDatabaseId body author { __typename login } viewerDidAuthor lastEditedAt createdViaEmail';

const CONVERSATION = `query ($owner: String!, $repo: String!, $number: Int!, $comments: String, $reviews: String, $threads: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      author { login }
      headRefOid
      comments(first: 100, after: $comments) { ${PAGE} nodes { ${COMMENT} } }
      reviews(first: 100, after: $reviews) { ${PAGE} nodes { state ${COMMENT} } }
      threads: reviewThreads(first: 100, after: $threads) {
        ${PAGE}
        nodes { id comments(first: 100) { ${PAGE} nodes { state ${COMMENT} } } }
      }
    }
  }
}`;

const REST_OF_THREAD = `query ($id: ID!, $after: String) {
  node(id: $id) {
    ... on PullRequestReviewThread { comments(first: 100, after: $after) { ${PAGE} nodes { state ${COMMENT} } } }
  }
}`;

interface ConnectionPage<T> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: T[];
}

interface CommentNode {
  fullDatabaseId: string;
  body: string;
  author: { __typename: string; login: string } | null;
  viewerDidAuthor: boolean;
  lastEditedAt: string | null;
  createdViaEmail: boolean;
  state?: string;
}

interface ThreadNode {
  id: string;
  comments: ConnectionPage<CommentNode>;
}

interface PullRequestNode {
  author: { login: string } | null;
  headRefOid: string;
  comments: ConnectionPage<CommentNode>;
  reviews: ConnectionPage<CommentNode>;
  threads: ConnectionPage<ThreadNode>;
}

type Query = <T>(query: string, variables: Record<string, unknown>) => Promise<T>;

/** A pending comment is a draft, which only its author sees. */
const commentsOf = (nodes: CommentNode[]): Comment[] =>
  nodes
    .filter(({ state }) => state !== 'PENDING')
    .map(({ fullDatabaseId, body, author, viewerDidAuthor, lastEditedAt, createdViaEmail }) => ({
      id: Number(fullDatabaseId),
      body,
      author: author?.login ?? null,
      isByPerson: author?.__typename === 'User',
      isOwn: viewerDidAuthor,
      isEdited: lastEditedAt !== null,
      isEmail: createdViaEmail,
    }));

async function wholeThread(query: Query, { id, comments }: ThreadNode): Promise<Comment[]> {
  const { nodes, pageInfo } = comments;
  if (!pageInfo.hasNextPage) return commentsOf(nodes);
  const { node } = await query<{ node: ThreadNode }>(REST_OF_THREAD, { id, after: pageInfo.endCursor });
  return [...commentsOf(nodes), ...(await wholeThread(query, { id, comments: node.comments }))];
}

const LISTS = ['comments', 'reviews', 'threads'] as const;

/** The three lists are paged side by side, so most pull requests take one request. */
export async function readConversation(
  query: Query,
  pullRequest: { owner: string; repo: string; number: number },
): Promise<Conversation> {
  const lists: Pick<Conversation, (typeof LISTS)[number]> = { comments: [], reviews: [], threads: [] };
  const cursors: Record<string, string | null | undefined> = {};
  for (;;) {
    const answer = await query<{ repository: { pullRequest: PullRequestNode } }>(CONVERSATION, {
      ...pullRequest,
      ...cursors,
    });
    const page = answer.repository.pullRequest;
    lists.comments.push(...commentsOf(page.comments.nodes));
    lists.reviews.push(...commentsOf(page.reviews.nodes));
    for (const thread of page.threads.nodes) lists.threads.push(await wholeThread(query, thread));
    if (!LISTS.some((list) => page[list].pageInfo.hasNextPage))
      return { author: page.author?.login ?? null, head: page.headRefOid, ...lists };
    // An empty page has no cursor.
    for (const list of LISTS) cursors[list] = page[list].pageInfo.endCursor ?? cursors[list];
  }
}
