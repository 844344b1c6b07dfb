// Reads and writes the memory file.
import { dirname, join, relative, sep } from 'node:path';
import type { Config } from '../config/config.ts';
import { Refusal, unlessRefused } from '../diagnostics.ts';
import { ancestors, entryAt, isFile, isFolder, isWithin, realPath } from '../files/paths.ts';
import { readText } from '../files/read.ts';
import { replaceShared } from '../files/writing.ts';
import { entriesOf, git } from '../git/git.ts';
import { LIMITS } from '../input-limits.ts';
import { rankOf } from '../results.ts';
import { quote } from '../text/phrases.ts';
import { type Redact, redactedData } from '../text/redact.ts';
import { asMapping, parseJson, unique } from '../values.ts';
import { EMPTY_MEMORY, type Memory } from './format.ts';
import validate from './memory.schema.validator';

/** An entry is dropped when this many runs have not used it. */
const MOST_IDLE_RUNS = 100;

/** Whether git tracks the path, or a link on the way to it. Git is asked in the last folder before any link. */
async function isTracked(path: string, { project, environment: { variables } }: Config): Promise<boolean> {
  if (!isWithin(project.root, path)) return false;
  const directory = [...ancestors(dirname(path))].find((each) => isFolder(each) && realPath(each) === each) ?? sep;
  const [name = ''] = relative(directory, path).split(sep);
  const listed = await git({ directory, variables }, ['ls-files', '-z', '--', `:(literal,icase)${name}`]);
  return entriesOf(listed).some((entry) => entry.toLowerCase() === name.toLowerCase());
}

export async function refuseUnusableMemory(path: string, config: Config): Promise<void> {
  const name = `The memory ${quote(config.project.label(path), 1000)}`;
  if (config.verify === 'off') {
    throw new Refusal('usage', 'With verify off, there are no results for the memory.', 'Leave one of the two out.');
  }
  if (entryAt(realPath(path)) && !isFile(path)) {
    throw new Refusal('usage', `${name} is not a file.`, `Name a file, such as ${join(path, 'memory.json')}.`);
  }
  for (const each of unique([path, realPath(path)])) {
    if (!(await isTracked(each, config))) continue;
    const problem = `${name} is tracked by git, so a change could bring its own results.`;
    throw new Refusal('usage', problem, 'Take it out of git, or name a file outside the checkout.');
  }
}

/** This run may know a secret that the run which wrote the memory did not. Only a model's text can contain one. */
const withoutSecrets = ({ results, findings, ...rest }: Memory, redact: Redact): Memory => ({
  ...rest,
  results: results.map((result) => ({ ...result, answer: redactedData(result.answer, redact) })),
  findings: findings.map(({ message, earlierMessages, file, resolution, ...finding }) => ({
    ...finding,
    ...redactedData({ message, earlierMessages, file }, redact),
    resolution: resolution && { ...resolution, reason: redact(resolution.reason) },
  })),
});

/** `trouble` completes "The memory ...". */
export function readMemory(path: string, redact: Redact): { memory: Memory; trouble?: string } {
  if (!isFile(path)) return { memory: EMPTY_MEMORY, trouble: 'does not exist yet' };
  const data = parseJson(unlessRefused(() => readText(path, path, LIMITS.memory)) ?? '');
  const { version } = asMapping(data);
  if (validate<Memory>(data)) return { memory: withoutSecrets(data, redact) };
  const isLater = typeof version === 'number' && version > EMPTY_MEMORY.version;
  return { memory: EMPTY_MEMORY, trouble: isLater ? 'is of a later release' : 'is damaged' };
}

function withFindings(memory: Memory, findings: Memory['findings']): Memory {
  const needed = new Set(findings.flatMap(({ isOpen, states }) => (isOpen ? states.slice(-1) : [])));
  const changes = Object.entries(memory.changes).filter(([state]) => needed.has(state));
  return { ...memory, findings, changes: Object.fromEntries(changes) };
}

/** Smaller and smaller versions. A result is dropped with its findings, or it would be reused as if it had none. */
function* reductionsOf(memory: Memory): Generator<Memory> {
  for (let idle = MOST_IDLE_RUNS; idle >= 1; idle = Math.floor(idle / 2)) {
    const isKept = ({ lastUsed }: { lastUsed: number }) => memory.runs - lastUsed < idle;
    yield withFindings({ ...memory, results: memory.results.filter(isKept) }, memory.findings.filter(isKept));
  }
  const open = memory.findings.filter(({ isOpen, lastUsed }) => isOpen && lastUsed === memory.runs);
  open.sort((a, b) => rankOf(a.severity) - rankOf(b.severity));
  for (let kept = open.length; kept > 0; kept = Math.floor(kept / 2)) {
    yield { ...EMPTY_MEMORY, runs: memory.runs, findings: open.slice(0, kept) };
  }
}

export function textOfMemory(memory: Memory, maxBytes = LIMITS.memory.max): string {
  for (const smaller of reductionsOf(memory)) {
    const text = `${JSON.stringify(smaller)}\n`;
    if (Buffer.byteLength(text) <= maxBytes) return text;
  }
  return `${JSON.stringify(EMPTY_MEMORY)}\n`;
}

export const writeMemory = (path: string, memory: Memory): void => replaceShared(path, textOfMemory(memory));
