import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Variables } from '../../environment.ts';
import { isWithin } from '../../files/paths.ts';

export type GhAwPaths = ReturnType<typeof ghAwPaths>;

export const isDetectionPhase = ({ GH_AW_PHASE }: Variables): boolean =>
  GH_AW_PHASE?.trim().toLowerCase() === 'detection';

export const isGhAw = (variables: Variables): boolean =>
  isDetectionPhase(variables) || (Boolean(variables.RUNNER_TEMP) && existsSync(ghAwPaths(variables).scripts));

export function ghAwPaths({ RUNNER_TEMP: runnerTemp = '', GH_AW_RUNTIME_DIR: runtimeFolder }: Variables) {
  const root = runtimeFolder || '/tmp/gh-aw';
  const scripts = join(runnerTemp, 'gh-aw', 'actions');
  return {
    scripts,
    /** Whether the root, and so every trust key, differs from job to job. */
    hasRandomRoot: Boolean(runtimeFolder) && (isWithin(runnerTemp, root) || basename(root).startsWith('gh-aw-job-')),
    /** Read-only in the sandbox. */
    hook: join(runnerTemp, 'gh-aw', 'codex-roles'),
    markdown: join(root, '.codex', 'agents'),
    skills: join(root, '.codex', 'skills'),
    defaultHome: join(root, 'mcp-config'),
    durableHome: join(root, 'agent', 'durable-sessions', 'codex'),
    aliases: join(scripts, 'model_aliases.json'),
    info: join(root, 'aw_info.json'),
    records: join(root, 'agent', 'model-resolution.json'),
    tokenLogs: ['firewall/logs', 'firewall/audit', 'firewall-audit-logs'].map((folder) =>
      join(root, 'sandbox', folder, 'api-proxy-logs', 'token-usage.jsonl'),
    ),
  };
}
