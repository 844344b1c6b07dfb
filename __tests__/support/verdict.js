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
