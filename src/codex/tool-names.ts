// The names under which Codex reports tool calls to a hook.
import type { Mapping } from '../values.ts';

export const SHELL_TOOL = 'Bash';
export const EDIT_TOOL = 'apply_patch';
export const IMAGE_TOOL = 'view_image';
/** Searches the web and opens URLs. Some models get a hosted search instead, which fires no hook. */
export const WEB_TOOL = 'webrun';
export const PLAN_TOOL = 'update_plan';
export const QUESTION_TOOL = 'request_user_input';
export const MESSAGE_TOOL = 'send_message';
export const SPAWN_TOOL = 'spawn_agent';
/** The spawn tool's names on v1 and on v2. */
export const SPAWN_NAMES = [SPAWN_TOOL, `collaboration${SPAWN_TOOL}`];

/** A model that Codex has no metadata for is not offered the edit tool, and edits with this shell command. */
export const EDIT_COMMAND = 'apply_patch';

export const MCP_PREFIX = 'mcp__';
export const MCP_RESOURCE_TOOLS = ['list_mcp_resources', 'list_mcp_resource_templates', 'read_mcp_resource'];

/** The tools that start a worker, give it work, or stop it. */
export const DELEGATION_TOOLS = [
  SPAWN_TOOL,
  'send_input',
  'followup_task',
  'resume_agent',
  'close_agent',
  'interrupt_agent',
];

const COORDINATION_TOOLS = ['wait_agent', 'list_agents', MESSAGE_TOOL];

/** The main agent cannot delegate without these. On v1 a finished worker keeps its slot until it is closed. */
export const MAIN_AGENT_TOOLS = [SPAWN_TOOL, 'wait_agent', 'list_agents', 'close_agent'];

/** The tools that plan, wait, ask or report, and touch nothing outside the conversation. */
export const HARMLESS_TOOLS = [
  ...COORDINATION_TOOLS,
  PLAN_TOOL,
  'get_goal',
  'create_goal',
  'update_goal',
  QUESTION_TOOL,
  'list_agent_models',
  'tool_search',
  'get_context_remaining',
  'new_context',
  'send_user_message_async',
  'wait_for_environment',
  'clocksleep',
  'clockcurr_time',
];

const MULTI_AGENT_TOOLS = [...DELEGATION_TOOLS, ...COORDINATION_TOOLS];

export const KNOWN_TOOLS = [
  SHELL_TOOL,
  EDIT_TOOL,
  IMAGE_TOOL,
  WEB_TOOL,
  ...MCP_RESOURCE_TOOLS,
  ...DELEGATION_TOOLS,
  ...HARMLESS_TOOLS,
];

/** What the model calls the shell. A hook sees none of these names. */
export const SHELL_ALIASES = ['exec_command', 'shell', 'shell_command', 'local_shell', 'unified_exec'];

/** Codex runs no hook for these, nor for hosted web search. */
export const UNHOOKED_TOOLS = ['write_stdin', 'exec', 'wait', 'tool_search'];

/** The multi-agent tools have a namespace in front, which differs between v1 and v2 and can be renamed. */
export const withoutNamespace = (tool: string): string =>
  (!tool.startsWith(MCP_PREFIX) && MULTI_AGENT_TOOLS.find((name) => tool.endsWith(name))) || tool;

/** Every name under which a known tool reaches a hook, with the default namespaces. */
export const reportedNames = (): string[] => [
  ...KNOWN_TOOLS,
  ...MULTI_AGENT_TOOLS.flatMap((name) => [`multi_agent_v1${name}`, `collaboration${name}`]),
];

/** The models that every supported Codex knows and gives no hosted tools. Codex matches them by the start of the id. */
const WITHOUT_HOSTED_TOOLS =
  /^([\w-]+\/)?gpt-(5\.6-(sol|terra|luna)|6-(sol|astra|luna)|6\.1-sol|daybreak-(blue|red)-latest)/;

export const hasHostedSearch = (model: string | undefined): boolean => !WITHOUT_HOSTED_TOOLS.test(model ?? '');

/** Codex turns what is not a letter or a digit into an underscore. A `*` is kept, for patterns. */
export const mcpToolName = (server: string, tool: string): string =>
  `${MCP_PREFIX}${server}__${tool}`.replace(/[^\w*]/g, '_');

/** The script of a shell call, or the patch of an edit. */
export const commandOf = (input: Mapping): string | undefined =>
  typeof input.command === 'string' ? input.command : undefined;
