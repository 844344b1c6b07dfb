'use strict';

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });

const compile = require('./compile.cjs');
const core = require('./core.cjs');
require('./workflows.cjs');

// src/commands/lock.ts
async function lock(config, host) {
  const compiled = await compile.compile(config, host);
  const outcome = core.__spreadProps(core.__spreadValues({ done: "" }, compile.rolesAndRecords(compiled)), { diagnostics: compiled.diagnostics });
  if (core.fails(compiled.diagnostics, config.severities)) return outcome;
  const before = compile.readLock(config).value;
  const resolutions = compiled.teams.flatMap((team) => team.resolutions);
  const own = compile.lockOf([...resolutions, ...await underEachWorkflow(config, host, compiled)]);
  const isOneJob = compiled.paths.from === "inputs" || config.model !== config.file.model || config.aliases !== "";
  const after = compile.withUnjudged(own, before, isOneJob ? void 0 : compiled.provider);
  const isCurrent = before !== void 0 && compile.formatLock(before) === compile.formatLock(after);
  const file = config.project.label(config.lockFile);
  if (!isCurrent && !before && core.entryAt(config.lockFile)?.isSymbolicLink()) {
    const message = `${core.quote(file)} is a link to something that is no lock, so it was not written. Remove the link.`;
    throw new core.Refusal("file_in_the_way", message, { file });
  }
  if (!isCurrent) core.replaceShared(config.lockFile, compile.formatLock(after));
  return core.__spreadProps(core.__spreadValues({}, outcome), {
    done: `locked ${core.count(own.models.length, "selector")}`,
    notes: [...compile.lockChanges(before, after), isCurrent ? `${file} is up to date.` : `Commit ${file}.`],
    next: isCurrent ? void 0 : `git add ${file}`
  });
}
async function underEachWorkflow(config, host, compiled) {
  const agents = compiled.teams.find(({ workflow }) => !workflow)?.agents;
  const teams = compiled.teams.flatMap(
    ({ workflow }) => agents && workflow?.aliases.length ? { agents, workflow } : []
  );
  const { value } = await compile.resolveTeams(config, host, core.__spreadProps(core.__spreadValues({}, compiled), { teams }));
  return value.teams.flatMap((team) => team.resolutions);
}

exports.lock = lock;
