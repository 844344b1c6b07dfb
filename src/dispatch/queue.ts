// Which task goes to a worker next: in the order of `after`, within `max-spawns`, and again when it was lost.
import { rolesBefore } from '../policy/dispatched.ts';
import { type Policy, policiesOf, rulesOf } from '../policy/policy.ts';
import type { TaskRun } from '../run/run.ts';
import { groupBy, sum } from '../values.ts';
import { textOf, type WordedTask } from './tasks.ts';

/** A lost task is tried twice more. */
const MOST_TRIES = 3;

/** `task` is an index into the list of all tasks. */
export interface TaskStart {
  task: number;
  role: string;
  text: string;
}

export interface RunState {
  /** What has become of each task so far. */
  tasks(): TaskRun[];
  /** Past a budget or the deadline no task starts. */
  isOverLimit(): boolean;
}

interface RoleQueue {
  role: string;
  waiting: number[];
  underWay: number;
  /** The spawns that it has made, and those that its waiting tasks will make. */
  spawns: number;
  results: number;
  /** The tasks of the roles that it comes after, once those are over. */
  earlier?: TaskRun[];
}

export class Queue {
  private readonly roles = new Map<string, RoleQueue>();
  private readonly tries = new Map<number, number>();
  /** Tasks whose worker has ended, and whose result has not been read yet. */
  private readonly ended: number[] = [];

  constructor(
    private readonly tasks: WordedTask[],
    private readonly policy: Policy,
    private readonly state: RunState,
  ) {
    for (const [role, own] of groupBy(tasks.keys(), (index) => tasks[index]?.role ?? '')) {
      const waiting = own.filter((index) => !tasks[index]?.reused);
      const results = own.length - waiting.length;
      this.roles.set(role, { role, waiting, underWay: 0, spawns: waiting.length, results });
    }
  }

  hasReady(): boolean {
    return this.ready(1).length > 0;
  }

  take(most: number): TaskStart[] {
    const starts: TaskStart[] = [];
    for (const queue of most > 0 ? this.ready(most) : []) {
      const earlier = rolesBefore(this.policy, queue.role);
      queue.earlier ??= earlier.length > 0 ? this.state.tasks().filter(({ role }) => earlier.includes(role)) : [];
      for (const task of queue.waiting.splice(0, most - starts.length)) {
        queue.underWay++;
        this.tries.set(task, (this.tries.get(task) ?? 0) + 1);
        starts.push({ task, role: queue.role, text: textOf(this.tasks[task] as WordedTask, queue.earlier) });
      }
    }
    return starts;
  }

  /** For tasks whose worker has ended, or never began. */
  end(tasks: number[]): void {
    this.ended.push(...tasks);
  }

  private settle(): void {
    const runs = this.ended.length > 0 ? this.state.tasks() : [];
    for (const task of this.ended.splice(0)) {
      const queue = this.roles.get(this.tasks[task]?.role ?? '') as RoleQueue;
      queue.underWay--;
      if (runs[task]?.isDone) queue.results++;
      else if ((this.tries.get(task) ?? 0) < MOST_TRIES && this.hasRoomFor(queue)) {
        queue.spawns++;
        queue.waiting.push(task);
      }
    }
  }

  private ready(wanted: number): RoleQueue[] {
    const startable = () =>
      [...this.roles.values()].filter(({ role, waiting }) => waiting.length > 0 && this.mayStart(role));
    // Looking at results reads the whole run, so that waits until there is too little else to start.
    if (sum(startable().map(({ waiting }) => waiting.length)) < wanted) this.settle();
    const ready = startable();
    return ready.length > 0 && this.state.isOverLimit() ? [] : ready;
  }

  /** A role with no task is not waited for, but those that it comes after are. */
  private mayStart(role: string): boolean {
    return rolesBefore(this.policy, role).every((earlier) => {
      const queue = this.roles.get(earlier);
      if (!queue) return this.mayStart(earlier);
      const needed = Math.max(...policiesOf(this.policy).map((each) => rulesOf(each, earlier)?.minCompleted || 1));
      return queue.waiting.length + queue.underWay === 0 && queue.results >= needed;
    });
  }

  /** A second try never takes the place of another task's first. */
  private hasRoomFor({ role, spawns }: RoleQueue): boolean {
    const total = sum([...this.roles.values()].map((queue) => queue.spawns));
    return policiesOf(this.policy).every(
      (policy) => total < policy.maxSpawns && spawns < (rulesOf(policy, role)?.maxSpawns ?? Infinity),
    );
  }
}
