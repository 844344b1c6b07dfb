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
  conflictsWith: () => conflictsWith,
  hasBudget: () => hasBudget,
  isSpawnable: () => isSpawnable,
  readHomeLayers: () => readHomeLayers,
  readProjectLayers: () => readProjectLayers,
  rulesOf: () => rulesOf,
  shadowedRoles: () => shadowedRoles,
  usesV2: () => usesV2,
  watchesEveryTool: () => watchesEveryTool
});
module.exports = __toCommonJS(stdin_exports);
var import_codex_tool_names_shared = require("./codex-tool-names.shared.cjs");
var import_text_phrases_shared = require("./text-phrases.shared.cjs");
var import_values_shared = require("./values.shared.cjs");
var import_diagnostics_shared = require("./diagnostics.shared.cjs");
var import_node_path = require("node:path");
var V2_MODEL = /gpt-(5\.6-(sol|terra)|[6-9]|daybreak)/i;
var configuredModel = (configs) => configs.map(({ values }) => (0, import_values_shared.asText)(values.model)).find(Boolean);
function usesV2(configs, mainModel = configuredModel(configs)) {
  const forcesV2 = ({ values }) => {
    const feature = (0, import_values_shared.asMapping)(values.features).multi_agent_v2;
    return feature === true || (0, import_values_shared.asMapping)(feature).enabled === true;
  };
  if (configs.some(forcesV2)) return true;
  if (mainModel === void 0 || configs.some(({ values }) => values.model_catalog_json)) return void 0;
  return V2_MODEL.test(mainModel);
}
function* disabledFeatures(configs, run) {
  for (const { values, place } of configs) {
    const features = (0, import_values_shared.asMapping)(values.features);
    const agents = (0, import_values_shared.asMapping)(values.agents);
    const among = (settings) => Object.keys(settings).filter((setting) => settings[setting]).map((setting) => `${setting} in ${(0, import_text_phrases_shared.quote)(place.file, 1e3)}`);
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
      yield (0, import_diagnostics_shared.error)("feature_disabled", `${setting} turns hooks off. Remove it.`, place);
    for (const setting of agentsOff)
      yield (0, import_diagnostics_shared.error)("feature_disabled", `${setting} turns sub-agents off. Remove it.`, place);
    for (const setting of run.isV2 === void 0 ? v1Off : []) {
      const message = `${setting} turns sub-agents off for main models such as gpt-5.5, though not for those such as gpt-5.6-sol. Remove it, or name the main model in the model input.`;
      yield (0, import_diagnostics_shared.warning)("feature_disabled", message, place);
    }
  }
}
function* overriddenHeirs(roles, configs) {
  const heirs = roles.filter(({ model }) => model === null).map(({ name }) => name);
  for (const { values, place } of configs) {
    const model = (0, import_values_shared.asText)((0, import_values_shared.asMapping)(values.agents).default_subagent_model);
    if (!model || heirs.length === 0) continue;
    const message = `agents.default_subagent_model runs ${(0, import_text_phrases_shared.quoteAll)(heirs)} on ${(0, import_text_phrases_shared.quote)(model)}, and verify fails unless that is the parent's model. Remove the setting, or declare a model.`;
    yield (0, import_diagnostics_shared.warning)("role_may_be_overridden", message, place);
  }
}
var REQUIREMENTS = "/etc/codex/requirements.toml";
var entriesIn = ({ values, place }, kind) => Object.entries((0, import_values_shared.asMapping)(values.agents)).flatMap(
  ([name, entry]) => typeof entry === "object" ? { name: name.trim(), place, kind } : []
);
function readLayer({ folder, open, config: given, ourFiles }, project, diagnostics) {
  const label = (path2) => (0, import_codex_tool_names_shared.isWithin)(project.root, path2) ? project.label(path2) : path2;
  const textOf = (path2) => (0, import_diagnostics_shared.attempt)(diagnostics, () => (0, import_codex_tool_names_shared.readText)(open(path2), label(path2), import_codex_tool_names_shared.NO_LIMIT)) ?? "";
  const definedIn = (path2) => {
    if (ourFiles?.has(path2) || !(0, import_codex_tool_names_shared.isFile)(path2)) return [];
    const name = (0, import_values_shared.asText)((0, import_codex_tool_names_shared.tryToml)(textOf(path2))?.name);
    return name ? [{ name, place: { file: label(path2) }, kind: "file" }] : [];
  };
  const path = (0, import_node_path.join)(folder, "config.toml");
  const place = { file: label(path) };
  const config = given ?? {
    values: ((0, import_codex_tool_names_shared.entryAt)(path) && (0, import_diagnostics_shared.attempt)(diagnostics, () => (0, import_codex_tool_names_shared.parseConfig)(textOf(path), place))) ?? {},
    place
  };
  const named = Object.values((0, import_values_shared.asMapping)(config.values.agents)).flatMap(
    (entry) => (0, import_values_shared.asText)((0, import_values_shared.asMapping)(entry).config_file) ?? []
  );
  const mayEnter = (each) => (0, import_diagnostics_shared.attempt)(diagnostics, () => open(each)) !== void 0;
  const found = (0, import_diagnostics_shared.attempt)(diagnostics, () => (0, import_codex_tool_names_shared.filesBelow)((0, import_node_path.join)(folder, "agents"), ".toml", mayEnter)) ?? [];
  const files = [...named.map((file) => (0, import_node_path.resolve)((0, import_node_path.dirname)(path), file)), ...found];
  return { configs: [config], definitions: [...entriesIn(config, "entry"), ...files.flatMap(definedIn)] };
}
function readProjectLayers(project, home) {
  const diagnostics = [];
  const open = (path) => project.locate(path, project.root).real;
  const layers = [...(0, import_codex_tool_names_shared.ancestors)(project.directory)].filter((folder) => (0, import_codex_tool_names_shared.isWithin)(project.root, folder)).map((folder) => (0, import_node_path.join)(folder, ".codex")).filter((folder) => (0, import_codex_tool_names_shared.realPath)(folder) !== home).map((folder) => readLayer({ folder, open }, project, diagnostics));
  const value = {
    configs: layers.flatMap(({ configs }) => configs),
    definitions: layers.flatMap(({ definitions }) => definitions)
  };
  return { value, diagnostics };
}
function readHomeLayers(home, project) {
  const diagnostics = [];
  const { configs, definitions } = readLayer({ ...home, open: (path) => path }, project, diagnostics);
  const lenient = (file) => ({
    values: (0, import_codex_tool_names_shared.tryToml)((0, import_diagnostics_shared.unlessRefused)(() => (0, import_codex_tool_names_shared.readText)(file)) ?? "") ?? {},
    place: { file }
  });
  const profiles = ((0, import_diagnostics_shared.unlessRefused)(() => (0, import_codex_tool_names_shared.namesIn)(home.folder)) ?? []).filter((name) => name.endsWith(".config.toml")).flatMap((name) => entriesIn(lenient((0, import_node_path.join)(home.folder, name)), "profile"));
  const requirements = (0, import_codex_tool_names_shared.entryAt)(REQUIREMENTS) ? [lenient(REQUIREMENTS)] : [];
  return { value: { configs: [...configs, ...requirements], definitions: [...definitions, ...profiles] }, diagnostics };
}
function shadowedRoles(roles, definitions) {
  const byName = new Map(roles.map((role) => [role.name, role]));
  return definitions.flatMap(({ name, place, kind }) => {
    const role = byName.get(name);
    if (!role) return [];
    const subject = `The role ${(0, import_text_phrases_shared.quote)(name)} is also defined by`;
    const file = (0, import_text_phrases_shared.quote)((0, import_text_phrases_shared.where)(place), 1e3);
    const fix = "Remove or rename one of them.";
    if (kind === "profile") {
      return (0, import_diagnostics_shared.warning)(
        "role_may_be_overridden",
        `${subject} the profile ${file}, which wins when Codex runs with it. ${fix}`,
        role.place ?? place
      );
    }
    const other = kind === "entry" ? "an [agents] entry in" : "the role file";
    return (0, import_diagnostics_shared.error)(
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
var rulesOf = (policy, role) => policy.roles.find((rules) => rules.name === role);
var isSpawnable = (policy, role) => role !== null && (policy.declared.includes(role) || policy.allow.includes(role));
var hasBudget = ({ maxTokens, maxCost }) => (maxTokens ?? maxCost) !== void 0;
var hasWorkerLimit = (rules) => (rules?.maxTokens ?? rules?.maxToolCalls ?? rules?.maxSeconds) !== void 0;
var watchesEveryTool = (policy) => hasBudget(policy) || policy.roles.some((rules) => rules.denyTools.length > 0 || rules.toolLimits || hasWorkerLimit(rules));
