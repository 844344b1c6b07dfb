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
  clean: () => clean
});
module.exports = __toCommonJS(stdin_exports);
var import_commands_run_shared = require("./commands-run.shared.cjs");
var NOTHING_STAGED = "nothing was staged, so there was nothing to remove";
async function clean(config, host) {
  const { job } = host;
  const home = (0, import_commands_run_shared.stagedHome)(config.home, host);
  const record = (0, import_commands_run_shared.jobRecordOf)(job, home);
  if (![home.own, home.hooks].some(import_commands_run_shared.entryAt) && !record?.manifest) return (0, import_commands_run_shared.outcomeOf)(NOTHING_STAGED);
  const withoutManifest = (0, import_commands_run_shared.entryAt)((0, import_commands_run_shared.hookFiles)(home.own).script) ? "removed what was left of a staging" : NOTHING_STAGED;
  const lock = await (0, import_commands_run_shared.lockHome)(home, false);
  try {
    const manifest = (0, import_commands_run_shared.trustedManifest)(job, home);
    if (job && manifest) (0, import_commands_run_shared.refuseIfHeld)(home, manifest, job);
    const isOwed = record?.step !== void 0 && record.step !== job?.step;
    const owed = isOwed ? (await Promise.resolve().then(() => __toESM(require("./verify-verdict.cjs")))).verdictOn(home, record.manifest, host, config) : void 0;
    const problems = (0, import_commands_run_shared.cleanHome)({ home, manifest, lock }, host, owed?.isNew ? owed.outcome : record?.unreported);
    return { ...(0, import_commands_run_shared.outcomeOf)(manifest ? "removed the staging" : withoutManifest, problems), home: home.given };
  } finally {
    lock.release();
  }
}
