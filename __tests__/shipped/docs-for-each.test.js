// Follows docs/guides/for-each.md as a reader would: writes its files, runs its commands, and expects its output.
import { expect } from '@jest/globals';
import { itemOf } from '../support/dispatching.js';
import { blocksOf, filesOf, installCommands, isolatedTestWithJq, page } from '../support/docs.js';
import { isolate } from '../support/namespace.js';
import { onEach, Rig } from '../support/rig.js';
import { fixture, read, Sandbox } from '../support/sandbox.js';
import { v1 } from '../support/surfaces.js';

const GUIDE = page('guides/for-each.md');

isolatedTestWithJq.each(onEach([v1]))('each paper is screened only once: $title', async (where) => {
  const files = filesOf(GUIDE);
  // A reader's key would fetch the catalog.
  const box = new Sandbox({
    ...files,
    'codex-roles.yml': `${files['codex-roles.yml']}catalog: models.json\n`,
    'models.json': read(fixture('catalogs/openai.json')),
  });
  await isolate(box);
  const rig = await Rig.create(where, box);
  installCommands(box, where.codex);

  async function screen() {
    rig.play({
      async *worker(request) {
        return JSON.stringify({ include: itemOf(request).title.includes('trial'), reason: 'By its title.' });
      },
    });
    const { status, stdout } = await box.start('sh', ['-ec', blocksOf(GUIDE, 'sh')[0]]);
    return { status, stdout, asked: rig.model.requests.map((request) => itemOf(request).id).sort() };
  }
  const [printed] = blocksOf(GUIDE, 'text');
  expect(await screen()).toEqual({ status: 0, stdout: printed, asked: ['p1', 'p2'] });

  box.write({ 'papers.json': [...JSON.parse(files['papers.json']), { id: 'p3', title: 'Another trial' }] });
  expect(await screen()).toEqual({ status: 0, stdout: `${printed}p3 true\n`, asked: ['p3'] });
});
