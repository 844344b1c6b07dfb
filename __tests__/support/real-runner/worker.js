// Starts GitHub's Runner.Worker, with only loopback and with process ids of its own.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { defer } from '../cleanup.js';
import { write } from '../sandbox.js';

const INSIDE = fileURLToPath(new URL('inside.cjs', import.meta.url));
const MESSAGE_TYPES = { job: 1, cancel: 2 };

/** The shell stays as process 1 and collects orphans. When it ends, the kernel ends all the others. */
const UNSHARE = [
  ...(process.getuid() === 0 ? [] : ['--map-root-user']),
  ...['--net', '--pid', '--fork', '--mount-proc', '--kill-child'],
  ...['sh', '-c', 'ip link set lo up && "$@"; exit', 'sh'],
];

/** conda-forge's package puts this command on the PATH. */
const COMMAND = spawnSync('sh', ['-c', 'command -v actions-runner'], { encoding: 'utf8' }).stdout.trim();

export const HAS_RUNNER = COMMAND !== '' && spawnSync('unshare', [...UNSHARE, 'true']).status === 0;

/** The runner finds its root from where its own files lie, so each job gets hard links to them, or else a copy. */
function layOut(root) {
  const programs = join(dirname(COMMAND), '../lib/actions-runner/bin');
  write(join(root, '.runner'), { agentName: 'offline', workFolder: '_work' });
  if (spawnSync('cp', ['-al', programs, root]).status !== 0) execFileSync('cp', ['-af', programs, root]);
  for (const folder of ['externals/node20/bin', 'home', 'tmp']) fs.mkdirSync(join(root, folder), { recursive: true });
  fs.symlinkSync(process.execPath, join(root, 'externals/node20/bin/node'));
}

/** Of all the network, the job reaches only `ports`, which are those of the test's own servers. */
export function startWorker(root, message, ports, variables) {
  layOut(root);
  const env = {
    PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
    HOME: join(root, 'home'),
    TMPDIR: join(root, 'tmp'),
    LANG: 'C.UTF-8',
    DOTNET_EnableDiagnostics: '0',
    _GITHUB_ACTION_DOWNLOAD_NO_BACKOFF: '1',
    ...variables,
  };
  const command = [process.execPath, INSIDE, join(root, 'bin/Runner.Worker'), ...ports];
  const child = spawn('unshare', [...UNSHARE, ...command], { cwd: root, env, stdio: ['ignore', 'ignore', 2, 'ipc'] });
  const exited = once(child, 'exit');
  defer(() => {
    child.kill('SIGKILL');
    return exited;
  });
  child.on('message', (port, socket) => socket && pipeline(socket, connect(port, '127.0.0.1'), socket, () => {}));
  child.send({ type: MESSAGE_TYPES.job, text: JSON.stringify(message) });
  return { exited, cancel: () => child.send({ type: MESSAGE_TYPES.cancel, text: '' }) };
}
