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
var uniqueBy = (items, keyOf) => [
  ...new Map(items.map((item) => [keyOf(item), item])).values()
];
var sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
var compareText = (a, b) => a < b ? -1 : Number(a > b);
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
var isDeeperThan = (depth, value) => typeof value === "object" && value !== null && (depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each)));

// src/codex/ids.ts
var OWN_ID = "[\\da-f]{8}-[\\da-f]{4}-7[\\da-f-]{21}";
var WHOLE_ID = new RegExp(`^${OWN_ID}$`);
var timeOfId = (id) => WHOLE_ID.test(id) ? Number.parseInt(id.slice(0, 13).replace("-", ""), 16) : void 0;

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
var MAIN_AGENT_TOOLS = [SPAWN_TOOL, "wait_agent", "list_agents", "close_agent"];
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
var mcpToolName = (server, tool) => `${MCP_PREFIX}${server}__${tool}`.replace(/[^\w*]/g, "_");
var commandOf = (input) => typeof input.command === "string" ? input.command : void 0;

// src/codex/surfaces.ts
var V1_NAMESPACE = "multi_agent_v1";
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
  if (tool !== SPAWN_TOOL && tool !== RESUME_TOOL && !tool.startsWith(V1_NAMESPACE)) return "v2";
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
    cwd: typeof raw.cwd === "string" ? raw.cwd : void 0,
    response: raw.tool_response,
    turn: asText(raw.turn_id) ?? "",
    rollout: asText(event === "SubagentStop" ? raw.agent_transcript_path : raw.transcript_path),
    lastMessage: typeof raw.last_assistant_message === "string" ? raw.last_assistant_message : null,
    isSilent: raw.last_assistant_message === null || isBlank(raw.last_assistant_message),
    wasSentBack: raw.stop_hook_active === true,
    isCompaction: raw.source === "compact"
  };
}
var isBlank = (value) => typeof value === "string" && value.trim() === "";
var isGiven = (value) => value !== void 0 && value !== null && !isBlank(value);
function callOf({ tool, callId, input, role }) {
  const name = withoutNamespace(tool);
  const surface = surfaceOf(tool, callId);
  const call = { tool, surface, caller: role, resumes: name === RESUME_TOOL };
  if (name !== SPAWN_TOOL) return call;
  const argument = (key) => input[SPAWN_ARGUMENTS[key]];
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
var refuseSession = (stopReason) => ({ continue: false, stopReason });

// src/policy/captured.ts
function capturedInPolicy(policy, knownDirectory) {
  const both = [policy.org ?? {}, policy];
  const { directory, checkout, stagedCheckout, openWorkers, owed } = Object.assign({}, ...both);
  const start = knownDirectory ?? directory ?? checkout?.directory ?? stagedCheckout?.directory ?? "";
  const names = unique(both.flatMap((each) => each.owed?.roles.flatMap(({ files: files2 }) => files2) ?? []));
  const files = names.map((file) => ({ file, path: file, status: "modified", blobs: [null, null] }));
  return {
    directory: start,
    root: checkout?.root ?? start,
    checkout: stagedCheckout,
    openWorkers,
    change: owed && { base: owed.since, files }
  };
}

// src/policy/policy.ts
var policiesOf = (policy) => policy.org ? [policy.org, policy] : [policy];
var attributionOf = ({ isOrg }) => isOrg ? "org" : void 0;
var rulesOf = (policy, role) => policy.roles.find((rules) => rules.name === role);
var spawnableRoles = (policy) => [...policy.declared, ...policy.allow];
var isSpawnable = (policy, role) => role !== null && (policy.declared.includes(role) || policy.allow.includes(role));
var hasBudget = ({ maxTokens, maxCost }) => (maxTokens ?? maxCost) !== void 0;
var hasWorkerLimit = (rules) => (rules?.maxTokens ?? rules?.maxToolCalls ?? rules?.maxSeconds) !== void 0;

// src/diagnostics.ts
var worded = (problem, fix) => ({ problem, fix, message: fix ? `${problem} ${fix}` : problem });
var withSeverity = (severity) => (code, problem, fix, place) => ({
  severity,
  code,
  ...worded(problem, fix),
  ...place
});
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
function attempt(diagnostics, work) {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    diagnostics.push(thrown.diagnostic);
    return void 0;
  }
}
var unlessRefused = (work) => attempt([], work);
function take(diagnostics, step) {
  append(diagnostics, step.diagnostics);
  return step.value;
}
function append(list, more) {
  for (const item of more) list.push(item);
}
var messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);
var diagnosticOf = (thrown) => thrown instanceof Refusal ? thrown.diagnostic : error(
  "internal_error",
  `codex-roles failed unexpectedly: ${JSON.stringify(messageOf(thrown).slice(0, 1e3))}.`,
  "Please report this."
);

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
var count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
var sentences = (...parts) => parts.filter(Boolean).join(" ");
var where = ({ file, line }) => line ? `${file}:${line}` : file;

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
var SEE_THE_TASKS = "The report's tasks and workers say why. Remove the cause.";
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
var setByOrg = (limit) => ({
  ...limit,
  detail: `Set by the organisation. ${limit.detail}`
});
var nameOfRole = (role) => role === null ? "no role" : `the role ${quote(role)}`;
function nameWorkers(workers) {
  const ids = workers.flatMap(({ id }) => id ?? []);
  return count(workers.length, "worker") + (ids.length > 0 ? ` (thread ${quoteAll(ids, 1)})` : "");
}
var nameRun = ({ id }, all) => all.length > 1 ? `the Codex run of thread ${quote(id)}` : "the run";
var hookAdvice = (hasHook) => hasHook ? "The hook should have denied this: check that Codex runs it." : "Turn the hook on to prevent this.";
var finishNow = (caller) => caller === null ? "Spawn no more workers. Finish now with the results that you have" : "Call no more tools. Answer now with what you have, and say what is left undone";
var amountOf = ({ key, max }) => `${count(max, UNITS[key])} (${key})`;
var uncountableDenial = (limit, caller) => ({
  reason: "not_judged",
  limit: limit.key,
  text: `The limit of ${amountOf(limit)} cannot be judged in this run, because there is no rollout or no price. ${finishNow(caller)}`
});
var CALLS_WERE_DENIED = "The hook denied further calls, so work may be missing.";
var adviceOverLimit = (key) => `Give the agents less to do, or raise ${key}.`;
var GAPS = {
  "no rollout": ["there is no rollout", "Run Codex without --ephemeral, or remove the limit."],
  "no usage": ["the provider reported no usage for some responses", "Use one that does, or remove the limit."]
};
var notJudged = (key, whom, [cause, fix], place) => error("limit_not_judged", `${key} cannot be judged for ${whom}: ${cause}.`, fix, place);
var usageIncomplete = (keys, whom, dropped, place) => warning(
  "usage_incomplete",
  `The usage of ${count(dropped, "response")} of ${whom} is unknown, because the stream ended before reporting it. The known usage is within ${keys}.`,
  "The provider may charge for such a response: leave room for that.",
  place
);

// src/policy/rules/after.ts
var after = {
  roleKeys: {
    after: {
      description: "The roles that must have their results, and no worker still running, before this one is spawned.",
      type: ["array", "null"],
      items: { type: "string" }
    }
  },
  read({ roles }) {
    for (const { rules, section } of roles) {
      const names = unique(section.list("after"));
      rules.after = names.length > 0 ? names : void 0;
    }
  },
  check: (reading) => [...neverMet(reading), ...cycle(reading)],
  briefMain: (policy, captured) => policy.roles.map(({ name }) => ({ name, after: rolesBefore(name, { policy, captured }) })).filter(({ after: after2 }) => after2.length > 0).map(
    ({ name, after: after2 }) => `Spawn ${quote(name)} only after every worker of ${quoteAll(after2, MOST_NAMES)} has answered.`
  ).slice(0, MOST_NAMES),
  onSpawn({ role }, event) {
    if (rolesBefore(role, event).length === 0) return void 0;
    const steps = awaited(event, role, event.run().workers, Infinity).map(
      ({ name, lacking, open }) => lacking > open ? `spawn ${count(lacking - open, "worker")} of ${quote(name)} and wait for every answer of that role` : `wait for ${count(open, "worker")} of ${quote(name)} to answer`
    );
    if (steps.length === 0) return void 0;
    return { reason: "out_of_order", text: `It is too early for ${quote(role ?? "")}. First ${steps.join(", and ")}` };
  },
  *find({ policy, captured, activity, hasHook, placeOf }) {
    const early = activity.runs.flatMap(
      ({ workers }) => workers.flatMap((worker) => {
        const [first] = worker.isNew ? awaited({ policy, captured }, worker.role, workers, worker.spawnedAt) : [];
        return first ? { ...worker, first } : [];
      })
    );
    for (const [role, workers] of groupBy(early, (worker) => worker.role)) {
      const causes = unique(
        workers.map(
          ({ first: { name, open, needed } }) => open > 0 ? `while ${quote(name)} was still running` : `before ${quote(name)} had ${needed > 1 ? `${needed} results` : "a result"}`
        )
      );
      const problem = `${nameWorkers(workers)} of ${quote(role ?? "")} started ${causes.join(", or ")}, which its "after" forbids.`;
      yield error("out_of_order", problem, `${hookAdvice(hasHook)} Give the order in the prompt too.`, placeOf(role));
    }
  }
};
var rolesBefore = (role, { policy, captured }) => (rulesOf(policy, role)?.after ?? []).filter((name) => !captured.idleRoles?.includes(name));
function awaited(rules, role, workers, at) {
  const hasEnded = ({ endedAt }) => endedAt !== void 0 && endedAt <= at;
  return rolesBefore(role, rules).flatMap((name) => {
    const own = workers.filter((worker) => worker.role === name && worker.spawnedAt <= at);
    const results = own.filter(({ tasks }) => tasks.some((task) => task.hasResult && hasEnded(task))).length;
    const open = own.filter(
      ({ tasks }) => tasks.some((task, index) => (index === 0 || task.startedAt <= at) && !hasEnded(task))
    ).length;
    const needed = rules.policy.dispatched ? 0 : rulesOf(rules.policy, name)?.minCompleted || 1;
    return results < needed || open > 0 ? { name, needed, lacking: needed - results, open } : [];
  });
}
function* neverMet({ policy, roles }) {
  const named = new Map(roles.flatMap(({ section }) => section.texts("after")).map((each) => [each.value, each.place]));
  for (const [name, place] of named) {
    yield* unknownRole(name, policy, place);
    if (rulesOf(policy, name)?.maxSpawns !== 0) continue;
    const problem = `A role comes after ${quote(name)}, whose max-spawns is 0, so it could never be spawned.`;
    yield error("invalid_policy", problem, 'Raise max-spawns, or take the name out of "after".', place);
  }
}
function* cycle({ policy, roles }) {
  const edges = policiesOf(policy).flatMap((each) => each.roles.filter((rules) => rules.after));
  const waiting = groupBy(edges, ({ name: name2 }) => name2);
  const nextOf = (name2) => waiting.get(name2)?.flatMap((rules) => rules.after ?? []).find((other) => waiting.has(other));
  for (let before = -1; before !== waiting.size; ) {
    before = waiting.size;
    for (const name2 of waiting.keys()) if (nextOf(name2) === void 0) waiting.delete(name2);
  }
  const path = [];
  let [name] = waiting.keys();
  for (; name !== void 0 && !path.includes(name); name = nextOf(name)) path.push(name);
  const ring = name === void 0 ? [] : path.slice(path.indexOf(name));
  const own = roles.find(
    ({ rules }) => rules.after?.some((other) => ring.includes(other)) && ring.includes(rules.name)
  );
  if (name === void 0 || !own) return;
  const chain = [...ring.slice(0, MOST_NAMES), name].map((each) => quote(each)).join(" after ");
  const problem = `The roles wait for each other in a cycle, so none of them could be spawned: ${chain}.`;
  yield error("invalid_policy", problem, 'Give the one that comes first "after: []".', own.section.place("after"));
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
  // An organisation's list only narrows the repository's. read-policy.ts does that, since it needs the roles first.
  read({ policy, section, isOrg }) {
    if (!isOrg) policy.allow = section.list("allow");
  },
  check: ({ policy, section, roles }) => roles.flatMap(({ rules: { name } }) => unknownRole(name, policy, section.place("roles", name))),
  briefMain: (policy) => policy.isOrg ? [Boolean(policy.barred?.length) && `Do not spawn ${quoteAll(policy.barred ?? [], MOST_NAMES)}.`] : [
    `Set ${SPAWN_ARGUMENTS.role} to ${choices(policy)}.`,
    `Do not pass ${SPAWN_ARGUMENTS.model} or ${SPAWN_ARGUMENTS.effort}: each role sets its own.`,
    `Do not call ${RESUME_TOOL}. Spawn a new worker instead.`
  ],
  onCall({ call, policy }) {
    if (!call.resumes || policy.isOrg) return void 0;
    return {
      reason: "resume",
      text: `${RESUME_TOOL} would bring the worker back on the wrong model. Spawn a new worker`
    };
  },
  onSpawn({ role, overridesModel, overridesEffort }, { policy }) {
    if (policy.isOrg && !policy.barred?.includes(role ?? "")) return void 0;
    if (role === null) {
      return { reason: "no_role", text: `A spawn needs an ${SPAWN_ARGUMENTS.role}. Choose ${choices(policy)}` };
    }
    if (!isSpawnable(policy, role)) {
      return { reason: "undeclared_role", text: `${quote(role)} is not a declared role. Choose ${choices(policy)}` };
    }
    const leaveOut = (first, second) => `Leave out ${first} and ${second}: the role sets them`;
    if (overridesModel) return { reason: "model_override", text: leaveOut(SPAWN_ARGUMENTS.model, SPAWN_ARGUMENTS.effort) };
    return overridesEffort ? { reason: "effort_override", text: leaveOut(SPAWN_ARGUMENTS.effort, SPAWN_ARGUMENTS.model) } : void 0;
  },
  *find({ policy, activity, hasHook }) {
    if (policy.isOrg && !policy.barred) return;
    const undeclared = activity.workers.filter(({ role }) => !isSpawnable(policy, role));
    for (const [role, workers] of groupBy(undeclared, (worker) => worker.role)) {
      const models2 = quoteAll(unique(workers.flatMap((worker) => worker.models))) || "an unknown model";
      const problem = `${nameWorkers(workers)} ran on ${models2} under ${nameOfRole(role)}${role === null ? "" : ", which is neither declared nor allowed"}.`;
      yield error("undeclared_role", problem, `${hookAdvice(hasHook)} To accept a role, list it under "allow".`);
    }
  }
};

// src/answers/form.ts
var TEXT = { type: "string" };
var listOf2 = (required2, properties) => ({
  type: "array",
  items: { type: "object", required: required2, properties }
});
var builtInSchema = (own) => ({
  type: "object",
  required: ["status", "summary"],
  properties: {
    status: { enum: ["done", "blocked"] },
    summary: TEXT,
    ...own,
    findings: listOf2(["severity", "message"], { file: TEXT, message: { ...TEXT, pattern: "\\S" } }),
    resolved: listOf2(["id", "reason"], { id: TEXT, reason: TEXT })
  },
  // Findings under another key must not pass for none.
  if: { properties: { status: { const: "blocked" } }, required: ["status"] },
  else: { required: [...Object.keys(own), "findings"] }
});
var WITH_FILES = builtInSchema({ files: { type: "array", items: TEXT } });
var WITHOUT_FILES = builtInSchema({});
function schemaOf(form, { withoutFiles } = {}) {
  if (form !== "findings") return form;
  return withoutFiles ? WITHOUT_FILES : WITH_FILES;
}
var PLACEHOLDER = { file: "path", message: "..." };
function describeBuiltIn({ withoutFiles }) {
  const { file, message } = PLACEHOLDER;
  const findings = [{ severity: "error", file, line: 1, message }];
  const example = { status: "done", summary: message, files: withoutFiles ? void 0 : [file], findings };
  return [
    `${JSON.stringify(example)}.`,
    ...withoutFiles ? [] : ['"files" lists each file that you examined.'],
    '"findings" is [] if you found nothing. "file" and "line" are optional.',
    '"severity" is "error" for a defect that you are sure of, such as a wrong result, a crash, lost data or a security hole,',
    '"warning" for a likely defect or a risk, or "note" for anything else.',
    "A finding counts once you have written it in any message, so write no drafts.",
    'If you could not do the task, set "status" to "blocked", and say why in "summary".'
  ].join(" ");
}
var describeForm = (form, options = {}) => `Your final message must be JSON alone, ${form === "findings" ? `in this form: ${describeBuiltIn(options)}` : `and fit this JSON Schema: ${JSON.stringify(form)}`}`;

// src/answers/cited.ts
var import_node_querystring = require("node:querystring");
var LONGEST_PATH = 4096;
function firstLineOf(written) {
  const line = Number(/\d+/.exec(JSON.stringify(written) ?? "")?.[0]);
  return line > 0 && line < 2 ** 31 ? line : null;
}
var MARKDOWN_LINK = /^\[.*\]\(<?(.+?)>?\)$/;
var LINES = /^(.+?)(?:[:#]| \(?lines? )(L?\d[-–:,LC\d ]{0,40})\)?$/;
function withoutGitQuotes(name) {
  const bare = name.replace(/^"(.+)"$/, "$1");
  if (bare === name && !/\\[23][0-7]{2}/.test(name)) return name;
  return bare.replace(
    /(?:\\[0-3][0-7]{2})+|\\(["\\tn])/g,
    (escapes, character) => character ? JSON.parse(`"\\${character}"`) : Buffer.from((escapes.match(/\d+/g) ?? []).map((octal) => Number.parseInt(octal, 8))).toString()
  );
}
function readCitation(cited) {
  if (cited.length > LONGEST_PATH) return { file: cited, line: null };
  const bare = cited.trim().replace(/^`(.+)`$/, "$1");
  const target = MARKDOWN_LINK.exec(bare)?.[1] ?? (bare.startsWith("file://") ? bare : void 0);
  const place = target === void 0 ? bare : (0, import_node_querystring.unescape)(target.replace(/^file:\/\//, ""));
  const [, file = place, lines] = LINES.exec(place) ?? [];
  return { file: withoutGitQuotes(file), line: firstLineOf(lines) };
}

// src/answers/repair.companion.ts
var repairJson = (...args) => require("./repair.companion.cjs").repairJson(...args);

// src/answers/objects.ts
var MOST_DEPTH = 64;
var MOST_REPAIRED_CHARACTERS = 64 * 1024;
var MOST_FAILURES = 20;
var OPENING = /\{\s*(?:["'“‘][^"'“”‘’\n]{0,200}["'”’]|\w+)\s*:/g;
function nextOpening(text, from) {
  OPENING.lastIndex = from;
  return OPENING.exec(text)?.index ?? text.length;
}
var endsString = (quote3, text, at) => text[at] === quote3 && (quote3 === '"' || /^\s*[,:\]}]/.test(text.slice(at + 1, at + 80)));
function closedObjectAt(text, start) {
  const closers = [];
  let quote3;
  for (let at = start; at < text.length && closers.length <= MOST_DEPTH; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (quote3) quote3 = endsString(quote3, text, at) ? void 0 : quote3;
    else if (character === '"' || character === "'") quote3 = character;
    else if (character === "{" || character === "[") closers.push(character === "{" ? "}" : "]");
    else if (character === "}" || character === "]") {
      if (closers.pop() !== character) return void 0;
      if (closers.length === 0) return text.slice(start, at + 1);
    }
  }
  return void 0;
}
var countIn = (text, pattern) => text.match(pattern)?.length ?? 0;
var CONTENT = /[\p{L}\p{N}.]/gu;
var KEYS_AS_WRITTEN = /\b(?:severity|findings)["'”’]?\s*:/gi;
var KEYS_IN_JSON = /(?<!\\)"(?:severity|findings)"\s*:/gi;
function faithfulRepair(source, whole = source) {
  const json = source.length <= MOST_REPAIRED_CHARACTERS ? repairJson(source) : void 0;
  if (!json?.startsWith("{") || parseJson(json) === void 0) return void 0;
  const isFaithful = countIn(json, CONTENT) >= countIn(source, CONTENT) && countIn(json, KEYS_IN_JSON) >= countIn(whole, KEYS_AS_WRITTEN);
  return isFaithful ? json : void 0;
}
function wholeObjectAt(text, start) {
  const source = closedObjectAt(text, start);
  if (source === void 0) return void 0;
  if (parseJson(source) !== void 0) return { kind: "exact", source, json: source };
  const json = faithfulRepair(source);
  return json === void 0 ? void 0 : { kind: "repaired", source, json };
}
function pieceAt(text, start) {
  const [source = ""] = text.slice(start, nextOpening(text, start + 1)).split(/\n[ \t\r]*(?:\n|```|~~~)/, 1);
  const closed = source.slice(0, source.lastIndexOf("}") + 1);
  return { kind: "piece", source, json: faithfulRepair(closed, source) ?? faithfulRepair(source) };
}
function partsOf(text) {
  const parts = [];
  let failures = 0;
  for (let at = 0; at < text.length; ) {
    const start = nextOpening(text, at);
    if (start > at) parts.push({ kind: "words", source: text.slice(at, start) });
    if (start === text.length) break;
    const reach = failures < MOST_FAILURES ? text : text.slice(0, nextOpening(text, start + 1));
    const whole = wholeObjectAt(reach, start);
    if (!whole) failures++;
    const part2 = whole ?? pieceAt(text, start);
    parts.push(part2);
    at = start + part2.source.length;
  }
  return parts;
}

// src/answers/schema.companion.ts
var misfitsOf = (...args) => require("./schema.companion.cjs").misfitsOf(...args);
var schemaProblemOf = (...args) => require("./schema.companion.cjs").schemaProblemOf(...args);

// src/answers/severity.ts
var LESSER = [
  ["warning", ["warning", "warn", "medium", "moderate", "minor"]],
  ["note", ["note", "notice", "info", "low", "nit", "suggestion"]]
];
var severityOf = (written) => LESSER.find(([, words]) => words.includes(String(written).trim().toLowerCase()))?.[0] ?? "error";

// src/answers/read.ts
var MOST_ANSWER_BYTES = 256 * 1024;
var MOST_CANDIDATES = 4;
var OPENING_FENCE = /^(`{3,}|~{3,})(?:json\w*)?/i;
function fencedBlocks(text) {
  const blocks2 = [];
  let fence;
  for (const whole of text.split("\n")) {
    let line = whole.trim();
    if (fence === void 0) {
      const [opening, marks] = OPENING_FENCE.exec(line) ?? [];
      if (opening === void 0) continue;
      fence = marks ?? opening;
      line = line.slice(opening.length);
      blocks2.push([]);
    }
    const closes = line.endsWith(fence);
    blocks2.at(-1)?.push(closes ? line.slice(0, -fence.length) : line);
    if (closes) fence = void 0;
  }
  return blocks2.map((lines) => lines.join("\n"));
}
var withoutNulls = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value !== null));
function tidiedFinding(finding) {
  if (!isMapping(finding)) return finding;
  const { severity = null, line } = finding;
  return withoutNulls({
    ...finding,
    severity: severity === null ? null : severityOf(severity),
    line: firstLineOf(line)
  });
}
function tidied(value) {
  if (!isMapping(value)) return value;
  const { status = null, findings = null } = value;
  return withoutNulls({
    ...value,
    status: asText(status)?.toLowerCase() ?? status,
    findings: Array.isArray(findings) ? findings.map(tidiedFinding) : findings
  });
}
function whyNotJson(attempt2) {
  try {
    JSON.parse(attempt2?.source ?? "0");
    return { reason: "it is not JSON" };
  } catch (thrown) {
    return { reason: `its JSON does not parse${/ at position \d+/.exec(messageOf(thrown))?.[0] ?? ""}` };
  }
}
var STATUS = /\bstatus["'”’]?\s*:\s*["'“‘]\s*(done|blocked)\b/i;
var ANSWER_KEYS = /\b(summary|findings)["'”’]?\s*:/;
var hasStatus = ({ kind, source }) => kind !== "words" && STATUS.test(source) && ANSWER_KEYS.test(source);
function repeatsForm({ source }) {
  const { file, message } = PLACEHOLDER;
  const text = source.replace(/\s+/g, "");
  const others = [`["${file}"]`, `[${message}]`, `"message":"${message}"`];
  return text.includes(`"summary":"${message}"`) && others.some((other) => text.includes(other));
}
var answerAmong = (parts) => parts.findLast((part2) => hasStatus(part2) && !repeatsForm(part2));
function readBuiltIn(text, whole) {
  const parts = partsOf(text).filter(({ kind }) => kind !== "words");
  if (parts.length === 0 && whole !== void 0) return { value: whole };
  const part2 = answerAmong(parts) ?? parts.find(({ kind }) => kind === "piece") ?? parts.at(-1);
  if (part2 && repeatsForm(part2)) return { reason: "it only repeats the form" };
  return part2?.json && part2.kind !== "piece" ? { value: tidied(parseJson(part2.json)) } : whyNotJson(part2);
}
function readWithSchema(text, schema) {
  const parts = partsOf(text);
  const broken = parts.findIndex(({ kind }) => kind === "piece");
  const inWords = (broken < 0 ? parts : parts.slice(0, broken)).filter(({ kind }) => kind === "exact");
  const [fenced = [], bare = []] = [fencedBlocks(text), inWords.map(({ source }) => source)].map(
    (sources) => uniqueBy(sources.map(parseJson), (value2) => JSON.stringify(value2)).filter((value2) => value2 !== void 0)
  );
  for (const values of [fenced, bare]) {
    const fitting = values.length > MOST_CANDIDATES ? values : values.filter((value2) => fits(value2, schema));
    if (fitting.length > 1) return { reason: "it has several blocks of JSON, and must have one" };
    if (fitting.length === 1) return { value: fitting[0] };
  }
  const unparsed = parts.find(({ kind }) => kind === "piece" || kind === "repaired");
  const value = fenced.at(-1) ?? bare.at(-1);
  return unparsed || value === void 0 ? whyNotJson(unparsed) : { value };
}
var fits = (value, schema) => misfitsOf(value, schema).length === 0;
function readAnswer(text, form) {
  if (!text?.trim()) return { reason: "it is empty" };
  if (Buffer.byteLength(text) > MOST_ANSWER_BYTES) return { reason: `it is over ${MOST_ANSWER_BYTES / 1024} KiB` };
  const whole = parseJson(text.trim());
  if ([whole, ...fencedBlocks(text).map(parseJson)].some((value) => isDeeperThan(MOST_DEPTH, value)))
    return { reason: `it is nested over ${MOST_DEPTH} deep` };
  if (form === "findings") return readBuiltIn(text, whole);
  return whole === void 0 ? readWithSchema(text, form) : { value: whole };
}

// src/answers/check.ts
var MOST_MISFITS = 5;
function checkAnswer(text, form, options) {
  const reading = readAnswer(text, form);
  if ("reason" in reading) return { status: "invalid", reason: reading.reason };
  const misfits = misfitsOf(reading.value, schemaOf(form, options));
  if (misfits.length > 0) {
    const more = misfits.length > MOST_MISFITS ? [`and ${misfits.length - MOST_MISFITS} more`] : [];
    const shown = misfits.slice(0, MOST_MISFITS).map((misfit) => clip(misfit, 600));
    return { status: "invalid", reason: [...shown, ...more].join("; ") };
  }
  const { status, summary } = asMapping(reading.value);
  return form === "findings" && status === "blocked" ? { status, reason: asText(summary) } : { status: "done" };
}

// src/answers/statements.ts
var STRING = /("[^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?/g;
function parseWithEveryKey(json) {
  let keys = 0;
  return parseJson(json.replace(STRING, (string, open, colon) => colon ? `${open}#${keys++}":` : string));
}
var entriesOf = (object) => Object.entries(object).map(([key, value]) => [key.replace(/#\d+$/, "").toLowerCase(), value]);
var withoutKeys = (value) => isMapping(value) ? Object.values(value) : value;
function splitAtRepeats(entries) {
  const groups = [/* @__PURE__ */ new Map()];
  for (const [key, value] of entries) {
    if (groups.at(-1)?.has(key) && (key === "severity" || key === "message")) groups.push(/* @__PURE__ */ new Map());
    if (value !== null && value !== "") groups.at(-1)?.set(key, value);
  }
  return groups.filter(({ size }) => size > 0);
}
function isOverallSeverity(fields) {
  const findings = fields.get("findings");
  if (!Array.isArray(findings) || fields.has("message")) return false;
  return findings.length > 0 || String(fields.get("severity")).toLowerCase() === "none";
}
function looksLikeFinding(fields, { isJson, hasStatus: hasStatus2, isListed }) {
  if (isListed && (isJson || hasStatus2)) return true;
  if (!fields.has("severity") || isMapping(fields.get("severity"))) return false;
  if (isOverallSeverity(fields)) return false;
  const signs = [isJson, isListed, fields.has("message"), fields.has("file")];
  return hasStatus2 || signs.filter(Boolean).length >= 2;
}
function statementOf(fields, context, isReadable = true) {
  const texts = [...fields].filter((entry) => asText(entry[1]) !== void 0);
  const ownWords = texts.filter(([key]) => !["severity", "file", "line"].includes(key)).map(([, value]) => value);
  const message = asText(fields.get("message")) ?? asText(ownWords.join(" "));
  const cited = asText(fields.get("file"));
  if (message === PLACEHOLDER.message && (cited ?? PLACEHOLDER.file) === PLACEHOLDER.file) return [];
  const place = cited ? readCitation(cited) : void 0;
  const isWholeEnough = context.kind === "exact" || message !== void 0;
  return [
    {
      severity: fields.has("severity") ? severityOf(fields.get("severity")) : void 0,
      message: isReadable ? message : void 0,
      file: place?.file ?? null,
      line: place ? firstLineOf(withoutKeys(fields.get("line"))) ?? place.line : null,
      isInAnswer: context.isAnswer && context.isListed && context.depth <= 2,
      isPartial: context.kind === "piece",
      pairs: isWholeEnough ? texts : []
    }
  ];
}
function statementsInValue(value, context) {
  if (context.depth > MOST_DEPTH) return [];
  const inner = { ...context, depth: context.depth + 1 };
  if (Array.isArray(value)) return value.flatMap((item) => statementsInItem(item, inner));
  if (typeof value === "string")
    return context.isListed || context.depth === 1 && "findings" in asMapping(parseJson(value)) ? statementsIn(value) : [];
  if (!isMapping(value)) return [];
  const entries = entriesOf(value);
  const isGroup = entries.every(([, each]) => typeof each === "object");
  const own = isGroup ? [] : splitAtRepeats(entries).filter((fields) => looksLikeFinding(fields, context));
  const below = entries.filter(([key]) => key !== "resolved");
  return [
    ...own.flatMap((fields) => statementOf(fields, context)),
    ...below.flatMap(
      ([key, each]) => statementsInValue(each, { ...inner, isListed: key === "findings" || isGroup && context.isListed })
    )
  ];
}
function statementsInItem(item, context) {
  const found = statementsInValue(item, context);
  const text = asText(item);
  if (found.length > 0 || !text || text === PLACEHOLDER.message || !looksLikeFinding(/* @__PURE__ */ new Map(), context)) return found;
  const pairs = [["", text]];
  return [{ message: text, file: null, line: null, isInAnswer: context.isAnswer, pairs }];
}
var PAIR = /(?<!\w)(\w+)["'”’]?\s*:\s*["'“‘]?([^"'”’,{}\n]*)/g;
function statementsInBroken(source, context) {
  const entries = [...source.matchAll(PAIR)].map(([, key = "", value = ""]) => [key.toLowerCase(), value]);
  return splitAtRepeats(entries).filter((fields) => looksLikeFinding(fields, context)).flatMap((fields) => statementOf(fields, context, false));
}
var KEY_IN_QUOTES = /["'“‘](?:severity|findings)["'”’]\s*:/i;
var OPENS_LIST = /findings["'”’]?\s*:\s*\[\s*$/i;
function statementsIn(message) {
  const whole = parseJson(message);
  if (typeof whole === "string") return statementsIn(whole);
  const parts = partsOf(message);
  const answer3 = answerAmong(parts);
  let isInList = false;
  let hasOpenedList = false;
  return parts.flatMap((part2) => {
    const { kind, source, json } = part2;
    const isListed = isInList && kind !== "words" && !hasStatus(part2);
    hasOpenedList ||= isInList;
    const isJson = hasOpenedList || KEY_IN_QUOTES.test(source);
    const context = { isJson, hasStatus: hasStatus(part2), isListed, isAnswer: part2 === answer3, kind, depth: 0 };
    const isSeparator = kind === "words" && !/[^\s,]/.test(source);
    isInList = OPENS_LIST.test(source) || isListed || isInList && isSeparator;
    if (json !== void 0) return statementsInValue(parseWithEveryKey(json), context);
    return kind === "piece" || isJson ? statementsInBroken(source, context) : [];
  });
}

// src/review/places.companion.ts
var withoutPlace = (...args) => require("./places.companion.cjs").withoutPlace(...args);

// src/review/stored-change.ts
var import_node_path3 = require("node:path");

// src/files/hash.ts
var import_node_crypto = require("node:crypto");
var sha256 = (content) => (0, import_node_crypto.createHash)("sha256").update(content).digest("hex");
var shortHash = (value, length) => sha256(JSON.stringify(value)).slice(0, length);

// src/files/paths.ts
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
function realPath(path, ofExisting = import_node_fs.realpathSync.native) {
  try {
    return ofExisting(path);
  } catch {
    const parent = (0, import_node_path.dirname)(path);
    return parent === path ? path : (0, import_node_path.join)(realPath(parent, ofExisting), (0, import_node_path.basename)(path));
  }
}

// src/files/read.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");

// src/input-limits.ts
var MIB = 1024 * 1024;
var LIMITS = {
  file: { max: 2 * MIB, name: "2 MiB for a file" },
  catalog: { max: 16 * MIB, name: "16 MiB for a catalog" },
  report: { max: 64 * MIB, name: "64 MiB for a report" },
  memory: { max: 16 * MIB, name: "16 MiB for a memory" },
  items: { max: 16 * MIB, name: "16 MiB for the list of a for-each" },
  itemDepth: { max: 100, name: "an item of a for-each nested 100 deep" },
  item: { max: MIB / 2, name: "512 KiB for one item of a for-each" },
  agents: { max: 5e3, name: "5,000 agents" },
  allAgents: { max: 128 * MIB, name: "128 MiB for all agent files together" },
  importDepth: { max: 16, name: "imports 16 deep" },
  imports: { max: 1e4, name: "10,000 imports in a workflow" },
  assembled: { max: 16 * MIB, name: "16 MiB for a workflow with its imports" },
  changedFiles: { max: 5e4, name: "50,000 changed files to review" },
  diff: { max: 64 * MIB, name: "64 MiB of diff to review" },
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
var notRegular = (file) => new Refusal("file_unreadable", `${quote(file)} is not a regular file.`, "", { file });
function withFile(path, use, file = path, limit = NO_LIMIT) {
  let descriptor;
  try {
    descriptor = (0, import_node_fs2.openSync)(path, import_node_fs2.constants.O_RDONLY | import_node_fs2.constants.O_NONBLOCK);
    const stats = (0, import_node_fs2.fstatSync)(descriptor);
    if (!stats.isFile()) throw notRegular(file);
    enforce(limit, stats.size, { file });
    return use(descriptor, stats.size);
  } catch (thrown) {
    throw unreadable(thrown, file);
  } finally {
    if (descriptor !== void 0) (0, import_node_fs2.closeSync)(descriptor);
  }
}
var readBytes = (path, file = path, limit = NO_LIMIT) => withFile(path, (descriptor) => (0, import_node_fs2.readFileSync)(descriptor), file, limit);
function namesIn(folder) {
  try {
    return (0, import_node_fs2.readdirSync)(folder).sort();
  } catch (thrown) {
    if (isMissing(thrown)) return [];
    throw unreadable(thrown, folder);
  }
}
function filesBelow(start, extension, mayEnter = (_folder) => true) {
  const entered = /* @__PURE__ */ new Set();
  const below = (folder) => {
    const real = realPath(folder);
    if (entered.has(real) || !entryAt(real)?.isDirectory() || !mayEnter(folder)) return [];
    entered.add(real);
    return namesIn(folder).flatMap(
      (name) => name.endsWith(extension) ? (0, import_node_path2.join)(folder, name) : below((0, import_node_path2.join)(folder, name))
    );
  };
  return below(start);
}

// src/review/change.ts
function* linesOf({ newStart, lines }) {
  let line = newStart;
  for (const whole of lines) {
    const mark = whole[0] ?? " ";
    yield { mark, text: whole.slice(1), line };
    if (mark === "+" || mark === " ") line++;
  }
}

// src/review/diff-text.ts
var LONGEST_SEGMENT = 2e3;
var SEGMENT = new RegExp(`.{1,${LONGEST_SEGMENT}}`, "gsu");
var segmentsOf = (text) => text.length > LONGEST_SEGMENT ? text.match(SEGMENT) ?? [] : [text];
var DIFF_LEGEND = 'In a diff, the number is the line in the new file. "+" marks an added line, "-" a removed one, and ">" the rest of a long line.';
var titleOf = ({ file, from, status }) => `=== ${JSON.stringify(file)} (${from === void 0 ? status : `moved from ${JSON.stringify(from)}`})`;
var renameTo = (path) => `rename to ${path.includes("\n") ? JSON.stringify(path) : path}`;
var factsOf = ({ status, path, modes }) => [
  ...status === "moved" ? [renameTo(path)] : [],
  ...modes ? [`old mode ${modes[0]}`, `new mode ${modes[1]}`] : []
];
function* rowsOf(hunk, index) {
  if (index > 0) yield "...";
  for (const { mark, text, line } of linesOf(hunk)) {
    const [first, ...rest] = segmentsOf(text);
    yield mark === "+" || mark === " " ? `${line}${mark}${first}` : `${mark}${first}`;
    for (const segment of rest) yield `>${segment}`;
  }
}
var NUMBERING_BYTES = 32;
function piecesOf(file, maxBytes) {
  const title = titleOf(file);
  const room = maxBytes - Buffer.byteLength(title) - NUMBERING_BYTES;
  const pieces = [];
  let rows = [];
  let bytes = 0;
  for (const row of [...factsOf(file), ...(file.hunks ?? []).flatMap((hunk, index) => [...rowsOf(hunk, index)])]) {
    const size = Buffer.byteLength(row) + 1;
    if (bytes + size > room && rows.length > 0) {
      pieces.push(rows);
      [rows, bytes] = [[], 0];
    }
    rows.push(row);
    bytes += size;
  }
  pieces.push(rows);
  const numbering = (index) => pieces.length > 1 ? `, piece ${index + 1} of ${pieces.length}` : "";
  return pieces.map((own, index) => `${[title + numbering(index), ...own].join("\n")}
`);
}

// src/review/stored-change.ts
var PIECE_BYTES = 9e3;
var dataFileOf = ({ folder }) => (0, import_node_path3.join)(folder, "change.json");
var diffFolderOf = (folder, { directory, root }) => (0, import_node_path3.join)(folder, "diff", (0, import_node_path3.relative)(root, directory));
var listFileOf = (folder, globs) => (0, import_node_path3.join)(folder, `files-${shortHash(globs, 8)}.txt`);
var pieceCountOf = (file) => piecesOf(file, PIECE_BYTES).length;
var CAT = /^cat (?:'(\/[^']+)'|(\/[\p{L}\p{N}_@%+=:,./-]+))$/u;
function printsDiff(command, change) {
  const [, quoted, path = quoted] = CAT.exec(command) ?? [];
  return Boolean(path && change && "folder" in change && isWithin((0, import_node_path3.join)(change.folder, "diff"), (0, import_node_path3.normalize)(path)));
}
var loaded = /* @__PURE__ */ new WeakMap();
function load(stored) {
  const bytes = unlessRefused(() => readBytes(dataFileOf(stored)));
  return bytes && sha256(bytes) === stored.sha256 ? JSON.parse(bytes.toString()) : void 0;
}
function changeOf({ change }) {
  if (!change || "files" in change) return change;
  if (!loaded.has(change)) loaded.set(change, load(change));
  return loaded.get(change);
}

// src/policy/rules/answer.ts
var formOptionsOf = ({ dispatched }) => ({ withoutFiles: dispatched });
var answer = {
  roleKeys: {
    answer: {
      description: "The JSON that a worker's final message must be: findings, or a JSON Schema.",
      $comment: '"findings", or a JSON Schema written in place',
      type: ["string", "object"],
      pattern: "^findings$"
    }
  },
  read({ roles }) {
    for (const { rules, section } of roles) {
      const form = section.value("answer");
      if (form === "findings" || isMapping(form)) rules.answer = form;
    }
  },
  check: ({ roles }) => roles.flatMap(({ rules, section }) => {
    const found = isMapping(rules.answer) && schemaProblemOf(rules.answer);
    if (!found) return [];
    const problem = `The schema under "answer" cannot be used: ${clip(found.problem, 400)}.`;
    const fix = 'Write a JSON Schema that is self-contained: every "$ref" must start with "#".';
    return error("invalid_policy", problem, fix, section.place("answer", ...found.path));
  }),
  briefWorker: ({ answer: form }, policy, { change }) => [
    form && describeForm(form, formOptionsOf(policy)),
    form === "findings" && change && "Report only what this change causes, and not what was wrong before it."
  ],
  answerCheck: ({ answer: form }, policy) => form && ((text) => checkAnswer(text, form, formOptionsOf(policy))),
  sendWorkerBack({ check, ...event }) {
    const form = event.rules?.answer;
    if (form && check?.status === "invalid")
      return `your answer was not accepted: ${check.reason}. Send all of it again, as JSON alone, in the form that you were given.`;
    return form === "findings" && check?.status === "done" ? askForPlaces(event) : void 0;
  }
};
var ASKED_FOR_PLACES = "places";
function askForPlaces({ payload, captured, variables, run, append: append2 }) {
  const { lastMessage, thread, turn } = payload;
  const cited = statementsIn(lastMessage ?? "").filter(({ isInAnswer, file }) => isInAnswer && file !== null);
  if (cited.length === 0) return void 0;
  const misplaced = withoutPlace(cited, { paths: captured, change: changeOf(captured), variables });
  const wasAsked = () => run().notes(ASKED_FOR_PLACES).some((note) => note.thread === thread && note.turn === turn);
  if (misplaced.length === 0 || wasAsked()) return void 0;
  append2({ event: "note", rule: ASKED_FOR_PLACES, turn });
  const places = unique(misplaced.map(({ file, line }) => where({ file: file ?? "", line: line ?? void 0 })));
  return `the checkout has no ${quoteAll(places, 10)}. Send your whole answer again, with the right "file" and "line" or without them. Keep each finding's severity and message.`;
}
function needFindings({ rules, section }, key) {
  rules.answer ??= "findings";
  if (rules.answer === "findings") return [];
  const problem = `${quote(key)} needs the built-in form of answer, but ${quote(rules.name)} has a schema of its own.`;
  return [error("invalid_policy", problem, `Write "answer: findings", or take ${quote(key)} out.`, section.place(key))];
}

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
function costOf(pricing, model, reported2, time = Date.now(), tier) {
  const { input, cached, output, cacheWrite = 0 } = withCacheInInput(reported2);
  const rates = ratesOf(pricing, model, input, time, tier);
  if (!rates) return void 0;
  const [ofInput = 0, ofCached = 0, ofOutput = 0, ofCacheWrite = ofInput] = rates;
  const uncached = input - cached - cacheWrite;
  return (uncached * ofInput + cached * ofCached + cacheWrite * ofCacheWrite + output * ofOutput) / 1e6;
}
function searchFee(pricing, model, time = Date.now()) {
  const thousand = overrideOf(pricing, model)?.searches ?? listedPeriod(pricing, model, time)?.searches;
  return thousand === void 0 ? void 0 : thousand / 1e3;
}
var hasPrice = (pricing, model) => ratesOf(pricing, model, 0, Date.now()) !== void 0;
var priceLines = (models2) => models2.map((model) => `${JSON.stringify(model)}: { input: DOLLARS, cached: DOLLARS, output: DOLLARS }`);
var pricesToPaste = (models2) => [
  'Add the dollars for a million tokens under "prices:" in codex-roles.yml, or to the prices input:',
  ...priceLines(models2)
].join("\n  ");

// src/prices/overrides.ts
var KEYS = ["input", "cached", "output", "searches"];
var OPTIONAL_KEYS = ["cached", "searches"];
var EXAMPLE = "{ input: 0.75, cached: 0.075, output: 4.5 }";
var AMOUNT = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
function asDollars(value) {
  const text = typeof value === "number" || typeof value === "string" ? String(value).trim() : "";
  return AMOUNT.test(text) && Number.isFinite(Number(text)) ? Number(text) : void 0;
}
function readPrice(model, price, { placeOf }, diagnostics) {
  const refuse2 = (problem, fix, ...key) => {
    diagnostics.push(error("invalid_prices", `The price of ${quote(model)} ${problem}`, fix, placeOf(model, ...key)));
    return void 0;
  };
  if (!isMapping(price)) return refuse2(`must be a map such as ${EXAMPLE}, in dollars for a million tokens.`, "");
  const takes = `It takes ${EXAMPLE}.`;
  const unknownKeys = Object.keys(price).filter((key) => !KEYS.includes(key));
  for (const key of unknownKeys) refuse2(`has no key ${quote(key)}.${didYouMean(key, KEYS)}`, takes, key);
  const [input, cached, output, searches] = KEYS.map((key) => {
    if (key in price) {
      const unit = key === "searches" ? "a thousand web searches" : "a million tokens";
      const problem = `needs a plain number of dollars for ${unit} under "${key}", such as 0.75.`;
      return asDollars(price[key]) ?? refuse2(problem, "", key);
    }
    return OPTIONAL_KEYS.includes(key) || unknownKeys.length > 0 ? void 0 : refuse2(`lacks "${key}".`, takes);
  });
  return input === void 0 || output === void 0 ? void 0 : { input, cached: cached ?? input, output, searches };
}
function readPrices(document) {
  const { value, placeOf } = document;
  if (value === null || value === void 0) return { value: {}, diagnostics: [] };
  if (!isMapping(value) || Object.keys(value).some((key) => KEYS.includes(key))) {
    const message = `Prices must be a map from each model to its price, such as "my-model: ${EXAMPLE}".`;
    return { value: {}, diagnostics: [error("invalid_prices", message, "", placeOf())] };
  }
  const diagnostics = [];
  const prices = Object.entries(value).flatMap(([model, written]) => {
    const price = readPrice(model, written, document, diagnostics);
    return price ? [[model.trim(), price]] : [];
  });
  return { value: Object.fromEntries(prices), diagnostics };
}

// src/run/account.ts
var countedTokens = ({ input, output }) => input + output;
function totalOf(accounts) {
  const tokens = (kind) => sum(accounts.map((account) => account.tokens[kind]));
  const cost = (list) => ({
    dollars: sum(accounts.map(({ costs }) => costs[list].dollars)),
    unpriced: unique(accounts.flatMap(({ costs }) => costs[list].unpriced))
  });
  return {
    tokens: { input: tokens("input"), cached: tokens("cached"), output: tokens("output") },
    costs: { repository: cost("repository"), organisation: cost("organisation") },
    gap: accounts.find(({ gap: gap2 }) => gap2)?.gap,
    dropped: sum(accounts.map(({ dropped }) => dropped))
  };
}
var NOTHING_SPENT = totalOf([]);
var NO_ROLLOUT = { ...NOTHING_SPENT, gap: "no rollout" };
var NO_USAGE = { ...NOTHING_SPENT, gap: "no usage" };
function costsOf(prices, name, dollarsUnder) {
  const cost = (pricing) => {
    const dollars = pricing && dollarsUnder(pricing);
    return { dollars: dollars ?? 0, unpriced: dollars === void 0 ? [name] : [] };
  };
  return { repository: cost(prices.repository), organisation: cost(prices.organisation) };
}
function responseAccount(prices, model, tokens, at, tier) {
  const name = tier && tier !== "default" ? `${model} (${tier})` : model;
  return { tokens, costs: costsOf(prices, name, (pricing) => costOf(pricing, model, tokens, at, tier)), dropped: 0 };
}
var searchAccount = (prices, model, at) => ({
  ...NOTHING_SPENT,
  costs: costsOf(prices, `${model} (web search)`, (pricing) => searchFee(pricing, model, at))
});

// src/policy/over-limit.ts
var isPast = (max, used) => used > max + 1e-9;
var passed = (key, max, used) => max !== void 0 && used !== void 0 && isPast(max, used) ? [{ key, max, used }] : [];
var costUnder = ({ isOrg }, { costs }) => costs[isOrg ? "organisation" : "repository"];
var exceededBudgets = (policy, spent) => [
  ...passed("max-tokens", policy.maxTokens, countedTokens(spent.tokens)),
  ...passed("max-cost", policy.maxCost, costUnder(policy, spent).dollars)
];
var exceededDeadline = ({ maxSeconds }, { startedAt }, now) => passed("max-seconds", maxSeconds, (now - startedAt) / 1e3).at(0);
var exceededWorkerLimits = (rules, { account, toolCalls, milliseconds }) => [
  ...passed("max-tokens", rules?.maxTokens, countedTokens(account.tokens)),
  ...passed("max-tool-calls", rules?.maxToolCalls, toolCalls),
  ...passed("max-seconds", rules?.maxSeconds, milliseconds && milliseconds / 1e3)
];
var spentUnder = ({ budgetScope }, { run, runs }) => budgetScope === "job" ? totalOf(runs().map(({ spent }) => spent)) : run().spent;
function overLimit(whole, runs, now) {
  for (const policy of policiesOf(whole)) {
    const [budget2] = hasBudget(policy) ? exceededBudgets(policy, spentUnder(policy, runs)) : [];
    const limit = budget2 ?? (policy.maxSeconds === void 0 ? void 0 : exceededDeadline(policy, runs.run(), now));
    if (limit) return { limit: limit.key, by: attributionOf(policy) };
  }
  for (const policy of policiesOf(whole)) {
    const budget2 = uncountableBudget(policy, runs);
    if (budget2) return { limit: budget2.key, by: attributionOf(policy) };
  }
  return void 0;
}
var isMainAgentToolCall = ({ caller, spawn }) => caller === null && !spawn;
function uncountableBudget(policy, runs) {
  const { maxTokens, maxCost } = policy;
  if (maxTokens !== void 0 && !runs.run().hasRollouts) return { key: "max-tokens", max: maxTokens };
  if (maxCost === void 0) return void 0;
  const isKnown = runs.run().hasRollouts && costUnder(policy, spentUnder(policy, runs)).unpriced.length === 0;
  return isKnown ? void 0 : { key: "max-cost", max: maxCost };
}
function limitsHit({ workers, denied }, whole) {
  const denials = groupBy(denied, ({ thread }) => thread);
  const hitsOf = (worker) => [
    ...(denials.get(worker.id ?? "") ?? []).flatMap(
      ({ limit: key, reason, by }) => key && reason !== "not_judged" ? { key, isBudget: reason !== "worker_limit", cutShort: true, by } : []
    ),
    ...policiesOf(whole).flatMap(
      (policy) => exceededWorkerLimits(rulesOf(policy, worker.role), worker).map(({ key }) => ({
        key,
        isBudget: false,
        cutShort: false,
        by: attributionOf(policy)
      }))
    )
  ];
  return new Map(workers.map((worker) => [worker, hitsOf(worker)]));
}

// src/policy/rule.ts
var REFUSED_RUN = "refused-run";
var wasRefused = (run) => run.notes(REFUSED_RUN).length > 0;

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
    },
    "budget-scope": {
      description: "Whether each Codex run has the whole budget, or all runs since the staging share it.",
      enum: ["run", "job"],
      default: "run"
    }
  },
  orgKeys: {
    prices: {
      description: "The prices at which this policy's max-cost is counted, where they differ from the list's."
    }
  },
  read({ policy, section, isOrg, diagnostics }) {
    if (isOrg) policy.pricing = { overrides: take(diagnostics, readPrices(section.part("prices"))), list: false };
    policy.maxTokens = section.number("max-tokens");
    policy.maxCost = section.number("max-cost");
    policy.budgetScope = section.word("budget-scope") === "job" ? "job" : void 0;
  },
  *check({ policy, section }) {
    if (hasBudget(policy) && policy.declared.length === 0) {
      const problem = "The policy sets a budget, but no agent is declared, so nothing would enforce it.";
      yield error("limit_not_judged", problem, "Declare an agent, or take the budget out.");
    }
    if (policy.budgetScope && (section.value("max-tokens") ?? section.value("max-cost")) === void 0) {
      const problem = "budget-scope has no effect, because this policy has no budget.";
      yield warning(
        "policy_not_enforced",
        problem,
        "Set max-cost or max-tokens beside it.",
        section.place("budget-scope")
      );
    }
  },
  *checkModels(policy, uses) {
    const { maxCost, pricing } = policy;
    if (maxCost === void 0 || !pricing) return;
    const unpriced = unique(uses.map(({ model }) => model)).filter((model) => !hasPrice(pricing, model));
    if (unpriced.length === 0) return;
    const problem = `max-cost cannot be judged, because no price is known for ${quoteAll(unpriced)}${pricing.list ? "" : ", and OpenAI's list prices do not apply to this provider"}.`;
    yield error("limit_not_judged", problem, `Use max-tokens, or give each a price. ${whereToPrice(policy, unpriced)}`);
  },
  needsEveryCall: hasBudget,
  briefMain(policy) {
    const most = amounts({ "max-tokens": policy.maxTokens, "max-cost": policy.maxCost });
    const shared = policy.budgetScope ? ", less what earlier runs of this job have used" : "";
    return [most && `You and your workers together may use at most ${most}${shared}. Past that, the run fails.`];
  },
  refuseRun(event) {
    const { policy } = event;
    const [passed2] = policy.budgetScope && hasBudget(policy) ? exceededBudgets(policy, spentUnder(policy, event)) : [];
    return passed2 && `This job has spent its budget of ${amountOf(passed2)}.`;
  },
  onCall(event) {
    const { policy, call } = event;
    if (!hasBudget(policy) || isMainAgentToolCall(call)) return void 0;
    const [passed2] = exceededBudgets(policy, spentUnder(policy, event));
    if (passed2) {
      const text = `This ${policy.budgetScope ?? "run"} has spent its budget of ${amountOf(passed2)}. ${finishNow(call.caller)}`;
      return { reason: "budget", limit: passed2.key, text };
    }
    const unknown = uncountableBudget(policy, event);
    return unknown && uncountableDenial(unknown, call.caller);
  },
  *find({ policy, activity: { runs } }) {
    if (policy.budgetScope && runs.length > 1)
      yield* diagnosticsOf(policy, runs, `the ${runs.length} Codex runs of the job`);
    else for (const run of runs) yield* diagnosticsOf(policy, [run], nameRun(run, runs));
  }
};
function* diagnosticsOf(policy, runs, whom) {
  const spent = totalOf(runs.map((run) => run.spent));
  const denied = runs.flatMap((run) => run.denied).filter(({ by }) => by === attributionOf(policy));
  const refused = runs.filter(wasRefused).length;
  const withinBudget = [];
  for (const [key, max] of [
    ["max-tokens", policy.maxTokens],
    ["max-cost", policy.maxCost]
  ]) {
    const used = exceededBudgets(policy, spent).find((passed2) => passed2.key === key)?.used;
    const denials = denied.filter(({ limit }) => limit === key);
    const deniedFor = (reason) => denials.some((call) => call.reason === reason);
    const gap2 = gapIn(policy, spent, key);
    if (max !== void 0 && (used !== void 0 || deniedFor("budget"))) {
      const amount = (value) => key === "max-cost" ? exactDollars(value) : `${value} tokens`;
      const problem = sentences(
        `${key} of ${amount(max)} was exceeded by ${whom}.`,
        used !== void 0 && `${runs.length > 1 ? "They" : "It"} spent ${gap2 || spent.dropped > 0 ? "at least " : ""}${amount(used)}.`,
        deniedFor("budget") && CALLS_WERE_DENIED,
        refused > 0 && `The hook kept ${count(refused, "run")} from starting.`
      );
      yield error("budget_exceeded", problem, adviceOverLimit(key));
    } else if (deniedFor("not_judged")) {
      const cause = gap2 ?? ["it had no rollout or no price", "Make sure that it has both, or remove the limit."];
      yield notJudged(key, `${whom}, so the hook denied ${count(denials.length, "call")}`, cause);
    } else if (max !== void 0 && gap2) yield notJudged(key, whom, gap2);
    else if (max !== void 0) withinBudget.push(key);
  }
  if (withinBudget.length > 0 && spent.dropped > 0)
    yield usageIncomplete(withinBudget.join(" and "), whom, spent.dropped);
}
function gapIn(policy, spent, key) {
  if (spent.gap) return GAPS[spent.gap];
  const { unpriced } = costUnder(policy, spent);
  if (key !== "max-cost" || unpriced.length === 0) return void 0;
  return [
    `there is no price for ${quoteAll(unpriced)}`,
    `Remove the limit, or give each a price. ${whereToPrice(policy, unpriced)}`
  ];
}
var whereToPrice = ({ isOrg }, models2) => isOrg ? `Only the "prices" in the organisation's file count for its budget.` : pricesToPaste(models2);
var exactDollars = (amount) => amount.toLocaleString("en-US", { style: "currency", currency: "USD", maximumFractionDigits: 6 });

// src/policy/rules/covers.ts
var import_node_path4 = require("node:path");

// node_modules/shlex/shlex.js
function quote2(s) {
  if (s === "") {
    return "''";
  }
  const unsafeRe = /[^\w@%\-+=:,./]/;
  if (!unsafeRe.test(s)) {
    return s;
  }
  return ("'" + s.replace(/('+)/g, `'"$1"'`) + "'").replace(/^''|''$/g, "");
}

// src/files/globs.companion.ts
var globMatcher = (...args) => require("./globs.companion.cjs").globMatcher(...args);
var globProblems = (...args) => require("./globs.companion.cjs").globProblems(...args);

// src/review/coverage.companion.ts
var coverageOf = (...args) => require("./coverage.companion.cjs").coverageOf(...args);
var filesToReview = (...args) => require("./coverage.companion.cjs").filesToReview(...args);
var unseenByWorker = (...args) => require("./coverage.companion.cjs").unseenByWorker(...args);

// src/text/fitting.ts
function firstThatFit(items, room, separatorBytes) {
  let bytes = 0;
  const overflow = items.findIndex((item) => {
    bytes += Buffer.byteLength(item) + separatorBytes;
    return bytes > room;
  });
  return overflow < 0 ? items : items.slice(0, overflow);
}

// src/policy/rules/covers.ts
var ROOM = 4e3;
var covers = {
  roleKeys: {
    covers: {
      description: 'Globs of the changed files that workers of the role must review. "!" excludes.',
      $comment: 'a list of one or more globs, such as ["src/**"]',
      type: "array",
      minItems: 1,
      items: { type: "string" }
    }
  },
  read({ roles, diagnostics }) {
    for (const role of roles) {
      const globs = role.section.list("covers");
      if (globs.length === 0) continue;
      role.rules.covers = globs;
      append(diagnostics, needFindings(role, "covers"));
    }
  },
  *check({ policy, roles }) {
    for (const { rules, section } of roles) {
      if (!rules.covers) continue;
      for (const { index, problem, fix } of globProblems(rules.covers)) {
        yield error("invalid_policy", problem, fix, section.place("covers", index));
      }
      if (policy.maxSpawns === 0 || rules.maxSpawns === 0) {
        const problem = `The role ${quote(rules.name)} must examine files, but max-spawns is 0.`;
        yield error("invalid_policy", problem, "Raise it.", section.place("covers"));
      }
    }
  },
  briefMain(policy, captured) {
    const lists = listsOf(assignmentsOf(policy, captured), captured);
    return [
      ...lists.map(
        ({ role, files }) => `Before you finish, have workers of ${quote(role)} examine each of these changed files, and name the files in their tasks: ${files}`
      ),
      lists.length > 0 && "These workers know how to print the diff, so leave it out of their tasks."
    ];
  },
  briefWorker(rules, _, captured) {
    const folder = rules.covers && textFolderOf(captured);
    if (!folder) return [];
    const path = `'${(0, import_node_path4.join)(diffFolderOf(folder, captured), "FILE/1").replaceAll("'", "'\\''")}'`;
    return [
      `List a file under "files" only once you have seen its whole diff. To print that, run \`cat ${path}\`, with the file's path for FILE. If its first line says "piece 1 of 3", also print pieces 2 and 3 in place of 1. Long output is cut, so print one piece in each tool call or script. You can make many calls at once. ${DIFF_LEGEND}`
    ];
  },
  sendWorkerBack({ rules, payload, check, captured }) {
    const { rollout, lastMessage } = payload;
    const folder = rules?.covers && check?.status === "done" && textFolderOf(captured);
    const change = folder && changeOf(captured);
    if (!change || !rules.covers || !rollout) return void 0;
    const unseen = unseenByWorker(filesToReview(change, [rules.covers]), lastMessage, rollout, captured);
    if (unseen.length === 0) return void 0;
    const commands = firstOf(
      unseen.map((file) => commandFor(file, diffFolderOf(folder, captured))),
      ROOM
    );
    const more = unseen.length - commands.length;
    return sentences(
      `you listed ${count(unseen.length, "file")} whose diff you have not seen whole, perhaps because an output was cut.`,
      `Review each piece, with one piece in each tool call or script, and then send your whole answer again:
${commands.join("\n")}`,
      more > 0 && `
Do the same for ${more} more, of which the next is ${JSON.stringify(unseen[commands.length]?.file)}.`
    );
  },
  sendMainBack({ policy, runs, captured }) {
    const change = textFolderOf(captured) && changeOf(captured);
    if (!change) return void 0;
    const open = assignmentsOf(policy, captured).map(({ role, globs }) => {
      const sources = { change, paths: captured, workers: runs().flatMap((run) => run.workers) };
      const { missing, unproved } = coverageOf(role, [globs], sources);
      return { role, globs, names: without(missing, unproved) };
    });
    const gaps = listsOf(open, captured).map(({ role, files }) => `no worker of ${quote(role)} has examined ${files}`);
    if (gaps.length === 0) return void 0;
    return `${gaps.join("\n")} Give each to a worker of that role, and wait for its answer before you finish.`;
  },
  *find({ policy, captured, review }) {
    if (!captured.change && policy.roles.some((rules) => rules.covers)) {
      yield error("base_unavailable", 'The staging has no change for "covers".', "Stage again.");
    }
    for (const { role, names } of assignmentsOf(policy, captured)) {
      const coverage = review.coverage.find((each) => each.role === role);
      yield* coverage ? gapsIn(coverage, names, policy) : [];
    }
  }
};
function assignmentsOf({ roles }, captured) {
  return roles.flatMap(({ name: role, covers: globs }) => {
    const change = globs && changeOf(captured);
    return change ? { role, globs, names: filesToReview(change, [globs]).map(({ file }) => file) } : [];
  });
}
function without(names, others) {
  const excluded = new Set(others);
  return names.filter((name) => !excluded.has(name));
}
function* gapsIn({ role, covered, unseen, unproved }, names, { dispatched }) {
  const open = without(names, covered);
  const missing = without(open, unproved);
  if (missing.length < open.length) {
    const fix2 = "Run Codex without --ephemeral.";
    yield notJudged("covers", quote(role), ["there is no rollout that shows what its workers were sent", fix2]);
  }
  if (missing.length === 0) return;
  const notShown = missing.length - without(missing, unseen).length;
  const problem = sentences(
    `${quote(role)} did not examine ${missing.length} of ${count(names.length, "changed file")} (covers): ${quoteAll(missing, 5)}.`,
    notShown > 0 && `Its workers answered for ${notShown} of these, but were not shown every changed line.`
  );
  const fix = sentences(
    notShown < missing.length && "Check that each changed file goes to a worker of that role.",
    notShown > 0 && 'Check that the role is not denied "cat", and has enough tool calls for its files.',
    'Or leave files out of "covers" with "!".'
  );
  yield error("not_covered", problem, dispatched ? SEE_THE_TASKS : fix);
}
var textFolderOf = ({ change }) => change && "hasText" in change && change.hasText ? change.folder : void 0;
function commandFor(file, diffFolder) {
  const pieces = pieceCountOf(file);
  const command = `cat ${quote2((0, import_node_path4.join)(diffFolder, file.file, "1"))}`;
  return pieces > 1 ? `${command} (and the same for pieces 2 to ${pieces})` : command;
}
var firstOf = (items, room) => firstThatFit(items, room, 2);
function listsOf(assignments, captured) {
  const folder = textFolderOf(captured);
  const open = folder ? assignments.filter(({ names }) => names.length > 0) : [];
  return open.map(({ role, globs, names }) => {
    const quoted = names.map((name) => JSON.stringify(name));
    const shown = firstOf(quoted, ROOM / open.length);
    if (shown.length === names.length) return { role, files: `${shown.join(", ")}.` };
    const command = `sed -n 1,100p ${quote2(listFileOf(folder ?? "", globs))}`;
    const rest = `and ${names.length - shown.length} more. \`${command}\` lists the role's files: go on from line 101 until it prints nothing.`;
    return { role, files: [...shown, rest].join(", ") };
  });
}

// src/policy/rules/deadline.ts
var KEY = "max-seconds";
var deadline = {
  keys: {
    [KEY]: {
      description: "The most seconds of one Codex run, by the clock.",
      $comment: "a number of seconds above 0, such as 900, without quotes or a unit",
      type: "number",
      exclusiveMinimum: 0
    }
  },
  read({ policy, section }) {
    policy.maxSeconds = section.number(KEY);
  },
  *check({ policy, section }) {
    if (policy.maxSeconds === void 0 || policy.declared.length > 0) return;
    const problem = "The policy sets a deadline, but no agent is declared, so nothing would enforce it.";
    yield error("limit_not_judged", problem, "Declare an agent, or take max-seconds out.", section.place(KEY));
  },
  needsEveryCall: ({ maxSeconds }) => maxSeconds !== void 0,
  briefMain: ({ maxSeconds }) => [
    maxSeconds !== void 0 && `You and your workers must finish within ${count(maxSeconds, "second")}. Past that, the run fails.`
  ],
  onCall({ policy, call, run }) {
    if (policy.maxSeconds === void 0 || isMainAgentToolCall(call)) return void 0;
    const passed2 = exceededDeadline(policy, run(), Date.now());
    if (!passed2) return void 0;
    const text = `This run is past its deadline of ${amountOf(passed2)}. ${finishNow(call.caller)}`;
    return { reason: "deadline", limit: KEY, text };
  },
  *find({ policy, activity: { runs, hardStops } }) {
    if (policy.maxSeconds === void 0) return;
    const isOurs = ({ limit, by }) => limit === KEY && by === attributionOf(policy);
    const stop = hardStops.find(isOurs);
    if (stop?.whileIdle) {
      const problem = `${KEY} of ${policy.maxSeconds} was exceeded by the command, while no Codex was running.`;
      yield error("deadline_exceeded", problem, `Move its slow part to a step of its own, or raise ${KEY}.`);
    }
    for (const run of runs) {
      const used = exceededDeadline(policy, run, run.endedAt)?.used;
      const hung = run === runs.at(-1) && run.ending.how !== "ended" && !stop?.whileIdle && run.hardStops.some(isOurs);
      if (used === void 0 && !hung) continue;
      const wasDenied = run.denied.some((call) => isOurs(call) && call.reason !== "worker_limit");
      const problem = sentences(
        `${KEY} of ${policy.maxSeconds} was exceeded by ${nameRun(run, runs)}.`,
        used !== void 0 && `It took ${count(Math.ceil(used * 10) / 10, "second")}.`,
        wasDenied && CALLS_WERE_DENIED
      );
      yield error("deadline_exceeded", problem, adviceOverLimit(KEY));
    }
  }
};

// src/policy/rules/dismiss.ts
var KEY2 = "dismiss";
var CHOICES = ["none", "others", "writers"];
var MOST_PLACES = 50;
var dismiss = {
  keys: {
    [KEY2]: {
      description: "Who may dismiss a finding by a comment: others (writers but the author), writers, or none.",
      enum: CHOICES,
      default: "none"
    }
  },
  // The repository's policy gets the stricter of the two.
  read({ policy, section, org }) {
    const chosen = CHOICES.find((choice) => [section.word(KEY2), org?.word(KEY2)].includes(choice));
    if (chosen && chosen !== "none") policy.dismiss = chosen;
  },
  // A briefing is a developer message, so it has neither the finding's words nor the reason.
  briefWorker({ name }, _, { dismissals }) {
    const places = (dismissals?.given ?? []).flatMap(({ place }) => place?.role === name ? place : []);
    const named = places.slice(0, MOST_PLACES).map(({ file, line }) => `${quote(file)} line ${line}`);
    return [
      named.length > 0 && `A maintainer dismissed what your role found at ${named.join(", ")}. Do not raise it again.`
    ];
  }
};

// src/text/redact.ts
function redactedData(data, redact) {
  if (typeof data === "string") return redact(data);
  if (Array.isArray(data)) return data.map((each) => redactedData(each, redact));
  if (!isMapping(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, each]) => [redact(key), redactedData(each, redact)])
  );
}

// src/results.ts
var FINDING_SEVERITIES = ["error", "warning", "note"];
var rankOf = (severity) => FINDING_SEVERITIES.indexOf(severity);
var blocks = (severity, level) => level !== void 0 && rankOf(severity) <= rankOf(level);
var wordsOf = (message) => message.toLowerCase().replace(/\s+/g, " ").trim().replace(/\.$/, "");
function distinctFindings(findings) {
  const sorted = findings.toSorted(
    (a, b) => Number(Boolean(a.dismissed)) - Number(Boolean(b.dismissed)) || rankOf(a.severity) - rankOf(b.severity) || compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0)
  );
  const groups = groupBy(
    sorted,
    ({ file, line, message, dismissed }) => JSON.stringify([file, line, wordsOf(message), dismissed])
  );
  return [...groups.values()].map((group) => ({
    ...group[0],
    roles: unique(group.map(({ role }) => role)),
    ids: unique(group.flatMap(({ id }) => id ?? []))
  }));
}

// src/review/ids.ts
var ID_LENGTH = 12;

// src/review/dismiss-command.ts
var WHO = {
  others: "someone with write permission who is not the author",
  writers: "someone with write permission"
};
var REASON = "REASON";
var MOST_COMMANDS = 3;
var dismissCommand = (id) => `/codex-roles dismiss ${id} ${REASON}`;
function dismissalAdvice(findings, mark = '"') {
  const dismissible = findings.filter(({ dismissibleBy }) => dismissibleBy);
  const who = dismissible[0]?.dismissibleBy;
  if (!who) return "";
  const ids = unique(dismissible.map(({ id }) => id));
  const commands = (ids.length > MOST_COMMANDS ? ["ID"] : ids).map((id) => mark + dismissCommand(id) + mark);
  const which = ids.length === 1 ? "the finding" : "a finding";
  return `If ${which} is false, ${WHO[who]} can comment ${commands.join(" or ")} on the pull request, and run the job again.`;
}
var LEADING_ID = new RegExp(`^\`?([\\da-f]{${ID_LENGTH - 2},${ID_LENGTH + 2}})\`?(?:[:,.]? |[:,.]?$)`, "i");

// src/run/run.ts
function lossesOf({ workers, refused }) {
  const dropped = refused.filter(({ retried }) => !retried).length;
  return {
    lost: workers.filter(({ lost }) => lost).length + dropped,
    admitted: workers.filter(({ retried }) => !retried).length + dropped
  };
}
var runsAfter = (run, runs) => runs.filter((other) => other !== run && other.ending.startedAt >= run.endedAt);
var wasRunAgain = (run, runs) => runsAfter(run, runs).some(({ tasks }) => tasks.some((task) => task === run.unfinishedTask));

// src/run/lost.ts
function notDoneAgain(workers) {
  const keyOf = ({ role, task }) => task && `${task} ${role}`;
  const tries = groupBy(workers.filter(keyOf), keyOf);
  return workers.filter((worker) => {
    if (!worker.lost || worker.completed) return worker.lost;
    const lostAt = Math.max(worker.tasks.at(-1)?.endedAt ?? 0, worker.spawnedAt);
    const others = tries.get(keyOf(worker)) ?? [];
    const index = others.findIndex(({ spawnedAt }) => spawnedAt > lostAt);
    if (index >= 0) others.splice(index, 1);
    return index < 0;
  });
}
function lostForGood(runs) {
  const counted = runs.filter((run) => !wasRunAgain(run, runs));
  return [
    ...notDoneAgain(counted.flatMap(({ workers }) => workers)),
    ...counted.flatMap(({ refused }) => refused.filter(({ retried }) => !retried))
  ];
}

// src/policy/rules/fail-at.ts
var failAt = {
  roleKeys: {
    "fail-at": { description: "A finding of this severity, or a worse one, fails the job.", enum: FINDING_SEVERITIES }
  },
  read({ roles, diagnostics }) {
    for (const role of roles) {
      role.rules.failAt = FINDING_SEVERITIES.find((severity) => severity === role.section.word("fail-at"));
      if (role.rules.failAt) append(diagnostics, needFindings(role, "fail-at"));
    }
  },
  briefWorker: ({ failAt: level }) => [
    level && `These severities block the merge: ${quoteAll(FINDING_SEVERITIES.filter((each) => blocks(each, level)))}.`
  ],
  find(finished) {
    const unread = unreadWorkers(finished);
    const lost = lostWork(finished).filter((each) => !unread.includes(each));
    return [
      ...reported(finished),
      ...notJudgedFor(unread, finished, [
        "what may be a finding cannot be read",
        `Check that the role's instructions do not ask for a format other than its "answer", and run the job again.`
      ]),
      ...notJudgedFor(lost, finished, [
        "the task was lost, and no other worker did it",
        "The report's workers say why. Remove the cause, or allow some lost workers with max-failed."
      ])
    ];
  }
};
var reported = ({ policy, review }) => FINDING_SEVERITIES.flatMap((level) => {
  const findings = review.findings.filter(({ role, dismissed }) => !dismissed && rulesOf(policy, role)?.failAt === level).filter(({ severity }) => blocks(severity, level));
  if (findings.length === 0) return [];
  const failing = distinctFindings(findings);
  const roles = quoteAll(unique(findings.map(({ role }) => role)), 5);
  const places = unique(failing.flatMap(({ file, line }) => file ? where({ file, line: line ?? void 0 }) : []));
  const at = places.length > 0 ? `: ${quoteAll(places, 3)}` : "";
  const problem = `${roles} reported ${count(failing.length, "finding")} at or above ${quote(level)} (fail-at)${at}.`;
  return error("finding_reported", problem, sentences("Fix what was found.", dismissalAdvice(findings)));
});
function unreadWorkers({ policy, activity, review }) {
  return activity.workers.filter(({ id, role, tasks }) => {
    const level = rulesOf(policy, role)?.failAt;
    if (!level) return false;
    if (review.unreadable.some(({ worker, severity }) => worker === id && blocks(severity, level))) return true;
    const last = tasks.flatMap(({ answers }) => answers).findLast((text) => text.trim());
    return last !== void 0 && checkAnswer(last, "findings", formOptionsOf(policy)).status === "invalid";
  });
}
function lostWork({ policy, activity: { runs } }) {
  if (policy.dispatched && !policy.isOrg) return [];
  return lostForGood(runs).filter(({ role }) => {
    const rules = rulesOf(policy, role);
    return rules?.failAt && !rules.covers && (policy.maxFailed ?? rules.maxFailed) === void 0;
  });
}
var notJudgedFor = (work, { placeOf }, why) => [...groupBy(work, ({ role }) => role)].map(
  ([role, own]) => notJudged("fail-at", `${nameWorkers(own)} of ${quote(role ?? "")}`, why, placeOf(role))
);

// src/codes.ts
var CODES = [
  // Usage and files
  "usage",
  "input_ignored",
  "invalid_config",
  "file_not_found",
  "file_unreadable",
  "not_utf8",
  "outside_repository",
  "symlink_loop",
  "limit_exceeded",
  "base_unavailable",
  "rules_changed",
  "internal_error",
  // Agents
  "file_skipped",
  "invalid_frontmatter",
  "misspelled_key",
  "near_miss_marker",
  "unmatched_end_marker",
  "heading_in_fence",
  "import_not_found",
  "import_cycle",
  "import_not_applied",
  "agent_in_agent",
  "blank_instructions",
  "missing_description",
  "duplicate_name",
  "reserved_name",
  "builtin_replaced",
  "expression_not_evaluated",
  "restriction_not_applied",
  "unknown_tool",
  "descriptions_too_long",
  "unwritable_text",
  "nothing_checked",
  // Models
  "model_unavailable",
  "catalog_unavailable",
  "unsupported_endpoint",
  "unsupported_provider",
  "invalid_effort",
  "unsupported_effort",
  "parameter_ignored",
  "invalid_aliases",
  "alias_unused",
  "model_substituted",
  "model_replaced",
  "model_retiring",
  "retirement_not_checked",
  "catalog_skipped",
  "catalog_inconclusive",
  "provider_mismatch",
  "model_not_allowed",
  "invalid_lock",
  "lock_outdated",
  // The policy and the home
  "invalid_policy",
  "policy_not_enforced",
  "invalid_prices",
  "invalid_items",
  "limit_not_judged",
  "role_shadowed",
  "role_may_be_overridden",
  "feature_disabled",
  "invalid_codex_config",
  "invalid_manifest",
  "outside_home",
  "home_in_use",
  "staging_replaced",
  "staged_for_every_project",
  "sync_outdated",
  "file_in_the_way",
  "write_failed",
  "unsupported_platform",
  "command_failed",
  "daemon_may_bypass_hook",
  // gh-aw
  "workflow_source_not_found",
  "agent_not_staged",
  "hook_not_trusted",
  // Verifying
  "nothing_staged",
  "no_codex_trace",
  "staging_changed",
  "evidence_unreadable",
  "hook_not_run",
  "main_failed",
  "required_role_missing",
  "wrong_model",
  "wrong_effort",
  "undeclared_role",
  "cap_exceeded",
  "nested_spawn",
  "history_forked",
  "role_failed",
  "all_spawns_denied",
  "too_many_failed",
  "too_few_completed",
  "budget_exceeded",
  "deadline_exceeded",
  "stop_not_possible",
  "usage_incomplete",
  "finding_reported",
  "not_covered",
  "task_failed",
  "write_outside",
  "out_of_order",
  "model_not_served",
  "role_unused",
  "worker_failed",
  "worker_silent",
  "worker_limited",
  "role_abandoned",
  "spawns_denied",
  "tools_denied",
  "required_role_skipped",
  "run_not_judged",
  "codex_skipped",
  // GitHub
  "dismissals_not_read",
  "invalid_report",
  "comment_not_posted",
  // Doctor
  "codex_not_found",
  "codex_too_old",
  "role_not_loaded",
  "rehearsal_failed",
  "model_not_probed"
];

// src/severities.ts
var ALL_WARNINGS = "warnings";
function whyNotACode(input, code) {
  const known = input === "fail-on" ? [...CODES, ALL_WARNINGS] : [...CODES];
  return known.includes(code) ? void 0 : `${input} names ${quote(code)}, which is not a diagnostic code.${didYouMean(code, known)}`;
}

// src/policy/rules/fail-on.ts
var failOnIn = (section) => section.texts("fail-on").flatMap(
  ({ value, place }) => (value.toLowerCase().match(/[^\s,]+/g) ?? []).map((code) => ({ value: code, place }))
);
var failOn = {
  orgKeys: {
    "fail-on": {
      description: 'The codes of the warnings that fail the job, or "warnings" for all. No repository can ignore them.',
      type: ["array", "string", "null"],
      items: { type: "string" }
    }
  },
  check: ({ section, isOrg }) => (isOrg ? failOnIn(section) : []).flatMap(({ value, place }) => {
    const mistake = whyNotACode("fail-on", value);
    return mistake ? error("invalid_policy", mistake, "", place) : [];
  })
};

// src/policy/rules/for-each.ts
var KEY3 = "for-each";
var MOST_NAMED = 5;
var forEach = {
  roleKeys: {
    [KEY3]: {
      description: "A file with a JSON list, or JSON Lines. run gives each item to a worker of the role.",
      $comment: "the path of one file, such as papers.json",
      type: "string",
      pattern: "\\S"
    }
  },
  read({ roles }) {
    for (const { rules, section } of roles) rules.forEach = asText(section.value(KEY3));
  },
  *check({ policy, roles }) {
    for (const { rules, section } of roles.filter((role) => role.rules.forEach)) {
      const mistake = (problem, fix) => error("invalid_policy", `The role ${quote(rules.name)} has ${KEY3}, ${problem}.`, fix, section.place(KEY3));
      if (rules.covers) yield mistake("and also covers", "Give the items and the change to two roles.");
      if (policy.maxSpawns === 0 || rules.maxSpawns === 0) yield mistake("but max-spawns is 0", "Raise it.");
    }
  },
  *find({ policy, activity: { tasks = [] }, placeOf, redact }) {
    for (const [role, own] of groupBy(tasks, (task) => task.role)) {
      const rules = rulesOf(policy, role);
      const lost = own.filter(({ isDone, files }) => !isDone && !files);
      if (lost.length === 0 || policy.isOrg && !rules?.forEach) continue;
      const names = lost.flatMap((task) => nameOf(task, redact));
      const problem = `${quote(role)} has no result for ${lost.length} of ${count(own.length, "task")}${names.length > 0 ? `: ${listOf(names, MOST_NAMED)}` : ""}.`;
      const wereAllBegun = lost.every(({ worker }) => worker);
      const fix = wereAllBegun ? "The report's tasks and workers say why. Remove the cause, or allow some with max-failed." : 'No task starts after the run has stopped, or while a role in its "after" has no result.';
      const isCounted = (policy.maxFailed ?? rules?.maxFailed) !== void 0 && wereAllBegun;
      yield isCounted ? warning("task_failed", problem, "Check whether that work is missing.", placeOf(role)) : error("task_failed", problem, fix, placeOf(role));
    }
  }
};
var nameOf = ({ item }, redact) => item ? [`item ${item.number} (${clip(JSON.stringify(redactedData(item.value, redact)), 60)})`] : [];

// src/policy/rules/fork-history.ts
var forkHistory = {
  keys: {
    "fork-history": {
      description: "Whether a worker may inherit its parent's history.",
      type: "boolean",
      default: false
    }
  },
  read({ policy, section, isOrg }) {
    policy.forkHistory = section.flag("fork-history") ?? isOrg;
  },
  briefMain: (policy) => [
    !policy.forkHistory && `Workers start without your history, so put all that they need into the message. If ${SPAWN_TOOL} has ${SPAWN_ARGUMENTS.v2Fork}, set it to "${NO_FORK}".`,
    !policy.isOrg && `Never set ${SPAWN_ARGUMENTS.v1Fork}.`
  ],
  onSpawn({ forksHistory }, { policy, call }) {
    if (!forksHistory) return void 0;
    const advice = "Put all that it needs into the message";
    if (!policy.forkHistory)
      return { reason: "history_fork", text: `A worker may not inherit your history. ${advice}` };
    if (call.surface === "v2" || policy.isOrg) return void 0;
    return {
      reason: "fork_refused",
      text: `Codex refuses ${SPAWN_ARGUMENTS.v1Fork} together with ${SPAWN_ARGUMENTS.role}, so a worker cannot inherit your history. ${advice}`
    };
  },
  *find({ policy, activity, hasHook, placeOf }) {
    if (policy.forkHistory) return;
    const forks = activity.workers.filter(({ isNew, forked }) => isNew && forked);
    for (const [role, workers] of groupBy(forks, (worker) => worker.role)) {
      const problem = `${nameWorkers(workers)} under ${nameOfRole(role)} inherited the parent's history.`;
      yield error(
        "history_forked",
        problem,
        `${hookAdvice(hasHook)} To accept it, set "fork-history: true".`,
        placeOf(role)
      );
    }
  }
};

// src/codex/own-codex.companion.ts
var findOwnCodex = (...args) => require("./own-codex.companion.cjs").findOwnCodex(...args);

// src/run/ledger.ts
var successfulStop = (stops) => stops.find(({ failure: failure2 }) => failure2 === void 0);
var lineOf = (session, thread, { event, ...details }) => `${JSON.stringify({ event, session, thread, at: Date.now(), ...details })}
`;

// src/policy/rules/hard-stop.ts
var KEY4 = "hard-stop";
var HOLD_MS = 2e3;
var hasRunLimit = (policy) => hasBudget(policy) || policy.maxSeconds !== void 0;
var stopsRuns = (policy) => policy.hardStop === true && policiesOf(policy).some(hasRunLimit);
var hardStop = {
  keys: {
    [KEY4]: {
      description: "Past max-cost, max-tokens or max-seconds of the run, end Codex itself, and not only deny its calls.",
      type: "boolean",
      default: true
    }
  },
  // The switch in either policy applies to the limits of both, so it is stored once, in the repository's.
  read({ policy, section, org }) {
    if (policy.isOrg) return;
    const byOrg = policy.org && (org?.flag(KEY4) ?? hasRunLimit(policy.org));
    if (byOrg || (section.flag(KEY4) ?? hasRunLimit(policy))) policy.hardStop = true;
  },
  // Only before a tool call. At the end of a turn, the signal would cost the answer that has been paid for.
  async afterEvent(event) {
    const { payload, policy, run, append: append2 } = event;
    const over = payload.event === "PreToolUse" && stopsRuns(policy) && overLimit(policy, event, Date.now());
    if (!over) return;
    const stop = { event: "hard-stop", ...over };
    const codex = run().isInteractive ? { failure: "Codex is running interactively" } : findOwnCodex();
    if (codex.failure !== void 0) {
      if (!run().hardStops.some(({ failure: failure2 }) => failure2 === codex.failure))
        append2({ ...stop, failure: codex.failure });
      return;
    }
    append2(stop);
    process.kill(codex.pid, "SIGINT");
    await new Promise((resolve) => setTimeout(resolve, HOLD_MS));
  },
  *find({ policy, activity: { runs } }) {
    if (!policy.hardStop) return;
    const unstopped = runs.filter(({ hardStops }) => !successfulStop(hardStops));
    const attempts = unstopped.flatMap(({ hardStops }) => hardStops);
    for (const [failure2, [first]] of groupBy(attempts, (each) => each.failure)) {
      yield warning(
        "stop_not_possible",
        `${KEY4} could not end Codex for ${first.limit}, because ${failure2}. The hook only denied calls, so the run went on spending.`,
        'Start Codex as "codex exec", under its own name and as the user that the hook runs as, or give it to codex-roles as the command.'
      );
    }
  }
};

// src/run/dispatched.ts
var reusedCountOf = ({ tasks = [] }, role) => tasks.filter((task) => task.reused && (role === null || task.role === role)).length;

// src/policy/rules/max-failed.ts
var KEYS2 = {
  "max-failed": {
    description: "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.",
    $comment: "a whole number without quotes, or a share from 0% to 100%",
    type: ["integer", "string"],
    minimum: 0,
    pattern: "^(100|\\d?\\d(\\.\\d+)?) ?%$"
  }
};
function maxIn(section) {
  const value = section.value("max-failed");
  return typeof value === "string" ? { percent: Number.parseFloat(value) } : section.number("max-failed");
}
var hasTooManyFailed = (max, failed2, workers) => max !== void 0 && isPast(typeof max === "number" ? max : max.percent * workers / 100, failed2);
var maxFailed = {
  keys: KEYS2,
  roleKeys: KEYS2,
  read({ policy, section, roles }) {
    policy.maxFailed = maxIn(section);
    for (const role of roles) role.rules.maxFailed = maxIn(role.section);
  },
  *find({ policy, activity: { runs, tasks }, placeOf }) {
    for (const { name: role, maxFailed: max } of [{ name: null, maxFailed: policy.maxFailed }, ...policy.roles]) {
      if (max === void 0) continue;
      const counts = (each) => role === null || each.role === role;
      for (const run of runs) {
        const { lost, admitted: started } = lossesOf({
          workers: run.workers.filter(counts),
          refused: run.refused.filter(counts)
        });
        const admitted = started + reusedCountOf({ tasks }, role);
        if (!hasTooManyFailed(max, lost, admitted)) continue;
        const whose = role ? `${quote(role)} in ${nameRun(run, runs)}` : nameRun(run, runs);
        const problem = `${lost} of ${count(admitted, "worker")} of ${whose} did not complete, and max-failed is ${typeof max === "number" ? max : `${max.percent}%`}.`;
        yield error(
          "too_many_failed",
          problem,
          "The report's workers say why. Remove the cause, or raise max-failed.",
          placeOf(role)
        );
      }
    }
  }
};

// src/policy/rules/max-parallel.ts
var KEY5 = "max-parallel";
var USUAL = 6;
var maxParallel = {
  keys: {
    [KEY5]: {
      description: "The most workers that run lets work at the same time.",
      $comment: "a whole number from 1 to 100",
      type: "integer",
      minimum: 1,
      maximum: 100,
      default: USUAL
    }
  },
  read({ policy, section }) {
    policy.maxParallel = section.number(KEY5);
  }
};

// src/policy/rules/max-spawns.ts
var DEFAULT_CAP = 200;
var NO_CAP = Number.MAX_SAFE_INTEGER;
var openWorkersRule = ({ openWorkers: { v1, v2 } = DEFAULT_OPEN_WORKERS }) => `At most ${count(v1, "worker")} can be open at once${v1 === v2 ? "" : `, or ${v2} if ${SPAWN_TOOL} has ${SPAWN_ARGUMENTS.v2Name}`}. If you have ${CLOSE_TOOL}, close each worker once you have its answer: it stays open until then. If Codex refuses a spawn, wait for a worker to finish, then repeat the spawn with the same arguments.`;
function capReached(policy, role, spawns) {
  if (spawns.total >= policy.maxSpawns) return "total_cap";
  const cap = rulesOf(policy, role)?.maxSpawns;
  return cap !== void 0 && (spawns.byRole.get(role) ?? 0) >= cap ? "role_cap" : void 0;
}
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
  read({ policy, section, roles, isOrg }) {
    policy.maxSpawns = section.number("max-spawns") ?? (isOrg ? NO_CAP : DEFAULT_CAP);
    for (const role of roles) role.rules.maxSpawns = role.section.number("max-spawns");
  },
  briefMain(policy, captured) {
    const caps = [
      ...policy.maxSpawns === NO_CAP ? [] : [`${policy.maxSpawns} workers in all`],
      ...policy.roles.flatMap(({ name, maxSpawns: maxSpawns2 }) => maxSpawns2 === void 0 ? [] : `${maxSpawns2} of ${quote(name)}`).slice(0, MOST_NAMES)
    ];
    return [caps.length > 0 && `You may spawn at most ${caps.join(", ")}.`, !policy.isOrg && openWorkersRule(captured)];
  },
  onSpawn({ role }, { policy, spawns }) {
    const reason = capReached(policy, role ?? "", spawns());
    if (!reason) return void 0;
    const text = reason === "total_cap" ? `The cap of ${policy.maxSpawns} spawns is reached. Go on with the workers and results that you have` : `The cap of ${rulesOf(policy, role)?.maxSpawns} spawns of ${quote(role ?? "")} is reached`;
    return { reason, text };
  },
  *find({ policy, activity, hasHook }) {
    const spawned = activity.workers.filter(({ isNew }) => isNew);
    for (const [role, workers] of groupBy(spawned, (worker) => worker.role)) {
      yield* pastCap(workers, rulesOf(policy, role)?.maxSpawns, `under ${nameOfRole(role)}`, hasHook);
    }
    yield* pastCap(spawned, policy.maxSpawns, `of ${quoteAll(unique(spawned.map(({ role }) => role ?? "")))}`, hasHook);
  }
};
function* pastCap(workers, cap, which, hasHook) {
  for (const [session, { length }] of groupBy(workers, (worker) => worker.session)) {
    if (cap === void 0 || length <= cap) continue;
    const problem = `The main thread ${quote(session)} had ${count(length, "worker")} ${which}, past max-spawns of ${cap}.`;
    yield error("cap_exceeded", problem, `${hookAdvice(hasHook)} To accept it, raise max-spawns.`);
  }
}

// src/models/selector.ts
var undated = (model) => model.replace(/-\d{4}-?\d\d-?\d\d$/, "");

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

// src/policy/rules/models.ts
function isAllowed({ models: models2 }, model) {
  if (!models2) return true;
  const matches = (pattern) => [model, undated(model)].some((id) => matchesWildcard(pattern, id));
  const named = models2.filter((pattern) => !pattern.startsWith("!"));
  const excluded = models2.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  return (named.length === 0 || named.some(matches)) && !excluded.some(matches);
}
var outside = (policy, users) => unique(users.flatMap((user) => user.models)).filter((model) => !isAllowed(policy, model));
var choose = ({ models: models2 = [] }) => `Choose a model that matches ${quoteAll(models2, MOST_NAMES)}.`;
var models = {
  orgKeys: {
    models: {
      description: "The models that a role or the main agent may run on. * matches any text, and a leading ! leaves out.",
      type: "array",
      minItems: 1,
      items: {
        type: "string",
        pattern: "^[^?[\\]{},\\s]+$",
        $comment: "one model's id without spaces, in which only * and a leading ! are special"
      }
    }
  },
  read({ policy, section, isOrg }) {
    const patterns = isOrg ? section.list("models") : [];
    policy.models = patterns.length > 0 ? patterns : void 0;
  },
  *checkModels(policy, uses) {
    for (const [model, users] of groupBy(uses, (use) => use.model)) {
      if (isAllowed(policy, model)) continue;
      const problem = `The model ${quote(model)} of ${quoteAll(unique(users.map(({ role }) => role)), 5)} is not among its models.`;
      yield error("model_not_allowed", problem, choose(policy), users[0].place);
    }
  },
  refuseRun({ policy, payload: { model } }) {
    return !model || isAllowed(policy, model) ? void 0 : `The model ${quote(model)} is not allowed.`;
  },
  *find({ policy, activity: { runs, workers }, placeOf }) {
    const ranOn = (whom, strays, role) => error(
      "model_not_allowed",
      `${whom} had the model ${quoteAll(strays)}, which is not among its models.`,
      choose(policy),
      placeOf(role)
    );
    for (const run of runs) {
      const strays = outside(policy, [run]);
      if (strays.length > 0)
        yield ranOn(`The main agent of ${nameRun(run, runs)}, or one of Codex's helper threads,`, strays, null);
    }
    const strayed = workers.filter((worker) => outside(policy, [worker]).length > 0);
    for (const [role, some] of groupBy(strayed, (worker) => worker.role)) {
      yield ranOn(`${nameWorkers(some)} under ${nameOfRole(role)}`, outside(policy, some), role);
    }
  }
};

// src/policy/rules/nested.ts
var nested = {
  keys: { nested: { description: "Whether a worker may spawn.", type: "boolean", default: false } },
  read({ policy, section, isOrg }) {
    policy.nested = section.flag("nested") ?? isOrg;
  },
  briefMain: (policy) => [!policy.nested && "Workers may not spawn workers."],
  onSpawn(_spawn, { policy, call }) {
    if (call.caller === null || policy.nested) return void 0;
    return { reason: "nested", text: "A worker may not spawn. Do the task yourself, or report back what is left" };
  },
  *find({ policy, activity, hasHook, placeOf }) {
    if (policy.nested) return;
    const spawnedByWorkers = activity.workers.filter(
      ({ isNew, parent, session }) => isNew && (parent ?? session) !== session
    );
    for (const [role, workers] of groupBy(spawnedByWorkers, (worker) => worker.role)) {
      const problem = `${nameWorkers(workers)} under ${nameOfRole(role)} had another worker as parent.`;
      yield error("nested_spawn", problem, `${hookAdvice(hasHook)} To accept it, set "nested: true".`, placeOf(role));
    }
  }
};

// src/policy/rules/require.ts
function neededCompletions({ require: require2, roles }) {
  const needed = new Map(require2.map((role) => [role, 1]));
  for (const { name, minCompleted } of roles) if (minCompleted) needed.set(name, minCompleted);
  return needed;
}
var completedOf = (workers, role) => workers.filter((worker) => worker.role === role && worker.completed).length;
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
  read({ policy, section, roles, required: required2 }) {
    policy.require = unique([...section.list("require"), ...required2.names]).sort();
    for (const role of roles) role.rules.minCompleted = role.section.number("min-completed");
  },
  check(reading) {
    const { policy, section, required: required2 } = reading;
    const ofRoles = [
      ...section.texts("require").flatMap(({ value, place }) => requirementProblems(value, policy, place)),
      ...required2.names.flatMap((name) => requirementProblems(name, policy, required2.place)),
      ...minimumsAboveCaps(reading)
    ];
    return ofRoles.length > 0 ? ofRoles : problemsWithTotal(reading);
  },
  briefMain(policy) {
    const needed = [...neededCompletions(policy)];
    return [
      needed.length > 0 && `Before you finish, spawn each of these roles and wait until it has completed: ${listOfRoles(needed, "workers")}.`
    ];
  },
  sendMainBack({ policy, run }) {
    const missing = [...neededCompletions(policy)].map(([role, needed]) => [role, needed - completedOf(run().workers, role)]).filter(([, lacking]) => lacking > 0);
    if (missing.length === 0) return void 0;
    return `these required roles have not completed: ${listOfRoles(missing, "more")}. Call ${SPAWN_TOOL} with each as ${SPAWN_ARGUMENTS.role}, unless one is still running, and wait for its answer before you finish.`;
  },
  find: (finished) => [...missingRoles(finished), ...tooFewCompleted(finished)]
};
function listOfRoles(counts, word) {
  const shown = counts.map(([role, n]) => quote(role) + (n === 1 ? "" : ` (${n} ${word})`));
  return listOf(shown, MOST_NAMES);
}
function requirementProblems(name, policy, place) {
  if (policy.maxSpawns > 0 && rulesOf(policy, name)?.maxSpawns !== 0) return unknownRole(name, policy, place);
  return [error("invalid_policy", `The role ${quote(name)} is required, but max-spawns is 0.`, "Raise it.", place)];
}
function minimumsAboveCaps({ roles }) {
  return roles.flatMap(({ rules: { name, minCompleted = 0, maxSpawns: maxSpawns2 }, section }) => {
    if (maxSpawns2 === void 0 || maxSpawns2 < 0 || minCompleted <= maxSpawns2) return [];
    const problem = `${count(minCompleted, "worker")} of ${quote(name)} must complete, but its max-spawns is ${maxSpawns2}, so no run could pass.`;
    return error(
      "invalid_policy",
      problem,
      "Raise max-spawns, or lower min-completed.",
      section.place("min-completed")
    );
  });
}
function problemsWithTotal({ policy, section }) {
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
  return [error("invalid_policy", problem, "Raise max-spawns, or require fewer.", section.place("max-spawns"))];
}
var skipped = (what, met, all, place) => warning(
  "required_role_skipped",
  `${what} in ${met} of ${all} Codex runs. The others ended early, or were reviews.`,
  "Check that no work is missing.",
  place
);
function adviceFor({ dispatched }, runs, advice) {
  if (!runs.some(({ hasEnded }) => hasEnded)) return "The run ended early, so fix the cause of that first.";
  return dispatched ? SEE_THE_TASKS : advice;
}
function* missingRoles({ policy, activity, placeOf }) {
  for (const role of policy.require) {
    const { met, lacking, all } = completionsOf(activity, role, 1);
    const [subject, place] = [`The required role ${quote(role)}`, placeOf(role)];
    if (met === 0) {
      const spawned = activity.workers.filter((worker) => worker.role === role);
      const evidence = spawned.length > 0 ? `${nameWorkers(spawned)} started, and none finished` : "no worker of it was spawned";
      const fix = adviceFor(
        policy,
        lacking,
        "Have the prompt delegate to it and wait for its answer, or stop requiring it."
      );
      yield error("required_role_missing", `${subject} never completed: ${evidence}.`, fix, place);
    } else if (lacking.length > 0) {
      const ids = lacking.map(({ id }) => id);
      const problem = `${subject} never completed in ${lacking.length} of ${all} Codex runs (thread ${quoteAll(ids, 1)}).`;
      const fix = "If a run does not need it, stage again before that run, without requiring it.";
      yield error("required_role_missing", problem, fix, place);
    } else if (met < all) yield skipped(`${subject} completed`, met, all, place);
  }
}
function* tooFewCompleted({ policy, activity, placeOf }) {
  for (const { name: role, minCompleted: needed } of policy.roles) {
    if (!needed) continue;
    const { met, lacking, all } = completionsOf(activity, role, needed);
    for (const run of lacking) {
      const { id, completed } = run;
      const where2 = all > 1 ? ` in the Codex run of thread ${quote(id)}` : "";
      const problem = `${count(completed, "worker")} of ${quote(role)} completed${where2}, and min-completed is ${needed}.`;
      const fix = "Have the prompt delegate that many tasks and wait for the answers, or lower min-completed.";
      yield error("too_few_completed", problem, adviceFor(policy, [run], fix), placeOf(role));
    }
    if (lacking.length === 0 && met < all) {
      yield skipped(`${quote(role)} reached its min-completed of ${needed}`, met, all, placeOf(role));
    }
  }
}
function completionsOf({ runs, tasks }, role, needed) {
  const reused = reusedCountOf({ tasks }, role);
  if (reused >= needed) return { met: 1, all: 1, lacking: [] };
  const short = runs.map(({ id, finished, ending, workers }) => ({
    id,
    finished,
    hasEnded: ending.how === "ended",
    completed: completedOf(workers, role) + reused
  })).filter(({ completed }) => completed < needed);
  const met = runs.length - short.length;
  return { met, all: runs.length, lacking: short.filter(({ finished }) => finished || met === 0) };
}

// src/checkout/checkout.companion.ts
var changesOf = (...args) => require("./checkout.companion.cjs").changesOf(...args);
var snapshotInHook = (...args) => require("./checkout.companion.cjs").snapshotInHook(...args);

// src/policy/rules/run-writes.ts
var KEY6 = "writes";
var MOMENTS = { SessionStart: "start", Stop: "stop" };
var VERIFY_SOONER = "Verify in the step right after Codex, or let the hook run.";
var allowedBy = (writes) => writes.length > 0 ? `only ${quoteAll(writes, MOST_NAMES)}` : "no file";
var briefing = ({ writes }) => [
  writes && `The whole run may change ${allowedBy(writes)}, whether by an edit or by a command.`
];
var failed = (thrown) => ({ value: {}, diagnostics: [diagnosticOf(thrown)] });
function* problems(writes, { byRun, after: after2, unknown }) {
  const isAllowed2 = globMatcher(writes);
  const notAllowed = (paths) => paths.filter((path) => !isAllowed2(path)).sort();
  const outside2 = notAllowed([...byRun.keys()]);
  const deleted = notAllowed(unknown);
  const later = notAllowed(after2);
  if (outside2.length > 0) {
    yield error(
      "write_outside",
      `The run changed ${quoteAll(outside2)}, and writes allows ${allowedBy(writes)}.`,
      "Do not keep these changes. If they are wanted, add their paths to writes, or to .gitignore for logs and build output."
    );
  }
  if (deleted.length > 0) {
    const problem = `writes cannot be judged for ${quoteAll(deleted)}: it is not known whether the run or a later step deleted them.`;
    yield error("limit_not_judged", problem, VERIFY_SOONER);
  }
  if (later.length > 0) {
    const problem = `A later step changed ${count(later.length, "file")} outside writes (${quoteAll(later, 5)}), which would hide a change by the run.`;
    yield warning("limit_not_judged", problem, VERIFY_SOONER);
  }
}
var runWrites = {
  keys: {
    [KEY6]: {
      description: "Globs of the files that the whole run may change in the git checkout. An empty list means nothing.",
      type: "array",
      items: { type: "string" }
    }
  },
  read({ policy, section, diagnostics }) {
    if (!Array.isArray(section.value(KEY6))) return;
    const globs = section.texts(KEY6);
    policy.writes = globs.map(({ value }) => value);
    for (const { index, problem, fix } of globProblems(policy.writes))
      diagnostics.push(error("invalid_policy", problem, fix, globs[index]?.place));
  },
  briefMain: briefing,
  briefWorker: (_, policy) => briefing(policy),
  async afterEvent({ payload, policy: { writes, org }, captured: { checkout }, variables, append: append2 }) {
    const moment = payload.isCompaction ? void 0 : MOMENTS[payload.event];
    if (!moment || !checkout || !writes || org?.writes) return;
    const note = { moment, snapshot: await snapshotInHook(checkout, variables) };
    append2({ event: "note", rule: KEY6, ...note });
  },
  async inspect({ policy, captured: { checkout, directory }, activity, variables, command }) {
    const { writes } = policy;
    if (!writes || !checkout) return { value: {}, diagnostics: [] };
    const runs = activity.runs.map((run) => ({ run, snapshots: run.notes(KEY6) }));
    const matchers = policiesOf(policy).flatMap((each) => each.writes ? globMatcher(each.writes) : []);
    return changesOf(checkout, directory, variables, runs, command).then((changes) => {
      const written = [...changes.byRun].sort().map(([path, change]) => ({
        path,
        change,
        allowed: matchers.every((matches) => matches(path))
      }));
      return { value: { written }, diagnostics: [...problems(writes, changes)] };
    }, failed);
  }
};

// src/policy/shell/shell.companion.ts
var checkCommand = (...args) => require("./shell.companion.cjs").checkCommand(...args);

// src/policy/shell/summary.ts
var READING_SUMMARY = "The reading commands include cat, head, tail, nl, wc, ls, stat, rg, grep, find, sed -n, awk, jq, sort, uniq, cut, tr, diff, cd, pwd, echo, git status, git diff, git log, git show, git blame, git grep, git ls-files and git rev-parse, without their flags that write or run something. Join them with |, && or ;, and start a glob with ./. Use no backticks, no interpreter, and no redirect but 2>&1 and 2>/dev/null.";

// src/policy/tools/tool-limits.ts
var ANY = "*";
var EDIT_PATTERN = `${EDIT_COMMAND}:*`;
function allLimits(stored) {
  const { toolLimits: limits = { allow: [], deny: [] }, denyTools = [] } = stored ?? {};
  const tools = denyTools.filter((pattern) => !pattern.includes("("));
  return tools.length > 0 ? { ...limits, deny: [...limits.deny, { key: "deny-tools", tools, commands: [] }] } : limits;
}
var hasFullShell = (rule) => rule.commands.includes(ANY);
var hasPaths = ({ allow: allow2, deny: deny2 }) => [...allow2, ...deny2].some(({ paths }) => paths);
var namesTool = (patterns, tool) => patterns.some((pattern) => matchesWildcard(pattern, tool) || matchesWildcard(pattern, withoutNamespace(tool)));
function admits(rule, tool) {
  if (tool === SHELL_TOOL) return rule.readingCommands || rule.commands.length > 0;
  return HARMLESS_TOOLS.includes(withoutNamespace(tool)) || namesTool(rule.tools, tool);
}
function ruleAgainst({ allow: allow2, deny: deny2, keeps = [] }, tool) {
  if (namesTool(keeps, tool)) return void 0;
  return deny2.find((rule) => namesTool(rule.tools, tool)) ?? allow2.find((rule) => !admits(rule, tool));
}

// src/policy/tools/describe.ts
var listed = (noun, names) => names.length > 0 ? [`${noun}${names.length > 1 ? "s" : ""} ${quoteAll(names, MOST_NAMES)}`] : [];
var allowsAll = (rule) => hasFullShell(rule) && rule.tools.includes(ANY) && !rule.paths;
var describePaths = (paths = []) => quoteAll(paths, MOST_NAMES) || "no file";
function describeAllowed(rule) {
  if (allowsAll(rule)) return "any tool";
  const shell = hasFullShell(rule) ? ["any shell command"] : [
    ...rule.readingCommands ? ["the shell's reading commands"] : [],
    ...listed("the shell command", rule.commands)
  ];
  const named = rule.tools.filter((tool) => tool !== EDIT_TOOL || !rule.paths);
  const tools = named.includes(ANY) ? ["any tool but the shell"] : listed("the tool", named);
  const edits = rule.paths?.length ? [`${EDIT_TOOL} on the paths ${describePaths(rule.paths)} alone`] : [];
  return [...shell, ...tools, ...edits].join(" and ") || "tools that plan, wait and report";
}
var describeGrant = (rule) => `May use ${describeAllowed(rule)}${allowsAll(rule) ? "" : ", and nothing else"}.`;
var describeDenied = ({ tools, commands, paths = [] }) => [
  ...listed("the tool", tools),
  ...listed("the shell command", commands),
  ...listed(`${EDIT_TOOL} on the path`, paths)
].join(" and ");
function describeLimits(limits) {
  const { allow: allow2, deny: deny2, keeps = [] } = limits;
  const all = (field) => unique(deny2.flatMap((rule) => rule[field] ?? []));
  const forbidden = describeDenied({ tools: all("tools"), commands: all("commands"), paths: all("paths") });
  const reads = allow2.some((rule) => rule.readingCommands) && !ruleAgainst(limits, SHELL_TOOL);
  return [
    ...unique(allow2.map(describeAllowed)).map(
      (allowed, index) => index === 0 ? `You may use only: ${allowed}.` : `A call must also be among: ${allowed}.`
    ),
    ...forbidden ? [`You may not use: ${forbidden}.`] : [],
    ...keeps.length > 0 ? [`You always keep ${quoteAll(keeps)}, so give other work to a worker.`] : [],
    ...reads ? [READING_SUMMARY] : []
  ];
}

// src/policy/tools/edits.companion.ts
var checkEdit = (...args) => require("./edits.companion.cjs").checkEdit(...args);

// src/policy/tools/check.ts
var CLOSING = "If that is not enough, report what you could not do";
function shellRulesOf({ allow: allow2, deny: deny2 }) {
  const narrowing = allow2.filter((rule) => !hasFullShell(rule));
  const besideAllowRule = narrowing.length > 0;
  return [
    ...deny2.filter(({ commands }) => commands.length > 0).map(({ key, commands }) => ({ key, deny: commands, besideAllowRule })),
    ...narrowing.map(({ key, commands, readingCommands }) => ({ key, readingCommands, allow: commands }))
  ];
}
function checkToolCall(limits, tool, input) {
  const rule = ruleAgainst(limits, tool);
  if (rule) {
    const text = [`Your role may not use ${quote(tool)}.`, ...describeLimits(limits), CLOSING].join(" ");
    return { key: rule.key, text };
  }
  if (tool !== SHELL_TOOL) return void 0;
  const command = commandOf(input);
  for (const { key, ...rules } of shellRulesOf(limits)) {
    if (command === void 0) return { key, text: "This shell call has no command to check. Give one as text" };
    const denial = checkCommand(command, rules);
    if (denial) return { key, text: `\`${denial.part}\` ${denial.reason}. ${denial.advice} ${CLOSING}` };
  }
  return void 0;
}
function checkPaths({ allow: allow2, deny: deny2 }, run, payload) {
  const limits = [
    ...allow2.flatMap(({ key, paths }) => paths ? { key, paths, kind: "role" } : []),
    ...deny2.flatMap(({ key, paths }) => paths ? { key, paths, kind: "denied" } : []),
    ...run.writes ? [{ key: "writes", paths: run.writes, kind: "run" }] : []
  ];
  const { tool, input } = payload;
  const mayRunPatch = !allow2.every(hasFullShell) || /apply_?patch/.test(commandOf(input) ?? "");
  const mayEdit = tool === EDIT_TOOL || tool === SHELL_TOOL && mayRunPatch;
  if (limits.length === 0 || !mayEdit) return void 0;
  const checked = checkEdit(payload, limits, run.directory);
  return checked && "text" in checked ? { ...checked, text: `${checked.text} ${CLOSING}` } : checked;
}

// src/role.ts
var MAIN = "main";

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
  // Not a limit itself, but a list of tools can name these servers.
  servers: ["mcpServers"],
  access: ["network", "webSearch", "allowWrite", "allowEdit", "allowShell", "canWrite", "canEdit", "infer"],
  other: [
    "permission",
    "permissions",
    "approvalPolicy",
    "isolation",
    "hooks",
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

// src/policy/shell/pattern.ts
var withoutQuoted = (pattern) => pattern.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, "x");
function whyNeverMatches(pattern) {
  const bare = withoutQuoted(pattern.trim());
  if (bare === "" || bare === ":*") return "it names no command";
  if (/['"\\]/.test(bare)) return "it has a quote or a backslash that is not closed";
  if (/[|&;\n]/.test(bare))
    return "each command of a pipeline or list is checked alone, and needs a pattern of its own";
  if (/[<>()`]/.test(bare))
    return "a pattern can contain only the words of a command, with no redirect or substitution";
  if (/:\*\s*,|\*\s*,\s/.test(bare)) return "it contains several patterns, and each needs brackets of its own";
  if (/^[\w.-]+( [a-z][\w-]*){0,2}: +\*$/.test(bare)) return 'it has a colon before a space. Write ":*" with no space';
  if (/^[\w-]+:(?!\*$)/.test(bare)) return "the name of a command cannot contain a colon";
  return void 0;
}

// src/policy/tools/names.ts
var GEMINI_SHELL = "run_shell_command";
var ability = (name) => ({ kind: "ability", ability: name });
var part = (name) => ({ kind: "part", ability: name });
var BUILT_IN_GITHUB = {
  kind: "tools",
  tools: [mcpToolName("github", ANY)],
  granted: ["get_*", "list_*", "search_*", "*_read"].map((tool) => mcpToolName("github", tool))
};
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
     run_terminal_cmd run_terminal_command ${GEMINI_SHELL} powershell`
  ],
  [part("shell"), "runTests runTasks runTask createAndRunTask runNotebooks runNotebookCell git"],
  [ability("web"), "WebFetch WebSearch web fetch google_web_search"],
  [part("web"), "githubRepo openSimpleBrowser browser"],
  [ability("spawn"), "Task Agent custom-agent runSubagent"],
  [{ kind: "tools", tools: [IMAGE_TOOL] }, "viewImage"],
  [{ kind: "tools", tools: [PLAN_TOOL] }, "TodoWrite todo todos"],
  [{ kind: "tools", tools: [QUESTION_TOOL] }, "AskUserQuestion askQuestions"],
  [{ kind: "tools", tools: [MESSAGE_TOOL] }, "SendMessage"],
  [{ kind: "tools", tools: MCP_RESOURCE_TOOLS }, "ListMcpResourcesTool ReadMcpResourceTool"],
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
var MCP_TOOL = /^mcp__([^\s:]+?)(?:__([^\s:]+))?$|^([^:]+)\/([^/:]+)$/is;
var opensFiles = (name) => /^(read\/)?(read|readfile|view|\*)$/.test(plainKey(name));
var toolsOf = (granted) => ({ read: [IMAGE_TOOL], edit: [EDIT_TOOL], spawn: DELEGATION_TOOLS, shell: [], web: [WEB_TOOL] })[granted];
function splitScope(entry) {
  const [, name, scope] = /^([^(]+)\((.*)\)$/s.exec(entry) ?? [];
  if (name === void 0 || scope === void 0) return { name: entry };
  return { name: name.trim(), scope: /^(:?\*+)?$/.test(scope.trim()) ? void 0 : scope.trim() };
}
var asCommandStart = (command) => command.includes(ANY) ? command : `${command}:*`;
function meaningOf(entry, servers) {
  const { name, scope } = splitScope(entry.replace(/^#/, ""));
  const meaning = meaningOfName(name, servers);
  if (scope === void 0) return meaning;
  if (meaning.kind === "ability") return { ...meaning, scope: name === GEMINI_SHELL ? asCommandStart(scope) : scope };
  return meaning.kind === "nothing" || meaning.kind === "part" ? meaning : { kind: "unknown" };
}
function meaningOfName(name, servers) {
  if (name === ANY || plainKey(name) === "all") return { kind: "everything" };
  const [, set, member] = TOOL_SET.exec(name) ?? [];
  if (set && member) return MEANINGS.get(plainKey(member === ANY ? set : member)) ?? { kind: "unknown" };
  const known = MEANINGS.get(plainKey(name));
  if (known) return known;
  if (/^github(\/\*)?$/i.test(name) && !servers?.has("github")) return BUILT_IN_GITHUB;
  const tools = mcpToolsOf(name, servers) ?? (KNOWN_TOOLS.includes(name) ? [name] : void 0);
  return tools ? { kind: "tools", tools } : { kind: "unknown" };
}
function mcpToolsOf(name, servers) {
  const declared = servers?.get(plainKey(name));
  if (declared) return [mcpToolName(declared, ANY)];
  const [, prefixed, prefixedTool, server = prefixed, tool = prefixedTool ?? ANY] = MCP_TOOL.exec(name) ?? [];
  if (!server) return void 0;
  const mayBeServer = !prefixed && /^[^/]+\.[^/]+\/[^/*]+$/.test(name);
  return [mcpToolName(server, tool), ...mayBeServer ? [mcpToolName(name, ANY)] : []];
}

// src/policy/tools/named-tools.ts
function sortByMeaning(names, servers) {
  const entries = unique(names).map((entry) => ({ entry, ...meaningOf(entry, servers) }));
  const abilities = entries.filter((each) => each.kind === "ability");
  const whole = new Set(abilities.filter(({ scope }) => !scope).map(({ ability: ability2 }) => ability2));
  const commands = abilities.flatMap(
    ({ entry, ability: ability2, scope }) => ability2 === "shell" && scope ? { entry, scope, canMatch: !whyNeverMatches(scope) } : []
  );
  const scoped = abilities.filter(({ ability: ability2 }) => ability2 !== "shell" && !whole.has(ability2));
  const paths = unique(scoped.flatMap(({ ability: ability2, scope }) => ability2 === "edit" && scope || []));
  const tools = entries.filter((each) => each.kind === "tools");
  return {
    everything: entries.some(({ kind }) => kind === "everything"),
    whole,
    opensFiles: names.some(opensFiles),
    paths: paths.length > 0 ? paths : void 0,
    scoped: scoped.filter(({ ability: ability2 }) => ability2 !== "edit"),
    parts: entries.filter((each) => each.kind === "part").filter(({ ability: ability2 }) => !whole.has(ability2)),
    tools: tools.flatMap((each) => each.tools),
    granted: tools.flatMap((each) => each.granted ?? each.tools),
    commands: commands.filter(({ canMatch: canMatch2 }) => canMatch2).map(({ scope }) => scope),
    unmatchable: commands.filter(({ canMatch: canMatch2 }) => !canMatch2).map(({ entry }) => entry),
    unknown: entries.filter(({ kind }) => kind === "unknown").map(({ entry }) => entry)
  };
}

// src/policy/tools/requests.ts
var denyRule = (key, tools, commands) => ({
  key,
  tools,
  commands: tools.includes(EDIT_TOOL) ? [...commands, EDIT_PATTERN] : commands
});
var readOnlyRequest = (key) => ({
  key,
  allow: { key, tools: [IMAGE_TOOL, ...MCP_RESOURCE_TOOLS], commands: [], readingCommands: true },
  enforced: `Only the shell's reading commands, images and MCP resources: no ${EDIT_TOOL} and no MCP tool.`,
  gaps: []
});
var isEnforceable = ({ allow: allow2, deny: deny2, maxToolCalls }) => Boolean(allow2 ?? deny2 ?? maxToolCalls);
var isWithinPaths = (run, role) => run.every((glob) => glob.startsWith("!") || role.includes(glob)) && (run.length === 0 || role.every((glob) => !glob.startsWith("!") || run.includes(glob)));
function writesBy(program, { allow: allow2, deny: deny2 }, writes) {
  if (!writes) return { gap: `${program} can still write files${(allow2 ?? deny2)?.paths ? " anywhere" : ""}.` };
  return isWithinPaths(writes, allow2?.paths ?? []) ? { enforced: `${program} that changes another file fails the job, by the run's writes.` } : { gap: `${program} can still write files, but a change outside the run's writes fails the job.` };
}
function limitOf(key, enforced, gaps) {
  const status = gaps.some(Boolean) ? "partial" : "enforced";
  return { key, status: enforced[0] ? status : "not_enforced", detail: sentences(...enforced, ...gaps) };
}
function statusOf(request, all, { nested: nested2, writes }) {
  const { key, rulesOut = {}, allow: allow2, deny: deny2 } = request;
  const runsPrograms = !ruleAgainst(all, SHELL_TOOL) && all.allow.every(({ commands }) => commands.length > 0);
  const program = all.allow.every(hasFullShell) ? "A full shell" : "An allowed command";
  const writing = rulesOut.edits && runsPrograms ? writesBy(program, request, writes) : {};
  const spawns = nested2 && SPAWN_NAMES.some((tool) => !ruleAgainst(all, tool));
  const others = allow2 ? all.allow.filter((rule) => rule !== allow2).map((rule) => rule.key) : [];
  const enforced = [
    request.enforced,
    others.length > 0 && `A call must also pass ${quoteAll(others)}.`,
    writing.enforced
  ];
  const gaps = [
    ...request.gaps,
    writing.gap,
    rulesOut.commands && runsPrograms && "A script or an interpreter can still run a denied command.",
    spawns && (allow2 || deny2 || key === "deny-tools") && 'Under "nested: true" it may spawn a role that has other limits.'
  ];
  const limit = limitOf(key, enforced, gaps);
  if (!rulesOut.web) return limit;
  const hosted = "Hosted web search fires no hook, so it stays on unless the run turns it off.";
  return { ...limitOf(key, enforced, [...gaps, hosted]), withoutHostedSearch: limit };
}
function withEditCommand(rule) {
  if (hasFullShell(rule)) return rule;
  return { ...rule, commands: [...rule.commands, EDIT_PATTERN, ...rule.readingCommands ? [] : ["cd:*"]] };
}
function joinRequests(requests, settings) {
  const allow2 = requests.flatMap((request) => request.allow ?? []);
  const deny2 = requests.flatMap((request) => request.deny ?? []);
  const all = allLimits({ toolLimits: { allow: allow2, deny: deny2 }, denyTools: settings.denyTools });
  const caps = requests.flatMap((request) => request.maxToolCalls ?? []);
  return {
    toolLimits: allow2.length + deny2.length > 0 ? { allow: ruleAgainst(all, EDIT_TOOL) ? allow2 : allow2.map(withEditCommand), deny: deny2 } : void 0,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : void 0,
    limits: requests.map((request) => statusOf(request, all, settings))
  };
}

// src/policy/tools/tool-list.ts
var SERVER_SETTINGS = "enabled allowed mode version type command args env url headers container githubtoken".split(
  " "
);
var SERVER_LIMITS = ["toolset", "toolsets", "readonly", "alloweddomains", "lockdown"];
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
var entriesOf2 = (value) => asList(value).flatMap((item) => typeof item === "string" ? entriesOfText(item) : JSON.stringify(item));
function isOff(value) {
  if (isMapping(value)) return isOff(value.enabled);
  return saysNo(value) || /^(0|deny|denied|disabled?|never|ask)$/i.test(asText(value) ?? "");
}
var isServer = (meaning) => meaning.kind === "tools" && meaning.tools.some((tool) => tool.endsWith(`__${ANY}`));
var bareServer = (name) => name.replace(/^mcp__|(\/|__)\*$/gi, "");
function entriesOfSetting(name, setting, meaning) {
  const ofServer = (tools) => entriesOf2(tools).map((tool) => `${bareServer(name)}/${tool}`);
  if (isMapping(setting)) {
    const isServerLike = isServer(meaning) || meaning.kind === "unknown";
    const known = isServerLike ? [...SERVER_SETTINGS, ...SERVER_LIMITS] : ["enabled"];
    if (!Object.keys(setting).every((key) => known.includes(plainKey(key)))) return void 0;
    return setting.allowed === void 0 ? [name] : ofServer(setting.allowed);
  }
  if (!asList(setting).every((each) => typeof each === "string")) return void 0;
  const items = asList(setting).flatMap((each) => asText(each) ?? []);
  const ability2 = meaning.kind === "ability" && meaning.ability;
  if (saysYes(setting) || items.includes(ANY)) return [name];
  if (ability2 === "shell") return items.map((command) => `${name}(${asCommandStart(command)})`);
  if (items.length === 0) return Array.isArray(setting) ? [] : [name];
  if (isServer(meaning) && Array.isArray(setting)) return ofServer(setting);
  const namesPaths = Array.isArray(setting) || /^\S*[/*.]\S*$/.test(String(setting));
  return ability2 === "edit" && namesPaths ? items.map((path) => `${name}(${path})`) : void 0;
}
function listOfMap(map, servers) {
  const off = Object.keys(map).filter((name) => isOff(map[name]));
  const others = Object.entries(map).filter(([name]) => !off.includes(name));
  if (others.length === 0 && off.length > 0 && !off.includes(ANY))
    return { named: void 0, switchedOff: off, unread: [] };
  const named = others.flatMap(([name, setting]) => {
    const meaning = meaningOf(name, servers);
    if (meaning.kind === "nothing") return [];
    return entriesOfSetting(name, setting, meaning) ?? `${name}: ${asText(setting) ?? JSON.stringify(setting)}`;
  });
  const reads = !off.some((name) => name === ANY || name.toLowerCase() === "read");
  const unread = others.flatMap(
    ([name, setting]) => Object.entries(isMapping(setting) ? setting : {}).filter(([key, value]) => SERVER_LIMITS.includes(plainKey(key)) && !isOff(value)).map(([key]) => `${name}.${key}`)
  );
  return { named: reads ? ["read", ...named] : named, switchedOff: off.filter((name) => name !== ANY), unread };
}
function readToolList(value, servers) {
  if (isMapping(value)) return listOfMap(value, servers);
  const named = isOff(value) ? [] : entriesOf2(value);
  return { named: saysYes(value) ? [ANY] : named, switchedOff: [], unread: [] };
}
var readDeniedTools = (value) => isMapping(value) ? Object.keys(value).filter((name) => !saysNo(value[name])) : entriesOf2(value);

// src/policy/tools/agent-requests.ts
var NOT_SHELL = ["read", "edit", "web", "spawn"];
var gap = (cause, entries) => entries.length > 0 ? [`${cause}: ${quoteAll(entries, 5)}.`] : [];
var entriesOf3 = (list) => list.map(({ entry }) => entry);
function allowing(key, list, nested2 = false, unread = []) {
  const { whole, scoped, paths, unknown } = list;
  if (list.everything) return { key, enforced: "It allows every tool.", gaps: [] };
  const isNamed = (each) => whole.has(each) || scoped.some(({ ability: ability2 }) => ability2 === each) || each === "edit" && paths;
  const granted = NOT_SHELL.filter((each) => isNamed(each) && (nested2 || each !== "spawn"));
  const allow2 = {
    key,
    tools: unique([...granted.flatMap(toolsOf), ...list.granted]),
    commands: whole.has("shell") ? [ANY] : list.commands,
    readingCommands: granted.includes("read"),
    paths
  };
  const tooNarrow = list.parts.filter(({ ability: ability2 }) => ability2 !== "web");
  return {
    key,
    allow: allow2,
    enforced: describeGrant(allow2),
    gaps: [
      ...gap("Unknown, so nothing is granted for", unknown),
      ...gap("No command can match", list.unmatchable),
      ...gap("Codex has no tool that narrow, so nothing is granted for", entriesOf3(tooNarrow)),
      ...gap("Granted without the limit in brackets", entriesOf3(scoped)),
      ...gap("Granted without the setting", unread)
    ],
    rulesOut: { edits: !whole.has("edit"), web: !allow2.tools.includes(WEB_TOOL) },
    unknown
  };
}
function denying(key, list) {
  const { whole, commands, paths, unknown } = list;
  if (list.everything) return allowing(key, sortByMeaning([]));
  const losesShell = whole.has("shell") && list.opensFiles;
  const keepsReading = whole.has("shell") && !losesShell;
  const tools = unique([
    ...losesShell ? [SHELL_TOOL] : [],
    ...["edit", "spawn", "web"].filter((ability2) => whole.has(ability2)).flatMap(toolsOf),
    ...list.tools
  ]);
  const denied = describeDenied({ tools, commands, paths });
  const enforced = sentences(
    keepsReading && "The shell is limited to the reading commands.",
    denied && `Denied: ${denied}.`
  );
  const gaps = [
    ...whole.has("read") && !losesShell ? ["Codex reads and searches files through its shell, which still can."] : [],
    ...gap("Unknown, so nothing is denied for", unknown),
    ...gap("No command can match", list.unmatchable),
    ...gap("Codex has no tool that narrow, so nothing is denied for", entriesOf3([...list.parts, ...list.scoped]))
  ];
  return {
    key,
    allow: keepsReading ? { key, tools: [ANY], commands: [], readingCommands: true } : void 0,
    deny: denied ? { ...denyRule(key, tools, commands), paths } : void 0,
    enforced: enforced || (gaps.length === 0 ? "It names no tool that Codex has." : void 0),
    gaps,
    rulesOut: {
      edits: whole.has("edit") || Boolean(paths),
      web: tools.includes(WEB_TOOL),
      commands: commands.length > 0
    },
    unknown
  };
}
function toolListRequest(key, value, servers, nested2) {
  const { named, switchedOff, unread } = readToolList(value, servers);
  const granted = named && sortByMeaning(named, servers);
  const denied = denying(key, sortByMeaning(switchedOff, servers));
  if (switchedOff.length > 0 && (!granted || granted.everything)) {
    return { ...denied, enforced: denied.enforced && `${denied.enforced} Every other tool stays on.` };
  }
  const allowed = allowing(key, granted ?? sortByMeaning([]), nested2, unread);
  const { deny: deny2 } = denied;
  if (!deny2) return allowed;
  const rulesOut = { ...allowed.rulesOut, edits: allowed.rulesOut?.edits || denied.rulesOut?.edits };
  return { ...allowed, deny: deny2, enforced: `${allowed.enforced} Denied: ${describeDenied(deny2)}.`, rulesOut };
}
function turnLimit(key, value) {
  const text = asText(value) ?? "";
  if (!/^[1-9]\d{0,8}$/.test(text)) return { key, gaps: ["Its value is not a whole number above 0."] };
  const maxToolCalls = Number(text);
  const gaps = /turn|step|iteration/i.test(key) ? ["A hook sees no turns, and one turn can make several calls."] : [];
  return { key, maxToolCalls, enforced: `At most ${count(maxToolCalls, "tool call")} for each worker.`, gaps };
}
function requestOf({ key, value }, servers, nested2) {
  switch (limitKindOf(key)) {
    case "allow":
      return toolListRequest(key, value, servers, nested2);
    case "deny":
      return denying(key, sortByMeaning(readDeniedTools(value), servers));
    case "turns":
      return turnLimit(key, value);
    case "read-only":
      return saysYes(value) ? readOnlyRequest(key) : { key, gaps: ["Its value is neither true nor false."] };
    case "mode":
      return /^(plan|readonly)$/.test(plainKey(asText(value) ?? "")) ? readOnlyRequest(key) : { key, gaps: ['Only "plan" and "read-only" can be enforced. The worker has the permissions of the run.'] };
    default:
      return { key, gaps: ["Neither a Codex role nor the hook supports it."] };
  }
}
var serverNames = (value) => asList(value).flatMap((item) => isMapping(item) ? Object.keys(item) : asText(item) ?? []);
function agentRequests(restrictions, nested2) {
  const isServers = ({ key }) => limitKindOf(key) === "servers";
  const servers = new Map(serverNames(restrictions.find(isServers)?.value).map((name) => [plainKey(name), name]));
  return restrictions.filter((each) => !isServers(each)).map((each) => ({ ...requestOf(each, servers, nested2), place: each.place }));
}

// src/policy/tools/policy-entries.ts
var NO_HOOK = { problem: "Codex runs no hook for it" };
var CODEX_NAMES = {
  read: {
    problem: `Codex reads files through its shell, which it reports as "${SHELL_TOOL}"`,
    fix: '"read-only: true" leaves a role the commands that read.'
  },
  edit: {
    problem: `Codex reports edits as "${EDIT_TOOL}"`,
    fix: 'Write that, or give the role its paths under "writes".'
  },
  shell: { problem: `Codex reports shell commands as "${SHELL_TOOL}"`, fix: "Write that name." },
  spawn: { problem: `Codex reports spawns under names that match "*${SPAWN_TOOL}"`, fix: "Write that pattern." },
  web: {
    problem: `Codex runs no hook for hosted web search, and reports its own as "${WEB_TOOL}"`,
    fix: "Write that name."
  }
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
  if (/^[^(]*,/.test(entry)) return { problem: "it is read as one name", fix: "Give each tool an item of its own." };
  if (entry.includes("(") && !entry.endsWith(")")) {
    return { problem: "its bracket is not closed", fix: "Put the whole item in quotes." };
  }
  const meaning = meaningOf(entry);
  if ("ability" in meaning) return CODEX_NAMES[meaning.ability];
  if (meaning.kind === "tools")
    return { problem: `Codex reports that as ${quoteAll(meaning.tools)}`, fix: "Write it that way." };
  const { name } = splitScope(entry);
  const near = KNOWN_TOOLS.find((tool) => editDistance(name, tool) <= 2);
  if (near) return { problem: "Codex reports no such tool", fix: `The nearest is ${quote(near)}.` };
  const fix = `It has "${SHELL_TOOL}", "${EDIT_TOOL}" and "${MCP_PREFIX}<server>__<tool>".`;
  return { problem: "Codex is not known to report such a tool", fix };
}
function readPolicyEntry(entry, use) {
  const { name, scope } = splitScope(entry);
  if (name !== entry && name.toLowerCase() === SHELL_TOOL.toLowerCase()) {
    if (scope === void 0) return { tool: SHELL_TOOL };
    const problem = whyNeverMatches(scope);
    return problem ? { problem } : { command: scope };
  }
  if (use === "deny" && UNHOOKED_TOOLS.includes(entry.toLowerCase())) return { tool: entry, ...NO_HOOK };
  if (canMatch(entry)) return { tool: entry };
  const meaning = meaningOf(entry);
  if (meaning.kind === "tools" && entry.startsWith(MCP_PREFIX)) return { tool: meaning.tools[0] };
  if (use === "allow" && meaning.kind === "ability" && meaning.ability === "web") return { tool: WEB_TOOL };
  return { tool: entry, ...hintFor(entry) };
}

// src/policy/tools/policy-requests.ts
var toolsIn = (entries) => unique(entries.flatMap(({ tool }) => tool ?? []));
var commandsIn = (entries) => unique(entries.flatMap(({ command }) => command ?? []));
var gapsIn2 = (entries) => entries.flatMap(({ value, problem }) => problem ? `${quote(value)}: ${problem}.` : []);
function baseRequest({ readOnly, writes }) {
  if (!writes) return readOnly && readOnlyRequest("read-only");
  const reading = readOnlyRequest("writes").allow;
  const paths = writes.value.map(({ value }) => value);
  const allow2 = { ...reading, tools: [...reading.tools, ...paths.length > 0 ? [EDIT_TOOL] : []], paths };
  return { key: "writes", allow: allow2, enforced: describeGrant(allow2), gaps: [] };
}
function allowRequests(asked, entries) {
  const base = baseRequest(asked);
  if (!entries) return base ? [base] : [];
  const key = "allow-tools";
  const tools = toolsIn(entries);
  const allow2 = {
    ...base?.allow ?? { key, readingCommands: false },
    tools: unique([
      ...base?.allow.tools ?? [],
      ...tools.filter((tool) => tool.toLowerCase() !== SHELL_TOOL.toLowerCase())
    ]),
    commands: namesTool(tools, SHELL_TOOL) ? [ANY] : commandsIn(entries)
  };
  const edits = namesTool(tools, EDIT_TOOL);
  const idle = new Set(toolsIn(entries.filter(({ problem }) => problem)));
  const enforced = describeGrant({ ...allow2, tools: allow2.tools.filter((tool) => !idle.has(tool)) });
  const added = { key, enforced, gaps: gapsIn2(entries) };
  if (!base) return [{ ...added, allow: allow2, rulesOut: { edits: !edits, web: !namesTool(tools, WEB_TOOL) } }];
  if (asked.writes) {
    const enforced2 = `Edits only ${describePaths(allow2.paths)}. Otherwise only reading, and what allow-tools adds.`;
    return [{ ...base, allow: allow2, enforced: enforced2, rulesOut: { edits: true } }, added];
  }
  const readOnly = edits || hasFullShell(allow2) ? { key: base.key, gaps: [`allow-tools adds ${quote(edits ? EDIT_TOOL : SHELL_TOOL)}, which can write.`] } : { key: base.key, enforced: "Only reading, and what allow-tools adds.", gaps: [], rulesOut: { edits: true } };
  return [readOnly, { ...added, allow: allow2 }];
}
function denyRequest(entries) {
  const key = "deny-tools";
  const sound = toolsIn(entries.filter(({ problem }) => !problem));
  const commands = commandsIn(entries);
  const denied = describeDenied({ tools: sound, commands });
  const tools = toolsIn(entries.filter(({ value, tool }) => tool !== value));
  const edits = namesTool(sound, EDIT_TOOL);
  const deny2 = denyRule(key, edits && !namesTool(sound, SHELL_TOOL) ? [...tools, EDIT_TOOL] : tools, commands);
  return {
    key,
    deny: deny2.tools.length + commands.length > 0 ? deny2 : void 0,
    enforced: denied ? `Denied: ${denied}.` : void 0,
    gaps: gapsIn2(entries),
    rulesOut: { edits, web: namesTool(sound, WEB_TOOL), commands: commands.length > 0 }
  };
}
function problemsOf(allowed, denied, writes) {
  return [
    ...globProblems(writes.map(({ value }) => value)).map(
      ({ index, problem, fix }) => error("invalid_policy", problem, fix, writes[index]?.place)
    ),
    ...allowed.flatMap(
      ({ value, problem, fix = "", place }) => problem ? warning("unknown_tool", `Allowing ${quote(value)} grants nothing: ${problem}.`, fix, place) : []
    ),
    ...denied.flatMap(
      ({ value, problem, fix = "", place }) => problem ? warning("policy_not_enforced", `Denying ${quote(value)} is not enforced: ${problem}.`, fix, place) : []
    )
  ];
}
function policyRequests(asked, keeps) {
  const allowed = asked.allowTools?.value.map((entry) => ({ ...entry, ...readPolicyEntry(entry.value, "allow") }));
  const denied = asked.denyTools.map(
    (entry) => keeps.includes(withoutNamespace(entry.value.toLowerCase())) ? { ...entry, problem: "the main agent always keeps the tools that start and await workers" } : { ...entry, ...readPolicyEntry(entry.value, "deny") }
  );
  return {
    value: [...allowRequests(asked, allowed), ...denied.length > 0 ? [denyRequest(denied)] : []],
    diagnostics: problemsOf(allowed ?? [], denied, asked.writes?.value ?? [])
  };
}

// src/policy/tools/compile.ts
var WARN_LINE = '"declared-limits: warn"';
var NO_POLICY = { denyTools: [] };
function compileToolLimits(agents, settings) {
  const declared = new Map(agents.map((agent) => [agent.name, declaredBy(agent, settings)]));
  const problems2 = [];
  const roles = unique([...declared.keys(), ...settings.roles.keys()]).map((role) => {
    const isMain = role === MAIN;
    const asked = settings.roles.get(role) ?? NO_POLICY;
    const value = take(problems2, policyRequests(asked, isMain ? MAIN_AGENT_TOOLS : []));
    const own = (declared.get(role) ?? []).map((request) => settings.enforcesDeclared ? request : unapplied(request));
    const denyTools = asked.denyTools.map((entry) => entry.value);
    const joined = joinRequests([...own, ...value], { ...settings, denyTools, nested: settings.nested && !isMain });
    if (isMain && value.length > 0) joined.toolLimits = withDelegation(joined.toolLimits);
    return [role, settings.hasHook ? joined : { limits: joined.limits.map(withoutHook) }];
  });
  const requests = [...declared.values()].flat();
  const diagnostics = uniqueBy(problems2, JSON.stringify);
  append(diagnostics, restrictionsNotApplied(requests, settings.enforcesDeclared));
  if (settings.enforcesDeclared)
    append(diagnostics, [...unknownTools(requests), ...requests.flatMap(unmatchablePaths)]);
  if (!settings.hasHook && agents.length > 0) append(diagnostics, hookNeeded(requests, settings));
  return { value: new Map(roles), diagnostics };
}
var declaredBy = ({ name, restrictions }, { nested: nested2 }) => agentRequests(restrictions, nested2).map((request) => ({ ...request, role: name }));
var withDelegation = ({ allow: allow2, deny: deny2 } = { allow: [], deny: [] }) => ({
  allow: allow2.map((rule) => ({
    ...rule,
    tools: unique([...rule.tools, ...DELEGATION_TOOLS.filter((tool) => tool !== RESUME_TOOL)])
  })),
  deny: deny2,
  keeps: MAIN_AGENT_TOOLS
});
var unapplied = (request) => isEnforceable(request) ? { key: request.key, gaps: [`To enforce it, remove ${WARN_LINE} from the policy.`] } : request;
var withoutHook = (limit) => limit.status === "not_enforced" ? limit : { key: limit.key, status: "not_enforced", detail: "The hook is off." };
var keysOf = (requests) => quoteAll(unique(requests.map(({ key }) => key)).sort());
var agentsOf = (requests) => count(unique(requests.map(({ role }) => role)).length, "agent");
function restrictionsNotApplied(requests, enforces) {
  const unmet = requests.filter((request) => !request.enforced || !enforces && isEnforceable(request));
  const [first] = unmet;
  if (!first) return [];
  const waiting = unmet.filter(isEnforceable);
  const impossible = unmet.filter((request) => !isEnforceable(request));
  const problem = sentences(
    `A Codex role cannot carry ${keysOf(unmet)}, declared by ${agentsOf(unmet)}.`,
    waiting.length > 0 && "Those workers have the main agent's tools and permissions.",
    impossible.length > 0 && `The hook cannot enforce ${keysOf(impossible)} as written.`
  );
  const fix = sentences(
    waiting.length > 0 && `To have the hook enforce ${keysOf(waiting)}, remove ${WARN_LINE} from the policy.`,
    impossible.length > 0 && "Each role's limits in the report say what cannot be enforced, and why."
  );
  return [warning("restriction_not_applied", problem, fix, first.place)];
}
function unknownTools(requests) {
  const affected = requests.filter(({ unknown = [] }) => unknown.length > 0);
  const [first] = affected;
  if (!first) return [];
  const names = unique(affected.flatMap(({ unknown = [] }) => unknown));
  const problem = `Unknown tool names grant and deny nothing: ${quoteAll(names)}, in ${agentsOf(affected)}.`;
  const fix = 'Write a tool of an MCP server as "server/tool", and all of them as "server/*".';
  return [warning("unknown_tool", problem, fix, first.place)];
}
var unmatchablePaths = ({ allow: allow2, deny: deny2, place }) => [allow2, deny2].flatMap((rule) => globProblems(rule?.paths ?? [])).map(({ problem, fix }) => error("invalid_frontmatter", problem, fix, place));
function hookNeeded(requests, { roles, enforcesDeclared, writes }) {
  const asked = [...roles.values()];
  const remove = "take that line out of the policy";
  const needs = [
    ["read-only", asked.find(({ readOnly }) => readOnly)?.readOnly, remove],
    ["allow-tools", asked.find(({ allowTools }) => allowTools)?.allowTools?.place, remove],
    ["A role's writes", asked.find((each) => each.writes)?.writes?.place, remove],
    [
      "A limit that an agent declares",
      enforcesDeclared ? requests.find(isEnforceable)?.place : void 0,
      `set ${WARN_LINE} in the policy`
    ]
  ];
  const problem = (key) => `${key} has no effect without the hook.`;
  return [
    ...needs.flatMap(
      ([key, place, fix]) => place ? (writes ? warning : error)("policy_not_enforced", problem(key), `Turn the hook on, or ${fix}.`, place) : []
    ),
    ...asked.some(({ denyTools }) => denyTools.length > 0) ? [warning("policy_not_enforced", problem("deny-tools"), "Turn the hook on.")] : []
  ];
}

// src/policy/rules/tool-limits.ts
function listIn(section, key) {
  const place = section.value(key) ? section.place(key) : void 0;
  return place && { value: section.texts(key), place };
}
function askedIn(section) {
  const readOnly = section.flag("read-only") ? section.place("read-only") : void 0;
  const refusesDefault = readOnly && section.isOwn("read-only") && !section.isOwn("writes");
  return {
    readOnly,
    writes: refusesDefault ? void 0 : listIn(section, "writes"),
    allowTools: listIn(section, "allow-tools"),
    // These add up, so that denying a role one more tool cannot give it another back.
    denyTools: section.allTexts("deny-tools")
  };
}
var mainLimitsOf = (whole) => policiesOf(whole).flatMap(({ mainLimits = [], isOrg }) => isOrg ? mainLimits.map(setByOrg) : mainLimits);
function briefing2(rules, { writes }, { directory }) {
  const limits = allLimits(rules);
  return [
    ...describeLimits(limits),
    (writes || hasPaths(limits)) && `Paths start at ${quote(directory)}. Write a patch's paths relative to it, and give each patch a call of its own.`
  ];
}
var toolLimits = {
  keys: {
    "declared-limits": {
      description: "Whether the hook enforces the tools and limits that the agents declare.",
      enum: ["warn", "enforce"],
      default: "enforce"
    }
  },
  roleKeys: {
    "read-only": { description: "Limits the role's workers to reading.", type: "boolean" },
    writes: {
      description: "Limits the role's workers to reading, and to editing these paths: globs, where ! excludes.",
      type: "array",
      items: { type: "string" }
    },
    "allow-tools": {
      description: "All that the role's workers may call, or what is added to read-only or writes: Codex's names of tools, and Bash(command:*).",
      type: "array",
      items: { type: "string" }
    },
    "deny-tools": {
      description: "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.",
      type: ["array", "null"],
      items: { type: "string" }
    }
  },
  mainKeys: ["read-only", "writes", "allow-tools", "deny-tools"],
  read({ policy, section, org, roles, main, agents, hasHook, diagnostics }) {
    const asked = new Map([main, ...roles].map((role) => [role.rules.name, askedIn(role.section)]));
    const enforcesDeclared = section.word("declared-limits") !== "warn" || org?.word("declared-limits") === "enforce";
    const writes = listIn(section, "writes")?.value.map(({ value }) => value);
    const settings = { roles: asked, enforcesDeclared, nested: policy.nested, hasHook, writes };
    const compiled = take(diagnostics, compileToolLimits(agents, settings));
    for (const { rules, limits } of [main, ...roles]) {
      const own = compiled.get(rules.name);
      rules.denyTools = unique(asked.get(rules.name)?.denyTools.map(({ value }) => value) ?? []);
      rules.toolLimits = own?.toolLimits;
      if (own?.maxToolCalls !== void 0) {
        rules.maxToolCalls = Math.min(own.maxToolCalls, rules.maxToolCalls ?? Infinity);
      }
      limits.unshift(...own?.limits ?? []);
    }
    if (main.limits.length > 0) policy.mainLimits = main.limits;
  },
  needsEveryCall: (policy) => Boolean(policy.writes) || [policy.main, ...policy.roles].some((rules) => rules?.toolLimits || rules?.denyTools.length),
  briefMain: (policy, captured) => briefing2(policy.main, policy, captured),
  briefWorker: briefing2,
  onCall({ payload, policy: { writes }, captured: { directory, change }, rules }) {
    const isBriefed = rules?.covers && payload.tool === SHELL_TOOL && printsDiff(commandOf(payload.input) ?? "", change);
    const limits = { ...allLimits(rules), ...isBriefed && { allow: [] } };
    const checked = checkToolCall(limits, payload.tool, payload.input) ?? checkPaths(limits, { writes, directory }, payload);
    if (checked && "command" in checked) return { input: { ...payload.input, ...checked } };
    return checked && { reason: "tool", rule: checked.key, text: checked.text };
  },
  inspect: async ({ policy }) => ({ value: { mainLimits: mainLimitsOf(policy) }, diagnostics: [] })
};

// src/policy/rules/worker-limits.ts
var limitsOf = (rules) => ({
  "max-tool-calls": rules.maxToolCalls,
  "max-tokens": rules.maxTokens,
  "max-seconds": rules.maxSeconds
});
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
    for (const { rules, section, limits } of roles) {
      rules.maxTokens = section.number("max-tokens");
      rules.maxToolCalls = section.number("max-tool-calls");
      rules.maxSeconds = section.number("max-seconds");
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
  briefWorker(rules) {
    const most = amounts(limitsOf(rules));
    return [
      most && `You may use at most ${most}. Past that, every tool is denied, and you must answer with what you have.`
    ];
  },
  onCall({ policy, payload, call, rules, run }) {
    const isLimited = call.caller !== null && hasWorkerLimit(rules);
    const [passed2] = isLimited ? exceededWorkerLimits(rules, run().usedBy(payload.thread)) : [];
    if (passed2) {
      const text = `You have reached your limit of ${amountOf(passed2)}. ${finishNow(call.caller)}`;
      return { reason: "worker_limit", limit: passed2.key, text };
    }
    const max = rules?.maxTokens ?? rulesOf(policy, call.spawn?.role ?? null)?.maxTokens;
    return max === void 0 || run().hasRollouts ? void 0 : uncountableDenial({ key: "max-tokens", max }, call.caller);
  },
  *find(finished) {
    const { policy, activity } = finished;
    const hits = limitsHit(activity, policy);
    const hitOf = (worker, key) => hits.get(worker)?.find((hit) => hit.key === key && !hit.isBudget && hit.by === attributionOf(policy));
    for (const [role, workers] of groupBy(activity.workers, (worker) => worker.role)) {
      const rules = rulesOf(policy, role);
      if (rules) yield* diagnosticsOf2(rules, workers, hitOf, finished);
    }
  }
};
function* diagnosticsOf2(rules, workers, hitOf, { placeOf, hasHook }) {
  const place = placeOf(rules.name);
  const whom = (some) => `${nameWorkers(some)} of ${quote(rules.name)}`;
  for (const [key, max] of Object.entries(limitsOf(rules))) {
    const limited = workers.filter((worker) => hitOf(worker, key));
    if (limited.length === 0) continue;
    const cut = limited.filter((worker) => hitOf(worker, key)?.cutShort).length;
    const problem = `${whom(limited)} went past ${key} of ${max}. ${consequence(cut, limited.length, hasHook)}`;
    yield warning("worker_limited", problem, `If the task needs more, raise ${key}.`, place);
  }
  const unsure = rules.maxTokens === void 0 ? [] : workers.filter((worker) => !hitOf(worker, "max-tokens"));
  for (const [gap2, some] of groupBy(unsure, (worker) => worker.account.gap)) {
    const short = some.filter(({ account }) => account.dropped > 0);
    const { dropped } = totalOf(short.map(({ account }) => account));
    if (gap2) yield notJudged("max-tokens", whom(some), GAPS[gap2], place);
    else if (dropped > 0) yield usageIncomplete("max-tokens", whom(short), dropped, place);
  }
}
function consequence(cut, all, hasHook) {
  if (cut > 0) return `The hook denied further tools${cut < all ? ` to ${cut} of them` : ""}, so work may be missing.`;
  return hasHook ? "There was no further call for the hook to deny." : "Turn the hook on to cut such a worker short.";
}

// src/policy/rules/list.ts
var RULES = [
  nested,
  allow,
  forkHistory,
  after,
  // A spawn that reaches this rule counts against the cap, so every other rule that can deny a spawn comes first.
  maxSpawns,
  required,
  answer,
  failAt,
  dismiss,
  covers,
  forEach,
  maxParallel,
  maxFailed,
  budget,
  deadline,
  hardStop,
  workerLimits,
  toolLimits,
  models,
  failOn,
  runWrites
];
var RULES_FOR_THE_DISPATCHER = [allow, maxSpawns, runWrites];

// src/policy/reading-rules.ts
var readingRules = (whole, pricing = whole.pricing) => ({
  prices: { repository: pricing, organisation: whole.org?.pricing },
  isSpawnable: (role) => policiesOf(whole).every((policy) => isSpawnable(policy, role)),
  hasRoom: (role, spawns) => policiesOf(whole).every((policy) => !capReached(policy, role, spawns)),
  hasDispatcher: whole.dispatched,
  // A run that is being watched is worked out again and again, with the same answers in it.
  answerCheckOf: remembered((role) => {
    const check = answerCheckOf(whole, role);
    return check && remembered(check);
  })
});
function remembered(work) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key);
  };
}
function answerCheckOf(whole, role) {
  const checks = policiesOf(whole).flatMap((policy) => {
    const rules = rulesOf(policy, role);
    const own = RULES.flatMap((rule) => (rules && rule.answerCheck?.(rules, policy)) ?? []);
    return policy.isOrg ? own.map(attributedToOrg) : own;
  });
  if (checks.length === 0) return void 0;
  return (text) => {
    const results = checks.map((check) => check(text));
    const having = (status) => results.find((result) => result.status === status);
    return having("invalid") ?? having("blocked") ?? { status: "done" };
  };
}
var attributedToOrg = (check) => (text) => {
  const result = check(text);
  return result.status === "invalid" ? { ...result, reason: `by the organisation's policy, ${result.reason}` } : result;
};

// src/policy/rehearsal.ts
var REHEARSAL_VARIABLE = "CODEX_ROLES_REHEARSAL";
var STOP_REHEARSAL_VARIABLE = "CODEX_ROLES_REHEARSAL_OF_STOP";
var toolRules = ({ name, denyTools, toolLimits: toolLimits2 }) => ({ name, denyTools, toolLimits: toolLimits2 });
function rehearsalPolicy(policy, variables = {}) {
  const { declared, allow: allow2, nested: nested2, forkHistory: forkHistory2, roles, main, hardStop: hardStop2 } = policy;
  return {
    declared,
    allow: allow2,
    nested: nested2,
    forkHistory: forkHistory2,
    require: [],
    maxSpawns: Number.MAX_SAFE_INTEGER,
    roles: roles.map(toolRules),
    main: main && toolRules(main),
    ...variables[STOP_REHEARSAL_VARIABLE] && { hardStop: hardStop2, maxSeconds: 0 }
  };
}

// src/run/hook-reader.ts
var import_node_fs4 = require("node:fs");
var import_node_path7 = require("node:path");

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
var withoutName = (task) => task.replace(/\/.*/, "");
var saysNameIsTaken = (refusal = "") => /agent path \S+ already exists/.test(refusal);

// src/run/tasks.ts
function completionsIn(entries) {
  const completions = [];
  for (const entry of entries) {
    if (entry.event === "completed") completions.push({ ...entry });
    const last = completions.at(-1);
    if (entry.event === "asked" && last) last.wasSentBack = true;
  }
  return completions;
}
function statusOf3(turn, last) {
  if (turn?.ending === "answered") return { status: "completed", hasResult: true };
  if (turn?.ending === "silent") return { status: "silent", hasResult: turn.calledToolAt !== void 0 };
  if (last?.silent) {
    const hadWorked = !turn || (turn.calledToolAt ?? Number.POSITIVE_INFINITY) <= last.at;
    return { status: "silent", hasResult: hadWorked && last.calledTool !== false };
  }
  if (turn?.ending === "failed") return { status: "failed", hasResult: false };
  return last ? { status: "completed", hasResult: true } : { status: "abandoned", hasResult: false };
}
function messagesOf(turn, completions) {
  const messages = [...turn?.messages ?? []];
  for (const { at, answer: answer3 } of [...completions, ...turn ? [{ at: turn.endedAt, answer: turn.answer }] : []]) {
    if (answer3 && !messages.some(({ text }) => text.includes(answer3.trim())))
      messages.push({ at, text: answer3.trim() });
  }
  return messages;
}
function taskOf(startedAt, turn, completions, check) {
  const last = completions.at(-1);
  const final = last?.wasSentBack ? void 0 : last;
  const endedAt = final?.at ?? (turn?.ending && turn.endedAt);
  const sentBack = completions.flatMap(({ wasSentBack, answer: answer4 }) => wasSentBack && answer4 || []);
  const answer3 = turn?.answer ?? final?.answer;
  const answers = answer3 === void 0 ? sentBack : [...sentBack, answer3];
  const task = { startedAt, endedAt, ...statusOf3(turn, last), answers, messages: messagesOf(turn, completions) };
  if (task.status !== "completed" && task.status !== "silent") return task;
  const checked = check ? check(task.status === "silent" ? null : answer3 ?? last?.answer ?? null) : last?.check;
  if (!checked || checked.status === "done") return task;
  return { ...task, status: checked.status, hasResult: false, reason: checked.reason };
}
function tasksInRollout(createdAt, turns, completions, check) {
  if (turns.length === 0) return [taskOf(createdAt, void 0, completions, check)];
  return turns.map((turn, index) => {
    const next = turns[index + 1]?.startedAt ?? Number.POSITIVE_INFINITY;
    const own = completions.filter(({ at }) => at >= turn.startedAt && at < next);
    return taskOf(turn.startedAt, turn, own, check);
  });
}
function tasksInLedger(startedAt, completions, check) {
  const turns = [];
  for (const completion of completions) {
    const earlier = turns.at(-1)?.at(-1);
    if (earlier?.wasSentBack && earlier.turn === completion.turn) turns.at(-1)?.push(completion);
    else turns.push([completion]);
  }
  if (turns.length === 0) return [{ startedAt, status: "unfinished", hasResult: false, answers: [], messages: [] }];
  const startOf = (first) => timeOfId(first?.turn ?? "") ?? first?.at ?? startedAt;
  return turns.map((own, index) => taskOf(index === 0 ? startedAt : startOf(own[0]), void 0, own, check));
}
function summarizeTasks(tasks) {
  const unanswered = [];
  for (const task of tasks) {
    if (unanswered.at(-1)?.status === "abandoned") unanswered.pop();
    if (task.hasResult) unanswered.pop();
    else unanswered.push(task);
  }
  const deciding = unanswered.find(({ status }) => status === "failed") ?? unanswered.at(-1) ?? tasks.at(-1);
  const completed = tasks.some(({ hasResult }) => hasResult);
  return {
    tasks,
    status: deciding?.status ?? "unfinished",
    reason: deciding?.reason,
    completed,
    lost: !completed || unanswered.length > 0,
    isOpen: tasks.at(-1)?.endedAt === void 0
  };
}

// src/run/thread.ts
var import_node_path5 = require("node:path");
var contextsSince = ({ contexts }, since) => contexts.filter(({ at }) => at >= since);
var isActive = ({ turns, kind, createdAt }, since) => turns.length > 0 || kind === "worker" && createdAt >= since;
var hasAskedModel = (thread, since) => contextsSince(thread, since).length > 0 || thread.turns.some(({ account }) => account.tokens.input > 0);
function accountOf(turns) {
  const account = totalOf(turns.map((turn) => turn.account));
  return account.dropped > 0 && account.tokens.input === 0 ? { ...account, gap: "no usage" } : account;
}
var modelAt = ({ contexts }, time) => contexts.findLast(({ at }) => at <= time)?.model;
var modelsIn = (sources) => unique(sources.flatMap(({ model }) => model || []));
var spawnCallsOf = ({ turns }) => turns.flatMap(({ spawnCalls }) => spawnCalls);
var endedWell = ({ ending }) => ending === "answered" || ending === "silent";
var millisecondsOf = (turns) => sum(turns.map((turn) => turn.endedAt - turn.startedAt));
function joinFiles(files) {
  const inOrder = files.toSorted((a, b) => lastActive(a) - lastActive(b));
  return [...groupBy(inOrder, ({ id }) => id).values()].map((parts) => withoutCopiedTurns(parts).reduce(join5)).sort((a, b) => a.createdAt - b.createdAt);
}
var lastActive = ({ turns, createdAt }) => turns.at(-1)?.endedAt ?? createdAt;
function withoutCopiedTurns(parts) {
  const keyOf = ({ rollout }, { id, startedAt }) => id ?? `${(0, import_node_path5.basename)(rollout)} ${startedAt}`;
  const lastHolder = new Map(parts.flatMap((part2) => part2.turns.map((turn) => [keyOf(part2, turn), part2])));
  return parts.map((part2) => ({
    ...part2,
    turns: part2.turns.filter((turn) => lastHolder.get(keyOf(part2, turn)) === part2)
  }));
}
function join5(earlier, later) {
  return {
    ...later,
    forked: earlier.forked || later.forked,
    createdAt: Math.min(earlier.createdAt, later.createdAt),
    version: later.version ?? earlier.version,
    contexts: [...earlier.contexts, ...later.contexts].sort((a, b) => a.at - b.at),
    turns: [...earlier.turns, ...later.turns].sort((a, b) => a.startedAt - b.startedAt)
  };
}

// src/run/workers.ts
function usageOf(thread, meter) {
  if (!thread) return { account: NO_ROLLOUT, toolCalls: meter?.toolCalls, milliseconds: meter?.milliseconds };
  return {
    account: accountOf(thread.turns),
    toolCalls: meter?.toolCalls ?? sum(thread.turns.map((turn) => turn.toolCalls)),
    milliseconds: Math.max(millisecondsOf(thread.turns), meter?.milliseconds ?? 0)
  };
}
var workerEntries = (entries) => entries.flatMap((entry) => entry.event === "started" || entry.event === "completed" ? entry : []);
function workersOf({ entries, meters, threads, since }, rules) {
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const entriesById = groupBy(entries, ({ thread }) => thread);
  const withRollout = threads.filter((thread) => thread.kind === "worker" && isActive(thread, since));
  const known = new Set([...withRollout, ...threads.filter(({ kind }) => kind === "internal")].map(({ id }) => id));
  return [
    ...withRollout.map((thread) => ({
      ...fromRollout(thread, threadsById.get(thread.parent ?? ""), entriesById.get(thread.id) ?? [], since, rules),
      ...usageOf(thread, meters[thread.id])
    })),
    ...[...entriesById].flatMap(([id, own]) => known.has(id) ? [] : fromLedger(own, meters[id], rules))
  ];
}
function fromRollout(thread, parent, entries, since, rules) {
  const { id, session, role, forked, turns, createdAt, rollout, transcript } = thread;
  const contexts = contextsSince(thread, since);
  const completions = completionsIn(entries);
  const standing = summarizeTasks(tasksInRollout(createdAt, turns, completions, rules.answerCheckOf?.(role)));
  const turnsThat = (ended) => turns.filter((turn) => turn.ending === ended);
  const times = [createdAt, ...contexts.map(({ at }) => at)];
  return {
    id,
    session,
    parent: thread.parent,
    role,
    task: turns[0]?.task,
    ...standing,
    error: turnsThat("failed").at(-1)?.reason,
    reason: standing.reason ?? turnsThat("aborted").at(-1)?.reason,
    models: modelsIn([...contexts, ...workerEntries(entries)]),
    efforts: unique(contexts.map(({ effort }) => effort)),
    parentModels: unique(times.flatMap((at) => (parent && modelAt(parent, at)) ?? [])),
    isNew: createdAt >= since,
    forked,
    missedByHook: turnsThat("answered").length > completions.filter(({ wasSentBack }) => !wasSentBack).length,
    spawnedAt: createdAt,
    startedAt: turns[0]?.startedAt ?? createdAt,
    rollout,
    transcript
  };
}
function fromLedger(entries, meter, rules) {
  const recorded = workerEntries(entries);
  const [first] = recorded;
  if (!first) return [];
  const completions = completionsIn(entries);
  const last = completions.at(-1);
  return [
    {
      ...unfinishedWorker(first),
      ...summarizeTasks(tasksInLedger(first.at, completions, rules.answerCheckOf?.(first.role))),
      id: first.thread,
      models: modelsIn(recorded),
      toolCalls: meter?.toolCalls,
      // Without a meter, the waits between turns cannot be left out.
      milliseconds: last && (meter?.milliseconds ?? (first.event === "started" ? last.at - first.at : void 0))
    }
  ];
}
var unfinishedWorker = ({ session, role, at }) => ({
  session,
  role,
  ...summarizeTasks(tasksInLedger(at, [])),
  models: [],
  efforts: [],
  parentModels: [],
  isNew: true,
  forked: false,
  missedByHook: false,
  spawnedAt: at,
  startedAt: at,
  account: NO_ROLLOUT
});
var neverBegun = (sign) => ({
  ...unfinishedWorker(sign),
  ...summarizeTasks(tasksInRollout(sign.at, [], [])),
  milliseconds: 0,
  toolCalls: 0,
  account: NOTHING_SPENT
});
function workersOnlyInParents(threads, found) {
  const children = groupBy(
    found.filter(({ isNew }) => isNew),
    ({ parent }) => parent
  );
  return threads.flatMap((thread) => {
    const { id, session } = thread;
    const unmatched = (children.get(id) ?? []).map(({ role }) => role);
    const started = spawnCallsOf(thread).filter((call) => call.started);
    const left = started.filter(({ roles: [role = null] }) => {
      const index = unmatched.indexOf(role);
      if (index >= 0) unmatched.splice(index, 1);
      return index < 0;
    });
    return left.slice(unmatched.length).map(({ roles: [role = null], at }) => ({
      ...neverBegun({ session, role, at }),
      parent: id,
      missedByHook: true
    }));
  });
}

// src/run/admissions.ts
function withAdmissions({ entries, threads }, found) {
  const admissions = admissionsIn(entries);
  const links = link(admissions, found);
  const linked = new Set(links.values());
  const known = found.map((worker) => {
    const admission = links.get(worker);
    const inherited = admission?.entry.event === "spawn" && admission.entry.model ? [admission.entry.model] : [];
    return {
      ...worker,
      task: worker.task ?? (admission?.entry.event === "spawn" ? admission.entry.task && withoutName(admission.entry.task) : void 0),
      parent: worker.parent ?? admission?.entry.thread,
      spawnedAt: Math.min(admission?.entry.at ?? worker.spawnedAt, worker.spawnedAt),
      parentModels: worker.parentModels.length > 0 ? worker.parentModels : inherited,
      missedByHook: worker.missedByHook || worker.isNew && !admission?.guarded
    };
  });
  const abandonedAtOnce = admissions.filter((admission) => admission.started && !linked.has(admission)).map(
    ({ entry, worker, guarded }) => ({
      ...threads.length > 0 ? neverBegun(entry) : unfinishedWorker(entry),
      id: worker,
      parent: entry.thread,
      missedByHook: !guarded
    })
  );
  return {
    workers: [...known, ...abandonedAtOnce],
    admissions: admissions.map((admission) => ({ ...admission, started: admission.started || linked.has(admission) }))
  };
}
function admissionsIn(entries) {
  const admissions = /* @__PURE__ */ new Set();
  const open = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    if (entry.event !== "spawn" && entry.event !== "spawned" && entry.event !== "denied") continue;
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
  const waiting = groupBy(
    workers.filter(({ id, isNew }) => isNew && !named.has(id)),
    ({ role }) => role
  );
  const links = /* @__PURE__ */ new Map();
  for (const admission of admissions.toSorted((a, b) => Number(b.started) - Number(a.started))) {
    const { entry, worker: id } = admission;
    const queue = waiting.get(entry.role) ?? [];
    const index = id ? -1 : queue.findIndex(({ parent }) => parent === void 0 || parent === entry.thread);
    const worker = id ? byId.get(id) : index < 0 ? void 0 : queue.splice(index, 1)[0];
    if (worker) links.set(worker, admission);
  }
  return links;
}

// src/run/retries.ts
function retriedAmong(attempts) {
  const withTask = attempts.filter(({ task }) => task !== void 0).sort((a, b) => a.at - b.at);
  const groups = groupBy(withTask, ({ parent, role, task = "" }) => JSON.stringify([parent, role, withoutName(task)]));
  return new Set([...groups.values()].flatMap(byName).flatMap(retriedOfOneTask));
}
function byName(attempts) {
  if (attempts.filter(({ started }) => started).length <= 1) return [attempts];
  const groups = /* @__PURE__ */ new Map();
  const nameless = [];
  for (const attempt2 of attempts) {
    const group = groups.get(attempt2.task);
    if (saysNameIsTaken(attempt2.message)) nameless.push(attempt2);
    else if (group) group.push(attempt2);
    else {
      const at = nameless.findIndex((refused) => attempt2.inScript || hasSeen(attempt2, refused));
      groups.set(attempt2.task, [...at < 0 ? [] : nameless.splice(at, 1), attempt2]);
    }
  }
  return [...groups.values()];
}
var hasSeen = ({ response }, refused) => response === void 0 || refused?.response !== response;
function retriedOfOneTask(attempts) {
  const retried = [];
  const chains = [];
  let hasAnyStarted = false;
  for (const attempt2 of attempts) {
    const { started, response, inScript } = attempt2;
    const seen = chains.find((chain) => hasSeen(attempt2, chain.at(-1)));
    if (started) {
      const answered = inScript ? chains[0] : seen;
      if (answered) retried.push(...chains.splice(chains.indexOf(answered), 1));
      hasAnyStarted = true;
    } else if (seen && response !== void 0 && !hasAnyStarted) seen.push(attempt2);
    else chains.push([attempt2]);
  }
  return retried.flat();
}

// src/run/failed-calls.ts
function failedCalls({ entries, threads }, admissions, { isSpawnable: isSpawnable2 }) {
  const denials = entries.flatMap((entry) => entry.event === "denied" ? entry : []);
  const denied = [...denials];
  const deniedCalls = new Set(denials.map(({ thread, call }) => `${thread} ${call}`));
  const admissionsByThread = groupBy(admissions, ({ entry }) => entry.thread);
  const callOf2 = /* @__PURE__ */ new Map();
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
      if (admission) callOf2.set(admission, call);
      if (call.hookFailed) denied.push({ session, thread: id, role, reason: "hook_failed" });
      else if (admission || call.call === void 0 && entries.length > 0) continue;
      else if (isSpawnable2(role) || isRefusedInScript) attempts.push({ ...call, session, parent: id, role });
      else if (!call.started) denied.push({ session, thread: id, role, reason: "refused" });
    }
  }
  for (const admission of admissions) {
    const { entry, started } = admission;
    const call = callOf2.get(admission);
    const task = entry.event === "spawn" && entry.task || call?.task;
    const { at, session, thread: parent, role } = entry;
    if (!call?.hookFailed) attempts.push({ ...call, at, session, parent, role, task, started });
  }
  const retried = retriedAmong(attempts);
  const refused = attempts.filter(({ started }) => !started);
  return { denied, refused: refused.map((spawn) => ({ ...spawn, retried: retried.has(spawn) })) };
}
function matchCalls(calls, admissions) {
  const byCall = groupBy(admissions, ({ entry }) => entry.call);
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
  const rolesOf = (some = []) => unique(some.flatMap(({ roles }) => roles));
  const only = (roles) => roles.length === 1 ? roles[0] : void 0;
  const startedRoles = rolesOf(started);
  const byTask = groupBy(started, ({ task }) => task);
  const byScript = groupBy(started, ({ script }) => script);
  return ({ at, roles, inScript, started: hasStarted, task, script, message }) => {
    if (!inScript || hasStarted) return roles[0] ?? null;
    const sameTask = task && byTask.get(task) || [];
    const retriedAs = only(rolesOf(sameTask.filter((call) => call.at >= at)));
    const missed = message === void 0 ? void 0 : roles.find((role) => !startedRoles.includes(role));
    const candidates = roles.length > 0 ? roles : rolesOf(byScript.get(script));
    return retriedAs ?? missed ?? only(candidates) ?? only(rolesOf(sameTask)) ?? null;
  };
}

// src/run/main-agent.ts
var isRealTurn = ({ id, rootId = id, ending }) => rootId === id || ending === "failed";
var unfinishedTaskIn = (turns) => turns.slice(turns.findLastIndex(endedWell) + 1).find(({ task }) => task)?.task;
function mainAgentOf({ entries, threads, since }, startedAt, { hasDispatcher }) {
  const own = threads.filter((thread) => thread.kind !== "worker" && isActive(thread, since));
  const main = own.find(({ kind }) => kind === "main");
  const asked = main && hasAskedModel(main, since) ? main : void 0;
  const starts = entries.flatMap((entry) => entry.event === "session" ? entry : []);
  const stop = entries.findLast((entry) => entry.event === "stop" && !entry.sentBack);
  const lastTurn = asked ? asked.turns.findLast(isRealTurn) : main && own.at(-1)?.turns.at(-1);
  const lastStartedAt = lastTurn?.startedAt ?? starts.at(-1)?.at ?? startedAt;
  const hasEnded = stop ? stop.at >= lastStartedAt : !lastTurn && starts.length === 0;
  const onModels = hasDispatcher ? own.filter((thread) => thread !== main) : own;
  return {
    ending: { ...endingOf(lastTurn, hasEnded), startedAt: lastStartedAt },
    tasks: own.flatMap(({ turns }) => turns.flatMap(({ task }) => task ?? [])),
    unfinishedTask: unfinishedTaskIn((asked ?? own.at(-1))?.turns ?? []),
    isOpen: lastTurn ? lastTurn.ending === void 0 : !hasEnded,
    finished: stop !== void 0 || Boolean(asked?.turns.some(endedWell)),
    isInteractive: main?.isInteractive === true,
    escapedHook: asked !== void 0 && entries.length === 0,
    models: modelsIn([...onModels.flatMap((thread) => contextsSince(thread, since)), ...hasDispatcher ? [] : starts]),
    endedAt: threads.map(lastActive).reduce((a, b) => Math.max(a, b), entries.at(-1)?.at ?? startedAt),
    milliseconds: main ? millisecondsOf(main.turns) : stop && starts[0] && stop.at - starts[0].at,
    codexVersion: threads.findLast(({ version }) => version)?.version
  };
}
function endingOf(turn, hasEnded) {
  if (turn?.ending === "failed") return { how: "failed", reason: turn.reason };
  if (turn?.ending === "aborted") return { how: "interrupted" };
  return { how: hasEnded || turn && endedWell(turn) ? "ended" : "cut" };
}

// src/run/tally.ts
var newTally = (session, startedAt) => ({
  session,
  startedAt,
  spawns: [],
  pending: {},
  sentBack: {},
  meters: {},
  workers: [],
  hardStops: []
});
var spawnCountsOf = ({ spawns }) => ({
  total: sum(spawns.map(([, count2]) => count2)),
  byRole: new Map(spawns)
});
function countSpawn({ spawns }, role, change) {
  const known = spawns.find(([name]) => name === role);
  if (known) known[1] += change;
  else spawns.push([role, change]);
}
function moveOn(tally, thread) {
  const role = tally.pending[thread];
  if (role === void 0) return;
  delete tally.pending[thread];
  countSpawn(tally, role, -1);
}
var showsProgress = (entry) => entry.event === "denied" ? entry.tool === void 0 : ["session", "spawn", "spawned", "completed", "stop"].includes(entry.event);
function clocked(meter, turn, at) {
  const since = turn === meter.turn ? meter.at : Math.max(meter.at, timeOfId(turn) ?? at);
  return { ...meter, milliseconds: meter.milliseconds + Math.max(0, at - since), turn, at };
}
function addToMeter({ meters }, entry) {
  const { thread, at } = entry;
  const meter = meters[thread] ?? { toolCalls: 0, milliseconds: 0, at };
  if (entry.event === "started" && entry.metered) meters[thread] = { ...meter, turn: entry.turn, at };
  if (entry.event === "meter-call")
    meters[thread] = { ...clocked(meter, entry.turn ?? "", at), toolCalls: meter.toolCalls + 1 };
  if (entry.event === "completed" && entry.turn && meters[thread]) meters[thread] = clocked(meter, entry.turn, at);
  if (entry.event === "meter-start" || entry.event === "meter-stop") {
    meters[thread] = { ...meter, milliseconds: entry.meter?.milliseconds ?? meter.milliseconds, at };
  }
}
var sendBackKey = (thread, turn = "") => `${thread} ${turn}`;
function addToTally(tally, entry, { hasRoom }) {
  const { thread } = entry;
  const { sentBack } = tally;
  addToMeter(tally, entry);
  if (showsProgress(entry)) moveOn(tally, thread);
  if (entry.event === "spawn" && hasRoom(entry.role, spawnCountsOf(tally))) {
    countSpawn(tally, entry.role, 1);
    tally.pending[thread] = entry.role;
  }
  if (entry.event === "spawned") countSpawn(tally, entry.role, 1);
  if (entry.event === "started") tally.workers.push(thread);
  if (entry.event === "hard-stop") tally.hardStops.push(entry);
  if (entry.event === "asked" || entry.event === "stop" && entry.sentBack) {
    const key = sendBackKey(thread, entry.event === "asked" ? entry.turn : void 0);
    sentBack[key] = (sentBack[key] ?? 0) + 1;
  }
}

// src/run/activity.ts
function once(work) {
  let value;
  return () => value ??= work();
}
function withLazy(known, keys, work) {
  const lazy = once(work);
  for (const key of keys) Object.defineProperty(known, key, { enumerable: true, get: () => lazy()[key] });
  return known;
}
function runOf({ since, tally, ...sources }, rules) {
  const meters = { ...tally.meters };
  const [entries, threads] = [once(sources.entries), once(sources.threads)];
  const records = () => ({ since, meters, entries: entries(), threads: threads() });
  const counted = {
    id: tally.session,
    startedAt: tally.startedAt,
    spawns: spawnCountsOf(tally),
    hardStops: tally.hardStops,
    timesSentBack: (thread, turn) => tally.sentBack[sendBackKey(thread, thread === tally.session ? void 0 : turn)] ?? 0,
    usedBy: (id) => usageOf(
      threads().find((thread) => thread.id === id),
      meters[id]
    ),
    notes: (rule) => entries().filter((entry) => entry.event === "note" && entry.rule === rule)
  };
  const spending = withLazy(
    counted,
    ["hasRollouts", "spent", "spentByMain"],
    () => spendingOf(threads(), tally, since, rules)
  );
  const spawned = withLazy(spending, ["workers", "denied", "refused"], () => spawnedIn(records(), rules));
  return withLazy(
    spawned,
    [
      "ending",
      "tasks",
      "unfinishedTask",
      "isOpen",
      "finished",
      "isInteractive",
      "escapedHook",
      "models",
      "endedAt",
      "milliseconds",
      "codexVersion"
    ],
    () => mainAgentOf(records(), tally.startedAt, rules)
  );
}
function spendingOf(threads, tally, since, { hasDispatcher }) {
  const active = threads.filter((thread) => isActive(thread, since));
  const own = active.filter(({ kind }) => kind !== "worker");
  const asked = own.filter((thread) => hasAskedModel(thread, since) && !(hasDispatcher && thread.kind === "main"));
  const spentByMain = own.length > 0 ? accountOf(asked.flatMap(({ turns }) => turns)) : NO_ROLLOUT;
  const workers = active.filter(({ kind }) => kind === "worker").map(({ turns }) => accountOf(turns));
  const known = new Set(active.map(({ id }) => id));
  const unknown = tally.workers.some((id) => !known.has(id)) ? [NO_ROLLOUT] : [];
  return { hasRollouts: threads.length > 0, spentByMain, spent: totalOf([spentByMain, ...workers, ...unknown]) };
}
function spawnedIn(records, rules) {
  const { workers: found, admissions } = withAdmissions(records, workersOf(records, rules));
  const workers = [...found, ...workersOnlyInParents(records.threads, found)];
  return { workers, ...failedCalls(records, admissions, rules) };
}

// src/files/lines.ts
var import_node_fs3 = require("node:fs");
var CHUNK = 1024 * 1024;
var HEAD = 512;
var TAIL = 64 * 1024;
var NEWLINE = 10;
var START = { offset: 0, lines: 0 };
function eachLine(path, visit, { from = START, wants, isDone } = {}) {
  return withFile(path, (descriptor, fileSize) => {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK, Math.max(0, fileSize - from.offset)));
    const readAt = (position, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("utf8", 0, (0, import_node_fs3.readSync)(descriptor, bytes, 0, length, position));
    };
    let { offset, lines } = from;
    let chunkStart = offset;
    const readChunk = () => (0, import_node_fs3.readSync)(descriptor, chunk, 0, chunk.length, chunkStart);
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
function lastLine(path) {
  return withFile(path, (descriptor, size) => {
    const start = Math.max(0, size - TAIL);
    const bytes = Buffer.allocUnsafe(TAIL);
    const text = bytes.toString("utf8", 0, (0, import_node_fs3.readSync)(descriptor, bytes, 0, TAIL, start)).trimEnd();
    const cut = text.lastIndexOf("\n");
    return cut < 0 && start > 0 ? void 0 : text.slice(cut + 1);
  });
}

// src/run/ledger-reader.ts
var ONLY_COUNTED = /^(meter-|subtotal)/;
var LedgerReader = class {
  constructor(path, since, rules, earlier) {
    this.path = path;
    this.since = since;
    this.rules = rules;
    this.position = earlier?.position ?? START;
    this.tallies = new Map(earlier?.tallies.map((tally) => [tally.session, tally]));
  }
  path;
  since;
  rules;
  tallies;
  /** Keyed by session. Only the entries that this reader has read itself. */
  entries = /* @__PURE__ */ new Map();
  position;
  brokenLine;
  /** Reads to the end, or through the line that `isLast` accepts. `isLast` sees each line before it is added. */
  read(isLast) {
    let isDone = false;
    this.position = eachLine(
      this.path,
      ({ text, number, terminated }) => {
        if (!terminated) return;
        isDone = isLast?.(text) ?? false;
        const entry = parseJson(text);
        if (!isMapping(entry)) this.brokenLine ??= number;
        else if (Number(entry.at) >= this.since) this.add(entry);
      },
      { from: this.position, isDone: () => isDone }
    );
  }
  /** Creates the tally, starting `at` that time, if the session has none yet. */
  tallyOf(session, at) {
    const tally = this.tallies.get(session) ?? newTally(session, at);
    this.tallies.set(session, tally);
    return tally;
  }
  add(entry) {
    const { session, at, event } = entry;
    addToTally(this.tallyOf(session, at), entry, this.rules);
    if (ONLY_COUNTED.test(event)) return;
    const entries = this.entries.get(session) ?? [];
    this.entries.set(session, entries);
    entries.push(entry);
  }
};

// src/run/rollouts.ts
var import_node_path6 = require("node:path");

// src/codex/rollout-record.ts
var HEAD2 = /^\{"timestamp":"([^"]+)",(?:"ordinal":\d+,)?"type":"(\w+)","payload":\{(?:"type":"(\w+)")?/;
function parseRecord(text) {
  const { timestamp, ordinal, type, payload } = asMapping(parseJson(text));
  const at = Date.parse(String(timestamp));
  if (Number.isNaN(at) || typeof type !== "string") return void 0;
  return { at, ordinal: typeof ordinal === "number" ? ordinal : void 0, type, payload: asMapping(payload) };
}
var firstOwnOrdinal = (meta) => Number(meta.subagent_history_start_ordinal ?? 0);
function responseTokens({ usage }) {
  const amount = (key) => Number(asMapping(usage)[key]) || 0;
  return {
    input: amount("input_tokens"),
    cached: amount("cached_input_tokens"),
    cacheWrite: amount("cache_write_input_tokens"),
    output: amount("output_tokens")
  };
}

// src/run/spawn-calls.ts
var KEPT_OF_A_MESSAGE = 2e3;
var SPAWN_IN_SCRIPT = /__spawn_agent\b(?!["'`])/g;
var ROLE_IN_SCRIPT = /agent_type["']?\s*:\s*(["'`])([^\n]{1,200}?)\1/g;
var JAVASCRIPT_ERROR = /^\w*Error\b/;
var RECORDED_REFUSAL = "collab spawn failed";
var UNRECORDED_REFUSAL = /^(unknown agent_type|agent type is|Unknown model|Reasoning effort|Service tier|Full-history fork|Agent depth limit|Tool call blocked)/;
var BAD_ARGUMENTS = /^(failed to parse function arguments|Empty message|Items can't|Provide (one|either))/;
function readItem(open, spawns, item, at, response) {
  const { call_id: id, name } = item;
  if (item.type === "function_call" && name === "spawn_agent" && !String(item.namespace).startsWith(MCP_PREFIX)) {
    const input = asMapping(parseJson(String(item.arguments)));
    const role = asText(input.agent_type);
    const roles = role ? [role] : [];
    open.calls.push({
      id,
      opened: { at, call: String(id), roles, task: taskDigest(input), response, inScript: false }
    });
  } else if (item.type === "custom_tool_call" && name === "exec") {
    const places = String(item.input).match(SPAWN_IN_SCRIPT)?.length;
    if (!places) return;
    const roles = [...String(item.input).matchAll(ROLE_IN_SCRIPT)].map(([, , role = ""]) => role);
    open.script = { opened: { at, roles, response, inScript: true, script: response }, places, waits: 0 };
    open.calls.push({ id, opened: open.script.opened });
  }
  const opened = "output" in item ? open.calls.find((call) => call.id === id)?.opened : void 0;
  if (!opened) return;
  open.calls = open.calls.filter((call) => call.id !== id);
  const text = asList(item.output).map((part2) => typeof part2 === "string" ? part2 : asText(asMapping(part2).text) ?? "").join("\n");
  if (opened.inScript) readScriptOutput(open, spawns, { ...opened, at }, text);
  else spawns.push(text.startsWith("{") ? { ...opened, started: true } : { ...opened, ...failure(text) });
}
function readScriptCall({ script }, spawns, item, at) {
  if (item.tool !== "spawn_agent" || item.type !== "CollabAgentToolCall") {
    if (script) script.waits++;
    return;
  }
  const [worker] = asList(item.receiver_agents);
  const role = asText(asMapping(worker).agent_role);
  spawns.push({
    at,
    call: String(item.id),
    roles: worker ? asList(role).map(String) : script?.opened.roles ?? [],
    task: taskDigest({ message: item.prompt }),
    response: script && `${script.opened.response}.${script.waits}`,
    script: script?.opened.script,
    inScript: true,
    started: worker !== void 0
  });
}
function readScriptOutput({ script }, spawns, opened, text) {
  if (!text.startsWith("Script failed")) return;
  const [error2 = ""] = (text.split("Script error:").at(-1) ?? "").trim().split("\n");
  if (JAVASCRIPT_ERROR.test(error2)) return;
  const own = spawns.filter((spawn) => spawn.call !== void 0 && spawn.script === script?.opened.script);
  const recorded = error2.startsWith(RECORDED_REFUSAL) ? own.filter(({ started }) => !started) : [];
  for (const spawn of recorded) Object.assign(spawn, failure(error2));
  const isRefusal = UNRECORDED_REFUSAL.test(error2) || BAD_ARGUMENTS.test(error2) && own.length < (script?.places ?? 0) || !own.some(({ started }) => started);
  if (recorded.length === 0 && isRefusal) spawns.push({ ...opened, ...failure(error2) });
}
var failure = (message) => ({
  started: false,
  message: withoutArguments(message),
  hookFailed: message.includes(HOOK_FAILED)
});
var withoutArguments = (message) => clip(message, KEPT_OF_A_MESSAGE).replace(/"(?:[^"\\]|\\.?)*"?/gs, '"..."');

// src/run/transcript.ts
var MOST_COMMANDS2 = 5;
var SHOWN = 4e3;
var KEPT = 8 * SHOWN;
var NO_TRANSCRIPT = { task: null, lastMessage: null, lastCommands: [] };
var partsOf2 = ({ content }) => asList(content).map(asMapping);
var textOf = (message) => asText(
  partsOf2(message).flatMap(({ text }) => asText(text) ?? []).join("\n")
);
function wordsOfModel(item) {
  if (item.role === "assistant") return textOf(item);
  return item.name === MESSAGE_TOOL ? asText(asMapping(parseJson(String(item.arguments))).message) : void 0;
}
function taskIn(payload, item) {
  if (item.type === "UserMessage") return textOf(item);
  const task = payload.type === "agent_message" ? asText(partsOf2(payload).at(-1)?.encrypted_content) : void 0;
  return task && CIPHERTEXT.test(task) ? void 0 : task;
}
function commandIn(payload, item) {
  if (item.type === "CommandExecution") return asText(asList(item.command).at(-1));
  if (payload.type !== "function_call" || payload.name !== "exec_command") return void 0;
  return asText(asMapping(parseJson(String(payload.arguments))).cmd);
}
function addToTranscript(transcript, payload) {
  const { task, lastMessage, lastCommands } = transcript ?? NO_TRANSCRIPT;
  const item = asMapping(payload.item);
  const kept = (text) => text ? clip(text, KEPT) : null;
  const command = kept(commandIn(payload, item));
  return {
    task: task ?? kept(taskIn(payload, item)),
    lastMessage: (payload.role === "assistant" ? kept(textOf(payload)) : null) ?? lastMessage,
    lastCommands: command ? [...lastCommands, command].slice(-MOST_COMMANDS2) : lastCommands
  };
}

// src/run/thread-reader.ts
var NO_RESPONSE = "the turn ended before its model responded, as when another hook blocks the task";
var RECORDS = /* @__PURE__ */ new Set(["session_meta", "turn_context", "token_usage_record"]);
var EVENTS = /* @__PURE__ */ new Set(["task_started", "task_complete", "turn_aborted", "token_count", "thread_settings_applied"]);
var TOOL_CALLS = /* @__PURE__ */ new Set(["function_call", "custom_tool_call", "local_shell_call"]);
var INTERACTIVE_SOURCES = ["cli", "vscode"];
var SCRIPT_CALL = "exec-";
var STREAM_RETRIES = 5;
var NEW_TURN = { responses: 0, droppedInARow: 0, awaitsUsage: void 0, heardModel: false };
function newThread({ at, payload: meta }, path, since, continuesFrom) {
  const { subagent, internal } = asMapping(meta.source);
  const spawn = asMapping(subagent).thread_spawn;
  const id = asText(meta.id) ?? "";
  const parent = asText(asMapping(spawn).parent_thread_id) ?? asText(meta.parent_thread_id);
  const thread = {
    id,
    session: asText(meta.session_id) ?? parent ?? id,
    kind: spawn ? "worker" : subagent ?? internal ? "internal" : "main",
    isInteractive: INTERACTIVE_SOURCES.includes(meta.source),
    parent,
    role: asText(meta.agent_role) ?? asText(asMapping(spawn).agent_role) ?? null,
    forked: firstOwnOrdinal(meta) > 0 || Boolean(meta.forked_from_id),
    createdAt: continuesFrom ?? at,
    directory: asText(meta.cwd),
    version: at >= since ? asText(meta.cli_version) : void 0,
    rollout: path,
    contexts: [],
    turns: []
  };
  const firstOwn = continuesFrom === void 0 ? firstOwnOrdinal(meta) : 0;
  return { thread, firstOwnOrdinal: firstOwn, spawns: { calls: [] }, ...NEW_TURN };
}
var isSearch = ({ type, kind, action }) => (type === "WebSearch" || kind === "web.search") && (asMapping(action).type ?? "search") === "search";
var ThreadReader = class {
  constructor(state, since, rules) {
    this.state = state;
    this.since = since;
    this.rules = rules;
  }
  state;
  since;
  rules;
  /** Whether a line with this start is worth parsing. Most of a rollout is prompts and tool output. */
  wants(head) {
    const [, , type, subtype] = HEAD2.exec(head) ?? [];
    if (type === void 0) return true;
    if (type !== "event_msg" && type !== "response_item") return RECORDS.has(type);
    if (subtype === void 0 || EVENTS.has(subtype) || subtype.endsWith("_call")) return true;
    if (subtype === "message") return !/"role":"(user|developer)"/.test(head);
    if (subtype === "agent_message") return this.keepsTranscript || this.hasForm;
    if (subtype !== "item_completed") return subtype.endsWith("_call_output") && this.state.spawns.calls.length > 0;
    const item = /"item":\{"type":"(\w+)"/.exec(head)?.[1];
    if (item === "UserMessage") return this.keepsTranscript || this.hasForm || this.state.thread.kind !== "worker";
    return item === void 0 || item === "WebSearch" || item === "Extension" || head.includes(`"id":"${SCRIPT_CALL}`);
  }
  add({ at, ordinal, type, payload }) {
    const { state } = this;
    const { thread } = state;
    if (ordinal !== void 0 && ordinal < state.firstOwnOrdinal) return;
    const model = type === "turn_context" ? asText(payload.model) : void 0;
    if (model) thread.contexts.push({ at, model, effort: asText(payload.effort) ?? null });
    if (payload.type === "thread_settings_applied")
      state.tier = asText(asMapping(payload.thread_settings).service_tier);
    if (at < this.since) return;
    if (type === "turn_context") thread.directory = asText(payload.cwd) ?? thread.directory;
    const isUnderWay = thread.turns.length === 0 && (type === "token_usage_record" || String(payload.type).endsWith("_call") || isSearch(asMapping(payload.item)));
    if (isUnderWay || type === "event_msg" && payload.type === "task_started") this.startTurn(at, payload);
    const turn = thread.turns.at(-1);
    if (!turn) return;
    if (!turn.ending && payload.type !== "thread_settings_applied") turn.endedAt = at;
    if (type === "event_msg") this.addEvent(turn, at, payload);
    if (type === "response_item") this.addItem(turn, at, payload);
    if (type === "token_usage_record") this.addUsage(turn, at, payload);
    if (this.hasForm) turn.task ??= taskDigest({ message: taskIn(payload, asMapping(payload.item)) });
    if (this.keepsTranscript) thread.transcript = addToTranscript(thread.transcript, payload);
  }
  get keepsTranscript() {
    return this.rules.keepsTranscripts === true && this.state.thread.kind === "worker";
  }
  get keepsAnswers() {
    return Boolean(this.rules.keepsEveryAnswer || this.rules.answerCheckOf?.(this.state.thread.role));
  }
  get hasForm() {
    const { kind, role } = this.state.thread;
    return kind === "worker" && this.rules.answerCheckOf?.(role) !== void 0;
  }
  get model() {
    return this.state.thread.contexts.at(-1)?.model ?? "";
  }
  startTurn(at, event) {
    const turn = { id: asText(event.turn_id), startedAt: at, endedAt: at };
    this.state.thread.turns.push({ ...turn, account: NOTHING_SPENT, toolCalls: 0, spawnCalls: [] });
    Object.assign(this.state, NEW_TURN);
  }
  addResponse(turn, account) {
    const { state } = this;
    turn.account = totalOf([turn.account, account]);
    state.responses++;
    state.droppedInARow = account.dropped ? state.droppedInARow + 1 : 0;
    state.awaitsUsage = void 0;
    state.heardModel = true;
  }
  addUsage(turn, at, record) {
    const tokens = withCacheInInput(responseTokens(record));
    const model = asText(record.model) ?? this.model;
    this.addResponse(
      turn,
      tokens.input > 0 ? responseAccount(this.rules.prices, model, tokens, at, this.state.tier) : NO_USAGE
    );
  }
  addItem(turn, at, item) {
    const { state } = this;
    const type = String(item.type);
    if (type.endsWith("_call")) turn.calledToolAt ??= at;
    if (type.endsWith("_call") || item.role === "assistant") {
      state.awaitsUsage = TOOL_CALLS.has(type) ? "call" : "remark";
      state.heardModel = true;
    }
    if (TOOL_CALLS.has(type) && !UNHOOKED_TOOLS.includes(String(item.name))) turn.toolCalls++;
    const text = this.hasForm && wordsOfModel(item);
    if (text) turn.messages = [...turn.messages ?? [], { at, text }];
    readItem(state.spawns, turn.spawnCalls, item, at, `${state.thread.turns.length}.${state.responses}`);
  }
  addEvent(turn, at, event) {
    turn.rootId ??= asText(event.root_turn_id);
    if (event.type === "token_count") this.endResponse(turn);
    if (event.type === "item_completed") this.addCompletedItem(turn, at, asMapping(event.item));
    if (event.type === "turn_aborted") Object.assign(turn, { ending: "aborted", reason: asText(event.reason) });
    if (event.type !== "task_complete") return;
    Object.assign(turn, this.endingOf(event));
    const { awaitsUsage, responses, droppedInARow } = this.state;
    if (turn.ending !== "failed" && (awaitsUsage || responses === 0 || droppedInARow > 0))
      this.addResponse(turn, NO_USAGE);
  }
  /**
   * Codex writes a token count after each response, even if the provider reported no usage. A response that
   * stops at a remark without ending the turn was cut off: the stream closed, or on v2 an answer came in.
   */
  endResponse(turn) {
    const { state } = this;
    state.heardModel = true;
    if (state.awaitsUsage !== "call") return;
    this.addResponse(turn, state.droppedInARow < STREAM_RETRIES ? { ...NOTHING_SPENT, dropped: 1 } : NO_USAGE);
  }
  addCompletedItem(turn, at, item) {
    const { kind, directory } = this.state.thread;
    if (item.type === "UserMessage" && kind !== "worker")
      turn.task ??= taskDigest({ items: [directory, item.content] });
    if (isSearch(item)) {
      turn.account = totalOf([turn.account, searchAccount(this.rules.prices, this.model, at)]);
    }
    if (!asText(item.id)?.startsWith(SCRIPT_CALL)) return;
    turn.toolCalls++;
    readScriptCall(this.state.spawns, turn.spawnCalls, item, at);
  }
  /** task_complete is written on failure too. */
  endingOf({ error: error2, last_agent_message: answer3 }) {
    const { heardModel } = this.state;
    if (error2) {
      return { ending: "failed", reason: clip(asText(asMapping(error2).message) ?? "no message", KEPT_OF_A_MESSAGE) };
    }
    if (!asText(answer3)) return heardModel ? { ending: "silent" } : { ending: "failed", reason: NO_RESPONSE };
    return { ending: "answered", answer: this.keepsAnswers ? String(answer3) : void 0 };
  }
};

// src/run/rollouts.ts
var FILE_NAME = new RegExp(`(${OWN_ID})(?:_(${OWN_ID}))?\\.jsonl$`);
function timesInName(path) {
  const [, thread = "", file] = FILE_NAME.exec(path) ?? [];
  return { created: timeOfId(file ?? thread) ?? Number.NaN, continuesFrom: file ? timeOfId(thread) : void 0 };
}
var RESUMES = ["thread_settings_applied", "task_started"];
var DAY = 24 * 60 * 60 * 1e3;
function rolloutsFrom(sessions, time) {
  const firstDay = new Date(time - DAY).toISOString().slice(0, 10).replaceAll("-", "/");
  return filesBelow(sessions, ".jsonl", (folder) => {
    const day = (0, import_node_path6.relative)(sessions, folder);
    return day >= firstDay.slice(0, day.length);
  });
}
var timeIn = (line) => Date.parse(/^\{"timestamp":"([^"]+)"/.exec(line)?.[1] ?? "");
function endedBefore(path, time) {
  return (unlessRefused(() => timeIn(lastLine(path) ?? "")) ?? entryAt(path)?.mtimeMs ?? time) < time;
}
var damaged = (file, line) => error(
  "evidence_unreadable",
  "This line of a rollout is not a record that can be read, so what the thread did is not known.",
  "Keep other steps from changing the Codex home.",
  { file, line }
);
var RolloutsReader = class {
  /**
   * Only records from `since` on count, by their own timestamps. With a `session`, other sessions' files are not read.
   */
  constructor(since, rules, session, earlier = []) {
    this.since = since;
    this.rules = rules;
    this.session = session;
    this.files = new Map(earlier.map((file) => [file.path, file]));
  }
  since;
  rules;
  session;
  files;
  /** Reads what is new in these files, and in those that have been active. Returns how many bytes that was. */
  read(paths) {
    const active = [...this.files.values()].flatMap(({ path, read }) => read ? path : []);
    let bytes = 0;
    for (const path of /* @__PURE__ */ new Set([...active, ...paths])) {
      const file = this.files.get(path) ?? { path, position: START, isRecent: timesInName(path).created >= this.since };
      this.files.set(path, file);
      const { offset } = file.position;
      if (!file.isForeign) this.catchUp(file);
      bytes += file.position.offset - offset;
    }
    return bytes;
  }
  threads() {
    return joinFiles([...this.files.values()].flatMap(({ read }) => read?.thread ?? []));
  }
  /** Each problem comes with the damaged file's session, if that is known. */
  problems() {
    return [...this.files.values()].flatMap(({ path, read, brokenLine, cutLine, failure: failure2 }) => {
      const line = brokenLine ?? cutLine;
      const problem = failure2 ?? (line === void 0 ? void 0 : damaged(path, line));
      return problem ? { session: read?.thread.session, problem } : [];
    });
  }
  catchUp(file) {
    const entry = entryAt(file.path);
    if (!entry || entry.size === file.size && entry.isFile()) return;
    file.size = entry.size;
    const { created, continuesFrom } = timesInName(file.path);
    const { since, rules, session } = this;
    if (session === void 0 && !file.read && created < since && endedBefore(file.path, since)) return;
    let reader = file.read && new ThreadReader(file.read, since, rules);
    const visit = ({ text, number, terminated }) => {
      if (!terminated) return;
      const record = parseRecord(text);
      file.isRecent ||= (record?.at ?? timeIn(text)) >= since;
      const hasBegun = file.read && file.read.thread.turns.length + file.read.thread.contexts.length > 0;
      if (!(hasBegun && RESUMES.includes(record?.payload.type))) file.brokenLine ??= file.cutLine;
      file.cutLine = void 0;
      if (record && reader) return reader.add(record);
      const state = record?.type === "session_meta" ? newThread(record, file.path, since, continuesFrom) : void 0;
      if (session !== void 0 && !reader && state?.thread.session !== session) file.isForeign = true;
      else if (state) [file.read, reader] = [state, new ThreadReader(state, since, rules)];
      else if (file.isRecent) file.cutLine = number;
    };
    const wants = (head) => reader?.wants(head) ?? true;
    const failures = [];
    attempt(failures, () => {
      file.position = eachLine(file.path, visit, { from: file.position, wants, isDone: () => file.isForeign === true });
    });
    file.failure = failures[0] && { ...failures[0], code: "evidence_unreadable" };
  }
};

// src/run/hook-reader.ts
var WORTH_STORING = 2048;
var StoredState = class {
  constructor(path, staging) {
    this.path = path;
    this.staging = staging;
    const text = unlessRefused(() => readBytes(path))?.toString() ?? "";
    const stored = parseJson(text);
    this.state = stored?.staging === staging ? stored.state : void 0;
    this.size = this.state ? text.length : 0;
  }
  path;
  staging;
  state;
  size;
  replace(state, bytesRead) {
    if (bytesRead < Math.max(WORTH_STORING, this.size / 4)) return;
    const draft = `${this.path}.${process.pid}`;
    try {
      (0, import_node_fs4.mkdirSync)((0, import_node_path7.dirname)(this.path), { recursive: true });
      (0, import_node_fs4.writeFileSync)(draft, JSON.stringify({ staging: this.staging, state }));
      (0, import_node_fs4.renameSync)(draft, this.path);
    } catch {
    }
  }
};
function rolloutsBeside(own, session) {
  if (!own) return [];
  const folder = /^(.*)\/\d{4}\/\d\d\/\d\d$/.exec((0, import_node_path7.dirname)(own))?.[1] ?? (0, import_node_path7.dirname)(own);
  const created = timeOfId(session) ?? 0;
  const found = unlessRefused(() => rolloutsFrom(folder, created)) ?? [];
  return [own, ...found.filter((path) => !(timesInName(path).created < created))];
}
var HookReader = class {
  constructor(path, caller, rules) {
    this.path = path;
    this.caller = caller;
    this.rules = { ...rules, answerCheckOf: void 0 };
  }
  path;
  caller;
  rules;
  descriptor;
  ledger;
  /** Keyed by session. Valid until this call appends again. */
  known = /* @__PURE__ */ new Map();
  isBehind = true;
  rollouts = /* @__PURE__ */ new Map();
  append = (event) => {
    const line = lineOf(this.caller.session, this.caller.thread, event);
    if ((0, import_node_fs4.writeSync)(this.open(), line) !== Buffer.byteLength(line)) throw new Error("the ledger is full");
    this.known.clear();
    this.isBehind = true;
    return line;
  };
  run = () => this.runOf(this.ownTally(this.caughtUp()));
  runs = () => {
    const ledger = this.caughtUp();
    this.ownTally(ledger);
    return [...ledger.tallies.values()].filter(({ session }) => session !== "").map((tally) => this.runOf(tally));
  };
  appendAndReadRun = (event) => {
    const ledger = this.caughtUp();
    const line = this.append(event).trimEnd();
    let spawns;
    ledger.read((text) => {
      if (text !== line) return false;
      if (event.event === "spawn") moveOn(this.ownTally(ledger), this.caller.thread);
      spawns = spawnCountsOf(this.ownTally(ledger));
      return true;
    });
    if (!spawns) throw new Error("the ledger does not keep what is written to it");
    this.isBehind = false;
    return Object.assign(this.run(), { spawns });
  };
  ownTally(ledger) {
    return ledger.tallyOf(this.caller.session, Date.now());
  }
  runOf(tally) {
    const { session, startedAt: since } = tally;
    const entries = () => {
      const whole = new LedgerReader(this.path, 0, this.rules);
      whole.read();
      return whole.entries.get(session) ?? [];
    };
    const threads = () => this.rolloutsOf(tally).threads();
    const run = this.known.get(session) ?? runOf({ since, tally, entries, threads }, this.rules);
    this.known.set(session, run);
    return run;
  }
  caughtUp() {
    if (this.isBehind) this.ledger?.read();
    this.isBehind = false;
    this.ledger ??= this.resumedLedger();
    return this.ledger;
  }
  resumedLedger() {
    const stored = this.stored("tallies");
    const earlier = stored.state && stored.state.position.offset <= (0, import_node_fs4.fstatSync)(this.open()).size ? stored.state : void 0;
    const ledger = new LedgerReader(this.path, 0, this.rules, earlier);
    ledger.read();
    const { position, tallies } = ledger;
    stored.replace({ position, tallies: [...tallies.values()] }, position.offset - (earlier?.position.offset ?? 0));
    return ledger;
  }
  /** Records from before the run's first ledger entry belong to an earlier staging. */
  rolloutsOf({ session, startedAt }) {
    const known = this.rollouts.get(session);
    if (known) return known;
    const stored = this.stored(`run-${encodeURIComponent(session)}`);
    const reader = new RolloutsReader(startedAt, this.rules, session, stored.state);
    const bytesRead = reader.read(rolloutsBeside(this.caller.rollout, session));
    stored.replace([...reader.files.values()], bytesRead);
    this.rollouts.set(session, reader);
    return reader;
  }
  /** Stored in the home's scratch folder. Each staging has a new ledger, which is recognised by its first line. */
  stored(name) {
    const head = Buffer.alloc(256);
    const [firstLine = ""] = head.toString("utf8", 0, (0, import_node_fs4.readSync)(this.open(), head, 0, head.length, 0)).split("\n");
    return new StoredState((0, import_node_path7.join)((0, import_node_path7.dirname)(this.path), "tmp", `${name}.json`), firstLine);
  }
  /** The file is never created here: a ledger that vanished would reset every cap. */
  open() {
    this.descriptor ??= (0, import_node_fs4.openSync)(this.path, import_node_fs4.constants.O_RDWR | import_node_fs4.constants.O_APPEND);
    return this.descriptor;
  }
};

// src/hook/ask.ts
var attributed = (text, by) => by ? `By the organisation's policy: ${text}` : text;
function* ask(event, question) {
  const { role } = event.payload;
  const eventFor = (policy) => ({
    ...event,
    policy,
    rules: role === null ? policy.main : rulesOf(policy, role)
  });
  const events = policiesOf(event.policy).map(eventFor);
  for (const rule of role === null && event.policy.dispatched ? RULES_FOR_THE_DISPATCHER : RULES) {
    for (const each of events) {
      const answer3 = question(rule, each);
      if (answer3 !== void 0) yield { answer: answer3, by: attributionOf(each.policy) };
    }
  }
}

// src/policy/briefing.ts
function workerBriefing(whole, role, captured) {
  const lines = RULES.flatMap(
    (rule) => policiesOf(whole).flatMap((policy) => {
      const rules = rulesOf(policy, role);
      return (rules && rule.briefWorker?.(rules, policy, captured)) ?? [];
    })
  ).filter(Boolean);
  return lines.length > 0 ? ["codex-roles enforces limits on your role:", ...unique(lines)].join("\n- ") : void 0;
}

// src/run/compaction.ts
function wasCompacted(rollout) {
  let isFound = false;
  const wants = (head) => HEAD2.exec(head)?.[2] === "compacted";
  unlessRefused(() => eachLine(rollout, () => isFound = true, { wants, isDone: () => isFound }));
  return isFound;
}

// src/hook/briefings.ts
function mainBriefing(event) {
  const answers = [...ask(event, (rule, { policy, captured }) => rule.briefMain?.(policy, captured))];
  return [
    `codex-roles enforces a dispatch policy in this run. When you delegate, call ${SPAWN_TOOL} like this:`,
    ...unique(answers.flatMap(({ answer: answer3 }) => answer3.filter(Boolean)))
  ].join("\n- ");
}
var briefingByHook = ({ payload: { role }, policy, captured }) => role === null || captured.briefedRoles?.includes(role) ? void 0 : workerBriefing(policy, role, captured);
function lostBriefing(event) {
  const { rollout, wasSentBack } = event.payload;
  const briefing3 = wasSentBack ? void 0 : briefingByHook(event);
  return briefing3 && (!rollout || wasCompacted(rollout)) ? briefing3 : void 0;
}

// src/hook/guard.ts
var isMetered = (whole, role) => role !== null && policiesOf(whole).some((policy) => hasBudget(policy) || hasWorkerLimit(rulesOf(policy, role)));
function guard(hooked) {
  const event = callEventOf(hooked);
  const { spawn } = event.call;
  let rewritten;
  for (const { answer: answer3, by } of ask(event, (rule, each) => rule.onCall?.(each))) {
    if ("input" in answer3) rewritten ??= answer3;
    else return refuse({ answer: answer3, by }, event, answer3.reason === "resume");
  }
  if (!spawn) return rewritten ? rewrite(rewritten.input) : PROCEED;
  const objection = ask(event, (rule, each) => rule.onSpawn?.(spawn, each)).next().value;
  return objection ? refuse(objection, event, true) : admit(event.payload);
}
function callEventOf({ appendAndReadRun, ...event }) {
  const { payload, policy } = event;
  const { callId, turn, model, input } = payload;
  const call = callOf(payload);
  const isCounted = isMetered(policy, payload.role) && !repeatsShellEdit(payload);
  const placed = isCounted ? appendAndReadRun({ event: "meter-call", id: callId, turn }) : void 0;
  let before;
  const role = call.spawn?.role ?? "";
  return {
    ...event,
    call,
    run: placed ? () => placed : event.run,
    spawns: () => before ??= appendAndReadRun({ event: "spawn", call: callId, role, model, task: taskDigest(input) }).spawns
  };
}
function refuse({ answer: { text, ...why }, by }, event, showsExample) {
  const { call, payload, policy } = event;
  const role = call.spawn ? call.spawn.role : call.caller;
  event.append({
    event: "denied",
    call: payload.callId,
    // The model wrote an undeclared name, and could have written anything.
    role: role === null || isSpawnable(policy, role) ? role : clip(role, 64),
    ...why,
    tool: call.spawn ? void 0 : call.tool,
    by
  });
  const example = showsExample && passingSpawn({ ...event, spawns: () => event.run().spawns });
  return deny(`codex-roles: ${attributed(text, by)}${example ? `. This call would pass: ${example}` : ""}`);
}
function passingSpawn(event) {
  const { call, policy, spawns } = event;
  const passes = (role2) => {
    const spawn = { role: role2, overridesModel: false, overridesEffort: false, forksHistory: false };
    return ask(event, (rule, each) => rule.onSpawn?.(spawn, each)).next().done;
  };
  const role = [call.spawn?.role ?? [], spawnableRoles(policy)].flat().find(passes);
  return role && exampleSpawn(call.surface, role, spawns().total + 1);
}

// src/hook/respond.ts
var MOST_SEND_BACKS = 2;
var ANSWER_REQUEST = "you ended without an answer, so the agent that spawned you gets nothing. Reply now with your result, or with why you have none.";
function startSession(event) {
  const { payload, append: append2 } = event;
  append2({ event: "session", model: payload.model });
  const refusal = ask(event, (rule, each) => rule.refuseRun?.(each)).next().value;
  if (!refusal) return brief(payload, mainBriefing(event));
  append2({ event: "note", rule: REFUSED_RUN });
  return refuseSession(`codex-roles: ${attributed(refusal.answer, refusal.by)}`);
}
function confirmSpawn({ payload, append: append2 }) {
  const role = callOf(payload).spawn?.role;
  if (role) append2({ event: "spawned", call: payload.callId, role, worker: spawnedWorker(payload) });
  return PROCEED;
}
function startWorker(event) {
  const { payload, policy, append: append2 } = event;
  const { role, model, turn } = payload;
  if (role === null) return PROCEED;
  append2({ event: "started", role, model, turn, metered: isMetered(policy, role) || void 0 });
  const limits = briefingByHook(event);
  return limits ? brief(payload, limits) : PROCEED;
}
function stopWorker(event) {
  const { payload, policy, append: append2 } = event;
  const { role, model, turn, isSilent, lastMessage, wasSentBack } = payload;
  if (role === null) return PROCEED;
  const check = answerCheckOf(policy, role)?.(lastMessage);
  const answer3 = check && lastMessage?.slice(0, MOST_ANSWER_BYTES + 1);
  append2({ event: "completed", role, model, turn, silent: isSilent || void 0, answer: answer3, check });
  const reasons = [...ask({ ...event, check }, (rule, each) => rule.sendWorkerBack?.(each))];
  if (reasons.length === 0 && isSilent && !wasSentBack && isSpawnable(policy, role))
    reasons.push({ answer: ANSWER_REQUEST });
  if (reasons.length === 0 || !maySendBack(event)) return PROCEED;
  append2({ event: "asked", role, turn });
  const briefing3 = lostBriefing(event);
  return sendBackFor(briefing3 ? [...reasons, { answer: briefing3 }] : reasons);
}
function stopSession(event) {
  const reasons = [...ask(event, (rule, each) => rule.sendMainBack?.(each))];
  const sentBack = reasons.length > 0 && maySendBack(event);
  event.append({ event: "stop", sentBack });
  return sentBack ? sendBackFor(reasons) : PROCEED;
}
var maySendBack = (event) => event.run().timesSentBack(event.payload.thread, event.payload.turn) < MOST_SEND_BACKS && !overLimit(event.policy, event, Date.now());
var sendBackFor = (reasons) => sendBack(`codex-roles: ${unique(reasons.map(({ answer: answer3 }) => answer3)).join("\n")}`);
var HANDLERS = {
  SessionStart: startSession,
  PreToolUse: guard,
  PostToolUse: confirmSpawn,
  SubagentStart: startWorker,
  SubagentStop: stopWorker,
  Stop: stopSession
};
var respond = (event) => HANDLERS[event.payload.event]?.(event) ?? PROCEED;
async function afterEvent(event) {
  for (const { answer: answer3 } of ask(event, (rule, each) => rule.afterEvent?.(each))) await answer3;
}

// src/hook/main.ts
function isPolicy(value) {
  const { declared, allow: allow2, require: require2, roles, maxSpawns: maxSpawns2 } = asMapping(value);
  return [declared, allow2, require2, roles].every(Array.isArray) && typeof maxSpawns2 === "number";
}
async function answer2(payload) {
  try {
    const { version, ledger, policy, ...stored } = asMapping(
      JSON.parse((0, import_node_fs5.readFileSync)(`${__dirname}/policy.json`, "utf8"))
    );
    if (version !== 1 || typeof ledger !== "string" || !isPolicy(policy)) throw new Error("its policy is corrupt");
    const rehearsal = process.env[REHEARSAL_VARIABLE];
    const rules = rehearsal ? rehearsalPolicy(policy, process.env) : policy;
    const { run, runs, append: append2, appendAndReadRun } = new HookReader(rehearsal || ledger, payload, readingRules(rules));
    const captured = stored.captured ?? capturedInPolicy(policy);
    const event = { payload, policy: rules, captured, variables: process.env, run, runs, append: append2, appendAndReadRun };
    const response = respond(event);
    await afterEvent(event);
    return response;
  } catch (thrown) {
    return payload.event === "PreToolUse" ? deny(`${HOOK_FAILED}, so this call is denied: ${thrown}`) : PROCEED;
  }
}
void answer2(parsePayload((0, import_node_fs5.readFileSync)(0, "utf8"))).then((response) => (0, import_node_fs5.writeSync)(1, `${JSON.stringify(response)}
`));
