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
  eachLine: () => eachLine,
  lastLine: () => lastLine,
  readJsonLines: () => readJsonLines
});
module.exports = __toCommonJS(stdin_exports);
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_fs = require("node:fs");
var CHUNK = 1024 * 1024;
var HEAD = 512;
var TAIL = 64 * 1024;
var NEWLINE = 10;
function eachLine(path, visit, wants = () => true, from = 0) {
  return (0, import_commands_run_shared.withFile)(path, (descriptor) => {
    const chunk = Buffer.allocUnsafe(CHUNK);
    const readAt = (position, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("utf8", 0, (0, import_node_fs.readSync)(descriptor, bytes, 0, length, position));
    };
    let number = 0;
    let lineStart = from;
    let chunkStart = from;
    const readChunk = () => (0, import_node_fs.readSync)(descriptor, chunk, 0, CHUNK, chunkStart);
    const finishLine = (end, terminated) => {
      const textUpTo = (limit) => lineStart >= chunkStart ? chunk.toString("utf8", lineStart - chunkStart, limit - chunkStart) : readAt(lineStart, limit - lineStart);
      number++;
      const text = wants(textUpTo(Math.min(end, lineStart + HEAD))) ? textUpTo(end) : "";
      if (/\S/.test(text)) visit({ text, number, terminated });
    };
    for (let size = readChunk(); size > 0; size = readChunk()) {
      const filled = chunk.subarray(0, size);
      for (let end = filled.indexOf(NEWLINE); end >= 0; end = filled.indexOf(NEWLINE, end + 1)) {
        finishLine(chunkStart + end, true);
        lineStart = chunkStart + end + 1;
      }
      chunkStart += size;
    }
    if (lineStart < chunkStart) finishLine(chunkStart, false);
    return lineStart;
  });
}
function lastLine(path) {
  return (0, import_commands_run_shared.withFile)(path, (descriptor, size) => {
    const start = Math.max(0, size - TAIL);
    const bytes = Buffer.allocUnsafe(TAIL);
    const text = bytes.toString("utf8", 0, (0, import_node_fs.readSync)(descriptor, bytes, 0, TAIL, start)).trimEnd();
    const cut = text.lastIndexOf("\n");
    return cut < 0 && start > 0 ? void 0 : text.slice(cut + 1);
  });
}
function readJsonLines(path, name, diagnostics) {
  const objects = [];
  const failures = [];
  let brokenLine;
  (0, import_commands_run_shared.attempt)(
    failures,
    () => eachLine(path, ({ text, number, terminated }) => {
      const value = (0, import_commands_run_shared.parseJson)(text);
      if ((0, import_commands_run_shared.isMapping)(value)) objects.push(value);
      else if (terminated) brokenLine ??= number;
    })
  );
  if (failures.length > 0 || brokenLine !== void 0) {
    const cause = failures[0]?.message ?? "This line is not a JSON object.";
    const message = `${name} cannot be read, so the run cannot be judged. ${cause} Keep other steps from changing it.`;
    diagnostics.push((0, import_commands_run_shared.error)("evidence_unreadable", message, { file: path, line: brokenLine }));
  }
  return objects;
}
