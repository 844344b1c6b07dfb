'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const compile = require('./compile.cjs');
const core = require('./core.cjs');
require('./workflows.cjs');
const node_path = require('node:path');

function readAgentsFolder(project, { layers, home }) {
  const path = project.resolve(".codex/agents");
  const file = project.label(path);
  if (core.realPath(node_path.dirname(path)) === home.path) {
    throw new core.Refusal(
      "usage",
      "This folder's .codex is the Codex home, and its roles would apply to every project. Run sync in a project, or use stage."
    );
  }
  if (!core.isWithin(project.root, core.realPath(path))) {
    throw new core.Refusal(
      "outside_repository",
      `${core.quote(file)} leads outside the repository, so nothing is written there. Make it a folder.`,
      { file }
    );
  }
  return { path, names: core.namesIn(path), synced: layers.synced.filter((each) => core.isWithin(path, each.path)) };
}
function applySync({ path: folder }, { written, removed }) {
  const changes = [
    ...removed.map((path) => ({ kind: "remove", path })),
    ...written.map((file) => core.__spreadValues({ kind: "own" }, file))
  ];
  const before = changes.map(({ path }) => ({ path, content: core.readBytesIfPresent(path) }));
  const created = [folder, node_path.dirname(folder)].filter((each) => !core.entryAt(each));
  const scratch = node_path.join(node_path.dirname(folder), "codex-roles-tmp");
  const { diagnostics } = core.collect(() => core.applyChanges(changes, scratch));
  if (diagnostics.length === 0) return [];
  const isChanged = ({ path, content }) => String(core.readBytesIfPresent(path)) !== String(content);
  const undo = before.filter(isChanged).map(({ path, content }) => content ? { kind: "own", path, content } : { kind: "remove", path });
  const undone = core.collect(() => core.applyChanges(undo, scratch));
  for (const each of created) core.removeIfEmpty(each);
  return [...diagnostics, ...undone.diagnostics];
}

// src/sync/notes.ts
var NO_HOOK = "a synced role has no hook, so this holds only under stage";
var withoutHook = (role) => core.__spreadProps(core.__spreadValues({}, role), {
  limits: role.limits?.map(
    (limit) => limit.status === "not_enforced" ? limit : core.__spreadProps(core.__spreadValues({}, limit), { status: "not_enforced", detail: NO_HOOK })
  )
});
function lostLimits(roles) {
  const names = roles.filter(({ limits }) => limits?.some(({ status }) => status !== "not_enforced")).map(({ name }) => name);
  const message = `The limits of ${core.quoteAll(names, 5)} need the hook, and sync writes none, so those workers have the main agent's tools. To enforce them, start Codex with: codex-roles stage -- codex --no-daemon`;
  return names.length > 0 ? [core.warning("restriction_not_applied", message)] : [];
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
    diagnostics.push(core.error("file_in_the_way", `${core.quote(file, 1e3)} ${WHY_KEPT[why]} Nothing was written.`, { file }));
  };
  const ours = new Map(folder.synced.map((file) => [file.path, file]));
  for (const { path, state } of folder.synced) if (state !== "untouched") refuse(path, state);
  const others = new Map(
    folder.names.filter((name) => !ours.has(node_path.join(folder.path, name))).map((name) => [name.toLowerCase(), name])
  );
  const names = core.roleFileNames(
    roles.map(({ name }) => name),
    []
  );
  const files = roles.map((role) => {
    const name = names.get(role.name) ?? "";
    const other = others.get(name);
    if (other) refuse(node_path.join(folder.path, other), "foreign");
    const whole = project.resolve(role.place.file);
    const source = core.isWithin(project.root, whole) ? whole : void 0;
    const path = node_path.join(folder.path, name);
    const isCurrent = ours.get(path)?.sha256 === role.sha256 && ours.get(path)?.source === source;
    return { path, isCurrent, content: core.syncedText(role.toml, source && node_path.relative(project.directory, source)) };
  });
  const kept = new Set(files.map(({ path }) => path));
  const plan = {
    written: files.filter(({ isCurrent }) => !isCurrent),
    removed: [...ours.keys()].filter((path) => !kept.has(path))
  };
  return { value: plan, diagnostics };
}

// src/commands/sync.ts
async function sync(config, host) {
  const { project, severities } = config;
  const compiled = await compile.compile(config, host);
  const { roles, resolutions } = compile.rolesAndRecords(compiled);
  const diagnostics = [...compiled.diagnostics, ...lostLimits(roles)];
  const folder = readAgentsFolder(project, compiled);
  const plan = core.take(diagnostics, planSync(folder, compiled.teams[0]?.roles ?? [], project));
  if (!core.fails(diagnostics, severities)) core.append(diagnostics, applySync(folder, plan));
  if (core.fails(diagnostics, severities)) return { done: "", roles: [], resolutions, diagnostics };
  return {
    done: `synced ${core.count(roles.length, "role")} into .codex/agents (${plan.written.length} written, ${plan.removed.length} removed)`,
    roles: roles.map(withoutHook),
    resolutions,
    diagnostics,
    notes: roles.length > 0 ? [trustNote(project.root)] : ["Inline agents of a gh-aw workflow are staged by its own job."],
    next: plan.written.length + plan.removed.length > 0 ? "git add .codex/agents" : void 0
  };
}

exports.sync = sync;
