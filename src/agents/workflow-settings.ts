import { asList, asMapping, asText, isMapping, type Mapping } from '../values.ts';
import type { Placed } from './agent.ts';
import type { Field, Fields } from './frontmatter.ts';

export interface WorkflowSettings {
  /** The engine's id, if the workflow or an import names one. */
  engine?: string;
  /** Whether it has `on:`, which a file made for importing lacks. */
  hasTrigger: boolean;
  /** The `engine:` mapping, for the settings that only a gh-aw job needs. */
  engineSettings: Placed<Mapping> | undefined;
  /** As written: it may be one that Codex does not accept. */
  provider?: Placed<string>;
  model?: Placed<string>;
  /** Each `models:` mapping. A later one overrides an earlier one. */
  aliases: Field[];
}

/** A list is the preference `a | b`. */
const preferenceText = (value: unknown): string | undefined =>
  asText(
    asList(value)
      .flatMap((item) => asText(item) ?? [])
      .join(' | '),
  );

export function workflowSettings(own: Fields, imported: Fields[]): WorkflowSettings {
  const first = (key: string) => [own, ...imported].find((fields) => fields.has(key))?.get(key);
  const engine = first('engine');
  const settings = asMapping(engine?.value);
  const engineText = (key: string): Placed<string> | undefined => {
    const value = preferenceText(settings[key]);
    return engine && value ? { value, place: engine.placeOf(key) } : undefined;
  };
  const model = first('model');
  const modelText = preferenceText(model?.value);
  const engineIds = [own, ...imported]
    .map((fields) => fields.get('engine')?.value)
    .map((value) => asText(isMapping(value) ? value.id : value));
  return {
    engine: engineIds.find(Boolean)?.toLowerCase(),
    hasTrigger: own.has('on'),
    engineSettings: engine && { value: settings, place: engine.placeOf() },
    provider: engineText('model-provider') ?? engineText('provider'),
    model: model && modelText ? { value: modelText, place: model.placeOf() } : engineText('model'),
    // Among imports, the first to define an alias wins.
    aliases: [...imported.toReversed(), own].flatMap((fields) => fields.get('models') ?? []),
  };
}
