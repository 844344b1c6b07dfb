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
  runChild: () => runChild
});
module.exports = __toCommonJS(stdin_exports);
var import_commands_run_shared = require("./commands-run.shared.cjs");
var import_node_child_process = require("node:child_process");
var import_node_crypto = require("node:crypto");
var import_node_events = require("node:events");
var import_promises = require("node:timers/promises");
var OUTPUT_PATIENCE_MS = 1e4;
async function runChild([program = "", ...args], cwd, env) {
  const token = (0, import_node_crypto.randomUUID)();
  process.stdout.write(`::stop-commands::${token}
`);
  try {
    const child = (0, import_node_child_process.spawn)(program, args, {
      cwd,
      env,
      stdio: ["ignore", "pipe", "pipe"]
    });
    const streams = [child.stdout, child.stderr];
    for (const stream of streams) stream.pipe(process.stdout, { end: false });
    const closed = new Promise((resolve) => child.on("close", resolve));
    const [status, signal] = await (0, import_node_events.once)(child, "exit");
    await Promise.race([closed, (0, import_promises.setTimeout)(OUTPUT_PATIENCE_MS, void 0, { ref: false })]);
    for (const stream of streams) stream.destroy();
    return (0, import_commands_run_shared.childStatus)(status, signal);
  } finally {
    process.stdout.write(`
::${token}::
`);
  }
}
