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
  readConfigFile: () => readConfigFile
});
module.exports = __toCommonJS(stdin_exports);
var import_compile_compile_shared = require("./compile-compile.shared.cjs");
var import_agents_workflow_settings_shared = require("./agents-workflow-settings.shared.cjs");
var import_commands_run_shared = require("./commands-run.shared.cjs");
var config_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "codex-roles.yml",
  type: "object",
  additionalProperties: false,
  properties: {
    $schema: { description: "For editors. It is not read.", type: "string" },
    agents: {
      description: "Files, folders or globs with one agent per file. A leading ! excludes.",
      $comment: "a path, or a list of paths",
      type: ["string", "array", "null"],
      items: { type: "string" }
    },
    workflow: {
      description: "Markdown files with inline agents, or globs.",
      $comment: "a path, or a list of paths",
      type: ["string", "array", "null"],
      items: { type: "string" }
    },
    catalog: {
      description: "A file in the repository with the live models, or none. Never a URL.",
      $comment: "the path of a file, or none",
      type: ["string", "null"]
    },
    provider: {
      description: "Whose models the agents run on. codex asks Codex's own set-up.",
      enum: ["openai", "github", "copilot", "codex", null],
      $comment: "openai, github or codex"
    },
    model: { description: "The main model's selector, to check it too.", type: ["string", "null"] },
    aliases: {
      description: "From a name that agents use to a model, or to a list of which the first live one wins.",
      type: ["object", "null"],
      additionalProperties: { type: ["string", "array"], items: { type: "string" } }
    },
    require: {
      description: "Roles that each Codex run must complete at least once.",
      $comment: "a role, or a list of roles",
      type: ["string", "array", "null"],
      items: { type: "string" }
    },
    "fail-on": {
      description: "Codes of warnings that count as errors. warnings means all.",
      $comment: "a code, or a list of codes",
      type: ["string", "array", "null"],
      items: { type: "string" }
    },
    ignore: {
      description: "Codes of warnings to hide.",
      $comment: "a code, or a list of codes",
      type: ["string", "array", "null"],
      items: { type: "string" }
    },
    policy: { description: "The policy, with the keys of a policy file.", type: ["object", "null"] },
    prices: {
      description: "By model, in US dollars for a million tokens.",
      type: ["object", "null"],
      additionalProperties: {
        type: "object",
        additionalProperties: false,
        required: ["input", "output"],
        properties: {
          input: { type: "number", minimum: 0 },
          cached: { type: "number", minimum: 0 },
          output: { type: "number", minimum: 0 }
        }
      }
    }
  }
};
function validate(data) {
  const loaded = (0, import_commands_run_shared.__require)("./on-use/config-validator.cjs");
  const isValid = loaded(data);
  validate.errors = loaded.errors;
  return isValid;
}
var SCHEMA = { json: config_schema_default, validate, code: "invalid_config", subject: "The config file" };
var READ_ELSEWHERE = ["aliases", "policy", "prices"];
var FOR_INPUTS_ONLY = /key|token|secret|header|command|home|url/i;
var OTHER_INPUTS = ["policy-file", "hook", "verify", "live", "mode", "working-directory"];
function readConfigFile(source, project) {
  const { value = {}, diagnostics } = (0, import_commands_run_shared.collect)((sink) => settingsIn(source, project, sink));
  const unquoted = /^ *(-|[\w-]+:) +(\[.*[ ,[])?[!*]/m.test(source.text);
  const withHint = (each) => unquoted && each.message.includes("not valid YAML") ? { ...each, message: `${each.message} A path that starts with ! or * needs quotes.` } : each;
  return { value, diagnostics: diagnostics.map(withHint) };
}
function settingsIn(source, project, diagnostics) {
  const { file } = source.placeAt(0);
  const parse = (typed) => (0, import_agents_workflow_settings_shared.parseYaml)(source.text, { code: "invalid_config", placeOfLine: (line) => ({ file, line }), typed });
  const document = parse(false);
  const { placeOf } = document;
  const values = (0, import_commands_run_shared.asMapping)(document.value);
  const refuse = (message, ...path) => void diagnostics.push((0, import_commands_run_shared.error)("invalid_config", message, placeOf(...path)));
  (0, import_commands_run_shared.append)(diagnostics, shapeErrors(document));
  const listed = (key, separator, whyNot = () => void 0) => {
    const items = (0, import_commands_run_shared.asList)(values[key]).flatMap(
      (entry, index) => ((0, import_commands_run_shared.asText)(entry)?.split(separator) ?? []).flatMap((part2) => {
        const item = (0, import_commands_run_shared.asText)(part2);
        const mistake = item && whyNot(item);
        if (mistake) refuse(mistake, key, index);
        return item && !mistake ? item : [];
      })
    );
    return items.length > 0 ? items : void 0;
  };
  const paths = (key) => listed(key, /\n/, (path) => whyNotAPath(key, path, project));
  const codes = (key) => listed(key, /[,\s]/, (code) => (0, import_commands_run_shared.whyNotACode)(key, code.toLowerCase()))?.map((code) => code.toLowerCase());
  const part = (key, whole = document) => key in values ? { value: (0, import_commands_run_shared.asMapping)(whole.value)[key], placeOf: (...path) => placeOf(key, ...path) } : void 0;
  return {
    workflows: paths("workflow"),
    agents: paths("agents"),
    catalog: paths("catalog")?.[0],
    provider: (0, import_commands_run_shared.asText)(values.provider)?.toLowerCase(),
    model: (0, import_commands_run_shared.asText)(values.model),
    require: listed("require", /[,\n]/),
    failOn: codes("fail-on"),
    ignore: codes("ignore"),
    aliases: part("aliases"),
    prices: part("prices"),
    policy: "policy" in values ? part("policy", parse(true)) : void 0
  };
}
function shapeErrors({ value, placeOf }) {
  if (!(0, import_commands_run_shared.isMapping)(value)) return (0, import_compile_compile_shared.schemaErrors)({ value, placeOf }, SCHEMA);
  const whyNoKey = (key) => {
    if (OTHER_INPUTS.includes(key))
      return key === "policy-file" ? 'Write the policy under "policy", or give the file as an input.' : "Give it as an input or a flag.";
    if (key in config_schema_default.properties || !FOR_INPUTS_ONLY.test(key) || key.startsWith("max-")) return void 0;
    return "A pull request can change this file, so it can name no URL, key, header, command or home. Give those as inputs or flags.";
  };
  const refused = Object.keys(value).flatMap((key) => {
    const why = whyNoKey(key);
    return why ? (0, import_commands_run_shared.error)("invalid_config", `The config file cannot hold ${(0, import_commands_run_shared.quote)(key)}. ${why}`, placeOf(key)) : [];
  });
  const others = Object.entries(value).filter(([key]) => !READ_ELSEWHERE.includes(key) && !whyNoKey(key)).map(([key, each]) => [key, key === "provider" && typeof each === "string" ? each.trim().toLowerCase() : each]);
  return [...refused, ...(0, import_compile_compile_shared.schemaErrors)({ value: Object.fromEntries(others), placeOf }, SCHEMA)];
}
function whyNotAPath(key, written, project) {
  if (/^!?[a-z][a-z\d+.-]*:\/\//i.test(written)) {
    return `${key} names a URL, which was not requested. A pull request can change this file, and the key would go there. Give a URL as the catalog input or flag.`;
  }
  const path = written.replace(/^!/, "");
  if (!/^[/~]/.test(path) && (0, import_commands_run_shared.isWithin)(project.root, project.resolve(path)) && !/[{(,|]\.{0,2}\/|[{(,|]\.\.[,|)}]|\\/.test(path))
    return void 0;
  return `${key} names ${(0, import_commands_run_shared.quote)(written)}, which is not a plain relative path within the repository. Write it with forward slashes, or give it as an input or a flag.`;
}
