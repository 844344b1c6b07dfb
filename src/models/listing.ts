// Turns each of the four catalog shapes into one listing.
import { asList, asMapping, groupBy, type Mapping, parseJson } from '../values.ts';
import type { Listing, Model, Problem } from './catalog.ts';
import { PROVIDERS, type Provider, providerNamed } from './provider.ts';
import isCodexList from './shapes/codex.schema.validator';
import isCopilotList from './shapes/copilot.schema.validator';
import isOpenAiList from './shapes/openai.schema.validator';
import isReflect from './shapes/reflect.schema.validator';

type Row = Mapping & { id: string };
type CodexRow = Mapping & { slug: string };
type RoutingRow = Mapping & { model_id: string };

interface Page {
  data: Row[];
  has_more?: unknown;
}

interface Reflect {
  models_fetch_complete?: unknown;
  endpoints: {
    provider: string;
    configured?: unknown;
    models?: string[] | null;
    routing_models?: RoutingRow[] | null;
  }[];
}

const incomplete = (kind: Problem['kind'], text: string, models: Model[] = []): Listing => ({
  models,
  complete: false,
  problem: { kind, text },
});

export function parseListing(text: string, provider: Provider, now: number): Listing {
  const document = parseJson(text);
  if (document === undefined)
    return incomplete('wrong-place', /^\s*</.test(text) ? 'it is HTML, not JSON' : 'it is not valid JSON');
  if ('endpoints' in asMapping(document) && isReflect<Reflect>(document))
    return { ...fromReflect(document, provider), hidesRetirement: true };
  if (isCopilotList<Page>(document)) return fromPage(document, fromCopilot);
  if (isOpenAiList<Page>(document)) return fromPage(document, (row) => fromOpenAi(row, now));
  if (isCodexList<{ models: CodexRow[] }>(document)) return fromCodexList(document.models, now);
  return incomplete(
    'wrong-place',
    "it is none of OpenAI's /v1/models, Copilot's /models, AWF's /reflect and codex debug models",
  );
}

const whole = (models: Model[]): Listing =>
  models.length > 0 ? { models, complete: true } : incomplete('empty', 'its list of models is empty');

function fromPage({ data, has_more }: Page, modelOf: (row: Row) => Model): Listing {
  const models = data.map(modelOf);
  const listing =
    has_more === true
      ? incomplete('partial', 'it says has_more, so it is only a part of the list', models)
      : whole(models);
  return { ...listing, listsBaseModels: data.some(isAzureRow) };
}

const isAzureRow = ({ lifecycle_status, capabilities }: Row): boolean =>
  typeof lifecycle_status === 'string' && 'inference' in asMapping(capabilities);

const lowerTexts = (value: unknown): string[] =>
  asList(value).flatMap((item) => (typeof item === 'string' ? item.trim().toLowerCase() : []));

/** Copilot writes `/responses`, and OpenAI `responses`. */
const servesResponses = (endpoints: unknown): boolean =>
  lowerTexts(endpoints).some((endpoint) => /(^|\/)responses$/.test(endpoint));

const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === 'string');

function fromReflect({ endpoints: all, models_fetch_complete }: Reflect, provider: Provider): Listing {
  const endpoints = all.filter((each) => each.configured === true && providerNamed(each.provider) === provider);
  if (endpoints.length === 0)
    return incomplete('wrong-place', `it has no configured ${PROVIDERS[provider].recorded} endpoint`);
  const hasRouting = endpoints.some((endpoint) => endpoint.routing_models);
  const routing = groupBy(
    endpoints.flatMap((endpoint) => endpoint.routing_models ?? []),
    (row) => row.model_id.toLowerCase(),
  );
  const models = endpoints
    .flatMap((endpoint) => endpoint.models ?? [])
    .map((id): Model => (hasRouting ? fromRouting(id, routing.get(id.toLowerCase()) ?? []) : { id, responses: 'yes' }));
  if (models_fetch_complete === false) return incomplete('outage', 'it was still being fetched', models);
  if (endpoints.every((endpoint) => endpoint.models?.length)) return { models, complete: true };
  return incomplete('empty', 'its list of models is empty', models);
}

function fromRouting(id: string, rows: RoutingRow[]): Model {
  const isCertain = (field: string) =>
    rows.length > 0 && rows.every((row) => row.candidate_metadata_complete === true && isTextList(row[field]));
  const unserved = isCertain('supported_endpoints') ? 'no' : 'unknown';
  const efforts = rows.flatMap((row) => lowerTexts(row.supported_reasoning_efforts));
  return {
    id,
    responses: rows.some((row) => servesResponses(row.supported_endpoints)) ? 'yes' : unserved,
    efforts: efforts.length > 0 || isCertain('supported_reasoning_efforts') ? efforts : undefined,
    manualOnly: rows.some((row) => row.automatic_selection_eligible === false),
  };
}

function fromCopilot(row: Row): Model {
  const unserved = lowerTexts(row.supported_endpoints).length > 0 ? 'no' : 'unknown';
  const efforts = asMapping(asMapping(row.capabilities).supports).reasoning_effort;
  return {
    id: row.id,
    responses: servesResponses(row.supported_endpoints) ? 'yes' : unserved,
    efforts: Array.isArray(efforts) ? lowerTexts(efforts) : undefined,
    retirement: copilotRetirement(row),
  };
}

function copilotRetirement(row: Row): Model['retirement'] {
  if (asMapping(row.policy).state === 'disabled') return { gone: true, notice: 'is disabled by policy' };
  const notices = [...asList(row.warning_messages), ...asList(row.info_messages)];
  const codes = [...notices.map((notice) => asMapping(notice).code), ...Object.keys(asMapping(row.warning_text))];
  if (codes.includes('model_deprecated')) return { gone: false, notice: 'is deprecated' };
  return codes.includes('model_pending_deprecation') ? { gone: false, notice: 'will be deprecated' } : undefined;
}

const fromOpenAi = ({ id, shutdown_date }: Row, now: number): Model => ({
  id,
  responses: 'yes',
  // LiteLLM lists its wildcard routes, such as `openai/*`, among the models.
  manualOnly: id.includes('*'),
  retirement: shutdown(shutdown_date, now),
});

function fromCodexList(rows: CodexRow[], now: number): Listing {
  const offered = rows.filter(({ visibility }) => visibility === 'list');
  const [first] = offered.sort((a, b) => Number(a.priority) - Number(b.priority));
  return { ...whole(rows.map((row) => fromCodex(row, now))), defaultModel: first?.slug };
}

function fromCodex(row: CodexRow, now: number): Model {
  const efforts = lowerTexts(asList(row.supported_reasoning_levels).map((level) => asMapping(level).effort));
  return {
    id: row.slug,
    responses: 'yes',
    efforts: efforts.length > 0 ? efforts : undefined,
    // An `upgrade` without a date only advertises a newer model.
    retirement: shutdown(asMapping(row.upgrade).retirement_at, now),
  };
}

function shutdown(date: unknown, now: number): Model['retirement'] {
  if (!date) return undefined;
  const time = new Date(typeof date === 'number' ? date * 1000 : String(date));
  if (Number.isNaN(time.getTime())) return { gone: false, notice: 'has an announced shutdown' };
  const day = time.toISOString().slice(0, 10);
  const gone = time.getTime() <= now;
  return { gone, notice: gone ? `was shut down on ${day}` : `will be shut down on ${day}` };
}
