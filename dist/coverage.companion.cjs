"use strict";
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

// src/review/coverage.companion.ts
var coverage_companion_exports = {};
__export(coverage_companion_exports, {
  coverageOf: () => coverageOf,
  filesTakenBy: () => filesTakenBy,
  filesToReview: () => filesToReview,
  unseenByWorker: () => unseenByWorker
});
module.exports = __toCommonJS(coverage_companion_exports);

// src/answers/cited.ts
var import_node_querystring = require("node:querystring");
var LONGEST_PATH = 4096;
function firstLineOf(written) {
  const line = Number(/\d+/.exec(JSON.stringify(written) ?? "")?.[0]);
  return line > 0 && line < 2 ** 31 ? line : null;
}
var MARKDOWN_LINK = /^\[.*\]\(<?(.+?)>?\)$/;
var LINES = /^(.+?)(?:[:#]| \(?lines? )(L?\d[-–:,LC\d ]{0,40})\)?$/;
function withoutGitQuotes(name) {
  const bare = name.replace(/^"(.+)"$/, "$1");
  if (bare === name && !/\\[23][0-7]{2}/.test(name)) return name;
  return bare.replace(
    /(?:\\[0-3][0-7]{2})+|\\(["\\tn])/g,
    (escapes, character) => character ? JSON.parse(`"\\${character}"`) : Buffer.from((escapes.match(/\d+/g) ?? []).map((octal) => Number.parseInt(octal, 8))).toString()
  );
}
function readCitation(cited) {
  if (cited.length > LONGEST_PATH) return { file: cited, line: null };
  const bare = cited.trim().replace(/^`(.+)`$/, "$1");
  const target = MARKDOWN_LINK.exec(bare)?.[1] ?? (bare.startsWith("file://") ? bare : void 0);
  const place = target === void 0 ? bare : (0, import_node_querystring.unescape)(target.replace(/^file:\/\//, ""));
  const [, file = place, lines] = LINES.exec(place) ?? [];
  return { file: withoutGitQuotes(file), line: firstLineOf(lines) };
}

// src/answers/paths.ts
var import_node_path2 = require("node:path");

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
function realPath(path, ofExisting = import_node_fs.realpathSync.native) {
  try {
    return ofExisting(path);
  } catch {
    const parent = (0, import_node_path.dirname)(path);
    return parent === path ? path : (0, import_node_path.join)(realPath(parent, ofExisting), (0, import_node_path.basename)(path));
  }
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
var unique = (items) => [...new Set(items)];
var uniqueBy = (items, keyOf) => [
  ...new Map(items.map((item) => [keyOf(item), item])).values()
];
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
var isDeeperThan = (depth, value) => typeof value === "object" && value !== null && (depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each)));

// src/answers/paths.ts
function indexOf(list) {
  let byName;
  return (name) => {
    byName ??= groupBy(list(), (path) => (0, import_node_path2.basename)(path).normalize());
    return byName.get((0, import_node_path2.basename)(name).normalize()) ?? [];
  };
}
function meaningsOf(written, { directory, root }) {
  const near = (0, import_node_path2.resolve)(directory, written);
  if (!(0, import_node_path2.isAbsolute)(written)) return [near, (0, import_node_path2.resolve)(root, written), (0, import_node_path2.resolve)(root, written.replace(/^[ab]\//, ""))];
  return [isWithin(root, near) ? near : (0, import_node_path2.join)(realPath((0, import_node_path2.dirname)(near)), (0, import_node_path2.basename)(near))];
}
function fileLocator(paths, ...lists) {
  const { directory, root } = paths;
  const indexes = lists.map(indexOf);
  function find(written) {
    const meanings = meaningsOf(written, paths).filter((path) => path !== root && isWithin(root, path));
    const ending = `/${(0, import_node_path2.normalize)(written).normalize()}`;
    for (const named of indexes) {
      for (const meaning of meanings.map((path) => (0, import_node_path2.relative)(root, path))) {
        const listed = named(meaning).find((path) => path.normalize() === meaning.normalize());
        if (listed || entryAt((0, import_node_path2.join)(root, meaning))) return listed ?? meaning;
      }
      const [match, other] = named(written).filter((path) => path.normalize().endsWith(ending));
      if (match) return other ? void 0 : match;
    }
    return void 0;
  }
  return (written) => {
    const path = written === null || written.length > LONGEST_PATH ? void 0 : find(written);
    return path === void 0 ? { file: written, path: null } : { file: (0, import_node_path2.relative)(directory, (0, import_node_path2.join)(root, path)) || ".", path };
  };
}

// src/diagnostics.ts
var worded = (problem, fix) => ({ problem, fix, message: fix ? `${problem} ${fix}` : problem });
var withSeverity = (severity) => (code, problem, fix, place) => ({
  severity,
  code,
  ...worded(problem, fix),
  ...place
});
var error = withSeverity("error");
var warning = withSeverity("warning");
var Refusal = class extends Error {
  diagnostic;
  constructor(code, problem, fix, place) {
    const diagnostic = error(code, problem, fix, place);
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
};
function attempt(diagnostics, work) {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    diagnostics.push(thrown.diagnostic);
    return void 0;
  }
}
var unlessRefused = (work) => attempt([], work);
var messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);

// src/answers/form.ts
var TEXT = { type: "string" };
var listOf = (required, properties) => ({
  type: "array",
  items: { type: "object", required, properties }
});
var builtInSchema = (own) => ({
  type: "object",
  required: ["status", "summary"],
  properties: {
    status: { enum: ["done", "blocked"] },
    summary: TEXT,
    ...own,
    findings: listOf(["severity", "message"], { file: TEXT, message: { ...TEXT, pattern: "\\S" } }),
    resolved: listOf(["id", "reason"], { id: TEXT, reason: TEXT })
  },
  // Findings under another key must not pass for none.
  if: { properties: { status: { const: "blocked" } }, required: ["status"] },
  else: { required: [...Object.keys(own), "findings"] }
});
var WITH_FILES = builtInSchema({ files: { type: "array", items: TEXT } });
var WITHOUT_FILES = builtInSchema({});
var PLACEHOLDER = { file: "path", message: "..." };

// src/answers/repair.companion.ts
var repairJson = (...args) => require("./repair.companion.cjs").repairJson(...args);

// src/answers/objects.ts
var MOST_DEPTH = 64;
var MOST_REPAIRED_CHARACTERS = 64 * 1024;
var MOST_FAILURES = 20;
var OPENING = /\{\s*(?:["'“‘][^"'“”‘’\n]{0,200}["'”’]|\w+)\s*:/g;
function nextOpening(text, from) {
  OPENING.lastIndex = from;
  return OPENING.exec(text)?.index ?? text.length;
}
var endsString = (quote2, text, at) => text[at] === quote2 && (quote2 === '"' || /^\s*[,:\]}]/.test(text.slice(at + 1, at + 80)));
function closedObjectAt(text, start) {
  const closers = [];
  let quote2;
  for (let at = start; at < text.length && closers.length <= MOST_DEPTH; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (quote2) quote2 = endsString(quote2, text, at) ? void 0 : quote2;
    else if (character === '"' || character === "'") quote2 = character;
    else if (character === "{" || character === "[") closers.push(character === "{" ? "}" : "]");
    else if (character === "}" || character === "]") {
      if (closers.pop() !== character) return void 0;
      if (closers.length === 0) return text.slice(start, at + 1);
    }
  }
  return void 0;
}
var countIn = (text, pattern) => text.match(pattern)?.length ?? 0;
var CONTENT = /[\p{L}\p{N}.]/gu;
var KEYS_AS_WRITTEN = /\b(?:severity|findings)["'”’]?\s*:/gi;
var KEYS_IN_JSON = /(?<!\\)"(?:severity|findings)"\s*:/gi;
function faithfulRepair(source, whole = source) {
  const json = source.length <= MOST_REPAIRED_CHARACTERS ? repairJson(source) : void 0;
  if (!json?.startsWith("{") || parseJson(json) === void 0) return void 0;
  const isFaithful = countIn(json, CONTENT) >= countIn(source, CONTENT) && countIn(json, KEYS_IN_JSON) >= countIn(whole, KEYS_AS_WRITTEN);
  return isFaithful ? json : void 0;
}
function wholeObjectAt(text, start) {
  const source = closedObjectAt(text, start);
  if (source === void 0) return void 0;
  if (parseJson(source) !== void 0) return { kind: "exact", source, json: source };
  const json = faithfulRepair(source);
  return json === void 0 ? void 0 : { kind: "repaired", source, json };
}
function pieceAt(text, start) {
  const [source = ""] = text.slice(start, nextOpening(text, start + 1)).split(/\n[ \t\r]*(?:\n|```|~~~)/, 1);
  const closed = source.slice(0, source.lastIndexOf("}") + 1);
  return { kind: "piece", source, json: faithfulRepair(closed, source) ?? faithfulRepair(source) };
}
function partsOf(text) {
  const parts = [];
  let failures = 0;
  for (let at = 0; at < text.length; ) {
    const start = nextOpening(text, at);
    if (start > at) parts.push({ kind: "words", source: text.slice(at, start) });
    if (start === text.length) break;
    const reach = failures < MOST_FAILURES ? text : text.slice(0, nextOpening(text, start + 1));
    const whole = wholeObjectAt(reach, start);
    if (!whole) failures++;
    const part = whole ?? pieceAt(text, start);
    parts.push(part);
    at = start + part.source.length;
  }
  return parts;
}

// src/answers/schema.companion.ts
var misfitsOf = (...args) => require("./schema.companion.cjs").misfitsOf(...args);

// src/answers/severity.ts
var LESSER = [
  ["warning", ["warning", "warn", "medium", "moderate", "minor"]],
  ["note", ["note", "notice", "info", "low", "nit", "suggestion"]]
];
var severityOf = (written) => LESSER.find(([, words]) => words.includes(String(written).trim().toLowerCase()))?.[0] ?? "error";

// src/answers/read.ts
var MOST_ANSWER_BYTES = 256 * 1024;
var MOST_CANDIDATES = 4;
var OPENING_FENCE = /^(`{3,}|~{3,})(?:json\w*)?/i;
function fencedBlocks(text) {
  const blocks = [];
  let fence;
  for (const whole of text.split("\n")) {
    let line = whole.trim();
    if (fence === void 0) {
      const [opening, marks] = OPENING_FENCE.exec(line) ?? [];
      if (opening === void 0) continue;
      fence = marks ?? opening;
      line = line.slice(opening.length);
      blocks.push([]);
    }
    const closes = line.endsWith(fence);
    blocks.at(-1)?.push(closes ? line.slice(0, -fence.length) : line);
    if (closes) fence = void 0;
  }
  return blocks.map((lines) => lines.join("\n"));
}
var withoutNulls = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value !== null));
function tidiedFinding(finding) {
  if (!isMapping(finding)) return finding;
  const { severity = null, line } = finding;
  return withoutNulls({
    ...finding,
    severity: severity === null ? null : severityOf(severity),
    line: firstLineOf(line)
  });
}
function tidied(value) {
  if (!isMapping(value)) return value;
  const { status = null, findings = null } = value;
  return withoutNulls({
    ...value,
    status: asText(status)?.toLowerCase() ?? status,
    findings: Array.isArray(findings) ? findings.map(tidiedFinding) : findings
  });
}
function whyNotJson(attempt2) {
  try {
    JSON.parse(attempt2?.source ?? "0");
    return { reason: "it is not JSON" };
  } catch (thrown) {
    return { reason: `its JSON does not parse${/ at position \d+/.exec(messageOf(thrown))?.[0] ?? ""}` };
  }
}
var STATUS = /\bstatus["'”’]?\s*:\s*["'“‘]\s*(done|blocked)\b/i;
var ANSWER_KEYS = /\b(summary|findings)["'”’]?\s*:/;
var hasStatus = ({ kind, source }) => kind !== "words" && STATUS.test(source) && ANSWER_KEYS.test(source);
function repeatsForm({ source }) {
  const { file, message } = PLACEHOLDER;
  const text = source.replace(/\s+/g, "");
  const others = [`["${file}"]`, `[${message}]`, `"message":"${message}"`];
  return text.includes(`"summary":"${message}"`) && others.some((other) => text.includes(other));
}
var answerAmong = (parts) => parts.findLast((part) => hasStatus(part) && !repeatsForm(part));
function readBuiltIn(text, whole) {
  const parts = partsOf(text).filter(({ kind }) => kind !== "words");
  if (parts.length === 0 && whole !== void 0) return { value: whole };
  const part = answerAmong(parts) ?? parts.find(({ kind }) => kind === "piece") ?? parts.at(-1);
  if (part && repeatsForm(part)) return { reason: "it only repeats the form" };
  return part?.json && part.kind !== "piece" ? { value: tidied(parseJson(part.json)) } : whyNotJson(part);
}
function readWithSchema(text, schema) {
  const parts = partsOf(text);
  const broken = parts.findIndex(({ kind }) => kind === "piece");
  const inWords = (broken < 0 ? parts : parts.slice(0, broken)).filter(({ kind }) => kind === "exact");
  const [fenced = [], bare = []] = [fencedBlocks(text), inWords.map(({ source }) => source)].map(
    (sources) => uniqueBy(sources.map(parseJson), (value2) => JSON.stringify(value2)).filter((value2) => value2 !== void 0)
  );
  for (const values of [fenced, bare]) {
    const fitting = values.length > MOST_CANDIDATES ? values : values.filter((value2) => fits(value2, schema));
    if (fitting.length > 1) return { reason: "it has several blocks of JSON, and must have one" };
    if (fitting.length === 1) return { value: fitting[0] };
  }
  const unparsed = parts.find(({ kind }) => kind === "piece" || kind === "repaired");
  const value = fenced.at(-1) ?? bare.at(-1);
  return unparsed || value === void 0 ? whyNotJson(unparsed) : { value };
}
var fits = (value, schema) => misfitsOf(value, schema).length === 0;
function readAnswer(text, form) {
  if (!text?.trim()) return { reason: "it is empty" };
  if (Buffer.byteLength(text) > MOST_ANSWER_BYTES) return { reason: `it is over ${MOST_ANSWER_BYTES / 1024} KiB` };
  const whole = parseJson(text.trim());
  if ([whole, ...fencedBlocks(text).map(parseJson)].some((value) => isDeeperThan(MOST_DEPTH, value)))
    return { reason: `it is nested over ${MOST_DEPTH} deep` };
  if (form === "findings") return readBuiltIn(text, whole);
  return whole === void 0 ? readWithSchema(text, form) : { value: whole };
}

// src/files/globs.companion.ts
var globMatcher = (...args) => require("./globs.companion.cjs").globMatcher(...args);

// src/codex/rollout-record.ts
var HEAD = /^\{"timestamp":"([^"]+)",(?:"ordinal":\d+,)?"type":"(\w+)","payload":\{(?:"type":"(\w+)")?/;
function parseRecord(text) {
  const { timestamp, ordinal, type, payload } = asMapping(parseJson(text));
  const at = Date.parse(String(timestamp));
  if (Number.isNaN(at) || typeof type !== "string") return void 0;
  return { at, ordinal: typeof ordinal === "number" ? ordinal : void 0, type, payload: asMapping(payload) };
}

// src/files/lines.ts
var import_node_fs3 = require("node:fs");

// src/files/read.ts
var import_node_fs2 = require("node:fs");

// src/input-limits.ts
var MIB = 1024 * 1024;
var LIMITS = {
  file: { max: 2 * MIB, name: "2 MiB for a file" },
  catalog: { max: 16 * MIB, name: "16 MiB for a catalog" },
  report: { max: 64 * MIB, name: "64 MiB for a report" },
  memory: { max: 16 * MIB, name: "16 MiB for a memory" },
  items: { max: 16 * MIB, name: "16 MiB for the list of a for-each" },
  itemDepth: { max: 100, name: "an item of a for-each nested 100 deep" },
  item: { max: MIB / 2, name: "512 KiB for one item of a for-each" },
  agents: { max: 5e3, name: "5,000 agents" },
  allAgents: { max: 128 * MIB, name: "128 MiB for all agent files together" },
  importDepth: { max: 16, name: "imports 16 deep" },
  imports: { max: 1e4, name: "10,000 imports in a workflow" },
  assembled: { max: 16 * MIB, name: "16 MiB for a workflow with its imports" },
  changedFiles: { max: 5e4, name: "50,000 changed files to review" },
  diff: { max: 64 * MIB, name: "64 MiB of diff to review" },
  yamlDepth: { max: 100, name: "YAML nested 100 deep" },
  yamlAliases: { max: 1e5, name: "100,000 values after YAML aliases are expanded" }
};
var pastLimit = (limit, place) => new Refusal(
  "limit_exceeded",
  `The input is past the limit of ${limit.name}.`,
  "Make it smaller, or split it.",
  place
);
function enforce(limit, amount, place) {
  if (amount > limit.max) throw pastLimit(limit, place);
}

// src/text/phrases.ts
function clip(text, length) {
  if (text.length <= length) return text;
  const wordStart = text.slice(0, length).search(/(?<=[^!-~])[!-~]+$/);
  return `${text.slice(0, wordStart < 0 ? length - 1 : wordStart).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var quote = (text, length = 200) => JSON.stringify(clip(text, length));

// src/files/read.ts
var NO_LIMIT = { max: Number.POSITIVE_INFINITY, name: "none" };
var utf8 = new TextDecoder("utf-8", { fatal: true });
function unreadable(thrown, file, whenMissing = "Check the path.") {
  if (thrown instanceof Refusal) return thrown;
  if (isMissing(thrown)) return new Refusal("file_not_found", `${quote(file)} does not exist.`, whenMissing, { file });
  if (errorCode(thrown) === "ELOOP") {
    return new Refusal("symlink_loop", `${quote(file)} is a symlink loop.`, "Remove the link.", { file });
  }
  return new Refusal("file_unreadable", `${quote(file)} cannot be read: ${messageOf(thrown)}.`, "", { file });
}
var notRegular = (file) => new Refusal("file_unreadable", `${quote(file)} is not a regular file.`, "", { file });
function withFile(path, use, file = path, limit = NO_LIMIT) {
  let descriptor;
  try {
    descriptor = (0, import_node_fs2.openSync)(path, import_node_fs2.constants.O_RDONLY | import_node_fs2.constants.O_NONBLOCK);
    const stats = (0, import_node_fs2.fstatSync)(descriptor);
    if (!stats.isFile()) throw notRegular(file);
    enforce(limit, stats.size, { file });
    return use(descriptor, stats.size);
  } catch (thrown) {
    throw unreadable(thrown, file);
  } finally {
    if (descriptor !== void 0) (0, import_node_fs2.closeSync)(descriptor);
  }
}

// src/files/lines.ts
var CHUNK = 1024 * 1024;
var HEAD2 = 512;
var TAIL = 64 * 1024;
var NEWLINE = 10;
var START = { offset: 0, lines: 0 };
function eachLine(path, visit, { from = START, wants, isDone } = {}) {
  return withFile(path, (descriptor, fileSize) => {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK, Math.max(0, fileSize - from.offset)));
    const readAt = (position, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("utf8", 0, (0, import_node_fs3.readSync)(descriptor, bytes, 0, length, position));
    };
    let { offset, lines } = from;
    let chunkStart = offset;
    const readChunk = () => (0, import_node_fs3.readSync)(descriptor, chunk, 0, chunk.length, chunkStart);
    const finishLine = (end, terminated) => {
      const textUpTo = (limit) => offset >= chunkStart ? chunk.toString("utf8", offset - chunkStart, limit - chunkStart) : readAt(offset, limit - offset);
      const text = !wants || wants(textUpTo(Math.min(end, offset + HEAD2))) ? textUpTo(end) : "";
      if (/\S/.test(text)) visit({ text, number: lines + 1, terminated });
    };
    for (let size = readChunk(); size > 0; size = readChunk()) {
      const filled = chunk.subarray(0, size);
      for (let end = filled.indexOf(NEWLINE); end >= 0; end = filled.indexOf(NEWLINE, end + 1)) {
        finishLine(chunkStart + end, true);
        offset = chunkStart + end + 1;
        lines++;
        if (isDone?.()) return { offset, lines };
      }
      chunkStart += size;
    }
    if (offset < chunkStart) finishLine(chunkStart, false);
    return { offset, lines };
  });
}

// src/run/sent.ts
var textsIn = (content) => asList(content).flatMap((part) => {
  const text = typeof part === "string" ? part : asMapping(part).text ?? asMapping(part).encrypted_content;
  return typeof text === "string" ? text : [];
});
function sentIn({ type, role, content, output }) {
  if (String(type).endsWith("_call_output")) return textsIn(output);
  return type === "agent_message" || type === "message" && role === "user" ? textsIn(content) : [];
}
function eachTextSent(rollout, until, visit) {
  const wants = (head) => (HEAD.exec(head)?.[2] ?? "response_item") === "response_item";
  unlessRefused(
    () => eachLine(
      rollout,
      ({ text }) => {
        const record = parseRecord(text);
        if (record?.type === "response_item" && record.at <= until)
          for (const sent of sentIn(record.payload)) visit(sent);
      },
      { wants }
    )
  );
}

// src/review/change.ts
var namesOf = ({ file, from }) => from === void 0 ? [file] : [file, from];

// src/review/diff-text.ts
var LONGEST_SEGMENT = 2e3;
var SEGMENT = new RegExp(`.{1,${LONGEST_SEGMENT}}`, "gsu");
var segmentsOf = (text) => text.length > LONGEST_SEGMENT ? text.match(SEGMENT) ?? [] : [text];
var renameTo = (path) => `rename to ${path.includes("\n") ? JSON.stringify(path) : path}`;
var factsOf = ({ status, path, modes }) => [
  ...status === "moved" ? [renameTo(path)] : [],
  ...modes ? [`old mode ${modes[0]}`, `new mode ${modes[1]}`] : []
];

// src/review/line-index.ts
var ESCAPE = /\\(u[\da-fA-F]{4}|["\\/bfnrt])/g;
var COLOUR = /\x1b\[[\d;]*m/g;
var QUOTED_RENAME = /(?<=^rename to )".*"$/;
var TAIL2 = 8;
var WORD = /\w/;
var MARK = /(?:^|[\s:"])-$|(?:^|[\s:"\d])\+$/;
var BLANK = /^$|\d[:|]?$/;
var NO_LINE = -1;
var plain = (text) => text.replace(COLOUR, "").trim();
var needOf = (id, mark) => id * 2 + (mark === "-" ? 1 : 0);
var Neighbours = class {
  first = [];
  others = /* @__PURE__ */ new Map();
  add(need, id) {
    this.first[need] ??= id;
    if (this.first[need] !== id) this.others.set(need, (this.others.get(need) ?? /* @__PURE__ */ new Set()).add(id));
  }
  has = (need, id) => this.first[need] === id || this.others.get(need)?.has(id) === true;
};
var LineIndex = class {
  ids = /* @__PURE__ */ new Map();
  /** The needs that a text meets wherever it stands: a move, a mode, and a long line, whole or in its segments. */
  anywhere = /* @__PURE__ */ new Map();
  /** Each need, with the nearest line on that side that is not blank. */
  above = new Neighbours();
  below = new Neighbours();
  /** For the texts that end so: by length, their first characters. So few ends of a line have to be looked up. */
  startsByTail = /* @__PURE__ */ new Map();
  tailSizes = /* @__PURE__ */ new Set();
  /** Every need is a number below this. */
  get size() {
    return needOf(this.ids.size, "+");
  }
  /** Gives what must be shown of the file. A blank line needs no showing. */
  add(file) {
    const lines = (file.hunks ?? []).flatMap((hunk) => [...this.addSide(hunk, "-"), ...this.addSide(hunk, "+")]);
    return [...factsOf(file).map((fact) => this.addAnywhere(plain(fact))), ...lines];
  }
  /** Adds a need to `found` each time that the text shows it. */
  search(text, found) {
    const lines = text.split("\n");
    this.searchLines(lines, found);
    for (const line of lines.filter((each) => each.includes("\\n")))
      this.searchLines(line.replace(ESCAPE, (escaped) => String(parseJson(`"${escaped}"`))).split("\n"), found);
  }
  addSide({ lines }, mark) {
    const rows = lines.filter((line) => line[0] === mark || line[0] === " ").map((line) => ({ line, text: plain(line.slice(1)) })).filter(({ text }) => text);
    const ids = rows.map(({ text }) => this.idOf(text));
    const idAt = (index) => ids[index] ?? NO_LINE;
    return rows.flatMap(({ line }, index) => {
      if (line[0] !== mark) return [];
      const segments = segmentsOf(line.slice(1));
      if (segments.length > 1) {
        const needs = segments.map(plain).flatMap((segment) => segment ? this.addAnywhere(segment) : []);
        this.anywhere.set(idAt(index), needs);
        return needs;
      }
      const need = needOf(idAt(index), mark);
      this.above.add(need, idAt(index - 1));
      this.below.add(need, idAt(index + 1));
      return need;
    });
  }
  addAnywhere(text) {
    const id = this.idOf(text);
    this.anywhere.set(id, [needOf(id, "+")]);
    return needOf(id, "+");
  }
  idOf(text) {
    const known = this.ids.get(text);
    if (known !== void 0) return known;
    const tail = text.slice(-TAIL2);
    const starts = this.startsByTail.get(tail) ?? /* @__PURE__ */ new Map();
    const firsts = starts.get(text.length) ?? "";
    if (!firsts.includes(text.charAt(0))) this.startsByTail.set(tail, starts.set(text.length, firsts + text.charAt(0)));
    this.tailSizes.add(tail.length);
    return this.ids.set(text, this.ids.size).size - 1;
  }
  searchLines(lines, found) {
    const rows = [];
    for (const printed of lines) {
      const line = plain(printed);
      const renamed = QUOTED_RENAME.exec(line)?.[0];
      const matches = this.matchesIn(renamed ? renameTo(withoutGitQuotes(renamed)) : line);
      if (matches.length > 0 || !BLANK.test(line.slice(-2))) rows.push(matches);
    }
    for (const [index, matches] of rows.entries()) {
      const sides = [rows[index - 1] ?? [], rows[index + 1] ?? []];
      for (const { id, mark } of matches) {
        const needs = this.anywhere.get(id);
        for (const need of needs ?? []) found.push(need);
        const shownAs = mark ?? this.markByPlace(id, matches, sides);
        if (shownAs && !needs?.includes(needOf(id, shownAs))) found.push(needOf(id, shownAs));
      }
    }
  }
  /**
   * A file may be printed in parts, so one neighbour will do for an added line. A removed line needs both, and must not
   * be what the new file has there, as when it became a comment.
   */
  markByPlace(id, matches, [before, after]) {
    const isBeside = (pairs, need, neighbours) => neighbours.some((neighbour) => pairs.has(need, neighbour.id));
    const isBetween = (need) => (this.above.has(need, NO_LINE) || isBeside(this.above, need, before)) && (this.below.has(need, NO_LINE) || isBeside(this.below, need, after));
    if (isBetween(needOf(id, "-")) && !matches.some((match) => isBetween(needOf(match.id, "+")))) return "-";
    const added = needOf(id, "+");
    const isAdded = isBeside(this.above, added, before) || isBeside(this.below, added, after) || isBetween(added);
    return isAdded ? "+" : void 0;
  }
  matchesIn(line) {
    const matches = [];
    for (const size of this.tailSizes) {
      const starts = size <= line.length ? this.startsByTail.get(line.slice(-size)) : void 0;
      for (const [length, firsts] of starts ?? []) {
        const start = line.length - length;
        if (start < 0 || !firsts.includes(line.charAt(start))) continue;
        if (WORD.test(line.charAt(start - 1)) && WORD.test(line.charAt(start))) continue;
        const id = this.ids.get(line.slice(start));
        if (id === void 0) continue;
        const prefix = line.slice(0, start).trimEnd().slice(-2);
        matches.push({ id, mark: MARK.test(prefix) ? prefix.slice(-1) : void 0 });
      }
    }
    return matches;
  }
};

// src/review/proof.ts
function unseenFiles(readings) {
  const index = new LineIndex();
  const needs = new Map(unique(readings.flatMap(({ files }) => files)).map((file) => [file, index.add(file)]));
  const pairs = readings.flatMap(({ files, eachText }, reader) => {
    const seen = [];
    if (files.length > 0) eachText((text) => index.search(text, seen));
    return files.map((file) => ({ file, reader, seen }));
  });
  const balance = new Int32Array(index.size);
  function withAdded(lists, amount, work) {
    const add = (by) => {
      for (const ids of lists) for (const id of ids) balance[id] = (balance[id] ?? 0) + by;
    };
    add(amount);
    const result = work();
    add(-amount);
    return result;
  }
  const needsOf = (file) => needs.get(file) ?? [];
  const wasShown = (file) => needsOf(file).every((id) => (balance[id] ?? 0) >= 0);
  const shownAmong = (files) => withAdded(files.map(needsOf), -1, () => files.filter(wasShown));
  const byFile = groupBy(pairs, ({ file }) => file).values();
  const byReaders = groupBy(byFile, (own) => own.map(({ reader }) => reader).join());
  const shown = [...byReaders.values()].flatMap((group) => {
    const seen = group[0].map((pair) => pair.seen);
    return withAdded(seen, 1, () => shownAmong(group.flatMap(([{ file }]) => shownAmong([file]))));
  });
  for (const file of shown) needs.delete(file);
  return [...needs.keys()];
}

// src/review/coverage.companion.ts
function filesTakenBy({ files }, lists) {
  const matchers = lists.map((globs) => globMatcher(globs));
  return files.filter((file) => namesOf(file).some((name) => matchers.some((matches) => matches(name))));
}
var filesToReview = (change, lists) => filesTakenBy(change, lists).filter(({ skipped }) => !skipped);
function fileFinder(files, paths) {
  const byName = new Map(files.flatMap((file) => namesOf(file).map((name) => [name.normalize(), file])));
  const named = (name) => byName.get(name?.normalize() ?? "");
  const locate = fileLocator(paths, () => files.map(({ path }) => path));
  return (names) => unique(names.flatMap((name) => named(String(name)) ?? named(locate(readCitation(String(name)).file).file) ?? []));
}
var unseenIn = (claims) => unseenFiles(
  claims.map(({ files, rollout, until }) => ({
    files,
    eachText: (visit) => rollout && eachTextSent(rollout, until, visit)
  }))
);
function listedIn(text) {
  const reading = readAnswer(text, "findings");
  const { status, files } = asMapping("value" in reading && reading.value);
  return status === "done" ? asList(files) : [];
}
var listedBy = ({ tasks }) => tasks.flatMap(({ status, answers }) => status === "completed" ? answers.flatMap(listedIn) : []);
function unseenByWorker(files, answer, rollout, paths) {
  const named = fileFinder(files, paths)(listedIn(answer));
  return unseenIn([{ files: named, rollout, until: Number.POSITIVE_INFINITY }]);
}
function coverageOf(role, lists, sources) {
  const { change, paths, workers } = sources;
  const taken = filesTakenBy(change, lists);
  const files = taken.filter(({ skipped }) => !skipped);
  const find = fileFinder(files, paths);
  const claims = workers.flatMap((worker) => {
    const last = worker.role === role ? worker.tasks.findLast(({ status }) => status === "completed") : void 0;
    if (!last) return [];
    return {
      files: find(worker.assignedFiles ?? listedBy(worker)),
      rollout: worker.rollout,
      until: last.endedAt ?? Number.POSITIVE_INFINITY
    };
  });
  const claimed = new Set(claims.flatMap((claim) => claim.files));
  const unseen = new Set(unseenIn(claims));
  const withoutRollout = new Set(claims.flatMap((claim) => claim.rollout ? [] : claim.files));
  const names = (some) => some.map(({ file }) => file);
  const reused = new Set(sources.tasks?.flatMap((task) => task.reused && task.role === role && task.files || []));
  const isCovered = (file) => reused.has(file.file) || claimed.has(file) && !unseen.has(file);
  return {
    role,
    covered: names(files.filter(isCovered)),
    missing: names(files.filter((file) => !isCovered(file))),
    reused: names(files.filter(({ file }) => reused.has(file))),
    skipped: names(taken.filter(({ skipped }) => skipped)),
    unseen: names(files.filter((file) => unseen.has(file) && !withoutRollout.has(file))),
    unproved: names(files.filter((file) => unseen.has(file) && withoutRollout.has(file)))
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  coverageOf,
  filesTakenBy,
  filesToReview,
  unseenByWorker
});
