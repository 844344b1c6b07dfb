import type { Place } from '../diagnostics.ts';
import type { Variables } from '../environment.ts';
import type { Home } from '../home/layout.ts';
import type { Staged } from '../home/manifest.ts';
import type { Traffic } from '../hosts/host.ts';
import type { Captured } from '../policy/captured.ts';
import type { Policy } from '../policy/policy.ts';
import type { Pricing } from '../prices/cost.ts';
import { unique } from '../values.ts';

export interface DeclaredRole {
  /** The selector as the agent wrote it. */
  selector: string;
  /** Null where it is inherited. */
  model: string | null;
  effort: string | null;
  place: Place;
}

/** What a run is verified against. */
export interface Expected {
  policy: Policy;
  captured: Captured;
  roles: Map<string, DeclaredRole>;
  hasHook: boolean;
  /** The path of the home, and whose threads in it are judged. */
  home: string;
  scope: Staged['scope'];
  /** The host's name, if it may legitimately skip Codex. */
  mayBeSkippedBy?: string;
  /** Absent in what the first release staged. */
  pricing?: Pricing;
  /** The models that the host's proxy served, in lower case. Absent unless its log is complete. */
  served?: string[];
  variables: Variables;
  /** Hides secrets in the words of a provider or of Codex. */
  redact(text: string): string;
}

/** `require` is added to what the staged policy requires. */
export function expectedOf(
  home: Home,
  staged: Staged,
  traffic: Traffic,
  require: string[],
  { variables, redact }: Pick<Expected, 'variables' | 'redact'>,
): Expected {
  const selectors = new Map(staged.resolutions.map((record) => [record.role, record.configured_model]));
  return {
    policy: { ...staged.policy, require: unique([...staged.policy.require, ...require]) },
    captured: staged.captured,
    roles: new Map(
      staged.roles.map(({ name, model, effort, source, line }) => [
        name,
        // A record has only the start of a long name.
        { selector: selectors.get(name.slice(0, 200)) ?? 'inherit', model, effort, place: { file: source, line } },
      ]),
    ),
    hasHook: staged.hook !== undefined,
    home: home.path,
    scope: staged.scope,
    mayBeSkippedBy: traffic.mayBeSkippedBy,
    pricing: staged.pricing,
    served: traffic.servedModels,
    variables,
    redact,
  };
}
