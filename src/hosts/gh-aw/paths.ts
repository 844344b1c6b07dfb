import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Variables } from '../../environment.ts';
import { isWithin } from '../../files/paths.ts';
import type { HostFolders } from '../../home/uninstall.ts';

export interface GhAw extends HostFolders {
  root: string;
  /** Whether the root, and so every trust key, differs from job to job. */
  hasRandomRoot: boolean;
  defaultHome: string;
  durableHome: string;
  aliases: string;
  info: string;
  records: string;
  tokenLog: string;
}

/** The same in every run, so that its hash can be pasted into a workflow. The action's own Node is not in the sandbox. */
export const GH_AW_LAUNCH = { node: 'node', script: '"$RUNNER_TEMP/gh-aw/codex-roles/hook.cjs"' };

export const isDetectionPhase = ({ GH_AW_PHASE }: Variables): boolean =>
  GH_AW_PHASE?.trim().toLowerCase() === 'detection';

export function detectGhAw({ RUNNER_TEMP, GH_AW_RUNTIME_DIR }: Variables): GhAw | undefined {
  if (!RUNNER_TEMP || !existsSync(join(RUNNER_TEMP, 'gh-aw', 'actions'))) return undefined;
  const root = GH_AW_RUNTIME_DIR || '/tmp/gh-aw';
  return {
    root,
    hasRandomRoot:
      Boolean(GH_AW_RUNTIME_DIR) && (isWithin(RUNNER_TEMP, root) || basename(root).startsWith('gh-aw-job-')),
    // Read-only in the sandbox.
    hook: join(RUNNER_TEMP, 'gh-aw', 'codex-roles'),
    markdown: join(root, '.codex', 'agents'),
    defaultHome: join(root, 'mcp-config'),
    durableHome: join(root, 'agent', 'durable-sessions', 'codex'),
    aliases: join(RUNNER_TEMP, 'gh-aw', 'actions', 'model_aliases.json'),
    info: join(root, 'aw_info.json'),
    records: join(root, 'agent', 'model-resolution.json'),
    tokenLog: join(root, 'sandbox', 'firewall', 'logs', 'api-proxy-logs', 'token-usage.jsonl'),
  };
}
