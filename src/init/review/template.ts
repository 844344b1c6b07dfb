// The files of templates/review, fitted to a project.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Declaration } from '../../agents/agent.ts';
import type { Environment } from '../../environment.ts';
import { aliasLines, scalar } from '../draft.ts';

export const REVIEWER = { name: 'reviewer', path: '.github/agents/reviewer.md' };
export const WORKFLOW_PATH = '.github/workflows/review.yml';

/** The first choice of the template's own reviewer. */
const MODEL = 'openai/gpt-6.1-sol';

export const templatePath = ({ distFolder }: Environment, name: string): string =>
  join(distFolder, '..', 'templates', 'review', name);

export const templateText = (environment: Environment, name: string): string =>
  readFileSync(templatePath(environment, name), 'utf8');

export const workflowText = (environment: Environment, owner = 'OWNER'): string =>
  templateText(environment, 'review.yml').replaceAll('OWNER/', `${owner}/`);

/** `reviewer` is the project's own, and `aliases` are the lines that its model needs. */
export function configText(environment: Environment, reviewer?: Declaration, aliases: string[] = []): string {
  const text = templateText(environment, 'codex-roles.yml');
  if (!reviewer) return text;
  const own = text
    .replace(REVIEWER.path, () => scalar(reviewer.place.file))
    .replace(` ${REVIEWER.name}:`, () => ` ${scalar(reviewer.name)}:`);
  // It would otherwise run on Codex's default model, which may have no price yet.
  const inherits = /\binherit\b/i.test([reviewer.model?.value ?? 'inherit', aliases].join());
  const sections = [
    ...(inherits ? [['# The model of an agent that inherits its model.', `model: ${MODEL}`]] : []),
    ...(aliases.length > 0 ? [aliasLines(aliases)] : []),
  ];
  return own + sections.map((lines) => `\n${lines.join('\n')}\n`).join('');
}
