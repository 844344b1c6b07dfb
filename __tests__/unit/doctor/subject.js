// Runs a step of the doctor from src/, with the config and the host that the command would give it.
import { parseFlags } from '../../../src/cli/flags.ts';
import { readCommand } from '../../../src/codex/command.ts';
import { readSetup } from '../../../src/codex/setup.ts';
import { readConfig } from '../../../src/config/read-config.ts';
import { Project } from '../../../src/files/project.ts';
import { detectHost } from '../../../src/hosts/detect.ts';
import { ROOT } from '../../support/sandbox.js';

export const setupOf = (box, ...words) =>
  readSetup({ home: box.home, project: new Project(box.project), command: readCommand(words) });

export async function asDoctor(box, flags, step) {
  // With no PATH, nothing can start a Codex.
  const environment = { variables: { ...box.env, PATH: box.root }, userHome: box.userHome, distFolder: `${ROOT}/dist` };
  const request = { ...parseFlags(['doctor', ...flags]), directory: box.project, providerKeys: {} };
  return step((await readConfig(request, environment)).value, await detectHost(environment));
}
