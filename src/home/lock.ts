// Each contender creates an empty folder of its own and then looks for others. A killed holder's folder is simply ignored,
// so no lock is ever stolen.

import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { procStatus } from '../codex/processes.ts';
import { Refusal } from '../diagnostics.ts';
import { entryAt, errorCode } from '../files/paths.ts';
import { namesIn } from '../files/read.ts';
import { removeIfEmpty, writeFailure } from '../files/writing.ts';
import { quote } from '../text/phrases.ts';
import type { Home } from './layout.ts';

const LOCK = /^lock-(\d+)-(\d*)(-command)?$/;

export interface FolderLock {
  /** Whether the parent of the locked folder, which is a Codex home or a project's .codex, had to be made. */
  createdHome: boolean;
  release(): void;
}

export const inUse = (home: Home, holder: string): Refusal =>
  new Refusal(
    'home_in_use',
    `The Codex home ${quote(home.path, 1000)} is locked by ${holder}.`,
    'Wait for it, or give this run its own codex-home.',
  );

/** On Linux, the start time distinguishes a process from a later one with the same id. It is empty elsewhere. */
function isAlive(pid: number, startedAt: string): boolean {
  try {
    process.kill(pid, 0);
  } catch (thrown) {
    if (errorCode(thrown) !== 'EPERM') return false;
  }
  const { state, started } = procStatus(pid);
  return state !== 'Z' && (started === '' || started === startedAt);
}

/** Removes the locks of dead processes on the way. */
function liveRivals(folder: string, ownName: string): { pid: string; runsCommand: boolean }[] {
  return namesIn(folder).flatMap((name) => {
    const [, pid, startedAt = '', command] = LOCK.exec(name) ?? [];
    if (pid === undefined || name === ownName) return [];
    if (isAlive(Number(pid), startedAt)) return [{ pid, runsCommand: Boolean(command) }];
    removeIfEmpty(join(folder, name));
    return [];
  });
}

interface Contender {
  /** Nobody waits for a holder that runs a command, which may take hours. */
  runsCommand?: boolean;
  timeoutSeconds: number;
  refusal(holder: string): Refusal;
}

/** Creates the folder. Releasing removes it, and its parent if we created that too, unless they contain other files. */
export async function lockFolder(folder: string, contender: Contender): Promise<FolderLock> {
  const name = `lock-${process.pid}-${procStatus(process.pid).started}${contender.runsCommand ? '-command' : ''}`;
  const path = join(folder, name);
  const createdHome = !entryAt(dirname(folder));
  const release = () => {
    removeIfEmpty(path);
    removeIfEmpty(folder);
    if (createdHome) removeIfEmpty(dirname(folder));
  };

  const deadline = Date.now() + contender.timeoutSeconds * 1000;
  for (let attempt = 0, vanished = 0; ; attempt++) {
    try {
      mkdirSync(path, { recursive: true });
      const rivals = liveRivals(folder, name);
      if (rivals.length === 0) return { createdHome, release };
      removeIfEmpty(path);
      // Two commands that start together both see a rival, so the first sightings prove nothing.
      const holder =
        (attempt >= 3 && rivals.find((rival) => rival.runsCommand)) || (Date.now() > deadline && rivals[0]);
      if (holder) throw contender.refusal(`another codex-roles run (process ${holder.pid})`);
    } catch (thrown) {
      // A rival that is leaving may have just removed the empty folder.
      if (errorCode(thrown) !== 'ENOENT' || ++vanished > 3) {
        release();
        throw writeFailure(thrown, folder);
      }
    }
    await sleep(10 + Math.random() * 90);
  }
}

export async function lockHome(home: Home, runsCommand: boolean): Promise<FolderLock> {
  home.refuseEscapingLinks();
  return lockFolder(home.own, { runsCommand, timeoutSeconds: 5, refusal: (holder) => inUse(home, holder) });
}
