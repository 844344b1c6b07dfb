#!/usr/bin/env node
'use strict';

const core = require('./lib/core.cjs');
const node_os = require('node:os');
const node_path = require('node:path');
const node_util = require('node:util');

var SWITCHES = ["json", "help", "version"];
var HINTS = {
  "api-key": "A key on the command line would show in the process list. Set CODEX_ROLES_API_KEY instead.",
  command: 'The command goes after "--", as in: codex-roles stage --agents .claude/agents -- codex'
};
var KNOWN_NAMES = [...core.INPUT_NAMES, ...SWITCHES, "no-hook", ...Object.keys(HINTS)];
var MAY_BE_EMPTY = ["aliases", "catalog-headers", "prices", "ignore"];
var isInput = (name) => core.INPUT_NAMES.some((each) => each === name);
var isSwitch = (name) => name !== void 0 && isInput(name) && !core.inputOf(name).value;
function unknownFlag(word) {
  const [flag = ""] = word.split("=");
  const meant = core.likeliest(flag.replace(/^-+/, ""), KNOWN_NAMES);
  const hint = meant === void 0 ? "See --help." : HINTS[meant] ?? `Did you mean "--${meant}"?`;
  return `There is no flag ${core.quote(flag)}. ${hint}`;
}
var strayWord = (word, lastFlag) => lastFlag === "catalog-headers" ? "A word after --catalog-headers belongs to no flag. Put each header in quotes." : `${core.quote(word)} belongs to no flag. A command goes after "--".`;
function parseFlags(args) {
  const withValue = [...core.INPUT_NAMES.filter((name) => !isSwitch(name)), ...Object.keys(HINTS)];
  const options = core.__spreadProps(core.__spreadValues({}, Object.fromEntries(withValue.map((name) => [name, { type: "string" }]))), {
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "V" }
  });
  const { tokens } = node_util.parseArgs({ args, options, strict: false, tokens: true });
  const flags = { inputs: {}, json: false, help: false, version: false, mistakes: [] };
  const add = (name, value) => {
    const earlier = flags.inputs[name];
    flags.inputs[name] = earlier !== void 0 && core.inputOf(name).repeats ? `${earlier}
${value}` : value;
  };
  let lastFlag;
  for (const token of tokens) {
    if (token.kind === "option-terminator") return core.__spreadProps(core.__spreadValues({}, flags), { command: args.slice(token.index + 1) });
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
    else if (isInput(name) && !core.inputOf(name).value) add(name, value ?? "true");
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

// src/cli/help.ts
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
      rows(Object.entries(core.MODES)),
      `Start with "codex-roles init". "codex-roles <subcommand> --help" lists the flags.
${EXIT_STATUS}`
    );
  }
  const flags = core.INPUT_NAMES.filter((name) => core.inputOf(name).modes.includes(mode)).map(
    (name) => [name === "hook" ? "--no-hook" : `--${name} ${core.inputOf(name).value ?? ""}`, core.inputOf(name).help]
  );
  const command = COMMANDS[mode];
  return paragraphs(
    `Usage: codex-roles ${mode} [flags]${command ? " [-- COMMAND...]" : ""}`,
    core.MODES[mode],
    rows([...flags, ...command ? [["-- COMMAND...", command]] : [], ...COMMON]),
    `Examples:
${rows(EXAMPLES[mode])}`,
    core.COMPILING.includes(mode) ? `${KEY}
${EXIT_STATUS}` : EXIT_STATUS
  );
}

// src/cli/print.ts
function printer({ json, command, mode }, docs, { NO_COLOR, TERM }) {
  const said = /* @__PURE__ */ new Set();
  const once = (text) => said.size < said.add(text).size ? text : "";
  const optionsFor = (stream) => ({ colour: stream.isTTY && !NO_COLOR && TERM !== "dumb" });
  const lendsStdout = command !== void 0 && mode === "stage";
  return (outcome, isFinal) => {
    if (json && isFinal) process.stdout.write(core.jsonReport(outcome));
    if (json) return;
    const stream = lendsStdout ? process.stderr : process.stdout;
    stream.write(once(core.terminalTables(outcome, optionsFor(stream))));
    for (const finding of core.findingsOf(outcome.diagnostics)) {
      process.stderr.write(once(core.terminalDiagnostic(finding, docs, optionsFor(process.stderr))));
    }
    const isQuietNoOp = lendsStdout && outcome.home === void 0 && core.passed(outcome);
    const next = core.passed(outcome) ? outcome.next : void 0;
    if (isFinal && !isQuietNoOp) stream.write(core.terminalVerdict(core.__spreadProps(core.__spreadValues({}, outcome), { next }), optionsFor(stream)));
  };
}

// src/cli/main.ts
var DOCS = node_path.join(__dirname, "..", "docs", "diagnostics.md");
function subcommandMistake(mode) {
  if (mode === void 0) return [`Give a subcommand: ${Object.keys(core.MODES).join(", ")}. See codex-roles --help.`];
  return core.isMode(mode) ? [] : [`There is no subcommand ${core.quote(mode)}.${core.didYouMean(mode, Object.keys(core.MODES))}`];
}
async function main() {
  const flags = parseFlags(process.argv.slice(2));
  const { mode, inputs, command } = flags;
  if (flags.help || flags.version) {
    process.stdout.write(flags.version ? `${"1.0.0"}
` : helpText(mode && core.isMode(mode) ? mode : void 0));
    return 0;
  }
  const { env } = process;
  const show = printer(flags, DOCS, env);
  const redact = core.redactor(env);
  const mistakes = core.unique([...subcommandMistake(mode), ...flags.mistakes]).map((text) => core.error("usage", redact(text)));
  const request = {
    mode: mode ?? "",
    inputs,
    command,
    directory: process.cwd(),
    apiKey: core.asText(env.CODEX_ROLES_API_KEY),
    providerKeys: {
      openai: core.asText(env.OPENAI_API_KEY) ?? core.asText(env.CODEX_API_KEY),
      github: core.asText(env.COPILOT_GITHUB_TOKEN)
    }
  };
  const outcome = mistakes.length > 0 ? core.outcomeOf("", mistakes) : await core.run(
    request,
    { variables: env, userHome: node_os.homedir(), distFolder: __dirname },
    {
      cleansAfterCommand: true,
      afterStaging: (staged) => command && show(staged, false),
      runProgram: async (words, directory, variables) => (await Promise.resolve().then(() => require('./lib/cli-child.cjs'))).runChild({ words, directory, variables, keepsStdout: flags.json })
    }
  );
  show(outcome, true);
  return core.exitStatus(outcome);
}
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
});
process.exitCode = 1;
main().then((status) => {
  process.exitCode = status;
});
