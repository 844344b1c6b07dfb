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
  atLevel: () => atLevel,
  verdictOn: () => verdictOn
});
module.exports = __toCommonJS(stdin_exports);
var import_home_plan_hook_shared = require("./home-plan-hook.shared.cjs");
var import_home_user_files_shared = require("./home-user-files.shared.cjs");
var import_files_json_lines_shared = require("./files-json-lines.shared.cjs");
var import_severities_shared = require("./severities.shared.cjs");
var import_codex_trust_shared = require("./codex-trust.shared.cjs");
var import_policy_policy_shared = require("./policy-policy.shared.cjs");
var import_home_job_record_shared = require("./home-job-record.shared.cjs");
var import_text_excerpt_shared = require("./text-excerpt.shared.cjs");
var import_codex_tool_names_shared = require("./codex-tool-names.shared.cjs");
var import_text_phrases_shared = require("./text-phrases.shared.cjs");
var import_values_shared = require("./values.shared.cjs");
var import_diagnostics_shared = require("./diagnostics.shared.cjs");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var changed = (subject, file) => (0, import_diagnostics_shared.error)(
  "staging_changed",
  `${subject} was changed or removed after staging, so Codex may not have run what was declared. Keep later steps and the agent from writing there.`,
  { file }
);
function changesSinceStaging(home, { roles, hook }, hookFolder) {
  const files = roles.map((role) => ({
    subject: `The file of the role ${(0, import_text_phrases_shared.quote)(role.name)}`,
    path: (0, import_node_path.join)(home.path, role.file),
    hash: role.sha256
  }));
  if (hook) {
    const { script, policy } = (0, import_home_job_record_shared.hookFiles)(hookFolder);
    files.push(
      { subject: "The hook's script", path: script, hash: hook.script },
      { subject: "The hook's policy", path: policy, hash: hook.policy },
      ...Object.entries(hook.companions ?? {}).map(([name, hash]) => ({
        subject: `The hook's file ${(0, import_text_phrases_shared.quote)(name)}`,
        path: (0, import_node_path.join)(hookFolder, name),
        hash
      }))
    );
  }
  const changes = files.filter(({ path, hash }) => !(0, import_codex_tool_names_shared.entryAt)(path)?.isFile() || (0, import_diagnostics_shared.unlessRefused)(() => (0, import_codex_tool_names_shared.sha256)((0, import_codex_tool_names_shared.readBytes)(path))) !== hash).map(({ subject, path }) => changed(subject, path));
  if (hook && (0, import_diagnostics_shared.unlessRefused)(() => (0, import_home_plan_hook_shared.handlersHash)((0, import_home_user_files_shared.readUserFile)(home.hooks), home)) !== hook.handlers) {
    changes.push(changed("The hook's entry in hooks.json", home.hooks));
  }
  return changes;
}
function shadowedSinceStaging(home, manifest, staged) {
  const ourFiles = new Set(manifest.files.map((file) => `${home.path}/${file}`));
  const project = new import_text_excerpt_shared.Project(staged.directory);
  const layers = [(0, import_policy_policy_shared.readHomeLayers)({ folder: home.path, ourFiles }, project), (0, import_policy_policy_shared.readProjectLayers)(project, home.path)];
  return (0, import_policy_policy_shared.shadowedRoles)(
    staged.roles,
    layers.flatMap(({ value }) => value.definitions)
  ).filter(import_diagnostics_shared.isError);
}
function admissionsOf(entries) {
  const admissions = /* @__PURE__ */ new Set();
  const open = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    if (!("call" in entry)) continue;
    const key = `${entry.thread} ${entry.call}`;
    const earlier = open.get(key);
    open.delete(key);
    if (entry.event === "spawn") {
      const admission = { entry, guarded: true, confirmed: false };
      admissions.add(admission);
      open.set(key, admission);
    } else if (entry.event === "spawned") {
      admissions.add(Object.assign(earlier ?? { entry, guarded: false }, { confirmed: true, worker: entry.worker }));
    } else if (earlier) admissions.delete(earlier);
  }
  return [...admissions];
}
function linkAdmissions(admissions, workers) {
  const byId = new Map(workers.map((worker) => [worker.id, worker]));
  const named = new Set(admissions.map(({ worker }) => worker));
  const waiting = (0, import_values_shared.groupBy)(
    workers.filter(({ id, isNew }) => isNew && !named.has(id)),
    ({ session, role }) => `${session} ${role}`
  );
  const confirmedFirst = admissions.toSorted((a, b) => Number(b.confirmed) - Number(a.confirmed));
  const unguarded = new Set(workers.filter(({ isNew }) => isNew));
  const left = confirmedFirst.filter(({ entry, worker: id, guarded }) => {
    const queue = waiting.get(`${entry.session} ${entry.role}`) ?? [];
    const index = id ? -1 : queue.findIndex(({ parent }) => parent === void 0 || parent === entry.thread);
    const worker = id ? byId.get(id) : index < 0 ? void 0 : queue.splice(index, 1)[0];
    if (!worker) return true;
    if (guarded) unguarded.delete(worker);
    worker.parent ??= entry.thread;
    if (entry.event === "spawn" && entry.model && worker.parentModels.length === 0)
      worker.parentModels.push(entry.model);
    return false;
  });
  for (const worker of unguarded) worker.missedByHook = true;
  return left;
}
function failedCalls({ entries, threads }, policy, workers, unconfirmed) {
  const denials = entries.flatMap((entry) => entry.event === "denied" ? entry : []);
  const denied = denials.map(({ role, reason, tool }) => ({ role, reason, tool }));
  const deniedCalls = new Set(denials.map(({ thread, call }) => `${thread} ${call}`));
  const traced = new Set(entries.map(({ session }) => session));
  const unexplained = new Set(unconfirmed.map(({ entry }) => entry));
  const started = new Set(workers.map(({ parent, role }) => `${parent} ${role}`));
  const refused = [];
  for (const thread of threads) {
    for (const { call, roles, message, hookFailed } of thread.spawnCalls.failed) {
      const isOurDenial = call === void 0 ? message.includes("codex-roles: ") : deniedCalls.has(`${thread.id} ${call}`);
      if (isOurDenial) continue;
      const admission = [...unexplained].find(
        (entry) => entry.thread === thread.id && (call === void 0 ? roles.includes(entry.role) : entry.call === call)
      );
      if (admission) unexplained.delete(admission);
      const role = admission?.role ?? roles.find((each) => !started.has(`${thread.id} ${each}`)) ?? roles.at(-1) ?? null;
      if (hookFailed) denied.push({ role, reason: "hook_failed" });
      else if (call === void 0 && !admission && traced.has(thread.session)) continue;
      else if (role !== null && (0, import_policy_policy_shared.isSpawnable)(policy, role)) refused.push({ role, message });
      else denied.push({ role, reason: "refused" });
    }
  }
  return { denied, refused: [...refused, ...[...unexplained].map(({ role }) => ({ role }))] };
}
function activityOf(evidence, policy) {
  const { entries, threads } = evidence;
  const workers = [...workersOf(evidence).values()];
  const unmatched = linkAdmissions(admissionsOf(entries), workers);
  for (const { entry, worker, guarded } of unmatched.filter(({ confirmed }) => confirmed)) {
    const hasRollouts = threads.some(({ id }) => id === entry.session);
    const outcome = hasRollouts ? "abandoned" : "unfinished";
    workers.push({
      ...ledgerWorker(worker ?? entry.call, entry),
      parent: entry.thread,
      outcome,
      missedByHook: !guarded
    });
  }
  const traced = new Set(entries.map(({ session }) => session));
  const asksModel = (thread) => thread.models.some(({ at }) => at >= evidence.since);
  const active = threads.filter((thread) => thread.isActive);
  const mains = active.filter((thread) => thread.kind === "main" && asksModel(thread));
  const escaped = new Set(mains.filter(({ id }) => !traced.has(id)).map(({ id }) => id));
  const finished = /* @__PURE__ */ new Set([
    ...mains.filter(({ completedTurns }) => completedTurns > 0).map(({ id }) => id),
    ...entries.filter((entry) => entry.event === "stop" && !entry.sentBack).map(({ session }) => session)
  ]);
  return {
    sessions: (0, import_values_shared.unique)([...traced, ...active.map(({ session }) => session)]).map((id) => ({
      id,
      escapedHook: escaped.has(id),
      finished: finished.has(id)
    })),
    workers,
    ...failedCalls(
      evidence,
      policy,
      workers,
      unmatched.filter(({ confirmed }) => !confirmed)
    )
  };
}
var ledgerWorker = (id, { session, role }) => ({
  id,
  session,
  role,
  outcome: "unfinished",
  models: [],
  parentModels: [],
  isNew: true,
  forked: false,
  missedByHook: false
});
function workersOf({ entries, threads, since }) {
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const completions = (0, import_values_shared.groupBy)(
    entries.filter(({ event }) => event === "completed"),
    ({ thread }) => thread
  );
  const workers = /* @__PURE__ */ new Map();
  for (const thread of threads) {
    if (thread.kind !== "worker" || !thread.isActive) continue;
    const turns = thread.models.filter(({ at }) => at >= since);
    const parent = threadsById.get(thread.parent ?? "");
    const unfinished = thread.error === void 0 ? "abandoned" : "failed";
    workers.set(thread.id, {
      id: thread.id,
      session: thread.session,
      parent: thread.parent,
      role: thread.role,
      outcome: thread.completedTurns > 0 ? "completed" : unfinished,
      error: thread.error,
      models: (0, import_values_shared.unique)(turns.map(({ model }) => model)),
      parentModels: (0, import_values_shared.unique)([thread.createdAt, ...turns.map(({ at }) => at)].flatMap((at) => parent?.modelAt(at) ?? [])),
      isNew: thread.createdAt >= since,
      forked: thread.forked,
      missedByHook: thread.answers > (completions.get(thread.id)?.length ?? 0),
      tokens: thread.tokens,
      milliseconds: thread.milliseconds
    });
  }
  const startedAt = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    if (entry.event !== "started" && entry.event !== "completed") continue;
    const rollout = threadsById.get(entry.thread);
    if (rollout?.kind === "internal") continue;
    const worker = workers.get(entry.thread) ?? ledgerWorker(entry.thread, entry);
    workers.set(worker.id, worker);
    if (entry.model && !worker.models.includes(entry.model)) worker.models.push(entry.model);
    if (entry.event === "started") startedAt.set(worker.id, entry.at);
    else if (worker.outcome !== "failed") worker.outcome = "completed";
    if (!rollout) worker.milliseconds = entry.at - (startedAt.get(worker.id) ?? entry.at);
  }
  return workers;
}
var NO_ROLE = "(none)";
var REASONS = {
  no_role: "no agent_type",
  undeclared_role: "undeclared role",
  model_override: "model override",
  effort_override: "effort override",
  history_fork: "history fork",
  nested: "spawn from a worker",
  total_cap: "max-spawns reached",
  role_cap: "role's max-spawns reached",
  resume: "resume_agent",
  tool: "tool in deny-tools",
  budget: "the run's budget spent",
  worker_limit: "a worker's limit reached",
  not_judged: "a limit that cannot be judged",
  hook_failed: "the hook failed",
  refused: "refused by Codex"
};
function denialsByReason(denied) {
  return [...(0, import_values_shared.groupBy)(denied, ({ reason }) => reason)].map(([reason, calls]) => ({
    reason: REASONS[reason] ?? reason,
    count: calls.length,
    roles: (0, import_values_shared.unique)(calls.flatMap(({ role }) => role ?? [])).sort()
  })).sort((a, b) => b.count - a.count || (0, import_values_shared.compareText)(a.reason, b.reason));
}
function dispatchOf({ workers, denied, refused }, staged) {
  const nameOf = ({ role }) => role ?? NO_ROLE;
  const workersByRole = (0, import_values_shared.groupBy)(workers, nameOf);
  const refusals = (0, import_values_shared.groupBy)(refused, nameOf);
  const denials = (0, import_values_shared.groupBy)(
    denied.filter(({ tool }) => tool === void 0),
    nameOf
  );
  const declared = new Map(staged.roles.map((role) => [role.name, role]));
  const selectors = new Map(staged.resolutions.map((record) => [record.role, record.configured_model]));
  const others = [...workersByRole.keys(), ...refusals.keys(), ...denials.keys()].sort();
  const roles = (0, import_values_shared.unique)([...declared.keys(), ...others]).map((role) => {
    const own = workersByRole.get(role) ?? [];
    const ending = (...outcomes) => own.filter(({ outcome }) => outcomes.includes(outcome)).length;
    const total = (values) => values.some((value) => value !== void 0) ? (0, import_values_shared.sum)(values.map((value) => value ?? 0)) : null;
    return {
      role,
      declaredModel: declared.has(role) ? selectors.get(role.slice(0, 200)) ?? "inherit" : null,
      resolvedModel: declared.get(role)?.model ?? null,
      models: (0, import_values_shared.unique)(own.flatMap(({ models }) => models)).sort(),
      spawned: own.length,
      completed: ending("completed"),
      failed: ending("failed", "unfinished") + (refusals.get(role)?.length ?? 0),
      denied: denials.get(role)?.length ?? 0,
      tokens: total(own.map(({ tokens }) => tokens)),
      milliseconds: total(own.map(({ milliseconds }) => milliseconds))
    };
  });
  const roleById = new Map(workers.map((worker) => [worker.id, nameOf(worker)]));
  const spawns = workers.map((worker) => ({ from: roleById.get(worker.parent ?? "") ?? null, to: nameOf(worker) }));
  const edges = [...(0, import_values_shared.groupBy)(spawns, (spawn) => JSON.stringify(spawn)).values()].flatMap(([first, ...rest]) => first ? { ...first, count: rest.length + 1 } : []).sort((a, b) => b.count - a.count || (0, import_values_shared.compareText)(a.to, b.to));
  return { roles, edges, denials: denialsByReason(denied) };
}
var HEAD = /^\{"timestamp":"([^"]+)",(?:"ordinal":\d+,)?"type":"(\w+)","payload":\{(?:"type":"(\w+)")?/;
function parseRecord(text) {
  const { timestamp, ordinal, type, payload } = (0, import_values_shared.asMapping)((0, import_values_shared.parseJson)(text));
  const at = Date.parse(String(timestamp));
  if (Number.isNaN(at) || typeof type !== "string") return void 0;
  return { at, ordinal: typeof ordinal === "number" ? ordinal : void 0, type, payload: (0, import_values_shared.asMapping)(payload) };
}
var firstOwnOrdinal = (meta) => Number(meta.subagent_history_start_ordinal ?? 0);
var KEPT_OF_A_MESSAGE = 2e3;
var ROLE_IN_SCRIPT = /agent_type["']?\s*:\s*(["'`])([^\n]{1,200}?)\1/g;
var JAVASCRIPT_ERROR = /^\w*Error\b/;
var SpawnCalls = class {
  failed = [];
  open = /* @__PURE__ */ new Map();
  /** Whether an output may be that of a spawn, and so is worth parsing. */
  get awaitOutput() {
    return this.open.size > 0;
  }
  add(item) {
    const { call_id: call, name } = item;
    if (item.type === "function_call" && name === "spawn_agent" && !String(item.namespace).startsWith("mcp__")) {
      const role = (0, import_values_shared.asText)((0, import_values_shared.asMapping)((0, import_values_shared.parseJson)(String(item.arguments))).agent_type);
      this.open.set(call, { call: String(call), roles: role ? [role] : [] });
    } else if (item.type === "custom_tool_call" && name === "exec" && /__spawn_agent\s*\(/.test(String(item.input))) {
      this.open.set(call, { roles: [...String(item.input).matchAll(ROLE_IN_SCRIPT)].map(([, , role = ""]) => role) });
    } else if ("output" in item) {
      const spawn = this.open.get(call);
      this.open.delete(call);
      const message = spawn && failureIn(item.output, spawn.call === void 0);
      if (!spawn || message === void 0) return;
      this.failed.push({ ...spawn, message: withoutArguments(message), hookFailed: message.includes(import_codex_trust_shared.HOOK_FAILED) });
    }
  }
};
function failureIn(output, inScript) {
  const text = (0, import_values_shared.asList)(output).map((part) => typeof part === "string" ? part : (0, import_values_shared.asText)((0, import_values_shared.asMapping)(part).text) ?? "").join("\n");
  if (!inScript) return text.startsWith("{") ? void 0 : text;
  if (!text.startsWith("Script failed")) return void 0;
  const [error2 = ""] = (text.split("Script error:").at(-1) ?? "").trim().split("\n");
  return JAVASCRIPT_ERROR.test(error2) ? void 0 : error2;
}
var withoutArguments = (message) => (0, import_text_phrases_shared.clip)(message, KEPT_OF_A_MESSAGE).replace(/"(?:[^"\\]|\\.?)*"?/gs, '"..."');
var NO_RESPONSE = "the turn ended before its model was heard from, as when another hook blocks the task";
var Thread = class {
  constructor({ at, payload: meta }, since) {
    this.since = since;
    const { subagent, internal } = (0, import_values_shared.asMapping)(meta.source);
    const spawn = (0, import_values_shared.asMapping)(subagent).thread_spawn;
    this.id = (0, import_values_shared.asText)(meta.id) ?? "";
    this.kind = spawn ? "worker" : subagent ?? internal ? "internal" : "main";
    this.parent = (0, import_values_shared.asText)((0, import_values_shared.asMapping)(spawn).parent_thread_id) ?? (0, import_values_shared.asText)(meta.parent_thread_id);
    this.session = (0, import_values_shared.asText)(meta.session_id) ?? this.parent ?? this.id;
    this.role = (0, import_values_shared.asText)(meta.agent_role) ?? (0, import_values_shared.asText)((0, import_values_shared.asMapping)(spawn).agent_role) ?? null;
    this.firstOwnOrdinal = firstOwnOrdinal(meta);
    this.forked = this.firstOwnOrdinal > 0 || Boolean(meta.forked_from_id);
    this.createdAt = at;
    this.directory = (0, import_values_shared.asText)(meta.cwd);
  }
  since;
  id;
  session;
  /** Codex's own helpers, such as review threads, are internal. */
  kind;
  parent;
  role;
  forked;
  createdAt;
  /** Every turn's model, also from before the staging: a worker may have inherited one of those. */
  models = [];
  // Since the staging:
  directory;
  turns = 0;
  completedTurns = 0;
  /** The completed turns that ended with a message. */
  answers = 0;
  tokens = 0;
  milliseconds = 0;
  error;
  spawnCalls = new SpawnCalls();
  firstOwnOrdinal;
  turnStartedAt;
  heardModel = false;
  /** Whether it has done anything since the staging. */
  get isActive() {
    return this.turns > 0 || this.kind === "worker" && this.createdAt >= this.since;
  }
  get hasBegun() {
    return this.turns > 0 || this.models.length > 0;
  }
  modelAt(time) {
    return this.models.findLast(({ at }) => at <= time)?.model;
  }
  add({ at, ordinal, type, payload }) {
    if (ordinal !== void 0 && ordinal < this.firstOwnOrdinal) return;
    const model = type === "turn_context" ? (0, import_values_shared.asText)(payload.model) : void 0;
    if (model) this.models.push({ at, model });
    if (at < this.since) return;
    if (type === "turn_context") this.directory = (0, import_values_shared.asText)(payload.cwd) ?? this.directory;
    if (type === "event_msg") this.addEvent(at, payload);
    if (type === "response_item") this.spawnCalls.add(payload);
    this.heardModel ||= type === "token_usage_record" || type === "response_item" && "call_id" in payload;
    if (type === "token_usage_record") {
      const usage = (0, import_values_shared.asMapping)(payload.usage);
      this.tokens += (Number(usage.input_tokens) || 0) + (Number(usage.output_tokens) || 0);
    }
  }
  addEvent(at, event) {
    if (event.type === "task_started") {
      this.turns++;
      this.turnStartedAt = at;
      this.heardModel = false;
    }
    if (event.type !== "task_complete" && event.type !== "turn_aborted") return;
    this.milliseconds += at - (this.turnStartedAt ?? at);
    this.turnStartedAt = void 0;
    if (event.error) this.error = (0, import_text_phrases_shared.clip)((0, import_values_shared.asText)((0, import_values_shared.asMapping)(event.error).message) ?? "no message", KEPT_OF_A_MESSAGE);
    else if (event.type === "task_complete") this.completeTurn(typeof event.last_agent_message === "string");
  }
  completeTurn(hasAnswer) {
    if (hasAnswer) this.answers++;
    if (hasAnswer || this.heardModel) this.completedTurns++;
    else this.error = NO_RESPONSE;
  }
};
var NEEDED = /* @__PURE__ */ new Set([
  "session_meta",
  "turn_context",
  "token_usage_record",
  "task_started",
  "task_complete",
  "turn_aborted",
  "function_call",
  "custom_tool_call"
]);
function readRollouts(home, since) {
  const failures = [];
  const rollouts = ["sessions", "archived_sessions"].flatMap((folder) => (0, import_diagnostics_shared.attempt)(failures, () => (0, import_codex_tool_names_shared.filesBelow)((0, import_node_path2.join)(home, folder), ".jsonl")) ?? []).flatMap((path) => (0, import_diagnostics_shared.attempt)(failures, () => readRollout(path, since)) ?? []);
  return [
    ...rollouts,
    ...failures.map((failure) => ({ problem: { ...failure, code: "evidence_unreadable" } }))
  ];
}
function creationTime(path) {
  const [, high, low] = /([0-9a-f]{8})-([0-9a-f]{4})-7[0-9a-f-]{21}\.jsonl$/.exec(path) ?? [];
  return high && low ? Number.parseInt(high + low, 16) : void 0;
}
var timeIn = (line) => Date.parse(/^\{"timestamp":"([^"]+)"/.exec(line)?.[1] ?? "");
function endedBefore(path, time) {
  return ((0, import_diagnostics_shared.unlessRefused)(() => timeIn((0, import_files_json_lines_shared.lastLine)(path) ?? "")) ?? (0, import_codex_tool_names_shared.entryAt)(path)?.mtimeMs ?? time) < time;
}
function readRollout(path, since) {
  const created = creationTime(path) ?? Number.NaN;
  if (created < since && endedBefore(path, since)) return void 0;
  let thread;
  let brokenLine;
  let cutLine;
  let isRecent = created >= since;
  const wants = (head) => {
    const [, , type, subtype = ""] = HEAD.exec(head) ?? [];
    if (type === void 0 || NEEDED.has(type) || NEEDED.has(subtype)) return true;
    const isUnknown = subtype === "" && (type === "event_msg" || type === "response_item");
    return isUnknown || subtype.endsWith("_call_output") && Boolean(thread?.spawnCalls.awaitOutput);
  };
  (0, import_files_json_lines_shared.eachLine)(
    path,
    ({ text, number, terminated }) => {
      const record = parseRecord(text);
      isRecent ||= (record?.at ?? timeIn(text)) >= since;
      const isResumption = record?.payload.type === "task_started" && thread?.hasBegun;
      if (!isResumption) brokenLine ??= cutLine;
      cutLine = void 0;
      if (record && thread) thread.add(record);
      else if (record?.type === "session_meta") thread = new Thread(record, since);
      else if (terminated && isRecent) cutLine = number;
    },
    wants
  );
  brokenLine ??= cutLine;
  if (brokenLine === void 0) return { thread };
  const message = "This line of a rollout is not a record that can be read, so what the thread did is not known. Keep other steps from changing the Codex home.";
  return { thread, problem: (0, import_diagnostics_shared.error)("evidence_unreadable", message, { file: path, line: brokenLine }) };
}
function gatherEvidence(home, staged, since, diagnostics) {
  const written = staged.hook ? (0, import_files_json_lines_shared.readJsonLines)(home.ledger, "The hook's ledger", diagnostics) : [];
  const entries = written.filter(({ at }) => Number(at) >= since);
  const rollouts = readRollouts(home.path, since);
  const threads = rollouts.flatMap(({ thread }) => thread ?? []);
  const inDirectory = ({ kind, directory }) => kind === "main" && directory !== void 0 && (0, import_codex_tool_names_shared.realPath)(directory) === staged.directory;
  const ourSessions = new Set(
    (staged.scope === "token" ? entries : threads.filter(inDirectory)).map(({ session }) => session)
  );
  const isOurs = (thread) => staged.scope === "home" || ourSessions.has(thread.session);
  for (const { thread, problem } of rollouts) if (problem && (!thread || isOurs(thread))) diagnostics.push(problem);
  return { since, entries, threads: threads.filter(isOurs) };
}
var nameOfRole = (role) => role === null ? "no role" : `the role ${(0, import_text_phrases_shared.quote)(role)}`;
var witnesses = (workers) => `${(0, import_text_phrases_shared.count)(workers.length, "worker")} (thread ${(0, import_text_phrases_shared.quoteAll)(
  workers.map(({ id }) => id),
  1
)})`;
function* ruleFindings({ workers, sessions }, standard) {
  const { policy, roles, hasHook } = standard;
  const guardIt = hasHook ? "The hook should have denied this: see that Codex runs it." : "Turn the hook on to prevent this.";
  for (const [role, group] of (0, import_values_shared.groupBy)(workers, (worker) => worker.role)) {
    const declared = role === null ? void 0 : roles.get(role);
    const fresh = group.filter(({ isNew }) => isNew);
    if (!(0, import_policy_policy_shared.isSpawnable)(policy, role)) {
      const models = (0, import_text_phrases_shared.quoteAll)((0, import_values_shared.unique)(group.flatMap((worker) => worker.models))) || "an unknown model";
      const message = `${witnesses(group)} ran on ${models} under ${nameOfRole(role)}${role === null ? "" : ", which is neither declared nor allowed"}. ${guardIt} To accept a role, list it under "allow".`;
      yield (0, import_diagnostics_shared.error)("undeclared_role", message);
    }
    if (role !== null && declared) yield* modelFindings(role, declared, group, standard);
    const nested = fresh.filter(({ parent, session }) => parent !== void 0 && parent !== session);
    if (nested.length > 0 && !policy.nested) {
      const message = `${witnesses(nested)} under ${nameOfRole(role)} had another worker as parent. ${guardIt} To accept it, set "nested: true".`;
      yield (0, import_diagnostics_shared.error)("nested_spawn", message, declared?.place);
    }
    const forked = fresh.filter((worker) => worker.forked);
    if (forked.length > 0 && !policy.forkHistory) {
      const message = `${witnesses(forked)} under ${nameOfRole(role)} inherited the parent's history. ${guardIt} To accept it, set "fork-history: true".`;
      yield (0, import_diagnostics_shared.error)("history_forked", message, declared?.place);
    }
    yield* capFindings(fresh, (0, import_policy_policy_shared.rulesOf)(policy, role)?.maxSpawns, `under ${nameOfRole(role)}`, guardIt);
  }
  const allFresh = workers.filter(({ isNew }) => isNew);
  yield* capFindings(
    allFresh,
    policy.maxSpawns,
    `of ${(0, import_text_phrases_shared.quoteAll)((0, import_values_shared.unique)(allFresh.map(({ role }) => role ?? "")))}`,
    guardIt
  );
  const escapedThreads = sessions.filter(({ escapedHook }) => escapedHook).map(({ id }) => id);
  const escapedWorkers = workers.filter(({ missedByHook }) => missedByHook);
  if (hasHook && escapedThreads.length + escapedWorkers.length > 0) {
    const subjects = [
      escapedThreads.length > 0 && `the main thread ${(0, import_text_phrases_shared.quoteAll)(escapedThreads, 3)}`,
      escapedWorkers.length > 0 && `${witnesses(escapedWorkers)} of ${(0, import_text_phrases_shared.quoteAll)((0, import_values_shared.unique)(escapedWorkers.map(({ role }) => role ?? "no role")))}`
    ];
    const message = `The hook was installed, but its ledger has no full trace of ${subjects.filter(Boolean).join(" or of ")}, so the policy was not enforced. See that no later step replaces config.toml, which holds the trust entries, or moves our entries in hooks.json, that hooks are not turned off, and that Codex can run Node and write the ledger.`;
    yield (0, import_diagnostics_shared.error)("hook_not_run", message);
  }
}
function* capFindings(workers, cap, which, guardIt) {
  for (const [session, group] of (0, import_values_shared.groupBy)(workers, (worker) => worker.session)) {
    if (cap === void 0 || group.length <= cap) continue;
    const message = `The main thread ${(0, import_text_phrases_shared.quote)(session)} had ${(0, import_text_phrases_shared.count)(group.length, "worker")} ${which}, past max-spawns of ${cap}. ${guardIt} To accept it, raise max-spawns.`;
    yield (0, import_diagnostics_shared.error)("cap_exceeded", message);
  }
}
function* modelFindings(role, { model, place }, workers, standard) {
  const expectedOf = (worker) => model === null ? worker.parentModels : [model];
  const straysOf = (worker) => expectedOf(worker).length === 0 ? [] : worker.models.filter((each) => !expectedOf(worker).includes(each));
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length > 0) {
    const expected = `${model === null ? "the parent's " : ""}${(0, import_text_phrases_shared.quoteAll)((0, import_values_shared.unique)(strayed.flatMap(expectedOf)))}`;
    const message = `${witnesses(strayed)} of ${(0, import_text_phrases_shared.quote)(role)} ran on ${(0, import_text_phrases_shared.quoteAll)((0, import_values_shared.unique)(strayed.flatMap(straysOf)))}, not on ${expected}. The usual causes are resume_agent and a model argument, which the hook denies${standard.hasHook ? "" : " when it is on"}, another definition of the role, and default_subagent_model in Codex's configuration. Remove the cause.`;
    yield (0, import_diagnostics_shared.error)("wrong_model", message, place);
  }
  const { served } = standard;
  const wasServed = (id) => served?.some((each) => each === id || each.replace(/-\d{4}-?\d\d-?\d\d$/, "") === id);
  const completedOn = (0, import_values_shared.unique)(
    workers.flatMap((worker) => worker.outcome === "completed" ? model ?? worker.models : [])
  );
  const unserved = served ? completedOn.filter((id) => !wasServed(id.toLowerCase())) : [];
  if (served && unserved.length > 0) {
    const message = `${(0, import_text_phrases_shared.quote)(role)} completed, but AWF's token log shows that ${(0, import_text_phrases_shared.quoteAll)(unserved)} was never served. It has ${(0, import_text_phrases_shared.quoteAll)(served) || "no model"}. The proxy replaces a dead model in silence: choose a live one.`;
    yield (0, import_diagnostics_shared.error)("model_not_served", message, place);
  }
}
var MOST_UNUSED_WARNINGS = 10;
function* outcomeFindings(activity, { policy, roles }, redact) {
  const workers = (0, import_values_shared.groupBy)(activity.workers, ({ role }) => role);
  const refusals = (0, import_values_shared.groupBy)(activity.refused, ({ role }) => role);
  const completedOf = (role) => workers.get(role)?.filter(({ outcome }) => outcome === "completed") ?? [];
  for (const role of policy.require) {
    const place = roles.get(role)?.place;
    const sessions = new Set(completedOf(role).map(({ session }) => session));
    const lacking = activity.sessions.filter(({ id }) => !sessions.has(id));
    const finished = lacking.filter((session) => session.finished).map(({ id }) => id);
    if (sessions.size === 0) {
      const spawned = workers.get(role);
      const evidence = spawned ? `${witnesses(spawned)} started, and none finished` : "no worker of it was spawned";
      const message = `The required role ${(0, import_text_phrases_shared.quote)(role)} never completed: ${evidence}. Have the prompt delegate to it and wait for its answer, or stop requiring it.`;
      yield (0, import_diagnostics_shared.error)("required_role_missing", message, place);
    } else if (finished.length > 0) {
      const message = `The required role ${(0, import_text_phrases_shared.quote)(role)} never completed in ${finished.length} of ${activity.sessions.length} Codex runs (thread ${(0, import_text_phrases_shared.quoteAll)(finished, 1)}). If a run does not need it, stage again before that run, without requiring it.`;
      yield (0, import_diagnostics_shared.error)("required_role_missing", message, place);
    } else if (lacking.length > 0) {
      const message = `The required role ${(0, import_text_phrases_shared.quote)(role)} completed in ${sessions.size} of ${activity.sessions.length} Codex runs. The others broke off, or were reviews. Check that no work is missing.`;
      yield (0, import_diagnostics_shared.warning)("required_role_skipped", message, place);
    }
  }
  for (const role of (0, import_values_shared.unique)([...workers.keys(), ...refusals.keys()])) {
    if (role === null) continue;
    const troubles = troublesOf(workers.get(role) ?? [], refusals.get(role) ?? [], redact);
    const place = roles.get(role)?.place;
    const completed = completedOf(role).length;
    if (troubles.text === "") continue;
    if (completed > 0) {
      yield (0, import_diagnostics_shared.warning)(
        "worker_failed",
        `${(0, import_text_phrases_shared.count)(completed, "worker")} of ${(0, import_text_phrases_shared.quote)(role)} completed, but ${troubles.text}. Check whether that work is missing.`,
        place
      );
    } else if (troubles.isFailure) {
      yield (0, import_diagnostics_shared.error)(
        "role_failed",
        `No worker of ${(0, import_text_phrases_shared.quote)(role)} completed: ${troubles.text}. Check that the provider serves its model and effort to this key.`,
        place
      );
    } else {
      yield (0, import_diagnostics_shared.warning)(
        "role_abandoned",
        `No worker of ${(0, import_text_phrases_shared.quote)(role)} completed: ${troubles.text}. Have the prompt wait for its answer, and add the role to require.`,
        place
      );
    }
  }
  yield* denialFindings(activity);
  const unused = [...roles.keys()].filter(
    (role) => !workers.has(role) && !refusals.has(role) && !policy.require.includes(role)
  );
  for (const group of unused.length > MOST_UNUSED_WARNINGS ? [unused] : unused.map((role) => [role])) {
    const place = group.length === 1 ? roles.get(group[0] ?? "")?.place : void 0;
    yield (0, import_diagnostics_shared.warning)(
      "role_unused",
      `No worker of ${(0, import_text_phrases_shared.quoteAll)(group)} was spawned. If a role must run, add it to require.`,
      place
    );
  }
}
function troublesOf(workers, refused, redact) {
  const quoting = (messages) => {
    const first = messages.find(Boolean);
    return first ? ` with ${(0, import_text_phrases_shared.quote)(redact(first), 500)}` : "";
  };
  const failed = workers.filter((worker) => worker.error !== void 0);
  const unfinished = workers.filter(({ outcome }) => outcome === "unfinished");
  const abandoned = workers.filter(({ outcome }) => outcome === "abandoned");
  const failures = [
    failed.length > 0 && `${witnesses(failed)} failed${quoting(failed.map((worker) => worker.error))}`,
    refused.length > 0 && `Codex refused ${(0, import_text_phrases_shared.count)(refused.length, "spawn")}${quoting(refused.map(({ message }) => message))}`,
    unfinished.length > 0 && `${witnesses(unfinished)} never finished, and no rollout says why (as with --ephemeral)`
  ].filter(Boolean);
  const others = abandoned.length > 0 ? [`Codex ended without waiting for ${witnesses(abandoned)}`] : [];
  return { text: [...failures, ...others].join("; "), isFailure: failures.length > 0 };
}
function* denialFindings({ denied, workers, refused }) {
  const reasons = (calls) => denialsByReason(calls).map(
    ({ reason, count: times, roles }) => `${times} for ${reason}${roles.length > 0 ? ` (${(0, import_text_phrases_shared.quoteAll)(roles, 5)})` : ""}`
  ).join("; ");
  const spawns = denied.filter(({ tool }) => tool === void 0);
  const tools = denied.filter(({ tool }) => tool !== void 0);
  const fix = "Tell the main agent in the prompt how to call the roles, or loosen the policy.";
  if (spawns.length > 0 && workers.length + refused.length === 0) {
    yield (0, import_diagnostics_shared.error)("all_spawns_denied", `Every spawn was denied, so no worker ran: ${reasons(spawns)}. ${fix}`);
  } else if (spawns.length > 0) {
    yield (0, import_diagnostics_shared.warning)("spawns_denied", `Some spawns were denied: ${reasons(spawns)}. ${fix}`);
  }
  if (tools.length > 0) {
    const names = (0, import_text_phrases_shared.quoteAll)((0, import_values_shared.unique)(tools.map(({ tool }) => tool ?? "")));
    yield (0, import_diagnostics_shared.warning)(
      "tools_denied",
      `Calls to ${names} were denied: ${reasons(tools)}. If they are needed, loosen the policy.`
    );
  }
}
function judge(subject) {
  const { home, manifest, staged } = subject;
  const findings = tampering(subject);
  const policy = { ...staged.policy, require: (0, import_values_shared.unique)([...staged.policy.require, ...subject.require]) };
  const activity = activityOf(gatherEvidence(home, staged, manifest.since, findings), policy);
  const served = (0, import_diagnostics_shared.take)(findings, subject.served);
  const fingerprint = (0, import_codex_tool_names_shared.sha256)(JSON.stringify([activity, served, findings]));
  const codexRan = activity.sessions.length > 0;
  if (codexRan) {
    const roles = new Map(
      staged.roles.map(({ name, model, source, line }) => [name, { model, place: { file: source, line } }])
    );
    const standard = { policy, roles, hasHook: staged.hook !== void 0, served };
    (0, import_diagnostics_shared.append)(findings, ruleFindings(activity, standard));
    (0, import_diagnostics_shared.append)(findings, outcomeFindings(activity, standard, subject.redact));
  } else {
    findings.push(
      noTrace(home, staged, policy.require.length === 0 && !served?.length ? subject.mayBeSkippedBy : void 0)
    );
  }
  return { codexRan, findings, dispatch: dispatchOf(activity, staged), fingerprint };
}
function tampering({ home, manifest, staged, hookFolder }) {
  const findings = changesSinceStaging(home, staged, hookFolder);
  if (JSON.stringify((0, import_diagnostics_shared.unlessRefused)(() => (0, import_home_job_record_shared.readManifest)(home))) !== JSON.stringify(manifest)) {
    findings.push(changed("The manifest", home.manifest));
  }
  return [...findings, ...shadowedSinceStaging(home, manifest, staged)];
}
function noTrace(home, { scope, hook }, mayBeSkippedBy) {
  const fact = `There is no trace of Codex in ${(0, import_text_phrases_shared.quote)(home.path, 1e3)} since the staging.`;
  if (mayBeSkippedBy)
    return (0, import_diagnostics_shared.warning)(
      "codex_skipped",
      `${fact} ${mayBeSkippedBy} may rightly skip it. To make that a failure, set require.`
    );
  const causes = [
    "Codex used another home (check CODEX_HOME)",
    "it ran as another user",
    "its step was skipped, or it was given no prompt",
    !hook && "it ran with --ephemeral, which leaves no evidence without the hook",
    scope === "token" && "the hook did not run, or ran in a shared daemon (start Codex with --no-daemon)",
    scope === "directory" && "it ran in another directory than working-directory"
  ];
  return (0, import_diagnostics_shared.error)("no_codex_trace", `${fact} The usual causes: ${causes.filter(Boolean).join("; ")}.`);
}
var atLevel = (findings, level) => level === "fail" ? findings : findings.map(import_diagnostics_shared.asWarning);
function verdictOn(home, manifest, host, terms) {
  const staged = manifest?.state === "staged" ? manifest.staged : void 0;
  const { redact, level = staged?.verify, require: require2 = [] } = terms;
  if (!manifest || !staged || !level || level === "off") return void 0;
  const traffic = host.trafficSince(manifest.since);
  const { findings, dispatch, codexRan, fingerprint } = judge({
    home,
    manifest,
    staged,
    hookFolder: (0, import_home_job_record_shared.hookFolderOf)(home, manifest, host),
    served: { value: traffic.servedModels, diagnostics: [] },
    // Traffic in the proxy's log shows that Codex was not skipped, but ran elsewhere.
    mayBeSkippedBy: host.startsCodex && !traffic.isSeen ? host.name : void 0,
    require: require2,
    redact
  });
  const completed = (0, import_values_shared.sum)(dispatch.roles.map((role) => role.completed));
  const spawned = (0, import_values_shared.sum)(dispatch.roles.map((role) => role.spawned));
  const tally = codexRan ? `${completed} of ${(0, import_text_phrases_shared.count)(spawned, "worker")} completed` : "Codex did not run";
  return {
    outcome: {
      done: (0, import_diagnostics_shared.hasErrors)(findings) ? `only because verify is ${level}` : tally,
      roles: staged.roles,
      resolutions: staged.resolutions,
      diagnostics: (0, import_severities_shared.withSeverities)(atLevel(findings, level), staged.severities ?? { failOn: [], ignore: [] }),
      home: home.given,
      dispatch
    },
    codexRan,
    isNew: (0, import_home_job_record_shared.jobRecordOf)(host.job, home)?.verified !== fingerprint,
    markReported: () => (0, import_home_job_record_shared.updateJobRecord)(host.job, home, { verified: fingerprint })
  };
}
