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
  cleanHome: () => cleanHome,
  ownRoleFiles: () => ownRoleFiles,
  removeStaging: () => removeStaging
});
module.exports = __toCommonJS(stdin_exports);
var import_home_user_files_shared = require("./home-user-files.shared.cjs");
var import_home_manifest_shared = require("./home-manifest.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
function ownRoleFiles(home, manifest) {
  const staged = new Map(manifest?.staged?.roles.map((role) => [role.file, role]));
  const files = /* @__PURE__ */ new Map();
  for (const file of manifest?.files ?? []) {
    const path = (0, import_node_path2.join)(home.path, file);
    const role = staged.get(file);
    const bytes = (0, import_commands_run_shared.unlessRefused)(() => (0, import_commands_run_shared.readBytes)(path));
    const hash = bytes && (0, import_commands_run_shared.sha256)(bytes);
    const isTakenOver = role && bytes && hash !== role.sha256 && ((0, import_commands_run_shared.asText)((0, import_home_manifest_shared.tryToml)(bytes.toString())?.name) ?? role.name) !== role.name;
    if (!isTakenOver) files.set(file, (0, import_commands_run_shared.entryAt)(path)?.isFile() ? hash : void 0);
  }
  return files;
}
function restore({ path, current, pristine }) {
  if (pristine !== current) (0, import_home_manifest_shared.replaceShared)(path, pristine);
}
function giveBackAgents(home, folder) {
  for (const name of (0, import_commands_run_shared.namesIn)(home.markdown)) {
    const original = (0, import_node_path.join)(folder, name);
    if (!(0, import_commands_run_shared.entryAt)(original)) (0, import_home_manifest_shared.replaceShared)(original, (0, import_commands_run_shared.readBytes)((0, import_node_path.join)(home.markdown, name)));
  }
}
function removeOwnFiles(home, manifest, host) {
  const hookFolders = (0, import_commands_run_shared.unique)([home.own, (0, import_home_manifest_shared.hookFolderOf)(home, manifest, host)]);
  const ownFiles = hookFolders.flatMap(import_home_manifest_shared.everyHookFile);
  for (const path of [home.config, home.hooks, ...ownFiles]) (0, import_home_manifest_shared.removeFile)((0, import_home_manifest_shared.draftBeside)(path));
  for (const path of [...ownFiles, home.ledger, home.records]) (0, import_home_manifest_shared.removeFile)(path);
  for (const folder of [home.scratch, home.markdown]) (0, import_home_manifest_shared.removeTree)(folder);
  (0, import_home_manifest_shared.removeFile)(home.manifest);
  for (const folder of hookFolders) (0, import_home_manifest_shared.removeIfEmpty)(folder);
  if (manifest?.created.includes("agents")) (0, import_home_manifest_shared.removeIfEmpty)(home.agents);
}
function removeStaging(home, manifest, host) {
  const problems = [];
  const edits = manifest?.edits;
  const { agentFolder } = host;
  (0, import_commands_run_shared.attempt)(problems, () => {
    for (const file of ownRoleFiles(home, manifest).keys()) (0, import_home_manifest_shared.removeFile)((0, import_node_path.join)(home.path, file));
  });
  (0, import_commands_run_shared.attempt)(edits?.hooksBefore === void 0 ? [] : problems, () => restore((0, import_home_user_files_shared.readHooksFile)(home, edits)));
  if (edits?.trust) (0, import_commands_run_shared.attempt)(problems, () => restore((0, import_home_user_files_shared.readConfigFile)(home, edits)));
  if (agentFolder) (0, import_commands_run_shared.attempt)(problems, () => giveBackAgents(home, agentFolder));
  return problems.length > 0 ? problems : (0, import_commands_run_shared.collect)(() => removeOwnFiles(home, manifest, host)).diagnostics;
}
function cleanHome({ home, manifest, lock }, host, unreported) {
  const problems = removeStaging(home, manifest, host);
  if (problems.length === 0)
    (0, import_commands_run_shared.attempt)(problems, () => (0, import_home_manifest_shared.updateJobRecord)(host.job, home, { manifest: void 0, unreported }));
  lock.release();
  if (manifest?.created.includes(".")) (0, import_home_manifest_shared.removeIfEmpty)(home.path);
  return problems;
}
