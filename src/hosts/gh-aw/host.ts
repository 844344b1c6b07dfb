import { collect } from '../../diagnostics.ts';
import type { Environment } from '../../environment.ts';
import { readJsonIfAny } from '../../files/read.ts';
import { asMapping, asText } from '../../values.ts';
import { providerEndpoint } from '../endpoint.ts';
import type { Host } from '../host.ts';
import { engineArguments, engineConfig, homeOf, missingTrust } from './engine.ts';
import { ghAwPaths, isDetectionPhase } from './paths.ts';
import { mergeRecords, trafficSince } from './records.ts';
import { findSource } from './source.ts';
import { isCopy, stagedDeclarations } from './staged-agents.ts';

/** The same in every run, so that its hash can be pasted into a workflow. The action's own Node is not in the sandbox. */
const LAUNCH = { node: 'node', script: '"$RUNNER_TEMP/gh-aw/codex-roles/hook.cjs"' };

export function ghAwHost(base: Host, { variables }: Environment): Host {
  if (isDetectionPhase(variables)) {
    return { ...base, idleBecause: "this is gh-aw's threat detection, so there was nothing to do" };
  }
  const paths = ghAwPaths(variables);
  return {
    ...base,
    canAskCodex: false,
    ownWorkflow: (project) => findSource(paths, variables, project),
    inlineAgents: ({ declarations }, setAside) =>
      stagedDeclarations(setAside ? [setAside, paths.markdown] : [paths.markdown], declarations),
    // Newer gh-aw refuses to start beside role files that it did not write, unless it sees no agents.
    agentFolder: paths.markdown,
    mainModel: () => asText(asMapping(readJsonIfAny(paths.info)).model),
    hasCopied: (path, { root }) => isCopy(path, root, paths),
    builtInAliases() {
      const aliases = asMapping(asMapping(readJsonIfAny(paths.aliases)).aliases);
      return Object.keys(aliases).length > 0 ? aliases : undefined;
    },
    catalogEndpoint(provider, workflow, isOwn) {
      // The engine is then in a file that is broken, missing or remote.
      if (isOwn && (!workflow || (workflow.hasTrigger && !workflow.engineSettings))) {
        return {
          headers: {},
          whyUnknown: "the workflow's engine could not be read, so it is not known which host the key is for",
        };
      }
      const endpoint = providerEndpoint(provider, variables, workflow, isOwn);
      // Copilot's list depends on the integration, so ask as the one that will run the models.
      const integration = provider === 'github' && { 'copilot-integration-id': 'agentic-workflows' };
      return { ...endpoint, headers: { ...endpoint.headers, ...integration } };
    },
    publishRecords: (records) => mergeRecords(paths.records, records),
    homeFor: (workflow) => (workflow ? homeOf(workflow, paths) : paths.defaultHome),
    // gh-aw passes the home to Codex directly, so no variable in this step names it.
    stagedHome: (remembered) => remembered() ?? paths.defaultHome,
    exportsFor: () => ({}),
    hookPlacement: ({ path }) => ({ folder: paths.hook, launch: LAUNCH, homeSpellings: [path], takesToken: false }),
    codexConfig(workflow, file) {
      const place = workflow?.engineSettings?.place ?? { file };
      const { value = {}, diagnostics } = collect(() => engineConfig(workflow, place));
      return { value: { values: value, place }, diagnostics };
    },
    codexFlags: (workflow) => ['--dangerously-bypass-approvals-and-sandbox', ...engineArguments(workflow)],
    trustProblems: (needed, workflow, config) => (workflow ? missingTrust(needed, workflow, config, paths) : []),
    trafficSince: (time) => trafficSince(paths.tokenLogs, time),
  };
}
