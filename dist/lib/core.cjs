'use strict';

const node_fs = require('node:fs');
const node_path = require('node:path');
const node_util = require('node:util');
const node_os = require('node:os');
const node_vm = require('node:vm');
const node_crypto = require('node:crypto');

// src/values.ts
var isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var asMapping = (value) => isMapping(value) ? value : {};
var asText = (value) => typeof value === "string" && value.trim() || void 0;
var asList = (value) => value === void 0 || value === null ? [] : [value].flat();
var isOff = (value) => value === void 0 || value === null || asText(value)?.toLowerCase() === "false";
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
var prettyJson = (value) => `${JSON.stringify(value, null, 2)}
`;
var unique = (items) => [...new Set(items)];
var sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
var compareText = (a, b) => a < b ? -1 : Number(a > b);
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

// src/codex/surfaces.ts
var DEFAULT_OPEN_WORKERS = { v1: 6, v2: 3 };
function configuredOpenWorkers(config) {
  const positive = (value) => typeof value === "number" && value > 0 ? value : void 0;
  const agents = asMapping(config.agents);
  const both = positive(agents.max_concurrent_threads_per_session ?? agents.max_threads);
  const v2Threads = positive(asMapping(asMapping(config.features).multi_agent_v2).max_concurrent_threads_per_session);
  if (both === void 0 && v2Threads === void 0) return void 0;
  return { v1: both ?? DEFAULT_OPEN_WORKERS.v1, v2: v2Threads ? v2Threads - 1 : both ?? DEFAULT_OPEN_WORKERS.v2 };
}

// src/codex/payloads.ts
var HOOK_FAILED = "codex-roles hook failed";

// src/codex/hook-command.ts
var TOKEN_VARIABLE = "CODEX_ROLES_TOKEN";
var SCRIPT_NAME = "codex-roles-hook";
var WATCHDOG_SECONDS = 8;
var CODEX_TIMEOUT_SECONDS = 30;
var shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;
var isOurCommand = (command2) => typeof command2 === "string" && command2.startsWith("/bin/sh -c ") && command2.includes(`' ${SCRIPT_NAME} `);
function command({ node, script, token }, onFailure) {
  const steps = [
    // Checked by the shell, so that another Codex on this home is not denied once the script has been cleaned away.
    token && `[ "$${TOKEN_VARIABLE}" = "$3" ] || exec cat >/dev/null`,
    // dash gives a background job no stdin, except through another descriptor.
    "exec 3<&0",
    // Node gets a pipe of its own: the child of a killed shim could hold Codex's pipe open until Codex gives up.
    `("$1" "$2" <&3 & p=$!; (sleep ${WATCHDOG_SECONDS}; kill -9 $p) >/dev/null 3<&- & wait $p; kill $!; echo) 2>/dev/null | { read -r v; case $v in "{"*"}") printf %s "$v";; *) ${onFailure};; esac; }`
  ];
  const words = ["/bin/sh -c", shellWord(steps.filter(Boolean).join("; ")), SCRIPT_NAME, node, script, token];
  return words.filter(Boolean).join(" ");
}
function registrations(launch, watchesEveryTool) {
  const handler = (onFailure) => ({ type: "command", command: command(launch, onFailure), timeout: CODEX_TIMEOUT_SECONDS });
  const guard = handler(`echo "${HOOK_FAILED}, so this call is denied" >&2; exit 2`);
  const observer = handler("exit 1");
  return [
    { event: "SessionStart", handler: observer },
    { event: "PreToolUse", matcher: watchesEveryTool ? void 0 : "(spawn|resume)_agent$", handler: guard },
    { event: "PostToolUse", matcher: "spawn_agent$", handler: observer },
    { event: "SubagentStart", handler: observer },
    { event: "SubagentStop", handler: observer },
    { event: "Stop", handler: observer }
  ];
}

// src/files/paths.ts
var errorCode = (thrown) => thrown?.code;
var isMissing = (thrown) => ["ENOENT", "ENOTDIR"].includes(errorCode(thrown) ?? "");
var isWithin = (folder, path) => path === folder || path.startsWith(folder.endsWith(node_path.sep) ? folder : folder + node_path.sep);
function entryAt(path) {
  try {
    return node_fs.lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function realPath(path) {
  try {
    return node_fs.realpathSync.native(path);
  } catch {
    const parent = node_path.dirname(path);
    return parent === path ? path : node_path.join(realPath(parent), node_path.basename(path));
  }
}
function* ancestors(folder) {
  for (let current = folder; ; current = node_path.dirname(current)) {
    yield current;
    if (node_path.dirname(current) === current) return;
  }
}
var isFolder = (path) => entryAt(realPath(path))?.isDirectory() ?? false;
var isFile = (path) => entryAt(realPath(path))?.isFile() ?? false;

var isDetectionPhase = ({ GH_AW_PHASE }) => GH_AW_PHASE?.trim().toLowerCase() === "detection";
var isGhAw = (variables) => isDetectionPhase(variables) || Boolean(variables.RUNNER_TEMP) && node_fs.existsSync(ghAwPaths(variables).scripts);
function ghAwPaths({ RUNNER_TEMP: runnerTemp = "", GH_AW_RUNTIME_DIR: runtimeFolder }) {
  const root = runtimeFolder || "/tmp/gh-aw";
  const scripts = node_path.join(runnerTemp, "gh-aw", "actions");
  return {
    scripts,
    /** Whether the root, and so every trust key, differs from job to job. */
    hasRandomRoot: Boolean(runtimeFolder) && (isWithin(runnerTemp, root) || node_path.basename(root).startsWith("gh-aw-job-")),
    /** Read-only in the sandbox. */
    hook: node_path.join(runnerTemp, "gh-aw", "codex-roles"),
    markdown: node_path.join(root, ".codex", "agents"),
    defaultHome: node_path.join(root, "mcp-config"),
    durableHome: node_path.join(root, "agent", "durable-sessions", "codex"),
    aliases: node_path.join(scripts, "model_aliases.json"),
    info: node_path.join(root, "aw_info.json"),
    records: node_path.join(root, "agent", "model-resolution.json"),
    tokenLogs: ["firewall/logs", "firewall/audit", "firewall-audit-logs"].map(
      (folder) => node_path.join(root, "sandbox", folder, "api-proxy-logs", "token-usage.jsonl")
    )
  };
}

var __create = Object.create;
var __defProp = Object.defineProperty;
var __defProps = Object.defineProperties;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropDescs = Object.getOwnPropertyDescriptors;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getOwnPropSymbols = Object.getOwnPropertySymbols;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __propIsEnum = Object.prototype.propertyIsEnumerable;
var __defNormalProp = (obj, key, value) => key in obj ? __defProp(obj, key, { enumerable: true, configurable: true, writable: true, value }) : obj[key] = value;
var __spreadValues = (a, b) => {
  for (var prop in b ||= {})
    if (__hasOwnProp.call(b, prop))
      __defNormalProp(a, prop, b[prop]);
  if (__getOwnPropSymbols)
    for (var prop of __getOwnPropSymbols(b)) {
      if (__propIsEnum.call(b, prop))
        __defNormalProp(a, prop, b[prop]);
    }
  return a;
};
var __spreadProps = (a, b) => __defProps(a, __getOwnPropDescs(b));
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __restKey = (key) => typeof key === "symbol" ? key : key + "";
var __objRest = (source, exclude) => {
  var target = {};
  for (var prop in source)
    if (__hasOwnProp.call(source, prop) && exclude.indexOf(prop) < 0)
      target[prop] = source[prop];
  if (source != null && __getOwnPropSymbols)
    for (var prop of __getOwnPropSymbols(source)) {
      if (exclude.indexOf(prop) < 0 && __propIsEnum.call(source, prop))
        target[prop] = source[prop];
    }
  return target;
};
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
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

// src/diagnostics.ts
var withSeverity = (severity) => (code, message, place) => __spreadValues({ severity, code, message }, place);
var error = withSeverity("error");
var warning = withSeverity("warning");
var isError = (diagnostic) => diagnostic.severity === "error";
var hasErrors = (diagnostics) => diagnostics.some(isError);
var asWarning = (diagnostic) => isError(diagnostic) ? __spreadProps(__spreadValues({}, diagnostic), { severity: "warning", wasError: true }) : diagnostic;
var Refusal = class extends Error {
  diagnostic;
  constructor(code, message, place) {
    super(message);
    this.diagnostic = error(code, message, place);
  }
};
function attempt(diagnostics, work) {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    diagnostics.push(thrown.diagnostic);
    return void 0;
  }
}
var unlessRefused = (work) => attempt([], work);
function collect(work) {
  const diagnostics = [];
  return { value: attempt(diagnostics, () => work(diagnostics)), diagnostics };
}
function take(diagnostics, step) {
  append(diagnostics, step.diagnostics);
  return step.value;
}
function append(list, more) {
  for (const item of more) list.push(item);
}
var messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);
var diagnosticOf = (thrown) => thrown instanceof Refusal ? thrown.diagnostic : error(
  "internal_error",
  `codex-roles failed unexpectedly: ${JSON.stringify(messageOf(thrown).slice(0, 1e3))}. Please report this.`
);

// src/config/inputs.ts
var MODES = {
  init: "Write a codex-roles.yml for the agents of this project.",
  check: "Check the agents, their models and the policy, and write nothing.",
  lock: "Write codex-roles.lock: the model that each selector resolves to.",
  sync: "Write the roles into the project's .codex/agents, for plain Codex. No hook.",
  doctor: "Rehearse your own Codex against a built-in model, before any paid request.",
  stage: "Write the roles and the hook into the Codex home.",
  verify: "Judge what Codex did since stage.",
  clean: "Remove all that stage added."
};
var isMode = (name) => Object.hasOwn(MODES, name);
var EVERY = Object.keys(MODES).filter(isMode);
var COMPILING = EVERY.filter((mode) => mode !== "verify" && mode !== "clean");
var CONFIGURED = COMPILING.filter((mode) => mode !== "init");
var SURVEYING = ["init", "check", "lock"];
var RUNNING_A_COMMAND = ["stage", "doctor"];
var INPUTS = {
  config: {
    modes: CONFIGURED,
    value: "FILE|none",
    help: "Default: codex-roles.yml, if there is one. A flag beats it."
  },
  workflow: {
    modes: COMPILING,
    value: "FILE",
    repeats: true,
    help: "Markdown with inline agents. check takes many, and globs."
  },
  agents: {
    modes: COMPILING,
    value: "PATH",
    repeats: true,
    help: "Agent files, folders or globs. A leading ! excludes."
  },
  catalog: { modes: COMPILING, value: "FILE|URL|none", help: "The live models. Default: the provider's own list." },
  "catalog-headers": {
    modes: COMPILING,
    value: '"NAME: VALUE"',
    repeats: true,
    help: "An extra header for the catalog request."
  },
  provider: {
    modes: COMPILING,
    value: "openai|github|codex",
    help: "codex asks Codex's own set-up. Default: the workflow's, else openai."
  },
  model: { modes: CONFIGURED, value: "SELECTOR", help: "The main model, to check it too. It never configures Codex." },
  aliases: {
    modes: CONFIGURED,
    value: "YAML",
    repeats: true,
    help: 'A map from alias to models, such as "sonnet: large".'
  },
  require: {
    modes: [...CONFIGURED, "verify"],
    value: "ROLES",
    repeats: true,
    help: "Roles that must complete, with commas between."
  },
  "policy-file": { modes: CONFIGURED, value: "FILE", help: "The policy, in YAML or JSON." },
  prices: {
    modes: CONFIGURED,
    value: "YAML",
    repeats: true,
    help: "A map from model to its input, cached and output price."
  },
  "fail-on": {
    modes: EVERY,
    value: "CODES",
    repeats: true,
    help: 'Warnings that count as errors. "warnings" means all.'
  },
  ignore: { modes: EVERY, value: "CODES", repeats: true, help: "Warnings to hide, with commas between." },
  update: { modes: ["lock"], help: "Resolve every selector anew, and print what moved." },
  live: { modes: ["doctor"], help: "Also send one small request for each model to the real provider." },
  hook: {
    modes: ["stage", "check", "doctor"],
    isAlwaysAccepted: true,
    help: "Install no hook. verify then judges the rollouts alone."
  },
  verify: {
    modes: ["stage", "verify"],
    isAlwaysAccepted: true,
    value: "fail|warn|off",
    help: "What findings after the run do. Default: fail."
  },
  "codex-home": {
    modes: ["stage", "doctor", "verify", "clean"],
    isAlwaysAccepted: true,
    value: "FOLDER",
    help: "Default: $CODEX_HOME, else ~/.codex."
  },
  "working-directory": {
    modes: EVERY,
    value: "FOLDER",
    help: "The project that Codex runs in. Relative paths start here."
  }
};
var INPUT_NAMES = Object.keys(INPUTS);
var inputOf = (name) => INPUTS[name];

// src/config/find-file.ts
var CONFIG_FILE = "codex-roles.yml";
var CONFIG_FILES = [CONFIG_FILE, "codex-roles.yaml"];
function findConfigFile(project, policyFile) {
  const [path, twin] = CONFIG_FILES.map((name) => project.resolve(name)).filter(
    (each) => entryAt(each) && !(policyFile && each === project.resolve(policyFile))
  );
  if (twin)
    throw new Refusal("invalid_config", `There is a ${CONFIG_FILE} beside this file. Keep one.`, {
      file: project.label(twin)
    });
  return path;
}
var lockFileOf = (configFile) => `${configFile.replace(/\.(ya?ml|json)$/i, "")}.lock`;

// src/models/provider.ts
var PROVIDERS = {
  openai: {
    recorded: "openai",
    selectorPrefixes: ["openai"],
    entryPrefixes: ["openai", "codex"],
    publicOrigin: /^https:\/\/(\w+\.)?api\.openai\.com$/,
    foreignKey: /^(gh[a-z]_|github_pat_|sk-(ant|or)-)/
  },
  github: {
    recorded: "copilot",
    selectorPrefixes: ["copilot", "github", "github-copilot", "github_models"],
    entryPrefixes: ["copilot", "github-copilot"],
    publicOrigin: /^https:\/\/(api\.(\w+\.)?githubcopilot\.com|copilot-api\.[\w-]+\.ghe\.com)$/,
    foreignKey: /^sk-/
  }
};
function providerNamed(name) {
  const prefix = name?.toLowerCase() ?? "";
  return ["openai", "github"].find((provider) => PROVIDERS[provider].selectorPrefixes.includes(prefix));
}

// src/config/merge.ts
var providerFields = (name) => ({
  provider: name === "codex" ? "openai" : providerNamed(name),
  asksCodex: name === "codex"
});
var unlessEmpty = (given, otherwise = []) => given.length > 0 ? given : otherwise;
var withSettings = (inputs, file) => __spreadProps(__spreadValues(__spreadValues({}, inputs), inputs.provider ? {} : providerFields(file.provider)), {
  file,
  catalog: __spreadProps(__spreadValues({}, inputs.catalog), { location: inputs.catalog.location ?? file.catalog }),
  model: inputs.model ?? file.model,
  require: unlessEmpty(inputs.require, file.require),
  severities: {
    failOn: unlessEmpty(inputs.severities.failOn, file.failOn),
    ignore: unlessEmpty(inputs.severities.ignore, file.ignore)
  }
});

// src/outcome.ts
var outcomeOf = (done, diagnostics = []) => ({
  done,
  roles: [],
  resolutions: [],
  diagnostics
});
var reportRole = ({ name, description, model, effort, place, limits }) => ({
  name,
  description,
  model,
  effort,
  source: place.file,
  line: place.line ?? 1,
  limits
});
var passed$1 = ({ diagnostics }) => !hasErrors(diagnostics);

// src/text/redact.ts
var KEY_VARIABLES = ["CODEX_ROLES_API_KEY", "OPENAI_API_KEY", "CODEX_API_KEY", "COPILOT_GITHUB_TOKEN"];
var NO_KEY = /^(.{0,5}|[a-z]{0,11})$/;
var SECRET_NAME = /auth|(?<!port)key|token|secret|pass|cookie|sig|credential|session/i;
var LOOKS_RANDOM = /[A-Za-z\d+/_]{20}|[\da-f]{8}-[\da-f]{4}-/;
var secretsIn = (headers) => Object.entries(headers).flatMap(([name, value]) => SECRET_NAME.test(name) || LOOKS_RANDOM.test(value) ? value : []);
function redactor(variables, others = []) {
  const secrets = [...others, ...KEY_VARIABLES.map((name) => variables[name])].map((secret) => secret?.trim().replace(/^(Bearer|Basic) /i, "") ?? "").filter((secret) => !NO_KEY.test(secret));
  return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
}

// src/text/url.ts
var isUrl = (location) => /^https?:\/\//i.test(location);

// src/text/phrases.ts
function clip(text, length) {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var quote = (text, length = 200) => JSON.stringify(clip(text, length));
function quoteAll(texts, most = 20) {
  const shown = texts.slice(0, most).map((text) => quote(text));
  return shown.join(", ") + (texts.length > most ? ` and ${texts.length - most} more` : "");
}
var count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
var where = ({ file, line }) => line ? `${file}:${line}` : file;

// src/text/excerpt.ts
function lastStartingBy(starts, offset) {
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = low + high + 1 >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
var Lines = class {
  constructor(text) {
    this.text = text;
  }
  text;
  starts = [0];
  complete = false;
  /** The 1-based line that holds the offset. */
  lineAt(offset) {
    while (!this.complete && (this.starts.at(-1) ?? 0) <= offset) this.indexNextLine();
    return lastStartingBy(this.starts, offset) + 1;
  }
  offsetOf(line) {
    while (!this.complete && this.starts.length < line) this.indexNextLine();
    return this.starts[line - 1] ?? this.text.length;
  }
  indexNextLine() {
    const end = this.text.indexOf("\n", this.starts.at(-1));
    if (end < 0) this.complete = true;
    else this.starts.push(end + 1);
  }
};
var Excerpt = class _Excerpt {
  constructor(text, placeAt) {
    this.text = text;
    this.placeAt = placeAt;
  }
  text;
  placeAt;
  static of(file, content) {
    const lines = new Lines(content.includes("\r") ? content.replace(/\r\n?/g, "\n") : content);
    return new _Excerpt(lines.text, (offset) => ({ file, line: lines.lineAt(offset) }));
  }
  static join(parts) {
    const starts = [];
    let text = "";
    for (const part of parts) {
      starts.push(text.length);
      text += part.text;
    }
    return new _Excerpt(text, (offset) => {
      const index = lastStartingBy(starts, offset);
      return parts[index].placeAt(offset - (starts[index] ?? 0));
    });
  }
  slice(from, to = this.text.length) {
    return new _Excerpt(this.text.slice(from, to), (offset) => this.placeAt(from + offset));
  }
};

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};

// src/text/nearest.ts
var COMPARED_LENGTH = 100;
var SHORTEST_PART = 3;
var editDistance = (a, b) => distance(a.slice(0, COMPARED_LENGTH).toLowerCase(), b.slice(0, COMPARED_LENGTH).toLowerCase());
function sharedStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
var plain = (text) => text.slice(0, COMPARED_LENGTH).toLowerCase().replace(/[\s_/:]/g, "-");
var isPartOf = (whole, part) => part.length >= SHORTEST_PART && `-${plain(whole)}`.includes(`-${plain(part)}`);
function isTypoOf(name, word) {
  const [a, b] = [plain(name), plain(word)];
  const edits = distance(a, b);
  const letters = (text) => [...text].sort().join("");
  return edits <= Math.max(a.length, b.length) / 3 || edits === 2 && letters(a) === letters(b);
}
var isNear = (name, word) => isTypoOf(name, word) || isPartOf(name, word) || isPartOf(`${word}-`, `${name}-`);
function nearest(word, candidates, most) {
  return candidates.filter((candidate) => isNear(candidate, word)).map((candidate) => ({ candidate, edits: editDistance(word, candidate) })).sort((a, b) => a.edits - b.edits || sharedStart(word, b.candidate) - sharedStart(word, a.candidate)).slice(0, most).map(({ candidate }) => candidate);
}
function likeliest(word, candidates) {
  const longer = candidates.filter((candidate) => isPartOf(candidate, word));
  return nearest(word, longer.length > 0 ? longer : candidates, 1)[0];
}
function didYouMean(word, candidates) {
  const best = likeliest(word, candidates);
  return best === void 0 ? "" : ` Did you mean ${quote(best)}?`;
}

// src/codes.ts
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

// src/severities.ts
var ALL_WARNINGS = "warnings";
function whyNotACode(input, code) {
  const known = input === "fail-on" ? [...CODES, ALL_WARNINGS] : [...CODES];
  return known.includes(code) ? void 0 : `${input} names ${quote(code)}, which is no diagnostic code.${didYouMean(code, known)}`;
}
function withSeverities(diagnostics, { failOn, ignore }) {
  return diagnostics.flatMap((diagnostic) => {
    if (isError(diagnostic)) return diagnostic;
    const { code, wasError } = diagnostic;
    if (failOn.includes(code)) return __spreadProps(__spreadValues({}, diagnostic), { severity: "error" });
    if (ignore.includes(code) && !wasError) return [];
    return failOn.includes(ALL_WARNINGS) ? __spreadProps(__spreadValues({}, diagnostic), { severity: "error" }) : diagnostic;
  });
}
var fails = (diagnostics, severities) => hasErrors(withSeverities(diagnostics, severities));

// src/hosts/endpoint.ts
var BASE_URL_VARIABLE = { openai: "OPENAI_BASE_URL", github: "GITHUB_COPILOT_BASE_URL" };
var HEADERS = {
  openai: {},
  github: { "x-github-api-version": "2026-07-01" }
};
function gatewayOf(provider, workflow) {
  const engine = workflow?.engineSettings?.value ?? {};
  const variable = BASE_URL_VARIABLE[provider];
  const target = asText(engine["api-target"]);
  const baseUrl = asText(asMapping(engine.env)[variable]);
  if (baseUrl && !target) return { setting: `engine.env.${variable}`, baseUrl };
  if (!target) return void 0;
  if (baseUrl) return { setting: `engine.api-target and engine.env.${variable}` };
  const origin = target.includes("://") ? target : `https://${target}`;
  return {
    setting: "engine.api-target",
    baseUrl: provider === "openai" ? origin.replace(/^([^/]*\/\/[^/]*)\/?$/, "$1/v1") : origin
  };
}
function listBelow(baseUrl) {
  if (!baseUrl || !/^https?:\/\/[^\s$]+$/i.test(baseUrl) || !URL.canParse(baseUrl)) return void 0;
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/models`;
  return url;
}
function copilotBaseUrl({ GITHUB_SERVER_URL, GH_HOST }) {
  const server = (GITHUB_SERVER_URL || GH_HOST || "github.com").toLowerCase().replace(/^https:\/\/|\/$/g, "");
  if (server === "github.com") return "https://api.githubcopilot.com";
  return /^[\w-]+\.ghe\.com$/.test(server) ? `https://copilot-api.${server}` : void 0;
}
function providerEndpoint(provider, variables, workflow, trustsWorkflow) {
  const below = (baseUrl, whyUnknown) => {
    const url = listBelow(baseUrl);
    return url ? { url, headers: HEADERS[provider] } : { headers: {}, whyUnknown };
  };
  const gateway = gatewayOf(provider, workflow);
  if (gateway) {
    const why = `the workflow sends Codex to a gateway with ${gateway.setting}, and the key's host cannot be told from here`;
    return below(trustsWorkflow ? gateway.baseUrl : void 0, why);
  }
  const variable = BASE_URL_VARIABLE[provider];
  if (variables[variable]) return below(asText(variables[variable]), `${variable} is set, but is not a URL`);
  const own = provider === "openai" ? "https://api.openai.com/v1" : copilotBaseUrl(variables);
  return below(own, "Copilot's host on this GitHub Enterprise Server cannot be told");
}

// src/limits.ts
var MIB = 1024 * 1024;
var LIMITS = {
  file: { max: 2 * MIB, name: "2 MiB for a file" },
  catalog: { max: 16 * MIB, name: "16 MiB for a catalog" },
  agents: { max: 5e3, name: "5,000 agents" },
  allAgents: { max: 128 * MIB, name: "128 MiB for all agent files together" },
  importDepth: { max: 16, name: "imports 16 deep" },
  imports: { max: 1e4, name: "10,000 imports in a workflow" },
  assembled: { max: 16 * MIB, name: "16 MiB for a workflow with its imports" },
  yamlDepth: { max: 100, name: "YAML nested 100 deep" },
  yamlAliases: { max: 1e5, name: "100,000 values after YAML aliases are expanded" }
};
var pastLimit = (limit, place) => new Refusal("limit_exceeded", `The input is past the limit of ${limit.name}. Make it smaller, or split it.`, place);
function enforce(limit, amount, place) {
  if (amount > limit.max) throw pastLimit(limit, place);
}

var NO_LIMIT = { max: Number.POSITIVE_INFINITY, name: "none" };
var utf8 = new TextDecoder("utf-8", { fatal: true });
function unreadable(thrown, file) {
  if (thrown instanceof Refusal) return thrown;
  if (isMissing(thrown))
    return new Refusal("file_not_found", `${quote(file)} does not exist. Check the path.`, { file });
  if (errorCode(thrown) === "ELOOP") {
    return new Refusal("symlink_loop", `${quote(file)} is a symlink loop. Remove the link.`, { file });
  }
  return new Refusal("file_unreadable", `${quote(file)} cannot be read: ${messageOf(thrown)}.`, { file });
}
function withFile(path, use, file = path, limit = NO_LIMIT) {
  let descriptor;
  try {
    descriptor = node_fs.openSync(path, node_fs.constants.O_RDONLY | node_fs.constants.O_NONBLOCK);
    const stats = node_fs.fstatSync(descriptor);
    if (!stats.isFile()) throw new Refusal("file_unreadable", `${quote(file)} is not a regular file.`, { file });
    enforce(limit, stats.size, { file });
    return use(descriptor, stats.size);
  } catch (thrown) {
    throw unreadable(thrown, file);
  } finally {
    if (descriptor !== void 0) node_fs.closeSync(descriptor);
  }
}
var readBytes = (path, file = path, limit = NO_LIMIT) => withFile(path, (descriptor) => node_fs.readFileSync(descriptor), file, limit);
var readBytesIfPresent = (path) => entryAt(path) ? readBytes(path) : void 0;
function decode(bytes, file) {
  const refusal = () => new Refusal("not_utf8", `${quote(file)} is not UTF-8. Save it as UTF-8.`, { file });
  if (bytes[0] === 0 || bytes[1] === 0) throw refusal();
  try {
    return utf8.decode(bytes);
  } catch {
    throw refusal();
  }
}
var readText = (path, file = path, limit = LIMITS.file) => decode(readBytes(path, file, limit), file);
var readJsonIfAny = (path) => parseJson(unlessRefused(() => readText(path, path, NO_LIMIT)) ?? "");
var markdownIn = (folder) => namesIn(folder).map((name) => node_path.join(folder, name)).filter((path) => path.endsWith(".md") && entryAt(path)?.isFile());
function namesIn(folder) {
  try {
    return node_fs.readdirSync(folder).sort();
  } catch (thrown) {
    if (isMissing(thrown)) return [];
    throw unreadable(thrown, folder);
  }
}
function filesBelow(start, extension, mayEnter = (_folder) => true) {
  const entered = /* @__PURE__ */ new Set();
  const below = (folder) => {
    const real = realPath(folder);
    if (entered.has(real) || !entryAt(real)?.isDirectory() || !mayEnter(folder)) return [];
    entered.add(real);
    return namesIn(folder).flatMap(
      (name) => (typeof extension === "string" ? name.endsWith(extension) : extension.test(name)) ? node_path.join(folder, name) : below(node_path.join(folder, name))
    );
  };
  return below(start);
}
var sha256 = (content) => node_crypto.createHash("sha256").update(content).digest("hex");

var gitRootOf = (folder) => [...ancestors(folder)].find((each) => node_fs.existsSync(node_path.join(each, ".git")));
function githubRootOf(path) {
  const folder = [...ancestors(path)].find((each) => node_path.basename(each) === ".github");
  return folder && node_path.dirname(folder);
}
var Project = class {
  directory;
  root;
  constructor(directory, workspace) {
    this.directory = realPath(directory);
    const checkout = workspace && realPath(workspace);
    const fallback = checkout && isWithin(checkout, this.directory) ? checkout : githubRootOf(this.directory);
    this.root = gitRootOf(this.directory) ?? fallback ?? this.directory;
  }
  resolve(path) {
    return node_path.resolve(this.directory, path);
  }
  /** The path as diagnostics and reports show it. */
  label(path) {
    if (path.startsWith(`${this.directory}/`)) return path.slice(this.directory.length + 1);
    const fromHere = node_path.relative(this.directory, path) || ".";
    return isWithin(this.root, path) || fromHere.length <= path.length ? fromHere : path;
  }
  /** A path that the user names outside the project brings its own repository, or else its own folder. */
  boundaryOf(named) {
    if (isWithin(this.root, named)) return this.root;
    const real = realPath(named);
    const folder = isFolder(real) ? real : node_path.dirname(real);
    return gitRootOf(folder) ?? githubRootOf(folder) ?? folder;
  }
  locate(path, boundary = this.boundaryOf(path)) {
    const file = this.label(path);
    let real;
    try {
      real = node_fs.realpathSync.native(path);
    } catch (thrown) {
      throw unreadable(thrown, file);
    }
    if (isWithin(boundary, real) && node_path.relative(boundary, real).toLowerCase().split(node_path.sep).includes(".git")) {
      throw new Refusal("outside_repository", `${quote(file)} leads into git's own folder, so it was not read.`, {
        file
      });
    }
    if (isWithin(boundary, real)) return { path, real, boundary };
    const message = `${quote(file)} leads outside the repository, so it was not read. Move it into the repository, or exclude it with "!".`;
    throw new Refusal("outside_repository", message, { file });
  }
  readText({ path, real }, limit) {
    return readText(real, this.label(path), limit);
  }
  read(file) {
    return Excerpt.of(this.label(file.path), this.readText(file));
  }
};

// src/config/catalog-access.ts
var TIMEOUT_SECONDS = 15;
function catalogAccess(given, { apiKey, providerKeys }, variables) {
  const location = given.path("catalog");
  if (location && isUrl(location) && !URL.canParse(location)) given.misuse("catalog is not a valid URL.");
  const headers = given.lines("catalog-headers").flatMap((line, index) => {
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:[ \t]*(.*)$/.exec(line) ?? [];
    if (name === void 0) given.misuse(`Line ${index + 1} of catalog-headers is not "Name: value".`);
    return name === void 0 ? [] : [[name.toLowerCase(), value]];
  });
  const timeoutSeconds = Number(variables.CODEX_ROLES_CATALOG_TIMEOUT || TIMEOUT_SECONDS);
  if (COMPILING.includes(given.mode) && !(timeoutSeconds > 0 && timeoutSeconds <= 3600)) {
    given.misuse("CODEX_ROLES_CATALOG_TIMEOUT must be a number of seconds, above 0 and at most 3600.");
  }
  return { location, apiKey, providerKeys, headers: Object.fromEntries(headers), timeoutSeconds };
}

// src/config/given.ts
var Given = class {
  constructor({ mode, inputs }, userHome, diagnostics) {
    this.userHome = userHome;
    this.diagnostics = diagnostics;
    this.mode = this.choose("mode", mode, Object.keys(MODES).filter(isMode)) ?? "stage";
    for (const name of INPUT_NAMES.filter((each) => asText(inputs[each]))) {
      const { modes, isAlwaysAccepted } = inputOf(name);
      const user = modes.includes("stage") ? "stage" : modes[0];
      if (isAlwaysAccepted || modes.includes(this.mode)) this.inputs[name] = inputs[name];
      else diagnostics.push(warning("input_ignored", `${name} has no effect on ${this.mode}. Give it to ${user}.`));
    }
  }
  userHome;
  diagnostics;
  mode;
  inputs = {};
  misuse(message) {
    this.diagnostics.push(error("usage", message));
  }
  /** Untrimmed, because the first line of YAML may be indented like the others. */
  yaml(name) {
    return this.inputs[name] ?? "";
  }
  text(name) {
    return asText(this.inputs[name]);
  }
  lines(name) {
    return this.parts(name, /[\r\n]/);
  }
  /** With commas between, or one per line. */
  names(name) {
    return this.parts(name, /[,\r\n]/);
  }
  path(name) {
    const text = this.text(name);
    return text && this.withUserHome(text);
  }
  paths(name) {
    return this.lines(name).map((line) => this.withUserHome(line));
  }
  oneOf(name, choices) {
    return this.choose(name, this.text(name), choices);
  }
  isOn(name) {
    const choice = this.oneOf(name, ["true", "false"]);
    return choice && choice === "true";
  }
  /** A shell does not expand `~` in quotes or after `=`, and a runner never does. */
  withUserHome(path) {
    return path.replace(/^(!?)~(?=\/|$)/, (_, exclusion) => exclusion + this.userHome);
  }
  parts(name, separator) {
    return this.yaml(name).split(separator).flatMap((part) => asText(part) ?? []);
  }
  choose(name, value, choices) {
    const choice = choices.find((each) => each === value?.toLowerCase());
    if (value === void 0 || choice) return choice;
    return this.misuse(
      `${name} must be one of ${choices.join(", ")}, not ${quote(value)}.${didYouMean(value, [...choices])}`
    );
  }
};

// src/config/read.ts
async function readConfig(request, environment) {
  const diagnostics = [];
  const given = new Given(request, environment.userHome, diagnostics);
  const { mode } = given;
  const { command } = request;
  if (command && !RUNNING_A_COMMAND.includes(mode)) given.misuse(`Only stage and doctor run a command, not ${mode}.`);
  if (command?.length === 0) given.misuse("The command is empty.");
  const project = projectOf(given, request, environment);
  const workflows = given.paths("workflow");
  if (!SURVEYING.includes(mode) && workflows.length > 1) given.misuse(`${mode} takes one workflow. check takes many.`);
  const catalog = catalogAccess(given, request, environment.variables);
  const provider = given.oneOf("provider", ["openai", "github", "copilot", "codex"]);
  const configFile = configFileOf(given, project);
  const home = given.path("codex-home");
  const config = __spreadProps(__spreadValues({
    mode,
    project,
    environment,
    workflows,
    agents: given.paths("agents"),
    catalog
  }, providerFields(provider)), {
    model: given.text("model"),
    aliases: given.yaml("aliases"),
    prices: given.yaml("prices"),
    file: {},
    lockFile: lockFileOf(configFile ?? project.resolve(CONFIG_FILE)),
    update: given.isOn("update") ?? false,
    require: given.names("require"),
    policyFile: given.path("policy-file"),
    severities: { failOn: codesIn(given, "fail-on"), ignore: codesIn(given, "ignore") },
    hook: given.isOn("hook") ?? true,
    verify: given.oneOf("verify", ["fail", "warn", "off"]) ?? "fail",
    live: given.isOn("live") ?? false,
    command,
    home: home && project.resolve(home),
    redact: redactor(environment.variables, [catalog.apiKey, ...secretsIn(catalog.headers)])
  });
  if (!configFile) return { value: config, diagnostics };
  const { readConfigFile } = await Promise.resolve().then(() => require('./config-file.cjs'));
  const source = project.read(project.locate(configFile));
  return { value: withSettings(config, take(diagnostics, readConfigFile(source, project))), diagnostics };
}
function configFileOf(given, project) {
  const named = given.path("config");
  if (!CONFIGURED.includes(given.mode) || named?.toLowerCase() === "none") return void 0;
  return named ? project.resolve(named) : findConfigFile(project, given.path("policy-file"));
}
function projectOf(given, request, { variables }) {
  const named = given.path("working-directory");
  const directory = node_path.resolve(request.directory, named ?? ".");
  if (named && !isFolder(directory)) given.misuse(`working-directory ${quote(directory, 1e3)} is not a folder.`);
  return new Project(directory, variables.GITHUB_WORKSPACE);
}
function codesIn(given, name) {
  const codes = given.names(name).flatMap((text) => text.toLowerCase().split(/\s+/));
  for (const mistake of codes.flatMap((code) => whyNotACode(name, code) ?? [])) given.misuse(mistake);
  return codes;
}
function githubJobHost(base, { variables, step }) {
  const { RUNNER_TEMP, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = variables;
  if (!RUNNER_TEMP) return base;
  const folder = node_path.join(realPath(RUNNER_TEMP), "codex-roles");
  const id = sha256([folder, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB].join("\n")).slice(0, 16);
  return __spreadProps(__spreadValues({}, base), { name: "GitHub Actions", job: { id, folder, step }, isEverydayHome: () => false });
}
function plainHost({ variables, userHome }) {
  const defaultHome = node_path.join(userHome, ".codex");
  const isDefault = (path) => realPath(defaultHome) === path;
  return {
    name: "this machine",
    startsCodex: false,
    ownWorkflow: () => void 0,
    inlineAgents: ({ declarations }) => ({ value: declarations, diagnostics: [] }),
    mainModel: () => void 0,
    builtInAliases: () => void 0,
    catalogEndpoint: (provider, workflow) => providerEndpoint(provider, variables, workflow, false),
    publishRecords: () => {
    },
    homeFor: () => variables.CODEX_HOME ? node_path.resolve(variables.CODEX_HOME) : defaultHome,
    isEverydayHome: (path) => isOff(variables.CI || void 0) && isDefault(path),
    hookPlacement: ({ path, own }) => ({
      folder: own,
      launch: { node: shellWord(process.execPath), script: shellWord(node_path.join(own, "hook.cjs")) },
      // With CODEX_HOME unset, Codex spells the default home without resolving its links.
      homeSpellings: unique([path, isDefault(path) ? defaultHome : path])
    }),
    codexConfig: () => ({ value: void 0, diagnostics: [] }),
    codexFlags: () => [],
    trustProblems: () => [],
    trafficSince: () => ({ isSeen: false })
  };
}

// src/hosts/detect.ts
async function detectHost(environment) {
  const host = githubJobHost(plainHost(environment), environment);
  return isGhAw(environment.variables) ? (await Promise.resolve().then(() => require('./hosts-gh-aw-host.cjs'))).ghAwHost(host, environment) : host;
}

// src/commands/run.ts
var COMMANDS = {
  init: async () => (await Promise.resolve().then(() => require('./commands-init.cjs'))).init,
  check: async () => (await Promise.resolve().then(() => require('./commands-check.cjs'))).check,
  lock: async () => (await Promise.resolve().then(() => require('./commands-lock.cjs'))).lock,
  sync: async () => (await Promise.resolve().then(() => require('./commands-sync.cjs'))).sync,
  stage: async () => (await Promise.resolve().then(() => require('./staging.cjs')).then(n => n.stagePKA7QJG6)).stage,
  doctor: async () => (await Promise.resolve().then(() => require('./commands-doctor.cjs')).then(n => n.doctorOG4ETTOP)).doctor,
  verify: async () => (await Promise.resolve().then(() => require('./commands-verify.cjs'))).verify,
  clean: async () => (await Promise.resolve().then(() => require('./commands-clean.cjs'))).clean
};
var run = (request, environment, entry) => runWith(request, environment, async (config, host) => {
  if (host.idleBecause && config.mode !== "stage") return outcomeOf(host.idleBecause);
  const afterStaging = (outcome, ...rest) => entry.afterStaging(presentable(outcome, config), ...rest);
  return (await COMMANDS[config.mode]())(config, host, __spreadProps(__spreadValues({}, entry), { afterStaging }));
});
async function runWith(request, environment, work) {
  const failure = (thrown) => outcomeOf("", [diagnosticOf(thrown)]);
  try {
    const { value: config, diagnostics } = await readConfig(request, environment);
    const outcome = fails(diagnostics, config.severities) ? outcomeOf("") : await detectHost(environment).then((host) => work(onHost(config, host), host)).catch(failure);
    return presentable(__spreadProps(__spreadValues({}, outcome), { diagnostics: [...diagnostics, ...outcome.diagnostics] }), config);
  } catch (thrown) {
    return failure(thrown);
  }
}
var onHost = (config, host) => config.asksCodex && host.startsCodex ? __spreadProps(__spreadValues({}, config), { provider: void 0, asksCodex: false }) : config;
function presentable(outcome, { severities, redact }) {
  const distinct = new Map(
    outcome.diagnostics.map((each) => [`${each.code} ${each.file} ${each.line} ${each.message}`, each])
  );
  const redacted = (_a) => {
    var _b = _a, { message, cause } = _b, rest = __objRest(_b, ["message", "cause"]);
    return __spreadProps(__spreadValues({}, rest), {
      message: redact(message),
      cause: cause && __spreadProps(__spreadValues({}, cause), { message: redact(cause.message) })
    });
  };
  return __spreadProps(__spreadValues({}, outcome), { diagnostics: withSeverities([...distinct.values()], severities).map(redacted) });
}

// src/report/figures.ts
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
  names.map((name) => clip(name, 60)),
  most
);

// src/report/findings.ts
var MOST_PLACES = 50;
function subjectAndPlace({ cause, file, line }) {
  const subject = cause && clip(cause.subject, 100);
  const place = file && where({ file: clip(file, 200), line });
  return subject && place ? `${subject} (${place})` : subject || place || "";
}
function fold(first, group) {
  const places = unique(group.map(subjectAndPlace)).filter(Boolean);
  if (places.length < 2) return group.find(subjectAndPlace) ?? first;
  const message = first.cause?.message ?? first.message;
  return __spreadProps(__spreadValues({}, first), { message, appliesTo: `Applies to ${listOf(places, MOST_PLACES)}` });
}
function findingsOf(diagnostics) {
  const causeOf = ({ severity, code, message, cause }) => `${severity} ${code} ${cause?.message ?? message}`;
  return [...groupBy(diagnostics, causeOf).values()].flatMap((group) => group[0] ? fold(group[0], group) : []).sort((a, b) => Number(isError(b)) - Number(isError(a)));
}

// src/report/plain.ts
var escapeUnicode = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
var visible = (text) => text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeUnicode);
var logLine = (text) => visible(text).replace(/^(\s*):(?=:)/, "$1\\:").replaceAll("##[", "##\\[");
var logText = (text) => text.split("\n").map(logLine).join("\n");

// src/report/json.ts
var recordsOf = ({ resolutions }) => resolutions.map((_a) => {
  var _b = _a, { workflow: _ } = _b, record = __objRest(_b, ["workflow"]);
  return record;
});
var spendingJson = ({ tokens, cost }) => ({
  tokens: tokens && { input: tokens.input, cached: tokens.cached, output: tokens.output },
  cost
});
function workerJson(worker) {
  const { id, role, parent, model, effort, status, reason, limited, seconds, toolCalls, rollout } = worker;
  const ending = { status, reason, limited };
  const used = __spreadValues({ seconds, tool_calls: toolCalls }, spendingJson(worker));
  return __spreadProps(__spreadValues(__spreadValues({ id, role, parent, model, effort }, ending), used), { rollout, lost: worker.lost, retried: worker.retried });
}
function jsonReport(outcome) {
  const { dispatch } = outcome;
  const report = {
    version: 1,
    ok: passed$1(outcome),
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
    dispatch: dispatch?.roles.map(({ role, spawned, completed, failed, denied, models }) => ({
      role,
      spawned,
      completed,
      failed,
      denied,
      models
    })),
    workers: dispatch?.workers.map(workerJson),
    usage: dispatch && __spreadProps(__spreadValues({}, spendingJson(dispatch.usage)), { main: spendingJson(dispatch.usage.main) }),
    prices_date: dispatch?.pricesDate,
    not_checked: outcome.survey?.notChecked,
    checklist: outcome.checklist?.map(({ title, status, detail = null, fix = null }) => ({
      title,
      status,
      detail,
      fix
    })),
    notes: outcome.notes?.length ? outcome.notes : void 0
  };
  return prettyJson(report).replace(/[^\n -~]+/g, visible).replace(/(?<=##)\[/g, escapeUnicode);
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
  const codes = colour && style && node_util.inspect.colors[COLOURS[style]];
  return codes ? `\x1B[${codes[0]}m${logLine(text)}\x1B[${codes[1]}m` : logLine(text);
};

// src/report/failures.ts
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
function endingOf({ status, limited, onlyPassedLimit, retried }) {
  if (retried) return "refused, then retried";
  if (limited === null) return status;
  return `${status === "completed" ? "" : `${status}, `}${onlyPassedLimit ? "past" : "cut short by"} ${limited}`;
}
function failuresOf(workers) {
  const reasonOf = ({ reason }) => clip(reason ?? "", 2e3).replace(/\s+/g, " ").trim();
  const troubled = workers.filter((worker) => toneOf(worker) !== "good");
  const groups = groupBy(troubled, (worker) => `${endingOf(worker)} ${withoutIncidentals(reasonOf(worker))}`);
  return [...groups.values()].flatMap(
    (group) => group.slice(0, 1).map((first) => ({
      count: group.length,
      ending: endingOf(first),
      tone: toneOf(first),
      roles: namesOf(unique(group.map(roleOf)), 5),
      // A request id is what the provider's support asks for, so it stays where there is only one.
      reason: clip(
        unique(group.map(reasonOf)).length > 1 ? withoutIncidentals(reasonOf(first)) : reasonOf(first),
        400
      )
    }))
  ).sort((a, b) => Number(b.tone === "bad") - Number(a.tone === "bad") || b.count - a.count);
}

// src/report/limits.ts
var STATUSES = {
  not_enforced: { rank: 0, tone: "doubtful", holds: "not enforced" },
  partial: { rank: 1, tone: "doubtful", holds: "partly enforced" },
  enforced: { rank: 2, tone: "good", holds: "enforced" }
};
function sharedLimits(roles) {
  const namesakes = groupBy(roles, ({ name }) => name);
  const held = roles.flatMap(({ name, source, limits: limits2 = [] }) => {
    const role = clip(name, 100) + (namesakes.get(name)?.length === 1 ? "" : ` (${clip(source, 200)})`);
    return limits2.map((limit) => __spreadProps(__spreadValues({}, limit), { role }));
  });
  return [...groupBy(held, ({ key, status, detail }) => `${status} ${key} ${detail}`).values()].flatMap(
    (group) => group.slice(0, 1).map(({ key, status, detail }) => __spreadProps(__spreadValues({
      key
    }, STATUSES[status]), {
      detail: clip(detail, 1e3),
      roles: unique(group.map(({ role }) => role))
    }))
  ).sort((a, b) => a.rank - b.rank || b.roles.length - a.roles.length);
}

// src/report/model-tables.ts
var CELL_LENGTH = 200;
var rowOf = (cells, tone) => ({ cells: cells.map((cell) => clip(cell, CELL_LENGTH)), tone });
var TITLE = "Models (model.resolution)";
var RESOLUTION_HEADER = ["Configured", "Resolved", "Provider", "Status", "Cause"];
var MOST_TERMINAL_ROWS = 20;
function roleResolutions({ resolutions, roles, survey }) {
  const recorded = new Set(resolutions.map(({ role }) => role));
  const sources = new Map(roles.map(({ name, source }) => [name, source]));
  const records = resolutions.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  const inheriting = roles.filter(({ name, model }) => model === null && (survey || !recorded.has(name)));
  return [
    ...records.map(({ workflow, role, configured_model, resolved_model, provider, status, cause }) => ({
      role,
      source: workflow ?? sources.get(role),
      cells: [configured_model, resolved_model ?? NONE, provider ?? NONE, status, cause ?? NONE],
      tone: status === "failed" ? "bad" : void 0
    })),
    ...inheriting.map(({ name, source }) => ({
      role: name,
      source,
      cells: ["inherit", NONE, NONE, "inherited", NONE]
    }))
  ];
}
function resolutionTable(outcome) {
  const all = roleResolutions(outcome);
  const hasSources = outcome.survey !== void 0 && all.some(({ source }) => source);
  return {
    title: TITLE,
    header: [...hasSources ? ["Source"] : [], "Role", ...RESOLUTION_HEADER],
    rows: all.map(
      ({ source = NONE, role, cells, tone }) => rowOf([...hasSources ? [source] : [], role, ...cells], tone)
    )
  };
}
function briefResolutionTable(outcome) {
  const all = roleResolutions(outcome);
  if (all.length <= MOST_TERMINAL_ROWS) return resolutionTable(outcome);
  const groups = [...groupBy(all, ({ cells }) => cells.join("\0")).values()];
  return {
    title: TITLE,
    header: [...RESOLUTION_HEADER, "Roles", "Names"],
    numeric: ["Roles"],
    rows: groups.flatMap((group) => {
      const names = namesOf(unique(group.map(({ role }) => role)), 3);
      return group.slice(0, 1).map(({ cells, tone }) => rowOf([...cells.map((cell) => clip(cell, 40)), amount(group.length), names], tone));
    })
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

// src/report/spending.ts
var tokensOf = ({ tokens }) => tokens && tokens.input + tokens.output;
var started = (workers) => workers.filter(({ status }) => status !== "refused");
function total(values, format) {
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return NONE;
  return `${known.length < values.length ? "\u2265 " : ""}${format(sum(known))}`;
}
var totalCost = (spenders) => total(
  spenders.map(({ cost }) => cost),
  dollars
);
function usageNotes({ usage, pricesDate }) {
  if (!usage.tokens) return [];
  const { input, cached, output } = usage.tokens;
  const basis = pricesDate ? ` The list prices are those of ${pricesDate}.` : "";
  return [
    `Tokens: ${amount(input)} input, of which ${amount(cached)} cached, and ${amount(output)} output.`,
    usage.cost === null ? 'The whole cost is unknown. Give each model a price under "prices".' : `Cost is an estimate in US dollars.${basis}`
  ];
}

// src/report/run-tables.ts
var COUNTS = ["spawned", "completed", "failed", "denied"];
function modelOf({ declaredModel, resolvedModel, models }) {
  const ranOn = namesOf(models, 3);
  const became = resolvedModel === null ? ranOn : clip(resolvedModel, 60);
  const declared = clip(declaredModel ?? "not declared", 60);
  const expected = became === declared || became === "" ? declared : `${declared} \u2192 ${became}`;
  return ranOn === became || ranOn === "" ? expected : `${expected}, but ran on ${ranOn}`;
}
function shareOf(spenders, run2) {
  const weigh = run2.cost ? ({ cost }) => cost : tokensOf;
  const whole = weigh(run2);
  if (!whole || spenders.length === 0) return NONE;
  return total(spenders.map(weigh), (part) => percent(part / whole));
}
function dispatchTable(dispatch) {
  const { workers, runs, usage } = dispatch;
  const retried = groupBy(
    workers.filter((worker) => worker.retried),
    roleOf
  );
  const roles = dispatch.roles.map((role) => __spreadProps(__spreadValues({}, role), {
    failed: role.failed - (retried.get(role.role)?.length ?? 0)
  }));
  const workersByRole = groupBy(started(workers), roleOf);
  const used = roles.filter((role) => COUNTS.some((key) => role[key] > 0)).map((role) => {
    const own = workersByRole.get(role.role) ?? [];
    const isTroubled = role.failed > 0 || role.completed < role.spawned || own.some(({ lost }) => lost);
    return { role, own, isTroubled, cost: sum(own.map(({ cost }) => cost ?? 0)) };
  }).sort((a, b) => +b.isTroubled - +a.isTroubled || b.cost - a.cost || (b.role.tokens ?? 0) - (a.role.tokens ?? 0));
  const spent = (spenders) => [total(spenders.map(tokensOf), amount), totalCost(spenders)];
  const totals = COUNTS.map((key) => amount(sum(roles.map((role) => role[key]))));
  const unused = roles.length - used.length;
  const mainModels = namesOf(unique(runs.flatMap(({ models }) => models)), 3);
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
        clip(role.role, 100),
        modelOf(role),
        ...COUNTS.map((key) => amount(role[key])),
        duration(role.milliseconds === null ? null : role.milliseconds / 1e3),
        own.length > 0 ? total(own.map(tokensOf), amount) : amount(role.tokens),
        totalCost(own),
        shareOf(own, usage)
      ]
    })),
    footer: usage.main.tokens ? [
      ["main agent", mainModels, "", "", "", "", mainTime, ...spent([usage.main]), shareOf([usage.main], usage)],
      ["total", "", ...totals, "", ...spent([usage.main, ...started(workers)]), ""]
    ] : [],
    notes: [...usageNotes(dispatch), ...unused > 0 ? [`${count(unused, "role")} had no worker.`] : []]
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
        clip(roleOf(worker), 100),
        endingOf(worker),
        clip([worker.model ?? NONE, worker.effort].filter(Boolean).join(", "), 100),
        duration(worker.seconds),
        amount(worker.toolCalls),
        amount(tokensOf(worker)),
        dollars(worker.cost),
        clip(worker.id ?? NONE, 100)
      ]
    }))
  };
}
var denialTable = ({ denials }) => ({
  title: "Denials",
  header: ["Reason", "Calls", "Roles"],
  numeric: ["Calls"],
  rows: denials.map(({ reason, count: calls, roles }) => ({
    cells: [clip(reason, 200), amount(calls), namesOf(roles, 10) || NONE]
  }))
});

// src/report/verdict.ts
function verdictOf({ done, diagnostics, lostWorkers = 0 }) {
  const findings = findingsOf(diagnostics);
  const errors = findings.filter(isError);
  const warnings = findings.length - errors.length;
  const andWarnings = warnings > 0 ? `, ${count(warnings, "warning")}` : "";
  const lost = count(lostWorkers, "worker");
  if (errors.length > 0) {
    const codes = unique(errors.map(({ code }) => code)).join(", ");
    const andLost = lostWorkers > 0 ? `, ${lost} lost` : "";
    return {
      tone: "bad",
      text: `codex-roles failed: ${count(errors.length, "error")} (${codes})${andWarnings}${andLost}`
    };
  }
  return lostWorkers > 0 ? { tone: "doubtful", text: `codex-roles passed, but lost ${lost}: ${done}${andWarnings}` } : { tone: "good", text: `codex-roles passed: ${done}${andWarnings}` };
}

// src/report/terminal.ts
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
  const more = all.length > MOST_FAILURES ? [`and ${count(all.length - MOST_FAILURES, "other kind")}, in the report`] : [];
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
    const wrong = failures(dispatch.workers, paint);
    return table(dispatchTable(dispatch), paint) + wrong + table(denialTable(dispatch), paint);
  }
  const found = survey ? table(troubledModelTable(survey), paint) + table(notCheckedTable(survey), paint) : "";
  return table(briefResolutionTable(outcome), paint) + limits(outcome.roles, paint) + found;
}
function terminalDiagnostic(finding, docs, options = {}) {
  const paint = painter(options);
  const { severity, code, message, file, line, appliesTo } = finding;
  const place = file === void 0 || appliesTo ? "" : `${paint(`${where({ file, line })}:`, "strong")} `;
  const kind = paint(`${severity} [${code}]:`, isError(finding) ? "bad" : "doubtful");
  const places = appliesTo ? `${paint(appliesTo, "strong")}
` : "";
  return `${place}${kind} ${logText(message)}
${places}${paint(`See ${docs}#${code}`, "faint")}
`;
}
var annotationText = ({ code, message }, docs) => `${clip(logText(message), 3800)}
See ${docs}#${code}`;
function terminalVerdict(outcome, options = {}) {
  const paint = painter(options);
  const { notes = [], next } = outcome;
  const { text, tone } = verdictOf(outcome);
  const lines = [...notes.map(logText), paint(text, tone), ...next ? [`Next: ${paint(next, "command")}`] : []];
  return `${lines.join("\n")}
`;
}

var childStatus = (status, signal) => status ?? 128 + (signal ? node_os.constants.signals[signal] : 0);
function exitStatus(outcome) {
  if (outcome.commandStatus) return outcome.commandStatus;
  if (outcome.diagnostics.some(({ code }) => code === "usage")) return 2;
  return passed$1(outcome) ? 0 : 1;
}

// src/role.ts
var MAIN = "main";

function writeFailure(thrown, path) {
  if (thrown instanceof Refusal) return thrown;
  const message = `${quote(path, 1e3)} could not be written or removed: ${messageOf(thrown)}. Check the free space and the permissions.`;
  return new Refusal("write_failed", message);
}
function writing(path, work) {
  try {
    return work();
  } catch (thrown) {
    throw writeFailure(thrown, path);
  }
}
function removeFile(path) {
  try {
    node_fs.unlinkSync(path);
  } catch (thrown) {
    if (!isMissing(thrown)) throw writeFailure(thrown, path);
  }
}
function removeIfEmpty(folder) {
  try {
    node_fs.rmdirSync(folder);
  } catch {
  }
}
function removeTree(folder) {
  if (entryAt(folder)) writing(folder, () => node_fs.rmSync(folder, { recursive: true, force: true }));
}
var draftBeside = (path) => `${realPath(path)}.codex-roles-tmp`;
var Drafts = class {
  constructor(scratch) {
    this.scratch = scratch;
  }
  scratch;
  steps = [];
  strays = [];
  folders = /* @__PURE__ */ new Set();
  add(changes) {
    for (const change of changes) {
      if (change.kind === "remove") this.steps.push(() => removeFile(change.path));
      else this[change.kind](change.path, change.content, change.mode);
    }
  }
  /** A file of ours, on the file system of the scratch folder. A link in its place is replaced, not followed. */
  own(path, content, mode = 420) {
    const draft = node_path.join(this.scratch, String(this.steps.length));
    writing(path, () => {
      if (this.folders.size === 0) removeTree(this.scratch);
      this.prepareFolder(this.scratch);
      this.prepareFolder(node_path.dirname(path));
      node_fs.writeFileSync(draft, content, { mode });
    });
    this.rename(draft, path);
  }
  /** Someone else's file, or one outside the home. It keeps its mode and owner, and is written through a link. */
  shared(path, content, mode = 420) {
    const target = realPath(path);
    const draft = draftBeside(path);
    writing(path, () => {
      const before = node_fs.statSync(target, { throwIfNoEntry: false });
      if (before) node_fs.accessSync(target, node_fs.constants.W_OK);
      node_fs.mkdirSync(node_path.dirname(target), { recursive: true });
      removeFile(draft);
      this.strays.push(draft);
      node_fs.writeFileSync(draft, content, { mode: before ? 384 : mode, flag: "wx", flush: before !== void 0 });
      if (!before) return;
      if (process.getuid?.() === 0) node_fs.chownSync(draft, before.uid, before.gid);
      node_fs.chmodSync(draft, before.mode);
    });
    this.rename(draft, target);
  }
  commit() {
    for (const step of this.steps) step();
    removeIfEmpty(this.scratch);
  }
  discard() {
    for (const draft of this.strays) removeFile(draft);
    if (this.folders.size > 0) removeTree(this.scratch);
  }
  rename(draft, path) {
    this.steps.push(() => writing(path, () => node_fs.renameSync(draft, path)));
  }
  prepareFolder(folder) {
    if (this.folders.has(folder)) return;
    this.folders.add(folder);
    node_fs.mkdirSync(folder, { recursive: true });
    node_fs.accessSync(folder, node_fs.constants.W_OK);
  }
};
function applyChanges(changes, scratch) {
  const drafts = new Drafts(scratch);
  try {
    drafts.add(changes);
    drafts.commit();
  } finally {
    drafts.discard();
  }
}
function replaceShared(path, content, mode) {
  applyChanges(
    [content === null ? { kind: "remove", path } : { kind: "shared", path, content, mode }],
    draftBeside(path)
  );
}
var createFile = (path, content) => writing(path, () => node_fs.writeFileSync(path, content, { flag: "wx" }));

// node_modules/shlex/shlex.js
var Shlexer = class {
  constructor(string) {
    this.i = 0;
    this.string = string;
    this.whitespace = " 	\r\n";
    this.quotes = `'"`;
    this.escapes = "\\";
    this.escapedQuotes = '"';
    this.ansiCQuotes = true;
    this.localeQuotes = true;
    this.debug = false;
  }
  readChar() {
    return this.string.charAt(this.i++);
  }
  processEscapes(string, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      return string;
    }
    const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + "(" + anyEscape + "|\\" + quote + ")",
        "g"
      );
      return string.replace(re, "$1");
    }
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        "([\\\\'\"?])": (x) => x,
        // Non-printable ASCII characters
        "a": () => "\x07",
        "b": () => "\b",
        "e|E": () => "\x1B",
        "f": () => "\f",
        "n": () => "\n",
        "r": () => "\r",
        "t": () => "	",
        "v": () => "\v",
        // Octal bytes
        "([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8)),
        // Hexadecimal bytes
        "x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Unicode code units
        "u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
        "U([0-9a-fA-F]{1,8})": (x) => String.fromCharCode(parseInt(x, 16)),
        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        "c(.)": (x) => {
          if (x === "?") {
            return "\x7F";
          } else if (x === "@") {
            return "\0";
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31);
          }
        }
      };
      const re = new RegExp(
        anyEscape + "(" + Object.keys(patterns).join("|") + ")",
        "g"
      );
      return string.replace(re, function(m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp("^" + matched + "$").exec(p1);
          if (mm === null) {
            continue;
          }
          return patterns[matched].apply(null, mm.slice(1));
        }
      });
    }
    return void 0;
  }
  *[Symbol.iterator]() {
    let inQuote = false;
    let inDollarQuote = false;
    let escaped = false;
    let lastDollar = -2;
    let token;
    if (this.debug) {
      console.log("full input:", ">" + this.string + "<");
    }
    while (true) {
      const pos = this.i;
      const char = this.readChar();
      if (this.debug) {
        console.log(
          "position:",
          pos,
          "input:",
          ">" + char + "<",
          "accumulated:",
          token,
          "inQuote:",
          inQuote,
          "inDollarQuote:",
          inDollarQuote,
          "lastDollar:",
          lastDollar,
          "escaped:",
          escaped
        );
      }
      if (char === "") {
        if (inQuote) {
          throw new Error("Got EOF while in a quoted string");
        }
        if (escaped) {
          throw new Error("Got EOF while in an escape sequence");
        }
        if (token !== void 0) {
          yield token;
        }
        return;
      }
      if (escaped) {
        if (char === "\n") {
        } else if (inQuote) {
          token = (token || "") + escaped + char;
        } else {
          token = (token || "") + char;
        }
        escaped = false;
        continue;
      }
      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          escaped = char;
          continue;
        } else {
        }
      }
      if (inQuote !== false) {
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === "'");
          inQuote = false;
          inDollarQuote = false;
          continue;
        }
        token = (token || "") + char;
        continue;
      }
      if (this.quotes.includes(char)) {
        inQuote = char;
        if (lastDollar === pos - 1) {
          if (char === "'" && !this.ansiCQuotes) {
          } else if (char === '"' && !this.localeQuotes) {
          } else {
            inDollarQuote = char;
          }
        }
        token = token || "";
        if (inDollarQuote !== false) {
          token = token.slice(0, -1);
        }
        continue;
      }
      if (inQuote === false && char === "$") {
        lastDollar = pos;
      }
      if (this.whitespace.includes(char)) {
        if (token !== void 0) {
          yield token;
        }
        token = void 0;
        continue;
      }
      token = (token || "") + char;
    }
  }
};
function split(s) {
  return Array.from(new Shlexer(s));
}

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
  let lines = string.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
  let lines = string.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse$1(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// node_modules/smol-toml/dist/stringify.js
var BARE_KEY = /^[a-z0-9-_]+$/i;
var HAS_WELLFORMED = !!"".isWellFormed;
function extendedTypeOf(obj) {
  let type = typeof obj;
  if (type === "object") {
    if (Array.isArray(obj))
      return "array";
    if (typeof obj.getUTCDate === "function" && obj instanceof Date)
      return "date";
    if (globalThis.Temporal) {
      if (obj.until) {
        if (obj instanceof Temporal.ZonedDateTime)
          return "temporal/tz+uc";
        if (obj instanceof Temporal.PlainDateTime || obj instanceof Temporal.PlainDate)
          return "temporal/uc";
        if (obj instanceof Temporal.PlainTime || obj instanceof Temporal.Instant)
          return "temporal";
        if (obj instanceof Temporal.PlainYearMonth)
          return "temporal/x";
      } else if (obj.toPlainDate && obj instanceof Temporal.PlainMonthDay || obj.negated && obj instanceof Temporal.Duration) {
        return "temporal/x";
      }
    }
  }
  return type;
}
function isArrayOfTables(obj) {
  for (let i = 0; i < obj.length; i++) {
    if (extendedTypeOf(obj[i]) !== "object")
      return false;
  }
  return obj.length != 0;
}
function formatWellFormedStringUnchecked(s) {
  return JSON.stringify(s).replaceAll("\x7F", "\\u007f");
}
function formatString(s) {
  return formatWellFormedStringUnchecked(HAS_WELLFORMED ? s.toWellFormed() : s);
}
function formatKey(s) {
  if (BARE_KEY.test(s))
    return s;
  if (HAS_WELLFORMED && !s.isWellFormed())
    throw new RangeError("key contains illegal lone surrogates");
  return formatWellFormedStringUnchecked(s);
}
function stringifyValue(val, type, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  switch (type) {
    // @ts-expect-error -- intentional fallthrough case
    case "number":
      if (isNaN(val))
        return "nan";
      if (val === Infinity)
        return "inf";
      if (val === -Infinity)
        return "-inf";
      if (Number.isInteger(val) && (numberAsFloat || !Number.isSafeInteger(val)))
        return val.toFixed(1);
    case "bigint":
    case "boolean":
    case "temporal":
      return val.toString();
    case "string":
      return formatString(val);
    case "date":
      if (isNaN(val.getTime()))
        throw new TypeError("cannot serialize invalid date");
      return val.toISOString();
    case "object":
      return stringifyInlineTable(val, depth, numberAsFloat, strictTemporal);
    case "array":
      return stringifyArray(val, depth, numberAsFloat, strictTemporal);
    // @ts-expect-error -- intentional fallthrough case
    case "temporal/tz+uc":
      if (strictTemporal) {
        let tz = val.timeZoneId;
        let tzc = tz.charCodeAt(0);
        if (
          // Classic offset
          tzc !== 43 && tzc !== 45 && // Fast pre-check pass; see below for the actually accepted values
          (tzc !== 85 && tzc !== 71 && tzc !== 90 && tzc !== 69 || // UTC and its aliases; Temporal implementations don't all canonicalise unfortunately
          tz !== "UTC" && tz !== "UCT" && tz !== "Universal" && tz !== "Zulu" && // GMT is a TZ but it's for all intents and purposes equivalent to UTC. Safe to downgrade.
          !tz.startsWith("GMT") && tz !== "Greenwich" && // Etc/* are all safe to downgrade to offset (either UTC, GMT, or offset)
          !tz.startsWith("Etc/"))
        ) {
          throw new TypeError("Temporal objects with an IANA timezone are not allowed in Temporal strict mode");
        }
      }
    case "temporal/uc":
      if (strictTemporal && val.calendarId !== "iso8601")
        throw new TypeError("Temporal objects with a non-default calendar are not allowed in Temporal strict mode");
      return val.toString({
        calendarName: "never",
        timeZoneName: "never"
      });
    case "temporal/x":
      throw new TypeError("Unsupported " + val[Symbol.toStringTag]);
  }
}
function stringifyInlineTable(obj, depth, numberAsFloat, strictTemporal) {
  let keys = Object.keys(obj);
  if (keys.length === 0)
    return "{}";
  let res = "{ ";
  for (let i = 0; i < keys.length; i++) {
    let k = keys[i];
    if (i)
      res += ", ";
    res += formatKey(k) + " = " + stringifyValue(obj[k], extendedTypeOf(obj[k]), depth - 1, numberAsFloat, strictTemporal);
  }
  return res + " }";
}
function stringifyArray(array, depth, numberAsFloat, strictTemporal) {
  if (array.length === 0)
    return "[]";
  let res = "[ ";
  for (let i = 0; i < array.length; i++) {
    if (i)
      res += ", ";
    if (array[i] === null || array[i] === void 0) {
      throw new TypeError("arrays cannot contain null or undefined values");
    }
    res += stringifyValue(array[i], extendedTypeOf(array[i]), depth - 1, numberAsFloat, strictTemporal);
  }
  return res + " ]";
}
function stringifyArrayTable(array, key, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  let res = "";
  for (let i = 0; i < array.length; i++) {
    res += `${res && "\n"}[[${key}]]
`;
    res += stringifyTable(0, array[i], key, depth, numberAsFloat, strictTemporal);
  }
  return res;
}
function stringifyTable(tableKey, obj, prefix, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  let preamble = "";
  let tables = "";
  let keys = Object.keys(obj);
  for (let i = 0; i < keys.length; i++) {
    let k = keys[i];
    if (obj[k] !== null && obj[k] !== void 0) {
      let type = extendedTypeOf(obj[k]);
      if (type === "symbol" || type === "function") {
        throw new TypeError(`cannot serialize values of type '${type}'`);
      }
      let key = formatKey(k);
      if (type === "array" && isArrayOfTables(obj[k])) {
        tables += (tables && "\n") + stringifyArrayTable(obj[k], prefix ? `${prefix}.${key}` : key, depth - 1, numberAsFloat, strictTemporal);
      } else if (type === "object") {
        let tblKey = prefix ? `${prefix}.${key}` : key;
        tables += (tables && "\n") + stringifyTable(tblKey, obj[k], tblKey, depth - 1, numberAsFloat, strictTemporal);
      } else {
        preamble += key;
        preamble += " = ";
        preamble += stringifyValue(obj[k], type, depth, numberAsFloat, strictTemporal);
        preamble += "\n";
      }
    }
  }
  if (tableKey && (preamble || !tables))
    preamble = preamble ? `[${tableKey}]
${preamble}` : `[${tableKey}]`;
  return preamble && tables ? `${preamble}
${tables}` : preamble || tables;
}
function stringify(obj, { maxDepth = 1e3, numbersAsFloat = false, strictTemporal = false } = {}) {
  if (extendedTypeOf(obj) !== "object") {
    throw new TypeError("stringify can only be called with an object");
  }
  let str = stringifyTable(0, obj, "", maxDepth, numbersAsFloat, strictTemporal);
  if (str[str.length - 1] !== "\n")
    return str + "\n";
  return str;
}

var JUDGE_FILES = { script: "shell.cjs", cache: "shell.cache" };
var WARM_UP = [
  `cd src && rg -n "a|b" --glob '*.ts' . 2>/dev/null | sort -u | uniq -c | head -n 5; ls -la src/*.ts || true`,
  `nl -ba a.ts | sed -n '1,80p'
git -C . diff --stat HEAD~1 2>&1 && find . \\( -name '*.ts' \\) -print | xargs wc -l`,
  `bash -lc 'A=1 timeout 5 npm test > "$(mktemp)"'`
];
function load(source, cachedData) {
  const script = new node_vm.Script(`(function (module) {${source}
})`, { filename: JUDGE_FILES.script, cachedData });
  const module = { exports: {} };
  script.runInThisContext()(module);
  return { script, judge: module.exports };
}
function codeCacheOf(source) {
  const { script, judge } = load(source);
  for (const command of WARM_UP) {
    judge.judgeCommand(command, { readingCommands: true, allow: ["npm test:*"], deny: ["git push:*"] });
    judge.judgeCommand(command, { readingCommands: false, allow: void 0, deny: ["git push *"] });
  }
  return script.createCachedData();
}

// src/home/layout.ts
var Home = class {
  constructor(given) {
    this.given = given;
    this.path = realPath(given);
    this.agents = node_path.join(this.path, "agents");
    this.config = node_path.join(this.path, "config.toml");
    this.hooks = node_path.join(this.path, "hooks.json");
    this.own = node_path.join(this.path, "codex-roles");
    this.manifest = node_path.join(this.own, "manifest.json");
    this.records = node_path.join(this.own, "model-resolution.json");
    this.ledger = node_path.join(this.own, "ledger.jsonl");
    this.scratch = node_path.join(this.own, "tmp");
    this.markdown = node_path.join(this.own, "markdown");
  }
  given;
  /** The real path, which is how Codex spells it in trust keys. */
  path;
  agents;
  config;
  hooks;
  own;
  manifest;
  records;
  ledger;
  /** Files are written here and renamed into place. */
  scratch;
  /** Where gh-aw's staged Markdown is moved to. */
  markdown;
  refuseEscapingLinks() {
    for (const file of [this.agents, this.own, this.markdown]) {
      if (!entryAt(file)?.isSymbolicLink() || isWithin(this.path, realPath(file))) continue;
      const message = `${quote(file, 1e3)} is a symlink that leads outside the Codex home, and nothing is written or removed there. Make it a folder, or choose another codex-home.`;
      throw new Refusal("outside_home", message, { file });
    }
  }
};
var hookFiles = (folder) => ({
  script: node_path.join(folder, "hook.cjs"),
  policy: node_path.join(folder, "policy.json")
});
var everyHookFile = (folder) => [
  ...Object.values(hookFiles(folder)),
  ...Object.values(JUDGE_FILES).map((name) => node_path.join(folder, name))
];
var LOCK = /^lock-(\d+)-(\d*)(-command)?$/;
var PATIENCE_MS = 5e3;
var inUse = (home, holder) => new Refusal(
  "home_in_use",
  `The Codex home ${quote(home.path, 1e3)} is held by ${holder}. Wait for it, or give this run its own codex-home.`
);
function statusOf(pid) {
  try {
    const stat = node_fs.readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { isZombie: fields[0] === "Z", startTime: fields[19] ?? "" };
  } catch {
    return { isZombie: false, startTime: "" };
  }
}
function isAlive(pid, startedAt) {
  try {
    process.kill(pid, 0);
  } catch (thrown) {
    if (errorCode(thrown) !== "EPERM") return false;
  }
  const { isZombie, startTime } = statusOf(pid);
  return !isZombie && (startTime === "" || startTime === startedAt);
}
function liveRivals(home, ownName) {
  return namesIn(home.own).flatMap((name) => {
    const [, pid, startedAt = "", command] = LOCK.exec(name) ?? [];
    if (pid === void 0 || name === ownName) return [];
    if (isAlive(Number(pid), startedAt)) return [{ pid, runsCommand: Boolean(command) }];
    removeIfEmpty(node_path.join(home.own, name));
    return [];
  });
}
async function lockHome(home, runsCommand) {
  home.refuseEscapingLinks();
  const name = `lock-${process.pid}-${statusOf(process.pid).startTime}${runsCommand ? "-command" : ""}`;
  const path = node_path.join(home.own, name);
  const createdHome = !entryAt(home.path);
  const release = () => {
    removeIfEmpty(path);
    removeIfEmpty(home.own);
    if (createdHome) removeIfEmpty(home.path);
  };
  const deadline = Date.now() + PATIENCE_MS;
  for (let attempt = 0; ; attempt++) {
    try {
      node_fs.mkdirSync(path, { recursive: true });
      const rivals = liveRivals(home, name);
      if (rivals.length === 0) return { createdHome, release };
      removeIfEmpty(path);
      const holder = attempt >= 3 && rivals.find((rival) => rival.runsCommand) || Date.now() > deadline && rivals[0];
      if (holder) throw inUse(home, `another codex-roles run (process ${holder.pid})`);
    } catch (thrown) {
      if (errorCode(thrown) !== "ENOENT" || attempt >= 3) {
        release();
        throw writeFailure(thrown, home.own);
      }
    }
    await new Promise((resolve) => setTimeout(resolve, 10 + Math.random() * 90));
  }
}

// src/codex/role-file.ts
var ROLE_HEADER = "# Written by codex-roles.";
var NEEDS_ESCAPES = /'''|'$|[^\P{Cc}\t\n]/u;
function renderRole({ name, description, instructions, model, effort, place }) {
  const fields = { name, description };
  if (model !== null) fields.model = model;
  if (effort !== null) fields.model_reasoning_effort = effort;
  if (![...Object.values(fields), instructions].every((text) => text.isWellFormed())) {
    const message = `The text of ${quote(name)} does not survive as TOML. Look for a broken escape such as "\\ud800" in its frontmatter.`;
    throw new Refusal("unwritable_text", message, place);
  }
  if (NEEDS_ESCAPES.test(instructions))
    return `${ROLE_HEADER}
${stringify(__spreadProps(__spreadValues({}, fields), { developer_instructions: instructions }))}`;
  return `${ROLE_HEADER}
${stringify(fields)}developer_instructions = '''
${instructions}'''
`;
}
var slugOf = (name) => name.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").replace(/[^a-z0-9_-]+/g, "-").slice(0, 80).replace(/^-+|-+$/g, "") || "role";
function roleFileNames(names, taken) {
  const used = new Set(taken.map((file) => file.toLowerCase()));
  const nextSuffix = /* @__PURE__ */ new Map();
  const files = /* @__PURE__ */ new Map();
  const slugged = names.map((name) => ({ name, slug: slugOf(name) }));
  slugged.sort((a, b) => Number(a.name !== a.slug) - Number(b.name !== b.slug));
  for (const { name, slug } of slugged) {
    let suffix = nextSuffix.get(slug) ?? 2;
    let file = `${slug}.toml`;
    while (used.has(file)) file = `${slug}-${suffix++}.toml`;
    nextSuffix.set(slug, suffix);
    used.add(file);
    files.set(name, file);
  }
  return files;
}

// on-use:staged-validator
function validate$1(data) {
  const loaded = __require("./on-use/staged-validator.cjs");
  const isValid = loaded(data);
  validate$1.errors = loaded.errors;
  return isValid;
}

// on-use:manifest-validator
function validate2(data) {
  const loaded = __require("./on-use/manifest-validator.cjs");
  const isValid = loaded(data);
  validate2.errors = loaded.errors;
  return isValid;
}

// src/home/manifest.ts
function isConsistent({ staged, files }) {
  if (!staged) return true;
  const roleFiles = new Set(staged.roles.map(({ file }) => file));
  return validate$1(staged.policy) && files.every((file) => roleFiles.has(file));
}
function checkManifest(document, file) {
  if (validate2(document) && isConsistent(document)) return document;
  const { version } = asMapping(document);
  const listsForeignPath = validate2.errors?.some(
    ({ instancePath }) => /^\/(files|created)\/|\/file$/.test(instancePath)
  );
  let message = "This manifest is corrupt";
  if (listsForeignPath) message = "This manifest lists a path outside the home's agents folder";
  message += `, so nothing was changed. Delete it, and each file in agents/ that starts with "${ROLE_HEADER}". Then run clean.`;
  if (typeof version === "number" && version > 1) {
    message = `This manifest has version ${version}, from a later codex-roles, so nothing was changed. Upgrade, or clean with that release.`;
  }
  throw new Refusal("invalid_manifest", message, { file });
}
function readManifest(home) {
  const bytes = readBytesIfPresent(home.manifest);
  return bytes && checkManifest(parseJson(bytes.toString()), home.manifest);
}
var hookFolderOf = (home, manifest, host) => manifest?.inGhAw ? host.hookPlacement(home).folder : home.own;
var LONGEST_JOB_MS = 5 * 24 * 60 * 60 * 1e3;
function readRecord(path, job) {
  const record = readJsonIfAny(path);
  return asMapping(record).job === job ? record : void 0;
}
var recordPath = (job, home) => node_path.join(job.folder, `home-${sha256(home.path).slice(0, 16)}.json`);
var jobRecordOf = (job, home) => job && readRecord(recordPath(job, home), job.id);
function newJobRecord(job, home, manifest) {
  if (!job) return [];
  const record = { job: job.id, home: home.given, step: job.step, manifest };
  return [{ kind: "shared", path: recordPath(job, home), content: JSON.stringify(record), mode: 384 }];
}
function updateJobRecord(job, home, change) {
  const record = jobRecordOf(job, home);
  if (job && record) replaceShared(recordPath(job, home), JSON.stringify(__spreadValues(__spreadValues({}, record), change)), 384);
}
var trustedManifest = (job, home) => jobRecordOf(job, home)?.manifest ?? readManifest(home);
var setAsideAgents = (job, home) => jobRecordOf(job, home)?.manifest ? home.markdown : void 0;
function stagedHome(given, host) {
  const { job } = host;
  const remembered = () => job && namesIn(job.folder).filter((name) => /^home-\w+\.json$/.test(name)).map((name) => readRecord(node_path.join(job.folder, name), job.id)).find((record) => record?.manifest)?.home;
  return new Home(given ?? (host.startsCodex ? remembered() : void 0) ?? host.homeFor(void 0));
}
function refuseIfHeld(home, { job, state, since }, current) {
  if (!job || job.id === current?.id || state !== "staged" || Date.now() - since > LONGEST_JOB_MS) return;
  if (current && job.record.startsWith(`${current.folder}/`)) return;
  if (readRecord(job.record, job.id)) throw inUse(home, "another job that is still running");
}

// src/codex/tool-names.ts
var SHELL_TOOL = "Bash";
var EDIT_TOOL = "apply_patch";
var IMAGE_TOOL = "view_image";
var WEB_TOOL = "webrun";
var PLAN_TOOL = "update_plan";
var QUESTION_TOOL = "request_user_input";
var MESSAGE_TOOL = "send_message";
var SPAWN_TOOL = "spawn_agent";
var SPAWN_NAMES = [SPAWN_TOOL, `collaboration${SPAWN_TOOL}`];
var EDIT_COMMAND = "apply_patch";
var MCP_PREFIX = "mcp__";
var MCP_RESOURCE_TOOLS = ["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"];
var DELEGATION_TOOLS = [
  SPAWN_TOOL,
  "send_input",
  "followup_task",
  "resume_agent",
  "close_agent",
  "interrupt_agent"
];
var COORDINATION_TOOLS = ["wait_agent", "list_agents", MESSAGE_TOOL];
var HARMLESS_TOOLS = [
  ...COORDINATION_TOOLS,
  PLAN_TOOL,
  "get_goal",
  "create_goal",
  "update_goal",
  QUESTION_TOOL,
  "list_agent_models",
  "tool_search",
  "get_context_remaining",
  "new_context",
  "send_user_message_async",
  "wait_for_environment",
  "clocksleep",
  "clockcurr_time"
];
var MULTI_AGENT_TOOLS = [...DELEGATION_TOOLS, ...COORDINATION_TOOLS];
var KNOWN_TOOLS = [
  SHELL_TOOL,
  EDIT_TOOL,
  IMAGE_TOOL,
  WEB_TOOL,
  ...MCP_RESOURCE_TOOLS,
  ...DELEGATION_TOOLS,
  ...HARMLESS_TOOLS
];
var SHELL_ALIASES = ["exec_command", "shell", "shell_command", "local_shell", "unified_exec"];
var UNHOOKED_TOOLS = ["write_stdin", "exec", "wait", "tool_search"];
var withoutNamespace = (tool) => !tool.startsWith(MCP_PREFIX) && MULTI_AGENT_TOOLS.find((name) => tool.endsWith(name)) || tool;
var reportedNames = () => [
  ...KNOWN_TOOLS,
  ...MULTI_AGENT_TOOLS.flatMap((name) => [`multi_agent_v1${name}`, `collaboration${name}`])
];
var isMultiAgentTool = (name) => MULTI_AGENT_TOOLS.includes(name);
var mcpToolName = (server, tool) => `${MCP_PREFIX}${server}__${tool}`.replace(/[^\w*]/g, "_");

// src/codex/toml.ts
var read = (text) => parse$1(text.replace(/^\ufeff/, ""), { integersAsBigInt: "asNeeded" });
function tryToml(text) {
  try {
    return read(text);
  } catch {
    return void 0;
  }
}
function parseConfig(text, place) {
  try {
    return read(text);
  } catch (thrown) {
    const [reason] = messageOf(thrown).split("\n");
    const line = place.line ?? (thrown instanceof TomlError ? thrown.line : void 0);
    const message = `This Codex configuration cannot be parsed (${reason}). It was left alone. Mend it.`;
    throw new Refusal("invalid_codex_config", message, { file: place.file, line });
  }
}

// src/codex/trust.ts
function trustEntry(hooksFile, { event, index, matcher, handler }) {
  const name = event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
  const hooks = [{ async: false, command: handler.command, timeout: handler.timeout, type: handler.type }];
  const hash = sha256(JSON.stringify({ event_name: name, hooks, matcher }));
  return { key: `${hooksFile}:${name}:${index}:0`, hash: `sha256:${hash}` };
}
var trustStates = (config) => asMapping(asMapping(config.hooks).state);
function isTrusted(config, { key, hash }) {
  const state = asMapping(trustStates(config)[key]);
  return state.trusted_hash === hash && state.enabled !== false;
}
var trustLines = ({ key, hash }) => [
  `[hooks.state.${JSON.stringify(key).replaceAll("\x7F", "\\u007f")}]`,
  `trusted_hash = "${hash}"`
];
function addTrust(text, file, entries) {
  const before = text ?? "";
  const newline = before.includes("\r\n") ? "\r\n" : "\n";
  const addedNewline = entries.length > 0 && before !== "" && !before.endsWith("\n");
  const lines = entries.flatMap((entry) => ["", ...trustLines(entry)]);
  const after = before + (addedNewline ? newline : "") + lines.map((line) => line + newline).join("");
  const parsed = tryToml(after);
  if (!parsed || !entries.every((entry) => isTrusted(parsed, entry))) {
    const message = 'No trust entry can be added, because "hooks" or "hooks.state" is an inline table here. The file was left alone. Write those entries as [hooks.state."key"] tables.';
    throw new Refusal("invalid_codex_config", message, { file });
  }
  return { text: after, edit: { entries, createdFile: text === null, addedNewline } };
}
function removeTrust(text, file, edit) {
  if (text === null) return null;
  const states = trustStates(parseConfig(text, { file }));
  const ours = edit.entries.filter(({ key, hash }) => asMapping(states[key]).trusted_hash === hash);
  if (ours.length === 0) return text;
  const lines = text.split("\n");
  const dropped = linesOf(ours, lines);
  const kept = lines.filter((_, index) => !dropped.has(index)).join("\n");
  const parsed = tryToml(kept);
  if (!parsed || ours.some(({ key }) => key in trustStates(parsed))) {
    const message = `The trust entries for ${ours[0]?.key} and its siblings were rewritten into a form that cannot be removed safely. The file was left alone. Remove them by hand.`;
    throw new Refusal("invalid_codex_config", message, { file });
  }
  if (edit.createdFile && kept.trim() === "") return null;
  return edit.addedNewline && dropped.has(lines.length - 2) ? kept.replace(/\r?\n$/, "") : kept;
}
function linesOf(entries, lines) {
  const dropped = /* @__PURE__ */ new Set();
  let inOurTable = false;
  for (const [index, line] of lines.entries()) {
    if (/^\s*\[/.test(line)) {
      const states = line.includes("hooks") ? trustStates(tryToml(`${line}
`) ?? {}) : {};
      inOurTable = entries.some(({ key }) => key in states);
      if (!inOurTable) continue;
      dropped.add(index);
      if (lines[index - 1]?.trim() === "") dropped.add(index - 1);
    } else if (inOurTable ? /^\s*["']?(trusted_hash|enabled)["']?\s*=/.test(line) : isOneLineEntry(line, entries)) {
      dropped.add(index);
    }
  }
  return dropped;
}
var isOneLineEntry = (line, entries) => line.split("trusted_hash").length === 2 && !/^\s*#/.test(line) && entries.some(({ key, hash }) => line.includes(hash) && line.includes(key));

// on-use:hooks-file-validator
function validate(data) {
  const loaded = __require("./on-use/hooks-file-validator.cjs");
  const isValid = loaded(data);
  validate.errors = loaded.errors;
  return isValid;
}

// src/codex/hooks-file.ts
var PLACEHOLDER = { matcher: "codex_roles_placeholder", hooks: [] };
var isPlaceholder = (group) => group?.matcher === PLACEHOLDER.matcher && !group?.hooks?.length;
var isOurs = (handler) => isOurCommand(handler.command);
function parse(text, file) {
  if (text === null) return {};
  const document = parseJson(text.replace(/^\ufeff/, ""));
  if (validate(document)) return document;
  const [problem] = validate.errors ?? [];
  const cause = document === void 0 ? "it is not valid JSON" : `${problem?.instancePath || "it"} ${problem?.message}`;
  const message = `Codex would ignore this hooks.json, and the policy hook with it: ${cause}. It was left alone. Mend or remove it.`;
  throw new Refusal("invalid_codex_config", message, { file });
}
function addHooks(text, file, ours, isFree) {
  const document = parse(text, file);
  const events = __spreadValues({}, document.hooks);
  const positioned = ours.map((registration) => {
    const groups = [...events[registration.event] ?? []];
    let index = 0;
    for (; !(isPlaceholder(groups[index] ?? PLACEHOLDER) && isFree(__spreadProps(__spreadValues({}, registration), { index }))); index++) {
      groups[index] ??= PLACEHOLDER;
    }
    groups[index] = { matcher: registration.matcher, hooks: [registration.handler] };
    events[registration.event] = groups;
    return __spreadProps(__spreadValues({}, registration), { index });
  });
  return { text: prettyJson(__spreadProps(__spreadValues({}, document), { hooks: events })), positioned };
}
function removeHooks(text, file, original) {
  if (text === null) return null;
  const document = parse(text, file);
  const remaining = withoutOurs(document);
  if (node_util.isDeepStrictEqual(remaining, withoutEmptyEvents(document))) return text;
  const isAsBefore = original !== void 0 && node_util.isDeepStrictEqual(remaining, withoutOurs(parse(original, file)));
  return isAsBefore ? original : prettyJson(remaining);
}
function ourHandlers(text, file) {
  return Object.entries(parse(text, file).hooks ?? {}).flatMap(
    ([event, groups]) => groups.flatMap(({ hooks = [], matcher }) => hooks.filter(isOurs).map((handler) => ({ event, matcher, handler })))
  );
}
function withoutOurs(document) {
  const events = Object.entries(document.hooks ?? {}).map(([event, groups]) => {
    const kept = groups.map((group) => {
      if (!group.hooks?.some(isOurs)) return group;
      const others = group.hooks.filter((handler) => !isOurs(handler));
      return others.length > 0 ? __spreadProps(__spreadValues({}, group), { hooks: others }) : PLACEHOLDER;
    });
    while (isPlaceholder(kept.at(-1))) kept.pop();
    return [event, kept];
  });
  return withoutEmptyEvents(__spreadProps(__spreadValues({}, document), { hooks: Object.fromEntries(events) }));
}
var withoutEmptyEvents = (document) => __spreadProps(__spreadValues({}, document), {
  hooks: Object.fromEntries(Object.entries(document.hooks ?? {}).filter(([, groups]) => groups.length > 0))
});

// src/home/user-files.ts
function readUserFile(path) {
  const bytes = readBytesIfPresent(path);
  if (bytes) decode(bytes, path);
  return bytes?.toString() ?? null;
}
function readHooksFile({ hooks: path }, edits) {
  const current = readUserFile(path);
  return { path, current, pristine: removeHooks(current, path, edits?.hooksBefore) };
}
function readConfigFile({ config: path }, edits) {
  const current = readUserFile(path);
  return { path, current, pristine: edits?.trust ? removeTrust(current, path, edits.trust) : current };
}

function ownRoleFiles(home, manifest) {
  const staged = new Map(manifest?.staged?.roles.map((role) => [role.file, role]));
  const files = /* @__PURE__ */ new Map();
  for (const file of manifest?.files ?? []) {
    const path = node_path.join(home.path, file);
    const role = staged.get(file);
    const bytes = unlessRefused(() => readBytes(path));
    const hash = bytes && sha256(bytes);
    const isTakenOver = role && bytes && hash !== role.sha256 && (asText(tryToml(bytes.toString())?.name) ?? role.name) !== role.name;
    if (!isTakenOver) files.set(file, entryAt(path)?.isFile() ? hash : void 0);
  }
  return files;
}

// src/home/remove.ts
function restore({ path, current, pristine }) {
  if (pristine !== current) replaceShared(path, pristine);
}
function giveBackAgents(home, folder) {
  for (const name of namesIn(home.markdown)) {
    const original = node_path.join(folder, name);
    if (!entryAt(original)) replaceShared(original, readBytes(node_path.join(home.markdown, name)));
  }
}
function removeOwnFiles(home, manifest, host) {
  const hookFolders = unique([home.own, hookFolderOf(home, manifest, host)]);
  const ownFiles = hookFolders.flatMap(everyHookFile);
  for (const path of [home.config, home.hooks, ...ownFiles]) removeFile(draftBeside(path));
  for (const path of [...ownFiles, home.ledger, home.records]) removeFile(path);
  for (const folder of [home.scratch, home.markdown]) removeTree(folder);
  removeFile(home.manifest);
  for (const folder of hookFolders) removeIfEmpty(folder);
  if (manifest?.created.includes("agents")) removeIfEmpty(home.agents);
}
function removeStaging(home, manifest, host) {
  const problems = [];
  const edits = manifest?.edits;
  const { agentFolder } = host;
  attempt(problems, () => {
    for (const file of ownRoleFiles(home, manifest).keys()) removeFile(node_path.join(home.path, file));
  });
  attempt(edits?.hooksBefore === void 0 ? [] : problems, () => restore(readHooksFile(home, edits)));
  if (edits?.trust) attempt(problems, () => restore(readConfigFile(home, edits)));
  if (agentFolder) attempt(problems, () => giveBackAgents(home, agentFolder));
  return problems.length > 0 ? problems : collect(() => removeOwnFiles(home, manifest, host)).diagnostics;
}
function cleanHome({ home, manifest, lock }, host, unreported) {
  const problems = removeStaging(home, manifest, host);
  if (problems.length === 0)
    attempt(problems, () => updateJobRecord(host.job, home, { manifest: void 0, unreported }));
  lock.release();
  if (manifest?.created.includes(".")) removeIfEmpty(home.path);
  return problems;
}

var LOCAL_PORTS = /* @__PURE__ */ new Map([
  ["ollama", "11434"],
  ["lmstudio", "1234"]
]);
var OPENAI_BASE_URL = "https://api.openai.com/v1";
var CODEX_ACTION_PROXY = "codex-action-responses-proxy";
function homeProvider(home, variables) {
  const file = node_path.join(home, "config.toml");
  return providerIn(parseConfig(readBytesIfPresent(file)?.toString() ?? "", { file }), file, variables);
}
function providerIn(config, file, variables) {
  const id = asText(config.model_provider) ?? "openai";
  if (id === "openai" && !asText(config.openai_base_url)) return void 0;
  const table = builtInTable(id, config, variables) ?? asMapping(config.model_providers)[id];
  const settings = asMapping(table);
  const baseUrl = asText(settings.base_url) ?? OPENAI_BASE_URL;
  const url = isUrl(baseUrl) && URL.canParse(baseUrl) ? new URL(baseUrl) : void 0;
  const whyUnknown = whyNotAsked(id, table, url);
  const { key, missingKey } = keyOf(settings, variables);
  const headers = headersOf(settings, variables);
  if (key) headers.authorization = `Bearer ${key}`;
  const query = textsOf(settings.query_params);
  return __spreadProps(__spreadValues({
    id,
    file
  }, whyUnknown ? { whyUnknown } : { baseUrl }), {
    headers,
    query: query.map((pair) => pair.join("=")).join("&"),
    missingKey,
    secrets: [headers, Object.fromEntries(query), { password: url?.password ?? "" }].flatMap(secretsIn).filter(Boolean).map((secret) => secret.replace(/^(Bearer|Basic) +/i, "")),
    isAzure: /^azure$/i.test(asText(settings.name) ?? "") || /\.azure\.(com|us|cn)$/.test(url?.hostname ?? ""),
    reachesOpenAi: id === CODEX_ACTION_PROXY || !whyUnknown && /(^|\.)api\.openai\.com$/.test(url?.hostname ?? "")
  });
}
function providerUrl({ baseUrl, query }, path) {
  return baseUrl === void 0 ? void 0 : new URL(`${baseUrl.replace(/\/+$/, "")}/${path}${query && `?${query}`}`);
}
function builtInTable(id, config, variables) {
  if (id === "openai") {
    const env_http_headers = { "openai-organization": "OPENAI_ORGANIZATION", "openai-project": "OPENAI_PROJECT" };
    return { base_url: config.openai_base_url, requires_openai_auth: true, env_http_headers };
  }
  if (!LOCAL_PORTS.has(id)) return void 0;
  const port = asText(variables.CODEX_OSS_PORT) ?? LOCAL_PORTS.get(id);
  return { base_url: asText(variables.CODEX_OSS_BASE_URL) ?? `http://localhost:${port}/v1` };
}
function whyNotAsked(id, table, url) {
  const provider = `the provider ${quote(id)}`;
  if (id === CODEX_ACTION_PROXY) return `${provider} is codex-action's proxy, which lists no models`;
  if (id.startsWith("amazon-bedrock") || asMapping(table).aws) return `${provider} takes only requests signed for AWS`;
  if (!isMapping(table)) return `${provider} is not defined under model_providers`;
  return url ? void 0 : `the base_url of ${provider} is no http or https URL`;
}
function keyOf(settings, variables) {
  const fromVariable = (name) => {
    const key2 = asText(variables[name]);
    return key2 ? { key: key2 } : { missingKey: `the variable ${quote(name)} is not set` };
  };
  const variable = asText(settings.env_key);
  if (variable) return fromVariable(variable);
  const key = asText(settings.experimental_bearer_token);
  if (key) return { key };
  if (settings.auth) return { missingKey: "its auth command is run only by Codex" };
  return settings.requires_openai_auth === true ? fromVariable("CODEX_API_KEY") : {};
}
function headersOf(settings, variables) {
  const fromVariables = textsOf(settings.env_http_headers).map(([name, variable]) => [name, variables[variable]]);
  return Object.fromEntries(
    [...textsOf(settings.http_headers), ...fromVariables].map(([name = "", value = ""]) => [name.toLowerCase(), value.trim()]).filter(([name, value]) => /^[\w!#$%&'*+.^`|~-]+$/.test(name) && /^[\t -~]+$/.test(value))
  );
}
var textsOf = (table) => Object.entries(asMapping(table)).filter((pair) => typeof pair[1] === "string");

// src/policy/limits.ts
var ROUNDING = 1e-9;
var passed = (key, max, used) => max !== void 0 && typeof used === "number" && used > max + ROUNDING ? [{ key, max, used }] : [];
var countedTokens = ({ input, output }) => input + output;
var passedBudgets = (policy, run) => [
  ...passed("max-tokens", policy.maxTokens, run.tokens),
  ...passed("max-cost", policy.maxCost, run.cost)
];
var passedWorkerLimits = (rules, worker) => [
  ...passed("max-tokens", rules?.maxTokens, worker.tokens),
  ...passed("max-tool-calls", rules?.maxToolCalls, worker.toolCalls),
  ...passed("max-seconds", rules?.maxSeconds, worker.seconds)
];
function hasTooManyFailed(max, failed, workers) {
  if (max === void 0) return false;
  return typeof max === "number" ? failed > max : failed * 100 > max.percent * workers + ROUNDING;
}
var maxFailedText = (max) => typeof max === "number" ? `${max}` : `${max.percent}%`;
function neededCompletions({ require: require2, roles }) {
  const needed = new Map(require2.map((role) => [role, 1]));
  for (const { name, minCompleted } of roles) if (minCompleted) needed.set(name, minCompleted);
  return needed;
}
var countsAsCompleted = ({ silent, calledTool }) => !silent || calledTool !== false;

// src/policy/policy.ts
var rulesOf = (policy, role) => policy.roles.find((rules) => rules.name === role);
var isSpawnable = (policy, role) => role !== null && (policy.declared.includes(role) || policy.allow.includes(role));
var hasBudget = ({ maxTokens, maxCost }) => (maxTokens ?? maxCost) !== void 0;
var hasWorkerLimit = (rules) => (rules?.maxTokens ?? rules?.maxToolCalls ?? rules?.maxSeconds) !== void 0;
var hasLimits = (policy) => hasBudget(policy) || policy.roles.some(hasWorkerLimit);
var watchesEveryTool = (policy) => hasLimits(policy) || policy.roles.some(({ denyTools, toolLimits }) => denyTools.length > 0 || toolLimits);

// src/codex/synced-file.ts
var FORMAT = 1;
var CHECKSUM_LENGTH = 16;
var MARK = /^(# Written by codex-roles\.\n)# sync format (\d+)(?:, source (".*"|null), checksum (\w+)\.)?.*\n/;
function syncedText(toml, source) {
  const checksum = sha256(toml).slice(0, CHECKSUM_LENGTH);
  const path = JSON.stringify(source ?? null).replaceAll("\x7F", "\\u007f");
  const mark = `# sync format ${FORMAT}, source ${path}, checksum ${checksum}. Edit the source, and run codex-roles sync.
`;
  const endOfHeader = toml.indexOf("\n") + 1;
  return toml.slice(0, endOfHeader) + mark + toml.slice(endOfHeader);
}
function syncMarkOf(content) {
  const text = `${content.replaceAll("\r\n", "\n").trimEnd()}
`;
  const [mark, header = "", format, source = "", checksum] = MARK.exec(text) ?? [];
  if (mark === void 0) return void 0;
  const hash = sha256(header + text.slice(mark.length));
  const path = parseJson(source);
  const state = Number(format) > FORMAT ? "later" : hash.slice(0, CHECKSUM_LENGTH) === checksum ? "untouched" : "edited";
  return { source: typeof path === "string" ? path : void 0, sha256: hash, state };
}
var V2_MODEL = /gpt-(5\.6-(sol|terra)|[6-9]|daybreak)/i;
var configuredModel = (configs) => configs.map(({ values }) => asText(values.model)).find(Boolean);
function modelOfCommand(words) {
  const codex = words.findIndex((word) => /(^|\/)codex(\.js|@.+)?$/.test(word));
  if (codex < 0) return void 0;
  const options = { model: { type: "string", short: "m" }, config: { type: "string", short: "c" } };
  return asText(node_util.parseArgs({ args: words.slice(codex + 1), options, strict: false }).values.model);
}
function usesV2(configs, mainModel = configuredModel(configs)) {
  const forcesV2 = ({ values }) => {
    const feature = asMapping(values.features).multi_agent_v2;
    return feature === true || asMapping(feature).enabled === true;
  };
  if (configs.some(forcesV2)) return true;
  if (mainModel === void 0 || configs.some(({ values }) => values.model_catalog_json)) return void 0;
  return V2_MODEL.test(mainModel);
}
function* disabledFeatures(configs, run) {
  for (const { values, place } of configs) {
    const features = asMapping(values.features);
    const agents = asMapping(values.agents);
    const among = (settings) => Object.keys(settings).filter((setting) => settings[setting]).map((setting) => `${setting} in ${quote(place.file, 1e3)}`);
    const hooksOff = among({
      "features.hooks = false": features.hooks === false,
      "features.codex_hooks = false": features.codex_hooks === false,
      "allow_managed_hooks_only = true": values.allow_managed_hooks_only === true
    });
    const v1Off = among({
      "agents.max_depth = 0": agents.max_depth === 0,
      "features.multi_agent = false": features.multi_agent === false,
      "features.collab = false": features.collab === false
    });
    const agentsOff = [
      ...among({ "agents.enabled = false": agents.enabled === false }),
      ...run.isV2 === false ? v1Off : []
    ];
    for (const setting of run.hasHook ? hooksOff : [])
      yield error("feature_disabled", `${setting} turns hooks off. Remove it.`, place);
    for (const setting of agentsOff)
      yield error("feature_disabled", `${setting} turns sub-agents off. Remove it.`, place);
    for (const setting of run.isV2 === void 0 ? v1Off : []) {
      const message = `${setting} turns sub-agents off for main models such as gpt-5.5, though not for those such as gpt-5.6-sol. Remove it, or name the main model in the model input.`;
      yield warning("feature_disabled", message, place);
    }
  }
}
function* overriddenHeirs(roles, configs) {
  const heirs = roles.filter(({ model }) => model === null).map(({ name }) => name);
  for (const { values, place } of configs) {
    const model = asText(asMapping(values.agents).default_subagent_model);
    if (!model || heirs.length === 0) continue;
    const message = `agents.default_subagent_model runs ${quoteAll(heirs)} on ${quote(model)}, and verify fails unless that is the parent's model. Remove the setting, or declare a model.`;
    yield warning("role_may_be_overridden", message, place);
  }
}
var REQUIREMENTS = "/etc/codex/requirements.toml";
var entriesIn = ({ values, place }, kind) => Object.entries(asMapping(values.agents)).flatMap(
  ([name, entry]) => typeof entry === "object" ? { name: name.trim(), place, kind } : []
);
function readLayer({ folder, open, config: given, ourFiles }, project, diagnostics) {
  const label = (path2) => isWithin(project.root, path2) ? project.label(path2) : path2;
  const textOf = (path2) => attempt(diagnostics, () => readText(open(path2), label(path2), NO_LIMIT)) ?? "";
  const readRole = (path2) => {
    const text = textOf(path2);
    const role = { name: asText(tryToml(text)?.name), place: { file: label(path2) } };
    const mark = syncMarkOf(text);
    return __spreadProps(__spreadValues({}, role), {
      synced: mark && __spreadProps(__spreadValues(__spreadValues({}, mark), role), { path: path2, source: mark.source && node_path.resolve(node_path.dirname(folder), mark.source) })
    });
  };
  const path = node_path.join(folder, "config.toml");
  const place = { file: label(path) };
  const config = given ?? {
    values: (entryAt(path) && attempt(diagnostics, () => parseConfig(textOf(path), place))) ?? {},
    place
  };
  const named = Object.values(asMapping(config.values.agents)).flatMap(
    (entry) => asText(asMapping(entry).config_file) ?? []
  );
  const mayEnter = (each) => attempt(diagnostics, () => open(each)) !== void 0;
  const found = attempt(diagnostics, () => filesBelow(node_path.join(folder, "agents"), ".toml", mayEnter)) ?? [];
  const files = [...named.map((file) => node_path.resolve(node_path.dirname(path), file)), ...found];
  const roles = unique(files).filter((file) => !ourFiles?.has(file) && isFile(file)).map(readRole);
  const inFiles = roles.flatMap(
    (_a) => {
      var _b = _a, { name } = _b, role = __objRest(_b, ["name"]);
      return name ? [__spreadProps(__spreadValues({}, role), { name, kind: "file" })] : [];
    }
  );
  return {
    configs: [config],
    definitions: [...entriesIn(config, "entry"), ...inFiles],
    synced: roles.flatMap(({ synced }) => synced ?? [])
  };
}
function readProjectLayers(project, home) {
  const diagnostics = [];
  const open = (path) => project.locate(path, project.root).real;
  const layers = [...ancestors(project.directory)].filter((folder) => isWithin(project.root, folder)).map((folder) => node_path.join(folder, ".codex")).filter((folder) => realPath(folder) !== home).map((folder) => readLayer({ folder, open }, project, diagnostics));
  const value = {
    configs: layers.flatMap(({ configs }) => configs),
    definitions: layers.flatMap(({ definitions }) => definitions),
    synced: layers.flatMap(({ synced }) => synced)
  };
  return { value, diagnostics };
}
function readHomeLayers(home, project) {
  const diagnostics = [];
  const { configs, definitions } = readLayer(__spreadProps(__spreadValues({}, home), { open: (path) => path }), project, diagnostics);
  const lenient = (file) => ({
    values: tryToml(unlessRefused(() => readText(file)) ?? "") ?? {},
    place: { file }
  });
  const profiles = (unlessRefused(() => namesIn(home.folder)) ?? []).filter((name) => name.endsWith(".config.toml")).flatMap((name) => entriesIn(lenient(node_path.join(home.folder, name)), "profile"));
  const requirements = entryAt(REQUIREMENTS) ? [lenient(REQUIREMENTS)] : [];
  return {
    value: { configs: [...configs, ...requirements], definitions: [...definitions, ...profiles], synced: [] },
    diagnostics
  };
}

// src/codex/shadowing.ts
function shadowedRoles(roles, definitions) {
  const byName = new Map(roles.map((role) => [role.name, role]));
  return definitions.flatMap(({ name, place, kind, synced }) => {
    const role = byName.get(name);
    if (!role || synced?.sha256 === role.sha256) return [];
    const subject = `The role ${quote(name)} is also defined by`;
    const file = quote(where(place), 1e3);
    const fix = "Remove or rename one of them.";
    if (kind === "profile") {
      return warning(
        "role_may_be_overridden",
        `${subject} the profile ${file}, which wins when Codex runs with it. ${fix}`,
        role.place ?? place
      );
    }
    const other = kind === "entry" ? "an [agents] entry in" : "the role file";
    return error(
      "role_shadowed",
      `${subject} ${other} ${file}, and Codex may use that one. ${fix}`,
      role.place ?? place
    );
  });
}
var conflictsWith = (layers, roles, run) => [
  ...shadowedRoles(roles, layers.definitions),
  ...overriddenHeirs(roles, layers.configs),
  ...disabledFeatures(layers.configs, run)
];

// src/prices/list.json
var list_default = {
  date: "2026-10-15",
  models: {
    "ada text-ada-001": [{ rates: [0.4, 0.4, 0.4] }],
    babbage: [{ rates: [0.5, 0.5, 0.5] }],
    "chatgpt-4o-latest": [{ rates: [5, 5, 15] }],
    "codex-mini codex-mini-latest": [{ rates: [1.5, 0.375, 6] }],
    "computer-use*": [{ rates: [3, 3, 12] }],
    "curie text-curie-001": [{ rates: [2, 2, 2] }],
    "davinci text-davinci-001": [{ rates: [20, 20, 20] }],
    "ft:gpt-3-5-turbo*": [{ rates: [3, 3, 6] }],
    "ft:gpt-4o-2024-*": [{ rates: [3.75, 3.75, 15] }],
    "ft:gpt-4o-mini-2024-*": [{ rates: [0.3, 0.3, 1.2] }],
    "gpt-3-5-turbo-0301 gpt-3-5-0301": [{ rates: [1.5, 1.5, 2] }],
    "gpt-3-5-turbo gpt-35-turbo gpt-3-5-turbo-0125": [{ rates: [0.5, 0.5, 1.5] }],
    "gpt-3-5-turbo-0613": [{ rates: [1.5, 1.5, 2] }],
    "gpt-3-5-turbo-1106": [{ rates: [1, 1, 2] }],
    "gpt-3-5-turbo-16k gpt-3-5-turbo-16k-0613 gpt-35-turbo-16k-0613 gpt-35-turbo-16k": [{ rates: [3, 3, 4] }],
    "gpt-3-5-turbo-instruct* gpt-3-5-turbo-instruct-0914": [{ rates: [1.5, 1.5, 2] }],
    "gpt-4 gpt-4-0314 gpt-4-0613 ft:gpt-4-0*": [{ rates: [30, 30, 60] }],
    "gpt-4-32k gpt-4-32k-0314 gpt-4-32k-0613": [{ rates: [60, 60, 120] }],
    "gpt-4-turbo gpt-4-turbo-2024-04-09 gpt-4-turbo-0125-preview gpt-4-0125-preview gpt-4-1106-preview gpt-4-turbo-preview": [
      { rates: [10, 10, 30] }
    ],
    "gpt-4-vision-preview gpt-4-1106-vision-preview": [{ rates: [10, 10, 30] }],
    "gpt-4-1 gpt-4-1-2025-04-14": [{ rates: [2, 0.5, 8] }],
    "gpt-4-1-mini gpt-4-1-mini-2025-04-14": [{ rates: [0.4, 0.1, 1.6] }],
    "gpt-4-1-nano gpt-4-1-nano-2025-04-14": [{ rates: [0.1, 0.025, 0.4] }],
    "gpt-4-5-preview*": [{ rates: [75, 37.5, 150] }],
    "gpt-4o gpt-4o-2024-08-06 gpt-4o-2024-11-20": [{ rates: [2.5, 1.25, 10] }],
    "gpt-4o-2024-05-13": [{ rates: [5, 5, 15] }],
    "gpt-4o-mini gpt-4o-mini-2024-07-18 gpt-4o-mini-search-preview gpt-4o-mini-search-preview-2025-03-11": [
      { rates: [0.15, 0.075, 0.6] }
    ],
    "gpt-4o-mini-2024-07-18-ft-*": [{ rates: [0.3, 0.3, 1.2] }],
    "gpt-4o-search-preview gpt-4o-search-preview-2025-03-11": [{ rates: [2.5, 2.5, 10] }],
    "gpt-4o:extended": [{ rates: [6, 6, 18] }],
    "gpt-5 gpt-5-2025-08-07 gpt-5-chat gpt-5-chat-latest gpt-5-codex": [{ rates: [1.25, 0.125, 10] }],
    "gpt-5-mini gpt-5-mini-2025-08-07": [{ rates: [0.25, 0.025, 2] }],
    "gpt-5-nano gpt-5-nano-*": [{ rates: [0.05, 5e-3, 0.4] }],
    "gpt-5-pro gpt-5-pro-2025-10-06": [{ rates: [15, 15, 120] }],
    "gpt-5-1 gpt-5-1-2025-11-13 gpt-5-1-codex gpt-5-1-codex-max gpt-5-1-chat gpt-5-1-chat-latest": [
      { rates: [1.25, 0.125, 10] }
    ],
    "gpt-5-1-codex-mini gpt-5-1-mini": [{ rates: [0.25, 0.025, 2] }],
    "gpt-5-2 gpt-5-2-2025-12-11 gpt-5-2-chat gpt-5-2-chat-latest gpt-5-2-codex": [{ rates: [1.75, 0.175, 14] }],
    "gpt-5-2-pro gpt-5-2-pro-2025-12-11": [{ rates: [21, 21, 168] }],
    "gpt-5-3 gpt-5-3-chat gpt-5-3-chat-latest": [{ rates: [1.75, 0.175, 14] }],
    "gpt-5-3-codex": [{ rates: [1.75, 0.175, 14] }],
    "gpt-5-4 gpt-5-4-2026-03-05": [{ rates: [2.5, 0.25, 15], above: 272e3, long: [5, 0.5, 22.5] }],
    "gpt-5-4-mini gpt-5-4-mini-2026-03-17": [{ rates: [0.75, 0.075, 4.5] }],
    "gpt-5-4-nano gpt-5-4-nano-2026-03-17": [{ rates: [0.2, 0.02, 1.25] }],
    "gpt-5-4-pro gpt-5-4-pro-2026-03-05": [{ rates: [30, 30, 180], above: 272e3, long: [60, 60, 270] }],
    "gpt-5-5 gpt-5-5-2026-04-23 gpt-5-5-2026-04-24 gpt-5-5-chat gpt-5-5-chat-latest gpt-5-5-codex": [
      { rates: [5, 0.5, 30], above: 272e3, long: [10, 1, 45] }
    ],
    "gpt-5-5-pro gpt-5-5-pro-2026-04-23": [{ rates: [30, 30, 180], above: 272e3, long: [60, 60, 270] }],
    "gpt-5-6-luna gpt-5-6-luna-<date>": [
      { rates: [1, 0.1, 6, 1.25], above: 272e3, long: [2, 0.2, 9, 2.5] },
      { since: "2026-07-30", rates: [0.2, 0.02, 1.2, 0.25], above: 272e3, long: [0.4, 0.04, 1.8, 0.5] }
    ],
    "gpt-5-6-sol gpt-5-6 gpt-5-6-sol-<date>": [
      { rates: [5, 0.5, 30, 6.25], above: 272e3, long: [10, 1, 45, 12.5] },
      { since: "2026-08-21", rates: [4, 0.4, 20, 5], above: 272e3, long: [8, 0.8, 30, 10] }
    ],
    "gpt-5-6-terra gpt-5-6-terra-<date>": [
      { rates: [2.5, 0.25, 15, 3.125], above: 272e3, long: [5, 0.5, 22.5, 6.25] },
      { since: "2026-07-30", rates: [2, 0.2, 12, 2.5], above: 272e3, long: [4, 0.4, 18, 5] }
    ],
    "gpt-6-astra gpt-6-astra-<date>": [{ rates: [10, 1, 50, 12.5], above: 272e3, long: [20, 2, 75, 25] }],
    "gpt-6-luna gpt-6-luna-<date>": [
      { rates: [0.1, 0.01, 0.5, 0.125], above: 272e3, long: [0.2, 0.02, 0.75, 0.25] }
    ],
    "gpt-6-sol gpt-6-sol-<date>": [{ rates: [2, 0.2, 10, 2.5], above: 272e3, long: [4, 0.4, 15, 5] }],
    "gpt-6-1-sol gpt-6-1-sol-<date>": [{ rates: [2, 0.1, 10, 2.5], above: 272e3, long: [4, 0.2, 15, 5] }],
    "gpt-chat-latest": [{ rates: [5, 0.5, 30] }],
    "gpt-oss-120b": [{ rates: [0.039, 0.039, 0.18] }],
    "gpt-oss-20b": [{ rates: [0.029, 0.029, 0.14] }],
    "gpt-oss-safeguard-20b": [{ rates: [0.075, 0.037, 0.3] }],
    "o1 o1-2024-12-17": [{ rates: [15, 7.5, 60] }],
    "o1-mini o1-mini-2024-09-12": [{ rates: [1.1, 0.55, 4.4] }],
    "o1-preview o1-preview-2024-09-12": [{ rates: [15, 7.5, 60] }],
    "o1-pro o1-pro-2025-03-19": [{ rates: [150, 150, 600] }],
    "o3 o3-2025-04-16": [{ rates: [10, 0.5, 40] }, { since: "2025-06-10", rates: [2, 0.5, 8] }],
    "o3-deep-research o3-deep-research-2025-06-26": [{ rates: [10, 2.5, 40] }],
    "o3-mini o3-mini-2025-01-31 o3-mini-high": [{ rates: [1.1, 0.55, 4.4] }],
    "o3-pro o3-pro-2025-06-10": [{ rates: [20, 20, 80] }],
    "o4-mini-2025-04-16 o4-mini-high o4-mini": [{ rates: [1.1, 0.275, 4.4] }],
    "o4-mini-deep-research o4-mini-deep-research-2025-06-26": [{ rates: [2, 0.5, 8] }],
    "text-davinci-002": [{ rates: [20, 20, 20] }],
    "text-davinci-003": [{ rates: [20, 20, 20] }]
  }
};

// src/prices/cost.ts
var MODELS = list_default.models;
var PRICES_DATE = list_default.date;
var bareId = (model) => model.toLowerCase().replace(/^openai\//, "");
function overrideOf({ overrides }, model) {
  const entries = Object.entries(overrides);
  return (entries.find(([id]) => id === model) ?? entries.find(([id]) => bareId(id) === bareId(model)))?.[1];
}
function periodsOf(model) {
  const id = bareId(model).replaceAll(".", "-").replace(/-(20\d\d)(\d\d)(\d\d)$/, "-$1-$2-$3");
  const anyDay = id.replace(/-\d{4}-\d\d-\d\d$/, "-<date>");
  const matches = (listed) => listed.endsWith("*") ? id.startsWith(listed.slice(0, -1)) : listed === id || listed === anyDay;
  return Object.entries(MODELS).find(([ids]) => ids.split(" ").some(matches))?.[1];
}
function ratesOf(pricing, model, input, time) {
  const override = overrideOf(pricing, model);
  if (override) return [override.input, override.cached, override.output];
  if (!pricing.list) return void 0;
  const period = periodsOf(model)?.findLast(({ since }) => !since || Date.parse(since) <= time);
  return period?.above && input > period.above ? period.long : period?.rates;
}
function costOf(pricing, model, tokens, time = Date.now()) {
  const rates = ratesOf(pricing, model, tokens.input, time);
  if (!rates) return void 0;
  const [input = 0, cached = 0, output = 0, cacheWrite = input] = rates;
  const read = Math.min(tokens.cached, tokens.input);
  const written = Math.min(tokens.cacheWrite ?? 0, tokens.input - read);
  return ((tokens.input - read - written) * input + read * cached + written * cacheWrite + tokens.output * output) / 1e6;
}
var hasPrice = (pricing, model) => ratesOf(pricing, model, 0, Date.now()) !== void 0;

var handlersHash = (handlers) => sha256(
  handlers.map(({ event, matcher, handler }) => JSON.stringify([event, matcher, Object.entries(handler).sort()])).sort().join("\n")
);
function rewritten(file, content, mode) {
  if (!file || content === void 0 || content === file.current) return [];
  return [content === null ? { kind: "remove", path: file.path } : { kind: "shared", path: file.path, content, mode }];
}
function planNoHook({ home, hooksFile, configFile }, { folder }) {
  const removals = [...everyHookFile(folder), home.ledger].map((path) => ({ kind: "remove", path }));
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
  const entriesFor = (position) => placement.homeSpellings.map((spelling) => trustEntry(node_path.join(spelling, node_path.basename(home.hooks)), position));
  const isFree = (position) => !configFile || entriesFor(position).every(
    (entry) => !(entry.key in trustStates(config.values)) || isTrusted(config.values, entry)
  );
  const added = addHooks(
    hooksFile.pristine,
    home.hooks,
    registrations(placement.launch, watchesEveryTool(policy)),
    isFree
  );
  const trust = added.positioned.flatMap(entriesFor);
  const missing = trust.filter((entry) => !isTrusted(config.values, entry));
  const trusted = configFile && attempt(diagnostics, () => addTrust(configFile.pristine, home.config, missing));
  const paths = hookFiles(placement.folder);
  const settings = prettyJson({ version: 1, ledger: home.ledger, policy });
  const kind = isWithin(home.own, placement.folder) ? "own" : "shared";
  const changes = [
    { kind, path: paths.script, content: script },
    ...Object.values(JUDGE_FILES).map((name) => {
      const [path, content] = [node_path.join(placement.folder, name), companions[name]];
      return content ? { kind, path, content } : { kind: "remove", path };
    }),
    { kind, path: paths.policy, content: settings },
    { kind: "own", path: home.ledger, content: "" },
    ...rewritten(hooksFile, added.text),
    ...rewritten(configFile, trusted?.text, 384)
  ];
  const hashes = {
    script: sha256(script),
    policy: sha256(settings),
    handlers: handlersHash(added.positioned),
    companions: Object.fromEntries(Object.entries(companions).map(([name, content]) => [name, sha256(content)]))
  };
  return {
    value: { changes, edits: { hooksBefore: hooksFile.pristine, trust: trusted?.edit }, hashes, trust },
    diagnostics
  };
}

var changed = (subject, file) => error(
  "staging_changed",
  `${subject} was changed or removed after staging, so Codex may not have run what was declared. Keep later steps and the agent from writing there.`,
  { file }
);
function changesSinceStaging(home, { roles, hook }, hookFolder) {
  const files = roles.map((role) => ({
    subject: `The file of the role ${quote(role.name)}`,
    path: node_path.join(home.path, role.file),
    hash: role.sha256
  }));
  if (hook) {
    const { script, policy } = hookFiles(hookFolder);
    files.push(
      { subject: "The hook's script", path: script, hash: hook.script },
      { subject: "The hook's policy", path: policy, hash: hook.policy },
      ...Object.entries(hook.companions ?? {}).map(([name, hash]) => ({
        subject: `The hook's file ${quote(name)}`,
        path: node_path.join(hookFolder, name),
        hash
      }))
    );
  }
  const changes = files.filter(({ path, hash }) => !entryAt(path)?.isFile() || unlessRefused(() => sha256(readBytes(path))) !== hash).map(({ subject, path }) => changed(subject, path));
  if (hook && unlessRefused(() => handlersHash(ourHandlers(readUserFile(home.hooks), home.hooks))) !== hook.handlers) {
    changes.push(changed("The hook's entry in hooks.json", home.hooks));
  }
  return changes;
}
function shadowedSinceStaging(home, manifest, staged) {
  const ourFiles = new Set(manifest.files.map((file) => `${home.path}/${file}`));
  const project = new Project(staged.directory);
  const layers = [readHomeLayers({ folder: home.path, ourFiles }, project), readProjectLayers(project, home.path)];
  return shadowedRoles(
    staged.roles,
    layers.flatMap(({ value }) => value.definitions)
  ).filter(isError);
}

// src/codex/version.ts
var OLDEST_CODEX = "0.163.0";
var versionIn = (text) => /\d+\.\d+\.\d+/.exec(text)?.[0];
function isTooOld(text) {
  const version = versionIn(text);
  if (version === void 0 || version === "0.0.0") return false;
  const oldest = OLDEST_CODEX.split(".").map(Number);
  const differences = version.split(".").map((part, index) => Number(part) - (oldest[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}

var CHUNK = 1024 * 1024;
var HEAD = 512;
var TAIL = 64 * 1024;
var NEWLINE = 10;
function eachLine(path, visit, wants = () => true, from = 0) {
  return withFile(path, (descriptor) => {
    const chunk = Buffer.allocUnsafe(CHUNK);
    const readAt = (position, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("utf8", 0, node_fs.readSync(descriptor, bytes, 0, length, position));
    };
    let number = 0;
    let lineStart = from;
    let chunkStart = from;
    const readChunk = () => node_fs.readSync(descriptor, chunk, 0, CHUNK, chunkStart);
    const finishLine = (end, terminated) => {
      const textUpTo = (limit) => lineStart >= chunkStart ? chunk.toString("utf8", lineStart - chunkStart, limit - chunkStart) : readAt(lineStart, limit - lineStart);
      number++;
      const text = wants(textUpTo(Math.min(end, lineStart + HEAD))) ? textUpTo(end) : "";
      if (/\S/.test(text)) visit({ text, number, terminated });
    };
    for (let size = readChunk(); size > 0; size = readChunk()) {
      const filled = chunk.subarray(0, size);
      for (let end = filled.indexOf(NEWLINE); end >= 0; end = filled.indexOf(NEWLINE, end + 1)) {
        finishLine(chunkStart + end, true);
        lineStart = chunkStart + end + 1;
      }
      chunkStart += size;
    }
    if (lineStart < chunkStart) finishLine(chunkStart, false);
    return lineStart;
  });
}
function lastLine(path) {
  return withFile(path, (descriptor, size) => {
    const start = Math.max(0, size - TAIL);
    const bytes = Buffer.allocUnsafe(TAIL);
    const text = bytes.toString("utf8", 0, node_fs.readSync(descriptor, bytes, 0, TAIL, start)).trimEnd();
    const cut = text.lastIndexOf("\n");
    return cut < 0 && start > 0 ? void 0 : text.slice(cut + 1);
  });
}

// src/files/json-lines.ts
function readJsonLines(path, name, diagnostics) {
  const objects = [];
  const failures = [];
  let brokenLine;
  attempt(
    failures,
    () => eachLine(path, ({ text, number, terminated }) => {
      const value = parseJson(text);
      if (isMapping(value)) objects.push(value);
      else if (terminated) brokenLine ??= number;
    })
  );
  if (failures.length > 0 || brokenLine !== void 0) {
    const cause = failures[0]?.message ?? "This line is not a JSON object.";
    const message = `${name} cannot be read, so the run cannot be judged. ${cause} Keep other steps from changing it.`;
    diagnostics.push(error("evidence_unreadable", message, { file: path, line: brokenLine }));
  }
  return objects;
}

// src/policy/written-rules.ts
var asNumber = (value) => typeof value === "number" ? value : void 0;
var asMaxFailed = (value) => typeof value === "string" ? { percent: Number.parseFloat(value) } : asNumber(value);
var valueAt = ({ value }, path) => path.reduce((at, key) => Object.hasOwn(asMapping(at), key) ? asMapping(at)[key] : void 0, value);
var textsAt = (document, path) => asList(valueAt(document, path)).flatMap(
  (item, index) => typeof item === "string" ? { value: item.trim(), place: document.placeOf(...path, index) } : []
);
function pathOf(document, role, key) {
  const own = ["roles", role, key];
  return valueAt(document, own) === void 0 ? ["defaults", key] : own;
}
var placeOfRule = (document, role, key) => document.placeOf(...pathOf(document, role, key));
var rulesOf2 = (document, role) => __spreadValues(__spreadValues({}, asMapping(valueAt(document, ["defaults"]))), asMapping(valueAt(document, ["roles", role])));
function countsOf(document, role) {
  const rules = rulesOf2(document, role);
  return {
    maxSpawns: asNumber(rules["max-spawns"]),
    minCompleted: asNumber(rules["min-completed"]),
    maxFailed: asMaxFailed(rules["max-failed"]),
    maxTokens: asNumber(rules["max-tokens"]),
    maxToolCalls: asNumber(rules["max-tool-calls"]),
    maxSeconds: asNumber(rules["max-seconds"])
  };
}
function toolsOf(document, role) {
  const rules = rulesOf2(document, role);
  const textsOf = (key) => textsAt(document, pathOf(document, role, key));
  return {
    readOnly: rules["read-only"] === true ? placeOfRule(document, role, "read-only") : void 0,
    allowTools: rules["allow-tools"] ? { value: textsOf("allow-tools"), place: placeOfRule(document, role, "allow-tools") } : void 0,
    // These add up, so that denying a role one more tool cannot give it another back.
    denyTools: "deny-tools" in rules ? [...textsAt(document, ["defaults", "deny-tools"]), ...textsAt(document, ["roles", role, "deny-tools"])] : []
  };
}

// src/policy/contradictions.ts
function contradictions(policy, document, required) {
  const named = Object.keys(asMapping(asMapping(document.value).roles));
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
  if (isSpawnable(policy, name)) return [];
  const subject = place ? "The policy names" : "The require input names";
  const message = `${subject} the role ${quote(name)}, which is neither declared nor under "allow".${didYouMean(name, [...policy.declared, ...policy.allow])}`;
  return [error("invalid_policy", message, place)];
}
function requirementProblems(name, policy, place) {
  if (policy.maxSpawns > 0 && rulesOf(policy, name)?.maxSpawns !== 0) return undeclared(name, policy, place);
  return [error("invalid_policy", `The role ${quote(name)} is required, but max-spawns is 0. Raise it.`, place)];
}
function minimumsAboveCaps({ roles }, document) {
  return roles.flatMap(({ name, minCompleted = 0, maxSpawns }) => {
    if (maxSpawns === void 0 || maxSpawns < 0 || minCompleted <= maxSpawns) return [];
    const message = `${count(minCompleted, "worker")} of ${quote(name)} must complete, but its max-spawns is ${maxSpawns}, so no run could pass. Raise max-spawns, or lower min-completed.`;
    return error("invalid_policy", message, placeOfRule(document, name, "min-completed"));
  });
}
function needsAboveCap(policy, document) {
  const needed = neededCompletions(policy);
  const total = sum([...needed.values()]);
  if (total === 0 || total <= policy.maxSpawns) return [];
  const message = `${count(total, "worker")} of ${quoteAll([...needed.keys()])} must complete, but max-spawns is ${policy.maxSpawns}, so no run could pass. Raise max-spawns, or require fewer.`;
  return [error("invalid_policy", message, document.value === null ? void 0 : document.placeOf("max-spawns"))];
}
function withoutAgents(policy) {
  if (neededCompletions(policy).size > 0) {
    return [error("invalid_policy", "Roles are required, but no agent is declared, so nothing would enforce that.")];
  }
  const message = "The policy sets a budget, but no agent is declared, so nothing would judge it. Declare an agent, or take the budget out.";
  return hasBudget(policy) ? [error("limit_not_judged", message)] : [];
}

exports.COMPILING = COMPILING;
exports.CONFIG_FILE = CONFIG_FILE;
exports.CONFIG_FILES = CONFIG_FILES;
exports.DELEGATION_TOOLS = DELEGATION_TOOLS;
exports.Drafts = Drafts;
exports.EDIT_COMMAND = EDIT_COMMAND;
exports.EDIT_TOOL = EDIT_TOOL;
exports.Excerpt = Excerpt;
exports.HARMLESS_TOOLS = HARMLESS_TOOLS;
exports.HOOK_FAILED = HOOK_FAILED;
exports.Home = Home;
exports.IMAGE_TOOL = IMAGE_TOOL;
exports.INPUT_NAMES = INPUT_NAMES;
exports.JUDGE_FILES = JUDGE_FILES;
exports.KNOWN_TOOLS = KNOWN_TOOLS;
exports.LIMITS = LIMITS;
exports.Lines = Lines;
exports.MAIN = MAIN;
exports.MCP_PREFIX = MCP_PREFIX;
exports.MCP_RESOURCE_TOOLS = MCP_RESOURCE_TOOLS;
exports.MESSAGE_TOOL = MESSAGE_TOOL;
exports.MODES = MODES;
exports.NONE = NONE;
exports.NO_LIMIT = NO_LIMIT;
exports.OLDEST_CODEX = OLDEST_CODEX;
exports.PLAN_TOOL = PLAN_TOOL;
exports.PRICES_DATE = PRICES_DATE;
exports.PROVIDERS = PROVIDERS;
exports.Project = Project;
exports.QUESTION_TOOL = QUESTION_TOOL;
exports.RUNNING_A_COMMAND = RUNNING_A_COMMAND;
exports.Refusal = Refusal;
exports.SHELL_ALIASES = SHELL_ALIASES;
exports.SHELL_TOOL = SHELL_TOOL;
exports.SPAWN_NAMES = SPAWN_NAMES;
exports.SPAWN_TOOL = SPAWN_TOOL;
exports.SURVEYING = SURVEYING;
exports.TOKEN_VARIABLE = TOKEN_VARIABLE;
exports.UNHOOKED_TOOLS = UNHOOKED_TOOLS;
exports.WEB_TOOL = WEB_TOOL;
exports.__commonJS = __commonJS;
exports.__objRest = __objRest;
exports.__require = __require;
exports.__restKey = __restKey;
exports.__spreadProps = __spreadProps;
exports.__spreadValues = __spreadValues;
exports.__toESM = __toESM;
exports.amount = amount;
exports.ancestors = ancestors;
exports.annotationText = annotationText;
exports.append = append;
exports.applyChanges = applyChanges;
exports.asList = asList;
exports.asMapping = asMapping;
exports.asMaxFailed = asMaxFailed;
exports.asNumber = asNumber;
exports.asText = asText;
exports.asWarning = asWarning;
exports.attempt = attempt;
exports.changed = changed;
exports.changesSinceStaging = changesSinceStaging;
exports.childStatus = childStatus;
exports.cleanHome = cleanHome;
exports.clip = clip;
exports.codeCacheOf = codeCacheOf;
exports.collect = collect;
exports.compareText = compareText;
exports.configuredOpenWorkers = configuredOpenWorkers;
exports.conflictsWith = conflictsWith;
exports.contradictions = contradictions;
exports.costOf = costOf;
exports.count = count;
exports.countedTokens = countedTokens;
exports.countsAsCompleted = countsAsCompleted;
exports.countsOf = countsOf;
exports.createFile = createFile;
exports.decode = decode;
exports.denialTable = denialTable;
exports.diagnosticOf = diagnosticOf;
exports.didYouMean = didYouMean;
exports.dispatchTable = dispatchTable;
exports.dollars = dollars;
exports.duration = duration;
exports.eachLine = eachLine;
exports.editDistance = editDistance;
exports.enforce = enforce;
exports.entryAt = entryAt;
exports.error = error;
exports.errorCode = errorCode;
exports.exitStatus = exitStatus;
exports.fails = fails;
exports.failuresOf = failuresOf;
exports.filesBelow = filesBelow;
exports.findConfigFile = findConfigFile;
exports.findingsOf = findingsOf;
exports.gatewayOf = gatewayOf;
exports.ghAwPaths = ghAwPaths;
exports.githubRootOf = githubRootOf;
exports.groupBy = groupBy;
exports.hasErrors = hasErrors;
exports.hasPrice = hasPrice;
exports.hasTooManyFailed = hasTooManyFailed;
exports.homeProvider = homeProvider;
exports.hookFiles = hookFiles;
exports.hookFolderOf = hookFolderOf;
exports.inputOf = inputOf;
exports.isDetectionPhase = isDetectionPhase;
exports.isError = isError;
exports.isFile = isFile;
exports.isFolder = isFolder;
exports.isMapping = isMapping;
exports.isMode = isMode;
exports.isMultiAgentTool = isMultiAgentTool;
exports.isOff = isOff;
exports.isOurCommand = isOurCommand;
exports.isSpawnable = isSpawnable;
exports.isTooOld = isTooOld;
exports.isTrusted = isTrusted;
exports.isUrl = isUrl;
exports.isWithin = isWithin;
exports.jobRecordOf = jobRecordOf;
exports.jsonReport = jsonReport;
exports.lastLine = lastLine;
exports.likeliest = likeliest;
exports.listOf = listOf;
exports.lockHome = lockHome;
exports.logLine = logLine;
exports.markdownIn = markdownIn;
exports.maxFailedText = maxFailedText;
exports.mcpToolName = mcpToolName;
exports.messageOf = messageOf;
exports.modelOfCommand = modelOfCommand;
exports.namesIn = namesIn;
exports.nearest = nearest;
exports.neededCompletions = neededCompletions;
exports.newJobRecord = newJobRecord;
exports.notCheckedTable = notCheckedTable;
exports.outcomeOf = outcomeOf;
exports.ownRoleFiles = ownRoleFiles;
exports.parseConfig = parseConfig;
exports.parseJson = parseJson;
exports.passed = passed$1;
exports.passedBudgets = passedBudgets;
exports.passedWorkerLimits = passedWorkerLimits;
exports.pastLimit = pastLimit;
exports.planHook = planHook;
exports.planNoHook = planNoHook;
exports.prettyJson = prettyJson;
exports.providerEndpoint = providerEndpoint;
exports.providerIn = providerIn;
exports.providerNamed = providerNamed;
exports.providerUrl = providerUrl;
exports.quote = quote;
exports.quoteAll = quoteAll;
exports.readBytes = readBytes;
exports.readBytesIfPresent = readBytesIfPresent;
exports.readConfigFile = readConfigFile;
exports.readHomeLayers = readHomeLayers;
exports.readHooksFile = readHooksFile;
exports.readJsonIfAny = readJsonIfAny;
exports.readJsonLines = readJsonLines;
exports.readManifest = readManifest;
exports.readProjectLayers = readProjectLayers;
exports.readText = readText;
exports.realPath = realPath;
exports.recordPath = recordPath;
exports.recordsOf = recordsOf;
exports.redactor = redactor;
exports.refuseIfHeld = refuseIfHeld;
exports.removeIfEmpty = removeIfEmpty;
exports.removeStaging = removeStaging;
exports.removeTree = removeTree;
exports.renderRole = renderRole;
exports.replaceShared = replaceShared;
exports.reportRole = reportRole;
exports.reportedNames = reportedNames;
exports.requirementProblems = requirementProblems;
exports.resolutionTable = resolutionTable;
exports.roleFileNames = roleFileNames;
exports.roleOf = roleOf;
exports.rulesOf = rulesOf;
exports.run = run;
exports.runWith = runWith;
exports.secretsIn = secretsIn;
exports.setAsideAgents = setAsideAgents;
exports.sha256 = sha256;
exports.shadowedRoles = shadowedRoles;
exports.shadowedSinceStaging = shadowedSinceStaging;
exports.sharedLimits = sharedLimits;
exports.split = split;
exports.stagedHome = stagedHome;
exports.sum = sum;
exports.syncedText = syncedText;
exports.take = take;
exports.terminalDiagnostic = terminalDiagnostic;
exports.terminalTables = terminalTables;
exports.terminalVerdict = terminalVerdict;
exports.textsAt = textsAt;
exports.toneOf = toneOf;
exports.toolsOf = toolsOf;
exports.totalCost = totalCost;
exports.troubledModelTable = troubledModelTable;
exports.trustLines = trustLines;
exports.trustStates = trustStates;
exports.trustedManifest = trustedManifest;
exports.tryToml = tryToml;
exports.unique = unique;
exports.unlessRefused = unlessRefused;
exports.unreadable = unreadable;
exports.updateJobRecord = updateJobRecord;
exports.usesV2 = usesV2;
exports.verdictOf = verdictOf;
exports.visible = visible;
exports.warning = warning;
exports.where = where;
exports.whyNotACode = whyNotACode;
exports.withSettings = withSettings;
exports.withSeverities = withSeverities;
exports.withoutNamespace = withoutNamespace;
exports.workerTable = workerTable;
exports.writing = writing;
