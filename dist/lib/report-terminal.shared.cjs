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
  NONE: () => NONE,
  amount: () => amount,
  denialTable: () => denialTable,
  dispatchTable: () => dispatchTable,
  dollars: () => dollars,
  duration: () => duration,
  failuresOf: () => failuresOf,
  findingsOf: () => findingsOf,
  jsonReport: () => jsonReport,
  listOf: () => listOf,
  logLine: () => logLine,
  logText: () => logText,
  notCheckedTable: () => notCheckedTable,
  recordsOf: () => recordsOf,
  resolutionTable: () => resolutionTable,
  roleOf: () => roleOf,
  sharedLimits: () => sharedLimits,
  terminalDiagnostic: () => terminalDiagnostic,
  terminalTables: () => terminalTables,
  terminalVerdict: () => terminalVerdict,
  toneOf: () => toneOf,
  totalCost: () => totalCost,
  troubledModelTable: () => troubledModelTable,
  verdictOf: () => verdictOf,
  visible: () => visible,
  workerTable: () => workerTable
});
module.exports = __toCommonJS(stdin_exports);
var import_commands_stage_shared = require("./commands-stage.shared.cjs");
var import_models_catalog_shared = require("./models-catalog.shared.cjs");
var import_node_util = require("node:util");
var escapeUnicode = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
var visible = (text) => text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeUnicode);
var logLine = (text) => visible(text).replace(/^(\s*):(?=:)/, "$1\\:").replaceAll("##[", "##\\[");
var logText = (text) => text.split("\n").map(logLine).join("\n");
var recordsOf = ({ resolutions }) => resolutions.map(({ workflow: _, ...record }) => record);
var spendingJson = ({ tokens, cost }) => ({
  tokens: tokens && { input: tokens.input, cached: tokens.cached, output: tokens.output },
  cost
});
function workerJson(worker) {
  const { id, role, parent, model, effort, status, reason, limited, seconds, toolCalls, rollout } = worker;
  const ending = { status, reason, limited };
  const used = { seconds, tool_calls: toolCalls, ...spendingJson(worker) };
  return { id, role, parent, model, effort, ...ending, ...used, rollout, lost: worker.lost, retried: worker.retried };
}
function jsonReport(outcome) {
  const { workers, usage, pricesDate } = outcome.dispatch ?? {};
  const report = {
    version: 1,
    ok: (0, import_commands_stage_shared.passed)(outcome),
    roles: outcome.roles.map(({ name, description, model, effort, source, line, limits: limits2 = [] }) => ({
      name,
      description,
      model,
      effort,
      source,
      line,
      limits: limits2.map(({ key, status, detail }) => ({ key, status, detail }))
    })),
    resolutions: recordsOf(outcome),
    diagnostics: outcome.diagnostics.map(({ severity, code, message, file, line }) => ({
      severity,
      code,
      message,
      file: file ?? null,
      line: line ?? null
    })),
    dispatch: outcome.dispatch?.roles.map(({ role, spawned, completed, failed, denied, models }) => ({
      role,
      spawned,
      completed,
      failed,
      denied,
      models
    })),
    workers: workers?.map(workerJson),
    usage: usage && { ...spendingJson(usage), main: spendingJson(usage.main) },
    prices_date: usage && (pricesDate ?? null),
    not_checked: outcome.survey?.notChecked,
    checklist: outcome.checklist?.map(({ title, status, detail = null, fix = null }) => ({
      title,
      status,
      detail,
      fix
    })),
    notes: outcome.notes?.length ? outcome.notes : void 0
  };
  return (0, import_models_catalog_shared.prettyJson)(report).split("\n").map(visible).join("\n").replace(/(?<=##)\[/g, escapeUnicode);
}
var NONE = "-";
var amount = (value) => value === null ? NONE : String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
function dollars(cost) {
  if (cost === null) return NONE;
  if (cost === 0) return "$0";
  if (cost < 1e-4) return "<$0.0001";
  return `$${cost.toFixed(cost < 0.01 ? 4 : cost < 0.1 ? 3 : 2)}`;
}
var percent = (share) => share > 0 && share < 5e-3 ? "<1%" : `${Math.round(100 * share)}%`;
function duration(seconds) {
  if (seconds === null) return NONE;
  const whole = Math.round(seconds);
  if (whole < 60) return `${seconds.toFixed(1)} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor(whole % 3600 / 60)} min`;
}
var listOf = (items, most) => items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
function commaLines(items, width) {
  const lines = [];
  for (const item2 of items) {
    const last = lines.at(-1);
    if (last !== void 0 && `${last}, ${item2}`.length <= width) lines[lines.length - 1] += `, ${item2}`;
    else lines.push(item2);
  }
  return lines;
}
var namesOf = (names, most) => listOf(
  names.map((name) => (0, import_commands_stage_shared.clip)(name, 60)),
  most
);
var MOST_PLACES = 50;
function subjectAndPlace({ cause, file, line }) {
  const subject = cause && (0, import_commands_stage_shared.clip)(cause.subject, 100);
  const place = file && (0, import_commands_stage_shared.where)({ file: (0, import_commands_stage_shared.clip)(file, 200), line });
  return subject && place ? `${subject} (${place})` : subject || place || "";
}
function fold(first, group) {
  const places = (0, import_models_catalog_shared.unique)(group.map(subjectAndPlace)).filter(Boolean);
  if (places.length < 2) return group.find(subjectAndPlace) ?? first;
  const message = first.cause?.message ?? first.message;
  return { ...first, message, appliesTo: `Applies to ${listOf(places, MOST_PLACES)}` };
}
function findingsOf(diagnostics) {
  const causeOf = ({ severity, code, message, cause }) => `${severity} ${code} ${cause?.message ?? message}`;
  return [...(0, import_models_catalog_shared.groupBy)(diagnostics, causeOf).values()].flatMap((group) => group[0] ? fold(group[0], group) : []).sort((a, b) => Number((0, import_models_catalog_shared.isError)(b)) - Number((0, import_models_catalog_shared.isError)(a)));
}
var COLOURS = {
  good: "green",
  doubtful: "yellow",
  bad: "red",
  strong: "bold",
  faint: "dim",
  command: "cyan"
};
var painter = ({ colour }) => (text, style) => {
  const codes = colour && style && import_node_util.inspect.colors[COLOURS[style]];
  return codes ? `\x1B[${codes[0]}m${logLine(text)}\x1B[${codes[1]}m` : logLine(text);
};
var INCIDENTALS = [
  /(?<=\b(?:(?:request|trace|correlation)[ _-]?id|cf-ray)"?[:=] ?"?)[\w:.-]*\w/gi,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b(?:req|resp|call|msg|rs|fc)_\w*\d\w*/g,
  /\b[\da-f]{16,}\b/gi,
  /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*Z?/g,
  /(?<=\b(?:in|after) )(?:[\d.]+ ?(?:ms|s|m|h|(?:milli)?seconds?|minutes?))+\b/gi,
  /(?<=\b(?:used|requested|resulted in):? )\d+(?:,\d{3})*/gi
];
var withoutIncidentals = (reason) => INCIDENTALS.reduce((text, pattern) => text.replace(pattern, "\u2026"), reason);
var roleOf = ({ role }) => role ?? "(none)";
function toneOf({ status, limited, lost }) {
  if (status === "completed" && limited === null) return "good";
  return lost ? "bad" : "doubtful";
}
function endingOf({ status, limited, retried }) {
  if (retried) return "refused, then retried";
  if (limited === null) return status;
  return `${status === "completed" ? "" : `${status}, `}cut short by ${limited}`;
}
function failuresOf(workers) {
  const reasonOf = ({ reason }) => (0, import_commands_stage_shared.clip)(reason ?? "", 2e3).replace(/\s+/g, " ").trim();
  const troubled = workers.filter((worker) => toneOf(worker) !== "good");
  const groups = (0, import_models_catalog_shared.groupBy)(troubled, (worker) => `${endingOf(worker)} ${withoutIncidentals(reasonOf(worker))}`);
  return [...groups.values()].flatMap(
    (group) => group.slice(0, 1).map((first) => ({
      count: group.length,
      ending: endingOf(first),
      tone: toneOf(first),
      roles: namesOf((0, import_models_catalog_shared.unique)(group.map(roleOf)), 5),
      // A request id is what the provider's support asks for, so it stays where there is only one.
      reason: (0, import_commands_stage_shared.clip)(
        (0, import_models_catalog_shared.unique)(group.map(reasonOf)).length > 1 ? withoutIncidentals(reasonOf(first)) : reasonOf(first),
        400
      )
    }))
  ).sort((a, b) => Number(b.tone === "bad") - Number(a.tone === "bad") || b.count - a.count);
}
var STATUSES = {
  not_enforced: { rank: 0, tone: "bad", holds: "not enforced" },
  partial: { rank: 1, tone: "doubtful", holds: "partly enforced" },
  enforced: { rank: 2, tone: "good", holds: "enforced" }
};
function sharedLimits(roles) {
  const namesakes = (0, import_models_catalog_shared.groupBy)(roles, ({ name }) => name);
  const held = roles.flatMap(({ name, source, limits: limits2 = [] }) => {
    const role = (0, import_commands_stage_shared.clip)(name, 100) + (namesakes.get(name)?.length === 1 ? "" : ` (${(0, import_commands_stage_shared.clip)(source, 200)})`);
    return limits2.map((limit) => ({ ...limit, role }));
  });
  return [...(0, import_models_catalog_shared.groupBy)(held, ({ key, status, detail }) => `${status} ${key} ${detail}`).values()].flatMap(
    (group) => group.slice(0, 1).map(({ key, status, detail }) => ({
      key,
      ...STATUSES[status],
      detail: (0, import_commands_stage_shared.clip)(detail, 1e3),
      roles: (0, import_models_catalog_shared.unique)(group.map(({ role }) => role))
    }))
  ).sort((a, b) => a.rank - b.rank || b.roles.length - a.roles.length);
}
var CELL_LENGTH = 200;
var rowOf = (cells) => ({ cells: cells.map((cell) => (0, import_commands_stage_shared.clip)(cell, CELL_LENGTH)) });
function resolutionTable({ resolutions, roles, survey }) {
  const recorded = new Set(resolutions.map(({ role }) => role));
  const withWorkflow = (workflow, cells) => (survey ? [workflow, ...cells] : cells).map((cell) => cell ?? NONE);
  const records = resolutions.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  const inheriting = roles.filter(({ name, model }) => model === null && (survey || !recorded.has(name)));
  return {
    title: "Models (model.resolution)",
    header: withWorkflow("Workflow", ["Role", "Configured", "Resolved", "Provider", "Status", "Cause"]),
    rows: [
      ...records.map(({ workflow, role, configured_model, resolved_model, provider, status, cause }) => ({
        ...rowOf(withWorkflow(workflow, [role, configured_model, resolved_model, provider, status, cause])),
        tone: status === "failed" ? "bad" : void 0
      })),
      ...inheriting.map(
        ({ name, source }) => rowOf(withWorkflow(source, [name, "inherit", null, null, "inherited", null]))
      )
    ]
  };
}
var troubledModelTable = ({ troubled }) => ({
  title: "Dead and retiring models",
  header: ["Model", "State", "Used by"],
  rows: troubled.flatMap(
    ({ model, state, files }) => commaLines(files, CELL_LENGTH).map((line, index) => rowOf(index === 0 ? [model, state, line] : ["", "", line]))
  )
});
var notCheckedTable = ({ notChecked }) => ({
  title: "Not checked",
  header: ["Workflow", "Why"],
  rows: notChecked.map(({ file, reason }) => rowOf([file, reason]))
});
var tokensOf = ({ tokens }) => tokens && tokens.input + tokens.output;
var started = (workers) => workers.filter(({ status }) => status !== "refused");
function total(values, format) {
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return NONE;
  return `${known.length < values.length ? "\u2265 " : ""}${format((0, import_models_catalog_shared.sum)(known))}`;
}
var totalCost = (spenders) => total(
  spenders.map(({ cost }) => cost),
  dollars
);
function usageNotes({ usage, pricesDate }) {
  if (!usage?.tokens) return [];
  const { input, cached, output } = usage.tokens;
  const basis = pricesDate ? ` The list prices are those of ${pricesDate}.` : "";
  return [
    `Tokens: ${amount(input)} input, of which ${amount(cached)} cached, and ${amount(output)} output.`,
    usage.cost === null ? 'The whole cost is unknown. Give each model a price under "prices".' : `Cost is an estimate in US dollars.${basis}`
  ];
}
var COUNTS = ["spawned", "completed", "failed", "denied"];
function modelOf({ declaredModel, resolvedModel, models }) {
  const ranOn = namesOf(models, 3);
  const became = resolvedModel === null ? ranOn : (0, import_commands_stage_shared.clip)(resolvedModel, 60);
  const declared = (0, import_commands_stage_shared.clip)(declaredModel ?? "not declared", 60);
  const expected = became === declared || became === "" ? declared : `${declared} \u2192 ${became}`;
  return ranOn === became || ranOn === "" ? expected : `${expected}, but ran on ${ranOn}`;
}
function shareOf(spenders, run) {
  const weigh = run?.cost ? ({ cost }) => cost : tokensOf;
  const whole = run && weigh(run);
  if (!whole || spenders.length === 0) return NONE;
  return total(spenders.map(weigh), (part) => percent(part / whole));
}
function dispatchTable(dispatch) {
  const { workers = [], runs = [], usage } = dispatch;
  const retried = (0, import_models_catalog_shared.groupBy)(
    workers.filter((worker) => worker.retried),
    roleOf
  );
  const roles = dispatch.roles.map((role) => ({
    ...role,
    failed: role.failed - (retried.get(role.role)?.length ?? 0)
  }));
  const workersByRole = (0, import_models_catalog_shared.groupBy)(started(workers), roleOf);
  const used = roles.filter((role) => COUNTS.some((key) => role[key] > 0)).map((role) => {
    const own = workersByRole.get(role.role) ?? [];
    const isTroubled = role.failed > 0 || role.completed < role.spawned;
    return { role, own, isTroubled, cost: (0, import_models_catalog_shared.sum)(own.map(({ cost }) => cost ?? 0)) };
  }).sort((a, b) => +b.isTroubled - +a.isTroubled || b.cost - a.cost || (b.role.tokens ?? 0) - (a.role.tokens ?? 0));
  const spent = (spenders) => [total(spenders.map(tokensOf), amount), totalCost(spenders)];
  const totals = COUNTS.map((key) => amount((0, import_models_catalog_shared.sum)(roles.map((role) => role[key]))));
  const unused = roles.length - used.length;
  const mainModels = namesOf((0, import_models_catalog_shared.unique)(runs.flatMap(({ models }) => models)), 3);
  const mainTime = total(
    runs.map(({ seconds }) => seconds),
    duration
  );
  const numeric = ["Spawned", "Completed", "Failed", "Denied", "Time", "Tokens", "Cost", "Share"];
  return {
    title: "Dispatch",
    header: ["Role", "Model", ...numeric],
    numeric,
    rows: used.map(({ role, own, isTroubled }) => ({
      tone: isTroubled ? "doubtful" : void 0,
      cells: [
        (0, import_commands_stage_shared.clip)(role.role, 100),
        modelOf(role),
        ...COUNTS.map((key) => amount(role[key])),
        duration(role.milliseconds === null ? null : role.milliseconds / 1e3),
        own.length > 0 ? total(own.map(tokensOf), amount) : amount(role.tokens),
        totalCost(own),
        shareOf(own, usage)
      ]
    })),
    footer: usage?.main.tokens ? [
      ["main agent", mainModels, "", "", "", "", mainTime, ...spent([usage.main]), shareOf([usage.main], usage)],
      ["total", "", ...totals, "", ...spent([usage.main, ...started(workers)]), ""]
    ] : [],
    notes: [...usageNotes(dispatch), ...unused > 0 ? [`${(0, import_commands_stage_shared.count)(unused, "role")} had no worker.`] : []]
  };
}
function workerTable(workers) {
  const fellShort = (worker) => Number(toneOf(worker) !== "good");
  const numeric = ["Time", "Tool calls", "Tokens", "Cost"];
  return {
    title: "Each worker",
    header: ["Role", "Ending", "Model", ...numeric, "Thread"],
    numeric,
    rows: started(workers).sort(
      (a, b) => fellShort(b) - fellShort(a) || (b.cost ?? 0) - (a.cost ?? 0) || (tokensOf(b) ?? 0) - (tokensOf(a) ?? 0)
    ).map((worker) => ({
      cells: [
        (0, import_commands_stage_shared.clip)(roleOf(worker), 100),
        endingOf(worker),
        (0, import_commands_stage_shared.clip)([worker.model ?? NONE, worker.effort].filter(Boolean).join(", "), 100),
        duration(worker.seconds),
        amount(worker.toolCalls),
        amount(tokensOf(worker)),
        dollars(worker.cost),
        (0, import_commands_stage_shared.clip)(worker.id ?? NONE, 100)
      ]
    }))
  };
}
var denialTable = ({ denials }) => ({
  title: "Denials",
  header: ["Reason", "Calls", "Roles"],
  numeric: ["Calls"],
  rows: denials.map(({ reason, count: calls, roles }) => ({
    cells: [(0, import_commands_stage_shared.clip)(reason, 200), amount(calls), namesOf(roles, 10) || NONE]
  }))
});
function verdictOf({ done, diagnostics, lostWorkers = 0 }) {
  const findings = findingsOf(diagnostics);
  const errors = findings.filter(import_models_catalog_shared.isError);
  const warnings = findings.length - errors.length;
  const andWarnings = warnings > 0 ? `, ${(0, import_commands_stage_shared.count)(warnings, "warning")}` : "";
  const lost = (0, import_commands_stage_shared.count)(lostWorkers, "worker");
  if (errors.length > 0) {
    const codes = (0, import_models_catalog_shared.unique)(errors.map(({ code }) => code)).join(", ");
    const andLost = lostWorkers > 0 ? `, ${lost} lost` : "";
    return {
      tone: "bad",
      text: `codex-roles failed: ${(0, import_commands_stage_shared.count)(errors.length, "error")} (${codes})${andWarnings}${andLost}`
    };
  }
  return lostWorkers > 0 ? { tone: "doubtful", text: `codex-roles passed, but lost ${lost}: ${done}${andWarnings}` } : { tone: "good", text: `codex-roles passed: ${done}${andWarnings}` };
}
var WIDEST_COLUMN = 60;
var LINE_OF_NAMES = 100;
var MOST_FAILURES = 10;
var MARKS = { good: "\u2713", doubtful: "!", bad: "\u2717" };
var CHECKPOINT_TONES = {
  passed: "good",
  failed: "bad",
  skipped: void 0
};
var block = (title, lines, paint) => lines.length > 0 ? `${paint(title, "strong")}
${lines.map((line) => `  ${line}
`).join("")}
` : "";
function table({ title, header, rows, numeric = [], footer = [], notes = [] }, paint) {
  const body = [...rows, ...footer.map((cells) => ({ cells }))];
  if (body.length === 0) return "";
  const widths = header.map(
    (heading, column) => body.map(({ cells }) => visible(cells[column] ?? "").length).reduce((widest, width) => width > widest && width <= WIDEST_COLUMN ? width : widest, heading.length)
  );
  const line = (cells) => header.map(
    (heading, column) => visible(cells[column] ?? "")[numeric.includes(heading) ? "padStart" : "padEnd"](widths[column] ?? 0)
  ).join("  ").trimEnd();
  const lines = [paint(line(header), "faint"), ...body.map(({ cells, tone }) => paint(line(cells), tone))];
  return block(title, [...lines, ...notes.map((note) => paint(note, "faint"))], paint);
}
var item = (tone, headline, details, paint) => [
  `${paint(tone ? MARKS[tone] : "-", tone)} ${paint(headline)}`,
  ...details.filter(Boolean).flatMap((detail) => detail.split("\n").map((line) => `    ${paint(line)}`))
];
function limits(roles, paint) {
  const lines = sharedLimits(roles).flatMap(({ key, holds, tone, detail, roles: names }) => {
    const [first, ...further] = commaLines(names.map(visible), LINE_OF_NAMES);
    return further.length > 0 ? item(tone, `${key} is ${holds} for ${names.length} roles`, [visible(detail), first ?? "", ...further], paint) : item(tone, `${key} is ${holds} for ${first}`, [visible(detail)], paint);
  });
  return block("Limits", lines, paint);
}
function failures(workers, paint) {
  const all = failuresOf(workers);
  const lines = all.slice(0, MOST_FAILURES).flatMap(
    ({ count: times, ending, tone, roles, reason }) => item(tone, `${times} ${ending}: ${roles}`, [reason], paint)
  );
  const more = all.length > MOST_FAILURES ? [`and ${(0, import_commands_stage_shared.count)(all.length - MOST_FAILURES, "other kind")}, in the report`] : [];
  return block("What went wrong", [...lines, ...more], paint);
}
function checklist(checkpoints, paint) {
  const lines = checkpoints.flatMap(({ title, status, detail = "", fix }) => {
    const tone = CHECKPOINT_TONES[status];
    if (status === "failed") return item(tone, title, [detail, fix ? `Fix: ${fix}` : ""], paint);
    return item(tone, `${title}${tone ? "" : " (skipped)"}${detail && `: ${detail}`}`, [], paint);
  });
  return block("Checklist", lines, paint);
}
function terminalTables(outcome, options = {}) {
  const paint = painter(options);
  const { dispatch, survey } = outcome;
  if (outcome.checklist?.length) return checklist(outcome.checklist, paint);
  if (dispatch) {
    const wrong = failures(dispatch.workers ?? [], paint);
    return table(dispatchTable(dispatch), paint) + wrong + table(denialTable(dispatch), paint);
  }
  const found = survey ? table(troubledModelTable(survey), paint) + table(notCheckedTable(survey), paint) : "";
  return table(resolutionTable(outcome), paint) + limits(outcome.roles, paint) + found;
}
function terminalDiagnostic(finding, docs, options = {}) {
  const paint = painter(options);
  const { severity, code, message, file, line, appliesTo } = finding;
  const place = file === void 0 || appliesTo ? "" : `${paint(`${(0, import_commands_stage_shared.where)({ file, line })}:`, "strong")} `;
  const kind = paint(`${severity} [${code}]:`, (0, import_models_catalog_shared.isError)(finding) ? "bad" : "doubtful");
  const places = appliesTo ? `${paint(appliesTo, "strong")}
` : "";
  return `${place}${kind} ${logText(message)}
${places}${paint(`See ${docs}#${code}`, "faint")}
`;
}
function terminalVerdict(outcome, options = {}) {
  const paint = painter(options);
  const { notes = [], next } = outcome;
  const { text, tone } = verdictOf(outcome);
  const lines = [...notes.map(logText), paint(text, tone), ...next ? [`Next: ${paint(next, "command")}`] : []];
  return `${lines.join("\n")}
`;
}
