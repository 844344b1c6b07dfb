import { COMPILING, INPUT_NAMES, inputOf, MODES, type Mode } from '../config/inputs.ts';

type Row = readonly [string, string];

function rows(pairs: Row[]): string {
  const width = Math.max(...pairs.map(([name]) => name.length));
  return pairs.map(([name, help]) => `  ${name.padEnd(width)}  ${help}`).join('\n');
}

const COMMON: Row[] = [
  ['--json', 'Print the report as JSON, and nothing else.'],
  ['-h, --help', 'Show this help.'],
  ['-V, --version', 'Show the version.'],
];

const COMMANDS: Partial<Record<Mode, string>> = {
  run: 'The Codex to start, with its flags and no prompt. Default: codex exec.',
  stage: 'Run it once staging has succeeded, then verify and clean.',
  doctor: 'The Codex to rehearse, with its flags. Default: codex.',
};

const EXAMPLES: Record<Mode, Row[]> = {
  init: [
    ['codex-roles init --template review', 'A required review of pull requests. It needs no agents.'],
    ['codex-roles init', 'From .claude/agents, .github/agents, .cursor/agents and .github/workflows'],
  ],
  check: [
    ['codex-roles check', 'What codex-roles.yml names, or else the usual folders'],
    ['codex-roles check prompts/*.md', 'These workflows'],
  ],
  lock: [
    ['codex-roles lock', 'Keep the locked models that are still live, and add what is new'],
    ['codex-roles lock --update', 'Move every selector to its newest model'],
  ],
  sync: [['codex-roles sync && codex', 'Plain Codex, with your agents as its roles']],
  doctor: [
    ['codex-roles doctor', 'Needs no key, and costs nothing'],
    ['codex-roles doctor -- codex --profile ci', 'With the flags of the real run'],
  ],
  run: [
    ['codex-roles run --base origin/main', 'Review what this branch changes'],
    ['codex-roles run -- codex exec --profile ci', 'With flags for Codex'],
  ],
  stage: [
    ['codex-roles stage -- codex exec "Review this branch"', 'One guarded and verified run'],
    ['codex-roles stage -- codex --no-daemon', 'The same, interactively'],
  ],
  verify: [['codex-roles verify --require reviewer', 'Also fail unless a reviewer completed']],
  clean: [['codex-roles clean', 'Your own roles, hooks and settings stay']],
  comment: [['codex-roles comment --report report.json', 'In a GitHub job, with CODEX_ROLES_GITHUB_TOKEN set']],
};

const EXIT_STATUS = 'Exit status: 0 passed, 1 failed, 2 wrong usage. A failing command passes its own status on.';
const KEY = "The catalog's key is CODEX_ROLES_API_KEY, or the provider's own variable, such as OPENAI_API_KEY.";

const paragraphs = (...texts: string[]): string => `${texts.join('\n\n')}\n`;

export function helpText(mode: Mode | undefined): string {
  if (mode === undefined) {
    return paragraphs(
      'Usage: codex-roles <subcommand> [flags]',
      'Markdown sub-agents as native Codex roles: checked, guarded and verified.',
      rows(Object.entries(MODES)),
      `Start with "codex-roles init". "codex-roles <subcommand> --help" lists the flags.\n${EXIT_STATUS}`,
    );
  }
  const flags = INPUT_NAMES.filter((name) => inputOf(name).modes.includes(mode)).map(
    (name): Row => [name === 'hook' ? '--no-hook' : `--${name} ${inputOf(name).value ?? ''}`, inputOf(name).help],
  );
  const command = COMMANDS[mode];
  return paragraphs(
    `Usage: codex-roles ${mode} [flags]${command ? ' [-- COMMAND...]' : ''}`,
    MODES[mode],
    rows([...flags, ...(command ? [['-- COMMAND...', command] as const] : []), ...COMMON]),
    `Examples:\n${rows(EXAMPLES[mode])}`,
    COMPILING.includes(mode) ? `${KEY}\n${EXIT_STATUS}` : EXIT_STATUS,
  );
}
