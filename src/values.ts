export type Mapping = Record<string, unknown>;

export const isMapping = (value: unknown): value is Mapping =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asMapping = (value: unknown): Mapping => (isMapping(value) ? value : {});

/** The trimmed string, or undefined for a blank one and for any other type. */
export const asText = (value: unknown): string | undefined => (typeof value === 'string' && value.trim()) || undefined;

export const asList = (value: unknown): unknown[] => (value === undefined || value === null ? [] : [value].flat());

/** For frontmatter, whose scalars are all read as text. */
export const isOff = (value: unknown): boolean =>
  value === undefined || value === null || asText(value)?.toLowerCase() === 'false';

/** How a value of frontmatter says yes or no. */
export const saysYes = (value: unknown): boolean => /^(true|yes|on|1|allow(ed)?|enabled?)$/i.test(asText(value) ?? '');

export const saysNo = (value: unknown): boolean => /^(false|no|off|none)$/i.test(asText(value) ?? '');

export const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const prettyJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The keys that a JSON Pointer such as `/roles/a` names. */
export const pointerParts = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** Keeps the last item with each key, at the position of the first. */
export const uniqueBy = <T>(items: T[], keyOf: (item: T) => string): T[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Code unit order, the same in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** A list that is never empty. */
export type Group<T> = [T, ...T[]];

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, Group<T>> {
  const groups = new Map<K, Group<T>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each)));
