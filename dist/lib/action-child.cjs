'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const core = require('./core.cjs');
const node_child_process = require('node:child_process');
const node_crypto = require('node:crypto');
const node_events = require('node:events');
const promises = require('node:timers/promises');

var OUTPUT_PATIENCE_MS = 1e4;
async function runChild([program = "", ...args], cwd, env) {
  const token = node_crypto.randomUUID();
  process.stdout.write(`::stop-commands::${token}
`);
  try {
    const child = node_child_process.spawn(program, args, {
      cwd,
      env,
      stdio: ["ignore", "pipe", "pipe"]
    });
    const streams = [child.stdout, child.stderr];
    for (const stream of streams) stream.pipe(process.stdout, { end: false });
    const closed = new Promise((resolve) => child.on("close", resolve));
    const [status, signal] = await node_events.once(child, "exit");
    await Promise.race([closed, promises.setTimeout(OUTPUT_PATIENCE_MS, void 0, { ref: false })]);
    for (const stream of streams) stream.destroy();
    return core.childStatus(status, signal);
  } finally {
    process.stdout.write(`
::${token}::
`);
  }
}

exports.runChild = runChild;
