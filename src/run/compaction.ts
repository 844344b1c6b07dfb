import { HEAD } from '../codex/rollout-record.ts';
import { unlessRefused } from '../diagnostics.ts';
import { eachLine } from '../files/lines.ts';

/** Whether Codex has replaced the history of this rollout's thread with a summary. */
export function wasCompacted(rollout: string): boolean {
  let isFound = false;
  const wants = (head: string) => HEAD.exec(head)?.[2] === 'compacted';
  unlessRefused(() => eachLine(rollout, () => (isFound = true), { wants, isDone: () => isFound }));
  return isFound;
}
