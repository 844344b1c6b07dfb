'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const core = require('./core.cjs');
const node_child_process = require('node:child_process');
const node_fs = require('node:fs');
const node_os = require('node:os');
const node_path = require('node:path');

async function debugModels(codex, timeoutSeconds) {
  if (node_fs.existsSync(codex.home)) return ask(codex, [], timeoutSeconds);
  const home = node_fs.mkdtempSync(node_path.join(node_os.tmpdir(), "codex-roles-"));
  return ask(core.__spreadProps(core.__spreadValues({}, codex), { home }), ["--bundled"], timeoutSeconds).finally(() => core.removeTree(home));
}
function ask({ program, home, variables }, flags, timeoutSeconds) {
  const options = {
    // Outside any project, whose config a pull request could change.
    cwd: "/",
    env: core.__spreadProps(core.__spreadValues({}, variables), { CODEX_HOME: home }),
    timeout: Math.ceil(timeoutSeconds * 1e3),
    maxBuffer: core.LIMITS.catalog.max
  };
  const answerOf = (thrown, errors) => {
    if (thrown.code === "ENOENT") return { failure: "not-found", text: `${core.quote(program, 1e3)} was not found` };
    if (thrown.killed) return { failure: "timeout", text: `it gave no answer within ${timeoutSeconds} s` };
    return { failure: "error", text: `it failed with ${core.quote(/^error.*/im.exec(errors)?.[0] ?? String(thrown.code))}` };
  };
  return new Promise((resolve) => {
    node_child_process.execFile(
      program,
      ["debug", "models", ...flags],
      options,
      (thrown, text, errors) => resolve(thrown ? answerOf(thrown, errors) : { text })
    ).stdin?.end();
  });
}

exports.debugModels = debugModels;
