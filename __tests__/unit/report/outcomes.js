// Outcomes as the commands return them.
import { groupBy, sum } from '../../../src/values.ts';

export const DOCS = 'https://docs.test/diagnostics.md';
export const START = Date.UTC(2026, 9, 20, 23, 59, 30);

export const outcome = (fields) => ({ done: 'done', roles: [], resolutions: [], diagnostics: [], ...fields });

export const role = (name, fields) => ({
  name,
  description: 'Works.',
  model: 'gpt-5.4-mini',
  effort: null,
  source: `${name}.md`,
  line: 1,
  ...fields,
});

export const worker = (fields) => ({
  id: 'thread',
  role: 'reviewer',
  parent: 'main-thread',
  model: 'gpt-5.4-mini',
  effort: null,
  status: 'completed',
  reason: null,
  limited: null,
  lost: false,
  retried: false,
  startedAt: START + 2000,
  seconds: 12.4,
  toolCalls: 7,
  tokens: { input: 9000, cached: 4000, output: 310 },
  cost: 0.05,
  rollout: 'rollout.jsonl',
  ...fields,
});

export const finding = (fields) => ({
  severity: 'error',
  message: 'One unchecked index.',
  file: 'src/a.ts',
  path: 'app/src/a.ts',
  line: 12,
  headLine: 12,
  inChange: true,
  commit: 'abc',
  role: 'reviewer',
  worker: 'thread',
  ...fields,
});

const NO_TOKENS = { input: 0, cached: 0, output: 0 };

export const failed = (reason, fields) =>
  worker({ status: 'failed', lost: true, reason, seconds: 0.2, toolCalls: 0, tokens: NO_TOKENS, cost: 0, ...fields });

export const refused = (fields) =>
  failed('agent thread limit reached', {
    id: null,
    status: 'refused',
    seconds: null,
    tokens: null,
    cost: null,
    ...fields,
  });

const MAIN = { tokens: { input: 100_000, cached: 60_000, output: 2000 }, cost: 0.3 };

/** A verified run of these workers. */
export function run(workers, { unused = [], main = MAIN, seconds = 75, ...fields } = {}) {
  const spenders = [main, ...workers.filter(({ id }) => id !== null)];
  const sumOf = (read) => (spenders.some((each) => read(each) === null) ? null : sum(spenders.map(read)));
  const byRole = [...groupBy(workers, ({ role: name }) => name), ...unused.map((name) => [name, []])];
  const roles = byRole.map(([name, own]) => ({
    role: name,
    declaredModel: 'small',
    resolvedModel: 'gpt-5.4-mini',
    models: [...new Set(own.map(({ model }) => model))],
    spawned: own.filter(({ id }) => id !== null).length,
    completed: own.filter(({ status }) => status === 'completed').length,
    failed: own.filter(({ status }) => status === 'failed' || status === 'refused').length,
    fullyCompleted: own.filter(({ lost, retried }) => !lost && !retried).length,
    lost: own.filter(({ lost }) => lost).length,
    denied: 0,
    tokens: null,
    milliseconds: 1000 * sum(own.map((each) => each.seconds ?? 0)),
  }));
  const tokens = Object.fromEntries(Object.keys(NO_TOKENS).map((key) => [key, sumOf((each) => each.tokens[key])]));
  return outcome({
    lostWorkers: workers.filter(({ lost }) => lost).length,
    dispatch: {
      roles,
      edges: roles
        .filter(({ spawned }) => spawned)
        .map(({ role: to, spawned }) => ({ from: null, to, count: spawned })),
      denials: [],
      workers,
      runs: [{ id: 'main-thread', models: ['gpt-5.5'], startedAt: START, seconds }],
      usage: { tokens, cost: sumOf(({ cost }) => cost), main },
      pricesDate: '2026-10-15',
    },
    ...fields,
  });
}

/** An outcome with `text(index)` in every place that a user or a provider can fill, `size` times over. */
export function filledWith(text, size) {
  const texts = Array.from({ length: size }, (_, index) => text(index));
  const common = {
    done: texts[0],
    roles: texts.map((name) => role(name, { limits: [{ key: 'tools', status: 'partial', detail: name }] })),
    resolutions: texts.map((name) => ({ role: name, configured_model: name, status: 'failed', workflow: name })),
    diagnostics: texts.flatMap((name) =>
      [name, `${name}2`].flatMap((file) => [
        { severity: 'warning', code: 'role_unused', message: name, file, cause: { message: name, subject: name } },
        { severity: 'error', code: 'role_failed', message: `${file}\n${name}`, file },
      ]),
    ),
    notes: texts,
    next: texts[0],
  };
  const verified = run(
    texts.map((name) => failed(name, { id: name, role: name, model: name, effort: name })),
    common,
  );
  verified.findings = texts.map((name) => finding({ message: name, file: name, path: name, role: name }));
  verified.coverage = texts.map((name) => ({ role: name, covered: [], missing: texts }));
  verified.written = texts.map((name) => ({ path: name, change: 'added', allowed: false }));
  verified.transcripts = Object.fromEntries(
    texts.map((name) => [name, { task: name, lastMessage: name, lastCommands: [name] }]),
  );
  verified.dispatch.denials = texts.map((name) => ({ reason: name, count: 1, roles: [name] }));
  verified.dispatch.edges = texts.map((name) => ({ from: `from ${name}`, to: name, count: 1 }));
  const survey = {
    notChecked: texts.map((name) => ({ file: name, reason: name })),
    troubled: texts.map((name) => ({ model: name, state: name, files: [name] })),
  };
  const checklist = texts.map((name) => ({ title: name, status: 'failed', detail: name, fix: name }));
  return { verify: verified, check: outcome({ ...common, survey }), doctor: outcome({ ...common, checklist }) };
}
