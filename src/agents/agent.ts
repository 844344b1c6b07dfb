import type { Place } from '../diagnostics.ts';

export interface Placed<T> {
  value: T;
  place: Place;
}

/** An agent as it was written, before it is judged. */
export interface Declaration {
  name: string;
  place: Place;
  description?: string;
  instructions: string;
  /** A selector, a list of them, or whatever else was put there. */
  model?: Placed<unknown>;
  effort?: Placed<unknown>;
  /** The keys that ask for something which a Codex role cannot do. */
  restrictions: string[];
  /** The first `${{` of the instructions. */
  expression?: Place;
}

export interface Agent extends Declaration {
  description: string;
}
