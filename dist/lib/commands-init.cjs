'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const compile = require('./compile.cjs');
const core = require('./core.cjs');
const chunkBOPUZS4C = require('./config-file.shared.cjs');
require('./workflows.cjs');
const node_path = require('node:path');

// src/init/draft.ts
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
  return !core.isUrl(path) && core.isWithin(project.root, whole) ? exclusion + (node_path.relative(project.directory, whole) || ".") : void 0;
}
async function compileWithAnyCatalog(config, host) {
  const { location, apiKey, providerKeys } = config.catalog;
  const lacksCatalog = (compiled) => resolutionsOf(compiled).some(({ record }) => record?.cause === "catalog_unavailable");
  const given = await compile.compile(config, host);
  if (!lacksCatalog(given) || location || apiKey || providerKeys[given.provider] || config.asksCodex)
    return { compiled: given };
  if (!config.provider) {
    const asked = await compile.compile(core.withSettings(config, { provider: "codex" }), host);
    if (!lacksCatalog(asked)) return { compiled: asked, provider: "codex" };
  }
  return { compiled: await compile.compile(core.withSettings(config, { catalog: "none" }), host), catalog: "none" };
}
async function surveyProject(config, host) {
  const { project } = config;
  const { compiled, provider, catalog } = await compileWithAnyCatalog(config, host);
  const named = (paths) => paths.map((path) => inRepository(path, project) ?? path);
  const { location } = config.catalog;
  return {
    agents: named(compiled.paths.agents),
    duplicates: compile.duplicateExclusions(compiled.teams),
    skipped: compiled.diagnostics.flatMap(({ code, file }) => code === "file_skipped" && file ? `!${file}` : []),
    workflows: named(compiled.paths.workflows),
    catalog: catalog ?? (location && inRepository(location, project)),
    provider: provider ?? (config.asksCodex ? "codex" : config.provider),
    aliases: compile.standInAliases(resolutionsOf(compiled))
  };
}

// src/commands/init.ts
async function init(config, host) {
  const { project } = config;
  const existing = core.findConfigFile(project, void 0);
  if (existing) {
    throw new core.Refusal(
      "file_in_the_way",
      "There is a config file already, and init never overwrites. Edit it, or delete it first.",
      { file: project.label(existing) }
    );
  }
  const draft = await surveyProject(config, host);
  const text = draftText(draft);
  const settings = chunkBOPUZS4C.readConfigFile(core.Excerpt.of(core.CONFIG_FILE, text), project);
  if (core.hasErrors(settings.diagnostics)) return core.outcomeOf("", settings.diagnostics);
  const compiled = await compile.compile(core.withSettings(core.__spreadProps(core.__spreadValues({}, config), { agents: [], workflows: [] }), settings.value), host);
  const outcome = core.__spreadProps(core.__spreadValues(core.__spreadValues({}, core.outcomeOf("", compiled.diagnostics)), compile.rolesAndRecords(compiled)), { survey: compile.surveyOf(compiled) });
  if (core.fails(outcome.diagnostics, config.severities))
    return core.__spreadProps(core.__spreadValues({}, outcome), { notes: [`${core.CONFIG_FILE} was not written. Mend what is named above, and run init again.`] });
  core.createFile(project.resolve(core.CONFIG_FILE), text);
  const notes = [
    ...draft.aliases.length > 0 ? [`It gives ${core.count(draft.aliases.length, "model name")} a stand-in. See that you agree.`] : [],
    ...draft.duplicates.length > 0 ? [`It leaves out ${core.count(draft.duplicates.length, "file")} whose agent name another file has.`] : [],
    ...config.catalog.location && !draft.catalog ? ["It cannot name a URL, or a catalog outside the repository, so give that again each time."] : []
  ];
  return core.__spreadProps(core.__spreadValues({}, outcome), {
    done: `wrote ${core.CONFIG_FILE} for ${core.count(outcome.roles.length, "agent")}`,
    notes,
    next: "codex-roles check"
  });
}

exports.init = init;
