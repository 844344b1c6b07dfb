import { readPrices, readPricesInput } from '../../../src/prices/overrides.ts';
import { parseYaml } from '../../../src/text/yaml.ts';

const CLEAN = 'big:\n  input: 2.50\n  cached: .25\n  output: 15\n5.10: { input: 0, output: 1e-1 }\n';

test.each([
  ['clean', CLEAN],
  ['with a BOM, CRLF and blank lines', `\ufeff\r\n${CLEAN.replaceAll('\n', ' \r\n\r\n')}`],
])('prices are read when %s, and cached input costs as other input unless it has a price', (_, text) => {
  expect(readPricesInput(text)).toEqual({
    value: { big: { input: 2.5, cached: 0.25, output: 15 }, '5.10': { input: 0, cached: 0, output: 0.1 } },
    diagnostics: [],
  });
});

test('no text is no prices', () => {
  expect(readPricesInput(' \n# none\n')).toEqual({ value: {}, diagnostics: [] });
});

test.each([
  ['m:\n  input: 1\n  ouput: 2', /^Line 3 of the prices input: .*no key "ouput"\. Did you mean "output"\?/],
  ['m:\n  input: 1', /^Line 1 .*lacks "output"/],
  ['m:\n  output: 1\n  input: $2', /^Line 3 .*plain number .* under "input"/],
  ['m:\n  output: 1\n  input: 0,75', /plain number/],
  ['m: { input: -1, output: 1 }', /plain number/],
  ['m: { input: 1e999, output: 1 }', /plain number/],
  ['m: { input: 1, cached: , output: 1 }', /under "cached"/],
  ['m: 3', /"m" must be a map such as/],
  ['input: 1\noutput: 2', /a map from each model to its price/],
  ['prices.yml', /a map from each model to its price/],
  ['m: { input: 1', /not valid YAML/],
])('%j is one error', (text, message) => {
  expect(readPricesInput(text).diagnostics).toMatchObject([
    { severity: 'error', code: 'invalid_prices', message: expect.stringMatching(message) },
  ]);
});

test('a typed document gives each mistake its line, and keeps the sound prices', () => {
  const text = 'a: { input: true, output: 1 }\nb: { input: 1, output: 2 }\nc: []';
  const placeOfLine = (line) => ({ file: 'codex-roles.yml', line });
  const { value, diagnostics } = readPrices(parseYaml(text, { code: 'invalid_prices', placeOfLine, typed: true }));
  expect(value).toEqual({ b: { input: 1, cached: 1, output: 2 } });
  expect(diagnostics).toMatchObject([placeOfLine(1), placeOfLine(3)]);
});
