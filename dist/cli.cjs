#!/usr/bin/env node
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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
var import_commands_run_shared = require("./lib/commands-run.shared.cjs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_node_util = require("node:util");
var SWITCHES = ["json", "help", "version"];
var HINTS = {
  "api-key": "A key on the command line would show in the process list. Set CODEX_ROLES_API_KEY instead.",
  command: 'The command goes after "--", as in: codex-roles stage --agents .claude/agents -- codex'
};
var KNOWN_NAMES = [...import_commands_run_shared.INPUT_NAMES, ...SWITCHES, "no-hook", ...Object.keys(HINTS)];
var MAY_BE_EMPTY = ["aliases", "catalog-headers", "prices", "ignore"];
var isInput = (name) => import_commands_run_shared.INPUT_NAMES.some((each) => each === name);
var isSwitch = (name) => name !== void 0 && isInput(name) && !(0, import_commands_run_shared.inputOf)(name).value;
function unknownFlag(word) {
  const [flag = ""] = word.split("=");
  const meant = (0, import_commands_run_shared.likeliest)(flag.replace(/^-+/, ""), KNOWN_NAMES);
  const hint = meant === void 0 ? "See --help." : HINTS[meant] ?? `Did you mean "--${meant}"?`;
  return `There is no flag ${(0, import_commands_run_shared.quote)(flag)}. ${hint}`;
}
var strayWord = (word, lastFlag) => lastFlag === "catalog-headers" ? "A word after --catalog-headers belongs to no flag. Put each header in quotes." : `${(0, import_commands_run_shared.quote)(word)} belongs to no flag. A command goes after "--".`;
function parseFlags(args) {
  const withValue = [...import_commands_run_shared.INPUT_NAMES.filter((name) => !isSwitch(name)), ...Object.keys(HINTS)];
  const options = {
    ...Object.fromEntries(withValue.map((name) => [name, { type: "string" }])),
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "V" }
  };
  const { tokens } = (0, import_node_util.parseArgs)({ args, options, strict: false, tokens: true });
  const flags = { inputs: {}, json: false, help: false, version: false, mistakes: [] };
  const add = (name, value) => {
    const earlier = flags.inputs[name];
    flags.inputs[name] = earlier !== void 0 && (0, import_commands_run_shared.inputOf)(name).repeats ? `${earlier}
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
    const toggle = SWITCHES.find((each) => each === name);
    lastFlag = name;
    if (/^-[^-]./.test(word)) flags.mistakes.push(unknownFlag(word));
    else if (toggle) flags[toggle] = true;
    else if (name === "no-hook") add("hook", "false");
    else if (isInput(name) && !(0, import_commands_run_shared.inputOf)(name).value) add(name, value ?? "true");
    else if (!isInput(name)) flags.mistakes.push(unknownFlag(word));
    else if (value === void 0 || !token.inlineValue && /^--(?!-)/.test(value))
      flags.mistakes.push(`${rawName} needs a value.`);
    else if (value.trim() === "" && !MAY_BE_EMPTY.includes(name))
      flags.mistakes.push(`${rawName} is empty. Give it a value, or leave it out.`);
    else if ((name === "policy-file" || name === "config") && flags.inputs[name] !== void 0)
      flags.mistakes.push(`${rawName} takes one file. Merge them.`);
    else add(name, value);
  }
  return flags;
}
function rows(pairs) {
  const width = Math.max(...pairs.map(([name]) => name.length));
  return pairs.map(([name, help]) => `  ${name.padEnd(width)}  ${help}`).join("\n");
}
var COMMON = [
  ["--json", "Print the report as JSON, and nothing else."],
  ["-h, --help", "Show this help."],
  ["-V, --version", "Show the version."]
];
var COMMANDS = {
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
function helpText(mode) {
  if (mode === void 0) {
    return paragraphs(
      "Usage: codex-roles <subcommand> [flags]",
      "Markdown sub-agents as native Codex roles: checked, guarded and verified.",
      rows(Object.entries(import_commands_run_shared.MODES)),
      `Start with "codex-roles init". "codex-roles <subcommand> --help" lists the flags.
${EXIT_STATUS}`
    );
  }
  const flags = import_commands_run_shared.INPUT_NAMES.filter((name) => (0, import_commands_run_shared.inputOf)(name).modes.includes(mode)).map(
    (name) => [name === "hook" ? "--no-hook" : `--${name} ${(0, import_commands_run_shared.inputOf)(name).value ?? ""}`, (0, import_commands_run_shared.inputOf)(name).help]
  );
  const command = COMMANDS[mode];
  return paragraphs(
    `Usage: codex-roles ${mode} [flags]${command ? " [-- COMMAND...]" : ""}`,
    import_commands_run_shared.MODES[mode],
    rows([...flags, ...command ? [["-- COMMAND...", command]] : [], ...COMMON]),
    `Examples:
${rows(EXAMPLES[mode])}`,
    import_commands_run_shared.COMPILING.includes(mode) ? `${KEY}
${EXIT_STATUS}` : EXIT_STATUS
  );
}
function printer({ json, command, mode }, docs, { NO_COLOR, TERM }) {
  const said = /* @__PURE__ */ new Set();
  const once = (text) => said.size < said.add(text).size ? text : "";
  const optionsFor = (stream) => ({ colour: stream.isTTY && !NO_COLOR && TERM !== "dumb" });
  const lendsStdout = command !== void 0 && mode === "stage";
  return (outcome, isFinal) => {
    if (json && isFinal) process.stdout.write((0, import_commands_run_shared.jsonReport)(outcome));
    if (json) return;
    const stream = lendsStdout ? process.stderr : process.stdout;
    stream.write(once((0, import_commands_run_shared.terminalTables)(outcome, optionsFor(stream))));
    for (const finding of (0, import_commands_run_shared.findingsOf)(outcome.diagnostics)) {
      process.stderr.write(once((0, import_commands_run_shared.terminalDiagnostic)(finding, docs, optionsFor(process.stderr))));
    }
    const isQuietNoOp = lendsStdout && outcome.home === void 0 && (0, import_commands_run_shared.passed)(outcome);
    const next = (0, import_commands_run_shared.passed)(outcome) ? outcome.next : void 0;
    if (isFinal && !isQuietNoOp) stream.write((0, import_commands_run_shared.terminalVerdict)({ ...outcome, next }, optionsFor(stream)));
  };
}
var DOCS = (0, import_node_path.join)(__dirname, "..", "docs", "diagnostics.md");
function subcommandMistake(mode) {
  if (mode === void 0) return [`Give a subcommand: ${Object.keys(import_commands_run_shared.MODES).join(", ")}. See codex-roles --help.`];
  return (0, import_commands_run_shared.isMode)(mode) ? [] : [`There is no subcommand ${(0, import_commands_run_shared.quote)(mode)}.${(0, import_commands_run_shared.didYouMean)(mode, Object.keys(import_commands_run_shared.MODES))}`];
}
async function main() {
  const flags = parseFlags(process.argv.slice(2));
  const { mode, inputs, command } = flags;
  if (flags.help || flags.version) {
    process.stdout.write(flags.version ? `${"1.0.0"}
` : helpText(mode && (0, import_commands_run_shared.isMode)(mode) ? mode : void 0));
    return 0;
  }
  const { env } = process;
  const show = printer(flags, DOCS, env);
  const redact = (0, import_commands_run_shared.redactor)(env);
  const mistakes = (0, import_commands_run_shared.unique)([...subcommandMistake(mode), ...flags.mistakes]).map((text) => (0, import_commands_run_shared.error)("usage", redact(text)));
  const request = {
    mode: mode ?? "",
    inputs,
    command,
    directory: process.cwd(),
    apiKey: (0, import_commands_run_shared.asText)(env.CODEX_ROLES_API_KEY),
    providerKeys: {
      openai: (0, import_commands_run_shared.asText)(env.OPENAI_API_KEY) ?? (0, import_commands_run_shared.asText)(env.CODEX_API_KEY),
      github: (0, import_commands_run_shared.asText)(env.COPILOT_GITHUB_TOKEN)
    }
  };
  const outcome = mistakes.length > 0 ? (0, import_commands_run_shared.outcomeOf)("", mistakes) : await (0, import_commands_run_shared.run)(
    request,
    { variables: env, userHome: (0, import_node_os.homedir)(), distFolder: __dirname },
    {
      cleansAfterCommand: true,
      afterStaging: (staged) => command && show(staged, false),
      runProgram: async (words, directory, variables) => (await Promise.resolve().then(() => __toESM(require("./lib/cli-child.cjs")))).runChild({ words, directory, variables, keepsStdout: flags.json })
    }
  );
  show(outcome, true);
  return (0, import_commands_run_shared.exitStatus)(outcome);
}
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
});
process.exitCode = 1;
main().then((status) => {
  process.exitCode = status;
});
