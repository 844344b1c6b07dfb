import fs from 'node:fs';
import { codesOf } from './sandbox.js';

/** The status and the findings, without the roles that a test simply does not use. */
export async function verdictOf({ box }, ...flags) {
  const report = await box.verify(...flags);
  const found = codesOf(report).filter((code) => code !== 'role_unused');
  return {
    report,
    verdict: [report.status, ...found],
    row: (name) => report.dispatch.find(({ role }) => role === name),
  };
}

/** The verdict that `verify` prints for a person. */
export const headlineOf = async ({ box }) => /^codex-roles .*/m.exec((await box.cli(['verify'])).output)[0];

/** The path of a thread's first rollout. */
export function rolloutOf({ box }, thread) {
  const files = fs.readdirSync(box.inHome('sessions'), { recursive: true });
  return box.inHome(`sessions/${files.find((file) => file.endsWith(`${thread}.jsonl`))}`);
}
