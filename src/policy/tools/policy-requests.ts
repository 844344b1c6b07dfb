// Turns the policy's `read-only`, `allow-tools` and `deny-tools` for one role into rules.
import type { Placed } from '../../agents/agent.ts';
import { EDIT_TOOL, SHELL_TOOL, WEB_TOOL } from '../../codex/tool-names.ts';
import { type Diagnosed, type Diagnostic, type Place, warning } from '../../diagnostics.ts';
import { quote } from '../../text/phrases.ts';
import { unique } from '../../values.ts';
import { describeDenied, describeGrant } from './describe.ts';
import { namesTool } from './match.ts';
import { type PolicyEntry, readPolicyEntry } from './policy-entries.ts';
import { denyRule, type LimitRequest, READ_ONLY, readOnlyRule } from './request.ts';
import { type AllowRule, ANY, hasFullShell } from './tool-limits.ts';

/** What the policy says of one role's tools, with `defaults` merged in. */
export interface PolicyTools {
  /** Where `read-only: true` stands. */
  readOnly?: Place;
  /** An empty list allows nothing. */
  allowTools?: Placed<Placed<string>[]>;
  denyTools: Placed<string>[];
}

type ReadEntry = Placed<string> & PolicyEntry;

const readEntries = (entries: Placed<string>[], use: 'allow' | 'deny'): ReadEntry[] =>
  entries.map((entry) => ({ ...entry, ...readPolicyEntry(entry.value, use) }));

const toolsIn = (entries: ReadEntry[]): string[] => unique(entries.flatMap(({ tool }) => tool ?? []));
const commandsIn = (entries: ReadEntry[]): string[] => unique(entries.flatMap(({ command }) => command ?? []));
const gapsIn = (entries: ReadEntry[]): string[] =>
  entries.flatMap(({ value, problem }) => (problem ? `${quote(value)}: ${problem}.` : []));

function allowRequests(isReadOnly: boolean, entries: ReadEntry[] | undefined): LimitRequest[] {
  if (!entries) {
    const key = 'read-only';
    return isReadOnly ? [{ key, allow: readOnlyRule(key), holds: READ_ONLY, gaps: [] }] : [];
  }
  const key = 'allow-tools';
  const base = isReadOnly ? readOnlyRule('read-only') : { key, tools: [], readingCommands: false };
  const tools = toolsIn(entries);
  const allow: AllowRule = {
    ...base,
    tools: unique([...base.tools, ...tools.filter((tool) => tool.toLowerCase() !== SHELL_TOOL.toLowerCase())]),
    commands: namesTool(tools, SHELL_TOOL) ? [ANY] : commandsIn(entries),
  };
  const edits = namesTool(tools, EDIT_TOOL);
  const idle = new Set(toolsIn(entries.filter(({ problem }) => problem)));
  const holds = describeGrant({ ...allow, tools: allow.tools.filter((tool) => !idle.has(tool)) });
  const request = { key, allow, holds, gaps: gapsIn(entries) };
  if (!isReadOnly) {
    const web = tools.includes(ANY) || entries.some(({ isWeb }) => isWeb);
    return [{ ...request, rulesOut: { edits: !edits, web: !web } }];
  }
  const undone = edits || hasFullShell(allow);
  const readOnly: LimitRequest = undone
    ? { key: 'read-only', gaps: [`allow-tools adds ${quote(edits ? EDIT_TOOL : SHELL_TOOL)}, which can write.`] }
    : { key: 'read-only', holds: 'Only reading, and what allow-tools adds.', gaps: [], rulesOut: { edits: true } };
  return [readOnly, request];
}

function denyRequest(entries: ReadEntry[]): LimitRequest {
  const key = 'deny-tools';
  const sound = entries.filter(({ problem }) => !problem);
  const commands = commandsIn(entries);
  const denied = describeDenied({ tools: toolsIn(sound), commands });
  // The policy's own `denyTools` holds the plain names.
  const tools = toolsIn(entries.filter(({ value, tool }) => tool !== value));
  const edits = namesTool(toolsIn(sound), EDIT_TOOL);
  const editsByShell = edits && !namesTool(toolsIn(sound), SHELL_TOOL);
  const deny = denyRule(key, editsByShell ? [...tools, EDIT_TOOL] : tools, commands);
  return {
    key,
    deny: deny.tools.length + commands.length > 0 ? deny : undefined,
    holds: denied ? `Denied: ${denied}.` : undefined,
    gaps: gapsIn(entries),
    rulesOut: {
      edits,
      web: namesTool(toolsIn(sound), WEB_TOOL),
      commands: commands.length > 0,
    },
  };
}

/** The messages name no role, so that an entry of `defaults` is told once. */
function problemsOf(allowed: ReadEntry[], denied: ReadEntry[]): Diagnostic[] {
  return [
    ...allowed.flatMap(({ value, problem, place }) =>
      problem ? warning('unknown_tool', `Allowing ${quote(value)} grants nothing: ${problem}.`, place) : [],
    ),
    ...denied.flatMap(({ value, problem, place }) =>
      problem ? warning('policy_not_enforced', `Denying ${quote(value)} does not hold: ${problem}.`, place) : [],
    ),
  ];
}

export function policyRequests({ readOnly, allowTools, denyTools }: PolicyTools): Diagnosed<LimitRequest[]> {
  const allowed = allowTools && readEntries(allowTools.value, 'allow');
  const denied = readEntries(denyTools, 'deny');
  return {
    value: [...allowRequests(readOnly !== undefined, allowed), ...(denied.length > 0 ? [denyRequest(denied)] : [])],
    diagnostics: problemsOf(allowed ?? [], denied),
  };
}
