// People write frontmatter that Claude Code and Copilot accept but that YAML rejects or cuts short.
// This puts quotes around those values, keeps every line in its place, and leaves all else to the parser.
import { saysNo, saysYes } from '../values.ts';
import { EFFORT_KEYS, limitKindOf, plainKey } from './keys.ts';

const KEY_LINE = /^([A-Za-z$][\w-]*)[ \t]*:(?:[ \t]+(.*))?$/s;
/** A quoted or block scalar, an anchor, a tag, an alias, a list item or a null. */
const YAML_SYNTAX = /^(["']|[|>][-+\d]*([ \t]+#.*)?$|&\w+ |!!|\*\w+$|- |(~|null)$)/;
/** The worked examples that Claude Code generates into descriptions. */
const DIALOGUE = /^\s*(<\/?(example|commentary)|(user|assistant|human|examples?|Context|User|Assistant|Examples?):)/;
/** These are keys whatever follows them. Others, such as "sandbox:" or "timeout:", may well start a line of prose. */
const ENDS_DESCRIPTION = new Set([
  ...'name description model mode color tools allowedtools disallowedtools mcpservers skills agents'.split(' '),
  ...'permission permissions permissionmode sandboxmode isolation maxturns hooks disablemodelinvocation'.split(' '),
  ...EFFORT_KEYS,
]);

/** A value that is clearly not prose: one word, or a list. */
const BARE_VALUE = /^[^:]*:\s*(\[.*\]|[^\s,]+(,\s*[^\s,]+)*)?$/;
/** A stricter test for "Sandbox:" and "Read-only:", which may be headings in prose. */
const isSetting = (value: string): boolean =>
  saysYes(value) || saysNo(value) || /^(read[-_]?only|workspace-write|plan|\d+)$/i.test(value);

export function quoteLooseValues(yaml: string): string {
  const lines = yaml.split('\n').map((line) => line.trimEnd());
  for (let index = 0; index < lines.length; index++) {
    const [, key, value = ''] = KEY_LINE.exec(lines[index] ?? '') ?? [];
    if (key === undefined) continue;
    const text = plainKey(key) === 'description' ? takeDescription(value, lines, index) : looseValue(key, value);
    if (text !== undefined) lines[index] = `${key}: ${JSON.stringify(text)}`;
  }
  return lines.join('\n');
}

function looseValue(key: string, value: string): string | undefined {
  switch (plainKey(key)) {
    case 'name':
      return / #\S|: /.test(value) && !YAML_SYNTAX.test(value) ? before(/\s#(\s|$)/, value) : undefined;
    case 'model':
      return /^(["'])[^"']*\1\s*\|/.test(value) ? before(/\s#/, value) : undefined;
    case 'tools':
      return /^\*(?!\w)/.test(value) ? value : undefined;
    case 'argumenthint':
      return value.startsWith('[') && !/^\[[^\]]*$/.test(value) ? value : undefined;
    default:
      return undefined;
  }
}

function before(comment: RegExp, value: string): string {
  const start = value.search(comment);
  return start < 0 ? value : value.slice(0, start).trimEnd();
}

/** Returns the text of an unquoted description, and blanks its continuation lines. */
function takeDescription(first: string, lines: string[], index: number): string | undefined {
  // In prose, `#` is usually part of the text. It starts a comment only with two spaces before it and one after.
  let text = before(/(^| {2})#(\s|$)/, first);
  if (YAML_SYNTAX.test(text)) return undefined;
  let inExample = leavesExampleOpen(text, false);
  let inDialogue = inExample;
  let gap = '';
  let end = index + 1;
  for (let next = end; next < lines.length; next++) {
    const line = lines[next] ?? '';
    if (line === '') {
      gap += '\n';
      continue;
    }
    inDialogue ||= DIALOGUE.test(line);
    if (!continuesDescription(line, inDialogue, inExample)) break;
    if (text === '' && YAML_SYNTAX.test(line.trim())) return undefined;
    inExample = leavesExampleOpen(line, inExample);
    text += (/^\s/.test(line) ? gap || ' ' : `${gap}\n`) + line.trim();
    gap = '';
    end = next + 1;
  }
  lines.fill('', index + 1, end);
  return text;
}

function leavesExampleOpen(line: string, wasOpen: boolean): boolean {
  const opened = line.lastIndexOf('<example');
  const closed = line.lastIndexOf('</example');
  return opened === closed ? wasOpen : opened > closed;
}

function isKey(word: string, line: string): boolean {
  if (ENDS_DESCRIPTION.has(plainKey(word))) return /^\S/.test(line) || /^[a-z]/.test(word);
  const kind = limitKindOf(word);
  if (kind === undefined || kind === 'other' || kind === 'access') return false;
  const mayBeHeading = /^[A-Z]/.test(word) && (kind === 'mode' || kind === 'read-only');
  return mayBeHeading ? isSetting(line.replace(/^[^:]*:\s*/, '')) : BARE_VALUE.test(line);
}

function continuesDescription(line: string, inDialogue: boolean, inExample: boolean): boolean {
  const word = /^\s*([\w-]+)[ \t]*:/.exec(line)?.[1];
  // A key that matters is never swallowed, not even a misindented one: YAML then reports it.
  if (word !== undefined && isKey(word, line)) return false;
  if (/^\s*#(\s|$)/.test(line)) return inExample;
  if (/^\s/.test(line)) return true;
  if (!inDialogue) return false;
  return inExample || DIALOGUE.test(line) || word === undefined || /^[A-Z]/.test(word);
}
