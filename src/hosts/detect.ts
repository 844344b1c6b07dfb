import type { Environment } from '../environment.ts';
import { isGhAw } from './gh-aw/paths.ts';
import { githubJobHost } from './github-job/host.ts';
import type { Host } from './host.ts';
import { plainHost } from './plain/host.ts';

/** Each host builds on the one before it. A large one is loaded only where it runs. */
export async function detectHost(environment: Environment): Promise<Host> {
  const host = githubJobHost(plainHost(environment), environment);
  return isGhAw(environment.variables) ? (await import('./gh-aw/host.ts')).ghAwHost(host, environment) : host;
}
