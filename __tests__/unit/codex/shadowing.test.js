import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { InProcess } from '../../support/in-process.js';
import { TEAM } from '../../support/rig.js';
import { codesOf } from '../../support/sandbox.js';

const ROLE = 'name = "screener"\ndescription = "d"\ndeveloper_instructions = "i"';
const boxWith = (files) => new InProcess({ 'workflow.md': TEAM, 'sub/keep': '', ...files });

test.each([
  ['../home/config.toml', '[agents.screener]\ndescription = "d"', 'role_shadowed'],
  ['../home/config.toml', 'agents.screener.description = "d"', 'role_shadowed'],
  ['.codex/config.toml', 'agents = { screener = { description = "d" } }', 'role_shadowed'],
  ['../home/agents/screener.toml', ROLE, 'role_shadowed'],
  ['../home/agents/deep/.other.toml', ROLE, 'role_shadowed'],
  ['.codex/agents/other.toml', `\ufeff${ROLE}`, 'role_shadowed'],
  ['../home/config.toml', '[features]\nhooks = false', 'feature_disabled'],
  ['../home/config.toml', '[agents]\nenabled = false', 'feature_disabled'],
  ['.codex/config.toml', 'features.hooks = false', 'feature_disabled'],
  ['.codex/config.toml', 'model = "gpt-5.5"\nfeatures.multi_agent = false', 'feature_disabled'],
])('%s with %j is %s, and is named', async (file, content, code) => {
  const box = boxWith({ [file]: content });
  const message = expect.stringContaining(file.replace('../', ''));
  expect(await box.stage()).toMatchObject({ status: 1, diagnostics: [{ code, message }] });
  expect(box.roles()).not.toHaveProperty('ranker');
});

test("the repository's .codex counts for a working directory below it, also in check", async () => {
  const box = boxWith({ '.codex/agents/x.toml': ROLE });
  const flags = ['--working-directory', 'sub', '--workflow', '../workflow.md', '--catalog', '../catalog.json'];
  for (const report of [await box.stage(...flags), await box.check(...flags)]) {
    expect(report.diagnostics).toMatchObject([{ code: 'role_shadowed', file: '../workflow.md', line: 1 }]);
  }
});

test.each([
  ['../home/agents', '../../dotfiles', 'role_shadowed'],
  ['.codex/agents', '../../roles', 'role_shadowed'],
  ['.codex/agents', '../../../dotfiles', 'outside_repository'],
])('a folder that is linked into %s from %s gives %s', async (folder, target, code) => {
  const box = boxWith({ [`${folder}/keep`]: '', '../dotfiles/x.toml': ROLE, 'roles/x.toml': ROLE });
  fs.symlinkSync(target, box.path(`${folder}/linked`));
  fs.symlinkSync('.', box.path(`${folder}/loop`));
  expect(codesOf(await box.stage())).toEqual([code]);
});

test.each([
  ['../home/ci.config.toml', '[agents.screener]\ndescription = "d"', /"screener".*ci\.config\.toml/],
  ['../home/config.toml', 'agents.default_subagent_model = "gpt-5.5"', /default_subagent_model.*"heir"/],
])('%s with %j may override a role, which is a warning', async (file, content, pattern) => {
  expect(await boxWith({ [file]: content }).stage()).toMatchObject({
    status: 0,
    diagnostics: [{ code: 'role_may_be_overridden', message: expect.stringMatching(pattern) }],
  });
});

test('a role file that a config entry points to counts', async () => {
  const box = boxWith({ '../home/config.toml': '[agents.other]\nconfig_file = "x.toml"', '../home/x.toml': ROLE });
  expect(codesOf(await box.stage())).toEqual(['role_shadowed']);
});

test.each([
  [{ '../home/config.toml': '[agents]\nmax_threads = 2\n[agents.Screener]\ndescription = "d"' }, []],
  [{ '../home/config.toml': 'features.hooks = false' }, ['--no-hook']],
  [{ '.codex/agents/screener.md': 'Codex ignores Markdown.' }, []],
  [{}, ['--codex-home', '.codex']],
])('%j with %j shadows nothing, however often it is staged', async (files, flags) => {
  const box = boxWith(files);
  expect([codesOf(await box.stage(...flags)), codesOf(await box.stage(...flags))]).toEqual([[], []]);
});
