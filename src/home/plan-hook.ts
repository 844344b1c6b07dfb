// The hook's part of a plan: its files, its handlers in hooks.json, and their trust in config.toml.

import { basename, join } from 'node:path';
import { registrations } from '../codex/hook-command.ts';
import { addHooks, type Positioned } from '../codex/hooks-file.ts';
import { addTrust, isTrusted, type TrustEntry, trustEntry, trustStates } from '../codex/trust.ts';
import { attempt, type Diagnosed, type Diagnostic } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { isWithin } from '../files/paths.ts';
import type { FileChange } from '../files/writing.ts';
import type { HookPlacement } from '../hosts/host.ts';
import { watchesEveryTool } from '../policy/apply.ts';
import type { HookSettings } from '../policy/captured.ts';
import { prettyJson } from '../values.ts';
import { hookFiles } from './layout.ts';
import type { Manifest, Staged } from './manifest.ts';
import type { HomeState } from './state.ts';
import type { UserFile } from './user-files.ts';

export interface HookCode {
  script: Buffer;
  /** The files that it loads on use, by name. */
  companions: Record<string, Buffer>;
}

export interface HookPlan {
  changes: FileChange[];
  edits: Manifest['edits'];
  hashes?: Staged['hook'];
  /** The entries that Codex's configuration must hold. */
  trust: TrustEntry[];
}

export const handlersHash = (handlers: { event: string; matcher?: unknown; handler: object }[]): string =>
  sha256(
    handlers
      .map(({ event, matcher, handler }) => JSON.stringify([event, matcher, Object.entries(handler).sort()]))
      .sort()
      .join('\n'),
  );

export const removal = (path: string): FileChange => ({ kind: 'remove', path });

/** Null removes the file. config.toml may hold secrets, so a new one is private. */
export function rewritten(file: UserFile | undefined, content: string | null | undefined, mode?: number): FileChange[] {
  if (!file || content === undefined || content === file.current) return [];
  return [content === null ? removal(file.path) : { kind: 'shared', path: file.path, content, mode }];
}

/** Takes the hook of an earlier staging away. */
export function planNoHook(state: HomeState, { folder }: HookPlacement): HookPlan {
  const { home, hooksFile, configFile, companions } = state;
  const changes = [
    ...rewritten(hooksFile, hooksFile?.pristine),
    ...rewritten(configFile, configFile?.pristine),
    ...[...Object.values(hookFiles(folder)), ...companions, home.ledger].map(removal),
  ];
  return { changes, edits: {}, trust: [] };
}

export function planHook(
  state: HomeState,
  placement: HookPlacement,
  { script, companions }: HookCode,
  { policy, captured }: Pick<Staged, 'policy' | 'captured'>,
): Diagnosed<HookPlan> {
  const { home, hooksFile, configFile, config } = state;
  const diagnostics: Diagnostic[] = [];
  if (!hooksFile) return { value: { changes: [], edits: {}, trust: [] }, diagnostics };

  const entriesFor = (position: Positioned) =>
    placement.homeSpellings.map((spelling) => trustEntry(join(spelling, basename(home.hooks)), position));
  // Skip a position that has someone else's trust entry, so that the entry need not be touched.
  const isFree = (position: Positioned) =>
    !configFile ||
    entriesFor(position).every(
      (entry) => !(entry.key in trustStates(config.values)) || isTrusted(config.values, entry),
    );
  const added = addHooks(
    hooksFile.pristine,
    home.hooks,
    registrations(placement.launch, watchesEveryTool(policy)),
    isFree,
  );
  const trust = added.positioned.flatMap(entriesFor);
  const missing = trust.filter((entry) => !isTrusted(config.values, entry));
  const trusted = configFile && attempt(diagnostics, () => addTrust(configFile.pristine, home.config, missing));

  const paths = hookFiles(placement.folder);
  const settings = prettyJson({ version: 1, ledger: home.ledger, policy, captured } satisfies HookSettings);
  const kind = isWithin(home.own, placement.folder) ? 'own' : 'shared';
  // The hook's files are written before hooks.json refers to them.
  const changes: FileChange[] = [
    ...state.companions.filter((path) => !(basename(path) in companions)).map(removal),
    { kind, path: paths.script, content: script },
    ...Object.entries(companions).map(
      ([name, content]): FileChange => ({ kind, path: join(placement.folder, name), content }),
    ),
    { kind, path: paths.policy, content: settings },
    { kind: 'own', path: home.ledger, content: '' },
    ...rewritten(hooksFile, added.text),
    ...rewritten(configFile, trusted?.text, 0o600),
  ];
  const hashes = {
    script: sha256(script),
    policy: sha256(settings),
    handlers: handlersHash(added.positioned),
    companions: Object.fromEntries(Object.entries(companions).map(([name, content]) => [name, sha256(content)])),
  };
  return {
    value: { changes, edits: { hooksBefore: hooksFile.pristine, trust: trusted?.edit }, hashes, trust },
    diagnostics,
  };
}
