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
  OLDEST_CODEX: () => OLDEST_CODEX,
  changed: () => changed,
  changesSinceStaging: () => changesSinceStaging,
  isTooOld: () => isTooOld,
  shadowedSinceStaging: () => shadowedSinceStaging
});
module.exports = __toCommonJS(stdin_exports);
var import_home_plan_hook_shared = require("./home-plan-hook.shared.cjs");
var import_home_user_files_shared = require("./home-user-files.shared.cjs");
var import_prices_cost_shared = require("./prices-cost.shared.cjs");
var import_home_manifest_shared = require("./home-manifest.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_path = require("node:path");
var changed = (subject, file) => (0, import_commands_run_shared.error)(
  "staging_changed",
  `${subject} was changed or removed after staging, so Codex may not have run what was declared. Keep later steps and the agent from writing there.`,
  { file }
);
function changesSinceStaging(home, { roles, hook }, hookFolder) {
  const files = roles.map((role) => ({
    subject: `The file of the role ${(0, import_commands_run_shared.quote)(role.name)}`,
    path: (0, import_node_path.join)(home.path, role.file),
    hash: role.sha256
  }));
  if (hook) {
    const { script, policy } = (0, import_home_manifest_shared.hookFiles)(hookFolder);
    files.push(
      { subject: "The hook's script", path: script, hash: hook.script },
      { subject: "The hook's policy", path: policy, hash: hook.policy },
      ...Object.entries(hook.companions ?? {}).map(([name, hash]) => ({
        subject: `The hook's file ${(0, import_commands_run_shared.quote)(name)}`,
        path: (0, import_node_path.join)(hookFolder, name),
        hash
      }))
    );
  }
  const changes = files.filter(({ path, hash }) => !(0, import_commands_run_shared.entryAt)(path)?.isFile() || (0, import_commands_run_shared.unlessRefused)(() => (0, import_commands_run_shared.sha256)((0, import_commands_run_shared.readBytes)(path))) !== hash).map(({ subject, path }) => changed(subject, path));
  if (hook && (0, import_commands_run_shared.unlessRefused)(() => (0, import_home_plan_hook_shared.handlersHash)((0, import_home_user_files_shared.readUserFile)(home.hooks), home)) !== hook.handlers) {
    changes.push(changed("The hook's entry in hooks.json", home.hooks));
  }
  return changes;
}
function shadowedSinceStaging(home, manifest, staged) {
  const ourFiles = new Set(manifest.files.map((file) => `${home.path}/${file}`));
  const project = new import_commands_run_shared.Project(staged.directory);
  const layers = [(0, import_prices_cost_shared.readHomeLayers)({ folder: home.path, ourFiles }, project), (0, import_prices_cost_shared.readProjectLayers)(project, home.path)];
  return (0, import_prices_cost_shared.shadowedRoles)(
    staged.roles,
    layers.flatMap(({ value }) => value.definitions)
  ).filter(import_commands_run_shared.isError);
}
var OLDEST_CODEX = "0.163.0";
var versionIn = (text) => /\d+\.\d+\.\d+/.exec(text)?.[0];
function isTooOld(text) {
  const version = versionIn(text);
  if (version === void 0 || version === "0.0.0") return false;
  const oldest = OLDEST_CODEX.split(".").map(Number);
  const differences = version.split(".").map((part, index) => Number(part) - (oldest[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}
