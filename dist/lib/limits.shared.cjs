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
  LIMITS: () => LIMITS,
  Refusal: () => Refusal,
  __commonJS: () => __commonJS,
  __require: () => __require,
  __toESM: () => __toESM,
  append: () => append,
  asWarning: () => asWarning,
  attempt: () => attempt,
  collect: () => collect,
  enforce: () => enforce,
  error: () => error,
  hasErrors: () => hasErrors,
  isError: () => isError,
  messageOf: () => messageOf,
  pastLimit: () => pastLimit,
  take: () => take,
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
