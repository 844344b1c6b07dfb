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
  ancestors: () => ancestors,
  applyChanges: () => applyChanges,
  clip: () => clip,
  count: () => count,
  draftBeside: () => draftBeside,
  entryAt: () => entryAt,
  errorCode: () => errorCode,
  isFile: () => isFile,
  isFolder: () => isFolder,
  isMissing: () => isMissing,
  isWithin: () => isWithin,
  quote: () => quote,
  quoteAll: () => quoteAll,
  realPath: () => realPath,
  removeFile: () => removeFile,
  removeIfEmpty: () => removeIfEmpty,
  removeTree: () => removeTree,
  replaceShared: () => replaceShared,
  where: () => where,
  writeFailure: () => writeFailure,
  writing: () => writing
});
module.exports = __toCommonJS(stdin_exports);
var import_diagnostics_shared = require("./diagnostics.shared.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var errorCode = (thrown) => thrown?.code;
var isMissing = (thrown) => ["ENOENT", "ENOTDIR"].includes(errorCode(thrown) ?? "");
var isWithin = (folder, path) => path === folder || path.startsWith(folder.endsWith(import_node_path.sep) ? folder : folder + import_node_path.sep);
function entryAt(path) {
  try {
    return (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function realPath(path) {
  try {
    return import_node_fs.realpathSync.native(path);
  } catch {
    const parent = (0, import_node_path.dirname)(path);
    return parent === path ? path : (0, import_node_path.join)(realPath(parent), (0, import_node_path.basename)(path));
  }
}
function* ancestors(folder) {
  for (let current = folder; ; current = (0, import_node_path.dirname)(current)) {
    yield current;
    if ((0, import_node_path.dirname)(current) === current) return;
  }
}
var isFolder = (path) => entryAt(realPath(path))?.isDirectory() ?? false;
var isFile = (path) => entryAt(realPath(path))?.isFile() ?? false;
function clip(text, length) {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var quote = (text, length = 200) => JSON.stringify(clip(text, length));
function quoteAll(texts, most = 20) {
  const shown = texts.slice(0, most).map((text) => quote(text));
  return shown.join(", ") + (texts.length > most ? ` and ${texts.length - most} more` : "");
}
var count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
var where = ({ file, line }) => line ? `${file}:${line}` : file;
function writeFailure(thrown, path) {
  if (thrown instanceof import_diagnostics_shared.Refusal) return thrown;
  const message = `${quote(path, 1e3)} could not be written or removed: ${(0, import_diagnostics_shared.messageOf)(thrown)}. Check the free space and the permissions.`;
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
    (0, import_node_fs2.unlinkSync)(path);
  } catch (thrown) {
    if (!isMissing(thrown)) throw writeFailure(thrown, path);
  }
}
function removeIfEmpty(folder) {
  try {
    (0, import_node_fs2.rmdirSync)(folder);
  } catch {
  }
}
function removeTree(folder) {
  if (entryAt(folder)) writing(folder, () => (0, import_node_fs2.rmSync)(folder, { recursive: true, force: true }));
}
var draftBeside = (path) => `${realPath(path)}.codex-roles-tmp`;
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
    const draft = (0, import_node_path2.join)(this.scratch, String(this.steps.length));
    writing(path, () => {
      if (this.folders.size === 0) removeTree(this.scratch);
      this.prepareFolder(this.scratch);
      this.prepareFolder((0, import_node_path2.dirname)(path));
      (0, import_node_fs2.writeFileSync)(draft, content, { mode });
    });
    this.rename(draft, path);
  }
  /** Someone else's file, or one outside the home. It keeps its mode and owner, and is written through a link. */
  shared(path, content, mode = 420) {
    const target = realPath(path);
    const draft = draftBeside(path);
    writing(path, () => {
      const before = (0, import_node_fs2.statSync)(target, { throwIfNoEntry: false });
      if (before) (0, import_node_fs2.accessSync)(target, import_node_fs2.constants.W_OK);
      (0, import_node_fs2.mkdirSync)((0, import_node_path2.dirname)(target), { recursive: true });
      removeFile(draft);
      this.strays.push(draft);
      (0, import_node_fs2.writeFileSync)(draft, content, { mode: before ? 384 : mode, flag: "wx", flush: before !== void 0 });
      if (!before) return;
      if (process.getuid?.() === 0) (0, import_node_fs2.chownSync)(draft, before.uid, before.gid);
      (0, import_node_fs2.chmodSync)(draft, before.mode);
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
    this.steps.push(() => writing(path, () => (0, import_node_fs2.renameSync)(draft, path)));
  }
  prepareFolder(folder) {
    if (this.folders.has(folder)) return;
    this.folders.add(folder);
    (0, import_node_fs2.mkdirSync)(folder, { recursive: true });
    (0, import_node_fs2.accessSync)(folder, import_node_fs2.constants.W_OK);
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
