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
  Project: () => Project,
  githubRootOf: () => githubRootOf,
  isUrl: () => isUrl,
  redactor: () => redactor,
  secretsIn: () => secretsIn
});
module.exports = __toCommonJS(stdin_exports);
var import_codex_tool_names_shared = require("./codex-tool-names.shared.cjs");
var import_text_nearest_shared = require("./text-nearest.shared.cjs");
var import_files_paths_shared = require("./files-paths.shared.cjs");
var import_text_phrases_shared = require("./text-phrases.shared.cjs");
var import_diagnostics_shared = require("./diagnostics.shared.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var KEY_VARIABLES = ["CODEX_ROLES_API_KEY", "OPENAI_API_KEY", "CODEX_API_KEY", "COPILOT_GITHUB_TOKEN"];
var NO_KEY = /^(.{0,5}|[a-z]{0,11})$/;
var SECRET_NAME = /auth|key|token|secret|pass|cookie|sig|credential|session/i;
var LOOKS_RANDOM = /[A-Za-z\d+/_]{20}|[\da-f]{8}-[\da-f]{4}-/;
var secretsIn = (headers) => Object.entries(headers).flatMap(([name, value]) => SECRET_NAME.test(name) || LOOKS_RANDOM.test(value) ? value : []);
function redactor(variables, others = []) {
  const secrets = [...others, ...KEY_VARIABLES.map((name) => variables[name])].map((secret) => secret?.trim().replace(/^(Bearer|Basic) /i, "") ?? "").filter((secret) => !NO_KEY.test(secret));
  return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
}
var isUrl = (location) => /^https?:\/\//i.test(location);
var gitRootOf = (folder) => [...(0, import_files_paths_shared.ancestors)(folder)].find((each) => (0, import_node_fs.existsSync)((0, import_node_path.join)(each, ".git")));
function githubRootOf(path) {
  const folder = [...(0, import_files_paths_shared.ancestors)(path)].find((each) => (0, import_node_path.basename)(each) === ".github");
  return folder && (0, import_node_path.dirname)(folder);
}
var Project = class {
  directory;
  root;
  constructor(directory, workspace) {
    this.directory = (0, import_files_paths_shared.realPath)(directory);
    const checkout = workspace && (0, import_files_paths_shared.realPath)(workspace);
    const fallback = checkout && (0, import_files_paths_shared.isWithin)(checkout, this.directory) ? checkout : githubRootOf(this.directory);
    this.root = gitRootOf(this.directory) ?? fallback ?? this.directory;
  }
  resolve(path) {
    return (0, import_node_path.resolve)(this.directory, path);
  }
  /** The path as diagnostics and reports show it. */
  label(path) {
    if (path.startsWith(`${this.directory}/`)) return path.slice(this.directory.length + 1);
    const fromHere = (0, import_node_path.relative)(this.directory, path) || ".";
    return (0, import_files_paths_shared.isWithin)(this.root, path) || fromHere.length <= path.length ? fromHere : path;
  }
  /** A path that the user names outside the project brings its own repository, or else its own folder. */
  boundaryOf(named) {
    if ((0, import_files_paths_shared.isWithin)(this.root, named)) return this.root;
    const real = (0, import_files_paths_shared.realPath)(named);
    const folder = (0, import_files_paths_shared.isFolder)(real) ? real : (0, import_node_path.dirname)(real);
    return gitRootOf(folder) ?? githubRootOf(folder) ?? folder;
  }
  locate(path, boundary = this.boundaryOf(path)) {
    const file = this.label(path);
    let real;
    try {
      real = import_node_fs.realpathSync.native(path);
    } catch (thrown) {
      throw (0, import_codex_tool_names_shared.unreadable)(thrown, file);
    }
    if ((0, import_files_paths_shared.isWithin)(boundary, real)) return { path, real, boundary };
    const message = `${(0, import_text_phrases_shared.quote)(file)} leads outside the repository, so it was not read. Move it into the repository, or exclude it with "!".`;
    throw new import_diagnostics_shared.Refusal("outside_repository", message, { file });
  }
  readText({ path, real }, limit) {
    return (0, import_codex_tool_names_shared.readText)(real, this.label(path), limit);
  }
  read(file) {
    return import_text_nearest_shared.Excerpt.of(this.label(file.path), this.readText(file));
  }
};
