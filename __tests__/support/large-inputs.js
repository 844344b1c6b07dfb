// Inputs at and past the limits. The tests check the answers, and the benchmark the time that they take.
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const block = (name, frontmatter = '', body = 'Work.') =>
  `## agent: \`${name}\`\n---\ndescription: d\nmodel: small\n${frontmatter}---\n${body}\n`;
const levels = (count, make) => Object.fromEntries(times(count, (level) => [`${level}.md`, make(level)]));

const BOMB = `a0: &a0 [x, x]\n${times(30, (level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]\n`).join('')}`;
const doubling = (leaf) => ({
  'workflow.md': block('a', '', '{{#runtime-import 0.md}}'),
  ...levels(16, (level) => (level === 15 ? leaf : `{{#runtime-import ${level + 1}.md}}\n`.repeat(2))),
});

export const OVER_THE_LIMIT = {
  'a large file': { names: '2 MiB', files: () => ({ 'agents/a.md': 'x'.repeat(2 ** 21 + 1) }) },
  'a large catalog': {
    names: '16 MiB',
    files: () => ({ 'workflow.md': block('a'), 'catalog.json': ' '.repeat(2 ** 24 + 1) }),
  },
  'too many agent files': {
    names: '5,000 agents',
    files: () => Object.fromEntries(times(5001, (index) => [`agents/${index}.md`, 'Work.'])),
  },
  'too many blocks': {
    names: '5,000 agents',
    files: () => ({ 'workflow.md': times(5001, (index) => block(`a${index}`)).join('') }),
  },
  'a chain of 17 imports': {
    names: '16 deep',
    files: () => ({ 'workflow.md': '{{#import 0.md}}', ...levels(17, (level) => `{{#import? ${level + 1}.md}}`) }),
  },
  'an import cycle': {
    names: '"0.md" imports "1.md" imports "0.md"',
    files: () => ({
      'workflow.md': '{{#import 0.md}}',
      ...levels(2, (level) => `---\nimports: [${1 - level}.md]\n---\n`),
    }),
  },
  'an import that doubles': { names: '10,000 imports', files: () => doubling('x') },
  'a large import that doubles': { names: '16 MiB', files: () => doubling('word '.repeat(200_000)) },
  'comments that double': { names: '16 MiB', files: () => doubling('x<!---->'.repeat(250_000)) },
  'an alias bomb': { names: 'YAML aliases', files: () => ({ 'workflow.md': block('a', BOMB) }) },
  'an alias that holds itself': { names: 'YAML aliases', files: () => ({ 'workflow.md': block('a', 'x: &x [*x]\n') }) },
  'deep nesting': { names: '100 deep', files: () => ({ 'workflow.md': block('a', `x: ${'['.repeat(1e6)}\n`) }) },
};

const inBody = (unit) => (size) => block('a', '', `Work.\n${unit.repeat(size / unit.length)}.`);
const inFrontmatter = (start, unit) => (size) => block('a', `${start}${unit.repeat(size / unit.length)}x\n`);

/** Each makes a workflow of about the given size, of a kind that makes careless scanning quadratic. */
export const UNDER_THE_LIMIT = {
  newlines: inBody('\n'),
  spaces: inBody(' '),
  backticks: inBody('`'),
  quotes: inBody('"'),
  hashes: inBody('#'),
  headings: inBody('#\n'),
  fences: inBody('```a\n'),
  comments: inBody('a<!---->'),
  'open comments': inBody('<!--'),
  'open imports': inBody('{{#import '),
  'frontmatter spaces': inFrontmatter('name: a', ' '),
  'frontmatter lines': inFrontmatter('x:\n  - ', 'y\n  - '),
};
