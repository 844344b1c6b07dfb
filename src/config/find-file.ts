import { Refusal } from '../diagnostics.ts';
import { entryAt } from '../files/paths.ts';
import type { Project } from '../files/project.ts';

export const CONFIG_FILE = 'codex-roles.yml';
export const CONFIG_FILES = [CONFIG_FILE, 'codex-roles.yaml'];

/** The config file in the working directory. One that is given as the policy file is that, and nothing else. */
export function findConfigFile(project: Project, policyFile: string | undefined): string | undefined {
  const [path, twin] = CONFIG_FILES.map((name) => project.resolve(name)).filter(
    (each) => entryAt(each) && !(policyFile && each === project.resolve(policyFile)),
  );
  if (twin)
    throw new Refusal('invalid_config', `There is a ${CONFIG_FILE} beside this file. Keep one.`, {
      file: project.label(twin),
    });
  return path;
}

/** Each config file has a lock of its own beside it. */
export const lockFileOf = (configFile: string): string => `${configFile.replace(/\.(ya?ml|json)$/i, '')}.lock`;
