#!/usr/bin/env node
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
function collect(work) {
  const diagnostics = [];
  return { value: attempt(diagnostics, () => work(diagnostics)), diagnostics };
}
function take(diagnostics, step) {
  append(diagnostics, step.diagnostics);
  return step.value;
}
function append(list, more) {
  for (const item2 of more) list.push(item2);
}
var worded, withSeverity, reworded, redacted, error, warning, isError, hasErrors, asWarning, Refusal, unlessRefused, messageOf, diagnosticOf;
var init_diagnostics = __esm({
  "src/diagnostics.ts"() {
    "use strict";
    worded = (problem, fix) => ({ problem, fix, message: fix ? `${problem} ${fix}` : problem });
    withSeverity = (severity) => (code, problem, fix, place) => typeof fix === "string" ? { severity, code, ...worded(problem, fix), ...place } : { severity, code, ...worded(problem, ""), ...fix };
    reworded = (diagnostic, problem, fix = diagnostic.fix) => ({
      ...diagnostic,
      ...worded(problem, fix)
    });
    redacted = ({ cause, ...diagnostic }, redact) => ({
      ...reworded(diagnostic, redact(diagnostic.problem), redact(diagnostic.fix)),
      cause: cause && { ...cause, message: redact(cause.message) }
    });
    error = withSeverity("error");
    warning = withSeverity("warning");
    isError = (diagnostic) => diagnostic.severity === "error";
    hasErrors = (diagnostics) => diagnostics.some(isError);
    asWarning = (diagnostic) => isError(diagnostic) ? { ...diagnostic, severity: "warning", wasError: true } : diagnostic;
    Refusal = class extends Error {
      diagnostic;
      constructor(code, problem, fix, place) {
        const diagnostic = error(code, problem, fix, place);
        super(diagnostic.message);
        this.diagnostic = diagnostic;
      }
    };
    unlessRefused = (work) => attempt([], work);
    messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);
    diagnosticOf = (thrown) => thrown instanceof Refusal ? thrown.diagnostic : error(
      "internal_error",
      `codex-roles failed unexpectedly: ${JSON.stringify(messageOf(thrown).slice(0, 1e3))}.`,
      "Please report this."
    );
  }
});

// src/files/paths.ts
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
var import_node_fs, import_node_path, errorCode, isMissing, isWithin, isFolder, isFile;
var init_paths = __esm({
  "src/files/paths.ts"() {
    "use strict";
    import_node_fs = require("node:fs");
    import_node_path = require("node:path");
    errorCode = (thrown) => thrown?.code;
    isMissing = (thrown) => ["ENOENT", "ENOTDIR"].includes(errorCode(thrown) ?? "");
    isWithin = (folder, path) => path === folder || path.startsWith(folder.endsWith(import_node_path.sep) ? folder : folder + import_node_path.sep);
    isFolder = (path) => entryAt(realPath(path))?.isDirectory() ?? false;
    isFile = (path) => entryAt(realPath(path))?.isFile() ?? false;
  }
});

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
var Lines, Excerpt;
var init_excerpt = __esm({
  "src/text/excerpt.ts"() {
    "use strict";
    Lines = class {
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
    Excerpt = class _Excerpt {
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
        for (const part2 of parts) {
          starts.push(text.length);
          text += part2.text;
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
  }
});

// src/text/phrases.ts
function clip(text, length) {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function quoteAll(texts, most = 20) {
  const shown = texts.slice(0, most).map((text) => quote(text));
  return shown.join(", ") + (texts.length > most ? ` and ${texts.length - most} more` : "");
}
var quote, count, where;
var init_phrases = __esm({
  "src/text/phrases.ts"() {
    "use strict";
    quote = (text, length = 200) => JSON.stringify(clip(text, length));
    count = (amount2, noun) => `${amount2} ${noun}${amount2 === 1 ? "" : "s"}`;
    where = ({ file, line }) => line ? `${file}:${line}` : file;
  }
});

// src/input-limits.ts
function enforce(limit, amount2, place) {
  if (amount2 > limit.max) throw pastLimit(limit, place);
}
var MIB, LIMITS, pastLimit;
var init_input_limits = __esm({
  "src/input-limits.ts"() {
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
    pastLimit = (limit, place) => new Refusal(
      "limit_exceeded",
      `The input is past the limit of ${limit.name}.`,
      "Make it smaller, or split it.",
      place
    );
  }
});

// src/values.ts
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
function groupBy(items2, keyOf3) {
  const groups = /* @__PURE__ */ new Map();
  for (const item2 of items2) {
    const key = keyOf3(item2);
    const group = groups.get(key);
    if (group) group.push(item2);
    else groups.set(key, [item2]);
  }
  return groups;
}
var isMapping, asMapping, asText, asList, isOff, saysYes, saysNo, prettyJson, unique, sum, compareText;
var init_values = __esm({
  "src/values.ts"() {
    "use strict";
    isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
    asMapping = (value) => isMapping(value) ? value : {};
    asText = (value) => typeof value === "string" && value.trim() || void 0;
    asList = (value) => value === void 0 || value === null ? [] : [value].flat();
    isOff = (value) => value === void 0 || value === null || asText(value)?.toLowerCase() === "false";
    saysYes = (value) => /^(true|yes|on|1|allow(ed)?|enabled?)$/i.test(asText(value) ?? "");
    saysNo = (value) => /^(false|no|off|none)$/i.test(asText(value) ?? "");
    prettyJson = (value) => `${JSON.stringify(value, null, 2)}
`;
    unique = (items2) => [...new Set(items2)];
    sum = (numbers) => numbers.reduce((total2, each2) => total2 + each2, 0);
    compareText = (a, b) => a < b ? -1 : Number(a > b);
  }
});

// src/files/read.ts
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
    descriptor = (0, import_node_fs2.openSync)(path, import_node_fs2.constants.O_RDONLY | import_node_fs2.constants.O_NONBLOCK);
    const stats = (0, import_node_fs2.fstatSync)(descriptor);
    if (!stats.isFile()) throw new Refusal("file_unreadable", `${quote(file)} is not a regular file.`, { file });
    enforce(limit, stats.size, { file });
    return use(descriptor, stats.size);
  } catch (thrown) {
    throw unreadable(thrown, file);
  } finally {
    if (descriptor !== void 0) (0, import_node_fs2.closeSync)(descriptor);
  }
}
function decode(bytes, file) {
  const refusal2 = () => new Refusal("not_utf8", `${quote(file)} is not UTF-8. Save it as UTF-8.`, { file });
  if (bytes[0] === 0 || bytes[1] === 0) throw refusal2();
  try {
    return utf8.decode(bytes);
  } catch {
    throw refusal2();
  }
}
function namesIn(folder) {
  try {
    return (0, import_node_fs2.readdirSync)(folder).sort();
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
      (name) => (typeof extension === "string" ? name.endsWith(extension) : extension.test(name)) ? (0, import_node_path2.join)(folder, name) : below((0, import_node_path2.join)(folder, name))
    );
  };
  return below(start);
}
var import_node_fs2, import_node_path2, NO_LIMIT, utf8, readBytes, readBytesIfPresent, readText, readJsonIfAny, markdownIn;
var init_read = __esm({
  "src/files/read.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    import_node_path2 = require("node:path");
    init_diagnostics();
    init_input_limits();
    init_phrases();
    init_values();
    init_paths();
    NO_LIMIT = { max: Number.POSITIVE_INFINITY, name: "none" };
    utf8 = new TextDecoder("utf-8", { fatal: true });
    readBytes = (path, file = path, limit = NO_LIMIT) => withFile(path, (descriptor) => (0, import_node_fs2.readFileSync)(descriptor), file, limit);
    readBytesIfPresent = (path) => entryAt(path) ? readBytes(path) : void 0;
    readText = (path, file = path, limit = LIMITS.file) => decode(readBytes(path, file, limit), file);
    readJsonIfAny = (path) => parseJson(unlessRefused(() => readText(path, path, NO_LIMIT)) ?? "");
    markdownIn = (folder) => namesIn(folder).map((name) => (0, import_node_path2.join)(folder, name)).filter((path) => path.endsWith(".md") && entryAt(path)?.isFile());
  }
});

// src/files/project.ts
function githubRootOf(path) {
  const folder = [...ancestors(path)].find((each2) => (0, import_node_path3.basename)(each2) === ".github");
  return folder && (0, import_node_path3.dirname)(folder);
}
var import_node_fs3, import_node_path3, gitRootOf, Project;
var init_project = __esm({
  "src/files/project.ts"() {
    "use strict";
    import_node_fs3 = require("node:fs");
    import_node_path3 = require("node:path");
    init_diagnostics();
    init_excerpt();
    init_phrases();
    init_paths();
    init_read();
    gitRootOf = (folder) => [...ancestors(folder)].find((each2) => (0, import_node_fs3.existsSync)((0, import_node_path3.join)(each2, ".git")));
    Project = class {
      directory;
      root;
      constructor(directory, workspace) {
        this.directory = realPath(directory);
        const checkout = workspace && realPath(workspace);
        const fallback = checkout && isWithin(checkout, this.directory) ? checkout : githubRootOf(this.directory);
        this.root = gitRootOf(this.directory) ?? fallback ?? this.directory;
      }
      resolve(path) {
        return (0, import_node_path3.resolve)(this.directory, path);
      }
      /** Whether anything is at the path, a broken link too. */
      has(path) {
        return entryAt(path) !== void 0;
      }
      /** The path as diagnostics and reports show it. */
      label(path) {
        if (path.startsWith(`${this.directory}/`)) return path.slice(this.directory.length + 1);
        const fromHere = (0, import_node_path3.relative)(this.directory, path) || ".";
        return isWithin(this.root, path) || fromHere.length <= path.length ? fromHere : path;
      }
      /** A path that the user names outside the project brings its own repository, or else its own folder. */
      boundaryOf(named) {
        if (isWithin(this.root, named)) return this.root;
        const real = realPath(named);
        const folder = isFolder(real) ? real : (0, import_node_path3.dirname)(real);
        return gitRootOf(folder) ?? githubRootOf(folder) ?? folder;
      }
      locate(path, boundary = this.boundaryOf(path)) {
        const file = this.label(path);
        let real;
        try {
          real = import_node_fs3.realpathSync.native(path);
        } catch (thrown) {
          throw unreadable(thrown, file);
        }
        if (isWithin(boundary, real) && (0, import_node_path3.relative)(boundary, real).toLowerCase().split(import_node_path3.sep).includes(".git")) {
          throw new Refusal("outside_repository", `${quote(file)} leads into git's own folder, so it was not read.`, {
            file
          });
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
  }
});

// src/codes.ts
var CODES;
var init_codes = __esm({
  "src/codes.ts"() {
    "use strict";
    CODES = [
      // Usage and files
      "usage",
      "input_ignored",
      "invalid_config",
      "file_not_found",
      "file_unreadable",
      "not_utf8",
      "outside_repository",
      "symlink_loop",
      "limit_exceeded",
      "base_unavailable",
      "rules_changed",
      "internal_error",
      // Agents
      "file_skipped",
      "invalid_frontmatter",
      "misspelled_key",
      "near_miss_marker",
      "unmatched_end_marker",
      "heading_in_fence",
      "import_not_found",
      "import_cycle",
      "import_not_applied",
      "agent_in_agent",
      "blank_instructions",
      "missing_description",
      "duplicate_name",
      "reserved_name",
      "builtin_replaced",
      "expression_not_evaluated",
      "restriction_not_applied",
      "unknown_tool",
      "descriptions_too_long",
      "unwritable_text",
      "nothing_checked",
      // Models
      "model_unavailable",
      "catalog_unavailable",
      "unsupported_endpoint",
      "unsupported_provider",
      "invalid_effort",
      "unsupported_effort",
      "parameter_ignored",
      "invalid_aliases",
      "alias_unused",
      "model_substituted",
      "model_retiring",
      "retirement_not_checked",
      "catalog_skipped",
      "catalog_inconclusive",
      "provider_mismatch",
      "model_not_allowed",
      "invalid_lock",
      "lock_outdated",
      // The policy and the home
      "invalid_policy",
      "policy_not_enforced",
      "invalid_prices",
      "limit_not_judged",
      "role_shadowed",
      "role_may_be_overridden",
      "feature_disabled",
      "invalid_codex_config",
      "invalid_manifest",
      "outside_home",
      "home_in_use",
      "staging_replaced",
      "staged_for_every_project",
      "sync_outdated",
      "file_in_the_way",
      "write_failed",
      "unsupported_platform",
      "command_failed",
      "daemon_may_bypass_hook",
      // gh-aw
      "workflow_source_not_found",
      "agent_not_staged",
      "hook_not_trusted",
      // Verifying
      "nothing_staged",
      "no_codex_trace",
      "staging_changed",
      "evidence_unreadable",
      "hook_not_run",
      "main_failed",
      "required_role_missing",
      "wrong_model",
      "wrong_effort",
      "undeclared_role",
      "cap_exceeded",
      "nested_spawn",
      "history_forked",
      "role_failed",
      "all_spawns_denied",
      "too_many_failed",
      "too_few_completed",
      "budget_exceeded",
      "deadline_exceeded",
      "stop_not_possible",
      "usage_incomplete",
      "finding_reported",
      "not_covered",
      "write_outside",
      "out_of_order",
      "model_not_served",
      "role_unused",
      "worker_failed",
      "worker_silent",
      "worker_limited",
      "role_abandoned",
      "spawns_denied",
      "tools_denied",
      "required_role_skipped",
      "run_not_judged",
      "codex_skipped",
      // Doctor
      "codex_not_found",
      "codex_too_old",
      "role_not_loaded",
      "rehearsal_failed",
      "model_not_probed"
    ];
  }
});

// node_modules/fastest-levenshtein/esm/mod.js
var peq, myers_32, myers_x, distance;
var init_mod = __esm({
  "node_modules/fastest-levenshtein/esm/mod.js"() {
    peq = new Uint32Array(65536);
    myers_32 = (a, b) => {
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
    myers_x = (b, a) => {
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
    distance = (a, b) => {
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
  }
});

// src/text/nearest.ts
function sharedStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
function isTypoOf(name, word, mostEdits) {
  const [a, b] = [plain(name), plain(word)];
  const edits = distance(a, b);
  const letters = (text) => [...text].sort().join("");
  return edits <= (mostEdits ?? Math.max(a.length, b.length) / 3) || edits === 2 && letters(a) === letters(b);
}
function nearest(word, candidates, most) {
  return candidates.filter((candidate) => isNear(candidate, word)).map((candidate) => ({ candidate, edits: editDistance(word, candidate) })).sort((a, b) => a.edits - b.edits || sharedStart(word, b.candidate) - sharedStart(word, a.candidate)).slice(0, most).map(({ candidate }) => candidate);
}
function likeliest(word, candidates) {
  const longer = candidates.filter((candidate) => isPartOf(candidate, word));
  return nearest(word, longer.length > 0 ? longer : candidates, 1)[0];
}
function didYouMean(word, candidates) {
  const best = likeliest(word, candidates);
  return best === void 0 ? "" : ` Did you mean ${quote(best)}?`;
}
var COMPARED_LENGTH, SHORTEST_PART, editDistance, plain, isPartOf, isNear;
var init_nearest = __esm({
  "src/text/nearest.ts"() {
    "use strict";
    init_mod();
    init_phrases();
    COMPARED_LENGTH = 100;
    SHORTEST_PART = 3;
    editDistance = (a, b) => distance(a.slice(0, COMPARED_LENGTH).toLowerCase(), b.slice(0, COMPARED_LENGTH).toLowerCase());
    plain = (text) => text.slice(0, COMPARED_LENGTH).toLowerCase().replace(/[\s_/:]/g, "-");
    isPartOf = (whole2, part2) => part2.length >= SHORTEST_PART && `-${plain(whole2)}`.includes(`-${plain(part2)}`);
    isNear = (name, word) => isTypoOf(name, word) || isPartOf(name, word) || isPartOf(`${word}-`, `${name}-`);
  }
});

// src/severities.ts
function whyNotACode(input, code) {
  const known = input === "fail-on" ? [...CODES, ALL_WARNINGS] : [...CODES];
  return known.includes(code) ? void 0 : `${input} names ${quote(code)}, which is no diagnostic code.${didYouMean(code, known)}`;
}
function withSeverities(diagnostics, { failOn, ignore }) {
  return diagnostics.flatMap((diagnostic) => {
    if (isError(diagnostic)) return diagnostic;
    const { code, wasError } = diagnostic;
    if (failOn.includes(code)) return { ...diagnostic, severity: "error" };
    if (ignore.includes(code) && !wasError) return [];
    return failOn.includes(ALL_WARNINGS) ? { ...diagnostic, severity: "error" } : diagnostic;
  });
}
var ALL_WARNINGS, fails;
var init_severities = __esm({
  "src/severities.ts"() {
    "use strict";
    init_codes();
    init_diagnostics();
    init_nearest();
    init_phrases();
    ALL_WARNINGS = "warnings";
    fails = (diagnostics, severities) => hasErrors(withSeverities(diagnostics, severities));
  }
});

// src/text/redact.ts
function redactor(variables, others = []) {
  const secrets = [...others, ...KEY_VARIABLES.map((name) => variables[name])].map((secret) => secret?.trim().replace(/^(Bearer|Basic) /i, "") ?? "").filter((secret) => !NO_KEY.test(secret));
  return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, "***"), text);
}
var KEY_VARIABLES, NO_KEY, SECRET_NAME, LOOKS_RANDOM, secretsIn;
var init_redact = __esm({
  "src/text/redact.ts"() {
    "use strict";
    KEY_VARIABLES = ["CODEX_ROLES_API_KEY", "OPENAI_API_KEY", "CODEX_API_KEY", "COPILOT_GITHUB_TOKEN"];
    NO_KEY = /^(.{0,5}|[a-z]{0,11})$/;
    SECRET_NAME = /auth|(?<!port)key|token|secret|pass|cookie|sig|credential|session/i;
    LOOKS_RANDOM = /[A-Za-z\d+/_]{20}|[\da-f]{8}-[\da-f]{4}-/;
    secretsIn = (headers) => Object.entries(headers).flatMap(([name, value]) => SECRET_NAME.test(name) || LOOKS_RANDOM.test(value) ? value : []);
  }
});

// src/text/url.ts
var isUrl;
var init_url = __esm({
  "src/text/url.ts"() {
    "use strict";
    isUrl = (location) => /^https?:\/\//i.test(location);
  }
});

// src/config/inputs.ts
var MODES, isMode, EVERY, COMPILING, CONFIGURED, SURVEYING, RUNNING_A_COMMAND, STAGING, INPUTS, INPUT_NAMES, inputOf;
var init_inputs = __esm({
  "src/config/inputs.ts"() {
    "use strict";
    MODES = {
      init: "Write a codex-roles.yml for the agents of this project.",
      check: "Check the agents, their models and the policy, and write nothing.",
      lock: "Write codex-roles.lock: the model that each selector resolves to.",
      sync: "Write the roles into the project's .codex/agents, for plain Codex. No hook.",
      doctor: "Rehearse your own Codex against a built-in model, before any paid request.",
      stage: "Write the roles and the hook into the Codex home.",
      verify: "Judge what Codex did since stage.",
      clean: "Remove all that stage added."
    };
    isMode = (name) => Object.hasOwn(MODES, name);
    EVERY = Object.keys(MODES).filter(isMode);
    COMPILING = EVERY.filter((mode2) => mode2 !== "verify" && mode2 !== "clean");
    CONFIGURED = COMPILING.filter((mode2) => mode2 !== "init");
    SURVEYING = ["init", "check", "lock"];
    RUNNING_A_COMMAND = ["stage", "doctor"];
    STAGING = ["stage", "check", "doctor"];
    INPUTS = {
      config: {
        modes: CONFIGURED,
        value: "FILE|none",
        help: "Default: codex-roles.yml, if there is one. A flag beats it."
      },
      workflow: {
        modes: COMPILING,
        value: "FILE",
        repeats: true,
        help: "Markdown with inline agents. check takes many, and globs."
      },
      agents: {
        modes: COMPILING,
        value: "PATH",
        repeats: true,
        help: "Agent files, folders or globs. A leading ! excludes."
      },
      catalog: { modes: COMPILING, value: "FILE|URL|none", help: "The live models. Default: the provider's own list." },
      "catalog-headers": {
        modes: COMPILING,
        value: '"NAME: VALUE"',
        repeats: true,
        help: "An extra header for the catalog request."
      },
      provider: {
        modes: COMPILING,
        value: "openai|github|codex",
        help: "codex asks Codex's own set-up. Default: the workflow's, else openai."
      },
      model: { modes: CONFIGURED, value: "SELECTOR", help: "The main model, to check it too. It never configures Codex." },
      aliases: {
        modes: CONFIGURED,
        value: "YAML",
        repeats: true,
        help: 'A map from alias to models, such as "sonnet: large".'
      },
      require: {
        modes: [...CONFIGURED, "verify"],
        value: "ROLES",
        repeats: true,
        help: "Roles that must complete, with commas between."
      },
      "policy-file": { modes: CONFIGURED, value: "FILE", help: "The policy, in YAML or JSON." },
      "org-policy": {
        modes: STAGING,
        value: "FILE",
        help: "The organisation's policy. It applies beside the repository's."
      },
      "rules-from": {
        modes: STAGING,
        value: "base|REF",
        help: "Read the agents, config file, lock and policy from that commit."
      },
      base: { modes: STAGING, value: "REF", help: "What the changes are counted from. Default: the pull request's base." },
      prices: {
        modes: CONFIGURED,
        value: "YAML",
        repeats: true,
        help: "A map from model to its input, cached and output price."
      },
      "fail-on": {
        modes: EVERY,
        value: "CODES",
        repeats: true,
        help: 'Warnings that count as errors. "warnings" means all.'
      },
      ignore: { modes: EVERY, value: "CODES", repeats: true, help: "Warnings to hide, with commas between." },
      update: { modes: ["lock"], help: "Resolve every selector anew, and print what moved." },
      live: { modes: ["doctor"], help: "Also send one small request for each model to the real provider." },
      hook: {
        modes: STAGING,
        isAlwaysAccepted: true,
        help: "Install no hook. verify then judges the rollouts alone."
      },
      verify: {
        modes: ["stage", "verify"],
        isAlwaysAccepted: true,
        value: "fail|warn|off",
        help: "What findings after the run do. Default: fail."
      },
      sarif: { modes: ["stage", "verify"], value: "FILE", help: "Write the workers' findings there, as SARIF." },
      transcript: { modes: ["stage", "verify"], help: "Add each worker's task, last message and commands to the report." },
      "codex-home": {
        modes: ["stage", "doctor", "verify", "clean"],
        isAlwaysAccepted: true,
        value: "FOLDER",
        help: "Default: $CODEX_HOME, else ~/.codex."
      },
      "working-directory": {
        modes: EVERY,
        value: "FOLDER",
        help: "The project that Codex runs in. Relative paths start here."
      }
    };
    INPUT_NAMES = Object.keys(INPUTS);
    inputOf = (name) => INPUTS[name];
  }
});

// src/config/find-file.ts
function findConfigFile(project, policyFile) {
  const [path, twin] = CONFIG_FILES.map((name) => project.resolve(name)).filter(
    (each2) => entryAt(each2) && !(policyFile && each2 === project.resolve(policyFile))
  );
  if (twin)
    throw new Refusal("invalid_config", `There is a ${CONFIG_FILE} beside this file. Keep one.`, {
      file: project.label(twin)
    });
  return path;
}
var CONFIG_FILE, CONFIG_FILES, lockFileOf;
var init_find_file = __esm({
  "src/config/find-file.ts"() {
    "use strict";
    init_diagnostics();
    init_paths();
    CONFIG_FILE = "codex-roles.yml";
    CONFIG_FILES = [CONFIG_FILE, "codex-roles.yaml"];
    lockFileOf = (configFile) => `${configFile.replace(/\.(ya?ml|json)$/i, "")}.lock`;
  }
});

// src/models/provider.ts
function providerNamed(name) {
  const prefix = name?.toLowerCase() ?? "";
  return ["openai", "github"].find((provider) => PROVIDERS[provider].selectorPrefixes.includes(prefix));
}
var PROVIDERS;
var init_provider = __esm({
  "src/models/provider.ts"() {
    "use strict";
    PROVIDERS = {
      openai: {
        recorded: "openai",
        selectorPrefixes: ["openai"],
        entryPrefixes: ["openai", "codex"],
        publicOrigin: /^https:\/\/(\w+\.)?api\.openai\.com$/,
        ownKey: /^sk-((proj|svcacct)-|.*T3BlbkFJ)/,
        foreignKey: /^(gh[a-z]_|github_pat_|sk-(ant|or)-)/
      },
      github: {
        recorded: "copilot",
        selectorPrefixes: ["copilot", "github", "github-copilot", "github_models"],
        entryPrefixes: ["copilot", "github-copilot"],
        publicOrigin: /^https:\/\/(api\.(\w+\.)?githubcopilot\.com|copilot-api\.[\w-]+\.ghe\.com)$/,
        ownKey: /^(gh[a-z]_|github_pat_)/,
        foreignKey: /^sk-/
      }
    };
  }
});

// src/config/merge.ts
var providerFields, unlessEmpty, withSettings;
var init_merge = __esm({
  "src/config/merge.ts"() {
    "use strict";
    init_provider();
    providerFields = (name) => ({
      provider: name === "codex" ? "openai" : providerNamed(name),
      asksCodex: name === "codex"
    });
    unlessEmpty = (given, otherwise = []) => given.length > 0 ? given : otherwise;
    withSettings = (inputs, file) => ({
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
  }
});

// src/policy/policy.schema.json
var policy_schema_default;
var init_policy_schema = __esm({
  "src/policy/policy.schema.json"() {
    policy_schema_default = {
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
        "max-failed": { $ref: "#/definitions/max-failed" },
        "max-tokens": {
          description: "The most input and output tokens of one Codex run, the main agent included.",
          $comment: "a whole number above 0, such as 5000000, without quotes or separators",
          type: "integer",
          minimum: 1
        },
        "max-cost": {
          description: "The most US dollars of one Codex run at list prices, the main agent included.",
          $comment: "a number of US dollars above 0, such as 2.50, without quotes or a currency sign",
          type: "number",
          exclusiveMinimum: 0
        },
        "declared-limits": {
          description: "Whether the hook enforces the tools and limits that the agents declare.",
          enum: ["warn", "enforce"],
          default: "warn"
        },
        defaults: { $ref: "#/definitions/rules" },
        roles: {
          description: "Rules for single roles, by name. A rule replaces the one under defaults, but deny-tools adds to it.",
          type: ["object", "null"],
          additionalProperties: { $ref: "#/definitions/rules" }
        }
      },
      definitions: {
        "max-failed": {
          description: "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.",
          $comment: "a whole number without quotes, or a share from 0% to 100%",
          type: ["integer", "string"],
          minimum: 0,
          pattern: "^(100|\\d?\\d(\\.\\d+)?) ?%$"
        },
        rules: {
          type: ["object", "null"],
          additionalProperties: false,
          properties: {
            "max-spawns": {
              description: "The most workers of the role for one main thread.",
              type: "integer",
              minimum: 0
            },
            "min-completed": {
              description: "The fewest workers of the role that must complete in each Codex run.",
              type: "integer",
              minimum: 0
            },
            "max-failed": { $ref: "#/definitions/max-failed" },
            "max-tokens": {
              description: "The input and output tokens after which a worker is denied further tools.",
              $comment: "a whole number above 0, such as 200000, without quotes or separators",
              type: "integer",
              minimum: 1
            },
            "max-tool-calls": {
              description: "The tool calls after which a worker is denied further tools.",
              type: "integer",
              minimum: 0
            },
            "max-seconds": {
              description: "The seconds after which a worker is denied further tools.",
              $comment: "a number of seconds above 0, such as 300, without quotes or a unit",
              type: "number",
              exclusiveMinimum: 0
            },
            "read-only": { description: "Leaves the role's workers only what reads.", type: "boolean" },
            "allow-tools": {
              description: "All that the role's workers may call, or what is added to read-only: Codex's names of tools, and Bash(command:*).",
              type: "array",
              items: { type: "string" }
            },
            "deny-tools": {
              description: "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.",
              type: ["array", "null"],
              items: { type: "string" }
            }
          }
        }
      }
    };
  }
});

// src/policy/schema-errors.ts
function schemaErrors({ value, placeOf }, schema) {
  if (value === null || schema.validate(value)) return [];
  const byPath = /* @__PURE__ */ new Map();
  for (const problem of schema.validate.errors ?? []) {
    const { path, message } = explain(problem, schema);
    const key = JSON.stringify(path);
    if (!byPath.has(key)) byPath.set(key, error(schema.code, message, placeOf(...path)));
  }
  return [...byPath.values()];
}
function schemaAt(root, path) {
  const follow2 = (node) => {
    const reference = asText(asMapping(node).$ref);
    return asMapping(reference ? pointerParts(reference).reduce((at, key) => asMapping(at)[key], root) : node);
  };
  return path.reduce((node, key) => {
    const properties = asMapping(node.properties);
    return follow2(Object.hasOwn(properties, key) ? properties[key] : node.items ?? node.additionalProperties);
  }, follow2(root));
}
function hintFor(key, root, path) {
  const keys = keysAt(root, path);
  const below = keys.find((each2) => keysAt(root, [...path, each2]).includes(key));
  if (below) return ` It can stand under ${quote(below)}.`;
  if (keysAt(root, []).includes(key)) return " It stands at the top level.";
  const isOpposite = (other) => OPPOSITES.some(([one, opposite]) => one.test(key) && opposite.test(other));
  return didYouMean(
    key,
    keys.filter((other) => !isOpposite(other))
  );
}
function explain(problem, { json: json2, subject }) {
  const path = pointerParts(problem.instancePath);
  const node = schemaAt(json2, path);
  const name = path.length > 0 ? quote(path.join(".")) : subject;
  if (problem.keyword === "additionalProperties") {
    const key = String(problem.params.additionalProperty);
    const hint = hintFor(key, json2, path);
    return { path: [...path, key], message: `${subject} has no key ${quote(key)} here.${hint}` };
  }
  if (problem.keyword === "required") {
    return {
      path: [...path, problem.params.missingProperty],
      message: `${name} needs the key ${quote(problem.params.missingProperty)}.`
    };
  }
  return { path, message: `${name} must be ${asText(node.$comment) ?? expectation(problem, node)}.` };
}
function expectation({ keyword, params }, node) {
  if (node.enum) return `one of ${quoteAll(asList(node.enum).map(String))}`;
  if (keyword === "minimum") return `${params.limit} or more`;
  if (keyword === "exclusiveMinimum") return `more than ${params.limit}`;
  if (keyword === "maximum") return `${params.limit} or less`;
  if (keyword === "minItems" || keyword === "minLength") return "filled in, or left out";
  return TYPE_NAMES[String(asList(node.type)[0])] ?? "written as the JSON Schema says";
}
var TYPE_NAMES, pointerParts, keysAt, DENYING, ALLOWING, OPPOSITES;
var init_schema_errors = __esm({
  "src/policy/schema-errors.ts"() {
    "use strict";
    init_diagnostics();
    init_nearest();
    init_phrases();
    init_values();
    TYPE_NAMES = {
      array: "a list",
      object: "a map of keys and values",
      integer: "a whole number, without quotes",
      number: "a number, without quotes",
      boolean: "true or false, without quotes",
      string: "text; put it in quotes"
    };
    pointerParts = (pointer) => pointer.split("/").slice(1).map((part2) => part2.replaceAll("~1", "/").replaceAll("~0", "~"));
    keysAt = (root, path) => Object.keys(asMapping(schemaAt(root, path).properties));
    DENYING = /disallow|den[yi]|block|forbid|exclude/i;
    ALLOWING = /(?<!dis)allow|permit|^tools$/i;
    OPPOSITES = [
      [DENYING, ALLOWING],
      [ALLOWING, DENYING],
      [/^min/i, /^max/],
      [/^max/i, /^min/]
    ];
  }
});

// node_modules/js-yaml/dist/js-yaml.mjs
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
    for (const part2 of value.split(":")) result = result * 60 + Number(part2);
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
    for (const part2 of value.split(":")) result = result * 60 + Number(part2);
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
function isPlainObject(data) {
  if (data === null || typeof data !== "object" || Array.isArray(data)) return false;
  const prototype = Object.getPrototypeOf(data);
  return prototype === null || prototype === Object.prototype;
}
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
function normalizeKey(key) {
  if (Array.isArray(key)) {
    let result = "";
    for (let index = 0; index < key.length; index++) {
      if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
      let item2 = key[index];
      if (Array.isArray(item2)) return null;
      if (index > 0) result += ",";
      const remaining = MAX_SEQ_KEY_LENGTH - result.length;
      if (item2 === null || item2 === void 0) item2 = "";
      else if (typeof item2 === "object") {
        const cls = Object.prototype.toString.call(item2);
        if (cls === "[object Object]") item2 = "[object Object]";
        else if (cls === "[object Uint8Array]") item2 = "[Binary]";
      }
      const part2 = String(item2);
      if (part2.length > remaining) return result + part2.slice(0, remaining) + "...";
      result += part2;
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
function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
  let head = "";
  let tail = "";
  const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
  if (position - lineStart > maxHalfLength) {
    head = " ... ";
    lineStart = position - maxHalfLength + head.length;
  }
  if (lineEnd - position > maxHalfLength) {
    tail = " ...";
    lineEnd = position + maxHalfLength - tail.length;
  }
  return {
    str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "\u2192") + tail,
    pos: position - lineStart + head.length
  };
}
function padStart(string, max) {
  return " ".repeat(Math.max(max - string.length, 0)) + string;
}
function makeSnippet(mark, options) {
  if (!mark.buffer) return null;
  const opts = {
    ...DEFAULT_SNIPPET_OPTIONS,
    ...options
  };
  const re = /\r?\n|\r|\0/g;
  const lineStarts = [0];
  const lineEnds = [];
  let match;
  let foundLineNo = -1;
  while (match = re.exec(mark.buffer)) {
    lineEnds.push(match.index);
    lineStarts.push(match.index + match[0].length);
    if (mark.position <= match.index && foundLineNo < 0) foundLineNo = lineStarts.length - 2;
  }
  if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
  let result = "";
  const lineNoLength = Math.min(mark.line + opts.linesAfter, lineEnds.length).toString().length;
  const maxLineLength = opts.maxLength - (opts.indent + lineNoLength + 3);
  for (let i = 1; i <= opts.linesBefore; i++) {
    if (foundLineNo - i < 0) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo - i], lineEnds[foundLineNo - i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]), maxLineLength);
    result = `${" ".repeat(opts.indent)}${padStart((mark.line - i + 1).toString(), lineNoLength)} | ${line2.str}
${result}`;
  }
  const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
  result += `${" ".repeat(opts.indent)}${padStart((mark.line + 1).toString(), lineNoLength)} | ${line.str}
`;
  result += `${"-".repeat(opts.indent + lineNoLength + 3 + line.pos)}^
`;
  for (let i = 1; i <= opts.linesAfter; i++) {
    if (foundLineNo + i >= lineEnds.length) break;
    const line2 = getLine(mark.buffer, lineStarts[foundLineNo + i], lineEnds[foundLineNo + i], mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]), maxLineLength);
    result += `${" ".repeat(opts.indent)}${padStart((mark.line + i + 1).toString(), lineNoLength)} | ${line2.str}
`;
  }
  return result.replace(/\n$/, "");
}
function formatError(exception, compact) {
  let where2 = "";
  if (!exception.mark) return exception.reason;
  if (exception.mark.name) where2 += `in "${exception.mark.name}" `;
  where2 += `(${exception.mark.line + 1}:${exception.mark.column + 1})`;
  if (!compact && exception.mark.snippet) where2 += `

${exception.mark.snippet}`;
  return `${exception.reason} ${where2}`;
}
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
function charFromCodepoint(c) {
  if (c <= 65535) return String.fromCharCode(c);
  return String.fromCharCode((c - 65536 >> 10) + 55296, (c - 65536 & 1023) + 56320);
}
function fromHexCode$1(c) {
  if (c >= 48 && c <= 57) return c - 48;
  return (c | 32) - 97 + 10;
}
function escapedHexLen$1(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  return 8;
}
function skipFoldedBreaks(input, position, end) {
  let breaks = 0;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10) {
      breaks++;
      position++;
    } else if (ch === 13) {
      breaks++;
      position++;
      if (input.charCodeAt(position) === 10) position++;
    } else if (ch === 32 || ch === 9) position++;
    else break;
  }
  return {
    position,
    breaks
  };
}
function foldedBreaks(count2) {
  if (count2 === 1) return " ";
  return "\n".repeat(count2 - 1);
}
function getPlainValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold2 = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold2.breaks);
      position = captureStart = captureEnd = fold2.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, captureEnd);
}
function getSingleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 39) {
      result += input.slice(captureStart, position) + "'";
      position += 2;
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold2 = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold2.breaks);
      position = captureStart = captureEnd = fold2.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getDoubleQuotedValue(input, start, end) {
  let result = "";
  let position = start;
  let captureStart = start;
  let captureEnd = start;
  while (position < end) {
    const ch = input.charCodeAt(position);
    if (ch === 92) {
      result += input.slice(captureStart, position);
      position++;
      const escaped = input.charCodeAt(position);
      if (escaped === 10 || escaped === 13) position = skipFoldedBreaks(input, position, end).position;
      else if (escaped < 256 && simpleEscapeCheck[escaped]) {
        result += simpleEscapeMap[escaped];
        position++;
      } else {
        let hexLength = escapedHexLen$1(escaped);
        let hexResult = 0;
        for (; hexLength > 0; hexLength--) {
          position++;
          const digit = fromHexCode$1(input.charCodeAt(position));
          hexResult = (hexResult << 4) + digit;
        }
        result += charFromCodepoint(hexResult);
        position++;
      }
      captureStart = captureEnd = position;
    } else if (ch === 10 || ch === 13) {
      result += input.slice(captureStart, captureEnd);
      const fold2 = skipFoldedBreaks(input, position, end);
      result += foldedBreaks(fold2.breaks);
      position = captureStart = captureEnd = fold2.position;
    } else {
      position++;
      if (ch !== 32 && ch !== 9) captureEnd = position;
    }
  }
  return result + input.slice(captureStart, end);
}
function getBlockValue(input, start, end, indent, chomping, folded) {
  const textIndent = indent < 0 ? 0 : indent;
  const region = input.slice(start, end).replace(/\r\n?/g, "\n");
  const lines = region === "" ? [] : (region.endsWith("\n") ? region.slice(0, -1) : region).split("\n");
  let result = "";
  let didReadContent = false;
  let emptyLines = 0;
  let atMoreIndented = false;
  for (const line of lines) {
    let column = 0;
    while (column < textIndent && line.charCodeAt(column) === 32) column++;
    if (indent < 0 || column >= line.length) {
      emptyLines++;
      continue;
    }
    const content = line.slice(textIndent);
    const first = content.charCodeAt(0);
    if (folded) {
      if (first === 32 || first === 9) {
        atMoreIndented = true;
        result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
      } else if (atMoreIndented) {
        atMoreIndented = false;
        result += "\n".repeat(emptyLines + 1);
      } else if (emptyLines === 0) {
        if (didReadContent) result += " ";
      } else result += "\n".repeat(emptyLines);
    } else result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
    result += content;
    didReadContent = true;
    emptyLines = 0;
  }
  if (chomping === CHOMPING_MODE.KEEP) result += "\n".repeat(didReadContent ? 1 + emptyLines : emptyLines);
  else if (chomping !== CHOMPING_MODE.STRIP) {
    if (didReadContent) result += "\n";
  }
  return result;
}
function getScalarValue(input, scalar2) {
  if (scalar2.valueStart === NO_RANGE$3) return "";
  const { valueStart, valueEnd } = scalar2;
  if (scalar2.fast) return input.slice(valueStart, valueEnd);
  switch (scalar2.style) {
    case SCALAR_STYLE.SINGLE_QUOTED:
      return getSingleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.DOUBLE_QUOTED:
      return getDoubleQuotedValue(input, valueStart, valueEnd);
    case SCALAR_STYLE.LITERAL_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar2.indent, scalar2.chomping, false);
    case SCALAR_STYLE.FOLDED_BLOCK:
      return getBlockValue(input, valueStart, valueEnd, scalar2.indent, scalar2.chomping, true);
    default:
      return getPlainValue(input, valueStart, valueEnd);
  }
}
function tagPercentDecode(source) {
  let result = "";
  let index = 0;
  while (index < source.length) {
    if (source.charCodeAt(index) !== 37) {
      result += source[index++];
      continue;
    }
    let ch = parseInt(source.slice(index + 1, index + 3), 16);
    index += 3;
    if (ch >= 192) {
      let remaining = ch < 224 ? 1 : ch < 240 ? 2 : 3;
      ch &= (1 << 6 - remaining) - 1;
      while (remaining-- > 0) {
        ch = ch << 6 | parseInt(source.slice(index + 1, index + 3), 16) & 63;
        index += 3;
      }
    }
    if (ch < 65536) result += String.fromCharCode(ch);
    else {
      ch -= 65536;
      result += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
    }
  }
  return result;
}
function tagNameFull(rawTag, tagHandlers) {
  if (rawTag.startsWith("!<") && rawTag.endsWith(">")) return tagPercentDecode(rawTag.slice(2, -1));
  const handleEnd = rawTag.indexOf("!", 1);
  const handle = handleEnd === -1 ? "!" : rawTag.slice(0, handleEnd + 1);
  return tagPercentDecode(tagHandlers?.[handle] ?? DEFAULT_TAG_HANDLERS[handle] ?? handle) + tagPercentDecode(rawTag.slice(handle.length));
}
function eventPosition$1(event) {
  if ("tagStart" in event && event.tagStart !== NO_RANGE$2) return event.tagStart;
  if ("anchorStart" in event && event.anchorStart !== NO_RANGE$2) return event.anchorStart;
  if ("valueStart" in event && event.valueStart !== NO_RANGE$2) return event.valueStart;
  if ("start" in event) return event.start;
  return 0;
}
function throwError$1(state, message) {
  YAMLException.throwAt(state.source, state.position, message, state.filename);
}
function finalizeCollection(state, position, tag, carrier) {
  try {
    return tag.finalize(carrier);
  } catch (error2) {
    if (error2 instanceof YAMLException) throw error2;
    YAMLException.throwAt(state.source, position, error2 instanceof Error ? error2.message : String(error2), state.filename);
  }
}
function constructScalar(state, event) {
  const source = getScalarValue(state.source, event);
  const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
  const strTag2 = state.schema.defaultScalarTag;
  if (rawTag !== "") {
    if (rawTag === "!") return {
      value: source,
      tag: strTag2
    };
    const tagName = tagNameFull(rawTag, state.tagHandlers);
    const scalarTag = state.schema.lookupScalarTag(tagName);
    if (scalarTag) {
      const result = scalarTag.resolve(source, true, tagName);
      if (result === NOT_RESOLVED) throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
      return {
        value: result,
        tag: scalarTag
      };
    }
    const collectionTagDef = state.schema.lookupMappingTag(tagName) ?? state.schema.lookupSequenceTag(tagName);
    if (collectionTagDef) {
      if (source !== "") throwError$1(state, `cannot resolve a node with !<${tagName}> explicit tag`);
      const carrier = collectionTagDef.create(tagName);
      return {
        value: collectionTagDef.carrierIsResult ? carrier : finalizeCollection(state, state.position, collectionTagDef, carrier),
        tag: collectionTagDef
      };
    }
    throwError$1(state, `unknown scalar tag !<${tagName}>`);
  }
  if (event.style === SCALAR_STYLE.PLAIN) return state.schema.resolveImplicitScalarTag(source);
  return {
    value: strTag2.resolve(source, false, strTag2.tagName),
    tag: strTag2
  };
}
function collectionTagName(state, event, defaultTagName) {
  const rawTag = event.tagStart === NO_RANGE$2 ? "" : state.source.slice(event.tagStart, event.tagEnd);
  return rawTag === "" || rawTag === "!" ? defaultTagName : tagNameFull(rawTag, state.tagHandlers);
}
function isMappingTag(tag) {
  return tag.nodeKind === "mapping";
}
function chargeMergeWork(state) {
  state.totalMergeKeys++;
  if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) throwError$1(state, `merge keys exceeded maxTotalMergeKeys (${state.maxTotalMergeKeys})`);
}
function mergeKeys(state, frame, source, sourceTag) {
  chargeMergeWork(state);
  for (const sourceKey of sourceTag.keys(source)) {
    chargeMergeWork(state);
    if (frame.tag.has(frame.value, sourceKey)) continue;
    const err = frame.tag.addPair(frame.value, sourceKey, sourceTag.get(source, sourceKey));
    if (err) throwError$1(state, err);
    frame.overridable ??= /* @__PURE__ */ new Set();
    frame.overridable.add(sourceKey);
  }
}
function mergeSource(state, frame, source, sourceTag) {
  state.position = frame.keyPosition;
  if (isMappingTag(sourceTag)) mergeKeys(state, frame, source, sourceTag);
  else if (sourceTag.nodeKind === "sequence" && Array.isArray(source)) {
    if (source.length > 100) throwError$1(state, "abnormal merge sequence size");
    for (const element of source) {
      const elementTag = state.nodeTags.get(element);
      if (!elementTag) throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
      mergeKeys(state, frame, element, elementTag);
    }
  } else throwError$1(state, "cannot merge mappings; the provided source object is unacceptable");
}
function addMappingValue(state, frame, key, value, tag) {
  state.position = frame.keyPosition;
  if (frame.keyIsMerge) {
    mergeSource(state, frame, value, tag);
    return;
  }
  if (!state.json && frame.tag.has(frame.value, key) && !frame.overridable?.has(key)) throwError$1(state, "duplicated mapping key");
  const err = frame.tag.addPair(frame.value, key, value);
  if (err) throwError$1(state, err);
  frame.overridable?.delete(key);
}
function addValue(state, value, tag) {
  const frame = state.frames[state.frames.length - 1];
  if (frame.kind === "document") {
    frame.value = value;
    frame.hasValue = true;
  } else if (frame.kind === "sequence") {
    if (isMappingTag(tag)) state.nodeTags.set(value, tag);
    const err = frame.tag.addItem(frame.value, value, frame.index++);
    if (err) throwError$1(state, err);
  } else if (frame.hasKey) {
    const key = frame.key;
    frame.key = void 0;
    frame.hasKey = false;
    addMappingValue(state, frame, key, value, tag);
  } else {
    frame.key = value;
    frame.keyPosition = state.position;
    frame.hasKey = true;
    frame.keyIsMerge = tag.tagName === MERGE_TAG_NAME;
  }
}
function storeAnchor(state, event, value, tag, isValueFinal) {
  if (event.anchorStart !== NO_RANGE$2) {
    const anchor = {
      value,
      tag,
      isValueFinal
    };
    state.anchors.set(state.source.slice(event.anchorStart, event.anchorEnd), anchor);
    return anchor;
  }
  return null;
}
function constructFromEvents(events, options) {
  const state = {
    ...DEFAULT_CONSTRUCTOR_OPTIONS,
    ...options,
    events,
    documents: [],
    eventIndex: 0,
    position: 0,
    frames: [],
    anchors: /* @__PURE__ */ new Map(),
    nodeTags: /* @__PURE__ */ new Map(),
    tagHandlers: /* @__PURE__ */ Object.create(null),
    totalMergeKeys: 0,
    aliasCount: 0
  };
  while (state.eventIndex < state.events.length) {
    const event = state.events[state.eventIndex++];
    state.position = eventPosition$1(event);
    switch (event.type) {
      case EVENT_ID.DOCUMENT:
        state.anchors = /* @__PURE__ */ new Map();
        state.nodeTags = /* @__PURE__ */ new Map();
        state.aliasCount = 0;
        state.tagHandlers = /* @__PURE__ */ Object.create(null);
        for (const directive of event.directives) if (directive.kind === "tag") state.tagHandlers[directive.handle] = directive.prefix;
        state.frames.push({
          kind: "document",
          position: state.position,
          value: void 0,
          hasValue: false
        });
        break;
      case EVENT_ID.SCALAR: {
        const { value, tag } = constructScalar(state, event);
        storeAnchor(state, event, value, tag, true);
        addValue(state, value, tag);
        break;
      }
      case EVENT_ID.SEQUENCE: {
        const tagName = collectionTagName(state, event, "tag:yaml.org,2002:seq");
        const tag = state.schema.lookupSequenceTag(tagName);
        if (!tag) throwError$1(state, `unknown sequence tag !<${tagName}>`);
        const value = tag.create(tagName);
        const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
        state.frames.push({
          kind: "sequence",
          position: state.position,
          value,
          tag,
          anchor,
          index: 0
        });
        break;
      }
      case EVENT_ID.MAPPING: {
        const tagName = collectionTagName(state, event, "tag:yaml.org,2002:map");
        const tag = state.schema.lookupMappingTag(tagName);
        if (!tag) throwError$1(state, `unknown mapping tag !<${tagName}>`);
        const value = tag.create(tagName);
        const anchor = storeAnchor(state, event, value, tag, tag.carrierIsResult);
        state.frames.push({
          kind: "mapping",
          position: state.position,
          value,
          tag,
          anchor,
          key: void 0,
          keyPosition: state.position,
          hasKey: false,
          keyIsMerge: false,
          overridable: null
        });
        break;
      }
      case EVENT_ID.ALIAS: {
        if (state.maxAliases !== -1 && ++state.aliasCount > state.maxAliases) throwError$1(state, `aliases exceeded maxAliases (${state.maxAliases})`);
        const name = state.source.slice(event.anchorStart, event.anchorEnd);
        const anchor = state.anchors.get(name);
        if (!anchor) throwError$1(state, `unidentified alias "${name}"`);
        if (!anchor.isValueFinal) throwError$1(state, `recursive alias "${name}" is not supported for tag ${anchor.tag.tagName} because it uses finalize()`);
        addValue(state, anchor.value, anchor.tag);
        break;
      }
      case EVENT_ID.POP: {
        const frame = state.frames.pop();
        if (frame.kind === "mapping" && frame.hasKey) {
          state.position = frame.keyPosition;
          throwError$1(state, "incomplete mapping pair in event stream");
        }
        if (frame.kind === "document") state.documents.push(frame.value);
        else {
          const value = frame.tag.carrierIsResult ? frame.value : finalizeCollection(state, frame.position, frame.tag, frame.value);
          if (frame.anchor) {
            frame.anchor.value = value;
            frame.anchor.isValueFinal = true;
          }
          addValue(state, value, frame.tag);
        }
        break;
      }
    }
  }
  return state.documents;
}
function addDocumentEvent(state, explicitStart, explicitEnd) {
  state.events.push({
    type: EVENT_ID.DOCUMENT,
    explicitStart,
    explicitEnd,
    directives: state.directives
  });
}
function addSequenceEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.SEQUENCE,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function addMappingEvent(state, start, anchorStart, anchorEnd, tagStart, tagEnd, style) {
  state.events.push({
    type: EVENT_ID.MAPPING,
    start,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style
  });
}
function insertFlowPairMappingEvent(state, snapshot) {
  state.events.splice(snapshot.eventsLength, 0, {
    type: EVENT_ID.MAPPING,
    start: snapshot.position,
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1,
    style: COLLECTION_STYLE.FLOW
  });
}
function addScalarEvent(state, valueStart, valueEnd, anchorStart, anchorEnd, tagStart, tagEnd, style, chomping = CHOMPING_MODE.CLIP, indent = -1, fast = false) {
  state.events.push({
    type: EVENT_ID.SCALAR,
    valueStart,
    valueEnd,
    anchorStart,
    anchorEnd,
    tagStart,
    tagEnd,
    style,
    chomping,
    indent,
    fast
  });
}
function addAliasEvent(state, anchorStart, anchorEnd) {
  state.events.push({
    type: EVENT_ID.ALIAS,
    anchorStart,
    anchorEnd
  });
}
function addPopEvent(state) {
  state.events.push({ type: EVENT_ID.POP });
}
function addEmptyScalarEvent(state) {
  addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, NO_RANGE$1, SCALAR_STYLE.PLAIN);
}
function emptyProperties() {
  return {
    anchorStart: NO_RANGE$1,
    anchorEnd: NO_RANGE$1,
    tagStart: NO_RANGE$1,
    tagEnd: NO_RANGE$1
  };
}
function snapshotState(state) {
  return {
    position: state.position,
    line: state.line,
    lineStart: state.lineStart,
    lineIndent: state.lineIndent,
    firstTabInLine: state.firstTabInLine,
    eventsLength: state.events.length
  };
}
function restoreState(state, snapshot) {
  state.position = snapshot.position;
  state.line = snapshot.line;
  state.lineStart = snapshot.lineStart;
  state.lineIndent = snapshot.lineIndent;
  state.firstTabInLine = snapshot.firstTabInLine;
  state.events.length = snapshot.eventsLength;
}
function throwError(state, message) {
  YAMLException.throwAt(state.input.slice(0, state.length), state.position, message, state.filename);
}
function isEol(c) {
  return c === 10 || c === 13;
}
function isWhiteSpace(c) {
  return c === 9 || c === 32;
}
function isWsOrEol(c) {
  return isWhiteSpace(c) || isEol(c);
}
function isWsOrEolOrEnd(c) {
  return c === 0 || isWsOrEol(c);
}
function isFlowIndicator(c) {
  return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
}
function fromDecimalCode(c) {
  return c >= 48 && c <= 57 ? c - 48 : -1;
}
function fromHexCode(c) {
  if (c >= 48 && c <= 57) return c - 48;
  const lc = c | 32;
  if (lc >= 97 && lc <= 102) return lc - 97 + 10;
  return -1;
}
function escapedHexLen(c) {
  if (c === 120) return 2;
  if (c === 117) return 4;
  if (c === 85) return 8;
  return 0;
}
function isSimpleEscape(c) {
  return c === 48 || c === 97 || c === 98 || c === 116 || c === 9 || c === 110 || c === 118 || c === 102 || c === 114 || c === 101 || c === 32 || c === 34 || c === 47 || c === 92 || c === 78 || c === 95 || c === 76 || c === 80;
}
function consumeLineBreak(state) {
  if (state.input.charCodeAt(state.position) === 10) state.position++;
  else {
    state.position++;
    if (state.input.charCodeAt(state.position) === 10) state.position++;
  }
  state.line++;
  state.lineStart = state.position;
  state.lineIndent = 0;
  state.firstTabInLine = -1;
}
function skipSeparationSpace(state, allowComments) {
  let lineBreaks = 0;
  let ch = state.input.charCodeAt(state.position);
  let hasSeparation = state.position === state.lineStart || isWsOrEol(state.input.charCodeAt(state.position - 1));
  while (ch !== 0) {
    while (isWhiteSpace(ch)) {
      hasSeparation = true;
      if (ch === 9 && state.firstTabInLine === -1) state.firstTabInLine = state.position;
      ch = state.input.charCodeAt(++state.position);
    }
    if (allowComments && hasSeparation && ch === 35) do
      ch = state.input.charCodeAt(++state.position);
    while (!isEol(ch) && ch !== 0);
    if (!isEol(ch)) break;
    consumeLineBreak(state);
    lineBreaks++;
    hasSeparation = true;
    ch = state.input.charCodeAt(state.position);
    while (ch === 32) {
      state.lineIndent++;
      ch = state.input.charCodeAt(++state.position);
    }
  }
  return lineBreaks;
}
function testDocumentSeparator(state, position = state.position) {
  const ch = state.input.charCodeAt(position);
  if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(position + 1) && ch === state.input.charCodeAt(position + 2)) {
    const following = state.input.charCodeAt(position + 3);
    return following === 0 || isWsOrEol(following);
  }
  return false;
}
function skipByteOrderMark(state) {
  if (state.position === state.lineStart && state.input.charCodeAt(state.position) === 65279) {
    state.position++;
    state.lineStart = state.position;
  }
}
function testDocumentBoundary(state) {
  if (state.position !== state.lineStart) return false;
  if (testDocumentSeparator(state)) return true;
  if (state.input.charCodeAt(state.position) !== 65279) return false;
  const snapshot = snapshotState(state);
  skipByteOrderMark(state);
  skipSeparationSpace(state, true);
  const ch = state.input.charCodeAt(state.position);
  const result = state.position === state.lineStart && (ch === 37 || ch === 45 && testDocumentSeparator(state));
  restoreState(state, snapshot);
  return result;
}
function skipUntilLineEnd(state) {
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0 && !isEol(ch)) ch = state.input.charCodeAt(++state.position);
}
function checkPrintable(state, start, end) {
  const match = PATTERN_NON_PRINTABLE.exec(state.input.slice(start, end));
  if (match !== null) {
    state.position = start + match.index + match[0].length - 1;
    throwError(state, "the stream contains non-printable characters");
  }
}
function readTagProperty(state, props, inFlow) {
  if (state.input.charCodeAt(state.position) !== 33) return false;
  if (props.tagStart !== NO_RANGE$1) throwError(state, "duplication of a tag property");
  const start = state.position;
  let isVerbatim = false;
  let isNamed = false;
  let tagHandle = "!";
  let ch = state.input.charCodeAt(++state.position);
  if (ch === 60) {
    isVerbatim = true;
    ch = state.input.charCodeAt(++state.position);
  } else if (ch === 33) {
    isNamed = true;
    tagHandle = "!!";
    ch = state.input.charCodeAt(++state.position);
  }
  let suffixStart = state.position;
  let tagName;
  if (isVerbatim) {
    while (ch !== 0 && ch !== 62) ch = state.input.charCodeAt(++state.position);
    if (ch !== 62) throwError(state, "unexpected end of the stream within a verbatim tag");
    tagName = state.input.slice(suffixStart, state.position);
    state.position++;
  } else {
    while (ch !== 0 && !isWsOrEol(ch) && !(inFlow && isFlowIndicator(ch))) {
      if (ch === 33) {
        if (!isNamed) {
          tagHandle = state.input.slice(suffixStart - 1, state.position + 1);
          if (!PATTERN_TAG_HANDLE.test(tagHandle)) throwError(state, "named tag handle cannot contain such characters");
          isNamed = true;
          suffixStart = state.position + 1;
        } else throwError(state, "tag suffix cannot contain exclamation marks");
      }
      ch = state.input.charCodeAt(++state.position);
    }
    tagName = state.input.slice(suffixStart, state.position);
    if (PATTERN_FLOW_INDICATORS.test(tagName)) throwError(state, "tag suffix cannot contain flow indicator characters");
  }
  if (tagName && !(isVerbatim ? PATTERN_TAG_URI.test(tagName) : PATTERN_TAG_SUFFIX.test(tagName))) throwError(state, `tag name cannot contain such characters: ${tagName}`);
  if (!isVerbatim && tagHandle !== "!" && tagHandle !== "!!" && !HAS_OWN.call(state.tagHandlers, tagHandle)) throwError(state, `undeclared tag handle "${tagHandle}"`);
  props.tagStart = start;
  props.tagEnd = state.position;
  return true;
}
function readAnchorProperty(state, props) {
  if (state.input.charCodeAt(state.position) !== 38) return false;
  if (props.anchorStart !== NO_RANGE$1) throwError(state, "duplication of an anchor property");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an anchor node must contain at least one character");
  props.anchorStart = start;
  props.anchorEnd = state.position;
  return true;
}
function readAlias(state, props) {
  if (state.input.charCodeAt(state.position) !== 42) return false;
  if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) throwError(state, "alias node should not have any properties");
  state.position++;
  const start = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position)) && !isFlowIndicator(state.input.charCodeAt(state.position))) state.position++;
  if (state.position === start) throwError(state, "name of an alias node must contain at least one character");
  addAliasEvent(state, start, state.position);
  return true;
}
function readFlowScalarBreak(state, nodeIndent) {
  skipSeparationSpace(state, false);
  if (state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readSingleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 39) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 39) {
      if (state.input.charCodeAt(state.position + 1) === 39) {
        simple = false;
        state.position += 2;
        continue;
      }
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.SINGLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a single quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a single quoted scalar");
}
function readDoubleQuotedScalar(state, nodeIndent, props) {
  if (state.input.charCodeAt(state.position) !== 34) return false;
  state.position++;
  const start = state.position;
  let simple = true;
  while (state.input.charCodeAt(state.position) !== 0) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 34) {
      const end = state.position;
      state.position++;
      addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.DOUBLE_QUOTED, CHOMPING_MODE.CLIP, -1, simple);
      return true;
    }
    if (ch === 92) {
      simple = false;
      const escapeStart = state.position;
      const escaped = state.input.charCodeAt(++state.position);
      if (isEol(escaped)) readFlowScalarBreak(state, nodeIndent);
      else if (isSimpleEscape(escaped)) state.position++;
      else {
        let hexLength = escapedHexLen(escaped);
        let codePoint = 0;
        if (hexLength === 0) throwError(state, "unknown escape sequence");
        while (hexLength-- > 0) {
          state.position++;
          const digit = fromHexCode(state.input.charCodeAt(state.position));
          if (digit < 0) throwError(state, "expected hexadecimal character");
          codePoint = codePoint * 16 + digit;
        }
        if (codePoint > 1114111) {
          state.position = escapeStart;
          throwError(state, "expected a valid Unicode code point");
        }
        state.position++;
      }
    } else if (isEol(ch)) {
      simple = false;
      readFlowScalarBreak(state, nodeIndent);
    } else if (state.position === state.lineStart && testDocumentSeparator(state)) throwError(state, "unexpected end of the document within a double quoted scalar");
    else if (ch !== 9 && ch < 32) throwError(state, "expected valid JSON character");
    else state.position++;
  }
  throwError(state, "unexpected end of the stream within a double quoted scalar");
}
function readBlockScalar(state, parentIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  let chomping = CHOMPING_MODE.CLIP;
  let indent = -1;
  let detectedIndent = false;
  if (ch !== 124 && ch !== 62) return false;
  const style = ch === 124 ? SCALAR_STYLE.LITERAL_BLOCK : SCALAR_STYLE.FOLDED_BLOCK;
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    const current = state.input.charCodeAt(state.position);
    const digit = fromDecimalCode(current);
    if (current === 43 || current === 45) {
      if (chomping !== CHOMPING_MODE.CLIP) throwError(state, "repeat of a chomping mode identifier");
      chomping = current === 43 ? CHOMPING_MODE.KEEP : CHOMPING_MODE.STRIP;
      state.position++;
    } else if (digit >= 0) {
      if (digit === 0) throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
      if (detectedIndent) throwError(state, "repeat of an indentation width identifier");
      indent = parentIndent + digit - 1;
      detectedIndent = true;
      state.position++;
    } else break;
  }
  let hadWhitespace = false;
  while (isWhiteSpace(state.input.charCodeAt(state.position))) {
    hadWhitespace = true;
    state.position++;
  }
  if (hadWhitespace && state.input.charCodeAt(state.position) === 35) skipUntilLineEnd(state);
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  else if (state.input.charCodeAt(state.position) !== 0) throwError(state, "a line break is expected");
  let contentIndent = detectedIndent ? indent : -1;
  let maxLeadingIndent = 0;
  const valueStart = state.position;
  let valueEnd = state.position;
  while (state.input.charCodeAt(state.position) !== 0) {
    const linePosition = state.position;
    let column = 0;
    while (state.input.charCodeAt(linePosition + column) === 32) column++;
    const first = state.input.charCodeAt(linePosition + column);
    if (first === 0) {
      if (contentIndent >= 0) {
        if (column > contentIndent) valueEnd = linePosition + column;
      } else if (column > 0) valueEnd = linePosition + column;
      break;
    }
    if (testDocumentBoundary(state)) break;
    if (!detectedIndent && contentIndent === -1 && isEol(first)) maxLeadingIndent = Math.max(maxLeadingIndent, column);
    if (!detectedIndent && contentIndent === -1 && !isEol(first)) {
      if (first === 9 && column < parentIndent) {
        state.position = linePosition + column;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (column >= parentIndent && column < maxLeadingIndent) {
        state.position = linePosition + column;
        throwError(state, "bad indentation of a mapping entry");
      }
    }
    if (contentIndent === -1 && first !== 0 && !isEol(first) && column < parentIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    if (!detectedIndent && first !== 0 && !isEol(first) && contentIndent === -1) contentIndent = column;
    const requiredIndent = contentIndent === -1 ? parentIndent + 1 : contentIndent;
    if (first !== 0 && !isEol(first) && column < requiredIndent) {
      state.lineIndent = column;
      state.position = linePosition + column;
      break;
    }
    skipUntilLineEnd(state);
    valueEnd = state.position;
    if (isEol(state.input.charCodeAt(state.position))) {
      consumeLineBreak(state);
      valueEnd = state.position;
    }
  }
  checkPrintable(state, valueStart, valueEnd);
  addScalarEvent(state, valueStart, valueEnd, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, style, chomping, contentIndent);
  return true;
}
function canStartPlainScalar(state, nodeContext) {
  const ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  if (ch === 0 || isWsOrEol(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96 || isFlowIndicator(ch)) return false;
  if (ch === 63 || ch === 45) {
    const following = state.input.charCodeAt(state.position + 1);
    if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) return false;
  }
  return true;
}
function readPlainScalar(state, nodeIndent, nodeContext, props) {
  if (!canStartPlainScalar(state, nodeContext)) return false;
  const start = state.position;
  let end = state.position;
  let ch = state.input.charCodeAt(state.position);
  const inFlow = nodeContext === CONTEXT_FLOW_IN;
  let multiline = false;
  while (ch !== 0) {
    if (testDocumentBoundary(state)) break;
    if (ch === 58) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEolOrEnd(following) || inFlow && isFlowIndicator(following)) break;
    } else if (ch === 35) {
      if (isWsOrEol(state.input.charCodeAt(state.position - 1))) break;
    } else if (inFlow && isFlowIndicator(ch)) break;
    else if (isEol(ch)) {
      const savedPosition = state.position;
      const savedLine = state.line;
      const savedLineStart = state.lineStart;
      const savedLineIndent = state.lineIndent;
      skipSeparationSpace(state, false);
      if (state.lineIndent >= nodeIndent) {
        multiline = true;
        ch = state.input.charCodeAt(state.position);
        continue;
      }
      state.position = savedPosition;
      state.line = savedLine;
      state.lineStart = savedLineStart;
      state.lineIndent = savedLineIndent;
      break;
    }
    if (!isWhiteSpace(ch)) end = state.position + 1;
    ch = state.input.charCodeAt(++state.position);
  }
  if (end === start) return false;
  checkPrintable(state, start, end);
  addScalarEvent(state, start, end, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN, CHOMPING_MODE.CLIP, -1, !multiline);
  return true;
}
function skipFlowSeparationSpace(state, nodeIndent) {
  const startLine = state.line;
  skipSeparationSpace(state, true);
  if (state.line > startLine && state.lineIndent < nodeIndent || state.firstTabInLine !== -1 && state.lineIndent < nodeIndent) throwError(state, "deficient indentation");
}
function readFlowCollection(state, nodeIndent, props) {
  const ch = state.input.charCodeAt(state.position);
  const isMapping2 = ch === 123;
  const start = state.position;
  let readNext = true;
  if (ch !== 91 && ch !== 123) return false;
  const terminator = isMapping2 ? 125 : 93;
  if (isMapping2) addMappingEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  else addSequenceEvent(state, start, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.FLOW);
  state.position++;
  while (state.input.charCodeAt(state.position) !== 0) {
    skipFlowSeparationSpace(state, nodeIndent);
    let ch2 = state.input.charCodeAt(state.position);
    if (ch2 === terminator) {
      state.position++;
      addPopEvent(state);
      return true;
    } else if (!readNext) throwError(state, "missed comma between flow collection entries");
    else if (ch2 === 44) throwError(state, "expected the node content, but found ','");
    let isPair = false;
    let isExplicitPair = false;
    if (ch2 === 63 && isWsOrEol(state.input.charCodeAt(state.position + 1))) {
      isPair = isExplicitPair = true;
      state.position += 1;
      skipFlowSeparationSpace(state, nodeIndent);
    }
    const entryLine = state.line;
    const entryStart = snapshotState(state);
    const keyWasRead = parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
    skipFlowSeparationSpace(state, nodeIndent);
    ch2 = state.input.charCodeAt(state.position);
    if ((isMapping2 || isExplicitPair || state.line === entryLine) && ch2 === 58) {
      isPair = true;
      state.position++;
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping2) {
        insertFlowPairMappingEvent(state, entryStart);
        if (!keyWasRead) addEmptyScalarEvent(state);
      } else if (!keyWasRead) addEmptyScalarEvent(state);
      if (!parseNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true)) addEmptyScalarEvent(state);
      skipFlowSeparationSpace(state, nodeIndent);
      if (!isMapping2) addPopEvent(state);
    } else if (isMapping2 && isPair) {
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
    } else if (isMapping2) addEmptyScalarEvent(state);
    else if (isPair) {
      insertFlowPairMappingEvent(state, entryStart);
      if (!keyWasRead) addEmptyScalarEvent(state);
      addEmptyScalarEvent(state);
      addPopEvent(state);
    }
    ch2 = state.input.charCodeAt(state.position);
    if (ch2 === 44) {
      readNext = true;
      state.position++;
    } else readNext = false;
  }
  throwError(state, "unexpected end of the stream within a flow collection");
}
function readBlockSequence(state, nodeIndent, props) {
  if (state.firstTabInLine !== -1 || state.input.charCodeAt(state.position) !== 45 || !isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) return false;
  addSequenceEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
  while (state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) {
    if (state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const entryLine = state.line;
    state.position++;
    const hadBreak = skipSeparationSpace(state, true) > 0;
    if (state.firstTabInLine !== -1 && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
    if (hadBreak && state.lineIndent <= nodeIndent) addEmptyScalarEvent(state);
    else parseNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
    skipSeparationSpace(state, true);
    if (state.lineIndent < nodeIndent || state.position >= state.length) break;
    if (state.lineIndent > nodeIndent) throwError(state, "bad indentation of a sequence entry");
    if (state.line === entryLine && state.input.charCodeAt(state.position) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 1))) throwError(state, "bad indentation of a sequence entry");
  }
  addPopEvent(state);
  return true;
}
function readBlockMapping(state, nodeIndent, flowIndent, props) {
  let atExplicitKey = false;
  let detected = false;
  let mappingOpened = false;
  let pendingExplicitKey = false;
  if (state.firstTabInLine !== -1) return false;
  let ch = state.input.charCodeAt(state.position);
  while (ch !== 0) {
    if (!atExplicitKey && state.firstTabInLine !== -1) {
      state.position = state.firstTabInLine;
      throwError(state, "tab characters must not be used in indentation");
    }
    const following = state.input.charCodeAt(state.position + 1);
    const entryLine = state.line;
    if ((ch === 63 || ch === 58) && isWsOrEolOrEnd(following)) {
      if (!mappingOpened) {
        addMappingEvent(state, state.position, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, COLLECTION_STYLE.BLOCK);
        mappingOpened = true;
      }
      if (ch === 63) {
        if (atExplicitKey) addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = true;
      } else if (atExplicitKey) atExplicitKey = false;
      else {
        addEmptyScalarEvent(state);
        detected = true;
        atExplicitKey = false;
      }
      state.position += 1;
      pendingExplicitKey = true;
    } else {
      if (atExplicitKey) {
        addEmptyScalarEvent(state);
        atExplicitKey = false;
      }
      const beforeKey = snapshotState(state);
      if (!parseNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) break;
      if (state.line === entryLine) {
        ch = state.input.charCodeAt(state.position);
        while (isWhiteSpace(ch)) ch = state.input.charCodeAt(++state.position);
        if (ch === 58) {
          ch = state.input.charCodeAt(++state.position);
          if (!isWsOrEolOrEnd(ch)) throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
          if (!mappingOpened) {
            state.events.splice(beforeKey.eventsLength, 0, {
              type: EVENT_ID.MAPPING,
              start: beforeKey.position,
              anchorStart: props.anchorStart,
              anchorEnd: props.anchorEnd,
              tagStart: props.tagStart,
              tagEnd: props.tagEnd,
              style: COLLECTION_STYLE.BLOCK
            });
            mappingOpened = true;
          }
          detected = true;
          atExplicitKey = false;
          pendingExplicitKey = false;
        } else if (detected) throwError(state, "expected ':' after a mapping key");
        else {
          if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
            restoreState(state, beforeKey);
            return false;
          }
          return true;
        }
      } else if (detected) throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
      else {
        if (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1) {
          restoreState(state, beforeKey);
          return false;
        }
        return true;
      }
    }
    if (parseNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, pendingExplicitKey)) pendingExplicitKey = false;
    if (!atExplicitKey) {
      if (pendingExplicitKey) {
        addEmptyScalarEvent(state);
        pendingExplicitKey = false;
      }
    }
    skipSeparationSpace(state, true);
    ch = state.input.charCodeAt(state.position);
    if ((state.line === entryLine || state.lineIndent > nodeIndent) && ch !== 0) throwError(state, "bad indentation of a mapping entry");
    else if (state.lineIndent < nodeIndent) break;
  }
  if (!detected) return false;
  if (atExplicitKey) addEmptyScalarEvent(state);
  if (mappingOpened) addPopEvent(state);
  return true;
}
function parseNode(state, parentIndent, nodeContext, allowToSeek, allowCompact, allowPropertyMapping = true) {
  if (state.depth >= state.maxDepth) throwError(state, `nesting exceeded maxDepth (${state.maxDepth})`);
  state.depth++;
  let indentStatus = 1;
  let atNewLine = false;
  let hasContent = false;
  let propertyStart = null;
  const props = emptyProperties();
  let allowBlockScalars = nodeContext === CONTEXT_BLOCK_OUT || nodeContext === CONTEXT_BLOCK_IN;
  let allowBlockCollections = allowBlockScalars;
  const allowBlockStyles = allowBlockScalars;
  if (allowToSeek && skipSeparationSpace(state, true)) {
    atNewLine = true;
    if (state.lineIndent > parentIndent) indentStatus = 1;
    else if (state.lineIndent === parentIndent) indentStatus = 0;
    else indentStatus = -1;
  }
  if (indentStatus === 1) while (true) {
    const ch = state.input.charCodeAt(state.position);
    if (ch !== 33 && ch !== 38) break;
    if (atNewLine && indentStatus !== 1) break;
    if (atNewLine && allowBlockStyles && (props.tagStart !== NO_RANGE$1 || props.anchorStart !== NO_RANGE$1)) {
      const fallbackState = snapshotState(state);
      const flowIndent = parentIndent + 1;
      if (readBlockMapping(state, state.position - state.lineStart, flowIndent, props) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) {
        state.depth--;
        return true;
      }
      restoreState(state, fallbackState);
    }
    if (atNewLine && (ch === 33 && props.tagStart !== NO_RANGE$1 || ch === 38 && props.anchorStart !== NO_RANGE$1)) break;
    const propertyState = snapshotState(state);
    if (!readTagProperty(state, props, nodeContext === CONTEXT_FLOW_IN) && !readAnchorProperty(state, props)) break;
    if (propertyStart === null) propertyStart = propertyState;
    if (skipSeparationSpace(state, true)) {
      atNewLine = true;
      allowBlockCollections = allowBlockStyles;
      if (state.lineIndent > parentIndent) indentStatus = 1;
      else if (state.lineIndent === parentIndent) indentStatus = 0;
      else indentStatus = -1;
    } else allowBlockCollections = false;
  }
  if (allowBlockCollections) allowBlockCollections = atNewLine || allowCompact;
  if (indentStatus === 1 || nodeContext === CONTEXT_BLOCK_OUT) {
    const flowIndent = nodeContext === CONTEXT_FLOW_IN || nodeContext === CONTEXT_FLOW_OUT ? parentIndent : parentIndent + 1;
    const blockIndent = state.position - state.lineStart;
    if (indentStatus === 1) {
      if (allowBlockCollections && (readBlockSequence(state, blockIndent, props) || readBlockMapping(state, blockIndent, flowIndent, props)) || readFlowCollection(state, flowIndent, props)) hasContent = true;
      else {
        const ch = state.input.charCodeAt(state.position);
        if (propertyStart !== null && allowPropertyMapping && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62) {
          const fallbackState = snapshotState(state);
          const propertyIndent = propertyStart.position - propertyStart.lineStart;
          restoreState(state, propertyStart);
          if (readBlockMapping(state, propertyIndent, flowIndent, emptyProperties()) && state.events[fallbackState.eventsLength]?.type === EVENT_ID.MAPPING) hasContent = true;
          else restoreState(state, fallbackState);
        }
        if (!hasContent && (allowBlockScalars && readBlockScalar(state, flowIndent, props) || readSingleQuotedScalar(state, flowIndent, props) || readDoubleQuotedScalar(state, flowIndent, props) || readAlias(state, props) || readPlainScalar(state, flowIndent, nodeContext, props))) hasContent = true;
      }
    } else if (indentStatus === 0) hasContent = allowBlockCollections && readBlockSequence(state, blockIndent, props);
  }
  allowBlockScalars = allowBlockScalars && !hasContent;
  if (!hasContent && (props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1 || allowBlockScalars)) {
    addScalarEvent(state, NO_RANGE$1, NO_RANGE$1, props.anchorStart, props.anchorEnd, props.tagStart, props.tagEnd, SCALAR_STYLE.PLAIN);
    hasContent = true;
  }
  state.depth--;
  return hasContent || props.anchorStart !== NO_RANGE$1 || props.tagStart !== NO_RANGE$1;
}
function readDirective(state) {
  if (state.lineIndent > 0 || state.input.charCodeAt(state.position) !== 37) return false;
  state.position++;
  const nameStart = state.position;
  while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
  const name = state.input.slice(nameStart, state.position);
  const args = [];
  if (name.length === 0) throwError(state, "directive name must not be less than one character in length");
  while (state.input.charCodeAt(state.position) !== 0 && !isEol(state.input.charCodeAt(state.position))) {
    while (isWhiteSpace(state.input.charCodeAt(state.position))) state.position++;
    if (state.input.charCodeAt(state.position) === 35 || isEol(state.input.charCodeAt(state.position)) || state.input.charCodeAt(state.position) === 0) break;
    const start = state.position;
    while (state.input.charCodeAt(state.position) !== 0 && !isWsOrEol(state.input.charCodeAt(state.position))) state.position++;
    args.push(state.input.slice(start, state.position));
  }
  if (isEol(state.input.charCodeAt(state.position))) consumeLineBreak(state);
  if (name === "YAML") {
    if (state.directives.some((directive) => directive.kind === "yaml")) throwError(state, "duplication of %YAML directive");
    if (args.length !== 1) throwError(state, "YAML directive accepts exactly one argument");
    const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
    if (match === null) throwError(state, "ill-formed argument of the YAML directive");
    if (parseInt(match[1], 10) !== 1) throwError(state, "unacceptable YAML version of the document");
    state.directives.push({
      kind: "yaml",
      version: args[0]
    });
  } else if (name === "TAG") {
    if (args.length !== 2) throwError(state, "TAG directive accepts exactly two arguments");
    const [handle, prefix] = args;
    if (!PATTERN_TAG_HANDLE.test(handle)) throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
    if (HAS_OWN.call(state.tagHandlers, handle)) throwError(state, `there is a previously declared suffix for "${handle}" tag handle`);
    if (!PATTERN_TAG_PREFIX.test(prefix)) throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
    state.tagHandlers[handle] = prefix;
    state.directives.push({
      kind: "tag",
      handle,
      prefix
    });
  }
  return true;
}
function readDocument(state) {
  state.directives = [];
  state.tagHandlers = /* @__PURE__ */ Object.create(null);
  let hasDirectives = false;
  skipSeparationSpace(state, true);
  while (readDirective(state)) {
    hasDirectives = true;
    skipSeparationSpace(state, true);
  }
  let explicitStart = false;
  let explicitEnd = false;
  let allowCompact = true;
  if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45 && isWsOrEolOrEnd(state.input.charCodeAt(state.position + 3))) {
    explicitStart = true;
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    allowCompact = state.line > markerLine;
  } else if (hasDirectives) throwError(state, "directives end mark is expected");
  const documentEventIndex = state.events.length;
  if (!explicitStart && state.position === state.lineStart && state.input.charCodeAt(state.position) === 46 && testDocumentSeparator(state)) {
    const markerLine = state.line;
    state.position += 3;
    skipSeparationSpace(state, true);
    if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    return;
  }
  addDocumentEvent(state, explicitStart, false);
  if (!parseNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, allowCompact, allowCompact)) addEmptyScalarEvent(state);
  skipSeparationSpace(state, true);
  if (state.position === state.lineStart && testDocumentSeparator(state)) {
    explicitEnd = state.input.charCodeAt(state.position) === 46;
    if (explicitEnd) {
      const markerLine = state.line;
      state.position += 3;
      skipSeparationSpace(state, true);
      if (state.line === markerLine && state.position < state.length) throwError(state, "end of the stream or a document separator is expected");
    }
  }
  const documentEvent = state.events[documentEventIndex];
  if (documentEvent?.type === EVENT_ID.DOCUMENT) documentEvent.explicitEnd = explicitEnd;
  addPopEvent(state);
  if (!explicitEnd && state.position < state.length && !testDocumentBoundary(state)) throwError(state, "end of the stream or a document separator is expected");
}
function parseEvents(input, options) {
  const length = input.length;
  const state = {
    ...DEFAULT_PARSER_OPTIONS,
    ...options,
    input: `${input}\0`,
    length,
    position: 0,
    line: 0,
    lineStart: 0,
    lineIndent: 0,
    firstTabInLine: -1,
    depth: 0,
    directives: [],
    tagHandlers: /* @__PURE__ */ Object.create(null),
    events: []
  };
  const nullpos = input.indexOf("\0");
  if (nullpos !== -1) YAMLException.throwAt(input, nullpos, "null byte is not allowed in input", state.filename);
  while (state.position < state.length) {
    skipByteOrderMark(state);
    skipSeparationSpace(state, true);
    if (state.position >= state.length) break;
    const documentStart = state.position;
    readDocument(state);
    if (state.position === documentStart)
      throwError(state, "can not read a document");
  }
  return state.events;
}
function hasBit(mask, bit) {
  return (mask & 1 << bit) !== 0;
}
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
var NOT_RESOLVED, strTag, NULL_VALUES$1, nullCoreTag, nullJsonTag, NULL_VALUES, nullYaml11Tag, TRUE_VALUES$2, FALSE_VALUES$2, boolCoreTag, TRUE_VALUES$1, FALSE_VALUES$1, boolJsonTag, TRUE_VALUES, FALSE_VALUES, boolYaml11Tag, YAML_INTEGER_IMPLICIT_PATTERN$1, YAML_INTEGER_EXPLICIT_PATTERN$1, intCoreTag, YAML_INTEGER_IMPLICIT_PATTERN, YAML_INTEGER_EXPLICIT_PATTERN, intJsonTag, YAML_INTEGER_PATTERN, intYaml11Tag, YAML_FLOAT_PATTERN$1, YAML_FLOAT_SPECIAL_PATTERN$1, floatCoreTag, YAML_FLOAT_IMPLICIT_PATTERN, YAML_FLOAT_EXPLICIT_PATTERN, floatJsonTag, YAML_FLOAT_PATTERN, YAML_FLOAT_SPECIAL_PATTERN, floatYaml11Tag, mergeTag, BASE64_PATTERN, binaryTag, YAML_DATE_REGEXP, YAML_TIMESTAMP_REGEXP, timestampTag, seqTag, omapTag, pairsTag, mapTag, setTag, Schema, FAILSAFE_SCHEMA, JSON_SCHEMA, CORE_SCHEMA, YAML11_SCHEMA, DUMP_SCHEMA, realMapTag, MAX_SEQ_KEY_ITEMS, MAX_SEQ_KEY_LENGTH, legacyMapTag, DEFAULT_SNIPPET_OPTIONS, YAMLException, EVENT_ID, SCALAR_STYLE, COLLECTION_STYLE, CHOMPING_MODE, NO_RANGE$3, simpleEscapeCheck, simpleEscapeMap, DEFAULT_TAG_HANDLERS, TAG_SUFFIX_CHARS, TAG_URI_CHARS, NO_RANGE$2, MERGE_TAG_NAME, DEFAULT_CONSTRUCTOR_OPTIONS, NO_RANGE$1, HAS_OWN, CONTEXT_FLOW_IN, CONTEXT_FLOW_OUT, CONTEXT_BLOCK_IN, CONTEXT_BLOCK_OUT, PATTERN_NON_PRINTABLE, PATTERN_FLOW_INDICATORS, PATTERN_TAG_HANDLE, NS_URI_CHAR, NS_TAG_CHAR, PATTERN_TAG_URI, PATTERN_TAG_SUFFIX, PATTERN_TAG_PREFIX, DEFAULT_PARSER_OPTIONS, DEFAULT_LOAD_OPTIONS, DEFAULT_SCALAR_STYLE_RULES, SRC_C_PRINTABLE, SRC_B_CHAR, SRC_C_BYTE_ORDER_MARK, SRC_S_WHITE, SRC_NB_CHAR, SRC_NS_CHAR, SRC_NB_JSON, SRC_C_INDICATOR, SRC_C_FLOW_INDICATOR, SRC_NS_PLAIN_SAFE_FLOW_OUT, SRC_NS_PLAIN_SAFE_FLOW_IN, SRC_NS_PLAIN_FIRST_FLOW_OUT, SRC_NS_PLAIN_FIRST_FLOW_IN, SRC_NS_PLAIN_CHAR_FLOW_OUT, SRC_NS_PLAIN_CHAR_FLOW_IN, SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT, SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN, SRC_NS_PLAIN_ONE_LINE_FLOW_OUT, SRC_NS_PLAIN_ONE_LINE_FLOW_IN, SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY, SRC_NS_PLAIN_ONE_LINE_FLOW_KEY, SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT, SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN, SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT, SRC_NS_PLAIN_MULTI_LINE_FLOW_IN, NS_PLAIN_FLOW_OUT, NS_PLAIN_FLOW_IN, NS_PLAIN_BLOCK_KEY, NS_PLAIN_FLOW_KEY, NB_SINGLE_ONE_LINE, NB_SINGLE_MULTI_LINE, BLOCK_SCALAR_CONTENT, DEFAULT_PRESENTER_OPTIONS, DEFAULT_DUMP_OPTIONS, EVENT_DOCUMENT, EVENT_SEQUENCE, EVENT_MAPPING, EVENT_SCALAR, EVENT_ALIAS, EVENT_POP, SCALAR_STYLE_PLAIN, SCALAR_STYLE_SINGLE_QUOTED, SCALAR_STYLE_DOUBLE_QUOTED, SCALAR_STYLE_LITERAL_BLOCK, SCALAR_STYLE_FOLDED_BLOCK, COLLECTION_STYLE_BLOCK, COLLECTION_STYLE_FLOW, CHOMPING_CLIP, CHOMPING_STRIP, CHOMPING_KEEP;
var init_js_yaml = __esm({
  "node_modules/js-yaml/dist/js-yaml.mjs"() {
    NOT_RESOLVED = /* @__PURE__ */ Symbol("NOT_RESOLVED");
    strTag = defineScalarTag("tag:yaml.org,2002:str", {
      resolve: (source) => source,
      identify: (data) => typeof data === "string"
    });
    NULL_VALUES$1 = [
      "",
      "~",
      "null",
      "Null",
      "NULL"
    ];
    nullCoreTag = defineScalarTag("tag:yaml.org,2002:null", {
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
    nullJsonTag = defineScalarTag("tag:yaml.org,2002:null", {
      implicit: true,
      implicitFirstChars: ["n"],
      resolve: (source, isExplicit) => {
        if (source === "null" || isExplicit && source === "") return null;
        return NOT_RESOLVED;
      },
      identify: (object) => object === null,
      represent: () => "null"
    });
    NULL_VALUES = [
      "",
      "~",
      "null",
      "Null",
      "NULL"
    ];
    nullYaml11Tag = defineScalarTag("tag:yaml.org,2002:null", {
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
    TRUE_VALUES$2 = [
      "true",
      "True",
      "TRUE"
    ];
    FALSE_VALUES$2 = [
      "false",
      "False",
      "FALSE"
    ];
    boolCoreTag = defineScalarTag("tag:yaml.org,2002:bool", {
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
    TRUE_VALUES$1 = ["true"];
    FALSE_VALUES$1 = ["false"];
    boolJsonTag = defineScalarTag("tag:yaml.org,2002:bool", {
      implicit: true,
      implicitFirstChars: ["t", "f"],
      resolve: (source) => {
        if (TRUE_VALUES$1.indexOf(source) !== -1) return true;
        if (FALSE_VALUES$1.indexOf(source) !== -1) return false;
        return NOT_RESOLVED;
      },
      identify: (object) => Object.prototype.toString.call(object) === "[object Boolean]",
      represent: (object) => object ? "true" : "false"
    });
    TRUE_VALUES = [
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
    FALSE_VALUES = [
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
    boolYaml11Tag = defineScalarTag("tag:yaml.org,2002:bool", {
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
    YAML_INTEGER_IMPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:0o[0-7]+|0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
    YAML_INTEGER_EXPLICIT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
    intCoreTag = defineScalarTag("tag:yaml.org,2002:int", {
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
    YAML_INTEGER_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)$");
    YAML_INTEGER_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1]+|[-+]?0o[0-7]+|[-+]?0x[0-9a-fA-F]+|[-+]?[0-9]+)$");
    intJsonTag = defineScalarTag("tag:yaml.org,2002:int", {
      implicit: true,
      implicitFirstChars: ["-", ..."0123456789"],
      resolve: resolveYamlInteger$1,
      checkPattern: checkYamlInteger$1,
      identify: (object) => Number.isInteger(object) && !Object.is(object, -0) && object.toString(10).indexOf("e") < 0,
      represent: (object) => object.toString(10)
    });
    YAML_INTEGER_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?0b[0-1_]+|[-+]?0[0-7_]+|[-+]?0x[0-9a-fA-F_]+|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+|[-+]?(?:0|[1-9][0-9_]*))$");
    intYaml11Tag = defineScalarTag("tag:yaml.org,2002:int", {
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
    YAML_FLOAT_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    YAML_FLOAT_SPECIAL_PATTERN$1 = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    floatCoreTag = defineScalarTag("tag:yaml.org,2002:float", {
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
    YAML_FLOAT_IMPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^-?(?:0|[1-9][0-9]*)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$");
    YAML_FLOAT_EXPLICIT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?[0-9]+(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|[-+]?\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    floatJsonTag = defineScalarTag("tag:yaml.org,2002:float", {
      implicit: true,
      implicitFirstChars: ["-", ..."0123456789"],
      resolve: resolveYamlFloat$1,
      checkPattern: checkYamlFloat$1,
      identify: (object) => typeof object === "number" && (!Number.isInteger(object) || Object.is(object, -0) || object.toString(10).indexOf("e") >= 0),
      represent: representYamlFloat$1
    });
    YAML_FLOAT_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?(?:(?:[0-9][0-9_]*)?\\.[0-9_]*)(?:[eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    YAML_FLOAT_SPECIAL_PATTERN = /* @__PURE__ */ new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");
    floatYaml11Tag = defineScalarTag("tag:yaml.org,2002:float", {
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
    mergeTag = defineScalarTag("tag:yaml.org,2002:merge", {
      implicit: true,
      implicitFirstChars: ["<"],
      resolve: (source, isExplicit) => {
        if (source === "<<" || isExplicit && source === "") return "<<";
        return NOT_RESOLVED;
      },
      identify: () => false
    });
    BASE64_PATTERN = /^[A-Za-z0-9+/]*={0,2}$/;
    binaryTag = defineScalarTag("tag:yaml.org,2002:binary", {
      resolve: resolveYamlBinary,
      identify: (object) => Object.prototype.toString.call(object) === "[object Uint8Array]",
      represent: representYamlBinary
    });
    YAML_DATE_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$");
    YAML_TIMESTAMP_REGEXP = /* @__PURE__ */ new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");
    timestampTag = defineScalarTag("tag:yaml.org,2002:timestamp", {
      implicit: true,
      implicitFirstChars: [..."0123456789"],
      resolve: resolveYamlTimestamp,
      checkPattern: checkYamlTimestamp,
      identify: (object) => {
        if (!(object instanceof Date)) return false;
        const year = object.getUTCFullYear();
        return year >= 0 && year <= 9999;
      },
      represent: (object) => object.toISOString()
    });
    seqTag = defineSequenceTag("tag:yaml.org,2002:seq", {
      create: () => [],
      addItem: (container, item2) => {
        container.push(item2);
      },
      identify: Array.isArray
    });
    omapTag = defineSequenceTag("tag:yaml.org,2002:omap", {
      create: () => ({
        list: [],
        seen: /* @__PURE__ */ new Set()
      }),
      addItem: (carrier, item2) => {
        let key;
        if (item2 instanceof Map) {
          if (item2.size !== 1) return "cannot resolve an ordered map item";
          key = item2.keys().next().value;
        } else if (isPlainObject(item2)) {
          const itemKeys = Object.keys(item2);
          if (itemKeys.length !== 1) return "cannot resolve an ordered map item";
          key = itemKeys[0];
        } else return "cannot resolve an ordered map item";
        if (carrier.seen.has(key)) return "duplicate key in ordered map";
        carrier.seen.add(key);
        carrier.list.push(item2);
        return "";
      },
      finalize: (carrier) => carrier.list,
      identify: () => false
    });
    pairsTag = defineSequenceTag("tag:yaml.org,2002:pairs", {
      create: () => [],
      addItem: (container, item2) => {
        if (item2 instanceof Map) {
          if (item2.size !== 1) return "cannot resolve a pairs item";
          container.push(item2.entries().next().value);
          return "";
        }
        if (Object.prototype.toString.call(item2) !== "[object Object]") return "cannot resolve a pairs item";
        const object = item2;
        const keys = Object.keys(object);
        if (keys.length !== 1) return "cannot resolve a pairs item";
        container.push([keys[0], object[keys[0]]]);
        return "";
      },
      identify: () => false
    });
    mapTag = defineMappingTag("tag:yaml.org,2002:map", {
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
    setTag = defineMappingTag("tag:yaml.org,2002:set", {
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
    Schema = class Schema2 {
      tags;
      /** @internal */
      implicitScalarTags;
      /**
      * Dispatch implicit scalar resolvers by `source.charAt(0)`. Each bucket holds
      * the resolvers that may match that key, in schema order; a key absent from
      * the map uses
      * {@link Schema.implicitScalarAnyFirstChar}
      * (resolvers that declared no first-char constraint, so they apply to any
      * first character).
      */
      implicitScalarByFirstChar;
      implicitScalarAnyFirstChar;
      /**
      * The default scalar tag (`!!str`), resolved once so the composer's fallback
      * for unresolved plain scalars avoids a keyed lookup per scalar.
      *
      * @internal
      */
      defaultScalarTag;
      /**
      * The default container tags (`!!seq` / `!!map`), used by the dumper: when a
      * value is identified by its default tag, the tag is implicit and not
      * printed. Undefined if the schema does not define them (then such values
      * can't be dumped).
      *
      * @internal
      */
      defaultSequenceTag;
      /** @internal */
      defaultMappingTag;
      exact;
      prefix;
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
        return new Schema2([...this.tags, ...flatTags]);
      }
    };
    FAILSAFE_SCHEMA = new Schema([
      strTag,
      seqTag,
      mapTag
    ]);
    JSON_SCHEMA = new Schema([
      ...FAILSAFE_SCHEMA.tags,
      nullJsonTag,
      boolJsonTag,
      intJsonTag,
      floatJsonTag
    ]);
    CORE_SCHEMA = new Schema([
      ...FAILSAFE_SCHEMA.tags,
      nullCoreTag,
      boolCoreTag,
      intCoreTag,
      floatCoreTag
    ]);
    YAML11_SCHEMA = new Schema([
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
    DUMP_SCHEMA = YAML11_SCHEMA.withTags({
      ...intYaml11Tag,
      checkPattern: (source) => intYaml11Tag.checkPattern(source) || intCoreTag.checkPattern(source)
    }, {
      ...floatYaml11Tag,
      checkPattern: (source) => floatYaml11Tag.checkPattern(source) || floatCoreTag.checkPattern(source)
    });
    realMapTag = defineMappingTag("tag:yaml.org,2002:map", {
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
    MAX_SEQ_KEY_ITEMS = 20;
    MAX_SEQ_KEY_LENGTH = 256;
    legacyMapTag = defineMappingTag("tag:yaml.org,2002:map", {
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
    DEFAULT_SNIPPET_OPTIONS = {
      maxLength: 79,
      indent: 1,
      linesBefore: 3,
      linesAfter: 2
    };
    YAMLException = class YAMLException2 extends Error {
      reason;
      mark;
      /**
      * Optional `mark` contains source snippet data. Usually, use
      * {@link YAMLException.throwAt} instead of passing it directly.
      */
      constructor(reason, mark) {
        super();
        this.name = "YAMLException";
        this.reason = reason;
        this.mark = mark;
        this.message = formatError(this, false);
        if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
      }
      /**
      * Returns the formatted error, omitting the source snippet in compact mode.
      */
      toString(compact) {
        return `${this.name}: ${formatError(this, compact)}`;
      }
      /**
      * Builds a YAMLException with a source snippet and throws it. `source` is
      * the raw input text; `position` is an offset into it.
      */
      static throwAt(source, position, message, filename = "") {
        let line = 0;
        let lineStart = 0;
        for (let index = 0; index < position; index++) {
          const ch = source.charCodeAt(index);
          if (ch === 10) {
            line++;
            lineStart = index + 1;
          } else if (ch === 13) {
            line++;
            if (source.charCodeAt(index + 1) === 10) index++;
            lineStart = index + 1;
          }
        }
        const mark = {
          name: filename,
          buffer: source,
          position,
          line,
          column: position - lineStart
        };
        mark.snippet = makeSnippet(mark);
        throw new YAMLException2(message, mark);
      }
    };
    EVENT_ID = {
      DOCUMENT: 1,
      SEQUENCE: 2,
      MAPPING: 3,
      SCALAR: 4,
      ALIAS: 5,
      POP: 6
    };
    SCALAR_STYLE = {
      PLAIN: 1,
      SINGLE_QUOTED: 2,
      DOUBLE_QUOTED: 3,
      LITERAL_BLOCK: 4,
      FOLDED_BLOCK: 5
    };
    COLLECTION_STYLE = {
      BLOCK: 1,
      FLOW: 2
    };
    CHOMPING_MODE = {
      CLIP: 1,
      STRIP: 2,
      KEEP: 3
    };
    NO_RANGE$3 = -1;
    simpleEscapeCheck = new Array(256);
    simpleEscapeMap = new Array(256);
    for (let i = 0; i < 256; i++) {
      simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
      simpleEscapeMap[i] = simpleEscapeSequence(i);
    }
    DEFAULT_TAG_HANDLERS = Object.assign(/* @__PURE__ */ Object.create(null), {
      "!": "!",
      "!!": "tag:yaml.org,2002:"
    });
    TAG_SUFFIX_CHARS = "-#;/?:@&=+$_.~*'()";
    TAG_URI_CHARS = TAG_SUFFIX_CHARS + "!,[]";
    NO_RANGE$2 = -1;
    MERGE_TAG_NAME = "tag:yaml.org,2002:merge";
    DEFAULT_CONSTRUCTOR_OPTIONS = {
      filename: "",
      schema: CORE_SCHEMA,
      json: false,
      maxTotalMergeKeys: 1e4,
      maxAliases: -1
    };
    NO_RANGE$1 = -1;
    HAS_OWN = Object.prototype.hasOwnProperty;
    CONTEXT_FLOW_IN = 1;
    CONTEXT_FLOW_OUT = 2;
    CONTEXT_BLOCK_IN = 3;
    CONTEXT_BLOCK_OUT = 4;
    PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
    PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
    PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
    NS_URI_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$,_.!~*'()\[\]])`;
    NS_TAG_CHAR = String.raw`(?:%[0-9A-Fa-f]{2}|[0-9A-Za-z\-#;/?:@&=+$.~*'()_])`;
    PATTERN_TAG_URI = new RegExp(`^(?:${NS_URI_CHAR})*$`);
    PATTERN_TAG_SUFFIX = new RegExp(`^(?:${NS_TAG_CHAR})+$`);
    PATTERN_TAG_PREFIX = new RegExp(`^(?:!(?:${NS_URI_CHAR})*|${NS_TAG_CHAR}(?:${NS_URI_CHAR})*)$`);
    DEFAULT_PARSER_OPTIONS = {
      filename: "",
      maxDepth: 100
    };
    DEFAULT_LOAD_OPTIONS = {
      ...DEFAULT_PARSER_OPTIONS,
      ...DEFAULT_CONSTRUCTOR_OPTIONS
    };
    DEFAULT_SCALAR_STYLE_RULES = {
      applyQuoteFlowKeysOption,
      doubleQuoteForInvisibles,
      doubleQuoteWhitespaceOnly,
      applyForceQuotesOption,
      tryLongOrMultilineAsBlock,
      forbidRootBlockScalarWithIndentIndicator,
      quoteInvalidPlain,
      fallbackToDoubleQuoted
    };
    SRC_C_PRINTABLE = "[\\x09\\x0A\\x0D\\x20-\\x7E\\x85\\xA0-\\uD7FF\\uE000-\\uFFFD\\u{10000}-\\u{10FFFF}]";
    SRC_B_CHAR = "[\\n\\r]";
    SRC_C_BYTE_ORDER_MARK = "\\uFEFF";
    SRC_S_WHITE = "[ \\t]";
    SRC_NB_CHAR = `(?:(?!(?:${SRC_B_CHAR}|${SRC_C_BYTE_ORDER_MARK}))${SRC_C_PRINTABLE})`;
    SRC_NS_CHAR = `(?:(?!${SRC_S_WHITE})${SRC_NB_CHAR})`;
    SRC_NB_JSON = "[\\x09\\x20-\\uD7FF\\uE000-\\uFFFF\\u{10000}-\\u{10FFFF}]";
    SRC_C_INDICATOR = "[-?:,\\[\\]{}#&*!|>'\"%@`]";
    SRC_C_FLOW_INDICATOR = "[,\\[\\]{}]";
    SRC_NS_PLAIN_SAFE_FLOW_OUT = SRC_NS_CHAR;
    SRC_NS_PLAIN_SAFE_FLOW_IN = `(?:(?!${SRC_C_FLOW_INDICATOR})${SRC_NS_CHAR})`;
    SRC_NS_PLAIN_FIRST_FLOW_OUT = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))`;
    SRC_NS_PLAIN_FIRST_FLOW_IN = `(?:(?:(?!${SRC_C_INDICATOR})${SRC_NS_CHAR})|[?:-](?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))`;
    SRC_NS_PLAIN_CHAR_FLOW_OUT = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_OUT})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_OUT}))#*`;
    SRC_NS_PLAIN_CHAR_FLOW_IN = `(?:(?:(?![:#])${SRC_NS_PLAIN_SAFE_FLOW_IN})|:(?=${SRC_NS_PLAIN_SAFE_FLOW_IN}))#*`;
    SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_OUT})*`;
    SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN = `(?:${SRC_S_WHITE}*${SRC_NS_PLAIN_CHAR_FLOW_IN})*`;
    SRC_NS_PLAIN_ONE_LINE_FLOW_OUT = `${SRC_NS_PLAIN_FIRST_FLOW_OUT}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
    SRC_NS_PLAIN_ONE_LINE_FLOW_IN = `${SRC_NS_PLAIN_FIRST_FLOW_IN}#*${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
    SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_OUT;
    SRC_NS_PLAIN_ONE_LINE_FLOW_KEY = SRC_NS_PLAIN_ONE_LINE_FLOW_IN;
    SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_OUT}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_OUT}`;
    SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN = `\\n+${SRC_NS_PLAIN_CHAR_FLOW_IN}${SRC_NB_NS_PLAIN_IN_LINE_FLOW_IN}`;
    SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT = `${SRC_NS_PLAIN_ONE_LINE_FLOW_OUT}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_OUT})*`;
    SRC_NS_PLAIN_MULTI_LINE_FLOW_IN = `${SRC_NS_PLAIN_ONE_LINE_FLOW_IN}(?:${SRC_S_NS_PLAIN_NEXT_LINE_FLOW_IN})*`;
    NS_PLAIN_FLOW_OUT = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_OUT})$`, "u");
    NS_PLAIN_FLOW_IN = new RegExp(`^(?:${SRC_NS_PLAIN_MULTI_LINE_FLOW_IN})$`, "u");
    NS_PLAIN_BLOCK_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_BLOCK_KEY})$`, "u");
    NS_PLAIN_FLOW_KEY = new RegExp(`^(?:${SRC_NS_PLAIN_ONE_LINE_FLOW_KEY})$`, "u");
    NB_SINGLE_ONE_LINE = new RegExp(`^(?:${SRC_NB_JSON})*$`, "u");
    NB_SINGLE_MULTI_LINE = new RegExp(`^(?:${SRC_NB_JSON}|\\n)*$`, "u");
    BLOCK_SCALAR_CONTENT = new RegExp(`^(?:${SRC_NB_CHAR}|\\n)*$`, "u");
    DEFAULT_PRESENTER_OPTIONS = {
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
    DEFAULT_DUMP_OPTIONS = {
      ...DEFAULT_PRESENTER_OPTIONS,
      schema: DUMP_SCHEMA,
      skipInvalid: false,
      noRefs: false,
      flowLevel: -1,
      sortKeys: false,
      transform: () => {
      }
    };
    EVENT_DOCUMENT = EVENT_ID.DOCUMENT;
    EVENT_SEQUENCE = EVENT_ID.SEQUENCE;
    EVENT_MAPPING = EVENT_ID.MAPPING;
    EVENT_SCALAR = EVENT_ID.SCALAR;
    EVENT_ALIAS = EVENT_ID.ALIAS;
    EVENT_POP = EVENT_ID.POP;
    SCALAR_STYLE_PLAIN = SCALAR_STYLE.PLAIN;
    SCALAR_STYLE_SINGLE_QUOTED = SCALAR_STYLE.SINGLE_QUOTED;
    SCALAR_STYLE_DOUBLE_QUOTED = SCALAR_STYLE.DOUBLE_QUOTED;
    SCALAR_STYLE_LITERAL_BLOCK = SCALAR_STYLE.LITERAL_BLOCK;
    SCALAR_STYLE_FOLDED_BLOCK = SCALAR_STYLE.FOLDED_BLOCK;
    COLLECTION_STYLE_BLOCK = COLLECTION_STYLE.BLOCK;
    COLLECTION_STYLE_FLOW = COLLECTION_STYLE.FLOW;
    CHOMPING_CLIP = CHOMPING_MODE.CLIP;
    CHOMPING_STRIP = CHOMPING_MODE.STRIP;
    CHOMPING_KEEP = CHOMPING_MODE.KEEP;
  }
});

// src/text/yaml-layout.ts
function indentContinuations(yaml) {
  let blockIndent = Number.POSITIVE_INFINITY;
  let flowIndent = -1;
  const lines = yaml.split("\n").map((line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > blockIndent) return line;
    if (indent <= flowIndent && !KEY_OR_ITEM.test(line)) return " ".repeat(flowIndent + 1) + line;
    blockIndent = OPENS_BLOCK_SCALAR.test(line.trimEnd()) ? indent : Number.POSITIVE_INFINITY;
    if (indent <= flowIndent) flowIndent = -1;
    if (flowIndent < 0 && indent < 40 && OPENS_FLOW.test(line)) flowIndent = line.search(/[^ -]/);
    return line;
  });
  return lines.join("\n");
}
var OPENS_BLOCK_SCALAR, OPENS_FLOW, KEY_OR_ITEM;
var init_yaml_layout = __esm({
  "src/text/yaml-layout.ts"() {
    "use strict";
    OPENS_BLOCK_SCALAR = /[:-] [|>][-+\d]{0,2}( {1,40}#.{0,200})?$/;
    OPENS_FLOW = /^ *(- )?["']?[\w-]+["']?: +["'[{]/;
    KEY_OR_ITEM = /^ *(-|[^\s"'[\]{}][^"']*:|"[^"]*":|'[^']*':|---|\.\.\.)( |$)/;
  }
});

// src/text/yaml.ts
function load(source, typed) {
  const events = parseEvents(source, { maxDepth: LIMITS.yamlDepth.max });
  return {
    source,
    events,
    documents: constructFromEvents(events, { source, schema: typed ? CORE_SCHEMA : TEXT_SCHEMA })
  };
}
function loadLeniently(text, options) {
  try {
    return load(text, options.typed);
  } catch {
    try {
      return load(indentContinuations(text), options.typed);
    } catch (thrown) {
      throw syntaxError(thrown, text, options);
    }
  }
}
function syntaxError(thrown, text, { code, placeOfLine }) {
  const known = thrown instanceof YAMLException ? thrown : void 0;
  const place = placeOfLine((known?.mark?.line ?? 0) + 1);
  if (known?.reason.includes("maxDepth")) return pastLimit(LIMITS.yamlDepth, place);
  for (const [pattern, cause, fix] of PASTING_SLIPS) {
    const offset = text.search(pattern);
    if (offset < 0) continue;
    const problem = `This is not valid YAML, and this line has ${cause}.`;
    return new Refusal(code, problem, fix, placeOfLine(new Lines(text).lineAt(offset)));
  }
  const reason = clip(known?.reason ?? messageOf(thrown), 200);
  return new Refusal(code, `This is not valid YAML: ${reason}.`, "Check the indentation and the quotes.", place);
}
function parseYaml(text, options) {
  const { code, placeOfLine } = options;
  const { source, events, documents } = loadLeniently(text, options);
  const [value = null, ...others] = documents.filter((document) => document !== null);
  if (others.length > 0) throw new Refusal(code, "There are several YAML documents here.", "Keep one.", placeOfLine(1));
  if (events.some((event) => event.type === EVENT_ID.ALIAS)) refuseAliasBomb(value, placeOfLine(1));
  const lines = new Lines(source);
  let offsets;
  return {
    value,
    placeOf(...path) {
      offsets ??= offsetsByPath(events, source);
      for (let length = path.length; length > 0; length--) {
        const offset = offsets.get(`\0${path.slice(0, length).join("\0")}`);
        if (offset !== void 0) return placeOfLine(lines.lineAt(offset));
      }
      return placeOfLine(1);
    }
  };
}
function refuseAliasBomb(value, place) {
  const pending = [value];
  let weight = 0;
  while (pending.length > 0) {
    const next = pending.pop();
    const children = typeof next === "object" && next !== null ? Object.values(next) : [];
    weight += children.length + (typeof next === "string" ? next.length >> 6 : 0);
    enforce(LIMITS.yamlAliases, weight, place);
    for (const child of children) pending.push(child);
  }
}
function offsetsByPath(events, source) {
  const offsets = /* @__PURE__ */ new Map();
  const open = [];
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    let path = "";
    if (parent) {
      const index = parent.children++;
      const isKey2 = parent.isMapping && index % 2 === 0;
      if (isKey2) parent.key = event.type === EVENT_ID.SCALAR ? getScalarValue(source, event) : "";
      path = `${parent.path}\0${parent.isMapping ? parent.key : index}`;
      const offset = event.type === EVENT_ID.SCALAR ? event.valueStart : "start" in event ? event.start : -1;
      if ((isKey2 || !parent.isMapping) && offset >= 0) offsets.set(path, offset);
    }
    if ("start" in event) open.push({ path, isMapping: event.type === EVENT_ID.MAPPING, children: 0, key: "" });
  }
  return offsets;
}
var TEXT_SCHEMA, PASTING_SLIPS;
var init_yaml = __esm({
  "src/text/yaml.ts"() {
    "use strict";
    init_js_yaml();
    init_diagnostics();
    init_input_limits();
    init_excerpt();
    init_phrases();
    init_yaml_layout();
    TEXT_SCHEMA = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);
    PASTING_SLIPS = [
      [/^ *([\w-]+:|-)?\u00a0/m, "a no-break space", "Type a plain space."],
      [/^```/m, "a Markdown code fence", "Remove it."],
      [/^\/\//m, "a // comment", "Start comments with #."]
    ];
  }
});

// src/config/config.schema.json
var config_schema_default;
var init_config_schema = __esm({
  "src/config/config.schema.json"() {
    config_schema_default = {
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
              output: { type: "number", minimum: 0 },
              searches: { type: "number", minimum: 0 }
            }
          }
        }
      }
    };
  }
});

// validator:src/config/config.schema.validator
var require_config_schema = __commonJS({
  "validator:src/config/config.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
    var schema6 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "codex-roles.yml", "type": "object", "additionalProperties": false, "properties": { "$schema": { "description": "For editors. It is not read.", "type": "string" }, "agents": { "description": "Files, folders or globs with one agent per file. A leading ! excludes.", "$comment": "a path, or a list of paths", "type": ["string", "array", "null"], "items": { "type": "string" } }, "workflow": { "description": "Markdown files with inline agents, or globs.", "$comment": "a path, or a list of paths", "type": ["string", "array", "null"], "items": { "type": "string" } }, "catalog": { "description": "A file in the repository with the live models, or none. Never a URL.", "$comment": "the path of a file, or none", "type": ["string", "null"] }, "provider": { "description": "Whose models the agents run on. codex asks Codex's own set-up.", "enum": ["openai", "github", "copilot", "codex", null], "$comment": "openai, github or codex" }, "model": { "description": "The main model's selector, to check it too.", "type": ["string", "null"] }, "aliases": { "description": "From a name that agents use to a model, or to a list of which the first live one wins.", "type": ["object", "null"], "additionalProperties": { "type": ["string", "array"], "items": { "type": "string" } } }, "require": { "description": "Roles that each Codex run must complete at least once.", "$comment": "a role, or a list of roles", "type": ["string", "array", "null"], "items": { "type": "string" } }, "fail-on": { "description": "Codes of warnings that count as errors. warnings means all.", "$comment": "a code, or a list of codes", "type": ["string", "array", "null"], "items": { "type": "string" } }, "ignore": { "description": "Codes of warnings to hide.", "$comment": "a code, or a list of codes", "type": ["string", "array", "null"], "items": { "type": "string" } }, "policy": { "description": "The policy, with the keys of a policy file.", "type": ["object", "null"] }, "prices": { "description": "By model, in US dollars for a million tokens.", "type": ["object", "null"], "additionalProperties": { "type": "object", "additionalProperties": false, "required": ["input", "output"], "properties": { "input": { "type": "number", "minimum": 0 }, "cached": { "type": "number", "minimum": 0 }, "output": { "type": "number", "minimum": 0 }, "searches": { "type": "number", "minimum": 0 } } } } } };
    var func2 = Object.prototype.hasOwnProperty;
    function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (data && typeof data == "object" && !Array.isArray(data)) {
        for (const key0 in data) {
          if (!func2.call(schema6.properties, key0)) {
            const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 } };
            if (vErrors === null) {
              vErrors = [err0];
            } else {
              vErrors.push(err0);
            }
            errors++;
          }
        }
        if (data.$schema !== void 0) {
          if (typeof data.$schema !== "string") {
            const err1 = { instancePath: instancePath + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" } };
            if (vErrors === null) {
              vErrors = [err1];
            } else {
              vErrors.push(err1);
            }
            errors++;
          }
        }
        if (data.agents !== void 0) {
          let data1 = data.agents;
          if (typeof data1 !== "string" && !Array.isArray(data1) && data1 !== null) {
            const err2 = { instancePath: instancePath + "/agents", schemaPath: "#/properties/agents/type", keyword: "type", params: { type: schema6.properties.agents.type } };
            if (vErrors === null) {
              vErrors = [err2];
            } else {
              vErrors.push(err2);
            }
            errors++;
          }
          if (Array.isArray(data1)) {
            const len0 = data1.length;
            for (let i0 = 0; i0 < len0; i0++) {
              if (typeof data1[i0] !== "string") {
                const err3 = { instancePath: instancePath + "/agents/" + i0, schemaPath: "#/properties/agents/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err3];
                } else {
                  vErrors.push(err3);
                }
                errors++;
              }
            }
          }
        }
        if (data.workflow !== void 0) {
          let data3 = data.workflow;
          if (typeof data3 !== "string" && !Array.isArray(data3) && data3 !== null) {
            const err4 = { instancePath: instancePath + "/workflow", schemaPath: "#/properties/workflow/type", keyword: "type", params: { type: schema6.properties.workflow.type } };
            if (vErrors === null) {
              vErrors = [err4];
            } else {
              vErrors.push(err4);
            }
            errors++;
          }
          if (Array.isArray(data3)) {
            const len1 = data3.length;
            for (let i1 = 0; i1 < len1; i1++) {
              if (typeof data3[i1] !== "string") {
                const err5 = { instancePath: instancePath + "/workflow/" + i1, schemaPath: "#/properties/workflow/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err5];
                } else {
                  vErrors.push(err5);
                }
                errors++;
              }
            }
          }
        }
        if (data.catalog !== void 0) {
          let data5 = data.catalog;
          if (typeof data5 !== "string" && data5 !== null) {
            const err6 = { instancePath: instancePath + "/catalog", schemaPath: "#/properties/catalog/type", keyword: "type", params: { type: schema6.properties.catalog.type } };
            if (vErrors === null) {
              vErrors = [err6];
            } else {
              vErrors.push(err6);
            }
            errors++;
          }
        }
        if (data.provider !== void 0) {
          let data6 = data.provider;
          if (!(data6 === "openai" || data6 === "github" || data6 === "copilot" || data6 === "codex" || data6 === null)) {
            const err7 = { instancePath: instancePath + "/provider", schemaPath: "#/properties/provider/enum", keyword: "enum", params: { allowedValues: schema6.properties.provider.enum } };
            if (vErrors === null) {
              vErrors = [err7];
            } else {
              vErrors.push(err7);
            }
            errors++;
          }
        }
        if (data.model !== void 0) {
          let data7 = data.model;
          if (typeof data7 !== "string" && data7 !== null) {
            const err8 = { instancePath: instancePath + "/model", schemaPath: "#/properties/model/type", keyword: "type", params: { type: schema6.properties.model.type } };
            if (vErrors === null) {
              vErrors = [err8];
            } else {
              vErrors.push(err8);
            }
            errors++;
          }
        }
        if (data.aliases !== void 0) {
          let data8 = data.aliases;
          if (!(data8 && typeof data8 == "object" && !Array.isArray(data8)) && data8 !== null) {
            const err9 = { instancePath: instancePath + "/aliases", schemaPath: "#/properties/aliases/type", keyword: "type", params: { type: schema6.properties.aliases.type } };
            if (vErrors === null) {
              vErrors = [err9];
            } else {
              vErrors.push(err9);
            }
            errors++;
          }
          if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
            for (const key1 in data8) {
              let data9 = data8[key1];
              if (typeof data9 !== "string" && !Array.isArray(data9)) {
                const err10 = { instancePath: instancePath + "/aliases/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/aliases/additionalProperties/type", keyword: "type", params: { type: schema6.properties.aliases.additionalProperties.type } };
                if (vErrors === null) {
                  vErrors = [err10];
                } else {
                  vErrors.push(err10);
                }
                errors++;
              }
              if (Array.isArray(data9)) {
                const len2 = data9.length;
                for (let i2 = 0; i2 < len2; i2++) {
                  if (typeof data9[i2] !== "string") {
                    const err11 = { instancePath: instancePath + "/aliases/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2, schemaPath: "#/properties/aliases/additionalProperties/items/type", keyword: "type", params: { type: "string" } };
                    if (vErrors === null) {
                      vErrors = [err11];
                    } else {
                      vErrors.push(err11);
                    }
                    errors++;
                  }
                }
              }
            }
          }
        }
        if (data.require !== void 0) {
          let data11 = data.require;
          if (typeof data11 !== "string" && !Array.isArray(data11) && data11 !== null) {
            const err12 = { instancePath: instancePath + "/require", schemaPath: "#/properties/require/type", keyword: "type", params: { type: schema6.properties.require.type } };
            if (vErrors === null) {
              vErrors = [err12];
            } else {
              vErrors.push(err12);
            }
            errors++;
          }
          if (Array.isArray(data11)) {
            const len3 = data11.length;
            for (let i3 = 0; i3 < len3; i3++) {
              if (typeof data11[i3] !== "string") {
                const err13 = { instancePath: instancePath + "/require/" + i3, schemaPath: "#/properties/require/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err13];
                } else {
                  vErrors.push(err13);
                }
                errors++;
              }
            }
          }
        }
        if (data["fail-on"] !== void 0) {
          let data13 = data["fail-on"];
          if (typeof data13 !== "string" && !Array.isArray(data13) && data13 !== null) {
            const err14 = { instancePath: instancePath + "/fail-on", schemaPath: "#/properties/fail-on/type", keyword: "type", params: { type: schema6.properties["fail-on"].type } };
            if (vErrors === null) {
              vErrors = [err14];
            } else {
              vErrors.push(err14);
            }
            errors++;
          }
          if (Array.isArray(data13)) {
            const len4 = data13.length;
            for (let i4 = 0; i4 < len4; i4++) {
              if (typeof data13[i4] !== "string") {
                const err15 = { instancePath: instancePath + "/fail-on/" + i4, schemaPath: "#/properties/fail-on/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err15];
                } else {
                  vErrors.push(err15);
                }
                errors++;
              }
            }
          }
        }
        if (data.ignore !== void 0) {
          let data15 = data.ignore;
          if (typeof data15 !== "string" && !Array.isArray(data15) && data15 !== null) {
            const err16 = { instancePath: instancePath + "/ignore", schemaPath: "#/properties/ignore/type", keyword: "type", params: { type: schema6.properties.ignore.type } };
            if (vErrors === null) {
              vErrors = [err16];
            } else {
              vErrors.push(err16);
            }
            errors++;
          }
          if (Array.isArray(data15)) {
            const len5 = data15.length;
            for (let i5 = 0; i5 < len5; i5++) {
              if (typeof data15[i5] !== "string") {
                const err17 = { instancePath: instancePath + "/ignore/" + i5, schemaPath: "#/properties/ignore/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err17];
                } else {
                  vErrors.push(err17);
                }
                errors++;
              }
            }
          }
        }
        if (data.policy !== void 0) {
          let data17 = data.policy;
          if (!(data17 && typeof data17 == "object" && !Array.isArray(data17)) && data17 !== null) {
            const err18 = { instancePath: instancePath + "/policy", schemaPath: "#/properties/policy/type", keyword: "type", params: { type: schema6.properties.policy.type } };
            if (vErrors === null) {
              vErrors = [err18];
            } else {
              vErrors.push(err18);
            }
            errors++;
          }
        }
        if (data.prices !== void 0) {
          let data18 = data.prices;
          if (!(data18 && typeof data18 == "object" && !Array.isArray(data18)) && data18 !== null) {
            const err19 = { instancePath: instancePath + "/prices", schemaPath: "#/properties/prices/type", keyword: "type", params: { type: schema6.properties.prices.type } };
            if (vErrors === null) {
              vErrors = [err19];
            } else {
              vErrors.push(err19);
            }
            errors++;
          }
          if (data18 && typeof data18 == "object" && !Array.isArray(data18)) {
            for (const key2 in data18) {
              let data19 = data18[key2];
              if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
                if (data19.input === void 0) {
                  const err20 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/required", keyword: "required", params: { missingProperty: "input" } };
                  if (vErrors === null) {
                    vErrors = [err20];
                  } else {
                    vErrors.push(err20);
                  }
                  errors++;
                }
                if (data19.output === void 0) {
                  const err21 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/required", keyword: "required", params: { missingProperty: "output" } };
                  if (vErrors === null) {
                    vErrors = [err21];
                  } else {
                    vErrors.push(err21);
                  }
                  errors++;
                }
                for (const key3 in data19) {
                  if (!(key3 === "input" || key3 === "cached" || key3 === "output" || key3 === "searches")) {
                    const err22 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 } };
                    if (vErrors === null) {
                      vErrors = [err22];
                    } else {
                      vErrors.push(err22);
                    }
                    errors++;
                  }
                }
                if (data19.input !== void 0) {
                  let data20 = data19.input;
                  if (typeof data20 == "number" && isFinite(data20)) {
                    if (data20 < 0 || isNaN(data20)) {
                      const err23 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/input", schemaPath: "#/properties/prices/additionalProperties/properties/input/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
                      if (vErrors === null) {
                        vErrors = [err23];
                      } else {
                        vErrors.push(err23);
                      }
                      errors++;
                    }
                  } else {
                    const err24 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/input", schemaPath: "#/properties/prices/additionalProperties/properties/input/type", keyword: "type", params: { type: "number" } };
                    if (vErrors === null) {
                      vErrors = [err24];
                    } else {
                      vErrors.push(err24);
                    }
                    errors++;
                  }
                }
                if (data19.cached !== void 0) {
                  let data21 = data19.cached;
                  if (typeof data21 == "number" && isFinite(data21)) {
                    if (data21 < 0 || isNaN(data21)) {
                      const err25 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/cached", schemaPath: "#/properties/prices/additionalProperties/properties/cached/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
                      if (vErrors === null) {
                        vErrors = [err25];
                      } else {
                        vErrors.push(err25);
                      }
                      errors++;
                    }
                  } else {
                    const err26 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/cached", schemaPath: "#/properties/prices/additionalProperties/properties/cached/type", keyword: "type", params: { type: "number" } };
                    if (vErrors === null) {
                      vErrors = [err26];
                    } else {
                      vErrors.push(err26);
                    }
                    errors++;
                  }
                }
                if (data19.output !== void 0) {
                  let data22 = data19.output;
                  if (typeof data22 == "number" && isFinite(data22)) {
                    if (data22 < 0 || isNaN(data22)) {
                      const err27 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/output", schemaPath: "#/properties/prices/additionalProperties/properties/output/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
                      if (vErrors === null) {
                        vErrors = [err27];
                      } else {
                        vErrors.push(err27);
                      }
                      errors++;
                    }
                  } else {
                    const err28 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/output", schemaPath: "#/properties/prices/additionalProperties/properties/output/type", keyword: "type", params: { type: "number" } };
                    if (vErrors === null) {
                      vErrors = [err28];
                    } else {
                      vErrors.push(err28);
                    }
                    errors++;
                  }
                }
                if (data19.searches !== void 0) {
                  let data23 = data19.searches;
                  if (typeof data23 == "number" && isFinite(data23)) {
                    if (data23 < 0 || isNaN(data23)) {
                      const err29 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/searches", schemaPath: "#/properties/prices/additionalProperties/properties/searches/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
                      if (vErrors === null) {
                        vErrors = [err29];
                      } else {
                        vErrors.push(err29);
                      }
                      errors++;
                    }
                  } else {
                    const err30 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/searches", schemaPath: "#/properties/prices/additionalProperties/properties/searches/type", keyword: "type", params: { type: "number" } };
                    if (vErrors === null) {
                      vErrors = [err30];
                    } else {
                      vErrors.push(err30);
                    }
                    errors++;
                  }
                }
              } else {
                const err31 = { instancePath: instancePath + "/prices/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/prices/additionalProperties/type", keyword: "type", params: { type: "object" } };
                if (vErrors === null) {
                  vErrors = [err31];
                } else {
                  vErrors.push(err31);
                }
                errors++;
              }
            }
          }
        }
      } else {
        const err32 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
        if (vErrors === null) {
          vErrors = [err32];
        } else {
          vErrors.push(err32);
        }
        errors++;
      }
      validate21.errors = vErrors;
      return errors === 0;
    }
  }
});

// src/config/file.ts
var file_exports = {};
__export(file_exports, {
  readConfigFile: () => readConfigFile
});
function readConfigFile(source, project) {
  const { value = {}, diagnostics } = collect((sink) => settingsIn(source, project, sink));
  const unquoted2 = /^ *(-|[\w-]+:) +(\[.*[ ,[])?[!*]/m.test(source.text);
  const withHint = (each2) => unquoted2 && each2.message.includes("not valid YAML") ? { ...each2, message: `${each2.message} A path that starts with ! or * needs quotes.` } : each2;
  return { value, diagnostics: diagnostics.map(withHint) };
}
function settingsIn(source, project, diagnostics) {
  const { file } = source.placeAt(0);
  const parse3 = (typed) => parseYaml(source.text, { code: "invalid_config", placeOfLine: (line) => ({ file, line }), typed });
  const document = parse3(false);
  const { placeOf } = document;
  const values = asMapping(document.value);
  const refuse = (message, ...path) => void diagnostics.push(error("invalid_config", message, placeOf(...path)));
  append(diagnostics, shapeErrors(document));
  for (const name of Object.keys(asMapping(values.aliases)).filter((each2) => Object.hasOwn(config_schema_default.properties, each2)))
    refuse(`${quote(name)} is a key of the config file, but it stands under "aliases". Unindent it.`, "aliases", name);
  const listed3 = (key, separator, whyNot2 = () => void 0) => {
    const items2 = asList(values[key]).flatMap(
      (entry, index) => (asText(entry)?.split(separator) ?? []).flatMap((part3) => {
        const item2 = asText(part3);
        const mistake = item2 && whyNot2(item2);
        if (mistake) refuse(mistake, key, index);
        return item2 && !mistake ? item2 : [];
      })
    );
    return items2.length > 0 ? items2 : void 0;
  };
  const paths = (key) => listed3(key, /\n/, (path) => whyNotAPath(key, path, project));
  const codes = (key) => listed3(key, /[,\s]/, (code) => whyNotACode(key, code.toLowerCase()))?.map((code) => code.toLowerCase());
  const part2 = (key, whole2 = document) => key in values ? { value: asMapping(whole2.value)[key], placeOf: (...path) => placeOf(key, ...path) } : void 0;
  return {
    workflows: paths("workflow"),
    agents: paths("agents"),
    catalog: paths("catalog")?.[0],
    provider: asText(values.provider)?.toLowerCase(),
    model: asText(values.model),
    require: listed3("require", /[,\n]/),
    placeOfRequire: placeOf("require"),
    failOn: codes("fail-on"),
    ignore: codes("ignore"),
    aliases: part2("aliases"),
    prices: part2("prices"),
    policy: "policy" in values ? part2("policy", parse3(true)) : void 0
  };
}
function shapeErrors({ value, placeOf }) {
  if (!isMapping(value)) return schemaErrors({ value, placeOf }, SCHEMA);
  const whyNoKey = (key) => {
    if (ABOVE_THE_FILE.includes(key)) return "A pull request can change this file. Give it as an input or a flag.";
    if (OTHER_INPUTS.includes(key))
      return key === "policy-file" ? 'Write the policy under "policy", or give the file as an input.' : "Give it as an input or a flag.";
    if (Object.hasOwn(policy_schema_default.properties, key) && key !== "require") return 'It stands under "policy".';
    if (key in config_schema_default.properties || !FOR_INPUTS_ONLY.test(key) || key.startsWith("max-")) return void 0;
    return "A pull request can change this file, so it can name no URL, key, header, command or home. Give those as inputs or flags.";
  };
  const refused = Object.keys(value).flatMap((key) => {
    const why = whyNoKey(key);
    return why ? error("invalid_config", `The config file cannot hold ${quote(key)}. ${why}`, placeOf(key)) : [];
  });
  const others = Object.entries(value).filter(([key]) => !READ_ELSEWHERE.includes(key) && !whyNoKey(key)).map(([key, each2]) => [key, key === "provider" && typeof each2 === "string" ? each2.trim().toLowerCase() : each2]);
  return [...refused, ...schemaErrors({ value: Object.fromEntries(others), placeOf }, SCHEMA)];
}
function whyNotAPath(key, written, project) {
  if (/^!?[a-z][a-z\d+.-]*:\/\//i.test(written)) {
    return `${key} names a URL, which was not requested. A pull request can change this file, and the key would go there. Give a URL as the catalog input or flag.`;
  }
  const path = written.replace(/^!/, "");
  if (!/^[/~]/.test(path) && isWithin(project.root, project.resolve(path)) && !/[{(,|]\.{0,2}\/|[{(,|]\.\.[,|)}]|\\/.test(path))
    return void 0;
  return `${key} names ${quote(written)}, which is not a plain relative path within the repository. Write it with forward slashes, or give it as an input or a flag.`;
}
var import_config_schema2, SCHEMA, READ_ELSEWHERE, FOR_INPUTS_ONLY, ABOVE_THE_FILE, OTHER_INPUTS;
var init_file = __esm({
  "src/config/file.ts"() {
    "use strict";
    init_diagnostics();
    init_paths();
    init_policy_schema();
    init_schema_errors();
    init_severities();
    init_phrases();
    init_yaml();
    init_values();
    init_config_schema();
    import_config_schema2 = __toESM(require_config_schema(), 1);
    SCHEMA = { json: config_schema_default, validate: import_config_schema2.default, code: "invalid_config", subject: "The config file" };
    READ_ELSEWHERE = ["aliases", "policy", "prices"];
    FOR_INPUTS_ONLY = /key|token|secret|header|command|home|url/i;
    ABOVE_THE_FILE = ["rules-from", "org-policy", "base"];
    OTHER_INPUTS = ["policy-file", "hook", "verify", "live", "sarif", "transcript", "mode", "working-directory"];
  }
});

// src/hosts/gh-aw/paths.ts
function ghAwPaths({ RUNNER_TEMP: runnerTemp = "", GH_AW_RUNTIME_DIR: runtimeFolder }) {
  const root = runtimeFolder || "/tmp/gh-aw";
  const scripts = (0, import_node_path5.join)(runnerTemp, "gh-aw", "actions");
  return {
    scripts,
    /** Whether the root, and so every trust key, differs from job to job. */
    hasRandomRoot: Boolean(runtimeFolder) && (isWithin(runnerTemp, root) || (0, import_node_path5.basename)(root).startsWith("gh-aw-job-")),
    /** Read-only in the sandbox. */
    hook: (0, import_node_path5.join)(runnerTemp, "gh-aw", "codex-roles"),
    markdown: (0, import_node_path5.join)(root, ".codex", "agents"),
    defaultHome: (0, import_node_path5.join)(root, "mcp-config"),
    durableHome: (0, import_node_path5.join)(root, "agent", "durable-sessions", "codex"),
    aliases: (0, import_node_path5.join)(scripts, "model_aliases.json"),
    info: (0, import_node_path5.join)(root, "aw_info.json"),
    records: (0, import_node_path5.join)(root, "agent", "model-resolution.json"),
    tokenLogs: ["firewall/logs", "firewall/audit", "firewall-audit-logs"].map(
      (folder) => (0, import_node_path5.join)(root, "sandbox", folder, "api-proxy-logs", "token-usage.jsonl")
    )
  };
}
var import_node_fs4, import_node_path5, isDetectionPhase, isGhAw;
var init_paths2 = __esm({
  "src/hosts/gh-aw/paths.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    import_node_path5 = require("node:path");
    init_paths();
    isDetectionPhase = ({ GH_AW_PHASE }) => GH_AW_PHASE?.trim().toLowerCase() === "detection";
    isGhAw = (variables) => isDetectionPhase(variables) || Boolean(variables.RUNNER_TEMP) && (0, import_node_fs4.existsSync)(ghAwPaths(variables).scripts);
  }
});

// src/files/hash.ts
var import_node_crypto, sha256;
var init_hash = __esm({
  "src/files/hash.ts"() {
    "use strict";
    import_node_crypto = require("node:crypto");
    sha256 = (content) => (0, import_node_crypto.createHash)("sha256").update(content).digest("hex");
  }
});

// src/codex/ids.ts
var OWN_ID, timeOfId;
var init_ids = __esm({
  "src/codex/ids.ts"() {
    "use strict";
    OWN_ID = "[\\da-f]{8}-[\\da-f]{4}-7[\\da-f-]{21}";
    timeOfId = (id) => new RegExp(`^${OWN_ID}$`).test(id) ? Number.parseInt(id.slice(0, 13).replace("-", ""), 16) : void 0;
  }
});

// src/codex/tool-names.ts
var SHELL_TOOL, EDIT_TOOL, IMAGE_TOOL, WEB_TOOL, PLAN_TOOL, QUESTION_TOOL, MESSAGE_TOOL, SPAWN_TOOL, SPAWN_NAMES, EDIT_COMMAND, MCP_PREFIX, MCP_RESOURCE_TOOLS, DELEGATION_TOOLS, COORDINATION_TOOLS, HARMLESS_TOOLS, MULTI_AGENT_TOOLS, KNOWN_TOOLS, SHELL_ALIASES, UNHOOKED_TOOLS, withoutNamespace, reportedNames, isMultiAgentTool, mcpToolName;
var init_tool_names = __esm({
  "src/codex/tool-names.ts"() {
    "use strict";
    SHELL_TOOL = "Bash";
    EDIT_TOOL = "apply_patch";
    IMAGE_TOOL = "view_image";
    WEB_TOOL = "webrun";
    PLAN_TOOL = "update_plan";
    QUESTION_TOOL = "request_user_input";
    MESSAGE_TOOL = "send_message";
    SPAWN_TOOL = "spawn_agent";
    SPAWN_NAMES = [SPAWN_TOOL, `collaboration${SPAWN_TOOL}`];
    EDIT_COMMAND = "apply_patch";
    MCP_PREFIX = "mcp__";
    MCP_RESOURCE_TOOLS = ["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"];
    DELEGATION_TOOLS = [
      SPAWN_TOOL,
      "send_input",
      "followup_task",
      "resume_agent",
      "close_agent",
      "interrupt_agent"
    ];
    COORDINATION_TOOLS = ["wait_agent", "list_agents", MESSAGE_TOOL];
    HARMLESS_TOOLS = [
      ...COORDINATION_TOOLS,
      PLAN_TOOL,
      "get_goal",
      "create_goal",
      "update_goal",
      QUESTION_TOOL,
      "list_agent_models",
      "tool_search",
      "get_context_remaining",
      "new_context",
      "send_user_message_async",
      "wait_for_environment",
      "clocksleep",
      "clockcurr_time"
    ];
    MULTI_AGENT_TOOLS = [...DELEGATION_TOOLS, ...COORDINATION_TOOLS];
    KNOWN_TOOLS = [
      SHELL_TOOL,
      EDIT_TOOL,
      IMAGE_TOOL,
      WEB_TOOL,
      ...MCP_RESOURCE_TOOLS,
      ...DELEGATION_TOOLS,
      ...HARMLESS_TOOLS
    ];
    SHELL_ALIASES = ["exec_command", "shell", "shell_command", "local_shell", "unified_exec"];
    UNHOOKED_TOOLS = ["write_stdin", "exec", "wait", "tool_search"];
    withoutNamespace = (tool) => !tool.startsWith(MCP_PREFIX) && MULTI_AGENT_TOOLS.find((name) => tool.endsWith(name)) || tool;
    reportedNames = () => [
      ...KNOWN_TOOLS,
      ...MULTI_AGENT_TOOLS.flatMap((name) => [`multi_agent_v1${name}`, `collaboration${name}`])
    ];
    isMultiAgentTool = (name) => MULTI_AGENT_TOOLS.includes(name);
    mcpToolName = (server, tool) => `${MCP_PREFIX}${server}__${tool}`.replace(/[^\w*]/g, "_");
  }
});

// src/codex/surfaces.ts
function configuredOpenWorkers(config) {
  const positive = (value) => typeof value === "number" && value > 0 ? value : void 0;
  const agents = asMapping(config.agents);
  const both2 = positive(agents.max_concurrent_threads_per_session ?? agents.max_threads);
  const v2Threads = positive(asMapping(asMapping(config.features).multi_agent_v2).max_concurrent_threads_per_session);
  if (both2 === void 0 && v2Threads === void 0) return void 0;
  return { v1: both2 ?? DEFAULT_OPEN_WORKERS.v1, v2: v2Threads ? v2Threads - 1 : both2 ?? DEFAULT_OPEN_WORKERS.v2 };
}
var DEFAULT_OPEN_WORKERS;
var init_surfaces = __esm({
  "src/codex/surfaces.ts"() {
    "use strict";
    init_values();
    init_tool_names();
    DEFAULT_OPEN_WORKERS = { v1: 6, v2: 3 };
  }
});

// src/codex/payloads.ts
var HOOK_FAILED;
var init_payloads = __esm({
  "src/codex/payloads.ts"() {
    "use strict";
    init_values();
    init_ids();
    init_surfaces();
    init_tool_names();
    HOOK_FAILED = "codex-roles hook failed";
  }
});

// src/codex/hook-command.ts
function command({ node, script, token }, onFailure) {
  const steps = [
    // Checked by the shell, so that another Codex on this home is not denied once the script has been cleaned away.
    token && `[ "$${TOKEN_VARIABLE}" = "$3" ] || exec cat >/dev/null`,
    // dash gives a background job no stdin, except through another descriptor.
    "exec 3<&0",
    // Node gets a pipe of its own: the child of a killed shim could hold Codex's pipe open until Codex gives up.
    `("$1" "$2" <&3 & p=$!; (sleep ${WATCHDOG_SECONDS}; kill -9 $p) >/dev/null 3<&- & wait $p; kill $!; echo) 2>/dev/null | { read -r v; case $v in "{"*"}") printf %s "$v";; *) ${onFailure};; esac; }`
  ];
  const words = ["/bin/sh -c", shellWord(steps.filter(Boolean).join("; ")), SCRIPT_NAME, node, script, token];
  return words.filter(Boolean).join(" ");
}
function registrations(launch, watchesEveryTool2) {
  const handler = (onFailure) => ({ type: "command", command: command(launch, onFailure), timeout: CODEX_TIMEOUT_SECONDS });
  const guard = handler(`echo "${HOOK_FAILED}, so this call is denied" >&2; exit 2`);
  const observer = handler("exit 1");
  return [
    { event: "SessionStart", handler: observer },
    { event: "PreToolUse", matcher: watchesEveryTool2 ? void 0 : "(spawn|resume)_agent$", handler: guard },
    { event: "PostToolUse", matcher: "spawn_agent$", handler: observer },
    { event: "SubagentStart", handler: observer },
    { event: "SubagentStop", handler: observer },
    { event: "Stop", handler: observer }
  ];
}
var TOKEN_VARIABLE, SCRIPT_NAME, WATCHDOG_SECONDS, CODEX_TIMEOUT_SECONDS, shellWord, isOurCommand;
var init_hook_command = __esm({
  "src/codex/hook-command.ts"() {
    "use strict";
    init_payloads();
    TOKEN_VARIABLE = "CODEX_ROLES_TOKEN";
    SCRIPT_NAME = "codex-roles-hook";
    WATCHDOG_SECONDS = 8;
    CODEX_TIMEOUT_SECONDS = 30;
    shellWord = (text) => `'${text.replaceAll("'", "'\\''")}'`;
    isOurCommand = (command2) => typeof command2 === "string" && command2.startsWith("/bin/sh -c ") && command2.includes(`' ${SCRIPT_NAME} `);
  }
});

// src/hosts/endpoint.ts
function gatewayOf(provider, workflow) {
  const engine = workflow?.engineSettings?.value ?? {};
  const variable = BASE_URL_VARIABLE[provider];
  const target = asText(engine["api-target"]);
  const baseUrl = asText(asMapping(engine.env)[variable]);
  if (baseUrl && !target) return { setting: `engine.env.${variable}`, baseUrl };
  if (!target) return void 0;
  if (baseUrl) return { setting: `engine.api-target and engine.env.${variable}` };
  const origin = target.includes("://") ? target : `https://${target}`;
  return {
    setting: "engine.api-target",
    baseUrl: provider === "openai" ? origin.replace(/^([^/]*\/\/[^/]*)\/?$/, "$1/v1") : origin
  };
}
function setsBaseUrl(workflow) {
  const { config, args } = workflow?.engineSettings?.value ?? {};
  return /base_url/.test(JSON.stringify([config, args]));
}
function listBelow(baseUrl) {
  if (!baseUrl || !/^https?:\/\/[^\s$]+$/i.test(baseUrl) || !URL.canParse(baseUrl)) return void 0;
  const url = new URL(baseUrl);
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/models`;
  return url;
}
function copilotBaseUrl({ GITHUB_SERVER_URL, GH_HOST }) {
  const server = (GITHUB_SERVER_URL || GH_HOST || "github.com").toLowerCase().replace(/^https:\/\/|\/$/g, "");
  if (server === "github.com") return "https://api.githubcopilot.com";
  return /^[\w-]+\.ghe\.com$/.test(server) ? `https://copilot-api.${server}` : void 0;
}
function providerEndpoint(provider, variables, workflow, trustsWorkflow) {
  const below = (baseUrl, whyUnknown) => {
    const url = listBelow(baseUrl);
    return url ? { url, headers: HEADERS[provider] } : { headers: {}, whyUnknown };
  };
  const gateway = gatewayOf(provider, workflow);
  if (gateway) {
    const why = `the workflow sends Codex to a gateway with ${gateway.setting}, and the key's host cannot be told from here`;
    return below(trustsWorkflow ? gateway.baseUrl : void 0, why);
  }
  const variable = BASE_URL_VARIABLE[provider];
  if (variables[variable]) return below(asText(variables[variable]), `${variable} is set, but is not a URL`);
  const own = provider === "openai" ? "https://api.openai.com/v1" : copilotBaseUrl(variables);
  return below(own, "Copilot's host on this GitHub Enterprise Server cannot be told");
}
var BASE_URL_VARIABLE, HEADERS;
var init_endpoint = __esm({
  "src/hosts/endpoint.ts"() {
    "use strict";
    init_values();
    BASE_URL_VARIABLE = { openai: "OPENAI_BASE_URL", github: "GITHUB_COPILOT_BASE_URL" };
    HEADERS = {
      openai: {},
      github: { "x-github-api-version": "2026-07-01" }
    };
  }
});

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
var TomlError;
var init_error = __esm({
  "node_modules/smol-toml/dist/error.js"() {
    TomlError = class _TomlError extends Error {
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
  }
});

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
var init_primitive = __esm({
  "node_modules/smol-toml/dist/primitive.js"() {
    init_error();
  }
});

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE, TomlDate;
var init_date = __esm({
  "node_modules/smol-toml/dist/date.js"() {
    DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
    TomlDate = class _TomlDate extends Date {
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
  }
});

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
var init_extract = __esm({
  "node_modules/smol-toml/dist/extract.js"() {
    init_primitive();
    init_struct();
    init_error();
    init_date();
  }
});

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
var init_util = __esm({
  "node_modules/smol-toml/dist/util.js"() {
    init_error();
  }
});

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
var init_struct = __esm({
  "node_modules/smol-toml/dist/struct.js"() {
    init_primitive();
    init_extract();
    init_util();
    init_error();
  }
});

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table2, meta, type) {
  let t = table2;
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
var init_parse = __esm({
  "node_modules/smol-toml/dist/parse.js"() {
    init_struct();
    init_extract();
    init_util();
    init_error();
  }
});

// node_modules/smol-toml/dist/stringify.js
function extendedTypeOf(obj) {
  let type = typeof obj;
  if (type === "object") {
    if (Array.isArray(obj))
      return "array";
    if (typeof obj.getUTCDate === "function" && obj instanceof Date)
      return "date";
    if (globalThis.Temporal) {
      if (obj.until) {
        if (obj instanceof Temporal.ZonedDateTime)
          return "temporal/tz+uc";
        if (obj instanceof Temporal.PlainDateTime || obj instanceof Temporal.PlainDate)
          return "temporal/uc";
        if (obj instanceof Temporal.PlainTime || obj instanceof Temporal.Instant)
          return "temporal";
        if (obj instanceof Temporal.PlainYearMonth)
          return "temporal/x";
      } else if (obj.toPlainDate && obj instanceof Temporal.PlainMonthDay || obj.negated && obj instanceof Temporal.Duration) {
        return "temporal/x";
      }
    }
  }
  return type;
}
function isArrayOfTables(obj) {
  for (let i = 0; i < obj.length; i++) {
    if (extendedTypeOf(obj[i]) !== "object")
      return false;
  }
  return obj.length != 0;
}
function formatWellFormedStringUnchecked(s) {
  return JSON.stringify(s).replaceAll("\x7F", "\\u007f");
}
function formatString(s) {
  return formatWellFormedStringUnchecked(HAS_WELLFORMED ? s.toWellFormed() : s);
}
function formatKey(s) {
  if (BARE_KEY.test(s))
    return s;
  if (HAS_WELLFORMED && !s.isWellFormed())
    throw new RangeError("key contains illegal lone surrogates");
  return formatWellFormedStringUnchecked(s);
}
function stringifyValue(val, type, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  switch (type) {
    // @ts-expect-error -- intentional fallthrough case
    case "number":
      if (isNaN(val))
        return "nan";
      if (val === Infinity)
        return "inf";
      if (val === -Infinity)
        return "-inf";
      if (Number.isInteger(val) && (numberAsFloat || !Number.isSafeInteger(val)))
        return val.toFixed(1);
    case "bigint":
    case "boolean":
    case "temporal":
      return val.toString();
    case "string":
      return formatString(val);
    case "date":
      if (isNaN(val.getTime()))
        throw new TypeError("cannot serialize invalid date");
      return val.toISOString();
    case "object":
      return stringifyInlineTable(val, depth, numberAsFloat, strictTemporal);
    case "array":
      return stringifyArray(val, depth, numberAsFloat, strictTemporal);
    // @ts-expect-error -- intentional fallthrough case
    case "temporal/tz+uc":
      if (strictTemporal) {
        let tz = val.timeZoneId;
        let tzc = tz.charCodeAt(0);
        if (
          // Classic offset
          tzc !== 43 && tzc !== 45 && // Fast pre-check pass; see below for the actually accepted values
          (tzc !== 85 && tzc !== 71 && tzc !== 90 && tzc !== 69 || // UTC and its aliases; Temporal implementations don't all canonicalise unfortunately
          tz !== "UTC" && tz !== "UCT" && tz !== "Universal" && tz !== "Zulu" && // GMT is a TZ but it's for all intents and purposes equivalent to UTC. Safe to downgrade.
          !tz.startsWith("GMT") && tz !== "Greenwich" && // Etc/* are all safe to downgrade to offset (either UTC, GMT, or offset)
          !tz.startsWith("Etc/"))
        ) {
          throw new TypeError("Temporal objects with an IANA timezone are not allowed in Temporal strict mode");
        }
      }
    case "temporal/uc":
      if (strictTemporal && val.calendarId !== "iso8601")
        throw new TypeError("Temporal objects with a non-default calendar are not allowed in Temporal strict mode");
      return val.toString({
        calendarName: "never",
        timeZoneName: "never"
      });
    case "temporal/x":
      throw new TypeError("Unsupported " + val[Symbol.toStringTag]);
  }
}
function stringifyInlineTable(obj, depth, numberAsFloat, strictTemporal) {
  let keys = Object.keys(obj);
  if (keys.length === 0)
    return "{}";
  let res = "{ ";
  for (let i = 0; i < keys.length; i++) {
    let k = keys[i];
    if (i)
      res += ", ";
    res += formatKey(k) + " = " + stringifyValue(obj[k], extendedTypeOf(obj[k]), depth - 1, numberAsFloat, strictTemporal);
  }
  return res + " }";
}
function stringifyArray(array, depth, numberAsFloat, strictTemporal) {
  if (array.length === 0)
    return "[]";
  let res = "[ ";
  for (let i = 0; i < array.length; i++) {
    if (i)
      res += ", ";
    if (array[i] === null || array[i] === void 0) {
      throw new TypeError("arrays cannot contain null or undefined values");
    }
    res += stringifyValue(array[i], extendedTypeOf(array[i]), depth - 1, numberAsFloat, strictTemporal);
  }
  return res + " ]";
}
function stringifyArrayTable(array, key, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  let res = "";
  for (let i = 0; i < array.length; i++) {
    res += `${res && "\n"}[[${key}]]
`;
    res += stringifyTable(0, array[i], key, depth, numberAsFloat, strictTemporal);
  }
  return res;
}
function stringifyTable(tableKey, obj, prefix, depth, numberAsFloat, strictTemporal) {
  if (depth === 0) {
    throw new Error("Could not stringify the object: maximum object depth exceeded");
  }
  let preamble = "";
  let tables = "";
  let keys = Object.keys(obj);
  for (let i = 0; i < keys.length; i++) {
    let k = keys[i];
    if (obj[k] !== null && obj[k] !== void 0) {
      let type = extendedTypeOf(obj[k]);
      if (type === "symbol" || type === "function") {
        throw new TypeError(`cannot serialize values of type '${type}'`);
      }
      let key = formatKey(k);
      if (type === "array" && isArrayOfTables(obj[k])) {
        tables += (tables && "\n") + stringifyArrayTable(obj[k], prefix ? `${prefix}.${key}` : key, depth - 1, numberAsFloat, strictTemporal);
      } else if (type === "object") {
        let tblKey = prefix ? `${prefix}.${key}` : key;
        tables += (tables && "\n") + stringifyTable(tblKey, obj[k], tblKey, depth - 1, numberAsFloat, strictTemporal);
      } else {
        preamble += key;
        preamble += " = ";
        preamble += stringifyValue(obj[k], type, depth, numberAsFloat, strictTemporal);
        preamble += "\n";
      }
    }
  }
  if (tableKey && (preamble || !tables))
    preamble = preamble ? `[${tableKey}]
${preamble}` : `[${tableKey}]`;
  return preamble && tables ? `${preamble}
${tables}` : preamble || tables;
}
function stringify(obj, { maxDepth = 1e3, numbersAsFloat = false, strictTemporal = false } = {}) {
  if (extendedTypeOf(obj) !== "object") {
    throw new TypeError("stringify can only be called with an object");
  }
  let str = stringifyTable(0, obj, "", maxDepth, numbersAsFloat, strictTemporal);
  if (str[str.length - 1] !== "\n")
    return str + "\n";
  return str;
}
var BARE_KEY, HAS_WELLFORMED;
var init_stringify = __esm({
  "node_modules/smol-toml/dist/stringify.js"() {
    BARE_KEY = /^[a-z0-9-_]+$/i;
    HAS_WELLFORMED = !!"".isWellFormed;
  }
});

// node_modules/smol-toml/dist/index.js
var init_dist = __esm({
  "node_modules/smol-toml/dist/index.js"() {
    init_parse();
    init_stringify();
    init_date();
    init_error();
  }
});

// src/codex/toml.ts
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
var read;
var init_toml = __esm({
  "src/codex/toml.ts"() {
    "use strict";
    init_dist();
    init_diagnostics();
    read = (text) => parse(text.replace(/^\ufeff/, ""), { integersAsBigInt: "asNeeded" });
  }
});

// src/hosts/gh-aw/engine.ts
function homeOf({ engineSettings }, paths) {
  const { env, durable } = engineSettings?.value ?? {};
  const named = asText(asMapping(env).CODEX_HOME);
  if (named === void 0) return isOff(durable) ? paths.defaultHome : paths.durableHome;
  if ((0, import_node_path8.isAbsolute)(named) && !named.includes("$")) return named;
  const message = `engine.env.CODEX_HOME is ${quote(named)}, which is not evaluated here. Give the same path as codex-home.`;
  throw new Refusal("expression_not_evaluated", message, engineSettings?.place);
}
var import_node_path8, engineConfig, engineArguments;
var init_engine = __esm({
  "src/hosts/gh-aw/engine.ts"() {
    "use strict";
    import_node_path8 = require("node:path");
    init_toml();
    init_diagnostics();
    init_phrases();
    init_values();
    engineConfig = (workflow, place) => parseConfig(asText(workflow?.engineSettings?.value.config) ?? "", place);
    engineArguments = (workflow) => asList(workflow?.engineSettings?.value.args).flatMap((argument) => String(argument).split(/\s+/));
  }
});

// src/files/writing.ts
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
function applyChanges(changes, scratch) {
  const drafts = new Drafts(scratch);
  try {
    drafts.add(changes);
    drafts.commit();
  } finally {
    drafts.discard();
  }
}
function replaceShared(path, content, mode2) {
  applyChanges(
    [content === null ? { kind: "remove", path } : { kind: "shared", path, content, mode: mode2 }],
    draftBeside(path)
  );
}
var import_node_fs5, import_node_path9, draftBeside, Drafts, createFile;
var init_writing = __esm({
  "src/files/writing.ts"() {
    "use strict";
    import_node_fs5 = require("node:fs");
    import_node_path9 = require("node:path");
    init_diagnostics();
    init_phrases();
    init_paths();
    draftBeside = (path) => `${realPath(path)}.codex-roles-tmp`;
    Drafts = class {
      constructor(scratch) {
        this.scratch = scratch;
      }
      scratch;
      steps = [];
      strays = [];
      folders = /* @__PURE__ */ new Set();
      add(changes) {
        for (const change of changes) {
          if (change.kind === "remove") this.steps.push(() => removeFile(change.path));
          else this[change.kind](change.path, change.content, change.mode);
        }
      }
      /** A file of ours, on the file system of the scratch folder. A link in its place is replaced, not followed. */
      own(path, content, mode2 = 420) {
        const draft = (0, import_node_path9.join)(this.scratch, String(this.steps.length));
        writing(path, () => {
          if (this.folders.size === 0) removeTree(this.scratch);
          this.prepareFolder(this.scratch);
          this.prepareFolder((0, import_node_path9.dirname)(path));
          (0, import_node_fs5.writeFileSync)(draft, content, { mode: mode2 });
        });
        this.rename(draft, path);
      }
      /** Someone else's file, or one outside the home. It keeps its mode and owner, and is written through a link. */
      shared(path, content, mode2 = 420) {
        const target = realPath(path);
        const draft = draftBeside(path);
        writing(path, () => {
          const before2 = (0, import_node_fs5.statSync)(target, { throwIfNoEntry: false });
          if (before2) (0, import_node_fs5.accessSync)(target, import_node_fs5.constants.W_OK);
          (0, import_node_fs5.mkdirSync)((0, import_node_path9.dirname)(target), { recursive: true });
          removeFile(draft);
          this.strays.push(draft);
          (0, import_node_fs5.writeFileSync)(draft, content, { mode: before2 ? 384 : mode2, flag: "wx", flush: before2 !== void 0 });
          if (!before2) return;
          if (process.getuid?.() === 0) (0, import_node_fs5.chownSync)(draft, before2.uid, before2.gid);
          (0, import_node_fs5.chmodSync)(draft, before2.mode);
        });
        this.rename(draft, target);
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
    createFile = (path, content) => writing(path, () => (0, import_node_fs5.writeFileSync)(path, content, { flag: "wx" }));
  }
});

// src/hosts/gh-aw/records.ts
function mergeRecords(path, records) {
  if (records.length === 0) return;
  const existing = readJsonIfAny(path);
  const roles = new Set(records.map((record) => record.role));
  const isReplaced = (record) => asMapping(record).engine === "codex" && roles.has(asMapping(record).role);
  const kept = (Array.isArray(existing) ? existing : []).filter((record) => !isReplaced(record));
  replaceShared(path, prettyJson([...kept, ...records]));
}
var init_records = __esm({
  "src/hosts/gh-aw/records.ts"() {
    "use strict";
    init_read();
    init_writing();
    init_values();
  }
});

// src/agents/blocks.ts
function withoutComments(source, diagnostics) {
  const kept = [];
  let from = 0;
  for (; ; ) {
    const start = source.text.indexOf("<!--", from);
    const end = start < 0 ? -1 : source.text.indexOf("-->", start + 4);
    if (end < 0) break;
    if (source.text[start - 1] === "`" && source.text.slice(start, end).includes("\n## agent:")) {
      diagnostics.push(commentInCode(source.placeAt(start)));
    }
    if (start > from) kept.push(source.slice(from, start));
    from = end + 3;
  }
  return from === 0 ? source : Excerpt.join([...kept, source.slice(from)]);
}
function splitSections(body, diagnostics) {
  const groups = [[]];
  for (const { 0: text, index: start } of body.text.matchAll(HEADING_OR_FENCE)) {
    const [, isEnd, name] = MARKER.exec(text) ?? [];
    if (name && !isEnd) enforce(LIMITS.agents, groups.push([]) - 1, body.placeAt(start));
    else if (!name && NEAR_MISS.test(text)) diagnostics.push(nearMiss(text, body.placeAt(start)));
    groups.at(-1)?.push(isEnd ? { text, start, closes: name } : { text, start, opens: name });
  }
  const sections = [];
  let position = 0;
  for (const [index, lines] of groups.entries()) {
    const [marker] = lines;
    const name = marker?.opens;
    const endMarker = name === void 0 ? void 0 : lines.find((line) => line.closes === name);
    for (const line of lines) {
      if (line.closes && line !== endMarker) diagnostics.push(unmatchedEnd(line.closes, body.placeAt(line.start)));
    }
    if (!marker || name === void 0) continue;
    const stop = endMarker ?? endingHeading(lines.slice(1), (line) => diagnostics.push(fencedHeading(name, line, body)));
    const end = stop?.start ?? groups[index + 1]?.[0]?.start ?? body.text.length;
    sections.push(
      { content: body.slice(position, marker.start) },
      {
        content: body.slice(marker.start + marker.text.length, end),
        agent: { name, place: body.placeAt(marker.start) }
      }
    );
    position = end;
  }
  return [...sections, { content: body.slice(position) }];
}
function endingHeading(lines, onFencedHeading) {
  let fence;
  let fenced;
  let warned = false;
  for (const line of lines) {
    const [, marks, info] = FENCE.exec(line.text) ?? [];
    if (/^##[ \t]/.test(line.text)) {
      if (fence === void 0) return line;
      fenced ??= line;
    } else if (marks && fence === void 0) {
      fence = marks;
    } else if (fence && marks?.startsWith(fence) && info?.trim() === "") {
      if (fenced && !warned) onFencedHeading(fenced);
      warned ||= fenced !== void 0;
      fence = fenced = void 0;
    }
  }
  return fenced;
}
var HEADING_OR_FENCE, MARKER, NEAR_MISS, FENCE, nearMiss, commentInCode, unmatchedEnd, fencedHeading;
var init_blocks = __esm({
  "src/agents/blocks.ts"() {
    "use strict";
    init_diagnostics();
    init_input_limits();
    init_excerpt();
    init_phrases();
    HEADING_OR_FENCE = /(?<=^|\n)[ \t]*(?:#|```|~~~)[^\n]*/g;
    MARKER = /^##[ \t]+(end[ \t]+)?agent:[ \t]+`([a-z][a-z0-9_-]*)`[ \t]*$/;
    NEAR_MISS = /^[ \t]*#+[ \t]*(end[ \t-]*)?(sub-?)?agent[ \t]*[:`]/i;
    FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,})(.*)$/s;
    nearMiss = (text, place) => warning(
      "near_miss_marker",
      `${quote(text.trim())} is not an agent marker, so it declares nothing.`,
      "A marker is exactly ## agent: `name` or ## end agent: `name`, unindented and in lower case.",
      place
    );
    commentInCode = (place) => warning(
      "near_miss_marker",
      'This "<!--" opens a comment although it is in backticks, and an agent marker is deleted with it.',
      "Close it on this line.",
      place
    );
    unmatchedEnd = (name, place) => error(
      "unmatched_end_marker",
      `No agent named ${quote(name)} is open here.`,
      "Fix the name, or remove the line.",
      place
    );
    fencedHeading = (name, line, body) => warning(
      "heading_in_fence",
      `This heading is inside a code fence, so the agent ${quote(name)} goes on. gh-aw cuts the agent off here.`,
      `To get the same text from both, end the agent with the line ## end agent: \`${name}\``,
      body.placeAt(line.start)
    );
  }
});

// src/agents/keys.ts
var plainKey, EFFORT_KEYS, LIMIT_KEYS, LIMIT_KINDS, limitKindOf;
var init_keys = __esm({
  "src/agents/keys.ts"() {
    "use strict";
    plainKey = (key) => key.toLowerCase().replace(/[-_]/g, "");
    EFFORT_KEYS = ["effort", "reasoningeffort", "modelreasoningeffort"];
    LIMIT_KEYS = {
      allow: ["tools", "allowedTools", "allowTools"],
      deny: [
        "disallowedTools",
        "disallowTools",
        "denyTools",
        "deniedTools",
        "disabledTools",
        "blockedTools",
        "forbiddenTools",
        "excludeTools",
        "excludedTools"
      ],
      "read-only": ["readonly"],
      mode: ["permissionMode", "sandboxMode", "sandbox"],
      turns: ["maxTurns", "maxSteps", "maxIterations", "maxToolCalls", "maxToolUses"],
      servers: ["mcpServers"],
      access: ["network", "webSearch", "allowWrite", "allowEdit", "allowShell", "canWrite", "canEdit"],
      other: [
        "permission",
        "permissions",
        "approvalPolicy",
        "isolation",
        "hooks",
        "skills",
        "agents",
        "disable-model-invocation",
        "maxTokens",
        "maxCost",
        "maxSeconds",
        "timeout",
        "timeoutMinutes",
        "timeoutMins"
      ]
    };
    LIMIT_KINDS = new Map(
      Object.entries(LIMIT_KEYS).flatMap(([kind, keys]) => keys.map((key) => [plainKey(key), kind]))
    );
    limitKindOf = (key) => LIMIT_KINDS.get(plainKey(key));
  }
});

// src/agents/stray-frontmatter.ts
function checkStrayFrontmatter(body, diagnostics) {
  const head = body.text.slice(0, 4096);
  const refusal2 = (offset2) => new Refusal("invalid_frontmatter", MISPLACED, "Move it there.", body.placeAt(offset2));
  const bare = WITHOUT_OPENING_LINE.exec(head);
  if (bare) throw refusal2(bare[0].length);
  const opening = OPENING_LINE.exec(head);
  if (!opening) return;
  const start = opening.index + opening[0].length;
  const prose = head.slice(0, opening.index).replace(NOT_PROSE, "").trim();
  const found = (prose === "" ? UP_TO_A_KEY : UP_TO_THE_MODEL).exec(head.slice(start));
  if (!found || /```|~~~/.test(prose + found[0])) return;
  const offset = start + found[0].length;
  if (prose === "") throw refusal2(offset);
  diagnostics.push(
    warning("invalid_frontmatter", `${MISPLACED} Here, its model is not read.`, "", body.placeAt(offset))
  );
}
var WITHOUT_OPENING_LINE, OPENING_LINE, UP_TO_A_KEY, UP_TO_THE_MODEL, NOT_PROSE, MISPLACED;
var init_stray_frontmatter = __esm({
  "src/agents/stray-frontmatter.ts"() {
    "use strict";
    init_diagnostics();
    WITHOUT_OPENING_LINE = /^\s*(?=(?:name|description|[Mm]odel)[ \t]*[:=])/;
    OPENING_LINE = /^[ \t]*(?:--|\u2014|\+{3})[^\n\w]*\n\s*/m;
    UP_TO_A_KEY = /^(?:.+\n)*?[ \t]*(?=(?:name|description|model)[ \t]*[:=])/;
    UP_TO_THE_MODEL = /^(?:.+\n)*?(?=model[ \t]*[:=])/;
    NOT_PROSE = /^\s*(?:```|~~~).*|<!--[\s\S]*?(?:-->|$)|(?<=^|\n)#.*/g;
    MISPLACED = "This looks like frontmatter, but it must come first, between two lines of three hyphens.";
  }
});

// src/agents/unread-keys.ts
function misspelledKeys(fields) {
  return unreadKeys(fields).flatMap(({ key, placeOf }) => {
    const meant = MUST_NOT_BE_LOST.find((known) => isMisspelling(plainKey(key), plainKey(known)));
    if (!meant || asList(fields.get(plainKey(meant))?.value).some(asText)) return [];
    return warning("misspelled_key", `${quote(key)} is not read.`, `Did you mean ${quote(meant)}?`, placeOf());
  });
}
function unreadKeysNote(agents) {
  const spellings = groupBy(
    agents.flatMap((agent) => agent.unreadKeys),
    plainKey
  );
  const keys = [...spellings.values()].flatMap((same) => same.slice(0, 1)).sort();
  return keys.length > 0 ? [`These keys of the agents are not read, and have no effect: ${quoteAll(keys, MOST_NAMED)}.`] : [];
}
var READ_KEYS, allow, deny, mode, turns, MUST_NOT_BE_LOST, NO_TYPO, MOST_NAMED, unreadKeys, isMisspelling;
var init_unread_keys = __esm({
  "src/agents/unread-keys.ts"() {
    "use strict";
    init_diagnostics();
    init_nearest();
    init_phrases();
    init_values();
    init_keys();
    READ_KEYS = ["name", "description", "model", ...EFFORT_KEYS];
    ({ allow, deny, mode, turns } = LIMIT_KEYS);
    MUST_NOT_BE_LOST = ["model", "effort", "reasoningEffort", ...allow, ...deny, "readonly", ...mode, ...turns];
    NO_TYPO = "mode";
    MOST_NAMED = 100;
    unreadKeys = (fields) => [...fields].flatMap(([key, field]) => READ_KEYS.includes(key) || limitKindOf(key) ? [] : field);
    isMisspelling = (key, known) => key !== NO_TYPO && key[0] === known[0] && isTypoOf(known, key, known.length > 8 ? 2 : 1);
  }
});

// src/agents/declaration.ts
function textOf(field) {
  if (!field || field.value === null || typeof field.value === "string") return asText(field?.value);
  throw new Refusal("invalid_frontmatter", `${quote(field.key)} must be text.`, "Put it in quotes.", field.placeOf());
}
function declare(name, place, { fields, body }, diagnostics) {
  if (fields.size === 0) checkStrayFrontmatter(body, diagnostics);
  append(diagnostics, misspelledKeys(fields));
  const filled = (key) => {
    const field = fields.get(key);
    return field && field.value !== null && field.value !== "" ? { value: field.value, place: field.placeOf() } : void 0;
  };
  const expression = body.text.indexOf("${{");
  return {
    name,
    place,
    description: descriptionOf(fields, diagnostics),
    instructions: body.text.trim(),
    model: filled("model"),
    effort: EFFORT_KEYS.map(filled).find(Boolean),
    restrictions: [...fields.values()].filter(asksForLimit).map(({ key, value, placeOf }) => ({ key, value, place: placeOf() })),
    unreadKeys: unreadKeys(fields).map(({ key }) => key),
    expression: expression < 0 ? void 0 : body.placeAt(expression)
  };
}
function descriptionOf(fields, diagnostics) {
  const read2 = attempt(diagnostics, () => ({ text: textOf(fields.get("description")) }));
  return read2 ? read2.text : "";
}
function asksForLimit({ key, value }) {
  const kind = limitKindOf(key);
  if (kind === void 0 || value === null) return false;
  if (typeof value !== "string") return true;
  const isOff3 = saysNo(value) || kind === "read-only" && value === "0";
  return value.trim() !== "" && (!isOff3 || kind === "allow" || kind === "access");
}
var init_declaration = __esm({
  "src/agents/declaration.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_values();
    init_keys();
    init_stray_frontmatter();
    init_unread_keys();
  }
});

// src/agents/lenient-yaml.ts
function quoteLooseValues(yaml) {
  const lines = yaml.split("\n").map((line) => line.trimEnd());
  for (let index = 0; index < lines.length; index++) {
    const [, key, value = ""] = KEY_LINE.exec(lines[index] ?? "") ?? [];
    if (key === void 0) continue;
    const text = plainKey(key) === "description" ? takeDescription(value, lines, index) : looseValue(key, value);
    if (text !== void 0) lines[index] = `${key}: ${JSON.stringify(text)}`;
  }
  return lines.join("\n");
}
function looseValue(key, value) {
  switch (plainKey(key)) {
    case "name":
      return / #\S|: /.test(value) && !YAML_SYNTAX.test(value) ? before(/\s#(\s|$)/, value) : void 0;
    case "model":
      return /^(["'])[^"']*\1\s*\|/.test(value) ? before(/\s#/, value) : void 0;
    case "tools":
      return /^\*(?!\w)/.test(value) ? value : void 0;
    case "argumenthint":
      return value.startsWith("[") && !/^\[[^\]]*$/.test(value) ? value : void 0;
    default:
      return void 0;
  }
}
function before(comment, value) {
  const start = value.search(comment);
  return start < 0 ? value : value.slice(0, start).trimEnd();
}
function takeDescription(first, lines, index) {
  let text = before(/(^| {2})#(\s|$)/, first);
  if (YAML_SYNTAX.test(text)) return void 0;
  let inExample = leavesExampleOpen(text, false);
  let inDialogue = inExample;
  let gap2 = "";
  let end = index + 1;
  for (let next = end; next < lines.length; next++) {
    const line = lines[next] ?? "";
    if (line === "") {
      gap2 += "\n";
      continue;
    }
    inDialogue ||= DIALOGUE.test(line);
    if (!continuesDescription(line, inDialogue, inExample)) break;
    if (text === "" && YAML_SYNTAX.test(line.trim())) return void 0;
    inExample = leavesExampleOpen(line, inExample);
    text += (/^\s/.test(line) ? gap2 || " " : `${gap2}
`) + line.trim();
    gap2 = "";
    end = next + 1;
  }
  lines.fill("", index + 1, end);
  return text;
}
function leavesExampleOpen(line, wasOpen) {
  const opened = line.lastIndexOf("<example");
  const closed = line.lastIndexOf("</example");
  return opened === closed ? wasOpen : opened > closed;
}
function isKey(word, line) {
  if (ENDS_DESCRIPTION.has(plainKey(word))) return /^\S/.test(line) || /^[a-z]/.test(word);
  const kind = limitKindOf(word);
  if (kind === void 0 || kind === "other" || kind === "access") return false;
  const mayBeHeading = /^[A-Z]/.test(word) && (kind === "mode" || kind === "read-only");
  return mayBeHeading ? isSetting(line.replace(/^[^:]*:\s*/, "")) : BARE_VALUE.test(line);
}
function continuesDescription(line, inDialogue, inExample) {
  const word = /^\s*([\w-]+)[ \t]*:/.exec(line)?.[1];
  if (word !== void 0 && isKey(word, line)) return false;
  if (/^\s*#(\s|$)/.test(line)) return inExample;
  if (/^\s/.test(line)) return true;
  if (!inDialogue) return false;
  return inExample || DIALOGUE.test(line) || word === void 0 || /^[A-Z]/.test(word);
}
var KEY_LINE, YAML_SYNTAX, DIALOGUE, ENDS_DESCRIPTION, BARE_VALUE, isSetting;
var init_lenient_yaml = __esm({
  "src/agents/lenient-yaml.ts"() {
    "use strict";
    init_values();
    init_keys();
    KEY_LINE = /^([A-Za-z$][\w-]*)[ \t]*:(?:[ \t]+(.*))?$/s;
    YAML_SYNTAX = /^(["']|[|>][-+\d]*([ \t]+#.*)?$|&\w+ |!!|\*\w+$|- |(~|null)$)/;
    DIALOGUE = /^\s*(<\/?(example|commentary)|(user|assistant|human|examples?|Context|User|Assistant|Examples?):)/;
    ENDS_DESCRIPTION = /* @__PURE__ */ new Set([
      ..."name description model mode color tools allowedtools disallowedtools mcpservers permission permissions".split(
        " "
      ),
      ..."permissionmode sandboxmode isolation maxturns hooks skills agents disablemodelinvocation".split(" "),
      ...EFFORT_KEYS
    ]);
    BARE_VALUE = /^[^:]*:\s*(\[.*\]|[^\s,]+(,\s*[^\s,]+)*)?$/;
    isSetting = (value) => saysYes(value) || saysNo(value) || /^(read[-_]?only|workspace-write|plan|\d+)$/i.test(value);
  }
});

// src/agents/frontmatter.ts
function splitFrontmatter(source) {
  const { text } = source;
  const first = text.search(/\S/);
  const start = endOfLine(text, first) + 1;
  if (first < 0 || text.slice(first, start).trim() !== "---") return { body: source };
  let blockIndent = Number.POSITIVE_INFINITY;
  for (let from = start; from < text.length; ) {
    const to = endOfLine(text, from);
    const line = text.slice(from, to).trimEnd();
    const indent = line.search(/\S/);
    if (indent >= 0 && indent <= blockIndent) {
      const closes = line.slice(indent) === "---" && !(indent > 0 && CLOSES_FURTHER_DOWN.test(text.slice(to, to + 4096)));
      if (closes) return { yaml: source.slice(start, from), body: source.slice(to) };
      blockIndent = OPENS_BLOCK_SCALAR.test(line) ? indent : Number.POSITIVE_INFINITY;
    }
    from = to + 1;
  }
  const problem = "The frontmatter that starts here is never closed.";
  throw new Refusal("invalid_frontmatter", problem, "End it with a line of three hyphens.", source.placeAt(first));
}
function endOfLine(text, from) {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}
function readFrontmatter(source) {
  const { yaml, body } = splitFrontmatter(source);
  const fields = /* @__PURE__ */ new Map();
  if (!yaml) return { fields, body };
  const lines = new Lines(yaml.text);
  const placeOfLine = (line) => yaml.placeAt(lines.offsetOf(line));
  const document = parseYaml(quoteLooseValues(yaml.text), { code: "invalid_frontmatter", placeOfLine });
  if (document.value === null) return { fields, body };
  if (!isMapping(document.value)) {
    const problem = 'The frontmatter must be lines of "key: value", with a space after each colon.';
    throw new Refusal("invalid_frontmatter", problem, "", placeOfLine(1));
  }
  for (const [key, value] of Object.entries(document.value)) {
    const field = { key, value, placeOf: (...path) => document.placeOf(key, ...path) };
    const twin = fields.get(plainKey(key));
    if (twin)
      throw new Refusal(
        "invalid_frontmatter",
        `${quote(key)} repeats ${quote(twin.key)}.`,
        "Keep one.",
        field.placeOf()
      );
    fields.set(plainKey(key), field);
  }
  return { fields, body };
}
var CLOSES_FURTHER_DOWN;
var init_frontmatter = __esm({
  "src/agents/frontmatter.ts"() {
    "use strict";
    init_diagnostics();
    init_excerpt();
    init_phrases();
    init_yaml();
    init_yaml_layout();
    init_values();
    init_keys();
    init_lenient_yaml();
    CLOSES_FURTHER_DOWN = /^(\n.+)*?\n---[ \t]*(\n|$)/;
  }
});

// src/agents/import-paths.ts
function* importMacros(text, placeAt) {
  for (const { 0: macro, 1: optional, 2: argument = "", index: start } of text.matchAll(MACRO)) {
    const [, target = "", first, last] = /^(.*?)(?::(\d+)-(\d+))?$/s.exec(argument.trim()) ?? [];
    const lines = first ? { first: Number(first), last: Number(last) } : void 0;
    const request = { target, place: placeAt(start), optional: Boolean(optional), lines };
    yield { request, start, end: start + macro.length };
  }
}
function listedImports(fields, importer, diagnostics) {
  const field = fields.get("imports");
  if (!field) return [];
  const grouped = isMapping(field.value) && "aw" in field.value;
  return asList(grouped ? asMapping(field.value).aw : field.value).flatMap((entry, index) => {
    const place = grouped ? field.placeOf("aw", index) : field.placeOf(index);
    const written = asText(entry) ?? asText(asMapping(entry).uses) ?? asText(asMapping(entry).path);
    if (written === void 0) {
      diagnostics.push(
        warning("import_not_applied", 'This import has no path and no "uses:", so it was not read.', "", place)
      );
      return [];
    }
    return [{ target: written, place, sibling: (0, import_node_path10.dirname)(importer.path) }];
  });
}
function locateImport({ target: written, place, optional, sibling }, workflow, project, diagnostics) {
  const [target = "", section] = written.split(/(?<=\.md)#/);
  if (optional && target.includes("${{")) {
    const problem2 = `${quote(target)} holds an expression, which is not evaluated, so it was not read.`;
    diagnostics.push(warning("import_not_applied", problem2, "Name the file.", place));
    return void 0;
  }
  if (REMOTE.test(written) && !entryAt((0, import_node_path10.resolve)((0, import_node_path10.dirname)(workflow.path), target))) {
    const problem2 = `${quote(target)} is remote and was not read.`;
    diagnostics.push(
      warning("import_not_applied", problem2, "Copy it into the repository if it declares agents or aliases.", place)
    );
    return void 0;
  }
  if (section !== void 0) {
    const problem2 = `All of ${quote(target)} was read, not only its section ${quote(section)}.`;
    diagnostics.push(warning("import_not_applied", problem2, "", place));
  }
  const { boundary } = workflow;
  const folder = (0, import_node_path10.dirname)(isWithin(boundary, workflow.path) ? workflow.path : workflow.real);
  const fromRoot = /^\/*(\.(?:github|agents)\/.*)$/s.exec(target)?.[1];
  const githubRoot = githubRootOf(folder);
  const candidates = fromRoot ? [(0, import_node_path10.join)(githubRoot && isWithin(boundary, githubRoot) ? githubRoot : boundary, fromRoot)] : [folder, ...sibling ? [sibling] : []].map((start) => (0, import_node_path10.resolve)(start, target));
  const inside = candidates.filter((candidate) => isWithin(boundary, candidate));
  const path = inside.find(entryAt);
  if (path !== void 0) return project.locate(path, boundary);
  if (inside[0] === void 0) {
    const problem2 = `The import ${quote(target)} leads outside the repository, so it was not read.`;
    throw new Refusal("outside_repository", problem2, "Move it into the repository.", place);
  }
  if (optional) return void 0;
  const problem = `The import ${quote(target)} does not exist at ${quote(project.label(inside[0]))}.`;
  throw new Refusal("import_not_found", problem, "A plain path starts at the workflow's folder.", place);
}
var import_node_path10, MACRO, REMOTE;
var init_import_paths = __esm({
  "src/agents/import-paths.ts"() {
    "use strict";
    import_node_path10 = require("node:path");
    init_diagnostics();
    init_paths();
    init_project();
    init_phrases();
    init_values();
    MACRO = /\{\{#(?:runtime-import|import)(\?)?(?::|[ \t])((?:\$\{\{[^{}\n]{0,256}\}\}|[^{}\n]){1,1024})\}\}/g;
    REMOTE = /^https?:\/\/|^[^/]+\/[^/]+\/[^@]+@[^@]+$/;
  }
});

// src/agents/workflow-settings.ts
function workflowSettings(own, imported) {
  const first = (key) => [own, ...imported].find((fields) => fields.has(key))?.get(key);
  const engine = first("engine");
  const settings = asMapping(engine?.value);
  const engineText = (key) => {
    const value = preferenceText(settings[key]);
    return engine && value ? { value, place: engine.placeOf(key) } : void 0;
  };
  const model = first("model");
  const modelText = preferenceText(model?.value);
  const engineIds = [own, ...imported].map((fields) => fields.get("engine")?.value).map((value) => asText(isMapping(value) ? value.id : value));
  return {
    engine: engineIds.find(Boolean)?.toLowerCase(),
    hasTrigger: own.has("on"),
    engineSettings: engine && { value: settings, place: engine.placeOf() },
    provider: engineText("model-provider") ?? engineText("provider"),
    model: model && modelText ? { value: modelText, place: model.placeOf() } : engineText("model"),
    // Among imports, the first to define an alias wins.
    aliases: [...imported.toReversed(), own].flatMap((fields) => fields.get("models") ?? [])
  };
}
var preferenceText;
var init_workflow_settings = __esm({
  "src/agents/workflow-settings.ts"() {
    "use strict";
    init_values();
    preferenceText = (value) => asText(
      asList(value).flatMap((item2) => asText(item2) ?? []).join(" | ")
    );
  }
});

// src/agents/workflow.ts
function readWorkflow(file, project) {
  return collect((diagnostics) => new Assembly(file, project, diagnostics).run());
}
var import_node_path11, keepsFrontmatter, Assembly;
var init_workflow = __esm({
  "src/agents/workflow.ts"() {
    "use strict";
    import_node_path11 = require("node:path");
    init_diagnostics();
    init_input_limits();
    init_excerpt();
    init_phrases();
    init_blocks();
    init_declaration();
    init_frontmatter();
    init_import_paths();
    init_workflow_settings();
    keepsFrontmatter = ({ path, boundary }) => /(^|\/)\.(github|agents)\/(agents|skills)\//.test((0, import_node_path11.relative)(boundary, path));
    Assembly = class {
      constructor(workflow, project, diagnostics) {
        this.workflow = workflow;
        this.project = project;
        this.diagnostics = diagnostics;
      }
      workflow;
      project;
      diagnostics;
      declarations = /* @__PURE__ */ new Map();
      importedFields = [];
      lostImports = [];
      listed = /* @__PURE__ */ new Set();
      sources = /* @__PURE__ */ new Map();
      documents = /* @__PURE__ */ new Map();
      trail = [];
      imports = 0;
      size = 0;
      run() {
        const document = this.parse(this.project.read(this.workflow), false);
        this.trail.push(this.workflow.real);
        this.collect(document, this.workflow);
        return {
          ...workflowSettings(document.fields, this.importedFields),
          declarations: [...this.declarations.values()],
          imported: new Set([...this.sources.keys()].filter((real) => this.documents.has(real))),
          lostImports: this.lostImports
        };
      }
      parse(source, isWhole2) {
        const { fields, body: text } = isWhole2 ? { fields: /* @__PURE__ */ new Map(), body: source } : readFrontmatter(source);
        const body = withoutComments(text, this.diagnostics);
        return { fields, body, size: text.text.length, sections: splitSections(body, this.diagnostics) };
      }
      collect({ fields, sections }, file) {
        for (const request of listedImports(fields, file, this.diagnostics)) {
          const failure3 = this.follow(request, (document, imported) => {
            if (this.listed.has(imported.real)) return;
            this.listed.add(imported.real);
            this.importedFields.push(document.fields);
            this.collect(document, imported);
          });
          if (failure3) this.lostImports.push(failure3);
        }
        for (const { content, agent } of sections) {
          if (agent) this.contain(() => this.declare(content, agent));
          else {
            for (const { request } of importMacros(content.text, (offset) => content.placeAt(offset))) {
              this.follow(request, (document, imported) => this.collect(document, imported));
            }
          }
        }
      }
      declare(content, { name, place }) {
        const key = where(place);
        if (this.declarations.has(key)) return;
        const parsed = readFrontmatter(this.expand(content, name));
        this.declarations.set(key, declare(name, place, parsed, this.diagnostics));
        enforce(LIMITS.agents, this.declarations.size, place);
      }
      /** The text of an agent, with its imports in their places. */
      expand(content, agent) {
        const parts = [];
        let position = 0;
        for (const { request, start, end } of importMacros(content.text, (offset) => content.placeAt(offset))) {
          parts.push(content.slice(position, start));
          position = end;
          this.follow(request, ({ fields, body, sections }) => {
            const inner = sections.find((section) => section.agent)?.agent;
            if (inner) {
              const problem = `This import is inside the agent ${quote(agent)}, but declares the agent ${quote(inner.name)}.`;
              this.diagnostics.push(
                error("agent_in_agent", problem, `Move it out, or end ${quote(agent)} before it.`, request.place)
              );
            }
            if (fields.has("model")) {
              const problem = `The frontmatter of ${quote(request.target)} is dropped on import, and its model with it.`;
              this.diagnostics.push(
                warning("import_not_applied", problem, `Declare the model in the block of ${quote(agent)}.`, request.place)
              );
            }
            parts.push(this.expand(body, agent));
          });
        }
        return position === 0 ? content : Excerpt.join([...parts, content.slice(position)]);
      }
      follow(request, visit) {
        const { place } = request;
        enforce(LIMITS.imports, ++this.imports, place);
        return this.contain(() => {
          const file = locateImport(request, this.workflow, this.project, this.diagnostics);
          if (!file) return;
          const key = request.lines ? `${file.real}:${request.lines.first}-${request.lines.last}` : file.real;
          if (this.trail.includes(key)) {
            const cycle = [...this.trail.slice(this.trail.indexOf(key)), key].map(
              (path) => quote(this.project.label(path))
            );
            throw new Refusal("import_cycle", `This import is a cycle: ${cycle.join(" imports ")}.`, "Remove it.", place);
          }
          enforce(LIMITS.importDepth, this.trail.length, place);
          const document = this.documents.get(key) ?? this.load(file, request);
          this.documents.set(key, document);
          this.size += document.size;
          enforce(LIMITS.assembled, this.size, place);
          this.trail.push(key);
          try {
            visit(document, file);
          } finally {
            this.trail.pop();
          }
        });
      }
      load(file, { lines: range, place }) {
        const source = this.sources.get(file.real)?.source ?? this.project.read(file);
        const lines = this.sources.get(file.real)?.lines ?? new Lines(source.text);
        this.sources.set(file.real, { source, lines });
        if (!range) return this.parse(source, keepsFrontmatter(file));
        const total2 = lines.lineAt(source.text.length);
        if (range.first < 1 || range.first > range.last || range.last > total2) {
          const problem = `The lines ${range.first}-${range.last} are not in ${quote(this.project.label(file.path))}, which has ${total2}.`;
          throw new Refusal("import_not_found", problem, "Fix the range.", place);
        }
        const end = range.last === total2 ? source.text.length : lines.offsetOf(range.last + 1) - 1;
        return this.parse(source.slice(lines.offsetOf(range.first), end), range.first > 1 || keepsFrontmatter(file));
      }
      /** One broken block or import does not hide the others. A limit ends the whole workflow, and quickly. */
      contain(work) {
        try {
          work();
          return void 0;
        } catch (thrown) {
          if (!(thrown instanceof Refusal) || thrown.diagnostic.code === "limit_exceeded") throw thrown;
          this.diagnostics.push(thrown.diagnostic);
          return thrown.diagnostic;
        }
      }
    };
  }
});

// src/hosts/gh-aw/staged-agents.ts
function stagedDeclarations(folders, source) {
  const diagnostics = [];
  const files = new Map(folders.flatMap(markdownIn).map((path) => [(0, import_node_path12.basename)(path, ".md"), path]));
  enforce(LIMITS.agents, files.size);
  for (const { name, place } of source.filter((declared) => !files.has(declared.name))) {
    const message = `The source declares ${quote(name)}, but gh-aw staged no such agent in ${quote(folders.at(-1) ?? "", 1e3)}. Recompile the workflow, and put this step under pre-agent-steps.`;
    diagnostics.push(error("agent_not_staged", message, place));
  }
  const byName2 = new Map(source.map((declared) => [declared.name, declared]));
  const value = [...files].flatMap(([name, file]) => {
    const read2 = () => declare(name, { file, line: 1 }, readFrontmatter(Excerpt.of(file, readText(file))), diagnostics);
    const staged = attempt(diagnostics, read2);
    const declared = byName2.get(name);
    if (!staged || !declared) return staged ?? [];
    const isEvaluated = declared.description?.includes("${{") && staged.description;
    return {
      ...staged,
      place: declared.place,
      description: isEvaluated ? staged.description : declared.description ?? staged.description,
      model: staged.model && { value: staged.model.value, place: declared.model?.place ?? staged.model.place },
      effort: staged.effort ?? declared.effort,
      restrictions: declared.restrictions
    };
  });
  return { value, diagnostics };
}
var import_node_path12, stagedNames;
var init_staged_agents = __esm({
  "src/hosts/gh-aw/staged-agents.ts"() {
    "use strict";
    import_node_path12 = require("node:path");
    init_declaration();
    init_frontmatter();
    init_diagnostics();
    init_read();
    init_input_limits();
    init_excerpt();
    init_phrases();
    stagedNames = (folder) => markdownIn(folder).map((path) => (0, import_node_path12.basename)(path, ".md"));
  }
});

// src/hosts/gh-aw/source.ts
function findSource(paths, variables, project) {
  const { GITHUB_WORKFLOW_REF = "", GITHUB_WORKSPACE, GITHUB_REPOSITORY } = variables;
  const id = asText(asMapping(readJsonIfAny(paths.info)).workflow_id);
  const recorded = id?.includes("/") ? id : void 0;
  const identity = recorded ? `its workflow_id (${quote(recorded)})` : `GITHUB_WORKFLOW_REF (${quote(GITHUB_WORKFLOW_REF)})`;
  const [, repository = "", stem] = COMPILED.exec(recorded ?? GITHUB_WORKFLOW_REF) ?? [];
  const checkedOut = GITHUB_REPOSITORY ?? GITHUB_WORKFLOW_REF.split("/", 2).join("/");
  if (stem && repository.toLowerCase() !== checkedOut.toLowerCase()) {
    throw notFound(`${identity} is in another repository than the checkout.`);
  }
  const path = stem && (0, import_node_path13.join)(GITHUB_WORKSPACE ?? project.root, `${stem}.md`);
  if (!path || !entryAt(path)) {
    const hint = recorded ? "" : " Under workflow_call it names the caller.";
    throw notFound(`${identity} leads to no Markdown source in the checkout.${hint}`);
  }
  if (!recorded && mayBeTheCaller(path, paths, project)) {
    throw notFound(`${identity} names a workflow that calls others, and gh-aw staged agents that it does not declare.`);
  }
  return path;
}
function mayBeTheCaller(path, paths, project) {
  const file = project.locate(path);
  if (!/\bcall-workflow["']?\s*:/.test(project.readText(file))) return false;
  const declared = readWorkflow(file, project).value?.declarations.map(({ name }) => name) ?? [];
  return stagedNames(paths.markdown).some((name) => !declared.includes(name));
}
var import_node_path13, COMPILED, notFound;
var init_source = __esm({
  "src/hosts/gh-aw/source.ts"() {
    "use strict";
    import_node_path13 = require("node:path");
    init_workflow();
    init_diagnostics();
    init_paths();
    init_read();
    init_phrases();
    init_values();
    init_staged_agents();
    COMPILED = /^([^/]+\/[^/]+)\/(\.github\/workflows\/[^/]+?)\.lock\.ya?ml(@|$)/;
    notFound = (cause) => new Refusal("workflow_source_not_found", `This is a gh-aw job, but ${cause} Set the workflow input.`);
  }
});

// src/files/lines.ts
function eachLine(path, visit, wants = () => true, from = 0) {
  return withFile(path, (descriptor) => {
    const chunk = Buffer.allocUnsafe(CHUNK);
    const readAt = (position, length) => {
      const bytes = Buffer.allocUnsafe(length);
      return bytes.toString("utf8", 0, (0, import_node_fs6.readSync)(descriptor, bytes, 0, length, position));
    };
    let number = 0;
    let lineStart = from;
    let chunkStart = from;
    const readChunk = () => (0, import_node_fs6.readSync)(descriptor, chunk, 0, CHUNK, chunkStart);
    const finishLine = (end, terminated) => {
      const textUpTo = (limit) => lineStart >= chunkStart ? chunk.toString("utf8", lineStart - chunkStart, limit - chunkStart) : readAt(lineStart, limit - lineStart);
      number++;
      const text = wants(textUpTo(Math.min(end, lineStart + HEAD))) ? textUpTo(end) : "";
      if (/\S/.test(text)) visit({ text, number, terminated });
    };
    for (let size = readChunk(); size > 0; size = readChunk()) {
      const filled = chunk.subarray(0, size);
      for (let end = filled.indexOf(NEWLINE); end >= 0; end = filled.indexOf(NEWLINE, end + 1)) {
        finishLine(chunkStart + end, true);
        lineStart = chunkStart + end + 1;
      }
      chunkStart += size;
    }
    if (lineStart < chunkStart) finishLine(chunkStart, false);
    return lineStart;
  });
}
function lastLine(path) {
  return withFile(path, (descriptor, size) => {
    const start = Math.max(0, size - TAIL);
    const bytes = Buffer.allocUnsafe(TAIL);
    const text = bytes.toString("utf8", 0, (0, import_node_fs6.readSync)(descriptor, bytes, 0, TAIL, start)).trimEnd();
    const cut = text.lastIndexOf("\n");
    return cut < 0 && start > 0 ? void 0 : text.slice(cut + 1);
  });
}
var import_node_fs6, CHUNK, HEAD, TAIL, NEWLINE;
var init_lines = __esm({
  "src/files/lines.ts"() {
    "use strict";
    import_node_fs6 = require("node:fs");
    init_read();
    CHUNK = 1024 * 1024;
    HEAD = 512;
    TAIL = 64 * 1024;
    NEWLINE = 10;
  }
});

// src/files/json-lines.ts
function readJsonLines(path, name, diagnostics) {
  const objects = [];
  const failures2 = [];
  let brokenLine;
  attempt(
    failures2,
    () => eachLine(path, ({ text, number, terminated }) => {
      const value = parseJson(text);
      if (isMapping(value)) objects.push(value);
      else if (terminated) brokenLine ??= number;
    })
  );
  if (failures2.length > 0 || brokenLine !== void 0) {
    const cause = failures2[0]?.message ?? "This line is not a JSON object.";
    const message = `${name} cannot be read, so the run cannot be judged. ${cause} Keep other steps from changing it.`;
    diagnostics.push(error("evidence_unreadable", message, { file: path, line: brokenLine }));
  }
  return objects;
}
var init_json_lines = __esm({
  "src/files/json-lines.ts"() {
    "use strict";
    init_diagnostics();
    init_values();
    init_lines();
  }
});

// src/hosts/gh-aw/token-log.ts
function trafficSince(logs, time) {
  const start = Math.floor(time / 1e3) * 1e3;
  const { value: rows2 = [], diagnostics: damage } = collect(
    (sink) => logs.filter(entryAt).flatMap((log) => readJsonLines(log, "AWF's token log", sink))
  );
  const models = rows2.filter(({ status, timestamp }) => !(Number(status) >= 400) && !(Date.parse(String(timestamp)) < start)).filter(({ path }) => !/\/decisions\/?(\?|$)/.test(String(path))).map(({ model }) => asText(model)?.toLowerCase() ?? UNKNOWN);
  const isSeen = models.some((model) => model !== UNKNOWN);
  const isWhole2 = isSeen && damage.length === 0 && !models.includes(UNKNOWN);
  return {
    isSeen,
    mayBeSkippedBy: isSeen ? void 0 : "gh-aw",
    servedModels: isWhole2 ? unique(models).sort() : void 0
  };
}
var UNKNOWN;
var init_token_log = __esm({
  "src/hosts/gh-aw/token-log.ts"() {
    "use strict";
    init_diagnostics();
    init_json_lines();
    init_paths();
    init_values();
    UNKNOWN = "unknown";
  }
});

// src/codex/trust.ts
function trustEntry(hooksFile, { event, index, matcher, handler }) {
  const name = event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
  const hooks = [{ async: false, command: handler.command, timeout: handler.timeout, type: handler.type }];
  const hash = sha256(JSON.stringify({ event_name: name, hooks, matcher }));
  return { key: `${hooksFile}:${name}:${index}:0`, hash: `sha256:${hash}` };
}
function isTrusted(config, { key, hash }) {
  const state = asMapping(trustStates(config)[key]);
  return state.trusted_hash === hash && state.enabled !== false;
}
function addTrust(text, file, entries) {
  const before2 = text ?? "";
  const newline = before2.includes("\r\n") ? "\r\n" : "\n";
  const addedNewline = entries.length > 0 && before2 !== "" && !before2.endsWith("\n");
  const lines = entries.flatMap((entry) => ["", ...trustLines(entry)]);
  const after = before2 + (addedNewline ? newline : "") + lines.map((line) => line + newline).join("");
  const parsed = tryToml(after);
  if (!parsed || !entries.every((entry) => isTrusted(parsed, entry))) {
    const message = 'No trust entry can be added, because "hooks" or "hooks.state" is an inline table here. The file was left alone. Write those entries as [hooks.state."key"] tables.';
    throw new Refusal("invalid_codex_config", message, { file });
  }
  return { text: after, edit: { entries, createdFile: text === null, addedNewline } };
}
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
var trustStates, trustLines, isOneLineEntry;
var init_trust = __esm({
  "src/codex/trust.ts"() {
    "use strict";
    init_diagnostics();
    init_hash();
    init_values();
    init_toml();
    trustStates = (config) => asMapping(asMapping(config.hooks).state);
    trustLines = ({ key, hash }) => [
      `[hooks.state.${JSON.stringify(key).replaceAll("\x7F", "\\u007f")}]`,
      `trusted_hash = "${hash}"`
    ];
    isOneLineEntry = (line, entries) => line.split("trusted_hash").length === 2 && !/^\s*#/.test(line) && entries.some(({ key, hash }) => line.includes(hash) && line.includes(key));
  }
});

// src/hosts/gh-aw/trust.ts
function missingTrust(needed, workflow, config, paths) {
  if (engineArguments(workflow).includes(BYPASS_FLAG) || needed.every((entry) => isTrusted(config.values, entry)))
    return [];
  const isStale = Object.keys(trustStates(config.values)).length > 0;
  const [cause, lines] = paths.hasRandomRoot ? ["This gh-aw gives each job a folder of its own, so no trust entry can last", ["args:", `  - ${BYPASS_FLAG}`]] : [
    isStale ? "The trust entries in engine.config do not match the hook" : "The workflow does not trust the hook",
    ["config: |", ...needed.flatMap(trustLines).map((line) => `  ${line}`)]
  ];
  const paste = ["engine:", ...["id: codex", ...lines].map((line) => `  ${line}`)].join("\n");
  const message = `${cause}, and Codex would skip the hook in silence. Merge these lines into the workflow's frontmatter and recompile it:
${paste}`;
  return [error("hook_not_trusted", message, config.place)];
}
var BYPASS_FLAG;
var init_trust2 = __esm({
  "src/hosts/gh-aw/trust.ts"() {
    "use strict";
    init_trust();
    init_diagnostics();
    init_engine();
    BYPASS_FLAG = "--dangerously-bypass-hook-trust";
  }
});

// src/hosts/gh-aw/host.ts
var host_exports = {};
__export(host_exports, {
  ghAwHost: () => ghAwHost
});
function ghAwHost(base, { variables }) {
  if (isDetectionPhase(variables)) {
    return { ...base, idleBecause: "this is gh-aw's threat detection, so there was nothing to do" };
  }
  const paths = ghAwPaths(variables);
  return {
    ...base,
    name: "gh-aw",
    startsCodex: true,
    canAskCodex: false,
    ownWorkflow: (project) => findSource(paths, variables, project),
    inlineAgents: ({ declarations }, setAside) => stagedDeclarations(setAside ? [setAside, paths.markdown] : [paths.markdown], declarations),
    // Newer gh-aw refuses to start beside role files that it did not write, unless it sees no agents.
    agentFolder: paths.markdown,
    mainModel: () => asText(asMapping(readJsonIfAny(paths.info)).model),
    builtInAliases() {
      const aliases = asMapping(asMapping(readJsonIfAny(paths.aliases)).aliases);
      return Object.keys(aliases).length > 0 ? aliases : void 0;
    },
    catalogEndpoint(provider, workflow, isOwn) {
      if (isOwn && (!workflow || workflow.hasTrigger && !workflow.engineSettings)) {
        return { headers: {}, whyUnknown: "the workflow's engine could not be read, so the key's host cannot be told" };
      }
      const endpoint = providerEndpoint(provider, variables, workflow, isOwn);
      const integration = provider === "github" && { "copilot-integration-id": "agentic-workflows" };
      return { ...endpoint, headers: { ...endpoint.headers, ...integration } };
    },
    publishRecords: (records) => mergeRecords(paths.records, records),
    homeFor: (workflow) => workflow ? homeOf(workflow, paths) : paths.defaultHome,
    // gh-aw tells Codex its home, and no variable names it.
    stagedHome: (remembered) => remembered() ?? paths.defaultHome,
    exportsFor: () => ({}),
    hookPlacement: ({ path }) => ({ folder: paths.hook, launch: LAUNCH, homeSpellings: [path], takesToken: false }),
    codexConfig(workflow, file) {
      const place = workflow?.engineSettings?.place ?? { file };
      const { value = {}, diagnostics } = collect(() => engineConfig(workflow, place));
      return { value: { values: value, place }, diagnostics };
    },
    codexFlags: (workflow) => ["--dangerously-bypass-approvals-and-sandbox", ...engineArguments(workflow)],
    trustProblems: (needed, workflow, config) => workflow ? missingTrust(needed, workflow, config, paths) : [],
    trafficSince: (time) => trafficSince(paths.tokenLogs, time)
  };
}
var LAUNCH;
var init_host = __esm({
  "src/hosts/gh-aw/host.ts"() {
    "use strict";
    init_diagnostics();
    init_read();
    init_values();
    init_endpoint();
    init_engine();
    init_paths2();
    init_records();
    init_source();
    init_staged_agents();
    init_token_log();
    init_trust2();
    LAUNCH = { node: "node", script: '"$RUNNER_TEMP/gh-aw/codex-roles/hook.cjs"' };
  }
});

// src/outcome.ts
var outcomeOf, reportRole, passed;
var init_outcome = __esm({
  "src/outcome.ts"() {
    "use strict";
    init_diagnostics();
    outcomeOf = (done, diagnostics = []) => ({
      done,
      roles: [],
      resolutions: [],
      diagnostics
    });
    reportRole = ({ name, description, model, effort, place, limits: limits2 }) => ({
      name,
      description,
      model,
      effort,
      source: place.file,
      line: place.line ?? 1,
      limits: limits2
    });
    passed = ({ diagnostics }) => !hasErrors(diagnostics);
  }
});

// src/text/yaml-input.ts
function parseYamlInput(text, code, typed) {
  enforce(LIMITS.file, text.length);
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const source = lines.map((line) => line.trimEnd()).join("\n");
  return parseYaml(source, { code, placeOfLine: (line) => ({ file: "", line }), typed });
}
var inInput;
var init_yaml_input = __esm({
  "src/text/yaml-input.ts"() {
    "use strict";
    init_diagnostics();
    init_input_limits();
    init_yaml();
    inInput = (name, { file: _, line, ...diagnostic }) => reworded(diagnostic, `Line ${line ?? 1} of the ${name} input: ${diagnostic.problem}`);
  }
});

// src/models/selector.ts
function splitAt(separator, text) {
  const index = text.indexOf(separator);
  return index < 0 ? [text] : [text.slice(0, index).trim(), text.slice(index + 1).trim()];
}
function splitParameters(text) {
  const [target, rest] = splitAt("[", text);
  const isCursors = rest !== void 0 && !target.includes("?") && /^([\w-]+=[^\]]*)?\]$/.test(rest);
  return isCursors ? [target, rest.slice(0, -1).replaceAll(/, */g, "&")] : splitAt("?", text);
}
function parseSelector(text) {
  const [target, query] = splitParameters(text.trim());
  const [first, rest] = splitAt("/", target);
  const parameters = query === void 0 ? [] : [...new URLSearchParams(query)];
  const effort = parameters.findLast(([key]) => key === "effort")?.[1];
  const ignored = parameters.map(([key]) => key).filter((key) => key !== "effort");
  const parts = rest === void 0 ? { name: first } : { prefix: first.toLowerCase(), name: rest };
  return { text: text.trim(), target, ...parts, effort: effort?.trim().toLowerCase(), ignored };
}
function parsePreference(value, isListed = (_id) => false) {
  const items2 = [value].flat();
  if (items2.length === 0 || !items2.every((item2) => typeof item2 === "string")) return void 0;
  const whole2 = (text) => {
    const id = withoutEffort(text);
    if (!/[|?[]/.test(id) || !isListed(id)) return void 0;
    return { ...parseSelector(text.slice(id.length)), text, target: id, name: id };
  };
  const split2 = (text) => text.split("|").map((part2) => part2.trim().replace(/^(["'])(.*)\1$/, "$2")).filter((part2) => part2 !== "").map((part2) => whole2(part2) ?? parseSelector(part2));
  return items2.flatMap((item2) => whole2(item2.trim()) ?? split2(item2));
}
function asId(name) {
  const bracket = name.endsWith(")") ? name.indexOf("(") : -1;
  return (bracket > 0 ? name.slice(0, bracket) : name).trim().replace(/\s+/g, "-").toLowerCase();
}
var EFFORTS, FINAL_EFFORT, withoutEffort, inherits, isPin;
var init_selector = __esm({
  "src/models/selector.ts"() {
    "use strict";
    EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];
    FINAL_EFFORT = /\?effort=[\w-]*$/;
    withoutEffort = (text) => text.replace(FINAL_EFFORT, "");
    inherits = ({ target }) => /^inherit(ed)?$/i.test(target);
    isPin = ({ prefix, name }) => prefix !== void 0 && /\d/.test(name);
  }
});

// src/models/aliases.ts
function builtInAliases(table2) {
  return Object.entries(table2).map(([name, value]) => ({
    name,
    entries: () => parsePreference(value) ?? [],
    origin: "built-in"
  }));
}
function readAliases(document, origin) {
  const { value, placeOf } = document;
  const diagnostics = [];
  if (value !== null && !isMapping(value)) {
    diagnostics.push(invalid('Aliases are a YAML map, with lines such as "sonnet: gpt-5.4".', placeOf()));
  }
  const aliases = Object.entries(asMapping(value)).flatMap(([name, written]) => {
    if (origin === "workflow" && SETTINGS.has(name)) return [];
    const entries = parsePreference(written);
    const place = () => placeOf(name).file ? placeOf(name) : void 0;
    if (entries?.length) return [{ name, entries: () => entries, origin, place }];
    diagnostics.push(invalid(`The alias ${quote(name)} needs a model or a list of models.`, placeOf(name)));
    return [];
  });
  return { value: aliases, diagnostics };
}
function readAliasesInput(text) {
  const { value = [], diagnostics } = collect(
    (sink) => take(sink, readAliases(parseYamlInput(text, "invalid_aliases"), "input"))
  );
  return { value, diagnostics: diagnostics.map((each2) => inInput("aliases", each2)) };
}
var SETTINGS, Aliases, isFamily, invalid;
var init_aliases = __esm({
  "src/models/aliases.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_yaml_input();
    init_values();
    init_selector();
    SETTINGS = /* @__PURE__ */ new Set(["", "providers", "default-ai-credits-pricing", "allowed", "blocked", "router"]);
    Aliases = class {
      byName = /* @__PURE__ */ new Map();
      byId = /* @__PURE__ */ new Map();
      /** What the user defined, in the order of the layers. */
      own;
      /** A later definition replaces an earlier one's whole list. */
      constructor(aliases) {
        this.own = aliases.filter(({ origin }) => origin !== "built-in");
        for (const alias of aliases) {
          const id = asId(alias.name);
          if (alias.origin === "input" && this.byName.get(id)?.origin !== "input") this.byName.delete(id);
          this.byName.set(alias.name, alias);
          this.byId.set(id, alias);
        }
      }
      exact(name) {
        return this.byName.get(name);
      }
      /** In any letter case, and by display name. */
      loose(name) {
        return this.byId.get(asId(name));
      }
      named(name) {
        return this.exact(name) ?? this.loose(name);
      }
      /** The input alone can map a whole selector, with its prefix. That is the only way for a pin to become another model. */
      mapping({ text, target }) {
        const alias = this.named(text) ?? this.named(target);
        return alias?.origin === "input" ? alias : void 0;
      }
      /** Every alias that these selectors can lead to, whatever the catalog holds. */
      reachedFrom(selectors) {
        const starts = selectors.flatMap((each2) => [this.mapping(each2), isPin(each2) ? void 0 : this.named(each2.name)]);
        const reached = new Set(starts.filter((alias) => alias !== void 0));
        for (const alias of reached) {
          for (const { target } of alias.entries()) {
            const next = this.named(target);
            if (next) reached.add(next);
          }
        }
        return reached;
      }
    };
    isFamily = ({ origin, name }) => origin === "built-in" && /^gpt-\d/.test(name);
    invalid = (message, place) => error("invalid_aliases", message, "", place);
  }
});

// src/models/built-in-aliases.ts
var copilot, openai, both, each, family, gpt5, geminiFlash, BUILT_IN_ALIASES;
var init_built_in_aliases = __esm({
  "src/models/built-in-aliases.ts"() {
    "use strict";
    copilot = (...patterns) => patterns.map((pattern) => `copilot/${pattern}`);
    openai = (...patterns) => patterns.map((pattern) => `openai/${pattern}`);
    both = (...patterns) => [...copilot(...patterns), ...openai(...patterns)];
    each = (names, entriesOf3) => Object.fromEntries(names.map((name) => [name, entriesOf3(name)]));
    family = (name) => `${name.replace(/(?<=\d)-(?=[a-z])/, "*")}*`;
    gpt5 = ["", ".1", ".2", ".3", ".4", ".5", ".6", "-mini", "-nano", "-pro", "-codex"].map((end) => `gpt-5${end}`);
    geminiFlash = ["3", "3.1", "3.5", "3.6", "3.7", "3.8"].map((version) => `gemini-${version}-flash`);
    BUILT_IN_ALIASES = {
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
  }
});

// src/models/catalog-cautions.ts
function* catalogCautions(resolutions, home) {
  const undated = unique(resolutions.flatMap(({ model, catalog }) => catalog?.hidesRetirement ? model ?? [] : []));
  if (undated.length > 0) {
    const problem = `Retirement was not checked for ${quoteAll(undated)}: AWF's /reflect has no dates, and lists models that are shut down.`;
    yield warning("retirement_not_checked", problem, "Use the provider's own list to check it.");
  }
  const onAzure = resolutions.filter(({ catalog, diagnostics }) => catalog?.listsBaseModels && !hasErrors(diagnostics));
  const unproven = unique(onAzure.map(({ model }) => model ?? "inherit"));
  if (unproven.length > 0) {
    const problem = `Azure lists base models, not deployments, so ${quoteAll(unproven)} passed unchecked.`;
    const fix = 'Set catalog to a file that lists your deployments, as in {"data": [{"id": "my-deployment"}]}, or try them with "codex-roles doctor --live".';
    yield warning("catalog_inconclusive", problem, fix);
  }
  const routed = unique(resolutions.flatMap(({ model, isRouted }) => isRouted && model || []));
  if (routed.length > 0) {
    const problem = `The catalog has only a wildcard route for ${quoteAll(routed)}, which takes any id, so that passed unchecked.`;
    yield warning("catalog_inconclusive", problem, 'Try it with "codex-roles doctor --live".');
  }
  if (home && !home.reachesOpenAi && resolutions.some(({ catalog }) => catalog?.publicListOf === "openai")) {
    const problem = `Codex is set up for a provider of its own (${quote(home.id)} in ${quote(home.file, 1e3)}), but the models were judged by OpenAI's list.`;
    yield warning("provider_mismatch", problem, 'Set "provider: codex" to ask that provider.');
  }
}
function unusedAliases(requests, resolutions) {
  const catalog = resolutions.find((each2) => each2.catalog)?.catalog;
  if (!catalog || catalog.listsBaseModels) return [];
  const scopes = groupBy(requests.entries(), ([, { scope }]) => scope);
  const suspects = unique([...scopes.keys()].flatMap(({ aliases }) => aliases.own)).filter(
    (alias) => isHiddenByModel(alias, catalog)
  );
  if (suspects.length === 0) return [];
  const passedOver = /* @__PURE__ */ new Set();
  const reached = /* @__PURE__ */ new Set();
  for (const [{ aliases }, members] of scopes) {
    for (const [index, { model }] of members) {
      const selectors = parsePreference(model ?? "") ?? [];
      if (resolutions[index]?.record?.status !== "exact") {
        for (const alias of aliases.reachedFrom(selectors)) reached.add(alias);
      } else for (const { target } of selectors) passedOver.add(aliases.named(target));
    }
  }
  const warnings = suspects.filter((alias) => passedOver.has(alias) || !reached.has(alias)).map(({ name, place }) => {
    const problem = `The alias ${quote(name)} is not used: a live model has that id, and an id wins over an alias.`;
    return warning("alias_unused", problem, "Rename the alias, or change the agent's model.", place?.());
  });
  return [...new Map(warnings.map((each2) => [JSON.stringify(each2), each2])).values()];
}
function isHiddenByModel(alias, catalog) {
  const modelOf3 = ({ target, name }) => catalog.loose(target) ?? catalog.loose(name);
  const named = parseSelector(alias.name);
  const model = providerNamed(named.prefix) ? modelOf3(named) : catalog.loose(alias.name);
  const [first] = alias.entries();
  if (!model || alias.origin === "input" && model.responses === "no") return false;
  return first === void 0 || modelOf3(first) !== model;
}
var init_catalog_cautions = __esm({
  "src/models/catalog-cautions.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_values();
    init_provider();
    init_selector();
  }
});

// src/role.ts
var MAIN;
var init_role = __esm({
  "src/role.ts"() {
    "use strict";
    MAIN = "main";
  }
});

// src/codex/provider.ts
function homeProvider(home, variables) {
  const file = (0, import_node_path14.join)(home, "config.toml");
  return providerIn(parseConfig(readBytesIfPresent(file)?.toString() ?? "", { file }), file, variables);
}
function providerIn(config, file, variables) {
  const id = asText(config.model_provider) ?? "openai";
  if (id === "openai" && !asText(config.openai_base_url)) return void 0;
  const table2 = builtInTable(id, config, variables) ?? asMapping(config.model_providers)[id];
  const settings = asMapping(table2);
  const baseUrl = asText(settings.base_url) ?? OPENAI_BASE_URL;
  const url = isUrl(baseUrl) && URL.canParse(baseUrl) ? new URL(baseUrl) : void 0;
  const whyUnknown = whyNotAsked(id, table2, url);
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
    secrets: [headers, Object.fromEntries(query), { password: url?.password ?? "" }].flatMap(secretsIn).filter(Boolean).map((secret) => secret.replace(/^(Bearer|Basic) +/i, "")),
    isAzure: /^azure$/i.test(asText(settings.name) ?? "") || /\.azure\.(com|us|cn)$/.test(url?.hostname ?? ""),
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
  const port = asText(variables.CODEX_OSS_PORT) ?? LOCAL_PORTS.get(id);
  return { base_url: asText(variables.CODEX_OSS_BASE_URL) ?? `http://localhost:${port}/v1` };
}
function whyNotAsked(id, table2, url) {
  const provider = `the provider ${quote(id)}`;
  if (id === CODEX_ACTION_PROXY) return `${provider} is codex-action's proxy, which lists no models`;
  if (id.startsWith("amazon-bedrock") || asMapping(table2).aws) return `${provider} takes only requests signed for AWS`;
  if (!isMapping(table2)) return `${provider} is not defined under model_providers`;
  return url ? void 0 : `the base_url of ${provider} is no http or https URL`;
}
function keyOf(settings, variables) {
  const fromVariable = (name) => {
    const key2 = asText(variables[name]);
    return key2 ? { key: key2 } : { missingKey: `the variable ${quote(name)} is not set` };
  };
  const variable = asText(settings.env_key);
  if (variable) return fromVariable(variable);
  const key = asText(settings.experimental_bearer_token);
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
var import_node_path14, LOCAL_PORTS, OPENAI_BASE_URL, CODEX_ACTION_PROXY, textsOf;
var init_provider2 = __esm({
  "src/codex/provider.ts"() {
    "use strict";
    import_node_path14 = require("node:path");
    init_read();
    init_phrases();
    init_redact();
    init_url();
    init_values();
    init_toml();
    LOCAL_PORTS = /* @__PURE__ */ new Map([
      ["ollama", "11434"],
      ["lmstudio", "1234"]
    ]);
    OPENAI_BASE_URL = "https://api.openai.com/v1";
    CODEX_ACTION_PROXY = "codex-action-responses-proxy";
    textsOf = (table2) => Object.entries(asMapping(table2)).filter((pair) => typeof pair[1] === "string");
  }
});

// src/text/wildcard.ts
function matchesWildcardWithCase(pattern, subject) {
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop();
  if (last === void 0) return subject === first;
  if (!subject.startsWith(first)) return false;
  let position = first.length;
  for (const part2 of parts) {
    const found = subject.indexOf(part2, position);
    if (found < 0) return false;
    position = found + part2.length;
  }
  return subject.length - last.length >= position && subject.endsWith(last);
}
var matchesWildcard;
var init_wildcard = __esm({
  "src/text/wildcard.ts"() {
    "use strict";
    matchesWildcard = (pattern, text) => matchesWildcardWithCase(pattern.toLowerCase(), text.toLowerCase());
  }
});

// src/models/catalog.ts
function outranks(id, other) {
  const [ours = [], theirs = []] = [id, other].map((text) => (text.match(/\d+/g) ?? []).map(Number));
  for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
    const difference = (ours[index] ?? 0) - (theirs[index] ?? 0);
    if (difference !== 0) return difference > 0;
  }
  return false;
}
var NoCatalog, SUPPORT_RANK, Catalog;
var init_catalog = __esm({
  "src/models/catalog.ts"() {
    "use strict";
    init_wildcard();
    init_values();
    init_selector();
    NoCatalog = class extends Error {
      constructor(kind, text) {
        super(text);
        this.kind = kind;
      }
      kind;
    };
    SUPPORT_RANK = { yes: 0, unknown: 1, no: 2 };
    Catalog = class {
      constructor(label, { models, complete, problem, hidesRetirement, listsBaseModels }, publicListOf) {
        this.label = label;
        this.publicListOf = publicListOf;
        this.hidesRetirement = hidesRetirement;
        this.listsBaseModels = listsBaseModels;
        this.complete = complete;
        this.problem = problem;
        const sorted = models.toSorted(
          (a, b) => compareText(a.id, b.id) || SUPPORT_RANK[a.responses] - SUPPORT_RANK[b.responses]
        );
        for (const model of sorted) {
          const lower = model.id.toLowerCase();
          if (model.retirement?.gone) this.gone.set(lower, model);
          else if (!this.byId.has(model.id)) {
            this.live.push(model);
            this.byId.set(model.id, model);
            if (!this.byLowerId.has(lower)) this.byLowerId.set(lower, model);
          }
        }
      }
      label;
      publicListOf;
      live = [];
      complete;
      problem;
      hidesRetirement;
      listsBaseModels;
      byId = /* @__PURE__ */ new Map();
      byLowerId = /* @__PURE__ */ new Map();
      gone = /* @__PURE__ */ new Map();
      get wasAsked() {
        return this.problem?.kind !== "no-key" && this.problem?.kind !== "wrong-place";
      }
      exact(id) {
        return this.byId.get(id);
      }
      /** In any letter case, and by display name. Ollama serves `llama3:latest` as `llama3` too. */
      loose(name) {
        const lower = name.toLowerCase();
        const byLower = (id) => this.byLowerId.get(id);
        return this.byId.get(name) ?? byLower(lower) ?? byLower(asId(name)) ?? byLower(`${lower}:latest`);
      }
      /** LiteLLM lists a route such as `lab/*`, and serves any id under it. */
      routed(id) {
        if (/[\s*]/.test(id) || this.whyGone(id)) return void 0;
        const isRouted = this.live.some((route) => route.id.includes("*") && matchesWildcardWithCase(route.id, id));
        return isRouted ? { id, responses: "yes", isRouted } : void 0;
      }
      /** Why a listed model is not live. */
      whyGone(name) {
        return (this.gone.get(name.toLowerCase()) ?? this.gone.get(asId(name)))?.retirement?.notice;
      }
      /** Whether ids are like `acme/coder`, so that what stands before a slash need not be a provider. */
      get hasNamespaces() {
        return this.live.some(({ id }) => id.includes("/"));
      }
      /** The best match of a glob, by gh-aw's ranking. A tie keeps the catalog's order. */
      best(glob, isEligible) {
        const slashes = (text) => text.split("/").length;
        let best;
        for (const model of this.live) {
          if (model.manualOnly || !isEligible(model) || !matchesWildcard(glob, model.id)) continue;
          if (slashes(model.id) === slashes(glob) && (!best || outranks(model.id, best.id))) best = model;
        }
        return best;
      }
    };
  }
});

// src/models/catalog-request.ts
function catalogRequest(access, provider, own) {
  const { location } = access;
  if (location !== void 0 && !URL.canParse(location)) throw new NoCatalog("wrong-place", "it is not a valid URL");
  const url = location === void 0 ? own.url : new URL(location);
  if (!url) throw new NoCatalog("wrong-place", own.whyUnknown ?? "the host that the key is for cannot be told");
  const isOwn = url.origin === own.url?.origin;
  const isPublic = isOwn && PROVIDERS[provider].publicOrigin.test(url.origin);
  const key = access.apiKey ?? (isPublic || isOwn && own.isUsersOwn ? access.providerKeys[provider] : void 0);
  const doubt2 = key && isPublic && location === void 0 && whyNotItsKey(key, provider, own);
  if (doubt2) throw new NoCatalog("wrong-place", `${doubt2}, so it was not sent there`);
  const headers = { ...bearer(key), ...isOwn ? own.headers : {}, ...access.headers };
  if (location === void 0 && !headers.authorization) {
    throw new NoCatalog("no-key", "it needs a key, and none was given");
  }
  return { url, headers, hasKey: Boolean(key || url.password || url.search) || namesKey(access.headers) };
}
function whyNotItsKey(key, provider, own) {
  const { ownKey, foreignKey } = PROVIDERS[provider];
  if (own.gatewayKeys?.includes(key)) return "the key is that of the provider that Codex is set up for";
  if (foreignKey.test(key)) return "the key is that of another provider";
  if (own.hasGatewayBeside && !ownKey.test(key)) return "a workflow names a gateway, and the key may be for that";
  return void 0;
}
function homeProviderRequest(provider, access) {
  const url = providerUrl(provider, "models");
  if (!url) throw new NoCatalog("wrong-place", provider.whyUnknown ?? "");
  const headers = { ...provider.headers, ...bearer(provider.missingKey && access.apiKey), ...access.headers };
  if (provider.missingKey && !headers.authorization) {
    throw new NoCatalog("no-key", `it needs a key, and ${provider.missingKey}`);
  }
  return { url, headers, hasKey: provider.secrets.length > 0 || namesKey(headers) };
}
var bearer, namesKey;
var init_catalog_request = __esm({
  "src/models/catalog-request.ts"() {
    "use strict";
    init_provider2();
    init_redact();
    init_catalog();
    init_provider();
    bearer = (key) => key ? { authorization: `Bearer ${key}` } : {};
    namesKey = (headers) => secretsIn(headers).length > 0;
  }
});

// validator:src/models/shapes/codex.schema.validator
var require_codex_schema = __commonJS({
  "validator:src/models/shapes/codex.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
    function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (errors === 0) {
        if (data && typeof data == "object" && !Array.isArray(data)) {
          let missing0;
          if (data.models === void 0 && (missing0 = "models")) {
            validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
            return false;
          } else {
            if (data.models !== void 0) {
              let data0 = data.models;
              const _errs1 = errors;
              if (errors === _errs1) {
                if (Array.isArray(data0)) {
                  var valid1 = true;
                  const len0 = data0.length;
                  for (let i0 = 0; i0 < len0; i0++) {
                    let data1 = data0[i0];
                    const _errs3 = errors;
                    if (errors === _errs3) {
                      if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                        let missing1;
                        if (data1.slug === void 0 && (missing1 = "slug")) {
                          validate21.errors = [{ instancePath: instancePath + "/models/" + i0, schemaPath: "#/properties/models/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                          return false;
                        } else {
                          if (data1.slug !== void 0) {
                            if (typeof data1.slug !== "string") {
                              validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/slug", schemaPath: "#/properties/models/items/properties/slug/type", keyword: "type", params: { type: "string" } }];
                              return false;
                            }
                          }
                        }
                      } else {
                        validate21.errors = [{ instancePath: instancePath + "/models/" + i0, schemaPath: "#/properties/models/items/type", keyword: "type", params: { type: "object" } }];
                        return false;
                      }
                    }
                    var valid1 = _errs3 === errors;
                    if (!valid1) {
                      break;
                    }
                  }
                } else {
                  validate21.errors = [{ instancePath: instancePath + "/models", schemaPath: "#/properties/models/type", keyword: "type", params: { type: "array" } }];
                  return false;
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
  }
});

// validator:src/models/shapes/copilot.schema.validator
var require_copilot_schema = __commonJS({
  "validator:src/models/shapes/copilot.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
    function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (errors === 0) {
        if (data && typeof data == "object" && !Array.isArray(data)) {
          let missing0;
          if (data.data === void 0 && (missing0 = "data")) {
            validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
            return false;
          } else {
            if (data.data !== void 0) {
              let data0 = data.data;
              const _errs1 = errors;
              if (errors === _errs1) {
                if (Array.isArray(data0)) {
                  var valid1 = true;
                  const len0 = data0.length;
                  for (let i0 = 0; i0 < len0; i0++) {
                    let data1 = data0[i0];
                    const _errs3 = errors;
                    if (errors === _errs3) {
                      if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                        let missing1;
                        if (data1.id === void 0 && (missing1 = "id")) {
                          validate21.errors = [{ instancePath: instancePath + "/data/" + i0, schemaPath: "#/properties/data/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                          return false;
                        } else {
                          if (data1.id !== void 0) {
                            if (typeof data1.id !== "string") {
                              validate21.errors = [{ instancePath: instancePath + "/data/" + i0 + "/id", schemaPath: "#/properties/data/items/properties/id/type", keyword: "type", params: { type: "string" } }];
                              return false;
                            }
                          }
                        }
                      } else {
                        validate21.errors = [{ instancePath: instancePath + "/data/" + i0, schemaPath: "#/properties/data/items/type", keyword: "type", params: { type: "object" } }];
                        return false;
                      }
                    }
                    var valid1 = _errs3 === errors;
                    if (!valid1) {
                      break;
                    }
                  }
                  if (valid1) {
                    const _errs7 = errors;
                    const len1 = data0.length;
                    for (let i1 = 0; i1 < len1; i1++) {
                      let data3 = data0[i1];
                      const _errs8 = errors;
                      const _errs9 = errors;
                      let valid4 = false;
                      const _errs10 = errors;
                      if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                        let missing2;
                        if (data3.supported_endpoints === void 0 && (missing2 = "supported_endpoints")) {
                          const err0 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/0/required", keyword: "required", params: { missingProperty: missing2 } };
                          if (vErrors === null) {
                            vErrors = [err0];
                          } else {
                            vErrors.push(err0);
                          }
                          errors++;
                        }
                      }
                      var _valid0 = _errs10 === errors;
                      valid4 = valid4 || _valid0;
                      if (!valid4) {
                        const _errs11 = errors;
                        if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                          let missing3;
                          if (data3.model_picker_enabled === void 0 && (missing3 = "model_picker_enabled")) {
                            const err1 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/1/required", keyword: "required", params: { missingProperty: missing3 } };
                            if (vErrors === null) {
                              vErrors = [err1];
                            } else {
                              vErrors.push(err1);
                            }
                            errors++;
                          }
                        }
                        var _valid0 = _errs11 === errors;
                        valid4 = valid4 || _valid0;
                        if (!valid4) {
                          const _errs12 = errors;
                          if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                            let missing4;
                            if (data3.policy === void 0 && (missing4 = "policy")) {
                              const err2 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/2/required", keyword: "required", params: { missingProperty: missing4 } };
                              if (vErrors === null) {
                                vErrors = [err2];
                              } else {
                                vErrors.push(err2);
                              }
                              errors++;
                            }
                          }
                          var _valid0 = _errs12 === errors;
                          valid4 = valid4 || _valid0;
                          if (!valid4) {
                            const _errs13 = errors;
                            if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                              let missing5;
                              if (data3.warning_messages === void 0 && (missing5 = "warning_messages")) {
                                const err3 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/3/required", keyword: "required", params: { missingProperty: missing5 } };
                                if (vErrors === null) {
                                  vErrors = [err3];
                                } else {
                                  vErrors.push(err3);
                                }
                                errors++;
                              }
                            }
                            var _valid0 = _errs13 === errors;
                            valid4 = valid4 || _valid0;
                            if (!valid4) {
                              const _errs14 = errors;
                              if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                                let missing6;
                                if (data3.warning_text === void 0 && (missing6 = "warning_text")) {
                                  const err4 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/4/required", keyword: "required", params: { missingProperty: missing6 } };
                                  if (vErrors === null) {
                                    vErrors = [err4];
                                  } else {
                                    vErrors.push(err4);
                                  }
                                  errors++;
                                }
                              }
                              var _valid0 = _errs14 === errors;
                              valid4 = valid4 || _valid0;
                              if (!valid4) {
                                const _errs15 = errors;
                                if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                                  let missing7;
                                  if (data3.info_messages === void 0 && (missing7 = "info_messages")) {
                                    const err5 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/5/required", keyword: "required", params: { missingProperty: missing7 } };
                                    if (vErrors === null) {
                                      vErrors = [err5];
                                    } else {
                                      vErrors.push(err5);
                                    }
                                    errors++;
                                  }
                                }
                                var _valid0 = _errs15 === errors;
                                valid4 = valid4 || _valid0;
                                if (!valid4) {
                                  const _errs16 = errors;
                                  if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
                                    let missing8;
                                    if (data3.capabilities === void 0 && (missing8 = "capabilities")) {
                                      const err6 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf/6/required", keyword: "required", params: { missingProperty: missing8 } };
                                      if (vErrors === null) {
                                        vErrors = [err6];
                                      } else {
                                        vErrors.push(err6);
                                      }
                                      errors++;
                                    } else {
                                      if (data3.capabilities !== void 0) {
                                        let data4 = data3.capabilities;
                                        if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
                                          let missing9;
                                          if (data4.supports === void 0 && (missing9 = "supports")) {
                                            const err7 = { instancePath: instancePath + "/data/" + i1 + "/capabilities", schemaPath: "#/properties/data/contains/anyOf/6/properties/capabilities/required", keyword: "required", params: { missingProperty: missing9 } };
                                            if (vErrors === null) {
                                              vErrors = [err7];
                                            } else {
                                              vErrors.push(err7);
                                            }
                                            errors++;
                                          }
                                        }
                                      }
                                    }
                                  }
                                  var _valid0 = _errs16 === errors;
                                  valid4 = valid4 || _valid0;
                                }
                              }
                            }
                          }
                        }
                      }
                      if (!valid4) {
                        const err8 = { instancePath: instancePath + "/data/" + i1, schemaPath: "#/properties/data/contains/anyOf", keyword: "anyOf", params: {} };
                        if (vErrors === null) {
                          vErrors = [err8];
                        } else {
                          vErrors.push(err8);
                        }
                        errors++;
                      } else {
                        errors = _errs9;
                        if (vErrors !== null) {
                          if (_errs9) {
                            vErrors.length = _errs9;
                          } else {
                            vErrors = null;
                          }
                        }
                      }
                      var valid3 = _errs8 === errors;
                      if (valid3) {
                        break;
                      }
                    }
                    if (!valid3) {
                      validate21.errors = [{ instancePath: instancePath + "/data", schemaPath: "#/properties/data/contains", keyword: "contains", params: { minContains: 1 } }];
                      return false;
                    } else {
                      errors = _errs7;
                      if (vErrors !== null) {
                        if (_errs7) {
                          vErrors.length = _errs7;
                        } else {
                          vErrors = null;
                        }
                      }
                    }
                  }
                } else {
                  validate21.errors = [{ instancePath: instancePath + "/data", schemaPath: "#/properties/data/type", keyword: "type", params: { type: "array" } }];
                  return false;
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
  }
});

// validator:src/models/shapes/openai.schema.validator
var require_openai_schema = __commonJS({
  "validator:src/models/shapes/openai.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
    function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (errors === 0) {
        if (data && typeof data == "object" && !Array.isArray(data)) {
          let missing0;
          if (data.data === void 0 && (missing0 = "data")) {
            validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
            return false;
          } else {
            if (data.data !== void 0) {
              let data0 = data.data;
              const _errs1 = errors;
              if (errors === _errs1) {
                if (Array.isArray(data0)) {
                  var valid1 = true;
                  const len0 = data0.length;
                  for (let i0 = 0; i0 < len0; i0++) {
                    let data1 = data0[i0];
                    const _errs3 = errors;
                    if (errors === _errs3) {
                      if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                        let missing1;
                        if (data1.id === void 0 && (missing1 = "id")) {
                          validate21.errors = [{ instancePath: instancePath + "/data/" + i0, schemaPath: "#/properties/data/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                          return false;
                        } else {
                          if (data1.id !== void 0) {
                            if (typeof data1.id !== "string") {
                              validate21.errors = [{ instancePath: instancePath + "/data/" + i0 + "/id", schemaPath: "#/properties/data/items/properties/id/type", keyword: "type", params: { type: "string" } }];
                              return false;
                            }
                          }
                        }
                      } else {
                        validate21.errors = [{ instancePath: instancePath + "/data/" + i0, schemaPath: "#/properties/data/items/type", keyword: "type", params: { type: "object" } }];
                        return false;
                      }
                    }
                    var valid1 = _errs3 === errors;
                    if (!valid1) {
                      break;
                    }
                  }
                } else {
                  validate21.errors = [{ instancePath: instancePath + "/data", schemaPath: "#/properties/data/type", keyword: "type", params: { type: "array" } }];
                  return false;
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
  }
});

// validator:src/models/shapes/reflect.schema.validator
var require_reflect_schema = __commonJS({
  "validator:src/models/shapes/reflect.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
    var schema6 = { "title": "AWF's /reflect", "type": "object", "required": ["endpoints"], "properties": { "endpoints": { "type": "array", "items": { "type": "object", "required": ["provider"], "properties": { "provider": { "type": "string" }, "models": { "type": ["array", "null"], "items": { "type": "string" } }, "routing_models": { "type": ["array", "null"], "items": { "type": "object", "required": ["model_id"], "properties": { "model_id": { "type": "string" } } } } } } } } };
    function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (errors === 0) {
        if (data && typeof data == "object" && !Array.isArray(data)) {
          let missing0;
          if (data.endpoints === void 0 && (missing0 = "endpoints")) {
            validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
            return false;
          } else {
            if (data.endpoints !== void 0) {
              let data0 = data.endpoints;
              const _errs1 = errors;
              if (errors === _errs1) {
                if (Array.isArray(data0)) {
                  var valid1 = true;
                  const len0 = data0.length;
                  for (let i0 = 0; i0 < len0; i0++) {
                    let data1 = data0[i0];
                    const _errs3 = errors;
                    if (errors === _errs3) {
                      if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                        let missing1;
                        if (data1.provider === void 0 && (missing1 = "provider")) {
                          validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0, schemaPath: "#/properties/endpoints/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                          return false;
                        } else {
                          if (data1.provider !== void 0) {
                            const _errs5 = errors;
                            if (typeof data1.provider !== "string") {
                              validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/provider", schemaPath: "#/properties/endpoints/items/properties/provider/type", keyword: "type", params: { type: "string" } }];
                              return false;
                            }
                            var valid2 = _errs5 === errors;
                          } else {
                            var valid2 = true;
                          }
                          if (valid2) {
                            if (data1.models !== void 0) {
                              let data3 = data1.models;
                              const _errs7 = errors;
                              if (!Array.isArray(data3) && data3 !== null) {
                                validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/models", schemaPath: "#/properties/endpoints/items/properties/models/type", keyword: "type", params: { type: schema6.properties.endpoints.items.properties.models.type } }];
                                return false;
                              }
                              if (errors === _errs7) {
                                if (Array.isArray(data3)) {
                                  var valid3 = true;
                                  const len1 = data3.length;
                                  for (let i1 = 0; i1 < len1; i1++) {
                                    const _errs9 = errors;
                                    if (typeof data3[i1] !== "string") {
                                      validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/models/" + i1, schemaPath: "#/properties/endpoints/items/properties/models/items/type", keyword: "type", params: { type: "string" } }];
                                      return false;
                                    }
                                    var valid3 = _errs9 === errors;
                                    if (!valid3) {
                                      break;
                                    }
                                  }
                                }
                              }
                              var valid2 = _errs7 === errors;
                            } else {
                              var valid2 = true;
                            }
                            if (valid2) {
                              if (data1.routing_models !== void 0) {
                                let data5 = data1.routing_models;
                                const _errs11 = errors;
                                if (!Array.isArray(data5) && data5 !== null) {
                                  validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/routing_models", schemaPath: "#/properties/endpoints/items/properties/routing_models/type", keyword: "type", params: { type: schema6.properties.endpoints.items.properties.routing_models.type } }];
                                  return false;
                                }
                                if (errors === _errs11) {
                                  if (Array.isArray(data5)) {
                                    var valid4 = true;
                                    const len2 = data5.length;
                                    for (let i2 = 0; i2 < len2; i2++) {
                                      let data6 = data5[i2];
                                      const _errs13 = errors;
                                      if (errors === _errs13) {
                                        if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
                                          let missing2;
                                          if (data6.model_id === void 0 && (missing2 = "model_id")) {
                                            validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/routing_models/" + i2, schemaPath: "#/properties/endpoints/items/properties/routing_models/items/required", keyword: "required", params: { missingProperty: missing2 } }];
                                            return false;
                                          } else {
                                            if (data6.model_id !== void 0) {
                                              if (typeof data6.model_id !== "string") {
                                                validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/routing_models/" + i2 + "/model_id", schemaPath: "#/properties/endpoints/items/properties/routing_models/items/properties/model_id/type", keyword: "type", params: { type: "string" } }];
                                                return false;
                                              }
                                            }
                                          }
                                        } else {
                                          validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0 + "/routing_models/" + i2, schemaPath: "#/properties/endpoints/items/properties/routing_models/items/type", keyword: "type", params: { type: "object" } }];
                                          return false;
                                        }
                                      }
                                      var valid4 = _errs13 === errors;
                                      if (!valid4) {
                                        break;
                                      }
                                    }
                                  }
                                }
                                var valid2 = _errs11 === errors;
                              } else {
                                var valid2 = true;
                              }
                            }
                          }
                        }
                      } else {
                        validate21.errors = [{ instancePath: instancePath + "/endpoints/" + i0, schemaPath: "#/properties/endpoints/items/type", keyword: "type", params: { type: "object" } }];
                        return false;
                      }
                    }
                    var valid1 = _errs3 === errors;
                    if (!valid1) {
                      break;
                    }
                  }
                } else {
                  validate21.errors = [{ instancePath: instancePath + "/endpoints", schemaPath: "#/properties/endpoints/type", keyword: "type", params: { type: "array" } }];
                  return false;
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
  }
});

// src/models/listing.ts
function parseListing(text, provider, now) {
  const document = parseJson(text);
  if (document === void 0)
    return incomplete("wrong-place", /^\s*</.test(text) ? "it is HTML, not JSON" : "it is not valid JSON");
  if ("endpoints" in asMapping(document) && (0, import_reflect_schema.default)(document))
    return { ...fromReflect(document, provider), hidesRetirement: true };
  if ((0, import_copilot_schema.default)(document)) return fromPage(document, fromCopilot);
  if ((0, import_openai_schema.default)(document)) return fromPage(document, (row) => fromOpenAi(row, now));
  if ((0, import_codex_schema.default)(document)) return whole(document.models.map((row) => fromCodex(row, now)));
  return incomplete(
    "wrong-place",
    "it is none of OpenAI's /v1/models, Copilot's /models, AWF's /reflect and codex debug models"
  );
}
function fromPage({ data, has_more }, modelOf3) {
  const models = data.map(modelOf3);
  const listing = has_more === true ? incomplete("partial", "it says has_more, so it is only a part of the list", models) : whole(models);
  return { ...listing, listsBaseModels: data.some(isAzureRow) };
}
function fromReflect({ endpoints: all, models_fetch_complete }, provider) {
  const endpoints = all.filter((each2) => each2.configured === true && providerNamed(each2.provider) === provider);
  if (endpoints.length === 0)
    return incomplete("wrong-place", `it has no configured ${PROVIDERS[provider].recorded} endpoint`);
  const hasRouting = endpoints.some((endpoint) => endpoint.routing_models);
  const routing = groupBy(
    endpoints.flatMap((endpoint) => endpoint.routing_models ?? []),
    (row) => row.model_id.toLowerCase()
  );
  const models = endpoints.flatMap((endpoint) => endpoint.models ?? []).map((id) => hasRouting ? fromRouting(id, routing.get(id.toLowerCase()) ?? []) : { id, responses: "yes" });
  if (models_fetch_complete === false) return incomplete("outage", "it was still being fetched", models);
  if (endpoints.every((endpoint) => endpoint.models?.length)) return { models, complete: true };
  return incomplete("empty", "its list of models is empty", models);
}
function fromRouting(id, rows2) {
  const isCertain = (field) => rows2.length > 0 && rows2.every((row) => row.candidate_metadata_complete === true && isTextList(row[field]));
  const unserved2 = isCertain("supported_endpoints") ? "no" : "unknown";
  const efforts = rows2.flatMap((row) => lowerTexts(row.supported_reasoning_efforts));
  return {
    id,
    responses: rows2.some((row) => servesResponses(row.supported_endpoints)) ? "yes" : unserved2,
    efforts: efforts.length > 0 || isCertain("supported_reasoning_efforts") ? efforts : void 0,
    manualOnly: rows2.some((row) => row.automatic_selection_eligible === false)
  };
}
function fromCopilot(row) {
  const unserved2 = lowerTexts(row.supported_endpoints).length > 0 ? "no" : "unknown";
  const efforts = asMapping(asMapping(row.capabilities).supports).reasoning_effort;
  return {
    id: row.id,
    responses: servesResponses(row.supported_endpoints) ? "yes" : unserved2,
    efforts: Array.isArray(efforts) ? lowerTexts(efforts) : void 0,
    retirement: copilotRetirement(row)
  };
}
function copilotRetirement(row) {
  if (asMapping(row.policy).state === "disabled") return { gone: true, notice: "is disabled by policy" };
  const notices = [...asList(row.warning_messages), ...asList(row.info_messages)];
  const codes = [...notices.map((notice) => asMapping(notice).code), ...Object.keys(asMapping(row.warning_text))];
  if (codes.includes("model_deprecated")) return { gone: false, notice: "is deprecated" };
  return codes.includes("model_pending_deprecation") ? { gone: false, notice: "will be deprecated" } : void 0;
}
function fromCodex(row, now) {
  const efforts = lowerTexts(asList(row.supported_reasoning_levels).map((level) => asMapping(level).effort));
  return {
    id: row.slug,
    responses: "yes",
    efforts: efforts.length > 0 ? efforts : void 0,
    // An `upgrade` without a date only advertises a newer model.
    retirement: shutdown(asMapping(row.upgrade).retirement_at, now)
  };
}
function shutdown(date, now) {
  if (!date) return void 0;
  const time = new Date(typeof date === "number" ? date * 1e3 : String(date));
  if (Number.isNaN(time.getTime())) return { gone: false, notice: "has an announced shutdown" };
  const day = time.toISOString().slice(0, 10);
  const gone = time.getTime() <= now;
  return { gone, notice: gone ? `was shut down on ${day}` : `will be shut down on ${day}` };
}
var import_codex_schema, import_copilot_schema, import_openai_schema, import_reflect_schema, incomplete, whole, isAzureRow, lowerTexts, servesResponses, isTextList, fromOpenAi;
var init_listing = __esm({
  "src/models/listing.ts"() {
    "use strict";
    init_values();
    init_provider();
    import_codex_schema = __toESM(require_codex_schema(), 1);
    import_copilot_schema = __toESM(require_copilot_schema(), 1);
    import_openai_schema = __toESM(require_openai_schema(), 1);
    import_reflect_schema = __toESM(require_reflect_schema(), 1);
    incomplete = (kind, text, models = []) => ({
      models,
      complete: false,
      problem: { kind, text }
    });
    whole = (models) => models.length > 0 ? { models, complete: true } : incomplete("empty", "its list of models is empty");
    isAzureRow = ({ lifecycle_status, capabilities }) => typeof lifecycle_status === "string" && "inference" in asMapping(capabilities);
    lowerTexts = (value) => asList(value).flatMap((item2) => typeof item2 === "string" ? item2.trim().toLowerCase() : []);
    servesResponses = (endpoints) => lowerTexts(endpoints).some((endpoint) => /(^|\/)responses$/.test(endpoint));
    isTextList = (value) => Array.isArray(value) && value.every((item2) => typeof item2 === "string");
    fromOpenAi = ({ id, shutdown_date }, now) => ({
      id,
      responses: "yes",
      // LiteLLM lists its wildcard routes, such as `openai/*`, among the models.
      manualOnly: id.includes("*"),
      retirement: shutdown(shutdown_date, now)
    });
  }
});

// src/codex/provider-models.ts
var provider_models_exports = {};
__export(provider_models_exports, {
  debugModels: () => debugModels
});
async function debugModels(codex, timeoutSeconds) {
  if ((0, import_node_fs7.existsSync)(codex.home)) return ask(codex, [], timeoutSeconds);
  const home = (0, import_node_fs7.mkdtempSync)((0, import_node_path15.join)((0, import_node_os.tmpdir)(), "codex-roles-"));
  return ask({ ...codex, home }, ["--bundled"], timeoutSeconds).finally(() => removeTree(home));
}
function ask({ program, home, variables }, flags, timeoutSeconds) {
  const options = {
    // Outside any project, whose config a pull request could change.
    cwd: "/",
    env: { ...variables, CODEX_HOME: home },
    timeout: Math.ceil(timeoutSeconds * 1e3),
    maxBuffer: LIMITS.catalog.max
  };
  const answerOf2 = (thrown, errors) => {
    if (thrown.code === "ENOENT") return { failure: "not-found", text: `${quote(program, 1e3)} was not found` };
    if (thrown.killed) return { failure: "timeout", text: `it gave no answer within ${timeoutSeconds} s` };
    return { failure: "error", text: `it failed with ${quote(/^error.*/im.exec(errors)?.[0] ?? String(thrown.code))}` };
  };
  return new Promise((resolve10) => {
    (0, import_node_child_process.execFile)(
      program,
      ["debug", "models", ...flags],
      options,
      (thrown, text, errors) => resolve10(thrown ? answerOf2(thrown, errors) : { text })
    ).stdin?.end();
  });
}
var import_node_child_process, import_node_fs7, import_node_os, import_node_path15;
var init_provider_models = __esm({
  "src/codex/provider-models.ts"() {
    "use strict";
    import_node_child_process = require("node:child_process");
    import_node_fs7 = require("node:fs");
    import_node_os = require("node:os");
    import_node_path15 = require("node:path");
    init_writing();
    init_input_limits();
    init_phrases();
  }
});

// src/models/download.ts
var download_exports = {};
__export(download_exports, {
  download: () => download,
  readBody: () => readBody,
  send: () => send
});
async function download(request, timeoutSeconds) {
  const timeoutMs = Math.ceil(timeoutSeconds * 1e3);
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    return await follow(request, signal, Date.now() + timeoutMs);
  } catch (thrown) {
    throw signal.aborted ? new NoCatalog("outage", `it timed out, with no answer within ${timeoutSeconds} s`) : thrown;
  }
}
async function follow({ url: start, headers, hasKey }, signal, deadline) {
  let url = start;
  let retries = 0;
  let redirects = 0;
  for (; ; ) {
    const response = await send(url, url.origin === start.origin ? headers : {}, signal);
    const status = response.statusCode ?? 0;
    if (status >= 200 && status < 300) return readBody(response);
    response.destroy();
    const { location } = response.headers;
    if (status >= 300 && status < 400 && location) {
      const next = new URL(location, url);
      if (++redirects > MAX_REDIRECTS)
        throw new NoCatalog("wrong-place", `it redirected more than ${MAX_REDIRECTS} times`);
      if (next.protocol !== "https:" && next.protocol !== url.protocol)
        throw new NoCatalog("wrong-place", "it redirected away from https");
      url = next;
      continue;
    }
    const wait = retryAfter(response) ?? FIRST_BACKOFF_MS * 2 ** retries;
    const mayRetry = (status === 429 || status >= 500) && retries++ < MAX_RETRIES && Date.now() + wait < deadline;
    if (!mayRetry) throw refusal(status, url.origin === start.origin, hasKey);
    await (0, import_promises.setTimeout)(wait, void 0, { signal });
  }
}
function refusal(status, isOwnOrigin, hasKey) {
  const answer = `it answered HTTP ${status}`;
  if (status === 408 || status === 429 || status >= 500) return new NoCatalog("outage", answer);
  if (status !== 401 && status !== 403) return new NoCatalog("wrong-place", answer);
  if (!isOwnOrigin) return new NoCatalog("wrong-place", `${answer} from another origin, which gets no key`);
  return hasKey ? new NoCatalog("key-refused", `${answer}, so the key is wrong or not allowed to list models`) : new NoCatalog("no-key", `${answer}, so the key is missing`);
}
function retryAfter({ headers }) {
  const value = headers["retry-after"] ?? "";
  const wait = /^\d+$/.test(value) ? Number(value) * 1e3 : Date.parse(value) - Date.now();
  return Number.isNaN(wait) ? void 0 : Math.max(0, wait);
}
function send(url, headers, signal, body) {
  const agent = new import_http_client.HttpClient().getAgent(url.href);
  if (agent.proxyOptions) agent.proxyOptions.signal = signal;
  const isHttps = url.protocol === "https:";
  const options = {
    method: body === void 0 ? "GET" : "POST",
    agent,
    signal,
    defaultPort: isHttps ? 443 : 80,
    headers: { accept: "application/json", "user-agent": `codex-roles/${"1.1.0"}`, ...headers }
  };
  return new Promise((resolve10, reject) => {
    (isHttps ? import_node_https.default : import_node_http.default).request(url, options, resolve10).on("error", reject).end(body);
  });
}
async function readBody(response) {
  const chunks = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    enforce(LIMITS.catalog, size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
var import_node_http, import_node_https, import_promises, import_http_client, MAX_RETRIES, MAX_REDIRECTS, FIRST_BACKOFF_MS;
var init_download = __esm({
  "src/models/download.ts"() {
    "use strict";
    import_node_http = __toESM(require("node:http"), 1);
    import_node_https = __toESM(require("node:https"), 1);
    import_promises = require("node:timers/promises");
    import_http_client = require("./http-client.cjs");
    init_input_limits();
    init_catalog();
    MAX_RETRIES = 3;
    MAX_REDIRECTS = 5;
    FIRST_BACKOFF_MS = 250;
  }
});

// src/models/catalog-source.ts
function catalogSource(access, provider, project, endpoint) {
  const { location } = access;
  if (location?.toLowerCase() === "none") return void 0;
  const parse3 = (text) => parseListing(text, provider, Date.now());
  if (location !== void 0 && !isUrl(location)) {
    const path = project.resolve(location);
    return loading(project.label(path), async () => parse3(project.readText(project.locate(path), LIMITS.catalog)));
  }
  const url = location === void 0 ? endpoint.url : URL.canParse(location) && new URL(location);
  const read2 = async () => parse3(await fetchText(catalogRequest(access, provider, endpoint), access.timeoutSeconds));
  if (!url) return loading(location ? "URL" : PROVIDERS[provider].recorded, read2);
  return loading(labelOf(url), read2, PROVIDERS[provider].publicOrigin.test(url.origin) ? provider : void 0);
}
function homeProviderSource(provider, access) {
  const url = providerUrl(provider, "models");
  return loading(url ? labelOf(url) : provider.id, async () => {
    const text = await fetchText(homeProviderRequest(provider, access), access.timeoutSeconds);
    const listing = parseListing(text, "openai", Date.now());
    const isAzure = listing.listsBaseModels || provider.isAzure && listing.problem?.kind !== "wrong-place";
    return isAzure ? { models: [], complete: false, listsBaseModels: true } : listing;
  });
}
function codexSource(codex, timeoutSeconds, withoutCodex) {
  return async () => {
    const { debugModels: debugModels2 } = await Promise.resolve().then(() => (init_provider_models(), provider_models_exports));
    const answer = await debugModels2(codex, timeoutSeconds);
    if (answer.failure === "not-found" && withoutCodex) return withoutCodex();
    return loading("codex debug models", async () => {
      if (answer.failure) throw new NoCatalog(CODEX_FAILURES[answer.failure], answer.text);
      return parseListing(answer.text, "openai", Date.now());
    })();
  };
}
async function fetchText(request, timeoutSeconds) {
  const { download: download2 } = await Promise.resolve().then(() => (init_download(), download_exports));
  return decode(await download2(request, timeoutSeconds), labelOf(request.url));
}
function problemOf(thrown) {
  const text = messageOf(thrown).replace(/^The /, "the ").replace(/\.$/, "");
  if (thrown instanceof NoCatalog) return { kind: thrown.kind, text };
  if (thrown instanceof Refusal) return { kind: "wrong-place", text };
  return { kind: "outage", text: `the request failed (${text || errorCode(thrown)})` };
}
var CODEX_FAILURES, labelOf, loading;
var init_catalog_source = __esm({
  "src/models/catalog-source.ts"() {
    "use strict";
    init_provider2();
    init_diagnostics();
    init_paths();
    init_read();
    init_input_limits();
    init_url();
    init_catalog();
    init_catalog_request();
    init_listing();
    init_provider();
    CODEX_FAILURES = { "not-found": "no-key", timeout: "outage", error: "wrong-place" };
    labelOf = (url) => url.origin + url.pathname;
    loading = (label, read2, publicListOf) => async () => {
      try {
        return new Catalog(label, await read2(), publicListOf);
      } catch (thrown) {
        return new Catalog(label, { models: [], complete: false, problem: problemOf(thrown) }, publicListOf);
      }
    };
  }
});

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports2, module2) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module2.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports2) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports2.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports2.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports2.isRegexChar = (str) => str.length === 1 && exports2.hasRegexChars(str);
    exports2.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports2.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports2.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports2.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports2.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports2.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports2.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports2.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append2 = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append2}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports2.basename = (path, { windows } = {}) => {
      const segs = path.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports2, module2) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i = slashes[idx];
          const value2 = input.slice(n2, i);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i >= start) {
            parts.push(value2);
            prevIndex = i;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module2.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports2, module2) {
    "use strict";
    var constants4 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants4;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError2 = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote2 = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote2 = quote2 === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote2 === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed2 = true;
      while (changed2 === true) {
        changed2 = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed2 = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
          const a = values[i];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote2 = 0;
      let escaped = false;
      for (let i = 1; i < pattern.length; i++) {
        const ch = pattern[i];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote2 = quote2 === 1 ? 0 : 1;
          continue;
        }
        if (quote2 === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i),
              end: i
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants4.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal = normalizeSimpleBranch(branch);
        if (literal && literal.length === 1) {
          safeChars.push(literal);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse3 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants4.globChars(opts.windows);
      const EXTGLOB_CHARS = constants4.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append2 = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count2 = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count2++;
        }
        if (count2 % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append2(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens[token.tokensIndex];
          open.type = "text";
          open.value = literal;
          open.output = safeOutput || utils.escapeRegex(literal);
          for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
            tokens[i].value = "";
            tokens[i].output = "";
            delete tokens[i].suffix;
          }
          state.output = token.output + open.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse3(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix = POSIX_REGEX_SOURCE[rest2];
                if (posix) {
                  prev.value = pre + posix;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append2({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append2({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError2("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError2("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError2("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append2({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open);
          push(open);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i = arr.length - 1; i >= 0; i--) {
              tokens.pop();
              if (arr[i].type === "brace") {
                break;
              }
              if (arr[i].type !== "dots") {
                range.unshift(arr[i].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before2 = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before2 && (before2.type === "star" || before2.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError2("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError2("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError2("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse3.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants4.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module2.exports = parse3;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports2, module2) {
    "use strict";
    var scan = require_scan();
    var parse3 = require_parse();
    var utils = require_utils();
    var constants4 = require_constants();
    var isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch2 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch2(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix = opts.windows;
      const regex = isState ? picomatch2.compileRe(glob, options) : picomatch2.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch2(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch2.test(input, regex, options, { glob, posix });
        const result = { glob, state, regex, posix, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch2.test = (input, regex, options, { glob, posix } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format = opts.format || (posix ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch2.matchBase(input, regex, options, posix);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch2.matchBase = (input, glob, options, posix = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch2.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix }));
    };
    picomatch2.isMatch = (str, patterns, options) => picomatch2(patterns, options)(str);
    picomatch2.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch2.parse(p, options));
      return parse3(pattern, { ...options, fastpaths: false });
    };
    picomatch2.scan = (input, options) => scan(input, options);
    picomatch2.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append2 = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append2}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch2.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch2.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse3.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse3(input, options);
      }
      return picomatch2.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch2.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch2.constants = constants4;
    module2.exports = picomatch2;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports2, module2) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch2(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch2, pico);
    module2.exports = picomatch2;
  }
});

// src/files/find.ts
function findFiles(patterns, project) {
  const exclusions = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const inclusions = patterns.filter((pattern) => !pattern.startsWith("!")).sort();
  const isExcluded = exclusionTest(exclusions, project);
  const expansions = inclusions.map((pattern) => {
    const { value = [], diagnostics: diagnostics2 } = collect((sink) => expand(pattern, { project, diagnostics: sink, isExcluded }));
    if (value.length + diagnostics2.length === 0) diagnostics2.push(matchesNothing([pattern]));
    return { files: value.filter((file) => !isExcluded(file.path)), diagnostics: diagnostics2 };
  });
  const found = expansions.flatMap(({ files }) => files);
  const diagnostics = expansions.flatMap((expansion) => expansion.diagnostics);
  if (patterns.length > 0 && found.length + diagnostics.length === 0) diagnostics.push(matchesNothing(patterns));
  const isLink = (file) => Number(file.path !== file.real);
  found.sort((a, b) => isLink(a) - isLink(b) || compareText(a.path, b.path) || Number(b.named) - Number(a.named));
  const byRealPath = /* @__PURE__ */ new Map();
  for (const file of found) if (!byRealPath.has(file.real)) byRealPath.set(file.real, file);
  return { value: [...byRealPath.values()], diagnostics };
}
function exclusionTest(patterns, project) {
  if (patterns.length === 0) return () => false;
  const literals = patterns.map((pattern) => project.resolve(pattern));
  const globs = patterns.map((pattern) => (0, import_node_path16.normalize)(pattern).replace(/(.)\/$/, "$1"));
  const matches = (0, import_picomatch.default)(
    globs.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true }
  );
  const hasAbsolute = globs.some((glob) => (0, import_node_path16.isAbsolute)(glob));
  return (path) => literals.some((literal) => isWithin(literal, path)) || matches((0, import_node_path16.relative)(project.directory, path)) || // `**` does not match `..`, so a file outside the working directory is also tried by its whole path.
  (hasAbsolute || !isWithin(project.directory, path)) && matches(path);
}
function expand(pattern, search) {
  const { project } = search;
  const literal = project.resolve(pattern);
  if (entryAt(literal)) {
    const entry = project.locate(literal);
    if (!isFolder(entry.real)) return [{ ...entry, named: true }];
    return walk(entry, (path) => MARKDOWN.test(path), Number.POSITIVE_INFINITY, search);
  }
  const { base, glob, isGlob } = import_picomatch.default.scan(pattern, { unescape: true });
  const start = project.resolve(base);
  if (!isGlob || !entryAt(start)) return [];
  const matchesGlob = (0, import_picomatch.default)(glob.replace(/\/$/, ""), { dot: true });
  const namesFiles = MARKDOWN.test(glob);
  const depth = namesFiles && !glob.includes("**") ? glob.split("/").length : Number.POSITIVE_INFINITY;
  const inMatchingFolder = (path) => MARKDOWN.test(path) && [...ancestors((0, import_node_path16.dirname)(path))].some((folder) => folder !== "." && matchesGlob(folder));
  const matches = (path) => matchesGlob(path) || !namesFiles && inMatchingFolder(path);
  return walk(project.locate(start), matches, depth, search);
}
function walk(start, matches, maxDepth, search) {
  const { project, diagnostics, isExcluded } = search;
  const { boundary } = start;
  const found = [];
  const followed = /* @__PURE__ */ new Set();
  function visitLink(name, path, link2, trail) {
    if (isExcluded(path) || followed.has(link2)) return;
    if (!isFolder(link2)) {
      if (matches(name)) found.push({ ...project.locate(path, boundary), named: false });
    } else if (trail.length < maxDepth) {
      const { real } = project.locate(path, boundary);
      if (trail.some((folder) => isWithin(real, folder))) {
        const file = project.label(path);
        const message = `${quote(file)} is a symlink loop: it leads to a folder above it. Remove it, or exclude it with "!".`;
        throw new Refusal("symlink_loop", message, { file });
      }
      followed.add(link2);
      visitFolder(`${name}/`, real, trail);
    }
  }
  function visitFolder(prefix, folder, above) {
    const trail = [...above, folder];
    let entries;
    try {
      entries = (0, import_node_fs8.readdirSync)(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
    } catch (thrown) {
      throw unreadable(thrown, project.label((0, import_node_path16.join)(start.path, prefix)));
    }
    for (const entry of entries) {
      if (NEVER_SEARCHED.has(entry.name)) continue;
      const name = prefix + entry.name;
      const path = (0, import_node_path16.join)(start.path, name);
      const real = (0, import_node_path16.join)(folder, entry.name);
      if (entry.isSymbolicLink()) attempt(diagnostics, () => visitLink(name, path, real, trail));
      else if (!entry.isDirectory()) {
        if (matches(name)) found.push({ path, real, boundary, named: false });
      } else if (trail.length < maxDepth) {
        attempt(isExcluded(path) ? [] : diagnostics, () => visitFolder(`${name}/`, real, trail));
      }
    }
  }
  visitFolder("", start.real, []);
  return found;
}
var import_node_fs8, import_node_path16, import_picomatch, MARKDOWN, NEVER_SEARCHED, matchesNothing;
var init_find = __esm({
  "src/files/find.ts"() {
    "use strict";
    import_node_fs8 = require("node:fs");
    import_node_path16 = require("node:path");
    import_picomatch = __toESM(require_picomatch2(), 1);
    init_diagnostics();
    init_phrases();
    init_values();
    init_paths();
    init_read();
    MARKDOWN = /\.(md|markdown)$/i;
    NEVER_SEARCHED = /* @__PURE__ */ new Set([".git", "node_modules"]);
    matchesNothing = (patterns) => error(
      "file_not_found",
      `${patterns.map((pattern) => quote(pattern)).join(" with ")} matches no file. Paths start at the working directory, and the repository must be checked out first.`
    );
  }
});

// src/compile/provider.ts
var providerOfModel, providerOfWorkflow;
var init_provider3 = __esm({
  "src/compile/provider.ts"() {
    "use strict";
    init_provider();
    init_selector();
    providerOfModel = (selector) => providerNamed(parseSelector(selector ?? "").prefix);
    providerOfWorkflow = (workflow) => providerNamed(workflow?.provider?.value) ?? providerOfModel(workflow?.model?.value);
  }
});

// src/compile/select-workflows.ts
function selectWorkflows(patterns, project, provider) {
  const { value: files, diagnostics } = findFiles(patterns, project);
  const candidates = files.map((found) => {
    const reading = found.named || MARKDOWN.test(found.path) ? readWorkflow(found, project) : { value: void 0, diagnostics: [] };
    return { ...reading, file: project.label(found.path), real: found.real };
  });
  const imported = importsOf(candidates);
  const roots = candidates.filter(({ real, value }) => value?.hasTrigger || !imported.has(real));
  const ofAnyRoot = importsOf(roots);
  const ofCheckedRoot = importsOf(roots.filter((root) => !exclusionOf(root, provider)));
  const asImport = ({ real, value: workflow }) => {
    if (workflow?.hasTrigger || !ofAnyRoot.has(real)) return void 0;
    if (ofCheckedRoot.has(real)) return { reason: "it is an import, and is judged with its workflows" };
    return workflow?.engine ? void 0 : { reason: "only workflows that are not checked import it" };
  };
  const selection = { checked: [], notChecked: [] };
  for (const candidate of candidates) {
    const { file, value: workflow } = candidate;
    const exclusion = asImport(candidate) ?? exclusionOf(candidate, provider);
    if (exclusion) selection.notChecked.push({ file, reason: exclusion.reason });
    else selection.checked.push({ file, workflow });
    append(diagnostics, exclusion ? exclusion.doubts ?? [] : candidate.diagnostics);
  }
  return { value: selection, diagnostics };
}
function exclusionOf({ value: workflow, diagnostics }, provider) {
  if (!workflow) return diagnostics.length > 0 ? void 0 : { reason: "it is not Markdown" };
  const { engine, hasTrigger, lostImports, provider: written } = workflow;
  if (engine === void 0 && hasTrigger) {
    if (lostImports.length === 0) return { reason: 'its engine is "copilot"' };
    return { reason: "an import that may name its engine cannot be read", doubts: lostImports };
  }
  if (engine !== void 0 && engine !== "codex") return { reason: `its engine is ${quote(engine)}` };
  if (provider === void 0) return void 0;
  if (written && !providerNamed(written.value)) {
    const name = quote(written.value);
    const problem = `Codex has no provider ${name}, so this workflow was not checked.`;
    return {
      reason: `its provider is ${name}`,
      doubts: [warning("unsupported_provider", problem, "Write openai or github.", written.place)]
    };
  }
  const own = providerOfWorkflow(workflow) ?? (engine ? "openai" : provider);
  return own === provider ? void 0 : { reason: `its provider is ${quote(own)}` };
}
var importsOf;
var init_select_workflows = __esm({
  "src/compile/select-workflows.ts"() {
    "use strict";
    init_workflow();
    init_diagnostics();
    init_find();
    init_provider();
    init_phrases();
    init_provider3();
    importsOf = (candidates) => new Set(candidates.flatMap(({ value }) => [...value?.imported ?? []]));
  }
});

// src/compile/catalog.ts
function catalogFor(config, host, scene) {
  const { catalog: access, project, environment } = config;
  const { variables } = environment;
  const { provider, home } = scene;
  const reading = collect(() => host.startsCodex ? void 0 : homeProvider(home.path, variables));
  const ownProvider = reading.value;
  const usual = catalogSource(access, provider, project, endpointFor(config, host, scene, ownProvider));
  if (!config.asksCodex || host.startsCodex || access.location !== void 0) {
    return { value: { source: usual, ownProvider }, diagnostics: [] };
  }
  const hasKey = access.apiKey || access.providerKeys[provider];
  const withoutCodex = hasKey && reading.diagnostics.length === 0 ? usual : void 0;
  const source = ownProvider ? homeProviderSource(ownProvider, access) : codexSource({ program: codexProgram(config), home: home.path, variables }, access.timeoutSeconds, withoutCodex);
  return { value: { source, ownProvider }, diagnostics: reading.diagnostics };
}
function codexProgram({ command: command2, project }) {
  const [program = ""] = command2 ?? [];
  return program.endsWith("/codex") ? project.resolve(program) : "codex";
}
function endpointFor(config, host, { provider, teams }, own) {
  const isStaging = RUNNING_A_COMMAND.includes(config.mode);
  const workflows = teams.flatMap(({ workflow: workflow2 }) => workflow2 ?? []);
  const read2 = workflows.find((each2) => !gatewayOf(provider, each2)) ?? workflows[0];
  const readsOwn = isStaging && config.workflows.length === 0 && read2 !== void 0;
  const running = readsOwn ? void 0 : unlessRefused(() => runningWorkflow(config, host, provider));
  const tellsHost = isStaging && read2?.hasTrigger || gatewayOf(provider, read2);
  const isRunning = running !== void 0 && !tellsHost;
  const workflow = isRunning ? running.workflow : read2;
  const beside = isRunning ? [workflow] : [...workflows, running?.workflow];
  return {
    ...host.catalogEndpoint(provider, workflow, isStaging || isRunning),
    isUsersOwn: !gatewayOf(provider, workflow),
    gatewayKeys: own && !own.reachesOpenAi ? own.secrets : [],
    hasGatewayBeside: beside.some((each2) => gatewayOf(provider, each2) || setsBaseUrl(each2))
  };
}
function runningWorkflow({ project }, host, provider) {
  const path = host.ownWorkflow(project);
  if (path === void 0) return void 0;
  const reading = readWorkflow(project.locate(path), project);
  const exclusion = exclusionOf(reading, provider);
  return exclusion && !exclusion.doubts ? void 0 : { workflow: reading.value };
}
var init_catalog2 = __esm({
  "src/compile/catalog.ts"() {
    "use strict";
    init_workflow();
    init_provider2();
    init_inputs();
    init_diagnostics();
    init_endpoint();
    init_catalog_source();
    init_select_workflows();
  }
});

// validator:src/models/lock.schema.validator
var require_lock_schema = __commonJS({
  "validator:src/models/lock.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
    var schema6 = { "title": "codex-roles.lock, version 1", "type": "object", "required": ["version", "models"], "properties": { "version": { "const": 1 }, "models": { "type": "array", "items": { "type": "object", "required": ["provider", "selector", "model"], "properties": { "provider": { "type": "string" }, "selector": { "type": "string" }, "aliases": { "type": "object", "additionalProperties": { "type": "array", "items": { "type": "string" } } }, "chosen": { "type": "string" }, "model": { "type": ["string", "null"], "pattern": "\\S" }, "effort": { "type": "string" } } } }, "efforts": { "type": "array", "items": { "type": "string" } } } };
    var pattern0 = new RegExp("\\S", "u");
    function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (errors === 0) {
        if (data && typeof data == "object" && !Array.isArray(data)) {
          let missing0;
          if (data.version === void 0 && (missing0 = "version") || data.models === void 0 && (missing0 = "models")) {
            validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing0 } }];
            return false;
          } else {
            if (data.version !== void 0) {
              const _errs1 = errors;
              if (1 !== data.version) {
                validate21.errors = [{ instancePath: instancePath + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 } }];
                return false;
              }
              var valid0 = _errs1 === errors;
            } else {
              var valid0 = true;
            }
            if (valid0) {
              if (data.models !== void 0) {
                let data1 = data.models;
                const _errs2 = errors;
                if (errors === _errs2) {
                  if (Array.isArray(data1)) {
                    var valid1 = true;
                    const len0 = data1.length;
                    for (let i0 = 0; i0 < len0; i0++) {
                      let data2 = data1[i0];
                      const _errs4 = errors;
                      if (errors === _errs4) {
                        if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
                          let missing1;
                          if (data2.provider === void 0 && (missing1 = "provider") || data2.selector === void 0 && (missing1 = "selector") || data2.model === void 0 && (missing1 = "model")) {
                            validate21.errors = [{ instancePath: instancePath + "/models/" + i0, schemaPath: "#/properties/models/items/required", keyword: "required", params: { missingProperty: missing1 } }];
                            return false;
                          } else {
                            if (data2.provider !== void 0) {
                              const _errs6 = errors;
                              if (typeof data2.provider !== "string") {
                                validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/provider", schemaPath: "#/properties/models/items/properties/provider/type", keyword: "type", params: { type: "string" } }];
                                return false;
                              }
                              var valid2 = _errs6 === errors;
                            } else {
                              var valid2 = true;
                            }
                            if (valid2) {
                              if (data2.selector !== void 0) {
                                const _errs8 = errors;
                                if (typeof data2.selector !== "string") {
                                  validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/selector", schemaPath: "#/properties/models/items/properties/selector/type", keyword: "type", params: { type: "string" } }];
                                  return false;
                                }
                                var valid2 = _errs8 === errors;
                              } else {
                                var valid2 = true;
                              }
                              if (valid2) {
                                if (data2.aliases !== void 0) {
                                  let data5 = data2.aliases;
                                  const _errs10 = errors;
                                  if (errors === _errs10) {
                                    if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
                                      for (const key0 in data5) {
                                        let data6 = data5[key0];
                                        const _errs13 = errors;
                                        if (errors === _errs13) {
                                          if (Array.isArray(data6)) {
                                            var valid4 = true;
                                            const len1 = data6.length;
                                            for (let i1 = 0; i1 < len1; i1++) {
                                              const _errs15 = errors;
                                              if (typeof data6[i1] !== "string") {
                                                validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/aliases/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i1, schemaPath: "#/properties/models/items/properties/aliases/additionalProperties/items/type", keyword: "type", params: { type: "string" } }];
                                                return false;
                                              }
                                              var valid4 = _errs15 === errors;
                                              if (!valid4) {
                                                break;
                                              }
                                            }
                                          } else {
                                            validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/aliases/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/models/items/properties/aliases/additionalProperties/type", keyword: "type", params: { type: "array" } }];
                                            return false;
                                          }
                                        }
                                        var valid3 = _errs13 === errors;
                                        if (!valid3) {
                                          break;
                                        }
                                      }
                                    } else {
                                      validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/aliases", schemaPath: "#/properties/models/items/properties/aliases/type", keyword: "type", params: { type: "object" } }];
                                      return false;
                                    }
                                  }
                                  var valid2 = _errs10 === errors;
                                } else {
                                  var valid2 = true;
                                }
                                if (valid2) {
                                  if (data2.chosen !== void 0) {
                                    const _errs17 = errors;
                                    if (typeof data2.chosen !== "string") {
                                      validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/chosen", schemaPath: "#/properties/models/items/properties/chosen/type", keyword: "type", params: { type: "string" } }];
                                      return false;
                                    }
                                    var valid2 = _errs17 === errors;
                                  } else {
                                    var valid2 = true;
                                  }
                                  if (valid2) {
                                    if (data2.model !== void 0) {
                                      let data9 = data2.model;
                                      const _errs19 = errors;
                                      if (typeof data9 !== "string" && data9 !== null) {
                                        validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/model", schemaPath: "#/properties/models/items/properties/model/type", keyword: "type", params: { type: schema6.properties.models.items.properties.model.type } }];
                                        return false;
                                      }
                                      if (errors === _errs19) {
                                        if (typeof data9 === "string") {
                                          if (!pattern0.test(data9)) {
                                            validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/model", schemaPath: "#/properties/models/items/properties/model/pattern", keyword: "pattern", params: { pattern: "\\S" } }];
                                            return false;
                                          }
                                        }
                                      }
                                      var valid2 = _errs19 === errors;
                                    } else {
                                      var valid2 = true;
                                    }
                                    if (valid2) {
                                      if (data2.effort !== void 0) {
                                        const _errs21 = errors;
                                        if (typeof data2.effort !== "string") {
                                          validate21.errors = [{ instancePath: instancePath + "/models/" + i0 + "/effort", schemaPath: "#/properties/models/items/properties/effort/type", keyword: "type", params: { type: "string" } }];
                                          return false;
                                        }
                                        var valid2 = _errs21 === errors;
                                      } else {
                                        var valid2 = true;
                                      }
                                    }
                                  }
                                }
                              }
                            }
                          }
                        } else {
                          validate21.errors = [{ instancePath: instancePath + "/models/" + i0, schemaPath: "#/properties/models/items/type", keyword: "type", params: { type: "object" } }];
                          return false;
                        }
                      }
                      var valid1 = _errs4 === errors;
                      if (!valid1) {
                        break;
                      }
                    }
                  } else {
                    validate21.errors = [{ instancePath: instancePath + "/models", schemaPath: "#/properties/models/type", keyword: "type", params: { type: "array" } }];
                    return false;
                  }
                }
                var valid0 = _errs2 === errors;
              } else {
                var valid0 = true;
              }
              if (valid0) {
                if (data.efforts !== void 0) {
                  let data11 = data.efforts;
                  const _errs23 = errors;
                  if (errors === _errs23) {
                    if (Array.isArray(data11)) {
                      var valid5 = true;
                      const len2 = data11.length;
                      for (let i2 = 0; i2 < len2; i2++) {
                        const _errs25 = errors;
                        if (typeof data11[i2] !== "string") {
                          validate21.errors = [{ instancePath: instancePath + "/efforts/" + i2, schemaPath: "#/properties/efforts/items/type", keyword: "type", params: { type: "string" } }];
                          return false;
                        }
                        var valid5 = _errs25 === errors;
                        if (!valid5) {
                          break;
                        }
                      }
                    } else {
                      validate21.errors = [{ instancePath: instancePath + "/efforts", schemaPath: "#/properties/efforts/type", keyword: "type", params: { type: "array" } }];
                      return false;
                    }
                  }
                  var valid0 = _errs23 === errors;
                } else {
                  var valid0 = true;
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
  }
});

// src/models/lock-file.ts
function formatLock({ models, efforts = [] }) {
  const entries = models.toSorted((a, b) => compareText(identityOf(a), identityOf(b))).map((entry) => {
    const { provider, selector, chosen, model, effort } = entry;
    const aliases = entry.aliases && Object.fromEntries(sortedAliases(entry));
    return { provider, selector, aliases, chosen, model, effort };
  });
  return prettyJson({
    version: VERSION,
    models: entries,
    efforts: efforts.length > 0 ? efforts.toSorted() : void 0
  });
}
function isLaterVersion(text) {
  const { version } = asMapping(parseJson(text));
  return typeof version === "number" && version > VERSION;
}
function parseLock(text, file) {
  const damaged = (fault2, line = 1) => new Refusal(
    "invalid_lock",
    `The lock ${fault2}.`,
    'Restore it, or write it anew with "codex-roles lock --update".',
    {
      file,
      line
    }
  );
  const marker = text.search(/^(<{7}|={7}|>{7})/m);
  if (marker >= 0) throw damaged("has the marks of a merge conflict", new Lines(text).lineAt(marker));
  const document = parseJson(text);
  if (document === void 0) throw damaged("is not valid JSON");
  if (isLaterVersion(text)) {
    const problem = `The lock has version ${asMapping(document).version}, and this codex-roles reads version ${VERSION}.`;
    throw new Refusal("invalid_lock", problem, "Upgrade codex-roles.", { file, line: 1 });
  }
  if (!(0, import_lock_schema.default)(document)) throw damaged("is not in the form that codex-roles writes");
  for (const [first, second] of groupBy(document.models, identityOf).values()) {
    if (first && second) throw damaged(`has two entries for ${quote(first.selector)}`);
  }
  return document;
}
var import_lock_schema, VERSION, sortedAliases, identityOf;
var init_lock_file = __esm({
  "src/models/lock-file.ts"() {
    "use strict";
    init_diagnostics();
    init_excerpt();
    init_phrases();
    init_values();
    import_lock_schema = __toESM(require_lock_schema(), 1);
    VERSION = 1;
    sortedAliases = ({ aliases = {} }) => Object.entries(aliases).sort(([a], [b]) => compareText(a, b));
    identityOf = (key) => [key.provider, key.selector, JSON.stringify(sortedAliases(key))].join("\0");
  }
});

// src/models/walk.ts
function* leavesOf(start, { aliases, provider, meansId }) {
  const familyOf = (alias) => isFamily(alias) ? alias.name : void 0;
  const open = [
    { alias: start, rest: start.entries().values(), effort: void 0, family: familyOf(start) }
  ];
  const entered = /* @__PURE__ */ new Set([start]);
  for (let frame = open.at(-1); frame; frame = open.at(-1)) {
    const { alias, family: family2 } = frame;
    const entry = frame.rest.next().value;
    if (!entry) {
      open.pop();
      yield { target: alias.name, name: alias.name, effort: frame.effort, family: family2, isOwnName: true };
      continue;
    }
    const effort = frame.effort ?? entry.effort;
    const isInput2 = alias.origin === "input";
    const named = aliases.exact(entry.target) ?? (isInput2 ? aliases.loose(entry.target) : void 0);
    if (named && !meansId(entry.target, alias)) {
      if (entered.has(named)) continue;
      entered.add(named);
      open.push({
        alias: named,
        rest: named.entries().values(),
        effort,
        family: family2 ?? (isInput2 ? familyOf(named) : void 0)
      });
    } else if (isInput2 && inherits(entry)) {
      yield { target: entry.target, effort, inherits: true };
    } else {
      const isOwn = entry.prefix === void 0 || PROVIDERS[provider].entryPrefixes.includes(entry.prefix);
      yield { target: entry.target, name: isOwn ? entry.name : void 0, effort, family: family2 };
    }
  }
}
var init_walk = __esm({
  "src/models/walk.ts"() {
    "use strict";
    init_aliases();
    init_provider();
    init_selector();
  }
});

// src/models/choose.ts
function chooseAtOnce(selector, { aliases }) {
  if (inherits(selector)) return { kind: "inherited" };
  if (selector.text === "") return failed("model_unavailable", "malformed");
  return /\d/.test(selector.target) ? void 0 : mappedToInherit(aliases.mapping(selector));
}
function mappedToInherit(alias) {
  const [first] = alias?.entries() ?? [];
  return first && inherits(first) ? { kind: "inherited", effort: first.effort } : void 0;
}
function faultOfForm({ prefix, name }, provider) {
  if (prefix === "" || name === "" || name.includes("*")) return failed("model_unavailable", "malformed");
  const isForeign = prefix !== void 0 && !PROVIDERS[provider].selectorPrefixes.includes(prefix);
  return isForeign ? failed("model_unavailable", "foreign") : void 0;
}
function choose(selector, scope, catalog) {
  const listed3 = chooseListed(selector, scope, catalog);
  if (!catalog.listsBaseModels) return listed3;
  const isAsNamed = listed3.kind === "inherited" || listed3.kind === "chosen" && !listed3.family;
  return isAsNamed ? listed3 : chooseUnchecked(selector, scope);
}
function chooseListed(selector, scope, catalog) {
  const { target, prefix, name } = selector;
  const fault2 = faultOfForm(selector, scope.provider);
  const whole2 = prefix !== void 0 || fault2 ? catalog.loose(target) : void 0;
  const model = whole2 ?? (fault2 ? void 0 : catalog.loose(name));
  const mapping = scope.aliases.mapping(selector);
  if (mapping && (!model || model.responses === "no" || scope.avoidsRetiring && model.retirement)) {
    const inherited = catalog.problem?.kind === "no-key" ? mappedToInherit(mapping) : void 0;
    return inherited ?? walk2(mapping, scope, catalog);
  }
  const routed = routedModel({ target, name: fault2 ? void 0 : name }, catalog);
  if (fault2 && !whole2 && !routed)
    return fault2.why === "foreign" && mayBeNamespace(selector, catalog) ? absentFrom(catalog) : fault2;
  const aliases = whole2 || fault2 || isPin(selector) || catalog.exact(name) ? void 0 : scope.aliases;
  const alias = aliases?.exact(name) ?? (model ? void 0 : aliases?.loose(name));
  const named = model ?? routed;
  if (!alias) return named ? checkSupport({ kind: "chosen", model: named, status: "exact" }) : absentFrom(catalog);
  return prefix === "github_models" ? failed("catalog_unavailable", "prefix") : walk2(alias, scope, catalog);
}
function walk2(alias, scope, catalog) {
  const isPartial = catalog.problem?.kind === "partial";
  const meansId = (name, within) => within.origin === "input" && catalog.loose(name) !== void 0;
  const firstHit = (isEligible) => {
    for (const leaf of leavesOf(alias, { ...scope, meansId })) {
      if (leaf.inherits && catalog.complete) return fromLeaf(leaf);
      if (isPartial && leaf.family) return absentFrom(catalog);
      const model = modelOf(leaf, catalog, isEligible);
      if (model && isEligible(model)) return checkSupport(fromLeaf(leaf, model));
    }
    return void 0;
  };
  const mayServe = (model) => model.responses !== "no";
  const lasting = scope.avoidsRetiring ? firstHit((model) => mayServe(model) && !model.retirement) : void 0;
  if (lasting?.kind === "chosen") return lasting;
  const firstRouted = () => {
    for (const leaf of leavesOf(alias, { ...scope, meansId })) {
      const isWritten = leaf.isOwnName ? leaf.family === leaf.name : alias.origin !== "built-in";
      const model = isWritten ? routedModel(leaf, catalog) : void 0;
      if (model) return fromLeaf(leaf, model);
    }
    return void 0;
  };
  const isDead = !isPartial && (catalog.live.some(mayServe) || catalog.complete && catalog.live.length === 0);
  return firstHit(mayServe) ?? firstHit(() => true) ?? firstRouted() ?? failed(isDead ? "model_unavailable" : "catalog_unavailable", "no-candidate");
}
function modelOf({ target, name }, catalog, isEligible) {
  if (!target.includes("*")) return catalog.loose(target) ?? (name ? catalog.loose(name) : void 0);
  return (name ? catalog.best(name, isEligible) : void 0) ?? catalog.best(target, isEligible);
}
function fromLeaf({ effort, family: family2 }, model) {
  return model ? { kind: "chosen", model, status: "resolved", effort, family: family2 } : { kind: "inherited", effort };
}
function checkSupport(choice) {
  if (choice.kind !== "chosen" || choice.model.responses === "yes") return choice;
  return choice.model.responses === "no" ? failed("unsupported_endpoint", "unserved", choice) : failed("catalog_unavailable", "unknown-support", choice);
}
function chooseAgain(first, chooseIn, refreshed) {
  if (first.kind === "failed" && first.why === "unknown-support" && first.found) {
    const model = refreshed.loose(first.found.model.id);
    return model ? checkSupport({ ...first.found, model }) : first;
  }
  if (first.kind === "chosen") {
    const { model } = first;
    if (!refreshed.complete || refreshed.loose(model.id)) return first;
  }
  const second = chooseIn(refreshed);
  const knowsLess = second.kind === "failed" && second.cause === "catalog_unavailable" && !second.found;
  return knowsLess && first.kind === "failed" && first.cause !== "catalog_unavailable" ? first : second;
}
function chooseUnchecked(selector, scope) {
  const { aliases } = scope;
  const assumed = (name) => ({ id: /\s/.test(name) ? asId(name) : name, responses: "yes" });
  const mapping = aliases.mapping(selector);
  const fault2 = mapping ? void 0 : faultOfForm(selector, scope.provider);
  if (fault2) return fault2;
  const alias = mapping ?? (isPin(selector) ? void 0 : aliases.named(selector.name));
  if (!alias || isFamily(alias)) return { kind: "chosen", model: assumed(selector.name), status: "exact" };
  const meansId = (name, within) => {
    const named = aliases.named(name);
    return within.origin !== "built-in" && named !== void 0 && isFamily(named);
  };
  for (const leaf of leavesOf(alias, { ...scope, meansId })) {
    if (leaf.inherits) return fromLeaf(leaf);
    if (leaf.name && !leaf.isOwnName && !leaf.name.includes("*")) return fromLeaf(leaf, assumed(leaf.name));
  }
  return failed("catalog_unavailable", "needs-catalog");
}
function chooseLocked({ model: id, effort }, selector, catalog) {
  if (id === null) return { kind: "inherited", effort };
  const assumed = { id, responses: "yes" };
  const alone = new Catalog("", { models: [assumed], complete: true });
  const status = alone.loose(selector.target) || alone.loose(selector.name) ? "exact" : "resolved";
  if (!catalog || catalog.listsBaseModels) return { kind: "chosen", model: assumed, status, effort };
  const model = catalog.loose(id) ?? catalog.routed(id);
  return model ? checkSupport({ kind: "chosen", model, status, effort }) : absentFrom(catalog);
}
var failed, absentFrom, mayBeNamespace, routedModel, deservesRefresh;
var init_choose = __esm({
  "src/models/choose.ts"() {
    "use strict";
    init_aliases();
    init_catalog();
    init_provider();
    init_selector();
    init_walk();
    failed = (cause, why, found) => ({
      kind: "failed",
      cause,
      why,
      found
    });
    absentFrom = (catalog) => failed(catalog.complete ? "model_unavailable" : "catalog_unavailable", "absent");
    mayBeNamespace = ({ prefix }, catalog) => !providerNamed(prefix) && !catalog.publicListOf && (catalog.hasNamespaces || !catalog.complete);
    routedModel = ({ target, name }, catalog) => (name ? catalog.routed(name) : void 0) ?? catalog.routed(target);
    deservesRefresh = (choice) => choice.kind === "failed" && ["absent", "no-candidate", "unknown-support"].includes(choice.why);
  }
});

// src/models/lock.ts
function lockKeys({ provider, aliases: { own } }) {
  const everywhere = own.length > 0 ? withShipped(own) : void 0;
  return (selectors) => {
    const [first] = selectors;
    if (!first?.text || inherits(first)) return void 0;
    const aliases = [...everywhere?.reachedFrom(selectors) ?? []].filter(({ origin }) => origin !== "built-in").map((alias) => [alias.name, alias.entries().map(({ text }) => text)]);
    return {
      provider: PROVIDERS[provider].recorded,
      selector: selectors.map(({ text }) => withoutEffort(text)).join(" | "),
      aliases: aliases.length > 0 ? Object.fromEntries(aliases) : void 0
    };
  };
}
function whyOutdated({ models }, key) {
  if (models.some((entry) => isSameSelector(entry, key))) return "was locked with other aliases";
  const hasOtherProvider = models.some(({ selector }) => selector === key.selector);
  return hasOtherProvider ? `is not in the lock for the provider ${key.provider}` : "is not in the lock";
}
function canGive(selector, { model }, { aliases }) {
  const alone = new Catalog("", { models: model === null ? [] : [{ id: model, responses: "yes" }], complete: true });
  const isModel = (name) => alone.loose(name) !== void 0 || matchesWildcard(name, model ?? "");
  const gives = (each2) => model === null ? inherits(each2) : isModel(each2.target) || isModel(each2.name);
  if (gives(selector)) return true;
  const reached = [aliases, withShipped(aliases.own)].flatMap((each2) => [...each2.reachedFrom([selector])]);
  const mayDiffer = (alias) => alias.origin === "built-in" && !isFamily(alias);
  return reached.some((alias) => mayDiffer(alias) || alias.entries().some(gives));
}
function lockOf(resolutions) {
  const entries = resolutions.flatMap(({ lockEntry }) => lockEntry ?? []);
  return {
    models: [...new Map(entries.map((entry) => [identityOf(entry), entry])).values()],
    efforts: unique(resolutions.flatMap(({ effort }) => effort === null || EFFORTS.includes(effort) ? [] : effort))
  };
}
function withOtherJobs(lock2, before2, seen) {
  const recorded = seen && PROVIDERS[seen].recorded;
  const others = before2?.models.filter((entry) => entry.provider !== recorded && !entryFor(lock2, entry)) ?? [];
  if (others.length === 0) return lock2;
  return {
    models: [...lock2.models, ...others],
    efforts: unique([...lock2.efforts ?? [], ...before2?.efforts ?? []])
  };
}
function lockChanges(before2, after) {
  const old = before2?.models ?? [];
  const hasProviders = groupBy([...old, ...after.models], ({ provider }) => provider).size > 1;
  const nameOf2 = ({ selector, provider }) => hasProviders ? `${selector} (${provider})` : selector;
  const left = old.filter((entry) => !entryFor(after, entry));
  const changes = after.models.flatMap((entry) => {
    const kept = before2 && entryFor(before2, entry);
    const index = kept ? -1 : left.findIndex((other) => isSameSelector(other, entry));
    const was = index < 0 ? kept : left.splice(index, 1)[0];
    if (!was) return `Locked ${nameOf2(entry)} to ${answerOf(entry)}.`;
    if (answerOf(was) !== answerOf(entry)) return `Moved ${nameOf2(entry)} from ${answerOf(was)} to ${answerOf(entry)}.`;
    return kept ? [] : `Kept ${nameOf2(entry)} on ${answerOf(entry)}, with its new aliases.`;
  });
  return [...changes, ...left.map((entry) => `Dropped ${nameOf2(entry)}, which was ${answerOf(entry)}.`)].sort();
}
var withShipped, isSameSelector, entryFor, answerOf;
var init_lock = __esm({
  "src/models/lock.ts"() {
    "use strict";
    init_wildcard();
    init_values();
    init_aliases();
    init_built_in_aliases();
    init_catalog();
    init_lock_file();
    init_provider();
    init_selector();
    withShipped = (own) => new Aliases([...builtInAliases(BUILT_IN_ALIASES), ...own]);
    isSameSelector = (a, b) => a.provider === b.provider && a.selector === b.selector;
    entryFor = ({ models }, key) => models.find((entry) => isSameSelector(entry, key) && identityOf(entry) === identityOf(key));
    answerOf = ({ model, effort }) => `${model ?? "inherit"}${effort ? `?effort=${effort}` : ""}`;
  }
});

// src/models/cautions.ts
function ignoredParameters(role, { ignored }, place) {
  if (ignored.length === 0) return [];
  const problem = `A role cannot carry ${quoteAll(ignored)}, from the model of ${quote(role)}. Only ?effort= is read.`;
  return [warning("parameter_ignored", problem, "", place)];
}
function shared(make, code, role, place, problem, fix) {
  const cause = { message: make(code, problem(""), fix).message, subject: role };
  return { ...make(code, problem(` of ${quote(role)}`), fix, place), cause };
}
function effortProblem(role, effort, choice, usual, place) {
  const model = choice.kind === "chosen" ? choice.model : void 0;
  const offered = unique(model?.efforts ?? usual);
  if (effort === void 0 || offered.includes(effort)) return void 0;
  const list = clip(offered.join(", "), 200);
  const fix = offered.length > 0 ? `Choose one of ${list}.` : "Remove the effort.";
  const verdict = model?.efforts ? `is not one that ${quote(model.id)} has.` : `is not one of ${list}.`;
  const code = usual.includes(effort) ? "unsupported_effort" : "invalid_effort";
  return shared(
    error,
    code,
    role,
    place,
    (ofRole) => `The effort ${quote(effort)}${ofRole} ${verdict}`,
    model?.efforts ? fix : ""
  );
}
function* cautions(role, { model, family: family2 }, catalog, place) {
  const id = quote(model.id);
  if (family2 !== void 0 && family2 !== asId(model.id)) {
    const gone = catalog?.whyGone(family2);
    const fact = gone ? `The model ${quote(family2)} ${gone}` : `No live model has the id ${quote(family2)}`;
    const problem = (ofRole) => `${fact}, so the model${ofRole} is ${id}, of that family.`;
    yield shared(warning, "model_substituted", role, place, problem, "Name a live id to choose for yourself.");
  }
  const notice = model.retirement?.notice;
  if (notice) {
    const problem = (ofRole) => `The model ${id}${ofRole} ${notice}.`;
    yield shared(warning, "model_retiring", role, place, problem, "Move to another before it goes.");
  }
}
var init_cautions = __esm({
  "src/models/cautions.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_values();
    init_selector();
  }
});

// src/prices/list.json
var list_default;
var init_list = __esm({
  "src/prices/list.json"() {
    list_default = {
      date: "2026-10-15",
      models: {
        "ada text-ada-001": [{ rates: [0.4, 0.4, 0.4] }],
        babbage: [{ rates: [0.5, 0.5, 0.5] }],
        "chatgpt-4o-latest": [{ rates: [5, 5, 15] }],
        "codex-mini codex-mini-latest": [{ rates: [1.5, 0.375, 6] }],
        "computer-use*": [{ rates: [3, 3, 12] }],
        "curie text-curie-001": [{ rates: [2, 2, 2] }],
        "davinci text-davinci-001": [{ rates: [20, 20, 20] }],
        "ft:gpt-3-5-turbo*": [{ rates: [3, 3, 6] }],
        "ft:gpt-4o-2024-*": [{ rates: [3.75, 3.75, 15] }],
        "ft:gpt-4o-mini-2024-*": [{ rates: [0.3, 0.3, 1.2] }],
        "gpt-3-5-turbo-0301 gpt-3-5-0301": [{ rates: [1.5, 1.5, 2] }],
        "gpt-3-5-turbo gpt-35-turbo gpt-3-5-turbo-0125": [{ rates: [0.5, 0.5, 1.5] }],
        "gpt-3-5-turbo-0613": [{ rates: [1.5, 1.5, 2] }],
        "gpt-3-5-turbo-1106": [{ rates: [1, 1, 2] }],
        "gpt-3-5-turbo-16k gpt-3-5-turbo-16k-0613 gpt-35-turbo-16k-0613 gpt-35-turbo-16k": [{ rates: [3, 3, 4] }],
        "gpt-3-5-turbo-instruct* gpt-3-5-turbo-instruct-0914": [{ rates: [1.5, 1.5, 2] }],
        "gpt-4 gpt-4-0314 gpt-4-0613 ft:gpt-4-0*": [{ rates: [30, 30, 60] }],
        "gpt-4-32k gpt-4-32k-0314 gpt-4-32k-0613": [{ rates: [60, 60, 120] }],
        "gpt-4-turbo gpt-4-turbo-2024-04-09 gpt-4-turbo-0125-preview gpt-4-0125-preview gpt-4-1106-preview gpt-4-turbo-preview": [
          { rates: [10, 10, 30] }
        ],
        "gpt-4-vision-preview gpt-4-1106-vision-preview": [{ rates: [10, 10, 30] }],
        "gpt-4-1 gpt-4-1-2025-04-14": [
          { rates: [2, 0.5, 8], searches: 10 },
          { tier: "priority", since: "2026-10-12", rates: [3.5, 0.875, 14] }
        ],
        "gpt-4-1-mini gpt-4-1-mini-2025-04-14": [
          { rates: [0.4, 0.1, 1.6], searches: 10 },
          { tier: "priority", since: "2026-10-12", rates: [0.7, 0.175, 2.8] }
        ],
        "gpt-4-1-nano gpt-4-1-nano-2025-04-14": [
          { rates: [0.1, 0.025, 0.4] },
          { tier: "priority", since: "2026-10-12", rates: [0.2, 0.05, 0.8] }
        ],
        "gpt-4-5-preview*": [{ rates: [75, 37.5, 150] }],
        "gpt-4o gpt-4o-2024-08-06 gpt-4o-2024-11-20": [
          { rates: [2.5, 1.25, 10], searches: 10 },
          { tier: "priority", since: "2026-10-12", rates: [4.25, 2.125, 17] }
        ],
        "gpt-4o-2024-05-13": [
          { rates: [5, 5, 15], searches: 10 },
          { tier: "priority", since: "2026-10-12", rates: [8.75, 8.75, 26.25] }
        ],
        "gpt-4o-mini gpt-4o-mini-2024-07-18 gpt-4o-mini-search-preview gpt-4o-mini-search-preview-2025-03-11": [
          { rates: [0.15, 0.075, 0.6], searches: 10 },
          { tier: "priority", since: "2026-10-12", rates: [0.25, 0.125, 1] }
        ],
        "gpt-4o-mini-2024-07-18-ft-*": [{ rates: [0.3, 0.3, 1.2] }],
        "gpt-4o-search-preview gpt-4o-search-preview-2025-03-11": [{ rates: [2.5, 2.5, 10] }],
        "gpt-4o:extended": [{ rates: [6, 6, 18] }],
        "gpt-5 gpt-5-2025-08-07 gpt-5-chat gpt-5-chat-latest gpt-5-codex": [
          { rates: [1.25, 0.125, 10], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.625, 0.0625, 5] },
          { tier: "priority", since: "2026-10-12", rates: [2.5, 0.25, 20] }
        ],
        "gpt-5-mini gpt-5-mini-2025-08-07": [
          { rates: [0.25, 0.025, 2], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.125, 0.0125, 1] },
          { tier: "priority", since: "2026-10-12", rates: [0.45, 0.045, 3.6] }
        ],
        "gpt-5-nano gpt-5-nano-*": [
          { rates: [0.05, 5e-3, 0.4], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.025, 25e-4, 0.2] }
        ],
        "gpt-5-pro gpt-5-pro-2025-10-06": [{ rates: [15, 15, 120], searches: 10 }],
        "gpt-5-1 gpt-5-1-2025-11-13 gpt-5-1-codex gpt-5-1-codex-max gpt-5-1-chat gpt-5-1-chat-latest": [
          { rates: [1.25, 0.125, 10], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.625, 0.0625, 5] },
          { tier: "priority", since: "2026-10-12", rates: [2.5, 0.25, 20] }
        ],
        "gpt-5-1-codex-mini gpt-5-1-mini": [{ rates: [0.25, 0.025, 2] }],
        "gpt-5-2 gpt-5-2-2025-12-11 gpt-5-2-chat gpt-5-2-chat-latest gpt-5-2-codex": [
          { rates: [1.75, 0.175, 14], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.875, 0.0875, 7] },
          { tier: "priority", since: "2026-10-12", rates: [3.5, 0.35, 28] }
        ],
        "gpt-5-2-pro gpt-5-2-pro-2025-12-11": [{ rates: [21, 21, 168], searches: 10 }],
        "gpt-5-3 gpt-5-3-chat gpt-5-3-chat-latest": [{ rates: [1.75, 0.175, 14] }],
        "gpt-5-3-codex": [
          { rates: [1.75, 0.175, 14] },
          { tier: "priority", since: "2026-10-12", rates: [3.5, 0.35, 28] }
        ],
        "gpt-5-4 gpt-5-4-2026-03-05": [
          { rates: [2.5, 0.25, 15], above: 272e3, long: [5, 0.5, 22.5], searches: 10 },
          {
            tier: "flex",
            since: "2026-10-12",
            rates: [1.25, 0.13, 7.5],
            above: 272e3,
            long: [2.5, 0.25, 11.25]
          },
          { tier: "priority", since: "2026-10-12", rates: [5, 0.5, 30] }
        ],
        "gpt-5-4-mini gpt-5-4-mini-2026-03-17": [
          { rates: [0.75, 0.075, 4.5], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.375, 0.0375, 2.25] },
          { tier: "priority", since: "2026-10-12", rates: [1.5, 0.15, 9] }
        ],
        "gpt-5-4-nano gpt-5-4-nano-2026-03-17": [
          { rates: [0.2, 0.02, 1.25], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.1, 0.01, 0.625] }
        ],
        "gpt-5-4-pro gpt-5-4-pro-2026-03-05": [
          { rates: [30, 30, 180], above: 272e3, long: [60, 60, 270], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [15, 15, 90], above: 272e3, long: [30, 30, 135] }
        ],
        "gpt-5-5 gpt-5-5-2026-04-23 gpt-5-5-2026-04-24 gpt-5-5-chat gpt-5-5-chat-latest gpt-5-5-codex": [
          { rates: [5, 0.5, 30], above: 272e3, long: [10, 1, 45], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [2.5, 0.25, 15], above: 272e3, long: [5, 0.5, 22.5] },
          { tier: "priority", since: "2026-10-12", rates: [12.5, 1.25, 75] }
        ],
        "gpt-5-5-pro gpt-5-5-pro-2026-04-23": [
          { rates: [30, 30, 180], above: 272e3, long: [60, 60, 270], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [15, 15, 90] }
        ],
        "gpt-5-6-luna gpt-5-6-luna-<date>": [
          { rates: [1, 0.1, 6, 1.25], above: 272e3, long: [2, 0.2, 9, 2.5], searches: 10 },
          {
            since: "2026-07-30",
            rates: [0.2, 0.02, 1.2, 0.25],
            above: 272e3,
            long: [0.4, 0.04, 1.8, 0.5],
            searches: 10
          },
          {
            tier: "flex",
            since: "2026-10-12",
            rates: [0.1, 0.01, 0.6, 0.125],
            above: 272e3,
            long: [0.2, 0.02, 0.9, 0.25]
          },
          {
            tier: "priority",
            since: "2026-10-12",
            rates: [0.4, 0.04, 2.4, 0.5],
            above: 272e3,
            long: [0.8, 0.08, 3.6, 1]
          }
        ],
        "gpt-5-6-sol gpt-5-6 gpt-5-6-sol-<date>": [
          { rates: [5, 0.5, 30, 6.25], above: 272e3, long: [10, 1, 45, 12.5], searches: 10 },
          { since: "2026-08-21", rates: [4, 0.4, 20, 5], above: 272e3, long: [8, 0.8, 30, 10], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [2, 0.2, 10, 2.5], above: 272e3, long: [4, 0.4, 15, 5] },
          {
            tier: "priority",
            since: "2026-10-12",
            rates: [8, 0.8, 40, 10],
            above: 272e3,
            long: [16, 1.6, 60, 20]
          }
        ],
        "gpt-5-6-terra gpt-5-6-terra-<date>": [
          { rates: [2.5, 0.25, 15, 3.125], above: 272e3, long: [5, 0.5, 22.5, 6.25], searches: 10 },
          { since: "2026-07-30", rates: [2, 0.2, 12, 2.5], above: 272e3, long: [4, 0.4, 18, 5], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [1, 0.1, 6, 1.25], above: 272e3, long: [2, 0.2, 9, 2.5] },
          { tier: "priority", since: "2026-10-12", rates: [4, 0.4, 24, 5], above: 272e3, long: [8, 0.8, 36, 10] }
        ],
        "gpt-6-astra gpt-6-astra-<date>": [
          { rates: [10, 1, 50, 12.5], above: 272e3, long: [20, 2, 75, 25], searches: 10 },
          {
            tier: "flex",
            since: "2026-10-12",
            rates: [5, 0.5, 25, 6.25],
            above: 272e3,
            long: [10, 1, 37.5, 12.5]
          },
          {
            tier: "priority",
            since: "2026-10-12",
            rates: [20, 2, 100, 25],
            above: 272e3,
            long: [40, 4, 150, 50]
          }
        ],
        "gpt-6-luna gpt-6-luna-<date>": [
          { rates: [0.1, 0.01, 0.5, 0.125], above: 272e3, long: [0.2, 0.02, 0.75, 0.25], searches: 10 },
          {
            tier: "flex",
            since: "2026-10-12",
            rates: [0.05, 5e-3, 0.25, 0.0625],
            above: 272e3,
            long: [0.1, 0.01, 0.375, 0.125]
          },
          {
            tier: "priority",
            since: "2026-10-12",
            rates: [0.2, 0.02, 1, 0.25],
            above: 272e3,
            long: [0.4, 0.04, 1.5, 0.5]
          }
        ],
        "gpt-6-sol gpt-6-sol-<date>": [
          { rates: [2, 0.2, 10, 2.5], above: 272e3, long: [4, 0.4, 15, 5], searches: 10 },
          {
            tier: "flex",
            since: "2026-10-12",
            rates: [1, 0.1, 5, 1.25],
            above: 272e3,
            long: [2, 0.2, 7.5, 2.5]
          },
          { tier: "priority", since: "2026-10-12", rates: [4, 0.4, 20, 5], above: 272e3, long: [8, 0.8, 30, 10] }
        ],
        "gpt-6-1-sol gpt-6-1-sol-<date>": [
          { rates: [2, 0.1, 10, 2.5], above: 272e3, long: [4, 0.2, 15, 5], searches: 10 },
          {
            tier: "flex",
            since: "2026-10-12",
            rates: [1, 0.05, 5, 1.25],
            above: 272e3,
            long: [2, 0.1, 7.5, 2.5]
          },
          { tier: "priority", since: "2026-10-12", rates: [4, 0.2, 20, 5], above: 272e3, long: [8, 0.4, 30, 10] }
        ],
        "gpt-chat-latest": [{ rates: [5, 0.5, 30] }],
        "gpt-oss-120b": [{ rates: [0.039, 0.039, 0.18] }],
        "gpt-oss-20b": [{ rates: [0.029, 0.029, 0.14] }],
        "gpt-oss-safeguard-20b": [{ rates: [0.075, 0.037, 0.3] }],
        "o1 o1-2024-12-17": [{ rates: [15, 7.5, 60] }],
        "o1-mini o1-mini-2024-09-12": [{ rates: [1.1, 0.55, 4.4] }],
        "o1-preview o1-preview-2024-09-12": [{ rates: [15, 7.5, 60] }],
        "o1-pro o1-pro-2025-03-19": [{ rates: [150, 150, 600] }],
        "o3 o3-2025-04-16": [
          { rates: [10, 0.5, 40], searches: 10 },
          { since: "2025-06-10", rates: [2, 0.5, 8], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [1, 0.25, 4] },
          { tier: "priority", since: "2026-10-12", rates: [3.5, 0.875, 14] }
        ],
        "o3-deep-research o3-deep-research-2025-06-26": [{ rates: [10, 2.5, 40], searches: 10 }],
        "o3-mini o3-mini-2025-01-31 o3-mini-high": [{ rates: [1.1, 0.55, 4.4] }],
        "o3-pro o3-pro-2025-06-10": [{ rates: [20, 20, 80] }],
        "o4-mini-2025-04-16 o4-mini-high o4-mini": [
          { rates: [1.1, 0.275, 4.4], searches: 10 },
          { tier: "flex", since: "2026-10-12", rates: [0.55, 0.138, 2.2] },
          { tier: "priority", since: "2026-10-12", rates: [2, 0.5, 8] }
        ],
        "o4-mini-deep-research o4-mini-deep-research-2025-06-26": [{ rates: [2, 0.5, 8], searches: 10 }],
        "text-davinci-002": [{ rates: [20, 20, 20] }],
        "text-davinci-003": [{ rates: [20, 20, 20] }]
      }
    };
  }
});

// src/prices/cost.ts
function overrideOf({ overrides }, model) {
  const entries = Object.entries(overrides);
  return (entries.find(([id]) => id === model) ?? entries.find(([id]) => bareId(id) === bareId(model)))?.[1];
}
function periodsOf(model) {
  const id = bareId(model).replaceAll(".", "-").replace(/-(20\d\d)(\d\d)(\d\d)$/, "-$1-$2-$3");
  const anyDay = id.replace(/-\d{4}-\d\d-\d\d$/, "-<date>");
  const matches = (listed3) => listed3.endsWith("*") ? id.startsWith(listed3.slice(0, -1)) : listed3 === id || listed3 === anyDay;
  return Object.entries(MODELS).find(([ids]) => ids.split(" ").some(matches))?.[1];
}
function listedTier(tier) {
  if (tier === "fast") return "priority";
  return !tier || tier === "default" || tier === "auto" ? void 0 : tier;
}
function listedPeriod(pricing, model, time, tier) {
  const periods = pricing.list ? periodsOf(model) : void 0;
  return periods?.findLast((each2) => each2.tier === listedTier(tier) && (!each2.since || Date.parse(each2.since) <= time));
}
function ratesOf(pricing, model, input, time, tier) {
  const override = overrideOf(pricing, model);
  if (override) return [override.input, override.cached, override.output];
  const period = listedPeriod(pricing, model, time, tier);
  return period?.above && input > period.above ? period.long : period?.rates;
}
function withCacheInInput(tokens) {
  const cache = tokens.cached + (tokens.cacheWrite ?? 0);
  return cache > tokens.input ? { ...tokens, input: tokens.input + cache } : tokens;
}
function costOf(pricing, model, reported, time = Date.now(), tier) {
  const { input, cached, output, cacheWrite = 0 } = withCacheInInput(reported);
  const rates = ratesOf(pricing, model, input, time, tier);
  if (!rates) return void 0;
  const [ofInput = 0, ofCached = 0, ofOutput = 0, ofCacheWrite = ofInput] = rates;
  const uncached = input - cached - cacheWrite;
  return (uncached * ofInput + cached * ofCached + cacheWrite * ofCacheWrite + output * ofOutput) / 1e6;
}
var MODELS, PRICES_DATE, bareId, hasPrice;
var init_cost = __esm({
  "src/prices/cost.ts"() {
    "use strict";
    init_list();
    MODELS = list_default.models;
    PRICES_DATE = list_default.date;
    bareId = (model) => model.toLowerCase().replace(/^openai\//, "");
    hasPrice = (pricing, model, tier) => ratesOf(pricing, model, 0, Date.now(), tier) !== void 0;
  }
});

// src/models/stand-ins.ts
function tiers(scope, catalog) {
  const builtIn = { ...scope, aliases: new Aliases(builtInAliases(BUILT_IN_ALIASES)) };
  const ofSize = (size) => {
    const choice = choose(parseSelector(size), builtIn, catalog);
    return choice.kind === "chosen" ? choice.model.id : void 0;
  };
  const newest = (line, except) => {
    const fits = (model) => servesCodex(model) && model.id !== except && line.test(model.id);
    return (catalog.best("gpt-*", fits) ?? catalog.best("*/gpt-*", fits))?.id;
  };
  const plain2 = /gpt-\d+(\.\d+)?$/;
  const heavy = newest(/-astra$/) ?? newest(/-sol$/) ?? newest(plain2) ?? ofSize("large");
  const middle = newest(/-sol$/, heavy) ?? newest(/-terra$/) ?? newest(plain2, heavy) ?? heavy;
  return { heavy: heavy ?? middle, middle, light: ofSize("small") ?? newest(/-luna$/) ?? middle };
}
function ofSameFamily(name, catalog) {
  const family2 = /sonnet|opus|haiku|fable/i.exec(name)?.[0];
  if (!family2) return void 0;
  return (catalog.best(`*${family2}*`, servesCodex) ?? catalog.best(`*/*${family2}*`, servesCodex))?.id;
}
function ofTier(tier, scope, catalog) {
  const models = catalog.live.filter(({ id }) => hasPrice({ overrides: {}, list: true }, id));
  return tiers(scope, new Catalog(catalog.label, { models, complete: true }))[tier] ?? tiers(scope, catalog)[tier];
}
function standInFor({ target, name }, scope, catalog) {
  const tier = LIGHT.test(name) ? "light" : HEAVY.test(name) ? "heavy" : "middle";
  const hasChoice = catalog && !catalog.listsBaseModels;
  const model = hasChoice ? ofSameFamily(name, catalog) ?? ofTier(tier, scope, catalog) : void 0;
  return { name: asId(target), model: model ?? "inherit" };
}
function standInAliases(resolutions) {
  const byName2 = new Map(resolutions.flatMap(({ standIn }) => standIn ? [[standIn.name, standIn]] : []));
  return [...byName2.values()].sort((a, b) => compareText(a.name, b.name)).map(aliasLine);
}
var needsStandIn, LIGHT, HEAVY, servesCodex, asYaml, aliasLine;
var init_stand_ins = __esm({
  "src/models/stand-ins.ts"() {
    "use strict";
    init_cost();
    init_values();
    init_aliases();
    init_built_in_aliases();
    init_catalog();
    init_choose();
    init_selector();
    needsStandIn = (name) => /sonnet|opus|haiku|fable|claude|gemini|^(small|mini)$/i.test(name);
    LIGHT = /haiku|flash|small|\bmini|nano|luna|lite|fast/i;
    HEAVY = /opus|fable|astra|large/i;
    servesCodex = ({ responses }) => responses === "yes";
    asYaml = (text) => /^[a-z][\w./-]*$/i.test(text) && !/^(null|true|false)$/i.test(text) ? text : JSON.stringify(text);
    aliasLine = ({ name, model }) => `${asYaml(name)}: ${asYaml(model)}`;
  }
});

// src/models/explain.ts
function whyUnchecked(catalog, isLocked) {
  const { kind, text } = catalog.problem ?? { kind: "empty", text: "it lists no model that Codex can use" };
  const unchecked = isLocked ? "the locked models pass unchecked, with no key" : "ids pass unchecked";
  return {
    why: `against ${labelOf2(catalog)}: ${text}.`,
    fix: `${CATALOG_FIXES[kind]} With catalog set to none, ${unchecked}.`
  };
}
function explain2(failure3, selector, scope, catalog) {
  const name = quote(selector.name);
  if (failure3.why === "malformed")
    return { why: 'A selector is [provider/]name, and "*" works only inside an alias.', fix: "" };
  if (failure3.why === "prefix")
    return { why: "The prefix github_models works only before an id.", fix: `Write ${name} without it.` };
  if (failure3.why === "foreign") return foreign(selector, scope, catalog);
  if (!catalog) {
    return {
      why: `The alias ${name} leads to no literal id, and catalog is none.`,
      fix: 'Give a catalog, commit a lock ("codex-roles lock"), or map it to an id under aliases.'
    };
  }
  if (failure3.why === "needs-catalog") {
    return {
      why: `The alias ${name} leads to no literal id, and Azure lists base models, not deployments.`,
      fix: "Map it to the name of a deployment under aliases."
    };
  }
  const fix = remedy(selector, scope, catalog);
  if (failure3.found) return { why: unserved(failure3, catalog), fix };
  const { aliases } = scope;
  const alias = failure3.why === "no-candidate" && (aliases.mapping(selector) ?? aliases.named(selector.name));
  if (alias && alias.origin !== "built-in") {
    const entries = alias.entries();
    const targets = quoteAll(entries.map(({ target }) => target));
    return {
      why: `Nothing in ${labelOf2(catalog)} matches the alias ${quote(alias.name)}, which stands for ${targets}.`,
      fix: nearestIds(entries[0]?.name ?? "", catalog)
    };
  }
  const id = selector.prefix && catalog.hasNamespaces ? selector.target : selector.name;
  if (catalog.whyGone(id)) return { why: absence(id, catalog), fix };
  if (alias) return { why: `Nothing in ${labelOf2(catalog)} matches the alias ${name}.`, fix };
  const deployment = `If it is a deployment, which a provider's list does not show, set catalog to a file that lists it: {"data": [{"id": ${quote(id)}}]}.`;
  return { why: absence(id, catalog), fix: sentences(fix, !needsStandIn(id) && deployment) };
}
function explainLocked(failure3, { model }, catalog) {
  const fact = failure3.found ? unserved(failure3, catalog) : absence(model ?? "", catalog);
  return {
    why: `It is locked to ${quote(model ?? "")}. ${fact}`,
    fix: 'Run "codex-roles lock --update", and commit the lock.'
  };
}
function absence(id, catalog) {
  const gone = catalog.whyGone(id);
  return gone ? `According to ${labelOf2(catalog)}, ${quote(id)} ${gone}.` : `${quote(id)} is not in ${labelOf2(catalog)}.`;
}
function unserved({ why, found }, catalog) {
  const id = quote(found?.model.id ?? "");
  return why === "unserved" ? `According to ${labelOf2(catalog)}, ${id} is not served on /responses, which Codex needs.` : `It is not known from ${labelOf2(catalog)} whether ${id} is served on /responses, which Codex needs.`;
}
function foreign({ prefix = "", target }, { provider }, catalog) {
  const own = PROVIDERS[provider].recorded;
  const asWholeId = `If all of it is the id, write ${quote(`${own}/${target}`)}.`;
  return {
    why: `The prefix ${quote(prefix)} is not this run's provider, ${own}.`,
    fix: sentences("Change the model, or the provider input.", !catalog && asWholeId)
  };
}
function nearestIds(name, { live }) {
  const usable = live.filter(({ responses, id }) => responses === "yes" && !id.includes("*")).map(({ id }) => id);
  const ids = nearest(asId(name), usable, 3);
  return ids.length > 0 ? `The nearest live ids are ${quoteAll(ids)}.` : "";
}
function remedy(selector, scope, catalog) {
  const { name, target } = selector;
  const ids = nearestIds(catalog.hasNamespaces ? target : name, catalog);
  if (isPin(selector) && scope.aliases.loose(name) && !catalog.hasNamespaces) {
    return sentences(
      ids,
      `A pin never becomes another model; write the bare name ${quote(name)} to accept one of its family.`
    );
  }
  if (!needsStandIn(name)) return ids;
  const line = aliasLine(standInFor(selector, scope, catalog));
  return sentences(
    ids,
    `To run it on another model, add this line under "aliases:" in codex-roles.yml, or to the aliases input:
  ${line}`
  );
}
var SET_CATALOG, CATALOG_FIXES, labelOf2, isCatalogFault, sentences;
var init_explain = __esm({
  "src/models/explain.ts"() {
    "use strict";
    init_nearest();
    init_phrases();
    init_provider();
    init_selector();
    init_stand_ins();
    SET_CATALOG = 'catalog to a file or URL with the model list, such as the output of "codex debug models".';
    CATALOG_FIXES = {
      "no-key": `Give a key (the api-key input, or CODEX_ROLES_API_KEY), or set ${SET_CATALOG}`,
      "key-refused": `Check the key, or set ${SET_CATALOG}`,
      "wrong-place": `Set ${SET_CATALOG}`,
      outage: `Try again, or set ${SET_CATALOG}`,
      partial: "Set catalog to a file or URL with the whole list.",
      empty: `Set ${SET_CATALOG}`
    };
    labelOf2 = (catalog) => `the catalog ${quote(catalog.label)}`;
    isCatalogFault = ({ cause, why }) => cause === "catalog_unavailable" && (why === "absent" || why === "no-candidate");
    sentences = (...parts) => parts.filter(Boolean).join(" ");
  }
});

// src/models/resolution.ts
function preferred(candidates, { avoidsRetiring }) {
  const causeOf = ({ choice }) => choice.kind === "failed" ? choice.cause : void 0;
  const isUsable = ({ choice }) => choice.kind !== "failed";
  const isRouted = candidates.some(({ choice }) => choice.kind === "chosen" && choice.model.isRouted);
  const isKnown = (each2) => (isRouted ? each2.choice.kind === "chosen" : isUsable(each2)) && !isAssumed(each2);
  const known = candidates.findIndex(isKnown);
  const usable = known < 0 ? candidates.findIndex(isUsable) : known;
  const unchecked = candidates.slice(0, usable < 0 ? void 0 : usable).find((each2) => causeOf(each2) === "catalog_unavailable" && each2.catalog?.complete === false);
  const first = candidates[usable];
  if (first?.choice.kind !== "chosen") return unchecked ?? first ?? candidates[0];
  const lasts = ({ choice }) => choice.kind === "chosen" && !choice.model.retirement;
  return avoidsRetiring && !lasts(first) && candidates.find(lasts) || first;
}
function effortOf({ effort }, { selector, choice }) {
  const ofAlias = choice.kind === "failed" ? void 0 : choice.effort;
  return selector.effort ?? (effort && asWritten(effort.value).toLowerCase()) ?? ofAlias;
}
function conclude(request, preference, usualEfforts) {
  const { role, place } = request;
  const { candidates, key, outdated: outdated2 } = preference;
  const unresolved = { role, model: null, effort: null };
  if (outdated2) return { ...unresolved, diagnostics: [lockOutdated(request, outdated2)] };
  const candidate = preferred(candidates, request.scope);
  const { selector, choice, catalog, locked } = candidate;
  const effort = effortOf(request, candidate);
  const effortPlace = selector.effort === void 0 && request.effort ? request.effort.place : place;
  const refusedEffort = effortProblem(role, effort, choice, usualEfforts, effortPlace);
  const diagnostics = [...ignoredParameters(role, selector, place), ...refusedEffort ? [refusedEffort] : []];
  if (choice.kind === "failed") {
    return {
      ...unresolved,
      record: recordOf(request, selector, "failed", null, choice.cause),
      isDead: candidates.some(wasReallyTried),
      standIn: takesStandIn(candidate, choice) ? standInFor(selector, request.scope, catalog) : void 0,
      catalog,
      diagnostics: [...diagnostics, failure(request, candidate, choice, candidates.length > 1)]
    };
  }
  if (refusedEffort) return { ...unresolved, catalog, diagnostics };
  const model = choice.kind === "chosen" ? choice.model.id : null;
  if (role === MAIN && model !== null && SHELL_SYNTAX.test(model)) {
    const problem = `The main model ${quote(model)} cannot be used: it holds shell syntax, and scripts read it from the model output.`;
    const refusal2 = error("model_unavailable", problem, "Name a model without such characters.", place);
    return { ...unresolved, catalog, diagnostics: [...diagnostics, refusal2] };
  }
  const chosen = candidates.length > 1 ? withoutEffort(selector.text) : void 0;
  const lockEntry = locked ?? (key && { ...key, chosen, model, effort: choice.effort });
  const resolved = { role, model, effort: effort ?? null, lockEntry, catalog: catalog ?? candidates[0]?.catalog };
  if (choice.kind === "inherited") return { ...resolved, diagnostics };
  return {
    ...resolved,
    record: recordOf(request, selector, choice.status, model, null),
    retiring: choice.model.retirement?.notice,
    isRouted: choice.model.isRouted,
    diagnostics: [...diagnostics, ...cautions(role, choice, catalog, place)]
  };
}
function failure(request, candidate, choice, isList) {
  const { role, scope, place } = request;
  const { selector, catalog, locked } = candidate;
  const configured = quote(asWritten(request.model));
  const verdict = (ofRole) => isList ? `None of the models ${configured}${ofRole} can be used.` : `The model ${configured}${ofRole} cannot be used.`;
  if (catalog && isCatalogFault(choice)) {
    const { why: why2, fix: fix2 } = whyUnchecked(catalog, locked !== void 0);
    const problem = `${verdict(` of ${quote(role)}`)} It could not be checked ${why2}`;
    const cause = { message: `Models could not be checked ${why2} ${fix2}`, subject: role };
    return { ...error(choice.cause, problem, fix2, place), cause };
  }
  const { why, fix } = locked && catalog ? explainLocked(choice, locked, catalog) : explain2(choice, selector, scope, catalog);
  return shared(error, choice.cause, role, place, (ofRole) => `${verdict(ofRole)} ${why}`, fix);
}
function lockOutdated({ role, model, place }, why) {
  const fix = 'Run "codex-roles lock" with the sources, aliases, model and provider of this run, and commit the lock.';
  const problem = (ofRole) => `The model ${quote(asWritten(model))}${ofRole} ${why}.`;
  return shared(error, "lock_outdated", role, place, problem, fix);
}
function recordOf({ role, model, scope }, { prefix }, status, resolved, cause) {
  const named = prefix && status === "failed" ? providerNamed(prefix) : scope.provider;
  const provider = named && prefix !== "github_models" ? PROVIDERS[named].recorded : prefix ?? "";
  return {
    engine: "codex",
    role: role.slice(0, 200),
    configured_model: asWritten(model).slice(0, 200),
    resolved_model: resolved?.slice(0, 200) ?? null,
    provider: provider.slice(0, 200),
    status,
    cause
  };
}
var asWritten, isAssumed, SHELL_SYNTAX, FAULTS_OF_FORM, wasReallyTried, takesStandIn;
var init_resolution = __esm({
  "src/models/resolution.ts"() {
    "use strict";
    init_diagnostics();
    init_role();
    init_phrases();
    init_cautions();
    init_explain();
    init_provider();
    init_selector();
    init_stand_ins();
    asWritten = (value) => typeof value === "string" ? value.trim() : JSON.stringify(value ?? "");
    isAssumed = ({ choice, catalog }) => choice.kind === "chosen" && catalog !== void 0 && !catalog.loose(choice.model.id);
    SHELL_SYNTAX = /[\s$`;&|<>(){}'"\\]/;
    FAULTS_OF_FORM = ["foreign", "malformed", "prefix", "needs-catalog"];
    wasReallyTried = ({ choice, catalog }) => catalog?.wasAsked === true && choice.kind === "failed" && !FAULTS_OF_FORM.includes(choice.why);
    takesStandIn = ({ selector, catalog, locked }, choice) => selector.target !== "" && !locked && (!isCatalogFault(choice) || catalog?.problem?.kind === "no-key");
  }
});

// src/models/resolve.ts
async function resolveModels(requests, source, lock2) {
  let fetched;
  const catalog = () => {
    fetched ??= source?.();
    return fetched;
  };
  const scopes = /* @__PURE__ */ new Map();
  const preferences = [];
  for (const { model, scope } of requests) {
    const { keyOf: keyOf3, known } = scopes.get(scope) ?? { keyOf: lockKeys(scope), known: /* @__PURE__ */ new Map() };
    scopes.set(scope, { keyOf: keyOf3, known });
    const written = JSON.stringify(model ?? "");
    const preference = known.get(written) ?? await prefer(model, keyOf3(selectorsOf(model)), scope, catalog, lock2);
    known.set(written, preference);
    preferences.push(preference);
  }
  if (source && preferences.some(isStuck)) {
    const refreshed = await source();
    for (const [scope, { known }] of scopes) {
      for (const preference of known.values()) {
        preference.candidates = preference.candidates.map((each2) => reconsider(each2, scope, refreshed));
      }
    }
  }
  const usual = [...EFFORTS, ...lock2?.efforts ?? []];
  const resolutions = [];
  for (const [index, request] of requests.entries()) {
    const preference = preferences[index];
    const efforts = needsOtherEfforts(request, preference, usual) ? allEfforts(await catalog()) : [];
    resolutions.push(conclude(request, preference, [...usual, ...efforts]));
  }
  return resolutions;
}
async function resolveKeeping(requests, source, lock2) {
  const fetched = [];
  const remembering = source && (async () => fetched[fetched.push(await source()) - 1]);
  const kept = await resolveModels(requests, remembering, lock2);
  const isStale = ({ record, diagnostics }) => record?.cause ? record.cause !== "catalog_unavailable" : diagnostics.some(({ code }) => code === "lock_outdated");
  const known = fetched.findLast(({ complete }) => complete);
  const stale = requests.filter((_, index) => isStale(kept[index]));
  const anew = (await resolveModels(stale, known ? async () => known : source)).values();
  return kept.map((resolution) => isStale(resolution) ? anew.next().value : resolution);
}
function selectorsOf(model, isListed) {
  const selectors = parsePreference(model ?? "", isListed) ?? [parseSelector("")];
  return selectors.length > 0 ? selectors : [parseSelector("inherit")];
}
async function prefer(model, key, scope, firstCatalog, lock2) {
  if (lock2 && key) {
    const entry = entryFor(lock2, key);
    if (!entry) return { key, candidates: [], outdated: whyOutdated(lock2, key) };
    const selector = lockedSelector(model, entry);
    if (!canGive(selector, entry, scope))
      return { key, candidates: [], outdated: `is locked to ${quote(entry.model ?? "inherit")}, which it cannot give` };
    const catalog2 = entry.model === null ? void 0 : await firstCatalog();
    return { key, candidates: [{ selector, choice: chooseLocked(entry, selector, catalog2), catalog: catalog2, locked: entry }] };
  }
  const needsCatalog = selectorsOf(model).some((selector) => !chooseAtOnce(selector, scope));
  const catalog = needsCatalog ? await firstCatalog() : void 0;
  const candidates = selectorsOf(model, (id) => catalog?.exact(id) !== void 0).map((selector) => {
    const atOnce = chooseAtOnce(selector, scope);
    if (atOnce || !catalog) return { selector, choice: atOnce ?? chooseUnchecked(selector, scope) };
    return { selector, choice: choose(selector, scope, catalog), catalog };
  });
  return { key, candidates };
}
function lockedSelector(model, locked) {
  const selectors = selectorsOf(model, (id) => id === locked.model);
  return selectors.find(({ text }) => withoutEffort(text) === locked.chosen) ?? selectors[0];
}
function reconsider(candidate, scope, refreshed) {
  const { selector, locked } = candidate;
  if (!candidate.catalog) return candidate;
  const chooseIn = (catalog) => locked ? chooseLocked(locked, selector, catalog) : choose(selector, scope, catalog);
  const choice = chooseAgain(candidate.choice, chooseIn, refreshed);
  return choice === candidate.choice ? candidate : { ...candidate, choice, catalog: refreshed };
}
var isStuck, needsOtherEfforts, allEfforts;
var init_resolve = __esm({
  "src/models/resolve.ts"() {
    "use strict";
    init_phrases();
    init_values();
    init_choose();
    init_lock();
    init_resolution();
    init_selector();
    isStuck = ({ candidates }) => candidates.every(
      ({ choice }) => choice.kind === "failed" || choice.kind === "inherited" && candidates.length > 1
    ) && candidates.some(({ choice }) => deservesRefresh(choice));
    needsOtherEfforts = (request, { candidates }, usual) => candidates.some((candidate) => {
      const effort = effortOf(request, candidate);
      return candidate.choice.kind !== "chosen" && effort !== void 0 && !usual.includes(effort);
    });
    allEfforts = (catalog) => unique(catalog?.live.flatMap(({ efforts = [] }) => efforts) ?? []);
  }
});

// src/compile/lock.ts
function readLock({ mode: mode2, update, lockFile, project }) {
  return collect(() => {
    if (mode2 === "init" || !entryAt(lockFile)) return void 0;
    const text = project.readText(project.locate(lockFile));
    const parse3 = () => parseLock(text, project.label(lockFile));
    return mode2 === "lock" && update && !isLaterVersion(text) ? unlessRefused(parse3) : parse3();
  });
}
function resolveWithLock({ mode: mode2, update }, requests, source, lock2) {
  if (mode2 !== "lock") return resolveModels(requests, source, lock2);
  return lock2 && !update ? resolveKeeping(requests, source, lock2) : resolveModels(requests, source);
}
var init_lock2 = __esm({
  "src/compile/lock.ts"() {
    "use strict";
    init_diagnostics();
    init_paths();
    init_lock_file();
    init_resolve();
  }
});

// src/compile/models.ts
function mainRequest({ model }, { workflow }) {
  const main2 = model === void 0 ? workflow?.model : { value: model, place: void 0 };
  const isOpen = !main2 || main2.place && isExpression(main2.value) || parseSelector(main2.value).name.toLowerCase() === "auto";
  return isOpen ? [] : [{ role: MAIN, model: main2.value, place: main2.place }];
}
function agentRequests({ agents, isEvaluatedLater }, diagnostics) {
  return agents.flatMap(({ name, model, effort }) => {
    const open = [model, effort].find((field) => field && isExpression(field.value));
    const request = { role: name, model: model?.value, place: model?.place, effort };
    if (!open) return [request];
    const problem = `The ${open === model ? "model" : "effort"} of ${quote(name)} holds an expression, which is not evaluated, so it cannot be checked.`;
    const fix = "Write an alias here, and set it with the aliases input.";
    diagnostics.push((isEvaluatedLater ? warning : error)("expression_not_evaluated", problem, fix, open.place));
    return open === model ? [] : [{ ...request, effort: void 0 }];
  });
}
async function resolveTeams(config, host, sources) {
  const { teams, provider } = sources;
  const settingProblems = [];
  const given = [
    ...config.file.aliases ? take(settingProblems, readAliases(config.file.aliases, "input")) : [],
    ...take(settingProblems, readAliasesInput(config.aliases))
  ];
  const lock2 = take(settingProblems, readLock(config));
  if (teams.length === 0) {
    return {
      value: { teams: [], hasDeadModel: false, hasListPrices: false },
      diagnostics: settingProblems
    };
  }
  const diagnostics = [];
  const builtIn = builtInAliases(host.builtInAliases() ?? BUILT_IN_ALIASES);
  const requests = teams.map((team) => {
    const own = (team.workflow?.aliases ?? []).flatMap(
      (field) => take(settingProblems, readAliases(field, "workflow"))
    );
    const scope = {
      provider,
      aliases: new Aliases([...builtIn, ...own, ...given]),
      avoidsRetiring: config.mode === "lock"
    };
    return [...mainRequest(config, team), ...agentRequests(team, diagnostics)].map((request) => ({
      ...request,
      scope
    }));
  });
  const { source, ownProvider } = take(settingProblems, catalogFor(config, host, sources));
  if (!source) {
    const problem = "catalog is none, so no model was checked. A dead one shows only after the run.";
    diagnostics.push(warning("catalog_skipped", problem, ""));
  }
  const pending = await resolveWithLock(config, requests.flat(), source, lock2);
  for (const resolution of pending) append(diagnostics, resolution.diagnostics);
  append(diagnostics, unusedAliases(requests.flat(), pending));
  append(diagnostics, catalogCautions(pending, ownProvider));
  const hasDeadModel = pending.some(({ isDead }) => isDead) && !hasErrors(settingProblems) && teams.every(isWhole);
  const resolved = teams.map((team, index) => {
    const resolutions = pending.splice(0, requests[index]?.length);
    const byRole = new Map(resolutions.map((resolution) => [resolution.role, resolution]));
    const roles = team.agents.map(({ name, description, instructions, place }) => {
      const { model = null, effort = null } = byRole.get(name) ?? {};
      return { name, description, instructions, place, model, effort };
    });
    return { ...team, roles, resolutions };
  });
  const isElsewhere = config.asksCodex && ownProvider?.reachesOpenAi === false;
  const hasListPrices = provider === "openai" && !isElsewhere;
  const value = { teams: resolved, hasDeadModel, hasListPrices };
  return { value, diagnostics: [...settingProblems, ...diagnostics] };
}
var isExpression, isWhole;
var init_models = __esm({
  "src/compile/models.ts"() {
    "use strict";
    init_diagnostics();
    init_aliases();
    init_built_in_aliases();
    init_catalog_cautions();
    init_selector();
    init_role();
    init_phrases();
    init_catalog2();
    init_lock2();
    isExpression = (value) => /\$\{\{|__GH_AW_/.test(JSON.stringify(value) ?? "");
    isWhole = ({ file, workflow }) => workflow ? !hasErrors(workflow.lostImports) : !file;
  }
});

// src/policy/pricing.ts
function withPricing(policy, pricing, models) {
  if (policy.maxCost === void 0) return { value: policy, diagnostics: [] };
  const unpriced2 = unique(models.flatMap((model) => model === null || hasPrice(pricing, model) ? [] : model));
  const message = `max-cost cannot be judged, because no price is known for ${quoteAll(unpriced2)}${pricing.list ? "" : ", and OpenAI's list prices do not apply to this provider"}. Give each a price under "prices", or use max-tokens.`;
  return {
    value: { ...policy, pricing },
    diagnostics: unpriced2.length > 0 ? [error("limit_not_judged", message)] : []
  };
}
var init_pricing = __esm({
  "src/policy/pricing.ts"() {
    "use strict";
    init_diagnostics();
    init_cost();
    init_phrases();
    init_values();
  }
});

// src/policy/limits.ts
function hasTooManyFailed(max, failed2, workers) {
  if (max === void 0) return false;
  return typeof max === "number" ? failed2 > max : failed2 * 100 > max.percent * workers + ROUNDING;
}
function neededCompletions({ require: require2, roles }) {
  const needed = new Map(require2.map((role) => [role, 1]));
  for (const { name, minCompleted } of roles) if (minCompleted) needed.set(name, minCompleted);
  return needed;
}
var ROUNDING, passed2, countedTokens, passedBudgets, passedWorkerLimits, maxFailedText, countsAsCompleted;
var init_limits = __esm({
  "src/policy/limits.ts"() {
    "use strict";
    ROUNDING = 1e-9;
    passed2 = (key, max, used) => max !== void 0 && typeof used === "number" && used > max + ROUNDING ? [{ key, max, used }] : [];
    countedTokens = ({ input, output }) => input + output;
    passedBudgets = (policy, run2) => [
      ...passed2("max-tokens", policy.maxTokens, run2.tokens),
      ...passed2("max-cost", policy.maxCost, run2.cost)
    ];
    passedWorkerLimits = (rules, worker) => [
      ...passed2("max-tokens", rules?.maxTokens, worker.tokens),
      ...passed2("max-tool-calls", rules?.maxToolCalls, worker.toolCalls),
      ...passed2("max-seconds", rules?.maxSeconds, worker.seconds)
    ];
    maxFailedText = (max) => typeof max === "number" ? `${max}` : `${max.percent}%`;
    countsAsCompleted = ({ silent, calledTool }) => !silent || calledTool !== false;
  }
});

// src/policy/policy.ts
var rulesOf, isSpawnable, hasBudget, hasWorkerLimit, hasLimits, watchesEveryTool;
var init_policy = __esm({
  "src/policy/policy.ts"() {
    "use strict";
    rulesOf = (policy, role) => policy.roles.find((rules) => rules.name === role);
    isSpawnable = (policy, role) => role !== null && (policy.declared.includes(role) || policy.allow.includes(role));
    hasBudget = ({ maxTokens, maxCost }) => (maxTokens ?? maxCost) !== void 0;
    hasWorkerLimit = (rules) => (rules?.maxTokens ?? rules?.maxToolCalls ?? rules?.maxSeconds) !== void 0;
    hasLimits = (policy) => hasBudget(policy) || policy.roles.some(hasWorkerLimit);
    watchesEveryTool = (policy) => hasLimits(policy) || policy.roles.some(({ denyTools, toolLimits }) => denyTools.length > 0 || toolLimits);
  }
});

// src/policy/written-rules.ts
function pathOf(document, role, key) {
  const own = ["roles", role, key];
  return valueAt(document, own) === void 0 ? ["defaults", key] : own;
}
function countsOf(document, role) {
  const rules = rulesOf2(document, role);
  return {
    maxSpawns: asNumber(rules["max-spawns"]),
    minCompleted: asNumber(rules["min-completed"]),
    maxFailed: asMaxFailed(rules["max-failed"]),
    maxTokens: asNumber(rules["max-tokens"]),
    maxToolCalls: asNumber(rules["max-tool-calls"]),
    maxSeconds: asNumber(rules["max-seconds"])
  };
}
function policyToolsOf(document, role) {
  const rules = rulesOf2(document, role);
  const textsOf2 = (key) => textsAt(document, pathOf(document, role, key));
  return {
    readOnly: rules["read-only"] === true ? placeOfRule(document, role, "read-only") : void 0,
    allowTools: rules["allow-tools"] ? { value: textsOf2("allow-tools"), place: placeOfRule(document, role, "allow-tools") } : void 0,
    // These add up, so that denying a role one more tool cannot give it another back.
    denyTools: "deny-tools" in rules ? [...textsAt(document, ["defaults", "deny-tools"]), ...textsAt(document, ["roles", role, "deny-tools"])] : []
  };
}
var asNumber, asMaxFailed, valueAt, textsAt, placeOfRule, rulesOf2;
var init_written_rules = __esm({
  "src/policy/written-rules.ts"() {
    "use strict";
    init_values();
    asNumber = (value) => typeof value === "number" ? value : void 0;
    asMaxFailed = (value) => typeof value === "string" ? { percent: Number.parseFloat(value) } : asNumber(value);
    valueAt = ({ value }, path) => path.reduce((at, key) => Object.hasOwn(asMapping(at), key) ? asMapping(at)[key] : void 0, value);
    textsAt = (document, path) => asList(valueAt(document, path)).flatMap(
      (item2, index) => typeof item2 === "string" ? { value: item2.trim(), place: document.placeOf(...path, index) } : []
    );
    placeOfRule = (document, role, key) => document.placeOf(...pathOf(document, role, key));
    rulesOf2 = (document, role) => ({
      ...asMapping(valueAt(document, ["defaults"])),
      ...asMapping(valueAt(document, ["roles", role]))
    });
  }
});

// src/policy/contradictions.ts
function contradictions(policy, document, required, requiredAt) {
  const named = Object.keys(asMapping(asMapping(document.value).roles));
  const ofRoles = [
    ...textsAt(document, ["require"]).flatMap(({ value, place }) => requirementProblems(value, policy, place)),
    ...required.flatMap((name) => requirementProblems(name, policy, requiredAt)),
    ...named.flatMap((name) => undeclared(name, policy, document.placeOf("roles", name))),
    ...minimumsAboveCaps(policy, document)
  ];
  if (ofRoles.length > 0) return ofRoles;
  return policy.declared.length === 0 ? withoutAgents(policy) : needsAboveCap(policy, document);
}
function undeclared(name, policy, place) {
  if (isSpawnable(policy, name)) return [];
  const subject = place ? "The policy names" : "The require input names";
  const message = `${subject} the role ${quote(name)}, which is neither declared nor under "allow".${didYouMean(name, [...policy.declared, ...policy.allow])}`;
  return [error("invalid_policy", message, place)];
}
function requirementProblems(name, policy, place) {
  if (policy.maxSpawns > 0 && rulesOf(policy, name)?.maxSpawns !== 0) return undeclared(name, policy, place);
  return [error("invalid_policy", `The role ${quote(name)} is required, but max-spawns is 0. Raise it.`, place)];
}
function minimumsAboveCaps({ roles }, document) {
  return roles.flatMap(({ name, minCompleted = 0, maxSpawns }) => {
    if (maxSpawns === void 0 || maxSpawns < 0 || minCompleted <= maxSpawns) return [];
    const message = `${count(minCompleted, "worker")} of ${quote(name)} must complete, but its max-spawns is ${maxSpawns}, so no run could pass. Raise max-spawns, or lower min-completed.`;
    return error("invalid_policy", message, placeOfRule(document, name, "min-completed"));
  });
}
function needsAboveCap(policy, document) {
  const needed = neededCompletions(policy);
  const total2 = sum([...needed.values()]);
  if (total2 === 0 || total2 <= policy.maxSpawns) return [];
  const message = `${count(total2, "worker")} of ${quoteAll([...needed.keys()])} must complete, but max-spawns is ${policy.maxSpawns}, so no run could pass. Raise max-spawns, or require fewer.`;
  return [error("invalid_policy", message, document.value === null ? void 0 : document.placeOf("max-spawns"))];
}
function withoutAgents(policy) {
  if (neededCompletions(policy).size > 0) {
    return [error("invalid_policy", "Roles are required, but no agent is declared, so nothing would enforce that.")];
  }
  const message = "The policy sets a budget, but no agent is declared, so nothing would judge it. Declare an agent, or take the budget out.";
  return hasBudget(policy) ? [error("limit_not_judged", message)] : [];
}
var init_contradictions = __esm({
  "src/policy/contradictions.ts"() {
    "use strict";
    init_diagnostics();
    init_nearest();
    init_phrases();
    init_values();
    init_limits();
    init_policy();
    init_written_rules();
  }
});

// validator:src/policy/policy.schema.validator
var require_policy_schema = __commonJS({
  "validator:src/policy/policy.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
    var schema6 = { "$schema": "http://json-schema.org/draft-07/schema#", "title": "codex-roles dispatch policy", "type": "object", "additionalProperties": false, "properties": { "$schema": { "description": "For editors. It is not read.", "type": "string" }, "require": { "description": "Roles that must complete at least once.", "type": ["array", "null"], "items": { "type": "string" } }, "allow": { "description": "Roles that were not declared but may be spawned, such as explorer.", "type": ["array", "null"], "items": { "type": "string" } }, "max-spawns": { "description": "The most workers for one main thread.", "type": "integer", "minimum": 0, "default": 200 }, "nested": { "description": "Whether a worker may spawn.", "type": "boolean", "default": false }, "fork-history": { "description": "Whether a worker may inherit its parent's history.", "type": "boolean", "default": false }, "max-failed": { "$ref": "#/definitions/max-failed" }, "max-tokens": { "description": "The most input and output tokens of one Codex run, the main agent included.", "$comment": "a whole number above 0, such as 5000000, without quotes or separators", "type": "integer", "minimum": 1 }, "max-cost": { "description": "The most US dollars of one Codex run at list prices, the main agent included.", "$comment": "a number of US dollars above 0, such as 2.50, without quotes or a currency sign", "type": "number", "exclusiveMinimum": 0 }, "declared-limits": { "description": "Whether the hook enforces the tools and limits that the agents declare.", "enum": ["warn", "enforce"], "default": "warn" }, "defaults": { "$ref": "#/definitions/rules" }, "roles": { "description": "Rules for single roles, by name. A rule replaces the one under defaults, but deny-tools adds to it.", "type": ["object", "null"], "additionalProperties": { "$ref": "#/definitions/rules" } } }, "definitions": { "max-failed": { "description": "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.", "$comment": "a whole number without quotes, or a share from 0% to 100%", "type": ["integer", "string"], "minimum": 0, "pattern": "^(100|\\d?\\d(\\.\\d+)?) ?%$" }, "rules": { "type": ["object", "null"], "additionalProperties": false, "properties": { "max-spawns": { "description": "The most workers of the role for one main thread.", "type": "integer", "minimum": 0 }, "min-completed": { "description": "The fewest workers of the role that must complete in each Codex run.", "type": "integer", "minimum": 0 }, "max-failed": { "$ref": "#/definitions/max-failed" }, "max-tokens": { "description": "The input and output tokens after which a worker is denied further tools.", "$comment": "a whole number above 0, such as 200000, without quotes or separators", "type": "integer", "minimum": 1 }, "max-tool-calls": { "description": "The tool calls after which a worker is denied further tools.", "type": "integer", "minimum": 0 }, "max-seconds": { "description": "The seconds after which a worker is denied further tools.", "$comment": "a number of seconds above 0, such as 300, without quotes or a unit", "type": "number", "exclusiveMinimum": 0 }, "read-only": { "description": "Leaves the role's workers only what reads.", "type": "boolean" }, "allow-tools": { "description": "All that the role's workers may call, or what is added to read-only: Codex's names of tools, and Bash(command:*).", "type": "array", "items": { "type": "string" } }, "deny-tools": { "description": "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.", "type": ["array", "null"], "items": { "type": "string" } } } } } };
    var func2 = Object.prototype.hasOwnProperty;
    var schema7 = { "description": "The most workers that may fail, be abandoned or be refused: a count, or a share such as 20%.", "$comment": "a whole number without quotes, or a share from 0% to 100%", "type": ["integer", "string"], "minimum": 0, "pattern": "^(100|\\d?\\d(\\.\\d+)?) ?%$" };
    var pattern0 = new RegExp("^(100|\\d?\\d(\\.\\d+)?) ?%$", "u");
    function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (!(typeof data == "number" && (!(data % 1) && !isNaN(data)) && isFinite(data)) && typeof data !== "string") {
        const err0 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema7.type } };
        if (vErrors === null) {
          vErrors = [err0];
        } else {
          vErrors.push(err0);
        }
        errors++;
      }
      if (typeof data == "number" && isFinite(data)) {
        if (data < 0 || isNaN(data)) {
          const err1 = { instancePath, schemaPath: "#/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
          if (vErrors === null) {
            vErrors = [err1];
          } else {
            vErrors.push(err1);
          }
          errors++;
        }
      }
      if (typeof data === "string") {
        if (!pattern0.test(data)) {
          const err2 = { instancePath, schemaPath: "#/pattern", keyword: "pattern", params: { pattern: "^(100|\\d?\\d(\\.\\d+)?) ?%$" } };
          if (vErrors === null) {
            vErrors = [err2];
          } else {
            vErrors.push(err2);
          }
          errors++;
        }
      }
      validate22.errors = vErrors;
      return errors === 0;
    }
    var schema8 = { "type": ["object", "null"], "additionalProperties": false, "properties": { "max-spawns": { "description": "The most workers of the role for one main thread.", "type": "integer", "minimum": 0 }, "min-completed": { "description": "The fewest workers of the role that must complete in each Codex run.", "type": "integer", "minimum": 0 }, "max-failed": { "$ref": "#/definitions/max-failed" }, "max-tokens": { "description": "The input and output tokens after which a worker is denied further tools.", "$comment": "a whole number above 0, such as 200000, without quotes or separators", "type": "integer", "minimum": 1 }, "max-tool-calls": { "description": "The tool calls after which a worker is denied further tools.", "type": "integer", "minimum": 0 }, "max-seconds": { "description": "The seconds after which a worker is denied further tools.", "$comment": "a number of seconds above 0, such as 300, without quotes or a unit", "type": "number", "exclusiveMinimum": 0 }, "read-only": { "description": "Leaves the role's workers only what reads.", "type": "boolean" }, "allow-tools": { "description": "All that the role's workers may call, or what is added to read-only: Codex's names of tools, and Bash(command:*).", "type": "array", "items": { "type": "string" } }, "deny-tools": { "description": "What the role's workers may not call: Codex's names of tools, and Bash(command:*). * matches any text.", "type": ["array", "null"], "items": { "type": "string" } } } };
    function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (!(data && typeof data == "object" && !Array.isArray(data)) && data !== null) {
        const err0 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: schema8.type } };
        if (vErrors === null) {
          vErrors = [err0];
        } else {
          vErrors.push(err0);
        }
        errors++;
      }
      if (data && typeof data == "object" && !Array.isArray(data)) {
        for (const key0 in data) {
          if (!func2.call(schema8.properties, key0)) {
            const err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 } };
            if (vErrors === null) {
              vErrors = [err1];
            } else {
              vErrors.push(err1);
            }
            errors++;
          }
        }
        if (data["max-spawns"] !== void 0) {
          let data0 = data["max-spawns"];
          if (!(typeof data0 == "number" && (!(data0 % 1) && !isNaN(data0)) && isFinite(data0))) {
            const err2 = { instancePath: instancePath + "/max-spawns", schemaPath: "#/properties/max-spawns/type", keyword: "type", params: { type: "integer" } };
            if (vErrors === null) {
              vErrors = [err2];
            } else {
              vErrors.push(err2);
            }
            errors++;
          }
          if (typeof data0 == "number" && isFinite(data0)) {
            if (data0 < 0 || isNaN(data0)) {
              const err3 = { instancePath: instancePath + "/max-spawns", schemaPath: "#/properties/max-spawns/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
              if (vErrors === null) {
                vErrors = [err3];
              } else {
                vErrors.push(err3);
              }
              errors++;
            }
          }
        }
        if (data["min-completed"] !== void 0) {
          let data1 = data["min-completed"];
          if (!(typeof data1 == "number" && (!(data1 % 1) && !isNaN(data1)) && isFinite(data1))) {
            const err4 = { instancePath: instancePath + "/min-completed", schemaPath: "#/properties/min-completed/type", keyword: "type", params: { type: "integer" } };
            if (vErrors === null) {
              vErrors = [err4];
            } else {
              vErrors.push(err4);
            }
            errors++;
          }
          if (typeof data1 == "number" && isFinite(data1)) {
            if (data1 < 0 || isNaN(data1)) {
              const err5 = { instancePath: instancePath + "/min-completed", schemaPath: "#/properties/min-completed/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
              if (vErrors === null) {
                vErrors = [err5];
              } else {
                vErrors.push(err5);
              }
              errors++;
            }
          }
        }
        if (data["max-failed"] !== void 0) {
          if (!validate22(data["max-failed"], { instancePath: instancePath + "/max-failed", parentData: data, parentDataProperty: "max-failed", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data["max-tokens"] !== void 0) {
          let data3 = data["max-tokens"];
          if (!(typeof data3 == "number" && (!(data3 % 1) && !isNaN(data3)) && isFinite(data3))) {
            const err6 = { instancePath: instancePath + "/max-tokens", schemaPath: "#/properties/max-tokens/type", keyword: "type", params: { type: "integer" } };
            if (vErrors === null) {
              vErrors = [err6];
            } else {
              vErrors.push(err6);
            }
            errors++;
          }
          if (typeof data3 == "number" && isFinite(data3)) {
            if (data3 < 1 || isNaN(data3)) {
              const err7 = { instancePath: instancePath + "/max-tokens", schemaPath: "#/properties/max-tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 } };
              if (vErrors === null) {
                vErrors = [err7];
              } else {
                vErrors.push(err7);
              }
              errors++;
            }
          }
        }
        if (data["max-tool-calls"] !== void 0) {
          let data4 = data["max-tool-calls"];
          if (!(typeof data4 == "number" && (!(data4 % 1) && !isNaN(data4)) && isFinite(data4))) {
            const err8 = { instancePath: instancePath + "/max-tool-calls", schemaPath: "#/properties/max-tool-calls/type", keyword: "type", params: { type: "integer" } };
            if (vErrors === null) {
              vErrors = [err8];
            } else {
              vErrors.push(err8);
            }
            errors++;
          }
          if (typeof data4 == "number" && isFinite(data4)) {
            if (data4 < 0 || isNaN(data4)) {
              const err9 = { instancePath: instancePath + "/max-tool-calls", schemaPath: "#/properties/max-tool-calls/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
              if (vErrors === null) {
                vErrors = [err9];
              } else {
                vErrors.push(err9);
              }
              errors++;
            }
          }
        }
        if (data["max-seconds"] !== void 0) {
          let data5 = data["max-seconds"];
          if (typeof data5 == "number" && isFinite(data5)) {
            if (data5 <= 0 || isNaN(data5)) {
              const err10 = { instancePath: instancePath + "/max-seconds", schemaPath: "#/properties/max-seconds/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 } };
              if (vErrors === null) {
                vErrors = [err10];
              } else {
                vErrors.push(err10);
              }
              errors++;
            }
          } else {
            const err11 = { instancePath: instancePath + "/max-seconds", schemaPath: "#/properties/max-seconds/type", keyword: "type", params: { type: "number" } };
            if (vErrors === null) {
              vErrors = [err11];
            } else {
              vErrors.push(err11);
            }
            errors++;
          }
        }
        if (data["read-only"] !== void 0) {
          if (typeof data["read-only"] !== "boolean") {
            const err12 = { instancePath: instancePath + "/read-only", schemaPath: "#/properties/read-only/type", keyword: "type", params: { type: "boolean" } };
            if (vErrors === null) {
              vErrors = [err12];
            } else {
              vErrors.push(err12);
            }
            errors++;
          }
        }
        if (data["allow-tools"] !== void 0) {
          let data7 = data["allow-tools"];
          if (Array.isArray(data7)) {
            const len0 = data7.length;
            for (let i0 = 0; i0 < len0; i0++) {
              if (typeof data7[i0] !== "string") {
                const err13 = { instancePath: instancePath + "/allow-tools/" + i0, schemaPath: "#/properties/allow-tools/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err13];
                } else {
                  vErrors.push(err13);
                }
                errors++;
              }
            }
          } else {
            const err14 = { instancePath: instancePath + "/allow-tools", schemaPath: "#/properties/allow-tools/type", keyword: "type", params: { type: "array" } };
            if (vErrors === null) {
              vErrors = [err14];
            } else {
              vErrors.push(err14);
            }
            errors++;
          }
        }
        if (data["deny-tools"] !== void 0) {
          let data9 = data["deny-tools"];
          if (!Array.isArray(data9) && data9 !== null) {
            const err15 = { instancePath: instancePath + "/deny-tools", schemaPath: "#/properties/deny-tools/type", keyword: "type", params: { type: schema8.properties["deny-tools"].type } };
            if (vErrors === null) {
              vErrors = [err15];
            } else {
              vErrors.push(err15);
            }
            errors++;
          }
          if (Array.isArray(data9)) {
            const len1 = data9.length;
            for (let i1 = 0; i1 < len1; i1++) {
              if (typeof data9[i1] !== "string") {
                const err16 = { instancePath: instancePath + "/deny-tools/" + i1, schemaPath: "#/properties/deny-tools/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err16];
                } else {
                  vErrors.push(err16);
                }
                errors++;
              }
            }
          }
        }
      }
      validate24.errors = vErrors;
      return errors === 0;
    }
    function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (data && typeof data == "object" && !Array.isArray(data)) {
        for (const key0 in data) {
          if (!func2.call(schema6.properties, key0)) {
            const err0 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 } };
            if (vErrors === null) {
              vErrors = [err0];
            } else {
              vErrors.push(err0);
            }
            errors++;
          }
        }
        if (data.$schema !== void 0) {
          if (typeof data.$schema !== "string") {
            const err1 = { instancePath: instancePath + "/$schema", schemaPath: "#/properties/%24schema/type", keyword: "type", params: { type: "string" } };
            if (vErrors === null) {
              vErrors = [err1];
            } else {
              vErrors.push(err1);
            }
            errors++;
          }
        }
        if (data.require !== void 0) {
          let data1 = data.require;
          if (!Array.isArray(data1) && data1 !== null) {
            const err2 = { instancePath: instancePath + "/require", schemaPath: "#/properties/require/type", keyword: "type", params: { type: schema6.properties.require.type } };
            if (vErrors === null) {
              vErrors = [err2];
            } else {
              vErrors.push(err2);
            }
            errors++;
          }
          if (Array.isArray(data1)) {
            const len0 = data1.length;
            for (let i0 = 0; i0 < len0; i0++) {
              if (typeof data1[i0] !== "string") {
                const err3 = { instancePath: instancePath + "/require/" + i0, schemaPath: "#/properties/require/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err3];
                } else {
                  vErrors.push(err3);
                }
                errors++;
              }
            }
          }
        }
        if (data.allow !== void 0) {
          let data3 = data.allow;
          if (!Array.isArray(data3) && data3 !== null) {
            const err4 = { instancePath: instancePath + "/allow", schemaPath: "#/properties/allow/type", keyword: "type", params: { type: schema6.properties.allow.type } };
            if (vErrors === null) {
              vErrors = [err4];
            } else {
              vErrors.push(err4);
            }
            errors++;
          }
          if (Array.isArray(data3)) {
            const len1 = data3.length;
            for (let i1 = 0; i1 < len1; i1++) {
              if (typeof data3[i1] !== "string") {
                const err5 = { instancePath: instancePath + "/allow/" + i1, schemaPath: "#/properties/allow/items/type", keyword: "type", params: { type: "string" } };
                if (vErrors === null) {
                  vErrors = [err5];
                } else {
                  vErrors.push(err5);
                }
                errors++;
              }
            }
          }
        }
        if (data["max-spawns"] !== void 0) {
          let data5 = data["max-spawns"];
          if (!(typeof data5 == "number" && (!(data5 % 1) && !isNaN(data5)) && isFinite(data5))) {
            const err6 = { instancePath: instancePath + "/max-spawns", schemaPath: "#/properties/max-spawns/type", keyword: "type", params: { type: "integer" } };
            if (vErrors === null) {
              vErrors = [err6];
            } else {
              vErrors.push(err6);
            }
            errors++;
          }
          if (typeof data5 == "number" && isFinite(data5)) {
            if (data5 < 0 || isNaN(data5)) {
              const err7 = { instancePath: instancePath + "/max-spawns", schemaPath: "#/properties/max-spawns/minimum", keyword: "minimum", params: { comparison: ">=", limit: 0 } };
              if (vErrors === null) {
                vErrors = [err7];
              } else {
                vErrors.push(err7);
              }
              errors++;
            }
          }
        }
        if (data.nested !== void 0) {
          if (typeof data.nested !== "boolean") {
            const err8 = { instancePath: instancePath + "/nested", schemaPath: "#/properties/nested/type", keyword: "type", params: { type: "boolean" } };
            if (vErrors === null) {
              vErrors = [err8];
            } else {
              vErrors.push(err8);
            }
            errors++;
          }
        }
        if (data["fork-history"] !== void 0) {
          if (typeof data["fork-history"] !== "boolean") {
            const err9 = { instancePath: instancePath + "/fork-history", schemaPath: "#/properties/fork-history/type", keyword: "type", params: { type: "boolean" } };
            if (vErrors === null) {
              vErrors = [err9];
            } else {
              vErrors.push(err9);
            }
            errors++;
          }
        }
        if (data["max-failed"] !== void 0) {
          if (!validate22(data["max-failed"], { instancePath: instancePath + "/max-failed", parentData: data, parentDataProperty: "max-failed", rootData })) {
            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
            errors = vErrors.length;
          }
        }
        if (data["max-tokens"] !== void 0) {
          let data9 = data["max-tokens"];
          if (!(typeof data9 == "number" && (!(data9 % 1) && !isNaN(data9)) && isFinite(data9))) {
            const err10 = { instancePath: instancePath + "/max-tokens", schemaPath: "#/properties/max-tokens/type", keyword: "type", params: { type: "integer" } };
            if (vErrors === null) {
              vErrors = [err10];
            } else {
              vErrors.push(err10);
            }
            errors++;
          }
          if (typeof data9 == "number" && isFinite(data9)) {
            if (data9 < 1 || isNaN(data9)) {
              const err11 = { instancePath: instancePath + "/max-tokens", schemaPath: "#/properties/max-tokens/minimum", keyword: "minimum", params: { comparison: ">=", limit: 1 } };
              if (vErrors === null) {
                vErrors = [err11];
              } else {
                vErrors.push(err11);
              }
              errors++;
            }
          }
        }
        if (data["max-cost"] !== void 0) {
          let data10 = data["max-cost"];
          if (typeof data10 == "number" && isFinite(data10)) {
            if (data10 <= 0 || isNaN(data10)) {
              const err12 = { instancePath: instancePath + "/max-cost", schemaPath: "#/properties/max-cost/exclusiveMinimum", keyword: "exclusiveMinimum", params: { comparison: ">", limit: 0 } };
              if (vErrors === null) {
                vErrors = [err12];
              } else {
                vErrors.push(err12);
              }
              errors++;
            }
          } else {
            const err13 = { instancePath: instancePath + "/max-cost", schemaPath: "#/properties/max-cost/type", keyword: "type", params: { type: "number" } };
            if (vErrors === null) {
              vErrors = [err13];
            } else {
              vErrors.push(err13);
            }
            errors++;
          }
        }
        if (data["declared-limits"] !== void 0) {
          let data11 = data["declared-limits"];
          if (!(data11 === "warn" || data11 === "enforce")) {
            const err14 = { instancePath: instancePath + "/declared-limits", schemaPath: "#/properties/declared-limits/enum", keyword: "enum", params: { allowedValues: schema6.properties["declared-limits"].enum } };
            if (vErrors === null) {
              vErrors = [err14];
            } else {
              vErrors.push(err14);
            }
            errors++;
          }
        }
        if (data.defaults !== void 0) {
          if (!validate24(data.defaults, { instancePath: instancePath + "/defaults", parentData: data, parentDataProperty: "defaults", rootData })) {
            vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
            errors = vErrors.length;
          }
        }
        if (data.roles !== void 0) {
          let data13 = data.roles;
          if (!(data13 && typeof data13 == "object" && !Array.isArray(data13)) && data13 !== null) {
            const err15 = { instancePath: instancePath + "/roles", schemaPath: "#/properties/roles/type", keyword: "type", params: { type: schema6.properties.roles.type } };
            if (vErrors === null) {
              vErrors = [err15];
            } else {
              vErrors.push(err15);
            }
            errors++;
          }
          if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
            for (const key1 in data13) {
              if (!validate24(data13[key1], { instancePath: instancePath + "/roles/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), parentData: data13, parentDataProperty: key1, rootData })) {
                vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
                errors = vErrors.length;
              }
            }
          }
        }
      } else {
        const err16 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } };
        if (vErrors === null) {
          vErrors = [err16];
        } else {
          vErrors.push(err16);
        }
        errors++;
      }
      validate21.errors = vErrors;
      return errors === 0;
    }
  }
});

// src/policy/shell/summary.ts
var init_summary = __esm({
  "src/policy/shell/summary.ts"() {
    "use strict";
  }
});

// src/policy/tools/tool-limits.ts
var ANY, hasFullShell, hasNoShell;
var init_tool_limits = __esm({
  "src/policy/tools/tool-limits.ts"() {
    "use strict";
    ANY = "*";
    hasFullShell = (rule) => rule.commands.includes(ANY);
    hasNoShell = (rule) => !rule.readingCommands && rule.commands.length === 0;
  }
});

// src/policy/tools/match.ts
function admits(rule, tool) {
  if (tool === SHELL_TOOL) return !hasNoShell(rule);
  return HARMLESS_TOOLS.includes(withoutNamespace(tool)) || namesTool(rule.tools, tool);
}
var namesTool, ruleAgainst;
var init_match = __esm({
  "src/policy/tools/match.ts"() {
    "use strict";
    init_tool_names();
    init_wildcard();
    init_tool_limits();
    namesTool = (patterns, tool) => patterns.some((pattern) => matchesWildcard(pattern, tool) || matchesWildcard(pattern, withoutNamespace(tool)));
    ruleAgainst = ({ allow: allow2, deny: deny2 }, tool) => deny2.find((rule) => namesTool(rule.tools, tool)) ?? allow2.find((rule) => !admits(rule, tool));
  }
});

// src/policy/tools/describe.ts
function describeAllowed(rule) {
  if (allowsAll(rule)) return "any tool";
  const shell = hasFullShell(rule) ? ["any shell command"] : [
    ...rule.readingCommands ? ["the shell's reading commands"] : [],
    ...listed("the shell command", rule.commands)
  ];
  const tools = rule.tools.includes(ANY) ? ["any tool but the shell"] : listed("the tool", rule.tools);
  return [...shell, ...tools].join(" and ") || "tools that plan, wait and report";
}
var MOST_NAMES, listed, allowsAll, describeGrant, describeDenied;
var init_describe = __esm({
  "src/policy/tools/describe.ts"() {
    "use strict";
    init_tool_names();
    init_phrases();
    init_values();
    init_summary();
    init_match();
    init_tool_limits();
    MOST_NAMES = 50;
    listed = (noun, names) => names.length > 0 ? [`${noun}${names.length > 1 ? "s" : ""} ${quoteAll(names, MOST_NAMES)}`] : [];
    allowsAll = (rule) => hasFullShell(rule) && rule.tools.includes(ANY);
    describeGrant = (rule) => `May use ${describeAllowed(rule)}${allowsAll(rule) ? "" : ", and nothing else"}.`;
    describeDenied = ({ tools, commands }) => [...listed("the tool", tools), ...listed("the shell command", commands)].join(" and ");
  }
});

// node_modules/shlex/shlex.js
var init_shlex = __esm({
  "node_modules/shlex/shlex.js"() {
    "use strict";
  }
});

// src/policy/shell/pattern.ts
function whyNeverMatches(pattern) {
  const bare = withoutQuoted(pattern.trim());
  if (bare === "" || bare === ":*") return "it names no command";
  if (/['"\\]/.test(bare)) return "it has a quote or a backslash that is not closed";
  if (/[|&;\n]/.test(bare)) return "each command of a pipeline or list is judged alone, and needs a pattern of its own";
  if (/[<>()`]/.test(bare)) return "a pattern holds the words of a command, and no redirect or substitution";
  if (/:\*\s*,|\*\s*,\s/.test(bare)) return "it holds several patterns, and each needs brackets of its own";
  if (/^[\w.-]+( [a-z][\w-]*){0,2}: +\*$/.test(bare)) return 'it has a colon before a space. Write ":*" with no space';
  if (/^[\w-]+:(?!\*$)/.test(bare)) return "the name of a command holds no colon";
  return void 0;
}
var withoutQuoted;
var init_pattern = __esm({
  "src/policy/shell/pattern.ts"() {
    "use strict";
    init_shlex();
    init_wildcard();
    withoutQuoted = (pattern) => pattern.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, "x");
  }
});

// src/policy/tools/names.ts
function splitScope(entry) {
  const [, name, scope] = /^([^(]+)\((.*)\)$/s.exec(entry) ?? [];
  if (name === void 0 || scope === void 0) return { name: entry };
  return { name: name.trim(), scope: /^(:?\*+)?$/.test(scope.trim()) ? void 0 : scope.trim() };
}
function meaningOf(entry, servers) {
  const { name, scope } = splitScope(entry.replace(/^#/, ""));
  const meaning = meaningOfName(name, servers);
  if (scope === void 0) return meaning;
  if (meaning.kind === "ability") return { ...meaning, scope };
  return meaning.kind === "nothing" || meaning.kind === "part" ? meaning : { kind: "unknown" };
}
function meaningOfName(name, servers) {
  if (name === ANY || plainKey(name) === "all") return { kind: "everything" };
  const [, set, member] = TOOL_SET.exec(name) ?? [];
  if (set && member) return MEANINGS.get(plainKey(member === ANY ? set : member)) ?? { kind: "unknown" };
  const known = MEANINGS.get(plainKey(name));
  if (known) return known;
  const mcp = MCP_TOOL.exec(name);
  const server = mcp?.[1] ?? mcp?.[3] ?? servers?.get(plainKey(name));
  if (server) return { kind: "tools", tools: [mcpToolName(server, mcp?.[2] ?? mcp?.[4] ?? ANY)] };
  return KNOWN_TOOLS.includes(name) ? { kind: "tools", tools: [name] } : { kind: "unknown" };
}
var ability, part, TABLE, MEANINGS, TOOL_SET, MCP_TOOL, opensFiles, toolsOf;
var init_names = __esm({
  "src/policy/tools/names.ts"() {
    "use strict";
    init_keys();
    init_tool_names();
    init_tool_limits();
    ability = (name) => ({ kind: "ability", ability: name });
    part = (name) => ({ kind: "part", ability: name });
    TABLE = [
      [
        ability("read"),
        `Read Grep Glob LS NotebookRead view search codebase usages changes findTestFiles readFile fileSearch textSearch
     listDirectory list_dir list grep_search codebase_search semantic_search glob_file_search read_many_files
     search_file_content git_diff git_log git_show git_status`
      ],
      [part("read"), "Skill ToolSearch"],
      [
        ability("edit"),
        `Edit Write MultiEdit editFiles createFile create edit_file write_file search_replace str_replace str_replace_editor
     replace patch ${EDIT_TOOL}`
      ],
      [part("edit"), "NotebookEdit editNotebook createDirectory createJupyterNotebook new newWorkspace delete_file rename"],
      [
        ability("shell"),
        `${SHELL_TOOL} ${SHELL_ALIASES.join(" ")} execute terminal runCommands runInTerminal terminalCommand
     run_terminal_cmd run_terminal_command run_shell_command`
      ],
      [part("shell"), "PowerShell runTests runTasks runTask createAndRunTask runNotebooks runNotebookCell git"],
      [ability("web"), "WebFetch WebSearch web fetch google_web_search"],
      [part("web"), "githubRepo openSimpleBrowser browser"],
      [ability("spawn"), "Task Agent custom-agent runSubagent"],
      [{ kind: "tools", tools: [IMAGE_TOOL] }, "viewImage"],
      [{ kind: "tools", tools: [PLAN_TOOL] }, "TodoWrite todo todos"],
      [{ kind: "tools", tools: [QUESTION_TOOL] }, "AskUserQuestion askQuestions"],
      [{ kind: "tools", tools: [MESSAGE_TOOL] }, "SendMessage"],
      [{ kind: "tools", tools: MCP_RESOURCE_TOOLS }, "ListMcpResourcesTool ReadMcpResourceTool"],
      [{ kind: "tools", tools: [mcpToolName("github", ANY)] }, "github"],
      [{ kind: "tools", tools: [mcpToolName("playwright", ANY)] }, "playwright"],
      [
        { kind: "nothing" },
        `TodoRead TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop TeamCreate TeamDelete
     EnterPlanMode ExitPlanMode SlashCommand LSP think
     BashOutput KillBash KillShell vscode vscodeAPI extensions installExtension runCommand getProjectSetupInfo memory
     problems read_lints testFailure searchResults terminalLastCommand terminalSelection getTerminalOutput
     getTaskOutput awaitTerminal killTerminal readCellOutput readNotebookCellOutput getNotebookSummary
     renderMermaidDiagram activePullRequest openPullRequest copilotCodingAgent updateUserPreferences cache-memory
     repo-memory`
      ]
    ];
    MEANINGS = new Map(
      TABLE.flatMap(([meaning, names]) => names.split(/\s+/).map((name) => [plainKey(name), meaning]))
    );
    TOOL_SET = /^(read|search|edit|execute|web|agent|vscode|runCommands|runTasks|runNotebooks)\/(.+)$/is;
    MCP_TOOL = /^mcp__(.+?)(?:__(.+))?$|^([^/]+)\/(.+)$/is;
    opensFiles = (name) => /^(read\/)?(read|readfile|view|\*)$/.test(plainKey(name));
    toolsOf = (granted) => ({ read: [IMAGE_TOOL], edit: [EDIT_TOOL], spawn: DELEGATION_TOOLS, shell: [], web: [WEB_TOOL] })[granted];
  }
});

// src/policy/tools/named-tools.ts
function sortByMeaning(names, servers) {
  const entries = unique(names).map((entry) => ({ entry, ...meaningOf(entry, servers) }));
  const abilities = entries.filter((each2) => each2.kind === "ability");
  const whole2 = new Set(abilities.filter(({ scope }) => !scope).map(({ ability: ability2 }) => ability2));
  const commands = abilities.flatMap(
    ({ entry, ability: ability2, scope }) => ability2 === "shell" && scope ? { entry, scope, canMatch: !whyNeverMatches(scope) } : []
  );
  return {
    everything: entries.some(({ kind }) => kind === "everything"),
    whole: whole2,
    opensFiles: names.some(opensFiles),
    scoped: abilities.filter(({ ability: ability2 }) => ability2 !== "shell" && !whole2.has(ability2)),
    parts: entries.filter((each2) => each2.kind === "part").filter(({ ability: ability2 }) => !whole2.has(ability2)),
    tools: entries.flatMap((each2) => each2.kind === "tools" ? each2.tools : []),
    commands: commands.filter(({ canMatch: canMatch2 }) => canMatch2).map(({ scope }) => scope),
    unmatchable: commands.filter(({ canMatch: canMatch2 }) => !canMatch2).map(({ entry }) => entry),
    unknown: entries.filter(({ kind }) => kind === "unknown").map(({ entry }) => entry)
  };
}
var init_named_tools = __esm({
  "src/policy/tools/named-tools.ts"() {
    "use strict";
    init_values();
    init_pattern();
    init_names();
  }
});

// src/policy/tools/request.ts
var EDIT_PATTERN, denyRule, readOnlyRule, READ_ONLY;
var init_request = __esm({
  "src/policy/tools/request.ts"() {
    "use strict";
    init_tool_names();
    EDIT_PATTERN = `${EDIT_COMMAND}:*`;
    denyRule = (key, tools, commands) => ({
      key,
      tools,
      commands: tools.includes(EDIT_TOOL) ? [...commands, EDIT_PATTERN] : commands
    });
    readOnlyRule = (key) => ({
      key,
      tools: [IMAGE_TOOL, ...MCP_RESOURCE_TOOLS],
      commands: [],
      readingCommands: true
    });
    READ_ONLY = `Only the shell's reading commands, images and MCP resources: no ${EDIT_TOOL} and no MCP tool.`;
  }
});

// src/policy/tools/tool-list.ts
function splitOutsideBrackets(text, separator) {
  const entries = [""];
  let depth = 0;
  for (const character of text) {
    if (character === "(") depth++;
    if (character === ")" && depth > 0) depth--;
    if (depth === 0 && separator.test(character)) entries.push("");
    else entries[entries.length - 1] += character;
  }
  return entries.flatMap((entry) => asText(entry) ?? []);
}
function entriesOfText(text) {
  const entries = splitOutsideBrackets(text.trim().replace(/^\[(.*)\]$/s, "$1"), /[,\n]/).map(unquoted);
  return entries.flatMap((entry) => {
    const words = splitOutsideBrackets(entry, /\s/);
    const areNames = words.every((word) => !word.startsWith("(") && meaningOf(word).kind !== "unknown");
    return areNames ? words : entry;
  });
}
function isOff2(value) {
  if (isMapping(value)) return isOff2(value.enabled);
  const text = asText(value) ?? "";
  return saysNo(text) || /^(0|deny|denied|disabled?|never|ask)$/i.test(text);
}
function entriesOfSetting(mapped) {
  const { name, setting, meaning } = mapped;
  if (saysYes(setting)) return [name];
  if (isShell(meaning)) {
    const commands = asList(setting).flatMap((command2) => asText(command2) ?? []);
    return commands.map((command2) => `${name}(${command2.includes(ANY) ? command2 : `${command2}:*`})`);
  }
  if (Array.isArray(setting) && setting.length === 0) return [];
  const allowed = Array.isArray(setting) && isServer(meaning) ? setting : asMapping(setting).allowed;
  if (allowed !== void 0) return entriesOf(allowed).map((tool) => `${bareServer(name)}/${tool}`);
  const grants = !isScope(setting) || isGrantedWhole(mapped);
  return [grants ? name : `${bareServer(name)}: ${setting}`];
}
function unreadOf(mapped) {
  const { name, setting, meaning } = mapped;
  if (isScope(setting)) return isGrantedWhole(mapped) && meaning.kind !== "nothing" ? [name] : [];
  return Object.entries(asMapping(setting)).filter(([key, value]) => /^(toolsets?|read-?only|allowed.)/i.test(key) && !isOff2(value)).map(([key]) => `${name}.${key}`);
}
function listOfMap(map, servers) {
  const settings = Object.entries(map);
  const switchedOff = settings.filter(([, setting]) => isOff2(setting)).map(([name]) => name);
  const others = settings.filter(([, setting]) => !isOff2(setting));
  const isAllOff = switchedOff.includes(ANY);
  if (!isAllOff && switchedOff.length > 0 && others.every(([, setting]) => saysYes(setting))) {
    return { named: void 0, switchedOff };
  }
  const tools = others.map(([name, setting]) => ({ name, setting, meaning: meaningOf(name, servers) }));
  const named = tools.flatMap(entriesOfSetting);
  const reads = !isAllOff && !switchedOff.some((name) => name.toLowerCase() === "read");
  return {
    named: reads ? ["read", ...named] : named,
    switchedOff: [],
    unread: tools.flatMap(unreadOf)
  };
}
function readToolList(value, servers) {
  if (isMapping(value)) return listOfMap(value, servers);
  if (saysYes(value)) return { named: [ANY], switchedOff: [] };
  return { named: isOff2(value) ? [] : entriesOf(value), switchedOff: [] };
}
var unquoted, entriesOf, isShell, isServer, bareServer, isScope, namesPaths, isGrantedWhole, readDeniedTools;
var init_tool_list = __esm({
  "src/policy/tools/tool-list.ts"() {
    "use strict";
    init_values();
    init_names();
    init_tool_limits();
    unquoted = (entry) => entry.replace(/^(["'])(.*)\1$/s, "$2");
    entriesOf = (value) => asList(value).flatMap((item2) => typeof item2 === "string" ? entriesOfText(item2) : JSON.stringify(item2));
    isShell = (meaning) => meaning.kind === "ability" && meaning.ability === "shell";
    isServer = (meaning) => meaning.kind === "tools" && meaning.tools.some((tool) => tool.endsWith(`__${ANY}`));
    bareServer = (name) => name.replace(/^mcp__|(\/|__)\*$/gi, "");
    isScope = (setting) => !isMapping(setting) && !saysYes(setting) && asList(setting).some((each2) => each2 && each2 !== ANY);
    namesPaths = (setting) => Array.isArray(setting) || /^\S*[/*.]\S*$/.test(String(setting));
    isGrantedWhole = ({ setting, meaning }) => namesPaths(setting) && meaning.kind !== "everything" && !isServer(meaning) && !isShell(meaning);
    readDeniedTools = (value) => isMapping(value) ? Object.keys(value).filter((name) => !saysNo(value[name])) : entriesOf(value);
  }
});

// src/policy/tools/agent-requests.ts
function allowing(key, list, nested = false, unread = []) {
  const { whole: whole2, scoped, unknown } = list;
  if (list.everything) return { key, holds: "It allows every tool.", gaps: [] };
  const isNamed = (each2) => whole2.has(each2) || scoped.some(({ ability: ability2 }) => ability2 === each2);
  const granted = NOT_SHELL.filter((each2) => isNamed(each2) && (nested || each2 !== "spawn"));
  const allow2 = {
    key,
    tools: unique([...granted.flatMap(toolsOf), ...list.tools]),
    commands: whole2.has("shell") ? [ANY] : list.commands,
    readingCommands: granted.includes("read")
  };
  const tooNarrow = list.parts.filter(({ ability: ability2 }) => ability2 !== "web");
  return {
    key,
    allow: allow2,
    holds: describeGrant(allow2),
    gaps: [
      ...gap("Unknown, so nothing is granted for", unknown),
      ...gap("No command can match", list.unmatchable),
      ...gap("Codex has no tool so narrow, so nothing is granted for", entriesOf2(tooNarrow)),
      ...gap("Granted without the limit in brackets", entriesOf2(scoped)),
      ...gap("Granted without the setting", unread)
    ],
    rulesOut: { edits: !granted.includes("edit"), web: !granted.includes("web") },
    unknown
  };
}
function denying(key, list) {
  const { whole: whole2, commands, unknown } = list;
  if (list.everything) return allowing(key, sortByMeaning([]));
  const losesShell = whole2.has("shell") && list.opensFiles;
  const keepsReading = whole2.has("shell") && !losesShell;
  const tools = unique([
    ...losesShell ? [SHELL_TOOL] : [],
    ...["edit", "spawn", "web"].filter((ability2) => whole2.has(ability2)).flatMap(toolsOf),
    ...list.tools
  ]);
  const claimed = tools.filter((tool) => tool !== WEB_TOOL || list.tools.includes(tool));
  const denied = describeDenied({ tools: claimed, commands });
  const holds = [keepsReading && "Of the shell, only the reading commands.", denied && `Denied: ${denied}.`];
  const gaps = [
    ...whole2.has("read") && !losesShell ? ["Codex reads and searches files through its shell, which still can."] : [],
    ...gap("Unknown, so nothing is denied for", unknown),
    ...gap("No command can match", list.unmatchable),
    ...gap("Codex has no tool so narrow, so nothing is denied for", entriesOf2([...list.parts, ...list.scoped]))
  ];
  const asksNothing = gaps.length === 0 && !whole2.has("web");
  return {
    key,
    allow: keepsReading ? { key, tools: [ANY], commands: [], readingCommands: true } : void 0,
    deny: claimed.length + commands.length > 0 ? denyRule(key, tools, commands) : void 0,
    holds: holds.filter(Boolean).join(" ") || (asksNothing ? "It names no tool that Codex has." : void 0),
    gaps,
    rulesOut: { edits: whole2.has("edit"), web: tools.includes(WEB_TOOL), commands: commands.length > 0 },
    unknown
  };
}
function turnLimit(key, value) {
  const text = asText(value) ?? "";
  if (!/^[1-9]\d{0,8}$/.test(text)) return { key, gaps: ["Its value is not a whole number above 0."] };
  const maxToolCalls = Number(text);
  const gaps = /turn|step|iteration/i.test(key) ? ["A hook sees no turns, and one turn can make several calls."] : [];
  return { key, maxToolCalls, holds: `At most ${count(maxToolCalls, "tool call")} for each worker.`, gaps };
}
function requestOf({ key, value }, servers, nested) {
  const word = plainKey(asText(value) ?? "");
  switch (limitKindOf(key)) {
    case "allow": {
      const { named, switchedOff, unread } = readToolList(value, servers);
      return named ? allowing(key, sortByMeaning(named, servers), nested, unread) : denying(key, sortByMeaning(switchedOff, servers));
    }
    case "deny":
      return denying(key, sortByMeaning(readDeniedTools(value), servers));
    case "turns":
      return turnLimit(key, value);
    case "read-only":
      return /^(true|yes|on|1)$/.test(word) ? readOnly(key) : { key, gaps: ["Its value is neither true nor false."] };
    case "mode":
      return /^(plan|readonly)$/.test(word) ? readOnly(key) : { key, gaps: ['Only "plan" and "read-only" can be enforced. The worker has the permissions of the run.'] };
    default:
      return { key, gaps: ["Neither a Codex role nor the hook can carry it."] };
  }
}
function agentRequests2(restrictions, nested) {
  const names = serverNames(restrictions.find(({ key }) => limitKindOf(key) === "servers")?.value);
  const servers = new Map(names.map((name) => [plainKey(name), name]));
  return restrictions.map((restriction) => requestOf(restriction, servers, nested));
}
var NOT_SHELL, gap, entriesOf2, readOnly, serverNames;
var init_agent_requests = __esm({
  "src/policy/tools/agent-requests.ts"() {
    "use strict";
    init_keys();
    init_tool_names();
    init_phrases();
    init_values();
    init_describe();
    init_named_tools();
    init_names();
    init_request();
    init_tool_limits();
    init_tool_list();
    NOT_SHELL = ["read", "edit", "web", "spawn"];
    gap = (cause, entries) => entries.length > 0 ? [`${cause}: ${quoteAll(entries, 5)}.`] : [];
    entriesOf2 = (list) => list.map(({ entry }) => entry);
    readOnly = (key) => ({
      key,
      allow: readOnlyRule(key),
      holds: READ_ONLY,
      gaps: [],
      rulesOut: { edits: true }
    });
    serverNames = (value) => asList(value).flatMap((item2) => isMapping(item2) ? Object.keys(item2) : asText(item2) ?? []);
  }
});

// src/policy/tools/policy-entries.ts
function canMatch(pattern) {
  if (reportedNames().some((name) => matchesWildcard(pattern, name))) return true;
  const [start = "", ...rest] = pattern.toLowerCase().split(ANY);
  if (!/^[\w*]+$/.test(pattern)) return false;
  if (rest.length > 0) return start.startsWith(MCP_PREFIX) || MCP_PREFIX.startsWith(start);
  return start.startsWith(MCP_PREFIX) && start.slice(MCP_PREFIX.length).includes("__");
}
function hintFor2(entry) {
  if (UNHOOKED_TOOLS.includes(entry.toLowerCase())) return NO_HOOK;
  if (/^[^(]*,/.test(entry)) return "it is read as one name. Give each tool an item of its own";
  if (entry.includes("(") && !entry.endsWith(")")) return "its bracket is not closed. Put the whole item in quotes";
  const meaning = meaningOf(entry);
  if ("ability" in meaning) return CODEX_NAMES[meaning.ability];
  if (meaning.kind === "tools") return `Codex reports that as ${quoteAll(meaning.tools)}`;
  const { name } = splitScope(entry);
  const near = KNOWN_TOOLS.find((tool) => editDistance(name, tool) <= 2);
  return near ? `Codex reports no such tool. The nearest is ${quote(near)}` : `Codex is not known to report such a tool. It has "${SHELL_TOOL}", "${EDIT_TOOL}" and "${MCP_PREFIX}<server>__<tool>"`;
}
function readPolicyEntry(entry, use) {
  const { name, scope } = splitScope(entry);
  if (name !== entry && name.toLowerCase() === SHELL_TOOL.toLowerCase()) {
    if (scope === void 0) return { tool: SHELL_TOOL };
    const problem = whyNeverMatches(scope);
    return problem ? { problem } : { command: scope };
  }
  if (use === "deny" && isMultiAgentTool(entry.toLowerCase())) {
    return { tool: entry, problem: `Codex can put a namespace before that name. Write ${quote(`*${entry}`)}` };
  }
  if (use === "deny" && UNHOOKED_TOOLS.includes(entry.toLowerCase())) return { tool: entry, problem: NO_HOOK };
  if (canMatch(entry)) return { tool: entry };
  const meaning = meaningOf(entry);
  const isWeb = meaning.kind === "ability" && meaning.ability === "web";
  return use === "allow" && isWeb ? { isWeb } : { tool: entry, problem: hintFor2(entry) };
}
var NO_HOOK, CODEX_NAMES;
var init_policy_entries = __esm({
  "src/policy/tools/policy-entries.ts"() {
    "use strict";
    init_tool_names();
    init_nearest();
    init_phrases();
    init_wildcard();
    init_pattern();
    init_names();
    init_tool_limits();
    NO_HOOK = "Codex runs no hook for it";
    CODEX_NAMES = {
      read: `Codex reads files through its shell, which it reports as "${SHELL_TOOL}". "read-only: true" leaves a role the commands that read`,
      edit: `Codex reports edits as "${EDIT_TOOL}"`,
      shell: `Codex reports shell commands as "${SHELL_TOOL}"`,
      spawn: `Codex reports spawns under names that match "*${SPAWN_TOOL}"`,
      web: NO_HOOK
    };
  }
});

// src/policy/tools/policy-requests.ts
function allowRequests(isReadOnly, entries) {
  if (!entries) {
    const key2 = "read-only";
    return isReadOnly ? [{ key: key2, allow: readOnlyRule(key2), holds: READ_ONLY, gaps: [] }] : [];
  }
  const key = "allow-tools";
  const base = isReadOnly ? readOnlyRule("read-only") : { key, tools: [], readingCommands: false };
  const tools = toolsIn(entries);
  const allow2 = {
    ...base,
    tools: unique([...base.tools, ...tools.filter((tool) => tool.toLowerCase() !== SHELL_TOOL.toLowerCase())]),
    commands: namesTool(tools, SHELL_TOOL) ? [ANY] : commandsIn(entries)
  };
  const edits = namesTool(tools, EDIT_TOOL);
  const idle = new Set(toolsIn(entries.filter(({ problem }) => problem)));
  const holds = describeGrant({ ...allow2, tools: allow2.tools.filter((tool) => !idle.has(tool)) });
  const request = { key, allow: allow2, holds, gaps: gapsIn(entries) };
  if (!isReadOnly) {
    const web = tools.includes(ANY) || entries.some(({ isWeb }) => isWeb);
    return [{ ...request, rulesOut: { edits: !edits, web: !web } }];
  }
  const undone = edits || hasFullShell(allow2);
  const readOnly2 = undone ? { key: "read-only", gaps: [`allow-tools adds ${quote(edits ? EDIT_TOOL : SHELL_TOOL)}, which can write.`] } : { key: "read-only", holds: "Only reading, and what allow-tools adds.", gaps: [], rulesOut: { edits: true } };
  return [readOnly2, request];
}
function denyRequest(entries) {
  const key = "deny-tools";
  const sound = entries.filter(({ problem }) => !problem);
  const commands = commandsIn(entries);
  const denied = describeDenied({ tools: toolsIn(sound), commands });
  const tools = toolsIn(entries.filter(({ value, tool }) => tool !== value));
  const edits = namesTool(toolsIn(sound), EDIT_TOOL);
  const editsByShell = edits && !namesTool(toolsIn(sound), SHELL_TOOL);
  const deny2 = denyRule(key, editsByShell ? [...tools, EDIT_TOOL] : tools, commands);
  return {
    key,
    deny: deny2.tools.length + commands.length > 0 ? deny2 : void 0,
    holds: denied ? `Denied: ${denied}.` : void 0,
    gaps: gapsIn(entries),
    rulesOut: {
      edits,
      web: namesTool(toolsIn(sound), WEB_TOOL),
      commands: commands.length > 0
    }
  };
}
function problemsOf(allowed, denied) {
  return [
    ...allowed.flatMap(
      ({ value, problem, place }) => problem ? warning("unknown_tool", `Allowing ${quote(value)} grants nothing: ${problem}.`, place) : []
    ),
    ...denied.flatMap(
      ({ value, problem, place }) => problem ? warning("policy_not_enforced", `Denying ${quote(value)} does not hold: ${problem}.`, place) : []
    )
  ];
}
function policyRequests({ readOnly: readOnly2, allowTools, denyTools }) {
  const allowed = allowTools && readEntries(allowTools.value, "allow");
  const denied = readEntries(denyTools, "deny");
  return {
    value: [...allowRequests(readOnly2 !== void 0, allowed), ...denied.length > 0 ? [denyRequest(denied)] : []],
    diagnostics: problemsOf(allowed ?? [], denied)
  };
}
var readEntries, toolsIn, commandsIn, gapsIn;
var init_policy_requests = __esm({
  "src/policy/tools/policy-requests.ts"() {
    "use strict";
    init_tool_names();
    init_diagnostics();
    init_phrases();
    init_values();
    init_describe();
    init_match();
    init_policy_entries();
    init_request();
    init_tool_limits();
    readEntries = (entries, use) => entries.map((entry) => ({ ...entry, ...readPolicyEntry(entry.value, use) }));
    toolsIn = (entries) => unique(entries.flatMap(({ tool }) => tool ?? []));
    commandsIn = (entries) => unique(entries.flatMap(({ command: command2 }) => command2 ?? []));
    gapsIn = (entries) => entries.flatMap(({ value, problem }) => problem ? `${quote(value)}: ${problem}.` : []);
  }
});

// src/policy/tools/role-limits.ts
function statusOf(request, leeway, allowRules) {
  const { key, holds, gaps, rulesOut = {}, allow: allow2, deny: deny2 } = request;
  const others = allow2 ? allowRules.filter((rule) => rule !== allow2).map((rule) => rule.key) : [];
  const narrowed = others.length > 0 && `A call must also pass ${quoteAll(others)}.`;
  const limitsTools = Boolean(allow2 ?? deny2) || key === "deny-tools";
  const open = [
    ...gaps,
    rulesOut.edits && leeway.programs && `${leeway.programs} can still write files.`,
    rulesOut.commands && leeway.programs && "A script or an interpreter can still run a denied command.",
    rulesOut.web && "Hosted web search fires no hook, so it stays on unless the run turns it off.",
    limitsTools && leeway.spawns && 'Under "nested: true" it may spawn a role that has other limits.'
  ].filter(Boolean);
  const status = open.length > 0 ? "partial" : "enforced";
  return { key, status: holds ? status : "not_enforced", detail: [holds, narrowed, ...open].filter(Boolean).join(" ") };
}
function withEditCommand(rule) {
  if (hasFullShell(rule)) return rule;
  return { ...rule, commands: [...rule.commands, EDIT_PATTERN, ...rule.readingCommands ? [] : ["cd:*"]] };
}
function joinRequests(requests, denyTools, nested) {
  const allow2 = requests.flatMap((request) => request.allow ?? []);
  const deny2 = requests.flatMap((request) => request.deny ?? []);
  const mayUse = (tool) => !ruleAgainst({ allow: allow2, deny: deny2 }, tool) && !denyTools.some((pattern) => matchesWildcard(pattern, tool));
  const runsPrograms = mayUse(SHELL_TOOL) && allow2.every(({ commands }) => commands.length > 0);
  const leeway = {
    programs: runsPrograms ? allow2.every(hasFullShell) ? "A full shell" : "An allowed command" : void 0,
    spawns: nested && SPAWN_NAMES.some(mayUse)
  };
  const caps = requests.flatMap((request) => request.maxToolCalls ?? []);
  return {
    toolLimits: allow2.length + deny2.length > 0 ? { allow: mayUse(EDIT_TOOL) ? allow2.map(withEditCommand) : allow2, deny: deny2 } : void 0,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : void 0,
    limits: requests.map((request) => statusOf(request, leeway, allow2))
  };
}
var isEnforceable;
var init_role_limits = __esm({
  "src/policy/tools/role-limits.ts"() {
    "use strict";
    init_tool_names();
    init_phrases();
    init_wildcard();
    init_match();
    init_request();
    init_tool_limits();
    isEnforceable = ({ allow: allow2, deny: deny2, maxToolCalls }) => Boolean(allow2 ?? deny2 ?? maxToolCalls);
  }
});

// src/policy/tools/compile.ts
function compileToolLimits(agents, settings) {
  const declared = new Map(agents.map((agent) => [agent.name, declaredBy(agent, settings)]));
  const problems = /* @__PURE__ */ new Map();
  const roles = unique([...declared.keys(), ...settings.roles.keys()]).map((role) => {
    const asked = settings.roles.get(role) ?? NO_POLICY;
    const { value, diagnostics: diagnostics2 } = policyRequests(asked);
    for (const problem of diagnostics2) problems.set(JSON.stringify(problem), problem);
    const own = (declared.get(role) ?? []).map((request) => settings.enforcesDeclared ? request : unapplied(request));
    const denyTools = asked.denyTools.map((entry) => entry.value);
    const joined = joinRequests([...own, ...value], denyTools, settings.nested);
    return [role, settings.hasHook ? joined : { limits: joined.limits.map(withoutHook) }];
  });
  const requests = [...declared.values()].flat();
  const diagnostics = [...problems.values()];
  append(diagnostics, restrictionsNotApplied(requests, settings.enforcesDeclared));
  if (settings.enforcesDeclared) append(diagnostics, unknownTools(requests));
  if (!settings.hasHook && agents.length > 0) append(diagnostics, hookNeeded(requests, settings));
  return { value: new Map(roles), diagnostics };
}
function restrictionsNotApplied(requests, enforces) {
  const unmet = requests.filter((request) => !request.holds || !enforces && isEnforceable(request));
  const [first] = unmet;
  if (!first) return [];
  const waiting = unmet.filter(isEnforceable);
  const impossible = unmet.filter((request) => !isEnforceable(request));
  const message = [
    `A Codex role cannot carry ${keysOf(unmet)}, declared by ${agentsOf(unmet)}.`,
    waiting.length > 0 && `Those workers have the main agent's tools and permissions. To have the hook enforce ${keysOf(waiting)}, add the line ${ENFORCE_LINE} to the policy.`,
    impossible.length > 0 && `The hook cannot enforce ${keysOf(impossible)} as written. Each role's limits in the report say why.`
  ];
  return [warning("restriction_not_applied", message.filter(Boolean).join(" "), first.place)];
}
function unknownTools(requests) {
  const affected = requests.filter(({ unknown = [] }) => unknown.length > 0);
  const [first] = affected;
  if (!first) return [];
  const names = unique(affected.flatMap(({ unknown = [] }) => unknown));
  const message = `Unknown tool names grant and deny nothing: ${quoteAll(names)}, in ${agentsOf(affected)}. Write a tool of an MCP server as "server/tool", and all of them as "server/*".`;
  return [warning("unknown_tool", message, first.place)];
}
function hookNeeded(requests, { roles, enforcesDeclared }) {
  const asked = [...roles.values()];
  const places = {
    "read-only": asked.find(({ readOnly: readOnly2 }) => readOnly2)?.readOnly,
    "allow-tools": asked.find(({ allowTools }) => allowTools)?.allowTools?.place,
    "declared-limits: enforce": enforcesDeclared ? requests.find(isEnforceable)?.place : void 0
  };
  const needsHook = (key) => `${key} has no effect without the hook. Turn the hook on`;
  return [
    ...Object.entries(places).flatMap(
      ([key, place]) => place ? error("policy_not_enforced", `${needsHook(key)}, or take that line out of the policy.`, place) : []
    ),
    ...asked.some(({ denyTools }) => denyTools.length > 0) ? [warning("policy_not_enforced", `${needsHook("deny-tools")}.`)] : []
  ];
}
var ENFORCE_LINE, NO_POLICY, declaredBy, unapplied, withoutHook, keysOf, agentsOf;
var init_compile = __esm({
  "src/policy/tools/compile.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_values();
    init_agent_requests();
    init_policy_requests();
    init_role_limits();
    ENFORCE_LINE = '"declared-limits: enforce"';
    NO_POLICY = { denyTools: [] };
    declaredBy = ({ name, restrictions, place }, { nested }) => agentRequests2(restrictions, nested).map((request, index) => ({
      ...request,
      role: name,
      place: restrictions[index]?.place ?? place
    }));
    unapplied = (request) => isEnforceable(request) ? { key: request.key, gaps: [`To enforce it, add ${ENFORCE_LINE} to the policy.`] } : request;
    withoutHook = (limit) => limit.status === "not_enforced" ? limit : { key: limit.key, status: "not_enforced", detail: "The hook is off." };
    keysOf = (requests) => quoteAll(unique(requests.map(({ key }) => key)).sort());
    agentsOf = (requests) => count(unique(requests.map(({ role }) => role)).length, "agent");
  }
});

// src/policy/read-policy.ts
function readPolicy({ document = NO_FILE, require: require2, placeOfRequire, hasHook }, agents) {
  const file = asMapping(document.value);
  const declaredLimits = asText(file["declared-limits"])?.toLowerCase();
  const value = declaredLimits ? { ...file, "declared-limits": declaredLimits } : document.value;
  const diagnostics = schemaErrors({ ...document, value }, SCHEMA2);
  const namesUnder = (key) => textsAt(document, [key]).map(({ value: value2 }) => value2);
  const declared = unique(agents.map(({ name }) => name));
  const allow2 = namesUnder("allow");
  const nested = file.nested === true;
  const names = unique([...Object.keys(asMapping(file.roles)), ...declared, ...allow2]);
  const roles = new Map(names.map((name) => [name, policyToolsOf(document, name)]));
  const counts = new Map(names.map((name) => [name, countsOf(document, name)]));
  const enforcesDeclared = declaredLimits === "enforce";
  const tools = take(diagnostics, compileToolLimits(agents, { roles, enforcesDeclared, nested, hasHook }));
  const policy = {
    declared,
    allow: allow2,
    require: unique([...namesUnder("require"), ...require2]).sort(),
    maxSpawns: asNumber(file["max-spawns"]) ?? policy_schema_default.properties["max-spawns"].default,
    nested,
    forkHistory: file["fork-history"] === true,
    maxFailed: asMaxFailed(file["max-failed"]),
    maxTokens: asNumber(file["max-tokens"]),
    maxCost: asNumber(file["max-cost"]),
    roles: names.map((name) => roleRules(name, counts.get(name), roles.get(name), tools.get(name))).filter(hasRules)
  };
  append(diagnostics, contradictions(policy, document, require2, placeOfRequire));
  const limitsOf = (name) => [...tools.get(name)?.limits ?? [], ...workerLimits(hasHook, counts.get(name))];
  return { value: { policy, limits: new Map(names.map((name) => [name, limitsOf(name)])) }, diagnostics };
}
function roleRules(name, counts = {}, asked, tools) {
  const caps = [counts.maxToolCalls, tools?.maxToolCalls].filter((cap) => cap !== void 0);
  return {
    name,
    ...counts,
    maxToolCalls: caps.length > 0 ? Math.min(...caps) : void 0,
    denyTools: unique(asked?.denyTools.map(({ value }) => value) ?? []),
    toolLimits: tools?.toolLimits
  };
}
function workerLimits(hasHook, { maxToolCalls, maxTokens, maxSeconds } = {}) {
  const limit = (key, max, gap2) => {
    if (max === void 0) return [];
    if (!hasHook)
      return [{ key, status: "not_enforced", detail: `The hook is off. verify reports a worker past ${max}.` }];
    const detail = `Past ${max}, a worker is denied further tools.`;
    return [gap2 ? { key, status: "partial", detail: `${detail} ${gap2}` } : { key, status: "enforced", detail }];
  };
  return [
    ...limit("max-tool-calls", maxToolCalls),
    ...limit("max-tokens", maxTokens, "A response that is under way cannot be stopped."),
    ...limit("max-seconds", maxSeconds, "A response or a command that is under way cannot be stopped.")
  ];
}
var import_policy_schema3, SCHEMA2, NO_FILE, hasRules;
var init_read_policy = __esm({
  "src/policy/read-policy.ts"() {
    "use strict";
    init_diagnostics();
    init_values();
    init_contradictions();
    init_policy_schema();
    import_policy_schema3 = __toESM(require_policy_schema(), 1);
    init_schema_errors();
    init_compile();
    init_written_rules();
    SCHEMA2 = { json: policy_schema_default, validate: import_policy_schema3.default, code: "invalid_policy", subject: "The policy" };
    NO_FILE = { value: null, placeOf: () => ({ file: "" }) };
    hasRules = ({ name, denyTools, ...others }) => denyTools.length > 0 || Object.values(others).some((rule) => rule !== void 0);
  }
});

// src/prices/overrides.ts
function dollars(value) {
  const text = typeof value === "number" || typeof value === "string" ? String(value).trim() : "";
  return AMOUNT.test(text) && Number.isFinite(Number(text)) ? Number(text) : void 0;
}
function readPrice(model, price, { placeOf }, diagnostics) {
  const refuse = (problem, fix, ...key) => {
    diagnostics.push(error("invalid_prices", `The price of ${quote(model)} ${problem}`, fix, placeOf(model, ...key)));
    return void 0;
  };
  if (!isMapping(price)) return refuse(`must be a map such as ${EXAMPLE}, in dollars for a million tokens.`, "");
  const takes = `It takes ${EXAMPLE}.`;
  const unknownKeys = Object.keys(price).filter((key) => !KEYS.includes(key));
  for (const key of unknownKeys) refuse(`has no key ${quote(key)}.${didYouMean(key, KEYS)}`, takes, key);
  const [input, cached, output, searches] = KEYS.map((key) => {
    if (key in price) {
      const unit = key === "searches" ? "a thousand web searches" : "a million tokens";
      const problem = `needs a plain number of dollars for ${unit} under "${key}", such as 0.75.`;
      return dollars(price[key]) ?? refuse(problem, "", key);
    }
    return OPTIONAL_KEYS.includes(key) || unknownKeys.length > 0 ? void 0 : refuse(`lacks "${key}".`, takes);
  });
  return input === void 0 || output === void 0 ? void 0 : { input, cached: cached ?? input, output, searches };
}
function readPrices(document) {
  const { value, placeOf } = document;
  if (value === null || value === void 0) return { value: {}, diagnostics: [] };
  if (!isMapping(value) || Object.keys(value).some((key) => KEYS.includes(key))) {
    const message = `Prices must be a map from each model to its price, such as "my-model: ${EXAMPLE}".`;
    return { value: {}, diagnostics: [error("invalid_prices", message, "", placeOf())] };
  }
  const { value: prices = [], diagnostics } = collect(
    (sink) => Object.entries(value).flatMap(([model, written]) => {
      const price = readPrice(model, written, document, sink);
      return price ? [[model.trim(), price]] : [];
    })
  );
  return { value: Object.fromEntries(prices), diagnostics };
}
function readPricesInput(text) {
  const { value = {}, diagnostics } = collect((sink) => take(sink, readPrices(parseYamlInput(text, "invalid_prices"))));
  return { value, diagnostics: diagnostics.map((diagnostic) => inInput("prices", diagnostic)) };
}
var KEYS, OPTIONAL_KEYS, EXAMPLE, AMOUNT;
var init_overrides = __esm({
  "src/prices/overrides.ts"() {
    "use strict";
    init_diagnostics();
    init_nearest();
    init_phrases();
    init_yaml_input();
    init_values();
    KEYS = ["input", "cached", "output", "searches"];
    OPTIONAL_KEYS = ["cached", "searches"];
    EXAMPLE = "{ input: 0.75, cached: 0.075, output: 4.5 }";
    AMOUNT = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
  }
});

// src/compile/policy.ts
function policyDocument({ policyFile, project, file: settings }) {
  if (policyFile === void 0) return settings.policy;
  const source = project.read(project.locate(project.resolve(policyFile)));
  const { file } = source.placeAt(0);
  return parseYaml(source.text, { code: "invalid_policy", placeOfLine: (line) => ({ file, line }), typed: true });
}
function compilePolicy(config, teams) {
  const { value: document, diagnostics } = collect(() => policyDocument(config));
  const { require: require2, file, hook } = config;
  const place = require2 === file.require ? file.placeOfRequire : void 0;
  const source = { document, require: require2, placeOfRequire: place, hasHook: hook };
  return {
    value: take(
      diagnostics,
      readPolicy(
        source,
        teams.flatMap(({ agents }) => agents)
      )
    ),
    diagnostics
  };
}
function priced(policy, config, teams, hasListPrices) {
  const diagnostics = [];
  const overrides = {
    ...config.file.prices && take(diagnostics, readPrices(config.file.prices)),
    ...take(diagnostics, readPricesInput(config.prices))
  };
  const pricing = { overrides, list: hasListPrices };
  const models = teams.flatMap(({ resolutions }) => resolutions.map(({ model }) => model));
  return { value: { policy: take(diagnostics, withPricing(policy, pricing, models)), pricing }, diagnostics };
}
var init_policy2 = __esm({
  "src/compile/policy.ts"() {
    "use strict";
    init_diagnostics();
    init_pricing();
    init_read_policy();
    init_overrides();
    init_yaml();
  }
});

// src/codex/config.ts
function modelOfCommand(words) {
  const codex = words.findIndex((word) => /(^|\/)codex(\.js|@.+)?$/.test(word));
  if (codex < 0) return void 0;
  const options = { model: { type: "string", short: "m" }, config: { type: "string", short: "c" } };
  return asText((0, import_node_util.parseArgs)({ args: words.slice(codex + 1), options, strict: false }).values.model);
}
function usesV2(configs, mainModel = configuredModel(configs)) {
  const forcesV2 = ({ values }) => {
    const feature = asMapping(values.features).multi_agent_v2;
    return feature === true || asMapping(feature).enabled === true;
  };
  if (configs.some(forcesV2)) return true;
  if (mainModel === void 0 || configs.some(({ values }) => values.model_catalog_json)) return void 0;
  return V2_MODEL.test(mainModel);
}
function* disabledFeatures(configs, run2) {
  for (const { values, place } of configs) {
    const features = asMapping(values.features);
    const agents = asMapping(values.agents);
    const among = (settings) => Object.keys(settings).filter((setting) => settings[setting]).map((setting) => `${setting} in ${quote(place.file, 1e3)}`);
    const hooksOff = among({
      "features.hooks = false": features.hooks === false,
      "features.codex_hooks = false": features.codex_hooks === false,
      "allow_managed_hooks_only = true": values.allow_managed_hooks_only === true
    });
    const v1Off = among({
      "agents.max_depth = 0": agents.max_depth === 0,
      "features.multi_agent = false": features.multi_agent === false,
      "features.collab = false": features.collab === false
    });
    const agentsOff = [
      ...among({ "agents.enabled = false": agents.enabled === false }),
      ...run2.isV2 === false ? v1Off : []
    ];
    for (const setting of run2.hasHook ? hooksOff : [])
      yield error("feature_disabled", `${setting} turns hooks off. Remove it.`, place);
    for (const setting of agentsOff)
      yield error("feature_disabled", `${setting} turns sub-agents off. Remove it.`, place);
    for (const setting of run2.isV2 === void 0 ? v1Off : []) {
      const message = `${setting} turns sub-agents off for main models such as gpt-5.5, though not for those such as gpt-5.6-sol. Remove it, or name the main model in the model input.`;
      yield warning("feature_disabled", message, place);
    }
  }
}
function* overriddenHeirs(roles, configs) {
  const heirs = roles.filter(({ model }) => model === null).map(({ name }) => name);
  for (const { values, place } of configs) {
    const model = asText(asMapping(values.agents).default_subagent_model);
    if (!model || heirs.length === 0) continue;
    const message = `agents.default_subagent_model runs ${quoteAll(heirs)} on ${quote(model)}, and verify fails unless that is the parent's model. Remove the setting, or declare a model.`;
    yield warning("role_may_be_overridden", message, place);
  }
}
var import_node_util, V2_MODEL, configuredModel;
var init_config = __esm({
  "src/codex/config.ts"() {
    "use strict";
    import_node_util = require("node:util");
    init_diagnostics();
    init_phrases();
    init_values();
    V2_MODEL = /gpt-(5\.6-(sol|terra)|[6-9]|daybreak)/i;
    configuredModel = (configs) => configs.map(({ values }) => asText(values.model)).find(Boolean);
  }
});

// src/codex/synced-file.ts
function syncedText(toml, source) {
  const checksum = sha256(toml).slice(0, CHECKSUM_LENGTH);
  const path = JSON.stringify(source ?? null).replaceAll("\x7F", "\\u007f");
  const mark = `# sync format ${FORMAT}, source ${path}, checksum ${checksum}. Edit the source, and run codex-roles sync.
`;
  const endOfHeader = toml.indexOf("\n") + 1;
  return toml.slice(0, endOfHeader) + mark + toml.slice(endOfHeader);
}
function syncMarkOf(content) {
  const text = `${content.replaceAll("\r\n", "\n").trimEnd()}
`;
  const [mark, header = "", format, source = "", checksum] = MARK.exec(text) ?? [];
  if (mark === void 0) return void 0;
  const hash = sha256(header + text.slice(mark.length));
  const path = parseJson(source);
  const state = Number(format) > FORMAT ? "later" : hash.slice(0, CHECKSUM_LENGTH) === checksum ? "untouched" : "edited";
  return { source: typeof path === "string" ? path : void 0, sha256: hash, state };
}
var FORMAT, CHECKSUM_LENGTH, MARK;
var init_synced_file = __esm({
  "src/codex/synced-file.ts"() {
    "use strict";
    init_hash();
    init_values();
    FORMAT = 1;
    CHECKSUM_LENGTH = 16;
    MARK = /^(# Written by codex-roles\.\n)# sync format (\d+)(?:, source (".*"|null), checksum (\w+)\.)?.*\n/;
  }
});

// src/codex/layers.ts
function readLayer({ folder, open, config: given, ourFiles }, project, diagnostics) {
  const label = (path2) => isWithin(project.root, path2) ? project.label(path2) : path2;
  const textOf3 = (path2) => attempt(diagnostics, () => readText(open(path2), label(path2), NO_LIMIT)) ?? "";
  const readRole = (path2) => {
    const text = textOf3(path2);
    const role = { name: asText(tryToml(text)?.name), place: { file: label(path2) } };
    const mark = syncMarkOf(text);
    return {
      ...role,
      synced: mark && { ...mark, ...role, path: path2, source: mark.source && (0, import_node_path17.resolve)((0, import_node_path17.dirname)(folder), mark.source) }
    };
  };
  const path = (0, import_node_path17.join)(folder, "config.toml");
  const place = { file: label(path) };
  const config = given ?? {
    values: (entryAt(path) && attempt(diagnostics, () => parseConfig(textOf3(path), place))) ?? {},
    place
  };
  const named = Object.values(asMapping(config.values.agents)).flatMap(
    (entry) => asText(asMapping(entry).config_file) ?? []
  );
  const mayEnter = (each2) => attempt(diagnostics, () => open(each2)) !== void 0;
  const found = attempt(diagnostics, () => filesBelow((0, import_node_path17.join)(folder, "agents"), ".toml", mayEnter)) ?? [];
  const files = [...named.map((file) => (0, import_node_path17.resolve)((0, import_node_path17.dirname)(path), file)), ...found];
  const roles = unique(files).filter((file) => !ourFiles?.has(file) && isFile(file)).map(readRole);
  const inFiles = roles.flatMap(
    ({ name, ...role }) => name ? [{ ...role, name, kind: "file" }] : []
  );
  return {
    configs: [config],
    definitions: [...entriesIn(config, "entry"), ...inFiles],
    synced: roles.flatMap(({ synced }) => synced ?? [])
  };
}
function readProjectLayers(project, home) {
  const diagnostics = [];
  const open = (path) => project.locate(path, project.root).real;
  const layers = [...ancestors(project.directory)].filter((folder) => isWithin(project.root, folder)).map((folder) => (0, import_node_path17.join)(folder, ".codex")).filter((folder) => realPath(folder) !== home).map((folder) => readLayer({ folder, open }, project, diagnostics));
  const value = {
    configs: layers.flatMap(({ configs }) => configs),
    definitions: layers.flatMap(({ definitions }) => definitions),
    synced: layers.flatMap(({ synced }) => synced)
  };
  return { value, diagnostics };
}
function readHomeLayers(home, project) {
  const diagnostics = [];
  const { configs, definitions } = readLayer({ ...home, open: (path) => path }, project, diagnostics);
  const lenient = (file) => ({
    values: tryToml(unlessRefused(() => readText(file)) ?? "") ?? {},
    place: { file }
  });
  const profiles = (unlessRefused(() => namesIn(home.folder)) ?? []).filter((name) => name.endsWith(".config.toml")).flatMap((name) => entriesIn(lenient((0, import_node_path17.join)(home.folder, name)), "profile"));
  const requirements = entryAt(REQUIREMENTS) ? [lenient(REQUIREMENTS)] : [];
  return {
    value: { configs: [...configs, ...requirements], definitions: [...definitions, ...profiles], synced: [] },
    diagnostics
  };
}
var import_node_path17, REQUIREMENTS, entriesIn;
var init_layers = __esm({
  "src/codex/layers.ts"() {
    "use strict";
    import_node_path17 = require("node:path");
    init_diagnostics();
    init_paths();
    init_read();
    init_values();
    init_synced_file();
    init_toml();
    REQUIREMENTS = "/etc/codex/requirements.toml";
    entriesIn = ({ values, place }, kind) => Object.entries(asMapping(values.agents)).flatMap(
      ([name, entry]) => typeof entry === "object" ? { name: name.trim(), place, kind } : []
    );
  }
});

// src/codex/shadowing.ts
function shadowedRoles(roles, definitions) {
  const byName2 = new Map(roles.map((role) => [role.name, role]));
  return definitions.flatMap(({ name, place, kind, synced }) => {
    const role = byName2.get(name);
    if (!role || synced?.sha256 === role.sha256) return [];
    const subject = `The role ${quote(name)} is also defined by`;
    const file = quote(where(place), 1e3);
    const fix = "Remove or rename one of them.";
    if (kind === "profile") {
      return warning(
        "role_may_be_overridden",
        `${subject} the profile ${file}, which wins when Codex runs with it. ${fix}`,
        role.place ?? place
      );
    }
    const other = kind === "entry" ? "an [agents] entry in" : "the role file";
    return error(
      "role_shadowed",
      `${subject} ${other} ${file}, and Codex may use that one. ${fix}`,
      role.place ?? place
    );
  });
}
var conflictsWith;
var init_shadowing = __esm({
  "src/codex/shadowing.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_config();
    conflictsWith = (layers, roles, run2) => [
      ...shadowedRoles(roles, layers.definitions),
      ...overriddenHeirs(roles, layers.configs),
      ...disabledFeatures(layers.configs, run2)
    ];
  }
});

// src/config/discover.ts
function discoverWorkflows(project) {
  const folder = project.resolve(WORKFLOW_FOLDER);
  const hasAny = isFolder(folder) && namesIn(folder).some((name) => name.endsWith(".md") && isAgentLike(`/${name}`));
  return hasAny ? [`${WORKFLOW_FOLDER}/*.md`] : [];
}
var import_node_path18, AGENT_FOLDERS, WORKFLOW_FOLDER, isAgentLike, discoverAgents, setUpAbove;
var init_discover = __esm({
  "src/config/discover.ts"() {
    "use strict";
    import_node_path18 = require("node:path");
    init_find();
    init_paths();
    init_read();
    init_find_file();
    AGENT_FOLDERS = [".claude/agents", ".github/agents", ".cursor/agents"];
    WORKFLOW_FOLDER = ".github/workflows";
    isAgentLike = (path) => MARKDOWN.test(path) && !/\/readme\.[a-z]+$/i.test(path);
    discoverAgents = (project) => AGENT_FOLDERS.filter((folder) => filesBelow(project.resolve(folder), MARKDOWN).some(isAgentLike));
    setUpAbove = ({ directory, root }) => [...ancestors(directory)].filter((folder) => folder !== directory && isWithin(root, folder)).find((folder) => [CONFIG_FILE, ...AGENT_FOLDERS].some((name) => entryAt((0, import_node_path18.join)(folder, name))));
  }
});

// src/compile/choose-sources.ts
function chooseSources(config, host, { reads }, diagnostics) {
  const own = reads === "run" && config.workflows.length === 0 ? host.ownWorkflow(config.rules) : void 0;
  const paths = pathsOf(config, reads, own, diagnostics);
  return {
    ...paths,
    isSurvey: reads === "survey",
    isWholeProject: paths.from !== "inputs" && !own && !config.namesConfigFile
  };
}
function pathsOf(config, reads, own, diagnostics) {
  const { rules: project, file } = config;
  const surveys = reads === "survey";
  const agents = config.agents.length > 0 ? config.agents : file.agents ?? [];
  const isGiven = config.agents.length + config.workflows.length > 0;
  const from = isGiven ? "inputs" : "file";
  if (config.workflows.length > 0) return { agents, workflows: config.workflows, from, isNamed: true };
  if (own) return { agents, workflows: [own], from, isNamed: true };
  if (file.workflows) {
    const isNamed = namesOneFile(file.workflows, project);
    const workflows = surveys || isNamed ? file.workflows : promptAmong(file.workflows, project, diagnostics);
    if (workflows.length + agents.length > 0 || reads === "project") return { agents, workflows, from, isNamed };
    throw new Refusal(
      "usage",
      "The config file names no agents but those of gh-aw workflows, which their own jobs stage.",
      "To use one here, give it as workflow."
    );
  }
  if (agents.length > 0) return { agents, workflows: [], from, isNamed: false };
  const found = { agents: discoverAgents(project), workflows: discoverWorkflows(project) };
  const hasAny = found.agents.length > 0 || reads !== "run" && found.workflows.length > 0;
  if (hasAny || reads === "project" && hasOnlyOrphans(project)) {
    return { agents: found.agents, workflows: surveys ? found.workflows : [], from: "discovery", isNamed: false };
  }
  const above = setUpAbove(project);
  const fix = above ? `This project is set up in ${quote(project.label(above))}. Run it there, or give that as working-directory.` : "Give workflow, agents, or both.";
  throw new Refusal("usage", `There are no agents in ${AGENT_FOLDERS.join(", ")}.`, fix);
}
function hasOnlyOrphans(project) {
  const synced = readProjectLayers(project).value.synced.filter(({ path }) => isWithin(project.directory, path));
  return synced.length > 0 && synced.every(({ source }) => source && !entryAt(source));
}
function promptAmong(patterns, project, diagnostics) {
  const readings = take(diagnostics, findFiles(patterns, project)).map((found) => ({
    found,
    ...readWorkflow(found, project)
  }));
  const imported = new Set(readings.flatMap(({ value }) => [...value?.imported ?? []]));
  const own = readings.filter(({ found, value }) => !value?.hasTrigger && !imported.has(found.real));
  const prompts = own.filter(({ value }) => value?.declarations.length).map(({ found }) => found.path);
  for (const { value, diagnostics: problems } of own) if (!value?.declarations.length) append(diagnostics, problems);
  if (prompts.length <= 1) return prompts;
  const names = quoteAll(prompts.map((path) => project.label(path)));
  throw new Refusal(
    "usage",
    `The config file names several workflows with agents: ${names}.`,
    "Give the one that is to run as workflow."
  );
}
var namesOneFile;
var init_choose_sources = __esm({
  "src/compile/choose-sources.ts"() {
    "use strict";
    init_workflow();
    init_layers();
    init_discover();
    init_diagnostics();
    init_find();
    init_paths();
    init_phrases();
    namesOneFile = ([first, ...others], project) => first !== void 0 && others.length === 0 && isFile(project.resolve(first));
  }
});

// src/compile/synced.ts
function outdated(subject, problem, place, fix = SYNC) {
  const cause = { message: `The synced files in .codex/agents differ from their sources. ${fix}`, subject };
  return { ...error("sync_outdated", `${problem} ${fix}`, place), cause };
}
function rolesOf(teams, paths, { project, mode: mode2 }) {
  const { from, isNamed, isWholeProject, workflows } = paths;
  const readsMany = from === "file" && !isNamed && SURVEYING.includes(mode2);
  const [prompt] = readsMany && unlessRefused(() => promptAmong(workflows, project, [])) || [];
  return teams.flatMap((team) => {
    const isPrompt = readsMany ? prompt !== void 0 && project.label(prompt) === team.file : from === "file";
    const inline = new Set(team.workflow?.declarations.map(({ name }) => name));
    const failed2 = new Set(
      team.resolutions.filter(({ diagnostics }) => hasErrors(diagnostics)).map(({ role }) => role)
    );
    return team.roles.map((role) => ({
      ...role,
      source: project.resolve(role.place.file),
      isToSync: isWholeProject && (isPrompt || !inline.has(role.name)),
      isResolved: !failed2.has(role.name)
    }));
  });
}
function inlineKeys({ file, project }) {
  const declarations = findFiles(file.workflows ?? [], project).value.flatMap(
    (found) => readWorkflow(found, project).value?.declarations ?? []
  );
  return new Set(declarations.map(({ name, place }) => keyOf2({ name, source: project.resolve(place.file) })));
}
function* outdatedFiles(teams, synced, paths, config) {
  if (synced.length === 0) return;
  const roles = rolesOf(teams, paths, config);
  const byKey = new Map(roles.map((role) => [keyOf2(role), role]));
  const sources = new Set(roles.map(({ source }) => source));
  const isMirror = ({ path }) => paths.isWholeProject && isWithin(config.project.directory, path);
  let inWorkflows;
  const isInOtherWorkflow = (file) => {
    inWorkflows ??= inlineKeys(config);
    return inWorkflows.has(keyOf2(file));
  };
  for (const file of synced) {
    const { source, state, place } = file;
    const role = byKey.get(keyOf2(file));
    const name = quote(place.file, 1e3);
    if (state !== "untouched" && source && sources.has(source)) {
      const [problem, fix] = state === "later" ? ["was written by a later codex-roles", "Upgrade."] : ["was edited by hand", "Move the change into its source, delete the file, and run codex-roles sync."];
      yield outdated(place.file, `${name} ${problem}.`, place, fix);
    } else if (role) {
      if (role.isResolved && role.sha256 !== file.sha256)
        yield outdated(role.name, `${name} is not what ${quote(role.name)} gives now.`, role.place);
    } else if (source && (sources.has(source) || !entryAt(source) || isMirror(file) && !isInOtherWorkflow(file))) {
      yield outdated(place.file, `${name} belongs to an agent that is gone, or no longer among the sources.`, place);
    }
  }
  const syncedNames = new Set(synced.map(({ name }) => name));
  const syncedSources = new Set(synced.map(({ source }) => source));
  const hasMirror = synced.some(isMirror);
  for (const { name, source, isToSync, place } of roles.filter((role) => !syncedNames.has(role.name))) {
    if (syncedSources.has(source) || isToSync && hasMirror)
      yield outdated(name, `${quote(name)} has no file in .codex/agents yet.`, place);
  }
}
var SYNC, keyOf2;
var init_synced = __esm({
  "src/compile/synced.ts"() {
    "use strict";
    init_workflow();
    init_inputs();
    init_diagnostics();
    init_find();
    init_paths();
    init_phrases();
    init_choose_sources();
    SYNC = "Run codex-roles sync, and commit the result.";
    keyOf2 = ({ name, source }) => `${name}
${source}`;
  }
});

// src/compile/project.ts
function checkProject(config, { home, paths, purpose }, teams) {
  const { project, hook } = config;
  const { value: layers, diagnostics } = readProjectLayers(project, home.path);
  const { reads, checksSynced } = purpose;
  const configs = reads === "run" ? [] : layers.configs;
  for (const { roles, mainModel } of teams) {
    const sources = new Map(roles.map(({ name, place }) => [name, project.resolve(place.file)]));
    const isOther = ({ name, synced }) => !synced || checksSynced && synced.source !== sources.get(name) && isThere(synced.source);
    const run2 = { hasHook: hook && checksSynced, isV2: usesV2(configs, mainModel) };
    append(
      diagnostics,
      conflictsWith({ ...layers, configs, definitions: layers.definitions.filter(isOther) }, roles, run2)
    );
  }
  if (checksSynced) append(diagnostics, outdatedFiles(teams, layers.synced, paths, config));
  return { value: layers, diagnostics: teams.length > 0 || reads === "project" ? diagnostics : [] };
}
var isThere;
var init_project2 = __esm({
  "src/compile/project.ts"() {
    "use strict";
    init_config();
    init_layers();
    init_shadowing();
    init_diagnostics();
    init_paths();
    init_synced();
    isThere = (source) => source === void 0 || entryAt(source) !== void 0;
  }
});

// src/compile/purpose.ts
var FOR_A_RUN, purposeOf;
var init_purpose = __esm({
  "src/compile/purpose.ts"() {
    "use strict";
    FOR_A_RUN = { reads: "run", lock: "follow", checksSynced: true };
    purposeOf = ({ mode: mode2, update }) => ({
      init: { reads: "survey", lock: "ignore", checksSynced: false },
      check: { reads: "survey", lock: "follow", checksSynced: true },
      lock: { reads: "survey", lock: update ? "replace" : "keep", checksSynced: false },
      sync: { reads: "project", lock: "follow", checksSynced: false }
    })[mode2] ?? FOR_A_RUN;
  }
});

// src/codex/role-file.ts
function renderRole({ name, description, instructions, model, effort, place }) {
  const fields = { name, description };
  if (model !== null) fields.model = model;
  if (effort !== null) fields.model_reasoning_effort = effort;
  if (![...Object.values(fields), instructions].every((text) => text.isWellFormed())) {
    const message = `The text of ${quote(name)} does not survive as TOML. Look for a broken escape such as "\\ud800" in its frontmatter.`;
    throw new Refusal("unwritable_text", message, place);
  }
  if (!fitsLiteralString(instructions))
    return `${ROLE_HEADER}
${stringify({ ...fields, developer_instructions: instructions })}`;
  return `${ROLE_HEADER}
${stringify(fields)}developer_instructions = '''
${instructions}'''
`;
}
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
var ROLE_HEADER, PRINTABLE, fitsLiteralString, slugOf;
var init_role_file = __esm({
  "src/codex/role-file.ts"() {
    "use strict";
    init_dist();
    init_diagnostics();
    init_phrases();
    ROLE_HEADER = "# Written by codex-roles.";
    PRINTABLE = /^[\t\n -~\xa0-\uffff]*$/;
    fitsLiteralString = (text) => !text.includes("'''") && !text.endsWith("'") && PRINTABLE.test(text);
    slugOf = (name) => name.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").replace(/[^a-z0-9_-]+/g, "-").slice(0, 80).replace(/^-+|-+$/g, "") || "role";
  }
});

// src/compile/render.ts
function renderTeam(team, limits2) {
  const diagnostics = [];
  const roles = team.roles.flatMap((role) => {
    const toml = attempt(diagnostics, () => renderRole(role));
    return toml ? { ...role, limits: limits2.get(role.name) ?? [], toml, sha256: sha256(toml) } : [];
  });
  const mainModel = team.resolutions.find(({ role }) => role === MAIN)?.model ?? void 0;
  return { value: { ...team, roles, mainModel }, diagnostics };
}
var init_render = __esm({
  "src/compile/render.ts"() {
    "use strict";
    init_role_file();
    init_diagnostics();
    init_hash();
    init_role();
  }
});

// src/agents/other-documents.ts
function isNamedOutright({ path, named }, patterns) {
  const name = (0, import_node_path19.basename)(path);
  const spellings = [name, name.replace(/^.+(?=\.\w+\.\w+$)/, "*")];
  return named || patterns.some((pattern) => !pattern.startsWith("!") && spellings.includes((0, import_node_path19.basename)(pattern)));
}
function whyNameIsNoAgent(file, patterns) {
  if (README.test((0, import_node_path19.basename)(file.path))) return "it is a README";
  if (!file.named && !MARKDOWN.test(file.path)) return "it is not Markdown";
  return FOR_TOOLS.test(stemOf(file.path)) && !isNamedOutright(file, patterns) ? BY_CONVENTION : void 0;
}
function whyTextIsNoAgent(file, patterns, source) {
  const stem = stemOf(file.path);
  if (!(IN_CAPITALS.test(stem) || IN_ANY_CASE.test(stem)) || isNamedOutright(file, patterns)) return void 0;
  const fields = unlessRefused(() => readFrontmatter(source).fields);
  return !fields || ["name", "description", "model", "tools"].some((key) => fields.has(key)) ? void 0 : BY_CONVENTION;
}
var import_node_path19, README, FOR_TOOLS, IN_CAPITALS, IN_ANY_CASE, BY_CONVENTION, stemOf;
var init_other_documents = __esm({
  "src/agents/other-documents.ts"() {
    "use strict";
    import_node_path19 = require("node:path");
    init_diagnostics();
    init_find();
    init_frontmatter();
    README = /^readme([._-][a-z]{2}([-_][a-z]{2,4})?)?\.(md|markdown)$/i;
    FOR_TOOLS = /^(AGENTS|CLAUDE|GEMINI|SKILL)(\.local|\.override)?$|^copilot-instructions$|\.(instructions|prompt)$/;
    IN_CAPITALS = /^(CONTRIBUTING|CHANGELOG|CHANGES|HISTORY|SECURITY|SUPPORT|AUTHORS|MAINTAINERS|GOVERNANCE|NOTICE|TODO|AGENT|QWEN|WARP|CONVENTIONS)$/;
    IN_ANY_CASE = /^(agents|claude|contributing|licen[cs]e|code[-_]of[-_]conduct|(pull_request|issue)_template)$/i;
    BY_CONVENTION = "by convention a file of that name is no agent. Name it outright if it is one";
    stemOf = (path) => (0, import_node_path19.basename)(path).replace(MARKDOWN, "");
  }
});

// src/agents/agent-files.ts
function readAgentFiles(patterns, project) {
  const { value = [], diagnostics } = collect((sink) => readAll(patterns, project, sink));
  if (patterns.length === 0 || value.length > 0 || hasErrors(diagnostics)) return { value, diagnostics };
  const nothing = error("file_not_found", `${quoteAll(patterns)} matches no agent file.`, "Check the path.");
  return { value, diagnostics: [...diagnostics, nothing] };
}
function readAll(patterns, project, diagnostics) {
  const isSkipped = (file, cause) => {
    if (cause) diagnostics.push(skipped(project.label(file.path), cause));
    return cause !== void 0;
  };
  const found = take(diagnostics, findFiles(patterns, project));
  const files = found.filter((file) => !isSkipped(file, whyNameIsNoAgent(file, patterns)));
  enforce(LIMITS.agents, files.length);
  let size = 0;
  return files.flatMap((file) => {
    const source = attempt(diagnostics, () => project.read(file));
    if (!source || isSkipped(file, whyTextIsNoAgent(file, patterns, source))) return [];
    size += source.text.length;
    enforce(LIMITS.allAgents, size);
    return attempt(diagnostics, () => readAgentFile(source, diagnostics)) ?? [];
  });
}
function readAgentFile(source, diagnostics) {
  const place = source.placeAt(0);
  const parsed = readFrontmatter(source);
  if (parsed.fields.has("on")) {
    diagnostics.push(skipped(place.file, 'it has "on:", so it belongs in the workflow input'));
    return void 0;
  }
  const fileName = (0, import_node_path20.basename)(place.file);
  const stem = fileName.replace(/(\.agent|\.chatmode)?\.(md|markdown)$/i, "").trim() || fileName;
  return declare(textOf(parsed.fields.get("name")) ?? stem, place, parsed, diagnostics);
}
var import_node_path20, skipped;
var init_agent_files = __esm({
  "src/agents/agent-files.ts"() {
    "use strict";
    import_node_path20 = require("node:path");
    init_diagnostics();
    init_find();
    init_input_limits();
    init_phrases();
    init_declaration();
    init_frontmatter();
    init_other_documents();
    skipped = (file, cause) => warning("file_skipped", `${quote(file)} was skipped: ${cause}.`, 'Exclude it with "!" to silence this.', { file });
  }
});

// src/agents/validate.ts
function validateAgents(declarations) {
  if (declarations.length > LIMITS.agents.max) return { value: [], diagnostics: [pastLimit(LIMITS.agents).diagnostic] };
  const diagnostics = [];
  const sorted = declarations.toSorted(
    (a, b) => compareText(a.name, b.name) || compareText(a.place.file, b.place.file)
  );
  const agents = sorted.map((declaration, index) => {
    diagnostics.push(...problemsOf2(declaration, sorted[index - 1]));
    return { ...declaration, description: declaration.description ?? firstSentence(declaration.instructions) };
  });
  diagnostics.push(...descriptionsTooLong(agents));
  return { value: agents, diagnostics };
}
function* problemsOf2(declaration, previous) {
  const { place, instructions, description, expression } = declaration;
  const name = quote(declaration.name);
  if (previous?.name === declaration.name) {
    const problem = `The agent ${name} is also declared at ${quote(where(previous.place))}.`;
    yield error("duplicate_name", problem, "Rename or exclude one.", place);
  }
  if (declaration.name.toLowerCase() === "main") {
    yield error("reserved_name", `The name ${name} stands for the main agent.`, "Rename this agent.", place);
  }
  if (BUILT_IN_ROLES.includes(declaration.name)) {
    yield warning(
      "builtin_replaced",
      `${name} replaces Codex's own role of that name.`,
      "Rename it to keep both.",
      place
    );
  }
  if (instructions === "") {
    yield error(
      "blank_instructions",
      `The agent ${name} has no instructions.`,
      "Write them below its frontmatter.",
      place
    );
  } else if (description === void 0) {
    const problem = `The agent ${name} has no description, so its first sentence is used.`;
    yield warning(
      "missing_description",
      problem,
      'Add "description:", because the main agent chooses a role by it.',
      place
    );
  }
  if (expression) {
    const problem = `The instructions of ${name} hold a \${{ }} expression. It is not evaluated, so the worker reads it as written.`;
    yield warning("expression_not_evaluated", problem, "", expression);
  }
}
function firstSentence(instructions) {
  const head = instructions.slice(0, 4096);
  const prose = head.replace(/^#+[ \t].*$/gm, "").trim() || head.replace(/^#+[ \t]+/, "");
  const [paragraph = ""] = prose.split(/\n\s*\n/);
  const sentence = /^.*?([.!?](?=\s|$)|[\u3002\uff01\uff1f])/s.exec(paragraph)?.[0] ?? paragraph;
  return clip(sentence.replace(/\s+/g, " ").trim(), 300);
}
function descriptionsTooLong(agents) {
  const bytes = sum(agents.map((agent) => Buffer.byteLength(agent.description)));
  if (bytes <= DESCRIPTIONS_BUDGET) return [];
  const problem = `The descriptions total ${Math.ceil(bytes / 1e3)} kB, over 32 kB, and Codex sends them all with each request of the main agent.`;
  return [warning("descriptions_too_long", problem, "Stage fewer agents, or shorten them.")];
}
var BUILT_IN_ROLES, DESCRIPTIONS_BUDGET;
var init_validate = __esm({
  "src/agents/validate.ts"() {
    "use strict";
    init_diagnostics();
    init_input_limits();
    init_phrases();
    init_values();
    BUILT_IN_ROLES = ["default", "explorer", "worker"];
    DESCRIPTIONS_BUDGET = 32e3;
  }
});

// src/home/layout.ts
var import_node_path21, Home, hookFiles, COMPANION_SUFFIX, FORMER_COMPANIONS, companionsIn;
var init_layout = __esm({
  "src/home/layout.ts"() {
    "use strict";
    import_node_path21 = require("node:path");
    init_diagnostics();
    init_paths();
    init_read();
    init_phrases();
    Home = class {
      constructor(given) {
        this.given = given;
        this.path = realPath(given);
        this.agents = (0, import_node_path21.join)(this.path, "agents");
        this.config = (0, import_node_path21.join)(this.path, "config.toml");
        this.hooks = (0, import_node_path21.join)(this.path, "hooks.json");
        this.own = (0, import_node_path21.join)(this.path, "codex-roles");
        this.manifest = (0, import_node_path21.join)(this.own, "manifest.json");
        this.records = (0, import_node_path21.join)(this.own, "model-resolution.json");
        this.ledger = (0, import_node_path21.join)(this.own, "ledger.jsonl");
        this.scratch = (0, import_node_path21.join)(this.own, "tmp");
        this.markdown = (0, import_node_path21.join)(this.own, "markdown");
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
          if (!entryAt(file)?.isSymbolicLink() || isWithin(this.path, realPath(file))) continue;
          const message = `${quote(file, 1e3)} is a symlink that leads outside the Codex home, and nothing is written or removed there. Make it a folder, or choose another codex-home.`;
          throw new Refusal("outside_home", message, { file });
        }
      }
    };
    hookFiles = (folder) => ({
      script: (0, import_node_path21.join)(folder, "hook.cjs"),
      policy: (0, import_node_path21.join)(folder, "policy.json")
    });
    COMPANION_SUFFIX = ".companion.cjs";
    FORMER_COMPANIONS = ["shell.cjs", "shell.cache"];
    companionsIn = (folder) => namesIn(folder).filter((name) => name.includes(COMPANION_SUFFIX) || FORMER_COMPANIONS.includes(name)).map((name) => (0, import_node_path21.join)(folder, name));
  }
});

// src/home/lock.ts
function statusOf2(pid) {
  try {
    const stat = (0, import_node_fs9.readFileSync)(`/proc/${pid}/stat`, "latin1");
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
  const { isZombie, startTime } = statusOf2(pid);
  return !isZombie && (startTime === "" || startTime === startedAt);
}
function liveRivals(home, ownName) {
  return namesIn(home.own).flatMap((name) => {
    const [, pid, startedAt = "", command2] = LOCK.exec(name) ?? [];
    if (pid === void 0 || name === ownName) return [];
    if (isAlive(Number(pid), startedAt)) return [{ pid, runsCommand: Boolean(command2) }];
    removeIfEmpty((0, import_node_path22.join)(home.own, name));
    return [];
  });
}
async function lockHome(home, runsCommand) {
  home.refuseEscapingLinks();
  const name = `lock-${process.pid}-${statusOf2(process.pid).startTime}${runsCommand ? "-command" : ""}`;
  const path = (0, import_node_path22.join)(home.own, name);
  const createdHome = !entryAt(home.path);
  const release = () => {
    removeIfEmpty(path);
    removeIfEmpty(home.own);
    if (createdHome) removeIfEmpty(home.path);
  };
  const deadline = Date.now() + PATIENCE_MS;
  for (let attempt2 = 0; ; attempt2++) {
    try {
      (0, import_node_fs9.mkdirSync)(path, { recursive: true });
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
    await new Promise((resolve10) => setTimeout(resolve10, 10 + Math.random() * 90));
  }
}
var import_node_fs9, import_node_path22, LOCK, PATIENCE_MS, inUse;
var init_lock3 = __esm({
  "src/home/lock.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    import_node_path22 = require("node:path");
    init_diagnostics();
    init_paths();
    init_read();
    init_writing();
    init_phrases();
    LOCK = /^lock-(\d+)-(\d*)(-command)?$/;
    PATIENCE_MS = 5e3;
    inUse = (home, holder) => new Refusal(
      "home_in_use",
      `The Codex home ${quote(home.path, 1e3)} is held by ${holder}. Wait for it, or give this run its own codex-home.`
    );
  }
});

// validator:src/policy/staged.schema.validator
var require_staged_schema = __commonJS({
  "validator:src/policy/staged.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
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
  }
});

// validator:src/home/manifest.schema.validator
var require_manifest_schema = __commonJS({
  "validator:src/home/manifest.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
    var schema6 = { "title": "The manifest, version 1", "type": "object", "required": ["version", "state", "since", "inGhAw", "files", "created", "edits"], "definitions": { "roleFile": { "type": "string", "pattern": "^agents/[a-z0-9_][a-z0-9_-]*\\.toml$" }, "text": { "type": "string" }, "textOrNull": { "type": ["string", "null"] } }, "properties": { "version": { "const": 1 }, "state": { "enum": ["staging", "staged", "failed"] }, "since": { "type": "number" }, "inGhAw": { "type": "boolean" }, "job": { "type": "object", "required": ["id", "record"], "properties": { "id": { "$ref": "#/definitions/text" }, "record": { "$ref": "#/definitions/text" } } }, "files": { "type": "array", "items": { "$ref": "#/definitions/roleFile" } }, "created": { "type": "array", "items": { "enum": [".", "agents"] } }, "edits": { "type": "object", "properties": { "hooksBefore": { "$ref": "#/definitions/textOrNull" }, "trust": { "type": "object", "required": ["entries", "createdFile", "addedNewline"], "properties": { "entries": { "type": "array", "items": { "type": "object", "required": ["key", "hash"], "properties": { "key": { "$ref": "#/definitions/text" }, "hash": { "$ref": "#/definitions/text" } } } } } } } }, "staged": { "type": "object", "required": ["roles", "resolutions", "policy", "scope", "directory", "verify"], "properties": { "roles": { "type": "array", "items": { "type": "object", "required": ["name", "description", "model", "effort", "source", "line", "file", "sha256"], "properties": { "name": { "$ref": "#/definitions/text" }, "model": { "$ref": "#/definitions/textOrNull" }, "source": { "$ref": "#/definitions/text" }, "file": { "$ref": "#/definitions/roleFile" } } } }, "resolutions": { "type": "array", "items": { "type": "object", "required": ["engine", "role", "configured_model", "resolved_model", "provider", "status", "cause"], "additionalProperties": { "$ref": "#/definitions/textOrNull" } } }, "scope": { "enum": ["home", "token", "directory"] }, "directory": { "$ref": "#/definitions/text" }, "verify": { "enum": ["fail", "warn", "off"] }, "severities": { "type": "object", "required": ["failOn", "ignore"], "additionalProperties": { "type": "array", "items": { "$ref": "#/definitions/text" } } }, "pricing": { "type": "object", "required": ["overrides", "list"], "properties": { "overrides": { "type": "object", "additionalProperties": { "type": "object" } } } }, "hook": { "type": "object", "required": ["script", "policy", "handlers"] } } } }, "if": { "properties": { "state": { "const": "staged" } } }, "then": { "required": ["staged"] } };
    function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
      let vErrors = null;
      let errors = 0;
      if (typeof data !== "string") {
        validate22.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "string" } }];
        return false;
      }
      validate22.errors = vErrors;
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
    function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
            validate21.errors = [{ instancePath, schemaPath: "#/then/required", keyword: "required", params: { missingProperty: missing0 } }];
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
        validate21.errors = vErrors;
        return false;
      }
      if (errors === 0) {
        if (data && typeof data == "object" && !Array.isArray(data)) {
          let missing1;
          if (data.version === void 0 && (missing1 = "version") || data.state === void 0 && (missing1 = "state") || data.since === void 0 && (missing1 = "since") || data.inGhAw === void 0 && (missing1 = "inGhAw") || data.files === void 0 && (missing1 = "files") || data.created === void 0 && (missing1 = "created") || data.edits === void 0 && (missing1 = "edits")) {
            validate21.errors = [{ instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: missing1 } }];
            return false;
          } else {
            if (data.version !== void 0) {
              const _errs5 = errors;
              if (1 !== data.version) {
                validate21.errors = [{ instancePath: instancePath + "/version", schemaPath: "#/properties/version/const", keyword: "const", params: { allowedValue: 1 } }];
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
                  validate21.errors = [{ instancePath: instancePath + "/state", schemaPath: "#/properties/state/enum", keyword: "enum", params: { allowedValues: schema6.properties.state.enum } }];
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
                    validate21.errors = [{ instancePath: instancePath + "/since", schemaPath: "#/properties/since/type", keyword: "type", params: { type: "number" } }];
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
                      validate21.errors = [{ instancePath: instancePath + "/inGhAw", schemaPath: "#/properties/inGhAw/type", keyword: "type", params: { type: "boolean" } }];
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
                            validate21.errors = [{ instancePath: instancePath + "/job", schemaPath: "#/properties/job/required", keyword: "required", params: { missingProperty: missing2 } }];
                            return false;
                          } else {
                            if (data5.id !== void 0) {
                              const _errs13 = errors;
                              if (!validate22(data5.id, { instancePath: instancePath + "/job/id", parentData: data5, parentDataProperty: "id", rootData })) {
                                vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                errors = vErrors.length;
                              }
                              var valid3 = _errs13 === errors;
                            } else {
                              var valid3 = true;
                            }
                            if (valid3) {
                              if (data5.record !== void 0) {
                                const _errs14 = errors;
                                if (!validate22(data5.record, { instancePath: instancePath + "/job/record", parentData: data5, parentDataProperty: "record", rootData })) {
                                  vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                  errors = vErrors.length;
                                }
                                var valid3 = _errs14 === errors;
                              } else {
                                var valid3 = true;
                              }
                            }
                          }
                        } else {
                          validate21.errors = [{ instancePath: instancePath + "/job", schemaPath: "#/properties/job/type", keyword: "type", params: { type: "object" } }];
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
                            validate21.errors = [{ instancePath: instancePath + "/files", schemaPath: "#/properties/files/type", keyword: "type", params: { type: "array" } }];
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
                                  validate21.errors = [{ instancePath: instancePath + "/created/" + i1, schemaPath: "#/properties/created/items/enum", keyword: "enum", params: { allowedValues: schema6.properties.created.items.enum } }];
                                  return false;
                                }
                                var valid5 = _errs20 === errors;
                                if (!valid5) {
                                  break;
                                }
                              }
                            } else {
                              validate21.errors = [{ instancePath: instancePath + "/created", schemaPath: "#/properties/created/type", keyword: "type", params: { type: "array" } }];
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
                                          validate21.errors = [{ instancePath: instancePath + "/edits/trust", schemaPath: "#/properties/edits/properties/trust/required", keyword: "required", params: { missingProperty: missing3 } }];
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
                                                        validate21.errors = [{ instancePath: instancePath + "/edits/trust/entries/" + i2, schemaPath: "#/properties/edits/properties/trust/properties/entries/items/required", keyword: "required", params: { missingProperty: missing4 } }];
                                                        return false;
                                                      } else {
                                                        if (data16.key !== void 0) {
                                                          const _errs30 = errors;
                                                          if (!validate22(data16.key, { instancePath: instancePath + "/edits/trust/entries/" + i2 + "/key", parentData: data16, parentDataProperty: "key", rootData })) {
                                                            vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                            errors = vErrors.length;
                                                          }
                                                          var valid9 = _errs30 === errors;
                                                        } else {
                                                          var valid9 = true;
                                                        }
                                                        if (valid9) {
                                                          if (data16.hash !== void 0) {
                                                            const _errs31 = errors;
                                                            if (!validate22(data16.hash, { instancePath: instancePath + "/edits/trust/entries/" + i2 + "/hash", parentData: data16, parentDataProperty: "hash", rootData })) {
                                                              vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                              errors = vErrors.length;
                                                            }
                                                            var valid9 = _errs31 === errors;
                                                          } else {
                                                            var valid9 = true;
                                                          }
                                                        }
                                                      }
                                                    } else {
                                                      validate21.errors = [{ instancePath: instancePath + "/edits/trust/entries/" + i2, schemaPath: "#/properties/edits/properties/trust/properties/entries/items/type", keyword: "type", params: { type: "object" } }];
                                                      return false;
                                                    }
                                                  }
                                                  var valid8 = _errs28 === errors;
                                                  if (!valid8) {
                                                    break;
                                                  }
                                                }
                                              } else {
                                                validate21.errors = [{ instancePath: instancePath + "/edits/trust/entries", schemaPath: "#/properties/edits/properties/trust/properties/entries/type", keyword: "type", params: { type: "array" } }];
                                                return false;
                                              }
                                            }
                                          }
                                        }
                                      } else {
                                        validate21.errors = [{ instancePath: instancePath + "/edits/trust", schemaPath: "#/properties/edits/properties/trust/type", keyword: "type", params: { type: "object" } }];
                                        return false;
                                      }
                                    }
                                    var valid6 = _errs24 === errors;
                                  } else {
                                    var valid6 = true;
                                  }
                                }
                              } else {
                                validate21.errors = [{ instancePath: instancePath + "/edits", schemaPath: "#/properties/edits/type", keyword: "type", params: { type: "object" } }];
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
                                    validate21.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/required", keyword: "required", params: { missingProperty: missing5 } }];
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
                                                  validate21.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/required", keyword: "required", params: { missingProperty: missing6 } }];
                                                  return false;
                                                } else {
                                                  if (data21.name !== void 0) {
                                                    const _errs38 = errors;
                                                    if (!validate22(data21.name, { instancePath: instancePath + "/staged/roles/" + i3 + "/name", parentData: data21, parentDataProperty: "name", rootData })) {
                                                      vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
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
                                                        if (!validate22(data21.source, { instancePath: instancePath + "/staged/roles/" + i3 + "/source", parentData: data21, parentDataProperty: "source", rootData })) {
                                                          vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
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
                                                validate21.errors = [{ instancePath: instancePath + "/staged/roles/" + i3, schemaPath: "#/properties/staged/properties/roles/items/type", keyword: "type", params: { type: "object" } }];
                                                return false;
                                              }
                                            }
                                            var valid11 = _errs36 === errors;
                                            if (!valid11) {
                                              break;
                                            }
                                          }
                                        } else {
                                          validate21.errors = [{ instancePath: instancePath + "/staged/roles", schemaPath: "#/properties/staged/properties/roles/type", keyword: "type", params: { type: "array" } }];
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
                                                    validate21.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/required", keyword: "required", params: { missingProperty: missing7 } }];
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
                                                  validate21.errors = [{ instancePath: instancePath + "/staged/resolutions/" + i4, schemaPath: "#/properties/staged/properties/resolutions/items/type", keyword: "type", params: { type: "object" } }];
                                                  return false;
                                                }
                                              }
                                              var valid13 = _errs44 === errors;
                                              if (!valid13) {
                                                break;
                                              }
                                            }
                                          } else {
                                            validate21.errors = [{ instancePath: instancePath + "/staged/resolutions", schemaPath: "#/properties/staged/properties/resolutions/type", keyword: "type", params: { type: "array" } }];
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
                                            validate21.errors = [{ instancePath: instancePath + "/staged/scope", schemaPath: "#/properties/staged/properties/scope/enum", keyword: "enum", params: { allowedValues: schema6.properties.staged.properties.scope.enum } }];
                                            return false;
                                          }
                                          var valid10 = _errs48 === errors;
                                        } else {
                                          var valid10 = true;
                                        }
                                        if (valid10) {
                                          if (data19.directory !== void 0) {
                                            const _errs49 = errors;
                                            if (!validate22(data19.directory, { instancePath: instancePath + "/staged/directory", parentData: data19, parentDataProperty: "directory", rootData })) {
                                              vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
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
                                                validate21.errors = [{ instancePath: instancePath + "/staged/verify", schemaPath: "#/properties/staged/properties/verify/enum", keyword: "enum", params: { allowedValues: schema6.properties.staged.properties.verify.enum } }];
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
                                                      validate21.errors = [{ instancePath: instancePath + "/staged/severities", schemaPath: "#/properties/staged/properties/severities/required", keyword: "required", params: { missingProperty: missing8 } }];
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
                                                              if (!validate22(data33[i5], { instancePath: instancePath + "/staged/severities/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i5, parentData: data33, parentDataProperty: i5, rootData })) {
                                                                vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
                                                                errors = vErrors.length;
                                                              }
                                                              var valid16 = _errs56 === errors;
                                                              if (!valid16) {
                                                                break;
                                                              }
                                                            }
                                                          } else {
                                                            validate21.errors = [{ instancePath: instancePath + "/staged/severities/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/staged/properties/severities/additionalProperties/type", keyword: "type", params: { type: "array" } }];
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
                                                    validate21.errors = [{ instancePath: instancePath + "/staged/severities", schemaPath: "#/properties/staged/properties/severities/type", keyword: "type", params: { type: "object" } }];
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
                                                        validate21.errors = [{ instancePath: instancePath + "/staged/pricing", schemaPath: "#/properties/staged/properties/pricing/required", keyword: "required", params: { missingProperty: missing9 } }];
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
                                                                  validate21.errors = [{ instancePath: instancePath + "/staged/pricing/overrides/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/staged/properties/pricing/properties/overrides/additionalProperties/type", keyword: "type", params: { type: "object" } }];
                                                                  return false;
                                                                }
                                                                var valid18 = _errs62 === errors;
                                                                if (!valid18) {
                                                                  break;
                                                                }
                                                              }
                                                            } else {
                                                              validate21.errors = [{ instancePath: instancePath + "/staged/pricing/overrides", schemaPath: "#/properties/staged/properties/pricing/properties/overrides/type", keyword: "type", params: { type: "object" } }];
                                                              return false;
                                                            }
                                                          }
                                                        }
                                                      }
                                                    } else {
                                                      validate21.errors = [{ instancePath: instancePath + "/staged/pricing", schemaPath: "#/properties/staged/properties/pricing/type", keyword: "type", params: { type: "object" } }];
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
                                                          validate21.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/required", keyword: "required", params: { missingProperty: missing10 } }];
                                                          return false;
                                                        }
                                                      } else {
                                                        validate21.errors = [{ instancePath: instancePath + "/staged/hook", schemaPath: "#/properties/staged/properties/hook/type", keyword: "type", params: { type: "object" } }];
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
                                  validate21.errors = [{ instancePath: instancePath + "/staged", schemaPath: "#/properties/staged/type", keyword: "type", params: { type: "object" } }];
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
          validate21.errors = [{ instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" } }];
          return false;
        }
      }
      validate21.errors = vErrors;
      return errors === 0;
    }
  }
});

// src/home/manifest.ts
function isConsistent({ staged, files }) {
  if (!staged) return true;
  const roleFiles = new Set(staged.roles.map(({ file }) => file));
  return (0, import_staged_schema.default)(staged.policy) && files.every((file) => roleFiles.has(file));
}
function checkManifest(document, file) {
  if ((0, import_manifest_schema.default)(document) && isConsistent(document)) return document;
  const { version } = asMapping(document);
  const listsForeignPath = import_manifest_schema.default.errors?.some(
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
var import_staged_schema, import_manifest_schema, hookFolderOf;
var init_manifest = __esm({
  "src/home/manifest.ts"() {
    "use strict";
    init_role_file();
    init_diagnostics();
    init_read();
    import_staged_schema = __toESM(require_staged_schema(), 1);
    init_values();
    import_manifest_schema = __toESM(require_manifest_schema(), 1);
    hookFolderOf = (home, manifest, host) => manifest?.inGhAw ? host.hookPlacement(home).folder : home.own;
  }
});

// src/home/job-record.ts
function readRecord(path, job) {
  const record = readJsonIfAny(path);
  return asMapping(record).job === job ? record : void 0;
}
function newJobRecord(job, home, manifest) {
  if (!job) return [];
  const record = { job: job.id, home: home.given, step: job.step, manifest };
  return [{ kind: "shared", path: recordPath(job, home), content: JSON.stringify(record), mode: 384 }];
}
function updateJobRecord(job, home, change) {
  const record = jobRecordOf(job, home);
  if (job && record) replaceShared(recordPath(job, home), JSON.stringify({ ...record, ...change }), 384);
}
function stagedHome(given, host) {
  const { job } = host;
  const remembered = () => job && namesIn(job.folder).filter((name) => /^home-\w+\.json$/.test(name)).map((name) => readRecord((0, import_node_path23.join)(job.folder, name), job.id)).find((record) => record?.manifest)?.home;
  return new Home(given ?? (host.startsCodex ? remembered() : void 0) ?? host.homeFor(void 0));
}
function refuseIfHeld(home, { job, state, since }, current) {
  if (!job || job.id === current?.id || state !== "staged" || Date.now() - since > LONGEST_JOB_MS) return;
  if (current && job.record.startsWith(`${current.folder}/`)) return;
  if (readRecord(job.record, job.id)) throw inUse(home, "another job that is still running");
}
var import_node_path23, LONGEST_JOB_MS, recordPath, jobRecordOf, trustedManifest, setAsideAgents;
var init_job_record = __esm({
  "src/home/job-record.ts"() {
    "use strict";
    import_node_path23 = require("node:path");
    init_hash();
    init_read();
    init_writing();
    init_values();
    init_layout();
    init_lock3();
    init_manifest();
    LONGEST_JOB_MS = 5 * 24 * 60 * 60 * 1e3;
    recordPath = (job, home) => (0, import_node_path23.join)(job.folder, `home-${sha256(home.path).slice(0, 16)}.json`);
    jobRecordOf = (job, home) => job && readRecord(recordPath(job, home), job.id);
    trustedManifest = (job, home) => jobRecordOf(job, home)?.manifest ?? readManifest(home);
    setAsideAgents = (job, home) => jobRecordOf(job, home)?.manifest ? home.markdown : void 0;
  }
});

// src/compile/duplicates.ts
function duplicateExclusions(teams) {
  return teams.filter(({ workflow }) => !workflow).flatMap(({ agents }) => agents.filter(({ name }, index) => agents[index - 1]?.name === name)).map(({ place }) => `!${place.file}`);
}
function withLineThatPicks(diagnostics, { agents, from }, teams) {
  const exclusions = from === "discovery" ? duplicateExclusions(teams) : [];
  const line = `agents: [${[...agents, ...exclusions].map((path) => JSON.stringify(path)).join(", ")}]`;
  const first = diagnostics.find(({ code, file }) => code === "duplicate_name" && exclusions.includes(`!${file}`));
  const advice = `To keep the other one${exclusions.length > 1 ? " of each such pair" : ""}, run codex-roles init, or put this line in codex-roles.yml:`;
  return diagnostics.map(
    (each2) => each2 === first ? { ...each2, message: `${each2.message} ${advice}
${line}` } : each2
  );
}
var init_duplicates = __esm({
  "src/compile/duplicates.ts"() {
    "use strict";
  }
});

// src/compile/sources.ts
function readSources(config, host, purpose = purposeOf(config)) {
  const diagnostics = [];
  const paths = chooseSources(config, host, purpose, diagnostics);
  const { workflows } = paths;
  const isOneTeam = !paths.isSurvey || workflows.length === 0 || namesOneFile(workflows, config.rules);
  const sources = isOneTeam ? oneTeam(config, host, paths, purpose, diagnostics) : manyTeams(config, host, paths, diagnostics);
  if (sources.workflowCount + sources.teams.length === 0 && sources.notChecked.length > 0) {
    diagnostics.push(
      warning(
        "nothing_checked",
        `No workflow runs Codex on ${sources.provider}.`,
        "Check the provider input and the paths."
      )
    );
  }
  return { value: { ...sources, purpose }, diagnostics: withLineThatPicks(diagnostics, paths, sources.teams) };
}
function teamOf(declarations, about, diagnostics) {
  const agents = take(diagnostics, validateAgents(declarations));
  return agents.length > 0 ? [{ ...about, agents }] : [];
}
function oneTeam(config, host, paths, { reads }, diagnostics) {
  const { rules: project } = config;
  const [path] = paths.workflows.map((each2) => project.resolve(each2));
  const surveys = reads === "survey";
  const running = reads === "run" ? host : void 0;
  const located = path === void 0 ? void 0 : attempt(diagnostics, () => project.locate(path));
  const reading = located ? readWorkflow(located, project) : { value: void 0, diagnostics: [] };
  const provider = config.provider ?? providerOfWorkflow(reading.value) ?? [running?.mainModel(), config.model].map(providerOfModel).find(Boolean) ?? "openai";
  if (surveys && reading.value && exclusionOf(reading, config.provider))
    return manyTeams(config, host, paths, diagnostics);
  const workflow = take(diagnostics, reading);
  const file = path && project.label(path);
  const home = new Home(config.home ?? host.homeFor(running && workflow));
  const inline = workflow && running ? take(diagnostics, running.inlineAgents(workflow, setAsideAgents(host.job, home))) : workflow?.declarations ?? [];
  if (file && workflow && inline.length === 0 && AGENT_FILE.test(file)) {
    diagnostics.push(
      warning(
        "file_skipped",
        `${quote(file)} has no inline agents.`,
        "If it is an agent file, give it in the agents input.",
        { file }
      )
    );
  }
  const files = take(diagnostics, readAgentFiles(paths.agents, project));
  const teams = teamOf(
    [...inline, ...files],
    { workflow, file, isEvaluatedLater: surveys && workflow?.hasTrigger },
    diagnostics
  );
  const written = workflow?.provider;
  if (teams.length > 0 && !config.provider && written && !providerNamed(written.value)) {
    const problem = `Codex has no provider ${quote(written.value)}.`;
    diagnostics.push(
      error("unsupported_provider", problem, "Set the provider input to openai or github.", written.place)
    );
  }
  return { paths, teams, provider, home, workflowCount: Number(workflow !== void 0), notChecked: [] };
}
function manyTeams(config, host, paths, diagnostics) {
  const provider = config.provider ?? providerOfModel(config.model) ?? "openai";
  const { checked: checked2, notChecked } = take(diagnostics, selectWorkflows(paths.workflows, config.rules, provider));
  const files = take(diagnostics, readAgentFiles(paths.agents, config.rules));
  const workflows = checked2.filter(
    ({ workflow }) => workflow && (workflow.engine || workflow.model || workflow.aliases.length + workflow.declarations.length > 0)
  );
  const prompts = paths.from === "discovery" ? [] : workflows.filter(({ workflow }) => !workflow?.hasTrigger && workflow?.declarations.length);
  const [joined, rival] = paths.isNamed ? workflows : prompts;
  const joins = joined !== void 0 && rival === void 0;
  const teams = workflows.flatMap(
    ({ file, workflow }) => teamOf(
      [...workflow?.declarations ?? [], ...joins && file === joined.file ? files : []],
      { workflow, file, isEvaluatedLater: true },
      diagnostics
    )
  );
  if (!joins) teams.push(...teamOf(files, {}, diagnostics));
  return {
    paths,
    teams,
    provider,
    home: new Home(config.home ?? host.homeFor(void 0)),
    workflowCount: checked2.length,
    notChecked
  };
}
var AGENT_FILE;
var init_sources = __esm({
  "src/compile/sources.ts"() {
    "use strict";
    init_agent_files();
    init_validate();
    init_workflow();
    init_diagnostics();
    init_job_record();
    init_layout();
    init_provider();
    init_phrases();
    init_choose_sources();
    init_duplicates();
    init_provider3();
    init_purpose();
    init_select_workflows();
    AGENT_FILE = /(^|\/)agents\/[^/]+$|\.agent\.md$/i;
  }
});

// src/compile/compile.ts
async function compile(config, host, purpose = purposeOf(config)) {
  const diagnostics = [];
  const sources = take(diagnostics, readSources(config, host, purpose));
  const { policy, limits: limits2 } = take(diagnostics, compilePolicy(config, sources.teams));
  const { teams: resolved, hasDeadModel, hasListPrices } = take(diagnostics, await resolveTeams(config, host, sources));
  const teams = resolved.map((team) => take(diagnostics, renderTeam(team, limits2)));
  const prices = take(diagnostics, priced(policy, config, teams, hasListPrices));
  const layers = take(diagnostics, checkProject(config, sources, teams));
  return { ...sources, teams, ...prices, layers, hasDeadModel, diagnostics };
}
var init_compile2 = __esm({
  "src/compile/compile.ts"() {
    "use strict";
    init_diagnostics();
    init_models();
    init_policy2();
    init_project2();
    init_purpose();
    init_render();
    init_sources();
  }
});

// src/compile/views.ts
function surveyOf({ teams, notChecked }) {
  const uses = teams.flatMap((team) => {
    const sources = new Map(team.roles.map(({ name, place }) => [name, place.file]));
    return team.resolutions.flatMap(({ role, record, retiring, model }) => {
      const file = team.file ?? sources.get(role) ?? "the model input";
      if (retiring && model) return { model, state: `retiring: it ${retiring}`, file };
      if (!record?.cause || record.cause === "catalog_unavailable") return [];
      const name = record.configured_model.replace(/^(openai|copilot|github(-copilot|_models)?)\/|\?[^|]*$/g, "");
      return { model: name, state: `dead: ${record.cause}`, file };
    });
  });
  const troubled = [...groupBy(uses, ({ model, state }) => `${state} ${model.toLowerCase()}`)].sort(([a], [b]) => compareText(a, b)).flatMap(
    ([, [first, ...rest]]) => first ? { model: first.model, state: first.state, files: unique([first, ...rest].map(({ file }) => file)) } : []
  );
  return { notChecked, troubled };
}
var recordsOf, notesOf, rolesAndRecords;
var init_views = __esm({
  "src/compile/views.ts"() {
    "use strict";
    init_unread_keys();
    init_diagnostics();
    init_outcome();
    init_values();
    recordsOf = ({ resolutions }) => resolutions.flatMap(({ record }) => record ?? []);
    notesOf = ({ teams }) => unreadKeysNote(teams.flatMap(({ agents }) => agents));
    rolesAndRecords = ({ teams }) => ({
      roles: teams.flatMap(({ roles, resolutions }) => {
        const usable = new Set(resolutions.filter(({ diagnostics }) => !hasErrors(diagnostics)).map(({ role }) => role));
        return roles.filter(({ name }) => usable.has(name)).map(reportRole);
      }),
      resolutions: teams.flatMap((team) => recordsOf(team).map((record) => ({ ...record, workflow: team.file })))
    });
  }
});

// src/init/draft.ts
function modelLines({ catalog, provider }) {
  return [
    "# Which models are live. Without these two keys, OpenAI's list is fetched with your key.",
    '# "provider: codex" asks your own Codex, which suits a ChatGPT login or a gateway.',
    provider ? `provider: ${provider}` : "# provider: codex",
    ...when(catalog === "none", [
      "# With this line no model is checked, even with a key. Remove it once you have a key or Codex."
    ]),
    catalog ? `catalog: ${scalar(catalog)}` : "# catalog: models.json"
  ];
}
function draftText(draft) {
  const { agents, duplicates, skipped: skipped3, workflows, aliases } = draft;
  const sections = [
    [
      "# The settings of codex-roles, for the laptop, the pull request and the job. An input or a flag beats this file."
    ],
    when(agents.length, [
      "# One agent per file: files, folders or globs. A leading ! excludes.",
      "agents:",
      ...items([...agents, ...skipped3]),
      ...when(duplicates.length, ["  # Another file has the same agent name as each of these.", ...items(duplicates)])
    ]),
    when(workflows.length, ["# Markdown with inline agents.", "workflow:", ...items(workflows)]),
    modelLines(draft),
    aliases.length > 0 ? [
      `# The provider cannot serve these names, so each stands for another model. "inherit" is the main agent's.`,
      "aliases:",
      ...aliases.map((line) => `  ${line}`)
    ] : ["# Names of your own for models.", "# aliases:", "#   sonnet: large"],
    [
      "policy:",
      "  # Hold each worker to its agent's own tools, readonly and maxTurns.",
      "  declared-limits: enforce",
      "  # Fail a run that loses more workers, or costs more US dollars, than this.",
      "  # max-failed: 20%",
      "  # max-cost: 5"
    ],
    // After the policy, where it means the same if it is indented by mistake.
    ["# Roles that each Codex run must complete.", "# require: [reviewer]"]
  ];
  return sections.filter((lines) => lines.length > 0).map((lines) => `${lines.join("\n")}
`).join("\n");
}
var scalar, items, when;
var init_draft = __esm({
  "src/init/draft.ts"() {
    "use strict";
    scalar = (text) => /^[\w.][\w./*-]*$/.test(text) && !/^null$/i.test(text) ? text : JSON.stringify(text);
    items = (paths) => paths.map((path) => `  - ${scalar(path)}`);
    when = (isWanted, lines) => isWanted ? lines : [];
  }
});

// src/init/survey.ts
function inRepository(written, project) {
  const [, exclusion = "", path = ""] = /^(!?)(.*)$/s.exec(written) ?? [];
  const whole2 = project.resolve(path);
  return !isUrl(path) && isWithin(project.root, whole2) ? exclusion + ((0, import_node_path24.relative)(project.directory, whole2) || ".") : void 0;
}
function hasFailedToList(asked, config, host) {
  const namesProvider = catalogFor(config, host, asked).value.ownProvider !== void 0;
  return listProblems(asked).some(({ kind }) => namesProvider || kind !== "no-key");
}
async function compileWithAnyCatalog(config, host) {
  const { location, apiKey, providerKeys } = config.catalog;
  const lacksCatalog = (compiled) => resolutionsOf(compiled).some(({ record }) => record?.cause === "catalog_unavailable");
  const given = await compile(config, host);
  if (!lacksCatalog(given) || location || apiKey || providerKeys[given.provider] || config.asksCodex)
    return { compiled: given };
  if (!config.provider) {
    const asked = await compile(withSettings(config, { provider: "codex" }), host);
    if (!lacksCatalog(asked) || hasFailedToList(asked, config, host)) return { compiled: asked, provider: "codex" };
  }
  return { compiled: await compile(withSettings(config, { catalog: "none" }), host), catalog: "none" };
}
async function surveyProject(config, host) {
  const { project } = config;
  const { compiled, provider, catalog } = await compileWithAnyCatalog(config, host);
  const named = (paths) => paths.map((path) => inRepository(path, project) ?? path);
  const { location } = config.catalog;
  const value = {
    agents: named(compiled.paths.agents),
    duplicates: duplicateExclusions(compiled.teams),
    skipped: compiled.diagnostics.flatMap(({ code, file }) => code === "file_skipped" && file ? `!${file}` : []),
    workflows: named(compiled.paths.workflows),
    catalog: catalog ?? (location && inRepository(location, project)),
    provider: provider ?? (config.asksCodex ? "codex" : config.provider),
    aliases: standInAliases(resolutionsOf(compiled))
  };
  return { value, diagnostics: listProblems(compiled).flatMap(({ diagnostics }) => diagnostics) };
}
var import_node_path24, resolutionsOf, listProblems;
var init_survey = __esm({
  "src/init/survey.ts"() {
    "use strict";
    import_node_path24 = require("node:path");
    init_catalog2();
    init_compile2();
    init_duplicates();
    init_merge();
    init_paths();
    init_stand_ins();
    init_url();
    resolutionsOf = ({ teams }) => teams.flatMap(({ resolutions }) => resolutions);
    listProblems = (compiled) => resolutionsOf(compiled).flatMap(
      ({ record, catalog, diagnostics }) => record?.cause === "catalog_unavailable" && catalog?.problem ? { ...catalog.problem, diagnostics } : []
    );
  }
});

// src/commands/init.ts
var init_exports = {};
__export(init_exports, {
  init: () => init
});
async function init(config, host) {
  const { project } = config;
  const existing = findConfigFile(project, void 0);
  if (existing) {
    throw new Refusal(
      "file_in_the_way",
      "There is a config file already, and init never overwrites. Edit it, or delete it first.",
      { file: project.label(existing) }
    );
  }
  const { value: draft, diagnostics } = await surveyProject(config, host);
  if (hasErrors(diagnostics)) return { ...outcomeOf("", diagnostics), notes: [NOT_WRITTEN] };
  const text = draftText(draft);
  const settings = readConfigFile(Excerpt.of(CONFIG_FILE, text), project);
  if (hasErrors(settings.diagnostics)) return outcomeOf("", settings.diagnostics);
  const compiled = await compile(withSettings({ ...config, agents: [], workflows: [] }, settings.value), host);
  const outcome = { ...outcomeOf("", compiled.diagnostics), ...rolesAndRecords(compiled), survey: surveyOf(compiled) };
  if (fails(outcome.diagnostics, config.severities)) return { ...outcome, notes: [NOT_WRITTEN] };
  createFile(project.resolve(CONFIG_FILE), text);
  const notes = [
    ...draft.catalog === "none" && !config.catalog.location ? [NO_LIST] : [],
    ...draft.aliases.length > 0 ? [`It gives ${count(draft.aliases.length, "model name")} a stand-in. See that you agree.`] : [],
    ...draft.duplicates.length > 0 ? [`It leaves out ${count(draft.duplicates.length, "file")} whose agent name another file has.`] : [],
    ...config.catalog.location && !draft.catalog ? ["It cannot name a URL, or a catalog outside the repository, so give that again each time."] : []
  ];
  return {
    ...outcome,
    done: `wrote ${CONFIG_FILE} for ${count(outcome.roles.length, "agent")}`,
    notes,
    next: "codex-roles check"
  };
}
var NOT_WRITTEN, NO_LIST;
var init_init = __esm({
  "src/commands/init.ts"() {
    "use strict";
    init_compile2();
    init_views();
    init_file();
    init_find_file();
    init_merge();
    init_diagnostics();
    init_writing();
    init_draft();
    init_survey();
    init_outcome();
    init_severities();
    init_excerpt();
    init_phrases();
    NOT_WRITTEN = `${CONFIG_FILE} was not written. Mend what is named above, and run init again.`;
    NO_LIST = 'It found no list of models, and wrote "catalog: none". With that line no model is checked, even in a job that has a key. To have them checked, install Codex, set OPENAI_API_KEY or give --catalog. Then delete the file, and run init again.';
  }
});

// src/commands/check.ts
var check_exports = {};
__export(check_exports, {
  check: () => check
});
function nextAfter({ paths }, { project }) {
  if (paths.from === "inputs") return void 0;
  return CONFIG_FILES.some((name) => entryAt(project.resolve(name))) ? "codex-roles doctor" : "codex-roles init";
}
async function check(config, host) {
  const compiled = await compile(config, host, { reads: "survey", lock: "follow", checksSynced: true });
  const { teams, workflowCount, diagnostics } = compiled;
  const agents = count(teams.flatMap((team) => team.agents).length, "agent");
  const inWorkflows = compiled.paths.workflows.length > 0 ? ` in ${count(workflowCount, "workflow")}` : "";
  return {
    done: `checked ${agents}${inWorkflows}`,
    ...rolesAndRecords(compiled),
    diagnostics,
    survey: surveyOf(compiled),
    notes: notesOf(compiled),
    next: nextAfter(compiled, config)
  };
}
var init_check = __esm({
  "src/commands/check.ts"() {
    "use strict";
    init_compile2();
    init_views();
    init_find_file();
    init_paths();
    init_phrases();
  }
});

// src/commands/lock.ts
var lock_exports = {};
__export(lock_exports, {
  lock: () => lock
});
async function lock(config, host) {
  const compiled = await compile(config, host);
  const outcome = { done: "", ...rolesAndRecords(compiled), diagnostics: compiled.diagnostics };
  if (fails(compiled.diagnostics, config.severities)) return outcome;
  const before2 = readLock(config).value;
  const resolutions = compiled.teams.flatMap((team) => team.resolutions);
  const own = lockOf([...resolutions, ...await underEachWorkflow(config, host, compiled)]);
  const isOneJob = compiled.paths.from === "inputs" || config.model !== config.file.model || config.aliases !== "";
  const after = withOtherJobs(own, before2, isOneJob ? void 0 : compiled.provider);
  const isCurrent = before2 !== void 0 && formatLock(before2) === formatLock(after);
  const file = config.project.label(config.lockFile);
  if (!isCurrent && !before2 && entryAt(config.lockFile)?.isSymbolicLink()) {
    const problem = `${quote(file)} is a link to something that is no lock, so it was not written.`;
    throw new Refusal("file_in_the_way", problem, "Remove the link.", { file });
  }
  if (!isCurrent) replaceShared(config.lockFile, formatLock(after));
  return {
    ...outcome,
    done: `locked ${count(own.models.length, "selector")}`,
    notes: [...lockChanges(before2, after), isCurrent ? `${file} is up to date.` : `Commit ${file}.`],
    next: isCurrent ? void 0 : `git add ${file}`
  };
}
async function underEachWorkflow(config, host, compiled) {
  const agents = compiled.teams.find(({ workflow }) => !workflow)?.agents;
  const teams = compiled.teams.flatMap(
    ({ workflow }) => agents && workflow?.aliases.length ? { agents, workflow } : []
  );
  const { value } = await resolveTeams(config, host, { ...compiled, teams });
  return value.teams.flatMap((team) => team.resolutions);
}
var init_lock4 = __esm({
  "src/commands/lock.ts"() {
    "use strict";
    init_compile2();
    init_lock2();
    init_models();
    init_views();
    init_diagnostics();
    init_paths();
    init_writing();
    init_lock();
    init_lock_file();
    init_severities();
    init_phrases();
  }
});

// src/sync/folder.ts
function readAgentsFolder(project, { layers, home, paths, teams }) {
  const path = project.resolve(".codex/agents");
  const file = project.label(path);
  if (realPath((0, import_node_path25.dirname)(path)) === home.path) {
    throw new Refusal(
      "usage",
      "This folder's .codex is the Codex home, and its roles would apply to every project. Run sync in a project, or use stage."
    );
  }
  if (!isWithin(project.root, realPath(path))) {
    throw new Refusal(
      "outside_repository",
      `${quote(file)} leads outside the repository, so nothing is written there. Make it a folder.`,
      { file }
    );
  }
  const roles = teams.flatMap((team) => team.roles);
  const names = new Set(roles.map(({ name }) => name));
  const sources = new Set(roles.map(({ place }) => project.resolve(place.file)));
  const isOfOtherSource = ({ name = "", source }) => !paths.isWholeProject && !names.has(name) && (!source || !sources.has(source) && entryAt(source) !== void 0);
  const inFolder = layers.synced.filter((each2) => isWithin(path, each2.path));
  return {
    path,
    names: namesIn(path),
    synced: inFolder.filter((each2) => !isOfOtherSource(each2)),
    ofOtherSources: inFolder.filter(isOfOtherSource).map((each2) => (0, import_node_path25.basename)(each2.path))
  };
}
function applySync({ path: folder }, { written, removed }) {
  const changes = [
    ...removed.map((path) => ({ kind: "remove", path })),
    ...written.map((file) => ({ kind: "own", ...file }))
  ];
  const before2 = changes.map(({ path }) => ({ path, content: readBytesIfPresent(path) }));
  const created = [folder, (0, import_node_path25.dirname)(folder)].filter((each2) => !entryAt(each2));
  const scratch = (0, import_node_path25.join)((0, import_node_path25.dirname)(folder), "codex-roles-tmp");
  const { diagnostics } = collect(() => {
    removeTree(scratch);
    applyChanges(changes, scratch);
  });
  if (diagnostics.length === 0) return [];
  const isChanged = ({ path, content }) => String(readBytesIfPresent(path)) !== String(content);
  const undo = before2.filter(isChanged).map(({ path, content }) => content ? { kind: "own", path, content } : { kind: "remove", path });
  const undone = collect(() => applyChanges(undo, scratch));
  for (const each2 of created) removeIfEmpty(each2);
  return [...diagnostics, ...undone.diagnostics];
}
var import_node_path25;
var init_folder = __esm({
  "src/sync/folder.ts"() {
    "use strict";
    import_node_path25 = require("node:path");
    init_diagnostics();
    init_paths();
    init_read();
    init_writing();
    init_phrases();
  }
});

// src/sync/notes.ts
function lostLimits(roles) {
  const names = roles.filter(({ limits: limits2 }) => limits2?.some(({ status }) => status !== "not_enforced")).map(({ name }) => name);
  const message = `The limits of ${quoteAll(names, 5)} need the hook, and sync writes none, so those workers have the main agent's tools. To enforce them, start Codex with: codex-roles stage -- codex --no-daemon`;
  return names.length > 0 ? [warning("restriction_not_applied", message)] : [];
}
var NO_HOOK2, ONLY_GH_AW, withoutHook2, trustNote;
var init_notes = __esm({
  "src/sync/notes.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    NO_HOOK2 = "a synced role has no hook, so this holds only under stage";
    ONLY_GH_AW = "Inline agents of a gh-aw workflow are staged by its own job.";
    withoutHook2 = (role) => ({
      ...role,
      limits: role.limits?.map(
        (limit) => limit.status === "not_enforced" ? limit : { ...limit, status: "not_enforced", detail: NO_HOOK2 }
      )
    });
    trustNote = (root) => `Codex loads these roles only in a project that you trust. Say yes when it asks, or give the home's config.toml the table [projects.${JSON.stringify(root)}] with trust_level = "trusted".`;
  }
});

// src/sync/plan.ts
function planSync(folder, roles, project) {
  const diagnostics = [];
  const refuse = (path, why) => {
    const file = project.label(path);
    diagnostics.push(error("file_in_the_way", `${quote(file, 1e3)} ${WHY_KEPT[why]} Nothing was written.`, { file }));
  };
  const ours = new Map(folder.synced.map((file) => [file.path, file]));
  for (const { path, state } of folder.synced) if (state !== "untouched") refuse(path, state);
  const others = new Map(
    folder.names.filter((name) => !ours.has((0, import_node_path26.join)(folder.path, name))).map((name) => [name.toLowerCase(), name])
  );
  const names = roleFileNames(
    roles.map(({ name }) => name),
    folder.ofOtherSources
  );
  const files = roles.map((role) => {
    const name = names.get(role.name) ?? "";
    const other = others.get(name);
    if (other) refuse((0, import_node_path26.join)(folder.path, other), "foreign");
    const whole2 = project.resolve(role.place.file);
    const source = isWithin(project.root, whole2) ? whole2 : void 0;
    const path = (0, import_node_path26.join)(folder.path, name);
    const isCurrent = ours.get(path)?.sha256 === role.sha256 && ours.get(path)?.source === source;
    return { path, isCurrent, content: syncedText(role.toml, source && (0, import_node_path26.relative)(project.directory, source)) };
  });
  const kept = new Set(files.map(({ path }) => path));
  const plan = {
    written: files.filter(({ isCurrent }) => !isCurrent),
    removed: [...ours.keys()].filter((path) => !kept.has(path))
  };
  return { value: plan, diagnostics };
}
var import_node_path26, WHY_KEPT;
var init_plan = __esm({
  "src/sync/plan.ts"() {
    "use strict";
    import_node_path26 = require("node:path");
    init_role_file();
    init_synced_file();
    init_diagnostics();
    init_paths();
    init_phrases();
    WHY_KEPT = {
      edited: "was edited by hand, and sync would lose that. Move the change into its source and delete the file. To make the file yours, delete its two comment lines and its source.",
      later: "was written by a later codex-roles. Upgrade.",
      foreign: "was not written by sync, which needs its name. Rename or remove it."
    };
  }
});

// src/commands/sync.ts
var sync_exports = {};
__export(sync_exports, {
  sync: () => sync
});
async function sync(config, host) {
  const { project, severities } = config;
  const compiled = await compile(config, host);
  const { roles, resolutions } = rolesAndRecords(compiled);
  const diagnostics = [...compiled.diagnostics, ...lostLimits(roles)];
  const folder = readAgentsFolder(project, compiled);
  const plan = take(diagnostics, planSync(folder, compiled.teams[0]?.roles ?? [], project));
  if (!fails(diagnostics, severities)) append(diagnostics, applySync(folder, plan));
  if (fails(diagnostics, severities)) return { done: "", roles: [], resolutions, diagnostics };
  return {
    done: `synced ${count(roles.length, "role")} into .codex/agents (${plan.written.length} written, ${plan.removed.length} removed)`,
    roles: roles.map(withoutHook2),
    resolutions,
    diagnostics,
    notes: roles.length > 0 ? [trustNote(project.root)] : plan.removed.length > 0 ? [] : [ONLY_GH_AW],
    next: plan.written.length + plan.removed.length > 0 ? "git add .codex/agents" : void 0
  };
}
var init_sync = __esm({
  "src/commands/sync.ts"() {
    "use strict";
    init_compile2();
    init_views();
    init_diagnostics();
    init_severities();
    init_folder();
    init_notes();
    init_plan();
    init_phrases();
  }
});

// src/home/role-files.ts
function ownRoleFiles(home, manifest) {
  const staged = new Map(manifest?.staged?.roles.map((role) => [role.file, role]));
  const files = /* @__PURE__ */ new Map();
  for (const file of manifest?.files ?? []) {
    const path = (0, import_node_path27.join)(home.path, file);
    const role = staged.get(file);
    const bytes = unlessRefused(() => readBytes(path));
    const hash = bytes && sha256(bytes);
    const isTakenOver = role && bytes && hash !== role.sha256 && (asText(tryToml(bytes.toString())?.name) ?? role.name) !== role.name;
    if (!isTakenOver) files.set(file, entryAt(path)?.isFile() ? hash : void 0);
  }
  return files;
}
var import_node_path27;
var init_role_files = __esm({
  "src/home/role-files.ts"() {
    "use strict";
    import_node_path27 = require("node:path");
    init_toml();
    init_diagnostics();
    init_hash();
    init_paths();
    init_read();
    init_values();
  }
});

// validator:src/codex/hooks-file.schema.validator
var require_hooks_file_schema = __commonJS({
  "validator:src/codex/hooks-file.schema.validator"(exports2, module2) {
    "use strict";
    module2.exports = validate21;
    module2.exports.default = validate21;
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
  }
});

// src/codex/hooks-file.ts
function parse2(text, file) {
  if (text === null) return {};
  const document = parseJson(text.replace(/^\ufeff/, ""));
  if ((0, import_hooks_file_schema.default)(document)) return document;
  const [problem] = import_hooks_file_schema.default.errors ?? [];
  const cause = document === void 0 ? "it is not valid JSON" : `${problem?.instancePath || "it"} ${problem?.message}`;
  const message = `Codex would ignore this hooks.json, and the policy hook with it: ${cause}. It was left alone. Mend or remove it.`;
  throw new Refusal("invalid_codex_config", message, { file });
}
function addHooks(text, file, ours, isFree) {
  const document = parse2(text, file);
  const events = { ...document.hooks };
  const positioned = ours.map((registration) => {
    const groups = [...events[registration.event] ?? []];
    let index = 0;
    for (; !(isPlaceholder(groups[index] ?? PLACEHOLDER) && isFree({ ...registration, index })); index++) {
      groups[index] ??= PLACEHOLDER;
    }
    groups[index] = { matcher: registration.matcher, hooks: [registration.handler] };
    events[registration.event] = groups;
    return { ...registration, index };
  });
  return { text: prettyJson({ ...document, hooks: events }), positioned };
}
function removeHooks(text, file, original) {
  if (text === null) return null;
  const document = parse2(text, file);
  const remaining = withoutOurs(document);
  if ((0, import_node_util2.isDeepStrictEqual)(remaining, withoutEmptyEvents(document))) return text;
  const isAsBefore = original !== void 0 && (0, import_node_util2.isDeepStrictEqual)(remaining, withoutOurs(parse2(original, file)));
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
var import_node_util2, import_hooks_file_schema, PLACEHOLDER, isPlaceholder, isOurs, withoutEmptyEvents;
var init_hooks_file = __esm({
  "src/codex/hooks-file.ts"() {
    "use strict";
    import_node_util2 = require("node:util");
    init_diagnostics();
    init_values();
    init_hook_command();
    import_hooks_file_schema = __toESM(require_hooks_file_schema(), 1);
    PLACEHOLDER = { matcher: "codex_roles_placeholder", hooks: [] };
    isPlaceholder = (group) => group?.matcher === PLACEHOLDER.matcher && !group?.hooks?.length;
    isOurs = (handler) => isOurCommand(handler.command);
    withoutEmptyEvents = (document) => ({
      ...document,
      hooks: Object.fromEntries(Object.entries(document.hooks ?? {}).filter(([, groups]) => groups.length > 0))
    });
  }
});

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
function readConfigFile2({ config: path }, edits) {
  const current = readUserFile(path);
  return { path, current, pristine: edits?.trust ? removeTrust(current, path, edits.trust) : current };
}
var init_user_files = __esm({
  "src/home/user-files.ts"() {
    "use strict";
    init_hooks_file();
    init_trust();
    init_read();
  }
});

// src/home/remove.ts
function restore({ path, current, pristine }) {
  if (pristine !== current) replaceShared(path, pristine);
}
function giveBackAgents(home, folder) {
  for (const name of namesIn(home.markdown)) {
    const original = (0, import_node_path28.join)(folder, name);
    if (!entryAt(original)) replaceShared(original, readBytes((0, import_node_path28.join)(home.markdown, name)));
  }
}
function removeOwnFiles(home, manifest, host) {
  const hookFolders = unique([home.own, hookFolderOf(home, manifest, host)]);
  const ownFiles = hookFolders.flatMap((folder) => [...Object.values(hookFiles(folder)), ...companionsIn(folder)]);
  for (const path of [home.config, home.hooks, ...ownFiles]) removeFile(draftBeside(path));
  for (const path of [...ownFiles, home.ledger, home.records]) removeFile(path);
  for (const folder of [home.scratch, home.markdown]) removeTree(folder);
  removeFile(home.manifest);
  for (const folder of hookFolders) removeIfEmpty(folder);
  if (manifest?.created.includes("agents")) removeIfEmpty(home.agents);
}
function removeStaging(home, manifest, host) {
  const problems = [];
  const edits = manifest?.edits;
  const { agentFolder } = host;
  attempt(problems, () => {
    for (const file of ownRoleFiles(home, manifest).keys()) removeFile((0, import_node_path28.join)(home.path, file));
  });
  attempt(edits?.hooksBefore === void 0 ? [] : problems, () => restore(readHooksFile(home, edits)));
  if (edits?.trust) attempt(problems, () => restore(readConfigFile2(home, edits)));
  if (agentFolder) attempt(problems, () => giveBackAgents(home, agentFolder));
  return problems.length > 0 ? problems : collect(() => removeOwnFiles(home, manifest, host)).diagnostics;
}
function cleanHome({ home, manifest, lock: lock2 }, host, unreported) {
  const problems = removeStaging(home, manifest, host);
  if (problems.length === 0)
    attempt(problems, () => updateJobRecord(host.job, home, { manifest: void 0, unreported }));
  lock2.release();
  if (manifest?.created.includes(".")) removeIfEmpty(home.path);
  return problems;
}
var import_node_path28;
var init_remove = __esm({
  "src/home/remove.ts"() {
    "use strict";
    import_node_path28 = require("node:path");
    init_diagnostics();
    init_paths();
    init_read();
    init_writing();
    init_values();
    init_job_record();
    init_layout();
    init_manifest();
    init_role_files();
    init_user_files();
  }
});

// src/staging/outcome.ts
function stagingOutcome(compiled, staging, diagnostics) {
  const [team] = compiled.teams;
  if (!team) return outcomeOf("no agents are declared, so there was nothing to do", diagnostics);
  return {
    done: `staged ${count(team.roles.length, "role")}`,
    roles: staging ? team.roles.map(reportRole) : [],
    resolutions: recordsOf(team),
    diagnostics,
    home: compiled.home.given,
    notes: notesOf(compiled),
    next: 'codex exec "<your task>" && codex-roles verify'
  };
}
var init_outcome2 = __esm({
  "src/staging/outcome.ts"() {
    "use strict";
    init_views();
    init_outcome();
    init_phrases();
  }
});

// src/staging/run-command.ts
async function runCommand(command2, { project, environment }, added, runProgram2) {
  const failure3 = (what) => [error("command_failed", `The command ${quote(command2[0] ?? "")} ${what}.`)];
  try {
    const status = await runProgram2(command2, project.directory, { ...environment.variables, ...added });
    return {
      value: { status, started: true },
      diagnostics: status === 0 ? [] : failure3(`ended with status ${status}`)
    };
  } catch (thrown) {
    return {
      value: { status: NOT_STARTED, started: false },
      diagnostics: failure3(`could not be started: ${quote(messageOf(thrown))}`)
    };
  }
}
var NOT_STARTED;
var init_run_command = __esm({
  "src/staging/run-command.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    NOT_STARTED = 127;
  }
});

// src/home/apply.ts
function dropStaleAgents({ home, earlier }, { job }) {
  if (earlier?.job?.id !== job?.id) removeTree(home.markdown);
}
function applyPlan(state, { changes, journal, manifest }, host) {
  const { home } = state;
  const drafts = new Drafts(home.scratch);
  const { value: isDrafted, diagnostics } = collect(() => {
    dropStaleAgents(state, host);
    drafts.add(changes);
    return true;
  });
  if (isDrafted) attempt(diagnostics, () => drafts.commit());
  if (diagnostics.length === 0) return diagnostics;
  attempt(diagnostics, () => drafts.discard());
  if (isDrafted) return [...diagnostics, ...removeStaging(home, journal, host)];
  if (manifest.created.includes("agents")) removeIfEmpty(home.agents);
  return diagnostics;
}
function withdraw(state, leftovers, host) {
  const { home, earlier } = state;
  dropStaleAgents(state, host);
  const problems = earlier ? removeStaging(home, earlier, host) : [];
  return problems.length > 0 ? problems : collect(() => applyChanges(leftovers, home.scratch)).diagnostics;
}
var init_apply = __esm({
  "src/home/apply.ts"() {
    "use strict";
    init_diagnostics();
    init_writing();
    init_remove();
  }
});

// src/home/plan-hook.ts
function rewritten(file, content, mode2) {
  if (!file || content === void 0 || content === file.current) return [];
  return [content === null ? { kind: "remove", path: file.path } : { kind: "shared", path: file.path, content, mode: mode2 }];
}
function planNoHook(state, { folder }) {
  const { home, hooksFile, configFile, companions } = state;
  const changes = [
    ...rewritten(hooksFile, hooksFile?.pristine),
    ...rewritten(configFile, configFile?.pristine),
    ...[...Object.values(hookFiles(folder)), ...companions, home.ledger].map(removal)
  ];
  return { changes, edits: {}, trust: [] };
}
function planHook(state, placement, { script, companions }, policy) {
  const { home, hooksFile, configFile, config } = state;
  const diagnostics = [];
  if (!hooksFile) return { value: { changes: [], edits: {}, trust: [] }, diagnostics };
  const entriesFor = (position) => placement.homeSpellings.map((spelling) => trustEntry((0, import_node_path29.join)(spelling, (0, import_node_path29.basename)(home.hooks)), position));
  const isFree = (position) => !configFile || entriesFor(position).every(
    (entry) => !(entry.key in trustStates(config.values)) || isTrusted(config.values, entry)
  );
  const added = addHooks(
    hooksFile.pristine,
    home.hooks,
    registrations(placement.launch, watchesEveryTool(policy)),
    isFree
  );
  const trust = added.positioned.flatMap(entriesFor);
  const missing = trust.filter((entry) => !isTrusted(config.values, entry));
  const trusted = configFile && attempt(diagnostics, () => addTrust(configFile.pristine, home.config, missing));
  const paths = hookFiles(placement.folder);
  const settings = prettyJson({ version: 1, ledger: home.ledger, policy });
  const kind = isWithin(home.own, placement.folder) ? "own" : "shared";
  const changes = [
    ...state.companions.filter((path) => !((0, import_node_path29.basename)(path) in companions)).map(removal),
    { kind, path: paths.script, content: script },
    ...Object.entries(companions).map(
      ([name, content]) => ({ kind, path: (0, import_node_path29.join)(placement.folder, name), content })
    ),
    { kind, path: paths.policy, content: settings },
    { kind: "own", path: home.ledger, content: "" },
    ...rewritten(hooksFile, added.text),
    ...rewritten(configFile, trusted?.text, 384)
  ];
  const hashes = {
    script: sha256(script),
    policy: sha256(settings),
    handlers: handlersHash(added.positioned),
    companions: Object.fromEntries(Object.entries(companions).map(([name, content]) => [name, sha256(content)]))
  };
  return {
    value: { changes, edits: { hooksBefore: hooksFile.pristine, trust: trusted?.edit }, hashes, trust },
    diagnostics
  };
}
var import_node_path29, handlersHash, removal;
var init_plan_hook = __esm({
  "src/home/plan-hook.ts"() {
    "use strict";
    import_node_path29 = require("node:path");
    init_hook_command();
    init_hooks_file();
    init_trust();
    init_diagnostics();
    init_hash();
    init_paths();
    init_policy();
    init_values();
    init_layout();
    handlersHash = (handlers) => sha256(
      handlers.map(({ event, matcher, handler }) => JSON.stringify([event, matcher, Object.entries(handler).sort()])).sort().join("\n")
    );
    removal = (path) => ({ kind: "remove", path });
  }
});

// src/home/plan.ts
function emptyManifest({ home, earlier }, { host: { job, startsCodex }, now, createdHome }) {
  return {
    version: 1,
    state: "failed",
    since: now,
    inGhAw: startsCodex,
    job: job && { id: job.id, record: recordPath(job, home) },
    files: [],
    created: createdHome || earlier?.created.includes(".") ? ["."] : [],
    edits: {}
  };
}
function journalOf({ earlier, ownFiles }, { staged: _, ...manifest }) {
  const trust = manifest.edits.trust ?? earlier?.edits.trust;
  const entries = [...earlier?.edits.trust?.entries ?? [], ...manifest.edits.trust?.entries ?? []];
  return {
    ...manifest,
    state: "staging",
    files: unique([...ownFiles.keys(), ...manifest.files]),
    edits: {
      ...earlier?.edits,
      hooksBefore: "hooksBefore" in manifest.edits ? manifest.edits.hooksBefore : earlier?.edits.hooksBefore,
      trust: trust && { ...trust, entries }
    }
  };
}
function planRoles({ home, ownFiles, otherFiles = [] }, roles) {
  const names = roleFileNames(
    roles.map(({ name }) => name),
    otherFiles
  );
  const placed = roles.map((role) => ({ role, file: `agents/${names.get(role.name)}` }));
  const kept = new Set(placed.map(({ file }) => file));
  const changes = [
    ...[...ownFiles.keys()].filter((file) => !kept.has(file)).map((file) => ({ kind: "remove", path: (0, import_node_path30.join)(home.path, file) })),
    ...placed.filter(({ role, file }) => ownFiles.get(file) !== role.sha256).map(({ role, file }) => ({ kind: "own", path: `${home.path}/${file}`, content: role.toml }))
  ];
  return { changes, staged: placed.map(({ role, file }) => ({ ...reportRole(role), file, sha256: role.sha256 })) };
}
function planStaging(state, request, occasion) {
  const { home, earlier, layers } = state;
  const { roles, mainModel, projectConfigs, placement, hookCode: hookCode2, ...settings } = request;
  const configs = [...projectConfigs, ...layers.configs];
  const run2 = { hasHook: hookCode2 !== void 0, isV2: usesV2(configs, mainModel) };
  const diagnostics = conflictsWith({ ...layers, configs }, roles, run2);
  const hook = hookCode2 ? take(diagnostics, planHook(state, placement, hookCode2, settings.policy)) : planNoHook(state, placement);
  const { staged, changes: roleChanges } = planRoles(state, roles);
  const empty = emptyManifest(state, occasion);
  const createsAgents = earlier?.created.includes("agents") || !state.otherFiles;
  const manifest = {
    ...empty,
    state: "staged",
    files: staged.map(({ file }) => file),
    created: createsAgents ? [...empty.created, "agents"] : empty.created,
    edits: hook.edits,
    staged: { roles: staged, ...settings, hook: hook.hashes }
  };
  if (earlier && !occasion.codexRan && prettyJson({ ...manifest, since: earlier.since }) === prettyJson(earlier)) {
    manifest.since = earlier.since;
  }
  const journal = journalOf(state, manifest);
  const { job } = occasion.host;
  const changes = [
    { kind: "own", path: home.manifest, content: prettyJson(journal), mode: PRIVATE },
    { kind: "own", path: home.records, content: prettyJson(settings.resolutions) },
    // The hook is in place before any role can be spawned.
    ...hook.changes,
    ...roleChanges,
    ...state.hostAgents.flatMap(({ path, name, content }) => [
      { kind: "own", path: (0, import_node_path30.join)(home.markdown, name), content },
      { kind: "remove", path }
    ]),
    ...newJobRecord(job, home, manifest),
    { kind: "own", path: home.manifest, content: prettyJson(manifest), mode: PRIVATE }
  ];
  return { value: { manifest, journal, changes, trust: hook.trust }, diagnostics };
}
function planFailure(state, records, occasion) {
  const { home } = state;
  const manifest = emptyManifest(state, occasion);
  return [
    { kind: "own", path: home.manifest, content: prettyJson(manifest) },
    { kind: "own", path: home.records, content: prettyJson(records) },
    ...newJobRecord(occasion.host.job, home, manifest)
  ];
}
var import_node_path30, PRIVATE;
var init_plan2 = __esm({
  "src/home/plan.ts"() {
    "use strict";
    import_node_path30 = require("node:path");
    init_config();
    init_role_file();
    init_shadowing();
    init_diagnostics();
    init_outcome();
    init_values();
    init_job_record();
    init_plan_hook();
    PRIVATE = 384;
  }
});

// src/home/state.ts
function readHome(home, host, { project, hasHook, hostConfig }) {
  const diagnostics = [];
  const earlier = readManifest(home);
  if (earlier) refuseIfHeld(home, earlier, host.job);
  const ownFiles = ownRoleFiles(home, earlier);
  const names = attempt(diagnostics, () => namesIn(home.agents)) ?? [];
  const place = { file: home.config };
  const configFile = hostConfig ? void 0 : attempt(diagnostics, () => readConfigFile2(home, earlier?.edits));
  const values = configFile && attempt(diagnostics, () => parseConfig(configFile.pristine ?? "", place));
  const config = hostConfig ?? { values: values ?? {}, place };
  const ourFiles = new Set([...ownFiles.keys()].map((file) => (0, import_node_path31.join)(home.path, file)));
  const touchesHooks = hasHook || earlier?.edits.hooksBefore !== void 0;
  const state = {
    home,
    earlier,
    ownFiles,
    companions: companionsIn(host.hookPlacement(home).folder),
    otherFiles: entryAt(home.agents) && names.filter((name) => !ownFiles.has(`agents/${name}`)),
    configFile: values && configFile,
    config,
    layers: take(diagnostics, readHomeLayers({ folder: home.path, config, ourFiles }, project)),
    hooksFile: touchesHooks ? attempt(diagnostics, () => readHooksFile(home, earlier?.edits)) : void 0,
    hostAgents: (host.agentFolder ? markdownIn(host.agentFolder) : []).map((path) => ({
      path,
      name: (0, import_node_path31.basename)(path),
      content: readBytes(path)
    }))
  };
  return { value: state, diagnostics };
}
var import_node_path31;
var init_state = __esm({
  "src/home/state.ts"() {
    "use strict";
    import_node_path31 = require("node:path");
    init_layers();
    init_toml();
    init_diagnostics();
    init_paths();
    init_read();
    init_job_record();
    init_layout();
    init_manifest();
    init_role_files();
    init_user_files();
  }
});

// src/codex/daemon.ts
function daemonWarning([program = "", ...args]) {
  if ((0, import_node_path32.basename)(program) !== "codex" || args.some((argument) => NOT_INTERACTIVE.includes(argument))) return [];
  const message = "An interactive Codex may run in its shared daemon, where the hook does not act and verify finds no trace. Add --no-daemon to the command.";
  return [warning("daemon_may_bypass_hook", message)];
}
var import_node_path32, NOT_INTERACTIVE;
var init_daemon = __esm({
  "src/codex/daemon.ts"() {
    "use strict";
    import_node_path32 = require("node:path");
    init_diagnostics();
    NOT_INTERACTIVE = ["exec", "e", "review", "--no-daemon", "--help", "-h", "--version", "-V"];
  }
});

// src/staging/cautions.ts
function* machineCautions({ hook, command: command2, mode: mode2 }, isPrivate) {
  if (hook && process.platform === "win32") {
    yield error(
      "unsupported_platform",
      "The hook needs /bin/sh, so it cannot guard Codex on Windows. Use Linux or macOS, or set hook to false."
    );
  }
  if (mode2 === "stage" && hook && isPrivate) yield* daemonWarning(command2 ?? []);
}
function* stagingCautions({ command: command2, mode: mode2 }, host, { home, config }, { policy, mainModel, projectConfigs }) {
  if (mode2 !== "stage") return;
  if (!command2 && host.isEverydayHome(home.path)) {
    const message = `What is staged in ${quote(home.given, 1e3)} applies to Codex in every project, until codex-roles clean. For this project alone, use codex-roles sync, or stage with a command: codex-roles stage -- codex --no-daemon`;
    yield warning("staged_for_every_project", message);
  }
  const main2 = mainModel ?? configuredModel([...projectConfigs, config]);
  if (main2 && policy.pricing)
    yield* withPricing(policy, policy.pricing, [main2]).diagnostics.map((each2) => warning(each2.code, each2.message));
}
var init_cautions2 = __esm({
  "src/staging/cautions.ts"() {
    "use strict";
    init_config();
    init_daemon();
    init_diagnostics();
    init_pricing();
    init_phrases();
  }
});

// src/staging/hook-files.ts
function hookCode(distFolder, ..._unread) {
  const companions = namesIn(distFolder).filter((name) => name.endsWith(COMPANION_SUFFIX));
  return {
    script: readBytes((0, import_node_path33.join)(distFolder, "hook.cjs")),
    companions: Object.fromEntries(companions.map((name) => [name, readBytes((0, import_node_path33.join)(distFolder, name))]))
  };
}
var import_node_path33;
var init_hook_files = __esm({
  "src/staging/hook-files.ts"() {
    "use strict";
    import_node_path33 = require("node:path");
    init_read();
    init_layout();
  }
});

// src/staging/request.ts
function stagingRequest(config, host, compiled, team, state, isPrivate) {
  const placement = host.hookPlacement(compiled.home);
  const token = isPrivate && config.hook ? (0, import_node_crypto2.randomUUID)() : void 0;
  const privateScope = token ? "token" : "directory";
  const configs = [...compiled.layers.configs, state.config];
  const policy = {
    ...compiled.policy,
    openWorkers: configs.map(({ values }) => configuredOpenWorkers(values)).find(Boolean)
  };
  return {
    roles: team.roles,
    mainModel: modelOfCommand(config.command ?? []) ?? team.mainModel,
    projectConfigs: compiled.layers.configs,
    placement: { ...placement, launch: { ...placement.launch, token } },
    hookCode: config.hook ? hookCode(config.environment.distFolder) : void 0,
    resolutions: recordsOf(team),
    policy,
    pricing: compiled.pricing,
    scope: isPrivate ? privateScope : "home",
    directory: config.project.directory,
    verify: config.verify,
    severities: config.severities
  };
}
var import_node_crypto2;
var init_request2 = __esm({
  "src/staging/request.ts"() {
    "use strict";
    import_node_crypto2 = require("node:crypto");
    init_config();
    init_surfaces();
    init_views();
    init_hook_files();
  }
});

// src/home/integrity.ts
function changesSinceStaging(home, { roles, hook }, hookFolder) {
  const files = roles.map((role) => ({
    subject: `The file of the role ${quote(role.name)}`,
    path: (0, import_node_path34.join)(home.path, role.file),
    hash: role.sha256
  }));
  if (hook) {
    const { script, policy } = hookFiles(hookFolder);
    files.push(
      { subject: "The hook's script", path: script, hash: hook.script },
      { subject: "The hook's policy", path: policy, hash: hook.policy },
      ...Object.entries(hook.companions ?? {}).map(([name, hash]) => ({
        subject: `The hook's file ${quote(name)}`,
        path: (0, import_node_path34.join)(hookFolder, name),
        hash
      }))
    );
  }
  const changes = files.filter(({ path, hash }) => !entryAt(path)?.isFile() || unlessRefused(() => sha256(readBytes(path))) !== hash).map(({ subject, path }) => changed(subject, path));
  if (hook && unlessRefused(() => handlersHash(ourHandlers(readUserFile(home.hooks), home.hooks))) !== hook.handlers) {
    changes.push(changed("The hook's entry in hooks.json", home.hooks));
  }
  return changes;
}
function shadowedSinceStaging(home, manifest, staged) {
  const ourFiles = new Set(manifest.files.map((file) => `${home.path}/${file}`));
  const project = new Project(staged.directory);
  const layers = [readHomeLayers({ folder: home.path, ourFiles }, project), readProjectLayers(project, home.path)];
  return shadowedRoles(
    staged.roles,
    layers.flatMap(({ value }) => value.definitions)
  ).filter(isError);
}
var import_node_path34, changed;
var init_integrity = __esm({
  "src/home/integrity.ts"() {
    "use strict";
    import_node_path34 = require("node:path");
    init_hooks_file();
    init_layers();
    init_shadowing();
    init_diagnostics();
    init_hash();
    init_paths();
    init_project();
    init_read();
    init_phrases();
    init_layout();
    init_plan_hook();
    init_user_files();
    changed = (subject, file) => error(
      "staging_changed",
      `${subject} was changed or removed after staging, so Codex may not have run what was declared. Keep later steps and the agent from writing there.`,
      { file }
    );
  }
});

// src/codex/thread.ts
function joinFiles(files) {
  const inOrder = files.toSorted((a, b) => lastActive(a) - lastActive(b));
  return [...groupBy(inOrder, ({ id }) => id).values()].map((parts) => parts.reduce(join27)).sort((a, b) => a.createdAt - b.createdAt);
}
function join27(earlier, later) {
  const known = new Set(later.turns.map(turnKey));
  return {
    ...later,
    forked: earlier.forked || later.forked,
    createdAt: Math.min(earlier.createdAt, later.createdAt),
    version: later.version ?? earlier.version,
    contexts: [...earlier.contexts, ...later.contexts].sort((a, b) => a.at - b.at),
    // A turn that two files hold, as when one is a copy, has run once.
    turns: [...earlier.turns.filter((turn) => !known.has(turnKey(turn))), ...later.turns].sort(
      (a, b) => a.startedAt - b.startedAt
    )
  };
}
var modelAt, endedWell, millisecondsOf, lastActive, turnKey;
var init_thread = __esm({
  "src/codex/thread.ts"() {
    "use strict";
    init_values();
    modelAt = ({ contexts }, time) => contexts.findLast(({ at }) => at <= time)?.model;
    endedWell = ({ ending }) => ending === "answered" || ending === "silent";
    millisecondsOf = (turns2) => sum(turns2.map((turn) => turn.endedAt - turn.startedAt));
    lastActive = ({ turns: turns2, createdAt }) => turns2.at(-1)?.endedAt ?? createdAt;
    turnKey = ({ id, startedAt }) => id ?? startedAt;
  }
});

// src/verify/endings.ts
function taskOfTurn({ ending, calledTool }, completion) {
  if (ending === "answered") return { status: "completed", hasResult: true };
  if (ending === "silent") return { status: "silent", hasResult: calledTool === true };
  if (completion?.silent) return { status: "silent", hasResult: countsAsCompleted(completion) && calledTool !== false };
  if (completion && ending !== "failed") return taskOfCompletion(completion);
  return { status: ending === "failed" ? "failed" : "abandoned", hasResult: false };
}
function endingOf(tasks) {
  const open = [];
  for (const task of tasks) {
    if (open.at(-1)?.status === "abandoned") open.pop();
    if (task.hasResult) open.pop();
    else open.push(task);
  }
  const telling = open.find(({ status }) => status === "failed") ?? open.at(-1) ?? tasks.at(-1);
  const completed = tasks.some(({ hasResult }) => hasResult);
  return { status: telling?.status ?? "unfinished", completed, lost: !completed || open.length > 0 };
}
function endingInRollout(turns2, entries) {
  const completions = completionsIn(entries);
  if (turns2.length === 0) return endingOf([taskOfTurn({}, completions.at(-1))]);
  return endingOf(
    turns2.map((turn, index) => {
      const next = turns2[index + 1]?.startedAt ?? Number.POSITIVE_INFINITY;
      return taskOfTurn(
        turn,
        completions.findLast(({ at }) => at >= turn.startedAt && at < next)
      );
    })
  );
}
function endingInLedger(entries) {
  const tasks = [];
  let wasAsked = false;
  for (const entry of entries) {
    if (entry.event === "completed") tasks.splice(tasks.length - Number(wasAsked), 1, taskOfCompletion(entry));
    if (entry.event === "completed" || entry.event === "asked") wasAsked = entry.event === "asked";
  }
  return endingOf(tasks);
}
var completionsIn, taskOfCompletion;
var init_endings = __esm({
  "src/verify/endings.ts"() {
    "use strict";
    init_limits();
    completionsIn = (entries) => entries.flatMap((entry) => entry.event === "completed" ? entry : []);
    taskOfCompletion = (completion) => ({
      status: completion.silent ? "silent" : "completed",
      hasResult: countsAsCompleted(completion)
    });
  }
});

// src/codex/rollout-record.ts
function parseRecord(text) {
  const { timestamp, ordinal, type, payload } = asMapping(parseJson(text));
  const at = Date.parse(String(timestamp));
  if (Number.isNaN(at) || typeof type !== "string") return void 0;
  return { at, ordinal: typeof ordinal === "number" ? ordinal : void 0, type, payload: asMapping(payload) };
}
var HEAD2, firstOwnOrdinal;
var init_rollout_record = __esm({
  "src/codex/rollout-record.ts"() {
    "use strict";
    init_values();
    HEAD2 = /^\{"timestamp":"([^"]+)",(?:"ordinal":\d+,)?"type":"(\w+)","payload":\{(?:"type":"(\w+)")?/;
    firstOwnOrdinal = (meta) => Number(meta.subagent_history_start_ordinal ?? 0);
  }
});

// src/codex/thread-task.ts
function digest(text) {
  let hash = 2166136261;
  for (const byte of Buffer.from(text)) hash = Math.imul(hash ^ byte, 16777619);
  return (hash >>> 0).toString(16);
}
function taskDigest({ message, items: items2, task_name: name }) {
  const text = asText(message) ?? (items2 ? JSON.stringify(items2) : void 0);
  const plainName = asText(name)?.toLowerCase().replace(/[-. /]/g, "_");
  if (!text || !plainName) return text && digest(text);
  return CIPHERTEXT.test(text) ? digest(plainName) : `${digest(text)}/${digest(plainName)}`;
}
var CIPHERTEXT, withoutName, saysNameIsTaken;
var init_thread_task = __esm({
  "src/codex/thread-task.ts"() {
    "use strict";
    init_values();
    CIPHERTEXT = /^[A-Za-z0-9+/_=-]{64,}$/;
    withoutName = (task) => task.replace(/\/.*/, "");
    saysNameIsTaken = (refusal2 = "") => /agent path \S+ already exists/.test(refusal2);
  }
});

// src/codex/spawn-calls.ts
var KEPT_OF_A_MESSAGE, SPAWN_IN_SCRIPT, ROLE_IN_SCRIPT, JAVASCRIPT_ERROR, RECORDED_REFUSAL, UNRECORDED_REFUSAL, BAD_ARGUMENTS, SpawnCallReader, failure2, withoutArguments;
var init_spawn_calls = __esm({
  "src/codex/spawn-calls.ts"() {
    "use strict";
    init_phrases();
    init_values();
    init_payloads();
    init_thread_task();
    init_tool_names();
    KEPT_OF_A_MESSAGE = 2e3;
    SPAWN_IN_SCRIPT = /__spawn_agent\b(?!["'`])/g;
    ROLE_IN_SCRIPT = /agent_type["']?\s*:\s*(["'`])([^\n]{1,200}?)\1/g;
    JAVASCRIPT_ERROR = /^\w*Error\b/;
    RECORDED_REFUSAL = "collab spawn failed";
    UNRECORDED_REFUSAL = /^(unknown agent_type|agent type is|Unknown model|Reasoning effort|Service tier|Full-history fork|Agent depth limit|Tool call blocked)/;
    BAD_ARGUMENTS = /^(failed to parse function arguments|Empty message|Items can't|Provide (one|either))/;
    SpawnCallReader = class {
      open = /* @__PURE__ */ new Map();
      /** The latest script that spawns: at how many `places` it can, its spawns, and how many other calls it has waited for. */
      script;
      /** Whether an output may be that of a spawn, and so is worth parsing. */
      get awaitsOutput() {
        return this.open.size > 0;
      }
      /** Reads a call of the model or its output, and gives the spawn that this settles, if any. */
      readItem(item2, at, response) {
        const { call_id: call2, name } = item2;
        if (item2.type === "function_call" && name === "spawn_agent" && !String(item2.namespace).startsWith(MCP_PREFIX)) {
          const input = asMapping(parseJson(String(item2.arguments)));
          const role = asText(input.agent_type);
          const roles = role ? [role] : [];
          this.open.set(call2, { at, call: String(call2), roles, task: taskDigest(input), response, inScript: false });
        } else if (item2.type === "custom_tool_call" && name === "exec") {
          const places = String(item2.input).match(SPAWN_IN_SCRIPT)?.length;
          if (!places) return [];
          const roles = [...String(item2.input).matchAll(ROLE_IN_SCRIPT)].map(([, , role = ""]) => role);
          this.script = { opened: { at, roles, response, inScript: true, script: response }, places, spawns: [], waits: 0 };
          this.open.set(call2, this.script.opened);
        }
        const opened = "output" in item2 ? this.open.get(call2) : void 0;
        if (!opened) return [];
        this.open.delete(call2);
        const text = asList(item2.output).map((part2) => typeof part2 === "string" ? part2 : asText(asMapping(part2).text) ?? "").join("\n");
        if (opened.inScript) return this.readScriptOutput({ ...opened, at }, text);
        return [text.startsWith("{") ? { ...opened, started: true } : { ...opened, ...failure2(text) }];
      }
      /** Reads Codex's record of one call of a script. That of a refused spawn names no role. */
      readScriptCall(item2, at) {
        const { script } = this;
        if (item2.tool !== "spawn_agent" || item2.type !== "CollabAgentToolCall") {
          if (script) script.waits++;
          return [];
        }
        const [worker] = asList(item2.receiver_agents);
        const role = asText(asMapping(worker).agent_role);
        const spawn2 = {
          at,
          call: String(item2.id),
          roles: worker ? asList(role).map(String) : script?.opened.roles ?? [],
          task: taskDigest({ message: item2.prompt }),
          response: script && `${script.opened.response}.${script.waits}`,
          script: script?.opened.script,
          inScript: true,
          started: worker !== void 0
        };
        script?.spawns.push(spawn2);
        return [spawn2];
      }
      readScriptOutput(opened, text) {
        if (!text.startsWith("Script failed")) return [];
        const [error2 = ""] = (text.split("Script error:").at(-1) ?? "").trim().split("\n");
        if (JAVASCRIPT_ERROR.test(error2)) return [];
        const { spawns = [], places = 0 } = this.script ?? {};
        const recorded = error2.startsWith(RECORDED_REFUSAL) ? spawns.filter(({ started: started2 }) => !started2) : [];
        for (const spawn2 of recorded) Object.assign(spawn2, failure2(error2));
        const isRefusal = UNRECORDED_REFUSAL.test(error2) || BAD_ARGUMENTS.test(error2) && spawns.length < places || !spawns.some(({ started: started2 }) => started2);
        return recorded.length === 0 && isRefusal ? [{ ...opened, ...failure2(error2) }] : [];
      }
    };
    failure2 = (message) => ({
      started: false,
      message: withoutArguments(message),
      hookFailed: message.includes(HOOK_FAILED)
    });
    withoutArguments = (message) => clip(message, KEPT_OF_A_MESSAGE).replace(/"(?:[^"\\]|\\.?)*"?/gs, '"..."');
  }
});

// src/codex/usage.ts
function responseTokens({ usage }) {
  const amount2 = (key) => Number(asMapping(usage)[key]) || 0;
  return {
    input: amount2("input_tokens"),
    cached: amount2("cached_input_tokens"),
    cacheWrite: amount2("cache_write_input_tokens"),
    output: amount2("output_tokens")
  };
}
var init_usage = __esm({
  "src/codex/usage.ts"() {
    "use strict";
    init_lines();
    init_values();
    init_rollout_record();
  }
});

// src/codex/thread-reader.ts
var NO_RESPONSE, RECORDS, EVENTS, TOOL_CALLS, SCRIPT_CALL, ThreadReader;
var init_thread_reader = __esm({
  "src/codex/thread-reader.ts"() {
    "use strict";
    init_phrases();
    init_values();
    init_rollout_record();
    init_spawn_calls();
    init_tool_names();
    init_usage();
    NO_RESPONSE = "the turn ended before its model was heard from, as when another hook blocks the task";
    RECORDS = /* @__PURE__ */ new Set(["session_meta", "turn_context", "token_usage_record"]);
    EVENTS = /* @__PURE__ */ new Set(["task_started", "task_complete", "turn_aborted", "token_count"]);
    TOOL_CALLS = /* @__PURE__ */ new Set(["function_call", "custom_tool_call", "local_shell_call"]);
    SCRIPT_CALL = "exec-";
    ThreadReader = class {
      constructor({ at, payload: meta }, { path, continuesFrom }, since) {
        this.since = since;
        const { subagent, internal } = asMapping(meta.source);
        const spawn2 = asMapping(subagent).thread_spawn;
        const id = asText(meta.id) ?? "";
        const parent = asText(asMapping(spawn2).parent_thread_id) ?? asText(meta.parent_thread_id);
        this.firstOwnOrdinal = continuesFrom === void 0 ? firstOwnOrdinal(meta) : 0;
        this.thread = {
          id,
          session: asText(meta.session_id) ?? parent ?? id,
          kind: spawn2 ? "worker" : subagent ?? internal ? "internal" : "main",
          parent,
          role: asText(meta.agent_role) ?? asText(asMapping(spawn2).agent_role) ?? null,
          forked: firstOwnOrdinal(meta) > 0 || Boolean(meta.forked_from_id),
          createdAt: continuesFrom ?? at,
          directory: asText(meta.cwd),
          version: at >= since ? asText(meta.cli_version) : void 0,
          rollout: path,
          contexts: [],
          turns: []
        };
      }
      since;
      thread;
      firstOwnOrdinal;
      spawns = new SpawnCallReader();
      /** The model's last output, while its usage has not been recorded. */
      awaitsUsage;
      heardModel = false;
      /** Whether a line that starts so is worth parsing. Most of a rollout is prompts and the output of tools. */
      wants(head) {
        const [, , type, subtype] = HEAD2.exec(head) ?? [];
        if (type === void 0) return true;
        if (type !== "event_msg" && type !== "response_item") return RECORDS.has(type);
        if (subtype === void 0 || EVENTS.has(subtype) || subtype.endsWith("_call")) return true;
        if (subtype === "message") return !/"role":"(user|developer)"/.test(head);
        if (subtype === "item_completed") return head.includes(`"id":"${SCRIPT_CALL}`) || !/"item":\{"type":/.test(head);
        return subtype.endsWith("_call_output") && this.spawns.awaitsOutput;
      }
      add({ at, ordinal, type, payload }) {
        if (ordinal !== void 0 && ordinal < this.firstOwnOrdinal) return;
        const { thread } = this;
        const model = type === "turn_context" ? asText(payload.model) : void 0;
        if (model) thread.contexts.push({ at, model, effort: asText(payload.effort) ?? null });
        if (at < this.since) return;
        if (type === "turn_context") thread.directory = asText(payload.cwd) ?? thread.directory;
        if (type === "event_msg" && payload.type === "task_started") this.startTurn(at, payload);
        const turn = thread.turns.at(-1);
        if (!turn) return;
        if (!turn.ending) turn.endedAt = at;
        if (type === "event_msg") this.addEvent(turn, at, payload);
        if (type === "response_item") this.addItem(turn, at, payload);
        if (type === "token_usage_record") {
          const tokens = responseTokens(payload);
          this.addResponse(turn, { at, model: asText(payload.model), tokens: tokens.input > 0 ? tokens : void 0 });
        }
      }
      startTurn(at, event) {
        const turn = { id: asText(event.turn_id), startedAt: at, endedAt: at, toolCalls: 0, calledTool: false };
        this.thread.turns.push({ ...turn, responses: [], spawnCalls: [] });
        this.awaitsUsage = void 0;
        this.heardModel = false;
      }
      addResponse(turn, { at, model, tokens }) {
        turn.responses.push({ at, model: model ?? this.thread.contexts.at(-1)?.model, tokens });
        this.awaitsUsage = void 0;
        this.heardModel = true;
      }
      addItem(turn, at, item2) {
        const type = String(item2.type);
        turn.calledTool ||= type.endsWith("_call");
        if (type.endsWith("_call") || item2.role === "assistant") {
          this.awaitsUsage = TOOL_CALLS.has(type) ? "call" : "remark";
          this.heardModel = true;
        }
        if (TOOL_CALLS.has(type) && !UNHOOKED_TOOLS.includes(String(item2.name))) turn.toolCalls++;
        const response = `${this.thread.turns.length}.${turn.responses.length}`;
        turn.spawnCalls.push(...this.spawns.readItem(item2, at, response));
      }
      addEvent(turn, at, event) {
        if (event.type === "token_count" && this.awaitsUsage === "call") this.addResponse(turn, { at });
        if (event.type === "token_count") this.heardModel = true;
        const item2 = asMapping(event.item);
        if (event.type === "item_completed" && asText(item2.id)?.startsWith(SCRIPT_CALL)) {
          turn.toolCalls++;
          turn.spawnCalls.push(...this.spawns.readScriptCall(item2, at));
        }
        if (event.type === "turn_aborted") Object.assign(turn, { ending: "aborted", reason: asText(event.reason) });
        if (event.type !== "task_complete") return;
        Object.assign(turn, this.endingOf(event));
        if (turn.ending !== "failed" && (this.awaitsUsage || turn.responses.length === 0)) this.addResponse(turn, { at });
      }
      /** task_complete is written on failure too. */
      endingOf({ error: error2, last_agent_message: answer }) {
        if (error2) {
          return { ending: "failed", reason: clip(asText(asMapping(error2).message) ?? "no message", KEPT_OF_A_MESSAGE) };
        }
        if (asText(answer)) return { ending: "answered" };
        return this.heardModel ? { ending: "silent" } : { ending: "failed", reason: NO_RESPONSE };
      }
    };
  }
});

// src/codex/rollouts.ts
function readRollouts(home, since) {
  const failures2 = [];
  const files = ["sessions", "archived_sessions"].flatMap((folder) => attempt(failures2, () => filesBelow((0, import_node_path35.join)(home, folder), ".jsonl")) ?? []).flatMap((path) => attempt(failures2, () => readRollout(path, since)) ?? []);
  return {
    threads: joinFiles(files.flatMap(({ thread }) => thread ?? [])),
    problems: [
      ...files.flatMap(({ thread, problem }) => problem ? { session: thread?.session, problem } : []),
      ...failures2.map((failure3) => ({ problem: { ...failure3, code: "evidence_unreadable" } }))
    ]
  };
}
function timesInName(path) {
  const [, thread = "", file] = FILE_NAME.exec(path) ?? [];
  return { created: timeOfId(file ?? thread) ?? Number.NaN, continuesFrom: file ? timeOfId(thread) : void 0 };
}
function endedBefore(path, time) {
  return (unlessRefused(() => timeIn(lastLine(path) ?? "")) ?? entryAt(path)?.mtimeMs ?? time) < time;
}
function readRollout(path, since) {
  const { created, continuesFrom } = timesInName(path);
  if (created < since && endedBefore(path, since)) return void 0;
  let reader;
  let brokenLine;
  let cutLine;
  let isRecent = created >= since;
  const visit = ({ text, number, terminated }) => {
    const record = parseRecord(text);
    isRecent ||= (record?.at ?? timeIn(text)) >= since;
    const hasBegun = reader && reader.thread.turns.length + reader.thread.contexts.length > 0;
    if (!(hasBegun && record?.payload.type === "task_started")) brokenLine ??= cutLine;
    cutLine = void 0;
    if (record && reader) reader.add(record);
    else if (record?.type === "session_meta") reader = new ThreadReader(record, { path, continuesFrom }, since);
    else if (terminated && isRecent) cutLine = number;
  };
  eachLine(path, visit, (head) => reader?.wants(head) ?? true);
  const line = brokenLine ?? cutLine;
  return {
    thread: reader?.thread,
    problem: line === void 0 ? void 0 : error("evidence_unreadable", DAMAGED, { file: path, line })
  };
}
var import_node_path35, FILE_NAME, DAMAGED, timeIn;
var init_rollouts = __esm({
  "src/codex/rollouts.ts"() {
    "use strict";
    import_node_path35 = require("node:path");
    init_diagnostics();
    init_lines();
    init_paths();
    init_read();
    init_ids();
    init_rollout_record();
    init_thread();
    init_thread_reader();
    FILE_NAME = new RegExp(`(${OWN_ID})(?:_(${OWN_ID}))?\\.jsonl$`);
    DAMAGED = "This line of a rollout is not a record that can be read, so what the thread did is not known. Keep other steps from changing the Codex home.";
    timeIn = (line) => Date.parse(/^\{"timestamp":"([^"]+)"/.exec(line)?.[1] ?? "");
  }
});

// src/verify/evidence.ts
function gatherEvidence(home, staged, since) {
  const diagnostics = [];
  const written = staged.hook ? readJsonLines(home.ledger, "The hook's ledger", diagnostics) : [];
  const entries = written.filter(({ at }) => Number(at) >= since);
  const { threads, problems } = readRollouts(home.path, since);
  const mains = threads.flatMap(
    (thread) => thread.kind === "main" && thread.directory !== void 0 ? { thread, directory: realPath(thread.directory) } : []
  );
  const inDirectory = mains.flatMap(({ thread, directory }) => directory === staged.directory ? thread : []);
  const nearby = mains.flatMap(({ thread, directory }) => isWithin(staged.directory, directory) ? thread : []);
  const ourSessions = new Set((staged.scope === "token" ? entries : inDirectory).map(({ session }) => session));
  const isOurs2 = (session) => staged.scope === "home" || ourSessions.has(session);
  for (const { session, problem } of problems) if (session === void 0 || isOurs2(session)) diagnostics.push(problem);
  const value = {
    since,
    entries,
    threads: threads.filter(({ session }) => isOurs2(session)),
    unclaimed: (staged.hook ? nearby : inDirectory).filter(({ session }) => !isOurs2(session))
  };
  return { value, diagnostics };
}
var contextsSince, isActive;
var init_evidence = __esm({
  "src/verify/evidence.ts"() {
    "use strict";
    init_rollouts();
    init_json_lines();
    init_paths();
    contextsSince = ({ contexts }, since) => contexts.filter(({ at }) => at >= since);
    isActive = ({ turns: turns2, kind, createdAt }, since) => turns2.length > 0 || kind === "worker" && createdAt >= since;
  }
});

// src/verify/spending.ts
function totalOf(accounts) {
  const total2 = (kind) => sum(accounts.map(({ tokens }) => tokens[kind]));
  return {
    tokens: { input: total2("input"), cached: total2("cached"), output: total2("output") },
    cost: sum(accounts.map(({ cost }) => cost)),
    gap: accounts.find(({ gap: gap2 }) => gap2)?.gap,
    unpriced: unique(accounts.flatMap(({ unpriced: unpriced2 }) => unpriced2))
  };
}
function accountOf(turns2, pricing) {
  const ofResponse = ({ model = "", tokens, at }) => {
    if (!tokens) return { ...NOTHING_SPENT, gap: "no usage" };
    const cost = pricing && costOf(pricing, model, tokens, at);
    return { tokens, cost: cost ?? 0, unpriced: cost === void 0 ? [model] : [] };
  };
  return totalOf(turns2.flatMap(({ responses }) => responses.map(ofResponse)));
}
function spendingOf(spenders, pricing) {
  const { tokens, cost, gap: gap2, unpriced: unpriced2 } = totalOf(spenders.map(({ account }) => account));
  if (gap2 || spenders.length === 0) return { tokens: null, cost: null };
  const models = unique(spenders.flatMap((spender) => spender.models));
  const isPriced = pricing && (pricing.list || cost > 0 || models.some((model) => hasPrice(pricing, model)));
  return { tokens, cost: isPriced && unpriced2.length === 0 ? Math.round(cost * 1e9) / 1e9 : null };
}
var NO_TOKENS, NOTHING_SPENT, NO_ROLLOUT;
var init_spending = __esm({
  "src/verify/spending.ts"() {
    "use strict";
    init_cost();
    init_values();
    NO_TOKENS = { input: 0, cached: 0, output: 0 };
    NOTHING_SPENT = { tokens: NO_TOKENS, cost: 0, unpriced: [] };
    NO_ROLLOUT = { ...NOTHING_SPENT, gap: "no rollout" };
  }
});

// src/verify/workers.ts
function workersOf({ entries, threads, since }, pricing) {
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const entriesById = groupBy(entries, ({ thread }) => thread);
  const withRollout = threads.filter((thread) => thread.kind === "worker" && isActive(thread, since));
  const known = new Set([...withRollout, ...threads.filter(({ kind }) => kind === "internal")].map(({ id }) => id));
  return [
    ...withRollout.map((thread) => ({
      ...fromRollout(thread, threadsById.get(thread.parent ?? ""), entriesById.get(thread.id) ?? [], since),
      account: accountOf(thread.turns, pricing)
    })),
    ...[...entriesById].flatMap(([id, own]) => known.has(id) ? [] : fromLedger(own))
  ];
}
function fromRollout(thread, parent, entries, since) {
  const { id, session, role, forked, turns: turns2, createdAt, rollout } = thread;
  const contexts = contextsSince(thread, since);
  const ending = (kind) => turns2.filter((turn) => turn.ending === kind);
  const askedAgain = entries.filter(({ event }) => event === "asked").length;
  const times = [createdAt, ...contexts.map(({ at }) => at)];
  return {
    id,
    session,
    parent: thread.parent,
    role,
    ...endingInRollout(turns2, entries),
    error: ending("failed").at(-1)?.reason,
    abortReason: ending("aborted").at(-1)?.reason,
    models: modelsIn([...contexts, ...signsIn(entries)]),
    efforts: unique(contexts.map(({ effort }) => effort)),
    parentModels: unique(times.flatMap((at) => (parent && modelAt(parent, at)) ?? [])),
    isNew: createdAt >= since,
    forked,
    missedByHook: ending("answered").length > completionsIn(entries).length - askedAgain,
    startedAt: turns2[0]?.startedAt ?? createdAt,
    milliseconds: millisecondsOf(turns2),
    toolCalls: meteredCalls(entries) ?? sum(turns2.map((turn) => turn.toolCalls)),
    rollout
  };
}
function meteredCalls(entries) {
  if (!entries.some(({ event }) => event === "meter-start")) return void 0;
  return entries.filter(({ event }) => event === "meter-call").length;
}
function fromLedger(entries) {
  const signs = signsIn(entries);
  const [first] = signs;
  if (!first) return [];
  const last = completionsIn(entries).at(-1);
  const clocked = entries.flatMap((entry) => entry.event === "meter-stop" ? entry.meter.milliseconds : []).at(-1);
  return [
    {
      ...unfinishedWorker(first),
      ...endingInLedger(entries),
      id: first.thread,
      models: modelsIn(signs),
      toolCalls: meteredCalls(entries),
      milliseconds: last && (clocked ?? (first.event === "started" ? last.at - first.at : void 0))
    }
  ];
}
function workersOnlyInParents(threads, found) {
  const children = groupBy(
    found.filter(({ isNew }) => isNew),
    ({ parent }) => parent
  );
  return threads.flatMap(({ id, session, turns: turns2 }) => {
    const unmatched = (children.get(id) ?? []).map(({ role }) => role);
    const started2 = turns2.flatMap(({ spawnCalls }) => spawnCalls).filter((call2) => call2.started);
    const left = started2.filter(({ roles: [role = null] }) => {
      const index = unmatched.indexOf(role);
      if (index >= 0) unmatched.splice(index, 1);
      return index < 0;
    });
    return left.slice(unmatched.length).map(({ roles: [role = null], at }) => ({
      ...unfinishedWorker({ session, role, at }),
      ...NEVER_BEGUN,
      parent: id,
      missedByHook: true
    }));
  });
}
var signsIn, modelsIn, unfinishedWorker, NEVER_BEGUN;
var init_workers = __esm({
  "src/verify/workers.ts"() {
    "use strict";
    init_thread();
    init_values();
    init_endings();
    init_evidence();
    init_spending();
    signsIn = (entries) => entries.flatMap((entry) => entry.event === "started" || entry.event === "completed" ? entry : []);
    modelsIn = (sources) => unique(sources.flatMap(({ model }) => model || []));
    unfinishedWorker = ({
      session,
      role,
      at
    }) => ({
      session,
      role,
      status: "unfinished",
      completed: false,
      lost: true,
      models: [],
      efforts: [],
      parentModels: [],
      isNew: true,
      forked: false,
      missedByHook: false,
      startedAt: at,
      account: NO_ROLLOUT
    });
    NEVER_BEGUN = { status: "abandoned", milliseconds: 0, toolCalls: 0, account: NOTHING_SPENT };
  }
});

// src/verify/admissions.ts
function withAdmissions({ entries, threads }, found) {
  const admissions = admissionsIn(entries);
  const links = link(admissions, found);
  const linked = new Set(links.values());
  const withRollouts = new Set(threads.map(({ id }) => id));
  const known = found.map((worker) => {
    const admission = links.get(worker);
    const inherited = admission?.entry.event === "spawn" && admission.entry.model ? [admission.entry.model] : [];
    return {
      ...worker,
      parent: worker.parent ?? admission?.entry.thread,
      parentModels: worker.parentModels.length > 0 ? worker.parentModels : inherited,
      missedByHook: worker.missedByHook || worker.isNew && !admission?.guarded
    };
  });
  const abandonedAtOnce = admissions.filter((admission) => admission.started && !linked.has(admission)).map(
    ({ entry, worker, guarded }) => ({
      ...unfinishedWorker(entry),
      ...withRollouts.has(entry.session) && NEVER_BEGUN,
      id: worker,
      parent: entry.thread,
      missedByHook: !guarded
    })
  );
  return {
    workers: [...known, ...abandonedAtOnce],
    admissions: admissions.map((admission) => ({ ...admission, started: admission.started || linked.has(admission) }))
  };
}
function admissionsIn(entries) {
  const admissions = /* @__PURE__ */ new Set();
  const open = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    if (!("call" in entry)) continue;
    const key = `${entry.thread} ${entry.call}`;
    const earlier = open.get(key);
    open.delete(key);
    if (entry.event === "spawn") {
      const admission = { entry, guarded: true, started: false };
      admissions.add(admission);
      open.set(key, admission);
    } else if (entry.event === "spawned") {
      admissions.add(Object.assign(earlier ?? { entry, guarded: false }, { started: true, worker: entry.worker }));
    } else if (earlier) admissions.delete(earlier);
  }
  return [...admissions];
}
function link(admissions, workers) {
  const byId = new Map(workers.map((worker) => [worker.id, worker]));
  const named = new Set(admissions.map(({ worker }) => worker));
  const waiting = groupBy(
    workers.filter(({ id, isNew }) => isNew && !named.has(id)),
    ({ session, role }) => `${session} ${role}`
  );
  const links = /* @__PURE__ */ new Map();
  for (const admission of admissions.toSorted((a, b) => Number(b.started) - Number(a.started))) {
    const { entry, worker: id } = admission;
    const queue = waiting.get(`${entry.session} ${entry.role}`) ?? [];
    const index = id ? -1 : queue.findIndex(({ parent }) => parent === void 0 || parent === entry.thread);
    const worker = id ? byId.get(id) : index < 0 ? void 0 : queue.splice(index, 1)[0];
    if (worker) links.set(worker, admission);
  }
  return links;
}
var init_admissions = __esm({
  "src/verify/admissions.ts"() {
    "use strict";
    init_values();
    init_workers();
  }
});

// src/verify/retries.ts
function retriedAmong(attempts) {
  const withTask = attempts.filter(({ task }) => task !== void 0).sort((a, b) => a.at - b.at);
  const groups = groupBy(withTask, ({ parent, role, task = "" }) => JSON.stringify([parent, role, withoutName(task)]));
  return new Set([...groups.values()].flatMap(byName).flatMap(retriedOfOneTask));
}
function byName(attempts) {
  if (attempts.filter(({ started: started2 }) => started2).length <= 1) return [attempts];
  const groups = /* @__PURE__ */ new Map();
  const nameless = [];
  for (const attempt2 of attempts) {
    const group = groups.get(attempt2.task);
    if (saysNameIsTaken(attempt2.message)) nameless.push(attempt2);
    else if (group) group.push(attempt2);
    else {
      const at = nameless.findIndex((refused) => attempt2.inScript || hasSeen(attempt2, refused));
      groups.set(attempt2.task, [...at < 0 ? [] : nameless.splice(at, 1), attempt2]);
    }
  }
  return [...groups.values()];
}
function retriedOfOneTask(attempts) {
  const retried = [];
  const lines = [];
  let haveWordsStarted = false;
  for (const attempt2 of attempts) {
    const { started: started2, response, inScript } = attempt2;
    const seen = lines.find((line) => hasSeen(attempt2, line.at(-1)));
    if (started2) {
      const answered = inScript ? lines[0] : seen;
      if (answered) retried.push(...lines.splice(lines.indexOf(answered), 1));
      haveWordsStarted = true;
    } else if (seen && response !== void 0 && !haveWordsStarted) seen.push(attempt2);
    else lines.push([attempt2]);
  }
  return retried.flat();
}
var hasSeen;
var init_retries = __esm({
  "src/verify/retries.ts"() {
    "use strict";
    init_thread_task();
    init_values();
    hasSeen = ({ response }, refused) => response === void 0 || refused?.response !== response;
  }
});

// src/verify/spawns.ts
function failedCalls({ entries, threads }, admissions, policy) {
  const denials = entries.flatMap((entry) => entry.event === "denied" ? entry : []);
  const denied = [...denials];
  const deniedCalls = new Set(denials.map(({ thread, call: call2 }) => `${thread} ${call2}`));
  const traced = new Set(entries.map(({ session }) => session));
  const admissionsByThread = groupBy(admissions, ({ entry }) => entry.thread);
  const callOf = /* @__PURE__ */ new Map();
  const attempts = [];
  for (const thread of threads) {
    const { id, session } = thread;
    const calls2 = spawnCallsOf(thread).filter(
      ({ call: call2, message }) => call2 === void 0 ? !message?.includes("codex-roles: ") : !deniedCalls.has(`${id} ${call2}`)
    );
    const admitted = matchCalls(calls2, admissionsByThread.get(id) ?? []);
    const roleOf2 = roleFinder(calls2);
    for (const call2 of calls2) {
      const admission = admitted.get(call2);
      const role = admission?.entry.role ?? roleOf2(call2);
      const isRefusedInScript = call2.inScript && call2.call !== void 0 && role === null;
      if (admission) callOf.set(admission, call2);
      if (call2.hookFailed) denied.push({ session, thread: id, role, reason: "hook_failed" });
      else if (admission || call2.call === void 0 && traced.has(session)) continue;
      else if (isSpawnable(policy, role) || isRefusedInScript) attempts.push({ ...call2, session, parent: id, role });
      else if (!call2.started) denied.push({ session, thread: id, role, reason: "refused" });
    }
  }
  for (const admission of admissions) {
    const { entry, started: started2 } = admission;
    const call2 = callOf.get(admission);
    const task = entry.event === "spawn" && entry.task || call2?.task;
    const { at, session, thread: parent, role } = entry;
    if (!call2?.hookFailed) attempts.push({ ...call2, at, session, parent, role, task, started: started2 });
  }
  const retried = retriedAmong(attempts);
  const refused = attempts.filter(({ started: started2 }) => !started2);
  return { denied, refused: refused.map((spawn2) => ({ ...spawn2, retried: retried.has(spawn2) })) };
}
function matchCalls(calls2, admissions) {
  const byCall = groupBy(admissions, ({ entry }) => entry.call);
  const matches = /* @__PURE__ */ new Map();
  for (const call2 of calls2) {
    const admission = call2.call === void 0 ? void 0 : byCall.get(call2.call)?.shift();
    if (admission) matches.set(call2, admission);
  }
  const unexplained = [...byCall.values()].flat().filter(({ started: started2 }) => !started2);
  for (const call2 of calls2.filter((each2) => each2.call === void 0)) {
    const index = unexplained.findIndex(({ entry }) => call2.roles.length === 0 || call2.roles.includes(entry.role));
    for (const admission of index < 0 ? [] : unexplained.splice(index, 1)) matches.set(call2, admission);
  }
  return matches;
}
function roleFinder(calls2) {
  const started2 = calls2.filter((call2) => call2.started);
  const rolesOf2 = (some = []) => unique(some.flatMap(({ roles }) => roles));
  const only = (roles) => roles.length === 1 ? roles[0] : void 0;
  const startedRoles = rolesOf2(started2);
  const byTask = groupBy(started2, ({ task }) => task);
  const byScript = groupBy(started2, ({ script }) => script);
  return ({ at, roles, inScript, started: hasStarted, task, script, message }) => {
    if (!inScript || hasStarted) return roles[0] ?? null;
    const sameTask = task && byTask.get(task) || [];
    const retriedAs = only(rolesOf2(sameTask.filter((call2) => call2.at >= at)));
    const missed = message === void 0 ? void 0 : roles.find((role) => !startedRoles.includes(role));
    const candidates = roles.length > 0 ? roles : rolesOf2(byScript.get(script));
    return retriedAs ?? missed ?? only(candidates) ?? only(rolesOf2(sameTask)) ?? null;
  };
}
var spawnCallsOf;
var init_spawns = __esm({
  "src/verify/spawns.ts"() {
    "use strict";
    init_policy();
    init_values();
    init_retries();
    spawnCallsOf = ({ turns: turns2 }) => turns2.flatMap(({ spawnCalls }) => spawnCalls);
  }
});

// src/verify/activity.ts
function activityOf(evidence, { policy, pricing }) {
  const { workers: found, admissions } = withAdmissions(evidence, workersOf(evidence, pricing));
  const workers = [...found, ...workersOnlyInParents(evidence.threads, found)];
  return { runs: runsOf(evidence, pricing), workers, ...failedCalls(evidence, admissions, policy) };
}
function runsOf({ entries, threads, since }, pricing) {
  const entriesByRun = groupBy(entries, ({ session }) => session);
  const threadsByRun = groupBy(
    threads.filter((thread) => isActive(thread, since)),
    ({ session }) => session
  );
  return unique([...entriesByRun.keys(), ...threadsByRun.keys()]).map((id) => {
    const written = entriesByRun.get(id) ?? [];
    const own = (threadsByRun.get(id) ?? []).filter(({ kind }) => kind !== "worker");
    const main2 = own.find(({ kind }) => kind === "main");
    const asked = main2 && contextsSince(main2, since).length > 0 ? main2 : void 0;
    const starts = written.flatMap((entry) => entry.event === "session" ? entry : []);
    const stop = written.findLast((entry) => entry.event === "stop" && !entry.sentBack);
    const contexts = own.flatMap((thread) => contextsSince(thread, since));
    const turns2 = own.filter((thread) => thread !== main2 || asked).flatMap((thread) => thread.turns);
    return {
      id,
      escapedHook: asked !== void 0 && written.length === 0,
      finished: stop !== void 0 || Boolean(asked?.turns.some(endedWell)),
      models: unique([...contexts, ...starts].flatMap(({ model }) => model || [])),
      startedAt: main2?.turns[0]?.startedAt ?? written[0]?.at,
      milliseconds: main2 ? millisecondsOf(main2.turns) : stop && starts[0] && stop.at - starts[0].at,
      account: own.length > 0 ? accountOf(turns2, pricing) : NO_ROLLOUT
    };
  });
}
function lossesOf({ workers, refused }) {
  const dropped = refused.filter(({ retried }) => !retried).length;
  return { lost: workers.filter(({ lost }) => lost).length + dropped, admitted: workers.length + dropped };
}
var init_activity = __esm({
  "src/verify/activity.ts"() {
    "use strict";
    init_thread();
    init_values();
    init_admissions();
    init_evidence();
    init_spawns();
    init_spending();
    init_workers();
  }
});

// src/verify/denials.ts
function denialsByReason(denied) {
  return [...groupBy(denied, inWords)].map(([reason, calls2]) => ({
    reason,
    count: calls2.length,
    roles: unique(calls2.flatMap(({ role }) => role ?? [])).sort()
  })).sort((a, b) => b.count - a.count || compareText(a.reason, b.reason));
}
var REASONS, inWords;
var init_denials = __esm({
  "src/verify/denials.ts"() {
    "use strict";
    init_values();
    REASONS = {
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
      budget: "the run's budget spent",
      worker_limit: "a worker's limit reached",
      not_judged: "a limit that cannot be judged",
      hook_failed: "the hook failed",
      refused: "refused by Codex"
    };
    inWords = ({ reason, rule = "deny-tools" }) => rule === "deny-tools" ? REASONS[reason] ?? reason : `tool denied by ${rule}`;
  }
});

// src/verify/limited.ts
function limitsHit(workers, denied, policy) {
  const denials = /* @__PURE__ */ new Map();
  for (const { thread, reason, limit: key } of denied) {
    if (!key || reason === "not_judged") continue;
    const hit = { key, isBudget: reason === "budget", cutShort: true };
    denials.set(thread, (denials.get(thread) ?? /* @__PURE__ */ new Map()).set(`${reason} ${key}`, hit));
  }
  return new Map(
    workers.map((worker) => {
      const cuts = [...denials.get(worker.id)?.values() ?? []];
      const passed3 = passedWorkerLimits(rulesOf(policy, worker.role), {
        tokens: countedTokens(worker.account.tokens),
        toolCalls: worker.toolCalls,
        seconds: worker.milliseconds && worker.milliseconds / 1e3
      }).filter(({ key }) => !cuts.some((cut) => cut.key === key && !cut.isBudget));
      return [worker, [...cuts, ...passed3.map(({ key }) => ({ key, isBudget: false, cutShort: false }))]];
    })
  );
}
var init_limited = __esm({
  "src/verify/limited.ts"() {
    "use strict";
    init_limits();
    init_policy();
  }
});

// src/verify/dispatch.ts
function dispatchOf(activity, expected) {
  const { runs, workers, denied } = activity;
  const { pricing } = expected;
  return {
    roles: roleRows(activity, expected),
    edges: edgesOf(workers),
    denials: denialsByReason(denied),
    workers: workerRows(activity, expected),
    runs: runs.map((run2) => ({ id: run2.id, models: run2.models, ...spanOf(run2) })),
    usage: { ...spendingOf([...runs, ...workers], pricing), main: spendingOf(runs, pricing) },
    pricesDate: pricing?.list ? PRICES_DATE : null
  };
}
function roleRows({ workers, denied, refused }, { roles, pricing }) {
  const workersByRole = groupBy(workers, nameOf);
  const refusals = groupBy(refused, nameOf);
  const denials = groupBy(
    denied.filter(({ tool }) => tool === void 0),
    nameOf
  );
  const others = [...workersByRole.keys(), ...refusals.keys(), ...denials.keys()].sort();
  return unique([...roles.keys(), ...others]).map((role) => {
    const own = workersByRole.get(role) ?? [];
    const { tokens, cost } = spendingOf(own, pricing);
    const times = own.flatMap(({ milliseconds }) => milliseconds ?? []);
    const failed2 = own.filter(
      ({ status, completed }) => !completed && (status === "failed" || status === "unfinished")
    );
    return {
      role,
      declaredModel: roles.get(role)?.selector ?? null,
      resolvedModel: roles.get(role)?.model ?? null,
      models: unique(own.flatMap(({ models }) => models)).sort(),
      spawned: own.length,
      completed: own.filter(({ completed }) => completed).length,
      failed: failed2.length + (refusals.get(role)?.length ?? 0),
      denied: denials.get(role)?.length ?? 0,
      tokens: tokens && countedTokens(tokens),
      cost,
      milliseconds: times.length > 0 ? sum(times) : null
    };
  });
}
function edgesOf(workers) {
  const roleById = new Map(workers.map((worker) => [worker.id, nameOf(worker)]));
  const spawns = workers.map((worker) => ({ from: roleById.get(worker.parent ?? "") ?? null, to: nameOf(worker) }));
  return [...groupBy(spawns, (spawn2) => JSON.stringify(spawn2)).values()].flatMap(([first, ...rest]) => first ? { ...first, count: rest.length + 1 } : []).sort((a, b) => b.count - a.count || compareText(a.to, b.to));
}
function workerRows({ workers, refused, denied }, { policy, pricing, redact }) {
  const hit = limitsHit(workers, denied, policy);
  const inWords2 = (reason) => reason ? clip(redact(reason), LONGEST_REASON) : null;
  const started2 = workers.map(
    (worker) => ({
      id: worker.id ?? null,
      role: worker.role,
      parent: worker.parent ?? null,
      model: worker.models.at(-1) ?? null,
      effort: worker.efforts.at(-1) ?? null,
      status: worker.status === "unfinished" ? "failed" : worker.status,
      reason: worker.status === "completed" ? null : inWords2(worker.error ?? worker.abortReason),
      limited: hit.get(worker)?.[0]?.key ?? null,
      onlyPassedLimit: hit.get(worker)?.[0]?.cutShort === false,
      lost: worker.lost,
      retried: false,
      ...spanOf(worker),
      toolCalls: worker.toolCalls ?? null,
      ...spendingOf([worker], pricing),
      rollout: worker.rollout ?? null
    })
  );
  const unstarted = refused.map(
    ({ role, parent, message, retried, at }) => ({
      id: null,
      role,
      parent,
      model: null,
      effort: null,
      status: "refused",
      reason: inWords2(message),
      limited: null,
      lost: !retried,
      retried,
      ...spanOf({ startedAt: at }),
      toolCalls: null,
      tokens: null,
      cost: null,
      rollout: null
    })
  );
  return [...started2, ...unstarted].sort((a, b) => (a.startedAt ?? 0) - (b.startedAt ?? 0));
}
var LONGEST_REASON, nameOf, spanOf;
var init_dispatch = __esm({
  "src/verify/dispatch.ts"() {
    "use strict";
    init_limits();
    init_cost();
    init_phrases();
    init_values();
    init_denials();
    init_limited();
    init_spending();
    LONGEST_REASON = 500;
    nameOf = ({ role }) => role ?? "(none)";
    spanOf = ({ startedAt, milliseconds }) => ({
      startedAt: startedAt ?? null,
      seconds: milliseconds === void 0 ? null : milliseconds / 1e3
    });
  }
});

// src/verify/findings/denials.ts
function* denialFindings({ denied, workers, refused }) {
  const forRules = denied.filter(({ limit }) => limit === void 0);
  const spawns = forRules.filter(({ tool }) => tool === void 0);
  const tools = forRules.filter(({ tool }) => tool !== void 0);
  const fix = "Tell the main agent in the prompt how to call the roles, or loosen the policy.";
  if (spawns.length > 0 && workers.length + refused.length === 0) {
    yield error("all_spawns_denied", `Every spawn was denied, so no worker ran: ${reasonsOf(spawns)}. ${fix}`);
  } else if (spawns.length > 0) {
    yield warning("spawns_denied", `Some spawns were denied: ${reasonsOf(spawns)}. ${fix}`);
  }
  if (tools.length > 0) {
    const groups = groupBy(tools, ({ reason, rule }) => rule ?? reason);
    yield warning("tools_denied", [...groups.values()].map(toolDenials).join(" "));
  }
}
function toolDenials(calls2) {
  const names = quoteAll(unique(calls2.map(({ tool }) => tool ?? "")));
  const rule = calls2[0]?.rule;
  if (!rule) return `Calls to ${names} were denied: ${reasonsOf(calls2)}. If they are needed, loosen the policy.`;
  const roles = quoteAll(unique(calls2.flatMap(({ role }) => role ?? [])), 5);
  return `The "${rule}" of ${roles} denied ${count(calls2.length, "call")} to ${names}. If that work is needed, change "${rule}" where the agent or the policy sets it.`;
}
var reasonsOf;
var init_denials2 = __esm({
  "src/verify/findings/denials.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_values();
    init_denials();
    reasonsOf = (calls2) => denialsByReason(calls2).map(
      ({ reason, count: calls3, roles }) => `${calls3} for ${reason}${roles.length > 0 ? ` (${quoteAll(roles, 5)})` : ""}`
    ).join("; ");
  }
});

// src/verify/findings/phrases.ts
function nameWorkers(workers) {
  const ids = workers.flatMap(({ id }) => id ?? []);
  return count(workers.length, "worker") + (ids.length > 0 ? ` (thread ${quoteAll(ids, 1)})` : "");
}
var nameOfRole, nameRun;
var init_phrases2 = __esm({
  "src/verify/findings/phrases.ts"() {
    "use strict";
    init_phrases();
    nameOfRole = (role) => role === null ? "no role" : `the role ${quote(role)}`;
    nameRun = ({ id }, all) => all.length > 1 ? `the Codex run of thread ${quote(id)}` : "the run";
  }
});

// src/verify/findings/limits.ts
function* limitFindings(activity, expected) {
  for (const run2 of activity.runs) yield* budgetFindings(run2, activity, expected);
  const hit = limitsHit(activity.workers, activity.denied, expected.policy);
  for (const [role, workers] of groupBy(activity.workers, (worker) => worker.role)) {
    const rules = rulesOf(expected.policy, role);
    if (rules) yield* workerFindings(rules, workers, hit, expected);
  }
}
function* workerFindings(rules, workers, hit, expected) {
  const place = expected.roles.get(rules.name)?.place;
  const whom = (some) => `${nameWorkers(some)} of ${quote(rules.name)}`;
  const ownHit = (worker, key) => hit.get(worker)?.find((each2) => each2.key === key && !each2.isBudget);
  for (const [key, max] of workerLimitsOf(rules)) {
    const limited = workers.filter((worker) => ownHit(worker, key));
    if (limited.length === 0) continue;
    const cut = limited.filter((worker) => ownHit(worker, key)?.cutShort).length;
    const message = `${whom(limited)} went past ${key} of ${max}. ${consequence(cut, limited.length, expected)} If the task needs more, raise ${key}.`;
    yield warning("worker_limited", message, place);
  }
  const unsure = rules.maxTokens === void 0 ? [] : workers.filter((worker) => !ownHit(worker, "max-tokens"));
  for (const [gap2, some] of groupBy(unsure, (worker) => worker.account.gap)) {
    if (gap2) yield notJudged("max-tokens", whom(some), GAPS[gap2], place);
  }
}
function consequence(cut, all, { hasHook }) {
  if (cut > 0) return `The hook denied further tools${cut < all ? ` to ${cut} of them` : ""}, so work may be missing.`;
  return hasHook ? "No call was left for the hook to deny." : "Turn the hook on to cut such a worker short.";
}
function* budgetFindings(run2, { runs, workers, denied }, { policy }) {
  const spenders = [run2, ...workers.filter(({ session }) => session === run2.id)];
  const account = totalOf(spenders.map((spender) => spender.account));
  const used = { "max-tokens": countedTokens(account.tokens), "max-cost": account.cost };
  const passed3 = passedBudgets(policy, { tokens: used["max-tokens"], cost: used["max-cost"] }).map(({ key }) => key);
  const budgets = [
    ["max-tokens", policy.maxTokens],
    ["max-cost", policy.maxCost]
  ];
  for (const [key, max] of budgets) {
    const denials = denied.filter(({ session, limit }) => session === run2.id && limit === key);
    const deniedFor = (reason) => denials.some((call2) => call2.reason === reason);
    const gap2 = gapIn(account, key);
    if (max !== void 0 && (passed3.includes(key) || deniedFor("budget"))) {
      const amount2 = (value) => key === "max-cost" ? dollars2(value) : `${value} tokens`;
      const spent = passed3.includes(key) ? ` It spent ${gap2 ? "at least " : ""}${amount2(used[key])}.` : "";
      const effect = deniedFor("budget") ? " The hook denied further calls, so work may be missing." : "";
      const message = `${key} of ${amount2(max)} was exceeded by ${nameRun(run2, runs)}.${spent}${effect} Give the agents less to do, or raise ${key}.`;
      yield error("budget_exceeded", message);
    } else if (deniedFor("not_judged")) {
      const cause = gap2 ?? "it had no rollout or no price. See that it has both";
      yield notJudged(key, `${nameRun(run2, runs)}, so the hook denied ${count(denials.length, "call")}`, cause);
    } else if (max !== void 0 && gap2) yield notJudged(key, nameRun(run2, runs), gap2);
  }
}
function gapIn({ gap: gap2, unpriced: unpriced2 }, key) {
  if (gap2) return GAPS[gap2];
  if (key !== "max-cost" || unpriced2.length === 0) return void 0;
  return `there is no price for ${quoteAll(unpriced2)}. Give one in prices`;
}
var GAPS, notJudged, workerLimitsOf, dollars2;
var init_limits2 = __esm({
  "src/verify/findings/limits.ts"() {
    "use strict";
    init_diagnostics();
    init_limits();
    init_policy();
    init_phrases();
    init_values();
    init_limited();
    init_spending();
    init_phrases2();
    GAPS = {
      "no rollout": "there is no rollout. Run Codex without --ephemeral",
      "no usage": "the provider reported no usage for some responses. Use one that does"
    };
    notJudged = (key, whom, cause, place) => error("limit_not_judged", `${key} cannot be judged for ${whom}: ${cause}, or remove the limit.`, place);
    workerLimitsOf = ({ maxTokens, maxToolCalls, maxSeconds }) => [
      ["max-tokens", maxTokens],
      ["max-tool-calls", maxToolCalls],
      ["max-seconds", maxSeconds]
    ];
    dollars2 = (amount2) => amount2.toLocaleString("en-US", { style: "currency", currency: "USD", maximumFractionDigits: 6 });
  }
});

// src/verify/findings/outcomes.ts
function* outcomeFindings(activity, expected) {
  const workers = groupBy(activity.workers, ({ role }) => role);
  const refusals = groupBy(activity.refused, ({ role }) => role);
  for (const role of unique([...workers.keys(), ...refusals.keys()])) {
    if (role === null) continue;
    const place = expected.roles.get(role)?.place;
    yield* troubleFindings(role, workers.get(role) ?? [], refusals.get(role) ?? [], expected.redact, place);
    yield* silenceFindings(role, workers.get(role) ?? [], place);
  }
  const nameless = troublesOf([], refusals.get(null) ?? [], expected.redact).text;
  if (nameless) {
    const message = `${nameless}, of a role that only the hook could have told. Check whether that work is missing.`;
    yield warning("worker_failed", message);
  }
  yield* maxFailedFindings(activity, expected);
}
function* troubleFindings(role, workers, refused, redact, place) {
  const { text, isFailure } = troublesOf(workers, refused, redact);
  if (text === "") return;
  const completed = workers.filter((worker) => worker.completed).length;
  if (completed > 0) {
    const later = workers.filter((worker) => worker.completed && worker.lost).length;
    const followUps = later > 0 ? ` ${count(later, "worker")} got follow-up tasks, and some may have no result.` : "";
    const advice = lossesOf({ workers, refused }).lost > 0 ? " To fail such a run, set max-failed." : "";
    const message = `${count(completed, "worker")} of ${quote(role)} completed, but ${text}.${followUps} Check whether that work is missing.${advice}`;
    yield warning("worker_failed", message, place);
  } else if (isFailure) {
    const message = `No worker of ${quote(role)} completed: ${text}. Check that the provider serves its model and effort to this key.`;
    yield error("role_failed", message, place);
  } else {
    const message = `No worker of ${quote(role)} completed: ${text}. Have the prompt wait for its answer, and add the role to require.`;
    yield warning("role_abandoned", message, place);
  }
}
function troublesOf(workers, refused, redact) {
  const quoting = (messages) => {
    const first = messages.find(Boolean);
    return first ? ` with ${quote(redact(first), 500)}` : "";
  };
  const failed2 = workers.filter(({ error: error2, status }) => error2 !== void 0 && status !== "silent");
  const dropped = refused.filter(({ retried }) => !retried);
  const unfinished = workers.filter(({ status }) => status === "unfinished");
  const abandoned = workers.filter(({ status }) => status === "abandoned");
  const failures2 = [
    failed2.length > 0 && `${nameWorkers(failed2)} failed${quoting(failed2.map((worker) => worker.error))}`,
    dropped.length > 0 && `Codex refused ${count(dropped.length, "spawn")}${quoting(dropped.map(({ message }) => message))}`,
    unfinished.length > 0 && `${nameWorkers(unfinished)} never finished, and no rollout says why (as with --ephemeral)`
  ].filter(Boolean);
  const others = abandoned.length > 0 ? [`Codex stopped ${nameWorkers(abandoned)} at work, or ended first`] : [];
  return { text: [...failures2, ...others].join("; "), isFailure: failures2.length > 0 };
}
function* silenceFindings(role, workers, place) {
  const silent = workers.filter(({ status }) => status === "silent");
  if (silent.length === 0) return;
  const idle = silent.filter(({ lost }) => lost).length;
  const consequence2 = idle > 0 ? ` ${idle} of them called no tool for that task either, and so did not complete it.` : "";
  const message = `${nameWorkers(silent)} of ${quote(role)} ended with no answer.${consequence2} Have the role's instructions ask for a final message, and check that the task reaches it.`;
  yield warning("worker_silent", message, place);
}
function* maxFailedFindings({ runs, workers, refused }, { policy, roles }) {
  const limits2 = [{ name: void 0, maxFailed: policy.maxFailed }, ...policy.roles];
  for (const { name: role, maxFailed: max } of limits2) {
    if (max === void 0) continue;
    for (const run2 of runs) {
      const counts = (each2) => each2.session === run2.id && (!role || each2.role === role);
      const { lost, admitted } = lossesOf({ workers: workers.filter(counts), refused: refused.filter(counts) });
      if (!hasTooManyFailed(max, lost, admitted)) continue;
      const whose = role ? `${quote(role)} in ${nameRun(run2, runs)}` : nameRun(run2, runs);
      const message = `${lost} of ${count(admitted, "worker")} of ${whose} did not complete, and max-failed is ${maxFailedText(max)}. The report's workers say why. Remove the cause, or raise max-failed.`;
      yield error("too_many_failed", message, role ? roles.get(role)?.place : void 0);
    }
  }
}
function* unusedFindings({ workers, refused }, { policy, roles }) {
  const heardOf = /* @__PURE__ */ new Set([...[...workers, ...refused].map(({ role }) => role), ...neededCompletions(policy).keys()]);
  const unused = [...roles.keys()].filter((role) => !heardOf.has(role));
  const words = (subject) => `No worker of ${subject} was spawned. If a role must run, add it to require.`;
  if (unused.length > MOST_UNUSED_WARNINGS) {
    yield warning("role_unused", words(quoteAll(unused)));
    return;
  }
  for (const role of unused) {
    const cause = { message: words("the role"), subject: role };
    yield { ...warning("role_unused", words(quote(role)), roles.get(role)?.place), cause };
  }
}
var MOST_UNUSED_WARNINGS;
var init_outcomes = __esm({
  "src/verify/findings/outcomes.ts"() {
    "use strict";
    init_diagnostics();
    init_limits();
    init_phrases();
    init_values();
    init_activity();
    init_phrases2();
    MOST_UNUSED_WARNINGS = 10;
  }
});

// src/verify/findings/required.ts
function* requiredFindings(activity, { policy, roles }) {
  for (const role of policy.require) {
    const place = roles.get(role)?.place;
    const { spawned, met, lacking, all } = completionsOf(activity, role, 1);
    if (met === 0) {
      const evidence = spawned.length > 0 ? `${nameWorkers(spawned)} started, and none finished` : "no worker of it was spawned";
      const message = `The required role ${quote(role)} never completed: ${evidence}. Have the prompt delegate to it and wait for its answer, or stop requiring it.`;
      yield error("required_role_missing", message, place);
    } else if (lacking.length > 0) {
      const ids = lacking.map(({ id }) => id);
      const message = `The required role ${quote(role)} never completed in ${lacking.length} of ${all} Codex runs (thread ${quoteAll(ids, 1)}). If a run does not need it, stage again before that run, without requiring it.`;
      yield error("required_role_missing", message, place);
    } else if (met < all) {
      const message = `The required role ${quote(role)} completed in ${met} of ${all} Codex runs. The others broke off, or were reviews. Check that no work is missing.`;
      yield warning("required_role_skipped", message, place);
    }
  }
  for (const { name: role, minCompleted: needed } of policy.roles) {
    if (!needed) continue;
    const place = roles.get(role)?.place;
    const { met, lacking, all } = completionsOf(activity, role, needed);
    for (const { id, completed } of lacking) {
      const where2 = all > 1 ? ` in the Codex run of thread ${quote(id)}` : "";
      const message = `${count(completed, "worker")} of ${quote(role)} completed${where2}, and min-completed is ${needed}. Have the prompt delegate that many tasks and wait for the answers, or lower min-completed.`;
      yield error("too_few_completed", message, place);
    }
    if (lacking.length === 0 && met < all) {
      const message = `${quote(role)} reached its min-completed of ${needed} in ${met} of ${all} Codex runs. The others broke off, or were reviews. Check that no work is missing.`;
      yield warning("required_role_skipped", message, place);
    }
  }
}
function completionsOf({ runs, workers }, role, needed) {
  const spawned = workers.filter((worker) => worker.role === role);
  const byRun = groupBy(
    spawned.filter(({ completed }) => completed),
    ({ session }) => session
  );
  const short = runs.map(({ id, finished }) => ({ id, finished, completed: byRun.get(id)?.length ?? 0 })).filter(({ completed }) => completed < needed);
  const met = runs.length - short.length;
  return { spawned, met, all: runs.length, lacking: short.filter(({ finished }) => finished || met === 0) };
}
var init_required = __esm({
  "src/verify/findings/required.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_values();
    init_phrases2();
  }
});

// src/verify/findings/rules.ts
function* ruleFindings({ workers, runs }, expected) {
  const { policy, roles, hasHook } = expected;
  const guardIt = hasHook ? "The hook should have denied this: see that Codex runs it." : "Turn the hook on to prevent this.";
  for (const [role, group] of groupBy(workers, (worker) => worker.role)) {
    const declared = role === null ? void 0 : roles.get(role);
    const fresh = group.filter(({ isNew }) => isNew);
    if (!isSpawnable(policy, role)) {
      const models = quoteAll(unique(group.flatMap((worker) => worker.models))) || "an unknown model";
      const message = `${nameWorkers(group)} ran on ${models} under ${nameOfRole(role)}${role === null ? "" : ", which is neither declared nor allowed"}. ${guardIt} To accept a role, list it under "allow".`;
      yield error("undeclared_role", message);
    }
    if (role !== null && declared) {
      yield* modelFindings(role, declared, group, expected);
      yield* effortFindings(role, declared, group);
    }
    const nested = fresh.filter(({ parent, session }) => parent !== void 0 && parent !== session);
    if (nested.length > 0 && !policy.nested) {
      const message = `${nameWorkers(nested)} under ${nameOfRole(role)} had another worker as parent. ${guardIt} To accept it, set "nested: true".`;
      yield error("nested_spawn", message, declared?.place);
    }
    const forked = fresh.filter((worker) => worker.forked);
    if (forked.length > 0 && !policy.forkHistory) {
      const message = `${nameWorkers(forked)} under ${nameOfRole(role)} inherited the parent's history. ${guardIt} To accept it, set "fork-history: true".`;
      yield error("history_forked", message, declared?.place);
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
  const escapedThreads = runs.filter(({ escapedHook }) => escapedHook).map(({ id }) => id);
  const escapedWorkers = workers.filter(({ missedByHook }) => missedByHook);
  if (hasHook && escapedThreads.length + escapedWorkers.length > 0) {
    const subjects = [
      escapedThreads.length > 0 && `the main thread ${quoteAll(escapedThreads, 3)}`,
      escapedWorkers.length > 0 && `${nameWorkers(escapedWorkers)} of ${quoteAll(unique(escapedWorkers.map(({ role }) => role ?? "no role")))}`
    ];
    const message = `The hook was installed, but its ledger has no full trace of ${subjects.filter(Boolean).join(" or of ")}, so the policy was not enforced. See that no later step replaces config.toml, which holds the trust entries, or moves our entries in hooks.json, that hooks are not turned off, and that Codex can run Node and write the ledger.`;
    yield error("hook_not_run", message);
  }
}
function* capFindings(workers, cap, which, guardIt) {
  for (const [session, group] of groupBy(workers, (worker) => worker.session)) {
    if (cap === void 0 || group.length <= cap) continue;
    const message = `The main thread ${quote(session)} had ${count(group.length, "worker")} ${which}, past max-spawns of ${cap}. ${guardIt} To accept it, raise max-spawns.`;
    yield error("cap_exceeded", message);
  }
}
function* modelFindings(role, { model, place }, workers, expected) {
  const expectedOf2 = (worker) => model === null ? worker.parentModels : [model];
  const straysOf = (worker) => expectedOf2(worker).length === 0 ? [] : worker.models.filter((each2) => !expectedOf2(worker).includes(each2));
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length > 0) {
    const wanted = `${model === null ? "the parent's " : ""}${quoteAll(unique(strayed.flatMap(expectedOf2)))}`;
    const message = `${nameWorkers(strayed)} of ${quote(role)} ran on ${quoteAll(unique(strayed.flatMap(straysOf)))}, not on ${wanted}. The usual causes are resume_agent and a model argument, which the hook denies${expected.hasHook ? "" : " when it is on"}, another definition of the role, and default_subagent_model in Codex's configuration. Remove the cause.`;
    yield error("wrong_model", message, place);
  }
  const { served } = expected;
  const wasServed = (id) => served?.some((each2) => each2 === id || each2.replace(/-\d{4}-?\d\d-?\d\d$/, "") === id);
  const completedOn = unique(workers.flatMap((worker) => worker.completed ? model ?? worker.models : []));
  const unserved2 = served ? completedOn.filter((id) => !wasServed(id.toLowerCase())) : [];
  if (served && unserved2.length > 0) {
    const message = `${quote(role)} completed, but AWF's token log shows that ${quoteAll(unserved2)} was never served. It has ${quoteAll(served) || "no model"}. The proxy replaces a dead model in silence: choose a live one.`;
    yield error("model_not_served", message, place);
  }
}
function* effortFindings(role, { effort, place }, workers) {
  if (effort === null) return;
  const straysOf = ({ efforts }) => efforts.filter((each2) => each2?.toLowerCase() !== effort.toLowerCase());
  const strayed = workers.filter((worker) => straysOf(worker).length > 0);
  if (strayed.length === 0) return;
  const strays = unique(strayed.flatMap(straysOf)).map(
    (each2) => each2 === null ? "the model's default effort" : `the effort ${quote(each2)}`
  );
  const message = `${nameWorkers(strayed)} of ${quote(role)} ran at ${strays.join(" and ")}, not at ${quote(effort)}. The usual causes are resume_agent, which brings a worker back with its parent's settings, and another definition of the role. Remove the cause.`;
  yield error("wrong_effort", message, place);
}
var init_rules = __esm({
  "src/verify/findings/rules.ts"() {
    "use strict";
    init_diagnostics();
    init_policy();
    init_phrases();
    init_values();
    init_phrases2();
  }
});

// src/codex/version.ts
function isTooOld(text) {
  const [version = "0.0.0"] = /\d+\.\d+\.\d+/.exec(text) ?? [];
  return version !== "0.0.0" && isOlder(version, OLDEST_CODEX);
}
var OLDEST_CODEX, isOlder;
var init_version = __esm({
  "src/codex/version.ts"() {
    "use strict";
    OLDEST_CODEX = "0.163.0";
    isOlder = (version, than) => version.localeCompare(than, "en", { numeric: true }) < 0;
  }
});

// src/verify/findings/trace.ts
function noTrace(evidence, expected) {
  const { home, scope, hasHook, mayBeSkippedBy, policy } = expected;
  const unhooked = unhookedRuns(evidence);
  if (hasHook && unhooked.length > 0) {
    const message = `Codex ran in this directory (thread ${quoteAll(unhooked, 3)}), but the hook left no trace of it, so the policy was not enforced and nothing was judged. See that hooks are not turned off (--disable hooks), that config.toml keeps the trust entries, and that Codex does not run in a shared daemon (start it with --no-daemon). If that thread is another Codex's, the command started none.`;
    return error("hook_not_run", message);
  }
  const fact = `There is no trace of Codex in ${quote(home, 1e3)} since the staging.`;
  if (mayBeSkippedBy && neededCompletions(policy).size === 0) {
    const message = `${fact} ${mayBeSkippedBy} may rightly skip it. To make that a failure, set require.`;
    return warning("codex_skipped", message);
  }
  const causes = [
    "Codex used another home (check CODEX_HOME)",
    "it ran as another user",
    "its step was skipped, or it was given no prompt",
    !hasHook && "it ran with --ephemeral, which leaves no evidence without the hook",
    scope === "token" && "the hook did not run, or ran in a shared daemon (start Codex with --no-daemon)",
    scope === "directory" && "it ran in another directory than working-directory"
  ];
  return error("no_codex_trace", `${fact} The usual causes: ${causes.filter(Boolean).join("; ")}.`);
}
function unjudgedFindings(evidence) {
  const unhooked = unhookedRuns(evidence);
  if (unhooked.length === 0) return [];
  const message = `Codex also ran in this directory without the hook (thread ${quoteAll(unhooked, 3)}), and that run was neither guarded nor judged. That is right for another Codex. If the command started it, see that it has hooks on and keeps ${TOKEN_VARIABLE}.`;
  return [warning("run_not_judged", message)];
}
function oldVersionFindings({ threads, unclaimed }) {
  const versions = unique((threads.length > 0 ? threads : unclaimed).flatMap(({ version }) => version ?? []));
  const old = versions.filter(isTooOld);
  if (old.length === 0) return [];
  const message = `This run used Codex ${quoteAll(old, 3)}, and codex-roles needs ${OLDEST_CODEX} or later. That may be why it failed. Upgrade Codex.`;
  return [warning("codex_too_old", message)];
}
var unhookedRuns;
var init_trace = __esm({
  "src/verify/findings/trace.ts"() {
    "use strict";
    init_hook_command();
    init_version();
    init_diagnostics();
    init_limits();
    init_phrases();
    init_values();
    init_evidence();
    unhookedRuns = ({ unclaimed, since }) => unclaimed.filter((thread) => contextsSince(thread, since).length > 0).map(({ id }) => id);
  }
});

// src/verify/assess.ts
function assess(evidence, expected) {
  const activity = activityOf(evidence, expected);
  const codexRan = activity.runs.length > 0;
  const findings = codexRan ? [...findingsOf(activity, expected), ...unjudgedFindings(evidence)] : [noTrace(evidence, expected)];
  const hasFailed = hasErrors(findings) || activity.runs.some(({ finished }) => !finished);
  const { lost, admitted } = lossesOf(activity);
  return {
    codexRan,
    findings: [...hasFailed ? oldVersionFindings(evidence) : [], ...findings],
    dispatch: dispatchOf(activity, expected),
    headline: codexRan ? `${admitted - lost} of ${count(admitted, "worker")} completed` : "Codex did not run",
    lostWorkers: lost
  };
}
var findingsOf;
var init_assess = __esm({
  "src/verify/assess.ts"() {
    "use strict";
    init_diagnostics();
    init_phrases();
    init_activity();
    init_dispatch();
    init_denials2();
    init_limits2();
    init_outcomes();
    init_required();
    init_rules();
    init_trace();
    findingsOf = (activity, expected) => [
      ...ruleFindings(activity, expected),
      ...requiredFindings(activity, expected),
      ...outcomeFindings(activity, expected),
      ...limitFindings(activity, expected),
      ...denialFindings(activity),
      ...unusedFindings(activity, expected)
    ];
  }
});

// src/verify/judge.ts
function judge(run2) {
  const evidence = gatherEvidence(run2.home, run2.staged, run2.manifest.since);
  const assessment = assess(evidence.value, expectedOf(run2));
  const problems = [...tampering(run2), ...evidence.diagnostics];
  const { entries, threads } = evidence.value;
  return {
    ...assessment,
    findings: [...problems, ...assessment.findings],
    fingerprint: sha256(JSON.stringify([entries, threads, run2.served, problems]))
  };
}
function expectedOf({ home, staged, served, mayBeSkippedBy, require: require2, redact }) {
  const selectors = new Map(staged.resolutions.map((record) => [record.role, record.configured_model]));
  return {
    policy: { ...staged.policy, require: unique([...staged.policy.require, ...require2]) },
    roles: new Map(
      staged.roles.map(({ name, model, effort, source, line }) => [
        name,
        // A record holds only the start of a long name.
        { selector: selectors.get(name.slice(0, 200)) ?? "inherit", model, effort, place: { file: source, line } }
      ])
    ),
    hasHook: staged.hook !== void 0,
    home: home.path,
    scope: staged.scope,
    mayBeSkippedBy,
    pricing: staged.pricing,
    served,
    redact
  };
}
function tampering({ home, manifest, staged, hookFolder }) {
  const findings = changesSinceStaging(home, staged, hookFolder);
  if (JSON.stringify(unlessRefused(() => readManifest(home))) !== JSON.stringify(manifest)) {
    findings.push(changed("The manifest", home.manifest));
  }
  return [...findings, ...shadowedSinceStaging(home, manifest, staged)];
}
var init_judge = __esm({
  "src/verify/judge.ts"() {
    "use strict";
    init_diagnostics();
    init_hash();
    init_integrity();
    init_manifest();
    init_values();
    init_assess();
    init_evidence();
  }
});

// src/verify/verdict.ts
var verdict_exports = {};
__export(verdict_exports, {
  atLevel: () => atLevel,
  verdictOn: () => verdictOn
});
function verdictOn(home, manifest, host, config, terms = {}) {
  const staged = manifest?.state === "staged" ? manifest.staged : void 0;
  const { level = staged?.verify, require: require2 = [] } = terms;
  if (!manifest || !staged || !level || level === "off") return void 0;
  const { variables } = config.environment;
  const hideProviderKeys = redactor(variables, unlessRefused(() => homeProvider(home.path, variables))?.secrets);
  const traffic = host.trafficSince(manifest.since);
  const { findings, dispatch, codexRan, fingerprint, headline, lostWorkers } = judge({
    home,
    manifest,
    staged,
    hookFolder: hookFolderOf(home, manifest, host),
    served: traffic.servedModels,
    // Traffic in the proxy's log shows that Codex was not skipped, but ran elsewhere.
    mayBeSkippedBy: host.startsCodex && !traffic.isSeen ? host.name : void 0,
    require: require2,
    redact: (text) => config.redact(hideProviderKeys(text))
  });
  const all = [staged.severities, terms.severities].flatMap((each2) => each2 ?? []);
  const severities = { failOn: all.flatMap(({ failOn }) => failOn), ignore: all.flatMap(({ ignore }) => ignore) };
  return {
    outcome: {
      done: hasErrors(findings) ? `only because verify is ${level}: ${headline}` : headline,
      roles: staged.roles,
      resolutions: staged.resolutions,
      diagnostics: withSeverities(atLevel(findings, level), severities),
      home: home.given,
      dispatch,
      lostWorkers
    },
    codexRan,
    isNew: jobRecordOf(host.job, home)?.verified !== fingerprint,
    markReported: () => updateJobRecord(host.job, home, { verified: fingerprint })
  };
}
var atLevel;
var init_verdict = __esm({
  "src/verify/verdict.ts"() {
    "use strict";
    init_provider2();
    init_diagnostics();
    init_job_record();
    init_manifest();
    init_severities();
    init_redact();
    init_judge();
    atLevel = (findings, level) => level === "fail" ? findings : findings.map(asWarning);
  }
});

// src/verify/earlier-staging.ts
var earlier_staging_exports = {};
__export(earlier_staging_exports, {
  reviewEarlier: () => reviewEarlier
});
function reviewEarlier({ home, earlier }, next, host, config) {
  const { job } = host;
  const record = jobRecordOf(job, home);
  const own = earlier?.job?.id === job?.id ? earlier : void 0;
  const verdict = verdictOn(home, record?.manifest ?? own, host, config);
  const found = record?.unreported ?? (verdict?.isNew ? verdict.outcome : void 0);
  const neverRan = found?.diagnostics.some(({ code }) => code === "no_codex_trace" || code === "codex_skipped");
  const findings = (found && !neverRan ? found.diagnostics : []).map(({ cause: _, ...finding }) => ({
    ...finding,
    message: `From the run after the earlier staging: ${finding.message}`
  }));
  const codexRan = verdict?.codexRan ?? true;
  return {
    codexRan,
    findings: job ? findings : findings.filter(isError).map(asWarning),
    losses: job && own?.staged && !codexRan ? [...droppedUnused(own.staged.policy, next)] : []
  };
}
function* droppedUnused(earlier, next) {
  const declared = new Set(next.declared);
  const roles = earlier.declared.filter((role) => !declared.has(role));
  const required = earlier.require.filter((role) => !next.require.includes(role));
  const losses = [
    roles.length > 0 && `${quoteAll(roles)} can no longer be spawned`,
    required.length > 0 && `${quoteAll(required)} ${required.length === 1 ? "is" : "are"} no longer required`
  ].filter(Boolean);
  if (losses.length === 0) return;
  const message = `This staging replaces an earlier one that Codex has not used, so ${losses.join(", and ")}. Give one step all the agents and requirements, or give each step its own codex-home.`;
  yield warning("staging_replaced", message);
}
var init_earlier_staging = __esm({
  "src/verify/earlier-staging.ts"() {
    "use strict";
    init_diagnostics();
    init_job_record();
    init_phrases();
    init_verdict();
  }
});

// src/staging/stage-roles.ts
async function stageRoles(config, host, compiled, terms) {
  const [team] = compiled.teams;
  if (!team) return { value: void 0, diagnostics: compiled.diagnostics };
  let lock2;
  try {
    lock2 = await lockHome(compiled.home, config.command !== void 0 || terms.isTemporary);
    const staging = await stageLocked({ config, host, compiled, team, lock: lock2, ...terms });
    if (!staging.value) lock2.release();
    return staging;
  } catch (thrown) {
    lock2?.release();
    return { value: void 0, diagnostics: [...compiled.diagnostics, diagnosticOf(thrown)] };
  }
}
async function stageLocked({
  config,
  host,
  compiled,
  team,
  lock: lock2,
  isTemporary
}) {
  const { home } = compiled;
  const isPrivate = isTemporary && host.hookPlacement(home).takesToken;
  const found = [...compiled.diagnostics, ...machineCautions(config, isPrivate)];
  const { value: hostConfig, diagnostics: configProblems } = host.codexConfig(team.workflow, team.file ?? "");
  append(found, configProblems);
  const state = take(found, readHome(home, host, { project: config.project, hasHook: config.hook, hostConfig }));
  const request = stagingRequest(config, host, compiled, team, state, isPrivate);
  const review = await reviewOf(state, compiled, host, config);
  if (!hasErrors(found)) append(found, stagingCautions(config, host, state, request));
  const occasion = { host, now: Date.now(), createdHome: lock2.createdHome, codexRan: review.codexRan };
  const plan = take(found, planStaging(state, request, occasion));
  if (hostConfig && !hasErrors(configProblems))
    append(found, host.trustProblems(plan.trust, team.workflow, hostConfig));
  attempt(found, () => host.publishRecords(request.resolutions));
  if (fails(review.losses, config.severities)) append(found, review.losses);
  const isRefused = fails(found, config.severities);
  if (isRefused && !compiled.hasDeadModel) return { value: void 0, diagnostics: found };
  if (isRefused || hasErrors(review.findings)) {
    const leftovers = isTemporary ? [] : planFailure(state, request.resolutions, occasion);
    return { value: void 0, diagnostics: [...found, ...review.findings, ...withdraw(state, leftovers, host)] };
  }
  const problems = applyPlan(state, plan, host);
  const { token } = request.placement.launch;
  const variables = { CODEX_HOME: home.given, ...token && { [TOKEN_VARIABLE]: token } };
  const value = problems.length === 0 ? { home, manifest: plan.manifest, lock: lock2, variables } : void 0;
  return { value, diagnostics: [...found, ...review.findings, ...review.losses, ...problems] };
}
async function reviewOf(state, { policy }, host, config) {
  if (!state.earlier && !jobRecordOf(host.job, state.home)) return { codexRan: false, findings: [], losses: [] };
  const { reviewEarlier: reviewEarlier2 } = await Promise.resolve().then(() => (init_earlier_staging(), earlier_staging_exports));
  return reviewEarlier2(state, policy, host, config);
}
var init_stage_roles = __esm({
  "src/staging/stage-roles.ts"() {
    "use strict";
    init_hook_command();
    init_diagnostics();
    init_apply();
    init_job_record();
    init_lock3();
    init_plan2();
    init_state();
    init_severities();
    init_cautions2();
    init_request2();
  }
});

// src/commands/stage.ts
var stage_exports = {};
__export(stage_exports, {
  stage: () => stage
});
async function stage(config, host, entry) {
  if (host.idleBecause) return runAndVerify(config, host, entry, outcomeOf(host.idleBecause));
  const isTemporary = entry.cleansAfterCommand && config.command !== void 0;
  const compiled = await compile(config, host, FOR_A_RUN);
  const { value: staging, diagnostics } = await stageRoles(config, host, compiled, { isTemporary });
  const staged = stagingOutcome(compiled, staging, diagnostics);
  let outcome;
  let leftovers = [];
  try {
    entry.afterStaging(staged, staging !== void 0, host);
    outcome = await runAndVerify(config, host, entry, staged, staging);
  } finally {
    if (staging && isTemporary) leftovers = cleanHome(staging, host);
    staging?.lock.release();
  }
  return { ...outcome, diagnostics: [...outcome.diagnostics, ...leftovers] };
}
async function runAndVerify(config, host, entry, staged, staging) {
  const { command: command2, severities } = config;
  if (!command2 || fails(staged.diagnostics, severities)) return staged;
  const diagnostics = [...staged.diagnostics];
  const { status, started: started2 } = take(
    diagnostics,
    await runCommand(command2, config, staging?.variables, entry.runProgram)
  );
  const { verdictOn: verdictOn2 } = await Promise.resolve().then(() => (init_verdict(), verdict_exports));
  const verdict = staging && await verdictOn2(staging.home, staging.manifest, host, config);
  attempt(diagnostics, () => verdict?.markReported());
  const findings = started2 && verdict?.outcome.diagnostics || [];
  return {
    ...verdict?.outcome ?? staged,
    diagnostics: [...diagnostics, ...findings],
    notes: [...staged.notes ?? [], ...verdict?.outcome.notes ?? []],
    commandStatus: status,
    next: void 0
  };
}
var init_stage = __esm({
  "src/commands/stage.ts"() {
    "use strict";
    init_compile2();
    init_purpose();
    init_diagnostics();
    init_remove();
    init_outcome();
    init_severities();
    init_outcome2();
    init_run_command();
    init_stage_roles();
  }
});

// src/doctor/checkpoint.ts
function faultOf(diagnostic) {
  const { message } = diagnostic;
  const at = message.search(BEFORE_THE_FIX);
  if (at < 0) return { diagnostic, problem: message, fix: "Mend that, and run doctor again." };
  return { diagnostic, problem: message.slice(0, at), fix: message.slice(at + 1) };
}
function checked(title, faults, detail) {
  const diagnostics = faults.map(({ diagnostic }) => diagnostic);
  if (faults.length === 0) return { value: [{ title, status: "passed", detail }], diagnostics };
  const shown = faults.slice(0, FAULTS_IN_A_LINE);
  const more = faults.length > shown.length ? ` And ${faults.length - shown.length} more.` : "";
  const checkpoint = {
    title,
    status: hasErrors(diagnostics) ? "failed" : "skipped",
    detail: shown.map(({ problem }) => problem).join(" ") + more,
    fix: unique(shown.map(({ fix }) => fix)).join(" ") || void 0
  };
  return { value: [checkpoint], diagnostics };
}
var FAULTS_IN_A_LINE, fault, doubt, BEFORE_THE_FIX, skipped2, together, redacted2;
var init_checkpoint = __esm({
  "src/doctor/checkpoint.ts"() {
    "use strict";
    init_diagnostics();
    init_values();
    FAULTS_IN_A_LINE = 3;
    fault = (code, problem, fix, place) => ({
      diagnostic: error(code, `${problem} ${fix}`, place),
      problem,
      fix
    });
    doubt = (found) => ({ ...found, diagnostic: { ...found.diagnostic, severity: "warning" } });
    BEFORE_THE_FIX = /(?<=\.) (?=(Add|Change|Check|Choose|Declare|Delete|Edit|Fix|Give|Keep|Leave|Make|Map|Mend|Move|Name|Put|Raise|Remove|Rename|Restore|Run|Set|Stage|Turn|Upgrade|Use|Wait|Write|To)\b)/;
    skipped2 = (title, detail) => ({
      value: [{ title, status: "skipped", detail }],
      diagnostics: []
    });
    together = (...parts) => ({
      value: parts.flatMap(({ value }) => value),
      diagnostics: parts.flatMap(({ diagnostics }) => diagnostics)
    });
    redacted2 = ({ value, diagnostics }, redact) => ({
      value: value.map((checkpoint) => ({ ...checkpoint, detail: checkpoint.detail && redact(checkpoint.detail) })),
      diagnostics: diagnostics.map((diagnostic) => ({ ...diagnostic, message: redact(diagnostic.message) }))
    });
  }
});

// src/codex/rehearsal-layers.ts
function layer(kind, file) {
  const text = textOf2(file);
  return { kind, file, values: asMapping(file.endsWith(".json") ? parseJson(text) : tryToml(text)) };
}
function flagValues(overrides) {
  const values = /* @__PURE__ */ Object.create(null);
  for (const override of overrides) {
    const [key = "", text = ""] = override.split(/=(.*)/s).map((part2) => part2.trim());
    const path = key.split(".");
    let table2 = values;
    for (const name of path.slice(0, -1)) {
      if (!Object.hasOwn(table2, name) || !isMapping(table2[name])) table2[name] = /* @__PURE__ */ Object.create(null);
      table2 = asMapping(table2[name]);
    }
    table2[path.at(-1) ?? ""] = tryToml(`value = ${text}`)?.value ?? text.replace(/^["']+|["']+$/g, "");
  }
  return values;
}
function trustRootOf({ root }) {
  const [, repository] = /^gitdir: (.*)\/\.git\/worktrees\/[^/]+$/m.exec(textOf2((0, import_node_path36.join)(root, ".git"))) ?? [];
  return repository ? realPath((0, import_node_path36.resolve)(root, repository)) : root;
}
function readSetUp(command2, home, directory) {
  const project = new Project((0, import_node_path36.resolve)(directory, command2.directory ?? "."));
  const trustRoot = trustRootOf(project);
  const homes = unique([realPath(home), home]);
  const homeFiles = command2.ignoresUserConfig ? ["hooks.json"] : ["config.toml", "hooks.json"];
  const projectFolders = unique([...ancestors(project.directory), trustRoot]).map((folder) => (0, import_node_path36.join)(folder, ".codex")).filter((folder) => realPath(folder) !== homes[0]).reverse();
  const inEach = (kind, folders, names) => folders.flatMap((folder) => names.map((name) => layer(kind, (0, import_node_path36.join)(folder, name))));
  const layers = [
    layer("system", (0, import_node_path36.join)(SYSTEM, "config.toml")),
    ...inEach("home", homes, homeFiles),
    ...inEach("profile", homes, command2.profile ? [`${command2.profile}.config.toml`] : []),
    ...inEach("project", projectFolders, ["config.toml", "hooks.json"]),
    { kind: "flags", file: "/<session-flags>/config.toml", values: flagValues(command2.overrides) },
    layer("managed", (0, import_node_path36.join)(SYSTEM, "managed_config.toml"))
  ];
  const isEmpty = ({ values }) => Object.keys(values).length === 0;
  const unparsed = layers.filter((each2) => ["project", "profile"].includes(each2.kind) && each2.file.endsWith(".toml") && isEmpty(each2)).find(({ file }) => !tryToml(textOf2(file)))?.file;
  return { command: command2, project, trustRoot, layers: layers.filter((each2) => !isEmpty(each2)), unparsed };
}
function settingIn(layers, ...path) {
  const layer2 = layers.findLast(({ values }) => valueAt2(values, path) !== void 0);
  return layer2 && { layer: layer2, value: valueAt2(layer2.values, path) };
}
function providerOf(setUp, variables) {
  const layers = ownLayers(setUp);
  const chosen = settingIn(layers, "model_provider");
  const id = String(chosen?.value);
  const tables = layers.map(({ values }) => valueAt2(values, ["model_providers", id])).filter(isMapping);
  const config = {
    model_provider: chosen?.value,
    openai_base_url: settingIn(layers, "openai_base_url")?.value,
    model_providers: tables.length > 0 ? { [id]: Object.assign({}, ...tables) } : {}
  };
  return providerIn(config, chosen?.layer.file ?? "", variables);
}
function unusableProvider(setUp) {
  const provider = providerOf(setUp, {});
  if (!provider?.whyUnknown || /^(openai$|amazon-bedrock)/.test(provider.id)) return void 0;
  return settingIn(setUp.layers, "model_providers", provider.id) ? void 0 : provider;
}
var import_node_path36, SYSTEM, textOf2, valueAt2, ownLayers, namesMainModel;
var init_rehearsal_layers = __esm({
  "src/codex/rehearsal-layers.ts"() {
    "use strict";
    import_node_path36 = require("node:path");
    init_diagnostics();
    init_paths();
    init_project();
    init_read();
    init_values();
    init_provider2();
    init_toml();
    SYSTEM = "/etc/codex";
    textOf2 = (file) => unlessRefused(() => readText(file, file, NO_LIMIT)) ?? "";
    valueAt2 = (values, path) => path.reduce((value, key) => asMapping(value)[key], values);
    ownLayers = ({ layers }) => layers.filter(({ kind }) => kind !== "project");
    namesMainModel = ({ command: command2, layers }) => command2.model !== void 0 || settingIn(layers, "model") !== void 0;
  }
});

// src/codex/rehearsal-command.ts
function programIndex(words) {
  let at = 0;
  while (at < words.length) {
    const word = words[at] ?? "";
    const takesTwo = PACKAGE_RUNNER.test(`${(0, import_node_path37.basename)(word)} ${words[at + 1]}`) || ["-p", "--package"].includes(word);
    if (takesTwo) at += 2;
    else if (WRAPPER.test((0, import_node_path37.basename)(word)) || at > 0 && WRAPPER_ARGUMENT.test(word)) at++;
    else break;
  }
  return at;
}
function launcherOf(words) {
  const end = programIndex(words);
  const program = words[end] ?? words[0] ?? "";
  if (!CODEX.test((0, import_node_path37.basename)(program))) {
    throw cannotRehearse(
      `${quote(program)} is neither Codex nor a known wrapper of it, such as npx. It was not started, since it might send a real prompt. Give the codex command that it runs, with its flags.`
    );
  }
  const launcher = words.slice(0, end + 1);
  if (launcher.some((word) => CHANGES_HOME.test(word)))
    throw cannotRehearse("The command may give Codex another home. Leave that out, and name the home with codex-home.");
  return launcher;
}
function helpCommand(words) {
  const launcher = launcherOf(words);
  const args = words.slice(launcher.length);
  const beforePrompt = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const [subcommand] = tokensOf(beforePrompt).flatMap(
    (token) => token.kind === "positional" && LIKE_A_SUBCOMMAND.test(token.value) ? token.value : []
  );
  if (subcommand && !STARTS_A_SESSION.includes(subcommand)) return void 0;
  return [...launcher, ...beforePrompt, "--help", "--help"];
}
function readCommand(words, version = JOINS_OVERRIDES_SINCE) {
  const launcher = launcherOf(words);
  const tokens = tokensOf(words.slice(launcher.length));
  const given = tokens.filter((token) => token.kind === "option").map(({ index, name, rawName, value, inlineValue }) => ({
    index,
    name,
    rawName,
    value: inlineValue && !rawName.startsWith("--") ? value?.replace(/^=/, "") : value
  }));
  const named = (...names) => given.filter(({ name }) => names.includes(name));
  const has = (...names) => named(...names).length > 0;
  const values = (name) => named(name).flatMap(({ value }) => value ?? []);
  const subcommand = tokens.find(({ kind }) => kind === "positional");
  const isExec = subcommand?.kind === "positional" && EXEC.includes(subcommand.value);
  const afterExec = named("config").flatMap(({ index, value }) => isExec && index > subcommand.index && value || []);
  const settings = afterExec.length > 0 && isOlder2(version, JOINS_OVERRIDES_SINCE) ? afterExec : values("config");
  const [remote] = named(...RUNS_ELSEWHERE);
  if (remote) throw cannotRehearse(`With ${remote.rawName}, Codex runs elsewhere, and not on this home. Leave it out.`);
  const impliedSandbox = has(...FULL_ACCESS) ? "danger-full-access" : has(...WORKSPACE_WRITE) && "workspace-write";
  const passedOn = PASSED_ON.flatMap((name) => named(name).slice(-1));
  return {
    launcher,
    flags: passedOn.map(({ name, value }) => value === void 0 ? `--${name}` : `--${name}=${value}`),
    overrides: [
      ...settings,
      ...values("enable").map((feature) => `features.${feature}=true`),
      ...values("disable").map((feature) => `features.${feature}=false`)
    ],
    model: values("model").at(-1),
    profile: values("profile").at(-1),
    directory: values("cd").at(-1),
    sandbox: impliedSandbox || values("sandbox").at(-1),
    savesTrust: has("trust"),
    ignoresUserConfig: has("ignore-user-config"),
    bypassesHookTrust: has("dangerously-bypass-hook-trust"),
    isEphemeral: has("ephemeral"),
    usesOss: has("oss"),
    needsRepository: isExec && !has("skip-git-repo-check", ...FULL_ACCESS),
    notRehearsed: unique(given.filter(({ name }) => !Object.hasOwn(OPTIONS, name)).map(({ rawName }) => rawName))
  };
}
var import_node_path37, import_node_util3, CODEX, WRAPPER, PACKAGE_RUNNER, WRAPPER_ARGUMENT, CHANGES_HOME, PASSED_ON, RUNS_ELSEWHERE, FULL_ACCESS, WORKSPACE_WRITE, WITH_VALUE, WITHOUT_VALUE, SHORT, OPTIONS, cannotRehearse, JOINS_OVERRIDES_SINCE, isOlder2, tokensOf, EXEC, STARTS_A_SESSION, LIKE_A_SUBCOMMAND;
var init_rehearsal_command = __esm({
  "src/codex/rehearsal-command.ts"() {
    "use strict";
    import_node_path37 = require("node:path");
    import_node_util3 = require("node:util");
    init_diagnostics();
    init_phrases();
    init_values();
    CODEX = /^codex(\.js|@.+|-(x86_64|aarch64)-[\w-]+)?$/;
    WRAPPER = /^(npx|pnpx|bunx|node|env|nice|nohup|time|timeout|stdbuf)$/;
    PACKAGE_RUNNER = /^(npm|pnpm|yarn|bun) (exec|dlx|x)$/;
    WRAPPER_ARGUMENT = /^-|^\w+=|^[\d.]+[smhd]?$/;
    CHANGES_HOME = /^((CODEX_)?HOME(=|$)|-i$|--ignore-environment$)/;
    PASSED_ON = ["model", "profile", "strict-config", "ignore-user-config", "dangerously-bypass-hook-trust"];
    RUNS_ELSEWHERE = ["cloud", "remote"];
    FULL_ACCESS = ["dangerously-bypass-approvals-and-sandbox", "yolo"];
    WORKSPACE_WRITE = ["approve-for-me", "full-auto"];
    WITH_VALUE = ["output-schema", "color", "add-dir", "thread-source", "base", "commit", "title"];
    WITHOUT_VALUE = [
      ...["json", "ephemeral", "skip-git-repo-check", "ignore-rules", "search", "no-alt-screen", "no-daemon"],
      ...["last", "all", "uncommitted", "trust", ...FULL_ACCESS, ...WORKSPACE_WRITE]
    ];
    SHORT = {
      config: "c",
      model: "m",
      profile: "p",
      cd: "C",
      sandbox: "s",
      image: "i",
      "output-last-message": "o",
      "ask-for-approval": "a"
    };
    OPTIONS = Object.fromEntries([
      ...Object.entries(SHORT).map(([name, short]) => [name, { type: "string", short }]),
      ...["enable", "disable", ...WITH_VALUE].map((name) => [name, { type: "string" }]),
      ...[...WITHOUT_VALUE, ...PASSED_ON.filter((name) => !(name in SHORT))].map((name) => [name, { type: "boolean" }])
    ]);
    cannotRehearse = (reason) => new Refusal("rehearsal_failed", reason);
    JOINS_OVERRIDES_SINCE = "0.177.0";
    isOlder2 = (version, than) => version.localeCompare(than, "en", { numeric: true }) < 0;
    tokensOf = (args) => (0, import_node_util3.parseArgs)({ args, options: OPTIONS, strict: false, tokens: true }).tokens ?? [];
    EXEC = ["exec", "e"];
    STARTS_A_SESSION = [...EXEC, "review", "resume", "fork"];
    LIKE_A_SUBCOMMAND = /^[a-z][a-z-]*$/;
  }
});

// src/codex/rehearsal-settings.ts
function wholeRoleList(setUp) {
  const codeMode = settingIn(ownLayers(setUp), "features", "code_mode")?.value;
  return {
    // The feature's table takes the place of its switch.
    ...typeof codeMode === "boolean" && { "features.code_mode": { enabled: codeMode } },
    "features.code_mode.tool_input_schema_max_bytes": AMPLE,
    tool_output_token_limit: AMPLE
  };
}
function inlineToml(value) {
  if (typeof value === "string") return JSON.stringify(value).replaceAll("\x7F", "\\u007f");
  if (Array.isArray(value)) return `[${value.map(inlineToml)}]`;
  if (!isMapping(value)) return String(value);
  return `{${Object.entries(value).map(([key, each2]) => `${inlineToml(key)}=${inlineToml(each2)}`)}}`;
}
function serversOff(setUp, origin) {
  const servers = /* @__PURE__ */ new Map();
  for (const { values } of [...setUp.layers, ...ownLayers(setUp)]) {
    for (const [name, server] of Object.entries(asMapping(values.mcp_servers))) {
      const { url, command: command2 } = asMapping(server);
      if (url !== void 0) servers.set(name, { enabled: false, url: origin });
      else if (command2 !== void 0 || !servers.has(name)) servers.set(name, { enabled: false, command: "false" });
    }
  }
  return Object.fromEntries(servers);
}
function declaredHooks({ layers }) {
  const hooks = layers.filter(({ kind }) => kind !== "system" && kind !== "managed").flatMap(hooksOf);
  return {
    ours: hooks.filter(({ command: command2 }) => isOurCommand(command2)),
    others: hooks.filter(({ command: command2 }) => !isOurCommand(command2))
  };
}
function projectTrust(setUp, version) {
  const { command: command2, project, trustRoot } = setUp;
  const own = ownLayers(setUp);
  const [level] = [project.directory, project.root, trustRoot].flatMap(
    (folder) => settingIn(own, "projects", folder, "trust_level")?.value ?? []
  );
  if (level) return level === "trusted" ? "trusted" : "untrusted";
  const sandbox = command2.sandbox ?? (settingIn(own, "default_permissions") ?? settingIn(own, "sandbox_mode"))?.value;
  const mayWrite = /workspace|full-access/.test(String(sandbox));
  const trustsSilently = isOlder2(version, ASKS_FOR_TRUST_SINCE);
  return command2.savesTrust || mayWrite && trustsSilently ? "by-the-run" : "undecided";
}
function rehearsalArguments(setUp, { origin, trustsProject, runsHooks, model }) {
  const { command: command2, layers, project, trustRoot } = setUp;
  const given = layers.find(({ kind }) => kind === "flags")?.values ?? {};
  const extended = (path, more) => more.length > 0 && { [path.join(".")]: { ...asMapping(valueAt2(given, path)), ...Object.fromEntries(more) } };
  const settings = {
    ...quietSettings(origin),
    ...wholeRoleList(setUp),
    mcp_servers: serversOff(setUp, origin),
    ...extended(
      ["hooks", "state"],
      declaredHooks(setUp).others.map(({ key }) => [key, { enabled: false }])
    ),
    ...extended(["projects"], trustsProject ? [[trustRoot, { trust_level: "trusted" }]] : []),
    ...runsHooks ? {} : { "features.hooks": false }
  };
  return [
    // With any other sandbox, an older Codex would save the project's trust in config.toml.
    ...["exec", "--json", "--ephemeral", "--sandbox=read-only", `--cd=${project.directory}`],
    ...command2.needsRepository ? [] : ["--skip-git-repo-check"],
    ...command2.flags,
    ...model && !namesMainModel(setUp) ? [`--model=${model}`] : [],
    ...[...command2.overrides, ...asOverrides(settings)].flatMap((override) => ["-c", override]),
    PROMPT
  ];
}
function whatForbidsRehearsal({ layers }) {
  const managed = layers.find(({ kind }) => kind === "managed");
  const key = ["model_provider", "notify"].find((each2) => managed?.values[each2] !== void 0);
  return managed && key ? { key, file: managed.file } : void 0;
}
function rehearsalVariables(variables) {
  const direct = [variables.NO_PROXY ?? variables.no_proxy, "127.0.0.1"].filter(Boolean).join(",");
  const kept = Object.entries(variables).filter(([name]) => !WITHHELD.test(name));
  return { ...Object.fromEntries(kept), NO_PROXY: direct, no_proxy: direct };
}
var PROVIDER, PROMPT, ASKS_FOR_TRUST_SINCE, AMPLE, FEATURES_OFF, quietSettings, asOverrides, withConfig, hooksOf, WITHHELD;
var init_rehearsal_settings = __esm({
  "src/codex/rehearsal-settings.ts"() {
    "use strict";
    init_values();
    init_hook_command();
    init_rehearsal_command();
    init_rehearsal_layers();
    PROVIDER = "codex_roles_rehearsal";
    PROMPT = "This is a rehearsal by codex-roles.";
    ASKS_FOR_TRUST_SINCE = "0.177.0";
    AMPLE = 1e8;
    FEATURES_OFF = [
      // These contact outside hosts.
      ...["plugins", "remote_plugin", "apps", "tool_suggest", "api_key_model_discovery", "daemon_auto_start"],
      ...["skill_mcp_dependency_install", "unbounded_connection_retries"],
      // Memories would be written from the loopback model's answers, and a snapshot runs the user's shell profile.
      ...["memories", "shell_snapshot"]
    ];
    quietSettings = (origin) => ({
      model_provider: PROVIDER,
      [`model_providers.${PROVIDER}`]: {
        name: "codex-roles rehearsal",
        base_url: `${origin}/v1`,
        wire_api: "responses",
        request_max_retries: 0,
        stream_max_retries: 0
      },
      check_for_update_on_startup: false,
      // The user's login is then never read, so it is not refreshed either.
      cli_auth_credentials_store: "ephemeral",
      mcp_oauth_credentials_store: "file",
      chatgpt_base_url: `${origin}/chatgpt/`,
      "analytics.enabled": false,
      "feedback.enabled": false,
      "otel.exporter": "none",
      "otel.trace_exporter": "none",
      "otel.metrics_exporter": "none",
      ...Object.fromEntries(FEATURES_OFF.map((feature) => [`features.${feature}`, false])),
      notify: []
    });
    asOverrides = (settings) => Object.entries(settings).map(([key, value]) => `${key}=${inlineToml(value)}`);
    withConfig = (command2, values) => ({
      ...command2,
      flags: unique([...command2.flags, "--ignore-user-config"]),
      overrides: [...asOverrides(values), ...command2.overrides],
      ignoresUserConfig: true
    });
    hooksOf = ({ file, values }) => Object.entries(asMapping(values.hooks)).flatMap(
      ([event, groups]) => asList(groups).flatMap(
        (group, groupIndex) => asList(asMapping(group).hooks).map((handler, index) => ({
          event,
          key: `${file}:${event.replace(/\B[A-Z]/g, "_$&").toLowerCase()}:${groupIndex}:${index}`,
          command: asMapping(handler).command
        }))
      )
    );
    WITHHELD = /^(INPUT_.*|(OPENAI|CODEX|CODEX_ROLES)_API_KEY|CODEX_ACCESS_TOKEN|CODEX_EXEC_SERVER_URL)$/;
  }
});

// src/doctor/limits-check.ts
function limitsCheck(policy, command2, main2) {
  const keys = [
    ...[policy, ...policy.roles].some(({ maxTokens }) => maxTokens !== void 0) ? ["max-tokens"] : [],
    ...policy.maxCost === void 0 ? [] : ["max-cost"]
  ].join(" and ");
  if (!keys) return together();
  const unread = fault(
    "limit_not_judged",
    `${keys} cannot be judged, because Codex writes no rollout under --ephemeral.`,
    "Run Codex without --ephemeral, or remove the limit."
  );
  return checked(TITLE, [...command2.isEphemeral ? [unread] : [], ...unpriced(policy, command2, main2)], keys);
}
function unpriced(policy, command2, { model, isCertain }) {
  if (!policy.pricing) return [];
  if (command2.usesOss && command2.model === void 0) {
    const problem = "max-cost needs a price for the main model, and with --oss Codex chooses that model.";
    return [doubt(fault("limit_not_judged", problem, "Name it with --model."))];
  }
  const faults = withPricing(policy, policy.pricing, [model]).diagnostics.map(faultOf);
  return isCertain ? faults : faults.map(doubt);
}
var TITLE;
var init_limits_check = __esm({
  "src/doctor/limits-check.ts"() {
    "use strict";
    init_pricing();
    init_checkpoint();
    TITLE = "The limits on tokens and cost can be judged";
  }
});

// src/doctor/command-catalog.ts
async function commandCatalog(config, host, { setUp, sources, wasStaged }) {
  const { asksCodex, catalog: access } = config;
  const { source, ownProvider } = catalogFor(config, host, sources).value;
  const ofCommand = providerOf(setUp, config.environment.variables);
  const changesProvider = !host.startsCodex && !isSame(ofCommand, ownProvider);
  const provider = changesProvider ? ofCommand : ownProvider;
  const foreign2 = provider && !provider.reachesOpenAi ? provider : void 0;
  const ask2 = async (list) => {
    const catalog = await list?.();
    return catalog?.publicListOf && foreign2 ? notItsList(foreign2) : catalog ?? NO_CATALOG;
  };
  const choose2 = () => {
    if (setUp.command.usesOss) return { whyNone: WITH_OSS };
    if (access.location !== void 0) return ask2(source);
    if (wasStaged && !asksCodex) return NO_CATALOG;
    if (!changesProvider) return ask2(source);
    if (!asksCodex) return foreign2 ? notItsList(foreign2) : ask2(source);
    if (provider) return ask2(homeProviderSource(provider, access));
    return { whyNone: "the command leaves the home's provider for Codex's default one, which was not asked" };
  };
  const isCodexList2 = asksCodex && access.location === void 0 && !provider;
  return { judge: await choose2(), changesProvider, isCodexList: isCodexList2 };
}
var import_node_util4, WITH_OSS, NO_CATALOG, isSame, notItsList;
var init_command_catalog = __esm({
  "src/doctor/command-catalog.ts"() {
    "use strict";
    import_node_util4 = require("node:util");
    init_rehearsal_layers();
    init_catalog2();
    init_catalog_source();
    init_phrases();
    WITH_OSS = "with --oss, Codex chooses a local provider and its model, which is not rehearsed";
    NO_CATALOG = { whyNone: "there is no catalog to ask" };
    isSame = (one, other) => (0, import_node_util4.isDeepStrictEqual)({ ...one, file: "" }, { ...other, file: "" });
    notItsList = ({ id }) => ({
      whyNone: `Codex would use the provider ${quote(id)}. Set "provider: codex" to ask that one`
    });
  }
});

// src/doctor/listed-checks.ts
function whyDead({ model, subject, fix, place }, catalog) {
  const found = listed2(catalog, model);
  if (found?.responses === "no")
    return [fault("unsupported_endpoint", `${subject}, which is not served on the Responses endpoint.`, fix, place)];
  if (found || !catalog.complete) return [];
  const why = catalog.whyGone(model) ?? `is not in ${labelOf3(catalog)}`;
  return [fault("model_unavailable", `${subject}, which ${why}.`, fix, place)];
}
function lookUp(title, wanted, catalog, weigh = (dead) => dead) {
  if (catalog.listsBaseModels) return skipped2(title, `${labelOf3(catalog)} lists base models, not deployments`);
  const dead = wanted.flatMap((each2) => whyDead(each2, catalog)).map(weigh);
  const models = wanted.map(({ model }) => model);
  const unknown = models.filter((model) => !listed2(catalog, model));
  if (dead.length > 0 || unknown.length === 0) {
    const what = models.length === 1 ? `${quoteAll(models)} is` : `${count(models.length, "model")} are`;
    return checked(title, dead, `${what} in ${labelOf3(catalog)}`);
  }
  const { problem } = catalog;
  const why = `${labelOf3(catalog)} cannot tell${problem ? `: ${problem.text}` : ""}`;
  if (!problem || problem.kind === "no-key" || problem.kind === "partial") return skipped2(title, why);
  const unchecked = `${quoteAll(unknown)} could not be checked, as ${why}.`;
  return checked(title, [fault("catalog_unavailable", unchecked, "Mend the catalog, or set it to none.")]);
}
function mainModelCheck(model, isNamed, judge2) {
  if ("whyNone" in judge2) return skipped2(MAIN_MODEL, judge2.whyNone);
  const subject = `Codex ${isNamed ? "runs" : "defaults to"} the main model ${quote(model)}`;
  const fix = `Choose a live one, with "model" in config.toml or with the command's --model.`;
  return lookUp(MAIN_MODEL, [{ model, subject, fix }], judge2, isNamed ? void 0 : doubt);
}
function roleModelsCheck(roles, judge2) {
  const wanted = [...groupBy(roles, ({ model }) => model)].flatMap(([model, group]) => {
    if (model === null) return [];
    const names = group.map(({ name }) => name);
    const subject = `Workers of ${quoteAll(names, 5)} run on ${quote(model)}`;
    return [{ model, subject, fix: "Give the agent a live model, and stage again.", place: group[0]?.place }];
  });
  if (wanted.length === 0) return together();
  return "whyNone" in judge2 ? skipped2(ROLE_MODELS, judge2.whyNone) : lookUp(ROLE_MODELS, wanted, judge2);
}
var MAIN_MODEL, ROLE_MODELS, listed2, labelOf3;
var init_listed_checks = __esm({
  "src/doctor/listed-checks.ts"() {
    "use strict";
    init_phrases();
    init_values();
    init_checkpoint();
    MAIN_MODEL = "The main model is in the catalog";
    ROLE_MODELS = "The models of the roles are in the catalog";
    listed2 = (catalog, model) => catalog.exact(model) ?? catalog.exact(`${model}:latest`);
    labelOf3 = (catalog) => quote(catalog.label, 1e3);
  }
});

// src/doctor/probe-target.ts
function probeTarget(access) {
  const { catalog, ofCodex } = access;
  const listUrl = catalog.location && isUrl(catalog.location) ? new URL(catalog.location) : void 0;
  const passesOn = ofCodex?.reachesOpenAi && ofCodex.baseUrl === void 0;
  return ofCodex && !passesOn ? atCodexProvider(ofCodex, access, listUrl) : besideList(access, listUrl);
}
function atCodexProvider(provider, { catalog, asksCodex }, listUrl) {
  const url = providerUrl(provider, "responses");
  if (!url) throw cannotProbe(provider.whyUnknown ?? "", "Run doctor without live.");
  const isForIt = listUrl ? listUrl.origin === url.origin : asksCodex;
  const given = isForIt ? catalog : void 0;
  const key = provider.missingKey && given?.apiKey;
  const headers = { ...provider.headers, ...key && { authorization: `Bearer ${key}` }, ...given?.headers };
  if (provider.missingKey && !headers.authorization)
    throw cannotProbe(`it needs a key, and ${provider.missingKey}`, "Give it its key, or run doctor without live.");
  return { url, headers };
}
function besideList({ catalog, provider, endpoint }, listUrl) {
  const isProviders = listUrl !== void 0 && LIST.test(listUrl.pathname);
  const isElsewhere = listUrl !== void 0 && !isProviders && listUrl.origin !== endpoint.url?.origin;
  const access = {
    ...catalog,
    location: isProviders ? catalog.location : void 0,
    ...isElsewhere && { apiKey: void 0, headers: {} }
  };
  try {
    const { url: list, headers } = catalogRequest(access, provider, endpoint);
    const url = new URL(list);
    url.pathname = url.pathname.replace(LIST, "/responses");
    return { url, headers };
  } catch (thrown) {
    if (!(thrown instanceof NoCatalog)) throw thrown;
    const fix = thrown.kind === "no-key" ? "Give the provider's key" : "Give the provider's /models URL as catalog";
    throw cannotProbe(thrown.message, `${fix}, or run doctor without live.`);
  }
}
var LIST, cannotProbe;
var init_probe_target = __esm({
  "src/doctor/probe-target.ts"() {
    "use strict";
    init_provider2();
    init_diagnostics();
    init_catalog();
    init_catalog_request();
    init_url();
    LIST = /\/models\/?$/;
    cannotProbe = (why, fix) => new Refusal("model_not_probed", `No model could be tried at the provider: ${why}. ${fix}`);
  }
});

// src/codex/responses.ts
function outputOf(request, item2) {
  const output = inputOf2(request).find((entry) => entry.call_id === item2.call_id && "output" in entry)?.output;
  return Array.isArray(output) ? output.map((part2) => asMapping(part2).text).join("\n") : output;
}
var modelRequest, inputOf2, calls, callId, call, runCode, searchTools, say, eventStream, smallestRequest;
var init_responses = __esm({
  "src/codex/responses.ts"() {
    "use strict";
    init_values();
    modelRequest = (headers, body) => ({
      thread: asText(headers["thread-id"]),
      isWorker: headers["x-openai-subagent"] === "collab_spawn",
      model: asText(body.model) ?? "",
      effort: asText(asMapping(body.reasoning).effort) ?? null,
      body
    });
    inputOf2 = ({ body }) => asList(body.input).map(asMapping);
    calls = 0;
    callId = () => `call_${++calls}`;
    call = (name, args, namespace) => ({
      type: "function_call",
      call_id: callId(),
      namespace,
      name,
      arguments: JSON.stringify(args)
    });
    runCode = (input) => ({
      type: "custom_tool_call",
      call_id: callId(),
      name: "exec",
      input
    });
    searchTools = (query) => ({
      type: "tool_search_call",
      call_id: callId(),
      execution: "client",
      arguments: { query }
    });
    say = (text) => ({
      type: "message",
      role: "assistant",
      content: [{ type: "output_text", text }]
    });
    eventStream = (items2, response) => [...items2.map((item2) => ({ type: "response.output_item.done", item: item2 })), { type: "response.completed", response }].map((event) => `data: ${JSON.stringify(event)}

`).join("");
    smallestRequest = (model) => ({
      model,
      input: [{ role: "user", content: "Say OK." }],
      max_output_tokens: 16,
      store: false
    });
  }
});

// src/doctor/probe-answer.ts
function documentIn(body) {
  const events = [...body.matchAll(/^data: *(\{.*)$/gm)].map(([, data = ""]) => asMapping(parseJson(data)));
  const last = events.at(-1);
  return parseJson(body) ?? last?.response ?? (last?.type === "error" ? { error: last } : void 0);
}
function readAnswer(status, body) {
  const document = asMapping(documentIn(body));
  const { message, code } = asMapping(document.error);
  const words = asText(message) ?? asText(document.error) ?? asText(document.message) ?? asText(document.detail) ?? body.trim();
  const isResponse = !document.error && document.status !== "failed" && ("output" in document || "id" in document);
  return { verdict: status === 200 && isResponse ? "served" : whyNot(status, `${code ?? ""} ${words}`), words };
}
function whyNot(status, words) {
  if (status === 402 || NO_CREDIT.test(words)) return "no-credit";
  if (status === 429) return "rate-limited";
  if (status === 401 || BAD_KEY.test(words)) return "bad-key";
  if (status === 403 && RATE_LIMIT.test(words)) return "rate-limited";
  if (status === 403 || status === 404) return "refused";
  const blamesModel = /model|deployment/i.test(words) && !/parameter|max_output_tokens|\bstream\b/i.test(words);
  return (status === 400 || status === 422) && blamesModel ? "refused" : "unclear";
}
var BAD_KEY, NO_CREDIT, RATE_LIMIT;
var init_probe_answer = __esm({
  "src/doctor/probe-answer.ts"() {
    "use strict";
    init_values();
    BAD_KEY = /(invalid|incorrect|expired|missing|bad)[ _](api[ _-]?)?(key|token|credentials)|(key|token) (is |has )?(invalid|expired)/i;
    NO_CREDIT = /insufficient_quota|billing_hard_limit|billing_not_active/i;
    RATE_LIMIT = /rate[ _-]?limit|too many requests/i;
  }
});

// src/doctor/probe.ts
var probe_exports = {};
__export(probe_exports, {
  probeModels: () => probeModels
});
async function probeModels(models, target, redact) {
  const probed = async (used) => checked(
    `The provider serves ${quote(used.model)}`,
    [await probe(used, target, redact) ?? []].flat(),
    `asked ${target.url.host}`
  );
  return together(...await Promise.all(models.map(probed)));
}
async function probe({ model, users, place }, { url, headers }, redact) {
  const provider = quote(url.origin + url.pathname);
  const notProbed = (why, fix) => fault("model_not_probed", `${quote(model)} could not be tried: ${provider} ${why}.`, fix, place);
  const signal = AbortSignal.timeout(DEADLINE_SECONDS * 1e3);
  let status;
  let body;
  try {
    const json2 = JSON.stringify(smallestRequest(model));
    const response = await send(url, { ...headers, "content-type": "application/json" }, signal, json2);
    status = response.statusCode ?? 0;
    body = (await readBody(response)).toString();
  } catch (thrown) {
    const why = signal.aborted ? `within ${DEADLINE_SECONDS} s` : `(${quote(redact(messageOf(thrown)))})`;
    return notProbed(`gave no answer ${why}`, "Check the address and the network, and try again.");
  }
  const { verdict, words } = readAnswer(status, body);
  const answer = `HTTP ${status}${words ? `, ${quote(redact(words), 400)}` : ""}`;
  switch (verdict) {
    case "served":
      return void 0;
    case "refused": {
      const problem = `${provider} refuses ${quote(model)}, the model of ${quoteAll(users, 5)}: ${answer}.`;
      return fault("model_unavailable", problem, "Choose a model that this key may use.", place);
    }
    case "bad-key":
      return notProbed(`refuses the key (${answer})`, "Give a valid key for this provider.");
    case "no-credit":
      return notProbed(`says that the account has no credit left (${answer})`, "Add credit, or use another key.");
    case "rate-limited": {
      const limited = notProbed(
        `limits the rate (${answer}), which says nothing against the model`,
        "Try again later."
      );
      return doubt(limited);
    }
    case "unclear":
      return notProbed(`gave no response (${answer})`, "See that it serves the Responses API, or try again later.");
  }
}
var DEADLINE_SECONDS;
var init_probe = __esm({
  "src/doctor/probe.ts"() {
    "use strict";
    init_responses();
    init_diagnostics();
    init_download();
    init_phrases();
    init_checkpoint();
    init_probe_answer();
    DEADLINE_SECONDS = 60;
  }
});

// src/doctor/model-checks.ts
async function modelChecks(config, host, rehearsed) {
  const { mainModel, roles, setUp, wasStaged, declared } = rehearsed;
  const { judge: judge2, changesProvider, isCodexList: isCodexList2 } = await commandCatalog(config, host, rehearsed);
  const ofRoles = host.job && isCodexList2 ? JUDGED_IN_THIS_JOB : judge2;
  return together(
    mainModelCheck(mainModel, namesMainModel(setUp) || declared !== void 0, judge2),
    // Otherwise doctor's own staging has just looked them up.
    wasStaged || changesProvider ? roleModelsCheck(roles, ofRoles) : together(),
    config.live ? await liveChecks(config, host, rehearsed) : skipped2(LIVE, "add --live, or the input live, to ask it")
  );
}
async function liveChecks(config, host, { mainModel, roles, setUp, sources, redact }) {
  if (setUp.command.usesOss) {
    const fix = "To have it asked, name the provider with -c model_provider and the model with --model.";
    return checked(LIVE, [doubt(fault("model_not_probed", `No model was tried: ${WITH_OSS}.`, fix))]);
  }
  const { catalog, asksCodex, environment } = config;
  const { provider } = sources;
  const ofCodex = providerOf(setUp, environment.variables);
  const endpoint = endpointFor(config, host, sources, ofCodex);
  const { value: target, diagnostics } = collect(
    () => probeTarget({ catalog, provider, endpoint, ofCodex, asksCodex })
  );
  if (!target) return checked(LIVE, diagnostics.map(faultOf));
  const users = groupBy(
    [{ name: MAIN, model: mainModel, place: void 0 }, ...roles],
    ({ model }) => model ?? mainModel
  );
  const models = [...users].map(([model, group]) => ({
    model,
    users: group.map(({ name }) => name),
    place: group[0]?.place
  }));
  const { probeModels: probeModels2 } = await Promise.resolve().then(() => (init_probe(), probe_exports));
  return probeModels2(models, target, redact);
}
var LIVE, JUDGED_IN_THIS_JOB;
var init_model_checks = __esm({
  "src/doctor/model-checks.ts"() {
    "use strict";
    init_rehearsal_layers();
    init_catalog2();
    init_diagnostics();
    init_role();
    init_values();
    init_checkpoint();
    init_command_catalog();
    init_listed_checks();
    init_probe_target();
    LIVE = "The provider serves every model";
    JUDGED_IN_THIS_JOB = { whyNone: "the staging step of this job has judged them" };
  }
});

// src/codex/rehearsal-output.ts
function roleListReader(roleList) {
  const list = `
${tidy(roleList)}
`;
  return ({ name, description, model, effort }) => {
    const head = `
${name}: {
`;
    const entry = head + tidy(description);
    const start = list.indexOf(`${entry}
`);
    if (start < 0) return list.includes(head) ? "other" : "missing";
    const end = start + entry.length;
    const notes = list.slice(end, list.indexOf("\n}\n", end));
    const setting = (subject) => new RegExp(`${subject} is set to \`(.*?)\``).exec(notes)?.[1] ?? null;
    const hasOnlyNotes = /^(\n- This role's .*)*$/.test(notes);
    return hasOnlyNotes && setting("model") === model && setting("effort") === effort ? "ours" : "other";
  };
}
function complaintsIn(output) {
  const lines = output.replace(BACKTRACE, "").split("\n").flatMap((line) => {
    const event = asMapping(parseJson(line));
    if (!event.type) return asText(line) ?? [];
    return asText(asMapping(event.item ?? event.error ?? event).message) ?? [];
  });
  return unique(lines).filter((line) => !NOISE.test(line));
}
var tidy, TRANSLATED_EFFORTS, carriesEffort, NOISE, BACKTRACE, reportedVersion;
var init_rehearsal_output = __esm({
  "src/codex/rehearsal-output.ts"() {
    "use strict";
    init_values();
    tidy = (text) => text.split(/[\r\n]+/).map((line) => line.trim()).filter(Boolean).join("\n");
    TRANSLATED_EFFORTS = ["ultra", "persistent"];
    carriesEffort = (declared, sent) => sent === declared || TRANSLATED_EFFORTS.includes(declared);
    NOISE = /^Reading additional input|could not create PATH aliases|hook: codex-roles: A spawn needs an agent_type/;
    BACKTRACE = /^stack backtrace:(\r?\n[ \t].*)*/gim;
    reportedVersion = (output) => /^codex\S* (\d+\.\d+\.\d+)/m.exec(output)?.[1];
  }
});

// src/codex/rehearsal-script.ts
function offeredSpawnTool(request) {
  const tool = toolsOf2(request).find(({ name }) => name === SPAWN);
  const parameters = asMapping(asMapping(tool?.parameters).properties);
  const roleList = asText(asMapping(parameters.agent_type).description) ?? "";
  return tool && { namespace: asText(tool.namespace), isV2: "task_name" in parameters, inCodeMode: false, roleList };
}
function* findSpawnTool(first) {
  const tools = toolsOf2(first);
  let found = offeredSpawnTool(first);
  if (!found && tools.some(({ type }) => type === "tool_search")) found = offeredSpawnTool(yield searchTools(SPAWN));
  if (found || !tools.some(({ type, name: name2 }) => type === "custom" && name2 === "exec")) return found;
  const item2 = runCode(FIND_IN_CODE);
  const [, name, declaration = ""] = /^FOUND (\S+)\n(.*)/ms.exec(outputOf(yield item2, item2) ?? "") ?? [];
  if (!name) return void 0;
  return {
    namespace: name.slice(0, -`__${SPAWN}`.length) || void 0,
    isV2: /^\s*task_name\??:/m.test(declaration),
    inCodeMode: true,
    roleList: declaration.replace(/^ *\/\/ ?/gm, "")
  };
}
var SPAWN, AT_LIMIT, TRIES_AT_LIMIT, FIND_IN_CODE, taskOf, wasDeniedByHook, lacksEffort, foundNoSlot, toolsOf2, RehearsalScript;
var init_rehearsal_script = __esm({
  "src/codex/rehearsal-script.ts"() {
    "use strict";
    init_values();
    init_responses();
    SPAWN = "spawn_agent";
    AT_LIMIT = /thread limit/;
    TRIES_AT_LIMIT = 4;
    FIND_IN_CODE = `// @exec: {"max_output_tokens": 100000000}
const tool = ALL_TOOLS.find(({ name }) => /(^|__)${SPAWN}$/.test(name) && !name.startsWith('mcp__'));
if (tool) text('FOUND ' + tool.name + '\\n' + tool.description);`;
    taskOf = (index) => `codex-roles rehearsal, task ${index}.`;
    wasDeniedByHook = ({ refusal: refusal2 = "" }) => refusal2.includes("blocked by PreToolUse hook");
    lacksEffort = ({ refusal: refusal2 = "" }) => /Reasoning effort .* is not supported/.test(refusal2);
    foundNoSlot = ({ refusal: refusal2 = "" }) => AT_LIMIT.test(refusal2);
    toolsOf2 = (request) => [request.body, ...inputOf2(request)].flatMap(({ tools }) => asList(tools).map(asMapping)).flatMap(
      (tool) => tool.type === "namespace" ? asList(tool.tools).map((each2) => ({ ...asMapping(each2), namespace: tool.name })) : [tool]
    );
    RehearsalScript = class {
      /** `choose` picks the roles to spawn, once Codex has listed those that it loaded. */
      constructor(choose2) {
        this.choose = choose2;
      }
      choose;
      seen = { spawns: [], isComplete: false };
      steps;
      latest;
      /** The workers that may hold a slot: ids on v1, task paths on v2. */
      open = [];
      answer(request) {
        const { model, effort } = request;
        if (request.isWorker) {
          const text = JSON.stringify(request.body.input);
          const spawn2 = this.seen.spawns.find((_, index) => text.includes(taskOf(index)));
          if (spawn2) spawn2.request ??= { model, effort };
          return say("Done.");
        }
        this.seen.main ??= { model, effort };
        this.latest = request;
        this.steps ??= this.play(request);
        return this.steps.next(request).value ?? say("The rehearsal is over.");
      }
      *play(first) {
        const tool = yield* findSpawnTool(first);
        this.seen.spawnTool = tool;
        if (tool) {
          for (const role of this.choose(tool.roleList)) yield* this.spawn(tool, role);
          yield* this.finishWorkers(tool);
        }
        this.seen.isComplete = true;
      }
      *spawn(tool, role) {
        const spawn2 = { role };
        const index = this.seen.spawns.push(spawn2) - 1;
        for (let tries = 1; tries <= TRIES_AT_LIMIT; tries++) {
          const onV2 = tool.isV2 && { task_name: `rehearsal_${index}_${tries}`, fork_turns: "none" };
          const output = yield* this.use(tool, SPAWN, { agent_type: role ?? void 0, message: taskOf(index), ...onV2 });
          const [, worker] = /^\{.*"(?:agent_id|task_name)":"([^"]+)"/m.exec(output) ?? [];
          spawn2.refusal = worker ? void 0 : output.replace(/^Script failed\n.*?Script error:\s*/s, "");
          if (worker) this.open.push(worker);
          if (!foundNoSlot(spawn2)) return;
          yield* this.finishWorkers(tool, { freesSlots: true });
        }
      }
      /** The rehearsal's deadline ends a wait for a worker that never finishes. */
      *finishWorkers(tool, { freesSlots = false } = {}) {
        for (const worker of this.open.splice(0)) {
          if (tool.isV2) {
            while (!this.hasAnswered(worker)) yield* this.use(tool, "wait_agent", {});
            continue;
          }
          while (/"timed_out":true/.test(yield* this.use(tool, "wait_agent", { targets: [worker] }))) ;
          if (freesSlots) yield* this.use(tool, "close_agent", { target: worker });
        }
      }
      hasAnswered(task) {
        const items2 = this.latest ? inputOf2(this.latest) : [];
        return items2.some((item2) => item2.author === task && JSON.stringify(item2).includes("FINAL_ANSWER"));
      }
      *use({ namespace, inCodeMode }, name, args) {
        const inCode = JSON.stringify(namespace ? `${namespace}__${name}` : name);
        const item2 = inCodeMode ? runCode(`// @exec: {"yield_time_ms": 600000}
text(await tools[${inCode}](${JSON.stringify(args)}))`) : call(name, args, namespace);
        return outputOf(yield item2, item2) ?? "";
      }
    };
  }
});

// src/policy/rehearsal.ts
var REHEARSAL_VARIABLE;
var init_rehearsal = __esm({
  "src/policy/rehearsal.ts"() {
    "use strict";
    REHEARSAL_VARIABLE = "CODEX_ROLES_REHEARSAL";
  }
});

// src/codex/rehearsal-causes.ts
function inLayer(setting, { kind, file }, { project }) {
  if (kind === "flags") return { text: `${setting} among the command's flags` };
  const label = kind === "project" ? project.label(file) : file;
  return { text: `${setting} in ${quote(label, 1e3)}`, place: { file: label } };
}
function firstSet(setUp, candidates) {
  for (const [key, wanted] of candidates) {
    const found = settingIn(setUp.layers, ...key.split("."));
    if (found && (wanted === void 0 || found.value === wanted))
      return inLayer(
        `${key} = ${typeof found.value === "string" ? quote(found.value) : found.value}`,
        found.layer,
        setUp
      );
  }
  return void 0;
}
function lacksTrust(setUp, events) {
  const state = (key, name) => settingIn(ownLayers(setUp), "hooks", "state", key, name)?.value;
  const isUsable = ({ key }) => state(key, "enabled") !== false && (setUp.command.bypassesHookTrust || state(key, "trusted_hash") !== void 0);
  const { ours } = declaredHooks(setUp);
  return events.some((event) => {
    const hooks = ours.filter((hook) => hook.event === event);
    return hooks.length > 0 && !hooks.some(isUsable);
  });
}
function entryReplacing(setUp, name, roleFile) {
  const layer2 = setUp.layers.findLast(
    ({ kind, values }) => (kind === "profile" || kind === "flags") && isMapping(valueAt2(values, ["agents", name]))
  );
  if (!layer2) return void 0;
  const file = asText(asMapping(valueAt2(layer2.values, ["agents", name])).config_file);
  const base = layer2.kind === "flags" ? setUp.project.directory : (0, import_node_path38.dirname)(layer2.file);
  return file && realPath((0, import_node_path38.resolve)(base, file)) === roleFile ? void 0 : inLayer("an [agents] entry", layer2, setUp);
}
var import_node_path38, whatTurnsHooksOff, whatTurnsAgentsOff, whatSetsWorkerModel, whatSetsWorkerEffort;
var init_rehearsal_causes = __esm({
  "src/codex/rehearsal-causes.ts"() {
    "use strict";
    import_node_path38 = require("node:path");
    init_paths();
    init_phrases();
    init_values();
    init_rehearsal_layers();
    init_rehearsal_settings();
    whatTurnsHooksOff = (setUp) => firstSet(setUp, [
      ["features.hooks", false],
      ["features.codex_hooks", false],
      ["allow_managed_hooks_only", true]
    ]);
    whatTurnsAgentsOff = (setUp) => firstSet(setUp, [
      ["agents.enabled", false],
      ["agents.max_depth", 0],
      ["features.multi_agent", false],
      ["features.collab", false]
    ]);
    whatSetsWorkerModel = (setUp) => firstSet(setUp, [["agents.default_subagent_model"]]);
    whatSetsWorkerEffort = (setUp) => firstSet(setUp, [["agents.default_subagent_reasoning_effort"], ["model_reasoning_effort"]]);
  }
});

// src/doctor/hook-check.ts
function hookCheck(hook, seen, ledger, setUp) {
  if (hook === "none") return skipped2(TITLE2, "no hook is staged");
  if (hook === "outdated") {
    const problem = "The staged hook is from an earlier codex-roles, and would count a rehearsal as a run, so it was not tried.";
    return checked(TITLE2, [fault("rehearsal_failed", problem, "Stage again with this release, then run doctor.")]);
  }
  if (!seen.spawnTool) return skipped2(TITLE2, "Codex offers no way to spawn");
  const missed = missedEvents(seen, ledger);
  if (missed.length > 0) return checked(TITLE2, [whyMissed(missed, seen, setUp)]);
  const hasOthers = declaredHooks(setUp).others.length > 0;
  return checked(TITLE2, [], hasOthers ? "your own hooks were turned off for the rehearsal" : void 0);
}
function missedEvents({ spawns }, ledger) {
  const has = (event) => ledger.some((entry) => entry.event === event);
  const deniedUntyped = spawns.some((spawn2) => spawn2.role === null && wasDeniedByHook(spawn2)) && ledger.some((entry) => entry.event === "denied" && entry.reason === "no_role");
  const hadNoWorker = !spawns.some(({ role, request }) => role !== null && request);
  const traces = {
    SessionStart: has("session"),
    PreToolUse: deniedUntyped,
    PostToolUse: hadNoWorker || has("spawned"),
    SubagentStart: hadNoWorker || has("started"),
    SubagentStop: hadNoWorker || has("completed"),
    Stop: has("stop")
  };
  return Object.entries(traces).flatMap(([event, isThere2]) => isThere2 ? [] : event);
}
function whyMissed(events, { spawns }, setUp) {
  const untyped = spawns.find(({ role }) => role === null);
  const what = untyped?.request ? "Codex did not run the hook, and let a spawn through that names no role" : `The hook left no trace of ${unique(events).join(", ")}`;
  const setting = whatTurnsHooksOff(setUp);
  if (setting)
    return fault(
      "hook_not_run",
      `${what}: hooks are turned off by ${setting.text}.`,
      "Remove that setting.",
      setting.place
    );
  if (lacksTrust(setUp, events)) {
    const cause = setUp.command.ignoresUserConfig ? "skipped by --ignore-user-config" : "missing or disabled";
    const fix2 = "Stage again, and see that nothing replaces or ignores config.toml afterwards.";
    return fault("hook_not_run", `${what}: its trust entries in config.toml are ${cause}.`, fix2);
  }
  const answer = untyped?.refusal && events.includes("PreToolUse") ? ` Codex answered ${quote(untyped.refusal, 400)}.` : "";
  const fix = "Stage again, which renews hooks.json and its trust entries. See that Codex can run Node, and that no administrator's setting forbids hooks.";
  return fault("hook_not_run", `${what}.${answer}`, fix);
}
var TITLE2;
var init_hook_check = __esm({
  "src/doctor/hook-check.ts"() {
    "use strict";
    init_rehearsal_causes();
    init_rehearsal_script();
    init_rehearsal_settings();
    init_phrases();
    init_values();
    init_checkpoint();
    TITLE2 = "The hook runs, and denies a spawn that names no role";
  }
});

// src/doctor/interrupt.ts
function interrupt(signal) {
  try {
    for (const undo of undos.toReversed()) undo();
  } finally {
    for (const each2 of SIGNALS) process.off(each2, interrupt);
    process.kill(process.pid, signal);
  }
}
async function undoneOnInterrupt(undo, work) {
  if (undos.push(undo) === 1) for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work();
  } finally {
    undos.splice(undos.indexOf(undo), 1);
    if (undos.length === 0) for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
var SIGNALS, undos;
var init_interrupt = __esm({
  "src/doctor/interrupt.ts"() {
    "use strict";
    SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
    undos = [];
  }
});

// src/doctor/program.ts
function runProgram([program = "", ...args], { directory, variables, seconds }) {
  const child = (0, import_node_child_process2.spawn)(program, args, {
    cwd: directory,
    env: variables,
    stdio: ["ignore", "pipe", "pipe"],
    detached: true
  });
  const streams = [child.stdout, child.stderr];
  const printed = streams.map(() => "");
  for (const [index, stream] of streams.entries()) {
    stream.setEncoding("utf8").on("data", (text) => {
      printed[index] = (printed[index] + text).slice(-KEPT_CHARACTERS);
    });
  }
  let failure3;
  let startError;
  const killGroup = () => {
    try {
      if (child.pid) process.kill(-child.pid, "SIGKILL");
    } catch {
      child.kill("SIGKILL");
    }
  };
  const deadline = setTimeout(() => {
    failure3 = `did not finish within ${seconds} s, and was stopped`;
    killGroup();
    for (const stream of streams) stream.destroy();
  }, seconds * 1e3);
  child.on("exit", killGroup).on("error", (thrown) => {
    startError = thrown;
  });
  const ended = new Promise(
    (resolve10) => child.on("close", (status, signal) => {
      clearTimeout(deadline);
      if (status !== 0) failure3 ??= signal ? `was ended by ${signal}` : `ended with status ${status}`;
      resolve10({ failure: failure3, startError, output: printed.join("\n") });
    })
  );
  return undoneOnInterrupt(killGroup, () => ended);
}
var import_node_child_process2, KEPT_CHARACTERS;
var init_program = __esm({
  "src/doctor/program.ts"() {
    "use strict";
    import_node_child_process2 = require("node:child_process");
    init_interrupt();
    KEPT_CHARACTERS = 4e6;
  }
});

// src/doctor/installed-codex.ts
function whatItPrinted(output) {
  const lines = complaintsIn(output).slice(-LAST_LINES);
  return lines.length > 0 ? `It printed: ${lines.map((line) => quote(line, 400)).join(", ")}.` : "It printed nothing.";
}
async function findCodex(words, directory, variables) {
  const failed2 = (problem) => checked(TITLE3, [problem]);
  const { value: command2, diagnostics } = collect(() => readCommand(words));
  if (!command2) return checked(TITLE3, diagnostics.map(faultOf));
  const launch = { directory, variables: rehearsalVariables(variables), seconds: DEADLINE_SECONDS2 };
  const { failure: failure3, startError, output } = await runProgram([...command2.launcher, "--version"], launch);
  const name = quote(command2.launcher.join(" "));
  const version = failure3 ? void 0 : reportedVersion(output);
  if (!version) {
    let problem = `${name} ${failure3 ?? "does not report a version of Codex"}. ${whatItPrinted(output)}`;
    if (startError) problem = `${name} cannot be started: ${quote(startError.message)}.`;
    if (errorCode(startError) === "ENOENT") problem = `${name} was not found${name.includes("/") ? "" : " on PATH"}.`;
    return failed2(fault("codex_not_found", problem, `Install Codex (${INSTALL}), or give the command that starts it.`));
  }
  if (isTooOld(version)) {
    const problem = `${name} is Codex ${version}, and roles and hooks need ${OLDEST_CODEX} or later.`;
    return failed2(fault("codex_too_old", problem, `Upgrade it (${INSTALL}).`));
  }
  return { ...checked(TITLE3, [], `version ${version}`), codex: { command: readCommand(words, version), version } };
}
var TITLE3, DEADLINE_SECONDS2, INSTALL, LAST_LINES;
var init_installed_codex = __esm({
  "src/doctor/installed-codex.ts"() {
    "use strict";
    init_rehearsal_command();
    init_rehearsal_output();
    init_rehearsal_settings();
    init_version();
    init_diagnostics();
    init_paths();
    init_phrases();
    init_checkpoint();
    init_program();
    TITLE3 = "Codex is installed, and new enough";
    DEADLINE_SECONDS2 = 120;
    INSTALL = "npm install --global @openai/codex";
    LAST_LINES = 8;
  }
});

// src/doctor/loopback-model.ts
async function withLoopbackModel(answer, work) {
  let responses = 0;
  const server = (0, import_node_http2.createServer)(async (request, response) => {
    try {
      if (!request.url?.endsWith("/responses")) throw new Error(`the loopback model does not serve ${request.url}`);
      const item2 = answer(modelRequest(request.headers, asMapping(await (0, import_consumers.json)(request))));
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.end(eventStream([item2], { id: `response_${++responses}` }));
    } catch (thrown) {
      response.writeHead(400).end(messageOf(thrown));
    }
  });
  await (0, import_node_events.once)(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await work(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.close().closeAllConnections();
  }
}
var import_node_events, import_node_http2, import_consumers;
var init_loopback_model = __esm({
  "src/doctor/loopback-model.ts"() {
    "use strict";
    import_node_events = require("node:events");
    import_node_http2 = require("node:http");
    import_consumers = require("node:stream/consumers");
    init_responses();
    init_diagnostics();
    init_values();
  }
});

// src/doctor/project-check.ts
function projectCheck(setUp, trust, needsHooks) {
  const layers = setUp.layers.filter(({ kind, file }) => kind === "project" && isWithin(setUp.project.root, file));
  if (layers.length === 0) return together();
  if (trust === "trusted") return checked(TITLE4, []);
  if (trust === "by-the-run")
    return checked(TITLE4, [], "this command would trust the project, so the rehearsal did too");
  if (trust === "untrusted") return skipped2(TITLE4, "the project is marked as untrusted, so Codex ignores them");
  const ofProject = { ...setUp, layers };
  const setting = needsHooks && whatTurnsHooksOff(ofProject) || whatTurnsAgentsOff(ofProject);
  if (!setting)
    return skipped2(TITLE4, `${NOT_LOADED} To rehearse them, trust the project, or give doctor the command that would.`);
  const problem = `${NOT_LOADED} Then ${setting.text} applies.`;
  return checked(TITLE4, [doubt(fault("feature_disabled", problem, "Remove that setting.", setting.place))]);
}
var TITLE4, NOT_LOADED;
var init_project_check = __esm({
  "src/doctor/project-check.ts"() {
    "use strict";
    init_rehearsal_causes();
    init_paths();
    init_checkpoint();
    TITLE4 = "The project's own Codex settings were rehearsed";
    NOT_LOADED = "Codex does not trust this project yet, so it did not load them. It will once you trust the project, and older versions do so by themselves when a command may write.";
  }
});

// src/doctor/role-checks.ts
function roleChecks(roles, { spawnTool, main: main2 }, complaints, setUp, home) {
  if (roles.length === 0) return skipped2(LOADED, "no role is staged");
  if (!spawnTool) {
    const setting = whatTurnsAgentsOff(setUp);
    const problem = `Codex offers the main model ${quote(main2?.model ?? "")} no tool to spawn with, so no role can run${setting ? `: sub-agents are turned off by ${setting.text}` : ""}.`;
    const fix = setting ? "Remove that setting." : "Turn sub-agents on, or choose another main model.";
    return checked(LOADED, [fault("role_not_loaded", problem, fix, setting?.place)]);
  }
  const listed3 = roleListReader(spawnTool.roleList);
  const ourFiles = new Set(roles.map(({ file }) => file));
  const folder = realPath(home);
  const definitions = [readHomeLayers({ folder, ourFiles }, setUp.project), readProjectLayers(setUp.project, folder)].flatMap(({ value }) => value.definitions).filter(({ kind }) => kind !== "profile");
  const dropped = [];
  const shadowed = [];
  for (const role of roles) {
    const state = listed3(role);
    const twins = [...shadowedRoles([role], definitions).map(faultOf), ...replacingEntry(role, setUp)];
    const complaint = state === "ours" ? void 0 : complaints.find((text) => text.includes(role.file));
    shadowed.push(...twins);
    if (state === "missing" || complaint && twins.length === 0) dropped.push(notLoaded(role, complaint));
    else if (state === "other" && twins.length === 0) {
      const problem = `Codex lists the role ${quote(role.name)} with another description, model or effort than was staged.`;
      const fix = "Remove the other definition from Codex's configuration, or stage again.";
      shadowed.push(fault("role_shadowed", problem, fix, role.place));
    }
  }
  return together(checked(LOADED, dropped, count(roles.length, "role")), checked(NOT_SHADOWED, shadowed));
}
function notLoaded({ name, place }, complaint) {
  const problem = `Codex did not load the role ${quote(name)}.${complaint ? ` It printed ${quote(complaint, 600)}.` : ""}`;
  return fault("role_not_loaded", problem, "Stage again, and keep other tools from changing its file.", place);
}
function replacingEntry({ name, file, place }, setUp) {
  const entry = entryReplacing(setUp, name, file);
  if (!entry) return [];
  return [
    fault("role_shadowed", `The role ${quote(name)} is also defined by ${entry.text}, which wins.`, RENAME, place)
  ];
}
function workerCheck(roles, { spawns, main: main2 }, setUp) {
  const tried = spawns.flatMap((spawn2) => {
    const role = roles.find(({ name }) => name === spawn2.role);
    return role ? { role, spawn: spawn2 } : [];
  });
  if (tried.length === 0) return skipped2(WORKERS, "there was no role to spawn");
  const faults = tried.flatMap(({ role, spawn: spawn2 }) => {
    const alike = roles.filter(({ model, effort }) => model === role.model && effort === role.effort);
    const names = alike.map(({ name }) => name);
    const subject = `the role${names.length > 1 ? "s" : ""} ${quoteAll(names, 5)}`;
    return workerFault(role, spawn2, subject, main2?.model, setUp) ?? [];
  });
  const ran = tried.map(
    ({ role, spawn: { request } }) => `${role.name} on ${request?.model}${request?.effort ? ` (${request.effort})` : ""}`
  );
  return checked(WORKERS, faults, ran.join(", "));
}
function workerFault({ model, effort, place }, spawn2, subject, mainModel, setUp) {
  const { request, refusal: refusal2 } = spawn2;
  if (!request) {
    const problem2 = refusal2 === void 0 ? `Codex started a worker of ${subject}, which never asked its model.` : `Codex refuses to spawn ${subject}: ${quote(refusal2, 400)}.`;
    if (lacksEffort(spawn2) && effort === null) {
      const source = whatSetsWorkerEffort(setUp)?.text ?? "the main agent";
      const fix = 'Give the agent an effort that its model has, as in "model: <model>?effort=high".';
      return fault("role_failed", `${problem2} The effort is inherited from ${source}.`, fix, place);
    }
    return fault("role_failed", problem2, fixForRefusal(spawn2), place);
  }
  const expected = model ?? mainModel ?? "";
  if (request.model !== expected) {
    const setting = model === null ? whatSetsWorkerModel(setUp) : void 0;
    const problem2 = `A worker of ${subject} runs on ${quote(request.model)}, not on ${model === null ? "the parent's " : ""}${quote(expected)}${setting ? `, because of ${setting.text}` : ""}.`;
    const fix = setting ? "Remove that setting, or declare a model." : "Remove what overrides the role in Codex's configuration.";
    return fault("wrong_model", problem2, fix, place);
  }
  if (effort === null || carriesEffort(effort, request.effort)) return void 0;
  const sent = request.effort === null ? "no effort" : `the effort ${quote(request.effort)}`;
  const problem = `A worker of ${subject} asks for ${sent}, not for ${quote(effort)}.`;
  return fault(
    "wrong_effort",
    problem,
    "Choose another effort, or remove what overrides it in Codex's configuration.",
    place
  );
}
function fixForRefusal(spawn2) {
  if (lacksEffort(spawn2)) return "Give the agent an effort that its model has.";
  if (foundNoSlot(spawn2)) return "Raise Codex's limit on open workers.";
  if (wasDeniedByHook(spawn2)) return "Mend the hook or the policy that denies it.";
  return "Mend what Codex names, or look at the role's model.";
}
var LOADED, NOT_SHADOWED, WORKERS, RENAME;
var init_role_checks = __esm({
  "src/doctor/role-checks.ts"() {
    "use strict";
    init_layers();
    init_rehearsal_causes();
    init_rehearsal_output();
    init_rehearsal_script();
    init_shadowing();
    init_paths();
    init_phrases();
    init_checkpoint();
    LOADED = "Codex loads every role";
    NOT_SHADOWED = "No other definition replaces a role";
    WORKERS = "Workers run on their role's model and effort";
    RENAME = "Remove or rename one of them.";
  }
});

// src/doctor/rehearse.ts
async function rehearse(rehearsal) {
  const { version, setUp, home, roles, hook, redact } = rehearsal;
  const forbidding = whatForbidsRehearsal(setUp);
  if (forbidding) {
    const problem = `${quote(forbidding.file)} sets ${forbidding.key}, which no flag can override, so Codex was not started.`;
    return checked(RUNS, [fault("rehearsal_failed", problem, "On this machine, rely on verify.")]);
  }
  if (setUp.unparsed) {
    const problem = `${quote(setUp.unparsed, 1e3)} cannot be parsed, so its MCP servers could not be turned off, and Codex was not started.`;
    return checked(RUNS, [fault("rehearsal_failed", problem, "Mend that file.")]);
  }
  const trust = projectTrust(setUp, version);
  const { seen, ended, ledger } = await perform(rehearsal, trust === "by-the-run");
  const output = redact(ended.output);
  const run2 = runCheck(seen, { ...ended, output }, setUp);
  if (hasErrors(run2.diagnostics)) return run2;
  const checks = together(
    run2,
    roleChecks(roles, seen, complaintsIn(output), setUp, home),
    workerCheck(roles, seen, setUp),
    hookCheck(hook, seen, ledger, setUp),
    projectCheck(setUp, trust, hook !== "none")
  );
  return { ...checks, mainModel: seen.main?.model };
}
async function perform({ setUp, directory, variables, roles, hook, model }, trustsProject) {
  const runsHooks = hook !== "outdated";
  const script = new RehearsalScript((roleList) => {
    const listed3 = roleListReader(roleList);
    const samples = samplesOf(roles.filter((role) => listed3(role) === "ours"));
    return hook === "current" ? [null, ...samples] : samples;
  });
  const folder = (0, import_node_fs10.mkdtempSync)((0, import_node_path39.resolve)((0, import_node_os2.tmpdir)(), "codex-roles-rehearsal-"));
  const ledgerFile = (0, import_node_path39.join)(folder, "ledger.jsonl");
  const removeFolder = () => (0, import_node_fs10.rmSync)(folder, { recursive: true, force: true });
  try {
    (0, import_node_fs10.writeFileSync)(ledgerFile, "");
    const launch = {
      directory,
      variables: { ...rehearsalVariables(variables), [REHEARSAL_VARIABLE]: ledgerFile },
      seconds: DEADLINE_SECONDS3 + SECONDS_FOR_A_SPAWN * samplesOf(roles).length
    };
    const ended = await withLoopbackModel(
      (request) => script.answer(request),
      (origin) => {
        const args = rehearsalArguments(setUp, { origin, trustsProject, runsHooks, model });
        return undoneOnInterrupt(removeFolder, () => runProgram([...setUp.command.launcher, ...args], launch));
      }
    );
    const ledger = readJsonLines(ledgerFile, "The rehearsal's ledger", []);
    return { seen: script.seen, ended, ledger };
  } finally {
    removeFolder();
  }
}
function runCheck({ main: main2, isComplete }, { failure: failure3, output }, { command: command2 }) {
  if (failure3 || !isComplete || !main2) {
    const problem = `In the rehearsal, Codex ${failure3 ?? "ended before it had done all that it was asked"}. ${whatItPrinted(output)}`;
    return checked(RUNS, [fault("rehearsal_failed", problem, "Mend what it names, and run doctor again.")]);
  }
  const { notRehearsed } = command2;
  const leftOut = notRehearsed.length > 0 ? `; ${count(notRehearsed.length, "flag")} not rehearsed: ${quoteAll(notRehearsed)}` : "";
  return checked(RUNS, [], `the main model is ${quote(main2.model)}${leftOut}`);
}
var import_node_fs10, import_node_os2, import_node_path39, RUNS, DEADLINE_SECONDS3, SECONDS_FOR_A_SPAWN, samplesOf;
var init_rehearse = __esm({
  "src/doctor/rehearse.ts"() {
    "use strict";
    import_node_fs10 = require("node:fs");
    import_node_os2 = require("node:os");
    import_node_path39 = require("node:path");
    init_rehearsal_output();
    init_rehearsal_script();
    init_rehearsal_settings();
    init_diagnostics();
    init_json_lines();
    init_rehearsal();
    init_phrases();
    init_values();
    init_checkpoint();
    init_hook_check();
    init_installed_codex();
    init_interrupt();
    init_loopback_model();
    init_program();
    init_project_check();
    init_role_checks();
    RUNS = "Codex runs with this home and these settings";
    DEADLINE_SECONDS3 = 60;
    SECONDS_FOR_A_SPAWN = 2;
    samplesOf = (roles) => [...groupBy(roles, ({ model, effort }) => JSON.stringify([model, effort])).values()].flatMap(
      ([first]) => first?.name ?? []
    );
  }
});

// src/doctor/examine.ts
async function examine(config, host, codex, subject) {
  const { home, roles, hook, sources, wasStaged, mainModel: declared } = subject;
  const { directory } = config.project;
  const { variables } = config.environment;
  const [team] = sources.teams;
  const hostConfig = host.codexConfig(team?.workflow, team?.file ?? "").value;
  const command2 = hostConfig ? withConfig(codex.command, hostConfig.values) : codex.command;
  const setUp = readSetUp(command2, home.given, directory);
  const hideProviders = redactor({}, providerOf(setUp, variables)?.secrets);
  const redact = (text) => hideProviders(config.redact(text));
  const unusable = host.startsCodex || command2.usesOss ? void 0 : unusableProvider(setUp);
  if (unusable) {
    const problem = `Codex cannot use the model_provider of ${quote(unusable.file, 1e3)}: ${unusable.whyUnknown}.`;
    return checked(RUNS, [fault("rehearsal_failed", problem, "Define that provider, or name another.")]);
  }
  const rehearsal = await rehearse({
    version: codex.version,
    setUp,
    home: home.path,
    directory,
    variables: { ...variables, ...subject.variables },
    roles,
    hook,
    model: declared,
    redact
  });
  const { mainModel } = rehearsal;
  if (mainModel === void 0) return redacted2(rehearsal, redact);
  const isCertain = config.command !== void 0 || declared !== void 0 || namesMainModel(setUp);
  const limits2 = limitsCheck(subject.policy, command2, { model: mainModel, isCertain });
  const models = await modelChecks(config, host, { mainModel, roles, setUp, sources, wasStaged, declared, redact });
  return redacted2(together(rehearsal, limits2, models), redact);
}
var init_examine = __esm({
  "src/doctor/examine.ts"() {
    "use strict";
    init_rehearsal_layers();
    init_rehearsal_settings();
    init_phrases();
    init_redact();
    init_checkpoint();
    init_limits_check();
    init_model_checks();
    init_rehearse();
  }
});

// src/doctor/flags-check.ts
async function flagsCheck({ command: command2, project, environment, redact }) {
  if (!command2) return together();
  const asked = helpCommand(command2);
  if (!asked) return skipped2(TITLE5, "it may have a subcommand that starts no session, so it was not put to Codex");
  const variables = rehearsalVariables(environment.variables);
  const ended = await runProgram(asked, { directory: project.directory, variables, seconds: DEADLINE_SECONDS4 });
  if (!ended.failure) return checked(TITLE5, []);
  const output = redact(ended.output);
  const refusal2 = complaintsIn(output).find((line) => line.startsWith("error:"));
  const problem = refusal2 ? `Codex refuses the command. ${whatItPrinted(refusal2)}` : `Asked about the command, Codex ${ended.failure}. ${whatItPrinted(output)}`;
  return checked(TITLE5, [fault("rehearsal_failed", problem, 'Mend the command. "codex exec --help" lists the flags.')]);
}
var TITLE5, DEADLINE_SECONDS4;
var init_flags_check = __esm({
  "src/doctor/flags-check.ts"() {
    "use strict";
    init_rehearsal_command();
    init_rehearsal_output();
    init_rehearsal_settings();
    init_checkpoint();
    init_installed_codex();
    init_program();
    TITLE5 = "Codex knows each flag of the command";
    DEADLINE_SECONDS4 = 60;
  }
});

// src/doctor/ignored-inputs.ts
function ignoredInputs(config, staged, reading) {
  const { agents, workflows, require: require2, file } = config;
  const differs = {
    [agents.length > 0 ? "agents" : "workflow"]: agents.length + workflows.length > 0 && hasOtherAgents(config, staged, reading),
    require: require2 !== file.require && require2.some((role) => !staged.policy.require.includes(role)),
    model: hasOtherModel(config, staged),
    "policy-file": config.policyFile !== void 0 && hasOtherPolicy(config, staged),
    prices: hasOtherPrices(config, staged),
    hook: !config.hook && staged.hook !== void 0
  };
  return Object.keys(differs).filter((name) => differs[name]).map(
    (name) => warning(
      "input_ignored",
      `${name} has no effect, since doctor rehearses the earlier staging, which differs from it. Give it to stage, or clean first.`
    )
  );
}
function hasOtherAgents(config, { roles, directory }, reading) {
  if (!reading || hasErrors(reading.diagnostics)) return true;
  const sourceOf = new Map(roles.map(({ name, source }) => [name, (0, import_node_path40.resolve)(directory, source)]));
  return reading.value.teams.flatMap(({ agents }) => agents).some(({ name, place }) => sourceOf.get(name) !== config.project.resolve(place.file));
}
function hasOtherModel({ model, file }, { resolutions }) {
  if (model === void 0 || model === file.model) return false;
  const declared = resolutions.find(({ role }) => role === MAIN);
  if (!declared) return !["auto", "inherit"].includes(parseSelector(model).name.toLowerCase());
  return model !== declared.configured_model && model !== declared.resolved_model;
}
var import_node_path40, import_node_util5, runRules, hasOtherPolicy, hasOtherPrices;
var init_ignored_inputs = __esm({
  "src/doctor/ignored-inputs.ts"() {
    "use strict";
    import_node_path40 = require("node:path");
    import_node_util5 = require("node:util");
    init_policy2();
    init_diagnostics();
    init_selector();
    init_overrides();
    init_role();
    runRules = ({ allow: allow2, maxSpawns, nested, forkHistory, maxFailed, maxTokens, maxCost }) => JSON.stringify([allow2, maxSpawns, nested, forkHistory, maxFailed, maxTokens, maxCost]);
    hasOtherPolicy = (config, { policy }) => runRules(compilePolicy(config, []).value.policy) !== runRules(policy);
    hasOtherPrices = ({ prices }, { pricing }) => Object.entries(readPricesInput(prices).value).some(
      ([model, price]) => !(0, import_node_util5.isDeepStrictEqual)({ ...price }, { ...pricing?.overrides[model] })
    );
  }
});

// src/doctor/subject.ts
async function prepare(config, host) {
  const home = stagedHome(config.home, host);
  const manifest = trustedManifest(host.job, home);
  const staged = manifest?.state === "staged" ? manifest.staged : void 0;
  const isOthers = staged?.scope === "token" && !config.environment.variables[TOKEN_VARIABLE];
  return manifest && staged && !isOthers ? asStaged(config, host, home, manifest, staged) : stageAnew(config, host);
}
function asStaged(config, host, home, manifest, staged) {
  const { roles, resolutions } = staged;
  const hookFolder = hookFolderOf(home, manifest, host);
  const reading = unlessRefused(() => readSources(config, host));
  const { teams = [], provider } = reading?.value ?? {};
  const stagedFor = resolutions.map((record) => providerNamed(record.provider ?? void 0)).find(Boolean);
  const sources = { home, teams, provider: config.provider ?? stagedFor ?? provider ?? "openai" };
  const changes = changesSinceStaging(home, staged, hookFolder).map(faultOf);
  return {
    outcome: {
      ...outcomeOf("", ignoredInputs(config, staged, reading)),
      roles,
      resolutions,
      home: home.given,
      notes: host.job ? [] : [NOT_THE_SOURCES]
    },
    check: checked(STAGED, changes, `${count(roles.length, "role")}, as an earlier stage left them in ${home.given}`),
    subject: {
      ...contentsOf(home, staged, hookFolder),
      sources,
      wasStaged: true,
      variables: { CODEX_HOME: home.given }
    }
  };
}
async function stageAnew(config, host) {
  const compiled = await compile(config, host).catch((thrown) => {
    if (!(thrown instanceof Refusal) || thrown.diagnostic.code !== "usage") throw thrown;
    throw new Refusal("usage", `Nothing is staged, so doctor has to stage first. ${thrown.message}`);
  });
  const { value: staging, diagnostics } = await stageRoles(config, host, compiled, { isTemporary: true });
  const outcome = { ...stagingOutcome(compiled, staging, diagnostics), next: void 0 };
  if (!staging?.manifest.staged) {
    if (!fails(diagnostics, config.severities)) return { outcome, check: skipped2(STAGED, "no agents are declared") };
    const causes = withSeverities(diagnostics, config.severities).filter(isError).map(faultOf);
    return { outcome, check: { ...checked(STAGED, causes), diagnostics: [] } };
  }
  const { home, manifest, variables } = staging;
  const contents = contentsOf(home, staging.manifest.staged, hookFolderOf(home, manifest, host));
  return {
    outcome,
    check: checked(STAGED, [], `${count(contents.roles.length, "role")}, for this rehearsal alone`),
    subject: { ...contents, sources: compiled, wasStaged: false, variables, clean: () => cleanHome(staging, host) }
  };
}
function contentsOf(home, staged, hookFolder) {
  const roles = staged.roles.map((role) => ({
    ...role,
    place: { file: role.source, line: role.line },
    file: (0, import_node_path41.join)(home.path, role.file)
  }));
  const isOutdated = unlessRefused(() => !readBytes(hookFiles(hookFolder).script).includes(REHEARSAL_VARIABLE));
  const mainModel = staged.resolutions.find(({ role }) => role === MAIN)?.resolved_model ?? void 0;
  return {
    home,
    roles,
    mainModel,
    policy: staged.policy,
    hook: staged.hook ? isOutdated ? "outdated" : "current" : "none"
  };
}
var import_node_path41, STAGED, NOT_THE_SOURCES;
var init_subject = __esm({
  "src/doctor/subject.ts"() {
    "use strict";
    import_node_path41 = require("node:path");
    init_hook_command();
    init_compile2();
    init_sources();
    init_diagnostics();
    init_read();
    init_integrity();
    init_job_record();
    init_layout();
    init_manifest();
    init_remove();
    init_provider();
    init_outcome();
    init_rehearsal();
    init_role();
    init_severities();
    init_outcome2();
    init_stage_roles();
    init_phrases();
    init_checkpoint();
    init_ignored_inputs();
    STAGED = "The roles are staged";
    NOT_THE_SOURCES = "This is the earlier staging, not the agents as they are now. To rehearse those, stage again or clean first.";
  }
});

// src/commands/doctor.ts
var doctor_exports = {};
__export(doctor_exports, {
  doctor: () => doctor
});
async function doctor(config, host) {
  const found = await findCodex(commandOf(config, host), config.project.directory, config.environment.variables);
  const { codex } = found;
  const installed = codex ? together(found, await flagsCheck(config)) : found;
  if (!codex || hasErrors(installed.diagnostics)) return withChecklist(outcomeOf(""), config, installed);
  let prepared;
  const clean2 = () => prepared?.subject?.clean?.() ?? [];
  return undoneOnInterrupt(clean2, async () => {
    prepared = await prepare(config, host);
    const { outcome, check: check2, subject } = prepared;
    if (!subject) return withChecklist(outcome, config, installed, check2);
    let examined;
    let leftovers = [];
    try {
      examined = await examine(config, host, codex, subject);
    } finally {
      leftovers = clean2();
    }
    const done = `Codex ${codex.version} rehearsed ${count(subject.roles.length, "role")}`;
    const diagnostics = [...outcome.diagnostics, ...leftovers];
    const next = nextStep(config, subject);
    return withChecklist({ ...outcome, done, diagnostics, next }, config, installed, check2, examined);
  });
}
function nextStep({ agents, workflows, command: command2 }, { wasStaged }) {
  if (command2 || agents.length + workflows.length > 0) return void 0;
  return wasStaged ? 'codex exec "<your task>" && codex-roles verify' : 'codex-roles stage -- codex exec "<your task>"';
}
function commandOf(config, host) {
  if (config.command) return config.command;
  const sources = host.startsCodex ? unlessRefused(() => readSources(config, host).value) : void 0;
  return ["codex", ...host.codexFlags(sources?.teams[0]?.workflow)];
}
function withChecklist(outcome, { redact }, ...checks) {
  const { value: checklist2, diagnostics } = redacted2(together(...checks), redact);
  return { ...outcome, checklist: checklist2, diagnostics: [...outcome.diagnostics, ...diagnostics] };
}
var init_doctor = __esm({
  "src/commands/doctor.ts"() {
    "use strict";
    init_sources();
    init_diagnostics();
    init_checkpoint();
    init_examine();
    init_flags_check();
    init_installed_codex();
    init_interrupt();
    init_subject();
    init_outcome();
    init_phrases();
  }
});

// src/commands/verify.ts
var verify_exports = {};
__export(verify_exports, {
  verify: () => verify
});
function verify(config, host) {
  const { verify: level, require: require2, severities } = config;
  if (level === "off") return outcomeOf("verify is off, so nothing was judged");
  const home = stagedHome(config.home, host);
  const manifest = trustedManifest(host.job, home);
  const verdict = verdictOn(home, manifest, host, config, { level, require: require2, severities });
  if (!verdict || !manifest?.staged) {
    const state = manifest ? "The last staging failed or was interrupted" : "Nothing is staged";
    const message = `${state} in ${quote(home.path, 1e3)}, so there is nothing to verify. Run stage before Codex, with the same codex-home.`;
    return outcomeOf("only because verify is warn", atLevel([error("nothing_staged", message)], level));
  }
  const { policy } = manifest.staged;
  const mistakes = require2.flatMap((role) => requirementProblems(role, policy));
  verdict.markReported();
  return { ...verdict.outcome, diagnostics: [...mistakes, ...verdict.outcome.diagnostics], next: "codex-roles clean" };
}
var init_verify = __esm({
  "src/commands/verify.ts"() {
    "use strict";
    init_diagnostics();
    init_job_record();
    init_outcome();
    init_contradictions();
    init_phrases();
    init_verdict();
  }
});

// src/commands/clean.ts
var clean_exports = {};
__export(clean_exports, {
  clean: () => clean
});
async function clean(config, host) {
  const { job } = host;
  const home = stagedHome(config.home, host);
  const record = jobRecordOf(job, home);
  if (![home.own, home.hooks].some(entryAt) && !record?.manifest) return outcomeOf(NOTHING_STAGED);
  const withoutManifest = entryAt(hookFiles(home.own).script) ? "removed what was left of a staging" : NOTHING_STAGED;
  const lock2 = await lockHome(home, false);
  try {
    const manifest = trustedManifest(job, home);
    if (job && manifest) refuseIfHeld(home, manifest, job);
    const isOwed = record?.step !== void 0 && record.step !== job?.step;
    const owed = isOwed ? (await Promise.resolve().then(() => (init_verdict(), verdict_exports))).verdictOn(home, record.manifest, host, config) : void 0;
    const problems = cleanHome({ home, manifest, lock: lock2 }, host, owed?.isNew ? owed.outcome : record?.unreported);
    return { ...outcomeOf(manifest ? "removed the staging" : withoutManifest, problems), home: home.given };
  } finally {
    lock2.release();
  }
}
var NOTHING_STAGED;
var init_clean = __esm({
  "src/commands/clean.ts"() {
    "use strict";
    init_paths();
    init_job_record();
    init_layout();
    init_lock3();
    init_remove();
    init_outcome();
    NOTHING_STAGED = "nothing was staged, so there was nothing to remove";
  }
});

// src/exit-status.ts
function exitStatus(outcome) {
  if (outcome.commandStatus) return outcome.commandStatus;
  if (outcome.diagnostics.some(({ code }) => code === "usage")) return 2;
  return passed(outcome) ? 0 : 1;
}
var import_node_os3, childStatus;
var init_exit_status = __esm({
  "src/exit-status.ts"() {
    "use strict";
    import_node_os3 = require("node:os");
    init_outcome();
    childStatus = (status, signal) => status ?? 128 + (signal ? import_node_os3.constants.signals[signal] : 0);
  }
});

// src/cli/child.ts
var child_exports = {};
__export(child_exports, {
  runChild: () => runChild
});
async function runChild({
  words: [program = "", ...args],
  directory,
  variables,
  keepsStdout
}) {
  const [{ spawn: spawn2 }, { isatty }] = await Promise.all([import("node:child_process"), import("node:tty")]);
  const hasTerminal = [0, 1, 2].some(isatty);
  for (const signal of SIGNALS2) {
    const reachesChild = hasTerminal && FROM_THE_KEYBOARD.some((each2) => each2 === signal);
    process.on(signal, () => reachesChild || child.kill(signal));
  }
  const child = spawn2(program, args, { cwd: directory, env: variables, stdio: [0, keepsStdout ? 2 : 1, 2] });
  return new Promise((resolve10, reject) => {
    child.on("error", reject);
    child.on("exit", (status, signal) => resolve10(childStatus(status, signal)));
  });
}
var FROM_THE_KEYBOARD, SIGNALS2;
var init_child = __esm({
  "src/cli/child.ts"() {
    "use strict";
    init_exit_status();
    FROM_THE_KEYBOARD = ["SIGINT", "SIGQUIT"];
    SIGNALS2 = [...FROM_THE_KEYBOARD, "SIGTERM", "SIGHUP"];
  }
});

// src/cli/main.ts
var import_node_os4 = require("node:os");
var import_node_path42 = require("node:path");

// src/config/read-config.ts
var import_node_path4 = require("node:path");
init_diagnostics();
init_paths();
init_project();
init_severities();
init_phrases();
init_redact();

// src/config/catalog-access.ts
init_url();
init_inputs();
var TIMEOUT_SECONDS = 15;
function catalogAccess(given, { apiKey, providerKeys }, variables) {
  const location = given.path("catalog");
  if (location && isUrl(location) && !URL.canParse(location)) given.misuse("catalog is not a valid URL.");
  const headers = given.lines("catalog-headers").flatMap((line, index) => {
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:[ \t]*(.*)$/.exec(line) ?? [];
    if (name === void 0) given.misuse(`Line ${index + 1} of catalog-headers is not "Name: value".`);
    return name === void 0 ? [] : [[name.toLowerCase(), value]];
  });
  const timeoutSeconds = Number(variables.CODEX_ROLES_CATALOG_TIMEOUT || TIMEOUT_SECONDS);
  if (COMPILING.includes(given.mode) && !(timeoutSeconds > 0 && timeoutSeconds <= 3600)) {
    given.misuse("CODEX_ROLES_CATALOG_TIMEOUT must be a number of seconds, above 0 and at most 3600.");
  }
  return { location, apiKey, providerKeys, headers: Object.fromEntries(headers), timeoutSeconds };
}

// src/config/read-config.ts
init_find_file();

// src/config/given.ts
init_diagnostics();
init_nearest();
init_phrases();
init_values();
init_inputs();
var Given = class {
  constructor({ mode: mode2, inputs }, userHome, diagnostics) {
    this.userHome = userHome;
    this.diagnostics = diagnostics;
    this.mode = this.choose("mode", mode2, Object.keys(MODES).filter(isMode)) ?? "stage";
    for (const name of INPUT_NAMES.filter((each2) => asText(inputs[each2]))) {
      const { modes, isAlwaysAccepted } = inputOf(name);
      const user = modes.includes("stage") ? "stage" : modes[0];
      if (isAlwaysAccepted || modes.includes(this.mode)) this.inputs[name] = inputs[name];
      else diagnostics.push(warning("input_ignored", `${name} has no effect on ${this.mode}. Give it to ${user}.`));
    }
  }
  userHome;
  diagnostics;
  mode;
  inputs = {};
  misuse(message) {
    this.diagnostics.push(error("usage", message));
  }
  /** Untrimmed, because the first line of YAML may be indented like the others. */
  yaml(name) {
    return this.inputs[name] ?? "";
  }
  text(name) {
    return asText(this.inputs[name]);
  }
  lines(name) {
    return this.parts(name, /[\r\n]/);
  }
  /** With commas between, or one per line. */
  names(name) {
    return this.parts(name, /[,\r\n]/);
  }
  path(name) {
    const text = this.text(name);
    return text && this.withUserHome(text);
  }
  paths(name) {
    return this.lines(name).map((line) => this.withUserHome(line));
  }
  oneOf(name, choices) {
    return this.choose(name, this.text(name), choices);
  }
  isOn(name) {
    const choice = this.oneOf(name, ["true", "false"]);
    return choice && choice === "true";
  }
  /** A shell does not expand `~` in quotes or after `=`, and a runner never does. */
  withUserHome(path) {
    return path.replace(/^(!?)~(?=\/|$)/, (_, exclusion) => exclusion + this.userHome);
  }
  parts(name, separator) {
    return this.yaml(name).split(separator).flatMap((part2) => asText(part2) ?? []);
  }
  choose(name, value, choices) {
    const choice = choices.find((each2) => each2 === value?.toLowerCase());
    if (value === void 0 || choice) return choice;
    return this.misuse(
      `${name} must be one of ${choices.join(", ")}, not ${quote(value)}.${didYouMean(value, [...choices])}`
    );
  }
};

// src/config/read-config.ts
init_inputs();
init_merge();
async function readConfig(request, environment) {
  const diagnostics = [];
  const given = new Given(request, environment.userHome, diagnostics);
  const { mode: mode2 } = given;
  const { command: command2 } = request;
  if (command2 && !RUNNING_A_COMMAND.includes(mode2)) given.misuse(`Only stage and doctor run a command, not ${mode2}.`);
  if (command2?.length === 0) given.misuse("The command is empty.");
  const project = projectOf(given, request, environment);
  const workflows = given.paths("workflow");
  if (!SURVEYING.includes(mode2) && workflows.length > 1) given.misuse(`${mode2} takes one workflow. check takes many.`);
  const catalog = catalogAccess(given, request, environment.variables);
  const provider = given.oneOf("provider", ["openai", "github", "copilot", "codex"]);
  const configFile = configFileOf(given, project);
  const home = given.path("codex-home");
  const sarif = given.path("sarif");
  const config = {
    mode: mode2,
    project,
    rules: project,
    rulesFrom: given.text("rules-from"),
    base: given.text("base"),
    environment,
    workflows,
    agents: given.paths("agents"),
    catalog,
    ...providerFields(provider),
    model: given.text("model"),
    aliases: given.yaml("aliases"),
    prices: given.yaml("prices"),
    file: {},
    namesConfigFile: given.path("config") !== void 0 && !CONFIG_FILES.some((name) => project.resolve(name) === configFile),
    lockFile: lockFileOf(configFile ?? project.resolve(CONFIG_FILE)),
    update: given.isOn("update") ?? false,
    require: given.names("require"),
    policyFile: given.path("policy-file"),
    orgPolicy: given.path("org-policy"),
    severities: { failOn: codesIn(given, "fail-on"), ignore: codesIn(given, "ignore") },
    hook: given.isOn("hook") ?? true,
    verify: given.oneOf("verify", ["fail", "warn", "off"]) ?? "fail",
    sarif: sarif && project.resolve(sarif),
    transcript: given.isOn("transcript") ?? false,
    live: given.isOn("live") ?? false,
    command: command2,
    home: home && project.resolve(home),
    redact: redactor(environment.variables, [catalog.apiKey, ...secretsIn(catalog.headers)])
  };
  if (!configFile) return { value: config, diagnostics };
  const { readConfigFile: readConfigFile3 } = await Promise.resolve().then(() => (init_file(), file_exports));
  const source = project.read(project.locate(configFile));
  return { value: withSettings(config, take(diagnostics, readConfigFile3(source, project))), diagnostics };
}
function configFileOf(given, project) {
  const named = given.path("config");
  if (!CONFIGURED.includes(given.mode) || named?.toLowerCase() === "none") return void 0;
  return named ? project.resolve(named) : findConfigFile(project, given.path("policy-file"));
}
function projectOf(given, request, { variables }) {
  const named = given.path("working-directory");
  const directory = (0, import_node_path4.resolve)(request.directory, named ?? ".");
  if (named && !isFolder(directory)) given.misuse(`working-directory ${quote(directory, 1e3)} is not a folder.`);
  return new Project(directory, variables.GITHUB_WORKSPACE);
}
function codesIn(given, name) {
  const codes = given.names(name).flatMap((text) => text.toLowerCase().split(/\s+/));
  for (const mistake of codes.flatMap((code) => whyNotACode(name, code) ?? [])) given.misuse(mistake);
  return codes;
}

// src/commands/run.ts
init_diagnostics();

// src/hosts/detect.ts
init_paths2();

// src/hosts/github-job/host.ts
var import_node_path6 = require("node:path");
init_hash();
init_paths();
init_values();
function githubJobHost(base, { variables, step }) {
  const { RUNNER_TEMP, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = variables;
  if (!RUNNER_TEMP) return base;
  const folder = (0, import_node_path6.join)(realPath(RUNNER_TEMP), "codex-roles");
  const id = sha256([folder, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB].join("\n")).slice(0, 16);
  return {
    ...base,
    name: "GitHub Actions",
    job: { id, folder, step },
    origin: {
      repository: asText(variables.GITHUB_REPOSITORY),
      commit: asText(variables.GITHUB_SHA),
      runId: asText(GITHUB_RUN_ID),
      job: asText(GITHUB_JOB),
      serverUrl: asText(variables.GITHUB_SERVER_URL)
    },
    isEverydayHome: () => false
  };
}

// src/hosts/plain/host.ts
var import_node_path7 = require("node:path");
init_hook_command();
init_paths();
init_values();
init_endpoint();
function plainHost({ variables, userHome }) {
  const defaultHome = (0, import_node_path7.join)(userHome, ".codex");
  const usualHome = variables.CODEX_HOME ? (0, import_node_path7.resolve)(variables.CODEX_HOME) : defaultHome;
  const isDefault = (path) => realPath(defaultHome) === path;
  return {
    name: "this machine",
    origin: {},
    canAskCodex: true,
    startsCodex: false,
    ownWorkflow: () => void 0,
    inlineAgents: ({ declarations }) => ({ value: declarations, diagnostics: [] }),
    mainModel: () => void 0,
    builtInAliases: () => void 0,
    catalogEndpoint: (provider, workflow) => providerEndpoint(provider, variables, workflow, false),
    publishRecords: () => {
    },
    homeFor: () => usualHome,
    stagedHome: () => usualHome,
    exportsFor: (home) => ({ CODEX_HOME: home }),
    isEverydayHome: (path) => isOff(variables.CI || void 0) && isDefault(path),
    hookPlacement: ({ path, own }) => ({
      folder: own,
      launch: { node: shellWord(process.execPath), script: shellWord((0, import_node_path7.join)(own, "hook.cjs")) },
      // With CODEX_HOME unset, Codex spells the default home without resolving its links.
      homeSpellings: unique([path, isDefault(path) ? defaultHome : path]),
      takesToken: true
    }),
    codexConfig: () => ({ value: void 0, diagnostics: [] }),
    codexFlags: () => [],
    trustProblems: () => [],
    trafficSince: () => ({ isSeen: false })
  };
}

// src/hosts/detect.ts
async function detectHost(environment) {
  const host = githubJobHost(plainHost(environment), environment);
  return isGhAw(environment.variables) ? (await Promise.resolve().then(() => (init_host(), host_exports))).ghAwHost(host, environment) : host;
}

// src/commands/run.ts
init_outcome();
init_severities();
var COMMANDS = {
  init: async () => (await Promise.resolve().then(() => (init_init(), init_exports))).init,
  check: async () => (await Promise.resolve().then(() => (init_check(), check_exports))).check,
  lock: async () => (await Promise.resolve().then(() => (init_lock4(), lock_exports))).lock,
  sync: async () => (await Promise.resolve().then(() => (init_sync(), sync_exports))).sync,
  stage: async () => (await Promise.resolve().then(() => (init_stage(), stage_exports))).stage,
  doctor: async () => (await Promise.resolve().then(() => (init_doctor(), doctor_exports))).doctor,
  verify: async () => (await Promise.resolve().then(() => (init_verify(), verify_exports))).verify,
  clean: async () => (await Promise.resolve().then(() => (init_clean(), clean_exports))).clean
};
var run = (request, environment, entry) => runWith(request, environment, async (config, host) => {
  if (host.idleBecause && config.mode !== "stage") return outcomeOf(host.idleBecause);
  const afterStaging = (outcome, ...rest) => entry.afterStaging(presentable(outcome, config), ...rest);
  return (await COMMANDS[config.mode]())(config, host, { ...entry, afterStaging });
});
async function runWith(request, environment, work) {
  const failure3 = (thrown) => outcomeOf("", [diagnosticOf(thrown)]);
  try {
    const { value: config, diagnostics } = await readConfig(request, environment);
    const outcome = fails(diagnostics, config.severities) ? outcomeOf("") : await detectHost(environment).then((host) => work(onHost(config, host), host)).catch(failure3);
    return presentable({ ...outcome, diagnostics: [...diagnostics, ...outcome.diagnostics] }, config);
  } catch (thrown) {
    return failure3(thrown);
  }
}
var onHost = (config, host) => config.asksCodex && !host.canAskCodex ? { ...config, provider: void 0, asksCodex: false } : config;
function presentable(outcome, { severities, redact }) {
  const distinct = new Map(
    outcome.diagnostics.map((each2) => [`${each2.code} ${each2.file} ${each2.line} ${each2.message}`, each2])
  );
  return {
    ...outcome,
    diagnostics: withSeverities([...distinct.values()], severities).map((each2) => redacted(each2, redact))
  };
}

// src/cli/main.ts
init_inputs();
init_diagnostics();
init_exit_status();
init_outcome();
init_nearest();
init_phrases();
init_redact();
init_values();

// src/cli/flags.ts
var import_node_util6 = require("node:util");
init_inputs();
init_nearest();
init_phrases();
var SWITCHES = ["json", "help", "version"];
var HINTS = {
  "api-key": "A key on the command line would show in the process list. Set CODEX_ROLES_API_KEY instead.",
  command: 'The command goes after "--", as in: codex-roles stage --agents .claude/agents -- codex'
};
var KNOWN_NAMES = [...INPUT_NAMES, ...SWITCHES, "no-hook", ...Object.keys(HINTS)];
var MAY_BE_EMPTY = ["aliases", "catalog-headers", "prices", "ignore"];
var TAKES_ONE_FILE = ["config", "policy-file", "org-policy"];
var isInput = (name) => INPUT_NAMES.some((each2) => each2 === name);
var isSwitch = (name) => name !== void 0 && isInput(name) && !inputOf(name).value;
function unknownFlag(word) {
  const [flag = ""] = word.split("=");
  const meant = likeliest(flag.replace(/^-+/, ""), KNOWN_NAMES);
  const hint = meant === void 0 ? "See --help." : HINTS[meant] ?? `Did you mean "--${meant}"?`;
  return `There is no flag ${quote(flag)}. ${hint}`;
}
var strayWord = (word, lastFlag) => lastFlag === "catalog-headers" ? "A word after --catalog-headers belongs to no flag. Put each header in quotes." : `${quote(word)} belongs to no flag. A command goes after "--".`;
function parseFlags(args) {
  const withValue = [...INPUT_NAMES.filter((name) => !isSwitch(name)), ...Object.keys(HINTS)];
  const options = {
    ...Object.fromEntries(withValue.map((name) => [name, { type: "string" }])),
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "V" }
  };
  const { tokens } = (0, import_node_util6.parseArgs)({ args, options, strict: false, tokens: true });
  const flags = { inputs: {}, json: false, help: false, version: false, mistakes: [] };
  const add = (name, value) => {
    const earlier = flags.inputs[name];
    flags.inputs[name] = earlier !== void 0 && inputOf(name).repeats ? `${earlier}
${value}` : value;
  };
  let lastFlag;
  for (const token of tokens) {
    if (token.kind === "option-terminator") return { ...flags, command: args.slice(token.index + 1) };
    if (token.kind === "positional") {
      if (isSwitch(lastFlag) && /^(true|false)$/i.test(token.value)) add(lastFlag, token.value);
      else if (flags.mode === void 0 && token.value === "help") flags.help = true;
      else if (flags.mode === void 0) flags.mode = token.value;
      else if (lastFlag === "workflow" || lastFlag === "agents") add(lastFlag, token.value);
      else if (flags.mode === "check" && lastFlag === void 0) add("workflow", token.value);
      else if (flags.mistakes.length === 0) flags.mistakes.push(strayWord(token.value, lastFlag));
      continue;
    }
    const { name, rawName, value } = token;
    const word = args[token.index] ?? rawName;
    const toggle = SWITCHES.find((each2) => each2 === name);
    lastFlag = name;
    if (/^-[^-]./.test(word)) flags.mistakes.push(unknownFlag(word));
    else if (toggle) flags[toggle] = true;
    else if (name === "no-hook") add("hook", "false");
    else if (isInput(name) && !inputOf(name).value) add(name, value ?? "true");
    else if (!isInput(name)) flags.mistakes.push(unknownFlag(word));
    else if (value === void 0 || !token.inlineValue && /^--(?!-)/.test(value))
      flags.mistakes.push(`${rawName} needs a value.`);
    else if (value.trim() === "" && !MAY_BE_EMPTY.includes(name))
      flags.mistakes.push(`${rawName} is empty. Give it a value, or leave it out.`);
    else if (TAKES_ONE_FILE.includes(name) && flags.inputs[name] !== void 0)
      flags.mistakes.push(`${rawName} takes one file. Merge them.`);
    else add(name, value);
  }
  return flags;
}

// src/cli/help.ts
init_inputs();
function rows(pairs) {
  const width = Math.max(...pairs.map(([name]) => name.length));
  return pairs.map(([name, help]) => `  ${name.padEnd(width)}  ${help}`).join("\n");
}
var COMMON = [
  ["--json", "Print the report as JSON, and nothing else."],
  ["-h, --help", "Show this help."],
  ["-V, --version", "Show the version."]
];
var COMMANDS2 = {
  stage: "Run it once staging has succeeded, then verify and clean.",
  doctor: "The Codex to rehearse, with its flags. Default: codex."
};
var EXAMPLES = {
  init: [["codex-roles init", "From .claude/agents, .github/agents, .cursor/agents and .github/workflows"]],
  check: [
    ["codex-roles check", "What codex-roles.yml names, or else the usual folders"],
    ["codex-roles check prompts/*.md", "These workflows"]
  ],
  lock: [
    ["codex-roles lock", "Keep the locked models that still live, and add what is new"],
    ["codex-roles lock --update", "Move every selector to its newest model"]
  ],
  sync: [["codex-roles sync && codex", "Plain Codex, with your agents as its roles"]],
  doctor: [
    ["codex-roles doctor", "Needs no key, and costs nothing"],
    ["codex-roles doctor -- codex --profile ci", "With the flags of the real run"]
  ],
  stage: [
    ['codex-roles stage -- codex exec "Review this branch"', "One guarded and verified run"],
    ["codex-roles stage -- codex --no-daemon", "The same, interactively"]
  ],
  verify: [["codex-roles verify --require reviewer", "Also fail unless a reviewer completed"]],
  clean: [["codex-roles clean", "Your own roles, hooks and settings stay"]]
};
var EXIT_STATUS = "Exit status: 0 passed, 1 a finding, 2 wrong usage. A failing command passes its own status on.";
var KEY = "The catalog's key is CODEX_ROLES_API_KEY, or the provider's own variable, such as OPENAI_API_KEY.";
var paragraphs = (...texts) => `${texts.join("\n\n")}
`;
function helpText(mode2) {
  if (mode2 === void 0) {
    return paragraphs(
      "Usage: codex-roles <subcommand> [flags]",
      "Markdown sub-agents as native Codex roles: checked, guarded and verified.",
      rows(Object.entries(MODES)),
      `Start with "codex-roles init". "codex-roles <subcommand> --help" lists the flags.
${EXIT_STATUS}`
    );
  }
  const flags = INPUT_NAMES.filter((name) => inputOf(name).modes.includes(mode2)).map(
    (name) => [name === "hook" ? "--no-hook" : `--${name} ${inputOf(name).value ?? ""}`, inputOf(name).help]
  );
  const command2 = COMMANDS2[mode2];
  return paragraphs(
    `Usage: codex-roles ${mode2} [flags]${command2 ? " [-- COMMAND...]" : ""}`,
    MODES[mode2],
    rows([...flags, ...command2 ? [["-- COMMAND...", command2]] : [], ...COMMON]),
    `Examples:
${rows(EXAMPLES[mode2])}`,
    COMPILING.includes(mode2) ? `${KEY}
${EXIT_STATUS}` : EXIT_STATUS
  );
}

// src/cli/print.ts
init_outcome();

// src/report/findings.ts
init_diagnostics();
init_phrases();
init_values();

// src/report/figures.ts
init_phrases();
var NONE = "-";
var amount = (value) => value === null ? NONE : String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
function dollars3(cost) {
  if (cost === null) return NONE;
  if (cost === 0) return "$0";
  if (cost < 1e-4) return "<$0.0001";
  return `$${cost.toFixed(cost < 0.01 ? 4 : cost < 0.1 ? 3 : 2)}`;
}
var percent = (share) => share > 0 && share < 5e-3 ? "<1%" : `${Math.round(100 * share)}%`;
function duration(seconds) {
  if (seconds === null) return NONE;
  const whole2 = Math.round(seconds);
  if (whole2 < 60) return `${seconds.toFixed(1)} s`;
  if (whole2 < 3600) return `${Math.floor(whole2 / 60)} min ${whole2 % 60} s`;
  return `${Math.floor(whole2 / 3600)} h ${Math.floor(whole2 % 3600 / 60)} min`;
}
var listOf = (items2, most) => items2.slice(0, most).join(", ") + (items2.length > most ? ` and ${items2.length - most} more` : "");
function commaLines(items2, width) {
  const lines = [];
  for (const item2 of items2) {
    const last = lines.at(-1);
    if (last !== void 0 && `${last}, ${item2}`.length <= width) lines[lines.length - 1] += `, ${item2}`;
    else lines.push(item2);
  }
  return lines;
}
var namesOf = (names, most) => listOf(
  names.map((name) => clip(name, 60)),
  most
);

// src/report/findings.ts
var MOST_PLACES = 50;
function subjectAndPlace({ cause, file, line }) {
  const subject = cause && clip(cause.subject, 100);
  const place = file && where({ file: clip(file, 200), line });
  return subject && place ? `${subject} (${place})` : subject || place || "";
}
function fold(first, group) {
  const places = unique(group.map(subjectAndPlace)).filter(Boolean);
  if (places.length < 2) return group.find(subjectAndPlace) ?? first;
  const message = first.cause?.message ?? first.message;
  return { ...first, message, appliesTo: `Applies to ${listOf(places, MOST_PLACES)}` };
}
function findingsOf2(diagnostics) {
  const causeOf = ({ severity, code, message, cause }) => `${severity} ${code} ${cause?.message ?? message}`;
  return [...groupBy(diagnostics, causeOf).values()].flatMap((group) => group[0] ? fold(group[0], group) : []).sort((a, b) => Number(isError(b)) - Number(isError(a)));
}

// src/report/json.ts
init_outcome();
init_values();

// src/report/plain.ts
var escapeUnicode = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
var visible = (text) => text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escapeUnicode);
var logLine = (text) => visible(text).replace(/^(\s*):(?=:)/, "$1\\:").replaceAll("##[", "##\\[");
var logText = (text) => text.split("\n").map(logLine).join("\n");

// src/report/json.ts
var recordsOf2 = ({ resolutions }) => resolutions.map(({ workflow: _, ...record }) => record);
var spendingJson = ({ tokens, cost }) => ({
  tokens: tokens && { input: tokens.input, cached: tokens.cached, output: tokens.output },
  cost
});
function workerJson(worker) {
  const { id, role, parent, model, effort, status, reason, limited, seconds, toolCalls, rollout } = worker;
  const ending = { status, reason, limited };
  const used = { seconds, tool_calls: toolCalls, ...spendingJson(worker) };
  return { id, role, parent, model, effort, ...ending, ...used, rollout, lost: worker.lost, retried: worker.retried };
}
function jsonReport(outcome) {
  const { dispatch } = outcome;
  const report = {
    version: 1,
    ok: passed(outcome),
    roles: outcome.roles.map(({ name, description, model, effort, source, line, limits: limits2 = [] }) => ({
      name,
      description,
      model,
      effort,
      source,
      line,
      limits: limits2.map(({ key, status, detail }) => ({ key, status, detail }))
    })),
    resolutions: recordsOf2(outcome),
    diagnostics: outcome.diagnostics.map(({ severity, code, message, file, line }) => ({
      severity,
      code,
      message,
      file: file ?? null,
      line: line ?? null
    })),
    dispatch: dispatch?.roles.map(({ role, spawned, completed, failed: failed2, denied, models }) => ({
      role,
      spawned,
      completed,
      failed: failed2,
      denied,
      models
    })),
    workers: dispatch?.workers.map(workerJson),
    usage: dispatch && { ...spendingJson(dispatch.usage), main: spendingJson(dispatch.usage.main) },
    prices_date: dispatch?.pricesDate,
    not_checked: outcome.survey?.notChecked,
    checklist: outcome.checklist?.map(({ title, status, detail = null, fix = null }) => ({
      title,
      status,
      detail,
      fix
    })),
    notes: outcome.notes?.length ? outcome.notes : void 0
  };
  return prettyJson(report).replace(/[^\n -~]+/g, visible).replaceAll("##[", `##${escapeUnicode("[")}`);
}

// src/report/terminal.ts
init_diagnostics();
init_phrases();

// src/report/colour.ts
var import_node_util7 = require("node:util");
var COLOURS = {
  good: "green",
  doubtful: "yellow",
  bad: "red",
  strong: "bold",
  faint: "dim",
  command: "cyan"
};
var painter = ({ colour }) => (text, style) => {
  const codes = colour && style && import_node_util7.inspect.colors[COLOURS[style]];
  return codes ? `\x1B[${codes[0]}m${logLine(text)}\x1B[${codes[1]}m` : logLine(text);
};

// src/report/failures.ts
init_phrases();
init_values();
var INCIDENTALS = [
  /(?<=\b(?:(?:request|trace|correlation)[ _-]?id|cf-ray)"?[:=] ?"?)[\w:.-]*\w/gi,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b(?:req|resp|call|msg|rs|fc)_\w*\d\w*/g,
  /\b[\da-f]{16,}\b/gi,
  /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*Z?/g,
  /(?<=\b(?:in|after) )(?:[\d.]+ ?(?:ms|s|m|h|(?:milli)?seconds?|minutes?))+\b/gi,
  /(?<=\b(?:used|requested|resulted in):? )\d+(?:,\d{3})*/gi
];
var withoutIncidentals = (reason) => INCIDENTALS.reduce((text, pattern) => text.replace(pattern, "\u2026"), reason);
var roleOf = ({ role }) => role ?? "(none)";
function toneOf({ status, limited, lost }) {
  if (status === "completed" && limited === null) return "good";
  return lost ? "bad" : "doubtful";
}
function endingOf2({ status, limited, onlyPassedLimit, retried }) {
  if (retried) return "refused, then retried";
  if (limited === null) return status;
  return `${status === "completed" ? "" : `${status}, `}${onlyPassedLimit ? "past" : "cut short by"} ${limited}`;
}
function failuresOf(workers) {
  const reasonOf = ({ reason }) => clip(reason ?? "", 2e3).replace(/\s+/g, " ").trim();
  const troubled = workers.filter((worker) => toneOf(worker) !== "good");
  const groups = groupBy(troubled, (worker) => `${endingOf2(worker)} ${withoutIncidentals(reasonOf(worker))}`);
  return [...groups.values()].flatMap(
    (group) => group.slice(0, 1).map((first) => ({
      count: group.length,
      ending: endingOf2(first),
      tone: toneOf(first),
      roles: namesOf(unique(group.map(roleOf)), 5),
      // A request id is what the provider's support asks for, so it stays where there is only one.
      reason: clip(
        unique(group.map(reasonOf)).length > 1 ? withoutIncidentals(reasonOf(first)) : reasonOf(first),
        400
      )
    }))
  ).sort((a, b) => Number(b.tone === "bad") - Number(a.tone === "bad") || b.count - a.count);
}

// src/report/model-tables.ts
init_phrases();
init_values();
var CELL_LENGTH = 200;
var rowOf = (cells, tone) => ({ cells: cells.map((cell) => clip(cell, CELL_LENGTH)), tone });
var TITLE6 = "Models (model.resolution)";
var RESOLUTION_HEADER = ["Configured", "Resolved", "Provider", "Status", "Cause"];
var MOST_TERMINAL_ROWS = 20;
function roleResolutions({ resolutions, roles, survey }) {
  const recorded = new Set(resolutions.map(({ role }) => role));
  const sources = new Map(roles.map(({ name, source }) => [name, source]));
  const records = resolutions.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  const inheriting = roles.filter(({ name, model }) => model === null && (survey || !recorded.has(name)));
  return [
    ...records.map(({ workflow, role, configured_model, resolved_model, provider, status, cause }) => ({
      role,
      source: workflow ?? sources.get(role),
      cells: [configured_model, resolved_model ?? NONE, provider ?? NONE, status, cause ?? NONE],
      tone: status === "failed" ? "bad" : void 0
    })),
    ...inheriting.map(({ name, source }) => ({
      role: name,
      source,
      cells: ["inherit", NONE, NONE, "inherited", NONE]
    }))
  ];
}
function resolutionTable(outcome) {
  const all = roleResolutions(outcome);
  const hasSources = outcome.survey !== void 0 && all.some(({ source }) => source);
  return {
    title: TITLE6,
    header: [...hasSources ? ["Source"] : [], "Role", ...RESOLUTION_HEADER],
    rows: all.map(
      ({ source = NONE, role, cells, tone }) => rowOf([...hasSources ? [source] : [], role, ...cells], tone)
    )
  };
}
function briefResolutionTable(outcome) {
  const all = roleResolutions(outcome);
  if (all.length <= MOST_TERMINAL_ROWS) return resolutionTable(outcome);
  const groups = [...groupBy(all, ({ cells }) => cells.join("\0")).values()];
  return {
    title: TITLE6,
    header: [...RESOLUTION_HEADER, "Roles", "Names"],
    numeric: ["Roles"],
    rows: groups.flatMap((group) => {
      const names = namesOf(unique(group.map(({ role }) => role)), 3);
      return group.slice(0, 1).map(({ cells, tone }) => rowOf([...cells.map((cell) => clip(cell, 40)), amount(group.length), names], tone));
    })
  };
}
var troubledModelTable = ({ troubled }) => ({
  title: "Dead and retiring models",
  header: ["Model", "State", "Used by"],
  rows: troubled.flatMap(
    ({ model, state, files }) => commaLines(files, CELL_LENGTH).map((line, index) => rowOf(index === 0 ? [model, state, line] : ["", "", line]))
  )
});
var notCheckedTable = ({ notChecked }) => ({
  title: "Not checked",
  header: ["Workflow", "Why"],
  rows: notChecked.map(({ file, reason }) => rowOf([file, reason]))
});

// src/report/run-tables.ts
init_phrases();
init_values();

// src/report/spending.ts
init_values();
var tokensOf2 = ({ tokens }) => tokens && tokens.input + tokens.output;
var started = (workers) => workers.filter(({ status }) => status !== "refused");
function total(values, format) {
  const known = values.filter((value) => value !== null);
  if (known.length === 0) return NONE;
  return `${known.length < values.length ? "\u2265 " : ""}${format(sum(known))}`;
}
var totalCost = (spenders) => total(
  spenders.map(({ cost }) => cost),
  dollars3
);
function usageNotes({ usage, pricesDate }) {
  if (!usage.tokens) return [];
  const { input, cached, output } = usage.tokens;
  const basis = pricesDate ? ` The list prices are those of ${pricesDate}.` : "";
  return [
    `Tokens: ${amount(input)} input, of which ${amount(cached)} cached, and ${amount(output)} output.`,
    usage.cost === null ? 'The whole cost is unknown. Give each model a price under "prices".' : `Cost is an estimate in US dollars.${basis}`
  ];
}

// src/report/run-tables.ts
var COUNTS = ["spawned", "completed", "failed", "denied"];
function modelOf2({ declaredModel, resolvedModel, models }) {
  const ranOn = namesOf(models, 3);
  const became = resolvedModel === null ? ranOn : clip(resolvedModel, 60);
  const declared = clip(declaredModel ?? "not declared", 60);
  const expected = became === declared || became === "" ? declared : `${declared} \u2192 ${became}`;
  return ranOn === became || ranOn === "" ? expected : `${expected}, but ran on ${ranOn}`;
}
function shareOf(spenders, run2) {
  const weigh = run2.cost ? ({ cost }) => cost : tokensOf2;
  const whole2 = weigh(run2);
  if (!whole2 || spenders.length === 0) return NONE;
  return total(spenders.map(weigh), (part2) => percent(part2 / whole2));
}
function dispatchTable(dispatch) {
  const { workers, runs, usage } = dispatch;
  const rowsByRole = groupBy(workers, roleOf);
  const roles = dispatch.roles.map((role) => {
    const own = rowsByRole.get(role.role) ?? [];
    const failed2 = own.filter(({ lost, status }) => lost && (status === "failed" || status === "refused"));
    return { ...role, completed: started(own).filter(({ lost }) => !lost).length, failed: failed2.length };
  });
  const used = roles.filter((role) => COUNTS.some((key) => role[key] > 0)).map((role) => {
    const own = started(rowsByRole.get(role.role) ?? []);
    const isTroubled = role.failed > 0 || role.completed < role.spawned;
    return { role, own, isTroubled, cost: sum(own.map(({ cost }) => cost ?? 0)) };
  }).sort((a, b) => +b.isTroubled - +a.isTroubled || b.cost - a.cost || (b.role.tokens ?? 0) - (a.role.tokens ?? 0));
  const spent = (spenders) => [total(spenders.map(tokensOf2), amount), totalCost(spenders)];
  const totals = COUNTS.map((key) => amount(sum(roles.map((role) => role[key]))));
  const unused = roles.length - used.length;
  const mainModels = namesOf(unique(runs.flatMap(({ models }) => models)), 3);
  const mainTime = total(
    runs.map(({ seconds }) => seconds),
    duration
  );
  const numeric = ["Spawned", "Completed", "Failed", "Denied", "Time", "Tokens", "Cost", "Share"];
  return {
    title: "Dispatch",
    header: ["Role", "Model", ...numeric],
    numeric,
    rows: used.map(({ role, own, isTroubled }) => ({
      tone: isTroubled ? "doubtful" : void 0,
      cells: [
        clip(role.role, 100),
        modelOf2(role),
        ...COUNTS.map((key) => amount(role[key])),
        duration(role.milliseconds === null ? null : role.milliseconds / 1e3),
        own.length > 0 ? total(own.map(tokensOf2), amount) : amount(role.tokens),
        totalCost(own),
        shareOf(own, usage)
      ]
    })),
    footer: usage.main.tokens ? [
      ["main agent", mainModels, "", "", "", "", mainTime, ...spent([usage.main]), shareOf([usage.main], usage)],
      ["total", "", ...totals, "", ...spent([usage.main, ...started(workers)]), ""]
    ] : [],
    notes: [...usageNotes(dispatch), ...unused > 0 ? [`${count(unused, "role")} had no worker.`] : []]
  };
}
var denialTable = ({ denials }) => ({
  title: "Denials",
  header: ["Reason", "Calls", "Roles"],
  numeric: ["Calls"],
  rows: denials.map(({ reason, count: calls2, roles }) => ({
    cells: [clip(reason, 200), amount(calls2), namesOf(roles, 10) || NONE]
  }))
});

// src/report/shared-limits.ts
init_phrases();
init_values();
var STATUSES = {
  not_enforced: { rank: 0, tone: "doubtful", holds: "not enforced" },
  partial: { rank: 1, tone: "doubtful", holds: "partly enforced" },
  enforced: { rank: 2, tone: "good", holds: "enforced" }
};
function sharedLimits(roles) {
  const namesakes = groupBy(roles, ({ name }) => name);
  const held = roles.flatMap(({ name, source, limits: limits2 = [] }) => {
    const role = clip(name, 100) + (namesakes.get(name)?.length === 1 ? "" : ` (${clip(source, 200)})`);
    return limits2.map((limit) => ({ ...limit, role }));
  });
  return [...groupBy(held, ({ key, status, detail }) => `${status} ${key} ${detail}`).values()].flatMap(
    (group) => group.slice(0, 1).map(({ key, status, detail }) => ({
      key,
      ...STATUSES[status],
      detail: clip(detail, 1e3),
      roles: unique(group.map(({ role }) => role))
    }))
  ).sort((a, b) => a.rank - b.rank || b.roles.length - a.roles.length);
}

// src/report/verdict.ts
init_diagnostics();
init_phrases();
init_values();
function verdictOf({ done, diagnostics, lostWorkers = 0 }) {
  const findings = findingsOf2(diagnostics);
  const errors = findings.filter(isError);
  const warnings = findings.length - errors.length;
  const andWarnings = warnings > 0 ? `, ${count(warnings, "warning")}` : "";
  const lost = count(lostWorkers, "worker");
  if (errors.length > 0) {
    const codes = unique(errors.map(({ code }) => code)).join(", ");
    const andLost = lostWorkers > 0 ? `, ${lost} lost` : "";
    return {
      tone: "bad",
      text: `codex-roles failed: ${count(errors.length, "error")} (${codes})${andWarnings}${andLost}`
    };
  }
  return lostWorkers > 0 ? { tone: "doubtful", text: `codex-roles passed, but lost ${lost}: ${done}${andWarnings}` } : { tone: "good", text: `codex-roles passed: ${done}${andWarnings}` };
}

// src/report/terminal.ts
var WIDEST_COLUMN = 60;
var LINE_OF_NAMES = 100;
var MOST_FAILURES = 10;
var MARKS = { good: "\u2713", doubtful: "!", bad: "\u2717" };
var CHECKPOINT_TONES = {
  passed: "good",
  failed: "bad",
  skipped: void 0
};
var block = (title, lines, paint) => lines.length > 0 ? `${paint(title, "strong")}
${lines.map((line) => `  ${line}
`).join("")}
` : "";
function table({ title, header, rows: rows2, numeric = [], footer = [], notes = [] }, paint) {
  const body = [...rows2, ...footer.map((cells) => ({ cells }))];
  if (body.length === 0) return "";
  const widths = header.map(
    (heading, column) => body.map(({ cells }) => visible(cells[column] ?? "").length).reduce((widest, width) => width > widest && width <= WIDEST_COLUMN ? width : widest, heading.length)
  );
  const line = (cells) => header.map(
    (heading, column) => visible(cells[column] ?? "")[numeric.includes(heading) ? "padStart" : "padEnd"](widths[column] ?? 0)
  ).join("  ").trimEnd();
  const lines = [paint(line(header), "faint"), ...body.map(({ cells, tone }) => paint(line(cells), tone))];
  return block(title, [...lines, ...notes.map((note) => paint(note, "faint"))], paint);
}
var item = (tone, headline, details, paint) => [
  `${paint(tone ? MARKS[tone] : "-", tone)} ${paint(headline)}`,
  ...details.filter(Boolean).flatMap((detail) => detail.split("\n").map((line) => `    ${paint(line)}`))
];
function limits(roles, paint) {
  const lines = sharedLimits(roles).flatMap(({ key, holds, tone, detail, roles: names }) => {
    const [first, ...further] = commaLines(names.map(visible), LINE_OF_NAMES);
    return further.length > 0 ? item(tone, `${key} is ${holds} for ${names.length} roles`, [visible(detail), first ?? "", ...further], paint) : item(tone, `${key} is ${holds} for ${first}`, [visible(detail)], paint);
  });
  return block("Limits", lines, paint);
}
function failures(workers, paint) {
  const all = failuresOf(workers);
  const lines = all.slice(0, MOST_FAILURES).flatMap(
    ({ count: times, ending, tone, roles, reason }) => item(tone, `${times} ${ending}: ${roles}`, [reason], paint)
  );
  const more = all.length > MOST_FAILURES ? [`and ${count(all.length - MOST_FAILURES, "other kind")}, in the report`] : [];
  return block("What went wrong", [...lines, ...more], paint);
}
function checklist(checkpoints, paint) {
  const lines = checkpoints.flatMap(({ title, status, detail = "", fix }) => {
    const tone = CHECKPOINT_TONES[status];
    if (status === "failed") return item(tone, title, [detail, fix ? `Fix: ${fix}` : ""], paint);
    return item(tone, `${title}${tone ? "" : " (skipped)"}${detail && `: ${detail}`}`, [], paint);
  });
  return block("Checklist", lines, paint);
}
function terminalTables(outcome, options = {}) {
  const paint = painter(options);
  const { dispatch, survey } = outcome;
  if (outcome.checklist?.length) return checklist(outcome.checklist, paint);
  if (dispatch) {
    const wrong = failures(dispatch.workers, paint);
    return table(dispatchTable(dispatch), paint) + wrong + table(denialTable(dispatch), paint);
  }
  const found = survey ? table(troubledModelTable(survey), paint) + table(notCheckedTable(survey), paint) : "";
  return table(briefResolutionTable(outcome), paint) + limits(outcome.roles, paint) + found;
}
function terminalDiagnostic(finding, docs, options = {}) {
  const paint = painter(options);
  const { severity, code, message, file, line, appliesTo } = finding;
  const place = file === void 0 || appliesTo ? "" : `${paint(`${where({ file, line })}:`, "strong")} `;
  const kind = paint(`${severity} [${code}]:`, isError(finding) ? "bad" : "doubtful");
  const places = appliesTo ? `${paint(appliesTo, "strong")}
` : "";
  return `${place}${kind} ${logText(message)}
${places}${paint(`See ${docs}#${code}`, "faint")}
`;
}
function terminalVerdict(outcome, options = {}) {
  const paint = painter(options);
  const { notes = [], next } = outcome;
  const { text, tone } = verdictOf(outcome);
  const lines = [...notes.map(logText), paint(text, tone), ...next ? [`Next: ${paint(next, "command")}`] : []];
  return `${lines.join("\n")}
`;
}

// src/cli/print.ts
function printer({ json: json2, command: command2, mode: mode2 }, docs, { NO_COLOR, TERM }) {
  const said = /* @__PURE__ */ new Set();
  const once2 = (text) => said.size < said.add(text).size ? text : "";
  const optionsFor = (stream) => ({ colour: stream.isTTY && !NO_COLOR && TERM !== "dumb" });
  const lendsStdout = command2 !== void 0 && mode2 === "stage";
  return (outcome, isFinal) => {
    if (json2 && isFinal) process.stdout.write(jsonReport(outcome));
    if (json2) return;
    const stream = lendsStdout ? process.stderr : process.stdout;
    stream.write(once2(terminalTables(outcome, optionsFor(stream))));
    for (const finding of findingsOf2(outcome.diagnostics)) {
      process.stderr.write(once2(terminalDiagnostic(finding, docs, optionsFor(process.stderr))));
    }
    const isQuietNoOp = lendsStdout && outcome.home === void 0 && passed(outcome);
    const next = passed(outcome) ? outcome.next : void 0;
    if (isFinal && !isQuietNoOp) stream.write(terminalVerdict({ ...outcome, next }, optionsFor(stream)));
  };
}

// src/cli/main.ts
var DOCS = (0, import_node_path42.join)(__dirname, "..", "docs", "diagnostics.md");
function subcommandMistake(mode2) {
  if (mode2 === void 0) return [`Give a subcommand: ${Object.keys(MODES).join(", ")}. See codex-roles --help.`];
  return isMode(mode2) ? [] : [`There is no subcommand ${quote(mode2)}.${didYouMean(mode2, Object.keys(MODES))}`];
}
async function main() {
  const flags = parseFlags(process.argv.slice(2));
  const { mode: mode2, inputs, command: command2 } = flags;
  if (flags.help || flags.version) {
    process.stdout.write(flags.version ? `${"1.1.0"}
` : helpText(mode2 && isMode(mode2) ? mode2 : void 0));
    return 0;
  }
  const { env } = process;
  const show = printer(flags, DOCS, env);
  const redact = redactor(env);
  const mistakes = unique([...subcommandMistake(mode2), ...flags.mistakes]).map((text) => error("usage", redact(text)));
  const request = {
    mode: mode2 ?? "",
    inputs,
    command: command2,
    directory: process.cwd(),
    apiKey: asText(env.CODEX_ROLES_API_KEY),
    providerKeys: {
      openai: asText(env.OPENAI_API_KEY) ?? asText(env.CODEX_API_KEY),
      github: asText(env.COPILOT_GITHUB_TOKEN)
    }
  };
  const outcome = mistakes.length > 0 ? outcomeOf("", mistakes) : await run(
    request,
    { variables: env, userHome: (0, import_node_os4.homedir)(), distFolder: __dirname },
    {
      cleansAfterCommand: true,
      afterStaging: (staged) => command2 && show(staged, false),
      runProgram: async (words, directory, variables) => (await Promise.resolve().then(() => (init_child(), child_exports))).runChild({ words, directory, variables, keepsStdout: flags.json })
    }
  );
  show(outcome, true);
  return exitStatus(outcome);
}
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
});
process.exitCode = 1;
main().then((status) => {
  process.exitCode = status;
});
