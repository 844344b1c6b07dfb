// A GitHub Actions job. It has a folder of its own, in which a staging is remembered until the post step.
import { join } from 'node:path';
import type { Environment } from '../../environment.ts';
import { sha256 } from '../../files/hash.ts';
import { realPath } from '../../files/paths.ts';
import { asText } from '../../values.ts';
import type { Host } from '../host.ts';

export function githubJobHost(base: Host, { variables, step }: Environment): Host {
  const { RUNNER_TEMP, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = variables;
  if (!RUNNER_TEMP) return base;
  const folder = join(realPath(RUNNER_TEMP), 'codex-roles');
  const id = sha256([folder, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB].join('\n')).slice(0, 16);
  return {
    ...base,
    job: { id, folder, step },
    origin: {
      repository: asText(variables.GITHUB_REPOSITORY),
      commit: asText(variables.GITHUB_SHA),
      runId: asText(GITHUB_RUN_ID),
      job: asText(GITHUB_JOB),
    },
    isEverydayHome: () => false,
  };
}
