// Works out every file of a staging, and all that speaks against it, without writing anything.
import { basename, join } from 'node:path';
import { type Launch, registrations } from '../codex/hook-command.ts';
import { addHooks, ourHandlers, type Positioned } from '../codex/hooks-file.ts';
import { possibleOverrides } from '../codex/overrides.ts';
import { renderRole, roleFileNames } from '../codex/role-file.ts';
import { type Config, disabledFeatures, readSurroundings, shadowedRoles } from '../codex/shadowing.ts';
import { parseConfig } from '../codex/toml.ts';
import { addTrust, isTrusted, type TrustEntry, trustEntry, trustStates } from '../codex/trust.ts';
import { append, attempt, type Diagnostic } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import type { Project } from '../files/project.ts';
import { namesIn, readBytes } from '../files/read.ts';
import { reportRole } from '../outcome.ts';
import { deniesTools, type HookSettings, type Policy } from '../policy/policy.ts';
import type { Role } from '../role.ts';
import { prettyJson } from '../values.ts';
import { type Home, hookFiles } from './layout.ts';
import type { Manifest, Staged } from './manifest.ts';
import { readConfigFile, readHooksFile } from './user-files.ts';

export interface HookSetup {
  /** Where the script and its policy go. */
  folder: string;
  /** The shipped script. */
  source: string;
  launch: Launch;
  /** Each way in which Codex may spell the home in a trust key. */
  homeSpellings: string[];
}

export interface Wish {
  home: Home;
  project: Project;
  earlier?: Manifest;
  roles: Role[];
  policy: Policy;
  hook?: HookSetup;
  /** Set when the host replaces config.toml with this later on. The file is then neither read nor edited. */
  hostConfig?: Config;
}

export interface PlannedFile {
  path: string;
  content: string | Buffer;
}

export interface Plan {
  roles: Staged['roles'];
  roleFiles: PlannedFile[];
  hookFiles: PlannedFile[];
  /** Null removes the file. */
  userFiles: { path: string; content: string | null }[];
  edits: Manifest['edits'];
  hook?: Staged['hook'];
  /** The entries that the host's configuration must hold. */
  trust: TrustEntry[];
}

export function planStaging(wish: Wish, diagnostics: Diagnostic[]): Plan {
  const { home, project, earlier, roles, hook, hostConfig } = wish;
  const ourFiles = new Set(earlier?.files.map((file) => join(home.path, file)));
  const configFile = hostConfig ? undefined : attempt(diagnostics, () => readConfigFile(home, earlier?.edits));
  const place = { file: home.config };
  const config = hostConfig ?? {
    values: attempt(diagnostics, () => parseConfig(configFile?.pristine ?? '', place)) ?? {},
    place,
  };
  const surroundings = readSurroundings({ project, home: { path: home.path, ourFiles, config } }, diagnostics);
  append(diagnostics, shadowedRoles(roles, surroundings));
  append(diagnostics, possibleOverrides(roles, surroundings.configs, home.path));
  append(diagnostics, disabledFeatures(surroundings, hook !== undefined));

  const plan: Plan = { ...planRoles(wish, ourFiles, diagnostics), hookFiles: [], userFiles: [], edits: {}, trust: [] };
  const touchesHooks = hook !== undefined || earlier?.edits.hooksBefore !== undefined;
  const hooksFile = touchesHooks ? attempt(diagnostics, () => readHooksFile(home, earlier?.edits)) : undefined;
  let hooksText = hooksFile?.pristine;
  let configText = configFile?.pristine;

  if (hook && hooksFile) {
    const entriesFor = (position: Positioned) =>
      hook.homeSpellings.map((spelling) => trustEntry(join(spelling, basename(home.hooks)), position));
    // A position with someone else's trust entry is passed over, so that the entry need not be touched.
    const isFree = (position: Positioned) =>
      hostConfig !== undefined ||
      entriesFor(position).every(
        (entry) => !(entry.key in trustStates(config.values)) || isTrusted(config.values, entry),
      );
    const added = addHooks(
      hooksFile.pristine,
      home.hooks,
      registrations(hook.launch, deniesTools(wish.policy)),
      isFree,
    );
    hooksText = added.text;
    plan.edits.hooksBefore = hooksFile.pristine;
    plan.trust = added.positioned.flatMap(entriesFor);
    Object.assign(plan, planHookFiles(wish, hook, added.text));

    const isParsable = !diagnostics.some(({ file, code }) => file === home.config && code === 'invalid_codex_config');
    if (configFile && isParsable) {
      const missing = plan.trust.filter((entry) => !isTrusted(config.values, entry));
      const trusted = attempt(diagnostics, () => addTrust(configFile.pristine, home.config, missing));
      configText = trusted?.text;
      plan.edits.trust = trusted?.edit;
    }
  }
  for (const [file, content] of [[hooksFile, hooksText] as const, [configFile, configText] as const]) {
    if (file && content !== undefined && content !== file.current) plan.userFiles.push({ path: file.path, content });
  }
  return plan;
}

function planRoles({ home, roles }: Wish, ourFiles: Set<string>, diagnostics: Diagnostic[]) {
  const present = attempt(diagnostics, () => namesIn(home.agents)) ?? [];
  const fileNames = roleFileNames(
    roles.map((role) => role.name),
    present.filter((name) => !ourFiles.has(home.roleFile(name))),
  );
  const planned: Pick<Plan, 'roles' | 'roleFiles'> = { roles: [], roleFiles: [] };
  for (const role of roles) {
    const content = attempt(diagnostics, () => renderRole(role));
    const name = fileNames.get(role.name);
    if (!content || !name) continue;
    planned.roleFiles.push({ path: home.roleFile(name), content });
    planned.roles.push({ ...reportRole(role), file: `agents/${name}`, sha256: sha256(content) });
  }
  return planned;
}

export const handlersHash = (hooksText: string | null, home: Home): string =>
  sha256(
    ourHandlers(hooksText, home.hooks)
      .map(({ event, matcher, handler }) => JSON.stringify([event, matcher, Object.entries(handler).sort()]))
      .sort()
      .join('\n'),
  );

function planHookFiles({ home, policy }: Wish, hook: HookSetup, hooksText: string): Pick<Plan, 'hookFiles' | 'hook'> {
  const paths = hookFiles(hook.folder);
  const settings: HookSettings = { version: 1, ledger: home.ledger, policy };
  const script = { path: paths.script, content: readBytes(hook.source) };
  const stored = { path: paths.policy, content: prettyJson(settings) };
  return {
    hookFiles: [script, stored, { path: home.ledger, content: '' }],
    hook: { script: sha256(script.content), policy: sha256(stored.content), handlers: handlersHash(hooksText, home) },
  };
}
