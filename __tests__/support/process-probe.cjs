// Bundled in the hook's place, it notes what each table of processes finds from there.
const { writeFileSync } = require('node:fs');
const { codexOfHook } = require('../../src/codex/own-codex.companion.ts');
const { fromProc, fromPs } = require('../../src/codex/processes.ts');

const found = [fromProc, fromPs].map((table) => ({
  codex: codexOfHook(table.living(), process.pid)?.pid,
  marked: table.withVariable('MARK=1').filter((pid) => pid <= process.pid),
  hook: process.pid,
}));
writeFileSync('found.json', JSON.stringify(found));
process.stdout.write('{}\n');
