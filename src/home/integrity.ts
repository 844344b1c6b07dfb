import { join } from 'node:path';
import { ourHandlers } from '../codex/hooks-file.ts';
import { definedRoles } from '../codex/role-definitions.ts';
import { readSetup } from '../codex/setup.ts';
import { shadowedRoles } from '../codex/shadowing.ts';
import { tryToml } from '../codex/toml.ts';
import { type Withheld, withholds } from '../codex/withheld.ts';
import { type Diagnostic, error, isError, unlessRefused } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { entryAt } from '../files/paths.ts';
import { Project } from '../files/project.ts';
import { readBytes } from '../files/read.ts';
import { dataFileOf } from '../review/stored-change.ts';
import { quote } from '../text/phrases.ts';
import { type Home, hookFiles } from './layout.ts';
import type { Manifest, Staged } from './manifest.ts';
import { handlersHash } from './plan-hook.ts';
import { readUserFile } from './user-files.ts';

export const changed = (subject: string, file: string): Diagnostic =>
  error(
    'staging_changed',
    `${subject} was changed or removed after staging, so Codex may not have run what was declared.`,
    'Keep later steps and the agent from writing there.',
    { file },
  );

/** Compares the roles, the change, the hook and its policy with the hashes taken at staging. */
export function changesSinceStaging(
  home: Home,
  { roles, hook, withheld, captured: { change } }: Staged,
  hookFolder: string,
): Diagnostic[] {
  const files = roles.map((role) => ({
    subject: `The file of the role ${quote(role.name)}`,
    path: join(home.path, role.file),
    hash: role.sha256,
  }));
  if (change && 'folder' in change)
    files.push({ subject: 'The stored change', path: dataFileOf(change), hash: change.sha256 });
  if (hook) {
    const { script, policy } = hookFiles(hookFolder);
    files.push(
      { subject: "The hook's script", path: script, hash: hook.script },
      { subject: "The hook's policy", path: policy, hash: hook.policy },
      ...Object.entries(hook.companions ?? {}).map(([name, hash]) => ({
        subject: `The hook's file ${quote(name)}`,
        path: join(hookFolder, name),
        hash,
      })),
    );
  }
  const changes = files
    .filter(({ path, hash }) => !entryAt(path)?.isFile() || unlessRefused(() => sha256(readBytes(path))) !== hash)
    .map(({ subject, path }) => changed(subject, path));
  if (hook && unlessRefused(() => handlersHash(ourHandlers(readUserFile(home.hooks), home.hooks))) !== hook.handlers) {
    changes.push(changed("The hook's entry in hooks.json", home.hooks));
  }
  return withheld ? [...changes, ...noLongerWithheld(home, withheld)] : changes;
}

function* noLongerWithheld({ config, agentsMdOverride }: Home, withheld: Withheld): Generator<Diagnostic> {
  const textOf = (path: string) => unlessRefused(() => readUserFile(path)) ?? '';
  if (!withholds(tryToml(textOf(config)), withheld))
    yield changed("The entry that keeps the checkout's settings from Codex", config);
  if (!textOf(agentsMdOverride).includes(withheld.instructions))
    yield changed("The commit's AGENTS.md", agentsMdOverride);
}

/** A checkout after the staging can bring a definition that wins. */
export function shadowedSinceStaging(home: Home, manifest: Manifest, staged: Staged): Diagnostic[] {
  const ourFiles = new Set(manifest.files.map((file) => `${home.path}/${file}`));
  const setup = readSetup({ home: home.path, project: new Project(staged.captured.directory) });
  const { definitions } = definedRoles(setup, ourFiles).value;
  // `run` tells Codex to take our files in place of the synced ones.
  const rivals = definitions.filter(({ synced }) => !(synced && staged.policy.dispatched));
  return shadowedRoles(staged.roles, rivals).filter(isError);
}
