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
  asMaxFailed: () => asMaxFailed,
  asNumber: () => asNumber,
  contradictions: () => contradictions,
  countsOf: () => countsOf,
  requirementProblems: () => requirementProblems,
  textsAt: () => textsAt,
  toolsOf: () => toolsOf
});
module.exports = __toCommonJS(stdin_exports);
var import_prices_cost_shared = require("./prices-cost.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var asNumber = (value) => typeof value === "number" ? value : void 0;
var asMaxFailed = (value) => typeof value === "string" ? { percent: Number.parseFloat(value) } : asNumber(value);
var valueAt = ({ value }, path) => path.reduce((at, key) => Object.hasOwn((0, import_commands_run_shared.asMapping)(at), key) ? (0, import_commands_run_shared.asMapping)(at)[key] : void 0, value);
var textsAt = (document, path) => (0, import_commands_run_shared.asList)(valueAt(document, path)).flatMap(
  (item, index) => typeof item === "string" ? { value: item.trim(), place: document.placeOf(...path, index) } : []
);
function pathOf(document, role, key) {
  const own = ["roles", role, key];
  return valueAt(document, own) === void 0 ? ["defaults", key] : own;
}
var placeOfRule = (document, role, key) => document.placeOf(...pathOf(document, role, key));
function countsOf(document, role) {
  const rule = (key) => valueAt(document, pathOf(document, role, key));
  return {
    maxSpawns: asNumber(rule("max-spawns")),
    minCompleted: asNumber(rule("min-completed")),
    maxFailed: asMaxFailed(rule("max-failed")),
    maxTokens: asNumber(rule("max-tokens")),
    maxToolCalls: asNumber(rule("max-tool-calls")),
    maxSeconds: asNumber(rule("max-seconds"))
  };
}
function toolsOf(document, role) {
  const readOnly = pathOf(document, role, "read-only");
  const allowed = pathOf(document, role, "allow-tools");
  return {
    readOnly: valueAt(document, readOnly) === true ? document.placeOf(...readOnly) : void 0,
    allowTools: valueAt(document, allowed) ? { value: textsAt(document, allowed), place: document.placeOf(...allowed) } : void 0,
    // These add up, so that denying a role one more tool cannot give it another back.
    denyTools: [...textsAt(document, ["defaults", "deny-tools"]), ...textsAt(document, ["roles", role, "deny-tools"])]
  };
}
function contradictions(policy, document, required) {
  const named = Object.keys((0, import_commands_run_shared.asMapping)((0, import_commands_run_shared.asMapping)(document.value).roles));
  const ofRoles = [
    ...textsAt(document, ["require"]).flatMap(({ value, place }) => requirementProblems(value, policy, place)),
    ...required.flatMap((name) => requirementProblems(name, policy)),
    ...named.flatMap((name) => undeclared(name, policy, document.placeOf("roles", name))),
    ...minimumsAboveCaps(policy, document)
  ];
  if (ofRoles.length > 0) return ofRoles;
  return policy.declared.length === 0 ? withoutAgents(policy) : needsAboveCap(policy, document);
}
function undeclared(name, policy, place) {
  if ((0, import_prices_cost_shared.isSpawnable)(policy, name)) return [];
  const subject = place ? "The policy names" : "The require input names";
  const message = `${subject} the role ${(0, import_commands_run_shared.quote)(name)}, which is neither declared nor under "allow".${(0, import_commands_run_shared.didYouMean)(name, [...policy.declared, ...policy.allow])}`;
  return [(0, import_commands_run_shared.error)("invalid_policy", message, place)];
}
function requirementProblems(name, policy, place) {
  if (policy.maxSpawns > 0 && (0, import_prices_cost_shared.rulesOf)(policy, name)?.maxSpawns !== 0) return undeclared(name, policy, place);
  return [(0, import_commands_run_shared.error)("invalid_policy", `The role ${(0, import_commands_run_shared.quote)(name)} is required, but max-spawns is 0. Raise it.`, place)];
}
function minimumsAboveCaps({ roles }, document) {
  return roles.flatMap(({ name, minCompleted = 0, maxSpawns }) => {
    if (maxSpawns === void 0 || maxSpawns < 0 || minCompleted <= maxSpawns) return [];
    const message = `${(0, import_commands_run_shared.count)(minCompleted, "worker")} of ${(0, import_commands_run_shared.quote)(name)} must complete, but its max-spawns is ${maxSpawns}, so no run could pass. Raise max-spawns, or lower min-completed.`;
    return (0, import_commands_run_shared.error)("invalid_policy", message, placeOfRule(document, name, "min-completed"));
  });
}
function needsAboveCap(policy, document) {
  const needed = (0, import_prices_cost_shared.neededCompletions)(policy);
  const total = (0, import_commands_run_shared.sum)([...needed.values()]);
  if (total === 0 || total <= policy.maxSpawns) return [];
  const message = `${(0, import_commands_run_shared.count)(total, "worker")} of ${(0, import_commands_run_shared.quoteAll)([...needed.keys()])} must complete, but max-spawns is ${policy.maxSpawns}, so no run could pass. Raise max-spawns, or require fewer.`;
  return [(0, import_commands_run_shared.error)("invalid_policy", message, document.value === null ? void 0 : document.placeOf("max-spawns"))];
}
function withoutAgents(policy) {
  if ((0, import_prices_cost_shared.neededCompletions)(policy).size > 0) {
    return [(0, import_commands_run_shared.error)("invalid_policy", "Roles are required, but no agent is declared, so nothing would enforce that.")];
  }
  const message = "The policy sets a budget, but no agent is declared, so nothing would judge it. Declare an agent, or take the budget out.";
  return (0, import_prices_cost_shared.hasBudget)(policy) ? [(0, import_commands_run_shared.error)("limit_not_judged", message)] : [];
}
