// Which remembered findings stand in this run, and where they are now.
import type { Finding } from '../results.ts';
import { placer } from '../review/findings.ts';
import { lineIds } from '../review/ids.ts';
import { type CheckoutSources, StagedFiles } from '../review/staged-files.ts';
import { digestOf, type Memory, type StoredFinding } from './format.ts';
import type { Present, Thing } from './present.ts';

export interface Standing {
  stored: StoredFinding;
  /** Its subjects that are still here. */
  things: Thing[];
  /** `over` is resolved, or does not block and was about another version. */
  status: 'stands' | 'over' | 'left';
}

/** A fix in another file holds until that file is as it was before. */
function isStillFixed({ isOpen, resolution }: StoredFinding, known: string[], present: Present): boolean {
  if (isOpen || !resolution || !known.every((version) => resolution.versions.includes(version))) return false;
  return Object.entries(resolution.before).every(([name, version]) => (present.versions[name] ?? null) !== version);
}

function stands(stored: StoredFinding, things: Thing[], present: Present, isBlocking: boolean): boolean {
  if (stored.states.includes(present.state)) return true;
  if (stored.resolution?.state === present.state) return false;
  if (stored.isOpen && isBlocking) return true;
  // The results of these versions are reused, and it is part of them.
  const known = present.versionsOf(things).filter((version) => stored.versions.includes(version));
  return known.length > 0 && !isStillFixed(stored, known, present);
}

export function standingOf(stored: StoredFinding, memory: Memory, present: Present, isBlocking: boolean): Standing {
  const things = present.follow(stored, memory.changes[stored.states.at(-1) ?? '']);
  if (stored.subjects.length > 0 && things.length === 0) return { stored, things, status: 'left' };
  return { stored, things, status: stands(stored, things, present, isBlocking) ? 'stands' : 'over' };
}

export interface Located {
  /** With the id that it has always had. */
  finding: Finding;
  /** The id of a new finding in that place. It differs after a move, for example. */
  idHere: string;
  /** Whether its line was changed or removed. */
  hasLostLine: boolean;
}

/** Each try reads the whole file. */
const MOST_LINES_TRIED = 50;

const digestOfLine = (text: string): string => digestOf(text.trim()).slice(0, 12);

export class Places {
  private readonly files: StagedFiles;
  private readonly place: ReturnType<typeof placer>;
  private readonly digests = new Map<string, string[]>();

  constructor(sources: CheckoutSources) {
    this.files = new StagedFiles(sources);
    this.place = placer(this.files, sources);
  }

  lineTextOf = ({ path, line }: Finding): string | undefined =>
    path === null || line === null ? undefined : this.digestsIn(path)[line - 1];

  idAt = (finding: Finding): string => this.place(finding, finding.role, '').finding.id;

  locate({ stored, things }: Pick<Standing, 'stored' | 'things'>): Located {
    const { id, role, severity, message } = stored;
    const file = (stored.isInSubject ? things[0]?.file?.file : undefined) ?? stored.file;
    const at = (line: number | null) => this.place({ severity, message, file, line }, role, '').finding;
    const line = stored.lineText ? this.lineIn(at(null).path, stored) : stored.line;
    const placed = at(line);
    const hasLostLine = stored.lineText !== undefined && line === null;
    return { finding: { ...placed, id, standing: 'earlier' }, idHere: placed.id, hasLostLine };
  }

  /** Among the lines with its text: the one with its id, or else the nearest. */
  private lineIn(path: string | null, { id, role, line, lineText }: StoredFinding): number | null {
    if (path === null) return null;
    const distance = (other: number) => Math.abs(other - (line ?? 0));
    const alike = this.digestsIn(path).flatMap((digest, index) => (digest === lineText ? index + 1 : []));
    alike.sort((a, b) => distance(a) - distance(b));
    const idAt = lineIds(role, path, this.files.at(path).lines);
    return alike.slice(0, MOST_LINES_TRIED).find((each) => idAt(each) === id) ?? alike[0] ?? null;
  }

  private digestsIn(path: string): string[] {
    const digests = this.digests.get(path) ?? this.files.at(path).lines.map(digestOfLine);
    this.digests.set(path, digests);
    return digests;
  }
}
