// The judge as the hook uses it. Compiling the parser takes a third as long as starting Node, so it is staged as a
// file of its own, beside V8's code cache of it, and only a call that judges a command loads the two.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import type * as Judge from './judge.ts';

export const JUDGE_FILES = { script: 'shell.cjs', cache: 'shell.cache' };

/** V8 caches only the functions that have run. */
const WARM_UP = [
  `cd src && rg -n "a|b" --glob '*.ts' . 2>/dev/null | sort -u | uniq -c | head -n 5; ls -la src/*.ts || true`,
  `nl -ba a.ts | sed -n '1,80p'\ngit -C . diff --stat HEAD~1 2>&1 && find . \\( -name '*.ts' \\) -print | xargs wc -l`,
  `bash -lc 'A=1 timeout 5 npm test > "$(mktemp)"'`,
];

/** V8 passes over a cache that another version of it has made, and compiles the source. */
function load(source: string, cachedData?: Buffer) {
  const script = new Script(`(function (module) {${source}\n})`, { filename: JUDGE_FILES.script, cachedData });
  const module = { exports: {} as typeof Judge };
  script.runInThisContext()(module);
  return { script, judge: module.exports };
}

/** The bytes differ from one call to the next. */
export function codeCacheOf(source: string): Buffer {
  const { script, judge } = load(source);
  for (const command of WARM_UP) {
    judge.judgeCommand(command, { readingCommands: true, allow: ['npm test:*'], deny: ['git push:*'] });
    judge.judgeCommand(command, { readingCommands: false, allow: undefined, deny: ['git push *'] });
  }
  return script.createCachedData();
}

let staged: typeof Judge | undefined;

/** In the hook's bundle this stands in for the function of judge.ts. */
export const judgeCommand: typeof Judge.judgeCommand = (command, rules) => {
  staged ??= load(
    readFileSync(`${__dirname}/${JUDGE_FILES.script}`, 'utf8'),
    readFileSync(`${__dirname}/${JUDGE_FILES.cache}`),
  ).judge;
  return staged.judgeCommand(command, rules);
};
