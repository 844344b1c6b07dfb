import { type Alias, type Aliases, isFamily } from './aliases.ts';
import { PROVIDERS, type Provider } from './provider.ts';
import { inherits } from './selector.ts';

/** An id or a glob that an alias leads to. */
export interface Leaf {
  /** Includes the prefix, since a gateway may list it that way. */
  target: string;
  /** Without its prefix. Undefined when that is not this run's provider. */
  name?: string;
  effort?: string;
  /** The family alias on the way here that the user wrote as if it were an id. */
  family?: string;
  /** The alias's own name, which is tried as an id when its entries yield nothing. */
  isOwnName?: boolean;
  inherits?: boolean;
}

interface Walk {
  aliases: Aliases;
  provider: Provider;
  /** Whether a bare entry of this alias means a model, although there is an alias of that name. */
  meansId(name: string, within: Alias): boolean;
}

/** Yields an alias's candidates in gh-aw's order. The outermost effort wins. */
export function* leavesOf(start: Alias, { aliases, provider, meansId }: Walk): Generator<Leaf> {
  const familyOf = (alias: Alias) => (isFamily(alias) ? alias.name : undefined);
  const open = [
    { alias: start, rest: start.entries().values(), effort: undefined as string | undefined, family: familyOf(start) },
  ];
  // An alias that gave no match would give none again, so each is entered once. That also stops cycles.
  const entered = new Set([start]);

  for (let frame = open.at(-1); frame; frame = open.at(-1)) {
    const { alias, family } = frame;
    const entry = frame.rest.next().value;
    if (!entry) {
      open.pop();
      yield { target: alias.name, name: alias.name, effort: frame.effort, family, isOwnName: true };
      continue;
    }
    const effort = frame.effort ?? entry.effort;
    const isInput = alias.origin === 'input';
    const named = aliases.exact(entry.target) ?? (isInput ? aliases.loose(entry.target) : undefined);
    if (named && !meansId(entry.target, alias)) {
      if (entered.has(named)) continue;
      entered.add(named);
      open.push({
        alias: named,
        rest: named.entries().values(),
        effort,
        family: family ?? (isInput ? familyOf(named) : undefined),
      });
    } else if (isInput && inherits(entry)) {
      yield { target: entry.target, effort, inherits: true };
    } else {
      const isOwn = entry.prefix === undefined || PROVIDERS[provider].entryPrefixes.includes(entry.prefix);
      yield { target: entry.target, name: isOwn ? entry.name : undefined, effort, family };
    }
  }
}
