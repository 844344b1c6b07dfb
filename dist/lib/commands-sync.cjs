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
  sync: () => sync
});
module.exports = __toCommonJS(stdin_exports);
var import_compile_compile_shared = require("./compile-compile.shared.cjs");
var import_shlex_shlex_shared = require("./shlex-shlex.shared.cjs");
var import_codex_provider_shared = require("./codex-provider.shared.cjs");
var import_agents_workflow_settings_shared = require("./agents-workflow-settings.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
function readAgentsFolder(project, { layers, home }) {
  const path = project.resolve(".codex/agents");
  const file = project.label(path);
  if ((0, import_commands_run_shared.realPath)((0, import_node_path.dirname)(path)) === home.path) {
    throw new import_commands_run_shared.Refusal(
      "usage",
      "This folder's .codex is the Codex home, and its roles would apply to every project. Run sync in a project, or use stage."
    );
  }
  if (!(0, import_commands_run_shared.isWithin)(project.root, (0, import_commands_run_shared.realPath)(path))) {
    throw new import_commands_run_shared.Refusal(
      "outside_repository",
      `${(0, import_commands_run_shared.quote)(file)} leads outside the repository, so nothing is written there. Make it a folder.`,
      { file }
    );
  }
  return { path, names: (0, import_commands_run_shared.namesIn)(path), synced: layers.synced.filter((each) => (0, import_commands_run_shared.isWithin)(path, each.path)) };
}
function applySync({ path: folder }, { written, removed }) {
  const changes = [
    ...removed.map((path) => ({ kind: "remove", path })),
    ...written.map((file) => ({ kind: "own", ...file }))
  ];
  const before = changes.map(({ path }) => ({ path, content: (0, import_commands_run_shared.readBytesIfPresent)(path) }));
  const created = [folder, (0, import_node_path.dirname)(folder)].filter((each) => !(0, import_commands_run_shared.entryAt)(each));
  const scratch = (0, import_node_path.join)((0, import_node_path.dirname)(folder), "codex-roles-tmp");
  const { diagnostics } = (0, import_commands_run_shared.collect)(() => (0, import_commands_run_shared.applyChanges)(changes, scratch));
  if (diagnostics.length === 0) return [];
  const isChanged = ({ path, content }) => String((0, import_commands_run_shared.readBytesIfPresent)(path)) !== String(content);
  const undo = before.filter(isChanged).map(({ path, content }) => content ? { kind: "own", path, content } : { kind: "remove", path });
  const undone = (0, import_commands_run_shared.collect)(() => (0, import_commands_run_shared.applyChanges)(undo, scratch));
  for (const each of created) (0, import_commands_run_shared.removeIfEmpty)(each);
  return [...diagnostics, ...undone.diagnostics];
}
var NO_HOOK = "a synced role has no hook, so this holds only under stage";
var withoutHook = (role) => ({
  ...role,
  limits: role.limits?.map(
    (limit) => limit.status === "not_enforced" ? limit : { ...limit, status: "not_enforced", detail: NO_HOOK }
  )
});
function lostLimits(roles) {
  const names = roles.filter(({ limits }) => limits?.some(({ status }) => status !== "not_enforced")).map(({ name }) => name);
  const message = `The limits of ${(0, import_commands_run_shared.quoteAll)(names, 5)} need the hook, and sync writes none, so those workers have the main agent's tools. To enforce them, start Codex with: codex-roles stage -- codex --no-daemon`;
  return names.length > 0 ? [(0, import_commands_run_shared.warning)("restriction_not_applied", message)] : [];
}
var trustNote = (root) => `Codex loads these roles only in a project that you trust. Say yes when it asks, or give the home's config.toml the table [projects.${JSON.stringify(root)}] with trust_level = "trusted".`;
var WHY_KEPT = {
  edited: "was edited by hand, and sync would lose that. Move the change into its source and delete the file, or delete its two comment lines to make it yours.",
  later: "was written by a later codex-roles. Upgrade.",
  foreign: "was not written by sync, which needs its name. Rename or remove it."
};
function planSync(folder, roles, project) {
  const diagnostics = [];
  const refuse = (path, why) => {
    const file = project.label(path);
    diagnostics.push((0, import_commands_run_shared.error)("file_in_the_way", `${(0, import_commands_run_shared.quote)(file, 1e3)} ${WHY_KEPT[why]} Nothing was written.`, { file }));
  };
  const ours = new Map(folder.synced.map((file) => [file.path, file]));
  for (const { path, state } of folder.synced) if (state !== "untouched") refuse(path, state);
  const others = new Map(
    folder.names.filter((name) => !ours.has((0, import_node_path2.join)(folder.path, name))).map((name) => [name.toLowerCase(), name])
  );
  const names = (0, import_commands_run_shared.roleFileNames)(
    roles.map(({ name }) => name),
    []
  );
  const files = roles.map((role) => {
    const name = names.get(role.name) ?? "";
    const other = others.get(name);
    if (other) refuse((0, import_node_path2.join)(folder.path, other), "foreign");
    const whole = project.resolve(role.place.file);
    const source = (0, import_commands_run_shared.isWithin)(project.root, whole) ? whole : void 0;
    const path = (0, import_node_path2.join)(folder.path, name);
    const isCurrent = ours.get(path)?.sha256 === role.sha256 && ours.get(path)?.source === source;
    return { path, isCurrent, content: (0, import_commands_run_shared.syncedText)(role.toml, source && (0, import_node_path2.relative)(project.directory, source)) };
  });
  const kept = new Set(files.map(({ path }) => path));
  const plan = {
    written: files.filter(({ isCurrent }) => !isCurrent),
    removed: [...ours.keys()].filter((path) => !kept.has(path))
  };
  return { value: plan, diagnostics };
}
async function sync(config, host) {
  const { project, severities } = config;
  const compiled = await (0, import_compile_compile_shared.compile)(config, host);
  const { roles, resolutions } = (0, import_compile_compile_shared.rolesAndRecords)(compiled);
  const diagnostics = [...compiled.diagnostics, ...lostLimits(roles)];
  const folder = readAgentsFolder(project, compiled);
  const plan = (0, import_commands_run_shared.take)(diagnostics, planSync(folder, compiled.teams[0]?.roles ?? [], project));
  if (!(0, import_commands_run_shared.fails)(diagnostics, severities)) (0, import_commands_run_shared.append)(diagnostics, applySync(folder, plan));
  if ((0, import_commands_run_shared.fails)(diagnostics, severities)) return { done: "", roles: [], resolutions, diagnostics };
  return {
    done: `synced ${(0, import_commands_run_shared.count)(roles.length, "role")} into .codex/agents (${plan.written.length} written, ${plan.removed.length} removed)`,
    roles: roles.map(withoutHook),
    resolutions,
    diagnostics,
    notes: roles.length > 0 ? [trustNote(project.root)] : ["Inline agents of a gh-aw workflow are staged by its own job."],
    next: plan.written.length + plan.removed.length > 0 ? "git add .codex/agents" : void 0
  };
}
