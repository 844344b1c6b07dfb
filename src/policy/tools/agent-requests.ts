// Turns the limits that an agent declares into rules.
import type { Restriction } from '../../agents/agent.ts';
import { limitKindOf, plainKey } from '../../agents/keys.ts';
import { SHELL_TOOL, WEB_TOOL } from '../../codex/tool-names.ts';
import type { Place } from '../../diagnostics.ts';
import { count, quoteAll, sentences } from '../../text/phrases.ts';
import { asList, asText, isMapping, saysYes, unique } from '../../values.ts';
import { describeDenied, describeGrant } from './describe.ts';
import { type NamedTools, sortByMeaning } from './named-tools.ts';
import { type Ability, type Servers, toolsOf } from './names.ts';
import { denyRule, type LimitRequest, readOnlyRequest } from './requests.ts';
import { type AllowRule, ANY } from './tool-limits.ts';
import { readDeniedTools, readToolList } from './tool-list.ts';

const NOT_SHELL: Ability[] = ['read', 'edit', 'web', 'spawn'];

const gap = (cause: string, entries: string[]): string[] =>
  entries.length > 0 ? [`${cause}: ${quoteAll(entries, 5)}.`] : [];

const entriesOf = (list: { entry: string }[]): string[] => list.map(({ entry }) => entry);

function allowing(key: string, list: NamedTools, nested = false, unread: string[] = []): LimitRequest {
  const { whole, scoped, paths, unknown } = list;
  if (list.everything) return { key, enforced: 'It allows every tool.', gaps: [] };
  const isNamed = (each: Ability) =>
    whole.has(each) || scoped.some(({ ability }) => ability === each) || (each === 'edit' && paths);
  // A worker that may not spawn must not hand its work to a sibling either.
  const granted = NOT_SHELL.filter((each) => isNamed(each) && (nested || each !== 'spawn'));
  const allow: AllowRule = {
    key,
    tools: unique([...granted.flatMap(toolsOf), ...list.granted]),
    commands: whole.has('shell') ? [ANY] : list.commands,
    readingCommands: granted.includes('read'),
    paths,
  };
  const tooNarrow = list.parts.filter(({ ability }) => ability !== 'web');
  return {
    key,
    allow,
    enforced: describeGrant(allow),
    gaps: [
      ...gap('Unknown, so nothing is granted for', unknown),
      ...gap('No command can match', list.unmatchable),
      ...gap('Codex has no tool that narrow, so nothing is granted for', entriesOf(tooNarrow)),
      ...gap('Granted without the limit in brackets', entriesOf(scoped)),
      ...gap('Granted without the setting', unread),
    ],
    rulesOut: { edits: !whole.has('edit'), web: !allow.tools.includes(WEB_TOOL) },
    unknown,
  };
}

function denying(key: string, list: NamedTools): LimitRequest {
  const { whole, commands, paths, unknown } = list;
  if (list.everything) return allowing(key, sortByMeaning([]));
  const losesShell = whole.has('shell') && list.opensFiles;
  const keepsReading = whole.has('shell') && !losesShell;
  const tools = unique([
    ...(losesShell ? [SHELL_TOOL] : []),
    ...(['edit', 'spawn', 'web'] as const).filter((ability) => whole.has(ability)).flatMap(toolsOf),
    ...list.tools,
  ]);
  const denied = describeDenied({ tools, commands, paths });
  const enforced = sentences(
    keepsReading && 'The shell is limited to the reading commands.',
    denied && `Denied: ${denied}.`,
  );
  const gaps = [
    ...(whole.has('read') && !losesShell ? ['Codex reads and searches files through its shell, which still can.'] : []),
    ...gap('Unknown, so nothing is denied for', unknown),
    ...gap('No command can match', list.unmatchable),
    ...gap('Codex has no tool that narrow, so nothing is denied for', entriesOf([...list.parts, ...list.scoped])),
  ];
  return {
    key,
    allow: keepsReading ? { key, tools: [ANY], commands: [], readingCommands: true } : undefined,
    deny: denied ? { ...denyRule(key, tools, commands), paths } : undefined,
    enforced: enforced || (gaps.length === 0 ? 'It names no tool that Codex has.' : undefined),
    gaps,
    rulesOut: {
      edits: whole.has('edit') || Boolean(paths),
      web: tools.includes(WEB_TOOL),
      commands: commands.length > 0,
    },
    unknown,
  };
}

/** In a map, a tool that is switched off stays off, whatever the other keys grant. */
function toolListRequest(key: string, value: unknown, servers: Servers, nested: boolean): LimitRequest {
  const { named, switchedOff, unread } = readToolList(value, servers);
  const granted = named && sortByMeaning(named, servers);
  const denied = denying(key, sortByMeaning(switchedOff, servers));
  if (switchedOff.length > 0 && (!granted || granted.everything)) {
    return { ...denied, enforced: denied.enforced && `${denied.enforced} Every other tool stays on.` };
  }
  const allowed = allowing(key, granted ?? sortByMeaning([]), nested, unread);
  const { deny } = denied;
  if (!deny) return allowed;
  const rulesOut = { ...allowed.rulesOut, edits: allowed.rulesOut?.edits || denied.rulesOut?.edits };
  return { ...allowed, deny, enforced: `${allowed.enforced} Denied: ${describeDenied(deny)}.`, rulesOut };
}

function turnLimit(key: string, value: unknown): LimitRequest {
  const text = asText(value) ?? '';
  if (!/^[1-9]\d{0,8}$/.test(text)) return { key, gaps: ['Its value is not a whole number above 0.'] };
  const maxToolCalls = Number(text);
  const gaps = /turn|step|iteration/i.test(key) ? ['A hook sees no turns, and one turn can make several calls.'] : [];
  return { key, maxToolCalls, enforced: `At most ${count(maxToolCalls, 'tool call')} for each worker.`, gaps };
}

function requestOf({ key, value }: Restriction, servers: Servers, nested: boolean): LimitRequest {
  switch (limitKindOf(key)) {
    case 'allow':
      return toolListRequest(key, value, servers, nested);
    case 'deny':
      return denying(key, sortByMeaning(readDeniedTools(value), servers));
    case 'turns':
      return turnLimit(key, value);
    case 'read-only':
      return saysYes(value) ? readOnlyRequest(key) : { key, gaps: ['Its value is neither true nor false.'] };
    case 'mode':
      return /^(plan|readonly)$/.test(plainKey(asText(value) ?? ''))
        ? readOnlyRequest(key)
        : { key, gaps: ['Only "plan" and "read-only" can be enforced. The worker has the permissions of the run.'] };
    default:
      return { key, gaps: ['Neither a Codex role nor the hook supports it.'] };
  }
}

/** Claude Code lists names and maps; Copilot has one map. */
const serverNames = (value: unknown): string[] =>
  asList(value).flatMap((item) => (isMapping(item) ? Object.keys(item) : (asText(item) ?? [])));

export function agentRequests(restrictions: Restriction[], nested: boolean): (LimitRequest & { place: Place })[] {
  const isServers = ({ key }: Restriction) => limitKindOf(key) === 'servers';
  const servers = new Map(serverNames(restrictions.find(isServers)?.value).map((name) => [plainKey(name), name]));
  return restrictions
    .filter((each) => !isServers(each))
    .map((each) => ({ ...requestOf(each, servers, nested), place: each.place }));
}
