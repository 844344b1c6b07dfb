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
  outcomeOf: () => outcomeOf,
  passed: () => passed,
  reportRole: () => reportRole
});
module.exports = __toCommonJS(stdin_exports);
var import_diagnostics_shared = require("./diagnostics.shared.cjs");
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
var passed = ({ diagnostics }) => !(0, import_diagnostics_shared.hasErrors)(diagnostics);
