import { unique } from '../../values.ts';
import { whyNeverMatches } from '../shell/pattern.ts';
import { type Ability, meaningOf, opensFiles, type Servers } from './names.ts';

/** The entries of an agent's list of tools, sorted by what they mean. */
export interface NamedTools {
  everything: boolean;
  whole: Set<Ability>;
  /** Whether it names the tool that opens a file, and not only those that search. */
  opensFiles: boolean;
  /** The globs from entries such as `Edit(docs/**)`, unless plain `Edit` is listed too. */
  paths?: string[];
  /** Entries such as `Read(docs/**)`, unless the whole ability is listed too. */
  scoped: { entry: string; ability: Ability }[];
  /** Entries such as `runTests`, unless the whole ability is listed too. */
  parts: { entry: string; ability: Ability }[];
  tools: string[];
  /** What `tools` grants when the list is an allow list. */
  granted: string[];
  commands: string[];
  unmatchable: string[];
  unknown: string[];
}

export function sortByMeaning(names: string[], servers?: Servers): NamedTools {
  const entries = unique(names).map((entry) => ({ entry, ...meaningOf(entry, servers) }));
  const abilities = entries.filter((each) => each.kind === 'ability');
  const whole = new Set(abilities.filter(({ scope }) => !scope).map(({ ability }) => ability));
  const commands = abilities.flatMap(({ entry, ability, scope }) =>
    ability === 'shell' && scope ? { entry, scope, canMatch: !whyNeverMatches(scope) } : [],
  );
  const scoped = abilities.filter(({ ability }) => ability !== 'shell' && !whole.has(ability));
  const paths = unique(scoped.flatMap(({ ability, scope }) => (ability === 'edit' && scope) || []));
  const tools = entries.filter((each) => each.kind === 'tools');
  return {
    everything: entries.some(({ kind }) => kind === 'everything'),
    whole,
    opensFiles: names.some(opensFiles),
    paths: paths.length > 0 ? paths : undefined,
    scoped: scoped.filter(({ ability }) => ability !== 'edit'),
    parts: entries.filter((each) => each.kind === 'part').filter(({ ability }) => !whole.has(ability)),
    tools: tools.flatMap((each) => each.tools),
    granted: tools.flatMap((each) => each.granted ?? each.tools),
    commands: commands.filter(({ canMatch }) => canMatch).map(({ scope }) => scope),
    unmatchable: commands.filter(({ canMatch }) => !canMatch).map(({ entry }) => entry),
    unknown: entries.filter(({ kind }) => kind === 'unknown').map(({ entry }) => entry),
  };
}
