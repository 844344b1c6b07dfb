import { expect, test } from '@jest/globals';
import { fixture, read } from '../../support/sandbox.js';
import { projectOf, readFiles, readFlow } from './read.js';

const FILES = {
  'workflow.md': read(fixture('review.md')),
  'shared/writer.md': read(fixture('shared/writer.md')),
  'agents/a.md':
    '---\nname: ayudante\ndescription: >\n  Überprüft\n  日本語\ntools: Read, Grep\n---\nПроверь это.\n\nשלום\n',
};

function readAll(files) {
  const project = projectOf(files);
  const results = [readFlow(project, 'workflow.md'), readFiles(project, 'agents')];
  return {
    messages: results.flatMap(({ diagnostics }) => diagnostics.map(({ message }) => message)),
    agents: results
      .flatMap(({ agents }) => agents)
      .map(({ name, description, instructions, model, restrictions }) => ({
        name,
        description,
        // Spaces at the end of a line of instructions are the user's text.
        instructions: instructions.replace(/ +$/gm, ''),
        values: [model, ...restrictions].map((each) => each?.value),
      })),
  };
}

test.each([
  ['a BOM', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['blank lines at the start', (text) => `\n \n${text}`],
  ['trailing spaces', (text) => text.replaceAll('\n', '  \n')],
  ['no final newline', (text) => text.trimEnd()],
])('agents are the same with %s', (_, change) => {
  const clean = readAll(FILES);
  expect(clean.agents.at(-1)).toMatchObject({ description: 'Überprüft 日本語', values: [undefined, 'Read, Grep'] });
  expect(readAll(Object.fromEntries(Object.entries(FILES).map(([name, text]) => [name, change(text)])))).toEqual(clean);
});

test.each([
  ['Latin-1', (text) => Buffer.from(`${text}\n# café`, 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 without a BOM', (text) => Buffer.from(text, 'utf16le')],
])('%s is refused by the name of the file', (_, encode) => {
  for (const [name, text] of Object.entries(FILES)) {
    expect(readAll({ ...FILES, [name]: encode(text) }).messages.join()).toContain(`"${name}" is not UTF-8`);
  }
});
