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
  COMPILING: () => COMPILING,
  CONFIG_FILE: () => CONFIG_FILE,
  DELEGATION_TOOLS: () => DELEGATION_TOOLS,
  EDIT_COMMAND: () => EDIT_COMMAND,
  EDIT_TOOL: () => EDIT_TOOL,
  Excerpt: () => Excerpt,
  HARMLESS_TOOLS: () => HARMLESS_TOOLS,
  HOOK_FAILED: () => HOOK_FAILED,
  IMAGE_TOOL: () => IMAGE_TOOL,
  INPUT_NAMES: () => INPUT_NAMES,
  KNOWN_TOOLS: () => KNOWN_TOOLS,
  LIMITS: () => LIMITS,
  Lines: () => Lines,
  MCP_PREFIX: () => MCP_PREFIX,
  MCP_RESOURCE_TOOLS: () => MCP_RESOURCE_TOOLS,
  MESSAGE_TOOL: () => MESSAGE_TOOL,
  MODES: () => MODES,
  NONE: () => NONE,
  NO_LIMIT: () => NO_LIMIT,
  PLAN_TOOL: () => PLAN_TOOL,
  PROVIDERS: () => PROVIDERS,
  Project: () => Project,
  QUESTION_TOOL: () => QUESTION_TOOL,
  RUNNING_A_COMMAND: () => RUNNING_A_COMMAND,
  Refusal: () => Refusal,
  SHELL_ALIASES: () => SHELL_ALIASES,
  SHELL_TOOL: () => SHELL_TOOL,
  SPAWN_NAMES: () => SPAWN_NAMES,
  SPAWN_TOOL: () => SPAWN_TOOL,
  SURVEYING: () => SURVEYING,
  TOKEN_VARIABLE: () => TOKEN_VARIABLE,
  UNHOOKED_TOOLS: () => UNHOOKED_TOOLS,
  WEB_TOOL: () => WEB_TOOL,
  __commonJS: () => __commonJS,
  __require: () => __require,
  __toESM: () => __toESM2,
  amount: () => amount,
  ancestors: () => ancestors,
  annotationText: () => annotationText,
  append: () => append,
  asList: () => asList,
  asMapping: () => asMapping,
  asText: () => asText,
  asWarning: () => asWarning,
  attempt: () => attempt,
  childStatus: () => childStatus,
  clip: () => clip,
  collect: () => collect,
  compareText: () => compareText,
  configuredOpenWorkers: () => configuredOpenWorkers,
  count: () => count,
  decode: () => decode,
  denialTable: () => denialTable,
  diagnosticOf: () => diagnosticOf,
  didYouMean: () => didYouMean,
  dispatchTable: () => dispatchTable,
  dollars: () => dollars,
  duration: () => duration,
  editDistance: () => editDistance,
  enforce: () => enforce,
  entryAt: () => entryAt,
  error: () => error,
  errorCode: () => errorCode,
  exitStatus: () => exitStatus,
  fails: () => fails,
  failuresOf: () => failuresOf,
  filesBelow: () => filesBelow,
  findConfigFile: () => findConfigFile,
  findingsOf: () => findingsOf,
  gatewayOf: () => gatewayOf,
  ghAwPaths: () => ghAwPaths,
  githubRootOf: () => githubRootOf,
  groupBy: () => groupBy,
  hasErrors: () => hasErrors,
  inputOf: () => inputOf,
  isDetectionPhase: () => isDetectionPhase,
  isError: () => isError,
  isFile: () => isFile,
  isFolder: () => isFolder,
  isMapping: () => isMapping,
  isMissing: () => isMissing,
  isMode: () => isMode,
  isMultiAgentTool: () => isMultiAgentTool,
  isOff: () => isOff,
  isOurCommand: () => isOurCommand,
  isUrl: () => isUrl,
  isWithin: () => isWithin,
  jsonReport: () => jsonReport,
  likeliest: () => likeliest,
  listOf: () => listOf,
  logLine: () => logLine,
  markdownIn: () => markdownIn,
  mcpToolName: () => mcpToolName,
  messageOf: () => messageOf,
  namesIn: () => namesIn,
  nearest: () => nearest,
  notCheckedTable: () => notCheckedTable,
  outcomeOf: () => outcomeOf,
  parseJson: () => parseJson,
  passed: () => passed,
  pastLimit: () => pastLimit,
  prettyJson: () => prettyJson,
  providerEndpoint: () => providerEndpoint,
  providerNamed: () => providerNamed,
  quote: () => quote,
  quoteAll: () => quoteAll,
  readBytes: () => readBytes,
  readBytesIfPresent: () => readBytesIfPresent,
  readJsonIfAny: () => readJsonIfAny,
  readText: () => readText,
  realPath: () => realPath,
  recordsOf: () => recordsOf,
  redactor: () => redactor,
  registrations: () => registrations,
  reportRole: () => reportRole,
  reportedNames: () => reportedNames,
  resolutionTable: () => resolutionTable,
  roleOf: () => roleOf,
  run: () => run,
  runWith: () => runWith,
  secretsIn: () => secretsIn,
  sha256: () => sha256,
  sharedLimits: () => sharedLimits,
  sum: () => sum,
  take: () => take,
  terminalDiagnostic: () => terminalDiagnostic,
  terminalTables: () => terminalTables,
  terminalVerdict: () => terminalVerdict,
  toneOf: () => toneOf,
  totalCost: () => totalCost,
  troubledModelTable: () => troubledModelTable,
  unique: () => unique,
  unlessRefused: () => unlessRefused,
  unreadable: () => unreadable,
  verdictOf: () => verdictOf,
  visible: () => visible,
  warning: () => warning,
  where: () => where,
  whyNotACode: () => whyNotACode,
  withFile: () => withFile,
  withSettings: () => withSettings,
  withSeverities: () => withSeverities,
  withoutNamespace: () => withoutNamespace,
  workerTable: () => workerTable
});
module.exports = __toCommonJS(stdin_exports);
var import_node_util = require("node:util");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");
var import_node_fs3 = require("node:fs");
var import_node_path4 = require("node:path");
var import_node_fs4 = require("node:fs");
var import_node_path5 = require("node:path");
var import_node_path6 = require("node:path");
var import_node_crypto = require("node:crypto");
var import_node_path7 = require("node:path");
var __create2 = Object.create;
var __defProp2 = Object.defineProperty;
var __getOwnPropDesc2 = Object.getOwnPropertyDescriptor;
var __getOwnPropNames2 = Object.getOwnPropertyNames;
var __getProtoOf2 = Object.getPrototypeOf;
var __hasOwnProp2 = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames2(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps2 = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames2(from))
      if (!__hasOwnProp2.call(to, key) && key !== except)
        __defProp2(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc2(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM2 = (mod, isNodeMode, target) => (target = mod != null ? __create2(__getProtoOf2(mod)) : {}, __copyProps2(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp2(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var withSeverity = (severity) => (code, message, place) => ({ severity, code, message, ...place });
var error = withSeverity("error");
var warning = withSeverity("warning");
var isError = (diagnostic) => diagnostic.severity === "error";
var hasErrors = (diagnostics) => diagnostics.some(isError);
var asWarning = (diagnostic) => isError(diagnostic) ? { ...diagnostic, severity: "warning", wasError: true } : diagnostic;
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
  for (const item2 of more) list.push(item2);
}
var messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);
var diagnosticOf = (thrown) => thrown instanceof Refusal ? thrown.diagnostic : error(
  "internal_error",
  `codex-roles failed unexpectedly: ${JSON.stringify(messageOf(thrown).slice(0, 1e3))}. Please report this.`
);
function clip(text, length) {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var quote = (text, length = 200) => JSON.stringify(clip(text, length));
function quoteAll(texts, most = 20) {
  const shown = texts.slice(0, most).map((text) => quote(text));
  return shown.join(", ") + (texts.length > most ? ` and ${texts.length - most} more` : "");
}
var count = (amount2, noun) => `${amount2} ${noun}${amount2 === 1 ? "" : "s"}`;
var where = ({ file, line }) => line ? `${file}:${line}` : file;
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
var sum = (numbers) => numbers.reduce((total2, each) => total2 + each, 0);
var compareText = (a, b) => a < b ? -1 : Number(a > b);
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item2 of items) {
    const key = keyOf(item2);
    const group = groups.get(key);
    if (group) group.push(item2);
    else groups.set(key, [item2]);
  }
  return groups;
}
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
var KEY_VARIABLES = ["CODEX_ROLES_API_KEY", "OPENAI_API_KEY", "CODEX_API_KEY", "COPILOT_GITHUB_TOKEN"];
var NO_KEY = /^(.{0,5}|[a-z]{0,11})$/;
var SECRET_NAME = /auth|(?<!port)key|token|secret|pass|cookie|sig|credential|session/i;
var LOOKS_RANDOM = /[A-Za-z\d+/_]{20}|[\da-f]{8}-[\da-f]{4}-/;
var secretsIn = (headers) => Object.entries(headers).flatMap(([name, value]) => SECRET_NAME.test(name) || LOOKS_RANDOM.test(value) ? value : []);
function redactor(variables, others = []) {
  const secrets = [...others, ...KEY_VARIABLES.map((name) => variables[name])].map((secret) => secret?.trim().replace(/^(Bearer|Basic) /i, "") ?? "").filter((secret) => !NO_KEY.test(secret));
  return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
}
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
var escapeUnicode = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
var visible = (text) => text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeUnicode);
var logLine = (text) => visible(text).replace(/^(\s*):(?=:)/, "$1\\:").replaceAll("##[", "##\\[");
var logText = (text) => text.split("\n").map(logLine).join("\n");
var COLOURS = {
  good: "green",
  doubtful: "yellow",
  bad: "red",
  strong: "bold",
  faint: "dim",
  command: "cyan"
};
var painter = ({ colour }) => (text, style) => {
  const codes = colour && style && import_node_util.inspect.colors[COLOURS[style]];
  return codes ? `\x1B[${codes[0]}m${logLine(text)}\x1B[${codes[1]}m` : logLine(text);
};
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
function endingOf({ status, limited, retried }) {
  if (retried) return "refused, then retried";
  if (limited === null) return status;
  return `${status === "completed" ? "" : `${status}, `}cut short by ${limited}`;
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
var STATUSES = {
  not_enforced: { rank: 0, tone: "doubtful", holds: "not enforced" },
  partial: { rank: 1, tone: "doubtful", holds: "partly enforced" },
  enforced: { rank: 2, tone: "good", holds: "enforced" }
};
function sharedLimits(roles) {
  const namesakes = groupBy(roles, ({ name }) => name);
  const held = roles.flatMap(({ name, source, limits: limits2 = [] }) => {
    const role = clip(name, 100) + (namesakes.get(name)?.length === 1 ? "" : ` (${clip(source, 200)})`);
    return limits2.map((limit) => ({ ...limit, role }));
  });
  return [...groupBy(held, ({ key, status, detail }) => `${status} ${key} ${detail}`).values()].flatMap(
    (group) => group.slice(0, 1).map(({ key, status, detail }) => ({
      key,
      ...STATUSES[status],
      detail: clip(detail, 1e3),
      roles: unique(group.map(({ role }) => role))
    }))
  ).sort((a, b) => a.rank - b.rank || b.roles.length - a.roles.length);
}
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
  const roles = dispatch.roles.map((role) => ({
    ...role,
    failed: role.failed - (retried.get(role.role)?.length ?? 0)
  }));
  const workersByRole = groupBy(started(workers), roleOf);
  const used = roles.filter((role) => COUNTS.some((key) => role[key] > 0)).map((role) => {
    const own = workersByRole.get(role.role) ?? [];
    const isTroubled = role.failed > 0 || role.completed < role.spawned;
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
  return { ...first, message, appliesTo: `Applies to ${listOf(places, MOST_PLACES)}` };
}
function findingsOf(diagnostics) {
  const causeOf = ({ severity, code, message, cause }) => `${severity} ${code} ${cause?.message ?? message}`;
  return [...groupBy(diagnostics, causeOf).values()].flatMap((group) => group[0] ? fold(group[0], group) : []).sort((a, b) => Number(isError(b)) - Number(isError(a)));
}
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
var outcomeOf = (done, diagnostics = []) => ({
  done,
  roles: [],
  resolutions: [],
  diagnostics
});
var reportRole = ({ name, description, model, effort, place, limits: limits2 }) => ({
  name,
  description,
  model,
  effort,
  source: place.file,
  line: place.line ?? 1,
  limits: limits2
});
var passed = ({ diagnostics }) => !hasErrors(diagnostics);
var recordsOf = ({ resolutions }) => resolutions.map(({ workflow: _, ...record }) => record);
var spendingJson = ({ tokens, cost }) => ({
  tokens: tokens && { input: tokens.input, cached: tokens.cached, output: tokens.output },
  cost
});
function workerJson(worker) {
  const { id, role, parent, model, effort, status, reason, limited, seconds, toolCalls, rollout } = worker;
  const ending = { status, reason, limited };
  const used = { seconds, tool_calls: toolCalls, ...spendingJson(worker) };
  return { id, role, parent, model, effort, ...ending, ...used, rollout, lost: worker.lost, retried: worker.retried };
}
function jsonReport(outcome) {
  const { dispatch } = outcome;
  const report = {
    version: 1,
    ok: passed(outcome),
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
    usage: dispatch && { ...spendingJson(dispatch.usage), main: spendingJson(dispatch.usage.main) },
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
  return prettyJson(report).split("\n").map(visible).join("\n").replace(/(?<=##)\[/g, escapeUnicode);
}
var childStatus = (status, signal) => status ?? 128 + (signal ? import_node_os.constants.signals[signal] : 0);
function exitStatus(outcome) {
  if (outcome.commandStatus) return outcome.commandStatus;
  if (outcome.diagnostics.some(({ code }) => code === "usage")) return 2;
  return passed(outcome) ? 0 : 1;
}
var errorCode = (thrown) => thrown?.code;
var isMissing = (thrown) => ["ENOENT", "ENOTDIR"].includes(errorCode(thrown) ?? "");
var isWithin = (folder, path) => path === folder || path.startsWith(folder.endsWith(import_node_path2.sep) ? folder : folder + import_node_path2.sep);
function entryAt(path) {
  try {
    return (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function realPath(path) {
  try {
    return import_node_fs.realpathSync.native(path);
  } catch {
    const parent = (0, import_node_path2.dirname)(path);
    return parent === path ? path : (0, import_node_path2.join)(realPath(parent), (0, import_node_path2.basename)(path));
  }
}
function* ancestors(folder) {
  for (let current = folder; ; current = (0, import_node_path2.dirname)(current)) {
    yield current;
    if ((0, import_node_path2.dirname)(current) === current) return;
  }
}
var isFolder = (path) => entryAt(realPath(path))?.isDirectory() ?? false;
var isFile = (path) => entryAt(realPath(path))?.isFile() ?? false;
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
function enforce(limit, amount2, place) {
  if (amount2 > limit.max) throw pastLimit(limit, place);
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
    descriptor = (0, import_node_fs3.openSync)(path, import_node_fs3.constants.O_RDONLY | import_node_fs3.constants.O_NONBLOCK);
    const stats = (0, import_node_fs3.fstatSync)(descriptor);
    if (!stats.isFile()) throw new Refusal("file_unreadable", `${quote(file)} is not a regular file.`, { file });
    enforce(limit, stats.size, { file });
    return use(descriptor, stats.size);
  } catch (thrown) {
    throw unreadable(thrown, file);
  } finally {
    if (descriptor !== void 0) (0, import_node_fs3.closeSync)(descriptor);
  }
}
var readBytes = (path, file = path, limit = NO_LIMIT) => withFile(path, (descriptor) => (0, import_node_fs3.readFileSync)(descriptor), file, limit);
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
var markdownIn = (folder) => namesIn(folder).map((name) => (0, import_node_path4.join)(folder, name)).filter((path) => path.endsWith(".md") && entryAt(path)?.isFile());
function namesIn(folder) {
  try {
    return (0, import_node_fs3.readdirSync)(folder).sort();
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
      (name) => (typeof extension === "string" ? name.endsWith(extension) : extension.test(name)) ? (0, import_node_path4.join)(folder, name) : below((0, import_node_path4.join)(folder, name))
    );
  };
  return below(start);
}
var gitRootOf = (folder) => [...ancestors(folder)].find((each) => (0, import_node_fs2.existsSync)((0, import_node_path3.join)(each, ".git")));
function githubRootOf(path) {
  const folder = [...ancestors(path)].find((each) => (0, import_node_path3.basename)(each) === ".github");
  return folder && (0, import_node_path3.dirname)(folder);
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
    return (0, import_node_path3.resolve)(this.directory, path);
  }
  /** The path as diagnostics and reports show it. */
  label(path) {
    if (path.startsWith(`${this.directory}/`)) return path.slice(this.directory.length + 1);
    const fromHere = (0, import_node_path3.relative)(this.directory, path) || ".";
    return isWithin(this.root, path) || fromHere.length <= path.length ? fromHere : path;
  }
  /** A path that the user names outside the project brings its own repository, or else its own folder. */
  boundaryOf(named) {
    if (isWithin(this.root, named)) return this.root;
    const real = realPath(named);
    const folder = isFolder(real) ? real : (0, import_node_path3.dirname)(real);
    return gitRootOf(folder) ?? githubRootOf(folder) ?? folder;
  }
  locate(path, boundary = this.boundaryOf(path)) {
    const file = this.label(path);
    let real;
    try {
      real = import_node_fs2.realpathSync.native(path);
    } catch (thrown) {
      throw unreadable(thrown, file);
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
  return known.includes(code) ? void 0 : `${input} names ${quote(code)}, which is no diagnostic code.${didYouMean(code, known)}`;
}
function withSeverities(diagnostics, { failOn, ignore }) {
  return diagnostics.flatMap((diagnostic) => {
    if (isError(diagnostic)) return diagnostic;
    const { code, wasError } = diagnostic;
    if (failOn.includes(code)) return { ...diagnostic, severity: "error" };
    if (ignore.includes(code) && !wasError) return [];
    return failOn.includes(ALL_WARNINGS) ? { ...diagnostic, severity: "error" } : diagnostic;
  });
}
var fails = (diagnostics, severities) => hasErrors(withSeverities(diagnostics, severities));
var isUrl = (location) => /^https?:\/\//i.test(location);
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
var CONFIG_FILE = "codex-roles.yml";
function findConfigFile(project, policyFile) {
  const [path, twin] = [CONFIG_FILE, "codex-roles.yaml"].map((name) => project.resolve(name)).filter((each) => entryAt(each) && !(policyFile && each === project.resolve(policyFile)));
  if (twin)
    throw new Refusal("invalid_config", `There is a ${CONFIG_FILE} beside this file. Keep one.`, {
      file: project.label(twin)
    });
  return path;
}
var lockFileOf = (configFile) => `${configFile.replace(/\.(ya?ml|json)$/i, "")}.lock`;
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
var providerFields = (name) => ({
  provider: name === "codex" ? "openai" : providerNamed(name),
  asksCodex: name === "codex"
});
var unlessEmpty = (given, otherwise = []) => given.length > 0 ? given : otherwise;
var withSettings = (inputs, file) => ({
  ...inputs,
  ...inputs.provider ? {} : providerFields(file.provider),
  file,
  catalog: { ...inputs.catalog, location: inputs.catalog.location ?? file.catalog },
  model: inputs.model ?? file.model,
  require: unlessEmpty(inputs.require, file.require),
  severities: {
    failOn: unlessEmpty(inputs.severities.failOn, file.failOn),
    ignore: unlessEmpty(inputs.severities.ignore, file.ignore)
  }
});
async function readConfig(request, environment) {
  const diagnostics = [];
  const given = new Given(request, environment.userHome, diagnostics);
  const { mode } = given;
  const { command: command2 } = request;
  if (command2 && !RUNNING_A_COMMAND.includes(mode)) given.misuse(`Only stage and doctor run a command, not ${mode}.`);
  if (command2?.length === 0) given.misuse("The command is empty.");
  const project = projectOf(given, request, environment);
  const workflows = given.paths("workflow");
  if (!SURVEYING.includes(mode) && workflows.length > 1) given.misuse(`${mode} takes one workflow. check takes many.`);
  const catalog = catalogAccess(given, request, environment.variables);
  const provider = given.oneOf("provider", ["openai", "github", "copilot", "codex"]);
  const configFile = configFileOf(given, project);
  const home = given.path("codex-home");
  const config = {
    mode,
    project,
    environment,
    workflows,
    agents: given.paths("agents"),
    catalog,
    ...providerFields(provider),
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
    command: command2,
    home: home && project.resolve(home),
    redact: redactor(environment.variables, [catalog.apiKey, ...secretsIn(catalog.headers)])
  };
  if (!configFile) return { value: config, diagnostics };
  const { readConfigFile } = await Promise.resolve().then(() => __toESM(require("./config-file.cjs")));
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
  const directory = (0, import_node_path.resolve)(request.directory, named ?? ".");
  if (named && !isFolder(directory)) given.misuse(`working-directory ${quote(directory, 1e3)} is not a folder.`);
  return new Project(directory, variables.GITHUB_WORKSPACE);
}
function codesIn(given, name) {
  const codes = given.names(name).flatMap((text) => text.toLowerCase().split(/\s+/));
  for (const mistake of codes.flatMap((code) => whyNotACode(name, code) ?? [])) given.misuse(mistake);
  return codes;
}
var isDetectionPhase = ({ GH_AW_PHASE }) => GH_AW_PHASE?.trim().toLowerCase() === "detection";
var isGhAw = (variables) => isDetectionPhase(variables) || Boolean(variables.RUNNER_TEMP) && (0, import_node_fs4.existsSync)(ghAwPaths(variables).scripts);
function ghAwPaths({ RUNNER_TEMP: runnerTemp = "", GH_AW_RUNTIME_DIR: runtimeFolder }) {
  const root = runtimeFolder || "/tmp/gh-aw";
  const scripts = (0, import_node_path5.join)(runnerTemp, "gh-aw", "actions");
  return {
    scripts,
    /** Whether the root, and so every trust key, differs from job to job. */
    hasRandomRoot: Boolean(runtimeFolder) && (isWithin(runnerTemp, root) || (0, import_node_path5.basename)(root).startsWith("gh-aw-job-")),
    /** Read-only in the sandbox. */
    hook: (0, import_node_path5.join)(runnerTemp, "gh-aw", "codex-roles"),
    markdown: (0, import_node_path5.join)(root, ".codex", "agents"),
    defaultHome: (0, import_node_path5.join)(root, "mcp-config"),
    durableHome: (0, import_node_path5.join)(root, "agent", "durable-sessions", "codex"),
    aliases: (0, import_node_path5.join)(scripts, "model_aliases.json"),
    info: (0, import_node_path5.join)(root, "aw_info.json"),
    records: (0, import_node_path5.join)(root, "agent", "model-resolution.json"),
    tokenLogs: ["firewall/logs", "firewall/audit", "firewall-audit-logs"].map(
      (folder) => (0, import_node_path5.join)(root, "sandbox", folder, "api-proxy-logs", "token-usage.jsonl")
    )
  };
}
var sha256 = (content) => (0, import_node_crypto.createHash)("sha256").update(content).digest("hex");
function githubJobHost(base, { variables, step }) {
  const { RUNNER_TEMP, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = variables;
  if (!RUNNER_TEMP) return base;
  const folder = (0, import_node_path6.join)(realPath(RUNNER_TEMP), "codex-roles");
  const id = sha256([folder, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB].join("\n")).slice(0, 16);
  return { ...base, name: "GitHub Actions", job: { id, folder, step }, isEverydayHome: () => false };
}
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
var DEFAULT_OPEN_WORKERS = { v1: 6, v2: 3 };
function configuredOpenWorkers(config) {
  const positive = (value) => typeof value === "number" && value > 0 ? value : void 0;
  const agents = asMapping(config.agents);
  const both = positive(agents.max_concurrent_threads_per_session ?? agents.max_threads);
  const v2Threads = positive(asMapping(asMapping(config.features).multi_agent_v2).max_concurrent_threads_per_session);
  if (both === void 0 && v2Threads === void 0) return void 0;
  return { v1: both ?? DEFAULT_OPEN_WORKERS.v1, v2: v2Threads ? v2Threads - 1 : both ?? DEFAULT_OPEN_WORKERS.v2 };
}
var HOOK_FAILED = "codex-roles hook failed";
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
function plainHost({ variables, userHome }) {
  const defaultHome = (0, import_node_path7.join)(userHome, ".codex");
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
    homeFor: () => variables.CODEX_HOME ? (0, import_node_path7.resolve)(variables.CODEX_HOME) : defaultHome,
    isEverydayHome: (path) => isOff(variables.CI || void 0) && isDefault(path),
    hookPlacement: ({ path, own }) => ({
      folder: own,
      launch: { node: shellWord(process.execPath), script: shellWord((0, import_node_path7.join)(own, "hook.cjs")) },
      // With CODEX_HOME unset, Codex spells the default home without resolving its links.
      homeSpellings: unique([path, isDefault(path) ? defaultHome : path])
    }),
    codexConfig: () => ({ value: void 0, diagnostics: [] }),
    codexFlags: () => [],
    trustProblems: () => [],
    trafficSince: () => ({ isSeen: false })
  };
}
async function detectHost(environment) {
  const host = githubJobHost(plainHost(environment), environment);
  return isGhAw(environment.variables) ? (await Promise.resolve().then(() => __toESM(require("./hosts-gh-aw-host.cjs")))).ghAwHost(host, environment) : host;
}
var COMMANDS = {
  init: async () => (await Promise.resolve().then(() => __toESM(require("./commands-init.cjs")))).init,
  check: async () => (await Promise.resolve().then(() => __toESM(require("./commands-check.cjs")))).check,
  lock: async () => (await Promise.resolve().then(() => __toESM(require("./commands-lock.cjs")))).lock,
  sync: async () => (await Promise.resolve().then(() => __toESM(require("./commands-sync.cjs")))).sync,
  stage: async () => (await Promise.resolve().then(() => __toESM(require("./commands-stage.cjs")))).stage,
  doctor: async () => (await Promise.resolve().then(() => __toESM(require("./commands-doctor.cjs")))).doctor,
  verify: async () => (await Promise.resolve().then(() => __toESM(require("./commands-verify.cjs")))).verify,
  clean: async () => (await Promise.resolve().then(() => __toESM(require("./commands-clean.cjs")))).clean
};
var run = (request, environment, entry) => runWith(request, environment, async (config, host) => {
  if (host.idleBecause && config.mode !== "stage") return outcomeOf(host.idleBecause);
  const afterStaging = (outcome, ...rest) => entry.afterStaging(presentable(outcome, config), ...rest);
  return (await COMMANDS[config.mode]())(config, host, { ...entry, afterStaging });
});
async function runWith(request, environment, work) {
  const failure = (thrown) => outcomeOf("", [diagnosticOf(thrown)]);
  try {
    const { value: config, diagnostics } = await readConfig(request, environment);
    const outcome = fails(diagnostics, config.severities) ? outcomeOf("") : await detectHost(environment).then((host) => work(onHost(config, host), host)).catch(failure);
    return presentable({ ...outcome, diagnostics: [...diagnostics, ...outcome.diagnostics] }, config);
  } catch (thrown) {
    return failure(thrown);
  }
}
var onHost = (config, host) => config.asksCodex && host.startsCodex ? { ...config, provider: void 0, asksCodex: false } : config;
function presentable(outcome, { severities, redact }) {
  const distinct = new Map(
    outcome.diagnostics.map((each) => [`${each.code} ${each.file} ${each.line} ${each.message}`, each])
  );
  const redacted = ({ message, cause, ...rest }) => ({
    ...rest,
    message: redact(message),
    cause: cause && { ...cause, message: redact(cause.message) }
  });
  return { ...outcome, diagnostics: withSeverities([...distinct.values()], severities).map(redacted) };
}
