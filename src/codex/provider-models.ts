// Asks the installed Codex for the models of a home and its login.
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Variables } from '../environment.ts';
import { removeTree } from '../files/writing.ts';
import { quote } from '../text/phrases.ts';
import { asText } from '../values.ts';
import { hasFlag } from './command.ts';
import { askProgram } from './program.ts';
import type { Setup } from './setup.ts';

/** Used when Codex is on its default provider. `text` is the list, or else what went wrong. */
export async function debugModels(setup: Setup, variables: Variables, seconds: number) {
  const { home, project } = setup.start;
  const [launcher = ''] = setup.command?.launcher ?? [];
  const program = launcher.endsWith('/codex') ? project.resolve(launcher) : 'codex';
  // Codex refuses a home that is not there. Such a home has no login, so the list is the bundled one.
  const emptyHome = existsSync(home) ? undefined : mkdtempSync(join(tmpdir(), 'codex-roles-'));
  const overrides = overridesOf(setup);
  const flags = emptyHome && overrides.length === 0 ? ['--bundled'] : overrides;
  // Outside any project, whose config a pull request could change.
  const launch = { directory: '/', variables: { ...variables, CODEX_HOME: emptyHome ?? home }, seconds };
  const { failure, stdout, stderr } = await askProgram([program, 'debug', 'models', ...flags], launch);
  if (emptyHome) removeTree(emptyHome);
  if (!failure) return { text: stdout };
  // Only that line: the rest can quote config.toml.
  const [complaint] = /^error.*/im.exec(stderr) ?? [];
  const text = complaint ? `failed with ${quote(complaint)}` : failure.text;
  return { failure: failure.kind, text: `${failure.kind === 'not-found' ? quote(program, 1000) : 'it'} ${text}` };
}

/** `debug models` takes no profile, so the command's settings that affect the list are passed as `-c`. */
function overridesOf(setup: Setup): string[] {
  const commandLayers = setup.only('profile', 'flags');
  const { value, layer } = commandLayers.setting('model_catalog_json') ?? {};
  const file = asText(value);
  const catalog = file && resolve(layer?.path ? dirname(layer.path) : setup.project.directory, file);
  const leavesHome = commandLayers.setting('model_provider') || hasFlag(setup.command, 'ignore-user-config');
  return [
    ...(leavesHome ? ['-c', 'model_provider="openai"'] : []),
    ...(catalog ? ['-c', `model_catalog_json=${JSON.stringify(catalog)}`] : []),
  ];
}
