import { basename, join } from 'node:path';
import { isWithin } from '../../files/paths.ts';

export type GhAwPaths = ReturnType<typeof ghAwPaths>;

export function ghAwPaths(runnerTemp: string, runtimeFolder: string | undefined) {
  const root = runtimeFolder || '/tmp/gh-aw';
  const scripts = join(runnerTemp, 'gh-aw', 'actions');
  return {
    scripts,
    /** Whether the root, and so every trust key, differs from job to job. */
    hasRandomRoot: Boolean(runtimeFolder) && (isWithin(runnerTemp, root) || basename(root).startsWith('gh-aw-job-')),
    /** Read-only in the sandbox. */
    hook: join(runnerTemp, 'gh-aw', 'codex-roles'),
    markdown: join(root, '.codex', 'agents'),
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
