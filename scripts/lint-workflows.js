// Runs actionlint on our workflows, the template's and each whole one in the docs, with their inputs checked against action.yml.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const repository = mkdtempSync(join(tmpdir(), 'codex-roles-lint-'));
for (const path of ['action.yml', 'dist', '.github']) cpSync(path, join(repository, path), { recursive: true });
mkdirSync(join(repository, '.git'));

const addWorkflow = (name, text) =>
  writeFileSync(join(repository, '.github/workflows', name), text.replaceAll('OWNER/codex-roles@v2', './'));

addWorkflow('template-review.yml', readFileSync('templates/review/review.yml', 'utf8'));

const pages = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md'));
for (const page of ['README.md', ...pages.map((name) => join('docs', name))]) {
  const examples = [...readFileSync(page, 'utf8').matchAll(/^```yaml\n(name: [\s\S]*?)^```/gm)];
  for (const [index, [, workflow]] of examples.entries())
    addWorkflow(`${page.replace(/\W/g, '-')}-example-${index + 1}.yml`, workflow);
}

const { status, error } = spawnSync('actionlint', { cwd: repository, stdio: 'inherit' });
rmSync(repository, { recursive: true });
if (error) throw error;
process.exitCode = status ?? 1;
