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
  Refusal: () => Refusal,
  __commonJS: () => __commonJS,
  __require: () => __require,
  __toESM: () => __toESM,
  append: () => append,
  asWarning: () => asWarning,
  attempt: () => attempt,
  collect: () => collect,
  diagnosticOf: () => diagnosticOf,
  error: () => error,
  hasErrors: () => hasErrors,
  isError: () => isError,
  messageOf: () => messageOf,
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
  for (const item of more) list.push(item);
}
var messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);
var diagnosticOf = (thrown) => thrown instanceof Refusal ? thrown.diagnostic : error(
  "internal_error",
  `codex-roles failed unexpectedly: ${JSON.stringify(messageOf(thrown).slice(0, 1e3))}. Please report this.`
);
