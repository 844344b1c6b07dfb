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
  Home: () => Home,
  JUDGE_FILES: () => JUDGE_FILES,
  codeCacheOf: () => codeCacheOf,
  everyHookFile: () => everyHookFile,
  hookFiles: () => hookFiles,
  hookFolderOf: () => hookFolderOf,
  jobRecordOf: () => jobRecordOf,
  lockHome: () => lockHome,
  newJobRecord: () => newJobRecord,
  readManifest: () => readManifest,
  recordPath: () => recordPath,
  refuseIfHeld: () => refuseIfHeld,
  renderRole: () => renderRole,
  roleFileNames: () => roleFileNames,
  setAsideAgents: () => setAsideAgents,
  stagedHome: () => stagedHome,
  trustedManifest: () => trustedManifest,
  updateJobRecord: () => updateJobRecord
});
module.exports = __toCommonJS(stdin_exports);
var import_codex_tool_names_shared = require("./codex-tool-names.shared.cjs");
var import_files_writing_shared = require("./files-writing.shared.cjs");
var import_files_paths_shared = require("./files-paths.shared.cjs");
var import_text_phrases_shared = require("./text-phrases.shared.cjs");
var import_values_shared = require("./values.shared.cjs");
var import_diagnostics_shared = require("./diagnostics.shared.cjs");
var import_node_path = require("node:path");
var import_node_vm = require("node:vm");
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_path3 = require("node:path");
var require_stringify = (0, import_diagnostics_shared.__commonJS)({
  "node_modules/@iarna/toml/stringify.js"(exports, module2) {
    "use strict";
    module2.exports = stringify3;
    module2.exports.value = stringifyInline;
    function stringify3(obj) {
      if (obj === null) throw typeError("null");
      if (obj === void 0) throw typeError("undefined");
      if (typeof obj !== "object") throw typeError(typeof obj);
      if (typeof obj.toJSON === "function") obj = obj.toJSON();
      if (obj == null) return null;
      const type = tomlType(obj);
      if (type !== "table") throw typeError(type);
      return stringifyObject("", "", obj);
    }
    function typeError(type) {
      return new Error("Can only stringify objects, not " + type);
    }
    function getInlineKeys(obj) {
      return Object.keys(obj).filter((key) => isInline(obj[key]));
    }
    function getComplexKeys(obj) {
      return Object.keys(obj).filter((key) => !isInline(obj[key]));
    }
    function toJSON(obj) {
      let nobj = Array.isArray(obj) ? [] : Object.prototype.hasOwnProperty.call(obj, "__proto__") ? { ["__proto__"]: void 0 } : {};
      for (let prop of Object.keys(obj)) {
        if (obj[prop] && typeof obj[prop].toJSON === "function" && !("toISOString" in obj[prop])) {
          nobj[prop] = obj[prop].toJSON();
        } else {
          nobj[prop] = obj[prop];
        }
      }
      return nobj;
    }
    function stringifyObject(prefix, indent, obj) {
      obj = toJSON(obj);
      let inlineKeys;
      let complexKeys;
      inlineKeys = getInlineKeys(obj);
      complexKeys = getComplexKeys(obj);
      const result = [];
      const inlineIndent = indent || "";
      inlineKeys.forEach((key) => {
        var type = tomlType(obj[key]);
        if (type !== "undefined" && type !== "null") {
          result.push(inlineIndent + stringifyKey(key) + " = " + stringifyAnyInline(obj[key], true));
        }
      });
      if (result.length > 0) result.push("");
      const complexIndent = prefix && inlineKeys.length > 0 ? indent + "  " : "";
      complexKeys.forEach((key) => {
        result.push(stringifyComplex(prefix, complexIndent, key, obj[key]));
      });
      return result.join("\n");
    }
    function isInline(value) {
      switch (tomlType(value)) {
        case "undefined":
        case "null":
        case "integer":
        case "nan":
        case "float":
        case "boolean":
        case "string":
        case "datetime":
          return true;
        case "array":
          return value.length === 0 || tomlType(value[0]) !== "table";
        case "table":
          return Object.keys(value).length === 0;
        /* istanbul ignore next */
        default:
          return false;
      }
    }
    function tomlType(value) {
      if (value === void 0) {
        return "undefined";
      } else if (value === null) {
        return "null";
      } else if (typeof value === "bigint" || Number.isInteger(value) && !Object.is(value, -0)) {
        return "integer";
      } else if (typeof value === "number") {
        return "float";
      } else if (typeof value === "boolean") {
        return "boolean";
      } else if (typeof value === "string") {
        return "string";
      } else if ("toISOString" in value) {
        return isNaN(value) ? "undefined" : "datetime";
      } else if (Array.isArray(value)) {
        return "array";
      } else {
        return "table";
      }
    }
    function stringifyKey(key) {
      const keyStr = String(key);
      if (/^[-A-Za-z0-9_]+$/.test(keyStr)) {
        return keyStr;
      } else {
        return stringifyBasicString(keyStr);
      }
    }
    function stringifyBasicString(str) {
      return '"' + escapeString(str).replace(/"/g, '\\"') + '"';
    }
    function stringifyLiteralString(str) {
      return "'" + str + "'";
    }
    function numpad(num, str) {
      while (str.length < num) str = "0" + str;
      return str;
    }
    function escapeString(str) {
      return str.replace(/\\/g, "\\\\").replace(/[\b]/g, "\\b").replace(/\t/g, "\\t").replace(/\n/g, "\\n").replace(/\f/g, "\\f").replace(/\r/g, "\\r").replace(/([\u0000-\u001f\u007f])/, (c) => "\\u" + numpad(4, c.codePointAt(0).toString(16)));
    }
    function stringifyMultilineString(str) {
      let escaped = str.split(/\n/).map((str2) => {
        return escapeString(str2).replace(/"(?="")/g, '\\"');
      }).join("\n");
      if (escaped.slice(-1) === '"') escaped += "\\\n";
      return '"""\n' + escaped + '"""';
    }
    function stringifyAnyInline(value, multilineOk) {
      let type = tomlType(value);
      if (type === "string") {
        if (multilineOk && /\n/.test(value)) {
          type = "string-multiline";
        } else if (!/[\b\t\n\f\r']/.test(value) && /"/.test(value)) {
          type = "string-literal";
        }
      }
      return stringifyInline(value, type);
    }
    function stringifyInline(value, type) {
      if (!type) type = tomlType(value);
      switch (type) {
        case "string-multiline":
          return stringifyMultilineString(value);
        case "string":
          return stringifyBasicString(value);
        case "string-literal":
          return stringifyLiteralString(value);
        case "integer":
          return stringifyInteger(value);
        case "float":
          return stringifyFloat(value);
        case "boolean":
          return stringifyBoolean(value);
        case "datetime":
          return stringifyDatetime(value);
        case "array":
          return stringifyInlineArray(value.filter((_) => tomlType(_) !== "null" && tomlType(_) !== "undefined" && tomlType(_) !== "nan"));
        case "table":
          return stringifyInlineTable(value);
        /* istanbul ignore next */
        default:
          throw typeError(type);
      }
    }
    function stringifyInteger(value) {
      return String(value).replace(/\B(?=(\d{3})+(?!\d))/g, "_");
    }
    function stringifyFloat(value) {
      if (value === Infinity) {
        return "inf";
      } else if (value === -Infinity) {
        return "-inf";
      } else if (Object.is(value, NaN)) {
        return "nan";
      } else if (Object.is(value, -0)) {
        return "-0.0";
      }
      const [int, dec] = String(value).split(".");
      return stringifyInteger(int) + "." + dec;
    }
    function stringifyBoolean(value) {
      return String(value);
    }
    function stringifyDatetime(value) {
      return value.toISOString();
    }
    function stringifyInlineArray(values) {
      values = toJSON(values);
      let result = "[";
      const stringified = values.map((_) => stringifyInline(_));
      if (stringified.join(", ").length > 60 || /\n/.test(stringified)) {
        result += "\n  " + stringified.join(",\n  ") + "\n";
      } else {
        result += " " + stringified.join(", ") + (stringified.length > 0 ? " " : "");
      }
      return result + "]";
    }
    function stringifyInlineTable(value) {
      value = toJSON(value);
      const result = [];
      Object.keys(value).forEach((key) => {
        result.push(stringifyKey(key) + " = " + stringifyAnyInline(value[key], false));
      });
      return "{ " + result.join(", ") + (result.length > 0 ? " " : "") + "}";
    }
    function stringifyComplex(prefix, indent, key, value) {
      const valueType = tomlType(value);
      if (valueType === "array") {
        return stringifyArrayOfTables(prefix, indent, key, value);
      } else if (valueType === "table") {
        return stringifyComplexTable(prefix, indent, key, value);
      } else {
        throw typeError(valueType);
      }
    }
    function stringifyArrayOfTables(prefix, indent, key, values) {
      values = toJSON(values);
      const firstValueType = tomlType(values[0]);
      if (firstValueType !== "table") throw typeError(firstValueType);
      const fullKey = prefix + stringifyKey(key);
      let result = "";
      values.forEach((table) => {
        if (result.length > 0) result += "\n";
        result += indent + "[[" + fullKey + "]]\n";
        result += stringifyObject(fullKey + ".", indent, table);
      });
      return result;
    }
    function stringifyComplexTable(prefix, indent, key, value) {
      const fullKey = prefix + stringifyKey(key);
      let result = "";
      if (getInlineKeys(value).length > 0) {
        result += indent + "[" + fullKey + "]\n";
      }
      return result + stringifyObject(fullKey + ".", indent, value);
    }
  }
});
var JUDGE_FILES = { script: "shell.cjs", cache: "shell.cache" };
var WARM_UP = [
  `cd src && rg -n "a|b" --glob '*.ts' . 2>/dev/null | sort -u | uniq -c | head -n 5; ls -la src/*.ts || true`,
  `nl -ba a.ts | sed -n '1,80p'
git -C . diff --stat HEAD~1 2>&1 && find . \\( -name '*.ts' \\) -print | xargs wc -l`,
  `bash -lc 'A=1 timeout 5 npm test > "$(mktemp)"'`
];
function load(bundle, cachedData) {
  const source = bundle.toString("latin1");
  const script = new import_node_vm.Script(`(function (module) {${source}
})`, { filename: JUDGE_FILES.script, cachedData });
  const module2 = { exports: {} };
  script.runInThisContext()(module2);
  return { script, judge: module2.exports };
}
function codeCacheOf(source) {
  const { script, judge } = load(Buffer.from(source));
  for (const command of WARM_UP) {
    judge.judgeCommand(command, { readingCommands: true, allow: ["npm test:*"], deny: ["git push:*"] });
    judge.judgeCommand(command, { readingCommands: false, allow: void 0, deny: ["git push *"] });
  }
  return script.createCachedData();
}
var Home = class {
  constructor(given) {
    this.given = given;
    this.path = (0, import_files_paths_shared.realPath)(given);
    this.agents = (0, import_node_path.join)(this.path, "agents");
    this.config = (0, import_node_path.join)(this.path, "config.toml");
    this.hooks = (0, import_node_path.join)(this.path, "hooks.json");
    this.own = (0, import_node_path.join)(this.path, "codex-roles");
    this.manifest = (0, import_node_path.join)(this.own, "manifest.json");
    this.records = (0, import_node_path.join)(this.own, "model-resolution.json");
    this.ledger = (0, import_node_path.join)(this.own, "ledger.jsonl");
    this.scratch = (0, import_node_path.join)(this.own, "tmp");
    this.markdown = (0, import_node_path.join)(this.own, "markdown");
  }
  given;
  /** The real path, which is how Codex spells it in trust keys. */
  path;
  agents;
  config;
  hooks;
  own;
  manifest;
  records;
  ledger;
  /** Files are written here and renamed into place. */
  scratch;
  /** Where gh-aw's staged Markdown is moved to. */
  markdown;
  refuseEscapingLinks() {
    for (const file of [this.agents, this.own, this.markdown]) {
      if (!(0, import_files_paths_shared.entryAt)(file)?.isSymbolicLink() || (0, import_files_paths_shared.isWithin)(this.path, (0, import_files_paths_shared.realPath)(file))) continue;
      const message = `${(0, import_text_phrases_shared.quote)(file, 1e3)} is a symlink that leads outside the Codex home, and nothing is written or removed there. Make it a folder, or choose another codex-home.`;
      throw new import_diagnostics_shared.Refusal("outside_home", message, { file });
    }
  }
};
var hookFiles = (folder) => ({
  script: (0, import_node_path.join)(folder, "hook.cjs"),
  policy: (0, import_node_path.join)(folder, "policy.json")
});
var everyHookFile = (folder) => [
  ...Object.values(hookFiles(folder)),
  ...Object.values(JUDGE_FILES).map((name) => (0, import_node_path.join)(folder, name))
];
var LOCK = /^lock-(\d+)-(\d*)(-command)?$/;
var PATIENCE_MS = 5e3;
var inUse = (home, holder) => new import_diagnostics_shared.Refusal(
  "home_in_use",
  `The Codex home ${(0, import_text_phrases_shared.quote)(home.path, 1e3)} is held by ${holder}. Wait for it, or give this run its own codex-home.`
);
function statusOf(pid) {
  try {
    const stat = (0, import_node_fs.readFileSync)(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { isZombie: fields[0] === "Z", startTime: fields[19] ?? "" };
  } catch {
    return { isZombie: false, startTime: "" };
  }
}
function isAlive(pid, startedAt) {
  try {
    process.kill(pid, 0);
  } catch (thrown) {
    if ((0, import_files_paths_shared.errorCode)(thrown) !== "EPERM") return false;
  }
  const { isZombie, startTime } = statusOf(pid);
  return !isZombie && (startTime === "" || startTime === startedAt);
}
function liveRivals(home, ownName) {
  return (0, import_codex_tool_names_shared.namesIn)(home.own).flatMap((name) => {
    const [, pid, startedAt = "", command] = LOCK.exec(name) ?? [];
    if (pid === void 0 || name === ownName) return [];
    if (isAlive(Number(pid), startedAt)) return [{ pid, runsCommand: Boolean(command) }];
    (0, import_files_writing_shared.removeIfEmpty)((0, import_node_path2.join)(home.own, name));
    return [];
  });
}
async function lockHome(home, runsCommand) {
  home.refuseEscapingLinks();
  const name = `lock-${process.pid}-${statusOf(process.pid).startTime}${runsCommand ? "-command" : ""}`;
  const path = (0, import_node_path2.join)(home.own, name);
  const createdHome = !(0, import_files_paths_shared.entryAt)(home.path);
  const release = () => {
    (0, import_files_writing_shared.removeIfEmpty)(path);
    (0, import_files_writing_shared.removeIfEmpty)(home.own);
    if (createdHome) (0, import_files_writing_shared.removeIfEmpty)(home.path);
  };
  const deadline = Date.now() + PATIENCE_MS;
  for (let attempt = 0; ; attempt++) {
    try {
      (0, import_node_fs.mkdirSync)(path, { recursive: true });
      const rivals = liveRivals(home, name);
      if (rivals.length === 0) return { createdHome, release };
      (0, import_files_writing_shared.removeIfEmpty)(path);
      const holder = attempt >= 3 && rivals.find((rival) => rival.runsCommand) || Date.now() > deadline && rivals[0];
      if (holder) throw inUse(home, `another codex-roles run (process ${holder.pid})`);
    } catch (thrown) {
      if ((0, import_files_paths_shared.errorCode)(thrown) !== "ENOENT" || attempt >= 3) {
        release();
        throw (0, import_files_writing_shared.writeFailure)(thrown, home.own);
      }
    }
    await new Promise((resolve) => setTimeout(resolve, 10 + Math.random() * 90));
  }
}
var import_stringify = (0, import_diagnostics_shared.__toESM)(require_stringify(), 1);
var ROLE_HEADER = "# Written by codex-roles.";
function renderRole({ name, description, instructions, model, effort, place }) {
  const fields = { name, description };
  if (model !== null) fields.model = model;
  if (effort !== null) fields.model_reasoning_effort = effort;
  fields.developer_instructions = instructions;
  const survives = (text) => {
    const readBack = text.isWellFormed() && (0, import_codex_tool_names_shared.tryToml)(text) || {};
    return Object.entries(fields).every(([key, value]) => readBack[key] === value);
  };
  const readable = `${ROLE_HEADER}
${(0, import_stringify.default)(fields)}`;
  if (survives(readable)) return readable;
  const compact = `${ROLE_HEADER}
${(0, import_codex_tool_names_shared.stringify)(fields)}`;
  if (survives(compact)) return compact;
  const message = `The text of ${(0, import_text_phrases_shared.quote)(name)} does not survive as TOML. Look for a broken escape such as "\\ud800" in its frontmatter.`;
  throw new import_diagnostics_shared.Refusal("unwritable_text", message, place);
}
var slugOf = (name) => name.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").replace(/[^a-z0-9_-]+/g, "-").slice(0, 80).replace(/^-+|-+$/g, "") || "role";
function roleFileNames(names, taken) {
  const used = new Set(taken.map((file) => file.toLowerCase()));
  const nextSuffix = /* @__PURE__ */ new Map();
  const files = /* @__PURE__ */ new Map();
  const slugged = names.map((name) => ({ name, slug: slugOf(name) }));
  slugged.sort((a, b) => Number(a.name !== a.slug) - Number(b.name !== b.slug));
  for (const { name, slug } of slugged) {
    let suffix = nextSuffix.get(slug) ?? 2;
    let file = `${slug}.toml`;
    while (used.has(file)) file = `${slug}-${suffix++}.toml`;
    nextSuffix.set(slug, suffix);
    used.add(file);
    files.set(name, file);
  }
  return files;
}
var staged_schema_default = validate21;
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (Array.isArray(data)) {
      var valid0 = true;
      const len0 = data.length;
      for (let i0 = 0; i0 < len0; i0++) {
        const _errs1 = errors;
        if (typeof data[i0] !== "string") {
          validate22.errors = [{ instancePath: instancePath + "/" + i0, schemaPath: "#/items/type", keyword: "type", params: { type: "string" } }];
          return false;
        }
        var valid0 = _errs1 === errors;
        if (!valid0) {
          break;
        }
      }
    } else {
      validate22.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" } }];
      return false;
    }
  }
  validate22.errors = vErrors;
  return errors === 0;
}
var schema8 = { "type": ["number", "object"], "required": ["percent"], "properties": { "percent": { "type": "number" } } };
function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (!(typeof data == "number" && isFinite(data)) && !(data && typeof data == "object" && !Array.isArray(data))) {
    validate26.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema8.type } }];
    return false;
  }
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.percent === void 0 && (missing0 = "percent")) {
        validate26.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.percent !== void 0) {
          let data0 = data.percent;
          if (!(typeof data0 == "number" && isFinite(data0))) {
            validate26.errors = [{ instancePath: instancePath + "/percent", schemaPath: "#/properties/percent/type", keyword: "type", params: { type: "number" } }];
            return false;
          }
        }
      }
    }
  }
  validate26.errors = vErrors;
  return errors === 0;
}
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.declared === void 0 && (missing0 = "declared") || data.allow === void 0 && (missing0 = "allow") || data.require === void 0 && (missing0 = "require") || data.maxSpawns === void 0 && (missing0 = "maxSpawns") || data.nested === void 0 && (missing0 = "nested") || data.forkHistory === void 0 && (missing0 = "forkHistory") || data.roles === void 0 && (missing0 = "roles")) {
        validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.declared !== void 0) {
          const _errs1 = errors;
          if (!validate22(data.declared, { instancePath: instancePath + "/declared", parentData: data, parentDataProperty: "declared", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
          var valid0 = _errs1 === errors;
        } else {
          var valid0 = true;
        }
        if (valid0) {
          if (data.allow !== void 0) {
            const _errs2 = errors;
            if (!validate22(data.allow, { instancePath: instancePath + "/allow", parentData: data, parentDataProperty: "allow", rootData })) {
              vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
              errors = vErrors.length;
            }
            var valid0 = _errs2 === errors;
          } else {
            var valid0 = true;
          }
          if (valid0) {
            if (data.require !== void 0) {
              const _errs3 = errors;
              if (!validate22(data.require, { instancePath: instancePath + "/require", parentData: data, parentDataProperty: "require", rootData })) {
                vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                errors = vErrors.length;
              }
              var valid0 = _errs3 === errors;
            } else {
              var valid0 = true;
            }
            if (valid0) {
              if (data.maxSpawns !== void 0) {
                let data3 = data.maxSpawns;
                const _errs4 = errors;
                if (!(typeof data3 == "number" && isFinite(data3))) {
                  validate21.errors = [{ instancePath: instancePath + "/maxSpawns", schemaPath: "#/properties/maxSpawns/type", keyword: "type", params: { type: "number" } }];
                  return false;
                }
                var valid0 = _errs4 === errors;
              } else {
                var valid0 = true;
              }
              if (valid0) {
                if (data.nested !== void 0) {
                  const _errs6 = errors;
                  if (typeof data.nested !== "boolean") {
                    validate21.errors = [{ instancePath: instancePath + "/nested", schemaPath: "#/properties/nested/type", keyword: "type", params: { type: "boolean" } }];
                    return false;
                  }
                  var valid0 = _errs6 === errors;
                } else {
                  var valid0 = true;
                }
                if (valid0) {
                  if (data.forkHistory !== void 0) {
                    const _errs8 = errors;
                    if (typeof data.forkHistory !== "boolean") {
                      validate21.errors = [{ instancePath: instancePath + "/forkHistory", schemaPath: "#/properties/forkHistory/type", keyword: "type", params: { type: "boolean" } }];
                      return false;
                    }
                    var valid0 = _errs8 === errors;
                  } else {
                    var valid0 = true;
                  }
                  if (valid0) {
                    if (data.maxFailed !== void 0) {
                      const _errs10 = errors;
                      if (!validate26(data.maxFailed, { instancePath: instancePath + "/maxFailed", parentData: data, parentDataProperty: "maxFailed", rootData })) {
                        vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
                        errors = vErrors.length;
                      }
                      var valid0 = _errs10 === errors;
                    } else {
                      var valid0 = true;
                    }
                    if (valid0) {
                      if (data.maxTokens !== void 0) {
                        let data7 = data.maxTokens;
                        const _errs11 = errors;
                        if (!(typeof data7 == "number" && isFinite(data7))) {
                          validate21.errors = [{ instancePath: instancePath + "/maxTokens", schemaPath: "#/properties/maxTokens/type", keyword: "type", params: { type: "number" } }];
                          return false;
                        }
                        var valid0 = _errs11 === errors;
                      } else {
                        var valid0 = true;
                      }
                      if (valid0) {
                        if (data.maxCost !== void 0) {
                          let data8 = data.maxCost;
                          const _errs13 = errors;
                          if (!(typeof data8 == "number" && isFinite(data8))) {
                            validate21.errors = [{ instancePath: instancePath + "/maxCost", schemaPath: "#/properties/maxCost/type", keyword: "type", params: { type: "number" } }];
                            return false;
                          }
                          var valid0 = _errs13 === errors;
                        } else {
                          var valid0 = true;
                        }
                        if (valid0) {
                          if (data.pricing !== void 0) {
                            let data9 = data.pricing;
                            const _errs15 = errors;
                            if (errors === _errs15) {
                              if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
                                let missing1;
                                if (data9.overrides === void 0 && (missing1 = "overrides") || data9.list === void 0 && (missing1 = "list")) {
                                  validate21.errors = [{ instancePath: instancePath + "/pricing", schemaPath: "#/properties/pricing/required", keyword: "required", params: { missingProperty: missing1 } }];
                                  return false;
                                }
                              } else {
                                validate21.errors = [{ instancePath: instancePath + "/pricing", schemaPath: "#/properties/pricing/type", keyword: "type", params: { type: "object" } }];
                                return false;
                              }
                            }
                            var valid0 = _errs15 === errors;
                          } else {
                            var valid0 = true;
                          }
                          if (valid0) {
                            if (data.openWorkers !== void 0) {
                              let data10 = data.openWorkers;
                              const _errs17 = errors;
                              if (errors === _errs17) {
                                if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
                                  let missing2;
                                  if (data10.v1 === void 0 && (missing2 = "v1") || data10.v2 === void 0 && (missing2 = "v2")) {
                                    validate21.errors = [{ instancePath: instancePath + "/openWorkers", schemaPath: "#/properties/openWorkers/required", keyword: "required", params: { missingProperty: missing2 } }];
                                    return false;
                                  }
                                } else {
                                  validate21.errors = [{ instancePath: instancePath + "/openWorkers", schemaPath: "#/properties/openWorkers/type", keyword: "type", params: { type: "object" } }];
                                  return false;
                                }
                              }
                              var valid0 = _errs17 === errors;
                            } else {
                              var valid0 = true;
                            }
                            if (valid0) {
                              if (data.roles !== void 0) {
                                let data11 = data.roles;
                                const _errs19 = errors;
                                if (errors === _errs19) {
                                  if (Array.isArray(data11)) {
                                    var valid1 = true;
                                    const len0 = data11.length;
                                    for (let i0 = 0; i0 < len0; i0++) {
                                      let data12 = data11[i0];
                                      const _errs21 = errors;
                                      if (errors === _errs21) {
                                        if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
                                          let missing3;
                                          if (data12.name === void 0 && (missing3 = "name") || data12.denyTools === void 0 && (missing3 = "denyTools")) {
                                            validate21.errors = [{ instancePath: instancePath + "/roles/" + i0, schemaPath: "#/properties/roles/items/required", keyword: "required", params: { missingProperty: missing3 } }];
                                            return false;
                                          } else {
                                            if (data12.name !== void 0) {
                                              const _errs23 = errors;
                                              if (typeof data12.name !== "string") {
                                                validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/name", schemaPath: "#/properties/roles/items/properties/name/type", keyword: "type", params: { type: "string" } }];
                                                return false;
                                              }
                                              var valid2 = _errs23 === errors;
                                            } else {
                                              var valid2 = true;
                                            }
                                            if (valid2) {
                                              if (data12.maxSpawns !== void 0) {
                                                let data14 = data12.maxSpawns;
                                                const _errs25 = errors;
                                                if (!(typeof data14 == "number" && isFinite(data14))) {
                                                  validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxSpawns", schemaPath: "#/properties/roles/items/properties/maxSpawns/type", keyword: "type", params: { type: "number" } }];
                                                  return false;
                                                }
                                                var valid2 = _errs25 === errors;
                                              } else {
                                                var valid2 = true;
                                              }
                                              if (valid2) {
                                                if (data12.minCompleted !== void 0) {
                                                  let data15 = data12.minCompleted;
                                                  const _errs27 = errors;
                                                  if (!(typeof data15 == "number" && isFinite(data15))) {
                                                    validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/minCompleted", schemaPath: "#/properties/roles/items/properties/minCompleted/type", keyword: "type", params: { type: "number" } }];
                                                    return false;
                                                  }
                                                  var valid2 = _errs27 === errors;
                                                } else {
                                                  var valid2 = true;
                                                }
                                                if (valid2) {
                                                  if (data12.maxFailed !== void 0) {
                                                    const _errs29 = errors;
                                                    if (!validate26(data12.maxFailed, { instancePath: instancePath + "/roles/" + i0 + "/maxFailed", parentData: data12, parentDataProperty: "maxFailed", rootData })) {
                                                      vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
                                                      errors = vErrors.length;
                                                    }
                                                    var valid2 = _errs29 === errors;
                                                  } else {
                                                    var valid2 = true;
                                                  }
                                                  if (valid2) {
                                                    if (data12.maxTokens !== void 0) {
                                                      let data17 = data12.maxTokens;
                                                      const _errs30 = errors;
                                                      if (!(typeof data17 == "number" && isFinite(data17))) {
                                                        validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxTokens", schemaPath: "#/properties/roles/items/properties/maxTokens/type", keyword: "type", params: { type: "number" } }];
                                                        return false;
                                                      }
                                                      var valid2 = _errs30 === errors;
                                                    } else {
                                                      var valid2 = true;
                                                    }
                                                    if (valid2) {
                                                      if (data12.maxToolCalls !== void 0) {
                                                        let data18 = data12.maxToolCalls;
                                                        const _errs32 = errors;
                                                        if (!(typeof data18 == "number" && isFinite(data18))) {
                                                          validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxToolCalls", schemaPath: "#/properties/roles/items/properties/maxToolCalls/type", keyword: "type", params: { type: "number" } }];
                                                          return false;
                                                        }
                                                        var valid2 = _errs32 === errors;
                                                      } else {
                                                        var valid2 = true;
                                                      }
                                                      if (valid2) {
                                                        if (data12.maxSeconds !== void 0) {
                                                          let data19 = data12.maxSeconds;
                                                          const _errs34 = errors;
                                                          if (!(typeof data19 == "number" && isFinite(data19))) {
                                                            validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxSeconds", schemaPath: "#/properties/roles/items/properties/maxSeconds/type", keyword: "type", params: { type: "number" } }];
                                                            return false;
                                                          }
                                                          var valid2 = _errs34 === errors;
                                                        } else {
                                                          var valid2 = true;
                                                        }
                                                        if (valid2) {
                                                          if (data12.toolLimits !== void 0) {
                                                            let data20 = data12.toolLimits;
                                                            const _errs36 = errors;
                                                            if (errors === _errs36) {
                                                              if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
                                                                let missing4;
                                                                if (data20.allow === void 0 && (missing4 = "allow") || data20.deny === void 0 && (missing4 = "deny")) {
                                                                  validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/toolLimits", schemaPath: "#/properties/roles/items/properties/toolLimits/required", keyword: "required", params: { missingProperty: missing4 } }];
                                                                  return false;
                                                                }
                                                              } else {
                                                                validate21.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/toolLimits", schemaPath: "#/properties/roles/items/properties/toolLimits/type", keyword: "type", params: { type: "object" } }];
                                                                return false;
                                                              }
                                                            }
                                                            var valid2 = _errs36 === errors;
                                                          } else {
                                                            var valid2 = true;
                                                          }
                                                          if (valid2) {
                                                            if (data12.denyTools !== void 0) {
                                                              const _errs38 = errors;
                                                              if (!validate22(data12.denyTools, { instancePath: instancePath + "/roles/" + i0 + "/denyTools", parentData: data12, parentDataProperty: "denyTools", rootData })) {
                                                                vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                                errors = vErrors.length;
                                                              }
                                                              var valid2 = _errs38 === errors;
                                                            } else {
                                                              var valid2 = true;
                                                            }
                                                          }
                                                        }
                                                      }
                                                    }
                                                  }
                                                }
                                              }
                                            }
                                          }
                                        } else {
                                          validate21.errors = [{ instancePath: instancePath + "/roles/" + i0, schemaPath: "#/properties/roles/items/type", keyword: "type", params: { type: "object" } }];
                                          return false;
                                        }
                                      }
                                      var valid1 = _errs21 === errors;
                                      if (!valid1) {
                                        break;
                                      }
                                    }
                                  } else {
                                    validate21.errors = [{ instancePath: instancePath + "/roles", schemaPath: "#/properties/roles/type", keyword: "type", params: { type: "array" } }];
                                    return false;
                                  }
                                }
                                var valid0 = _errs19 === errors;
                              } else {
                                var valid0 = true;
                              }
                            }
                          }
                        }
                      }
                    }
                  }
                }
              }
            }
          }
        }
      }
    } else {
      validate21.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate21.errors = vErrors;
  return errors === 0;
}
var manifest_schema_default = validate212;
var schema6 = { "title": "The manifest, version 1", "type": "object", "required": ["version", "state", "since", "inGhAw", "files", "created", "edits"], "definitions": { "roleFile": { "type": "string", "pattern": "^agents/[a-z0-9_][a-z0-9_-]*\\.toml$" }, "text": { "type": "string" }, "textOrNull": { "type": ["string", "null"] } }, "properties": { "version": { "const": 1 }, "state": { "enum": ["staging", "staged", "failed"] }, "since": { "type": "number" }, "inGhAw": { "type": "boolean" }, "job": { "type": "object", "required": ["id", "record"], "properties": { "id": { "$ref": "#/definitions/text" }, "record": { "$ref": "#/definitions/text" } } }, "files": { "type": "array", "items": { "$ref": "#/definitions/roleFile" } }, "created": { "type": "array", "items": { "enum": [".", "agents"] } }, "edits": { "type": "object", "properties": { "hooksBefore": { "$ref": "#/definitions/textOrNull" }, "trust": { "type": "object", "required": ["entries", "createdFile", "addedNewline"], "properties": { "entries": { "type": "array", "items": { "type": "object", "required": ["key", "hash"], "properties": { "key": { "$ref": "#/definitions/text" }, "hash": { "$ref": "#/definitions/text" } } } } } } } }, "staged": { "type": "object", "required": ["roles", "resolutions", "policy", "scope", "directory", "verify"], "properties": { "roles": { "type": "array", "items": { "type": "object", "required": ["name", "description", "model", "effort", "source", "line", "file", "sha256"], "properties": { "name": { "$ref": "#/definitions/text" }, "model": { "$ref": "#/definitions/textOrNull" }, "source": { "$ref": "#/definitions/text" }, "file": { "$ref": "#/definitions/roleFile" } } } }, "resolutions": { "type": "array", "items": { "type": "object", "required": ["engine", "role", "configured_model", "resolved_model", "provider", "status", "cause"], "additionalProperties": { "$ref": "#/definitions/textOrNull" } } }, "scope": { "enum": ["home", "token", "directory"] }, "directory": { "$ref": "#/definitions/text" }, "verify": { "enum": ["fail", "warn", "off"] }, "severities": { "type": "object", "required": ["failOn", "ignore"], "additionalProperties": { "type": "array", "items": { "$ref": "#/definitions/text" } } }, "pricing": { "type": "object", "required": ["overrides", "list"], "properties": { "overrides": { "type": "object", "additionalProperties": { "type": "object" } } } }, "hook": { "type": "object", "required": ["script", "policy", "handlers"] } } } }, "if": { "properties": { "state": { "const": "staged" } } }, "then": { "required": ["staged"] } };
function validate222(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (typeof data !== "string") {
    validate222.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "string" } }];
    return false;
  }
  validate222.errors = vErrors;
  return errors === 0;
}
var pattern0 = new RegExp("^agents/[a-z0-9_][a-z0-9_-]*\\.toml$", "u");
function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (typeof data === "string") {
      if (!pattern0.test(data)) {
        validate25.errors = [{ instancePath, schemaPath: "#/pattern", keyword: "pattern", params: { pattern: "^agents/[a-z0-9_][a-z0-9_-]*\\.toml$" } }];
        return false;
      }
    } else {
      validate25.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "string" } }];
      return false;
    }
  }
  validate25.errors = vErrors;
  return errors === 0;
}
var schema9 = { "type": ["string", "null"] };
function validate27(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (typeof data !== "string" && data !== null) {
    validate27.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema9.type } }];
    return false;
  }
  validate27.errors = vErrors;
  return errors === 0;
}
function validate212(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  const _errs1 = errors;
  let valid0 = true;
  const _errs2 = errors;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.state !== void 0) {
      if ("staged" !== data.state) {
        const err0 = {};
        if (vErrors === null) {
          vErrors = [err0];
        } else {
          vErrors.push(err0);
        }
        errors++;
      }
    }
  }
  var _valid0 = _errs2 === errors;
  errors = _errs1;
  if (vErrors !== null) {
    if (_errs1) {
      vErrors.length = _errs1;
    } else {
      vErrors = null;
    }
  }
  if (_valid0) {
    const _errs4 = errors;
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.staged === void 0 && (missing0 = "staged")) {
        validate212.errors = [{ instancePath, schemaPath: "#/then/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      }
    }
    var _valid0 = _errs4 === errors;
    valid0 = _valid0;
  }
  if (!valid0) {
    const err1 = { instancePath, schemaPath: "#/if", keyword: "if", params: { failingKeyword: "then" } };
    if (vErrors === null) {
      vErrors = [err1];
    } else {
      vErrors.push(err1);
    }
    errors++;
    validate212.errors = vErrors;
    return false;
  }
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing1;
      if (data.version === void 0 && (missing1 = "version") || data.state === void 0 && (missing1 = "state") || data.since === void 0 && (missing1 = "since") || data.inGhAw === void 0 && (missing1 = "inGhAw") || data.files === void 0 && (missing1 = "files") || data.created === void 0 && (missing1 = "created") || data.edits === void 0 && (missing1 = "edits")) {
        validate212.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing1 } }];
        return false;
      } else {
        if (data.version !== void 0) {
          const _errs5 = errors;
          if (1 !== data.version) {
            validate212.errors = [{ instancePath: instancePath + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 } }];
            return false;
          }
          var valid2 = _errs5 === errors;
        } else {
          var valid2 = true;
        }
        if (valid2) {
          if (data.state !== void 0) {
            let data2 = data.state;
            const _errs6 = errors;
            if (!(data2 === "staging" || data2 === "staged" || data2 === "failed")) {
              validate212.errors = [{ instancePath: instancePath + "/state", schemaPath: "#/properties/state/enum", keyword: "enum", params: { allowedValues: schema6.properties.state.enum } }];
              return false;
            }
            var valid2 = _errs6 === errors;
          } else {
            var valid2 = true;
          }
          if (valid2) {
            if (data.since !== void 0) {
              let data3 = data.since;
              const _errs7 = errors;
              if (!(typeof data3 == "number" && isFinite(data3))) {
                validate212.errors = [{ instancePath: instancePath + "/since", schemaPath: "#/properties/since/type", keyword: "type", params: { type: "number" } }];
                return false;
              }
              var valid2 = _errs7 === errors;
            } else {
              var valid2 = true;
            }
            if (valid2) {
              if (data.inGhAw !== void 0) {
                const _errs9 = errors;
                if (typeof data.inGhAw !== "boolean") {
                  validate212.errors = [{ instancePath: instancePath + "/inGhAw", schemaPath: "#/properties/inGhAw/type", keyword: "type", params: { type: "boolean" } }];
                  return false;
                }
                var valid2 = _errs9 === errors;
              } else {
                var valid2 = true;
              }
              if (valid2) {
                if (data.job !== void 0) {
                  let data5 = data.job;
                  const _errs11 = errors;
                  if (errors === _errs11) {
                    if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
                      let missing2;
                      if (data5.id === void 0 && (missing2 = "id") || data5.record === void 0 && (missing2 = "record")) {
                        validate212.errors = [{ instancePath: instancePath + "/job", schemaPath: "#/properties/job/required", keyword: "required", params: { missingProperty: missing2 } }];
                        return false;
                      } else {
                        if (data5.id !== void 0) {
                          const _errs13 = errors;
                          if (!validate222(data5.id, { instancePath: instancePath + "/job/id", parentData: data5, parentDataProperty: "id", rootData })) {
                            vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
                            errors = vErrors.length;
                          }
                          var valid3 = _errs13 === errors;
                        } else {
                          var valid3 = true;
                        }
                        if (valid3) {
                          if (data5.record !== void 0) {
                            const _errs14 = errors;
                            if (!validate222(data5.record, { instancePath: instancePath + "/job/record", parentData: data5, parentDataProperty: "record", rootData })) {
                              vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
                              errors = vErrors.length;
                            }
                            var valid3 = _errs14 === errors;
                          } else {
                            var valid3 = true;
                          }
                        }
                      }
                    } else {
                      validate212.errors = [{ instancePath: instancePath + "/job", schemaPath: "#/properties/job/type", keyword: "type", params: { type: "object" } }];
                      return false;
                    }
                  }
                  var valid2 = _errs11 === errors;
                } else {
                  var valid2 = true;
                }
                if (valid2) {
                  if (data.files !== void 0) {
                    let data8 = data.files;
                    const _errs15 = errors;
                    if (errors === _errs15) {
                      if (Array.isArray(data8)) {
                        var valid4 = true;
                        const len0 = data8.length;
                        for (let i0 = 0; i0 < len0; i0++) {
                          const _errs17 = errors;
                          if (!validate25(data8[i0], { instancePath: instancePath + "/files/" + i0, parentData: data8, parentDataProperty: i0, rootData })) {
                            vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
                            errors = vErrors.length;
                          }
                          var valid4 = _errs17 === errors;
                          if (!valid4) {
                            break;
                          }
                        }
                      } else {
                        validate212.errors = [{ instancePath: instancePath + "/files", schemaPath: "#/properties/files/type", keyword: "type", params: { type: "array" } }];
                        return false;
                      }
                    }
                    var valid2 = _errs15 === errors;
                  } else {
                    var valid2 = true;
                  }
                  if (valid2) {
                    if (data.created !== void 0) {
                      let data10 = data.created;
                      const _errs18 = errors;
                      if (errors === _errs18) {
                        if (Array.isArray(data10)) {
                          var valid5 = true;
                          const len1 = data10.length;
                          for (let i1 = 0; i1 < len1; i1++) {
                            let data11 = data10[i1];
                            const _errs20 = errors;
                            if (!(data11 === "." || data11 === "agents")) {
                              validate212.errors = [{ instancePath: instancePath + "/created/" + i1, schemaPath: "#/properties/created/items/enum", keyword: "enum", params: { allowedValues: schema6.properties.created.items.enum } }];
                              return false;
                            }
                            var valid5 = _errs20 === errors;
                            if (!valid5) {
                              break;
                            }
                          }
                        } else {
                          validate212.errors = [{ instancePath: instancePath + "/created", schemaPath: "#/properties/created/type", keyword: "type", params: { type: "array" } }];
                          return false;
                        }
                      }
                      var valid2 = _errs18 === errors;
                    } else {
                      var valid2 = true;
                    }
                    if (valid2) {
                      if (data.edits !== void 0) {
                        let data12 = data.edits;
                        const _errs21 = errors;
                        if (errors === _errs21) {
                          if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
                            if (data12.hooksBefore !== void 0) {
                              const _errs23 = errors;
                              if (!validate27(data12.hooksBefore, { instancePath: instancePath + "/edits/hooksBefore", parentData: data12, parentDataProperty: "hooksBefore", rootData })) {
                                vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
                                errors = vErrors.length;
                              }
                              var valid6 = _errs23 === errors;
                            } else {
                              var valid6 = true;
                            }
                            if (valid6) {
                              if (data12.trust !== void 0) {
                                let data14 = data12.trust;
                                const _errs24 = errors;
                                if (errors === _errs24) {
                                  if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
                                    let missing3;
                                    if (data14.entries === void 0 && (missing3 = "entries") || data14.createdFile === void 0 && (missing3 = "createdFile") || data14.addedNewline === void 0 && (missing3 = "addedNewline")) {
                                      validate212.errors = [{ instancePath: instancePath + "/edits/trust", schemaPath: "#/properties/edits/properties/trust/required", keyword: "required", params: { missingProperty: missing3 } }];
                                      return false;
                                    } else {
                                      if (data14.entries !== void 0) {
                                        let data15 = data14.entries;
                                        const _errs26 = errors;
                                        if (errors === _errs26) {
                                          if (Array.isArray(data15)) {
                                            var valid8 = true;
                                            const len2 = data15.length;
                                            for (let i2 = 0; i2 < len2; i2++) {
                                              let data16 = data15[i2];
                                              const _errs28 = errors;
                                              if (errors === _errs28) {
                                                if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
                                                  let missing4;
                                                  if (data16.key === void 0 && (missing4 = "key") || data16.hash === void 0 && (missing4 = "hash")) {
                                                    validate212.errors = [{ instancePath: instancePath + "/edits/trust/entries/" + i2, schemaPath: "#/properties/edits/properties/trust/properties/entries/items/required", keyword: "required", params: { missingProperty: missing4 } }];
                                                    return false;
                                                  } else {
                                                    if (data16.key !== void 0) {
                                                      const _errs30 = errors;
                                                      if (!validate222(data16.key, { instancePath: instancePath + "/edits/trust/entries/" + i2 + "/key", parentData: data16, parentDataProperty: "key", rootData })) {
                                                        vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
                                                        errors = vErrors.length;
                                                      }
                                                      var valid9 = _errs30 === errors;
                                                    } else {
                                                      var valid9 = true;
                                                    }
                                                    if (valid9) {
                                                      if (data16.hash !== void 0) {
                                                        const _errs31 = errors;
                                                        if (!validate222(data16.hash, { instancePath: instancePath + "/edits/trust/entries/" + i2 + "/hash", parentData: data16, parentDataProperty: "hash", rootData })) {
                                                          vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
                                                          errors = vErrors.length;
                                                        }
                                                        var valid9 = _errs31 === errors;
                                                      } else {
                                                        var valid9 = true;
                                                      }
                                                    }
                                                  }
                                                } else {
                                                  validate212.errors = [{ instancePath: instancePath + "/edits/trust/entries/" + i2, schemaPath: "#/properties/edits/properties/trust/properties/entries/items/type", keyword: "type", params: { type: "object" } }];
                                                  return false;
                                                }
                                              }
                                              var valid8 = _errs28 === errors;
                                              if (!valid8) {
                                                break;
                                              }
                                            }
                                          } else {
                                            validate212.errors = [{ instancePath: instancePath + "/edits/trust/entries", schemaPath: "#/properties/edits/properties/trust/properties/entries/type", keyword: "type", params: { type: "array" } }];
                                            return false;
                                          }
                                        }
                                      }
                                    }
                                  } else {
                                    validate212.errors = [{ instancePath: instancePath + "/edits/trust", schemaPath: "#/properties/edits/properties/trust/type", keyword: "type", params: { type: "object" } }];
                                    return false;
                                  }
                                }
                                var valid6 = _errs24 === errors;
                              } else {
                                var valid6 = true;
                              }
                            }
                          } else {
                            validate212.errors = [{ instancePath: instancePath + "/edits", schemaPath: "#/properties/edits/type", keyword: "type", params: { type: "object" } }];
                            return false;
                          }
                        }
                        var valid2 = _errs21 === errors;
                      } else {
                        var valid2 = true;
                      }
                      if (valid2) {
                        if (data.staged !== void 0) {
                          let data19 = data.staged;
                          const _errs32 = errors;
                          if (errors === _errs32) {
                            if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
                              let missing5;
                              if (data19.roles === void 0 && (missing5 = "roles") || data19.resolutions === void 0 && (missing5 = "resolutions") || data19.policy === void 0 && (missing5 = "policy") || data19.scope === void 0 && (missing5 = "scope") || data19.directory === void 0 && (missing5 = "directory") || data19.verify === void 0 && (missing5 = "verify")) {
                                validate212.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/required", keyword: "required", params: { missingProperty: missing5 } }];
                                return false;
                              } else {
                                if (data19.roles !== void 0) {
                                  let data20 = data19.roles;
                                  const _errs34 = errors;
                                  if (errors === _errs34) {
                                    if (Array.isArray(data20)) {
                                      var valid11 = true;
                                      const len3 = data20.length;
                                      for (let i3 = 0; i3 < len3; i3++) {
                                        let data21 = data20[i3];
                                        const _errs36 = errors;
                                        if (errors === _errs36) {
                                          if (data21 && typeof data21 == "object" && !Array.isArray(data21)) {
                                            let missing6;
                                            if (data21.name === void 0 && (missing6 = "name") || data21.description === void 0 && (missing6 = "description") || data21.model === void 0 && (missing6 = "model") || data21.effort === void 0 && (missing6 = "effort") || data21.source === void 0 && (missing6 = "source") || data21.line === void 0 && (missing6 = "line") || data21.file === void 0 && (missing6 = "file") || data21.sha256 === void 0 && (missing6 = "sha256")) {
                                              validate212.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/required", keyword: "required", params: { missingProperty: missing6 } }];
                                              return false;
                                            } else {
                                              if (data21.name !== void 0) {
                                                const _errs38 = errors;
                                                if (!validate222(data21.name, { instancePath: instancePath + "/staged/roles/" + i3 + "/name", parentData: data21, parentDataProperty: "name", rootData })) {
                                                  vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
                                                  errors = vErrors.length;
                                                }
                                                var valid12 = _errs38 === errors;
                                              } else {
                                                var valid12 = true;
                                              }
                                              if (valid12) {
                                                if (data21.model !== void 0) {
                                                  const _errs39 = errors;
                                                  if (!validate27(data21.model, { instancePath: instancePath + "/staged/roles/" + i3 + "/model", parentData: data21, parentDataProperty: "model", rootData })) {
                                                    vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
                                                    errors = vErrors.length;
                                                  }
                                                  var valid12 = _errs39 === errors;
                                                } else {
                                                  var valid12 = true;
                                                }
                                                if (valid12) {
                                                  if (data21.source !== void 0) {
                                                    const _errs40 = errors;
                                                    if (!validate222(data21.source, { instancePath: instancePath + "/staged/roles/" + i3 + "/source", parentData: data21, parentDataProperty: "source", rootData })) {
                                                      vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
                                                      errors = vErrors.length;
                                                    }
                                                    var valid12 = _errs40 === errors;
                                                  } else {
                                                    var valid12 = true;
                                                  }
                                                  if (valid12) {
                                                    if (data21.file !== void 0) {
                                                      const _errs41 = errors;
                                                      if (!validate25(data21.file, { instancePath: instancePath + "/staged/roles/" + i3 + "/file", parentData: data21, parentDataProperty: "file", rootData })) {
                                                        vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
                                                        errors = vErrors.length;
                                                      }
                                                      var valid12 = _errs41 === errors;
                                                    } else {
                                                      var valid12 = true;
                                                    }
                                                  }
                                                }
                                              }
                                            }
                                          } else {
                                            validate212.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/type", keyword: "type", params: { type: "object" } }];
                                            return false;
                                          }
                                        }
                                        var valid11 = _errs36 === errors;
                                        if (!valid11) {
                                          break;
                                        }
                                      }
                                    } else {
                                      validate212.errors = [{ instancePath: instancePath + "/staged/roles", schemaPath: "#/properties/staged/properties/roles/type", keyword: "type", params: { type: "array" } }];
                                      return false;
                                    }
                                  }
                                  var valid10 = _errs34 === errors;
                                } else {
                                  var valid10 = true;
                                }
                                if (valid10) {
                                  if (data19.resolutions !== void 0) {
                                    let data26 = data19.resolutions;
                                    const _errs42 = errors;
                                    if (errors === _errs42) {
                                      if (Array.isArray(data26)) {
                                        var valid13 = true;
                                        const len4 = data26.length;
                                        for (let i4 = 0; i4 < len4; i4++) {
                                          let data27 = data26[i4];
                                          const _errs44 = errors;
                                          if (errors === _errs44) {
                                            if (data27 && typeof data27 == "object" && !Array.isArray(data27)) {
                                              let missing7;
                                              if (data27.engine === void 0 && (missing7 = "engine") || data27.role === void 0 && (missing7 = "role") || data27.configured_model === void 0 && (missing7 = "configured_model") || data27.resolved_model === void 0 && (missing7 = "resolved_model") || data27.provider === void 0 && (missing7 = "provider") || data27.status === void 0 && (missing7 = "status") || data27.cause === void 0 && (missing7 = "cause")) {
                                                validate212.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/required", keyword: "required", params: { missingProperty: missing7 } }];
                                                return false;
                                              } else {
                                                for (const key0 in data27) {
                                                  const _errs47 = errors;
                                                  if (!validate27(data27[key0], { instancePath: instancePath + "/staged/resolutions/" + i4 + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data27, parentDataProperty: key0, rootData })) {
                                                    vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
                                                    errors = vErrors.length;
                                                  }
                                                  var valid14 = _errs47 === errors;
                                                  if (!valid14) {
                                                    break;
                                                  }
                                                }
                                              }
                                            } else {
                                              validate212.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/type", keyword: "type", params: { type: "object" } }];
                                              return false;
                                            }
                                          }
                                          var valid13 = _errs44 === errors;
                                          if (!valid13) {
                                            break;
                                          }
                                        }
                                      } else {
                                        validate212.errors = [{ instancePath: instancePath + "/staged/resolutions", schemaPath: "#/properties/staged/properties/resolutions/type", keyword: "type", params: { type: "array" } }];
                                        return false;
                                      }
                                    }
                                    var valid10 = _errs42 === errors;
                                  } else {
                                    var valid10 = true;
                                  }
                                  if (valid10) {
                                    if (data19.scope !== void 0) {
                                      let data29 = data19.scope;
                                      const _errs48 = errors;
                                      if (!(data29 === "home" || data29 === "token" || data29 === "directory")) {
                                        validate212.errors = [{ instancePath: instancePath + "/staged/scope", schemaPath: "#/properties/staged/properties/scope/enum", keyword: "enum", params: { allowedValues: schema6.properties.staged.properties.scope.enum } }];
                                        return false;
                                      }
                                      var valid10 = _errs48 === errors;
                                    } else {
                                      var valid10 = true;
                                    }
                                    if (valid10) {
                                      if (data19.directory !== void 0) {
                                        const _errs49 = errors;
                                        if (!validate222(data19.directory, { instancePath: instancePath + "/staged/directory", parentData: data19, parentDataProperty: "directory", rootData })) {
                                          vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
                                          errors = vErrors.length;
                                        }
                                        var valid10 = _errs49 === errors;
                                      } else {
                                        var valid10 = true;
                                      }
                                      if (valid10) {
                                        if (data19.verify !== void 0) {
                                          let data31 = data19.verify;
                                          const _errs50 = errors;
                                          if (!(data31 === "fail" || data31 === "warn" || data31 === "off")) {
                                            validate212.errors = [{ instancePath: instancePath + "/staged/verify", schemaPath: "#/properties/staged/properties/verify/enum", keyword: "enum", params: { allowedValues: schema6.properties.staged.properties.verify.enum } }];
                                            return false;
                                          }
                                          var valid10 = _errs50 === errors;
                                        } else {
                                          var valid10 = true;
                                        }
                                        if (valid10) {
                                          if (data19.severities !== void 0) {
                                            let data32 = data19.severities;
                                            const _errs51 = errors;
                                            if (errors === _errs51) {
                                              if (data32 && typeof data32 == "object" && !Array.isArray(data32)) {
                                                let missing8;
                                                if (data32.failOn === void 0 && (missing8 = "failOn") || data32.ignore === void 0 && (missing8 = "ignore")) {
                                                  validate212.errors = [{ instancePath: instancePath + "/staged/severities", schemaPath: "#/properties/staged/properties/severities/required", keyword: "required", params: { missingProperty: missing8 } }];
                                                  return false;
                                                } else {
                                                  for (const key1 in data32) {
                                                    let data33 = data32[key1];
                                                    const _errs54 = errors;
                                                    if (errors === _errs54) {
                                                      if (Array.isArray(data33)) {
                                                        var valid16 = true;
                                                        const len5 = data33.length;
                                                        for (let i5 = 0; i5 < len5; i5++) {
                                                          const _errs56 = errors;
                                                          if (!validate222(data33[i5], { instancePath: instancePath + "/staged/severities/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i5, parentData: data33, parentDataProperty: i5, rootData })) {
                                                            vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
                                                            errors = vErrors.length;
                                                          }
                                                          var valid16 = _errs56 === errors;
                                                          if (!valid16) {
                                                            break;
                                                          }
                                                        }
                                                      } else {
                                                        validate212.errors = [{ instancePath: instancePath + "/staged/severities/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/staged/properties/severities/additionalProperties/type", keyword: "type", params: { type: "array" } }];
                                                        return false;
                                                      }
                                                    }
                                                    var valid15 = _errs54 === errors;
                                                    if (!valid15) {
                                                      break;
                                                    }
                                                  }
                                                }
                                              } else {
                                                validate212.errors = [{ instancePath: instancePath + "/staged/severities", schemaPath: "#/properties/staged/properties/severities/type", keyword: "type", params: { type: "object" } }];
                                                return false;
                                              }
                                            }
                                            var valid10 = _errs51 === errors;
                                          } else {
                                            var valid10 = true;
                                          }
                                          if (valid10) {
                                            if (data19.pricing !== void 0) {
                                              let data35 = data19.pricing;
                                              const _errs57 = errors;
                                              if (errors === _errs57) {
                                                if (data35 && typeof data35 == "object" && !Array.isArray(data35)) {
                                                  let missing9;
                                                  if (data35.overrides === void 0 && (missing9 = "overrides") || data35.list === void 0 && (missing9 = "list")) {
                                                    validate212.errors = [{ instancePath: instancePath + "/staged/pricing", schemaPath: "#/properties/staged/properties/pricing/required", keyword: "required", params: { missingProperty: missing9 } }];
                                                    return false;
                                                  } else {
                                                    if (data35.overrides !== void 0) {
                                                      let data36 = data35.overrides;
                                                      const _errs59 = errors;
                                                      if (errors === _errs59) {
                                                        if (data36 && typeof data36 == "object" && !Array.isArray(data36)) {
                                                          for (const key2 in data36) {
                                                            let data37 = data36[key2];
                                                            const _errs62 = errors;
                                                            if (!(data37 && typeof data37 == "object" && !Array.isArray(data37))) {
                                                              validate212.errors = [{ instancePath: instancePath + "/staged/pricing/overrides/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/staged/properties/pricing/properties/overrides/additionalProperties/type", keyword: "type", params: { type: "object" } }];
                                                              return false;
                                                            }
                                                            var valid18 = _errs62 === errors;
                                                            if (!valid18) {
                                                              break;
                                                            }
                                                          }
                                                        } else {
                                                          validate212.errors = [{ instancePath: instancePath + "/staged/pricing/overrides", schemaPath: "#/properties/staged/properties/pricing/properties/overrides/type", keyword: "type", params: { type: "object" } }];
                                                          return false;
                                                        }
                                                      }
                                                    }
                                                  }
                                                } else {
                                                  validate212.errors = [{ instancePath: instancePath + "/staged/pricing", schemaPath: "#/properties/staged/properties/pricing/type", keyword: "type", params: { type: "object" } }];
                                                  return false;
                                                }
                                              }
                                              var valid10 = _errs57 === errors;
                                            } else {
                                              var valid10 = true;
                                            }
                                            if (valid10) {
                                              if (data19.hook !== void 0) {
                                                let data38 = data19.hook;
                                                const _errs64 = errors;
                                                if (errors === _errs64) {
                                                  if (data38 && typeof data38 == "object" && !Array.isArray(data38)) {
                                                    let missing10;
                                                    if (data38.script === void 0 && (missing10 = "script") || data38.policy === void 0 && (missing10 = "policy") || data38.handlers === void 0 && (missing10 = "handlers")) {
                                                      validate212.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/required", keyword: "required", params: { missingProperty: missing10 } }];
                                                      return false;
                                                    }
                                                  } else {
                                                    validate212.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/type", keyword: "type", params: { type: "object" } }];
                                                    return false;
                                                  }
                                                }
                                                var valid10 = _errs64 === errors;
                                              } else {
                                                var valid10 = true;
                                              }
                                            }
                                          }
                                        }
                                      }
                                    }
                                  }
                                }
                              }
                            } else {
                              validate212.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/type", keyword: "type", params: { type: "object" } }];
                              return false;
                            }
                          }
                          var valid2 = _errs32 === errors;
                        } else {
                          var valid2 = true;
                        }
                      }
                    }
                  }
                }
              }
            }
          }
        }
      }
    } else {
      validate212.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate212.errors = vErrors;
  return errors === 0;
}
function isConsistent({ staged, files }) {
  if (!staged) return true;
  const roleFiles = new Set(staged.roles.map(({ file }) => file));
  return staged_schema_default(staged.policy) && files.every((file) => roleFiles.has(file));
}
function checkManifest(document, file) {
  if (manifest_schema_default(document) && isConsistent(document)) return document;
  const { version } = (0, import_values_shared.asMapping)(document);
  const listsForeignPath = manifest_schema_default.errors?.some(
    ({ instancePath }) => /^\/(files|created)\/|\/file$/.test(instancePath)
  );
  let message = "This manifest is corrupt";
  if (listsForeignPath) message = "This manifest lists a path outside the home's agents folder";
  message += `, so nothing was changed. Delete it, and each file in agents/ that starts with "${ROLE_HEADER}". Then run clean.`;
  if (typeof version === "number" && version > 1) {
    message = `This manifest has version ${version}, from a later codex-roles, so nothing was changed. Upgrade, or clean with that release.`;
  }
  throw new import_diagnostics_shared.Refusal("invalid_manifest", message, { file });
}
function readManifest(home) {
  const bytes = (0, import_codex_tool_names_shared.readBytesIfPresent)(home.manifest);
  return bytes && checkManifest((0, import_values_shared.parseJson)(bytes.toString()), home.manifest);
}
var hookFolderOf = (home, manifest, host) => manifest?.inGhAw ? host.hookPlacement(home).folder : home.own;
var LONGEST_JOB_MS = 5 * 24 * 60 * 60 * 1e3;
function readRecord(path, job) {
  const record = (0, import_codex_tool_names_shared.readJsonIfAny)(path);
  return (0, import_values_shared.asMapping)(record).job === job ? record : void 0;
}
var recordPath = (job, home) => (0, import_node_path3.join)(job.folder, `home-${(0, import_codex_tool_names_shared.sha256)(home.path).slice(0, 16)}.json`);
var jobRecordOf = (job, home) => job && readRecord(recordPath(job, home), job.id);
function newJobRecord(job, home, manifest) {
  if (!job) return [];
  const record = { job: job.id, home: home.given, step: job.step, manifest };
  return [{ kind: "shared", path: recordPath(job, home), content: JSON.stringify(record), mode: 384 }];
}
function updateJobRecord(job, home, change) {
  const record = jobRecordOf(job, home);
  if (job && record) (0, import_files_writing_shared.replaceShared)(recordPath(job, home), JSON.stringify({ ...record, ...change }), 384);
}
var trustedManifest = (job, home) => jobRecordOf(job, home)?.manifest ?? readManifest(home);
var setAsideAgents = (job, home) => jobRecordOf(job, home)?.manifest ? home.markdown : void 0;
function stagedHome(given, host) {
  const { job } = host;
  const remembered = () => job && (0, import_codex_tool_names_shared.namesIn)(job.folder).filter((name) => /^home-\w+\.json$/.test(name)).map((name) => readRecord((0, import_node_path3.join)(job.folder, name), job.id)).find((record) => record?.manifest)?.home;
  return new Home(given ?? (host.startsCodex ? remembered() : void 0) ?? host.homeFor(void 0));
}
function refuseIfHeld(home, { job, state, since }, current) {
  if (!job || job.id === current?.id || state !== "staged" || Date.now() - since > LONGEST_JOB_MS) return;
  if (current && job.record.startsWith(`${current.folder}/`)) return;
  if (readRecord(job.record, job.id)) throw inUse(home, "another job that is still running");
}
