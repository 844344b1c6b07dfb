import type { Place } from './diagnostics.ts';

/** The name under which the main agent's model is recorded. */
export const MAIN = 'main';

/** An agent with its model resolved: what goes into one role file. */
export interface Role {
  name: string;
  description: string;
  instructions: string;
  model: string | null;
  effort: string | null;
  /** Only under `run`. */
  personality?: string;
  place: Place;
}

/** One limit that an agent or the policy asks for, and whether it is enforced. */
export interface RoleLimit {
  key: string;
  status: 'enforced' | 'partial' | 'not_enforced';
  detail: string;
  /** Kept until the role's model is known: the limit's status on a model that gets no hosted web search. */
  withoutHostedSearch?: RoleLimit;
}

export interface RenderedRole extends Role {
  limits: RoleLimit[];
  /** The text of its file, and the hash of that. */
  toml: string;
  sha256: string;
}

export type ResolutionCause = 'model_unavailable' | 'catalog_unavailable' | 'unsupported_endpoint';

/** gh-aw's `model.resolution` record: these keys, in this order. */
export interface ResolutionRecord {
  engine: 'codex';
  role: string;
  configured_model: string;
  resolved_model: string | null;
  provider: string | null;
  status: 'exact' | 'resolved' | 'failed';
  cause: ResolutionCause | null;
}
