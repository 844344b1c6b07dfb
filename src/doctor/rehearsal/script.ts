// What the loopback model does in a rehearsal, on whichever surface Codex offers it.

import { call, inputOf, type ModelRequest, outputOf, runCode, say, searchTools } from '../../codex/responses.ts';
import { CLOSE_TOOL, NO_FORK } from '../../codex/surfaces.ts';
import { MCP_PREFIX, SPAWN_TOOL } from '../../codex/tool-names.ts';
import { asList, asMapping, asText, type Mapping } from '../../values.ts';

export interface SpawnSeen {
  /** Null for the spawn that names no role. */
  role: string | null;
  /** What Codex answered when it started no worker. */
  refusal?: string;
  /** The worker's first request. */
  request?: Pick<ModelRequest, 'model' | 'effort'>;
}

export interface Seen {
  mainModel?: string;
  /** Undefined when Codex offered no way to spawn. */
  spawnTool?: SpawnTool;
  spawns: SpawnSeen[];
  isComplete: boolean;
}

interface SpawnTool {
  namespace?: string;
  isV2: boolean;
  inCodeMode: boolean;
  /** The prose in which Codex lists the roles. */
  roleList: string;
}

/** Yields an item of a response, and is resumed with the main thread's next request. */
type Steps<T> = Generator<Mapping, T, ModelRequest>;

/** v2 frees a slot a moment after the worker's answer has arrived. */
const TRIES_AT_LIMIT = 4;
const FIND_IN_CODE = `// @exec: {"max_output_tokens": 100000000}
const tool = ALL_TOOLS.find(({ name }) => /(^|__)${SPAWN_TOOL}$/.test(name) && !name.startsWith('${MCP_PREFIX}'));
if (tool) text('FOUND ' + tool.name + '\\n' + tool.description);`;

const taskOf = (index: number) => `codex-roles rehearsal, task ${index}.`;

export const wasDeniedByHook = ({ refusal = '' }: SpawnSeen): boolean => refusal.includes('blocked by PreToolUse hook');
export const lacksEffort = ({ refusal = '' }: SpawnSeen): boolean =>
  /Reasoning effort .* is not supported/.test(refusal);
export const foundNoSlot = ({ refusal = '' }: SpawnSeen): boolean => refusal.includes('thread limit');

/** Newer models get their tools among the input, and so do the results of a search. */
const toolsOf = (request: ModelRequest): Mapping[] =>
  [request.body, ...inputOf(request)]
    .flatMap(({ tools }) => asList(tools).map(asMapping))
    .flatMap((tool): Mapping[] =>
      tool.type === 'namespace'
        ? asList(tool.tools).map((each) => ({ ...asMapping(each), namespace: tool.name }))
        : [tool],
    );

function offeredSpawnTool(request: ModelRequest): SpawnTool | undefined {
  const tool = toolsOf(request).find(({ name }) => name === SPAWN_TOOL);
  const parameters = asMapping(asMapping(tool?.parameters).properties);
  const roleList = asText(asMapping(parameters.agent_type).description) ?? '';
  return tool && { namespace: asText(tool.namespace), isV2: 'task_name' in parameters, inCodeMode: false, roleList };
}

function* findSpawnTool(first: ModelRequest): Steps<SpawnTool | undefined> {
  const tools = toolsOf(first);
  let found = offeredSpawnTool(first);
  if (!found && tools.some(({ type }) => type === 'tool_search'))
    found = offeredSpawnTool(yield searchTools(SPAWN_TOOL));
  if (found || !tools.some(({ type, name }) => type === 'custom' && name === 'exec')) return found;

  const item = runCode(FIND_IN_CODE);
  const [, name, declaration = ''] = /^FOUND (\S+)\n(.*)/ms.exec(outputOf(yield item, item) ?? '') ?? [];
  if (!name) return undefined;
  return {
    namespace: name.slice(0, -`__${SPAWN_TOOL}`.length) || undefined,
    isV2: /^\s*task_name\??:/m.test(declaration),
    inCodeMode: true,
    roleList: declaration.replace(/^ *\/\/ ?/gm, ''),
  };
}

/** The main agent's side of a rehearsal. Workers only answer. */
export class RehearsalScript {
  readonly seen: Seen = { spawns: [], isComplete: false };
  private steps?: Steps<void>;
  private latest?: ModelRequest;
  /** The workers that may hold a slot: ids on v1, task paths on v2. */
  private readonly open: string[] = [];

  constructor(private readonly choose: (roleList: string) => (string | null)[]) {}

  answer(request: ModelRequest): Mapping {
    const { model, effort } = request;
    if (request.isWorker) {
      const text = JSON.stringify(request.body.input);
      const spawn = this.seen.spawns.find((_, index) => text.includes(taskOf(index)));
      if (spawn) spawn.request ??= { model, effort };
      return say('Done.');
    }
    this.seen.mainModel ??= model;
    this.latest = request;
    this.steps ??= this.play(request);
    return this.steps.next(request).value ?? say('The rehearsal is over.');
  }

  private *play(first: ModelRequest): Steps<void> {
    const tool = yield* findSpawnTool(first);
    this.seen.spawnTool = tool;
    if (tool) {
      for (const role of this.choose(tool.roleList)) yield* this.spawn(tool, role);
      yield* this.finishWorkers(tool);
    }
    this.seen.isComplete = true;
  }

  private *spawn(tool: SpawnTool, role: string | null): Steps<void> {
    const spawn: SpawnSeen = { role };
    const index = this.seen.spawns.push(spawn) - 1;
    for (let tries = 1; tries <= TRIES_AT_LIMIT; tries++) {
      const onV2 = tool.isV2 && { task_name: `rehearsal_${index}_${tries}`, fork_turns: NO_FORK };
      const output = yield* this.use(tool, SPAWN_TOOL, {
        agent_type: role ?? undefined,
        message: taskOf(index),
        ...onV2,
      });
      const [, worker] = /^\{.*"(?:agent_id|task_name)":"([^"]+)"/m.exec(output) ?? [];
      spawn.refusal = worker ? undefined : output.replace(/^Script failed\n.*?Script error:\s*/s, '');
      if (worker) this.open.push(worker);
      if (!foundNoSlot(spawn)) return;
      yield* this.finishWorkers(tool, { freesSlots: true });
    }
  }

  /** The rehearsal's deadline ends a wait for a worker that never finishes. */
  private *finishWorkers(tool: SpawnTool, { freesSlots = false } = {}): Steps<void> {
    for (const worker of this.open.splice(0)) {
      if (tool.isV2) {
        // Once the answer is in, wait_agent would block for its whole timeout.
        while (!this.hasAnswered(worker)) yield* this.use(tool, 'wait_agent', {});
        continue;
      }
      while (/"timed_out":true/.test(yield* this.use(tool, 'wait_agent', { targets: [worker] })));
      if (freesSlots) yield* this.use(tool, CLOSE_TOOL, { target: worker });
    }
  }

  private hasAnswered(task: string): boolean {
    const items = this.latest ? inputOf(this.latest) : [];
    return items.some((item) => item.author === task && JSON.stringify(item).includes('FINAL_ANSWER'));
  }

  private *use({ namespace, inCodeMode }: SpawnTool, name: string, args: Mapping): Steps<string> {
    const inCode = JSON.stringify(namespace ? `${namespace}__${name}` : name);
    const item = inCodeMode
      ? runCode(`// @exec: {"yield_time_ms": 600000}\ntext(await tools[${inCode}](${JSON.stringify(args)}))`)
      : call(name, args, namespace);
    return outputOf(yield item, item) ?? '';
  }
}
