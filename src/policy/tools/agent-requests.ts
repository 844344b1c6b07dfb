// Turns the limits that an agent declares into rules.
import type { Restriction } from '../../agents/agent.ts';
import { limitKindOf, plainKey } from '../../agents/keys.ts';
import { SHELL_TOOL, WEB_TOOL } from '../../codex/tool-names.ts';
import { count, quoteAll } from '../../text/phrases.ts';
import { asList, asText, isMapping, unique } from '../../values.ts';
import { describeDenied, describeGrant } from './describe.ts';
import { type NamedTools, sortByMeaning } from './named-tools.ts';
import { type Ability, type Servers, toolsOf } from './names.ts';
import { denyRule, type LimitRequest, READ_ONLY, readOnlyRule } from './request.ts';
import { type AllowRule, ANY } from './tool-limits.ts';
import { readDeniedTools, readToolList } from './tool-list.ts';

const NOT_SHELL: Ability[] = ['read', 'edit', 'web', 'spawn'];

const gap = (cause: string, entries: string[]): string[] =>
  entries.length > 0 ? [`${cause}: ${quoteAll(entries, 5)}.`] : [];

const entriesOf = (list: { entry: string }[]): string[] => list.map(({ entry }) => entry);

function allowing(key: string, list: NamedTools, nested = false, unread: string[] = []): LimitRequest {
  const { whole, scoped, unknown } = list;
  if (list.everything) return { key, holds: 'It allows every tool.', gaps: [] };
  const isNamed = (each: Ability) => whole.has(each) || scoped.some(({ ability }) => ability === each);
  // A worker that may not spawn must not hand its work to a sibling either.
  const granted = NOT_SHELL.filter((each) => isNamed(each) && (nested || each !== 'spawn'));
  const allow: AllowRule = {
    key,
    tools: unique([...granted.flatMap(toolsOf), ...list.tools]),
    commands: whole.has('shell') ? [ANY] : list.commands,
    readingCommands: granted.includes('read'),
  };
  const tooNarrow = list.parts.filter(({ ability }) => ability !== 'web');
  return {
    key,
    allow,
    holds: describeGrant(allow),
    gaps: [
      ...gap('Unknown, so nothing is granted for', unknown),
      ...gap('No command can match', list.unmatchable),
      ...gap('Codex has no tool so narrow, so nothing is granted for', entriesOf(tooNarrow)),
      ...gap('Granted without the limit in brackets', entriesOf(scoped)),
      ...gap('Granted without the setting', unread),
    ],
    rulesOut: { edits: !granted.includes('edit'), web: !granted.includes('web') },
    unknown,
  };
}

function denying(key: string, list: NamedTools): LimitRequest {
  const { whole, commands, unknown } = list;
  if (list.everything) return allowing(key, sortByMeaning([]));
  const losesShell = whole.has('shell') && list.opensFiles;
  const keepsReading = whole.has('shell') && !losesShell;
  const tools = unique([
    ...(losesShell ? [SHELL_TOOL] : []),
    ...(['edit', 'spawn', 'web'] as const).filter((ability) => whole.has(ability)).flatMap(toolsOf),
    ...list.tools,
  ]);
  // To deny web search is worth no claim, since the hosted one is the usual one.
  const claimed = tools.filter((tool) => tool !== WEB_TOOL || list.tools.includes(tool));
  const denied = describeDenied({ tools: claimed, commands });
  const holds = [keepsReading && 'Of the shell, only the reading commands.', denied && `Denied: ${denied}.`];
  const gaps = [
    ...(whole.has('read') && !losesShell ? ['Codex reads and searches files through its shell, which still can.'] : []),
    ...gap('Unknown, so nothing is denied for', unknown),
    ...gap('No command can match', list.unmatchable),
    ...gap('Codex has no tool so narrow, so nothing is denied for', entriesOf([...list.parts, ...list.scoped])),
  ];
  const asksNothing = gaps.length === 0 && !whole.has('web');
  return {
    key,
    allow: keepsReading ? { key, tools: [ANY], commands: [], readingCommands: true } : undefined,
    deny: claimed.length + commands.length > 0 ? denyRule(key, tools, commands) : undefined,
    holds: holds.filter(Boolean).join(' ') || (asksNothing ? 'It names no tool that Codex has.' : undefined),
    gaps,
    rulesOut: { edits: whole.has('edit'), web: tools.includes(WEB_TOOL), commands: commands.length > 0 },
    unknown,
  };
}

function turnLimit(key: string, value: unknown): LimitRequest {
  const text = asText(value) ?? '';
  if (!/^[1-9]\d{0,8}$/.test(text)) return { key, gaps: ['Its value is not a whole number above 0.'] };
  const maxToolCalls = Number(text);
  const gaps = /turn|step|iteration/i.test(key) ? ['A hook sees no turns, and one turn can make several calls.'] : [];
  return { key, maxToolCalls, holds: `At most ${count(maxToolCalls, 'tool call')} for each worker.`, gaps };
}

const readOnly = (key: string): LimitRequest => ({
  key,
  allow: readOnlyRule(key),
  holds: READ_ONLY,
  gaps: [],
  rulesOut: { edits: true },
});

function requestOf({ key, value }: Restriction, servers: Servers, nested: boolean): LimitRequest {
  const word = plainKey(asText(value) ?? '');
  switch (limitKindOf(key)) {
    case 'allow': {
      const { named, switchedOff, unread } = readToolList(value, servers);
      return named
        ? allowing(key, sortByMeaning(named, servers), nested, unread)
        : denying(key, sortByMeaning(switchedOff, servers));
    }
    case 'deny':
      return denying(key, sortByMeaning(readDeniedTools(value), servers));
    case 'turns':
      return turnLimit(key, value);
    case 'read-only':
      return /^(true|yes|on|1)$/.test(word) ? readOnly(key) : { key, gaps: ['Its value is neither true nor false.'] };
    case 'mode':
      return /^(plan|readonly)$/.test(word)
        ? readOnly(key)
        : { key, gaps: ['Only "plan" and "read-only" can be enforced. The worker has the permissions of the run.'] };
    default:
      return { key, gaps: ['Neither a Codex role nor the hook can carry it.'] };
  }
}

/** Claude Code lists names and maps; Copilot has one map. */
const serverNames = (value: unknown): string[] =>
  asList(value).flatMap((item) => (isMapping(item) ? Object.keys(item) : (asText(item) ?? [])));

export function agentRequests(restrictions: Restriction[], nested: boolean): LimitRequest[] {
  const names = serverNames(restrictions.find(({ key }) => limitKindOf(key) === 'servers')?.value);
  const servers = new Map(names.map((name) => [plainKey(name), name]));
  return restrictions.map((restriction) => requestOf(restriction, servers, nested));
}
