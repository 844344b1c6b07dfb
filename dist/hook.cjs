"use strict";

// src/hook/main.ts
var import_node_fs5 = require("node:fs");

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
var unique = (items) => [...new Set(items)];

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
var withoutNamespace = (tool) => !tool.startsWith(MCP_PREFIX) && MULTI_AGENT_TOOLS.find((name) => tool.endsWith(name)) || tool;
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
function admit({ input }) {
  const { model, effort, v1Fork, v2Fork } = SPAWN_ARGUMENTS;
  const blanks = [model, effort, v1Fork, v2Fork].filter((key) => isBlank(input[key]));
  if (blanks.length === 0) return PROCEED;
  const updatedInput = Object.fromEntries(Object.entries(input).filter(([key]) => !blanks.includes(key)));
  return permission({ permissionDecision: "allow", updatedInput });
}
var brief = ({ event }, additionalContext) => ({
  hookSpecificOutput: { hookEventName: event, additionalContext }
});
var sendBack = (reason) => ({ decision: "block", reason });

// src/policy/rehearsal.ts
var REHEARSAL_VARIABLE = "CODEX_ROLES_REHEARSAL";
var rehearsalPolicy = ({ declared, allow, nested, forkHistory, roles }) => ({
  declared,
  allow,
  nested,
  forkHistory,
  require: [],
  maxSpawns: Number.MAX_SAFE_INTEGER,
  roles: roles.map(({ maxSpawns, minCompleted, maxTokens, maxToolCalls, maxSeconds, ...toolRules }) => toolRules)
});

// src/hook/ledger-file.ts
var import_node_fs = require("node:fs");

// src/text/wildcard.ts
function matchesWildcardWithCase(pattern, subject) {
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop();
  if (last === void 0) return subject === first;
  if (!subject.startsWith(first)) return false;
  let position = first.length;
  for (const part of parts) {
    const found = subject.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return subject.length - last.length >= position && subject.endsWith(last);
}
var matchesWildcard = (pattern, text) => matchesWildcardWithCase(pattern.toLowerCase(), text.toLowerCase());

// src/policy/policy.ts
var rulesOf = (policy, role) => policy.roles.find((rules) => rules.name === role);
var isSpawnable = (policy, role) => role !== null && (policy.declared.includes(role) || policy.allow.includes(role));
var hasBudget = ({ maxTokens, maxCost }) => (maxTokens ?? maxCost) !== void 0;
var hasWorkerLimit = (rules) => (rules?.maxTokens ?? rules?.maxToolCalls ?? rules?.maxSeconds) !== void 0;
var hasLimits = (policy) => hasBudget(policy) || policy.roles.some(hasWorkerLimit);

// src/policy/decide.ts
var noSpawns = () => ({ total: 0, byRole: /* @__PURE__ */ new Map() });
function decide(policy, { tool, caller, spawn, resumes }, spawns) {
  if (rulesOf(policy, caller)?.denyTools.some((pattern) => matchesWildcard(pattern, tool))) return "tool";
  if (resumes) return "resume";
  if (!spawn) return void 0;
  if (caller !== null && !policy.nested) return "nested";
  if (spawn.role === null) return "no_role";
  if (!isSpawnable(policy, spawn.role)) return "undeclared_role";
  if (spawn.overridesModel) return "model_override";
  if (spawn.overridesEffort) return "effort_override";
  if (spawn.forksHistory && !policy.forkHistory) return "history_fork";
  return capReached(policy, spawn.role, spawns);
}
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
  const [budget] = run ? passedBudgets(policy, run) : [];
  if (budget) return { reason: "budget", ...budget };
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
function unreadable(thrown, file) {
  if (thrown instanceof Refusal) return thrown;
  if (isMissing(thrown))
    return new Refusal("file_not_found", `${quote(file)} does not exist. Check the path.`, { file });
  if (errorCode(thrown) === "ELOOP") {
    return new Refusal("symlink_loop", `${quote(file)} is a symlink loop. Remove the link.`, { file });
  }
  return new Refusal("file_unreadable", `${quote(file)} cannot be read: ${messageOf(thrown)}.`, { file });
}
function withFile(path, use, file = path, limit = NO_LIMIT) {
  let descriptor;
  try {
    descriptor = (0, import_node_fs2.openSync)(path, import_node_fs2.constants.O_RDONLY | import_node_fs2.constants.O_NONBLOCK);
    const stats = (0, import_node_fs2.fstatSync)(descriptor);
    if (!stats.isFile()) throw new Refusal("file_unreadable", `${quote(file)} is not a regular file.`, { file });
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
function eachLine(path, visit, wants = () => true, from = 0) {
  return withFile(path, (descriptor) => {
    const chunk = Buffer.allocUnsafe(CHUNK);
    const readAt = (position, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("utf8", 0, (0, import_node_fs3.readSync)(descriptor, bytes, 0, length, position));
    };
    let number = 0;
    let lineStart = from;
    let chunkStart = from;
    const readChunk = () => (0, import_node_fs3.readSync)(descriptor, chunk, 0, CHUNK, chunkStart);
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
  const offset = eachLine(
    from.file,
    ({ text, terminated }) => {
      const record = terminated ? parseRecord(text) : void 0;
      if (record?.type === "session_meta") firstOrdinal ??= firstOwnOrdinal(record.payload);
      else if (record && (record.ordinal ?? Number.POSITIVE_INFINITY) >= (firstOrdinal ?? 0)) visit(record);
    },
    (head) => {
      const type = HEAD2.exec(head)?.[2];
      return type === void 0 || type === "session_meta" || types.includes(type);
    },
    from.offset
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

// src/policy/shell/summary.ts
var READING_SUMMARY = "The reading commands include cat, head, tail, nl, wc, ls, stat, rg, grep, find, sed -n, awk, jq, sort, uniq, cut, tr, diff, cd, pwd, echo, git status, git diff, git log, git show, git blame, git grep, git ls-files and git rev-parse, without their flags that write or run something. Join them with |, && or ;, and start a glob with ./. Use no $(...), no interpreter, and no redirect but 2>&1 and 2>/dev/null.";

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
var ruleAgainst = ({ allow, deny: deny2 }, tool) => deny2.find((rule) => namesTool(rule.tools, tool)) ?? allow.find((rule) => !admits(rule, tool));

// src/policy/tools/describe.ts
var MOST_NAMES = 50;
var listed = (noun, names) => names.length > 0 ? [`${noun}${names.length > 1 ? "s" : ""} ${quoteAll(names, MOST_NAMES)}`] : [];
var allowsAll = (rule) => hasFullShell(rule) && rule.tools.includes(ANY);
function describeAllowed(rule) {
  if (allowsAll(rule)) return "any tool";
  const shell = hasFullShell(rule) ? ["any shell command"] : [
    ...rule.readingCommands ? ["the shell's reading commands"] : [],
    ...listed("the shell command", rule.commands)
  ];
  const tools = rule.tools.includes(ANY) ? ["any tool but the shell"] : listed("the tool", rule.tools);
  return [...shell, ...tools].join(" and ") || "tools that plan, wait and report";
}
var describeDenied = ({ tools, commands }) => [...listed("the tool", tools), ...listed("the shell command", commands)].join(" and ");
function describeLimits(limits, denyTools = []) {
  const { allow = [], deny: deny2 = [] } = limits ?? {};
  const denied = {
    key: "",
    tools: unique([...denyTools.filter((pattern) => !pattern.includes("(")), ...deny2.flatMap((rule) => rule.tools)]),
    commands: unique(deny2.flatMap((rule) => rule.commands))
  };
  const reads = allow.some((rule) => rule.readingCommands) && !ruleAgainst({ allow, deny: [denied] }, SHELL_TOOL);
  const forbidden = describeDenied(denied);
  return [
    ...unique(allow.map(describeAllowed)).map(
      (allowed, index) => index === 0 ? `You may use only: ${allowed}.` : `A call must also be among: ${allowed}.`
    ),
    ...forbidden ? [`You may not use: ${forbidden}.`] : [],
    ...reads ? [READING_SUMMARY] : []
  ];
}

// src/policy/instructions.ts
var MOST_NAMES2 = 50;
var spawnable = (policy) => [...policy.declared, ...policy.allow];
function reasonFor(denial, { spawn, tool, caller }, policy) {
  const role = quote(spawn?.role ?? "");
  const choices = `Choose one of ${quoteAll(spawnable(policy), MOST_NAMES2)}`;
  const reasons = {
    tool: `The role ${quote(caller ?? "")} may not use ${quote(tool)}. Do without it, or report what you could not do`,
    nested: "A worker may not spawn. Do the task yourself, or report back what is left",
    resume: `${RESUME_TOOL} would bring the worker back on the wrong model. Spawn a new worker`,
    no_role: `A spawn needs an ${SPAWN_ARGUMENTS.role}. ${choices}`,
    undeclared_role: `${role} is not a declared role. ${choices}`,
    model_override: `Leave out ${SPAWN_ARGUMENTS.model} and ${SPAWN_ARGUMENTS.effort}: the role sets them`,
    effort_override: `Leave out ${SPAWN_ARGUMENTS.effort} and ${SPAWN_ARGUMENTS.model}: the role sets them`,
    history_fork: "A worker may not inherit your history. Put all that it needs into the message",
    total_cap: `The cap of ${policy.maxSpawns} spawns is reached. Go on with the workers and results that you have`,
    role_cap: `The cap of ${rulesOf(policy, spawn?.role ?? null)?.maxSpawns} spawns of ${role} is reached`
  };
  return reasons[denial];
}
function explainDenial(denial, call, policy, spawns) {
  const reason = reasonFor(denial, call, policy);
  const maySpawn = denial !== "tool" && (call.caller === null || policy.nested);
  const open = maySpawn ? spawnable(policy).filter((role2) => !capReached(policy, role2, spawns)) : [];
  const role = open.find((each) => each === call.spawn?.role) ?? open[0];
  return role === void 0 ? reason : `${reason}. This call would pass: ${exampleSpawn(call.surface, role, spawns.total + 1)}`;
}
var UNITS = {
  "max-tokens": "token",
  "max-cost": "US dollar",
  "max-tool-calls": "tool call",
  "max-seconds": "second"
};
var amounts = (limits) => Object.entries(limits).flatMap(([key, max]) => max === void 0 ? [] : count(max, UNITS[key])).join(", ");
function explainLimit({ reason, key, max }, { caller }) {
  const limit = `${amounts({ [key]: max })} (${key})`;
  const causes = {
    budget: `This run has spent its budget of ${limit}`,
    worker_limit: `You have reached your limit of ${limit}`,
    not_judged: `The limit of ${limit} cannot be judged in this run, for want of a rollout or a price`
  };
  const advice = caller === null ? "Spawn no more workers. Finish now with the results that you have" : "Call no more tools. Answer now with what you have, and say what is left undone";
  return `${causes[reason]}. ${advice}`;
}
var bulleted = (lines) => lines.filter(Boolean).join("\n- ");
function workersOf(counts, word) {
  const shown = counts.slice(0, MOST_NAMES2).map(([role, n]) => quote(role) + (n === 1 ? "" : ` (${n} ${word})`));
  return shown.join(", ") + (counts.length > MOST_NAMES2 ? ` and ${counts.length - MOST_NAMES2} more` : "");
}
function openWorkersRule({ openWorkers: { v1, v2 } = DEFAULT_OPEN_WORKERS }) {
  return `At most ${count(v1, "worker")} can be open at once${v1 === v2 ? "" : `, or ${v2} if ${SPAWN_TOOL} has ${SPAWN_ARGUMENTS.v2Name}`}. If you have ${CLOSE_TOOL}, close each worker once you have its answer: it stays open until then. If Codex refuses a spawn, wait for a worker to finish, then repeat the spawn with the same arguments.`;
}
function briefing(policy) {
  const caps = policy.roles.flatMap(
    ({ name, maxSpawns }) => maxSpawns === void 0 ? [] : `${maxSpawns} of ${quote(name)}`
  );
  const budget = amounts({ "max-tokens": policy.maxTokens, "max-cost": policy.maxCost });
  const needed = [...neededCompletions(policy)];
  return bulleted([
    `codex-roles enforces a dispatch policy in this run. When you delegate, call ${SPAWN_TOOL} like this:`,
    `Set ${SPAWN_ARGUMENTS.role} to one of ${quoteAll(spawnable(policy), MOST_NAMES2)}.`,
    `Do not pass ${SPAWN_ARGUMENTS.model} or ${SPAWN_ARGUMENTS.effort}: each role sets its own.`,
    !policy.forkHistory && `Workers start without your history, so put all that they need into the message. If ${SPAWN_TOOL} has ${SPAWN_ARGUMENTS.v2Fork}, set it to "${NO_FORK}". Never set ${SPAWN_ARGUMENTS.v1Fork}.`,
    !policy.nested && "Workers may not spawn workers.",
    `Do not call ${RESUME_TOOL}. Spawn a new worker instead.`,
    `You may spawn at most ${[`${policy.maxSpawns} workers in all`, ...caps.slice(0, MOST_NAMES2)].join(", ")}.`,
    openWorkersRule(policy),
    budget && `You and your workers together may use at most ${budget}. Past that, the run fails.`,
    needed.length > 0 && `Before you finish, spawn each of these roles and wait until it has completed: ${workersOf(needed, "workers")}.`
  ]);
}
function workerBriefing(policy, role) {
  const rules = rulesOf(policy, role);
  const limits = amounts({
    "max-tool-calls": rules?.maxToolCalls,
    "max-tokens": rules?.maxTokens,
    "max-seconds": rules?.maxSeconds
  });
  const lines = [
    ...describeLimits(rules?.toolLimits, rules?.denyTools),
    limits && `You may use at most ${limits}. Past that, every tool is denied, and you must answer with what you have.`
  ].filter(Boolean);
  return lines.length > 0 ? bulleted(["codex-roles enforces limits on your role:", ...lines]) : void 0;
}
var reminder = (missing) => `codex-roles: these required roles have not completed: ${workersOf(missing, "more")}. Call ${SPAWN_TOOL} with each as ${SPAWN_ARGUMENTS.role}, unless one is still running, and wait for its answer before you finish.`;
var ANSWER_REQUEST = "codex-roles: you ended without an answer, so the agent that spawned you gets nothing. Reply now with your result, or with why you have none.";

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

// src/policy/shell/judge.ts
var judgeCommand = (...args) => require("./shell.companion.cjs").judgeCommand(...args);

// src/policy/tools/judge.ts
var CLOSING = "If that is not enough, report what you could not do";
function shellRulesOf({ allow, deny: deny2 }) {
  const narrowing = allow.filter((rule) => !hasFullShell(rule));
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
    const denial = judgeCommand(command, rules);
    if (denial) return { key, text: `\`${denial.part}\` ${denial.reason}. ${denial.advice} ${CLOSING}` };
  }
  return void 0;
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

// src/hook/guard.ts
function guard(payload, policy, ledger) {
  const call = callOf(payload);
  const verdict = byLimits(payload, call, policy, ledger) ?? byToolLimits(payload, policy) ?? byDispatchRules(payload, call, policy, ledger);
  if (!verdict) return call.spawn ? admit(payload) : PROCEED;
  const { text, ...why } = verdict;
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
function byLimits(payload, call, policy, ledger) {
  const stop = hasLimits(policy) && !repeatsShellEdit(payload) ? meterCall(payload, call, policy, ledger) : void 0;
  return stop && { reason: stop.reason, limit: stop.key, text: explainLimit(stop, call) };
}
function byToolLimits({ role, tool, input }, policy) {
  const limits = rulesOf(policy, role)?.toolLimits;
  const denial = limits && judgeToolCall(limits, tool, input);
  return denial && { reason: "tool", rule: denial.key, text: denial.text };
}
function byDispatchRules(payload, call, policy, ledger) {
  const { callId, model, input, thread } = payload;
  const role = call.spawn?.role ?? null;
  const broken = decide(policy, call, noSpawns());
  if (!broken && role === null) return void 0;
  const tally = broken || role === null ? ledger.tally() : ledger.takePlace({ event: "spawn", call: callId, role, model, task: taskDigest(input) });
  tally.moveOn(thread);
  const reason = decide(policy, call, tally.spawns);
  return reason && { reason, text: explainDenial(reason, call, policy, tally.spawns) };
}

// src/hook/respond.ts
var MOST_SEND_BACKS = 2;
var startSession = (payload, policy, ledger) => {
  ledger.append({ event: "session", model: payload.model });
  return brief(payload, briefing(policy));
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
  const limits = workerBriefing(policy, role);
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
  const tally = neededCompletions(policy).size > 0 ? ledger.tally() : void 0;
  const missing = tally && tally.sentBack < MOST_SEND_BACKS ? tally.missing() : [];
  const sentBack = missing.length > 0 && !isRunStopped(payload, policy, ledger);
  ledger.append({ event: "stop", sentBack });
  return sentBack ? sendBack(reminder(missing)) : PROCEED;
};
var HANDLERS = {
  SessionStart: startSession,
  PreToolUse: guard,
  PostToolUse: confirmSpawn,
  SubagentStart: startWorker,
  SubagentStop: stopWorker,
  Stop: stopSession
};
var respond = (payload, policy, ledger) => HANDLERS[payload.event]?.(payload, policy, ledger) ?? PROCEED;

// src/hook/main.ts
function isPolicy(value) {
  const { declared, allow, require: require2, roles, maxSpawns } = asMapping(value);
  return [declared, allow, require2, roles].every(Array.isArray) && typeof maxSpawns === "number";
}
function answer(payload) {
  try {
    const { version, ledger, policy } = asMapping(JSON.parse((0, import_node_fs5.readFileSync)(`${__dirname}/policy.json`, "utf8")));
    if (version !== 1 || typeof ledger !== "string" || !isPolicy(policy)) throw new Error("its policy is corrupt");
    const rehearsal = process.env[REHEARSAL_VARIABLE];
    const rules = rehearsal ? rehearsalPolicy(policy) : policy;
    return respond(payload, rules, new LedgerFile(rehearsal || ledger, rules, payload));
  } catch (thrown) {
    return payload.event === "PreToolUse" ? deny(`${HOOK_FAILED}, so this call is denied: ${thrown}`) : PROCEED;
  }
}
(0, import_node_fs5.writeSync)(1, `${JSON.stringify(answer(parsePayload((0, import_node_fs5.readFileSync)(0, "utf8"))))}
`);
