'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const core = require('./core.cjs');
const workflows = require('./workflows.cjs');
const node_path = require('node:path');

function homeOf({ engineSettings }, paths) {
  const { env, durable } = engineSettings?.value ?? {};
  const named = core.asText(core.asMapping(env).CODEX_HOME);
  if (named === void 0) return core.isOff(durable) ? paths.defaultHome : paths.durableHome;
  if (node_path.isAbsolute(named) && !named.includes("$")) return named;
  const message = `engine.env.CODEX_HOME is ${core.quote(named)}, which is not evaluated here. Give the same path as codex-home.`;
  throw new core.Refusal("expression_not_evaluated", message, engineSettings?.place);
}
var engineConfig = (workflow, place) => core.parseConfig(core.asText(workflow?.engineSettings?.value.config) ?? "", place);
var engineArguments = (workflow) => core.asList(workflow?.engineSettings?.value.args).flatMap((argument) => String(argument).split(/\s+/));

// src/hosts/gh-aw/records.ts
function mergeRecords(path, records) {
  if (records.length === 0) return;
  const existing = core.readJsonIfAny(path);
  const roles = new Set(records.map((record) => record.role));
  const isReplaced = (record) => core.asMapping(record).engine === "codex" && roles.has(core.asMapping(record).role);
  const kept = (Array.isArray(existing) ? existing : []).filter((record) => !isReplaced(record));
  core.replaceShared(path, core.prettyJson([...kept, ...records]));
}
var stagedNames = (folder) => core.markdownIn(folder).map((path) => node_path.basename(path, ".md"));
function stagedDeclarations(folders, source) {
  const diagnostics = [];
  const files = new Map(folders.flatMap(core.markdownIn).map((path) => [node_path.basename(path, ".md"), path]));
  core.enforce(core.LIMITS.agents, files.size);
  for (const { name, place } of source.filter((declared) => !files.has(declared.name))) {
    const message = `The source declares ${core.quote(name)}, but gh-aw staged no such agent in ${core.quote(folders.at(-1) ?? "", 1e3)}. Recompile the workflow, and put this step under pre-agent-steps.`;
    diagnostics.push(core.error("agent_not_staged", message, place));
  }
  const byName = new Map(source.map((declared) => [declared.name, declared]));
  const value = [...files].flatMap(([name, file]) => {
    const read = () => workflows.declare(name, { file, line: 1 }, workflows.readFrontmatter(core.Excerpt.of(file, core.readText(file))), diagnostics);
    const staged = core.attempt(diagnostics, read);
    const declared = byName.get(name);
    if (!staged || !declared) return staged ?? [];
    const isEvaluated = declared.description?.includes("${{") && staged.description;
    return core.__spreadProps(core.__spreadValues({}, staged), {
      place: declared.place,
      description: isEvaluated ? staged.description : declared.description ?? staged.description,
      model: staged.model && { value: staged.model.value, place: declared.model?.place ?? staged.model.place },
      effort: staged.effort ?? declared.effort,
      restrictions: declared.restrictions
    });
  });
  return { value, diagnostics };
}

// src/hosts/gh-aw/source.ts
var COMPILED = /^([^/]+\/[^/]+)\/(\.github\/workflows\/[^/]+?)\.lock\.ya?ml(@|$)/;
var notFound = (cause) => new core.Refusal("workflow_source_not_found", `This is a gh-aw job, but ${cause} Set the workflow input.`);
function findSource(paths, variables, project) {
  const { GITHUB_WORKFLOW_REF = "", GITHUB_WORKSPACE, GITHUB_REPOSITORY } = variables;
  const id = core.asText(core.asMapping(core.readJsonIfAny(paths.info)).workflow_id);
  const recorded = id?.includes("/") ? id : void 0;
  const identity = recorded ? `its workflow_id (${core.quote(recorded)})` : `GITHUB_WORKFLOW_REF (${core.quote(GITHUB_WORKFLOW_REF)})`;
  const [, repository = "", stem] = COMPILED.exec(recorded ?? GITHUB_WORKFLOW_REF) ?? [];
  const checkedOut = GITHUB_REPOSITORY ?? GITHUB_WORKFLOW_REF.split("/", 2).join("/");
  if (stem && repository.toLowerCase() !== checkedOut.toLowerCase()) {
    throw notFound(`${identity} is in another repository than the checkout.`);
  }
  const path = stem && node_path.join(GITHUB_WORKSPACE ?? project.root, `${stem}.md`);
  if (!path || !core.entryAt(path)) {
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
  const declared = workflows.readWorkflow(file, project).value?.declarations.map(({ name }) => name) ?? [];
  return stagedNames(paths.markdown).some((name) => !declared.includes(name));
}

// src/hosts/gh-aw/token-log.ts
var UNKNOWN = "unknown";
function trafficSince(logs, time) {
  const start = Math.floor(time / 1e3) * 1e3;
  const { value: rows = [], diagnostics: damage } = core.collect(
    (sink) => logs.filter(core.entryAt).flatMap((log) => core.readJsonLines(log, "AWF's token log", sink))
  );
  const models = rows.filter(({ status, timestamp }) => !(Number(status) >= 400) && !(Date.parse(String(timestamp)) < start)).filter(({ path }) => !/\/decisions\/?(\?|$)/.test(String(path))).map(({ model }) => core.asText(model)?.toLowerCase() ?? UNKNOWN);
  const isSeen = models.some((model) => model !== UNKNOWN);
  const isWhole = isSeen && damage.length === 0 && !models.includes(UNKNOWN);
  return { isSeen, servedModels: isWhole ? core.unique(models).sort() : void 0 };
}

// src/hosts/gh-aw/trust.ts
var BYPASS_FLAG = "--dangerously-bypass-hook-trust";
function missingTrust(needed, workflow, config, paths) {
  if (engineArguments(workflow).includes(BYPASS_FLAG) || needed.every((entry) => core.isTrusted(config.values, entry)))
    return [];
  const isStale = Object.keys(core.trustStates(config.values)).length > 0;
  const [cause, lines] = paths.hasRandomRoot ? ["This gh-aw gives each job a folder of its own, so no trust entry can last", ["args:", `  - ${BYPASS_FLAG}`]] : [
    isStale ? "The trust entries in engine.config do not match the hook" : "The workflow does not trust the hook",
    ["config: |", ...needed.flatMap(core.trustLines).map((line) => `  ${line}`)]
  ];
  const paste = ["engine:", ...["id: codex", ...lines].map((line) => `  ${line}`)].join("\n");
  const message = `${cause}, and Codex would skip the hook in silence. Merge these lines into the workflow's frontmatter and recompile it:
${paste}`;
  return [core.error("hook_not_trusted", message, config.place)];
}

// src/hosts/gh-aw/host.ts
var LAUNCH = { node: "node", script: '"$RUNNER_TEMP/gh-aw/codex-roles/hook.cjs"' };
function ghAwHost(base, { variables }) {
  if (core.isDetectionPhase(variables)) {
    return core.__spreadProps(core.__spreadValues({}, base), { idleBecause: "this is gh-aw's threat detection, so there was nothing to do" });
  }
  const paths = core.ghAwPaths(variables);
  return core.__spreadProps(core.__spreadValues({}, base), {
    name: "gh-aw",
    startsCodex: true,
    ownWorkflow: (project) => findSource(paths, variables, project),
    inlineAgents: ({ declarations }, setAside) => stagedDeclarations(setAside ? [setAside, paths.markdown] : [paths.markdown], declarations),
    // Newer gh-aw refuses to start beside role files that it did not write, unless it sees no agents.
    agentFolder: paths.markdown,
    mainModel: () => core.asText(core.asMapping(core.readJsonIfAny(paths.info)).model),
    builtInAliases() {
      const aliases = core.asMapping(core.asMapping(core.readJsonIfAny(paths.aliases)).aliases);
      return Object.keys(aliases).length > 0 ? aliases : void 0;
    },
    catalogEndpoint(provider, workflow, isOwn) {
      if (isOwn && (!workflow || workflow.hasTrigger && !workflow.engineSettings)) {
        return { headers: {}, whyUnknown: "the workflow's engine could not be read, so the key's host cannot be told" };
      }
      const endpoint = core.providerEndpoint(provider, variables, workflow, isOwn);
      const integration = provider === "github" && { "copilot-integration-id": "agentic-workflows" };
      return core.__spreadProps(core.__spreadValues({}, endpoint), { headers: core.__spreadValues(core.__spreadValues({}, endpoint.headers), integration) });
    },
    publishRecords: (records) => mergeRecords(paths.records, records),
    homeFor: (workflow) => workflow ? homeOf(workflow, paths) : paths.defaultHome,
    hookPlacement: ({ path }) => ({ folder: paths.hook, launch: LAUNCH, homeSpellings: [path] }),
    codexConfig(workflow, file) {
      const place = workflow?.engineSettings?.place ?? { file };
      const { value = {}, diagnostics } = core.collect(() => engineConfig(workflow, place));
      return { value: { values: value, place }, diagnostics };
    },
    codexFlags: (workflow) => ["--dangerously-bypass-approvals-and-sandbox", ...engineArguments(workflow)],
    trustProblems: (needed, workflow, config) => workflow ? missingTrust(needed, workflow, config, paths) : [],
    trafficSince: (time) => trafficSince(paths.tokenLogs, time)
  });
}

exports.ghAwHost = ghAwHost;
