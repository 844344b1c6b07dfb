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
  NoCatalog: () => NoCatalog,
  asId: () => asId,
  inherits: () => inherits,
  isPin: () => isPin,
  matchesWildcard: () => matchesWildcard,
  parsePreference: () => parsePreference,
  parseSelector: () => parseSelector,
  withoutEffort: () => withoutEffort
});
module.exports = __toCommonJS(stdin_exports);
var import_commands_run_shared = require("./commands-run.shared.cjs");
function matchesWildcardWithCase(pattern, subject) {
  const [first = "", ...parts] = pattern.split("*");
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
var matchesWildcard = (pattern, text) => matchesWildcardWithCase(pattern.toLowerCase(), text.toLowerCase());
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
  return { text: text.trim(), target, ...parts, effort: effort?.trim().toLowerCase(), ignored };
}
var FINAL_EFFORT = /\?effort=[\w-]*$/;
var withoutEffort = (text) => text.replace(FINAL_EFFORT, "");
function parsePreference(value, isListed = (_id) => false) {
  const items = [value].flat();
  if (items.length === 0 || !items.every((item) => typeof item === "string")) return void 0;
  const whole = (text) => {
    const id = withoutEffort(text);
    if (!/[|?]/.test(id) || !isListed(id)) return void 0;
    return { ...parseSelector(text.slice(id.length)), text, target: id, name: id };
  };
  const split = (text) => text.split("|").map((part) => part.trim().replace(/^(["'])(.*)\1$/, "$2")).filter((part) => part !== "").map((part) => whole(part) ?? parseSelector(part));
  return items.flatMap((item) => whole(item.trim()) ?? split(item));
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
  constructor(label, { models, complete, problem, hidesRetirement, listsBaseModels }, publicListOf) {
    this.label = label;
    this.publicListOf = publicListOf;
    this.hidesRetirement = hidesRetirement;
    this.listsBaseModels = listsBaseModels;
    this.complete = complete;
    this.problem = problem;
    const sorted = models.toSorted(
      (a, b) => (0, import_commands_run_shared.compareText)(a.id, b.id) || SUPPORT_RANK[a.responses] - SUPPORT_RANK[b.responses]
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
  publicListOf;
  live = [];
  complete;
  problem;
  hidesRetirement;
  listsBaseModels;
  byId = /* @__PURE__ */ new Map();
  byLowerId = /* @__PURE__ */ new Map();
  gone = /* @__PURE__ */ new Map();
  get wasAsked() {
    return this.problem?.kind !== "no-key" && this.problem?.kind !== "wrong-place";
  }
  exact(id) {
    return this.byId.get(id);
  }
  /** In any letter case, and by display name. Ollama serves `llama3:latest` as `llama3` too. */
  loose(name) {
    const lower = name.toLowerCase();
    const byLower = (id) => this.byLowerId.get(id);
    return this.byId.get(name) ?? byLower(lower) ?? byLower(asId(name)) ?? byLower(`${lower}:latest`);
  }
  /** Why a listed model is not live. */
  whyGone(name) {
    return (this.gone.get(name.toLowerCase()) ?? this.gone.get(asId(name)))?.retirement?.notice;
  }
  /** Whether ids are like `acme/coder`, so that what stands before a slash need not be a provider. */
  get hasNamespaces() {
    return this.live.some(({ id }) => id.includes("/"));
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
