import type { Place } from '../diagnostics.ts';
import type { Staged } from '../home/manifest.ts';
import type { Policy } from '../policy/policy.ts';
import type { Pricing } from '../prices/cost.ts';

export interface DeclaredRole {
  /** The selector as the agent wrote it. */
  selector: string;
  /** Null where it is inherited. */
  model: string | null;
  effort: string | null;
  place: Place;
}

/** What a run is judged against. */
export interface Expected {
  policy: Policy;
  roles: Map<string, DeclaredRole>;
  hasHook: boolean;
  /** The path of the home, and whose threads in it are judged. */
  home: string;
  scope: Staged['scope'];
  /** The host's name, where it may rightly skip Codex. */
  mayBeSkippedBy?: string;
  /** Absent in what the first release staged. */
  pricing?: Pricing;
  /** The models that the host's proxy served, in lower case, where its log proves anything. */
  served?: string[];
  /** Hides secrets in the words of a provider or of Codex. */
  redact(text: string): string;
}
