// Reads all that a staging needs to know of a home. The caller holds the home's lock.
import { basename } from 'node:path';
import type { CodexConfig } from '../codex/setup.ts';
import { parseConfig } from '../codex/toml.ts';
import { attempt, type Diagnosed, type Diagnostic } from '../diagnostics.ts';
import { entryAt } from '../files/paths.ts';
import { markdownIn, namesIn, readBytes } from '../files/read.ts';
import type { Host } from '../hosts/host.ts';
import { refuseIfHeld } from './job-record.ts';
import { companionsIn, type Home } from './layout.ts';
import { type Manifest, type OwnRoleFiles, ownRoleFiles, readManifest } from './manifest.ts';
import { readConfigFile, readHooksFile, readOverrideFile, readUserFile, type UserFile } from './user-files.ts';

export interface HomeState {
  home: Home;
  /** The manifest of the staging before. */
  earlier?: Manifest;
  ownFiles: OwnRoleFiles;
  /** The paths of the companions that an earlier staging left beside the hook. */
  companions: string[];
  /** The names in agents/ that are not ours. Undefined when there is no such folder. */
  otherFiles?: string[];
  /** Absent when the host replaces it, and when it cannot be parsed. */
  configFile?: UserFile;
  /** Absent when no hook comes or goes, and when it cannot be parsed. */
  hooksFile?: UserFile;
  /** AGENTS.override.md. Absent when it cannot be read. */
  overrideFile?: UserFile;
  /** The text of AGENTS.md, where instructions are to be added. */
  agentsMd?: string | null;
  /** What Codex will find in config.toml, without our entries. */
  config: CodexConfig;
  /** The host's own agent files, which are to be set aside. */
  hostAgents: { path: string; name: string; content: Buffer }[];
}

interface Needs {
  hasHook: boolean;
  addsInstructions: boolean;
  /** What the host will replace config.toml with. */
  hostConfig?: CodexConfig;
}

export function readHome(home: Home, host: Host, needs: Needs): Diagnosed<HomeState> {
  const { hasHook, addsInstructions, hostConfig } = needs;
  const diagnostics: Diagnostic[] = [];
  const earlier = readManifest(home);
  if (earlier) refuseIfHeld(home, earlier, host.job);
  const ownFiles = ownRoleFiles(home, earlier);
  const names = attempt(diagnostics, () => namesIn(home.agents)) ?? [];

  const place = { file: home.config };
  const configFile = hostConfig ? undefined : attempt(diagnostics, () => readConfigFile(home, earlier?.edits));
  const values = configFile && attempt(diagnostics, () => parseConfig(configFile.pristine ?? '', place));
  const config = hostConfig ?? { values: values ?? {}, place };
  const touchesHooks = hasHook || earlier?.edits.hooksBefore !== undefined;
  const state: HomeState = {
    home,
    earlier,
    ownFiles,
    companions: companionsIn(host.hookPlacement(home).folder),
    otherFiles: entryAt(home.agents) && names.filter((name) => !ownFiles.has(`agents/${name}`)),
    configFile: values && configFile,
    config,
    hooksFile: touchesHooks ? attempt(diagnostics, () => readHooksFile(home, earlier?.edits)) : undefined,
    overrideFile: attempt(addsInstructions || earlier?.edits.withheld ? diagnostics : [], () =>
      readOverrideFile(home, earlier?.edits),
    ),
    agentsMd: addsInstructions ? attempt(diagnostics, () => readUserFile(home.agentsMd)) : undefined,
    hostAgents: (host.agentFolder ? markdownIn(host.agentFolder) : []).map((path) => ({
      path,
      name: basename(path),
      content: readBytes(path),
    })),
  };
  return { value: state, diagnostics };
}
