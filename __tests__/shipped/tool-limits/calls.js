// A model's calls of the shell, the edit tool and an MCP server, made directly or in code.
import { call, outputOf, runCode } from '../../support/model.js';

// On a busy machine Codex would otherwise hand back a call that is still running.
const PATIENCE = { yield_time_ms: 30_000 };
const shellInput = (cmd, more) => ({ cmd, login: false, ...PATIENCE, ...more });

let patches = 0;
export const DIRECT = {
  shell: (cmd, more) => call('exec_command', shellInput(cmd, more)),
  patch: (input) => ({ type: 'custom_tool_call', call_id: `patch_${++patches}`, name: 'apply_patch', input }),
  notes: (tool) => call(tool, {}, 'mcp__my_notes'),
};

const inCode = (tool, input) =>
  runCode(`// @exec: ${JSON.stringify(PATIENCE)}\ntext(await tools.${tool}(${JSON.stringify(input)}))`);
export const IN_CODE = {
  shell: (cmd, more) => inCode('exec_command', shellInput(cmd, more)),
  patch: (input) => inCode('apply_patch', input),
  notes: (tool) => inCode(`mcp__my_notes__${tool}`, {}),
};

/** Makes the calls one after another, and returns what each gave. */
export async function* attempt(calls) {
  const outputs = {};
  for (const [name, item] of Object.entries(calls)) outputs[name] = outputOf(yield item, item);
  return outputs;
}

export const deniedOf = (outputs) =>
  Object.keys(outputs).filter((name) => outputs[name].includes('blocked by PreToolUse hook: codex-roles'));

/** Of two snapshots of a repository. */
export const changedSince = (before, after) =>
  Object.keys({ ...before, ...after })
    .filter((name) => !/^\.(git|codex|agents)(\/|$)/.test(name) && before[name] !== after[name])
    .sort();
