import type { Agent } from '../agents/agent.ts';
import type { Workflow } from '../agents/workflow.ts';
import type { Setup } from '../codex/setup.ts';
import type { Withheld } from '../codex/withheld.ts';
import type { Diagnostic } from '../diagnostics.ts';
import type { Home } from '../home/layout.ts';
import type { Provider } from '../models/provider.ts';
import type { Resolution } from '../models/resolution.ts';
import type { Survey } from '../outcome.ts';
import type { Policy } from '../policy/policy.ts';
import type { Pricing } from '../prices/cost.ts';
import type { RenderedRole, Role } from '../role.ts';
import type { Purpose } from './purpose.ts';

/** Agents that are staged together, and so share their names, aliases and main model. */
export interface Team {
  /** Each name appears once, since later steps identify an agent by its name. */
  agents: Agent[];
  /** The agents whose name an earlier agent already has. */
  duplicates?: Agent[];
  workflow?: Workflow;
  /** The workflow's file. */
  file?: string;
  /** Whether the host will evaluate the workflow's expressions before its agents are staged. */
  isEvaluatedLater?: boolean;
}

/** The files, folders and globs that a run reads. */
export interface SourcePaths {
  workflows: string[];
  agents: string[];
  from: 'inputs' | 'file' | 'discovery';
  /** Whether the workflows were named explicitly, rather than being all that the project has. */
  isNamed: boolean;
  /** Whether these are all the project's sources, and not those of one job or team. */
  isWholeProject: boolean;
}

export interface Sources {
  purpose: Purpose;
  paths: SourcePaths;
  /** Every team has agents. Only a survey has more than one team. */
  teams: Team[];
  provider: Provider;
  home: Home;
  /** How Codex will start. */
  setup: Setup;
  /** How many workflows were read and checked, with agents or without. */
  workflowCount: number;
  notChecked: Survey['notChecked'];
}

export interface ResolvedTeam extends Team {
  roles: Role[];
  /** Includes the main model's resolution, if there is one. */
  resolutions: Resolution[];
  /** Codex's own provider, where that is not OpenAI. */
  gateway?: string;
}

export interface CompiledTeam extends ResolvedTeam {
  roles: RenderedRole[];
  mainModel?: string;
}

/** What Codex gets of the checkout's own instructions and settings. */
export interface Withholding {
  /** Set under `rules-from`, where the checkout changes something that Codex reads. */
  withheld?: Withheld;
  /** Without the project's layers, where those are withheld. */
  setup: Setup;
  /** The text of the repository's AGENTS.md files that apply to a file, as the workers get it. The path is absolute. */
  agentsMdOf(file: string): string;
}

export interface Compiled extends Sources, Withholding {
  teams: CompiledTeam[];
  policy: Policy;
  pricing: Pricing;
  rulesCommit?: string;
  /** Whether a model was found dead, or a real attempt could not confirm that it is live. */
  hasDeadModel: boolean;
  diagnostics: Diagnostic[];
}
