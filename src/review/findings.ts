// The findings of a run.
import { locate, type ProjectPaths } from '../answers/paths.ts';
import { quoteTestFor } from '../answers/quotes.ts';
import { statedBy } from '../answers/stated.ts';
import type { Finding } from '../results.ts';
import type { Worker } from '../run/run.ts';
import type { Redact } from '../text/redact.ts';
import { uniqueBy } from '../values.ts';

/** Of every turn, and each once. Secrets are hidden before any text is cut or taken for a path. */
export function findingsOf(worker: Worker, paths: ProjectPaths, redact: Redact): Finding[] {
  const findings = statedBy(worker, quoteTestFor(worker)).findings.map(({ severity, message, file, line }) => ({
    severity,
    message: redact(message),
    ...locate(file && redact(file), paths),
    line,
    role: worker.role ?? '',
    worker: worker.id ?? '',
  }));
  return uniqueBy(findings, JSON.stringify);
}
