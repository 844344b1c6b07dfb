import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { WHOLE_MATRIX } from '../../support/matrix.js';
import { codesOf, Sandbox, snapshot } from '../../support/sandbox.js';

const SEED = 20261;
const pieces = (...constants) =>
  fc
    .array(
      fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...constants) }, fc.string({ unit: 'binary', maxLength: 3 })),
      { maxLength: 25, size: 'max' },
    )
    .map((parts) => parts.join(''));

test('any text round-trips through a role file', async () => {
  const text = pieces(
    '"',
    '"""',
    "'",
    "'''",
    '\\',
    '\\\n',
    '\\u0041',
    '\n',
    '\t',
    ' ',
    '\0',
    '\u001b[0m',
    '\x7f',
    '\x80',
    '\x85',
    '#',
    '$&',
    '\u2028',
  );
  const plain = pieces('"', '"""', "'", "'''", '\\', '\\\n', '\n', '\t', ' ');
  const padded = fc.oneof(text, plain).map((each) => each.replaceAll('\r', '').trim() || 'x');
  const agents = fc
    .sample(fc.tuple(padded, padded, padded), { seed: SEED, numRuns: 1500 })
    .map(([name, description, body], index) => ({
      name: `${index} ${name}`,
      description,
      developer_instructions: body,
    }));
  const yaml = (value) =>
    JSON.stringify(value).replace(/[^ -~]/g, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const files = agents.map(({ name, description, developer_instructions: body }, index) => [
    `agents/${index}.md`,
    `---\nname: ${yaml(name)}\ndescription: ${yaml(description)}\n---\n${body}`,
  ]);
  const box = new Sandbox(Object.fromEntries(files));
  expect(codesOf(await box.stage(), 'error')).toEqual([]);
  expect(box.roles()).toEqual(Object.fromEntries(agents.map((agent) => [agent.name, agent])));
});

const YAML_PIECES = [
  '\n',
  '\n',
  '\n  ',
  ': ',
  '- ',
  '[',
  ']',
  '{',
  '}',
  '"',
  '*a',
  '&a ',
  '|',
  '!!',
  '<<: ',
  '? ',
  '#',
  'null',
  '1',
  '__proto__',
];

test('no agent file or workflow makes a reader throw', async () => {
  const keys = ['name: ', 'description: ', 'model: ', 'effort: ', 'models: ', 'imports: ', 'engine: ', 'on: '].map(
    (key) => `\n${key}`,
  );
  const yaml = pieces(...YAML_PIECES, ...keys, 'small', 'codex', '?effort=', '0.md');
  const markdown = pieces(
    '\n',
    '\n---\n',
    '\n## agent: `a`\n',
    '\n## end agent: `a`\n',
    '\n```\n',
    '<!--',
    '-->',
    '{{#import ',
    '1.md',
    ':1-2',
    '}}',
  );
  const file = fc
    .tuple(fc.constantFrom('', '## agent: `b`\n'), yaml, markdown)
    .map(([head, front, body]) => `${head}---\n${front}\n---\n${body}`);
  const files = fc
    .sample(fc.oneof(file, markdown), { seed: SEED, numRuns: 2000 })
    .map((text, index) => [`all/${index}.md`, text]);
  const report = await new Sandbox(Object.fromEntries(files)).check('--workflow', 'all', '--agents', 'all');
  expect(codesOf(report)).not.toContain('internal_error');
  expect(codesOf(report)).toEqual(
    expect.arrayContaining(['invalid_frontmatter', 'unmatched_end_marker', 'duplicate_name']),
  );
});

test('no policy, aliases or catalog makes a reader throw', async () => {
  const key = fc.constantFrom(
    'roles',
    'require',
    'allow',
    'a',
    'max-spawns',
    'deny-tools',
    'data',
    'id',
    'models',
    'endpoints',
    '__proto__',
  );
  const json = fc.anything({ key, maxDepth: 3 }).map((value) => JSON.stringify(value) ?? '');
  const text = fc.oneof(
    json,
    json,
    pieces(...YAML_PIECES).map((each) => each.replaceAll('\0', '')),
  );
  const box = new Sandbox({ 'agents/a.md': '---\ndescription: d\nmodel: a\n---\nWork.' });
  const survives = fc.asyncProperty(text, text, text, async (policy, aliases, catalog) => {
    box.write({ 'policy.yml': policy, 'catalog.json': catalog });
    expect(codesOf(await box.check('--policy-file', 'policy.yml', `--aliases=${aliases}`))).not.toContain(
      'internal_error',
    );
  });
  await fc.assert(survives, { seed: SEED, numRuns: WHOLE_MATRIX ? 40 : 8 });
});

test('the order of the inputs does not change the result', async () => {
  const names = ['C# x', 'C++ x', 'c-x', 'c-x-2', 'z'];
  const files = names.map((name, index) => [
    `${index}/a.md`,
    `---\nname: ${name}\nmodel: small\ntools: [Read]\n---\nWork.`,
  ]);
  const box = new Sandbox(Object.fromEntries(files));
  const patterns = [...names.keys()].map(String).concat('!4/*', '0/a.md');
  const resultOf = async (order) => {
    const { output } = await box.stage(...order.flatMap((pattern) => ['--agents', pattern]));
    const roleFiles = snapshot(box.inHome('agents'));
    await box.clean();
    return { output, roleFiles };
  };
  const expected = await resultOf(patterns);
  expect(Object.keys(expected.roleFiles)).toHaveLength(4);
  const orders = fc.shuffledSubarray(patterns, { minLength: patterns.length });
  await fc.assert(
    fc.asyncProperty(orders, async (order) => expect(await resultOf(order)).toEqual(expected)),
    { seed: SEED, numRuns: WHOLE_MATRIX ? 8 : 2 },
  );
});
