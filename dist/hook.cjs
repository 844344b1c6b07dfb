"use strict";

// src/hook/main.ts
var import_node_fs5 = require("node:fs");

// src/values.ts
var isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var asMapping = (value) => isMapping(value) ? value : {};
var asText = (value) => typeof value === "string" && value.trim() || void 0;
var asList = (value) => value === void 0 || value === null ? [] : [value].flat();
var saysYes = (value) => /^(true|yes|on|1|allow(ed)?|enabled?)$/i.test(asText(value) ?? "");
var saysNo = (value) => /^(false|no|off|none)$/i.test(asText(value) ?? "");
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
var unique = (items) => [...new Set(items)];
var sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

// src/codex/ids.ts
var OWN_ID = "[\\da-f]{8}-[\\da-f]{4}-7[\\da-f-]{21}";
var timeOfId = (id) => new RegExp(`^${OWN_ID}$`).test(id) ? Number.parseInt(id.slice(0, 13).replace("-", ""), 16) : void 0;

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
var MCP_PREFIX = "mcp__";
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
var SHELL_ALIASES = ["exec_command", "shell", "shell_command", "local_shell", "unified_exec"];
var UNHOOKED_TOOLS = ["write_stdin", "exec", "wait", "tool_search"];
var withoutNamespace = (tool) => !tool.startsWith(MCP_PREFIX) && MULTI_AGENT_TOOLS.find((name) => tool.endsWith(name)) || tool;
var reportedNames = () => [
  ...KNOWN_TOOLS,
  ...MULTI_AGENT_TOOLS.flatMap((name) => [`multi_agent_v1${name}`, `collaboration${name}`])
];
var isMultiAgentTool = (name) => MULTI_AGENT_TOOLS.includes(name);
var mcpToolName = (server, tool) => `${MCP_PREFIX}${server}__${tool}`.replace(/[^\w*]/g, "_");
var commandOf = (input) => typeof input.command === "string" ? input.command : void 0;

// src/codex/surfaces.ts
var RESUME_TOOL = "resume_agent";
var CLOSE_TOOL = "close_agent";
var SPAWN_ARGUMENTS = {
  role: "agent_type",
  task: "message",
  model: "model",
  effort: "reasoning_effort",
  v1Fork: "fork_context",
  v2Fork: "fork_turns",
  v2Name: "task_name"
};
var NO_FORK = "none";
function surfaceOf(tool, callId) {
  if (tool !== SPAWN_TOOL && tool !== RESUME_TOOL && !tool.startsWith("multi_agent_v1")) return "v2";
  return callId.startsWith("exec-") ? "code-mode" : "v1";
}
function exampleSpawn(surface, role, ordinal) {
  const task = { [SPAWN_ARGUMENTS.role]: role, [SPAWN_ARGUMENTS.task]: "<the whole task>" };
  if (surface === "code-mode") return `await tools.multi_agent_v1__${SPAWN_TOOL}(${JSON.stringify(task)})`;
  const v2 = { ...task, [SPAWN_ARGUMENTS.v2Name]: `delegated_${ordinal}`, [SPAWN_ARGUMENTS.v2Fork]: NO_FORK };
  return `${SPAWN_TOOL}(${JSON.stringify(surface === "v2" ? v2 : task)})`;
}
var DEFAULT_OPEN_WORKERS = { v1: 6, v2: 3 };

// src/codex/payloads.ts
var HOOK_FAILED = "codex-roles hook failed";
function parsePayload(text) {
  const raw = asMapping(JSON.parse(text));
  const event = asText(raw.hook_event_name);
  const session = asText(raw.session_id);
  if (!event || !session) throw new Error("the payload has no event or no session");
  const worker = asText(raw.agent_id);
  return {
    event,
    session,
    thread: worker ?? session,
    role: worker ? asText(raw.agent_type) ?? "default" : null,
    model: asText(raw.model) ?? "",
    callId: asText(raw.tool_use_id) ?? "",
    tool: asText(raw.tool_name) ?? "",
    input: asMapping(raw.tool_input),
    response: raw.tool_response,
    turn: asText(raw.turn_id) ?? "",
    rollout: asText(event === "SubagentStop" ? raw.agent_transcript_path : raw.transcript_path),
    lastMessage: typeof raw.last_assistant_message === "string" ? raw.last_assistant_message : null,
    isSilent: raw.last_assistant_message === null || isBlank(raw.last_assistant_message),
    wasSentBack: raw.stop_hook_active === true
  };
}
var isBlank = (value) => typeof value === "string" && value.trim() === "";
var isGiven = (value) => value !== void 0 && value !== null && !isBlank(value);
function callOf({ tool, callId, input, role }) {
  const isOwn = (name) => tool.endsWith(name) && !tool.startsWith(MCP_PREFIX);
  const surface = surfaceOf(tool, callId);
  const call = { tool, surface, caller: role, resumes: isOwn(RESUME_TOOL) };
  if (!isOwn(SPAWN_TOOL)) return call;
  const argument = (name) => input[SPAWN_ARGUMENTS[name]];
  const forksOnV1 = isGiven(argument("v1Fork")) && argument("v1Fork") !== false;
  const spawn = {
    role: asText(argument("role")) ?? null,
    overridesModel: isGiven(argument("model")),
    overridesEffort: isGiven(argument("effort")),
    forksHistory: forksOnV1 || surface === "v2" && asText(argument("v2Fork")) !== NO_FORK
  };
  return { ...call, spawn };
}
var repeatsShellEdit = ({ tool, callId }) => tool === EDIT_TOOL && timeOfId(callId) !== void 0;
var spawnedWorker = ({ response }) => asText(asMapping(typeof response === "string" ? parseJson(response) : response).agent_id);
var PROCEED = {};
var permission = (fields) => ({ hookSpecificOutput: { hookEventName: "PreToolUse", ...fields } });
var deny = (reason) => permission({ permissionDecision: "deny", permissionDecisionReason: reason });
var rewrite = (updatedInput) => permission({ permissionDecision: "allow", updatedInput });
function admit({ input }) {
  const { model, effort, v1Fork, v2Fork } = SPAWN_ARGUMENTS;
  const blanks = [model, effort, v1Fork, v2Fork].filter((key) => isBlank(input[key]));
  if (blanks.length === 0) return PROCEED;
  return rewrite(Object.fromEntries(Object.entries(input).filter(([key]) => !blanks.includes(key))));
}
var brief = ({ event }, additionalContext) => ({
  hookSpecificOutput: { hookEventName: event, additionalContext }
});
var sendBack = (reason) => ({ decision: "block", reason });

// src/policy/rehearsal.ts
var REHEARSAL_VARIABLE = "CODEX_ROLES_REHEARSAL";
var rehearsalPolicy = ({ declared, allow: allow2, nested: nested2, forkHistory: forkHistory2, roles }) => ({
  declared,
  allow: allow2,
  nested: nested2,
  forkHistory: forkHistory2,
  require: [],
  maxSpawns: Number.MAX_SAFE_INTEGER,
  roles: roles.map(({ maxSpawns: maxSpawns2, minCompleted, maxTokens, maxToolCalls, maxSeconds, ...toolRules }) => toolRules)
});

// src/hook/ledger-file.ts
var import_node_fs = require("node:fs");

// src/policy/policy.ts
var policiesOf = (policy) => policy.org ? [policy.org, policy] : [policy];
var rulesOf = (policy, role) => policy.roles.find((rules) => rules.name === role);
var spawnableRoles = (policy) => [...policy.declared, ...policy.allow];
var isSpawnable = (policy, role) => role !== null && (policy.declared.includes(role) || policy.allow.includes(role));
var hasBudget = ({ maxTokens, maxCost }) => (maxTokens ?? maxCost) !== void 0;
var hasWorkerLimit = (rules) => (rules?.maxTokens ?? rules?.maxToolCalls ?? rules?.maxSeconds) !== void 0;
var hasLimits = (policy) => hasBudget(policy) || policy.roles.some(hasWorkerLimit);

// src/policy/decide.ts
var noSpawns = () => ({ total: 0, byRole: /* @__PURE__ */ new Map() });
function capReached(policy, role, spawns) {
  if (spawns.total >= policy.maxSpawns) return "total_cap";
  const cap = rulesOf(policy, role)?.maxSpawns;
  return cap !== void 0 && (spawns.byRole.get(role) ?? 0) >= cap ? "role_cap" : void 0;
}

// src/policy/limits.ts
var ROUNDING = 1e-9;
var passed = (key, max, used) => max !== void 0 && typeof used === "number" && used > max + ROUNDING ? [{ key, max, used }] : [];
var countedTokens = ({ input, output }) => input + output;
var passedBudgets = (policy, run) => [
  ...passed("max-tokens", policy.maxTokens, run.tokens),
  ...passed("max-cost", policy.maxCost, run.cost)
];
var passedWorkerLimits = (rules, worker) => [
  ...passed("max-tokens", rules?.maxTokens, worker.tokens),
  ...passed("max-tool-calls", rules?.maxToolCalls, worker.toolCalls),
  ...passed("max-seconds", rules?.maxSeconds, worker.seconds)
];
function neededCompletions({ require: require2, roles }) {
  const needed = new Map(require2.map((role) => [role, 1]));
  for (const { name, minCompleted } of roles) if (minCompleted) needed.set(name, minCompleted);
  return needed;
}
var countsAsCompleted = ({ silent, calledTool }) => !silent || calledTool !== false;

// src/policy/meter.ts
var isMeterEvent = (entry) => entry.event.startsWith("meter-");
function clocked(meter, turn, at) {
  const since = turn === meter.turn ? meter.at : Math.max(meter.at, timeOfId(turn) ?? at);
  return { ...meter, milliseconds: meter.milliseconds + at - since, turn, at };
}
var withCall = (meter, turn, at) => ({
  ...clocked(meter, turn, at),
  toolCalls: meter.toolCalls + 1
});
var Meters = class {
  run;
  running;
  constructor(state) {
    this.run = state?.run ?? { tokens: 0, cost: 0 };
    this.running = new Map(state?.running);
  }
  state() {
    return { run: this.run, running: [...this.running] };
  }
  add(entry) {
    const thread = entry.event === "meter-reading" ? entry.of : entry.thread;
    const meter = this.running.get(thread);
    if (entry.event === "meter-start") {
      this.running.set(thread, meter ?? entry.meter);
    } else if (entry.event === "meter-stop") {
      this.running.delete(thread);
    } else if (meter && entry.event === "meter-call") {
      this.running.set(thread, withCall(meter, entry.turn, entry.at));
    } else if (meter && entry.event === "meter-reading") {
      this.addReading(meter, entry.reading);
    }
  }
  addReading(meter, reading) {
    const { tokens = 0, cost = 0 } = meter.reading ?? {};
    if (reading.tokens < tokens) return;
    meter.reading = reading;
    this.run.tokens += reading.tokens - tokens;
    this.run.cost += reading.cost - cost;
    this.run.hasUnpriced ||= reading.hasUnpriced;
  }
};
function limitStop(policy, { run, worker, spawns, hasRollout }) {
  const [budget2] = run ? passedBudgets(policy, run) : [];
  if (budget2) return { reason: "budget", ...budget2 };
  const rules = rulesOf(policy, worker?.role ?? null);
  if (worker) {
    const { reading, toolCalls, milliseconds } = worker.meter;
    const [own] = passedWorkerLimits(rules, { tokens: reading?.tokens, toolCalls, seconds: milliseconds / 1e3 });
    if (own) return { reason: "worker_limit", ...own };
  }
  const maxTokens = policy.maxTokens ?? rules?.maxTokens ?? rulesOf(policy, spawns ?? null)?.maxTokens;
  if (maxTokens !== void 0 && !hasRollout) return { reason: "not_judged", key: "max-tokens", max: maxTokens };
  if (policy.maxCost !== void 0 && (!hasRollout || run?.hasUnpriced)) {
    return { reason: "not_judged", key: "max-cost", max: policy.maxCost };
  }
  return void 0;
}

// src/policy/ledger.ts
var showsProgress = (entry) => entry.event === "denied" ? entry.tool === void 0 : ["session", "spawn", "spawned", "completed", "stop"].includes(entry.event);
var Tally = class {
  constructor(policy, state) {
    this.policy = policy;
    for (const [role, count2] of state?.byRole ?? []) this.count(role, count2);
    this.meters = new Meters(state?.meters);
    this.sentBack = state?.sentBack ?? 0;
    this.since = state?.since;
    this.pending = new Map(state?.pending);
    this.needed = neededCompletions(policy);
    this.finished = new Map(state?.finished);
  }
  policy;
  spawns = noSpawns();
  meters;
  sentBack;
  /** When the session first started under this staging. What its rollouts hold from before is an earlier run's. */
  since;
  /** By thread, the role of an admitted spawn that Codex has not confirmed. */
  pending;
  needed;
  /** By role, the workers that have completed, up to the number that is needed. */
  finished;
  state() {
    const { spawns, pending, finished, sentBack, since, meters } = this;
    return {
      byRole: [...spawns.byRole],
      pending: [...pending],
      finished: [...finished],
      sentBack,
      since,
      meters: meters.state()
    };
  }
  add(entry) {
    const { thread } = entry;
    if (isMeterEvent(entry)) this.meters.add(entry);
    if (showsProgress(entry)) this.moveOn(thread);
    if (entry.event === "session") this.since ??= entry.at;
    else if (entry.event === "spawned") this.count(entry.role, 1);
    else if (entry.event === "completed" && countsAsCompleted(entry)) this.finish(entry.role, thread);
    else if (entry.event === "stop" && entry.sentBack) this.sentBack++;
    else if (entry.event === "spawn" && !capReached(this.policy, entry.role, this.spawns)) {
      this.count(entry.role, 1);
      this.pending.set(thread, entry.role);
    }
  }
  /** The roles of which more workers must complete, and how many more. */
  missing() {
    return [...this.needed.keys()].flatMap((role) => this.lacking(role) > 0 ? [[role, this.lacking(role)]] : []);
  }
  /** If a thread moves on from a spawn without a confirmation, Codex refused it, and it counts no more. */
  moveOn(thread) {
    const role = this.pending.get(thread);
    if (role === void 0) return;
    this.pending.delete(thread);
    this.count(role, -1);
  }
  lacking(role) {
    return (this.needed.get(role) ?? 0) - (this.finished.get(role)?.length ?? 0);
  }
  finish(role, thread) {
    const threads = this.finished.get(role) ?? [];
    if (this.lacking(role) > 0 && !threads.includes(thread)) this.finished.set(role, [...threads, thread]);
  }
  count(role, change) {
    this.spawns.total += change;
    this.spawns.byRole.set(role, (this.spawns.byRole.get(role) ?? 0) + change);
  }
};

// src/hook/ledger-file.ts
var REPLAYED_BYTES = 16384;
var LedgerFile = class {
  constructor(path, policy, caller) {
    this.path = path;
    this.policy = policy;
    this.caller = caller;
    this.sessionField = `"session":${JSON.stringify(caller.session)}`;
  }
  path;
  policy;
  caller;
  descriptor;
  /** This session's entries, added up as far as the offset. */
  replayed;
  sessionField;
  /** Returns the line. */
  append({ event, ...details }) {
    const { session, thread } = this.caller;
    const line = `${JSON.stringify({ event, session, thread, at: Date.now(), ...details })}
`;
    if ((0, import_node_fs.writeSync)(this.open(), line) !== Buffer.byteLength(line)) throw new Error("the ledger is full");
    return line;
  }
  /** Adds up this session's entries. */
  tally() {
    return this.replay();
  }
  /** Appends, and adds up only what precedes. A call that is judged by its place gives a race one outcome. */
  takePlace(event) {
    if (!this.replayed) this.replay();
    return this.replay(this.append(event));
  }
  /** The calling thread's last entry of this kind. */
  lastOwn(event) {
    const line = this.lastLine(event, `,"thread":${JSON.stringify(this.caller.thread)}`);
    return line ? JSON.parse(line) : void 0;
  }
  replay(before) {
    const subtotalLine = this.replayed ? void 0 : this.lastLine("subtotal");
    const subtotal = subtotalLine ? JSON.parse(subtotalLine) : void 0;
    const { tally, upTo: start } = this.replayed ?? {
      tally: new Tally(this.policy, subtotal?.state),
      upTo: subtotal?.upTo ?? 0
    };
    const bytes = this.linesFrom(start);
    const length = before === void 0 ? bytes.length : bytes.lastIndexOf(before);
    if (length < 0) throw new Error("the ledger does not keep what is written to it");
    for (const line of bytes.toString("utf8", 0, length).split("\n")) {
      if (line.includes(this.sessionField) && line !== subtotalLine) tally.add(JSON.parse(line));
    }
    const isLong = !this.replayed && length > REPLAYED_BYTES + 2 * (subtotalLine?.length ?? 0);
    this.replayed = { tally, upTo: start + length };
    if (isLong) this.append({ event: "subtotal", upTo: start + length, state: tally.state() });
    return tally;
  }
  /** Searches from the end, where it usually is. */
  lastLine(event, nextFields = "") {
    const { size } = (0, import_node_fs.fstatSync)(this.open());
    for (let length = 4 * REPLAYED_BYTES; ; length *= 8) {
      const bytes = this.linesFrom(Math.max(0, size - length));
      const found = bytes.lastIndexOf(`{"event":"${event}",${this.sessionField}${nextFields}`);
      if (found >= 0) return bytes.toString("utf8", found, bytes.indexOf("\n", found));
      if (length >= size) return void 0;
    }
  }
  /** Without a last line that another hook is still writing. */
  linesFrom(start) {
    const buffer = Buffer.allocUnsafe((0, import_node_fs.fstatSync)(this.open()).size - start);
    const bytes = buffer.subarray(0, (0, import_node_fs.readSync)(this.open(), buffer, 0, buffer.length, start));
    return bytes.subarray(0, bytes.lastIndexOf("\n") + 1);
  }
  /** The file is never created here: a ledger that vanished would reset every cap. */
  open() {
    this.descriptor ??= (0, import_node_fs.openSync)(this.path, import_node_fs.constants.O_RDWR | import_node_fs.constants.O_APPEND);
    return this.descriptor;
  }
};

// src/codex/thread-task.ts
var CIPHERTEXT = /^[A-Za-z0-9+/_=-]{64,}$/;
function digest(text) {
  let hash = 2166136261;
  for (const byte of Buffer.from(text)) hash = Math.imul(hash ^ byte, 16777619);
  return (hash >>> 0).toString(16);
}
function taskDigest({ message, items, task_name: name }) {
  const text = asText(message) ?? (items ? JSON.stringify(items) : void 0);
  const plainName = asText(name)?.toLowerCase().replace(/[-. /]/g, "_");
  if (!text || !plainName) return text && digest(text);
  return CIPHERTEXT.test(text) ? digest(plainName) : `${digest(text)}/${digest(plainName)}`;
}

// src/files/lines.ts
var import_node_fs3 = require("node:fs");

// src/files/read.ts
var import_node_fs2 = require("node:fs");

// src/diagnostics.ts
var worded = (problem, fix) => ({ problem, fix, message: fix ? `${problem} ${fix}` : problem });
var withSeverity = (severity) => (code, problem, fix, place) => typeof fix === "string" ? { severity, code, ...worded(problem, fix), ...place } : { severity, code, ...worded(problem, ""), ...fix };
var error = withSeverity("error");
var warning = withSeverity("warning");
var Refusal = class extends Error {
  diagnostic;
  constructor(code, problem, fix, place) {
    const diagnostic = error(code, problem, fix, place);
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
};
function take(diagnostics, step) {
  append(diagnostics, step.diagnostics);
  return step.value;
}
function append(list, more) {
  for (const item of more) list.push(item);
}
var messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);

// src/input-limits.ts
var MIB = 1024 * 1024;
var LIMITS = {
  file: { max: 2 * MIB, name: "2 MiB for a file" },
  catalog: { max: 16 * MIB, name: "16 MiB for a catalog" },
  agents: { max: 5e3, name: "5,000 agents" },
  allAgents: { max: 128 * MIB, name: "128 MiB for all agent files together" },
  importDepth: { max: 16, name: "imports 16 deep" },
  imports: { max: 1e4, name: "10,000 imports in a workflow" },
  assembled: { max: 16 * MIB, name: "16 MiB for a workflow with its imports" },
  yamlDepth: { max: 100, name: "YAML nested 100 deep" },
  yamlAliases: { max: 1e5, name: "100,000 values after YAML aliases are expanded" }
};
var pastLimit = (limit, place) => new Refusal(
  "limit_exceeded",
  `The input is past the limit of ${limit.name}.`,
  "Make it smaller, or split it.",
  place
);
function enforce(limit, amount, place) {
  if (amount > limit.max) throw pastLimit(limit, place);
}

// src/text/phrases.ts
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

// src/files/paths.ts
var errorCode = (thrown) => thrown?.code;
var isMissing = (thrown) => ["ENOENT", "ENOTDIR"].includes(errorCode(thrown) ?? "");

// src/files/read.ts
var NO_LIMIT = { max: Number.POSITIVE_INFINITY, name: "none" };
var utf8 = new TextDecoder("utf-8", { fatal: true });
function unreadable(thrown, file, whenMissing = "Check the path.") {
  if (thrown instanceof Refusal) return thrown;
  if (isMissing(thrown)) return new Refusal("file_not_found", `${quote(file)} does not exist.`, whenMissing, { file });
  if (errorCode(thrown) === "ELOOP") {
    return new Refusal("symlink_loop", `${quote(file)} is a symlink loop.`, "Remove the link.", { file });
  }
  return new Refusal("file_unreadable", `${quote(file)} cannot be read: ${messageOf(thrown)}.`, "", { file });
}
function withFile(path, use, file = path, limit = NO_LIMIT) {
  let descriptor;
  try {
    descriptor = (0, import_node_fs2.openSync)(path, import_node_fs2.constants.O_RDONLY | import_node_fs2.constants.O_NONBLOCK);
    const stats = (0, import_node_fs2.fstatSync)(descriptor);
    if (!stats.isFile()) throw new Refusal("file_unreadable", `${quote(file)} is not a regular file.`, "", { file });
    enforce(limit, stats.size, { file });
    return use(descriptor, stats.size);
  } catch (thrown) {
    throw unreadable(thrown, file);
  } finally {
    if (descriptor !== void 0) (0, import_node_fs2.closeSync)(descriptor);
  }
}

// src/files/lines.ts
var CHUNK = 1024 * 1024;
var HEAD = 512;
var TAIL = 64 * 1024;
var NEWLINE = 10;
var START = { offset: 0, lines: 0 };
function eachLine(path, visit, { from = START, wants, isDone } = {}) {
  return withFile(path, (descriptor) => {
    const chunk = Buffer.allocUnsafe(CHUNK);
    const readAt = (position, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("utf8", 0, (0, import_node_fs3.readSync)(descriptor, bytes, 0, length, position));
    };
    let { offset, lines } = from;
    let chunkStart = offset;
    const readChunk = () => (0, import_node_fs3.readSync)(descriptor, chunk, 0, CHUNK, chunkStart);
    const finishLine = (end, terminated) => {
      const textUpTo = (limit) => offset >= chunkStart ? chunk.toString("utf8", offset - chunkStart, limit - chunkStart) : readAt(offset, limit - offset);
      const text = !wants || wants(textUpTo(Math.min(end, offset + HEAD))) ? textUpTo(end) : "";
      if (/\S/.test(text)) visit({ text, number: lines + 1, terminated });
    };
    for (let size = readChunk(); size > 0; size = readChunk()) {
      const filled = chunk.subarray(0, size);
      for (let end = filled.indexOf(NEWLINE); end >= 0; end = filled.indexOf(NEWLINE, end + 1)) {
        finishLine(chunkStart + end, true);
        offset = chunkStart + end + 1;
        lines++;
        if (isDone?.()) return { offset, lines };
      }
      chunkStart += size;
    }
    if (offset < chunkStart) finishLine(chunkStart, false);
    return { offset, lines };
  });
}

// src/codex/rollout-record.ts
var HEAD2 = /^\{"timestamp":"([^"]+)",(?:"ordinal":\d+,)?"type":"(\w+)","payload":\{(?:"type":"(\w+)")?/;
function parseRecord(text) {
  const { timestamp, ordinal, type, payload } = asMapping(parseJson(text));
  const at = Date.parse(String(timestamp));
  if (Number.isNaN(at) || typeof type !== "string") return void 0;
  return { at, ordinal: typeof ordinal === "number" ? ordinal : void 0, type, payload: asMapping(payload) };
}
var firstOwnOrdinal = (meta) => Number(meta.subagent_history_start_ordinal ?? 0);

// src/codex/usage.ts
function responseTokens({ usage }) {
  const amount = (key) => Number(asMapping(usage)[key]) || 0;
  return {
    input: amount("input_tokens"),
    cached: amount("cached_input_tokens"),
    cacheWrite: amount("cache_write_input_tokens"),
    output: amount("output_tokens")
  };
}
function eachOwnRecord(from, types, visit) {
  let { firstOrdinal } = from;
  const { offset } = eachLine(
    from.file,
    ({ text, terminated }) => {
      const record = terminated ? parseRecord(text) : void 0;
      if (record?.type === "session_meta") firstOrdinal ??= firstOwnOrdinal(record.payload);
      else if (record && (record.ordinal ?? Number.POSITIVE_INFINITY) >= (firstOrdinal ?? 0)) visit(record);
    },
    {
      wants: (head) => {
        const type = HEAD2.exec(head)?.[2];
        return type === void 0 || type === "session_meta" || types.includes(type);
      },
      from: { offset: from.offset, lines: 0 }
    }
  );
  return { file: from.file, offset, firstOrdinal };
}
function readResponses(from, since) {
  const responses = [];
  let { model } = from;
  const position = eachOwnRecord(from, ["turn_context", "token_usage_record"], ({ at, type, payload }) => {
    if (type === "turn_context") model = asText(payload.model) ?? model;
    if (type === "token_usage_record" && at >= since) {
      responses.push({ at, model: asText(payload.model) ?? model, tokens: responseTokens(payload) });
    }
  });
  return { responses, position: { ...position, model } };
}
function hasCalledTool(file) {
  let called = false;
  eachOwnRecord({ file, offset: 0, model: "" }, ["response_item"], ({ type, payload }) => {
    called ||= type === "response_item" && String(payload.type).endsWith("_call");
  });
  return called;
}

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};

// src/text/nearest.ts
var COMPARED_LENGTH = 100;
var SHORTEST_PART = 3;
var editDistance = (a, b) => distance(a.slice(0, COMPARED_LENGTH).toLowerCase(), b.slice(0, COMPARED_LENGTH).toLowerCase());
function sharedStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
var plain = (text) => text.slice(0, COMPARED_LENGTH).toLowerCase().replace(/[\s_/:]/g, "-");
var isPartOf = (whole, part2) => part2.length >= SHORTEST_PART && `-${plain(whole)}`.includes(`-${plain(part2)}`);
function isTypoOf(name, word, mostEdits) {
  const [a, b] = [plain(name), plain(word)];
  const edits = distance(a, b);
  const letters = (text) => [...text].sort().join("");
  return edits <= (mostEdits ?? Math.max(a.length, b.length) / 3) || edits === 2 && letters(a) === letters(b);
}
var isNear = (name, word) => isTypoOf(name, word) || isPartOf(name, word) || isPartOf(`${word}-`, `${name}-`);
function nearest(word, candidates, most) {
  return candidates.filter((candidate) => isNear(candidate, word)).map((candidate) => ({ candidate, edits: editDistance(word, candidate) })).sort((a, b) => a.edits - b.edits || sharedStart(word, b.candidate) - sharedStart(word, a.candidate)).slice(0, most).map(({ candidate }) => candidate);
}
function likeliest(word, candidates) {
  const longer = candidates.filter((candidate) => isPartOf(candidate, word));
  return nearest(word, longer.length > 0 ? longer : candidates, 1)[0];
}
function didYouMean(word, candidates) {
  const best = likeliest(word, candidates);
  return best === void 0 ? "" : ` Did you mean ${quote(best)}?`;
}

// src/policy/phrases.ts
var MOST_NAMES = 50;
var UNITS = {
  "max-tokens": "token",
  "max-cost": "US dollar",
  "max-tool-calls": "tool call",
  "max-seconds": "second"
};
var amounts = (limits) => Object.entries(limits).flatMap(([key, max]) => max === void 0 ? [] : count(max, UNITS[key])).join(", ");
function unknownRole(name, policy, place) {
  if (isSpawnable(policy, name)) return [];
  const subject = place ? "The policy names" : "The require input names";
  const problem = `${subject} the role ${quote(name)}, which is neither declared nor under "allow".`;
  return [error("invalid_policy", problem, didYouMean(name, spawnableRoles(policy)).trim(), place)];
}

// src/policy/rules/allow.ts
var choices = (policy) => `one of ${quoteAll(spawnableRoles(policy), MOST_NAMES)}`;
var allow = {
  keys: {
    allow: {
      description: "Roles that were not declared but may be spawned, such as explorer.",
      type: ["array", "null"],
      items: { type: "string" }
    }
  },
  read({ policy, written }) {
    policy.allow = written.texts("allow").map(({ value }) => value);
  },
  check: ({ policy, written, roles }) => roles.flatMap(({ rules: { name } }) => unknownRole(name, policy, written.place("roles", name))),
  briefMain: (policy) => [
    `Set ${SPAWN_ARGUMENTS.role} to ${choices(policy)}.`,
    `Do not pass ${SPAWN_ARGUMENTS.model} or ${SPAWN_ARGUMENTS.effort}: each role sets its own.`,
    `Do not call ${RESUME_TOOL}. Spawn a new worker instead.`
  ],
  onCall({ call }) {
    if (!call.resumes) return void 0;
    return {
      reason: "resume",
      text: `${RESUME_TOOL} would bring the worker back on the wrong model. Spawn a new worker`
    };
  },
  onSpawn({ role, overridesModel, overridesEffort }, { policy }) {
    if (role === null)
      return { reason: "no_role", text: `A spawn needs an ${SPAWN_ARGUMENTS.role}. Choose ${choices(policy)}` };
    if (!isSpawnable(policy, role)) {
      return { reason: "undeclared_role", text: `${quote(role)} is not a declared role. Choose ${choices(policy)}` };
    }
    const leaveOut = (first, second) => `Leave out ${first} and ${second}: the role sets them`;
    if (overridesModel) return { reason: "model_override", text: leaveOut(SPAWN_ARGUMENTS.model, SPAWN_ARGUMENTS.effort) };
    return overridesEffort ? { reason: "effort_override", text: leaveOut(SPAWN_ARGUMENTS.effort, SPAWN_ARGUMENTS.model) } : void 0;
  }
};

// src/policy/rules/budget.ts
var budget = {
  keys: {
    "max-tokens": {
      description: "The most input and output tokens of one Codex run, the main agent included.",
      $comment: "a whole number above 0, such as 5000000, without quotes or separators",
      type: "integer",
      minimum: 1
    },
    "max-cost": {
      description: "The most US dollars of one Codex run at list prices, the main agent included.",
      $comment: "a number of US dollars above 0, such as 2.50, without quotes or a currency sign",
      type: "number",
      exclusiveMinimum: 0
    }
  },
  read({ policy, written }) {
    policy.maxTokens = written.number("max-tokens");
    policy.maxCost = written.number("max-cost");
  },
  *check({ policy }) {
    if (!hasBudget(policy) || policy.declared.length > 0) return;
    const problem = "The policy sets a budget, but no agent is declared, so nothing would judge it.";
    yield error("limit_not_judged", problem, "Declare an agent, or take the budget out.");
  },
  needsEveryCall: hasBudget,
  briefMain(policy) {
    const most = amounts({ "max-tokens": policy.maxTokens, "max-cost": policy.maxCost });
    return [most && `You and your workers together may use at most ${most}. Past that, the run fails.`];
  },
  onCall({ call, live }) {
    const stop = live.limitStop();
    if (!stop) return void 0;
    const limit = `${amounts({ [stop.key]: stop.max })} (${stop.key})`;
    const causes = {
      budget: `This run has spent its budget of ${limit}`,
      worker_limit: `You have reached your limit of ${limit}`,
      not_judged: `The limit of ${limit} cannot be judged in this run, for want of a rollout or a price`
    };
    const advice = call.caller === null ? "Spawn no more workers. Finish now with the results that you have" : "Call no more tools. Answer now with what you have, and say what is left undone";
    return { reason: stop.reason, limit: stop.key, text: `${causes[stop.reason]}. ${advice}` };
  }
};

// src/policy/rules/fork-history.ts
var forkHistory = {
  keys: {
    "fork-history": {
      description: "Whether a worker may inherit its parent's history.",
      type: "boolean",
      default: false
    }
  },
  read({ policy, written, isOrg }) {
    policy.forkHistory = written.flag("fork-history") ?? isOrg;
  },
  briefMain: (policy) => [
    !policy.forkHistory && `Workers start without your history, so put all that they need into the message. If ${SPAWN_TOOL} has ${SPAWN_ARGUMENTS.v2Fork}, set it to "${NO_FORK}". Never set ${SPAWN_ARGUMENTS.v1Fork}.`
  ],
  onSpawn({ forksHistory }, { policy }) {
    if (!forksHistory || policy.forkHistory) return void 0;
    return {
      reason: "history_fork",
      text: "A worker may not inherit your history. Put all that it needs into the message"
    };
  }
};

// src/policy/rules/max-failed.ts
var KEYS = {
  "max-failed": {
    description: "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.",
    $comment: "a whole number without quotes, or a share from 0% to 100%",
    type: ["integer", "string"],
    minimum: 0,
    pattern: "^(100|\\d?\\d(\\.\\d+)?) ?%$"
  }
};
function maxIn(written) {
  const value = written.value("max-failed");
  return typeof value === "string" ? { percent: Number.parseFloat(value) } : written.number("max-failed");
}
var maxFailed = {
  keys: KEYS,
  roleKeys: KEYS,
  read({ policy, written, roles }) {
    policy.maxFailed = maxIn(written);
    for (const role of roles) role.rules.maxFailed = maxIn(role.written);
  }
};

// src/policy/rules/max-spawns.ts
var DEFAULT_CAP = 200;
var NO_CAP = Number.MAX_SAFE_INTEGER;
var openWorkersRule = ({ openWorkers: { v1, v2 } = DEFAULT_OPEN_WORKERS }) => `At most ${count(v1, "worker")} can be open at once${v1 === v2 ? "" : `, or ${v2} if ${SPAWN_TOOL} has ${SPAWN_ARGUMENTS.v2Name}`}. If you have ${CLOSE_TOOL}, close each worker once you have its answer: it stays open until then. If Codex refuses a spawn, wait for a worker to finish, then repeat the spawn with the same arguments.`;
var maxSpawns = {
  keys: {
    "max-spawns": {
      description: "The most workers for one main thread.",
      type: "integer",
      minimum: 0,
      default: DEFAULT_CAP
    }
  },
  roleKeys: {
    "max-spawns": { description: "The most workers of the role for one main thread.", type: "integer", minimum: 0 }
  },
  read({ policy, written, roles, isOrg }) {
    policy.maxSpawns = written.number("max-spawns") ?? (isOrg ? NO_CAP : DEFAULT_CAP);
    for (const role of roles) role.rules.maxSpawns = role.written.number("max-spawns");
  },
  briefMain(policy) {
    const caps = [
      ...policy.maxSpawns === NO_CAP ? [] : [`${policy.maxSpawns} workers in all`],
      ...policy.roles.flatMap(({ name, maxSpawns: maxSpawns2 }) => maxSpawns2 === void 0 ? [] : `${maxSpawns2} of ${quote(name)}`).slice(0, MOST_NAMES)
    ];
    return [caps.length > 0 && `You may spawn at most ${caps.join(", ")}.`, openWorkersRule(policy)];
  },
  onSpawn({ role }, { policy, live }) {
    const reason = capReached(policy, role ?? "", live.spawns());
    if (!reason) return void 0;
    const text = reason === "total_cap" ? `The cap of ${policy.maxSpawns} spawns is reached. Go on with the workers and results that you have` : `The cap of ${rulesOf(policy, role)?.maxSpawns} spawns of ${quote(role ?? "")} is reached`;
    return { reason, text };
  }
};

// src/policy/rules/nested.ts
var nested = {
  keys: { nested: { description: "Whether a worker may spawn.", type: "boolean", default: false } },
  read({ policy, written, isOrg }) {
    policy.nested = written.flag("nested") ?? isOrg;
  },
  briefMain: (policy) => [!policy.nested && "Workers may not spawn workers."],
  onSpawn(_spawn, { policy, call }) {
    if (call.caller === null || policy.nested) return void 0;
    return { reason: "nested", text: "A worker may not spawn. Do the task yourself, or report back what is left" };
  }
};

// src/policy/rules/require.ts
var required = {
  keys: {
    require: {
      description: "Roles that must complete at least once.",
      type: ["array", "null"],
      items: { type: "string" }
    }
  },
  roleKeys: {
    "min-completed": {
      description: "The fewest workers of the role that must complete in each Codex run.",
      type: "integer",
      minimum: 0
    }
  },
  read({ policy, written, roles, required: required2 }) {
    policy.require = unique([...written.texts("require").map(({ value }) => value), ...required2.names]).sort();
    for (const role of roles) role.rules.minCompleted = role.written.number("min-completed");
  },
  check(reading) {
    const { policy, written, required: required2 } = reading;
    const ofRoles = [
      ...written.texts("require").flatMap(({ value, place }) => requirementProblems(value, policy, place)),
      ...required2.names.flatMap((name) => requirementProblems(name, policy, required2.place)),
      ...minimumsAboveCaps(reading)
    ];
    return ofRoles.length > 0 ? ofRoles : problemsOfTheWhole(reading);
  },
  briefMain(policy) {
    const needed = [...neededCompletions(policy)];
    return [
      needed.length > 0 && `Before you finish, spawn each of these roles and wait until it has completed: ${workersOf(needed, "workers")}.`
    ];
  },
  sendMainBack({ policy, live }) {
    const missing = neededCompletions(policy).size > 0 ? live.missing() : [];
    if (missing.length === 0) return void 0;
    return `these required roles have not completed: ${workersOf(missing, "more")}. Call ${SPAWN_TOOL} with each as ${SPAWN_ARGUMENTS.role}, unless one is still running, and wait for its answer before you finish.`;
  }
};
function workersOf(counts, word) {
  const shown = counts.slice(0, MOST_NAMES).map(([role, n]) => quote(role) + (n === 1 ? "" : ` (${n} ${word})`));
  return shown.join(", ") + (counts.length > MOST_NAMES ? ` and ${counts.length - MOST_NAMES} more` : "");
}
function requirementProblems(name, policy, place) {
  if (policy.maxSpawns > 0 && rulesOf(policy, name)?.maxSpawns !== 0) return unknownRole(name, policy, place);
  return [error("invalid_policy", `The role ${quote(name)} is required, but max-spawns is 0.`, "Raise it.", place)];
}
function minimumsAboveCaps({ roles }) {
  return roles.flatMap(({ rules: { name, minCompleted = 0, maxSpawns: maxSpawns2 }, written }) => {
    if (maxSpawns2 === void 0 || maxSpawns2 < 0 || minCompleted <= maxSpawns2) return [];
    const problem = `${count(minCompleted, "worker")} of ${quote(name)} must complete, but its max-spawns is ${maxSpawns2}, so no run could pass.`;
    return error(
      "invalid_policy",
      problem,
      "Raise max-spawns, or lower min-completed.",
      written.place("min-completed")
    );
  });
}
function problemsOfTheWhole({ policy, written }) {
  const needed = neededCompletions(policy);
  const total = sum([...needed.values()]);
  if (total === 0) return [];
  if (policy.declared.length === 0) {
    return [
      error("invalid_policy", "Roles are required, but no agent is declared, so nothing would enforce that.", "")
    ];
  }
  if (total <= policy.maxSpawns) return [];
  const problem = `${count(total, "worker")} of ${quoteAll([...needed.keys()])} must complete, but max-spawns is ${policy.maxSpawns}, so no run could pass.`;
  return [error("invalid_policy", problem, "Raise max-spawns, or require fewer.", written.place("max-spawns"))];
}

// src/text/wildcard.ts
function matchesWildcardWithCase(pattern, subject) {
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop();
  if (last === void 0) return subject === first;
  if (!subject.startsWith(first)) return false;
  let position = first.length;
  for (const part2 of parts) {
    const found = subject.indexOf(part2, position);
    if (found < 0) return false;
    position = found + part2.length;
  }
  return subject.length - last.length >= position && subject.endsWith(last);
}
var matchesWildcard = (pattern, text) => matchesWildcardWithCase(pattern.toLowerCase(), text.toLowerCase());

// src/agents/keys.ts
var plainKey = (key) => key.toLowerCase().replace(/[-_]/g, "");
var LIMIT_KEYS = {
  allow: ["tools", "allowedTools", "allowTools"],
  deny: [
    "disallowedTools",
    "disallowTools",
    "denyTools",
    "deniedTools",
    "disabledTools",
    "blockedTools",
    "forbiddenTools",
    "excludeTools",
    "excludedTools"
  ],
  "read-only": ["readonly"],
  mode: ["permissionMode", "sandboxMode", "sandbox"],
  turns: ["maxTurns", "maxSteps", "maxIterations", "maxToolCalls", "maxToolUses"],
  servers: ["mcpServers"],
  access: ["network", "webSearch", "allowWrite", "allowEdit", "allowShell", "canWrite", "canEdit"],
  other: [
    "permission",
    "permissions",
    "approvalPolicy",
    "isolation",
    "hooks",
    "skills",
    "agents",
    "disable-model-invocation",
    "maxTokens",
    "maxCost",
    "maxSeconds",
    "timeout",
    "timeoutMinutes",
    "timeoutMins"
  ]
};
var LIMIT_KINDS = new Map(
  Object.entries(LIMIT_KEYS).flatMap(([kind, keys]) => keys.map((key) => [plainKey(key), kind]))
);
var limitKindOf = (key) => LIMIT_KINDS.get(plainKey(key));

// src/policy/shell/summary.ts
var READING_SUMMARY = "The reading commands include cat, head, tail, nl, wc, ls, stat, rg, grep, find, sed -n, awk, jq, sort, uniq, cut, tr, diff, cd, pwd, echo, git status, git diff, git log, git show, git blame, git grep, git ls-files and git rev-parse, without their flags that write or run something. Join them with |, && or ;, and start a glob with ./. Use no backticks, no interpreter, and no redirect but 2>&1 and 2>/dev/null.";

// src/policy/tools/tool-limits.ts
var ANY = "*";
var hasFullShell = (rule) => rule.commands.includes(ANY);
var hasNoShell = (rule) => !rule.readingCommands && rule.commands.length === 0;

// src/policy/tools/match.ts
var namesTool = (patterns, tool) => patterns.some((pattern) => matchesWildcard(pattern, tool) || matchesWildcard(pattern, withoutNamespace(tool)));
function admits(rule, tool) {
  if (tool === SHELL_TOOL) return !hasNoShell(rule);
  return HARMLESS_TOOLS.includes(withoutNamespace(tool)) || namesTool(rule.tools, tool);
}
var ruleAgainst = ({ allow: allow2, deny: deny2 }, tool) => deny2.find((rule) => namesTool(rule.tools, tool)) ?? allow2.find((rule) => !admits(rule, tool));

// src/policy/tools/describe.ts
var MOST_NAMES2 = 50;
var listed = (noun, names) => names.length > 0 ? [`${noun}${names.length > 1 ? "s" : ""} ${quoteAll(names, MOST_NAMES2)}`] : [];
var allowsAll = (rule) => hasFullShell(rule) && rule.tools.includes(ANY);
function describeAllowed(rule) {
  if (allowsAll(rule)) return "any tool";
  const shell = hasFullShell(rule) ? ["any shell command"] : [
    ...rule.readingCommands ? ["the shell's reading commands"] : [],
    ...listed("the shell command", rule.commands)
  ];
  const tools2 = rule.tools.includes(ANY) ? ["any tool but the shell"] : listed("the tool", rule.tools);
  return [...shell, ...tools2].join(" and ") || "tools that plan, wait and report";
}
var describeGrant = (rule) => `May use ${describeAllowed(rule)}${allowsAll(rule) ? "" : ", and nothing else"}.`;
var describeDenied = ({ tools: tools2, commands }) => [...listed("the tool", tools2), ...listed("the shell command", commands)].join(" and ");
function describeLimits(limits, denyTools = []) {
  const { allow: allow2 = [], deny: deny2 = [] } = limits ?? {};
  const denied = {
    key: "",
    tools: unique([...denyTools.filter((pattern) => !pattern.includes("(")), ...deny2.flatMap((rule) => rule.tools)]),
    commands: unique(deny2.flatMap((rule) => rule.commands))
  };
  const reads = allow2.some((rule) => rule.readingCommands) && !ruleAgainst({ allow: allow2, deny: [denied] }, SHELL_TOOL);
  const forbidden = describeDenied(denied);
  return [
    ...unique(allow2.map(describeAllowed)).map(
      (allowed, index) => index === 0 ? `You may use only: ${allowed}.` : `A call must also be among: ${allowed}.`
    ),
    ...forbidden ? [`You may not use: ${forbidden}.`] : [],
    ...reads ? [READING_SUMMARY] : []
  ];
}

// src/policy/shell/pattern.ts
var withoutQuoted = (pattern) => pattern.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, "x");
function whyNeverMatches(pattern) {
  const bare = withoutQuoted(pattern.trim());
  if (bare === "" || bare === ":*") return "it names no command";
  if (/['"\\]/.test(bare)) return "it has a quote or a backslash that is not closed";
  if (/[|&;\n]/.test(bare))
    return "each command of a pipeline or list is checked alone, and needs a pattern of its own";
  if (/[<>()`]/.test(bare)) return "a pattern holds the words of a command, and no redirect or substitution";
  if (/:\*\s*,|\*\s*,\s/.test(bare)) return "it holds several patterns, and each needs brackets of its own";
  if (/^[\w.-]+( [a-z][\w-]*){0,2}: +\*$/.test(bare)) return 'it has a colon before a space. Write ":*" with no space';
  if (/^[\w-]+:(?!\*$)/.test(bare)) return "the name of a command holds no colon";
  return void 0;
}

// src/policy/tools/names.ts
var ability = (name) => ({ kind: "ability", ability: name });
var part = (name) => ({ kind: "part", ability: name });
var TABLE = [
  [
    ability("read"),
    `Read Grep Glob LS NotebookRead view search codebase usages changes findTestFiles readFile fileSearch textSearch
     listDirectory list_dir list grep_search codebase_search semantic_search glob_file_search read_many_files
     search_file_content git_diff git_log git_show git_status`
  ],
  [part("read"), "Skill ToolSearch"],
  [
    ability("edit"),
    `Edit Write MultiEdit editFiles createFile create edit_file write_file search_replace str_replace str_replace_editor
     replace patch ${EDIT_TOOL}`
  ],
  [part("edit"), "NotebookEdit editNotebook createDirectory createJupyterNotebook new newWorkspace delete_file rename"],
  [
    ability("shell"),
    `${SHELL_TOOL} ${SHELL_ALIASES.join(" ")} execute terminal runCommands runInTerminal terminalCommand
     run_terminal_cmd run_terminal_command run_shell_command`
  ],
  [part("shell"), "PowerShell runTests runTasks runTask createAndRunTask runNotebooks runNotebookCell git"],
  [ability("web"), "WebFetch WebSearch web fetch google_web_search"],
  [part("web"), "githubRepo openSimpleBrowser browser"],
  [ability("spawn"), "Task Agent custom-agent runSubagent"],
  [{ kind: "tools", tools: [IMAGE_TOOL] }, "viewImage"],
  [{ kind: "tools", tools: [PLAN_TOOL] }, "TodoWrite todo todos"],
  [{ kind: "tools", tools: [QUESTION_TOOL] }, "AskUserQuestion askQuestions"],
  [{ kind: "tools", tools: [MESSAGE_TOOL] }, "SendMessage"],
  [{ kind: "tools", tools: MCP_RESOURCE_TOOLS }, "ListMcpResourcesTool ReadMcpResourceTool"],
  [{ kind: "tools", tools: [mcpToolName("github", ANY)] }, "github"],
  [{ kind: "tools", tools: [mcpToolName("playwright", ANY)] }, "playwright"],
  [
    { kind: "nothing" },
    `TodoRead TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop TeamCreate TeamDelete
     EnterPlanMode ExitPlanMode SlashCommand LSP think
     BashOutput KillBash KillShell vscode vscodeAPI extensions installExtension runCommand getProjectSetupInfo memory
     problems read_lints testFailure searchResults terminalLastCommand terminalSelection getTerminalOutput
     getTaskOutput awaitTerminal killTerminal readCellOutput readNotebookCellOutput getNotebookSummary
     renderMermaidDiagram activePullRequest openPullRequest copilotCodingAgent updateUserPreferences cache-memory
     repo-memory`
  ]
];
var MEANINGS = new Map(
  TABLE.flatMap(([meaning, names]) => names.split(/\s+/).map((name) => [plainKey(name), meaning]))
);
var TOOL_SET = /^(read|search|edit|execute|web|agent|vscode|runCommands|runTasks|runNotebooks)\/(.+)$/is;
var MCP_TOOL = /^mcp__(.+?)(?:__(.+))?$|^([^/]+)\/(.+)$/is;
var opensFiles = (name) => /^(read\/)?(read|readfile|view|\*)$/.test(plainKey(name));
var toolsOf = (granted) => ({ read: [IMAGE_TOOL], edit: [EDIT_TOOL], spawn: DELEGATION_TOOLS, shell: [], web: [WEB_TOOL] })[granted];
function splitScope(entry) {
  const [, name, scope] = /^([^(]+)\((.*)\)$/s.exec(entry) ?? [];
  if (name === void 0 || scope === void 0) return { name: entry };
  return { name: name.trim(), scope: /^(:?\*+)?$/.test(scope.trim()) ? void 0 : scope.trim() };
}
function meaningOf(entry, servers) {
  const { name, scope } = splitScope(entry.replace(/^#/, ""));
  const meaning = meaningOfName(name, servers);
  if (scope === void 0) return meaning;
  if (meaning.kind === "ability") return { ...meaning, scope };
  return meaning.kind === "nothing" || meaning.kind === "part" ? meaning : { kind: "unknown" };
}
function meaningOfName(name, servers) {
  if (name === ANY || plainKey(name) === "all") return { kind: "everything" };
  const [, set, member] = TOOL_SET.exec(name) ?? [];
  if (set && member) return MEANINGS.get(plainKey(member === ANY ? set : member)) ?? { kind: "unknown" };
  const known = MEANINGS.get(plainKey(name));
  if (known) return known;
  const mcp = MCP_TOOL.exec(name);
  const server = mcp?.[1] ?? mcp?.[3] ?? servers?.get(plainKey(name));
  if (server) return { kind: "tools", tools: [mcpToolName(server, mcp?.[2] ?? mcp?.[4] ?? ANY)] };
  return KNOWN_TOOLS.includes(name) ? { kind: "tools", tools: [name] } : { kind: "unknown" };
}

// src/policy/tools/named-tools.ts
function sortByMeaning(names, servers) {
  const entries = unique(names).map((entry) => ({ entry, ...meaningOf(entry, servers) }));
  const abilities = entries.filter((each) => each.kind === "ability");
  const whole = new Set(abilities.filter(({ scope }) => !scope).map(({ ability: ability2 }) => ability2));
  const commands = abilities.flatMap(
    ({ entry, ability: ability2, scope }) => ability2 === "shell" && scope ? { entry, scope, canMatch: !whyNeverMatches(scope) } : []
  );
  return {
    everything: entries.some(({ kind }) => kind === "everything"),
    whole,
    opensFiles: names.some(opensFiles),
    scoped: abilities.filter(({ ability: ability2 }) => ability2 !== "shell" && !whole.has(ability2)),
    parts: entries.filter((each) => each.kind === "part").filter(({ ability: ability2 }) => !whole.has(ability2)),
    tools: entries.flatMap((each) => each.kind === "tools" ? each.tools : []),
    commands: commands.filter(({ canMatch: canMatch2 }) => canMatch2).map(({ scope }) => scope),
    unmatchable: commands.filter(({ canMatch: canMatch2 }) => !canMatch2).map(({ entry }) => entry),
    unknown: entries.filter(({ kind }) => kind === "unknown").map(({ entry }) => entry)
  };
}

// src/policy/tools/request.ts
var EDIT_PATTERN = `${EDIT_COMMAND}:*`;
var denyRule = (key, tools2, commands) => ({
  key,
  tools: tools2,
  commands: tools2.includes(EDIT_TOOL) ? [...commands, EDIT_PATTERN] : commands
});
var readOnlyRule = (key) => ({
  key,
  tools: [IMAGE_TOOL, ...MCP_RESOURCE_TOOLS],
  commands: [],
  readingCommands: true
});
var READ_ONLY = `Only the shell's reading commands, images and MCP resources: no ${EDIT_TOOL} and no MCP tool.`;

// src/policy/tools/tool-list.ts
function splitOutsideBrackets(text, separator) {
  const entries = [""];
  let depth = 0;
  for (const character of text) {
    if (character === "(") depth++;
    if (character === ")" && depth > 0) depth--;
    if (depth === 0 && separator.test(character)) entries.push("");
    else entries[entries.length - 1] += character;
  }
  return entries.flatMap((entry) => asText(entry) ?? []);
}
var unquoted = (entry) => entry.replace(/^(["'])(.*)\1$/s, "$2");
function entriesOfText(text) {
  const entries = splitOutsideBrackets(text.trim().replace(/^\[(.*)\]$/s, "$1"), /[,\n]/).map(unquoted);
  return entries.flatMap((entry) => {
    const words = splitOutsideBrackets(entry, /\s/);
    const areNames = words.every((word) => !word.startsWith("(") && meaningOf(word).kind !== "unknown");
    return areNames ? words : entry;
  });
}
var entriesOf = (value) => asList(value).flatMap((item) => typeof item === "string" ? entriesOfText(item) : JSON.stringify(item));
function isOff(value) {
  if (isMapping(value)) return isOff(value.enabled);
  const text = asText(value) ?? "";
  return saysNo(text) || /^(0|deny|denied|disabled?|never|ask)$/i.test(text);
}
var isShell = (meaning) => meaning.kind === "ability" && meaning.ability === "shell";
var isServer = (meaning) => meaning.kind === "tools" && meaning.tools.some((tool) => tool.endsWith(`__${ANY}`));
var bareServer = (name) => name.replace(/^mcp__|(\/|__)\*$/gi, "");
var isScope = (setting) => !isMapping(setting) && !saysYes(setting) && asList(setting).some((each) => each && each !== ANY);
var namesPaths = (setting) => Array.isArray(setting) || /^\S*[/*.]\S*$/.test(String(setting));
var isGrantedWhole = ({ setting, meaning }) => namesPaths(setting) && meaning.kind !== "everything" && !isServer(meaning) && !isShell(meaning);
function entriesOfSetting(mapped) {
  const { name, setting, meaning } = mapped;
  if (saysYes(setting)) return [name];
  if (isShell(meaning)) {
    const commands = asList(setting).flatMap((command) => asText(command) ?? []);
    return commands.map((command) => `${name}(${command.includes(ANY) ? command : `${command}:*`})`);
  }
  if (Array.isArray(setting) && setting.length === 0) return [];
  const allowed = Array.isArray(setting) && isServer(meaning) ? setting : asMapping(setting).allowed;
  if (allowed !== void 0) return entriesOf(allowed).map((tool) => `${bareServer(name)}/${tool}`);
  const grants = !isScope(setting) || isGrantedWhole(mapped);
  return [grants ? name : `${bareServer(name)}: ${setting}`];
}
function unreadOf(mapped) {
  const { name, setting, meaning } = mapped;
  if (isScope(setting)) return isGrantedWhole(mapped) && meaning.kind !== "nothing" ? [name] : [];
  return Object.entries(asMapping(setting)).filter(([key, value]) => /^(toolsets?|read-?only|allowed.)/i.test(key) && !isOff(value)).map(([key]) => `${name}.${key}`);
}
function listOfMap(map, servers) {
  const settings = Object.entries(map);
  const switchedOff = settings.filter(([, setting]) => isOff(setting)).map(([name]) => name);
  const others = settings.filter(([, setting]) => !isOff(setting));
  const isAllOff = switchedOff.includes(ANY);
  if (!isAllOff && switchedOff.length > 0 && others.every(([, setting]) => saysYes(setting))) {
    return { named: void 0, switchedOff };
  }
  const tools2 = others.map(([name, setting]) => ({ name, setting, meaning: meaningOf(name, servers) }));
  const named = tools2.flatMap(entriesOfSetting);
  const reads = !isAllOff && !switchedOff.some((name) => name.toLowerCase() === "read");
  return {
    named: reads ? ["read", ...named] : named,
    switchedOff: [],
    unread: tools2.flatMap(unreadOf)
  };
}
function readToolList(value, servers) {
  if (isMapping(value)) return listOfMap(value, servers);
  if (saysYes(value)) return { named: [ANY], switchedOff: [] };
  return { named: isOff(value) ? [] : entriesOf(value), switchedOff: [] };
}
var readDeniedTools = (value) => isMapping(value) ? Object.keys(value).filter((name) => !saysNo(value[name])) : entriesOf(value);

// src/policy/tools/agent-requests.ts
var NOT_SHELL = ["read", "edit", "web", "spawn"];
var gap = (cause, entries) => entries.length > 0 ? [`${cause}: ${quoteAll(entries, 5)}.`] : [];
var entriesOf2 = (list) => list.map(({ entry }) => entry);
function allowing(key, list, nested2 = false, unread = []) {
  const { whole, scoped, unknown } = list;
  if (list.everything) return { key, holds: "It allows every tool.", gaps: [] };
  const isNamed = (each) => whole.has(each) || scoped.some(({ ability: ability2 }) => ability2 === each);
  const granted = NOT_SHELL.filter((each) => isNamed(each) && (nested2 || each !== "spawn"));
  const allow2 = {
    key,
    tools: unique([...granted.flatMap(toolsOf), ...list.tools]),
    commands: whole.has("shell") ? [ANY] : list.commands,
    readingCommands: granted.includes("read")
  };
  const tooNarrow = list.parts.filter(({ ability: ability2 }) => ability2 !== "web");
  return {
    key,
    allow: allow2,
    holds: describeGrant(allow2),
    gaps: [
      ...gap("Unknown, so nothing is granted for", unknown),
      ...gap("No command can match", list.unmatchable),
      ...gap("Codex has no tool so narrow, so nothing is granted for", entriesOf2(tooNarrow)),
      ...gap("Granted without the limit in brackets", entriesOf2(scoped)),
      ...gap("Granted without the setting", unread)
    ],
    rulesOut: { edits: !granted.includes("edit"), web: !granted.includes("web") },
    unknown
  };
}
function denying(key, list) {
  const { whole, commands, unknown } = list;
  if (list.everything) return allowing(key, sortByMeaning([]));
  const losesShell = whole.has("shell") && list.opensFiles;
  const keepsReading = whole.has("shell") && !losesShell;
  const tools2 = unique([
    ...losesShell ? [SHELL_TOOL] : [],
    ...["edit", "spawn", "web"].filter((ability2) => whole.has(ability2)).flatMap(toolsOf),
    ...list.tools
  ]);
  const claimed = tools2.filter((tool) => tool !== WEB_TOOL || list.tools.includes(tool));
  const denied = describeDenied({ tools: claimed, commands });
  const holds = [keepsReading && "Of the shell, only the reading commands.", denied && `Denied: ${denied}.`];
  const gaps = [
    ...whole.has("read") && !losesShell ? ["Codex reads and searches files through its shell, which still can."] : [],
    ...gap("Unknown, so nothing is denied for", unknown),
    ...gap("No command can match", list.unmatchable),
    ...gap("Codex has no tool so narrow, so nothing is denied for", entriesOf2([...list.parts, ...list.scoped]))
  ];
  const asksNothing = gaps.length === 0 && !whole.has("web");
  return {
    key,
    allow: keepsReading ? { key, tools: [ANY], commands: [], readingCommands: true } : void 0,
    deny: claimed.length + commands.length > 0 ? denyRule(key, tools2, commands) : void 0,
    holds: holds.filter(Boolean).join(" ") || (asksNothing ? "It names no tool that Codex has." : void 0),
    gaps,
    rulesOut: { edits: whole.has("edit"), web: tools2.includes(WEB_TOOL), commands: commands.length > 0 },
    unknown
  };
}
function turnLimit(key, value) {
  const text = asText(value) ?? "";
  if (!/^[1-9]\d{0,8}$/.test(text)) return { key, gaps: ["Its value is not a whole number above 0."] };
  const maxToolCalls = Number(text);
  const gaps = /turn|step|iteration/i.test(key) ? ["A hook sees no turns, and one turn can make several calls."] : [];
  return { key, maxToolCalls, holds: `At most ${count(maxToolCalls, "tool call")} for each worker.`, gaps };
}
var readOnly = (key) => ({
  key,
  allow: readOnlyRule(key),
  holds: READ_ONLY,
  gaps: [],
  rulesOut: { edits: true }
});
function requestOf({ key, value }, servers, nested2) {
  const word = plainKey(asText(value) ?? "");
  switch (limitKindOf(key)) {
    case "allow": {
      const { named, switchedOff, unread } = readToolList(value, servers);
      return named ? allowing(key, sortByMeaning(named, servers), nested2, unread) : denying(key, sortByMeaning(switchedOff, servers));
    }
    case "deny":
      return denying(key, sortByMeaning(readDeniedTools(value), servers));
    case "turns":
      return turnLimit(key, value);
    case "read-only":
      return /^(true|yes|on|1)$/.test(word) ? readOnly(key) : { key, gaps: ["Its value is neither true nor false."] };
    case "mode":
      return /^(plan|readonly)$/.test(word) ? readOnly(key) : { key, gaps: ['Only "plan" and "read-only" can be enforced. The worker has the permissions of the run.'] };
    default:
      return { key, gaps: ["Neither a Codex role nor the hook can carry it."] };
  }
}
var serverNames = (value) => asList(value).flatMap((item) => isMapping(item) ? Object.keys(item) : asText(item) ?? []);
function agentRequests(restrictions, nested2) {
  const names = serverNames(restrictions.find(({ key }) => limitKindOf(key) === "servers")?.value);
  const servers = new Map(names.map((name) => [plainKey(name), name]));
  return restrictions.map((restriction) => requestOf(restriction, servers, nested2));
}

// src/policy/tools/policy-entries.ts
var NO_HOOK = "Codex runs no hook for it";
var CODEX_NAMES = {
  read: `Codex reads files through its shell, which it reports as "${SHELL_TOOL}". "read-only: true" leaves a role the commands that read`,
  edit: `Codex reports edits as "${EDIT_TOOL}"`,
  shell: `Codex reports shell commands as "${SHELL_TOOL}"`,
  spawn: `Codex reports spawns under names that match "*${SPAWN_TOOL}"`,
  web: NO_HOOK
};
function canMatch(pattern) {
  if (reportedNames().some((name) => matchesWildcard(pattern, name))) return true;
  const [start = "", ...rest] = pattern.toLowerCase().split(ANY);
  if (!/^[\w*]+$/.test(pattern)) return false;
  if (rest.length > 0) return start.startsWith(MCP_PREFIX) || MCP_PREFIX.startsWith(start);
  return start.startsWith(MCP_PREFIX) && start.slice(MCP_PREFIX.length).includes("__");
}
function hintFor(entry) {
  if (UNHOOKED_TOOLS.includes(entry.toLowerCase())) return NO_HOOK;
  if (/^[^(]*,/.test(entry)) return "it is read as one name. Give each tool an item of its own";
  if (entry.includes("(") && !entry.endsWith(")")) return "its bracket is not closed. Put the whole item in quotes";
  const meaning = meaningOf(entry);
  if ("ability" in meaning) return CODEX_NAMES[meaning.ability];
  if (meaning.kind === "tools") return `Codex reports that as ${quoteAll(meaning.tools)}`;
  const { name } = splitScope(entry);
  const near = KNOWN_TOOLS.find((tool) => editDistance(name, tool) <= 2);
  return near ? `Codex reports no such tool. The nearest is ${quote(near)}` : `Codex is not known to report such a tool. It has "${SHELL_TOOL}", "${EDIT_TOOL}" and "${MCP_PREFIX}<server>__<tool>"`;
}
function readPolicyEntry(entry, use) {
  const { name, scope } = splitScope(entry);
  if (name !== entry && name.toLowerCase() === SHELL_TOOL.toLowerCase()) {
    if (scope === void 0) return { tool: SHELL_TOOL };
    const problem = whyNeverMatches(scope);
    return problem ? { problem } : { command: scope };
  }
  if (use === "deny" && isMultiAgentTool(entry.toLowerCase())) {
    return { tool: entry, problem: `Codex can put a namespace before that name. Write ${quote(`*${entry}`)}` };
  }
  if (use === "deny" && UNHOOKED_TOOLS.includes(entry.toLowerCase())) return { tool: entry, problem: NO_HOOK };
  if (canMatch(entry)) return { tool: entry };
  const meaning = meaningOf(entry);
  const isWeb = meaning.kind === "ability" && meaning.ability === "web";
  return use === "allow" && isWeb ? { isWeb } : { tool: entry, problem: hintFor(entry) };
}

// src/policy/tools/policy-requests.ts
var readEntries = (entries, use) => entries.map((entry) => ({ ...entry, ...readPolicyEntry(entry.value, use) }));
var toolsIn = (entries) => unique(entries.flatMap(({ tool }) => tool ?? []));
var commandsIn = (entries) => unique(entries.flatMap(({ command }) => command ?? []));
var gapsIn = (entries) => entries.flatMap(({ value, problem }) => problem ? `${quote(value)}: ${problem}.` : []);
function allowRequests(isReadOnly, entries) {
  if (!entries) {
    const key2 = "read-only";
    return isReadOnly ? [{ key: key2, allow: readOnlyRule(key2), holds: READ_ONLY, gaps: [] }] : [];
  }
  const key = "allow-tools";
  const base = isReadOnly ? readOnlyRule("read-only") : { key, tools: [], readingCommands: false };
  const tools2 = toolsIn(entries);
  const allow2 = {
    ...base,
    tools: unique([...base.tools, ...tools2.filter((tool) => tool.toLowerCase() !== SHELL_TOOL.toLowerCase())]),
    commands: namesTool(tools2, SHELL_TOOL) ? [ANY] : commandsIn(entries)
  };
  const edits = namesTool(tools2, EDIT_TOOL);
  const idle = new Set(toolsIn(entries.filter(({ problem }) => problem)));
  const holds = describeGrant({ ...allow2, tools: allow2.tools.filter((tool) => !idle.has(tool)) });
  const request = { key, allow: allow2, holds, gaps: gapsIn(entries) };
  if (!isReadOnly) {
    const web = tools2.includes(ANY) || entries.some(({ isWeb }) => isWeb);
    return [{ ...request, rulesOut: { edits: !edits, web: !web } }];
  }
  const undone = edits || hasFullShell(allow2);
  const readOnly2 = undone ? { key: "read-only", gaps: [`allow-tools adds ${quote(edits ? EDIT_TOOL : SHELL_TOOL)}, which can write.`] } : { key: "read-only", holds: "Only reading, and what allow-tools adds.", gaps: [], rulesOut: { edits: true } };
  return [readOnly2, request];
}
function denyRequest(entries) {
  const key = "deny-tools";
  const sound = entries.filter(({ problem }) => !problem);
  const commands = commandsIn(entries);
  const denied = describeDenied({ tools: toolsIn(sound), commands });
  const tools2 = toolsIn(entries.filter(({ value, tool }) => tool !== value));
  const edits = namesTool(toolsIn(sound), EDIT_TOOL);
  const editsByShell = edits && !namesTool(toolsIn(sound), SHELL_TOOL);
  const deny2 = denyRule(key, editsByShell ? [...tools2, EDIT_TOOL] : tools2, commands);
  return {
    key,
    deny: deny2.tools.length + commands.length > 0 ? deny2 : void 0,
    holds: denied ? `Denied: ${denied}.` : void 0,
    gaps: gapsIn(entries),
    rulesOut: {
      edits,
      web: namesTool(toolsIn(sound), WEB_TOOL),
      commands: commands.length > 0
    }
  };
}
function problemsOf(allowed, denied) {
  return [
    ...allowed.flatMap(
      ({ value, problem, place }) => problem ? warning("unknown_tool", `Allowing ${quote(value)} grants nothing: ${problem}.`, place) : []
    ),
    ...denied.flatMap(
      ({ value, problem, place }) => problem ? warning("policy_not_enforced", `Denying ${quote(value)} does not hold: ${problem}.`, place) : []
    )
  ];
}
function policyRequests({ readOnly: readOnly2, allowTools, denyTools }) {
  const allowed = allowTools && readEntries(allowTools.value, "allow");
  const denied = readEntries(denyTools, "deny");
  return {
    value: [...allowRequests(readOnly2 !== void 0, allowed), ...denied.length > 0 ? [denyRequest(denied)] : []],
    diagnostics: problemsOf(allowed ?? [], denied)
  };
}

// src/policy/tools/role-limits.ts
var isEnforceable = ({ allow: allow2, deny: deny2, maxToolCalls }) => Boolean(allow2 ?? deny2 ?? maxToolCalls);
function statusOf(request, leeway, allowRules) {
  const { key, holds, gaps, rulesOut = {}, allow: allow2, deny: deny2 } = request;
  const others = allow2 ? allowRules.filter((rule) => rule !== allow2).map((rule) => rule.key) : [];
  const narrowed = others.length > 0 && `A call must also pass ${quoteAll(others)}.`;
  const limitsTools = Boolean(allow2 ?? deny2) || key === "deny-tools";
  const open = [
    ...gaps,
    rulesOut.edits && leeway.programs && `${leeway.programs} can still write files.`,
    rulesOut.commands && leeway.programs && "A script or an interpreter can still run a denied command.",
    rulesOut.web && "Hosted web search fires no hook, so it stays on unless the run turns it off.",
    limitsTools && leeway.spawns && 'Under "nested: true" it may spawn a role that has other limits.'
  ].filter(Boolean);
  const status = open.length > 0 ? "partial" : "enforced";
  return { key, status: holds ? status : "not_enforced", detail: [holds, narrowed, ...open].filter(Boolean).join(" ") };
}
function withEditCommand(rule) {
  if (hasFullShell(rule)) return rule;
  return { ...rule, commands: [...rule.commands, EDIT_PATTERN, ...rule.readingCommands ? [] : ["cd:*"]] };
}
function joinRequests(requests, denyTools, nested2) {
  const allow2 = requests.flatMap((request) => request.allow ?? []);
  const deny2 = requests.flatMap((request) => request.deny ?? []);
  const mayUse = (tool) => !ruleAgainst({ allow: allow2, deny: deny2 }, tool) && !denyTools.some((pattern) => matchesWildcard(pattern, tool));
  const runsPrograms = mayUse(SHELL_TOOL) && allow2.every(({ commands }) => commands.length > 0);
  const leeway = {
    programs: runsPrograms ? allow2.every(hasFullShell) ? "A full shell" : "An allowed command" : void 0,
    spawns: nested2 && SPAWN_NAMES.some(mayUse)
  };
  const caps = requests.flatMap((request) => request.maxToolCalls ?? []);
  return {
    toolLimits: allow2.length + deny2.length > 0 ? { allow: mayUse(EDIT_TOOL) ? allow2.map(withEditCommand) : allow2, deny: deny2 } : void 0,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : void 0,
    limits: requests.map((request) => statusOf(request, leeway, allow2))
  };
}

// src/policy/tools/compile.ts
var ENFORCE_LINE = '"declared-limits: enforce"';
var NO_POLICY = { denyTools: [] };
function compileToolLimits(agents, settings) {
  const declared = new Map(agents.map((agent) => [agent.name, declaredBy(agent, settings)]));
  const problems = /* @__PURE__ */ new Map();
  const roles = unique([...declared.keys(), ...settings.roles.keys()]).map((role) => {
    const asked = settings.roles.get(role) ?? NO_POLICY;
    const { value, diagnostics: diagnostics2 } = policyRequests(asked);
    for (const problem of diagnostics2) problems.set(JSON.stringify(problem), problem);
    const own = (declared.get(role) ?? []).map((request) => settings.enforcesDeclared ? request : unapplied(request));
    const denyTools = asked.denyTools.map((entry) => entry.value);
    const joined = joinRequests([...own, ...value], denyTools, settings.nested);
    return [role, settings.hasHook ? joined : { limits: joined.limits.map(withoutHook) }];
  });
  const requests = [...declared.values()].flat();
  const diagnostics = [...problems.values()];
  append(diagnostics, restrictionsNotApplied(requests, settings.enforcesDeclared));
  if (settings.enforcesDeclared) append(diagnostics, unknownTools(requests));
  if (!settings.hasHook && agents.length > 0) append(diagnostics, hookNeeded(requests, settings));
  return { value: new Map(roles), diagnostics };
}
var declaredBy = ({ name, restrictions, place }, { nested: nested2 }) => agentRequests(restrictions, nested2).map((request, index) => ({
  ...request,
  role: name,
  place: restrictions[index]?.place ?? place
}));
var unapplied = (request) => isEnforceable(request) ? { key: request.key, gaps: [`To enforce it, add ${ENFORCE_LINE} to the policy.`] } : request;
var withoutHook = (limit) => limit.status === "not_enforced" ? limit : { key: limit.key, status: "not_enforced", detail: "The hook is off." };
var keysOf = (requests) => quoteAll(unique(requests.map(({ key }) => key)).sort());
var agentsOf = (requests) => count(unique(requests.map(({ role }) => role)).length, "agent");
function restrictionsNotApplied(requests, enforces) {
  const unmet = requests.filter((request) => !request.holds || !enforces && isEnforceable(request));
  const [first] = unmet;
  if (!first) return [];
  const waiting = unmet.filter(isEnforceable);
  const impossible = unmet.filter((request) => !isEnforceable(request));
  const message = [
    `A Codex role cannot carry ${keysOf(unmet)}, declared by ${agentsOf(unmet)}.`,
    waiting.length > 0 && `Those workers have the main agent's tools and permissions. To have the hook enforce ${keysOf(waiting)}, add the line ${ENFORCE_LINE} to the policy.`,
    impossible.length > 0 && `The hook cannot enforce ${keysOf(impossible)} as written. Each role's limits in the report say why.`
  ];
  return [warning("restriction_not_applied", message.filter(Boolean).join(" "), first.place)];
}
function unknownTools(requests) {
  const affected = requests.filter(({ unknown = [] }) => unknown.length > 0);
  const [first] = affected;
  if (!first) return [];
  const names = unique(affected.flatMap(({ unknown = [] }) => unknown));
  const message = `Unknown tool names grant and deny nothing: ${quoteAll(names)}, in ${agentsOf(affected)}. Write a tool of an MCP server as "server/tool", and all of them as "server/*".`;
  return [warning("unknown_tool", message, first.place)];
}
function hookNeeded(requests, { roles, enforcesDeclared }) {
  const asked = [...roles.values()];
  const places = {
    "read-only": asked.find(({ readOnly: readOnly2 }) => readOnly2)?.readOnly,
    "allow-tools": asked.find(({ allowTools }) => allowTools)?.allowTools?.place,
    "declared-limits: enforce": enforcesDeclared ? requests.find(isEnforceable)?.place : void 0
  };
  const needsHook = (key) => `${key} has no effect without the hook. Turn the hook on`;
  return [
    ...Object.entries(places).flatMap(
      ([key, place]) => place ? error("policy_not_enforced", `${needsHook(key)}, or take that line out of the policy.`, place) : []
    ),
    ...asked.some(({ denyTools }) => denyTools.length > 0) ? [warning("policy_not_enforced", `${needsHook("deny-tools")}.`)] : []
  ];
}

// src/policy/shell/shell.companion.ts
var checkCommand = (...args) => require("./shell.companion.cjs").checkCommand(...args);

// src/policy/tools/judge.ts
var CLOSING = "If that is not enough, report what you could not do";
function shellRulesOf({ allow: allow2, deny: deny2 }) {
  const narrowing = allow2.filter((rule) => !hasFullShell(rule));
  const besideAllowRule = narrowing.length > 0;
  return [
    ...deny2.filter(({ commands }) => commands.length > 0).map(({ key, commands }) => ({ key, readingCommands: false, allow: void 0, deny: commands, besideAllowRule })),
    ...narrowing.map(({ key, commands, readingCommands }) => ({ key, readingCommands, allow: commands, deny: [] }))
  ];
}
function judgeToolCall(limits, tool, input) {
  const rule = ruleAgainst(limits, tool);
  if (rule) {
    const text = [`Your role may not use ${quote(tool)}.`, ...describeLimits(limits), CLOSING].join(" ");
    return { key: rule.key, text };
  }
  if (tool !== SHELL_TOOL) return void 0;
  const command = commandOf(input);
  for (const { key, ...rules } of shellRulesOf(limits)) {
    if (command === void 0) return { key, text: "This shell call has no command to judge. Give one as text" };
    const denial = checkCommand(command, rules);
    if (denial) return { key, text: `\`${denial.part}\` ${denial.reason}. ${denial.advice} ${CLOSING}` };
  }
  return void 0;
}

// src/policy/rules/tools.ts
function askedIn(written) {
  const place = written.value("allow-tools") ? written.place("allow-tools") : void 0;
  return {
    readOnly: written.flag("read-only") ? written.place("read-only") : void 0,
    allowTools: place && { value: written.texts("allow-tools"), place },
    // These add up, so that denying a role one more tool cannot give it another back.
    denyTools: written.allTexts("deny-tools")
  };
}
var tools = {
  keys: {
    "declared-limits": {
      description: "Whether the hook enforces the tools and limits that the agents declare.",
      enum: ["warn", "enforce"],
      default: "warn"
    }
  },
  roleKeys: {
    "read-only": { description: "Leaves the role's workers only what reads.", type: "boolean" },
    "allow-tools": {
      description: "All that the role's workers may call, or what is added to read-only: Codex's names of tools, and Bash(command:*).",
      type: "array",
      items: { type: "string" }
    },
    "deny-tools": {
      description: "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.",
      type: ["array", "null"],
      items: { type: "string" }
    }
  },
  read({ policy, written, roles, agents, hasHook, diagnostics }) {
    const asked = new Map(roles.map((role) => [role.rules.name, askedIn(role.written)]));
    const enforcesDeclared = asText(written.value("declared-limits"))?.toLowerCase() === "enforce";
    const settings = { roles: asked, enforcesDeclared, nested: policy.nested, hasHook };
    const compiled = take(diagnostics, compileToolLimits(agents, settings));
    for (const { rules, limits } of roles) {
      const own = compiled.get(rules.name);
      rules.denyTools = unique(asked.get(rules.name)?.denyTools.map(({ value }) => value) ?? []);
      rules.toolLimits = own?.toolLimits;
      if (own?.maxToolCalls !== void 0)
        rules.maxToolCalls = Math.min(own.maxToolCalls, rules.maxToolCalls ?? Infinity);
      limits.unshift(...own?.limits ?? []);
    }
  },
  needsEveryCall: ({ roles }) => roles.some(({ denyTools, toolLimits }) => denyTools.length > 0 || toolLimits),
  briefWorker: ({ toolLimits, denyTools }) => describeLimits(toolLimits, denyTools),
  onCall({ payload: { tool, input }, rules }) {
    const denial = rules?.toolLimits && judgeToolCall(rules.toolLimits, tool, input);
    if (denial) return { reason: "tool", rule: denial.key, text: denial.text };
    if (!rules?.denyTools.some((pattern) => matchesWildcard(pattern, tool))) return void 0;
    const text = `The role ${quote(rules.name)} may not use ${quote(tool)}. Do without it, or report what you could not do`;
    return { reason: "tool", text };
  }
};

// src/policy/rules/worker-limits.ts
function statusOf2(key, max, hasHook, gap2) {
  if (max === void 0) return [];
  if (!hasHook)
    return [{ key, status: "not_enforced", detail: `The hook is off. verify reports a worker past ${max}.` }];
  const detail = `Past ${max}, a worker is denied further tools.`;
  return [gap2 ? { key, status: "partial", detail: `${detail} ${gap2}` } : { key, status: "enforced", detail }];
}
var workerLimits = {
  roleKeys: {
    "max-tokens": {
      description: "The input and output tokens after which a worker is denied further tools.",
      $comment: "a whole number above 0, such as 200000, without quotes or separators",
      type: "integer",
      minimum: 1
    },
    "max-tool-calls": {
      description: "The tool calls after which a worker is denied further tools.",
      type: "integer",
      minimum: 0
    },
    "max-seconds": {
      description: "The seconds after which a worker is denied further tools.",
      $comment: "a number of seconds above 0, such as 300, without quotes or a unit",
      type: "number",
      exclusiveMinimum: 0
    }
  },
  read({ roles, hasHook }) {
    for (const { rules, written, limits } of roles) {
      rules.maxTokens = written.number("max-tokens");
      rules.maxToolCalls = written.number("max-tool-calls");
      rules.maxSeconds = written.number("max-seconds");
      limits.push(
        ...statusOf2("max-tool-calls", rules.maxToolCalls, hasHook),
        ...statusOf2("max-tokens", rules.maxTokens, hasHook, "A response that is under way cannot be stopped."),
        ...statusOf2(
          "max-seconds",
          rules.maxSeconds,
          hasHook,
          "A response or a command that is under way cannot be stopped."
        )
      );
    }
  },
  needsEveryCall: ({ roles }) => roles.some(hasWorkerLimit),
  briefWorker({ maxToolCalls, maxTokens, maxSeconds }) {
    const most = amounts({ "max-tool-calls": maxToolCalls, "max-tokens": maxTokens, "max-seconds": maxSeconds });
    return [
      most && `You may use at most ${most}. Past that, every tool is denied, and you must answer with what you have.`
    ];
  }
};

// src/policy/rules/list.ts
var RULES = [
  nested,
  allow,
  forkHistory,
  // A spawn that reaches this rule takes its place under the cap, so every other objection to one comes before.
  maxSpawns,
  required,
  maxFailed,
  budget,
  workerLimits,
  tools
];

// src/hook/ask.ts
function* ask(event, question) {
  const { role } = event.payload;
  const eventFor = (policy) => ({
    ...event,
    policy,
    rules: role === null ? policy.main : rulesOf(policy, role)
  });
  const events = policiesOf(event.policy).map(eventFor);
  for (const rule of RULES) {
    for (const each of events) {
      const answer2 = question(rule, each);
      if (answer2 !== void 0) yield { answer: answer2, isOrg: each.policy !== event.policy };
    }
  }
}

// src/hook/briefings.ts
function linesOf(event, question) {
  return unique([...ask(event, question)].flatMap(({ answer: answer2 }) => answer2.flatMap((line) => line || [])));
}
var mainBriefing = (event) => [
  `codex-roles enforces a dispatch policy in this run. When you delegate, call ${SPAWN_TOOL} like this:`,
  ...linesOf(event, (rule, { policy }) => rule.briefMain?.(policy))
].join("\n- ");
function workerBriefing(event) {
  const lines = linesOf(event, (rule, { rules, policy }) => rules && rule.briefWorker?.(rules, policy));
  return lines.length > 0 ? ["codex-roles enforces limits on your role:", ...lines].join("\n- ") : void 0;
}

// src/hook/guard.ts
function guard(event, ledger) {
  const { payload, policy } = event;
  const call = callOf(payload);
  const { denial, rewritten } = decide({ ...event, call });
  if (!denial && rewritten)
    return {
      hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow", updatedInput: rewritten.input }
    };
  if (!denial) return call.spawn ? admit(payload) : PROCEED;
  const { text, ...why } = denial;
  const role = call.spawn ? call.spawn.role : call.caller;
  ledger.append({
    event: "denied",
    call: payload.callId,
    // The model wrote an undeclared name, and could have written anything.
    role: role === null || isSpawnable(policy, role) ? role : clip(role, 64),
    ...why,
    tool: call.spawn ? void 0 : call.tool
  });
  return deny(`codex-roles: ${text}`);
}
function decide(event) {
  const { spawn, resumes } = event.call;
  let rewritten;
  for (const { answer: answer2 } of ask(event, (rule, each) => rule.onCall?.(each))) {
    if ("input" in answer2) rewritten ??= answer2;
    else return { denial: resumes && answer2.reason === "resume" ? withExample(answer2, event) : answer2 };
  }
  const denial = spawn && ask(event, (rule, each) => rule.onSpawn?.(spawn, each)).next().value?.answer;
  return denial ? { denial: withExample(denial, event) } : { rewritten };
}
function withExample(denial, event) {
  const { call, policy, live } = event;
  const passes = (role2) => {
    const spawn = { role: role2, overridesModel: false, overridesEffort: false, forksHistory: false };
    return ask(event, (rule, each) => rule.onSpawn?.(spawn, each)).next().done;
  };
  const role = [call.spawn?.role ?? [], spawnableRoles(policy)].flat().find(passes);
  if (role === void 0) return denial;
  const example = exampleSpawn(call.surface, role, live.spawns().total + 1);
  return { ...denial, text: `${denial.text}. This call would pass: ${example}` };
}

// src/hook/metering.ts
var import_node_fs4 = require("node:fs");

// src/prices/list.json
var list_default = {
  date: "2026-10-15",
  models: {
    "ada text-ada-001": [{ rates: [0.4, 0.4, 0.4] }],
    babbage: [{ rates: [0.5, 0.5, 0.5] }],
    "chatgpt-4o-latest": [{ rates: [5, 5, 15] }],
    "codex-mini codex-mini-latest": [{ rates: [1.5, 0.375, 6] }],
    "computer-use*": [{ rates: [3, 3, 12] }],
    "curie text-curie-001": [{ rates: [2, 2, 2] }],
    "davinci text-davinci-001": [{ rates: [20, 20, 20] }],
    "ft:gpt-3-5-turbo*": [{ rates: [3, 3, 6] }],
    "ft:gpt-4o-2024-*": [{ rates: [3.75, 3.75, 15] }],
    "ft:gpt-4o-mini-2024-*": [{ rates: [0.3, 0.3, 1.2] }],
    "gpt-3-5-turbo-0301 gpt-3-5-0301": [{ rates: [1.5, 1.5, 2] }],
    "gpt-3-5-turbo gpt-35-turbo gpt-3-5-turbo-0125": [{ rates: [0.5, 0.5, 1.5] }],
    "gpt-3-5-turbo-0613": [{ rates: [1.5, 1.5, 2] }],
    "gpt-3-5-turbo-1106": [{ rates: [1, 1, 2] }],
    "gpt-3-5-turbo-16k gpt-3-5-turbo-16k-0613 gpt-35-turbo-16k-0613 gpt-35-turbo-16k": [{ rates: [3, 3, 4] }],
    "gpt-3-5-turbo-instruct* gpt-3-5-turbo-instruct-0914": [{ rates: [1.5, 1.5, 2] }],
    "gpt-4 gpt-4-0314 gpt-4-0613 ft:gpt-4-0*": [{ rates: [30, 30, 60] }],
    "gpt-4-32k gpt-4-32k-0314 gpt-4-32k-0613": [{ rates: [60, 60, 120] }],
    "gpt-4-turbo gpt-4-turbo-2024-04-09 gpt-4-turbo-0125-preview gpt-4-0125-preview gpt-4-1106-preview gpt-4-turbo-preview": [
      { rates: [10, 10, 30] }
    ],
    "gpt-4-vision-preview gpt-4-1106-vision-preview": [{ rates: [10, 10, 30] }],
    "gpt-4-1 gpt-4-1-2025-04-14": [
      { rates: [2, 0.5, 8], searches: 10 },
      { tier: "priority", since: "2026-10-12", rates: [3.5, 0.875, 14] }
    ],
    "gpt-4-1-mini gpt-4-1-mini-2025-04-14": [
      { rates: [0.4, 0.1, 1.6], searches: 10 },
      { tier: "priority", since: "2026-10-12", rates: [0.7, 0.175, 2.8] }
    ],
    "gpt-4-1-nano gpt-4-1-nano-2025-04-14": [
      { rates: [0.1, 0.025, 0.4] },
      { tier: "priority", since: "2026-10-12", rates: [0.2, 0.05, 0.8] }
    ],
    "gpt-4-5-preview*": [{ rates: [75, 37.5, 150] }],
    "gpt-4o gpt-4o-2024-08-06 gpt-4o-2024-11-20": [
      { rates: [2.5, 1.25, 10], searches: 10 },
      { tier: "priority", since: "2026-10-12", rates: [4.25, 2.125, 17] }
    ],
    "gpt-4o-2024-05-13": [
      { rates: [5, 5, 15], searches: 10 },
      { tier: "priority", since: "2026-10-12", rates: [8.75, 8.75, 26.25] }
    ],
    "gpt-4o-mini gpt-4o-mini-2024-07-18 gpt-4o-mini-search-preview gpt-4o-mini-search-preview-2025-03-11": [
      { rates: [0.15, 0.075, 0.6], searches: 10 },
      { tier: "priority", since: "2026-10-12", rates: [0.25, 0.125, 1] }
    ],
    "gpt-4o-mini-2024-07-18-ft-*": [{ rates: [0.3, 0.3, 1.2] }],
    "gpt-4o-search-preview gpt-4o-search-preview-2025-03-11": [{ rates: [2.5, 2.5, 10] }],
    "gpt-4o:extended": [{ rates: [6, 6, 18] }],
    "gpt-5 gpt-5-2025-08-07 gpt-5-chat gpt-5-chat-latest gpt-5-codex": [
      { rates: [1.25, 0.125, 10], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [0.625, 0.0625, 5] },
      { tier: "priority", since: "2026-10-12", rates: [2.5, 0.25, 20] }
    ],
    "gpt-5-mini gpt-5-mini-2025-08-07": [
      { rates: [0.25, 0.025, 2], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [0.125, 0.0125, 1] },
      { tier: "priority", since: "2026-10-12", rates: [0.45, 0.045, 3.6] }
    ],
    "gpt-5-nano gpt-5-nano-*": [
      { rates: [0.05, 5e-3, 0.4], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [0.025, 25e-4, 0.2] }
    ],
    "gpt-5-pro gpt-5-pro-2025-10-06": [{ rates: [15, 15, 120], searches: 10 }],
    "gpt-5-1 gpt-5-1-2025-11-13 gpt-5-1-codex gpt-5-1-codex-max gpt-5-1-chat gpt-5-1-chat-latest": [
      { rates: [1.25, 0.125, 10], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [0.625, 0.0625, 5] },
      { tier: "priority", since: "2026-10-12", rates: [2.5, 0.25, 20] }
    ],
    "gpt-5-1-codex-mini gpt-5-1-mini": [{ rates: [0.25, 0.025, 2] }],
    "gpt-5-2 gpt-5-2-2025-12-11 gpt-5-2-chat gpt-5-2-chat-latest gpt-5-2-codex": [
      { rates: [1.75, 0.175, 14], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [0.875, 0.0875, 7] },
      { tier: "priority", since: "2026-10-12", rates: [3.5, 0.35, 28] }
    ],
    "gpt-5-2-pro gpt-5-2-pro-2025-12-11": [{ rates: [21, 21, 168], searches: 10 }],
    "gpt-5-3 gpt-5-3-chat gpt-5-3-chat-latest": [{ rates: [1.75, 0.175, 14] }],
    "gpt-5-3-codex": [
      { rates: [1.75, 0.175, 14] },
      { tier: "priority", since: "2026-10-12", rates: [3.5, 0.35, 28] }
    ],
    "gpt-5-4 gpt-5-4-2026-03-05": [
      { rates: [2.5, 0.25, 15], above: 272e3, long: [5, 0.5, 22.5], searches: 10 },
      {
        tier: "flex",
        since: "2026-10-12",
        rates: [1.25, 0.13, 7.5],
        above: 272e3,
        long: [2.5, 0.25, 11.25]
      },
      { tier: "priority", since: "2026-10-12", rates: [5, 0.5, 30] }
    ],
    "gpt-5-4-mini gpt-5-4-mini-2026-03-17": [
      { rates: [0.75, 0.075, 4.5], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [0.375, 0.0375, 2.25] },
      { tier: "priority", since: "2026-10-12", rates: [1.5, 0.15, 9] }
    ],
    "gpt-5-4-nano gpt-5-4-nano-2026-03-17": [
      { rates: [0.2, 0.02, 1.25], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [0.1, 0.01, 0.625] }
    ],
    "gpt-5-4-pro gpt-5-4-pro-2026-03-05": [
      { rates: [30, 30, 180], above: 272e3, long: [60, 60, 270], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [15, 15, 90], above: 272e3, long: [30, 30, 135] }
    ],
    "gpt-5-5 gpt-5-5-2026-04-23 gpt-5-5-2026-04-24 gpt-5-5-chat gpt-5-5-chat-latest gpt-5-5-codex": [
      { rates: [5, 0.5, 30], above: 272e3, long: [10, 1, 45], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [2.5, 0.25, 15], above: 272e3, long: [5, 0.5, 22.5] },
      { tier: "priority", since: "2026-10-12", rates: [12.5, 1.25, 75] }
    ],
    "gpt-5-5-pro gpt-5-5-pro-2026-04-23": [
      { rates: [30, 30, 180], above: 272e3, long: [60, 60, 270], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [15, 15, 90] }
    ],
    "gpt-5-6-luna gpt-5-6-luna-<date>": [
      { rates: [1, 0.1, 6, 1.25], above: 272e3, long: [2, 0.2, 9, 2.5], searches: 10 },
      {
        since: "2026-07-30",
        rates: [0.2, 0.02, 1.2, 0.25],
        above: 272e3,
        long: [0.4, 0.04, 1.8, 0.5],
        searches: 10
      },
      {
        tier: "flex",
        since: "2026-10-12",
        rates: [0.1, 0.01, 0.6, 0.125],
        above: 272e3,
        long: [0.2, 0.02, 0.9, 0.25]
      },
      {
        tier: "priority",
        since: "2026-10-12",
        rates: [0.4, 0.04, 2.4, 0.5],
        above: 272e3,
        long: [0.8, 0.08, 3.6, 1]
      }
    ],
    "gpt-5-6-sol gpt-5-6 gpt-5-6-sol-<date>": [
      { rates: [5, 0.5, 30, 6.25], above: 272e3, long: [10, 1, 45, 12.5], searches: 10 },
      { since: "2026-08-21", rates: [4, 0.4, 20, 5], above: 272e3, long: [8, 0.8, 30, 10], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [2, 0.2, 10, 2.5], above: 272e3, long: [4, 0.4, 15, 5] },
      {
        tier: "priority",
        since: "2026-10-12",
        rates: [8, 0.8, 40, 10],
        above: 272e3,
        long: [16, 1.6, 60, 20]
      }
    ],
    "gpt-5-6-terra gpt-5-6-terra-<date>": [
      { rates: [2.5, 0.25, 15, 3.125], above: 272e3, long: [5, 0.5, 22.5, 6.25], searches: 10 },
      { since: "2026-07-30", rates: [2, 0.2, 12, 2.5], above: 272e3, long: [4, 0.4, 18, 5], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [1, 0.1, 6, 1.25], above: 272e3, long: [2, 0.2, 9, 2.5] },
      { tier: "priority", since: "2026-10-12", rates: [4, 0.4, 24, 5], above: 272e3, long: [8, 0.8, 36, 10] }
    ],
    "gpt-6-astra gpt-6-astra-<date>": [
      { rates: [10, 1, 50, 12.5], above: 272e3, long: [20, 2, 75, 25], searches: 10 },
      {
        tier: "flex",
        since: "2026-10-12",
        rates: [5, 0.5, 25, 6.25],
        above: 272e3,
        long: [10, 1, 37.5, 12.5]
      },
      {
        tier: "priority",
        since: "2026-10-12",
        rates: [20, 2, 100, 25],
        above: 272e3,
        long: [40, 4, 150, 50]
      }
    ],
    "gpt-6-luna gpt-6-luna-<date>": [
      { rates: [0.1, 0.01, 0.5, 0.125], above: 272e3, long: [0.2, 0.02, 0.75, 0.25], searches: 10 },
      {
        tier: "flex",
        since: "2026-10-12",
        rates: [0.05, 5e-3, 0.25, 0.0625],
        above: 272e3,
        long: [0.1, 0.01, 0.375, 0.125]
      },
      {
        tier: "priority",
        since: "2026-10-12",
        rates: [0.2, 0.02, 1, 0.25],
        above: 272e3,
        long: [0.4, 0.04, 1.5, 0.5]
      }
    ],
    "gpt-6-sol gpt-6-sol-<date>": [
      { rates: [2, 0.2, 10, 2.5], above: 272e3, long: [4, 0.4, 15, 5], searches: 10 },
      {
        tier: "flex",
        since: "2026-10-12",
        rates: [1, 0.1, 5, 1.25],
        above: 272e3,
        long: [2, 0.2, 7.5, 2.5]
      },
      { tier: "priority", since: "2026-10-12", rates: [4, 0.4, 20, 5], above: 272e3, long: [8, 0.8, 30, 10] }
    ],
    "gpt-6-1-sol gpt-6-1-sol-<date>": [
      { rates: [2, 0.1, 10, 2.5], above: 272e3, long: [4, 0.2, 15, 5], searches: 10 },
      {
        tier: "flex",
        since: "2026-10-12",
        rates: [1, 0.05, 5, 1.25],
        above: 272e3,
        long: [2, 0.1, 7.5, 2.5]
      },
      { tier: "priority", since: "2026-10-12", rates: [4, 0.2, 20, 5], above: 272e3, long: [8, 0.4, 30, 10] }
    ],
    "gpt-chat-latest": [{ rates: [5, 0.5, 30] }],
    "gpt-oss-120b": [{ rates: [0.039, 0.039, 0.18] }],
    "gpt-oss-20b": [{ rates: [0.029, 0.029, 0.14] }],
    "gpt-oss-safeguard-20b": [{ rates: [0.075, 0.037, 0.3] }],
    "o1 o1-2024-12-17": [{ rates: [15, 7.5, 60] }],
    "o1-mini o1-mini-2024-09-12": [{ rates: [1.1, 0.55, 4.4] }],
    "o1-preview o1-preview-2024-09-12": [{ rates: [15, 7.5, 60] }],
    "o1-pro o1-pro-2025-03-19": [{ rates: [150, 150, 600] }],
    "o3 o3-2025-04-16": [
      { rates: [10, 0.5, 40], searches: 10 },
      { since: "2025-06-10", rates: [2, 0.5, 8], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [1, 0.25, 4] },
      { tier: "priority", since: "2026-10-12", rates: [3.5, 0.875, 14] }
    ],
    "o3-deep-research o3-deep-research-2025-06-26": [{ rates: [10, 2.5, 40], searches: 10 }],
    "o3-mini o3-mini-2025-01-31 o3-mini-high": [{ rates: [1.1, 0.55, 4.4] }],
    "o3-pro o3-pro-2025-06-10": [{ rates: [20, 20, 80] }],
    "o4-mini-2025-04-16 o4-mini-high o4-mini": [
      { rates: [1.1, 0.275, 4.4], searches: 10 },
      { tier: "flex", since: "2026-10-12", rates: [0.55, 0.138, 2.2] },
      { tier: "priority", since: "2026-10-12", rates: [2, 0.5, 8] }
    ],
    "o4-mini-deep-research o4-mini-deep-research-2025-06-26": [{ rates: [2, 0.5, 8], searches: 10 }],
    "text-davinci-002": [{ rates: [20, 20, 20] }],
    "text-davinci-003": [{ rates: [20, 20, 20] }]
  }
};

// src/prices/cost.ts
var MODELS = list_default.models;
var PRICES_DATE = list_default.date;
var bareId = (model) => model.toLowerCase().replace(/^openai\//, "");
function overrideOf({ overrides }, model) {
  const entries = Object.entries(overrides);
  return (entries.find(([id]) => id === model) ?? entries.find(([id]) => bareId(id) === bareId(model)))?.[1];
}
function periodsOf(model) {
  const id = bareId(model).replaceAll(".", "-").replace(/-(20\d\d)(\d\d)(\d\d)$/, "-$1-$2-$3");
  const anyDay = id.replace(/-\d{4}-\d\d-\d\d$/, "-<date>");
  const matches = (listed2) => listed2.endsWith("*") ? id.startsWith(listed2.slice(0, -1)) : listed2 === id || listed2 === anyDay;
  return Object.entries(MODELS).find(([ids]) => ids.split(" ").some(matches))?.[1];
}
function listedTier(tier) {
  if (tier === "fast") return "priority";
  return !tier || tier === "default" || tier === "auto" ? void 0 : tier;
}
function listedPeriod(pricing, model, time, tier) {
  const periods = pricing.list ? periodsOf(model) : void 0;
  return periods?.findLast((each) => each.tier === listedTier(tier) && (!each.since || Date.parse(each.since) <= time));
}
function ratesOf(pricing, model, input, time, tier) {
  const override = overrideOf(pricing, model);
  if (override) return [override.input, override.cached, override.output];
  const period = listedPeriod(pricing, model, time, tier);
  return period?.above && input > period.above ? period.long : period?.rates;
}
function withCacheInInput(tokens) {
  const cache = tokens.cached + (tokens.cacheWrite ?? 0);
  return cache > tokens.input ? { ...tokens, input: tokens.input + cache } : tokens;
}
function costOf(pricing, model, reported, time = Date.now(), tier) {
  const { input, cached, output, cacheWrite = 0 } = withCacheInInput(reported);
  const rates = ratesOf(pricing, model, input, time, tier);
  if (!rates) return void 0;
  const [ofInput = 0, ofCached = 0, ofOutput = 0, ofCacheWrite = ofInput] = rates;
  const uncached = input - cached - cacheWrite;
  return (uncached * ofInput + cached * ofCached + cacheWrite * ofCacheWrite + output * ofOutput) / 1e6;
}

// src/hook/metering.ts
var isMetered = (policy, role) => hasBudget(policy) || hasWorkerLimit(rulesOf(policy, role));
var ownRollout = ({ rollout }) => rollout && (0, import_node_fs4.existsSync)(rollout) ? rollout : void 0;
function readingOf({ rollout: file, model }, earlier) {
  if (file === void 0 || file === earlier?.file) return earlier;
  return { tokens: earlier?.tokens ?? 0, cost: earlier?.cost ?? 0, file, offset: 0, model };
}
function ownMeter(payload, ledger) {
  const running = ledger.tally().meters.running.get(payload.thread);
  if (running) return running;
  const now = { turn: payload.turn, at: Date.now() };
  const earlier = ledger.lastOwn("meter-stop")?.meter;
  const meter = { toolCalls: 0, milliseconds: 0, reading: readingOf(payload, void 0), ...now, ...earlier };
  ledger.append({ event: "meter-start", meter });
  return meter;
}
function advance(thread, from, { pricing }, ledger) {
  if (!from || ((0, import_node_fs4.statSync)(from.file, { throwIfNoEntry: false })?.size ?? 0) <= from.offset) return from;
  const { responses, position } = readResponses(from, ledger.tally().since ?? 0);
  const reading = { ...from, ...position };
  for (const { at, model, tokens } of responses) {
    const cost = pricing && costOf(pricing, model, tokens, at);
    reading.tokens += countedTokens(tokens);
    reading.cost += cost ?? 0;
    if (cost === void 0) reading.hasUnpriced = true;
  }
  ledger.append({ event: "meter-reading", of: thread, reading });
  return reading;
}
function withOwnReading(payload, policy, ledger) {
  const meter = ownMeter(payload, ledger);
  if (!hasBudget(policy) && rulesOf(policy, payload.role)?.maxTokens === void 0) return meter;
  return { ...meter, reading: advance(payload.thread, readingOf(payload, meter.reading), policy, ledger) };
}
function startMeter(payload, policy, ledger) {
  if (isMetered(policy, payload.role)) ownMeter(payload, ledger);
}
function stopMeter(payload, policy, ledger) {
  if (!isMetered(policy, payload.role)) return;
  const meter = withOwnReading(payload, policy, ledger);
  ledger.append({ event: "meter-stop", meter: clocked(meter, payload.turn, Date.now()) });
}
function withAllReadings(payload, policy, ledger) {
  const meter = withOwnReading(payload, policy, ledger);
  const others = hasBudget(policy) ? [...ledger.tally().meters.running] : [];
  for (const [thread, { reading }] of others) if (thread !== payload.thread) advance(thread, reading, policy, ledger);
  return meter;
}
function meterCall(payload, call, policy, ledger) {
  const { role, thread, turn, callId } = payload;
  if (role === null && !call.spawn) return void 0;
  const facts = { spawns: call.spawn?.role, hasRollout: ownRollout(payload) !== void 0 };
  if (!isMetered(policy, role)) return limitStop(policy, facts);
  const meter = withAllReadings(payload, policy, ledger);
  const { run, running } = ledger.takePlace({ event: "meter-call", id: callId, turn }).meters;
  const worker = role === null ? void 0 : { role, meter: withCall(running.get(thread) ?? meter, turn, Date.now()) };
  return limitStop(policy, { ...facts, run, worker });
}
function isRunStopped(payload, policy, ledger) {
  if (!hasBudget(policy)) return false;
  if (payload.role === null) withAllReadings(payload, policy, ledger);
  const hasRollout = ownRollout(payload) !== void 0;
  return limitStop(policy, { run: ledger.tally().meters.run, hasRollout }) !== void 0;
}

// src/hook/respond.ts
var MOST_SEND_BACKS = 2;
var ANSWER_REQUEST = "codex-roles: you ended without an answer, so the agent that spawned you gets nothing. Reply now with your result, or with why you have none.";
function eventOf(payload, policy, ledger) {
  const call = callOf(payload);
  let counts;
  function spawns() {
    const { callId, model, input, thread } = payload;
    const role = call.spawn?.role ?? null;
    const tally = role === null || !isSpawnable(policy, role) ? ledger.tally() : ledger.takePlace({ event: "spawn", call: callId, role, model, task: taskDigest(input) });
    tally.moveOn(thread);
    return tally.spawns;
  }
  const live = {
    spawns: () => counts ??= spawns(),
    limitStop: () => hasLimits(policy) && !repeatsShellEdit(payload) ? meterCall(payload, call, policy, ledger) : void 0,
    missing: () => ledger.tally().missing()
  };
  return { payload, policy, live };
}
async function afterEvent(payload, policy, ledger) {
  for (const { answer: answer2 } of ask(eventOf(payload, policy, ledger), (rule, each) => rule.afterEvent?.(each))) await answer2;
}
var startSession = (payload, policy, ledger) => {
  ledger.append({ event: "session", model: payload.model });
  return brief(payload, mainBriefing(eventOf(payload, policy, ledger)));
};
var confirmSpawn = (payload, _policy, ledger) => {
  const role = callOf(payload).spawn?.role;
  if (role) ledger.append({ event: "spawned", call: payload.callId, role, worker: spawnedWorker(payload) });
  return PROCEED;
};
var startWorker = (payload, policy, ledger) => {
  const { role, model } = payload;
  if (role === null) return PROCEED;
  ledger.append({ event: "started", role, model });
  startMeter(payload, policy, ledger);
  const limits = workerBriefing(eventOf(payload, policy, ledger));
  return limits ? brief(payload, limits) : PROCEED;
};
var stopWorker = (payload, policy, ledger) => {
  const { role, model, isSilent, wasSentBack } = payload;
  if (role === null) return PROCEED;
  const rollout = isSilent ? ownRollout(payload) : void 0;
  const silence = isSilent && { silent: true, calledTool: rollout ? hasCalledTool(rollout) : void 0 };
  ledger.append({ event: "completed", role, model, ...silence });
  stopMeter(payload, policy, ledger);
  if (!isSilent || wasSentBack || !isSpawnable(policy, role) || isRunStopped(payload, policy, ledger)) return PROCEED;
  ledger.append({ event: "asked", role });
  return sendBack(ANSWER_REQUEST);
};
var stopSession = (payload, policy, ledger) => {
  const reasons = [...ask(eventOf(payload, policy, ledger), (rule, each) => rule.sendMainBack?.(each))];
  const sentBack = reasons.length > 0 && ledger.tally().sentBack < MOST_SEND_BACKS && !isRunStopped(payload, policy, ledger);
  ledger.append({ event: "stop", sentBack });
  return sentBack ? sendBack(`codex-roles: ${reasons.map(({ answer: answer2 }) => answer2).join("\n")}`) : PROCEED;
};
var HANDLERS = {
  SessionStart: startSession,
  PreToolUse: (payload, policy, ledger) => guard(eventOf(payload, policy, ledger), ledger),
  PostToolUse: confirmSpawn,
  SubagentStart: startWorker,
  SubagentStop: stopWorker,
  Stop: stopSession
};
var respond = (payload, policy, ledger) => HANDLERS[payload.event]?.(payload, policy, ledger) ?? PROCEED;

// src/hook/main.ts
function isPolicy(value) {
  const { declared, allow: allow2, require: require2, roles, maxSpawns: maxSpawns2 } = asMapping(value);
  return [declared, allow2, require2, roles].every(Array.isArray) && typeof maxSpawns2 === "number";
}
async function answer(payload) {
  try {
    const { version, ledger, policy } = asMapping(JSON.parse((0, import_node_fs5.readFileSync)(`${__dirname}/policy.json`, "utf8")));
    if (version !== 1 || typeof ledger !== "string" || !isPolicy(policy)) throw new Error("its policy is corrupt");
    const rehearsal = process.env[REHEARSAL_VARIABLE];
    const rules = rehearsal ? rehearsalPolicy(policy) : policy;
    const file = new LedgerFile(rehearsal || ledger, rules, payload);
    const response = respond(payload, rules, file);
    await afterEvent(payload, rules, file);
    return response;
  } catch (thrown) {
    return payload.event === "PreToolUse" ? deny(`${HOOK_FAILED}, so this call is denied: ${thrown}`) : PROCEED;
  }
}
void answer(parsePayload((0, import_node_fs5.readFileSync)(0, "utf8"))).then((response) => (0, import_node_fs5.writeSync)(1, `${JSON.stringify(response)}
`));
