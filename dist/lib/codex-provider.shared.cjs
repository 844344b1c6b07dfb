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
  homeProvider: () => homeProvider,
  providerIn: () => providerIn,
  providerUrl: () => providerUrl
});
module.exports = __toCommonJS(stdin_exports);
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_path = require("node:path");
var LOCAL_PORTS = /* @__PURE__ */ new Map([
  ["ollama", "11434"],
  ["lmstudio", "1234"]
]);
var OPENAI_BASE_URL = "https://api.openai.com/v1";
var CODEX_ACTION_PROXY = "codex-action-responses-proxy";
function homeProvider(home, variables) {
  const file = (0, import_node_path.join)(home, "config.toml");
  return providerIn((0, import_commands_run_shared.parseConfig)((0, import_commands_run_shared.readBytesIfPresent)(file)?.toString() ?? "", { file }), file, variables);
}
function providerIn(config, file, variables) {
  const id = (0, import_commands_run_shared.asText)(config.model_provider) ?? "openai";
  if (id === "openai" && !(0, import_commands_run_shared.asText)(config.openai_base_url)) return void 0;
  const table = builtInTable(id, config, variables) ?? (0, import_commands_run_shared.asMapping)(config.model_providers)[id];
  const settings = (0, import_commands_run_shared.asMapping)(table);
  const baseUrl = (0, import_commands_run_shared.asText)(settings.base_url) ?? OPENAI_BASE_URL;
  const url = (0, import_commands_run_shared.isUrl)(baseUrl) && URL.canParse(baseUrl) ? new URL(baseUrl) : void 0;
  const whyUnknown = whyNotAsked(id, table, url);
  const { key, missingKey } = keyOf(settings, variables);
  const headers = headersOf(settings, variables);
  if (key) headers.authorization = `Bearer ${key}`;
  const query = textsOf(settings.query_params);
  return {
    id,
    file,
    ...whyUnknown ? { whyUnknown } : { baseUrl },
    headers,
    query: query.map((pair) => pair.join("=")).join("&"),
    missingKey,
    secrets: [headers, Object.fromEntries(query), { password: url?.password ?? "" }].flatMap(import_commands_run_shared.secretsIn).filter(Boolean).map((secret) => secret.replace(/^(Bearer|Basic) +/i, "")),
    isAzure: /^azure$/i.test((0, import_commands_run_shared.asText)(settings.name) ?? "") || /\.azure\.(com|us|cn)$/.test(url?.hostname ?? ""),
    reachesOpenAi: id === CODEX_ACTION_PROXY || !whyUnknown && /(^|\.)api\.openai\.com$/.test(url?.hostname ?? "")
  };
}
function providerUrl({ baseUrl, query }, path) {
  return baseUrl === void 0 ? void 0 : new URL(`${baseUrl.replace(/\/+$/, "")}/${path}${query && `?${query}`}`);
}
function builtInTable(id, config, variables) {
  if (id === "openai") {
    const env_http_headers = { "openai-organization": "OPENAI_ORGANIZATION", "openai-project": "OPENAI_PROJECT" };
    return { base_url: config.openai_base_url, requires_openai_auth: true, env_http_headers };
  }
  if (!LOCAL_PORTS.has(id)) return void 0;
  const port = (0, import_commands_run_shared.asText)(variables.CODEX_OSS_PORT) ?? LOCAL_PORTS.get(id);
  return { base_url: (0, import_commands_run_shared.asText)(variables.CODEX_OSS_BASE_URL) ?? `http://localhost:${port}/v1` };
}
function whyNotAsked(id, table, url) {
  const provider = `the provider ${(0, import_commands_run_shared.quote)(id)}`;
  if (id === CODEX_ACTION_PROXY) return `${provider} is codex-action's proxy, which lists no models`;
  if (id.startsWith("amazon-bedrock") || (0, import_commands_run_shared.asMapping)(table).aws) return `${provider} takes only requests signed for AWS`;
  if (!(0, import_commands_run_shared.isMapping)(table)) return `${provider} is not defined under model_providers`;
  return url ? void 0 : `the base_url of ${provider} is no http or https URL`;
}
function keyOf(settings, variables) {
  const fromVariable = (name) => {
    const key2 = (0, import_commands_run_shared.asText)(variables[name]);
    return key2 ? { key: key2 } : { missingKey: `the variable ${(0, import_commands_run_shared.quote)(name)} is not set` };
  };
  const variable = (0, import_commands_run_shared.asText)(settings.env_key);
  if (variable) return fromVariable(variable);
  const key = (0, import_commands_run_shared.asText)(settings.experimental_bearer_token);
  if (key) return { key };
  if (settings.auth) return { missingKey: "its auth command is run only by Codex" };
  return settings.requires_openai_auth === true ? fromVariable("CODEX_API_KEY") : {};
}
function headersOf(settings, variables) {
  const fromVariables = textsOf(settings.env_http_headers).map(([name, variable]) => [name, variables[variable]]);
  return Object.fromEntries(
    [...textsOf(settings.http_headers), ...fromVariables].map(([name = "", value = ""]) => [name.toLowerCase(), value.trim()]).filter(([name, value]) => /^[\w!#$%&'*+.^`|~-]+$/.test(name) && /^[\t -~]+$/.test(value))
  );
}
var textsOf = (table) => Object.entries((0, import_commands_run_shared.asMapping)(table)).filter((pair) => typeof pair[1] === "string");
