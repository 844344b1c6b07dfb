import { expect, test } from '@jest/globals';
import { fixture, read, Sandbox } from '../../support/sandbox.js';

const FILES = {
  'workflow.md': read(fixture('review.md')),
  'shared/writer.md': read(fixture('shared/writer.md')),
  'agents/a.md':
    '---\nname: ayudante\ndescription: >\n  Überprüft\n  日本語\nmodel: sonnet\n---\nПроверь это.\n\nשלום\n',
  'policy.yml': read(fixture('policy.yml')),
  'catalog.json': read(fixture('catalogs/openai.json')),
};
const ALIASES = 'haiku: small\nsonnet:\n  - gpt-5.4\n';
const FLAGS = ['--workflow', 'workflow.md', '--agents', 'agents', '--policy-file', 'policy.yml'];

/** All that a staging means. Spaces at the end of a line of instructions are the user's text, so they are evened out. */
async function resultOf(change) {
  const box = new Sandbox(Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, change(text)])));
  const { diagnostics, resolutions } = await box.stage(...FLAGS, '--aliases', change(ALIASES));
  const { policy } = JSON.parse(read(box.inHome('codex-roles/policy.json')));
  return { diagnostics, resolutions, policy, roles: JSON.stringify(box.roles()).replace(/[ ]+\\n/g, '\\n') };
}

test.each([
  ['CR', (text) => text.replaceAll('\n', '\r')],
  [
    'a BOM, CRLF, a blank first line, trailing spaces and no final newline',
    (text) => `\ufeff\r\n${text.trimEnd().replaceAll('\n', ' \r\n')}`,
  ],
])('every input gives the same result with %s', async (_, change) => {
  const clean = await resultOf((text) => text);
  expect(clean.roles).toContain(
    '"description":"Überprüft 日本語","model":"gpt-5.4","developer_instructions":"Проверь это.\\n\\nשלום"',
  );
  expect(await resultOf(change)).toEqual(clean);
});

test('aliases may start with a YAML document marker, which is no flag', async () => {
  const report = await new Sandbox(FILES).stage(...FLAGS, '--aliases', `---\n${ALIASES}`);
  expect(report.roles).toContainEqual(expect.objectContaining({ name: 'ayudante', model: 'gpt-5.4' }));
});

test.each(Object.keys(FILES))('Latin-1 in %s is refused by name', async (name) => {
  const box = new Sandbox({ ...FILES, [name]: Buffer.from(`${FILES[name]}\n# café`, 'latin1') });
  const report = await box.stage(...FLAGS, '--aliases', ALIASES);
  expect(report.status).toBe(1);
  expect(report.diagnostics.map(({ message }) => message).join()).toContain(`"${name}" is not UTF-8`);
});
