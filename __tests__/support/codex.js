// The real Codex binaries, and the configuration that keeps them from contacting any outside host.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export { quietConfig } from '../../scripts/sample/quiet-config.js';

function installed(packageName) {
  const manifest = createRequire(import.meta.url).resolve(`${packageName}/package.json`);
  const platform = createRequire(manifest).resolve(`@openai/codex-${process.platform}-${process.arch}/package.json`);
  const vendor = join(dirname(platform), 'vendor');
  return {
    version: JSON.parse(readFileSync(manifest, 'utf8')).version,
    binary: join(vendor, readdirSync(vendor)[0], 'bin', 'codex'),
  };
}

export const CODEXES = [installed('@openai/codex'), installed('codex-latest')];

export const execArguments = (...extra) => ['exec', '--json', '--skip-git-repo-check', ...extra, 'PROMPT_TEXT'];
