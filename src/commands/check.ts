import { compile } from '../compile/compile.ts';
import { rolesAndRecords, surveyOf } from '../compile/views.ts';
import type { Config } from '../config/config.ts';
import type { Host } from '../hosts/host.ts';
import type { Outcome } from '../outcome.ts';
import { count } from '../text/phrases.ts';

/** After a check with flags, no command without them would do the same. */
const NEXT = { discovery: 'codex-roles init', file: 'codex-roles doctor', inputs: undefined };

export async function check(config: Config, host: Host): Promise<Outcome> {
  const compiled = await compile(config, host);
  const { teams, workflowCount, diagnostics } = compiled;
  const agents = count(teams.flatMap((team) => team.agents).length, 'agent');
  const inWorkflows = compiled.paths.workflows.length > 0 ? ` in ${count(workflowCount, 'workflow')}` : '';
  return {
    done: `checked ${agents}${inWorkflows}`,
    ...rolesAndRecords(compiled),
    diagnostics,
    survey: surveyOf(compiled),
    next: NEXT[compiled.paths.from],
  };
}
