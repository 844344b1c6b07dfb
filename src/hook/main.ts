// The hook: one payload in, one line of JSON out. The watchdog that starts it takes anything else as a failure.
import { readFileSync, writeSync } from 'node:fs';
import { deny, HOOK_FAILED, type Payload, PROCEED, parsePayload } from '../codex/payloads.ts';
import { capturedInPolicy, type HookSettings } from '../policy/captured.ts';
import type { Policy } from '../policy/policy.ts';
import { readingRules } from '../policy/reading-rules.ts';
import { REHEARSAL_VARIABLE, rehearsalPolicy } from '../policy/rehearsal.ts';
import { HookReader } from '../run/hook-reader.ts';
import { asMapping } from '../values.ts';
import { afterEvent, respond } from './respond.ts';

/**
 * A quick check, since `verify` checks the file's hash.
 * The schema's validator would be a fifth of the code that each call compiles.
 */
function isPolicy(value: unknown): value is Policy {
  const { declared, allow, require, roles, maxSpawns } = asMapping(value);
  return [declared, allow, require, roles].every(Array.isArray) && typeof maxSpawns === 'number';
}

async function answer(payload: Payload): Promise<object> {
  try {
    const { version, ledger, policy, ...stored } = asMapping(
      JSON.parse(readFileSync(`${__dirname}/policy.json`, 'utf8')),
    );
    if (version !== 1 || typeof ledger !== 'string' || !isPolicy(policy)) throw new Error('its policy is corrupt');
    const rehearsal = process.env[REHEARSAL_VARIABLE];
    const rules = rehearsal ? rehearsalPolicy(policy, process.env) : policy;
    const { run, runs, append, appendAndReadRun } = new HookReader(rehearsal || ledger, payload, readingRules(rules));
    const captured = (stored as Partial<HookSettings>).captured ?? capturedInPolicy(policy);
    const event = { payload, policy: rules, captured, variables: process.env, run, runs, append, appendAndReadRun };
    const response = respond(event);
    await afterEvent(event);
    return response;
  } catch (thrown) {
    return payload.event === 'PreToolUse' ? deny(`${HOOK_FAILED}, so this call is denied: ${thrown}`) : PROCEED;
  }
}

void answer(parsePayload(readFileSync(0, 'utf8'))).then((response) => writeSync(1, `${JSON.stringify(response)}\n`));
