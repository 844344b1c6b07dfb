import { describe, expect, test } from '@jest/globals';
import { checkCommand } from '../../../../src/policy/shell/shell.companion.ts';
import { READING_SUMMARY } from '../../../../src/policy/shell/summary.ts';

const check = (command) => checkCommand(command, { readingCommands: true, allow: undefined, deny: [] });
const lines = (text) => text.trim().split(/\n\s*/);
const raw = (strings) => lines(strings.raw[0]);

describe('a reviewer can work', () => {
  test.each([
    ...raw`
      rg -n x src | head
      rg --files -g '*.ts' | sort | head -n 200
      rg -n "foo|bar" -S --hidden --glob '!node_modules' --glob=*.ts . || true
      rg --pretty --pre-glob '*.gz' -e "$PATTERN" -- *.md
      rg --files src | xargs wc -l
      git ls-files -z | xargs -0 -n 50 rg -n x --
      git ls-files | xargs -I{} head -n 1 {}
      nl -ba f | sed -n '1,80p'
      sed -n '1,20p;40,$p' f
      sed -n -e '/^export/,/^}/p' -e '$=' f
      sed -nE '/a[/]b/I,+3{s/^ +//;p;}' f
      sed 's/[^/]*$//; s#^\./##g; 10q' f
      sed '/^[[:space:]]*$/d' src/*.ts
      awk 'NR>=10 && NR<20 {print NR": "$0}' f
      awk -F: -v n=2 'length > 120 || /a|b/ {print $n}' f
      cd a && git diff --stat
      find . -name '*.ts' 2>/dev/null
      find . -maxdepth 2 \( -name a -o -name b \) -prune -o -type f -print
      find .. -name AGENTS.md -print -exec cat {} \;
      find src -type f -exec wc -l {} + -exec sed -n '1,80p' {} ';' | head
      git -c color.ui=never -c core.pager=cat -c core.quotePath=false diff-index HEAD
      git reflog -n 5 --date=iso; git symbolic-ref --short HEAD; git submodule status; git cherry -v main
      ls -la; pwd; ls ~ src/{a,b} >/dev/null 2>&1
      wc -l src/*.ts *.md $FILES
      git log --oneline -5
      git --no-pager -C "$REPO" log -p --output-indicator-new=+ @{u}..HEAD -- *.ts
      git show HEAD:f
      git diff --no-ext-diff --text -U0 HEAD~1 HEAD@{1} 'HEAD^{tree}'
      git status --short --branch
      git blame -L 1,20 f
      git grep -n -e Open --or -o -e b
      git branch -avv --contains HEAD
      git branch --list 'feature/*'
      git tag -l 'v*' --sort=-v:refname
      git remote -v && git stash list && git config --get user.name
      GIT_PAGER=cat LC_ALL=C git log
      jq -r '.scripts | keys[]' package.json
      cut -d: -f1 f | sort -t o -k2,2nr | uniq -c | sort -rn
      uniq -f 1 f
      sort -t$'\t' f
      bash -lc 'cd a && rg -n x | head'
      /bin/sh -c "cat f"
      time timeout 5 env LANG=C /usr/bin/grep -rn x .
      for f in src/*.ts README.md; do echo "== $f"; sed -n '1,5p' "$f"; done
      file=src/a.ts; rg -n x "$file"
      if [ -f a ]; then cat a; else printf '%s\n' "no $PWD"; fi
      test -d a &>/dev/null && (cd a; ls) || { echo none >&2; exit 1; }
      set -euo pipefail; command -v rg
      wc -l < f # rm f
      rg -n name *.json */package.json {src,test}
      for f in a.ts b.ts; do [ -f $f ] && sed -n '1,200p' $f; git show HEAD:$f; done
      [ -n "$CI" ] && test -d "$DIR/x" && [ "$A" = "$B" ]
      sed -n '1,80p' "$CODEX_HOME/x.md"; git diff "$BASE_SHA" "$HEAD_SHA"; find "$PWD" "$HOME"/a
      git ls-files | while IFS= read -r f; do wc -l "$f"; sed -n 1p -- "$f"; done
      awk '{printf "%4d | %s -> system\n", NR, $0}' f
      awk '/^@@/{print} /filesystem/ && $1 ~ /[a-z]>/ {print $1} NR>20{exit}' f
      git config user.name; git config --global --list; git config --show-origin --get-regexp user
      git branch -r --list 'origin/*'; git branch -l; git tag -n; git -c safe.directory='*' diff
      set -ex; set -uo pipefail
      date -u +%F; printenv PATH; sha512sum f
      grep -c 'a > b; $(rm f)' <<< "$HOME"
      git diff "$(git merge-base origin/main HEAD)"
      git diff --stat $(git merge-base HEAD @{u} 2>/dev/null || echo HEAD~1)..HEAD -- src
      base=$(git merge-base "$BASE_SHA" HEAD); git log $base..HEAD && git diff "$base"
      git log --oneline "$(git describe --tags --abbrev=0)"..$(git rev-parse --short HEAD)
      git show $(git rev-list --max-parents=0 HEAD) origin/$(git branch --show-current)
      cd "$(git rev-parse --show-toplevel)" && find "$(pwd)" -name a
      cat $(ls); wc -l $(git diff --name-only "$(git merge-base main HEAD)")
      rg -n x -- $(git ls-files)
      BASE=$(git merge-base HEAD "origin/$GITHUB_BASE_REF"); git diff $BASE origin/$GITHUB_BASE_REF $HEAD_SHA
      git diff "$(git merge-base 'origin/main' HEAD)"
      for f in $(git ls-files); do head -n 1 "$f"; sed -n 1p "./$f"; done
      echo "lines: $(wc -l < f)"; [ "$(cat f)" = a ]; grep a <<< "$(cat f)"
      diff <(git show HEAD:f | sort) <(sort f)
      git ls-files | xargs -I{} sed -n 1p ./{}
    `,
    `echo '${'$(a)'.repeat(51)}'`,
    'cat a\ncat b \\\n  c\n',
    "cat <<'EOF'\n$(rm f)\nEOF",
    'echo "${file%.ts} ${HOME:-none} ${#file}"',
    '',
  ])('%s', (command) => expect(check(command)).toBeUndefined());

  test('with every command that the summary names', () => {
    const names = /include (.*), without/.exec(READING_SUMMARY)[1].split(/, | and /);
    expect(names.length).toBeGreaterThan(20);
    expect(names.filter(check)).toEqual([]);
  });
});

const DENIED = {
  'is not a reading command': raw`
    ls; rm f
    ls && touch f
    ls | tee f
    ls & rm f
    (cd a; { rm f; })
    if true; then ls; else rm f; fi
    while true; do rm f; done
    case a in a) rm f;; esac
    python3 -c 'print(1)'
    ./cat f
    /tmp/bin/cat f
    $CAT f
    c?t f
    constructor
    'git diff'
    git 'stash list'
    git checkout f
    git stash
    git -c core.pager=x log
    git --exec-path=. log
    git -p log
    git -C $DIR log
    git -c color.ui=$X log
    git submodule update
    find -- . -name a -exec rm {} +
    find . -exec cat {} + -exec {} \;
    find . -exec sh -c 'cat {}' \;
    find . -name -exec -o -delete -o -name \;
    bash
    bash script.sh
    echo rm f | sh
    bash -s <<< ls
    bash -ic ls
    bash -c "cat $f"
    bash -lc 'ls; rm f'
    eval ls
    source f
    export PATH=.
    env -S 'rm f'
    env -u GIT_PAGER git log
    timeout 5 rm f
    timeout $LIMIT cat f
    nohup ls
    sudo ls
    ls | xargs rm
    ls | xargs env
    ls | xargs -I{} sh -c 'cat {}'
    ls | xargs -I log git log
    less f
    xxd -ps a b
    f=$(rm f)
    cat <<< $(rm f)
    cat <(rm f)
    echo "$(echo $(rm f))"
    for f in $(rm f); do ls; done
    bash -c "$(echo rm f)"
  `,
  'can write or run something': raw`
    sort -o f f
    sort -rof f
    sort f --out=f
    sort -T -t -o f
    sort --compress-prog=sh f
    find . -delete
    find . -exec cat {} \; -delete
    find . -exec sort + -o f {} \;
    find . -exec cat $END -delete -exec cat {} \;
    find . -exec cat {}
    find . -execdir cat {} +
    find . -fprint f
    find . -dele''te
    rg --pre=sh x
    rg --max-depth -- --pre sh x
    rg --hostname-bin sh x
    git diff --output=f
    git log -p --ext-diff
    git stash show --output f
    git log --help
    git grep -nOsh x
    git grep --open=sh x
    tree -ao f
    file -C
    printf -v PATH .
    test -v 'a[$(rm f)]'
  `,
  'is not known to only read': raw`
    sed -i s/a/b/ f
    sed -ni p f
    sed p f --in
    sed -f - f
    sed $'-\x69' p f
    awk -f - f
    awk -i inplace 1 f
    git branch -D a
    git branch --list -d a
    git tag -d v1
    set -k
    date -s 12:00
    git config --unset a.b
    read -a f
    find . -exec sed -i s/a/b/ {} +
    git symbolic-ref -d HEAD
  `,
  'is not known to only print': [
    ...raw`
      sed -n 'w out' f
      sed -n '1p;2W out' f
      sed -n -e p -e '1{w out' -e '}' f
      sed 's/a/b/w out' f
      sed 's/a/b/ge' f
      sed 's/[/]/g;s/w x/y/' f
      sed 's/[]/]/g;s/w x/y/' f
      sed '1e rm f' f
      sed 'w out' -e p f
      sed -n "1,$n"p f
      awk '{print > "out"}' f
      awk '{printf "a" | "sh"}' f
      awk 'BEGIN {system("rm f")}'
      awk '/"/ {print > "out"} /"/' f
      awk '{n = NR / 2; print ";" > "out"; m = n / 2}' f
      awk '{print "}", $1 > "out"}' f
      awk '{gsub(/[[:space:]/"]/, "_"); print > "out"}' f
      awk '{gsub(/[^]/"]/, "_"); print > "out"}' f
      awk '/[/]"/ {print > "out"} /"/' f
      awk 'BEGIN {"rm f" | getline}'
    `,
    "sed 'p\nw out' f",
    `awk '{print 1,\n2 > "out"}' f`,
    `awk '# "\n{print > "out"} # "' f`,
  ],
  'to write or create': raw`
    uniq a b
    uniq - b
    uniq a -c
    uniq src/*
    git branch new
    git branch -v new
    git branch --format --list new
    git tag v1
    git config a.b --get
    git config a.b c
    git config edit
    date 01011200
    read PATH
    git remote add a b
    git reflog expire
    git symbolic-ref HEAD refs/heads/a
    find . -exec uniq {} +
  `,
  'could become a flag': raw`
    sed -n p *
    sort {-o,f} f
    sort -{o,r} f
    sort a$FLAGS
    sort "a$@"
    find . "$ACTION"
    rg x *
    rg x *sh
    sed -n p *.md
    sort {a,}-o f
    sort {a,\-o} f
    [ "$A" "$B" ]
    [ $A ]
    f=a; read f; sed p "$f" a
    for f in 'a -i'; do sed p $f; done
    for f in '*'; do sed p $f; done
    for f in src/*; do sed p $f; done
    sed p $HOME
    false && x=a; git branch --format $x -l new
    git diff --out"$REST"
    ls | xargs sort
    find -files0-from f -exec sort {} +
    for f in -i; do sed p "$f" a; done
    for f in *; do sed p "$f"; done
    f=a; for i in 1 2; do sed p "$f" a; f=-i; done
    f=; sed p "$f"-i a
    f='a -i'; sed p $f
    git diff "$(echo --output=f)"
    git diff "$(git rev-parse --output=f)"
    git diff $(git rev-parse 'a --output=f')
    git diff $(git merge-base -h)
    git diff $(git merge-base a b 2>&1)
    git diff "$(git merge-base a b)"--output=f
    git diff $(git merge-base a b; cat f)
    git diff $(pwd)
    git diff $(git rev-parse $BASE_SHA--output=f)
    BASE=$(cat f); git diff "$BASE"
    f=$(cat f); git diff "$f"
    rg x $(git ls-files)
    printf $(git merge-base a b) -v a
    ls | xargs -I{} sed p {}
  `,
  'is a substitution': [
    'echo "`rm f`"',
    'echo `ls`',
    '$(echo rm) f',
    'cat f >(cat)',
    'echo ${ ls; }',
    'echo $((a))',
    'echo $[a]',
    'echo ${a:-$(rm f)}',
    'echo {a,$(rm f)}',
    'ls [$(rm f)]',
    'cat < $(echo /dev/tcp/a/1)',
    'cat < $(rm f)',
    'case $(rm f) in a) ;; esac',
  ],
  redirects: raw`
    ls > f
    ls >> f
    ls 2> f
    ls &> f
    ls >& f
    ls >| f
    cat <> f
    > f
    { ls; } > f
    ls > 1
    ls > /dev/null$X
    ls 1< f > /dev/stdout
    ls {fd}> /dev/null
  `,
  'here-document that expands': ['cat <<EOF\n$(rm f)\nEOF', 'cat <<EOF\n`rm f`\nEOF'],
  'could change what runs': raw`
    PATH=. ls
    PATH=.; ls
    BASE_SHA=--output=f; git diff $BASE_SHA
    path=.; ls
    for PATH in .; do ls; done
    GIT_EXTERNAL_DIFF=sh git diff
    GIT_PAGER=less git log
    env RIPGREP_CONFIG_PATH=f rg x
    LANG=C BASH_ENV=f bash -c ls
  `,
  'syntax that cannot be checked': [
    'ls() { cat f; }',
    'coproc cat',
    '((a))',
    'a[b]=1',
    'echo ${a:=b}',
    'echo ${a@P}',
    'echo ${!a}',
    'echo ${a:b}',
    'ls *(e:a:)',
  ],
  'something else in sh': ['[[ a > b ]]', 'ls &>/dev/null rm f', "echo $'\\'; rm f #'"],
  'may end elsewhere': [`echo "$(cat <<'E'\na\nE)" '\nE\n)"; rm f #'`, "echo $(cat <<E)\necho '$(rm f)'\nE"],
  'does not parse': ['cat "f', 'ls |', 'ls )', 'if ls', "bash -c 'ls &&'"],
  'past the limit': [`${'env '.repeat(17)}ls`, `echo ${'a'.repeat(131_072)}`],
  'nested too deep': ['$('.repeat(60_000), `echo '${'<('.repeat(51)}'`, `${'( '.repeat(101)}ls${' )'.repeat(101)}`],
};

describe.each(Object.entries(DENIED))('denied because it %s', (reason, commands) => {
  test.each(commands.map((command) => [command.slice(0, 80), command]))('%s', (_, command) =>
    expect(check(command)?.reason).toContain(reason),
  );
});

test.each([
  ['rg x *', /start a path with \.\/.*-- before/],
  ['git ls-files | xargs rg x', /^End the command with --, or give xargs -I\{\} and write \.\/\{\}\.$/],
  ['ls | xargs find', /^Give xargs -I/],
  ['rg x $(ls)', /^Run the inner command.*-- before/],
])('the advice for %s is one that works there', (command, advice) => expect(check(command).advice).toMatch(advice));

test('a denial names the part, and what would pass', () => {
  expect(check('ls && npm install left-pad | head')).toMatchObject({
    part: 'npm install left-pad',
    advice: READING_SUMMARY,
  });
  expect(check('ls | sort -ro out')).toMatchObject({ part: 'sort -o', advice: 'sort passes without -o.' });
  expect(check('git diff > out.patch; ls')).toMatchObject({ part: '> out.patch' });
  expect(check(`touch ${'a '.repeat(500)}`).part).toHaveLength(120);
});
