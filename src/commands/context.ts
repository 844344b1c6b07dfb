import { join, resolve } from 'node:path';
import type { Environment } from '../environment.ts';
import { Home } from '../home/layout.ts';
import { detectGhAw, type GhAw } from '../hosts/gh-aw/paths.ts';
import { Job } from '../hosts/job.ts';
import { redactor } from '../text/redact.ts';
import type { Options } from './options.ts';

/** What every command works with. */
export interface Context {
  options: Options;
  environment: Environment;
  job?: Job;
  ghAw?: GhAw;
  /** Hides every key that this process knows, since a provider's error may echo one. */
  redact(text: string): string;
}

export function contextOf(options: Options, environment: Environment): Context {
  const { variables } = environment;
  const { apiKey, headers } = options.catalog;
  return {
    options,
    environment,
    job: Job.current(variables),
    ghAw: detectGhAw(variables),
    redact: redactor(variables, [apiKey, ...Object.values(headers)]),
  };
}

export const defaultHome = ({ userHome }: Environment): string => join(userHome, '.codex');

/** `hostHome` is asked only when the input does not decide. */
export function chooseHome({ options, environment }: Context, hostHome?: () => string | undefined): Home {
  const { CODEX_HOME } = environment.variables;
  return new Home(options.home ?? hostHome?.() ?? (CODEX_HOME ? resolve(CODEX_HOME) : defaultHome(environment)));
}

/** The home of an earlier `stage`. In a gh-aw job no variable names it, so the job's records do. */
export function stagedHome(context: Context): Home {
  const { ghAw, job } = context;
  return chooseHome(context, () => ghAw && (job?.records().find(({ manifest }) => manifest)?.home ?? ghAw.defaultHome));
}
