// `check` passes exactly what `stage` would, the state of the home aside.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { InProcess } from '../../support/in-process.js';
import { fixture, read } from '../../support/sandbox.js';

/** Mostly the first value, so that many projects have no fault, and many have just one. */
const mostly = (usual, ...others) =>
  fc.oneof({ arbitrary: fc.constantFrom(...usual), weight: 14 }, fc.constantFrom(...others));

const frontmatter = fc.record({
  description: mostly(['description: Works'], '', 'description: "\\ud800"', 'description: [a'),
  model: mostly(
    ['', 'model: small', 'model: gpt-5.4'],
    'model: gone',
    'model: fast',
    'model: copilot/gpt-5.4',
    'model: ${{ x }}',
  ),
  other: mostly(['', 'tools: Read', 'effort: low'], 'effort: bogus', 'maxTurns: 3', 'modle: small'),
});
const agent = fc
  .tuple(frontmatter, mostly(['Work.'], ''))
  .map(([keys, body]) => `---\n${Object.values(keys).join('\n')}\n---\n${body}\n`);

const project = fc.record({
  inline: fc.dictionary(mostly(['a', 'b'], 'main', 'c'), agent, { maxKeys: 2 }),
  files: fc.dictionary(fc.constantFrom('c', 'd'), agent, { minKeys: 1, maxKeys: 2 }),
  settings: mostly(
    ['', 'models: {fast: [gpt-5.4]}', 'engine: codex\nmodel: copilot/gpt-5.4'],
    'models: {fast: []}',
    'engine: {id: codex, model-provider: opnai}',
    'model: gone',
    'imports: [gone.md]',
  ),
  policy: mostly(
    ['', 'roles: {c: {deny-tools: [Bash]}}', 'declared-limits: warn'],
    'require: [ghost]',
    'max-spawns: x',
    'max-cost: 1',
  ),
  codex: mostly(
    [{}],
    { '.codex/agents/x.toml': 'name = "c"' },
    { '.codex/config.toml': 'features.hooks = false' },
    { '.codex/config.toml': 'agents.default_subagent_model = "x"' },
  ),
  flags: mostly(
    [[], ['--no-hook']],
    ['--require', 'a'],
    ['--fail-on', 'warnings'],
    ['--aliases', 'fast: small'],
    ['--model', 'copilot/gpt-5.4'],
  ),
  sources: fc.constantFrom('workflow', 'agents', 'both', 'file'),
});

function boxOf({ inline, files, settings, policy, codex, flags, sources }) {
  const blocks = Object.entries(inline).map(([name, text]) => `## agent: \`${name}\`\n${text}`);
  const box = new InProcess({
    'workflow.md': `---\n${settings}\n---\n${blocks.join('')}`,
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`agents/${name}.md`, text])),
    'policy.yml': policy,
    ...codex,
    ...(settings.includes('copilot/') && { 'catalog.json': read(fixture('catalogs/copilot.json')) }),
    ...(sources === 'file' && { 'codex-roles.yml': 'workflow: workflow.md\nagents: agents' }),
  });
  const [workflow, agents] = [
    ['--workflow', 'workflow.md'],
    ['--agents', 'agents'],
  ];
  const named = { workflow, agents, both: [...workflow, ...agents], file: [] }[sources];
  return { box, args: [...named, '--catalog', 'catalog.json', '--policy-file', 'policy.yml', ...flags] };
}

test('check and stage give the same verdict, diagnostics and records on generated projects', async () => {
  const seen = { passed: 0, codes: new Set() };
  const agrees = async (generated) => {
    const { box, args } = boxOf(generated);
    const [checked, staged] = [await box.report(['check', ...args]), await box.report(['stage', ...args])];
    const gist = ({ status, diagnostics, resolutions }) => ({ status, diagnostics, resolutions });
    expect(gist(checked)).toEqual(gist(staged));
    expect(staged.roles).toEqual(staged.ok ? checked.roles : []);
    expect(Object.keys(box.roles()).sort()).toEqual(staged.roles.map(({ name }) => name));
    seen.passed += Number(staged.ok);
    for (const { code } of staged.diagnostics) seen.codes.add(code);
  };
  await fc.assert(fc.asyncProperty(project, agrees), { seed: 20261, numRuns: 120 });
  expect(seen.passed).toBeGreaterThan(20);
  expect([...seen.codes]).toEqual(
    expect.arrayContaining([
      'unwritable_text',
      'policy_not_enforced',
      'model_unavailable',
      'expression_not_evaluated',
      'invalid_policy',
    ]),
  );
});
