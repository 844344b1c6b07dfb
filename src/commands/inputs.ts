// The inputs of the action, which are also the flags of the command.

export const MODES = {
  stage: 'Read and resolve the agents, then write the roles and the hook.',
  check: 'Read and resolve the agents of many workflows, and write nothing.',
  verify: 'Judge what Codex did since stage.',
  clean: 'Remove all that stage added.',
} as const;

export type Mode = keyof typeof MODES;

export const isMode = (name: string): name is Mode => Object.hasOwn(MODES, name);

interface Input {
  modes: readonly Mode[];
  /** The placeholder in the command's help. */
  value: string;
  help: string;
  /** Whether the flag may be repeated. Each gives one line of the input. */
  repeats?: boolean;
}

const READING = ['stage', 'check'] as const;
const EVERY = ['stage', 'check', 'verify', 'clean'] as const;

export const INPUTS = {
  workflow: {
    modes: READING,
    value: 'FILE',
    repeats: true,
    help: 'Markdown with inline agents. check takes many, and globs.',
  },
  agents: {
    modes: READING,
    value: 'PATH',
    repeats: true,
    help: 'Agent files, folders or globs. A leading ! excludes.',
  },
  catalog: { modes: READING, value: 'FILE|URL|none', help: "The live models. Default: the provider's own list." },
  'catalog-headers': {
    modes: READING,
    value: '"NAME: VALUE"',
    repeats: true,
    help: 'An extra header for the catalog request.',
  },
  provider: { modes: READING, value: 'openai|github', help: "Default: the workflow's, else openai." },
  model: { modes: READING, value: 'SELECTOR', help: 'The main model, to check it too. It never configures Codex.' },
  aliases: {
    modes: READING,
    value: 'YAML',
    repeats: true,
    help: 'A map from alias to models, such as "sonnet: large".',
  },
  require: {
    modes: [...READING, 'verify'],
    value: 'ROLES',
    repeats: true,
    help: 'Roles that must complete, with commas between.',
  },
  'policy-file': { modes: READING, value: 'FILE', help: 'The dispatch policy, in YAML or JSON.' },
  hook: { modes: EVERY, value: '', help: 'Install no hook. verify then judges the rollouts alone.' },
  verify: { modes: EVERY, value: 'fail|warn|off', help: 'What findings after the run do. Default: fail.' },
  'codex-home': { modes: EVERY, value: 'FOLDER', help: 'Default: $CODEX_HOME, else ~/.codex.' },
  'working-directory': {
    modes: EVERY,
    value: 'FOLDER',
    help: 'The project that Codex runs in. Relative paths start here.',
  },
} as const satisfies Record<string, Input>;

export type InputName = keyof typeof INPUTS;

export const INPUT_NAMES = Object.keys(INPUTS) as InputName[];

export const inputOf = (name: InputName): Input => INPUTS[name];
