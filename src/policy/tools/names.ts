// What the tool names of Claude Code, Copilot, Cursor, gh-aw and similar products mean under Codex.

import { plainKey } from '../../agents/keys.ts';
import {
  DELEGATION_TOOLS,
  EDIT_TOOL,
  IMAGE_TOOL,
  KNOWN_TOOLS,
  MCP_RESOURCE_TOOLS,
  MESSAGE_TOOL,
  mcpToolName,
  PLAN_TOOL,
  QUESTION_TOOL,
  SHELL_ALIASES,
  SHELL_TOOL,
  WEB_TOOL,
} from '../../codex/tool-names.ts';
import { ANY } from './tool-limits.ts';

export type Ability = 'read' | 'edit' | 'shell' | 'web' | 'spawn';

export type Meaning =
  | { kind: 'everything' }
  /** `scope` is the text in brackets after the name. */
  | { kind: 'ability'; ability: Ability; scope?: string }
  /** So small a part of an ability that the name neither grants nor denies it. */
  | { kind: 'part'; ability: Ability }
  /** `granted` is set when allowing the name grants fewer tools than denying it removes. */
  | { kind: 'tools'; tools: string[]; granted?: string[] }
  /** Another product's tool that has no equivalent in Codex. */
  | { kind: 'nothing' }
  | { kind: 'unknown' };

/** The MCP servers that an agent declares, which its tool list may name without a prefix. Keyed by `plainKey`. */
export type Servers = Map<string, string>;

/** In Gemini CLI, the text in this tool's brackets is the start of a command. */
const GEMINI_SHELL = 'run_shell_command';

const ability = (name: Ability): Meaning => ({ kind: 'ability', ability: name });
const part = (name: Ability): Meaning => ({ kind: 'part', ability: name });

/** The `github` server built into Copilot and gh-aw only reads. A Codex server with that name may also write. */
const BUILT_IN_GITHUB: Meaning = {
  kind: 'tools',
  tools: [mcpToolName('github', ANY)],
  granted: ['get_*', 'list_*', 'search_*', '*_read'].map((tool) => mcpToolName('github', tool)),
};

/** Letter case, hyphens and underscores do not count. */
const TABLE: [Meaning, string][] = [
  [
    ability('read'),
    `Read Grep Glob LS NotebookRead view search codebase usages changes findTestFiles readFile fileSearch textSearch
     listDirectory list_dir list grep_search codebase_search semantic_search glob_file_search read_many_files
     search_file_content git_diff git_log git_show git_status`,
  ],
  [part('read'), 'Skill ToolSearch'],
  [
    ability('edit'),
    `Edit Write MultiEdit editFiles createFile create edit_file write_file search_replace str_replace str_replace_editor
     replace patch ${EDIT_TOOL}`,
  ],
  [part('edit'), 'NotebookEdit editNotebook createDirectory createJupyterNotebook new newWorkspace delete_file rename'],
  [
    ability('shell'),
    `${SHELL_TOOL} ${SHELL_ALIASES.join(' ')} execute terminal runCommands runInTerminal terminalCommand
     run_terminal_cmd run_terminal_command ${GEMINI_SHELL} powershell`,
  ],
  [part('shell'), 'runTests runTasks runTask createAndRunTask runNotebooks runNotebookCell git'],
  [ability('web'), 'WebFetch WebSearch web fetch google_web_search'],
  [part('web'), 'githubRepo openSimpleBrowser browser'],
  [ability('spawn'), 'Task Agent custom-agent runSubagent'],
  [{ kind: 'tools', tools: [IMAGE_TOOL] }, 'viewImage'],
  [{ kind: 'tools', tools: [PLAN_TOOL] }, 'TodoWrite todo todos'],
  [{ kind: 'tools', tools: [QUESTION_TOOL] }, 'AskUserQuestion askQuestions'],
  [{ kind: 'tools', tools: [MESSAGE_TOOL] }, 'SendMessage'],
  [{ kind: 'tools', tools: MCP_RESOURCE_TOOLS }, 'ListMcpResourcesTool ReadMcpResourceTool'],
  [{ kind: 'tools', tools: [mcpToolName('playwright', ANY)] }, 'playwright'],
  [
    { kind: 'nothing' },
    `TodoRead TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop TeamCreate TeamDelete
     EnterPlanMode ExitPlanMode SlashCommand LSP think
     BashOutput KillBash KillShell vscode vscodeAPI extensions installExtension runCommand getProjectSetupInfo memory
     problems read_lints testFailure searchResults terminalLastCommand terminalSelection getTerminalOutput
     getTaskOutput awaitTerminal killTerminal readCellOutput readNotebookCellOutput getNotebookSummary
     renderMermaidDiagram activePullRequest openPullRequest copilotCodingAgent updateUserPreferences cache-memory
     repo-memory`,
  ],
];

const MEANINGS = new Map(
  TABLE.flatMap(([meaning, names]) => names.split(/\s+/).map((name) => [plainKey(name), meaning] as const)),
);

/** Copilot writes a tool as `set/tool`, and a tool of an MCP server in the same way. */
const TOOL_SET = /^(read|search|edit|execute|web|agent|vscode|runCommands|runTasks|runNotebooks)\/(.+)$/is;
/** A server's own name can have a slash, as `io.example/notes` does. */
const MCP_TOOL = /^mcp__([^\s:]+?)(?:__([^\s:]+))?$|^([^:]+)\/([^/:]+)$/is;

export const opensFiles = (name: string): boolean => /^(read\/)?(read|readfile|view|\*)$/.test(plainKey(name));

export const toolsOf = (granted: Ability): string[] =>
  ({ read: [IMAGE_TOOL], edit: [EDIT_TOOL], spawn: DELEGATION_TOOLS, shell: [], web: [WEB_TOOL] })[granted];

/** `Bash(git diff:*)` is the name `Bash` with the scope `git diff:*`. */
export function splitScope(entry: string): { name: string; scope?: string } {
  const [, name, scope] = /^([^(]+)\((.*)\)$/s.exec(entry) ?? [];
  if (name === undefined || scope === undefined) return { name: entry };
  return { name: name.trim(), scope: /^(:?\*+)?$/.test(scope.trim()) ? undefined : scope.trim() };
}

/** Turns the start of a command into a pattern, unless it is one already. */
export const asCommandStart = (command: string): string => (command.includes(ANY) ? command : `${command}:*`);

export function meaningOf(entry: string, servers?: Servers): Meaning {
  const { name, scope } = splitScope(entry.replace(/^#/, ''));
  const meaning = meaningOfName(name, servers);
  if (scope === undefined) return meaning;
  if (meaning.kind === 'ability') return { ...meaning, scope: name === GEMINI_SHELL ? asCommandStart(scope) : scope };
  return meaning.kind === 'nothing' || meaning.kind === 'part' ? meaning : { kind: 'unknown' };
}

function meaningOfName(name: string, servers?: Servers): Meaning {
  if (name === ANY || plainKey(name) === 'all') return { kind: 'everything' };
  const [, set, member] = TOOL_SET.exec(name) ?? [];
  if (set && member) return MEANINGS.get(plainKey(member === ANY ? set : member)) ?? { kind: 'unknown' };
  const known = MEANINGS.get(plainKey(name));
  if (known) return known;
  if (/^github(\/\*)?$/i.test(name) && !servers?.has('github')) return BUILT_IN_GITHUB;
  const tools = mcpToolsOf(name, servers) ?? (KNOWN_TOOLS.includes(name) ? [name] : undefined);
  return tools ? { kind: 'tools', tools } : { kind: 'unknown' };
}

function mcpToolsOf(name: string, servers?: Servers): string[] | undefined {
  const declared = servers?.get(plainKey(name));
  if (declared) return [mcpToolName(declared, ANY)];
  const [, prefixed, prefixedTool, server = prefixed, tool = prefixedTool ?? ANY] = MCP_TOOL.exec(name) ?? [];
  if (!server) return undefined;
  // A registry names a server by a domain and a word, which also reads as a server and its tool.
  const mayBeServer = !prefixed && /^[^/]+\.[^/]+\/[^/*]+$/.test(name);
  return [mcpToolName(server, tool), ...(mayBeServer ? [mcpToolName(name, ANY)] : [])];
}
