// What a result depends on, besides its own file or item.
import { dirname, join } from 'node:path';
import { removeFromInstructions } from '../codex/withheld.ts';
import type { Compiled } from '../compile/compiled.ts';
import type { Config } from '../config/config.ts';
import { unlessRefused } from '../diagnostics.ts';
import { sha256 } from '../files/hash.ts';
import { isFile, isWithin } from '../files/paths.ts';
import { readBytes, readText } from '../files/read.ts';
import { LIMITS } from '../input-limits.ts';
import { policiesOf, rulesOf } from '../policy/policy.ts';
import type { Item } from '../run/ledger.ts';
import { asText, isMapping } from '../values.ts';
import { digestOf } from './format.ts';
import type { ReuseTerms } from './reuse.ts';

/** A worker inherits these from Codex's set-up. */
const INHERITED = ['model_provider', 'model_reasoning_effort', 'instructions', 'model_instructions_file'];

/** The other keys of the policy affect only the verdict on a result. */
const rulesForWorker = ({ policy }: Compiled, role: string) =>
  policiesOf(policy).map((each) => {
    const { answer, minCompleted, maxTokens, maxToolCalls, maxSeconds, denyTools, toolLimits } =
      rulesOf(each, role) ?? {};
    return [answer, minCompleted, maxTokens, maxToolCalls, maxSeconds, denyTools?.join() ?? '', toolLimits];
  });

export function setUpReader({ project }: Config, compiled: Compiled): ReuseTerms['setUpOf'] {
  const settings = INHERITED.map((key) => asText(compiled.setup.loaded.setting(key)?.value));
  const ofHome = [compiled.home.agentsMd, compiled.home.agentsMdOverride].map((path) =>
    removeFromInstructions(unlessRefused(() => readText(path)) ?? ''),
  );
  const inherited = [settings, ofHome];
  const agentsMdIn = (folder: string) => compiled.agentsMdOf(join(project.directory, folder, 'AGENTS.md'));
  const known = new Map<string, string>();
  return (role, file) => {
    const folder = dirname(file?.file ?? '.');
    const key = JSON.stringify([role, folder]);
    // Not the staged file, since its briefing differs from run to run.
    const roleFile = compiled.teams[0]?.roles.find(({ name }) => name === role)?.sha256;
    const digest =
      known.get(key) ??
      digestOf(role, roleFile, rulesForWorker(compiled, role), inherited, agentsMdIn('.'), agentsMdIn(folder));
    known.set(key, digest);
    return digest;
  };
}

const textsIn = (value: unknown): string[] =>
  (isMapping(value) || Array.isArray(value) ? Object.values(value) : [value]).filter(
    (each) => typeof each === 'string',
  );

/** An item such as "src/cart.js" or {"file": "src/cart.js"} depends on that file's content. */
export const namedFilesReader =
  ({ project }: Config) =>
  ({ value }: Item): string[] =>
    textsIn(value)
      .filter((text) => /^[^\0\n]{1,255}$/.test(text))
      .map((text) => project.resolve(text))
      .filter((path) => isWithin(project.root, path) && isFile(path))
      .map((path) => sha256(unlessRefused(() => readBytes(path, path, LIMITS.diff)) ?? ''));
