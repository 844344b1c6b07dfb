// Evidence in memory, as the rollouts and the ledger of a run give it, and the verdict on it.
import { readingRules } from '../../src/policy/reading-rules.ts';
import { NO_USAGE, responseAccount, totalOf } from '../../src/run/account.ts';
import { activityOf } from '../../src/run/activity.ts';
import { LedgerReader } from '../../src/run/ledger-reader.ts';
import { outcomeOfRuns } from '../../src/verify/outcome.ts';

export const SINCE = 1000;
export const MAIN = 'main-thread';

const MODELS = { screener: 'small', ranker: 'medium', heir: null };
const RATES = { input: 1, cached: 0.5, output: 10 };
const PRICING = { list: false, overrides: { small: RATES, medium: RATES, large: RATES } };

let clock = SINCE;
const now = () => ++clock;

export const response = (input, output = 0, more) => ({
  at: now(),
  model: 'small',
  tokens: { input, cached: 0, cacheWrite: 0, output },
  ...more,
});

export function turn(ending = 'answered', { milliseconds = 1, ...more } = {}) {
  const startedAt = now();
  const reason = { failed: 'HTTP 429', aborted: 'interrupted' }[ending];
  const responses = reason ? [] : [response(100, 10)];
  return {
    startedAt,
    endedAt: startedAt + milliseconds,
    ending,
    reason,
    responses,
    toolCalls: 0,
    calledToolAt: more.calledTool ? startedAt : undefined,
    spawnCalls: [],
    ...more,
  };
}

function thread({ model, effort = null, ...fields }) {
  const at = now();
  const contexts = [{ at, model, effort }];
  return { forked: false, createdAt: at, rollout: `${fields.id}.jsonl`, contexts, turns: [turn()], ...fields };
}

/** Its model is `large`, also before the staging. */
export const main = (fields) =>
  thread({
    id: MAIN,
    session: fields?.id ?? MAIN,
    kind: 'main',
    role: null,
    contexts: [0, now()].map((at) => ({ at, model: 'large', effort: null })),
    ...fields,
  });

/** `turns` are turns or their endings. */
export const worker = (role, { turns = ['answered'], ...fields } = {}) =>
  thread({
    id: `worker-${now()}`,
    session: MAIN,
    parent: fields.session ?? MAIN,
    kind: 'worker',
    role,
    model: MODELS[role] ?? 'large',
    turns: turns.map((each) => (typeof each === 'string' ? turn(each) : each)),
    ...fields,
  });

export const workers = (amount, role, fields) => Array.from({ length: amount }, () => worker(role, fields));

/** A main thread's call of spawn_agent, in a response of its own unless `fields` name one. */
export const spawnCall = (role, task, started, fields) => ({
  at: now(),
  call: `call-${clock}`,
  roles: [role],
  task,
  response: `response-${clock}`,
  inScript: false,
  started,
  message: started ? undefined : 'agent thread limit reached',
  ...fields,
});

export const spawning = (...spawnCalls) => main({ turns: [turn('answered', { spawnCalls })] });

export const entry = (event, fields) => ({ event, at: now(), session: MAIN, thread: MAIN, ...fields });

/** What the hook writes for a worker's rollout. */
export function entriesOf({ id, session, parent, role, contexts, turns }) {
  const spawn = { session, thread: parent, call: `call-of-${id}`, role };
  const own = { session, thread: id, role, model: contexts[0]?.model };
  return [
    entry('spawn', { ...spawn, model: 'large' }),
    entry('spawned', { ...spawn, worker: id }),
    entry('started', own),
    ...turns.flatMap(({ ending }) => (ending === 'answered' ? entry('completed', own) : [])),
  ];
}

/** What the hook writes for a run of these threads that breaks no rule. */
export const ledgerOf = (threads) =>
  threads.flatMap((each) => {
    if (each.kind !== 'main') return each.kind === 'worker' ? entriesOf(each) : [];
    const own = { session: each.id, thread: each.id };
    const stops = each.turns.filter(({ ending }) => ending === 'answered');
    return [
      entry('session', { ...own, model: 'large' }),
      ...stops.map(() => entry('stop', { ...own, sentBack: false })),
    ];
  });

/** The three ways in which a run of these threads leaves evidence. Rows for `test.each`. */
export const SOURCES = [
  ['the ledger and the rollouts', (threads) => ({ threads, entries: ledgerOf(threads) })],
  ['the rollouts alone', (threads) => ({ threads })],
  ['the ledger alone', (threads) => ({ entries: ledgerOf(threads) })],
];

function withAccounts(thread, prices) {
  const accountOf = ({ model, tokens, at }) => (tokens ? responseAccount(prices, model, tokens, at) : NO_USAGE);
  const turns = thread.turns.map((each) => ({ account: totalOf(each.responses.map(accountOf)), ...each }));
  return { ...thread, turns };
}

function outcomeOf({ threads, entries, unclaimed }, expected) {
  const rules = readingRules(expected.policy, expected.pricing);
  const ledger = new LedgerReader('', SINCE, rules);
  for (const each of entries) ledger.add(each);
  const priced = threads.map((each) => withAccounts(each, rules.prices));
  const activity = activityOf(ledger, priced, SINCE, rules);
  const outcome = outcomeOfRuns({ ...activity, since: SINCE, threads: priced, unclaimed }, expected);
  return { ...outcome, findings: outcome.diagnostics, headline: outcome.done, codexRan: activity.runs.length > 0 };
}

/**
 * The hook was installed if there are `entries`. `policy` has the staged keys, and its `roles` go by name.
 * `codes` leaves out the roles that a test simply does not use, and marks a warning with a question mark.
 */
export function assessed({ threads = [], entries, unclaimed = [] }, { policy = {}, efforts = {}, ...more } = {}) {
  const roles = Object.entries(MODELS).map(([name, model], line) => [
    name,
    {
      selector: model ?? 'inherit',
      model,
      effort: efforts[name] ?? null,
      place: { file: 'agents.md', line: line + 1 },
    },
  ]);
  const result = outcomeOf(
    { threads, entries: entries ?? [], unclaimed },
    {
      policy: {
        ...{ declared: Object.keys(MODELS), allow: [], require: [], maxSpawns: 100, nested: false, forkHistory: false },
        ...policy,
        roles: Object.entries(policy.roles ?? {}).map(([name, rules]) => ({ name, denyTools: [], ...rules })),
      },
      captured: { directory: '/', root: '/' },
      roles: new Map(roles),
      hasHook: entries !== undefined,
      home: '/home',
      scope: 'home',
      pricing: PRICING,
      variables: {},
      redact: (text) => text,
      ...more,
    },
  );
  return {
    ...result,
    ...result.dispatch,
    codes: result.findings
      .filter(({ code }) => code !== 'role_unused')
      .map(({ code, severity }) => (severity === 'error' ? code : `${code}?`)),
    message: (code) => result.findings.find((finding) => finding.code === code).message,
    row: (name) => result.dispatch.roles.find(({ role }) => role === name),
  };
}
