// The `codex exec` of a `run`: the user's command, with the dispatcher as its main model.
import {
  asOverrides,
  type CodexCommand,
  FULL_ACCESS,
  hasFlag,
  readCommand,
  WORKSPACE_WRITE,
} from '../codex/command.ts';
import { definedRoles } from '../codex/role-definitions.ts';
import type { Setup } from '../codex/setup.ts';
import { WEB_TOOL } from '../codex/tool-names.ts';
import { Refusal } from '../diagnostics.ts';
import { type Policy, policiesOf } from '../policy/policy.ts';
import { allLimits } from '../policy/tools/tool-limits.ts';
import { quote } from '../text/phrases.ts';
import { asMapping, type Mapping } from '../values.ts';
import { personalitiesOf } from './roles.ts';

export const DEFAULT_COMMAND = ['codex', 'exec'];

/** Codex knows no such model, and so gives it the tools of v1. */
const DISPATCHER_MODEL = 'codex-roles';
const PROMPT = 'codex-roles hands out the tasks of this run.';

/** These turn off what makes each request of a worker longer. A set-up that sets one of them keeps its own value. */
const UNUSED: Mapping = {
  'features.goals': false,
  'features.apps': false,
  'features.plugins': false,
  'features.tool_suggest': false,
  'features.image_generation': false,
  'features.sleep_tool': false,
  'skills.include_instructions': false,
  include_collaboration_mode_instructions: false,
  'tools.experimental_request_user_input.enabled': false,
  model_reasoning_summary: 'none',
};

/** Checks the user's command, and adds `exec` if it is missing. */
export function commandToRun(words: string[]): string[] {
  const refusal = (problem: string, fix: string) => new Refusal('usage', problem, fix);
  const command = readCommand(words);
  if (!command?.isDirect) {
    throw refusal('The command of run must start Codex itself.', 'Give "codex exec" and its flags, or use stage.');
  }
  const { subcommand = 'exec', operands, flags } = command;
  const stray = subcommand === 'exec' ? operands[0] : subcommand;
  if (stray !== undefined) {
    const fix = 'Give only "codex exec" and its flags. For a prompt, use stage.';
    throw refusal(`run writes the tasks itself, so its command takes no ${quote(stray)}.`, fix);
  }
  const unfit = flags.find(({ name }) => ['ephemeral', 'cloud', 'remote'].includes(name));
  if (unfit) throw refusal(`With ${unfit.rawName}, run could not read what the workers did.`, 'Leave it out.');
  return command.subcommand ? words : [...words, 'exec'];
}

interface CommandSettings {
  policy: Policy;
  /** The path of each role's file in the home. */
  files: { name: string; file: string }[];
  /** The roles that have tasks. */
  working: string[];
  maxParallel: number;
  /** The settings that point Codex at the relay. */
  settings: Mapping;
}

export function dispatchingCommand(words: string[], setup: Setup, terms: CommandSettings): string[] {
  const command = setup.command as CodexCommand;
  const rules = policiesOf(terms.policy).flatMap(({ roles }) =>
    roles.filter(({ name }) => terms.working.includes(name)),
  );
  const allowed = rules.flatMap((each) => allLimits(each).allow);
  const searchesWeb = hasFlag(command, 'search') || allowed.some(({ tools }) => tools.includes(WEB_TOOL));
  const unused = Object.entries({ ...UNUSED, ...(!searchesWeb && { web_search: 'disabled' }) });
  const settings = {
    ...Object.fromEntries(unused.filter(([key]) => !setup.loaded.setting(...key.split('.')))),
    ...terms.settings,
    personality: personalitiesOf(setup).dispatcher,
    'features.multi_agent': true,
    'features.multi_agent_v2': false,
    // They start an agent of Codex's own, whose first request would be taken for the main thread's.
    'features.memories': false,
    // The dispatcher reads the main thread's requests.
    'features.enable_request_compression': false,
    // If we are killed, Codex must not wait for the relay for ever.
    'features.unbounded_connection_retries': false,
    agents: agentsTable(setup, terms),
  };
  const choosesSandbox =
    hasFlag(command, 'sandbox', ...FULL_ACCESS, ...WORKSPACE_WRITE) ||
    setup.only('flags', 'profile').setting('sandbox_mode');
  const writes = allowed.some(({ paths }) => paths?.length);
  // An older Codex drops each -c before exec when there is another after it, so they are all given again.
  const given = command.flags.filter(({ name }) => name === 'config').flatMap(({ value }) => value ?? []);
  const replaced = command.flags.flatMap(({ name, words = [] }) => (['model', 'config'].includes(name) ? words : []));
  return [
    ...words.filter((word, index) => !replaced.includes(index) && (word !== '--' || index < command.launcher.length)),
    ...['json', 'skip-git-repo-check'].flatMap((name) => (hasFlag(command, name) ? [] : `--${name}`)),
    ...(choosesSandbox ? [] : [`--sandbox=${writes ? 'workspace-write' : 'read-only'}`]),
    `--model=${DISPATCHER_MODEL}`,
    ...[...given, ...asOverrides(settings)].flatMap((override) => ['-c', override]),
    PROMPT,
  ];
}

/** A role's name may hold a dot, so the whole table is given, with what earlier flags put into it. */
function agentsTable(setup: Setup, { files, maxParallel }: CommandSettings): Mapping {
  const { max_concurrent_threads_per_session: _, ...given } = asMapping(setup.only('flags').values.agents);
  // Codex would take a synced file in place of ours, which alone has the model and the personality.
  const synced = definedRoles(setup.only('project')).value.definitions.map(({ name }) => name);
  const pinned = files.filter(({ name }) => synced.includes(name));
  return {
    ...given,
    ...Object.fromEntries(pinned.map(({ name, file }) => [name, { config_file: file }])),
    // A worker that has ended keeps its place until it is closed, which comes after the next spawn.
    max_threads: 2 * maxParallel,
  };
}
