// Keys that are not read, although they plainly mean a model, an effort or a limit. Reading them now could fail a job that passes.

import { type Diagnostic, warning } from '../diagnostics.ts';
import { editDistance } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';
import { asList, asMapping, asText } from '../values.ts';
import type { Fields } from './frontmatter.ts';
import { EFFORT_KEYS, LIMIT_KEYS, limitKindOf, plainKey } from './keys.ts';

const HARMLESS_KEYS = ['name', 'description', 'model', 'mode', 'modes', 'color', 'agent', 'roles', 'goals', 'modules'];

const MODEL =
  /^(default|preferred|agent|ai|llm|base|chat|codex|openai|use)?(models?|llm)(name|id|slug|alias|config|settings)?$/;
const EFFORT = /^(model)?(reasoning|thinking|effort)(effort|level|budget)?$/;
const TOOLS =
  /tool(s|set|sets|list|names)$|(allowed|denied|blocked)commands$|^deny$|^tools?(allow|deny|block|white|black)/;
/** Tested before any likeness, since "unallowed-tools" is two edits from its opposite. */
const NEGATION = /^(un|no|in(?!cl)|di|de(?!f))|dis|den[yi]|block|black|ban|forb|excl|restrict|prohibit|without|except/;
const GRANT = /allow|white|enabl|permit|incl|availab|only|^tool(s|set|sets|list|names)$/;

const isNear = (key: string, meant: string): boolean =>
  key[0] === meant[0] && editDistance(key, plainKey(meant)) <= (meant.length > 7 ? 2 : 1);

/** Two swapped letters count as two edits. */
const isScrambled = (key: string, meant: string): boolean =>
  key.length === meant.length &&
  [...key].sort().join('') === [...plainKey(meant)].sort().join('') &&
  editDistance(key, meant) <= 2;

const resembles = (key: string, meant: string): boolean => isNear(key, meant) || isScrambled(key, meant);

function limitMeant(key: string): string | undefined {
  if (key.startsWith('min')) return undefined;
  const denies = NEGATION.test(key);
  if (TOOLS.test(key) && (denies || GRANT.test(key))) return denies ? 'disallowedTools' : 'tools';
  if (/^(is)?readonly(mode)?$/.test(key)) return 'readonly';
  const { allow, deny, mode, turns } = LIMIT_KEYS;
  return [...(denies ? deny : allow), 'readonly', ...mode, ...turns].find((meant) => resembles(key, meant));
}

function withoutModel(fields: Fields) {
  const hasModel = asList(fields.get('model')?.value).some(asText);
  return hasModel ? undefined : { meant: 'model', effect: "the agent runs on its parent's model" };
}

function misreading(key: string, value: unknown, fields: Fields): { meant: string; effect: string } | undefined {
  const holdsModel = key === 'engine' && asMapping(value).model !== undefined;
  if (holdsModel || MODEL.test(key) || (key.startsWith('m') && editDistance(key, 'model') <= 2)) {
    return withoutModel(fields);
  }
  if (EFFORT.test(key) || EFFORT_KEYS.some((meant) => resembles(key, meant))) {
    return EFFORT_KEYS.some((each) => fields.has(each)) ? undefined : { meant: 'effort', effect: 'it sets no effort' };
  }
  const meant = limitMeant(key);
  return meant === undefined ? undefined : { meant, effect: 'it limits nothing' };
}

/** These keys have other uses too, so only a value that plainly forbids counts. */
function forbids(key: string, value: unknown): boolean {
  const text = plainKey(asText(value) ?? '');
  if (/^no(write|edit)s?$/.test(key)) return ['true', 'yes'].includes(text);
  if (/^(write|writable|edit|editable|bash|shell|execute)$/.test(key)) return ['false', 'no', 'deny'].includes(text);
  return /^(access|mode|capabilities)$/.test(key) && ['readonly', 'read', 'plan'].includes(text);
}

export function unreadKeys(fields: Fields): Diagnostic[] {
  return [...fields].flatMap(([key, field]) => {
    const isKnown = HARMLESS_KEYS.includes(key) || EFFORT_KEYS.includes(key) || limitKindOf(key);
    const unknown = isKnown ? undefined : misreading(key.replace(/[\s.]/g, ''), field.value, fields);
    const found = forbids(key, field.value) ? { meant: 'readonly: true', effect: 'it limits nothing' } : unknown;
    if (!found) return [];
    const message = `${quote(field.key)} is not read, so ${found.effect}. Did you mean ${quote(found.meant)}?`;
    return warning('misspelled_key', message, field.placeOf());
  });
}
