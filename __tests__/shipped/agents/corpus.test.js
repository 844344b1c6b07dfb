import fs from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { load } from 'js-yaml';
import { onEach, Rig } from '../../support/rig.js';
import { codesOf, read, Sandbox } from '../../support/sandbox.js';
import { captured, corpus } from '../../support/shared.js';
import { v1 } from '../../support/surfaces.js';

/** A second, much simpler reading of a file, which is enough for these files. */
function expectedRole(path) {
  const [, yaml, body] = /^---\n([\s\S]*?)\n---[ \t]*\n([\s\S]*)$/.exec(read(path).replaceAll('\r\n', '\n'));
  let fields;
  try {
    fields = load(yaml.match(/^(name|description|model):.*(\n( .*|-.*|$))*/gm).join('\n'));
  } catch {
    fields = Object.fromEntries(
      [...yaml.matchAll(/^(name|description|model): (.*)$/gm)].map((match) => match.slice(1)),
    );
  }
  return {
    name: fields.name?.trim() ?? basename(path).replace(/(\.agent)?\.md$/, ''),
    description: fields.description?.trim() ?? expect.any(String),
    developer_instructions: body.trim(),
    model: !fields.model || fields.model === 'inherit' ? undefined : expect.stringMatching(/^gpt-/),
  };
}

const declaresTools = (path) => /^---\r?\n(?:(?!---).*\r?\n)*?tools:/.test(read(path));

async function stageWithAliases(box, flags) {
  box.write({ 'policy.yml': 'declared-limits: enforce' });
  const all = [
    '--catalog',
    captured.path('catalogs/reflect-openai.json'),
    '--policy-file',
    box.path('policy.yml'),
    ...flags,
  ];
  const lacking = (await box.check(...all)).resolutions.filter(({ status }) => status === 'failed');
  const aliases = Object.fromEntries(lacking.map(({ configured_model: selector }) => [selector, 'gpt-5.4']));
  return box.stage(...all, '--aliases', JSON.stringify(aliases));
}

async function expectCodexToLoad(rig, names) {
  const { output, requests } = await rig.delegate([names.at(-1)]);
  expect(output).not.toContain('malformed agent role');
  expect(names.filter((name) => !requests[0].text.includes(JSON.stringify(`\n${name}: {\n`).slice(1, -1)))).toEqual([]);
  expect(await rig.box.verify()).toMatchObject({ status: 0 });
}

corpus.describe.each(onEach([v1]))('the corpus, loaded by $title', (where) => {
  test.each(['wshobson-agents', 'voltagent-subagents', 'awesome-copilot'])(
    'every agent of %s becomes a role',
    async (name) => {
      const folder = corpus.path(name);
      const files = fs.readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.md'));
      const readmes = files.filter((file) => basename(file) === 'README.md');
      const expected = files.filter((file) => !readmes.includes(file)).map((file) => expectedRole(join(folder, file)));
      expect(expected.length).toBeGreaterThan(150);

      const rig = await Rig.create(where, new Sandbox());
      const report = await stageWithAliases(rig.box, ['--working-directory', folder, '--agents', '.']);
      expect(codesOf(report, 'error')).toEqual([]);
      expect(report.roles).toHaveLength(expected.length);
      const lists = report.roles.flatMap(({ limits }) => limits.filter(({ key }) => key === 'tools'));
      expect(lists).toHaveLength(files.filter((file) => declaresTools(join(folder, file))).length);
      expect(lists.filter(({ status }) => status === 'not_enforced')).toEqual([]);
      const roles = rig.box.roles();
      for (const role of expected) {
        const [own] = roles[role.name].developer_instructions.split('\n\ncodex-roles enforces limits on your role:');
        expect({ ...roles[role.name], developer_instructions: own }).toEqual(role);
      }
      const skipped = report.diagnostics.filter(({ code }) => code === 'file_skipped');
      expect(skipped.map(({ file }) => file).sort()).toEqual(readmes.sort());
      await expectCodexToLoad(
        rig,
        expected.map((role) => role.name),
      );
    },
  );

  test.each([
    ['pr-sous-chef.md', 'pr-processor'],
    ['review-rust.md', 'rust-critic'],
    ['review-typescript.md', 'ts-critic'],
  ])('the workflow %s gives the role %s', async (file, name) => {
    const rig = await Rig.create(where, new Sandbox());
    const workflow = corpus.path(`ado-aw/${file}`);
    expect(codesOf(await stageWithAliases(rig.box, ['--workflow', workflow]), 'error')).toEqual([]);
    const [, description, body] = /^## agent: .*\n---\ndescription: (.*)\n.*\n---\n([\s\S]*)/m.exec(read(workflow));
    expect(rig.box.roles()).toEqual({
      [name]: { name, description, model: 'gpt-5-mini-2025-08-07', developer_instructions: body.trim() },
    });
    await expectCodexToLoad(rig, [name]);
  });
});
