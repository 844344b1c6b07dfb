'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const compile = require('./compile.cjs');
const core = require('./core.cjs');
require('./workflows.cjs');

// src/commands/check.ts
function nextAfter({ paths }, { project }) {
  if (paths.from === "inputs") return void 0;
  return core.CONFIG_FILES.some((name) => core.entryAt(project.resolve(name))) ? "codex-roles doctor" : "codex-roles init";
}
async function check(config, host) {
  const compiled = await compile.compile(config, host);
  const { teams, workflowCount, diagnostics } = compiled;
  const agents = core.count(teams.flatMap((team) => team.agents).length, "agent");
  const inWorkflows = compiled.paths.workflows.length > 0 ? ` in ${core.count(workflowCount, "workflow")}` : "";
  return core.__spreadProps(core.__spreadValues({
    done: `checked ${agents}${inWorkflows}`
  }, compile.rolesAndRecords(compiled)), {
    diagnostics,
    survey: compile.surveyOf(compiled),
    next: nextAfter(compiled, config)
  });
}

exports.check = check;
