import { join } from 'node:path';
import { ROOT, read } from './sandbox.js';

export const page = (name) => read(join(ROOT, 'docs', name));

export const blocksOf = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);
