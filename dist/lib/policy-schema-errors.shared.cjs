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
  schemaErrors: () => schemaErrors
});
module.exports = __toCommonJS(stdin_exports);
var import_commands_run_shared = require("./commands-run.shared.cjs");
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
    const { path, message } = explain(problem, schema);
    const key = JSON.stringify(path);
    if (!byPath.has(key)) byPath.set(key, (0, import_commands_run_shared.error)(schema.code, message, placeOf(...path)));
  }
  return [...byPath.values()];
}
var pointerParts = (pointer) => pointer.split("/").slice(1).map((part) => part.replaceAll("~1", "/").replaceAll("~0", "~"));
function schemaAt(root, path) {
  const follow = (node) => {
    const reference = (0, import_commands_run_shared.asText)((0, import_commands_run_shared.asMapping)(node).$ref);
    return (0, import_commands_run_shared.asMapping)(reference ? pointerParts(reference).reduce((at, key) => (0, import_commands_run_shared.asMapping)(at)[key], root) : node);
  };
  return path.reduce((node, key) => {
    const properties = (0, import_commands_run_shared.asMapping)(node.properties);
    return follow(Object.hasOwn(properties, key) ? properties[key] : node.items ?? node.additionalProperties);
  }, follow(root));
}
var keysAt = (root, path) => Object.keys((0, import_commands_run_shared.asMapping)(schemaAt(root, path).properties));
var DENYING = /disallow|den[yi]|block|forbid|exclude/i;
var ALLOWING = /(?<!dis)allow|permit|^tools$/i;
var OPPOSITES = [
  [DENYING, ALLOWING],
  [ALLOWING, DENYING],
  [/^min/i, /^max/],
  [/^max/i, /^min/]
];
function hintFor(key, root, path) {
  const keys = keysAt(root, path);
  const below = keys.find((each) => keysAt(root, [...path, each]).includes(key));
  if (below) return ` It can stand under ${(0, import_commands_run_shared.quote)(below)}.`;
  if (keysAt(root, []).includes(key)) return " It stands at the top level.";
  const isOpposite = (other) => OPPOSITES.some(([one, opposite]) => one.test(key) && opposite.test(other));
  return (0, import_commands_run_shared.didYouMean)(
    key,
    keys.filter((other) => !isOpposite(other))
  );
}
function explain(problem, { json, subject }) {
  const path = pointerParts(problem.instancePath);
  const node = schemaAt(json, path);
  const name = path.length > 0 ? (0, import_commands_run_shared.quote)(path.join(".")) : subject;
  if (problem.keyword === "additionalProperties") {
    const key = String(problem.params.additionalProperty);
    const hint = hintFor(key, json, path);
    return { path: [...path, key], message: `${subject} has no key ${(0, import_commands_run_shared.quote)(key)} here.${hint}` };
  }
  if (problem.keyword === "required") {
    return {
      path: [...path, problem.params.missingProperty],
      message: `${name} needs the key ${(0, import_commands_run_shared.quote)(problem.params.missingProperty)}.`
    };
  }
  return { path, message: `${name} must be ${(0, import_commands_run_shared.asText)(node.$comment) ?? expectation(problem, node)}.` };
}
function expectation({ keyword, params }, node) {
  if (node.enum) return `one of ${(0, import_commands_run_shared.quoteAll)((0, import_commands_run_shared.asList)(node.enum).map(String))}`;
  if (keyword === "minimum") return `${params.limit} or more`;
  if (keyword === "exclusiveMinimum") return `more than ${params.limit}`;
  if (keyword === "maximum") return `${params.limit} or less`;
  if (keyword === "minItems" || keyword === "minLength") return "filled in, or left out";
  return TYPE_NAMES[String((0, import_commands_run_shared.asList)(node.type)[0])] ?? "written as the JSON Schema says";
}
