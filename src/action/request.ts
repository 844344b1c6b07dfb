import { homedir, tmpdir } from 'node:os';
import { getInput } from '@actions/core';
import type { Request } from '../config/config.ts';
import { INPUT_NAMES } from '../config/inputs.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import type { Environment } from '../environment.ts';
import { didYouMean } from '../text/nearest.ts';
import { quote } from '../text/phrases.ts';

/**
 * What the runner gives to an action and never to a `run:` step: the inputs with the key, and access to the cache
 * and the artifacts. With our state file, a program could also talk the post step out of verifying.
 */
const FOR_THE_ACTION_ALONE =
  /^(INPUT_|STATE_(step|home)$|ACTIONS_(RUNTIME|RESULTS|CACHE)_|GITHUB_(STATE|ACTION_REF|ACTION_REPOSITORY)$)/;

export const workspace = (): string => process.env.GITHUB_WORKSPACE || process.cwd();

export function actionRequest(): Request {
  return {
    mode: getInput('mode') || 'stage',
    // Untrimmed, because the first line of `aliases` may be indented like the others.
    inputs: Object.fromEntries(INPUT_NAMES.map((name) => [name, getInput(name, { trimWhitespace: false })])),
    directory: workspace(),
    apiKey: getInput('api-key') || undefined,
    githubToken: getInput('github-token') || undefined,
    providerKeys: {},
  };
}

const ACTION_INPUTS = ['mode', 'api-key', 'github-token', 'command', ...INPUT_NAMES];

/** The runner only warns of an input that action.yml lacks, and a misspelt `rules-from` would then protect nothing. */
export function unknownInputs(): Diagnostic[] {
  return Object.entries(process.env).flatMap(([variable, value]) => {
    const name = /^INPUT_([^a-z]+)$/.exec(variable)?.[1]?.toLowerCase();
    if (!name || !value?.trim() || ACTION_INPUTS.includes(name)) return [];
    // The runner passes an input and a variable of the job in the same way.
    const fix = `Correct it under "with". If ${quote(variable)} is a variable of your job, set it to "" in this step's "env".`;
    return error('usage', `The action has no input ${quote(name)}.${didYouMean(name, ACTION_INPUTS)}`, fix);
  });
}

export const runnerTemp = (): string => process.env.RUNNER_TEMP || tmpdir();

export function actionEnvironment(step: string, distFolder: string): Environment {
  const inherited = Object.entries(process.env).filter(([name]) => !FOR_THE_ACTION_ALONE.test(name));
  return {
    variables: { ...Object.fromEntries(inherited), RUNNER_TEMP: runnerTemp() },
    userHome: homedir(),
    distFolder,
    step,
  };
}
