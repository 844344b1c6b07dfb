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

function periodOf({ constraint, prices }) {
  if (constraint && constraint.type !== 'start_date') unknown('constraint', constraint);
  const { input_mtok: input, output_mtok: output, cache_read_mtok: cached, cache_write_mtok: written } = prices;
  if (input === undefined || output === undefined) unknown('price', prices);
  const rates = [input, cached ?? input, output, ...(written === undefined ? [] : [written])];
  const [above, ...further] = new Set(rates.flatMap(({ tiers = [] }) => tiers.map(({ start }) => start)));
  if (further.length > 0) unknown('set of tiers', prices);
  const base = rates.map((rate) => rate.base ?? rate);
  const long = above && rates.map((rate, index) => rate.tiers?.[0]?.price ?? base[index]);
  return { since: constraint?.start_date, rates: base, above, long };
}

export function priceList() {
  const { version } = JSON.parse(readFileSync(`${PRICES_PACKAGE}/package.json`, 'utf8'));
  if (version !== RELEASE.version) {
    throw new Error(`Set RELEASE in scripts/prices.js to ${version}. Its date: npm view @pydantic/genai-prices time`);
  }
  const models = findProvider({ providerId: 'openai' })
    .models.filter(({ id }) => !NOT_FOR_CODEX.test(id))
    .map(({ match, prices }) => [
      [...new Set(idsOf(match).map((id) => id.toLowerCase().replaceAll('.', '-')))].join(' '),
      (Array.isArray(prices) ? prices : [{ prices }]).map(periodOf),
    ]);
  return { date: RELEASE.date, models: Object.fromEntries(models) };
}

export function writePriceList() {
  const format = ['format', `--stdin-file-path=${LIST_FILE}`];
  writeFileSync(LIST_FILE, execFileSync('node_modules/.bin/biome', format, { input: JSON.stringify(priceList()) }));
}
