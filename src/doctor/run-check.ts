// Whether `run` works with this set-up: a rehearsal by its own dispatcher, with one short task for each kind of role.
import { text } from 'node:stream/consumers';
import { readCommand } from '../codex/command.ts';
import { whatItPrinted } from '../codex/complaints.ts';
import { eventStream, say } from '../codex/responses.ts';
import { readSetup } from '../codex/setup.ts';
import { attempt, type Diagnostic, diagnosticOf, error, hasErrors, unlessRefused } from '../diagnostics.ts';
import { commandToRun, DEFAULT_COMMAND, dispatchingCommand } from '../dispatch/codex-command.ts';
import { dispatch } from '../dispatch/dispatcher.ts';
import { readItems } from '../dispatch/items.ts';
import { MainThread } from '../dispatch/main-thread.ts';
import { relayedProvider } from '../dispatch/provider.ts';
import { Queue } from '../dispatch/queue.ts';
import { withoutModel } from '../dispatch/refusals.ts';
import { modelOfSetup } from '../dispatch/roles.ts';
import { serve } from '../dispatch/server.ts';
import { rolesWithWork } from '../policy/dispatched.ts';
import { policiesOf } from '../policy/policy.ts';
import { rehearsalPolicy } from '../policy/rehearsal.ts';
import { maxParallelOf } from '../policy/rules/max-parallel.ts';
import { count, quoteAll } from '../text/phrases.ts';
import { unique } from '../values.ts';
import { type Checked, checked, skipped, together } from './checkpoint.ts';
import { rehearseAt } from './rehearsal/rehearse.ts';
import { alikeRoles } from './role-checks.ts';
import type { Subject } from './subject.ts';

const TITLE = 'run can hand out tasks, with no main agent';

export async function runCheck(subject: Subject): Promise<Checked> {
  const { config, host, policy, hook, roles } = subject;
  const working = rolesWithWork(policy);
  // A command with a prompt is one for `stage`.
  const words = unlessRefused(() => commandToRun(config.command ?? DEFAULT_COMMAND));
  if (!words || working.length === 0 || hook !== 'current' || !host.canAskCodex) return together();

  const obstacles = obstaclesOf(subject, working);
  const samples = alikeRoles(roles.filter(({ name }) => working.includes(name))).flatMap(
    ([first]) => first?.name ?? [],
  );
  const faults = hasErrors(obstacles) ? obstacles : await rehearseRun(subject, words, samples);
  // Without these keys, the policy may be meant for `stage`.
  const needsRun = policiesOf(policy).some(
    ({ maxParallel, roles }) => maxParallel ?? roles.some(({ forEach }) => forEach),
  );
  if (faults[0] && !needsRun) return skipped(TITLE, faults[0].problem);
  return checked(TITLE, faults, `${count(samples.length, 'task')} went to a worker and came back`);
}

function obstaclesOf({ config, setup, policy, roles, declaredModel }: Subject, working: string[]): Diagnostic[] {
  const found = (declaredModel ?? modelOfSetup(setup)) ? [] : withoutModel(working, roles);
  attempt(found, () => relayedProvider(setup, {}));
  const lists = unique(policiesOf(policy).flatMap((each) => each.roles.flatMap(({ forEach }) => forEach ?? [])));
  // A later step may yet write a list.
  for (const list of lists.filter((each) => config.project.has(config.project.resolve(each)))) {
    attempt(found, () => readItems(config.project, list));
  }
  return found;
}

async function rehearseRun(subject: Subject, words: string[], samples: string[]): Promise<Diagnostic[]> {
  const { setup, policy, roles, codex } = subject;
  const tasks = samples.map((role, index) => ({ role, text: `codex-roles rehearsal, task ${index}.` }));
  const waiting = new Set(tasks);
  const queue = new Queue(tasks, rehearsalPolicy(policy), {
    tasks: () => tasks.map((task) => ({ ...task, isDone: !waiting.has(task) })),
    isOverLimit: () => false,
  });
  const maxParallel = maxParallelOf(policy);
  const mainThread = new MainThread(dispatch(queue, { maxParallel, pause: () => 0, onSpawn() {} }));
  const faults: Diagnostic[] = [];
  const server = await serve({
    toMainThread: (request, response) => mainThread.answer(request, response),
    async toProvider(_path, request, response) {
      const body = await text(request);
      for (const task of waiting) if (body.includes(task.text)) waiting.delete(task);
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(eventStream([say('Done.')], { id: 'response' }));
    },
    onFailure: (thrown) => faults.push(diagnosticOf(thrown)),
  });

  const start = (command: string[]) => readSetup({ ...setup.start, command: readCommand(command, codex.version) });
  const command = dispatchingCommand(words, start(words), {
    policy,
    files: roles,
    working: samples,
    maxParallel,
    settings: {},
  });
  const ended = await rehearseAt({ ...subject, setup: start(command) }, server.baseUrl, tasks.length).finally(
    server.close,
  );
  if (!ended.failure && waiting.size === 0) return faults;
  const what = ended.failure ?? `started no worker of ${quoteAll([...waiting].map(({ role }) => role))}`;
  const problem = `In the rehearsal of run, Codex ${what}. ${whatItPrinted(ended.output)}`;
  return [...faults, error('rehearsal_failed', problem, 'Fix what it names, or use stage.')];
}
