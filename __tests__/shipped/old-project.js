// The tests of a project that an earlier release locked and synced.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse, stringify } from 'smol-toml';
import { codesOf, read, snapshot } from '../support/sandbox.js';

/** `open` gives a sandbox on the project. */
export function testLockAndSyncedFiles(open, reportThen) {
  test('its lock gives the same models with no catalog, and is left as it is', async () => {
    const box = await open();
    const lock = read(box.path('codex-roles.lock'));
    expect([codesOf(await box.report(['lock'])), read(box.path('codex-roles.lock'))]).toEqual([[], lock]);
    box.write({ 'codex-roles.yml': read(box.path('codex-roles.yml')).replace('catalog.json', 'none') });
    const modelsOf = ({ roles }) => roles.map(({ name, model, effort }) => [name, model, effort]);
    const report = await box.report(['check']);
    expect([report.status, modelsOf(report)]).toEqual([0, modelsOf(reportThen)]);
  });

  test.each([
    ['as it wrote them', (text) => text],
    [
      'after a TOML formatter',
      (text) => `${text.match(/^#.*\n/gm).join('')}\n${stringify(parse(text)).replaceAll(' = ', '=')}`,
    ],
  ])('its synced files are current %s, and give way to a changed source', async (_, format) => {
    const box = await open();
    const names = fs.readdirSync(box.path('.codex/agents')).map((name) => `.codex/agents/${name}`);
    box.write(Object.fromEntries(names.map((name) => [name, format(read(box.path(name)))])));
    const before = snapshot(box.path('.codex'));
    for (const mode of ['check', 'sync']) expect(codesOf(await box.report([mode]), 'error')).toEqual([]);
    expect(snapshot(box.path('.codex'))).toEqual(before);

    for (const name of fs.readdirSync(box.path('agents'))) fs.appendFileSync(box.path(`agents/${name}`), 'More.\n');
    expect(codesOf(await box.report(['sync']), 'error')).toEqual([]);
    for (const name of names) expect(parse(read(box.path(name))).developer_instructions).toMatch(/\nMore\.$/);
  });
}
