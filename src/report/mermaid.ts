// Mermaid diagrams in which users' text stays text.
import type { Dispatch } from '../run-report.ts';
import { clip } from '../text/phrases.ts';
import { visible } from '../text/plain.ts';
import { unique } from '../values.ts';

/** Only letters and a few harmless marks stay. All else becomes one of Mermaid's entities. */
export const label = (text: string): string =>
  visible(clip(text, 50)).replace(/[^\p{L}\p{N} .,-]/gu, (character) => `#${character.codePointAt(0)};`);

export const diagram = (opening: string, statements: string[]): string =>
  `\`\`\`mermaid\n${opening}\n${statements.map((statement) => `  ${statement}\n`).join('')}\`\`\`\n\n`;

/** Mermaid refuses a diagram of over 50,000 characters, and nobody could read one. */
const MOST_EDGES = 20;

/** Who spawned whom, by role, with the number of workers on each edge. */
export function spawnGraph({ edges, roles }: Dispatch): string {
  const shown = edges.slice(0, MOST_EDGES);
  const names = unique(shown.flatMap(({ from, to }) => (from === null ? [to] : [from, to])));
  const idOf = (name: string | null) => (name === null ? 'main' : `r${names.indexOf(name)}`);
  const nodes = names.map((name) => {
    const row = roles.find(({ role }) => role === name);
    const lines = [name, row?.models.join(', ') ?? ''].filter(Boolean).map(label);
    return `${idOf(name)}["${lines.join('<br>')}"]${row?.completed === 0 ? ':::unfinished' : ''}`;
  });
  const statements = [
    'main(["main agent"])',
    ...nodes,
    ...shown.map(({ from, to, count }) => `${idOf(from)} -->|${count}| ${idOf(to)}`),
    ...(edges.length > shown.length ? [`main -.-> more["${edges.length - shown.length} more"]`] : []),
    'classDef unfinished stroke:#cf222e,stroke-width:2px',
  ];
  return diagram('flowchart LR', statements);
}
