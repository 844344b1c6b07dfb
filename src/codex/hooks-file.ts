// Adds our handlers to hooks.json and takes them out again. Other hooks never move: their trust is keyed by position.
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../diagnostics.ts';
import { type Mapping, parseJson, prettyJson } from '../values.ts';
import { isOurCommand, type Registration } from './hook-command.ts';
import isHooksFile from './hooks-file.schema.validator';

interface Group extends Mapping {
  hooks?: Mapping[];
}

interface HooksFile {
  hooks?: Record<string, Group[]>;
}

/** Fills a position that has someone's stale trust entry, or that a later hook must not slide into. */
const PLACEHOLDER: Group = { matcher: 'codex_roles_placeholder', hooks: [] };

const isPlaceholder = (group: Group | undefined): boolean =>
  group?.matcher === PLACEHOLDER.matcher && !group?.hooks?.length;
const isOurs = (handler: Mapping): boolean => isOurCommand(handler.command);

function parse(text: string | null, file: string): HooksFile {
  if (text === null) return {};
  const document = parseJson(text.replace(/^\ufeff/, ''));
  if (isHooksFile<HooksFile>(document)) return document;
  const [problem] = isHooksFile.errors ?? [];
  const cause =
    document === undefined ? 'it is not valid JSON' : `${problem?.instancePath || 'it'} ${problem?.message}`;
  const ignored = `Codex would ignore this hooks.json, and the policy hook with it: ${cause}. It was left alone.`;
  throw new Refusal('invalid_codex_config', ignored, 'Fix or remove it.', { file });
}

export interface Positioned extends Registration {
  index: number;
}

/** `isFree` says whether the trust key of a position can be used. */
export function addHooks(
  text: string | null,
  file: string,
  ours: Registration[],
  isFree: (candidate: Positioned) => boolean,
): { text: string; positioned: Positioned[] } {
  const document = parse(text, file);
  const events = { ...document.hooks };
  const positioned = ours.map((registration) => {
    const groups = [...(events[registration.event] ?? [])];
    let index = 0;
    for (; !(isPlaceholder(groups[index] ?? PLACEHOLDER) && isFree({ ...registration, index })); index++) {
      groups[index] ??= PLACEHOLDER;
    }
    groups[index] = { matcher: registration.matcher, hooks: [registration.handler] };
    events[registration.event] = groups;
    return { ...registration, index };
  });
  return { text: prettyJson({ ...document, hooks: events }), positioned };
}

/** Restores the original text, unless someone else has changed the file. Null means no file. */
export function removeHooks(text: string | null, file: string, original: string | null | undefined): string | null {
  if (text === null) return null;
  const document = parse(text, file);
  const remaining = withoutOurs(document);
  if (isDeepStrictEqual(remaining, withoutEmptyEvents(document))) return text;
  const isAsBefore = original !== undefined && isDeepStrictEqual(remaining, withoutOurs(parse(original, file)));
  return isAsBefore ? original : prettyJson(remaining);
}

export function ourHandlers(
  text: string | null,
  file: string,
): { event: string; matcher: unknown; handler: Mapping }[] {
  return Object.entries(parse(text, file).hooks ?? {}).flatMap(([event, groups]) =>
    groups.flatMap(({ hooks = [], matcher }) => hooks.filter(isOurs).map((handler) => ({ event, matcher, handler }))),
  );
}

function withoutOurs(document: HooksFile): HooksFile {
  const events = Object.entries(document.hooks ?? {}).map(([event, groups]) => {
    const kept = groups.map((group) => {
      if (!group.hooks?.some(isOurs)) return group;
      const others = group.hooks.filter((handler) => !isOurs(handler));
      return others.length > 0 ? { ...group, hooks: others } : PLACEHOLDER;
    });
    while (isPlaceholder(kept.at(-1))) kept.pop();
    return [event, kept];
  });
  return withoutEmptyEvents({ ...document, hooks: Object.fromEntries(events) });
}

const withoutEmptyEvents = (document: HooksFile): HooksFile => ({
  ...document,
  hooks: Object.fromEntries(Object.entries(document.hooks ?? {}).filter(([, groups]) => groups.length > 0)),
});
