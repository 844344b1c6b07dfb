'use strict';

const core = require('./core.cjs');
const os2 = require('os');
const crypto = require('crypto');
const fs = require('fs');
const node_os = require('node:os');
const node_fs = require('node:fs');
const node_path = require('node:path');

function _interopNamespaceDefault(e) {
  const n = Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } });
  if (e) {
    for (const k in e) {
      if (k !== 'default') {
        const d = Object.getOwnPropertyDescriptor(e, k);
        Object.defineProperty(n, k, d.get ? d : {
          enumerable: true,
          get: () => e[k]
        });
      }
    }
  }
  n.default = e;
  return Object.freeze(n);
}

const os2__namespace = /*#__PURE__*/_interopNamespaceDefault(os2);
const crypto__namespace = /*#__PURE__*/_interopNamespaceDefault(crypto);
const fs__namespace = /*#__PURE__*/_interopNamespaceDefault(fs);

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
  process.stdout.write(cmd.toString() + os2__namespace.EOL);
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
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs__namespace.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs__namespace.appendFileSync(filePath, `${toCommandValue(message)}${os2__namespace.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto__namespace.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2__namespace.EOL}${convertedValue}${os2__namespace.EOL}${delimiter}`;
}
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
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
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = fs.promises;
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
        yield access(pathFromEnv, fs.constants.R_OK | fs.constants.W_OK);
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
    return this.addRaw(os2.EOL);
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
var platform = os2.platform();
var arch = os2.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function exportVariable(name, val) {
  const convertedVal = toCommandValue(val);
  process.env[name] = convertedVal;
  const filePath = process.env["GITHUB_ENV"] || "";
  if (filePath) {
    return issueFileCommand("ENV", prepareKeyValueMessage(name, val));
  }
  issueCommand("set-env", { name }, convertedVal);
}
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
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os2__namespace.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os2__namespace.EOL);
}
function saveState(name, value) {
  const filePath = process.env["GITHUB_STATE"] || "";
  if (filePath) {
    return issueFileCommand("STATE", prepareKeyValueMessage(name, value));
  }
  issueCommand("save-state", { name }, toCommandValue(value));
}
function getState(name) {
  return process.env[`STATE_${name}`] || "";
}
var FOR_THE_ACTION_ALONE = /^(INPUT_|STATE_(step|home)$|ACTIONS_(RUNTIME|RESULTS|CACHE)_|GITHUB_(STATE|ACTION_REF|ACTION_REPOSITORY)$)/;
function actionRequest() {
  return {
    mode: getInput("mode") || "stage",
    // Untrimmed, because the first line of `aliases` may be indented like the others.
    inputs: Object.fromEntries(core.INPUT_NAMES.map((name) => [name, getInput(name, { trimWhitespace: false })])),
    directory: process.env.GITHUB_WORKSPACE || process.cwd(),
    apiKey: getInput("api-key") || void 0,
    providerKeys: {}
  };
}
var runnerTemp = () => process.env.RUNNER_TEMP || node_os.tmpdir();
function actionEnvironment(step, distFolder) {
  const inherited = Object.entries(process.env).filter(([name]) => !FOR_THE_ACTION_ALONE.test(name));
  return {
    variables: core.__spreadProps(core.__spreadValues({}, Object.fromEntries(inherited)), { RUNNER_TEMP: runnerTemp() }),
    userHome: node_os.homedir(),
    distFolder,
    step
  };
}

// src/report/mermaid.ts
var label = (text) => core.visible(core.clip(text, 50)).replace(/[^\p{L}\p{N} .,-]/gu, (character) => `#${character.codePointAt(0)};`);
var diagram = (opening, statements) => `\`\`\`mermaid
${opening}
${statements.map((statement) => `  ${statement}
`).join("")}\`\`\`

`;

// src/report/graph.ts
var MOST_EDGES = 20;
function spawnGraph({ edges, roles }) {
  const shown = edges.slice(0, MOST_EDGES);
  const names = core.unique(shown.flatMap(({ from, to }) => from === null ? [to] : [from, to]));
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
  return diagram("flowchart LR", statements);
}

// src/report/markdown.ts
var OPEN_LINES = 25;
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
var asEntity = (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;
var inline = (text) => core.visible(text).replace(/[&<>`*[\]|\\~$#@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=[/:a-z+-])|(?<=www)\./gi, asEntity);
var preformatted = (lines) => `<pre>
${lines.map((line) => core.visible(line).replace(/[&<>`]/g, asEntity)).join("\n")}
</pre>
`;
function tableSection({ title, header, rows, numeric = [], footer = [], notes = [] }) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const emphasised = ([name = "", ...cells]) => [`*${name}*`, ...cells];
  return {
    title,
    head: [line(header), line(header.map((heading) => numeric.includes(heading) ? "--:" : "---"))],
    lines: rows.map(({ cells }) => line(cells.map(inline))),
    foot: footer.map((cells) => line(emphasised(cells.map(inline)))),
    note: notes.join(" ")
  };
}
var isEmpty = ({ lines, foot = [] }) => lines.length + foot.length === 0;
function linesWithin(lines, budget) {
  let bytes = 0;
  const overflow = lines.findIndex((line) => {
    bytes += Buffer.byteLength(line) + 1;
    return bytes > budget;
  });
  return overflow < 0 ? lines : lines.slice(0, overflow);
}
var closed = (title, body) => `<details><summary>${title}</summary>

${body}</details>

`;
function renderSection({ title, head = [], lines, foot = [], note, isClosed }, budget) {
  const block = (some) => `${[...head, ...some].join("\n")}

`;
  const kept = linesWithin(lines, budget);
  const cut = kept.length < lines.length ? `${lines.length - kept.length} more are in the report.

` : "";
  const footnote = note ? `<sub>${inline(note)}</sub>

` : "";
  if (isClosed) return closed(title, block([...kept, ...foot]) + cut + footnote);
  const folded = kept.slice(OPEN_LINES);
  const rest = folded.length > 0 ? closed(`${lines.length - OPEN_LINES} more`, block(folded) + cut) : cut;
  return `### ${title}

${block([...kept.slice(0, OPEN_LINES), ...foot])}${rest}${footnote}`;
}

// src/report/timeline.ts
var MOST_BARS = 30;
var MOST_ROLES = 10;
var NAME_LENGTH = 24;
var TAGS = { good: "", doubtful: "active, ", bad: "crit, " };
var timed = (threads) => threads.flatMap(
  (each) => each.startedAt === null ? [] : [core.__spreadProps(core.__spreadValues({}, each), { start: each.startedAt, end: each.startedAt + 1e3 * (each.seconds ?? 0) })]
).sort((a, b) => a.start - b.start);
var covering = (intervals) => intervals.reduce((all, { start, end }) => ({ start: Math.min(all.start, start), end: Math.max(all.end, end) }), {
  start: Infinity,
  end: -Infinity
});
function sectionsOf(workers) {
  const byRole = [...core.groupBy(workers, core.roleOf)];
  if (byRole.length <= MOST_ROLES) return byRole;
  const busy = (own) => core.sum(own.map(({ start, end }) => end - start));
  const longest = byRole.toSorted(([, a], [, b]) => busy(b) - busy(a)).slice(0, MOST_ROLES - 1);
  const kept = new Set(longest.map(([role]) => role));
  return [
    ...byRole.filter(([role]) => kept.has(role)),
    [core.count(byRole.length - kept.size, "other role"), workers.filter((worker) => !kept.has(core.roleOf(worker)))]
  ];
}
function workersPerBar(sections) {
  const sizes = sections.flatMap(([, own]) => [...core.groupBy(own, core.toneOf).values()].map(({ length }) => length));
  let size = Math.ceil(core.sum(sizes) / MOST_BARS);
  while (core.sum(sizes.map((each) => Math.ceil(each / size))) > MOST_BARS) size = Math.ceil(size * 1.1);
  return size;
}
var listed = (words) => words.filter((word) => !["", core.NONE, core.dollars(0)].includes(word)).join(", ");
function barOf(workers, tone) {
  const endings = workers.map(({ status, limited, onlyPassedLimit }) => {
    if (status !== "completed" || !limited) return status;
    return onlyPassedLimit ? "past a limit" : "cut short";
  });
  const ending = tone === "good" ? "" : core.unique(endings).join(" or ");
  const words = workers.length > 1 ? [`${workers.length} ${ending || "workers"}`] : [ending, core.duration(workers[0]?.seconds ?? null)];
  return core.__spreadProps(core.__spreadValues({}, covering(workers)), { caption: listed([...words, core.totalCost(workers)]) || "completed", tag: TAGS[tone] });
}
var barsOf = (workers, size) => [...core.groupBy(workers, core.toneOf)].flatMap(
  ([tone, alike]) => Array.from(
    { length: Math.ceil(alike.length / size) },
    (_, bar) => barOf(alike.slice(bar * size, (bar + 1) * size), tone)
  )
).sort((a, b) => a.start - b.start);
function mainBars({ runs, usage }) {
  const known = timed(runs);
  if (known.length === 0) return [];
  const time = known.length > 1 ? core.count(known.length, "run") : core.duration(known[0]?.seconds ?? null);
  return [core.__spreadProps(core.__spreadValues({}, covering(known)), { caption: listed([time, core.dollars(usage.main.cost)]) || "run", tag: "done, " })];
}
var clock = (milliseconds) => new Date(Date.UTC(2001, 0) + milliseconds).toISOString().slice(0, -1).replace("T", " ");
function axisFormat(milliseconds) {
  if (milliseconds < 1e4) return "%-S.%L s";
  if (milliseconds < 36e5) return "%-M:%S";
  return milliseconds < 864e5 ? "%-H:%M:%S" : "day %-j, %H:%M";
}
function distinctNames(names) {
  const short = names.map((name) => core.clip(name, NAME_LENGTH).trim());
  return short.map((name, index) => name && short.indexOf(name) === index ? name : `${name} (${index + 1})`);
}
function timeline(dispatch) {
  const byRole = sectionsOf(timed(dispatch.workers.filter(({ retried }) => !retried)));
  if (byRole.length === 0) return "";
  const size = workersPerBar(byRole);
  const sections = [
    { name: "main agent", bars: mainBars(dispatch) },
    ...byRole.map(([name, own]) => ({ name, bars: barsOf(own, size) }))
  ].filter(({ bars }) => bars.length > 0);
  const whole = covering(sections.flatMap(({ bars }) => bars));
  const shortest = Math.max(1, (whole.end - whole.start) / 200);
  const task = ({ caption, tag, start, end }) => `${label(caption)} :${tag}${clock(start - whole.start)}, ${clock(Math.max(end, start + shortest) - whole.start)}`;
  const names = distinctNames(sections.map(({ name }) => name));
  const longestName = Math.max(...names.map(({ length }) => length));
  const layout = {
    gantt: { leftPadding: 30 + 8 * longestName, fontSize: 13, sectionFontSize: 14, numberSectionStyles: 2 },
    themeCSS: ".tick line { opacity: 0.15 }"
  };
  return diagram(`%%{init: ${JSON.stringify(layout)}}%%
gantt`, [
    "dateFormat YYYY-MM-DD HH:mm:ss.SSS",
    `axisFormat ${axisFormat(whole.end - whole.start)}`,
    "todayMarker off",
    ...sections.flatMap(({ bars }, index) => [`section ${label(names[index] ?? "")}`, ...bars.map(task)])
  ]);
}

// src/report/summary.ts
var SECTIONS_BYTES = 9e5;
var ICONS = { good: "\u2705", doubtful: "\u26A0\uFE0F", bad: "\u274C" };
var CHECKPOINT_ICONS = { passed: ICONS.good, failed: ICONS.bad, skipped: "\u2796" };
function prose(text, remark = "") {
  const [sentence = "", ...toPaste] = core.clip(text, 8e3).split("\n");
  if (toPaste.length === 0) return inline(sentence) + (remark && `<br>${inline(remark)}`);
  return `${inline(sentence)}

${preformatted(toPaste)}${remark && `
${inline(remark)}
`}`;
}
function findingItem(finding, docs) {
  const { code, message, file, line, appliesTo = "" } = finding;
  const place = file === void 0 || appliesTo ? "" : ` at ${inline(core.where({ file: core.clip(file, 1e3), line }))}`;
  const icon = ICONS[core.isError(finding) ? "bad" : "doubtful"];
  return `- ${icon} [${code}](${docs}#${code})${place}: ${prose(message, core.clip(appliesTo, 4e3))}`;
}
function checkpointItem({ title, status, detail, fix }) {
  const item = `- ${CHECKPOINT_ICONS[status]} ${inline(core.clip(title, 200))}${status === "skipped" ? " (skipped)" : ""}`;
  const seen = detail ? `: ${core.clip(detail, 2e3).split("\n").map(inline).join("<br>")}` : "";
  return item + seen + (fix ? `<br>**Fix:** ${prose(fix)}` : "");
}
var limitSection = (roles) => ({
  title: "Limits",
  lines: core.sharedLimits(roles).map(({ roles: names, key, tone, holds, detail }) => {
    const headline = `**${inline(key)}** is ${holds} for ${inline(core.clip(core.listOf(names, 200), 8e3))}`;
    return `- ${ICONS[tone]} ${headline}<br>${inline(detail)}`;
  })
});
var failureSection = (workers) => tableSection({
  title: "What went wrong",
  header: ["Workers", "Ending", "Roles", "Reason"],
  numeric: ["Workers"],
  rows: core.failuresOf(workers).map(({ count: count2, ending, roles, reason }) => ({
    cells: [core.amount(count2), ending, roles, reason || core.NONE]
  }))
});
var closed2 = (section) => core.__spreadProps(core.__spreadValues({}, section), { isClosed: true });
var titled = (title, diagram2) => diagram2 && `### ${title}

${diagram2}`;
function runParts(outcome, dispatch) {
  const { workers, edges } = dispatch;
  return [
    tableSection(core.dispatchTable(dispatch)),
    failureSection(workers),
    titled("Timeline", timeline(dispatch)),
    tableSection(core.denialTable(dispatch)),
    // Where only the main agent spawned, the graph would repeat a column of the table.
    edges.some(({ from }) => from !== null) ? titled("Who spawned whom", spawnGraph(dispatch)) : "",
    closed2(tableSection(core.workerTable(workers))),
    closed2(tableSection(core.resolutionTable(outcome))),
    closed2(limitSection(outcome.roles))
  ];
}
function stagingParts(outcome) {
  const { survey, checklist, roles } = outcome;
  const sections = [tableSection(core.resolutionTable(outcome)), limitSection(roles)];
  if (checklist) return sections.map(closed2);
  if (!survey) return sections;
  return [tableSection(core.troubledModelTable(survey)), ...sections, tableSection(core.notCheckedTable(survey))];
}
function jobSummary(outcome, docs) {
  const { dispatch, diagnostics, checklist = [], notes = [] } = outcome;
  const { tone, text } = core.verdictOf(outcome);
  const parts = [
    `## ${ICONS[tone]} ${inline(core.clip(text, 2e3))}

`,
    { title: "Checklist", lines: checklist.map(checkpointItem) },
    { title: "Diagnostics", lines: core.findingsOf(diagnostics).map((finding) => findingItem(finding, docs)) },
    ...dispatch ? runParts(outcome, dispatch) : stagingParts(outcome),
    { title: "Notes", lines: notes.map((note) => `- \u2139\uFE0F ${prose(note)}`) }
  ].filter((part) => typeof part === "string" || !isEmpty(part));
  const budget = SECTIONS_BYTES / parts.filter((part) => typeof part !== "string").length;
  return parts.map((part) => typeof part === "string" ? part : renderSection(part, budget)).join("");
}

// src/action/publish.ts
var MOST_ANNOTATIONS = 10;
var reportPath = (step) => node_path.join(runnerTemp(), "codex-roles", `report-${step}.json`);
function docsUrl() {
  const { env } = process;
  const repository = env.GITHUB_ACTION_REPOSITORY || env.GITHUB_REPOSITORY;
  const ref = env.GITHUB_ACTION_REF || env.GITHUB_SHA || "HEAD";
  const page = "docs/diagnostics.md";
  return repository ? `${env.GITHUB_SERVER_URL || "https://github.com"}/${repository}/blob/${ref}/${page}` : page;
}
function annotate(diagnostics, docs) {
  const workspace = core.realPath(process.env.GITHUB_WORKSPACE || process.cwd());
  const directory = core.realPath(node_path.resolve(workspace, getInput("working-directory")));
  const shown = { error: 0, warning: 0 };
  for (const finding of diagnostics.flatMap((diagnostic) => core.findingsOf([diagnostic]))) {
    const { severity, code, file, line } = finding;
    const path = file === void 0 ? void 0 : node_path.resolve(directory, file);
    if (++shown[severity] > MOST_ANNOTATIONS) continue;
    const place = path && {
      file: core.logLine(core.isWithin(workspace, path) ? node_path.relative(workspace, path) : path),
      startLine: line
    };
    (severity === "error" ? error : warning)(core.annotationText(finding, docs), core.__spreadValues({ title: code }, place));
  }
}
function setOutputs(outcome, step) {
  const models = outcome.resolutions.filter(({ role }) => role === core.MAIN).map((record) => record.resolved_model);
  setOutput("resolutions", JSON.stringify(core.recordsOf(outcome)));
  setOutput("roles", JSON.stringify(outcome.roles.map(({ name }) => name)));
  setOutput("model", models.length === 1 ? models[0] ?? "" : "");
  setOutput("codex-home", outcome.home ?? "");
  setOutput("report", reportPath(step));
  const { tokens, cost } = outcome.dispatch?.usage ?? {};
  setOutput("tokens", tokens ? tokens.input + tokens.output : "");
  setOutput("cost", cost?.toFixed(6).replace(/\.?0+$/, "") ?? "");
}
async function publish(outcome, step) {
  const path = reportPath(step);
  core.attempt(
    outcome.diagnostics,
    () => core.writing(path, () => {
      node_fs.mkdirSync(node_path.dirname(path), { recursive: true });
      node_fs.writeFileSync(path, core.jsonReport(outcome));
    })
  );
  const docs = docsUrl();
  const findings = core.findingsOf(outcome.diagnostics).map((finding) => core.terminalDiagnostic(finding, docs));
  process.stdout.write(core.terminalTables(outcome) + findings.join("") + core.terminalVerdict(core.__spreadProps(core.__spreadValues({}, outcome), { next: void 0 })));
  annotate(
    outcome.diagnostics.toSorted((a, b) => Number(core.isError(b)) - Number(core.isError(a))),
    docs
  );
  try {
    await summary.addRaw(jobSummary(outcome, docs)).write();
  } catch (thrown) {
    info(core.logLine(`The job summary could not be written: ${core.messageOf(thrown)}`));
  }
  process.exitCode = core.exitStatus(outcome);
}

exports.actionEnvironment = actionEnvironment;
exports.actionRequest = actionRequest;
exports.exportVariable = exportVariable;
exports.getInput = getInput;
exports.getState = getState;
exports.publish = publish;
exports.saveState = saveState;
exports.setOutputs = setOutputs;
