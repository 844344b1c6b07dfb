import type { Workflow } from '../agents/workflow.ts';
import { readCommand } from '../codex/command.ts';
import { readSetup, type Setup } from '../codex/setup.ts';
import type { Config } from '../config/config.ts';
import type { Home } from '../home/layout.ts';
import type { Host } from '../hosts/host.ts';

/** How Codex will start for a team: by our command, or as the host starts it. */
export function setupOf(
  { command, project }: Config,
  host: Host,
  home: Home,
  { workflow, file = '' }: { workflow?: Workflow; file?: string } = {},
): Setup {
  return readSetup({
    home: home.given,
    project,
    command: readCommand(command ?? ['codex', ...host.codexFlags(workflow)]),
    homeConfig: host.codexConfig(workflow, file).value,
  });
}
