// The findings as SARIF 2.1.0, for code scanning.
import { collect, isError } from '../diagnostics.ts';
import { writeReport } from '../files/writing.ts';
import type { Outcome } from '../outcome.ts';
import { type DistinctFinding, distinctFindings } from '../results.ts';
import { clip } from '../text/phrases.ts';
import { visible } from '../text/plain.ts';
import { unique } from '../values.ts';
import { inertJson } from './json.ts';
import { linesWithOutsidePlace, pathAsUrl } from './results.ts';

/** The most results that code scanning keeps from one run. */
const MOST_RESULTS = 5000;

/** In a message, SARIF takes brackets for a link and braces for a placeholder. A viewer may also render Markdown. */
const plainText = (text: string): string =>
  visible(text)
    .replace(/[\\[\]<]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');

const ruleIdOf = (role: string): string => clip(role, 200);

/** Code scanning refuses a result without a location, so one that has no file in the checkout is put at its root. */
function resultOf(finding: DistinctFinding) {
  const { severity, role, path, line } = finding;
  const physicalLocation = {
    artifactLocation: { uri: path === null ? '.' : pathAsUrl(path) },
    region: { startLine: (path !== null && line) || 1 },
  };
  return {
    ruleId: ruleIdOf(role),
    level: severity,
    message: { text: linesWithOutsidePlace(finding).map(plainText).join('\n') || '(no message)' },
    locations: [{ physicalLocation }],
  };
}

export function sarifOf({ findings = [], diagnostics }: Outcome): string {
  const results = distinctFindings(findings).slice(0, MOST_RESULTS).map(resultOf);
  const rules = unique(results.map(({ ruleId }) => ruleId)).map((id) => ({
    id,
    shortDescription: { text: `Finding of ${plainText(id)}` },
  }));
  // Otherwise a review that never took place would read as one that found nothing.
  const executionSuccessful = diagnostics.every(
    (each) => !(isError(each) || each.wasError) || each.code === 'finding_reported',
  );
  return inertJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'codex-roles', version: PRODUCT_VERSION, rules } },
        invocations: [{ executionSuccessful }],
        results,
      },
    ],
  });
}

/** Writes the file that the outcome names, if any. A failure to do so joins the outcome. */
export function withSarifWritten(outcome: Outcome): Outcome {
  const { sarif: path } = outcome;
  if (path === undefined) return outcome;
  const { diagnostics } = collect(() => writeReport(path, sarifOf(outcome)));
  return { ...outcome, diagnostics: [...outcome.diagnostics, ...diagnostics] };
}
