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
  OLDEST_CODEX: () => OLDEST_CODEX,
  isTooOld: () => isTooOld
});
module.exports = __toCommonJS(stdin_exports);
var OLDEST_CODEX = "0.163.0";
var versionIn = (text) => /\d+\.\d+\.\d+/.exec(text)?.[0];
function isTooOld(text) {
  const version = versionIn(text);
  if (version === void 0 || version === "0.0.0") return false;
  const oldest = OLDEST_CODEX.split(".").map(Number);
  const differences = version.split(".").map((part, index) => Number(part) - (oldest[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}
