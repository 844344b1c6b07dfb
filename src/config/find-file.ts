// Where the config file and its lock are, and which files were likely meant to be them.
import { dirname, join } from 'node:path';
import { type Diagnostic, Refusal, unlessRefused, warning } from '../diagnostics.ts';
import type { Project } from '../files/project.ts';
import { isTypoOf } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';
import type { Config } from './config.ts';

export const CONFIG_FILE = 'codex-roles.yml';
export const CONFIG_FILES = [CONFIG_FILE, 'codex-roles.yaml'];

/** The config file in the working directory. A file that is given as a policy is never also read as the config file. */
export function findConfigFile(project: Project, ...policies: (string | undefined)[]): string | undefined {
  const [path, twin] = CONFIG_FILES.map((name) => project.resolve(name)).filter(
    (each) => project.has(each) && !policies.some((policy) => policy && each === project.resolve(policy)),
  );
  if (!twin) return path;
  const place = { file: project.label(twin) };
  throw new Refusal('invalid_config', `There is a ${CONFIG_FILE} beside this file.`, 'Keep one.', place);
}

/** Each config file has a lock of its own beside it. */
export const lockFileOf = (configFile: string): string => `${configFile.replace(/\.(ya?ml|json)$/i, '')}.lock`;

/** Our name with any punctuation and at most one typo, followed by the extension of a config file or a lock. */
function looksLikeOurs(name: string): boolean {
  const [, stem] = /^(.*?)(\.(config|ya?ml|json|toml|lock|txt))+$/i.exec(name) ?? [];
  return stem !== undefined && isTypoOf('codexroles', stem.replace(/[\W_]/g, ''), 1);
}

/**
 * If no config file was read or asked for, warns about files that look like one or like its lock.
 * It searches from the working directory up to the root, including hidden folders such as .github.
 */
export function unreadConfigFiles(config: Config): Diagnostic[] {
  const { rules: project, configFile, namesConfigFile, lockFile, policyFile, orgPolicy, catalog } = config;
  if (configFile || namesConfigFile) return [];
  const entriesIn = (folder: string) => unlessRefused(() => project.list(folder, folder)) ?? [];
  const withHidden = (folder: string) => [
    folder,
    ...entriesIn(folder).flatMap(({ name, kind }) => (kind === 'folder' && name[0] === '.' ? join(folder, name) : [])),
  ];
  const read = [lockFile, policyFile, orgPolicy, catalog.location].map((path) => path && project.resolve(path));
  const isUnread = (path: string) => !read.includes(path) && !(path.endsWith('.lock') && project.has(lockFile));
  return project
    .foldersToRoot()
    .flatMap(withHidden)
    .flatMap((folder) =>
      entriesIn(folder).flatMap(({ name, kind }) =>
        kind !== 'folder' && looksLikeOurs(name) ? join(folder, name) : [],
      ),
    )
    .filter(isUnread)
    .map((path) => {
      const file = project.label(path);
      const isAbove = project.foldersToRoot().indexOf(dirname(path)) > 0;
      const problem = `${quote(file)} is not read. Only ${path.endsWith('.lock') ? lockFileOf(CONFIG_FILE) : CONFIG_FILE} in the working directory is.`;
      const move = isAbove ? `Run this in ${quote(project.label(dirname(path)))}` : 'Move or rename it';
      const fix = `${move}, or name the config file with config. "config: none" says that there is none.`;
      return warning('invalid_config', problem, fix, { file });
    });
}
