'use strict';

const staging = require('./staging.cjs');
const core = require('./core.cjs');
const compile = require('./compile.cjs');
require('./workflows.cjs');
const node_path = require('node:path');
const node_util = require('node:util');
const node_fs = require('node:fs');
const node_os = require('node:os');
const node_child_process = require('node:child_process');
const node_events = require('node:events');
const http2 = require('node:http');
const consumers = require('node:stream/consumers');

// src/doctor/checkpoint.ts
var FAULTS_IN_A_LINE = 3;
var fault = (code, problem, fix, place) => ({
  diagnostic: core.error(code, `${problem} ${fix}`, place),
  problem,
  fix
});
var FIRST_ORDER = /(?<=\.) (?=(Add|Change|Check|Choose|Declare|Delete|Edit|Fix|Give|Keep|Leave|Make|Map|Mend|Move|Name|Put|Raise|Remove|Rename|Restore|Run|Set|Stage|Turn|Upgrade|Use|Wait|Write|To)\b)/;
function faultOf(diagnostic) {
  const { message } = diagnostic;
  const at = message.search(FIRST_ORDER);
  if (at < 0) return { diagnostic, problem: message, fix: "Mend that, and run doctor again." };
  return { diagnostic, problem: message.slice(0, at), fix: message.slice(at + 1) };
}
var skipped = (title, detail) => ({
  value: [{ title, status: "skipped", detail }],
  diagnostics: []
});
function checked(title, faults, detail) {
  const diagnostics = faults.map(({ diagnostic }) => diagnostic);
  if (faults.length === 0) return { value: [{ title, status: "passed", detail }], diagnostics };
  const shown = faults.slice(0, FAULTS_IN_A_LINE);
  const more = faults.length > shown.length ? ` And ${faults.length - shown.length} more.` : "";
  const checkpoint = {
    title,
    status: core.hasErrors(diagnostics) ? "failed" : "skipped",
    detail: shown.map(({ problem }) => problem).join(" ") + more,
    fix: core.unique(shown.map(({ fix }) => fix)).join(" ") || void 0
  };
  return { value: [checkpoint], diagnostics };
}
var together = (...parts) => ({
  value: parts.flatMap(({ value }) => value),
  diagnostics: parts.flatMap(({ diagnostics }) => diagnostics)
});
var redacted = ({ value, diagnostics }, redact) => ({
  value: value.map((checkpoint) => core.__spreadProps(core.__spreadValues({}, checkpoint), { detail: checkpoint.detail && redact(checkpoint.detail) })),
  diagnostics: diagnostics.map((diagnostic) => core.__spreadProps(core.__spreadValues({}, diagnostic), { message: redact(diagnostic.message) }))
});

// src/codex/responses.ts
var modelRequest = (headers, body) => ({
  thread: core.asText(headers["thread-id"]),
  isWorker: headers["x-openai-subagent"] === "collab_spawn",
  model: core.asText(body.model) ?? "",
  effort: core.asText(core.asMapping(body.reasoning).effort) ?? null,
  body
});
var inputOf = ({ body }) => core.asList(body.input).map(core.asMapping);
var calls = 0;
var callId = () => `call_${++calls}`;
var call = (name, args, namespace) => ({
  type: "function_call",
  call_id: callId(),
  namespace,
  name,
  arguments: JSON.stringify(args)
});
var runCode = (input) => ({
  type: "custom_tool_call",
  call_id: callId(),
  name: "exec",
  input
});
var searchTools = (query) => ({
  type: "tool_search_call",
  call_id: callId(),
  execution: "client",
  arguments: { query }
});
var say = (text) => ({
  type: "message",
  role: "assistant",
  content: [{ type: "output_text", text }]
});
function outputOf(request, item) {
  const output = inputOf(request).find((entry) => entry.call_id === item.call_id && "output" in entry)?.output;
  return Array.isArray(output) ? output.map((part) => core.asMapping(part).text).join("\n") : output;
}
var eventStream = (items, response) => [...items.map((item) => ({ type: "response.output_item.done", item })), { type: "response.completed", response }].map((event) => `data: ${JSON.stringify(event)}

`).join("");
var smallestRequest = (model) => ({
  model,
  input: [{ role: "user", content: "Say OK." }],
  max_output_tokens: 16,
  store: false
});

var SYSTEM = "/etc/codex";
var textOf = (file) => core.unlessRefused(() => core.readText(file, file, core.NO_LIMIT)) ?? "";
function layer(kind, file) {
  const text = textOf(file);
  return { kind, file, values: core.asMapping(file.endsWith(".json") ? core.parseJson(text) : core.tryToml(text)) };
}
function flagValues(overrides) {
  const values = /* @__PURE__ */ Object.create(null);
  for (const override of overrides) {
    const [key = "", text = ""] = override.split(/=(.*)/s).map((part) => part.trim());
    const path = key.split(".");
    let table = values;
    for (const name of path.slice(0, -1)) {
      if (!Object.hasOwn(table, name) || !core.isMapping(table[name])) table[name] = /* @__PURE__ */ Object.create(null);
      table = core.asMapping(table[name]);
    }
    table[path.at(-1) ?? ""] = core.tryToml(`value = ${text}`)?.value ?? text.replace(/^["']+|["']+$/g, "");
  }
  return values;
}
function trustRootOf({ root }) {
  const [, repository] = /^gitdir: (.*)\/\.git\/worktrees\/[^/]+$/m.exec(textOf(node_path.join(root, ".git"))) ?? [];
  return repository ? core.realPath(node_path.resolve(root, repository)) : root;
}
function readSetUp(command, home, directory) {
  const project = new core.Project(node_path.resolve(directory, command.directory ?? "."));
  const trustRoot = trustRootOf(project);
  const homes = core.unique([core.realPath(home), home]);
  const homeFiles = command.ignoresUserConfig ? ["hooks.json"] : ["config.toml", "hooks.json"];
  const projectFolders = core.unique([...core.ancestors(project.directory), trustRoot]).map((folder) => node_path.join(folder, ".codex")).filter((folder) => core.realPath(folder) !== homes[0]).reverse();
  const inEach = (kind, folders, names) => folders.flatMap((folder) => names.map((name) => layer(kind, node_path.join(folder, name))));
  const layers = [
    layer("system", node_path.join(SYSTEM, "config.toml")),
    ...inEach("home", homes, homeFiles),
    ...inEach("profile", homes, command.profile ? [`${command.profile}.config.toml`] : []),
    ...inEach("project", projectFolders, ["config.toml", "hooks.json"]),
    { kind: "flags", file: "/<session-flags>/config.toml", values: flagValues(command.overrides) },
    layer("managed", node_path.join(SYSTEM, "managed_config.toml"))
  ];
  const isEmpty = ({ values }) => Object.keys(values).length === 0;
  const unparsed = layers.filter((each) => ["project", "profile"].includes(each.kind) && each.file.endsWith(".toml") && isEmpty(each)).find(({ file }) => !core.tryToml(textOf(file)))?.file;
  return { command, project, trustRoot, layers: layers.filter((each) => !isEmpty(each)), unparsed };
}
var valueAt = (values, path) => path.reduce((value, key) => core.asMapping(value)[key], values);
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
  const tables = layers.map(({ values }) => valueAt(values, ["model_providers", id])).filter(core.isMapping);
  const config = {
    model_provider: chosen?.value,
    openai_base_url: settingIn(layers, "openai_base_url")?.value,
    model_providers: tables.length > 0 ? { [id]: Object.assign({}, ...tables) } : {}
  };
  return core.providerIn(config, chosen?.layer.file ?? "", variables);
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
var cannotRehearse = (reason) => new core.Refusal("rehearsal_failed", reason);
function programIndex(words) {
  let at = 0;
  while (at < words.length) {
    const word = words[at] ?? "";
    const takesTwo = PACKAGE_RUNNER.test(`${node_path.basename(word)} ${words[at + 1]}`) || ["-p", "--package"].includes(word);
    if (takesTwo) at += 2;
    else if (WRAPPER.test(node_path.basename(word)) || at > 0 && WRAPPER_ARGUMENT.test(word)) at++;
    else break;
  }
  return at;
}
function launcherOf(words) {
  const end = programIndex(words);
  const program = words[end] ?? words[0] ?? "";
  if (!CODEX.test(node_path.basename(program))) {
    throw cannotRehearse(
      `${core.quote(program)} is neither Codex nor a known wrapper of it, such as npx. It was not started, since it might send a real prompt. Give the codex command that it runs, with its flags.`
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
  const { tokens = [] } = node_util.parseArgs({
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
    notRehearsed: core.unique(given.filter(({ name }) => !Object.hasOwn(OPTIONS, name)).map(({ rawName }) => rawName))
  };
}

// src/codex/rehearsal-settings.ts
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
var quietSettings = (origin) => core.__spreadProps(core.__spreadValues({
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
  "otel.metrics_exporter": "none"
}, Object.fromEntries(FEATURES_OFF.map((feature) => [`features.${feature}`, false]))), {
  notify: []
});
function wholeRoleList(setUp) {
  const codeMode = settingIn(ownLayers(setUp), "features", "code_mode")?.value;
  return core.__spreadProps(core.__spreadValues({}, typeof codeMode === "boolean" && { "features.code_mode": { enabled: codeMode } }), {
    "features.code_mode.tool_input_schema_max_bytes": AMPLE,
    tool_output_token_limit: AMPLE
  });
}
function inlineToml(value) {
  if (typeof value === "string") return JSON.stringify(value).replaceAll("\x7F", "\\u007f");
  if (Array.isArray(value)) return `[${value.map(inlineToml)}]`;
  if (!core.isMapping(value)) return String(value);
  return `{${Object.entries(value).map(([key, each]) => `${inlineToml(key)}=${inlineToml(each)}`)}}`;
}
var asOverrides = (settings) => Object.entries(settings).map(([key, value]) => `${key}=${inlineToml(value)}`);
var withConfig = (command, values) => core.__spreadProps(core.__spreadValues({}, command), {
  flags: core.unique([...command.flags, "--ignore-user-config"]),
  overrides: [...asOverrides(values), ...command.overrides],
  ignoresUserConfig: true
});
function serversOff(setUp, origin) {
  const servers = /* @__PURE__ */ new Map();
  for (const { values } of [...setUp.layers, ...ownLayers(setUp)]) {
    for (const [name, server] of Object.entries(core.asMapping(values.mcp_servers))) {
      const { url, command } = core.asMapping(server);
      if (url !== void 0) servers.set(name, { enabled: false, url: origin });
      else if (command !== void 0 || !servers.has(name)) servers.set(name, { enabled: false, command: "false" });
    }
  }
  return Object.fromEntries(servers);
}
var hooksOf = ({ file, values }) => Object.entries(core.asMapping(values.hooks)).flatMap(
  ([event, groups]) => core.asList(groups).flatMap(
    (group, groupIndex) => core.asList(core.asMapping(group).hooks).map((handler, index) => ({
      event,
      key: `${file}:${event.replace(/\B[A-Z]/g, "_$&").toLowerCase()}:${groupIndex}:${index}`,
      command: core.asMapping(handler).command
    }))
  )
);
function declaredHooks({ layers }) {
  const hooks = layers.filter(({ kind }) => kind !== "system" && kind !== "managed").flatMap(hooksOf);
  return {
    ours: hooks.filter(({ command }) => core.isOurCommand(command)),
    others: hooks.filter(({ command }) => !core.isOurCommand(command))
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
  const extended = (path, more) => more.length > 0 && { [path.join(".")]: core.__spreadValues(core.__spreadValues({}, core.asMapping(valueAt(given, path))), Object.fromEntries(more)) };
  const settings = core.__spreadValues(core.__spreadValues(core.__spreadValues(core.__spreadProps(core.__spreadValues(core.__spreadValues({}, quietSettings(origin)), wholeRoleList(setUp)), {
    mcp_servers: serversOff(setUp, origin)
  }), extended(
    ["hooks", "state"],
    declaredHooks(setUp).others.map(({ key }) => [key, { enabled: false }])
  )), extended(["projects"], trustsProject ? [[trustRoot, { trust_level: "trusted" }]] : [])), runsHooks ? {} : { "features.hooks": false });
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
  return core.__spreadProps(core.__spreadValues({}, Object.fromEntries(kept)), { NO_PROXY: direct, no_proxy: direct });
}

// src/doctor/main-model-check.ts
var TITLE = "The main model is in the catalog";
function mainModelCheck(model, isNamed, catalog) {
  if (!catalog) return skipped(TITLE, "there is no catalog to ask");
  const listed = catalog.exact(model);
  const label = core.quote(catalog.label, 1e3);
  if (listed && listed.responses !== "no") return checked(TITLE, [], `${core.quote(model)} is in ${label}`);
  const { problem, complete } = catalog;
  if (!listed && !complete) {
    const why2 = `${label} cannot tell${problem ? `: ${problem.text}` : ""}`;
    if (!problem || problem.kind === "no-key" || problem.kind === "partial") return skipped(TITLE, why2);
    const unchecked = `The main model ${core.quote(model)} could not be checked, as ${why2}.`;
    return checked(TITLE, [fault("catalog_unavailable", unchecked, "Mend the catalog, or set it to none.")]);
  }
  const subject = `Codex ${isNamed ? "runs" : "defaults to"} the main model ${core.quote(model)}`;
  const why = listed ? "is not served on the Responses endpoint" : catalog.whyGone(model) ?? `is not in ${label}`;
  const dead = fault(
    listed ? "unsupported_endpoint" : "model_unavailable",
    `${subject}, which ${why}.`,
    `Choose a live one, with "model" in config.toml or with the command's --model.`
  );
  return checked(TITLE, [isNamed ? dead : core.__spreadProps(core.__spreadValues({}, dead), { diagnostic: core.asWarning(dead.diagnostic) })]);
}

// src/doctor/probe-target.ts
var LIST = /\/models\/?$/;
var cannotProbe = (why, fix) => new core.Refusal("model_not_probed", `No model could be tried at the provider: ${why}. ${fix}`);
function probeTarget(access) {
  const { catalog, ofCodex } = access;
  const listUrl = catalog.location && core.isUrl(catalog.location) ? new URL(catalog.location) : void 0;
  const passesOn = ofCodex?.reachesOpenAi && ofCodex.baseUrl === void 0;
  return ofCodex && !passesOn ? atCodexProvider(ofCodex, access, listUrl) : besideList(access, listUrl);
}
function atCodexProvider(provider, { catalog, asksCodex }, listUrl) {
  const url = core.providerUrl(provider, "responses");
  if (!url) throw cannotProbe(provider.whyUnknown ?? "", "Run doctor without live.");
  const isForIt = listUrl ? listUrl.origin === url.origin : asksCodex;
  const given = isForIt ? catalog : void 0;
  const key = provider.missingKey && given?.apiKey;
  const headers = core.__spreadValues(core.__spreadValues(core.__spreadValues({}, provider.headers), key && { authorization: `Bearer ${key}` }), given?.headers);
  if (provider.missingKey && !headers.authorization)
    throw cannotProbe(`it needs a key, and ${provider.missingKey}`, "Give it its key, or run doctor without live.");
  return { url, headers };
}
function besideList({ catalog, provider, endpoint }, listUrl) {
  const isProviders = listUrl !== void 0 && LIST.test(listUrl.pathname);
  const isElsewhere = listUrl !== void 0 && !isProviders && listUrl.origin !== endpoint.url?.origin;
  const access = core.__spreadValues(core.__spreadProps(core.__spreadValues({}, catalog), {
    location: isProviders ? catalog.location : void 0
  }), isElsewhere && { apiKey: void 0, headers: {} });
  try {
    const { url: list, headers } = compile.catalogRequest(access, provider, endpoint);
    const url = new URL(list);
    url.pathname = url.pathname.replace(LIST, "/responses");
    return { url, headers };
  } catch (thrown) {
    if (!(thrown instanceof compile.NoCatalog)) throw thrown;
    const fix = thrown.kind === "no-key" ? "Give the provider's key" : "Give the provider's /models URL as catalog";
    throw cannotProbe(thrown.message, `${fix}, or run doctor without live.`);
  }
}

// src/doctor/model-checks.ts
var LIVE = "The provider serves every model";
async function modelChecks(config, host, rehearsed) {
  const { mainModel, setUp, sources, hasCatalog, declared } = rehearsed;
  const { source, ownProvider } = compile.catalogFor(config, host, sources).value;
  const catalog = hasCatalog ? await source?.() : void 0;
  const isForeign = catalog?.publicListOf && ownProvider && !ownProvider.reachesOpenAi;
  return together(
    mainModelCheck(mainModel, namesMainModel(setUp) || declared !== void 0, isForeign ? void 0 : catalog),
    config.live ? await liveChecks(config, host, rehearsed) : skipped(LIVE, "add --live, or the input live, to ask it")
  );
}
async function liveChecks(config, host, { mainModel, roles, setUp, sources, redact }) {
  const { catalog, asksCodex, environment } = config;
  const { provider } = sources;
  const ofCodex = providerOf(setUp, environment.variables);
  const endpoint = compile.endpointFor(config, host, sources, ofCodex);
  const { value: target, diagnostics } = core.collect(
    () => probeTarget({ catalog, provider, endpoint, ofCodex, asksCodex })
  );
  if (!target) return checked(LIVE, diagnostics.map(faultOf));
  const users = core.groupBy(
    [{ name: core.MAIN, model: mainModel, place: void 0 }, ...roles],
    ({ model }) => model ?? mainModel
  );
  const models = [...users].map(([model, group]) => ({
    model,
    users: group.map(({ name }) => name),
    place: group[0]?.place
  }));
  const { probeModels } = await Promise.resolve().then(() => require('./doctor-probe.cjs'));
  return probeModels(models, target, redact);
}

// src/codex/rehearsal-output.ts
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
    const event = core.asMapping(core.parseJson(line));
    if (!event.type) return core.asText(line) ?? [];
    return core.asText(core.asMapping(event.item ?? event.error ?? event).message) ?? [];
  });
  return core.unique(lines).filter((line) => !NOISE.test(line));
}
var reportedVersion = (output) => /^codex\S* (\d+\.\d+\.\d+)/m.exec(output)?.[1];

// src/codex/rehearsal-script.ts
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
var toolsOf = (request) => [request.body, ...inputOf(request)].flatMap(({ tools }) => core.asList(tools).map(core.asMapping)).flatMap(
  (tool) => tool.type === "namespace" ? core.asList(tool.tools).map((each) => core.__spreadProps(core.__spreadValues({}, core.asMapping(each)), { namespace: tool.name })) : [tool]
);
function offeredSpawnTool(request) {
  const tool = toolsOf(request).find(({ name }) => name === SPAWN);
  const parameters = core.asMapping(core.asMapping(tool?.parameters).properties);
  const roleList = core.asText(core.asMapping(parameters.agent_type).description) ?? "";
  return tool && { namespace: core.asText(tool.namespace), isV2: "task_name" in parameters, inCodeMode: false, roleList };
}
function* findSpawnTool(first) {
  const tools = toolsOf(first);
  let found = offeredSpawnTool(first);
  if (!found && tools.some(({ type }) => type === "tool_search")) found = offeredSpawnTool(yield searchTools(SPAWN));
  if (found || !tools.some(({ type, name: name2 }) => type === "custom" && name2 === "exec")) return found;
  const item = runCode(FIND_IN_CODE);
  const [, name, declaration = ""] = /^FOUND (\S+)\n(.*)/ms.exec(outputOf(yield item, item) ?? "") ?? [];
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
      return say("Done.");
    }
    this.seen.main ??= { model, effort };
    this.latest = request;
    this.steps ??= this.play(request);
    return this.steps.next(request).value ?? say("The rehearsal is over.");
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
      const output = yield* this.use(tool, SPAWN, core.__spreadValues({ agent_type: role ?? void 0, message: taskOf(index) }, onV2));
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
    const items = this.latest ? inputOf(this.latest) : [];
    return items.some((item) => item.author === task && JSON.stringify(item).includes("FINAL_ANSWER"));
  }
  *use({ namespace, inCodeMode }, name, args) {
    const inCode = JSON.stringify(namespace ? `${namespace}__${name}` : name);
    const item = inCodeMode ? runCode(`// @exec: {"yield_time_ms": 600000}
text(await tools[${inCode}](${JSON.stringify(args)}))`) : call(name, args, namespace);
    return outputOf(yield item, item) ?? "";
  }
};

// src/policy/rehearsal.ts
var REHEARSAL_VARIABLE = "CODEX_ROLES_REHEARSAL";
function inLayer(setting, { kind, file }, { project }) {
  if (kind === "flags") return { text: `${setting} among the command's flags` };
  const label = kind === "project" ? project.label(file) : file;
  return { text: `${setting} in ${core.quote(label, 1e3)}`, place: { file: label } };
}
function firstSet(setUp, candidates) {
  for (const [key, wanted] of candidates) {
    const found = settingIn(setUp.layers, ...key.split("."));
    if (found && (wanted === void 0 || found.value === wanted))
      return inLayer(
        `${key} = ${typeof found.value === "string" ? core.quote(found.value) : found.value}`,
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
    ({ kind, values }) => (kind === "profile" || kind === "flags") && core.isMapping(valueAt(values, ["agents", name]))
  );
  if (!layer2) return void 0;
  const file = core.asText(core.asMapping(valueAt(layer2.values, ["agents", name])).config_file);
  const base = layer2.kind === "flags" ? setUp.project.directory : node_path.dirname(layer2.file);
  return file && core.realPath(node_path.resolve(base, file)) === roleFile ? void 0 : inLayer("an [agents] entry", layer2, setUp);
}

// src/doctor/hook-check.ts
var TITLE2 = "The hook runs, and denies a spawn that names no role";
function hookCheck(hook, seen, ledger, setUp) {
  if (hook === "none") return skipped(TITLE2, "no hook is staged");
  if (hook === "outdated") {
    const problem = "The staged hook is from an earlier codex-roles, and would count a rehearsal as a run, so it was not tried.";
    return checked(TITLE2, [fault("rehearsal_failed", problem, "Stage again with this release, then run doctor.")]);
  }
  if (!seen.spawnTool) return skipped(TITLE2, "Codex offers no way to spawn");
  const missed = missedEvents(seen, ledger);
  if (missed.length > 0) return checked(TITLE2, [whyMissed(missed, seen, setUp)]);
  const hasOthers = declaredHooks(setUp).others.length > 0;
  return checked(TITLE2, [], hasOthers ? "your own hooks were turned off for the rehearsal" : void 0);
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
  const what = untyped?.request ? "Codex did not run the hook, and let a spawn through that names no role" : `The hook left no trace of ${core.unique(events).join(", ")}`;
  const setting = whatTurnsHooksOff(setUp);
  if (setting)
    return fault(
      "hook_not_run",
      `${what}: hooks are turned off by ${setting.text}.`,
      "Remove that setting.",
      setting.place
    );
  if (lacksTrust(setUp, events)) {
    const cause = setUp.command.ignoresUserConfig ? "skipped by --ignore-user-config" : "missing or disabled";
    const fix2 = "Stage again, and see that nothing replaces or ignores config.toml afterwards.";
    return fault("hook_not_run", `${what}: its trust entries in config.toml are ${cause}.`, fix2);
  }
  const answer = untyped?.refusal && events.includes("PreToolUse") ? ` Codex answered ${core.quote(untyped.refusal, 400)}.` : "";
  const fix = "Stage again, which renews hooks.json and its trust entries. See that Codex can run Node, and that no administrator's setting forbids hooks.";
  return fault("hook_not_run", `${what}.${answer}`, fix);
}

// src/doctor/interrupt.ts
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

// src/doctor/program.ts
var KEPT_CHARACTERS = 4e6;
function runProgram([program = "", ...args], { directory, variables, seconds }) {
  const child = node_child_process.spawn(program, args, {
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

// src/doctor/installed-codex.ts
var TITLE3 = "Codex is installed, and new enough";
var DEADLINE_SECONDS = 120;
var INSTALL = "npm install --global @openai/codex";
var LAST_LINES = 8;
function whatItPrinted(output) {
  const lines = complaintsIn(output).slice(-LAST_LINES);
  return lines.length > 0 ? `It printed: ${lines.map((line) => core.quote(line, 400)).join(", ")}.` : "It printed nothing.";
}
async function findCodex(words, directory, variables) {
  const failed = (problem) => checked(TITLE3, [problem]);
  const { value: command, diagnostics } = core.collect(() => readCommand(words));
  if (!command) return checked(TITLE3, diagnostics.map(faultOf));
  const launch = { directory, variables: rehearsalVariables(variables), seconds: DEADLINE_SECONDS };
  const { failure, startError, output } = await runProgram([...command.launcher, "--version"], launch);
  const name = core.quote(command.launcher.join(" "));
  const version = failure ? void 0 : reportedVersion(output);
  if (!version) {
    let problem = `${name} ${failure ?? "does not report a version of Codex"}. ${whatItPrinted(output)}`;
    if (startError) problem = `${name} cannot be started: ${core.quote(startError.message)}.`;
    if (core.errorCode(startError) === "ENOENT") problem = `${name} was not found${name.includes("/") ? "" : " on PATH"}.`;
    return failed(fault("codex_not_found", problem, `Install Codex (${INSTALL}), or give the command that starts it.`));
  }
  if (core.isTooOld(version)) {
    const problem = `${name} is Codex ${version}, and roles and hooks need ${core.OLDEST_CODEX} or later.`;
    return failed(fault("codex_too_old", problem, `Upgrade it (${INSTALL}).`));
  }
  return core.__spreadProps(core.__spreadValues({}, checked(TITLE3, [], `version ${version}`)), { codex: { command: readCommand(words, version), version } });
}
async function withLoopbackModel(answer, work) {
  let responses = 0;
  const server = http2.createServer(async (request, response) => {
    try {
      if (!request.url?.endsWith("/responses")) throw new Error(`the loopback model does not serve ${request.url}`);
      const item = answer(modelRequest(request.headers, core.asMapping(await consumers.json(request))));
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.end(eventStream([item], { id: `response_${++responses}` }));
    } catch (thrown) {
      response.writeHead(400).end(core.messageOf(thrown));
    }
  });
  await node_events.once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await work(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close().closeAllConnections();
  }
}

// src/doctor/project-check.ts
var TITLE4 = "The project's own Codex settings were rehearsed";
var NOT_LOADED = "Codex does not trust this project yet, so it did not load them. It will once you trust the project, and older versions do so by themselves when a command may write.";
function projectCheck(setUp, trust, needsHooks) {
  const layers = setUp.layers.filter(({ kind, file }) => kind === "project" && core.isWithin(setUp.project.root, file));
  if (layers.length === 0) return together();
  if (trust === "trusted") return checked(TITLE4, []);
  if (trust === "by-the-run")
    return checked(TITLE4, [], "this command would trust the project, so the rehearsal did too");
  if (trust === "untrusted") return skipped(TITLE4, "the project is marked as untrusted, so Codex ignores them");
  const ofProject = core.__spreadProps(core.__spreadValues({}, setUp), { layers });
  const setting = needsHooks && whatTurnsHooksOff(ofProject) || whatTurnsAgentsOff(ofProject);
  if (!setting)
    return skipped(TITLE4, `${NOT_LOADED} To rehearse them, trust the project, or give doctor the command that would.`);
  const message = `${NOT_LOADED} Then ${setting.text} applies. Remove that setting.`;
  return checked(TITLE4, [faultOf(core.warning("feature_disabled", message, setting.place))]);
}

// src/doctor/role-checks.ts
var LOADED = "Codex loads every role";
var NOT_SHADOWED = "No other definition replaces a role";
var WORKERS = "Workers run on their role's model and effort";
var RENAME = "Remove or rename one of them.";
function roleChecks(roles, { spawnTool, main }, complaints, setUp, home) {
  if (roles.length === 0) return skipped(LOADED, "no role is staged");
  if (!spawnTool) {
    const setting = whatTurnsAgentsOff(setUp);
    const problem = `Codex offers the main model ${core.quote(main?.model ?? "")} no tool to spawn with, so no role can run${setting ? `: sub-agents are turned off by ${setting.text}` : ""}.`;
    const fix = setting ? "Remove that setting." : "Turn sub-agents on, or choose another main model.";
    return checked(LOADED, [fault("role_not_loaded", problem, fix, setting?.place)]);
  }
  const listed = roleListReader(spawnTool.roleList);
  const ourFiles = new Set(roles.map(({ file }) => file));
  const folder = core.realPath(home);
  const definitions = [core.readHomeLayers({ folder, ourFiles }, setUp.project), core.readProjectLayers(setUp.project, folder)].flatMap(({ value }) => value.definitions).filter(({ kind }) => kind !== "profile");
  const dropped = [];
  const shadowed = [];
  for (const role of roles) {
    const state = listed(role);
    const twins = [...core.shadowedRoles([role], definitions).map(faultOf), ...replacingEntry(role, setUp)];
    const complaint = state === "ours" ? void 0 : complaints.find((text) => text.includes(role.file));
    shadowed.push(...twins);
    if (state === "missing" || complaint && twins.length === 0) dropped.push(notLoaded(role, complaint));
    else if (state === "other" && twins.length === 0) {
      const problem = `Codex lists the role ${core.quote(role.name)} with another description, model or effort than was staged.`;
      const fix = "Remove the other definition from Codex's configuration, or stage again.";
      shadowed.push(fault("role_shadowed", problem, fix, role.place));
    }
  }
  return together(checked(LOADED, dropped, core.count(roles.length, "role")), checked(NOT_SHADOWED, shadowed));
}
function notLoaded({ name, place }, complaint) {
  const problem = `Codex did not load the role ${core.quote(name)}.${complaint ? ` It printed ${core.quote(complaint, 600)}.` : ""}`;
  return fault("role_not_loaded", problem, "Stage again, and keep other tools from changing its file.", place);
}
function replacingEntry({ name, file, place }, setUp) {
  const entry = entryReplacing(setUp, name, file);
  if (!entry) return [];
  return [
    fault("role_shadowed", `The role ${core.quote(name)} is also defined by ${entry.text}, which wins.`, RENAME, place)
  ];
}
function workerCheck(roles, { spawns, main }, setUp) {
  const tried = spawns.flatMap((spawn2) => {
    const role = roles.find(({ name }) => name === spawn2.role);
    return role ? { role, spawn: spawn2 } : [];
  });
  if (tried.length === 0) return skipped(WORKERS, "there was no role to spawn");
  const faults = tried.flatMap(({ role, spawn: spawn2 }) => {
    const alike = roles.filter(({ model, effort }) => model === role.model && effort === role.effort);
    const names = alike.map(({ name }) => name);
    const subject = `the role${names.length > 1 ? "s" : ""} ${core.quoteAll(names, 5)}`;
    return workerFault(role, spawn2, subject, main?.model, setUp) ?? [];
  });
  const ran = tried.map(
    ({ role, spawn: { request } }) => `${role.name} on ${request?.model}${request?.effort ? ` (${request.effort})` : ""}`
  );
  return checked(WORKERS, faults, ran.join(", "));
}
function workerFault({ model, effort, place }, spawn2, subject, mainModel, setUp) {
  const { request, refusal } = spawn2;
  if (!request) {
    const problem2 = refusal === void 0 ? `Codex started a worker of ${subject}, which never asked its model.` : `Codex refuses to spawn ${subject}: ${core.quote(refusal, 400)}.`;
    if (lacksEffort(spawn2) && effort === null) {
      const source = whatSetsWorkerEffort(setUp)?.text ?? "the main agent";
      const fix = 'Give the agent an effort that its model has, as in "model: <model>?effort=high".';
      return fault("role_failed", `${problem2} The effort is inherited from ${source}.`, fix, place);
    }
    return fault("role_failed", problem2, fixForRefusal(spawn2), place);
  }
  const expected = model ?? mainModel ?? "";
  if (request.model !== expected) {
    const setting = model === null ? whatSetsWorkerModel(setUp) : void 0;
    const problem2 = `A worker of ${subject} runs on ${core.quote(request.model)}, not on ${model === null ? "the parent's " : ""}${core.quote(expected)}${setting ? `, because of ${setting.text}` : ""}.`;
    const fix = setting ? "Remove that setting, or declare a model." : "Remove what overrides the role in Codex's configuration.";
    return fault("wrong_model", problem2, fix, place);
  }
  if (effort === null || carriesEffort(effort, request.effort)) return void 0;
  const sent = request.effort === null ? "no effort" : `the effort ${core.quote(request.effort)}`;
  const problem = `A worker of ${subject} asks for ${sent}, not for ${core.quote(effort)}.`;
  return fault(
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

// src/doctor/rehearse.ts
var RUNS = "Codex runs with this home and these flags";
var DEADLINE_SECONDS2 = 60;
var SECONDS_FOR_A_SPAWN = 2;
var samplesOf = (roles) => [...core.groupBy(roles, ({ model, effort }) => JSON.stringify([model, effort])).values()].flatMap(
  ([first]) => first?.name ?? []
);
async function rehearse(rehearsal) {
  const { version, setUp, home, roles, hook, redact } = rehearsal;
  const forbidding = whatForbidsRehearsal(setUp);
  if (forbidding) {
    const problem = `${core.quote(forbidding.file)} sets ${forbidding.key}, which no flag can override, so Codex was not started.`;
    return checked(RUNS, [fault("rehearsal_failed", problem, "On this machine, rely on verify.")]);
  }
  if (setUp.unparsed) {
    const problem = `${core.quote(setUp.unparsed, 1e3)} cannot be parsed, so its MCP servers could not be turned off, and Codex was not started.`;
    return checked(RUNS, [fault("rehearsal_failed", problem, "Mend that file.")]);
  }
  const trust = projectTrust(setUp, version);
  const { seen, ended, ledger } = await perform(rehearsal, trust === "by-the-run");
  const output = redact(ended.output);
  const run = runCheck(seen, core.__spreadProps(core.__spreadValues({}, ended), { output }), setUp);
  if (core.hasErrors(run.diagnostics)) return run;
  const checks = together(
    run,
    roleChecks(roles, seen, complaintsIn(output), setUp, home),
    workerCheck(roles, seen, setUp),
    hookCheck(hook, seen, ledger, setUp),
    projectCheck(setUp, trust, hook !== "none")
  );
  return core.__spreadProps(core.__spreadValues({}, checks), { mainModel: seen.main?.model });
}
async function perform({ setUp, directory, variables, roles, hook, model }, trustsProject) {
  const runsHooks = hook !== "outdated";
  const script = new RehearsalScript((roleList) => {
    const listed = roleListReader(roleList);
    const samples = samplesOf(roles.filter((role) => listed(role) === "ours"));
    return hook === "current" ? [null, ...samples] : samples;
  });
  const folder = node_fs.mkdtempSync(node_path.resolve(node_os.tmpdir(), "codex-roles-rehearsal-"));
  const ledgerFile = node_path.join(folder, "ledger.jsonl");
  const removeFolder = () => node_fs.rmSync(folder, { recursive: true, force: true });
  try {
    node_fs.writeFileSync(ledgerFile, "");
    const launch = {
      directory,
      variables: core.__spreadProps(core.__spreadValues({}, rehearsalVariables(variables)), { [REHEARSAL_VARIABLE]: ledgerFile }),
      seconds: DEADLINE_SECONDS2 + SECONDS_FOR_A_SPAWN * samplesOf(roles).length
    };
    const ended = await withLoopbackModel(
      (request) => script.answer(request),
      (origin) => {
        const args = rehearsalArguments(setUp, { origin, trustsProject, runsHooks, model });
        return undoneOnInterrupt(removeFolder, () => runProgram([...setUp.command.launcher, ...args], launch));
      }
    );
    const ledger = core.readJsonLines(ledgerFile, "The rehearsal's ledger", []);
    return { seen: script.seen, ended, ledger };
  } finally {
    removeFolder();
  }
}
function runCheck({ main, isComplete }, { failure, output }, { command }) {
  if (failure || !isComplete || !main) {
    const problem = `In the rehearsal, Codex ${failure ?? "ended before it had done all that it was asked"}. ${whatItPrinted(output)}`;
    return checked(RUNS, [fault("rehearsal_failed", problem, "Mend what it names, and run doctor again.")]);
  }
  const { notRehearsed } = command;
  const leftOut = notRehearsed.length > 0 ? `; ${core.count(notRehearsed.length, "flag")} not rehearsed: ${core.quoteAll(notRehearsed)}` : "";
  return checked(RUNS, [], `the main model is ${core.quote(main.model)}${leftOut}`);
}

// src/doctor/examine.ts
async function examine(config, host, codex, subject) {
  const { home, roles, hook, sources, mainModel: declared } = subject;
  const { directory } = config.project;
  const { variables } = config.environment;
  const [team] = sources.teams;
  const hostConfig = host.codexConfig(team?.workflow, team?.file ?? "").value;
  const command = hostConfig ? withConfig(codex.command, hostConfig.values) : codex.command;
  const setUp = readSetUp(command, home.given, directory);
  const hideProviders = core.redactor({}, providerOf(setUp, variables)?.secrets);
  const redact = (text) => hideProviders(config.redact(text));
  const unusable = host.startsCodex ? void 0 : unusableProvider(setUp);
  if (unusable) {
    const problem = `Codex cannot use the model_provider of ${core.quote(unusable.file, 1e3)}: ${unusable.whyUnknown}.`;
    return checked(RUNS, [fault("rehearsal_failed", problem, "Define that provider, or name another.")]);
  }
  const rehearsal = await rehearse({
    version: codex.version,
    setUp,
    home: home.path,
    directory,
    variables: core.__spreadValues(core.__spreadValues({}, variables), subject.variables),
    roles,
    hook,
    model: declared,
    redact
  });
  const { mainModel } = rehearsal;
  if (mainModel === void 0) return redacted(rehearsal, redact);
  const hasCatalog = !subject.wasStaged || config.catalog.location !== void 0 || config.asksCodex;
  const models = await modelChecks(config, host, { mainModel, roles, setUp, sources, hasCatalog, declared, redact });
  return redacted(together(rehearsal, models), redact);
}
var STAGED = "The roles are staged";
var NOT_THE_SOURCES = "This is the earlier staging, not the agents as they are now. To rehearse those, stage again or clean first.";
async function prepare(config, host) {
  const home = core.stagedHome(config.home, host);
  const manifest = core.trustedManifest(host.job, home);
  const staged = manifest?.state === "staged" ? manifest.staged : void 0;
  const isOthers = staged?.scope === "token" && !config.environment.variables[core.TOKEN_VARIABLE];
  return manifest && staged && !isOthers ? asStaged(config, host, home, manifest, staged) : stageAnew(config, host);
}
function asStaged(config, host, home, manifest, staged) {
  const { roles, resolutions } = staged;
  const hookFolder = core.hookFolderOf(home, manifest, host);
  const { teams = [], provider } = core.unlessRefused(() => compile.readSources(config, host).value) ?? {};
  const stagedFor = resolutions.map((record) => core.providerNamed(record.provider ?? void 0)).find(Boolean);
  const sources = { home, teams, provider: config.provider ?? stagedFor ?? provider ?? "openai" };
  const changes = core.changesSinceStaging(home, staged, hookFolder).map(faultOf);
  return {
    outcome: core.__spreadProps(core.__spreadValues({}, core.outcomeOf("")), { roles, resolutions, home: home.given, notes: host.job ? [] : [NOT_THE_SOURCES] }),
    check: checked(STAGED, changes, `${core.count(roles.length, "role")}, as an earlier stage left them in ${home.given}`),
    subject: core.__spreadProps(core.__spreadValues({}, contentsOf(home, staged, hookFolder)), {
      sources,
      wasStaged: true,
      variables: { CODEX_HOME: home.given }
    })
  };
}
async function stageAnew(config, host) {
  const compiled = await compile.compile(config, host).catch((thrown) => {
    if (!(thrown instanceof core.Refusal) || thrown.diagnostic.code !== "usage") throw thrown;
    throw new core.Refusal("usage", `Nothing is staged, so doctor has to stage first. ${thrown.message}`);
  });
  const { value: staging$1, diagnostics } = await staging.stageRoles(config, host, compiled, { isTemporary: true });
  const outcome = core.__spreadProps(core.__spreadValues({}, staging.stagingOutcome(compiled, staging$1, diagnostics)), { next: void 0 });
  if (!staging$1?.manifest.staged) {
    if (!core.fails(diagnostics, config.severities)) return { outcome, check: skipped(STAGED, "no agents are declared") };
    const causes = core.withSeverities(diagnostics, config.severities).filter(core.isError).map(faultOf);
    return { outcome, check: core.__spreadProps(core.__spreadValues({}, checked(STAGED, causes)), { diagnostics: [] }) };
  }
  const { home, manifest, variables } = staging$1;
  const contents = contentsOf(home, staging$1.manifest.staged, core.hookFolderOf(home, manifest, host));
  return {
    outcome,
    check: checked(STAGED, [], `${core.count(contents.roles.length, "role")}, for this rehearsal alone`),
    subject: core.__spreadProps(core.__spreadValues({}, contents), { sources: compiled, wasStaged: false, variables, clean: () => core.cleanHome(staging$1, host) })
  };
}
function contentsOf(home, staged, hookFolder) {
  const roles = staged.roles.map((role) => core.__spreadProps(core.__spreadValues({}, role), {
    place: { file: role.source, line: role.line },
    file: node_path.join(home.path, role.file)
  }));
  const isOutdated = core.unlessRefused(() => !core.readBytes(core.hookFiles(hookFolder).script).includes(REHEARSAL_VARIABLE));
  const mainModel = staged.resolutions.find(({ role }) => role === core.MAIN)?.resolved_model ?? void 0;
  return { home, roles, mainModel, hook: staged.hook ? isOutdated ? "outdated" : "current" : "none" };
}

// src/commands/doctor.ts
async function doctor(config, host) {
  const installed = await findCodex(commandOf(config, host), config.project.directory, config.environment.variables);
  const { codex } = installed;
  if (!codex) return withChecklist(core.outcomeOf(""), config, installed);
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
    const done = `Codex ${codex.version} rehearsed ${core.count(subject.roles.length, "role")}`;
    const diagnostics = [...outcome.diagnostics, ...leftovers];
    const next = nextStep(config, subject);
    return withChecklist(core.__spreadProps(core.__spreadValues({}, outcome), { done, diagnostics, next }), config, installed, check, examined);
  });
}
function nextStep({ agents, workflows, command }, { wasStaged }) {
  if (command || agents.length + workflows.length > 0) return void 0;
  return wasStaged ? 'codex exec "<your task>" && codex-roles verify' : 'codex-roles stage -- codex exec "<your task>"';
}
function commandOf(config, host) {
  if (config.command) return config.command;
  const sources = host.startsCodex ? core.unlessRefused(() => compile.readSources(config, host).value) : void 0;
  return ["codex", ...host.codexFlags(sources?.teams[0]?.workflow)];
}
function withChecklist(outcome, { redact }, ...checks) {
  const { value: checklist, diagnostics } = redacted(together(...checks), redact);
  return core.__spreadProps(core.__spreadValues({}, outcome), { checklist, diagnostics: [...outcome.diagnostics, ...diagnostics] });
}

const doctorOG4ETTOP = /*#__PURE__*/Object.freeze(/*#__PURE__*/Object.defineProperty({
  __proto__: null,
  doctor
}, Symbol.toStringTag, { value: 'Module' }));

exports.checked = checked;
exports.doctorOG4ETTOP = doctorOG4ETTOP;
exports.fault = fault;
exports.smallestRequest = smallestRequest;
exports.together = together;
