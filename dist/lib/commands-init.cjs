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
  init: () => init
});
module.exports = __toCommonJS(stdin_exports);
var import_config_file_shared = require("./config-file.shared.cjs");
var import_compile_compile_shared = require("./compile-compile.shared.cjs");
var import_shlex_shlex_shared = require("./shlex-shlex.shared.cjs");
var import_codex_provider_shared = require("./codex-provider.shared.cjs");
var import_agents_workflow_settings_shared = require("./agents-workflow-settings.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_path = require("node:path");
var scalar = (text) => /^[\w.][\w./*-]*$/.test(text) && !/^null$/i.test(text) ? text : JSON.stringify(text);
var items = (paths) => paths.map((path) => `  - ${scalar(path)}`);
var when = (isWanted, lines) => isWanted ? lines : [];
function modelLines({ catalog, provider }) {
  return [
    "# Which models are live. Without these two keys, OpenAI's list is fetched with your key.",
    '# "provider: codex" asks your own Codex, which suits a ChatGPT login or a gateway.',
    provider ? `provider: ${provider}` : "# provider: codex",
    ...when(catalog === "none", [
      "# There was no list to check the models against. Remove this line once you have a key or Codex."
    ]),
    catalog ? `catalog: ${scalar(catalog)}` : "# catalog: models.json"
  ];
}
function draftText(draft) {
  const { agents, duplicates, skipped, workflows, aliases } = draft;
  const sections = [
    [
      "# The settings of codex-roles, for the laptop, the pull request and the job. An input or a flag beats this file."
    ],
    when(agents.length, [
      "# One agent per file: files, folders or globs. A leading ! excludes.",
      "agents:",
      ...items([...agents, ...skipped]),
      ...when(duplicates.length, ["  # Another file has the same agent name as each of these.", ...items(duplicates)])
    ]),
    when(workflows.length, ["# Markdown with inline agents.", "workflow:", ...items(workflows)]),
    modelLines(draft),
    aliases.length > 0 ? [
      `# The provider cannot serve these names, so each stands for another model. "inherit" is the main agent's.`,
      "aliases:",
      ...aliases.map((line) => `  ${line}`)
    ] : ["# Names of your own for models.", "# aliases:", "#   sonnet: large"],
    ["# Roles that each Codex run must complete.", "# require: [reviewer]"],
    [
      "policy:",
      "  # Hold each worker to its agent's own tools, readonly and maxTurns.",
      "  declared-limits: enforce",
      "  # Fail a run that loses more workers, or costs more US dollars, than this.",
      "  # max-failed: 20%",
      "  # max-cost: 5"
    ]
  ];
  return sections.filter((lines) => lines.length > 0).map((lines) => `${lines.join("\n")}
`).join("\n");
}
var resolutionsOf = ({ teams }) => teams.flatMap(({ resolutions }) => resolutions);
function inRepository(written, project) {
  const [, exclusion = "", path = ""] = /^(!?)(.*)$/s.exec(written) ?? [];
  const whole = project.resolve(path);
  return !(0, import_commands_run_shared.isUrl)(path) && (0, import_commands_run_shared.isWithin)(project.root, whole) ? exclusion + ((0, import_node_path.relative)(project.directory, whole) || ".") : void 0;
}
async function compileWithAnyCatalog(config, host) {
  const { location, apiKey, providerKeys } = config.catalog;
  const lacksCatalog = (compiled) => resolutionsOf(compiled).some(({ record }) => record?.cause === "catalog_unavailable");
  const given = await (0, import_compile_compile_shared.compile)(config, host);
  if (!lacksCatalog(given) || location || apiKey || providerKeys[given.provider] || config.asksCodex)
    return { compiled: given };
  if (!config.provider) {
    const asked = await (0, import_compile_compile_shared.compile)((0, import_commands_run_shared.withSettings)(config, { provider: "codex" }), host);
    if (!lacksCatalog(asked)) return { compiled: asked, provider: "codex" };
  }
  return { compiled: await (0, import_compile_compile_shared.compile)((0, import_commands_run_shared.withSettings)(config, { catalog: "none" }), host), catalog: "none" };
}
async function surveyProject(config, host) {
  const { project } = config;
  const { compiled, provider, catalog } = await compileWithAnyCatalog(config, host);
  const named = (paths) => paths.map((path) => inRepository(path, project) ?? path);
  const { location } = config.catalog;
  return {
    agents: named(compiled.paths.agents),
    duplicates: (0, import_compile_compile_shared.duplicateExclusions)(compiled.teams),
    skipped: compiled.diagnostics.flatMap(({ code, file }) => code === "file_skipped" && file ? `!${file}` : []),
    workflows: named(compiled.paths.workflows),
    catalog: catalog ?? (location && inRepository(location, project)),
    provider: provider ?? (config.asksCodex ? "codex" : config.provider),
    aliases: (0, import_compile_compile_shared.standInAliases)(resolutionsOf(compiled))
  };
}
async function init(config, host) {
  const { project } = config;
  const existing = (0, import_commands_run_shared.findConfigFile)(project, void 0);
  if (existing) {
    throw new import_commands_run_shared.Refusal(
      "file_in_the_way",
      "There is a config file already, and init never overwrites. Edit it, or delete it first.",
      { file: project.label(existing) }
    );
  }
  const draft = await surveyProject(config, host);
  const text = draftText(draft);
  const settings = (0, import_config_file_shared.readConfigFile)(import_commands_run_shared.Excerpt.of(import_commands_run_shared.CONFIG_FILE, text), project);
  if ((0, import_commands_run_shared.hasErrors)(settings.diagnostics)) return (0, import_commands_run_shared.outcomeOf)("", settings.diagnostics);
  const compiled = await (0, import_compile_compile_shared.compile)((0, import_commands_run_shared.withSettings)({ ...config, agents: [], workflows: [] }, settings.value), host);
  const outcome = { ...(0, import_commands_run_shared.outcomeOf)("", compiled.diagnostics), ...(0, import_compile_compile_shared.rolesAndRecords)(compiled), survey: (0, import_compile_compile_shared.surveyOf)(compiled) };
  if ((0, import_commands_run_shared.fails)(outcome.diagnostics, config.severities))
    return { ...outcome, notes: [`${import_commands_run_shared.CONFIG_FILE} was not written. Mend what is named above, and run init again.`] };
  (0, import_commands_run_shared.createFile)(project.resolve(import_commands_run_shared.CONFIG_FILE), text);
  const notes = [
    ...draft.aliases.length > 0 ? [`It gives ${(0, import_commands_run_shared.count)(draft.aliases.length, "model name")} a stand-in. See that you agree.`] : [],
    ...draft.duplicates.length > 0 ? [`It leaves out ${(0, import_commands_run_shared.count)(draft.duplicates.length, "file")} whose agent name another file has.`] : [],
    ...config.catalog.location && !draft.catalog ? ["It cannot name a URL, or a catalog outside the repository, so give that again each time."] : []
  ];
  return {
    ...outcome,
    done: `wrote ${import_commands_run_shared.CONFIG_FILE} for ${(0, import_commands_run_shared.count)(outcome.roles.length, "agent")}`,
    notes,
    next: "codex-roles check"
  };
}
