// The edits of a home that keep Codex from loading a checkout's own instructions and settings. Each edit is marked in
// its file, so it can be undone from the file alone, also after Codex or an action has added to that file.
import { Refusal } from '../diagnostics.ts';
import { asList, asMapping, type Mapping, parseJson } from '../values.ts';
import { inlineToml, tryToml } from './toml.ts';

export interface Withheld {
  /** To be marked as untrusted. Codex looks up each folder's trust by itself, and then skips its .codex and AGENTS.md. */
  folders: string[];
  /** The SKILL.md files to turn off. Codex loads those of an untrusted folder too. */
  skills: string[];
  /** What every thread gets in place of the checkout's AGENTS.md files. */
  instructions: string;
}

/** A line that replaces one of the user's ends with that line, as JSON. */
const MARK = ' # until codex-roles clean';
const MARKED_LINE = new RegExp(`${MARK}(?:, then (".*"))?\\r?$`);

const [BEGIN, END] = ['\n<!-- until codex-roles clean -->\n', '\n<!-- end of codex-roles -->\n'];

const trustOf = (config: Mapping | undefined, folder: string): unknown =>
  asMapping(asMapping(config?.projects)[folder]).trust_level;

const isTurnedOff = (config: Mapping | undefined, skill: string): boolean =>
  asList(asMapping(config?.skills).config)
    .map(asMapping)
    .findLast(({ path }) => path === skill)?.enabled === false;

export const withholds = (config: Mapping | undefined, { folders, skills }: Withheld): boolean =>
  folders.every((folder) => trustOf(config, folder) === 'untrusted') &&
  skills.every((skill) => isTurnedOff(config, skill));

/** TOML has many ways to write the entry, so each "trusted" is tried until the parser sees the change. */
function distrust(lines: string[], folder: string): void {
  for (const [index, line] of lines.entries()) {
    for (const { index: at } of line.matchAll(/(?<=["'])trusted["']/g)) {
      const mark = MARKED_LINE.test(line) ? '' : `${MARK}, then ${inlineToml(line)}`;
      const changed = `${line.slice(0, at)}un${line.slice(at).trimEnd()}${mark}`;
      if (trustOf(tryToml(lines.with(index, changed).join('\n')), folder) !== 'untrusted') continue;
      lines[index] = changed;
      return;
    }
  }
}

/** Null means no file. */
export function addToConfig(text: string | null, file: string, withheld: Withheld): string | null {
  const config = tryToml(text ?? '');
  if (withholds(config, withheld)) return text;
  const lines = (text ?? '').split('\n');
  for (const folder of withheld.folders) if (trustOf(config, folder) === 'trusted') distrust(lines, folder);
  const added = [
    ...withheld.folders
      .filter((folder) => trustOf(config, folder) === undefined)
      .flatMap((folder) => [`[projects.${inlineToml(folder)}]`, 'trust_level = "untrusted"']),
    ...withheld.skills.flatMap((skill) => ['[[skills.config]]', `path = ${inlineToml(skill)}`, 'enabled = false']),
  ].map((line) => line + MARK);
  const after = (lines.at(-1) === '' ? [...lines.slice(0, -1), ...added, ''] : [...lines, ...added]).join('\n');
  if (withholds(tryToml(after), withheld)) return after;
  throw new Refusal(
    'invalid_codex_config',
    `Codex must not load what the checkout changes, but no entry for that can be added under "projects" or "skills.config". The file was left alone.`,
    'Write those entries as [projects."path"] and [[skills.config]] tables.',
    { file },
  );
}

export const removeFromConfig = (text: string): string =>
  text
    .split('\n')
    .flatMap((line) => {
      const [mark, before] = MARKED_LINE.exec(line) ?? [];
      if (mark === undefined) return line;
      return before === undefined ? [] : String(parseJson(before));
    })
    .join('\n');

/**
 * The home's AGENTS.override.md, with the instructions added. Unless that file is blank, Codex reads it in place of
 * the home's AGENTS.md, so `usual` is copied into a blank one.
 */
export function addToInstructions(text: string | null, usual: string | null | undefined, instructions: string): string {
  const parts = text?.trim() ? [instructions] : [usual?.trim(), instructions];
  return `${text ?? ''}${BEGIN}${parts.filter(Boolean).join('\n\n')}${END}`;
}

export function removeFromInstructions(text: string): string {
  const [begin, end] = [text.indexOf(BEGIN), text.lastIndexOf(END)];
  return begin < 0 || end < begin ? text : text.slice(0, begin) + text.slice(end + END.length);
}
