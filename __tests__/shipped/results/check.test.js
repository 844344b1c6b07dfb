// What `check` says of `answer`, `fail-at` and `covers`.
import { expect, test } from '@jest/globals';
import { agentBlock, Sandbox } from '../../support/sandbox.js';

async function problemsOf(lines) {
  const policy = `roles:\n  reviewer:\n${lines.map((line) => `    ${line}\n`).join('')}`;
  const box = new Sandbox({ 'workflow.md': agentBlock('reviewer'), 'policy.yml': policy });
  const { diagnostics } = await box.check('--policy-file', 'policy.yml');
  return diagnostics.map(({ code, line, message }) => [code, line, message]);
}

const schema = (...lines) => [
  'answer:',
  '  type: object',
  '  properties:',
  '    a:',
  ...lines.map((line) => `      ${line}`),
];

test.each([
  [schema('type: strng'), 7, 'properties.a.type must be one of'],
  [schema('type: string', 'maxLenght: 3'), 8, 'unknown keyword: "maxLenght"'],
  [schema('type: string', 'pattern: "("'), 8, 'Invalid regular expression'],
  [schema('$ref: other.json'), 7, '"other.json" is not a part of this schema'],
  [schema('$ref: "https://json-schema.org/draft/2020-12/schema"'), 7, 'is not a part of this schema'],
  [schema('$ref: "#/$defs/missing"'), 7, 'is not a part of this schema'],
  [['answer:', '  $ref: "#"'], 3, 'refers to itself without end'],
  [['answer:', '  $async: true'], 4, '"$async"'],
  [['answer:', '  $schema: http://json-schema.org/draft-04/schema#'], 4, 'draft-07 or 2020-12'],
  [['answer: schema.json'], 3, '"findings", or a JSON Schema written in place'],
  [['answer: {type: object}', 'fail-at: error'], 4, '"fail-at" needs the built-in form'],
  [['answer: {type: object}', 'covers: [src]'], 4, '"covers" needs the built-in form'],
  [['fail-at: critical'], 3, 'one of "error", "warning", "note"'],
  [['covers: []'], 3, 'one or more globs'],
  [['covers:', '  - src/**', '  - /lib/**'], 5, 'is absolute'],
  [['max-spawns: 0', 'covers: [src]'], 4, 'max-spawns is 0'],
])('%j is invalid_policy on line %i', async (lines, line, words) => {
  expect(await problemsOf(lines)).toEqual([['invalid_policy', line, expect.stringContaining(words)]]);
});

test.each([
  [[...schema('$ref: "#/$defs/day"'), '  $defs: {day: {type: string, format: date}}']],
  [[...schema('items: [{type: string}]'), '  $schema: http://json-schema.org/draft-07/schema#']],
  [[...schema('prefixItems: [{$ref: "#"}]'), '  $schema: https://json-schema.org/draft/2020-12/schema']],
])('%j is sound', async (lines) => {
  expect(await problemsOf(lines)).toEqual([]);
});
