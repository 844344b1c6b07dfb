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
  call: () => call,
  checked: () => checked,
  eventStream: () => eventStream,
  fault: () => fault,
  faultOf: () => faultOf,
  inputOf: () => inputOf,
  modelRequest: () => modelRequest,
  outputOf: () => outputOf,
  redacted: () => redacted,
  runCode: () => runCode,
  say: () => say,
  searchTools: () => searchTools,
  skipped: () => skipped,
  smallestRequest: () => smallestRequest,
  together: () => together
});
module.exports = __toCommonJS(stdin_exports);
var import_commands_run_shared = require("./commands-run.shared.cjs");
var FAULTS_IN_A_LINE = 3;
var fault = (code, problem, fix, place) => ({
  diagnostic: (0, import_commands_run_shared.error)(code, `${problem} ${fix}`, place),
  problem,
  fix
});
var FIRST_ORDER = /(?<=\.) (?=(Add|Change|Check|Choose|Declare|Delete|Edit|Fix|Give|Keep|Leave|Make|Map|Mend|Move|Name|Put|Raise|Remove|Rename|Restore|Run|Set|Stage|Turn|Upgrade|Use|Wait|Write|To)\b)/;
function faultOf(diagnostic) {
  const { message } = diagnostic;
  const at = message.search(FIRST_ORDER);
  if (at < 0) return { diagnostic, problem: message, fix: "Mend that, and run doctor again." };
  return { diagnostic, problem: message.slice(0, at), fix: message.slice(at + 1) };
}
var skipped = (title, detail) => ({
  value: [{ title, status: "skipped", detail }],
  diagnostics: []
});
function checked(title, faults, detail) {
  const diagnostics = faults.map(({ diagnostic }) => diagnostic);
  if (faults.length === 0) return { value: [{ title, status: "passed", detail }], diagnostics };
  const shown = faults.slice(0, FAULTS_IN_A_LINE);
  const more = faults.length > shown.length ? ` And ${faults.length - shown.length} more.` : "";
  const checkpoint = {
    title,
    status: (0, import_commands_run_shared.hasErrors)(diagnostics) ? "failed" : "skipped",
    detail: shown.map(({ problem }) => problem).join(" ") + more,
    fix: (0, import_commands_run_shared.unique)(shown.map(({ fix }) => fix)).join(" ") || void 0
  };
  return { value: [checkpoint], diagnostics };
}
var together = (...parts) => ({
  value: parts.flatMap(({ value }) => value),
  diagnostics: parts.flatMap(({ diagnostics }) => diagnostics)
});
var redacted = ({ value, diagnostics }, redact) => ({
  value: value.map((checkpoint) => ({ ...checkpoint, detail: checkpoint.detail && redact(checkpoint.detail) })),
  diagnostics: diagnostics.map((diagnostic) => ({ ...diagnostic, message: redact(diagnostic.message) }))
});
var modelRequest = (headers, body) => ({
  thread: (0, import_commands_run_shared.asText)(headers["thread-id"]),
  isWorker: headers["x-openai-subagent"] === "collab_spawn",
  model: (0, import_commands_run_shared.asText)(body.model) ?? "",
  effort: (0, import_commands_run_shared.asText)((0, import_commands_run_shared.asMapping)(body.reasoning).effort) ?? null,
  body
});
var inputOf = ({ body }) => (0, import_commands_run_shared.asList)(body.input).map(import_commands_run_shared.asMapping);
var calls = 0;
var callId = () => `call_${++calls}`;
var call = (name, args, namespace) => ({
  type: "function_call",
  call_id: callId(),
  namespace,
  name,
  arguments: JSON.stringify(args)
});
var runCode = (input) => ({
  type: "custom_tool_call",
  call_id: callId(),
  name: "exec",
  input
});
var searchTools = (query) => ({
  type: "tool_search_call",
  call_id: callId(),
  execution: "client",
  arguments: { query }
});
var say = (text) => ({
  type: "message",
  role: "assistant",
  content: [{ type: "output_text", text }]
});
function outputOf(request, item) {
  const output = inputOf(request).find((entry) => entry.call_id === item.call_id && "output" in entry)?.output;
  return Array.isArray(output) ? output.map((part) => (0, import_commands_run_shared.asMapping)(part).text).join("\n") : output;
}
var eventStream = (items, response) => [...items.map((item) => ({ type: "response.output_item.done", item })), { type: "response.completed", response }].map((event) => `data: ${JSON.stringify(event)}

`).join("");
var smallestRequest = (model) => ({
  model,
  input: [{ role: "user", content: "Say OK." }],
  max_output_tokens: 16,
  store: false
});
