import type { Environment } from '../environment.ts';
import { ghAwHost } from './gh-aw/host.ts';
import { githubJobHost } from './github-job/host.ts';
import type { Host } from './host.ts';
import { plainHost } from './plain/host.ts';

/** Each gives the host that it builds on back, unless it finds that this process runs under it. */
const REFINEMENTS = [githubJobHost, ghAwHost];

export const detectHost = (environment: Environment): Host =>
  REFINEMENTS.reduce((host, refine) => refine(host, environment), plainHost(environment));
