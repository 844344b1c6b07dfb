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
  CONFIG_FILE: () => CONFIG_FILE,
  findConfigFile: () => findConfigFile,
  lockFileOf: () => lockFileOf,
  providerFields: () => providerFields,
  withSettings: () => withSettings
});
module.exports = __toCommonJS(stdin_exports);
var import_hosts_endpoint_shared = require("./hosts-endpoint.shared.cjs");
var import_files_paths_shared = require("./files-paths.shared.cjs");
var import_diagnostics_shared = require("./diagnostics.shared.cjs");
var CONFIG_FILE = "codex-roles.yml";
function findConfigFile(project, policyFile) {
  const [path, twin] = [CONFIG_FILE, "codex-roles.yaml"].map((name) => project.resolve(name)).filter((each) => (0, import_files_paths_shared.entryAt)(each) && !(policyFile && each === project.resolve(policyFile)));
  if (twin)
    throw new import_diagnostics_shared.Refusal("invalid_config", `There is a ${CONFIG_FILE} beside this file. Keep one.`, {
      file: project.label(twin)
    });
  return path;
}
var lockFileOf = (configFile) => `${configFile.replace(/\.(ya?ml|json)$/i, "")}.lock`;
var providerFields = (name) => ({
  provider: name === "codex" ? "openai" : (0, import_hosts_endpoint_shared.providerNamed)(name),
  asksCodex: name === "codex"
});
var unlessEmpty = (given, otherwise = []) => given.length > 0 ? given : otherwise;
var withSettings = (inputs, file) => ({
  ...inputs,
  ...inputs.provider ? {} : providerFields(file.provider),
  file,
  catalog: { ...inputs.catalog, location: inputs.catalog.location ?? file.catalog },
  model: inputs.model ?? file.model,
  require: unlessEmpty(inputs.require, file.require),
  severities: {
    failOn: unlessEmpty(inputs.severities.failOn, file.failOn),
    ignore: unlessEmpty(inputs.severities.ignore, file.ignore)
  }
});
