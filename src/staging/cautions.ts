// What speaks against staging on this machine, whatever the agents are.
import { daemonWarning } from '../codex/daemon.ts';
import type { Config } from '../config/config.ts';
import { type Diagnostic, error, warning } from '../diagnostics.ts';
import type { Home } from '../home/layout.ts';
import type { Host } from '../hosts/host.ts';
import { quote } from '../text/phrases.ts';

export function* machineCautions(
  { hook, command, mode }: Config,
  host: Host,
  home: Home,
  isPrivate: boolean,
): Generator<Diagnostic> {
  if (hook && process.platform === 'win32') {
    yield error(
      'unsupported_platform',
      'The hook needs /bin/sh, so it cannot guard Codex on Windows. Use Linux or macOS, or set hook to false.',
    );
  }
  if (mode !== 'stage') return;
  if (hook && isPrivate) yield* daemonWarning(command ?? []);
  if (!command && host.isEverydayHome(home.path)) {
    const message = `What is staged in ${quote(home.given, 1000)} applies to Codex in every project, until codex-roles clean. For this project alone, use codex-roles sync, or stage with a command: codex-roles stage -- codex --no-daemon`;
    yield warning('staged_for_every_project', message);
  }
}
