import { readHomeLayers, readProjectLayers } from '../codex/layers.ts';
import {
  entryReplacing,
  whatSetsWorkerEffort,
  whatSetsWorkerModel,
  whatTurnsAgentsOff,
} from '../codex/rehearsal-causes.ts';
import type { CodexSetUp } from '../codex/rehearsal-layers.ts';
import { carriesEffort, roleListReader } from '../codex/rehearsal-output.ts';
import { foundNoSlot, lacksEffort, type Seen, type SpawnSeen, wasDeniedByHook } from '../codex/rehearsal-script.ts';
import { shadowedRoles } from '../codex/shadowing.ts';
import type { Place } from '../diagnostics.ts';
import { realPath } from '../files/paths.ts';
import { count, quote, quoteAll } from '../text/phrases.ts';
import { type Checked, checked, type Fault, fault, faultOf, skipped, together } from './checkpoint.ts';

export interface StagedRole {
  name: string;
  description: string;
  model: string | null;
  effort: string | null;
  /** Where the agent is declared. */
  place: Place;
  /** The real path of its role file. */
  file: string;
  sha256: string;
}

const LOADED = 'Codex loads every role';
const NOT_SHADOWED = 'No other definition replaces a role';
const WORKERS = "Workers run on their role's model and effort";
const RENAME = 'Remove or rename one of them.';

export function roleChecks(
  roles: StagedRole[],
  { spawnTool, main }: Seen,
  complaints: string[],
  setUp: CodexSetUp,
  home: string,
): Checked {
  if (roles.length === 0) return skipped(LOADED, 'no role is staged');
  if (!spawnTool) {
    const setting = whatTurnsAgentsOff(setUp);
    const problem = `Codex offers the main model ${quote(main?.model ?? '')} no tool to spawn with, so no role can run${setting ? `: sub-agents are turned off by ${setting.text}` : ''}.`;
    const fix = setting ? 'Remove that setting.' : 'Turn sub-agents on, or choose another main model.';
    return checked(LOADED, [fault('role_not_loaded', problem, fix, setting?.place)]);
  }

  const listed = roleListReader(spawnTool.roleList);
  const ourFiles = new Set(roles.map(({ file }) => file));
  // The list shows no instructions, so a twin that differs only in those is found by its name alone.
  const folder = realPath(home);
  const definitions = [readHomeLayers({ folder, ourFiles }, setUp.project), readProjectLayers(setUp.project, folder)]
    .flatMap(({ value }) => value.definitions)
    // Only the command's own profile counts, and that is among its layers.
    .filter(({ kind }) => kind !== 'profile');
  const dropped: Fault[] = [];
  const shadowed: Fault[] = [];
  for (const role of roles) {
    const state = listed(role);
    const twins = [...shadowedRoles([role], definitions).map(faultOf), ...replacingEntry(role, setUp)];
    const complaint = state === 'ours' ? undefined : complaints.find((text) => text.includes(role.file));
    shadowed.push(...twins);
    if (state === 'missing' || (complaint && twins.length === 0)) dropped.push(notLoaded(role, complaint));
    else if (state === 'other' && twins.length === 0) {
      const problem = `Codex lists the role ${quote(role.name)} with another description, model or effort than was staged.`;
      const fix = "Remove the other definition from Codex's configuration, or stage again.";
      shadowed.push(fault('role_shadowed', problem, fix, role.place));
    }
  }
  return together(checked(LOADED, dropped, count(roles.length, 'role')), checked(NOT_SHADOWED, shadowed));
}

function notLoaded({ name, place }: StagedRole, complaint: string | undefined): Fault {
  const problem = `Codex did not load the role ${quote(name)}.${complaint ? ` It printed ${quote(complaint, 600)}.` : ''}`;
  return fault('role_not_loaded', problem, 'Stage again, and keep other tools from changing its file.', place);
}

function replacingEntry({ name, file, place }: StagedRole, setUp: CodexSetUp): Fault[] {
  const entry = entryReplacing(setUp, name, file);
  if (!entry) return [];
  return [
    fault('role_shadowed', `The role ${quote(name)} is also defined by ${entry.text}, which wins.`, RENAME, place),
  ];
}

export function workerCheck(roles: StagedRole[], { spawns, main }: Seen, setUp: CodexSetUp): Checked {
  const tried = spawns.flatMap((spawn) => {
    const role = roles.find(({ name }) => name === spawn.role);
    return role ? { role, spawn } : [];
  });
  if (tried.length === 0) return skipped(WORKERS, 'there was no role to spawn');
  const faults = tried.flatMap(({ role, spawn }) => {
    const alike = roles.filter(({ model, effort }) => model === role.model && effort === role.effort);
    const names = alike.map(({ name }) => name);
    const subject = `the role${names.length > 1 ? 's' : ''} ${quoteAll(names, 5)}`;
    return workerFault(role, spawn, subject, main?.model, setUp) ?? [];
  });
  const ran = tried.map(
    ({ role, spawn: { request } }) =>
      `${role.name} on ${request?.model}${request?.effort ? ` (${request.effort})` : ''}`,
  );
  return checked(WORKERS, faults, ran.join(', '));
}

function workerFault(
  { model, effort, place }: StagedRole,
  spawn: SpawnSeen,
  subject: string,
  mainModel: string | undefined,
  setUp: CodexSetUp,
): Fault | undefined {
  const { request, refusal } = spawn;
  if (!request) {
    const problem =
      refusal === undefined
        ? `Codex started a worker of ${subject}, which never asked its model.`
        : `Codex refuses to spawn ${subject}: ${quote(refusal, 400)}.`;
    if (lacksEffort(spawn) && effort === null) {
      const source = whatSetsWorkerEffort(setUp)?.text ?? 'the main agent';
      const fix = 'Give the agent an effort that its model has, as in "model: <model>?effort=high".';
      return fault('role_failed', `${problem} The effort is inherited from ${source}.`, fix, place);
    }
    return fault('role_failed', problem, fixForRefusal(spawn), place);
  }
  const expected = model ?? mainModel ?? '';
  if (request.model !== expected) {
    const setting = model === null ? whatSetsWorkerModel(setUp) : undefined;
    const problem = `A worker of ${subject} runs on ${quote(request.model)}, not on ${model === null ? "the parent's " : ''}${quote(expected)}${setting ? `, because of ${setting.text}` : ''}.`;
    const fix = setting
      ? 'Remove that setting, or declare a model.'
      : "Remove what overrides the role in Codex's configuration.";
    return fault('wrong_model', problem, fix, place);
  }
  if (effort === null || carriesEffort(effort, request.effort)) return undefined;
  const sent = request.effort === null ? 'no effort' : `the effort ${quote(request.effort)}`;
  const problem = `A worker of ${subject} asks for ${sent}, not for ${quote(effort)}.`;
  return fault(
    'wrong_effort',
    problem,
    "Choose another effort, or remove what overrides it in Codex's configuration.",
    place,
  );
}

function fixForRefusal(spawn: SpawnSeen): string {
  if (lacksEffort(spawn)) return 'Give the agent an effort that its model has.';
  if (foundNoSlot(spawn)) return "Raise Codex's limit on open workers.";
  if (wasDeniedByHook(spawn)) return 'Mend the hook or the policy that denies it.';
  return "Mend what Codex names, or look at the role's model.";
}
