'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const core = require('./core.cjs');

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

// src/cli/child.ts
var FROM_THE_KEYBOARD = ["SIGINT", "SIGQUIT"];
var SIGNALS = [...FROM_THE_KEYBOARD, "SIGTERM", "SIGHUP"];
async function runChild({
  words: [program = "", ...args],
  directory,
  variables,
  keepsStdout
}) {
  const [{ spawn }, { isatty }] = await Promise.all([Promise.resolve().then(() => /*#__PURE__*/_interopNamespaceDefault(require('node:child_process'))), Promise.resolve().then(() => /*#__PURE__*/_interopNamespaceDefault(require('node:tty')))]);
  const hasTerminal = [0, 1, 2].some(isatty);
  for (const signal of SIGNALS) {
    const reachesChild = hasTerminal && FROM_THE_KEYBOARD.some((each) => each === signal);
    process.on(signal, () => reachesChild || child.kill(signal));
  }
  const child = spawn(program, args, { cwd: directory, env: variables, stdio: [0, keepsStdout ? 2 : 1, 2] });
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("exit", (status, signal) => resolve(core.childStatus(status, signal)));
  });
}

exports.runChild = runChild;
