import { collect, type Diagnosed, type Diagnostic, error, type Place, take } from '../diagnostics.ts';
import { quote } from '../text/phrases.ts';
import type { YamlDocument } from '../text/yaml.ts';
import { inInput, parseYamlInput } from '../text/yaml-input.ts';
import { asMapping, isMapping } from '../values.ts';
import { asId, parsePreference, type Selector } from './selector.ts';

export type AliasOrigin = 'built-in' | 'workflow' | 'input';

export interface Alias {
  name: string;
  /** A run walks few of the built-in aliases, so their entries are parsed only then. */
  entries(): Selector[];
  origin: AliasOrigin;
}

/** Under a workflow's `models:`, these keys are settings. */
const SETTINGS = new Set(['', 'providers', 'default-ai-credits-pricing', 'allowed', 'blocked', 'router']);

export class Aliases {
  private readonly byName = new Map<string, Alias>();
  private readonly byId = new Map<string, Alias>();

  /** A later definition replaces an earlier one's whole list. */
  constructor(aliases: Alias[]) {
    for (const alias of aliases) {
      const id = asId(alias.name);
      // However the input spells a name, it replaces what the layers below have under that id.
      if (alias.origin === 'input' && this.byName.get(id)?.origin !== 'input') this.byName.delete(id);
      this.byName.set(alias.name, alias);
      this.byId.set(id, alias);
    }
  }

  exact(name: string): Alias | undefined {
    return this.byName.get(name);
  }

  /** In any letter case, and by display name. */
  loose(name: string): Alias | undefined {
    return this.byId.get(asId(name));
  }
}

/** A built-in alias such as `gpt-5.4`, whose name may also be a model's id. */
export const isFamily = ({ origin, name }: Alias): boolean => origin === 'built-in' && /^gpt-\d/.test(name);

export function builtInAliases(table: Record<string, unknown>): Alias[] {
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
    if (entries?.length) return [{ name, entries: () => entries, origin }];
    diagnostics.push(invalid(`The alias ${quote(name)} needs a model or a list of models.`, placeOf(name)));
    return [];
  });
  return { value: aliases, diagnostics };
}

const invalid = (message: string, place: Place): Diagnostic => error('invalid_aliases', message, place);

export function readAliasesInput(text: string): Diagnosed<Alias[]> {
  const { value = [], diagnostics } = collect((sink) =>
    take(sink, readAliases(parseYamlInput(text, 'invalid_aliases'), 'input')),
  );
  return { value, diagnostics: diagnostics.map((each) => inInput('aliases', each)) };
}
