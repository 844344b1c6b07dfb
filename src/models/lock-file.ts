// The stored form of codex-roles.lock.
import { Refusal } from '../diagnostics.ts';
import { CONFLICT_MARKER, Lines } from '../text/excerpt.ts';
import { quote } from '../text/phrases.ts';
import { asMapping, compareText, groupBy, parseJson, prettyJson } from '../values.ts';
import isLock from './lock.schema.validator';

const VERSION = 1;

/** What a lock entry answers. Two workflows that define one alias differently get different keys. */
export interface LockKey {
  provider: string;
  /** Without `?effort=`, and with a list written as `a | b`. */
  selector: string;
  /** The user's own aliases that the selector can lead to. */
  aliases?: Record<string, string[]>;
}

export interface LockEntry extends LockKey {
  /** The item of a list that gave the model. */
  chosen?: string;
  /** Null for the parent's model. */
  model: string | null;
  /** The effort that an alias sets. */
  effort?: string;
}

export interface ModelLock {
  models: LockEntry[];
  /** The efforts in use that are not standard, and that only a catalog could confirm. */
  efforts?: string[];
}

const sortedAliases = ({ aliases = {} }: LockKey) => Object.entries(aliases).sort(([a], [b]) => compareText(a, b));

export const identityOf = (key: LockKey): string =>
  [key.provider, key.selector, JSON.stringify(sortedAliases(key))].join('\0');

export function formatLock({ models, efforts = [] }: ModelLock): string {
  const entries = models
    .toSorted((a, b) => compareText(identityOf(a), identityOf(b)))
    .map((entry) => {
      const { provider, selector, chosen, model, effort } = entry;
      const aliases = entry.aliases && Object.fromEntries(sortedAliases(entry));
      return { provider, selector, aliases, chosen, model, effort };
    });
  return prettyJson({
    version: VERSION,
    models: entries,
    efforts: efforts.length > 0 ? efforts.toSorted() : undefined,
  });
}

/** A lock from a later release is never replaced, since we cannot know what would be lost. */
export function isLaterVersion(text: string): boolean {
  const { version } = asMapping(parseJson(text));
  return typeof version === 'number' && version > VERSION;
}

/** Refuses anything that is not a complete, valid lock. */
export function parseLock(text: string, file: string): ModelLock {
  const fix = 'Restore it, or recreate it with "codex-roles lock --update".';
  const damaged = (fault: string, line = 1) => new Refusal('invalid_lock', `The lock ${fault}.`, fix, { file, line });
  const marker = text.search(CONFLICT_MARKER);
  if (marker >= 0) throw damaged('has merge conflict markers', new Lines(text).lineAt(marker));
  const document = parseJson(text);
  if (document === undefined) throw damaged('is not valid JSON');
  if (isLaterVersion(text)) {
    const problem = `The lock has version ${asMapping(document).version}, and this codex-roles reads version ${VERSION}.`;
    throw new Refusal('invalid_lock', problem, 'Upgrade codex-roles.', { file, line: 1 });
  }
  if (!isLock<ModelLock>(document)) throw damaged('is not in the form that codex-roles writes');
  for (const [first, second] of groupBy(document.models, identityOf).values()) {
    if (first && second) throw damaged(`has two entries for ${quote(first.selector)}`);
  }
  return document;
}
