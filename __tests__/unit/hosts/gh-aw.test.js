import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Project } from '../../../src/files/project.ts';
import { ghAwHost } from '../../../src/hosts/gh-aw/host.ts';
import { agentBlock, Sandbox, write } from '../../support/sandbox.js';

const ref = (stem, repository = 'acme/app') => `${repository}/.github/workflows/${stem}.lock.yml@refs/heads/main`;

function jobWith(files) {
  const box = new Sandbox({
    '.github/workflows/caller.md': `---\non: push\nsafe-outputs:\n  call-workflow: [worker]\n---\n${agentBlock('router')}`,
    '.github/workflows/worker.md': agentBlock('scout'),
  });
  const root = join(box.root, 'gh-aw');
  for (const [name, content] of Object.entries(files)) write(join(root, name), content);
  const variables = {
    RUNNER_TEMP: join(box.root, 'temp'),
    GH_AW_RUNTIME_DIR: root,
    GITHUB_WORKFLOW_REF: ref('caller'),
  };
  return { box, host: ghAwHost({}, { variables }) };
}

describe('the source of the running workflow', () => {
  const sourceWith = (files) => {
    const { box, host } = jobWith(files);
    return host.ownWorkflow(new Project(box.project)).replace(/.*\//, '');
  };

  test.each([
    ['gh-aw records the worker', { 'aw_info.json': { workflow_id: ref('worker') } }, 'worker.md'],
    ['gh-aw records the caller', { 'aw_info.json': { workflow_id: ref('caller') } }, 'caller.md'],
    ["an older gh-aw staged the caller's own agents", { '.codex/agents/router.md': '' }, 'caller.md'],
  ])('is found when %s', (_, files, name) => {
    expect(sourceWith(files)).toBe(name);
  });

  test.each([
    ['the worker is in another repository', { 'aw_info.json': { workflow_id: ref('worker', 'acme/tools') } }],
    ['the worker has no source', { 'aw_info.json': { workflow_id: ref('gone') } }],
    ["an older gh-aw staged another workflow's agents", { '.codex/agents/scout.md': '' }],
  ])('is asked for when %s', (_, files) => {
    expect(() => sourceWith(files)).toThrow(/Set the workflow input/);
  });
});

describe("AWF's token log", () => {
  const lines = (...rows) =>
    rows.map((row) => `${JSON.stringify({ status: 200, path: '/v1/responses', ...row })}\n`).join('');
  const log = (folder) => `sandbox/${folder}/api-proxy-logs/token-usage.jsonl`;
  const trafficOf = (files) => jobWith(files).host.trafficSince(Date.parse('2026-01-01T00:00:00.5Z'));

  test('is read in each of its places', () => {
    const files = {
      [log('firewall/logs')]: '',
      [log('firewall/audit')]: lines({ model: 'B' }, { model: 'old', timestamp: '2025-12-31T23:59:59Z' }),
      [log('firewall-audit-logs')]: lines(
        { model: 'a', timestamp: '2026-01-01T00:00:00Z' },
        { model: 'refused', status: 404 },
      ),
    };
    expect(trafficOf(files)).toEqual({ servedModels: ['a', 'b'] });
  });

  test.each([
    ['is empty', '', false],
    ['knows no model', lines({ model: 'unknown' }, {}), false],
    ["has only the gateway's own requests", lines({ model: 'a', path: '/v1/decisions' }), false],
    ['does not know one model', lines({ model: 'a' }, { model: 'Unknown' }), true],
    ['is damaged', `${lines({ model: 'a' })}{"mod\n`, true],
  ])('shows no model to be unserved when it %s', (_, text, isSeen) => {
    expect(trafficOf({ [log('firewall/logs')]: text })).toEqual({
      mayBeSkippedBy: isSeen ? undefined : 'gh-aw',
      servedModels: undefined,
    });
  });
});
