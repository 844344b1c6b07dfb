// The modes and inputs of the action, which are also the subcommands and flags of the command.

export const MODES = {
  init: 'Write a codex-roles.yml for the agents of this project, or a whole review from a template.',
  check: 'Check the agents, their models and the policy, and write nothing.',
  lock: 'Write codex-roles.lock: the model that each selector resolves to.',
  sync: "Write the roles into the project's .codex/agents, for plain Codex. No hook.",
  doctor: 'Rehearse your own Codex against a built-in model, before any paid request.',
  run: 'Give each role its tasks, with no main agent. Then verify and clean.',
  stage: 'Write the roles and the hook into the Codex home.',
  verify: 'Check what Codex did since stage.',
  clean: 'Remove all that stage added.',
  comment: "Post a report's findings on the job's pull request.",
} as const;

export type Mode = keyof typeof MODES;

export const isMode = (name: string): name is Mode => Object.hasOwn(MODES, name);

const EVERY = Object.keys(MODES).filter(isMode);
/** The modes that read agents. */
export const COMPILING: Mode[] = EVERY.filter((mode) => !['verify', 'clean', 'comment'].includes(mode));
/** The modes that read the config file. `verify` uses what was staged, which an agent cannot change. */
export const CONFIGURED: Mode[] = COMPILING.filter((mode) => mode !== 'init');
/** The modes that take many workflows side by side. The others take the one that is about to run. */
export const SURVEYING: Mode[] = ['init', 'check', 'lock'];
export const RUNNING_A_COMMAND: Mode[] = ['run', 'stage', 'doctor'];
/** The modes that stage, or that check whether a staging would pass. */
const STAGING: Mode[] = ['run', 'stage', 'check', 'doctor'];

interface Input {
  /** The modes that act on it. */
  modes: readonly Mode[];
  /** Whether the other modes accept it without a warning. They must if the action gives it a default. */
  isAlwaysAccepted?: boolean;
  /** The placeholder in the command's help. An input without one is a switch. */
  value?: string;
  help: string;
  /** Whether the flag may be repeated. Each gives one line of the input. */
  repeats?: boolean;
}

const INPUTS = {
  config: {
    modes: CONFIGURED,
    value: 'FILE|none',
    help: 'Default: codex-roles.yml, if there is one. A flag overrides it.',
  },
  workflow: {
    modes: COMPILING,
    value: 'FILE',
    repeats: true,
    help: 'Markdown with inline agents. check takes many, and globs.',
  },
  agents: {
    modes: COMPILING,
    value: 'PATH',
    repeats: true,
    help: 'Agent files, folders or globs. A leading ! excludes.',
  },
  catalog: { modes: COMPILING, value: 'FILE|URL|none', help: "The live models. Default: the provider's own list." },
  'catalog-headers': {
    modes: COMPILING,
    value: '"NAME: VALUE"',
    repeats: true,
    help: 'An extra header for the catalog request.',
  },
  provider: {
    modes: COMPILING,
    value: 'openai|github|codex',
    help: "codex asks Codex's own set-up. Default: the workflow's, else openai.",
  },
  model: {
    modes: CONFIGURED,
    value: 'SELECTOR',
    help: 'The main model, to check it. Under run, that of a role with none.',
  },
  aliases: {
    modes: CONFIGURED,
    value: 'YAML',
    repeats: true,
    help: 'A map from alias to models, such as "sonnet: large".',
  },
  require: {
    modes: [...CONFIGURED, 'verify'],
    value: 'ROLES',
    repeats: true,
    help: 'Roles that must complete, with commas between.',
  },
  'policy-file': { modes: CONFIGURED, value: 'FILE', help: 'The policy, in YAML or JSON.' },
  'org-policy': {
    modes: STAGING,
    value: 'FILE',
    help: "The organisation's policy. It applies beside the repository's.",
  },
  'rules-from': {
    modes: STAGING,
    value: 'base|checkout|REF',
    help: 'Read the agents, config file, lock and policy from that commit.',
  },
  base: { modes: STAGING, value: 'REF', help: "What the changes are counted from. Default: the pull request's base." },
  prices: {
    modes: CONFIGURED,
    value: 'YAML',
    repeats: true,
    help: 'A map from model to its input, cached and output price.',
  },
  'fail-on': {
    modes: EVERY,
    value: 'CODES',
    repeats: true,
    help: 'Warnings that count as errors. "warnings" means all.',
  },
  ignore: { modes: EVERY, value: 'CODES', repeats: true, help: 'Warnings to hide, with commas between.' },
  update: { modes: ['lock'], help: 'Resolve every selector again, and print what moved.' },
  template: {
    modes: ['init'],
    value: 'review',
    help: 'Write a reviewer, its policy and a workflow for pull requests.',
  },
  owner: {
    modes: ['init'],
    value: 'ACCOUNT',
    help: "The GitHub account that hosts codex-roles, for the template's workflow.",
  },
  live: { modes: ['doctor'], help: 'Also send one small request for each model to the real provider.' },
  hook: {
    modes: STAGING.filter((mode) => mode !== 'run'),
    isAlwaysAccepted: true,
    help: 'Install no hook. verify then uses only the rollouts.',
  },
  verify: {
    modes: ['run', 'stage', 'verify'],
    isAlwaysAccepted: true,
    value: 'fail|warn|off',
    help: 'What errors after the run do. Default: fail.',
  },
  sarif: { modes: ['run', 'stage', 'verify'], value: 'FILE', help: "Write the workers' findings there, as SARIF." },
  transcript: {
    modes: ['run', 'stage', 'verify'],
    help: "Add each worker's task, last message and commands to the report.",
  },
  memory: { modes: ['run'], value: 'FILE', help: 'Reuse the results in this file, and keep its findings standing.' },
  report: { modes: ['comment'], value: 'FILE', help: 'The JSON report to post, or a folder that contains it.' },
  'codex-home': {
    modes: ['run', 'stage', 'doctor', 'verify', 'clean'],
    isAlwaysAccepted: true,
    value: 'FOLDER',
    help: 'Default: $CODEX_HOME, else ~/.codex.',
  },
  'working-directory': {
    modes: EVERY,
    value: 'FOLDER',
    help: 'The project that Codex runs in. Relative paths start here.',
  },
} as const satisfies Record<string, Input>;

export type InputName = keyof typeof INPUTS;

export const INPUT_NAMES = Object.keys(INPUTS) as InputName[];

export const inputOf = (name: InputName): Input => INPUTS[name];
