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
  handlersHash: () => handlersHash,
  planHook: () => planHook,
  planNoHook: () => planNoHook
});
module.exports = __toCommonJS(stdin_exports);
var import_home_user_files_shared = require("./home-user-files.shared.cjs");
var import_codex_trust_shared = require("./codex-trust.shared.cjs");
var import_prices_cost_shared = require("./prices-cost.shared.cjs");
var import_home_manifest_shared = require("./home-manifest.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_path = require("node:path");
var handlersHash = (hooksText, home) => (0, import_commands_run_shared.sha256)(
  (0, import_home_user_files_shared.ourHandlers)(hooksText, home.hooks).map(({ event, matcher, handler }) => JSON.stringify([event, matcher, Object.entries(handler).sort()])).sort().join("\n")
);
function rewritten(file, content, mode) {
  if (!file || content === void 0 || content === file.current) return [];
  return [content === null ? { kind: "remove", path: file.path } : { kind: "shared", path: file.path, content, mode }];
}
function planNoHook({ home, hooksFile, configFile }, { folder }) {
  const removals = [...(0, import_home_manifest_shared.everyHookFile)(folder), home.ledger].map((path) => ({ kind: "remove", path }));
  const changes = [
    ...rewritten(hooksFile, hooksFile?.pristine),
    ...rewritten(configFile, configFile?.pristine),
    ...removals
  ];
  return { changes, edits: {}, trust: [] };
}
function planHook(state, placement, { script, companions }, policy) {
  const { home, hooksFile, configFile, config } = state;
  const diagnostics = [];
  if (!hooksFile) return { value: { changes: [], edits: {}, trust: [] }, diagnostics };
  const entriesFor = (position) => placement.homeSpellings.map((spelling) => (0, import_codex_trust_shared.trustEntry)((0, import_node_path.join)(spelling, (0, import_node_path.basename)(home.hooks)), position));
  const isFree = (position) => !configFile || entriesFor(position).every(
    (entry) => !(entry.key in (0, import_codex_trust_shared.trustStates)(config.values)) || (0, import_codex_trust_shared.isTrusted)(config.values, entry)
  );
  const added = (0, import_home_user_files_shared.addHooks)(
    hooksFile.pristine,
    home.hooks,
    (0, import_commands_run_shared.registrations)(placement.launch, (0, import_prices_cost_shared.watchesEveryTool)(policy)),
    isFree
  );
  const trust = added.positioned.flatMap(entriesFor);
  const missing = trust.filter((entry) => !(0, import_codex_trust_shared.isTrusted)(config.values, entry));
  const trusted = configFile && (0, import_commands_run_shared.attempt)(diagnostics, () => (0, import_codex_trust_shared.addTrust)(configFile.pristine, home.config, missing));
  const paths = (0, import_home_manifest_shared.hookFiles)(placement.folder);
  const settings = (0, import_commands_run_shared.prettyJson)({ version: 1, ledger: home.ledger, policy });
  const kind = (0, import_commands_run_shared.isWithin)(home.own, placement.folder) ? "own" : "shared";
  const changes = [
    { kind, path: paths.script, content: script },
    ...Object.values(import_home_manifest_shared.JUDGE_FILES).map((name) => {
      const [path, content] = [(0, import_node_path.join)(placement.folder, name), companions[name]];
      return content ? { kind, path, content } : { kind: "remove", path };
    }),
    { kind, path: paths.policy, content: settings },
    { kind: "own", path: home.ledger, content: "" },
    ...rewritten(hooksFile, added.text),
    ...rewritten(configFile, trusted?.text, 384)
  ];
  const hashes = {
    script: (0, import_commands_run_shared.sha256)(script),
    policy: (0, import_commands_run_shared.sha256)(settings),
    handlers: handlersHash(added.text, home),
    companions: Object.fromEntries(Object.entries(companions).map(([name, content]) => [name, (0, import_commands_run_shared.sha256)(content)]))
  };
  return {
    value: { changes, edits: { hooksBefore: hooksFile.pristine, trust: trusted?.edit }, hashes, trust },
    diagnostics
  };
}
