import { expect, test } from '@jest/globals';
import { isCodexExec } from '../../../src/codex/command.ts';

test.each([
  'codex exec go',
  'codex e go',
  '/opt/vendor/x86_64-unknown-linux-musl/bin/codex exec resume --last',
  './codex-aarch64-apple-darwin exec',
  'npx --yes @openai/codex@0.163.0 exec go',
  'npm exec -- codex exec go',
  '/usr/bin/node /usr/lib/node_modules/@openai/codex/bin/codex.js exec go',
  'node /usr/local/bin/codex exec go',
  'codex -m gpt-5.5 -c a=1 --enable hooks --oss --local-provider ollama -C sub exec go',
])('"%s" is a codex exec', (line) => {
  expect(isCodexExec(line.split(' '))).toBe(true);
});

test.each([
  'codex',
  'codex -p exec',
  'codex -C e resume',
  'codex -- exec',
  'codex app-server',
  'codex exec-server',
  'codex sandbox codex exec go',
  'sh -c codex exec go',
  'sudo -u runner -- codex exec go',
  'npx codex-roles stage -- codex exec go',
  'node dist/cli.cjs stage -- codex exec go',
  'npm exec other',
  '',
])('"%s" is not', (line) => {
  expect(isCodexExec(line.split(' '))).toBe(false);
});
