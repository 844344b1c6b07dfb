/** `[provider/]name[?effort=level]`, or with Cursor's parameters, as in `gpt-5.5[effort=high]`. */
export interface Selector {
  /** As written. */
  text: string;
  /** The text before the parameters. */
  target: string;
  /** In lower case. */
  prefix?: string;
  name: string;
  effort?: string;
  /** The parameters other than `effort`. */
  ignored: string[];
}

/** The efforts that are accepted when no catalog lists a model's own. */
export const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'];

function splitAt(separator: string, text: string): [string, string?] {
  const index = text.indexOf(separator);
  return index < 0 ? [text] : [text.slice(0, index).trim(), text.slice(index + 1).trim()];
}

function splitParameters(text: string): [string, string?] {
  const [target, rest] = splitAt('[', text);
  const isCursors = rest !== undefined && !target.includes('?') && /^([\w-]+=[^\]]*)?\]$/.test(rest);
  return isCursors ? [target, rest.slice(0, -1).replaceAll(/, */g, '&')] : splitAt('?', text);
}

export function parseSelector(text: string): Selector {
  const [target, query] = splitParameters(text.trim());
  const [first, rest] = splitAt('/', target);
  const parameters = query === undefined ? [] : [...new URLSearchParams(query)];
  const effort = parameters.findLast(([key]) => key === 'effort')?.[1];
  const ignored = parameters.map(([key]) => key).filter((key) => key !== 'effort');
  const parts = rest === undefined ? { name: first } : { prefix: first.toLowerCase(), name: rest };
  return { text: text.trim(), target, ...parts, effort: effort?.trim().toLowerCase(), ignored };
}

const FINAL_EFFORT = /\?effort=[\w-]*$/;

export const withoutEffort = (text: string): string => text.replace(FINAL_EFFORT, '');

/**
 * An ordered preference is a list, or `a | b`. Undefined for a value that names no model at all.
 * In an id that `isListed`, `|`, `?` and `[` are characters like any other.
 */
export function parsePreference(value: unknown, isListed = (_id: string) => false): Selector[] | undefined {
  const items = [value].flat();
  if (items.length === 0 || !items.every((item) => typeof item === 'string')) return undefined;
  const whole = (text: string): Selector | undefined => {
    const id = withoutEffort(text);
    if (!/[|?[]/.test(id) || !isListed(id)) return undefined;
    return { ...parseSelector(text.slice(id.length)), text, target: id, name: id };
  };
  const split = (text: string) =>
    text
      .split('|')
      .map((part) => part.trim().replace(/^(["'])(.*)\1$/, '$2'))
      .filter((part) => part !== '')
      .map((part) => whole(part) ?? parseSelector(part));
  return items.flatMap((item) => whole(item.trim()) ?? split(item));
}

/** The display name `GPT-5.4 mini (copilot)` is the id `gpt-5.4-mini`. */
export function asId(name: string): string {
  const bracket = name.endsWith(')') ? name.indexOf('(') : -1;
  return (bracket > 0 ? name.slice(0, bracket) : name).trim().replace(/\s+/g, '-').toLowerCase();
}

/** The model of which this id is a dated snapshot, or else the id itself. */
export const undated = (model: string): string => model.replace(/-\d{4}-?\d\d-?\d\d$/, '');

export const inherits = ({ target }: Selector): boolean => /^inherit(ed)?$/i.test(target);

/** As the main model, `auto` and gh-aw's `router` leave the choice to the gateway, and no list has them. */
export const isGatewaysChoice = ({ target }: Selector): boolean => /^([^/]+\/)?(auto|router(\/[^/]+)?)$/i.test(target);

/** A pin never becomes another model. */
export const isPin = ({ prefix, name }: Selector): boolean => prefix !== undefined && /\d/.test(name);
