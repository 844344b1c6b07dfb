import type { Compiled } from '../compile/compiled.ts';
import { notesOf, recordsOf } from '../compile/views.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { type Outcome, outcomeOf, reportRole } from '../outcome.ts';
import { count } from '../text/phrases.ts';
import type { Staging } from './stage-roles.ts';

export function stagingOutcome(compiled: Compiled, staging: Staging | undefined, diagnostics: Diagnostic[]): Outcome {
  const [team] = compiled.teams;
  if (!team) return outcomeOf('no agents are declared, so there was nothing to do', diagnostics);
  return {
    done: `staged ${count(team.roles.length, 'role')}`,
    roles: staging ? team.roles.map(reportRole) : [],
    resolutions: recordsOf(team),
    diagnostics,
    home: compiled.home.given,
    notes: notesOf(compiled),
    next: 'codex exec "<your task>" && codex-roles verify',
  };
}
