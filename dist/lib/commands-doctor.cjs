var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  doctor: () => doctor
});
module.exports = __toCommonJS(stdin_exports);
var import_staging_stage_roles_shared = require("./staging-stage-roles.shared.cjs");
var import_codex_responses_shared = require("./codex-responses.shared.cjs");
var import_codex_version_shared = require("./codex-version.shared.cjs");
var import_files_json_lines_shared = require("./files-json-lines.shared.cjs");
var import_compile_compile_shared = require("./compile-compile.shared.cjs");
var import_shlex_shlex_shared = require("./shlex-shlex.shared.cjs");
var import_codex_provider_shared = require("./codex-provider.shared.cjs");
var import_agents_workflow_settings_shared = require("./agents-workflow-settings.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var import_node_util = require("node:util");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path3 = require("node:path");
var import_node_path4 = require("node:path");
var import_node_child_process = require("node:child_process");
var import_node_events = require("node:events");
var import_node_http = require("node:http");
var import_consumers = require("node:stream/consumers");
var import_node_path5 = require("node:path");
var SYSTEM = "/etc/codex";
var textOf = (file) => (0, import_commands_run_shared.unlessRefused)(() => (0, import_commands_run_shared.readText)(file, file, import_commands_run_shared.NO_LIMIT)) ?? "";
function layer(kind, file) {
  const text = textOf(file);
  return { kind, file, values: (0, import_commands_run_shared.asMapping)(file.endsWith(".json") ? (0, import_commands_run_shared.parseJson)(text) : (0, import_commands_run_shared.tryToml)(text)) };
}
function flagValues(overrides) {
  const values = /* @__PURE__ */ Object.create(null);
  for (const override of overrides) {
    const [key = "", text = ""] = override.split(/=(.*)/s).map((part) => part.trim());
    const path = key.split(".");
    let table = values;
    for (const name of path.slice(0, -1)) {
      if (!Object.hasOwn(table, name) || !(0, import_commands_run_shared.isMapping)(table[name])) table[name] = /* @__PURE__ */ Object.create(null);
      table = (0, import_commands_run_shared.asMapping)(table[name]);
    }
    table[path.at(-1) ?? ""] = (0, import_commands_run_shared.tryToml)(`value = ${text}`)?.value ?? text.replace(/^["']+|["']+$/g, "");
  }
  return values;
}
function trustRootOf({ root }) {
  const [, repository] = /^gitdir: (.*)\/\.git\/worktrees\/[^/]+$/m.exec(textOf((0, import_node_path.join)(root, ".git"))) ?? [];
  return repository ? (0, import_commands_run_shared.realPath)((0, import_node_path.resolve)(root, repository)) : root;
}
function readSetUp(command, home, directory) {
  const project = new import_commands_run_shared.Project((0, import_node_path.resolve)(directory, command.directory ?? "."));
  const trustRoot = trustRootOf(project);
  const homes = (0, import_commands_run_shared.unique)([(0, import_commands_run_shared.realPath)(home), home]);
  const homeFiles = command.ignoresUserConfig ? ["hooks.json"] : ["config.toml", "hooks.json"];
  const projectFolders = (0, import_commands_run_shared.unique)([...(0, import_commands_run_shared.ancestors)(project.directory), trustRoot]).map((folder) => (0, import_node_path.join)(folder, ".codex")).filter((folder) => (0, import_commands_run_shared.realPath)(folder) !== homes[0]).reverse();
  const inEach = (kind, folders, names) => folders.flatMap((folder) => names.map((name) => layer(kind, (0, import_node_path.join)(folder, name))));
  const layers = [
    layer("system", (0, import_node_path.join)(SYSTEM, "config.toml")),
    ...inEach("home", homes, homeFiles),
    ...inEach("profile", homes, command.profile ? [`${command.profile}.config.toml`] : []),
    ...inEach("project", projectFolders, ["config.toml", "hooks.json"]),
    { kind: "flags", file: "/<session-flags>/config.toml", values: flagValues(command.overrides) },
    layer("managed", (0, import_node_path.join)(SYSTEM, "managed_config.toml"))
  ];
  const isEmpty = ({ values }) => Object.keys(values).length === 0;
  const unparsed = layers.filter((each) => ["project", "profile"].includes(each.kind) && each.file.endsWith(".toml") && isEmpty(each)).find(({ file }) => !(0, import_commands_run_shared.tryToml)(textOf(file)))?.file;
  return { command, project, trustRoot, layers: layers.filter((each) => !isEmpty(each)), unparsed };
}
var valueAt = (values, path) => path.reduce((value, key) => (0, import_commands_run_shared.asMapping)(value)[key], values);
function settingIn(layers, ...path) {
  const layer2 = layers.findLast(({ values }) => valueAt(values, path) !== void 0);
  return layer2 && { layer: layer2, value: valueAt(layer2.values, path) };
}
var ownLayers = ({ layers }) => layers.filter(({ kind }) => kind !== "project");
var namesMainModel = ({ command, layers }) => command.model !== void 0 || settingIn(layers, "model") !== void 0;
function providerOf(setUp, variables) {
  const layers = ownLayers(setUp);
  const chosen = settingIn(layers, "model_provider");
  const id = String(chosen?.value);
  const tables = layers.map(({ values }) => valueAt(values, ["model_providers", id])).filter(import_commands_run_shared.isMapping);
  const config = {
    model_provider: chosen?.value,
    openai_base_url: settingIn(layers, "openai_base_url")?.value,
    model_providers: tables.length > 0 ? { [id]: Object.assign({}, ...tables) } : {}
  };
  return (0, import_codex_provider_shared.providerIn)(config, chosen?.layer.file ?? "", variables);
}
function unusableProvider(setUp) {
  const provider = providerOf(setUp, {});
  if (!provider?.whyUnknown || /^(openai$|amazon-bedrock)/.test(provider.id)) return void 0;
  return settingIn(setUp.layers, "model_providers", provider.id) ? void 0 : provider;
}
var CODEX = /^codex(\.js|@.+|-(x86_64|aarch64)-[\w-]+)?$/;
var WRAPPER = /^(npx|pnpx|bunx|node|env|nice|nohup|time|timeout|stdbuf)$/;
var PACKAGE_RUNNER = /^(npm|pnpm|yarn|bun) (exec|dlx|x)$/;
var WRAPPER_ARGUMENT = /^-|^\w+=|^[\d.]+[smhd]?$/;
var CHANGES_HOME = /^((CODEX_)?HOME(=|$)|-i$|--ignore-environment$)/;
var PASSED_ON = ["model", "profile", "strict-config", "ignore-user-config", "dangerously-bypass-hook-trust"];
var RUNS_ELSEWHERE = ["cloud", "remote"];
var FULL_ACCESS = ["dangerously-bypass-approvals-and-sandbox", "yolo"];
var WORKSPACE_WRITE = ["approve-for-me", "full-auto"];
var WITH_VALUE = ["output-schema", "color", "add-dir", "thread-source", "base", "commit", "title"];
var WITHOUT_VALUE = [
  ...["json", "ephemeral", "skip-git-repo-check", "ignore-rules", "search", "no-alt-screen", "no-daemon"],
  ...["last", "all", "uncommitted", "trust", ...FULL_ACCESS, ...WORKSPACE_WRITE]
];
var SHORT = {
  config: "c",
  model: "m",
  profile: "p",
  cd: "C",
  sandbox: "s",
  image: "i",
  "output-last-message": "o",
  "ask-for-approval": "a"
};
var OPTIONS = Object.fromEntries([
  ...Object.entries(SHORT).map(([name, short]) => [name, { type: "string", short }]),
  ...["enable", "disable", ...WITH_VALUE].map((name) => [name, { type: "string" }]),
  ...[...WITHOUT_VALUE, ...PASSED_ON.filter((name) => !(name in SHORT))].map((name) => [name, { type: "boolean" }])
]);
var cannotRehearse = (reason) => new import_commands_run_shared.Refusal("rehearsal_failed", reason);
function programIndex(words) {
  let at = 0;
  while (at < words.length) {
    const word = words[at] ?? "";
    const takesTwo = PACKAGE_RUNNER.test(`${(0, import_node_path2.basename)(word)} ${words[at + 1]}`) || ["-p", "--package"].includes(word);
    if (takesTwo) at += 2;
    else if (WRAPPER.test((0, import_node_path2.basename)(word)) || at > 0 && WRAPPER_ARGUMENT.test(word)) at++;
    else break;
  }
  return at;
}
function launcherOf(words) {
  const end = programIndex(words);
  const program = words[end] ?? words[0] ?? "";
  if (!CODEX.test((0, import_node_path2.basename)(program))) {
    throw cannotRehearse(
      `${(0, import_commands_run_shared.quote)(program)} is neither Codex nor a known wrapper of it, such as npx. It was not started, since it might send a real prompt. Give the codex command that it runs, with its flags.`
    );
  }
  const launcher = words.slice(0, end + 1);
  if (launcher.some((word) => CHANGES_HOME.test(word)))
    throw cannotRehearse("The command may give Codex another home. Leave that out, and name the home with codex-home.");
  return launcher;
}
var JOINS_OVERRIDES_SINCE = "0.177.0";
var isOlder = (version, than) => version.localeCompare(than, "en", { numeric: true }) < 0;
function readCommand(words, version = JOINS_OVERRIDES_SINCE) {
  const launcher = launcherOf(words);
  const { tokens = [] } = (0, import_node_util.parseArgs)({
    args: words.slice(launcher.length),
    options: OPTIONS,
    strict: false,
    tokens: true
  });
  const given = tokens.filter((token) => token.kind === "option").map(({ index, name, rawName, value, inlineValue }) => ({
    index,
    name,
    rawName,
    value: inlineValue && !rawName.startsWith("--") ? value?.replace(/^=/, "") : value
  }));
  const named = (...names) => given.filter(({ name }) => names.includes(name));
  const has = (...names) => named(...names).length > 0;
  const values = (name) => named(name).flatMap(({ value }) => value ?? []);
  const subcommand = tokens.find(({ kind }) => kind === "positional");
  const isExec = subcommand?.kind === "positional" && ["exec", "e"].includes(subcommand.value);
  const afterExec = named("config").flatMap(({ index, value }) => isExec && index > subcommand.index && value || []);
  const settings = afterExec.length > 0 && isOlder(version, JOINS_OVERRIDES_SINCE) ? afterExec : values("config");
  const [remote] = named(...RUNS_ELSEWHERE);
  if (remote) throw cannotRehearse(`With ${remote.rawName}, Codex runs elsewhere, and not on this home. Leave it out.`);
  const impliedSandbox = has(...FULL_ACCESS) ? "danger-full-access" : has(...WORKSPACE_WRITE) && "workspace-write";
  const passedOn = PASSED_ON.flatMap((name) => named(name).slice(-1));
  return {
    launcher,
    flags: passedOn.map(({ name, value }) => value === void 0 ? `--${name}` : `--${name}=${value}`),
    overrides: [
      ...settings,
      ...values("enable").map((feature) => `features.${feature}=true`),
      ...values("disable").map((feature) => `features.${feature}=false`)
    ],
    model: values("model").at(-1),
    profile: values("profile").at(-1),
    directory: values("cd").at(-1),
    sandbox: impliedSandbox || values("sandbox").at(-1),
    savesTrust: has("trust"),
    ignoresUserConfig: has("ignore-user-config"),
    bypassesHookTrust: has("dangerously-bypass-hook-trust"),
    notRehearsed: (0, import_commands_run_shared.unique)(given.filter(({ name }) => !Object.hasOwn(OPTIONS, name)).map(({ rawName }) => rawName))
  };
}
var PROVIDER = "codex_roles_rehearsal";
var PROMPT = "This is a rehearsal by codex-roles.";
var ASKS_FOR_TRUST_SINCE = "0.177.0";
var AMPLE = 1e8;
var FEATURES_OFF = [
  // These contact outside hosts.
  ...["plugins", "remote_plugin", "apps", "tool_suggest", "api_key_model_discovery", "daemon_auto_start"],
  ...["skill_mcp_dependency_install", "unbounded_connection_retries"],
  // Memories would be written from the loopback model's answers, and a snapshot runs the user's shell profile.
  ...["memories", "shell_snapshot"]
];
var quietSettings = (origin) => ({
  model_provider: PROVIDER,
  [`model_providers.${PROVIDER}`]: {
    name: "codex-roles rehearsal",
    base_url: `${origin}/v1`,
    wire_api: "responses",
    request_max_retries: 0,
    stream_max_retries: 0
  },
  check_for_update_on_startup: false,
  // The user's login is then never read, so it is not refreshed either.
  cli_auth_credentials_store: "ephemeral",
  mcp_oauth_credentials_store: "file",
  chatgpt_base_url: `${origin}/chatgpt/`,
  "analytics.enabled": false,
  "feedback.enabled": false,
  "otel.exporter": "none",
  "otel.trace_exporter": "none",
  "otel.metrics_exporter": "none",
  ...Object.fromEntries(FEATURES_OFF.map((feature) => [`features.${feature}`, false])),
  notify: []
});
function wholeRoleList(setUp) {
  const codeMode = settingIn(ownLayers(setUp), "features", "code_mode")?.value;
  return {
    // The feature's table takes the place of its switch.
    ...typeof codeMode === "boolean" && { "features.code_mode": { enabled: codeMode } },
    "features.code_mode.tool_input_schema_max_bytes": AMPLE,
    tool_output_token_limit: AMPLE
  };
}
function inlineToml(value) {
  if (typeof value === "string") return JSON.stringify(value).replaceAll("\x7F", "\\u007f");
  if (Array.isArray(value)) return `[${value.map(inlineToml)}]`;
  if (!(0, import_commands_run_shared.isMapping)(value)) return String(value);
  return `{${Object.entries(value).map(([key, each]) => `${inlineToml(key)}=${inlineToml(each)}`)}}`;
}
var asOverrides = (settings) => Object.entries(settings).map(([key, value]) => `${key}=${inlineToml(value)}`);
var withConfig = (command, values) => ({
  ...command,
  flags: (0, import_commands_run_shared.unique)([...command.flags, "--ignore-user-config"]),
  overrides: [...asOverrides(values), ...command.overrides],
  ignoresUserConfig: true
});
function serversOff(setUp, origin) {
  const servers = /* @__PURE__ */ new Map();
  for (const { values } of [...setUp.layers, ...ownLayers(setUp)]) {
    for (const [name, server] of Object.entries((0, import_commands_run_shared.asMapping)(values.mcp_servers))) {
      const { url, command } = (0, import_commands_run_shared.asMapping)(server);
      if (url !== void 0) servers.set(name, { enabled: false, url: origin });
      else if (command !== void 0 || !servers.has(name)) servers.set(name, { enabled: false, command: "false" });
    }
  }
  return Object.fromEntries(servers);
}
var hooksOf = ({ file, values }) => Object.entries((0, import_commands_run_shared.asMapping)(values.hooks)).flatMap(
  ([event, groups]) => (0, import_commands_run_shared.asList)(groups).flatMap(
    (group, groupIndex) => (0, import_commands_run_shared.asList)((0, import_commands_run_shared.asMapping)(group).hooks).map((handler, index) => ({
      event,
      key: `${file}:${event.replace(/\B[A-Z]/g, "_$&").toLowerCase()}:${groupIndex}:${index}`,
      command: (0, import_commands_run_shared.asMapping)(handler).command
    }))
  )
);
function declaredHooks({ layers }) {
  const hooks = layers.filter(({ kind }) => kind !== "system" && kind !== "managed").flatMap(hooksOf);
  return {
    ours: hooks.filter(({ command }) => (0, import_commands_run_shared.isOurCommand)(command)),
    others: hooks.filter(({ command }) => !(0, import_commands_run_shared.isOurCommand)(command))
  };
}
function projectTrust(setUp, version) {
  const { command, project, trustRoot } = setUp;
  const own = ownLayers(setUp);
  const [level] = [project.directory, project.root, trustRoot].flatMap(
    (folder) => settingIn(own, "projects", folder, "trust_level")?.value ?? []
  );
  if (level) return level === "trusted" ? "trusted" : "untrusted";
  const sandbox = command.sandbox ?? (settingIn(own, "default_permissions") ?? settingIn(own, "sandbox_mode"))?.value;
  const mayWrite = /workspace|full-access/.test(String(sandbox));
  const trustsSilently = isOlder(version, ASKS_FOR_TRUST_SINCE);
  return command.savesTrust || mayWrite && trustsSilently ? "by-the-run" : "undecided";
}
function rehearsalArguments(setUp, { origin, trustsProject, runsHooks, model }) {
  const { command, layers, project, trustRoot } = setUp;
  const given = layers.find(({ kind }) => kind === "flags")?.values ?? {};
  const extended = (path, more) => more.length > 0 && { [path.join(".")]: { ...(0, import_commands_run_shared.asMapping)(valueAt(given, path)), ...Object.fromEntries(more) } };
  const settings = {
    ...quietSettings(origin),
    ...wholeRoleList(setUp),
    mcp_servers: serversOff(setUp, origin),
    ...extended(
      ["hooks", "state"],
      declaredHooks(setUp).others.map(({ key }) => [key, { enabled: false }])
    ),
    ...extended(["projects"], trustsProject ? [[trustRoot, { trust_level: "trusted" }]] : []),
    ...runsHooks ? {} : { "features.hooks": false }
  };
  return [
    // With any other sandbox, an older Codex would save the project's trust in config.toml.
    ...["exec", "--json", "--ephemeral", "--skip-git-repo-check", "--sandbox=read-only", `--cd=${project.directory}`],
    ...command.flags,
    ...model && !namesMainModel(setUp) ? [`--model=${model}`] : [],
    ...[...command.overrides, ...asOverrides(settings)].flatMap((override) => ["-c", override]),
    PROMPT
  ];
}
function whatForbidsRehearsal({ layers }) {
  const managed = layers.find(({ kind }) => kind === "managed");
  const key = ["model_provider", "notify"].find((each) => managed?.values[each] !== void 0);
  return managed && key ? { key, file: managed.file } : void 0;
}
var WITHHELD = /^(INPUT_.*|(OPENAI|CODEX|CODEX_ROLES)_API_KEY|CODEX_ACCESS_TOKEN|CODEX_EXEC_SERVER_URL)$/;
function rehearsalVariables(variables) {
  const direct = [variables.NO_PROXY ?? variables.no_proxy, "127.0.0.1"].filter(Boolean).join(",");
  const kept = Object.entries(variables).filter(([name]) => !WITHHELD.test(name));
  return { ...Object.fromEntries(kept), NO_PROXY: direct, no_proxy: direct };
}
var TITLE = "The main model is in the catalog";
function mainModelCheck(model, isNamed, catalog) {
  if (!catalog) return (0, import_codex_responses_shared.skipped)(TITLE, "there is no catalog to ask");
  const listed = catalog.exact(model);
  const label = (0, import_commands_run_shared.quote)(catalog.label, 1e3);
  if (listed && listed.responses !== "no") return (0, import_codex_responses_shared.checked)(TITLE, [], `${(0, import_commands_run_shared.quote)(model)} is in ${label}`);
  const { problem, complete } = catalog;
  if (!listed && !complete) {
    const why2 = `${label} cannot tell${problem ? `: ${problem.text}` : ""}`;
    if (!problem || problem.kind === "no-key" || problem.kind === "partial") return (0, import_codex_responses_shared.skipped)(TITLE, why2);
    const unchecked = `The main model ${(0, import_commands_run_shared.quote)(model)} could not be checked, as ${why2}.`;
    return (0, import_codex_responses_shared.checked)(TITLE, [(0, import_codex_responses_shared.fault)("catalog_unavailable", unchecked, "Mend the catalog, or set it to none.")]);
  }
  const subject = `Codex ${isNamed ? "runs" : "defaults to"} the main model ${(0, import_commands_run_shared.quote)(model)}`;
  const why = listed ? "is not served on the Responses endpoint" : catalog.whyGone(model) ?? `is not in ${label}`;
  const dead = (0, import_codex_responses_shared.fault)(
    listed ? "unsupported_endpoint" : "model_unavailable",
    `${subject}, which ${why}.`,
    `Choose a live one, with "model" in config.toml or with the command's --model.`
  );
  return (0, import_codex_responses_shared.checked)(TITLE, [isNamed ? dead : { ...dead, diagnostic: (0, import_commands_run_shared.asWarning)(dead.diagnostic) }]);
}
var LIST = /\/models\/?$/;
var cannotProbe = (why, fix) => new import_commands_run_shared.Refusal("model_not_probed", `No model could be tried at the provider: ${why}. ${fix}`);
function probeTarget(access) {
  const { catalog, ofCodex } = access;
  const listUrl = catalog.location && (0, import_commands_run_shared.isUrl)(catalog.location) ? new URL(catalog.location) : void 0;
  const passesOn = ofCodex?.reachesOpenAi && ofCodex.baseUrl === void 0;
  return ofCodex && !passesOn ? atCodexProvider(ofCodex, access, listUrl) : besideList(access, listUrl);
}
function atCodexProvider(provider, { catalog, asksCodex }, listUrl) {
  const url = (0, import_codex_provider_shared.providerUrl)(provider, "responses");
  if (!url) throw cannotProbe(provider.whyUnknown ?? "", "Run doctor without live.");
  const isForIt = listUrl ? listUrl.origin === url.origin : asksCodex;
  const given = isForIt ? catalog : void 0;
  const key = provider.missingKey && given?.apiKey;
  const headers = { ...provider.headers, ...key && { authorization: `Bearer ${key}` }, ...given?.headers };
  if (provider.missingKey && !headers.authorization)
    throw cannotProbe(`it needs a key, and ${provider.missingKey}`, "Give it its key, or run doctor without live.");
  return { url, headers };
}
function besideList({ catalog, provider, endpoint }, listUrl) {
  const isProviders = listUrl !== void 0 && LIST.test(listUrl.pathname);
  const isElsewhere = listUrl !== void 0 && !isProviders && listUrl.origin !== endpoint.url?.origin;
  const access = {
    ...catalog,
    location: isProviders ? catalog.location : void 0,
    ...isElsewhere && { apiKey: void 0, headers: {} }
  };
  try {
    const { url: list, headers } = (0, import_compile_compile_shared.catalogRequest)(access, provider, endpoint);
    const url = new URL(list);
    url.pathname = url.pathname.replace(LIST, "/responses");
    return { url, headers };
  } catch (thrown) {
    if (!(thrown instanceof import_compile_compile_shared.NoCatalog)) throw thrown;
    const fix = thrown.kind === "no-key" ? "Give the provider's key" : "Give the provider's /models URL as catalog";
    throw cannotProbe(thrown.message, `${fix}, or run doctor without live.`);
  }
}
var LIVE = "The provider serves every model";
async function modelChecks(config, host, rehearsed) {
  const { mainModel, setUp, sources, hasCatalog, declared } = rehearsed;
  const { source, ownProvider } = (0, import_compile_compile_shared.catalogFor)(config, host, sources).value;
  const catalog = hasCatalog ? await source?.() : void 0;
  const isForeign = catalog?.publicListOf && ownProvider && !ownProvider.reachesOpenAi;
  return (0, import_codex_responses_shared.together)(
    mainModelCheck(mainModel, namesMainModel(setUp) || declared !== void 0, isForeign ? void 0 : catalog),
    config.live ? await liveChecks(config, host, rehearsed) : (0, import_codex_responses_shared.skipped)(LIVE, "add --live, or the input live, to ask it")
  );
}
async function liveChecks(config, host, { mainModel, roles, setUp, sources, redact }) {
  const { catalog, asksCodex, environment } = config;
  const { provider } = sources;
  const ofCodex = providerOf(setUp, environment.variables);
  const endpoint = (0, import_compile_compile_shared.endpointFor)(config, host, sources, ofCodex);
  const { value: target, diagnostics } = (0, import_commands_run_shared.collect)(
    () => probeTarget({ catalog, provider, endpoint, ofCodex, asksCodex })
  );
  if (!target) return (0, import_codex_responses_shared.checked)(LIVE, diagnostics.map(import_codex_responses_shared.faultOf));
  const users = (0, import_commands_run_shared.groupBy)(
    [{ name: import_commands_run_shared.MAIN, model: mainModel, place: void 0 }, ...roles],
    ({ model }) => model ?? mainModel
  );
  const models = [...users].map(([model, group]) => ({
    model,
    users: group.map(({ name }) => name),
    place: group[0]?.place
  }));
  const { probeModels } = await Promise.resolve().then(() => __toESM(require("./doctor-probe.cjs")));
  return probeModels(models, target, redact);
}
var tidy = (text) => text.split(/[\r\n]+/).map((line) => line.trim()).filter(Boolean).join("\n");
function roleListReader(roleList) {
  const list = `
${tidy(roleList)}
`;
  return ({ name, description, model, effort }) => {
    const head = `
${name}: {
`;
    const entry = head + tidy(description);
    const start = list.indexOf(`${entry}
`);
    if (start < 0) return list.includes(head) ? "other" : "missing";
    const end = start + entry.length;
    const notes = list.slice(end, list.indexOf("\n}\n", end));
    const setting = (subject) => new RegExp(`${subject} is set to \`(.*?)\``).exec(notes)?.[1] ?? null;
    const hasOnlyNotes = /^(\n- This role's .*)*$/.test(notes);
    return hasOnlyNotes && setting("model") === model && setting("effort") === effort ? "ours" : "other";
  };
}
var TRANSLATED_EFFORTS = ["ultra", "persistent"];
var carriesEffort = (declared, sent) => sent === declared || TRANSLATED_EFFORTS.includes(declared);
var NOISE = /^Reading additional input|could not create PATH aliases|hook: codex-roles: A spawn needs an agent_type/;
function complaintsIn(output) {
  const lines = output.split("\n").flatMap((line) => {
    const event = (0, import_commands_run_shared.asMapping)((0, import_commands_run_shared.parseJson)(line));
    if (!event.type) return (0, import_commands_run_shared.asText)(line) ?? [];
    return (0, import_commands_run_shared.asText)((0, import_commands_run_shared.asMapping)(event.item ?? event.error ?? event).message) ?? [];
  });
  return (0, import_commands_run_shared.unique)(lines).filter((line) => !NOISE.test(line));
}
var reportedVersion = (output) => /^codex\S* (\d+\.\d+\.\d+)/m.exec(output)?.[1];
var SPAWN = "spawn_agent";
var AT_LIMIT = /thread limit/;
var TRIES_AT_LIMIT = 4;
var FIND_IN_CODE = `// @exec: {"max_output_tokens": 100000000}
const tool = ALL_TOOLS.find(({ name }) => /(^|__)${SPAWN}$/.test(name) && !name.startsWith('mcp__'));
if (tool) text('FOUND ' + tool.name + '\\n' + tool.description);`;
var taskOf = (index) => `codex-roles rehearsal, task ${index}.`;
var wasDeniedByHook = ({ refusal = "" }) => refusal.includes("blocked by PreToolUse hook");
var lacksEffort = ({ refusal = "" }) => /Reasoning effort .* is not supported/.test(refusal);
var foundNoSlot = ({ refusal = "" }) => AT_LIMIT.test(refusal);
var toolsOf = (request) => [request.body, ...(0, import_codex_responses_shared.inputOf)(request)].flatMap(({ tools }) => (0, import_commands_run_shared.asList)(tools).map(import_commands_run_shared.asMapping)).flatMap(
  (tool) => tool.type === "namespace" ? (0, import_commands_run_shared.asList)(tool.tools).map((each) => ({ ...(0, import_commands_run_shared.asMapping)(each), namespace: tool.name })) : [tool]
);
function offeredSpawnTool(request) {
  const tool = toolsOf(request).find(({ name }) => name === SPAWN);
  const parameters = (0, import_commands_run_shared.asMapping)((0, import_commands_run_shared.asMapping)(tool?.parameters).properties);
  const roleList = (0, import_commands_run_shared.asText)((0, import_commands_run_shared.asMapping)(parameters.agent_type).description) ?? "";
  return tool && { namespace: (0, import_commands_run_shared.asText)(tool.namespace), isV2: "task_name" in parameters, inCodeMode: false, roleList };
}
function* findSpawnTool(first) {
  const tools = toolsOf(first);
  let found = offeredSpawnTool(first);
  if (!found && tools.some(({ type }) => type === "tool_search")) found = offeredSpawnTool(yield (0, import_codex_responses_shared.searchTools)(SPAWN));
  if (found || !tools.some(({ type, name: name2 }) => type === "custom" && name2 === "exec")) return found;
  const item = (0, import_codex_responses_shared.runCode)(FIND_IN_CODE);
  const [, name, declaration = ""] = /^FOUND (\S+)\n(.*)/ms.exec((0, import_codex_responses_shared.outputOf)(yield item, item) ?? "") ?? [];
  if (!name) return void 0;
  return {
    namespace: name.slice(0, -`__${SPAWN}`.length) || void 0,
    isV2: /^\s*task_name\??:/m.test(declaration),
    inCodeMode: true,
    roleList: declaration.replace(/^ *\/\/ ?/gm, "")
  };
}
var RehearsalScript = class {
  /** `choose` picks the roles to spawn, once Codex has listed those that it loaded. */
  constructor(choose) {
    this.choose = choose;
  }
  choose;
  seen = { spawns: [], isComplete: false };
  steps;
  latest;
  /** The workers that may hold a slot: ids on v1, task paths on v2. */
  open = [];
  answer(request) {
    const { model, effort } = request;
    if (request.isWorker) {
      const text = JSON.stringify(request.body.input);
      const spawn2 = this.seen.spawns.find((_, index) => text.includes(taskOf(index)));
      if (spawn2) spawn2.request ??= { model, effort };
      return (0, import_codex_responses_shared.say)("Done.");
    }
    this.seen.main ??= { model, effort };
    this.latest = request;
    this.steps ??= this.play(request);
    return this.steps.next(request).value ?? (0, import_codex_responses_shared.say)("The rehearsal is over.");
  }
  *play(first) {
    const tool = yield* findSpawnTool(first);
    this.seen.spawnTool = tool;
    if (tool) {
      for (const role of this.choose(tool.roleList)) yield* this.spawn(tool, role);
      yield* this.finishWorkers(tool);
    }
    this.seen.isComplete = true;
  }
  *spawn(tool, role) {
    const spawn2 = { role };
    const index = this.seen.spawns.push(spawn2) - 1;
    for (let tries = 1; tries <= TRIES_AT_LIMIT; tries++) {
      const onV2 = tool.isV2 && { task_name: `rehearsal_${index}_${tries}`, fork_turns: "none" };
      const output = yield* this.use(tool, SPAWN, { agent_type: role ?? void 0, message: taskOf(index), ...onV2 });
      const [, worker] = /^\{.*"(?:agent_id|task_name)":"([^"]+)"/m.exec(output) ?? [];
      spawn2.refusal = worker ? void 0 : output.replace(/^Script failed\n.*?Script error:\s*/s, "");
      if (worker) this.open.push(worker);
      if (!foundNoSlot(spawn2)) return;
      yield* this.finishWorkers(tool, { freesSlots: true });
    }
  }
  /** The rehearsal's deadline ends a wait for a worker that never finishes. */
  *finishWorkers(tool, { freesSlots = false } = {}) {
    for (const worker of this.open.splice(0)) {
      if (tool.isV2) {
        while (!this.hasAnswered(worker)) yield* this.use(tool, "wait_agent", {});
        continue;
      }
      while (/"timed_out":true/.test(yield* this.use(tool, "wait_agent", { targets: [worker] }))) ;
      if (freesSlots) yield* this.use(tool, "close_agent", { target: worker });
    }
  }
  hasAnswered(task) {
    const items = this.latest ? (0, import_codex_responses_shared.inputOf)(this.latest) : [];
    return items.some((item) => item.author === task && JSON.stringify(item).includes("FINAL_ANSWER"));
  }
  *use({ namespace, inCodeMode }, name, args) {
    const inCode = JSON.stringify(namespace ? `${namespace}__${name}` : name);
    const item = inCodeMode ? (0, import_codex_responses_shared.runCode)(`// @exec: {"yield_time_ms": 600000}
text(await tools[${inCode}](${JSON.stringify(args)}))`) : (0, import_codex_responses_shared.call)(name, args, namespace);
    return (0, import_codex_responses_shared.outputOf)(yield item, item) ?? "";
  }
};
var REHEARSAL_VARIABLE = "CODEX_ROLES_REHEARSAL";
function inLayer(setting, { kind, file }, { project }) {
  if (kind === "flags") return { text: `${setting} among the command's flags` };
  const label = kind === "project" ? project.label(file) : file;
  return { text: `${setting} in ${(0, import_commands_run_shared.quote)(label, 1e3)}`, place: { file: label } };
}
function firstSet(setUp, candidates) {
  for (const [key, wanted] of candidates) {
    const found = settingIn(setUp.layers, ...key.split("."));
    if (found && (wanted === void 0 || found.value === wanted))
      return inLayer(
        `${key} = ${typeof found.value === "string" ? (0, import_commands_run_shared.quote)(found.value) : found.value}`,
        found.layer,
        setUp
      );
  }
  return void 0;
}
var whatTurnsHooksOff = (setUp) => firstSet(setUp, [
  ["features.hooks", false],
  ["features.codex_hooks", false],
  ["allow_managed_hooks_only", true]
]);
var whatTurnsAgentsOff = (setUp) => firstSet(setUp, [
  ["agents.enabled", false],
  ["agents.max_depth", 0],
  ["features.multi_agent", false],
  ["features.collab", false]
]);
var whatSetsWorkerModel = (setUp) => firstSet(setUp, [["agents.default_subagent_model"]]);
var whatSetsWorkerEffort = (setUp) => firstSet(setUp, [["agents.default_subagent_reasoning_effort"], ["model_reasoning_effort"]]);
function lacksTrust(setUp, events) {
  const state = (key, name) => settingIn(ownLayers(setUp), "hooks", "state", key, name)?.value;
  const isUsable = ({ key }) => state(key, "enabled") !== false && (setUp.command.bypassesHookTrust || state(key, "trusted_hash") !== void 0);
  const { ours } = declaredHooks(setUp);
  return events.some((event) => {
    const hooks = ours.filter((hook) => hook.event === event);
    return hooks.length > 0 && !hooks.some(isUsable);
  });
}
function entryReplacing(setUp, name, roleFile) {
  const layer2 = setUp.layers.findLast(
    ({ kind, values }) => (kind === "profile" || kind === "flags") && (0, import_commands_run_shared.isMapping)(valueAt(values, ["agents", name]))
  );
  if (!layer2) return void 0;
  const file = (0, import_commands_run_shared.asText)((0, import_commands_run_shared.asMapping)(valueAt(layer2.values, ["agents", name])).config_file);
  const base = layer2.kind === "flags" ? setUp.project.directory : (0, import_node_path4.dirname)(layer2.file);
  return file && (0, import_commands_run_shared.realPath)((0, import_node_path4.resolve)(base, file)) === roleFile ? void 0 : inLayer("an [agents] entry", layer2, setUp);
}
var TITLE2 = "The hook runs, and denies a spawn that names no role";
function hookCheck(hook, seen, ledger, setUp) {
  if (hook === "none") return (0, import_codex_responses_shared.skipped)(TITLE2, "no hook is staged");
  if (hook === "outdated") {
    const problem = "The staged hook is from an earlier codex-roles, and would count a rehearsal as a run, so it was not tried.";
    return (0, import_codex_responses_shared.checked)(TITLE2, [(0, import_codex_responses_shared.fault)("rehearsal_failed", problem, "Stage again with this release, then run doctor.")]);
  }
  if (!seen.spawnTool) return (0, import_codex_responses_shared.skipped)(TITLE2, "Codex offers no way to spawn");
  const missed = missedEvents(seen, ledger);
  if (missed.length > 0) return (0, import_codex_responses_shared.checked)(TITLE2, [whyMissed(missed, seen, setUp)]);
  const hasOthers = declaredHooks(setUp).others.length > 0;
  return (0, import_codex_responses_shared.checked)(TITLE2, [], hasOthers ? "your own hooks were turned off for the rehearsal" : void 0);
}
function missedEvents({ spawns }, ledger) {
  const has = (event) => ledger.some((entry) => entry.event === event);
  const deniedUntyped = spawns.some((spawn2) => spawn2.role === null && wasDeniedByHook(spawn2)) && ledger.some((entry) => entry.event === "denied" && entry.reason === "no_role");
  const hadNoWorker = !spawns.some(({ role, request }) => role !== null && request);
  const traces = {
    SessionStart: has("session"),
    PreToolUse: deniedUntyped,
    PostToolUse: hadNoWorker || has("spawned"),
    SubagentStart: hadNoWorker || has("started"),
    SubagentStop: hadNoWorker || has("completed"),
    Stop: has("stop")
  };
  return Object.entries(traces).flatMap(([event, isThere]) => isThere ? [] : event);
}
function whyMissed(events, { spawns }, setUp) {
  const untyped = spawns.find(({ role }) => role === null);
  const what = untyped?.request ? "Codex did not run the hook, and let a spawn through that names no role" : `The hook left no trace of ${(0, import_commands_run_shared.unique)(events).join(", ")}`;
  const setting = whatTurnsHooksOff(setUp);
  if (setting)
    return (0, import_codex_responses_shared.fault)(
      "hook_not_run",
      `${what}: hooks are turned off by ${setting.text}.`,
      "Remove that setting.",
      setting.place
    );
  if (lacksTrust(setUp, events)) {
    const cause = setUp.command.ignoresUserConfig ? "skipped by --ignore-user-config" : "missing or disabled";
    const fix2 = "Stage again, and see that nothing replaces or ignores config.toml afterwards.";
    return (0, import_codex_responses_shared.fault)("hook_not_run", `${what}: its trust entries in config.toml are ${cause}.`, fix2);
  }
  const answer = untyped?.refusal && events.includes("PreToolUse") ? ` Codex answered ${(0, import_commands_run_shared.quote)(untyped.refusal, 400)}.` : "";
  const fix = "Stage again, which renews hooks.json and its trust entries. See that Codex can run Node, and that no administrator's setting forbids hooks.";
  return (0, import_codex_responses_shared.fault)("hook_not_run", `${what}.${answer}`, fix);
}
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var undos = [];
function interrupt(signal) {
  try {
    for (const undo of undos.toReversed()) undo();
  } finally {
    for (const each of SIGNALS) process.off(each, interrupt);
    process.kill(process.pid, signal);
  }
}
async function undoneOnInterrupt(undo, work) {
  if (undos.push(undo) === 1) for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work();
  } finally {
    undos.splice(undos.indexOf(undo), 1);
    if (undos.length === 0) for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
var KEPT_CHARACTERS = 4e6;
function runProgram([program = "", ...args], { directory, variables, seconds }) {
  const child = (0, import_node_child_process.spawn)(program, args, {
    cwd: directory,
    env: variables,
    stdio: ["ignore", "pipe", "pipe"],
    detached: true
  });
  const streams = [child.stdout, child.stderr];
  const printed = streams.map(() => "");
  for (const [index, stream] of streams.entries()) {
    stream.setEncoding("utf8").on("data", (text) => {
      printed[index] = (printed[index] + text).slice(-KEPT_CHARACTERS);
    });
  }
  let failure;
  let startError;
  const killGroup = () => {
    try {
      if (child.pid) process.kill(-child.pid, "SIGKILL");
    } catch {
      child.kill("SIGKILL");
    }
  };
  const deadline = setTimeout(() => {
    failure = `did not finish within ${seconds} s, and was stopped`;
    killGroup();
    for (const stream of streams) stream.destroy();
  }, seconds * 1e3);
  child.on("exit", killGroup).on("error", (thrown) => {
    startError = thrown;
  });
  const ended = new Promise(
    (resolve4) => child.on("close", (status, signal) => {
      clearTimeout(deadline);
      if (status !== 0) failure ??= signal ? `was ended by ${signal}` : `ended with status ${status}`;
      resolve4({ failure, startError, output: printed.join("\n") });
    })
  );
  return undoneOnInterrupt(killGroup, () => ended);
}
var TITLE3 = "Codex is installed, and new enough";
var DEADLINE_SECONDS = 120;
var INSTALL = "npm install --global @openai/codex";
var LAST_LINES = 8;
function whatItPrinted(output) {
  const lines = complaintsIn(output).slice(-LAST_LINES);
  return lines.length > 0 ? `It printed: ${lines.map((line) => (0, import_commands_run_shared.quote)(line, 400)).join(", ")}.` : "It printed nothing.";
}
async function findCodex(words, directory, variables) {
  const failed = (problem) => (0, import_codex_responses_shared.checked)(TITLE3, [problem]);
  const { value: command, diagnostics } = (0, import_commands_run_shared.collect)(() => readCommand(words));
  if (!command) return (0, import_codex_responses_shared.checked)(TITLE3, diagnostics.map(import_codex_responses_shared.faultOf));
  const launch = { directory, variables: rehearsalVariables(variables), seconds: DEADLINE_SECONDS };
  const { failure, startError, output } = await runProgram([...command.launcher, "--version"], launch);
  const name = (0, import_commands_run_shared.quote)(command.launcher.join(" "));
  const version = failure ? void 0 : reportedVersion(output);
  if (!version) {
    let problem = `${name} ${failure ?? "does not report a version of Codex"}. ${whatItPrinted(output)}`;
    if (startError) problem = `${name} cannot be started: ${(0, import_commands_run_shared.quote)(startError.message)}.`;
    if ((0, import_commands_run_shared.errorCode)(startError) === "ENOENT") problem = `${name} was not found${name.includes("/") ? "" : " on PATH"}.`;
    return failed((0, import_codex_responses_shared.fault)("codex_not_found", problem, `Install Codex (${INSTALL}), or give the command that starts it.`));
  }
  if ((0, import_codex_version_shared.isTooOld)(version)) {
    const problem = `${name} is Codex ${version}, and roles and hooks need ${import_codex_version_shared.OLDEST_CODEX} or later.`;
    return failed((0, import_codex_responses_shared.fault)("codex_too_old", problem, `Upgrade it (${INSTALL}).`));
  }
  return { ...(0, import_codex_responses_shared.checked)(TITLE3, [], `version ${version}`), codex: { command: readCommand(words, version), version } };
}
async function withLoopbackModel(answer, work) {
  let responses = 0;
  const server = (0, import_node_http.createServer)(async (request, response) => {
    try {
      if (!request.url?.endsWith("/responses")) throw new Error(`the loopback model does not serve ${request.url}`);
      const item = answer((0, import_codex_responses_shared.modelRequest)(request.headers, (0, import_commands_run_shared.asMapping)(await (0, import_consumers.json)(request))));
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.end((0, import_codex_responses_shared.eventStream)([item], { id: `response_${++responses}` }));
    } catch (thrown) {
      response.writeHead(400).end((0, import_commands_run_shared.messageOf)(thrown));
    }
  });
  await (0, import_node_events.once)(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await work(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close().closeAllConnections();
  }
}
var TITLE4 = "The project's own Codex settings were rehearsed";
var NOT_LOADED = "Codex does not trust this project yet, so it did not load them. It will once you trust the project, and older versions do so by themselves when a command may write.";
function projectCheck(setUp, trust, needsHooks) {
  const layers = setUp.layers.filter(({ kind, file }) => kind === "project" && (0, import_commands_run_shared.isWithin)(setUp.project.root, file));
  if (layers.length === 0) return (0, import_codex_responses_shared.together)();
  if (trust === "trusted") return (0, import_codex_responses_shared.checked)(TITLE4, []);
  if (trust === "by-the-run")
    return (0, import_codex_responses_shared.checked)(TITLE4, [], "this command would trust the project, so the rehearsal did too");
  if (trust === "untrusted") return (0, import_codex_responses_shared.skipped)(TITLE4, "the project is marked as untrusted, so Codex ignores them");
  const ofProject = { ...setUp, layers };
  const setting = needsHooks && whatTurnsHooksOff(ofProject) || whatTurnsAgentsOff(ofProject);
  if (!setting)
    return (0, import_codex_responses_shared.skipped)(TITLE4, `${NOT_LOADED} To rehearse them, trust the project, or give doctor the command that would.`);
  const message = `${NOT_LOADED} Then ${setting.text} applies. Remove that setting.`;
  return (0, import_codex_responses_shared.checked)(TITLE4, [(0, import_codex_responses_shared.faultOf)((0, import_commands_run_shared.warning)("feature_disabled", message, setting.place))]);
}
var LOADED = "Codex loads every role";
var NOT_SHADOWED = "No other definition replaces a role";
var WORKERS = "Workers run on their role's model and effort";
var RENAME = "Remove or rename one of them.";
function roleChecks(roles, { spawnTool, main }, complaints, setUp, home) {
  if (roles.length === 0) return (0, import_codex_responses_shared.skipped)(LOADED, "no role is staged");
  if (!spawnTool) {
    const setting = whatTurnsAgentsOff(setUp);
    const problem = `Codex offers the main model ${(0, import_commands_run_shared.quote)(main?.model ?? "")} no tool to spawn with, so no role can run${setting ? `: sub-agents are turned off by ${setting.text}` : ""}.`;
    const fix = setting ? "Remove that setting." : "Turn sub-agents on, or choose another main model.";
    return (0, import_codex_responses_shared.checked)(LOADED, [(0, import_codex_responses_shared.fault)("role_not_loaded", problem, fix, setting?.place)]);
  }
  const listed = roleListReader(spawnTool.roleList);
  const ourFiles = new Set(roles.map(({ file }) => file));
  const folder = (0, import_commands_run_shared.realPath)(home);
  const definitions = [(0, import_commands_run_shared.readHomeLayers)({ folder, ourFiles }, setUp.project), (0, import_commands_run_shared.readProjectLayers)(setUp.project, folder)].flatMap(({ value }) => value.definitions).filter(({ kind }) => kind !== "profile");
  const dropped = [];
  const shadowed = [];
  for (const role of roles) {
    const state = listed(role);
    const twins = [...(0, import_commands_run_shared.shadowedRoles)([role], definitions).map(import_codex_responses_shared.faultOf), ...replacingEntry(role, setUp)];
    const complaint = state === "ours" ? void 0 : complaints.find((text) => text.includes(role.file));
    shadowed.push(...twins);
    if (state === "missing" || complaint && twins.length === 0) dropped.push(notLoaded(role, complaint));
    else if (state === "other" && twins.length === 0) {
      const problem = `Codex lists the role ${(0, import_commands_run_shared.quote)(role.name)} with another description, model or effort than was staged.`;
      const fix = "Remove the other definition from Codex's configuration, or stage again.";
      shadowed.push((0, import_codex_responses_shared.fault)("role_shadowed", problem, fix, role.place));
    }
  }
  return (0, import_codex_responses_shared.together)((0, import_codex_responses_shared.checked)(LOADED, dropped, (0, import_commands_run_shared.count)(roles.length, "role")), (0, import_codex_responses_shared.checked)(NOT_SHADOWED, shadowed));
}
function notLoaded({ name, place }, complaint) {
  const problem = `Codex did not load the role ${(0, import_commands_run_shared.quote)(name)}.${complaint ? ` It printed ${(0, import_commands_run_shared.quote)(complaint, 600)}.` : ""}`;
  return (0, import_codex_responses_shared.fault)("role_not_loaded", problem, "Stage again, and keep other tools from changing its file.", place);
}
function replacingEntry({ name, file, place }, setUp) {
  const entry = entryReplacing(setUp, name, file);
  if (!entry) return [];
  return [
    (0, import_codex_responses_shared.fault)("role_shadowed", `The role ${(0, import_commands_run_shared.quote)(name)} is also defined by ${entry.text}, which wins.`, RENAME, place)
  ];
}
function workerCheck(roles, { spawns, main }, setUp) {
  const tried = spawns.flatMap((spawn2) => {
    const role = roles.find(({ name }) => name === spawn2.role);
    return role ? { role, spawn: spawn2 } : [];
  });
  if (tried.length === 0) return (0, import_codex_responses_shared.skipped)(WORKERS, "there was no role to spawn");
  const faults = tried.flatMap(({ role, spawn: spawn2 }) => {
    const alike = roles.filter(({ model, effort }) => model === role.model && effort === role.effort);
    const names = alike.map(({ name }) => name);
    const subject = `the role${names.length > 1 ? "s" : ""} ${(0, import_commands_run_shared.quoteAll)(names, 5)}`;
    return workerFault(role, spawn2, subject, main?.model, setUp) ?? [];
  });
  const ran = tried.map(
    ({ role, spawn: { request } }) => `${role.name} on ${request?.model}${request?.effort ? ` (${request.effort})` : ""}`
  );
  return (0, import_codex_responses_shared.checked)(WORKERS, faults, ran.join(", "));
}
function workerFault({ model, effort, place }, spawn2, subject, mainModel, setUp) {
  const { request, refusal } = spawn2;
  if (!request) {
    const problem2 = refusal === void 0 ? `Codex started a worker of ${subject}, which never asked its model.` : `Codex refuses to spawn ${subject}: ${(0, import_commands_run_shared.quote)(refusal, 400)}.`;
    if (lacksEffort(spawn2) && effort === null) {
      const source = whatSetsWorkerEffort(setUp)?.text ?? "the main agent";
      const fix = 'Give the agent an effort that its model has, as in "model: <model>?effort=high".';
      return (0, import_codex_responses_shared.fault)("role_failed", `${problem2} The effort is inherited from ${source}.`, fix, place);
    }
    return (0, import_codex_responses_shared.fault)("role_failed", problem2, fixForRefusal(spawn2), place);
  }
  const expected = model ?? mainModel ?? "";
  if (request.model !== expected) {
    const setting = model === null ? whatSetsWorkerModel(setUp) : void 0;
    const problem2 = `A worker of ${subject} runs on ${(0, import_commands_run_shared.quote)(request.model)}, not on ${model === null ? "the parent's " : ""}${(0, import_commands_run_shared.quote)(expected)}${setting ? `, because of ${setting.text}` : ""}.`;
    const fix = setting ? "Remove that setting, or declare a model." : "Remove what overrides the role in Codex's configuration.";
    return (0, import_codex_responses_shared.fault)("wrong_model", problem2, fix, place);
  }
  if (effort === null || carriesEffort(effort, request.effort)) return void 0;
  const sent = request.effort === null ? "no effort" : `the effort ${(0, import_commands_run_shared.quote)(request.effort)}`;
  const problem = `A worker of ${subject} asks for ${sent}, not for ${(0, import_commands_run_shared.quote)(effort)}.`;
  return (0, import_codex_responses_shared.fault)(
    "wrong_effort",
    problem,
    "Choose another effort, or remove what overrides it in Codex's configuration.",
    place
  );
}
function fixForRefusal(spawn2) {
  if (lacksEffort(spawn2)) return "Give the agent an effort that its model has.";
  if (foundNoSlot(spawn2)) return "Raise Codex's limit on open workers.";
  if (wasDeniedByHook(spawn2)) return "Mend the hook or the policy that denies it.";
  return "Mend what Codex names, or look at the role's model.";
}
var RUNS = "Codex runs with this home and these flags";
var DEADLINE_SECONDS2 = 60;
var SECONDS_FOR_A_SPAWN = 2;
var samplesOf = (roles) => [...(0, import_commands_run_shared.groupBy)(roles, ({ model, effort }) => JSON.stringify([model, effort])).values()].flatMap(
  ([first]) => first?.name ?? []
);
async function rehearse(rehearsal) {
  const { version, setUp, home, roles, hook, redact } = rehearsal;
  const forbidding = whatForbidsRehearsal(setUp);
  if (forbidding) {
    const problem = `${(0, import_commands_run_shared.quote)(forbidding.file)} sets ${forbidding.key}, which no flag can override, so Codex was not started.`;
    return (0, import_codex_responses_shared.checked)(RUNS, [(0, import_codex_responses_shared.fault)("rehearsal_failed", problem, "On this machine, rely on verify.")]);
  }
  if (setUp.unparsed) {
    const problem = `${(0, import_commands_run_shared.quote)(setUp.unparsed, 1e3)} cannot be parsed, so its MCP servers could not be turned off, and Codex was not started.`;
    return (0, import_codex_responses_shared.checked)(RUNS, [(0, import_codex_responses_shared.fault)("rehearsal_failed", problem, "Mend that file.")]);
  }
  const trust = projectTrust(setUp, version);
  const { seen, ended, ledger } = await perform(rehearsal, trust === "by-the-run");
  const output = redact(ended.output);
  const run = runCheck(seen, { ...ended, output }, setUp);
  if ((0, import_commands_run_shared.hasErrors)(run.diagnostics)) return run;
  const checks = (0, import_codex_responses_shared.together)(
    run,
    roleChecks(roles, seen, complaintsIn(output), setUp, home),
    workerCheck(roles, seen, setUp),
    hookCheck(hook, seen, ledger, setUp),
    projectCheck(setUp, trust, hook !== "none")
  );
  return { ...checks, mainModel: seen.main?.model };
}
async function perform({ setUp, directory, variables, roles, hook, model }, trustsProject) {
  const runsHooks = hook !== "outdated";
  const script = new RehearsalScript((roleList) => {
    const listed = roleListReader(roleList);
    const samples = samplesOf(roles.filter((role) => listed(role) === "ours"));
    return hook === "current" ? [null, ...samples] : samples;
  });
  const folder = (0, import_node_fs.mkdtempSync)((0, import_node_path3.resolve)((0, import_node_os.tmpdir)(), "codex-roles-rehearsal-"));
  const ledgerFile = (0, import_node_path3.join)(folder, "ledger.jsonl");
  const removeFolder = () => (0, import_node_fs.rmSync)(folder, { recursive: true, force: true });
  try {
    (0, import_node_fs.writeFileSync)(ledgerFile, "");
    const launch = {
      directory,
      variables: { ...rehearsalVariables(variables), [REHEARSAL_VARIABLE]: ledgerFile },
      seconds: DEADLINE_SECONDS2 + SECONDS_FOR_A_SPAWN * samplesOf(roles).length
    };
    const ended = await withLoopbackModel(
      (request) => script.answer(request),
      (origin) => {
        const args = rehearsalArguments(setUp, { origin, trustsProject, runsHooks, model });
        return undoneOnInterrupt(removeFolder, () => runProgram([...setUp.command.launcher, ...args], launch));
      }
    );
    const ledger = (0, import_files_json_lines_shared.readJsonLines)(ledgerFile, "The rehearsal's ledger", []);
    return { seen: script.seen, ended, ledger };
  } finally {
    removeFolder();
  }
}
function runCheck({ main, isComplete }, { failure, output }, { command }) {
  if (failure || !isComplete || !main) {
    const problem = `In the rehearsal, Codex ${failure ?? "ended before it had done all that it was asked"}. ${whatItPrinted(output)}`;
    return (0, import_codex_responses_shared.checked)(RUNS, [(0, import_codex_responses_shared.fault)("rehearsal_failed", problem, "Mend what it names, and run doctor again.")]);
  }
  const { notRehearsed } = command;
  const leftOut = notRehearsed.length > 0 ? `; ${(0, import_commands_run_shared.count)(notRehearsed.length, "flag")} not rehearsed: ${(0, import_commands_run_shared.quoteAll)(notRehearsed)}` : "";
  return (0, import_codex_responses_shared.checked)(RUNS, [], `the main model is ${(0, import_commands_run_shared.quote)(main.model)}${leftOut}`);
}
async function examine(config, host, codex, subject) {
  const { home, roles, hook, sources, mainModel: declared } = subject;
  const { directory } = config.project;
  const { variables } = config.environment;
  const [team] = sources.teams;
  const hostConfig = host.codexConfig(team?.workflow, team?.file ?? "").value;
  const command = hostConfig ? withConfig(codex.command, hostConfig.values) : codex.command;
  const setUp = readSetUp(command, home.given, directory);
  const hideProviders = (0, import_commands_run_shared.redactor)({}, providerOf(setUp, variables)?.secrets);
  const redact = (text) => hideProviders(config.redact(text));
  const unusable = host.startsCodex ? void 0 : unusableProvider(setUp);
  if (unusable) {
    const problem = `Codex cannot use the model_provider of ${(0, import_commands_run_shared.quote)(unusable.file, 1e3)}: ${unusable.whyUnknown}.`;
    return (0, import_codex_responses_shared.checked)(RUNS, [(0, import_codex_responses_shared.fault)("rehearsal_failed", problem, "Define that provider, or name another.")]);
  }
  const rehearsal = await rehearse({
    version: codex.version,
    setUp,
    home: home.path,
    directory,
    variables: { ...variables, ...subject.variables },
    roles,
    hook,
    model: declared,
    redact
  });
  const { mainModel } = rehearsal;
  if (mainModel === void 0) return (0, import_codex_responses_shared.redacted)(rehearsal, redact);
  const hasCatalog = !subject.wasStaged || config.catalog.location !== void 0 || config.asksCodex;
  const models = await modelChecks(config, host, { mainModel, roles, setUp, sources, hasCatalog, declared, redact });
  return (0, import_codex_responses_shared.redacted)((0, import_codex_responses_shared.together)(rehearsal, models), redact);
}
var STAGED = "The roles are staged";
var NOT_THE_SOURCES = "This is the earlier staging, not the agents as they are now. To rehearse those, stage again or clean first.";
async function prepare(config, host) {
  const home = (0, import_commands_run_shared.stagedHome)(config.home, host);
  const manifest = (0, import_commands_run_shared.trustedManifest)(host.job, home);
  const staged = manifest?.state === "staged" ? manifest.staged : void 0;
  const isOthers = staged?.scope === "token" && !config.environment.variables[import_commands_run_shared.TOKEN_VARIABLE];
  return manifest && staged && !isOthers ? asStaged(config, host, home, manifest, staged) : stageAnew(config, host);
}
function asStaged(config, host, home, manifest, staged) {
  const { roles, resolutions } = staged;
  const hookFolder = (0, import_commands_run_shared.hookFolderOf)(home, manifest, host);
  const { teams = [], provider } = (0, import_commands_run_shared.unlessRefused)(() => (0, import_compile_compile_shared.readSources)(config, host).value) ?? {};
  const stagedFor = resolutions.map((record) => (0, import_commands_run_shared.providerNamed)(record.provider ?? void 0)).find(Boolean);
  const sources = { home, teams, provider: config.provider ?? stagedFor ?? provider ?? "openai" };
  const changes = (0, import_commands_run_shared.changesSinceStaging)(home, staged, hookFolder).map(import_codex_responses_shared.faultOf);
  return {
    outcome: { ...(0, import_commands_run_shared.outcomeOf)(""), roles, resolutions, home: home.given, notes: host.job ? [] : [NOT_THE_SOURCES] },
    check: (0, import_codex_responses_shared.checked)(STAGED, changes, `${(0, import_commands_run_shared.count)(roles.length, "role")}, as an earlier stage left them in ${home.given}`),
    subject: {
      ...contentsOf(home, staged, hookFolder),
      sources,
      wasStaged: true,
      variables: { CODEX_HOME: home.given }
    }
  };
}
async function stageAnew(config, host) {
  const compiled = await (0, import_compile_compile_shared.compile)(config, host).catch((thrown) => {
    if (!(thrown instanceof import_commands_run_shared.Refusal) || thrown.diagnostic.code !== "usage") throw thrown;
    throw new import_commands_run_shared.Refusal("usage", `Nothing is staged, so doctor has to stage first. ${thrown.message}`);
  });
  const { value: staging, diagnostics } = await (0, import_staging_stage_roles_shared.stageRoles)(config, host, compiled, { isTemporary: true });
  const outcome = { ...(0, import_staging_stage_roles_shared.stagingOutcome)(compiled, staging, diagnostics), next: void 0 };
  if (!staging?.manifest.staged) {
    if (!(0, import_commands_run_shared.fails)(diagnostics, config.severities)) return { outcome, check: (0, import_codex_responses_shared.skipped)(STAGED, "no agents are declared") };
    const causes = (0, import_commands_run_shared.withSeverities)(diagnostics, config.severities).filter(import_commands_run_shared.isError).map(import_codex_responses_shared.faultOf);
    return { outcome, check: { ...(0, import_codex_responses_shared.checked)(STAGED, causes), diagnostics: [] } };
  }
  const { home, manifest, variables } = staging;
  const contents = contentsOf(home, staging.manifest.staged, (0, import_commands_run_shared.hookFolderOf)(home, manifest, host));
  return {
    outcome,
    check: (0, import_codex_responses_shared.checked)(STAGED, [], `${(0, import_commands_run_shared.count)(contents.roles.length, "role")}, for this rehearsal alone`),
    subject: { ...contents, sources: compiled, wasStaged: false, variables, clean: () => (0, import_commands_run_shared.cleanHome)(staging, host) }
  };
}
function contentsOf(home, staged, hookFolder) {
  const roles = staged.roles.map((role) => ({
    ...role,
    place: { file: role.source, line: role.line },
    file: (0, import_node_path5.join)(home.path, role.file)
  }));
  const isOutdated = (0, import_commands_run_shared.unlessRefused)(() => !(0, import_commands_run_shared.readBytes)((0, import_commands_run_shared.hookFiles)(hookFolder).script).includes(REHEARSAL_VARIABLE));
  const mainModel = staged.resolutions.find(({ role }) => role === import_commands_run_shared.MAIN)?.resolved_model ?? void 0;
  return { home, roles, mainModel, hook: staged.hook ? isOutdated ? "outdated" : "current" : "none" };
}
async function doctor(config, host) {
  const installed = await findCodex(commandOf(config, host), config.project.directory, config.environment.variables);
  const { codex } = installed;
  if (!codex) return withChecklist((0, import_commands_run_shared.outcomeOf)(""), config, installed);
  let prepared;
  const clean = () => prepared?.subject?.clean?.() ?? [];
  return undoneOnInterrupt(clean, async () => {
    prepared = await prepare(config, host);
    const { outcome, check, subject } = prepared;
    if (!subject) return withChecklist(outcome, config, installed, check);
    let examined;
    let leftovers = [];
    try {
      examined = await examine(config, host, codex, subject);
    } finally {
      leftovers = clean();
    }
    const done = `Codex ${codex.version} rehearsed ${(0, import_commands_run_shared.count)(subject.roles.length, "role")}`;
    const diagnostics = [...outcome.diagnostics, ...leftovers];
    const next = nextStep(config, subject);
    return withChecklist({ ...outcome, done, diagnostics, next }, config, installed, check, examined);
  });
}
function nextStep({ agents, workflows, command }, { wasStaged }) {
  if (command || agents.length + workflows.length > 0) return void 0;
  return wasStaged ? 'codex exec "<your task>" && codex-roles verify' : 'codex-roles stage -- codex exec "<your task>"';
}
function commandOf(config, host) {
  if (config.command) return config.command;
  const sources = host.startsCodex ? (0, import_commands_run_shared.unlessRefused)(() => (0, import_compile_compile_shared.readSources)(config, host).value) : void 0;
  return ["codex", ...host.codexFlags(sources?.teams[0]?.workflow)];
}
function withChecklist(outcome, { redact }, ...checks) {
  const { value: checklist, diagnostics } = (0, import_codex_responses_shared.redacted)((0, import_codex_responses_shared.together)(...checks), redact);
  return { ...outcome, checklist, diagnostics: [...outcome.diagnostics, ...diagnostics] };
}
