import { clip } from '../text/phrases.ts';
import { visible } from './plain.ts';

/** Only letters and a few harmless marks stay. All else becomes one of Mermaid's entities. */
export const label = (text: string): string =>
  visible(clip(text, 50)).replace(/[^\p{L}\p{N} .,-]/gu, (character) => `#${character.codePointAt(0)};`);

export const diagram = (opening: string, statements: string[]): string =>
  `\`\`\`mermaid\n${opening}\n${statements.map((statement) => `  ${statement}\n`).join('')}\`\`\`\n\n`;
