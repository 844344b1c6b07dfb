// Which remembered findings are open in this run, and where they are now.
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
  /** `closed` is resolved, or does not block and was about another version. `left` has no subject here. */
  status: 'open' | 'closed' | 'left';
}

/** A fix in another file counts until that file is changed back. */
function isStillFixed({ isOpen, resolution }: StoredFinding, known: string[], present: Present): boolean {
  if (isOpen || !resolution || !known.every((version) => resolution.versions.includes(version))) return false;
  return Object.entries(resolution.before).every(([name, version]) => (present.versions[name] ?? null) !== version);
}

function isOpenNow(stored: StoredFinding, things: Thing[], present: Present, isBlocking: boolean): boolean {
  if (stored.states.includes(present.state)) return true;
  if (stored.resolution?.state === present.state) return false;
  if (stored.isOpen && isBlocking) return true;
  // A file is at a version that had the finding, so its reused result must have the finding too.
  const known = present.versionsOf(things).filter((version) => stored.versions.includes(version));
  return known.length > 0 && !isStillFixed(stored, known, present);
}

export function standingOf(stored: StoredFinding, memory: Memory, present: Present, isBlocking: boolean): Standing {
  const things = present.follow(stored, memory.changes[stored.states.at(-1) ?? '']);
  if (stored.subjects.length > 0 && things.length === 0) return { stored, things, status: 'left' };
  return { stored, things, status: isOpenNow(stored, things, present, isBlocking) ? 'open' : 'closed' };
}

export interface Located {
  /** With the id that it has always had. */
  finding: Finding;
  /** The id of a new finding in that place. It differs after a move, for example. */
  idHere: string;
  /** Whether its line was changed or removed. */
  hasLostLine: boolean;
  /** False where the line has only the same text as the one that was judged. */
  isSamePlace: boolean;
}

type StoredPlace = Pick<StoredFinding, 'lineText' | 'placeId' | 'linesAbove'>;

/** A file may have thousands of lines with the same text. */
const MOST_LINES_TRIED = 50;
const LINES_ABOVE = 3;

const digestOfLine = (text: string): string => digestOf(text.trim()).slice(0, 12);

export class Places {
  private readonly files: StagedFiles;
  private readonly place: ReturnType<typeof placer>;
  private readonly digests = new Map<string, string[]>();

  constructor(sources: CheckoutSources) {
    this.files = new StagedFiles(sources);
    this.place = placer(this.files, sources);
  }

  /** What a later run needs to find its line again. */
  placeOf = (finding: Finding): StoredPlace => this.placesIn(finding)(finding.line);

  private placesIn({ role, path }: Finding): (line: number | null) => StoredPlace {
    if (path === null) return () => ({});
    const digests = this.digestsIn(path);
    const idAt = lineIds(role, path, this.files.at(path).lines);
    return (line) => {
      if (line === null || line > digests.length) return {};
      const above = digests.slice(0, line - 1).slice(-LINES_ABOVE);
      return { lineText: digests[line - 1], placeId: idAt(line), linesAbove: digestOf(above) };
    };
  }

  locate({ stored, things }: Pick<Standing, 'stored' | 'things'>): Located {
    const { id, role, severity, message } = stored;
    const file = (stored.isInSubject ? things[0]?.file?.file : undefined) ?? stored.file;
    const at = (line: number | null) => this.place({ severity, message, file, line }, role, '').finding;
    const placed = at(stored.lineText ? this.lineIn(at(null), stored) : stored.line);
    const { placeId, linesAbove } = this.placeOf(placed);
    return {
      finding: { ...placed, id, standing: 'earlier' },
      idHere: placed.id,
      hasLostLine: stored.lineText !== undefined && placed.line === null,
      isSamePlace: placeId === stored.placeId || linesAbove === stored.linesAbove,
    };
  }

  /** Among the lines with its text: the one with its id, or else with the same lines above, or else the nearest. */
  private lineIn(inFile: Finding, stored: StoredFinding): number | null {
    if (inFile.path === null) return null;
    const placeAt = this.placesIn(inFile);
    const distance = (line: number) => Math.abs(line - (stored.line ?? 0));
    const alike = this.digestsIn(inFile.path)
      .flatMap((digest, index) => (digest === stored.lineText ? index + 1 : []))
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, MOST_LINES_TRIED)
      .map((line) => ({ line, ...placeAt(line) }));
    const withSame = (key: keyof StoredPlace) => alike.find((place) => place[key] === stored[key]);
    return (withSame('placeId') ?? withSame('linesAbove') ?? alike[0])?.line ?? null;
  }

  private digestsIn(path: string): string[] {
    const digests = this.digests.get(path) ?? this.files.at(path).lines.map(digestOfLine);
    this.digests.set(path, digests);
    return digests;
  }
}
