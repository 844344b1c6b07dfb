// Splits a script into its simple commands, and notes any syntax whose effect those commands do not show.
import {
  type Command,
  forEachChild,
  type HereDoc,
  type ParameterExpansionPart,
  parse,
  type Redirect,
  type SyntaxNode,
} from 'unbash';
import type { Offence } from './offence.ts';
import { quotedText } from './substitutions.ts';
import { SCRIPT_VARIABLE, variablesOf } from './variables.ts';
import { partsOf, readWord, type Variables, type Word } from './words.ts';

export interface SimpleCommand {
  /** The assignments before the command, its name, and its arguments. */
  words: Word[];
  /** The text of a here-document or here-string. */
  input?: string;
}

export interface Script {
  /** From everywhere in the script: lists, pipelines, loops, functions and substitutions. */
  commands: SimpleCommand[];
  /** The first syntax whose effect `commands` does not show. */
  obstacle?: Offence;
  /** If set, `commands` is empty. */
  isTooDeep?: true;
}

const MAX_TREE_DEPTH = 100;
const MAX_OPEN_SUBSTITUTIONS = 50;

type Obstacle = Omit<Offence, 'part'>;

const SUBSTITUTION: Obstacle = {
  reason: 'is a substitution that cannot be checked in this form or place',
  advice:
    'Write $(...) or <(...), as an argument or as the value of a variable. Put a literal ` or $ in single quotes.',
};
const REDIRECT: Obstacle = {
  reason: 'redirects into a file or a connection',
  advice: 'Let the command print its output. Pipes, 2>&1 and 2>/dev/null pass.',
};
const HERE_DOCUMENT: Obstacle = {
  reason: 'starts a here-document that expands',
  advice: "Quote the delimiter, as in <<'EOF'.",
};
const UNCLEAR_END: Obstacle = {
  reason: 'starts a here-document that may end elsewhere in another shell',
  advice: 'Start its text on the next line, and give its closing word a line of its own.',
};
const VARIABLE: Obstacle = {
  reason: 'sets a variable that could change what runs',
  advice: 'Write the value out, or give the variable a name such as `file`: in lower case, and not `path`.',
};
const SYNTAX: Obstacle = {
  reason: 'is shell syntax that cannot be checked',
  advice: 'Write plain commands, joined by |, &&, || or ;.',
};

// A call can ask Codex for /bin/sh, and the hook cannot see that.
const BASH_ONLY: Obstacle = {
  reason: 'means something else in sh than in bash',
  advice: "Write [ ] for [[ ]], put &>/dev/null last, and use no escaped quote inside $'...'.",
};

function isHarmlessRedirect({ operator, descriptor, target }: Redirect): boolean {
  if (!target || descriptor?.type === 'FileDescriptorVariable') return false;
  if (operator === '<') return !/^\/dev\/(tcp|udp)\//.test(target.value);
  return target.value === '/dev/null' || (operator.endsWith('&') && /^(\d+|-)$/.test(target.value));
}

/** The other forms assign, or evaluate a value as arithmetic, which can run commands. */
function onlyReadsVariable({ prefix, index, operation }: ParameterExpansionPart): boolean {
  if (prefix === '!' || index) return false;
  return (
    !operation || operation.type === 'Remove' || (operation.type === 'Default' && operation.operator.endsWith('-'))
  );
}

function obstacleInCommand({ name, prefix, args, redirects }: Command): Obstacle | undefined {
  if (!name) {
    return prefix.some((each) => each.type === 'Assignment' && !SCRIPT_VARIABLE.test(each.name)) ? VARIABLE : undefined;
  }
  const lastWord = args.at(-1) ?? name;
  return redirects.some(({ operator, pos }) => operator.startsWith('&') && pos < lastWord.pos) ? BASH_ONLY : undefined;
}

function obstacleIn(node: SyntaxNode): Obstacle | undefined {
  switch (node.type) {
    case 'CommandExpansion':
    case 'ProcessSubstitution':
    case 'ArithmeticExpansion':
      return SUBSTITUTION;
    case 'Redirect':
      return isHarmlessRedirect(node) ? undefined : REDIRECT;
    case 'HereDoc':
      return !node.delimiter?.quoted && /[$`]/.test(node.body.text) ? HERE_DOCUMENT : undefined;
    case 'For':
      return SCRIPT_VARIABLE.test(node.name.text) ? undefined : VARIABLE;
    case 'Command':
      return obstacleInCommand(node);
    case 'Assignment':
      return node.index ? SYNTAX : undefined;
    case 'ParameterExpansion':
      return onlyReadsVariable(node) ? undefined : SYNTAX;
    case 'TestCommand':
      return BASH_ONLY;
    case 'AnsiCQuoted':
      return node.text.includes("\\'") ? BASH_ONLY : undefined;
    case 'Function':
    case 'Coproc':
    case 'Select':
    case 'ArithmeticFor':
    case 'ArithmeticCommand':
    case 'ArrayValue':
    case 'ExtendedGlob':
    case 'LocaleString':
    case 'FileDescriptorVariable':
      return SYNTAX;
    default:
      return undefined;
  }
}

/**
 * Undefined when the tree is deeper than anyone writes. The parser's own limit is higher, and silently drops commands.
 */
function nodesOf(root: SyntaxNode): SyntaxNode[] | undefined {
  const nodes: SyntaxNode[] = [];
  let isTooDeep = false;
  const visit = (node: SyntaxNode, depth: number): void => {
    isTooDeep ||= depth > MAX_TREE_DEPTH;
    nodes.push(node);
    if (!isTooDeep) forEachChild(node, (child) => visit(child, depth + 1));
  };
  visit(root, 0);
  return isTooDeep ? undefined : nodes;
}

function simpleCommands({ prefix, name, args, redirects }: Command, variables: Variables): SimpleCommand[] {
  if (!name) return [];
  const assignments = prefix.filter((each) => each.type === 'Assignment');
  const input = redirects.findLast((each) => each.type !== 'Redirect');
  return [
    {
      words: [...assignments, name, ...args].map((word) => readWord(word, variables)),
      input: input?.type === 'HereDoc' ? input.body.text : input?.target?.value,
    },
  ];
}

/** The words whose values we track: arguments, and the values of variables and here-strings. */
function valuesOf(node: SyntaxNode): readonly SyntaxNode[] {
  if (node.type === 'Command') return node.args;
  if (node.type === 'For') return node.wordlist ?? [];
  if (node.type === 'Assignment') return [node.value];
  return node.type === 'HereString' && node.target ? [node.target] : [];
}

/** Shells differ on what is inside backticks, and on whether `$((` starts arithmetic. */
const admittedSubstitutions = (nodes: SyntaxNode[]): SyntaxNode[] =>
  nodes
    .flatMap(valuesOf)
    .flatMap(partsOf)
    .filter(({ type, text }) => /^(CommandExpansion|ProcessSubstitution)$/.test(type) && /^[$<]\((?!\()/.test(text));

/** Inside a substitution, bash takes `END)` as the end of a here-document, and sh reads on. */
function hasClearEnd({ end, body, delimiter }: HereDoc, source: string): boolean {
  if (!delimiter || !/^[^\n()]*\n$/.test(source.slice(end, body.pos))) return false;
  const [closing = '', ...later] = source.slice(body.end).split(/\n\t*/);
  return closing === delimiter.value || (closing.startsWith(`${delimiter.value})`) && !later.includes(delimiter.value));
}

function firstObstacle(source: string, nodes: SyntaxNode[]): Offence | undefined {
  const admitted = new Set(admittedSubstitutions(nodes));
  for (const node of nodes) {
    const error = node.type === 'Script' ? node.errors?.[0] : undefined;
    if (error) return { part: source, reason: `does not parse (${error.message})`, advice: SYNTAX.advice };
    if (admitted.has(node)) continue;
    const isUnclear = node.type === 'HereDoc' && admitted.size > 0 && !hasClearEnd(node, source);
    const obstacle = isUnclear ? UNCLEAR_END : obstacleIn(node);
    if (obstacle) return { part: source.slice(node.pos, node.end), ...obstacle };
  }
  return undefined;
}

/** The parser takes seconds over thousands of open substitutions, so they are counted first, quoted or not. */
function opensTooMany(source: string): boolean {
  let open = 0;
  for (const bracket of source.match(/[$<>]\(|\)/g) ?? []) {
    open = bracket === ')' ? Math.max(0, open - 1) : open + 1;
    if (open > MAX_OPEN_SUBSTITUTIONS) return true;
  }
  return false;
}

export function readScript(source: string): Script {
  const nodes = opensTooMany(source) ? undefined : nodesOf(parse(source));
  if (!nodes) {
    const obstacle = { part: source, reason: 'is nested too deep to be checked', advice: SYNTAX.advice };
    return { commands: [], obstacle, isTooDeep: true };
  }
  const variables = variablesOf(nodes);
  // A `cat` that only quotes a text is neither allowed nor denied.
  const quoting = new Set(
    nodes.map((node) => node.type === 'CommandExpansion' && quotedText(node) && node.script?.commands[0]?.command),
  );
  return {
    commands: nodes.flatMap((node) =>
      node.type === 'Command' && !quoting.has(node) ? simpleCommands(node, variables) : [],
    ),
    obstacle: firstObstacle(source, nodes),
  };
}
