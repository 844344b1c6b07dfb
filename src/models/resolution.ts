// From the choices for one agent's selectors to its model, its record and its diagnostics.
import { type Diagnostic, error, type Place } from '../diagnostics.ts';
import { MAIN, type ResolutionCause, type ResolutionRecord } from '../role.ts';
import { quote } from '../text/phrases.ts';
import type { Catalog } from './catalog.ts';
import { cautions, effortProblem, ignoredParameters, withSharedCause } from './cautions.ts';
import type { Choice, Failed, Scope } from './choose.ts';
import { explain, explainLocked, isCatalogFault, whyUnchecked } from './explain.ts';
import type { LockEntry, LockKey } from './lock-file.ts';
import { PROVIDERS, providerNamed } from './provider.ts';
import { type Selector, withoutEffort } from './selector.ts';
import { type StandIn, standInFor } from './stand-ins.ts';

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
  /** Whether the model only matches a gateway's wildcard route. */
  isRouted?: boolean;
  /** Whether a catalog was really asked, and did not show the model as live. */
  isDead?: boolean;
  /** The alias with which a selector that failed would pass. */
  standIn?: StandIn;
  /** Its entry in a lock. */
  lockEntry?: LockEntry;
  /** The catalog that it was looked up in. */
  catalog?: Catalog;
  diagnostics: Diagnostic[];
}

/** One selector of a preference, with what became of it. */
export interface Candidate {
  selector: Selector;
  choice: Choice;
  /** The catalog that gave the choice. */
  catalog?: Catalog;
  locked?: LockEntry;
}

export interface Preference {
  candidates: Candidate[];
  /** Undefined if the selector needs no lock. */
  key?: LockKey;
  /** Why the lock cannot answer. There are no candidates then. */
  outdated?: string;
}

const asWritten = (value: unknown): string => (typeof value === 'string' ? value.trim() : JSON.stringify(value ?? ''));

/** A name that the list lacks, but that may be an Azure deployment or match a gateway's route. */
const isAssumed = ({ choice, catalog }: Candidate): boolean =>
  choice.kind === 'chosen' && catalog !== undefined && !catalog.loose(choice.model.id);

/** The first usable candidate. A model that could not even be checked does not fall back to `inherit`. */
function preferred(candidates: Candidate[], { avoidsRetiring }: Scope): Candidate {
  const causeOf = ({ choice }: Candidate) => (choice.kind === 'failed' ? choice.cause : undefined);
  const isUsable = ({ choice }: Candidate) => choice.kind !== 'failed';
  const isRouted = candidates.some(({ choice }) => choice.kind === 'chosen' && choice.model.isRouted);
  const isKnown = (each: Candidate) => (isRouted ? each.choice.kind === 'chosen' : isUsable(each)) && !isAssumed(each);
  const known = candidates.findIndex(isKnown);
  const usable = known < 0 ? candidates.findIndex(isUsable) : known;
  const unchecked = candidates
    .slice(0, usable < 0 ? undefined : usable)
    .find((each) => causeOf(each) === 'catalog_unavailable' && each.catalog?.complete === false);
  const first = candidates[usable];
  if (first?.choice.kind !== 'chosen') return (unchecked ?? first ?? candidates[0]) as Candidate;
  const lasts = ({ choice }: Candidate) => choice.kind === 'chosen' && !choice.model.retirement;
  return (avoidsRetiring && !lasts(first) && candidates.find(lasts)) || first;
}

/** The selector's effort beats the key's, which beats an alias's. */
export function effortOf({ effort }: ModelRequest, { selector, choice }: Candidate): string | undefined {
  const ofAlias = choice.kind === 'failed' ? undefined : choice.effort;
  return selector.effort ?? (effort && asWritten(effort.value).toLowerCase()) ?? ofAlias;
}

/** A pull request can choose the main model, and workflows paste it into a `run:` step. */
const SHELL_SYNTAX = /[\s$`;&|<>(){}'"\\]/;

/** `usualEfforts` are used if the catalog lists no efforts for the model. */
export function conclude(request: ModelRequest, preference: Preference, usualEfforts: string[]): Resolution {
  const { role, place } = request;
  const { candidates, key, outdated } = preference;
  const unresolved = { role, model: null, effort: null };
  if (outdated) return { ...unresolved, diagnostics: [lockOutdated(request, outdated)] };

  const candidate = preferred(candidates, request.scope);
  const { selector, choice, catalog, locked } = candidate;
  const effort = effortOf(request, candidate);
  const effortPlace = selector.effort === undefined && request.effort ? request.effort.place : place;
  const refusedEffort = effortProblem({ role, place: effortPlace }, effort, choice, usualEfforts);
  const diagnostics = [...ignoredParameters(request, selector), ...(refusedEffort ? [refusedEffort] : [])];
  if (choice.kind === 'failed') {
    return {
      ...unresolved,
      record: recordOf(request, selector, 'failed', null, choice.cause),
      isDead: candidates.some(wasReallyTried),
      standIn: takesStandIn(candidate, choice) ? standInFor(selector, request.scope, catalog) : undefined,
      catalog,
      diagnostics: [...diagnostics, failure(request, candidate, choice, candidates.length > 1)],
    };
  }
  if (refusedEffort) return { ...unresolved, catalog, diagnostics };

  const model = choice.kind === 'chosen' ? choice.model.id : null;
  if (role === MAIN && model !== null && SHELL_SYNTAX.test(model)) {
    const problem = `The main model ${quote(model)} cannot be used: it contains shell syntax, and scripts read it from the model output.`;
    const refusal = error('model_unavailable', problem, 'Name a model without such characters.', place);
    return { ...unresolved, catalog, diagnostics: [...diagnostics, refusal] };
  }
  const chosen = candidates.length > 1 ? withoutEffort(selector.text) : undefined;
  const lockEntry = locked ?? (key && { ...key, chosen, model, effort: choice.effort });
  const resolved = { role, model, effort: effort ?? null, lockEntry, catalog: catalog ?? candidates[0]?.catalog };
  if (choice.kind === 'inherited') return { ...resolved, diagnostics };
  return {
    ...resolved,
    record: recordOf(request, selector, choice.status, model, null),
    retiring: choice.model.retirement?.notice,
    isRouted: choice.model.isRouted,
    diagnostics: [...diagnostics, ...cautions(request, choice, catalog)],
  };
}

const FORM_ERRORS: Failed['why'][] = ['foreign', 'malformed', 'prefix', 'needs-catalog'];

const wasReallyTried = ({ choice, catalog }: Candidate): boolean =>
  catalog?.wasAsked === true && choice.kind === 'failed' && !FORM_ERRORS.includes(choice.why);

/** If the catalog is down or mistyped, suggesting another model would be wrong. */
const takesStandIn = ({ selector, catalog, locked }: Candidate, choice: Failed): boolean =>
  selector.target !== '' && !locked && (!isCatalogFault(choice) || catalog?.problem?.kind === 'no-key');

function failure(request: ModelRequest, candidate: Candidate, choice: Failed, isList: boolean): Diagnostic {
  const { role, scope, place } = request;
  const { selector, catalog, locked } = candidate;
  const configured = quote(asWritten(request.model));
  const unusable = (ofRole: string) =>
    isList
      ? `None of the models ${configured}${ofRole} can be used.`
      : `The model ${configured}${ofRole} cannot be used.`;
  if (catalog && isCatalogFault(choice)) {
    const { why, fix } = whyUnchecked(catalog, locked !== undefined);
    const problem = `${unusable(` of ${quote(role)}`)} It could not be checked ${why}`;
    const cause = { message: `Models could not be checked ${why} ${fix}`, subject: role };
    return { ...error(choice.cause, problem, fix, place), cause };
  }
  const { why, fix } =
    locked && catalog ? explainLocked(choice, locked, catalog) : explain(choice, selector, scope, catalog);
  return withSharedCause(error, choice.cause, request, (ofRole) => `${unusable(ofRole)} ${why}`, fix);
}

function lockOutdated(request: ModelRequest, why: string): Diagnostic {
  const fix = 'Run "codex-roles lock" with the sources, aliases, model and provider of this run, and commit the lock.';
  const problem = (ofRole: string) => `The model ${quote(asWritten(request.model))}${ofRole} ${why}.`;
  return withSharedCause(error, 'lock_outdated', request, problem, fix);
}

function recordOf(
  { role, model, scope }: ModelRequest,
  { prefix }: Selector,
  status: ResolutionRecord['status'],
  resolved: string | null,
  cause: ResolutionCause | null,
): ResolutionRecord {
  const named = prefix && status === 'failed' ? providerNamed(prefix) : scope.provider;
  const provider = named && prefix !== 'github_models' ? PROVIDERS[named].recorded : (prefix ?? '');
  return {
    engine: 'codex',
    role: role.slice(0, 200),
    configured_model: asWritten(model).slice(0, 200),
    resolved_model: resolved?.slice(0, 200) ?? null,
    provider: provider.slice(0, 200),
    status,
    cause,
  };
}
