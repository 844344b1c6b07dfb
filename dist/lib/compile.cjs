'use strict';

const core = require('./core.cjs');
const workflows = require('./workflows.cjs');
const node_fs = require('node:fs');
const node_path = require('node:path');

// src/policy/schema-errors.ts
var TYPE_NAMES = {
  array: "a list",
  object: "a map of keys and values",
  integer: "a whole number, without quotes",
  number: "a number, without quotes",
  boolean: "true or false, without quotes",
  string: "text; put it in quotes"
};
function schemaErrors({ value, placeOf }, schema) {
  if (value === null || schema.validate(value)) return [];
  const byPath = /* @__PURE__ */ new Map();
  for (const problem of schema.validate.errors ?? []) {
    const { path, message } = explain$1(problem, schema);
    const key = JSON.stringify(path);
    if (!byPath.has(key)) byPath.set(key, core.error(schema.code, message, placeOf(...path)));
  }
  return [...byPath.values()];
}
var pointerParts = (pointer) => pointer.split("/").slice(1).map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
function schemaAt(root, path) {
  const follow = (node) => {
    const reference = core.asText(core.asMapping(node).$ref);
    return core.asMapping(reference ? pointerParts(reference).reduce((at, key) => core.asMapping(at)[key], root) : node);
  };
  return path.reduce((node, key) => {
    const properties = core.asMapping(node.properties);
    return follow(Object.hasOwn(properties, key) ? properties[key] : node.items ?? node.additionalProperties);
  }, follow(root));
}
var keysAt = (root, path) => Object.keys(core.asMapping(schemaAt(root, path).properties));
var DENYING = /disallow|den[yi]|block|forbid|exclude/i;
var ALLOWING = /(?<!dis)allow|permit|^tools$/i;
var OPPOSITES = [
  [DENYING, ALLOWING],
  [ALLOWING, DENYING],
  [/^min/i, /^max/],
  [/^max/i, /^min/]
];
function hintFor$1(key, root, path) {
  const keys = keysAt(root, path);
  const below = keys.find((each) => keysAt(root, [...path, each]).includes(key));
  if (below) return ` It can stand under ${core.quote(below)}.`;
  if (keysAt(root, []).includes(key)) return " It stands at the top level.";
  const isOpposite = (other) => OPPOSITES.some(([one, opposite]) => one.test(key) && opposite.test(other));
  return core.didYouMean(
    key,
    keys.filter((other) => !isOpposite(other))
  );
}
function explain$1(problem, { json, subject }) {
  const path = pointerParts(problem.instancePath);
  const node = schemaAt(json, path);
  const name = path.length > 0 ? core.quote(path.join(".")) : subject;
  if (problem.keyword === "additionalProperties") {
    const key = String(problem.params.additionalProperty);
    const hint = hintFor$1(key, json, path);
    return { path: [...path, key], message: `${subject} has no key ${core.quote(key)} here.${hint}` };
  }
  if (problem.keyword === "required") {
    return {
      path: [...path, problem.params.missingProperty],
      message: `${name} needs the key ${core.quote(problem.params.missingProperty)}.`
    };
  }
  return { path, message: `${name} must be ${core.asText(node.$comment) ?? expectation(problem, node)}.` };
}
function expectation({ keyword, params }, node) {
  if (node.enum) return `one of ${core.quoteAll(core.asList(node.enum).map(String))}`;
  if (keyword === "minimum") return `${params.limit} or more`;
  if (keyword === "exclusiveMinimum") return `more than ${params.limit}`;
  if (keyword === "maximum") return `${params.limit} or less`;
  if (keyword === "minItems" || keyword === "minLength") return "filled in, or left out";
  return TYPE_NAMES[String(core.asList(node.type)[0])] ?? "written as the JSON Schema says";
}

// src/text/wildcard.ts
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

// src/models/selector.ts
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
  return core.__spreadProps(core.__spreadValues({ text: text.trim(), target }, parts), { effort: effort?.trim().toLowerCase(), ignored });
}
var FINAL_EFFORT = /\?effort=[\w-]*$/;
var withoutEffort = (text) => text.replace(FINAL_EFFORT, "");
function parsePreference(value, isListed = (_id) => false) {
  const items = [value].flat();
  if (items.length === 0 || !items.every((item) => typeof item === "string")) return void 0;
  const whole = (text) => {
    const id = withoutEffort(text);
    if (!/[|?]/.test(id) || !isListed(id)) return void 0;
    return core.__spreadProps(core.__spreadValues({}, parseSelector(text.slice(id.length))), { text, target: id, name: id });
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

// src/models/catalog.ts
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
      (a, b) => core.compareText(a.id, b.id) || SUPPORT_RANK[a.responses] - SUPPORT_RANK[b.responses]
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

// on-use:lock-validator
function validate(data) {
  const loaded = core.__require("./on-use/lock-validator.cjs");
  const isValid = loaded(data);
  validate.errors = loaded.errors;
  return isValid;
}

// src/models/lock-file.ts
var VERSION = 1;
var sortedAliases = ({ aliases = {} }) => Object.entries(aliases).sort(([a], [b]) => core.compareText(a, b));
var identityOf = (key) => [key.provider, key.selector, JSON.stringify(sortedAliases(key))].join("\0");
function formatLock({ models, efforts = [] }) {
  const entries = models.toSorted((a, b) => core.compareText(identityOf(a), identityOf(b))).map((entry) => {
    const { provider, selector, chosen, model, effort } = entry;
    const aliases = entry.aliases && Object.fromEntries(sortedAliases(entry));
    return { provider, selector, aliases, chosen, model, effort };
  });
  return core.prettyJson({
    version: VERSION,
    models: entries,
    efforts: efforts.length > 0 ? efforts.toSorted() : void 0
  });
}
function isLaterVersion(text) {
  const { version } = core.asMapping(core.parseJson(text));
  return typeof version === "number" && version > VERSION;
}
function parseLock(text, file) {
  const damaged = (fault, line = 1) => new core.Refusal("invalid_lock", `The lock ${fault}. Restore it, or write it anew with "codex-roles lock --update".`, {
    file,
    line
  });
  const marker = text.search(/^(<{7}|={7}|>{7})/m);
  if (marker >= 0) throw damaged("has the marks of a merge conflict", new core.Lines(text).lineAt(marker));
  const document = core.parseJson(text);
  if (document === void 0) throw damaged("is not valid JSON");
  if (isLaterVersion(text)) {
    const message = `The lock has version ${core.asMapping(document).version}, and this codex-roles reads version ${VERSION}. Upgrade codex-roles.`;
    throw new core.Refusal("invalid_lock", message, { file, line: 1 });
  }
  if (!validate(document)) throw damaged("is not in the form that codex-roles writes");
  for (const [first, second] of core.groupBy(document.models, identityOf).values()) {
    if (first && second) throw damaged(`has two entries for ${core.quote(first.selector)}`);
  }
  return document;
}

// src/text/yaml-input.ts
function parseYamlInput(text, code, typed) {
  core.enforce(core.LIMITS.file, text.length);
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const source = lines.map((line) => line.trimEnd()).join("\n");
  return workflows.parseYaml(source, { code, placeOfLine: (line) => ({ file: "", line }), typed });
}
var inInput = (name, { severity, code, message, line }) => ({
  severity,
  code,
  message: `Line ${line ?? 1} of the ${name} input: ${message}`
});

// src/models/aliases.ts
var SETTINGS = /* @__PURE__ */ new Set(["", "providers", "default-ai-credits-pricing", "allowed", "blocked", "router"]);
var Aliases = class {
  byName = /* @__PURE__ */ new Map();
  byId = /* @__PURE__ */ new Map();
  /** What the user defined, in the order of the layers. */
  own;
  /** A later definition replaces an earlier one's whole list. */
  constructor(aliases) {
    this.own = aliases.filter(({ origin }) => origin !== "built-in");
    for (const alias of aliases) {
      const id = asId(alias.name);
      if (alias.origin === "input" && this.byName.get(id)?.origin !== "input") this.byName.delete(id);
      this.byName.set(alias.name, alias);
      this.byId.set(id, alias);
    }
  }
  exact(name) {
    return this.byName.get(name);
  }
  /** In any letter case, and by display name. */
  loose(name) {
    return this.byId.get(asId(name));
  }
  named(name) {
    return this.exact(name) ?? this.loose(name);
  }
  /** The input alone can map a whole selector, with its prefix. That is the only way for a pin to become another model. */
  mapping({ target }) {
    const alias = this.named(target);
    return alias?.origin === "input" ? alias : void 0;
  }
  /** Every alias that these selectors can lead to, whatever the catalog holds. */
  reachedFrom(selectors) {
    const starts = selectors.flatMap((each2) => [this.mapping(each2), isPin(each2) ? void 0 : this.named(each2.name)]);
    const reached = new Set(starts.filter((alias) => alias !== void 0));
    for (const alias of reached) {
      for (const { target } of alias.entries()) {
        const next = this.named(target);
        if (next) reached.add(next);
      }
    }
    return reached;
  }
};
var isFamily = ({ origin, name }) => origin === "built-in" && /^gpt-\d/.test(name);
function builtInAliases(table) {
  return Object.entries(table).map(([name, value]) => ({
    name,
    entries: () => parsePreference(value) ?? [],
    origin: "built-in"
  }));
}
function readAliases(document, origin) {
  const { value, placeOf } = document;
  const diagnostics = [];
  if (value !== null && !core.isMapping(value)) {
    diagnostics.push(invalid('Aliases are a YAML map, with lines such as "sonnet: gpt-5.4".', placeOf()));
  }
  const aliases = Object.entries(core.asMapping(value)).flatMap(([name, written]) => {
    if (origin === "workflow" && SETTINGS.has(name)) return [];
    const entries = parsePreference(written);
    const place = () => placeOf(name).file ? placeOf(name) : void 0;
    if (entries?.length) return [{ name, entries: () => entries, origin, place }];
    diagnostics.push(invalid(`The alias ${core.quote(name)} needs a model or a list of models.`, placeOf(name)));
    return [];
  });
  return { value: aliases, diagnostics };
}
var invalid = (message, place) => core.error("invalid_aliases", message, place);
function readAliasesInput(text) {
  const { value = [], diagnostics } = core.collect(
    (sink) => core.take(sink, readAliases(parseYamlInput(text, "invalid_aliases"), "input"))
  );
  return { value, diagnostics: diagnostics.map((each2) => inInput("aliases", each2)) };
}

// src/models/built-in-aliases.ts
var copilot = (...patterns) => patterns.map((pattern) => `copilot/${pattern}`);
var openai = (...patterns) => patterns.map((pattern) => `openai/${pattern}`);
var both = (...patterns) => [...copilot(...patterns), ...openai(...patterns)];
var each = (names, entriesOf3) => Object.fromEntries(names.map((name) => [name, entriesOf3(name)]));
var family = (name) => `${name.replace(/(?<=\d)-(?=[a-z])/, "*")}*`;
var gpt5 = ["", ".1", ".2", ".3", ".4", ".5", ".6", "-mini", "-nano", "-pro", "-codex"].map((end) => `gpt-5${end}`);
var geminiFlash = ["3", "3.1", "3.5", "3.6", "3.7", "3.8"].map((version) => `gemini-${version}-flash`);
var BUILT_IN_ALIASES = core.__spreadProps(core.__spreadValues(core.__spreadProps(core.__spreadValues(core.__spreadProps(core.__spreadValues(core.__spreadValues(core.__spreadProps(core.__spreadValues({
  // By size and purpose
  mini: ["haiku", "gpt-5-mini", "gpt-5-nano", "gemini-flash-lite"],
  small: ["mini"],
  large: ["sonnet", "gpt-6", "gpt-5-pro", "gpt-5", "gemini-pro"],
  auto: [...copilot("auto"), "large"],
  any: both("*"),
  agent: ["sonnet-6x", "gpt-6", "gpt-5.4", "gpt-5.5", "gpt-5.6", "gpt-5.3", "gemini-pro", "any"]
}, each(["codex", "copilot", "claude", "gemini"], () => ["agent"])), {
  "small-agent": ["haiku", "gpt-5-mini", "gemini-flash"],
  summarization: ["haiku", "gpt-5-mini", "gemini-flash-lite", "mini"],
  detection: ["small"],
  evals: copilot("gpt-6-luna-decisions"),
  coding: [...both("gpt-5*codex*"), "gpt-5-codex", "kimi"],
  reasoning: both("o1*", "o3*", "o4*"),
  vision: copilot("gemini-*image*", "gemini-*flash*"),
  "image-generation": [...both("gpt-image*"), ...openai("chatgpt-image*"), ...copilot("gemini-*image*")],
  "deep-research": [...copilot("deep-research*"), ...both("o3-deep-research*", "o4-mini-deep-research*")],
  "computer-use": both("*computer-use*")
}), each([...gpt5, "gpt-6", "kimi", "kiwi"], (name) => both(family(name)))), each(["sonnet", "opus", "haiku", "fable", "robotics"], (name) => copilot(`*${name}*`))), {
  "sonnet-6x": copilot("*sonnet-4.5*", "*sonnet-4.6*", "*sonnet-5*", "*sonnet-4-5-*", "*sonnet-4-6*"),
  opusplan: ["opus?effort=high"]
}), each([...geminiFlash, "gemini-3-pro", "gemini-3.1-pro", "gemini-omni"], (name) => copilot(family(name)))), {
  "gemini-pro": copilot("gemini-*pro*"),
  "gemini-flash": copilot("gemini-*flash*"),
  "gemini-flash-lite": copilot("gemini-*flash*lite*")
}), each(["gemma", "antigravity", "nano-banana", "lyria"], (name) => copilot(family(name)))), {
  grok: both("*grok*"),
  "mai-code": both("mai-code*"),
  "raptor-mini": both("raptor*"),
  veo: []
});

// src/models/lock.ts
function lockKeys({ provider, aliases: { own } }) {
  const everywhere = own.length > 0 ? new Aliases([...builtInAliases(BUILT_IN_ALIASES), ...own]) : void 0;
  return (selectors) => {
    const [first] = selectors;
    if (!first?.text || inherits(first)) return void 0;
    const aliases = [...everywhere?.reachedFrom(selectors) ?? []].filter(({ origin }) => origin !== "built-in").map((alias) => [alias.name, alias.entries().map(({ text }) => text)]);
    return {
      provider: core.PROVIDERS[provider].recorded,
      selector: selectors.map(({ text }) => withoutEffort(text)).join(" | "),
      aliases: aliases.length > 0 ? Object.fromEntries(aliases) : void 0
    };
  };
}
var isSameSelector = (a, b) => a.provider === b.provider && a.selector === b.selector;
var entryFor = ({ models }, key) => models.find((entry) => isSameSelector(entry, key) && identityOf(entry) === identityOf(key));
function whyOutdated({ models }, key) {
  if (models.some((entry) => isSameSelector(entry, key))) return "was locked with other aliases";
  const hasOtherProvider = models.some(({ selector }) => selector === key.selector);
  return hasOtherProvider ? `is not in the lock for the provider ${key.provider}` : "is not in the lock";
}
function lockOf(resolutions) {
  const entries = resolutions.flatMap(({ lockEntry }) => lockEntry ?? []);
  return {
    models: [...new Map(entries.map((entry) => [identityOf(entry), entry])).values()],
    efforts: core.unique(resolutions.flatMap(({ effort }) => effort === null || EFFORTS.includes(effort) ? [] : effort))
  };
}
function withUnjudged(lock, before, seen) {
  const judged = seen && core.PROVIDERS[seen].recorded;
  const others = before?.models.filter((entry) => entry.provider !== judged && !entryFor(lock, entry)) ?? [];
  if (others.length === 0) return lock;
  return {
    models: [...lock.models, ...others],
    efforts: core.unique([...lock.efforts ?? [], ...before?.efforts ?? []])
  };
}
var answerOf = ({ model, effort }) => `${model ?? "inherit"}${effort ? `?effort=${effort}` : ""}`;
function lockChanges(before, after) {
  const old = before?.models ?? [];
  const hasProviders = core.groupBy([...old, ...after.models], ({ provider }) => provider).size > 1;
  const nameOf = ({ selector, provider }) => hasProviders ? `${selector} (${provider})` : selector;
  const left = old.filter((entry) => !entryFor(after, entry));
  const changes = after.models.flatMap((entry) => {
    const kept = before && entryFor(before, entry);
    const index = kept ? -1 : left.findIndex((other) => isSameSelector(other, entry));
    const was = index < 0 ? kept : left.splice(index, 1)[0];
    if (!was) return `Locked ${nameOf(entry)} to ${answerOf(entry)}.`;
    if (answerOf(was) !== answerOf(entry)) return `Moved ${nameOf(entry)} from ${answerOf(was)} to ${answerOf(entry)}.`;
    return kept ? [] : `Kept ${nameOf(entry)} on ${answerOf(entry)}, with its new aliases.`;
  });
  return [...changes, ...left.map((entry) => `Dropped ${nameOf(entry)}, which was ${answerOf(entry)}.`)].sort();
}

// src/models/walk.ts
function* leavesOf(start, { aliases, provider, meansId }) {
  const familyOf = (alias) => isFamily(alias) ? alias.name : void 0;
  const open = [
    { alias: start, rest: start.entries().values(), effort: void 0, family: familyOf(start) }
  ];
  const entered = /* @__PURE__ */ new Set([start]);
  for (let frame = open.at(-1); frame; frame = open.at(-1)) {
    const { alias, family: family2 } = frame;
    const entry = frame.rest.next().value;
    if (!entry) {
      open.pop();
      yield { target: alias.name, name: alias.name, effort: frame.effort, family: family2, isOwnName: true };
      continue;
    }
    const effort = frame.effort ?? entry.effort;
    const isInput = alias.origin === "input";
    const named = aliases.exact(entry.target) ?? (isInput ? aliases.loose(entry.target) : void 0);
    if (named && !meansId(entry.target, alias)) {
      if (entered.has(named)) continue;
      entered.add(named);
      open.push({
        alias: named,
        rest: named.entries().values(),
        effort,
        family: family2 ?? (isInput ? familyOf(named) : void 0)
      });
    } else if (isInput && inherits(entry)) {
      yield { target: entry.target, effort, inherits: true };
    } else {
      const isOwn = entry.prefix === void 0 || core.PROVIDERS[provider].entryPrefixes.includes(entry.prefix);
      yield { target: entry.target, name: isOwn ? entry.name : void 0, effort, family: family2 };
    }
  }
}

// src/models/choose.ts
var failed = (cause, why, found) => ({
  kind: "failed",
  cause,
  why,
  found
});
function chooseAtOnce(selector, { aliases }) {
  if (inherits(selector)) return { kind: "inherited" };
  if (selector.text === "") return failed("model_unavailable", "malformed");
  return /\d/.test(selector.target) ? void 0 : mappedToInherit(aliases.mapping(selector));
}
function mappedToInherit(alias) {
  const [first] = alias?.entries() ?? [];
  return first && inherits(first) ? { kind: "inherited", effort: first.effort } : void 0;
}
function faultOfForm({ prefix, name }, provider) {
  if (prefix === "" || name === "" || name.includes("*")) return failed("model_unavailable", "malformed");
  const isForeign = prefix !== void 0 && !core.PROVIDERS[provider].selectorPrefixes.includes(prefix);
  return isForeign ? failed("model_unavailable", "foreign") : void 0;
}
var absentFrom = (catalog) => failed(catalog.complete ? "model_unavailable" : "catalog_unavailable", "absent");
var mayBeNamespace = ({ prefix }, catalog) => !core.providerNamed(prefix) && !catalog.publicListOf && (catalog.hasNamespaces || !catalog.complete);
function choose(selector, scope, catalog) {
  if (!catalog.listsBaseModels) return chooseListed(selector, scope, catalog);
  const unchecked = chooseUnchecked(selector, scope);
  const listed2 = unchecked.kind === "failed" ? chooseListed(selector, scope, catalog) : unchecked;
  return listed2.kind === "failed" ? unchecked : listed2;
}
function chooseListed(selector, scope, catalog) {
  const { target, prefix, name } = selector;
  const fault = faultOfForm(selector, scope.provider);
  const whole2 = prefix !== void 0 || fault ? catalog.loose(target) : void 0;
  const model = whole2 ?? (fault ? void 0 : catalog.loose(name));
  const mapping = scope.aliases.mapping(selector);
  if (mapping && (!model || model.responses === "no")) {
    const inherited = catalog.problem?.kind === "no-key" ? mappedToInherit(mapping) : void 0;
    return inherited ?? walk(mapping, scope, catalog);
  }
  if (fault && !whole2)
    return fault.why === "foreign" && mayBeNamespace(selector, catalog) ? absentFrom(catalog) : fault;
  const aliases = whole2 || isPin(selector) || catalog.exact(name) ? void 0 : scope.aliases;
  const alias = aliases?.exact(name) ?? (model ? void 0 : aliases?.loose(name));
  if (!alias) return model ? checkSupport({ kind: "chosen", model, status: "exact" }) : absentFrom(catalog);
  return prefix === "github_models" ? failed("catalog_unavailable", "prefix") : walk(alias, scope, catalog);
}
function walk(alias, scope, catalog) {
  const isPartial = catalog.problem?.kind === "partial";
  const meansId = (name, within) => within.origin === "input" && catalog.loose(name) !== void 0;
  const firstHit = (isEligible) => {
    for (const leaf of leavesOf(alias, core.__spreadProps(core.__spreadValues({}, scope), { meansId }))) {
      if (leaf.inherits && catalog.complete) return fromLeaf(leaf);
      if (isPartial && leaf.family) return absentFrom(catalog);
      const model = modelOf(leaf, catalog, isEligible);
      if (model && isEligible(model)) return checkSupport(fromLeaf(leaf, model));
    }
    return void 0;
  };
  const mayServe = (model) => model.responses !== "no";
  const isDead = !isPartial && (catalog.live.some(mayServe) || catalog.complete && catalog.live.length === 0);
  return firstHit(mayServe) ?? firstHit(() => true) ?? failed(isDead ? "model_unavailable" : "catalog_unavailable", "no-candidate");
}
function modelOf({ target, name }, catalog, isEligible) {
  if (!target.includes("*")) return catalog.loose(target) ?? (name ? catalog.loose(name) : void 0);
  return (name ? catalog.best(name, isEligible) : void 0) ?? catalog.best(target, isEligible);
}
function fromLeaf({ effort, family: family2 }, model) {
  return model ? { kind: "chosen", model, status: "resolved", effort, family: family2 } : { kind: "inherited", effort };
}
function checkSupport(choice) {
  if (choice.kind !== "chosen" || choice.model.responses === "yes") return choice;
  return choice.model.responses === "no" ? failed("unsupported_endpoint", "unserved", choice) : failed("catalog_unavailable", "unknown-support", choice);
}
var deservesRefresh = (choice) => choice.kind === "failed" && ["absent", "no-candidate", "unknown-support"].includes(choice.why);
function chooseAgain(first, chooseIn, refreshed) {
  if (first.kind === "failed" && first.why === "unknown-support" && first.found) {
    const model = refreshed.loose(first.found.model.id);
    return model ? checkSupport(core.__spreadProps(core.__spreadValues({}, first.found), { model })) : first;
  }
  if (first.kind === "chosen") {
    const { model } = first;
    if (!refreshed.complete || refreshed.loose(model.id)) return first;
  }
  const second = chooseIn(refreshed);
  const knowsLess = second.kind === "failed" && second.cause === "catalog_unavailable" && !second.found;
  return knowsLess && first.kind === "failed" && first.cause !== "catalog_unavailable" ? first : second;
}
function chooseUnchecked(selector, scope) {
  const { aliases } = scope;
  const assumed = (name) => ({ id: /\s/.test(name) ? asId(name) : name, responses: "yes" });
  const mapping = aliases.mapping(selector);
  const fault = mapping ? void 0 : faultOfForm(selector, scope.provider);
  if (fault) return fault;
  const alias = mapping ?? (isPin(selector) ? void 0 : aliases.named(selector.name));
  if (!alias || isFamily(alias)) return { kind: "chosen", model: assumed(selector.name), status: "exact" };
  const meansId = (name, within) => {
    const named = aliases.named(name);
    return within.origin !== "built-in" && named !== void 0 && isFamily(named);
  };
  for (const leaf of leavesOf(alias, core.__spreadProps(core.__spreadValues({}, scope), { meansId }))) {
    if (leaf.inherits) return fromLeaf(leaf);
    if (leaf.name && !leaf.isOwnName && !leaf.name.includes("*")) return fromLeaf(leaf, assumed(leaf.name));
  }
  return failed("catalog_unavailable", "needs-catalog");
}
function chooseLocked({ model: id, effort }, selector, catalog) {
  if (id === null) return { kind: "inherited", effort };
  const assumed = { id, responses: "yes" };
  const alone = new Catalog("", { models: [assumed], complete: true });
  const status = alone.loose(selector.target) || alone.loose(selector.name) ? "exact" : "resolved";
  if (!catalog || catalog.listsBaseModels) return { kind: "chosen", model: assumed, status, effort };
  const model = catalog.loose(id);
  return model ? checkSupport({ kind: "chosen", model, status, effort }) : absentFrom(catalog);
}

// src/models/cautions.ts
function ignoredParameters(role, { ignored }, place) {
  if (ignored.length === 0) return [];
  const message = `A role cannot carry ${core.quoteAll(ignored)}, from the model of ${core.quote(role)}. Only ?effort= is read.`;
  return [core.warning("parameter_ignored", message, place)];
}
function shared(make, code, role, place, say) {
  return core.__spreadProps(core.__spreadValues({}, make(code, say(` of ${core.quote(role)}`), place)), { cause: { message: say(""), subject: role } });
}
function effortProblem(role, effort, choice, usual, place) {
  const model = choice.kind === "chosen" ? choice.model : void 0;
  const offered = core.unique(model?.efforts ?? usual);
  if (effort === void 0 || offered.includes(effort)) return void 0;
  const list = core.clip(offered.join(", "), 200);
  const fix = offered.length > 0 ? `Choose one of ${list}.` : "Remove the effort.";
  const verdict = model?.efforts ? `is not one that ${core.quote(model.id)} has. ${fix}` : `is not one of ${list}.`;
  const code = usual.includes(effort) ? "unsupported_effort" : "invalid_effort";
  return shared(core.error, code, role, place, (ofRole) => `The effort ${core.quote(effort)}${ofRole} ${verdict}`);
}
function* cautions(role, { model, family: family2 }, catalog, place) {
  const id = core.quote(model.id);
  if (family2 !== void 0 && family2 !== asId(model.id)) {
    const gone = catalog?.whyGone(family2);
    const fact = gone ? `The model ${core.quote(family2)} ${gone}` : `No live model has the id ${core.quote(family2)}`;
    const say = (ofRole) => `${fact}, so the model${ofRole} is ${id}, of that family. Name a live id to choose for yourself.`;
    yield shared(core.warning, "model_substituted", role, place, say);
  }
  const notice = model.retirement?.notice;
  if (notice) {
    const say = (ofRole) => `The model ${id}${ofRole} ${notice}. Move to another before it goes.`;
    yield shared(core.warning, "model_retiring", role, place, say);
  }
}

// src/models/stand-ins.ts
var needsStandIn = (name) => /sonnet|opus|haiku|fable|claude|gemini|^(small|mini)$/i.test(name);
var LIGHT = /haiku|flash|small|\bmini|nano|luna|lite|fast/i;
var HEAVY = /opus|fable|astra|large/i;
var servesCodex = ({ responses }) => responses === "yes";
function tiers(scope, catalog) {
  const builtIn = core.__spreadProps(core.__spreadValues({}, scope), { aliases: new Aliases(builtInAliases(BUILT_IN_ALIASES)) });
  const ofSize = (size) => {
    const choice = choose(parseSelector(size), builtIn, catalog);
    return choice.kind === "chosen" ? choice.model.id : void 0;
  };
  const newest = (line, except) => {
    const fits = (model) => servesCodex(model) && model.id !== except && line.test(model.id);
    return (catalog.best("gpt-*", fits) ?? catalog.best("*/gpt-*", fits))?.id;
  };
  const plain = /gpt-\d+(\.\d+)?$/;
  const heavy = newest(/-astra$/) ?? newest(/-sol$/) ?? newest(plain) ?? ofSize("large");
  const middle = newest(/-sol$/, heavy) ?? newest(/-terra$/) ?? newest(plain, heavy) ?? heavy;
  return { heavy: heavy ?? middle, middle, light: ofSize("small") ?? newest(/-luna$/) ?? middle };
}
function ofSameFamily(name, catalog) {
  const family2 = /sonnet|opus|haiku|fable/i.exec(name)?.[0];
  if (!family2) return void 0;
  return (catalog.best(`*${family2}*`, servesCodex) ?? catalog.best(`*/*${family2}*`, servesCodex))?.id;
}
function standInFor({ target, name }, scope, catalog) {
  const tier = LIGHT.test(name) ? "light" : HEAVY.test(name) ? "heavy" : "middle";
  const hasChoice = catalog && !catalog.listsBaseModels;
  const model = hasChoice ? ofSameFamily(name, catalog) ?? tiers(scope, catalog)[tier] : void 0;
  return { name: asId(target), model: model ?? "inherit" };
}
var asYaml = (text) => /^[a-z][\w./-]*$/i.test(text) && !/^(null|true|false)$/i.test(text) ? text : JSON.stringify(text);
var aliasLine = ({ name, model }) => `${asYaml(name)}: ${asYaml(model)}`;
function standInAliases(resolutions) {
  const byName = new Map(resolutions.flatMap(({ standIn }) => standIn ? [[standIn.name, standIn]] : []));
  return [...byName.values()].sort((a, b) => core.compareText(a.name, b.name)).map(aliasLine);
}

// src/models/explain.ts
var SET_CATALOG = 'catalog to a file or URL with the model list, such as the output of "codex debug models".';
var CATALOG_FIXES = {
  "no-key": `Give a key (the api-key input, or CODEX_ROLES_API_KEY), or set ${SET_CATALOG}`,
  "key-refused": `Check the key, or set ${SET_CATALOG}`,
  "wrong-place": `Set ${SET_CATALOG}`,
  outage: `Try again, or set ${SET_CATALOG}`,
  partial: "Set catalog to a file or URL with the whole list.",
  empty: `Set ${SET_CATALOG}`
};
var labelOf = (catalog) => `the catalog ${core.quote(catalog.label)}`;
var isCatalogFault = ({ cause, why }) => cause === "catalog_unavailable" && (why === "absent" || why === "no-candidate");
function whyUnchecked(catalog, isLocked) {
  const { kind, text } = catalog.problem ?? { kind: "empty", text: "it lists no model that Codex can use" };
  const unchecked = isLocked ? "the locked models pass unchecked, with no key" : "ids pass unchecked";
  return `against ${labelOf(catalog)}: ${text}. ${CATALOG_FIXES[kind]} With catalog set to none, ${unchecked}.`;
}
function explain(failure2, selector, scope, catalog) {
  const { why } = failure2;
  const name = core.quote(selector.name);
  if (why === "malformed") return 'A selector is [provider/]name, and "*" works only inside an alias.';
  if (why === "prefix") return `The prefix github_models works only before an id. Write ${name} without it.`;
  if (why === "foreign") return foreign(selector, scope, catalog);
  if (why === "needs-catalog" || !catalog) {
    return catalog ? `The alias ${name} leads to no literal id, and Azure lists base models, not deployments. Map it to the name of a deployment under aliases.` : `The alias ${name} leads to no literal id, and catalog is none. Give a catalog, commit a lock ("codex-roles lock"), or map it to an id under aliases.`;
  }
  if (failure2.found) return `${unserved(failure2, catalog)}${remedy(selector, scope, catalog)}`;
  const alias = why === "no-candidate" ? scope.aliases.mapping(selector) ?? scope.aliases.named(selector.name) : void 0;
  if (alias && alias.origin !== "built-in") {
    const entries = alias.entries();
    const targets = core.quoteAll(entries.map(({ target }) => target));
    return `Nothing in ${labelOf(catalog)} matches the alias ${core.quote(alias.name)}, which stands for ${targets}.${nearestIds(entries[0]?.name ?? "", catalog)}`;
  }
  const id = selector.prefix && catalog.hasNamespaces ? selector.target : selector.name;
  if (catalog.whyGone(id)) return `${absence(id, catalog)}${remedy(selector, scope, catalog)}`;
  if (alias) return `Nothing in ${labelOf(catalog)} matches the alias ${name}.${remedy(selector, scope, catalog)}`;
  const deployment = needsStandIn(id) ? "" : ` If it is a deployment, which a provider's list does not show, set catalog to a file that lists it: {"data": [{"id": ${core.quote(id)}}]}.`;
  return `${absence(id, catalog)}${remedy(selector, scope, catalog)}${deployment}`;
}
function explainLocked(failure2, { model }, catalog) {
  const fact = failure2.found ? unserved(failure2, catalog) : absence(model ?? "", catalog);
  return `It is locked to ${core.quote(model ?? "")}. ${fact} Run "codex-roles lock --update", and commit the lock.`;
}
function absence(id, catalog) {
  const gone = catalog.whyGone(id);
  return gone ? `According to ${labelOf(catalog)}, ${core.quote(id)} ${gone}.` : `${core.quote(id)} is not in ${labelOf(catalog)}.`;
}
function unserved({ why, found }, catalog) {
  const id = core.quote(found?.model.id ?? "");
  return why === "unserved" ? `According to ${labelOf(catalog)}, ${id} is not served on /responses, which Codex needs.` : `It is not known from ${labelOf(catalog)} whether ${id} is served on /responses, which Codex needs.`;
}
function foreign({ prefix = "", target }, { provider }, catalog) {
  const own = core.PROVIDERS[provider].recorded;
  const asWholeId = catalog ? "" : ` If all of it is the id, write ${core.quote(`${own}/${target}`)}.`;
  return `The prefix ${core.quote(prefix)} is not this run's provider, ${own}. Change the model, or the provider input.${asWholeId}`;
}
function nearestIds(name, { live }) {
  const usable = live.filter(({ responses, id }) => responses === "yes" && !id.includes("*")).map(({ id }) => id);
  const ids = core.nearest(asId(name), usable, 3);
  return ids.length > 0 ? ` The nearest live ids are ${core.quoteAll(ids)}.` : "";
}
function remedy(selector, scope, catalog) {
  const { name, target } = selector;
  const ids = nearestIds(catalog.hasNamespaces ? target : name, catalog);
  if (isPin(selector) && scope.aliases.loose(name) && !catalog.hasNamespaces) {
    return `${ids} A pin never becomes another model; write the bare name ${core.quote(name)} to accept one of its family.`;
  }
  if (!needsStandIn(name)) return ids;
  const line = aliasLine(standInFor(selector, scope, catalog));
  return `${ids} To run it on another model, add this line under "aliases:" in codex-roles.yml, or to the aliases input:
  ${line}`;
}

// src/models/resolution.ts
var asWritten = (value) => typeof value === "string" ? value.trim() : JSON.stringify(value ?? "");
function preferred(candidates) {
  const causeOf = ({ choice }) => choice.kind === "failed" ? choice.cause : void 0;
  const usable = candidates.findIndex(({ choice }) => choice.kind !== "failed");
  const unchecked = candidates.slice(0, usable < 0 ? void 0 : usable).find((each2) => causeOf(each2) === "catalog_unavailable" && each2.catalog?.complete === false);
  const first = candidates[usable];
  return first?.choice.kind === "chosen" ? first : unchecked ?? first ?? candidates[0];
}
function effortOf({ effort }, { selector, choice }) {
  const ofAlias = choice.kind === "failed" ? void 0 : choice.effort;
  return selector.effort ?? (effort && asWritten(effort.value).toLowerCase()) ?? ofAlias;
}
var SHELL_SYNTAX = /[\s$`;&|<>(){}'"\\]/;
function conclude(request, preference, usualEfforts) {
  const { role, place } = request;
  const { candidates, key, outdated: outdated2 } = preference;
  const unresolved = { role, model: null, effort: null };
  if (outdated2) return core.__spreadProps(core.__spreadValues({}, unresolved), { diagnostics: [lockOutdated(request, outdated2)] });
  const candidate = preferred(candidates);
  const { selector, choice, catalog, locked } = candidate;
  const effort = effortOf(request, candidate);
  const effortPlace = selector.effort === void 0 && request.effort ? request.effort.place : place;
  const refusedEffort = effortProblem(role, effort, choice, usualEfforts, effortPlace);
  const diagnostics = [...ignoredParameters(role, selector, place), ...refusedEffort ? [refusedEffort] : []];
  if (choice.kind === "failed") {
    return core.__spreadProps(core.__spreadValues({}, unresolved), {
      record: recordOf(request, selector, "failed", null, choice.cause),
      isDead: candidates.some(wasReallyTried),
      standIn: takesStandIn(candidate, choice) ? standInFor(selector, request.scope, catalog) : void 0,
      catalog,
      diagnostics: [...diagnostics, failure(request, candidate, choice, candidates.length > 1)]
    });
  }
  if (refusedEffort) return core.__spreadProps(core.__spreadValues({}, unresolved), { catalog, diagnostics });
  const model = choice.kind === "chosen" ? choice.model.id : null;
  if (role === core.MAIN && model !== null && SHELL_SYNTAX.test(model)) {
    const message = `The main model ${core.quote(model)} cannot be used: it holds shell syntax, and scripts read it from the model output. Name a model without such characters.`;
    return core.__spreadProps(core.__spreadValues({}, unresolved), { catalog, diagnostics: [...diagnostics, core.error("model_unavailable", message, place)] });
  }
  const chosen = candidates.length > 1 ? withoutEffort(selector.text) : void 0;
  const lockEntry = locked ?? (key && core.__spreadProps(core.__spreadValues({}, key), { chosen, model, effort: choice.effort }));
  const resolved = { role, model, effort: effort ?? null, lockEntry, catalog };
  if (choice.kind === "inherited") return core.__spreadProps(core.__spreadValues({}, resolved), { diagnostics });
  return core.__spreadProps(core.__spreadValues({}, resolved), {
    record: recordOf(request, selector, choice.status, model, null),
    retiring: choice.model.retirement?.notice,
    diagnostics: [...diagnostics, ...cautions(role, choice, catalog, place)]
  });
}
var FAULTS_OF_FORM = ["foreign", "malformed", "prefix", "needs-catalog"];
var wasReallyTried = ({ choice, catalog }) => catalog?.wasAsked === true && choice.kind === "failed" && !FAULTS_OF_FORM.includes(choice.why);
var takesStandIn = ({ selector, catalog, locked }, choice) => selector.target !== "" && !locked && (!isCatalogFault(choice) || catalog?.problem?.kind === "no-key");
function failure(request, candidate, choice, isList) {
  const { role, scope, place } = request;
  const { selector, catalog, locked } = candidate;
  const configured = core.quote(asWritten(request.model));
  const verdict = (ofRole) => isList ? `None of the models ${configured}${ofRole} can be used.` : `The model ${configured}${ofRole} cannot be used.`;
  if (catalog && isCatalogFault(choice)) {
    const why2 = whyUnchecked(catalog, locked !== void 0);
    const message = `${verdict(` of ${core.quote(role)}`)} It could not be checked ${why2}`;
    const cause = { message: `Models could not be checked ${why2}`, subject: role };
    return core.__spreadProps(core.__spreadValues({}, core.error(choice.cause, message, place)), { cause });
  }
  const why = locked && catalog ? explainLocked(choice, locked, catalog) : explain(choice, selector, scope, catalog);
  return shared(core.error, choice.cause, role, place, (ofRole) => `${verdict(ofRole)} ${why}`);
}
function lockOutdated({ role, model, place }, why) {
  const fix = 'Run "codex-roles lock" with the sources, aliases, model and provider of this run, and commit the lock.';
  return shared(
    core.error,
    "lock_outdated",
    role,
    place,
    (ofRole) => `The model ${core.quote(asWritten(model))}${ofRole} ${why}. ${fix}`
  );
}
function recordOf({ role, model, scope }, { prefix }, status, resolved, cause) {
  const named = prefix && status === "failed" ? core.providerNamed(prefix) : scope.provider;
  const provider = named && prefix !== "github_models" ? core.PROVIDERS[named].recorded : prefix ?? "";
  return {
    engine: "codex",
    role: role.slice(0, 200),
    configured_model: asWritten(model).slice(0, 200),
    resolved_model: resolved?.slice(0, 200) ?? null,
    provider: provider.slice(0, 200),
    status,
    cause
  };
}

// src/models/resolve.ts
async function resolveModels(requests, source, lock) {
  let fetched;
  const catalog = () => {
    fetched ??= source?.();
    return fetched;
  };
  const scopes = /* @__PURE__ */ new Map();
  const preferences = [];
  for (const { model, scope } of requests) {
    const { keyOf, known } = scopes.get(scope) ?? { keyOf: lockKeys(scope), known: /* @__PURE__ */ new Map() };
    scopes.set(scope, { keyOf, known });
    const written = JSON.stringify(model ?? "");
    const preference = known.get(written) ?? await prefer(model, keyOf(selectorsOf(model)), scope, catalog, lock);
    known.set(written, preference);
    preferences.push(preference);
  }
  if (source && preferences.some(isStuck)) {
    const refreshed = await source();
    for (const [scope, { known }] of scopes) {
      for (const preference of known.values()) {
        preference.candidates = preference.candidates.map((each2) => reconsider(each2, scope, refreshed));
      }
    }
  }
  const usual = [...EFFORTS, ...lock?.efforts ?? []];
  const resolutions = [];
  for (const [index, request] of requests.entries()) {
    const preference = preferences[index];
    const efforts = needsOtherEfforts(request, preference, usual) ? allEfforts(await catalog()) : [];
    resolutions.push(conclude(request, preference, [...usual, ...efforts]));
  }
  return resolutions;
}
async function resolveKeeping(requests, source, lock) {
  const fetched = [];
  const remembering = source && (async () => fetched[fetched.push(await source()) - 1]);
  const kept = await resolveModels(requests, remembering, lock);
  const isStale = ({ record, diagnostics }) => record?.cause ? record.cause !== "catalog_unavailable" : diagnostics.some(({ code }) => code === "lock_outdated");
  const known = fetched.findLast(({ complete }) => complete);
  const stale = requests.filter((_, index) => isStale(kept[index]));
  const anew = (await resolveModels(stale, known ? async () => known : source)).values();
  return kept.map((resolution) => isStale(resolution) ? anew.next().value : resolution);
}
function selectorsOf(model, isListed) {
  const selectors = parsePreference(model ?? "", isListed) ?? [parseSelector("")];
  return selectors.length > 0 ? selectors : [parseSelector("inherit")];
}
async function prefer(model, key, scope, firstCatalog, lock) {
  if (lock && key) {
    const entry = entryFor(lock, key);
    if (!entry) return { key, candidates: [], outdated: whyOutdated(lock, key) };
    return {
      key,
      candidates: [lockedCandidate(model, entry, entry.model === null ? void 0 : await firstCatalog())]
    };
  }
  const needsCatalog = selectorsOf(model).some((selector) => !chooseAtOnce(selector, scope));
  const catalog = needsCatalog ? await firstCatalog() : void 0;
  const candidates = selectorsOf(model, (id) => catalog?.exact(id) !== void 0).map((selector) => {
    const atOnce = chooseAtOnce(selector, scope);
    if (atOnce || !catalog) return { selector, choice: atOnce ?? chooseUnchecked(selector, scope) };
    return { selector, choice: choose(selector, scope, catalog), catalog };
  });
  return { key, candidates };
}
function lockedCandidate(model, locked, catalog) {
  const selectors = selectorsOf(model, (id) => id === locked.model);
  const selector = selectors.find(({ text }) => withoutEffort(text) === locked.chosen) ?? selectors[0];
  return { selector, choice: chooseLocked(locked, selector, catalog), catalog, locked };
}
var isStuck = ({ candidates }) => candidates.every(
  ({ choice }) => choice.kind === "failed" || choice.kind === "inherited" && candidates.length > 1
) && candidates.some(({ choice }) => deservesRefresh(choice));
function reconsider(candidate, scope, refreshed) {
  const { selector, locked } = candidate;
  if (!candidate.catalog) return candidate;
  const chooseIn = (catalog) => locked ? chooseLocked(locked, selector, catalog) : choose(selector, scope, catalog);
  const choice = chooseAgain(candidate.choice, chooseIn, refreshed);
  return choice === candidate.choice ? candidate : core.__spreadProps(core.__spreadValues({}, candidate), { choice, catalog: refreshed });
}
var needsOtherEfforts = (request, { candidates }, usual) => candidates.some((candidate) => {
  const effort = effortOf(request, candidate);
  return candidate.choice.kind !== "chosen" && effort !== void 0 && !usual.includes(effort);
});
var allEfforts = (catalog) => core.unique(catalog?.live.flatMap(({ efforts = [] }) => efforts) ?? []);

// src/compile/lock.ts
function readLock({ mode, update, lockFile, project }) {
  return core.collect(() => {
    if (mode === "init" || !core.entryAt(lockFile)) return void 0;
    const text = project.readText(project.locate(lockFile));
    const parse = () => parseLock(text, project.label(lockFile));
    return mode === "lock" && update && !isLaterVersion(text) ? core.unlessRefused(parse) : parse();
  });
}
function resolveWithLock({ mode, update }, requests, source, lock) {
  if (mode !== "lock") return resolveModels(requests, source, lock);
  return lock && !update ? resolveKeeping(requests, source, lock) : resolveModels(requests, source);
}

// src/models/catalog-cautions.ts
var idsPassedBy = (resolutions, isSuch) => core.unique(resolutions.flatMap(({ model, catalog }) => model !== null && catalog && isSuch(catalog) ? model : []));
function* catalogCautions(resolutions, home) {
  const undated = idsPassedBy(resolutions, ({ hidesRetirement }) => hidesRetirement);
  if (undated.length > 0) {
    const message = `Retirement was not checked for ${core.quoteAll(undated)}: AWF's /reflect has no dates, and lists models that are shut down. Use the provider's own list to check it.`;
    yield core.warning("retirement_not_checked", message);
  }
  const unproven = idsPassedBy(resolutions, ({ listsBaseModels }) => listsBaseModels);
  if (unproven.length > 0) {
    const message = `Azure lists base models, not deployments, so ${core.quoteAll(unproven)} passed unchecked. Set catalog to a file that lists your deployments, as in {"data": [{"id": "my-deployment"}]}, or try them with "codex-roles doctor --live".`;
    yield core.warning("catalog_inconclusive", message);
  }
  if (home && !home.reachesOpenAi && resolutions.some(({ catalog }) => catalog?.publicListOf === "openai")) {
    const message = `Codex is set up for a provider of its own (${core.quote(home.id)} in ${core.quote(home.file, 1e3)}), but the models were judged by OpenAI's list. Set "provider: codex" to ask that provider.`;
    yield core.warning("provider_mismatch", message);
  }
}
function unusedAliases(requests, resolutions) {
  const catalog = resolutions.find((each2) => each2.catalog)?.catalog;
  if (!catalog || catalog.listsBaseModels) return [];
  const scopes = core.groupBy(requests.entries(), ([, { scope }]) => scope);
  const suspects = core.unique([...scopes.keys()].flatMap(({ aliases }) => aliases.own)).filter(
    (alias) => isHiddenByModel(alias, catalog)
  );
  if (suspects.length === 0) return [];
  const passedOver = /* @__PURE__ */ new Set();
  const reached = /* @__PURE__ */ new Set();
  for (const [{ aliases }, members] of scopes) {
    for (const [index, { model }] of members) {
      const selectors = parsePreference(model ?? "") ?? [];
      if (resolutions[index]?.record?.status !== "exact") {
        for (const alias of aliases.reachedFrom(selectors)) reached.add(alias);
      } else for (const { target } of selectors) passedOver.add(aliases.named(target));
    }
  }
  const warnings = suspects.filter((alias) => passedOver.has(alias) || !reached.has(alias)).map(({ name, place }) => {
    const message = `The alias ${core.quote(name)} is not used: a live model has that id, and an id wins over an alias. Rename the alias, or change the agent's model.`;
    return core.warning("alias_unused", message, place?.());
  });
  return [...new Map(warnings.map((each2) => [JSON.stringify(each2), each2])).values()];
}
function isHiddenByModel(alias, catalog) {
  const modelOf2 = ({ target, name }) => catalog.loose(target) ?? catalog.loose(name);
  const named = parseSelector(alias.name);
  const model = core.providerNamed(named.prefix) ? modelOf2(named) : catalog.loose(alias.name);
  const [first] = alias.entries();
  if (!model || alias.origin === "input" && model.responses === "no") return false;
  return first === void 0 || modelOf2(first) !== model;
}

// src/models/catalog-request.ts
function catalogRequest(access, provider, own) {
  const { location } = access;
  if (location !== void 0 && !URL.canParse(location)) throw new NoCatalog("wrong-place", "it is not a valid URL");
  const url = location === void 0 ? own.url : new URL(location);
  if (!url) throw new NoCatalog("wrong-place", own.whyUnknown ?? "the host that the key is for cannot be told");
  const isOwn = url.origin === own.url?.origin;
  const isPublic = isOwn && core.PROVIDERS[provider].publicOrigin.test(url.origin);
  const key = access.apiKey ?? (isPublic || isOwn && own.isUsersOwn ? access.providerKeys[provider] : void 0);
  if (key && isPublic && location === void 0) {
    const owner = own.gatewayKeys?.includes(key) ? "the provider that Codex is set up for" : "another provider";
    if (own.gatewayKeys?.includes(key) || core.PROVIDERS[provider].foreignKey.test(key)) {
      throw new NoCatalog("wrong-place", `the key is that of ${owner}, so it was not sent there`);
    }
  }
  const headers = core.__spreadValues(core.__spreadValues(core.__spreadValues({}, bearer(key)), isOwn ? own.headers : {}), access.headers);
  if (location === void 0 && !headers.authorization) {
    throw new NoCatalog("no-key", "it needs a key, and none was given");
  }
  return { url, headers, hasKey: Boolean(key || url.password || url.search) || namesKey(access.headers) };
}
function homeProviderRequest(provider, access) {
  const url = core.providerUrl(provider, "models");
  if (!url) throw new NoCatalog("wrong-place", provider.whyUnknown ?? "");
  const headers = core.__spreadValues(core.__spreadValues(core.__spreadValues({}, provider.headers), bearer(provider.missingKey && access.apiKey)), access.headers);
  if (provider.missingKey && !headers.authorization) {
    throw new NoCatalog("no-key", `it needs a key, and ${provider.missingKey}`);
  }
  return { url, headers, hasKey: provider.secrets.length > 0 || namesKey(headers) };
}
var bearer = (key) => key ? { authorization: `Bearer ${key}` } : {};
var namesKey = (headers) => core.secretsIn(headers).length > 0;

// on-use:codex-validator
function validate2(data) {
  const loaded = core.__require("./on-use/codex-validator.cjs");
  const isValid = loaded(data);
  validate2.errors = loaded.errors;
  return isValid;
}

// on-use:copilot-validator
function validate3(data) {
  const loaded = core.__require("./on-use/copilot-validator.cjs");
  const isValid = loaded(data);
  validate3.errors = loaded.errors;
  return isValid;
}

// on-use:openai-validator
function validate4(data) {
  const loaded = core.__require("./on-use/openai-validator.cjs");
  const isValid = loaded(data);
  validate4.errors = loaded.errors;
  return isValid;
}

// on-use:reflect-validator
function validate5(data) {
  const loaded = core.__require("./on-use/reflect-validator.cjs");
  const isValid = loaded(data);
  validate5.errors = loaded.errors;
  return isValid;
}

// src/models/listing.ts
var incomplete = (kind, text, models = []) => ({
  models,
  complete: false,
  problem: { kind, text }
});
function parseListing(text, provider, now) {
  const document = core.parseJson(text);
  if (document === void 0)
    return incomplete("wrong-place", /^\s*</.test(text) ? "it is HTML, not JSON" : "it is not valid JSON");
  if ("endpoints" in core.asMapping(document) && validate5(document))
    return core.__spreadProps(core.__spreadValues({}, fromReflect(document, provider)), { hidesRetirement: true });
  if (validate3(document)) return fromPage(document, fromCopilot);
  if (validate4(document)) return fromPage(document, (row) => fromOpenAi(row, now));
  if (validate2(document)) return whole(document.models.map((row) => fromCodex(row, now)));
  return incomplete(
    "wrong-place",
    "it is none of OpenAI's /v1/models, Copilot's /models, AWF's /reflect and codex debug models"
  );
}
var whole = (models) => models.length > 0 ? { models, complete: true } : incomplete("empty", "its list of models is empty");
function fromPage({ data, has_more }, modelOf2) {
  const models = data.map(modelOf2);
  const listing = has_more === true ? incomplete("partial", "it says has_more, so it is only a part of the list", models) : whole(models);
  return core.__spreadProps(core.__spreadValues({}, listing), { listsBaseModels: data.some(isAzureRow) });
}
var isAzureRow = ({ lifecycle_status, capabilities }) => typeof lifecycle_status === "string" && "inference" in core.asMapping(capabilities);
var lowerTexts = (value) => core.asList(value).flatMap((item) => typeof item === "string" ? item.trim().toLowerCase() : []);
var servesResponses = (endpoints) => lowerTexts(endpoints).some((endpoint) => /(^|\/)responses$/.test(endpoint));
var isTextList = (value) => Array.isArray(value) && value.every((item) => typeof item === "string");
function fromReflect({ endpoints: all, models_fetch_complete }, provider) {
  const endpoints = all.filter((each2) => each2.configured === true && core.providerNamed(each2.provider) === provider);
  if (endpoints.length === 0)
    return incomplete("wrong-place", `it has no configured ${core.PROVIDERS[provider].recorded} endpoint`);
  const hasRouting = endpoints.some((endpoint) => endpoint.routing_models);
  const routing = core.groupBy(
    endpoints.flatMap((endpoint) => endpoint.routing_models ?? []),
    (row) => row.model_id.toLowerCase()
  );
  const models = endpoints.flatMap((endpoint) => endpoint.models ?? []).map((id) => hasRouting ? fromRouting(id, routing.get(id.toLowerCase()) ?? []) : { id, responses: "yes" });
  if (models_fetch_complete === false) return incomplete("outage", "it was still being fetched", models);
  if (endpoints.every((endpoint) => endpoint.models?.length)) return { models, complete: true };
  return incomplete("empty", "its list of models is empty", models);
}
function fromRouting(id, rows) {
  const isCertain = (field) => rows.length > 0 && rows.every((row) => row.candidate_metadata_complete === true && isTextList(row[field]));
  const unserved2 = isCertain("supported_endpoints") ? "no" : "unknown";
  const efforts = rows.flatMap((row) => lowerTexts(row.supported_reasoning_efforts));
  return {
    id,
    responses: rows.some((row) => servesResponses(row.supported_endpoints)) ? "yes" : unserved2,
    efforts: efforts.length > 0 || isCertain("supported_reasoning_efforts") ? efforts : void 0,
    manualOnly: rows.some((row) => row.automatic_selection_eligible === false)
  };
}
function fromCopilot(row) {
  const unserved2 = lowerTexts(row.supported_endpoints).length > 0 ? "no" : "unknown";
  const efforts = core.asMapping(core.asMapping(row.capabilities).supports).reasoning_effort;
  return {
    id: row.id,
    responses: servesResponses(row.supported_endpoints) ? "yes" : unserved2,
    efforts: Array.isArray(efforts) ? lowerTexts(efforts) : void 0,
    retirement: copilotRetirement(row)
  };
}
function copilotRetirement(row) {
  if (core.asMapping(row.policy).state === "disabled") return { gone: true, notice: "is disabled by policy" };
  const notices = [...core.asList(row.warning_messages), ...core.asList(row.info_messages)];
  const codes = [...notices.map((notice) => core.asMapping(notice).code), ...Object.keys(core.asMapping(row.warning_text))];
  if (codes.includes("model_deprecated")) return { gone: false, notice: "is deprecated" };
  return codes.includes("model_pending_deprecation") ? { gone: false, notice: "will be deprecated" } : void 0;
}
var fromOpenAi = ({ id, shutdown_date }, now) => ({
  id,
  responses: "yes",
  // LiteLLM lists its wildcard routes, such as `openai/*`, among the models.
  manualOnly: id.includes("*"),
  retirement: shutdown(shutdown_date, now)
});
function fromCodex(row, now) {
  const efforts = lowerTexts(core.asList(row.supported_reasoning_levels).map((level) => core.asMapping(level).effort));
  return {
    id: row.slug,
    responses: "yes",
    efforts: efforts.length > 0 ? efforts : void 0,
    // An `upgrade` without a date only advertises a newer model.
    retirement: shutdown(core.asMapping(row.upgrade).retirement_at, now)
  };
}
function shutdown(date, now) {
  if (!date) return void 0;
  const time = new Date(typeof date === "number" ? date * 1e3 : String(date));
  if (Number.isNaN(time.getTime())) return { gone: false, notice: "has an announced shutdown" };
  const day = time.toISOString().slice(0, 10);
  const gone = time.getTime() <= now;
  return { gone, notice: gone ? `was shut down on ${day}` : `will be shut down on ${day}` };
}

// src/models/catalog-source.ts
function catalogSource(access, provider, project, endpoint) {
  const { location } = access;
  if (location?.toLowerCase() === "none") return void 0;
  const parse = (text) => parseListing(text, provider, Date.now());
  if (location !== void 0 && !core.isUrl(location)) {
    const path = project.resolve(location);
    return loading(project.label(path), async () => parse(project.readText(project.locate(path), core.LIMITS.catalog)));
  }
  const url = location === void 0 ? endpoint.url : URL.canParse(location) && new URL(location);
  const read = async () => parse(await fetchText(catalogRequest(access, provider, endpoint), access.timeoutSeconds));
  if (!url) return loading(location ? "URL" : core.PROVIDERS[provider].recorded, read);
  return loading(labelOf2(url), read, core.PROVIDERS[provider].publicOrigin.test(url.origin) ? provider : void 0);
}
function homeProviderSource(provider, access) {
  const url = core.providerUrl(provider, "models");
  return loading(url ? labelOf2(url) : provider.id, async () => {
    const text = await fetchText(homeProviderRequest(provider, access), access.timeoutSeconds);
    const listing = parseListing(text, "openai", Date.now());
    const isAzure = listing.listsBaseModels || provider.isAzure && listing.problem?.kind !== "wrong-place";
    return isAzure ? { models: [], complete: false, listsBaseModels: true } : listing;
  });
}
function codexSource(codex, timeoutSeconds, withoutCodex) {
  return async () => {
    const { debugModels } = await Promise.resolve().then(() => require('./codex-provider-models.cjs'));
    const answer = await debugModels(codex, timeoutSeconds);
    if (answer.failure === "not-found" && withoutCodex) return withoutCodex();
    return loading("codex debug models", async () => {
      if (answer.failure) throw new NoCatalog(CODEX_FAILURES[answer.failure], answer.text);
      return parseListing(answer.text, "openai", Date.now());
    })();
  };
}
var CODEX_FAILURES = { "not-found": "no-key", timeout: "outage", error: "wrong-place" };
var labelOf2 = (url) => url.origin + url.pathname;
async function fetchText(request, timeoutSeconds) {
  const { download } = await Promise.resolve().then(() => require('./models-download.cjs'));
  return core.decode(await download(request, timeoutSeconds), labelOf2(request.url));
}
var loading = (label, read, publicListOf) => async () => {
  try {
    return new Catalog(label, await read(), publicListOf);
  } catch (thrown) {
    return new Catalog(label, { models: [], complete: false, problem: problemOf(thrown) }, publicListOf);
  }
};
function problemOf(thrown) {
  const text = core.messageOf(thrown).replace(/^The /, "the ").replace(/\.$/, "");
  if (thrown instanceof NoCatalog) return { kind: thrown.kind, text };
  if (thrown instanceof core.Refusal) return { kind: "wrong-place", text };
  return { kind: "outage", text: `the request failed (${text || core.errorCode(thrown)})` };
}

// on-use:picomatch
var picomatch = (...args) => core.__require("./on-use/picomatch.cjs")(...args);
picomatch.scan = (...args) => core.__require("./on-use/picomatch.cjs").scan(...args);
var picomatch_default = picomatch;

// src/files/find.ts
var MARKDOWN = /\.(md|markdown)$/i;
var NEVER_SEARCHED = /* @__PURE__ */ new Set([".git", "node_modules"]);
function findFiles(patterns, project) {
  const exclusions = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const inclusions = patterns.filter((pattern) => !pattern.startsWith("!")).sort();
  const isExcluded = exclusionTest(exclusions, project);
  const expansions = inclusions.map((pattern) => {
    const { value = [], diagnostics: diagnostics2 } = core.collect((sink) => expand(pattern, { project, diagnostics: sink, isExcluded }));
    if (value.length + diagnostics2.length === 0) diagnostics2.push(matchesNothing([pattern]));
    return { files: value.filter((file) => !isExcluded(file.path)), diagnostics: diagnostics2 };
  });
  const found = expansions.flatMap(({ files }) => files);
  const diagnostics = expansions.flatMap((expansion) => expansion.diagnostics);
  if (patterns.length > 0 && found.length + diagnostics.length === 0) diagnostics.push(matchesNothing(patterns));
  const isLink = (file) => Number(file.path !== file.real);
  found.sort((a, b) => isLink(a) - isLink(b) || core.compareText(a.path, b.path) || Number(b.named) - Number(a.named));
  const byRealPath = /* @__PURE__ */ new Map();
  for (const file of found) if (!byRealPath.has(file.real)) byRealPath.set(file.real, file);
  return { value: [...byRealPath.values()], diagnostics };
}
var matchesNothing = (patterns) => core.error(
  "file_not_found",
  `${patterns.map((pattern) => core.quote(pattern)).join(" with ")} matches no file. Paths start at the working directory, and the repository must be checked out first.`
);
function exclusionTest(patterns, project) {
  if (patterns.length === 0) return () => false;
  const literals = patterns.map((pattern) => project.resolve(pattern));
  const globs = patterns.map((pattern) => node_path.normalize(pattern).replace(/(.)\/$/, "$1"));
  const matches = picomatch_default(
    globs.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true }
  );
  const hasAbsolute = globs.some((glob) => node_path.isAbsolute(glob));
  return (path) => literals.some((literal) => core.isWithin(literal, path)) || matches(node_path.relative(project.directory, path)) || // `**` does not match `..`, so a file outside the working directory is also tried by its whole path.
  (hasAbsolute || !core.isWithin(project.directory, path)) && matches(path);
}
function expand(pattern, search) {
  const { project } = search;
  const literal = project.resolve(pattern);
  if (core.entryAt(literal)) {
    const entry = project.locate(literal);
    if (!core.isFolder(entry.real)) return [core.__spreadProps(core.__spreadValues({}, entry), { named: true })];
    return walk2(entry, (path) => MARKDOWN.test(path), Number.POSITIVE_INFINITY, search);
  }
  const { base, glob, isGlob } = picomatch_default.scan(pattern, { unescape: true });
  const start = project.resolve(base);
  if (!isGlob || !core.entryAt(start)) return [];
  const matchesGlob = picomatch_default(glob.replace(/\/$/, ""), { dot: true });
  const namesFiles = MARKDOWN.test(glob);
  const depth = namesFiles && !glob.includes("**") ? glob.split("/").length : Number.POSITIVE_INFINITY;
  const inMatchingFolder = (path) => MARKDOWN.test(path) && [...core.ancestors(node_path.dirname(path))].some((folder) => folder !== "." && matchesGlob(folder));
  const matches = (path) => matchesGlob(path) || !namesFiles && inMatchingFolder(path);
  return walk2(project.locate(start), matches, depth, search);
}
function walk2(start, matches, maxDepth, search) {
  const { project, diagnostics, isExcluded } = search;
  const { boundary } = start;
  const found = [];
  const followed = /* @__PURE__ */ new Set();
  function visitLink(name, path, link, trail) {
    if (isExcluded(path) || followed.has(link)) return;
    if (!core.isFolder(link)) {
      if (matches(name)) found.push(core.__spreadProps(core.__spreadValues({}, project.locate(path, boundary)), { named: false }));
    } else if (trail.length < maxDepth) {
      const { real } = project.locate(path, boundary);
      if (trail.some((folder) => core.isWithin(real, folder))) {
        const file = project.label(path);
        const message = `${core.quote(file)} is a symlink loop: it leads to a folder above it. Remove it, or exclude it with "!".`;
        throw new core.Refusal("symlink_loop", message, { file });
      }
      followed.add(link);
      visitFolder(`${name}/`, real, trail);
    }
  }
  function visitFolder(prefix, folder, above) {
    const trail = [...above, folder];
    let entries;
    try {
      entries = node_fs.readdirSync(folder, { withFileTypes: true }).sort((a, b) => core.compareText(a.name, b.name));
    } catch (thrown) {
      throw core.unreadable(thrown, project.label(node_path.join(start.path, prefix)));
    }
    for (const entry of entries) {
      if (NEVER_SEARCHED.has(entry.name)) continue;
      const name = prefix + entry.name;
      const path = node_path.join(start.path, name);
      const real = node_path.join(folder, entry.name);
      if (entry.isSymbolicLink()) core.attempt(diagnostics, () => visitLink(name, path, real, trail));
      else if (!entry.isDirectory()) {
        if (matches(name)) found.push({ path, real, boundary, named: false });
      } else if (trail.length < maxDepth) {
        core.attempt(isExcluded(path) ? [] : diagnostics, () => visitFolder(`${name}/`, real, trail));
      }
    }
  }
  visitFolder("", start.real, []);
  return found;
}

// src/compile/provider.ts
var providerOfModel = (selector) => core.providerNamed(parseSelector(selector ?? "").prefix);
var providerOfWorkflow = (workflow) => core.providerNamed(workflow?.provider?.value) ?? providerOfModel(workflow?.model?.value);

// src/compile/select-workflows.ts
var importsOf = (candidates) => new Set(candidates.flatMap(({ value }) => [...value?.imported ?? []]));
function selectWorkflows(patterns, project, provider) {
  const { value: files, diagnostics } = findFiles(patterns, project);
  const candidates = files.map((found) => {
    const reading = found.named || MARKDOWN.test(found.path) ? workflows.readWorkflow(found, project) : { value: void 0, diagnostics: [] };
    return core.__spreadProps(core.__spreadValues({}, reading), { file: project.label(found.path), real: found.real });
  });
  const imported = importsOf(candidates);
  const roots = candidates.filter(({ real, value }) => value?.hasTrigger || !imported.has(real));
  const ofAnyRoot = importsOf(roots);
  const ofCheckedRoot = importsOf(roots.filter((root) => !exclusionOf(root, provider)));
  const asImport = ({ real, value: workflow }) => {
    if (workflow?.hasTrigger || !ofAnyRoot.has(real)) return void 0;
    if (ofCheckedRoot.has(real)) return { reason: "it is an import, and is judged with its workflows" };
    return workflow?.engine ? void 0 : { reason: "only workflows that are not checked import it" };
  };
  const selection = { checked: [], notChecked: [] };
  for (const candidate of candidates) {
    const { file, value: workflow } = candidate;
    const exclusion = asImport(candidate) ?? exclusionOf(candidate, provider);
    if (exclusion) selection.notChecked.push({ file, reason: exclusion.reason });
    else selection.checked.push({ file, workflow });
    core.append(diagnostics, exclusion ? exclusion.doubts ?? [] : candidate.diagnostics);
  }
  return { value: selection, diagnostics };
}
function exclusionOf({ value: workflow, diagnostics }, provider) {
  if (!workflow) return diagnostics.length > 0 ? void 0 : { reason: "it is not Markdown" };
  const { engine, hasTrigger, lostImports, provider: written } = workflow;
  if (engine === void 0 && hasTrigger) {
    if (lostImports.length === 0) return { reason: 'its engine is "copilot"' };
    return { reason: "an import that may name its engine cannot be read", doubts: lostImports };
  }
  if (engine !== void 0 && engine !== "codex") return { reason: `its engine is ${core.quote(engine)}` };
  if (provider === void 0) return void 0;
  if (written && !core.providerNamed(written.value)) {
    const name = core.quote(written.value);
    const message = `Codex has no provider ${name}, so this workflow was not checked. Write openai or github.`;
    return { reason: `its provider is ${name}`, doubts: [core.warning("unsupported_provider", message, written.place)] };
  }
  const own = providerOfWorkflow(workflow) ?? (engine ? "openai" : provider);
  return own === provider ? void 0 : { reason: `its provider is ${core.quote(own)}` };
}

// src/compile/catalog.ts
function catalogFor(config, host, scene) {
  const { catalog: access, project, environment } = config;
  const { variables } = environment;
  const { provider, home } = scene;
  const reading = core.collect(() => host.startsCodex ? void 0 : core.homeProvider(home.path, variables));
  const ownProvider = reading.value;
  const usual = catalogSource(access, provider, project, endpointFor(config, host, scene, ownProvider));
  if (!config.asksCodex || host.startsCodex || access.location !== void 0) {
    return { value: { source: usual, ownProvider }, diagnostics: [] };
  }
  const hasKey = access.apiKey || access.providerKeys[provider];
  const withoutCodex = hasKey && reading.diagnostics.length === 0 ? usual : void 0;
  const source = ownProvider ? homeProviderSource(ownProvider, access) : codexSource({ program: codexProgram(config), home: home.path, variables }, access.timeoutSeconds, withoutCodex);
  return { value: { source, ownProvider }, diagnostics: reading.diagnostics };
}
function codexProgram({ command, project }) {
  const [program = ""] = command ?? [];
  return program.endsWith("/codex") ? project.resolve(program) : "codex";
}
function endpointFor(config, host, { provider, teams }, own) {
  const isStaging = core.RUNNING_A_COMMAND.includes(config.mode);
  const workflows = teams.flatMap(({ workflow: workflow2 }) => workflow2 ?? []);
  const read = workflows.find((each2) => !core.gatewayOf(provider, each2)) ?? workflows[0];
  const running = isStaging || core.gatewayOf(provider, read) ? void 0 : core.unlessRefused(() => runningWorkflow(config, host, provider));
  const workflow = running ? running.workflow : read;
  return core.__spreadProps(core.__spreadValues({}, host.catalogEndpoint(provider, workflow, isStaging || running !== void 0)), {
    isUsersOwn: !core.gatewayOf(provider, workflow),
    gatewayKeys: own && !own.reachesOpenAi ? own.secrets : []
  });
}
function runningWorkflow({ project }, host, provider) {
  const path = host.ownWorkflow(project);
  if (path === void 0) return void 0;
  const reading = workflows.readWorkflow(project.locate(path), project);
  const exclusion = exclusionOf(reading, provider);
  return exclusion && !exclusion.doubts ? void 0 : { workflow: reading.value };
}

// src/compile/models.ts
var isExpression = (value) => /\$\{\{|__GH_AW_/.test(JSON.stringify(value) ?? "");
function mainRequest({ model }, { workflow }) {
  const main = model === void 0 ? workflow?.model : { value: model, place: void 0 };
  const isOpen = !main || main.place && isExpression(main.value) || parseSelector(main.value).name.toLowerCase() === "auto";
  return isOpen ? [] : [{ role: core.MAIN, model: main.value, place: main.place }];
}
function agentRequests({ agents, isEvaluatedLater }, diagnostics) {
  return agents.flatMap(({ name, model, effort }) => {
    const open = [model, effort].find((field) => field && isExpression(field.value));
    const request = { role: name, model: model?.value, place: model?.place, effort };
    if (!open) return [request];
    const message = `The ${open === model ? "model" : "effort"} of ${core.quote(name)} holds an expression, which is not evaluated, so it cannot be checked. Write an alias here, and set it with the aliases input.`;
    diagnostics.push((isEvaluatedLater ? core.warning : core.error)("expression_not_evaluated", message, open.place));
    return open === model ? [] : [core.__spreadProps(core.__spreadValues({}, request), { effort: void 0 })];
  });
}
var isWhole = ({ file, workflow }) => workflow ? !core.hasErrors(workflow.lostImports) : !file;
async function resolveTeams(config, host, sources) {
  const { teams, provider } = sources;
  const settingProblems = [];
  const given = [
    ...config.file.aliases ? core.take(settingProblems, readAliases(config.file.aliases, "input")) : [],
    ...core.take(settingProblems, readAliasesInput(config.aliases))
  ];
  const lock = core.take(settingProblems, readLock(config));
  if (teams.length === 0) {
    return {
      value: { teams: [], hasDeadModel: false, hasListPrices: false },
      diagnostics: settingProblems
    };
  }
  const diagnostics = [];
  const builtIn = builtInAliases(host.builtInAliases() ?? BUILT_IN_ALIASES);
  const requests = teams.map((team) => {
    const own = (team.workflow?.aliases ?? []).flatMap(
      (field) => core.take(settingProblems, readAliases(field, "workflow"))
    );
    const scope = { provider, aliases: new Aliases([...builtIn, ...own, ...given]) };
    return [...mainRequest(config, team), ...agentRequests(team, diagnostics)].map((request) => core.__spreadProps(core.__spreadValues({}, request), {
      scope
    }));
  });
  const { source, ownProvider } = core.take(settingProblems, catalogFor(config, host, sources));
  if (!source) {
    const message = "catalog is none, so no model was checked. A dead one shows only after the run.";
    diagnostics.push(core.warning("catalog_skipped", message));
  }
  const pending = await resolveWithLock(config, requests.flat(), source, lock);
  for (const resolution of pending) core.append(diagnostics, resolution.diagnostics);
  core.append(diagnostics, unusedAliases(requests.flat(), pending));
  core.append(diagnostics, catalogCautions(pending, ownProvider));
  const hasDeadModel = pending.some(({ isDead }) => isDead) && !core.hasErrors(settingProblems) && teams.every(isWhole);
  const resolved = teams.map((team, index) => {
    const resolutions = pending.splice(0, requests[index]?.length);
    const byRole = new Map(resolutions.map((resolution) => [resolution.role, resolution]));
    const roles = team.agents.map(({ name, description, instructions, place }) => {
      const { model = null, effort = null } = byRole.get(name) ?? {};
      return { name, description, instructions, place, model, effort };
    });
    return core.__spreadProps(core.__spreadValues({}, team), { roles, resolutions });
  });
  const isElsewhere = config.asksCodex && ownProvider?.reachesOpenAi === false;
  const hasListPrices = provider === "openai" && !isElsewhere;
  const value = { teams: resolved, hasDeadModel, hasListPrices };
  return { value, diagnostics: [...settingProblems, ...diagnostics] };
}
var README = /^readme([._-][a-z]{2}([-_][a-z]{2,4})?)?\.(md|markdown)$/i;
var FOR_TOOLS = /^(AGENTS|CLAUDE|GEMINI|SKILL)(\.local|\.override)?$|^copilot-instructions$|\.(instructions|prompt)$/;
var IN_CAPITALS = /^(CONTRIBUTING|CHANGELOG|CHANGES|HISTORY|SECURITY|SUPPORT|AUTHORS|MAINTAINERS|GOVERNANCE|NOTICE|TODO|AGENT|QWEN|WARP|CONVENTIONS)$/;
var IN_ANY_CASE = /^(agents|claude|contributing|licen[cs]e|code[-_]of[-_]conduct|(pull_request|issue)_template)$/i;
var BY_CONVENTION = "by convention a file of that name is no agent. Name it outright if it is one";
var stemOf = (path) => node_path.basename(path).replace(MARKDOWN, "");
function isNamedOutright({ path, named }, patterns) {
  const name = node_path.basename(path);
  const spellings = [name, name.replace(/^.+(?=\.\w+\.\w+$)/, "*")];
  return named || patterns.some((pattern) => !pattern.startsWith("!") && spellings.includes(node_path.basename(pattern)));
}
function whyNameIsNoAgent(file, patterns) {
  if (README.test(node_path.basename(file.path))) return "it is a README";
  if (!file.named && !MARKDOWN.test(file.path)) return "it is not Markdown";
  return FOR_TOOLS.test(stemOf(file.path)) && !isNamedOutright(file, patterns) ? BY_CONVENTION : void 0;
}
function whyTextIsNoAgent(file, patterns, source) {
  const stem = stemOf(file.path);
  if (!(IN_CAPITALS.test(stem) || IN_ANY_CASE.test(stem)) || isNamedOutright(file, patterns)) return void 0;
  const fields = core.unlessRefused(() => workflows.readFrontmatter(source).fields);
  return !fields || ["name", "description", "model", "tools"].some((key) => fields.has(key)) ? void 0 : BY_CONVENTION;
}

// src/agents/agent-files.ts
var skipped = (file, cause) => core.warning("file_skipped", `${core.quote(file)} was skipped: ${cause}. Exclude it with "!" to silence this.`, { file });
function readAgentFiles(patterns, project) {
  const { value = [], diagnostics } = core.collect((sink) => readAll(patterns, project, sink));
  if (patterns.length === 0 || value.length > 0 || core.hasErrors(diagnostics)) return { value, diagnostics };
  const nothing = core.error("file_not_found", `${core.quoteAll(patterns)} matches no agent file. Check the path.`);
  return { value, diagnostics: [...diagnostics, nothing] };
}
function readAll(patterns, project, diagnostics) {
  const isSkipped = (file, cause) => {
    if (cause) diagnostics.push(skipped(project.label(file.path), cause));
    return cause !== void 0;
  };
  const found = core.take(diagnostics, findFiles(patterns, project));
  const files = found.filter((file) => !isSkipped(file, whyNameIsNoAgent(file, patterns)));
  core.enforce(core.LIMITS.agents, files.length);
  let size = 0;
  return files.flatMap((file) => {
    const source = core.attempt(diagnostics, () => project.read(file));
    if (!source || isSkipped(file, whyTextIsNoAgent(file, patterns, source))) return [];
    size += source.text.length;
    core.enforce(core.LIMITS.allAgents, size);
    return core.attempt(diagnostics, () => readAgentFile(source, diagnostics)) ?? [];
  });
}
function readAgentFile(source, diagnostics) {
  const place = source.placeAt(0);
  const parsed = workflows.readFrontmatter(source);
  if (parsed.fields.has("on")) {
    diagnostics.push(skipped(place.file, 'it has "on:", so it belongs in the workflow input'));
    return void 0;
  }
  const fileName = node_path.basename(place.file);
  const stem = fileName.replace(/(\.agent|\.chatmode)?\.(md|markdown)$/i, "").trim() || fileName;
  return workflows.declare(workflows.textOf(parsed.fields.get("name")) ?? stem, place, parsed, diagnostics);
}

// src/agents/validate.ts
var BUILT_IN_ROLES = ["default", "explorer", "worker"];
var DESCRIPTIONS_BUDGET = 32e3;
function validateAgents(declarations) {
  if (declarations.length > core.LIMITS.agents.max) return { value: [], diagnostics: [core.pastLimit(core.LIMITS.agents).diagnostic] };
  const diagnostics = [];
  const sorted = declarations.toSorted(
    (a, b) => core.compareText(a.name, b.name) || core.compareText(a.place.file, b.place.file)
  );
  const agents = sorted.map((declaration, index) => {
    diagnostics.push(...problemsOf(declaration, sorted[index - 1]));
    return core.__spreadProps(core.__spreadValues({}, declaration), { description: declaration.description ?? firstSentence(declaration.instructions) });
  });
  diagnostics.push(...descriptionsTooLong(agents));
  return { value: agents, diagnostics };
}
function* problemsOf(declaration, previous) {
  const { place, instructions, description, expression } = declaration;
  const name = core.quote(declaration.name);
  if (previous?.name === declaration.name) {
    const message = `The agent ${name} is also declared at ${core.quote(core.where(previous.place))}. Rename or exclude one.`;
    yield core.error("duplicate_name", message, place);
  }
  if (declaration.name.toLowerCase() === "main") {
    yield core.error("reserved_name", `The name ${name} stands for the main agent. Rename this agent.`, place);
  }
  if (BUILT_IN_ROLES.includes(declaration.name)) {
    yield core.warning("builtin_replaced", `${name} replaces Codex's own role of that name. Rename it to keep both.`, place);
  }
  if (instructions === "") {
    yield core.error(
      "blank_instructions",
      `The agent ${name} has no instructions. Write them below its frontmatter.`,
      place
    );
  } else if (description === void 0) {
    const message = `The agent ${name} has no description, so its first sentence is used. Add "description:", because the main agent chooses a role by it.`;
    yield core.warning("missing_description", message, place);
  }
  if (expression) {
    const message = `The instructions of ${name} hold a \${{ }} expression. It is not evaluated, so the worker reads it as written.`;
    yield core.warning("expression_not_evaluated", message, expression);
  }
}
function firstSentence(instructions) {
  const head = instructions.slice(0, 4096);
  const prose = head.replace(/^#+[ \t].*$/gm, "").trim() || head.replace(/^#+[ \t]+/, "");
  const [paragraph = ""] = prose.split(/\n\s*\n/);
  const sentence = /^.*?([.!?](?=\s|$)|[\u3002\uff01\uff1f])/s.exec(paragraph)?.[0] ?? paragraph;
  return core.clip(sentence.replace(/\s+/g, " ").trim(), 300);
}
function descriptionsTooLong(agents) {
  const bytes = core.sum(agents.map((agent) => Buffer.byteLength(agent.description)));
  if (bytes <= DESCRIPTIONS_BUDGET) return [];
  const message = `The descriptions total ${Math.ceil(bytes / 1e3)} kB, over 32 kB, and Codex sends them all with each request of the main agent. Stage fewer agents, or shorten them.`;
  return [core.warning("descriptions_too_long", message)];
}
var AGENT_FOLDERS = [".claude/agents", ".github/agents", ".cursor/agents"];
var WORKFLOW_FOLDER = ".github/workflows";
var isAgentLike = (path) => MARKDOWN.test(path) && !/\/readme\.[a-z]+$/i.test(path);
var discoverAgents = (project) => AGENT_FOLDERS.filter((folder) => core.filesBelow(project.resolve(folder), MARKDOWN).some(isAgentLike));
function discoverWorkflows(project) {
  const folder = project.resolve(WORKFLOW_FOLDER);
  const hasAny = core.isFolder(folder) && core.namesIn(folder).some((name) => name.endsWith(".md") && isAgentLike(`/${name}`));
  return hasAny ? [`${WORKFLOW_FOLDER}/*.md`] : [];
}
var setUpAbove = ({ directory, root }) => [...core.ancestors(directory)].filter((folder) => folder !== directory && core.isWithin(root, folder)).find((folder) => [core.CONFIG_FILE, ...AGENT_FOLDERS].some((name) => core.entryAt(node_path.join(folder, name))));

// src/compile/choose-sources.ts
function chooseSources(config, host, diagnostics) {
  const { project, file, mode } = config;
  const surveys = core.SURVEYING.includes(mode);
  const agents = config.agents.length > 0 ? config.agents : file.agents ?? [];
  const isGiven = config.agents.length + config.workflows.length > 0;
  const from = isGiven ? "inputs" : "file";
  if (config.workflows.length > 0) return { agents, workflows: config.workflows, from, isNamed: true };
  const own = surveys || mode === "sync" ? void 0 : host.ownWorkflow(project);
  if (own) return { agents, workflows: [own], from, isNamed: true };
  if (file.workflows) {
    const isNamed = namesOneFile(file.workflows, project);
    const workflows = surveys || isNamed ? file.workflows : promptAmong(file.workflows, project, diagnostics);
    if (workflows.length + agents.length > 0 || mode === "sync") return { agents, workflows, from, isNamed };
    throw new core.Refusal(
      "usage",
      `The config file names no agents but those of gh-aw workflows, which their own jobs stage. To ${mode} one here, give it as workflow.`
    );
  }
  if (agents.length > 0) return { agents, workflows: [], from, isNamed: false };
  const found = { agents: discoverAgents(project), workflows: discoverWorkflows(project) };
  if (found.agents.length > 0 || (surveys || mode === "sync") && found.workflows.length > 0) {
    return { agents: found.agents, workflows: surveys ? found.workflows : [], from: "discovery", isNamed: false };
  }
  const above = setUpAbove(project);
  const fix = above ? `This project is set up in ${core.quote(project.label(above))}. Run it there, or give that as working-directory.` : "Give workflow, agents, or both.";
  throw new core.Refusal("usage", `There are no agents in ${AGENT_FOLDERS.join(", ")}. ${fix}`);
}
var namesOneFile = ([first, ...others], project) => first !== void 0 && others.length === 0 && core.isFile(project.resolve(first));
function promptAmong(patterns, project, diagnostics) {
  const readings = core.take(diagnostics, findFiles(patterns, project)).map((found) => core.__spreadValues({
    found
  }, workflows.readWorkflow(found, project)));
  const imported = new Set(readings.flatMap(({ value }) => [...value?.imported ?? []]));
  const own = readings.filter(({ found, value }) => !value?.hasTrigger && !imported.has(found.real));
  const prompts = own.filter(({ value }) => value?.declarations.length).map(({ found }) => found.path);
  for (const { value, diagnostics: problems } of own) if (!value?.declarations.length) core.append(diagnostics, problems);
  if (prompts.length <= 1) return prompts;
  const names = core.quoteAll(prompts.map((path) => project.label(path)));
  throw new core.Refusal(
    "usage",
    `The config file names several workflows with agents: ${names}. Give the one that is to run as workflow.`
  );
}

// src/compile/duplicates.ts
function duplicateExclusions(teams) {
  return teams.filter(({ workflow }) => !workflow).flatMap(({ agents }) => agents.filter(({ name }, index) => agents[index - 1]?.name === name)).map(({ place }) => `!${place.file}`);
}
function withLineThatPicks(diagnostics, { agents, from }, teams) {
  const exclusions = from === "discovery" ? duplicateExclusions(teams) : [];
  const line = `agents: [${[...agents, ...exclusions].map((path) => JSON.stringify(path)).join(", ")}]`;
  const first = diagnostics.find(({ code, file }) => code === "duplicate_name" && exclusions.includes(`!${file}`));
  const advice = `To keep the other one${exclusions.length > 1 ? " of each such pair" : ""}, run codex-roles init, or put this line in codex-roles.yml:`;
  return diagnostics.map(
    (each2) => each2 === first ? core.__spreadProps(core.__spreadValues({}, each2), { message: `${each2.message} ${advice}
${line}` }) : each2
  );
}

// src/compile/sources.ts
var AGENT_FILE = /(^|\/)agents\/[^/]+$|\.agent\.md$/i;
function readSources(config, host) {
  const diagnostics = [];
  const paths = chooseSources(config, host, diagnostics);
  const { workflows } = paths;
  const isOneTeam = !core.SURVEYING.includes(config.mode) || workflows.length === 0 || namesOneFile(workflows, config.project);
  const sources = (isOneTeam ? oneTeam : manyTeams)(config, host, paths, diagnostics);
  if (sources.workflowCount + sources.teams.length === 0 && sources.notChecked.length > 0) {
    diagnostics.push(
      core.warning(
        "nothing_checked",
        `No workflow runs Codex on ${sources.provider}. Check the provider input and the paths.`
      )
    );
  }
  return { value: sources, diagnostics: withLineThatPicks(diagnostics, paths, sources.teams) };
}
function teamOf(declarations, about, diagnostics) {
  const agents = core.take(diagnostics, validateAgents(declarations));
  return agents.length > 0 ? [core.__spreadProps(core.__spreadValues({}, about), { agents })] : [];
}
function oneTeam(config, host, paths, diagnostics) {
  const { project } = config;
  const [path] = paths.workflows.map((each2) => project.resolve(each2));
  const surveys = core.SURVEYING.includes(config.mode);
  const running = surveys || config.mode === "sync" ? void 0 : host;
  const located = path === void 0 ? void 0 : core.attempt(diagnostics, () => project.locate(path));
  const reading = located ? workflows.readWorkflow(located, project) : { value: void 0, diagnostics: [] };
  const provider = config.provider ?? providerOfWorkflow(reading.value) ?? [running?.mainModel(), config.model].map(providerOfModel).find(Boolean) ?? "openai";
  if (surveys && reading.value && exclusionOf(reading, config.provider))
    return manyTeams(config, host, paths, diagnostics);
  const workflow = core.take(diagnostics, reading);
  const file = path && project.label(path);
  const home = new core.Home(config.home ?? host.homeFor(running && workflow));
  const inline = workflow && running ? core.take(diagnostics, running.inlineAgents(workflow, core.setAsideAgents(host.job, home))) : workflow?.declarations ?? [];
  if (file && workflow && inline.length === 0 && AGENT_FILE.test(file)) {
    diagnostics.push(
      core.warning(
        "file_skipped",
        `${core.quote(file)} has no inline agents. If it is an agent file, give it in the agents input.`,
        { file }
      )
    );
  }
  const files = core.take(diagnostics, readAgentFiles(paths.agents, project));
  const teams = teamOf(
    [...inline, ...files],
    { workflow, file, isEvaluatedLater: surveys && workflow?.hasTrigger },
    diagnostics
  );
  const written = workflow?.provider;
  if (teams.length > 0 && !config.provider && written && !core.providerNamed(written.value)) {
    const message = `Codex has no provider ${core.quote(written.value)}. Set the provider input to openai or github.`;
    diagnostics.push(core.error("unsupported_provider", message, written.place));
  }
  return { paths, teams, provider, home, workflowCount: Number(workflow !== void 0), notChecked: [] };
}
function manyTeams(config, host, paths, diagnostics) {
  const provider = config.provider ?? providerOfModel(config.model) ?? "openai";
  const { checked, notChecked } = core.take(diagnostics, selectWorkflows(paths.workflows, config.project, provider));
  const files = core.take(diagnostics, readAgentFiles(paths.agents, config.project));
  const workflows = checked.filter(
    ({ workflow }) => workflow && (workflow.engine || workflow.model || workflow.aliases.length + workflow.declarations.length > 0)
  );
  const prompts = paths.from === "discovery" ? [] : workflows.filter(({ workflow }) => !workflow?.hasTrigger && workflow?.declarations.length);
  const [joined, rival] = paths.isNamed ? workflows : prompts;
  const joins = joined !== void 0 && rival === void 0;
  const teams = workflows.flatMap(
    ({ file, workflow }) => teamOf(
      [...workflow?.declarations ?? [], ...joins && file === joined.file ? files : []],
      { workflow, file, isEvaluatedLater: true },
      diagnostics
    )
  );
  if (!joins) teams.push(...teamOf(files, {}, diagnostics));
  return {
    paths,
    teams,
    provider,
    home: new core.Home(config.home ?? host.homeFor(void 0)),
    workflowCount: checked.length,
    notChecked
  };
}

// src/policy/pricing.ts
function withPricing(policy, pricing, models) {
  if (policy.maxCost === void 0) return { value: policy, diagnostics: [] };
  const unpriced = core.unique(models.flatMap((model) => model === null || core.hasPrice(pricing, model) ? [] : model));
  const message = `max-cost cannot be judged, because no price is known for ${core.quoteAll(unpriced)}${pricing.list ? "" : ", and OpenAI's list prices do not apply to this provider"}. Give each a price under "prices", or use max-tokens.`;
  return {
    value: core.__spreadProps(core.__spreadValues({}, policy), { pricing }),
    diagnostics: unpriced.length > 0 ? [core.error("limit_not_judged", message)] : []
  };
}

// src/policy/policy.schema.json
var policy_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "codex-roles dispatch policy",
  type: "object",
  additionalProperties: false,
  properties: {
    $schema: { description: "For editors. It is not read.", type: "string" },
    require: {
      description: "Roles that must complete at least once.",
      type: ["array", "null"],
      items: { type: "string" }
    },
    allow: {
      description: "Roles that were not declared but may be spawned, such as explorer.",
      type: ["array", "null"],
      items: { type: "string" }
    },
    "max-spawns": {
      description: "The most workers for one main thread.",
      type: "integer",
      minimum: 0,
      default: 200
    },
    nested: { description: "Whether a worker may spawn.", type: "boolean", default: false },
    "fork-history": {
      description: "Whether a worker may inherit its parent's history.",
      type: "boolean",
      default: false
    },
    "max-failed": { $ref: "#/definitions/max-failed" },
    "max-tokens": {
      description: "The most input and output tokens of one Codex run, the main agent included.",
      $comment: "a whole number above 0, such as 5000000, without quotes or separators",
      type: "integer",
      minimum: 1
    },
    "max-cost": {
      description: "The most US dollars of one Codex run at list prices, the main agent included.",
      $comment: "a number of US dollars above 0, such as 2.50, without quotes or a currency sign",
      type: "number",
      exclusiveMinimum: 0
    },
    "declared-limits": {
      description: "Whether the hook enforces the tools and limits that the agents declare.",
      enum: ["warn", "enforce"],
      default: "warn"
    },
    defaults: { $ref: "#/definitions/rules" },
    roles: {
      description: "Rules for single roles, by name. A rule replaces the one under defaults, but deny-tools adds to it.",
      type: ["object", "null"],
      additionalProperties: { $ref: "#/definitions/rules" }
    }
  },
  definitions: {
    "max-failed": {
      description: "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.",
      $comment: "a whole number without quotes, or a share from 0% to 100%",
      type: ["integer", "string"],
      minimum: 0,
      pattern: "^(100|\\d?\\d(\\.\\d+)?) ?%$"
    },
    rules: {
      type: ["object", "null"],
      additionalProperties: false,
      properties: {
        "max-spawns": {
          description: "The most workers of the role for one main thread.",
          type: "integer",
          minimum: 0
        },
        "min-completed": {
          description: "The fewest workers of the role that must complete in each Codex run.",
          type: "integer",
          minimum: 0
        },
        "max-failed": { $ref: "#/definitions/max-failed" },
        "max-tokens": {
          description: "The input and output tokens after which a worker is denied further tools.",
          $comment: "a whole number above 0, such as 200000, without quotes or separators",
          type: "integer",
          minimum: 1
        },
        "max-tool-calls": {
          description: "The tool calls after which a worker is denied further tools.",
          type: "integer",
          minimum: 0
        },
        "max-seconds": {
          description: "The seconds after which a worker is denied further tools.",
          $comment: "a number of seconds above 0, such as 300, without quotes or a unit",
          type: "number",
          exclusiveMinimum: 0
        },
        "read-only": { description: "Leaves the role's workers only what reads.", type: "boolean" },
        "allow-tools": {
          description: "All that the role's workers may call, or what is added to read-only: Codex's names of tools, and Bash(command:*).",
          type: "array",
          items: { type: "string" }
        },
        "deny-tools": {
          description: "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.",
          type: ["array", "null"],
          items: { type: "string" }
        }
      }
    }
  }
};

// on-use:policy-validator
function validate6(data) {
  const loaded = core.__require("./on-use/policy-validator.cjs");
  const isValid = loaded(data);
  validate6.errors = loaded.errors;
  return isValid;
}

// src/policy/tools/limits.ts
var ANY = "*";
var hasFullShell = (rule) => rule.commands.includes(ANY);
var hasNoShell = (rule) => !rule.readingCommands && rule.commands.length === 0;

// src/policy/tools/match.ts
var namesTool = (patterns, tool) => patterns.some((pattern) => matchesWildcard(pattern, tool) || matchesWildcard(pattern, core.withoutNamespace(tool)));
function admits(rule, tool) {
  if (tool === core.SHELL_TOOL) return !hasNoShell(rule);
  return core.HARMLESS_TOOLS.includes(core.withoutNamespace(tool)) || namesTool(rule.tools, tool);
}
var ruleAgainst = ({ allow, deny }, tool) => deny.find((rule) => namesTool(rule.tools, tool)) ?? allow.find((rule) => !admits(rule, tool));

// src/policy/tools/describe.ts
var MOST_NAMES = 50;
var listed = (noun, names) => names.length > 0 ? [`${noun}${names.length > 1 ? "s" : ""} ${core.quoteAll(names, MOST_NAMES)}`] : [];
function describeAllowed(rule) {
  const shell = hasFullShell(rule) ? ["any shell command"] : [
    ...rule.readingCommands ? ["the shell's reading commands"] : [],
    ...listed("the shell command", rule.commands)
  ];
  const tools = rule.tools.includes(ANY) ? ["any tool but the shell"] : listed("the tool", rule.tools);
  return [...shell, ...tools].join(" and ") || "tools that plan, wait and report";
}
var describeGrant = (rule) => `May use ${describeAllowed(rule)}, and nothing else.`;
var describeDenied = ({ tools, commands }) => [...listed("the tool", tools), ...listed("the shell command", commands)].join(" and ");

// src/policy/shell/pattern.ts
var withoutQuoted = (pattern) => pattern.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, "x");
function whyNeverMatches(pattern) {
  const bare = withoutQuoted(pattern.trim());
  if (bare === "" || bare === ":*") return "it names no command";
  if (/['"\\]/.test(bare)) return "it has a quote or a backslash that is not closed";
  if (/[|&;\n]/.test(bare)) return "each command of a pipeline or list is judged alone, and needs a pattern of its own";
  if (/[<>()`]/.test(bare)) return "a pattern holds the words of a command, and no redirect or substitution";
  return void 0;
}

// src/policy/tools/names.ts
var ability = (name) => ({ kind: "ability", ability: name });
var part = (name) => ({ kind: "part", ability: name });
var TABLE = [
  [
    ability("read"),
    `Read Grep Glob LS NotebookRead view search codebase usages changes findTestFiles readFile fileSearch textSearch
     listDirectory list_dir list grep_search codebase_search semantic_search glob_file_search read_many_files
     search_file_content git_diff git_log git_show git_status`
  ],
  [part("read"), "Skill ToolSearch"],
  [
    ability("edit"),
    `Edit Write MultiEdit editFiles createFile create edit_file write_file search_replace str_replace str_replace_editor
     replace patch ${core.EDIT_TOOL}`
  ],
  [part("edit"), "NotebookEdit editNotebook createDirectory createJupyterNotebook new newWorkspace delete_file rename"],
  [
    ability("shell"),
    `${core.SHELL_TOOL} ${core.SHELL_ALIASES.join(" ")} execute terminal runCommands runInTerminal terminalCommand
     run_terminal_cmd run_terminal_command run_shell_command`
  ],
  [part("shell"), "PowerShell runTests runTasks runTask createAndRunTask runNotebooks runNotebookCell git"],
  [ability("web"), "WebFetch WebSearch web fetch google_web_search"],
  [part("web"), "githubRepo openSimpleBrowser browser"],
  [ability("spawn"), "Task Agent custom-agent runSubagent"],
  [{ kind: "tools", tools: [core.IMAGE_TOOL] }, "viewImage"],
  [{ kind: "tools", tools: [core.PLAN_TOOL] }, "TodoWrite todo todos"],
  [{ kind: "tools", tools: [core.QUESTION_TOOL] }, "AskUserQuestion askQuestions"],
  [{ kind: "tools", tools: [core.MESSAGE_TOOL] }, "SendMessage"],
  [{ kind: "tools", tools: core.MCP_RESOURCE_TOOLS }, "ListMcpResourcesTool ReadMcpResourceTool"],
  [{ kind: "tools", tools: [core.mcpToolName("github", ANY)] }, "github"],
  [{ kind: "tools", tools: [core.mcpToolName("playwright", ANY)] }, "playwright"],
  [
    { kind: "nothing" },
    `TodoRead TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop TeamCreate TeamDelete
     EnterPlanMode ExitPlanMode SlashCommand LSP think
     BashOutput KillBash KillShell vscode vscodeAPI extensions installExtension runCommand getProjectSetupInfo memory
     problems read_lints testFailure searchResults terminalLastCommand terminalSelection getTerminalOutput
     getTaskOutput awaitTerminal killTerminal readCellOutput readNotebookCellOutput getNotebookSummary
     renderMermaidDiagram activePullRequest openPullRequest copilotCodingAgent updateUserPreferences cache-memory
     repo-memory`
  ]
];
var MEANINGS = new Map(
  TABLE.flatMap(([meaning, names]) => names.split(/\s+/).map((name) => [workflows.plainKey(name), meaning]))
);
var TOOL_SET = /^(read|search|edit|execute|web|agent|vscode|runCommands|runTasks|runNotebooks)\/(.+)$/is;
var MCP_TOOL = /^mcp__(.+?)(?:__(.+))?$|^([^/]+)\/(.+)$/is;
var opensFiles = (name) => /^(read\/)?(read|readfile|view|\*)$/.test(workflows.plainKey(name));
var toolsOf2 = (granted) => ({ read: [core.IMAGE_TOOL], edit: [core.EDIT_TOOL], spawn: core.DELEGATION_TOOLS, shell: [], web: [core.WEB_TOOL] })[granted];
function splitScope(entry) {
  const [, name, scope] = /^([^(]+)\((.*)\)$/s.exec(entry) ?? [];
  if (name === void 0 || scope === void 0) return { name: entry };
  return { name: name.trim(), scope: /^(:?\*+)?$/.test(scope.trim()) ? void 0 : scope.trim() };
}
function meaningOf(entry, servers) {
  const { name, scope } = splitScope(entry.replace(/^#/, ""));
  const meaning = meaningOfName(name, servers);
  if (scope === void 0) return meaning;
  if (meaning.kind === "ability") return core.__spreadProps(core.__spreadValues({}, meaning), { scope });
  return meaning.kind === "nothing" || meaning.kind === "part" ? meaning : { kind: "unknown" };
}
function meaningOfName(name, servers) {
  if (name === ANY || workflows.plainKey(name) === "all") return { kind: "everything" };
  const [, set, member] = TOOL_SET.exec(name) ?? [];
  if (set && member) return MEANINGS.get(workflows.plainKey(member === ANY ? set : member)) ?? { kind: "unknown" };
  const known = MEANINGS.get(workflows.plainKey(name));
  if (known) return known;
  const mcp = MCP_TOOL.exec(name);
  const server = mcp?.[1] ?? mcp?.[3] ?? servers?.get(workflows.plainKey(name));
  if (server) return { kind: "tools", tools: [core.mcpToolName(server, mcp?.[2] ?? mcp?.[4] ?? ANY)] };
  return core.KNOWN_TOOLS.includes(name) ? { kind: "tools", tools: [name] } : { kind: "unknown" };
}

// src/policy/tools/named-tools.ts
function sortByMeaning(names, servers) {
  const entries = core.unique(names).map((entry) => core.__spreadValues({ entry }, meaningOf(entry, servers)));
  const abilities = entries.filter((each2) => each2.kind === "ability");
  const whole2 = new Set(abilities.filter(({ scope }) => !scope).map(({ ability: ability2 }) => ability2));
  const commands = abilities.flatMap(
    ({ entry, ability: ability2, scope }) => ability2 === "shell" && scope ? { entry, scope, canMatch: !whyNeverMatches(scope) } : []
  );
  return {
    everything: entries.some(({ kind }) => kind === "everything"),
    whole: whole2,
    opensFiles: names.some(opensFiles),
    scoped: abilities.filter(({ ability: ability2 }) => ability2 !== "shell" && !whole2.has(ability2)),
    parts: entries.filter((each2) => each2.kind === "part").filter(({ ability: ability2 }) => !whole2.has(ability2)),
    tools: entries.flatMap((each2) => each2.kind === "tools" ? each2.tools : []),
    commands: commands.filter(({ canMatch: canMatch2 }) => canMatch2).map(({ scope }) => scope),
    unmatchable: commands.filter(({ canMatch: canMatch2 }) => !canMatch2).map(({ entry }) => entry),
    unknown: entries.filter(({ kind }) => kind === "unknown").map(({ entry }) => entry)
  };
}

// src/policy/tools/request.ts
var EDIT_PATTERN = `${core.EDIT_COMMAND}:*`;
var readOnlyRule = (key) => ({
  key,
  tools: [core.IMAGE_TOOL, ...core.MCP_RESOURCE_TOOLS],
  commands: [],
  readingCommands: true
});
var READ_ONLY = `Only the shell's reading commands, images and MCP resources: no ${core.EDIT_TOOL} and no MCP tool.`;

// src/policy/tools/tool-list.ts
function splitOutsideBrackets(text, separator) {
  const entries = [""];
  let depth = 0;
  for (const character of text) {
    if (character === "(") depth++;
    if (character === ")" && depth > 0) depth--;
    if (depth === 0 && separator.test(character)) entries.push("");
    else entries[entries.length - 1] += character;
  }
  return entries.flatMap((entry) => core.asText(entry) ?? []);
}
var unquoted = (entry) => entry.replace(/^(["'])(.*)\1$/s, "$2");
function entriesOfText(text) {
  const entries = splitOutsideBrackets(text.trim().replace(/^\[(.*)\]$/s, "$1"), /[,\n]/).map(unquoted);
  return entries.flatMap((entry) => {
    const words = splitOutsideBrackets(entry, /\s/);
    const areNames = words.every((word) => !word.startsWith("(") && meaningOf(word).kind !== "unknown");
    return areNames ? words : entry;
  });
}
var entriesOf = (value) => core.asList(value).flatMap((item) => typeof item === "string" ? entriesOfText(item) : JSON.stringify(item));
var isSwitch = (value, position) => position.test(core.asText(value) ?? "");
var ON = /^(true|yes|on)$/i;
var OFF = /^(false|no|off|none)$/i;
function entriesOfSetting(name, setting) {
  const meaning = meaningOf(name);
  if (meaning.kind === "ability" && meaning.ability === "shell") {
    if (isSwitch(setting, ON)) return [name];
    const commands = core.asList(setting).flatMap((command) => core.asText(command) ?? []);
    return commands.map((command) => `${name}(${command.includes(ANY) ? command : `${command}:*`})`);
  }
  const { allowed } = core.asMapping(setting);
  return allowed === void 0 ? [name] : entriesOf(allowed).map((tool) => `${name}/${tool}`);
}
function listOfMap(map) {
  const settings = Object.entries(map);
  const switchedOff = settings.filter(([, setting]) => isSwitch(setting, OFF)).map(([name]) => name);
  const others = settings.filter(([, setting]) => !isSwitch(setting, OFF));
  const isAllOff = switchedOff.includes(ANY);
  if (!isAllOff && switchedOff.length > 0 && others.every(([, setting]) => isSwitch(setting, ON))) {
    return { named: void 0, switchedOff };
  }
  const named = others.flatMap(([name, setting]) => entriesOfSetting(name, setting));
  const reads = !isAllOff && !switchedOff.some((name) => name.toLowerCase() === "read");
  return { named: reads ? ["read", ...named] : named, switchedOff: [] };
}
function readToolList(value) {
  if (core.isMapping(value)) return listOfMap(value);
  if (isSwitch(value, ON)) return { named: [ANY], switchedOff: [] };
  return { named: isSwitch(value, OFF) ? [] : entriesOf(value), switchedOff: [] };
}
var readDeniedTools = (value) => core.isMapping(value) ? Object.keys(value).filter((name) => !isSwitch(value[name], OFF)) : entriesOf(value);

// src/policy/tools/agent-requests.ts
var NOT_SHELL = ["read", "edit", "web", "spawn"];
var gap = (cause, entries) => entries.length > 0 ? [`${cause}: ${core.quoteAll(entries, 5)}.`] : [];
var entriesOf2 = (list) => list.map(({ entry }) => entry);
function allowing(key, list) {
  const { whole: whole2, scoped, unknown } = list;
  if (list.everything) return { key, holds: "It allows every tool.", gaps: [] };
  const granted = NOT_SHELL.filter((each2) => whole2.has(each2) || scoped.some(({ ability: ability2 }) => ability2 === each2));
  const allow = {
    key,
    tools: core.unique([...granted.flatMap(toolsOf2), ...list.tools]),
    commands: whole2.has("shell") ? [ANY] : list.commands,
    readingCommands: granted.includes("read")
  };
  const tooNarrow = list.parts.filter(({ ability: ability2 }) => ability2 !== "web");
  return {
    key,
    allow,
    holds: describeGrant(allow),
    gaps: [
      ...gap("Unknown, so nothing is granted for", unknown),
      ...gap("No command can match", list.unmatchable),
      ...gap("Codex has no tool so narrow, so nothing is granted for", entriesOf2(tooNarrow)),
      ...gap("Granted without the limit in brackets", entriesOf2(scoped))
    ],
    rulesOut: { edits: !granted.includes("edit"), web: !granted.includes("web") },
    unknown
  };
}
function denying(key, list) {
  const { whole: whole2, commands, unknown } = list;
  if (list.everything) return allowing(key, sortByMeaning([]));
  const losesShell = whole2.has("shell") && list.opensFiles;
  const keepsReading = whole2.has("shell") && !losesShell;
  const tools = core.unique([
    ...losesShell ? [core.SHELL_TOOL] : [],
    ...["edit", "spawn", "web"].filter((ability2) => whole2.has(ability2)).flatMap(toolsOf2),
    ...list.tools
  ]);
  const denied = describeDenied({ tools: tools.filter((tool) => tool !== core.WEB_TOOL), commands });
  const holds = [keepsReading && "Of the shell, only the reading commands.", denied && `Denied: ${denied}.`];
  const gaps = [
    ...whole2.has("read") && !losesShell ? ["Codex reads and searches files through its shell, which still can."] : [],
    ...gap("Unknown, so nothing is denied for", unknown),
    ...gap("No command can match", list.unmatchable),
    ...gap("Codex has no tool so narrow, so nothing is denied for", entriesOf2([...list.parts, ...list.scoped]))
  ];
  const asksNothing = gaps.length === 0 && !whole2.has("web");
  return {
    key,
    allow: keepsReading ? { key, tools: [ANY], commands: [], readingCommands: true } : void 0,
    deny: denied ? { key, tools, commands: whole2.has("edit") ? [...commands, EDIT_PATTERN] : commands } : void 0,
    holds: holds.filter(Boolean).join(" ") || (asksNothing ? "It names no tool that Codex has." : void 0),
    gaps,
    rulesOut: { edits: whole2.has("edit"), web: whole2.has("web"), commands: commands.length > 0 },
    unknown
  };
}
function turnLimit(key, value) {
  const text = core.asText(value) ?? "";
  if (!/^[1-9]\d{0,8}$/.test(text)) return { key, gaps: ["Its value is not a whole number above 0."] };
  const maxToolCalls = Number(text);
  const gaps = /turn|step|iteration/i.test(key) ? ["A hook sees no turns, and one turn can make several calls."] : [];
  return { key, maxToolCalls, holds: `At most ${core.count(maxToolCalls, "tool call")} for each worker.`, gaps };
}
var readOnly = (key) => ({
  key,
  allow: readOnlyRule(key),
  holds: READ_ONLY,
  gaps: [],
  rulesOut: { edits: true }
});
function requestOf({ key, value }, servers) {
  const word = workflows.plainKey(core.asText(value) ?? "");
  switch (workflows.limitKindOf(key)) {
    case "allow": {
      const { named, switchedOff } = readToolList(value);
      return named ? allowing(key, sortByMeaning(named, servers)) : denying(key, sortByMeaning(switchedOff, servers));
    }
    case "deny":
      return denying(key, sortByMeaning(readDeniedTools(value), servers));
    case "turns":
      return turnLimit(key, value);
    case "read-only":
      return /^(true|yes|on|1)$/.test(word) ? readOnly(key) : { key, gaps: ["Its value is neither true nor false."] };
    case "mode":
      return /^(plan|readonly)$/.test(word) ? readOnly(key) : { key, gaps: ['Only "plan" and "read-only" can be enforced. The worker has the permissions of the run.'] };
    default:
      return { key, gaps: ["Neither a Codex role nor the hook can carry it."] };
  }
}
var serverNames = (value) => core.asList(value).flatMap((item) => core.isMapping(item) ? Object.keys(item) : core.asText(item) ?? []);
function agentRequests2(restrictions) {
  const names = serverNames(restrictions.find(({ key }) => workflows.limitKindOf(key) === "servers")?.value);
  const servers = new Map(names.map((name) => [workflows.plainKey(name), name]));
  return restrictions.map((restriction) => requestOf(restriction, servers));
}

// src/policy/tools/policy-entries.ts
var NO_HOOK = "Codex runs no hook for it";
var CODEX_NAMES = {
  read: `Codex reads files through its shell, which it reports as "${core.SHELL_TOOL}". "read-only: true" leaves a role the commands that read`,
  edit: `Codex reports edits as "${core.EDIT_TOOL}"`,
  shell: `Codex reports shell commands as "${core.SHELL_TOOL}"`,
  spawn: `Codex reports spawns under names that match "*${core.SPAWN_TOOL}"`,
  web: NO_HOOK
};
function canMatch(pattern) {
  if (core.reportedNames().some((name) => matchesWildcard(pattern, name))) return true;
  const [start = "", ...rest] = pattern.toLowerCase().split(ANY);
  if (!/^[\w*]+$/.test(pattern)) return false;
  if (rest.length > 0) return start.startsWith(core.MCP_PREFIX) || core.MCP_PREFIX.startsWith(start);
  return start.startsWith(core.MCP_PREFIX) && start.slice(core.MCP_PREFIX.length).includes("__");
}
function hintFor(entry) {
  if (core.UNHOOKED_TOOLS.includes(entry.toLowerCase())) return NO_HOOK;
  if (/^[^(]*,/.test(entry)) return "it is read as one name. Give each tool an item of its own";
  if (entry.includes("(") && !entry.endsWith(")")) return "its bracket is not closed. Put the whole item in quotes";
  const meaning = meaningOf(entry);
  if ("ability" in meaning) return CODEX_NAMES[meaning.ability];
  if (meaning.kind === "tools") return `Codex reports that as ${core.quoteAll(meaning.tools)}`;
  const { name } = splitScope(entry);
  const near = core.KNOWN_TOOLS.find((tool) => core.editDistance(name, tool) <= 2);
  return near ? `Codex reports no such tool. The nearest is ${core.quote(near)}` : `Codex is not known to report such a tool. It has "${core.SHELL_TOOL}", "${core.EDIT_TOOL}" and "${core.MCP_PREFIX}<server>__<tool>"`;
}
function readPolicyEntry(entry, use) {
  const { name, scope } = splitScope(entry);
  if (name !== entry && name.toLowerCase() === core.SHELL_TOOL.toLowerCase()) {
    if (scope === void 0) return { tool: core.SHELL_TOOL };
    const problem = whyNeverMatches(scope);
    return problem ? { problem } : { command: scope };
  }
  if (use === "deny" && core.isMultiAgentTool(entry.toLowerCase())) {
    return { tool: entry, problem: `Codex can put a namespace before that name. Write ${core.quote(`*${entry}`)}` };
  }
  if (use === "deny" && core.UNHOOKED_TOOLS.includes(entry.toLowerCase())) return { tool: entry, problem: NO_HOOK };
  if (canMatch(entry)) return { tool: entry };
  const meaning = meaningOf(entry);
  const isWeb = meaning.kind === "ability" && meaning.ability === "web";
  return use === "allow" && isWeb ? { isWeb } : { tool: entry, problem: hintFor(entry) };
}

// src/policy/tools/policy-requests.ts
var readEntries = (entries, use) => entries.map((entry) => core.__spreadValues(core.__spreadValues({}, entry), readPolicyEntry(entry.value, use)));
var toolsIn = (entries) => core.unique(entries.flatMap(({ tool }) => tool ?? []));
var commandsIn = (entries) => core.unique(entries.flatMap(({ command }) => command ?? []));
var gapsIn = (entries) => entries.flatMap(({ value, problem }) => problem ? `${core.quote(value)}: ${problem}.` : []);
function allowRequests(isReadOnly, entries) {
  if (!entries) {
    const key2 = "read-only";
    return isReadOnly ? [{ key: key2, allow: readOnlyRule(key2), holds: READ_ONLY, gaps: [] }] : [];
  }
  const key = "allow-tools";
  const base = isReadOnly ? readOnlyRule("read-only") : { key, tools: [], readingCommands: false };
  const tools = toolsIn(entries);
  const allow = core.__spreadProps(core.__spreadValues({}, base), {
    tools: core.unique([...base.tools, ...tools.filter((tool) => tool.toLowerCase() !== core.SHELL_TOOL.toLowerCase())]),
    commands: namesTool(tools, core.SHELL_TOOL) ? [ANY] : commandsIn(entries)
  });
  const edits = namesTool(tools, core.EDIT_TOOL);
  const idle = new Set(toolsIn(entries.filter(({ problem }) => problem)));
  const holds = describeGrant(core.__spreadProps(core.__spreadValues({}, allow), { tools: allow.tools.filter((tool) => !idle.has(tool)) }));
  const request = { key, allow, holds, gaps: gapsIn(entries) };
  if (!isReadOnly) {
    const web = tools.includes(ANY) || entries.some(({ isWeb }) => isWeb);
    return [core.__spreadProps(core.__spreadValues({}, request), { rulesOut: { edits: !edits, web: !web } })];
  }
  const undone = edits || hasFullShell(allow);
  const readOnly2 = undone ? { key: "read-only", gaps: [`allow-tools adds ${core.quote(edits ? core.EDIT_TOOL : core.SHELL_TOOL)}, which can write.`] } : { key: "read-only", holds: "Only reading, and what allow-tools adds.", gaps: [] };
  return [readOnly2, request];
}
function denyRequest(entries) {
  const key = "deny-tools";
  const sound = entries.filter(({ problem }) => !problem);
  const commands = commandsIn(entries);
  const denied = describeDenied({ tools: toolsIn(sound), commands });
  const tools = toolsIn(entries.filter(({ value, tool }) => tool !== value));
  return {
    key,
    deny: tools.length + commands.length > 0 ? { key, tools, commands } : void 0,
    holds: denied ? `Denied: ${denied}.` : void 0,
    gaps: gapsIn(entries),
    rulesOut: {
      edits: namesTool(toolsIn(sound), core.EDIT_TOOL),
      web: namesTool(toolsIn(sound), core.WEB_TOOL),
      commands: commands.length > 0
    }
  };
}
function problemsOf2(allowed, denied) {
  return [
    ...allowed.flatMap(
      ({ value, problem, place }) => problem ? core.warning("unknown_tool", `Allowing ${core.quote(value)} grants nothing: ${problem}.`, place) : []
    ),
    ...denied.flatMap(
      ({ value, problem, place }) => problem ? core.warning("policy_not_enforced", `Denying ${core.quote(value)} does not hold: ${problem}.`, place) : []
    )
  ];
}
function policyRequests({ readOnly: readOnly2, allowTools, denyTools }) {
  const allowed = allowTools && readEntries(allowTools.value, "allow");
  const denied = readEntries(denyTools, "deny");
  return {
    value: [...allowRequests(readOnly2 !== void 0, allowed), ...denied.length > 0 ? [denyRequest(denied)] : []],
    diagnostics: problemsOf2(allowed ?? [], denied)
  };
}

// src/policy/tools/role-limits.ts
var isEnforceable = ({ allow, deny, maxToolCalls }) => Boolean(allow ?? deny ?? maxToolCalls);
function statusOf(request, leeway, allowRules) {
  const { key, holds, gaps, rulesOut = {}, allow, deny } = request;
  const others = allow ? allowRules.filter((rule) => rule !== allow).map((rule) => rule.key) : [];
  const narrowed = others.length > 0 && `A call must also pass ${core.quoteAll(others)}.`;
  const limitsTools = Boolean(allow ?? deny) || key === "deny-tools";
  const open = [
    ...gaps,
    rulesOut.edits && leeway.fullShell && "A full shell can still write files.",
    rulesOut.commands && leeway.fullShell && "A script or an interpreter can still run a denied command.",
    rulesOut.web && "Hosted web search fires no hook, so it stays on unless the run turns it off.",
    limitsTools && leeway.spawns && 'Under "nested: true" it may spawn a role that has other limits.'
  ].filter(Boolean);
  const status = open.length > 0 ? "partial" : "enforced";
  return { key, status: holds ? status : "not_enforced", detail: [holds, narrowed, ...open].filter(Boolean).join(" ") };
}
function withEditCommand(rule) {
  if (hasFullShell(rule)) return rule;
  return core.__spreadProps(core.__spreadValues({}, rule), { commands: [...rule.commands, EDIT_PATTERN, ...rule.readingCommands ? [] : ["cd:*"]] });
}
function joinRequests(requests, denyTools, nested) {
  const allow = requests.flatMap((request) => request.allow ?? []);
  const deny = requests.flatMap((request) => request.deny ?? []);
  const mayUse = (tool) => !ruleAgainst({ allow, deny }, tool) && !denyTools.some((pattern) => matchesWildcard(pattern, tool));
  const leeway = {
    fullShell: mayUse(core.SHELL_TOOL) && allow.every(hasFullShell),
    spawns: nested && core.SPAWN_NAMES.some(mayUse)
  };
  const caps = requests.flatMap((request) => request.maxToolCalls ?? []);
  return {
    toolLimits: allow.length + deny.length > 0 ? { allow: mayUse(core.EDIT_TOOL) ? allow.map(withEditCommand) : allow, deny } : void 0,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : void 0,
    limits: requests.map((request) => statusOf(request, leeway, allow))
  };
}

// src/policy/tools/compile.ts
var ENFORCE_LINE = '"declared-limits: enforce"';
var NO_POLICY = { denyTools: [] };
function compileToolLimits(agents, settings) {
  const declared = new Map(agents.map((agent) => [agent.name, declaredBy(agent)]));
  const problems = /* @__PURE__ */ new Map();
  const roles = core.unique([...declared.keys(), ...settings.roles.keys()]).map((role) => {
    const asked = settings.roles.get(role) ?? NO_POLICY;
    const { value, diagnostics: diagnostics2 } = policyRequests(asked);
    for (const problem of diagnostics2) problems.set(JSON.stringify(problem), problem);
    const own = (declared.get(role) ?? []).map((request) => settings.enforcesDeclared ? request : unapplied(request));
    const denyTools = asked.denyTools.map((entry) => entry.value);
    const joined = joinRequests([...own, ...value], denyTools, settings.nested);
    return [role, settings.hasHook ? joined : { limits: joined.limits.map(withoutHook) }];
  });
  const requests = [...declared.values()].flat();
  const diagnostics = [...problems.values()];
  core.append(diagnostics, restrictionsNotApplied(requests, settings.enforcesDeclared));
  if (settings.enforcesDeclared) core.append(diagnostics, unknownTools(requests));
  if (!settings.hasHook && agents.length > 0) core.append(diagnostics, hookNeeded(requests, settings));
  return { value: new Map(roles), diagnostics };
}
var declaredBy = ({ name, restrictions, place }) => agentRequests2(restrictions).map((request, index) => core.__spreadProps(core.__spreadValues({}, request), {
  role: name,
  place: restrictions[index]?.place ?? place
}));
var unapplied = (request) => isEnforceable(request) ? { key: request.key, gaps: [`To enforce it, add ${ENFORCE_LINE} to the policy.`] } : request;
var withoutHook = (limit) => limit.status === "not_enforced" ? limit : { key: limit.key, status: "not_enforced", detail: "The hook is off." };
var keysOf = (requests) => core.quoteAll(core.unique(requests.map(({ key }) => key)).sort());
var agentsOf = (requests) => core.count(core.unique(requests.map(({ role }) => role)).length, "agent");
function restrictionsNotApplied(requests, enforces) {
  const unmet = requests.filter((request) => !request.holds || !enforces && isEnforceable(request));
  const [first] = unmet;
  if (!first) return [];
  const waiting = unmet.filter(isEnforceable);
  const impossible = unmet.filter((request) => !isEnforceable(request));
  const message = [
    `A Codex role cannot carry ${keysOf(unmet)}, declared by ${agentsOf(unmet)}.`,
    waiting.length > 0 && `Those workers have the main agent's tools and permissions. To have the hook enforce ${keysOf(waiting)}, add the line ${ENFORCE_LINE} to the policy.`,
    impossible.length > 0 && `The hook cannot enforce ${keysOf(impossible)} as written. Each role's limits in the report say why.`
  ];
  return [core.warning("restriction_not_applied", message.filter(Boolean).join(" "), first.place)];
}
function unknownTools(requests) {
  const affected = requests.filter(({ unknown = [] }) => unknown.length > 0);
  const [first] = affected;
  if (!first) return [];
  const names = core.unique(affected.flatMap(({ unknown = [] }) => unknown));
  const message = `Unknown tool names grant and deny nothing: ${core.quoteAll(names)}, in ${agentsOf(affected)}. Write a tool of an MCP server as "server/tool", and all of them as "server/*".`;
  return [core.warning("unknown_tool", message, first.place)];
}
function hookNeeded(requests, { roles, enforcesDeclared }) {
  const asked = [...roles.values()];
  const places = {
    "read-only": asked.find(({ readOnly: readOnly2 }) => readOnly2)?.readOnly,
    "allow-tools": asked.find(({ allowTools }) => allowTools)?.allowTools?.place,
    "declared-limits: enforce": enforcesDeclared ? requests.find(isEnforceable)?.place : void 0
  };
  const needsHook = (key) => `${key} has no effect without the hook. Turn the hook on`;
  return [
    ...Object.entries(places).flatMap(
      ([key, place]) => place ? core.error("policy_not_enforced", `${needsHook(key)}, or take that line out of the policy.`, place) : []
    ),
    ...asked.some(({ denyTools }) => denyTools.length > 0) ? [core.warning("policy_not_enforced", `${needsHook("deny-tools")}.`)] : []
  ];
}

// src/policy/read.ts
var SCHEMA = { json: policy_schema_default, validate: validate6, code: "invalid_policy", subject: "The policy" };
var NO_FILE = { value: null, placeOf: () => ({ file: "" }) };
function readPolicy({ document = NO_FILE, require: require2, hasHook }, agents) {
  const file = core.asMapping(document.value);
  const declaredLimits = core.asText(file["declared-limits"])?.toLowerCase();
  const value = declaredLimits ? core.__spreadProps(core.__spreadValues({}, file), { "declared-limits": declaredLimits }) : document.value;
  const diagnostics = schemaErrors(core.__spreadProps(core.__spreadValues({}, document), { value }), SCHEMA);
  const namesUnder = (key) => core.textsAt(document, [key]).map(({ value: value2 }) => value2);
  const declared = core.unique(agents.map(({ name }) => name));
  const allow = namesUnder("allow");
  const nested = file.nested === true;
  const names = core.unique([...Object.keys(core.asMapping(file.roles)), ...declared, ...allow]);
  const roles = new Map(names.map((name) => [name, core.toolsOf(document, name)]));
  const enforcesDeclared = declaredLimits === "enforce";
  const tools = core.take(diagnostics, compileToolLimits(agents, { roles, enforcesDeclared, nested, hasHook }));
  const policy = {
    declared,
    allow,
    require: core.unique([...namesUnder("require"), ...require2]).sort(),
    maxSpawns: core.asNumber(file["max-spawns"]) ?? policy_schema_default.properties["max-spawns"].default,
    nested,
    forkHistory: file["fork-history"] === true,
    maxFailed: core.asMaxFailed(file["max-failed"]),
    maxTokens: core.asNumber(file["max-tokens"]),
    maxCost: core.asNumber(file["max-cost"]),
    roles: names.map((name) => roleRules(document, name, tools.get(name))).filter(hasRules)
  };
  core.append(diagnostics, core.contradictions(policy, document, require2));
  const limitsOf = (name) => [...tools.get(name)?.limits ?? [], ...workerLimits(document, name, hasHook)];
  return { value: { policy, limits: new Map(names.map((name) => [name, limitsOf(name)])) }, diagnostics };
}
function roleRules(document, name, tools) {
  const counts = core.countsOf(document, name);
  const caps = [counts.maxToolCalls, tools?.maxToolCalls].filter((cap) => cap !== void 0);
  return core.__spreadProps(core.__spreadValues({
    name
  }, counts), {
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : void 0,
    denyTools: core.unique(core.toolsOf(document, name).denyTools.map(({ value }) => value)),
    toolLimits: tools?.toolLimits
  });
}
var hasRules = (_a) => {
  var _b = _a, { name, denyTools } = _b, others = core.__objRest(_b, ["name", "denyTools"]);
  return denyTools.length > 0 || Object.values(others).some((rule) => rule !== void 0);
};
function workerLimits(document, role, hasHook) {
  const { maxToolCalls, maxTokens, maxSeconds } = core.countsOf(document, role);
  const limit = (key, max, gap2) => {
    if (max === void 0) return [];
    if (!hasHook)
      return [{ key, status: "not_enforced", detail: `The hook is off. verify reports a worker past ${max}.` }];
    const detail = `Past ${max}, a worker is denied further tools.`;
    return [gap2 ? { key, status: "partial", detail: `${detail} ${gap2}` } : { key, status: "enforced", detail }];
  };
  return [
    ...limit("max-tool-calls", maxToolCalls),
    ...limit("max-tokens", maxTokens, "A response that is under way cannot be stopped."),
    ...limit("max-seconds", maxSeconds, "A response or a command that is under way cannot be stopped.")
  ];
}

// src/prices/read.ts
var KEYS = ["input", "cached", "output"];
var EXAMPLE = "{ input: 0.75, cached: 0.075, output: 4.5 }";
var AMOUNT = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
function dollars(value) {
  const text = typeof value === "number" || typeof value === "string" ? String(value).trim() : "";
  return AMOUNT.test(text) && Number.isFinite(Number(text)) ? Number(text) : void 0;
}
function readPrice(model, price, { placeOf }, diagnostics) {
  const refuse = (problem, ...key) => {
    diagnostics.push(core.error("invalid_prices", `The price of ${core.quote(model)} ${problem}`, placeOf(model, ...key)));
    return void 0;
  };
  if (!core.isMapping(price)) return refuse(`must be a map such as ${EXAMPLE}, in dollars for a million tokens.`);
  const strangers = Object.keys(price).filter((key) => !KEYS.includes(key));
  for (const key of strangers) refuse(`has no key ${core.quote(key)}.${core.didYouMean(key, KEYS)} It takes ${EXAMPLE}.`, key);
  const [input, cached, output] = KEYS.map((key) => {
    if (key in price) {
      const problem = `needs a plain number of dollars for a million tokens under "${key}", such as 0.75.`;
      return dollars(price[key]) ?? refuse(problem, key);
    }
    return key === "cached" || strangers.length > 0 ? void 0 : refuse(`lacks "${key}". It takes ${EXAMPLE}.`);
  });
  return input === void 0 || output === void 0 ? void 0 : { input, cached: cached ?? input, output };
}
function readPrices(document) {
  const { value, placeOf } = document;
  if (value === null || value === void 0) return { value: {}, diagnostics: [] };
  if (!core.isMapping(value) || Object.keys(value).some((key) => KEYS.includes(key))) {
    const message = `Prices must be a map from each model to its price, such as "my-model: ${EXAMPLE}".`;
    return { value: {}, diagnostics: [core.error("invalid_prices", message, placeOf())] };
  }
  const { value: prices = [], diagnostics } = core.collect(
    (sink) => Object.entries(value).flatMap(([model, written]) => {
      const price = readPrice(model, written, document, sink);
      return price ? [[model.trim(), price]] : [];
    })
  );
  return { value: Object.fromEntries(prices), diagnostics };
}
function readPricesInput(text) {
  const { value = {}, diagnostics } = core.collect((sink) => core.take(sink, readPrices(parseYamlInput(text, "invalid_prices"))));
  return { value, diagnostics: diagnostics.map((diagnostic) => inInput("prices", diagnostic)) };
}

// src/compile/policy.ts
function policyDocument({ policyFile, project, file: settings }) {
  if (policyFile === void 0) return settings.policy;
  const source = project.read(project.locate(project.resolve(policyFile)));
  const { file } = source.placeAt(0);
  return workflows.parseYaml(source.text, { code: "invalid_policy", placeOfLine: (line) => ({ file, line }), typed: true });
}
function compilePolicy(config, teams) {
  const { value: document, diagnostics } = core.collect(() => policyDocument(config));
  const source = { document, require: config.require, hasHook: config.hook };
  return {
    value: core.take(
      diagnostics,
      readPolicy(
        source,
        teams.flatMap(({ agents }) => agents)
      )
    ),
    diagnostics
  };
}
function priced(policy, config, teams, hasListPrices) {
  const diagnostics = [];
  const overrides = core.__spreadValues(core.__spreadValues({}, config.file.prices && core.take(diagnostics, readPrices(config.file.prices))), core.take(diagnostics, readPricesInput(config.prices)));
  const pricing = { overrides, list: hasListPrices };
  const models = teams.flatMap(({ resolutions }) => resolutions.map(({ model }) => model));
  return { value: { policy: core.take(diagnostics, withPricing(policy, pricing, models)), pricing }, diagnostics };
}
var SYNC = "Run codex-roles sync, and commit the result.";
function outdated(subject, problem, place, fix = SYNC) {
  const cause = { message: `The synced files in .codex/agents differ from their sources. ${fix}`, subject };
  return core.__spreadProps(core.__spreadValues({}, core.error("sync_outdated", `${problem} ${fix}`, place)), { cause });
}
function* outdatedFiles(teams, synced, { from }, project) {
  if (synced.length === 0) return;
  const roles = teams.flatMap((team) => {
    const inline = new Set(team.workflow?.declarations.map(({ name }) => name));
    const failed2 = new Set(
      team.resolutions.filter(({ diagnostics }) => core.hasErrors(diagnostics)).map(({ role }) => role)
    );
    return team.roles.map((role) => core.__spreadProps(core.__spreadValues({}, role), {
      source: project.resolve(role.place.file),
      isAgentFile: !inline.has(role.name),
      isResolved: !failed2.has(role.name)
    }));
  });
  const keyOf = ({ name, source }) => `${name}
${source}`;
  const byKey = new Map(roles.map((role) => [keyOf(role), role]));
  const sources = new Set(roles.map(({ source }) => source));
  const mirrorsAgentFiles = from !== "inputs" && synced.some((file) => byKey.get(keyOf(file))?.isAgentFile);
  const folders = new Set(
    mirrorsAgentFiles ? roles.filter(({ isAgentFile }) => isAgentFile).map(({ source }) => node_path.dirname(source)) : []
  );
  for (const file of synced) {
    const { source, state, place } = file;
    const role = byKey.get(keyOf(file));
    const name = core.quote(place.file, 1e3);
    if (state !== "untouched" && source && sources.has(source)) {
      const [problem, fix] = state === "later" ? ["was written by a later codex-roles", "Upgrade."] : ["was edited by hand", "Move the change into its source, delete the file, and run codex-roles sync."];
      yield outdated(place.file, `${name} ${problem}.`, place, fix);
    } else if (role) {
      if (role.isResolved && role.sha256 !== file.sha256)
        yield outdated(role.name, `${name} is not what ${core.quote(role.name)} gives now.`, role.place);
    } else if (source && (sources.has(source) || folders.has(node_path.dirname(source)) || !core.entryAt(source))) {
      yield outdated(place.file, `${name} belongs to an agent that is gone.`, place);
    }
  }
  const syncedNames = new Set(synced.map(({ name }) => name));
  const syncedSources = new Set(synced.map(({ source }) => source));
  for (const { name, source, isAgentFile, place } of roles.filter((role) => !syncedNames.has(role.name))) {
    if (syncedSources.has(source) || isAgentFile && mirrorsAgentFiles)
      yield outdated(name, `${core.quote(name)} has no file in .codex/agents yet.`, place);
  }
}

// src/compile/project.ts
var BEFORE_SYNC = ["init", "lock", "sync"];
function judgeProject({ project, mode, hook }, { home, paths }, teams) {
  const { value: layers, diagnostics } = core.readProjectLayers(project, home.path);
  const isBeforeSync = BEFORE_SYNC.includes(mode);
  const configs = core.RUNNING_A_COMMAND.includes(mode) ? [] : layers.configs;
  for (const { roles, mainModel } of teams) {
    const sources = new Map(roles.map(({ name, place }) => [name, project.resolve(place.file)]));
    const isOther = ({ name, synced }) => !synced || !isBeforeSync && synced.source !== sources.get(name) && isThere(synced.source);
    const run = { hasHook: hook && !isBeforeSync, isV2: core.usesV2(configs, mainModel) };
    core.append(
      diagnostics,
      core.conflictsWith(core.__spreadProps(core.__spreadValues({}, layers), { configs, definitions: layers.definitions.filter(isOther) }), roles, run)
    );
  }
  if (!isBeforeSync) core.append(diagnostics, outdatedFiles(teams, layers.synced, paths, project));
  return { value: layers, diagnostics: teams.length > 0 || mode === "sync" ? diagnostics : [] };
}
var isThere = (source) => source === void 0 || core.entryAt(source) !== void 0;

// src/compile/render.ts
function renderTeam(team, limits) {
  const diagnostics = [];
  const roles = team.roles.flatMap((role) => {
    const toml = core.attempt(diagnostics, () => core.renderRole(role));
    return toml ? core.__spreadProps(core.__spreadValues({}, role), { limits: limits.get(role.name) ?? [], toml, sha256: core.sha256(toml) }) : [];
  });
  const mainModel = team.resolutions.find(({ role }) => role === core.MAIN)?.model ?? void 0;
  return { value: core.__spreadProps(core.__spreadValues({}, team), { roles, mainModel }), diagnostics };
}

// src/compile/compile.ts
async function compile(config, host) {
  const diagnostics = [];
  const sources = core.take(diagnostics, readSources(config, host));
  const { policy, limits } = core.take(diagnostics, compilePolicy(config, sources.teams));
  const { teams: resolved, hasDeadModel, hasListPrices } = core.take(diagnostics, await resolveTeams(config, host, sources));
  const teams = resolved.map((team) => core.take(diagnostics, renderTeam(team, limits)));
  const prices = core.take(diagnostics, priced(policy, config, teams, hasListPrices));
  const layers = core.take(diagnostics, judgeProject(config, sources, teams));
  return core.__spreadProps(core.__spreadValues(core.__spreadProps(core.__spreadValues({}, sources), { teams }), prices), { layers, hasDeadModel, diagnostics });
}

// src/compile/views.ts
var recordsOf = ({ resolutions }) => resolutions.flatMap(({ record }) => record ?? []);
var rolesAndRecords = ({ teams }) => ({
  roles: teams.flatMap(({ roles, resolutions }) => {
    const usable = new Set(resolutions.filter(({ diagnostics }) => !core.hasErrors(diagnostics)).map(({ role }) => role));
    return roles.filter(({ name }) => usable.has(name)).map(core.reportRole);
  }),
  resolutions: teams.flatMap((team) => recordsOf(team).map((record) => core.__spreadProps(core.__spreadValues({}, record), { workflow: team.file })))
});
function surveyOf({ teams, notChecked }) {
  const uses = teams.flatMap((team) => {
    const sources = new Map(team.roles.map(({ name, place }) => [name, place.file]));
    return team.resolutions.flatMap(({ role, record, retiring, model }) => {
      const file = team.file ?? sources.get(role) ?? "the model input";
      if (retiring && model) return { model, state: `retiring: it ${retiring}`, file };
      if (!record?.cause || record.cause === "catalog_unavailable") return [];
      const name = record.configured_model.replace(/^(openai|copilot|github(-copilot|_models)?)\/|\?[^|]*$/g, "");
      return { model: name, state: `dead: ${record.cause}`, file };
    });
  });
  const troubled = [...core.groupBy(uses, ({ model, state }) => `${state} ${model.toLowerCase()}`)].sort(([a], [b]) => core.compareText(a, b)).flatMap(
    ([, [first, ...rest]]) => first ? { model: first.model, state: first.state, files: core.unique([first, ...rest].map(({ file }) => file)) } : []
  );
  return { notChecked, troubled };
}

exports.NoCatalog = NoCatalog;
exports.catalogFor = catalogFor;
exports.catalogRequest = catalogRequest;
exports.compile = compile;
exports.duplicateExclusions = duplicateExclusions;
exports.endpointFor = endpointFor;
exports.formatLock = formatLock;
exports.lockChanges = lockChanges;
exports.lockOf = lockOf;
exports.readLock = readLock;
exports.readSources = readSources;
exports.recordsOf = recordsOf;
exports.resolveTeams = resolveTeams;
exports.rolesAndRecords = rolesAndRecords;
exports.schemaErrors = schemaErrors;
exports.standInAliases = standInAliases;
exports.surveyOf = surveyOf;
exports.withUnjudged = withUnjudged;
