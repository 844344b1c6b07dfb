// The findings as SARIF 2.1.0, for code scanning.
import { collect, type Diagnostic, isError } from '../diagnostics.ts';
import { writeReport } from '../files/writing.ts';
import type { Outcome } from '../outcome.ts';
import { type Dismissed, type DistinctFinding, distinctFindings, type FindingSeverity } from '../results.ts';
import { clip } from '../text/phrases.ts';
import { visible } from '../text/plain.ts';
import { groupBy, uniqueBy } from '../values.ts';
import { inertJson } from './json.ts';
import { dismissedBy, linesWithOutsidePlace, pathAsUrl } from './results.ts';

/** The most results that code scanning keeps from one run. */
const MOST_RESULTS = 5000;

/** In a message, SARIF takes brackets for a link and braces for a placeholder. A viewer may also render Markdown. */
const plainText = (text: string): string =>
  visible(text)
    .replace(/[\\[\]<]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');

/** One alert of code scanning. */
interface Alert {
  rule: SarifRule;
  level: FindingSeverity;
  lines: string[];
  path: string | null;
  line: number | null;
  /** The same from one run to the next. */
  identity: string;
  dismissed?: Dismissed;
}

/** Code scanning requires all three texts. */
interface SarifRule {
  id: string;
  title: string;
  description: string;
  help: string;
}

const INCOMPLETE: SarifRule = {
  id: 'codex-roles/incomplete',
  title: 'The review is incomplete',
  description: 'The run had an error besides its findings, so other findings may be missing.',
  help: "Fix what the job's summary names, and run the review again.",
};

function ruleOf(role: string): SarifRule {
  const id = clip(role, 200);
  return {
    id,
    title: `Finding of ${id}`,
    description: `The agent ${id} reported this in a review. A model wrote the message.`,
    help: "Check the finding against the code, and fix it if it is right. The job's summary has the whole review.",
  };
}

const alertOf = (finding: DistinctFinding): Alert => ({
  rule: ruleOf(finding.role),
  level: finding.severity,
  lines: linesWithOutsidePlace(finding),
  path: finding.path,
  line: finding.line,
  identity: finding.id,
  dismissed: finding.dismissed,
});

/** Without this alert, a review that never took place would read as one that found nothing. */
function incompleteness(diagnostics: Diagnostic[]): Alert[] {
  const errors = diagnostics.filter((each) => (isError(each) || each.wasError) && each.code !== 'finding_reported');
  if (errors.length === 0) return [];
  const causes = uniqueBy(errors, ({ code }) => code).map(({ code, problem }) => `${code}: ${clip(problem, 300)}`);
  const lines = [`${INCOMPLETE.title}.`, ...causes];
  return [{ rule: INCOMPLETE, level: 'error', lines, path: null, line: null, identity: 'incomplete' }];
}

const suppressionsOf = (dismissed: Dismissed | undefined) =>
  dismissed ? [{ kind: 'external', status: 'accepted', justification: dismissedBy(dismissed) }] : [];

/** Code scanning refuses a result without a location, so one that has no file in the checkout is put at its root. */
function resultOf(
  { rule, level, lines, path, line, identity, dismissed }: Alert,
  occurrence: number,
  hasSuppressions: boolean,
) {
  const physicalLocation = {
    artifactLocation: { uri: path === null ? '.' : pathAsUrl(path) },
    region: { startLine: (path !== null && line) || 1 },
  };
  return {
    ruleId: rule.id,
    level,
    message: { text: lines.map(plainText).join('\n') || '(no message)' },
    locations: [{ physicalLocation }],
    // Code scanning reads only this key. Without it, all of a rule's results on one line are one alert.
    partialFingerprints: { primaryLocationLineHash: `${identity}:${occurrence}` },
    // In SARIF, either every result of a run has this list or none does.
    suppressions: hasSuppressions ? suppressionsOf(dismissed) : undefined,
  };
}

const ruleJson = ({ id, title, description, help }: SarifRule) => ({
  id,
  shortDescription: { text: plainText(title) },
  fullDescription: { text: plainText(description) },
  help: { text: help },
});

export function sarifOf({ findings = [], diagnostics }: Outcome): string {
  const alerts = [...incompleteness(diagnostics), ...distinctFindings(findings).map(alertOf)].slice(0, MOST_RESULTS);
  const hasSuppressions = alerts.some(({ dismissed }) => dismissed);
  const alike = groupBy(alerts, ({ identity }) => identity);
  const results = [...alike.values()].flatMap((group) =>
    group.map((alert, index) => resultOf(alert, index + 1, hasSuppressions)),
  );
  const rules = uniqueBy(alerts, ({ rule }) => rule.id).map(({ rule }) => ruleJson(rule));
  return inertJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'codex-roles', version: PRODUCT_VERSION, rules } },
        // Code scanning rejects the whole file when this is false.
        invocations: [{ executionSuccessful: true }],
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
