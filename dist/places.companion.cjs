"use strict";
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

// src/review/places.companion.ts
var places_companion_exports = {};
__export(places_companion_exports, {
  placeFinder: () => placeFinder,
  withoutPlace: () => withoutPlace
});
module.exports = __toCommonJS(places_companion_exports);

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
function* ancestors(folder) {
  for (let current = folder; ; current = (0, import_node_path.dirname)(current)) {
    yield current;
    if ((0, import_node_path.dirname)(current) === current) return;
  }
}

// src/values.ts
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

// src/answers/cited.ts
var LONGEST_PATH = 4096;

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

// src/review/staged-files.ts
var import_node_path3 = require("node:path");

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
var readBytes = (path, file = path, limit = NO_LIMIT) => withFile(path, (descriptor) => (0, import_node_fs2.readFileSync)(descriptor), file, limit);

// src/git/git.ts
var import_node_child_process = require("node:child_process");

// node_modules/@actions/io/lib/io-util.js
var fs = __toESM(require("fs"), 1);
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// src/git/git.ts
var SETTINGS = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", GIT_NO_REPLACE_OBJECTS: "1", LC_ALL: "C" };
var NO_BARE_REPOSITORY = ["-c", "safe.bareRepository=explicit"];
function trustedFolders({ directory, variables: { GITHUB_WORKSPACE } }) {
  if (!GITHUB_WORKSPACE) return [];
  const workspace = realPath(GITHUB_WORKSPACE);
  return [...ancestors(realPath(directory))].filter((folder) => isWithin(workspace, folder));
}
var argumentsFor = (repository, args) => [
  ...NO_BARE_REPOSITORY,
  ...trustedFolders(repository).flatMap((folder) => ["-c", `safe.directory=${folder}`]),
  ...args
];
var gitSync = (repository, args, maxBuffer, input, timeoutMs) => (0, import_node_child_process.spawnSync)("git", argumentsFor(repository, args), {
  cwd: repository.directory,
  env: { ...repository.variables, ...SETTINGS },
  maxBuffer,
  input,
  timeout: timeoutMs
});

// src/review/change.ts
function* linesOf({ newStart, lines }) {
  let line = newStart;
  for (const whole of lines) {
    const mark = whole[0] ?? " ";
    yield { mark, text: whole.slice(1), line };
    if (mark === "+" || mark === " ") line++;
  }
}

// src/review/staged-files.ts
function splitLines(bytes) {
  const lines = bytes.toString().split("\n");
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
function withHunks(before, hunks) {
  const stretches = [];
  let next = 0;
  for (const hunk of hunks) {
    const lines = [...linesOf(hunk)];
    const oldLines = lines.filter(({ mark }) => mark === "-" || mark === " ").length;
    const start = oldLines > 0 ? hunk.oldStart - 1 : hunk.oldStart;
    stretches.push(
      before.slice(next, start),
      lines.flatMap(({ mark, text }) => mark === "+" || mark === " " ? text : [])
    );
    next = start + oldLines;
  }
  return [...stretches, before.slice(next)].flat();
}
var StagedFiles = class {
  constructor(sources) {
    this.sources = sources;
    const { change, paths, variables } = sources;
    this.commit = change?.commit ?? paths.commit ?? variables.GITHUB_SHA;
    this.changed = new Map(change?.files.map((file) => [file.path, file]));
  }
  sources;
  commit;
  changed;
  known = /* @__PURE__ */ new Map();
  changedPaths = () => [...this.changed.keys()];
  committedPaths = () => this.listed("ls-tree", "-r", "--name-only", "-z", this.commit ?? "HEAD");
  /** The committed files that have this text on one line. */
  pathsWith(text) {
    const commit = this.commit ?? "HEAD";
    return this.listed("grep", "-FIlz", "-e", text, commit).map((name) => name.slice(commit.length + 1));
  }
  at(path) {
    const file = this.known.get(path) ?? { ...this.read(path), changed: this.changed.get(path) };
    this.known.set(path, file);
    return file;
  }
  linesOnDisk(path) {
    const bytes = unlessRefused(() => readBytes((0, import_node_path3.join)(this.sources.paths.root, path), path, LIMITS.diff));
    return bytes ? splitLines(bytes) : [];
  }
  read(path) {
    const { commit } = this;
    const { status, blobs: [before, after] = [], hunks } = this.changed.get(path) ?? {};
    if (status === "deleted") return { lines: this.blob(before) ?? [], commit: this.sources.change?.base };
    const isCommitted = commit && (!after || this.git("rev-parse", `${commit}:${path}`)?.toString().trim() === after);
    const lines = isCommitted ? this.blob(`${commit}:${path}`) : void 0;
    if (lines) return { lines, commit };
    if (hunks) return { lines: withHunks(this.blob(before) ?? [], hunks) };
    const isDownload = commit !== void 0 && !this.git("rev-parse", "--git-dir");
    return { lines: this.linesOnDisk(path), commit: isDownload ? commit : void 0 };
  }
  blob(name) {
    const bytes = name ? this.git("cat-file", "blob", name) : void 0;
    return bytes && splitLines(bytes);
  }
  listed(...args) {
    return this.git(...args)?.toString().split("\0").filter(Boolean) ?? [];
  }
  git(...args) {
    const { paths, variables } = this.sources;
    const { status, stdout } = gitSync({ directory: paths.root, variables }, args, LIMITS.diff.max);
    return status === 0 ? stdout : void 0;
  }
};

// src/review/places.companion.ts
var locatorOf = (files, { paths }) => fileLocator(paths, files.changedPaths, files.committedPaths);
function placeFinder(files, sources) {
  const locate = locatorOf(files, sources);
  return ({ file, line }) => {
    const located = locate(file);
    const staged = located.path === null ? void 0 : files.at(located.path);
    return { ...located, staged, wasThere: staged !== void 0 && (line ?? 0) <= staged.lines.length };
  };
}
function withoutPlace(findings, sources) {
  const files = new StagedFiles(sources);
  const locate = locatorOf(files, sources);
  return findings.filter(({ file, line }) => {
    const { path } = locate(file);
    if (path === null) return file !== null;
    return line !== null && line > files.linesOnDisk(path).length && line > files.at(path).lines.length;
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  placeFinder,
  withoutPlace
});
