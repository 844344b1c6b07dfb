// Ctrl-C skips every `finally`, so cleanup that must happen is also registered here.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const undos: (() => unknown)[] = [];

function interrupt(signal: NodeJS.Signals): void {
  try {
    for (const undo of undos.toReversed()) undo();
  } finally {
    // Ending by the signal itself tells the shell to stop its script too.
    for (const each of SIGNALS) process.off(each, interrupt);
    process.kill(process.pid, signal);
  }
}

/** A signal during the work runs `undo`, after the undos of any nested work, and then ends the process. */
export async function undoneOnInterrupt<T>(undo: () => unknown, work: () => Promise<T>): Promise<T> {
  if (undos.push(undo) === 1) for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work();
  } finally {
    undos.splice(undos.indexOf(undo), 1);
    if (undos.length === 0) for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
