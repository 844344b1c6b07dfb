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
  stageRoles: () => stageRoles,
  stagingOutcome: () => stagingOutcome
});
module.exports = __toCommonJS(stdin_exports);
var import_compile_compile_shared = require("./compile-compile.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var import_node_path3 = require("node:path");
var import_node_crypto = require("node:crypto");
var import_node_path4 = require("node:path");
function stagingOutcome({ teams: [team], home }, staging, diagnostics) {
  if (!team) return (0, import_commands_run_shared.outcomeOf)("no agents are declared, so there was nothing to do", diagnostics);
  return {
    done: `staged ${(0, import_commands_run_shared.count)(team.roles.length, "role")}`,
    roles: staging ? team.roles.map(import_commands_run_shared.reportRole) : [],
    resolutions: (0, import_compile_compile_shared.recordsOf)(team),
    diagnostics,
    home: home.given,
    next: 'codex exec "<your task>" && codex-roles verify'
  };
}
function dropStaleAgents({ home, earlier }, { job }) {
  if (earlier?.job?.id !== job?.id) (0, import_commands_run_shared.removeTree)(home.markdown);
}
function applyPlan(state, { changes, journal, manifest }, host) {
  const { home } = state;
  const drafts = new import_commands_run_shared.Drafts(home.scratch);
  const { value: isDrafted, diagnostics } = (0, import_commands_run_shared.collect)(() => {
    dropStaleAgents(state, host);
    drafts.add(changes);
    return true;
  });
  if (isDrafted) (0, import_commands_run_shared.attempt)(diagnostics, () => drafts.commit());
  if (diagnostics.length === 0) return diagnostics;
  (0, import_commands_run_shared.attempt)(diagnostics, () => drafts.discard());
  if (isDrafted) return [...diagnostics, ...(0, import_commands_run_shared.removeStaging)(home, journal, host)];
  if (manifest.created.includes("agents")) (0, import_commands_run_shared.removeIfEmpty)(home.agents);
  return diagnostics;
}
function withdraw(state, leftovers, host) {
  const { home, earlier } = state;
  dropStaleAgents(state, host);
  const problems = earlier ? (0, import_commands_run_shared.removeStaging)(home, earlier, host) : [];
  return problems.length > 0 ? problems : (0, import_commands_run_shared.collect)(() => (0, import_commands_run_shared.applyChanges)(leftovers, home.scratch)).diagnostics;
}
var PRIVATE = 384;
function emptyManifest({ home, earlier }, { host: { job, startsCodex }, now, createdHome }) {
  return {
    version: 1,
    state: "failed",
    since: now,
    inGhAw: startsCodex,
    job: job && { id: job.id, record: (0, import_commands_run_shared.recordPath)(job, home) },
    files: [],
    created: createdHome || earlier?.created.includes(".") ? ["."] : [],
    edits: {}
  };
}
function journalOf({ earlier, ownFiles }, { staged: _, ...manifest }) {
  const trust = manifest.edits.trust ?? earlier?.edits.trust;
  const entries = [...earlier?.edits.trust?.entries ?? [], ...manifest.edits.trust?.entries ?? []];
  return {
    ...manifest,
    state: "staging",
    files: (0, import_commands_run_shared.unique)([...ownFiles.keys(), ...manifest.files]),
    edits: {
      ...earlier?.edits,
      hooksBefore: "hooksBefore" in manifest.edits ? manifest.edits.hooksBefore : earlier?.edits.hooksBefore,
      trust: trust && { ...trust, entries }
    }
  };
}
function planRoles({ home, ownFiles, otherFiles = [] }, roles) {
  const names = (0, import_commands_run_shared.roleFileNames)(
    roles.map(({ name }) => name),
    otherFiles
  );
  const placed = roles.map((role) => ({ role, file: `agents/${names.get(role.name)}` }));
  const kept = new Set(placed.map(({ file }) => file));
  const changes = [
    ...[...ownFiles.keys()].filter((file) => !kept.has(file)).map((file) => ({ kind: "remove", path: (0, import_node_path.join)(home.path, file) })),
    ...placed.filter(({ role, file }) => ownFiles.get(file) !== role.sha256).map(({ role, file }) => ({ kind: "own", path: `${home.path}/${file}`, content: role.toml }))
  ];
  return { changes, staged: placed.map(({ role, file }) => ({ ...(0, import_commands_run_shared.reportRole)(role), file, sha256: role.sha256 })) };
}
function planStaging(state, request, occasion) {
  const { home, earlier, layers } = state;
  const { roles, mainModel, projectConfigs, placement, hookCode: hookCode2, ...settings } = request;
  const configs = [...projectConfigs, ...layers.configs];
  const run = { hasHook: hookCode2 !== void 0, isV2: (0, import_commands_run_shared.usesV2)(configs, mainModel) };
  const diagnostics = (0, import_commands_run_shared.conflictsWith)({ ...layers, configs }, roles, run);
  const hook = hookCode2 ? (0, import_commands_run_shared.take)(diagnostics, (0, import_commands_run_shared.planHook)(state, placement, hookCode2, settings.policy)) : (0, import_commands_run_shared.planNoHook)(state, placement);
  const { staged, changes: roleChanges } = planRoles(state, roles);
  const empty = emptyManifest(state, occasion);
  const createsAgents = earlier?.created.includes("agents") || !state.otherFiles;
  const manifest = {
    ...empty,
    state: "staged",
    files: staged.map(({ file }) => file),
    created: createsAgents ? [...empty.created, "agents"] : empty.created,
    edits: hook.edits,
    staged: { roles: staged, ...settings, hook: hook.hashes }
  };
  if (earlier && !occasion.codexRan && (0, import_commands_run_shared.prettyJson)({ ...manifest, since: earlier.since }) === (0, import_commands_run_shared.prettyJson)(earlier)) {
    manifest.since = earlier.since;
  }
  const journal = journalOf(state, manifest);
  const { job } = occasion.host;
  const changes = [
    { kind: "own", path: home.manifest, content: (0, import_commands_run_shared.prettyJson)(journal), mode: PRIVATE },
    { kind: "own", path: home.records, content: (0, import_commands_run_shared.prettyJson)(settings.resolutions) },
    // The hook is in place before any role can be spawned.
    ...hook.changes,
    ...roleChanges,
    ...state.hostAgents.flatMap(({ path, name, content }) => [
      { kind: "own", path: (0, import_node_path.join)(home.markdown, name), content },
      { kind: "remove", path }
    ]),
    ...(0, import_commands_run_shared.newJobRecord)(job, home, manifest),
    { kind: "own", path: home.manifest, content: (0, import_commands_run_shared.prettyJson)(manifest), mode: PRIVATE }
  ];
  return { value: { manifest, journal, changes, trust: hook.trust }, diagnostics };
}
function planFailure(state, records, occasion) {
  const { home } = state;
  const manifest = emptyManifest(state, occasion);
  return [
    { kind: "own", path: home.manifest, content: (0, import_commands_run_shared.prettyJson)(manifest) },
    { kind: "own", path: home.records, content: (0, import_commands_run_shared.prettyJson)(records) },
    ...(0, import_commands_run_shared.newJobRecord)(occasion.host.job, home, manifest)
  ];
}
function readHome(home, host, { project, hasHook, hostConfig }) {
  const diagnostics = [];
  const earlier = (0, import_commands_run_shared.readManifest)(home);
  if (earlier) (0, import_commands_run_shared.refuseIfHeld)(home, earlier, host.job);
  const ownFiles = (0, import_commands_run_shared.ownRoleFiles)(home, earlier);
  const names = (0, import_commands_run_shared.attempt)(diagnostics, () => (0, import_commands_run_shared.namesIn)(home.agents)) ?? [];
  const place = { file: home.config };
  const configFile = hostConfig ? void 0 : (0, import_commands_run_shared.attempt)(diagnostics, () => (0, import_commands_run_shared.readConfigFile)(home, earlier?.edits));
  const values = configFile && (0, import_commands_run_shared.attempt)(diagnostics, () => (0, import_commands_run_shared.parseConfig)(configFile.pristine ?? "", place));
  const config = hostConfig ?? { values: values ?? {}, place };
  const ourFiles = new Set([...ownFiles.keys()].map((file) => (0, import_node_path2.join)(home.path, file)));
  const touchesHooks = hasHook || earlier?.edits.hooksBefore !== void 0;
  const state = {
    home,
    earlier,
    ownFiles,
    otherFiles: (0, import_commands_run_shared.entryAt)(home.agents) && names.filter((name) => !ownFiles.has(`agents/${name}`)),
    configFile: values && configFile,
    config,
    layers: (0, import_commands_run_shared.take)(diagnostics, (0, import_commands_run_shared.readHomeLayers)({ folder: home.path, config, ourFiles }, project)),
    hooksFile: touchesHooks ? (0, import_commands_run_shared.attempt)(diagnostics, () => (0, import_commands_run_shared.readHooksFile)(home, earlier?.edits)) : void 0,
    hostAgents: (host.agentFolder ? (0, import_commands_run_shared.markdownIn)(host.agentFolder) : []).map((path) => ({
      path,
      name: (0, import_node_path2.basename)(path),
      content: (0, import_commands_run_shared.readBytes)(path)
    }))
  };
  return { value: state, diagnostics };
}
var NOT_INTERACTIVE = ["exec", "e", "review", "--no-daemon", "--help", "-h", "--version", "-V"];
function daemonWarning([program = "", ...args]) {
  if ((0, import_node_path3.basename)(program) !== "codex" || args.some((argument) => NOT_INTERACTIVE.includes(argument))) return [];
  const message = "An interactive Codex may run in its shared daemon, where the hook does not act and verify finds no trace. Add --no-daemon to the command.";
  return [(0, import_commands_run_shared.warning)("daemon_may_bypass_hook", message)];
}
function* machineCautions({ hook, command, mode }, host, home, isPrivate) {
  if (hook && process.platform === "win32") {
    yield (0, import_commands_run_shared.error)(
      "unsupported_platform",
      "The hook needs /bin/sh, so it cannot guard Codex on Windows. Use Linux or macOS, or set hook to false."
    );
  }
  if (mode !== "stage") return;
  if (hook && isPrivate) yield* daemonWarning(command ?? []);
  if (!command && host.isEverydayHome(home.path)) {
    const message = `What is staged in ${(0, import_commands_run_shared.quote)(home.given, 1e3)} applies to Codex in every project, until codex-roles clean. For this project alone, use codex-roles sync, or stage with a command: codex-roles stage -- codex --no-daemon`;
    yield (0, import_commands_run_shared.warning)("staged_for_every_project", message);
  }
}
function hookCode(distFolder, policy, earlier) {
  const script = (0, import_commands_run_shared.readBytes)((0, import_node_path4.join)(distFolder, "hook.cjs"));
  if (!policy.roles.some(({ toolLimits }) => toolLimits)) return { script, companions: {} };
  const judge = (0, import_commands_run_shared.readBytes)((0, import_node_path4.join)(distFolder, import_commands_run_shared.JUDGE_FILES.script));
  const hashes = earlier.hashes?.companions;
  const kept = hashes?.[import_commands_run_shared.JUDGE_FILES.script] === (0, import_commands_run_shared.sha256)(judge) ? (0, import_commands_run_shared.unlessRefused)(() => (0, import_commands_run_shared.readBytes)((0, import_node_path4.join)(earlier.folder, import_commands_run_shared.JUDGE_FILES.cache))) : void 0;
  const cache = kept && (0, import_commands_run_shared.sha256)(kept) === hashes?.[import_commands_run_shared.JUDGE_FILES.cache] ? kept : (0, import_commands_run_shared.codeCacheOf)(judge.toString());
  return { script, companions: { [import_commands_run_shared.JUDGE_FILES.script]: judge, [import_commands_run_shared.JUDGE_FILES.cache]: cache } };
}
function stagingRequest(config, host, compiled, team, state, isPrivate) {
  const placement = host.hookPlacement(compiled.home);
  const token = isPrivate && config.hook ? (0, import_node_crypto.randomUUID)() : void 0;
  const privateScope = token ? "token" : "directory";
  const configs = [...compiled.layers.configs, state.config];
  const policy = {
    ...compiled.policy,
    openWorkers: configs.map(({ values }) => (0, import_commands_run_shared.configuredOpenWorkers)(values)).find(Boolean)
  };
  return {
    roles: team.roles,
    mainModel: (0, import_commands_run_shared.modelOfCommand)(config.command ?? []) ?? team.mainModel,
    projectConfigs: compiled.layers.configs,
    placement: { ...placement, launch: { ...placement.launch, token } },
    hookCode: config.hook ? hookCode(config.environment.distFolder, policy, {
      folder: placement.folder,
      hashes: state.earlier?.staged?.hook
    }) : void 0,
    resolutions: (0, import_compile_compile_shared.recordsOf)(team),
    policy,
    pricing: compiled.pricing,
    scope: isPrivate ? privateScope : "home",
    directory: config.project.directory,
    verify: config.verify,
    severities: config.severities
  };
}
async function stageRoles(config, host, compiled, terms) {
  const [team] = compiled.teams;
  if (!team) return { value: void 0, diagnostics: compiled.diagnostics };
  let lock;
  try {
    lock = await (0, import_commands_run_shared.lockHome)(compiled.home, config.command !== void 0 || terms.isTemporary);
    const staging = await stageLocked({ config, host, compiled, team, lock, ...terms });
    if (!staging.value) lock.release();
    return staging;
  } catch (thrown) {
    lock?.release();
    return { value: void 0, diagnostics: [...compiled.diagnostics, (0, import_commands_run_shared.diagnosticOf)(thrown)] };
  }
}
async function stageLocked({
  config,
  host,
  compiled,
  team,
  lock,
  isTemporary
}) {
  const { home } = compiled;
  const isPrivate = isTemporary && !host.startsCodex;
  const found = [...compiled.diagnostics, ...machineCautions(config, host, home, isPrivate)];
  const { value: hostConfig, diagnostics: configProblems } = host.codexConfig(team.workflow, team.file ?? "");
  (0, import_commands_run_shared.append)(found, configProblems);
  const state = (0, import_commands_run_shared.take)(found, readHome(home, host, { project: config.project, hasHook: config.hook, hostConfig }));
  const request = stagingRequest(config, host, compiled, team, state, isPrivate);
  const review = await reviewOf(state, compiled, host, config);
  const occasion = { host, now: Date.now(), createdHome: lock.createdHome, codexRan: review.codexRan };
  const plan = (0, import_commands_run_shared.take)(found, planStaging(state, request, occasion));
  if (hostConfig && !(0, import_commands_run_shared.hasErrors)(configProblems))
    (0, import_commands_run_shared.append)(found, host.trustProblems(plan.trust, team.workflow, hostConfig));
  (0, import_commands_run_shared.attempt)(found, () => host.publishRecords(request.resolutions));
  if ((0, import_commands_run_shared.fails)(review.losses, config.severities)) (0, import_commands_run_shared.append)(found, review.losses);
  const isRefused = (0, import_commands_run_shared.fails)(found, config.severities);
  if (isRefused && !compiled.hasDeadModel) return { value: void 0, diagnostics: found };
  if (isRefused || (0, import_commands_run_shared.hasErrors)(review.findings)) {
    const leftovers = isTemporary ? [] : planFailure(state, request.resolutions, occasion);
    return { value: void 0, diagnostics: [...found, ...review.findings, ...withdraw(state, leftovers, host)] };
  }
  const problems = applyPlan(state, plan, host);
  const { token } = request.placement.launch;
  const variables = { CODEX_HOME: home.given, ...token && { [import_commands_run_shared.TOKEN_VARIABLE]: token } };
  const value = problems.length === 0 ? { home, manifest: plan.manifest, lock, variables } : void 0;
  return { value, diagnostics: [...found, ...review.findings, ...review.losses, ...problems] };
}
async function reviewOf(state, { policy }, host, config) {
  if (!state.earlier && !(0, import_commands_run_shared.jobRecordOf)(host.job, state.home)) return { codexRan: false, findings: [], losses: [] };
  const { reviewEarlier } = await Promise.resolve().then(() => __toESM(require("./verify-earlier-staging.cjs")));
  return reviewEarlier(state, policy, host, config);
}
