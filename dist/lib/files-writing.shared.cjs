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
  Drafts: () => Drafts,
  applyChanges: () => applyChanges,
  createFile: () => createFile,
  draftBeside: () => draftBeside,
  removeFile: () => removeFile,
  removeIfEmpty: () => removeIfEmpty,
  removeTree: () => removeTree,
  replaceShared: () => replaceShared,
  writeFailure: () => writeFailure,
  writing: () => writing
});
module.exports = __toCommonJS(stdin_exports);
var import_files_paths_shared = require("./files-paths.shared.cjs");
var import_text_phrases_shared = require("./text-phrases.shared.cjs");
var import_diagnostics_shared = require("./diagnostics.shared.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
function writeFailure(thrown, path) {
  if (thrown instanceof import_diagnostics_shared.Refusal) return thrown;
  const message = `${(0, import_text_phrases_shared.quote)(path, 1e3)} could not be written or removed: ${(0, import_diagnostics_shared.messageOf)(thrown)}. Check the free space and the permissions.`;
  return new import_diagnostics_shared.Refusal("write_failed", message);
}
function writing(path, work) {
  try {
    return work();
  } catch (thrown) {
    throw writeFailure(thrown, path);
  }
}
function removeFile(path) {
  try {
    (0, import_node_fs.unlinkSync)(path);
  } catch (thrown) {
    if (!(0, import_files_paths_shared.isMissing)(thrown)) throw writeFailure(thrown, path);
  }
}
function removeIfEmpty(folder) {
  try {
    (0, import_node_fs.rmdirSync)(folder);
  } catch {
  }
}
function removeTree(folder) {
  if ((0, import_files_paths_shared.entryAt)(folder)) writing(folder, () => (0, import_node_fs.rmSync)(folder, { recursive: true, force: true }));
}
var draftBeside = (path) => `${(0, import_files_paths_shared.realPath)(path)}.codex-roles-tmp`;
var Drafts = class {
  constructor(scratch) {
    this.scratch = scratch;
  }
  scratch;
  steps = [];
  strays = [];
  folders = /* @__PURE__ */ new Set();
  add(changes) {
    for (const change of changes) {
      if (change.kind === "remove") this.steps.push(() => removeFile(change.path));
      else this[change.kind](change.path, change.content, change.mode);
    }
  }
  /** A file of ours, on the file system of the scratch folder. A link in its place is replaced, not followed. */
  own(path, content, mode = 420) {
    const draft = (0, import_node_path.join)(this.scratch, String(this.steps.length));
    writing(path, () => {
      if (this.folders.size === 0) removeTree(this.scratch);
      this.prepareFolder(this.scratch);
      this.prepareFolder((0, import_node_path.dirname)(path));
      (0, import_node_fs.writeFileSync)(draft, content, { mode });
    });
    this.rename(draft, path);
  }
  /** Someone else's file, or one outside the home. It keeps its mode and owner, and is written through a link. */
  shared(path, content, mode = 420) {
    const target = (0, import_files_paths_shared.realPath)(path);
    const draft = draftBeside(path);
    writing(path, () => {
      const before = (0, import_node_fs.statSync)(target, { throwIfNoEntry: false });
      if (before) (0, import_node_fs.accessSync)(target, import_node_fs.constants.W_OK);
      (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)(target), { recursive: true });
      removeFile(draft);
      this.strays.push(draft);
      (0, import_node_fs.writeFileSync)(draft, content, { mode: before ? 384 : mode, flag: "wx", flush: before !== void 0 });
      if (!before) return;
      if (process.getuid?.() === 0) (0, import_node_fs.chownSync)(draft, before.uid, before.gid);
      (0, import_node_fs.chmodSync)(draft, before.mode);
    });
    this.rename(draft, target);
  }
  commit() {
    for (const step of this.steps) step();
    removeIfEmpty(this.scratch);
  }
  discard() {
    for (const draft of this.strays) removeFile(draft);
    if (this.folders.size > 0) removeTree(this.scratch);
  }
  rename(draft, path) {
    this.steps.push(() => writing(path, () => (0, import_node_fs.renameSync)(draft, path)));
  }
  prepareFolder(folder) {
    if (this.folders.has(folder)) return;
    this.folders.add(folder);
    (0, import_node_fs.mkdirSync)(folder, { recursive: true });
    (0, import_node_fs.accessSync)(folder, import_node_fs.constants.W_OK);
  }
};
function applyChanges(changes, scratch) {
  const drafts = new Drafts(scratch);
  try {
    drafts.add(changes);
    drafts.commit();
  } finally {
    drafts.discard();
  }
}
function replaceShared(path, content, mode) {
  applyChanges(
    [content === null ? { kind: "remove", path } : { kind: "shared", path, content, mode }],
    draftBeside(path)
  );
}
var createFile = (path, content) => writing(path, () => (0, import_node_fs.writeFileSync)(path, content, { flag: "wx" }));
