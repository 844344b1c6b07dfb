import { basename } from 'node:path';
import { expect, test } from '@jest/globals';
import { agentBlock, readJson, Sandbox, write } from '../../support/sandbox.js';

const LARGE = [
  'compile',
  'workflows',
  'staging',
  'verifying',
  'commands-doctor',
  'commands-init',
  'commands-sync',
  'models-download',
  'picomatch',
];

test('a mode loads none of the large parts that it does not run', async () => {
  const box = new Sandbox({ 'workflow.md': agentBlock('a', 'small') });
  const list = box.path('loaded.json');
  const probe = write(
    box.path('probe.cjs'),
    `process.on('exit', () => require('node:fs').writeFileSync(${JSON.stringify(list)}, JSON.stringify(Object.keys(require.cache))))`,
  );
  const loadedBy = async (...args) => {
    await box.cli(args, { node: ['--require', probe] });
    const names = readJson(list).map((path) => basename(path, '.cjs'));
    return LARGE.filter((name) => names.includes(name));
  };
  expect(await loadedBy('--help')).toEqual([]);
  expect(await loadedBy('check', ...box.flags([]))).toEqual(['compile', 'workflows']);
  expect(await loadedBy('stage', ...box.flags([]))).toEqual(['compile', 'workflows', 'staging']);
  expect(await loadedBy('verify')).toEqual(['verifying']);
  expect(await loadedBy('clean')).toEqual([]);
});
