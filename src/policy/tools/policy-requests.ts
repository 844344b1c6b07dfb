// Turns the policy's `read-only`, `writes`, `allow-tools` and `deny-tools` for one role into rules.
import type { Placed } from '../../agents/agent.ts';
import { EDIT_TOOL, SHELL_TOOL, WEB_TOOL, withoutNamespace } from '../../codex/tool-names.ts';
import { type Diagnosed, type Diagnostic, error, type Place, warning } from '../../diagnostics.ts';
import { globProblems } from '../../files/globs.companion.ts';
import { quote } from '../../text/phrases.ts';
import { unique } from '../../values.ts';
import { describeDenied, describeGrant, describePaths } from './describe.ts';
import { type PolicyEntry, readPolicyEntry } from './policy-entries.ts';
import { denyRule, type LimitRequest, readOnlyRequest } from './requests.ts';
import { type AllowRule, ANY, hasFullShell, namesTool } from './tool-limits.ts';

/** What the policy says of one role's tools, with `defaults` merged in. */
export interface PolicyTools {
  /** Where `read-only: true` is set. */
  readOnly?: Place;
  /** In `writes` and in `allowTools`, an empty list allows nothing. */
  writes?: Placed<Placed<string>[]>;
  allowTools?: Placed<Placed<string>[]>;
  denyTools: Placed<string>[];
}

type ReadEntry = Placed<string> & PolicyEntry;

const toolsIn = (entries: ReadEntry[]): string[] => unique(entries.flatMap(({ tool }) => tool ?? []));
const commandsIn = (entries: ReadEntry[]): string[] => unique(entries.flatMap(({ command }) => command ?? []));
const gapsIn = (entries: ReadEntry[]): string[] =>
  entries.flatMap(({ value, problem }) => (problem ? `${quote(value)}: ${problem}.` : []));

/** What `writes`, or else `read-only`, allows. `allow-tools` adds to it. */
function baseRequest({ readOnly, writes }: PolicyTools): (LimitRequest & { allow: AllowRule }) | undefined {
  if (!writes) return readOnly && readOnlyRequest('read-only');
  const reading = readOnlyRequest('writes').allow;
  const paths = writes.value.map(({ value }) => value);
  const allow = { ...reading, tools: [...reading.tools, ...(paths.length > 0 ? [EDIT_TOOL] : [])], paths };
  return { key: 'writes', allow, enforced: describeGrant(allow), gaps: [] };
}

function allowRequests(asked: PolicyTools, entries: ReadEntry[] | undefined): LimitRequest[] {
  const base = baseRequest(asked);
  if (!entries) return base ? [base] : [];
  const key = 'allow-tools';
  const tools = toolsIn(entries);
  const allow: AllowRule = {
    ...(base?.allow ?? { key, readingCommands: false }),
    tools: unique([
      ...(base?.allow.tools ?? []),
      ...tools.filter((tool) => tool.toLowerCase() !== SHELL_TOOL.toLowerCase()),
    ]),
    commands: namesTool(tools, SHELL_TOOL) ? [ANY] : commandsIn(entries),
  };
  const edits = namesTool(tools, EDIT_TOOL);
  const idle = new Set(toolsIn(entries.filter(({ problem }) => problem)));
  const enforced = describeGrant({ ...allow, tools: allow.tools.filter((tool) => !idle.has(tool)) });
  const added = { key, enforced, gaps: gapsIn(entries) };
  if (!base) return [{ ...added, allow, rulesOut: { edits: !edits, web: !namesTool(tools, WEB_TOOL) } }];
  if (asked.writes) {
    const enforced = `Edits only ${describePaths(allow.paths)}. Otherwise only reading, and what allow-tools adds.`;
    return [{ ...base, allow, enforced, rulesOut: { edits: true } }, added];
  }
  const readOnly: LimitRequest =
    edits || hasFullShell(allow)
      ? { key: base.key, gaps: [`allow-tools adds ${quote(edits ? EDIT_TOOL : SHELL_TOOL)}, which can write.`] }
      : { key: base.key, enforced: 'Only reading, and what allow-tools adds.', gaps: [], rulesOut: { edits: true } };
  return [readOnly, { ...added, allow }];
}

function denyRequest(entries: ReadEntry[]): LimitRequest {
  const key = 'deny-tools';
  const sound = toolsIn(entries.filter(({ problem }) => !problem));
  const commands = commandsIn(entries);
  const denied = describeDenied({ tools: sound, commands });
  // The plain names are stored in the policy's own `denyTools`.
  const tools = toolsIn(entries.filter(({ value, tool }) => tool !== value));
  const edits = namesTool(sound, EDIT_TOOL);
  const deny = denyRule(key, edits && !namesTool(sound, SHELL_TOOL) ? [...tools, EDIT_TOOL] : tools, commands);
  return {
    key,
    deny: deny.tools.length + commands.length > 0 ? deny : undefined,
    enforced: denied ? `Denied: ${denied}.` : undefined,
    gaps: gapsIn(entries),
    rulesOut: { edits, web: namesTool(sound, WEB_TOOL), commands: commands.length > 0 },
  };
}

/** The messages name no role, so that an entry under `defaults` is reported once. */
function problemsOf(allowed: ReadEntry[], denied: ReadEntry[], writes: Placed<string>[]): Diagnostic[] {
  return [
    ...globProblems(writes.map(({ value }) => value)).map(({ index, problem, fix }) =>
      error('invalid_policy', problem, fix, writes[index]?.place),
    ),
    ...allowed.flatMap(({ value, problem, fix = '', place }) =>
      problem ? warning('unknown_tool', `Allowing ${quote(value)} grants nothing: ${problem}.`, fix, place) : [],
    ),
    ...denied.flatMap(({ value, problem, fix = '', place }) =>
      problem ? warning('policy_not_enforced', `Denying ${quote(value)} is not enforced: ${problem}.`, fix, place) : [],
    ),
  ];
}

/** `keeps` are the tools that cannot be taken from this role. */
export function policyRequests(asked: PolicyTools, keeps: string[]): Diagnosed<LimitRequest[]> {
  const allowed = asked.allowTools?.value.map((entry) => ({ ...entry, ...readPolicyEntry(entry.value, 'allow') }));
  const denied = asked.denyTools.map((entry) =>
    keeps.includes(withoutNamespace(entry.value.toLowerCase()))
      ? { ...entry, problem: 'the main agent always keeps the tools that start and await workers' }
      : { ...entry, ...readPolicyEntry(entry.value, 'deny') },
  );
  return {
    value: [...allowRequests(asked, allowed), ...(denied.length > 0 ? [denyRequest(denied)] : [])],
    diagnostics: problemsOf(allowed ?? [], denied, asked.writes?.value ?? []),
  };
}
