import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { guard } from '../../../src/hook/guard.ts';
import { readingRules } from '../../../src/policy/reading-rules.ts';
import { addToTally, moveOn, newTally, spawnCountsOf } from '../../../src/run/tally.ts';
import { matchesWildcard } from '../../../src/text/wildcard.ts';
import { WHOLE_MATRIX } from '../../support/matrix.js';

/** The denial of a call that comes after these spawns: its reason in the ledger, and its words. */
function denialOf(policy, payload, spawns = { total: 0, byRole: new Map() }) {
  let reason;
  const run = () => ({ spawns });
  const answer = guard({
    policy,
    captured: {},
    payload,
    run,
    appendAndReadRun: run,
    append: (entry) => (reason = entry.reason),
  });
  return { reason, text: answer.hookSpecificOutput?.permissionDecisionReason };
}
const decide = (...args) => denialOf(...args).reason;

const RUNS = WHOLE_MATRIX ? 2000 : 500;
const holds = (...args) => fc.assert(fc.property(...args), { seed: 20262, numRuns: RUNS });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const mostlyAbsent = (...values) => fc.constantFrom(undefined, undefined, undefined, undefined, null, ' ', ...values);

const policy = fc.record({
  declared: fc.constant(['a', 'b']),
  allow: fc.subarray(['explorer']),
  require: fc.constant([]),
  maxSpawns: fc.nat(8),
  nested: fc.boolean(),
  forkHistory: fc.boolean(),
  roles: fc.tuple(
    fc.record({ name: fc.constant('a'), maxSpawns: maybe(fc.nat(3)), denyTools: fc.subarray(['Bash', 'mcp__*']) }),
  ),
});
const spawns = fc
  .tuple(fc.nat(3), fc.nat(3))
  .map(([a, b]) => ({ total: a + b, byRole: new Map(Object.entries({ a, b })) }));
const spawn = fc.record({
  tool: fc.constantFrom('spawn_agent', 'collaborationspawn_agent', 'agentsspawn_agent'),
  callId: fc.constantFrom('call_1', 'exec-1'),
  role: fc.constantFrom(null, null, 'a'),
  input: fc.record({
    agent_type: fc.constantFrom('a', 'a', ' b ', 'explorer', 'A', 'constructor', '', null, undefined, 7),
    model: mostlyAbsent('gpt-5.5'),
    reasoning_effort: mostlyAbsent('low'),
    fork_context: mostlyAbsent(true, false),
    fork_turns: fc.constantFrom('none', 'none', 'none', 'all', '3', '', undefined),
    message: fc.string(),
  }),
});

test('a spawn is admitted exactly when it breaks no rule', () => {
  const seen = new Set();
  holds(policy, spawn, spawns, (rules, payload, used) => {
    const { agent_type: type, model, reasoning_effort: effort, fork_context: fork, fork_turns: turns } = payload.input;
    const role = typeof type === 'string' ? type.trim() : '';
    const forks = fork === true || (payload.tool !== 'spawn_agent' && turns !== 'none');
    const isLawful =
      [...rules.declared, ...rules.allow].includes(role) &&
      !model?.trim() &&
      !effort?.trim() &&
      ((rules.forkHistory && payload.tool !== 'spawn_agent') || !forks) &&
      (rules.nested || payload.role === null) &&
      used.total < rules.maxSpawns &&
      !(role === 'a' && used.byRole.get('a') >= rules.roles[0].maxSpawns);
    const denial = decide(rules, payload, used);
    seen.add(denial);
    expect(denial === undefined).toBe(isLawful);
  });
  expect(seen.size).toBe(10);
});

test("no rule reads the task's text", () => {
  holds(policy, spawn, spawns, fc.anything(), (rules, payload, used, message) => {
    const other = { ...payload, input: { ...payload.input, message } };
    expect(decide(rules, other, used)).toBe(decide(rules, payload, used));
  });
});

test('the call that a denial shows passes', () => {
  let shown = 0;
  holds(policy, spawn, spawns, (rules, payload, used) => {
    const example = /would pass: .*spawn_agent\((.*)\)$/.exec(denialOf(rules, payload, used).text);
    if (!example) return;
    shown++;
    expect(decide(rules, { ...payload, input: JSON.parse(example[1]) }, used)).toBeUndefined();
  });
  expect(shown).toBeGreaterThan(RUNS / 4);
});

test('other tools are denied only to the role that the policy names', () => {
  const tool = fc.constantFrom('Bash', 'bash', 'apply_patch', 'mcp__x__spawn_agent', 'multi_agent_v1wait_agent');
  holds(policy, tool, fc.constantFrom(null, 'a', 'b'), (rules, name, role) => {
    const pattern = { Bash: 'Bash', bash: 'Bash', mcp__x__spawn_agent: 'mcp__*' }[name];
    const isDenied = role === 'a' && rules.roles[0].denyTools.includes(pattern);
    expect(decide(rules, { tool: name, role, input: { command: 'true' }, callId: '' })).toBe(
      isDenied ? 'tool' : undefined,
    );
  });
});

test('however threads interleave, the confirmed spawns fill the cap and never pass it', () => {
  const step = fc.record({ thread: fc.constantFrom('t1', 't2', 't3'), codexRefuses: fc.boolean() });
  holds(policy, fc.array(step, { maxLength: 60 }), (rules, steps) => {
    const tally = newTally('root', 0);
    const add = (entry) => addToTally(tally, entry, readingRules(rules));
    const call = { tool: 'spawn_agent', callId: '', role: null, input: { agent_type: 'b' } };
    const admitted = new Set();
    let running = 0;
    const advance = ({ thread, codexRefuses }) => {
      if (admitted.delete(thread) && !codexRefuses) {
        running++;
        return add({ event: 'spawned', thread, role: 'b' });
      }
      moveOn(tally, thread);
      if (!decide(rules, call, spawnCountsOf(tally))) admitted.add(thread);
      return add({ event: 'spawn', thread, role: 'b' });
    };
    for (const each of steps) advance(each);
    for (const thread of ['t1', 't2', 't3']) add({ event: 'stop', thread });
    admitted.clear();
    for (let attempt = 0; attempt < 20; attempt++) advance({ thread: 't1' });
    expect(running).toBe(rules.maxSpawns);
  });
});

test('a wildcard matches as the plain regular expression would', () => {
  const over = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  holds(over('a', 'B', '*'), over('A', 'b'), (pattern, text) => {
    expect(matchesWildcard(pattern, text)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`, 'i').test(text));
  });
});
