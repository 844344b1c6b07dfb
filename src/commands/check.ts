import { compile } from '../compile/compile.ts';
import type { Compiled } from '../compile/compiled.ts';
import { notesOf, rolesAndRecords, surveyOf } from '../compile/views.ts';
import type { Config } from '../config/config.ts';
import { CONFIG_FILES } from '../config/find-file.ts';
import type { Host } from '../hosts/host.ts';
import type { Outcome } from '../outcome.ts';
import { count } from '../text/phrases.ts';

/** No suggestion if sources were given as inputs, since a command without them would read other agents. */
function nextAfter({ paths }: Compiled, { project }: Config): string | undefined {
  if (paths.from === 'inputs') return undefined;
  return CONFIG_FILES.some((name) => project.has(project.resolve(name))) ? 'codex-roles doctor' : 'codex-roles init';
}

export async function check(config: Config, host: Host): Promise<Outcome> {
  const compiled = await compile(config, host, { reads: 'survey', lock: 'follow', checksSynced: true });
  const { teams, workflowCount, diagnostics } = compiled;
  const agents = count(teams.flatMap((team) => team.agents).length, 'agent');
  const inWorkflows = compiled.paths.workflows.length > 0 ? ` in ${count(workflowCount, 'workflow')}` : '';
  return {
    done: `checked ${agents}${inWorkflows}`,
    ...rolesAndRecords(compiled),
    diagnostics,
    survey: surveyOf(compiled),
    notes: notesOf(compiled),
    next: nextAfter(compiled, config),
  };
}
