// Takes the list prices of OpenAI's text models from @pydantic/genai-prices, which is too large for the hook.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { findProvider } from '@pydantic/genai-prices';

export const PRICES_PACKAGE = 'node_modules/@pydantic/genai-prices';
const LIST_FILE = 'src/prices/list.json';

/** The package holds no date of its own, and bundling uses no network. */
const RELEASE = { version: '0.1.13', date: '2026-10-15' };

const NOT_FOR_CODEX = /audio|image|realtime|transcribe|tts|whisper|live|embedding|moderation/;
const ANY_SNAPSHOT = /^\^((?:[\w-]|\\\.)+)-\\d\{4\}-\\d\{2\}-\\d\{2\}\$$/;

const unknown = (what, value) => {
  throw new Error(`scripts/prices.js cannot carry this ${what}: ${JSON.stringify(value)}`);
};

function idsOf(rule) {
  if (rule.or) return rule.or.flatMap(idsOf);
  if (rule.equals) return [rule.equals];
  if (rule.starts_with) return [`${rule.starts_with}*`];
  const family = ANY_SNAPSHOT.exec(rule.regex ?? '')?.[1] ?? unknown('rule', rule);
  return [`${family.replaceAll('\\', '')}-<date>`];
}

function periodOf({ constraint, prices, when }) {
  if (constraint && constraint.type !== 'start_date') unknown('constraint', constraint);
  const { input_mtok: input, output_mtok: output, cache_read_mtok: cached, cache_write_mtok: written } = prices;
  if (input === undefined || output === undefined) unknown('price', prices);
  const rates = [input, cached ?? input, output, ...(written === undefined ? [] : [written])];
  const [above, ...further] = new Set(rates.flatMap(({ tiers = [] }) => tiers.map(({ start }) => start)));
  if (further.length > 0) unknown('set of tiers', prices);
  const base = rates.map((rate) => rate.base ?? rate);
  const long = above && rates.map((rate, index) => rate.tiers?.[0]?.price ?? base[index]);
  const searches = when ? undefined : prices.web_searches_kcount;
  return { tier: when?.service_tier, since: constraint?.start_date, rates: base, above, long, searches };
}

/** A variant names only what differs from the standard prices. "fast" is another name for "priority". */
function periodsOf({ prices, price_variants: variants = [] }) {
  const standard = Array.isArray(prices) ? prices : [{ prices }];
  const tiers = variants
    .filter(({ when }) => ![undefined, 'default', 'fast'].includes(when.service_tier))
    .map((variant) => ({ ...variant, prices: { ...standard.at(-1).prices, ...variant.prices } }));
  return [...standard, ...tiers].map(periodOf);
}

export function priceList() {
  const { version } = JSON.parse(readFileSync(`${PRICES_PACKAGE}/package.json`, 'utf8'));
  if (version !== RELEASE.version) {
    throw new Error(`Set RELEASE in scripts/prices.js to ${version}. Its date: npm view @pydantic/genai-prices time`);
  }
  const models = findProvider({ providerId: 'openai' })
    .models.filter(({ id }) => !NOT_FOR_CODEX.test(id))
    .map((model) => [
      [...new Set(idsOf(model.match).map((id) => id.toLowerCase().replaceAll('.', '-')))].join(' '),
      periodsOf(model),
    ]);
  return { date: RELEASE.date, models: Object.fromEntries(models) };
}

export function writePriceList() {
  const format = ['format', `--stdin-file-path=${LIST_FILE}`];
  writeFileSync(LIST_FILE, execFileSync('node_modules/.bin/biome', format, { input: JSON.stringify(priceList()) }));
}
