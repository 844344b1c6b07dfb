// A repository's AGENTS.md files, read as Codex reads them.
import { join } from 'node:path';
import type { Setup } from '../codex/setup.ts';
import { unlessRefused } from '../diagnostics.ts';
import { ancestors, isWithin } from '../files/paths.ts';
import type { Project } from '../files/project.ts';
import { LIMITS } from '../input-limits.ts';
import { asList, asText } from '../values.ts';

const DEFAULT_MAX_BYTES = 32 * 1024;

/** In each folder, Codex takes the first of these that is there, even an empty one. */
export const agentsMdNames = (setup: Setup): string[] => [
  'AGENTS.override.md',
  'AGENTS.md',
  ...asList(setup.loaded.setting('project_doc_fallback_filenames')?.value).flatMap((name) => asText(name) ?? []),
];

/** The text of these folders' files, in that order. Codex cuts it at one limit for them all. */
export function agentsMdIn(folders: string[], project: Project, setup: Setup): string {
  let room = Number(setup.loaded.setting('project_doc_max_bytes')?.value ?? DEFAULT_MAX_BYTES);
  const texts = folders.flatMap((folder) => {
    const path = agentsMdNames(setup)
      .map((name) => join(folder, name))
      .find((each) => project.isFile(each));
    const read = path && unlessRefused(() => project.files.read(project.locate(path).real, path, LIMITS.catalog));
    const bytes = read ? read.subarray(0, room) : Buffer.alloc(0);
    room -= bytes.length;
    return asText(bytes.toString()) ?? [];
  });
  return texts.join('\n\n');
}

/** All that applies in a folder: the files from the repository's root down to it. */
export const agentsMdFor = (folder: string, project: Project, setup: Setup): string =>
  agentsMdIn([...ancestors(folder)].filter((each) => isWithin(project.root, each)).reverse(), project, setup);
