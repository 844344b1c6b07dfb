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
  Catalog: () => Catalog,
  EFFORTS: () => EFFORTS,
  LIMITS: () => LIMITS,
  NoCatalog: () => NoCatalog,
  Refusal: () => Refusal,
  __commonJS: () => __commonJS,
  __require: () => __require,
  __toESM: () => __toESM,
  append: () => append,
  asId: () => asId,
  asList: () => asList,
  asMapping: () => asMapping,
  asText: () => asText,
  asWarning: () => asWarning,
  attempt: () => attempt,
  collect: () => collect,
  compareText: () => compareText,
  enforce: () => enforce,
  error: () => error,
  groupBy: () => groupBy,
  hasErrors: () => hasErrors,
  inherits: () => inherits,
  isError: () => isError,
  isMapping: () => isMapping,
  isOff: () => isOff,
  isPin: () => isPin,
  matchesWildcard: () => matchesWildcard,
  messageOf: () => messageOf,
  parseJson: () => parseJson,
  parsePreference: () => parsePreference,
  parseSelector: () => parseSelector,
  pastLimit: () => pastLimit,
  prettyJson: () => prettyJson,
  sum: () => sum,
  take: () => take,
  unique: () => unique,
  unlessRefused: () => unlessRefused,
  warning: () => warning
});
module.exports = __toCommonJS(stdin_exports);
var __create = Object.create;
var __defProp2 = Object.defineProperty;
var __getOwnPropDesc2 = Object.getOwnPropertyDescriptor;
var __getOwnPropNames2 = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps2(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp2(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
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
var withSeverity = (severity) => (code, message, place) => ({ severity, code, message, ...place });
var error = withSeverity("error");
var warning = withSeverity("warning");
var isError = (diagnostic) => diagnostic.severity === "error";
var hasErrors = (diagnostics) => diagnostics.some(isError);
var asWarning = (diagnostic) => ({ ...diagnostic, severity: "warning" });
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
function matchesWildcard(pattern, text) {
  const subject = text.toLowerCase();
  const [first = "", ...parts] = pattern.toLowerCase().split("*");
  const last = parts.pop();
  if (last === void 0) return subject === first;
  if (!subject.startsWith(first)) return false;
  let position = first.length;
  for (const part of parts) {
    const found = subject.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return subject.length - last.length >= position && subject.endsWith(last);
}
var EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];
function splitAt(separator, text) {
  const index = text.indexOf(separator);
  return index < 0 ? [text] : [text.slice(0, index).trim(), text.slice(index + 1).trim()];
}
function parseSelector(text) {
  const [target, query] = splitAt("?", text.trim());
  const [first, rest] = splitAt("/", target);
  const parameters = query === void 0 ? [] : [...new URLSearchParams(query)];
  const effort = parameters.findLast(([key]) => key === "effort")?.[1];
  const ignored = parameters.map(([key]) => key).filter((key) => key !== "effort");
  const parts = rest === void 0 ? { name: first } : { prefix: first.toLowerCase(), name: rest };
  return { target, ...parts, effort: effort?.trim().toLowerCase(), ignored };
}
function parsePreference(value) {
  const items = [value].flat();
  if (items.length === 0 || !items.every((item) => typeof item === "string")) return void 0;
  return items.flatMap((item) => item.split("|")).map((item) => item.trim().replace(/^(["'])(.*)\1$/, "$2")).filter((item) => item !== "").map(parseSelector);
}
function asId(name) {
  const bracket = name.endsWith(")") ? name.indexOf("(") : -1;
  return (bracket > 0 ? name.slice(0, bracket) : name).trim().replace(/\s+/g, "-").toLowerCase();
}
var inherits = ({ target }) => /^inherit(ed)?$/i.test(target);
var isPin = ({ prefix, name }) => prefix !== void 0 && /\d/.test(name);
var NoCatalog = class extends Error {
  constructor(kind, text) {
    super(text);
    this.kind = kind;
  }
  kind;
};
var SUPPORT_RANK = { yes: 0, unknown: 1, no: 2 };
var Catalog = class {
  constructor(label, { models, complete, problem }) {
    this.label = label;
    this.complete = complete;
    this.problem = problem;
    const sorted = models.toSorted(
      (a, b) => compareText(a.id, b.id) || SUPPORT_RANK[a.responses] - SUPPORT_RANK[b.responses]
    );
    for (const model of sorted) {
      const lower = model.id.toLowerCase();
      if (model.retirement?.gone) this.gone.set(lower, model);
      else if (!this.byId.has(model.id)) {
        this.live.push(model);
        this.byId.set(model.id, model);
        if (!this.byLowerId.has(lower)) this.byLowerId.set(lower, model);
      }
    }
  }
  label;
  live = [];
  complete;
  problem;
  byId = /* @__PURE__ */ new Map();
  byLowerId = /* @__PURE__ */ new Map();
  gone = /* @__PURE__ */ new Map();
  get wasAsked() {
    return this.problem?.kind !== "no-key" && this.problem?.kind !== "wrong-place";
  }
  exact(id) {
    return this.byId.get(id);
  }
  /** In any letter case, and by display name. */
  loose(name) {
    return this.byId.get(name) ?? this.byLowerId.get(name.toLowerCase()) ?? this.byLowerId.get(asId(name));
  }
  /** Why a listed model is not live. */
  whyGone(name) {
    return this.gone.get(asId(name))?.retirement?.notice;
  }
  /** The best match of a glob, by gh-aw's ranking. A tie keeps the catalog's order. */
  best(glob, isEligible) {
    const slashes = (text) => text.split("/").length;
    let best;
    for (const model of this.live) {
      if (model.manualOnly || !isEligible(model) || !matchesWildcard(glob, model.id)) continue;
      if (slashes(model.id) === slashes(glob) && (!best || outranks(model.id, best.id))) best = model;
    }
    return best;
  }
};
function outranks(id, other) {
  const [ours = [], theirs = []] = [id, other].map((text) => (text.match(/\d+/g) ?? []).map(Number));
  for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
    const difference = (ours[index] ?? 0) - (theirs[index] ?? 0);
    if (difference !== 0) return difference > 0;
  }
  return false;
}
