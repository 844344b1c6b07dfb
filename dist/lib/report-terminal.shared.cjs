var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  NONE: () => NONE,
  amount: () => amount,
  annotationText: () => annotationText,
  denialTable: () => denialTable,
  dispatchTable: () => dispatchTable,
  dollars: () => dollars,
  duration: () => duration,
  failuresOf: () => failuresOf,
  findingsOf: () => findingsOf,
  jsonReport: () => jsonReport,
  listOf: () => listOf,
  logLine: () => logLine,
  notCheckedTable: () => notCheckedTable,
  recordsOf: () => recordsOf,
  resolutionTable: () => resolutionTable,
  roleOf: () => roleOf,
  run: () => run,
  runWith: () => runWith,
  sharedLimits: () => sharedLimits,
  terminalDiagnostic: () => terminalDiagnostic,
  terminalTables: () => terminalTables,
  terminalVerdict: () => terminalVerdict,
  toneOf: () => toneOf,
  totalCost: () => totalCost,
  troubledModelTable: () => troubledModelTable,
  verdictOf: () => verdictOf,
  visible: () => visible,
  workerTable: () => workerTable
});
module.exports = __toCommonJS(stdin_exports);
var import_files_json_lines_shared = require("./files-json-lines.shared.cjs");
var import_codex_trust_shared = require("./codex-trust.shared.cjs");
var import_config_merge_shared = require("./config-merge.shared.cjs");
var import_severities_shared = require("./severities.shared.cjs");
var import_hosts_endpoint_shared = require("./hosts-endpoint.shared.cjs");
var import_outcome_shared = require("./outcome.shared.cjs");
var import_files_project_shared = require("./files-project.shared.cjs");
var import_codex_tool_names_shared = require("./codex-tool-names.shared.cjs");
var import_text_nearest_shared = require("./text-nearest.shared.cjs");
var import_files_writing_shared = require("./files-writing.shared.cjs");
var import_files_paths_shared = require("./files-paths.shared.cjs");
var import_text_phrases_shared = require("./text-phrases.shared.cjs");
var import_values_shared = require("./values.shared.cjs");
var import_limits_shared = require("./limits.shared.cjs");
var import_diagnostics_shared = require("./diagnostics.shared.cjs");
var import_node_path = require("node:path");
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_path3 = require("node:path");
var import_node_path4 = require("node:path");
var import_node_path5 = require("node:path");
var import_node_path6 = require("node:path");
var import_node_path7 = require("node:path");
var import_node_util = require("node:util");
var TIMEOUT_SECONDS = 15;
function catalogAccess(given, { apiKey, providerKeys }, variables) {
  const location = given.path("catalog");
  if (location && (0, import_files_project_shared.isUrl)(location) && !URL.canParse(location)) given.misuse("catalog is not a valid URL.");
  const headers = given.lines("catalog-headers").flatMap((line, index) => {
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:[ \t]*(.*)$/.exec(line) ?? [];
    if (name === void 0) given.misuse(`Line ${index + 1} of catalog-headers is not "Name: value".`);
    return name === void 0 ? [] : [[name.toLowerCase(), value]];
  });
  const timeoutSeconds = Number(variables.CODEX_ROLES_CATALOG_TIMEOUT || TIMEOUT_SECONDS);
  if (import_hosts_endpoint_shared.COMPILING.includes(given.mode) && !(timeoutSeconds > 0 && timeoutSeconds <= 3600)) {
    given.misuse("CODEX_ROLES_CATALOG_TIMEOUT must be a number of seconds, above 0 and at most 3600.");
  }
  return { location, apiKey, providerKeys, headers: Object.fromEntries(headers), timeoutSeconds };
}
var Given = class {
  constructor({ mode, inputs }, userHome, diagnostics) {
    this.userHome = userHome;
    this.diagnostics = diagnostics;
    this.mode = this.choose("mode", mode, Object.keys(import_hosts_endpoint_shared.MODES).filter(import_hosts_endpoint_shared.isMode)) ?? "stage";
    for (const name of import_hosts_endpoint_shared.INPUT_NAMES.filter((each) => (0, import_values_shared.asText)(inputs[each]))) {
      const { modes, isAlwaysAccepted } = (0, import_hosts_endpoint_shared.inputOf)(name);
      const user = modes.includes("stage") ? "stage" : modes[0];
      if (isAlwaysAccepted || modes.includes(this.mode)) this.inputs[name] = inputs[name];
      else diagnostics.push((0, import_diagnostics_shared.warning)("input_ignored", `${name} has no effect on ${this.mode}. Give it to ${user}.`));
    }
  }
  userHome;
  diagnostics;
  mode;
  inputs = {};
  misuse(message) {
    this.diagnostics.push((0, import_diagnostics_shared.error)("usage", message));
  }
  /** Untrimmed, because the first line of YAML may be indented like the others. */
  yaml(name) {
    return this.inputs[name] ?? "";
  }
  text(name) {
    return (0, import_values_shared.asText)(this.inputs[name]);
  }
  lines(name) {
    return this.parts(name, /[\r\n]/);
  }
  /** With commas between, or one per line. */
  names(name) {
    return this.parts(name, /[,\r\n]/);
  }
  path(name) {
    const text = this.text(name);
    return text && this.withUserHome(text);
  }
  paths(name) {
    return this.lines(name).map((line) => this.withUserHome(line));
  }
  oneOf(name, choices) {
    return this.choose(name, this.text(name), choices);
  }
  isOn(name) {
    const choice = this.oneOf(name, ["true", "false"]);
    return choice && choice === "true";
  }
  /** A shell does not expand `~` in quotes or after `=`, and a runner never does. */
  withUserHome(path) {
    return path.replace(/^(!?)~(?=\/|$)/, (_, exclusion) => exclusion + this.userHome);
  }
  parts(name, separator) {
    return this.yaml(name).split(separator).flatMap((part) => (0, import_values_shared.asText)(part) ?? []);
  }
  choose(name, value, choices) {
    const choice = choices.find((each) => each === value?.toLowerCase());
    if (value === void 0 || choice) return choice;
    return this.misuse(
      `${name} must be one of ${choices.join(", ")}, not ${(0, import_text_phrases_shared.quote)(value)}.${(0, import_text_nearest_shared.didYouMean)(value, [...choices])}`
    );
  }
};
async function readConfig(request, environment) {
  const diagnostics = [];
  const given = new Given(request, environment.userHome, diagnostics);
  const { mode } = given;
  const { command } = request;
  if (command && !import_hosts_endpoint_shared.RUNNING_A_COMMAND.includes(mode)) given.misuse(`Only stage and doctor run a command, not ${mode}.`);
  if (command?.length === 0) given.misuse("The command is empty.");
  const project = projectOf(given, request, environment);
  const workflows = given.paths("workflow");
  if (!import_hosts_endpoint_shared.SURVEYING.includes(mode) && workflows.length > 1) given.misuse(`${mode} takes one workflow. check takes many.`);
  const catalog = catalogAccess(given, request, environment.variables);
  const provider = given.oneOf("provider", ["openai", "github", "copilot", "codex"]);
  const configFile = configFileOf(given, project);
  const home = given.path("codex-home");
  const config = {
    mode,
    project,
    environment,
    workflows,
    agents: given.paths("agents"),
    catalog,
    ...(0, import_config_merge_shared.providerFields)(provider),
    model: given.text("model"),
    aliases: given.yaml("aliases"),
    prices: given.yaml("prices"),
    file: {},
    lockFile: (0, import_config_merge_shared.lockFileOf)(configFile ?? project.resolve(import_config_merge_shared.CONFIG_FILE)),
    update: given.isOn("update") ?? false,
    require: given.names("require"),
    policyFile: given.path("policy-file"),
    severities: { failOn: codesIn(given, "fail-on"), ignore: codesIn(given, "ignore") },
    hook: given.isOn("hook") ?? true,
    verify: given.oneOf("verify", ["fail", "warn", "off"]) ?? "fail",
    live: given.isOn("live") ?? false,
    command,
    home: home && project.resolve(home),
    redact: (0, import_files_project_shared.redactor)(environment.variables, [catalog.apiKey, ...(0, import_files_project_shared.secretsIn)(catalog.headers)])
  };
  if (!configFile) return { value: config, diagnostics };
  const { readConfigFile } = await Promise.resolve().then(() => __toESM(require("./config-file.cjs")));
  const source = project.read(project.locate(configFile));
  return { value: (0, import_config_merge_shared.withSettings)(config, (0, import_diagnostics_shared.take)(diagnostics, readConfigFile(source, project))), diagnostics };
}
function configFileOf(given, project) {
  const named = given.path("config");
  if (!import_hosts_endpoint_shared.CONFIGURED.includes(given.mode) || named?.toLowerCase() === "none") return void 0;
  return named ? project.resolve(named) : (0, import_config_merge_shared.findConfigFile)(project, given.path("policy-file"));
}
function projectOf(given, request, { variables }) {
  const named = given.path("working-directory");
  const directory = (0, import_node_path.resolve)(request.directory, named ?? ".");
  if (named && !(0, import_files_paths_shared.isFolder)(directory)) given.misuse(`working-directory ${(0, import_text_phrases_shared.quote)(directory, 1e3)} is not a folder.`);
  return new import_files_project_shared.Project(directory, variables.GITHUB_WORKSPACE);
}
function codesIn(given, name) {
  const codes = given.names(name).flatMap((text) => text.toLowerCase().split(/\s+/));
  for (const mistake of codes.flatMap((code) => (0, import_severities_shared.whyNotACode)(name, code) ?? [])) given.misuse(mistake);
  return codes;
}
function homeOf({ engineSettings }, paths) {
  const { env, durable } = engineSettings?.value ?? {};
  const named = (0, import_values_shared.asText)((0, import_values_shared.asMapping)(env).CODEX_HOME);
  if (named === void 0) return (0, import_values_shared.isOff)(durable) ? paths.defaultHome : paths.durableHome;
  if ((0, import_node_path2.isAbsolute)(named) && !named.includes("$")) return named;
  const message = `engine.env.CODEX_HOME is ${(0, import_text_phrases_shared.quote)(named)}, which is not evaluated here. Give the same path as codex-home.`;
  throw new import_diagnostics_shared.Refusal("expression_not_evaluated", message, engineSettings?.place);
}
var engineConfig = (workflow, place) => (0, import_codex_tool_names_shared.parseConfig)((0, import_values_shared.asText)(workflow?.engineSettings?.value.config) ?? "", place);
var engineArguments = (workflow) => (0, import_values_shared.asList)(workflow?.engineSettings?.value.args).flatMap((argument) => String(argument).split(/\s+/));
function ghAwPaths(runnerTemp, runtimeFolder) {
  const root = runtimeFolder || "/tmp/gh-aw";
  const scripts = (0, import_node_path3.join)(runnerTemp, "gh-aw", "actions");
  return {
    scripts,
    /** Whether the root, and so every trust key, differs from job to job. */
    hasRandomRoot: Boolean(runtimeFolder) && ((0, import_files_paths_shared.isWithin)(runnerTemp, root) || (0, import_node_path3.basename)(root).startsWith("gh-aw-job-")),
    /** Read-only in the sandbox. */
    hook: (0, import_node_path3.join)(runnerTemp, "gh-aw", "codex-roles"),
    markdown: (0, import_node_path3.join)(root, ".codex", "agents"),
    defaultHome: (0, import_node_path3.join)(root, "mcp-config"),
    durableHome: (0, import_node_path3.join)(root, "agent", "durable-sessions", "codex"),
    aliases: (0, import_node_path3.join)(scripts, "model_aliases.json"),
    info: (0, import_node_path3.join)(root, "aw_info.json"),
    records: (0, import_node_path3.join)(root, "agent", "model-resolution.json"),
    tokenLogs: ["firewall/logs", "firewall/audit", "firewall-audit-logs"].map(
      (folder) => (0, import_node_path3.join)(root, "sandbox", folder, "api-proxy-logs", "token-usage.jsonl")
    )
  };
}
function mergeRecords(path, records) {
  if (records.length === 0) return;
  const existing = (0, import_codex_tool_names_shared.readJsonIfAny)(path);
  const roles = new Set(records.map((record) => record.role));
  const isReplaced = (record) => (0, import_values_shared.asMapping)(record).engine === "codex" && roles.has((0, import_values_shared.asMapping)(record).role);
  const kept = (Array.isArray(existing) ? existing : []).filter((record) => !isReplaced(record));
  (0, import_files_writing_shared.replaceShared)(path, (0, import_values_shared.prettyJson)([...kept, ...records]));
}
var stagedNames = (folder) => (0, import_codex_tool_names_shared.markdownIn)(folder).map((path) => (0, import_node_path5.basename)(path, ".md"));
function stagedDeclarations(folders, source) {
  const diagnostics = [];
  const files = new Map(folders.flatMap(import_codex_tool_names_shared.markdownIn).map((path) => [(0, import_node_path5.basename)(path, ".md"), path]));
  (0, import_limits_shared.enforce)(import_limits_shared.LIMITS.agents, files.size);
  for (const { name, place } of source.filter((declared) => !files.has(declared.name))) {
    const message = `The source declares ${(0, import_text_phrases_shared.quote)(name)}, but gh-aw staged no such agent in ${(0, import_text_phrases_shared.quote)(folders.at(-1) ?? "", 1e3)}. Recompile the workflow, and put this step under pre-agent-steps.`;
    diagnostics.push((0, import_diagnostics_shared.error)("agent_not_staged", message, place));
  }
  const byName = new Map(source.map((declared) => [declared.name, declared]));
  const value = [...files].flatMap(([name, file]) => {
    const read = () => (0, import_hosts_endpoint_shared.declare)(name, { file, line: 1 }, (0, import_hosts_endpoint_shared.readFrontmatter)(import_text_nearest_shared.Excerpt.of(file, (0, import_codex_tool_names_shared.readText)(file))), diagnostics);
    const staged = (0, import_diagnostics_shared.attempt)(diagnostics, read);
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
var notFound = (cause) => new import_diagnostics_shared.Refusal("workflow_source_not_found", `This is a gh-aw job, but ${cause} Set the workflow input.`);
function findSource(paths, variables, project) {
  const { GITHUB_WORKFLOW_REF = "", GITHUB_WORKSPACE, GITHUB_REPOSITORY } = variables;
  const id = (0, import_values_shared.asText)((0, import_values_shared.asMapping)((0, import_codex_tool_names_shared.readJsonIfAny)(paths.info)).workflow_id);
  const recorded = id?.includes("/") ? id : void 0;
  const identity = recorded ? `its workflow_id (${(0, import_text_phrases_shared.quote)(recorded)})` : `GITHUB_WORKFLOW_REF (${(0, import_text_phrases_shared.quote)(GITHUB_WORKFLOW_REF)})`;
  const [, repository = "", stem] = COMPILED.exec(recorded ?? GITHUB_WORKFLOW_REF) ?? [];
  const checkedOut = GITHUB_REPOSITORY ?? GITHUB_WORKFLOW_REF.split("/", 2).join("/");
  if (stem && repository.toLowerCase() !== checkedOut.toLowerCase()) {
    throw notFound(`${identity} is in another repository than the checkout.`);
  }
  const path = stem && (0, import_node_path4.join)(GITHUB_WORKSPACE ?? project.root, `${stem}.md`);
  if (!path || !(0, import_files_paths_shared.entryAt)(path)) {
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
  const declared = (0, import_hosts_endpoint_shared.readWorkflow)(file, project).value?.declarations.map(({ name }) => name) ?? [];
  return stagedNames(paths.markdown).some((name) => !declared.includes(name));
}
var UNKNOWN = "unknown";
function trafficSince(logs, time) {
  const start = Math.floor(time / 1e3) * 1e3;
  const { value: rows = [], diagnostics: damage } = (0, import_diagnostics_shared.collect)(
    (sink) => logs.filter(import_files_paths_shared.entryAt).flatMap((log) => (0, import_files_json_lines_shared.readJsonLines)(log, "AWF's token log", sink))
  );
  const models = rows.filter(({ status, timestamp }) => !(Number(status) >= 400) && !(Date.parse(String(timestamp)) < start)).filter(({ path }) => !/\/decisions\/?(\?|$)/.test(String(path))).map(({ model }) => (0, import_values_shared.asText)(model)?.toLowerCase() ?? UNKNOWN);
  const isSeen = models.some((model) => model !== UNKNOWN);
  const isWhole = isSeen && damage.length === 0 && !models.includes(UNKNOWN);
  return { isSeen, servedModels: isWhole ? (0, import_values_shared.unique)(models).sort() : void 0 };
}
var BYPASS_FLAG = "--dangerously-bypass-hook-trust";
function missingTrust(needed, workflow, config, paths) {
  if (engineArguments(workflow).includes(BYPASS_FLAG) || needed.every((entry) => (0, import_codex_trust_shared.isTrusted)(config.values, entry)))
    return [];
  const isStale = Object.keys((0, import_codex_trust_shared.trustStates)(config.values)).length > 0;
  const [cause, lines] = paths.hasRandomRoot ? ["This gh-aw gives each job a folder of its own, so no trust entry can last", ["args:", `  - ${BYPASS_FLAG}`]] : [
    isStale ? "The trust entries in engine.config do not match the hook" : "The workflow does not trust the hook",
    ["config: |", ...needed.flatMap(import_codex_trust_shared.trustLines).map((line) => `  ${line}`)]
  ];
  const paste = ["engine:", ...["id: codex", ...lines].map((line) => `  ${line}`)].join("\n");
  const message = `${cause}, and Codex would skip the hook in silence. Merge these lines into the workflow's frontmatter and recompile it:
${paste}`;
  return [(0, import_diagnostics_shared.error)("hook_not_trusted", message, config.place)];
}
var LAUNCH = { node: "node", script: '"$RUNNER_TEMP/gh-aw/codex-roles/hook.cjs"' };
function ghAwHost(base, { variables }) {
  const { RUNNER_TEMP, GH_AW_RUNTIME_DIR, GH_AW_PHASE } = variables;
  if (GH_AW_PHASE?.trim().toLowerCase() === "detection") {
    return { ...base, idleBecause: "this is gh-aw's threat detection, so there was nothing to do" };
  }
  const paths = RUNNER_TEMP ? ghAwPaths(RUNNER_TEMP, GH_AW_RUNTIME_DIR) : void 0;
  if (!paths || !(0, import_node_fs.existsSync)(paths.scripts)) return base;
  return {
    ...base,
    name: "gh-aw",
    startsCodex: true,
    ownWorkflow: (project) => findSource(paths, variables, project),
    inlineAgents: ({ declarations }, setAside) => stagedDeclarations(setAside ? [setAside, paths.markdown] : [paths.markdown], declarations),
    // Newer gh-aw refuses to start beside role files that it did not write, unless it sees no agents.
    agentFolder: paths.markdown,
    mainModel: () => (0, import_values_shared.asText)((0, import_values_shared.asMapping)((0, import_codex_tool_names_shared.readJsonIfAny)(paths.info)).model),
    builtInAliases() {
      const aliases = (0, import_values_shared.asMapping)((0, import_values_shared.asMapping)((0, import_codex_tool_names_shared.readJsonIfAny)(paths.aliases)).aliases);
      return Object.keys(aliases).length > 0 ? aliases : void 0;
    },
    catalogEndpoint(provider, workflow, isOwn) {
      const endpoint = (0, import_hosts_endpoint_shared.providerEndpoint)(provider, variables, workflow, isOwn);
      const integration = provider === "github" && { "copilot-integration-id": "agentic-workflows" };
      return { ...endpoint, headers: { ...endpoint.headers, ...integration } };
    },
    publishRecords: (records) => mergeRecords(paths.records, records),
    homeFor: (workflow) => workflow ? homeOf(workflow, paths) : paths.defaultHome,
    hookPlacement: ({ path }) => ({ folder: paths.hook, launch: LAUNCH, homeSpellings: [path] }),
    codexConfig(workflow, file) {
      const place = workflow?.engineSettings?.place ?? { file };
      const { value = {}, diagnostics } = (0, import_diagnostics_shared.collect)(() => engineConfig(workflow, place));
      return { value: { values: value, place }, diagnostics };
    },
    codexFlags: (workflow) => ["--dangerously-bypass-approvals-and-sandbox", ...engineArguments(workflow)],
    trustProblems: (needed, workflow, config) => workflow ? missingTrust(needed, workflow, config, paths) : [],
    trafficSince: (time) => trafficSince(paths.tokenLogs, time)
  };
}
function githubJobHost(base, { variables, step }) {
  const { RUNNER_TEMP, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = variables;
  if (!RUNNER_TEMP) return base;
  const folder = (0, import_node_path6.join)((0, import_files_paths_shared.realPath)(RUNNER_TEMP), "codex-roles");
  const id = (0, import_codex_tool_names_shared.sha256)([folder, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB].join("\n")).slice(0, 16);
  return { ...base, name: "GitHub Actions", job: { id, folder, step }, isEverydayHome: () => false };
}
function plainHost({ variables, userHome }) {
  const defaultHome = (0, import_node_path7.join)(userHome, ".codex");
  const isDefault = (path) => (0, import_files_paths_shared.realPath)(defaultHome) === path;
  return {
    name: "this machine",
    startsCodex: false,
    ownWorkflow: () => void 0,
    inlineAgents: ({ declarations }) => ({ value: declarations, diagnostics: [] }),
    mainModel: () => void 0,
    builtInAliases: () => void 0,
    catalogEndpoint: (provider, workflow) => (0, import_hosts_endpoint_shared.providerEndpoint)(provider, variables, workflow, false),
    publishRecords: () => {
    },
    homeFor: () => variables.CODEX_HOME ? (0, import_node_path7.resolve)(variables.CODEX_HOME) : defaultHome,
    isEverydayHome: (path) => (0, import_values_shared.isOff)(variables.CI || void 0) && isDefault(path),
    hookPlacement: ({ path, own }) => ({
      folder: own,
      launch: { node: (0, import_codex_trust_shared.shellWord)(process.execPath), script: (0, import_codex_trust_shared.shellWord)((0, import_node_path7.join)(own, "hook.cjs")) },
      // With CODEX_HOME unset, Codex spells the default home without resolving its links.
      homeSpellings: (0, import_values_shared.unique)([path, isDefault(path) ? defaultHome : path])
    }),
    codexConfig: () => ({ value: void 0, diagnostics: [] }),
    codexFlags: () => [],
    trustProblems: () => [],
    trafficSince: () => ({ isSeen: false })
  };
}
var REFINEMENTS = [githubJobHost, ghAwHost];
var detectHost = (environment) => REFINEMENTS.reduce((host, refine) => refine(host, environment), plainHost(environment));
var COMMANDS = {
  init: async () => (await Promise.resolve().then(() => __toESM(require("./commands-init.cjs")))).init,
  check: async () => (await Promise.resolve().then(() => __toESM(require("./commands-check.cjs")))).check,
  lock: async () => (await Promise.resolve().then(() => __toESM(require("./commands-lock.cjs")))).lock,
  sync: async () => (await Promise.resolve().then(() => __toESM(require("./commands-sync.cjs")))).sync,
  stage: async () => (await Promise.resolve().then(() => __toESM(require("./commands-stage.cjs")))).stage,
  doctor: async () => (await Promise.resolve().then(() => __toESM(require("./commands-doctor.cjs")))).doctor,
  verify: async () => (await Promise.resolve().then(() => __toESM(require("./commands-verify.cjs")))).verify,
  clean: async () => (await Promise.resolve().then(() => __toESM(require("./commands-clean.cjs")))).clean
};
var run = (request, environment, entry) => runWith(request, environment, async (config, host) => {
  if (host.idleBecause && config.mode !== "stage") return (0, import_outcome_shared.outcomeOf)(host.idleBecause);
  const afterStaging = (outcome, ...rest) => entry.afterStaging(presentable(outcome, config), ...rest);
  return (await COMMANDS[config.mode]())(config, host, { ...entry, afterStaging });
});
async function runWith(request, environment, work) {
  const failure = (thrown) => (0, import_outcome_shared.outcomeOf)("", [(0, import_diagnostics_shared.diagnosticOf)(thrown)]);
  try {
    const { value: config, diagnostics } = await readConfig(request, environment);
    const outcome = (0, import_severities_shared.fails)(diagnostics, config.severities) ? (0, import_outcome_shared.outcomeOf)("") : await work(config, detectHost(environment)).catch(failure);
    return presentable({ ...outcome, diagnostics: [...diagnostics, ...outcome.diagnostics] }, config);
  } catch (thrown) {
    return failure(thrown);
  }
}
function presentable(outcome, { severities, redact }) {
  const distinct = new Map(
    outcome.diagnostics.map((each) => [`${each.code} ${each.file} ${each.line} ${each.message}`, each])
  );
  const redacted = ({ message, cause, ...rest }) => ({
    ...rest,
    message: redact(message),
    cause: cause && { ...cause, message: redact(cause.message) }
  });
  return { ...outcome, diagnostics: (0, import_severities_shared.withSeverities)([...distinct.values()], severities).map(redacted) };
}
var NONE = "-";
var amount = (value) => value === null ? NONE : String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
function dollars(cost) {
  if (cost === null) return NONE;
  if (cost === 0) return "$0";
  if (cost < 1e-4) return "<$0.0001";
  return `$${cost.toFixed(cost < 0.01 ? 4 : cost < 0.1 ? 3 : 2)}`;
}
var percent = (share) => share > 0 && share < 5e-3 ? "<1%" : `${Math.round(100 * share)}%`;
function duration(seconds) {
  if (seconds === null) return NONE;
  const whole = Math.round(seconds);
  if (whole < 60) return `${seconds.toFixed(1)} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor(whole % 3600 / 60)} min`;
}
var listOf = (items, most) => items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
function commaLines(items, width) {
  const lines = [];
  for (const item2 of items) {
    const last = lines.at(-1);
    if (last !== void 0 && `${last}, ${item2}`.length <= width) lines[lines.length - 1] += `, ${item2}`;
    else lines.push(item2);
  }
  return lines;
}
var namesOf = (names, most) => listOf(
  names.map((name) => (0, import_text_phrases_shared.clip)(name, 60)),
  most
);
var MOST_PLACES = 50;
function subjectAndPlace({ cause, file, line }) {
  const subject = cause && (0, import_text_phrases_shared.clip)(cause.subject, 100);
  const place = file && (0, import_text_phrases_shared.where)({ file: (0, import_text_phrases_shared.clip)(file, 200), line });
  return subject && place ? `${subject} (${place})` : subject || place || "";
}
function fold(first, group) {
  const places = (0, import_values_shared.unique)(group.map(subjectAndPlace)).filter(Boolean);
  if (places.length < 2) return group.find(subjectAndPlace) ?? first;
  const message = first.cause?.message ?? first.message;
  return { ...first, message, appliesTo: `Applies to ${listOf(places, MOST_PLACES)}` };
}
function findingsOf(diagnostics) {
  const causeOf = ({ severity, code, message, cause }) => `${severity} ${code} ${cause?.message ?? message}`;
  return [...(0, import_values_shared.groupBy)(diagnostics, causeOf).values()].flatMap((group) => group[0] ? fold(group[0], group) : []).sort((a, b) => Number((0, import_diagnostics_shared.isError)(b)) - Number((0, import_diagnostics_shared.isError)(a)));
}
var escapeUnicode = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
var visible = (text) => text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeUnicode);
var logLine = (text) => visible(text).replace(/^(\s*):(?=:)/, "$1\\:").replaceAll("##[", "##\\[");
var logText = (text) => text.split("\n").map(logLine).join("\n");
var recordsOf = ({ resolutions }) => resolutions.map(({ workflow: _, ...record }) => record);
var spendingJson = ({ tokens, cost }) => ({
  tokens: tokens && { input: tokens.input, cached: tokens.cached, output: tokens.output },
  cost
});
function workerJson(worker) {
  const { id, role, parent, model, effort, status, reason, limited, seconds, toolCalls, rollout } = worker;
  const ending = { status, reason, limited };
  const used = { seconds, tool_calls: toolCalls, ...spendingJson(worker) };
  return { id, role, parent, model, effort, ...ending, ...used, rollout, lost: worker.lost, retried: worker.retried };
}
function jsonReport(outcome) {
  const { dispatch } = outcome;
  const report = {
    version: 1,
    ok: (0, import_outcome_shared.passed)(outcome),
    roles: outcome.roles.map(({ name, description, model, effort, source, line, limits: limits2 = [] }) => ({
      name,
      description,
      model,
      effort,
      source,
      line,
      limits: limits2.map(({ key, status, detail }) => ({ key, status, detail }))
    })),
    resolutions: recordsOf(outcome),
    diagnostics: outcome.diagnostics.map(({ severity, code, message, file, line }) => ({
      severity,
      code,
      message,
      file: file ?? null,
      line: line ?? null
    })),
    dispatch: dispatch?.roles.map(({ role, spawned, completed, failed, denied, models }) => ({
      role,
      spawned,
      completed,
      failed,
      denied,
      models
    })),
    workers: dispatch?.workers.map(workerJson),
    usage: dispatch && { ...spendingJson(dispatch.usage), main: spendingJson(dispatch.usage.main) },
    prices_date: dispatch?.pricesDate,
    not_checked: outcome.survey?.notChecked,
    checklist: outcome.checklist?.map(({ title, status, detail = null, fix = null }) => ({
      title,
      status,
      detail,
      fix
    })),
    notes: outcome.notes?.length ? outcome.notes : void 0
  };
  return (0, import_values_shared.prettyJson)(report).split("\n").map(visible).join("\n").replace(/(?<=##)\[/g, escapeUnicode);
}
var COLOURS = {
  good: "green",
  doubtful: "yellow",
  bad: "red",
  strong: "bold",
  faint: "dim",
  command: "cyan"
};
var painter = ({ colour }) => (text, style) => {
  const codes = colour && style && import_node_util.inspect.colors[COLOURS[style]];
  return codes ? `\x1B[${codes[0]}m${logLine(text)}\x1B[${codes[1]}m` : logLine(text);
};
var INCIDENTALS = [
  /(?<=\b(?:(?:request|trace|correlation)[ _-]?id|cf-ray)"?[:=] ?"?)[\w:.-]*\w/gi,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b(?:req|resp|call|msg|rs|fc)_\w*\d\w*/g,
  /\b[\da-f]{16,}\b/gi,
  /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*Z?/g,
  /(?<=\b(?:in|after) )(?:[\d.]+ ?(?:ms|s|m|h|(?:milli)?seconds?|minutes?))+\b/gi,
  /(?<=\b(?:used|requested|resulted in):? )\d+(?:,\d{3})*/gi
];
var withoutIncidentals = (reason) => INCIDENTALS.reduce((text, pattern) => text.replace(pattern, "\u2026"), reason);
var roleOf = ({ role }) => role ?? "(none)";
function toneOf({ status, limited, lost }) {
  if (status === "completed" && limited === null) return "good";
  return lost ? "bad" : "doubtful";
}
function endingOf({ status, limited, retried }) {
  if (retried) return "refused, then retried";
  if (limited === null) return status;
  return `${status === "completed" ? "" : `${status}, `}cut short by ${limited}`;
}
function failuresOf(workers) {
  const reasonOf = ({ reason }) => (0, import_text_phrases_shared.clip)(reason ?? "", 2e3).replace(/\s+/g, " ").trim();
  const troubled = workers.filter((worker) => toneOf(worker) !== "good");
  const groups = (0, import_values_shared.groupBy)(troubled, (worker) => `${endingOf(worker)} ${withoutIncidentals(reasonOf(worker))}`);
  return [...groups.values()].flatMap(
    (group) => group.slice(0, 1).map((first) => ({
      count: group.length,
      ending: endingOf(first),
      tone: toneOf(first),
      roles: namesOf((0, import_values_shared.unique)(group.map(roleOf)), 5),
      // A request id is what the provider's support asks for, so it stays where there is only one.
      reason: (0, import_text_phrases_shared.clip)(
        (0, import_values_shared.unique)(group.map(reasonOf)).length > 1 ? withoutIncidentals(reasonOf(first)) : reasonOf(first),
        400
      )
    }))
  ).sort((a, b) => Number(b.tone === "bad") - Number(a.tone === "bad") || b.count - a.count);
}
var STATUSES = {
  not_enforced: { rank: 0, tone: "doubtful", holds: "not enforced" },
  partial: { rank: 1, tone: "doubtful", holds: "partly enforced" },
  enforced: { rank: 2, tone: "good", holds: "enforced" }
};
function sharedLimits(roles) {
  const namesakes = (0, import_values_shared.groupBy)(roles, ({ name }) => name);
  const held = roles.flatMap(({ name, source, limits: limits2 = [] }) => {
    const role = (0, import_text_phrases_shared.clip)(name, 100) + (namesakes.get(name)?.length === 1 ? "" : ` (${(0, import_text_phrases_shared.clip)(source, 200)})`);
    return limits2.map((limit) => ({ ...limit, role }));
  });
  return [...(0, import_values_shared.groupBy)(held, ({ key, status, detail }) => `${status} ${key} ${detail}`).values()].flatMap(
    (group) => group.slice(0, 1).map(({ key, status, detail }) => ({
      key,
      ...STATUSES[status],
      detail: (0, import_text_phrases_shared.clip)(detail, 1e3),
      roles: (0, import_values_shared.unique)(group.map(({ role }) => role))
    }))
  ).sort((a, b) => a.rank - b.rank || b.roles.length - a.roles.length);
}
var CELL_LENGTH = 200;
var rowOf = (cells, tone) => ({ cells: cells.map((cell) => (0, import_text_phrases_shared.clip)(cell, CELL_LENGTH)), tone });
var TITLE = "Models (model.resolution)";
var RESOLUTION_HEADER = ["Configured", "Resolved", "Provider", "Status", "Cause"];
var MOST_TERMINAL_ROWS = 20;
function roleResolutions({ resolutions, roles, survey }) {
  const recorded = new Set(resolutions.map(({ role }) => role));
  const sources = new Map(roles.map(({ name, source }) => [name, source]));
  const records = resolutions.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  const inheriting = roles.filter(({ name, model }) => model === null && (survey || !recorded.has(name)));
  return [
    ...records.map(({ workflow, role, configured_model, resolved_model, provider, status, cause }) => ({
      role,
      source: workflow ?? sources.get(role),
      cells: [configured_model, resolved_model ?? NONE, provider ?? NONE, status, cause ?? NONE],
      tone: status === "failed" ? "bad" : void 0
    })),
    ...inheriting.map(({ name, source }) => ({
      role: name,
      source,
      cells: ["inherit", NONE, NONE, "inherited", NONE]
    }))
  ];
}
function resolutionTable(outcome) {
  const all = roleResolutions(outcome);
  const hasSources = outcome.survey !== void 0 && all.some(({ source }) => source);
  return {
    title: TITLE,
    header: [...hasSources ? ["Source"] : [], "Role", ...RESOLUTION_HEADER],
    rows: all.map(
      ({ source = NONE, role, cells, tone }) => rowOf([...hasSources ? [source] : [], role, ...cells], tone)
    )
  };
}
function briefResolutionTable(outcome) {
  const all = roleResolutions(outcome);
  if (all.length <= MOST_TERMINAL_ROWS) return resolutionTable(outcome);
  const groups = [...(0, import_values_shared.groupBy)(all, ({ cells }) => cells.join("\0")).values()];
  return {
    title: TITLE,
    header: [...RESOLUTION_HEADER, "Roles", "Names"],
    numeric: ["Roles"],
    rows: groups.flatMap((group) => {
      const names = namesOf((0, import_values_shared.unique)(group.map(({ role }) => role)), 3);
      return group.slice(0, 1).map(({ cells, tone }) => rowOf([...cells.map((cell) => (0, import_text_phrases_shared.clip)(cell, 40)), amount(group.length), names], tone));
    })
  };
}
var troubledModelTable = ({ troubled }) => ({
  title: "Dead and retiring models",
  header: ["Model", "State", "Used by"],
  rows: troubled.flatMap(
    ({ model, state, files }) => commaLines(files, CELL_LENGTH).map((line, index) => rowOf(index === 0 ? [model, state, line] : ["", "", line]))
  )
});
var notCheckedTable = ({ notChecked }) => ({
  title: "Not checked",
  header: ["Workflow", "Why"],
  rows: notChecked.map(({ file, reason }) => rowOf([file, reason]))
});
var tokensOf = ({ tokens }) => tokens && tokens.input + tokens.output;
var started = (workers) => workers.filter(({ status }) => status !== "refused");
function total(values, format) {
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return NONE;
  return `${known.length < values.length ? "\u2265 " : ""}${format((0, import_values_shared.sum)(known))}`;
}
var totalCost = (spenders) => total(
  spenders.map(({ cost }) => cost),
  dollars
);
function usageNotes({ usage, pricesDate }) {
  if (!usage.tokens) return [];
  const { input, cached, output } = usage.tokens;
  const basis = pricesDate ? ` The list prices are those of ${pricesDate}.` : "";
  return [
    `Tokens: ${amount(input)} input, of which ${amount(cached)} cached, and ${amount(output)} output.`,
    usage.cost === null ? 'The whole cost is unknown. Give each model a price under "prices".' : `Cost is an estimate in US dollars.${basis}`
  ];
}
var COUNTS = ["spawned", "completed", "failed", "denied"];
function modelOf({ declaredModel, resolvedModel, models }) {
  const ranOn = namesOf(models, 3);
  const became = resolvedModel === null ? ranOn : (0, import_text_phrases_shared.clip)(resolvedModel, 60);
  const declared = (0, import_text_phrases_shared.clip)(declaredModel ?? "not declared", 60);
  const expected = became === declared || became === "" ? declared : `${declared} \u2192 ${became}`;
  return ranOn === became || ranOn === "" ? expected : `${expected}, but ran on ${ranOn}`;
}
function shareOf(spenders, run2) {
  const weigh = run2.cost ? ({ cost }) => cost : tokensOf;
  const whole = weigh(run2);
  if (!whole || spenders.length === 0) return NONE;
  return total(spenders.map(weigh), (part) => percent(part / whole));
}
function dispatchTable(dispatch) {
  const { workers, runs, usage } = dispatch;
  const retried = (0, import_values_shared.groupBy)(
    workers.filter((worker) => worker.retried),
    roleOf
  );
  const roles = dispatch.roles.map((role) => ({
    ...role,
    failed: role.failed - (retried.get(role.role)?.length ?? 0)
  }));
  const workersByRole = (0, import_values_shared.groupBy)(started(workers), roleOf);
  const used = roles.filter((role) => COUNTS.some((key) => role[key] > 0)).map((role) => {
    const own = workersByRole.get(role.role) ?? [];
    const isTroubled = role.failed > 0 || role.completed < role.spawned;
    return { role, own, isTroubled, cost: (0, import_values_shared.sum)(own.map(({ cost }) => cost ?? 0)) };
  }).sort((a, b) => +b.isTroubled - +a.isTroubled || b.cost - a.cost || (b.role.tokens ?? 0) - (a.role.tokens ?? 0));
  const spent = (spenders) => [total(spenders.map(tokensOf), amount), totalCost(spenders)];
  const totals = COUNTS.map((key) => amount((0, import_values_shared.sum)(roles.map((role) => role[key]))));
  const unused = roles.length - used.length;
  const mainModels = namesOf((0, import_values_shared.unique)(runs.flatMap(({ models }) => models)), 3);
  const mainTime = total(
    runs.map(({ seconds }) => seconds),
    duration
  );
  const numeric = ["Spawned", "Completed", "Failed", "Denied", "Time", "Tokens", "Cost", "Share"];
  return {
    title: "Dispatch",
    header: ["Role", "Model", ...numeric],
    numeric,
    rows: used.map(({ role, own, isTroubled }) => ({
      tone: isTroubled ? "doubtful" : void 0,
      cells: [
        (0, import_text_phrases_shared.clip)(role.role, 100),
        modelOf(role),
        ...COUNTS.map((key) => amount(role[key])),
        duration(role.milliseconds === null ? null : role.milliseconds / 1e3),
        own.length > 0 ? total(own.map(tokensOf), amount) : amount(role.tokens),
        totalCost(own),
        shareOf(own, usage)
      ]
    })),
    footer: usage.main.tokens ? [
      ["main agent", mainModels, "", "", "", "", mainTime, ...spent([usage.main]), shareOf([usage.main], usage)],
      ["total", "", ...totals, "", ...spent([usage.main, ...started(workers)]), ""]
    ] : [],
    notes: [...usageNotes(dispatch), ...unused > 0 ? [`${(0, import_text_phrases_shared.count)(unused, "role")} had no worker.`] : []]
  };
}
function workerTable(workers) {
  const fellShort = (worker) => Number(toneOf(worker) !== "good");
  const numeric = ["Time", "Tool calls", "Tokens", "Cost"];
  return {
    title: "Each worker",
    header: ["Role", "Ending", "Model", ...numeric, "Thread"],
    numeric,
    rows: started(workers).sort(
      (a, b) => fellShort(b) - fellShort(a) || (b.cost ?? 0) - (a.cost ?? 0) || (tokensOf(b) ?? 0) - (tokensOf(a) ?? 0)
    ).map((worker) => ({
      cells: [
        (0, import_text_phrases_shared.clip)(roleOf(worker), 100),
        endingOf(worker),
        (0, import_text_phrases_shared.clip)([worker.model ?? NONE, worker.effort].filter(Boolean).join(", "), 100),
        duration(worker.seconds),
        amount(worker.toolCalls),
        amount(tokensOf(worker)),
        dollars(worker.cost),
        (0, import_text_phrases_shared.clip)(worker.id ?? NONE, 100)
      ]
    }))
  };
}
var denialTable = ({ denials }) => ({
  title: "Denials",
  header: ["Reason", "Calls", "Roles"],
  numeric: ["Calls"],
  rows: denials.map(({ reason, count: calls, roles }) => ({
    cells: [(0, import_text_phrases_shared.clip)(reason, 200), amount(calls), namesOf(roles, 10) || NONE]
  }))
});
function verdictOf({ done, diagnostics, lostWorkers = 0 }) {
  const findings = findingsOf(diagnostics);
  const errors = findings.filter(import_diagnostics_shared.isError);
  const warnings = findings.length - errors.length;
  const andWarnings = warnings > 0 ? `, ${(0, import_text_phrases_shared.count)(warnings, "warning")}` : "";
  const lost = (0, import_text_phrases_shared.count)(lostWorkers, "worker");
  if (errors.length > 0) {
    const codes = (0, import_values_shared.unique)(errors.map(({ code }) => code)).join(", ");
    const andLost = lostWorkers > 0 ? `, ${lost} lost` : "";
    return {
      tone: "bad",
      text: `codex-roles failed: ${(0, import_text_phrases_shared.count)(errors.length, "error")} (${codes})${andWarnings}${andLost}`
    };
  }
  return lostWorkers > 0 ? { tone: "doubtful", text: `codex-roles passed, but lost ${lost}: ${done}${andWarnings}` } : { tone: "good", text: `codex-roles passed: ${done}${andWarnings}` };
}
var WIDEST_COLUMN = 60;
var LINE_OF_NAMES = 100;
var MOST_FAILURES = 10;
var MARKS = { good: "\u2713", doubtful: "!", bad: "\u2717" };
var CHECKPOINT_TONES = {
  passed: "good",
  failed: "bad",
  skipped: void 0
};
var block = (title, lines, paint) => lines.length > 0 ? `${paint(title, "strong")}
${lines.map((line) => `  ${line}
`).join("")}
` : "";
function table({ title, header, rows, numeric = [], footer = [], notes = [] }, paint) {
  const body = [...rows, ...footer.map((cells) => ({ cells }))];
  if (body.length === 0) return "";
  const widths = header.map(
    (heading, column) => body.map(({ cells }) => visible(cells[column] ?? "").length).reduce((widest, width) => width > widest && width <= WIDEST_COLUMN ? width : widest, heading.length)
  );
  const line = (cells) => header.map(
    (heading, column) => visible(cells[column] ?? "")[numeric.includes(heading) ? "padStart" : "padEnd"](widths[column] ?? 0)
  ).join("  ").trimEnd();
  const lines = [paint(line(header), "faint"), ...body.map(({ cells, tone }) => paint(line(cells), tone))];
  return block(title, [...lines, ...notes.map((note) => paint(note, "faint"))], paint);
}
var item = (tone, headline, details, paint) => [
  `${paint(tone ? MARKS[tone] : "-", tone)} ${paint(headline)}`,
  ...details.filter(Boolean).flatMap((detail) => detail.split("\n").map((line) => `    ${paint(line)}`))
];
function limits(roles, paint) {
  const lines = sharedLimits(roles).flatMap(({ key, holds, tone, detail, roles: names }) => {
    const [first, ...further] = commaLines(names.map(visible), LINE_OF_NAMES);
    return further.length > 0 ? item(tone, `${key} is ${holds} for ${names.length} roles`, [visible(detail), first ?? "", ...further], paint) : item(tone, `${key} is ${holds} for ${first}`, [visible(detail)], paint);
  });
  return block("Limits", lines, paint);
}
function failures(workers, paint) {
  const all = failuresOf(workers);
  const lines = all.slice(0, MOST_FAILURES).flatMap(
    ({ count: times, ending, tone, roles, reason }) => item(tone, `${times} ${ending}: ${roles}`, [reason], paint)
  );
  const more = all.length > MOST_FAILURES ? [`and ${(0, import_text_phrases_shared.count)(all.length - MOST_FAILURES, "other kind")}, in the report`] : [];
  return block("What went wrong", [...lines, ...more], paint);
}
function checklist(checkpoints, paint) {
  const lines = checkpoints.flatMap(({ title, status, detail = "", fix }) => {
    const tone = CHECKPOINT_TONES[status];
    if (status === "failed") return item(tone, title, [detail, fix ? `Fix: ${fix}` : ""], paint);
    return item(tone, `${title}${tone ? "" : " (skipped)"}${detail && `: ${detail}`}`, [], paint);
  });
  return block("Checklist", lines, paint);
}
function terminalTables(outcome, options = {}) {
  const paint = painter(options);
  const { dispatch, survey } = outcome;
  if (outcome.checklist?.length) return checklist(outcome.checklist, paint);
  if (dispatch) {
    const wrong = failures(dispatch.workers, paint);
    return table(dispatchTable(dispatch), paint) + wrong + table(denialTable(dispatch), paint);
  }
  const found = survey ? table(troubledModelTable(survey), paint) + table(notCheckedTable(survey), paint) : "";
  return table(briefResolutionTable(outcome), paint) + limits(outcome.roles, paint) + found;
}
function terminalDiagnostic(finding, docs, options = {}) {
  const paint = painter(options);
  const { severity, code, message, file, line, appliesTo } = finding;
  const place = file === void 0 || appliesTo ? "" : `${paint(`${(0, import_text_phrases_shared.where)({ file, line })}:`, "strong")} `;
  const kind = paint(`${severity} [${code}]:`, (0, import_diagnostics_shared.isError)(finding) ? "bad" : "doubtful");
  const places = appliesTo ? `${paint(appliesTo, "strong")}
` : "";
  return `${place}${kind} ${logText(message)}
${places}${paint(`See ${docs}#${code}`, "faint")}
`;
}
var annotationText = ({ code, message }, docs) => `${(0, import_text_phrases_shared.clip)(logText(message), 3800)}
See ${docs}#${code}`;
function terminalVerdict(outcome, options = {}) {
  const paint = painter(options);
  const { notes = [], next } = outcome;
  const { text, tone } = verdictOf(outcome);
  const lines = [...notes.map(logText), paint(text, tone), ...next ? [`Next: ${paint(next, "command")}`] : []];
  return `${lines.join("\n")}
`;
}
