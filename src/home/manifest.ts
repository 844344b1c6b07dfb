import { join } from 'node:path';
import { ROLE_HEADER } from '../codex/role-file.ts';
import { tryToml } from '../codex/toml.ts';
import type { TrustEdit } from '../codex/trust.ts';
import type { Withheld } from '../codex/withheld.ts';
import { Refusal, unlessRefused } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { entryAt } from '../files/paths.ts';
import { readBytes, readBytesIfPresent } from '../files/read.ts';
import type { Host } from '../hosts/host.ts';
import type { ReportRole, VerifyLevel } from '../outcome.ts';
import { type Captured, capturedInPolicy } from '../policy/captured.ts';
import type { Policy } from '../policy/policy.ts';
import isPolicy from '../policy/staged.schema.validator';
import type { Pricing } from '../prices/cost.ts';
import type { ResolutionRecord } from '../role.ts';
import type { Severities } from '../severities.ts';
import { asMapping, asText, parseJson } from '../values.ts';
import type { Home } from './layout.ts';
import isManifest from './manifest.schema.validator';

/** What `verify` checks a run against. */
export interface Staged {
  roles: (ReportRole & { file: string; sha256: string })[];
  resolutions: ResolutionRecord[];
  policy: Policy;
  captured: Captured;
  /** Whose threads count: all, those whose hook saw the command's token, or those of the directory. */
  scope: 'home' | 'token' | 'directory';
  /** The commit that the rules were read from, under `rules-from`. */
  rulesCommit?: string;
  withheld?: Withheld;
  verify: VerifyLevel;
  // The first release stored neither `severities` nor `pricing`.
  severities?: Severities;
  pricing?: Pricing;
  /** Codex's own provider, where that is not OpenAI. */
  gateway?: string;
  /** The inputs `sarif` and `transcript`, kept for the step that verifies. */
  sarif?: string;
  transcript?: boolean;
  /** Hashes of the hook's script, its policy, our handlers in hooks.json, and the files beside it by name. */
  hook?: { script: string; policy: string; handlers: string; companions?: Record<string, string> };
}

export interface Manifest {
  version: 1;
  /** `staging` is the journal of a run that has not finished. `failed` keeps only the failed records. */
  state: 'staging' | 'staged' | 'failed';
  /** Evidence counts from here, in milliseconds since 1970. */
  since: number;
  /** Whether the hook is outside the home. The key keeps the name that the first release gave it. */
  inGhAw: boolean;
  /** The job that holds the home for as long as its record exists. */
  job?: { id: string; record: string };
  /** The role files that may be replaced or removed, relative to the home. */
  files: string[];
  /** The folders that did not exist before. */
  created: ('.' | 'agents')[];
  /** `hooksBefore` is the text of hooks.json without our handlers, or null when there was no such file. */
  edits: {
    hooksBefore?: string | null;
    trust?: TrustEdit;
    withheld?: { createdConfig: boolean; createdOverride: boolean };
  };
  staged?: Staged;
}

/**
 * A listed file that belongs to no staged role could be the user's,
 * so such a manifest must not be trusted to remove it.
 */
function isConsistent({ staged, files }: Manifest): boolean {
  if (!staged) return true;
  const roleFiles = new Set(staged.roles.map(({ file }) => file));
  return isPolicy(staged.policy) && files.every((file) => roleFiles.has(file));
}

/** Releases before 2.0.0 stored the working directory by itself, and the rest of `captured` inside the policy. */
export function upgraded(manifest: Manifest): Manifest {
  if (!manifest.staged || manifest.staged.captured) return manifest;
  const { directory, ...staged } = manifest.staged as Staged & { directory: string };
  return { ...manifest, staged: { ...staged, captured: capturedInPolicy(staged.policy, directory) } };
}

function checkManifest(document: unknown, file: string): Manifest {
  if (isManifest<Manifest>(document) && isConsistent(document)) return upgraded(document);
  const { version } = asMapping(document);
  const listsForeignPath = isManifest.errors?.some(({ instancePath }) =>
    /^\/(files|created)\/|\/file$/.test(instancePath),
  );
  const refusal = (problem: string, fix: string) =>
    new Refusal('invalid_manifest', `This manifest ${problem}, so nothing was changed.`, fix, { file });
  if (typeof version === 'number' && version > 1)
    throw refusal(`has version ${version}, from a later codex-roles`, 'Upgrade, or clean with that release.');
  throw refusal(
    listsForeignPath ? "lists a path outside the home's agents folder" : 'is corrupt',
    `Delete it, and each file in agents/ that starts with "${ROLE_HEADER}". Then run clean.`,
  );
}

export function readManifest(home: Home): Manifest | undefined {
  const bytes = readBytesIfPresent(home.manifest);
  return bytes && checkManifest(parseJson(bytes.toString()), home.manifest);
}

/** A folder outside the home comes from the host, never from a manifest. */
export const hookFolderOf = (home: Home, manifest: Manifest | undefined, host: Host): string =>
  manifest?.inGhAw ? host.hookPlacement(home).folder : home.own;

/** The role files that may still be replaced or removed, each with its hash if it is a regular file. */
export type OwnRoleFiles = Map<string, string | undefined>;

/** An edited role is still ours, since it would shadow the next staging. A role of another name is the user's. */
export function ownRoleFiles(home: Home, manifest: Manifest | undefined): OwnRoleFiles {
  const staged = new Map(manifest?.staged?.roles.map((role) => [role.file, role]));
  const files: OwnRoleFiles = new Map();
  for (const file of manifest?.files ?? []) {
    const path = join(home.path, file);
    const role = staged.get(file);
    const bytes = unlessRefused(() => readBytes(path));
    const hash = bytes && sha256(bytes);
    const isTakenOver =
      role && bytes && hash !== role.sha256 && (asText(tryToml(bytes.toString())?.name) ?? role.name) !== role.name;
    if (!isTakenOver) files.set(file, entryAt(path)?.isFile() ? hash : undefined);
  }
  return files;
}
