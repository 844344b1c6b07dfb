import { homedir, tmpdir } from 'node:os';
import { getInput } from '@actions/core';
import { INPUT_NAMES } from '../commands/inputs.ts';
import type { Request } from '../commands/options.ts';
import type { Environment } from '../environment.ts';

export function actionRequest(): Request {
  return {
    mode: getInput('mode') || 'stage',
    // Untrimmed, because the first line of `aliases` may be indented like the others.
    inputs: Object.fromEntries(INPUT_NAMES.map((name) => [name, getInput(name, { trimWhitespace: false })])),
    directory: process.env.GITHUB_WORKSPACE || process.cwd(),
    apiKey: getInput('api-key') || undefined,
    providerKeys: {},
  };
}

export const runnerTemp = (): string => process.env.RUNNER_TEMP || tmpdir();

export const actionEnvironment = (step: string): Environment => ({
  variables: { ...process.env, RUNNER_TEMP: runnerTemp() },
  userHome: homedir(),
  distFolder: __dirname,
  step,
});
