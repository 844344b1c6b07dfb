// `npm start`: stages the sample workflow into a scratch home. It needs no key, no network and no install.
import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const home = mkdtempSync(join(tmpdir(), 'codex-roles-sample-'));
const flags = ['--workflow', 'fixtures/review.md', '--catalog', 'fixtures/catalogs/openai.json', '--codex-home', home];
console.log(`$ codex-roles stage ${flags.join(' ')}\n`);
process.exitCode = spawnSync(process.execPath, ['dist/cli.cjs', 'stage', ...flags], { stdio: 'inherit' }).status ?? 1;
