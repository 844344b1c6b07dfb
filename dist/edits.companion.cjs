"use strict";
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

// src/policy/tools/edits.companion.ts
var edits_companion_exports = {};
__export(edits_companion_exports, {
  checkEdit: () => checkEdit
});
module.exports = __toCommonJS(edits_companion_exports);
var import_node_path3 = require("node:path");

// src/codex/patch.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");

// src/files/paths.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var isWithin = (folder, path) => path === folder || path.startsWith(folder.endsWith(import_node_path.sep) ? folder : folder + import_node_path.sep);
function entryAt(path) {
  try {
    return (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function realPath(path, ofExisting = import_node_fs.realpathSync.native) {
  try {
    return ofExisting(path);
  } catch {
    const parent = (0, import_node_path.dirname)(path);
    return parent === path ? path : (0, import_node_path.join)(realPath(parent, ofExisting), (0, import_node_path.basename)(path));
  }
}
var isFile = (path) => entryAt(realPath(path))?.isFile() ?? false;

// src/values.ts
var isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var asMapping = (value) => isMapping(value) ? value : {};
var asText = (value) => typeof value === "string" && value.trim() || void 0;
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

// src/codex/tool-names.ts
var SHELL_TOOL = "Bash";
var EDIT_TOOL = "apply_patch";
var IMAGE_TOOL = "view_image";
var WEB_TOOL = "webrun";
var PLAN_TOOL = "update_plan";
var QUESTION_TOOL = "request_user_input";
var MESSAGE_TOOL = "send_message";
var SPAWN_TOOL = "spawn_agent";
var SPAWN_NAMES = [SPAWN_TOOL, `collaboration${SPAWN_TOOL}`];
var EDIT_COMMAND = "apply_patch";
var MCP_RESOURCE_TOOLS = ["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"];
var DELEGATION_TOOLS = [
  SPAWN_TOOL,
  "send_input",
  "followup_task",
  "resume_agent",
  "close_agent",
  "interrupt_agent"
];
var COORDINATION_TOOLS = ["wait_agent", "list_agents", MESSAGE_TOOL];
var HARMLESS_TOOLS = [
  ...COORDINATION_TOOLS,
  PLAN_TOOL,
  "get_goal",
  "create_goal",
  "update_goal",
  QUESTION_TOOL,
  "list_agent_models",
  "tool_search",
  "get_context_remaining",
  "new_context",
  "send_user_message_async",
  "wait_for_environment",
  "clocksleep",
  "clockcurr_time"
];
var MULTI_AGENT_TOOLS = [...DELEGATION_TOOLS, ...COORDINATION_TOOLS];
var KNOWN_TOOLS = [
  SHELL_TOOL,
  EDIT_TOOL,
  IMAGE_TOOL,
  WEB_TOOL,
  ...MCP_RESOURCE_TOOLS,
  ...DELEGATION_TOOLS,
  ...HARMLESS_TOOLS
];
var commandOf = (input) => typeof input.command === "string" ? input.command : void 0;

// src/codex/hook-command.ts
var shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;

// src/codex/patch.ts
var HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): (.*)$/s;
var MARKER = /^\*\*\* (Begin Patch|End Patch|End of File)$/;
var MOST_LINKS = 40;
function changesOf(patch) {
  const changes = [];
  let isUpdate = false;
  for (const line of patch.split("\n")) {
    const text = line.replace(new RegExp("^\\p{White_Space}+", "u"), "");
    if (!text.startsWith("*** ") || isUpdate && line.startsWith(" ")) continue;
    const header = text.replace(new RegExp("(?<!\\p{White_Space})\\p{White_Space}+$", "u"), "");
    const [, action, written = ""] = HEADER.exec(header) ?? [];
    if (action === "Move to") {
      const source = changes.pop();
      changes.push({ written, does: "write" }, { written: source?.written ?? "", does: "remove" });
    } else if (action) {
      changes.push({ written, does: action === "Delete File" ? "remove" : "write" });
      isUpdate = action === "Update File";
    } else if (!MARKER.test(header)) {
      changes.push({ written: header, does: "unknown" });
    }
  }
  return changes;
}
function followLinks(path, removed) {
  const names = path.split("/");
  let real = "/";
  let links = 0;
  for (let name = names.shift(); name !== void 0; name = names.shift()) {
    const next = (0, import_node_path2.join)(real, name);
    if (isWithin("/proc", next) || links > MOST_LINKS) return void 0;
    const entry = [...removed].some((gone) => isWithin(gone, next)) ? void 0 : entryAt(next);
    if (entry?.isSymbolicLink()) {
      const target = (0, import_node_fs2.readlinkSync)(next);
      names.unshift(...target.split("/"));
      if ((0, import_node_path2.isAbsolute)(target)) real = "/";
      links++;
    } else {
      real = entry ? realPath(next) : next;
    }
  }
  return real;
}
function filesReachedBy(patch, folder) {
  const removed = /* @__PURE__ */ new Set();
  return changesOf(patch).map(({ written, does }) => {
    if (does === "unknown") return { written, doubt: "it is not a header that adds, updates, moves or deletes a file" };
    if (new RegExp("\\p{Cc}", "u").test(written)) return { written, doubt: "it has a control character" };
    const path = (0, import_node_path2.resolve)(folder, written);
    const takesLink = does === "remove" && entryAt(path)?.isSymbolicLink();
    const followed = followLinks(takesLink ? (0, import_node_path2.dirname)(path) : path, removed);
    if (followed === void 0) return { written, doubt: "its links form a loop, or lead through /proc" };
    const real = takesLink ? (0, import_node_path2.join)(followed, (0, import_node_path2.basename)(path)) : followed;
    const entry = does === "write" && !removed.has(real) ? entryAt(real) : void 0;
    if (entry?.isFile() && entry.nlink > 1) return { written, doubt: "that file has hard links, which change with it" };
    if (does === "remove") removed.add(real);
    return { written, real };
  });
}
var PATCH_COMMAND = /^\s*(?:cd +(?:'([^']+)'|"([^"$`\\]+)"|([\w./][\w./@+-]*)) *&& *)?apply_?patch *<< *(['"]?)(\w+)\4 *\n(.*)\n\5\s*$/s;
function readPatchCommand(command) {
  const [, single, double, bare, , end = "", patch] = PATCH_COMMAND.exec(command) ?? [];
  if (patch === void 0 || patch.split("\n").includes(end)) return void 0;
  return { patch, folder: single ?? double ?? bare ?? "." };
}
function patchCommand(patch, folder) {
  let end = "END_OF_PATCH";
  while (patch.includes(end)) end += "_";
  return `cd ${shellWord(folder)} && ${EDIT_COMMAND} <<'${end}'
${patch}
${end}`;
}
function lastRecordWith(rollout, field) {
  const at = rollout.lastIndexOf(field);
  const line = at < 0 ? "" : rollout.toString("utf8", rollout.lastIndexOf("\n", at) + 1, rollout.indexOf("\n", at));
  return asMapping(asMapping(parseJson(line)).payload);
}
function workdirOf({ rollout: path, callId }) {
  if (!path || !isFile(path)) return void 0;
  const rollout = (0, import_node_fs2.readFileSync)(path);
  const call = lastRecordWith(rollout, `"call_id":${JSON.stringify(callId)}`);
  const workdir = asText(asMapping(parseJson(asText(call.arguments) ?? "")).workdir);
  const start = asText(lastRecordWith(rollout, '"type":"turn_context"').cwd);
  return workdir && start && (0, import_node_path2.resolve)(start, workdir);
}

// src/files/globs.companion.ts
var globMatcher = (...args) => require("./globs.companion.cjs").globMatcher(...args);

// src/text/phrases.ts
function clip(text, length) {
  if (text.length <= length) return text;
  const wordStart = text.slice(0, length).search(/(?<=[^!-~])[!-~]+$/);
  return `${text.slice(0, wordStart < 0 ? length - 1 : wordStart).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var quote = (text, length = 200) => JSON.stringify(clip(text, length));
var listOf = (items, most) => items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
function quoteAll(texts, most = 20) {
  const quoted = texts.map((text) => quote(text));
  return listOf(quoted, most);
}

// src/policy/shell/shell.companion.ts
var checkCommand = (...args) => require("./shell.companion.cjs").checkCommand(...args);

// src/policy/phrases.ts
var MOST_NAMES = 50;

// src/policy/tools/describe.ts
var describePaths = (paths = []) => quoteAll(paths, MOST_NAMES) || "no file";

// src/policy/tools/edits.companion.ts
function describe({ kind, paths }) {
  const globs = describePaths(paths);
  if (kind === "denied") return `Your role may not edit ${globs}.`;
  return `${kind === "run" ? "This run may change" : "Your role may edit"} ${paths.length > 0 ? `only ${globs}` : globs}.`;
}
var isInGitFolder = (path) => /(^|\/)\.git(\/|$)/i.test(path);
function checkPatch(patch, folder, limits, directory) {
  const reached = filesReachedBy(patch, folder);
  const root = realPath(directory);
  for (const limit of limits) {
    const matches = globMatcher(limit.paths);
    const isAllowed = (path) => limit.kind === "denied" ? !matches(path) : matches(path) && !isInGitFolder(path);
    const denied = (why) => ({
      key: limit.key,
      text: `${why} ${describe(limit)} These paths start at ${quote(directory)}. Nothing of the patch was applied.`
    });
    for (const file of reached) {
      if ("doubt" in file) return denied(`It cannot be known what ${quote(file.written)} changes: ${file.doubt}.`);
      const path = (0, import_node_path3.relative)(root, file.real);
      if (isAllowed(path)) continue;
      return denied(
        `You may not change ${quote(path)}${path === file.written ? "" : `, where ${quote(file.written)} leads`}.`
      );
    }
  }
  return void 0;
}
function checkEdit(payload, limits, directory) {
  const { tool, input, cwd = directory } = payload;
  const text = commandOf(input);
  const key = limits[0]?.key ?? "";
  if (text === void 0) return { key, text: "This call has no patch to check. Give one as text." };
  if (tool !== SHELL_TOOL) return checkPatch(text, cwd, limits, directory);
  const shell = readPatchCommand(text);
  if (shell) {
    const folder = realPath((0, import_node_path3.resolve)(workdirOf(payload) ?? cwd, shell.folder));
    return checkPatch(shell.patch, folder, limits, directory) ?? { command: patchCommand(shell.patch, folder) };
  }
  const hidden = checkCommand(text, { deny: ["apply_patch:*", "applypatch:*"] });
  const advice = `Give the patch a call of its own, with nothing before or after it: ${EDIT_COMMAND} <<'EOF', the patch, and EOF.`;
  return hidden && { key, text: `It cannot be known which files this command patches. ${advice}` };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  checkEdit
});
