import { join, resolve } from 'node:path';
import type { Environment } from '../environment.ts';
import { Home } from '../home/layout.ts';
import { detectGhAw, type GhAw } from '../hosts/gh-aw/paths.ts';
import { Job } from '../hosts/job.ts';
import type { Options } from './options.ts';

const KEY_VARIABLES = ['CODEX_ROLES_API_KEY', 'OPENAI_API_KEY', 'CODEX_API_KEY', 'COPILOT_GITHUB_TOKEN'];
/** A shorter value is no key, and hiding it would garble messages. */
const SHORTEST_SECRET = 6;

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
  const secrets = [apiKey, ...Object.values(headers), ...KEY_VARIABLES.map((name) => variables[name])]
    .map((secret) => secret?.trim().replace(/^Bearer /i, '') ?? '')
    .filter((secret) => secret.length >= SHORTEST_SECRET);
  return {
    options,
    environment,
    job: Job.current(variables),
    ghAw: detectGhAw(variables),
    redact: (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, '***'), text),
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
