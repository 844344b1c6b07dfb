import type { Config } from '../config/config.ts';
import { readPolicyFile } from '../config/policy-file.ts';
import { collect, type Diagnosed, take } from '../diagnostics.ts';
import { type PolicyReading, readPolicy } from '../policy/read-policy.ts';
import type { Team } from './compiled.ts';

export function compilePolicy(config: Config, teams: Team[]): Diagnosed<PolicyReading> {
  const { policyFile, rules, require, file, orgDocument, hook } = config;
  const { value: document, diagnostics } = collect(() =>
    policyFile === undefined ? file.policy : readPolicyFile(rules, policyFile),
  );
  const placeOfRequire = require === file.require ? file.placeOfRequire : undefined;
  const agents = teams.flatMap((team) => team.agents);
  const reading = readPolicy({ document, orgDocument, require, placeOfRequire, hasHook: hook }, agents);
  return { value: take(diagnostics, reading), diagnostics };
}
