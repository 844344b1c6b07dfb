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

// src/codex/own-codex.companion.ts
var own_codex_companion_exports = {};
__export(own_codex_companion_exports, {
  codexOfHook: () => codexOfHook,
  findOwnCodex: () => findOwnCodex
});
module.exports = __toCommonJS(own_codex_companion_exports);

// src/codex/hook-command.ts
var SCRIPT_NAME = "codex-roles-hook";

// src/codex/processes.ts
var import_node_child_process = require("node:child_process");
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");

// src/codex/command.ts
var import_node_path = require("node:path");
var import_node_util = require("node:util");

// src/codex/version.ts
var isOlder = (version, than) => version.localeCompare(than, "en", { numeric: true }) < 0;

// src/codex/command.ts
var CODEX = /^codex(\.js|@.+|-(x86_64|aarch64)-[\w-]+)?$/;
var WRAPPER = /^(npx|pnpx|bunx|node|env|nice|nohup|time|timeout|stdbuf)$/;
var PACKAGE_RUNNER = /^(npm|pnpm|yarn|bun) (exec|dlx|x)$/;
var WRAPPER_ARGUMENT = /^-|^\w+=|^[\d.]+[smhd]?$/;
var SHORT = {
  config: "c",
  model: "m",
  profile: "p",
  cd: "C",
  sandbox: "s",
  image: "i",
  "output-last-message": "o",
  "ask-for-approval": "a"
};
var WITH_VALUE = [
  ...["enable", "disable", "local-provider", "add-dir", "remote", "remote-auth-token-env", "env"],
  ...["output-schema", "color", "thread-source", "cyber-access-program", "base", "commit", "title"]
];
var OPTIONS = Object.fromEntries([
  ...Object.entries(SHORT).map(([name, short]) => [name, { type: "string", short }]),
  ...WITH_VALUE.map((name) => [name, { type: "string" }]),
  ["help", { type: "boolean", short: "h" }],
  ["version", { type: "boolean", short: "V" }]
]);
var JOINS_OVERRIDES_SINCE = "0.177.0";
var isCodex = (word = "") => CODEX.test((0, import_node_path.basename)(word));
var isLikeSubcommand = (word) => /^[a-z][a-z-]*$/.test(word);
function programIndex(words) {
  let at = 0;
  while (at < words.length) {
    const word = words[at] ?? "";
    const takesTwo = PACKAGE_RUNNER.test(`${(0, import_node_path.basename)(word)} ${words[at + 1]}`) || ["-p", "--package"].includes(word);
    if (takesTwo) at += 2;
    else if (WRAPPER.test((0, import_node_path.basename)(word)) || at > 0 && WRAPPER_ARGUMENT.test(word)) at++;
    else break;
  }
  return at;
}
function readCommand(words, version = JOINS_OVERRIDES_SINCE) {
  const program = programIndex(words);
  const codex = words.findIndex((word2, index) => index >= program && isCodex(word2));
  if (codex < 0) return void 0;
  const { tokens = [] } = (0, import_node_util.parseArgs)({ args: words.slice(codex + 1), options: OPTIONS, strict: false, tokens: true });
  const flags = tokens.filter((token) => token.kind === "option").map(({ index, name, rawName, value, inlineValue }) => ({
    index,
    name,
    rawName,
    value: inlineValue && !rawName.startsWith("--") ? value?.replace(/^=/, "") : value,
    words: (inlineValue === false ? [1, 2] : [1]).map((step) => codex + index + step)
  }));
  const values = (name, after = -1) => flags.flatMap((flag) => flag.name === name && flag.index > after && flag.value || []);
  const first = tokens.find(({ kind }) => kind !== "option");
  const word = first?.kind === "positional" && isLikeSubcommand(first.value) ? first.value : void 0;
  const subcommand = word === "e" ? "exec" : word;
  const afterExec = subcommand === "exec" ? values("config", first?.index) : [];
  return {
    launcher: words.slice(0, codex + 1),
    isDirect: codex === program,
    subcommand,
    flags,
    operands: tokens.flatMap((token) => token.kind === "positional" ? token.value : []).slice(subcommand ? 1 : 0),
    overrides: [
      ...afterExec.length > 0 && isOlder(version, JOINS_OVERRIDES_SINCE) ? afterExec : values("config"),
      ...values("enable").map((feature) => `features.${feature}=true`),
      ...values("disable").map((feature) => `features.${feature}=false`)
    ]
  };
}
function isCodexExec(words) {
  const command = readCommand(words);
  return command?.isDirect === true && command.subcommand === "exec";
}

// src/codex/processes.ts
function procFile(pid, name) {
  try {
    return (0, import_node_fs.readFileSync)(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}
function procStatus(pid) {
  const [, name = "", rest = ""] = /^\d+ \((.*)\) (.*)/s.exec(procFile(pid, "stat")) ?? [];
  const [state, parent, ...more] = rest.split(" ");
  return { name, state, parent: Number(parent), started: more[17] ?? "" };
}
var procIds = () => (0, import_node_fs.readdirSync)("/proc").map(Number).filter(Number.isInteger);
var fromProc = {
  living: () => procIds().flatMap((pid) => {
    const { name, state, parent, started } = procStatus(pid);
    if (!state || state === "Z") return [];
    const words = procFile(pid, "cmdline").split("\0").slice(0, -1);
    return { pid, parent, started, name, words };
  }),
  withVariable: (assignment) => procIds().filter((pid) => procFile(pid, "environ").split("\0").includes(assignment))
};
function psColumn(column, options = "axww") {
  const text = (0, import_node_child_process.execFileSync)("/bin/ps", [options, "-o", "pid=", "-o", `${column}=`], {
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY
  });
  return new Map([...text.matchAll(/^ *(\d+) +(.*?) *$/gm)].map(([, pid, value = ""]) => [Number(pid), value]));
}
var fromPs = {
  living() {
    const [parents, states, starts, programs, lines] = ["ppid", "state", "lstart", "comm", "args"].map(
      (column) => psColumn(column)
    );
    return [...parents ?? []].flatMap(([pid, parent]) => {
      const [started, program, line] = [starts?.get(pid), programs?.get(pid), lines?.get(pid)];
      if (!started || !program || !line || states?.get(pid)?.startsWith("Z")) return [];
      const words = line.startsWith(`${program} `) ? [program, ...line.slice(program.length + 1).split(" ")] : line.split(" ");
      return { pid, parent: Number(parent), started, name: (0, import_node_path2.basename)(program), words };
    });
  },
  withVariable: (assignment) => [...psColumn("args", "axeww")].flatMap(([pid, line]) => line.split(" ").includes(assignment) ? pid : [])
};
var processTable = () => (0, import_node_fs.existsSync)("/proc/self/stat") ? fromProc : fromPs;
var runsCodexExec = ({ name, words: [program = "", ...args] }) => [name, program].every((each) => isCodexExec([each, "exec"])) && isCodexExec([program, ...args]);
function sendSignal({ pid }, signal) {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

// src/codex/own-codex.companion.ts
var isShellOfHook = ({ name, words }) => name.endsWith("sh") && words[1] === "-c" && words.some((word) => word.split(" ").includes(SCRIPT_NAME));
function codexOfHook(processes, hook) {
  const byId = new Map(processes.map((each) => [each.pid, each]));
  const line = /* @__PURE__ */ new Set([byId.get(hook)]);
  for (const each of line) line.add(each && byId.get(each.parent));
  const ancestors = [...line].filter((each) => each !== void 0);
  const shell = ancestors.findIndex(isShellOfHook);
  const starter = shell < 0 ? void 0 : ancestors.slice(shell).find((each) => !isShellOfHook(each));
  return starter && runsCodexExec(starter) ? starter : void 0;
}
function findOwnCodex() {
  try {
    const codex = codexOfHook(processTable().living(), process.pid);
    if (!codex) return { failure: 'the program that ran the hook is not "codex exec"' };
    return sendSignal(codex, 0) ? { pid: codex.pid } : { failure: "the hook may not send Codex a signal" };
  } catch {
    return { failure: "the machine's processes could not be listed" };
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  codexOfHook,
  findOwnCodex
});
