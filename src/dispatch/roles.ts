// The roles as `run` stages them: each runs as it would under a main agent on its own model.

import { renderRole } from '../codex/role-file.ts';
import type { Setup } from '../codex/setup.ts';
import type { Compiled } from '../compile/compiled.ts';
import { sha256 } from '../files/hash.ts';
import { modelProblems } from '../policy/apply.ts';
import { forDispatcher } from '../policy/dispatched.ts';
import { MAIN } from '../role.ts';
import { asText } from '../values.ts';

/** A pull request can change a project's settings, which Codex too reads only where it trusts the project. */
const settingOf = (setup: Setup, key: string): string | undefined =>
  asText((setup.trustsProject ? setup : setup.without('project')).setting(key)?.value);

export const modelOfSetup = (setup: Setup): string | undefined => settingOf(setup, 'model');

/**
 * A worker inherits the instructions of its parent's model, and is then sent those of its own model too. Codex starts
 * afresh only for a role with another personality than its parent, so the dispatcher takes one that no worker has.
 */
export function personalitiesOf(setup: Setup): { worker: string; dispatcher: string } {
  const worker = settingOf(setup, 'personality') ?? 'pragmatic';
  return { worker, dispatcher: worker === 'none' ? 'pragmatic' : 'none' };
}

/** A role with no model has none to inherit, so it gets the `model` input, or else the set-up's. */
export function forDispatch(compiled: Compiled): Compiled {
  const { setup, policy } = compiled;
  const ofSetup = modelOfSetup(setup) ?? null;
  const personality = personalitiesOf(setup).worker;
  const teams = compiled.teams.map((team) => ({
    ...team,
    roles: team.roles.map((declared) => {
      const main = team.resolutions.find((each) => each.role === MAIN);
      const inherited = { model: team.mainModel ?? ofSetup, effort: declared.effort ?? main?.effort ?? null };
      const role = { ...declared, ...(declared.model === null && inherited), personality };
      const toml = renderRole(role);
      return { ...role, toml, sha256: sha256(toml) };
    }),
  }));
  // Every other model was checked when it was resolved.
  const unchecked = compiled.teams
    .flatMap(({ roles, mainModel }) => (mainModel ? [] : roles))
    .flatMap(({ name, model, place }) => (model === null && ofSetup ? { role: name, model: ofSetup, place } : []));
  const diagnostics = [...compiled.diagnostics, ...modelProblems(policy, unchecked)];
  return { ...compiled, teams, policy: forDispatcher(policy), diagnostics };
}
