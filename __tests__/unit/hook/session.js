// A Codex run as the hook meets it, on real files. Each call has a reader of its own, as each process has.
import fs from 'node:fs';
import { join } from 'node:path';
import { parsePayload } from '../../../src/codex/payloads.ts';
import { respond } from '../../../src/hook/respond.ts';
import { policyDiagnostics } from '../../../src/policy/apply.ts';
import { readingRules } from '../../../src/policy/reading-rules.ts';
import { reviewingRoles } from '../../../src/policy/reviewing-roles.ts';
import { reviewOf } from '../../../src/review/review.ts';
import { changeOf } from '../../../src/review/stored-change.ts';
import { activityOf } from '../../../src/run/activity.ts';
import { HookReader } from '../../../src/run/hook-reader.ts';
import { LedgerReader } from '../../../src/run/ledger-reader.ts';
import { RolloutsReader } from '../../../src/run/rollouts.ts';
import { read, scratch, write } from '../../support/sandbox.js';

const DEFAULTS = { declared: ['a', 'b'], allow: [], require: [], maxSpawns: 200, nested: false, forkHistory: false };

/** `a` holds the rules of that role. */
export const policyWith = ({ a, ...rules }) => ({
  ...DEFAULTS,
  roles: a ? [{ name: 'a', denyTools: [], ...a }] : [],
  ...rules,
});

let ids = 0;

/**
 * A main thread that has started. Runs with one `folder` follow one staging. Without `hasHook`, only the rollouts
 * are written. The other options are fields of the main thread's payloads.
 */
export function session(
  rules,
  { before = () => {}, folder = scratch(), directory = folder, hasHook = true, captured: facts, ...rootFields } = {},
) {
  const policy = policyWith(rules);
  const captured = { directory, root: directory, ...facts };
  const ledger = join(folder, 'ledger.jsonl');
  if (!fs.existsSync(ledger)) write(ledger, '');
  const root = `root_${++ids}`;

  function thread(id, fields, meta) {
    const rollout = write(join(folder, 'sessions', `${id}.jsonl`), '');
    let ordinal = 0;
    const line = (type, payload, at = Date.now()) =>
      `${JSON.stringify({ timestamp: new Date(at).toISOString(), ordinal: ordinal++, type, payload })}\n`;
    const record = (...parts) => rootFields.transcript_path !== null && fs.appendFileSync(rollout, line(...parts));
    const head = { id, session_id: root, source: 'exec', ...meta };
    record('session_meta', head);
    function begin() {
      record('event_msg', { type: 'task_started' });
      record('turn_context', { model: fields.model ?? 'dear' });
    }
    function fire(event, more) {
      if (!hasHook) return undefined;
      const paths = { [event === 'SubagentStop' ? 'agent_transcript_path' : 'transcript_path']: rollout };
      const common = {
        hook_event_name: event,
        session_id: root,
        turn_id: 't1',
        model: 'dear',
        cwd: directory,
        ...paths,
      };
      const payload = parsePayload(JSON.stringify({ ...common, tool_use_id: `call_${++ids}`, ...fields, ...more }));
      const reader = new HookReader(ledger, payload, readingRules(policy));
      const { reason, stopReason, hookSpecificOutput } = respond({
        ...reader,
        payload,
        policy,
        captured,
        variables: {},
      });
      return (
        reason ?? stopReason ?? hookSpecificOutput?.permissionDecisionReason ?? hookSpecificOutput?.additionalContext
      );
    }
    function spawn(role = 'b', more = {}) {
      const input = { agent_type: role, message: 'TASK_TEXT' };
      const call = { tool_name: 'spawn_agent', tool_use_id: `call_${++ids}`, tool_input: input, ...more };
      const denial = fire('PreToolUse', call);
      if (!denial) fire('PostToolUse', call);
      return denial;
    }
    function stop(answer = 'DONE', more = {}) {
      const reason = fire(id === root ? 'Stop' : 'SubagentStop', { last_assistant_message: answer, ...more });
      if (!reason) record('event_msg', { type: 'task_complete', last_agent_message: answer });
      return reason;
    }
    const usage = (input, output) => ({
      usage: { input_tokens: input, output_tokens: output },
      thread_token_usage: { input_tokens: 1e9 },
    });
    return {
      id,
      head,
      rollout,
      line,
      record,
      begin,
      fire,
      spawn,
      stop,
      fail: () => record('event_msg', { type: 'task_complete', error: { message: 'BROKEN' } }),
      spend: (input, output = 0, at = Date.now()) => record('token_usage_record', usage(input, output), at),
      callTool: (more) => fire('PreToolUse', { tool_name: 'Bash', tool_input: { command: 'true' }, ...more }),
    };
  }

  const main = thread(root, rootFields);
  before(main);
  const briefing = main.fire('SessionStart');
  main.begin();

  function worker(role, { meta, parent = root, ...fields } = {}) {
    const id = `worker_${++ids}`;
    const source = { subagent: { thread_spawn: { parent_thread_id: parent } } };
    const started = thread(id, { agent_id: id, agent_type: role, ...fields }, { source, agent_role: role, ...meta });
    started.begin();
    return { ...started, briefing: started.fire('SubagentStart') };
  }

  const entries = (event) =>
    read(ledger)
      .trim()
      .split('\n')
      .map((text) => JSON.parse(text))
      .filter((entry) => entry.event === event);

  /** What the rules find of every run in the folder. */
  function diagnostics() {
    const reading = readingRules(policy);
    const [written, rollouts] = [new LedgerReader(ledger, 0, reading), new RolloutsReader(0, reading)];
    written.read();
    rollouts.read(fs.readdirSync(join(folder, 'sessions')).map((name) => join(folder, 'sessions', name)));
    const activity = activityOf(written, rollouts.threads(), 0, reading);
    const sources = { roles: reviewingRoles(policy), workers: activity.workers, change: changeOf(captured) };
    return policyDiagnostics({
      policy,
      captured,
      activity,
      review: reviewOf({ ...sources, paths: captured, variables: {}, redact: (text) => text }),
      hasHook,
      variables: {},
      placeOf: () => undefined,
      redact: (text) => text,
    });
  }

  return { main, worker, briefing, ledger, folder, entries, diagnostics };
}
