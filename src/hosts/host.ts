import type { Declaration } from '../agents/agent.ts';
import type { Workflow } from '../agents/workflow.ts';
import type { WorkflowSettings } from '../agents/workflow-settings.ts';
import type { Launch } from '../codex/hook-command.ts';
import type { CodexConfig } from '../codex/setup.ts';
import type { TrustEntry } from '../codex/trust.ts';
import type { Diagnosed, Diagnostic } from '../diagnostics.ts';
import type { Project } from '../files/project.ts';
import type { CatalogEndpoint } from '../models/catalog-request.ts';
import type { Provider } from '../models/provider.ts';
import type { ResolutionRecord } from '../role.ts';
import type { Mapping } from '../values.ts';

export interface Job {
  id: string;
  /** Outside the home, where an agent cannot write, and emptied when the job ends. */
  folder: string;
  /** The action's own step, whose post step will verify and clean. */
  step?: string;
}

/** What a job runs for. On a plain machine nothing is known. */
interface Origin {
  /** As `owner/name`. */
  repository?: string;
  commit?: string;
  runId?: string;
  /** The job's key in its workflow. */
  job?: string;
}

export interface HookPlacement {
  /** Where the script and its policy go. */
  folder: string;
  launch: Launch;
  /** Each way in which Codex may spell the home in a trust key. */
  homeSpellings: string[];
  /** Whether the hook's command may differ from run to run. It may not where its hash is pasted into a workflow. */
  takesToken: boolean;
}

export interface Traffic {
  /** The host's name, where it may skip Codex and the log shows no request of Codex's. */
  mayBeSkippedBy?: string;
  /** In lower case. Undefined when the log cannot show that a model was not served. */
  servedModels?: string[];
}

/** Where we run: everything that differs between a laptop, a GitHub job and a gh-aw job. */
export interface Host {
  /** Set when this process must do nothing. It completes "passed: ...". */
  idleBecause?: string;
  job?: Job;
  origin: Origin;
  /** Whether Codex is set up by now, so that it can be asked for its provider. */
  canAskCodex: boolean;

  /** The path of the running workflow, if the host has one. Refuses if it cannot be determined. */
  ownWorkflow(project: Project): string | undefined;
  /** The workflow's agents as the host will run them. An earlier staging may have `setAside` the host's files. */
  inlineAgents(workflow: Workflow, setAside: string | undefined): Diagnosed<Declaration[]>;
  /** The folder of the host's own agent files, which a staging sets aside. */
  agentFolder?: string;
  /** The main model's selector, where the host has evaluated it. */
  mainModel(): string | undefined;
  /** Whether the host itself has put that file into the checkout. */
  hasCopied(path: string, project: Project): boolean;
  /** The host's own table, which replaces ours. */
  builtInAliases(): Mapping | undefined;
  /** The list of the provider that the key is for. `isOwn` is set for the workflow that is running. */
  catalogEndpoint(provider: Provider, workflow: WorkflowSettings | undefined, isOwn: boolean): CatalogEndpoint;
  publishRecords(records: ResolutionRecord[]): void;

  homeFor(workflow: WorkflowSettings | undefined): string;
  /** The home of an earlier step's staging. `remembered` looks it up in the job's records. */
  stagedHome(remembered: () => string | undefined): string;
  /** What later steps need in their environment to use a staged home. */
  exportsFor(home: string): Record<string, string>;
  /** Whether every Codex that a person starts on this machine uses that home. */
  isEverydayHome(realPath: string): boolean;
  hookPlacement(home: { path: string; own: string }): HookPlacement;
  /** What the host will replace config.toml with. The file is then neither read nor edited. */
  codexConfig(workflow: WorkflowSettings | undefined, file: string): Diagnosed<CodexConfig | undefined>;
  /** The flags with which the host will start Codex. */
  codexFlags(workflow: WorkflowSettings | undefined): string[];
  /** Why Codex would not trust the hook after the host has replaced config.toml. */
  trustProblems(needed: TrustEntry[], workflow: WorkflowSettings | undefined, config: CodexConfig): Diagnostic[];

  /** What a proxy between Codex and the provider has logged. */
  trafficSince(time: number): Traffic;
}
