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
  ancestors: () => ancestors,
  entryAt: () => entryAt,
  errorCode: () => errorCode,
  isFile: () => isFile,
  isFolder: () => isFolder,
  isMissing: () => isMissing,
  isWithin: () => isWithin,
  realPath: () => realPath
});
module.exports = __toCommonJS(stdin_exports);
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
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
