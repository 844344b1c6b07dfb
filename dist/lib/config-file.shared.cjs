'use strict';

const compile = require('./compile.cjs');
const core = require('./core.cjs');
const workflows = require('./workflows.cjs');

// src/config/config.schema.json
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

// on-use:config-validator
function validate(data) {
  const loaded = core.__require("./on-use/config-validator.cjs");
  const isValid = loaded(data);
  validate.errors = loaded.errors;
  return isValid;
}

// src/config/file.ts
var SCHEMA = { json: config_schema_default, validate, code: "invalid_config", subject: "The config file" };
var READ_ELSEWHERE = ["aliases", "policy", "prices"];
var FOR_INPUTS_ONLY = /key|token|secret|header|command|home|url/i;
var OTHER_INPUTS = ["policy-file", "hook", "verify", "live", "mode", "working-directory"];
function readConfigFile(source, project) {
  const { value = {}, diagnostics } = core.collect((sink) => settingsIn(source, project, sink));
  const unquoted = /^ *(-|[\w-]+:) +(\[.*[ ,[])?[!*]/m.test(source.text);
  const withHint = (each) => unquoted && each.message.includes("not valid YAML") ? core.__spreadProps(core.__spreadValues({}, each), { message: `${each.message} A path that starts with ! or * needs quotes.` }) : each;
  return { value, diagnostics: diagnostics.map(withHint) };
}
function settingsIn(source, project, diagnostics) {
  const { file } = source.placeAt(0);
  const parse = (typed) => workflows.parseYaml(source.text, { code: "invalid_config", placeOfLine: (line) => ({ file, line }), typed });
  const document = parse(false);
  const { placeOf } = document;
  const values = core.asMapping(document.value);
  const refuse = (message, ...path) => void diagnostics.push(core.error("invalid_config", message, placeOf(...path)));
  core.append(diagnostics, shapeErrors(document));
  const listed = (key, separator, whyNot = () => void 0) => {
    const items = core.asList(values[key]).flatMap(
      (entry, index) => (core.asText(entry)?.split(separator) ?? []).flatMap((part2) => {
        const item = core.asText(part2);
        const mistake = item && whyNot(item);
        if (mistake) refuse(mistake, key, index);
        return item && !mistake ? item : [];
      })
    );
    return items.length > 0 ? items : void 0;
  };
  const paths = (key) => listed(key, /\n/, (path) => whyNotAPath(key, path, project));
  const codes = (key) => listed(key, /[,\s]/, (code) => core.whyNotACode(key, code.toLowerCase()))?.map((code) => code.toLowerCase());
  const part = (key, whole = document) => key in values ? { value: core.asMapping(whole.value)[key], placeOf: (...path) => placeOf(key, ...path) } : void 0;
  return {
    workflows: paths("workflow"),
    agents: paths("agents"),
    catalog: paths("catalog")?.[0],
    provider: core.asText(values.provider)?.toLowerCase(),
    model: core.asText(values.model),
    require: listed("require", /[,\n]/),
    failOn: codes("fail-on"),
    ignore: codes("ignore"),
    aliases: part("aliases"),
    prices: part("prices"),
    policy: "policy" in values ? part("policy", parse(true)) : void 0
  };
}
function shapeErrors({ value, placeOf }) {
  if (!core.isMapping(value)) return compile.schemaErrors({ value, placeOf }, SCHEMA);
  const whyNoKey = (key) => {
    if (OTHER_INPUTS.includes(key))
      return key === "policy-file" ? 'Write the policy under "policy", or give the file as an input.' : "Give it as an input or a flag.";
    if (key in config_schema_default.properties || !FOR_INPUTS_ONLY.test(key) || key.startsWith("max-")) return void 0;
    return "A pull request can change this file, so it can name no URL, key, header, command or home. Give those as inputs or flags.";
  };
  const refused = Object.keys(value).flatMap((key) => {
    const why = whyNoKey(key);
    return why ? core.error("invalid_config", `The config file cannot hold ${core.quote(key)}. ${why}`, placeOf(key)) : [];
  });
  const others = Object.entries(value).filter(([key]) => !READ_ELSEWHERE.includes(key) && !whyNoKey(key)).map(([key, each]) => [key, key === "provider" && typeof each === "string" ? each.trim().toLowerCase() : each]);
  return [...refused, ...compile.schemaErrors({ value: Object.fromEntries(others), placeOf }, SCHEMA)];
}
function whyNotAPath(key, written, project) {
  if (/^!?[a-z][a-z\d+.-]*:\/\//i.test(written)) {
    return `${key} names a URL, which was not requested. A pull request can change this file, and the key would go there. Give a URL as the catalog input or flag.`;
  }
  const path = written.replace(/^!/, "");
  if (!/^[/~]/.test(path) && core.isWithin(project.root, project.resolve(path)) && !/[{(,|]\.{0,2}\/|[{(,|]\.\.[,|)}]|\\/.test(path))
    return void 0;
  return `${key} names ${core.quote(written)}, which is not a plain relative path within the repository. Write it with forward slashes, or give it as an input or a flag.`;
}

exports.readConfigFile = readConfigFile;
