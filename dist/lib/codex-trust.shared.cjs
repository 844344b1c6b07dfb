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
  addTrust: () => addTrust,
  isTrusted: () => isTrusted,
  removeTrust: () => removeTrust,
  trustEntry: () => trustEntry,
  trustLines: () => trustLines,
  trustStates: () => trustStates
});
module.exports = __toCommonJS(stdin_exports);
var import_home_manifest_shared = require("./home-manifest.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
function trustEntry(hooksFile, { event, index, matcher, handler }) {
  const name = event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
  const hooks = [{ async: false, command: handler.command, timeout: handler.timeout, type: handler.type }];
  const hash = (0, import_commands_run_shared.sha256)(JSON.stringify({ event_name: name, hooks, matcher }));
  return { key: `${hooksFile}:${name}:${index}:0`, hash: `sha256:${hash}` };
}
var trustStates = (config) => (0, import_commands_run_shared.asMapping)((0, import_commands_run_shared.asMapping)(config.hooks).state);
function isTrusted(config, { key, hash }) {
  const state = (0, import_commands_run_shared.asMapping)(trustStates(config)[key]);
  return state.trusted_hash === hash && state.enabled !== false;
}
var trustLines = ({ key, hash }) => [
  `[hooks.state.${JSON.stringify(key).replaceAll("\x7F", "\\u007f")}]`,
  `trusted_hash = "${hash}"`
];
function addTrust(text, file, entries) {
  const before = text ?? "";
  const newline = before.includes("\r\n") ? "\r\n" : "\n";
  const addedNewline = entries.length > 0 && before !== "" && !before.endsWith("\n");
  const lines = entries.flatMap((entry) => ["", ...trustLines(entry)]);
  const after = before + (addedNewline ? newline : "") + lines.map((line) => line + newline).join("");
  const parsed = (0, import_home_manifest_shared.tryToml)(after);
  if (!parsed || !entries.every((entry) => isTrusted(parsed, entry))) {
    const message = 'No trust entry can be added, because "hooks" or "hooks.state" is an inline table here. The file was left alone. Write those entries as [hooks.state."key"] tables.';
    throw new import_commands_run_shared.Refusal("invalid_codex_config", message, { file });
  }
  return { text: after, edit: { entries, createdFile: text === null, addedNewline } };
}
function removeTrust(text, file, edit) {
  if (text === null) return null;
  const states = trustStates((0, import_home_manifest_shared.parseConfig)(text, { file }));
  const ours = edit.entries.filter(({ key, hash }) => (0, import_commands_run_shared.asMapping)(states[key]).trusted_hash === hash);
  if (ours.length === 0) return text;
  const lines = text.split("\n");
  const dropped = linesOf(ours, lines);
  const kept = lines.filter((_, index) => !dropped.has(index)).join("\n");
  const parsed = (0, import_home_manifest_shared.tryToml)(kept);
  if (!parsed || ours.some(({ key }) => key in trustStates(parsed))) {
    const message = `The trust entries for ${ours[0]?.key} and its siblings were rewritten into a form that cannot be removed safely. The file was left alone. Remove them by hand.`;
    throw new import_commands_run_shared.Refusal("invalid_codex_config", message, { file });
  }
  if (edit.createdFile && kept.trim() === "") return null;
  return edit.addedNewline && dropped.has(lines.length - 2) ? kept.replace(/\r?\n$/, "") : kept;
}
function linesOf(entries, lines) {
  const dropped = /* @__PURE__ */ new Set();
  let inOurTable = false;
  for (const [index, line] of lines.entries()) {
    if (/^\s*\[/.test(line)) {
      const states = line.includes("hooks") ? trustStates((0, import_home_manifest_shared.tryToml)(`${line}
`) ?? {}) : {};
      inOurTable = entries.some(({ key }) => key in states);
      if (!inOurTable) continue;
      dropped.add(index);
      if (lines[index - 1]?.trim() === "") dropped.add(index - 1);
    } else if (inOurTable ? /^\s*["']?(trusted_hash|enabled)["']?\s*=/.test(line) : isOneLineEntry(line, entries)) {
      dropped.add(index);
    }
  }
  return dropped;
}
var isOneLineEntry = (line, entries) => line.split("trusted_hash").length === 2 && !/^\s*#/.test(line) && entries.some(({ key, hash }) => line.includes(hash) && line.includes(key));
