// The files and items of this run, as the digests that the memory stores.
import type { Work } from '../dispatch/work.ts';
import { type Change, type ChangedFile, linesOf } from '../review/change.ts';
import type { Item } from '../run/ledger.ts';
import { groupBy, unique } from '../values.ts';
import { digestOf, type StoredFinding, type Subject, type Versions } from './format.ts';

const SAMPLE_SIZE = 16;
/** A finding with no file may have hundreds of subjects. */
const MOST_SAMPLES = 20;

export const versionOf = ({ blobs, modes }: ChangedFile): string => digestOf(blobs, modes);

export const nameOfItem = ({ list, value }: Item): string => digestOf('item', list, value);

const nameOfFile = (file: string): string => digestOf('file', file);

/** A file of the change, or an item. */
export interface Thing {
  name: string;
  version: string;
  file?: ChangedFile;
}

interface PresentSources {
  change?: Change;
  work: Work[];
  /** Identifies what the roles work on, for a run with no base. */
  checkout?: unknown;
  /** The content of the files that an item names. */
  filesNamedBy(item: Item): string[];
}

export class Present {
  /** It changes when any file of the change, or any item, does. */
  readonly state: string;
  readonly versions: Versions;
  private readonly versionOfWhole: string;
  private readonly things = new Map<string, Thing>();
  private readonly byOrigin = new Map<string, Thing>();
  private readonly byVersion: Map<string, Thing[]>;
  private readonly addedLines = new Map<ChangedFile, Set<string>>();

  constructor({ change, work, checkout, filesNamedBy }: PresentSources) {
    for (const file of change?.files ?? []) {
      const thing = { name: nameOfFile(file.file), version: versionOf(file), file };
      this.things.set(thing.name, thing);
      if (file.from !== undefined) this.byOrigin.set(nameOfFile(file.from), thing);
    }
    this.versions = Object.fromEntries([...this.things.values()].map(({ name, version }) => [name, version]));
    this.byVersion = groupBy(this.things.values(), ({ version }) => version);
    const items = work
      .flatMap((each) => each.items)
      .map((item) => ({ name: nameOfItem(item), version: digestOf(nameOfItem(item), filesNamedBy(item)) }));
    for (const item of items) this.things.set(item.name, item);
    this.versionOfWhole = digestOf(change ? this.versions : checkout);
    this.state = digestOf(this.versionOfWhole, unique(items.map(({ version }) => version)).sort());
  }

  file = (name: string | null): Thing | undefined => (name === null ? undefined : this.things.get(nameOfFile(name)));

  item = (item: Item): Thing | undefined => this.things.get(nameOfItem(item));

  /** A whole job has no subjects, and depends on everything. */
  versionsOf = (things: Thing[]): string[] =>
    things.length > 0 ? things.map(({ version }) => version) : [this.versionOfWhole];

  subjectsFor(things: Thing[]): Subject[] {
    return things.map(({ name, file }, index) => ({
      name,
      origin: file?.from === undefined ? undefined : nameOfFile(file.from),
      // Git detects the move of a file that the base has.
      sample:
        file?.status === 'added' && index < MOST_SAMPLES
          ? [...this.linesAddedTo(file)].sort().slice(0, SAMPLE_SIZE)
          : undefined,
    }));
  }

  /** The finding's subjects that are still here, under any name. `earlier` is the change where it was last upheld. */
  follow({ subjects, versions }: StoredFinding, earlier: Versions = {}): Thing[] {
    const isNew = ({ name, version }: Thing) => earlier[name] !== version;
    const byName = subjects.map(
      ({ name, origin = name }) => this.things.get(name) ?? this.byOrigin.get(origin) ?? this.things.get(origin),
    );
    const gone = subjects.filter((_, index) => !byName[index]);
    const copies = gone.length > 0 ? versions.flatMap((each) => this.byVersion.get(each) ?? []).filter(isNew) : [];
    const similar = copies.length > 0 ? [] : gone.map(({ sample = [] }) => this.mostLike(sample, isNew));
    return unique([...byName, ...copies, ...similar].flatMap((thing) => thing ?? []));
  }

  /** Like git, we take a file with half of the same lines for the same file. */
  private mostLike(sample: string[], isCandidate: (thing: Thing) => boolean): Thing | undefined {
    if (sample.length === 0) return undefined;
    const scored = [...this.things.values()].filter(isCandidate).map((thing) => {
      const lines = thing.file && this.linesAddedTo(thing.file);
      return { thing, shared: sample.filter((line) => lines?.has(line)).length };
    });
    return scored.filter(({ shared }) => shared >= sample.length / 2).sort((a, b) => b.shared - a.shared)[0]?.thing;
  }

  /** Without lines of only brackets or spaces, which every file has. */
  private linesAddedTo(file: ChangedFile): Set<string> {
    const known = this.addedLines.get(file);
    if (known) return known;
    const added = (file.hunks ?? [])
      .flatMap((hunk) => [...linesOf(hunk)])
      .filter(({ mark, text }) => mark === '+' && /[\p{L}\p{N}]/u.test(text));
    const lines = new Set(added.map(({ text }) => digestOf(text.trim()).slice(0, 6)));
    this.addedLines.set(file, lines);
    return lines;
  }
}
