// Turns the limits that an agent declares into rules.
import type { Restriction } from '../../agents/agent.ts';
import { limitKindOf, plainKey } from '../../agents/keys.ts';
import { SHELL_TOOL } from '../../codex/tool-names.ts';
import { count, quoteAll } from '../../text/phrases.ts';
import { asList, asText, isMapping, unique } from '../../values.ts';
import { whyNeverMatches } from '../shell/pattern.ts';
import { describeAllowed, describeDenied } from './describe.ts';
import { type AllowRule, ANY } from './limits.ts';
import { type Ability, type Meaning, meaningOf, toolsOf } from './names.ts';
import { EDIT_PATTERN, type LimitRequest, READ_ONLY, readOnlyRule } from './request.ts';
import { readDeniedTools, readToolList } from './tool-list.ts';

/** The entries of one list, sorted by what they mean. */
class NamedTools {
  private readonly entries: ({ entry: string } & Meaning)[];

  constructor(entries: string[], servers: string[]) {
    this.entries = unique(entries).map((entry) => ({ entry, ...meaningOf(entry, servers) }));
  }

  ofKind(kind: Meaning['kind']): string[] {
    return this.entries.filter((each) => each.kind === kind).map(({ entry }) => entry);
  }

  /** Whether the ability is named with no scope. */
  has(ability: Ability): boolean {
    return this.entries.some((each) => each.kind === 'ability' && each.ability === ability && !each.scope);
  }

  scoped(...abilities: Ability[]): { entry: string; ability: Ability; scope: string }[] {
    return this.entries.flatMap((each) =>
      each.kind === 'ability' && each.scope && abilities.includes(each.ability) ? { ...each, scope: each.scope } : [],
    );
  }

  /** The names for a part of one of these abilities, unless the whole is named too. */
  loneParts(...abilities: Ability[]): string[] {
    return this.entries
      .filter((each) => each.kind === 'part' && abilities.includes(each.ability) && !this.has(each.ability))
      .map(({ entry }) => entry);
  }

  tools(): string[] {
    return this.entries.flatMap((each) => (each.kind === 'tools' ? each.tools : []));
  }

  commands(): { patterns: string[]; unusable: string[] } {
    const all = this.scoped('shell');
    const usable = all.filter(({ scope }) => whyNeverMatches(scope) === undefined);
    return {
      patterns: usable.map(({ scope }) => scope),
      unusable: all.filter((each) => !usable.includes(each)).map(({ entry }) => entry),
    };
  }
}

const NOT_SHELL: Ability[] = ['read', 'edit', 'web', 'spawn'];

const gap = (cause: string, entries: string[]): string[] =>
  entries.length > 0 ? [`${cause}: ${quoteAll(entries, 5)}.`] : [];

function allowing(key: string, list: NamedTools): LimitRequest {
  if (list.ofKind('everything').length > 0) return { key, holds: 'It allows every tool.', gaps: [] };
  const scoped = list.scoped(...NOT_SHELL).filter(({ ability }) => !list.has(ability));
  const granted = NOT_SHELL.filter((each) => list.has(each) || scoped.some(({ ability }) => ability === each));
  const commands = list.commands();
  const allow: AllowRule = {
    key,
    tools: unique([...granted.flatMap(toolsOf), ...list.tools()]),
    commands: list.has('shell') ? [ANY] : commands.patterns,
    readingCommands: granted.includes('read'),
  };
  const unknown = list.ofKind('unknown');
  return {
    key,
    allow,
    holds: `Only ${describeAllowed(allow)}.`,
    gaps: [
      ...gap('Unknown, so nothing is granted for', unknown),
      ...gap('No command can match', commands.unusable),
      ...gap('Codex has no tool as narrow as these, so nothing is granted for', list.loneParts('edit', 'shell')),
      ...gap(
        'Granted without the limit in brackets',
        scoped.map(({ entry }) => entry),
      ),
    ],
    rulesOut: { edits: !granted.includes('edit'), web: !granted.includes('web') },
    unknown,
  };
}

function denying(key: string, list: NamedTools): LimitRequest {
  if (list.ofKind('everything').length > 0) return allowing(key, new NamedTools([], []));
  const commands = list.commands();
  const losesShell = list.has('shell') && list.has('read');
  const keepsReading = list.has('shell') && !list.has('read');
  const named = {
    tools: unique([
      ...(losesShell ? [SHELL_TOOL] : []),
      ...(['edit', 'spawn'] as const).filter((ability) => list.has(ability)).flatMap(toolsOf),
      ...list.tools(),
    ]),
    commands: commands.patterns,
  };
  const denied = describeDenied(named);
  const holds = [keepsReading && 'Of the shell, only commands that read.', denied && `Denied: ${denied}.`];
  const unknown = list.ofKind('unknown');
  const tooNarrow = [
    ...list.loneParts('edit', 'shell', 'web'),
    ...list.scoped(...NOT_SHELL).flatMap(({ entry, ability }) => (list.has(ability) ? [] : entry)),
  ];
  const gaps = [
    ...(list.has('read') && !losesShell ? ['Codex reads files through its shell, which is not denied.'] : []),
    ...gap('Unknown, so nothing is denied for', unknown),
    ...gap('No command can match', commands.unusable),
    ...gap('Codex has no tool as narrow as these, so nothing is denied for', tooNarrow),
  ];
  const asksNothing = gaps.length === 0 && !list.has('web');
  return {
    key,
    allow: keepsReading ? { key, tools: [ANY], commands: [], readingCommands: true } : undefined,
    deny: denied
      ? { key, ...named, commands: [...named.commands, ...(list.has('edit') ? [EDIT_PATTERN] : [])] }
      : undefined,
    holds: holds.filter(Boolean).join(' ') || (asksNothing ? 'It names no tool that Codex has.' : undefined),
    gaps,
    rulesOut: { edits: list.has('edit'), web: list.has('web'), commands: named.commands.length > 0 },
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

function requestOf({ key, value }: Restriction, servers: string[]): LimitRequest {
  const word = plainKey(asText(value) ?? '');
  switch (limitKindOf(key)) {
    case 'allow': {
      const { named, switchedOff } = readToolList(value);
      return named ? allowing(key, new NamedTools(named, servers)) : denying(key, new NamedTools(switchedOff, servers));
    }
    case 'deny':
      return denying(key, new NamedTools(readDeniedTools(value), servers));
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

export function agentRequests(restrictions: Restriction[]): LimitRequest[] {
  const servers = serverNames(restrictions.find(({ key }) => limitKindOf(key) === 'servers')?.value);
  return restrictions.map((restriction) => requestOf(restriction, servers));
}
