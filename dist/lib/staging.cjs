'use strict';

const core = require('./core.cjs');
const compile = require('./compile.cjs');
const node_path = require('node:path');
const node_crypto = require('node:crypto');
require('./workflows.cjs');

// src/staging/outcome.ts
function stagingOutcome({ teams: [team], home }, staging, diagnostics) {
  if (!team) return core.outcomeOf("no agents are declared, so there was nothing to do", diagnostics);
  return {
    done: `staged ${core.count(team.roles.length, "role")}`,
    roles: staging ? team.roles.map(core.reportRole) : [],
    resolutions: compile.recordsOf(team),
    diagnostics,
    home: home.given,
    next: 'codex exec "<your task>" && codex-roles verify'
  };
}

// src/home/apply.ts
function dropStaleAgents({ home, earlier }, { job }) {
  if (earlier?.job?.id !== job?.id) core.removeTree(home.markdown);
}
function applyPlan(state, { changes, journal, manifest }, host) {
  const { home } = state;
  const drafts = new core.Drafts(home.scratch);
  const { value: isDrafted, diagnostics } = core.collect(() => {
    dropStaleAgents(state, host);
    drafts.add(changes);
    return true;
  });
  if (isDrafted) core.attempt(diagnostics, () => drafts.commit());
  if (diagnostics.length === 0) return diagnostics;
  core.attempt(diagnostics, () => drafts.discard());
  if (isDrafted) return [...diagnostics, ...core.removeStaging(home, journal, host)];
  if (manifest.created.includes("agents")) core.removeIfEmpty(home.agents);
  return diagnostics;
}
function withdraw(state, leftovers, host) {
  const { home, earlier } = state;
  dropStaleAgents(state, host);
  const problems = earlier ? core.removeStaging(home, earlier, host) : [];
  return problems.length > 0 ? problems : core.collect(() => core.applyChanges(leftovers, home.scratch)).diagnostics;
}
var PRIVATE = 384;
function emptyManifest({ home, earlier }, { host: { job, startsCodex }, now, createdHome }) {
  return {
    version: 1,
    state: "failed",
    since: now,
    inGhAw: startsCodex,
    job: job && { id: job.id, record: core.recordPath(job, home) },
    files: [],
    created: createdHome || earlier?.created.includes(".") ? ["."] : [],
    edits: {}
  };
}
function journalOf({ earlier, ownFiles }, _a) {
  var _b = _a, { staged: _ } = _b, manifest = core.__objRest(_b, ["staged"]);
  const trust = manifest.edits.trust ?? earlier?.edits.trust;
  const entries = [...earlier?.edits.trust?.entries ?? [], ...manifest.edits.trust?.entries ?? []];
  return core.__spreadProps(core.__spreadValues({}, manifest), {
    state: "staging",
    files: core.unique([...ownFiles.keys(), ...manifest.files]),
    edits: core.__spreadProps(core.__spreadValues({}, earlier?.edits), {
      hooksBefore: "hooksBefore" in manifest.edits ? manifest.edits.hooksBefore : earlier?.edits.hooksBefore,
      trust: trust && core.__spreadProps(core.__spreadValues({}, trust), { entries })
    })
  });
}
function planRoles({ home, ownFiles, otherFiles = [] }, roles) {
  const names = core.roleFileNames(
    roles.map(({ name }) => name),
    otherFiles
  );
  const placed = roles.map((role) => ({ role, file: `agents/${names.get(role.name)}` }));
  const kept = new Set(placed.map(({ file }) => file));
  const changes = [
    ...[...ownFiles.keys()].filter((file) => !kept.has(file)).map((file) => ({ kind: "remove", path: node_path.join(home.path, file) })),
    ...placed.filter(({ role, file }) => ownFiles.get(file) !== role.sha256).map(({ role, file }) => ({ kind: "own", path: `${home.path}/${file}`, content: role.toml }))
  ];
  return { changes, staged: placed.map(({ role, file }) => core.__spreadProps(core.__spreadValues({}, core.reportRole(role)), { file, sha256: role.sha256 })) };
}
function planStaging(state, request, occasion) {
  const { home, earlier, layers } = state;
  const _a = request, { roles, mainModel, projectConfigs, placement, hookCode: hookCode2 } = _a, settings = core.__objRest(_a, ["roles", "mainModel", "projectConfigs", "placement", "hookCode"]);
  const configs = [...projectConfigs, ...layers.configs];
  const run = { hasHook: hookCode2 !== void 0, isV2: core.usesV2(configs, mainModel) };
  const diagnostics = core.conflictsWith(core.__spreadProps(core.__spreadValues({}, layers), { configs }), roles, run);
  const hook = hookCode2 ? core.take(diagnostics, core.planHook(state, placement, hookCode2, settings.policy)) : core.planNoHook(state, placement);
  const { staged, changes: roleChanges } = planRoles(state, roles);
  const empty = emptyManifest(state, occasion);
  const createsAgents = earlier?.created.includes("agents") || !state.otherFiles;
  const manifest = core.__spreadProps(core.__spreadValues({}, empty), {
    state: "staged",
    files: staged.map(({ file }) => file),
    created: createsAgents ? [...empty.created, "agents"] : empty.created,
    edits: hook.edits,
    staged: core.__spreadProps(core.__spreadValues({ roles: staged }, settings), { hook: hook.hashes })
  });
  if (earlier && !occasion.codexRan && core.prettyJson(core.__spreadProps(core.__spreadValues({}, manifest), { since: earlier.since })) === core.prettyJson(earlier)) {
    manifest.since = earlier.since;
  }
  const journal = journalOf(state, manifest);
  const { job } = occasion.host;
  const changes = [
    { kind: "own", path: home.manifest, content: core.prettyJson(journal), mode: PRIVATE },
    { kind: "own", path: home.records, content: core.prettyJson(settings.resolutions) },
    // The hook is in place before any role can be spawned.
    ...hook.changes,
    ...roleChanges,
    ...state.hostAgents.flatMap(({ path, name, content }) => [
      { kind: "own", path: node_path.join(home.markdown, name), content },
      { kind: "remove", path }
    ]),
    ...core.newJobRecord(job, home, manifest),
    { kind: "own", path: home.manifest, content: core.prettyJson(manifest), mode: PRIVATE }
  ];
  return { value: { manifest, journal, changes, trust: hook.trust }, diagnostics };
}
function planFailure(state, records, occasion) {
  const { home } = state;
  const manifest = emptyManifest(state, occasion);
  return [
    { kind: "own", path: home.manifest, content: core.prettyJson(manifest) },
    { kind: "own", path: home.records, content: core.prettyJson(records) },
    ...core.newJobRecord(occasion.host.job, home, manifest)
  ];
}
function readHome(home, host, { project, hasHook, hostConfig }) {
  const diagnostics = [];
  const earlier = core.readManifest(home);
  if (earlier) core.refuseIfHeld(home, earlier, host.job);
  const ownFiles = core.ownRoleFiles(home, earlier);
  const names = core.attempt(diagnostics, () => core.namesIn(home.agents)) ?? [];
  const place = { file: home.config };
  const configFile = hostConfig ? void 0 : core.attempt(diagnostics, () => core.readConfigFile(home, earlier?.edits));
  const values = configFile && core.attempt(diagnostics, () => core.parseConfig(configFile.pristine ?? "", place));
  const config = hostConfig ?? { values: values ?? {}, place };
  const ourFiles = new Set([...ownFiles.keys()].map((file) => node_path.join(home.path, file)));
  const touchesHooks = hasHook || earlier?.edits.hooksBefore !== void 0;
  const state = {
    home,
    earlier,
    ownFiles,
    otherFiles: core.entryAt(home.agents) && names.filter((name) => !ownFiles.has(`agents/${name}`)),
    configFile: values && configFile,
    config,
    layers: core.take(diagnostics, core.readHomeLayers({ folder: home.path, config, ourFiles }, project)),
    hooksFile: touchesHooks ? core.attempt(diagnostics, () => core.readHooksFile(home, earlier?.edits)) : void 0,
    hostAgents: (host.agentFolder ? core.markdownIn(host.agentFolder) : []).map((path) => ({
      path,
      name: node_path.basename(path),
      content: core.readBytes(path)
    }))
  };
  return { value: state, diagnostics };
}
var NOT_INTERACTIVE = ["exec", "e", "review", "--no-daemon", "--help", "-h", "--version", "-V"];
function daemonWarning([program = "", ...args]) {
  if (node_path.basename(program) !== "codex" || args.some((argument) => NOT_INTERACTIVE.includes(argument))) return [];
  const message = "An interactive Codex may run in its shared daemon, where the hook does not act and verify finds no trace. Add --no-daemon to the command.";
  return [core.warning("daemon_may_bypass_hook", message)];
}

// src/staging/cautions.ts
function* machineCautions({ hook, command, mode }, host, home, isPrivate) {
  if (hook && process.platform === "win32") {
    yield core.error(
      "unsupported_platform",
      "The hook needs /bin/sh, so it cannot guard Codex on Windows. Use Linux or macOS, or set hook to false."
    );
  }
  if (mode !== "stage") return;
  if (hook && isPrivate) yield* daemonWarning(command ?? []);
  if (!command && host.isEverydayHome(home.path)) {
    const message = `What is staged in ${core.quote(home.given, 1e3)} applies to Codex in every project, until codex-roles clean. For this project alone, use codex-roles sync, or stage with a command: codex-roles stage -- codex --no-daemon`;
    yield core.warning("staged_for_every_project", message);
  }
}
function hookCode(distFolder, policy, earlier) {
  const script = core.readBytes(node_path.join(distFolder, "hook.cjs"));
  if (!policy.roles.some(({ toolLimits }) => toolLimits)) return { script, companions: {} };
  const judge = core.readBytes(node_path.join(distFolder, core.JUDGE_FILES.script));
  const hashes = earlier.hashes?.companions;
  const kept = hashes?.[core.JUDGE_FILES.script] === core.sha256(judge) ? core.unlessRefused(() => core.readBytes(node_path.join(earlier.folder, core.JUDGE_FILES.cache))) : void 0;
  const cache = kept && core.sha256(kept) === hashes?.[core.JUDGE_FILES.cache] ? kept : core.codeCacheOf(judge.toString());
  return { script, companions: { [core.JUDGE_FILES.script]: judge, [core.JUDGE_FILES.cache]: cache } };
}

// src/staging/request.ts
function stagingRequest(config, host, compiled, team, state, isPrivate) {
  const placement = host.hookPlacement(compiled.home);
  const token = isPrivate && config.hook ? node_crypto.randomUUID() : void 0;
  const privateScope = token ? "token" : "directory";
  const configs = [...compiled.layers.configs, state.config];
  const policy = core.__spreadProps(core.__spreadValues({}, compiled.policy), {
    openWorkers: configs.map(({ values }) => core.configuredOpenWorkers(values)).find(Boolean)
  });
  return {
    roles: team.roles,
    mainModel: core.modelOfCommand(config.command ?? []) ?? team.mainModel,
    projectConfigs: compiled.layers.configs,
    placement: core.__spreadProps(core.__spreadValues({}, placement), { launch: core.__spreadProps(core.__spreadValues({}, placement.launch), { token }) }),
    hookCode: config.hook ? hookCode(config.environment.distFolder, policy, {
      folder: placement.folder,
      hashes: state.earlier?.staged?.hook
    }) : void 0,
    resolutions: compile.recordsOf(team),
    policy,
    pricing: compiled.pricing,
    scope: isPrivate ? privateScope : "home",
    directory: config.project.directory,
    verify: config.verify,
    severities: config.severities
  };
}

// src/staging/stage-roles.ts
async function stageRoles(config, host, compiled, terms) {
  const [team] = compiled.teams;
  if (!team) return { value: void 0, diagnostics: compiled.diagnostics };
  let lock;
  try {
    lock = await core.lockHome(compiled.home, config.command !== void 0 || terms.isTemporary);
    const staging = await stageLocked(core.__spreadValues({ config, host, compiled, team, lock }, terms));
    if (!staging.value) lock.release();
    return staging;
  } catch (thrown) {
    lock?.release();
    return { value: void 0, diagnostics: [...compiled.diagnostics, core.diagnosticOf(thrown)] };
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
  core.append(found, configProblems);
  const state = core.take(found, readHome(home, host, { project: config.project, hasHook: config.hook, hostConfig }));
  const request = stagingRequest(config, host, compiled, team, state, isPrivate);
  const review = await reviewOf(state, compiled, host, config);
  const occasion = { host, now: Date.now(), createdHome: lock.createdHome, codexRan: review.codexRan };
  const plan = core.take(found, planStaging(state, request, occasion));
  if (hostConfig && !core.hasErrors(configProblems))
    core.append(found, host.trustProblems(plan.trust, team.workflow, hostConfig));
  core.attempt(found, () => host.publishRecords(request.resolutions));
  if (core.fails(review.losses, config.severities)) core.append(found, review.losses);
  const isRefused = core.fails(found, config.severities);
  if (isRefused && !compiled.hasDeadModel) return { value: void 0, diagnostics: found };
  if (isRefused || core.hasErrors(review.findings)) {
    const leftovers = isTemporary ? [] : planFailure(state, request.resolutions, occasion);
    return { value: void 0, diagnostics: [...found, ...review.findings, ...withdraw(state, leftovers, host)] };
  }
  const problems = applyPlan(state, plan, host);
  const { token } = request.placement.launch;
  const variables = core.__spreadValues({ CODEX_HOME: home.given }, token && { [core.TOKEN_VARIABLE]: token });
  const value = problems.length === 0 ? { home, manifest: plan.manifest, lock, variables } : void 0;
  return { value, diagnostics: [...found, ...review.findings, ...review.losses, ...problems] };
}
async function reviewOf(state, { policy }, host, config) {
  if (!state.earlier && !core.jobRecordOf(host.job, state.home)) return { codexRan: false, findings: [], losses: [] };
  const { reviewEarlier } = await Promise.resolve().then(() => require('./verifying.cjs')).then(n => n.earlierStagingTGQQA2D4);
  return reviewEarlier(state, policy, host, config);
}

// src/staging/run-command.ts
var NOT_STARTED = 127;
async function runCommand(command, { project, environment }, added, runProgram) {
  const failure = (what) => [core.error("command_failed", `The command ${core.quote(command[0] ?? "")} ${what}.`)];
  try {
    const status = await runProgram(command, project.directory, core.__spreadValues(core.__spreadValues({}, environment.variables), added));
    return {
      value: { status, started: true },
      diagnostics: status === 0 ? [] : failure(`ended with status ${status}`)
    };
  } catch (thrown) {
    return {
      value: { status: NOT_STARTED, started: false },
      diagnostics: failure(`could not be started: ${core.quote(core.messageOf(thrown))}`)
    };
  }
}

// src/commands/stage.ts
async function stage(config, host, entry) {
  if (host.idleBecause) return runAndVerify(config, host, entry, core.outcomeOf(host.idleBecause));
  const isTemporary = entry.cleansAfterCommand && config.command !== void 0;
  const compiled = await compile.compile(config, host);
  const { value: staging, diagnostics } = await stageRoles(config, host, compiled, { isTemporary });
  const staged = stagingOutcome(compiled, staging, diagnostics);
  let outcome;
  let leftovers = [];
  try {
    entry.afterStaging(staged, staging !== void 0, host);
    outcome = await runAndVerify(config, host, entry, staged, staging);
  } finally {
    if (staging && isTemporary) leftovers = core.cleanHome(staging, host);
    staging?.lock.release();
  }
  return core.__spreadProps(core.__spreadValues({}, outcome), { diagnostics: [...outcome.diagnostics, ...leftovers] });
}
async function runAndVerify(config, host, entry, staged, staging) {
  const { command, severities } = config;
  if (!command || core.fails(staged.diagnostics, severities)) return staged;
  const diagnostics = [...staged.diagnostics];
  const { status, started } = core.take(
    diagnostics,
    await runCommand(command, config, staging?.variables, entry.runProgram)
  );
  const { verdictOn } = await Promise.resolve().then(() => require('./verify-verdict.cjs'));
  const verdict = staging && verdictOn(staging.home, staging.manifest, host, config);
  core.attempt(diagnostics, () => verdict?.markReported());
  const findings = started && verdict?.outcome.diagnostics || [];
  return core.__spreadProps(core.__spreadValues({}, verdict?.outcome ?? staged), {
    diagnostics: [...diagnostics, ...findings],
    commandStatus: status,
    next: void 0
  });
}

const stagePKA7QJG6 = /*#__PURE__*/Object.freeze(/*#__PURE__*/Object.defineProperty({
  __proto__: null,
  stage
}, Symbol.toStringTag, { value: 'Module' }));

exports.stagePKA7QJG6 = stagePKA7QJG6;
exports.stageRoles = stageRoles;
exports.stagingOutcome = stagingOutcome;
