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
  verify: () => verify
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_verdict_shared = require("./verify-verdict.shared.cjs");
var import_codex_version_shared = require("./codex-version.shared.cjs");
var import_files_json_lines_shared = require("./files-json-lines.shared.cjs");
var import_codex_provider_shared = require("./codex-provider.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
function verify(config, host) {
  const { verify: level, require: require2, severities } = config;
  if (level === "off") return (0, import_commands_run_shared.outcomeOf)("verify is off, so nothing was judged");
  const home = (0, import_commands_run_shared.stagedHome)(config.home, host);
  const manifest = (0, import_commands_run_shared.trustedManifest)(host.job, home);
  const verdict = (0, import_verify_verdict_shared.verdictOn)(home, manifest, host, config, { level, require: require2, severities });
  if (!verdict || !manifest?.staged) {
    const state = manifest ? "The last staging failed or was interrupted" : "Nothing is staged";
    const message = `${state} in ${(0, import_commands_run_shared.quote)(home.path, 1e3)}, so there is nothing to verify. Run stage before Codex, with the same codex-home.`;
    return (0, import_commands_run_shared.outcomeOf)("only because verify is warn", (0, import_verify_verdict_shared.atLevel)([(0, import_commands_run_shared.error)("nothing_staged", message)], level));
  }
  const { policy } = manifest.staged;
  const mistakes = require2.flatMap((role) => (0, import_commands_run_shared.requirementProblems)(role, policy));
  verdict.markReported();
  return { ...verdict.outcome, diagnostics: [...mistakes, ...verdict.outcome.diagnostics], next: "codex-roles clean" };
}
