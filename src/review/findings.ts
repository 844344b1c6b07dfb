// The findings of a run, each with its id and its place.
import { quoteTestFor } from '../answers/quotes.ts';
import { statedBy, type WrittenFinding } from '../answers/stated.ts';
import type { Statement } from '../answers/statements.ts';
import { type Finding, type Review, rankOf, redactedFinding, wordsOf } from '../results.ts';
import type { Worker } from '../run/run.ts';
import { sentences } from '../text/phrases.ts';
import type { Redact } from '../text/redact.ts';
import { groupBy, uniqueBy } from '../values.ts';
import { type ChangedFile, linesOf } from './change.ts';
import { headLines } from './head-lines.ts';
import { idOfMessage, lineIds } from './ids.ts';
import { placeFinder } from './places.companion.ts';
import { type CheckoutSources, StagedFiles } from './staged-files.ts';

/** The lines around a changed one count too, as in the diff that GitHub shows. */
function isInDiff(changed: ChangedFile | undefined, line: number | null): boolean {
  if (!changed || line === null || changed.status === 'deleted') return changed !== undefined;
  const isThatLine = (each: { mark: string; line: number }) => each.line === line && '+ '.includes(each.mark);
  return (changed.hunks ?? []).some((hunk) => hunk.newStart <= line && [...linesOf(hunk)].some(isThatLine));
}

interface PlacedFinding {
  finding: Finding;
  /** Whether it names a file or a line that does not exist. */
  isMisplaced: boolean;
}

export function placer(files: StagedFiles, sources: CheckoutSources) {
  const { change, paths, variables } = sources;
  const placeOf = placeFinder(files, sources);
  const lineOnHead = change && headLines({ directory: paths.root, variables }, change);
  return ({ severity, message, ...cited }: WrittenFinding, role: string, worker: string): PlacedFinding => {
    const { file, path, staged, wasThere } = placeOf(cited);
    const { line } = cited;
    const isOnLine = staged && wasThere && path !== null && line !== null;
    const isOnHead = isOnLine && staged.changed?.status !== 'deleted';
    const finding = {
      id: isOnLine ? lineIds(role, path, staged.lines)(line) : idOfMessage(role, path ?? file, message),
      severity,
      message,
      file,
      path,
      line,
      headLine: isOnHead ? (lineOnHead ? lineOnHead(path, line) : line) : null,
      inChange: change ? wasThere && isInDiff(staged?.changed, line) : null,
      commit: (wasThere && staged?.commit) || null,
      role,
      worker,
    };
    return { finding, isMisplaced: file !== null && !wasThere };
  };
}

/** A worker that was sent back for a wrong place has made one finding, which shows at the corrected place. */
function withoutCorrected(placed: PlacedFinding[]): Finding[] {
  const wellPlaced = groupBy(
    placed.filter(({ isMisplaced }) => !isMisplaced),
    ({ finding }) => wordsOf(finding.message),
  );
  const isCorrected = ({ message, severity }: Finding) =>
    wellPlaced.get(wordsOf(message))?.some(({ finding }) => rankOf(finding.severity) <= rankOf(severity));
  return placed.flatMap(({ finding, isMisplaced }) => (isMisplaced && isCorrected(finding) ? [] : finding));
}

/** As much as is known of it. A severity that cannot be read counts as the worst. */
function asWritten({ severity = 'error', message, pairs, file, line }: Statement): WrittenFinding {
  const words = message ?? pairs.map((pair) => pair.join(': ')).join(', ');
  return { severity, message: sentences('This finding could not be read in full.', words), file, line };
}

/** Each once for each worker. Secrets are hidden last, so that a place and an id do not depend on the job's variables. */
export function findingsOf(
  workers: Worker[],
  sources: CheckoutSources & { redact: Redact },
): Pick<Review, 'findings' | 'unreadable'> {
  const { redact } = sources;
  const files = new StagedFiles(sources);
  const place = placer(files, sources);
  const committedTextsWith = (text: string) => files.pathsWith(text).map((path) => files.at(path).lines.join('\n'));
  const redacted = (finding: Finding) => redactedFinding(finding, redact);
  const byWorker = workers.map((worker) => {
    const [role, id] = [worker.role ?? '', worker.id ?? ''];
    const { findings, unreadable } = statedBy(worker, quoteTestFor(worker, committedTextsWith));
    const placed = withoutCorrected(findings.map((finding) => place(finding, role, id)));
    return {
      findings: uniqueBy(placed.map(redacted), JSON.stringify),
      unreadable: unreadable.map((statement) => redacted(place(asWritten(statement), role, id).finding)),
    };
  });
  return {
    findings: byWorker.flatMap(({ findings }) => findings),
    unreadable: byWorker.flatMap(({ unreadable }) => unreadable),
  };
}
