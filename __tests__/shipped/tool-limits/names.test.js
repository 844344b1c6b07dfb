// What the names in an agent's list come to on the real Codex.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { hasHostedSearch } from '../../../src/codex/tool-names.ts';
import { call } from '../../support/model.js';
import { onEach, Rig } from '../../support/rig.js';
import { ROOT, read, Sandbox, write } from '../../support/sandbox.js';
import { v1 } from '../../support/surfaces.js';
import { attempt, deniedOf } from './calls.js';

const team = (agents) =>
  new Sandbox(
    Object.fromEntries(
      Object.entries(agents).map(([name, keys]) => [
        `agents/${name}.md`,
        `---\ndescription: d\n${keys}\n---\nROLE_${name}`,
      ]),
    ),
  );
const roleOf = (request) => /ROLE_(\w+)/.exec(request.text)[1];

test.each(onEach([v1]))('a server with a slash in its name is granted and denied, on $title', async (where) => {
  const box = team({
    granted: 'tools: io.example/notes/*',
    denied: 'disallowedTools: io.example/notes/*',
    policed: '',
  });
  const rig = await Rig.create(where, box);
  const served = write(join(box.root, 'served.txt'), '');
  const args = JSON.stringify([join(ROOT, '__tests__/support/mcp-server.cjs'), served]);
  fs.appendFileSync(
    box.inHome('config.toml'),
    `\n[mcp_servers."io.example/notes"]\ncommand = ${JSON.stringify(process.execPath)}\nargs = ${args}\n` +
      'required = true\nstartup_timeout_sec = 60\ndefault_tools_approval_mode = "approve"\n',
  );
  await rig.stage({ 'declared-limits': 'enforce', roles: { policed: { 'deny-tools': ['mcp__io.example/notes__*'] } } });
  const seen = {};
  await rig.delegate(['granted', 'denied', 'policed'], {
    async *worker(request) {
      Object.assign(seen, yield* attempt({ [roleOf(request)]: call('get_note', {}, 'mcp__io_example_notes') }));
    },
  });
  expect([deniedOf(seen), read(served)]).toEqual([['denied', 'policed'], 'get_note\n']);
});

test.each(onEach([v1]))('a list without web search holds where no hosted one is offered, on $title', async (where) => {
  const box = team({
    hosted: 'tools: Read\nmodel: gpt-5.5',
    hooked: 'tools: Read\nmodel: gpt-5.6-sol',
    fetcher: 'disallowedTools: WebFetch\nmodel: gpt-5.6-sol',
  });
  const rig = await Rig.create(where, box);
  write(box.inHome('config.toml'), rig.config.replace('wire_api', 'supports_standalone_web_search = true\nwire_api'));
  const { roles } = await rig.stage({ 'declared-limits': 'enforce' });
  const seen = {};
  const { workers } = await rig.delegate(['hosted', 'hooked', 'fetcher'], {
    async *worker(request) {
      if (roleOf(request) === 'hosted') return;
      const url = `http://127.0.0.1:${rig.model.port}/page`;
      Object.assign(seen, yield* attempt({ [roleOf(request)]: call('run', { open: [{ ref_id: url }] }, 'web') }));
    },
  });
  const offered = new Set(workers.filter(({ text }) => text.includes('"type":"web_search"')).map(roleOf));
  expect([...offered]).toEqual(['hosted']);
  expect(seen).toEqual({ hooked: expect.stringContaining('webrun'), fetcher: expect.stringContaining('webrun') });
  expect(deniedOf(seen)).toEqual(['hooked', 'fetcher']);
  expect(Object.fromEntries(roles.map(({ name, limits }) => [name, limits[0].status]))).toEqual({
    hosted: 'partial',
    hooked: 'enforced',
    fetcher: 'enforced',
  });

  const { models } = JSON.parse((await box.start(where.codex.binary, ['debug', 'models', '--bundled'])).stdout);
  const claimed = models.filter(({ slug }) => !hasHostedSearch(slug));
  expect(claimed.map((model) => model.use_responses_lite)).toEqual(Array(9).fill(true));
});
