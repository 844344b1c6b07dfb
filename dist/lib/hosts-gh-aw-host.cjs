var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  ghAwHost: () => ghAwHost
});
module.exports = __toCommonJS(stdin_exports);
var import_files_json_lines_shared = require("./files-json-lines.shared.cjs");
var import_agents_workflow_settings_shared = require("./agents-workflow-settings.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var import_node_path3 = require("node:path");
function homeOf({ engineSettings }, paths) {
  const { env, durable } = engineSettings?.value ?? {};
  const named = (0, import_commands_run_shared.asText)((0, import_commands_run_shared.asMapping)(env).CODEX_HOME);
  if (named === void 0) return (0, import_commands_run_shared.isOff)(durable) ? paths.defaultHome : paths.durableHome;
  if ((0, import_node_path.isAbsolute)(named) && !named.includes("$")) return named;
  const message = `engine.env.CODEX_HOME is ${(0, import_commands_run_shared.quote)(named)}, which is not evaluated here. Give the same path as codex-home.`;
  throw new import_commands_run_shared.Refusal("expression_not_evaluated", message, engineSettings?.place);
}
var engineConfig = (workflow, place) => (0, import_commands_run_shared.parseConfig)((0, import_commands_run_shared.asText)(workflow?.engineSettings?.value.config) ?? "", place);
var engineArguments = (workflow) => (0, import_commands_run_shared.asList)(workflow?.engineSettings?.value.args).flatMap((argument) => String(argument).split(/\s+/));
function mergeRecords(path, records) {
  if (records.length === 0) return;
  const existing = (0, import_commands_run_shared.readJsonIfAny)(path);
  const roles = new Set(records.map((record) => record.role));
  const isReplaced = (record) => (0, import_commands_run_shared.asMapping)(record).engine === "codex" && roles.has((0, import_commands_run_shared.asMapping)(record).role);
  const kept = (Array.isArray(existing) ? existing : []).filter((record) => !isReplaced(record));
  (0, import_commands_run_shared.replaceShared)(path, (0, import_commands_run_shared.prettyJson)([...kept, ...records]));
}
var stagedNames = (folder) => (0, import_commands_run_shared.markdownIn)(folder).map((path) => (0, import_node_path3.basename)(path, ".md"));
function stagedDeclarations(folders, source) {
  const diagnostics = [];
  const files = new Map(folders.flatMap(import_commands_run_shared.markdownIn).map((path) => [(0, import_node_path3.basename)(path, ".md"), path]));
  (0, import_commands_run_shared.enforce)(import_commands_run_shared.LIMITS.agents, files.size);
  for (const { name, place } of source.filter((declared) => !files.has(declared.name))) {
    const message = `The source declares ${(0, import_commands_run_shared.quote)(name)}, but gh-aw staged no such agent in ${(0, import_commands_run_shared.quote)(folders.at(-1) ?? "", 1e3)}. Recompile the workflow, and put this step under pre-agent-steps.`;
    diagnostics.push((0, import_commands_run_shared.error)("agent_not_staged", message, place));
  }
  const byName = new Map(source.map((declared) => [declared.name, declared]));
  const value = [...files].flatMap(([name, file]) => {
    const read = () => (0, import_agents_workflow_settings_shared.declare)(name, { file, line: 1 }, (0, import_agents_workflow_settings_shared.readFrontmatter)(import_commands_run_shared.Excerpt.of(file, (0, import_commands_run_shared.readText)(file))), diagnostics);
    const staged = (0, import_commands_run_shared.attempt)(diagnostics, read);
    const declared = byName.get(name);
    if (!staged || !declared) return staged ?? [];
    const isEvaluated = declared.description?.includes("${{") && staged.description;
    return {
      ...staged,
      place: declared.place,
      description: isEvaluated ? staged.description : declared.description ?? staged.description,
      model: staged.model && { value: staged.model.value, place: declared.model?.place ?? staged.model.place },
      effort: staged.effort ?? declared.effort,
      restrictions: declared.restrictions
    };
  });
  return { value, diagnostics };
}
var COMPILED = /^([^/]+\/[^/]+)\/(\.github\/workflows\/[^/]+?)\.lock\.ya?ml(@|$)/;
var notFound = (cause) => new import_commands_run_shared.Refusal("workflow_source_not_found", `This is a gh-aw job, but ${cause} Set the workflow input.`);
function findSource(paths, variables, project) {
  const { GITHUB_WORKFLOW_REF = "", GITHUB_WORKSPACE, GITHUB_REPOSITORY } = variables;
  const id = (0, import_commands_run_shared.asText)((0, import_commands_run_shared.asMapping)((0, import_commands_run_shared.readJsonIfAny)(paths.info)).workflow_id);
  const recorded = id?.includes("/") ? id : void 0;
  const identity = recorded ? `its workflow_id (${(0, import_commands_run_shared.quote)(recorded)})` : `GITHUB_WORKFLOW_REF (${(0, import_commands_run_shared.quote)(GITHUB_WORKFLOW_REF)})`;
  const [, repository = "", stem] = COMPILED.exec(recorded ?? GITHUB_WORKFLOW_REF) ?? [];
  const checkedOut = GITHUB_REPOSITORY ?? GITHUB_WORKFLOW_REF.split("/", 2).join("/");
  if (stem && repository.toLowerCase() !== checkedOut.toLowerCase()) {
    throw notFound(`${identity} is in another repository than the checkout.`);
  }
  const path = stem && (0, import_node_path2.join)(GITHUB_WORKSPACE ?? project.root, `${stem}.md`);
  if (!path || !(0, import_commands_run_shared.entryAt)(path)) {
    const hint = recorded ? "" : " Under workflow_call it names the caller.";
    throw notFound(`${identity} leads to no Markdown source in the checkout.${hint}`);
  }
  if (!recorded && mayBeTheCaller(path, paths, project)) {
    throw notFound(`${identity} names a workflow that calls others, and gh-aw staged agents that it does not declare.`);
  }
  return path;
}
function mayBeTheCaller(path, paths, project) {
  const file = project.locate(path);
  if (!/\bcall-workflow["']?\s*:/.test(project.readText(file))) return false;
  const declared = (0, import_agents_workflow_settings_shared.readWorkflow)(file, project).value?.declarations.map(({ name }) => name) ?? [];
  return stagedNames(paths.markdown).some((name) => !declared.includes(name));
}
var UNKNOWN = "unknown";
function trafficSince(logs, time) {
  const start = Math.floor(time / 1e3) * 1e3;
  const { value: rows = [], diagnostics: damage } = (0, import_commands_run_shared.collect)(
    (sink) => logs.filter(import_commands_run_shared.entryAt).flatMap((log) => (0, import_files_json_lines_shared.readJsonLines)(log, "AWF's token log", sink))
  );
  const models = rows.filter(({ status, timestamp }) => !(Number(status) >= 400) && !(Date.parse(String(timestamp)) < start)).filter(({ path }) => !/\/decisions\/?(\?|$)/.test(String(path))).map(({ model }) => (0, import_commands_run_shared.asText)(model)?.toLowerCase() ?? UNKNOWN);
  const isSeen = models.some((model) => model !== UNKNOWN);
  const isWhole = isSeen && damage.length === 0 && !models.includes(UNKNOWN);
  return { isSeen, servedModels: isWhole ? (0, import_commands_run_shared.unique)(models).sort() : void 0 };
}
var BYPASS_FLAG = "--dangerously-bypass-hook-trust";
function missingTrust(needed, workflow, config, paths) {
  if (engineArguments(workflow).includes(BYPASS_FLAG) || needed.every((entry) => (0, import_commands_run_shared.isTrusted)(config.values, entry)))
    return [];
  const isStale = Object.keys((0, import_commands_run_shared.trustStates)(config.values)).length > 0;
  const [cause, lines] = paths.hasRandomRoot ? ["This gh-aw gives each job a folder of its own, so no trust entry can last", ["args:", `  - ${BYPASS_FLAG}`]] : [
    isStale ? "The trust entries in engine.config do not match the hook" : "The workflow does not trust the hook",
    ["config: |", ...needed.flatMap(import_commands_run_shared.trustLines).map((line) => `  ${line}`)]
  ];
  const paste = ["engine:", ...["id: codex", ...lines].map((line) => `  ${line}`)].join("\n");
  const message = `${cause}, and Codex would skip the hook in silence. Merge these lines into the workflow's frontmatter and recompile it:
${paste}`;
  return [(0, import_commands_run_shared.error)("hook_not_trusted", message, config.place)];
}
var LAUNCH = { node: "node", script: '"$RUNNER_TEMP/gh-aw/codex-roles/hook.cjs"' };
function ghAwHost(base, { variables }) {
  if ((0, import_commands_run_shared.isDetectionPhase)(variables)) {
    return { ...base, idleBecause: "this is gh-aw's threat detection, so there was nothing to do" };
  }
  const paths = (0, import_commands_run_shared.ghAwPaths)(variables);
  return {
    ...base,
    name: "gh-aw",
    startsCodex: true,
    ownWorkflow: (project) => findSource(paths, variables, project),
    inlineAgents: ({ declarations }, setAside) => stagedDeclarations(setAside ? [setAside, paths.markdown] : [paths.markdown], declarations),
    // Newer gh-aw refuses to start beside role files that it did not write, unless it sees no agents.
    agentFolder: paths.markdown,
    mainModel: () => (0, import_commands_run_shared.asText)((0, import_commands_run_shared.asMapping)((0, import_commands_run_shared.readJsonIfAny)(paths.info)).model),
    builtInAliases() {
      const aliases = (0, import_commands_run_shared.asMapping)((0, import_commands_run_shared.asMapping)((0, import_commands_run_shared.readJsonIfAny)(paths.aliases)).aliases);
      return Object.keys(aliases).length > 0 ? aliases : void 0;
    },
    catalogEndpoint(provider, workflow, isOwn) {
      if (isOwn && (!workflow || workflow.hasTrigger && !workflow.engineSettings)) {
        return { headers: {}, whyUnknown: "the workflow's engine could not be read, so the key's host cannot be told" };
      }
      const endpoint = (0, import_commands_run_shared.providerEndpoint)(provider, variables, workflow, isOwn);
      const integration = provider === "github" && { "copilot-integration-id": "agentic-workflows" };
      return { ...endpoint, headers: { ...endpoint.headers, ...integration } };
    },
    publishRecords: (records) => mergeRecords(paths.records, records),
    homeFor: (workflow) => workflow ? homeOf(workflow, paths) : paths.defaultHome,
    hookPlacement: ({ path }) => ({ folder: paths.hook, launch: LAUNCH, homeSpellings: [path] }),
    codexConfig(workflow, file) {
      const place = workflow?.engineSettings?.place ?? { file };
      const { value = {}, diagnostics } = (0, import_commands_run_shared.collect)(() => engineConfig(workflow, place));
      return { value: { values: value, place }, diagnostics };
    },
    codexFlags: (workflow) => ["--dangerously-bypass-approvals-and-sandbox", ...engineArguments(workflow)],
    trustProblems: (needed, workflow, config) => workflow ? missingTrust(needed, workflow, config, paths) : [],
    trafficSince: (time) => trafficSince(paths.tokenLogs, time)
  };
}
