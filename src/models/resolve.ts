import { type Diagnostic, error, type Place } from '../diagnostics.ts';
import type { ResolutionCause, ResolutionRecord } from '../role.ts';
import { quote } from '../text/phrases.ts';
import type { Catalog } from './catalog.ts';
import { cautions, effortProblem, ignoredParameters } from './cautions.ts';
import {
  type Choice,
  choose,
  chooseAgain,
  chooseAtOnce,
  chooseUnchecked,
  deservesRefresh,
  type Scope,
} from './choose.ts';
import { explain } from './explain.ts';
import { PROVIDERS, providerNamed } from './provider.ts';
import { parsePreference, parseSelector, type Selector } from './selector.ts';

export interface ModelRequest {
  role: string;
  /** The `model:` value. */
  model: unknown;
  place?: Place;
  /** The `effort:` key. */
  effort?: { value: unknown; place: Place };
  scope: Scope;
}

export interface Resolution {
  role: string;
  /** Null when the role inherits, or failed. */
  model: string | null;
  effort: string | null;
  record?: ResolutionRecord;
  /** The catalog's notice, when the model is going away. */
  retiring?: string;
  /** Whether a catalog was really asked, and did not show the model to live. */
  isDead?: boolean;
  diagnostics: Diagnostic[];
}

/** Fetches the catalog anew at each call. Undefined stands for `catalog: none`. */
export type CatalogSource = (() => Promise<Catalog>) | undefined;

interface Option {
  selector: Selector;
  choice: Choice;
  /** The catalog that gave the choice. */
  catalog?: Catalog;
}

const asWritten = (value: unknown): string => (typeof value === 'string' ? value.trim() : JSON.stringify(value ?? ''));

/** Resolves a batch. The catalog is fetched only when a request needs it, and at most once more. */
export async function resolveModels(requests: ModelRequest[], source: CatalogSource): Promise<Resolution[]> {
  let catalog: Catalog | undefined;
  // Thousands of agents share a few selectors, so each is chosen once per scope.
  const known = new Map<Scope, Map<string, Option>>();
  const preferences: Option[][] = [];
  for (const { model, scope } of requests) {
    const options = known.get(scope) ?? new Map<string, Option>();
    known.set(scope, options);
    const preference: Option[] = [];
    for (const selector of selectorsOf(model)) {
      const key = `${selector.target}?${selector.effort}&${selector.ignored}`;
      let option = options.get(key);
      if (!option) {
        const choice = chooseAtOnce(selector, scope);
        if (choice || !source) option = { selector, choice: choice ?? chooseUnchecked(selector, scope) };
        else {
          catalog ??= await source();
          option = { selector, choice: choose(selector, scope, catalog), catalog };
        }
        options.set(key, option);
      }
      preference.push(option);
    }
    preferences.push(preference);
  }

  const isStuck = (options: Option[]) =>
    options.every(({ choice }) => choice.kind === 'failed' || (choice.kind === 'inherited' && options.length > 1)) &&
    options.some(({ choice }) => deservesRefresh(choice));
  if (source && preferences.some(isStuck)) {
    const refreshed = await source();
    for (const [scope, options] of known) {
      for (const option of options.values()) {
        if (!option.catalog) continue;
        const choice = chooseAgain(option.choice, option.selector, scope, refreshed);
        if (choice !== option.choice) Object.assign(option, { choice, catalog: refreshed });
      }
    }
  }
  return requests.map((request, index) => conclude(request, preferences[index] ?? []));
}

function selectorsOf(model: unknown): Selector[] {
  // What is neither text nor a list of texts fails as a selector without a name.
  const selectors = parsePreference(model ?? '') ?? [parseSelector('')];
  return selectors.length > 0 ? selectors : [parseSelector('inherit')];
}

/** The first usable option. `inherit` is no fallback from a model that could not even be checked. */
function preferred(options: Option[]): Option {
  const causeOf = ({ choice }: Option) => (choice.kind === 'failed' ? choice.cause : undefined);
  const usable = options.findIndex(({ choice }) => choice.kind !== 'failed');
  const unchecked = options
    .slice(0, usable < 0 ? undefined : usable)
    .find((option) => causeOf(option) === 'catalog_unavailable' && option.catalog?.complete === false);
  return (
    options[usable]?.choice.kind === 'chosen' ? options[usable] : (unchecked ?? options[usable] ?? options[0])
  ) as Option;
}

function conclude(request: ModelRequest, options: Option[]): Resolution {
  const { role, scope, place } = request;
  const { selector, choice, catalog } = preferred(options);
  const configured = asWritten(request.model);
  const keyEffort = request.effort && asWritten(request.effort.value).toLowerCase();
  const effort = selector.effort ?? keyEffort ?? (choice.kind === 'failed' ? undefined : choice.effort);
  const effortPlace = selector.effort === undefined && request.effort ? request.effort.place : place;
  const refusedEffort = effortProblem(role, effort, choice, effortPlace);
  const diagnostics = [...ignoredParameters(role, selector, place), ...(refusedEffort ? [refusedEffort] : [])];
  const record = (
    status: ResolutionRecord['status'],
    model: string | null,
    cause: ResolutionCause | null,
  ): ResolutionRecord => ({
    engine: 'codex',
    role: role.slice(0, 200),
    configured_model: configured.slice(0, 200),
    resolved_model: model?.slice(0, 200) ?? null,
    provider: recordedProvider(selector, scope).slice(0, 200),
    status,
    cause,
  });

  if (choice.kind === 'failed') {
    const subject = options.length > 1 ? `None of the models ${quote(configured)}` : `The model ${quote(configured)}`;
    const verb = options.length > 1 ? 'can be used' : 'cannot be used';
    const message = `${subject} of ${quote(role)} ${verb}. ${explain(choice, selector, scope, catalog)}`;
    diagnostics.push(error(choice.cause, message, place));
    return {
      role,
      model: null,
      effort: null,
      record: record('failed', null, choice.cause),
      isDead: options.some(
        (each) => each.catalog?.wasAsked && each.choice.kind === 'failed' && each.choice.why !== 'prefix',
      ),
      diagnostics,
    };
  }
  if (refusedEffort) return { role, model: null, effort: null, diagnostics };
  if (choice.kind === 'inherited') return { role, model: null, effort: effort ?? null, diagnostics };
  return {
    role,
    model: choice.model.id,
    effort: effort ?? null,
    record: record(choice.status, choice.model.id, null),
    retiring: choice.model.retirement?.notice,
    diagnostics: [...diagnostics, ...cautions(role, choice, catalog, place)],
  };
}

function recordedProvider({ prefix }: Selector, { provider }: Scope): string {
  if (!prefix) return PROVIDERS[provider].recorded;
  const named = providerNamed(prefix);
  return named && prefix !== 'github_models' ? PROVIDERS[named].recorded : prefix;
}
