// The frontmatter keys that Claude Code, Copilot and gh-aw define, as `plainKey` spells them.

/** `Model`, `mcpServers` and `reasoning_effort` are the keys `model`, `mcp-servers` and `reasoning-effort`. */
export const plainKey = (key: string): string => key.toLowerCase().replace(/[-_]/g, '');

export const EFFORT_KEYS = ['effort', 'reasoningeffort', 'modelreasoningeffort'];

export const RESTRICTION_KEYS = new Set([
  'tools',
  'allowedtools',
  'disallowedtools',
  'mcpservers',
  'permission',
  'permissions',
  'permissionmode',
  'sandboxmode',
  'isolation',
  'maxturns',
  'hooks',
  'skills',
  'agents',
  'disablemodelinvocation',
]);

export const KNOWN_KEYS = new Set([
  'name',
  'description',
  'model',
  'mode',
  'color',
  ...EFFORT_KEYS,
  ...RESTRICTION_KEYS,
]);
