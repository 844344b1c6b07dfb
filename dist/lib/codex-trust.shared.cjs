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
  HOOK_FAILED: () => HOOK_FAILED,
  TOKEN_VARIABLE: () => TOKEN_VARIABLE,
  addTrust: () => addTrust,
  configuredOpenWorkers: () => configuredOpenWorkers,
  isOurCommand: () => isOurCommand,
  isTrusted: () => isTrusted,
  registrations: () => registrations,
  removeTrust: () => removeTrust,
  shellWord: () => shellWord,
  trustEntry: () => trustEntry,
  trustLines: () => trustLines,
  trustStates: () => trustStates
});
module.exports = __toCommonJS(stdin_exports);
var import_codex_tool_names_shared = require("./codex-tool-names.shared.cjs");
var import_values_shared = require("./values.shared.cjs");
var import_diagnostics_shared = require("./diagnostics.shared.cjs");
var DEFAULT_OPEN_WORKERS = { v1: 6, v2: 3 };
function configuredOpenWorkers(config) {
  const positive = (value) => typeof value === "number" && value > 0 ? value : void 0;
  const agents = (0, import_values_shared.asMapping)(config.agents);
  const both = positive(agents.max_concurrent_threads_per_session ?? agents.max_threads);
  const v2Threads = positive((0, import_values_shared.asMapping)((0, import_values_shared.asMapping)(config.features).multi_agent_v2).max_concurrent_threads_per_session);
  if (both === void 0 && v2Threads === void 0) return void 0;
  return { v1: both ?? DEFAULT_OPEN_WORKERS.v1, v2: v2Threads ? v2Threads - 1 : both ?? DEFAULT_OPEN_WORKERS.v2 };
}
var HOOK_FAILED = "codex-roles hook failed";
var TOKEN_VARIABLE = "CODEX_ROLES_TOKEN";
var SCRIPT_NAME = "codex-roles-hook";
var WATCHDOG_SECONDS = 8;
var CODEX_TIMEOUT_SECONDS = 30;
var shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;
var isOurCommand = (command2) => typeof command2 === "string" && command2.startsWith("/bin/sh -c ") && command2.includes(`' ${SCRIPT_NAME} `);
function command({ node, script, token }, onFailure) {
  const steps = [
    // Checked by the shell, so that another Codex on this home is not denied once the script has been cleaned away.
    token && `[ "$${TOKEN_VARIABLE}" = "$3" ] || exec cat >/dev/null`,
    // dash gives a background job no stdin, except through another descriptor.
    "exec 3<&0",
    // Node gets a pipe of its own: the child of a killed shim could hold Codex's pipe open until Codex gives up.
    `("$1" "$2" <&3 & p=$!; (sleep ${WATCHDOG_SECONDS}; kill -9 $p) >/dev/null 3<&- & wait $p; kill $!; echo) 2>/dev/null | { read -r v; case $v in "{"*"}") printf %s "$v";; *) ${onFailure};; esac; }`
  ];
  const words = ["/bin/sh -c", shellWord(steps.filter(Boolean).join("; ")), SCRIPT_NAME, node, script, token];
  return words.filter(Boolean).join(" ");
}
function registrations(launch, watchesEveryTool) {
  const handler = (onFailure) => ({ type: "command", command: command(launch, onFailure), timeout: CODEX_TIMEOUT_SECONDS });
  const guard = handler(`echo "${HOOK_FAILED}, so this call is denied" >&2; exit 2`);
  const observer = handler("exit 1");
  return [
    { event: "SessionStart", handler: observer },
    { event: "PreToolUse", matcher: watchesEveryTool ? void 0 : "(spawn|resume)_agent$", handler: guard },
    { event: "PostToolUse", matcher: "spawn_agent$", handler: observer },
    { event: "SubagentStart", handler: observer },
    { event: "SubagentStop", handler: observer },
    { event: "Stop", handler: observer }
  ];
}
function trustEntry(hooksFile, { event, index, matcher, handler }) {
  const name = event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
  const hooks = [{ async: false, command: handler.command, timeout: handler.timeout, type: handler.type }];
  const hash = (0, import_codex_tool_names_shared.sha256)(JSON.stringify({ event_name: name, hooks, matcher }));
  return { key: `${hooksFile}:${name}:${index}:0`, hash: `sha256:${hash}` };
}
var trustStates = (config) => (0, import_values_shared.asMapping)((0, import_values_shared.asMapping)(config.hooks).state);
function isTrusted(config, { key, hash }) {
  const state = (0, import_values_shared.asMapping)(trustStates(config)[key]);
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
  const parsed = (0, import_codex_tool_names_shared.tryToml)(after);
  if (!parsed || !entries.every((entry) => isTrusted(parsed, entry))) {
    const message = 'No trust entry can be added, because "hooks" or "hooks.state" is an inline table here. The file was left alone. Write those entries as [hooks.state."key"] tables.';
    throw new import_diagnostics_shared.Refusal("invalid_codex_config", message, { file });
  }
  return { text: after, edit: { entries, createdFile: text === null, addedNewline } };
}
function removeTrust(text, file, edit) {
  if (text === null) return null;
  const states = trustStates((0, import_codex_tool_names_shared.parseConfig)(text, { file }));
  const ours = edit.entries.filter(({ key, hash }) => (0, import_values_shared.asMapping)(states[key]).trusted_hash === hash);
  if (ours.length === 0) return text;
  const lines = text.split("\n");
  const dropped = linesOf(ours, lines);
  const kept = lines.filter((_, index) => !dropped.has(index)).join("\n");
  const parsed = (0, import_codex_tool_names_shared.tryToml)(kept);
  if (!parsed || ours.some(({ key }) => key in trustStates(parsed))) {
    const message = `The trust entries for ${ours[0]?.key} and its siblings were rewritten into a form that cannot be removed safely. The file was left alone. Remove them by hand.`;
    throw new import_diagnostics_shared.Refusal("invalid_codex_config", message, { file });
  }
  if (edit.createdFile && kept.trim() === "") return null;
  return edit.addedNewline && dropped.has(lines.length - 2) ? kept.replace(/\r?\n$/, "") : kept;
}
function linesOf(entries, lines) {
  const dropped = /* @__PURE__ */ new Set();
  let inOurTable = false;
  for (const [index, line] of lines.entries()) {
    if (/^\s*\[/.test(line)) {
      const states = line.includes("hooks") ? trustStates((0, import_codex_tool_names_shared.tryToml)(`${line}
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
