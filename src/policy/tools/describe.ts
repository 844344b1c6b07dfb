// Limits in words, for the worker and for the report.

import { EDIT_TOOL, SHELL_TOOL } from '../../codex/tool-names.ts';
import { quoteAll } from '../../text/phrases.ts';
import { unique } from '../../values.ts';
import { MOST_NAMES } from '../phrases.ts';
import { READING_SUMMARY } from '../shell/summary.ts';
import { type AllowRule, ANY, hasFullShell, ruleAgainst, type ToolLimits, type ToolRule } from './tool-limits.ts';

const listed = (noun: string, names: string[]): string[] =>
  names.length > 0 ? [`${noun}${names.length > 1 ? 's' : ''} ${quoteAll(names, MOST_NAMES)}`] : [];

const allowsAll = (rule: AllowRule): boolean => hasFullShell(rule) && rule.tools.includes(ANY) && !rule.paths;

export const describePaths = (paths: string[] = []): string => quoteAll(paths, MOST_NAMES) || 'no file';

function describeAllowed(rule: AllowRule): string {
  if (allowsAll(rule)) return 'any tool';
  const shell = hasFullShell(rule)
    ? ['any shell command']
    : [
        ...(rule.readingCommands ? ["the shell's reading commands"] : []),
        ...listed('the shell command', rule.commands),
      ];
  const named = rule.tools.filter((tool) => tool !== EDIT_TOOL || !rule.paths);
  const tools = named.includes(ANY) ? ['any tool but the shell'] : listed('the tool', named);
  const edits = rule.paths?.length ? [`${EDIT_TOOL} on the paths ${describePaths(rule.paths)} alone`] : [];
  return [...shell, ...tools, ...edits].join(' and ') || 'tools that plan, wait and report';
}

export const describeGrant = (rule: AllowRule): string =>
  `May use ${describeAllowed(rule)}${allowsAll(rule) ? '' : ', and nothing else'}.`;

export const describeDenied = ({ tools, commands, paths = [] }: Omit<ToolRule, 'key'>): string =>
  [
    ...listed('the tool', tools),
    ...listed('the shell command', commands),
    ...listed(`${EDIT_TOOL} on the path`, paths),
  ].join(' and ');

/** Whole sentences. */
export function describeLimits(limits: ToolLimits): string[] {
  const { allow, deny, keeps = [] } = limits;
  const all = (field: 'tools' | 'commands' | 'paths') => unique(deny.flatMap((rule) => rule[field] ?? []));
  const forbidden = describeDenied({ tools: all('tools'), commands: all('commands'), paths: all('paths') });
  const reads = allow.some((rule) => rule.readingCommands) && !ruleAgainst(limits, SHELL_TOOL);
  return [
    ...unique(allow.map(describeAllowed)).map((allowed, index) =>
      index === 0 ? `You may use only: ${allowed}.` : `A call must also be among: ${allowed}.`,
    ),
    ...(forbidden ? [`You may not use: ${forbidden}.`] : []),
    ...(keeps.length > 0 ? [`You always keep ${quoteAll(keeps)}, so give other work to a worker.`] : []),
    ...(reads ? [READING_SUMMARY] : []),
  ];
}
