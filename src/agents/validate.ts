import { type Diagnosed, type Diagnostic, error, warning } from '../diagnostics.ts';
import { LIMITS, pastLimit } from '../input-limits.ts';
import { MAIN } from '../role.ts';
import { clip, quote, where } from '../text/phrases.ts';
import { compareText, sum } from '../values.ts';
import type { Agent, Declaration } from './agent.ts';

const BUILT_IN_ROLES = ['default', 'explorer', 'worker'];
const DESCRIPTIONS_BUDGET = 32_000;

/** Checks the declarations of one run together. Faulty ones are returned too, so that their models get checked. */
export function validateAgents(declarations: Declaration[]): Diagnosed<Agent[]> {
  if (declarations.length > LIMITS.agents.max) return { value: [], diagnostics: [pastLimit(LIMITS.agents).diagnostic] };
  const diagnostics: Diagnostic[] = [];
  const sorted = declarations.toSorted(
    (a, b) => compareText(a.name, b.name) || compareText(a.place.file, b.place.file),
  );
  const agents = sorted.map((declaration, index) => {
    diagnostics.push(...problemsOf(declaration, sorted[index - 1]));
    return { ...declaration, description: declaration.description ?? firstSentence(declaration.instructions) };
  });
  diagnostics.push(...descriptionsTooLong(agents));
  return { value: agents, diagnostics };
}

function* problemsOf(declaration: Declaration, previous: Declaration | undefined): Generator<Diagnostic> {
  const { place, instructions, description, expression } = declaration;
  const name = quote(declaration.name);
  if (previous?.name === declaration.name) {
    const problem = `The agent ${name} is also declared at ${quote(where(previous.place))}.`;
    yield error('duplicate_name', problem, 'Rename or exclude one.', place);
  }
  if (declaration.name.toLowerCase() === MAIN) {
    yield error('reserved_name', `The name ${name} is reserved for the main agent.`, 'Rename this agent.', place);
  }
  if (BUILT_IN_ROLES.includes(declaration.name)) {
    const problem = `${name} replaces Codex's own role of that name.`;
    yield warning('builtin_replaced', problem, 'Rename it to keep both.', place);
  }
  if (instructions === '') {
    const problem = `The agent ${name} has no instructions.`;
    yield error('blank_instructions', problem, 'Write them below its frontmatter.', place);
  } else if (description === undefined) {
    const problem = `The agent ${name} has no description, so its first sentence is used.`;
    const fix = 'Add "description:", because the main agent chooses a role by it.';
    yield warning('missing_description', problem, fix, place);
  }
  if (expression) {
    const problem = `The instructions of ${name} contain a \${{ }} expression. It is not evaluated, so the worker reads it as written.`;
    yield warning('expression_not_evaluated', problem, '', expression);
  }
}

/** Taken from the first paragraph of prose, or else from the first heading. */
function firstSentence(instructions: string): string {
  const head = instructions.slice(0, 4096);
  const prose = head.replace(/^#+[ \t].*$/gm, '').trim() || head.replace(/^#+[ \t]+/, '');
  const [paragraph = ''] = prose.split(/\n\s*\n/);
  const sentence = /^.*?([.!?](?=\s|$)|[\u3002\uff01\uff1f])/s.exec(paragraph)?.[0] ?? paragraph;
  return clip(sentence.replace(/\s+/g, ' ').trim(), 300);
}

function descriptionsTooLong(agents: Agent[]): Diagnostic[] {
  const bytes = sum(agents.map((agent) => Buffer.byteLength(agent.description)));
  if (bytes <= DESCRIPTIONS_BUDGET) return [];
  const problem = `The descriptions total ${Math.ceil(bytes / 1000)} kB, over 32 kB, and Codex sends them all with each request of the main agent.`;
  return [warning('descriptions_too_long', problem, 'Stage fewer agents, or shorten them.')];
}
