'use strict';

const core = require('./core.cjs');
const node_path = require('node:path');

// src/codex/thread.ts
var modelAt = ({ contexts }, time) => contexts.findLast(({ at }) => at <= time)?.model;
var endedWell = ({ ending }) => ending === "answered" || ending === "silent";
var millisecondsOf = (turns) => core.sum(turns.map((turn) => turn.endedAt - turn.startedAt));
function joinFiles(files) {
  const inOrder = files.toSorted((a, b) => lastActive(a) - lastActive(b));
  return [...core.groupBy(inOrder, ({ id }) => id).values()].map((parts) => parts.reduce(join)).sort((a, b) => a.createdAt - b.createdAt);
}
var lastActive = ({ turns, createdAt }) => turns.at(-1)?.endedAt ?? createdAt;
function join(earlier, later) {
  const known = new Set(later.turns.map(turnKey));
  return core.__spreadProps(core.__spreadValues({}, later), {
    forked: earlier.forked || later.forked,
    createdAt: Math.min(earlier.createdAt, later.createdAt),
    version: later.version ?? earlier.version,
    contexts: [...earlier.contexts, ...later.contexts].sort((a, b) => a.at - b.at),
    // A turn that two files hold, as when one is a copy, has run once.
    turns: [...earlier.turns.filter((turn) => !known.has(turnKey(turn))), ...later.turns].sort(
      (a, b) => a.startedAt - b.startedAt
    )
  });
}
var turnKey = ({ id, startedAt }) => id ?? startedAt;

// src/codex/rollout-record.ts
var HEAD = /^\{"timestamp":"([^"]+)",(?:"ordinal":\d+,)?"type":"(\w+)","payload":\{(?:"type":"(\w+)")?/;
function parseRecord(text) {
  const { timestamp, ordinal, type, payload } = core.asMapping(core.parseJson(text));
  const at = Date.parse(String(timestamp));
  if (Number.isNaN(at) || typeof type !== "string") return void 0;
  return { at, ordinal: typeof ordinal === "number" ? ordinal : void 0, type, payload: core.asMapping(payload) };
}
var firstOwnOrdinal = (meta) => Number(meta.subagent_history_start_ordinal ?? 0);

// src/codex/thread-task.ts
var CIPHERTEXT = /^[A-Za-z0-9+/_=-]{64,}$/;
function digest(text) {
  let hash = 2166136261;
  for (const byte of Buffer.from(text)) hash = Math.imul(hash ^ byte, 16777619);
  return (hash >>> 0).toString(16);
}
function taskDigest({ message, items, task_name: name }) {
  const text = core.asText(message) ?? (items ? JSON.stringify(items) : void 0);
  const plainName = core.asText(name)?.toLowerCase().replace(/[-. /]/g, "_");
  const task = text && CIPHERTEXT.test(text) ? plainName ?? text : text;
  return task && digest(task);
}

// src/codex/spawn-calls.ts
var KEPT_OF_A_MESSAGE = 2e3;
var SPAWN_IN_SCRIPT = /__spawn_agent\b(?!["'`])/;
var ROLE_IN_SCRIPT = /agent_type["']?\s*:\s*(["'`])([^\n]{1,200}?)\1/g;
var JAVASCRIPT_ERROR = /^\w*Error\b/;
var RECORDED_REFUSAL = "collab spawn failed";
var SpawnCallReader = class {
  open = /* @__PURE__ */ new Map();
  /** The latest script that spawns, and those of its calls that Codex refused. */
  script;
  /** Whether an output may be that of a spawn, and so is worth parsing. */
  get awaitsOutput() {
    return this.open.size > 0;
  }
  /** Reads a call of the model or its output, and gives the spawn that this settles, if any. */
  readItem(item, at, response) {
    const { call_id: call, name } = item;
    if (item.type === "function_call" && name === "spawn_agent" && !String(item.namespace).startsWith("mcp__")) {
      const input = core.asMapping(core.parseJson(String(item.arguments)));
      const role = core.asText(input.agent_type);
      const roles = role ? [role] : [];
      this.open.set(call, { at, call: String(call), roles, task: taskDigest(input), response, inScript: false });
    } else if (item.type === "custom_tool_call" && name === "exec" && SPAWN_IN_SCRIPT.test(String(item.input))) {
      const roles = [...String(item.input).matchAll(ROLE_IN_SCRIPT)].map(([, , role = ""]) => role);
      this.script = { opened: { at, roles, response, inScript: true }, refused: [] };
      this.open.set(call, this.script.opened);
    }
    const opened = "output" in item ? this.open.get(call) : void 0;
    if (!opened) return [];
    this.open.delete(call);
    const text = core.asList(item.output).map((part) => typeof part === "string" ? part : core.asText(core.asMapping(part).text) ?? "").join("\n");
    if (opened.inScript) return this.readScriptOutput(core.__spreadProps(core.__spreadValues({}, opened), { at }), text);
    return [text.startsWith("{") ? core.__spreadProps(core.__spreadValues({}, opened), { started: true }) : core.__spreadValues(core.__spreadValues({}, opened), failure(text))];
  }
  /** Reads Codex's record of one call of a script. That of a refused spawn names no role. */
  readScriptCall(item, at) {
    if (item.tool !== "spawn_agent" || item.type !== "CollabAgentToolCall") return [];
    const [worker] = core.asList(item.receiver_agents);
    const role = core.asText(core.asMapping(worker).agent_role);
    const spawn = {
      at,
      call: String(item.id),
      roles: worker ? core.asList(role).map(String) : this.script?.opened.roles ?? [],
      task: taskDigest({ message: item.prompt }),
      response: this.script?.opened.response,
      inScript: true,
      started: worker !== void 0
    };
    if (!spawn.started) this.script?.refused.push(spawn);
    return [spawn];
  }
  readScriptOutput(opened, text) {
    if (!text.startsWith("Script failed")) return [];
    const [error2 = ""] = (text.split("Script error:").at(-1) ?? "").trim().split("\n");
    if (JAVASCRIPT_ERROR.test(error2)) return [];
    const recorded = error2.startsWith(RECORDED_REFUSAL) ? this.script?.refused ?? [] : [];
    for (const spawn of recorded) Object.assign(spawn, failure(error2));
    return recorded.length > 0 ? [] : [core.__spreadValues(core.__spreadValues({}, opened), failure(error2))];
  }
};
var failure = (message) => ({
  started: false,
  message: withoutArguments(message),
  hookFailed: message.includes(core.HOOK_FAILED)
});
var withoutArguments = (message) => core.clip(message, KEPT_OF_A_MESSAGE).replace(/"(?:[^"\\]|\\.?)*"?/gs, '"..."');

// src/codex/usage.ts
function responseTokens({ usage }) {
  const amount = (key) => Number(core.asMapping(usage)[key]) || 0;
  return {
    input: amount("input_tokens"),
    cached: amount("cached_input_tokens"),
    cacheWrite: amount("cache_write_input_tokens"),
    output: amount("output_tokens")
  };
}

// src/codex/thread-reader.ts
var NO_RESPONSE = "the turn ended before its model was heard from, as when another hook blocks the task";
var RECORDS = /* @__PURE__ */ new Set(["session_meta", "turn_context", "token_usage_record"]);
var EVENTS = /* @__PURE__ */ new Set(["task_started", "task_complete", "turn_aborted", "token_count"]);
var TOOL_CALLS = /* @__PURE__ */ new Set(["function_call", "custom_tool_call", "local_shell_call"]);
var SCRIPT_CALL = "exec-";
var ThreadReader = class {
  constructor({ at, payload: meta }, { path, continuesFrom }, since) {
    this.since = since;
    const { subagent, internal } = core.asMapping(meta.source);
    const spawn = core.asMapping(subagent).thread_spawn;
    const id = core.asText(meta.id) ?? "";
    const parent = core.asText(core.asMapping(spawn).parent_thread_id) ?? core.asText(meta.parent_thread_id);
    this.firstOwnOrdinal = continuesFrom === void 0 ? firstOwnOrdinal(meta) : 0;
    this.thread = {
      id,
      session: core.asText(meta.session_id) ?? parent ?? id,
      kind: spawn ? "worker" : subagent ?? internal ? "internal" : "main",
      parent,
      role: core.asText(meta.agent_role) ?? core.asText(core.asMapping(spawn).agent_role) ?? null,
      forked: firstOwnOrdinal(meta) > 0 || Boolean(meta.forked_from_id),
      createdAt: continuesFrom ?? at,
      directory: core.asText(meta.cwd),
      version: at >= since ? core.asText(meta.cli_version) : void 0,
      rollout: path,
      contexts: [],
      turns: []
    };
  }
  since;
  thread;
  firstOwnOrdinal;
  spawns = new SpawnCallReader();
  /** The model's last output, while its usage has not been recorded. */
  awaitsUsage;
  heardModel = false;
  /** Whether a line that starts so is worth parsing. Most of a rollout is prompts and the output of tools. */
  wants(head) {
    const [, , type, subtype] = HEAD.exec(head) ?? [];
    if (type === void 0) return true;
    if (type !== "event_msg" && type !== "response_item") return RECORDS.has(type);
    if (subtype === void 0 || EVENTS.has(subtype) || subtype.endsWith("_call")) return true;
    if (subtype === "message") return !/"role":"(user|developer)"/.test(head);
    if (subtype === "item_completed") return head.includes(`"id":"${SCRIPT_CALL}`) || !/"item":\{"type":/.test(head);
    return subtype.endsWith("_call_output") && this.spawns.awaitsOutput;
  }
  add({ at, ordinal, type, payload }) {
    if (ordinal !== void 0 && ordinal < this.firstOwnOrdinal) return;
    const { thread } = this;
    const model = type === "turn_context" ? core.asText(payload.model) : void 0;
    if (model) thread.contexts.push({ at, model, effort: core.asText(payload.effort) ?? null });
    if (at < this.since) return;
    if (type === "turn_context") thread.directory = core.asText(payload.cwd) ?? thread.directory;
    if (type === "event_msg" && payload.type === "task_started") this.startTurn(at, payload);
    const turn = thread.turns.at(-1);
    if (!turn) return;
    if (!turn.ending) turn.endedAt = at;
    if (type === "event_msg") this.addEvent(turn, at, payload);
    if (type === "response_item") this.addItem(turn, at, payload);
    if (type === "token_usage_record") {
      const tokens = responseTokens(payload);
      this.addResponse(turn, { at, model: core.asText(payload.model), tokens: tokens.input > 0 ? tokens : void 0 });
    }
  }
  startTurn(at, event) {
    const turn = { id: core.asText(event.turn_id), startedAt: at, endedAt: at, toolCalls: 0, calledTool: false };
    this.thread.turns.push(core.__spreadProps(core.__spreadValues({}, turn), { responses: [], spawnCalls: [] }));
    this.awaitsUsage = void 0;
    this.heardModel = false;
  }
  addResponse(turn, { at, model, tokens }) {
    turn.responses.push({ at, model: model ?? this.thread.contexts.at(-1)?.model, tokens });
    this.awaitsUsage = void 0;
    this.heardModel = true;
  }
  addItem(turn, at, item) {
    const type = String(item.type);
    turn.calledTool ||= type.endsWith("_call");
    if (type.endsWith("_call") || item.role === "assistant") {
      this.awaitsUsage = TOOL_CALLS.has(type) ? "call" : "remark";
      this.heardModel = true;
    }
    if (TOOL_CALLS.has(type) && !core.UNHOOKED_TOOLS.includes(String(item.name))) turn.toolCalls++;
    const response = `${this.thread.turns.length}.${turn.responses.length}`;
    turn.spawnCalls.push(...this.spawns.readItem(item, at, response));
  }
  addEvent(turn, at, event) {
    if (event.type === "token_count" && this.awaitsUsage === "call") this.addResponse(turn, { at });
    if (event.type === "token_count") this.heardModel = true;
    const item = core.asMapping(event.item);
    if (event.type === "item_completed" && core.asText(item.id)?.startsWith(SCRIPT_CALL)) {
      turn.toolCalls++;
      turn.spawnCalls.push(...this.spawns.readScriptCall(item, at));
    }
    if (event.type === "turn_aborted") Object.assign(turn, { ending: "aborted", reason: core.asText(event.reason) });
    if (event.type !== "task_complete") return;
    Object.assign(turn, this.endingOf(event));
    if (turn.ending !== "failed" && (this.awaitsUsage || turn.responses.length === 0)) this.addResponse(turn, { at });
  }
  /** task_complete is written on failure too. */
  endingOf({ error: error2, last_agent_message: answer }) {
    if (error2) {
      return { ending: "failed", reason: core.clip(core.asText(core.asMapping(error2).message) ?? "no message", KEPT_OF_A_MESSAGE) };
    }
    if (core.asText(answer)) return { ending: "answered" };
    return this.heardModel ? { ending: "silent" } : { ending: "failed", reason: NO_RESPONSE };
  }
};

// src/codex/rollouts.ts
var UUID_TIME = "([0-9a-f]{8}-[0-9a-f]{4})-7[0-9a-f-]{21}";
var FILE_NAME = new RegExp(`${UUID_TIME}(?:_${UUID_TIME})?\\.jsonl$`);
var DAMAGED = "This line of a rollout is not a record that can be read, so what the thread did is not known. Keep other steps from changing the Codex home.";
function readRollouts(home, since) {
  const failures = [];
  const files = ["sessions", "archived_sessions"].flatMap((folder) => core.attempt(failures, () => core.filesBelow(node_path.join(home, folder), ".jsonl")) ?? []).flatMap((path) => core.attempt(failures, () => readRollout(path, since)) ?? []);
  return {
    threads: joinFiles(files.flatMap(({ thread }) => thread ?? [])),
    problems: [
      ...files.flatMap(({ thread, problem }) => problem ? { session: thread?.session, problem } : []),
      ...failures.map((failure2) => ({ problem: core.__spreadProps(core.__spreadValues({}, failure2), { code: "evidence_unreadable" }) }))
    ]
  };
}
function timesInName(path) {
  const [, thread = "", file] = FILE_NAME.exec(path) ?? [];
  const timeOf = (digits) => Number.parseInt(digits.replace("-", ""), 16);
  return file ? { created: timeOf(file), continuesFrom: timeOf(thread) } : { created: timeOf(thread) };
}
var timeIn = (line) => Date.parse(/^\{"timestamp":"([^"]+)"/.exec(line)?.[1] ?? "");
function endedBefore(path, time) {
  return (core.unlessRefused(() => timeIn(core.lastLine(path) ?? "")) ?? core.entryAt(path)?.mtimeMs ?? time) < time;
}
function readRollout(path, since) {
  const { created, continuesFrom } = timesInName(path);
  if (created < since && endedBefore(path, since)) return void 0;
  let reader;
  let brokenLine;
  let cutLine;
  let isRecent = created >= since;
  const visit = ({ text, number, terminated }) => {
    const record = parseRecord(text);
    isRecent ||= (record?.at ?? timeIn(text)) >= since;
    const hasBegun = reader && reader.thread.turns.length + reader.thread.contexts.length > 0;
    if (!(hasBegun && record?.payload.type === "task_started")) brokenLine ??= cutLine;
    cutLine = void 0;
    if (record && reader) reader.add(record);
    else if (record?.type === "session_meta") reader = new ThreadReader(record, { path, continuesFrom }, since);
    else if (terminated && isRecent) cutLine = number;
  };
  core.eachLine(path, visit, (head) => reader?.wants(head) ?? true);
  const line = brokenLine ?? cutLine;
  return {
    thread: reader?.thread,
    problem: line === void 0 ? void 0 : core.error("evidence_unreadable", DAMAGED, { file: path, line })
  };
}

// src/verify/evidence.ts
function gatherEvidence(home, staged, since) {
  const diagnostics = [];
  const written = staged.hook ? core.readJsonLines(home.ledger, "The hook's ledger", diagnostics) : [];
  const entries = written.filter(({ at }) => Number(at) >= since);
  const { threads, problems } = readRollouts(home.path, since);
  const inDirectory = threads.filter(
    ({ kind, directory }) => kind === "main" && directory !== void 0 && core.realPath(directory) === staged.directory
  );
  const ourSessions = new Set((staged.scope === "token" ? entries : inDirectory).map(({ session }) => session));
  const isOurs = (session) => staged.scope === "home" || ourSessions.has(session);
  for (const { session, problem } of problems) if (session === void 0 || isOurs(session)) diagnostics.push(problem);
  const value = {
    since,
    entries,
    threads: threads.filter(({ session }) => isOurs(session)),
    unclaimed: inDirectory.filter(({ session }) => !isOurs(session))
  };
  return { value, diagnostics };
}
var contextsSince = ({ contexts }, since) => contexts.filter(({ at }) => at >= since);
var isActive = ({ turns, kind, createdAt }, since) => turns.length > 0 || kind === "worker" && createdAt >= since;

// src/verify/spending.ts
var NO_TOKENS = { input: 0, cached: 0, output: 0 };
var NOTHING_SPENT = { tokens: NO_TOKENS, cost: 0, unpriced: [] };
var NO_ROLLOUT = core.__spreadProps(core.__spreadValues({}, NOTHING_SPENT), { gap: "no rollout" });
function totalOf(accounts) {
  const total = (kind) => core.sum(accounts.map(({ tokens }) => tokens[kind]));
  return {
    tokens: { input: total("input"), cached: total("cached"), output: total("output") },
    cost: core.sum(accounts.map(({ cost }) => cost)),
    gap: accounts.find(({ gap }) => gap)?.gap,
    unpriced: core.unique(accounts.flatMap(({ unpriced }) => unpriced))
  };
}
function accountOf(turns, pricing) {
  const ofResponse = ({ model = "", tokens, at }) => {
    if (!tokens) return core.__spreadProps(core.__spreadValues({}, NOTHING_SPENT), { gap: "no usage" });
    const cost = pricing && core.costOf(pricing, model, tokens, at);
    return { tokens, cost: cost ?? 0, unpriced: cost === void 0 ? [model] : [] };
  };
  return totalOf(turns.flatMap(({ responses }) => responses.map(ofResponse)));
}
function spendingOf(spenders, pricing) {
  const { tokens, cost, gap, unpriced } = totalOf(spenders.map(({ account }) => account));
  if (gap || spenders.length === 0) return { tokens: null, cost: null };
  const models = core.unique(spenders.flatMap((spender) => spender.models));
  const isPriced = pricing && (pricing.list || cost > 0 || models.some((model) => core.hasPrice(pricing, model)));
  return { tokens, cost: isPriced && unpriced.length === 0 ? Math.round(cost * 1e9) / 1e9 : null };
}

// src/verify/workers.ts
var isLost = ({ completed, status }) => !completed || status === "failed" || status === "abandoned";
var completionsIn = (entries) => entries.flatMap((entry) => entry.event === "completed" ? entry : []);
var signsIn = (entries) => entries.flatMap((entry) => entry.event === "started" || entry.event === "completed" ? entry : []);
function workersOf({ entries, threads, since }, pricing) {
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const entriesById = core.groupBy(entries, ({ thread }) => thread);
  const withRollout = threads.filter((thread) => thread.kind === "worker" && isActive(thread, since));
  const known = new Set([...withRollout, ...threads.filter(({ kind }) => kind === "internal")].map(({ id }) => id));
  return [
    ...withRollout.map((thread) => core.__spreadProps(core.__spreadValues({}, fromRollout(thread, threadsById.get(thread.parent ?? ""), entriesById.get(thread.id) ?? [], since)), {
      account: accountOf(thread.turns, pricing)
    })),
    ...[...entriesById].flatMap(([id, own]) => known.has(id) ? [] : fromLedger(own))
  ];
}
function fromRollout(thread, parent, entries, since) {
  const { id, session, role, forked, turns, createdAt, rollout } = thread;
  const contexts = contextsSince(thread, since);
  const ending = (kind) => turns.filter((turn) => turn.ending === kind);
  const completions = completionsIn(entries);
  const best = bestStatusOf(thread, completions);
  const hasWorked = ending("silent").length > 0 ? core.countsAsCompleted({ silent: true, calledTool: turns.some((turn) => turn.calledTool) }) : completions.some(core.countsAsCompleted);
  const askedAgain = entries.filter(({ event }) => event === "asked").length;
  const times = [createdAt, ...contexts.map(({ at }) => at)];
  return {
    id,
    session,
    parent: thread.parent,
    role,
    status: lostFollowUp(thread) ?? best,
    completed: best === "completed" || best === "silent" && hasWorked,
    error: ending("failed").at(-1)?.reason,
    abortReason: ending("aborted").at(-1)?.reason,
    models: modelsIn([...contexts, ...signsIn(entries)]),
    efforts: core.unique(contexts.map(({ effort }) => effort)),
    parentModels: core.unique(times.flatMap((at) => (parent && modelAt(parent, at)) ?? [])),
    isNew: createdAt >= since,
    forked,
    missedByHook: ending("answered").length > completions.length - askedAgain,
    startedAt: turns[0]?.startedAt ?? createdAt,
    milliseconds: millisecondsOf(turns),
    toolCalls: meteredCalls(entries) ?? core.sum(turns.map((turn) => turn.toolCalls)),
    rollout
  };
}
function meteredCalls(entries) {
  if (!entries.some(({ event }) => event === "meter-start")) return void 0;
  return entries.filter(({ event }) => event === "meter-call").length;
}
function lostFollowUp({ turns }) {
  const last = turns.at(-1);
  if (!last || endedWell(last) || !turns.some(endedWell)) return void 0;
  return last.ending === "failed" ? "failed" : "abandoned";
}
function bestStatusOf({ turns }, completions) {
  const endings = new Set(turns.map(({ ending }) => ending));
  if (endings.has("answered")) return "completed";
  if (endings.has("silent") || isSilent(completions)) return "silent";
  if (endings.has("failed")) return "failed";
  return completions.length > 0 ? "completed" : "abandoned";
}
var isSilent = (completions) => completions.length > 0 && completions.every(({ silent }) => silent);
var modelsIn = (sources) => core.unique(sources.flatMap(({ model }) => model || []));
function fromLedger(entries) {
  const signs = signsIn(entries);
  const [first] = signs;
  if (!first) return [];
  const completions = completionsIn(entries);
  const last = completions.at(-1);
  const worker = core.__spreadProps(core.__spreadValues({}, unfinishedWorker(first)), {
    id: first.thread,
    models: modelsIn(signs),
    toolCalls: meteredCalls(entries)
  });
  if (!last) return [worker];
  const clocked = entries.flatMap((entry) => entry.event === "meter-stop" ? entry.meter.milliseconds : []).at(-1);
  return [
    core.__spreadProps(core.__spreadValues({}, worker), {
      status: isSilent(completions) ? "silent" : "completed",
      completed: completions.some(core.countsAsCompleted),
      milliseconds: clocked ?? (first.event === "started" ? last.at - first.at : void 0)
    })
  ];
}
var unfinishedWorker = ({
  session,
  role,
  at
}) => ({
  session,
  role,
  status: "unfinished",
  completed: false,
  models: [],
  efforts: [],
  parentModels: [],
  isNew: true,
  forked: false,
  missedByHook: false,
  startedAt: at,
  account: NO_ROLLOUT
});
var NEVER_BEGUN = { status: "abandoned", milliseconds: 0, toolCalls: 0, account: NOTHING_SPENT };
function workersOnlyInParents(threads, found) {
  const children = core.groupBy(
    found.filter(({ isNew }) => isNew),
    ({ parent }) => parent
  );
  return threads.flatMap(({ id, session, turns }) => {
    const unmatched = (children.get(id) ?? []).map(({ role }) => role);
    const started = turns.flatMap(({ spawnCalls }) => spawnCalls).filter((call) => call.started);
    const left = started.filter(({ roles: [role = null] }) => {
      const index = unmatched.indexOf(role);
      if (index >= 0) unmatched.splice(index, 1);
      return index < 0;
    });
    return left.slice(unmatched.length).map(({ roles: [role = null], at }) => core.__spreadProps(core.__spreadValues(core.__spreadValues({}, unfinishedWorker({ session, role, at })), NEVER_BEGUN), {
      parent: id,
      missedByHook: true
    }));
  });
}

// src/verify/admissions.ts
function withAdmissions({ entries, threads }, found) {
  const admissions = admissionsIn(entries);
  const links = link(admissions, found);
  const linked = new Set(links.values());
  const withRollouts = new Set(threads.map(({ id }) => id));
  const known = found.map((worker) => {
    const admission = links.get(worker);
    const inherited = admission?.entry.event === "spawn" && admission.entry.model ? [admission.entry.model] : [];
    return core.__spreadProps(core.__spreadValues({}, worker), {
      parent: worker.parent ?? admission?.entry.thread,
      parentModels: worker.parentModels.length > 0 ? worker.parentModels : inherited,
      missedByHook: worker.missedByHook || worker.isNew && !admission?.guarded
    });
  });
  const abandonedAtOnce = admissions.filter((admission) => admission.started && !linked.has(admission)).map(
    ({ entry, worker, guarded }) => core.__spreadProps(core.__spreadValues(core.__spreadValues({}, unfinishedWorker(entry)), withRollouts.has(entry.session) && NEVER_BEGUN), {
      id: worker,
      parent: entry.thread,
      missedByHook: !guarded
    })
  );
  return {
    workers: [...known, ...abandonedAtOnce],
    admissions: admissions.map((admission) => core.__spreadProps(core.__spreadValues({}, admission), { started: admission.started || linked.has(admission) }))
  };
}
function admissionsIn(entries) {
  const admissions = /* @__PURE__ */ new Set();
  const open = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    if (!("call" in entry)) continue;
    const key = `${entry.thread} ${entry.call}`;
    const earlier = open.get(key);
    open.delete(key);
    if (entry.event === "spawn") {
      const admission = { entry, guarded: true, started: false };
      admissions.add(admission);
      open.set(key, admission);
    } else if (entry.event === "spawned") {
      admissions.add(Object.assign(earlier ?? { entry, guarded: false }, { started: true, worker: entry.worker }));
    } else if (earlier) admissions.delete(earlier);
  }
  return [...admissions];
}
function link(admissions, workers) {
  const byId = new Map(workers.map((worker) => [worker.id, worker]));
  const named = new Set(admissions.map(({ worker }) => worker));
  const waiting = core.groupBy(
    workers.filter(({ id, isNew }) => isNew && !named.has(id)),
    ({ session, role }) => `${session} ${role}`
  );
  const links = /* @__PURE__ */ new Map();
  for (const admission of admissions.toSorted((a, b) => Number(b.started) - Number(a.started))) {
    const { entry, worker: id } = admission;
    const queue = waiting.get(`${entry.session} ${entry.role}`) ?? [];
    const index = id ? -1 : queue.findIndex(({ parent }) => parent === void 0 || parent === entry.thread);
    const worker = id ? byId.get(id) : index < 0 ? void 0 : queue.splice(index, 1)[0];
    if (worker) links.set(worker, admission);
  }
  return links;
}

// src/verify/retries.ts
function retriedAmong(attempts) {
  const withTask = attempts.filter(({ task }) => task !== void 0).sort((a, b) => a.at - b.at);
  const groups = core.groupBy(withTask, ({ parent, role, task }) => JSON.stringify([parent, role, task]));
  return new Set([...groups.values()].flatMap(retriedOfOneTask));
}
function retriedOfOneTask(attempts) {
  const retried = [];
  const waiting = [];
  let isShared = false;
  for (const attempt2 of attempts) {
    const { started, response, inScript } = attempt2;
    const index = waiting.findIndex((line) => response === void 0 || line.at(-1)?.response !== response);
    if (started) {
      const retriedAt = inScript && waiting.length > 0 ? 0 : index;
      if (retriedAt >= 0) retried.push(...waiting.splice(retriedAt, 1));
      isShared = true;
    } else if (index >= 0 && response !== void 0 && !isShared) waiting[index]?.push(attempt2);
    else waiting.push([attempt2]);
  }
  return retried.flat();
}

// src/verify/spawns.ts
function failedCalls({ entries, threads }, admissions, policy) {
  const denials = entries.flatMap((entry) => entry.event === "denied" ? entry : []);
  const denied = [...denials];
  const deniedCalls = new Set(denials.map(({ thread, call }) => `${thread} ${call}`));
  const traced = new Set(entries.map(({ session }) => session));
  const admissionsByThread = core.groupBy(admissions, ({ entry }) => entry.thread);
  const callOf = /* @__PURE__ */ new Map();
  const attempts = [];
  for (const thread of threads) {
    const { id, session } = thread;
    const calls = spawnCallsOf(thread).filter(
      ({ call, message }) => call === void 0 ? !message?.includes("codex-roles: ") : !deniedCalls.has(`${id} ${call}`)
    );
    const admitted = matchCalls(calls, admissionsByThread.get(id) ?? []);
    const roleOf = roleFinder(calls);
    for (const call of calls) {
      const admission = admitted.get(call);
      const role = admission?.entry.role ?? roleOf(call);
      const isRefusedInScript = call.inScript && call.call !== void 0 && role === null;
      if (admission) callOf.set(admission, call);
      if (call.hookFailed) denied.push({ session, thread: id, role, reason: "hook_failed" });
      else if (admission || call.call === void 0 && traced.has(session)) continue;
      else if (core.isSpawnable(policy, role) || isRefusedInScript) attempts.push(core.__spreadProps(core.__spreadValues({}, call), { session, parent: id, role }));
      else if (!call.started) denied.push({ session, thread: id, role, reason: "refused" });
    }
  }
  for (const admission of admissions) {
    const { entry, started } = admission;
    const call = callOf.get(admission);
    const task = entry.event === "spawn" && entry.task || call?.task;
    const { at, session, thread: parent, role } = entry;
    if (!call?.hookFailed) attempts.push(core.__spreadProps(core.__spreadValues({}, call), { at, session, parent, role, task, started }));
  }
  const retried = retriedAmong(attempts);
  const refused = attempts.filter(({ started }) => !started);
  return { denied, refused: refused.map((spawn) => core.__spreadProps(core.__spreadValues({}, spawn), { retried: retried.has(spawn) })) };
}
var spawnCallsOf = ({ turns }) => turns.flatMap(({ spawnCalls }) => spawnCalls);
function matchCalls(calls, admissions) {
  const byCall = core.groupBy(admissions, ({ entry }) => entry.call);
  const matches = /* @__PURE__ */ new Map();
  for (const call of calls) {
    const admission = call.call === void 0 ? void 0 : byCall.get(call.call)?.shift();
    if (admission) matches.set(call, admission);
  }
  const unexplained = [...byCall.values()].flat().filter(({ started }) => !started);
  for (const call of calls.filter((each) => each.call === void 0)) {
    const index = unexplained.findIndex(({ entry }) => call.roles.length === 0 || call.roles.includes(entry.role));
    for (const admission of index < 0 ? [] : unexplained.splice(index, 1)) matches.set(call, admission);
  }
  return matches;
}
function roleFinder(calls) {
  const started = calls.filter((call) => call.started);
  const rolesOf = (some = []) => core.unique(some.flatMap(({ roles }) => roles));
  const only = (roles) => roles.length === 1 ? roles[0] : void 0;
  const startedRoles = rolesOf(started);
  const byTask = core.groupBy(started, ({ task }) => task);
  const byScript = core.groupBy(started, ({ response }) => response);
  return ({ roles, inScript, started: hasStarted, task, response }) => {
    if (!inScript || hasStarted) return roles[0] ?? null;
    const sameTask = only(rolesOf(task ? byTask.get(task) : []));
    const unstarted = roles.find((role) => !startedRoles.includes(role));
    if (roles.length > 0) return unstarted ?? roles.find((role) => role === sameTask) ?? roles.at(-1) ?? null;
    return sameTask ?? only(rolesOf(byScript.get(response))) ?? null;
  };
}

// src/verify/activity.ts
function activityOf(evidence, { policy, pricing }) {
  const { workers: found, admissions } = withAdmissions(evidence, workersOf(evidence, pricing));
  const workers = [...found, ...workersOnlyInParents(evidence.threads, found)];
  return core.__spreadValues({ runs: runsOf(evidence, pricing), workers }, failedCalls(evidence, admissions, policy));
}
function runsOf({ entries, threads, since }, pricing) {
  const entriesByRun = core.groupBy(entries, ({ session }) => session);
  const threadsByRun = core.groupBy(
    threads.filter((thread) => isActive(thread, since)),
    ({ session }) => session
  );
  return core.unique([...entriesByRun.keys(), ...threadsByRun.keys()]).map((id) => {
    const written = entriesByRun.get(id) ?? [];
    const own = (threadsByRun.get(id) ?? []).filter(({ kind }) => kind !== "worker");
    const main = own.find(({ kind }) => kind === "main");
    const asked = main && contextsSince(main, since).length > 0 ? main : void 0;
    const starts = written.flatMap((entry) => entry.event === "session" ? entry : []);
    const stop = written.findLast((entry) => entry.event === "stop" && !entry.sentBack);
    const contexts = own.flatMap((thread) => contextsSince(thread, since));
    const turns = own.filter((thread) => thread !== main || asked).flatMap((thread) => thread.turns);
    return {
      id,
      escapedHook: asked !== void 0 && written.length === 0,
      finished: stop !== void 0 || Boolean(asked?.turns.some(endedWell)),
      models: core.unique([...contexts, ...starts].flatMap(({ model }) => model || [])),
      startedAt: main?.turns[0]?.startedAt ?? written[0]?.at,
      milliseconds: main ? millisecondsOf(main.turns) : stop && starts[0] && stop.at - starts[0].at,
      account: own.length > 0 ? accountOf(turns, pricing) : NO_ROLLOUT
    };
  });
}
function lossesOf({ workers, refused }) {
  const dropped = refused.filter(({ retried }) => !retried).length;
  return { lost: workers.filter(isLost).length + dropped, admitted: workers.length + dropped };
}

// src/verify/denials.ts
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
var inWords = ({ reason, rule = "deny-tools" }) => rule === "deny-tools" ? REASONS[reason] ?? reason : `tool denied by ${rule}`;
function denialsByReason(denied) {
  return [...core.groupBy(denied, inWords)].map(([reason, calls]) => ({
    reason,
    count: calls.length,
    roles: core.unique(calls.flatMap(({ role }) => role ?? [])).sort()
  })).sort((a, b) => b.count - a.count || core.compareText(a.reason, b.reason));
}

// src/verify/limited.ts
function limitsHit(workers, denied, policy) {
  const denials = /* @__PURE__ */ new Map();
  for (const { thread, reason, limit: key } of denied) {
    if (!key || reason === "not_judged") continue;
    const hit = { key, isBudget: reason === "budget", cutShort: true };
    denials.set(thread, (denials.get(thread) ?? /* @__PURE__ */ new Map()).set(`${reason} ${key}`, hit));
  }
  return new Map(
    workers.map((worker) => {
      const cuts = [...denials.get(worker.id)?.values() ?? []];
      const passed = core.passedWorkerLimits(core.rulesOf(policy, worker.role), {
        tokens: core.countedTokens(worker.account.tokens),
        toolCalls: worker.toolCalls,
        seconds: worker.milliseconds && worker.milliseconds / 1e3
      }).filter(({ key }) => !cuts.some((cut) => cut.key === key && !cut.isBudget));
      return [worker, [...cuts, ...passed.map(({ key }) => ({ key, isBudget: false, cutShort: false }))]];
    })
  );
}

// src/verify/dispatch.ts
var LONGEST_REASON = 500;
var nameOf = ({ role }) => role ?? "(none)";
var spanOf = ({ startedAt, milliseconds }) => ({
  startedAt: startedAt ?? null,
  seconds: milliseconds === void 0 ? null : milliseconds / 1e3
});
function dispatchOf(activity, expected) {
  const { runs, workers, denied } = activity;
  const { pricing } = expected;
  return {
    roles: roleRows(activity, expected),
    edges: edgesOf(workers),
    denials: denialsByReason(denied),
    workers: workerRows(activity, expected),
    runs: runs.map((run) => core.__spreadValues({ id: run.id, models: run.models }, spanOf(run))),
    usage: core.__spreadProps(core.__spreadValues({}, spendingOf([...runs, ...workers], pricing)), { main: spendingOf(runs, pricing) }),
    pricesDate: pricing?.list ? core.PRICES_DATE : null
  };
}
function roleRows({ workers, denied, refused }, { roles, pricing }) {
  const workersByRole = core.groupBy(workers, nameOf);
  const refusals = core.groupBy(refused, nameOf);
  const denials = core.groupBy(
    denied.filter(({ tool }) => tool === void 0),
    nameOf
  );
  const others = [...workersByRole.keys(), ...refusals.keys(), ...denials.keys()].sort();
  return core.unique([...roles.keys(), ...others]).map((role) => {
    const own = workersByRole.get(role) ?? [];
    const { tokens, cost } = spendingOf(own, pricing);
    const times = own.flatMap(({ milliseconds }) => milliseconds ?? []);
    const failed = own.filter(
      ({ status, completed }) => !completed && (status === "failed" || status === "unfinished")
    );
    return {
      role,
      declaredModel: roles.get(role)?.selector ?? null,
      resolvedModel: roles.get(role)?.model ?? null,
      models: core.unique(own.flatMap(({ models }) => models)).sort(),
      spawned: own.length,
      completed: own.filter(({ completed }) => completed).length,
      failed: failed.length + (refusals.get(role)?.length ?? 0),
      denied: denials.get(role)?.length ?? 0,
      tokens: tokens && core.countedTokens(tokens),
      cost,
      milliseconds: times.length > 0 ? core.sum(times) : null
    };
  });
}
function edgesOf(workers) {
  const roleById = new Map(workers.map((worker) => [worker.id, nameOf(worker)]));
  const spawns = workers.map((worker) => ({ from: roleById.get(worker.parent ?? "") ?? null, to: nameOf(worker) }));
  return [...core.groupBy(spawns, (spawn) => JSON.stringify(spawn)).values()].flatMap(([first, ...rest]) => first ? core.__spreadProps(core.__spreadValues({}, first), { count: rest.length + 1 }) : []).sort((a, b) => b.count - a.count || core.compareText(a.to, b.to));
}
function workerRows({ workers, refused, denied }, { policy, pricing, redact }) {
  const hit = limitsHit(workers, denied, policy);
  const inWords2 = (reason) => reason ? core.clip(redact(reason), LONGEST_REASON) : null;
  const started = workers.map(
    (worker) => core.__spreadProps(core.__spreadValues(core.__spreadProps(core.__spreadValues({
      id: worker.id ?? null,
      role: worker.role,
      parent: worker.parent ?? null,
      model: worker.models.at(-1) ?? null,
      effort: worker.efforts.at(-1) ?? null,
      status: worker.status === "unfinished" ? "failed" : worker.status,
      reason: worker.status === "completed" ? null : inWords2(worker.error ?? worker.abortReason),
      limited: hit.get(worker)?.[0]?.key ?? null,
      onlyPassedLimit: hit.get(worker)?.[0]?.cutShort === false,
      lost: isLost(worker),
      retried: false
    }, spanOf(worker)), {
      toolCalls: worker.toolCalls ?? null
    }), spendingOf([worker], pricing)), {
      rollout: worker.rollout ?? null
    })
  );
  const unstarted = refused.map(
    ({ role, parent, message, retried, at }) => core.__spreadProps(core.__spreadValues({
      id: null,
      role,
      parent,
      model: null,
      effort: null,
      status: "refused",
      reason: inWords2(message),
      limited: null,
      lost: !retried,
      retried
    }, spanOf({ startedAt: at })), {
      toolCalls: null,
      tokens: null,
      cost: null,
      rollout: null
    })
  );
  return [...started, ...unstarted].sort((a, b) => (a.startedAt ?? 0) - (b.startedAt ?? 0));
}

// src/verify/findings/denials.ts
var reasonsOf = (calls) => denialsByReason(calls).map(
  ({ reason, count: calls2, roles }) => `${calls2} for ${reason}${roles.length > 0 ? ` (${core.quoteAll(roles, 5)})` : ""}`
).join("; ");
function* denialFindings({ denied, workers, refused }) {
  const forRules = denied.filter(({ limit }) => limit === void 0);
  const spawns = forRules.filter(({ tool }) => tool === void 0);
  const tools = forRules.filter(({ tool }) => tool !== void 0);
  const fix = "Tell the main agent in the prompt how to call the roles, or loosen the policy.";
  if (spawns.length > 0 && workers.length + refused.length === 0) {
    yield core.error("all_spawns_denied", `Every spawn was denied, so no worker ran: ${reasonsOf(spawns)}. ${fix}`);
  } else if (spawns.length > 0) {
    yield core.warning("spawns_denied", `Some spawns were denied: ${reasonsOf(spawns)}. ${fix}`);
  }
  if (tools.length > 0) {
    const groups = core.groupBy(tools, ({ reason, rule }) => rule ?? reason);
    yield core.warning("tools_denied", [...groups.values()].map(toolDenials).join(" "));
  }
}
function toolDenials(calls) {
  const names = core.quoteAll(core.unique(calls.map(({ tool }) => tool ?? "")));
  const rule = calls[0]?.rule;
  if (!rule) return `Calls to ${names} were denied: ${reasonsOf(calls)}. If they are needed, loosen the policy.`;
  const roles = core.quoteAll(core.unique(calls.flatMap(({ role }) => role ?? [])), 5);
  return `The "${rule}" of ${roles} denied ${core.count(calls.length, "call")} to ${names}. If that work is needed, change "${rule}" where the agent or the policy sets it.`;
}

// src/verify/findings/phrases.ts
var nameOfRole = (role) => role === null ? "no role" : `the role ${core.quote(role)}`;
function nameWorkers(workers) {
  const ids = workers.flatMap(({ id }) => id ?? []);
  return core.count(workers.length, "worker") + (ids.length > 0 ? ` (thread ${core.quoteAll(ids, 1)})` : "");
}
var nameRun = ({ id }, all) => all.length > 1 ? `the Codex run of thread ${core.quote(id)}` : "the run";

// src/verify/findings/limits.ts
var GAPS = {
  "no rollout": "there is no rollout. Run Codex without --ephemeral",
  "no usage": "the provider reported no usage for some responses. Use one that does"
};
var notJudged = (key, whom, cause, place) => core.error("limit_not_judged", `${key} cannot be judged for ${whom}: ${cause}, or remove the limit.`, place);
function* limitFindings(activity, expected) {
  for (const run of activity.runs) yield* budgetFindings(run, activity, expected);
  const hit = limitsHit(activity.workers, activity.denied, expected.policy);
  for (const [role, workers] of core.groupBy(activity.workers, (worker) => worker.role)) {
    const rules = core.rulesOf(expected.policy, role);
    if (rules) yield* workerFindings(rules, workers, hit, expected);
  }
}
function* workerFindings(rules, workers, hit, expected) {
  const place = expected.roles.get(rules.name)?.place;
  const whom = (some) => `${nameWorkers(some)} of ${core.quote(rules.name)}`;
  const ownHit = (worker, key) => hit.get(worker)?.find((each) => each.key === key && !each.isBudget);
  for (const [key, max] of workerLimitsOf(rules)) {
    const limited = workers.filter((worker) => ownHit(worker, key));
    if (limited.length === 0) continue;
    const cut = limited.filter((worker) => ownHit(worker, key)?.cutShort).length;
    const message = `${whom(limited)} went past ${key} of ${max}. ${consequence(cut, limited.length, expected)} If the task needs more, raise ${key}.`;
    yield core.warning("worker_limited", message, place);
  }
  const unsure = rules.maxTokens === void 0 ? [] : workers.filter((worker) => !ownHit(worker, "max-tokens"));
  for (const [gap, some] of core.groupBy(unsure, (worker) => worker.account.gap)) {
    if (gap) yield notJudged("max-tokens", whom(some), GAPS[gap], place);
  }
}
var workerLimitsOf = ({ maxTokens, maxToolCalls, maxSeconds }) => [
  ["max-tokens", maxTokens],
  ["max-tool-calls", maxToolCalls],
  ["max-seconds", maxSeconds]
];
function consequence(cut, all, { hasHook }) {
  if (cut > 0) return `The hook denied further tools${cut < all ? ` to ${cut} of them` : ""}, so work may be missing.`;
  return hasHook ? "No call was left for the hook to deny." : "Turn the hook on to cut such a worker short.";
}
function* budgetFindings(run, { runs, workers, denied }, { policy }) {
  const spenders = [run, ...workers.filter(({ session }) => session === run.id)];
  const account = totalOf(spenders.map((spender) => spender.account));
  const used = { "max-tokens": core.countedTokens(account.tokens), "max-cost": account.cost };
  const passed = core.passedBudgets(policy, { tokens: used["max-tokens"], cost: used["max-cost"] }).map(({ key }) => key);
  const budgets = [
    ["max-tokens", policy.maxTokens],
    ["max-cost", policy.maxCost]
  ];
  for (const [key, max] of budgets) {
    const denials = denied.filter(({ session, limit }) => session === run.id && limit === key);
    const deniedFor = (reason) => denials.some((call) => call.reason === reason);
    const gap = gapIn(account, key);
    if (max !== void 0 && (passed.includes(key) || deniedFor("budget"))) {
      const amount = (value) => key === "max-cost" ? dollars(value) : `${value} tokens`;
      const spent = passed.includes(key) ? ` It spent ${gap ? "at least " : ""}${amount(used[key])}.` : "";
      const effect = deniedFor("budget") ? " The hook denied further calls, so work may be missing." : "";
      const message = `${key} of ${amount(max)} was exceeded by ${nameRun(run, runs)}.${spent}${effect} Give the agents less to do, or raise ${key}.`;
      yield core.error("budget_exceeded", message);
    } else if (deniedFor("not_judged")) {
      const cause = gap ?? "it had no rollout or no price. See that it has both";
      yield notJudged(key, `${nameRun(run, runs)}, so the hook denied ${core.count(denials.length, "call")}`, cause);
    } else if (max !== void 0 && gap) yield notJudged(key, nameRun(run, runs), gap);
  }
}
function gapIn({ gap, unpriced }, key) {
  if (gap) return GAPS[gap];
  if (key !== "max-cost" || unpriced.length === 0) return void 0;
  return `there is no price for ${core.quoteAll(unpriced)}. Give one in prices`;
}
var dollars = (amount) => amount.toLocaleString("en-US", { style: "currency", currency: "USD", maximumFractionDigits: 6 });

// src/verify/findings/outcomes.ts
var MOST_UNUSED_WARNINGS = 10;
function* outcomeFindings(activity, expected) {
  const workers = core.groupBy(activity.workers, ({ role }) => role);
  const refusals = core.groupBy(activity.refused, ({ role }) => role);
  for (const role of core.unique([...workers.keys(), ...refusals.keys()])) {
    if (role === null) continue;
    const place = expected.roles.get(role)?.place;
    yield* troubleFindings(role, workers.get(role) ?? [], refusals.get(role) ?? [], expected.redact, place);
    yield* silenceFindings(role, workers.get(role) ?? [], place);
  }
  const nameless = troublesOf([], refusals.get(null) ?? [], expected.redact).text;
  if (nameless) {
    const message = `${nameless}, of a role that only the hook could have told. Check whether that work is missing.`;
    yield core.warning("worker_failed", message);
  }
  yield* maxFailedFindings(activity, expected);
}
function* troubleFindings(role, workers, refused, redact, place) {
  const { text, isFailure } = troublesOf(workers, refused, redact);
  if (text === "") return;
  const completed = workers.filter((worker) => worker.completed).length;
  if (completed > 0) {
    const later = workers.filter((worker) => worker.completed && isLost(worker)).length;
    const followUps = later > 0 ? ` ${core.count(later, "worker")} completed one task, and lost a follow-up task.` : "";
    const advice = lossesOf({ workers, refused }).lost > 0 ? " To fail such a run, set max-failed." : "";
    const message = `${core.count(completed, "worker")} of ${core.quote(role)} completed, but ${text}.${followUps} Check whether that work is missing.${advice}`;
    yield core.warning("worker_failed", message, place);
  } else if (isFailure) {
    const message = `No worker of ${core.quote(role)} completed: ${text}. Check that the provider serves its model and effort to this key.`;
    yield core.error("role_failed", message, place);
  } else {
    const message = `No worker of ${core.quote(role)} completed: ${text}. Have the prompt wait for its answer, and add the role to require.`;
    yield core.warning("role_abandoned", message, place);
  }
}
function troublesOf(workers, refused, redact) {
  const quoting = (messages) => {
    const first = messages.find(Boolean);
    return first ? ` with ${core.quote(redact(first), 500)}` : "";
  };
  const failed = workers.filter(({ error: error2, status }) => error2 !== void 0 && status !== "silent");
  const dropped = refused.filter(({ retried }) => !retried);
  const unfinished = workers.filter(({ status }) => status === "unfinished");
  const abandoned = workers.filter(({ status }) => status === "abandoned");
  const failures = [
    failed.length > 0 && `${nameWorkers(failed)} failed${quoting(failed.map((worker) => worker.error))}`,
    dropped.length > 0 && `Codex refused ${core.count(dropped.length, "spawn")}${quoting(dropped.map(({ message }) => message))}`,
    unfinished.length > 0 && `${nameWorkers(unfinished)} never finished, and no rollout says why (as with --ephemeral)`
  ].filter(Boolean);
  const others = abandoned.length > 0 ? [`Codex ended without waiting for ${nameWorkers(abandoned)}`] : [];
  return { text: [...failures, ...others].join("; "), isFailure: failures.length > 0 };
}
function* silenceFindings(role, workers, place) {
  const silent = workers.filter(({ status }) => status === "silent");
  if (silent.length === 0) return;
  const idle = silent.filter(({ completed }) => !completed).length;
  const consequence2 = idle > 0 ? ` ${idle} of them called no tool either, and so did not complete.` : "";
  const message = `${nameWorkers(silent)} of ${core.quote(role)} ended with no answer.${consequence2} Have the role's instructions ask for a final message, and check that the task reaches it.`;
  yield core.warning("worker_silent", message, place);
}
function* maxFailedFindings({ runs, workers, refused }, { policy, roles }) {
  const limits = [{ name: void 0, maxFailed: policy.maxFailed }, ...policy.roles];
  for (const { name: role, maxFailed: max } of limits) {
    if (max === void 0) continue;
    for (const run of runs) {
      const counts = (each) => each.session === run.id && (!role || each.role === role);
      const { lost, admitted } = lossesOf({ workers: workers.filter(counts), refused: refused.filter(counts) });
      if (!core.hasTooManyFailed(max, lost, admitted)) continue;
      const whose = role ? `${core.quote(role)} in ${nameRun(run, runs)}` : nameRun(run, runs);
      const message = `${lost} of ${core.count(admitted, "worker")} of ${whose} did not complete, and max-failed is ${core.maxFailedText(max)}. The report's workers say why. Remove the cause, or raise max-failed.`;
      yield core.error("too_many_failed", message, role ? roles.get(role)?.place : void 0);
    }
  }
}
function* unusedFindings({ workers, refused }, { policy, roles }) {
  const heardOf = /* @__PURE__ */ new Set([...[...workers, ...refused].map(({ role }) => role), ...core.neededCompletions(policy).keys()]);
  const unused = [...roles.keys()].filter((role) => !heardOf.has(role));
  const words = (subject) => `No worker of ${subject} was spawned. If a role must run, add it to require.`;
  if (unused.length > MOST_UNUSED_WARNINGS) {
    yield core.warning("role_unused", words(core.quoteAll(unused)));
    return;
  }
  for (const role of unused) {
    const cause = { message: words("the role"), subject: role };
    yield core.__spreadProps(core.__spreadValues({}, core.warning("role_unused", words(core.quote(role)), roles.get(role)?.place)), { cause });
  }
}

// src/verify/findings/required.ts
function* requiredFindings(activity, { policy, roles }) {
  for (const role of policy.require) {
    const place = roles.get(role)?.place;
    const { spawned, met, lacking, all } = completionsOf(activity, role, 1);
    if (met === 0) {
      const evidence = spawned.length > 0 ? `${nameWorkers(spawned)} started, and none finished` : "no worker of it was spawned";
      const message = `The required role ${core.quote(role)} never completed: ${evidence}. Have the prompt delegate to it and wait for its answer, or stop requiring it.`;
      yield core.error("required_role_missing", message, place);
    } else if (lacking.length > 0) {
      const ids = lacking.map(({ id }) => id);
      const message = `The required role ${core.quote(role)} never completed in ${lacking.length} of ${all} Codex runs (thread ${core.quoteAll(ids, 1)}). If a run does not need it, stage again before that run, without requiring it.`;
      yield core.error("required_role_missing", message, place);
    } else if (met < all) {
      const message = `The required role ${core.quote(role)} completed in ${met} of ${all} Codex runs. The others broke off, or were reviews. Check that no work is missing.`;
      yield core.warning("required_role_skipped", message, place);
    }
  }
  for (const { name: role, minCompleted: needed } of policy.roles) {
    if (!needed) continue;
    const place = roles.get(role)?.place;
    const { met, lacking, all } = completionsOf(activity, role, needed);
    for (const { id, completed } of lacking) {
      const where = all > 1 ? ` in the Codex run of thread ${core.quote(id)}` : "";
      const message = `${core.count(completed, "worker")} of ${core.quote(role)} completed${where}, and min-completed is ${needed}. Have the prompt delegate that many tasks and wait for the answers, or lower min-completed.`;
      yield core.error("too_few_completed", message, place);
    }
    if (lacking.length === 0 && met < all) {
      const message = `${core.quote(role)} reached its min-completed of ${needed} in ${met} of ${all} Codex runs. The others broke off, or were reviews. Check that no work is missing.`;
      yield core.warning("required_role_skipped", message, place);
    }
  }
}
function completionsOf({ runs, workers }, role, needed) {
  const spawned = workers.filter((worker) => worker.role === role);
  const byRun = core.groupBy(
    spawned.filter(({ completed }) => completed),
    ({ session }) => session
  );
  const short = runs.map(({ id, finished }) => ({ id, finished, completed: byRun.get(id)?.length ?? 0 })).filter(({ completed }) => completed < needed);
  const met = runs.length - short.length;
  return { spawned, met, all: runs.length, lacking: short.filter(({ finished }) => finished || met === 0) };
}

// src/verify/findings/rules.ts
function* ruleFindings({ workers, runs }, expected) {
  const { policy, roles, hasHook } = expected;
  const guardIt = hasHook ? "The hook should have denied this: see that Codex runs it." : "Turn the hook on to prevent this.";
  for (const [role, group] of core.groupBy(workers, (worker) => worker.role)) {
    const declared = role === null ? void 0 : roles.get(role);
    const fresh = group.filter(({ isNew }) => isNew);
    if (!core.isSpawnable(policy, role)) {
      const models = core.quoteAll(core.unique(group.flatMap((worker) => worker.models))) || "an unknown model";
      const message = `${nameWorkers(group)} ran on ${models} under ${nameOfRole(role)}${role === null ? "" : ", which is neither declared nor allowed"}. ${guardIt} To accept a role, list it under "allow".`;
      yield core.error("undeclared_role", message);
    }
    if (role !== null && declared) {
      yield* modelFindings(role, declared, group, expected);
      yield* effortFindings(role, declared, group);
    }
    const nested = fresh.filter(({ parent, session }) => parent !== void 0 && parent !== session);
    if (nested.length > 0 && !policy.nested) {
      const message = `${nameWorkers(nested)} under ${nameOfRole(role)} had another worker as parent. ${guardIt} To accept it, set "nested: true".`;
      yield core.error("nested_spawn", message, declared?.place);
    }
    const forked = fresh.filter((worker) => worker.forked);
    if (forked.length > 0 && !policy.forkHistory) {
      const message = `${nameWorkers(forked)} under ${nameOfRole(role)} inherited the parent's history. ${guardIt} To accept it, set "fork-history: true".`;
      yield core.error("history_forked", message, declared?.place);
    }
    yield* capFindings(fresh, core.rulesOf(policy, role)?.maxSpawns, `under ${nameOfRole(role)}`, guardIt);
  }
  const allFresh = workers.filter(({ isNew }) => isNew);
  yield* capFindings(
    allFresh,
    policy.maxSpawns,
    `of ${core.quoteAll(core.unique(allFresh.map(({ role }) => role ?? "")))}`,
    guardIt
  );
  const escapedThreads = runs.filter(({ escapedHook }) => escapedHook).map(({ id }) => id);
  const escapedWorkers = workers.filter(({ missedByHook }) => missedByHook);
  if (hasHook && escapedThreads.length + escapedWorkers.length > 0) {
    const subjects = [
      escapedThreads.length > 0 && `the main thread ${core.quoteAll(escapedThreads, 3)}`,
      escapedWorkers.length > 0 && `${nameWorkers(escapedWorkers)} of ${core.quoteAll(core.unique(escapedWorkers.map(({ role }) => role ?? "no role")))}`
    ];
    const message = `The hook was installed, but its ledger has no full trace of ${subjects.filter(Boolean).join(" or of ")}, so the policy was not enforced. See that no later step replaces config.toml, which holds the trust entries, or moves our entries in hooks.json, that hooks are not turned off, and that Codex can run Node and write the ledger.`;
    yield core.error("hook_not_run", message);
  }
}
function* capFindings(workers, cap, which, guardIt) {
  for (const [session, group] of core.groupBy(workers, (worker) => worker.session)) {
    if (cap === void 0 || group.length <= cap) continue;
    const message = `The main thread ${core.quote(session)} had ${core.count(group.length, "worker")} ${which}, past max-spawns of ${cap}. ${guardIt} To accept it, raise max-spawns.`;
    yield core.error("cap_exceeded", message);
  }
}
function* modelFindings(role, { model, place }, workers, expected) {
  const expectedOf2 = (worker) => model === null ? worker.parentModels : [model];
  const straysOf = (worker) => expectedOf2(worker).length === 0 ? [] : worker.models.filter((each) => !expectedOf2(worker).includes(each));
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length > 0) {
    const wanted = `${model === null ? "the parent's " : ""}${core.quoteAll(core.unique(strayed.flatMap(expectedOf2)))}`;
    const message = `${nameWorkers(strayed)} of ${core.quote(role)} ran on ${core.quoteAll(core.unique(strayed.flatMap(straysOf)))}, not on ${wanted}. The usual causes are resume_agent and a model argument, which the hook denies${expected.hasHook ? "" : " when it is on"}, another definition of the role, and default_subagent_model in Codex's configuration. Remove the cause.`;
    yield core.error("wrong_model", message, place);
  }
  const { served } = expected;
  const wasServed = (id) => served?.some((each) => each === id || each.replace(/-\d{4}-?\d\d-?\d\d$/, "") === id);
  const completedOn = core.unique(workers.flatMap((worker) => worker.completed ? model ?? worker.models : []));
  const unserved = served ? completedOn.filter((id) => !wasServed(id.toLowerCase())) : [];
  if (served && unserved.length > 0) {
    const message = `${core.quote(role)} completed, but AWF's token log shows that ${core.quoteAll(unserved)} was never served. It has ${core.quoteAll(served) || "no model"}. The proxy replaces a dead model in silence: choose a live one.`;
    yield core.error("model_not_served", message, place);
  }
}
function* effortFindings(role, { effort, place }, workers) {
  if (effort === null) return;
  const straysOf = ({ efforts }) => efforts.filter((each) => each?.toLowerCase() !== effort.toLowerCase());
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length === 0) return;
  const strays = core.unique(strayed.flatMap(straysOf)).map(
    (each) => each === null ? "the model's default effort" : `the effort ${core.quote(each)}`
  );
  const message = `${nameWorkers(strayed)} of ${core.quote(role)} ran at ${strays.join(" and ")}, not at ${core.quote(effort)}. The usual causes are resume_agent, which brings a worker back with its parent's settings, and another definition of the role. Remove the cause.`;
  yield core.error("wrong_effort", message, place);
}

// src/verify/findings/trace.ts
function noTrace({ unclaimed, since }, expected) {
  const { home, scope, hasHook, mayBeSkippedBy, policy } = expected;
  const unhooked = unclaimed.filter((thread) => contextsSince(thread, since).length > 0).map(({ id }) => id);
  if (hasHook && unhooked.length > 0) {
    const message = `Codex ran in this directory (thread ${core.quoteAll(unhooked, 3)}), but the hook left no trace of it, so the policy was not enforced and nothing was judged. See that hooks are not turned off (--disable hooks), that config.toml keeps the trust entries, and that Codex does not run in a shared daemon (start it with --no-daemon). If that thread is another Codex's, the command started none.`;
    return core.error("hook_not_run", message);
  }
  const fact = `There is no trace of Codex in ${core.quote(home, 1e3)} since the staging.`;
  if (mayBeSkippedBy && core.neededCompletions(policy).size === 0) {
    const message = `${fact} ${mayBeSkippedBy} may rightly skip it. To make that a failure, set require.`;
    return core.warning("codex_skipped", message);
  }
  const causes = [
    "Codex used another home (check CODEX_HOME)",
    "it ran as another user",
    "its step was skipped, or it was given no prompt",
    !hasHook && "it ran with --ephemeral, which leaves no evidence without the hook",
    scope === "token" && "the hook did not run, or ran in a shared daemon (start Codex with --no-daemon)",
    scope === "directory" && "it ran in another directory than working-directory"
  ];
  return core.error("no_codex_trace", `${fact} The usual causes: ${causes.filter(Boolean).join("; ")}.`);
}
function oldVersionFindings({ threads, unclaimed }) {
  const versions = core.unique((threads.length > 0 ? threads : unclaimed).flatMap(({ version }) => version ?? []));
  const old = versions.filter(core.isTooOld);
  if (old.length === 0) return [];
  const message = `This run used Codex ${core.quoteAll(old, 3)}, and codex-roles needs ${core.OLDEST_CODEX} or later. That may be why it failed. Upgrade Codex.`;
  return [core.warning("codex_too_old", message)];
}

// src/verify/assess.ts
function assess(evidence, expected) {
  const activity = activityOf(evidence, expected);
  const codexRan = activity.runs.length > 0;
  const findings = codexRan ? findingsOf(activity, expected) : [noTrace(evidence, expected)];
  const hasFailed = core.hasErrors(findings) || activity.runs.some(({ finished }) => !finished);
  const { lost, admitted } = lossesOf(activity);
  return {
    codexRan,
    findings: [...hasFailed ? oldVersionFindings(evidence) : [], ...findings],
    dispatch: dispatchOf(activity, expected),
    headline: codexRan ? `${admitted - lost} of ${core.count(admitted, "worker")} completed` : "Codex did not run",
    lostWorkers: lost
  };
}
var findingsOf = (activity, expected) => [
  ...ruleFindings(activity, expected),
  ...requiredFindings(activity, expected),
  ...outcomeFindings(activity, expected),
  ...limitFindings(activity, expected),
  ...denialFindings(activity),
  ...unusedFindings(activity, expected)
];

// src/verify/judge.ts
function judge(run) {
  const evidence = gatherEvidence(run.home, run.staged, run.manifest.since);
  const assessment = assess(evidence.value, expectedOf(run));
  const problems = [...tampering(run), ...evidence.diagnostics];
  const { entries, threads } = evidence.value;
  return core.__spreadProps(core.__spreadValues({}, assessment), {
    findings: [...problems, ...assessment.findings],
    fingerprint: core.sha256(JSON.stringify([entries, threads, run.served, problems]))
  });
}
function expectedOf({ home, staged, served, mayBeSkippedBy, require: require2, redact }) {
  const selectors = new Map(staged.resolutions.map((record) => [record.role, record.configured_model]));
  return {
    policy: core.__spreadProps(core.__spreadValues({}, staged.policy), { require: core.unique([...staged.policy.require, ...require2]) }),
    roles: new Map(
      staged.roles.map(({ name, model, effort, source, line }) => [
        name,
        // A record holds only the start of a long name.
        { selector: selectors.get(name.slice(0, 200)) ?? "inherit", model, effort, place: { file: source, line } }
      ])
    ),
    hasHook: staged.hook !== void 0,
    home: home.path,
    scope: staged.scope,
    mayBeSkippedBy,
    pricing: staged.pricing,
    served,
    redact
  };
}
function tampering({ home, manifest, staged, hookFolder }) {
  const findings = core.changesSinceStaging(home, staged, hookFolder);
  if (JSON.stringify(core.unlessRefused(() => core.readManifest(home))) !== JSON.stringify(manifest)) {
    findings.push(core.changed("The manifest", home.manifest));
  }
  return [...findings, ...core.shadowedSinceStaging(home, manifest, staged)];
}

// src/verify/verdict.ts
var atLevel = (findings, level) => level === "fail" ? findings : findings.map(core.asWarning);
function verdictOn(home, manifest, host, config, terms = {}) {
  const staged = manifest?.state === "staged" ? manifest.staged : void 0;
  const { level = staged?.verify, require: require2 = [] } = terms;
  if (!manifest || !staged || !level || level === "off") return void 0;
  const { variables } = config.environment;
  const hideProviderKeys = core.redactor(variables, core.unlessRefused(() => core.homeProvider(home.path, variables))?.secrets);
  const traffic = host.trafficSince(manifest.since);
  const { findings, dispatch, codexRan, fingerprint, headline, lostWorkers } = judge({
    home,
    manifest,
    staged,
    hookFolder: core.hookFolderOf(home, manifest, host),
    served: traffic.servedModels,
    // Traffic in the proxy's log shows that Codex was not skipped, but ran elsewhere.
    mayBeSkippedBy: host.startsCodex && !traffic.isSeen ? host.name : void 0,
    require: require2,
    redact: (text) => config.redact(hideProviderKeys(text))
  });
  const all = [staged.severities, terms.severities].flatMap((each) => each ?? []);
  const severities = { failOn: all.flatMap(({ failOn }) => failOn), ignore: all.flatMap(({ ignore }) => ignore) };
  return {
    outcome: {
      done: core.hasErrors(findings) ? `only because verify is ${level}: ${headline}` : headline,
      roles: staged.roles,
      resolutions: staged.resolutions,
      diagnostics: core.withSeverities(atLevel(findings, level), severities),
      home: home.given,
      dispatch,
      lostWorkers
    },
    codexRan,
    isNew: core.jobRecordOf(host.job, home)?.verified !== fingerprint,
    markReported: () => core.updateJobRecord(host.job, home, { verified: fingerprint })
  };
}

// src/verify/earlier-staging.ts
function reviewEarlier({ home, earlier }, next, host, config) {
  const { job } = host;
  const record = core.jobRecordOf(job, home);
  const own = earlier?.job?.id === job?.id ? earlier : void 0;
  const verdict = verdictOn(home, record?.manifest ?? own, host, config);
  const found = record?.unreported ?? (verdict?.isNew ? verdict.outcome : void 0);
  const neverRan = found?.diagnostics.some(({ code }) => code === "no_codex_trace" || code === "codex_skipped");
  const findings = (found && !neverRan ? found.diagnostics : []).map((_a) => {
    var _b = _a, { cause: _ } = _b, finding = core.__objRest(_b, ["cause"]);
    return core.__spreadProps(core.__spreadValues({}, finding), {
      message: `From the run after the earlier staging: ${finding.message}`
    });
  });
  const codexRan = verdict?.codexRan ?? true;
  return {
    codexRan,
    findings: job ? findings : findings.filter(core.isError).map(core.asWarning),
    losses: job && own?.staged && !codexRan ? [...droppedUnused(own.staged.policy, next)] : []
  };
}
function* droppedUnused(earlier, next) {
  const declared = new Set(next.declared);
  const roles = earlier.declared.filter((role) => !declared.has(role));
  const required = earlier.require.filter((role) => !next.require.includes(role));
  const losses = [
    roles.length > 0 && `${core.quoteAll(roles)} can no longer be spawned`,
    required.length > 0 && `${core.quoteAll(required)} ${required.length === 1 ? "is" : "are"} no longer required`
  ].filter(Boolean);
  if (losses.length === 0) return;
  const message = `This staging replaces an earlier one that Codex has not used, so ${losses.join(", and ")}. Give one step all the agents and requirements, or give each step its own codex-home.`;
  yield core.warning("staging_replaced", message);
}

const earlierStagingTGQQA2D4 = /*#__PURE__*/Object.freeze(/*#__PURE__*/Object.defineProperty({
  __proto__: null,
  reviewEarlier
}, Symbol.toStringTag, { value: 'Module' }));

exports.atLevel = atLevel;
exports.earlierStagingTGQQA2D4 = earlierStagingTGQQA2D4;
exports.verdictOn = verdictOn;
