import { InProcess } from '../../support/in-process.js';
import { agentFile } from '../../support/sandbox.js';

const check = (model, aliases, ...priced) =>
  new InProcess({
    '.claude/agents/a.md': agentFile('a', model),
    'codex-roles.yml': `catalog: catalog.json\naliases: { ${aliases} }\nprices:\n${priced.map((name) => `  ${name}: { input: 1, output: 2 }\n`).join('')}`,
  }).report(['check']);

test.each([
  ['sonnet', 'sonnet: gpt-5.4', 'sonnet', '"gpt-5.4"'],
  ['sonnet?effort=low', 'sonnet: fast, fast: gpt-5.4', 'Fast', '"gpt-5.4"'],
  ['small', '', 'small', '"gpt-5-mini-2025-08-07"'],
  ['sonnet', 'sonnet: inherit', 'sonnet', "the main agent's model"],
  ['gpt-5.4', '', 'a', '"gpt-5.4"'],
])('for %s with {%s}, a price of %s is refused in favour of %s', async (model, aliases, name, fix) => {
  expect((await check(model, aliases, name)).diagnostics).toMatchObject([
    { code: 'invalid_prices', severity: 'error', line: 4, message: expect.stringContaining(fix) },
  ]);
});

test.each([
  ['sonnet', 'sonnet: gpt-5.4', ['gpt-5.4', 'some-main-model']],
  ['openai/gpt-5.4', '', ['openai/gpt-5.4']],
  ['gpt-2 | gpt-5.4', '', ['gpt-2']],
  ['gpt-2', 'gpt-2: [gpt-2, gpt-5.4]', ['gpt-2', 'gpt-5.4']],
])('for %s with {%s}, prices of %j pass', async (model, aliases, names) => {
  expect(await check(model, aliases, ...names)).toMatchObject({ status: 0, diagnostics: [] });
});

test("the organisation's price of an alias is refused too", async () => {
  const box = new InProcess({
    'agents/a.md': agentFile('a', 'small'),
    'org.yml': 'max-cost: 1\nprices:\n  small: { input: 1, output: 2 }\n',
  });
  expect((await box.check('--org-policy', 'org.yml')).diagnostics).toMatchObject([
    { code: 'invalid_prices', file: 'org.yml', line: 3, message: expect.stringMatching(/^The organisation's policy/) },
  ]);
});
