// The frontmatter keys that Claude Code, Copilot, Cursor, gh-aw and similar tools define.

/** `Model`, `mcpServers` and `reasoning_effort` are the keys `model`, `mcp-servers` and `reasoning-effort`. */
export const plainKey = (key: string): string => key.toLowerCase().replace(/[-_]/g, '');

export const EFFORT_KEYS = ['effort', 'reasoningeffort', 'modelreasoningeffort'];

/** The keys that limit an agent. The `access` keys limit it when they are "false". */
export const LIMIT_KEYS = {
  allow: ['tools', 'allowedTools', 'allowTools'],
  deny: [
    'disallowedTools',
    'disallowTools',
    'denyTools',
    'deniedTools',
    'disabledTools',
    'blockedTools',
    'forbiddenTools',
    'excludeTools',
    'excludedTools',
  ],
  'read-only': ['readonly'],
  mode: ['permissionMode', 'sandboxMode', 'sandbox'],
  turns: ['maxTurns', 'maxSteps', 'maxIterations', 'maxToolCalls', 'maxToolUses'],
  // Not a limit itself, but a list of tools can name these servers.
  servers: ['mcpServers'],
  access: ['network', 'webSearch', 'allowWrite', 'allowEdit', 'allowShell', 'canWrite', 'canEdit', 'infer'],
  other: [
    'permission',
    'permissions',
    'approvalPolicy',
    'isolation',
    'hooks',
    'agents',
    'disable-model-invocation',
    'maxTokens',
    'maxCost',
    'maxSeconds',
    'timeout',
    'timeoutMinutes',
    'timeoutMins',
  ],
};

type LimitKind = keyof typeof LIMIT_KEYS;

const LIMIT_KINDS = new Map(
  Object.entries(LIMIT_KEYS).flatMap(([kind, keys]) => keys.map((key) => [plainKey(key), kind as LimitKind] as const)),
);

export const limitKindOf = (key: string): LimitKind | undefined => LIMIT_KINDS.get(plainKey(key));
