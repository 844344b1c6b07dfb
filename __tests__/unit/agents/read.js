// Agents read as a staging reads them, short of resolving their models.
import { join } from 'node:path';
import { readAgentFile, readAgentFiles } from '../../../src/agents/agent-files.ts';
import { validateAgents } from '../../../src/agents/validate.ts';
import { readWorkflow } from '../../../src/agents/workflow.ts';
import { collect } from '../../../src/diagnostics.ts';
import { Project } from '../../../src/files/project.ts';
import { Excerpt } from '../../../src/text/excerpt.ts';
import { scratch, write } from '../../support/sandbox.js';

function judged(declarations, found) {
  const { value: agents, diagnostics: more } = validateAgents(declarations);
  const diagnostics = [...found, ...more];
  return { agents, agent: agents[0], diagnostics, codes: diagnostics.map(({ code }) => code) };
}

export function readText(text, file = 'agents/a.md') {
  const { value, diagnostics } = collect((sink) => readAgentFile(Excerpt.of(file, text), sink));
  return judged(value ? [value] : [], diagnostics);
}

/** A repository in a scratch folder. */
export function projectOf(files, folder = 'project') {
  const root = join(scratch(), folder);
  for (const [name, content] of Object.entries({ '.git/HEAD': '', ...files })) write(join(root, name), content);
  return new Project(root);
}

export function readFiles(project, ...patterns) {
  const { value, diagnostics } = readAgentFiles(patterns, project);
  return judged(value, diagnostics);
}

export function readFlow(project, name) {
  const { value, diagnostics } = readWorkflow(project.locate(project.resolve(name)), project);
  return { workflow: value, ...judged(value?.declarations ?? [], diagnostics) };
}
