// The text of a first codex-roles.yml.
import { priceLines } from '../prices/cost.ts';

export interface Draft {
  agents: string[];
  /** Agent files whose name an earlier file has. */
  duplicates: string[];
  /** Files in the agents' folders that are not agents. */
  skipped: string[];
  workflows: string[];
  catalog?: string;
  /** Whether this machine has no list of models. The file does not say so, since a job may have one. */
  isUnchecked?: boolean;
  provider?: string;
  /** Lines of `name: model`. */
  aliases: string[];
  /** The models in use that have no price, and so would fail a `max-cost`. */
  unpriced: string[];
}

export const scalar = (text: string): string =>
  /^[\w.][\w./*-]*$/.test(text) && !/^null$/i.test(text) ? text : JSON.stringify(text);
const items = (paths: string[]): string[] => paths.map((path) => `  - ${scalar(path)}`);
const when = (isWanted: unknown, lines: string[]): string[] => (isWanted ? lines : []);

function modelLines({ catalog, provider }: Draft): string[] {
  return [
    "# Which models are live. Without these two keys, OpenAI's list is fetched with your key.",
    '# "provider: codex" asks your own Codex, which suits a ChatGPT login or a gateway.',
    provider ? `provider: ${provider}` : '# provider: codex',
    ...when(catalog === 'none', [
      '# With this line no model is checked, even with a key. Remove it once you have a key or Codex.',
    ]),
    catalog ? `catalog: ${scalar(catalog)}` : '# catalog: models.json',
  ];
}

export const aliasLines = (aliases: string[]): string[] => [
  '# The provider cannot serve these names, so each is mapped to another model. "inherit" is the main agent\'s.',
  'aliases:',
  ...aliases.map((line) => `  ${line}`),
];

export function draftText(draft: Draft): string {
  const { agents, duplicates, skipped, workflows, aliases, unpriced } = draft;
  const sections = [
    [
      '# The settings of codex-roles, for the laptop, the pull request and the job. An input or a flag overrides this file.',
    ],
    when(agents.length, [
      '# One agent per file: files, folders or globs. A leading ! excludes.',
      'agents:',
      ...items([...agents, ...skipped]),
      ...when(duplicates.length, ['  # Another file has the same agent name as each of these.', ...items(duplicates)]),
    ]),
    when(workflows.length, ['# Markdown with inline agents.', 'workflow:', ...items(workflows)]),
    modelLines(draft),
    aliases.length > 0 ? aliasLines(aliases) : ['# Names of your own for models.', '# aliases:', '#   sonnet: large'],
    [
      'policy:',
      "  # Enforce each agent's own tools, readonly and maxTurns. This is the default.",
      '  declared-limits: enforce',
      '  # Fail a run that loses more workers than this. End one that costs more US dollars, or takes more seconds.',
      '  # max-failed: 20%',
      '  # max-cost: 5',
      '  # max-seconds: 900',
    ],
    when(unpriced.length, [
      '# max-cost needs a price for each of these: the dollars for a million tokens.',
      '# prices:',
      ...priceLines(unpriced).map((line) => `#   ${line}`),
    ]),
    // After the policy, where it means the same if it is indented by mistake.
    ['# Roles that each Codex run must complete.', '# require: [reviewer]'],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}
