// Whether Codex loaded the roles, and ran their workers as they are declared.

import { complaintsIn } from '../codex/complaints.ts';
import { whatTurnsAgentsOff } from '../codex/features.ts';
import { definedRoles } from '../codex/role-definitions.ts';
import { describeSetting, type Setup } from '../codex/setup.ts';
import { shadowedRoles } from '../codex/shadowing.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { count, quote, quoteAll } from '../text/phrases.ts';
import { groupBy } from '../values.ts';
import { type Checked, checked, skipped, together } from './checkpoint.ts';
import { roleListReader } from './rehearsal/output.ts';
import { foundNoSlot, lacksEffort, type Seen, type SpawnSeen, wasDeniedByHook } from './rehearsal/script.ts';
import type { StagedRole, Subject } from './subject.ts';

const LOADED = 'Codex loads every role';
const NOT_SHADOWED = 'No other definition replaces a role';
const WORKERS = "Workers run on their role's model and effort";
/** Efforts that Codex translates into another effort before it sends them. */
const TRANSLATED_EFFORTS = ['ultra', 'persistent'];

/** Groups the roles by model and effort. One worker is rehearsed for each group. */
export const alikeRoles = (roles: StagedRole[]): StagedRole[][] => [
  ...groupBy(roles, ({ model, effort }) => JSON.stringify([model, effort])).values(),
];

export function roleChecks({ roles, setup }: Subject, { spawnTool, mainModel = '' }: Seen, output: string): Checked {
  if (roles.length === 0) return skipped(LOADED, 'no role is staged');
  if (!spawnTool) {
    const setting = whatTurnsAgentsOff(setup.loaded);
    const problem = `Codex offers the main model ${quote(mainModel)} no tool to spawn with, so no role can run${setting ? `: sub-agents are turned off by ${describeSetting(setting)}` : ''}.`;
    const fix = setting ? 'Remove that setting.' : 'Turn sub-agents on, or choose another main model.';
    return checked(LOADED, [error('role_not_loaded', problem, fix, setting?.layer.place)]);
  }

  const listed = roleListReader(spawnTool.roleList);
  const complaints = complaintsIn(output);
  // The list shows no instructions, so a twin that differs only in those is found by its name alone.
  const { definitions } = definedRoles(setup, new Set(roles.map(({ file }) => file))).value;
  const dropped: Diagnostic[] = [];
  const shadowed: Diagnostic[] = [];
  for (const role of roles) {
    const { name, file, place } = role;
    const state = listed(role);
    const twins = shadowedRoles([role], definitions);
    const complaint = state === 'ours' ? undefined : complaints.find((text) => text.includes(file));
    shadowed.push(...twins);
    if (state === 'missing' || (complaint && twins.length === 0)) {
      const problem = `Codex did not load the role ${quote(name)}.${complaint ? ` It printed ${quote(complaint, 600)}.` : ''}`;
      dropped.push(
        error('role_not_loaded', problem, 'Stage again, and keep other tools from changing its file.', place),
      );
    } else if (state === 'other' && twins.length === 0) {
      const problem = `Codex lists the role ${quote(name)} with another description, model or effort than was staged.`;
      const fix = "Remove the other definition from Codex's configuration, or stage again.";
      shadowed.push(error('role_shadowed', problem, fix, place));
    }
  }
  return together(checked(LOADED, dropped, count(roles.length, 'role')), checked(NOT_SHADOWED, shadowed));
}

/** A spawn of `role`, which represents all roles with the same model and effort. */
interface Trial {
  role: StagedRole;
  spawn: SpawnSeen;
  /** Such as `the roles "a", "b"`. */
  whom: string;
}

export function workerCheck({ roles, setup }: Subject, { spawns, mainModel = '' }: Seen): Checked {
  const trials = alikeRoles(roles).flatMap((alike): Trial[] => {
    const names = alike.map(({ name }) => name);
    const whom = `the role${names.length > 1 ? 's' : ''} ${quoteAll(names, 5)}`;
    return alike.flatMap((role) =>
      spawns.filter((spawn) => spawn.role === role.name).map((spawn) => ({ role, spawn, whom })),
    );
  });
  if (trials.length === 0) return skipped(WORKERS, 'there was no role to spawn');
  const faults = trials.flatMap((trial) => workerFault(trial, mainModel, setup.loaded) ?? []);
  const ran = trials.map(
    ({ role, spawn: { request } }) =>
      `${role.name} on ${request?.model}${request?.effort ? ` (${request.effort})` : ''}`,
  );
  return checked(WORKERS, faults, ran.join(', '));
}

function workerFault(trial: Trial, mainModel: string, setup: Setup): Diagnostic | undefined {
  const { role, spawn, whom } = trial;
  const { model, effort, place } = role;
  const { request } = spawn;
  if (!request) return whyNoRequest(trial, setup);
  if (request.model !== (model ?? mainModel)) {
    const setting = model === null ? setup.setting('agents', 'default_subagent_model') : undefined;
    const expected = model === null ? `the parent's ${quote(mainModel)}` : quote(model);
    const cause = setting ? `, because of ${describeSetting(setting)}` : '';
    const problem = `A worker of ${whom} runs on ${quote(request.model)}, not on ${expected}${cause}.`;
    const fix = setting
      ? 'Remove that setting, or declare a model.'
      : "Remove what overrides the role in Codex's configuration.";
    return error('wrong_model', problem, fix, place);
  }
  if (effort === null || effort === request.effort || TRANSLATED_EFFORTS.includes(effort)) return undefined;
  const sent = request.effort === null ? 'no effort' : `the effort ${quote(request.effort)}`;
  const fix = "Choose another effort, or remove what overrides it in Codex's configuration.";
  return error('wrong_effort', `A worker of ${whom} asks for ${sent}, not for ${quote(effort)}.`, fix, place);
}

function whyNoRequest({ role: { effort, place }, spawn, whom }: Trial, setup: Setup): Diagnostic {
  const problem =
    spawn.refusal === undefined
      ? `Codex started a worker of ${whom}, which never asked its model.`
      : `Codex refuses to spawn ${whom}: ${quote(spawn.refusal, 400)}.`;
  if (!lacksEffort(spawn) || effort !== null) return error('role_failed', problem, fixForRefusal(spawn), place);
  const setting =
    setup.setting('agents', 'default_subagent_reasoning_effort') ?? setup.setting('model_reasoning_effort');
  const source = setting ? describeSetting(setting) : 'the main agent';
  const fix = 'Give the agent an effort that its model has, as in "model: <model>?effort=high".';
  return error('role_failed', `${problem} The effort is inherited from ${source}.`, fix, place);
}

function fixForRefusal(spawn: SpawnSeen): string {
  if (lacksEffort(spawn)) return 'Give the agent an effort that its model has.';
  if (foundNoSlot(spawn)) return "Raise Codex's limit on open workers.";
  if (wasDeniedByHook(spawn)) return 'Fix the hook or the policy that denies it.';
  return "Fix what Codex names, or look at the role's model.";
}
