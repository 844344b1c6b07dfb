// What the memory file holds. Earlier releases may have written one, so every new field is optional.
// A file's "version" is a digest of its two blobs. A "state" is a digest of the versions of all files and items.
import { shortHash } from '../files/hash.ts';
import type { Finding } from '../results.ts';

/** Names, contents and items are stored as digests, so the file holds no text of the repository. */
export const digestOf = (...parts: unknown[]): string => shortHash(parts, 32);

/** The version of each changed file, by its name. */
export type Versions = Record<string, string>;

/** A task that was done. */
export interface StoredResult {
  /** Digests of all that the result depends on: one for each file, or one for its item or its whole job. */
  keys: string[];
  /** Without the findings, which are stored by themselves. */
  answer: unknown;
  /** The merge base, for a whole job that used tools. Its result may depend on any file. */
  base?: string;
  /** The dismissed findings that its worker was told not to raise. It is reused only while they stay dismissed. */
  unraised?: string[];
  lastUsed: number;
}

/** A file or an item that a finding is about. The finding ends when all of these have left the change. */
export interface Subject {
  name: string;
  /** The name that a moved file has in the base. */
  origin?: string;
  /** A sample of the lines that the change adds, to recognise a new file after it is renamed. */
  sample?: string[];
}

export interface StoredResolution {
  reason: string;
  state: string;
  /** The versions of the finding's subjects when it was resolved. */
  versions: string[];
  /** The files that the fix touched, with their versions before it. Null for one that was not in the change. */
  before: Record<string, string | null>;
}

export interface StoredFinding extends Pick<Finding, 'id' | 'role' | 'severity' | 'message' | 'file' | 'line'> {
  /** The digest of its line's text. Absent if it names no line that existed. */
  lineText?: string;
  /** Where its line was when it was last raised: the id of that line, and a digest of the lines above it. */
  placeId?: string;
  linesAbove?: string;
  /** What was said under its id before `message`. It may be another point, so it goes back to the role too. */
  earlierMessages?: string[];
  /** Its own file where that was in the change, or else what its task was about. Empty for a whole job. */
  subjects: Subject[];
  /** Whether `subjects` is its own file. */
  isInSubject: boolean;
  /** The states of the change, and the versions of its subjects, in which its role raised or upheld it. */
  states: string[];
  versions: string[];
  /** Whether it was open when its subjects were last in the change. */
  isOpen: boolean;
  resolution?: StoredResolution;
  /** The state in which its subjects left the change. */
  leftAt?: string;
  lastUsed: number;
}

export interface Memory {
  version: 1;
  /** How many runs have written it. Each `lastUsed` is the number of a run. */
  runs: number;
  results: StoredResult[];
  findings: StoredFinding[];
  /** By state: the change in which each open finding was last raised or upheld. */
  changes: Record<string, Versions>;
}

export const EMPTY_MEMORY: Memory = { version: 1, runs: 0, results: [], findings: [], changes: {} };
