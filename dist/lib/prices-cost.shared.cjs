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
  PRICES_DATE: () => PRICES_DATE,
  conflictsWith: () => conflictsWith,
  costOf: () => costOf,
  countedTokens: () => countedTokens,
  countsAsCompleted: () => countsAsCompleted,
  hasBudget: () => hasBudget,
  hasPrice: () => hasPrice,
  hasTooManyFailed: () => hasTooManyFailed,
  homeProvider: () => homeProvider,
  isSpawnable: () => isSpawnable,
  maxFailedText: () => maxFailedText,
  modelOfCommand: () => modelOfCommand,
  neededCompletions: () => neededCompletions,
  passedBudgets: () => passedBudgets,
  passedWorkerLimits: () => passedWorkerLimits,
  providerIn: () => providerIn,
  providerUrl: () => providerUrl,
  readHomeLayers: () => readHomeLayers,
  readProjectLayers: () => readProjectLayers,
  rulesOf: () => rulesOf,
  shadowedRoles: () => shadowedRoles,
  syncedText: () => syncedText,
  usesV2: () => usesV2,
  watchesEveryTool: () => watchesEveryTool
});
module.exports = __toCommonJS(stdin_exports);
var import_home_manifest_shared = require("./home-manifest.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_path = require("node:path");
var import_node_util = require("node:util");
var import_node_path2 = require("node:path");
var LOCAL_PORTS = /* @__PURE__ */ new Map([
  ["ollama", "11434"],
  ["lmstudio", "1234"]
]);
var OPENAI_BASE_URL = "https://api.openai.com/v1";
var CODEX_ACTION_PROXY = "codex-action-responses-proxy";
function homeProvider(home, variables) {
  const file = (0, import_node_path.join)(home, "config.toml");
  return providerIn((0, import_home_manifest_shared.parseConfig)((0, import_commands_run_shared.readBytesIfPresent)(file)?.toString() ?? "", { file }), file, variables);
}
function providerIn(config, file, variables) {
  const id = (0, import_commands_run_shared.asText)(config.model_provider) ?? "openai";
  if (id === "openai" && !(0, import_commands_run_shared.asText)(config.openai_base_url)) return void 0;
  const table = builtInTable(id, config, variables) ?? (0, import_commands_run_shared.asMapping)(config.model_providers)[id];
  const settings = (0, import_commands_run_shared.asMapping)(table);
  const baseUrl = (0, import_commands_run_shared.asText)(settings.base_url) ?? OPENAI_BASE_URL;
  const url = (0, import_commands_run_shared.isUrl)(baseUrl) && URL.canParse(baseUrl) ? new URL(baseUrl) : void 0;
  const whyUnknown = whyNotAsked(id, table, url);
  const { key, missingKey } = keyOf(settings, variables);
  const headers = headersOf(settings, variables);
  if (key) headers.authorization = `Bearer ${key}`;
  const query = textsOf(settings.query_params);
  return {
    id,
    file,
    ...whyUnknown ? { whyUnknown } : { baseUrl },
    headers,
    query: query.map((pair) => pair.join("=")).join("&"),
    missingKey,
    secrets: [headers, Object.fromEntries(query), { password: url?.password ?? "" }].flatMap(import_commands_run_shared.secretsIn).filter(Boolean).map((secret) => secret.replace(/^(Bearer|Basic) +/i, "")),
    isAzure: /^azure$/i.test((0, import_commands_run_shared.asText)(settings.name) ?? "") || /\.azure\.(com|us|cn)$/.test(url?.hostname ?? ""),
    reachesOpenAi: id === CODEX_ACTION_PROXY || !whyUnknown && /(^|\.)api\.openai\.com$/.test(url?.hostname ?? "")
  };
}
function providerUrl({ baseUrl, query }, path) {
  return baseUrl === void 0 ? void 0 : new URL(`${baseUrl.replace(/\/+$/, "")}/${path}${query && `?${query}`}`);
}
function builtInTable(id, config, variables) {
  if (id === "openai") {
    const env_http_headers = { "openai-organization": "OPENAI_ORGANIZATION", "openai-project": "OPENAI_PROJECT" };
    return { base_url: config.openai_base_url, requires_openai_auth: true, env_http_headers };
  }
  if (!LOCAL_PORTS.has(id)) return void 0;
  const port = (0, import_commands_run_shared.asText)(variables.CODEX_OSS_PORT) ?? LOCAL_PORTS.get(id);
  return { base_url: (0, import_commands_run_shared.asText)(variables.CODEX_OSS_BASE_URL) ?? `http://localhost:${port}/v1` };
}
function whyNotAsked(id, table, url) {
  const provider = `the provider ${(0, import_commands_run_shared.quote)(id)}`;
  if (id === CODEX_ACTION_PROXY) return `${provider} is codex-action's proxy, which lists no models`;
  if (id.startsWith("amazon-bedrock") || (0, import_commands_run_shared.asMapping)(table).aws) return `${provider} takes only requests signed for AWS`;
  if (!(0, import_commands_run_shared.isMapping)(table)) return `${provider} is not defined under model_providers`;
  return url ? void 0 : `the base_url of ${provider} is no http or https URL`;
}
function keyOf(settings, variables) {
  const fromVariable = (name) => {
    const key2 = (0, import_commands_run_shared.asText)(variables[name]);
    return key2 ? { key: key2 } : { missingKey: `the variable ${(0, import_commands_run_shared.quote)(name)} is not set` };
  };
  const variable = (0, import_commands_run_shared.asText)(settings.env_key);
  if (variable) return fromVariable(variable);
  const key = (0, import_commands_run_shared.asText)(settings.experimental_bearer_token);
  if (key) return { key };
  if (settings.auth) return { missingKey: "its auth command is run only by Codex" };
  return settings.requires_openai_auth === true ? fromVariable("CODEX_API_KEY") : {};
}
function headersOf(settings, variables) {
  const fromVariables = textsOf(settings.env_http_headers).map(([name, variable]) => [name, variables[variable]]);
  return Object.fromEntries(
    [...textsOf(settings.http_headers), ...fromVariables].map(([name = "", value = ""]) => [name.toLowerCase(), value.trim()]).filter(([name, value]) => /^[\w!#$%&'*+.^`|~-]+$/.test(name) && /^[\t -~]+$/.test(value))
  );
}
var textsOf = (table) => Object.entries((0, import_commands_run_shared.asMapping)(table)).filter((pair) => typeof pair[1] === "string");
var ROUNDING = 1e-9;
var passed = (key, max, used) => max !== void 0 && typeof used === "number" && used > max + ROUNDING ? [{ key, max, used }] : [];
var countedTokens = ({ input, output }) => input + output;
var passedBudgets = (policy, run) => [
  ...passed("max-tokens", policy.maxTokens, run.tokens),
  ...passed("max-cost", policy.maxCost, run.cost)
];
var passedWorkerLimits = (rules, worker) => [
  ...passed("max-tokens", rules?.maxTokens, worker.tokens),
  ...passed("max-tool-calls", rules?.maxToolCalls, worker.toolCalls),
  ...passed("max-seconds", rules?.maxSeconds, worker.seconds)
];
function hasTooManyFailed(max, failed, workers) {
  if (max === void 0) return false;
  return typeof max === "number" ? failed > max : failed * 100 > max.percent * workers + ROUNDING;
}
var maxFailedText = (max) => typeof max === "number" ? `${max}` : `${max.percent}%`;
function neededCompletions({ require: require2, roles }) {
  const needed = new Map(require2.map((role) => [role, 1]));
  for (const { name, minCompleted } of roles) if (minCompleted) needed.set(name, minCompleted);
  return needed;
}
var countsAsCompleted = ({ silent, calledTool }) => !silent || calledTool !== false;
var rulesOf = (policy, role) => policy.roles.find((rules) => rules.name === role);
var isSpawnable = (policy, role) => role !== null && (policy.declared.includes(role) || policy.allow.includes(role));
var hasBudget = ({ maxTokens, maxCost }) => (maxTokens ?? maxCost) !== void 0;
var hasWorkerLimit = (rules) => (rules?.maxTokens ?? rules?.maxToolCalls ?? rules?.maxSeconds) !== void 0;
var hasLimits = (policy) => hasBudget(policy) || policy.roles.some(hasWorkerLimit);
var watchesEveryTool = (policy) => hasLimits(policy) || policy.roles.some(({ denyTools, toolLimits }) => denyTools.length > 0 || toolLimits);
var FORMAT = 1;
var CHECKSUM_LENGTH = 16;
var MARK = /^(# Written by codex-roles\.\n)# sync format (\d+)(?:, source (".*"|null), checksum (\w+)\.)?.*\n/;
function syncedText(toml, source) {
  const checksum = (0, import_commands_run_shared.sha256)(toml).slice(0, CHECKSUM_LENGTH);
  const path = JSON.stringify(source ?? null).replaceAll("\x7F", "\\u007f");
  const mark = `# sync format ${FORMAT}, source ${path}, checksum ${checksum}. Edit the source, and run codex-roles sync.
`;
  const endOfHeader = toml.indexOf("\n") + 1;
  return toml.slice(0, endOfHeader) + mark + toml.slice(endOfHeader);
}
function syncMarkOf(content) {
  const text = `${content.replaceAll("\r\n", "\n").trimEnd()}
`;
  const [mark, header = "", format, source = "", checksum] = MARK.exec(text) ?? [];
  if (mark === void 0) return void 0;
  const hash = (0, import_commands_run_shared.sha256)(header + text.slice(mark.length));
  const path = (0, import_commands_run_shared.parseJson)(source);
  const state = Number(format) > FORMAT ? "later" : hash.slice(0, CHECKSUM_LENGTH) === checksum ? "untouched" : "edited";
  return { source: typeof path === "string" ? path : void 0, sha256: hash, state };
}
var V2_MODEL = /gpt-(5\.6-(sol|terra)|[6-9]|daybreak)/i;
var configuredModel = (configs) => configs.map(({ values }) => (0, import_commands_run_shared.asText)(values.model)).find(Boolean);
function modelOfCommand(words) {
  const codex = words.findIndex((word) => /(^|\/)codex(\.js|@.+)?$/.test(word));
  if (codex < 0) return void 0;
  const options = { model: { type: "string", short: "m" }, config: { type: "string", short: "c" } };
  return (0, import_commands_run_shared.asText)((0, import_node_util.parseArgs)({ args: words.slice(codex + 1), options, strict: false }).values.model);
}
function usesV2(configs, mainModel = configuredModel(configs)) {
  const forcesV2 = ({ values }) => {
    const feature = (0, import_commands_run_shared.asMapping)(values.features).multi_agent_v2;
    return feature === true || (0, import_commands_run_shared.asMapping)(feature).enabled === true;
  };
  if (configs.some(forcesV2)) return true;
  if (mainModel === void 0 || configs.some(({ values }) => values.model_catalog_json)) return void 0;
  return V2_MODEL.test(mainModel);
}
function* disabledFeatures(configs, run) {
  for (const { values, place } of configs) {
    const features = (0, import_commands_run_shared.asMapping)(values.features);
    const agents = (0, import_commands_run_shared.asMapping)(values.agents);
    const among = (settings) => Object.keys(settings).filter((setting) => settings[setting]).map((setting) => `${setting} in ${(0, import_commands_run_shared.quote)(place.file, 1e3)}`);
    const hooksOff = among({
      "features.hooks = false": features.hooks === false,
      "features.codex_hooks = false": features.codex_hooks === false,
      "allow_managed_hooks_only = true": values.allow_managed_hooks_only === true
    });
    const v1Off = among({
      "agents.max_depth = 0": agents.max_depth === 0,
      "features.multi_agent = false": features.multi_agent === false,
      "features.collab = false": features.collab === false
    });
    const agentsOff = [
      ...among({ "agents.enabled = false": agents.enabled === false }),
      ...run.isV2 === false ? v1Off : []
    ];
    for (const setting of run.hasHook ? hooksOff : [])
      yield (0, import_commands_run_shared.error)("feature_disabled", `${setting} turns hooks off. Remove it.`, place);
    for (const setting of agentsOff)
      yield (0, import_commands_run_shared.error)("feature_disabled", `${setting} turns sub-agents off. Remove it.`, place);
    for (const setting of run.isV2 === void 0 ? v1Off : []) {
      const message = `${setting} turns sub-agents off for main models such as gpt-5.5, though not for those such as gpt-5.6-sol. Remove it, or name the main model in the model input.`;
      yield (0, import_commands_run_shared.warning)("feature_disabled", message, place);
    }
  }
}
function* overriddenHeirs(roles, configs) {
  const heirs = roles.filter(({ model }) => model === null).map(({ name }) => name);
  for (const { values, place } of configs) {
    const model = (0, import_commands_run_shared.asText)((0, import_commands_run_shared.asMapping)(values.agents).default_subagent_model);
    if (!model || heirs.length === 0) continue;
    const message = `agents.default_subagent_model runs ${(0, import_commands_run_shared.quoteAll)(heirs)} on ${(0, import_commands_run_shared.quote)(model)}, and verify fails unless that is the parent's model. Remove the setting, or declare a model.`;
    yield (0, import_commands_run_shared.warning)("role_may_be_overridden", message, place);
  }
}
var REQUIREMENTS = "/etc/codex/requirements.toml";
var entriesIn = ({ values, place }, kind) => Object.entries((0, import_commands_run_shared.asMapping)(values.agents)).flatMap(
  ([name, entry]) => typeof entry === "object" ? { name: name.trim(), place, kind } : []
);
function readLayer({ folder, open, config: given, ourFiles }, project, diagnostics) {
  const label = (path2) => (0, import_commands_run_shared.isWithin)(project.root, path2) ? project.label(path2) : path2;
  const textOf = (path2) => (0, import_commands_run_shared.attempt)(diagnostics, () => (0, import_commands_run_shared.readText)(open(path2), label(path2), import_commands_run_shared.NO_LIMIT)) ?? "";
  const readRole = (path2) => {
    const text = textOf(path2);
    const role = { name: (0, import_commands_run_shared.asText)((0, import_home_manifest_shared.tryToml)(text)?.name), place: { file: label(path2) } };
    const mark = syncMarkOf(text);
    return {
      ...role,
      synced: mark && { ...mark, ...role, path: path2, source: mark.source && (0, import_node_path2.resolve)((0, import_node_path2.dirname)(folder), mark.source) }
    };
  };
  const path = (0, import_node_path2.join)(folder, "config.toml");
  const place = { file: label(path) };
  const config = given ?? {
    values: ((0, import_commands_run_shared.entryAt)(path) && (0, import_commands_run_shared.attempt)(diagnostics, () => (0, import_home_manifest_shared.parseConfig)(textOf(path), place))) ?? {},
    place
  };
  const named = Object.values((0, import_commands_run_shared.asMapping)(config.values.agents)).flatMap(
    (entry) => (0, import_commands_run_shared.asText)((0, import_commands_run_shared.asMapping)(entry).config_file) ?? []
  );
  const mayEnter = (each) => (0, import_commands_run_shared.attempt)(diagnostics, () => open(each)) !== void 0;
  const found = (0, import_commands_run_shared.attempt)(diagnostics, () => (0, import_commands_run_shared.filesBelow)((0, import_node_path2.join)(folder, "agents"), ".toml", mayEnter)) ?? [];
  const files = [...named.map((file) => (0, import_node_path2.resolve)((0, import_node_path2.dirname)(path), file)), ...found];
  const roles = (0, import_commands_run_shared.unique)(files).filter((file) => !ourFiles?.has(file) && (0, import_commands_run_shared.isFile)(file)).map(readRole);
  const inFiles = roles.flatMap(
    ({ name, ...role }) => name ? [{ ...role, name, kind: "file" }] : []
  );
  return {
    configs: [config],
    definitions: [...entriesIn(config, "entry"), ...inFiles],
    synced: roles.flatMap(({ synced }) => synced ?? [])
  };
}
function readProjectLayers(project, home) {
  const diagnostics = [];
  const open = (path) => project.locate(path, project.root).real;
  const layers = [...(0, import_commands_run_shared.ancestors)(project.directory)].filter((folder) => (0, import_commands_run_shared.isWithin)(project.root, folder)).map((folder) => (0, import_node_path2.join)(folder, ".codex")).filter((folder) => (0, import_commands_run_shared.realPath)(folder) !== home).map((folder) => readLayer({ folder, open }, project, diagnostics));
  const value = {
    configs: layers.flatMap(({ configs }) => configs),
    definitions: layers.flatMap(({ definitions }) => definitions),
    synced: layers.flatMap(({ synced }) => synced)
  };
  return { value, diagnostics };
}
function readHomeLayers(home, project) {
  const diagnostics = [];
  const { configs, definitions } = readLayer({ ...home, open: (path) => path }, project, diagnostics);
  const lenient = (file) => ({
    values: (0, import_home_manifest_shared.tryToml)((0, import_commands_run_shared.unlessRefused)(() => (0, import_commands_run_shared.readText)(file)) ?? "") ?? {},
    place: { file }
  });
  const profiles = ((0, import_commands_run_shared.unlessRefused)(() => (0, import_commands_run_shared.namesIn)(home.folder)) ?? []).filter((name) => name.endsWith(".config.toml")).flatMap((name) => entriesIn(lenient((0, import_node_path2.join)(home.folder, name)), "profile"));
  const requirements = (0, import_commands_run_shared.entryAt)(REQUIREMENTS) ? [lenient(REQUIREMENTS)] : [];
  return {
    value: { configs: [...configs, ...requirements], definitions: [...definitions, ...profiles], synced: [] },
    diagnostics
  };
}
function shadowedRoles(roles, definitions) {
  const byName = new Map(roles.map((role) => [role.name, role]));
  return definitions.flatMap(({ name, place, kind, synced }) => {
    const role = byName.get(name);
    if (!role || synced?.sha256 === role.sha256) return [];
    const subject = `The role ${(0, import_commands_run_shared.quote)(name)} is also defined by`;
    const file = (0, import_commands_run_shared.quote)((0, import_commands_run_shared.where)(place), 1e3);
    const fix = "Remove or rename one of them.";
    if (kind === "profile") {
      return (0, import_commands_run_shared.warning)(
        "role_may_be_overridden",
        `${subject} the profile ${file}, which wins when Codex runs with it. ${fix}`,
        role.place ?? place
      );
    }
    const other = kind === "entry" ? "an [agents] entry in" : "the role file";
    return (0, import_commands_run_shared.error)(
      "role_shadowed",
      `${subject} ${other} ${file}, and Codex may use that one. ${fix}`,
      role.place ?? place
    );
  });
}
var conflictsWith = (layers, roles, run) => [
  ...shadowedRoles(roles, layers.definitions),
  ...overriddenHeirs(roles, layers.configs),
  ...disabledFeatures(layers.configs, run)
];
var list_default = {
  date: "2026-10-15",
  models: {
    "ada text-ada-001": [{ rates: [0.4, 0.4, 0.4] }],
    babbage: [{ rates: [0.5, 0.5, 0.5] }],
    "chatgpt-4o-latest": [{ rates: [5, 5, 15] }],
    "codex-mini codex-mini-latest": [{ rates: [1.5, 0.375, 6] }],
    "computer-use*": [{ rates: [3, 3, 12] }],
    "curie text-curie-001": [{ rates: [2, 2, 2] }],
    "davinci text-davinci-001": [{ rates: [20, 20, 20] }],
    "ft:gpt-3-5-turbo*": [{ rates: [3, 3, 6] }],
    "ft:gpt-4o-2024-*": [{ rates: [3.75, 3.75, 15] }],
    "ft:gpt-4o-mini-2024-*": [{ rates: [0.3, 0.3, 1.2] }],
    "gpt-3-5-turbo-0301 gpt-3-5-0301": [{ rates: [1.5, 1.5, 2] }],
    "gpt-3-5-turbo gpt-35-turbo gpt-3-5-turbo-0125": [{ rates: [0.5, 0.5, 1.5] }],
    "gpt-3-5-turbo-0613": [{ rates: [1.5, 1.5, 2] }],
    "gpt-3-5-turbo-1106": [{ rates: [1, 1, 2] }],
    "gpt-3-5-turbo-16k gpt-3-5-turbo-16k-0613 gpt-35-turbo-16k-0613 gpt-35-turbo-16k": [{ rates: [3, 3, 4] }],
    "gpt-3-5-turbo-instruct* gpt-3-5-turbo-instruct-0914": [{ rates: [1.5, 1.5, 2] }],
    "gpt-4 gpt-4-0314 gpt-4-0613 ft:gpt-4-0*": [{ rates: [30, 30, 60] }],
    "gpt-4-32k gpt-4-32k-0314 gpt-4-32k-0613": [{ rates: [60, 60, 120] }],
    "gpt-4-turbo gpt-4-turbo-2024-04-09 gpt-4-turbo-0125-preview gpt-4-0125-preview gpt-4-1106-preview gpt-4-turbo-preview": [
      { rates: [10, 10, 30] }
    ],
    "gpt-4-vision-preview gpt-4-1106-vision-preview": [{ rates: [10, 10, 30] }],
    "gpt-4-1 gpt-4-1-2025-04-14": [{ rates: [2, 0.5, 8] }],
    "gpt-4-1-mini gpt-4-1-mini-2025-04-14": [{ rates: [0.4, 0.1, 1.6] }],
    "gpt-4-1-nano gpt-4-1-nano-2025-04-14": [{ rates: [0.1, 0.025, 0.4] }],
    "gpt-4-5-preview*": [{ rates: [75, 37.5, 150] }],
    "gpt-4o gpt-4o-2024-08-06 gpt-4o-2024-11-20": [{ rates: [2.5, 1.25, 10] }],
    "gpt-4o-2024-05-13": [{ rates: [5, 5, 15] }],
    "gpt-4o-mini gpt-4o-mini-2024-07-18 gpt-4o-mini-search-preview gpt-4o-mini-search-preview-2025-03-11": [
      { rates: [0.15, 0.075, 0.6] }
    ],
    "gpt-4o-mini-2024-07-18-ft-*": [{ rates: [0.3, 0.3, 1.2] }],
    "gpt-4o-search-preview gpt-4o-search-preview-2025-03-11": [{ rates: [2.5, 2.5, 10] }],
    "gpt-4o:extended": [{ rates: [6, 6, 18] }],
    "gpt-5 gpt-5-2025-08-07 gpt-5-chat gpt-5-chat-latest gpt-5-codex": [{ rates: [1.25, 0.125, 10] }],
    "gpt-5-mini gpt-5-mini-2025-08-07": [{ rates: [0.25, 0.025, 2] }],
    "gpt-5-nano gpt-5-nano-*": [{ rates: [0.05, 5e-3, 0.4] }],
    "gpt-5-pro gpt-5-pro-2025-10-06": [{ rates: [15, 15, 120] }],
    "gpt-5-1 gpt-5-1-2025-11-13 gpt-5-1-codex gpt-5-1-codex-max gpt-5-1-chat gpt-5-1-chat-latest": [
      { rates: [1.25, 0.125, 10] }
    ],
    "gpt-5-1-codex-mini gpt-5-1-mini": [{ rates: [0.25, 0.025, 2] }],
    "gpt-5-2 gpt-5-2-2025-12-11 gpt-5-2-chat gpt-5-2-chat-latest gpt-5-2-codex": [{ rates: [1.75, 0.175, 14] }],
    "gpt-5-2-pro gpt-5-2-pro-2025-12-11": [{ rates: [21, 21, 168] }],
    "gpt-5-3 gpt-5-3-chat gpt-5-3-chat-latest": [{ rates: [1.75, 0.175, 14] }],
    "gpt-5-3-codex": [{ rates: [1.75, 0.175, 14] }],
    "gpt-5-4 gpt-5-4-2026-03-05": [{ rates: [2.5, 0.25, 15], above: 272e3, long: [5, 0.5, 22.5] }],
    "gpt-5-4-mini gpt-5-4-mini-2026-03-17": [{ rates: [0.75, 0.075, 4.5] }],
    "gpt-5-4-nano gpt-5-4-nano-2026-03-17": [{ rates: [0.2, 0.02, 1.25] }],
    "gpt-5-4-pro gpt-5-4-pro-2026-03-05": [{ rates: [30, 30, 180], above: 272e3, long: [60, 60, 270] }],
    "gpt-5-5 gpt-5-5-2026-04-23 gpt-5-5-2026-04-24 gpt-5-5-chat gpt-5-5-chat-latest gpt-5-5-codex": [
      { rates: [5, 0.5, 30], above: 272e3, long: [10, 1, 45] }
    ],
    "gpt-5-5-pro gpt-5-5-pro-2026-04-23": [{ rates: [30, 30, 180], above: 272e3, long: [60, 60, 270] }],
    "gpt-5-6-luna gpt-5-6-luna-<date>": [
      { rates: [1, 0.1, 6, 1.25], above: 272e3, long: [2, 0.2, 9, 2.5] },
      { since: "2026-07-30", rates: [0.2, 0.02, 1.2, 0.25], above: 272e3, long: [0.4, 0.04, 1.8, 0.5] }
    ],
    "gpt-5-6-sol gpt-5-6 gpt-5-6-sol-<date>": [
      { rates: [5, 0.5, 30, 6.25], above: 272e3, long: [10, 1, 45, 12.5] },
      { since: "2026-08-21", rates: [4, 0.4, 20, 5], above: 272e3, long: [8, 0.8, 30, 10] }
    ],
    "gpt-5-6-terra gpt-5-6-terra-<date>": [
      { rates: [2.5, 0.25, 15, 3.125], above: 272e3, long: [5, 0.5, 22.5, 6.25] },
      { since: "2026-07-30", rates: [2, 0.2, 12, 2.5], above: 272e3, long: [4, 0.4, 18, 5] }
    ],
    "gpt-6-astra gpt-6-astra-<date>": [{ rates: [10, 1, 50, 12.5], above: 272e3, long: [20, 2, 75, 25] }],
    "gpt-6-luna gpt-6-luna-<date>": [
      { rates: [0.1, 0.01, 0.5, 0.125], above: 272e3, long: [0.2, 0.02, 0.75, 0.25] }
    ],
    "gpt-6-sol gpt-6-sol-<date>": [{ rates: [2, 0.2, 10, 2.5], above: 272e3, long: [4, 0.4, 15, 5] }],
    "gpt-6-1-sol gpt-6-1-sol-<date>": [{ rates: [2, 0.1, 10, 2.5], above: 272e3, long: [4, 0.2, 15, 5] }],
    "gpt-chat-latest": [{ rates: [5, 0.5, 30] }],
    "gpt-oss-120b": [{ rates: [0.039, 0.039, 0.18] }],
    "gpt-oss-20b": [{ rates: [0.029, 0.029, 0.14] }],
    "gpt-oss-safeguard-20b": [{ rates: [0.075, 0.037, 0.3] }],
    "o1 o1-2024-12-17": [{ rates: [15, 7.5, 60] }],
    "o1-mini o1-mini-2024-09-12": [{ rates: [1.1, 0.55, 4.4] }],
    "o1-preview o1-preview-2024-09-12": [{ rates: [15, 7.5, 60] }],
    "o1-pro o1-pro-2025-03-19": [{ rates: [150, 150, 600] }],
    "o3 o3-2025-04-16": [{ rates: [10, 0.5, 40] }, { since: "2025-06-10", rates: [2, 0.5, 8] }],
    "o3-deep-research o3-deep-research-2025-06-26": [{ rates: [10, 2.5, 40] }],
    "o3-mini o3-mini-2025-01-31 o3-mini-high": [{ rates: [1.1, 0.55, 4.4] }],
    "o3-pro o3-pro-2025-06-10": [{ rates: [20, 20, 80] }],
    "o4-mini-2025-04-16 o4-mini-high o4-mini": [{ rates: [1.1, 0.275, 4.4] }],
    "o4-mini-deep-research o4-mini-deep-research-2025-06-26": [{ rates: [2, 0.5, 8] }],
    "text-davinci-002": [{ rates: [20, 20, 20] }],
    "text-davinci-003": [{ rates: [20, 20, 20] }]
  }
};
var MODELS = list_default.models;
var PRICES_DATE = list_default.date;
var bareId = (model) => model.toLowerCase().replace(/^openai\//, "");
function overrideOf({ overrides }, model) {
  const entries = Object.entries(overrides);
  return (entries.find(([id]) => id === model) ?? entries.find(([id]) => bareId(id) === bareId(model)))?.[1];
}
function periodsOf(model) {
  const id = bareId(model).replaceAll(".", "-").replace(/-(20\d\d)(\d\d)(\d\d)$/, "-$1-$2-$3");
  const anyDay = id.replace(/-\d{4}-\d\d-\d\d$/, "-<date>");
  const matches = (listed) => listed.endsWith("*") ? id.startsWith(listed.slice(0, -1)) : listed === id || listed === anyDay;
  return Object.entries(MODELS).find(([ids]) => ids.split(" ").some(matches))?.[1];
}
function ratesOf(pricing, model, input, time) {
  const override = overrideOf(pricing, model);
  if (override) return [override.input, override.cached, override.output];
  if (!pricing.list) return void 0;
  const period = periodsOf(model)?.findLast(({ since }) => !since || Date.parse(since) <= time);
  return period?.above && input > period.above ? period.long : period?.rates;
}
function costOf(pricing, model, tokens, time = Date.now()) {
  const rates = ratesOf(pricing, model, tokens.input, time);
  if (!rates) return void 0;
  const [input = 0, cached = 0, output = 0, cacheWrite = input] = rates;
  const read = Math.min(tokens.cached, tokens.input);
  const written = Math.min(tokens.cacheWrite ?? 0, tokens.input - read);
  return ((tokens.input - read - written) * input + read * cached + written * cacheWrite + tokens.output * output) / 1e6;
}
var hasPrice = (pricing, model) => ratesOf(pricing, model, 0, Date.now()) !== void 0;
