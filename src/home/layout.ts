import { join } from 'node:path';
import { Refusal } from '../diagnostics.ts';
import { entryAt, isWithin, realPath } from '../files/paths.ts';
import { namesIn } from '../files/read.ts';
import { quote } from '../text/phrases.ts';

/** The paths in a Codex home. */
export class Home {
  /** The real path, which is how Codex spells it in trust keys. */
  readonly path: string;
  readonly agents: string;
  readonly config: string;
  readonly hooks: string;
  /** Codex reads the second in place of the first, unless it is blank. */
  readonly agentsMd: string;
  readonly agentsMdOverride: string;
  readonly own: string;
  readonly manifest: string;
  readonly records: string;
  readonly ledger: string;
  /** The change under review. */
  readonly change: string;
  /** Files are written here and renamed into place. */
  readonly scratch: string;
  /** Where gh-aw's staged Markdown is moved to. */
  readonly markdown: string;

  constructor(readonly given: string) {
    this.path = realPath(given);
    this.agents = join(this.path, 'agents');
    this.config = join(this.path, 'config.toml');
    this.hooks = join(this.path, 'hooks.json');
    this.agentsMd = join(this.path, 'AGENTS.md');
    this.agentsMdOverride = join(this.path, 'AGENTS.override.md');
    this.own = join(this.path, 'codex-roles');
    this.manifest = join(this.own, 'manifest.json');
    this.records = join(this.own, 'model-resolution.json');
    this.ledger = join(this.own, 'ledger.jsonl');
    this.change = join(this.own, 'change');
    this.scratch = join(this.own, 'tmp');
    this.markdown = join(this.own, 'markdown');
  }

  refuseEscapingLinks(): void {
    for (const file of [this.agents, this.own, this.markdown]) {
      if (!entryAt(file)?.isSymbolicLink() || isWithin(this.path, realPath(file))) continue;
      const problem = `${quote(file, 1000)} is a symlink that leads outside the Codex home, and nothing is written or removed there.`;
      throw new Refusal('outside_home', problem, 'Make it a folder, or choose another codex-home.', { file });
    }
  }
}

export const hookFiles = (folder: string) => ({
  script: join(folder, 'hook.cjs'),
  policy: join(folder, 'policy.json'),
});

export const COMPANION_SUFFIX = '.companion.cjs';

/** Earlier releases staged these beside the hook. */
const FORMER_COMPANIONS = ['shell.cjs', 'shell.cache'];

/** The companion files of any release in the folder, including drafts that a killed staging left. */
export const companionsIn = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => name.includes(COMPANION_SUFFIX) || FORMER_COMPANIONS.includes(name))
    .map((name) => join(folder, name));
