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
  CELL_LENGTH: () => CELL_LENGTH,
  denialTable: () => denialTable,
  dispatchTable: () => dispatchTable,
  errorsFirst: () => errorsFirst,
  jsonReport: () => jsonReport,
  logLine: () => logLine,
  logText: () => logText,
  notCheckedTable: () => notCheckedTable,
  recordsOf: () => recordsOf,
  resolutionTable: () => resolutionTable,
  terminalDiagnostic: () => terminalDiagnostic,
  terminalTables: () => terminalTables,
  terminalVerdict: () => terminalVerdict,
  troubleTable: () => troubleTable,
  verdict: () => verdict,
  visible: () => visible
});
module.exports = __toCommonJS(stdin_exports);
var import_commands_stage_shared = require("./commands-stage.shared.cjs");
var import_models_catalog_shared = require("./models-catalog.shared.cjs");
var escapeUnicode = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
var visible = (text) => text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeUnicode);
var logLine = (text) => visible(text).replace(/^(\s*):(?=:)/, "$1\\:").replaceAll("##[", "##\\[");
var logText = (text) => text.split("\n").map(logLine).join("\n");
var recordsOf = ({ resolutions }) => resolutions.map(({ workflow: _, ...record }) => record);
function jsonReport(outcome) {
  const report = {
    version: 1,
    ok: (0, import_commands_stage_shared.passed)(outcome),
    roles: outcome.roles.map(({ name, description, model, effort, source, line }) => ({
      name,
      description,
      model,
      effort,
      source,
      line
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
    not_checked: outcome.survey?.notChecked
  };
  return (0, import_models_catalog_shared.prettyJson)(report).split("\n").map(visible).join("\n").replace(/(?<=##)\[/g, escapeUnicode);
}
var NONE = "-";
var errorsFirst = (diagnostics) => diagnostics.toSorted((a, b) => Number((0, import_models_catalog_shared.isError)(b)) - Number((0, import_models_catalog_shared.isError)(a)));
function verdict({ done, diagnostics }) {
  const errors = diagnostics.filter(import_models_catalog_shared.isError);
  const warnings = diagnostics.length - errors.length;
  const andWarnings = warnings > 0 ? `, ${(0, import_commands_stage_shared.count)(warnings, "warning")}` : "";
  if (errors.length === 0) return `codex-roles passed: ${done}${andWarnings}`;
  const codes = (0, import_models_catalog_shared.unique)(errors.map(({ code }) => code));
  return `codex-roles failed: ${(0, import_commands_stage_shared.count)(errors.length, "error")} (${codes.join(", ")})${andWarnings}`;
}
function resolutionTable({ resolutions, roles, survey }) {
  const recorded = new Set(resolutions.map(({ role }) => role));
  const withWorkflow = (workflow, cells) => survey ? [workflow ?? NONE, ...cells] : cells;
  const records = resolutions.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  const inheriting = roles.filter(({ name, model }) => model === null && (survey || !recorded.has(name)));
  return {
    title: "Models (model.resolution)",
    header: withWorkflow("Workflow", ["Role", "Configured", "Resolved", "Provider", "Status", "Cause"]),
    rows: [
      ...records.map(
        ({ workflow, role, configured_model, resolved_model, provider, status, cause }) => withWorkflow(workflow, [
          role,
          configured_model,
          resolved_model ?? NONE,
          provider ?? NONE,
          status,
          cause ?? NONE
        ])
      ),
      ...inheriting.map(({ name, source }) => withWorkflow(source, [name, "inherit", NONE, NONE, "inherited", NONE]))
    ]
  };
}
function duration(milliseconds) {
  if (milliseconds === null) return NONE;
  const seconds = Math.round(milliseconds / 1e3);
  return seconds < 60 ? `${(milliseconds / 1e3).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
function dispatchTable({ roles }) {
  const rank = ({ spawned, completed, failed, denied }) => failed > 0 || completed < spawned ? 0 : spawned + denied > 0 ? 1 : 2;
  return {
    title: "Dispatch",
    header: ["Role", "Declared", "Resolved", "Ran on", "Spawned", "Completed", "Failed", "Denied", "Tokens", "Time"],
    rows: roles.toSorted((a, b) => rank(a) - rank(b)).map((row) => [
      row.role,
      row.declaredModel ?? NONE,
      row.resolvedModel ?? NONE,
      row.models.join(", ") || NONE,
      ...[row.spawned, row.completed, row.failed, row.denied, row.tokens ?? NONE].map(String),
      duration(row.milliseconds)
    ])
  };
}
var denialTable = ({ denials }) => ({
  title: "Denials",
  header: ["Reason", "Calls", "Roles"],
  rows: denials.map(({ reason, count: calls, roles }) => [reason, String(calls), roles.join(", ") || NONE])
});
var troubleTable = ({ troubled }) => ({
  title: "Dead and retiring models",
  header: ["Model", "State", "Used by"],
  rows: troubled.flatMap(({ model, state, files }) => {
    const rows = [];
    for (const file of files) {
      const last = rows.at(-1);
      if (last && `${last[2]}, ${file}`.length <= CELL_LENGTH) last[2] += `, ${file}`;
      else rows.push(last ? ["", "", file] : [model, state, file]);
    }
    return rows;
  })
});
var CELL_LENGTH = 200;
var notCheckedTable = ({ notChecked }) => ({
  title: "Not checked",
  header: ["Workflow", "Why"],
  rows: notChecked.map(({ file, reason }) => [file, reason])
});
function renderTable({ title, header, rows }) {
  const cells = [header, ...rows].map((row) => row.map((cell) => visible((0, import_commands_stage_shared.clip)(cell, CELL_LENGTH))));
  const widths = header.map(
    (_, column) => cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)
  );
  const lines = cells.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  "));
  return `${title}
${lines.map((line) => logLine(`  ${line.trimEnd()}`)).join("\n")}

`;
}
function terminalTables(outcome) {
  const { dispatch, survey } = outcome;
  const tables = [
    ...dispatch ? [dispatchTable(dispatch), denialTable(dispatch)] : [resolutionTable(outcome)],
    ...survey ? [troubleTable(survey), notCheckedTable(survey)] : []
  ];
  return tables.map((table) => table.rows.length > 0 ? renderTable(table) : "").join("");
}
var terminalVerdict = (outcome) => `${logLine(verdict(outcome))}
`;
function terminalDiagnostic({ severity, code, message, file, line }, docs) {
  const place = file === void 0 ? "" : `${visible((0, import_commands_stage_shared.where)({ file, line }))}: `;
  return `${logText(`${place}${severity} [${code}]: ${message}
See ${docs}#${code}`)}
`;
}
