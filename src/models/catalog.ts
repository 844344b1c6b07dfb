import { matchesWildcard, matchesWildcardWithCase } from '../text/wildcard.ts';
import { compareText } from '../values.ts';
import type { Provider } from './provider.ts';
import { asId } from './selector.ts';

export interface Model {
  id: string;
  /** Whether it is served on the Responses endpoint, the only one that Codex speaks. */
  responses: 'yes' | 'no' | 'unknown';
  /** Undefined when the catalog does not say. */
  efforts?: string[];
  /** Left out of globs. */
  manualOnly?: boolean;
  /** Not listed itself, but matched by a gateway's wildcard route, which does not show whether it exists. */
  isRouted?: boolean;
  /** `notice` completes the sentence "the model ...". */
  retirement?: { gone: boolean; notice: string };
}

export interface Listing {
  models: Model[];
  /** Whether a model's absence proves that it is dead. */
  complete: boolean;
  problem?: Problem;
  /** AWF's /reflect keeps listing a model after its shutdown, and has no dates. */
  hidesRetirement?: boolean;
  /** Azure lists base models, but a request names a deployment. So the list does not show whether a name works. */
  listsBaseModels?: boolean;
  /** The main model that Codex uses when nothing names one. Only Codex's own list has it. */
  defaultModel?: string;
}

/** Why a list is missing or incomplete. */
export interface Problem {
  /** Completes "It could not be checked against the catalog: ...". */
  text: string;
  /**
   * `no-key` and `wrong-place` are mistakes in the settings:
   * no provider was really asked, so nothing is known about any model.
   */
  kind: 'no-key' | 'wrong-place' | 'key-refused' | 'outage' | 'partial' | 'empty';
}

/** Ends the reading of a catalog. */
export class NoCatalog extends Error {
  constructor(
    readonly kind: Problem['kind'],
    text: string,
  ) {
    super(text);
  }
}

const SUPPORT_RANK = { yes: 0, unknown: 1, no: 2 };

/** One provider's live models, in one order whatever their source. */
export class Catalog {
  readonly live: Model[] = [];
  readonly complete: boolean;
  readonly problem?: Problem;
  readonly hidesRetirement?: boolean;
  readonly listsBaseModels?: boolean;
  readonly defaultModel?: string;
  private readonly byId = new Map<string, Model>();
  private readonly byLowerId = new Map<string, Model>();
  private readonly gone = new Map<string, Model>();

  constructor(
    readonly label: string,
    { models, complete, problem, hidesRetirement, listsBaseModels, defaultModel }: Listing,
    /** Set for the list at a provider's public host. */
    readonly publicListOf?: Provider,
  ) {
    this.hidesRetirement = hidesRetirement;
    this.listsBaseModels = listsBaseModels;
    this.defaultModel = defaultModel;
    this.complete = complete;
    this.problem = problem;
    // Ids may repeat. The most usable row wins.
    const sorted = models.toSorted(
      (a, b) => compareText(a.id, b.id) || SUPPORT_RANK[a.responses] - SUPPORT_RANK[b.responses],
    );
    for (const model of sorted) {
      const lower = model.id.toLowerCase();
      if (model.retirement?.gone) this.gone.set(lower, model);
      else if (!this.byId.has(model.id)) {
        this.live.push(model);
        this.byId.set(model.id, model);
        if (!this.byLowerId.has(lower)) this.byLowerId.set(lower, model);
      }
    }
  }

  get wasAsked(): boolean {
    return this.problem?.kind !== 'no-key' && this.problem?.kind !== 'wrong-place';
  }

  exact(id: string): Model | undefined {
    return this.byId.get(id);
  }

  /** Ignores letter case, and accepts a display name. Ollama serves `llama3:latest` as `llama3` too. */
  loose(name: string): Model | undefined {
    const lower = name.toLowerCase();
    const byLower = (id: string) => this.byLowerId.get(id);
    return this.byId.get(name) ?? byLower(lower) ?? byLower(asId(name)) ?? byLower(`${lower}:latest`);
  }

  /** LiteLLM lists a route such as `lab/*`, and serves any id under it. */
  routed(id: string): Model | undefined {
    if (/[\s*]/.test(id) || this.whyGone(id)) return undefined;
    const isRouted = this.live.some((route) => route.id.includes('*') && matchesWildcardWithCase(route.id, id));
    return isRouted ? { id, responses: 'yes', isRouted } : undefined;
  }

  /** Why a listed model is not live. */
  whyGone(name: string): string | undefined {
    return (this.gone.get(name.toLowerCase()) ?? this.gone.get(asId(name)))?.retirement?.notice;
  }

  /** Whether ids look like `acme/coder`, so that the part before a slash need not be a provider. */
  get hasNamespaces(): boolean {
    return this.live.some(({ id }) => id.includes('/'));
  }

  /** The best match of a glob, by gh-aw's ranking. A tie keeps the catalog's order. */
  best(glob: string, isEligible: (model: Model) => boolean): Model | undefined {
    const slashes = (text: string) => text.split('/').length;
    let best: Model | undefined;
    for (const model of this.live) {
      if (model.manualOnly || !isEligible(model) || !matchesWildcard(glob, model.id)) continue;
      if (slashes(model.id) === slashes(glob) && (!best || outranks(model.id, best.id))) best = model;
    }
    return best;
  }
}

/** A model that is assumed to exist, because there is no list to check it against. */
export const assumedModel = (id: string): Model => ({ id, responses: 'yes' });

/** Whether a catalog that lists this id would find it by that name. */
export const isNameOf = (id: string, name: string): boolean =>
  new Catalog('', { models: [assumedModel(id)], complete: true }).loose(name) !== undefined;

/** Compares the runs of digits, so a year can beat a minor version. That quirk is gh-aw's, and kept to match it. */
function outranks(id: string, other: string): boolean {
  const [ours = [], theirs = []] = [id, other].map((text) => (text.match(/\d+/g) ?? []).map(Number));
  for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
    const difference = (ours[index] ?? 0) - (theirs[index] ?? 0);
    if (difference !== 0) return difference > 0;
  }
  return false;
}
