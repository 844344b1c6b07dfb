// Limits in words, for the worker and for the report.
import { SHELL_TOOL } from '../../codex/tool-names.ts';
import { quoteAll } from '../../text/phrases.ts';
import { unique } from '../../values.ts';
import { READING_SUMMARY } from '../shell/summary.ts';
import { ruleAgainst } from './match.ts';
import { type AllowRule, ANY, hasFullShell, type ToolLimits, type ToolRule } from './tool-limits.ts';

const MOST_NAMES = 50;

const listed = (noun: string, names: string[]): string[] =>
  names.length > 0 ? [`${noun}${names.length > 1 ? 's' : ''} ${quoteAll(names, MOST_NAMES)}`] : [];

const allowsAll = (rule: AllowRule): boolean => hasFullShell(rule) && rule.tools.includes(ANY);

function describeAllowed(rule: AllowRule): string {
  if (allowsAll(rule)) return 'any tool';
  const shell = hasFullShell(rule)
    ? ['any shell command']
    : [
        ...(rule.readingCommands ? ["the shell's reading commands"] : []),
        ...listed('the shell command', rule.commands),
      ];
  const tools = rule.tools.includes(ANY) ? ['any tool but the shell'] : listed('the tool', rule.tools);
  return [...shell, ...tools].join(' and ') || 'tools that plan, wait and report';
}

export const describeGrant = (rule: AllowRule): string =>
  `May use ${describeAllowed(rule)}${allowsAll(rule) ? '' : ', and nothing else'}.`;

export const describeDenied = ({ tools, commands }: Omit<ToolRule, 'key'>): string =>
  [...listed('the tool', tools), ...listed('the shell command', commands)].join(' and ');

/** Whole sentences. `denyTools` are the patterns that the policy keeps beside the limits. */
export function describeLimits(limits: ToolLimits | undefined, denyTools: string[] = []): string[] {
  const { allow = [], deny = [] } = limits ?? {};
  const denied = {
    key: '',
    tools: unique([...denyTools.filter((pattern) => !pattern.includes('(')), ...deny.flatMap((rule) => rule.tools)]),
    commands: unique(deny.flatMap((rule) => rule.commands)),
  };
  const reads = allow.some((rule) => rule.readingCommands) && !ruleAgainst({ allow, deny: [denied] }, SHELL_TOOL);
  const forbidden = describeDenied(denied);
  return [
    ...unique(allow.map(describeAllowed)).map((allowed, index) =>
      index === 0 ? `You may use only: ${allowed}.` : `A call must also be among: ${allowed}.`,
    ),
    ...(forbidden ? [`You may not use: ${forbidden}.`] : []),
    ...(reads ? [READING_SUMMARY] : []),
  ];
}
