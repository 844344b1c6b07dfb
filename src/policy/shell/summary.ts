// Kept separate from reading-commands.ts, which the hook loads only for a shell call.

/** For the briefing of a worker that has only the reading commands. It lists the common ones. */
export const READING_SUMMARY =
  'The reading commands include cat, head, tail, nl, wc, ls, stat, rg, grep, find, sed -n, awk, jq, sort, uniq, cut, ' +
  'tr, diff, cd, pwd, echo, git status, git diff, git log, git show, git blame, git grep, git ls-files and ' +
  'git rev-parse, without their flags that write or run something. Join them with |, && or ;, and start a glob with ./. ' +
  'Use no backticks, no interpreter, and no redirect but 2>&1 and 2>/dev/null.';
