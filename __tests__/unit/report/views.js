import { jobSummary } from '../../../src/report/summary.ts';
import { terminalDiagnostics, terminalTables, terminalVerdict } from '../../../src/report/terminal.ts';
import { DOCS } from './outcomes.js';

export const summaryOf = (outcome) => jobSummary(outcome, DOCS);

/** As the reader sees it: with Mermaid's entities turned back into their characters. */
export const readSummary = (outcome) => summaryOf(outcome).replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code));

export const terminalOf = (outcome, options) =>
  terminalTables(outcome, options) +
  terminalDiagnostics(outcome, DOCS, options).join('') +
  terminalVerdict(outcome, options);

export const diagramsOf = (summary) => [...summary.matchAll(/^```mermaid\n(.*?)^```/gms)].map(([, text]) => text);
