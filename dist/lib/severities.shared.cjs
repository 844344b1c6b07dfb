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
  fails: () => fails,
  whyNotACode: () => whyNotACode,
  withSeverities: () => withSeverities
});
module.exports = __toCommonJS(stdin_exports);
var import_text_nearest_shared = require("./text-nearest.shared.cjs");
var import_text_phrases_shared = require("./text-phrases.shared.cjs");
var import_diagnostics_shared = require("./diagnostics.shared.cjs");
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
  "model_retiring",
  "retirement_not_checked",
  "catalog_skipped",
  "catalog_inconclusive",
  "provider_mismatch",
  "invalid_lock",
  "lock_outdated",
  // The policy and the home
  "invalid_policy",
  "policy_not_enforced",
  "invalid_prices",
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
  "model_not_served",
  "role_unused",
  "worker_failed",
  "worker_silent",
  "worker_limited",
  "role_abandoned",
  "spawns_denied",
  "tools_denied",
  "required_role_skipped",
  "codex_skipped",
  // Doctor
  "codex_not_found",
  "codex_too_old",
  "role_not_loaded",
  "rehearsal_failed",
  "model_not_probed"
];
var ALL_WARNINGS = "warnings";
function whyNotACode(input, code) {
  const known = input === "fail-on" ? [...CODES, ALL_WARNINGS] : [...CODES];
  return known.includes(code) ? void 0 : `${input} names ${(0, import_text_phrases_shared.quote)(code)}, which is no diagnostic code.${(0, import_text_nearest_shared.didYouMean)(code, known)}`;
}
function withSeverities(diagnostics, { failOn, ignore }) {
  return diagnostics.flatMap((diagnostic) => {
    if ((0, import_diagnostics_shared.isError)(diagnostic)) return diagnostic;
    const { code, wasError } = diagnostic;
    if (failOn.includes(code)) return { ...diagnostic, severity: "error" };
    if (ignore.includes(code) && !wasError) return [];
    return failOn.includes(ALL_WARNINGS) ? { ...diagnostic, severity: "error" } : diagnostic;
  });
}
var fails = (diagnostics, severities) => (0, import_diagnostics_shared.hasErrors)(withSeverities(diagnostics, severities));
