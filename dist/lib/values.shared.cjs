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
  asList: () => asList,
  asMapping: () => asMapping,
  asText: () => asText,
  compareText: () => compareText,
  groupBy: () => groupBy,
  isMapping: () => isMapping,
  isOff: () => isOff,
  parseJson: () => parseJson,
  prettyJson: () => prettyJson,
  sum: () => sum,
  unique: () => unique
});
module.exports = __toCommonJS(stdin_exports);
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
