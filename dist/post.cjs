"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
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

// src/diagnostics.ts
function attempt(diagnostics, work) {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    diagnostics.push(thrown.diagnostic);
    return void 0;
  }
}
function append(list, more) {
  for (const item of more) list.push(item);
}
var withSeverity, error2, warning2, isError, asWarning, Refusal, messageOf;
var init_diagnostics = __esm({
  "src/diagnostics.ts"() {
    "use strict";
    withSeverity = (severity) => (code, message, place) => ({ severity, code, message, ...place });
    error2 = withSeverity("error");
    warning2 = withSeverity("warning");
    isError = (diagnostic) => diagnostic.severity === "error";
    asWarning = (diagnostic) => ({ ...diagnostic, severity: "warning" });
    Refusal = class extends Error {
      diagnostic;
      constructor(code, message, place) {
        super(message);
        this.diagnostic = error2(code, message, place);
      }
    };
    messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);
  }
});

// src/limits.ts
function enforce(limit, amount, place) {
  if (amount > limit.max) throw pastLimit(limit, place);
}
var MIB, LIMITS, pastLimit;
var init_limits = __esm({
  "src/limits.ts"() {
    "use strict";
    init_diagnostics();
    MIB = 1024 * 1024;
    LIMITS = {
      file: { max: 2 * MIB, name: "2 MiB for a file" },
      catalog: { max: 16 * MIB, name: "16 MiB for a catalog" },
      agents: { max: 5e3, name: "5,000 agents" },
      allAgents: { max: 128 * MIB, name: "128 MiB for all agent files together" },
      importDepth: { max: 16, name: "imports 16 deep" },
      imports: { max: 1e4, name: "10,000 imports in a workflow" },
      assembled: { max: 16 * MIB, name: "16 MiB for a workflow with its imports" },
      yamlDepth: { max: 100, name: "YAML nested 100 deep" },
      yamlAliases: { max: 1e5, name: "100,000 values after YAML aliases are expanded" }
    };
    pastLimit = (limit, place) => new Refusal("limit_exceeded", `The input is past the limit of ${limit.name}. Make it smaller, or split it.`, place);
  }
});

// node_modules/@iarna/toml/stringify.js
var require_stringify = __commonJS({
  "node_modules/@iarna/toml/stringify.js"(exports2, module2) {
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

// node_modules/@actions/core/lib/command.js
var os = __toESM(require("os"), 1);

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/core.js
var os3 = __toESM(require("os"), 1);

// node_modules/@actions/core/lib/summary.js
var import_os = require("os");
var import_fs = require("fs");
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve6) {
      resolve6(value);
    });
  }
  return new (P || (P = Promise))(function(resolve6, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve6(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = import_fs.promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, import_fs.constants.R_OK | import_fs.constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text, addEOL = false) {
    this._buffer += text;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(import_os.EOL);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label2, content) {
    const element = this.wrap("details", this.wrap("summary", label2) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text, href) {
    const element = this.wrap("a", text, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var summary = _summary;

// node_modules/@actions/core/lib/platform.js
var import_os2 = __toESM(require("os"), 1);
var platform = import_os2.default.platform();
var arch = import_os2.default.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os3.EOL);
}
function getState(name) {
  return process.env[`STATE_${name}`] || "";
}

// src/values.ts
var isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var asMapping = (value) => isMapping(value) ? value : {};
var asText = (value) => typeof value === "string" && value.trim() || void 0;
var asList = (value) => value === void 0 || value === null ? [] : [value].flat();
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
var sum = (numbers) => numbers.reduce((total, each2) => total + each2, 0);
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

// src/codex/payloads.ts
var HOOK_FAILED = "codex-roles hook failed";

// src/codex/hook-command.ts
var SCRIPT_NAME = "codex-roles-hook";
var isOurCommand = (command) => typeof command === "string" && command.startsWith("/bin/sh -c ") && command.includes(`' ${SCRIPT_NAME} `);

// src/commands/run.ts
init_diagnostics();

// src/home/layout.ts
var import_node_path2 = require("node:path");
init_diagnostics();

// src/files/paths.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var errorCode = (thrown) => thrown?.code;
var isMissing = (thrown) => ["ENOENT", "ENOTDIR"].includes(errorCode(thrown) ?? "");
var isWithin = (folder, path) => path === folder || path.startsWith(folder.endsWith(import_node_path.sep) ? folder : folder + import_node_path.sep);
function entryAt(path) {
  try {
    return (0, import_node_fs.lstatSync)(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function realPath(path) {
  try {
    return import_node_fs.realpathSync.native(path);
  } catch {
    const parent = (0, import_node_path.dirname)(path);
    return parent === path ? path : (0, import_node_path.join)(realPath(parent), (0, import_node_path.basename)(path));
  }
}
function* ancestors(folder) {
  for (let current = folder; ; current = (0, import_node_path.dirname)(current)) {
    yield current;
    if ((0, import_node_path.dirname)(current) === current) return;
  }
}

// src/text/phrases.ts
function clip(text, length) {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var quote = (text, length = 200) => JSON.stringify(clip(text, length));
function quoteAll(texts, most = 20) {
  const shown = texts.slice(0, most).map((text) => quote(text));
  return shown.join(", ") + (texts.length > most ? ` and ${texts.length - most} more` : "");
}
var count = (amount, noun) => `${amount} ${noun}${amount === 1 ? "" : "s"}`;
var where = ({ file, line }) => line ? `${file}:${line}` : file;

// src/home/layout.ts
var Home = class {
  constructor(given) {
    this.given = given;
    this.path = realPath(given);
    this.agents = (0, import_node_path2.join)(this.path, "agents");
    this.config = (0, import_node_path2.join)(this.path, "config.toml");
    this.hooks = (0, import_node_path2.join)(this.path, "hooks.json");
    this.own = (0, import_node_path2.join)(this.path, "codex-roles");
    this.manifest = (0, import_node_path2.join)(this.own, "manifest.json");
    this.records = (0, import_node_path2.join)(this.own, "model-resolution.json");
    this.ledger = (0, import_node_path2.join)(this.own, "ledger.jsonl");
    this.scratch = (0, import_node_path2.join)(this.own, "tmp");
    this.markdown = (0, import_node_path2.join)(this.own, "markdown");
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
  roleFile(name) {
    return `${this.agents}/${name}`;
  }
  refuseEscapingLinks() {
    for (const file of [this.agents, this.own, this.markdown]) {
      if (!entryAt(file)?.isSymbolicLink() || isWithin(this.path, realPath(file))) continue;
      const message = `${quote(file, 1e3)} is a symlink that leads outside the Codex home, and nothing is written or removed there. Make it a folder, or choose another codex-home.`;
      throw new Refusal("outside_home", message, { file });
    }
  }
};
var hookFiles = (folder) => ({
  script: (0, import_node_path2.join)(folder, "hook.cjs"),
  policy: (0, import_node_path2.join)(folder, "policy.json")
});

// src/hosts/gh-aw/paths.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");
function detectGhAw({ RUNNER_TEMP, GH_AW_RUNTIME_DIR }) {
  if (!RUNNER_TEMP || !(0, import_node_fs2.existsSync)((0, import_node_path3.join)(RUNNER_TEMP, "gh-aw", "actions"))) return void 0;
  const root = GH_AW_RUNTIME_DIR || "/tmp/gh-aw";
  return {
    root,
    hasRandomRoot: Boolean(GH_AW_RUNTIME_DIR) && (isWithin(RUNNER_TEMP, root) || (0, import_node_path3.basename)(root).startsWith("gh-aw-job-")),
    // Read-only in the sandbox.
    hook: (0, import_node_path3.join)(RUNNER_TEMP, "gh-aw", "codex-roles"),
    markdown: (0, import_node_path3.join)(root, ".codex", "agents"),
    defaultHome: (0, import_node_path3.join)(root, "mcp-config"),
    durableHome: (0, import_node_path3.join)(root, "agent", "durable-sessions", "codex"),
    aliases: (0, import_node_path3.join)(RUNNER_TEMP, "gh-aw", "actions", "model_aliases.json"),
    info: (0, import_node_path3.join)(root, "aw_info.json"),
    records: (0, import_node_path3.join)(root, "agent", "model-resolution.json"),
    tokenLog: (0, import_node_path3.join)(root, "sandbox", "firewall", "logs", "api-proxy-logs", "token-usage.jsonl")
  };
}

// src/report/outcome.ts
init_diagnostics();
var outcomeOf = (done, diagnostics = []) => ({
  done,
  roles: [],
  resolutions: [],
  diagnostics
});
var passed = ({ diagnostics }) => !diagnostics.some(isError);
function exitStatus(outcome) {
  if (outcome.commandStatus) return outcome.commandStatus;
  if (outcome.diagnostics.some(({ code }) => code === "usage")) return 2;
  return passed(outcome) ? 0 : 1;
}

// src/agents/agent-files.ts
init_diagnostics();

// src/files/find.ts
init_diagnostics();

// src/files/read.ts
var import_node_fs3 = require("node:fs");
var import_node_path4 = require("node:path");
init_diagnostics();
init_limits();
var NO_LIMIT = { max: Number.POSITIVE_INFINITY, name: "none" };
var utf8 = new TextDecoder("utf-8", { fatal: true });
function unreadable(thrown, file) {
  if (thrown instanceof Refusal) return thrown;
  if (isMissing(thrown))
    return new Refusal("file_not_found", `${quote(file)} does not exist. Check the path.`, { file });
  if (errorCode(thrown) === "ELOOP") {
    return new Refusal("symlink_loop", `${quote(file)} is a symlink loop. Remove the link.`, { file });
  }
  return new Refusal("file_unreadable", `${quote(file)} cannot be read: ${messageOf(thrown)}.`, { file });
}
function withFile(path, use, file = path, limit = NO_LIMIT) {
  let descriptor;
  try {
    descriptor = (0, import_node_fs3.openSync)(path, import_node_fs3.constants.O_RDONLY | import_node_fs3.constants.O_NONBLOCK);
    const stats = (0, import_node_fs3.fstatSync)(descriptor);
    if (!stats.isFile()) throw new Refusal("file_unreadable", `${quote(file)} is not a regular file.`, { file });
    enforce(limit, stats.size, { file });
    return use(descriptor, stats.size);
  } catch (thrown) {
    throw unreadable(thrown, file);
  } finally {
    if (descriptor !== void 0) (0, import_node_fs3.closeSync)(descriptor);
  }
}
var readBytes = (path, file = path, limit = NO_LIMIT) => withFile(path, (descriptor) => (0, import_node_fs3.readFileSync)(descriptor), file, limit);
var readBytesIfPresent = (path) => entryAt(path) ? readBytes(path) : void 0;
function decode(bytes, file) {
  const refusal = () => new Refusal("not_utf8", `${quote(file)} is not UTF-8. Save it as UTF-8.`, { file });
  if (bytes[0] === 0 || bytes[1] === 0) throw refusal();
  try {
    return utf8.decode(bytes);
  } catch {
    throw refusal();
  }
}
var readText = (path, file = path, limit = LIMITS.file) => decode(readBytes(path, file, limit), file);
function namesIn(folder) {
  try {
    return (0, import_node_fs3.readdirSync)(folder).sort();
  } catch (thrown) {
    if (isMissing(thrown)) return [];
    throw unreadable(thrown, folder);
  }
}
function filesBelow(start, extension, mayEnter = (_folder) => true) {
  const entered = /* @__PURE__ */ new Set();
  const below = (folder) => {
    const real = realPath(folder);
    if (entered.has(real) || !entryAt(real)?.isDirectory() || !mayEnter(folder)) return [];
    entered.add(real);
    return namesIn(folder).flatMap(
      (name) => name.endsWith(extension) ? (0, import_node_path4.join)(folder, name) : below((0, import_node_path4.join)(folder, name))
    );
  };
  return below(start);
}

// src/agents/agent-files.ts
init_limits();

// src/agents/declaration.ts
init_diagnostics();

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};

// src/text/nearest.ts
var COMPARED_LENGTH = 100;
var editDistance = (a, b) => distance(a.slice(0, COMPARED_LENGTH).toLowerCase(), b.slice(0, COMPARED_LENGTH).toLowerCase());
function sharedStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
function nearest(word, candidates, most) {
  return candidates.map((candidate) => ({ candidate, edits: editDistance(word, candidate) })).sort((a, b) => a.edits - b.edits || sharedStart(word, b.candidate) - sharedStart(word, a.candidate)).slice(0, most).map(({ candidate }) => candidate);
}
function likeliest(word, candidates) {
  const longer = candidates.filter((candidate) => candidate.includes(word));
  return nearest(word, longer.length > 0 ? longer : candidates, 1)[0];
}
function didYouMean(word, candidates) {
  const best = likeliest(word, candidates);
  return best === void 0 ? "" : ` Did you mean ${quote(best)}?`;
}

// src/agents/keys.ts
var EFFORT_KEYS = ["effort", "reasoningeffort", "modelreasoningeffort"];
var RESTRICTION_KEYS = /* @__PURE__ */ new Set([
  "tools",
  "allowedtools",
  "disallowedtools",
  "mcpservers",
  "permission",
  "permissions",
  "permissionmode",
  "sandboxmode",
  "isolation",
  "maxturns",
  "hooks",
  "skills",
  "agents",
  "disablemodelinvocation"
]);
var KNOWN_KEYS = /* @__PURE__ */ new Set([
  "name",
  "description",
  "model",
  "mode",
  "color",
  ...EFFORT_KEYS,
  ...RESTRICTION_KEYS
]);

// src/agents/stray-frontmatter.ts
init_diagnostics();

// src/agents/frontmatter.ts
init_diagnostics();

// src/text/excerpt.ts
function lastStartingBy(starts, offset) {
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = low + high + 1 >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
var Lines = class {
  constructor(text) {
    this.text = text;
  }
  text;
  starts = [0];
  complete = false;
  /** The 1-based line that holds the offset. */
  lineAt(offset) {
    while (!this.complete && (this.starts.at(-1) ?? 0) <= offset) this.indexNextLine();
    return lastStartingBy(this.starts, offset) + 1;
  }
  offsetOf(line) {
    while (!this.complete && this.starts.length < line) this.indexNextLine();
    return this.starts[line - 1] ?? this.text.length;
  }
  indexNextLine() {
    const end = this.text.indexOf("\n", this.starts.at(-1));
    if (end < 0) this.complete = true;
    else this.starts.push(end + 1);
  }
};
var Excerpt = class _Excerpt {
  constructor(text, placeAt) {
    this.text = text;
    this.placeAt = placeAt;
  }
  text;
  placeAt;
  static of(file, content) {
    const lines = new Lines(content.includes("\r") ? content.replace(/\r\n?/g, "\n") : content);
    return new _Excerpt(lines.text, (offset) => ({ file, line: lines.lineAt(offset) }));
  }
  static join(parts) {
    const starts = [];
    let text = "";
    for (const part of parts) {
      starts.push(text.length);
      text += part.text;
    }
    return new _Excerpt(text, (offset) => {
      const index = lastStartingBy(starts, offset);
      return parts[index].placeAt(offset - (starts[index] ?? 0));
    });
  }
  slice(from, to = this.text.length) {
    return new _Excerpt(this.text.slice(from, to), (offset) => this.placeAt(from + offset));
  }
};

// node_modules/js-yaml/dist/js-yaml.mjs
function _extends() {
  _extends = Object.assign || function assign(target) {
    for (var i = 1; i < arguments.length; i++) {
      var source = arguments[i];
      for (var key in source) if (Object.prototype.hasOwnProperty.call(source, key)) target[key] = source[key];
    }
    return target;
  };
  return _extends.apply(this, arguments);
}
var NOT_RESOLVED = /* @__PURE__ */ Symbol("NOT_RESOLVED");
function defineScalarTag(tagName, options) {
  return {
    tagName,
    nodeKind: "scalar",
    implicit: options.implicit ?? false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    implicitFirstChars: options.implicitFirstChars ?? null,
    resolve: options.resolve,
    checkPattern: options.checkPattern ?? ((source) => options.resolve(source, false, tagName) !== NOT_RESOLVED),
    identify: options.identify,
    represent: options.represent ?? ((data) => String(data)),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineSequenceTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "sequence",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addItem: options.addItem,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
function defineMappingTag(tagName, options) {
  const carrierIsResult = options.finalize === void 0;
  return {
    tagName,
    nodeKind: "mapping",
    implicit: false,
    matchByTagPrefix: options.matchByTagPrefix ?? false,
    create: options.create,
    addPair: options.addPair,
    has: options.has,
    keys: options.keys,
    get: options.get,
    finalize: options.finalize ?? ((carrier) => carrier),
    carrierIsResult,
    identify: options.identify,
    represent: options.represent ?? ((data) => data),
    representTagName: options.representTagName ?? (() => tagName)
  };
}
var strTag = defineScalarTag("tag:yaml.org,2002:str", {
  resolve: (source) => source,
  identify: (data) => typeof data === "string"
});
var NULL_VALUES$1 = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES$1.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "n"
  ],
  resolve: (source, isExplicit) => {
    if (source === "null" || isExplicit && source === "") return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var NULL_VALUES = [
  "",
  "~",
  "null",
  "Null",
  "NULL"
];
var nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
  implicit: true,
  implicitFirstChars: [
    "",
    "~",
    "n",
    "N"
  ],
  resolve: (source) => {
    if (NULL_VALUES.indexOf(source) !== -1) return null;
    return NOT_RESOLVED;
  },
  identify: (object) => object === null,
  represent: () => "null"
});
var TRUE_VALUES$2 = [
  "true",
  "True",
  "TRUE"
];
var FALSE_VALUES$2 = [
  "false",
  "False",
  "FALSE"
];
var boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "t",
    "T",
    "f",
    "F"
  ],
  resolve: (source) => {
    if (TRUE_VALUES$2.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$2.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES$1 = [
  "true"
];
var FALSE_VALUES$1 = [
  "false"
];
var boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "t",
    "f"
  ],
  resolve: (source) => {
    if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
    if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var TRUE_VALUES = [
  "true",
  "True",
  "TRUE",
  "y",
  "Y",
  "yes",
  "Yes",
  "YES",
  "on",
  "On",
  "ON"
];
var FALSE_VALUES = [
  "false",
  "False",
  "FALSE",
  "n",
  "N",
  "no",
  "No",
  "NO",
  "off",
  "Off",
  "OFF"
];
var boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
  implicit: true,
  implicitFirstChars: [
    "y",
    "Y",
    "n",
    "N",
    "t",
    "T",
    "f",
    "F",
    "o",
    "O"
  ],
  resolve: (source) => {
    if (TRUE_VALUES.indexOf(source) !== -1) return true;
    if (FALSE_VALUES.indexOf(source) !== -1) return false;
    return NOT_RESOLVED;
  },
  identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
  represent: (object) => object ? "true" : "false"
});
var YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
var YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$2(source) {
  let value = source;
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  return sign * parseInt(value, 10);
}
function checkYamlInteger$2(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN$1.test(source);
}
function resolveYamlInteger$2(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN$1.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$2(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$2(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger$2,
  checkPattern: checkYamlInteger$2,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
var YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
function parseYamlInteger$1(source) {
  let value = source;
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0o")) return sign * parseInt(value.slice(2), 8);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  return sign * parseInt(value, 10);
}
function checkYamlInteger$1(source) {
  return YAML_INTEGER_IMPLICIT_PATTERN.test(source);
}
function resolveYamlInteger$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_INTEGER_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
  } else if (!checkYamlInteger$1(source)) return NOT_RESOLVED;
  const result = parseYamlInteger$1(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger$1,
  checkPattern: checkYamlInteger$1,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
function parseYamlInteger(source) {
  let value = source.replace(/_/g, "");
  let sign = 1;
  if (value[0] === "-" || value[0] === "+") {
    if (value[0] === "-") sign = -1;
    value = value.slice(1);
  }
  if (value.startsWith("0b")) return sign * parseInt(value.slice(2), 2);
  if (value.startsWith("0x")) return sign * parseInt(value.slice(2), 16);
  if (value.includes(":")) {
    let result = 0;
    for (const part of value.split(":")) result = result * 60 + Number(part);
    return sign * result;
  }
  if (value !== "0" && value[0] === "0") return sign * parseInt(value, 8);
  return sign * parseInt(value, 10);
}
function checkYamlInteger(source) {
  return YAML_INTEGER_PATTERN.test(source);
}
function resolveYamlInteger(source) {
  if (!checkYamlInteger(source)) return NOT_RESOLVED;
  const result = parseYamlInteger(source);
  return Number.isFinite(result) ? result : NOT_RESOLVED;
}
var intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ..."0123456789"
  ],
  resolve: resolveYamlInteger,
  checkPattern: checkYamlInteger,
  identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
  represent: (object) => object.toString(10)
});
var YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$2(source) {
  return YAML_FLOAT_PATTERN$1.test(source);
}
function resolveYamlFloat$2(source) {
  if (!checkYamlFloat$2(source)) return NOT_RESOLVED;
  let value = source.toLowerCase();
  const sign = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  const result = sign * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN$1.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$2(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat$2,
  checkPattern: checkYamlFloat$2,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$2
});
var YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
var YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat$1(source) {
  return YAML_FLOAT_IMPLICIT_PATTERN.test(source);
}
function resolveYamlFloat$1(source, isExplicit) {
  if (isExplicit) {
    if (!YAML_FLOAT_EXPLICIT_PATTERN.test(source)) return NOT_RESOLVED;
    let value = source.toLowerCase();
    const sign = value[0] === "-" ? -1 : 1;
    if ("+-".includes(value[0])) value = value.slice(1);
    if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    if (value === ".nan") return NaN;
    const result2 = sign * parseFloat(value);
    return Number.isFinite(result2) ? result2 : NOT_RESOLVED;
  }
  if (!checkYamlFloat$1(source)) return NOT_RESOLVED;
  const result = Number(source);
  if (Number.isFinite(result)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat$1(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat$1,
  checkPattern: checkYamlFloat$1,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat$1
});
var YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
var YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
function checkYamlFloat(source) {
  return YAML_FLOAT_PATTERN.test(source);
}
function resolveYamlFloat(source) {
  if (!checkYamlFloat(source)) return NOT_RESOLVED;
  let value = source.toLowerCase().replace(/_/g, "");
  const sign = value[0] === "-" ? -1 : 1;
  if ("+-".includes(value[0])) value = value.slice(1);
  if (value === ".inf") return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
  if (value === ".nan") return NaN;
  let result = 0;
  if (value.includes(":")) {
    for (const part of value.split(":")) result = result * 60 + Number(part);
    result *= sign;
  } else result = sign * parseFloat(value);
  if (Number.isFinite(result) || YAML_FLOAT_SPECIAL_PATTERN.test(source)) return result;
  return NOT_RESOLVED;
}
function representYamlFloat(object) {
  if (isNaN(object)) return ".nan";
  if (object === Number.POSITIVE_INFINITY) return ".inf";
  if (object === Number.NEGATIVE_INFINITY) return "-.inf";
  if (Object.is(object, -0)) return "-0.0";
  const result = object.toString(10);
  return /^[-+]?[0-9]+e/.test(result) ? result.replace("e", ".e") : result;
}
var floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
  implicit: true,
  implicitFirstChars: [
    "-",
    "+",
    ".",
    ..."0123456789"
  ],
  resolve: resolveYamlFloat,
  checkPattern: checkYamlFloat,
  identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
  represent: representYamlFloat
});
var mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
  implicit: true,
  implicitFirstChars: [
    "<"
  ],
  resolve: (source, isExplicit) => {
    if (source === "<<" || isExplicit && source === "") return "<<";
    return NOT_RESOLVED;
  },
  identify: () => false
});
var BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
function resolveYamlBinary(source) {
  const input = source.replace(/\s/g, "");
  if (input.length % 4 !== 0 || !BASE64_PATTERN.test(input)) return NOT_RESOLVED;
  const binary = atob(input);
  const result = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) result[index] = binary.charCodeAt(index);
  return result;
}
function representYamlBinary(object) {
  let binary = "";
  for (let index = 0; index < object.length; index++) binary += String.fromCharCode(object[index]);
  return btoa(binary);
}
var binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
  resolve: resolveYamlBinary,
  identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
  represent: representYamlBinary
});
var YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
var YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
function makeUtcDate(year, month, day, hour = 0, minute = 0, second = 0, fraction = 0) {
  const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
  date.setUTCFullYear(year, month, day);
  return date;
}
function checkYamlTimestamp(source) {
  return YAML_DATE_REGEXP.test(source) || YAML_TIMESTAMP_REGEXP.test(source);
}
function resolveYamlTimestamp(source) {
  let match = YAML_DATE_REGEXP.exec(source);
  if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(source);
  if (match === null) return NOT_RESOLVED;
  const year = +match[1];
  const month = +match[2] - 1;
  const day = +match[3];
  if (!match[4]) {
    const date2 = makeUtcDate(year, month, day);
    if (date2.getUTCFullYear() !== year || date2.getUTCMonth() !== month || date2.getUTCDate() !== day) return NOT_RESOLVED;
    return date2;
  }
  const hour = +match[4];
  const minute = +match[5];
  const second = +match[6];
  let fraction = 0;
  if (hour > 23 || minute > 59 || second > 59) return NOT_RESOLVED;
  if (match[7]) {
    let value = match[7].slice(0, 3);
    while (value.length < 3) value += "0";
    fraction = +value;
  }
  const date = makeUtcDate(year, month, day, hour, minute, second, fraction);
  if (date.getUTCFullYear() !== year || date.getUTCMonth() !== month || date.getUTCDate() !== day) return NOT_RESOLVED;
  if (match[9]) {
    const offsetHour = +match[10];
    const offsetMinute = +(match[11] || 0);
    if (offsetHour > 23 || offsetMinute > 59) return NOT_RESOLVED;
    const offset = (offsetHour * 60 + offsetMinute) * 6e4;
    date.setTime(date.getTime() - (match[9] === "-" ? -offset : offset));
  }
  return date;
}
var timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
  implicit: true,
  implicitFirstChars: [
    ..."0123456789"
  ],
  resolve: resolveYamlTimestamp,
  checkPattern: checkYamlTimestamp,
  identify: (object) => {
    if (!(object instanceof Date)) return false;
    const year = object.getUTCFullYear();
    return year >= 0 && year <= 9999;
  },
  represent: (object) => object.toISOString()
});
var seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
  create: () => [],
  addItem: (container, item) => {
    container.push(item);
  },
  identify: Array.isArray
});
function isPlainObject(data) {
  if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
  const prototype = Object.getPrototypeOf(data);
  return prototype === null || prototype === Object.prototype;
}
var omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
  create: () => ({
    list: [],
    seen: /* @__PURE__ */ new Set()
  }),
  addItem: (carrier, item) => {
    let key;
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve an ordered map item";
      key = item.keys().next().value;
    } else if (isPlainObject(item)) {
      const itemKeys = Object.keys(item);
      if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
      key = itemKeys[0];
    } else return "cannot resolve an ordered map item";
    if (carrier.seen.has(key)) return "duplicate key in ordered map";
    carrier.seen.add(key);
    carrier.list.push(item);
    return "";
  },
  finalize: (carrier) => carrier.list,
  identify: () => false
});
var pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
  create: () => [],
  addItem: (container, item) => {
    if (item instanceof Map) {
      if (item.size !== 1) return "cannot resolve a pairs item";
      container.push(item.entries().next().value);
      return "";
    }
    if (Object.prototype.toString.call(item) !== "[object Object]") return "cannot resolve a pairs item";
    const object = item;
    const keys = Object.keys(object);
    if (keys.length !== 1) return "cannot resolve a pairs item";
    container.push([
      keys[0],
      object[keys[0]]
    ]);
    return "";
  },
  identify: () => false
});
var mapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value) => {
    if (key !== null && typeof key === "object") return "object-based map does not support complex keys";
    const normalizedKey = String(key);
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value;
    return "";
  },
  has: (container, key) => {
    if (key !== null && typeof key === "object") return false;
    return Object.prototype.hasOwnProperty.call(container, String(key));
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var setTag = defineMappingTag("tag:yaml.org,2002:set", {
  create: () => /* @__PURE__ */ new Set(),
  identify: (data) => data instanceof Set,
  represent: (data) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of data) map.set(key, null);
    return map;
  },
  addPair: (container, key, value) => {
    if (value !== null) return "cannot resolve a set item";
    container.add(key);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: () => null
});
function createTagDefinitionMap() {
  return {
    scalar: /* @__PURE__ */ Object.create(null),
    sequence: /* @__PURE__ */ Object.create(null),
    mapping: /* @__PURE__ */ Object.create(null)
  };
}
function createTagDefinitionListMap() {
  return {
    scalar: [],
    sequence: [],
    mapping: []
  };
}
function compileTags(tags) {
  const result = [];
  for (const tag of tags) {
    let index = result.length;
    for (let previousIndex = 0; previousIndex < result.length; previousIndex++) {
      const previous = result[previousIndex];
      if (previous.nodeKind === tag.nodeKind && previous.tagName === tag.tagName && previous.matchByTagPrefix === tag.matchByTagPrefix) {
        index = previousIndex;
        break;
      }
    }
    result[index] = tag;
  }
  return result;
}
var Schema = class Schema2 {
  constructor(tags) {
    const compiledTags = compileTags(tags);
    const implicitScalarTags = [];
    const exact = createTagDefinitionMap();
    const prefix = createTagDefinitionListMap();
    for (const tag of compiledTags) {
      if (tag.nodeKind === "scalar" && tag.implicit) {
        if (tag.matchByTagPrefix) throw new Error("Implicit scalar tags cannot match by tag prefix");
        implicitScalarTags.push(tag);
      }
      switch (tag.nodeKind) {
        case "scalar":
          if (tag.matchByTagPrefix) prefix.scalar.push(tag);
          else exact.scalar[tag.tagName] = tag;
          break;
        case "sequence":
          if (tag.matchByTagPrefix) prefix.sequence.push(tag);
          else exact.sequence[tag.tagName] = tag;
          break;
        case "mapping":
          if (tag.matchByTagPrefix) prefix.mapping.push(tag);
          else exact.mapping[tag.tagName] = tag;
      }
    }
    const implicitScalarAnyFirstChar = implicitScalarTags.filter((tag) => tag.implicitFirstChars === null);
    const keys = /* @__PURE__ */ new Set();
    for (const tag of implicitScalarTags) if (tag.implicitFirstChars !== null) for (const key of tag.implicitFirstChars) keys.add(key);
    const implicitScalarByFirstChar = /* @__PURE__ */ new Map();
    for (const key of keys) implicitScalarByFirstChar.set(key, implicitScalarTags.filter((tag) => tag.implicitFirstChars === null || tag.implicitFirstChars.indexOf(key) !== -1));
    const defaultScalarTag = exact.scalar["tag:yaml.org,2002:str"];
    if (!defaultScalarTag) throw new Error("schema does not define the default scalar tag (tag:yaml.org,2002:str)");
    this.tags = compiledTags;
    this.implicitScalarTags = implicitScalarTags;
    this.implicitScalarByFirstChar = implicitScalarByFirstChar;
    this.implicitScalarAnyFirstChar = implicitScalarAnyFirstChar;
    this.defaultScalarTag = defaultScalarTag;
    this.defaultSequenceTag = exact.sequence["tag:yaml.org,2002:seq"];
    this.defaultMappingTag = exact.mapping["tag:yaml.org,2002:map"];
    this.exact = exact;
    this.prefix = prefix;
  }
  /** @internal */
  lookupScalarTag(tagName) {
    const exactTag = this.exact.scalar[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.scalar) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  lookupSequenceTag(tagName) {
    const exactTag = this.exact.sequence[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.sequence) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  lookupMappingTag(tagName) {
    const exactTag = this.exact.mapping[tagName];
    if (exactTag) return exactTag;
    for (const tag of this.prefix.mapping) if (tagName.startsWith(tag.tagName)) return tag;
  }
  /** @internal */
  resolveImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag2 of candidates) {
      const value = tag2.resolve(source, false, tag2.tagName);
      if (value !== NOT_RESOLVED) return {
        value,
        tag: tag2
      };
    }
    const tag = this.defaultScalarTag;
    return {
      value: tag.resolve(source, false, tag.tagName),
      tag
    };
  }
  /** @internal */
  checkImplicitScalarTag(source) {
    const candidates = this.implicitScalarByFirstChar.get(source.charAt(0)) ?? this.implicitScalarAnyFirstChar;
    for (const tag of candidates) if (tag.checkPattern(source)) return tag;
    return this.defaultScalarTag;
  }
  /**
  * Creates a new schema with the specified tags added. If a tag already
  * exists, it is replaced by the specified tag.
  *
  * @example
  *
  * ```javascript
  * import { CORE_SCHEMA, mergeTag, realMapTag } from 'js-yaml'
  *
  * const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag)
  * ```
  */
  withTags(...tags) {
    let flatTags = [];
    for (const tag of tags) flatTags = flatTags.concat(tag);
    return new Schema2([
      ...this.tags,
      ...flatTags
    ]);
  }
};
var FAILSAFE_SCHEMA = new Schema([
  strTag,
  seqTag,
  mapTag
]);
var JSON_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullJsonTag,
  boolJsonTag,
  intJsonTag,
  floatJsonTag
]);
var CORE_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullCoreTag,
  boolCoreTag,
  intCoreTag,
  floatCoreTag
]);
var YAML11_SCHEMA = new Schema([
  ...FAILSAFE_SCHEMA.tags,
  nullYaml11Tag,
  boolYaml11Tag,
  intYaml11Tag,
  floatYaml11Tag,
  timestampTag,
  mergeTag,
  binaryTag,
  omapTag,
  pairsTag,
  setTag
]);
var DUMP_SCHEMA = YAML11_SCHEMA.withTags(_extends({}, intYaml11Tag, {
  checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
}), _extends({}, floatYaml11Tag, {
  checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
}));
var realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => /* @__PURE__ */ new Map(),
  addPair: (container, key, value) => {
    container.set(key, value);
    return "";
  },
  has: (container, key) => container.has(key),
  keys: (container) => container.keys(),
  get: (container, key) => container.get(key),
  identify: (data) => data instanceof Map || isPlainObject(data),
  represent: (data) => {
    if (data instanceof Map) return data;
    const map = /* @__PURE__ */ new Map();
    const obj = data;
    for (const key of Object.keys(obj)) map.set(key, obj[key]);
    return map;
  }
});
var MAX_SEQ_KEY_ITEMS = 20;
var MAX_SEQ_KEY_LENGTH = 256;
function normalizeKey(key) {
  if (Array.isArray(key)) {
    let result = "";
    for (let index = 0; index < key.length; index++) {
      if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
      let item = key[index];
      if (Array.isArray(item)) return null;
      if (index > 0) result += ",";
      const remaining = MAX_SEQ_KEY_LENGTH - result.length;
      if (item === null || item === void 0) item = "";
      else if (typeof item === "object") {
        const cls = Object.prototype.toString.call(item);
        if (cls === "[object Object]") item = "[object Object]";
        else if (cls === "[object Uint8Array]") item = "[Binary]";
      }
      const part = String(item);
      if (part.length > remaining) return result + part.slice(0, remaining) + "...";
      result += part;
    }
    return result;
  }
  if (typeof key === "object" && key !== null) {
    const cls = Object.prototype.toString.call(key);
    if (cls === "[object Object]") return "[object Object]";
    if (cls === "[object Uint8Array]") return null;
  }
  return String(key);
}
var legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
  create: () => ({}),
  identify: isPlainObject,
  represent: (o) => {
    const map = /* @__PURE__ */ new Map();
    for (const key of Object.keys(o)) map.set(key, o[key]);
    return map;
  },
  addPair: (container, key, value) => {
    const normalizedKey = normalizeKey(key);
    if (normalizedKey === null) return Array.isArray(key) ? "nested arrays are not supported inside keys" : "binary keys are not supported";
    if (normalizedKey === "__proto__") Object.defineProperty(container, normalizedKey, {
      value,
      enumerable: true,
      configurable: true,
      writable: true
    });
    else container[normalizedKey] = value;
    return "";
  },
  has: (container, key) => {
    const normalizedKey = normalizeKey(key);
    return normalizedKey !== null && Object.prototype.hasOwnProperty.call(container, normalizedKey);
  },
  keys: (container) => Object.keys(container),
  get: (container, key) => {
    const normalizedKey = String(key);
    if (!Object.prototype.hasOwnProperty.call(container, normalizedKey)) return null;
    return container[normalizedKey];
  }
});
var EVENT_ID = {
  DOCUMENT: 1,
  SEQUENCE: 2,
  MAPPING: 3,
  SCALAR: 4,
  ALIAS: 5,
  POP: 6
};
var SCALAR_STYLE = {
  PLAIN: 1,
  SINGLE_QUOTED: 2,
  DOUBLE_QUOTED: 3,
  LITERAL_BLOCK: 4,
  FOLDED_BLOCK: 5
};
var COLLECTION_STYLE = {
  BLOCK: 1,
  FLOW: 2
};
var CHOMPING_MODE = {
  CLIP: 1,
  STRIP: 2,
  KEEP: 3
};
function simpleEscapeSequence(c) {
  switch (c) {
    case 48:
      return "\0";
    case 97:
      return "\x07";
    case 98:
      return "\b";
    case 116:
      return "	";
    case 9:
      return "	";
    case 110:
      return "\n";
    case 118:
      return "\v";
    case 102:
      return "\f";
    case 114:
      return "\r";
    case 101:
      return "\x1B";
    case 32:
      return " ";
    case 34:
      return '"';
    case 47:
      return "/";
    case 92:
      return "\\";
    case 78:
      return "\x85";
    case 95:
      return "\xA0";
    case 76:
      return "\u2028";
    case 80:
      return "\u2029";
    default:
      return "";
  }
}
var simpleEscapeCheck = new Array(256);
var simpleEscapeMap = new Array(256);
for (let i = 0; i < 256; i++) {
  simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
  simpleEscapeMap[i] = simpleEscapeSequence(i);
}
var DEFAULT_TAG_HANDLERS = Object.assign(/* @__PURE__ */ Object.create(null), {
  "!": "!",
  "!!": "tag:yaml.org,2002:"
});
var TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
var TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
var DEFAULT_CONSTRUCTOR_OPTIONS = {
  filename: "",
  schema: CORE_SCHEMA,
  json: false,
  maxTotalMergeKeys: 1e4,
  maxAliases: -1
};
var NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
var NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
var PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
var PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
var PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
var DEFAULT_PARSER_OPTIONS = {
  filename: "",
  maxDepth: 100
};
var DEFAULT_LOAD_OPTIONS = _extends({}, DEFAULT_PARSER_OPTIONS, DEFAULT_CONSTRUCTOR_OPTIONS);
function hasBit(mask, bit) {
  return (mask & 1 << bit) !== 0;
}
var DEFAULT_SCALAR_STYLE_RULES = {
  applyQuoteFlowKeysOption,
  doubleQuoteForInvisibles,
  doubleQuoteWhitespaceOnly,
  applyForceQuotesOption,
  tryLongOrMultilineAsBlock,
  forbidRootBlockScalarWithIndentIndicator,
  quoteInvalidPlain,
  fallbackToDoubleQuoted
};
function _preferredQuotedStyle(layout) {
  if (layout.presenterOptions.quoteStyle === "single" && hasBit(layout.allowedStylesMask, SCALAR_STYLE.SINGLE_QUOTED)) return SCALAR_STYLE.SINGLE_QUOTED;
  return SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyQuoteFlowKeysOption(layout) {
  if (!layout.presenterOptions.quoteFlowKeys) return;
  if (!layout.isKey || !layout.flowOnly || layout.style !== SCALAR_STYLE.PLAIN) return;
  layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteForInvisibles(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /[\t\x7F-\xA0\u2028\u2029\uFEFF\uFFFE\uFFFF]/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function doubleQuoteWhitespaceOnly(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && /^\s+$/.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function applyForceQuotesOption(layout) {
  if (!layout.presenterOptions.forceQuotes) return;
  if (layout.isKey || layout.style !== SCALAR_STYLE.PLAIN) return;
  if (layout.node.tag !== layout.presenterOptions.schema.defaultScalarTag.tagName) return;
  layout.style = layout.node.value.includes("\n") ? SCALAR_STYLE.DOUBLE_QUOTED : _preferredQuotedStyle(layout);
}
function tryLongOrMultilineAsBlock(layout) {
  if (layout.style !== SCALAR_STYLE.PLAIN || layout.isKey) return;
  const value = layout.node.value;
  const multiline = value.indexOf("\n") !== -1;
  if (!hasBit(layout.allowedStylesMask, SCALAR_STYLE.LITERAL_BLOCK)) {
    if (multiline) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
    return;
  }
  const w = layout.presenterOptions.lineWidth;
  if (w === -1) {
    if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
    return;
  }
  const availableWidth = Math.max(Math.min(w, 40), w - layout.shiftOfContent);
  let position = 0;
  let shouldFold = false;
  while (position <= value.length) {
    let lineEnd = value.length;
    const nextLineBreak = value.indexOf("\n", position);
    if (nextLineBreak !== -1) lineEnd = nextLineBreak;
    const line = value.slice(position, lineEnd);
    if (line.length > availableWidth && line[0] !== " " && / [^ \t]/.test(line)) shouldFold = true;
    if (nextLineBreak === -1) break;
    position = nextLineBreak + 1;
  }
  if (shouldFold) layout.style = SCALAR_STYLE.FOLDED_BLOCK;
  else if (multiline) layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}
function forbidRootBlockScalarWithIndentIndicator(layout) {
  if (layout.parent !== null) return;
  if (layout.style !== SCALAR_STYLE.LITERAL_BLOCK && layout.style !== SCALAR_STYLE.FOLDED_BLOCK) return;
  if (/^\n* /.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
function quoteInvalidPlain(layout) {
  if (layout.style === SCALAR_STYLE.PLAIN && !hasBit(layout.allowedStylesMask, SCALAR_STYLE.PLAIN)) layout.style = _preferredQuotedStyle(layout);
}
function fallbackToDoubleQuoted(layout) {
  if (!hasBit(layout.allowedStylesMask, layout.style)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
var SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
var SRC_B_CHAR = "[\\n\\r]";
var SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
var SRC_S_WHITE = "[ \\t]";
var SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
var SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
var SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
var SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
var SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
var SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
var SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
var SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
var SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
var SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
var SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
var SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
var SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
var SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
var SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
var NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
var NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
var NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
var NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
var NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
var NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
var BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
var DEFAULT_PRESENTER_OPTIONS = {
  indent: 2,
  seqNoIndent: false,
  seqInlineFirst: true,
  lineWidth: 80,
  flowBracketPadding: false,
  flowSkipCommaSpace: false,
  flowSkipColonSpace: false,
  quoteFlowKeys: false,
  quoteStyle: "single",
  forceQuotes: false,
  scalarStyleRules: Object.keys(DEFAULT_SCALAR_STYLE_RULES).map((name) => Reflect.get(DEFAULT_SCALAR_STYLE_RULES, name)),
  tagBeforeAnchor: false
};
var DEFAULT_DUMP_OPTIONS = _extends({}, DEFAULT_PRESENTER_OPTIONS, {
  schema: DUMP_SCHEMA,
  skipInvalid: false,
  noRefs: false,
  flowLevel: -1,
  sortKeys: false,
  transform: () => {
  }
});
var EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
var EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
var EVENT_MAPPING = EVENT_ID.MAPPING;
var EVENT_SCALAR = EVENT_ID.SCALAR;
var EVENT_ALIAS = EVENT_ID.ALIAS;
var EVENT_POP = EVENT_ID.POP;
var SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
var SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
var SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
var SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
var SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
var COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
var COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
var CHOMPING_CLIP = CHOMPING_MODE.CLIP;
var CHOMPING_STRIP = CHOMPING_MODE.STRIP;
var CHOMPING_KEEP = CHOMPING_MODE.KEEP;

// src/text/yaml.ts
init_diagnostics();
init_limits();
var TEXT_SCHEMA = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);

// src/agents/validate.ts
init_diagnostics();
init_limits();

// src/codex/shadowing.ts
var import_node_path5 = require("node:path");
init_diagnostics();

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string, ptr) {
  let lines = string.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
  let lines = string.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// node_modules/smol-toml/dist/extract.js
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED = !!"".isWellFormed;

// src/codex/toml.ts
init_diagnostics();
var read = (text) => parse(text.replace(/^\ufeff/, ""), { integersAsBigInt: "asNeeded" });
function tryToml(text) {
  try {
    return read(text);
  } catch {
    return void 0;
  }
}
function parseConfig(text, place) {
  try {
    return read(text);
  } catch (thrown) {
    const [reason] = messageOf(thrown).split("\n");
    const line = place.line ?? (thrown instanceof TomlError ? thrown.line : void 0);
    const message = `This Codex configuration cannot be parsed (${reason}). It was left alone. Mend it.`;
    throw new Refusal("invalid_codex_config", message, { file: place.file, line });
  }
}

// src/codex/shadowing.ts
var REQUIREMENTS = "/etc/codex/requirements.toml";
function readSurroundings({ project, home }, diagnostics) {
  const found = { configs: [], definitions: [] };
  function addLayer(folder, open, given) {
    const label2 = (path2) => isWithin(project.root, path2) ? project.label(path2) : path2;
    const text = (path2) => attempt(diagnostics, () => readText(open(path2), label2(path2), NO_LIMIT));
    const addRoleFile = (path2) => {
      if (home?.ourFiles.has(path2) || !entryAt(realPath(path2))?.isFile()) return;
      const name = asText(tryToml(text(path2) ?? "")?.name);
      if (name) found.definitions.push({ name, place: { file: label2(path2) } });
    };
    const path = (0, import_node_path5.join)(folder, "config.toml");
    const place = given?.place ?? { file: label2(path) };
    const values = given?.values ?? (entryAt(path) && attempt(diagnostics, () => parseConfig(text(path) ?? "", place)));
    if (values) found.configs.push({ values, place });
    for (const [name, entry] of Object.entries(asMapping(values?.agents))) {
      if (typeof entry === "object") found.definitions.push({ name: name.trim(), place, inConfig: true });
      const file = asText(asMapping(entry).config_file);
      if (file) addRoleFile((0, import_node_path5.resolve)((0, import_node_path5.dirname)(path), file));
    }
    const mayEnter = (each2) => attempt(diagnostics, () => open(each2)) !== void 0;
    attempt(diagnostics, () => filesBelow((0, import_node_path5.join)(folder, "agents"), ".toml", mayEnter))?.forEach(addRoleFile);
  }
  if (home) {
    addLayer(home.path, (path) => path, home.config);
    const requirements = entryAt(REQUIREMENTS) && tryToml(attempt([], () => readText(REQUIREMENTS)) ?? "");
    if (requirements) found.configs.push({ values: requirements, place: { file: REQUIREMENTS } });
  }
  for (const folder of ancestors(project.directory)) {
    if (!isWithin(project.root, folder)) break;
    const layer = (0, import_node_path5.join)(folder, ".codex");
    if (realPath(layer) !== home?.path) addLayer(layer, (path) => project.locate(path, project.root).real);
  }
  return found;
}
function shadowedRoles(roles, { definitions }) {
  const places = new Map(roles.map(({ name, place }) => [name, place]));
  return definitions.filter(({ name }) => places.has(name)).map(({ name, place, inConfig }) => {
    const other = `${inConfig ? `an [agents] entry in` : "the role file"} ${quote(where(place), 1e3)}`;
    const message = `The role ${quote(name)} is also defined by ${other}, and Codex may use that one. Remove or rename one of them.`;
    return error2("role_shadowed", message, places.get(name) ?? place);
  });
}

// src/commands/check.ts
init_diagnostics();

// src/models/aliases.ts
init_diagnostics();
init_limits();

// src/policy/read.ts
init_diagnostics();

// src/policy/policy.schema.json
var policy_schema_default = {
  $schema: "http://json-schema.org/draft-07/schema#",
  title: "codex-roles dispatch policy",
  type: "object",
  additionalProperties: false,
  properties: {
    $schema: { description: "For editors. It is not read.", type: "string" },
    require: {
      description: "Roles that must complete at least once.",
      type: ["array", "null"],
      items: { type: "string" }
    },
    allow: {
      description: "Roles that were not declared but may be spawned, such as explorer.",
      type: ["array", "null"],
      items: { type: "string" }
    },
    "max-spawns": {
      description: "The most workers for one main thread.",
      type: "integer",
      minimum: 0,
      default: 200
    },
    nested: { description: "Whether a worker may spawn.", type: "boolean", default: false },
    "fork-history": {
      description: "Whether a worker may inherit its parent's history.",
      type: "boolean",
      default: false
    },
    roles: {
      description: "Rules for single roles, by name.",
      type: ["object", "null"],
      additionalProperties: {
        type: ["object", "null"],
        additionalProperties: false,
        properties: {
          "max-spawns": {
            description: "The most workers of this role for one main thread.",
            type: "integer",
            minimum: 0
          },
          "deny-tools": {
            description: "Codex's names of tools that this role's workers may not call. * matches any text.",
            type: ["array", "null"],
            items: { type: "string" }
          }
        }
      }
    }
  }
};

// src/policy/policy.ts
var rulesOf = (policy, role) => policy.roles.find((rules) => rules.name === role);
var isSpawnable = (policy, role) => role !== null && (policy.declared.includes(role) || policy.allow.includes(role));

// src/policy/read.ts
var TOP_KEYS = Object.keys(policy_schema_default.properties);
var ROLE_KEYS = Object.keys(policy_schema_default.properties.roles.additionalProperties.properties);

// src/agents/workflow.ts
init_diagnostics();
init_limits();

// src/agents/blocks.ts
init_diagnostics();
init_limits();

// src/agents/import-paths.ts
init_diagnostics();

// src/files/project.ts
var import_node_fs4 = require("node:fs");
var import_node_path6 = require("node:path");
init_diagnostics();
var gitRootOf = (folder) => [...ancestors(folder)].find((each2) => (0, import_node_fs4.existsSync)((0, import_node_path6.join)(each2, ".git")));
function githubRootOf(path) {
  const folder = [...ancestors(path)].find((each2) => (0, import_node_path6.basename)(each2) === ".github");
  return folder && (0, import_node_path6.dirname)(folder);
}
var Project = class {
  directory;
  root;
  constructor(directory, workspace) {
    this.directory = realPath(directory);
    const checkout = workspace && realPath(workspace);
    const fallback = checkout && isWithin(checkout, this.directory) ? checkout : githubRootOf(this.directory);
    this.root = gitRootOf(this.directory) ?? fallback ?? this.directory;
  }
  resolve(path) {
    return (0, import_node_path6.resolve)(this.directory, path);
  }
  /** The path as diagnostics and reports show it. */
  label(path) {
    if (path.startsWith(`${this.directory}/`)) return path.slice(this.directory.length + 1);
    const fromHere = (0, import_node_path6.relative)(this.directory, path) || ".";
    return isWithin(this.root, path) || fromHere.length <= path.length ? fromHere : path;
  }
  /** A path that the user names outside the project brings its own repository, or else its own folder. */
  boundaryOf(named) {
    if (isWithin(this.root, named)) return this.root;
    const real = realPath(named);
    const folder = (0, import_node_fs4.existsSync)(real) && (0, import_node_fs4.statSync)(real).isDirectory() ? real : (0, import_node_path6.dirname)(real);
    return gitRootOf(folder) ?? githubRootOf(folder) ?? folder;
  }
  locate(path, boundary = this.boundaryOf(path)) {
    const file = this.label(path);
    let real;
    try {
      real = import_node_fs4.realpathSync.native(path);
    } catch (thrown) {
      throw unreadable(thrown, file);
    }
    if (isWithin(boundary, real)) return { path, real, boundary };
    const message = `${quote(file)} leads outside the repository, so it was not read. Move it into the repository, or exclude it with "!".`;
    throw new Refusal("outside_repository", message, { file });
  }
  readText({ path, real }, limit) {
    return readText(real, this.label(path), limit);
  }
  read(file) {
    return Excerpt.of(this.label(file.path), this.readText(file));
  }
};

// src/commands/read-team.ts
init_diagnostics();

// src/hosts/gh-aw/source.ts
init_diagnostics();

// src/hosts/gh-aw/staged-agents.ts
init_diagnostics();
init_limits();

// src/models/provider.ts
var PROVIDERS = {
  openai: { recorded: "openai", selectorPrefixes: ["openai"], entryPrefixes: ["openai", "codex"] },
  github: {
    recorded: "copilot",
    selectorPrefixes: ["copilot", "github", "github-copilot", "github_models"],
    entryPrefixes: ["copilot", "github-copilot"]
  }
};
function providerNamed(name) {
  const prefix = name?.toLowerCase() ?? "";
  return ["openai", "github"].find((provider) => PROVIDERS[provider].selectorPrefixes.includes(prefix));
}

// src/commands/context.ts
var import_node_path9 = require("node:path");

// src/hosts/job.ts
var import_node_path8 = require("node:path");
init_diagnostics();

// src/files/hash.ts
var import_node_crypto = require("node:crypto");
var sha256 = (content) => (0, import_node_crypto.createHash)("sha256").update(content).digest("hex");

// src/home/writing.ts
var import_node_fs5 = require("node:fs");
var import_node_path7 = require("node:path");
init_diagnostics();
function writeFailure(thrown, path) {
  if (thrown instanceof Refusal) return thrown;
  const message = `${quote(path, 1e3)} could not be written or removed: ${messageOf(thrown)}. Check the free space and the permissions.`;
  return new Refusal("write_failed", message);
}
function writing(path, work) {
  try {
    return work();
  } catch (thrown) {
    throw writeFailure(thrown, path);
  }
}
function removeFile(path) {
  try {
    (0, import_node_fs5.unlinkSync)(path);
  } catch (thrown) {
    if (!isMissing(thrown)) throw writeFailure(thrown, path);
  }
}
function removeIfEmpty(folder) {
  try {
    (0, import_node_fs5.rmdirSync)(folder);
  } catch {
  }
}
function removeTree(folder) {
  if (entryAt(folder)) writing(folder, () => (0, import_node_fs5.rmSync)(folder, { recursive: true, force: true }));
}
var draftBeside = (path) => `${realPath(path)}.codex-roles-tmp`;
var Drafts = class {
  constructor(scratch) {
    this.scratch = scratch;
  }
  scratch;
  steps = [];
  strays = [];
  folders = /* @__PURE__ */ new Set();
  /** A file of ours, on the file system of the scratch folder. A link in its place is replaced, not followed. */
  own(path, content, mode = 420) {
    const draft = (0, import_node_path7.join)(this.scratch, String(this.steps.length));
    writing(path, () => {
      if (this.folders.size === 0) removeTree(this.scratch);
      this.prepareFolder(this.scratch);
      this.prepareFolder((0, import_node_path7.dirname)(path));
      (0, import_node_fs5.writeFileSync)(draft, content, { mode });
    });
    this.rename(draft, path);
  }
  /** Someone else's file, or one outside the home. It keeps its mode and owner, and is written through a link. */
  shared(path, content, mode = 420) {
    if (content === null) {
      this.remove(path);
      return;
    }
    const target = realPath(path);
    const draft = draftBeside(path);
    writing(path, () => {
      const before = (0, import_node_fs5.statSync)(target, { throwIfNoEntry: false });
      if (before) (0, import_node_fs5.accessSync)(target, import_node_fs5.constants.W_OK);
      (0, import_node_fs5.mkdirSync)((0, import_node_path7.dirname)(target), { recursive: true });
      removeFile(draft);
      this.strays.push(draft);
      (0, import_node_fs5.writeFileSync)(draft, content, { mode: before ? 384 : mode, flag: "wx", flush: before !== void 0 });
      if (!before) return;
      if (process.getuid?.() === 0) (0, import_node_fs5.chownSync)(draft, before.uid, before.gid);
      (0, import_node_fs5.chmodSync)(draft, before.mode);
    });
    this.rename(draft, target);
  }
  remove(path) {
    this.steps.push(() => removeFile(path));
  }
  commit() {
    for (const step of this.steps) step();
    removeIfEmpty(this.scratch);
  }
  discard() {
    for (const draft of this.strays) removeFile(draft);
    if (this.folders.size > 0) removeTree(this.scratch);
  }
  rename(draft, path) {
    this.steps.push(() => writing(path, () => (0, import_node_fs5.renameSync)(draft, path)));
  }
  prepareFolder(folder) {
    if (this.folders.has(folder)) return;
    this.folders.add(folder);
    (0, import_node_fs5.mkdirSync)(folder, { recursive: true });
    (0, import_node_fs5.accessSync)(folder, import_node_fs5.constants.W_OK);
  }
};
function replaceShared(path, content, mode) {
  const drafts = new Drafts(draftBeside(path));
  try {
    drafts.shared(path, content, mode);
    drafts.commit();
  } finally {
    drafts.discard();
  }
}

// src/hosts/job.ts
var LONGEST_JOB_MS = 5 * 24 * 60 * 60 * 1e3;
var readRecord = (path) => asMapping(parseJson(attempt([], () => readBytes(path))?.toString() ?? ""));
var Job = class _Job {
  id;
  folder;
  constructor(runnerTemp2, { GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB }) {
    this.folder = (0, import_node_path8.join)(realPath(runnerTemp2), "codex-roles");
    this.id = sha256([this.folder, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB].join("\n")).slice(0, 16);
  }
  static current(variables) {
    return variables.RUNNER_TEMP ? new _Job(variables.RUNNER_TEMP, variables) : void 0;
  }
  recordPath(home) {
    return (0, import_node_path8.join)(this.folder, `home-${sha256(home.path).slice(0, 16)}.json`);
  }
  recordOf(home) {
    return this.ownRecord(this.recordPath(home));
  }
  records() {
    const names = namesIn(this.folder).filter((name) => /^home-\w+\.json$/.test(name));
    return names.flatMap((name) => this.ownRecord((0, import_node_path8.join)(this.folder, name)) ?? []);
  }
  save(home, record) {
    replaceShared(this.recordPath(home), JSON.stringify(record), 384);
  }
  ownRecord(path) {
    const record = readRecord(path);
    return record.job === this.id ? record : void 0;
  }
};
function isHeldByAnotherJob({ job, state, since }, current) {
  if (!job || job.id === current?.id || state !== "staged" || Date.now() - since > LONGEST_JOB_MS) return false;
  if (current && job.record.startsWith(`${current.folder}/`)) return false;
  return readRecord(job.record).job === job.id;
}

// src/text/redact.ts
var KEY_VARIABLES = ["CODEX_ROLES_API_KEY", "OPENAI_API_KEY", "CODEX_API_KEY", "COPILOT_GITHUB_TOKEN"];
var SHORTEST_SECRET = 6;
function redactor(variables, others = []) {
  const secrets = [...others, ...KEY_VARIABLES.map((name) => variables[name])].map((secret) => secret?.trim().replace(/^Bearer /i, "") ?? "").filter((secret) => secret.length >= SHORTEST_SECRET);
  return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
}

// src/commands/context.ts
function contextOf(options, environment) {
  const { variables } = environment;
  const { apiKey, headers } = options.catalog;
  return {
    options,
    environment,
    job: Job.current(variables),
    ghAw: detectGhAw(variables),
    redact: redactor(variables, [apiKey, ...Object.values(headers)])
  };
}
var defaultHome = ({ userHome }) => (0, import_node_path9.join)(userHome, ".codex");
function chooseHome({ options, environment }, hostHome) {
  const { CODEX_HOME } = environment.variables;
  return new Home(options.home ?? hostHome?.() ?? (CODEX_HOME ? (0, import_node_path9.resolve)(CODEX_HOME) : defaultHome(environment)));
}
function stagedHome(context) {
  const { ghAw, job } = context;
  return chooseHome(context, () => ghAw && (job?.records().find(({ manifest }) => manifest)?.home ?? ghAw.defaultHome));
}

// src/commands/roles.ts
init_diagnostics();

// src/models/built-in-aliases.ts
var copilot = (...patterns) => patterns.map((pattern) => `copilot/${pattern}`);
var openai = (...patterns) => patterns.map((pattern) => `openai/${pattern}`);
var both = (...patterns) => [...copilot(...patterns), ...openai(...patterns)];
var each = (names, entriesOf) => Object.fromEntries(names.map((name) => [name, entriesOf(name)]));
var family = (name) => `${name.replace(/(?<=\d)-(?=[a-z])/, "*")}*`;
var gpt5 = ["", ".1", ".2", ".3", ".4", ".5", ".6", "-mini", "-nano", "-pro", "-codex"].map((end) => `gpt-5${end}`);
var geminiFlash = ["3", "3.1", "3.5", "3.6", "3.7", "3.8"].map((version) => `gemini-${version}-flash`);
var BUILT_IN_ALIASES = {
  // By size and purpose
  mini: ["haiku", "gpt-5-mini", "gpt-5-nano", "gemini-flash-lite"],
  small: ["mini"],
  large: ["sonnet", "gpt-6", "gpt-5-pro", "gpt-5", "gemini-pro"],
  auto: [...copilot("auto"), "large"],
  any: both("*"),
  agent: ["sonnet-6x", "gpt-6", "gpt-5.4", "gpt-5.5", "gpt-5.6", "gpt-5.3", "gemini-pro", "any"],
  ...each(["codex", "copilot", "claude", "gemini"], () => ["agent"]),
  "small-agent": ["haiku", "gpt-5-mini", "gemini-flash"],
  summarization: ["haiku", "gpt-5-mini", "gemini-flash-lite", "mini"],
  detection: ["small"],
  evals: copilot("gpt-6-luna-decisions"),
  coding: [...both("gpt-5*codex*"), "gpt-5-codex", "kimi"],
  reasoning: both("o1*", "o3*", "o4*"),
  vision: copilot("gemini-*image*", "gemini-*flash*"),
  "image-generation": [...both("gpt-image*"), ...openai("chatgpt-image*"), ...copilot("gemini-*image*")],
  "deep-research": [...copilot("deep-research*"), ...both("o3-deep-research*", "o4-mini-deep-research*")],
  "computer-use": both("*computer-use*"),
  // By family
  ...each([...gpt5, "gpt-6", "kimi", "kiwi"], (name) => both(family(name))),
  ...each(["sonnet", "opus", "haiku", "fable", "robotics"], (name) => copilot(`*${name}*`)),
  "sonnet-6x": copilot("*sonnet-4.5*", "*sonnet-4.6*", "*sonnet-5*", "*sonnet-4-5-*", "*sonnet-4-6*"),
  opusplan: ["opus?effort=high"],
  ...each([...geminiFlash, "gemini-3-pro", "gemini-3.1-pro", "gemini-omni"], (name) => copilot(family(name))),
  "gemini-pro": copilot("gemini-*pro*"),
  "gemini-flash": copilot("gemini-*flash*"),
  "gemini-flash-lite": copilot("gemini-*flash*lite*"),
  ...each(["gemma", "antigravity", "nano-banana", "lyria"], (name) => copilot(family(name))),
  grok: both("*grok*"),
  "mai-code": both("mai-code*"),
  "raptor-mini": both("raptor*"),
  veo: []
};

// src/models/catalog-source.ts
init_diagnostics();
init_limits();
var isUrl = (location) => /^https?:\/\//i.test(location);

// src/models/resolve.ts
init_diagnostics();

// src/models/cautions.ts
init_diagnostics();

// src/commands/select-workflows.ts
init_diagnostics();

// src/home/lock.ts
var import_node_fs6 = require("node:fs");
var import_node_path10 = require("node:path");
init_diagnostics();
var LOCK = /^lock-(\d+)-(\d*)(-command)?$/;
var PATIENCE_MS = 5e3;
var inUse = (home, holder) => new Refusal(
  "home_in_use",
  `The Codex home ${quote(home.path, 1e3)} is held by ${holder}. Wait for it, or give this run its own codex-home.`
);
function statusOf(pid) {
  try {
    const stat = (0, import_node_fs6.readFileSync)(`/proc/${pid}/stat`, "latin1");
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
    if (errorCode(thrown) !== "EPERM") return false;
  }
  const { isZombie, startTime } = statusOf(pid);
  return !isZombie && (startTime === "" || startTime === startedAt);
}
function liveRivals(home, ownName) {
  return namesIn(home.own).flatMap((name) => {
    const [, pid, startedAt = "", command] = LOCK.exec(name) ?? [];
    if (pid === void 0 || name === ownName) return [];
    if (isAlive(Number(pid), startedAt)) return [{ pid, runsCommand: Boolean(command) }];
    removeIfEmpty((0, import_node_path10.join)(home.own, name));
    return [];
  });
}
async function lockHome(home, runsCommand) {
  home.refuseEscapingLinks();
  const name = `lock-${process.pid}-${statusOf(process.pid).startTime}${runsCommand ? "-command" : ""}`;
  const path = (0, import_node_path10.join)(home.own, name);
  const createdHome = !entryAt(home.path);
  const release = () => {
    removeIfEmpty(path);
    removeIfEmpty(home.own);
    if (createdHome) removeIfEmpty(home.path);
  };
  const deadline = Date.now() + PATIENCE_MS;
  for (let attempt2 = 0; ; attempt2++) {
    try {
      (0, import_node_fs6.mkdirSync)(path, { recursive: true });
      const rivals = liveRivals(home, name);
      if (rivals.length === 0) return { createdHome, release };
      removeIfEmpty(path);
      const holder = attempt2 >= 3 && rivals.find((rival) => rival.runsCommand) || Date.now() > deadline && rivals[0];
      if (holder) throw inUse(home, `another codex-roles run (process ${holder.pid})`);
    } catch (thrown) {
      if (errorCode(thrown) !== "ENOENT" || attempt2 >= 3) {
        release();
        throw writeFailure(thrown, home.own);
      }
    }
    await new Promise((resolve6) => setTimeout(resolve6, 10 + Math.random() * 90));
  }
}

// src/home/uninstall.ts
var import_node_path12 = require("node:path");
init_diagnostics();

// src/home/ownership.ts
var import_node_path11 = require("node:path");
init_diagnostics();
function isTakenOver(home, { name, file, sha256: hash }) {
  const bytes = attempt([], () => readBytes((0, import_node_path11.join)(home.path, file)));
  if (!bytes || sha256(bytes) === hash) return false;
  return (asText(tryToml(bytes.toString())?.name) ?? name) !== name;
}
function ownRoleFiles(home, { files, staged }) {
  const lost = new Set(staged?.roles.filter((role) => isTakenOver(home, role)).map(({ file }) => file));
  return files.filter((file) => !lost.has(file));
}

// src/codex/hooks-file.ts
var import_node_util = require("node:util");
init_diagnostics();

// validator:src/codex/hooks-file.schema.json
var hooks_file_schema_default = validate21;
var schema6 = { "title": "A hooks.json that Codex loads. One bad handler of an event that it knows makes it drop the whole file.", "type": "object", "additionalProperties": false, "definitions": { "groups": { "type": "array", "items": { "type": "object", "properties": { "matcher": { "type": ["string", "null"] }, "hooks": { "type": "array", "items": { "type": "object" } } } } }, "handler": { "required": ["type"], "properties": { "type": { "enum": ["command", "mcp_tool", "prompt", "agent"] } }, "if": { "properties": { "type": { "const": "command" } } }, "then": { "required": ["command"], "properties": { "command": { "type": "string" }, "commandWindows": { "type": ["string", "null"] }, "statusMessage": { "type": ["string", "null"] }, "timeout": { "type": ["integer", "null"], "minimum": 0 }, "additionalContextLimit": { "type": ["integer", "null"], "minimum": 0 }, "async": { "type": "boolean" } } }, "else": { "if": { "properties": { "type": { "const": "mcp_tool" } } }, "then": { "required": ["server", "tool"] } } } }, "properties": { "description": { "type": ["string", "null"] }, "hooks": { "type": "object", "allOf": [{ "additionalProperties": { "$ref": "#/definitions/groups" } }, { "patternProperties": { "^((Pre|Post)(ToolUse|Compact)|Session(Start|End)|Subagent(Start|Stop)|PermissionRequest|UserPromptSubmit|Stop)$": { "items": { "properties": { "hooks": { "items": { "$ref": "#/definitions/handler" } } } } } } }] } } };
var schema7 = { "type": "array", "items": { "type": "object", "properties": { "matcher": { "type": ["string", "null"] }, "hooks": { "type": "array", "items": { "type": "object" } } } } };
function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (Array.isArray(data)) {
      var valid0 = true;
      const len0 = data.length;
      for (let i0 = 0; i0 < len0; i0++) {
        let data0 = data[i0];
        const _errs1 = errors;
        if (errors === _errs1) {
          if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
            if (data0.matcher !== void 0) {
              let data1 = data0.matcher;
              const _errs3 = errors;
              if (typeof data1 !== "string" && data1 !== null) {
                validate22.errors = [{ instancePath: instancePath + "/" + i0 + "/matcher", schemaPath: "#/items/properties/matcher/type", keyword: "type", params: { type: schema7.items.properties.matcher.type }, message: "must be string,null" }];
                return false;
              }
              var valid1 = _errs3 === errors;
            } else {
              var valid1 = true;
            }
            if (valid1) {
              if (data0.hooks !== void 0) {
                let data2 = data0.hooks;
                const _errs5 = errors;
                if (errors === _errs5) {
                  if (Array.isArray(data2)) {
                    var valid2 = true;
                    const len1 = data2.length;
                    for (let i1 = 0; i1 < len1; i1++) {
                      let data3 = data2[i1];
                      const _errs7 = errors;
                      if (!(data3 && typeof data3 == "object" && !Array.isArray(data3))) {
                        validate22.errors = [{ instancePath: instancePath + "/" + i0 + "/hooks/" + i1, schemaPath: "#/items/properties/hooks/items/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
                        return false;
                      }
                      var valid2 = _errs7 === errors;
                      if (!valid2) {
                        break;
                      }
                    }
                  } else {
                    validate22.errors = [{ instancePath: instancePath + "/" + i0 + "/hooks", schemaPath: "#/items/properties/hooks/type", keyword: "type", params: { type: "array" }, message: "must be array" }];
                    return false;
                  }
                }
                var valid1 = _errs5 === errors;
              } else {
                var valid1 = true;
              }
            }
          } else {
            validate22.errors = [{ instancePath: instancePath + "/" + i0, schemaPath: "#/items/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
            return false;
          }
        }
        var valid0 = _errs1 === errors;
        if (!valid0) {
          break;
        }
      }
    } else {
      validate22.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" }, message: "must be array" }];
      return false;
    }
  }
  validate22.errors = vErrors;
  return errors === 0;
}
var schema8 = { "required": ["type"], "properties": { "type": { "enum": ["command", "mcp_tool", "prompt", "agent"] } }, "if": { "properties": { "type": { "const": "command" } } }, "then": { "required": ["command"], "properties": { "command": { "type": "string" }, "commandWindows": { "type": ["string", "null"] }, "statusMessage": { "type": ["string", "null"] }, "timeout": { "type": ["integer", "null"], "minimum": 0 }, "additionalContextLimit": { "type": ["integer", "null"], "minimum": 0 }, "async": { "type": "boolean" } } }, "else": { "if": { "properties": { "type": { "const": "mcp_tool" } } }, "then": { "required": ["server", "tool"] } } };
function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  const _errs0 = errors;
  let valid0 = true;
  const _errs1 = errors;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.type !== void 0) {
      if ("command" !== data.type) {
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
  var _valid0 = _errs1 === errors;
  errors = _errs0;
  if (vErrors !== null) {
    if (_errs0) {
      vErrors.length = _errs0;
    } else {
      vErrors = null;
    }
  }
  let ifClause0;
  if (_valid0) {
    const _errs3 = errors;
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.command === void 0 && (missing0 = "command")) {
        validate24.errors = [{ instancePath, schemaPath: "#/then/required", keyword: "required", params: { missingProperty: missing0 }, message: "must have required property '" + missing0 + "'" }];
        return false;
      } else {
        if (data.command !== void 0) {
          const _errs4 = errors;
          if (typeof data.command !== "string") {
            validate24.errors = [{ instancePath: instancePath + "/command", schemaPath: "#/then/properties/command/type", keyword: "type", params: { type: "string" }, message: "must be string" }];
            return false;
          }
          var valid2 = _errs4 === errors;
        } else {
          var valid2 = true;
        }
        if (valid2) {
          if (data.commandWindows !== void 0) {
            let data2 = data.commandWindows;
            const _errs6 = errors;
            if (typeof data2 !== "string" && data2 !== null) {
              validate24.errors = [{ instancePath: instancePath + "/commandWindows", schemaPath: "#/then/properties/commandWindows/type", keyword: "type", params: { type: schema8.then.properties.commandWindows.type }, message: "must be string,null" }];
              return false;
            }
            var valid2 = _errs6 === errors;
          } else {
            var valid2 = true;
          }
          if (valid2) {
            if (data.statusMessage !== void 0) {
              let data3 = data.statusMessage;
              const _errs8 = errors;
              if (typeof data3 !== "string" && data3 !== null) {
                validate24.errors = [{ instancePath: instancePath + "/statusMessage", schemaPath: "#/then/properties/statusMessage/type", keyword: "type", params: { type: schema8.then.properties.statusMessage.type }, message: "must be string,null" }];
                return false;
              }
              var valid2 = _errs8 === errors;
            } else {
              var valid2 = true;
            }
            if (valid2) {
              if (data.timeout !== void 0) {
                let data4 = data.timeout;
                const _errs10 = errors;
                if (!(typeof data4 == "number" && (!(data4 % 1) && !isNaN(data4)) && isFinite(data4)) && data4 !== null) {
                  validate24.errors = [{ instancePath: instancePath + "/timeout", schemaPath: "#/then/properties/timeout/type", keyword: "type", params: { type: schema8.then.properties.timeout.type }, message: "must be integer,null" }];
                  return false;
                }
                if (errors === _errs10) {
                  if (typeof data4 == "number" && isFinite(data4)) {
                    if (data4 < 0 || isNaN(data4)) {
                      validate24.errors = [{ instancePath: instancePath + "/timeout", schemaPath: "#/then/properties/timeout/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" }];
                      return false;
                    }
                  }
                }
                var valid2 = _errs10 === errors;
              } else {
                var valid2 = true;
              }
              if (valid2) {
                if (data.additionalContextLimit !== void 0) {
                  let data5 = data.additionalContextLimit;
                  const _errs12 = errors;
                  if (!(typeof data5 == "number" && (!(data5 % 1) && !isNaN(data5)) && isFinite(data5)) && data5 !== null) {
                    validate24.errors = [{ instancePath: instancePath + "/additionalContextLimit", schemaPath: "#/then/properties/additionalContextLimit/type", keyword: "type", params: { type: schema8.then.properties.additionalContextLimit.type }, message: "must be integer,null" }];
                    return false;
                  }
                  if (errors === _errs12) {
                    if (typeof data5 == "number" && isFinite(data5)) {
                      if (data5 < 0 || isNaN(data5)) {
                        validate24.errors = [{ instancePath: instancePath + "/additionalContextLimit", schemaPath: "#/then/properties/additionalContextLimit/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 }, message: "must be >= 0" }];
                        return false;
                      }
                    }
                  }
                  var valid2 = _errs12 === errors;
                } else {
                  var valid2 = true;
                }
                if (valid2) {
                  if (data.async !== void 0) {
                    const _errs14 = errors;
                    if (typeof data.async !== "boolean") {
                      validate24.errors = [{ instancePath: instancePath + "/async", schemaPath: "#/then/properties/async/type", keyword: "type", params: { type: "boolean" }, message: "must be boolean" }];
                      return false;
                    }
                    var valid2 = _errs14 === errors;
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
    var _valid0 = _errs3 === errors;
    valid0 = _valid0;
    ifClause0 = "then";
  } else {
    const _errs16 = errors;
    const _errs17 = errors;
    let valid3 = true;
    const _errs18 = errors;
    if (data && typeof data == "object" && !Array.isArray(data)) {
      if (data.type !== void 0) {
        if ("mcp_tool" !== data.type) {
          const err1 = {};
          if (vErrors === null) {
            vErrors = [err1];
          } else {
            vErrors.push(err1);
          }
          errors++;
        }
      }
    }
    var _valid1 = _errs18 === errors;
    errors = _errs17;
    if (vErrors !== null) {
      if (_errs17) {
        vErrors.length = _errs17;
      } else {
        vErrors = null;
      }
    }
    if (_valid1) {
      const _errs20 = errors;
      if (data && typeof data == "object" && !Array.isArray(data)) {
        let missing1;
        if (data.server === void 0 && (missing1 = "server") || data.tool === void 0 && (missing1 = "tool")) {
          validate24.errors = [{ instancePath, schemaPath: "#/else/then/required", keyword: "required", params: { missingProperty: missing1 }, message: "must have required property '" + missing1 + "'" }];
          return false;
        }
      }
      var _valid1 = _errs20 === errors;
      valid3 = _valid1;
    }
    if (!valid3) {
      const err2 = { instancePath, schemaPath: "#/else/if", keyword: "if", params: { failingKeyword: "then" }, message: 'must match "then" schema' };
      if (vErrors === null) {
        vErrors = [err2];
      } else {
        vErrors.push(err2);
      }
      errors++;
      validate24.errors = vErrors;
      return false;
    }
    var _valid0 = _errs16 === errors;
    valid0 = _valid0;
    ifClause0 = "else";
  }
  if (!valid0) {
    const err3 = { instancePath, schemaPath: "#/if", keyword: "if", params: { failingKeyword: ifClause0 }, message: 'must match "' + ifClause0 + '" schema' };
    if (vErrors === null) {
      vErrors = [err3];
    } else {
      vErrors.push(err3);
    }
    errors++;
    validate24.errors = vErrors;
    return false;
  }
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing2;
      if (data.type === void 0 && (missing2 = "type")) {
        validate24.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing2 }, message: "must have required property '" + missing2 + "'" }];
        return false;
      } else {
        if (data.type !== void 0) {
          let data8 = data.type;
          if (!(data8 === "command" || data8 === "mcp_tool" || data8 === "prompt" || data8 === "agent")) {
            validate24.errors = [{ instancePath: instancePath + "/type", schemaPath: "#/properties/type/enum", keyword: "enum", params: { allowedValues: schema8.properties.type.enum }, message: "must be equal to one of the allowed values" }];
            return false;
          }
        }
      }
    }
  }
  validate24.errors = vErrors;
  return errors === 0;
}
var pattern0 = new RegExp("^((Pre|Post)(ToolUse|Compact)|Session(Start|End)|Subagent(Start|Stop)|PermissionRequest|UserPromptSubmit|Stop)$", "u");
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      const _errs1 = errors;
      for (const key0 in data) {
        if (!(key0 === "description" || key0 === "hooks")) {
          validate21.errors = [{ instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, message: "must NOT have additional properties" }];
          return false;
          break;
        }
      }
      if (_errs1 === errors) {
        if (data.description !== void 0) {
          let data0 = data.description;
          const _errs2 = errors;
          if (typeof data0 !== "string" && data0 !== null) {
            validate21.errors = [{ instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: schema6.properties.description.type }, message: "must be string,null" }];
            return false;
          }
          var valid0 = _errs2 === errors;
        } else {
          var valid0 = true;
        }
        if (valid0) {
          if (data.hooks !== void 0) {
            let data1 = data.hooks;
            const _errs4 = errors;
            if (!(data1 && typeof data1 == "object" && !Array.isArray(data1))) {
              validate21.errors = [{ instancePath: instancePath + "/hooks", schemaPath: "#/properties/hooks/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
              return false;
            }
            const _errs6 = errors;
            if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
              for (const key1 in data1) {
                const _errs8 = errors;
                if (!validate22(data1[key1], { instancePath: instancePath + "/hooks/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data1, parentDataProperty: key1, rootData })) {
                  vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                  errors = vErrors.length;
                }
                var valid2 = _errs8 === errors;
                if (!valid2) {
                  break;
                }
              }
            }
            var valid1 = _errs6 === errors;
            if (valid1) {
              const _errs9 = errors;
              if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                var valid3 = true;
                for (const key2 in data1) {
                  if (pattern0.test(key2)) {
                    let data3 = data1[key2];
                    const _errs10 = errors;
                    if (Array.isArray(data3)) {
                      var valid4 = true;
                      const len0 = data3.length;
                      for (let i0 = 0; i0 < len0; i0++) {
                        let data4 = data3[i0];
                        const _errs11 = errors;
                        if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
                          if (data4.hooks !== void 0) {
                            let data5 = data4.hooks;
                            if (Array.isArray(data5)) {
                              var valid6 = true;
                              const len1 = data5.length;
                              for (let i1 = 0; i1 < len1; i1++) {
                                const _errs13 = errors;
                                if (!validate24(data5[i1], { instancePath: instancePath + "/hooks/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i0 + "/hooks/" + i1, parentData: data5, parentDataProperty: i1, rootData })) {
                                  vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
                                  errors = vErrors.length;
                                }
                                var valid6 = _errs13 === errors;
                                if (!valid6) {
                                  break;
                                }
                              }
                            }
                          }
                        }
                        var valid4 = _errs11 === errors;
                        if (!valid4) {
                          break;
                        }
                      }
                    }
                    var valid3 = _errs10 === errors;
                    if (!valid3) {
                      break;
                    }
                  }
                }
              }
              var valid1 = _errs9 === errors;
            }
            var valid0 = _errs4 === errors;
          } else {
            var valid0 = true;
          }
        }
      }
    } else {
      validate21.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, message: "must be object" }];
      return false;
    }
  }
  validate21.errors = vErrors;
  return errors === 0;
}

// src/codex/hooks-file.ts
var PLACEHOLDER = { matcher: "codex_roles_placeholder", hooks: [] };
var isPlaceholder = (group) => group?.matcher === PLACEHOLDER.matcher && !group?.hooks?.length;
var isOurs = (handler) => isOurCommand(handler.command);
function parse2(text, file) {
  const document = text === null ? {} : parseJson(text.replace(/^\ufeff/, ""));
  if (hooks_file_schema_default(document)) return document;
  const [problem] = hooks_file_schema_default.errors ?? [];
  const cause = document === void 0 ? "it is not valid JSON" : `${problem?.instancePath || "it"} ${problem?.message}`;
  const message = `Codex would ignore this hooks.json, and the policy hook with it: ${cause}. It was left alone. Mend or remove it.`;
  throw new Refusal("invalid_codex_config", message, { file });
}
function removeHooks(text, file, original) {
  if (text === null) return null;
  const document = parse2(text, file);
  const remaining = withoutOurs(document);
  if ((0, import_node_util.isDeepStrictEqual)(remaining, withoutEmptyEvents(document))) return text;
  const isAsBefore = original !== void 0 && (0, import_node_util.isDeepStrictEqual)(remaining, withoutOurs(parse2(original, file)));
  return isAsBefore ? original : prettyJson(remaining);
}
function ourHandlers(text, file) {
  return Object.entries(parse2(text, file).hooks ?? {}).flatMap(
    ([event, groups]) => groups.flatMap(({ hooks = [], matcher }) => hooks.filter(isOurs).map((handler) => ({ event, matcher, handler })))
  );
}
function withoutOurs(document) {
  const events = Object.entries(document.hooks ?? {}).map(([event, groups]) => {
    const kept = groups.map((group) => {
      if (!group.hooks?.some(isOurs)) return group;
      const others = group.hooks.filter((handler) => !isOurs(handler));
      return others.length > 0 ? { ...group, hooks: others } : PLACEHOLDER;
    });
    while (isPlaceholder(kept.at(-1))) kept.pop();
    return [event, kept];
  });
  return withoutEmptyEvents({ ...document, hooks: Object.fromEntries(events) });
}
var withoutEmptyEvents = (document) => ({
  ...document,
  hooks: Object.fromEntries(Object.entries(document.hooks ?? {}).filter(([, groups]) => groups.length > 0))
});

// src/codex/trust.ts
init_diagnostics();
var trustStates = (config) => asMapping(asMapping(config.hooks).state);
function removeTrust(text, file, edit) {
  if (text === null) return null;
  const states = trustStates(parseConfig(text, { file }));
  const ours = edit.entries.filter(({ key, hash }) => asMapping(states[key]).trusted_hash === hash);
  if (ours.length === 0) return text;
  const lines = text.split("\n");
  const dropped = linesOf(ours, lines);
  const kept = lines.filter((_, index) => !dropped.has(index)).join("\n");
  const parsed = tryToml(kept);
  if (!parsed || ours.some(({ key }) => key in trustStates(parsed))) {
    const message = `The trust entries for ${ours[0]?.key} and its siblings were rewritten into a form that cannot be removed safely. The file was left alone. Remove them by hand.`;
    throw new Refusal("invalid_codex_config", message, { file });
  }
  if (edit.createdFile && kept.trim() === "") return null;
  return edit.addedNewline && dropped.has(lines.length - 2) ? kept.replace(/\r?\n$/, "") : kept;
}
function linesOf(entries, lines) {
  const dropped = /* @__PURE__ */ new Set();
  let inOurTable = false;
  for (const [index, line] of lines.entries()) {
    if (/^\s*\[/.test(line)) {
      const states = line.includes("hooks") ? trustStates(tryToml(`${line}
`) ?? {}) : {};
      inOurTable = entries.some(({ key }) => key in states);
      if (!inOurTable) continue;
      dropped.add(index);
      if (lines[index - 1]?.trim() === "") dropped.add(index - 1);
    } else if (inOurTable ? /^\s*["']?(trusted_hash|enabled)["']?\s*=/.test(line) : isOneLineEntry(line, entries)) {
      dropped.add(index);
    }
  }
  return dropped;
}
var isOneLineEntry = (line, entries) => line.split("trusted_hash").length === 2 && !/^\s*#/.test(line) && entries.some(({ key, hash }) => line.includes(hash) && line.includes(key));

// src/home/user-files.ts
function readUserFile(path) {
  const bytes = readBytesIfPresent(path);
  if (bytes) decode(bytes, path);
  return bytes?.toString() ?? null;
}
function readHooksFile({ hooks: path }, edits) {
  const current = readUserFile(path);
  return { path, current, pristine: removeHooks(current, path, edits?.hooksBefore) };
}
function readConfigFile({ config: path }, edits) {
  const current = readUserFile(path);
  return { path, current, pristine: edits?.trust ? removeTrust(current, path, edits.trust) : current };
}

// src/home/uninstall.ts
function restore({ path, current, pristine }) {
  if (pristine !== current) replaceShared(path, pristine);
}
function uninstall(home, manifest, host, diagnostics) {
  const reported = diagnostics.length;
  const step = (work) => attempt(diagnostics, work);
  const edits = manifest?.edits;
  step(() => {
    for (const file of manifest ? ownRoleFiles(home, manifest) : []) removeFile((0, import_node_path12.join)(home.path, file));
  });
  attempt(edits?.hooksBefore === void 0 ? [] : diagnostics, () => restore(readHooksFile(home, edits)));
  if (edits?.trust) step(() => restore(readConfigFile(home, edits)));
  if (host && manifest?.inGhAw) step(() => giveBackMarkdown(home, host));
  if (diagnostics.length > reported) return;
  step(() => {
    const hookFolders = host && manifest?.inGhAw ? [home.own, host.hook] : [home.own];
    const ownFiles = hookFolders.flatMap((folder) => Object.values(hookFiles(folder)));
    for (const path of [home.config, home.hooks, ...ownFiles]) removeFile(draftBeside(path));
    for (const path of [...ownFiles, home.ledger, home.records]) removeFile(path);
    for (const folder of [home.scratch, home.markdown]) removeTree(folder);
    removeFile(home.manifest);
    for (const folder of hookFolders) removeIfEmpty(folder);
    if (manifest?.created.includes("agents")) removeIfEmpty(home.agents);
  });
}
function giveBackMarkdown(home, host) {
  for (const name of namesIn(home.markdown)) {
    const original = (0, import_node_path12.join)(host.markdown, name);
    if (!entryAt(original)) replaceShared(original, readBytes((0, import_node_path12.join)(home.markdown, name)));
  }
}

// src/commands/verify.ts
init_diagnostics();

// src/codex/role-file.ts
var import_stringify2 = __toESM(require_stringify(), 1);
init_diagnostics();
var ROLE_HEADER = "# Written by codex-roles.";

// src/home/manifest.ts
init_diagnostics();

// validator:src/policy/staged.schema.json
var staged_schema_default = validate212;
function validate222(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (Array.isArray(data)) {
      var valid0 = true;
      const len0 = data.length;
      for (let i0 = 0; i0 < len0; i0++) {
        const _errs1 = errors;
        if (typeof data[i0] !== "string") {
          validate222.errors = [{ instancePath: instancePath + "/" + i0, schemaPath: "#/items/type", keyword: "type", params: { type: "string" } }];
          return false;
        }
        var valid0 = _errs1 === errors;
        if (!valid0) {
          break;
        }
      }
    } else {
      validate222.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "array" } }];
      return false;
    }
  }
  validate222.errors = vErrors;
  return errors === 0;
}
function validate212(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.declared === void 0 && (missing0 = "declared") || data.allow === void 0 && (missing0 = "allow") || data.require === void 0 && (missing0 = "require") || data.maxSpawns === void 0 && (missing0 = "maxSpawns") || data.nested === void 0 && (missing0 = "nested") || data.forkHistory === void 0 && (missing0 = "forkHistory") || data.roles === void 0 && (missing0 = "roles")) {
        validate212.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
        return false;
      } else {
        if (data.declared !== void 0) {
          const _errs1 = errors;
          if (!validate222(data.declared, { instancePath: instancePath + "/declared", parentData: data, parentDataProperty: "declared", rootData })) {
            vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
            errors = vErrors.length;
          }
          var valid0 = _errs1 === errors;
        } else {
          var valid0 = true;
        }
        if (valid0) {
          if (data.allow !== void 0) {
            const _errs2 = errors;
            if (!validate222(data.allow, { instancePath: instancePath + "/allow", parentData: data, parentDataProperty: "allow", rootData })) {
              vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
              errors = vErrors.length;
            }
            var valid0 = _errs2 === errors;
          } else {
            var valid0 = true;
          }
          if (valid0) {
            if (data.require !== void 0) {
              const _errs3 = errors;
              if (!validate222(data.require, { instancePath: instancePath + "/require", parentData: data, parentDataProperty: "require", rootData })) {
                vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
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
                  validate212.errors = [{ instancePath: instancePath + "/maxSpawns", schemaPath: "#/properties/maxSpawns/type", keyword: "type", params: { type: "number" } }];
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
                    validate212.errors = [{ instancePath: instancePath + "/nested", schemaPath: "#/properties/nested/type", keyword: "type", params: { type: "boolean" } }];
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
                      validate212.errors = [{ instancePath: instancePath + "/forkHistory", schemaPath: "#/properties/forkHistory/type", keyword: "type", params: { type: "boolean" } }];
                      return false;
                    }
                    var valid0 = _errs8 === errors;
                  } else {
                    var valid0 = true;
                  }
                  if (valid0) {
                    if (data.roles !== void 0) {
                      let data6 = data.roles;
                      const _errs10 = errors;
                      if (errors === _errs10) {
                        if (Array.isArray(data6)) {
                          var valid1 = true;
                          const len0 = data6.length;
                          for (let i0 = 0; i0 < len0; i0++) {
                            let data7 = data6[i0];
                            const _errs12 = errors;
                            if (errors === _errs12) {
                              if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
                                let missing1;
                                if (data7.name === void 0 && (missing1 = "name") || data7.denyTools === void 0 && (missing1 = "denyTools")) {
                                  validate212.errors = [{ instancePath: instancePath + "/roles/" + i0, schemaPath: "#/properties/roles/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                                  return false;
                                } else {
                                  if (data7.name !== void 0) {
                                    const _errs14 = errors;
                                    if (typeof data7.name !== "string") {
                                      validate212.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/name", schemaPath: "#/properties/roles/items/properties/name/type", keyword: "type", params: { type: "string" } }];
                                      return false;
                                    }
                                    var valid2 = _errs14 === errors;
                                  } else {
                                    var valid2 = true;
                                  }
                                  if (valid2) {
                                    if (data7.maxSpawns !== void 0) {
                                      let data9 = data7.maxSpawns;
                                      const _errs16 = errors;
                                      if (!(typeof data9 == "number" && isFinite(data9))) {
                                        validate212.errors = [{ instancePath: instancePath + "/roles/" + i0 + "/maxSpawns", schemaPath: "#/properties/roles/items/properties/maxSpawns/type", keyword: "type", params: { type: "number" } }];
                                        return false;
                                      }
                                      var valid2 = _errs16 === errors;
                                    } else {
                                      var valid2 = true;
                                    }
                                    if (valid2) {
                                      if (data7.denyTools !== void 0) {
                                        const _errs18 = errors;
                                        if (!validate222(data7.denyTools, { instancePath: instancePath + "/roles/" + i0 + "/denyTools", parentData: data7, parentDataProperty: "denyTools", rootData })) {
                                          vErrors = vErrors === null ? validate222.errors : vErrors.concat(validate222.errors);
                                          errors = vErrors.length;
                                        }
                                        var valid2 = _errs18 === errors;
                                      } else {
                                        var valid2 = true;
                                      }
                                    }
                                  }
                                }
                              } else {
                                validate212.errors = [{ instancePath: instancePath + "/roles/" + i0, schemaPath: "#/properties/roles/items/type", keyword: "type", params: { type: "object" } }];
                                return false;
                              }
                            }
                            var valid1 = _errs12 === errors;
                            if (!valid1) {
                              break;
                            }
                          }
                        } else {
                          validate212.errors = [{ instancePath: instancePath + "/roles", schemaPath: "#/properties/roles/type", keyword: "type", params: { type: "array" } }];
                          return false;
                        }
                      }
                      var valid0 = _errs10 === errors;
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
    } else {
      validate212.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate212.errors = vErrors;
  return errors === 0;
}

// validator:src/home/manifest.schema.json
var manifest_schema_default = validate213;
var schema62 = { "title": "The manifest, version 1", "type": "object", "required": ["version", "state", "since", "inGhAw", "files", "created", "edits"], "definitions": { "roleFile": { "type": "string", "pattern": "^agents/[a-z0-9_][a-z0-9_-]*\\.toml$" }, "text": { "type": "string" }, "textOrNull": { "type": ["string", "null"] } }, "properties": { "version": { "const": 1 }, "state": { "enum": ["staging", "staged", "failed"] }, "since": { "type": "number" }, "inGhAw": { "type": "boolean" }, "job": { "type": "object", "required": ["id", "record"], "properties": { "id": { "$ref": "#/definitions/text" }, "record": { "$ref": "#/definitions/text" } } }, "files": { "type": "array", "items": { "$ref": "#/definitions/roleFile" } }, "created": { "type": "array", "items": { "enum": [".", "agents"] } }, "edits": { "type": "object", "properties": { "hooksBefore": { "$ref": "#/definitions/textOrNull" }, "trust": { "type": "object", "required": ["entries", "createdFile", "addedNewline"], "properties": { "entries": { "type": "array", "items": { "type": "object", "required": ["key", "hash"], "properties": { "key": { "$ref": "#/definitions/text" }, "hash": { "$ref": "#/definitions/text" } } } } } } } }, "staged": { "type": "object", "required": ["roles", "resolutions", "policy", "scope", "directory", "verify"], "properties": { "roles": { "type": "array", "items": { "type": "object", "required": ["name", "description", "model", "effort", "source", "line", "file", "sha256"], "properties": { "name": { "$ref": "#/definitions/text" }, "model": { "$ref": "#/definitions/textOrNull" }, "source": { "$ref": "#/definitions/text" }, "file": { "$ref": "#/definitions/roleFile" } } } }, "resolutions": { "type": "array", "items": { "type": "object", "required": ["engine", "role", "configured_model", "resolved_model", "provider", "status", "cause"], "additionalProperties": { "$ref": "#/definitions/textOrNull" } } }, "scope": { "enum": ["home", "token", "directory"] }, "directory": { "$ref": "#/definitions/text" }, "verify": { "enum": ["fail", "warn", "off"] }, "hook": { "type": "object", "required": ["script", "policy", "handlers"] } } } }, "if": { "properties": { "state": { "const": "staged" } } }, "then": { "required": ["staged"] } };
function validate223(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (typeof data !== "string") {
    validate223.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "string" } }];
    return false;
  }
  validate223.errors = vErrors;
  return errors === 0;
}
var pattern02 = new RegExp("^agents/[a-z0-9_][a-z0-9_-]*\\.toml$", "u");
function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (errors === 0) {
    if (typeof data === "string") {
      if (!pattern02.test(data)) {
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
function validate213(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
        validate213.errors = [{ instancePath, schemaPath: "#/then/required", keyword: "required", params: { missingProperty: missing0 } }];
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
    validate213.errors = vErrors;
    return false;
  }
  if (errors === 0) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing1;
      if (data.version === void 0 && (missing1 = "version") || data.state === void 0 && (missing1 = "state") || data.since === void 0 && (missing1 = "since") || data.inGhAw === void 0 && (missing1 = "inGhAw") || data.files === void 0 && (missing1 = "files") || data.created === void 0 && (missing1 = "created") || data.edits === void 0 && (missing1 = "edits")) {
        validate213.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing1 } }];
        return false;
      } else {
        if (data.version !== void 0) {
          const _errs5 = errors;
          if (1 !== data.version) {
            validate213.errors = [{ instancePath: instancePath + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 } }];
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
              validate213.errors = [{ instancePath: instancePath + "/state", schemaPath: "#/properties/state/enum", keyword: "enum", params: { allowedValues: schema62.properties.state.enum } }];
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
                validate213.errors = [{ instancePath: instancePath + "/since", schemaPath: "#/properties/since/type", keyword: "type", params: { type: "number" } }];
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
                  validate213.errors = [{ instancePath: instancePath + "/inGhAw", schemaPath: "#/properties/inGhAw/type", keyword: "type", params: { type: "boolean" } }];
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
                        validate213.errors = [{ instancePath: instancePath + "/job", schemaPath: "#/properties/job/required", keyword: "required", params: { missingProperty: missing2 } }];
                        return false;
                      } else {
                        if (data5.id !== void 0) {
                          const _errs13 = errors;
                          if (!validate223(data5.id, { instancePath: instancePath + "/job/id", parentData: data5, parentDataProperty: "id", rootData })) {
                            vErrors = vErrors === null ? validate223.errors : vErrors.concat(validate223.errors);
                            errors = vErrors.length;
                          }
                          var valid3 = _errs13 === errors;
                        } else {
                          var valid3 = true;
                        }
                        if (valid3) {
                          if (data5.record !== void 0) {
                            const _errs14 = errors;
                            if (!validate223(data5.record, { instancePath: instancePath + "/job/record", parentData: data5, parentDataProperty: "record", rootData })) {
                              vErrors = vErrors === null ? validate223.errors : vErrors.concat(validate223.errors);
                              errors = vErrors.length;
                            }
                            var valid3 = _errs14 === errors;
                          } else {
                            var valid3 = true;
                          }
                        }
                      }
                    } else {
                      validate213.errors = [{ instancePath: instancePath + "/job", schemaPath: "#/properties/job/type", keyword: "type", params: { type: "object" } }];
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
                        validate213.errors = [{ instancePath: instancePath + "/files", schemaPath: "#/properties/files/type", keyword: "type", params: { type: "array" } }];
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
                              validate213.errors = [{ instancePath: instancePath + "/created/" + i1, schemaPath: "#/properties/created/items/enum", keyword: "enum", params: { allowedValues: schema62.properties.created.items.enum } }];
                              return false;
                            }
                            var valid5 = _errs20 === errors;
                            if (!valid5) {
                              break;
                            }
                          }
                        } else {
                          validate213.errors = [{ instancePath: instancePath + "/created", schemaPath: "#/properties/created/type", keyword: "type", params: { type: "array" } }];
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
                                      validate213.errors = [{ instancePath: instancePath + "/edits/trust", schemaPath: "#/properties/edits/properties/trust/required", keyword: "required", params: { missingProperty: missing3 } }];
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
                                                    validate213.errors = [{ instancePath: instancePath + "/edits/trust/entries/" + i2, schemaPath: "#/properties/edits/properties/trust/properties/entries/items/required", keyword: "required", params: { missingProperty: missing4 } }];
                                                    return false;
                                                  } else {
                                                    if (data16.key !== void 0) {
                                                      const _errs30 = errors;
                                                      if (!validate223(data16.key, { instancePath: instancePath + "/edits/trust/entries/" + i2 + "/key", parentData: data16, parentDataProperty: "key", rootData })) {
                                                        vErrors = vErrors === null ? validate223.errors : vErrors.concat(validate223.errors);
                                                        errors = vErrors.length;
                                                      }
                                                      var valid9 = _errs30 === errors;
                                                    } else {
                                                      var valid9 = true;
                                                    }
                                                    if (valid9) {
                                                      if (data16.hash !== void 0) {
                                                        const _errs31 = errors;
                                                        if (!validate223(data16.hash, { instancePath: instancePath + "/edits/trust/entries/" + i2 + "/hash", parentData: data16, parentDataProperty: "hash", rootData })) {
                                                          vErrors = vErrors === null ? validate223.errors : vErrors.concat(validate223.errors);
                                                          errors = vErrors.length;
                                                        }
                                                        var valid9 = _errs31 === errors;
                                                      } else {
                                                        var valid9 = true;
                                                      }
                                                    }
                                                  }
                                                } else {
                                                  validate213.errors = [{ instancePath: instancePath + "/edits/trust/entries/" + i2, schemaPath: "#/properties/edits/properties/trust/properties/entries/items/type", keyword: "type", params: { type: "object" } }];
                                                  return false;
                                                }
                                              }
                                              var valid8 = _errs28 === errors;
                                              if (!valid8) {
                                                break;
                                              }
                                            }
                                          } else {
                                            validate213.errors = [{ instancePath: instancePath + "/edits/trust/entries", schemaPath: "#/properties/edits/properties/trust/properties/entries/type", keyword: "type", params: { type: "array" } }];
                                            return false;
                                          }
                                        }
                                      }
                                    }
                                  } else {
                                    validate213.errors = [{ instancePath: instancePath + "/edits/trust", schemaPath: "#/properties/edits/properties/trust/type", keyword: "type", params: { type: "object" } }];
                                    return false;
                                  }
                                }
                                var valid6 = _errs24 === errors;
                              } else {
                                var valid6 = true;
                              }
                            }
                          } else {
                            validate213.errors = [{ instancePath: instancePath + "/edits", schemaPath: "#/properties/edits/type", keyword: "type", params: { type: "object" } }];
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
                                validate213.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/required", keyword: "required", params: { missingProperty: missing5 } }];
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
                                              validate213.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/required", keyword: "required", params: { missingProperty: missing6 } }];
                                              return false;
                                            } else {
                                              if (data21.name !== void 0) {
                                                const _errs38 = errors;
                                                if (!validate223(data21.name, { instancePath: instancePath + "/staged/roles/" + i3 + "/name", parentData: data21, parentDataProperty: "name", rootData })) {
                                                  vErrors = vErrors === null ? validate223.errors : vErrors.concat(validate223.errors);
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
                                                    if (!validate223(data21.source, { instancePath: instancePath + "/staged/roles/" + i3 + "/source", parentData: data21, parentDataProperty: "source", rootData })) {
                                                      vErrors = vErrors === null ? validate223.errors : vErrors.concat(validate223.errors);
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
                                            validate213.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/type", keyword: "type", params: { type: "object" } }];
                                            return false;
                                          }
                                        }
                                        var valid11 = _errs36 === errors;
                                        if (!valid11) {
                                          break;
                                        }
                                      }
                                    } else {
                                      validate213.errors = [{ instancePath: instancePath + "/staged/roles", schemaPath: "#/properties/staged/properties/roles/type", keyword: "type", params: { type: "array" } }];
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
                                                validate213.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/required", keyword: "required", params: { missingProperty: missing7 } }];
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
                                              validate213.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/type", keyword: "type", params: { type: "object" } }];
                                              return false;
                                            }
                                          }
                                          var valid13 = _errs44 === errors;
                                          if (!valid13) {
                                            break;
                                          }
                                        }
                                      } else {
                                        validate213.errors = [{ instancePath: instancePath + "/staged/resolutions", schemaPath: "#/properties/staged/properties/resolutions/type", keyword: "type", params: { type: "array" } }];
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
                                        validate213.errors = [{ instancePath: instancePath + "/staged/scope", schemaPath: "#/properties/staged/properties/scope/enum", keyword: "enum", params: { allowedValues: schema62.properties.staged.properties.scope.enum } }];
                                        return false;
                                      }
                                      var valid10 = _errs48 === errors;
                                    } else {
                                      var valid10 = true;
                                    }
                                    if (valid10) {
                                      if (data19.directory !== void 0) {
                                        const _errs49 = errors;
                                        if (!validate223(data19.directory, { instancePath: instancePath + "/staged/directory", parentData: data19, parentDataProperty: "directory", rootData })) {
                                          vErrors = vErrors === null ? validate223.errors : vErrors.concat(validate223.errors);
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
                                            validate213.errors = [{ instancePath: instancePath + "/staged/verify", schemaPath: "#/properties/staged/properties/verify/enum", keyword: "enum", params: { allowedValues: schema62.properties.staged.properties.verify.enum } }];
                                            return false;
                                          }
                                          var valid10 = _errs50 === errors;
                                        } else {
                                          var valid10 = true;
                                        }
                                        if (valid10) {
                                          if (data19.hook !== void 0) {
                                            let data32 = data19.hook;
                                            const _errs51 = errors;
                                            if (errors === _errs51) {
                                              if (data32 && typeof data32 == "object" && !Array.isArray(data32)) {
                                                let missing8;
                                                if (data32.script === void 0 && (missing8 = "script") || data32.policy === void 0 && (missing8 = "policy") || data32.handlers === void 0 && (missing8 = "handlers")) {
                                                  validate213.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/required", keyword: "required", params: { missingProperty: missing8 } }];
                                                  return false;
                                                }
                                              } else {
                                                validate213.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/type", keyword: "type", params: { type: "object" } }];
                                                return false;
                                              }
                                            }
                                            var valid10 = _errs51 === errors;
                                          } else {
                                            var valid10 = true;
                                          }
                                        }
                                      }
                                    }
                                  }
                                }
                              }
                            } else {
                              validate213.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/type", keyword: "type", params: { type: "object" } }];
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
      validate213.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
      return false;
    }
  }
  validate213.errors = vErrors;
  return errors === 0;
}

// src/home/manifest.ts
function isConsistent({ staged, files }) {
  if (!staged) return true;
  const roleFiles = new Set(staged.roles.map(({ file }) => file));
  return staged_schema_default(staged.policy) && files.every((file) => roleFiles.has(file));
}
function checkManifest(document, file) {
  if (manifest_schema_default(document) && isConsistent(document)) return document;
  const { version } = asMapping(document);
  const listsForeignPath = manifest_schema_default.errors?.some(
    ({ instancePath }) => /^\/(files|created)\/|\/file$/.test(instancePath)
  );
  let message = "This manifest is corrupt";
  if (listsForeignPath) message = "This manifest lists a path outside the home's agents folder";
  message += `, so nothing was changed. Delete it, and each file in agents/ that starts with "${ROLE_HEADER}". Then run clean.`;
  if (typeof version === "number" && version > 1) {
    message = `This manifest has version ${version}, from a later codex-roles, so nothing was changed. Upgrade, or clean with that release.`;
  }
  throw new Refusal("invalid_manifest", message, { file });
}
function readManifest(home) {
  const bytes = readBytesIfPresent(home.manifest);
  return bytes && checkManifest(parseJson(bytes.toString()), home.manifest);
}

// src/verify/judge.ts
init_diagnostics();

// src/home/integrity.ts
var import_node_path13 = require("node:path");
init_diagnostics();

// src/codex/overrides.ts
init_diagnostics();

// src/home/plan.ts
init_diagnostics();
var handlersHash = (hooksText, home) => sha256(
  ourHandlers(hooksText, home.hooks).map(({ event, matcher, handler }) => JSON.stringify([event, matcher, Object.entries(handler).sort()])).sort().join("\n")
);

// src/home/integrity.ts
var changed = (subject, file) => error2(
  "staging_changed",
  `${subject} was changed or removed after staging, so Codex may not have run what was declared. Keep later steps and the agent from writing there.`,
  { file }
);
function changesSinceStaging(home, { roles, hook }, hookFolder) {
  const files = roles.map((role) => ({
    subject: `The file of the role ${quote(role.name)}`,
    path: (0, import_node_path13.join)(home.path, role.file),
    hash: role.sha256
  }));
  if (hook) {
    const { script, policy } = hookFiles(hookFolder);
    files.push(
      { subject: "The hook's script", path: script, hash: hook.script },
      { subject: "The hook's policy", path: policy, hash: hook.policy }
    );
  }
  const changes = files.filter(({ path, hash }) => !entryAt(path)?.isFile() || attempt([], () => sha256(readBytes(path))) !== hash).map(({ subject, path }) => changed(subject, path));
  if (hook && attempt([], () => handlersHash(readUserFile(home.hooks), home)) !== hook.handlers) {
    changes.push(changed("The hook's entry in hooks.json", home.hooks));
  }
  return changes;
}

// src/files/json-lines.ts
init_diagnostics();

// src/files/lines.ts
var import_node_fs7 = require("node:fs");
var CHUNK = 1024 * 1024;
var HEAD = 256;
var TAIL = 64 * 1024;
var NEWLINE = 10;
function eachLine(path, visit, wants = () => true) {
  withFile(path, (descriptor) => {
    const chunk = Buffer.allocUnsafe(CHUNK);
    const readAt = (position, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("utf8", 0, (0, import_node_fs7.readSync)(descriptor, bytes, 0, length, position));
    };
    let number = 0;
    let lineStart = 0;
    let chunkStart = 0;
    const finishLine = (end, terminated) => {
      const textUpTo = (limit) => lineStart >= chunkStart ? chunk.toString("utf8", lineStart - chunkStart, limit - chunkStart) : readAt(lineStart, limit - lineStart);
      number++;
      const text = wants(textUpTo(Math.min(end, lineStart + HEAD))) ? textUpTo(end) : "";
      if (/\S/.test(text)) visit({ text, number, terminated });
      lineStart = end + 1;
    };
    for (let size = (0, import_node_fs7.readSync)(descriptor, chunk); size > 0; size = (0, import_node_fs7.readSync)(descriptor, chunk)) {
      const filled = chunk.subarray(0, size);
      for (let end = filled.indexOf(NEWLINE); end >= 0; end = filled.indexOf(NEWLINE, end + 1)) {
        finishLine(chunkStart + end, true);
      }
      chunkStart += size;
    }
    if (lineStart < chunkStart) finishLine(chunkStart, false);
  });
}
function lastLine(path) {
  return withFile(path, (descriptor, size) => {
    const start = Math.max(0, size - TAIL);
    const bytes = Buffer.allocUnsafe(TAIL);
    const text = bytes.toString("utf8", 0, (0, import_node_fs7.readSync)(descriptor, bytes, 0, TAIL, start)).trimEnd();
    const cut = text.lastIndexOf("\n");
    return cut < 0 && start > 0 ? void 0 : text.slice(cut + 1);
  });
}

// src/files/json-lines.ts
function readJsonLines(path, name, diagnostics) {
  const objects = [];
  const failures = [];
  let brokenLine;
  attempt(
    failures,
    () => eachLine(path, ({ text, number, terminated }) => {
      const value = parseJson(text);
      if (isMapping(value)) objects.push(value);
      else if (terminated) brokenLine ??= number;
    })
  );
  if (failures.length > 0 || brokenLine !== void 0) {
    const cause = failures[0]?.message ?? "This line is not a JSON object.";
    const message = `${name} cannot be read, so the run cannot be judged. ${cause} Keep other steps from changing it.`;
    diagnostics.push(error2("evidence_unreadable", message, { file: path, line: brokenLine }));
  }
  return objects;
}

// src/hosts/gh-aw/token-log.ts
function servedModels(ghAw, since, diagnostics) {
  if (!entryAt(ghAw.tokenLog)) return void 0;
  const start = Math.floor(since / 1e3) * 1e3;
  const served = readJsonLines(ghAw.tokenLog, "AWF's token log", diagnostics).filter(
    ({ status, timestamp }) => !(Number(status) >= 400) && !(Date.parse(String(timestamp)) < start)
  );
  return unique(served.flatMap(({ model }) => asText(model)?.toLowerCase() ?? [])).sort();
}

// src/verify/spawns.ts
function admissionsOf(entries) {
  const admissions = /* @__PURE__ */ new Set();
  const open = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    if (!("call" in entry)) continue;
    const key = `${entry.thread} ${entry.call}`;
    const earlier = open.get(key);
    open.delete(key);
    if (entry.event === "spawn") {
      const admission = { entry, guarded: true, confirmed: false };
      admissions.add(admission);
      open.set(key, admission);
    } else if (entry.event === "spawned") {
      admissions.add(Object.assign(earlier ?? { entry, guarded: false }, { confirmed: true, worker: entry.worker }));
    } else if (earlier) admissions.delete(earlier);
  }
  return [...admissions];
}
function linkAdmissions(admissions, workers) {
  const byId = new Map(workers.map((worker) => [worker.id, worker]));
  const named = new Set(admissions.map(({ worker }) => worker));
  const waiting = groupBy(
    workers.filter(({ id, isNew }) => isNew && !named.has(id)),
    ({ session, role }) => `${session} ${role}`
  );
  const confirmedFirst = admissions.toSorted((a, b) => Number(b.confirmed) - Number(a.confirmed));
  const unguarded = new Set(workers.filter(({ isNew }) => isNew));
  const left = confirmedFirst.filter(({ entry, worker: id, guarded: guarded2 }) => {
    const queue = waiting.get(`${entry.session} ${entry.role}`) ?? [];
    const index = id ? -1 : queue.findIndex(({ parent }) => parent === void 0 || parent === entry.thread);
    const worker = id ? byId.get(id) : index < 0 ? void 0 : queue.splice(index, 1)[0];
    if (!worker) return true;
    if (guarded2) unguarded.delete(worker);
    worker.parent ??= entry.thread;
    if (entry.event === "spawn" && entry.model && worker.parentModels.length === 0)
      worker.parentModels.push(entry.model);
    return false;
  });
  for (const worker of unguarded) worker.missedByHook = true;
  return left;
}
function failedCalls({ entries, threads }, policy, workers, unconfirmed) {
  const denials = entries.flatMap((entry) => entry.event === "denied" ? entry : []);
  const denied = denials.map(({ role, reason, tool }) => ({ role, reason, tool }));
  const deniedCalls = new Set(denials.map(({ thread, call }) => `${thread} ${call}`));
  const traced = new Set(entries.map(({ session }) => session));
  const unexplained = new Set(unconfirmed.map(({ entry }) => entry));
  const started = new Set(workers.map(({ parent, role }) => `${parent} ${role}`));
  const refused = [];
  for (const thread of threads) {
    for (const { call, roles, message, hookFailed } of thread.spawnCalls.failed) {
      const isOurDenial = call === void 0 ? message.includes("codex-roles: ") : deniedCalls.has(`${thread.id} ${call}`);
      if (isOurDenial) continue;
      const admission = [...unexplained].find(
        (entry) => entry.thread === thread.id && (call === void 0 ? roles.includes(entry.role) : entry.call === call)
      );
      if (admission) unexplained.delete(admission);
      const role = admission?.role ?? roles.find((each2) => !started.has(`${thread.id} ${each2}`)) ?? roles.at(-1) ?? null;
      if (hookFailed) denied.push({ role, reason: "hook_failed" });
      else if (call === void 0 && !admission && traced.has(thread.session)) continue;
      else if (role !== null && isSpawnable(policy, role)) refused.push({ role, message });
      else denied.push({ role, reason: "refused" });
    }
  }
  return { denied, refused: [...refused, ...[...unexplained].map(({ role }) => ({ role }))] };
}

// src/verify/activity.ts
function activityOf(evidence, policy) {
  const { entries, threads } = evidence;
  const workers = [...workersOf(evidence).values()];
  const unmatched = linkAdmissions(admissionsOf(entries), workers);
  for (const { entry, worker, guarded: guarded2 } of unmatched.filter(({ confirmed }) => confirmed)) {
    const hasRollouts = threads.some(({ id }) => id === entry.session);
    const outcome = hasRollouts ? "abandoned" : "unfinished";
    workers.push({
      ...ledgerWorker(worker ?? entry.call, entry),
      parent: entry.thread,
      outcome,
      missedByHook: !guarded2
    });
  }
  const traced = new Set(entries.map(({ session }) => session));
  const asksModel = (thread) => thread.models.some(({ at }) => at >= evidence.since);
  const active = threads.filter((thread) => thread.isActive);
  const mains = active.filter((thread) => thread.kind === "main" && asksModel(thread));
  const escaped = new Set(mains.filter(({ id }) => !traced.has(id)).map(({ id }) => id));
  const finished = /* @__PURE__ */ new Set([
    ...mains.filter(({ completedTurns }) => completedTurns > 0).map(({ id }) => id),
    ...entries.filter((entry) => entry.event === "stop" && !entry.sentBack).map(({ session }) => session)
  ]);
  return {
    sessions: unique([...traced, ...active.map(({ session }) => session)]).map((id) => ({
      id,
      escapedHook: escaped.has(id),
      finished: finished.has(id)
    })),
    workers,
    ...failedCalls(
      evidence,
      policy,
      workers,
      unmatched.filter(({ confirmed }) => !confirmed)
    )
  };
}
var ledgerWorker = (id, { session, role }) => ({
  id,
  session,
  role,
  outcome: "unfinished",
  models: [],
  parentModels: [],
  isNew: true,
  forked: false,
  missedByHook: false
});
function workersOf({ entries, threads, since }) {
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const completions = groupBy(
    entries.filter(({ event }) => event === "completed"),
    ({ thread }) => thread
  );
  const workers = /* @__PURE__ */ new Map();
  for (const thread of threads) {
    if (thread.kind !== "worker" || !thread.isActive) continue;
    const turns = thread.models.filter(({ at }) => at >= since);
    const parent = threadsById.get(thread.parent ?? "");
    const unfinished = thread.error === void 0 ? "abandoned" : "failed";
    workers.set(thread.id, {
      id: thread.id,
      session: thread.session,
      parent: thread.parent,
      role: thread.role,
      outcome: thread.completedTurns > 0 ? "completed" : unfinished,
      error: thread.error,
      models: unique(turns.map(({ model }) => model)),
      parentModels: unique([thread.createdAt, ...turns.map(({ at }) => at)].flatMap((at) => parent?.modelAt(at) ?? [])),
      isNew: thread.createdAt >= since,
      forked: thread.forked,
      missedByHook: thread.answers > (completions.get(thread.id)?.length ?? 0),
      tokens: thread.tokens,
      milliseconds: thread.milliseconds
    });
  }
  const startedAt = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    if (entry.event !== "started" && entry.event !== "completed") continue;
    const rollout = threadsById.get(entry.thread);
    if (rollout?.kind === "internal") continue;
    const worker = workers.get(entry.thread) ?? ledgerWorker(entry.thread, entry);
    workers.set(worker.id, worker);
    if (entry.model && !worker.models.includes(entry.model)) worker.models.push(entry.model);
    if (entry.event === "started") startedAt.set(worker.id, entry.at);
    else if (worker.outcome !== "failed") worker.outcome = "completed";
    if (!rollout) worker.milliseconds = entry.at - (startedAt.get(worker.id) ?? entry.at);
  }
  return workers;
}

// src/verify/dispatch.ts
var NO_ROLE = "(none)";
var REASONS = {
  no_role: "no agent_type",
  undeclared_role: "undeclared role",
  model_override: "model override",
  effort_override: "effort override",
  history_fork: "history fork",
  nested: "spawn from a worker",
  total_cap: "max-spawns reached",
  role_cap: "role's max-spawns reached",
  resume: "resume_agent",
  tool: "tool in deny-tools",
  hook_failed: "the hook failed",
  refused: "refused by Codex"
};
function denialsByReason(denied) {
  return [...groupBy(denied, ({ reason }) => reason)].map(([reason, calls]) => ({
    reason: REASONS[reason] ?? reason,
    count: calls.length,
    roles: unique(calls.flatMap(({ role }) => role ?? [])).sort()
  })).sort((a, b) => b.count - a.count || compareText(a.reason, b.reason));
}
function dispatchOf({ workers, denied, refused }, staged) {
  const nameOf = ({ role }) => role ?? NO_ROLE;
  const workersByRole = groupBy(workers, nameOf);
  const refusals = groupBy(refused, nameOf);
  const denials = groupBy(
    denied.filter(({ tool }) => tool === void 0),
    nameOf
  );
  const declared = new Map(staged.roles.map((role) => [role.name, role]));
  const selectors = new Map(staged.resolutions.map((record) => [record.role, record.configured_model]));
  const others = [...workersByRole.keys(), ...refusals.keys(), ...denials.keys()].sort();
  const roles = unique([...declared.keys(), ...others]).map((role) => {
    const own = workersByRole.get(role) ?? [];
    const ending = (...outcomes) => own.filter(({ outcome }) => outcomes.includes(outcome)).length;
    const total = (values) => values.some((value) => value !== void 0) ? sum(values.map((value) => value ?? 0)) : null;
    return {
      role,
      declaredModel: declared.has(role) ? selectors.get(role.slice(0, 200)) ?? "inherit" : null,
      resolvedModel: declared.get(role)?.model ?? null,
      models: unique(own.flatMap(({ models }) => models)).sort(),
      spawned: own.length,
      completed: ending("completed"),
      failed: ending("failed", "unfinished") + (refusals.get(role)?.length ?? 0),
      denied: denials.get(role)?.length ?? 0,
      tokens: total(own.map(({ tokens }) => tokens)),
      milliseconds: total(own.map(({ milliseconds }) => milliseconds))
    };
  });
  const roleById = new Map(workers.map((worker) => [worker.id, nameOf(worker)]));
  const spawns = workers.map((worker) => ({ from: roleById.get(worker.parent ?? "") ?? null, to: nameOf(worker) }));
  const edges = [...groupBy(spawns, (spawn) => JSON.stringify(spawn)).values()].flatMap(([first, ...rest]) => first ? { ...first, count: rest.length + 1 } : []).sort((a, b) => b.count - a.count || compareText(a.to, b.to));
  return { roles, edges, denials: denialsByReason(denied) };
}

// src/codex/rollouts.ts
var import_node_path14 = require("node:path");
init_diagnostics();

// src/codex/spawn-calls.ts
var KEPT_OF_A_MESSAGE = 2e3;
var ROLE_IN_SCRIPT = /agent_type["']?\s*:\s*(["'`])([^\n]{1,200}?)\1/g;
var JAVASCRIPT_ERROR = /^\w*Error\b/;
var SpawnCalls = class {
  failed = [];
  open = /* @__PURE__ */ new Map();
  /** Whether an output may be that of a spawn, and so is worth parsing. */
  get awaitOutput() {
    return this.open.size > 0;
  }
  add(item) {
    const { call_id: call, name } = item;
    if (item.type === "function_call" && name === "spawn_agent" && !String(item.namespace).startsWith("mcp__")) {
      const role = asText(asMapping(parseJson(String(item.arguments))).agent_type);
      this.open.set(call, { call: String(call), roles: role ? [role] : [] });
    } else if (item.type === "custom_tool_call" && name === "exec" && /__spawn_agent\s*\(/.test(String(item.input))) {
      this.open.set(call, { roles: [...String(item.input).matchAll(ROLE_IN_SCRIPT)].map(([, , role = ""]) => role) });
    } else if ("output" in item) {
      const spawn = this.open.get(call);
      this.open.delete(call);
      const message = spawn && failureIn(item.output, spawn.call === void 0);
      if (!spawn || message === void 0) return;
      this.failed.push({ ...spawn, message: withoutArguments(message), hookFailed: message.includes(HOOK_FAILED) });
    }
  }
};
function failureIn(output, inScript) {
  const text = asList(output).map((part) => typeof part === "string" ? part : asText(asMapping(part).text) ?? "").join("\n");
  if (!inScript) return text.startsWith("{") ? void 0 : text;
  if (!text.startsWith("Script failed")) return void 0;
  const [error3 = ""] = (text.split("Script error:").at(-1) ?? "").trim().split("\n");
  return JAVASCRIPT_ERROR.test(error3) ? void 0 : error3;
}
var withoutArguments = (message) => clip(message, KEPT_OF_A_MESSAGE).replace(/"(?:[^"\\]|\\.?)*"?/gs, '"..."');

// src/codex/thread.ts
var NO_RESPONSE = "the turn ended before its model was heard from, as when another hook blocks the task";
var Thread = class {
  constructor({ at, payload: meta }, since) {
    this.since = since;
    const { subagent, internal } = asMapping(meta.source);
    const spawn = asMapping(subagent).thread_spawn;
    this.id = asText(meta.id) ?? "";
    this.kind = spawn ? "worker" : subagent ?? internal ? "internal" : "main";
    this.parent = asText(asMapping(spawn).parent_thread_id) ?? asText(meta.parent_thread_id);
    this.session = asText(meta.session_id) ?? this.parent ?? this.id;
    this.role = asText(meta.agent_role) ?? asText(asMapping(spawn).agent_role) ?? null;
    this.firstOwnOrdinal = Number(meta.subagent_history_start_ordinal ?? 0);
    this.forked = this.firstOwnOrdinal > 0 || Boolean(meta.forked_from_id);
    this.createdAt = at;
    this.directory = asText(meta.cwd);
  }
  since;
  id;
  session;
  /** Codex's own helpers, such as review threads, are internal. */
  kind;
  parent;
  role;
  forked;
  createdAt;
  /** Every turn's model, also from before the staging: a worker may have inherited one of those. */
  models = [];
  // Since the staging:
  directory;
  turns = 0;
  completedTurns = 0;
  /** The completed turns that ended with a message. */
  answers = 0;
  tokens = 0;
  milliseconds = 0;
  error;
  spawnCalls = new SpawnCalls();
  firstOwnOrdinal;
  turnStartedAt;
  heardModel = false;
  /** Whether it has done anything since the staging. */
  get isActive() {
    return this.turns > 0 || this.kind === "worker" && this.createdAt >= this.since;
  }
  get hasBegun() {
    return this.turns > 0 || this.models.length > 0;
  }
  modelAt(time) {
    return this.models.findLast(({ at }) => at <= time)?.model;
  }
  add({ at, ordinal, type, payload }) {
    if (ordinal !== void 0 && ordinal < this.firstOwnOrdinal) return;
    const model = type === "turn_context" ? asText(payload.model) : void 0;
    if (model) this.models.push({ at, model });
    if (at < this.since) return;
    if (type === "turn_context") this.directory = asText(payload.cwd) ?? this.directory;
    if (type === "event_msg") this.addEvent(at, payload);
    if (type === "response_item") this.spawnCalls.add(payload);
    this.heardModel ||= type === "token_usage_record" || type === "response_item" && "call_id" in payload;
    if (type === "token_usage_record") {
      const usage = asMapping(payload.usage);
      this.tokens += (Number(usage.input_tokens) || 0) + (Number(usage.output_tokens) || 0);
    }
  }
  addEvent(at, event) {
    if (event.type === "task_started") {
      this.turns++;
      this.turnStartedAt = at;
      this.heardModel = false;
    }
    if (event.type !== "task_complete" && event.type !== "turn_aborted") return;
    this.milliseconds += at - (this.turnStartedAt ?? at);
    this.turnStartedAt = void 0;
    if (event.error) this.error = clip(asText(asMapping(event.error).message) ?? "no message", KEPT_OF_A_MESSAGE);
    else if (event.type === "task_complete") this.completeTurn(typeof event.last_agent_message === "string");
  }
  completeTurn(hasAnswer) {
    if (hasAnswer) this.answers++;
    if (hasAnswer || this.heardModel) this.completedTurns++;
    else this.error = NO_RESPONSE;
  }
};

// src/codex/rollouts.ts
var HEAD2 = /^\{"timestamp":"([^"]+)",(?:"ordinal":\d+,)?"type":"(\w+)","payload":\{(?:"type":"(\w+)")?/;
var NEEDED = /* @__PURE__ */ new Set([
  "session_meta",
  "turn_context",
  "token_usage_record",
  "task_started",
  "task_complete",
  "turn_aborted",
  "function_call",
  "custom_tool_call"
]);
function readRollouts(home, since) {
  const failures = [];
  const rollouts = ["sessions", "archived_sessions"].flatMap((folder) => attempt(failures, () => filesBelow((0, import_node_path14.join)(home, folder), ".jsonl")) ?? []).flatMap((path) => attempt(failures, () => readRollout(path, since)) ?? []);
  return [
    ...rollouts,
    ...failures.map((failure) => ({ problem: { ...failure, code: "evidence_unreadable" } }))
  ];
}
function creationTime(path) {
  const [, high, low] = /([0-9a-f]{8})-([0-9a-f]{4})-7[0-9a-f-]{21}\.jsonl$/.exec(path) ?? [];
  return high && low ? Number.parseInt(high + low, 16) : void 0;
}
var timeIn = (line) => Date.parse(/^\{"timestamp":"([^"]+)"/.exec(line)?.[1] ?? "");
function parseRecord(text) {
  const { timestamp, ordinal, type, payload } = asMapping(parseJson(text));
  const at = Date.parse(String(timestamp));
  if (Number.isNaN(at) || typeof type !== "string") return void 0;
  return { at, ordinal: typeof ordinal === "number" ? ordinal : void 0, type, payload: asMapping(payload) };
}
function endedBefore(path, time) {
  return (attempt([], () => timeIn(lastLine(path) ?? "")) ?? entryAt(path)?.mtimeMs ?? time) < time;
}
function readRollout(path, since) {
  const created = creationTime(path) ?? Number.NaN;
  if (created < since && endedBefore(path, since)) return void 0;
  let thread;
  let brokenLine;
  let cutLine;
  let isRecent = created >= since;
  const wants = (head) => {
    const [, , type, subtype = ""] = HEAD2.exec(head) ?? [];
    if (type === void 0 || NEEDED.has(type) || NEEDED.has(subtype)) return true;
    const isUnknown = subtype === "" && (type === "event_msg" || type === "response_item");
    return isUnknown || subtype.endsWith("_call_output") && Boolean(thread?.spawnCalls.awaitOutput);
  };
  eachLine(
    path,
    ({ text, number, terminated }) => {
      const record = parseRecord(text);
      isRecent ||= (record?.at ?? timeIn(text)) >= since;
      const isResumption = record?.payload.type === "task_started" && thread?.hasBegun;
      if (!isResumption) brokenLine ??= cutLine;
      cutLine = void 0;
      if (record && thread) thread.add(record);
      else if (record?.type === "session_meta") thread = new Thread(record, since);
      else if (terminated && isRecent) cutLine = number;
    },
    wants
  );
  brokenLine ??= cutLine;
  if (brokenLine === void 0) return { thread };
  const message = "This line of a rollout is not a record that can be read, so what the thread did is not known. Keep other steps from changing the Codex home.";
  return { thread, problem: error2("evidence_unreadable", message, { file: path, line: brokenLine }) };
}

// src/verify/evidence.ts
function gatherEvidence(home, staged, since, diagnostics) {
  const written = staged.hook ? readJsonLines(home.ledger, "The hook's ledger", diagnostics) : [];
  const entries = written.filter(({ at }) => Number(at) >= since);
  const rollouts = readRollouts(home.path, since);
  const threads = rollouts.flatMap(({ thread }) => thread ?? []);
  const inDirectory = ({ kind, directory }) => kind === "main" && directory !== void 0 && realPath(directory) === staged.directory;
  const ourSessions = new Set(
    (staged.scope === "token" ? entries : threads.filter(inDirectory)).map(({ session }) => session)
  );
  const isOurs2 = (thread) => staged.scope === "home" || ourSessions.has(thread.session);
  for (const { thread, problem } of rollouts) if (problem && (!thread || isOurs2(thread))) diagnostics.push(problem);
  return { since, entries, threads: threads.filter(isOurs2) };
}

// src/verify/outcome-findings.ts
init_diagnostics();

// src/verify/rule-findings.ts
init_diagnostics();
var nameOfRole = (role) => role === null ? "no role" : `the role ${quote(role)}`;
var witnesses = (workers) => `${count(workers.length, "worker")} (thread ${quoteAll(
  workers.map(({ id }) => id),
  1
)})`;
function* ruleFindings({ workers, sessions }, standard) {
  const { policy, roles, hasHook } = standard;
  const guardIt = hasHook ? "The hook should have denied this: see that Codex runs it." : "Turn the hook on to prevent this.";
  for (const [role, group] of groupBy(workers, (worker) => worker.role)) {
    const declared = role === null ? void 0 : roles.get(role);
    const fresh = group.filter(({ isNew }) => isNew);
    if (!isSpawnable(policy, role)) {
      const models = quoteAll(unique(group.flatMap((worker) => worker.models))) || "an unknown model";
      const message = `${witnesses(group)} ran on ${models} under ${nameOfRole(role)}${role === null ? "" : ", which is neither declared nor allowed"}. ${guardIt} To accept a role, list it under "allow".`;
      yield error2("undeclared_role", message);
    }
    if (role !== null && declared) yield* modelFindings(role, declared, group, standard);
    const nested = fresh.filter(({ parent, session }) => parent !== void 0 && parent !== session);
    if (nested.length > 0 && !policy.nested) {
      const message = `${witnesses(nested)} under ${nameOfRole(role)} had another worker as parent. ${guardIt} To accept it, set "nested: true".`;
      yield error2("nested_spawn", message, declared?.place);
    }
    const forked = fresh.filter((worker) => worker.forked);
    if (forked.length > 0 && !policy.forkHistory) {
      const message = `${witnesses(forked)} under ${nameOfRole(role)} inherited the parent's history. ${guardIt} To accept it, set "fork-history: true".`;
      yield error2("history_forked", message, declared?.place);
    }
    yield* capFindings(fresh, rulesOf(policy, role)?.maxSpawns, `under ${nameOfRole(role)}`, guardIt);
  }
  const allFresh = workers.filter(({ isNew }) => isNew);
  yield* capFindings(
    allFresh,
    policy.maxSpawns,
    `of ${quoteAll(unique(allFresh.map(({ role }) => role ?? "")))}`,
    guardIt
  );
  const escapedThreads = sessions.filter(({ escapedHook }) => escapedHook).map(({ id }) => id);
  const escapedWorkers = workers.filter(({ missedByHook }) => missedByHook);
  if (hasHook && escapedThreads.length + escapedWorkers.length > 0) {
    const subjects = [
      escapedThreads.length > 0 && `the main thread ${quoteAll(escapedThreads, 3)}`,
      escapedWorkers.length > 0 && `${witnesses(escapedWorkers)} of ${quoteAll(unique(escapedWorkers.map(({ role }) => role ?? "no role")))}`
    ];
    const message = `The hook was installed, but its ledger has no full trace of ${subjects.filter(Boolean).join(" or of ")}, so the policy was not enforced. See that no later step replaces config.toml, which holds the trust entries, or moves our entries in hooks.json, that hooks are not turned off, and that Codex can run Node and write the ledger.`;
    yield error2("hook_not_run", message);
  }
}
function* capFindings(workers, cap, which, guardIt) {
  for (const [session, group] of groupBy(workers, (worker) => worker.session)) {
    if (cap === void 0 || group.length <= cap) continue;
    const message = `The main thread ${quote(session)} had ${count(group.length, "worker")} ${which}, past max-spawns of ${cap}. ${guardIt} To accept it, raise max-spawns.`;
    yield error2("cap_exceeded", message);
  }
}
function* modelFindings(role, { model, place }, workers, standard) {
  const expectedOf = (worker) => model === null ? worker.parentModels : [model];
  const straysOf = (worker) => expectedOf(worker).length === 0 ? [] : worker.models.filter((each2) => !expectedOf(worker).includes(each2));
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length > 0) {
    const expected = `${model === null ? "the parent's " : ""}${quoteAll(unique(strayed.flatMap(expectedOf)))}`;
    const message = `${witnesses(strayed)} of ${quote(role)} ran on ${quoteAll(unique(strayed.flatMap(straysOf)))}, not on ${expected}. The usual causes are resume_agent and a model argument, which the hook denies${standard.hasHook ? "" : " when it is on"}, another definition of the role, and default_subagent_model in Codex's configuration. Remove the cause.`;
    yield error2("wrong_model", message, place);
  }
  const { served } = standard;
  const wasServed = (id) => served?.some((each2) => each2 === id || each2.replace(/-\d{4}-?\d\d-?\d\d$/, "") === id);
  const completedOn = unique(
    workers.flatMap((worker) => worker.outcome === "completed" ? model ?? worker.models : [])
  );
  const unserved = served ? completedOn.filter((id) => !wasServed(id.toLowerCase())) : [];
  if (served && unserved.length > 0) {
    const message = `${quote(role)} completed, but AWF's token log shows that ${quoteAll(unserved)} was never served. It has ${quoteAll(served) || "no model"}. The proxy replaces a dead model in silence: choose a live one.`;
    yield error2("model_not_served", message, place);
  }
}

// src/verify/outcome-findings.ts
var MOST_UNUSED_WARNINGS = 10;
function* outcomeFindings(activity, { policy, roles }, redact) {
  const workers = groupBy(activity.workers, ({ role }) => role);
  const refusals = groupBy(activity.refused, ({ role }) => role);
  const completedOf = (role) => workers.get(role)?.filter(({ outcome }) => outcome === "completed") ?? [];
  for (const role of policy.require) {
    const place = roles.get(role)?.place;
    const sessions = new Set(completedOf(role).map(({ session }) => session));
    const lacking = activity.sessions.filter(({ id }) => !sessions.has(id));
    const finished = lacking.filter((session) => session.finished).map(({ id }) => id);
    if (sessions.size === 0) {
      const spawned = workers.get(role);
      const evidence = spawned ? `${witnesses(spawned)} started, and none finished` : "no worker of it was spawned";
      const message = `The required role ${quote(role)} never completed: ${evidence}. Have the prompt delegate to it and wait for its answer, or stop requiring it.`;
      yield error2("required_role_missing", message, place);
    } else if (finished.length > 0) {
      const message = `The required role ${quote(role)} never completed in ${finished.length} of ${activity.sessions.length} Codex runs (thread ${quoteAll(finished, 1)}). If a run does not need it, stage again before that run, without requiring it.`;
      yield error2("required_role_missing", message, place);
    } else if (lacking.length > 0) {
      const message = `The required role ${quote(role)} completed in ${sessions.size} of ${activity.sessions.length} Codex runs. The others broke off, or were reviews. Check that no work is missing.`;
      yield warning2("required_role_skipped", message, place);
    }
  }
  for (const role of unique([...workers.keys(), ...refusals.keys()])) {
    if (role === null) continue;
    const troubles = troublesOf(workers.get(role) ?? [], refusals.get(role) ?? [], redact);
    const place = roles.get(role)?.place;
    const completed = completedOf(role).length;
    if (troubles.text === "") continue;
    if (completed > 0) {
      yield warning2(
        "worker_failed",
        `${count(completed, "worker")} of ${quote(role)} completed, but ${troubles.text}. Check whether that work is missing.`,
        place
      );
    } else if (troubles.isFailure) {
      yield error2(
        "role_failed",
        `No worker of ${quote(role)} completed: ${troubles.text}. Check that the provider serves its model and effort to this key.`,
        place
      );
    } else {
      yield warning2(
        "role_abandoned",
        `No worker of ${quote(role)} completed: ${troubles.text}. Have the prompt wait for its answer, and add the role to require.`,
        place
      );
    }
  }
  yield* denialFindings(activity);
  const unused = [...roles.keys()].filter(
    (role) => !workers.has(role) && !refusals.has(role) && !policy.require.includes(role)
  );
  for (const group of unused.length > MOST_UNUSED_WARNINGS ? [unused] : unused.map((role) => [role])) {
    const place = group.length === 1 ? roles.get(group[0] ?? "")?.place : void 0;
    yield warning2(
      "role_unused",
      `No worker of ${quoteAll(group)} was spawned. If a role must run, add it to require.`,
      place
    );
  }
}
function troublesOf(workers, refused, redact) {
  const quoting = (messages) => {
    const first = messages.find(Boolean);
    return first ? ` with ${quote(redact(first), 500)}` : "";
  };
  const failed = workers.filter((worker) => worker.error !== void 0);
  const unfinished = workers.filter(({ outcome }) => outcome === "unfinished");
  const abandoned = workers.filter(({ outcome }) => outcome === "abandoned");
  const failures = [
    failed.length > 0 && `${witnesses(failed)} failed${quoting(failed.map((worker) => worker.error))}`,
    refused.length > 0 && `Codex refused ${count(refused.length, "spawn")}${quoting(refused.map(({ message }) => message))}`,
    unfinished.length > 0 && `${witnesses(unfinished)} never finished, and no rollout says why (as with --ephemeral)`
  ].filter(Boolean);
  const others = abandoned.length > 0 ? [`Codex ended without waiting for ${witnesses(abandoned)}`] : [];
  return { text: [...failures, ...others].join("; "), isFailure: failures.length > 0 };
}
function* denialFindings({ denied, workers, refused }) {
  const reasons = (calls) => denialsByReason(calls).map(
    ({ reason, count: times, roles }) => `${times} for ${reason}${roles.length > 0 ? ` (${quoteAll(roles, 5)})` : ""}`
  ).join("; ");
  const spawns = denied.filter(({ tool }) => tool === void 0);
  const tools = denied.filter(({ tool }) => tool !== void 0);
  const fix = "Tell the main agent in the prompt how to call the roles, or loosen the policy.";
  if (spawns.length > 0 && workers.length + refused.length === 0) {
    yield error2("all_spawns_denied", `Every spawn was denied, so no worker ran: ${reasons(spawns)}. ${fix}`);
  } else if (spawns.length > 0) {
    yield warning2("spawns_denied", `Some spawns were denied: ${reasons(spawns)}. ${fix}`);
  }
  if (tools.length > 0) {
    const names = quoteAll(unique(tools.map(({ tool }) => tool ?? "")));
    yield warning2(
      "tools_denied",
      `Calls to ${names} were denied: ${reasons(tools)}. If they are needed, loosen the policy.`
    );
  }
}

// src/verify/judge.ts
function judge(subject) {
  const { home, manifest, staged } = subject;
  const ghAw = manifest.inGhAw ? subject.ghAw : void 0;
  const findings = tampering(subject, ghAw?.hook ?? home.own);
  const policy = { ...staged.policy, require: unique([...staged.policy.require, ...subject.require]) };
  const activity = activityOf(gatherEvidence(home, staged, manifest.since, findings), policy);
  const served = ghAw && servedModels(ghAw, manifest.since, findings);
  const fingerprint = sha256(JSON.stringify([activity, served, findings]));
  const codexRan = activity.sessions.length > 0;
  if (codexRan) {
    const roles = new Map(
      staged.roles.map(({ name, model, source, line }) => [name, { model, place: { file: source, line } }])
    );
    const standard = { policy, roles, hasHook: staged.hook !== void 0, served };
    append(findings, ruleFindings(activity, standard));
    append(findings, outcomeFindings(activity, standard, subject.redact));
  } else {
    findings.push(noTrace(home, staged, manifest.inGhAw && policy.require.length === 0 && !served?.length));
  }
  return { codexRan, findings, dispatch: dispatchOf(activity, staged), fingerprint };
}
function tampering({ home, manifest, staged }, hookFolder) {
  const findings = changesSinceStaging(home, staged, hookFolder);
  if (JSON.stringify(attempt([], () => readManifest(home))) !== JSON.stringify(manifest)) {
    findings.push(changed("The manifest", home.manifest));
  }
  const ourFiles = new Set(manifest.files.map((file) => `${home.path}/${file}`));
  const surroundings = readSurroundings(
    { project: new Project(staged.directory), home: { path: home.path, ourFiles } },
    []
  );
  return [...findings, ...shadowedRoles(staged.roles, surroundings)];
}
function noTrace(home, { scope, hook }, mayBeSkipped) {
  const fact = `There is no trace of Codex in ${quote(home.path, 1e3)} since the staging.`;
  if (mayBeSkipped)
    return warning2("codex_skipped", `${fact} gh-aw may rightly skip it. To make that a failure, set require.`);
  const causes = [
    "Codex used another home (check CODEX_HOME)",
    "it ran as another user",
    "its step was skipped, or it was given no prompt",
    !hook && "it ran with --ephemeral, which leaves no evidence without the hook",
    scope === "token" && "the hook did not run, or ran in a shared daemon (start Codex with --no-daemon)",
    scope === "directory" && "it ran in another directory than working-directory"
  ];
  return error2("no_codex_trace", `${fact} The usual causes: ${causes.filter(Boolean).join("; ")}.`);
}

// src/commands/verify.ts
var atLevel = (findings, level) => level === "fail" ? findings : findings.map(asWarning);
function verdictOn({ job, ghAw, redact }, home, manifest, { level = manifest?.staged?.verify, require: require2 = [] } = {}) {
  const staged = manifest?.state === "staged" ? manifest.staged : void 0;
  if (!manifest || !staged || !level || level === "off") return void 0;
  const { findings, dispatch, codexRan, fingerprint } = judge({ home, manifest, staged, ghAw, require: require2, redact });
  const completed = sum(dispatch.roles.map((role) => role.completed));
  const spawned = sum(dispatch.roles.map((role) => role.spawned));
  const tally = codexRan ? `${completed} of ${count(spawned, "worker")} completed` : "Codex did not run";
  const record = job?.recordOf(home);
  return {
    outcome: {
      done: findings.some(isError) ? `only because verify is ${level}` : tally,
      roles: staged.roles,
      resolutions: staged.resolutions,
      diagnostics: atLevel(findings, level),
      home: home.given,
      dispatch
    },
    codexRan,
    isNew: record?.verified !== fingerprint,
    markReported: () => record && job?.save(home, { ...record, verified: fingerprint })
  };
}
var trustedManifest = ({ job }, home) => job?.recordOf(home)?.manifest ?? readManifest(home);

// src/commands/clean.ts
var NOTHING_STAGED = "nothing was staged, so there was nothing to remove";
async function clean(context, diagnostics, home = stagedHome(context)) {
  const { job } = context;
  const record = job?.recordOf(home);
  if (![home.own, home.hooks].some(entryAt) && !record?.manifest) return outcomeOf(NOTHING_STAGED, diagnostics);
  const withoutManifest = entryAt(hookFiles(home.own).script) ? "removed what was left of a staging" : NOTHING_STAGED;
  const lock = await lockHome(home, false);
  try {
    const manifest = trustedManifest(context, home);
    if (job && manifest && isHeldByAnotherJob(manifest, job)) throw inUse(home, "another job that is still running");
    const owed = record?.step && record.step !== context.environment.step ? verdictOn(context, home, record.manifest) : void 0;
    const unreported = owed?.isNew ? owed.outcome : record?.unreported;
    cleanLocked(context, { home, manifest, lock }, diagnostics, unreported);
    return { ...outcomeOf(manifest ? "removed the staging" : withoutManifest, diagnostics), home: home.given };
  } finally {
    lock.release();
  }
}
function cleanLocked({ job, ghAw }, { home, manifest, lock }, diagnostics, unreported) {
  const reported = diagnostics.length;
  uninstall(home, manifest, ghAw, diagnostics);
  const record = job?.recordOf(home);
  if (record && diagnostics.length === reported) job?.save(home, { ...record, manifest: void 0, unreported });
  lock.release();
  if (manifest?.created.includes(".")) removeIfEmpty(home.path);
}

// src/commands/options.ts
var import_node_fs8 = require("node:fs");
var import_node_path15 = require("node:path");
init_diagnostics();

// src/commands/inputs.ts
var MODES = {
  stage: "Read and resolve the agents, then write the roles and the hook.",
  check: "Read and resolve the agents of many workflows, and write nothing.",
  verify: "Judge what Codex did since stage.",
  clean: "Remove all that stage added."
};
var isMode = (name) => Object.hasOwn(MODES, name);
var READING = ["stage", "check"];
var EVERY = ["stage", "check", "verify", "clean"];
var INPUTS = {
  workflow: {
    modes: READING,
    value: "FILE",
    repeats: true,
    help: "Markdown with inline agents. check takes many, and globs."
  },
  agents: {
    modes: READING,
    value: "PATH",
    repeats: true,
    help: "Agent files, folders or globs. A leading ! excludes."
  },
  catalog: { modes: READING, value: "FILE|URL|none", help: "The live models. Default: the provider's own list." },
  "catalog-headers": {
    modes: READING,
    value: '"NAME: VALUE"',
    repeats: true,
    help: "An extra header for the catalog request."
  },
  provider: { modes: READING, value: "openai|github", help: "Default: the workflow's, else openai." },
  model: { modes: READING, value: "SELECTOR", help: "The main model, to check it too. It never configures Codex." },
  aliases: {
    modes: READING,
    value: "YAML",
    repeats: true,
    help: 'A map from alias to models, such as "sonnet: large".'
  },
  require: {
    modes: [...READING, "verify"],
    value: "ROLES",
    repeats: true,
    help: "Roles that must complete, with commas between."
  },
  "policy-file": { modes: READING, value: "FILE", help: "The dispatch policy, in YAML or JSON." },
  hook: { modes: EVERY, value: "", help: "Install no hook. verify then judges the rollouts alone." },
  verify: { modes: EVERY, value: "fail|warn|off", help: "What findings after the run do. Default: fail." },
  "codex-home": { modes: EVERY, value: "FOLDER", help: "Default: $CODEX_HOME, else ~/.codex." },
  "working-directory": {
    modes: EVERY,
    value: "FOLDER",
    help: "The project that Codex runs in. Relative paths start here."
  }
};
var INPUT_NAMES = Object.keys(INPUTS);
var inputOf = (name) => INPUTS[name];

// src/commands/options.ts
var CATALOG_TIMEOUT_SECONDS = 15;
var split = (text, separator) => (text ?? "").split(separator).flatMap((part) => asText(part) ?? []);
var LINES = /[\r\n]/;
function readOptions(request, environment, diagnostics) {
  const misuse = (message) => void diagnostics.push(error2("usage", message));
  const text = (name) => asText(request.inputs[name]);
  const oneOf = (name, value, choices) => {
    const choice = choices.find((each2) => each2 === value?.toLowerCase());
    if (value === void 0 || choice) return choice;
    return misuse(
      `${name} must be one of ${choices.join(", ")}, not ${quote(value)}.${didYouMean(value, [...choices])}`
    );
  };
  const path = (name) => {
    const given = text(name);
    return given && /^~(\/|$)/.test(given) ? (0, import_node_path15.join)(environment.userHome, given.slice(1)) : given;
  };
  const mode = oneOf("mode", request.mode, Object.keys(MODES).filter(isMode)) ?? "stage";
  for (const name of INPUT_NAMES) {
    if (text(name) === void 0 || inputOf(name).modes.includes(mode)) continue;
    diagnostics.push(warning2("input_ignored", `${name} has no effect on ${mode}. Give it to stage.`));
  }
  if (request.command && mode !== "stage") misuse(`Only stage runs a command, not ${mode}.`);
  if (request.command?.length === 0) misuse("The command is empty.");
  const directory = (0, import_node_path15.resolve)(request.directory, path("working-directory") ?? ".");
  if (!isFolder(directory)) misuse(`working-directory ${quote(directory, 1e3)} is not a folder.`);
  const project = new Project(directory, environment.variables.GITHUB_WORKSPACE);
  const workflows = split(text("workflow"), LINES);
  if (mode === "stage" && workflows.length > 1) misuse("stage takes one workflow. check takes many.");
  const home = path("codex-home");
  return {
    mode,
    project,
    workflows,
    agents: split(text("agents"), LINES),
    catalog: catalogAccess(request, path("catalog"), environment, misuse),
    provider: providerNamed(oneOf("provider", text("provider"), ["openai", "github", "copilot"])),
    model: text("model"),
    aliases: request.inputs.aliases ?? "",
    require: split(text("require"), /[,\r\n]/),
    policyFile: path("policy-file"),
    hook: oneOf("hook", text("hook"), ["true", "false"]) !== "false",
    verify: oneOf("verify", text("verify"), ["fail", "warn", "off"]) ?? "fail",
    command: request.command,
    home: home && project.resolve(home)
  };
}
function isFolder(path) {
  try {
    return (0, import_node_fs8.statSync)(realPath(path)).isDirectory();
  } catch {
    return false;
  }
}
function catalogAccess({ inputs, apiKey, providerKeys }, location, { variables }, misuse) {
  if (location && isUrl(location) && !URL.canParse(location)) misuse("catalog is not a valid URL.");
  const headers = split(inputs["catalog-headers"], LINES).flatMap((line, index) => {
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:[ \t]*(.*)$/.exec(line) ?? [];
    if (name === void 0) misuse(`Line ${index + 1} of catalog-headers is not "Name: value".`);
    return name === void 0 ? [] : [[name.toLowerCase(), value]];
  });
  const timeoutSeconds = Number(variables.CODEX_ROLES_CATALOG_TIMEOUT || CATALOG_TIMEOUT_SECONDS);
  if (!(timeoutSeconds > 0 && timeoutSeconds <= 3600)) {
    misuse("CODEX_ROLES_CATALOG_TIMEOUT must be a number of seconds, above 0 and at most 3600.");
  }
  return { location, apiKey, providerKeys, headers: Object.fromEntries(headers), timeoutSeconds };
}

// src/codex/daemon.ts
init_diagnostics();

// src/commands/stage.ts
init_diagnostics();

// src/commands/write-home.ts
init_diagnostics();

// src/home/install.ts
init_diagnostics();

// src/hosts/gh-aw/records.ts
init_diagnostics();

// src/hosts/gh-aw/trust.ts
init_diagnostics();

// src/commands/earlier-staging.ts
init_diagnostics();

// src/commands/run.ts
async function runPost(request, environment, homePath) {
  const outcome = await guarded(request, environment, async (context, diagnostics) => {
    const home = new Home(homePath);
    const record = context.job?.recordOf(home);
    if (!record) {
      const message = "The job's record of the staging is gone, so the run cannot be judged. Keep later steps from emptying RUNNER_TEMP.";
      diagnostics.push(error2("evidence_unreadable", message));
    } else if (record.step !== environment.step) return outcomeOf("a later step has taken the home over");
    const verdict2 = verdictOn(context, home, record?.manifest);
    const judged = record?.unreported ?? (verdict2?.isNew ? verdict2.outcome : outcomeOf("cleaned"));
    await clean(context, diagnostics, home).catch((thrown) => diagnostics.push(diagnosticOf(thrown)));
    return { ...judged, diagnostics: [...judged.diagnostics, ...diagnostics] };
  });
  return outcome.dispatch || outcome.diagnostics.length > 0 ? outcome : void 0;
}
var diagnosticOf = (thrown) => thrown instanceof Refusal ? thrown.diagnostic : error2(
  "internal_error",
  `codex-roles failed unexpectedly: ${quote(messageOf(thrown), 1e3)}. Please report this.`
);
async function guarded(request, environment, work) {
  const diagnostics = [];
  let context;
  let outcome = outcomeOf("", diagnostics);
  try {
    context = contextOf(readOptions(request, environment, diagnostics), environment);
    if (!diagnostics.some(isError)) outcome = await work(context, diagnostics);
  } catch (thrown) {
    diagnostics.push(diagnosticOf(thrown));
  }
  return { ...outcome, diagnostics: presentable(outcome.diagnostics, context) };
}
function presentable(diagnostics, context) {
  const distinct = new Map(diagnostics.map((each2) => [`${each2.code} ${each2.file} ${each2.line} ${each2.message}`, each2]));
  return [...distinct.values()].map((each2) => ({ ...each2, message: context?.redact(each2.message) ?? each2.message }));
}

// src/action/publish.ts
var import_node_fs10 = require("node:fs");
var import_node_path16 = require("node:path");
init_diagnostics();

// src/files/print.ts
var import_node_fs9 = require("node:fs");
var STDOUT = 1;
function print(descriptor, content) {
  const bytes = Buffer.from(content);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += (0, import_node_fs9.writeSync)(descriptor, bytes, written);
    } catch (thrown) {
      if (errorCode(thrown) !== "EAGAIN") return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

// src/report/plain.ts
var escapeUnicode = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
var visible = (text) => text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeUnicode);
var logLine = (text) => visible(text).replace(/^(\s*):(?=:)/, "$1\\:").replaceAll("##[", "##\\[");
var logText = (text) => text.split("\n").map(logLine).join("\n");

// src/report/json.ts
var recordsOf = ({ resolutions }) => resolutions.map(({ workflow: _, ...record }) => record);
function jsonReport(outcome) {
  const report = {
    version: 1,
    ok: passed(outcome),
    roles: outcome.roles.map(({ name, description, model, effort, source, line }) => ({
      name,
      description,
      model,
      effort,
      source,
      line
    })),
    resolutions: recordsOf(outcome),
    diagnostics: outcome.diagnostics.map(({ severity, code, message, file, line }) => ({
      severity,
      code,
      message,
      file: file ?? null,
      line: line ?? null
    })),
    dispatch: outcome.dispatch?.roles.map(({ role, spawned, completed, failed, denied, models }) => ({
      role,
      spawned,
      completed,
      failed,
      denied,
      models
    })),
    not_checked: outcome.survey?.notChecked
  };
  return prettyJson(report).split("\n").map(visible).join("\n").replace(/(?<=##)\[/g, escapeUnicode);
}

// src/report/summary.ts
init_diagnostics();

// src/report/graph.ts
var MOST_EDGES = 40;
var label = (text) => visible(clip(text, 50)).replace(/[^\p{L}\p{N} .,-]/gu, (character) => `#${character.codePointAt(0)};`);
function mermaidGraph({ edges, roles }) {
  const shown = edges.slice(0, MOST_EDGES);
  const names = unique(shown.flatMap(({ from, to }) => from === null ? [to] : [from, to]));
  const idOf = (name) => name === null ? "main" : `r${names.indexOf(name)}`;
  const nodes = names.map((name) => {
    const row = roles.find(({ role }) => role === name);
    const lines = [name, row?.models.join(", ") ?? ""].filter(Boolean).map(label);
    return `${idOf(name)}["${lines.join("<br>")}"]${row?.completed === 0 ? ":::unfinished" : ""}`;
  });
  const statements = [
    'main(["main agent"])',
    ...nodes,
    ...shown.map(({ from, to, count: count2 }) => `${idOf(from)} -->|${count2}| ${idOf(to)}`),
    ...edges.length > shown.length ? [`main -.-> more["${edges.length - shown.length} more"]`] : [],
    "classDef unfinished stroke:#cf222e,stroke-width:2px"
  ];
  return `\`\`\`mermaid
flowchart LR
${statements.map((statement) => `  ${statement}
`).join("")}\`\`\`

`;
}

// src/report/tables.ts
init_diagnostics();
var NONE = "-";
var errorsFirst = (diagnostics) => diagnostics.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
function verdict({ done, diagnostics }) {
  const errors = diagnostics.filter(isError);
  const warnings = diagnostics.length - errors.length;
  const andWarnings = warnings > 0 ? `, ${count(warnings, "warning")}` : "";
  if (errors.length === 0) return `codex-roles passed: ${done}${andWarnings}`;
  const codes = unique(errors.map(({ code }) => code));
  return `codex-roles failed: ${count(errors.length, "error")} (${codes.join(", ")})${andWarnings}`;
}
function resolutionTable({ resolutions, roles, survey }) {
  const recorded = new Set(resolutions.map(({ role }) => role));
  const withWorkflow = (workflow, cells) => survey ? [workflow ?? NONE, ...cells] : cells;
  const records = resolutions.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  const inheriting = roles.filter(({ name, model }) => model === null && (survey || !recorded.has(name)));
  return {
    title: "Models (model.resolution)",
    header: withWorkflow("Workflow", ["Role", "Configured", "Resolved", "Provider", "Status", "Cause"]),
    rows: [
      ...records.map(
        ({ workflow, role, configured_model, resolved_model, provider, status, cause }) => withWorkflow(workflow, [
          role,
          configured_model,
          resolved_model ?? NONE,
          provider ?? NONE,
          status,
          cause ?? NONE
        ])
      ),
      ...inheriting.map(({ name, source }) => withWorkflow(source, [name, "inherit", NONE, NONE, "inherited", NONE]))
    ]
  };
}
function duration(milliseconds) {
  if (milliseconds === null) return NONE;
  const seconds = Math.round(milliseconds / 1e3);
  return seconds < 60 ? `${(milliseconds / 1e3).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
function dispatchTable({ roles }) {
  const rank = ({ spawned, completed, failed, denied }) => failed > 0 || completed < spawned ? 0 : spawned + denied > 0 ? 1 : 2;
  return {
    title: "Dispatch",
    header: ["Role", "Declared", "Resolved", "Ran on", "Spawned", "Completed", "Failed", "Denied", "Tokens", "Time"],
    rows: roles.toSorted((a, b) => rank(a) - rank(b)).map((row) => [
      row.role,
      row.declaredModel ?? NONE,
      row.resolvedModel ?? NONE,
      row.models.join(", ") || NONE,
      ...[row.spawned, row.completed, row.failed, row.denied, row.tokens ?? NONE].map(String),
      duration(row.milliseconds)
    ])
  };
}
var denialTable = ({ denials }) => ({
  title: "Denials",
  header: ["Reason", "Calls", "Roles"],
  rows: denials.map(({ reason, count: calls, roles }) => [reason, String(calls), roles.join(", ") || NONE])
});
var troubleTable = ({ troubled }) => ({
  title: "Dead and retiring models",
  header: ["Model", "State", "Used by"],
  rows: troubled.flatMap(({ model, state, files }) => {
    const rows = [];
    for (const file of files) {
      const last = rows.at(-1);
      if (last && `${last[2]}, ${file}`.length <= CELL_LENGTH) last[2] += `, ${file}`;
      else rows.push(last ? ["", "", file] : [model, state, file]);
    }
    return rows;
  })
});
var CELL_LENGTH = 200;
var notCheckedTable = ({ notChecked }) => ({
  title: "Not checked",
  header: ["Workflow", "Why"],
  rows: notChecked.map(({ file, reason }) => [file, reason])
});

// src/report/summary.ts
var SECTION_BYTES = 23e4;
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
var asEntity = (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;
var inline = (text) => visible(text).replace(/[&<>`*[\]|\\~$#@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=[/:a-z+-])|(?<=www)\./gi, asEntity);
function withinBudget(lines) {
  let bytes = 0;
  const overflow = lines.findIndex((line) => {
    bytes += Buffer.byteLength(line) + 1;
    return bytes > SECTION_BYTES;
  });
  if (overflow < 0) return `${lines.join("\n")}

`;
  return `${lines.slice(0, overflow).join("\n")}

${lines.length - overflow} more are in the report and the log.

`;
}
function renderTable({ title, header, rows }) {
  if (rows.length === 0) return "";
  const line = (cells) => `| ${cells.map((cell) => inline(clip(cell, CELL_LENGTH))).join(" | ")} |`;
  return `### ${title}

${withinBudget([line(header), line(header.map(() => "---")), ...rows.map(line)])}`;
}
function renderDiagnostic(diagnostic, docs) {
  const { code, message, file, line } = diagnostic;
  const [sentence = "", ...toPaste] = clip(message, 8e3).split("\n");
  const place = file === void 0 ? "" : ` at ${inline(where({ file: clip(file, 1e3), line }))}`;
  const item = `- ${isError(diagnostic) ? "\u274C" : "\u26A0\uFE0F"} [${code}](${docs}#${code})${place}: ${inline(sentence)}`;
  if (toPaste.length === 0) return item;
  return `${item}

<pre>
${toPaste.map((each2) => visible(each2).replace(/[&<>`]/g, asEntity)).join("\n")}
</pre>
`;
}
function jobSummary(outcome, docs) {
  const { dispatch, survey, diagnostics } = outcome;
  const findings = errorsFirst(diagnostics).map((diagnostic) => renderDiagnostic(diagnostic, docs));
  return [
    `## ${passed(outcome) ? "\u2705" : "\u274C"} ${inline(verdict(outcome))}

`,
    survey && renderTable(troubleTable(survey)),
    renderTable(resolutionTable(outcome)),
    findings.length > 0 && `### Diagnostics

${withinBudget(findings)}`,
    survey && renderTable(notCheckedTable(survey)),
    dispatch && renderTable(dispatchTable(dispatch)),
    dispatch && dispatch.edges.length > 0 && mermaidGraph(dispatch),
    dispatch && renderTable(denialTable(dispatch))
  ].filter(Boolean).join("");
}

// src/report/terminal.ts
function renderTable2({ title, header, rows }) {
  const cells = [header, ...rows].map((row) => row.map((cell) => visible(clip(cell, CELL_LENGTH))));
  const widths = header.map(
    (_, column) => cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0)
  );
  const lines = cells.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  "));
  return `${title}
${lines.map((line) => logLine(`  ${line.trimEnd()}`)).join("\n")}

`;
}
function terminalTables(outcome) {
  const { dispatch, survey } = outcome;
  const tables = [
    ...dispatch ? [dispatchTable(dispatch), denialTable(dispatch)] : [resolutionTable(outcome)],
    ...survey ? [troubleTable(survey), notCheckedTable(survey)] : []
  ];
  return tables.map((table) => table.rows.length > 0 ? renderTable2(table) : "").join("");
}
var terminalVerdict = (outcome) => `${logLine(verdict(outcome))}
`;
function terminalDiagnostic({ severity, code, message, file, line }, docs) {
  const place = file === void 0 ? "" : `${visible(where({ file, line }))}: `;
  return `${logText(`${place}${severity} [${code}]: ${message}
See ${docs}#${code}`)}
`;
}

// src/action/request.ts
var import_node_os = require("node:os");
function actionRequest() {
  return {
    mode: getInput("mode") || "stage",
    // Untrimmed, because the first line of `aliases` may be indented like the others.
    inputs: Object.fromEntries(INPUT_NAMES.map((name) => [name, getInput(name, { trimWhitespace: false })])),
    directory: process.env.GITHUB_WORKSPACE || process.cwd(),
    apiKey: getInput("api-key") || void 0,
    providerKeys: {}
  };
}
var runnerTemp = () => process.env.RUNNER_TEMP || (0, import_node_os.tmpdir)();
var actionEnvironment = (step) => ({
  variables: { ...process.env, RUNNER_TEMP: runnerTemp() },
  userHome: (0, import_node_os.homedir)(),
  distFolder: __dirname,
  step
});

// src/action/publish.ts
var MOST_ANNOTATIONS = 10;
var ANNOTATION_LENGTH = 3800;
var reportPath = (step) => (0, import_node_path16.join)(runnerTemp(), "codex-roles", `report-${step}.json`);
function docsUrl() {
  const { env } = process;
  const repository = env.GITHUB_ACTION_REPOSITORY || env.GITHUB_REPOSITORY;
  const ref = env.GITHUB_ACTION_REF || env.GITHUB_SHA || "HEAD";
  const page = "docs/diagnostics.md";
  return repository ? `${env.GITHUB_SERVER_URL || "https://github.com"}/${repository}/blob/${ref}/${page}` : page;
}
function annotate(diagnostics, docs) {
  const workspace = realPath(process.env.GITHUB_WORKSPACE || process.cwd());
  const directory = realPath((0, import_node_path16.resolve)(workspace, getInput("working-directory")));
  const shown = { error: 0, warning: 0 };
  for (const { severity, code, message, file, line } of diagnostics) {
    const path = file === void 0 ? void 0 : (0, import_node_path16.resolve)(directory, file);
    if (++shown[severity] > MOST_ANNOTATIONS) continue;
    const place = path && {
      file: logLine(isWithin(workspace, path) ? (0, import_node_path16.relative)(workspace, path) : path),
      startLine: line
    };
    const text = `${logText(clip(message, ANNOTATION_LENGTH))}
See ${docs}#${code}`;
    (severity === "error" ? error : warning)(text, { title: code, ...place });
  }
}
async function publish(outcome, step) {
  const path = reportPath(step);
  attempt(
    outcome.diagnostics,
    () => writing(path, () => {
      (0, import_node_fs10.mkdirSync)((0, import_node_path16.dirname)(path), { recursive: true });
      (0, import_node_fs10.writeFileSync)(path, jsonReport(outcome));
    })
  );
  const docs = docsUrl();
  const diagnostics = errorsFirst(outcome.diagnostics);
  const findings = diagnostics.map((diagnostic) => terminalDiagnostic(diagnostic, docs));
  print(STDOUT, terminalTables(outcome) + findings.join("") + terminalVerdict(outcome));
  if (diagnostics.length > 0) annotate(diagnostics, docs);
  try {
    await summary.addRaw(jobSummary(outcome, docs)).write();
  } catch (thrown) {
    info(logLine(`The job summary could not be written: ${messageOf(thrown)}`));
  }
  process.exitCode = exitStatus(outcome);
}

// src/action/post.ts
async function post() {
  const step = getState("step");
  const request = { ...actionRequest(), mode: "clean", inputs: {} };
  const outcome = step ? await runPost(request, actionEnvironment(step), getState("home")) : void 0;
  if (outcome) await publish(outcome, step);
  else process.exitCode = 0;
}
process.exitCode = 1;
post();
