import type { Place } from '../diagnostics.ts';

export interface Placed<T> {
  value: T;
  place: Place;
}

export interface Restriction extends Placed<unknown> {
  /** The key as the user spelled it. */
  key: string;
}

/** An agent as it was written, before it is checked. */
export interface Declaration {
  name: string;
  place: Place;
  description?: string;
  instructions: string;
  /** A selector or a list of selectors. Not validated yet. */
  model?: Placed<unknown>;
  effort?: Placed<unknown>;
  /** All the limits that it declares. A role file can carry none of them. */
  restrictions: Restriction[];
  /** The keys of its frontmatter that are not read, as they were typed. */
  unreadKeys: string[];
  /** Where the instructions first use a `${{` expression. */
  expression?: Place;
}

export interface Agent extends Declaration {
  description: string;
}
