import { expect, test } from '@jest/globals';
import { parseFlags } from '../../../src/cli/flags.ts';
import { helpText } from '../../../src/cli/help.ts';
import { INPUT_NAMES, MODES } from '../../../src/config/inputs.ts';

test.each([
  [['stage', '--workfow', 'x'], 'Did you mean "--workflow"?'],
  [['stage', '--zzzzzzzz'], 'See --help.'],
  [['stage', '--api-key', 'SECRET_VALUE'], 'CODEX_ROLES_API_KEY'],
  [['stage', '--apikey=SECRET_VALUE'], 'There is no flag "--apikey". A key on the command line'],
  [['stage', '-apikey=SECRET_VALUE'], 'There is no flag "-apikey"'],
  [['stage', '--catalog-headers', 'api-key:', 'SECRET_VALUE'], 'Put each header in quotes'],
  [['verify', '-home', 'x'], 'There is no flag "-home". Did you mean "--codex-home"?'],
  [['stage', '--policy', 'x'], 'Did you mean "--policy-file"?'],
  [['verify', '--require', ''], '--require is empty'],
  [['verify', '--fail-on', ''], '--fail-on is empty'],
  [['stage', '--agents', 'x', '--policy-file', ' '], '--policy-file is empty'],
  [['stage', '--catalog', '--no-hook'], '--catalog needs a value'],
  [['stage', '--codex-home', ''], '--codex-home is empty'],
  [['stage', '--catalog', 'none', 'codex'], 'A command goes after "--"'],
  [['stage', '--policy-file', 'a', '--policy-file', 'b'], '--policy-file takes one file'],
  [['stage', '--config', 'a', '--config', 'b'], '--config takes one file'],
])('%j is a mistake', (args, text) => {
  const said = parseFlags(args).mistakes.join('\n');
  expect(said).toContain(text);
  expect(said).not.toContain('SECRET_VALUE');
});

test.each([
  [['lock', '--update'], { update: 'true' }],
  [['--live', 'doctor'], { live: 'true' }],
  [['doctor', '--live', 'false'], { live: 'false' }],
  [['stage', '--hook=false', '--ignore', 'a', '--ignore', 'b'], { hook: 'false', ignore: 'a\nb' }],
  [['check', 'a.md', 'b.md'], { workflow: 'a.md\nb.md' }],
])('%j gives %j', (args, inputs) => {
  expect(parseFlags(args)).toEqual(expect.objectContaining({ inputs, mistakes: [] }));
});

test('each mode has its help with an example, and each input is in one', () => {
  const texts = Object.keys(MODES).map((mode) => {
    expect(helpText(mode)).toMatch(new RegExp(`^Usage: codex-roles ${mode} [^]*Examples:\n  codex-roles ${mode}`));
    return helpText(mode);
  });
  expect(INPUT_NAMES.filter((name) => !new RegExp(`--(no-)?${name} `).test(texts.join('')))).toEqual([]);
  expect(helpText('clean')).not.toContain('--catalog');
});
