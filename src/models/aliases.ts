import { collect, type Diagnosed, type Diagnostic, error, type Place, take } from '../diagnostics.ts';
import { quote } from '../text/phrases.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { inInput, parseYamlInput } from '../text/yaml-input.ts';
import { asMapping, isMapping, type Mapping } from '../values.ts';
import { BUILT_IN_ALIASES } from './built-in-aliases.ts';
import { asId, isPin, parsePreference, type Selector } from './selector.ts';

type AliasOrigin = 'built-in' | 'workflow' | 'input';

export interface Alias {
  name: string;
  /** A run walks few of the built-in aliases, so their entries are parsed only then. */
  entries(): Selector[];
  origin: AliasOrigin;
  /** Undefined for an alias that is not defined in a file. */
  place?(): Place | undefined;
}

/** Under a workflow's `models:`, these keys are settings. */
const SETTINGS = new Set(['', 'providers', 'default-ai-credits-pricing', 'allowed', 'blocked', 'router']);

export class Aliases {
  private readonly byName = new Map<string, Alias>();
  private readonly byId = new Map<string, Alias>();
  /** What the user defined, in the order of the layers. */
  readonly own: Alias[];
  private onShipped?: Aliases;

  /** A later definition replaces an earlier one's whole list. */
  constructor(aliases: Alias[]) {
    this.own = aliases.filter(({ origin }) => origin !== 'built-in');
    for (const alias of aliases) {
      const id = asId(alias.name);
      // An alias from the input replaces a lower layer's alias with the same id, however it is spelled.
      if (alias.origin === 'input' && this.byName.get(id)?.origin !== 'input') this.byName.delete(id);
      this.byName.set(alias.name, alias);
      this.byId.set(id, alias);
    }
  }

  /** The user's aliases on top of our own built-in ones, ignoring the host's table. */
  withShipped(): Aliases {
    this.onShipped ??= new Aliases([...builtInAliases(), ...this.own]);
    return this.onShipped;
  }

  exact(name: string): Alias | undefined {
    return this.byName.get(name);
  }

  /** Ignores letter case, and accepts a display name. */
  loose(name: string): Alias | undefined {
    return this.byId.get(asId(name));
  }

  named(name: string): Alias | undefined {
    return this.exact(name) ?? this.loose(name);
  }

  /**
   * Only the input can map a whole selector, with its prefix. That is the only way for a pin to become another model.
   */
  mapping({ text, target }: Selector): Alias | undefined {
    const alias = this.named(text) ?? this.named(target);
    return alias?.origin === 'input' ? alias : undefined;
  }

  /** Every alias that these selectors can lead to, whatever is in the catalog. */
  reachedFrom(selectors: Selector[]): Set<Alias> {
    const starts = selectors.flatMap((each) => [this.mapping(each), isPin(each) ? undefined : this.named(each.name)]);
    const reached = new Set(starts.filter((alias) => alias !== undefined));
    for (const alias of reached) {
      for (const { target } of alias.entries()) {
        const next = this.named(target);
        if (next) reached.add(next);
      }
    }
    return reached;
  }
}

/** A built-in alias such as `gpt-5.4`, whose name may also be a model's id. */
export const isFamily = ({ origin, name }: Alias): boolean => origin === 'built-in' && /^gpt-\d/.test(name);

export function builtInAliases(table: Mapping = BUILT_IN_ALIASES): Alias[] {
  return Object.entries(table).map(([name, value]) => ({
    name,
    entries: () => parsePreference(value) ?? [],
    origin: 'built-in',
  }));
}

export function readAliases(document: YamlDocument, origin: AliasOrigin): Diagnosed<Alias[]> {
  const { value, placeOf } = document;
  const diagnostics: Diagnostic[] = [];
  if (value !== null && !isMapping(value)) {
    diagnostics.push(invalid('Aliases are a YAML map, with lines such as "sonnet: gpt-5.4".', placeOf()));
  }
  const aliases = Object.entries(asMapping(value)).flatMap(([name, written]) => {
    if (origin === 'workflow' && SETTINGS.has(name)) return [];
    const entries = parsePreference(written);
    const place = () => (placeOf(name).file ? placeOf(name) : undefined);
    if (entries?.length) return [{ name, entries: () => entries, origin, place }];
    diagnostics.push(invalid(`The alias ${quote(name)} needs a model or a list of models.`, placeOf(name)));
    return [];
  });
  return { value: aliases, diagnostics };
}

const invalid = (message: string, place: Place): Diagnostic => error('invalid_aliases', message, '', place);

export function readAliasesInput(text: string): Diagnosed<Alias[]> {
  const { value = [], diagnostics } = collect((sink) =>
    take(sink, readAliases(parseYamlInput(text, 'invalid_aliases'), 'input')),
  );
  return { value, diagnostics: diagnostics.map((each) => inInput('aliases', each)) };
}
