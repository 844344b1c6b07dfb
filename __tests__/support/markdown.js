// Markdown as a reader gets it, by GitHub's own renderer. Use it under `testWith('cmark-gfm')`.
import { execFileSync } from 'node:child_process';

const EXTENSIONS = ['table', 'strikethrough', 'autolink', 'tagfilter', 'tasklist', 'footnotes'];

export const htmlOf = (markdown) =>
  execFileSync('cmark-gfm', ['--unsafe', ...EXTENSIONS.flatMap((name) => ['--extension', name])], {
    input: markdown,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });

const CHARACTERS = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

export const textOf = (html) => html.replace(/<[^>]*>/g, '').replace(/&\w+;/g, (entity) => CHARACTERS[entity]);

/** GitHub looks for mentions, references, emoji and formulas in all that is not code. */
export const outsideCode = (html) => html.replace(/<code[^>]*>[^<]*<\/code>/g, ' ');
